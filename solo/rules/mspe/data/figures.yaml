# The kin and house figures. A scenario overrides any of them under `house_rules`.
save_base: 15               # kin: a saving roll must reach save_base + save_step × level
save_step: 5
skill_cost_factor: 2        # kin: each level of a skill costs this many times the last
fists_dice: 1               # kin
brawling_dice: 2            # house
martial_arts_dice: 3        # house
level_1_yards: 50           # house: the range of a level 1 shot
level_2_yards: 100          # house
shooter_moving: 1           # house: these add to the level of a shot
target_moving: 0
target_dodging: 1
target_small: 1             # also half hidden
target_tiny: 2
target_huge: -1
first_strike_level: 1       # house
throw_yards: 15             # house
edge: 2                     # house: what each point of advantage adds to a roll
treatment_level: 1          # house
treatment_minutes: 5        # house
convalescence_days: 60      # house: how long a hero saved from death is out
bruises_per_hour: 1         # house
wounds_per_week: 2          # house
first_aid_heals: 2          # house: once for each injury, where there is no kit
