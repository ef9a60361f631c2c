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
              stood at the rail, whole way, what time did you dock, dock, arrive, deck wet,
              why is it wet, wet]
        text: >-
          "Last night? Left on the dot, and then we stopped for a deer! Swimming to the other
          country. Twenty-five minutes, whistle going, searchlight, everybody on the net. He kicked
          me in the face. We docked at five past twelve."
        do: [clue: deer]
        more: >-
          "Quarter past eleven till twenty to twelve. Everybody on deck got wet. The nuns were
          swearing."
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, who was on the boat, aboard,
              board, how many, who was missing, fifth, fifth ticket, got off at the other side,
              came off, disembark, who was on the eleven o'clock, passenger list,
              any of his friends aboard, Lisko's friends on the boat]
        text: >-
          "Five tickets punched, and I had four on the net. There's generally one asleep in the
          saloon."
        do: [clue: one_short]
        more: >-
          "Two nuns, a salesman and a lady, on the net. I didn't count them off. I was bleeding."
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened, usually sail, Lisko sail, stayed ashore]
        text: >-
          "Mr Lisko always sailed with us. Last night he gave me the punch and stayed ashore, first
          time ever. Said he had somebody coming, and looked sick about it. His cabin's through
          there."
        more: >-
          "He was kind to me when I couldn't add."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko asked me not to say. She was aboard, all right. She had the antlers end."
        more: >-
          "She goes over three nights a week. It's some kind of school."
        secret: true
        evasion: He wrings out the mop. "I don't look at other men's wives."
        do: [clue: nora_clear]
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, doc get off the boat, doctor on the boat,
              doctor on board, doctor aboard, doctor on the eleven o'clock,
              see the doctor, last see him, usually sit,
              take this boat often, regular]
        text: >-
          "The doc crosses every night. I punched him aboard, and he generally sleeps in the saloon
          with his hat on his face. {if knows amory_story}At the rail, he says? Not last night. I
          was all over that rail.{else}I didn't go up to look. You'd have to ask him.{end}"
        do: [{if: knows amory_story, then: [clue: unseen]}]
        more: >-
          "He's slept through gales."
      locker:
        say: [the locker, cabin, key, see his cabin, look at his cabin, look round the cabin,
              keep anything aboard, his things]
        text: >-
          "Cabin's through the narrow door, help yourself. His wife has the spare key to the locker.
          Or it's only tin."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union, Dutch aboard, Kessler on the boat]
        text: >-
          "Dutch wasn't on the crossing. He came aboard about ten and took something out of the
          bosun's locker, and said I hadn't seen him. He went off by the freight gate."
        more: >-
          "That comes out by the pay office. I'm only saying where it comes out."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company, Mrs Crane aboard, Mrs Crane on the boat,
              what was she looking for, cupboards]
        text: >-
          "Mrs Crane didn't sail. She was aboard at half past ten, though, going through the saloon
          cupboards in the dark. She left by the freight gate."
        more: >-
          "Thirty years, and I never knew her use anything but the gangway."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "Teo never."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "I'm going to buy chickens with my pension."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight, sailing tonight,
              guests, party, when do you board]
        text: >-
          "Guests at eleven, sail at midnight, and I'll be on her. Razor blades, by spring."
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "That's my punch in that stub. Mrs Lisko's, since you have it. She had the antlers end."
        do: [clue: nora_clear]
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "So that's why the doc didn't come to look at my face."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Are my chickens in that bag?"
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "That notebook's from the locker? So that's what they were all after this morning."
      gate:
        say: [the freight gate, gate, slip off, ramp, turnstile, leave before you sailed,
              anyone leave, walk off, before you sailed, get off before, get off again,
              back off the boat, who used the gate]
        text: >-
          "Anybody can come down the ramp and go out the freight gate before we cast off. Dutch did
          last night, and Mrs Crane. But from ten to eleven I'm at the lines, with my back to it."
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
          "The killer's nobody that was on the boat, anyhow. We were busy."
      gun:
        say: [the gun, shot, revolver, shell]
        text: >-
          "I heard no shot. I had a deer in my ear."
      captain:
        say: [Captain Halvorsen, captain, log, wheelhouse]
        text: >-
          "The captain's up the ladder. She told us to keep the deer quiet, so act surprised."
      others:
        say: [the other passengers, nuns, salesman, snapshot, picture, saloon, net, the lady,
              who was the lady]
        text: >-
          "The other passengers were two nuns, a brush salesman and a lady, and I'm not to say what
          lady. The salesman had one of those cameras that does it on the spot. It's pinned up in
          the saloon."
        more: >-
          "Up the stairs, by the tea hatch. He got the whole rail in."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "Quill taught me to splice. He's been drawing more dead than I get alive."
      cannery:
        say: [Cannery Road, Seamen's Rest, launch, boathouse]
        if: knows certified or knows launch or visited bridge
        text: >-
          "Some fool runs a launch out of Cannery Road with no lights. The captain heard it."
        more: >-
          "About twenty-five to twelve, while we were stopped. Going like a scalded cat."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Rosa feeds us and Bloom hasn't been near us. You're the first to ask."
      chickens:
        say: [his chickens, plans, tomorrow]
        text: >-
          "I'm getting Leghorns. They don't kick."
      sure:
        say: [whether anyone could have missed it, miss it, missed the deer, slept through,
              not notice, sure, swear, hidden, hiding, hide, out of sight, testify,
              tell the sergeant, jumped off, jump overboard, swim, lifeboat]
        text: >-
          "You could miss the deer asleep in the saloon, maybe. Not on deck. We stopped twenty-five
          minutes for a deer, and anybody near that rail had a rope put in his hand. I'd swear to
          that in church."
        do: [clue: deer]
      fate:
        say: [what became of the deer, what happened to the deer, deer now, deer all right]
        if: knows deer
        text: >-
          "The deer walked off the other end like he'd paid. Customs let him through."
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: '"Quill? On the pay roll? I was at his funeral. I had the ham."'
        do: [{clue: dead_men}]
      scratches:
        say: [the scratches on the locker, scratches, break in, been in the cabin,
              who came aboard, come aboard today, this morning, hanging around the cabin,
              anyone at the cabin, near the cabin, hanging around the purser's cabin,
              see anyone at the cabin today]
        text: >-
          "Somebody was at the locker while I was at breakfast. Take your pick. Mrs Crane came for
          the ship's papers, Dutch for the crew list and the doctor for the medicine chest."
        more: >-
          "One at a time, and every one of them shut the door."
      run:
        say: [how long the crossing takes, how long is the crossing, how long does it take,
              timetable, how often, how far]
        text: >-
          "The crossing's forty minutes, on the hour, every hour. Thirty years without being late."
          He touches the bruise. "Till last night."
      shore:
        say: [what he saw ashore, on shore, on the pier, see anything on shore, lights, pay office]
        text: >-
          "Light on in the pay office as we pulled out, and the freight gate swinging. After that I
          was looking at a deer."
        do: [{clue: gate}]
      morning:
        say: [the morning boat, doctor come back, doctor this morning, morning boat, first boat]
        text: >-
          "The doc came over on the first boat, like always. Dutch and Mrs Crane were on the pier
          before we'd tied up, not speaking."
      muscle:
        say: [the loan of a hand, come with me, help me, lend a hand, backup]
        text: >-
          "I've four hundred coming and a deck that smells of deer. Ask the sergeant."
      heel:
        say: [who wears good shoes, good shoes, narrow heel, footprints]
        if: knows heel or knows shoes
        text: >-
          "Good shoes? This week, all the top table. They go over like skaters."
      next_job:
        say: [what he will do next, when she's scrapped, after tonight, your job, out of work]
        text: >-
          "My brother-in-law has chickens. I don't like them, but they don't build bridges."
      sleeper:
        say: [who was in the saloon, asleep, sleeping in the saloon, check the saloon,
              look in the saloon]
        text: >-
          "I never went up to the saloon. The doc sleeps there, most nights, and I had my hands
          full."
      rail:
        say: [who was at the rail, anybody at the rail, anyone on deck]
        text: >-
          "At the rail it was me, two nuns, a salesman and a lady, from a quarter past, with a deer.
          There wasn't room for another."
        do: [clue: deer, {if: knows amory_story, then: [clue: unseen]}]
      gavel:
        say: [Dutch's pistol, Kessler's gun, Dutch own a gun, gavel, three pistols]
        if: knows three_guns
        text: >-
          "Dutch's .32? That's the gavel, at the hall. He poured it full of lead in the strike. I
          held the ladle."
        do: [clue: dutch_gun]
