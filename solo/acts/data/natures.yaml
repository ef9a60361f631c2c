# What sort of thing a noun is, for the GM's answer when it is handled. The first that fits counts.
container: >
  chest box crate barrel keg cask drawer cabinet cupboard locker safe coffin sarcophagus trunk urn wardrobe
  closet dresser desk bureau sack bag basket wastebasket bin jar pot tin case suitcase briefcase strongbox
  coffer hamper till tub bucket pail kettle cauldron oven bowl cup mug jug bottle purse pocket parcel
portal: door gate window hatch trapdoor shutter grate grating lid porthole curtain blind flap skylight
water: >
  water river brook stream pool pond lake mere sea harbour harbor canal well fountain trough spring puddle
  rain tap pump cistern basin moat ford waterfall
fire: fire stove hearth fireplace brazier forge furnace campfire bonfire ember coal flame range boiler
light: lamp lantern candle torch sconce bulb light chandelier candelabra taper wick
food: >
  food bread loaf cheese soup stew broth porridge pie cake meat ham fish apple fruit berry honey tea coffee ale
  beer wine mead brandy whisky whiskey rum milk drink sandwich biscuit sweet peppermint onion sausage salt
  potato turnip carrot bean egg bun crust biscuit cordial punch cider gin nut plum pear fig grape
  casserole pudding jam toast oat bacon mutton beef chocolate sugar cocoa
animal: >
  cow sheep horse pony mule donkey goat pig dog cat hen chicken bird crow gull duck goose rat mouse frog bee
  cormorant parrot cockerel dragonfly moth spider beetle bat
line: rope chain cord cable wire line vine net branch bough string rigging hose
mark: >
  footprint track print stain mark scratch outline writing lettering inscription rune carving drawing burn
  shadow smoke steam fog mist smell trail mural
paper: >
  paper letter note notice map book ledger diary log logbook file poster photograph snapshot picture painting
  portrait calendar chart scroll page roll register sign label newspaper card notebook
ground: ground floor mud earth soil sand snow ice grass dust ash gravel rubble straw hay moss leaf
machine: >
  lever wheel crank handle switch button dial valve machine engine generator radiator radio telephone clock
  winch windlass panel switchboard typewriter cog gear bellows
furniture: >
  table chair stool bench bed bunk hammock cot mattress sofa couch armchair shelf bookcase counter rack pew rug carpet
  cart ladder stand easel anvil boat punt log
vast: >
  wall tree willow oak rock boulder stone cliff pillar column statue altar house hut shed henhouse tower bridge
  roof ceiling fence hedge bank stair step arch building slab bar pier jetty car truck bell pipe post beam grave
