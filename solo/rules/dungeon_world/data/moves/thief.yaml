thief_halfling:
  name: halfling thief
  text: Ranged weapons deal +2 damage.
  mods: {to: damage, by: 2, while: ranged}
thief_human:
  name: human thief
  text: +1 to Spout Lore or Discern Realities about crime, locks and traps.
  mods: {to: roll, by: 1, on: [spout_lore, discern_realities], while: criminal}
trap_expert:
  text: Survey a place and roll+DEX. Ask three questions about traps and hidden things on a 10+, or one on a 7–9.
  say: [survey the area, survey the room, check for traps, look for traps]
  once: true
  roll: dex
  success:
    choose: 3
    options: &questions
      here: {text: Is anything here trapped?, say: [trap, trapped], do: {reveal: traps}}
      ahead: {text: What is waiting further on?, do: {reveal: beyond}}
      hidden: {text: What else is hidden here?, do: {reveal: hidden}}
  partial: {choose: 1, options: *questions}
  failure: [You look in all the wrong places., {choose: 0, options: *questions}]
tricks_of_the_trade:
  text: Pick a lock or pocket, or disable a trap, and roll+DEX. On a 7–9, choose between two costs.
  rule: tricks
backstab:
  text: Roll+DEX, and choose two advantages on a 10+ or one on a 7–9.
  rule: ambush_melee
  target: foe
  roll: dex
  success:
    choose: 2
    options: &advantages
      damage: {text: Deal your damage +1d6, do: {strike: d6}}
      clear:
        text: Stay out of melee
        do: {text: You are out of reach before anyone turns round., mark: distant}
      advantage: {text: Take +1 forward, do: {forward: 1}}
      armor:
        text: Cut away 1 of their armor
        do: {text: A strap parts under your blade., armor: -1}
  partial: {choose: 1, options: *advantages}
poisoner:
  text: One poison is safe in your hands. You start with three doses, and can brew more in a safe place.
  rule: poisoner
  choose: 1
  options:
    bloodweed: {text: Bloodweed (touch; −1d4 to its damage), gear: [bloodweed, bloodweed, bloodweed]}
    serpents_tears:
      text: Serpent's tears (touch; damage to it is rolled twice)
      gear: [serpents_tears, serpents_tears, serpents_tears]
    oil_of_tagit:
      text: Oil of tagit (applied; sleep)
      gear: [oil_of_tagit, oil_of_tagit, oil_of_tagit]
    goldenroot: {text: Goldenroot (applied; trust), gear: [goldenroot, goldenroot, goldenroot]}
  say: [brew, make poison, make more poison]
  needs: safe
  do: {special: brew}
cheap_shot:
  text: Backstab deals +1d6 with a precise or hand weapon.
  requires: backstab
  level: 2
  mods: {to: damage, dice: d6, on: backstab, while: light_weapon}
cautious:
  text: Trap Expert answers one more question, even on a miss.
  requires: trap_expert
  level: 2
  mods: {to: choices, by: 1, on: trap_expert}
wealth_and_taste:
  text: Flash your riches at someone. They can think of nothing else, and you have leverage.
  level: 2
  say: [flash my wealth, flash my gold, show off my wealth, flaunt]
  target: anyone
  only: person
  needs: wealthy
  once: true
  do:
    - text: You let the light catch it, and watch it catch {target}.
      hinder: distracted
      mark: listening
      forward: 1
shoot_first:
  text: Nothing gets the drop on you, on watch or on the road.
  level: 2
  rule: never_surprised
poison_master: {text: Any poison that you have used once is safe for you., level: 2, rule: poison_master}
envenom:
  {text: Any poison that is safe for you works from a blade., requires: poisoner,
   level: 2, rule: envenom}
brewer:
  text: You can brew any poison that you have used.
  level: 2
  requires: poisoner
  rule: brewer
underdog: {text: +1 armor when outnumbered., level: 2, mods: {to: armor, by: 1, while: outnumbered}}
connections:
  text: In a settlement, ask the underworld for poison, potions or rare goods and roll+CHA. A 7–9 costs half as much again.
  level: 2
  say: [ask the underworld, use my connections, ask my contacts]
  needs: [town, calm]
  minutes: 60
  roll: cha
  do: {text: Somebody knows somebody., special: connections}
dirty_fighter:
  text: With a precise or hand weapon, Backstab deals +1d8 and other attacks +1d4.
  level: 6
  replaces: cheap_shot
  mods:
    - {to: damage, dice: d8, on: backstab, while: light_weapon}
    - {to: damage, dice: d4, on: [hack_and_slash, volley], while: light_weapon}
extremely_cautious:
  text: As Cautious, and a 12+ gives +1 forward and +2 armor forward.
  level: 6
  replaces: cautious
  mods: {to: choices, by: 1, on: trap_expert}
  after: trap_expert
  least: 12
  do: {forward: 1, boon: {to: armor, by: 2}}
alchemist: {text: You can brew all four poisons., level: 6, replaces: brewer, rule: brewer, rank: 2}
serious_underdog:
  text: +1 armor, or +2 when outnumbered.
  level: 6
  replaces: underdog
  mods: [{to: armor, by: 1}, {to: armor, by: 1, while: outnumbered}]
evasion:
  text: A 12+ to Defy Danger also gives +1 forward and +1d4 damage forward.
  level: 6
  after: defy_danger
  least: 12
  do: {text: You make it look easy., forward: 1, boon: {to: damage, dice: d4}}
strong_arm_true_aim:
  name: strong arm, true aim
  text: Any melee weapon can be thrown for full damage.
  level: 6
  rule: strong_arm
escape_route:
  text: Roll+DEX to be gone by any open way, even if held. A 7–9 leaves something behind.
  level: 6
  say: [use my escape route, take my escape route]
  needs: fighting
  roll: dex
  success: {text: You had this planned from the moment you came in., special: escape}
  partial: [{text: You get out with most of what you came with., special: leave_something}, {special: escape}]
disguise:
  text: An hour's work, and foes take you for one of their own until you attack.
  level: 6
  say: [disguise myself, put on a disguise, make a disguise]
  needs: calm
  minutes: 60
  rule: unseen
  lasts: attack
  do: By the time you have finished, your own mother would ask your business.
heist:
  text: Take time to plan, and learn what is worth taking, what guards it and who is in charge, for +1 forward.
  level: 6
  say: [plan a heist, plan the heist, case the place, case the joint]
  needs: calm
  once: true
  minutes: 20
  do: {reveal: [useful, danger, control], forward: 1}
