# Creatures that somebody made.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

bulette:
  name: bulette
  aliases: [land shark, landshark]
  hp: 20
  armor: 3
  damage: d10+5
  attack: jaws
  tags: [solitary, huge, construct, 3 piercing, close, forceful, beast, burrowing, fearless]
  instinct: to devour whatever walks overhead
  text: A wedge of armor plate on four digging limbs, with a fin on its back. Most of the front is
    mouth.
  lore: Someone bred the bulette to dig canals, and was the first thing it ate. It follows
    footsteps, so stand still or get onto something solid.
  moves:
    - do: damage
      weight: 2
      warn: The bulette ploughs toward you, jaws agape.
      text: The bulette's jaws crack shut on you.
    - do: grab
      weight: 2
      warn: The bulette backs into its hole and snaps at your legs.
      text: The bulette hauls you halfway into a raw, crumbling tunnel.
      then: [forward: -1]
    - do: knock_down
      weight: 2
      warn: The bulette goes under, and its fin turns toward you.
      text: The bulette breaches right beneath you in a fountain of rubble.
      damage: d6
    - do: grab
      weight: 2
      warn: The bulette tips its head sideways to take all of you at once.
      text: The bulette scoops you into its gullet, and starts to swallow.
      damage: d8
    - anything

chimera:
  name: chimera
  aliases: [lion, goat]
  hp: 16
  armor: 1
  damage: d10+1
  attack: jaws
  tags: [solitary, large, construct, reach, beast, venomous]
  instinct: to obey its maker
  text: A lion, a goat and a serpent share one body, with no love lost. The seams are beautifully
    done.
  lore: Making a chimera is the customary proof of a master wizard. Each still obeys a word of
    command, and makers tend to write it down.
  moves:
    - do: damage
      weight: 2
      warn: The chimera's lion head bares its teeth.
      text: The chimera's lion jaws clamp and shake.
    - do: effects
      weight: 2
      warn: Smoke curls from one of the chimera's mouths.
      text: The chimera coughs a sheet of fire over you.
      then: [damage: {dice: d6, tags: ignores armor}]
    - do: knock_down
      weight: 2
      warn: The chimera lowers its goat horns and paws the ground.
      text: The chimera goes over you with all four feet.
    - do: poison
      weight: 2
      warn: The chimera's serpent head is sneaking round your flank.
      text: The chimera's serpent head strikes, and the bite goes numb.
    - anything

derro:
  name: derro
  pronoun: it
  aliases: [dwarf]
  hp: 3
  armor: 2
  damage: d6
  attack: pickaxe
  tags: [horde, devious, intelligent, organized, close, person, telepathic]
  instinct: to take the place of the dwarves
  text: "A dwarf as remembered in a fever: blue-white, pop-eyed, and muttering without moving its
    lips."
  lore: The derro believe that they are the originals and dwarves the copies. Humming or counting
    aloud helps to keep their voices out.
  moves:
    - do: damage
      weight: 2
      warn: The derro giggles and swings the pickaxe up.
      text: The derro's pickaxe chips into you.
    - do: stun
      weight: 2
      warn: The derro stares, and a whisper starts at the back of your skull.
      text: Your head fills with the derro's thoughts, all talking at once.
    - do: effects
      once: true
      weight: 2
      warn: The derro's eyes roll back, and something small shrieks nearby.
      text: A rat comes jerking toward you on the strings of the derro's will.
      then: [spawn: {enemy: cave_rat, range: near}]
    - anything

digester:
  name: digester
  aliases: [acid beast]
  hp: 16
  armor: 1
  damage: d10+1
  attack: acid
  tags: [solitary, large, construct, ignores armor, close, reach, beast, acidic]
  instinct: to feed on whatever it can melt
  text: A lopsided, two-legged thing with a dribbling tube for a face. It looks like a first draft.
  lore: The digester has no stomach, so it does the work outside and drinks the result. Armor is
    useless against the spray, but it must stop to feed.
  moves:
    - do: damage
      weight: 2
      warn: The digester's snout swells and points at you.
      text: The digester's acid hoses over you.
    - do: spoil
      weight: 2
      warn: The digester aims its dripping snout at your supplies.
      text: Part of your supplies slumps into broth under the digester's spittle.
    - do: mend
      warn: The digester lowers its snout toward a puddle of something it melted.
      text: The digester slurps up something melted, and visibly fills out.
    - anything

ethereal_filcher:
  name: ethereal filcher
  aliases: [filcher]
  hp: 12
  armor: 1
  damage: w[2d8]
  attack: stolen dagger
  tags: [solitary, devious, planar, close, reach, creature, burrowing, cowardly]
  instinct: to steal what will be missed most
  text: A spindly, half-transparent thing with four clever hands. Each is holding something that is
    not its own.
  lore: A filcher's nest lies just beside the world, and is lined with keys and wedding rings. It
    cannot resist anything that you seem to treasure, which makes it easy to bait.
  moves:
    - do: damage
      weight: 2
      warn: The ethereal filcher flickers closer with somebody's dagger.
      text: The ethereal filcher's dagger pricks you from an impossible side.
    - do: effects
      if: coins > 0
      weight: 2
      warn: One of the ethereal filcher's hands has vanished at the wrist, and your coins clink.
      text: The ethereal filcher's hand is gone to some other world, and your money with it.
      then: [coins: -25]
    - do: fall_back
      text: The ethereal filcher steps sideways out of the world, and shows again as a smear some
        way off.
      then: [forward: -1]
    - do: stun
      weight: 2
      warn: The ethereal filcher reaches into nowhere and draws out a small silver bell.
      text: The ethereal filcher's stolen bell rings once, inside your head.
    - anything

ettin:
  name: ettin
  aliases: [giant]
  hp: 16
  armor: 1
  damage: d10+3
  attack: club
  tags: [solitary, large, construct, close, reach, forceful, creature, two heads]
  instinct: to smash things, once both heads agree
  text: A filthy giant with two heads, which are not on speaking terms. Each has its own arm.
  lore: An ettin's heads sleep in turns, which makes it a fine watchman. Ask which is the cleverer
    and you may get a long respite.
  moves:
    - do: damage
      weight: 2
      warn: The ettin's left head picks a spot, and the club goes up.
      text: The ettin's club flattens you.
    - do: knock_down
      weight: 2
      warn: The ettin's heads look at your skull and your shins, and both arms swing.
      text: You dodge one of the ettin's arms, straight into the other.
      damage: d6
    - do: corner
      weight: 2
      warn: The ettin roars its maker's name and spreads its arms to bar your way.
      text: The ettin walls you in, well away from whatever it was made to keep.
    - anything

girallon:
  name: girallon
  aliases: [ape, gorilla]
  hp: 20
  armor: 1
  damage: d10+5
  attack: rending hands
  tags: [solitary, huge, reach, forceful, beast, many arms]
  instinct: to dominate its territory
  text: A white ape as tall as a gatehouse, with four arms and old garlands tangled in its fur.
  lore: Kings bred the girallon to be worshipped, and it has come to agree. It lets be anyone who
    crouches, looks down and leaves food.
  moves:
    - do: damage
      weight: 2
      warn: The girallon spreads all four hands.
      text: The girallon's hands wrench at you from every side.
    - do: enrage
      text: The girallon drums on its chest, having decided that you are the offering.
    - do: corner
      weight: 2
      warn: The girallon comes on in a storm of roars and flung debris.
      text: The girallon drives you before it until you have nowhere left to run.
    - do: hurl
      weight: 2
      warn: The girallon stoops to pick you up like a fruit.
      text: The girallon throws you, overarm.
      damage: d6
    - anything

iron_golem:
  name: iron golem
  aliases: [golem, automaton]
  hp: 10
  armor: 3
  damage: d8+5
  attack: metal fists
  tags: [group, large, construct, close, reach, forceful, mindless, metal]
  instinct: to obey its last order
  text: Nine feet of riveted metal, with a maker's mark where the face should be. Something ticks
    inside.
  lore: An iron golem will keep to an order long after its master is dust. It takes the words
    literally, so work out what they were and step outside them.
  moves:
    - do: damage
      weight: 2
      warn: The iron golem's arm ratchets back, click by click.
      text: The iron golem's fist hits you like a dropped anvil.
    - do: corner
      weight: 2
      warn: The iron golem walks toward you at one pace, through whatever is in between.
      text: The iron golem keeps walking until you are penned.
    - do: effects
      weight: 2
      warn: A hatch slides open in the iron golem's chest, and a nozzle pokes out.
      text: The iron golem vents scalding steam into your face.
      then: [damage: {dice: d4, tags: ignores armor}, forward: -1]
    - anything

flesh_golem:
  name: flesh golem
  aliases: [golem]
  hp: 3
  armor: 0
  damage: d6+2
  attack: claws and teeth
  tags: [horde, close, forceful, mindless, patchwork]
  instinct: to go on being alive
  text: Parts of a dozen people and at least one dog, sewn together with sail twine. The eyes do not
    match, but both are pleading.
  lore: A flesh golem's limbs keep the habits of their first owners. The stitching is poor, and one
    good cut undoes it.
  moves:
    - do: damage
      weight: 2
      warn: The flesh golem lurches at you with an assortment of nails.
      text: The flesh golem mauls you with teeth from several mouths.
    - do: corner
      weight: 2
      warn: The flesh golem mumbles its orders and shuffles round to block you.
      text: The flesh golem pens you in, just as it was told to.
    - do: grab
      weight: 2
      warn: The flesh golem is picking at the stitches of its own wrist.
      text: The flesh golem's hand comes off, scuttles up your leg and clamps on.
    - anything

kraken:
  name: kraken
  aliases: [squid, tentacle, tentacles]
  hp: 20
  armor: 2
  damage: d10+5
  attack: tentacles
  tags: [solitary, huge, reach, forceful, beast, aquatic, fearless]
  instinct: to drag down all who cross its waters
  text: Arms like wet towers rise one after another. Among them is an eye as wide as a millwheel.
  lore: Sailors leave the kraken's waters blank on charts, so as not to draw its notice. It will
    give up a catch that hurts it, so strike the arm that holds you.
  moves:
    - do: damage
      weight: 2
      warn: One of the kraken's arms climbs high and starts to topple.
      text: The kraken's arm falls on you like a mast.
    - do: grab
      weight: 2
      warn: The kraken curls an arm behind your legs and starts to draw back.
      text: The kraken drags you down into its wet coils until your lungs burn.
      then: [debility: weak]
    - do: grab
      weight: 2
      warn: The kraken's arms are closing in from three sides.
      text: The kraken winds you in suckered flesh and squeezes.
      damage: d6
    - anything

manticore:
  name: manticore
  aliases: [lion]
  hp: 16
  armor: 3
  damage: d10+1
  attack: stinger
  tags: [solitary, large, construct, 1 piercing, close, reach, messy, beast, wings, venomous]
  instinct: to kill for the pleasure of it
  text: A winged lion with a scorpion's tail and an almost human face. The face is smiling.
  lore: The manticore was made as a weapon, and has never been anything else. Watch the tail rather
    than the teeth.
  moves:
    - do: damage
      weight: 2
      warn: The manticore's tail arches over its back.
      text: The manticore's stinger punches into you.
    - do: poison
      weight: 2
      warn: A bead of venom swells on the manticore's stinger.
      text: The manticore's sting barely scratches, but fire runs up the vein.
    - do: knock_down
      weight: 2
      warn: The manticore crouches to pounce, all its claws out.
      text: The manticore bears you down and rakes you.
      damage: d6
    - anything

owlbear:
  name: owlbear
  aliases: [bear, owl]
  hp: 12
  armor: 2
  damage: d10
  attack: claws
  tags: [solitary, construct, close, beast]
  instinct: to hunt by night
  text: A bear's bulk under a coat of barred feathers. The round face swivels much too far to follow
    you.
  lore: Owlbears cough up pellets with whole boots in them. They see perfectly at night, and a
    sudden light dazzles them.
  moves:
    - do: damage
      weight: 2
      warn: The owlbear rears with a grating hoot.
      text: The owlbear's claws rake down your front.
    - do: knock_down
      weight: 2
      warn: The owlbear has slipped out of sight, and its feathers make no sound.
      text: The owlbear hits you from behind without a whisper of warning.
      damage: d4
    - anything

pegasus:
  name: pegasus
  aliases: [horse, winged horse]
  hp: 10
  armor: 1
  damage: d8
  attack: sharp hooves
  tags: [group, construct, close, beast, wings]
  instinct: to bear a worthy rider skyward
  text: A white horse with a swan's wings, each as long as a boat. It regards you without much hope.
  lore: A pegasus hatches from an egg, and is embarrassed by it. No bridle has ever held one, but
    patience and apples have.
  moves:
    - do: damage
      weight: 2
      warn: The pegasus rears, hooves flashing.
      text: The pegasus's hoof cracks against you.
    - do: hurl
      weight: 2
      warn: The pegasus ducks its head under your arm and spreads its wings.
      text: The pegasus carries you up for three wingbeats and shrugs you off.
    - do: fall_back
      text: The pegasus wheels up and away, to where any rider would have the better of you.
      then: [forward: -1]
    - anything

rust_monster:
  name: rust monster
  aliases: [cricket, insect]
  hp: 6
  armor: 3
  damage: d8
  attack: feelers
  tags: [group, construct, ignores armor, close, beast, corrosive]
  instinct: to spoil every scrap of metal
  text: A rust-red insect as big as a pony, waving two feathery feelers. It seems delighted to meet
    you.
  lore: One rust monster in an armory has ended more than one war. It wants metal and not you, so
    throw it some and go the other way.
  moves:
    - do: damage
      weight: 2
      warn: The rust monster's feelers quiver toward you.
      text: The rust monster's feelers brush you, and the iron in your blood burns.
    - do: effects
      if: coins > 0
      weight: 2
      warn: The rust monster has smelled your coins, and its feelers stretch toward them.
      text: At the rust monster's touch, good money crumbles into red dust.
      then: [coins: -15, forward: -1]
    - do: mend
      warn: The rust monster noses toward a scatter of rusty flakes.
      text: The rust monster laps up the rust, and its shell closes over.
    - anything

xorn:
  name: xorn
  aliases: [rock eater]
  hp: 12
  armor: 2
  damage: d10
  attack: maw
  tags: [solitary, large, construct, close, reach, creature, burrowing]
  instinct: to eat its way through the rock
  text: A stone barrel on three legs, with three arms feeding the mouth on top. It glows like a
    stove.
  lore: Dwarves made the xorn to clear rubble, and neglected to make it stop. A mouthful of good ore
    will lead it anywhere.
  moves:
    - do: damage
      weight: 2
      warn: The xorn tips its grinding maw toward you.
      text: The xorn's maw takes a bite, and finds you disappointingly soft.
    - do: knock_down
      weight: 2
      warn: The xorn is eating the ground that you stand on.
      text: Your footing disappears down the xorn's throat.
    - do: stun
      weight: 2
      warn: The xorn rumbles, and its seams shine brighter and brighter.
      text: The xorn lets out a blinding, blistering flash.
      damage: d4
    - anything
