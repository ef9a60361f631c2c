fighter_dwarf:
  name: dwarf fighter
  text: Over a drink, you may Parley with CON.
  mods: {to: stat, stat: con, on: parley, while: drinking}
fighter_elf:
  name: elf fighter
  text: One sort of weapon is always precise in your hands.
  rule: favored_weapon
  choose: 1
  options: {sword: Swords, axe: Axes, hammer: Hammers, spear: Spears, flail: Flails}
  mods: {to: stat, stat: dex, on: hack_and_slash, while: favored_weapon}
fighter_halfling:
  name: halfling fighter
  text: Being small gives +1 to Defy Danger with DEX.
  mods: {to: roll, by: 1, on: defy_danger, while: nimble}
fighter_human:
  name: human fighter
  text: Once a battle, have one damage roll made again, yours or a foe's.
  rule: reroll
bend_bars:
  name: bend bars, lift gates
  text: Force a way open and roll+STR. Choose 3 on a 10+, or 2 on a 7–9, of quick, quiet, harmless and mendable.
  rule: bend_bars
signature_weapon:
  text: One weapon is yours alone.
  choose: 1
  options:
    sword: {text: A sword, gear: signature_sword}
    axe: {text: An axe, gear: signature_axe}
    hammer: {text: A hammer, gear: signature_hammer}
    spear: {text: A spear, gear: signature_spear}
    flail: {text: A flail, gear: signature_flail}
    fists: {text: Iron fists, gear: signature_fists}
weapon_enhancements:
  text: Your signature weapon has two enhancements.
  requires: signature_weapon
  rule: signature
  choose: 2
  options:
    serrated: {text: Serrated (+1 damage), tags: +1 damage}
    sharp: {text: Sharp (2 piercing), tags: 2 piercing}
    spiked: {text: "Hooks and spikes (+1 damage, +1 weight)", tags: [+1 damage, +1 weight]}
    weighted: {text: Perfectly weighted (precise), tags: precise}
    huge: {text: Huge (messy and forceful), tags: [messy, forceful]}
    well_crafted: {text: Well-crafted (−1 weight), tags: -1 weight}
    glowing: Glows when foes are near (+1 to Take Watch)
  mods: {to: roll, by: 1, on: take_watch, while: [glowing, signature]}
merciless: {text: +1d4 damage., level: 2, mods: {to: damage, dice: d4}}
heirloom:
  text: Consult the spirits in your weapon and roll+CHA for an insight.
  requires: signature_weapon
  level: 2
  say: [consult my weapon, consult the spirits, ask my weapon]
  needs: signature
  once: true
  roll: cha
  success: {text: The old hands on the grip are in a talking mood., reveal: [way, danger]}
  partial: {text: The grip stirs under your hand., reveal: coming}
armor_mastery:
  text: Negate a blow's damage by losing 1 armor from something that you wear.
  level: 2
  rule: armor_mastery
improved_weapon:
  text: Your signature weapon gains another enhancement.
  level: 2
  requires: signature_weapon
  rule: signature
  among: weapon_enhancements
  choose: 1
seeing_red:
  text: +1 to Discern Realities in a fight.
  level: 2
  mods: {to: roll, by: 1, on: discern_realities, while: fighting}
interrogator:
  text: You may Parley with STR when your leverage is a threat.
  level: 2
  mods: {to: stat, stat: str, on: parley, while: threatening}
scent_of_blood:
  text: After a hit with Hack and Slash, your next attack on that foe deals +1d4.
  level: 2
  after: hack_and_slash
  target: foe
  do: {boon: {to: damage, dice: d4}}
iron_hide: {text: +1 armor., level: 2, mods: {to: armor, by: 1}}
blacksmith:
  text: At a forge, destroy a magical weapon to give its tags to your signature weapon.
  requires: signature_weapon
  level: 2
  rule: signature
  say: [reforge my weapon, work the forge]
  needs: [forge, signature, calm]
  do: {special: graft}
bloodthirsty: {text: +1d8 damage., level: 6, replaces: merciless, mods: {to: damage, dice: d8}}
armored_perfection:
  text: As Armor Mastery, with +1 forward against the attacker.
  level: 6
  replaces: armor_mastery
  rule: armor_mastery
  rank: 2
evil_eye:
  text: As a fight begins, roll+CHA. One foe freezes, for 2 turns on a 10+ or 1 on a 7–9.
  level: 6
  requires: seeing_red
  after: battle
  target: foe
  never: mindless
  roll: cha
  do: You catch the eye of {target}, and hold it.
  success: {hinder: stunned, turns: 2}
  partial: {hinder: stunned}
  failure: {text: They have all picked you out as the one to kill., trouble: true}
taste_of_blood:
  text: After a hit with Hack and Slash, your next attack on that foe deals +1d8.
  level: 6
  replaces: scent_of_blood
  after: hack_and_slash
  target: foe
  do: {boon: {to: damage, dice: d8}}
fighter_multiclass:
  name: multiclass initiate
  text: Learn a second move of another class.
  level: 6
  requires: multiclass_dabbler
  among: any moves
  choose: 1
steel_hide: {text: +2 armor., level: 6, replaces: iron_hide, mods: {to: armor, by: 2}}
through_deaths_eyes:
  name: through death's eyes
  text: As a fight begins, roll+WIS. On a hit, damage to one foe is rolled twice; a 10+ adds +2 armor forward. A miss is −1 forward.
  level: 6
  after: battle
  target: foe
  roll: wis
  do: {text: "You see how {target} will die.", mark: doomed}
  success: {boon: {to: armor, by: 2}}
  failure: {text: The corpse that you see is your own., forward: -1}
eye_for_weaponry:
  text: As a fight begins, you know your foe's figures.
  level: 6
  after: battle
  target: foe
  do: {reveal: weakness}
superior_warrior:
  text: On a 12+ to Hack and Slash, your foe is too dismayed to act for a turn.
  level: 6
  after: hack_and_slash
  least: 12
  target: foe
  do: {text: "That was meant to be seen, and it is not lost on {target}.", hinder: distracted}
