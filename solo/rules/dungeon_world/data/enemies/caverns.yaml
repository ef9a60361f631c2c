# Creatures of caves and tunnels.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

ankheg:
  name: ankheg
  aliases: [insect, bug]
  hp: 10
  armor: 3
  damage: d8+1
  attack: mandibles
  tags: [group, large, close, reach, beast, burrowing]
  instinct: to undermine whatever stands above it
  text: A wagon's length of brown, jointed shell, caked with soil. Its mouthparts drip, and the
    drips smoke.
  lore: An ankheg's galleries can run for a mile, and the soil above them grows the best barley in
    the district. The ground sags a moment before it surfaces, so keep moving and watch your feet.
  moves:
    - do: damage
      weight: 2
      warn: The ankheg spreads its mandibles at the height of your waist.
      text: The ankheg's mandibles grind shut on you.
    - do: corner
      weight: 2
      warn: The ankheg digs furiously, and the ground around you begins to sag.
      text: Your footing caves in, leaving you hip-deep in the ankheg's diggings.
    - do: knock_down
      weight: 2
      warn: The ankheg dives out of sight, and a ridge of broken ground races toward you.
      text: The ankheg erupts beneath you and tips you onto your back.
      damage: d4
    - do: effects
      weight: 2
      warn: The ankheg rears, its gut pumping, and a sour reek stings your eyes.
      text: The ankheg's acid spatters over you, hissing on everything it touches.
      then: [damage: {dice: d4, tags: ignores armor}, forward: -1]
    - anything

cave_rat:
  name: cave rat
  aliases: [rat, vermin]
  hp: 7
  armor: 1
  damage: d6
  attack: teeth
  tags: [horde, small, 1 piercing, close, messy, beast]
  instinct: to eat anything that holds still
  text: A rat as heavy as a terrier, bald in patches, with teeth like yellow chisels. It does not
    scurry.
  lore: Cave rats will gnaw through a lead coffin in a single night. They are bold only in numbers,
    and the rest run once half are down.
  moves:
    - do: damage
      weight: 2
      warn: The cave rat bunches its haunches, eyes on your ankle.
      text: The cave rat's teeth sink into your calf.
    - do: effects
      once: true
      weight: 2
      warn: The cave rat squeals, and claws scrabble somewhere close by.
      text: The cave rat's squealing brings another of the litter at a run.
      then: [spawn: {enemy: cave_rat, range: near}]
    - do: damage
      weight: 2
      warn: The cave rat darts for the back of your knee, where it can tear.
      text: The cave rat rips a strip out of you, and the leg will hardly take your weight.
      damage: d4
      then: [forward: -1]
    - anything

choker:
  name: choker
  aliases: [strangler]
  hp: 15
  armor: 2
  damage: d10
  attack: long fingers
  tags: [solitary, stealthy, intelligent, close, reach, creature, flexible]
  instinct: to strangle all who come from the daylight
  text: A grey, stooping thing with arms twice the length of its body. They bend in places where no
    elbow should be.
  lore: Chokers can pour themselves through any gap that admits their skull. One hard blow will make
    it drop whatever it is throttling.
  moves:
    - do: damage
      weight: 2
      warn: The choker's arm uncoils toward your face.
      text: The choker's fingers dig into your windpipe and wrench.
    - do: grab
      weight: 2
      warn: The choker's hands slide out to either side of your neck.
      text: The choker has you by the throat, and starts to twist.
      damage: d4
    - do: hurl
      weight: 2
      warn: The choker loops an arm behind your back and leans away like a drawn sling.
      text: The choker whips you off your feet and lets go.
    - anything

cloaker:
  name: cloaker
  aliases: [cloak, mantle]
  hp: 12
  armor: 1
  damage: d10
  attack: folds
  tags: [solitary, stealthy, ignores armor, close, beast, disguised]
  instinct: to snare whoever picks it up
  text: It would pass for a good black travelling cape, if the hem were not breathing.
  lore: A cloaker can hang on a peg for a year between meals. Armor is no help against its squeeze,
    so prod any stray garment from a distance.
  moves:
    - do: damage
      weight: 2
      warn: The cloaker ripples toward you, its edges curling.
      text: A fold of the cloaker cinches around your ribs.
    - do: grab
      weight: 2
      warn: The cloaker billows open above your head.
      text: The cloaker drops over you, and there is no light and very little air.
      then: [forward: -1]
    - anything

dwarven_warrior:
  name: dwarven warrior
  pronoun: they
  aliases: [dwarf, warrior]
  hp: 7
  armor: 2
  damage: d6
  attack: axe
  tags: [horde, organized, close, person]
  instinct: to defend the hold and its kin
  text: A broad dwarf in close-riveted mail, beard tucked into the belt. The axe has been
    resharpened for three generations.
  lore: Each dwarven warrior can recite who died for every yard of the home tunnels. They seldom
    chase anyone who is plainly leaving.
  moves:
    - do: damage
      weight: 2
      warn: The dwarven warrior plants both feet and brings the axe back.
      text: The dwarven warrior's axe bites into your thigh.
    - do: corner
      weight: 2
      warn: The dwarven warrior advances shoulder first, taking your ground a step at a time.
      text: The dwarven warrior shoves you back until there is no more back to go.
    - do: alarm
      once: true
      weight: 2
      warn: The dwarven warrior draws breath for the clan's rallying cry.
      text: The dwarven warrior's cry rolls out, and iron-shod boots answer it.
      then: [spawn: {enemy: dwarven_warrior, range: near}]
    - anything

earth_elemental:
  name: earth elemental
  aliases: [elemental]
  hp: 27
  armor: 4
  damage: d10+5
  attack: stone fist
  tags: [solitary, huge, reach, forceful, mindless, stone]
  instinct: to crush whatever thinks itself solid
  text: A hillside that has stood up. Grit pours from its joints, and roots dangle from its
    shoulders.
  lore: An earth elemental is rebuilt from whatever ground it stands on, so no two are the same
    color. It is slow to turn, and slower to follow anyone who climbs.
  moves:
    - do: damage
      weight: 2
      warn: The earth elemental raises a fist as big as a hayrick.
      text: The earth elemental's fist comes down like a quarry blast.
    - do: effects
      weight: 2
      warn: The earth elemental presses its palms down, and the ground under you bulges.
      text: The ground bucks at the earth elemental's touch and throws you flat.
      damage: d4
      then: [afflict: prone]
    - do: mend
      warn: The earth elemental starts to sink into the ground, drawing rock into its cracks.
      text: The earth elemental rises again with fresh stone where the damage was.
      damage: d6
    - anything

fire_beetle:
  name: fire beetle
  aliases: [beetle, bug]
  hp: 3
  armor: 3
  damage: d6
  attack: flames
  tags: [horde, small, ignores armor, near, beast, fiery, burrowing]
  instinct: to set things alight
  text: A glossy beetle as big as a footstool. Orange light leaks between the plates of its belly.
  lore: Miners once kept fire beetles as lamps, in mines that are now closed. The shell is hard but
    there is little behind it, so one piercing blow will do.
  moves:
    - do: damage
      weight: 2
      warn: The fire beetle swings its glowing tail toward you.
      text: A jet of the fire beetle's fire licks over you.
    - do: corner
      weight: 2
      warn: The fire beetle scrabbles downward, and the ground by you grows hot and hollow.
      text: The crust gives way and drops you into the fire beetle's smoking trench.
    - do: knock_down
      weight: 2
      warn: The fire beetle burrows, and a line of steam runs toward your feet.
      text: The fire beetle bursts up in a spray of cinders and sends you sprawling.
    - do: effects
      weight: 2
      warn: The fire beetle swells, its belly brightening from orange to white.
      text: The fire beetle's flames fan across you, leaving you smouldering and half blind.
      damage: d4
      then: [forward: -1]
    - anything

gargoyle:
  name: gargoyle
  aliases: [statue]
  hp: 3
  armor: 2
  damage: d6
  attack: claws
  tags: [horde, stealthy, hoarder, close, creature, wings, stone]
  instinct: to guard its perch
  text: A horned and leering carving, streaked with lichen. It was facing the other way a moment
    ago.
  lore: Gargoyles go on guarding a roof for centuries after the building has fallen. Birds never sit
    on a live one.
  moves:
    - do: damage
      weight: 2
      warn: The gargoyle flexes its claws with a sound like a millstone.
      text: The gargoyle's claws score across your shoulder.
    - do: knock_down
      weight: 2
      warn: The gargoyle has vanished from view, and grit is trickling onto your head.
      text: The gargoyle drops on you like a loose chimney.
    - do: fall_back
      text: The gargoyle beats its heavy wings and lumbers up out of reach.
    - do: effects
      if: not clear
      weight: 2
      warn: The gargoyle slows and greys, and your eye begins to slide off it.
      text: The gargoyle is just another lump of stone, and you lose track of it.
      then: [forward: -1]
    - anything

gelatinous_cube:
  name: gelatinous cube
  aliases: [cube, jelly, ooze]
  hp: 20
  armor: 1
  damage: d10+1
  attack: jelly
  tags: [solitary, large, stealthy, amorphous, ignores armor, hand, mindless, transparent]
  instinct: to trap and digest every scrap in its path
  text: A few buckles and a jawbone hang in the air, drifting closer. Only then do you see the
    faint, square shine around them.
  lore: Some builders sized their passages to fit a gelatinous cube and never had to sweep again.
    Thrown dust shows its edges, and a brisk walk outpaces it.
  moves:
    - do: damage
      weight: 2
      warn: The gelatinous cube leans toward you, its face quivering.
      text: The gelatinous cube slops against you, and your skin burns.
    - do: grab
      weight: 2
      warn: "The air beside you has a wet shine: the gelatinous cube reaches further than you
        thought."
      text: You step into what looked like nothing, and the gelatinous cube closes around you.
    - do: damage
      weight: 2
      warn: The gelatinous cube clouds with digestive froth on the side nearest you.
      text: The gelatinous cube's juices strip the skin from wherever they touch.
      damage: d4
      then: [debility: scarred]
    - anything

goblin:
  name: goblin
  pronoun: it
  aliases: [gob]
  hp: 3
  armor: 1
  damage: d6
  attack: spear
  tags: [horde, small, intelligent, organized, close, reach, person]
  instinct: to multiply and swarm over everything
  text: A scrawny, flap-eared scrapper with a spear made from someone's fence. It keeps checking
    that its friends are still there.
  lore: Goblins count one, two, enough, and attack only at enough. Silence the one that runs for
    help and the others lose heart.
  moves:
    - do: damage
      weight: 2
      warn: The goblin jabs the spear at your belly, grinning.
      text: The goblin's spear pokes a hole in you.
    - do: knock_down
      weight: 2
      warn: The goblin screeches and comes at your knees, head down.
      text: The goblin cannons into your legs and over you go.
    - do: alarm
      once: true
      weight: 2
      warn: The goblin sticks two fingers in its mouth to whistle.
      text: The goblin's whistle shrills, and another goblin scrambles toward it.
      then: [spawn: {enemy: goblin, range: near}]
    - do: fall_back
      once: true
      text: The goblin scampers off, yelling, and turns round again with friends in the distance.
      then: [spawn: {enemy: goblin, count: 2, range: far}]
    - anything

goblin_orkaster:
  name: goblin orkaster
  pronoun: it
  aliases: [orkaster, goblin, caster]
  hp: 12
  armor: 0
  damage: d10+1
  attack: acid orb
  tags: [solitary, small, magical, intelligent, organized, ignores armor, near, far, person]
  instinct: to grab more magic than a goblin can hold
  text: A goblin in a scorched robe far too long for it. Green sparks crawl in and out of its ears.
  lore: No orkaster has ever cast the same spell twice, though many have tried. It has no armor at
    all, so get in close before it finishes a sentence.
  moves:
    - do: damage
      weight: 2
      warn: The goblin orkaster juggles a wobbling ball of acid and takes aim.
      text: The goblin orkaster's acid orb bursts against you.
    - do: stun
      weight: 2
      warn: The goblin orkaster gabbles a spell, loses the place, and carries on louder.
      text: The goblin orkaster's spell goes off sideways, and for a moment you can taste colors.
    - do: effects
      weight: 2
      warn: Raw magic is leaking from the goblin orkaster, and loose things are starting to float.
      text: The goblin orkaster's magic floods out, and down is briefly somewhere else.
      then: [afflict: prone, forward: -1]
    - do: fall_back
      once: true
      text: The goblin orkaster hauls a protesting goblin out of hiding and ducks away behind it.
      then: [spawn: {enemy: goblin, range: near}]
    - anything

goliath:
  name: goliath
  pronoun: it
  aliases: [giant]
  hp: 14
  armor: 1
  damage: d8+7
  attack: mace
  tags: [group, huge, organized, intelligent, reach, forceful, person]
  instinct: to take back the lands of its forebears
  text: A giant with slate-colored skin, tattooed with maps of a country that no longer exists. Its
    mace is a temple pillar.
  lore: Goliaths teach their children the old names of every human town. They withdraw rather than
    die, and return better prepared.
  moves:
    - do: damage
      weight: 2
      warn: The goliath heaves the mace up in both hands.
      text: The goliath's mace lands, and you feel it in every bone.
    - do: effects
      weight: 2
      warn: The goliath lifts one enormous foot to stamp.
      text: The goliath's weight hits the ground, which jumps out from under you.
      then: [afflict: prone]
    - do: mend
      warn: The goliath gives a step and starts binding a wound, watching how you move.
      text: The goliath comes on again, rested and wiser.
      damage: d6
    - anything

otyugh:
  name: otyugh
  aliases: [muck beast]
  hp: 20
  armor: 1
  damage: d10+3
  attack: tentacles
  tags: [solitary, large, close, reach, forceful, beast, diseased]
  instinct: to drag everything down into the muck
  text: A three-legged heap of sewage with a mouth in the middle. Its eyes wave on a stalk above two
    barbed tentacles.
  lore: Some cities keep an otyugh under the midden and deny it. The fever in its scratches does
    more harm than the blows, so wash any cut.
  moves:
    - do: damage
      weight: 2
      warn: The otyugh draws back a dripping tentacle.
      text: The otyugh's tentacle slaps the wind out of you.
    - do: poison
      weight: 2
      warn: The otyugh drags its barbs through its own filth and reaches for your skin.
      text: The otyugh's barbs scratch you, and the fever starts at once.
      then: [debility: sick]
    - do: hurl
      weight: 2
      warn: The otyugh slides a tentacle toward your ankle.
      text: The otyugh swings you round once and tosses you away like a rind.
    - anything

maggot_squid:
  name: maggot-squid
  aliases: [maggot, squid]
  hp: 3
  armor: 1
  damage: d6
  attack: beak
  tags: [horde, small, close, beast, amphibious, paralyzing]
  instinct: to eat its meals alive
  text: A pale grub as long as your leg, with a fringe of twitching feelers where its face should
    be.
  lore: A maggot-squid takes about two days over a meal, and prefers it breathing. Only the feelers
    numb, so come at it from behind.
  moves:
    - do: damage
      weight: 2
      warn: The maggot-squid humps forward, its beak clicking.
      text: The maggot-squid chews a neat piece out of you.
    - do: damage
      weight: 2
      warn: The maggot-squid's feelers fan out toward your bare skin.
      text: One of the maggot-squid's feelers brushes you, and every muscle locks.
      damage: d4
      then: [afflict: stunned]
    - anything

purple_worm:
  name: purple worm
  aliases: [worm]
  hp: 20
  armor: 2
  damage: d10+5
  attack: maw
  tags: [solitary, huge, reach, forceful, beast, burrowing, fearless]
  instinct: to devour everything ahead of it
  text: A bruise-colored tube as wide as a barn door, ending in ring upon ring of teeth. You cannot
    see the other end.
  lore: Half the great caves were dug by purple worms, and gems collect in their gizzards. It is
    blind and hunts by footfall, so a thrown stone can draw it off.
  moves:
    - do: damage
      weight: 2
      warn: The purple worm arches over you, its teeth turning.
      text: The purple worm's maw slams down and tears at you.
    - do: grab
      weight: 2
      warn: The purple worm's mouth opens wider than you are tall.
      text: The purple worm gulps you down to the armpits, and its throat begins to pull.
      damage: d6
    - do: fall_back
      text: The purple worm bores away through the ground, which collapses under you as it passes.
      then: [afflict: prone]
    - anything

roper:
  name: roper
  aliases: [stalagmite, pillar]
  hp: 16
  armor: 1
  damage: d10+1
  attack: teeth
  tags: [solitary, large, stealthy, intelligent, close, reach, creature, stationary, rocky]
  instinct: to trap whatever wanders by
  text: A knobbly spire of rock with one yellow eye. What you took for old ropes around its base are
    moving.
  lore: A roper may keep the same spot for a century, learning languages from its meals. It cannot
    give chase, so stay beyond its tendrils and shoot.
  moves:
    - do: damage
      weight: 2
      warn: A seam in the roper splits into a mouthful of flints.
      text: The roper's stony teeth crunch into you.
    - do: grab
      weight: 2
      warn: One of the roper's tendrils is creeping round behind your heel.
      text: The roper's tendril snaps tight and reels you in.
    - do: disarm
      weight: 2
      warn: The roper flicks a tendril at your weapon hand.
      text: The roper's tendril plucks the weapon from your fingers.
    - do: damage
      weight: 2
      warn: The roper tilts toward you, jaws already working.
      text: The roper gnaws at your arm until it goes dead.
      damage: d6
      then: [forward: -1]
    - anything

rot_grub:
  name: rot grub
  aliases: [grub, maggot]
  hp: 3
  armor: 0
  damage: d6-2
  attack: jaws
  tags: [horde, tiny, hand, mindless, burrowing]
  instinct: to nest in living meat
  text: A fat white worm no longer than a finger. It lifts its blind head toward the warmth of you.
  lore: A corpse full of rot grubs can seem to breathe. They take a moment to dig in, so brush them
    off at once.
  moves:
    - do: damage
      weight: 2
      warn: The rot grub is inching up your leg.
      text: The rot grub bores into your skin.
    - do: damage
      weight: 2
      warn: The rot grub has found a soft spot and is pushing its head in.
      text: The rot grub leaves a burning tunnel under your skin.
      damage: d4
      then: [forward: -1]
    - do: poison
      weight: 2
      warn: The rot grub curls its swollen tail toward a scratch on your hand.
      text: The rot grub's eggs are in the wound, and it throbs with fever.
    - do: damage
      once: true
      weight: 2
      warn: The rot grub nudges at a lump on your arm, and the lump nudges back.
      text: A lump on your arm splits, and the rot grub's offspring wriggles out.
      damage: d4
      then: [spawn: {enemy: rot_grub, range: close}]
    - anything

spiderlord:
  name: spiderlord
  aliases: [spider]
  hp: 16
  armor: 3
  damage: d8+4
  attack: mandibles
  tags: [solitary, large, devious, intelligent, close, reach, creature, burrowing, venomous]
  instinct: to trap the world in threads and schemes
  text: A spider as broad as a cart, grey with age and hung with trinkets. All eight eyes are
    appraising you.
  lore: Spiderlords trade in secrets, and more than one throne has a thread tied to it. It would
    sooner own you than eat you, so have something to offer.
  moves:
    - do: damage
      weight: 2
      warn: The spiderlord lifts its forelegs and bares its mandibles.
      text: The spiderlord's mandibles punch into your side.
    - do: grab
      weight: 2
      warn: The spiderlord draws a glistening net between its forelegs.
      text: The spiderlord's silk wraps you from shoulder to knee.
    - do: corner
      weight: 2
      warn: The spiderlord reaches for a single taut thread that leads away behind you.
      text: The spiderlord plucks a thread, and webs laid long ago spring up across your retreat.
      then: [noise: false, forward: -1]
    - anything

troglodyte:
  name: troglodyte
  pronoun: it
  aliases: [trog]
  hp: 10
  armor: 1
  damage: d8
  attack: club
  tags: [group, organized, close, person]
  instinct: to raid those who build and sow
  text: A squat, scaly brute that stinks like a drained pond. It wears a lady's necklace and a
    saucepan.
  lore: Troglodytes make nothing, and believe that towns grow by themselves like mushrooms. They
    break off a raid as soon as their arms are full.
  moves:
    - do: damage
      weight: 2
      warn: The troglodyte whirls the club, grunting.
      text: The troglodyte's club thuds into your ribs.
    - do: spoil
      weight: 2
      warn: The troglodyte sniffs out your supplies and lopes toward them.
      text: The troglodyte rips away a fistful of your supplies.
    - do: stun
      weight: 2
      warn: The troglodyte points a looted wand at you, possibly the right way round.
      text: The troglodyte's wand cracks in half with a flash that leaves you reeling.
    - anything
