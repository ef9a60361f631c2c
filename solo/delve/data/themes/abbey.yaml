title: The Honey Crypt
site: [abbey, crypt]
intro: The monks of Saint Orrin kept bees, and buried each other in honey. The last of them died
  sixty years ago, and this spring the candles were lit again.
lore: The rule of Saint Orrin had three vows, which were silence, labour and never wasting anything.
  Nobody thought to say that they ended at death.
sound: A low hum, felt mostly in the teeth.
smell: Beeswax, and under it something that the beeswax is there to cover.
fabric:
  walls, wall, stone, wax: The walls are limestone, under so many coats of wax that your thumbnail
    never reaches it.
  floor, ground, flagstones: The floor is tacky. Every step comes away with a small kiss.
  ceiling, roof, vaulting: The roof is built in six-sided cells, by men who admired their livestock.
shortcuts:
  crawlway, crawl: The crawlway was worn smooth by novices who were late for prayers.
  cloister walk, cloister: The cloister is forty paces long, with a groove down the middle from the
    pacing.

entrance:
  title: The Bee Garden
  way: crypt stair, stair, stairs, steps, crypt
  peer: The stair goes down into candlelight. Each step has been polished.
  text: Straw hives rot in rows among lavender gone to wood. A stone saint stands over them with a
    finger to his lips.
  sound: Wind in the lavender, and not one bee.
  smell: Lavender and wet straw.
  things:
    hives, hive, straw, rows, skeps, bees (flammable): The hives are empty. A trail of dead bees
      leads indoors, all facing the same way.
    lavender, garden, wood, flowers, plants: Somebody has been cutting the lavender lately, very
      neatly, in the dark.
    stone saint, statue, orrin, finger, lips, plinth, inscription (heavy):
      The statue is of Saint Orrin. His plinth says WASTE NOTHING.
    dead bees, trail: Hundreds of bees lie in single file, as far as the top step. They walked.
  deeds:
    pray to the saint, pray, kneel before the statue: He goes on asking you to be quiet.
    pick some lavender, take lavender, smell the lavender: You rub a sprig under your nose. You will
      be glad of it later.
    follow the bees: It leads to the crypt stair, and down.
    lift a hive, knock on a hive, tip over a hive: Dry comb, and one drone who overslept.
    shush the saint, put my finger to my lips: You feel that you have made a friend.

chambers:
  - title: The Dipping Room
    way: greasy arch, arch, archway
    peer: Warm air rolls through the arch, thick with tallow.
    text: A vat of wax mutters over a charcoal fire. Candles hang by their wicks from a rack, and
      some of them have knuckles.
    things:
      vat, wax, cauldron (hot deep magical):
        The vat is hot enough to take the skin off. A sandal goes round and round in it.
      charcoal fire, coals, embers (hot): The fire has been fed within the hour.
      candles, candle, wicks, knuckles, fingers: The candles come in sets of five.
      rack, frame (heavy loose): The rack swings on one bolt. There is a ledge along the top, out of
        sight.
    hazards:
      - name: vat
        say: tip over the vat, kick the vat over, pour the wax on them, throw hot wax at them
        stat: str
        works: The vat goes over with a gulp. Boiling wax crosses the floor, climbs whatever it
          meets, and sets.
        spent: The vat is on its side. The sandal has stopped at last.
        changes:
          A vat of wax mutters over: An upset vat drips beside
    cache: rack
    found: You feel along the top of the rack, and meet something that is not a candle.
    deeds:
      take a candle, light a candle: It curls a little in your grip. You hang it up again.
      touch the wax, dip my finger in the vat: You get a very good cast of your fingertip, and a
        blister.
      put out the fire, douse the fire: You scatter the coals. They creep back together.
      fish out the sandal, take the sandal, stir the vat: You hook it out. There is nobody in it,
        any more.
      plug my ears with wax, take some wax: It sets in your ears, and hums. You pick it out.
    gossip: “Don't look closely at the candles. I've seen one of the brothers reach up on top of
      that rack.”
    rifle: feel along the ledge, feel along the top of the rack, reach up to the ledge, check the
      ledge
  - title: The Refectory
    way: serving hatch, hatch
    peer: Through the hatch you can see the end of a long table.
    text: A long table is laid with forty bowls, each holding one spoonful of dust. The book on the
      lectern lies open.
    things:
      long table, benches, bench (heavy cover): The table is oak, with forty pairs of dents where
        the elbows go.
      bowls, bowl, spoonful, dust, spoons: The bowls are washed daily. The dust is served fresh.
      book, pages, rule: The book is the Rule. “Chapter Nine. A brother who is dead may be excused
        singing.”
      lectern, stand, belly (loose): The lectern is carved like a bee. Its belly is hinged.
    cache: lectern
    found: The lectern's belly swings down. The reader kept something here for the long chapters.
    deeds:
      eat the dust, taste the dust, eat from a bowl: It needs salt.
      sit at the table, sit down: The bench shifts, as though others had moved up to make room.
      turn the page, take the book: “Chapter Ten. He is not excused washing up.” The book is
        chained, and goes on in this vein.
      say grace, read aloud from the book: Forty spoons lift an inch, and wait.
    gossip: “The brothers sit down to dust three times a day. That lectern's got a door in it.”
    rifle: open the belly, open the hinged belly, open the lectern
  - title: The Comb
    way: six-sided tunnel, tunnel
    peer: Amber light comes down the tunnel, and does not flicker.
    text: Burial cells rise on every side, each with a monk afloat in honey. One cell has been
      broken from within. A ladder leans beside it.
    things:
      burial cells, cells, monk, monks, bodies, side: The monks are tonsured, golden and perfectly
        kept. The nearest has turned his head since you came in.
      honey (magical):
        The honey is clear as the day it was poured. It is said to close wounds, if you can forget
        the recipe.
      broken cell, empty cell, cell, footprints: Sticky footprints lead away from the broken cell.
        Something is still lying at the back.
      ladder (climbable loose): Every rung of the ladder is glued with old honey. It is the safest
        ladder you ever saw.
      labels, top row: The labels are in fresh ink. You know several of the names from the village.
    cache: broken cell
    found: You reach into the broken cell up to the shoulder, and come out with what he was buried
      with.
    deeds:
      climb the ladder: The cells go up a long way. The top row is empty, and freshly labelled.
      taste the honey, eat the honey, take some honey, put honey on my wounds:
        test: {stat: con}
        success: [It tastes of thyme and long afternoons. Your hurts close over., heal: 2d4]
        partial: [It does you good. Then you find the eyelash., heal: d4]
        failure: [For a moment you remember being a man called Brother Odo. Then you are ill.,
          debility: sick]
        again: Once was enough.
      talk to the monk, tap on a cell, wave at the monk: A bubble leaves his mouth, and sets off
        upward. It will be some days.
      pull a monk out, free a monk, break open a cell: You get him by the cowl. The honey wants him
        more than you do.
      fill a flask with honey, bottle some honey, collect honey: It climbs back out, and goes home.
        It will have to be eaten here.
    gossip: “The Comb's where the monks are stored. The honey's good for wounds, if you don't think.
      Try the broken cell.”
    rifle: climb into the broken cell, reach to the back of the cell, take what is lying at the back
  - title: The Scriptorium
    way: felt curtain, curtain
    peer: The curtain is inky at the height of a hand. Something scratches beyond it.
    text: One quill is still writing, by itself, at a slanted desk. Its finished pages have drifted
      knee deep against the shelves.
    sound: Scratch, scratch, dip.
    things:
      quill, pen, ink (magical): The quill ran dry decades ago and has not been told.
      slanted desk, lid (cover): The lid of the desk does not quite shut.
      pages, page, paper, drift (flammable): Held to the light, the pages show an inventory. It
        includes the villagers, by weight.
      shelves, shelf, books (heavy loose): The shelves hold three hundred years of honey yields, and
        one thin book of jokes.
    cache: slanted desk
    found: You lift the lid of the desk. The quill waits, tapping, while you see what was jamming
      it.
    deeds:
      read what the quill is writing: It is scratching out “One visitor, about eleven pounds of
        tallow.” It looks you over and makes it twelve.
      take the quill, stop the quill, grab the pen: It writes “thief” on your wrist and wriggles
        back to work.
      read the book of jokes, take the joke book, read a joke: “Why was the novice stung? Because he
        deserved it.” They are all like that.
      give the quill ink, dip the quill, write with the quill: It writes THANK YOU, and adds a pound
        to your weight.
      look for my name, find my name: You are on the top sheet, under Sundries.
    gossip: “That quill's doing an inventory of us. Something's jamming the desk lid.”
    rifle: lift the lid, open the lid, open the desk
  - title: The Mead Cellar
    way: barrel ramp, ramp
    peer: The fumes on the ramp would get a novice expelled.
    text: Casks are stacked to the roof behind one wooden chock. A tin cup hangs on a chain, under a
      tap that drips.
    smell: Mead, sixty years stronger than it was meant to be.
    things:
      casks, cask, barrels, barrel (heavy loose): The casks are all full but one, which rattles.
      wooden chock, wedge: The chock is doing the work of ten men, and is mostly woodworm.
      tin cup, chain: The cup is stamped ONE EACH.
      tap, mead, drip: The drip from the tap is dark gold and slow as a sermon.
    cache: casks
    found: The cask that rattles has a false end. The cellarer had his own idea of poverty.
    deeds:
      kick out the chock, pull the chock: You do the sum, and see where you would be standing. You
        give it a grateful pat instead.
      drink the mead, pour a cup of mead, fill the cup, have a drink, taste the mead, open the tap:
        once: true
        do: [It goes down like a lit rope. You feel equal to anything., forward: 1]
        again: The cup says ONE EACH, and the tap agrees.
      fill my waterskin, take some mead, take the cup: The chain is short and the tap is slow. It is
        ONE EACH, on the premises.
    gossip: “One cup of the mead does you good. And one of those casks rattles, which mead doesn't.”
    rifle: open the rattling cask, tap the casks, knock on the casks, break open the cask
  - title: The Chapel of the Swarm
    way: pointed doorway, doorway
    peer: Rows of pews show beyond the doorway, in coloured light.
    text: Wild comb has swallowed the altar. Pews face it under a painted window, lit from behind
      though you are far underground.
    things:
      wild comb, honeycomb, bees, swarm: The bees in the comb are dead, and working.
      altar, alms box: One corner of the altar is still bare, with an alms box let into it.
      pews, pew, benches (cover flammable): The kneelers in the pews are warm.
      painted window, glass, light (fragile sharp magical):
        The window shows Saint Orrin being stung to death, and taking it well. The light is a
        thousand candles, in a cupboard behind him.
    cache: altar
    found: The alms box slides out of the altar like a drawer.
    deeds:
      pray at the altar, pray, kneel:
        once: true
        do: [The hum drops to a note that loosens your shoulders., heal: d4]
        again: You have been heard. There is a queue.
      put a coin in the alms box, make an offering: A dead bee comes out, looks at it, and pushes it
        back.
      take some comb, break off some honeycomb, eat the honeycomb: It is full of dust, capped with
        great care.
      look behind the window, break the window: Behind it are four thousand candles, and no room for
        whoever lights them.
      sit in a pew: Somebody invisible passes you a hymn book.
    gossip: “I get my firewood in the chapel. It's still a good place to pray, and nobody's emptied
      the alms box.”
    rifle: open the alms box, pull out the alms box, rob the alms box

traps:
  - title: The Censer Walk
    way: narrow aisle, aisle
    peer: A chain creaks somewhere along the aisle.
    text: A cord crosses the floor at ankle height. Far overhead, a bronze censer has been hauled
      back against the roof. A skeleton lies here, complete up to the collarbones.
    things:
      cord, tripwire, wire, string, ankle: The cord is waxed and taut. It runs up the wall to the
        catch that holds the censer.
      bronze censer, catch, chain: The censer is as big as a calf. It would swing through at the
        height of your head, and clear anyone lying down.
      skeleton, collarbones, bones, body: The skeleton was standing up straight at the time.
    loot:
      - name: pilgrim's rosary, rosary
        say: rob the skeleton, search the skeleton, take his belongings
        text: The rosary is boxwood, and was a third of the way round.
        taken: You keep your feet well clear of the cord, and ease a rosary out of his fingers.
        item: {price: 5}
    deeds:
      climb the chain, take the censer, pull down the censer: It is thirty feet up, and only the
        cord will bring it down.
    found: The cord lets go the censer, which sweeps the walk at head height. You mark where to put
      your feet.
    past: You lift your feet over the cord like a heron.
    springs: Something plucks at your ankle. High above, a chain begins to run.
    escape: drop
    escaped: The censer goes over you with a breath of old incense, and buries itself in the wall.
    hurts: The censer arrives like the wrath of God, and smells like it.
    disarm: cut the cord, tie off the cord, wedge the catch
    disarmed: You take the strain and pay the cord out by inches, until the censer hangs still.
    spent: The cord lies slack, and the censer has nowhere left to fall.
    after: The cord lies slack, and the bronze censer hangs straight down. The skeleton has been
      avenged, a little.
    gossip: “There's a cord, and a thing like a cannonball at head height. Step over, or lie down
      quick.”
  - title: The Penitents' Passage
    way: low gallery, gallery
    peer: The floor along the gallery shines as if wet.
    text: One broad flagstone is clean of wax. Beyond it, spouts shaped like bees line the ceiling,
      and a rat stands in mid-stride, glazed.
    things:
      broad flagstone, plate, pressure plate, slab: The flagstone rocks a hair's breadth. Nothing
        has ever dripped on it, or on your side of it.
      spouts, spout, bees: The spouts are warm, and beaded with wax. They cover everything from the
        flagstone onward.
      rat, mid-stride: The rat tried running for the far end.
    skirt:
      ledge: The ledge is a hand wide, and out of the drip. It goes the whole way round.
    found: The flagstone opens the spouts, and they drench everything ahead of it. A ledge along the
      wall goes round.
    past: You sidle along the ledge, with warm wax ticking down beside you.
    springs: The floor sinks an inch. Ahead of you, the ceiling gurgles.
    escape: back
    escaped: Boiling wax sheets down where you would have been. You wait for it to skin over, and
      walk across.
    hurts: Boiling wax comes down your collar by the quart.
    deeds:
      chip the wax off the rat, free the rat: It is wax most of the way through by now.
      take the rat, throw the rat: It is part of the floor now.
    disarm: wedge the flagstone, plug the spouts, block the spouts
    disarmed: You drive chips of stone in round the slab until it would bear an ox.
    spent: The flagstone is stuck fast, and the spouts have nothing more to say.
    after: The broad flagstone is stuck fast, and the spouts have gone cold. The rat is still in
      mid-stride.
    gossip: “One clean flagstone, and then boiling wax. If you tread on it, go back and not on.”

refuge:
  title: The Warming Room
  way: sooty passage, passage
  peer: The passage smells of toast. Somebody alive is down there.
  text: A real fire burns in the hearth, with a kettle on it. A line of salt guards the threshold,
    and there is a spare cot. You could sleep here.
  sound: The kettle, thinking about it.
  smell: Toast.
  things:
    hearth, fire, fireplace: She is burning the pews in that hearth, one a week.
    kettle, tea: The kettle holds nettle tea, stewed black.
    line of salt, salt, threshold: The dead could step over the salt, but they cannot bear to waste
      it, and stop to count the grains.
    spare cot, bed, blanket: The cot is lumpy, dry and not at all sticky.
  deeds:
    drink some tea, pour a cup of tea, warm my hands, sit by the fire:
      For a minute or two, nothing is the matter.
    take some salt, borrow some salt: “Leave that where it is, dear. It's all the door I've got.”
    eat some toast, take some toast, make toast: She gives you the burnt corner. It is the best
      thing that has happened all day.
gate:
  title: The Vestry
  way: processional, corridor, hallway
  peer: The processional is wide enough for a coffin and six bearers.
  text: Sandals are set out in pairs along a bench, as if for bed. The hum is strong enough here to
    walk grit across the floor.
  things:
    sandals, pairs, shoes: There are thirty-nine pairs of sandals. You are expected to add yours.
    bench (cover): The bench is where brothers waited to be told what they had done.
    grit, hum: The grit is creeping toward the door.
  deeds:
    take off my boots, remove my shoes: You try one foot on that floor, and put the boot back on.
    take the sandals, put on the sandals, try on a pair: They fit perfectly, and start toward the
      door. You step out of them.
  gossip: “The Vestry's where they leave their sandals. The bronze door's in there.”
lair:
  title: The Queen Cell
  way: bronze door, door
  peer: The bronze door is cast all over with bees. Its keyhole wants a six-sided key.
  text: A dome of wax glows like a lantern. A wheel of candles hangs over the abbot's throne, and a
    cistern of honey lies open before it.
  things:
    dome, lantern (magical): The dome is thin as an eyelid in places. Shapes are curled up inside
      it.
    wheel of candles, chandelier, candles, rope (heavy loose hot): The wheel is two hundredweight of
      iron and flame, on one old rope.
    throne, chair (cover): The seat of the throne has taken an exact impression.
    cistern, honey, pool (deep): Nothing that fell in the cistern would come up in a hurry.
  hazards:
    - name: wheel of candles
      say: cut the rope, drop the chandelier, shoot the rope, bring down the wheel of candles, burn
        through the rope
      stat: dex
      works: The rope parts with a cough. Two hundredweight of iron and a hundred flames come down
        like the Last Day, and the floor runs with burning wax.
      spent: The wheel lies buckled, with one candle still trying.
      changes:
        A wheel of candles hangs over: A fallen wheel of candles smokes beside
  deeds:
    sit on the throne: You begin to have opinions about punctuality, and peel yourself off.
    taste the honey: It is the oldest in the house, and it tastes you back.
bolthole:
  seen: Grey light falls down an air shaft.
  name: air shaft, shaft, chimney, rungs, light
  say: climb the rungs to the daylight, climb the shaft, climb toward the sky
  text: The shaft has rungs, and a coin of sky at the top.
vault:
  title: The Reliquary
  way: squint, gap
  peer: The squint is a slot one monk wide, with a gleam at the end.
  text: An ivory casket sits on a cushion. Round it, in labelled jars, are more of Saint Orrin's
    toes than he can have needed.
  things:
    ivory casket, chest, box: The casket is ivory, and yellow with age. Its lock is tiny, and made
      for a silver key.
    cushion: The cushion was embroidered by someone who had never seen a bee, and had been told it
      was a kind of horse.
    jars, jar, toes, labels (fragile): There are fourteen toes, all left.
  loot:
    - name: saint's toe
      say: take a toe, take a jar
      text: The toe turns in its jar to point at you. Some cathedral would pay for it.
      taken: You pocket one jar. Saint Orrin will hardly limp.
      item: {price: 25}
secret:
  seen: A carved beekeeper stands in the wall, and the flames lean away from him.
  name: carved beekeeper, carving, beekeeper, nose, flames, draught
  text: A draught comes from behind the beekeeper. His nose is worn bright with pushing.
  say: press his nose, push the nose, touch the nose
  opens: You press the beekeeper's nose. He turns aside as if offended, and there is a squint in the
    wall behind him.
door:
  key: six-sided key, bronze key, big key
  key_text: The six-sided key is bronze, and as long as your hand. It matches the bronze door with
    the bees on it.
  shut: The bronze door is locked. The keyhole has six sides, and a sacristan would have the key. It
    might be picked, or forced.
  opens: The six-sided key turns as if through butter.
chest:
  key: silver key, small key, tiny key
  key_text: The silver key is too small for anything but a casket. Its tag says TOES, ETC. APPLY TO
    THE CARVED BEEKEEPER.
  shut: The casket is locked. It wants a small silver key, or picking, or a lack of reverence.
  forcing: [a lack of reverence, show a lack of reverence]
  opens: The lid comes up with a sigh of cloves.
treasures:
  amber rosary, beads: The rosary has a bee in every bead. A jeweller would pay well.
  gold honey spoon, spoon: The spoon was for feast days, and its handle is a bishop. It is worth its
    weight.
  jewelled snuffer, snuffer: The snuffer has garnets all round, and has put out some very important
    candles. It would sell well.
heirloom:
  name: royal jelly, jelly, pot
  text: A thumb-sized pot, kept for abbots who were not ready to go.
  tags: [2 uses]
  heals: 8
  price: 90

bands:
  skeleton: {state: unaware, seen: "<A skeleton in a habit is|Skeletons in habits are> scrubbing the
    floor, with nothing, on what is left of <its|their> knees."}
  zombie: {seen: "<A dead monk turns|Dead monks turn> toward you, golden and dripping. <He has|They
    have> kept very well."}
  nightwing: {state: unaware, seen: "What you took for <a cowl hung up to dry is a nightwing|cowls
    hung up to dry are nightwings>, asleep."}
  ghoul: {state: unaware, seen: "<A ghoul has|Ghouls have> got in, and <is|are> licking the wall. It
    is the first time <it has|they have> had the dead with a glaze."}
  mohrg: {seen: "The abbey took in murderers, if they were sorry. <This mohrg was|These mohrgs were>
    not."}
  draugr: {seen: "The cold arrives first. The raiders who once sacked this place were not wasted
    either, and here <comes one|they come>."}
hearsay:
  the bees, honey, the monks, the candles: The brothers got up when the candles were lit, and went
    back to work. Nobody had told them not to.
  place: The monks kept bees and buried each other in honey, by all accounts, and their vows did not
    end when they did.
keeper:
  name: the Sacristan, sacristan, monk, skeleton
  monster: draugr
  pronoun: he
  attack: candlestick
  text: Bones, dipped so often that he has a figure again. The six-sided key hangs where his heart
    was.
  seen: The Sacristan is making his rounds, with a six-sided key swinging inside his ribs. He points
    at your boots, and then at his clean floor.
  spied: The Sacristan is making his rounds, with a six-sided key swinging inside his ribs. He stops
    to frown at a footprint.
  says: He keeps his vow of silence. He taps the key, points deeper in, and draws a finger across
    his throat.
  humoured:
    wipe my boots, take off my boots, clean my boots, wipe my feet, apologise for the floor:
      He watches you do it, and inspects the result. You are still a trespasser, but he has lost
      some of his conviction.
  blow:
    warn: The Sacristan points at your boots once more, and takes a two-handed grip on the
      candlestick.
    text: The candlestick comes down, and he wipes it.
  taunt:
    warn: The Sacristan holds up one finger for a last warning, and then uses it to aim.
    text: He knocks you off the clean part of the floor.
  directions: "He draws the way to {room} in the wax: {ways}."
  confession: The Sacristan writes in the wax of the floor, with one finger. It says that $villain
    is behind the bronze door, and dreads something in $edge_room.
  retorts:
    - The Sacristan lays a finger where his lips were, and points again at your boots.
    - He hears you out, shakes his skull, and closes his ribs over the key.
  answers:
    key: He taps the key inside his ribs, points toward the bronze door, and folds his arms over it.
    villain: He writes $villain in the wax of the floor, bows to it, and polishes it out.
    self: The Sacristan shows you a duster, and counts off sixty years on his fingers. It takes six
      goes.
    way: He draws a door in the wax, with six sides to its keyhole, and then a line through you.
    errand: He points deeper in, toward the bronze door. Whatever you came for is kept behind it.
    place: He holds up three fingers for the three vows, and mimes silence, scrubbing, and saving a
      crumb.
    denizen: He mimes an old woman sprinkling salt on a clean floor, and shakes with feeling.
    the bees, honey, the monks, brothers, being dead: He mimes being lowered into a jar, sleeping,
      and being woken for work.
    your vow, silence, can you speak: He opens his jaw to show you that the vow has got easier.
denizen:
  name: Widow Tansy, tansy, widow, woman, old woman, old lady
  pronoun: she
  text: Seventy or so, in a bee veil, with forearms like a drover's.
  seen: An old woman in a bee veil looks up from her toast. “Mind the salt,” she says.
  greeting: “Tansy. I came after my swarm in April, and I'm not going home without it. You'll be the
    hero, I suppose.”
  shrug: “I don't know, dear, I've only been here since April. I can tell you about the key, the
    traps and who's at the bottom of it.”
  want: She has lived on toast since April, and would do a lot for a proper ration.
  fed: “Is that cheese?” She tears up a clean petticoat for you in return. “Now ask me anything.”
  evasion: “I might know what would do it. I think better on a full stomach, or ten coins, or being
    asked nicely.”
  directions: “For {room} you want {ways}, dear.”
  answers:
    key: “The Sacristan wears the big key in his ribs. He's generally in $keeper_room, finding
      fault. It opens the bronze door.”
    traps: “Go gently in $trap_room. Look at what happened to the last one through, and do
      otherwise.”
    secret: “There's a carved beekeeper in $secret_room with a very shiny nose. I've not pressed it.
      I was brought up properly.”
    monsters: “What's about is monks, mostly. Get behind them while they're at their chores and they
      never hear a thing.”
    rest: “Have the cot. Nothing crosses the salt. But they don't sleep, mind, so every night you
      take is a night they get.”
    self: “I've been fifty years a beekeeper, and two husbands. The bees were less trouble until
      now.”
    place: “This abbey's a hive. They thought about bees so long that it took. All it wanted was
      something to be queen.”
    leaving: “Leave, with my knees? You go on. I'll follow when the humming stops.”
    bees, swarm, honey, honey safe: “Something down here called, and off my bees went. Don't eat the
      honey. Well, a bit. It's very good.”
    the salt, threshold: “The monks can't abide a waste of salt. They stop to pick it up, grain by
      grain, and by then I've put down more.”
    the monks, monk, brothers, Saint Orrin, vows: “The monks vowed silence, labour and waste
      nothing. They've kept all three for sixty years dead, which is more than I've seen done
      alive.”
    the candles, candle, who lit them, wax: “The candles lit themselves, the week my swarm went.
      Good wax, too. I don't ask what from.”
    how she lives, toast, survive, eat, pews, fire: “I live on toast, nettles and a pew a week. I'm
      up to the front row, where the gentry sat.”
    her husbands, husband, family, children: “Nobody's waiting up, if that's what you mean. The
      village knows where I am. It thinks it's typical.”
    keeper: “The Sacristan? Hits hard, for a man who's mostly candle, and you'll get no talk out of
      him. He's in $keeper_room. A quick hand might have that key out from between his ribs.”
    bypass: “The bronze door's got a lock like any other. Pick it or put your shoulder to it, if
      you've the knack or the shoulder.”
    kit: “I've toast, and I need the salt. But they never threw anything away, so look in things.”
    sent: “About time. It's $villain you want, behind the bronze door. Have some tea first.”
    rivals: “Before you there was a tinker, in May, and two lads for a bet. I believe they're in the
      choir now. Or lighting it.”
    the hum, humming, noise, singing: “That hum's the monks, praying. You stop noticing, and that's
      when to worry.”
    her veil, stings, getting stung: “Fifty years of stings and I still swell. Move slowly and don't
      smell of fear. Or onions.”
    killing the dead, hurt them, holy water, fire hurt, burn them: “The dead break like anybody.
      I've seen off two with the kettle.”
    how she got past, how did you get past, how you got in, sneak past them: “I carried a bucket and
      looked busy. Nobody ever stops a woman with a bucket.”
    what they want with people, the villagers, want with the villagers, taking people:
      “The monks waste nothing, dear, and there's a whole village up there going to waste.”
    the old abbot, where is the Abbot: “The Abbot's in his jar, behind the bronze door, or he was.
      It's $villain you've to worry about.”
    trust: “I'm alive, I'm cross and I'm not made of wax. That's as good a character as you'll get
      down here.”
    parley: “You can try talking. I'd have something in my other hand. $villain has been sure of
      things for a very long time.”
    sneak: “Soft feet, and keep behind the monks. They're all wax in the ears.”
    needs: “I could do with a bite of something that isn't toast. And stop $villain, so my bees can
      hear themselves think.”
    afterwards: “I'll knock my swarm into a skep and walk home, and I'll not be in a hurry to light
      a candle.”
    magic: “The magic's habit, mostly, kept up till it set. If you've spells of your own they'll
      work as well here as anywhere.”
    layout: “There's a dozen rooms at the outside, and they go round in a ring, so you can't get
      very lost. Name one and I'll point you at it.”
    pay: “A reward, from me? A jar of honey, in September. The monks had nicer things, and they're
      not using them.”
    exit: “You get out the way you came. Or there's an air shaft past the bronze door, for those
      with knees.”
    health: “I'm stiff, stung and sick of toast. Nothing that going home won't cure.”
    finding her swarm, where is your swarm, get your bees back, fetch your swarm:
      “You needn't carry my bees. Settle $villain and they'll come out by themselves, and I'll be at
      the door with a skep.”
    being the hero, I am the hero, I suppose I am, no hero: “Well, you've the boots for it. Wipe
      them, and ask me something sensible.”
  since:
    key: “You've no more need of him, then. It's the bronze door next, and $villain behind it. Have
      a sleep first, if you're leaking.”
    keeper: “So he's done his last round. I shan't miss the tutting. Mind you've got his key.”
    villain: “I felt it in my teeth when that stopped. Well done, dear. Finish what you came for,
      and get some air.”
    edge: “That's the very thing. Don't wave it about till you're face to face with $villain, and
      then don't be shy.”
  more:
    rivals: “They would go about touching things. You touch things too, I expect, but look at them
      first.”
    kit: “Ledges, lids and alms boxes. A monk owns nothing, so he has to hide it.”
    trust: “I'm warm, dear, and I'm cross. You'll not find another of either down here.”
    parley: “The dead don't change their minds, they've nothing to change them with. You have to
      bring something in.”
    self: “One drowned and one took up the trumpet. I don't dwell.”
    place: “Work till you drop, and then be stored. They'd only to change the hats.”
    monsters: “They're not wicked, dear. Nobody's told them they can stop.”
    leaving: “I'd only slow you down and tell you what you were doing wrong.”
  boss: who is at the bottom of it

villains:
  - name: Abbot Mellifer, abbot, mellifer, mummy
    monster: mummy
    pronoun: he
    attack: crozier
    reason: Abbot Mellifer has climbed out of his jar, counted his monks, and begun making up the
      numbers from the village.
    text: Sixty years in honey have left him the colour of a fiddle. Bees go in and out at his
      cuffs.
    lore: He was promised that he would wake when the abbey needed him. His strength is the swarm
      inside him, and smoke puts any swarm to sleep.
    instinct: To fill every empty stall
    seen: Abbot Mellifer comes unstuck from his throne with a long, slow sound. “A postulant,” he
      hums.
    spied: Abbot Mellifer sits stuck to his throne, counting his monks on his fingers and coming up
      short.
    says: “Forty stalls, and thirty-nine brothers. I was left in charge. I will not be the one who
      let it dwindle.”
    gossip: “The Abbot? Behind the bronze door. There's nothing in him but my bees, working him like
      a glove. He only wants a full choir, the old fool.”
    humoured:
      say I am no postulant, refuse to take vows, kneel to the Abbot, ask for his blessing:
        “They all feel so at first,” he hums, and loses a moment looking for the place in the
        service.
    confession: “Strike me from the roll, then. It will be a rest, not to count.”
    retorts:
      - “A good strong voice,” hums the Abbot. “It will sit nicely among the baritones.”
      - “We have considered that in chapter, and the bees were against it. There is a stall
        waiting.”
    answers:
      key: “The door is only locked against leaving,” hums the Abbot.
      self: “I am Mellifer, ninth abbot. I was put up in clover honey, to be opened when needed.”
      stop: “I shall stop when the stalls are full, my child, and not one brother sooner.”
      place: “This is a house of silence, labour and thrift. We have never thrown away so much as a
        monk.”
      edge: “I fear nothing. We merely do not allow incense.” The swarm stirs uneasily in his chest.
      the bees, swarm, honey, the hum: “The bees came in at the ear, and found me empty. We think as
        one now, on most questions.”
      the villagers, village, taking people, the monks, brothers, stalls, fortieth:
        “The villagers are called, and then they are fetched. But they will not keep, and so I am
        always one short.”
      you are dead, being dead, rest, Saint Orrin, vows: “I have been through the Rule twice, and
        death is not given as an excuse.”
    withholds:
      rescue: “The boy has a true treble. We have been sixty years without one.”
      wreck: “It is the abbey's pulse. You will not breathe near it.”
    blow: {warn: The Abbot lifts his crozier in both hands., text: The crozier comes down like a
      blessing with a grudge.}
    taunt:
      warn: “Let us hear your upper register,” hums the Abbot, and turns the crozier hook outward.
      text: The hook finds your collarbone, and you give him the note.
    power: {do: poison, warn: "The Abbot's jaw drops open, and the hum climbs.", text: "He preaches
      bees at you, by the thousand."}
    last_words: “Thirty-eight,” hums the Abbot, and has nothing left to count with.
    fallen: The bees leave him all together, like a congregation, and stream away toward the light.
    edge:
      name: bee smoker, smoker, bellows
      text: The smoker is a tin can with a bellows, packed with dried puffball and somehow still
        alight. One puff
        would put a swarm to sleep.
      clue:
        seen: A notice has been nailed up at eye level.
        name: notice, note, sign, eye level
        text: “By order of the Abbot, NO SMOKE. The smoker is confiscated, and nobody is to look in
          $edge_room.”
      told: “Smoke him, same as any hive. They took my smoker off me. Try $edge_spot, in
        $edge_room.”
      say: puff smoke at the Abbot, smoke the bees, smoke him, pump smoke into his face, pump the
        bellows, blow smoke at him, light the smoker
      works: You work the bellows, and grey smoke rolls over the Abbot. The hum drops a tone, and
        then another. Bees slide from his sleeves in drowsy clots, and one whole arm hangs empty.
      reply: “Brothers?” It is an old man's voice, with no hum in it at all. “Wake up. I cannot do
        it by myself.” He takes the crozier in the hand that still works.
      throes:
        warn: The Abbot wades at you through his sleeping bees. “I was left in charge,” he says.
        text: He falls on you behind the crozier, with sixty years of honey for weight.
      retort: “I cannot hear you for the quiet,” says the Abbot. “I shall stop when I am stopped.”
    front: The Abbot calls his choir
    portents:
      prowlers: A bell rings for matins. Somewhere deeper in, wax cracks, and wet feet find the
        floor.
      alarm: The hum breaks into plainsong. Every dead thing in the crypt lifts its head.
      guard: A new voice has joined the singing, close to the Abbot. You heard it yesterday, selling
        eggs.
    doom: The fortieth voice comes in, and the chord is complete. It is so plainly where you belong
      that you take off your boots.
    motive: “Forty stalls and thirty-nine monks. It's all he thinks about. He'll go on fetching
      people in until it's tidy.”
    peril: “The Abbot's been taking one a night, to try their voices. Four or five more nights and he'll
      have his chord, and I'd not like to hear it.”
  - name: the Chandler, chandler, ghost, spectre, sister ysolde, ysolde
    monster: spectre
    pronoun: she
    attack: burning hands
    reason: It is the Chandler who lights them. She was walled up alive for letting one go out, and
      she will have the whole valley for tallow before she sits in the dark again.
    text: A lay sister made of candle flame, with her fingertips worn away.
    lore: Her name was Ysolde. The chapter voted to pardon her on the third day, and the letter was
      mislaid.
    instinct: To keep the dark off
    seen: Every flame in the room leans together and is a woman. “Shut the door,” says the Chandler.
      “You're making a draught.”
    spied: A woman made of candle flames goes from wick to wick, trimming what does not need it.
      This is the Chandler.
    says: “Nine days I was in that wall. One candle, I let go out. Nobody ever came to say it was
      enough.”
    gossip: “The Chandler's behind the bronze door, poor lamb. Bricked up for one candle. She'd
      render down the whole parish to keep a light on, and I can't say I'd do different.”
    humoured:
      shut the door, close the door, apologise for the draught:
        The flames stand up straight. “Thank you,” she says, and does not know what to do about it.
    confession: “I only wanted it not to be dark. You can put them out. Leave me one.”
    retorts:
      - “Talk,” says the Chandler. “They talked, on the other side of the wall. Nobody said the one
        thing.”
      - “Did the chapter send you? Have you brought it in writing? Then I am not forgiven, and I
        need the light.”
    answers:
      key: “I do not like a shut door,” says the Chandler. “But it keeps the draught off them.”
      self: “I was Ysolde. I had the care of six hundred candles, and one night I had a cold.”
      stop: “I will stop when someone comes from the chapter and says that it is enough.”
      place: “The brothers sang Vespers on the other side of my wall. They never dropped a note.”
      edge: “The chapter were to vote on the third day. I listened for the paper under the bricks.
        It never came.”
      the wall, walled up, punished, nine days, the dark: “In the wall they left me a stub an inch
        long. I made it last until the Tuesday.”
      the candles, tallow, the valley, villagers, taking people: “Wax runs out. People are so much
        commoner than bees.”
      forgiven, forgiveness, the chapter, your fault: “Anyone can say that I am forgiven. It must be
        in writing, with the seal.”
    withholds:
      rescue: “He sings, and then it is not so dark. I shall not render him until last.”
      wreck: “That is the one that I let go out. It will not happen twice.”
    blow: {warn: "The Chandler draws herself up, tall and blue.", text: She takes your face in both
      burning hands.}
    taunt:
      warn: “Hold still,” says the Chandler. “I am only finding your wick.”
      text: One fingertip touches the crown of your head, and the hair goes up.
    power: {do: stun, warn: "The flames shrink to pinpoints, and the Chandler reaches for your
      eyes.", text: "Nine days of bricked-up dark go through you in one breath."}
    last_words: “Leave one lit,” says the last of the Chandler, from a single wick.
    fallen: The candles sink to an ordinary height. It is a little darker, and nothing bad happens.
    edge:
      name: sealed pardon, pardon, letter
      text: “Sister Ysolde is forgiven, and is to be let out at once.” The pardon was never
        delivered.
        Somebody should read it to her.
      clue:
        seen: A slate of chores hangs from a nail.
        name: slate, chores, nail, list
        text: The chores are all ticked but the last. “Take the Chandler her pardon. URGENT. (Left
          it in $edge_room?)”
      told: “They pardoned the Chandler, you know, and lost the letter. It's in $edge_room. Try $edge_spot. I
        hadn't the nerve to read it to her.”
      say: read the pardon to the Chandler, read the pardon, read the letter aloud, tell her she is
        forgiven, you are forgiven, deliver the pardon
      works: You break the seal and read it out, date and all. “Sister Ysolde is forgiven, and is to
        be let out at once.” Every flame in the room stands still to listen.
      reply: “The third day,” says the Chandler. “I was still knocking, on the third day.” She looks
        at her hands. “If I stop, it will be dark. Who will keep it off?”
      throes:
        warn: The Chandler reaches for you, guttering, like someone feeling for a door.
        text: She only means to hold on to you. It burns all the same.
      retort: “I have heard the paper,” says the Chandler. “I want to hear it from somebody. Is it
        enough? May I stop?”
      plea:
        say: tell her it is enough, you can rest now, rest Sister, you may stop, you need not fear the dark,
          promise to keep a candle lit, I will keep the dark off, go to the daylight, it was only
          one candle, they forgave you, it is enough, accept that it is enough, you are free
        wavers: The Chandler lets one candle go out, and watches to see what happens. “Say it
          again,” she says.
        rebuffs: “That is what they said while they mixed the mortar.” The Chandler flares, but she
          has not taken her eyes off the seal.
        persuades: “At once,” she says. “It says at once.” She sits down on the step, and lets her
          hands go out.
    front: The Chandler wants more light
    portents:
      spoil: The air turns oven hot. Anything in your pack with fat in it runs out through the
        seams.
      prowlers: Every flame doubles in height. She has sent out for more tallow, and you hear the
        fetchers go by.
      shaky: Your fingertips have gone smooth and slightly clear. You can see the beginnings of a
        wick.
    doom: All down the valley, people stop where they stand and begin, softly, to shine. You burn
      for eleven days.
    motive: “The Chandler's frightened of the dark, dear. That's all it is. And candles have to be made of
      something.”
    peril: “The crypt's hotter every night. Four or five more and the whole valley will have wicks.”

goals:
  - kind: slay
    hook: The parish has voted you its whole roof fund to go down and put an end to $villain.
    journal: Put an end to $villain.
    won: You come up among the lavender, sticky to the eyebrows. A live bee lands on your sleeve,
      considers you, and goes about its business. The church roof will have to leak another year.
  - kind: rescue
    hook: On Sunday they took Wick, the miller's boy, who sings. His mother has put a lamp in the
      mill window, and is not going to bed.
    journal: Free Wick, the miller's boy.
    gossip: “The boy? They carried him through the bronze door, singing rude words. They dip them a
      coat a day, so he'll have his head out yet.”
    captive:
      name: Wick, boy, miller's boy, child, lad
      pronoun: he
      text: Ten years old, and more annoyed than he will be once he has time to think.
      seen: A boy stands against the wall, cased in wax to the chin.
    bonds:
      wax casing, casing, wax, chin, shell: The wax is an inch thick. It would crack off, given a
        quiet minute.
    greeting: “My nose has itched since Sunday.”
    story: “I only went in for a dare. They said I had a lovely voice and I'd keep.”
    say: crack the wax, break him out of the wax, chip off the wax, melt the wax, peel off the wax
    freed: You crack him out like a boiled egg. He scratches his nose for some time, and then bursts
      into tears.
    won: Wick's mother checks him all over, clouts him, and holds on. She sends you a loaf every
      week for the rest of her life. He never sings again, except in the bath.
    answers:
      his mother, mum, mam, sent me, miller: “Is she cross? Did she bring the spoon?”
      his nose, itch, scratch: “Left a bit. Oh. Oh, that's lovely.”
      the monks, singing, choir, dipping: “The monks dip you every morning and then you have to do
        scales. I've been doing rude ones.”
      getting him loose, the wax, can you move, hold still: “The wax cracks if you hit it. I've done
        a bit with my chin.”
      edge: “The monks are always on about something that's hid in $edge_room. Nobody's to touch it. So I
        would.”
  - kind: wreck
    hook: It all began when the Vigil Candle relit itself. While it burns, says the priest, nothing
      down there can lie still. He has lent you his own snuffer, and then thought better of it.
    journal: Put out the Vigil Candle.
    gossip: “The Candle's big as a gatepost, behind the bronze door. Pinch it out and they'll all
      lie down. You'll not be let near it without a fight.”
    target:
      seen: The Vigil Candle stands in the midst, taller than you.
      name: Vigil Candle, candle, great candle, flame, wick, midst
      text: The Candle is marked off in centuries. The flame has a pulse.
    say: put out the candle, snuff the candle, blow out the candle, extinguish the flame, pinch out
      the wick, knock over the candle
    wrecked: It takes both hands, like wringing a goose. From all over the crypt comes the patter of
      brothers lying down.
    remains: The Vigil Candle is a cold stump.
    won: The priest is waiting in the garden with his fingers in his ears. You tell him that he can
      take them out. That night the village goes to bed in the dark, by choice.
