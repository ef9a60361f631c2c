ragged_bow: {tags: [near], weight: 2, price: 15}
fine_bow: {tags: [near, far], weight: 2, price: 60}
hunters_bow: {name: hunter's bow, tags: [near, far], weight: 1, price: 100}
crossbow: {tags: [near, +1 damage, reload], weight: 3, price: 35}
arrows: {name: bundle of arrows, aliases: [arrow, bolts, quiver], tags: [3 ammo], weight: 1, price: 1}
elven_arrows: {aliases: [arrow, quiver], tags: [4 ammo], weight: 1, price: 20}
club: {tags: [close], weight: 2, price: 1}
shillelagh: {aliases: [club], tags: [close], weight: 2, price: 1}
staff: {tags: [close, two-handed], weight: 1, price: 1}
dagger: {aliases: [knife], tags: [hand], weight: 1, price: 2}
shiv: {tags: [hand], weight: 1, price: 2}
knife: {tags: [hand], weight: 1, price: 2}
throwing_dagger: {aliases: [knife], tags: [thrown, near], price: 1}
short_sword: {tags: [close], weight: 1, price: 8}
axe: {tags: [close], weight: 1, price: 8}
warhammer: {aliases: [hammer], tags: [close], weight: 1, price: 8}
mace: {tags: [close], weight: 1, price: 8}
spear: {tags: [reach, thrown, near], weight: 1, price: 5}
long_sword: {aliases: [longsword], tags: [close, +1 damage], weight: 2, price: 15}
battle_axe: {tags: [close, +1 damage], weight: 2, price: 15}
flail: {tags: [close, +1 damage], weight: 2, price: 15}
halberd: {tags: [reach, +1 damage, two-handed], weight: 2, price: 9}
rapier: {aliases: [sword], tags: [close, precise], weight: 1, price: 25}
dueling_rapier: {aliases: [sword], tags: [close, 1 piercing, precise], weight: 2, price: 50}

# A `signature` weapon also has the tags of its fighter's enhancements.
signature_sword: {name: old sword, aliases: [signature weapon], tags: [close, signature], weight: 2}
signature_axe: {name: old axe, aliases: [signature weapon], tags: [close, signature], weight: 2}
signature_hammer: {name: old hammer, aliases: [signature weapon], tags: [close, signature], weight: 2}
signature_spear: {name: old spear, aliases: [signature weapon], tags: [reach, signature], weight: 2}
signature_flail: {name: old flail, aliases: [signature weapon], tags: [close, signature], weight: 2}
signature_fists: {name: iron gauntlets, aliases: [signature weapon], tags: [hand, signature], weight: 2}

leather_armor: {tags: [1 armor, worn], weight: 1, price: 10}
hide_armor: {tags: [1 armor, worn], weight: 1, price: 10}
chainmail: {aliases: [armor, mail], tags: [1 armor, worn], weight: 1, price: 10}
scale_mail: {aliases: [armor], tags: [2 armor, worn, clumsy], weight: 3, price: 50}
plate: {name: plate armor, tags: [3 armor, worn, clumsy], weight: 4, price: 350}
shield: {tags: [+1 armor, shield], weight: 2, price: 15}
wooden_shield: {tags: [+1 armor, shield], weight: 1, price: 15}

adventuring_gear:
  aliases: [pack, rope, kit]
  text: Rope, spikes, chalk and the like. Use it for +1 forward, or to find a torch.
  tags: [5 uses]
  weight: 1
  price: 20
  use:
    ask:
      question: What do you dig out?
      options:
        tool:
          say: [Just the thing for the job (+1 forward), rope, spikes, pole, chalk]
          do: [It was at the bottom., forward: 1]
        torch: {say: [A torch], do: [You find one that is nearly dry., give: stock_torch]}
bandages: {tags: [3 uses, slow], heals: 4, price: 5}
poultices: {name: poultices and herbs, tags: [2 uses, slow], heals: 7, weight: 1, price: 10}
healing_potion: {text: It can lift a debility instead., tags: [1 use, restorative], heals: 10, price: 50}
keg_of_stout:
  {name: keg of dwarven stout, aliases: [beer, ale], text: Good for +1 to Carouse., tags: [keg, drink],
   weight: 4, price: 10}
bag_of_books: {text: A use is +1 to Spout Lore., tags: [5 uses, books], weight: 2, price: 10}
antitoxin: {aliases: [antidote], tags: [1 use], cures: [poisoned], price: 10}
dungeon_rations: {aliases: [food], tags: [ration, 5 uses], weight: 1, price: 3}
personal_feast: {aliases: [food], tags: [ration, 1 use], weight: 1, price: 10}
dwarven_hardtack: {aliases: [food], tags: [requires dwarf, ration, 7 uses], weight: 1, price: 3}
elven_bread: {aliases: [food], tags: [ration, 7 uses], weight: 1, price: 10}
pipeleaf:
  {name: halfling pipeleaf, aliases: [pipe], article: some, tags: [6 uses, pipeleaf], price: 5,
   text: Share two uses for +1 to your next Parley.}
torch: {tags: [fire, light], price: 1}

oil_of_tagit:
  {aliases: [poison], text: It puts a foe to sleep., price: 15,
   tags: [dangerous, applied, oil of tagit, 1 use]}
bloodweed:
  {aliases: [poison], article: some, text: A foe deals −1d4 damage., price: 12,
   tags: [dangerous, touch, bloodweed, 1 use]}
goldenroot:
  {aliases: [poison], article: some, text: A foe takes you for a friend., price: 20,
   tags: [dangerous, applied, goldenroot, 1 use]}
serpents_tears:
  {name: serpent's tears, aliases: [poison], text: Damage to a foe is rolled twice., price: 10,
   tags: [dangerous, touch, serpents tears, 1 use]}

horse: {tags: [10 load], price: 75}
warhorse: {tags: [12 load], price: 400}
cart_and_donkey: {aliases: [cart, donkey], tags: [20 load], price: 50}
wagon: {tags: [40 load], price: 150}
peasant_gift: {price: 1}
fine_gift: {price: 55}
noble_gift: {price: 200}
cameo: {price: 75}
finery: {article: some, price: 105}

# What marks a class out.
spellbook: {aliases: [book], weight: 1}
holy_symbol: {aliases: [symbol]}
token: {name: token of your land, article: the}
ostentatious_clothes: {}
lute: {aliases: [instrument]}
mandolin: {aliases: [instrument]}
pipes: {aliases: [instrument]}
horn: {aliases: [instrument]}
fiddle: {aliases: [instrument]}
songbook: {aliases: [instrument]}

# Treasure. A trader pays half the price, which is the table's average worth.
gem: {price: 220}
lucky_charm:
  text: Rub it for +1 forward.
  tags: [3 uses, magical]
  use: [The charm grows warm., forward: 1]
jewel: {tags: [treasure], price: 1400}
treasure_chest: {name: small chest of valuables, tags: [treasure], weight: 1, price: 2100}
regalia: {name: jewelled circlet, tags: [treasure], price: 1500}
work_of_art: {name: gilded statuette, tags: [treasure], weight: 1, price: 2000}
relic: {name: ancient relic, tags: [treasure, magical], price: 2500}
