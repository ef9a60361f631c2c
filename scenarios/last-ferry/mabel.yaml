people:
  mabel:
    name: Mabel
    aliases: [operator, telephone operator, woman, girl, Miss Tibbs]
    pronoun: she
    attitude: neutral
    resolve: 1
    price: 5
    text: A headset, a cardigan, and the calm of a woman who knows how everything in town comes out.
    want: She is not allowed to listen in, and is longing to be asked nicely what she heard.
    shrug: >-
      "Now that never came through my board, or I'd know. I only get what people say on the
      telephone. Last night's calls were very good."
    attacked: [She has the police station plugged in before you have finished the thought.]
    topics:
      alibi:
        say: [last night's calls, last night, calls, call, anything unusual, news, tickets, shed,
              Thursday, records, who did they call, freight shed, phone in the shed, log of calls,
              keep a log, ring the pay office]
        text: >-
          "Two calls from the pier last night. Poor Teo rang the police at 11:25. But at 11:22
          somebody rang the Cannery Road boathouse from the freight shed, and that wasn't Teo."
        do: [clue: pier_call]
        more: >-
          "One minute, it lasted. I know what was said, too, but you'd have to ask me that
          specially."
      voice:
        say: [the voice, who called, who made the call, who rang, who was it, caller, listen in,
              what he said, recognise, secret, what did they say, what was said, man or woman,
              whose voice, made the call, know the voice, who rang the boathouse,
              who called the boathouse, the call to the boathouse]
        text: >-
          "The voice was a whisper, through a handkerchief. I couldn't even say man or woman, and
          it's been killing me. It said, warm up the launch, I must be home when the police ring."
        secret: true
        evasion: >-
          "We are not permitted to listen." She moves a plug that did not need moving. "I'd have to
          be talked into it."
        do: [clue: pier_call, clue: voice]
        more: >-
          "Well, I thought, who do the police ring? You might ask the sergeant who he did."
      victim:
        say: [Anton Lisko, victim, purser, murder, what happened, Anton make any calls,
              Lisko make any calls, Anton's calls, Lisko's calls, Lisko call anybody,
              Anton call anybody, Lisko ring, who did Anton ring, Anton call anyone, Anton phone]
        text: >-
          "Mr Lisko made three calls on Wednesday: Mrs Crane, the union hall and the surgery. To one
          of them he said, Thursday after the boat, and I'll make coffee. I had all three cords in
          my hand, and I can't think which."
        do: [clue: guest]
        more: >-
          "Twenty years, and that's the one I drop."
      herself:
        say: [herself, her name, job, switchboard, exchange, hear a lot, hear everything]
        text: >-
          "Mabel Tibbs, nights. They're putting in dials next spring, and then nobody will know
          anything."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Ask me about last night's calls. Then ask me again, with feeling."
      suspects:
        say: [the killer, suspects, murderer, who did it]
        text: >-
          "I couldn't say who did it. I mean that I could, and it's against regulations."
      amory:
        say: [Doctor Amory, doctor, doc, how often]
        text: >-
          "The doctor rings patients, and a steamship agent. And an eye man in the city, twice, but
          I'm not to know that."
        more: >-
          "It's a passage to Chile. One way."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko rings a school across the water, when Mr Lisko's at work. It's not a man, I
          checked."
        more: >-
          "For toll collectors. She's top of the class, and she'd die if he knew."
      dutch:
        say: [Dutch Kessler, union]
        text: >-
          "Mr Kessler rang a man across the water on Thursday about a room, under another name. He
          said he might have to lie low."
        more: >-
          "And the chandler, about red lead. Two gallons."
      crane:
        say: [Mrs Crane, owner]
        text: >-
          "Mrs Crane rang the bank on Thursday, and asked if a person could be extradited for
          bookkeeping."
        more: >-
          "She's been cut off since September. I put her through anyway."
      teo:
        say: [Teo, porter, who called the police, rang the police]
        text: >-
          "Teo rang the police at 11:25. He was crying so that I had to give the sergeant the
          address myself."
      bloom:
        say: [Sergeant Bloom, police]
        text: >-
          "The sergeant hasn't asked me. Nobody thinks of the operator."
      cannery:
        say: [Cannery Road, boathouse, Seamen's Rest, Sayer, launch, Warden, who answered,
              who owns the boathouse, pays the bill, whose line, whose number]
        text: >-
          "Cannery Road is out past the bridge. It's listed as the Seamen's Rest, and the bill's
          paid in cash. Only one man ever answers, name of Sayer, and he isn't old."
        more: >-
          "Thin voice, no manners. He's rung on the first of the month, from the call box on the
          square."
      gun:
        say: [the gun, shot, shell]
        text: >-
          "Guns don't come through my board. I only get what people say afterwards."
      pensions:
        say: [the pensions, pensioners, dead men]
        text: >-
          "Eleven old men in one home, and never a call from a daughter. I did wonder."
        more: >-
          "The Seamen's Rest, on Cannery Road. It's a very quiet line."
      ferry:
        say: [the ferry, bridge, midnight]
        text: >-
          "I'll leave a line open, so I can hear the ferry's whistle."
      swear:
        say: [swearing to it, swear, testify, tell the sergeant, sure, certain, mistaken,
              swear to that, in court]
        if: knows voice
        text: >-
          "I'd swear to the words, yes. I'd lose my place, but there isn't going to be a place. The
          voice I couldn't swear to."
      number:
        say: [the number Lisko rang, which number, Wednesday, who Lisko rang, doctor and Lisko,
              Lisko ring the doctor, which of the three, which one was it]
        text: >-
          "On Wednesday Mr Lisko rang Mrs Crane, the union hall and the surgery, one after another.
          He was short with all three."
        more: >-
          "He asked each of them if they'd ever been out to Cannery Road."
      cat:
        say: [the cat, Trunks]
        text: >-
          "The cat is Trunks. He's been through to Chicago twice."
      his_calls:
        say: [the doctor's calls last night, Amory get any calls, doctor get any calls,
              calls to the surgery, calls to the doctor, his line, who did the police ring,
              who did Bloom call, did the police call anyone, police ring anyone]
        text: >-
          "The police have their own line going out, more's the pity, so you must ask the sergeant
          who he rang last night. And nobody rang the doctor's surgery after six."
      today:
        say: [today's calls, calls today, today, this morning, since the murder,
              called anyone today]
        text: >-
          "Today it's been Rosa to everybody. Mr Lovejoy to his mother. And somebody to the Cannery
          Road boathouse, from the call box on the square, same as every month."
        more: >-
          "Whispering. They asked if the bag was ready. I expect it's laundry."
        do: [{clue: calls}]
      connect:
        say: [put me through, connect me, being put through]
        text: >-
          "Put you through to the sergeant? You could shout, he's just across the square. Anybody
          else would only hang up, and then ring each other."
      tone:
        say: [how the caller sounded, sound upset, sounded, calm, other man say, reply,
              rest of the call]
        if: knows voice
        text: >-
          "The caller was calm, for a whisper. The other one said, what, now? And it said, yes, now.
          That was all of it."
      ship:
        say: [phone on the ferry, ship to shore, a ship-to-shore call, phoned from the boat,
              called from the boat]
        if: knows pier_call
        text: >-
          "There's no telephone on the Marguerite. It was the freight shed, I had the plug in my
          hand."
      watch:
        say: [keeping an ear open, if he calls again, let me know, keep listening, tip me off]
        text: >-
          "I never listen. But if I did, I'd be listening very hard tonight."
      late:
        say: [how late the boat was, boat late, late, delay, what time did it get in, on time]
        text: >-
          "Last night's boat was twenty-five minutes late. The far side rang to ask if she'd sunk.
          Nobody will say why, and it's killing me. Ask the crew."
      home:
        say: [how the doctor got home, get home, quick, his house, at home, got across]
        text: >-
          "The doctor was home by midnight, and the boat not in till five past. I only connect
          people, but I can subtract."
        if: knows home_early and knows deer
      rosa:
        say: [Rosa, Rosa tell you]
        text: >-
          "Rosa told me only that she'd hired somebody, and that we were all to be helpful or never
          see pie again."
      put_through:
        say: [a call to the station, put me through to Bloom, connect me to the police,
              ring the station]
        text: >-
          "The sergeant's across the square, dear. He'd hear you from the window."
      abroad:
        say: [calls across the border, long distance, other side, abroad]
        text: >-
          "The calls abroad are Mrs Lisko's school, Mrs Crane's niece, the doctor's steamship and Mr
          Kessler's room. It's a wonder there's anybody staying."
      ringing:
        say: [ringing Cannery Road, put me through, connect me, ring them for me, ring the boathouse now]
        if: knows pier_call or knows calls
        text: >-
          "Ring the boathouse, and tell him you're coming? I like you too well, dear."
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "If I stand up, the whole county goes quiet."
      call_box:
        say: [the call box, who uses the call box, pay phone]
        if: knows pier_call or knows calls
        text: >-
          "The call box is behind the statue, where I can't see it. I have written to the company."
      whisper:
        say: [whose whisper it was, could it have been the doctor, could it have been Dutch,
              could it have been Mrs Crane, guess]
        if: knows voice
        text: >-
          "That whisper could be any of them, dear. Everybody whispers alike. It's the words I'd
          think about."
      notebook:
        say: [Lisko's notebook, notebook]
        if: locker_open
        text: >-
          "Thursday, after the 11. That's just how he said it on Wednesday. Oh, I wish I knew which
          cord."
      engraved:
        say: [the engraved automatic, engraved gun, engraving]
        if: knows engraved
        text: >-
          "The doctor?" For the first time in twenty years, a light on the board goes unanswered.
