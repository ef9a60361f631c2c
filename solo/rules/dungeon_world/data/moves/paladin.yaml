paladin_human:
  name: human paladin
  text: Ask what here is evil, and be told.
  say: [what here is evil, what is evil here, sense evil, detect evil, pray for guidance]
  do: {reveal: evil}
lay_on_hands:
  text: Pray over a wound and roll+CHA to heal 1d8 or end a poisoning. On a 7–9 you take a follower's damage yourself, or keep half of your own.
  say: [lay hands on, lay my hands on, lay hands]
  target: ally
  roll: cha
  do: {text: "Warmth runs out through your palms.", heal: d8}
  success: {cure: poisoned}
  partial: {special: transfer}
i_am_the_law:
  name: I am the law
  text: Give an order in your god's name and roll+CHA. They obey, run or attack; a 10+ adds +1 forward.
  say: [invoke my authority, command, in the name of, by my divine authority, order them to stand down]
  target: anyone
  never: [beast, mindless]
  once: true
  roll: cha
  do: {special: law}
  success: {forward: 1}
  failure: {text: Your authority does not reach this far., forward: -1}
quest:
  text: An hour's prayer gives two boons, for as long as you keep the vow that comes with them.
  say: [take up a quest, swear a quest, dedicate myself, begin a quest, swear an oath, take an oath]
  needs: calm
  minutes: 60
  lasts: dismissed
  do:
    - You wash, kneel, and say aloud what you have come to do.
    - choose: 2
      options:
        unpoisonable: Invulnerability to poison
        authority: A mark of divine authority (+1 to Parley and I Am the Law)
        lie_sense: Senses that pierce lies (+1 to Discern Realities)
        tireless: Freedom from hunger
        direction:
          text: A sense of direction (a hint, and +1 on journeys)
          do: {reveal: way}
        voice: A voice that all understand (+1 to order hirelings and to Recruit)
    - special: vow
  mods:
    - {to: roll, by: 1, on: [parley, i_am_the_law], while: [quest, authority]}
    - {to: roll, by: 1, on: discern_realities, while: [quest, lie_sense]}
    - {to: roll, by: 1, on: perilous_journey, while: [quest, direction]}
    - {to: roll, by: 1, on: [order_hirelings, recruit], while: [quest, voice]}
divine_favor:
  text: You gain a first-level cleric's spells, which grow with each later level.
  level: 2
  casts: cleric
  say: [commune, prepare spells, prepare my spells, pray for spells]
  needs: calm
  minutes: 60
  do: {text: You kneel until the noise in your head stops., special: prepare}
bloody_aegis: {text: Take a debility in place of a blow's damage., level: 2, rule: bloody_aegis}
smite:
  {text: +1d4 damage while on a quest., requires: quest,
   level: 2, mods: {to: damage, dice: d4, while: quest}}
exterminatus:
  text: Swear to defeat one foe. Until the fight ends you deal it +2d4 damage, and −4 to any other.
  level: 2
  say: [swear to defeat, swear to destroy, vow to defeat, promise to defeat]
  target: foe
  lasts: battle
  do: You tell {target} exactly how this will end.
  mods:
    - {to: damage, dice: 2d4, while: [exterminatus, sworn]}
    - {to: damage, by: -4, while: [exterminatus, forsworn]}
charge:
  name: charge!
  text: As a fight begins, your followers take +1 forward.
  level: 2
  after: battle
  needs: followed
  do: {special: rally}
staunch_defender:
  text: Defend gives 1 more hold, even on a miss.
  level: 2
  mods: {to: hold, by: 1, on: defend}
setup_strike:
  text: With a follower to use the opening, Hack and Slash deals +1d4.
  level: 2
  mods: {to: damage, dice: d4, on: hack_and_slash, while: followed}
holy_protection:
  {text: +1 armor while on a quest., requires: quest,
   level: 2, mods: {to: armor, by: 1, while: quest}}
voice_of_authority:
  text: +1 to order hirelings.
  level: 2
  mods: {to: roll, by: 1, on: order_hirelings}
hospitaller:
  {text: Your moves and spells heal 1d8 more., requires: lay_on_hands,
   level: 2, mods: {to: healing, dice: d8}}
evidence_of_faith:
  text: You know the power behind a divine or undead foe as the fight begins, and take +1 forward.
  level: 6
  requires: divine_favor
  after: battle
  target: foe
  only: [divine, undead]
  do: {reveal: danger, forward: 1}
holy_smite:
  text: +1d8 damage while on a quest.
  level: 6
  replaces: smite
  mods: {to: damage, dice: d8, while: quest}
ever_onward:
  text: As a fight begins, your followers take +1 forward and you take +2 armor forward.
  level: 6
  replaces: charge
  after: battle
  needs: followed
  do: {boon: {to: armor, by: 2}, special: rally}
impervious_defender:
  text: Defend gives 1 more hold, and on a 12+ the attacker is stopped dead for 2 turns.
  level: 6
  replaces: staunch_defender
  mods: {to: hold, by: 1, on: defend}
  after: defend
  least: 12
  target: foe
  do: {text: "It is like running into a wall, for {target}.", hinder: stunned, turns: 2}
tandem_strike:
  text: As Setup Strike, and your followers take +1 forward.
  level: 6
  replaces: setup_strike
  mods: {to: damage, dice: d4, on: hack_and_slash, while: followed}
  after: hack_and_slash
  do: {special: rally}
paladin_protection:
  name: divine protection
  text: +2 armor while on a quest.
  level: 6
  replaces: holy_protection
  mods: {to: armor, by: 2, while: quest}
divine_authority:
  text: +1 to order hirelings, and on a 12+ they take +2 forward.
  level: 6
  replaces: voice_of_authority
  rule: divine_authority
  mods: {to: roll, by: 1, on: order_hirelings}
perfect_hospitaller:
  text: Your moves and spells heal 2d8 more.
  level: 6
  replaces: hospitaller
  mods: {to: healing, dice: 2d8}
indomitable: {text: Suffering a debility gives +1 forward., level: 6, after: debility, do: {forward: 1}}
perfect_knight:
  {text: A quest gives three boons., requires: quest,
   level: 6, mods: {to: choices, by: 1, on: quest}}
