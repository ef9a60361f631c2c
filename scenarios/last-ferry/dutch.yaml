people:
  dutch:
    name: Dutch Kessler
    aliases: [Dutch, Kessler, union boss, union man]
    pronoun: he
    attitude: wary
    resolve: 2
    text: Built like a bollard. Both his cuffs are stained red.
    want: >-
      {if defeated moose}He wants his men paid what they are owed.{else}He respects two things: a
      drink, and anyone who will fight Moose.{end}
    shrug: >-
      "Search me, and that's the truth, not union business." {if attitude dutch > 0}He tops up your
      glass. "Ask me about Tuesday, or my cuffs. Those I know."{else}He folds his red cuffs under
      his arms. "What I do know costs a pint of rye, or a round with Moose."{end}
    wants:
      rye: ['He drinks to Lisko, then to the boat. "All right. Ask."']
      satchel:
        - Dutch sets it on the card table and sits six stokers round it. Somebody starts to sing.
        - set: money_safe
    attacked: [Several ferrymen explain the rules of debate., damage: {dice: d6, tags: unarmed}]
    topics:
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened]
        text: >-
          "Anton was a company man to his socks, and the only honest one they had. Sure, I yelled at
          him Tuesday. Ask me nice and I might say why."
        do: [clue: quarrel]
        more: >-
          "Twenty years I called him a bootlicker, and he remembered my birthday."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, your evening, your movements, when he was shot]
        text: >-
          {if knows dutch_clear}"Last night I was up the bridge with a brush. It's going to say
          MEN."{elif attitude dutch > 0}"All right, there was no card game. I was up the bridge from
          eleven till one with a can of red lead. The watchman saw me. That's ninety days, so keep
          it quiet."{else}"Last night I was playing cards, right here. Ask anybody." Thirty heads
          nod.{end}
        do:
          - if: attitude dutch > 0
            then: [{clue: dutch_clear}]
          - if: not knows dutch_clear
            then: [{clue: dutch_story}]
        more: >-
          {if knows dutch_clear}"Eleven till one. I'd have finished, with more
          paint."{else}"Pinochle." Somebody says poker. "Both," says Dutch, and pulls down his
          cuffs.{end}
      cuffs:
        say: [his cuffs, stains, blood, red stains, paint, truth, secret, lie, cards, graffiti,
              ladder, sleeves, where were you really, really, real story, lying,
              where you really were, borrowed a ladder, red lead]
        text: >-
          "It's red lead on my cuffs, you dope. I was up the bridge from eleven till one, expressing
          the feeling of the meeting. The watchman saw me. That's ninety days, so keep it quiet."
        secret: true
        evasion: >-
          "The cuffs? Cut myself shaving." He dares you to say otherwise. "You want better, it's a
          pint of rye or a round with Moose."
        do: [clue: dutch_clear]
        more: >-
          "Go and look. It's the best thing I ever wrote."
      quarrel:
        say: [the quarrel, argument, argue with Lisko, argue, row, Tuesday, shouting match,
              why he yelled, letters, fight with Lisko, fight with Anton, Anton tell you,
              tell you who, had words, falling out, why did you threaten him]
        text: >-
          "I asked Anton on Tuesday why the pension fund was near empty. He said eleven of the men
          it pays are in the churchyard. He knew who had the money and wouldn't tell me till he'd
          talked to them. I said I'd wring it out of him. Last thing I ever said to him."
        secret: true
        evasion: >-
          "What Anton and I had words about is union business, and I don't know you. Bring a pint of
          rye or go a round with Moose, and I will."
        do: [clue: dead_men]
        more: >-
          "Eleven men, seven years. Work it out. It comes to about everything."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "The pension fund gets shared out when the line closes, and it's all these men have got
          coming. There ought to be forty thousand in it, and I hear there's about enough for the
          hats. If somebody's had a hand in it, it'll show in Mrs Crane's files."
        more: >-
          "Anton made up the envelopes. He knew something, and on Tuesday I tried to yell it out of
          him."
      moose:
        say: [Moose, fight, challenge, stoker, big fellow, big man, bruiser]
        text: >-
          {if defeated moose}"Moose'll be telling it as a draw."{else}"Put Moose down, and I'll tell
          you anything. Fists only."{end}
        do:
          - if: not challenged
            then:
              - ask:
                  question: Go a round with Moose now?
                  options:
                    fight:
                      say: ["Yes, fight him", "yes", fight, bring him on]
                      do: [{draw: bout}]
                    wait:
                      say: [Not yet, "no", later]
                      do: ['"He keeps," says Dutch.']
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Nora was too good for him, and he knew it. Out a lot, nights, lately."
        more: >-
          "With a scarf on. I don't think it's a man. She looks too tired."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner]
        text: >-
          "Mrs Crane's a bloodsucker. She's never missed a payroll, and fares don't cover it. Ask
          her where it comes from. She signs the pension cheques."
        more: >-
          "I've done the sum. It's coming from somewhere."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, company doctor]
        text: >-
          "The doc set my arm for nothing. He's a trustee, with me and her ladyship, and he sleeps
          through the meetings."
        more: >-
          "One meeting a year. We sign where she points."
      ink:
        say: [green ink, ink, signature, handwriting, writes in green, trustee, trustees]
        text: >-
          He moves his seabag so that the label is to the wall. "So I've got a bottle of the green
          ink. All the trustees have: me, Mrs Crane, the doc. It doesn't make me anything."
        do: [clue: green_ink]
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "The kid? Paid up and innocent. He couldn't shoot dice."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet, own a gun]
        text: >-
          "Who says I've got a gun?" Somebody drops a cap over the gavel.
      shell:
        say: [the shell, brass shell, casing, cartridge, ".32", "32", automatic]
        if: knows casing
        text: >-
          His jaw works. "A .32. So the town gave me one, in 1919. It gave the doc one, and
          Major Crane." Thirty men take care not to look at the gavel.
        more: >-
          "Mine's in union service. That's all I'll say."
        do: [clue: three_guns]
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "Sixty years of that boat, and they give us paper hats."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "Cannery Road? There's supposed to be a seamen's home down there. I never met anyone who'd
          been inside, and all I ever saw was a boathouse."
        more: >-
          "Past the bridge and down. The watchman sees who goes."
      suspects:
        say: [the killer, suspects, murderer, who did it, who killed him, want him dead, motive]
        text: >-
          "Management did it. I don't need to know the facts."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          He reads the engraving. "Welcome home. Same as mine." Dutch sits on his hands. "Get that
          to Bloom before I get to the boat."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          He looks in the satchel, and takes off his cap. "That's thirty men's old age. Hand it to
          me or hand it to Bloom, but don't go walking by the water with it."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          He reads the notebook with a finger, and stops at the trustees. "That's me, her and the
          doc. Who else has seen this?"
        do: [clue: green_ink, set: tipped_off]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "Nora, on the night boat? Then she wasn't in the pay office. Leave her be."
      guilt:
        say: [whether he did it, did you kill him, did you shoot him, did you do it, threatened him]
        text: >-
          "I said I'd wring his neck, same as every Tuesday. But kill him? Who would I yell at?" It
          comes out quieter than he meant.
      himself:
        say: [himself, his name, local, jobs, tomorrow]
        text: >-
          "Kessler, president of Local 9. At midnight that's president of a stove. Four of these men
          have jobs on the bridge, and the rest have the pension."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Follow the pension money. It's what I'd do, if they let me in the office."
      drink:
        say: [a drink, rye, whiskey, another way, earn your trust, your confidence,
              without fighting, not want to fight, what would it take]
        text: >-
          "There's two ways into my confidence, and the one that isn't Moose is a pint of rye. Feld
          sells it, uptown. I'm told I get chatty."
      bridge:
        say: [the bridge, painting, watchman]
        text: >-
          "That bridge eats men. Somebody ought to write that on it."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "We passed the hat for Rosa. Bloom got thirty statements off us, all good ones."
      deer:
        say: [the deer, crew, Ole, captain]
        if: knows deer
        text: >-
          "Twenty-five minutes' overtime for a deer, and nobody put in for it."
      turpentine:
        say: [the turpentine, smell in here]
        text: >-
          "We're fond of turpentine."
      game:
        say: [the card game, who won, deck, cellophane, playing with, who was playing, what game,
              pinochle, poker, unopened]
        if: attitude dutch <= 0 and not knows dutch_clear
        text: >-
          "I won the card game. Ask anybody." You look at the deck, which has never been opened.
          "We're very clean players."
        more: >-
          "It's a spare deck." Nobody can find the other.
      old_hands:
        say: [the old hands, Aho, Brisco, Quill, those names, old members, dead men,
              dead pensioners, eleven men, when did they die, those men alive, are they alive]
        text: >-
          "Aho, Brisco, Quill? Good men. I carried all three to St Brendan's." He stops. {if knows
          dead_men}"And drawing pay ever since. That's what Anton and I had words about."{elif knows
          roll}"Why, is somebody still paying them?" He reads the answer in your
          face.{else}"Why?"{end}
        more: >-
          "Eleven of them, since the war. Lovejoy has the dates. And somebody's been signing for
          their money."
        do: [{if: knows roll, then: [{clue: dead_men}]}]
      crosses:
        say: [the crosses on the roll, crosses, put crosses, marked, pencilled,
              crosses on the pension roll, Anton put crosses, crosses next to eleven men]
        if: knows roll
        text: >-
          He has you say the names. "A cross is about right. They're dead, all eleven, and the
          line's still paying them. He found that out, and it's what got him shot."
        more: >-
          "Ask who signs to say they're alive. It's in the company's files, where I'm not let."
        do: [{clue: dead_men}]
      thief:
        say: [who has the pension money, who took the money, stealing, embezzling, skimming,
              cheques, who handles, who runs the fund, who manages, robbing, robbed,
              robbing the pension fund, swindle, fraud, who vouches, signs off, still alive]
        text: >-
          The room has gone quiet. "If I knew who had the pension money, you'd be investigating
          that. Somebody signs every spring to say the old men are alive, and don't look at me. It's
          in Mrs Crane's files."
        more: >-
          "Lisko knew. He wouldn't tell me till he'd given them their chance."
      rules:
        say: [the rules of the bout, rules, if I lose, if I win, what do I get, bare floor]
        if: not challenged
        text: >-
          "The bout is fists, and whatever's not nailed down. Put him on the floor and I talk. Walk
          out when you like, and we'll only laugh."
      officer:
        say: [who was an officer, officer, officer's gun, army, the war, served]
        if: knows casing
        text: >-
          "Three of us came back, and we got a .32 apiece: Major Crane, the doc and me. I'd have
          taken a job."
        more: >-
          "It's on the statue, uptown. They spelled me right."
        do: [clue: three_guns]
      tonight:
        say: [his ticket for tonight, ticket, leaving, sailing tonight, ferry tonight,
              boat tonight, leaving town, coming back, seabag, bag packed, one way,
              room under another name, lie low]
        text: >-
          {if knows dutch_clear}"One way, till the paint's forgotten. I can't do ninety days, I'd
          organise the place."{else}"I'm going over to make a speech." With a seabag, on a one-way
          ticket? "It's a long speech."{end}
      last_seen:
        say: [when he last saw Lisko, last see, last saw, last speak, last spoke, acting strange,
              worried]
        text: >-
          "I last saw Anton Tuesday, when I yelled at him. He didn't yell back. Twenty years, and he
          picks that day to just stand there."
        do: [{clue: quarrel}]
      enemies:
        say: [Lisko's enemies, enemies, grudge, your men do it, one of your men, hated him]
        text: >-
          "Enemies, in here? Anton found Moose four dollars of back pay from 1938. There's not a man
          in this room wouldn't have carried him home."
      shoes:
        say: [who wears good shoes, shoes, fancy shoes, heel, footprints, flour, in the shed]
        text: >-
          He puts his feet under the chair. "The shoes are for the speech. {if knows dutch_clear}The
          flour's from the shed, when I got the ladder. That was at ten.{else}And a man can step in
          flour anywhere.{end}"
      muscle:
        say: [the loan of some men, lend me, some men, muscle, backup, come with me,
              stop the ferry, strike, picket, hold the boat, send somebody, send someone with me,
              send men, with me to the boathouse, go with me, help me raid, spare a man,
              lend me Moose, are you in, could use some muscle, come and help, will you come,
              borrow Moose]
        text: >-
          "I can't lend you anybody. My men have fists, and I won't bury one on the last night. Nor
          stop the boat; it's the last shift they'll get paid for. If it's a door you want kicked,
          ask Bloom for a raid."
      caught:
        say: [what the watchman saw, watchman saw you, you were on the bridge, painted the bridge,
              your paint can, ninety days, I know where you were]
        if: knows dutch_clear and attitude dutch < 1
        text: >-
          He looks round at thirty men who have sworn to pinochle. "All right, it was me. Ninety
          days, if you tell Bloom." You do not reach for a telephone. "Sit down," says Dutch. "Ask."
        do: [{regard: {dutch: 3}}]
      certificates:
        say: [who signed the death certificates, death certificates, pronounced them dead,
              who buried them, undertaker]
        if: knows roll or knows dead_men
        text: >-
          "The doc signed the certificates, I suppose. He sees everybody out. Lovejoy keeps the
          book, up on the square."
      unnoticed:
        say: [why nobody noticed, nobody notice, anybody notice, families, next of kin, widows,
              how could]
        if: knows dead_men
        text: >-
          "The dead men were bachelors, all eleven. Sure, I carried them, and sure, I'm a trustee. I
          never read the roll. I sign where she points." He hears how it sounds.
      vow:
        say: [getting the money back, get your money back, get it back, I will find, on your side]
        text: >-
          "Get that money back, and you'll never carry your own bag in this town again."
      doctor_named:
        say: [the doctor's signature, Amory signs, doctor signs, doc signs them,
              doctor is the Warden, doctor took the money]
        if: knows certified
        text: >-
          "The doc? It's the same ink as mine. Be sure, and then tell Bloom, not me. If I get to him
          first there'll be nothing to try."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "Carbolic's the line's soap. I've had a lot of washing to do." He looks at his hands, and
          puts them away.
      trouble:
        say: [trouble tonight, planning trouble, riot, protest, demonstration]
        text: >-
          "We're going to sing at the bridge. That's all the lawyer will allow."
      no_game:
        say: [the card game, cards, playing cards, who won, deck, pinochle, poker]
        if: attitude dutch > 0 or knows dutch_clear
        text: >-
          "There was no card game. I was up the bridge from eleven till one with a can of red lead,
          and the watchman saw me. That's ninety days, so keep it quiet."
        more: >-
          "The boys would have sworn to chess, if I'd asked."
        do: [clue: dutch_clear]
      view:
        say: [what he saw from the bridge, see from the bridge, see from up there,
              see anyone from the tower]
        if: knows dutch_clear or attitude dutch > 0
        text: >-
          "All I saw up there was steel, from four inches. About half past eleven some fool took a
          launch out with no lights. Ask the watchman, he had nothing to do but look."
        do: [clue: dutch_clear, clue: launch]
      vices:
        say: [Lisko's vices, gamble, gambling, debts, other woman, drinker]
        text: >-
          "Anton? He wouldn't go in the turkey raffle. He'd worked out the odds."
      gavel:
        say: [his gavel, gavel, your .32, your pistol, where is yours, see your gun,
              still have it, does it fire]
        text: >-
          He slides the gavel across. It is a .32 automatic with the barrel poured full of lead.
          "The town's gift to a hero. Don't tell the Legion, they think it's in a velvet case."
        more: >-
          "I did it in 1934, so I wouldn't be tempted."
        do: [clue: dutch_gun]
      means:
        say: [the rent he pays, paying rent, men's rent, where do you get the money, your money,
              roll of bills, your boat]
        text: >-
          {if attitude dutch > 0 or knows dutch_clear}"I sold my boat to pay the men's rent. They
          think it's the hardship fund. There is no hardship fund, so shut up."{else}"The rent comes
          out of the hardship fund." You ask to see its books. "It's an oral fund."{end}
      ramp:
        say: [his visit to the boat, on the pier last night, went down the ramp, freight gate,
              bosun's locker, under your coat, Teo saw you, Ole saw you]
        if: visited cells or visited car_deck
        text: >-
          {if attitude dutch > 0 or knows dutch_clear}"I was on the pier fetching a brush and a
          ladder. I asked when Anton would be alone because I meant to apologise. Then I got
          painting."{else}"I was on the pier inspecting conditions." At ten at night? "That's when
          they're worst."{end}
      papers:
        say: [why he wanted Lisko's papers, Anton's papers, purser's cabin, locker, this morning,
              went to see Nora]
        if: visited house or visited car_deck
        text: >-
          "Anton had a name written down somewhere, and I wanted it first. Never mind what for."
      bought:
        say: [the cartridges, buy cartridges, bought cartridges, box of cartridges,
              trustees' account, did you buy]
        if: knows three_guns
        text: >-
          "Cartridges, on the fund's account? Any of the three of us could send a boy with a note.
          I'd have sent him for rye."
      summons:
        say: [Lisko's call on Wednesday, ring you, ring you on Wednesday, call you, phone you,
              telephone you]
        text: >-
          "Anton rang Wednesday. Asked if I'd ever been out to Cannery Road. I said what's it to
          you, and he hung up."
      called:
        say: [whether he went to the pay office, go to the pay office,
              go to the pay office last night, visit Lisko last night]
        text: >-
          "I went past the pay office. Anton's light was on, and I didn't knock. I've been not
          knocking ever since."
      car:
        say: [the line's Buick, Buick, company car, drive]
        text: >-
          "The trustees share the Buick. Key's on a nail in the shed, and nobody signs for it."
      warden:
        say: [the Warden, are you the Warden, Warden's signature]
        if: knows certified
        text: >-
          "Me, a Warden? I've been on the other side of that desk. It's a trustee's ink, I'll give
          you that. There's two more of us."
        do: [set: tipped_off]
      snapshot:
        say: [the snapshot, photograph]
        if: knows snapshot
        text: >-
          "That snapshot is four passengers doing a deckhand's work. I'm filing a grievance."
    actions:
      - say: [deal me in, play a hand, join the card game, play cards]
        do:
          - >-
            Thirty men look at the deck. Nobody wants to be the one to break the cellophane.
