# The kin and house figures. A scenario overrides any of them under `house_rules`, within `range`.
save_base: {value: 15, range: [0, 100], basis: kin, text: "A saving roll must reach this, plus `save_step` for each level"}
save_step: {value: 5, range: [0, 20], basis: kin, text: What each level adds to a saving roll's target}
edge: {value: 2, range: [0, 20], basis: house, text: What each point of advantage adds to a roll}
skill_cost_factor: {value: 2, range: [1, 20], basis: kin, text: Each level of a skill costs this many times the last}
rerolls: {value: 2, range: [0, 100], basis: house, text: Times that a new character's attributes may be rolled again}

fists_dice: {value: 1, range: [1, 20], basis: kin, text: Dice for untrained fists}
brawling_dice: {value: 2, range: [1, 20], basis: house, text: Dice for a brawler}
martial_arts_dice: {value: 3, range: [1, 20], basis: house, text: Dice for a martial artist}
enraged_adds: {value: 2, range: [0, 20], basis: house, text: What an enraged foe adds in hand-to-hand}
first_strike_level: {value: 1, range: [1, 20], basis: house, text: Level of the Speed roll to strike first}

level_1_yards: {value: 50, range: [0, 10000], basis: house, text: Longest level 1 shot}
level_2_yards: {value: 100, range: [0, 10000], basis: house, text: Longest level 2 shot}
shooter_moving: {value: 1, range: [-5, 20], basis: house, text: Levels added for firing on the move}
target_moving: {value: 0, range: [-5, 20], basis: house, text: Levels added for a moving target}
target_dodging: {value: 1, range: [-5, 20], basis: house, text: Levels added for a dodging target}
target_small: {value: 1, range: [-5, 20], basis: house, text: Levels added for a small or half hidden target}
target_tiny: {value: 2, range: [-5, 20], basis: house, text: Levels added for a tiny target}
target_huge: {value: -1, range: [-5, 20], basis: house, text: Levels added for a huge target}
throw_yards: {value: 15, range: [0, 10000], basis: house, text: Longest throw}
aim_edge: {value: 2, range: [0, 20], basis: house, text: Points of advantage for a round spent aiming}
aim_damage: {value: 3, range: [0, 100], basis: house, text: Damage added to an aimed hit}
scope_factor: {value: 3, range: [1, 20], basis: house, text: A scope divides the range of an aimed shot by this}
spread_yards: {value: 20, range: [0, 10000], basis: house, text: "Shot has an advantage this far, and does half damage beyond"}
burst_rounds: {value: 3, range: [1, 20], basis: house, text: Rounds that a burst spends on each target}
burst_targets: {value: 3, range: [1, 20], basis: house, text: Most targets of one burst}
burst_sweep: {value: 1, range: [0, 20], basis: house, text: Taken off each roll of a burst for every target after the first}
burst_margin: {value: 4, range: [1, 100], basis: house, text: One more round hits for each this much that the roll is made by}
gunfire_alarm: {value: 0, range: [0, 1], basis: house, text: "If 1, an unsilenced shot or a blast raises the alarm everywhere"}
blast_yards: {value: 4, range: [0, 100], basis: house, text: Reach of an explosive}
unjam_level: {value: 1, range: [1, 20], basis: house, text: Level of a gunsmith's roll to clear a jam at once}

treatment_level: {value: 1, range: [1, 20], basis: house, text: Level of a roll to treat anyone}
treatment_minutes: {value: 5, range: [0, 10000], basis: house, text: How long a dying foe lasts}
convalescence_days: {value: 60, range: [0, 10000], basis: house, text: How long a hero saved from death is out}
knockout_minutes: {value: 60, range: [0, 10000], basis: house, text: How long a hero is out cold}
bruises_per_hour: {value: 1, range: [0, 10000], basis: house, text: Healing of unarmed damage}
wounds_per_week: {value: 2, range: [0, 10000], basis: house, text: Healing of all other damage}
first_aid_heals: {value: 2, range: [0, 10000], basis: house, text: "What dressing wounds without a kit heals, once for each injury"}

know_how_level: {value: 1, range: [1, 20], basis: house, text: Level of a roll to read something in a skill's field}
know_how_edge: {value: 1, range: [0, 20], basis: house, text: Points of advantage that it gives}
disguise_level: {value: 1, range: [1, 20], basis: house, text: Level of a roll to put on a disguise}
disguise_edge: {value: 2, range: [0, 20], basis: house, text: Points of advantage that it gives}

level_2_points: {value: 1000, range: [1, 1000000], basis: kin, text: Adventure points for level 2}
level_3_points: {value: 3000, range: [1, 1000000], basis: kin, text: Adventure points for level 3}
level_4_points: {value: 7000, range: [1, 1000000], basis: kin, text: Adventure points for level 4}
level_5_points: {value: 15000, range: [1, 1000000], basis: kin, text: Adventure points for level 5}
level_6_points: {value: 25000, range: [1, 1000000], basis: kin, text: Adventure points for level 6}
level_7_points: {value: 45000, range: [1, 1000000], basis: kin, text: Adventure points for level 7}
attribute_points: {value: 2, range: [0, 20], basis: house, text: Attribute points for each new level}
practice_points: {value: 50, range: [0, 10000], basis: house, text: Points that a skill earns for a successful use}
practice_per_level: {value: 500, range: [1, 1000000], basis: house, text: A skill rises on earning this many points for each level it has}
