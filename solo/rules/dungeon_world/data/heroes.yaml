fighter:
  name: Marrek
  text: Hits hardest and lasts longest.
  class: fighter
  race: dwarf
  alignment: neutral
  stats: {str: 16, dex: 13, con: 15, int: 8, wis: 12, cha: 9}
  gear: [signature_sword, scale_mail, healing_potion, healing_potion, dungeon_rations]
  coins: 22
ranger:
  name: Isaude
  text: Settles most arguments from a distance, with a wolf's help.
  class: ranger
  race: human
  alignment: good
  stats: {str: 13, dex: 16, con: 12, int: 9, wis: 15, cha: 8}
  gear: [short_sword, hunters_bow, arrows, arrows, leather_armor, healing_potion, dungeon_rations]
  coins: 10
thief:
  name: Pell
  text: Quick hands, quiet feet, thin skin.
  class: thief
  race: halfling
  alignment: neutral
  stats: {str: 9, dex: 16, con: 13, int: 15, wis: 8, cha: 12}
  gear: [rapier, throwing_dagger, throwing_dagger, throwing_dagger, leather_armor, bloodweed,
    bloodweed, bloodweed, healing_potion, dungeon_rations]
  coins: 20
paladin:
  name: Oriane
  text: Well armored and hard to refuse.
  class: paladin
  race: human
  alignment: good
  stats: {str: 16, dex: 8, con: 13, int: 9, wis: 12, cha: 15}
  gear: [long_sword, scale_mail, shield, holy_symbol, healing_potion, dungeon_rations]
  coins: 10
cleric:
  name: Brother Aldous
  text: Heals, blesses, and has words with the dead.
  class: cleric
  race: dwarf
  alignment: good
  stats: {str: 15, dex: 8, con: 13, int: 9, wis: 16, cha: 12}
  gear: [mace, chainmail, holy_symbol, healing_potion, bandages, dungeon_rations]
  picks: {divine_guidance: victory}
  coins: 10
bard:
  name: Tamsin
  text: Would sooner talk, and has Brenna for when that fails.
  class: bard
  race: human
  alignment: neutral
  stats: {str: 8, dex: 15, con: 12, int: 13, wis: 9, cha: 16}
  gear: [dueling_rapier, leather_armor, lute, bandages, healing_potion, dungeon_rations]
  followers: [brenna]
  coins: 20
druid:
  name: Yarrow
  text: Needs no food, and is sometimes a bear.
  class: druid
  race: human
  alignment: neutral
  stats: {str: 13, dex: 12, con: 15, int: 9, wis: 16, cha: 8}
  gear: [spear, hide_armor, token, poultices, antitoxin]
  coins: 5
wizard:
  name: Quillon
  text: Clever and very breakable, so Hob walks in front.
  class: wizard
  race: elf
  alignment: neutral
  stats: {str: 8, dex: 13, con: 15, int: 16, wis: 12, cha: 9}
  gear: [staff, spellbook, leather_armor, healing_potion, healing_potion, dungeon_rations]
  spells: [magic_missile, invisibility, charm_person]
  followers: [hob]
  coins: 20
