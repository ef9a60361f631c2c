scenes:
  adit:
    title: The Adit
    aliases: [mine, lead mine, old mine]
    tags: [dark, indoors]
    text: >-
      A low tunnel, with rails running down it and an ore tub standing on them. Miners' helmets hang on
      a row of pegs. The rails go north toward a blue glimmer, a crawl leads east to the stope, and
      the bothy is up.
    sound: Somebody to the north is tapping, crossly.
    smell: Cold stone and old candles.
    lore: The lead ran out the year before the flood. The levels go right under the mere, and have never dared to leak.
    things:
      rails: {aliases: [rail, track, tracks, tunnel, walls, stone], text: The rails are rusty at the
        edges and bright on top. Somebody small still uses them., tags: [fixed]}
      tub:
        name: ore tub
        aliases: [cart, mine cart, minecart, wagon, brake, ore]
        text: The tub's brake is a wedge of wood. Something has been left in the bottom.
        tags: [heavy, cover]
        search: [In the tub is a shift's worth of rope that nobody came back for., {give: rope}]
      helmets: {aliases: [helmet, hats, pegs, peg, candles, stubs], text: "The helmets are felt and
        resin, each with a candle stub. The lowest peg is a foot from the floor, and empty."}
      glimmer: {name: blue glimmer, aliases: [light, glow], text: "The glimmer is about knee high,
        and pacing."}
      crawl: {aliases: [hole, crawlway, chalk], text: "Chalked over the crawl: BAD ROOF. BATS."}
    actions:
      - say: [ride the tub, get in the tub, ride the cart]
        do: [The wedge comes out. It is the best half minute you have had in Sallow., {goto: crossing}]
      - {say: [take a helmet, put on a helmet, wear a helmet], do: [It comes apart like a wet biscuit.]}
      - say: [release the brake, push the tub]
        do:
          - >-
            The tub rolls a yard toward the glimmer and catches on its wedge. There is room in it
            for one.
      - say: [knock on the wall, tap on the rails, knock back, call out hello]
        do:
          - >-
            The tapping stops. "Not from there!" says a small voice to the north. "On the plate!"
      - say: [light a candle stub, take a candle stub]
        do:
          - >-
            The mice have had the wicks. The blue glimmer is enough to walk by.
    exits:
      north: {to: crossing, aliases: [rails, glimmer, light, tunnel], minutes: 10}
      east: {to: stope, aliases: [crawl, hole, stope], minutes: 10}
      up: {to: bothy, aliases: [bothy, out], minutes: 10}

  crossing:
    title: The Knocker's Crossing
    aliases: [crossing]
    tags: [dark, indoors]
    text: >-
      The levels meet under the mere, and the roof sweats. A signal plate hangs beside the shaft, where a
      ladder {if ladder_down or defeated knocker}goes up{else}has been hauled up out of reach on a cord{end}.
      Crusts are stacked in a niche. The adit is south and the stope east.
    sound: "{if rescued}Drips.{else}The tolling is directly overhead, like a neighbour.{end}"
    smell: Wet lead and very old pastry.
    people: [tommy]
    first:
      - text: >-
          A knee-high miner with a blue flame on his hat is holding the end of the cord. This is the
          Knocker. "Two days!" he says. "Two days somebody's been asking, and does anyone wind? Nobody
          goes up my ladder that doesn't know how to ask."
    things:
      plate: {name: signal plate, aliases: [signal, sign, gong, dents], text: "An iron plate for knocking on. Stamped round the edge: 1 DOWN, 2 HOLD, 3 UP.", tags: [fixed]}
      shaft: {aliases: [roof, levels, ceiling, drips], text: "The shaft is sixty feet of wet brick,
        with a coin of sky at the top.", tags: [fixed]}
      ladder: {aliases: [rungs], text: "{if ladder_down or defeated knocker}The ladder is down, and
        sound.{else}The ladder's foot is a yard above your best jump.{end}", tags: [fixed]}
      cord: {aliases: [string, pulley, cleat], text: The cord runs over a pulley to the ladder.
        Light fingers could slip it while he is listening to the roof., tags: [fixed]}
      crusts: {aliases: [crust, niche, pastry, pies], text: "Two centuries of pie crusts, filed by year. The last twenty are missing."}
      flame: {name: blue flame, aliases: [hat, light, pick, hammer, beard], text: "His flame burns on nothing, and goes higher when he is cross.", tags: [fixed]}
    actions:
      - say: [knock three times, knock three times on the plate, tap three times, strike the plate three times,
              hit the plate three times, three knocks, knock thrice, say three, three, three means up, three for up]
        if: not ladder_down and not defeated knocker
        else: The ladder is down already.
        do: [{draw: ladder}]
      - say: [knock once, knock twice, knock on the plate, knock, hit the plate, knock two times, knock four times]
        if: not ladder_down and not defeated knocker
        do: ['"How many?" says the Knocker. "It''s written on the plate. Count them out."']
      - say: [slip the cord, steal the cord, untie the cord, cut the cord, grab the cord, sneak past the Knocker, shoot the cord, sneak to the ladder]
        if: not ladder_down and not defeated knocker
        test: {stat: dex}
        success: [He has his ear to the wall. The ladder comes down behind him as softly as a stocking., {set: ladder_down}]
      - say: [jump for the ladder, pull the ladder down]
        if: not ladder_down and not defeated knocker
        test: {stat: str}
        success: ['You catch the bottom rung. The ladder comes down and the Knocker goes up, still holding the cord. "Cheat," he says from the dark.', {set: ladder_down}]
      - {say: [whistle a tune], do: [A stone the size of a loaf lands beside your foot. It is a first warning.]}
      - say: [take a crust, eat a crust]
        if: not defeated knocker
        do:
          - >-
            "That's archives!" says the Knocker.
    hints:
      - {if: not ladder_down and not defeated knocker, text: "Read the plate, and knock for UP. Or give him a pie, slip the cord, fight him, or go round by the stope."}
    exits:
      up:
        to: winding_house
        aliases: [ladder, shaft]
        if: ladder_down or defeated knocker
        else: The ladder is out of reach, and the Knocker has the cord. He wants to be asked properly.
        minutes: 10
      south: {to: adit, aliases: [adit, rails], minutes: 10}
      east: {to: stope, aliases: [stope], minutes: 6}

  stope:
    title: The Great Stope
    aliases: [stope]
    tags: [dark, high, indoors]
    text: >-
      A slot in the rock as tall as a church, glittering with the last of the ore. Rotten stemples
      climb one wall like the rungs of a giant's ladder, up to a crack of sky. At the bottom lie a
      pool and a dead surveyor. An iron door marked DAM is north, the crossing west and the adit south.
    sound: Leather, shifting.
    smell: Bats.
    enemies:
      - {enemy: bats, state: unaware, range: near}
    first: ["What looks like a fur ceiling is a swarm of bats.{if not alarm} They are asleep so far.{end}"]
    things:
      ore: {aliases: [rock, lead, vein, wall, walls, slot, glitter, ceiling], text: The ore is galena. It looks like a fortune and is worth about as much as the sack., tags: [loose]}
      stemples: {aliases: [stemple, beams, timbers, rungs, wood], text: The stemples are beams
        wedged from wall to wall. One in three is sound. With a rope it would be easy., tags: [climbable, flammable]}
      crack: {name: crack of sky, aliases: [sky], text: The crack opens under the floor of the
        winding house.}
      pool: {aliases: [water], text: The pool is so clear that you have already stepped in it., tags: [deep]}
      surveyor:
        name: dead surveyor
        aliases: [body, corpse, skeleton, bones, satchel, man, coat]
        text: >-
          The surveyor is a Company coat with bones in it. He trusted the second stemple. His
          satchel is still buckled.
        search: &notebook
          - >-
            The surveyor's notebook ends: "Gates to shut a day early. Told Reeve Crake, who will see
            that everyone is warned."
          - if: not knows told
            then: [He had a potion too., {clue: told}, {give: healing_potion}]
      door: {name: iron door, aliases: [lock], text: "The iron door is the Company's drain, to the
        sluices. The lock is rust and so are the hinges.", tags: [fixed]}
    actions:
      - say: &climb [climb the stemples, climb the wall, climb to the crack, use the rope, throw the rope over a stemple, tie the rope to the stemples]
        if: has rope and not climbed
        do: [You throw the rope over the sound ones and leave it hanging. The way up is open., {take: rope}, {set: climbed}]
      - say: *climb
        if: not has rope and not climbed
        test: {stat: str}
        success: [You kick out the rotten ones as you go and learn which are left. The way up is open., {set: climbed}]
      - {say: [mine the ore, chip off some ore, take some ore], do: [It is mostly weight. You leave it where the Company did.]}
      - say: [fly up to the crack, fly up]
        if: is druid and not climbed
        do:
          - >-
            You go up between the stemples like one of the bats, and see which of them are sound.
            The way up is open.
          - {set: climbed}
      - say: [drink from the pool, taste the water]
        if: clear
        do:
          - >-
            It is sweet, in the way that lead is. One mouthful will do.
      - say: [read the notebook]
        do: *notebook
    exits:
      up: {to: winding_house, aliases: [crack, sky, winding house], if: climbed, else: You would have to climb the stemples first. A rope would help., minutes: 10}
      north:
        to: sluices
        aliases: [iron door, door, dam, drain, lock]
        if: drain_open
        else: The iron door is locked. You could pick it or force it.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: drain_open}]
        minutes: 15
      west: {to: crossing, aliases: [crossing], minutes: 6}
      south: {to: adit, aliases: [adit, crawl], minutes: 10}

  winding_house:
    title: The Winding House
    aliases: [mine head, top of the shaft]
    text: >-
      The head of the mine shaft stands out of the mere like a brick boot. A great wheel rusts
      overhead, and a painted board of rules hangs by the brakeman's seat. A gangway runs south to the
      market roof. The shaft goes down, and a crack in the floor drops east into the stope.
    sound: "{if snuffed or laid or rescued}Water, on all four sides.{else}A woman's voice to the south, reading out names.{end}"
    smell: Old grease.
    things:
      wheel: {name: great wheel, aliases: [gear, drum, hook], text: "The wheel lifted ten men at a
        time with one pony, because a weight went down as they came up.", tags: [fixed]}
      board: {name: board of rules, aliases: [rules, sign, notice, painted board], text: "The board says: NEVER WIND WITHOUT THE COUNTERWEIGHT HOOKED ON. NEVER TOUCH THE PIN WITH A SOUL BELOW. Somebody has lately copied it out, and left her pencil."}
      seat:
        name: brakeman's seat
        aliases: [chair, bench, tin, grease]
        text: The seat was polished by forty years of one man. There is a tin under it.
        search: [The brakeman kept something for the pony's knees., {give: liniment}]
      pencil: {text: "A cooper's flat pencil, much chewed."}
      shaft: {aliases: [ladder, bricks, crack, floor], text: The shaft is the only dry hole in the
        mere. A blue spark moves about at the bottom., tags: [fixed]}
      gangway: {aliases: [planks, plank], text: The gangway is two planks and a good deal of faith.}
      mere: {aliases: [water, lake, tower, roofs], text: "The tower is three roofs away. Something long goes by, at the pace of a man on his way to lunch."}
    actions:
      - {say: [turn the wheel, pull the brake], do: [It has rusted into one piece. The windlass that matters is in the church tower.]}
      - say: [sit in the seat, sit down]
        do:
          - >-
            It fits somebody else. From here the board of rules is exactly at eye level.
      - say: [shout down the shaft, drop a stone down the shaft]
        do:
          - >-
            {if defeated knocker}Nothing comes back.{else}"KNOCK," says the shaft.{end}
      - say: [take the pencil]
        do:
          - >-
            She will be wanting it. You leave it where she will look.
    exits:
      south: {to: market_roof, aliases: [gangway, market roof, market, roofs, out], minutes: 6}
      down: {to: crossing, aliases: [shaft, ladder, mine], minutes: 10, do: [{set: ladder_down}]}
      east: {to: stope, aliases: [crack, stope], minutes: 10, do: [{set: climbed}]}

people:
  tommy:
    name: the Knocker
    aliases: [miner, little miner, little man, goblin, gnome, dwarf, spirit, creature, tommy]
    pronoun: he
    text: Knee high, with a beard like a flue brush and a pick he could do your ankles with.
    lore: Knockers warn miners of bad roofs, take their pay in pie, and cannot abide whistling or an unanswered signal.
    want: He wants somebody to answer a signal properly. Failing that, pie.
    shrug: >-
      "That's surface business, and I don't get the papers. {if ladder_down}Ladder's down. Go up and
      find out.{else}What I know is signals. It's on the plate.{end}"
    enemy: knocker
    topics:
      asking:
        say: [the signal, who is asking, the bell, the tolling, two days, the noise, winding, what happened, nessa, the cooper, barrel, overhead, the ghost]
        text: >-
          {if rescued}"Somebody wound. About time."{else}"Three and a rest! That's no ghost, that's a
          hand in a cage asking to be brought up. Good wrist, too. Tiring."{end}
        more: '"Under the church, five fathom down, copper on oak. And something big rubbing up against it."'
        do: [{clue: signals}]
      ladder:
        say: [the ladder, how to ask, the plate, knocking, the cord, the way up, pass,
              let me through, what you want, help, what should I do, advice, the shaft, password,
              riddle, how do I ask, ask properly, may I go up]
        text: >-
          {if ladder_down}"Ladder's down. Up it, over the market, and the tower's
          beyond."{else}"One's down. Two's hold. Work it out, and knock it."{end}
        more: '"Oh, for pity''s sake. It''s more than two and less than four."'
      favour:
        say: [a favour, an exception]
        if: not ladder_down
        secret: true
        evasion: '"Rules is rules."'
        text: '"Oh, very well. But it goes in the book."'
        do: [{set: ladder_down}]
      himself: {say: [himself, yourself, who you are, what you are, your name, knocker, the flame,
                      hat, how are you, come with me, what are you, are you a ghost], text: '"Tommy, to the shift. I do the roof. There''s a lake on it now, and was I consulted?"'}
      pie: {say: [the crusts, pie, food, pay, toll, price, coins, the niche], text: '"A crust a shift, that was the rate. Marl leaves broth. You can''t file broth."'}
      mine:
        say: [the mine, the stope, the bats, the surveyor, dangers, the door, the dam, miners, lead,
              treasure, the roof]
        text: >-
          "Stope's east. Bats, a door to the dam, and a Company man who whistled. He's got a
          notebook you might like."
      flood:
        say: [the flood, the sexton, abel, crake, the reeve, that night, the company]
        text: >-
          "I hear everything that's struck. That night I heard a rope run for an hour, and a beam
          groan, and no bell. Somebody'd had the tongue out."
      doctor: {say: [the doctor, quince, the candle, the rite, the eel, the dean, sull], text: '"I don''t hear soft things. I only get the ones that knock."'}
      why_he_does_not_help:
        say: [why he does not help, help her yourself, wind her up yourself, do something,
              tell anyone]
        text: >-
          "I've been knocking back for two days! I can't go above the water table, it's in my
          terms."
      time:
        say: [how long she has, how long, time left]
        text: >-
          "She's dropping a beat in the hour. I'd not take a dinner break."
      marl:
        say: [Marl, Marl sent me, the saucer]
        text: >-
          "Marl's a good woman. Can't make pastry. She'd want you to knock like anybody else."
      whistling:
        say: [whistling, why not whistle, can't I whistle]
        text: '"No whistling, because the roof joins in."'
      another_way_up:
        say: [another way up, other way, go round]
        text: >-
          "There's the stope, east, if you like bats and falling."
      shaft:
        say: [where the shaft goes, shaft come out, top of the ladder, what's up there]
        text: >-
          "The shaft comes out in the winding house. Then there's a gangway to the roofs, and you're
          somebody else's department."
      shown_clapper:
        say: [the iron clapper]
        if: has clapper
        text: >-
          He flicks the clapper with a nail, and listens. "That's her. Twenty years I've been
          waiting for the end of that stroke. Hang it back up!"
      book:
        say: [the Knocker's book, what book]
        text: >-
          "The book of irregularities. There's the flood in it, and a man who whistled."
    wants:
      eel_pie:
        - text: He eats the pie and files the crust. "That counts as asking," he says, and lets the ladder down.
        - set: ladder_down

tables:
  ladder:
    - - text: >-
          One, two, three. "UP!" cries the Knocker, and the ladder comes rattling down. "There! Was
          that hard? Now go and do the same for that poor soul overhead."
      - set: ladder_down
      - clue: signals
      - xp: 1
