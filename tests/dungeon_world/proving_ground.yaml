title: Proving Ground
rules: dungeon_world
start: inn
flags: {gate_open: false, spell_broken: false}
clues: {plan: The raid is tonight.}
fronts:
  flood: {name: The flood, every: 0, miss: 0, rest: 0, portents: [The river tops its banks.]}
items:
  flame_blade: {tags: [close, magical, ignores armor], lore: It was lit at the world's first hearth.}
  locket: {}
  crown: {tags: [treasure]}
  anvil: {weight: 12}
  lodging: {price: 14, tags: [haggled]}
  maul: {tags: [close, awkward]}
enemies:
  brute:
    {hp: 60, armor: 2, damage: d6, tags: [person], instinct: to kill, moves: [damage],
     lore: Brutes are raised on gravel., confession: {clue: plan}}
  goblin: {hp: 3, armor: 1, damage: d6}
  killer: {name: goblin, hp: 3, armor: 1, damage: d6, moves: [damage, gang_up]}
  miser: {hp: 1, damage: d6, tags: [person, hoarder], moves: [damage], confession: {clue: plan}}
  warlock: {hp: 60, damage: d6, tags: [person, magical, divine], moves: [damage]}
  tyrant: {name: Vex, hp: 60, damage: d6, tags: [person], moves: [damage]}
  badger: {hp: 60, damage: d6, tags: [beast], moves: [damage]}
  blob: {hp: 60, damage: d6, moves: [damage]}
  skeleton: {hp: 7, damage: d6, tags: [undead, mindless], moves: [damage]}
  adder: {hp: 60, damage: d6, tags: [beast], moves: [poison]}
  idol: {hp: 9, damage: d6, tags: [person], moves: [damage], impervious_unless: spell_broken}
people:
  mara:
    name: Mara
    pronoun: she
    want: She wants her locket back.
    wants: {locket: Thank you.}
    topics: {smugglers: {text: They use the old mill., secret: true}}
  ulf:
    name: Ulf
    pronoun: he
    topics: {weather: It will rain.}
    hire: {skills: {warrior: 1}, fee: 4, cost: money}
  captive: {name: Edda, pronoun: she, hire: {joins: clear}}
scenes:
  inn:
    text: A smoky inn with a stone hearth.
    tags: [tavern]
    people: [mara]
    sells: [bandages]
    rare: [elven_arrows]
    rumors: [They say the miser sleeps on gold.]
    exits:
      north: shrine
      east: wood
      west: barracks
      road: {to: yard, journey: {rations: 2, dangers: [brute]}}
  barracks: {people: [ulf], exits: {east: inn}}
  shrine:
    text: A quiet shrine.
    lore: The shrine was built by giants.
    tags: [safe, place of power, forge]
    things: {urn: {search: [damage: d4, coins: 5]}}
    items: [crown]
    exits:
      south: inn
      down: duel
      gate: {to: vault, if: gate_open, force: {stat: str}, pick: {stat: dex}}
      portal: {to: vault, if: gate_open}
  vault: {exits: {out: shrine}}
  yard: {exits: {back: inn}}
  wood: {text: Tall trees., prowlers: [brute], exits: {west: inn, on: duel}}
  cellar: {text: Damp and black., tags: [dark], exits: {up: inn}}
  duel: {enemies: [brute], exits: {up: shrine}}
  mob: {enemies: [{enemy: brute, count: 3}], exits: {up: shrine}}
  field: {text: A meadow., enemies: [{enemy: brute, range: near}], exits: {up: shrine}}
  ambush: {enemies: [{enemy: brute, state: unaware}], exits: {up: shrine}}
  goblins: {enemies: [{enemy: goblin, count: 3}], exits: {up: shrine}}
  killers: {enemies: [{enemy: killer, count: 3}], exits: {up: shrine}}
  hoard: {enemies: [{enemy: miser, state: helpless}], exits: {up: shrine}}
  tower: {enemies: [warlock], exits: {up: shrine}}
  throne: {enemies: [{enemy: tyrant, range: near}], exits: {up: shrine}}
  sett: {enemies: [badger], exits: {up: shrine}}
  pen: {enemies: [{enemy: badger, state: helpless}], exits: {up: shrine}}
  pit: {enemies: [blob], exits: {up: shrine}}
  nest: {enemies: [adder], exits: {up: shrine}}
  crypt: {enemies: [skeleton], exits: {up: shrine}}
  temple: {enemies: [idol], exits: {up: shrine}}
  cell: {enemies: [{enemy: miser, state: helpless}], people: [captive], exits: {up: shrine}}
  porch: {exits: {in: sett, out: ending}}
  ending: {ending: win}
