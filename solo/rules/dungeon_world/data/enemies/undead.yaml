# The undead.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

abomination:
  name: abomination
  aliases: [horror]
  hp: 20
  armor: 1
  damage: d10+3
  attack: fists
  tags: [solitary, large, construct, terrifying, close, reach, forceful, mindless, undead,
    many limbs]
  instinct: to kill everything that breathes
  text: A cartload of corpses, stitched into one and set on too many legs. Several of the heads are
    still awake.
  lore: Nobody commands an abomination; its maker only points it and runs. It goes for the nearest
    living thing, which need not be you.
  moves:
    - do: damage
      weight: 2
      warn: The abomination raises a cluster of arms.
      text: The abomination's fists land all together.
    - do: grab
      weight: 2
      warn: A dozen of the abomination's hands open toward you.
      text: The abomination takes hold everywhere and starts pulling.
      damage: d6
    - do: effects
      weight: 2
      warn: The stitches down the abomination's belly are popping one by one.
      text: The abomination's insides pour over you, and you retch.
      then: [debility: sick, forward: -1]
    - anything

banshee:
  name: banshee
  pronoun: she
  aliases: [spirit, ghost]
  hp: 16
  armor: 0
  damage: d10
  attack: scream
  tags: [solitary, magical, intelligent, near, creature, undead, fearless, insubstantial]
  instinct: to avenge a betrayal
  text: A grey woman with streaming hair, whose feet stop short of the ground. Her mouth is already
    open.
  lore: A banshee cries one name, worn past recognizing. Stopped ears help a little, and news of her
    betrayer's end helps more.
  moves:
    - do: damage
      weight: 2
      warn: The banshee turns to you and draws a breath she does not need.
      text: The banshee's scream goes through you like a saw.
    - do: effects
      if: not clear
      weight: 2
      warn: The banshee starts a thin keening that does not pause.
      text: The banshee's wail fills everything, until you cannot hear yourself think.
      then: [forward: -1, noise: false]
    - do: stun
      weight: 2
      warn: The banshee's voice is climbing toward a note that makes your teeth buzz.
      text: The banshee hits a note like a nail, and your ears bleed.
      damage: d4
    - do: fall_back
      text: The banshee frays into mist and gathers again farther off.
      then: [forward: -1]
    - anything

devourer:
  name: devourer
  aliases: [soul eater]
  hp: 16
  armor: 1
  damage: d10+3
  attack: fists
  tags: [solitary, large, intelligent, hoarder, close, reach, forceful, creature, undead, fearless]
  instinct: to feed on departing spirits
  text: A withered giant with an open rib cage. Something small and pale is gripping the bars from
    inside.
  lore: A devourer makes one soul last for years. It is a dealer at heart, and will sell what it
    holds.
  moves:
    - do: damage
      weight: 2
      warn: The devourer lifts a fist like a bundle of roots.
      text: The devourer's fist clubs you down.
    - do: grab
      weight: 2
      warn: The devourer's ribs swing open, and you feel a tug behind your breastbone.
      text: The devourer clutches you to its chest and drinks something that you need.
      then: [debility: weak]
    - do: effects
      if: not clear and coins >= 50
      once: true
      weight: 2
      warn: The devourer strokes the thing behind its ribs and asks what it is worth to you.
      text: The devourer will free the soul and leave you be, for gold.
      then:
        - ask:
            question: Pay 50 coins for the soul?
            options:
              accept:
                say: Pay the ransom
                do:
                  - text: The devourer keeps to the bargain, and lets you be.
                  - coins: -50
                  - calm: devourer
              refuse:
                say: Refuse
                do:
                  - text: The devourer takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

dragonbone:
  name: dragonbone
  aliases: [dragon, skeleton]
  hp: 20
  armor: 2
  damage: d10+3
  attack: jaws
  tags: [solitary, huge, 3 piercing, reach, messy, mindless, undead]
  instinct: to obey the one who raised it
  text: A dragon's skeleton, wired together and walking. It still spreads wings that hold no air.
  lore: Raising a dragonbone takes a necromancer most of a lifetime. It has none of a dragon's wit,
    and will wedge itself in any narrow place.
  moves:
    - do: damage
      weight: 2
      warn: The dragonbone's skull swings toward you, gaping.
      text: The dragonbone's dry teeth punch through you.
    - do: corner
      weight: 2
      warn: The dragonbone comes on snapping, with never a pause for breath.
      text: The dragonbone bites and bites until you are backed into a corner.
      damage: d6
    - anything

draugr:
  name: draugr
  aliases: [dead warrior, wight]
  hp: 7
  armor: 2
  damage: d6+1
  attack: rusty sword
  tags: [horde, organized, close, reach, creature, undead, fearless, icy]
  instinct: to plunder the living
  text: A blue-black warrior in rotten furs, with frost in its beard.
  lore: Draugr are the dead who were turned away from the heroes' hall, and they resent it. They
    cannot leave grave goods lying, so drop something.
  moves:
    - do: damage
      weight: 2
      warn: The draugr drags its rusty sword up.
      text: The draugr's sword hacks a ragged cut.
    - do: damage
      weight: 2
      warn: The draugr reaches out a hand that smokes with cold.
      text: The draugr's touch freezes you to the bone.
      damage: d4
      then: [debility: shaky]
    - do: alarm
      once: true
      weight: 2
      warn: The draugr starts calling a roll of cowards and oathbreakers.
      text: One of the names that the draugr called gets up.
      then: [spawn: {enemy: skeleton, range: near}]
    - anything

ghost:
  name: ghost
  aliases: [spirit, phantom]
  hp: 16
  armor: 0
  damage: d6
  attack: phantom touch
  tags: [solitary, devious, terrifying, close, reach, creature, undead, insubstantial]
  instinct: to linger where it was wronged
  text: Someone in old-fashioned clothes, through whom you can see the rest of the view.
  lore: Most ghosts have only one thing left to do, and have forgotten what. Remind one, or do it
    yourself, and it goes.
  moves:
    - do: damage
      weight: 2
      warn: The ghost drifts closer with one hand out.
      text: The ghost's hand passes through your heart.
    - do: stun
      weight: 2
      warn: The ghost's face is starting to change into how it looked at the end.
      text: The ghost shows you what dying was like.
    - do: corner
      weight: 2
      warn: The cold spreads from the ghost, and the place starts to look as it did long ago.
      text: The way out is not there in the ghost's memory, and so it is not there.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The ghost whispers that the dead know things.
      text: The ghost will tell you what lies ahead, for a little of your warmth.
      then:
        - ask:
            question: Give it your warmth?
            options:
              accept:
                say: Give your warmth
                do:
                  - text: The ghost keeps to the bargain, and lets you be.
                  - damage: {dice: d4, tags: ignores armor}
                  - forward: 2
                  - calm: ghost
              refuse:
                say: Refuse
                do:
                  - text: The ghost takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

ghoul:
  name: ghoul
  aliases: [corpse eater]
  hp: 10
  armor: 1
  damage: d8
  attack: talons
  tags: [group, 1 piercing, close, messy, creature, undead]
  instinct: to eat, and go on eating
  text: A grey, starved thing on all fours, with earth under its long nails.
  lore: Ghouls remember whatever their meals knew, and get confused about who they are. Meat will
    distract one for as long as it lasts.
  moves:
    - do: damage
      weight: 2
      warn: The ghoul scuttles in with its nails spread.
      text: The ghoul's talons tear a strip from you.
    - do: grab
      weight: 2
      warn: The ghoul is staring at your ear and drooling.
      text: The ghoul clings to you and chews off a piece.
      then: [debility: scarred]
    - do: damage
      weight: 2
      warn: The ghoul snaps at you, wanting only a mouthful.
      text: The ghoul swallows a scrap of you, and learns from it how you were taught to fight.
      damage: d4
      then: [forward: -1]
    - anything

lich:
  name: lich
  aliases: [sorcerer, necromancer]
  hp: 16
  armor: 5
  damage: d10+3
  attack: spell
  tags: [solitary, magical, intelligent, cautious, hoarder, construct, ignores armor, near, far,
    creature, undead, fearless]
  instinct: to outlast everything
  text: A dry skeleton in a scholar's gown, with two points of cold light for eyes. You are an
    interruption.
  lore: A lich has had centuries to think of what you are about to try. Its life is kept in some
    small object elsewhere, and it will bargain for that.
  moves:
    - do: damage
      weight: 2
      warn: The lich lifts one finger.
      text: The lich's will strikes you like a battering ram.
    - do: effects
      weight: 2
      warn: The lich begins a short, elegant spell with your death at the end.
      text: The lich's spell lands, and your heart misses several beats.
      then: [damage: {dice: d8, tags: ignores armor}, debility: weak]
    - do: effects
      once: true
      weight: 2
      warn: The lich turns away to speak the last lines of some long rite.
      text: The lich completes some long rite, and the dead are climbing out of the ground.
      then: [spawn: {enemy: skeleton, count: 2, range: far}]
    - do: stun
      weight: 2
      warn: The lich glances at the ground under your feet, where a line is starting to glow.
      text: You are standing on a sigil that the lich drew before you were born.
    - anything

mohrg:
  name: mohrg
  aliases: [murderer]
  hp: 10
  armor: 0
  damage: d8
  attack: teeth
  tags: [group, close, creature, undead, fearless]
  instinct: to murder as it did in life
  text: A skeleton stuffed with other people's entrails. One loop hangs out of the jaws, and has
    teeth.
  lore: Only an unpunished murderer comes back as a mohrg. It repeats its old method, so learn who
    it was.
  moves:
    - do: damage
      weight: 2
      warn: The mohrg's toothed tongue rears back.
      text: The mohrg's tongue bites into your neck.
    - do: enrage
      text: The mohrg rattles with fury, remembering how much it enjoyed this.
    - do: damage
      weight: 2
      warn: The mohrg hooks its fingers and goes for your belly.
      text: The mohrg digs into your belly, and very nearly adds to its stuffing.
      damage: d6
      then: [debility: sick]
    - anything

mummy:
  name: mummy
  aliases: [corpse]
  hp: 16
  armor: 1
  damage: d10+2
  attack: fists
  tags: [solitary, divine, hoarder, close, mindless, undead, flammable]
  instinct: to guard its long sleep
  text: A tall shape in brown bandages and a gold mask, smelling of resin.
  lore: A mummy was promised eternity undisturbed, and holds you to it. Put back what was taken, or
    remember how dry it is.
  moves:
    - do: damage
      weight: 2
      warn: The mummy raises both stiff arms.
      text: The mummy's fists fall like stone mallets.
    - do: effects
      weight: 2
      warn: The mummy points at you and starts to croak in a dead language.
      text: The mummy's curse takes, and your mouth fills with dust.
      then: [debility: sick, forward: -1]
    - do: grab
      weight: 2
      warn: The mummy's bandages are unwinding toward you.
      text: The mummy's wrappings bind your arms to your sides.
    - do: mend
      once: true
      warn: The mummy sags, and the amulets in its wrappings start to glow.
      text: The mummy straightens again, as it was promised that it would.
      damage: d8
    - anything

nightwing:
  name: nightwing
  aliases: [bat, ray]
  hp: 7
  armor: 1
  damage: d6
  attack: claws
  tags: [horde, stealthy, close, beast, undead, wings]
  instinct: to hunt from the dark above
  text: A flat, silent piece of night, wider than a sail.
  lore: Nightwings were never alive; they come from the far side of death. Watch for the patch
    overhead that is darker than the rest.
  moves:
    - do: damage
      weight: 2
      warn: The nightwing tilts and slides toward you.
      text: The nightwing's edge slices across you.
    - do: knock_down
      weight: 2
      warn: The nightwing rises until you lose it, and the air goes cold above you.
      text: The nightwing falls on you without a sound.
    - do: grab
      weight: 2
      warn: The nightwing sweeps low with its hooks hanging.
      text: The nightwing snatches you up, and your feet leave the ground.
    - anything

shadow:
  name: shadow
  aliases: [shade]
  hp: 11
  armor: 4
  damage: d6+1
  attack: shadow touch
  tags: [horde, large, magical, construct, close, reach, mindless, undead, shadowy]
  instinct: to put out every light
  text: A long shadow with nobody at the end of it.
  lore: Each shadow once belonged to someone, and ate them. It shows clearest against a bright
    light, which it hates.
  moves:
    - do: damage
      weight: 2
      warn: The shadow stretches along the ground toward you.
      text: The shadow touches you, and the place goes dead and cold.
    - do: effects
      if: not clear
      weight: 2
      warn: The shadow spreads, and every light begins to shrink.
      text: The shadow smothers the light, and you are fighting by feel.
      then: [forward: -2]
    - do: effects
      once: true
      weight: 2
      warn: The shadow is tugging at the outline of something long dead.
      text: A second darkness peels up from where the shadow pulled.
      then: [spawn: {enemy: shadow, range: far}]
    - anything

sigben:
  name: sigben
  aliases: [hound]
  hp: 11
  armor: 2
  damage: d6+1
  attack: tail
  tags: [horde, large, construct, close, reach, beast, undead, venomous, vampire spawn]
  instinct: to harry its master's enemies
  text: A hopping, two-legged thing with a rat's snout, useless wings and a long spurred tail.
  lore: Vampires make sigben as other people keep terriers. Where you meet one, its master will know
    by midnight.
  moves:
    - do: damage
      weight: 2
      warn: The sigben turns its back and cocks its tail.
      text: The sigben's tail cracks across you.
    - do: poison
      weight: 2
      warn: The spur on the sigben's tail is weeping.
      text: The sigben's spur pricks you, and your blood turns sluggish.
    - do: alarm
      weight: 2
      warn: The sigben cocks its head, as if listening to someone far off.
      text: The sigben yowls to its master that you are here.
    - anything

skeleton:
  name: skeleton
  aliases: [bones]
  hp: 7
  armor: 1
  damage: d6
  attack: fists
  tags: [horde, close, mindless, undead]
  instinct: to go through the motions of living
  text: Brown bones, held together by habit.
  lore: Left alone, a skeleton goes back to its old trade, with or without tools. Scatter the pieces
    well, or they find each other.
  moves:
    - do: damage
      weight: 2
      warn: The skeleton clatters forward with an arm raised.
      text: The skeleton's knuckles crack against your jaw.
    - do: grab
      weight: 2
      warn: The skeleton holds out its arms, as for a dance it once knew.
      text: The skeleton takes you in a bony hold and will not stop dancing.
    - do: damage
      weight: 2
      warn: The skeleton reaches longingly for the warmth of your throat.
      text: The skeleton's fingers draw the heat out of you.
      damage: d4
      then: [forward: -1]
    - do: mend
      warn: The skeleton is groping about for spare bones.
      text: The skeleton fits a spare bone in, not quite where it belongs.
    - anything

spectre:
  name: spectre
  aliases: [specter, spirit, wraith]
  hp: 12
  armor: 0
  damage: d10
  attack: withering touch
  tags: [solitary, hoarder, close, creature, undead, fearless, insubstantial]
  instinct: to drive the living from its ground
  text: A smear of hatred in the air, with the remains of a face.
  lore: Nothing grows or nests where a spectre dwells. It is bound to its place, and cannot follow
    you far.
  moves:
    - do: damage
      weight: 2
      warn: The spectre stretches out a long grey hand.
      text: Your flesh withers where the spectre brushes it.
    - do: corner
      weight: 2
      warn: The spectre hisses, and the ways out seem to draw farther off.
      text: The place itself closes on you at the spectre's wish.
    - do: effects
      weight: 2
      warn: Every loose thing near the spectre has begun to tremble.
      text: The spectre flings every loose thing at you, and you go down under the hail.
      damage: d4
      then: [afflict: prone]
    - anything

vampire:
  name: vampire
  pronoun: they
  aliases: [bloodsucker]
  hp: 10
  armor: 2
  damage: d8+5
  attack: hands
  tags: [group, stealthy, organized, intelligent, 1 piercing, close, forceful, person, undead,
    shapeshifter, ancient]
  instinct: to feed, and be thanked for it
  text: Pale, courteous and beautifully dressed for a party held two hundred years ago.
  lore: Vampires fear boredom more than the stake. Each must go back to one resting place, and is
    helpless there.
  moves:
    - do: damage
      weight: 2
      warn: The vampire is suddenly much nearer.
      text: The vampire's backhand hits like a horse's kick.
    - do: stun
      if: not clear
      weight: 2
      warn: The vampire invites you to look up, just for a moment.
      text: The vampire's eyes are very deep, and you cannot recall what the quarrel was.
    - do: grab
      weight: 2
      warn: The vampire's gaze drops to your throat.
      text: The vampire holds you like a lover, and drinks.
      then: [debility: weak]
    - do: fall_back
      text: The vampire dissolves into mist, and takes shape at a distance with a new plan.
      then: [forward: -1]
    - anything

wight_wolf:
  name: wight-wolf
  aliases: [wolf]
  hp: 7
  armor: 1
  damage: d6+1
  attack: jaws
  tags: [horde, organized, intelligent, 1 piercing, close, beast, undead, fearless, shadowy]
  instinct: to hunt the warm-blooded
  text: A wolf of frost and shadow. Its breath makes no cloud.
  lore: Wight-wolves hunt for the chase alone, and leave the kill uneaten. Get your back against
    something before they circle.
  moves:
    - do: damage
      weight: 2
      warn: The wight-wolf sinks down to spring.
      text: The wight-wolf lands on you, teeth first.
    - do: corner
      weight: 2
      warn: The wight-wolf is loping round to get behind you.
      text: The wight-wolf has cut off your last way out.
    - do: alarm
      once: true
      weight: 2
      warn: The wight-wolf lifts its muzzle to howl.
      text: The wight-wolf's howl is answered, from not far enough away.
      then: [spawn: {enemy: wight_wolf, range: far}]
    - anything

zombie:
  name: zombie
  aliases: [corpse, walker]
  hp: 11
  armor: 1
  damage: d6
  attack: teeth
  tags: [horde, close, mindless, undead]
  instinct: to eat the living
  text: It was somebody, until fairly recently. It walks as though wading.
  lore: A zombie will follow a sound for days after it has stopped. You can outwalk one, so long as
    you never enter a dead end.
  moves:
    - do: damage
      weight: 2
      warn: The zombie lurches at you with its jaw hanging.
      text: The zombie's teeth close on your arm.
    - do: gang_up
      weight: 2
      warn: The zombie moans, and everything around you presses in.
      text: The zombie and the rest bury you in hands and teeth.
    - do: corner
      weight: 2
      warn: The zombie shuffles into the gap you meant to use.
      text: The zombie has you backed up with nowhere to go.
    - do: effects
      once: true
      weight: 2
      warn: The zombie groans, and something that was lying still twitches.
      text: Another corpse gets up to join the zombie.
      then: [spawn: {enemy: zombie, range: near}]
    - anything
