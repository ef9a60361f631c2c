ragged_bow: {tags: [near], weight: 2}
fine_bow: {tags: [near, far], weight: 2}
hunters_bow: {name: hunter's bow, tags: [near, far], weight: 1}
crossbow: {tags: [near, +1 damage, reload], weight: 3}
arrows: {name: bundle of arrows, aliases: [arrow, bolts, quiver], tags: [3 ammo], weight: 1}
club: {tags: [close], weight: 2}
staff: {tags: [close, two-handed], weight: 1}
dagger: {aliases: [knife], tags: [hand], weight: 1}
throwing_dagger: {aliases: [knife], tags: [thrown, near]}
short_sword: {tags: [close], weight: 1}
axe: {tags: [close], weight: 1}
warhammer: {aliases: [hammer], tags: [close], weight: 1}
mace: {tags: [close], weight: 1}
spear: {tags: [reach, thrown, near], weight: 1}
long_sword: {aliases: [longsword], tags: [close, +1 damage], weight: 2}
battle_axe: {tags: [close, +1 damage], weight: 2}
flail: {tags: [close, +1 damage], weight: 2}
halberd: {tags: [reach, +1 damage, two-handed], weight: 2}
rapier: {aliases: [sword], tags: [close, precise], weight: 1}
dueling_rapier: {aliases: [sword], tags: [close, 1 piercing, precise], weight: 2}
leather_armor: {tags: [1 armor, worn], weight: 1}
chainmail: {aliases: [armor, mail], tags: [1 armor, worn], weight: 1}
scale_mail: {aliases: [armor], tags: [2 armor, worn, clumsy], weight: 3}
plate: {name: plate armor, tags: [3 armor, worn, clumsy], weight: 4}
shield: {tags: [+1 armor], weight: 2}
bandages: {tags: [3 uses, slow], heals: 4}
poultices: {name: poultices and herbs, tags: [2 uses, slow], heals: 7, weight: 1}
healing_potion: {tags: [1 use], heals: 10}
antitoxin: {aliases: [antidote], tags: [1 use], cures: [poisoned]}
dungeon_rations: {aliases: [food], tags: [ration, 5 uses], weight: 1}
torch: {tags: [fire, light]}
