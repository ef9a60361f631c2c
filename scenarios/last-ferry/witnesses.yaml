people:
  rosa:
    name: Rosa Vidal
    aliases: [Rosa, client, waitress, cook]
    pronoun: she
    attitude: friendly
    stats: {int: 14}
    skills: {first_aid: 3}
    text: She has wiped the same foot of counter since you came in.
    greeting: >-
      "Ask, then. The meter's running."
    want: She wants her brother home.
    shrug: >-
      "I hear most things, but I never heard that."
    actions:
      - say: [ask Rosa for first aid, ask Rosa to patch me up, ask Rosa to treat my wounds, patch me
          up, get patched up, ask Rosa to bandage me, ask Rosa to heal me]
        do:
          - She looks you over in the pantry, with iodine. "I've seen worse walk to Rome."
          - heal: 2d6
          - time: 20
    topics:
      victim:
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened]
        text: >-
          "Soup at six, every night. This week he just stirred it. They found him in the pay office,
          on the pier."
      suspects:
        say: &suspects [suspects, killer, murderer, enemies, who did it, who do you think, think,
              suspect, who killed him, motive, case]
        text: >-
          "Four people he'd trust. His wife, up the hill. Dutch at the union hall. Mrs Crane, who
          owns the line. Doctor Amory, on the square. All four have tickets for tonight. Bloom took
          their statements and went back to sleep."
        do: [goal: alibis]
      alibi:
        say: &alibi [last night, alibi, whereabouts, where were you, where he was, where she was,
              Thursday, statement, shot, what he heard, what she heard, hear, what he saw, what she
              saw, see]
        text: >-
          "I was mopping. The eleven o'clock had been gone twenty minutes when I heard it. Small and
          flat, like a book dropping."
        do: [clue: shot]
      teo:
        say: [Teo, brother, porter, boy, arrest]
        text: >-
          "Nineteen. Night porter. He heard the shot and ran toward it, the idiot. He's in the cells
          uptown."
      nora:
        say: &nora [Nora, Nora Lisko, Mrs Lisko, widow, wife]
        text: >-
          "She's had somewhere to go at night, lately. I don't say where, because I don't know."
      dutch:
        say: &dutch [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "All mouth. He had a row with Anton on Tuesday. He'll talk for a pint of rye."
        do: [clue: quarrel]
      crane:
        say: &crane [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "She orders hot water and brings her own tea bag. The same one."
      amory:
        say: &amory [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "Everybody loves the doctor. He's started tipping."
      gun:
        say: &gun [the gun, revolver, pistol, weapon, murder weapon, .38, 38, bullet, report]
        text: >-
          "Bloom says a .38. I heard plenty of those in Italy, and they were louder."
      shell:
        say: &shell [the shell, brass shell, casing, cartridge, cartridges, .32, 32, automatic]
        if: knows casing
        text: >-
          "That's more like what I heard. Feld sells them, on the square."
      pensions:
        say: &pensions [pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "Anton made up the envelopes. He was proud of how long his old men lasted."
      dead_men:
        say: &dead [the dead pensioners, dead men, letters, invitations, graves,
              certificates, cheques, checks, fraud, Aho, Brisco, Quill]
        if: knows dead_men
        text: >-
          "Quill? I did the sandwiches for Quill."
      ferry:
        say: &ferry [the ferry, boat, Marguerite, last ferry, midnight, bridge, leaving, tonight]
        text: >-
          "Midnight. Twenty minutes out she's over the line, and no warrant can touch anyone
          aboard."
      cannery:
        say: &rest [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden]
        if: knows certified or knows launch or visited cannery
        text: >-
          "Out past the bridge. There's nothing there but rats. Don't get shot, it's a long way to
          carry you."
      proof:
        say: [proof, evidence, what I need, where to start, start, police, Bloom, sergeant, job, advice, help]
        text: >-
          "Bloom will want three things: why, what with, and a hole in the alibi. When you have
          them, accuse whoever it is. He'll tell you if you're short. Start at the pay office."
      engraved:
        say: &engraved [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She reads the slide and lays a napkin over it. "He delivered Teo. Take it to Bloom. Run."
      satchel:
        say: &satchel [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Not on my counter." She looks anyway. "That goes to Bloom, or Dutch, or Mrs Crane. It
          doesn't go in a diner."
      notebook:
        say: &notebook [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "One chance to explain. That's Anton. Who in this town writes in green?"
      stub:
        say: &stub [the ticket stub, stub]
        if: knows stub
        text: >-
          "So that's where she goes. Ask her to her face, and be nice."
      photograph:
        say: [her photograph, photograph, photo, picture, nurse, war, army, Anzio, Italy, herself,
              yourself]
        text: >-
          "Anzio. Four months in a tent, sewing. I came home to cut pie and never hear another gun.
          If you get a hole in you, ask me to patch you up."
      fee:
        say: [the fee, fee, pay, expenses, thirty dollars]
        text: >-
          "Thirty is what was in the till. The rest is pie."
      friend:
        say: [Anton's friend, friend, acting strange, worried, lately, who he trusted]
        text: >-
          "He wouldn't give the name. He said it twice, a friend, like he was trying to get the
          taste back."

  bloom:
    name: Sergeant Bloom
    aliases: [Bloom, sergeant, police, cop, policeman, officer]
    pronoun: he
    attitude: neutral
    resolve: 1
    stats: {int: 11}
    skills: {first_aid: 1}
    text: A large, tired man who is not stupid, only finished for the day.
    greeting: >-
      "Rosa's detective. The file's there, the boy's in back. Bring me a better name and I'll
      listen. Once."
    want: He wants a motive, a gun and a broken alibi, all belonging to the same person.
    shrug: >-
      "Not in the file."
    wants:
      savage:
        - &gun_shown >-
          Bloom tilts the .32 under the lamp and reads the slide, moving his lips. He opens the file
          at the doctor's report, and reads that. Then he takes his feet off the desk. "He wrote .38
          and I thanked him for it. {if case_made}Accuse him, out loud, so I can write it
          down.{else}Now give me why, or put him ashore at 11:20, and he's mine.{end}"
        - He ties a tag to the trigger guard and locks it in the safe.
      satchel:
        - &money_shown >-
          Bloom undoes the straps, and the slow clock has the room to itself. He takes out an
          envelope marked QUILL in Lisko's pencil. "I carried a corner of Quill's coffin." He shouts
          down the corridor to give the boy his bootlaces. "{if case_made}Now accuse somebody, and
          I'll get my hat.{else}That's what it was for. Now show me who.{end}"
        - It goes into the safe, to be paid out on the boat.
        - set: money_safe
      shell: ['He seals it in an envelope. "That''s no .38. Feld keeps a register of who buys these."']
      notebook: ['He reads it through, and clips it to the file. "Green ink. I''ve seen that lately."']
    actions:
      # "The gun" would otherwise be the hero's own.
      - say: [show Bloom the gun, show Bloom his gun, hand Bloom the gun, give Bloom the gun,
          here's his gun, here's the gun]
        if: has savage
        do: [*gun_shown]
    attacked: [Two patrolmen sit on you for an hour., time: 60]
    topics:
      victim:
        say: *victim
        text: >-
          "One shot, 11:20, sitting down. Nothing taken. I figure the boy lost his nerve."
        do: [clue: shot, clue: guest]
      suspects:
        say: [suspects, statements, alibis, alibi, last night, killer, case, file, who did it]
        text: >-
          "The widow was home. Kessler was playing cards. Mrs Crane was in bed. The doc was on the
          eleven o'clock, at the rail, no stops, in on time. That leaves the boy."
        do: [clue: nora_story, clue: dutch_story, clue: crane_story, clue: amory_story]
      proof:
        say: [proof, evidence, warrant, motive, charge, what he needs, need, missing, enough]
        text: >-
          He counts on his fingers. "Why: {if motive_shown}you have that{elif knows dead_men}dead
          men's pensions, but show me who signed for them or where the money went{else}I don't know
          what Lisko found out{end}. What with: {if knows his_gun}you have that{else}I need a gun
          with an owner{end}. Where they really were: {if alibi_broken}you have that{else}all four
          alibis are standing{end}. {if case_made}What you have will do. Accuse somebody, and I'll get my
          hat.{else}It won't stick yet.{end}"
      teo:
        say: &teo [Teo, Vidal, brother, porter, boy, arrest, Rosa]
        text: >-
          "Standing over the body, and he sweeps the office where the gun was kept. I don't like it
          either."
      gun:
        say: *gun
        text: >-
          "A .38, the doc says, and the company's is missing. We never found the slug."
        do: [clue: report]
      shell:
        say: *shell
        if: knows casing
        text: >-
          He turns it over. "That's no .38. Find me who owns one of these. Feld keeps a register."
      nora:
        say: *nora
        text: >-
          "Five thousand in insurance. But she's had twenty years to think of it." He
          waits, pen lifted, in case you mean to accuse her.
        do: [clue: policy]
      dutch:
        say: *dutch
        text: >-
          "Thirty witnesses, word for word. I've heard worse choirs." He waits, pen
          lifted, in case you mean to accuse him.
      crane:
        say: *crane
        text: >-
          "You don't lean on a Crane." He waits, pen lifted, in case you mean to
          accuse her.
      amory:
        say: *amory
        text: >-
          "Does our examinations for free. And he has a punched ticket: at the rail all the way, no
          stops, in on time." He waits, pen lifted, in case you mean to accuse him.
        do: [clue: amory_story]
      dead_men:
        say: *dead
        if: knows dead_men
        text: >-
          "That's a motive, if you can show me who signed for them."
      deer:
        say: &deer [the deer, buck, animal, stop, delay, log, straw, hair]
        if: knows deer
        text: >-
          "A deer." He looks at the file, and then for some time at the wall. "If you're accusing
          somebody, say so."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "There's some in that file, if you care to read it."
      ferry:
        say: *ferry
        text: >-
          "Once she's over the line I'm just a man in a hat."
      raid:
        say: [a raid, Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, backup, help]
        if: (knows certified or visited cannery) and not defeated sayer
        text: >-
          {if raided}"We've been. It's all in my safe."{else}"An old folks' home with no old folks.
          Wait here." He is back in an hour with a thin man in handcuffs, a satchel of pension
          envelopes, and a .32 engraved to Doctor Amory. "Says he found them. Give me the rest of it
          and make your accusation."{end}
        do: [set: raided, set: money_safe, remove: {enemy: sayer, scene: boathouse}, clue: engraved,
             clue: his_gun, clue: money, time: 60]
      engraved:
        say: *engraved
        if: knows engraved
        text: *gun_shown
      satchel:
        say: *satchel
        if: knows money
        text: *money_shown
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          He reads the last line twice. "Thursday, after the 11. He made an appointment for it. And
          there's green ink in my own file."
      stub:
        say: *stub
        if: knows stub
        text: >-
          "So the widow lied, and lied herself out of a good alibi. People."

  teo:
    name: Teo Vidal
    aliases: [Teo, boy, porter, prisoner, brother]
    pronoun: he
    attitude: friendly
    text: Nineteen, holding his trousers up with one hand.
    greeting: >-
      "Did Rosa send you? Is she mad?"
    want: He wants to work the last boat.
    shrug: >-
      "I just carry things."
    topics:
      alibi:
        say: *alibi
        text: >-
          "I was in the shed. Twenty past eleven, one bang, and then a little tinkle, like a dime
          rolling. When I got there he was sitting there dead, and somebody was walking off toward
          the shore road. Not running. Good shoes."
        do: [clue: shot, clue: shoes]
      victim:
        say: [Anton, Lisko, victim, purser, dead man, murder, body, what happened, cup, cups, coffee,
              friend]
        text: >-
          "He had me wash the good cup. He said a friend was stopping by after the boat left."
        do: [clue: guest]
      gun:
        say: *gun
        text: >-
          "That holster's been empty since summer. I dust it."
        do: [clue: holster]
      tinkle:
        say: [the tinkle, dime, noise, sound]
        text: >-
          "Over by the radiator, I think. I told the sergeant."
        do: [clue: tinkle]
      gate:
        say: [the freight gate, gate, shed, pier, turnstile]
        text: >-
          "The freight gate was swinging, and I'd latched it. It only opens from the boat side."
        do: [clue: gate]
      suspects:
        say: *suspects
        text: >-
          "I only heard the shoes. Leather, not boots."
        do: [clue: shoes]
      nora:
        say: *nora
        text: >-
          "She had a scarf over her face, but I thought I saw her at the turnstile."
      dutch:
        say: *dutch
        text: >-
          "He borrowed our long ladder about ten."
      crane:
        say: *crane
        text: >-
          "She went up the street with a pillowcase that clanked."
      amory:
        say: *amory
        text: >-
          "He went through for the eleven o'clock. He said good night to me twice, and asked me the
          time."
        do: [clue: good_night]
      pensions:
        say: *pensions
        text: >-
          "Mr Lisko went to the churchyard Monday, with the list."
      ferry:
        say: *ferry
        text: >-
          "I was going to throw off the bow line."
      rosa:
        say: [Rosa, sister]
        text: >-
          "Tell her I'm eating."
      shoes:
        say: [the shoes, footsteps, man or woman, man, woman, walking]
        text: >-
          "A man, I think. Long steps, leather soles. He walked like people generally wait for him."
        do: [clue: shoes]
      himself:
        say: [how he is, did you do it, guilty, holding up, hang in there, kid, chin up, innocent, get you out]
        text: >-
          "I never touched him. I'm all right. They say it's not so bad once you know people."
      shell:
        say: *shell
        if: knows casing
        text: >-
          "That's the tinkle! I told them there was a tinkle."
        do: [clue: tinkle]
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "The doctor's? But he took out my tonsils." He sits down on the cot.
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "I licked those envelopes. Does this mean I get my belt back?"
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          "He had that with him in the churchyard. He kept blowing his nose."

  ole:
    name: Ole
    aliases: [deckhand, sailor]
    pronoun: he
    attitude: neutral
    resolve: 1
    text: A deckhand with a mop, and a bruise on his cheek in the shape of a small hoof.
    greeting: >-
      "A detective, is it? Mind the wet."
    want: He would not say no to a drink.
    shrug: >-
      "Captain might know."
    wants:
      rye: ['"For the bruise," he says.']
    topics:
      crossing:
        say: [last night, crossing, alibi, eleven o'clock boat, deer, straw, blanket, bruise, face, happened to your face, hair,
              rail, delay, stop]
        text: >-
          "Last night? We stopped for a deer! Swimming to the other country. Twenty-five minutes,
          whistle going, searchlight, everybody on the net. He kicked me in the face."
        do: [clue: deer]
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, aboard, board]
        text: >-
          "Five tickets punched. Funny, I only remember four on the net."
        do: [clue: one_short]
      nora:
        say: *nora
        text: >-
          "She asked me not to say. She was aboard, all right. She had the antlers end."
        secret: true
        evasion: He wrings out the mop. "I don't look at other men's wives."
        do: [clue: nora_clear]
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, doc get off the boat, doctor on the boat]
        text: >-
          "Saw him come down the ramp. Can't say I saw him after. I could have used a doctor, too."
        do: [clue: unseen]
      victim:
        say: *victim
        text: >-
          "He stayed ashore to do the books. First time ever. His cabin's through there."
      locker:
        say: [the locker, cabin, key]
        text: >-
          "His wife has the spare key. Or it's only tin."
      dutch:
        say: *dutch
        text: >-
          "Good man. Not on the boat."
      crane:
        say: *crane
        text: >-
          "She knows all our names."
      teo:
        say: *teo
        text: >-
          "He never."
      pensions:
        say: *pensions
        text: >-
          "I'm going to buy chickens with mine."
      ferry:
        say: *ferry
        text: >-
          "Razor blades, by spring."
      stub:
        say: *stub
        if: knows stub
        text: >-
          "That's my punch. Mrs Lisko's, since you have it. She had the antlers end."
        do: [clue: nora_clear]
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "So that's why he didn't come to look at my face."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "Are my chickens in there?"
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          "From the locker? Somebody was scratching at that this morning. I smelled carbolic."
      gate:
        say: [the freight gate, gate, slip off, get off, ramp, turnstile]
        text: >-
          "Sure, you could get punched, come down the ramp and go out the freight gate before we
          cast off. But then you've paid for nothing."
        do: [clue: gate]

  captain:
    name: Captain Halvorsen
    aliases: [captain, Halvorsen, skipper]
    pronoun: she
    attitude: neutral
    text: >-
      She has crossed the same six miles ninety thousand times, and still looks where she is going.
    greeting: >-
      "I sail at midnight, whoever has been shot. What is it?"
    want: She wants to sail on time, once more.
    shrug: >-
      "If it isn't in the log, it didn't happen."
    topics:
      crossing:
        say: [last night, crossing, alibi, eleven o'clock boat, deer, log, delay, stop, straw]
        text: >-
          "Twenty-five minutes late, the first time in thirty years. I stopped for a deer. I've
          asked the crew not to spread it round town, so nobody knows who wasn't there."
        do: [clue: deer]
      passengers:
        say: [passengers, tickets, who was aboard, who was on board, aboard, board, rail]
        text: >-
          "Five, by the turnstile. Could one of them have missed it? With my whistle going over his
          head? No."
      victim:
        say: *victim
        text: >-
          "He asked me what I'd do if a friend had done something rotten. I said, tell him to his
          face. I have been thinking about that."
      sailing:
        say: [the sailing, ferry, boat, midnight, waiting, holding the ferry, bridge]
        text: >-
          "I won't hold her. Not for you, not for the President."
      launch:
        say: [other boats, launch, boathouse, Cannery Road, anything unusual]
        text: >-
          "While we lay stopped I heard a fast launch go out from Cannery Road, about 11:35. It went
          the long way, behind the point."
        do: [clue: launch]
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
        say: *amory
        text: >-
          "A regular. He generally comes up to say good evening. Not last night."
        do: [clue: unseen]
      teo:
        say: *teo
        text: >-
          "I want him back for the bow line."
      pensions:
        say: *pensions
        text: >-
          "Anton's department."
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
        say: [the shot, gun, hear a shot]
        text: >-
          "At twenty past eleven I was three miles out with my whistle going."
      suspects:
        say: [suspects, killer, murderer, who killed him, who did it]
        text: >-
          "Count who says they were on my boat, and ask them how the trip was."

  feld:
    name: Feld
    aliases: [pawnbroker, proprietor, Mr Feld, shopkeeper]
    pronoun: he
    attitude: wary
    resolve: 1
    price: 10
    text: He has already priced your coat.
    greeting: >-
      "Buying, selling or asking? Asking is dearest."
    want: Ten dollars would loosen his elbow.
    shrug: >-
      "That I don't stock."
    topics:
      cartridges:
        say: [the shell, brass shell, casing, cartridges, .32, 32, automatic, register, ammunition,
              customers, doctor, Amory]
        text: >-
          "One box of .32 automatic all year. Wednesday, to Doctor Amory, for his war souvenir. He
          said rats."
        secret: true
        evasion: >-
          "My customers pay for a short memory. It could be outbid."
        do: [clue: his_gun]
      crane:
        say: [Mrs Crane, Crane, silver, tea service, teapot, revolver, .38, 38, pawn tickets]
        text: >-
          "That's Mrs Crane's silver. She was at my back door with it last night, from eleven till
          half past. And her .38 has been in my safe since August, so it shot nobody."
        secret: true
        evasion: >-
          "A C on a teapot is a common initial. I don't give names for nothing."
        do: [clue: crane_clear]
      guns:
        say: [guns, gun, pistol, weapon]
        text: >-
          "Every gun and cartridge goes in the register. The register is private, up to ten
          dollars."
      alibi:
        say: *alibi
        text: >-
          "Here, with a customer. I'm open late for the proud."
      victim:
        say: *victim
        text: >-
          "Never pawned a thing. I hardly knew him."
      nora:
        say: *nora
        text: >-
          "She bought a change-maker, the kind you wear on a belt."
      dutch:
        say: *dutch
        text: >-
          "He buys rye. It improves him."
      teo:
        say: *teo
        text: >-
          "He's paying off a guitar. Murderers don't keep up the payments."
      ferry:
        say: *ferry
        text: >-
          "By Monday I'll have thirty pea coats."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "Doctor Amory's. I sold him the cartridges on Wednesday, and I'd like you to forget the
          shop."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          He closes his eyes. "Please take that outside. I have a heart."
      stock:
        say: [what he sells, for sale, stock, goods, prices, vest, rye, accordion, sextant]
        text: >-
          "Rye for the tongue, a vest for the rest of you, ammunition. The accordion I would almost
          pay you."
      pensions:
        say: *pensions
        text: >-
          "The old men used to bring me their watches by the twentieth. Some haven't been in for
          years."

  watchman:
    name: the watchman
    aliases: [night watchman, guard, old man, Pike, pops, old timer]
    pronoun: he
    attitude: neutral
    stats: {int: 11}
    skills: {first_aid: 1}
    text: An old man in a new uniform, guarding a thing too big to steal.
    greeting: >-
      "She's not open till nine. You can look for free."
    want: He wants somebody to talk to.
    shrug: >-
      "I only do the bridge."
    wants:
      rye: ['He puts it where the uniform bags. "You''re a Christian."']
    topics:
      alibi:
        say: [last night, alibi, Thursday, what he saw, anything unusual, shot]
        text: >-
          "Busy night. Dutch Kessler up my tower from eleven till one. Then about half past, a gent
          in a good hat goes down Cannery Road on foot, and a launch goes out with no lights."
        do: [clue: dutch_clear, clue: gent, clue: launch]
      dutch:
        say: [Dutch, Kessler, paint, letters, graffiti, tower]
        text: >-
          "Up there from eleven till one, painting. I shouted at him at twenty past. It's in my
          report."
        do: [clue: dutch_clear]
      cannery:
        say: *rest
        text: >-
          "There's no rest home. There's a boathouse, and a thin fellow who shoots gulls. He doesn't
          miss. His launch went out dark last night, about 11:35."
        do: [clue: launch]
      gent:
        say: [the gent, hat, stranger, man on foot, suspects, killer]
        text: >-
          "Only saw the hat. He carried a little bag."
        do: [clue: gent]
      nora:
        say: *nora
        text: >-
          "Lane two. She's been at the night school on the far side. Quick with change."
      amory:
        say: *amory
        text: >-
          "I've seen his car down Cannery Road, first of the month."
        do: [clue: doctors_car]
      crane:
        say: *crane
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
