ranger_elf:
  name: elf ranger
  text: Your job on a Perilous Journey always goes as on a 10+.
  rule: pathfinder
ranger_human:
  name: human ranger
  text: Camping in a dungeon or city takes no ration.
  rule: forager
hunt_and_track:
  text: Read the ground and roll+WIS to learn where creatures went. A 10+ tells what waits there, for +1 forward.
  say: [track, follow the trail, follow the tracks, look for tracks, read the tracks]
  needs: calm
  once: true
  minutes: 5
  roll: wis
  do: {text: You crouch and read the ground., reveal: recent}
  success: {reveal: beyond, forward: 1}
called_shot:
  text: Roll+DEX to daze, disarm or hobble; a 10+ adds your damage.
  rule: ambush_ranged
  target: foe
  roll: dex
  do:
    choose: 1
    options:
      head: {text: The head (dazed), say: [head, eye], do: {hinder: stunned, turns: 2}}
      arms: {text: The arms (disarmed), say: [arm, hand, wrist], do: {mark: disarmed}}
      legs: {text: The legs (hobbled), say: [leg, knee, foot], do: {hinder: prone, turns: 2}}
  success: {strike: 0}
  partial: Your shot clips {target} just where you meant it to.
  failure: The mark is too small, and your shot goes wide of it.
animal_companion:
  text: An animal goes where you go, and acts as you wish.
  rule: companion
  choose: 1
  options:
    wolf: A wolf
    cougar: A cougar
    bear: A bear
    eagle: An eagle
    dog: A dog
    hawk: A hawk
    cat: A cat
    owl: An owl
    pigeon: A pigeon
    rat: A rat
    mule: A mule
animal_nature:
  text: Your animal's ferocity, cunning, armor and instinct.
  requires: animal_companion
  rule: animal
  choose: 1
  options:
    sturdy:
      text: Ferocity 2, cunning 1, 1 armor, instinct 1
      tags: [2 ferocity, 1 cunning, 1 armor, 1 instinct]
    sharp_witted:
      text: Ferocity 2, cunning 2, no armor, instinct 1
      tags: [2 ferocity, 2 cunning, 1 instinct]
    gentle:
      text: Ferocity 1, cunning 2, 1 armor, instinct 1
      tags: [1 ferocity, 2 cunning, 1 armor, 1 instinct]
    savage:
      text: Ferocity 3, cunning 1, 1 armor, instinct 2
      tags: [3 ferocity, 1 cunning, 1 armor, 2 instinct]
command:
  text: Your animal adds its ferocity to your damage against people, its armor to yours, and its cunning to what it is trained for.
  requires: animal_companion
  rule: animal
  options:
    fight_monsters: {text: Fight monsters (ferocity against anything), tags: fight monsters}
    hunt: {text: Hunt (Hunt and Track), tags: hunt}
    scout: {text: "Scout (Discern Realities, and scouting ahead)", tags: scout}
    search: {text: "Search (Discern Realities, and finding traps)", tags: search}
    guard: {text: Guard (Take Watch), tags: guard}
    perform: {text: Perform (Parley), tags: perform}
    travel: {text: Travel (Perilous Journey), tags: travel}
    labor: {text: Labor (+3 load), tags: labor}
  mods: {to: load, by: 3, while: labor}
half_elven:
  name: half-elven
  text: You have both racial moves. This can only be your first advance.
  level: 2
  rule: first_advance
  among: own races
  choose: 1
wild_empathy:
  text: You can talk with beasts, learn what they know, and Parley with them.
  level: 2
  rule: beast_speech
  target: foe
  only: beast
  do:
    - You make yourself understood to {target}.
    - {mark: listening, reveal: [want, beyond], evade: true}
familiar_prey:
  text: You may Spout Lore about a creature with WIS.
  level: 2
  mods: {to: stat, stat: wis, on: spout_lore, while: monster}
vipers_strike:
  name: viper's strike
  text: With a second blade for your other hand, melee deals +1d4.
  level: 2
  mods: {to: damage, dice: d4, while: two_weapons}
camouflage:
  text: Keep still in open country, and foes lose you with no roll.
  level: 2
  say: [keep still, blend in]
  needs: [outdoors, unpressed]
  once: true
  do: [{text: You stop moving and become scenery., special: everyone}, {fate: unaware, deed: unseen}]
mans_best_friend:
  name: man's best friend
  text: Your animal takes a blow for you, and has no ferocity until you camp.
  level: 2
  requires: animal_companion
  rule: best_friend
blot_out_the_sun:
  text: Each extra ammo spent on a Volley adds a target.
  level: 2
  rule: blot_out
well_trained:
  name: well-trained
  text: Your animal gains another training.
  level: 2
  requires: animal_companion
  rule: animal
  among: command
  choose: 1
god_amidst_the_wastes:
  text: You gain a first-level cleric's spells, which grow with each later level.
  level: 2
  casts: cleric
  say: [commune, prepare spells, prepare my spells, pray for spells]
  needs: calm
  minutes: 60
  do: {text: You sit still until something larger than the land notices., special: prepare}
follow_me: {text: You take two jobs on a Perilous Journey., level: 2, rule: two_jobs}
a_safe_place: {text: +1 to Take Watch., level: 2, mods: {to: roll, by: 1, on: take_watch}}
wild_speech:
  text: You can talk with any creature that is neither magical nor planar, and Parley with it.
  level: 6
  replaces: wild_empathy
  rule: beast_speech
  target: foe
  only: [beast, creature]
  never: [magical, planar]
  do:
    - You make yourself understood to {target}.
    - {mark: listening, reveal: [want, beyond], evade: true}
hunters_prey:
  name: hunter's prey
  text: As Familiar Prey, and a 12+ answers a further question.
  level: 6
  replaces: familiar_prey
  mods: {to: stat, stat: wis, on: spout_lore, while: monster}
  after: spout_lore
  least: 12
  needs: monster
  do: {special: questions}
vipers_fangs:
  name: viper's fangs
  text: With a second blade for your other hand, melee deals +1d8.
  level: 6
  replaces: vipers_strike
  mods: {to: damage, dice: d8, while: two_weapons}
smaugs_belly:
  name: Smaug's belly
  text: Your shots have 2 piercing against a foe whose measure you have taken.
  level: 6
  mods: {to: piercing, by: 2, while: [ranged, studied]}
strider:
  text: You take two jobs on a Perilous Journey, and the better roll serves for both.
  level: 6
  replaces: follow_me
  rule: two_jobs
  rank: 2
a_safer_place:
  text: +1 to Take Watch, and +1 forward after a night in camp.
  level: 6
  replaces: a_safe_place
  mods: {to: roll, by: 1, on: take_watch}
  after: make_camp
  do: {forward: 1}
observant:
  text: A hit with Hunt and Track also answers a Discern Realities question.
  requires: hunt_and_track
  level: 6
  after: hunt_and_track
  do: {special: questions}
special_trick: {text: Learn a move of another class., level: 6, among: any moves, choose: 1}
unnatural_ally:
  text: Your animal is a monster, with +2 ferocity and +1 instinct, and it fights anything.
  level: 6
  requires: animal_companion
  rule: animal
  choose: 1
  options: {monstrous: {text: Monstrous, tags: [2 ferocity, 1 instinct, fight monsters]}}
