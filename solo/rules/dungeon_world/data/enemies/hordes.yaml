# Formians, gnolls, orcs and tritons.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

formian_drone:
  name: formian drone
  aliases: [formian, drone, ant]
  hp: 7
  armor: 4
  damage: d6
  attack: mandibles
  tags: [horde, organized, cautious, close, creature, fearless, hive mind, insectoid]
  instinct: to obey the hive
  text: An ant as big as a pony, with a small pair of working hands. It has no expression whatever.
  lore: A drone has no name, and would not see the point of one. What one sees the whole hive soon
    knows, so stay unseen or be quick.
  moves:
    - do: damage
      weight: 2
      warn: The formian drone turns toward you and opens its mandibles.
      text: The formian drone's mandibles clip a piece from you.
    - do: alarm
      weight: 2
      warn: The formian drone lifts its abdomen, and a sharp smell begins to spread.
      text: The formian drone's warning scent is out, and there is no calling it back.
    - do: spoil
      weight: 2
      warn: The formian drone's feelers are taking an inventory of your supplies.
      text: The formian drone removes part of your supplies for the common good.
    - do: grab
      weight: 2
      warn: The formian drone reaches for you with a gob of sweet-smelling wax.
      text: The formian drone holds you and daubs your face, and obedience starts to seem restful.
      then: [forward: -1]
    - anything

formian_taskmaster:
  name: formian taskmaster
  aliases: [formian, taskmaster, ant]
  hp: 6
  armor: 3
  damage: d8
  attack: spiked whip
  tags: [group, organized, intelligent, close, reach, creature, hive mind, insectoid]
  instinct: to enslave every idle hand
  text: An upright, red-shelled ant with long feelers that never stop signaling. It carries a whip,
    mostly for other species.
  lore: A taskmaster thinks of a hundred drones as its fingers. They work poorly without it, so
    strike here first.
  moves:
    - do: damage
      weight: 2
      warn: The formian taskmaster shakes out the coils of its whip.
      text: The formian taskmaster's whip lays your skin open.
    - do: effects
      once: true
      weight: 2
      warn: The formian taskmaster's feelers flick out an order.
      text: A drone marches up at the formian taskmaster's signal.
      then: [spawn: {enemy: formian_drone, range: near}]
    - do: corner
      weight: 2
      warn: The formian taskmaster drums on the ground, and a far larger drumming replies.
      text: The formian taskmaster has whole columns on the move, and they cut across your way out.
      then: [noise: false]
    - anything

formian_centurion:
  name: formian centurion
  aliases: [formian, centurion, ant]
  hp: 7
  armor: 3
  damage: b[2d6]+2
  attack: barbed spear
  tags: [horde, intelligent, organized, close, reach, creature, fearless, hive mind, insectoid,
    wings]
  instinct: to fight wherever it is sent
  text: A winged soldier ant, horse-high and lacquered black, holding its spear at an exact angle.
  lore: Centurions hatch already knowing their drill. They never retreat and never improvise, so do
    something foolish.
  moves:
    - do: damage
      weight: 2
      warn: The formian centurion brings its barbed spear to the level.
      text: The formian centurion's spear goes in and catches on the way out.
    - do: gang_up
      weight: 2
      warn: The formian centurion clicks, and everything around you steps forward on the same foot.
      text: The whole rank strikes with the formian centurion, like one animal.
    - do: alarm
      once: true
      weight: 2
      warn: The formian centurion's wings start a rising whine.
      text: The formian centurion's whine carries, and the hive sends another body.
      then: [spawn: {enemy: formian_drone, range: near}]
    - do: knock_down
      weight: 2
      warn: The formian centurion abandons its guard and launches itself at you.
      text: The formian centurion spends its own body to bring you down.
      damage: d4
    - anything

formian_queen:
  name: formian queen
  pronoun: she
  aliases: [formian, queen, ant]
  hp: 24
  armor: 3
  damage: d10+5
  attack: crushing mandibles
  tags: [solitary, huge, organized, intelligent, hoarder, reach, forceful, creature, fearless,
    hive mind, insectoid]
  instinct: to multiply until the hive is everywhere
  text: A crowned head and busy arms, in front of a pale, pulsing body as long as a barge.
  lore: The queen has dreamed every tunnel of her hive before it was dug. She thinks only in terms
    of the hive's gain, and can be reasoned with in those.
  moves:
    - do: damage
      weight: 2
      warn: The formian queen's mandibles part like a pair of gates.
      text: The formian queen's mandibles close, and something in you cracks.
    - do: alarm
      once: true
      weight: 2
      warn: The formian queen begins a note so low that the ground shivers.
      text: Every child of the formian queen has heard, and the first is on its way.
      then: [spawn: {enemy: formian_centurion, range: far}]
    - do: effects
      once: true
      weight: 2
      warn: A ripple runs down the formian queen's swollen body.
      text: Something unfinished slithers out of the formian queen and makes for you.
      then: [spawn: {enemy: maggot_squid, range: close}]
    - do: corner
      weight: 2
      warn: The formian queen taps out a rapid string of orders.
      text: Workers have walled off your retreat, just as the formian queen directed.
      then: [forward: -1]
    - anything

gnoll_tracker:
  name: gnoll tracker
  pronoun: it
  aliases: [gnoll, tracker]
  hp: 6
  armor: 1
  damage: d8
  attack: bow
  tags: [group, organized, intelligent, near, far, person, keen nose]
  instinct: to hunt the lame and the lagging
  text: A rangy, hyena-headed archer, nose to the wind, chuckling to itself.
  lore: A gnoll tracker can smell a limp from a day away. Running water breaks the trail, and a show
    of strength gives it pause.
  moves:
    - do: damage
      weight: 2
      warn: The gnoll tracker giggles and draws its bow.
      text: The gnoll tracker's arrow smacks into you.
    - do: corner
      weight: 2
      warn: The gnoll tracker has your scent, and is circling to head you off.
      text: Whichever way you turn, the gnoll tracker has got there first.
    - do: damage
      weight: 2
      warn: The gnoll tracker holds its shot, waiting for you to falter.
      text: You stumble once, and the gnoll tracker's arrow is there.
      damage: d6
      then: [forward: -1]
    - anything

gnoll_emissary:
  name: gnoll emissary
  pronoun: it
  aliases: [gnoll, emissary]
  hp: 18
  armor: 1
  damage: d10+2
  attack: ceremonial dagger
  tags: [solitary, divine, intelligent, organized, close, reach, person, fearless, keen nose]
  instinct: to spread the word of its demon
  text: A gnoll painted with ash and old blood. When it speaks, a second voice comes a little
    behind.
  lore: An emissary walks from pack to pack, and war follows about a month later. The packs scatter
    when their prophet falls.
  moves:
    - do: damage
      weight: 2
      warn: The gnoll emissary licks its dagger and dedicates you to someone.
      text: The gnoll emissary's dagger carves the first stroke of a sign.
    - do: effects
      once: true
      weight: 2
      warn: The gnoll emissary's second voice starts speaking to you alone.
      text: A little of the gnoll emissary's demon gets in, and sits laughing behind your thoughts.
      then: [debility: confused]
    - do: enrage
      text: The gnoll emissary leads a whooping hymn until foam flies from its jaws.
    - anything

gnoll_alpha:
  name: gnoll alpha
  pronoun: it
  aliases: [gnoll, alpha]
  hp: 12
  armor: 2
  damage: b[2d10]
  attack: sword
  tags: [solitary, intelligent, organized, 1 piercing, close, person, keen nose]
  instinct: to dominate the pack
  text: The biggest gnoll you have seen, one-eared and maned with grey. It is not laughing.
  lore: An alpha wears the teeth of the one before. Make it give ground before its pack and its own
    kin may finish the job.
  moves:
    - do: damage
      weight: 2
      warn: The gnoll alpha stalks in with the sword over its shoulder.
      text: The gnoll alpha's sword hacks into you.
    - do: knock_down
      weight: 2
      warn: The gnoll alpha snarls at you to get on your belly, and looms.
      text: The gnoll alpha puts you in the dirt like a cub.
    - do: alarm
      once: true
      weight: 2
      warn: The gnoll alpha throws back its head for the hunting whoop.
      text: The gnoll alpha's whoop is answered by distant laughter.
      then: [spawn: {enemy: gnoll_tracker, range: far}]
    - anything

orc_bloodwarrior:
  name: orc bloodwarrior
  pronoun: it
  aliases: [orc, bloodwarrior, warrior]
  hp: 3
  armor: 0
  damage: d6+2
  attack: jagged blade
  tags: [horde, intelligent, organized, 1 piercing, close, messy, person]
  instinct: to fight until nothing is left standing
  text: A half-naked orc, striped with dried blood, holding a blade like a broken saw.
  lore: Bloodwarriors think armor an insult to their scars. They hit hard and die easily, so strike
    first.
  moves:
    - do: damage
      weight: 2
      warn: The orc bloodwarrior howls and swings with both hands.
      text: The orc bloodwarrior's blade saws through you.
    - do: knock_down
      weight: 2
      warn: The orc bloodwarrior runs at you with no thought of defense.
      text: The orc bloodwarrior hits you bodily, and you go down in a tangle.
      damage: d4
    - do: spoil
      weight: 2
      warn: The orc bloodwarrior spots something of yours that is not yet broken.
      text: The orc bloodwarrior smashes into your supplies with a happy roar.
    - anything

orc_berserker:
  name: orc berserker
  pronoun: it
  aliases: [orc, berserker]
  hp: 20
  armor: 0
  damage: d10+5
  attack: cleaver
  tags: [solitary, large, divine, intelligent, organized, close, reach, person, fearless, mutated]
  instinct: to rage and never stop
  text: An orc swollen to twice its proper size, with spurs of bone pushing through the skin.
  lore: A berserker's own tribe keeps it chained between battles. It cannot tell friend from foe,
    and will follow any lure.
  moves:
    - do: damage
      weight: 2
      warn: The orc berserker drags its cleaver up from the ground.
      text: The orc berserker's cleaver lands like a butcher's on a block.
    - do: enrage
      text: The orc berserker bites through its own lip, and the last sense leaves its eyes.
    - do: effects
      weight: 2
      warn: The orc berserker's flesh heaves as something new tries to get out.
      text: A wet new limb bursts from the orc berserker and swats you flat.
      then: [afflict: prone, forward: -1]
    - anything

orc_breaker:
  name: orc breaker
  pronoun: it
  aliases: [orc, breaker]
  hp: 16
  armor: 0
  damage: d10+3
  attack: hammer
  tags: [solitary, large, ignores armor, close, reach, forceful, person]
  instinct: to smash whatever is called unbreakable
  text: A slab of an orc with a hammer made from an anvil. It is looking for your hardest part.
  lore: Breakers are named after the gates they have opened. No armor helps against that hammer, but
    the swing is slow.
  moves:
    - do: damage
      weight: 2
      warn: The orc breaker starts the hammer on its long way round.
      text: The orc breaker's hammer goes through your guard as if it were wicker.
    - do: disarm
      weight: 2
      warn: The orc breaker takes aim at the thing you are defending yourself with.
      text: The orc breaker's hammer knocks your weapon spinning.
    - do: knock_down
      weight: 2
      warn: The orc breaker sweeps the hammer low, at your knees.
      text: The orc breaker fells you like a post.
      damage: d6
    - anything

orc_one_eye:
  name: orc one-eye
  pronoun: it
  aliases: [orc, priest]
  hp: 6
  armor: 0
  damage: d8+2
  attack: curse
  tags: [group, divine, magical, intelligent, organized, ignores armor, close, reach, near, far,
    person, fearless, one eye]
  instinct: to hate everything with two eyes
  text: A gaunt orc with one socket burned empty. The empty one is the one that follows you.
  lore: Each one-eye gave the other to its god, with its own thumb. It has a blind side and no
    armor.
  moves:
    - do: damage
      weight: 2
      warn: The orc one-eye points, and your old scars begin to ache.
      text: A wound opens in you where the orc one-eye pointed.
    - do: effects
      weight: 2
      warn: The orc one-eye makes a slow tearing motion with both hands.
      text: Muscle parts under your skin at the orc one-eye's prayer.
      then: [damage: {dice: d4, tags: ignores armor}, debility: weak]
    - do: damage
      weight: 2
      warn: The orc one-eye crooks a thumb at your left eye.
      text: The orc one-eye's curse gouges your brow, and very nearly has the eye.
      damage: d4
      then: [debility: scarred]
    - do: enrage
      text: The orc one-eye cuts off one of its own fingers as an offering, and swells with the
        answer.
    - anything

orc_shaman:
  name: orc shaman
  pronoun: it
  aliases: [orc, shaman]
  hp: 12
  armor: 0
  damage: d10
  attack: elemental blast
  tags: [solitary, intelligent, organized, ignores armor, close, reach, near, far, person,
    elemental]
  instinct: to make the tribe mighty
  text: An old orc hung with pebbles, feathers, shells and charcoal. A small wind goes round it.
  lore: Orc shamans bully the elements rather than ask them. The charms need time, so give it none.
  moves:
    - do: damage
      weight: 2
      warn: The orc shaman shakes a rattle, and the air crackles.
      text: The orc shaman's blast of cinders and sleet tears into you.
    - do: mend
      warn: The orc shaman slaps clay over its wounds and starts to chant.
      text: The clay on the orc shaman sets as hard as brick.
    - do: enrage
      text: The orc shaman swallows a live coal, and fire shines out between its tusks.
    - do: fall_back
      text: The orc shaman pours itself away from you like water off a rock.
    - do: effects
      if: not clear
      weight: 2
      warn: The orc shaman breathes in a little wind, and its eyes go clear as glass.
      text: The orc shaman sees each thing you do before you have finished deciding.
      then: [forward: -2]
    - anything

orc_slaver:
  name: orc slaver
  pronoun: it
  aliases: [orc, slaver]
  hp: 3
  armor: 0
  damage: d6
  attack: whip
  tags: [horde, stealthy, intelligent, organized, close, reach, person]
  instinct: to capture anyone worth selling
  text: A quiet, well-fed orc, festooned with rope. It is looking at your teeth.
  lore: Slavers are the only orcs who keep accounts. It wants you undamaged, and that makes it
    careful when you need not be.
  moves:
    - do: damage
      weight: 2
      warn: The orc slaver lets its whip trail, then flicks the wrist.
      text: The orc slaver's whip cracks across your back.
    - do: grab
      weight: 2
      warn: The orc slaver sidles closer with a noose held open.
      text: The orc slaver's noose jerks tight around your arms.
    - do: knock_down
      weight: 2
      warn: The orc slaver swings a weighted net round its head.
      text: The orc slaver's net wraps your legs and brings you down.
      then: [forward: -1]
    - do: stun
      weight: 2
      warn: The orc slaver shakes a grey powder into its palm.
      text: The orc slaver's powder gets into your lungs, and everything goes soft.
    - anything

orc_shadowhunter:
  name: orc shadowhunter
  pronoun: it
  aliases: [orc, shadowhunter]
  hp: 10
  armor: 0
  damage: d10
  attack: poisoned dagger
  tags: [solitary, stealthy, magical, intelligent, 1 piercing, close, reach, person, venomous,
    shadow cloak]
  instinct: to kill unseen
  text: An orc-shaped gap in the light, with two dull red eyes.
  lore: Shadowhunters are buried for a night and a day before they earn the name. They have no armor
    under the gloom, so swing wide.
  moves:
    - do: damage
      weight: 2
      warn: A patch of gloom slides closer, with the orc shadowhunter's dagger in it.
      text: The orc shadowhunter's dagger takes you under the arm.
    - do: poison
      weight: 2
      warn: Something black drips from the orc shadowhunter's blade.
      text: The orc shadowhunter's blade grazes you, and the graze turns grey.
    - do: fall_back
      text: The orc shadowhunter steps back into its own shadow and is hard to find again.
      then: [forward: -1]
    - do: effects
      weight: 2
      warn: The orc shadowhunter gathers a fold of darkness to throw.
      text: The orc shadowhunter's darkness lands on your face and clings.
      then: [forward: -2]
    - anything

orc_warchief:
  name: orc warchief
  pronoun: it
  aliases: [orc, warchief, chief]
  hp: 16
  armor: 0
  damage: b[2d10]+2
  attack: iron sword
  tags: [solitary, intelligent, organized, close, reach, person, fearless, blessed,
    divine protection]
  instinct: to dominate every tribe
  text: A grey-tusked orc covered in the handprints of priests. Its black sword is older than any
    kingdom near here.
  lore: The tribes unite about once in a lifetime, behind whoever can lift that sword. Its luck is
    lent by its shamans and one-eyes, so deal with them first.
  moves:
    - do: damage
      weight: 2
      warn: The orc warchief lifts the old iron sword as if it weighed nothing.
      text: The orc warchief's sword falls on you with the weight of centuries.
    - do: alarm
      once: true
      weight: 2
      warn: The orc warchief unslings a war horn bound in scalps.
      text: The orc warchief's horn sounds war, and the first warrior comes running.
      then: [spawn: {enemy: orc_bloodwarrior, range: near}]
    - do: hurl
      weight: 2
      warn: The orc warchief lowers its sword and reaches for you bare-handed, to make a point.
      text: The orc warchief lifts you overhead for all to see, and throws you away.
    - do: enrage
      text: The orc warchief bellows the wrongs done to every tribe, and rouses itself most of all.
    - anything

triton_spy:
  name: triton spy
  pronoun: they
  aliases: [triton, spy]
  hp: 12
  armor: 2
  damage: w[2d10]
  attack: trident
  tags: [solitary, stealthy, intelligent, organized, close, near, person, aquatic]
  instinct: to watch the dry world and report
  text: A hooded figure that smells of low tide. The collar is worn high, over gills.
  lore: Triton spies sit under piers for years, listening. They dry out quickly, and will say much
    for a bucket of water.
  moves:
    - do: damage
      weight: 2
      warn: The triton spy slides a short trident from under the cloak.
      text: The triton spy's trident leaves three neat holes.
    - do: effects
      if: not clear
      weight: 2
      warn: The triton spy starts reciting things about you that nobody should know.
      text: The triton spy calls out your secret, and it shakes you.
      then: [forward: -1, noise: false]
    - do: damage
      weight: 2
      warn: The triton spy has noticed an old injury, and shifts aim.
      text: The triton spy's trident finds the very spot.
      damage: d4
      then: [debility: weak]
    - anything

triton_tidecaller:
  name: triton tidecaller
  pronoun: they
  aliases: [triton, tidecaller]
  hp: 6
  armor: 2
  damage: d8+2
  attack: waves
  tags: [group, divine, magical, intelligent, ignores armor, near, far, person, fearless, aquatic,
    mutated]
  instinct: to drown the land
  text: A triton crusted with barnacles, with an angler's light on its brow. Seawater runs from it
    without end.
  lore: Tidecallers preach that dry land is a temporary mistake. The wave needs room to build, so
    stand close.
  moves:
    - do: damage
      weight: 2
      warn: Brine heaps itself up behind the triton tidecaller.
      text: The triton tidecaller's wave hits you like a wall.
    - do: effects
      weight: 2
      warn: The triton tidecaller sings, and a whirl of water forms round your ankles.
      text: The triton tidecaller's whirlpool spins you off your feet.
      damage: d4
      then: [afflict: prone]
    - do: effects
      once: true
      weight: 2
      warn: The triton tidecaller blows into a conch, and the wet ground starts to wriggle.
      text: Eels come boiling out of the triton tidecaller's floodwater.
      then: [spawn: {enemy: fire_eels, range: near}]
    - do: stun
      weight: 2
      warn: The triton tidecaller opens its mouth, and the voice of the deep comes up.
      text: The triton tidecaller's prophecy rolls over you, and you feel miles of water overhead.
    - anything

triton_sub_mariner:
  name: triton sub-mariner
  pronoun: they
  aliases: [triton, mariner, submariner]
  hp: 6
  armor: 3
  damage: b[2d8]
  attack: harpoon
  tags: [group, organized, intelligent, close, near, far, person, aquatic]
  instinct: to fight the surface on its own shore
  text: A triton in crab-shell armor, with a harpoon and a coil of gut line.
  lore: Sub-mariners sink ships from below, with augers. They are clumsy out of water, so make them
    come to you.
  moves:
    - do: damage
      weight: 2
      warn: The triton sub-mariner draws the harpoon back to the ear.
      text: The triton sub-mariner's harpoon thuds into you.
    - do: alarm
      once: true
      weight: 2
      warn: The triton sub-mariner raises a shell trumpet.
      text: The triton sub-mariner's trumpet booms, and another triton hurries to it.
      then: [spawn: {enemy: triton_spy, range: far}]
    - do: grab
      weight: 2
      warn: The triton sub-mariner shakes out a loop of wet line.
      text: The triton sub-mariner's line hauls you down, and a slick hand stops your breath.
      then: [forward: -1]
    - anything

triton_noble:
  name: triton noble
  pronoun: they
  aliases: [triton, noble]
  hp: 6
  armor: 2
  damage: d8
  attack: trident
  tags: [group, organized, intelligent, close, near, far, person, aquatic]
  instinct: to protect the realm below
  text: A tall triton in pearls and living coral, who finds the air rather vulgar.
  lore: Triton houses trace their descent from particular currents. Use every title, and one will
    listen to almost anything.
  moves:
    - do: damage
      weight: 2
      warn: The triton noble levels a silver trident at your heart.
      text: The triton noble's trident stabs home.
    - do: enrage
      text: The triton noble proclaims war on you and all your dry kind, and means it.
    - do: alarm
      once: true
      weight: 2
      warn: The triton noble lifts a gilded conch.
      text: The triton noble's conch sounds, and the household guard answers.
      then: [spawn: {enemy: triton_sub_mariner, range: far}]
    - anything
