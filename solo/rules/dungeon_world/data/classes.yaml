# Maximum HP is `hp` + Constitution. An `armored` class ignores the clumsy tag.
bard: {hp: 6, damage: d6}
cleric: {hp: 8, damage: d6}
druid: {hp: 6, damage: d6}
fighter: {hp: 10, damage: d10, armored: true}
paladin: {hp: 10, damage: d10, armored: true}
ranger: {hp: 8, damage: d8}
thief: {hp: 6, damage: d8}
wizard: {hp: 4, damage: d4}
