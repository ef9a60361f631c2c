# What counts as the same thing or the same act when a line meets a name or a `say` phrase.

synonyms: >
  carpet rug mat, lever handle crank, chest coffer trunk strongbox, box crate case,
  door doorway, gate gateway, stair staircase stairway stairwell step, corridor hallway passage,
  cave cavern grotto, cellar basement, attic loft, path trail track, road street lane,
  forest wood woodland, river stream brook creek, lake pond pool, pit hole shaft,
  chasm ravine gorge abyss crevasse, statue sculpture idol effigy, painting portrait picture,
  photo photograph picture snapshot, letter note message, book tome volume, diary journal,
  desk bureau, cupboard cabinet wardrobe closet, bookcase bookshelf shelf, couch sofa settee,
  curtain drape, fireplace hearth, coffin casket sarcophagus, grave tomb, altar shrine,
  rune glyph sigil symbol inscription, body corpse cadaver, lamp lantern, flashlight torch,
  potion elixir draught philter, bottle flask vial phial, cup goblet mug chalice,
  bag sack pack backpack satchel, purse wallet pouch, coin money cash gold, gem jewel gemstone,
  amulet pendant necklace talisman, rope cord, knife dagger, pistol revolver handgun automatic,
  hammer warhammer mallet, axe hatchet battleaxe ax, sword longsword broadsword shortsword,
  bow longbow shortbow, staff quarterstaff, club cudgel, cloak cape, ration food provision,
  car automobile sedan, cab taxi, truck lorry van, boat skiff rowboat dinghy, phone telephone,
  elevator lift, barman bartender barkeep, innkeeper landlord, guard sentry guardsman watchman,
  policeman cop constable officer, wizard mage sorcerer, priest cleric, merchant trader shopkeeper,
  child kid, father dad, mother mom mum, dog hound, horse steed, rock stone boulder, stone pebble,
  footprint track print, fingerprint print, casing shell cartridge, murder killing homicide, job work,
  missing disappearance vanished, kneel genuflect, pray worship, sing chant hum, song tune reel ballad shanty ditty, dance jig,
  touch feel stroke, rub polish wipe, ring toll sound chime, blow sound, play strum,
  wave beckon, hug embrace, write inscribe scribble, fix repair mend, wash clean rinse scrub,
  wake rouse awaken, fill refill, pour empty, untie unbind free release, insert slot fit,
  effects belongings possession, fire flame blaze, queue line, boot shoe, letter mail post, shake rattle jiggle, activate start, switch turn flick

# Senses close enough that one reaches a phrase written with another.
near: >
  examine search look, examine assess, examine read, open unlock, force cut, pull heave, push heave,
  push shove, push topple, heave topple, attack strike punch, attack shoot, strike force,
  strike cut, attack force, punch force, ask tell greet, tell shout, convince ask, convince calm,
  convince lie, give show, give bribe, put drop, put give, take steal, take loot, loot search,
  hide cover, hide creep, dodge cover, guard parry, rest sleep, go approach, flee withdraw,
  grapple subdue, throw blind, throw put, climb go, take buy, insult threaten,
  bar disable

opposites: >
  on off, up down, left right, lock unlock, tie untie, open shut, open close, raise lower,
  clockwise anticlockwise, clockwise counterclockwise, push pull, fill empty, start stop

relations:
  under: under beneath underneath below
  behind: behind
  over: over across
  through: through
  past: past
  around: around round
  into: into inside
