druid_elf:
  name: elf druid
  text: The Great Forests are your land, besides any other.
  rule: land
  choose: 1
  options: {forest: The Great Forests}
druid_human:
  name: human druid
  text: You can also take the shape of any farm animal.
  rule: land
  choose: 1
  options: {farm: Field and farm}
druid_halfling:
  name: halfling druid
  text: Making camp heals you 1d6 more.
  mods: {to: healing, dice: d6, on: make_camp}
born_of_the_soil:
  text: You belong to a land, and can take the shapes of its animals.
  rule: land
  choose: 1
  options:
    forest: The Great Forests
    mountains: The Towering Mountains
    plains: The Whispering Plains
    desert: The Vast Desert
    mire: The Stinking Mire
    delta: The River Delta
    depths: The Depths of the Earth
    islands: The Sapphire Islands
    sea: The Open Sea
    north: The Frozen North
    wasteland: The Blasted Wasteland
by_nature_sustained: {text: You never need a ration., rule: sustained}
spirit_tongue:
  text: You can talk with beasts, learn what they know, and Parley with them.
  rule: beast_speech
  target: foe
  only: beast
  do:
    - You answer {target} in the same tongue, and are heard.
    - {mark: listening, reveal: [want, beyond], evade: true}
shapeshifter:
  text: Take an animal's shape and roll+WIS for 3, 2 or 1 hold. Each buys one of the shape's moves, with no roll.
  requires: born_of_the_soil
  say: [shapeshift, change shape, change my shape]
  roll: wis
  lasts: dismissed
  do: {special: shapeshift}
  success: {hold: 3}
  partial: {hold: 2}
  failure: [{special: shapeshift}, {hold: 1}]
studied_essence:
  text: Spend an hour with a beast, living or dead, to add its shape to yours.
  requires: born_of_the_soil
  say: [study its essence, study the essence, contemplate its spirit]
  needs: calm
  do: {special: study}
hunters_brother:
  name: hunter's brother
  text: Learn a ranger move.
  level: 2
  among: ranger moves
  choose: 1
red_of_tooth_and_claw:
  text: In a dangerous shape your damage is d8.
  requires: shapeshifter
  level: 2
  mods: {to: damage_die, dice: d8, while: fierce}
communion_of_whispers:
  text: Listen to a place's spirits and roll+WIS for a vision. A miss leaves you shaken.
  level: 2
  say: [call on the spirits, listen to the spirits]
  needs: calm
  once: true
  minutes: 20
  roll: wis
  success: {text: The vision is as clear as pond water., reveal: [way, beyond, portent]}
  partial: {text: The vision comes in scraps., reveal: recent}
  failure: {text: What the spirits show you is nothing you wanted to see., forward: -1}
barkskin:
  text: +1 armor while your feet are on the ground.
  level: 2
  mods: {to: armor, by: 1, while: grounded}
eyes_of_the_tiger:
  text: Mark some small creature and see through its eyes what lies ahead.
  level: 2
  say: [mark an animal, see through its eyes]
  needs: calm
  minutes: 10
  do: {text: You dab mud on a passing mouse and go along for the ride., reveal: beyond}
shed:
  {text: Give up your shape to negate the damage of a blow., requires: shapeshifter,
   level: 2, rule: shed}
thing_talker:
  name: thing-talker
  text: You can take the shapes of trees and stones.
  requires: shapeshifter
  level: 2
  rule: land
  choose: 1
  options: {things: Trees and stones}
formcrafter:
  text: While shifted, a stat of your choice takes +1 and one of the GM's takes −1.
  requires: shapeshifter
  level: 2
  rule: formcrafter
elemental_mastery:
  text: Set an element on your foes and roll+WIS. Choose two on a 10+, or one on a 7–9, of effect, no price and control.
  level: 2
  say: [call on the elements, call on fire, call on the wind, call on the earth, call on water]
  target: foes
  roll: wis
  success:
    choose: 2
    options: &elements
      effect:
        text: It strikes your foes (2d6, ignoring armor)
        do: {text: "The element falls on {target}.", damage: 2d6, tags: ignores armor}
      price: {text: You escape nature's price, else: {text: It takes its fee out of you., hurt: d4}}
      control: {text: You keep control, else: {text: It gets away from you., trouble: true}}
  partial: {choose: 1, options: *elements}
  failure: {text: The element answers by turning on you., hurt: d6}
balance:
  text: Dealing damage earns 1 balance, up to 5. Spend it all to heal 1d4 for each.
  level: 2
  rule: balance
  say: [channel life, spend balance, spend my balance]
  target: ally
  do: {special: channel}
embracing_no_form:
  text: Shapeshifting gives 1d4 more hold.
  requires: shapeshifter
  level: 6
  mods: {to: hold, dice: d4, on: shapeshifter}
doppelgangers_dance:
  name: doppelgänger's dance
  text: Wear a person's exact form. Foes take you for one of their own until you attack.
  level: 6
  say: [take his form, take her form, take their form, impersonate]
  needs: unpressed
  rule: unseen
  lasts: attack
  roll: wis
  do: Your face runs like wax and sets as someone else's.
blood_and_thunder:
  text: In a dangerous shape your damage is d10.
  level: 6
  replaces: red_of_tooth_and_claw
  mods: {to: damage_die, dice: d10, while: fierce}
the_druid_sleep:
  text: A second land becomes yours.
  requires: shapeshifter
  level: 6
  rule: land
  among: born_of_the_soil
  choose: 1
world_talker:
  name: world-talker
  text: You can take the shapes of the four elements.
  level: 6
  requires: thing_talker
  rule: land
  choose: 1
  options: {elements: The elements}
stalkers_sister:
  name: stalker's sister
  text: Learn a second ranger move.
  level: 6
  requires: hunters_brother
  among: ranger moves
  choose: 1
formshaper:
  text: Each shape also has +1 armor or +1d4 damage.
  level: 6
  requires: formcrafter
  rule: formcrafter
  rank: 2
  mods:
    - {to: armor, by: 1, while: thick_hide}
    - {to: damage, dice: d4, while: long_claws}
chimera:
  {text: Name up to three shapes and have the moves of them all., requires: shapeshifter,
   level: 6, rule: chimera}
weather_weaver:
  text: The weather is what you say it is, for +1 on a Perilous Journey and to Volley in the open.
  level: 6
  mods:
    - {to: roll, by: 1, on: perilous_journey}
    - {to: roll, by: 1, on: volley, while: outdoors}
