people:
  teo:
    name: Teo Vidal
    aliases: [Teo, kid, boy, porter, prisoner, brother]
    pronoun: he
    attitude: friendly
    text: Nineteen, holding his trousers up with one hand.
    want: He wants to work the last boat.
    shrug: >-
      He screws up his face. "I don't know. I'm sorry. I was in the shed till the bang. I only know
      what I heard, and who went through the turnstile."
    topics:
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              news, what time, time of death, what time was he killed, were you here,
              when it happened, twenty past eleven, sure of the time]
        text: >-
          "I'd been on my own since the boat left, with my guitar book. The bang was at twenty past
          eleven. I looked at the clock, because it made me lose my place."
        do: [clue: shot]
        more: >-
          "There was a tinkle after it, and then somebody in good shoes, walking away."
      victim:
        say: [Anton, Lisko, victim, purser, dead man, murder, body, Mr Lisko]
        text: >-
          "Mr Lisko was good to me. Last night he had me wash the good cup. He said a friend was
          stopping by after the boat left."
        do: [clue: guest]
        more: >-
          "He didn't say who. He'd put on a clean collar, and he didn't look as if he was looking
          forward to it."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet, report]
        text: >-
          "The company's holster has been empty since summer. I dust it."
        do: [clue: holster]
        more: >-
          "So how could I have taken it? I told them. They wrote down that I knew where it was
          kept."
      tinkle:
        say: [the tinkle, dime, noise, sound, radiator]
        text: >-
          "The tinkle was over by the radiator, I think. I told the sergeant."
        do: [clue: tinkle]
        more: >-
          "Metal, and little. It rolled and then it stopped. It's probably still there."
      gate:
        say: [the freight gate, gate, shed, pier, turnstile, get off the boat, came off the boat,
              leave the boat]
        text: >-
          "The freight gate was swinging, and I'd latched it. It only opens from the boat side."
        do: [clue: gate]
        more: >-
          "So somebody came off the boat that way, before she sailed. It's the only way it could be
          open."
      suspects:
        say: [the killer, suspects, murderer, who did it, who killed him, want him dead, motive,
              the four, want Anton dead]
        text: >-
          "I only heard the killer's shoes. Leather, not boots."
        do: [clue: shoes]
      nora:
        say: [Nora, Mrs Lisko, widow, wife, see Nora]
        text: >-
          "Mrs Lisko had a scarf over her face, but I thought I saw her at the turnstile."
        more: >-
          "It was her walk. But she'd have said hello, wouldn't she?"
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union, see Dutch, Kessler angry, his temper]
        text: >-
          "Mr Kessler went down the ramp about ten, in a temper, and he was asking what time Mr
          Lisko would be on his own. I never saw him come back."
        more: >-
          "He took our long ladder, too. He said it was for democracy."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company, see Mrs Crane]
        text: >-
          "Mrs Crane went down the ramp at half past ten with something heavy in a pillowcase, and
          told me I hadn't seen her. She didn't come back my way."
        more: >-
          "It clanked. She's never been on the pier at night before."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "The doctor went down for the eleven o'clock, same as every night. He said good night.
          That's more than I got from Mr Kessler or Mrs Crane, and they'd both gone down ahead of
          him."
        do: [clue: good_night]
        more: >-
          "He asked me the time. He can't read the clock any more, I think."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund, envelopes, list]
        text: >-
          "Mr Lisko made up the envelopes and I licked them. Eleven went to one address, out past
          the bridge. He took the list to the churchyard on Monday."
        more: >-
          "He came back with moss on his thumb, and put crosses on it."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "I was going to throw off the bow line."
      rosa:
        say: [Rosa, sister]
        text: >-
          "Tell Rosa I'm eating."
      shoes:
        say: [the shoes, footsteps, man or woman, walking, who it was, look like, describe him,
              which way, which direction, where did he go, woman, good shoes, who wears,
              could it have been a woman, a lady]
        text: >-
          "I heard leather heels, going off toward the shore road. Not hurrying. It could be a man,
          or a lady who's used to being waited for."
        do: [clue: shoes]
        more: >-
          "Click, click, that's all I got. Everybody's in their good shoes this week."
      himself:
        say: [himself, did you do it, did you kill him, did you shoot him, guilty, holding up,
              innocent]
        text: >-
          "I never touched him. I'm all right. They say it's not so bad once you know people."
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic,
              this what you heard, is this it]
        if: knows casing
        text: >-
          "That shell's the tinkle! I told them there was a tinkle."
        do: [clue: tinkle]
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "The doctor's gun? But he took out my tonsils." He sits down on the cot.
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "I licked those envelopes. Does this mean I get my belt back?"
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "Mr Lisko had that notebook with him in the churchyard. He kept blowing his nose."
      advice:
        say: [advice, what to do, help, lead]
        text: >-
          "Look by the radiator. And nobody's been in my shed."
      found:
        say: [finding the body, touch anything, blood, why they arrested him, police, Bloom,
              sergeant, take anything, move anything, touch the body, frame you, framed]
        text: >-
          "I tried to sit Mr Lisko up. That's how I got blood on my shirt. Then I rang the police,
          and they came and arrested who rang."
        more: >-
          "I rang from his desk. I said please."
      job:
        say: [his job, porter, work, who are you, broom]
        text: >-
          "Teo Vidal, night porter. I carry bags, sweep the offices and see to the gate. Since
          June."
      supper:
        say: [his supper, beans, tray, belt, do you need anything, hungry, pie, eating]
        text: >-
          "I'm not hungry. Could you tell Rosa I was?"
      dead_men:
        say: [the dead pensioners, churchyard, graves, list, Quill]
        if: knows dead_men
        text: >-
          "So that's why Mr Lisko took his hat off eleven times."
      ink:
        say: [green ink, signature]
        if: knows certified
        text: >-
          "That's the trustees' ink. I carry it round at Christmas: Mrs Crane, Mr Kessler and the
          doctor."
        do: [clue: green_ink]
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, shore road, Sayer, Warden]
        if: knows shoes or knows certified
        text: >-
          "The shore road only goes to the bridge and Cannery Road. Nobody lives out there."
      deer:
        say: [the deer]
        if: knows deer
        text: >-
          "A deer? And I missed it?"
      crew:
        say: [the crew, Ole, captain, passengers, who got on the boat, eleven o'clock boat,
              who boarded, who went through, who else was on the pier, went down the ramp]
        text: >-
          "Five boarded with tickets: two nuns, a salesman, a lady in a scarf and the doctor. And Mr
          Kessler and Mrs Crane went down earlier, but they don't need tickets."
        more: >-
          "I never saw those two come back. But there's the freight gate."
        do: [clue: good_night]
      call:
        say: [the shed telephone, phone, call]
        if: knows pier_call
        text: >-
          "That call wasn't me. I rang from the pay office, after. I did hear the shed door go."
      late:
        say: [why he was there, what were you doing, there so late, working, shift]
        text: >-
          "I'm on till four. I was in the shed with my guitar book. There's nothing to carry after
          the eleven o'clock."
      seen:
        say: [whether he saw the killer, see anyone, see who, see his face, get a look, chase,
              follow him, see who did it, see the killer, run after him, go after him, catch him,
              see anybody, see the man, see anybody running off, anyone running away,
              see anybody running off when you got to the pay office, running off]
        text: >-
          "I didn't see anybody. I only heard good shoes, going off toward the shore road. I should
          have gone round the crates, but Mr Lisko was sitting there."
        more: >-
          "Walking, not running. I couldn't even say man or woman."
        do: [{clue: shoes}]
      words:
        say: [whether Lisko spoke, last words, say anything, still alive, voices, argument,
              shouting, before he died, was he dead]
        text: >-
          "Mr Lisko was gone already. And there wasn't any shouting, before. I'd have heard
          shouting. It was just like two people having coffee."
      liked:
        say: [how he got on with Lisko, get along, like him, quarrel, reason to kill]
        text: >-
          "Mr Lisko was teaching me fractions. He said I could be a purser, if there was going to be
          a boat."
      flour:
        say: [the flour, sack, footprints, heel]
        if: visited shed or knows heel
        text: >-
          "The flour sack split about ten, and I meant to sweep it. The boots are me. Anything on
          top of them came after the bang, while I was with Mr Lisko."
      ladder:
        say: [the ladder, red paint]
        if: visited shed or knows heel
        text: '"Mr Kessler borrowed the ladder about ten. He said it was for democracy."'
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: '"Mr Lisko put those crosses on Monday, when he got back from the churchyard."'
      mad:
        say: [whether Rosa is angry, not mad, Rosa sent me, she sent me, she's worried, not angry,
              worried sick]
        text: >-
          He lets go a breath, and nearly his trousers. "Rosa'll be mad later, then. That's all
          right."
      story:
        say: [what happened, exactly what happened, your story, from the beginning, your side,
              what you saw, what did you see, walk me through, saw and heard, hear anything,
              see anything]
        text: >-
          "I was in the shed. Twenty past eleven, one bang, and a little tinkle. I ran over and he
          was dead in his chair, and somebody in good shoes was walking off toward the shore road. I
          tried to sit him up. Then I rang the police."
        more: >-
          "It was maybe half a minute, from the bang. I keep thinking, if I hadn't fallen over the
          flour."
        do: [{clue: shot}, {clue: shoes}]
      cheer:
        say: [getting him out, get you out, hang in there, chin up, don't worry, believe you]
        text: >-
          "Out by midnight? Only I'm down for the bow line." He tries a smile, and it mostly works.
      treated:
        say: [how they treat him, treating you, hurt you, hit you]
        text: >-
          "They treat me all right. The sergeant gave me half his sandwich. They say it's not so bad
          once you know people."
      visitor:
        say: [Lisko's visitor, visitor, friend, expecting, meeting, good cup, cups, coffee,
              who was coming, say who, visited]
        text: >-
          "Mr Lisko had me wash the good cup. A friend was stopping by after the boat left, he said,
          and I was to stay in the shed. He didn't say who."
        more: >-
          "A friend, that's all. An old one, I think. He said it like it hurt."
        do: [{clue: guest}]
      last_seen:
        say: [when he last saw Lisko, last see, last saw, see Lisko alive, nervous, worried, upset,
              how he seemed, acting strange, mood]
        text: >-
          "I last saw Mr Lisko at five past eleven, when I brought the cup back. He had a clean
          collar on. He wasn't scared, more like he had a tooth coming out."
      running:
        say: [how long it took him, how long did it take, how far, how soon, how quickly,
              straight away, how long were you gone]
        text: >-
          "I got there in half a minute, maybe. It's forty yards, and I fell over the flour. He was
          just going round the crates."
      room:
        say: [how he found the room, door open, door, light on, lights, window,
              anything out of place, what did you find, disturbed]
        text: >-
          "I found the door open, light on, two cups. Nothing knocked over. It looked like he'd only
          stopped to think."
      smell:
        say: [what he smelled, smell, carbolic, perfume, soap, who uses the soap]
        text: >-
          "The office smelled of gunpowder, and carbolic. Like the soap in the washroom."
        more: >-
          "It's the line's soap. Mr Lisko brought his own from home, so it wasn't him."
        do: [{clue: carbolic}]
      car:
        say: [whether he heard a car, hear a car, car, engine, drive off, getaway]
        text: >-
          "I heard no car. Just the shoes, going off toward the shore road."
        do: [{clue: shoes}]
      shots:
        say: [how many shots, one shot, loud, gunshot, bang]
        text: >-
          "Just the one shot, and not very loud. Then a little tinkle, over by the radiator."
        do: [{clue: shot}, {clue: tinkle}]
      no_gun:
        say: [whether he saw a gun, see a gun, gun on the floor, find a gun, pick up a gun,
              fired a gun, own a gun]
        text: >-
          "There wasn't any gun. He must have taken it with him. I've never even held one."
      lawyer:
        say: [a lawyer, sign anything, signed, confession, tell the police, told the sergeant,
              questioned you]
        text: >-
          "I told the police all of it, and they wrote down the part where I was there. I haven't
          signed anything. Rosa says lawyers are fifty dollars."
      little_bag:
        say: [what the doctor had with him, doctor carrying, doctor wearing, little bag, hat,
              doctor dressed, pillowcase, under his coat, carrying]
        text: >-
          "The doctor had his hat and his bag, same as always. Mrs Crane had a pillowcase, and Mr
          Kessler had something under his coat."
      boarded:
        say: [whether the doctor sailed, doctor on board, doctor aboard, doctor get on the boat,
              see him board, doctor get off, doctor on the boat]
        text: >-
          "The doctor went down the ramp with the rest, after Mr Kessler and Mrs Crane. You can't
          see the boat from the turnstile."
        do: [{clue: good_night}]
      alone:
        say: [who else works nights, who else works, anybody around, alone, vouch for you,
              anyone with you]
        text: >-
          "After the eleven o'clock it's just me. That's what the sergeant liked about it."
      keys:
        say: [who has keys, keys, locked]
        text: >-
          "Mr Lisko had keys, and Mrs Crane and me. But it wasn't locked. He was expecting
          somebody."
      enemies:
        say: [Lisko's enemies, enemies, grudge, threatened, hate him]
        text: >-
          "Mr Kessler said he'd wring his neck. And Mrs Crane told him on Monday that some things
          were better not added up."
      ran:
        say: [whether he ran, why did you run, run away, try to run]
        text: >-
          "I didn't run. Only toward it. Then I stood there till they came."
      back:
        say: [whether they came back, come back, came back, come up again]
        text: >-
          "Mr Kessler and Mrs Crane never came back by the turnstile. They'd have had to use the
          freight gate, and it was swinging after."
        do: [clue: gate]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "So it was Mrs Lisko in the scarf. I thought I knew the walk."
      snapshot:
        say: [the snapshot, photograph]
        if: knows snapshot
        text: >-
          "There's the nuns, and the salesman, and the lady in the scarf. Is that a deer? I miss
          everything."
      silver:
        say: [the silver tea service, tea service, teapot]
        if: has tea_service
        text: >-
          "That's the clank! That's what was in Mrs Crane's pillowcase."
