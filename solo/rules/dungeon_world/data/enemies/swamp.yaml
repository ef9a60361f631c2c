# Creatures of the swamp.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

bakunawa:
  name: bakunawa
  aliases: [serpent, snake]
  hp: 16
  armor: 2
  damage: d10+3
  attack: jaws
  tags: [solitary, large, intelligent, messy, forceful, 1 piercing, close, reach, creature,
    amphibious]
  instinct: to devour every bright thing
  text: A whiskered serpent as long as a street, with a mouth shaped for swallowing moons.
  lore: Villages bang pots at an eclipse to make the bakunawa spit it out. It goes for the brightest
    thing in sight, so throw a light and go the other way.
  moves:
    - do: damage
      weight: 2
      warn: The bakunawa draws its coils under it.
      text: The bakunawa's jaws tear into you.
    - do: corner
      weight: 2
      warn: A safe way out shimmers into view, and the bakunawa seems not to have noticed.
      text: You make for a way out that the bakunawa conjured, and it ends in coils.
    - do: knock_down
      weight: 2
      warn: The bakunawa has caught the glint of your eyes, and its tail draws back.
      text: The bakunawa lashes at the gleam and flattens you.
      damage: d4
    - do: grab
      weight: 2
      warn: The bakunawa unhinges its jaw.
      text: The bakunawa has you in its mouth to the waist.
      damage: d6
    - anything

basilisk:
  name: basilisk
  aliases: [lizard]
  hp: 12
  armor: 2
  damage: d10
  attack: teeth
  tags: [solitary, hoarder, close, beast, petrifying]
  instinct: to fill its den with statues
  text: A sluggish, eight-legged lizard with a crest like a crown. You are careful to look at its
    feet.
  lore: A basilisk eats its statues slowly, over years. The gaze has to meet yours, so fight it by
    its shadow or reflection.
  moves:
    - do: damage
      weight: 2
      warn: The basilisk waddles in with its mouth open.
      text: The basilisk's teeth, made for stone, go easily into you.
    - do: stun
      weight: 2
      warn: The basilisk's heavy eyelids are lifting.
      text: You meet the basilisk's eye, and grey stiffness runs down your limbs.
      then: [debility: shaky]
    - do: fall_back
      text: The basilisk slips away behind things that it has turned to stone.
      then: [forward: -1]
    - anything

black_pudding:
  name: black pudding
  aliases: [pudding, ooze, slime]
  hp: 15
  armor: 1
  damage: d10
  attack: corrosive touch
  tags: [solitary, amorphous, ignores armor, close, mindless, corrosive]
  instinct: to consume all it can flow over
  text: A glossy black puddle, moving uphill. The ground behind it is very clean.
  lore: A black pudding is all stomach, and has no age. It eats through armor as readily as skin,
    but bare stone defeats it.
  moves:
    - do: damage
      weight: 2
      warn: The black pudding lifts a dripping lobe.
      text: The black pudding slaps against you and starts to eat.
    - do: spoil
      weight: 2
      warn: The black pudding stretches a tendril toward your supplies.
      text: Part of your supplies fizzes away in the black pudding.
    - do: poison
      weight: 2
      warn: A thread of the black pudding is climbing toward your mouth.
      text: Some of the black pudding gets down your throat, still moving.
      then: [debility: sick]
    - anything

coutal:
  name: coutal
  aliases: [serpent, couatl]
  hp: 12
  armor: 2
  damage: d8
  attack: light ray
  tags: [solitary, intelligent, devious, ignores armor, close, creature, fearless, wings, halo]
  instinct: to burn away corruption
  text: A serpent on wings of every color, with a ring of soft light about its head.
  lore: A coutal appears only where things have gone badly wrong. It will accept amends, and prefers
    them to punishment.
  moves:
    - do: damage
      weight: 2
      warn: The coutal's halo narrows to a point, aimed at you.
      text: The coutal's light goes through you like a hot wire.
    - do: effects
      if: not clear
      weight: 2
      warn: The coutal looks into you and begins to weigh what is there.
      text: The coutal finds you wanting, and you know it is right.
      then: [forward: -2]
    - do: effects
      weight: 2
      warn: The coutal sings upward, and a brightness gathers over your head.
      text: White fire falls at the coutal's asking, and scours you.
      then: [damage: {dice: d6, tags: ignores armor}]
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The coutal folds its wings and asks whether you would be of use.
      text: The coutal will trade peace and counsel for an hour's labor at cleansing this place.
      then:
        - ask:
            question: Do the work?
            options:
              accept:
                say: Do the work
                do:
                  - text: The coutal keeps to the bargain, and lets you be.
                  - time: 60
                  - forward: 2
                  - calm: coutal
              refuse:
                say: Refuse
                do:
                  - text: The coutal takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

crocodilian:
  name: crocodilian
  aliases: [crocodile, croc, alligator]
  hp: 10
  armor: 2
  damage: d8+3
  attack: jaws
  tags: [group, large, close, reach, beast, amphibious, camouflaged]
  instinct: to eat whatever comes to drink
  text: A log, twenty feet long, with nostrils.
  lore: Crocodilians never stop growing, and the oldest are marked on maps as islands. The jaws
    close with terrible force but open weakly.
  moves:
    - do: damage
      weight: 2
      warn: The crocodilian swings its long head toward you.
      text: The crocodilian's jaws slam on your leg.
    - do: knock_down
      weight: 2
      warn: The crocodilian has gone so still that you keep losing sight of it.
      text: The crocodilian explodes into motion and takes your legs away.
      damage: d4
    - do: fall_back
      text: The crocodilian slithers backward on its belly, making for the nearest wet.
    - do: grab
      weight: 2
      warn: The crocodilian turns its head sideways for a proper grip.
      text: The crocodilian clamps on and starts to roll.
      damage: d4
    - anything

doppelganger:
  name: doppelgänger
  aliases: [doppelganger, double, shapeshifter]
  hp: 12
  armor: 0
  damage: d6
  attack: dagger
  tags: [solitary, devious, intelligent, close, person, shapeshifter]
  instinct: to steal a life and live it
  text: A grey, unfinished face, which is beginning to have your nose.
  lore: A doppelgänger needs one taste of a person to copy them for good. It gets the body and not
    the memories, so ask about the past.
  moves:
    - do: damage
      weight: 2
      warn: The doppelgänger comes at you with your own footwork.
      text: The doppelgänger's dagger slides in where you would have put it.
    - do: damage
      weight: 2
      warn: The doppelgänger darts in with its teeth bared, after just a taste.
      text: The doppelgänger has your blood on its lips, and then has your face.
      damage: d4
      then: [forward: -1]
    - do: effects
      if: not clear
      weight: 2
      warn: The doppelgänger's features are running into those of someone you love.
      text: The doppelgänger pleads in a voice that you love, and your arm will not obey.
      then: [forward: -2]
    - do: alarm
      weight: 2
      warn: The doppelgänger clears its throat and tries out your voice.
      text: The doppelgänger bawls a vile confession in your name, for everyone to hear.
    - anything

dragon_turtle:
  name: dragon turtle
  aliases: [turtle]
  hp: 20
  armor: 4
  damage: d10+3
  attack: beak
  tags: [solitary, huge, cautious, reach, beast, fearless, shell, amphibious]
  instinct: to keep everything as it has always been
  text: A mossy shell as big as a chapel, with a hooked head sliding out from under the eaves.
  lore: Dragon turtles have been known to demolish a bridge for being only eighty years old. It
    never turns aside, so you can.
  moves:
    - do: damage
      weight: 2
      warn: The dragon turtle's neck draws in, ready to shoot out.
      text: The dragon turtle's beak shears into you.
    - do: corner
      weight: 2
      warn: The dragon turtle plods toward you, filling more and more of the view.
      text: The dragon turtle keeps coming until you have no room left.
    - do: knock_down
      weight: 2
      warn: The dragon turtle tilts the whole of its shell over you.
      text: The dragon turtle leans, and you are pressed flat.
      damage: d8
    - do: effects
      weight: 2
      warn: The dragon turtle sets its shoulder against the tallest thing near you.
      text: The dragon turtle brings the nearest tall thing down around your ears.
      damage: d6
      then: [noise: false]
    - anything

dragon_whelp:
  name: dragon whelp
  aliases: [whelp, dragon, wyrmling]
  hp: 16
  armor: 3
  damage: d10+2
  attack: breath
  tags: [solitary, small, intelligent, cautious, hoarder, close, near, creature, wings,
    elemental blood]
  instinct: to hoard its way to greatness
  text: A mastiff-sized dragon, exactly as proud as a full-grown one.
  lore: A whelp's first hoard is mostly buttons. It is easily flattered, and its mother is rarely
    far away.
  moves:
    - do: damage
      weight: 2
      warn: The dragon whelp takes a very deep breath.
      text: The dragon whelp's breath roars over you.
    - do: corner
      weight: 2
      warn: The dragon whelp scorches a boundary around you and declares it a kingdom.
      text: You are penned inside the dragon whelp's smoking borders.
    - do: alarm
      once: true
      weight: 2
      warn: The dragon whelp threatens to tell its mother.
      text: The dragon whelp screeches, and one of the family's servants comes running.
      then: [spawn: {enemy: kobold, range: near}]
    - do: effects
      if: not clear and coins >= 20
      once: true
      weight: 2
      warn: The dragon whelp orders you to kneel and be its first vassal.
      text: The dragon whelp awaits your oath, and your first taxes.
      then:
        - ask:
            question: Swear, and pay 20 coins?
            options:
              accept:
                say: Swear
                do:
                  - text: The dragon whelp keeps to the bargain, and lets you be.
                  - coins: -20
                  - calm: dragon_whelp
              refuse:
                say: Refuse
                do:
                  - text: The dragon whelp takes that badly, and the talk has put you off your
                      stride.
                  - forward: -1
    - anything

ekek:
  name: ekek
  aliases: [bird man, birdman]
  hp: 3
  armor: 1
  damage: d6
  attack: talons
  tags: [horde, close, creature, wings]
  instinct: to lash out at anything near
  text: A scrawny, beaked man-thing with wings in place of arms. It screams its own name.
  lore: Ekek roost upside down and wake in a foul temper. They are helpless on the ground, and serve
    whatever last frightened them.
  moves:
    - do: damage
      weight: 2
      warn: The ekek flaps up with its talons forward.
      text: The ekek's talons rake your scalp.
    - do: knock_down
      weight: 2
      warn: The ekek climbs, and folds its wings.
      text: The ekek hits you between the shoulders.
    - do: alarm
      weight: 2
      warn: The ekek remembers its orders and opens its beak.
      text: The ekek shrieks the news of you to its master.
    - anything

fire_eels:
  name: fire eels
  aliases: [eels, eel]
  hp: 3
  armor: 0
  damage: d6-2
  attack: burning touch
  tags: [horde, tiny, ignores armor, hand, beast, flammable, oily, aquatic]
  instinct: to set fire to their dinner
  text: A knot of finger-thin eels in a slick of oil, burning with a low blue flame.
  lore: Marsh folk skim fire eels for lamp oil, using very long spoons. Water only spreads the
    blaze, so smother it.
  moves:
    - do: damage
      weight: 2
      warn: The fire eels wriggle toward your feet, alight.
      text: The fire eels slither over your skin and leave burns.
    - do: damage
      weight: 2
      warn: The fire eels are spreading their oil in a ring around you.
      text: The fire eels set off their oil, and the flames climb your legs.
      damage: d4
      then: [forward: -1]
    - do: mend
      warn: The fire eels turn toward the smell of something scorched.
      text: The fire eels feed on the charred scraps, and burn the brighter.
    - anything

frogman:
  name: frogman
  pronoun: it
  aliases: [frog]
  hp: 7
  armor: 1
  damage: d6
  attack: spear
  tags: [horde, small, intelligent, close, person, amphibious, regenerates]
  instinct: to fight everyone on the bank
  text: A bandy-legged, pop-eyed warrior with a reed spear and tremendous dignity.
  lore: The frogmen are at war with eleven nations, none of which has noticed. They heal as you
    watch, so finish each before starting the next.
  moves:
    - do: damage
      weight: 2
      warn: The frogman croaks a challenge and levels its spear.
      text: The frogman's spear jabs into your thigh.
    - do: knock_down
      weight: 2
      warn: The frogman squats low, its long legs quivering.
      text: The frogman lands on your chest with both wet feet.
    - do: mend
      warn: The frogman's wounds are filming over with slime.
      text: The slime sloughs off the frogman, and the skin is whole beneath.
    - anything

hydra:
  name: hydra
  aliases: [serpent]
  hp: 16
  armor: 2
  damage: d10+3
  attack: jaws
  tags: [solitary, large, close, reach, beast, fearless, regenerates, many heads]
  instinct: to devour enough to grow another head
  text: A thicket of necks on one fat body. The heads take turns to watch you.
  lore: You can count a hydra's past fights by its heads. Lopping them is wasted work; aim for the
    heart.
  moves:
    - do: damage
      weight: 2
      warn: One of the hydra's heads draws back from the rest.
      text: The hydra's nearest head takes a mouthful of you.
    - do: corner
      weight: 2
      warn: The hydra's heads spread out to every side of you.
      text: The hydra bites from all directions, and leaves you no way to step.
      damage: d6
    - do: mend
      warn: Buds are swelling in the hydra's wounds.
      text: A wet new head unfolds from the hydra and hisses.
      damage: d8
    - anything

kobold:
  name: kobold
  pronoun: it
  aliases: [lizard]
  hp: 3
  armor: 1
  damage: d6
  attack: spear
  tags: [horde, small, stealthy, intelligent, organized, close, reach, person, dragon servant]
  instinct: to serve a dragon, any dragon
  text: A knee-high, yapping reptile with a spear and a pair of wings made from painted bark.
  lore: Every kobold believes that it will be a dragon if it is good. Never follow one that runs
    away slowly.
  moves:
    - do: damage
      weight: 2
      warn: The kobold yips and prods with its spear.
      text: The kobold's spear sticks in your shin.
    - do: knock_down
      weight: 2
      warn: The kobold keeps glancing at the ground just in front of you.
      text: The kobold's tripwire does its work.
      damage: d4
    - do: alarm
      once: true
      weight: 2
      warn: The kobold starts shrilling a prayer to its dragon.
      text: No dragon answers the kobold, but a cousin does.
      then: [spawn: {enemy: kobold, range: near}]
    - do: fall_back
      text: The kobold scurries out of reach to think again.
    - anything

lizardman:
  name: lizardman
  pronoun: it
  aliases: [lizard, lizardfolk]
  hp: 6
  armor: 2
  damage: d8
  attack: spear
  tags: [group, stealthy, intelligent, organized, close, reach, person, amphibious]
  instinct: to destroy the works of the warm-blooded
  text: A tall, olive-scaled hunter with a flint spear. It blinks sideways, and rarely.
  lore: Lizardmen say that they had cities first, and gave them up as a bad idea. Cold makes them
    slow.
  moves:
    - do: damage
      weight: 2
      warn: The lizardman sways, spear poised.
      text: The lizardman's spear darts into your side.
    - do: knock_down
      weight: 2
      warn: The lizardman sinks low, and its scales take on the color of the ground.
      text: The lizardman comes up from where you were not looking and throws you down.
      damage: d4
    - do: grab
      weight: 2
      warn: The lizardman slithers in on its belly, as if swimming.
      text: The lizardman wraps you in wet arms and tail, and drags.
    - anything

medusa:
  name: medusa
  pronoun: she
  aliases: [gorgon]
  hp: 12
  armor: 0
  damage: d6
  attack: claws
  tags: [solitary, devious, intelligent, hoarder, close, person, petrifying]
  instinct: to keep the loveliest visitors forever
  text: A graceful, veiled woman. Her hair is looking at you.
  lore: A medusa remembers the name of every statue in her garden. Her gaze works on her too, and
    she keeps no mirrors.
  moves:
    - do: damage
      weight: 2
      warn: The medusa spreads her long nails.
      text: The medusa's nails rake your cheek.
    - do: effects
      weight: 2
      warn: The medusa lifts a corner of her veil and looks toward your hand.
      text: Under the medusa's glance your fingers turn grey and cold.
      then: [debility: shaky, forward: -1]
    - do: effects
      if: not clear
      weight: 2
      warn: The medusa says your name, softly, from just where you must not look.
      text: It takes all you have to keep your eyes off the medusa.
      then: [forward: -2]
    - do: stun
      weight: 2
      warn: The medusa is unpinning the veil altogether.
      text: You glimpse the medusa's face, and it is so lovely that you forget to breathe.
    - anything

sahuagin:
  name: sahuagin
  pronoun: it
  aliases: [shark man, sea devil]
  hp: 3
  armor: 2
  damage: d6+4
  attack: teeth
  tags: [horde, intelligent, 1 piercing, close, forceful, messy, person, fearless, amphibious]
  instinct: to kill for the taste of blood
  text: A shark's head on a man's shoulders, with more teeth coming up behind the first.
  lore: Sahuagin have one word for stranger and for meal. Blood drives them witless, and any blood
    will do as a lure.
  moves:
    - do: damage
      weight: 2
      warn: The sahuagin's eyes roll white as its jaws open.
      text: The sahuagin's teeth saw into you.
    - do: grab
      weight: 2
      warn: The sahuagin lunges for your arm, meaning to keep it.
      text: The sahuagin gets your arm in its mouth and shakes until something tears.
      then: [debility: weak]
    - do: effects
      weight: 2
      warn: The sahuagin hefts a spear tipped with a stonefish spine.
      text: The sahuagin's spear grazes you, and the graze is agony.
      then: [afflict: poisoned]
    - do: enrage
      text: The sahuagin smells blood and goes into a thrashing frenzy.
    - anything

sauropod:
  name: sauropod
  aliases: [dinosaur]
  hp: 18
  armor: 4
  damage: d10+5
  attack: feet
  tags: [group, huge, cautious, reach, beast, armor plates]
  instinct: to go on grazing
  text: Four legs like towers, and a small mild head somewhere far above.
  lore: A sauropod herd's paths become rivers in time. It means no harm, and stays calm if you keep
    quiet and away from the young.
  moves:
    - do: damage
      weight: 2
      warn: The sauropod shifts, and a foot hangs over you.
      text: The sauropod's foot comes down, and partly on you.
    - do: knock_down
      weight: 2
      warn: The sauropod rolls its eyes and lumbers into a run.
      text: The sauropod thunders over you.
      damage: d8
    - do: hurl
      weight: 2
      warn: The sauropod's tail is swinging round, clearing all before it.
      text: The sauropod's tail sweeps you away with everything else.
    - do: stun
      weight: 2
      warn: The sauropod stretches out its neck and fills its lungs.
      text: The sauropod's bellow leaves you deaf and staggering.
      then: [noise: false]
    - anything

swamp_shambler:
  name: swamp shambler
  aliases: [shambler, mound]
  hp: 23
  armor: 1
  damage: d10+1
  attack: creepers
  tags: [solitary, large, magical, close, reach, forceful, creature, fearless, plant, regenerates]
  instinct: to drag dry land back into bog
  text: A heap of weed, peat and old roots, walking. A frog lives in its shoulder.
  lore: Wherever a shambler rests for a season, there is a new marsh. It mends from wet ground, so
    draw it onto dry.
  moves:
    - do: damage
      weight: 2
      warn: The swamp shambler swings back a rope of sodden creeper.
      text: The swamp shambler's creeper lashes across you.
    - do: grab
      weight: 2
      warn: Black water wells up around your feet as the swamp shambler nears.
      text: The swamp shambler's mire sucks you down to the knees.
    - do: fall_back
      text: The swamp shambler slumps into a puddle of muck, and rises somewhere else.
      then: [forward: -1]
    - do: mend
      warn: The swamp shambler's scattered pieces are crawling back to it.
      text: The swamp shambler stands up in a different shape, with fewer holes.
      damage: d6
    - anything

troll:
  name: troll
  aliases: [brute]
  hp: 20
  armor: 1
  damage: d10+3
  attack: club
  tags: [solitary, large, close, reach, forceful, creature, regenerates, flammable]
  instinct: to smash first and eat after
  text: Long, green and knobbly, with knuckles that drag. An old cut on its nose is closing as you
    look.
  lore: A troll's severed hand will spend days trying to find its way home. Burns are the wounds
    that last, so bring fire.
  moves:
    - do: damage
      weight: 2
      warn: The troll swings its club up with a grunt.
      text: The troll's club smashes into you.
    - do: mend
      warn: The edges of the troll's wounds are creeping together.
      text: The troll's flesh closes, as though you had never struck.
      damage: d6
    - do: hurl
      weight: 2
      warn: The troll reaches for you with its free hand.
      text: The troll slings you away by one leg.
    - anything

will_o_wisp:
  name: will-o-wisp
  aliases: [wisp, will-o-the-wisp, light]
  hp: 12
  armor: 0
  damage: w[2d8]-2
  attack: ray
  tags: [solitary, tiny, magical, near, creature, made of light]
  instinct: to lure travelers off the path
  text: A pale, bobbing flame, just like the lantern of someone who knows the way.
  lore: Each wisp is said to be looking for company in the place where it drowned. Whichever way it
    leads, go another.
  moves:
    - do: damage
      weight: 2
      warn: The will-o-wisp shrinks to a hard, bright point.
      text: The will-o-wisp's ray stings like frost.
    - do: effects
      if: not clear
      weight: 2
      warn: The will-o-wisp drifts off a little, and your feet want to follow.
      text: You trail after the will-o-wisp in circles, and come to yourself much later.
      then: [time: 30, forward: -1]
    - do: effects
      weight: 2
      warn: The will-o-wisp lights up a smooth, inviting stretch of ground.
      text: You step where the will-o-wisp lights the way, and there is a hole.
      damage: d4
      then: [afflict: prone]
    - anything
