title: Number Nine Pit
site: [mine]
intro: The salt company shut Number Nine when the seam ran out, and paid the men off in salt. Last
  month the winding wheel began to turn at night.
lore: Nine was the deep pit, where the company sent men who asked questions. The miners always said
  that the salt was packed round something, the way it is round a ham.
sound: Picks, a long way down, keeping better time than men ever did.
smell: Brine and lamp oil. Your lips have already cracked.
fabric:
  walls, wall, salt, rock: The walls are grey salt, banded like bacon. Every miner who passed has
    licked the same spot.
  floor, ground: The floor crunches like a frosty morning.
  roof, ceiling: The roof is lower than it was cut. Salt flows, if you give it time.
shortcuts:
  goblin burrow, burrow: The burrow was dug without a survey, by someone in a hurry and three feet
    tall.
  air drift, drift: The drift was cut to let the pit breathe. It wheezes.

entrance:
  title: The Pithead
  way: sloping adit, adit, mine, pit
  peer: The adit runs down into the hill, breathing out cold.
  text: The winding wheel turns by itself over a heap of broken rock. A tally board hangs on the
    lamp shed.
  sound: The wheel, wanting grease.
  smell: Rain on slag.
  things:
    winding wheel, cable, rope (magical):
      The wheel's cable is taut and humming. Somebody below is lifting a great deal.
    heap of spoil, spoil, heap, slag, rock: None of the heap is salt. They have dug through that,
      and into something black.
    tally board, board, tallies, tags: The board has a brass tag for each man below. It has been
      filled up with teeth.
    lamp shed, shed, hut: The shed is stripped bare, but for a sign saying 0 DAYS SINCE. The rest
      has fallen off.
    teeth, tooth: The teeth are goblin, mostly. Each has been initialled.
  deeds:
    stop the wheel, cut the cable: You might as well try to stop Thursday.
    take a tally, take a tag, take a tooth, hang up a tally: You move one across to IN. It seems
      only right that somebody should know.
    climb the wheel, ride the cable, slide down the cable: The cable goes down a hole no wider than
      itself. The adit is the way in.
    shout down the adit, call into the mine: The picks stop for a moment, and go on a little faster.
    take a lamp, borrow a lamp: They have all gone below. By the glow from the adit, you will not
      need one.

chambers:
  - title: The Pony Stalls
    way: half gate, gate
    peer: The gate is chewed along the top. There is straw beyond it.
    text: Six stalls are cut into the salt, each with a name over it. Harness hangs from a peg,
      above a manger heaped with boots.
    smell: Old straw, and a ghost of pony.
    things:
      stalls, stall, name, names, straw (cover): The stalls are marked Duke, Bonny, Captain, Moth,
        Other Duke and Bastard.
      harness, peg, collar: The harness was lately taken in, to fit something with no neck.
      manger, boots, boot, trough: The manger is all left boots. The goblins think they are money.
    cache: manger
    found: You dig through the manger. One boot is heavier than the rest.
    deeds:
      try on a boot, take a boot: You are now, by local standards, comfortably off. You put it back.
      take the harness, put on the harness: It has five armholes. You hang it up.
      call the ponies, whistle for a pony: Something blows softly down your neck, and is not there.
    gossip: “That's the bank, that manger. One of them boots has got something in it.”
    rifle: tip out the boots, take the heavy boot, shake out the boots
  - title: The Brine Lake
    way: dripping cut, cut
    peer: Ripples of light move on the roof of the cut.
    text: Black water lies so still that the stalactites seem to grow from both sides. A punt is
      tied to a post, furred white with crystals.
    sound: One drip, about every ten breaths.
    things:
      black water, lake, brine, sides (deep): The lake is too salt to sink in. Everything ever
        thrown in is still on top, along the far edge.
      stalactites, stalactite, spikes (sharp loose): The stalactites are hollow as straws, and as
        long as lances.
      punt, boat, locker (cover): The punt has a locker under the seat.
      post, crystals, rope: The knot on the post has turned to stone.
    cache: punt
    found: You kick the crust off the punt's locker, and it opens.
    deeds:
      swim in the lake, wade into the water: You bob like a cork, and learn exactly where all your
        cuts are.
      drink the water, taste the brine: It is like being punched by the sea.
      row the punt, get in the boat, untie the punt: It has been part of the shore for years.
      throw a stone in the lake, skim a stone: It lands, sits there, and drifts off to join the
        others.
      break off a stalactite, take a stalactite: It rings like a glass and falls to powder.
      swim to the far edge, fetch the floating things: Bottles, boots and a foreman's hat, all
        furred with salt. Nothing worth the sting.
    gossip: “You can't drown in the lake, we've tried. Nobody's had the locker off that punt.”
    rifle: open the locker, look under the seat, kick the locker, break open the locker
  - title: The Miners' Chapel
    way: carved porch, porch
    peer: Somebody spent years of dinner hours on the porch.
    text: The men carved all this on their own time, from the chandelier to the altar. Their salt
      Madonna has been licked nearly faceless.
    things:
      chandelier, men, time (heavy loose sharp): The chandelier has nine hundred pieces, all salt,
        hung on a pony chain.
      altar, offerings (cover): The altar is heaped with what miners offer, which is mostly pipes.
        There is a hollow behind it.
      salt Madonna, statue, lady (heavy): The Madonna got one lick before each shift, for luck. She
        seems to have been glad to help.
    cache: altar
    found: In the hollow behind the altar is what somebody promised her, if he got out.
    deeds:
      lick the Madonna, lick the statue, pray, kneel at the altar:
        once: true
        do: ["You pay your respects the local way. It is salty, and you do feel luckier.", forward:
          1]
        again: One a shift. Leave some for the others.
      leave an offering, put a coin on the altar, take a pipe: She has all the pipes she can use.
        You leave things as they are.
    gossip: “Chapel's the opium of the people. Give her a lick, though, it works. And there's a hole
      behind the altar.”
    rifle: look behind the altar, reach into the hollow, feel behind the altar
  - title: The Pay Office
    way: turnstile, stile
    peer: The turnstile clicks as it counts you. Beyond is a counter with bars.
    text: Brass scales stand on a counter, behind bars. The company's safe has been opened with a
      great many small hammers. A list of fines covers one wall.
    things:
      brass scales, weights (loose): There is a lump of lead stuck under the company's side of the
        scales.
      counter, bars, drawer (cover): The clerk's side of the counter is carpeted. His drawer is
        shallower inside than out.
      safe, hammers (heavy): The goblins took the safe's hinges, which were shiny, and burned the
        banknotes.
      list of fines, list, fines: The fines are in copperplate. “Lateness, twopence. Whistling,
        fourpence. Being buried, one day's pay for each day.”
    cache: counter
    found: The drawer in the counter has a false bottom. The clerk was robbing the robbers.
    deeds:
      whistle: That will be fourpence.
      take the lead, pull off the lead, fix the scales: The pans come level for the first time. The
        company owed everybody a fifth.
      tear down the list, rip up the fines: Behind it is an older one, on which breathing is a
        halfpenny.
    gossip: “We did the safe. Nobody thought of the clerk's drawer.”
    rifle: open the drawer, pry up the false bottom, check the drawer for a false bottom
  - title: The Tub Yard
    way: tramway, tracks
    peer: The tramway's rails are bright with use.
    text: Rails meet at a turntable. A loaded cart stands on the slope above, held by a brake made
      from a spoon.
    things:
      rails, rail, turntable: The rails are greased with something that had fur.
      loaded cart, tub, wagon, load (heavy loose cover): The cart holds half a ton of black rock,
        with someone's bundle tucked in at the corner.
      brake, spoon, slope, lever: The brake is a good spoon, but it is bending.
      bundle: The bundle is tucked in at the corner of the cart, and tied with a bootlace.
    hazards:
      - name: loaded cart
        say: release the brake on them, send the cart at them, roll the cart at them, kick out the
          spoon, push the cart down the slope
        stat: dex
        works: The spoon pings away. Half a ton of rock comes down the rails, goes through the
          opposition without slowing, and stops on the turntable.
        spent: The cart has had its run. It is still loaded, and somewhat dented.
        changes:
          stands on the slope above, held by a brake made from a spoon:
            has run down the slope on to it
    cache: loaded cart
    found: You pull the bundle out of the cart. Somebody was smuggling this up to the top.
    deeds:
      release the brake, pull the spoon, take the spoon, pull the lever:
        once: true
        do: ["The cart goes twice round the turntable like a dog lying down, and stops at your feet.
          The whole pit hears it.", noise: true]
        again: The spoon has done its bit.
      ride the cart, get in the cart: You look at where the rails end, and at the dents there, and
        grow up.
      turn the turntable, spin the turntable: It goes round sweetly, and points at a different wall.
    gossip: “Don't touch the spoon. Somebody's been smuggling in that cart.”
    rifle: take the bundle, open the bundle, pull out the bundle
  - title: The Canary Room
    way: canvas flap, flap
    peer: Something behind the flap is cheeping.
    text: Dozens of little cages hang from the props. All are empty but one, where a bat has been
      painted yellow. A seed bin stands underneath.
    sound: A bat, doing its best to cheep.
    things:
      cages, cage, dozens: Each cage has a tiny knife and fork drawn on the label.
      props, prop, timbers (heavy flammable): The props are pine, because it groans before it
        breaks. They are groaning.
      bat, canary, bird: The bat hangs upside down, so the goblins evacuate about twice a day.
      seed bin, bin, seed: The millet in the bin has been disturbed, and patted flat again.
    cache: seed bin
    found: You sink an arm in the seed bin and close your hand on something.
    deeds:
      free the bat, open the cage, let the bat out:
        once: true
        do: [It does one yellow lap of the room and goes back in. It has a position here.]
        again: It has made its choice.
      feed the bat, talk to the bat, pet the bat: “Cheep,” it says, without conviction.
      wash the bat, turn the bat the right way up: It lets you. All over the pit, goblins go back to
        work.
    gossip: “We ate the canaries, so it's a bat. Somebody keeps patting that seed bin.”
    rifle: dig in the millet, sift the seed, run my hand through the millet

traps:
  - title: The Bad Roof
    way: timbered heading, heading
    peer: Grit trickles from the heading's timbers.
    text: One pit prop stands square in the way, sawn nearly through. Slabs sag overhead for three
      paces. Just beyond them lies a hat, quite undamaged.
    things:
      pit prop, prop, timber, way, string: A string runs from the prop across the path. Only the
        roof right above it is loose, and farther on it is sound.
      slabs, slab, paces: The slabs would come down here, and behind you. The far end is solid.
    loot:
      - name: miner's hat, hat, helmet
        text: The hat is boiled leather, without a scratch. It got through, and its owner stopped to
          think.
        say: put on the hat
        taken: You knock the dust off the hat. It has not been lucky for anyone so far, so it is
          due.
        item: {price: 4}
        changes:
          lies a hat, quite undamaged: the floor is clear
          The hat is dustier than it was.: Nothing else is coming down.
    deeds:
      hold up the slabs, hold up the roof: It is eleven tons. The prop has been doing it for years,
        and look at the prop.
    found: A string pulls the prop and the prop drops the roof, on this spot and all behind it. You
      see where to step.
    past: You breathe in and slide past the prop without touching it.
    springs: A string snaps against your shin. The prop folds, and the roof above and behind you
      lets go.
    escape: run
    escaped: You come out of the dust at a sprint, with the roof landing on your heels.
    hurts: A good deal of the hill lands on you.
    disarm: cut the string, shore up the roof, brace the prop
    disarmed: You splint the prop with a rail and unhook the string.
    spent: The roof has settled as far as it is going to.
    after: Grit lies thick round the pit prop, and the slabs have stopped creaking. The hat is
      dustier than it was.
    gossip: “If that prop goes, run forward. It's them that stop to think get flattened.”
  - title: The Firedamp Level
    way: brattice, screen
    peer: A dead moth is stuck to the brattice. The air beyond tastes flat.
    text: A treadle lies across the path, with a flint wired to it. The air shimmers under the roof,
      and the walls are sooty from the waist up.
    smell: Bad eggs, more so on tiptoe.
    things:
      treadle, flint, path, plank, pedal: Step on the treadle and it strikes a spark. That is all it
        needs to do.
      air, shimmer, gas, firedamp: The shimmer is firedamp. It is lighter than air, and pools
        overhead.
      soot, waist, scorch marks: Below the line of soot, even the cobwebs have survived.
    deeds:
      fan the gas away, waft the gas, blow the gas away: It sways, and settles. There is a mile more
        behind it.
      hold my breath, cover my mouth: It is not the breathing that does it. It is the spark.
    found: The treadle strikes a spark, and the gas under the roof does the rest. It is an easy
      stride, once you know.
    past: You take one long step over the treadle.
    springs: Something clacks underfoot. A single spark floats up toward the roof.
    escape: drop
    escaped: A ceiling of blue fire rolls over your back and is gone.
    hurts: The air turns blue from the waist up, and so do you.
    disarm: remove the flint, take the flint, cut the wire, wedge the treadle
    disarmed: You ease the flint out of its wire, not breathing.
    spent: The treadle clacks, and nothing comes of it.
    after: The treadle lies across the path with no spark left in it. The soot is the only danger
      now, and only to your clothes.
    gossip: “Gas, up top. Don't tread on the treadle, and if you do, lie down.”

refuge:
  title: The Snap Cabin
  way: iron hatch, hatch
  peer: Chalked on the hatch is ON STRIKE, KNOCK FIRST.
  text: The miners ate here, behind good iron. There is a stove, a bunk, and a banner made from a
    flour sack. You could sleep here.
  sound: The stove, ticking.
  smell: Fried mushrooms.
  things:
    stove, iron, miners (hot): He is frying something on the stove, and has been since Tuesday.
    bunk, bed: The bunk is long enough for you, if you fold.
    banner, flour sack, sack: The banner says “FAIR DAYS PAY FOR A FAIR DAYS PILLIGE.”
    placard, armband: The placard says DOWN WITH DOWN.
  deeds:
    eat the mushrooms, have some mushrooms, taste the food: Nobbin holds a ballot, and you are voted
      half a mushroom.
    shake his hand, sign up, pick up a placard: You are issued with half an armband.
gate:
  title: The Shaft Bottom
  way: main road, road
  peer: The road is the widest cut in the pit, and all the footprints go one way.
  text: The salt ends here, against black rock. Broken picks are piled to the roof, and a signal
    bell hangs on a bracket.
  things:
    black rock: The rock is warm. You take your hand away, and then wipe it.
    broken picks, picks, pile (sharp): There are thousands of picks, worn to the eye.
    signal bell, bracket: The bell rings one for stop, two for lower, three for run.
  loot:
    - name: worn pick
      say: take a pick
      text: The pick is worn to a stub, but the handle is good ash.
      taken: You find a pick with an inch of point left on it.
      item: {tags: [close], weight: 1}
  deeds:
    ring the bell: It clanks. From beyond the door, something knocks back the same number.
    ring the bell three times, signal run: Beyond the door, several pairs of feet leave, and one
      does not.
  gossip: “Shaft Bottom's where the salt stops and the blast door starts.”
lair:
  title: The New Face
  way: blast door, door
  peer: The blast door is boiler plate, with a padlock like a ham. It would take a big iron key.
  text: Scaffolding climbs a wall of black glass, with something vast and folded asleep behind it.
    Powder kegs are stacked beside an open sump.
  things:
    scaffolding, scaffold, ladders (climbable heavy loose): The scaffolding is pit props and
      bootlaces.
    black glass, glass, something, sleeper, shape (magical):
      About a foot of the glass is left. That curve might be an eyelid.
    powder kegs, kegs, keg, powder (flammable hot): The kegs are marked THIS WAY UP on all sides.
    open sump, hole (deep): You drop a pebble down the sump, and do not hear it land.
  hazards:
    - name: powder kegs
      say: blow up the kegs, light the powder, set off the kegs, set fire to the kegs, shoot the
        kegs, strike a spark by the kegs, throw a torch at the kegs
      stat: dex
      works: A spark finds the spilt powder, and you find the floor. The kegs go up one after
        another, and staves, hoops and everybody left standing cross the cavern together.
      spent: The kegs are a black star on the floor, and a ringing in your ears.
      changes:
        Powder kegs are stacked: A scorch mark smokes
    - name: scaffolding
      say: pull down the scaffolding, topple the scaffolding, kick out the scaffolding, cut the
        bootlaces
      stat: str
      works: One bootlace parts, and tells the others. Five storeys of pit props lean out from the
        glass and lie down on the opposition.
      spent: The scaffolding is firewood.
      changes:
        Scaffolding climbs: Fallen scaffolding lies under
  deeds:
    break the glass, wake the sleeper, tap the glass, touch the glass:
      You lay one finger on it. The snoring catches, and you stand very still until it goes on.
bolthole:
  seen: A spoil bucket rides up on its cable.
  name: spoil bucket, bucket, cable, lift, hoist
  say: ride the bucket up to the pithead, ride the bucket, grab the cable
  text: The bucket goes all the way to the pithead, and would hold you.
vault:
  title: The Manager's Snug
  way: papered passage, passage
  peer: The passage has wallpaper.
  text: A strongbox sits beside a leather armchair. From here the manager could watch the men
    through a spyhole, with his feet up.
  things:
    strongbox, chest, box: The strongbox is stencilled WIDOWS' FUND, and has never been troubled by
      a widow. Its lock wants a small brass key.
    leather armchair, chair, feet, manager: The armchair is extremely comfortable. You resent it.
    spyhole, hole, men: The spyhole comes out through the eye of the manager's own portrait.
  deeds:
    sit in the armchair, put my feet up: After a minute you begin to think that the men are
      overpaid. You get up.
secret:
  seen: A portrait of the manager is bolted to the wall.
  name: portrait, painting, picture, manager
  text: One eye of the portrait is a hole. The bolts on the left are really hinges.
  say: swing the portrait open, try the hinges, take down the portrait
  opens: The portrait swings out, smirk and all, from the mouth of a papered passage.
door:
  key: padlock key, iron key, big key
  key_text: The padlock key is big and iron. Its label says BLAST DOOR, DO NOT LOOSE.
  shut: The blast door is padlocked. Whoever runs the shift will have the key. It might be picked,
    or forced.
  opens: The padlock drops open and nearly breaks your foot.
chest:
  key: brass key, small key
  key_text: The brass key is off a watch chain, and too small for a door. It is engraved STRONGBOX,
    and under that, BEHIND MY PORTRAIT.
  shut: The strongbox is locked. It wants a small brass key, or picking, or a good hard blow.
  forcing: [a good hard blow]
  opens: The strongbox opens on thirty years of deductions.
treasures:
  presentation watch, watch: The watch is gold, and runs slow at the end of a shift. It would sell
    well.
  rose salt crystal, crystal: The crystal is big as a fist, with a live bubble of some old sea
    inside. A collector would pay.
  silver whistle, whistle: The whistle has ended ten thousand dinner hours. Its only use now is the
    price of the silver.
heirloom:
  name: deputy's pick, pick, pickaxe
  text: The pick is dwarf steel, and finds the flaw in anything.
  tags: [close, precise, 2 piercing]
  weight: 1
  price: 80

bands:
  goblin: {state: unaware, seen: "<A goblin in a saucepan helmet is|Goblins in saucepan helmets are>
    leaning on <a shovel|their shovels>, having picked up the whole trade in a month.",
    retorts: ["“Not paid to chat. Could be, mind. Or frightened into it.”"]}
  cave_rat: {seen: "<A cave rat looks|Cave rats look> up from licking the wall. Salt makes a rat
    thirsty, and you are mostly water."}
  fire_beetle: {seen: "The lamp here has legs. <It is a fire beetle, and it has slipped its
    chain|So has the other. They are fire beetles, and they have slipped their chains>."}
  troglodyte: {state: unaware, seen: "<A troglodyte squats|Troglodytes squat> here, back turned,
    salting something for the winter."}
  ankheg: {seen: "The floor heaves. They have been using <an ankheg|ankhegs> for the heavy
    digging, and not paying in meat often enough."}
  choker: {state: unaware, seen: "<A choker dozes|Chokers doze> overhead, arms hanging down
    like wet rope."}
hearsay:
  the digging, digging for, the wheel, the tunnel: The hands dig where they are pointed. Only
    $villain knows what for, and it is not salt.
  place: The company shut the pit with salt still in it, by all accounts, and the salt is packed
    round something.
  the strike, union, wages, Nobbin: There is a strike on. It is called Nobbin, and it lives in the
    Snap Cabin.
keeper:
  name: Deputy Grist, deputy, grist, goblin
  monster: goblin
  pronoun: he
  attack: yardstick
  text: The largest goblin in the pit, and the only one with both boots. He wears the padlock key as
    a tie.
  seen: Deputy Grist, a very large goblin with a key round his neck, consults a slate. “You're
    late,” he says, and takes hold of his yardstick.
  spied: Deputy Grist, a very large goblin with a key round his neck, is docking somebody on a
    slate.
  says: “Key's for management. You want to see management, you put it in writing, and I eat it.”
  humoured:
    apologise for being late, clock in, report for work, say I am the new hand:
      “Name?” says Grist, and needs both hands and his tongue to write it.
  blow:
    warn: “That's fourpence,” says Grist, and draws back the yardstick.
    text: You get all thirty-six inches.
  taunt:
    warn: “Verbal warning,” says Grist, and spits on his hands.
    text: “Written warning.” He does it across your shins.
  directions: “It's {ways}, for {room}. In your own time.”
  confession: “All right, off the record. $villain is behind the blast door, and had us hide
    something in $edge_room. Scared stiff of it.”
  retorts:
    - “Is that in writing?” says Grist. “Then it's chatting, and chatting's fourpence.”
    - “Key stays on the neck. Unless you're management, or you've got something for me.”
  answers:
    key: “Key does the blast door. It's also my tie, so that's two reasons.”
    villain: “$villain is management. Management's at the New Face, and it's in a meeting.”
    self: “I'm the Deputy. Worked my way up from the bottom, by standing on it.”
    way: “Blast door, far end. Authorised personnel, and I do the authorising.”
    errand: “Anything found on the premises goes to management. Objects, surveyors, the lot.”
    place: “Number Nine. Humans left it half dug, which is typical.”
    denizen: “Nobbin's not on strike, he's absent. One goblin's not a strike.”
    the digging, wheel, the town, cellars, the wall, the salt: “We dig where we're pointed. What
      falls in on top is a surface matter.”
    wages, pay, hours, late, the slate: “Two teeth a shift, less fines. You owe us four.”
denizen:
  name: Nobbin, goblin, striker, shop steward
  pronoun: he
  text: A small goblin with a large armband.
  seen: A goblin with an armband raises a placard, sees that you are not management, and lowers it.
  greeting: “Nobbin, Amalgamated Diggers and Biters. I'm the strike. You crossing my picket, or
    joining it?”
  shrug: “I'd have to put that to the membership.” He thinks. “We don't know. We know who's got the
    key, where it's unsafe and what's wrong with management.”
  want: The strike fund is one mushroom. A ration would go a long way.
  fed: He divides it fairly among the membership, and eats it. “Comrade. Have the first aid box. Ask
    what you like.”
  evasion: “That's my bargaining position, that is. Ten coins to the fund, or a ration, or a really
    good speech.”
  directions: “The agreed route to {room} is {ways}, comrade.”
  answers:
    key: “Grist's got the key, the scab. He hangs about $keeper_room, measuring people. It's for the
      blast door.”
    traps: “I've raised $trap_room at three meetings. Look before you tread, and see what didn't get
      hurt last time.”
    secret: “That picture in $secret_room. It's got hinges. What's a picture want with hinges?”
    monsters: “That lot are blacklegs and livestock. Half of them are asleep on their feet, so go
      quiet.”
    rest: “Bunk's yours. Nobody comes in, they might catch principles. They'll keep digging while
      you snore, though.”
    self: “I found a pamphlet. I was going to eat it, but it had pictures.”
    place: “Humans dug the salt and stopped. Ever wonder why they stopped? Nobody here wonders. It's
      not encouraged.”
    leaving: “Can't leave. If I go, it's not a strike, it's just a room.”
    the strike, union, demands, your demands, what are your demands, your terms, striking for, banner: “We want shorter hours and not to wake the thing in the
      wall. I'd give way on the hours.”
    the thing in the wall, the sleeper, god, glass: “Thing in the wall's big. Asleep. I'd like it to
      stay both.”
    the membership, members, how many of you, comrades: “The membership's a growing movement. It was
      nobody, and now it's me.”
    the salt company, company, miners, humans, closed: “The miners were paid off in salt, poor
      devils. I've read their minutes. They'd have been good goblins.”
    the winding wheel, wheel, digging: “The hands dig three shifts a night, straight down. Nobody's been
      told what for, which is how you know it's bad.”
    the pamphlet, placard, armband, picket line, scab: “Made the armband myself. You're not
      crossing, strictly, if you're going down to hit the boss.”
    keeper: “Grist? Big, slow, and handy with that yardstick. He's in $keeper_room. Thump him, or
      lift the key while he's writing you up. I never said that.”
    bypass: “Blast door's only got a padlock. Pick it or bust it. That's not sabotage, that's a
      dispute.”
    kit: “Strike fund's one mushroom. But everybody down here's on the fiddle, so look under
      things.”
    sent: “Outside agitator! Lovely. It's $villain you want, behind the blast door. Say it's from
      the membership.”
    rivals: “Company sent a man with a clipboard. We've still got the clipboard.”
    crossing the picket, crossing it, crossing: “Cross the picket and I have to call you a blackleg.
      It's nothing personal, it's in the minutes.”
    joining it, joining, join the strike, on your side, solidarity: “Joining? That's two! That's a
      hundred per cent growth. You can be treasurer, there's no work in it.”
    the other goblins, blacklegs, talk them round, down tools: “The others would down tools if
      management went. Nobody wants to be first, on account of being eaten.”
    the teeth, tally board, boots, money: “Teeth is for counting and boots is for spending. It's a
      perfectly good system.”
    his cooking, frying, mushroom, stove: “I'm frying the mushroom. It's the strike fund, so I'm
      only warming it.”
    trust: “Goblin, yes. Management, no. If I was with them, would I be sat here with one mushroom?”
    parley: “I've tried talks. $villain ate the agenda. You want to go in with something they can't
      ignore.”
    sneak: “Wait for the picks and step when they do. Nobody looks round, it counts as a break.”
    needs: “A ration for the fund. And $villain out. That's motions one and two.”
    afterwards: “Down tools, fill in the hole, and a committee. I've been practising chairing.”
    magic: “Something's leaking out of that wall, and it's not in my job description. Use your own,
      by all means, if it's union.”
    layout: “Pit's ten or a dozen workings, and they come round on themselves. Name one and I'll
      tell you the road.”
    pay: “Pay! That's the spirit. There isn't any. The old manager had a strongbox, mind.”
    exit: “Way out's back up the adit. Or there's the spoil bucket, past the blast door, if you
      don't mind going up as rubbish.”
    health: “Morale's solid. The membership's a bit peckish.”
    the widows, back pay, never paid, what they are owed: “Thirty years of stoppages, the widows are
      owed. The membership sends fraternal greetings, and would send money.”
    being treasurer, my duties, what do I do now I have joined, dues: “As treasurer, you stand near
      me and look fed up. Or you go and thump management. We call that a delegation.”
    the powder, kegs, explosives, blow it up: “Powder's stacked at the face, right where management
      stands. I did put in a report. One spark, I said.”
  since:
    key: “Then you've got access to management. Blast door next, and $villain. Take your statutory
      rest first.”
    keeper: “Grist's out? I'll minute that. Twice. Make sure you've had the key off his neck.”
    villain: “We won? We've never won. I don't know the procedure. You finish up and get out, I'll
      think of a song.”
    edge: “That's it, that's leverage. Keep it under your coat till you're across the table from
      $villain.”
  more:
    rivals: “He asked for the person in charge, and he was shown in. That's all there is in the
      minutes.”
    kit: “Mangers, lockers, drawers. If it's got an underneath, somebody's pension is in it.”
    trust: “They've docked me more than I ever earned. You don't go back after that.”
    parley: “Management only hears what it already wants. Find out what that is, and carry it in.”
    self: “It said we had nothing to lose but our chains. Some of us are very fond of our chains, so
      it's been uphill.”
    place: “Salt keeps things. That's what it's for. So who put down a whole hill of it?”
    monsters: “I've talked to them. They say at least it's indoor work.”
    leaving: “Somebody's got to be here when they come round to my way of thinking.”
  boss: management

villains:
  - name: the Gaffer, gaffer, orkaster, goblin, wizard
    monster: goblin_orkaster
    pronoun: she
    attack: blasting rod
    reason: A goblin called the Gaffer has reopened it. She has heard a god snoring under the salt,
      and means to be the one who wakes it and gets thanked.
    text: A goblin in a manager's top hat, with fuses plaited into her hair.
    lore: The god talks to her in its sleep, and all her magic is overheard. She is the only one who
      can hear it, and any loud, steady noise would drown it out.
    instinct: To finish ahead of schedule
    seen: The Gaffer turns round on a keg, top hat smoking. “No visitors at the face!”
    spied: The Gaffer stands on a keg with her ear to the wall and her top hat smoking.
    says: “Nine hundred years nobody's listened to it. Nobody listened to me either. When it gets
      up, it'll want a foreman.”
    gossip: “The Gaffer's behind the blast door. Used to be all right. Then the wall started talking
      to her, and now it's targets, targets, targets.”
    humoured:
      say I am no visitor, ask for a job, look for work, ask to hear the wall:
        “You can hear it too?” she says, and for a moment takes her eye off you.
    confession: “Knock off, then, the lot of you. It never once said my name.”
    retorts:
      - “Shut up, shut up, I can't hear him when you talk!” The Gaffer presses one ear to the glass.
      - “Three inches a night, we're doing. You don't stop a job like that for feelings.”
    answers:
      key: “That door's to keep the noise out. And you've left it open.”
      self: “I was on tubs. Then one dinner time I leaned my head on the wall.”
      stop: “Stop? With a yard to go? He's turned over twice this week.”
      place: “The company knew. Why d'you think they stopped with salt still in it?”
      edge: “Nothing bothers me so long as I can hear him. So keep it down.”
      the god, sleeper, thing in the wall, glass, wake it, what does it say: “Mostly he says five
        more minutes. But the way he says it!”
      the town, cellars, people above, cracks: “Town shouldn't have built on his blanket. He'll want
        to sit up.”
      Nobbin, the strike, union, goblins, wages: “There'll be back pay for all when he rises. Bar
        Nobbin.”
    withholds:
      recover: “The ledger's where I write down what he says. Widows can wait.”
      rescue: “She measured him. Nobody leaves who knows how big he is.”
    blow: {warn: The Gaffer sights along her blasting rod., text: "The air in front of you goes off
      like a charge."}
    taunt:
      warn: “Fire in the hole!” yells the Gaffer, and lights one of her plaits.
      text: She butts you with it just as it goes off.
    power: {do: knock_down, warn: "The Gaffer cocks an ear to the wall, and starts repeating what it
      says.", text: "One syllable of it gets out, and the floor throws you."}
    last_words: “Five more minutes,” mumbles the Gaffer, from the floor.
    fallen: The top hat rolls away. Behind the glass, the snoring slows and deepens.
    edge:
      name: shift rattle, rattle
      text: An oak rattle, made to be heard through a mile of rock. Nobody could listen to anything
        else.
      clue:
        seen: An order is chalked up in big, cross letters.
        name: order, letters, chalk, writing
        text: “NO RATTLE. I cant HEAR HIM when theres RATTLE. It is hid in $edge_room so dont look.”
      told: “The Gaffer gets her spells off the wall, by ear. Swing the old shift rattle and she's just a
        hat. Try $edge_spot, in $edge_room.”
      say: swing the rattle, shake the rattle, sound the rattle, spin the rattle, make a noise with
        the rattle
      works: You swing the rattle, and it is like being inside a woodpecker. The Gaffer claps her
        ear to the wall, and then the other ear. She has lost her place in mid-spell, and it goes
        off in her hand.
      reply: “He's gone! I can't hear him!” She stands there, a small goblin in a big hat. Then she
        takes the rod by the thin end. “Right. I was on tubs nine years. I don't need magic.”
      throes:
        warn: The Gaffer runs at you with the rod over her shoulder, like a pick.
        text: She hits you as if there were salt behind you.
      retort: “What?” shouts the Gaffer. “What? You've deafened me, and I'm going to brain you!”
    front: The Gaffer digs toward the sleeper
    portents:
      alarm: A charge goes off below. A hooter follows, and the whole pit is put on double shifts.
      prowlers: The floor rises an inch, and sinks, like a chest. Feet go running to guard the door.
      shaky: The snoring stops. You had not known that you could hear it, and your knees will not
        keep still.
    doom: The last foot of glass falls in. Something opens an eye, and does not thank anybody.
    motive: “The Gaffer reckons if she wakes it, it'll be grateful. I've never known anything be grateful for
      being woke.”
    peril: “There's a foot of glass left, and they do three inches a night. You work it out, I've
      only got the pamphlet.”
  - name: Old Thirsty, thirsty, troll
    monster: troll
    pronoun: he
    attack: claws
    reason: The company kept a troll to work the pumps, and left him chained there. Old Thirsty is
      loose now, with goblins to dig for him, and he is tunnelling toward the river to drink it.
    text: A troll cured like a ham. His hide is a crust of salt, and he still wears the collar.
    lore: Twenty years in brine have given him a shell that heals as fast as it chips. Fresh water
      would take it straight off.
    instinct: To drink, whatever it is in
    seen: What you took for a pillar licks its lips. “Wet,” says Old Thirsty, looking at you.
    spied: What you took for a pillar is licking the damp off the wall. This is Old Thirsty.
    says: “Said they'd be back Monday. With a bucket. Twenty years I pumped, and all of it salt.”
    gossip: “Old Thirsty's behind the blast door. I've every sympathy, as a worker. But if he holes
      the river we all drown, and he drinks anyone who mentions it.”
    humoured:
      say I am not wet, offer him a drink of brine, ask about the pumps:
        “Pumps,” he says. His arms go up and down by themselves, and he has to stop them.
    confession: “Keep your river. I'd have settled for the bucket.”
    retorts:
      - Old Thirsty watches your mouth move. “Wet in there,” he says.
      - “Talk's dry. Got a drink? A sweet one? No. Nobody has.”
    answers:
      key: “Door,” says Old Thirsty. “They locked it. Going home.”
      self: “Pump troll. Good worker. Said so on the chain.”
      stop: “Stop when I've had a drink.”
      place: “Salt floor. Salt roof. Salt dinner.”
      edge: “Rain,” he says. “Had some once. Took the crust right off.”
      the river, water, thirsty, a drink, tunnel: “Hear river. Through there. All that, just going
        by.”
      the town, cellars, people above, cracks: “Town had a well. Twenty years. Nobody brought a
        cup.”
      the company, chain, left you, the bucket, Monday: “Is it Monday?” he says. He has not quite
        given up.
    withholds:
      recover: “Book's got my name in. Under equipment. Keeping it.”
      rescue: “She knows where river is. Won't say. Keeping her.”
    blow: {warn: Old Thirsty swings a length of his old chain., text: The chain takes you round the
      ribs.}
    taunt:
      warn: “Just a sip,” says Old Thirsty, and opens his mouth as far as it goes.
      text: His tongue takes the skin off like a rasp, and he sighs.
    power: {do: grab, warn: Old Thirsty reaches for you with crusted hands., text: "He takes hold,
      and the salt starts drawing the water out of you."}
    last_words: “Dry,” says Old Thirsty, and pours away across the floor like a split sack.
    fallen: The picks stop, one after another, as word goes round.
    edge:
      name: flask of rainwater, flask, rainwater, water
      text: The flask holds a quart of plain sweet water, the only one in the pit. It would melt
        salt, or mean a
        great deal to somebody thirsty.
      clue:
        seen: A page of the pump log is spiked on a nail.
        name: page, pump log, log, nail
        text: The log has one entry underlined. “Troll asked for fresh water again. On no account,
          it takes his crust off. Have put mine in $edge_room.”
      told: “All he ever wanted was a drink, and it'd melt that crust besides. There's a flask in
        $edge_room. Try $edge_spot.”
      say: offer him the water, give him a drink, throw the water at the troll, splash him with the
        water, pour the water on him
      works: The flask bursts over Old Thirsty, and the crust runs off him like wet sugar.
        Underneath he is pink, and much smaller. One drop reaches his mouth, and he stands quite
        still.
      reply: “Sweet,” he says. “They said they'd send somebody. With a bucket.” He peers at you.
        “You from the company? Shift over?”
      throes:
        warn: Old Thirsty paws at you for more, with his new soft hands.
        text: He wrings you, in case there is any left.
      retort: “Don't know about that,” says Old Thirsty. “Is it Monday? Shift over? Somebody's got
        to say.”
      plea:
        say: tell him the shift is over, it is Monday, you can stop pumping, you can knock off, the
          company sent me, promise him more water, there is rain outside, accept that the shift is
          over, the shift is over
        wavers: Old Thirsty's arms, which have been pumping a little all this time, slow down.
          “Sure?” he says.
        rebuffs: “Said that before,” says Old Thirsty, and his fists close. But he is still licking
          his lips.
        persuades: He sucks his fingers, one at a time. “Monday,” he says, and sits down, and cries,
          which is a waste.
    front: Old Thirsty digs toward the river
    portents:
      spoil: Brine wells up round your ankles, and finds its way into your pack.
      guard: A hoarse roar comes up the pit, calling for more hands at the face.
      sick: The air is so thick with salt spray that you retch. You can hear the river now, through
        the rock.
    doom: The river comes in all at once. Somewhere under the noise, somebody is swallowing.
    motive: “The troll's thirsty. Twenty years in brine, and he can hear the river through the rock. It's a
      legitimate grievance.”
    peril: “Four nights to the river, five if the picks keep breaking. Then it's all one big drink.”

goals:
  - kind: slay
    hook: The town stands right on top, and its cellars have started to crack. The company regrets
      that it no longer exists, so the town has hired you to stop $villain.
    journal: Stop $villain.
    won: You come up white from head to foot, and the wheel creaks to a halt behind you. The town
      stands you drinks all night. It takes eleven before you can taste one.
  - kind: recover
    hook: The widows have clubbed together to hire you. The company's own ledger is down there,
      showing who was owed what, and $villain has it.
    journal: Bring back the company's ledger.
    name: company ledger, ledger, book, accounts
    text: The ledger has every fine and every burial, in a lovely hand. It would hang three
      directors.
    gossip: “The big book? $villain has it, behind the blast door. Can't read it. Just likes having
      something to hit the table with.”
    won: The widows read it aloud at the pithead, name by name, until it is too dark to see. Then
      they put on their good hats and go to call on the directors.
  - kind: rescue
    hook: A surveyor, Hester Quill, went down on Friday to see why. Her measuring tape has come back
      up in a bucket, with HELP written at the four-foot mark.
    journal: Free Hester Quill, the surveyor.
    gossip: “The tall one? Behind the blast door, chained to a desk. She's made to say which way to
      dig. I think she's been sending them in a curve.”
    captive:
      name: Hester Quill, hester, quill, surveyor, woman
      pronoun: she
      text: Long, dusty and composed, with a pencil behind each ear.
      seen: A tall woman sits in a leg iron, drawing a map.
    bonds:
      leg iron, iron, chain, shackle, pin, map: The leg iron is goblin work. The pin would knock
        out, given a quiet minute.
    greeting: “Oh, good. I am running out of wrong directions.”
    story: “They wanted a straight tunnel. I've given them eleven degrees of error a day, but
      somebody has started checking.”
    say: knock out the pin, pull the pin, pick the lock, unchain her
    freed: You knock out the pin. She rolls up her map, and corrects your grip on the hammer.
    won: Hester Quill blinks at the sky and tells you the time from it, to the minute. Her report
      runs to one word, and the town fills the shaft in that week.
    answers:
      her message, the tape, help, the town, sent me: “My message arrived, then. I was afraid that
        they would only check the length.”
      the tunnel, digging, her map, wrong directions, how close: “The diggers should have been
        through on Sunday. As it is, they have a few days to go, and a very fine curve.”
      the thing in the wall, the sleeper, the glass: “I make it four hundred feet, curled up. I
        should prefer not to confirm that.”
      getting her loose, leg iron, chain, hold still: “There is a pin in the leg iron. One sharp tap
        from the left. Your other left.”
      edge: “There is something in $edge_room that nobody is allowed to mention. I have marked it
        with a cross.”
