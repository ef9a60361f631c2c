fighter:
  name: Marrek
  text: Hits hardest and lasts longest.
  class: fighter
  stats: {str: 16, dex: 13, con: 15, int: 8, wis: 12, cha: 9}
  gear: [long_sword, scale_mail, healing_potion, healing_potion, dungeon_rations]
  coins: 10
ranger:
  name: Isaude
  text: Settles most arguments from a distance.
  class: ranger
  stats: {str: 13, dex: 16, con: 12, int: 9, wis: 15, cha: 8}
  gear: [short_sword, hunters_bow, arrows, arrows, leather_armor, healing_potion, dungeon_rations]
  coins: 10
thief:
  name: Pell
  text: Quick hands, quiet feet, thin skin.
  class: thief
  stats: {str: 9, dex: 16, con: 13, int: 15, wis: 8, cha: 12}
  gear: [rapier, throwing_dagger, throwing_dagger, leather_armor, healing_potion, dungeon_rations]
  coins: 20
paladin:
  name: Oriane
  text: Well armored and hard to refuse.
  class: paladin
  stats: {str: 16, dex: 8, con: 13, int: 9, wis: 12, cha: 15}
  gear: [long_sword, scale_mail, shield, healing_potion, dungeon_rations]
  coins: 10
cleric:
  name: Brother Aldous
  text: Steady, stubborn and handy with a bandage.
  class: cleric
  stats: {str: 15, dex: 8, con: 13, int: 9, wis: 16, cha: 12}
  gear: [mace, chainmail, healing_potion, bandages, dungeon_rations]
  coins: 10
bard:
  name: Tamsin
  text: Would sooner talk, and usually can.
  class: bard
  stats: {str: 8, dex: 15, con: 12, int: 13, wis: 9, cha: 16}
  gear: [dueling_rapier, leather_armor, bandages, healing_potion, dungeon_rations]
  coins: 20
druid:
  name: Yarrow
  text: Notices what others walk past.
  class: druid
  stats: {str: 13, dex: 12, con: 15, int: 9, wis: 16, cha: 8}
  gear: [spear, leather_armor, poultices, antitoxin, dungeon_rations]
  coins: 5
wizard:
  name: Quillon
  text: Clever and very breakable.
  class: wizard
  stats: {str: 8, dex: 13, con: 15, int: 16, wis: 12, cha: 9}
  gear: [staff, leather_armor, healing_potion, healing_potion, dungeon_rations]
  coins: 10
