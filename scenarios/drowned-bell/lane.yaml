scenes:
  lane:
    title: Company Lane
    aliases: [lane]
    tags: [safe, village]
    text: >-
      A straight lane with a pump in the middle and washing that nobody has had the heart to take
      in. Tench's shop is west. The reeve's house is east, with its shutters closed. South, a lych
      gate opens on the moor, and the green is north.
    sound: Behind the reeve's shutters, something is talking to itself.
    smell: Wet sheets and cabbage.
    lore: The Company drew New Sallow with a ruler, in an office, on a Friday.
    known: true
    things:
      pump: {aliases: [handle, trough, water, plate], text: "A GIFT FROM THE WATER COMPANY, says the
        plate on the pump. It takes a penny, and it gives you the mere.", tags: [fixed]}
      washing:
        aliases: [sheets, sheet, laundry, line, clothes, shirts, cabbage]
        text: >-
          The washing has two days' rain in it. One small shirt has green weed on the cuffs, and
          WICK in the collar.
      shutters: {aliases: [shutter, window, windows, felt], text: "The shutters are stuffed with
        felt. Through a gap you see a great deal of furniture, and the tail of a parrot.", tags: [fixed]}
      mansion: {name: reeve's house, aliases: [house, big house, crake's house, knocker], text: "The reeve's is three Company houses knocked into one. The front door has a showy lock, and not a good one.", tags: [fixed]}
      shopfront: {name: shop sign, aliases: [shop, store, card], text: "The sign says TENCH,
        CHANDLER. A card in the window adds: NO EARPLUGS LEFT."}
      cottages: {aliases: [cottage, homes, curtain, curtains, neighbours, villagers, mother], text: "Wick's mother lives at the end cottage. A curtain moves there, and a bolt."}
      gate: {name: lych gate, aliases: [moor, hills], text: "A little roofed gate, with a great deal of moor behind it."}
      ruts:
        aliases: [lane, mud, ground, tracks, footprints, cobbles, bootprints, prints]
        text: >-
          Small neat bootprints leave the reeve's door, get as far as the pump, and go back. Dozens
          of times.
      shirt:
        aliases: [small shirt, cuffs, collar]
        text: >-
          WICK is sewn in the collar of the shirt. The green weed on the cuffs grows nowhere but out
          by the tower.
        tags: [fixed]
    actions:
      - say: [knock on the door, knock at the reeve's door, knock on the reeve's house, ring the doorbell, knock]
        do: ['"Only a pin," says somebody inside, in the reeve''s voice but smaller. Nobody comes.']
      - say: [listen at the shutters, open the shutters]
        do: [They are barred inside. Something in there says that it is only a pin.]
      - say: [work the pump, use the pump, drink from the pump, fill my waterskin, wash my face,
              put a penny in the pump]
        do: [It coughs up a cupful. It tastes of slates.]
      - say: [visit Wick's mother, knock at the cottages, talk to the neighbours,
              knock at Wick's mother's door, knock on Wick's door, knock at the end cottage,
              knock on Wick's mother's door, talk to Wick's mother, reassure Wick's mother,
              knock on the cottage door]
        do: ['"We don''t know anything," says a woman through the door, "and he was in bed all night."']
      - say: [take the washing, steal a sheet]
        do: [It weighs as much as a calf. You leave it to the rain.]
      - say: [look for a back door, go round the back, climb in through a window,
              force the shutters]
        do:
          - >-
            The back is bricked up, because it faced the mere, and the shutters are barred. The
            front door has the weak lock.
      - say: [follow the bootprints, follow the tracks]
        do:
          - >-
            They take you from the reeve's door to the pump, where the mere comes into view, and
            straight back.
    exits:
      north: {to: green, aliases: [green]}
      west: {to: chandlery, aliases: [shop, store, chandlery, tench's shop, chandler, market]}
      east:
        to: parlour
        aliases: [reeve's house, house, crake's house, door, front door, lock, parlour]
        if: has latchkey or burgled
        else: The reeve's door is locked, and he has the key in his coat. Nobody is watching. You could pick it or force it.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: burgled}]
      south: {to: lych_gate, aliases: [lych gate, gate, moor, corpse road]}

  chandlery:
    title: Tench's Shop
    tags: [safe, village, indoors]
    text: >-
      Everything hangs from the rafters, so that you shop with a stoop. There is a counter with
      scales and a slate on it, a cat asleep in the scales, and a gap on the shelf where the candles
      were. The lane is east.
    sound: The cat. It is the only thing in Sallow that is sleeping.
    smell: Tar, cheese and tallow.
    known: true
    aliases: [shop, store, chandlery, chandler's]
    people: [tench]
    first:
      - text: Tench the chandler looks up from his sums. "No credit, no earplugs," he says. "Ask me what's for sale."
    sells: [rope, torch, bandages, dungeon_rations, adventuring_gear, ragged_bow, arrows, dagger, spear, shield, antitoxin, healing_potion]
    things:
      rafters: {aliases: [ceiling, goods, stock, wares, hooks, cheese, tar], text: "From the rafters hang rope, torches, a cheese, a fowling bow. Tench knows the price of each by the bump it gives you.", tags: [fixed]}
      counter:
        aliases: [till, sums]
        text: The counter is worn hollow in the place where people put down less than he asked.
        tags: [fixed]
        search:
          - >-
            "Customers' side is that side," says Tench.
      scales: {aliases: [scale, weights], text: "The scales are true, if you allow for the cat.", tags: [fixed]}
      cat: {aliases: [kitten, tabby, puss, discount], text: "The cat is nine pounds two ounces, and
        stone deaf. Her name is Discount. He does not give her either.", tags: [fixed]}
      slate:
        aliases: [accounts, debts, credit, tab]
        text: >-
          The slate reads: N. THOLE: 40 yds hose, 30 fathom chain, 6 candles. PAID. THE REEVE: 1
          candle, tall, for the Doctor. OWING.
        tags: [fixed]
      shelf: {aliases: [gap, shelves, candles, candle, tallow, dust], text: "The shelf has six small
        rings in the dust, and one as wide as a plate."}
    actions:
      - say: [stroke the cat, pet the cat, scratch the cat, wake the cat, talk to the cat, pick up the cat, feed the cat]
        do: [She goes up to nine pounds three with pleasure and does not open her eyes.]
      - say: [haggle with Tench, ask for a discount, haggle over the price, can you lower the price]
        do: ['Tench points at the cat. "That''s the only Discount in the shop."']
      - say: [buy the cheese, take the cheese, taste the cheese]
        do:
          - >-
            "That's not stock," says Tench. "That's holding up the rafter."
    exits:
      east: {to: lane, aliases: [out, door, lane, outside, street]}

  parlour:
    title: The Reeve's Parlour
    known: true
    aliases: [reeve's house, Crake's house, big house]
    tags: [indoors]
    text: >-
      The only old furniture in New Sallow, and not a water stain on any of it. A parrot watches
      from a cage above the bureau. The armchair has been turned to face the wall, and the clock has
      a stocking tied round its chime. The door is west.
    sound: '"Only a pin," says the parrot. "Nobody living. Only a pin."'
    smell: Beeswax and bad nights.
    people: [parrot]
    things:
      furniture:
        aliases: [table, sideboard, legs, stain, stains, label, labels, beeswax]
        text: >-
          The furniture is walnut. Each piece still has a carter's label underneath, dated the
          morning before the flood.
        tags: [heavy]
        search:
          - >-
            The sideboard holds forty-one unopened letters of condolence, addressed by him and never
            sent.
      cage: {aliases: [perch], text: The cage is lined with old petitions., tags: [fixed]}
      armchair:
        aliases: [chair, cushion, cushions, wall]
        text: >-
          In this armchair he sits with his back to the mere. Something is pushed down beside the
          cushion.
        search: [Down beside the cushion is the reeve's cordial. The seal is whole; he must have doubted that he deserved it., {give: healing_potion}]
      clock:
        aliases: [stocking, chime]
        text: He gagged the clock because he could not bear it at three.
        tags: [fixed]
        search: ["The stocking has a twin, stuffed in the works."]
      petitions: {aliases: [petition], text: "The petitions are all from Nessa Thole, one a year,
        asking for an inquiry."}
      bureau:
        aliases: [desk, drawer, drawers, papers, letters, letter, receipt]
        text: >-
          {if knows rite_paid}Only the receipt is left: one laying, forty-one souls, the sexton
          WITHOUT FAIL.{else}One drawer of the bureau is not quite shut.{end}
        search: &bureau
          - if: knows rite_paid
            then: ["Only the receipt is left: one laying, forty-one souls, the sexton WITHOUT FAIL."]
            else:
              - text: >-
                  The bureau holds a spare key to the counting room in the dam, and a receipt. "To
                  Doctor Quince, for laying forty-one ghosts from the market roof, the sexton
                  WITHOUT FAIL." He has not trusted the job to you alone.
              - give: spare_key
              - clue: rite_paid
      stairs:
        aliases: [upstairs, bedroom, staircase]
        text: The stairs have dust on every tread. He sleeps in the armchair.
        tags: [fixed]
    actions:
      - {say: [open the bureau, open the drawer, look in the bureau, read the papers, go through his papers], do: *bureau}
      - say: [feed the parrot, stroke the parrot, listen to the parrot, give the parrot a nut]
        do: ['"I only took the tongue," says the parrot, and sobs, and takes a piece out of your finger.']
      - say: [free the parrot, open the cage, take the parrot, let the bird out]
        do: [It looks at the open door and the rain beyond it and pulls the cage shut.]
      - {say: [sit in the armchair, sit down], do: [You can still hear the mere. You suppose that he can too.]}
      - say: [take the petitions, take the receipt, take a label, take the letters]
        if: knows rite_paid
        do:
          - >-
            It would raise an eyebrow, but it would not hang him. What would is in the counting room
            in the dam.
      - say: [untie the stocking, pull off the stocking, wind the clock]
        do:
          - The clock clears its throat and strikes three. The parrot screams.
      - say: [go upstairs, climb the stairs]
        do:
          - A bed that has not been slept in for years, and a window that has been painted over.
      - say: [cover the cage, put a cloth over the cage]
        do:
          - >-
            "Nobody saw," says the cloth, comfortably. "Nobody saw."
      - say: [turn the armchair round]
        do:
          - >-
            It has worn four pits in the boards, and goes back into them by itself. Something clinks
            beside the cushion.
      - say: [read the letters of condolence, open a letter of condolence]
        do:
          - >-
            They all begin "Nobody could have foreseen", and are all dated the day before.
      - say: [look for the sack, search for the clapper]
        if: not knows clapper
        do:
          - >-
            Nothing as long as that is hidden here. He would not have it in the house. The bureau
            might say where he does keep things.
    exits:
      west: {to: lane, aliases: [out, door, lane, outside, street], do: [{set: burgled}]}

people:
  parrot:
    name: the parrot
    aliases: [bird, polly]
    pronoun: it
    text: Grey, and short of sleep. It has picked up what its master says at night.
    greeting: '"A professional!" says the parrot. "Thank heaven."'
    want: It wants a nut, and a different owner.
    shrug: >-
      "I really could not say," says the parrot, in the reeve's voice. "Only a pin. Ask the bureau."
    topics:
      master:
        say: [its master, Crake, the reeve, the flood, the bell, secrets, the sexton]
        text: '"I only took the tongue," says the parrot, and sobs. "I never touched the water."'
      pin: {say: [the pin, Nessa, the cooper, the job, who is she], text: '"Why won''t she stop?" says the parrot. "Only a pin. Get a stranger."'}
      polly: {say: [itself, yourself, your name, pretty boy, a nut, cracker], text: '"Who''s a respected figure?" says the parrot. "Who''s a respected figure, then?"'}
      tongue:
        say: [the tongue, whose tongue, what tongue, where is the tongue]
        text: >-
          "Ding," says the parrot, and then makes the same face with no sound. "In the box. In the
          dam. Nobody'll look."

  tench:
    name: Tench
    aliases: [chandler, shopkeeper, merchant, trader, man, owner, shopkeep, storekeeper]
    pronoun: he
    text: A small bald man with a pencil behind each ear and a dent in his head from his own stock.
    want: He would like the reeve to pay for a candle.
    shrug: >-
      He runs a pencil down the slate. "No, nothing on that. I only know people by what they buy.
      Dorrit at the inn gets the rest."
    attacked: [He ducks under the counter with the ease of practice. The cat sleeps on.]
    topics:
      dogs:
        say: [something for a dog, dog food, a hungry dog, bones, scraps, meat, bait]
        text: >-
          "A dog will eat my rations, which is more than some customers will. Or Dorrit does a pie."
      wares:
        say: [his wares, for sale, what you sell, stock, goods, prices, cost, supplies, weapons, armor, potions, torches, food, buy, shop, cheese]
        text: >-
          "Rope, torches, bandages, rations, a bow and arrows. Daggers, spears, one shield. A healing
          potion, if you've come into money. Say what you'll buy. I buy too, at half."
      nessa:
        say: [Nessa, the cooper, the hose, the chain, the slate, customers, who bought what,
              the barrel, the coast, copper, diving bell, what Nessa bought, buy anything odd,
              anything unusual]
        text: >-
          {if rescued}"Held, did it? That was my chain."{else}"Nessa had forty yards of hose, thirty
          fathom of chain and six candles. Asked me how long one would burn under a bucket. Then off
          to the coast, they say."{end}
        more: '"About a minute, I told her, without fresh air. She said that''s what the hose is for."'
      candle:
        say: [the candles, the gap, the shelf, tall candle, the doctor, quince, the rite, ritual,
              exorcist, strangers, news, rumours, gossip, rings, market roof, bought the candles,
              all the candles]
        text: >-
          "Nessa had six small candles. The big one went to a Doctor Quince, who lays ghosts. The
          reeve had her put ashore on the old market roof, and she's to read till it burns down. If
          it goes out that's that, for I've no more."
        more: '"Forty-one rings I painted on it. I asked what happens at the bottom one, and he said peace and quiet."'
        do: [{clue: rite}]
      advice:
        say: [advice, recommend, suggest, what I need, what should I do, help, tips, useful, the bow, arrows, the rope, dangers]
        text: >-
          "You'll want bandages for the dam. Rations for the moor, rope for the mine. And a bow, for
          anything you'd sooner do from a distance."
      himself: {say: [himself, yourself, who you are, your name, tench, how are you, family, dent, pencil], text: '"Tench. I had the shop in the old town too. I was out delivering that night, and I''ve never been so sorry to be spared the stocktaking."'}
      bell: {say: [the bell, the tolling, the noise, the ghost, earplugs, sleep, what happened, going on, the tower, the church, copper on oak], text: '{if rescued}"The bell''s stopped, and I''ve just ordered more earplugs."{else}"Sold out of wool, wax and cork the first night of that bell. I know metal, and that''s not bronze. That''s copper on oak."{end}'}
      crake: {say: [the reeve, crake, his house, the debt, owing, trust, the parrot, the job], text: '"The reeve''s a slow payer. Lives over the way, and talks all night to a parrot. That lock of his came from me, and I''d not have it on a hutch."'}
      flood: {say: [the flood, old sallow, old town, that night, the sexton, abel, thole, the drowned, the company, the village, memorial, liquorice], text: '"Abel Thole bought lamp oil and liquorice, and never a corkscrew. That''s all I know, and it''s all on the slate."'}
      weirmen:
        say: [the weirmen, sull, the captain, the dam, guards, sluices, barley]
        text: >-
          "The weirmen bought an auger on Monday. Tuesday, no boats. I sell things, I don't ask."
      moor:
        say: [the moor, the mine, yan, the corpse road, another way, directions, the way, lych gate, marl, aunt]
        text: >-
          "For the moor, go south through the lych gate and round the mere to the old lead mine. It
          comes up among the roofs. Take Yan, and something to eat."
        more: '"There''s a hound on top and a Knocker underneath. Both take pie."'
      cat: {say: [the cat, discount, the scales, cheaper], text: '"The cat''s called Discount. So
        that I can say we have one."'}
      neighbours: {say: [Dorrit, the inn, Gudgeon, Wick, the boy, hirelings, the eel, the dean], text: '"Dorrit for pie and liniment, Gudgeon for eels and trouble. The boy came in for blister salve and couldn''t say what for."'}
      joining: {say: [coming along, come with me, join me], text: '"Come with you, and leave the cat
        in charge?"'}
      doctor_why:
        say: [why the reeve wants an exorcist, why hire both, two of us, why pay her]
        text: >-
          "Belt and braces, that's the reeve. I've known him buy two mousetraps for one mouse, and
          he was frightened of that, too."
      kin:
        say: [Nessa's family, sexton's family, relatives, daughter]
        text: >-
          "Nessa's the sexton's daughter. There's an aunt, Marl, over the moor. Buys one needle a
          year."
      boat:
        say: [a boat, boat for sale, raft, patch, mend a boat]
        text: >-
          "Not a boat left, and the reeve's bought all my pitch. It's the dam or the moor."
      wards:
        say: [something against ghosts, holy water, charm, silver, salt, against the dead,
              for ghosts, ghost repellent]
        text: >-
          "The Doctor had all my salt. I sold a charm to a weirman, and I hear he's in the culvert."
      tools:
        say: [other tools, crowbar, lockpicks, lantern, hammer, saw, grappling hook, oilskin, boots]
        text: >-
          "I've no other tools, as such. There's a bag of adventuring gear, which generally turns
          out to have one in it."
      when_he_last_saw_nessa:
        say: [when he last saw Nessa, last see Nessa, last saw her, when she came in]
        text: >-
          "Nessa was in on Monday, for the candles. She paid on the nail and said she'd see me
          Wednesday. That's not how people talk who are off to the coast."
      auger:
        say: [the auger, auger for, who bought the auger, holed the boats]
        text: >-
          "An auger's for making neat round holes. One of Sull's men had it on Monday, on the
          reeve's account. Tuesday, no boats."
      owing:
        say: [what the reeve owes, owe you, reeve's account, reeve buy]
        text: >-
          "The reeve owes for one tall candle, one auger and all my pitch, and not a penny yet. He's
          had a busy week."
      purpose:
        say: [what the hose was for, hose for, chain for, want with all that, what she was building,
              making]
        text: >-
          "I didn't ask Nessa what for. But you'd want a chain to let something down, and a hose to
          breathe through when you'd got there."
      credit:
        say: [credit, on credit, on account, pay later, charge it to the reeve]
        text: >-
          "The last thing I put on the reeve's account was a candle, and I'm still looking at it.
          Coin, please."
      trade:
        say: [business, how is business, trade]
        text: >-
          "Trade's all candles and ear wool. Nobody buys rope when they can't sleep, which I suppose
          is a mercy."
      pitch:
        say: [the pitch, why the reeve bought the pitch]
        text: >-
          "You can't mend a boat without pitch. I don't say that's why. I only say he hasn't a
          boat."
      knocker:
        say: [the Knocker, what is a Knocker]
        text: >-
          "The Knocker's a little old man who lives in the mine. Never bought a thing. Knock three
          and he's civil."
      charm:
        say: [the weirman in the culvert, the culvert, the charm you sold]
        text: >-
          "The man who had my charm went out to the tower with Sull, and came back by the drain. I
          don't give refunds, but he's not asked."
      shown_clapper:
        say: [the iron clapper]
        if: has clapper
        text: >-
          He turns the strap to the light. "That's cut, not worn. I sold the reeve a knife that
          week. He paid cash, and I've always wondered."
      shown_ledger:
        say: [the ledger]
        if: has ledger
        text: >-
          He runs a pencil down one page, and puts the pencil away. "It adds up," he says. "That's
          what's so filthy."
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "The reeve's cushion. Four and six, and it took him a year."
