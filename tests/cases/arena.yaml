title: Arena
rules: dungeon_world
start: hall
heroes:
  jarl: {name: Jarl, class: fighter, stats: {str: 16, dex: 13, con: 15, int: 8, wis: 12, cha: 9}, gear: [warhammer, chainmail, fine_bow, arrows, healing_potion, torch], coins: 30}
enemies:
  goblin: {hp: 3, armor: 1, damage: d6, attack: knife}
  archer: {name: goblin archer, hp: 3, damage: d6, tags: [near, far]}
  wolf: {hp: 8, damage: d6, attack: jaws, tags: [group], instinct: to hunt}
  ogre: {hp: 18, armor: 1, damage: d8}
  skel: {name: skeleton, hp: 7, armor: 1, damage: d6}
  spider: {name: giant spider, hp: 10, damage: d6}
  vex: {name: Captain Vex, pronoun: she, hp: 14, armor: 1, damage: d8, attack: sabre}
scenes:
  hall:
    text: A smoky hall with a brazier, a long table and a rotten tapestry.
    things:
      brazier: {tags: [hot, loose]}
      table: {tags: [cover, heavy, climbable]}
      tapestry: {tags: [flammable]}
    enemies: [goblin, goblin, goblin, {enemy: archer, range: near}]
    exits: {north: barracks, south: out}
  barracks: {text: Bunks., enemies: [{enemy: goblin, state: unaware, count: 2}], exits: {south: hall}}
  out: {text: Outside., exits: {north: hall}}
  woods: {text: Trees., enemies: [{enemy: wolf, count: 2, range: near}], exits: {north: out}}
  cave: {text: Cave., enemies: [{enemy: ogre, range: far}], exits: {north: out}}
  crypt: {text: Crypt., enemies: [skel, spider], exits: {north: out}}
  deck: {text: Deck., enemies: [vex], exits: {north: out}}
