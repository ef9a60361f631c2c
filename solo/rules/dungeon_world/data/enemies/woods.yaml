# Creatures of the woods.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

assassin_vine:
  name: assassin vine
  aliases: [vine, creeper]
  hp: 15
  armor: 1
  damage: d10
  attack: thorns
  tags: [solitary, stealthy, amorphous, 1 piercing, close, reach, messy, mindless, plant,
    stationary, flammable]
  instinct: to strangle something to root in
  text: A handsome creeper with hand-shaped leaves, growing from a suspiciously rich mound.
  lore: Its berries make a heavy wine, best not thought about. It cannot leave its root, so go round
    or burn it.
  moves:
    - do: damage
      weight: 2
      warn: The assassin vine draws back a thorny runner.
      text: The assassin vine's thorns rip across you.
    - do: corner
      weight: 2
      warn: Green shoots are racing out from the assassin vine on both sides of you.
      text: The assassin vine's new growth knits into a hedge at your back.
    - do: grab
      weight: 2
      warn: One of the assassin vine's tendrils is sliding over your foot.
      text: The assassin vine whips tight around your legs and throat.
      damage: d4
    - anything

blink_dog:
  name: blink dog
  aliases: [dog, hound]
  hp: 6
  armor: 4
  damage: d8
  attack: teeth
  tags: [group, small, magical, organized, close, beast, illusory]
  instinct: to hunt with the pack
  text: A lean, sandy dog with clever eyes. It is a yard to the left of where it was.
  lore: Blink dog pups have to be taught to stay in one place long enough to feed. Aim where it is
    going to be, or watch its shadow.
  moves:
    - do: damage
      weight: 2
      warn: The blink dog flickers, snarling, closer each time.
      text: The blink dog bites you from the side that it was not on.
    - do: effects
      if: not clear
      weight: 2
      warn: The blink dog's outline is starting to double.
      text: You have been watching a patch of air, and the blink dog is elsewhere.
      then: [forward: -2]
    - do: alarm
      once: true
      weight: 2
      warn: The blink dog gives a series of sharp yips.
      text: Another of the blink dog's pack winks into view.
      then: [spawn: {enemy: blink_dog, range: far}]
    - do: knock_down
      weight: 2
      warn: The blink dog tenses, and blurs.
      text: The blink dog is behind your knees before you see it start.
    - anything

centaur:
  name: centaur
  pronoun: they
  aliases: [horseman]
  hp: 11
  armor: 1
  damage: d6+2
  attack: bow
  tags: [horde, large, organized, intelligent, 1 piercing, close, reach, near, person, half horse]
  instinct: to rage against every fence
  text: A wild-haired archer joined at the waist to a warhorse. Both halves are angry.
  lore: Centaurs regard roads as wounds and saddles as obscene. They need room to run, so fight in a
    tight place.
  moves:
    - do: damage
      weight: 2
      warn: The centaur nocks an arrow at the canter.
      text: The centaur's arrow drives into you.
    - do: knock_down
      weight: 2
      warn: The centaur breaks into a gallop, straight at you.
      text: The centaur rides you down.
      damage: d4
    - do: effects
      weight: 2
      warn: The centaur stands quite still and draws to the ear.
      text: The centaur's arrow goes through your hand, exactly as intended.
      damage: d6
      then: [forward: -1]
    - do: fall_back
      text: The centaur wheels and is out of reach in three strides.
    - anything

chaos_ooze:
  name: chaos ooze
  aliases: [ooze, slime]
  hp: 23
  armor: 1
  damage: d10
  attack: warping touch
  tags: [solitary, planar, terrifying, amorphous, ignores armor, close, mindless, planar shards]
  instinct: to turn each thing into something else
  text: A slick of impossible colors, with bits of other skies floating in it.
  lore: People have come out of a chaos ooze taller, or left-handed, or as geese. Touch it with
    nothing that you want to keep as it is.
  moves:
    - do: damage
      weight: 2
      warn: The chaos ooze puts out a shimmering lobe.
      text: The chaos ooze touches you, and the flesh there runs like paint.
    - do: damage
      weight: 2
      warn: The chaos ooze bubbles, and the ground before it turns to feathers.
      text: The chaos ooze splashes you, and the skin comes back as scales.
      damage: d4
      then: [debility: scarred]
    - do: effects
      once: true
      weight: 2
      warn: One of the skies inside the chaos ooze is widening into a hole.
      text: Something tumbles through the chaos ooze from elsewhere before the hole shuts.
      then: [spawn: {enemy: imp, range: near}]
    - anything

cockatrice:
  name: cockatrice
  aliases: [rooster, chicken, bird]
  hp: 6
  armor: 1
  damage: d8
  attack: beak
  tags: [group, small, hoarder, close, beast, petrifying]
  instinct: to defend its eggs
  text: A mangy rooster with a lizard's tail and a terrible temper. The beetles around it are all
    pebbles.
  lore: A cockatrice lines its nest with the things it has petrified. It chases only so far from the
    eggs, so back away.
  moves:
    - do: damage
      weight: 2
      warn: The cockatrice flies at you in a fury of feathers.
      text: The cockatrice's beak gouges you.
    - do: damage
      weight: 2
      warn: The cockatrice darts its head at your bare skin.
      text: The cockatrice's peck leaves a spot of grey stone, which is spreading.
      damage: d4
      then: [debility: shaky]
    - anything

dryad:
  name: dryad
  pronoun: she
  aliases: [nymph, tree spirit]
  hp: 12
  armor: 2
  damage: w[2d8]
  attack: crushing vines
  tags: [solitary, magical, intelligent, devious, close, person, plant, flammable]
  instinct: to protect her tree
  text: A woman with bark for skin and leaves for hair, in whatever season it is.
  lore: A dryad's lovers wake after forty years, with moss on them. She lives only as long as her
    tree, and will promise anything for its sake.
  moves:
    - do: damage
      weight: 2
      warn: Vines uncoil from the dryad's arms.
      text: The dryad's vines wring you.
    - do: stun
      if: not clear
      weight: 2
      warn: The dryad smiles and holds out a hand, smelling of spring.
      text: The dryad is all you can think about.
    - do: fall_back
      text: The dryad stiffens into a sapling, and steps out of another some way off.
      then: [forward: -1]
    - do: grab
      weight: 2
      warn: Roots are nosing up around your feet at the dryad's whisper.
      text: The dryad's roots lace themselves round your legs.
    - anything

eagle_lord:
  name: eagle lord
  aliases: [eagle, bird]
  hp: 10
  armor: 1
  damage: b[2d8]+1
  attack: talons
  tags: [group, large, organized, intelligent, 1 piercing, close, reach, beast, wings]
  instinct: to dominate the high air
  text: An eagle as tall as a rider on horseback, with the stare of a hanging judge.
  lore: The eagle lords keep treaties with kingdoms that are now sheep pasture. They understand
    speech, and answer to courtesy.
  moves:
    - do: damage
      weight: 2
      warn: The eagle lord spreads its talons.
      text: The eagle lord's talons sink into your shoulders.
    - do: knock_down
      weight: 2
      warn: The eagle lord towers up and tips into a dive.
      text: The eagle lord strikes you flat.
      damage: d4
    - do: hurl
      weight: 2
      warn: The eagle lord comes in low with both feet open.
      text: The eagle lord carries you up, and lets go.
      damage: d6
    - do: alarm
      once: true
      weight: 2
      warn: The eagle lord cries out the opening words of an old treaty.
      text: An ally comes to honor the eagle lord's claim.
      then: [spawn: {enemy: elvish_warrior, range: far}]
    - anything

elvish_warrior:
  name: elvish warrior
  pronoun: they
  aliases: [elf, warrior]
  hp: 3
  armor: 2
  damage: b[2d6]
  attack: sword
  tags: [horde, intelligent, organized, close, person, keen senses]
  instinct: to prove each stroke perfect
  text: An elf in leaf-thin mail, standing in a way that took ninety years to learn.
  lore: An elvish warrior may spend a decade on a single cut. Something crude and unexpected works
    better than skill.
  moves:
    - do: damage
      weight: 2
      warn: The elvish warrior's sword drifts into line.
      text: The elvish warrior's sword opens a very neat wound.
    - do: damage
      weight: 2
      warn: The elvish warrior studies the way you stand, and nods.
      text: The elvish warrior's point touches one tendon.
      damage: d4
      then: [debility: weak]
    - do: corner
      weight: 2
      warn: The elvish warrior gives ground in a pattern that seems rehearsed.
      text: You have walked into a snare that the elvish warrior's people set an age ago.
    - do: fall_back
      text: The elvish warrior steps away into cover that you would have sworn was not there.
      then: [forward: -1]
    - anything

elvish_high_arcanist:
  name: elvish high arcanist
  pronoun: they
  aliases: [elf, arcanist, mage]
  hp: 12
  armor: 0
  damage: d10
  attack: arcane fire
  tags: [solitary, magical, intelligent, organized, ignores armor, near, far, person, keen senses]
  instinct: to let great magic loose
  text: An elf so old as to be nearly transparent, around whom the air hums.
  lore: High arcanists do not so much cast spells as give permission. They wear no armor, never
    having let anyone get near.
  moves:
    - do: damage
      weight: 2
      warn: Green fire gathers on the elvish high arcanist's fingertips.
      text: The elvish high arcanist's fire burns you from the inside.
    - do: effects
      weight: 2
      warn: The elvish high arcanist asks the season to turn, and frost runs toward you.
      text: A whole winter passes through you at the elvish high arcanist's word.
      then: [debility: weak, forward: -1]
    - do: effects
      weight: 2
      warn: Wind and lightning are winding round the elvish high arcanist's arm.
      text: The elvish high arcanist's storm knocks you off your feet.
      then: [afflict: prone, damage: {dice: d4, tags: ignores armor}]
    - anything

griffin:
  name: griffin
  aliases: [gryphon, griffon]
  hp: 10
  armor: 1
  damage: d8+3
  attack: talons
  tags: [group, large, organized, close, reach, forceful, beast, wings]
  instinct: to protect those it has sworn to
  text: An eagle in front and a lion behind, with the pride of both.
  lore: A griffin chooses one companion, and mourns them for life. Meet its eye and do not flinch.
  moves:
    - do: damage
      weight: 2
      warn: The griffin rears, talons wide.
      text: The griffin's talons slash down your chest.
    - do: effects
      if: not clear
      weight: 2
      warn: The griffin fixes you with one golden eye, taking your measure.
      text: The griffin looks away in scorn, and you feel smaller.
      then: [forward: -1]
    - do: fall_back
      text: The griffin springs aloft, on wings that could bear a rider as well.
    - do: knock_down
      weight: 2
      warn: The griffin's shadow is growing around you.
      text: The griffin lands on you with all its weight.
      damage: d6
    - anything

hill_giant:
  name: hill giant
  pronoun: it
  aliases: [giant]
  hp: 10
  armor: 1
  damage: d8+3
  attack: rocks
  tags: [group, huge, intelligent, organized, reach, near, far, forceful, person]
  instinct: to smash whatever others have built
  text: A slack-jawed mountain of a lout, dressed in whole cows.
  lore: Most lone boulders in farmland mark a hill giant's tantrum. It will believe nearly anything.
  moves:
    - do: damage
      weight: 2
      warn: The hill giant picks out a rock and squints at you.
      text: The hill giant's rock bounces once and hits you.
    - do: effects
      weight: 2
      warn: The hill giant wrenches up the nearest large object and swings it back.
      text: The hill giant throws something enormous, and you end up under it.
      damage: d6
      then: [afflict: prone]
    - do: effects
      if: not clear
      weight: 2
      warn: The hill giant has had an idea, and is lifting something huge directly over its own
        head.
      text: The hill giant drops a boulder on its own skull, pelting you with the pieces and leaving
        itself wide open.
      damage: d4
      then: [noise: false, forward: 1]
    - do: effects
      weight: 2
      warn: The hill giant bends its knees to jump.
      text: The hill giant lands with both feet, and the ground throws you over.
      then: [afflict: prone]
    - anything

ogre:
  name: ogre
  pronoun: it
  aliases: [brute]
  hp: 10
  armor: 1
  damage: d8+5
  attack: club
  tags: [group, large, intelligent, close, reach, forceful, person]
  instinct: to smash the world back to the old ways
  text: Ten feet of gut and gristle, with a tree for a club.
  lore: Ogres claim to be what people were before they went soft. They are always hungry, and easily
    sent after a bigger meal.
  moves:
    - do: damage
      weight: 2
      warn: The ogre hauls its club back over one shoulder.
      text: The ogre's club lands with a crunch.
    - do: spoil
      weight: 2
      warn: The ogre aims a stamp at your supplies.
      text: The ogre mashes part of your supplies to paste.
    - do: enrage
      text: The ogre turns purple and roars until the spit flies.
    - do: disarm
      weight: 2
      warn: The ogre likes the look of your weapon, and reaches for it.
      text: The ogre wrenches your weapon away, and drops it.
    - anything

razor_boar:
  name: razor boar
  aliases: [boar, pig]
  hp: 16
  armor: 1
  damage: d10
  attack: tusks
  tags: [solitary, 3 piercing, close, messy, beast, fearless]
  instinct: to rend whatever is in front of it
  text: A boar as high as a pony, with tusks that have been honed on boulders.
  lore: A razor boar's territory is marked by trees cut off at the knee. Armor will not stop the
    tusks, but it cannot climb.
  moves:
    - do: damage
      weight: 2
      warn: The razor boar drops its head and scrapes the ground.
      text: The razor boar's tusks slice up your thigh.
    - do: knock_down
      weight: 2
      warn: The razor boar squeals and charges flat out.
      text: The razor boar goes through you and leaves you on the ground.
      damage: d6
    - do: disarm
      weight: 2
      warn: The razor boar hooks its tusks toward your weapon.
      text: The razor boar's tusk gouges your weapon and flips it away.
    - anything

satyr:
  name: satyr
  pronoun: he
  aliases: [faun, goat man]
  hp: 10
  armor: 1
  damage: w[2d8]
  attack: horns
  tags: [group, devious, magical, hoarder, close, person, enchanting]
  instinct: to keep the party going
  text: A curly-horned, goat-legged fellow with pipes, a wineskin and no shame.
  lore: Some of a satyr's parties have been going since before the calendar. He cannot refuse a
    wager or a drinking contest.
  moves:
    - do: damage
      weight: 2
      warn: The satyr lowers his horns, laughing.
      text: The satyr butts you in the stomach.
    - do: effects
      if: not clear
      weight: 2
      warn: The satyr sets the pipes to his lips, and your foot starts tapping.
      text: You dance to the satyr's tune until you are gasping.
      then: [time: 30, forward: -1]
    - do: stun
      if: not clear
      weight: 2
      warn: The satyr insists that you try the wine, and aims the skin.
      text: The satyr's wine hits the back of your throat, and the world tilts.
    - do: knock_down
      weight: 2
      warn: The satyr winks, and the ground ahead looks oddly smooth.
      text: The footing was the satyr's joke, and you fall flat.
    - anything

sprite:
  name: sprite
  aliases: [fairy, pixie]
  hp: 3
  armor: 0
  damage: w[2d4]
  attack: dagger
  tags: [horde, tiny, stealthy, magical, devious, intelligent, hand, creature, wings, fey]
  instinct: to make fools of big people
  text: A finger-length person on dragonfly wings, armed with a thorn and giggling.
  lore: Sprites keep a careful score of their pranks, and nobody else knows the rules. Cream, or a
    good joke at your own expense, buys a truce.
  moves:
    - do: damage
      weight: 2
      warn: The sprite zips toward your face.
      text: The sprite's tiny dagger jabs your eyelid.
    - do: effects
      weight: 2
      warn: The sprite flicks a pinch of pollen toward your tongue.
      text: The sprite's charm has you shouting exactly what you think.
      then: [forward: -1, noise: false]
    - do: stun
      weight: 2
      warn: The sprite is circling your head, faster and faster.
      text: The sprite swaps your left with your right.
    - do: effects
      if: not clear
      weight: 2
      warn: The sprite shimmers, and seems about to come apart.
      text: There are nine of the sprite now, all making faces.
      then: [forward: -2]
    - anything

treant:
  name: treant
  aliases: [tree, ent]
  hp: 21
  armor: 4
  damage: d10+5
  attack: branches
  tags: [group, huge, intelligent, amorphous, reach, forceful, creature, fearless, wooden,
    flammable]
  instinct: to protect all that has roots
  text: An old oak with a slow, furrowed face. It has noticed you, and it remembers axes.
  lore: A treant's anger takes years to rise and as long to settle. It dreads fire, and will hear
    out anyone who speaks slowly enough.
  moves:
    - do: damage
      weight: 2
      warn: The treant creaks, and a great bough swings back.
      text: The treant's bough wallops you.
    - do: hurl
      weight: 2
      warn: The treant strides on as though you were not in the way.
      text: The treant sweeps you aside like bracken.
    - do: mend
      warn: The treant's toes are working down into the ground.
      text: The treant drinks deep, and fresh bark covers the cuts.
      damage: d6
    - do: grab
      weight: 2
      warn: The treant hums, and green shoots spring up around your feet.
      text: A year's growth twines round you at the treant's bidding.
    - anything

werewolf:
  name: werewolf
  aliases: [wolf, lycanthrope]
  hp: 12
  armor: 1
  damage: d10+2
  attack: jaws
  tags: [solitary, intelligent, 1 piercing, close, messy, creature, shapeshifter, weak to silver]
  instinct: to hunt, free of all manners
  text: A wolf that stands like a man, in the rags of a decent shirt.
  lore: A werewolf is usually somebody whom the village would vouch for. It is afraid of silver in
    either shape.
  moves:
    - do: damage
      weight: 2
      warn: The werewolf's lips peel back from its teeth.
      text: The werewolf's jaws rip into you.
    - do: effects
      if: not clear
      weight: 2
      warn: The werewolf's muzzle is shrinking into a frightened human face.
      text: The werewolf looks so like an ordinary person that you hesitate.
      then: [forward: -2]
    - do: damage
      weight: 2
      warn: The werewolf speaks in a neighbor's easy voice, and strolls nearer.
      text: The werewolf is inside your guard before the teeth come out.
      damage: d6
      then: [forward: -1]
    - do: corner
      weight: 2
      warn: The werewolf drops to all fours and cuts round you, thinking ahead.
      text: The werewolf has run you into a dead end that it picked beforehand.
    - anything

worg:
  name: worg
  aliases: [wolf, warg]
  hp: 3
  armor: 1
  damage: d6
  attack: jaws
  tags: [horde, organized, close, beast]
  instinct: to obey whoever feeds it
  text: A wolf as big as a pony, with saddle sores and a knowing sneer.
  lore: Worgs understand every word that their riders say, and have opinions. They change sides for
    better meat.
  moves:
    - do: damage
      weight: 2
      warn: The worg slinks in with its hackles up.
      text: The worg's jaws crunch on your arm.
    - do: effects
      once: true
      weight: 2
      warn: The worg barks for its rider.
      text: A goblin comes scrambling after the worg, clutching the reins.
      then: [spawn: {enemy: goblin, range: near}]
    - do: knock_down
      weight: 2
      warn: The worg swerves to take you with its shoulder, as it was trained.
      text: The worg bowls you over, and wheels for another pass.
    - anything
