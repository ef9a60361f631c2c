people:
  hradek:
    name: Professor Hradek
    aliases: [Hradek, professor, director, man, old man]
    pronoun: he
    attitude: friendly
    stats: {int: 8}
    text: The beard from the photograph. He is sixty, brown, rested, and not in the least afraid.
    want: He wants to be taken to London, and wonders if there will be a meal on the plane.
    shrug: >-
      He opens his mouth, and you watch him look for it in what he has been told to say. It is not
      there. "All that in London, my dear friend."
    attacked: ['"Not the face!" One slap, and it falls to pieces.', draw: unmask]
    actions:
      - say: [tell Hradek to come with me, say come with me, say follow me, say let's go, take the Professor, rescue the Professor,
          take Hradek with me, escort the Professor, tell Hradek to follow me, say time to go, say we are leaving]
        if: not with_hradek and not knows cuckoo
        else: "{if with_hradek}He is right behind you, with the suitcase.{else}After what you have read? Confront him, or leave him to his Schubert.{end}"
        do: &take_him
          - set: with_hradek
          - He has the suitcase in his hand before you have finished. He does not look back at the room.
          - You will signal the plane on the way down, by the cable car or the glacier.
      - say: [accuse Hradek, confront Hradek, say you are not Barometer, say you are lying,
              say you are a plant, say you are a fake, say you are an impostor, say this is a trap,
              expose the Professor, show Hradek the file, throw the file on the desk,
              threaten Hradek, tie up the Professor, lock Hradek in the wardrobe,
              interrogate Hradek, say you work for the Colonel, point my gun at Hradek,
              ask Hradek who the real Barometer is, say Cuckoo, say I have read the file,
              tell Hradek to get in the wardrobe]
        if: knows seaside or knows sleeper or knows initials or knows cuckoo
        else: '"But I am Barometer, my dear friend. I know the password." So he does. You would need something to put against it.'
        do: &expose
          - >-
            {if knows cuckoo}You say the word Cuckoo.{elif knows initials}You ask him who I.B. is.{elif
            knows seaside}Barometer has never missed a night, you say. How did he manage from the
            beach?{else}You ask how he takes the three o'clock readings from his bed.{end} The tan
            stays where it is, and the face behind it goes.
          - draw: unmask
      - say: [give the password, say the password, use the password]
        do: [&countersign '"Not on this side!" He has it out before you have quite finished, and beams. It is word perfect.']
      - say: [search Hradek, frisk the Professor, go through his pockets]
        do:
          - >-
            He lifts his arms as if for a tailor. A cigar case, English money, and a card with the
            password typed on it, on army stationery.
    topics:
      password:
        say: [the password, will it be clear by morning, clear by morning, morning, clear, weather]
        text: *countersign
      barometer:
        say: [Barometer, himself, spy, agent, motive, defect, nine years]
        text: '"I am Barometer, yes. Nine long years! One did it for freedom, and so on. I have prepared some remarks."'
        more: >-
          "The details are so tedious. Shall we not be going?"
      readings:
        say: [the readings, code, decimals, messages, three o'clock, instruments, broadcast,
              prove it, proof, send the messages, how did you send]
        text: >-
          "The decimals, yes. One goes out to the, to the apparatus, and adjusts them. At three? Good
          heavens, no, I am asleep by ten. That is to say, one arranges it beforehand."
        do: [clue: sleeper]
        more: >-
          "It is highly technical," he says, and looks to see how the fire is doing.
      seaside:
        say: [the snapshots, photos, seaside, beach, August, holiday, tan, works nights,
              look rested, tanned, when you are away, your summers, nice tan]
        text: >-
          "Every August at the seaside, the whole month. One must get right away from the work." He
          stops, and seems to listen to that again.
        more: >-
          "The messages? I did those in advance. In a batch." Barometer reports trains as they pass.
        do: [clue: seaside]
      leaving:
        say: [leaving, escape, rescue, get you out, extraction, ready, plane, London, way out,
              advice, Mrs Pell, come with me, follow me, ready to go, are you ready,
              get to the lake, way down]
        text: '"I am quite packed. The cable car is running, and I happen to know that the winchman is off. I foresee no difficulty."'
        do:
          - if: not with_hradek and not knows cuckoo
            then:
              - ask:
                  question: Take him with you now?
                  options:
                    now: {say: ["Yes, but look round before leaving", "yes", come], do: *take_him}
                    straight:
                      say: ["Yes, and straight to the cable car", straight, cable car]
                      do:
                        - set: with_hradek
                        - He knows a short cut, and every door on it happens to be unlocked.
                        - goto: winch_room
                    later: {say: [Not yet, "no", wait, not just yet, more questions, later], do: ['"Of course. Only do not go wandering. There is nothing to see."']}
      tuesday:
        say: [Tuesday, please, why now, want to leave now, why leave, why defect now]
        text: >-
          "One felt that the time had come. Did I say please? Well, one was properly brought up."
          Nine years of messages say otherwise.
        more: >-
          "The wording was, that is, I was quite pleased with the wording."
      suitcase:
        say: [the suitcase, bag, packed, overcoat, gramophone, leave the suitcase, travel light]
        text: >-
          "One of the men packed for me. That is, I told him that it was for the laundry. I could
          not possibly leave it. The gramophone was a present, from a colleague."
      calm:
        say: [his nerves, calm, afraid, nervous, worried, relaxed]
        text: >-
          "Should I be worried? Oh, I see. Yes. Inwardly I am in a dreadful state."
      waiting:
        say: [waiting here, stay here, be back, wait, wait here, wait right here, plane is delayed,
              come back for you]
        text: >-
          "By all means. Only do not go wandering. There is nothing to see, particularly in the hut."
      real:
        say: [the real Barometer, never missed a night, every night, liar, impostor, plant, Cuckoo,
              Operation Cuckoo, nice try, game's up, who put you up to this,
              who sent the messages in August, in bed by ten, who are you working for,
              who really sends, read the file, the file]
        if: (knows seaside or knows sleeper or knows initials or knows cuckoo) and not with_hradek
        text: >-
          "I do not quite follow you," he says, following you exactly.
        secret: true
        do: *expose
      bluster:
        say: [his story, real Barometer, never missed a night, every night]
        if: with_hradek
        text: >-
          "Questions, questions! Do let us catch the plane." He has taken your arm. If you mean to call
          him a liar, you will have to say so.
      ilka:
        say: [the night observer, Ilka, Benes, staff, hut, assistant, I.B., who else]
        text: >-
          "The night observer? Oh, the Benes woman. She rules lines. There is no need at all to go
          out there, it is very slippery."
        more: >-
          "Irma, or Ilka. She has been here for ever, like the mast."
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo, knee, gallery]
        text: '"Lazar will not trouble us. That is to say, I should think not."'
        more: >-
          "I believe that he has been asked to stay in the gallery."
      colonel:
        say: [the Colonel, Stroyan, who is in charge, where is the Colonel]
        text: >-
          "Stroyan? He runs the place, and is out for the night, I believe. A brute, of course. I
          scarcely know him. He cheats at bridge."
        more: >-
          "We play on Thursdays. One has to, for cover."
      guards:
        say: [the guards, soldiers, alarm, danger, followed, garrison, suspect you, suspicion,
              watched, guards on your door, unguarded, too easy, nobody chasing, winchman,
              night off]
        text: >-
          "Nobody suspects a thing, and I am sure that they will all be looking the other way. One
          has a feeling for these things."
      test: {say: [his last messages, what did you send, first message, troop trains, trains,
                   three letters, how the code works, test, last night's message, pressure,
                   temperature, wind speed, latest message], text: '"My messages were the usual sort
                     of thing. Trains, and millibars, and so forth. One hardly keeps count."
                     Barometer has done nothing else for nine years.'}
      family:
        say: [his family, wife, children, leave behind, say goodbye, bring your wife]
        text: >-
          "I leave nobody, nobody. My wife is staying on in the flat. That is, until she is
          arrested, I suppose, poor thing."
      cover:
        say: [your cover, inspector, papers, brandy, crate, delivery]
        if: has papers or has brandy
        text: '"How ingenious! But you need not have troubled. I mean that one is so glad you did."'
      terms:
        say: [what he wants, reward, money, flat, pension, in return]
        text: >-
          "I ask for nothing at all. A flat, somewhere near the park. And to be consulted, on
          everything, as it comes in."
      expected:
        say: [how he knew you were coming, how did you know, expecting me, come tonight, waiting up,
              who told you]
        text: >-
          "The Colonel thought that it would be tonight. That is, he thought that it would snow, and
          I drew my own conclusions."
      documents:
        say: [papers to bring, documents, notes, evidence, codebook, records]
        text: >-
          "Papers? No, no, it is all in here." He taps the beard. "I have brought a dinner jacket."
      fitness:
        say: [whether he can manage, climb, ski, keep up, your health, shoes, jump, can you run,
              can you walk, walk far]
        text: >-
          "{if visited cable_car or visited glacier}If I must. I was given to understand that there
          would be nothing of this kind.{else}Climb? My dear friend, there is a perfectly good cable
          car. I am assured that it will be running.{end}"
      safe:
        say: [the Colonel's safe, safe, combination, office]
        text: >-
          "The safe holds nothing of the least interest. I should not go in there at all. It is only
          across the hall, but I should not."
      hands:
        say: [his hands, show me your hands, chilblains]
        text: >-
          He holds his hands out, pleased to be asked. They are warm, brown and manicured, and have
          never been near a thermometer at three in the morning.
      wave:
        say: [who he waved to, waving, wave]
        if: visited cable_car
        text: >-
          "Waving? A touch of cramp. I have never seen that corporal in my life."
      who_knows:
        say: [who else knows, who knows I am coming, told anyone, does anyone know, Colonel know,
              Colonel know you are leaving]
        text: >-
          "Nobody knows. Not a soul. It was all arranged with the greatest discretion." He does not
          say by whom.
      science:
        say: [meteorology, cold front, isobar, cloud, cumulus, dew point, explain the weather]
        text: >-
          "Ah, now, the weather is a very large question. One has people for it."
      cigar:
        say: [a cigar, smoke, Havana, drink]
        text: >-
          "A cigar? But of course! They are the Colonel's. That is, they are the kind that he
          smokes."
      lake:
        say: [the lake, anyone waiting at the lake, ambush, marksman, half-track]
        text: >-
          "There will be nobody at the lake. Nobody who will mind, that is. I may wave."
      chosen:
        say: [who chose the password, chose the password, made up the password, whose idea]
        text: >-
          "The password is rather good, is it not? I wanted something from Schiller, but I was
          overruled." By whom, he does not say.
      assured:
        say: [who assured him, who assured you, who arranged it, who gave you the gramophone,
              which colleague]
        text: >-
          "I had it from a colleague. In, as it were, another department." There is a peppermint in
          his ashtray.
      remarks:
        say: [his prepared remarks, remarks, speech]
        text: >-
          "Friends of liberty," he begins, and has to look at his cuff for the rest.
