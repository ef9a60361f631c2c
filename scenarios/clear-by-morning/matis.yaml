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
        text: >-
          "Third scare of the night, that relay drops and the cable car stops. Unless some saboteur
          has wedged it, with a bit of coal, say. I'd be looking the other way."
        do: [clue: interlock]
        more: >-
          "It's the red one. I can't say fairer than that."
      hradek:
        say: [the Professor, Hradek, director, study, Professor alone, is he alone]
        text: >-
          "The Professor's up the stairs, where the music is. Hot bottle at ten, tea at nine. He's
          not been outdoors after dark since he came."
        more: >-
          "Schubert. He's sat up in his overcoat tonight, with a bag packed, and I'd like to know
          who told him to."
        do: [clue: sleeper]
      ilka:
        say: [Miss Benes, Ilka, night observer, hut, readings, weather, staff, woman, three o'clock,
              who takes the readings, who reads the instruments, works nights, night shift,
              get to the hut, up at three, awake at night]
        text: >-
          "Miss Benes, Ilka. She's out in the instrument hut, across the yard and along the gallery,
          every night God sends, while the Professor snores. Last Tuesday they sent her to the
          dentist, and there's nothing wrong with her teeth."
        do: [clue: sleeper]
        more: >-
          "The Colonel sat up in the hut himself that night. Came back with a cold."
      barometer:
        say: [Barometer, spy, agent, Professor a spy, find Barometer, looking for Barometer]
        text: >-
          "Never heard the name. But if somebody's been talking out of turn up here, I'd look at who
          has the microphone. That's Miss Benes."
        more: >-
          "Nine years, and never a night off. Who does that for the weather?"
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo, knee, gallery, beat him,
              get past him, weakness]
        text: >-
          "The Captain does his exercises in the gallery. Don't box him, and don't pull a gun where
          he can reach it. I make up a poultice for his left knee."
        do: [clue: knee]
        more: >-
          "The left knee, mind. And he's proud. If he ever found that the Colonel had done him dirt, I
          wouldn't want to be the Colonel."
      colonel:
        say: [the Colonel, Stroyan, office, who is in charge, commander, the President]
        text: >-
          "Stroyan gives the orders here. He's out tonight. His office is off the hall, and the
          safe's in it. He can't keep a number in his head. Every time he opens it he has a word
          with the President first."
        more: >-
          "The President's picture, on his wall. Look behind it. Do I have to come up and show you?"
      guards:
        say: [the guards, soldiers, garrison, sentry, how many, soldiers sleep, barracks]
        text: >-
          "The guards are children, asleep in the barracks. {if heat >= 1}There's one walking the
          yard now, and{else}There's nobody in the yard till there's a scare, only{end} a lookout in
          the tower. They'll run if you give them an excuse. The dog won't, but he's only let out
          for a lockdown."
        more: >-
          "Thirty, and half of them on leave tonight. Nobody asked for it."
      judge:
        say: [being a judge, judge, before, why help, betray, trust, friend, shout, raise the alarm,
              give me away, turn me in, call the guards, in trouble, get in trouble, why a stoker,
              make you a stoker, end up here, how did you come here]
        text: >-
          "I found somebody not guilty. It was a Tuesday, I wasn't thinking. So no, I shan't be
          calling anyone. And what can they do, send me down?"
      overalls:
        say: [overalls, uniform, disguise, clothes, weapon, borrow, dressings, keys, tools]
        text: >-
          "I own what I stand up in, and it wouldn't come off. No keys; nothing's locked but the
          safe. The dressings you can have."
      way_out:
        say: [the way out, escape, glacier, sledge, shed, get down, cable car guarded]
        text: >-
          "The way down's the cable car, if it's going. There's nobody on it tonight. If not,
          there's a sledge in the shed. I greased it myself, in 1959."
        more: >-
          "It'll go. It's stopping that it's forgotten."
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
        more: >-
          "Her teeth are fine. He wanted that microphone for one night."
      trap:
        say: [whether it is a trap, trap, too easy, too quiet, expecting me, set up]
        text: >-
          "Half the guard on leave and the Professor's bag packed by a corporal? I've seen cases got
          up. This one has ribbon on it."
      awake:
        say: [who is awake, awake, anyone about, on duty, anybody in the hall, coast clear,
              anyone upstairs]
        text: >-
          "Who's awake? The Professor, for once. The Captain, doing his exercises. The lookout, more
          or less. And Miss Benes, always. {if heat >= 2}And now a sentry in the hall, thanks to
          you.{else}The hall's empty.{end}"
      diversion:
        say: [a diversion, distraction, cut the lights, cause trouble, cover for me,
              create a diversion, keep watch]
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
          "The telephone's in the hall, upstairs. It goes to the guardroom, and they believe anyone
          who's rude enough."
      watched:
        say: [whether Miss Benes is watched, watching Miss Benes, watching her, watching the hut,
              hut guarded, under suspicion]
        text: >-
          "The Colonel watches Miss Benes, through his glasses, since Christmas. And the Captain's
          taken to doing his exercises in her gallery. He'll let you in. It's coming out with her
          that he'll mind."
      seven:
        say: [what happens at seven, seven, day shift, morning]
        text: >-
          "Seven's the day shift, with the dogs. And a closed van's been ordered to meet the first
          car. Nobody's said who for."
      drain:
        say: [how you got in, drain, icefall, climbed]
        if: grating_open
        text: >-
          "I wondered what the draught was. Nobody's come up that since the Englishman, and he
          didn't."
      bypass:
        say: [another way to the hut, way to the hut, avoid Lazar, avoids the gallery,
              round the gallery, another way round]
        text: >-
          "There's the gallery, and there's a thousand feet of air on each side of it. He's not
          always in it. If he is, go for the left knee."
      power:
        say: [cutting the power, cut the power, kill the lights, blackout, shut it down]
        text: >-
          "Cutting the power stops the cable car and wakes thirty men, in that order. If it's the
          car you care about, see to the relay."
      contents:
        say: [what is in the safe, keep in the safe, inside the safe, file, papers in the safe,
              proof, evidence, safe, the Colonel's safe, in his safe, where is the safe]
        text: >-
          "The safe's got one file in it, in the Colonel's office off the hall. He takes it out of
          an evening and laughs. The Captain's in it somewhere, and hasn't been shown."
        more: >-
          "For the number, look behind the President."
      combination:
        say: [the combination, number, code, open the safe]
        text: >-
          "I don't know the combination, and nor does the Colonel. He looks behind the President's
          picture every time."
      return:
        say: [when the Colonel is back, Colonel be back, Colonel return, how long have I got]
        text: >-
          "The Colonel's not back before seven. He took sandwiches."
      locks:
        say: [locked doors, office locked, door locked, need a key]
        text: >-
          "Nothing's locked tonight but the safe. I'd wonder about that, if I were you."
      dog:
        say: [the dog, wolfhound, kennel, drug the dog, feed the dog]
        text: >-
          "The dog's Comrade. He's in the shed, and only let out for a lockdown. He takes nothing
          from strangers but the hand."
      lookout:
        say: [the lookout, tower, searchlight, get past the lookout, cross the yard,
              without being seen]
        text: >-
          "The lookout faces outward, at the ridge. Inside the wire you can stroll{if heat >= 1},
          once you're past the boy in the yard{end}."
      kin:
        say: [Miss Benes's family, her family, her brother, is she married]
        text: >-
          "Miss Benes had a brother. He went east on a train, and she's watched the trains ever
          since."
      quarters:
        say: [where Lazar sleeps, Lazar sleep, Captain sleep]
        text: >-
          "The Captain's on a mat in the gallery, and has been every night since Christmas. The
          Colonel's out at the lake."
      silencing:
        say: [stopping the klaxon, stop the klaxon, silence the alarm, cancel the alarm]
        text: >-
          "You can't stop the klaxon from here. There's a telephone in the hall. Tell the guardroom
          it was a fox, and be rude about it."
      snowplough:
        say: [the snowplough, plough, snowplough run, vehicle, truck]
        text: >-
          "The snowplough's been on bricks since the last Party congress. Nothing up here goes but
          the cable car and the sledge."
      lake:
        say: [the lake, waiting at the lake, where has the Colonel gone, half-track, ambush,
              draw the Colonel off, lure him away, marksman]
        text: >-
          "The Colonel's at the lake, with the half-track and a marksman, and nothing will draw him
          off. But I know that engine. Left out in this, it wants a quarter of an hour with a
          blowlamp. Be quicker."
      border:
        say: [another way over the border, border, over the border, out of the country, on foot]
        text: >-
          "The border's mines, then the river. I sentenced people who'd tried. It's the lake or
          nothing, and you get there by the cable car or the sledge."
      charge:
        say: [where to put the charge, charge, demolition charge, explosive, put the charge]
        text: >-
          "Don't use that charge in here. The safe, if you can't find the number. But I'd save it
          for the lake. That half-track's nine tons, and it'll be standing on water."
      kept:
        say: [why Miss Benes is kept here, kept Miss Benes up here, since Christmas,
              not allowed down, would Miss Benes leave]
        text: >-
          "They've found out something about Miss Benes, and they're saving it up. It'll be in the
          Colonel's safe. She'd go, I think, if anybody thought to ask her."
      descent_time:
        say: [how long the way down takes, how long to get down, how long does it take,
              quickest way down]
        text: >-
          "From the hut to the middle of the lake? Thirty-five minutes if you jump things,
          forty-five if you don't. Car or sledge, there's little in it."
      crevasse:
        say: [the crevasse, snow bridge, get past the crevasse]
        text: >-
          "You take the crevasse over the snow bridge, fast, or round by the poles. The poles are
          ten minutes longer, and everybody who's used them is alive."
      potatoes:
        say: [the potato store, potatoes, cells, locked up]
        text: >-
          "The potato store's the other side of that wall. It's what we have for a prison. Knock on
          the pipe and I'll come, in five minutes or so."
    actions:
      - say: [warm up, warm my hands, stand by the boiler, thaw out, dry my socks]
        do:
          - >-
            He moves over. Your fingers come back one at a time, complaining.
