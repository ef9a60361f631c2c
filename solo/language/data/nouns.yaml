# Kinds of object. A key lists the classes that each of its words belongs to.

being: >
  him her them you he she they someone somebody anyone anybody everyone everybody person people man
  woman boy girl child kid baby guy lady gentleman fellow dude stranger figure friend ally companion
  partner party group crowd mob brother sister father mother son daughter wife husband uncle aunt
  dad mom family enemy foe opponent attacker assailant target monster creature beast animal brute
  bastard villain leader boss chief guard guardsman sentry watchman soldier knight squire warrior
  fighter archer ranger rogue thief bandit brigand pirate raider assassin cultist acolyte priest
  priestess cleric monk nun abbot bishop paladin druid bard barbarian wizard witch warlock mage
  sorcerer sorceress necromancer shaman king queen prince princess lord duke duchess baron baroness
  count countess noble mayor captain sergeant lieutenant colonel general commander major admiral
  merchant trader pedlar peddler shopkeeper vendor innkeeper landlord landlady barman bartender
  barkeep barmaid waiter waitress smith blacksmith farmer peasant villager hunter woodsman sailor
  ferryman beggar hermit prisoner captive hostage slave servant maid butler jailer gatekeeper
  messenger rider scout pilgrim widow victim witness suspect killer murderer culprit spy agent
  courier contact informant informer mole traitor defector handler diplomat ambassador attache
  consul minister senator judge lawyer clerk secretary receptionist porter doorman bellhop concierge
  manager owner foreman janitor chauffeur driver cabbie pilot conductor passenger customer client
  doctor nurse medic coroner professor scientist chemist librarian reporter journalist editor
  photographer detective inspector cop policeman police officer constable sheriff deputy patrol thug
  goon gangster mobster henchman hood hoodlum bodyguard bouncer lookout gunman sniper shooter
  mercenary smuggler dealer bookie pickpocket burglar robber kidnapper intruder pursuer drunk singer
  dancer banker teller neighbor neighbour guest host hostess operator technician goblin hobgoblin
  kobold orc ogre troll giant gnoll bugbear dwarf elf halfling gnome drow duergar goliath human
  dragon wyvern drake wyrm demon devil imp fiend angel ghost spirit wraith specter spectre wight
  ghoul zombie skeleton vampire lich mummy undead golem construct elemental gargoyle harpy hag
  minotaur centaur hydra basilisk chimera manticore griffon kraken beholder ooze slime treant ent
  dryad werewolf lizardman wolf bear boar rat bat spider snake serpent worm beetle scorpion
  crocodile shark octopus dog hound cat lion tiger bull horse pony mule cow goat sheep pig bird owl
  eagle hawk raven crow frog toad monkey ape familiar stiff dame broad punk fella chap bloke mook
  palooka torpedo gunsel fed spook asset source cutout sleeper operative saboteur terrorist rebel
  guerrilla partisan commando trooper private corporal mechanic engineer gardener cook chef nanny
  heiress tycoon millionaire kingpin pimp junkie hobo bum newsboy cashier salesman shopgirl hatcheck
  croupier gambler boxer wrestler jockey commissioner attorney prosecutor warden governor chancellor
  courtesan mistress lover girlfriend boyfriend fiance nephew niece cousin russian german american
  frenchman englishman nazi soviet tourist civilian bystander stevedore docker skipper steward
  stewardess attendant usher valet barber tailor pawnbroker jeweler undertaker pathologist surgeon
  hitman enforcer ruffian hooligan mugger lackey minion flunky squad gang crew team troop horde
  stoolie snitch shamus gumshoe flatfoot capo consigliere wiseguy moll floozy wino perp vic gorilla
  lug tiefling dragonborn aasimar genasi firbolg tabaxi kenku lizardfolk merfolk merrow sahuagin
  illithid aboleth mindflayer owlbear displacer bulette ankheg otyugh rakshasa djinni efreeti genie
  succubus incubus banshee revenant ghast phantom sphinx roc pegasus unicorn yeti ettin cyclops
  medusa naga troglodyte myconid mimic homunculus automaton hellhound worg warg direwolf pixie
  sprite fairy fey satyr hireling follower retainer henchwoman caster spellcaster swordsman bowman
  spearman horseman lizard mammoth dinosaur guys folks buddy pal sarge merc spotter hacker analyst
  dispatcher paramedic socialite watcher minder triggerman hostile tango insurgent militiaman gunner
  rifleman warlord loanshark barfly busboy stooge patsy racketeer bagman wheelman safecracker forger
  blackmailer eyewitness maitre teammate squadmate fireman buffalo militia customs radioman super
body: >
  head skull face eye eyeball ear nose mouth jaw chin cheek forehead temple tooth tongue throat neck
  shoulder arm elbow wrist hand finger thumb fist knuckle palm rib heart stomach belly underbelly
  gut groin crotch spine hip butt ass leg thigh knee kneecap shin ankle foot heel toe wing tail claw
  tentacle snout maw flank torso hair beard skin flesh limb lip brain kidney muscle kisser chops
  noggin gullet windpipe jugular plexus midsection ribcage forearm calf eyelid nostril scalp vitals
  scales hamstring tendon liver lung instep fang beak paw hoof talon pincer mandible stinger armpit
  collarbone sternum abdomen breast mush schnoz breadbasket
wound: wound injury cut gash bleeding bite burn bruise fracture blood
object weapon arm: >
  weapon sword longsword shortsword greatsword broadsword blade rapier saber sabre scimitar cutlass
  katana falchion axe ax battleaxe greataxe hatchet hammer warhammer maul mace flail morningstar
  club cudgel staff quarterstaff spear pike lance halberd glaive trident scythe sickle whip knife
  dagger dirk stiletto switchblade machete cleaver bayonet razor baton truncheon nightstick
  blackjack sap cosh garrote pommel hilt knuckles cue poker wrench bat icepick shiv tomahawk kukri
  nunchaku greatclub handaxe warpick claymore zweihander gladius kris shortspear polearm poleaxe
  pickaxe sledgehammer shillelagh naginata wakizashi tanto estoc sai tonfa knuckleduster billy
  offhand boathook gaff pitchfork kabar panga parang spade
object weapon thrown: >
  javelin dart shuriken grenade boomerang bola molotov frag chakram harpoon flashbang
object weapon launcher: bow longbow shortbow crossbow sling slingshot blowgun ballista catapult
object weapon launcher firearm: >
  gun pistol revolver handgun automatic rifle shotgun carbine musket blunderbuss derringer luger
  walther beretta colt mauser magnum sidearm uzi sten thompson cannon submachine tommy heater gat
  roscoe snubnose sawnoff bren bazooka mortar machinegun kalashnikov ak makarov tokarev webley
  browning glock ppk winchester garand schmeisser pepperbox flintlock arquebus gatling sixgun
  peacemaker scattergun smg rpg lmg sig m16 m4 m60 mp5 ak47 minigun snub sixshooter launcher fal fn
  sterling armalite gpmg dragunov
object missile: arrow bolt quarrel bullet slug buckshot ammo ammunition
magic: spell cantrip magic incantation ritual enchantment hex curse ward illusion charm sorcery
object remedy: >
  bandage poultice salve tourniquet splint medkit medicine antidote antitoxin dressing gauze
  ointment morphine syrette iodine sulfa antiseptic painkiller penicillin plaster suture epipen
  adrenaline atropine quikclot autoinjector antibiotic
object food: >
  potion elixir draught tonic food ration bread meat jerky cheese apple fruit berry mushroom stew
  soup meal breakfast lunch dinner supper snack cake pie sandwich drink water wine ale beer mead
  whiskey whisky brandy gin rum vodka scotch bourbon martini champagne coffee tea milk pill tablet
  capsule poison booze liquor cider highball cocktail pint aspirin pastry biscuit cookie doughnut
  donut bacon candy rye burger espresso mre nightcap
object garment: >
  armor chainmail mail plate helmet helm shield cloak cape robe coat overcoat jacket shirt dress
  suit uniform clothes clothing hat cap hood mask glove gauntlet bracer boot shoe belt ring amulet
  necklace pendant crown circlet goggles glasses wig scarf vest trousers pants earring costume
  wetsuit parka poncho tuxedo gown apron overalls sweater tunic sash veil mantle raincoat fedora
  beret holster balaclava kevlar earpiece sunglasses trenchcoat fatigues coveralls webbing
object money: >
  money coin gold silver copper platinum cash dollar buck pound franc mark bill banknote fiver
  tenner payment fee fare bribe reward tip quarter dime nickel cent sawbuck grand ruble euro
  shilling change wad piece
object document: >
  book tome scroll letter note map paper document file folder dossier report diary journal ledger
  register newspaper page sign inscription rune label message telegram envelope photograph photo
  passport ticket card badge warrant receipt blueprint plan manifest logbook notebook poster menu
  papers visa permit license licence id credentials memo chart codebook cipher transcript record
  negative postcard invoice contract deed list matchbook printout email footage microdot microfiche
  affidavit subpoena statement itinerary timetable photocopy fax
object light: >
  torch lantern lamp candle flashlight match lighter fire campfire flame light cigarette cigar pipe
  fuse headlight headlamp spotlight searchlight floodlight streetlight bulb
object lockpick: lockpick picklock hairpin
object goods: >
  key rope bag pack backpack sack pouch purse wallet satchel bottle flask vial cup mug glass gem
  jewel stone rock pebble stick wand rod orb crystal idol tool kit crowbar shovel chain hook net
  blanket bone camera microfilm film tape briefcase suitcase parcel package treasure item object
  evidence binoculars compass mirror horn flute waterskin canteen clip magazine casing shell tag
  watch keycard cassette reel disk recorder bug flare umbrella cane handkerchief towel pen canister
  capsule sample syringe needle handcuffs cuffs bundle luggage baggage handbag case figurine
  statuette locket brooch bracelet diamond ruby pearl feather herb flower leaf branch egg skull
  shard token medal loot gear equipment supplies dynamite silencer scope mag burner tracker beacon
  microphone minox fob flashdrive usb rucksack ruck duffel parachute detonator chalk crayon stencil
  pencil jerrycan
grit: sand dirt dust ash ashes mud pepper flour salt gravel powder grit
portal: >
  door doorway gate gateway portcullis hatch trapdoor window shutter grate grille entrance exit
  archway arch opening portal lid windshield skylight porthole manhole grating transom
container: chest box crate barrel drawer cabinet cupboard locker safe coffin sarcophagus trunk urn cage wardrobe closet
mechanism: >
  lever switch button handle knob doorknob crank wheel dial valve winch bell buzzer doorbell alarm
  generator engine motor machine radio phone telephone computer terminal panel brake pedal keypad
  recorder transmitter ignition projector jukebox intercom switchboard typewriter television console
  detector pump device machine gramophone phonograph receiver teletype laptop server scanner drone
  walkie handset payphone cellphone smartphone mainframe shredder polygraph siren
hazard: >
  trap tripwire snare bomb mine explosive detonator wire sensor claymore landmine ied
furniture: >
  table desk chair bench stool bed couch sofa shelf bookcase bookshelf brazier cauldron statue pillar
  column altar throne counter piano boulder beam log slab rubble cart wagon barricade candelabra
  dresser anvil
barrier: wall fence cliff tree ladder ledge roof rooftop railing drainpipe ivy vine mast balcony parapet turnstile scaffolding hedge
gap: chasm pit gap ravine hole crevasse ditch trench gorge abyss edge well
water: river lake sea ocean stream pool pond moat harbor harbour canal
vehicle: >
  car cab taxi bus tram train truck van sedan jeep motorcycle bike bicycle boat ship ferry plane
  helicopter carriage coach subway metro elevator limousine raft coupe convertible limo buick ford
  packard chevy mercedes lorry trolley streetcar launch yacht freighter submarine chopper jet tank
  scooter motorbike ambulance cruiser gondola cart wagon sled sleigh chariot canoe rowboat airship
  skyship caravan flight roadster hearse halftrack humvee suv pickup speedboat dinghy zodiac helo
  apc uber cadillac studebaker huey rover convoy outboard technical gunship barge pirogue skiff
  sampan lift
place: >
  stair staircase stairway stairwell corridor hall hallway passage passageway tunnel path trail road
  street alley lane route bridge ramp fork cave cavern cellar basement attic kitchen library study
  bedroom bathroom office lobby courtyard yard garden tower castle keep fort palace temple church
  chapel crypt tomb dungeon vault inn tavern bar pub shop store market town village city camp forest
  woods mountain hill field swamp dock pier port station airport hotel embassy warehouse factory
  hospital morgue bank club casino restaurant cafe apartment flat house building headquarters
  precinct museum park square border checkpoint base lab laboratory garage shore beach island tent
  safehouse hideout penthouse suite mansion estate villa cabin farm barn shed hangar bunker barracks
  outpost ridge valley jungle desert airfield runway platform terminal wharf quay waterfront
  downtown uptown highway avenue boulevard plaza theater theatre cinema diner nightclub speakeasy
  saloon motel prison jail courthouse consulate ministry university school cemetery graveyard sewer
  lighthouse mansion manor ruins gallery foyer lounge parlor pantry stable lz flophouse pawnshop
  poolhall racetrack boathouse compound depot rendezvous treeline freeway tenement brownstone
here: room area place surroundings scene chamber vicinity environment situation premises space joint perimeter
direction: north south east west northeast northwest southeast southwest left direction side top bottom front middle center centre
time: >
  moment second minute hour day night morning evening week while time dawn dusk midnight noon
  sunrise sunset nightfall oclock
measure: inch mile meter metre pace step distance bit little ways length
number: >
  zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  thousand dozen
rules: >
  roll reroll dice die damage bonus modifier advantage disadvantage initiative hp xp point level
  turn action reaction movement save throw crit critical natural nat plus minus proficiency rule
  stat slot inspiration feat ac dc total score character sheet pencil session game dm gm luck ki
  dexterity constitution charisma wisdom intelligence resistance ability concentration surge
  sharpshooter rage cooldown multiclass subclass spellcasting dex con wis cha str int exhaustion
  rulebook errata retcon miniature mini tpk npc pc percentile success failure
abstract: >
  way might strength force care caution speed power effort ease life chance luck look glance shot
  swing attack blow strike hit breath rest cover aim attention mind idea sight danger trouble safety
  ground floor air silence noise sound fury rage abandon gusto precision stealth fun word question
  check hurry run walk go try weight will heart peace patience skill stance position opportunity
  initiative risk hint advice offer lead charge control care notice part side stand break bait heat
  fall rap blame credit pleasure ready help
