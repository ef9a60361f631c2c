# Words that show a line to be magic.
workings: >
  magic magical magically arcane eldritch spell incantation enchantment sorcery wizardry
  pray prayer god goddess deity divine holy invoke conjure

# What each spell is called by someone who describes it. These need a word from above, or a cast.
described:
  magic_missile: bolt, dart, force, energy, blast, zap, fry, nuke, missile, orb
  fireball: fire, flame, inferno
  light: glow, shine, illuminate, radiance
  detect_magic: check for, sense for, look for, search for, feel for, scan for, sense, aura, detect
  charm_person: friend, beguile, enchant, enthrall
  cure_light_wounds: heal, healing, cure, mend, wound
  bless: blessing, favor, favour
  cause_fear: terror, dread, terrify, frighten
  guidance: guide, sign
  sanctify: purify, cleanse, consecrate
  hold_person: paralyze, paralyse, freeze
  sleep: slumber, asleep

# These mean the spell by themselves, from one who knows it.
outright:
  light: staff glow, mace glow, sword glow, ball of light
  invisibility: vanish, disappear, turn invisible
  charm_person: bewitch, ensorcell
  cure_light_wounds: lay hand on, lay my hand on, healing hand, healing touch
  magic_missile: dart of light, bolt of light, bolt of energy
