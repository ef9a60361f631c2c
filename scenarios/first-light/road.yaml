scenes:
  ford:
    title: The Brook
    aliases: [ford, stream, bridge, stepping stones]
    text: >-
      The plank bridge has been trodden in half. That leaves five slick stepping stones, with the
      brook running fast between them and a willow leaning over. {if crossed}You have the knack
      of crossing now, and the way is open. The{else}On the far bank, the{end} footprints go on into an
      orchard.
    sound: Water, and beyond it a slow, soft flapping.
    smell: Mint and mud.
    lore: Trolls are fond of bridges. This one must have been in a terrible hurry.
    first:
      - 'Tip: when something is risky, say how you do it and the dice decide. You might "hop across the stones", or "wade".'
    search: ["There are three ways over. You could hop the stones, wade, or swing from the willow."]
    things:
      bridge: {name: plank bridge, aliases: [plank, planks, halves, wood], tags: [fixed], text: "The bridge was snapped by one step. Both halves have been stacked tidily on the bank, and neither is long enough now."}
      stones: {name: stepping stones, aliases: [stone, rocks, rock, weed], article: the, tags: [fixed], text: "The stones are green with weed, and each a little more than a stride from the last. A job for nimble feet."}
      brook: {aliases: [water, stream, river, current, creek], tags: [fixed], text: "The brook is waist deep, cold and pushy. Somebody strong could wade it."}
      willow:
        aliases: [tree, branch, branches]
        tags: [fixed]
        text: One long branch of the willow reaches most of the way over. You could swing from it.
        lore: Willow bends a long way before it breaks, which is more than can be said for planks.
      footprints:
        aliases: [prints, tracks, trail, bank, far bank, mud]
        article: the
        text: On the far bank the big footprints are joined by an older set, much smaller, and skipping.
      sky: &sky {aliases: [stars, star, moon, dark, darkness, horizon, sun], article: the, tags: [fixed], text: "The stars have run out of places to go, and are bunching up in the west."}
      small_prints:
        name: smaller footprints
        aliases: [small prints, small footprints, smaller prints, older set, little footprints]
        text: >-
          The small prints are half the size, and hours older. Somebody young came down to the
          brook, skipped about, and went back up the hill.
        article: the
      frog:
        aliases: [frogs, fish]
        text: A frog sits in the mint, looking very like a stepping stone.
        tags: [fixed]
      mint: {aliases: [reeds], article: the, text: "The mint is trodden flat, and smelling all the
        better for it."}
      orchard:
        name: orchard beyond
        aliases: [apple trees]
        text: >-
          {if crossed}Just ahead{else}Across the water{end}, crooked trees against the stars.
          Something large and soft is flapping among them.
        tags: [fixed]
    actions:
      - say: [hop across the stones, cross the brook, jump across the brook,
              cross the stepping stones, jump the brook, use the stepping stones,
              step on the stones, go across, cross, jump, jump from stone to stone,
              walk across the stones, pick my way across, go to the orchard, follow the footprints,
              go to the far bank, go over the stepping stones, cross the bridge, go on, keep going,
              continue, follow them, leap across the stones, pick my way over the stones,
              balance across the stones, cross with the umbrella, run across the stones,
              tiptoe across the stones, step from stone to stone, hop from stone to stone,
              step across the stones, crawl across the stones, step onto the first stone]
        if: not crossed
        obvious: true
        test: {stat: dex}
        success: [Five stones and five steps. A heron would have been proud., draw: clean]
        partial: [Four stones go well. The fifth rolls over and fills your boots., draw: costly]
        failure: [The second stone was a frog. The brook carries you a little way and leaves you on the far bank., draw: missed]
      - say: [wade across the brook, wade, swim across the brook, swim, walk through the water, ford the brook,
              go into the water, wade in, wade across]
        if: not crossed
        test: {stat: str}
        success: [The brook shoves. You shove back and walk out on the other side., draw: clean]
        partial: [You get across by way of a hole that is deeper than you are., draw: costly]
        failure: [The brook takes your legs and returns them to you on the far bank., draw: missed]
      - say: [swing across on the willow, swing from the branch, climb the willow, use the willow,
              swing on the willow, swing from the willow, swing across, swing over the brook,
              swing to the far bank, grab a willow branch, grab the branch and swing,
              swing across to the other side, swing to the other side, crawl along the branch,
              climb along the branch, shimmy along the branch, climb out on the branch]
        if: not crossed
        test: {stat: dex, bonus: 1}
        success: [The willow creaks and bends and sets you down dry on the other side., draw: clean]
        partial: [The branch gets you nine tenths of the way. The last tenth is wet., draw: costly]
        failure: [The branch lets you down in the middle. You wash up on the far bank., draw: missed]
      - say: [follow the footprints, follow them, go on, keep going, continue, go after the tracks,
              follow the tracks, keep going after the tracks]
        if: crossed
        do: [draw: set_out, goto: orchard]
      - say: [lean on the umbrella, use the umbrella as a walking stick, steady myself with the umbrella]
        if: has umbrella and not crossed
        once: true
        again: You are leaning on it as hard as it will bear.
        do: [The umbrella finds the bottom and makes you a third leg., {forward: 1}]
      - say: [drink from the brook, drink the water, touch the water]
        do: [It is cold enough to make your teeth ring.]
      - say: [test the depth, test the stones, poke the water with the umbrella, test the water,
              sound the water, test the depth with a stick]
        if: not crossed
        once: true
        again: It is no shallower than it was.
        do: ["Waist deep, and the second stone blinks. Worth knowing.", {forward: 1}]
      - say: [take off my boots, roll up my trousers]
        if: not crossed
        do: ["You hang your boots round your neck, and are as ready as you will get."]
      - say: [empty my boots, wring out my clothes, dry off]
        if: wet
        do: [You give the brook back most of what it lent you.]
      - say: [lay the planks across the brook, lay the plank between the stones,
              lay the plank on the stones, put the plank across the stones, use the plank,
              repair the bridge, mend the bridge, make a bridge]
        if: not crossed
        test: {stat: int, bonus: 1}
        success:
          - >-
            Half a plank reaches from one stone to the next. You walk it, pick it up and lay it
            again, and arrive dry.
          - draw: clean
        partial: [It works until the last stone. Then the plank goes on without you., draw: costly]
        failure: [The plank turns out to be a boat. It puts you ashore on the far side., draw: missed]
      - say: [vault across the brook, pole vault over the brook, cut a pole, use my rope to cross,
              tie a rope to the willow, throw a rope across]
        if: not crossed
        test: {stat: dex, bonus: 1}
        success: [With a run and something to hang on to it is hardly a brook at all., draw: clean]
        partial: [You clear all but the last yard., draw: costly]
        failure: [You go up well and come down in the middle. The brook does the rest., draw: missed]
      - say: [look for another way across, look for a shallower spot, walk upstream,
              walk downstream, walk along the bank]
        if: not crossed
        do:
          - >-
            Upstream is deeper and downstream is nettles. It is the stones, the willow or wading.
      - say: [catch the frog, pick up the frog, poke the frog, talk to the frog]
        do:
          - It gives you a look, and goes back to being a stepping stone.
      - say: [fly over the brook, fly across, fly over the water, glide across, fly to the far bank]
        if: is druid and not crossed
        do:
          - The brook goes by underneath, with nothing to say about it.
          - draw: over
      - say: [pick some mint, chew some mint]
        do:
          - >-
            The smell is the most like morning that anything has been so far.
    hints:
      - if: not crossed
        text: Try "hop across the stones" if you are nimble, or "wade across" if you are strong. Even a bad roll gets you over.
    exits:
      orchard:
        to: orchard
        aliases: [across, over, far bank, other side, onward, up, hill]
        if: crossed
        do: [draw: set_out]
        else: The brook is in the way. Say how you cross it, such as "hop across the stones" or "wade".
      yard: {to: yard, aliases: [lane, farm, gate]}

  orchard:
    title: The Orchard
    aliases: [apple orchard]
    text: >-
      Old apple trees stand in long grass, with a ladder against one and a beehive under another. A
      path climbs between them to a stile.
    sound: "{if clear}One apple, dropping.{else}Wings, like somebody beating a carpet.{end}"
    smell: Cider and dust.
    enemies:
      - {enemy: moth, range: close}
    items: [apple]
    first:
      - A moth the size of a barn door has had fifteen hours of night to grow bold in, and it wants your light.
      - if: is ranger
        then: [Your animal is looking from the moth to the moon. It would howl if you let it.]
      - threaten: moth
      - >-
        Tip: when you are warned of a blow, answer it with your next line or it lands. You can fight
        ("hit the moth"), get clear ("duck"), or think of something cleverer.
    things:
      trees:
        name: apple trees
        aliases: [tree, branches, branch, apples, trunk]
        article: the
        tags: [cover, climbable]
        text: >-
          The trees are low and crooked. Everything above nine feet has been knocked off by
          somebody's head.
        search: ["Nothing up there but a scrap of moss, at about the height of a troll's eyebrows."]
      grass: {aliases: [ground, footprints, tracks, prints], article: the, text: "The grass is flattened in yard-long patches, straight toward the stile."}
      ladder: {tags: [loose, heavy], text: The ladder is twelve rungs of ash. It would come down
        hard on anything under it.}
      beehive:
        aliases: [hive, bees, honey]
        tags: [loose]
        text: The bees are all just inside the door, with their coats on, waiting.
        search:
          - >-
            You lift the lid an inch. Ten thousand bees ask whether it is morning, and you put it
            back.
      sky: *sky
      path:
        tags: [fixed]
        text: >-
          The path winds up between the trunks. {if clear}Nothing is on it now.{else}The moth is
          between you and it.{end}
    actions:
      - say: [put out the lantern, blow out the lantern, douse the lantern, snuff the lantern,
              turn off the lantern, extinguish the lantern, cover the lantern, hide the lantern,
              shutter the lantern, dim the lantern, put the lantern out, kill the light,
              hide the lantern under the umbrella, turn the light off, hide the light under my cloak]
        if: not clear
        obvious: true
        do:
          - unset: lit
          - remove: moth
          - >-
            The flame goes out. The moth hangs there like someone who has forgotten why
            they came into the room, then notices the moon and sets off for it. The path is clear.
      - say: [throw the lantern, throw the lantern at the moth, give the lantern to the moth, drop the lantern,
              put down the lantern, hang the lantern on a tree, lure the moth away with the lantern,
              distract the moth with the lantern, throw the lantern away]
        if: not clear and has lantern
        do:
          - take: lantern
          - unset: lit
          - remove: moth
          - >-
            The moth gathers up the lantern in all six arms and carries it off over the trees. You
            hope they will be happy. The stars will do to see by, and the path is clear.
      - say: [shoo the moth, shoo it, shoo it away, shoo, scare the moth, wave my arms,
              flap my cloak at the moth]
        if: not clear
        test: {stat: cha, bonus: 1}
        success: [remove: moth, "It takes you for a bigger moth. It backs off, and leaves to think things over. The path is clear."]
        partial:
          - It leaves by way of your face. The path is clear.
          - damage: d4
          - remove: moth
      - say: [have Ash howl, tell Ash to howl, have Ash scare the moth, have Ash chase the moth off,
              have my animal howl at the moon]
        if: is ranger and not clear
        do:
          - >-
            Your animal sits down and howls. The moth looks to see what at, discovers the moon, and
            sets off for it. The path is clear.
          - remove: moth
      - say: [pick an apple, shake the tree]
        if: clear
        once: true
        again: The rest are out of reach.
        do: [One comes away in your hand., give: apple]
      - say: [take some honey, steal the honey, take the honey]
        do: [The bees have been up for hours with nothing to do. You decide not to be it.]
      - say: [climb the ladder, climb a tree]
        if: clear
        do: ["From the top you can see Thimble Hill, and a big shape bending over a small one."]
      - say: [talk to the moth, reason with the moth, ask the moth to move, nice moth, good moth,
              hello moth, go away]
        if: not clear
        do: ["It has no ears, and one idea. The idea is your lantern."]
      - say: [point at the moon, tell the moth about the moon, show the moth the moon]
        if: not clear
        test: {stat: cha, bonus: 1}
        success:
          - >-
            It follows your finger. It had not realised that they came in that size, and sets off at
            once. The path is clear.
          - remove: moth
      - say: [give my cloak to the moth, throw my cloak to the moth, feed the moth some wool,
              throw the moth a sock]
        if: not clear
        do:
          - >-
            One mouthful is all that it wants. It carries this off to a high branch, and you hear it
            begin at a corner. The path is clear.
          - remove: moth
      - say: [open the umbrella, wave the umbrella at the moth, scare the moth with the umbrella,
              fend off the moth with the umbrella, block the moth with the umbrella,
              poke the moth with the umbrella]
        if: not clear and has umbrella
        partial:
          - The moth bounces off the umbrella, and leaves by way of your face. The path is clear.
          - damage: d4
          - remove: moth
        test: {stat: dex, bonus: 1}
        success:
          - >-
            The umbrella opens with a thump. The moth has never met anything with wings that black,
            and leaves to think things over. The path is clear.
          - remove: moth
      - say: [cast light on a tree, cast light on the ladder, lure the moth away with a light spell,
              make a light for the moth to chase]
        if: not clear and (is wizard or is cleric)
        do:
          - >-
            It takes only a spark, and the moth has never seen one so pure. It goes and sits with
            it, wings folded. The path is clear.
          - remove: moth
    hints:
      - if: not clear
        text: Try "attack the moth", "dodge" or "put out the lantern". Any of them is a good answer.
      - if: not visited stile
        text: Try "go up the path".
    exits:
      stile: {to: stile, aliases: [path, up, hill, uphill, onward], text: "Three steps over a wall, at the top of the path. Something beyond it is glowing blue."}
      brook: {to: ford, aliases: [down, stream, ford]}

  stile:
    title: The Stile
    aliases: [sheepfold]
    tags: [safe]
    text: >-
      Halfway up Thimble Hill, a shepherd is asleep against the wall among his sheep. Blue mushrooms
      glow by the stile, under a sign that says DO NOT EAT. The path goes on to the top, where
      somebody is crying.
    sound: Snoring, and from above, a small gravelly voice saying "Ow, Mam."
    smell: Damp wool. The mushrooms smell of toffee.
    lore: The stone on top of Thimble Hill has a hole in it, through which the sun rises. Children are told not to put their heads in.
    items: [tea]
    first:
      - >-
        Tip: "sheet" shows your hero's health and moves. "undo" takes back your last line, so it is
        safe to try something foolish.
    things:
      sheep: {aliases: [flock, ewes, lambs, wool], article: the, tags: [fixed], text: "The sheep are moth-eaten, as of last night."}
      mushrooms:
        aliases: [mushroom, toadstools, fungus, fungi]
        article: the
        text: >-
          The mushrooms are sky blue, and smelling of toffee. They are practically holding the door
          for you.
        lore: Shepherd's Folly. It is perfectly wholesome, and turns the ears blue for life.
      sign: {aliases: [notice, board, signpost], tags: [fixed], text: "The sign says DO NOT EAT.
        Underneath, in blue: I MEAN IT."}
      wall: {aliases: [gap, steps, step, stile], tags: [fixed], text: "The wall is dry stone, with
        three steps over it. Somebody large has stepped over the lot."}
      valley: {aliases: [view, village, windows], tags: [fixed], text: "The valley has a candle in
        every window, and a face behind every candle."}
      sky: *sky
      path:
        aliases: [hill]
        tags: [fixed]
        text: >-
          A short, steep pull. At the top are one tall shape that is a stone, and one that keeps
          blowing its nose.
      crook:
        aliases: [coat, shepherd's hat]
        text: He has hooked the crook round his own ankle, in case he wanders.
        tags: [fixed]
      footprints:
        aliases: [prints, tracks, trail]
        text: The footprints go round the sheep, over the wall and on up to the top.
        article: the
    actions:
      - say: [eat a mushroom, eat the mushrooms, taste a mushroom, try a mushroom, lick a mushroom,
              nibble a mushroom]
        once: true
        again: You are as blue as it is possible to be.
        do:
          - set: blue
          - Delicious. Your ears turn bright blue and begin to glow. It feels permanent.
          - 'Tip: type "undo", and it never happened. Or keep the ears.'
      - say: [take a mushroom, pick the mushrooms, take the mushrooms]
        do: ["Picked, it melts to blue water in a moment. They would have to be eaten on the spot."]
      - say: [wake the shepherd, shake the shepherd, nudge the shepherd, search the shepherd]
        do:
          - >-
            "Is it light?" It is not. "Then you're a dream, and you can ask what you like. Have some
            tea." He keeps one eye half open.
      - say: [pet the sheep, talk to the sheep, count the sheep, stroke the sheep]
        do: [You get as far as the eleventh sheep and have to shake yourself.]
      - say: [climb the stile, climb over the wall, cross the stile, go over the stile,
              follow the footprints, follow the sound]
        do: [goto: hilltop]
      - say: [let the shepherd sleep, leave the shepherd asleep, tuck the shepherd in]
        do: ["He snores on, a man with nothing on his conscience."]
      - say: [call out, shout up the hill]
        do: ['The crying stops. "Nobody," calls a voice like a rockfall, and starts again.']
      - say: [accept the tea, take him up on the tea, take him up on his offer, have some tea,
              ask the shepherd for some tea, thanks I will, don't mind if I do]
        if: not has tea
        once: true
        again: That was all the tea he had.
        do: [He pushes the flask toward you with his foot., {take: tea}, {give: tea}]
      - say: [tell the shepherd to go back to sleep, say goodnight to the shepherd, sweet dreams]
        do:
          - '"Can''t go back to sleep," says the shepherd. "Never left it."'
      - say: [feed a mushroom to a sheep, give a sheep a mushroom]
        do:
          - >-
            The sheep looks at the sign, and then at you.
    hints:
      - if: not visited hilltop
        text: Drink the tea if you are hurt, and eat a mushroom if you are curious. Then "go to the top".
    exits:
      top: {to: hilltop, aliases: [up, path, hill, hilltop, summit, uphill, onward, crying, standing stone, cave, trolls], text: "A short, steep pull. At the top are one tall shape that is a stone, and one that keeps blowing its nose."}
      orchard: {to: orchard, aliases: [down]}
    people: [shepherd]

tables:
  # The first roll teaches all three results, beginning with the one that came up.
  clean:
    - - >-
        Tip: that was two dice plus a stat. On 10 or more, like this, you do it. On 7-9 you do it at
        a cost. On 6 or less things go wrong, and you earn experience.
      - draw: over
  costly:
    - - set: wet
      - >-
        Tip: that was two dice plus a stat. On 7-9, like this, you do it at a cost. On 10 or more
        there is no cost. On 6 or less things go wrong, and you earn experience.
      - draw: over
  missed:
    - - set: wet
      - damage: {dice: 1, tags: ignores armor}
      - >-
        Tip: that was two dice plus a stat. On 6 or less, like this, things go wrong, but you earn
        experience and the story goes on. On 7-9 you do it at a cost. On 10 or more you just do it.
      - draw: over
  over:
    - - set: crossed
      - >-
        You are on the far bank.{if wet and lit} The lantern, held high, is the only dry thing about
        you.{end}{if is ranger} Your animal swims over, waits until it is next to you, and
        shakes.{end} The footprints go on into the orchard.
