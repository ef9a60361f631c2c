# What players do for colour, which changes nothing.

# Verbs that are only a gesture, whatever they are done to or at.
gestures: >
  nod shrug smile grin smirk frown scowl sigh laugh chuckle giggle snort wink wave bow curtsy salute beam
  grimace blink yawn stretch cough sneeze shiver shudder gulp groan grunt whistle hum pace fidget lean sit
  perch slouch squat kneel crouch pat hug embrace kiss stroke pet caress cuddle ruffle clap applaud
  scratch drum twiddle fiddle toy doff straighten adjust smooth tighten dust warm dry wring mop admire
  ponder muse hesitate pause relax doodle scribble jot smoke puff exhale inhale toast spit weep cry blush

# What anyone may have about them without its being on the sheet.
belongings: >
  hat cap hood helm helmet visor gauntlet cloak coat overcoat raincoat trenchcoat jacket collar cuff sleeve tie scarf glove boot shoe belt
  lapel brim fedora shirt trouser clothes clothing button lace pocket glasses spectacles handkerchief hanky comb
  cigarette cigar smoke pipe match lighter tobacco gum toothpick flask notebook notepad pad pencil pen note
  watch wallet billfold waterskin canteen chalk license licence stuff thing card tip beard moustache mustache hair throat breath brow sweat tear knuckle thumb nerve courage thought

# What is served wherever there is company, and can be sipped or toyed with.
refreshments: coffee tea drink ale beer wine whiskey whisky water cup mug glass pint sip

# What is everywhere, though no description mentions it.
ambient: >
  sky ground floor ceiling wall air weather rain wind sun moon star cloud horizon view scenery landscape shadow
  darkness dark light corner dirt mud dust grass earth roof distance fog mist puddle pebble edge side surface outside
