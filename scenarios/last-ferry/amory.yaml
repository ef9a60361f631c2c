people:
  amory:
    name: Doctor Amory
    aliases: [Amory, doctor, doc, Dr Amory, Lyle, Lyle Amory]
    pronoun: he
    attitude: neutral
    resolve: 2
    text: >-
      Silver hair, warm hands, and the kind of voice that you would like to get bad news from.
    want: He wants to be helpful, and to know how far you have got.
    shrug: >-
      "I'm afraid I don't know, and I do wish I did." He gives it his whole attention. "Is it
      important? What else have you turned up?"
    attacked: ['"You are overtired," he says, from behind the furniture.', set: tipped_off]
    actions:
      - say: [confront Amory with the shell, confront Amory with the report, put the shell on the desk]
        if: knows casing
        do:
          - &confronted >-
            You stand the shell on top of his report, where it says .38 in green ink. "It might have
            lain there for years." You tell him to smell it. "Then a wound can deceive. The light
            was poor, and he was my friend." Four years in France, you say, and he can't tell a .32?
            He squares the paper with his fingertips. "Have you shown this to anyone else?" he asks,
            and looks at the telephone.
          - if: not knows amory_rattled
            then: &rattled [clue: report, clue: green_ink, clue: amory_rattled, set: tipped_off]
      - say: [ask Amory to treat my wounds, ask Amory to patch me up, ask Amory for first aid,
              patch me up]
        do:
          - >-
            "Everything is packed, I am afraid, down to the iodine. Rosa Vidal is very good."
    topics:
      victim:
        say: [Anton, Lisko, victim, purser, dead man, murder, body, death, what happened, friend,
              chess, know him, best friend, oldest friend]
        text: >-
          "My oldest friend. Chess every Sunday since 1925. I had to do the examination myself. It
          was instantaneous, if that helps anyone."
        more: >-
          "He was the most exact man I ever knew. It made him a poor chess player. He could not
          leave a thing alone."
      alibi:
        say: [last night, alibi, whereabouts, where were you, where he was, Thursday, statement,
              crossing, ticket, eleven o'clock boat, boat get in, on time, arrive, anything unusual,
              anything happen, weather, rough, smooth, uneventful, boat ride, where were you when,
              when he was shot, at the time, spend last night, your evening, your movements]
        text: >-
          "I live across the water, so I took the eleven o'clock. Stood at the rail the whole way,
          saying my goodbyes. Flat calm, never slowed, in on the dot. The sergeant has my ticket."
        do: [clue: amory_story]
        more: >-
          "There's nothing to tell. That is the charm of the Marguerite. Nothing has ever happened
          on her."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, .38, 38, bullet, report]
        if: not knows casing
        text: >-
          "A .38 revolver, at four feet. The bullet went out by the window, but one can tell from
          the wound." He shows you his notes, in green ink.
        do: [clue: report, clue: green_ink]
        more: >-
          "I saw a great many in France. One doesn't need the bullet."
      shell:
        say: [his report and the shell, shell, brass shell, casing, cartridge, ".32", "32",
              report, ".38", "38", gun, revolver, calibre, caliber, mistake,
              the wound on Lisko, medical report]
        if: knows casing
        text: *confronted
        do: *rattled
        more: >-
          "I have told you that the light was poor." He has moved a little nearer to the telephone.
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair, ferry stopped, boat stopped,
              twenty-five minutes, "25 minutes", late, notice the deer, never on the boat]
        if: knows deer
        text: >-
          "The what?" He smiles, and waits for the rest of the joke. Then he stops smiling. "I may
          have dozed. Standing up."
        do: [clue: amory_story, set: tipped_off]
        more: >-
          "I sleep very soundly. I think that I have a patient waiting."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, fund, last visit them]
        text: >-
          "I listen to a few old chests for the company. A formality."
        more: >-
          "Once a year, and they are all remarkably well."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses]
        if: knows dead_men
        text: >-
          "Some clerical muddle. One signs so many things." He glances at his watch. "You'll excuse
          me if I make a telephone call presently."
        more: >-
          "The office is very old, and so is Augusta. I should begin there."
        do: [set: tipped_off]
      ink:
        say: [his pen, green ink, ink, signature, handwriting, green, write in green]
        text: >-
          "Green ink. An affectation. It's how the druggist knows that it's me." He puts the pen in the other
          pocket.
        more: >-
          "Since medical school. I buy it by the quart."
        do: [clue: green_ink, {if: knows certified, then: [set: tipped_off]}]
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "A very quiet establishment. I shouldn't call after dark. The attendant is nervous."
        more: >-
          "I have looked in once or twice, professionally."
        do: [set: tipped_off]
      trunk:
        say: [his retirement, retirement, Valparaiso, Chile, plans, leaving, going somewhere,
              going away, retire, afford, shelves, going on a trip, leaving so suddenly,
              why are you leaving, stay in town, postpone, takes over your practice, coming back,
              moving, passage, book your passage, steamship, lungs, legacy, your patients,
              taking over, successor]
        text: >-
          "Retirement. Chile, for my lungs, on a small legacy. I go on tonight's boat, and it cannot
          be put off. A young man is coming from the city to take the practice."
        more: >-
          "An aunt." He seems to be meeting her for the first time himself.
      photograph:
        say: [the velvet case, secret, truth, keepsake, what they gave you, souvenir]
        text: >-
          "The men clubbed together for a little .32 automatic. Engraved. I lost it years ago." He
          did not mean to say the calibre.
        secret: true
        evasion: >-
          "A keepsake from the men. It's packed."
        do: [clue: his_gun, set: tipped_off]
      nora:
        say: [Nora, Mrs Lisko, widow]
        text: >-
          "I don't like to say it, but there is insurance, and she has been going out at night."
        more: >-
          "Three nights a week, I couldn't say where. I only mention it because somebody else will."
        do: [clue: policy]
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "A violent man. He threatened Anton on Tuesday. Have you noticed his cuffs?"
        more: >-
          "Red to the wrist. It may be paint. I should want it tested."
        do: [clue: quarrel]
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Poor Augusta. Desperate for money, and it was her revolver."
        more: >-
          "She has been seen at Feld's back door. One doesn't like to think what she might do for a
          payroll."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "A jury will consider his youth. I have written a letter."
        more: >-
          "To the judge, for mercy. I wrote it this morning." The boy has not been charged yet.
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, tonight]
        text: >-
          "I shall miss her. One never had to think about the way."
      suspects:
        say: [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead,
              motive]
        text: >-
          "I keep going over it. Nora, Kessler, Augusta. One hates to choose."
        more: >-
          "I should look hard at Kessler, if I were you. But I'm only a doctor."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun, little
              gun]
        if: knows engraved
        text: >-
          He does not need to read it. "I asked him to sink that." The warm voice goes on by itself
          for a moment. "Anton poured me a coffee, you know. He thought there would be an
          explanation." Then he looks at his watch. "I shall deny all this. Say it to the sergeant,
          if you can before midnight."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          His hand starts toward it and ends up smoothing his tie. "Thirty years at the same fee,"
          he says. "I have never seen that bag before."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          He reads as far as the green ink. "So that is where he kept it. Poor Anton. He was not
          himself, toward the end." He is slow to hand it back.
        do: [set: tipped_off]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "Nora was aboard? I didn't see her." It is a small boat, you say. "I was looking at the
          water."
      telephone:
        say: [the telephone, phone, call, going to telephone, who are you calling, ringing]
        text: >-
          "Patients. They will go on being ill, right up to the last."
      carbolic:
        say: [the smell of carbolic, carbolic, pay office, two cups, cups, coffee,
              in the pay office, disinfectant, poured you a coffee]
        if: visited pay_office or knows guest
        text: >-
          "I wash in it, forty times a day. And I looked in at the pay office this morning,
          naturally." You had not mentioned the second cup, but he adds that he never touches
          coffee.
        more: >-
          "So does every nurse and midwife. Rosa, for instance."
      guilt:
        say: [whether he did it, did you kill him, did you shoot him, did you do it, confess]
        text: >-
          "You have to ask everyone, of course. No. I was in the middle of the Sound." He says it
          beautifully.
      himself:
        say: [himself, his name, practice, patients, home, where do you live, married, your wife,
              family]
        text: >-
          "Lyle Amory. A widower, with a house across the water and thirty years of other people's
          chests, mostly paid for in salmon. One doesn't complain. One notices, but one doesn't
          complain."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Go home and get warm. A good lawyer will do more for Teo than you can by midnight. I
          would contribute."
      own_gun:
        say: [whether he owns a gun, own a gun, have a gun, your gun, your pistol, rats, own a .32,
              have a .32]
        if: not knows engraved
        text: >-
          {if knows his_gun}"For rats. I couldn't tell you where it has got to, with the
          packing."{else}"I take bullets out. It rather puts one off." His eye goes to the
          photograph and comes back.{end}
        more: >-
          "They come up from the harbour, you know. Quite large ones."
      witnesses:
        say: [who saw him aboard, passengers, witnesses, crew, Ole, captain, anyone see you,
              confirm, vouch, prove it, who else was on the boat, Nora on the boat, who was aboard,
              talk to on board, speak to anyone, talk to anyone, who else was on the eleven o'clock,
              other passengers]
        text: >-
          "The usual sort of people. I kept to myself, it was a night for it. The boy at the
          turnstile will remember me."
        more: >-
          "I didn't notice faces. One doesn't, saying goodbye."
      lately:
        say: [when he last saw Anton, last see, last saw him, worried, acting strange, meeting,
              confide, last play chess, say anything to you, troubling him]
        text: >-
          "Sunday, for chess. He seemed tired, and he lost, and he confided nothing. I did ask Nora
          whether he had left any papers. One likes to be of use."
        more: >-
          "Nothing at all. We spoke of the bridge."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Rosa is a fine nurse, and loyal to a fault. Bloom is doing all that can be expected."
      shoes:
        say: [his shoes, flour, flour on your shoe, heel, footprints, shed, freight shed,
              in the shed]
        if: knows shoes or knows heel or knows flour
        text: >-
          He looks down. They are very good shoes, with a line of white in one welt. "Plaster of
          Paris. I set a wrist this morning." He has packed all his plaster, and he puts that foot
          behind the other.
        do: [{clue: flour}, {set: tipped_off}]
        more: >-
          "Or I may have passed the baker's. One doesn't keep a diary of one's feet."
      call:
        say: [the call from the shed, operator, Mabel, telephone call, recognised your voice,
              your voice, you rang, you called, "11:22", rang Cannery Road, phoned the boathouse]
        if: knows pier_call
        text: >-
          "From the pier? I was on the boat. Mabel is a dear, and has had trouble with that ear
          since 1940. I can show you the notes."
        do: [set: tipped_off]
      small:
        say: [the small wound, Lovejoy, undertaker, hole]
        if: knows wound and not knows casing
        text: >-
          "Lovejoy is an artist, not a pathologist. Flesh closes." He has picked up his pen, and
          does not seem to know why.
        do: [set: tipped_off]
      snapshot:
        say: [the snapshot, picture of the deer]
        if: knows snapshot
        text: >-
          He holds it at arm's length. "I must be behind the nuns." They are small nuns.
        do: [set: tipped_off]
      papers:
        say: [the death certificates, signed death certificates, daybook, buried]
        if: knows death_papers
        text: >-
          "I see them out, and the office is meant to strike them off. If it doesn't, that is hardly
          medicine." It is a good answer. He has had it ready for years.
        do: [set: tipped_off]
      time:
        say: [the time of death, cause of death, what time did he die, how he died, how close,
              range, distance, suffer, examine the body, examination, autopsy]
        text: >-
          "I examined him this morning. Twenty past eleven, of one bullet in the heart, from about
          four feet. I was three miles out at the time, and I keep thinking that I might have done
          something."
        more: >-
          "He would have felt nothing. I was particular about that. In the examination."
        do: [clue: shot]
      hat:
        say: [the man in the good hat, hat, little bag, seen on Cannery Road, watchman, shore road]
        if: knows gent
        text: >-
          "Half the town has a hat," he says, "and I was on the boat." He has not asked what time
          the man was seen.
        do: [{set: tipped_off}]
      bought:
        say: [the cartridges he bought, bought cartridges, Feld, register, box of cartridges,
              Wednesday]
        if: knows his_gun
        text: >-
          "Feld keeps a very full book. Yes, for rats. One doesn't like to leave them for the next
          tenant."
        do: [{set: tipped_off}]
      warden:
        say: [the Warden's signature, are you the Warden, Warden, you vouched, certify,
              your handwriting, who certifies, same green ink, same ink, you signed for them]
        if: knows certified
        text: >-
          "A great many people use green ink." He tries to think of one. "I may have put my name to
          something, as a kindness."
        do: [{clue: green_ink}, {set: tipped_off}]
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names, examine Aho,
              see Aho]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco, Quill? I looked in on them in the spring, and they are due another visit.
          All three are very comfortable." It comes a shade too quickly.
      gate:
        say: [the freight gate, got off the boat, slip off, get off, never sailed, not on the boat,
              nobody saw you]
        if: knows gate or knows unseen or knows one_short or knows snapshot
        text: >-
          "Get off? Having paid?" He laughs pleasantly. "I am a quiet man, and people overlook me.
          The ticket is punched."
        do: [{set: tipped_off}]
      twice:
        say: [his good night to Teo, good night, asked the time, twice]
        if: knows good_night
        text: >-
          "Did I? One gets sentimental, at the end of things. And my watch was being mended." It is
          on his wrist.
      scalpel:
        say: [the bent scalpel, scalpel, locker, scratches]
        if: visited cabin
        text: '"I opened a packing case with it. Shocking, in a surgeon."'
      heard:
        say: [how he heard of it, hear he was dead, when did you hear, who told you, find out]
        text: >-
          "Bloom telephoned me at home, across the water, about midnight. I came over on the first
          boat." He has the times very pat.
      luggage:
        say: [his trunk, luggage, packing, in the trunk]
        text: >-
          "Linen suits and a chess set, for Chile. I retire on tonight's boat. Do open it, if it
          would ease your mind."
      asking:
        say: [why he wanted Lisko's papers, papers, Anton's papers, ask Nora]
        text: >-
          "To spare her. A man leaves such a muddle." Lisko never left a muddle in his life. "I
          don't suppose that you have come across any?"
      fee:
        say: [his fee from the company, company pay you, paid, salary, earn]
        text: '"Three hundred a year, as in 1921. Augusta has always meant to look into it."'
      summons:
        say: [what Anton wanted with him, want to see you, see you about, invite you, appointment]
        text: >-
          "See me? He never asked to." Mabel puts through every call in town, and he has just
          remembered it.
      france:
        say: [the photograph, photo, picture, war, France, who is that]
        text: >-
          "Myself, in France, in 1918, with some men whom I had put back together. They are giving
          me a keepsake." He does not say what is in the velvet case.
        more: >-
          "Oh, a small thing. It's packed."
      slug:
        say: [the bullet, recover the bullet, find the bullet, slug, exit wound]
        if: knows casing
        text: >-
          "It went out by the window, I am afraid, and into the Sound. One has to go by the wound."
      health:
        say: [Anton's health, Anton ill, sick, health, depressed, suicide]
        text: >-
          "Sound as a bell. He would have lived to ninety, correcting people."
      found_out:
        say: [what Anton found out, found out, Anton knew, confronted you, chance to explain,
              blackmail, silence him, why did you kill him, worth it, how could you]
        if: knows dead_men
        text: >-
          "Anton was always finding things out. It was generally eleven cents." He straightens the
          pen. "If he had come to a friend with some such idea, I am sure that the friend would have
          been very sorry."
        do: [{set: tipped_off}]
      stolen:
        say: [the missing money, where is the money, steal, stole, embezzled, how much did you take,
              pocketing, pension money, where has the money gone, where did the money go]
        if: knows dead_men
        text: >-
          "Look round you. Does it seem to you that I have any money?" The trunk is new, and so are
          the shoes. "It is not in this house, at any rate."
        do: [{set: tipped_off}]
      surrender:
        say: [giving himself up, give yourself up, turn yourself in, taking you in, come quietly,
              come to the station, it is over, game is up, let a boy hang, hang for you]
        if: knows his_gun or alibi_broken or knows amory_rattled
        text: >-
          "If you have something to say, Sergeant Bloom is across the square, and you had better
          accuse me properly. I have a boat to catch."
      own_boat:
        say: [a boat of his own, own a boat, your boat, launch, motorboat]
        text: >-
          "A boat? I am sick in the bath." It is the first joke that he has had ready.
      sayer:
        say: [Sayer, thin man, gunman, grey coupe]
        text: >-
          "Sayer. No. One sees so many people with their shirts off." He straightens the pen.
      coffee:
        say: [coffee, two cups, take coffee, drink coffee, second cup]
        text: >-
          "Never after six. It keeps me awake." He does not look as if he has slept.
      hands:
        say: [which hand he uses, left-handed, right-handed, your hands]
        text: >-
          "Right, like most of the town." He puts it in his pocket.
      patient:
        say: [treatment, look at my leg, look at my wound, patch me up, I'm hurt, check me over]
        text: >-
          "My dear fellow creature, everything is packed. Rosa Vidal sews better than I do, and she
          is open all night."
      fund:
        say: [where the pension money is, pension money, missing money, where is the money]
        if: not knows dead_men
        text: >-
          "In the bank, I hope. Is it not? I only see the old men, you know, never the money."
      means:
        say: [his means, debts, owe money, short of money, inheritance, who left you]
        text: >-
          "I owe nobody. An aunt left me a little, in Ohio." You ask her name, and it takes him a
          moment.
      car:
        say: [his car, own a car, drive, Buick, automobile]
        text: >-
          "An old Buick, for my rounds. It stays on this side. The young man is to have it, with the
          practice."
