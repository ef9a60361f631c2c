wizard_elf:
  name: elf wizard
  text: You always have Detect Magic, outside your limit.
  rule: rote
  choose: 1
  options: {detect_magic: Detect Magic}
wizard_human:
  name: human wizard
  text: One cleric spell counts as a wizard spell for you.
  rule: borrowed_spell
  among: cleric spells
  choose: 1
spellbook:
  text: Your book holds the cantrips and three spells, and gains one each level. An hour's study prepares spells whose levels total your level + 1.
  casts: wizard
  say: [prepare spells, prepare my spells, study my spellbook, memorize spells, read my spellbook]
  needs: calm
  minutes: 60
  do: {text: You read until the words stay put behind your eyes., special: prepare}
spell_defense:
  text: End an ongoing spell to take its level off a blow's damage.
  requires: spellbook
  rule: spell_defense
ritual:
  text: In a place of power, eight hours and 10 coins of materials work one great effect.
  say: [perform a ritual, work a ritual, begin a ritual]
  needs: [power, calm, offering]
  once: true
  minutes: 480
  do:
    - {text: You chalk the floor and draw on what sleeps under it., then: {coins: -10}}
    - choose: 1
      options:
        renewal: {text: Renewal (heal everything), say: [heal, healing], do: {heal: 100, cure: all}}
        scrying:
          text: Scrying (what to do and what is coming)
          say: [scry, scrying]
          do: {reveal: [way, beyond, portent]}
        warding: {text: Warding (+6 armor forward), say: ward, do: {boon: {to: armor, by: 6}}}
        ruin: {text: Ruin (+2d8 damage forward), do: {boon: {to: damage, dice: 2d8}}}
prodigy:
  text: One spell counts as a level lower.
  level: 2
  rule: favored_spell
  among: own spells
  choose: 1
empowered_magic:
  text: On a 10+ to cast, you may pay a 7–9's price to maximize the spell or double its targets.
  level: 2
  rule: empower
fount_of_knowledge:
  text: +1 to Spout Lore, since nobody else here has a clue.
  level: 2
  mods: {to: roll, by: 1, on: spout_lore}
know_it_all:
  name: know-it-all
  text: Tell your followers what is best, once in a place, and they take +1 forward.
  level: 2
  say: [give advice, advise, lecture]
  needs: followed
  once: true
  do: {text: "You explain, at some length.", special: rally}
expanded_spellbook:
  text: Add a spell of another class to your book.
  level: 2
  rule: borrowed_spell
  among: any spells
  choose: 1
enchanter:
  text: Given peace, you learn what is magical here and what is known of it.
  level: 2
  say: [identify, study the enchantment]
  needs: calm
  minutes: 20
  do: {reveal: magic}
logical:
  text: You may Discern Realities with INT.
  level: 2
  mods: {to: stat, stat: int, on: discern_realities}
arcane_ward:
  text: +2 armor while you have a spell of level 1 or more prepared.
  requires: spellbook
  level: 2
  mods: {to: armor, by: 2, while: spell_ready}
counterspell:
  text: Stake a prepared spell against a magical foe's blow and roll+INT. A hit negates it, but only a 10+ keeps the spell.
  level: 2
  rule: counterspell
quick_study:
  text: You see what a magical foe can do as the fight begins, and take +1 forward.
  level: 2
  after: battle
  target: foe
  only: magical
  do: {reveal: danger, forward: 1}
master:
  text: A second spell counts as a level lower.
  level: 6
  requires: prodigy
  rule: favored_spell
  among: own spells
  choose: 1
greater_empowered_magic:
  text: On a 10+ to cast, you may pay a 7–9's price to double the spell's effect or targets. It is free on a 12+.
  level: 6
  replaces: empowered_magic
  rule: empower
  rank: 2
enchanters_soul:
  name: enchanter's soul
  text: In a place of power, charge what you carry for +2d6 damage forward.
  level: 6
  requires: enchanter
  say: [empower my staff, empower my weapon, charge my staff]
  needs: [power, calm]
  once: true
  minutes: 60
  do: {text: It hums when you pick it up again., boon: {to: damage, dice: 2d6}}
highly_logical:
  text: As Logical, and a 12+ opens further questions.
  level: 6
  replaces: logical
  rule: highly_logical
  mods: {to: stat, stat: int, on: discern_realities}
arcane_armor:
  text: +4 armor while you have a spell of level 1 or more prepared.
  level: 6
  replaces: arcane_ward
  mods: {to: armor, by: 4, while: spell_ready}
ethereal_tether:
  text: Send a follower ahead and see what they see, with no risk to them.
  level: 6
  say: [craft a tether, make a tether, tether]
  needs: [followed, calm]
  minutes: 20
  do: {text: You close your eyes and look out of someone else's., reveal: [beyond, traps]}
mystical_puppet_strings:
  text: People bear you no grudge when your charm on them ends.
  requires: spellbook
  level: 6
  rule: puppeteer
spell_augmentation:
  text: End an ongoing spell to add its level to your damage.
  level: 6
  rule: augmentation
self_powered:
  name: self-powered
  text: A day's work makes a safe place into a place of power.
  requires: ritual
  level: 6
  say: [create a place of power, make a place of power]
  needs: safe
  once: true
  minutes: 1440
  do: {text: You tie a knot in the world here and pull it tight., special: place_of_power}
