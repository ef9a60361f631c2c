people:
  captain:
    name: Captain Halvorsen
    aliases: [captain, Halvorsen, skipper]
    pronoun: she
    attitude: neutral
    text: >-
      She has crossed the same six miles ninety thousand times, and still looks where she is going.
    want: She wants to sail on time, once more.
    shrug: >-
      "I don't know. If it happened on the water it is in my log, and if it happened on deck Ole saw
      it. Ashore I am no use to you."
    topics:
      crossing:
        say: [last night, crossing, alibi, eleven o'clock boat, deer, log, delay, stop, straw,
              arrive, arrival, dock, leave on time]
        text: >-
          "Last night we were out at eleven sharp and in at five past twelve. Twenty-five minutes
          late, the first time in thirty years. I stopped for a deer. I've asked the crew not to
          spread it round town, so nobody knows who wasn't there."
        do: [clue: deer]
        more: >-
          "Engines stopped, searchlight on, whistle every minute. Anyone who tells you it was a
          quiet trip was not on it."
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, who was on the boat, rail,
              slept through, sleep through, miss it, not notice]
        text: >-
          "Five passengers, by the turnstile. One might sleep through it in the saloon, I suppose.
          Nobody on deck could have missed it."
        more: >-
          "Ole has the faces. I have only the number."
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened, usually sail, Lisko sail, stayed ashore,
              who did he want to see, who was he meeting]
        text: >-
          "Anton was twenty-six years my purser. He asked for last night ashore, to see somebody.
          And he asked what I'd do if a friend had done something rotten. I said, tell him to his
          face. I have been thinking about that."
        more: >-
          "That was Wednesday. He didn't name the friend, and I was docking."
      sailing:
        say: [the sailing, ferry, boat, midnight, waiting, holding the ferry, bridge,
              happen to the boat, scrap, hold the boat]
        text: >-
          "The Marguerite sails at midnight and goes to the breakers in the morning. I won't hold
          her. Not for you, not for the President."
      launch:
        say: [other boats, launch, boathouse, Cannery Road, anything unusual, other way across,
              another way across, small boat, cross at night]
        text: >-
          "While we lay stopped I heard a fast launch go out from Cannery Road, about 11:35. It went
          the long way, behind the point."
        do: [clue: launch]
        more: >-
          "One engine, and a good one. It would be across in twenty minutes, well ahead of us."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "I don't see the passengers from up here. Ask Ole about Nora."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Kessler can't spell, but he can splice. I have seen him lose his temper twice, and both
          men recovered."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Mrs Crane has paid us out of something. It wasn't fares."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "The doctor is a regular. He sleeps in the saloon, as a rule, and I do not tuck them in."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "I want Teo back for the bow line."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "Pensions were Anton's department, and he did not talk shop. But he asked me on Wednesday
          when I had last seen old Quill, and did not like the answer."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "The doctor has a deck chair reserved. Have Bloom here before midnight, because I will
          still sail."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "That money is my crew's. Get it to Mrs Crane or the sergeant, and I'll blow the whistle
          for you."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          She reads the notebook's last line and hands it back. "Tell him to his face, I said."
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "That stub is from last night's eleven o'clock. Ole will know whose."
      shot:
        say: [the shot, gun, hear a shot, lights on the pier, see the pier, shell, brass shell]
        text: >-
          "At twenty past eleven I was three miles out with my whistle going. I could not have told
          you that there was a pier."
      suspects:
        say: [suspects, killer, murderer, who killed him, who did it]
        text: >-
          "Ask each suspect for the whole of their evening, with the weather. People can invent a
          place, but never the weather."
      herself:
        say: [herself, her name, career, plans, tomorrow, retirement]
        text: >-
          "Inga Halvorsen, master. Tomorrow I shall get up at five and have nowhere to be late for."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Read my log, then get people's stories from their own mouths. Bloom leaves out the
          details."
      ole:
        say: [Ole, deckhand, crew]
        text: >-
          "Ole sees the passengers and he can count to five. Ask him."
      gate:
        say: [the freight gate, slip off, get off, turnstile, ramp, left the boat, leave the boat,
              jump, swim]
        text: >-
          "Before we cast off, anybody could walk back down the ramp and out by the freight gate.
          After, they would have to swim."
      locker:
        say: [Lisko's cabin, locker, key]
        text: >-
          "His wife has a key to the locker. If you must break it, do it quietly. She is still my
          ship."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "I flew the flag at half mast for every one of those men. It never occurred to me to tell
          the office."
      border:
        say: [the border, other side, warrant, route]
        text: >-
          "The border is twenty minutes out, by the bell buoy. After that the sergeant is a
          tourist."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "The sergeant has not asked me one question. Rosa has asked me forty."
      guests:
        say: [who is sailing tonight, guests, passenger list]
        text: >-
          "Four hundred sail tonight, in paper hats. Mrs Crane, the doctor, Kessler and poor Nora at
          the top table."
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: '"Paid this month? I flew the flag at half mast for every one of those men."'
        do: [{clue: dead_men}]
      story:
        say: [the doctor's story, no stops, on time, quiet crossing, says he was at the rail, lying,
              testify, swear]
        if: knows amory_story
        text: >-
          "No stops and in on time? Then he was not on my boat. We lay twenty-five minutes for a
          deer, and I will say so to a judge."
        do: [{clue: deer}]
      hush:
        say: [why she kept it quiet, keep it quiet, secret, tell the police]
        if: knows deer
        text: >-
          "Thirty years on time, and late in the last week, for venison. I have some pride. It did
          not occur to me that it was evidence."
      radio:
        say: [the radio, wireless, telephone, call ashore]
        text: >-
          "We have no radio, only a whistle. It has always been enough."
      trustees:
        say: [the fund's trustees, trustees, trustee, who are the trustees]
        text: >-
          "The trustees are Mrs Crane, Kessler and the doctor. I would not put the three of them in
          one lifeboat."
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "I do not leave my ship on her last night. Bloom may come aboard, if he wipes his feet."
      armed:
        say: [whether she has a gun, own a gun, have a gun]
        text: >-
          "My only gun is a flare pistol. You would have noticed."
      snapshot:
        say: [the snapshot, photograph]
        if: knows snapshot
        text: >-
          "That snapshot is the whole of my rail, and everybody who was at it. It is not to reach
          the newspapers."
      major:
        say: [Major Crane, the Major, Major's pistol, Mrs Crane's husband, three pistols]
        if: knows three_guns
        text: >-
          "The Major was buried with his .32. I saw the lid go on. It was the only thing he had not
          lost at cards."
        do: [clue: crane_gun]
