# The people at the observatory.
people:
  matis:
    name: Matis
    aliases: [stoker, old man, man, old stoker]
    pronoun: he
    attitude: friendly
    text: He is the colour of his work, except for the eyes.
    want: He would like to see the Colonel have a bad night.
    shrug: >-
      "That doesn't come down the pipes, so I don't know. What does is the Professor, the Colonel's
      safe, the Captain's knee and Miss Benes. Pick one."
    topics:
      layout:
        say: [the layout, house, directions, upstairs, advice, help, hall, yard, observatory, news,
              chute]
        text: >-
          "Upstairs is the hall, with the Professor's study and the Colonel's office. Up the chute is
          the yard: winch room, shed, and the gallery out to the hut. Take those dressings. And
          wedge my red relay before you do anything loud."
      relay:
        say: [the relay, cable car, lockdown, power, generator, switchboard, alarm, klaxon]
        text: '"Third scare of the night, that relay drops and the cable car stops. Unless some saboteur has wedged it. I''d be looking the other way."'
        do: [clue: interlock]
        more: >-
          "It's the red one. I can't say fairer than that."
      hradek:
        say: &hradek [the Professor, Hradek, director, study]
        text: '"Up the stairs, where the music is. Hot bottle at ten, tea at nine. He''s not been outdoors after dark since he came."'
        do: [clue: sleeper]
      ilka:
        say: [Miss Benes, Ilka, night observer, hut, readings, weather, staff, woman, three o'clock,
              who takes the readings, who reads the instruments, works nights, night shift,
              get to the hut]
        text: >-
          "Miss Benes, Ilka. She's out in the instrument hut, across the yard and along the gallery,
          every night God sends. Last Tuesday they sent her to the dentist, and there's nothing
          wrong with her teeth."
        more: >-
          "The Colonel sat up in the hut himself that night. Came back with a cold."
      barometer:
        say: [Barometer, spy, agent, Professor a spy]
        text: >-
          "Never heard the name. But if somebody's been talking out of turn up here, I'd look at who
          has the microphone. That's Miss Benes."
      lazar:
        say: &lazar [Captain Lazar, Lazar, captain, dancing master, judo, knee, gallery]
        text: '"Does his exercises in the gallery. Don''t box him, and don''t pull a gun where he can reach it. I make up a poultice for his left knee."'
        do: [clue: knee]
        more: >-
          "And he's proud. If he ever found that the Colonel had done him dirt, I wouldn't want to be
          the Colonel."
      colonel:
        say: &colonel [the Colonel, Stroyan, office, safe, combination]
        text: >-
          "Out, tonight. His office is off the hall, and the safe's in it. He can't keep a number in
          his head. Every time he opens it he has a word with the President first."
        more: >-
          "The picture, on the wall. Do I have to come up and show you?"
      guards:
        say: &guards [the guards, soldiers, garrison, sentry, dog, how many, soldiers sleep,
              barracks]
        text: >-
          "Children, asleep in the barracks off the yard. They'll run if you give them an excuse.
          The dog won't, but he's only let out for a lockdown."
      judge:
        say: [being a judge, judge, before, why help, betray, trust, friend, shout, raise the alarm,
              give me away, turn me in, call the guards, in trouble, get in trouble]
        text: >-
          "I found somebody not guilty. It was a Tuesday, I wasn't thinking. So no, I shan't be
          calling anyone. And what can they do, send me down?"
      overalls:
        say: [overalls, uniform, disguise, clothes, weapon, borrow, dressings, keys, tools]
        text: >-
          "I own what I stand up in, and it wouldn't come off. No keys; nothing's locked but the
          safe. The dressings you can have."
      way_out:
        say: &way_out [the way out, escape, glacier, sledge, shed, get down, lake]
        text: '"The cable car, if it''s going. If not, there''s a sledge in the shed. I greased it myself, in 1959."'
      himself:
        say: [himself, boiler, come with us, come with me, deaf]
        text: '"Matis. I was a judge, before. No, I''ll stay; somebody has to have seen nothing."'
      cover:
        say: [your cover, inspector, papers, inspection, Novak, ministry]
        if: has papers
        text: >-
          He holds the papers to the furnace door. "Lovely stamp. I'd have given you five years for
          it. They'll do for a sentry."
      brandy:
        say: [the brandy, crate, Zofia, Zofia sent me, delivery]
        text: >-
          "Zofia sent you? Then you're all right. {if has brandy}Keep the crate in front of you, and
          nobody will look at your face.{else}She and I are the opposition.{end}"
      tuesday:
        say: [Tuesday, dentist, last message, who sent the message, message on Tuesday]
        text: >-
          "They sent Miss Benes down to the dentist, and the Colonel sat up in the hut himself. With
          a bit of paper, counting on his fingers."
      trap:
        say: [whether it is a trap, trap, too easy, too quiet, expecting me, set up]
        text: >-
          "Half the guard on leave and the Professor's bag packed by a corporal? I've seen cases got
          up. This one has ribbon on it."
      awake:
        say: [who is awake, awake, anyone about, on duty, anybody in the hall, coast clear,
              anyone upstairs]
        text: >-
          "The Professor, for once. The Captain, doing his exercises. The lookout, more or less. And
          Miss Benes, always. {if heat >= 2}And now a sentry in the hall, thanks to you.{else}The
          hall's empty.{end}"
      diversion:
        say: [a diversion, distraction, cut the lights, cause trouble, cover for me,
              create a diversion]
        text: >-
          "I can be deaf, and I can be slow with a shovel. Anything louder brings them all running.
          If they lock you in with the potatoes, knock on the pipe."
      password:
        say: [the password, clear by morning, forecast]
        text: >-
          "I've not seen the sky since November. Ask Miss Benes, she's never wrong."
      telephone:
        say: [the telephone, phone, guardroom]
        text: >-
          "In the hall, upstairs. It goes to the guardroom, and they believe anyone who's rude
          enough."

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
      - say: [accuse Hradek, confront Hradek, say you are not Barometer, say you are lying, say you are a plant, say you are a fake,
          say you are an impostor, say this is a trap, expose the Professor, show Hradek the file, throw the file on the desk, threaten Hradek,
          tie up the Professor, lock Hradek in the wardrobe, interrogate Hradek, say you work for the Colonel,
          point my gun at Hradek, ask Hradek who the real Barometer is]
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
              look rested, tanned, when you are away]
        text: '"Every August, the whole month. One must get right away from the work." He stops, and seems to listen to that again.'
        do: [clue: seaside]
      leaving:
        say: [leaving, escape, rescue, get you out, extraction, ready, plane, London, way out, advice, Mrs Pell,
          come with me, follow me]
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
      suitcase:
        say: [the suitcase, bag, packed, overcoat, gramophone, cigar, leave the suitcase,
              travel light]
        text: >-
          "One of the men packed for me. That is, I told him that it was for the laundry. I could
          not possibly leave it. The gramophone was a present, from a colleague."
      calm:
        say: [his nerves, calm, afraid, nervous, worried, relaxed]
        text: >-
          "Should I be worried? Oh, I see. Yes. Inwardly I am in a dreadful state."
      waiting:
        say: [waiting here, stay here, be back, wait]
        text: >-
          "By all means. Only do not go wandering. There is nothing to see, particularly in the hut."
      real:
        say: [the real Barometer, never missed a night, every night, liar, impostor, plant, Cuckoo, Operation Cuckoo, nice try,
          game's up]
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
        text: '"Who? Oh, the Benes woman. She rules lines. There is no need at all to go out there, it is very slippery."'
      lazar:
        say: *lazar
        text: '"He will not trouble us. That is to say, I should think not."'
      colonel:
        say: [the Colonel, Stroyan]
        text: '"A brute, of course. I scarcely know him. He cheats at bridge."'
      guards:
        say: [the guards, soldiers, alarm, danger, followed, garrison, suspect you, suspicion,
              watched, guards on your door, unguarded]
        text: >-
          "Nobody suspects a thing, and I am sure that they will all be looking the other way. One
          has a feeling for these things."
      test: {say: [his last messages, what did you send, first message, troop trains, trains,
                   three letters, how the code works, test, last night's message, pressure,
                   temperature, wind speed, latest message], text: "\"Oh, the usual sort of thing. Trains, and millibars, and so forth. One hardly keeps count.\" Barometer has done nothing else for nine years."}
      family:
        say: [his family, wife, children, leave behind, say goodbye, bring your wife]
        text: >-
          "Nobody, nobody. My wife is staying on in the flat. That is, until she is arrested, I
          suppose, poor thing."
      cover:
        say: [your cover, inspector, papers, brandy, crate, delivery]
        if: has papers or has brandy
        text: '"How ingenious! But you need not have troubled. I mean that one is so glad you did."'
      terms:
        say: [what he wants, reward, money, flat, pension, in return]
        text: >-
          "Nothing at all. A flat, somewhere near the park. And to be consulted, on everything, as
          it comes in."
      expected:
        say: [how he knew you were coming, how did you know, expecting me, come tonight, waiting up,
              who told you]
        text: >-
          "The Colonel thought that it would be tonight. That is, he thought that it would snow, and
          I drew my own conclusions."
      documents:
        say: [papers to bring, documents, notes, evidence, codebook, records, files]
        text: >-
          "Papers? No, no, it is all in here." He taps the beard. "I have brought a dinner jacket."
      fitness:
        say: [whether he can manage, climb, ski, run, walk, keep up, your health, shoes]
        text: >-
          "Climb? My dear friend, there is a perfectly good cable car. I am assured that it will be
          running."
      safe:
        say: [the Colonel's safe, safe, combination, office]
        text: >-
          "Nothing of the least interest. I should not go in there at all. It is only across the
          hall, but I should not."
      hands:
        say: [his hands, show me your hands, chilblains]
        text: >-
          He holds them out, pleased to be asked. They are warm, brown and manicured, and have never
          been near a thermometer at three in the morning.

  ilka:
    name: Ilka Benes
    aliases: [Ilka, Benes, Miss Benes, woman, observer, night observer]
    pronoun: she
    stats: {int: 12}
    skills: {first_aid: 1}
    resolve: 2
    text: >-
      Forty or so, with ink on her lip and chilblains on every finger. You would not notice her in
      an empty room.
    want: "{if with_ilka}She wants to see what the weather is like from above.{else}She wants to be left to finish the page.{end}"
    shrug: >-
      "I have no figures for that, and I do not like to estimate." {if with_ilka}She shifts the
      geranium. "Ask me the way down. That I have worked out."{else}She rules another line. "I know
      what is in the logbooks, and what can be seen from this window."{end}
    actions:
      - say: [tell Ilka to come with me, say come with me, say follow me, say let's go, rescue Ilka,
              escort Ilka, ask Ilka to come with me, say I am here to get you out,
              say we have to leave, say time to go, tell Ilka to follow me, persuade Ilka to leave,
              bring Ilka along, say we are leaving, say we need to leave, say get your coat]
        if: (admitted or knows initials or knows cuckoo) and not with_ilka
        do: [draw: take_her]
      - say: [say you are Barometer, accuse Ilka, confront Ilka, say it was you, say you sent the messages, show Ilka the file]
        if: (knows initials or knows cuckoo or knows seaside or knows sleeper) and not admitted
        do: &admission
          - >-
            She is quiet for so long that a pen on the wall draws half an inch. "Barometer. Is that
            what you call me? I never knew if anybody was listening. I thought that it might just be
            a thing I did."
          - set: admitted
          - &invite
            ask:
              question: Take her with you now, and signal the plane? You will have ninety minutes.
              options:
                now: {say: ["Yes, take her", "yes", come], do: [draw: take_her]}
                later: {say: [Not yet, "no", wait, not just yet, more questions, later], do: ['"Then tell me when to come with you. I am here until seven."']}
      - say: [ask Ilka to patch me up, ask Ilka for first aid, ask Ilka to bandage me]
        if: with_ilka and clear
        once: true
        again: She has run out of cardigan.
        do: ["She does it with a sleeve and a bulldog clip, very neatly.", heal: d6+1, time: 3]
      - say: [tell Ilka to come with me, rescue Ilka, escort Ilka, say we have to leave,
              say I am here to get you out]
        if: not (admitted or knows initials or knows cuckoo)
        do:
          - >-
            "Why should anybody want me? I only keep the logbooks." She moves slightly, so as to be
            in front of them.
      - say: [give Ilka the file, hand Ilka the file]
        if: has file and admitted
        do:
          - >-
            She reads her own name, corrects the spelling, and hands it back. "You carry it. I have
            the geranium."
      - say: [give Ilka my coat, put my coat round Ilka, wrap Ilka in my coat, give Ilka my gloves]
        once: true
        again: '"I am used to it, thank you."'
        do:
          - >-
            She puts it on over both cardigans, considers, and gives it back. "I should not know
            where I was."
      - say: [give Ilka my gun, give Ilka my pistol, hand Ilka a gun]
        once: true
        again: '"No, really."'
        do:
          - >-
            She holds it like a dead bird, and hands it back. "I should only point it at the wrong
            thing."
    topics:
      herself:
        say: [herself, her work, job, nights, news, her name, up so late, what are you doing, awake,
              what are you writing, sleep here, live here, how long have you worked]
        text: >-
          "Benes, night observer, nine years. I read the instruments at three, and then I read them
          out. In between I rule lines, and sleep there. Nobody else wants the shift."
      barometer:
        say: &barometer [Barometer, spy, agent, messages, code, decimals, initials, I.B., IB, truth]
        if: knows initials or knows cuckoo or knows seaside or knows sleeper or admitted
        text: "{if admitted}\"Three letters a night. It teaches you not to chatter.\"{end}"
        do: [{if: not admitted, then: *admission}]
      denial:
        say: *barometer
        if: not (knows initials or knows cuckoo or knows seaside or knows sleeper or admitted)
        text: '"The barometer is on the wall." She has put her hand flat on the nearest logbook, and does not seem to know it.'
      password:
        say: [the password, will it be clear by morning, clear by morning, morning, weather, forecast]
        text: '"By morning? Yes, from the north-west, with a hard frost." She waits. It is plain that she has never heard of any password.'
      leaving:
        say: &leaving [leaving, escape, rescue, get you out, extraction, plane, arrest, danger,
              Colonel knows, seven, come with me, will you come with me, follow me, not safe here]
        if: (admitted or knows initials or knows cuckoo) and not with_ilka
        text: '"Leave? Who would do the three o''clock?" But she has looked at the door.'
        do: [*invite]
      not_leaving:
        say: [coming away, come with me, will you come with me, follow me, get you out, rescue]
        if: not (admitted or knows initials or knows cuckoo)
        text: '"Why should anybody want me? I only keep the logbooks." She moves slightly, so as to be in front of them.'
      keeping_up:
        say: [keeping close, come with me, follow me, stay here, stay close, get down, run, hurry,
              head down, get behind me, stay low, stay back, wait here, take cover]
        if: with_ilka
        text: '"I shall be directly behind you, and rather lower," she says.'
      london:
        say: [London, friend, Mrs Pell, listening, British, who sent me]
        text: >-
          {if admitted}"Is it a large department? I always pictured one man, with a cat."{else}"I have
          never been abroad," she says, and moves the logbook an inch farther from you.{end}
      readings:
        say: [the readings, three o'clock, instruments, broadcast, every night, shift, next reading]
        text: >-
          "I take them, yes. Every night; who else would? The Professor is asleep by ten. It is all in
          the logbooks."
        do: [clue: sleeper]
        more: >-
          "They are on the shelf, if you want to check my arithmetic."
      tuesday:
        say: [Tuesday, dentist, other writing, last message, please, trap, who sent the message,
              who sent Tuesday's message, send the message, did you ask to be fetched,
              ever missed a night, missed a night, Professor ever take them, anyone else take them]
        text: >-
          "They sent me to the dentist, the only night I ever missed. The Colonel took the readings
          himself, so whatever went out on Tuesday was his. He got the wind wrong."
        more: >-
          "There was nothing the matter with the tooth. They took it anyway."
      why:
        say: [her reasons, why, why did you do it, motive, brother, trains, railway, photograph,
              boy in the photograph, Pavel]
        text: >-
          "{if not admitted}I do not know what you mean. But you{else}You{end} can see the railway from
          here. My brother went east on it in a closed wagon. After that I found that I was counting
          them anyway."
        more: >-
          "Pavel. He was twenty. It was the four-fifteen, with eleven wagons."
      hradek:
        say: *hradek
        text: >-
          "{if unmasked}In a cupboard? He will like that, it is indoors.{elif knows cuckoo}He is the
          director, and the Colonel's bridge partner. I did not think that he had the energy to be
          anything else.{else}He came out here once, with a photographer. He calls me Irma.{end}"
      lazar:
        say: *lazar
        text: '"Captain Lazar. Since Christmas he exercises in my gallery, between me and everything else. He is vain of his record, and his left knee tells him when it will snow."'
        do: [clue: knee]
        more: >-
          "He keeps the pin in the hydrogen rack well oiled. I have often looked at it."
      colonel:
        say: [the Colonel, Stroyan, office, file, Cuckoo, watching you, watched, on to you,
              suspect you, suspected]
        text: >-
          "Since Christmas he watches me through field glasses, and writes it down, and puts it in
          his safe. {if has file}So that is what I look like.{else}I should like to know what it
          says.{end}"
      way_out:
        say: [the way down, way out, cable car, glacier, sledge, lake, advice, which way, marksman,
              bridge, snowdrift, jump, way out of the hut, how far, who is out there, glint, sniper,
              wind, range, how long to the pylon]
        text: >-
          "{if in boathouse or in shore}That glint is two hundred yards off, and there is no wind to
          speak of. Or tar makes a good deal of smoke.{elif in gallery and not clear}The cylinders!
          Or his knee!{elif in cell}The hinges are on our side. Or Matis might hear the pipe.{elif
          in ice}I think that we get in.{elif in glacier}The bridge is two nights old. I would give
          it three chances in four.{elif in cable_car}That drift is nine feet deep. I measured the
          fall myself.{else}The cable car is quicker, if they have not stopped it. Otherwise the
          sledge, from the shed.{if heat == 0} They will miss me in a quarter of an hour.{end}{end}"
      geranium:
        say: [the geranium, nice geranium, plant]
        text: >-
          "It was my brother's. It has not flowered since he went, but it has not died either, and I
          respect that."
      luggage:
        say: [what she wants to bring, bring with you, bring anything, take with you, pack,
              belongings, luggage, coat, warm clothes, leave behind, can't leave behind,
              take the logbooks, bring the logbooks, what about the logbooks]
        text: >-
          "The geranium." She looks along nine years of logbooks. "Those I have by heart. And I am
          wearing everything else."
      well:
        say: [how she is, all right, hurt, afraid, cold, hands, chilblains, frightened, ready,
              keep up]
        text: '"Cold, and rather frightened. It is about the seasonal average. Do go on."'
      matis:
        say: [Matis, stoker, Zofia, say goodbye, anyone else know, who else knows, helped you]
        text: >-
          "Nobody knows. Matis brings a hot brick and asks nothing, so I expect that he has
          guessed."
      proof:
        say: [why she should trust you, trust me, prove, believe me, how do I know, on your side,
              not be afraid, here to help, I am your friend]
        text: >-
          She looks at your boots, and the snow on them. "The Colonel's people wipe their feet. And
          nobody else has ever come out here to see me. That will have to do."
      method:
        say: [how she did it, how did you do it, how the code works, how did you start,
              first message]
        if: admitted
        text: >-
          "Nobody reads the third decimal. Your forecast was wrong one night, so I corrected it, in
          the only place I had. After that it seemed rude to stop."
      thanks:
        say: [what her work did, saved lives, grateful, we listened, every word, hero, mattered]
        if: admitted
        text: >-
          She straightens a pencil that was straight. "Every night?" she says. "Even the ones about
          the goods yard?"
      future:
        say: [what becomes of her, what will you do, England, new life, afterwards]
        if: admitted
        text: >-
          "I am told that in England it changes several times a day. I should like to see that."
      cover:
        say: [your cover, inspector, papers, brandy, crate, delivery]
        if: has papers or has brandy
        text: >-
          "There is no cable here to inspect, and I do not drink. So I think that you have come
          about something else."
      logs:
        say: [the logbooks, log, books]
        text: >-
          "{if admitted}Leave them. I have them by heart, and they are very heavy.{else}They are on
          the shelf, and they are all correct.{end}" {if not admitted}She would rather you did not
          read them.{end}
      plane:
        say: [how long until the plane, plane comes, time left, how long]
        if: with_ilka
        text: >-
          "{if pickup < 2}An hour and more{elif pickup < 4}Between half an hour and an
          hour{else}Very little{end}, by my count. Your watch will say."
      warning:
        say: [her arrest, arrest you, they're coming for you, in danger, they know, not safe here]
        if: not (admitted or knows initials or knows cuckoo)
        text: >-
          The pen stops. "I cannot think what for," she says, and lays her forearm across the
          logbook. If you had read it, she could hardly say so.
      fake:
        say: [the Professor's claim, Professor is a fake, says he is Barometer, impostor,
              claims to be, taking the credit]
        text: >-
          "He says that he is what?" For the first time she looks annoyed. "He cannot do decimals."
      lake:
        say: [the Colonel's half-track, half-track, waiting at the lake, get past him, ambush,
              ice hold, how thick, ice]
        text: >-
          "It weighs nine tons, and the ice is eleven inches. I should not care to be him if
          anything went bang. And he will wait for the klaxon, so let us not set it off."
      boots:
        say: [the boots in the gallery, boots, whose boots, mat]
        text: >-
          "Captain Lazar's. He takes them off to exercise, and to hurt people. It is his left knee
          that he is careful of."
        do: [{clue: knee}]
      visitors:
        say: [who comes out here, anyone else come, visitors, alone, lonely, guards, patrol]
        text: >-
          "Matis, with a hot brick. Captain Lazar comes as far as the gallery. Otherwise it is very
          peaceful."
      alarm:
        say: [whether she will call anyone, raise the alarm, scream, call the guards, report me,
              give me away]
        if: not with_ilka
        text: >-
          "I only report the weather."
      staying:
        say: [why she never asked to leave, never ask, ever ask to leave, why stay,
              why did you stay, ask for anything]
        if: admitted
        text: >-
          "It is three letters a night. It would have taken a week, and there were trains to
          report."
      able:
        say: [what she can do, can you ski, can you climb, can you run, use a gun, can you shoot,
              fight, take this gun, heights]
        text: >-
          "I can walk on ice, and tie a bandage. I should only point a gun at the wrong thing. Put
          me on something that goes downhill."
      farewell:
        say: [a last broadcast, one last message, send a message, final message, sign off]
        if: admitted
        text: >-
          "Not until three, and we shall not be here. I have left tomorrow's forecast on the desk.
          They will read it badly."
      fate:
        say: [what they will do to her, do to you, if they catch you, if you stay, prison,
              shoot you]
        if: admitted
        text: >-
          "The four-fifteen, I expect. I have often wondered what it is like from inside."
      family:
        say: [her family, parents, husband, anyone left, leaving anyone]
        text: >-
          "There was only Pavel, my brother. Nobody will be punished for me. It is the advantage of
          not being noticed."
      cold:
        say: [the cold in the hut, so cold in here, stove, heating, no fire]
        if: in hut
        text: >-
          "A stove would affect the thermometer."

tables:
  take_her:
    - - set: admitted
      - set: with_ilka
      - >-
        You tell her that it must be tonight. "Because of Tuesday," she says. "I did not send
        that, so they know, and they are only waiting." She caps her pen, and puts the geranium
        inside her cardigan. "It will be clear by morning, as it happens. We had better be
        quick."
      - if: with_hradek
        then: [Behind you the Professor has got the telephone off its hook. You take it away from him., draw: unmask, add: heat]
      - draw: signal
      - spawn: {enemy: lazar, range: 2, scene: gallery}
      - spawn: {enemy: marksman, range: 200, state: unaware, scene: shore}
