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
      geranium. "{if in ice}I think that we should get in.{elif visited boathouse}Ask me about the
      lake. I have been looking at it for nine years.{else}Ask me the way down. That I have worked
      out.{end}"{else}She rules another line. "I know
      what is in the logbooks, and what can be seen from this window."{end}
    actions:
      - say: [tell Ilka to come with me, say come with me, say follow me, say let's go, rescue Ilka,
              escort Ilka, ask Ilka to come with me, say I am here to get you out, say time to go,
              tell Ilka to follow me, persuade Ilka to leave, bring Ilka along, say we are leaving,
              say get your coat, say we are leaving now]
        if: (admitted or knows initials or knows cuckoo or knows seaside or knows sleeper) and not with_ilka
        do: [draw: take_her]
      - say: [say it is you, say you are Barometer, accuse Ilka, confront Ilka, say it was you, say you sent the messages]
        if: (knows initials or knows cuckoo or knows seaside or knows sleeper) and not admitted
        do: &admission
          - >-
            She is quiet for so long that a pen on the wall draws half an inch. "Barometer. Is that
            what you call me? I never knew if anybody was listening. I thought that it might just be
            a thing I did."
          - set: admitted
          - &invite
            ask:
              question: Take her with you now? You will signal the plane as you leave the hut, and have one hour.
              options:
                now: {say: ["Yes, take her", "yes", come], do: [draw: take_her]}
                later: {say: [Not yet, "no", wait, not just yet, more questions, later], do: ['She nods, and begins putting her pencils in order. "When you are ready, then. I am here until seven."']}
      - say: [show Ilka the file, give Ilka the file, hand Ilka the file, read this file, say read this]
        if: has file and not admitted
        do:
          - She reads as far as her own name, and then the hour of her arrest, twice.
          - {if: not admitted, then: *admission}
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
      - say: [give Ilka the file, hand Ilka the file, show Ilka the file, read this file]
        if: has file and admitted and not in gallery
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
      - say: [give Ilka the smock, put the smock on Ilka, tell Ilka to put on the smock,
              give Ilka my vest, throw the smock over Ilka, wrap Ilka in the smock]
        if: with_ilka
        do:
          - >-
            "You are the one that they will shoot at," she says. "Nobody has ever seen me."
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
        if: not with_ilka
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
              head down, get behind me, stay low, stay back, take cover, wait here, stay down,
              keep down, stay put, keep your head down, stay under cover, keep quiet,
              stay behind the jetty, stay here until I call, hold on to me]
        if: with_ilka
        text: >-
          "Low, yes. Left behind, no. I shall be just at your heels, being as flat as I can," says
          Ilka.
      london:
        say: [London, friend, Mrs Pell, listening, British, who sent me]
        text: >-
          {if admitted}"Is it a large department? I always pictured one man, with a cat."{else}"I have
          never been abroad," she says, and moves the logbook an inch farther from you.{end}
      readings:
        say: [the readings, three o'clock, instruments, broadcast, every night, shift, next reading]
        text: >-
          "I take the readings, yes. Every night; who else would? The Professor is asleep by ten. It
          is all in the logbooks."
        do: [clue: sleeper]
        more: >-
          "They are on the shelf, if you want to check my arithmetic."
      tuesday:
        say: [Tuesday, dentist, other writing, last message, please, trap, who sent the message,
              who sent Tuesday's message, send the message, did you ask to be fetched,
              ever missed a night, missed a night, Professor ever take them, anyone else take them,
              days off, night off, holiday]
        text: >-
          "They sent me to the dentist on Tuesday, the only night I ever missed. The Colonel took
          the readings himself, so whatever went out on Tuesday was his. He got the wind wrong."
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
        say: [the Professor, Hradek, director, study, Irma, Professor is packed,
              Professor is leaving]
        text: >-
          "{if unmasked}In a cupboard? He will like that, it is indoors.{elif knows cuckoo}The
          Professor is the director, and the Colonel's bridge partner. I did not think that he had
          the energy to be anything else.{else}The Professor came out here once, with a
          photographer. He calls me Irma.{end}"
        more: >-
          "He held a thermometer upside down. It was in the newspaper."
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo, knee, gallery, gallery safe]
        if: not (visited cable_car or visited glacier) and not jailed
        text: '"Captain Lazar. Since Christmas he exercises in my gallery, between me and everything else. He is vain of his record, and his left knee tells him when it will snow."'
        do: [clue: knee]
        more: >-
          "He keeps the pin in the hydrogen rack well oiled. I have often looked at it."
      colonel:
        say: [the Colonel, Stroyan, office, file, Cuckoo, watching you, watched, on to you,
              suspect you, suspected, his safe, where is the safe, Colonel know about you]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "Since Christmas the Colonel watches me through field glasses, and writes it down, and
          puts it in the safe in his office, off the hall. {if has file}So that is what I look
          like.{else}I should like to know what it says.{end}"
        more: >-
          "He sits in the dark to do it. I can see the peppermint tin."
      geranium:
        say: [the geranium, nice geranium, plant]
        text: >-
          "The geranium was my brother's. It has not flowered since he went, but it has not died
          either, and I respect that."
        more: >-
          "I think that it is waiting for something. It may be a warmer hut."
      luggage:
        say: [what she wants to bring, bring with you, bring anything, take with you, pack,
              belongings, luggage, coat, warm clothes, can't leave behind, take the logbooks,
              anything we should not leave, leave for the Colonel, bring the geranium,
              bring the logbooks, what about the logbooks, have you any boots, shoes, galoshes]
        text: >-
          "I shall bring the geranium." She looks along nine years of logbooks. "Those I have by
          heart. And I am wearing everything else."
      well:
        say: [how she is, all right, hurt, afraid, cold, hands, chilblains, frightened, ready,
              keep up]
        text: '"I am cold, and rather frightened. It is about the seasonal average. Do go on."'
      matis:
        say: [Matis, stoker, Zofia, say goodbye, anyone else know, who else knows, helped you]
        text: >-
          "Nobody knows. Matis brings a hot brick and asks nothing, so I expect that he has
          guessed."
      proof:
        say: [why she should trust you, trust me, prove, believe me, how do I know, on your side,
              not be afraid, here to help, I am your friend]
        if: not (visited cable_car or visited glacier) and not barred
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
        if: (has papers or has brandy) and not with_ilka
        text: >-
          "There is no cable here to inspect, and I do not drink. So I think that you have come
          about something else."
      logs:
        say: [the logbooks, log, books]
        text: >-
          "{if admitted}Leave the logbooks. I have them by heart, and they are very heavy.{else}The
          logbooks are on the shelf, and they are all correct.{end}" {if not admitted}She would
          rather you did not read them.{end}
      plane:
        say: [how long until the plane, plane comes, time left, how long, how much time,
              time have we got, will we make it, are we late]
        if: with_ilka
        text: >-
          "{if in ice}It is here. I think that we should get in it.{elif not called}An hour from when you
          signal.{elif pickup == 0}He leaves in
          rather less than an hour.{elif pickup == 1}He leaves in under forty-five minutes.{elif
          pickup == 2}He leaves in under half an hour.{elif pickup == 3}He leaves in under a quarter
          of an hour.{else}We are late, and he is being kind.{end}{if not rolling} The half-track
          will start fifteen minutes before he goes, and I should prefer to miss it.{end}"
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
          "The Professor says that he is what?" For the first time she looks annoyed. "He cannot do
          decimals."
      lake:
        say: [the Colonel's half-track, half-track, waiting at the lake, get past him, ambush,
              ice hold, how thick, ice, nine tons, deal with the Colonel, stop the Colonel,
              get past the Colonel, where is the Colonel, how far is the half-track,
              ice take the weight]
        text: >-
          "The Colonel {if in ice and rolling and not stopped}is just behind us{else}will be in the trees by the
          lake{end}, in his half-track. It weighs nine tons, and the ice is eleven inches. I should
          not care to be him if anything went bang. {if rolling}He has started it by now.{else}He
          will start it if they close the mountain, or a quarter of an hour after he hears an
          aeroplane. So we must be quiet, and quick.{end}"
      airstrip:
        say: [another place to land, anywhere else, somewhere else, plane could land, other landing,
              change the pickup, warn the pilot, another way out of the country, over the border,
              another way over the border]
        text: >-
          "The lake is the only flat thing in the province. I have the survey. It must be there, so
          we must be quieter than he expects."
      boots:
        say: [the boots in the gallery, whose boots, mat, whose boots are those]
        if: not (visited cable_car or visited glacier)
        text: >-
          "The boots are Captain Lazar's. He takes them off to exercise, and to hurt people. It is
          his left knee that he is careful of."
        do: [{clue: knee}]
      visitors:
        say: [who comes out here, anyone else come, visitors, alone, lonely, guards, patrol]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "Matis comes, with a hot brick. Captain Lazar comes as far as the gallery. Otherwise it is
          very peaceful."
      alarm:
        say: [whether she will call anyone, raise the alarm, scream, call the guards, report me,
              give me away]
        if: not with_ilka
        text: >-
          "I only report the weather."
      staying:
        say: [why she never asked to leave, never ask, ever ask to leave, ask for anything]
        if: admitted and not (visited cable_car or visited glacier) and not barred
        text: >-
          "I had three letters a night. Asking to leave would have taken a week, and there were
          trains to report."
      able:
        say: [what she can do, can you ski, can you climb, can you run, can you shoot, fight,
              heights, steer, sledge driving, ridden a sledge, can you swim, any good with a rifle,
              any good with a gun, can you use a rifle]
        text: >-
          "I can walk on ice, and tie a bandage. I should only point a gun at the wrong thing. Put
          me on something that goes downhill."
      farewell:
        say: [a last broadcast, one last message, send a message, final message, sign off,
              one last three o'clock]
        if: admitted and hours < 5 and not (visited cable_car or visited glacier)
        text: >-
          "{if called}That is at three, and your aeroplane will not wait for it.{else}At three,
          if you care to wait until then. I should like to sign off properly.{end} I have left
          tomorrow's forecast on the desk. They will read it badly."
      fate:
        say: [what they will do to her, do to you, if they catch you, if you stay, prison,
              shoot you]
        if: admitted
        text: >-
          "They would put me on the four-fifteen, I expect. I have often wondered what it is like
          from inside."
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
      flying:
        say: [flying, ever flown, been in a plane, afraid of flying]
        text: >-
          "I have never flown. I have sent up three thousand balloons, and I should like to see what
          they saw."
      missed_night:
        say: [a missed broadcast, miss a broadcast, if you go, who will take the readings,
              nobody reads them, will they notice, broadcast does not go out]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "The guardroom rings every quarter of an hour, to hear me say that I am here. {if hours <
          5}They will know long before three.{else}They will not need a broadcast to tell
          them.{end}"
      sending:
        say: [sending a message, use the microphone, warn London, call for help]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "It is three letters a night. We could say HEL."
      way_out:
        say: [the way down, way out, cable car, glacier, sledge, lake, which way, how far, miss you,
              sledge or cable car, advice, ideas, any ideas, what do I do, what do we do, what now,
              suggestions]
        if: not (visited cable_car or visited glacier) and not (in cell or barred or (in gallery and not clear))
        text: >-
          "The cable car is easier, if they have not stopped it. Otherwise the sledge, from the
          shed.{if pickup == 0} They will miss me a quarter of an hour after I leave the hut.{end}"
        more: >-
          "The car is ten minutes to the last pylon. The sledge is ten to the crevasse. After either
          it is five if we are rash, and twelve or fifteen if we are not. I have timed them from the
          window."
      beating_him:
        say: [beating Lazar, get past him, his weakness, advice, ideas, any ideas, what do I do,
              what do we do, what now, suggestions]
        if: barred or (in gallery and not clear)
        text: >-
          "{if has file}Show him the file! He can read.{else}The cylinders! Or his left knee!{end}"
        more: >-
          "One pin holds the whole rack. I could pull it, if you told me to."
      running:
        say: [running for it, run, save yourself, go on without me, go back to the hut]
        if: barred or (in gallery and not clear)
        text: >-
          "Where to? It is a corridor." Ilka stays behind you.
      cell:
        say: [the way out, door, hinges, pipe, escape, get out, advice, ideas, any ideas,
              what do I do, what do we do, what now, suggestions]
        if: in cell
        text: >-
          "The hinges are on our side. Or Matis might hear the pipe."
      arrest:
        say: [what happened, how long was I out, unconscious, where are we, Lazar,
              where has Lazar gone, coming back]
        if: jailed and not (visited cable_car or visited glacier)
        text: >-
          "A quarter of an hour has gone, and so has the Captain, to telephone. He carried the
          geranium for me. I do not think that he will be back."
      sledge:
        say: [the sledge, hold us both, will this thing hold, carry two, brake, is it safe]
        if: in shed
        text: >-
          "The sledge is meant for a doctor and a casualty. I shall be the casualty. Matis says that
          it goes very well, and has not heard of its stopping."
      crossing:
        say: [the crossing, will it hold, is it safe, risk it, go round, poles, which way, chances,
              advice, ideas, any ideas, what do I do, what do we do, what now, suggestions]
        if: in glacier
        text: >-
          "I give the bridge three chances in four, if we do not stop to think. The poles cost ten
          minutes more. {if pickup >= 3}We have not got them.{elif rolling}We can just afford
          them.{else}The aeroplane can spare them, but the Colonel will be glad of them too.{end}"
      drop:
        say: [the drop, drift, snowdrift, jump, can you jump, how far down, how high, how deep,
              hatch, way out, advice, ideas, any ideas, what do I do, what do we do, what now,
              suggestions]
        if: in cable_car
        text: >-
          "The drop is ten feet, into nine feet of snow. I measured the fall myself. I can jump if I
          am not consulted, or there is the ladder."
      pylon:
        say: [the last pylon, pylon, how long to the pylon, when do we get off, ladder]
        if: in cable_car
        text: >-
          "{if braked}This is the last pylon. It has forty rungs.{else}The last pylon is the
          twelfth, and that was the eleventh.{end}"
      reception:
        say: [who is waiting at the bottom, bottom, valley station, torches, soldiers]
        if: in cable_car
        text: >-
          "{if heat >= 1}A dozen are waiting at the bottom, to judge by the torches. I think that we
          should get off before they expect us.{else}Only the corporal is at the bottom. But it is a
          mile the wrong side of the village.{end}"
      riding:
        say: [riding the cable car, been on this before, first time, view]
        if: in cable_car
        text: >-
          "I have ridden this car twice: once up, nine years ago, and once to the dentist. I had my
          eyes shut."
      marksman:
        say: [the marksman, sniper, glint, who is out there, who is that, how far is he, range,
              distance, spot for me, get across, advice, ideas, any ideas, what do I do,
              what do we do, what now, suggestions, shoot him, get a shot, shot from in here,
              shoot him or use the smoke, which way now]
        if: (in boathouse or in shore) and not smoke and not defeated marksman
        text: >-
          "One man, on the ice house, at two hundred yards," says Ilka, "and no wind to speak of. You
          could shoot him from the jetty, if you aim first. Or tar makes a good deal of smoke, in ten
          minutes."
        more: >-
          "Or the reeds go all the way to him, if you do not mind a quarter of an hour on your
          elbows."
      seen:
        say: [whether he has seen you, seen us, can he see us, spotted us, know we are here]
        if: (in boathouse or in shore) and not smoke and not defeated marksman
        text: >-
          "{if in shore and not clear and not unseen}He has seen us now.{else}I think that he has
          not seen us. He would have mentioned it.{end}"
      outwaiting:
        say: [waiting him out, wait him out, wait for the plane, wait for dawn, will he leave]
        if: (in boathouse or in shore) and not smoke and not defeated marksman
        text: >-
          "He has all night, and we have until the plane."
      all_clear:
        say: [the marksman, is he dead, did I get him, any more of them, is it safe, sniper, advice,
              ideas, any ideas, what do I do, what do we do, what now, suggestions, all clear,
              which way now]
        if: (in boathouse or in shore) and (smoke or defeated marksman)
        text: >-
          "{if smoke}He can see no more than we can.{else}He has stopped glinting, and I see no
          others.{end} I think that we walk to the middle now, quickly."
      josef:
        say: [the stag rifle, whose rifle, whose boathouse, Josef, poacher]
        if: (in boathouse or in shore)
        text: >-
          "The rifle is Josef's, from the inn. I used to see the flash, and enter it as lightning."
      boarding:
        say: [the plane, get in, advice, ideas, any ideas, what do I do, what do we do, what now,
              suggestions]
        if: in ice
        text: >-
          "{if aboard}I am in. It is you that we are waiting for.{elif rolling and not stopped}I should do something
          about those headlamps. Failing that, we get in and lie flat.{else}I think that we get in.
          After you, or before?{end}"
      pressure:
        say: [the pressure, temperature, how cold, wind speed, tonight's figures, snow]
        text: >-
          "The pressure is seven hundred and twenty-one, and rising. Nineteen below. {if hours <
          7}It will clear from the north-west at about five.{else}It cleared at five, as I
          said.{end}"
      overheard:
        say: [whether the hut is bugged, bugged, safe to talk, anyone hear us, microphone on]
        if: in hut
        text: >-
          "They put a bug in at Christmas, and it froze. The big microphone is off until three."
      back_door:
        say: [another way out of the hut, back door, window, another exit, avoid the gallery]
        if: in hut
        text: >-
          "There is the gallery, and there is the window. The window is two thousand feet."
      trains:
        say: [what she sees on the railway, see on the railway, trains tonight, troop trains]
        text: >-
          "{if admitted}Two eastbound, and one with tanks. It will take me until Sunday to say
          so.{else}I look only at the clouds.{end}"
      sentry:
        say: [the sentry, way round him, get past him, distract him, that soldier, guard]
        if: with_ilka and in yard and not clear
        text: >-
          "That is Janos. He walks to the shed and back, and looks at his feet. Keep the snowplough
          between us. He knows me, so I had better not be seen."
      lockdown:
        say: [whether they will stop the car, stop the car, cut the power, lockdown, relay,
              how long is the ride]
        if: with_ilka and not (visited cable_car or visited glacier)
        text: >-
          "It is ten minutes to the last pylon. {if hot_wired}With the relay wedged, they cannot stop it.{elif
          heat >= 3}But they have stopped it, unless somebody wedges the relay in the boiler
          room.{else}They stop it at the third alarm, but never with anybody in it. It would mean a
          form.{end}"
      fallen:
        say: [how Lazar is, is he dead, will he live, tie him up, help me with him]
        if: in gallery and defeated lazar and not lazar_turned
        text: >-
          "He is not going anywhere, and we are. Do leave him."
      lure:
        say: [drawing the Colonel off, draw him off, lure him away, distract the Colonel, diversion,
              decoy]
        text: >-
          "The Colonel has waited since Christmas, and he will not go and look at a noise. {if
          rolling}And his engine is running now. We can blind him, or sink him.{else}But his engine
          is cold. If we are on the ice within forty-five minutes of your signal, and they have not
          closed the mountain, he can only watch.{end}"
      charge:
        say: [where to put the charge, charge, demolition charge, explosive, put the charge,
              sink the half-track, blow the ice]
        text: >-
          "Put the charge on the ice, between us and the half-track, {if in ice and rolling}and now,
          please{else}once it is following us{end}. Nine tons on eleven inches needs very little
          persuading.{if not has charge} But you have no charge, so it had better be the
          headlamps.{end}"
      timing:
        say: [how long the way down takes, how long does it take, how long to get down,
              how far to the lake]
        if: not (visited cable_car or visited glacier)
        text: >-
          "From my door to the middle of the lake, thirty-five minutes if we are rash and lucky.
          Forty-five if we are careful. I have had leisure to work it out."
      garrison:
        say: [the garrison, how many guards, how many soldiers, who is in charge, dog]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "Colonel Stroyan, Captain Lazar, and thirty boys, of whom half have leave until four. And
          a dog, who is let out if they close the mountain."
      snowplough:
        say: [the snowplough, plough, snowplough run, vehicle]
        if: not (visited cable_car or visited glacier)
        text: >-
          "The snowplough has no wheels. I use it to measure drifts."
      ringing:
        say: [the telephone, who rings the telephone, guardroom, when will they miss you]
        if: not (visited cable_car or visited glacier) and not barred
        text: >-
          "The guardroom rings every quarter of an hour, and I say that I am here. The first time
          that I do not, they will turn out a sentry."
      combination:
        say: [the combination, combination of the safe, open the safe, number]
        if: not (visited cable_car or visited glacier)
        text: >-
          "I do not know the combination. But I have a window too, and he always looks behind the
          President first."
      ice_house:
        say: [who is at the lake, sniper at the lake, marksman, lake guarded]
        if: not visited boathouse
        text: >-
          "A man went up on the ice house roof at nine, with a long case, and has not come down.
          There is a poacher's rifle in the boathouse, if that is any use."
        do: [clue: rifle]
      reasoning:
        say: [talking Lazar round, talked round, reason with Lazar, persuade Lazar, bribe Lazar]
        if: not (visited cable_car or visited glacier) and not lazar_turned and not defeated lazar
        text: >-
          "The Captain cannot be bought. He believes that the Colonel is straight with him. If you
          had something in writing to the contrary, he would read it."
      first:
        say: [what to do before leaving, before we leave, before we go, anything I should do first,
              get ready]
        if: admitted and not called
        text: >-
          "{if has file}You have the file. {else}I should fetch what is in the Colonel's safe.
          {end}{if hot_wired}And the relay is wedged, so there is only me.{else}Matis has a relay
          that wants wedging.{end} Once you signal there will be no time for errands."
      addresses:
        say: [the four addresses, addresses, earlier plants, other cuckoos]
        if: has file
        text: >-
          "I never saw those addresses. But four times there was a night off for the guard, and a
          gentleman with a new suitcase."
      on_air:
        say: [reading the weather now, read the weather, go on the air, do the broadcast]
        if: in hut
        text: >-
          "{if hours < 5}At three, and not before. People set their clocks by it.{else}It has gone
          out. There is only the one.{end}"
      smoke_lasts:
        say: [how long the smoke will last, smoke last, how long will the smoke,
              how long will it burn]
        if: in boathouse or in shore
        text: >-
          "The smoke will take ten minutes to get going, and then an hour, in this air. It will
          outlast the aeroplane.{if not rolling} But it will certainly fetch the Colonel.{end}"

tables:
  rejoin:
    - - unset: ilka_waits
      - set: with_ilka
      - set: lazar_due
  take_her:
    - - if: ilka_waits
        then: ['"Now, then," says Ilka, and gets up again.', draw: rejoin]
        else: [draw: recruit_her]
  recruit_her:
    - - set: admitted
      - set: with_ilka
      - >-
        {if knows cuckoo}"Before seven, then," she says. "I have never left a shift early."{else}You
        tell her that it must be tonight. "Because of Tuesday," she says. "I did not send that, so
        they know, and they are only waiting."{end} She caps her pen, leaves the logbooks, which she
        has by heart, and puts the geranium inside her cardigan. "It will be clear by morning, as it
        happens. You will have to signal your aeroplane as we go out of that door, so ask me anything
        now.{if not has file} And if you mean to have the Colonel's safe open, tell me to wait, and
        do that first.{end}"
      - if: with_hradek
        then: [Behind you the Professor has got the telephone off its hook. You take it away from him., draw: unmask, add: heat]
      - set: lazar_due
      - spawn: {enemy: marksman, range: 200, state: unaware, scene: shore}
