people:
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
              escort Ilka, ask Ilka to come with me, say I am here to get you out, say time to go,
              tell Ilka to follow me, persuade Ilka to leave, bring Ilka along, say we are leaving,
              say get your coat]
        if: (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper) and not with_ilka
        do: [draw: take_her]
      - say: [say it is you, say you are Barometer, accuse Ilka, confront Ilka, say it was you, say you sent the messages, show Ilka the file]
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
      - say: [tell Ilka to come with me, rescue Ilka, escort Ilka, say I am here to get you out]
        if: not (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper)
        do:
          - >-
            "Why should anybody want me? I only keep the logbooks." She moves slightly, so as to be
            in front of them.
      - say: [give Ilka the file, hand Ilka the file]
        if: has file and admitted
        once: true
        again: '"I have read it," she says. "It does not improve."'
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
        more: >-
          "It suits me. Things happen at three, and nobody else sees them."
      barometer:
        say: &barometer [Barometer, spy, agent, messages, code, decimals, initials, I.B., IB, truth,
              it is you, it was you, you are the one, you are Barometer, initialled,
              your handwriting, you send the messages, you who sends, reading your decimals]
        if: admitted or knows initials or knows cuckoo or knows seaside or knows sleeper
        text: "{if admitted}\"Three letters a night. It teaches you not to chatter.\"{end}"
        do: [{if: not admitted, then: *admission}]
      denial:
        say: *barometer
        if: not (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper)
        text: '"The barometer is on the wall." She has put her hand flat on the nearest logbook, and does not seem to know it.'
      password:
        say: [the password, will it be clear by morning, clear by morning, morning, weather, forecast]
        text: '"By morning? Yes, from the north-west, with a hard frost." She waits. It is plain that she has never heard of any password.'
      leaving:
        say: [leaving, escape, rescue, get you out, extraction, plane, arrest, danger, seven,
              come with me, will you come with me, follow me, not safe here, want to leave,
              want to go, how fast can you be ready, we have to leave, need to leave]
        if: (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper) and not with_ilka
        text: '"Leave? Who would do the three o''clock?" But she has looked at the door.'
        do: [*invite]
      not_leaving:
        say: [coming away, come with me, will you come with me, follow me, get you out, rescue,
              we have to leave]
        if: not (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper)
        text: '"Why should anybody want me? I only keep the logbooks." She moves slightly, so as to be in front of them.'
      keeping_up:
        say: [keeping close, come with me, follow me, stay here, stay close, get down, run, hurry,
              head down, get behind me, stay low, stay back, take cover, wait here]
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
        say: [the Professor, Hradek, director, study]
        text: >-
          "{if unmasked}In a cupboard? He will like that, it is indoors.{elif knows cuckoo}He is the
          director, and the Colonel's bridge partner. I did not think that he had the energy to be
          anything else.{else}He came out here once, with a photographer. He calls me Irma.{end}"
        more: >-
          "He held a thermometer upside down. It was in the newspaper."
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo, knee, gallery, gallery safe]
        text: '"Captain Lazar. Since Christmas he exercises in my gallery, between me and everything else. He is vain of his record, and his left knee tells him when it will snow."'
        do: [clue: knee]
        more: >-
          "He keeps the pin in the hydrogen rack well oiled. I have often looked at it."
      colonel:
        say: [the Colonel, Stroyan, office, file, Cuckoo, watching you, watched, on to you,
              suspect you, suspected, his safe, where is the safe, Colonel know about you]
        text: >-
          "Since Christmas he watches me through field glasses, and writes it down, and puts it in
          the safe in his office, off the hall. {if has file}So that is what I look like.{else}I
          should like to know what it says.{end}"
        more: >-
          "He sits in the dark to do it. I can see the peppermint tin."
      way_out:
        say: [the way down, way out, cable car, glacier, sledge, lake, advice, which way, marksman,
              snowdrift, jump, way out of the hut, how far, who is out there, glint, sniper, range,
              how long to the pylon, miss you]
        text: >-
          "{if in boathouse or in shore}That glint is two hundred yards off, and there is no wind to
          speak of. Or tar makes a good deal of smoke.{elif in gallery and not clear}The cylinders!
          Or his knee!{elif in cell}The hinges are on our side. Or Matis might hear the pipe.{elif
          in ice}I think that we get in.{elif in glacier}The bridge is two nights old. I would give
          it three chances in four.{elif in cable_car}That drift is nine feet deep. I measured the
          fall myself.{else}The cable car is quicker, if they have not stopped it. Otherwise the
          sledge, from the shed.{if heat == 0} They will miss me in a quarter of an hour.{end}{end}"
        more: >-
          "{if pickup >= 4}I should decide soon.{else}That is the forecast. You must do the
          deciding.{end}"
      geranium:
        say: [the geranium, nice geranium, plant]
        text: >-
          "It was my brother's. It has not flowered since he went, but it has not died either, and I
          respect that."
        more: >-
          "I think that it is waiting for something. It may be a warmer hut."
      luggage:
        say: [what she wants to bring, bring with you, bring anything, take with you, pack,
              belongings, luggage, coat, warm clothes, can't leave behind, take the logbooks,
              bring the logbooks, what about the logbooks]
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
        more: >-
          "Three letters a night. One learns what can be left out, which is nearly everything."
      thanks:
        say: [what her work did, saved lives, grateful, we listened, every word, hero, mattered,
              do any good, any use]
        if: admitted
        text: >-
          You tell her what it has been worth. She straightens a pencil that was straight. "Every
          night?" she says. "Even the ones about the goods yard?"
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
        if: not (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper)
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
              ice hold, how thick, ice, nine tons]
        text: >-
          "The Colonel goes everywhere in a half-track. It weighs nine tons, and the ice is eleven
          inches. I should not care to be him if anything went bang. And he will wait for the
          klaxon, so let us not set it off."
      airstrip:
        say: [another place to land, anywhere else, somewhere else, plane could land, other landing,
              change the pickup, warn the pilot, another way out of the country]
        text: >-
          "The lake is the only flat thing in the province. I have the survey. It must be there, so
          we must be quieter than he expects."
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
              fight, take this gun, heights, steer, sledge driving]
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
      waiting:
        say: [waiting here, wait here, stay here, be back, come back for you, get the file first]
        if: not with_ilka
        text: >-
          "I am here until seven. I am always here until seven."
      snow_bridge:
        say: [the snow bridge, bridge, bridge hold, crevasse]
        text: >-
          "The bridge is two nights old. I would give it three chances in four, if the sledge does
          not stop to think. The poles go round, and cost ten minutes."
      wind:
        say: [the wind, wind blowing, smoke, smoke cover us, tar]
        text: >-
          "There is no wind to speak of. Smoke would lie along the ice and stay there{if in
          boathouse}, and there is a whole barrel of tar{end}."
      handling_him:
        say: [dealing with the Colonel, deal with the Colonel, stop the Colonel,
              get past the Colonel, ideas]
        if: with_ilka
        text: >-
          "He is at the lake, in nine tons of half-track, on eleven inches of ice. If we are quiet
          he will not stir. If we are not, I should think about the ice."
      flying:
        say: [flying, ever flown, been in a plane, afraid of flying]
        text: >-
          "Never. I have sent up three thousand balloons, and I should like to see what they saw."
      missed_night:
        say: [a missed broadcast, miss a broadcast, if you go, who will take the readings,
              nobody reads them]
        text: >-
          "At one minute past three, the whole country will know that I am not here. We should be
          elsewhere by then."
      sending:
        say: [sending a message, use the microphone, warn London, call for help]
        text: >-
          "It is three letters a night. We could say HEL."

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
