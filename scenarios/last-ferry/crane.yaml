people:
  crane:
    name: Mrs Crane
    aliases: [Crane, Augusta, Augusta Crane, owner, old lady]
    pronoun: she
    attitude: wary
    resolve: 1
    text: >-
      Seventy, in a black dress that has been turned twice. There is a white band where a ring was.
    want: She has put a blotter over whatever she was writing.
    shrug: >-
      "I do not know. I employed Lisko to know things." She considers. "What he knew is in the file
      room, and you may ask me for the key."
    wants:
      satchel:
        - She counts it, without hurry, and writes you a receipt. The pen is not quite steady.
        - set: money_safe
      tea_service:
        - >-
          She lifts the teapot's lid and puts it back. "I was at Mr Feld's back door with this when
          Lisko died, and he has had the revolver since August. You had better know it, since you
          have paid for it."
        - clue: crane_clear
    attacked: [She has been looked at worse by bankers.]
    topics:
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, Lisko tell you, what he found]
        text: >-
          "Lisko asked on Monday for the pension files, and then for my own accounts. We had words.
          I told him that some things were better not added up."
        more: >-
          "He said that he was sorry, but he had already added them."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, yesterday evening, spend the evening, evening,
              your evening, your movements, when he was shot]
        text: >-
          {if knows crane_clear}"Last night I was at Mr Feld's back door, as you have evidently
          found out."{else}"Last night I was in bed, with Trollope."{end}
        do: [{if: not knows crane_clear, then: [clue: crane_story]}]
        more: >-
          {if knows crane_clear}"I prefer not to enlarge on it."{else}"Alone, naturally." Her thumb
          has gone to where the ring was.{end}
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet, own a gun,
              revolver kept, where was it kept]
        text: >-
          "The company revolver lives in that desk, and is not there now. I have nothing to add."
          She has gone rather pink.
        more: >-
          "I have said that I have nothing to add. You might notice that the paintings are not here
          either."
      truth:
        say: [her ring, truth, secret, lie, paintings, pawn tickets, pawnshop, silver, debts,
              holster, Feld, payroll, company broke, broke, bankrupt, really, lying,
              where were you really, pillowcase, holster empty, empty since summer,
              tell the police about the gun, hiding, walls bare, bare walls, who has the revolver,
              where did the revolver go, blushing, pink, happened to the paintings,
              happened to your ring, pictures, sold]
        text: >-
          "I pawned the revolver in August. Last night at twenty past eleven I was pawning my
          mother's teapot, to meet today's wages. I would have spoken before they hanged the boy. I
          think I would."
        secret: true
        evasion: >-
          "One has things cleaned." It is a lie, and she dislikes telling it. She might be persuaded
          to stop.
        do: [clue: crane_clear]
        more: >-
          "Mr Feld will confirm it. He has been a gentleman, at forty per cent."
      files:
        say: [the files, file room, records, key, door, books, permission, see the books, accounts,
              ledgers, pension records]
        text: >-
          "Look at the files all you like. I never could bear to." She hands over the key to the
          file room.
        do: [set: files_open]
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "We pension forty old men, Aho, Brisco, Quill and the rest, and not one has died since the
          war. I sign the cheques. It is all in the files."
        do: [clue: roll]
        more: >-
          "Eleven of them are in some home on Cannery Road. Ask me for the files, if you have the
          stomach."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses, paying dead men, eleven dead men,
              they are dead, pensioners are dead]
        if: knows dead_men
        text: >-
          She sits down, rather late. "Mr Lovejoy may have sent bills for those funerals. I have not
          opened a bill since 1944. Whom else have you told?"
        more: >-
          "Somebody has sworn every spring that they were living. Do go and look at the signature."
        do: [set: tipped_off]
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko is a sensible woman. She asked me for a reference, and would not say for what."
        more: >-
          "She wished it to say that she was quick with change. I drew no conclusion."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Mr Kessler threatened Lisko on Tuesday, and he has lately had money to throw about. He is
          a trustee of the fund. I merely mention it."
        more: >-
          "To wring his neck. One hears it through the floor, most Tuesdays."
        do: [clue: quarrel]
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, trust the doctor, retiring, Chile,
              how long has the doctor worked, known the doctor]
        text: >-
          "Doctor Amory has been our medical officer for thirty years, and a trustee of the fund,
          with Mr Kessler and myself. He is retiring, for his health."
        more: >-
          "Chile, I believe. We are all going somewhere."
      ink:
        say: [green ink, ink, signature, handwriting, who writes in green, trustees]
        if: knows certified
        text: >-
          She shuts the inkwell. "The green ink is the pension fund's. Each trustee has a bottle: Mr
          Kessler, the doctor and, as you see, myself."
        more: >-
          "My father chose it. He thought that it looked like money."
        do: [clue: green_ink]
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest, innocent boy, hang]
        text: >-
          "I do not believe that the Vidal boy took the revolver." She seems very sure, and not at
          all happy about it.
        more: >-
          "I have my reasons." Her eye goes to the desk drawer.
      shell:
        say: [the shell, brass shell, casing, cartridge, ".32", "32", automatic, own a .32]
        if: knows casing
        text: >-
          "My husband had a small automatic. So had Mr Kessler and the doctor; the town gave out
          three .32s." She does not say where her husband's is.
        do: [clue: three_guns]
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, sailing tonight, are you sailing,
              ticket, leaving for good, coming back, trunk, luggage, packed]
        text: >-
          "I sail tonight and I shall not be back. I have a niece on the other side."
        more: >-
          "It was decided on Tuesday. One need not have a reason."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "The Seamen's Rest is a charity of some kind. The trustees approved it, so I suppose that
          I did. I have never been."
        more: >-
          "Out past the bridge, I believe. The cheques go there."
      suspects:
        say: [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead,
              motive]
        text: >-
          "The murderer is a tramp, I hope. It is so seldom a tramp."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She puts on her glasses for the engraving, and takes them off. "I have had that man to
          dinner every Easter. Fetch the sergeant."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Those are our envelopes." She has to try the next part twice. "If you leave it with me,
          it will be paid out tonight."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          She reads the notebook to the end. "A trustee. That is Mr Kessler, the doctor or myself. I
          suppose that you would not care to leave this with me?"
        do: [clue: green_ink]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "Mrs Lisko paid her fare? She is entitled to a pass. She must have wished not to be
          noticed."
      guilt:
        say: [whether she did it, did you kill him, did you shoot him, did you do it, did you steal]
        text: >-
          "Kill Lisko? I could not have afforded to replace him."
      herself:
        say: [herself, her name, the line, family, niece, Mr Crane, plans, after tonight,
              what will you do]
        text: >-
          "Augusta Crane. My father built the line and my husband drank at it. I have merely kept it
          afloat, in both senses."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Lisko found something in the pension files. You might ask me for them, and see whether
          you look ill too."
      bridge:
        say: [the bridge, closing]
        text: >-
          "I am told that the bridge is very fine. I have not happened to look that way."
      crew:
        say: [the crew, captain, Ole]
        text: >-
          "I have a crew of thirty-one, and each paid to tonight. I should like that on my stone."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Miss Vidal is very good about hot water. The sergeant did not like to ask me anything."
      deer:
        say: [the deer, delay]
        if: knows deer
        text: >-
          "A deer? Nobody tells the owner. Did it have a ticket?"
      model:
        say: [the model, model ship]
        text: >-
          "The model was my father's. Mr Feld has seen it, and was kind."
      trollope:
        say: [Trollope, what she was reading, novel, which book]
        text: >-
          "I was reading The Way We Live Now. It is about a swindler." She could not tell you what
          page.
      access:
        say: [access to the gun, drawer, who had keys, access, who could have taken the revolver]
        text: >-
          "Anyone might have opened the revolver's drawer. It would not have done them any good."
      duties:
        say: [the purser's job, his duties, what he did, honest, how long Lisko worked,
              work for you, employee, trust Lisko]
        text: >-
          "Lisko was with me twenty-six years. He sold the tickets, kept the books and made up the
          pay. I trusted him as one trusts the floor."
      certify:
        say: [who certifies the pensioners, medical officer, checks they are alive, money missing,
              sign cheques, who signs, pensions paid out, how are the pensions paid,
              manages the fund, runs the fund, in charge of the fund]
        text: >-
          "Lisko made up the envelopes and I signed the cheques. Somebody signs a paper each spring
          to say that the men are living. The fund has been emptied perfectly legally. It is in the
          files."
        more: >-
          "For most it is a priest or a landlady. For eleven it is a Warden. You may ask me for the
          files."
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco and Quill? Bedridden, poor things, in a home on Cannery Road. I cannot think
          why he should mark them. Their papers are in the files."
        more: >-
          "The Seamen's Rest. It has a Warden, who signs for them. I have never been."
      warden:
        say: [the Warden, who is the Warden, met the Warden, who collects,
              recommended the Seamen's Rest, who recommended]
        if: knows certified
        text: >-
          "I have never met the Warden. The home came before the trustees, and one of us must have
          proposed it. The minutes are in my writing, and do not say."
        more: >-
          "Seven years ago. It was to save the old men the walk."
        do: [set: tipped_off]
      late:
        say: [why Lisko stayed ashore, working late, stayed ashore, meeting, appointment, expecting,
              who knew he would be there, knew he'd be in the pay office]
        text: >-
          "Lisko asked for the evening off the boat, for the first time in his life. He said that he
          had an account to settle."
        more: >-
          "I did not ask with whom. He took his own cup."
      gain:
        say: [who gains by the closing, gain, benefit, fund tomorrow, audit, shared out]
        text: >-
          "There has been no audit since my father. The fund is to be counted and shared out
          tomorrow, and I dread it. I suppose that somebody else may dread it more."
      trouble:
        say: [the state of the company, company in trouble, losing money, finances, afford,
              where do the wages come from, find the wages, what were you writing]
        text: >-
          "The line closes at midnight owing nobody. How that has been managed is my own affair."
          Her thumb goes to where the ring was.
      loss:
        say: [how much has gone, how much lost, how much has been lost, total, amount,
              how long has this been going on, how many years]
        if: knows dead_men
        text: >-
          She does it on the blotter. "Eleven men, for seven years. About forty thousand dollars.
          That is the fund, and my paintings."
      last_seen:
        say: [when she last saw Lisko, last see, last saw, last speak, acting strange, worried]
        text: >-
          "I last saw Lisko yesterday at five. He asked for the evening off the boat, and said that
          he had an account to settle. I thought that he meant the coal."
      keys:
        say: [who has keys to the pay office, keys to the pay office, pay office, spare key]
        text: >-
          "Three of us had keys to the pay office: Lisko, myself, and the boy who sweeps. But I am
          told that nothing was forced, and that there was coffee."
      hold:
        say: [holding the ferry, delay the sailing, stop the ferry, hold the ferry, postpone,
              cancel]
        text: >-
          "The sailing is in the treaty. And Captain Halvorsen has not taken an order from me since
          1934."
      guests:
        say: [the passenger list, passenger list, guests, who is sailing, who has tickets, one way,
              not coming back]
        text: >-
          "Four hundred sail tonight, nearly all returns. Mr Kessler, the doctor and I have singles.
          Mrs Lisko is coming back."
      doctors_gun:
        say: [the doctor's gun, doctor own a gun, doctor have a gun, who else owns a gun,
              know anyone with a gun]
        if: not knows engraved
        text: >-
          "The town gave a .32 each to the doctor, Mr Kessler and my husband, for coming home."
        do: [clue: three_guns]
      pens:
        say: [who writes in green, green ink, ink, trustees]
        if: not knows certified
        text: >-
          She shuts the inkwell. "The green ink is the pension fund's. Each trustee has a bottle: Mr
          Kessler, the doctor and, as you see, myself."
        do: [clue: green_ink]
      rate:
        say: [what a pension comes to, pension worth, each month, cashed, which bank]
        if: knows certified
        text: >-
          "A pension is forty-five dollars a month, by cheque. The bank honours anything that the
          Warden has endorsed."
      quarrel:
        say: [whether they quarrelled, quarrel, argue, disagree, fall out, get along with Lisko]
        text: >-
          "Lisko and I quarrelled in 1938, about a stamp, and on Monday, about my accounts. He was
          right both times."
      readers:
        say: [who else has seen the files, who else has been in the files, access to the files,
              who else has a key]
        text: >-
          "Only Lisko has seen the files, on Monday. Nobody else has cared to since the war."
      silence:
        say: [why she kept silent, tell Bloom, clear Teo, why not tell, speak up, tell the sergeant]
        if: knows crane_clear
        text: >-
          "I kept silent because I was ashamed, and a boy has spent a day in a cell for it. You may
          tell the sergeant. I shall not deny it."
      salary:
        say: [the doctor's fee, doctor earn, pay the doctor, his salary, doctor paid]
        text: >-
          "The doctor gets three hundred a year, and whatever his patients have caught."
      unchecked:
        say: [why nobody checked, never check, never visit, never notice, never suspect]
        if: knows dead_men or knows certified
        text: >-
          "One had a paper to say that the pensioners were alive. It would have been so rude to go
          and look."
      hope:
        say: [getting the money back, get the money back, recover the money]
        if: knows dead_men or knows certified
        text: >-
          "If you could recover the money, I should be able to look thirty men in the face. I should
          quite like to see what they look like."
      shoes:
        say: [who wears good shoes, good shoes, narrow heel, footprints, your boots, white powder,
              flour]
        if: knows heel or knows shoes
        text: >-
          She draws her boots in under her skirt. "I have always worn a heel. {if knows
          crane_clear}The white is plate powder. One does not pawn it dirty.{else}The white is face
          powder.{end}"
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "Carbolic is the line's soap. {if knows crane_clear}I do the floors myself, after
          dark.{else}I cannot think why I should smell of it.{end}" Her knuckles are raw.
      owner:
        say: [who owns the line, owns the company, owner, shareholders]
        text: >-
          "I own the line, until midnight. After that, a man who wants the brass."
      afterwards:
        say: [what she will do next, your plans]
        text: >-
          "I have a niece with a spare room, and a view of the bridge. I shall keep the blind down."
      address:
        say: [where the cheques go, cheques get mailed, mailed, sent to, what address]
        text: >-
          "The cheques go to whatever address is on the card. The cards are in the file room; I have
          never had occasion to read one."
      dismissal:
        say: [whether Lisko was to be dismissed, fired, sacked, laid off, lose his job]
        text: >-
          "Everybody is dismissed at midnight, myself included. He had typed the notices."
      insurance:
        say: [the line's insurance, insured, insurance, bonded]
        text: >-
          "The boat is insured against sinking, and has declined to. Nothing else is."
      suspicion:
        say: [whether Lisko was stealing, Lisko take the money, Anton steal, suspect Lisko,
              was he honest]
        text: >-
          "Lisko once reported himself for a pencil."
      major:
        say: [the Major's pistol, Major, your husband, husband's gun, husband's pistol,
              husband's .32, where is his gun, late husband]
        text: >-
          {if knows crane_clear}"The Major's .32 was buried with him, or I should have pawned it. I
          have often thought of it, down there, being worth twelve dollars."{else}"The Major's
          pistol is where the Major wished it to be, and I shall not produce it. Mr Lovejoy managed
          all that."{end}
        do: [{if: knows crane_clear, then: [clue: crane_gun]}]
      ramp:
        say: [her visit to the boat, on the pier last night, went down the ramp, freight gate,
              saloon cupboards, Teo saw you, Ole saw you]
        if: visited cells or visited car_deck
        text: >-
          {if knows crane_clear}"I was fetching the ship's spoons, to go with the teapot. One could
          hardly use the gangway."{else}"I, on the pier? They are mistaken. There are a great many
          old women." She has not asked what time.{end}
      papers:
        say: [why she wanted Lisko's papers, Anton's papers, purser's cabin, locker,
              your accounts, better not added up]
        if: visited house or visited car_deck or visited cells
        text: >-
          {if knows crane_clear}"Lisko had worked out where the wages came from, spoon by spoon. I
          did not wish it read at an inquest."{else}"Whatever Lisko wrote down is company property,
          and I should like it back unread."{end}
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "I have a line to close. If the sergeant wishes to see me, he may climb the stairs."
      bought:
        say: [the cartridges, buy cartridges, bought cartridges, box of cartridges,
              trustees' account, did you buy]
        if: knows three_guns
        text: >-
          "Any trustee may charge cartridges to the fund. I have not been able to afford a rat for
          years."
      summons:
        say: [Lisko's call on Wednesday, ring you, ring you on Wednesday, call you, phone you,
              telephone you]
        text: >-
          "Lisko rang on Wednesday, to ask whether I had ever been to Cannery Road. I thought it an
          odd thing to ask a lady."
      called:
        say: [whether she went to the pay office, go to the pay office,
              go to the pay office last night, visit Lisko last night]
        text: >-
          "I did not go into the pay office. I have not said that I did not go by."
      car:
        say: [the line's Buick, Buick, company car, who drives]
        text: >-
          "The trustees have the use of the Buick. It is mortgaged, or you would not find it here."
      bank:
        say: [her question to the bank, extradition, extradited, bookkeeping]
        if: visited exchange
        text: >-
          {if knows crane_clear}"I have been entering teapots as fares. I understand that it is a
          crime."{else}"I asked the bank on behalf of a friend. Mabel Tibbs should be in a
          convent."{end}
      snapshot:
        say: [the snapshot, photograph]
        if: knows snapshot
        text: >-
          "Is that Mrs Lisko? And is that livestock? We have a rate for livestock."
