# The long way to the old town: round the mere by the corpse road, and under it by the mine.
scenes:
  lych_gate:
    title: The Lych Gate
    aliases: [moor gate, edge of the moor]
    tags: [safe, wild]
    text: >-
      A gate with a roof and a bench, and no churchyard: the Company ran out of ruler. Sheep stand
      about in the heather. A fingerpost points south along the corpse road, which goes round the
      mere by the moor. The lane is north.
    sound: Sheep, and a long way off, something that eats them.
    smell: Wet wool and bog myrtle.
    lore: Miners carried their dead this way to Old Sallow, until someone thought of going underneath.
    known: true
    people: [yan]
    first:
      - text: >-
          An old shepherd is counting his flock from the bench. "Yan," he says, which may be his name or
          how far he has got. "It's three hours to the mine, and a meal. Four coins and I'll guide you."
    things:
      gate: {name: lych gate, aliases: [roof, churchyard, graves, graveyard], text: The gate was built for resting coffins under. The forty-one never needed it., tags: [fixed]}
      bench: {aliases: [seat], text: "The bench is six feet long, and not designed for sitting up.", tags: [fixed]}
      sheep: {aliases: [flock, ewe, ewes, lamb, lambs, wool], text: "The sheep all face the mere,
        chewing in threes.", tags: [fixed]}
      heather: {aliases: [moor, bog, myrtle, hills], text: "The moor goes brown, then purple, then
        cloud."}
      fingerpost: {aliases: [sign, signpost, post], text: "The fingerpost says TO THE LEAD MINE, 9
        MILES. Underneath, in knife: AND UNDER THE MERE TO THE ROOFS, IF HE LETS YOU."}
      road: {name: corpse road, aliases: [path, track, trail], text: The corpse road is a line of
        flat stones. Some of them are floating.}
      mere: {aliases: [water, lake, tower], text: From here the tower looks close enough to hang a hat on.}
      crook: {aliases: [stick, staff, notches, sack], text: "The crook is hazel, with a notch for
        every sheep the hounds have had.", tags: [fixed]}
    actions:
      - {say: [count the sheep, pet the sheep, talk to the sheep], do: ['You get a different number from Yan. "It varies," he says.']}
      - {say: [sit on the bench, sit beside Yan], do: [Yan moves up. You are counted.]}
      - say: [open the gate, shut the gate]
        do:
          - >-
            It swings sweetly. There is no wall on either side of it, but the sheep wait until you
            have finished.
    hints:
      - {if: not rescued, text: "The moor is the long way to the tower, and avoids the weirmen. It costs hours and a ration; hire Yan and it goes smoothly. The short way is north, through the dam."}
    exits:
      north: {to: lane, aliases: [lane, village]}
      south:
        to: coffin_stone
        aliases: [corpse road, road, moor, mine, journey, path, bothy, marl's]
        minutes: 180
        journey: {rations: 1, dangers: [moor_hound]}

  coffin_stone:
    title: The Coffin Stone
    aliases: [moor, top of the moor, cairn]
    tags: [wild]
    text: >-
      The top of the moor. A long slab lies beside a cairn, with a black bog on one side and the whole
      mere spread out below on the other. Smoke rises from a bothy to the west. The corpse road
      goes back north.
    sound: "{if rescued}Wind.{else}Wind, and under it, tiny and exact, three strokes.{end}"
    smell: Peat smoke and dog.
    lore: Bearers set the coffin down here, and each left a stone on the cairn and something for the next party.
    first:
      - text: Far down among the roofs of the old town burns one point of light, too tall for a lantern.
    things:
      slab: {name: coffin stone, aliases: [stone, long slab, hollow], text: "The slab is worn to a
        shallow hollow, about your size.", tags: [cover, fixed]}
      cairn:
        aliases: [pile, rocks, tin]
        text: >-
          The cairn has a stone for every burial. There is the corner of a tin between two of them.
        tags: [heavy, loose]
        search: ['The tin says FOR THE NEXT LOT.', {give: bandages}, {give: eel_pie}]
      bog: {aliases: [mire, marsh, peat, moor, heather, horns], text: The bog has a pair of horns
        sticking out of it., tags: [deep]}
      mere: {aliases: [water, lake, view, roofs, old town, tower, dam, village], text: "From here you can read the mere like a map: dam, roofs, tower, and the mine's winding house poking up among them."}
      light: {aliases: [point of light, candle, flame], text: "The light is a candle, on the old
        market roof. Someone is standing over it with a book."}
      smoke: {aliases: [bothy, hut], text: "By the smoke, somebody is at home and burning the good
        peat."}
      road: {name: corpse road, aliases: [path, track, tracks], text: "The road shows your own
        prints, and a large dog's on top of them."}
    actions:
      - say: [add a stone to the cairn, put a stone on the cairn, leave a stone]
        once: true
        again: One each is the custom.
        do: [You add one for the forty-one. Your pack feels lighter by more than a stone., {forward: 1}]
      - {say: [lie on the slab, lie down on the stone, sit on the stone], if: clear, do: [It fits. You get up rather quickly.]}
      - say: [say a prayer, pray for the dead]
        do:
          - >-
            The wind takes it down toward the mere, where it is wanted.
      - say: [pull the horns, take the horns]
        do:
          - >-
            There is a good deal more ram under them than you had thought, and the bog has not
            finished with it.
      - say: [step into the bog, wade into the bog, test the bog]
        do:
          - >-
            It takes your leg to the knee, and gives it back with a kiss.
    exits:
      west: {to: bothy, aliases: [bothy, hut, smoke, mine, onward], minutes: 10}
      north: {to: lych_gate, aliases: [corpse road, road, village, lych gate], minutes: 180, journey: {rations: 1}}

  bothy:
    title: Marl's Bothy
    aliases: [Marl's house, Marl's hut, hut]
    tags: [safe, indoors]
    text: >-
      One room, built against the mouth of the lead mine to save a wall. A pot of broth hangs over
      the fire. There is a box bed, a child's stool, and one window, which looks straight at the
      tower. The mine goes down behind a blanket, and the moor is east.
    sound: The broth, and a tapping from behind the blanket.
    smell: Mutton and barley.
    people: [marl]
    first:
      - text: >-
          An old woman with a big man's hands already has a bowl out. "Marl Thole," she says. "Abel's
          sister. Have some broth, and then tell me why my niece hasn't been to see me."
    things:
      pot: {name: pot of broth, aliases: [broth, soup, stew, bowl, mutton, barley], text: It has been the same broth since the spring. She only adds to it., tags: [fixed]}
      fire: {aliases: [hearth, peat], text: "The fire is small, and made to work for its living.", tags: [fixed]}
      bed:
        name: box bed
        text: >-
          The bed is a cupboard with a quilt in it.{if not rescued and not drained} A night there is
          a night off the bell.{end}
        aliases: [quilt, cupboard]
        search: ["Marl clears her throat. It is a bed, and it is hers."]
      stool: {name: child's stool, text: SPRAT is burnt into the seat of the stool. It is still
        drawn up to the window.}
      window: {aliases: [tower, sill, view, glass], text: "Low on the window is a clean spot, where
        a seven-year-old's forehead would go."}
      blanket: {aliases: [curtain, mouth, wall, saucer], text: The blanket breathes in and out. A
        saucer has been left at the foot of it for somebody.}
    actions:
      - say: [have some broth, eat the broth, drink the broth, eat, accept the broth, I'm starving, I am hungry, take the bowl, yes please, taste the soup]
        once: true
        again: '"That''s tomorrow''s," says Marl, and puts the lid on.'
        obvious: true
        do: [It goes down like a hot brick into a bed., {heal: 2d6}, {cure: poisoned}]
      - {say: [sit on the stool, sit by the fire, warm my hands, dry off], do: [Marl hangs your wet things on your knees and turns you to the fire.]}
      - say: [look behind the blanket, lift the blanket]
        do:
          - >-
            A tunnel slopes down into the hill, with a cold breath and a far blue spark.
    exits:
      down: {to: adit, aliases: [mine, blanket, lead mine, tunnel], minutes: 10}
      east: {to: coffin_stone, aliases: [moor, out, door, outside], minutes: 10}

people:
  yan:
    name: Yan
    aliases: [shepherd, old man, guide, tracker, old shepherd]
    pronoun: he
    attitude: friendly
    text: Seventy, in a sack, with a crook. He looks at you as if checking for foot rot.
    want: He would guide you over the moor for four coins, and stay on for the company.
    shrug: >-
      He counts it over and comes up short. "Never had that in the flock. Marl's the one for people,
      over the top. I'm for the road."
    hire: {skills: {tracker: 2}, loyalty: 1, cost: money, fee: 4, hp: 7}
    topics:
      road:
        say: [the corpse road, the moor, the way, directions, the journey, how far, how long,
              another way, route, shortcut, fingerpost, advice, what should I do, help, rations,
              where next, before dark, how many hours]
        text: >-
          "Over the top to Marl's, down her mine, and up again among the roofs. No weirmen. Three hours
          with me, and who knows without. The dam's quicker, if you like being hit."
        more: '"South from here. Stay on the stones that don''t move. Or hire me, and stay behind me."'
      mine:
        say: [the mine, the knocker, he lets you, lead, tunnel, underground, miners, who is he,
              he on the signpost]
        text: >-
          "There's a Knocker in that mine. Little feller. Civil, if you knock back or bring him a
          pie."
        more: '"He''s got a ladder and he''s proud of it. Three knocks for up."'
      hounds:
        say: [the dangers, the hound, hounds, wolves, dog, safe, bog, the crook, notches, monsters,
              eats the sheep, what eats]
        text: >-
          "Company left its dogs when the dam was done. There's one left, and he's all of them.
          Throw him your dinner or hit him first."
      bell: {say: [the bell, the tolling, the ghost, the noise, the tower, what happened, three strokes, what you think, opinion, stuck beast, stuck], text: '{if rescued}"Said it was something stuck."{else}"I know a stuck beast when I hear one. Calls, rests, calls. It''s when it stops you''re too late."{end}'}
      himself: {say: [himself, yourself, who you are, your name, yan, the sheep, flock, counting, how are you, what are you doing], text: '"Yan. It means one. Mother was expecting more. The sheep can mind themselves; they mostly do."'}
      fee: {say: [his fee, price, cost, wages, hire, guide me, come with me, join, fight], text: '"My fee''s four coins. Say hire Yan. I''ll find the road and the dinner. I don''t do fighting, except with rams."'}
      marl: {say: [Marl, the bothy, the aunt, Nessa, the cooper, the coast, Wick], text: '"Marl''s the cooper''s aunt. And that lass never went to the coast. This is the only road there, and I count everything."'}
      flood:
        say: [the flood, that night, the sexton, abel, old sallow, the drowned, crake, the reeve, the company, the gate, churchyard]
        text: '"I was up top. Saw one cart come out of the town that day, piled with walnut. Thought, he''s early."'
        more: '"Reeve''s cart. He didn''t wave."'
      weirmen: {say: [the weirmen, sull, the captain, the dam, sluices, boats], text: '"Never been in the dam. I don''t hold with keeping water indoors."'}
      light: {say: [the light, the candle, the doctor, quince, the rite], text: '"Woman on the market roof, reading to the water. It''s not listening happily."'}
      village: {say: [the village, Dorrit, Gudgeon, Tench, the inn, the shop, the eel, the dean], text: '"Dorrit''s sound. Gudgeon bites. Tench is a wether. That eel had a lamb off me, and I was holding it."'}
      kin:
        say: [the sexton's family, family, relatives, wife, lose anyone]
        text: '"Abel left a daughter and a sister. I lost a dog and an uncle. It was a good dog."'
      cart:
        say: [the reeve's cart, cart, walnut, swear to that, testify, witness, why he was early]
        text: >-
          "I'd swear to that cart, but they'd ask what else I'd seen, and it'd be sheep. You want
          something written down."
      quicker:
        say: [whether it beats the dam, quicker than the dam, which is quicker, faster way]
        text: >-
          "Dam's quicker, if the weirmen don't kill you. Moor's three hours, and only the hounds
          will try."
      wether:
        say: [what a wether is, wether]
        text: >-
          "A wether's a ram that's gone into retail."

  marl:
    name: Marl
    aliases: [aunt, old woman, woman, sister, marl thole]
    pronoun: she
    attitude: friendly
    text: Eighty, straight as a prop, with her brother's hands.
    want: She wants her niece back, and her brother's name on the stone.
    shrug: >-
      "I don't know, and I don't pretend to. I know Abel, Nessa and that mine. {if not rescued}The
      rest you'll find at the tower, if you stop asking and go.{end}"
    attacked: [She raps your knuckles with the ladle. It is like being hit by a gate.]
    topics:
      nessa:
        say: [Nessa, her niece, the cooper, the stool, the window, missing, daughter]
        text: >-
          {if rescued}"Up, is she? Tell her she's late."{else}"Abel called Nessa Sprat. He sent her
          up to me that night with a cough, and she watched it all from that stool. Last week she
          said, Auntie, I'm going down to ask him. If you meet what's left of Abel, say Sprat. He'll
          know you're family."{end}
        more: '"She''d built a barrel to do it in. I said, who''s working the top end? She said, a boy. I said, oh, Sprat."'
        do: [{clue: sprat}]
      abel:
        say: [Abel, her brother, the sexton, the ghost, drunk, father, thole, the stone, hurt him,
              drinker, drink, brother a drinker, sober]
        text: >-
          "Abel never drank, and never left a job half done, and that's what ails him. You'll not
          put steel in him till that church bell's rung. You'd do better to talk. He was always
          slow, but he got there."
        more: '"He signed the pledge the day she was born. He wouldn''t have trifle."'
        do: [{clue: unrung}]
      mine:
        say: [the mine, the blanket, the way, directions, the tower, tunnel, what should I do,
              advice, help, the stope, where next]
        text: '"Down the adit to the Knocker, and up his ladder to the roofs. Or round by the stope, if you''d sooner climb than be polite."'
        more: '"Half an hour, if you don''t dawdle. There''s rope in the ore tub."'
      knocker:
        say: [the Knocker, the tapping, the saucer, polite, whistle, why not whistle]
        text: >-
          "The Knocker came with the mine. Knock three times, and he'll know you want to go up.
          Don't whistle, it fetches the roof down."
        do: [{clue: knock}]
      flood: {say: [the flood, that night, what happened, old sallow, what she saw, the warning, the clapper], text: '"The moon was on the belfry. We could see the bell going over and over, and we thought the wind was taking the sound."'}
      bell: {say: [the bell, the tolling, the noise, three strokes, signals], text: '"Three is up, in any pit in the country. I taught her that myself. I''d go, if I had the knees."', do: [{clue: signals}]}
      crake: {say: [Crake, the reeve, the company, sull, the weirmen, the dam, the pin, the job, proof, his books, the ham], text: '"Crake sent me a ham, after. I''ve wondered for twenty years what it was for. He keeps his books in the dam."'}
      herself:
        say: [herself, yourself, who you are, your name, marl, the bothy, live here, alone,
              how are you, come with me, knees, yan]
        text: >-
          "Thirty years sorting ore, and twenty not speaking to the village. Yan brings the mutton.
          It suits."
      food: {say: [the broth, food, hungry, the pot, the bed, rest, sleep, stay], text: '"Have some broth, it''ll mend you. The bed''s there too, but I''d think less of you."'}
      light: {say: [the light, the candle, the doctor, quince, the rite], text: '"Some clever woman is reading my brother out of the world. I''d take it kindly if that candle went out."', do: [{clue: rite}]}
      hound: {say: [the hound, the dog, the moor, the cairn], text: '"The hound keeps callers
        down."'}
      vow:
        say: [bringing Nessa back, I'll find her, bring her back, save her, promise, clear his name]
        text: >-
          "Then eat up and go. I've waited for one of them at that window already."
      mother:
        say: [Nessa's mother, his wife, raised her, brought her up, family]
        text: >-
          "Nessa's mother died having her. I had the child from seven on. She took my churn to bits
          the first week."
      why_she_keeps_away:
        say: [why she keeps away, not speaking, why you left, blame, believe, tell anyone]
        text: >-
          "They called my brother a drunk over his own grave, and he hadn't got one. I said I'd come
          down when they took it back."
      news:
        say: [what has become of Nessa, down there, knocking, two days, under the water,
              not been to see you]
        if: (knows diver or knows unpumped) and not rescued
        text: >-
          She puts the ladle down very straight. "Then why are you in my kitchen? Down the mine,
          three knocks, and up. Tell Abel, Sprat."
        do: [{clue: sprat}, {clue: knock}]
      danger:
        say: [Nessa's danger, in trouble, trapped, under the mere, in a barrel, diving bell, alive,
              knocking, left her there]
        text: >-
          {if rescued}"Up, is she? Tell her she's late."{else}She puts the ladle down. "I knew that
          knock. I've been telling myself I didn't. Down the mine with you, and when you meet Abel,
          say Sprat. He'll know you're family."{end}
        do: [{clue: sprat}]
      coast:
        say: [the coast, gone to the coast, left town]
        text: >-
          "The coast? Who says, Crake? Nessa's never been further than this room. She told me she
          was going down to ask her father, and she meant down."
      when_she_last_saw_her:
        say: [when she last saw her, last see her, last saw her, last visit]
        text: >-
          "She was here Sunday week, with copper under her nails. She said, Auntie, I'm going down
          to ask him. I should have sat on her."
      sprat:
        say: [Sprat, why Sprat, nickname, pet name]
        text: >-
          "She was Sprat because she was small and wouldn't keep still. Nobody's called her it
          since. Say it to Abel, and he'll know you're family."
        do: [{clue: sprat}]
      village:
        say: [her quarrel with the village, speak to the village, fall out]
        text: >-
          "They let him be called a drunk because it came with a new house. I've nothing to say to
          that."
      message:
        say: [a message for Abel, any message, tell him anything]
        text: >-
          "Tell Abel the child's been no trouble. It's a lie, but he's dead."
      safe:
        say: [whether the mine is safe, mine safe, cave in, dangers in the mine, bats]
        text: >-
          "The roof's sound, the Knocker sees to that. There's bats in the stope. Go quietly and
          don't whistle."
      thanks:
        say: [her cooking, thank you for the broth, delicious, good broth, lovely]
        text: >-
          "It's only broth." She is pleased, and takes it out on the fire.
      welcome:
        say: [coming in, may I come in, sit down, sorry to intrude]
        text: >-
          "You're in. Shut the door, and have some broth."
      joining:
        say: [her coming along, join me, show me the way]
        text: >-
          "These legs got me up here and that was their last word. I'll be at the window."
      lamp:
        say: [a lamp, lantern, torch, something to see by]
        text: >-
          "You'll not need a lamp. The Knocker keeps it blue down there."
      church_bell:
        say: [ringing the church bell, the church bell]
        text: >-
          "The church bell's at the top of the tower. But it swung that night and made no sound, so
          it's wanting something. I'd look where Crake keeps things."
      boy:
        say: [the boy, Wick, her apprentice]
        text: >-
          "Wick, her apprentice. Twelve, and arms like string. I don't blame him, whatever he did."
      stope:
        say: [what a stope is, what is a stope]
        text: >-
          "A stope's the hole that's left when the lead's out. Ours is as high as a church, and
          you'd want a rope."
      shown_fish:
        say: [the wooden fish]
        if: has toy
        text: >-
          Marl holds the fish against her apron. "She cried a month for that. Show it to Abel, and
          he'll know whose side you're on."
      shown_pledge:
        say: [the framed pledge]
        if: has pledge
        text: >-
          "That's Abel's hand. It took him a quarter of an hour, every year. You put that under
          their noses."
      shown_proof:
        say: [the iron clapper, Crake's ledger]
        if: has clapper or has ledger
        text: >-
          She looks for a long time. "So that's what the ham was for," she says.
