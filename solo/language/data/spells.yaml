# Words that show a line to be magic.
workings: >
  magic magical magically arcane eldritch spell incantation enchantment sorcery wizardry
  pray prayer god goddess deity divine holy invoke conjure

# Verbs that say only that a spell is cast, or that it is to hurt. Any other names an effect.
plain: >
  cast recast use do try work weave throw send fire shoot hurl launch release unleash loose let
  mutter chant recite speak say whisper intone call invoke conjure summon evoke channel focus pray
  point wave flick begin start perform prepare prep ready go hit attack strike give get kill finish
  hurt harm stop smite blast zap fry nuke scorch incinerate shock electrocute defend fight help save

# What each spell is called by someone who describes it. These need a word from above, or a cast.
described:
  magic_missile: bolt, dart, force, energy, blast, zap, fry, nuke, missile, orb
  fireball: fire, flame, inferno
  light: glow, shine, illuminate, radiance, light the way, light up, see by, see in the dark
  detect_magic: check for, sense for, look for, search for, feel for, scan for, sense, aura, detect
  charm_person: friend, beguile, enchant, enthrall, trust me, like me, hypnotize, mesmerize
  cure_light_wounds: heal, healing, cure, mend, wound
  bless: blessing, favor, favour
  cause_fear: terror, dread, terrify, frighten
  guidance: guide, sign
  sanctify: purify, cleanse, consecrate
  hold_person: paralyze, paralyse, freeze
  sleep: sleep, slumber, asleep
  invisibility: hide me, hide myself, cloak myself, conceal myself
  telepathy: mind, thought
  prestidigitation: >
    trick, illusion, dry, clean, warm, dance, noise, sound, voice, spark, sparkle, smoke, smell,
    color, colour, butterfly, flower, firework, distract, diversion, distraction

# These mean the spell by themselves, from one who knows it.
outright:
  light: staff glow, mace glow, sword glow, ball of light
  unseen_servant: invisible helper, invisible servant, invisible porter, invisible hand
  invisibility: vanish, disappear, turn invisible
  charm_person: bewitch, ensorcell
  cure_light_wounds: lay hand on, lay my hand on, healing hand, healing touch
  magic_missile: dart of light, bolt of light, bolt of energy
