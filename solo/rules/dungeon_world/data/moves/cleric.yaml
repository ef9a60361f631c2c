cleric_dwarf:
  name: dwarf cleric
  text: Stone will talk to you. Words of Stone is one of your rotes.
  rule: rote
  choose: 1
  options: {words_of_stone: Words of Stone}
cleric_human:
  name: human cleric
  text: One wizard spell counts as a cleric spell for you.
  rule: borrowed_spell
  among: wizard spells
  choose: 1
deity:
  text: Your god has a domain, which decides the boon of Divine Guidance.
  choose: 1
  options:
    restoration: Healing and restoration (heal 1d4)
    conquest: Bloody conquest (+1d4 damage forward)
    civilization: Civilization (learn what people want)
    knowledge: Knowledge and hidden things (learn what is hidden)
    downtrodden: The downtrodden and forgotten (+2 armor forward)
    beneath: What lies beneath (learn what waits ahead)
divine_guidance:
  text: Petition as your precept asks, once in a place, for a hint and your domain's boon.
  requires: deity
  choose: 1
  options:
    suffering: Suffering (take 1d4 damage)
    secrets: Gaining secrets (have learned something)
    sacrifice: Offering (give up 10 coins)
    victory: Personal victory (have won a fight here)
  say: [petition my god, petition, pray for guidance, pray to my god, pray to my deity]
  needs: petition
  once: true
  do:
    - {while: suffering, text: You pay for your god's attention in blood., hurt: d4}
    - {while: sacrifice, text: You make your offering., then: {coins: -10}}
    - {text: An answer comes., reveal: way}
    - {while: restoration, heal: d4}
    - {while: conquest, boon: {to: damage, dice: d4}}
    - {while: civilization, reveal: [want, control]}
    - {while: knowledge, reveal: [hidden, secrets]}
    - {while: downtrodden, boon: {to: armor, by: 2}}
    - {while: beneath, reveal: beyond}
turn_undead:
  text: Raise your holy symbol and roll+WIS. Undead are held off; on a 10+ the mindless flee and the rest are dazed.
  say: [turn the undead, brandish my holy symbol,
    rebuke the undead, drive back the undead]
  target: foes
  only: undead
  roll: wis
  do:
    - text: Your symbol burns white, and drives {target} back.
      hinder: distracted
      mark: distant
  success:
    - {only: mindless, text: "That is more than {target} can bear.", fate: fled}
    - {never: mindless, hinder: stunned, turns: 2}
commune:
  text: An hour's prayer grants your rotes, and spells whose levels total your level + 1.
  casts: cleric
  say: [prepare spells, prepare my spells, pray for spells, commune with my god]
  needs: calm
  minutes: 60
  do: {text: You kneel until the noise in your head stops., special: prepare}
chosen_one:
  text: One spell counts as a level lower.
  level: 2
  rule: favored_spell
  among: own spells
  choose: 1
invigorate:
  {text: Your healing also gives +2 damage forward., requires: commune,
   level: 2, rule: invigorate}
the_scales_of_life_and_death:
  text: Your followers take +1 to Last Breath.
  level: 2
  rule: scales
serenity: {text: Ignore the first −1 from ongoing spells., level: 2, rule: serenity}
first_aid:
  text: You always have Cure Light Wounds, outside your limit.
  level: 2
  rule: rote
  choose: 1
  options: {cure_light_wounds: Cure Light Wounds}
divine_intervention:
  text: Communing gives 1 hold. Spend it to negate the damage of one blow.
  level: 2
  rule: intervention
penitent:
  text: When hurt you may take 1d4 more, for +1 to your next spell.
  level: 2
  rule: penitent
empower:
  text: On a 10+ to cast, you may pay a 7–9's price to double the spell's effect or targets.
  level: 2
  rule: empower
orison_for_guidance:
  text: Give up 10 coins to learn what your god would have you do, and take +1 forward.
  level: 2
  say: [make an offering, offer an orison]
  needs: offering
  once: true
  do: {text: You give up what you could have used., forward: 1, reveal: way, then: {coins: -10}}
divine_protection:
  text: With no armor or shield, you have 2 armor.
  level: 2
  mods: {to: armor, by: 2, while: unarmored}
devoted_healer:
  {text: Add your level when you heal a follower., requires: commune,
   level: 2, rule: devoted_healer}
anointed:
  text: A second spell counts as a level lower.
  level: 6
  requires: chosen_one
  rule: favored_spell
  among: own spells
  choose: 1
apotheosis:
  text: You take on one of your god's features for good.
  level: 6
  choose: 1
  options:
    claws: Rending claws (+1 damage in melee)
    wings: Wings (+1 to Defy Danger with DEX)
    third_eye: A third eye (+1 to Discern Realities)
  mods:
    - {to: damage, by: 1, on: hack_and_slash, while: claws}
    - {to: roll, by: 1, on: defy_danger, while: [wings, nimble]}
    - {to: roll, by: 1, on: discern_realities, while: third_eye}
reaper:
  text: See to the dead after a fight, for +1 forward.
  level: 6
  say: [dedicate my victory, dedicate the victory, bury the dead, give last rites]
  needs: [calm, slain]
  once: true
  minutes: 10
  do: {text: You close their eyes and give the credit where it is due., forward: 1}
providence:
  text: Ignore −2 from ongoing spells.
  level: 6
  replaces: serenity
  rule: serenity
  rank: 2
greater_first_aid:
  text: You always have Cure Moderate Wounds, outside your limit.
  level: 6
  requires: first_aid
  rule: rote
  choose: 1
  options: {cure_moderate_wounds: Cure Moderate Wounds}
divine_invincibility:
  text: Communing gives 2 hold. Each negates the damage of one blow.
  level: 6
  replaces: divine_intervention
  rule: intervention
  rank: 2
martyr:
  text: As Penitent, and that spell adds your level to its damage or healing.
  level: 6
  replaces: penitent
  rule: penitent
  rank: 2
divine_armor:
  text: With no armor or shield, you have 3 armor.
  level: 6
  replaces: divine_protection
  mods: {to: armor, by: 3, while: unarmored}
greater_empower:
  text: As Empower, and free on a 12+.
  level: 6
  replaces: empower
  rule: empower
  rank: 2
cleric_multiclass:
  name: multiclass dabbler
  text: Learn a move of another class, as if you were a level lower.
  level: 6
  among: any moves
  choose: 1
