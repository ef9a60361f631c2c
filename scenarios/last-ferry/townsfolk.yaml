people:
  feld:
    name: Feld
    aliases: [pawnbroker, proprietor, Mr Feld, shopkeeper]
    pronoun: he
    attitude: wary
    resolve: 1
    price: 10
    text: He has already priced your coat.
    want: >-
      {if knows his_gun or knows crane_clear}He would like to be left out of it.{else}Ten dollars
      would loosen his elbow.{end}
    shrug: >-
      "That I don't know, and I'd sell it to you if I did. What I know is who bought what and who
      pawned what. It's all in the register."
    topics:
      cartridges:
        say: [the shell, brass shell, casing, cartridges, ".32", "32", .32 shells, automatic,
              register, ammunition, customers, doctor, Amory, fires these, takes these,
              sold any of these, fires this, kind of gun, .32 ammunition, who bought, owns a .32]
        text: >-
          "One box of .32 automatic all year. Wednesday, to Doctor Amory, for his war souvenir. He
          said rats."
        secret: true
        evasion: >-
          "Guns, I've sold none. Cartridges for a .32, one box all year. To whom is ten dollars." He
          pats the register.
        do: [clue: his_gun]
        more: >-
          "He has had the gun since France, and never bought a round for it before. They must be
          serious rats."
      crane:
        say: [Mrs Crane, Crane, silver, tea service, teapot, revolver, .38, 38, pawn tickets, pawned
              a gun]
        text: >-
          "That's Mrs Crane's silver. She was at my back door with it last night, from eleven till
          half past. And her .38 has been in my safe since August, so it shot nobody."
        secret: true
        evasion: '"A C on a teapot is a common initial. The rest of the name is ten dollars."'
        do: [clue: crane_clear]
        more: >-
          "Nine visits since spring. She has kept that boat running on spoons."
      guns:
        say: [guns, gun, pistol, weapon, sell guns]
        text: >-
          {if knows his_gun or knows crane_clear}"One .38 in my safe since August, and one box of
          .32 sold on Wednesday. That's the whole year's violence."{else}"Every gun goes in the
          register. The register is private, until I am paid."{end}
        more: >-
          {if knows his_gun or knows crane_clear}"Ask me about the cartridges, or the revolver.
          You've paid."{else}"Ten dollars. It's a round number, it's easy to remember."{end}
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news]
        text: >-
          "Here, with a customer. I'm open late for the proud."
        more: >-
          "Eleven till half past. Who, is in the register."
      victim:
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened]
        text: >-
          "Never pawned a thing. I hardly knew him."
      nora:
        say: &nora [Nora, Mrs Lisko, widow, wife]
        text: >-
          "She bought a change-maker, the kind you wear on a belt."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "He buys rye. It improves him."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "He's paying off a guitar. Murderers don't keep up the payments. I'd like to help him, and
          for ten dollars I could tell myself it was business."
      ferry:
        say: &ferry [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "By Monday I'll have thirty pea coats."
      engraved:
        say: &engraved [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "Doctor Amory's. I sold him the cartridges on Wednesday, and I'd like you to forget the
          shop."
      satchel:
        say: &satchel [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          He closes his eyes. "Please take that outside. I have a heart."
      stock:
        say: [what he sells, for sale, stock, goods, prices, vest, rye, accordion, sextant,
              lockpicks, flashlight, tools]
        text: >-
          "Rye for the tongue, a vest for the rest of you, ammunition. The accordion I would almost
          pay you. What you don't see, I haven't got."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "The old men used to bring me their watches by the twentieth. Some haven't been in for
          years."
      himself:
        say: [himself, his name, shop, business]
        text: >-
          "Feld. Thirty-one years the last friend of everybody in Port Sorrel."
      advice:
        say: [advice, help]
        text: >-
          {if knows his_gun}"Take what I told you to the sergeant, and leave out where you got
          it."{else}"For money I read you the register. For nothing I tell you that it's worth
          it."{end}
      customer:
        say: [his late customer, customer last night, back door, who was here]
        text: >-
          "A lady, with something that clanked. The name is in the register."
      suspects:
        say: [the killer, suspects, murderer, who did it]
        text: >-
          "I don't guess. I write down what people buy, and let it look how it looks."
      bloom:
        say: [Sergeant Bloom, police, warrant]
        text: >-
          "He has only to bring a warrant. It's a flight of stairs to the judge, so I feel safe."
      rosa:
        say: [Rosa]
        text: >-
          "She brought in her medal this morning. I gave her nine dollars, and it's worth two."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "Dead, and still paid? I'm in the wrong line."
      cannery:
        say: [Cannery Road, Sayer, thin man, boathouse, gunman]
        if: knows certified or knows launch or visited bridge
        text: >-
          "A thin man from out there buys .45s by the carton. If you're calling on him, try on the
          vest."
      ink:
        say: [green ink, signature]
        if: knows certified
        text: >-
          "Only one customer signs in green, and he's in the register."
      rings:
        say: [the wedding rings, rings]
        text: >-
          "They come in by ones. I have never sold a pair."
      manner:
        say: [how the buyer seemed, how he seemed, nervous, say why, say anything, rats,
              swear to it, testify, what for, want them for, when did he buy]
        if: knows his_gun
        text: >-
          "Wednesday, and for rats, he said. Calm. He asked after my knee. He signed in green and
          blotted it, and yes, I'd show a judge."
      medal:
        say: [the nurse's medal, medal]
        text: >-
          "Rosa's. She needed the last nine dollars of somebody's fee."
      spending:
        say: [who has been spending, spending, big spender, come into money, flush, rich]
        text: >-
          "In this town? One steamer trunk, new, ordered from the city. It went past my window to
          the other side of the square."
      pledge:
        say: [pawning something, pawn my watch, pawn this, loan, what will you give me, credit]
        text: >-
          "I have seen what you've got. Keep it, it's going to be a cold night."
      fired:
        say: [the pawned revolver, see the .38, been fired, show me the revolver, still in the safe,
              still have it, redeemed]
        if: knows crane_clear
        text: >-
          He opens the safe a hand's breadth. A .38, with August's tag on it and a cobweb in the
          barrel. "Not fired since Coolidge."
      page:
        say: [borrowing the register, take the page, take the register, copy, in writing, receipt]
        if: knows his_gun or knows crane_clear
        text: >-
          "The book stays. But the sergeant can read it any time that he cares to cross the square."
      need:
        say: [why Mrs Crane needs money, need money, need the money, why is she pawning, broke]
        if: knows crane_clear
        text: >-
          "Wages. Every Thursday night something silver, and every Friday thirty men get paid. She
          thinks that I haven't noticed."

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
          "Busy night. Dutch Kessler up my tower from eleven till one. Then about half past, a gent
          in a good hat goes down Cannery Road on foot, and a launch goes out with no lights."
        do: [clue: dutch_clear, clue: gent, clue: launch]
        more: >-
          "The gent came from the town way, walking. I took him for somebody's lawyer."
      dutch:
        say: [Dutch, Kessler, paint, letters, graffiti, tower, come down, who painted]
        text: >-
          "That's Dutch Kessler's work. Up there from eleven till one, painting. I shouted at him at
          twenty past, and I'm not paid to climb. It's in my report."
        do: [clue: dutch_clear]
        more: >-
          "He never came down once. I'd have had him if he had."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden]
        text: >-
          "There's no rest home, and no old men. There's a boathouse, and a thin fellow who shoots
          gulls. He doesn't miss. His launch went out dark last night, about 11:35."
        do: [clue: launch]
        more: >-
          "Sayer, he's called. He sits facing the water, so the door's your side. There's a loft,
          too."
      gent:
        say: [the gent, look like, describe him, hat, stranger, man on foot, suspects, killer,
              his face, recognise him, could it be the doctor, which way, come from,
              where did he go]
        text: >-
          "Only saw the hat. He came from the town way, on foot, and he carried a little bag."
        do: [clue: gent]
        more: >-
          "Tall, and not young. A black bag, about so big. He knew the way in the dark."
      nora:
        say: *nora
        text: >-
          "Lane two. She's been at the night school on the far side. Quick with change."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "I've seen his car down Cannery Road, first of the month."
        do: [clue: doctors_car]
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "She won't look at it. Walks by with her head turned."
      victim:
        say: *victim
        text: >-
          "He came by Wednesday asking the way to the Seamen's Rest. Came back quicker."
      ferry:
        say: *ferry
        text: >-
          "I was twelve years on her. Don't tell them I'm here."
      coupe:
        say: [a grey coupe, grey coupe, gray coupe, car, cars, traffic]
        text: >-
          "That's the thin fellow's, from the boathouse. He takes Cannery Road like he owns it. Mind
          him, he shoots gulls."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "That would go in a little bag, wouldn't it?"
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "I did twelve years for some of that. Walk in the middle of the road."
      himself:
        say: [himself, his name, job, uniform, brazier]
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
          "Nine tomorrow, with two governors. Till then nobody crosses, on foot or otherwise.
          There's forty feet of handrail missing."
      teo:
        say: [Teo, Rosa]
        text: >-
          "That boy never owned a good hat in his life."
      gun:
        say: [the gun, revolver, shell, hear the shot, shot]
        text: >-
          "Didn't hear it from here. The thin fellow's I hear. It's like a door slamming in a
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
          "So that's what she was hooting at. I thought she'd seen the bridge."
      back:
        say: [whether the gent came back, come back, came back, return]
        if: knows gent
        text: '"Not by road. The launch came home about one with only the thin fellow in it."'
      armed:
        say: [whether the thin man is armed, armed, dangerous, how many men, there now, at home]
        text: >-
          "He's down there now. Just him, and a .45. He takes gulls on the wing with it. I'd go in
          behind him or not at all."
      way_in:
        say: [a way into the boathouse, back way, another way in, get in, sneak in, loft]
        text: >-
          "Steps up the outside, to a loft with a trapdoor. And the fuse box is on the road side,
          which I've always thought trusting."
      loan:
        say: [the loan of something, phone, telephone, lantern, borrow, lend me]
        text: >-
          "They've given me a whistle and a bucket of coke. The telephone comes Monday."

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
              Thursday, records, who did they call, freight shed, phone in the shed]
        text: >-
          "Two from the pier. Poor Teo rang the police at 11:25. But at 11:22 somebody rang the
          Cannery Road boathouse from the freight shed, and that wasn't Teo."
        do: [clue: pier_call]
        more: >-
          "One minute, it lasted. I know who it was, too, but you'd have to ask me that specially."
      voice:
        say: [the voice, who called, who made the call, who rang, who was it, caller, listen in,
              what he said, recognise, secret, what did they say, what was said, man or woman,
              whose voice, made the call]
        text: >-
          "He said, warm up the launch, there's a good fellow. I've put that voice through to every
          sickbed in town. It was the doctor. And I thought, that's funny, he's on the boat."
        secret: true
        evasion: >-
          "We are not permitted to listen." She moves a plug that did not need moving. "I'd have to
          be talked into it."
        do: [clue: pier_call, clue: voice]
        more: >-
          "I'd swear to it. He was perfectly calm. That's what kept me awake."
      victim:
        say: [Anton Lisko, victim, purser, murder, what happened, Anton make any calls,
              Lisko make any calls, Anton's calls, Lisko's calls, Lisko call anybody,
              Anton call anybody, Lisko ring]
        text: >-
          "He made one call on Wednesday. Thursday after the boat, he said, and I'll make coffee. It
          was a number on the square."
        do: [clue: guest]
        more: >-
          "There's only the police, Feld, Lovejoy and the doctor on the square. I've said too much."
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
          "I couldn't say. I mean that I could, and it's against regulations."
      amory:
        say: [Doctor Amory, doctor, doc]
        text: >-
          "He rings the Cannery Road boathouse a good deal. And a steamship agent, long distance."
        do: [clue: calls]
        more: >-
          "About a passage to Chile. One way, first class."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "She rings a school across the water, when he's at work. It's not a man, I checked."
      dutch:
        say: [Dutch Kessler, union]
        text: >-
          "He rang the chandler Thursday about red lead. He doesn't need a telephone, really."
      crane:
        say: [Mrs Crane, owner]
        text: >-
          "Cut off since September. I put her through anyway."
      teo:
        say: [Teo, Rosa, porter, who called the police, rang the police]
        text: >-
          "Teo rang the police at 11:25. He was crying so that I had to give the sergeant the
          address myself."
      bloom:
        say: [Sergeant Bloom, police]
        text: >-
          "He hasn't asked me. Nobody thinks of the operator."
      cannery:
        say: [Cannery Road, boathouse, Seamen's Rest, Sayer, launch, Warden, who answered,
              who owns the boathouse, pays the bill, whose line, whose number]
        text: >-
          "Out past the bridge. It's listed as the Seamen's Rest, and the bill's paid in cash. Only
          one man ever answers, name of Sayer, and he isn't old."
      gun:
        say: [the gun, shot, shell]
        text: >-
          "I only get what people say afterwards."
      pensions:
        say: [the pensions, pensioners, dead men]
        text: >-
          "Eleven old men in one home, and never a call from a daughter. I did wonder."
      ferry:
        say: [the ferry, bridge, midnight]
        text: >-
          "I'll leave a line open, so I can hear the whistle."
      swear:
        say: [swearing to it, swear, testify, tell the sergeant, sure, certain, mistaken]
        if: knows voice
        text: >-
          "I'd lose my place. But there isn't going to be a place, is there? Yes. Tell the sergeant
          I'll swear."
      number:
        say: [the number Lisko rang, which number, Wednesday, who Lisko rang]
        text: >-
          "I oughtn't." She looks at the board, and her eye rests on the hole marked SURGERY.
      cat:
        say: [the cat, Trunks]
        text: >-
          "Trunks. He's been through to Chicago twice."
      his_calls:
        say: [the doctor's calls last night, Amory get any calls, doctor get any calls,
              calls to the surgery, calls to the doctor, his line]
        text: >-
          "None to the surgery after six. The sergeant tried his house across the water at midnight,
          and he was in. Which was quick, with the boat so late."
      today:
        say: [today's calls, calls today, today, this morning, since the murder,
              called anyone today]
        text: >-
          "Rosa to everybody. The doctor to a steamship agent, and twice to Cannery Road. And Mr
          Lovejoy to his mother, he's so excited."
        do: [{clue: calls}]
      connect:
        say: [placing a call, put me through, connect me, make a call, use the phone, place a call]
        text: >-
          "The sergeant? You could shout, he's just across the square. Anybody else would only hang
          up, and then ring each other."

  lovejoy:
    name: Mr Lovejoy
    aliases: [Lovejoy, undertaker, mortician, funeral director]
    pronoun: he
    attitude: neutral
    text: Round, pink and cheerful, which he has spent his life trying to keep from the customers.
    want: He wants somebody to take an interest in his work.
    shrug: >-
      "Oh, I don't know that, I meet people so late. But anything about the body, or who is buried
      where, do ask."
    attacked: [He steps behind a casket with the ease of long practice.]
    topics:
      wound:
        say: [the wound, bullet, hole, gun, calibre, caliber, .38, report, cause of death, what killed him, anything
              unusual, news, shell]
        text: >-
          "I plug them, you see, so I have the sizes. A .38 takes my number four. Mr Lisko took a
          three. That's a .32, whatever the doctor has put."
        do: [clue: wound]
        more: >-
          "A .32 automatic, I should think. It's not a mistake I'd expect from an army man."
      victim:
        say: [Anton Lisko, victim, body, murder, what happened, time of death, struggle, bruises]
        text: >-
          "One shot, from across a desk, and not another mark. He didn't even put up a hand. They
          generally do, for a stranger."
        do: [clue: guest]
        more: >-
          "Twenty past eleven, and instantly. He looked disappointed, more than anything. I've had
          trouble shifting it."
      effects:
        say: [his effects, belongings, pockets, tray, peppermints, watch, punch]
        text: >-
          "On the tray. The doctor went through them twice. For the widow's sake, he said."
        more: >-
          "He seemed to be after a key. There wasn't one."
      pensions:
        say: [the pensioners, pensions, old hands, dead men, Aho, Brisco, Quill, graves, churchyard,
              certificates, daybook, crosses, eleven names, death certificates]
        text: >-
          "Mr Lisko asked me that on Monday, with his pension list. I've buried eleven of the men on
          it. Doctor Amory signed for every one, so there's no doubt they were dead."
        do: [clue: roll, clue: dead_men, clue: death_papers]
        more: >-
          "And all eleven still drawing their pay, he said. He had to sit down on the oak."
      himself:
        say: [himself, his name, job, business, caskets]
        text: >-
          "Lovejoy and Son. I'm the son. Father is in the churchyard, and some of my best work."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Look at the wound. Then find what came out of the gun. They do drop things, the little
          ones."
      suspects:
        say: [the killer, suspects, murderer, who did it]
        text: >-
          "Somebody with a steady hand, who knew just where the heart is. Most people think it's
          further left."
      alibi:
        say: [last night, alibi, where were you]
        text: >-
          "In bed until the sergeant rang. I collected him at one. The doctor came over on the
          morning boat."
      amory:
        say: [Doctor Amory, doctor, doc, examination, autopsy, doctor act strangely, doctor seem,
              doctor behave, honest mistake, doctor be wrong, doctor made a mistake]
        text: >-
          "Ten minutes, and he wouldn't have me in the room. He usually likes a chat. And four years
          in France! I can't think how he came to get the size wrong."
        more: >-
          "He had the report written before he took his gloves off."
      ink:
        say: [green ink, signature, handwriting]
        if: knows certified
        text: >-
          "The doctor's. I have a drawer full. It does cheer up a death certificate."
        do: [clue: green_ink]
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "She chose the oak, for Monday. She had hurt her hands, and still wanted to do his tie."
      dutch:
        say: [Dutch Kessler, union]
        text: >-
          "He came and shouted at him for a bit, and then had to borrow my handkerchief."
      crane:
        say: [Mrs Crane, owner, wreath]
        text: >-
          "That's her wreath. She paid in dimes."
      teo:
        say: [Teo, Rosa, Bloom, police]
        text: >-
          "I told the sergeant's man that it was a small hole. He said it had been big enough."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse]
        if: knows certified or visited cannery
        text: >-
          "A home for old sailors, and never once sent for me? It isn't natural."
      ferry:
        say: [the ferry, bridge, midnight]
        text: >-
          "I'm told that bridges are very good for trade."
      told:
        say: [why he said nothing, tell the police, tell anyone, testify, sure, certain, swear,
              in writing, statement]
        text: >-
          "Quite sure, and I'd say so in court. One doesn't correct a doctor unasked. They send one
          the work."
      slug:
        say: [the bullet itself, find the bullet, recover the bullet, slug, exit wound]
        text: '"Straight through, and out of the window. I had two to plug, and both were threes."'
      range:
        say: [the range, powder burns, powder, how close, distance, angle, left-handed, how tall,
              sitting or standing]
        text: >-
          "No scorching, so three or four feet. And dead level. They were both sitting down."
      funeral:
        say: [the funeral, burial, service, pays for the funeral]
        text: >-
          "Monday at ten, in the oak. Mrs Lisko is paying, and has asked for a receipt. She says
          that he would want one."
      visitors:
        say: [who has been to see him, been to see, visitors, come to see the body,
              anyone else been, callers]
        text: >-
          "The widow, Mr Kessler, and Mrs Crane with her wreath. And the doctor, twice. The second
          time it was only to see the pockets."
      natural:
        say: [how the old men died, die naturally, natural causes, were they murdered, foul play,
              what did they die of, poisoned]
        if: knows dead_men
        text: >-
          "Oh, quite naturally. Chests, mostly, and one ladder. Nobody hurried them. Somebody just
          didn't mention it."
      notify:
        say: [who tells the company, told the company, tell the company, notify, inform the company,
              report the deaths]
        if: knows dead_men
        text: >-
          "The company's medical officer sends a note round. That's Doctor Amory. I only send the
          bill."
