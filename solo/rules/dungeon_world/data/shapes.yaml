# A druid's shapes. In a `fierce` one, tooth and claw are a proper weapon.
bear: {lands: [forest, mountains, north], moves: [maul, shrug_off], tags: [fierce]}
wolf: {lands: [forest, plains, north], moves: [bring_down, scent], tags: [fierce]}
boar: {lands: [forest, mire, islands], moves: [trample, shrug_off], tags: [fierce]}
lion: {lands: [plains, desert], moves: [maul, bring_down], tags: [fierce]}
bison: {lands: [plains], moves: [trample, shrug_off], tags: [fierce]}
panther: {lands: [delta, islands, mountains], moves: [bring_down, slip_away], tags: [fierce]}
crocodile: {lands: [mire, delta], moves: [maul, constrict], tags: [fierce]}
hyena: {lands: [wasteland, desert], moves: [bring_down, scent], tags: [fierce]}
shark: {lands: [sea], moves: [maul, scent], tags: [fierce]}
squid: {lands: [sea], moves: [constrict, slip_away], tags: [fierce]}
spider: {lands: [depths], moves: [venom, constrict], tags: [fierce]}
snake: {lands: [desert, mire, delta, islands], moves: [venom, slip_away]}
scorpion: {lands: [desert, wasteland], moves: [venom, shrug_off]}
hawk: {lands: [plains, desert, forest], moves: [rake, take_wing], tags: [winged]}
eagle: {lands: [mountains], moves: [rake, take_wing], tags: [fierce, winged]}
owl: {lands: [forest, north], moves: [take_wing, slip_away], tags: [winged]}
heron: {lands: [mire, delta], moves: [rake, take_wing], tags: [winged]}
gull: {lands: [sea, islands], moves: [rake, take_wing], tags: [winged]}
vulture: {lands: [wasteland], moves: [take_wing, scent], tags: [winged]}
bat: {lands: [depths], moves: [take_wing, scent], tags: [winged]}
mouse: {lands: [forest, plains, farm], moves: [slip_away, scent]}
rat: {lands: [depths, wasteland], moves: [slip_away, scent]}
fox: {lands: [north, mountains], moves: [slip_away, scent]}
bull: {lands: [farm], moves: [trample, shrug_off], tags: [fierce]}
dog: {lands: [farm], moves: [bring_down, scent], tags: [fierce]}
cat: {lands: [farm], moves: [rake, slip_away]}
tree: {lands: [things], moves: [constrict, shrug_off], tags: [fierce]}
boulder: {lands: [things], moves: [trample, shrug_off], tags: [fierce]}
flame: {lands: [elements], moves: [maul, rake], tags: [fierce]}
wave: {lands: [elements], moves: [trample, slip_away], tags: [fierce]}
wind: {lands: [elements], moves: [take_wing, bring_down], tags: [winged]}
landslide: {lands: [elements], moves: [trample, constrict], tags: [fierce]}
