people:
  ole:
    name: Ole
    aliases: [deckhand, sailor]
    pronoun: he
    attitude: neutral
    resolve: 1
    text: A deckhand with a mop, and a bruise on his cheek in the shape of a small hoof.
    want: He would not say no to a drink.
    shrug: >-
      He leans on the mop and thinks. "No, you've got me there. I only know what happens on this
      deck. The captain writes the rest down, up the ladder."
    wants:
      rye: ['"For the bruise," he says.']
    topics:
      crossing:
        say: [last night, crossing, alibi, eleven o'clock boat, deer, straw, blanket, bruise, face,
              happened to your face, hair, rail, delay, stop, on time, late, boat on time,
              stood at the rail, whole way, what time did you dock, dock, arrive]
        text: >-
          "Last night? Left on the dot, and then we stopped for a deer! Swimming to the other
          country. Twenty-five minutes, whistle going, searchlight, everybody on the net. He kicked
          me in the face. We docked at five past twelve."
        do: [clue: deer]
        more: >-
          "Quarter past eleven till twenty to twelve. You couldn't have been aboard and not known.
          The nuns were swearing."
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, who was on the boat, aboard,
              board, how many, who was missing, fifth, fifth ticket, got off at the other side,
              came off, disembark]
        text: >-
          "Five tickets punched. Funny, I only remember four on the net, and four going off the
          other end."
        do: [clue: one_short]
        more: >-
          "Two nuns, a salesman and a lady. That's four. The fifth ticket never got wet."
      victim:
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened, usually sail, Lisko sail, stayed ashore]
        text: >-
          "He always sailed with us. Last night he gave me the punch and stayed ashore, first time
          ever. Said he had somebody coming, and looked sick about it. His cabin's through there."
        more: >-
          "He was kind to me when I couldn't add."
      nora:
        say: &nora [Nora, Mrs Lisko, widow, wife]
        text: >-
          "She asked me not to say. She was aboard, all right. She had the antlers end."
        secret: true
        evasion: He wrings out the mop. "I don't look at other men's wives."
        do: [clue: nora_clear]
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, doc get off the boat, doctor on the boat,
              doctor on board, doctor aboard, see the doctor]
        text: >-
          "Saw him come down the ramp, and I punched him myself. Can't say I saw him after, and he
          was never at the rail. I could have used a doctor, too."
        do: [clue: unseen]
        more: >-
          "He generally sits in the saloon. I went to fetch him for my face, and there was nobody
          there."
      locker:
        say: [the locker, cabin, key, see his cabin, look at his cabin]
        text: >-
          "Cabin's through the narrow door, help yourself. His wife has the spare key to the locker.
          Or it's only tin."
      dutch:
        say: &dutch [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Good man. Not on the boat."
      crane:
        say: &crane [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "She knows all our names."
      teo:
        say: &teo [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "He never."
      pensions:
        say: &pensions [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "I'm going to buy chickens with mine."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "Razor blades, by spring."
      stub:
        say: &stub [the ticket stub, stub]
        if: knows stub
        text: >-
          "That's my punch. Mrs Lisko's, since you have it. She had the antlers end."
        do: [clue: nora_clear]
      engraved:
        say: &engraved [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "So that's why he didn't come to look at my face."
      satchel:
        say: &satchel [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Are my chickens in there?"
      notebook:
        say: &notebook [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "From the locker? Somebody was scratching at that this morning. I smelled carbolic."
      gate:
        say: [the freight gate, gate, slip off, ramp, turnstile, leave before you sailed,
              anyone leave, walk off, before you sailed, get off before, get off again,
              back off the boat]
        text: >-
          "Sure, you could get punched, come down the ramp and go out the freight gate before we
          cast off. But then you've paid for nothing."
        do: [clue: gate]
        more: >-
          "It comes out right by the pay office. Nobody at the turnstile would see."
      himself:
        say: [himself, his name, his job, mop]
        text: >-
          "Ole Strand. Nineteen years on this deck. I know every rivet, I've stubbed them all."
      advice:
        say: [advice, help, what to do, lead]
        text: >-
          "Have a look in the saloon. The salesman left us a picture. And the captain writes
          everything in the log."
      suspects:
        say: [the killer, suspects, murderer, who did it, enemies]
        text: >-
          "Nobody that was on the boat, anyhow. We were busy."
      gun:
        say: [the gun, shot, revolver, shell]
        text: >-
          "I heard nothing. I had a deer in my ear."
      captain:
        say: [Captain Halvorsen, captain, log, wheelhouse]
        text: >-
          "Up the ladder. She told us to keep the deer quiet, so act surprised."
      others:
        say: [the other passengers, nuns, salesman, snapshot, picture, saloon, net]
        text: >-
          "Two nuns, a brush salesman and a lady. The salesman had one of those cameras that does it
          on the spot. It's pinned up in the saloon."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "Quill taught me to splice. He's been drawing more dead than I get alive."
      cannery:
        say: [Cannery Road, Seamen's Rest, launch, boathouse]
        if: knows certified or knows launch or visited bridge
        text: >-
          "Some fool runs a launch out of there with no lights. The captain heard it."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Rosa feeds us and Bloom hasn't been near us. You're the first to ask."
      chickens:
        say: [his chickens, plans, tomorrow]
        text: >-
          "Leghorns. They don't kick."
      sure:
        say: [whether anyone could have missed it, miss it, missed the deer, slept through,
              not notice, sure, swear, hidden, hiding, hide, out of sight, testify,
              tell the sergeant, jumped off, jump overboard, swim, lifeboat]
        text: >-
          "Where would he go? Nobody went over the side, and the boats are painted in. We stopped
          twenty-five minutes for a deer, whistle going, and I looked in every corner for a doctor.
          I'd swear to that in church."
        do: [{clue: deer}, {clue: unseen}]
      fate:
        say: [what became of the deer, what happened to the deer, deer now, deer all right]
        if: knows deer
        text: >-
          "Walked off the other end like he'd paid. Customs let him through."
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: '"Quill? On the pay roll? I was at his funeral. I had the ham."'
        do: [{clue: dead_men}]
      scratches:
        say: [the scratches on the locker, scratches, break in, been in the cabin, who came aboard,
              come aboard today, this morning]
        if: visited cabin
        text: >-
          "Somebody was at it this morning while I was at breakfast. The cabin smelled of carbolic
          after."
      run:
        say: [how long the crossing takes, how long is the crossing, how long does it take,
              timetable, how often, how far]
        text: >-
          "Forty minutes, on the hour, every hour. Thirty years without being late." He touches the
          bruise. "Till last night."
      shore:
        say: [what he saw ashore, on shore, on the pier, see anything on shore, lights, pay office]
        text: >-
          "Light on in the pay office as we pulled out, and the freight gate swinging. After that I
          was looking at a deer."
        do: [{clue: gate}]
      morning:
        say: [the morning boat, doctor come back, doctor this morning, morning boat, first boat]
        text: >-
          "The doc came over on the first boat. Went straight through to the purser's cabin, to pay
          his respects, he said. Took him ten minutes."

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
          "Out at eleven sharp and in at five past twelve. Twenty-five minutes late, the first time
          in thirty years. I stopped for a deer. I've asked the crew not to spread it round town, so
          nobody knows who wasn't there."
        do: [clue: deer]
        more: >-
          "Engines stopped, searchlight on, whistle every minute. Anyone who tells you it was a
          quiet trip was not on it."
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, who was on the boat, rail,
              slept through, sleep through, miss it, not notice]
        text: >-
          "Five, by the turnstile. Could one of them have missed it, or slept through it? With my
          whistle going over his head? No."
        more: >-
          "Ole has the faces. I have only the number."
      victim:
        say: *victim
        text: >-
          "Twenty-six years my purser. He asked for last night ashore, to see somebody. And he asked
          what I'd do if a friend had done something rotten. I said, tell him to his face. I have
          been thinking about that."
        more: >-
          "That was Wednesday. He didn't name the friend, and I was docking."
      sailing:
        say: [the sailing, ferry, boat, midnight, waiting, holding the ferry, bridge,
              happen to the boat, scrap, hold the boat]
        text: >-
          "She sails at midnight and goes to the breakers in the morning. I won't hold her. Not for
          you, not for the President."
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
        say: *nora
        text: >-
          "I don't see the passengers from up here. Ask Ole."
      dutch:
        say: *dutch
        text: >-
          "He can't spell, but he can splice."
      crane:
        say: *crane
        text: >-
          "She has paid us out of something. It wasn't fares."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "A regular. He generally comes up to say good evening. Not last night."
        do: [clue: unseen]
        more: >-
          "I thought nothing of it. I had a deer."
      teo:
        say: *teo
        text: >-
          "I want him back for the bow line."
      pensions:
        say: *pensions
        text: >-
          "Anton's department, and he did not talk shop. But he asked me on Wednesday when I had
          last seen old Quill, and did not like the answer."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "He has a deck chair reserved. Have Bloom here before midnight, because I will still
          sail."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "My crew's. Get it to Mrs Crane or the sergeant, and I'll blow the whistle for you."
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          She reads the last line and hands it back. "Tell him to his face, I said."
      stub:
        say: *stub
        if: knows stub
        text: >-
          "Last night's eleven o'clock. Whoever held that met the deer."
      shot:
        say: [the shot, gun, hear a shot, lights on the pier, see the pier]
        text: >-
          "At twenty past eleven I was three miles out with my whistle going. I could not have told
          you that there was a pier."
      suspects:
        say: [suspects, killer, murderer, who killed him, who did it]
        text: >-
          "Count who says they were on my boat, and ask them how the trip was."
      herself:
        say: [herself, her name, career, plans, tomorrow, retirement]
        text: >-
          "Inga Halvorsen, master. Tomorrow I shall get up at five and have nowhere to be late for."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Read my log, then read what people told the police. One of them is wrong, and it isn't my
          log."
      ole:
        say: [Ole, deckhand, crew]
        text: >-
          "He sees the passengers and he can count to five. Ask him."
      gate:
        say: [the freight gate, slip off, get off, turnstile, ramp, left the boat, leave the boat,
              jump, swim]
        text: >-
          "Before we cast off, anybody could walk back down the ramp and out by the freight gate.
          After, they would have to swim."
      locker:
        say: [Lisko's cabin, locker, key]
        text: >-
          "His wife has a key. If you must break it, do it quietly. She is still my ship."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "I flew the flag at half mast for every one. It never occurred to me to tell the office."
      border:
        say: [the border, other side, warrant, route]
        text: >-
          "Twenty minutes out, by the bell buoy. After that the sergeant is a tourist."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "The sergeant has not asked me one question. Rosa has asked me forty."
      guests:
        say: [who is sailing tonight, guests, passenger list]
        text: >-
          "Four hundred in paper hats. Mrs Crane, the doctor, Kessler and poor Nora at the top
          table."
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
          "We have a whistle. It has always been enough."
