people:
  watchman:
    name: the watchman
    aliases: [night watchman, guard, old man, Pike, pops, old timer]
    pronoun: he
    attitude: neutral
    stats: {int: 11}
    skills: {first_aid: 1}
    text: An old man in a new uniform, guarding a thing too big to steal.
    want: He wants somebody to talk to.
    shrug: >-
      "Couldn't tell you. I only see what comes along this road, and last night that was plenty. Ask
      me about last night."
    wants:
      rye: ['He puts it where the uniform bags. "You''re a Christian."']
    topics:
      alibi:
        say: [last night, alibi, Thursday, what he saw, anything unusual]
        text: >-
          "Last night was busy. Dutch Kessler up my tower with a can of red lead, from eleven till
          one. Then about half past eleven, somebody in a long coat goes down Cannery Road on foot,
          and a launch goes out with no lights."
        do: [clue: dutch_clear, clue: gent, clue: launch]
        more: >-
          "From the town way, walking. I took it for some gent's lawyer."
      dutch:
        say: [Dutch, Kessler, paint, letters, graffiti, tower, come down, who painted]
        text: >-
          "The paint is Dutch Kessler's work. Up there from eleven till one, with the red lead. I
          shouted at him at twenty past, and I'm not paid to climb. It's in my report."
        do: [clue: dutch_clear]
        more: >-
          "He never came down once. I'd have had him if he had."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden,
              hear a boat, motorboat]
        text: >-
          "There's no rest home down Cannery Road, and no old men. There's a boathouse, and a thin
          fellow who shoots gulls. He doesn't miss. His launch went out dark last night, about
          11:35."
        do: [clue: launch]
        more: >-
          "Sayer, he's called. He sits facing the water, so the door's your side. There's a loft,
          too."
      gent:
        say: [the gent, look like, describe him, hat, stranger, man on foot, suspects, killer,
              his face, recognise him, could it be the doctor, which way, come from,
              where did he go, could it have been a woman, carrying anything]
        text: >-
          "All I saw of the gent was a long coat and a hat, in the fog. Half past eleven, from the
          town way, on foot. I say gent, but I've been wrong at dances."
        do: [clue: gent]
        more: >-
          "Not young. Clicked as they walked, and knew the way in the dark."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko has lane two. She's been at the night school on the far side. Quick with
          change."
        more: >-
          "She didn't want her husband to know. I don't suppose it matters now."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, visit him, visitors, who goes down there]
        text: >-
          "I couldn't swear to the doctor, or anybody. The line's black Buick goes down Cannery
          Road, first of every month, but all three trustees drive that."
        more: >-
          "Ten minutes, and back. I only ever see the roof."
        do: [clue: doctors_car]
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Mrs Crane won't look at the bridge. Walks by with her head turned."
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened]
        text: >-
          "Lisko came by Wednesday asking the way to the Seamen's Rest. Came back quicker."
        more: >-
          "He had a bag of oranges. He still had it, coming back."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "I was twelve years on the ferry. Don't tell them I'm here."
      coupe:
        say: [a grey coupe, grey coupe, gray coupe, car, cars, traffic]
        text: >-
          "The grey coupe's the thin fellow's, from the boathouse. He takes Cannery Road like he
          owns it. Mind him, he shoots gulls."
        more: >-
          "It went out about an hour after dark, and came back in a hurry."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "That little gun would go in a coat pocket, wouldn't it?"
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "I did twelve years for some of that money. Walk in the middle of the road."
      himself:
        say: [himself, his name, job, uniform, brazier, cold night, cold]
        text: >-
          "Pike. Dusk to dawn, and a pension if the thing stays up."
      advice:
        say: [advice, help, what to do]
        text: >-
          "If you're going down Cannery Road, go quiet, and don't stand in front of anything lit. Or
          send the sergeant. He's wider."
      bridge:
        say: [the bridge, opening, ribbon, cross, toll]
        text: >-
          "The bridge opens at nine tomorrow, with two governors. Till then nobody crosses, on foot
          or otherwise. There's forty feet of handrail missing."
      teo:
        say: [Teo, Rosa]
        text: >-
          "Teo Vidal never owned a good hat in his life."
      gun:
        say: [the gun, revolver, shell, hear the shot, shot]
        text: >-
          "Didn't hear the shot from here. The thin fellow's I hear. It's like a door slamming in a
          church."
      dead_men:
        say: [the pensioners, pensions, dead men, Quill]
        text: >-
          "If there's old sailors down that road, they never send out for tobacco."
      bloom:
        say: [Sergeant Bloom, police, report]
        text: >-
          "I put it all in my report. It goes to the bridge company, and they put it in a drawer."
      deer:
        say: [the deer, whistle, delay]
        if: knows deer
        text: >-
          "So that's what the ferry was hooting at. I thought she'd seen the bridge."
      back:
        say: [whether the gent came back, come back, came back, return]
        if: knows gent
        text: >-
          "The gent never came back by road. The launch came home about one with only the thin
          fellow in it."
      armed:
        say: [whether the thin man is armed, armed, dangerous, how many men, there now, at home]
        text: >-
          "The thin fellow's down there now. Just him, and a .45. He takes gulls on the wing with
          it. I'd go in behind him or not at all."
        more: >-
          "He sits facing the water. The door's behind him, and there's a loft."
      way_in:
        say: [a way into the boathouse, back way, another way in, get in, sneak in, loft]
        text: >-
          "The boathouse has steps up the outside, to a loft with a trapdoor. And the fuse box is on
          the road side, which I've always thought trusting."
      loan:
        say: [the loan of something, phone, telephone, lantern, borrow, lend me]
        text: >-
          "They've given me a whistle and a bucket of coke. The telephone comes Monday."
      cover:
        say: [raising the alarm, call the police, hear shooting, if I do not come back, fetch Bloom,
              keep an eye out]
        text: >-
          "If I hear the big gun I'll blow my whistle. It's a new whistle, I've been wanting to."
      stopping:
        say: [why he let Dutch paint, why didn't you stop him, let him paint, report him]
        text: >-
          "Dutch was sixty feet up and I'm sixty-eight. Besides, I wanted to see how it ended."
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "And leave the bridge? I'll blow my whistle for you, from here."
      gavel:
        say: [Dutch's pistol, Kessler's gun, Dutch own a gun, gavel, three pistols]
        if: knows three_guns
        text: >-
          "Dutch's .32 is the union's gavel, and solid lead. I've been called to order with it."
        do: [clue: dutch_gun]
