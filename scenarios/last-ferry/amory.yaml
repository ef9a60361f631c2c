people:
  amory:
    name: Doctor Amory
    aliases: [Amory, doctor, doc, Dr Amory, Lyle, Lyle Amory]
    pronoun: he
    attitude: neutral
    resolve: 1
    text: >-
      Silver hair, warm hands, and the kind of voice that you would like to get bad news from.
    want: He would like to be of some use before he goes.
    shrug: >-
      "I'm afraid I don't know, and I do wish I did." He gives it his whole attention. "Ask me about
      Anton, or last night. Those I have been over and over."
    attacked: ['"You are overtired," he says, from behind the furniture.', set: tipped_off]
    actions:
      - say: [confront Amory with the shell, confront Amory with the report, put the shell on the desk]
        if: knows casing
        do:
          - &confronted >-
            He has to hold the shell an inch from his eye. "A .32. Oh dear." He sits down. "I am
            going blind, and I have told nobody. I could not see the wound. The sergeant said that a
            .38 was missing, and I agreed with him. You had better know that there are three of
            these in town: Kessler's, the late Major Crane's and my own."
          - if: not knows amory_rattled
            then: &rattled [clue: report, clue: three_guns, clue: amory_rattled, set: tipped_off]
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
          "Anton and I had played chess every Sunday since 1925. I had to do the examination myself.
          It was instantaneous, if that helps anyone."
        more: >-
          "He was the most exact man I ever knew. I shall have nobody to lose to."
      alibi:
        say: [last night, alibi, whereabouts, where were you, where he was, Thursday, statement,
              crossing, ticket, eleven o'clock boat, boat get in, on time, arrive,
              anything unusual, anything happen, weather, rough, smooth, uneventful, boat ride,
              where were you when, when he was shot, at the time, spend last night, your evening,
              your movements, sleep in the saloon]
        text: >-
          {if knows caught_out or amory_cornered}"I took the eleven o'clock. I stood at the rail. No
          stops, in on time." He says it like a number that he has been told to ring, and does not
          look to see how you take it.{else}"I live across the water, so last night I took the
          eleven o'clock. I generally sleep, but I stood at the rail the whole way, saying my
          goodbyes. Flat calm, no stops, in on time."{end}
        do: [clue: amory_ticket, clue: amory_story]
        more: >-
          "Forty minutes of fog. The sergeant has my ticket."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, .38, 38, bullet, report]
        if: not knows casing
        text: >-
          "The sergeant tells me that the company's .38 is missing, and I saw nothing to contradict
          him. The bullet went out by the window."
        do: [clue: report]
        more: >-
          "It was not a long examination. He was my friend."
      shell:
        say: [his report and the shell, shell, brass shell, casing, cartridge, ".32", "32",
              report, ".38", "38", gun, revolver, calibre, caliber, mistake,
              the wound on Lisko, medical report]
        if: knows casing
        text: *confronted
        do: *rattled
        more: >-
          "Cataracts. It is why I am retiring. I should have stopped a year ago."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, fund, last visit them]
        text: >-
          "I am a trustee of the pension fund, with Augusta and Kessler. We meet once a year and
          sign things."
        more: >-
          "She keeps the cheque book and he keeps the list. I bring the sherry."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses]
        if: knows dead_men
        text: >-
          "Dead, and still being paid? But I saw those men out myself, and Kessler carried them." He
          takes off his glasses. "Augusta signs the cheques. Oh, I hope not."
        more: >-
          "One assumes that the office is told. I never asked who tells it."
        do: [set: tipped_off]
      ink:
        say: [his pen, green ink, ink, signature, handwriting, green, write in green, trustees]
        text: >-
          "The green ink is the pension fund's. Augusta, Kessler and I each get a bottle at
          Christmas, for being trustees."
        more: >-
          "It is the only fee, so I use it."
        do: [clue: green_ink]
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "The Seamen's Rest is some home for the old men. It came before the trustees years ago.
          Kessler would know, they are his members."
        more: >-
          "I shouldn't go out there after dark. It is a bad road."
      trunk:
        say: [his retirement, retirement, Valparaiso, Chile, plans, leaving, going somewhere,
              going away, retire, afford, shelves, going on a trip, leaving so suddenly,
              why are you leaving, stay in town, postpone, takes over your practice, coming back,
              moving, passage, book your passage, steamship, lungs, legacy, your patients,
              taking over, successor]
        text: >-
          "I retire to Chile, on tonight's boat. My sister has a veranda there. {if knows
          amory_rattled}I should like to see it while I can.{else}It is for my lungs.{end} A young
          man is coming from the city to take the practice."
        more: >-
          {if knows amory_rattled}"They give me a year of daylight."{else}He coughs, not very
          well.{end}
      photograph:
        say: [the velvet case, secret, truth, keepsake, what they gave you, souvenir]
        text: >-
          "The keepsake was a .32 automatic. The town gave out three: Major Crane, Kessler and
          myself. Mine went missing from that drawer in the spring, and I was ashamed to report it.
          Anybody might have had it. They all sit there."
        secret: true
        evasion: >-
          "The velvet case held a keepsake from the town. I expect that it's packed."
        do: [clue: three_guns]
      nora:
        say: [Nora, Mrs Lisko, widow]
        text: >-
          "Poor Nora. There is five thousand in insurance, and people will talk, with her going out
          at night. I hope that you won't."
        more: >-
          "Three nights a week. I am sure that it is something dull."
        do: [clue: policy]
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Kessler had a shouting match with Anton on Tuesday. But he has a good heart. I have
          listened to it."
        more: >-
          "The blood pressure is another matter."
        do: [clue: quarrel]
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Augusta has not been sleeping. She would do anything for that boat, and I sometimes think
          that she has."
        more: >-
          "I cannot say more. She is a patient."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "Teo never shot anyone. I have told the sergeant so, twice."
        more: >-
          "I have offered to pay for a lawyer. Rosa won't have it."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, tonight]
        text: >-
          "I shall miss the Marguerite. One never had to think about the way."
      suspects:
        say: [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead,
              motive]
        text: >-
          "I keep going over who could have done it. Nora, Kessler, Augusta. One hates to choose."
        more: >-
          "I don't believe it of any of them. But I'm only a doctor."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun, little
              gun]
        if: knows engraved
        text: >-
          He does not need to read the engraving. "I asked him to sink that." The warm voice goes on
          by itself for a moment. "Anton poured me a coffee, you know. He thought there would be an
          explanation." Then he looks at his watch. "I shall deny all this. Say it to the sergeant,
          if you can before midnight."
        do: [set: amory_cornered]
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          His hand starts toward the satchel and ends up smoothing his tie. "Thirty years at the
          same fee," he says. "I have never seen that bag before."
        do: [set: amory_cornered]
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          He holds the notebook very close. "A trustee. Then it is Augusta, or Kessler, or me. What
          a horrid little list. Poor Anton."
        do: [clue: green_ink, set: tipped_off]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "Nora was aboard? I didn't see her. But I miss a good deal, lately."
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair, ferry stopped, boat stopped,
              twenty-five minutes, 25 minutes, notice the deer, never on the boat, wildlife]
        if: knows deer and knows amory_story
        text: >-
          "A deer?" He smiles,
          and waits for the rest of the joke. Then he stops smiling. "I may have dozed. Standing
          up."
        do: [clue: caught_out, set: tipped_off]
        more: >-
          "I sleep very soundly. I think that I have a patient waiting."
      # Only naming the deer springs the trap on a story that he has yet to tell.
      buck:
        say: [the deer, buck]
        if: knows deer and not knows amory_story
        text: >-
          You ask first how the crossing was. He was at the rail all the way, he says: no stops, in on
          time. Then you mention the deer. He smiles, and waits for the rest of the joke. Then he
          stops smiling. "I may have dozed. Standing up."
        do: [clue: amory_story, clue: caught_out, set: tipped_off]
      telephone:
        say: [the telephone, phone, call, going to telephone, who are you calling, ringing]
        text: >-
          "The telephone is for patients. They will go on being ill, right up to the last."
      carbolic:
        say: [the smell of carbolic, carbolic, pay office, two cups, cups, coffee,
              in the pay office, disinfectant, poured you a coffee]
        if: visited pay_office or knows guest
        text: >-
          "I wash in carbolic, and so does everybody who ever worked for the line. Augusta bought a
          ton in the war."
        more: >-
          "You will find it on Kessler, and on Rosa. By now it is on you."
      guilt:
        say: [whether he did it, did you kill him, did you shoot him, did you do it, confess]
        text: >-
          "You have to ask everyone, of course. No, I did not kill him. I was in the middle of the
          Sound." 
      himself:
        say: [himself, his name, practice, patients, home, where do you live, married, your wife,
              family]
        text: >-
          "Lyle Amory. A widower, with a house across the water and thirty years of other people's
          chests, mostly paid for in salmon. I have grown fond of salmon."
      advice:
        say: [advice, help, what to do]
        text: >-
          "See the boy, and see the pay office. And eat something. You have a long night."
      own_gun:
        say: [whether he owns a gun, own a gun, have a gun, your gun, your pistol, rats,
              own a .32, have a .32, where is yours, where is your .32, see your gun,
              who could have taken your gun]
        if: not knows engraved
        text: >-
          "The town gave me a .32 in 1919, along with Kessler and Major Crane. I couldn't tell you
          where mine has got to, with the packing."
        more: >-
          "I take bullets out. It rather puts one off."
        do: [clue: three_guns]
      witnesses:
        say: [who saw him aboard, passengers, witnesses, crew, Ole, captain, anyone see you,
              confirm, vouch, prove it, who else was on the boat, Nora on the boat, who was aboard,
              talk to on board, speak to anyone, talk to anyone, who else was on the eleven o'clock,
              other passengers]
        text: >-
          "The other passengers were the usual sort. I kept to myself, it was a night for it. The
          boy at the turnstile will remember me."
        more: >-
          "I didn't notice faces. One doesn't, saying goodbye."
      lately:
        say: [when he last saw Anton, last see, last saw him, worried, acting strange, meeting,
              confide, last play chess, say anything to you, troubling him]
        text: >-
          "I last saw Anton on Sunday, for chess. He seemed tired, and he won, and neither of us
          enjoyed it."
        more: >-
          "He had Augusta's accounts on his mind, I think. He didn't say so."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Rosa is a fine nurse, and loyal to a fault. Bloom is doing all that can be expected."
      shoes:
        say: [his shoes, flour, flour on your shoe, heel, footprints, shed, freight shed,
              in the shed]
        if: knows shoes or knows heel or knows flour
        text: >-
          He peers down at his shoes. There is a line of white in one welt. "Plaster of Paris, I
          expect. I set a wrist this morning."
        do: [clue: flour]
        more: >-
          "Or I may have passed the baker's. One doesn't keep a diary of one's feet."
      call:
        say: [the call from the shed, operator, Mabel, telephone call, recognised your voice,
              your voice, you rang, you called, "11:22", rang Cannery Road, phoned the boathouse]
        if: knows pier_call
        text: >-
          "A call from the pier? I was on the boat, and she has no telephone. Didn't Mabel know the
          voice?"
      small:
        say: [the small wound, Lovejoy, undertaker, hole]
        if: knows wound and not knows casing
        text: >-
          "A .32 made the wound? Then Lovejoy is right. He has better light than I had."
      snapshot:
        say: [the snapshot, picture of the deer]
        if: knows snapshot
        text: >-
          He holds the snapshot an inch from his eye. {if knows amory_story}"I must be behind the
          nuns." They are small nuns.{else}"Is that Nora? How well she looks."{end}
      papers:
        say: [the death certificates, signed death certificates, daybook, buried]
        if: knows death_papers
        text: >-
          "I certify everybody in this town, coming and going. Then I suppose that somebody tells
          the office."
      time:
        say: [the time of death, cause of death, what time did he die, how he died, how close,
              range, distance, suffer, examine the body, examination, autopsy]
        text: >-
          "I examined him this morning. Twenty past eleven, of one bullet in the heart, from about
          four feet."
        more: >-
          "He would have felt nothing. I have told Nora so."
        do: [clue: shot]
      hat:
        say: [the man in the good hat, hat, little bag, seen on Cannery Road, watchman, shore road]
        if: knows gent
        text: >-
          "A long coat, in November? I am afraid that you will have to arrest the congregation."
      bought:
        say: [the cartridges he bought, bought cartridges, Feld, register, box of cartridges,
              Wednesday, buy cartridges, did you buy cartridges on Wednesday]
        if: knows three_guns
        text: >-
          "Cartridges, on the trustees' account? Any of us might have sent for them. I have no
          rats."
      warden:
        say: [the Warden's signature, are you the Warden, Warden, you vouched, certify,
              your handwriting, who certifies, same green ink, same ink, you signed for them]
        if: knows certified
        text: >-
          "The Warden uses the fund's ink, certainly, and Augusta, Kessler and I all have it. But I
          could not read that scrawl, let alone write it."
        do: [clue: green_ink, set: tipped_off]
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names, examine Aho,
              see Aho]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco, Quill? Old patients, and not recent ones. I should have to look them up, and
          it is all packed. Try Lovejoy."
      gate:
        say: [the freight gate, got off the boat, slip off, get off, never sailed, not on the boat,
              nobody saw you]
        if: knows gate or knows unseen or knows one_short or knows snapshot
        text: >-
          "Get off the boat? Having paid?" He laughs pleasantly. "That gate is for people who don't
          care to be seen. I hear that it was busy."
      twice:
        say: [his good night to Teo, good night, asked the time, twice]
        if: knows good_night
        text: >-
          "I always say good night to Teo. And I cannot make out the pier clock."
      scalpel:
        say: [the bent scalpel, scalpel, locker, scratches]
        if: visited cabin
        text: '"I opened a packing case with that scalpel. Shocking, in a surgeon."'
      heard:
        say: [how he heard of it, hear he was dead, when did you hear, who told you, find out,
              when did Bloom ring you, sergeant telephone you]
        text: >-
          "Bloom telephoned me at home, across the water, at midnight. I came over on the first
          boat."
        do: [clue: home_early]
      luggage:
        say: [his trunk, luggage, packing, in the trunk]
        text: >-
          "The trunk holds linen suits and a chess set, for Chile. I retire on tonight's boat. Do
          open it, if it would ease your mind."
      asking:
        say: [why he wanted Lisko's papers, papers, Anton's papers, ask Nora]
        text: >-
          "I asked for Anton's papers to spare Nora. I gather that Augusta and Kessler had the same
          kind thought."
      fee:
        say: [his fee from the company, company pay you, paid, salary, earn]
        text: >-
          "The line pays me three hundred a year, as in 1921. Augusta has always meant to look into
          it."
      summons:
        say: [what Anton wanted with him, want to see you, see you about, invite you, appointment,
              Anton ring you, Lisko ring you on Wednesday]
        text: >-
          "Anton rang on Wednesday, to ask if I had ever been to Cannery Road. I believe that he
          asked all the trustees."
      france:
        say: [the photograph, photo, picture, war, France, who is that, why leave this one behind,
              leave it behind, still on the wall]
        text: >-
          "The photograph is of the square, in 1919. Major Crane, Kessler and myself, being given a
          keepsake for coming home. I have left it until last because I shall miss it."
        more: >-
          "Oh, a small thing. It's packed."
      slug:
        say: [the bullet, recover the bullet, find the bullet, slug, exit wound]
        if: knows casing
        text: >-
          "The bullet went out by the window, I am afraid, and into the Sound. One has to go by the
          wound."
      health:
        say: [Anton's health, Anton ill, sick, health, depressed, suicide]
        text: >-
          "Anton was sound as a bell. He would have lived to ninety, correcting people."
      found_out:
        say: [what Anton found out, found out, Anton knew, confronted you, chance to explain,
              blackmail, silence him, why did you kill him, worth it, how could you]
        if: knows dead_men
        text: >-
          "Anton was always finding things out. It was generally eleven cents. I wish that he had
          gone to Bloom with it."
      stolen:
        say: [the missing money, where is the money, steal, stole, embezzled, how much did you take,
              pocketing, pension money, where has the money gone, where did the money go]
        if: knows dead_men
        text: >-
          "Look round you. Does it seem to you that I have any money? I should ask who has been
          spending some."
      surrender:
        say: [giving himself up, give yourself up, turn yourself in, taking you in, come quietly,
              come to the station, it is over, game is up, let a boy hang, hang for you,
              come with me]
        if: knows his_gun or alibi_broken or knows amory_rattled
        text: >-
          "If you have something to say, Sergeant Bloom is across the square, and you had better
          accuse me properly. I have a boat to catch."
      own_boat:
        say: [a boat of his own, own a boat, your boat, launch, motorboat]
        text: >-
          "A boat? Kessler had one. I am sick in the bath."
      sayer:
        say: [Sayer, thin man, gunman, grey coupe]
        text: >-
          "Sayer. No. One sees so many people with their shirts off."
      coffee:
        say: [coffee, two cups, take coffee, drink coffee, second cup]
        text: >-
          "Anton made coffee for all of us, and it was dreadful. I never knew anybody finish a cup."
      hands:
        say: [which hand he uses, left-handed, right-handed, your hands]
        text: >-
          "I am right-handed, like most of the town."
      patient:
        say: [treatment, look at my leg, look at my wound, patch me up, I'm hurt, check me over]
        text: >-
          "My dear fellow creature, everything is packed. Rosa Vidal sews better than I do, and she
          is open all night."
      fund:
        say: [where the pension money is, pension money, missing money, where is the money]
        if: not knows dead_men
        text: >-
          "The pension money is in the bank, I hope. Is it not? I only see the old men, you know,
          never the money."
      means:
        say: [his means, debts, owe money, short of money, inheritance, who left you]
        text: >-
          "I owe nobody. I have sold the practice, and that is the fare."
      car:
        say: [his car, own a car, drive, Buick, automobile]
        text: >-
          "I borrow the line's Buick. All the trustees do. It is the one perquisite, with the ink."
      eyes:
        say: [his eyes, eyesight, going blind, Braille, reading glass, eye man, cataracts]
        if: visited surgery
        text: >-
          "So you have noticed about my eyes. I am going blind, and it is not my lungs at all. I
          could not see Anton's wound. The sergeant said .38, and I agreed with him."
        do: [clue: amory_rattled]
      called:
        say: [whether he went to the pay office, go to the pay office,
              go to the pay office last night, visit Lisko last night]
        text: >-
          "I waved at the pay office window, going down to the boat. I don't know that he saw."
      key:
        say: [the locker key, locker key]
        if: has key
        text: >-
          "Anton's key? Then you will know more than any of us. Do tell me what you find."
      coming:
        say: [coming along, come with me, come and help, come to the station]
        if: not (knows his_gun or alibi_broken or knows amory_rattled)
        text: >-
          "I would come with you, but I have a boat to catch, and Bloom has my statement."
