# Kinds for nouns that nouns.yaml lacks, from WordNet 3.0 (see wordnet.LICENSE).
# Written by tests/language/sort_nouns.py.

object weapon launcher firearm: >
  antiaircraft blunderbuss carbine derringer firearm flintlock gun handgun musket pistol revolver
  rifle shotgun
object weapon: >
  bayonet bodkin broadsword buckshot bullet cannonball crossbow cutlass dagger dirk flamethrower
  halberd hatchet lance machete missile poniard projectile rapier saber sabre scimitar spitball
  stiletto sword teargas trident weapon
being: >
  aardvark abalone abbess abbot abductor abetter abettor abolitionist abomination aborigine
  abortionist absentee abstainer abstinent abuser academician accompanist accomplice accountant
  accumulator accuser achiever acolyte acrobat activist actor actress actuary adder addict addressee
  adherent adjudicator adjuster adjutant adman admiral admirer adult adulterer adulteress adventurer
  adventuress adversary advertiser adviser advisor aeon aerialist aesthete affiliate affluent
  aficionado aggressor agitator agnostic agronomist aide airhead airman alarmist albino alchemist
  alderman allergist alto altruist alumna alumnus amanuensis amateur amazon ambassador amigo
  amnesiac amputee anaconda anaesthetist analyst anarchist anathema anatomist ancestor ancestress
  anchorite anchorman anchorperson anesthetist angel angler angleworm animal animator animist
  annihilator announcer anorexic ant antagonist anteater antecedent antediluvian antelope
  anthologist anthropoid antiquary ape aphid apologist apostate apostle apothecary apotheosis
  apparition appeaser appellant applicant appointee appraiser apprentice aquanaut arachnid arbiter
  arbitrator archangel archbishop archdeacon archduke archer architect archivist aristocrat
  armadillo armorer armourer arranger arsonist arthritic arthropod artificer artisan artist artiste
  asp aspirant assailant assassin assaulter assemblyman assessor asshole assistant asthmatic
  astrologer astronaut astronomer atheist athlete attacker attendant attender attorney auctioneer
  auditor auk aunt author autocrat automaton auxiliary avatar avenger aviator aviatrix ayatollah
  babbler babe baboon baby babysitter bacchanal bachelor backbiter backer backpacker backslapper
  backslider backstop bailiff baker balladeer ballerina balloonist ballplayer bandit banker banshee
  bantam bantamweight barbarian barber bard bargainer baritone barker barmaid barman barnacle baron
  baroness baronet barracuda barrister bartender bassist basso bassoonist bastard bather batsman
  beachcomber beagle bearer beast beatnik beau beautician bedbug bedfellow bee beef beekeeper beetle
  beggar beginner behemoth beholder believer bellboy belle bellhop bellwether benefactor
  benefactress beneficiary berserk besieger betrayer bettor bibliophile bicyclist bidder biddy
  bigamist bighorn bigot bigwig billionaire bimbo biochemist biographer biologist biophysicist biped
  bird bishop bison bittern bivalve blabbermouth blackbird blackmailer blacksmith blasphemer blaster
  bleacher bleeder blockhead blogger blonde bloodhound bloodsucker bluebird bluefish bluejacket
  bluenose bluffer blunderer boar boarder boaster boatman boatswain bobby bobcat bobolink bobwhite
  bodyguard bogeyman bogie bombardier bombshell bondsman bonehead boob booby bookie bookkeeper
  bookmaker bookseller bookworm boor bootblack bootlegger boozer borrower boss botanist bouncer
  bounder bowman boxer boy boyfriend bozo braggart bragger brakeman brat bravo brawler breadwinner
  breeder brewer bricklayer bride bridegroom bridesmaid brigand broker bronco brontosaur
  brontosaurus brother brownie browser bruin bruiser brunet brunette brute buccaneer buckskin buddy
  budgerigar budgie buff buffalo buffoon bug bugaboo bugbear bugger bugler bulimic bull bullfighter
  bullfinch bullfrog bullock bum bumblebee bumbler bumpkin bungler bunny bureaucrat burgher burglar
  burro bursar busboy bushman bushwhacker businessman buster busybody butler buyer buzzard bystander
  cabinetmaker cad caddie cadet cadger calculator calf caliph caller calligrapher camel cameraman
  campaigner camper canary candidate cannibal canoeist cantor canvasback canvasser captain captive
  captor cardiologist cardsharp caregiver caretaker caribou caricaturist carnivore caroler caroller
  carouser carpenter carpetbagger cartographer cartoonist carver caseworker cashier castaway
  casualty casuist cat cataleptic cataloger cataloguer catbird catcher caterer caterpillar cattle
  cattleman cavalier cavalryman caveman celebrant celebrity celibate cellist censor centaur
  centenarian centipede centrist centurion cetacean chaffinch chairman chairperson chairwoman
  challenger chamberlain chambermaid chameleon champ champion chancellor chandler chap chaperon
  chaperone chaplain character charioteer charlatan charmer charwoman chaser chatterer chauvinist
  cheapskate cheater cheerleader cheetah chef chemist cherub chewer chichi chick chickadee chieftain
  chigger child chimp chimpanzee chink chipmunk chiropodist chiropractor chiseler chiseller chit
  chorister chronicler chrysalis chum chump churchgoer churchman churl cicada citizen civet claimant
  clam clarinetist clarinettist classicist classmate clergyman cleric clerk client clinician clone
  clothier clown coach coachman coauthor cobra cockatoo cockerel cockroach cocksucker codger coeval
  cog collaborator colleague collectivist collector colleen collegian collie collier colonel
  colonialist coloniser colonist colonizer coloratura colossus colt columnist comedian comedienne
  comer commandant commander commando commentator commissar commissioner commodore commoner
  communicant communicator companion compatriot competitor compiler complainant complainer composer
  compositor comptroller comrade conch concierge conciliator concubine condor conductor confectioner
  conferrer confessor confidant confidante congressman conjurer connoisseur conqueror conquistador
  conservator conspirator constable constrictor constructor consul consultant consumer contender
  contestant contractor contralto contributor controller convalescent conveyor coolie coon cooper
  coordinator coot cootie cop copilot copperhead copycat copywriter coquette corespondent cormorant
  coroner corporal corsair cosignatory cosigner cosmologist cosmonaut cottonmouth cottontail cougar
  councillor councilman councilwoman counsel counsellor counselor countertenor countess countryman
  countrywoman courier courser courtesan courtier cousin cow coward cowbird cowboy cowgirl cowhand
  cowpoke cowpuncher cox coxcomb coxswain coyote crab crackerjack crackpot craftsman creator
  creature creditor cretin crewman cricket cricketer crier criminal critic critter crocodile crone
  crony crook crooner cropper croupier crusader crustacean crybaby cub cuckold cuckoo culprit
  cultivator cunt cur curate curator curlew curmudgeon cuss custodian customer cutthroat cuttlefish
  cyberpunk cyclist cygnet cynic czar czarina dabbler dachshund dad daddy daemon dairymaid dairyman
  dalmatian dame damsel dancer dandy daredevil dauber daughter dauphin dawdler daydreamer deacon
  deaconess deadbeat dealer dean dearest deb debater debtor decedent deceiver deckhand decoder
  decorator decoy deer defaulter defeatist defector defendant defender deity deliverer demagogue
  demigod democrat demographer demon demoniac demonstrator denizen dentist depositor depressive
  deputy dervish descendant descendent descender deserter designer desperado despot detainee
  detective detractor devil devotee diabetic diarist dick dictator dieter dietitian digger dignitary
  dike dilettante dimwit diner dingo dinosaur diocesan diplomat dipsomaniac director disciple
  discoverer discussant dispatcher disputant dissenter distiller distributor diva diver diviner
  divinity doc docent doctor dodo doe doer dog dogfish doggy dogie dogmatist dolphin dolt donor
  doorman doormat dork dormouse doubter dove dowager doyen draftee draftsman dragon dragonfly drake
  dramatist draughtsman dreamer dressmaker dribbler drifter drinker dromedary drone dropout drover
  drudge druggist drummer drunkard dryad duchess duckbill dud dude duelist duellist duffer duke
  dullard dummy dunce dustman dweeb dweller dyer dyke eagle eaglet earl earner earthworm earwig
  easterner eavesdropper ecclesiastic ecologist economist editor educator egalitarian egghead egoist
  egotist egret eider elector electrician elephant elf elitist elk elocutionist emancipator embalmer
  embezzler embodiment embryologist emcee emigrant emir emissary emperor employable employee
  employer empress emulator enchanter enchantress endorser enforcer engineer engraver enlistee
  ensign entertainer enthusiast entomologist entrepreneur envoy epicure escapee escapist esquire
  essayist estimator etcher ethnologist etymologist eunuch evacuee evangelist evildoer ewe examiner
  excavator executioner executive executor executrix exhibitor experimenter expert exploiter
  explorer exponent exporter exterminator extortionist extremist extrovert eyeful eyewitness
  factotum fairy faker fakir falcon falconer fanatic fancier farmer farmhand fatalist fathead father
  faun favourite federalist feller fellow felon female feminist fencer fetishist fetus fibber
  fiddler fiduciary fielder fiend fighter figurehead filibuster filly filmmaker finagler finalist
  financier finch finisher firebug firefighter firefly firstborn fish fisher fisherman fishwife
  fitter flack flak flamingo flapper flatfoot flatterer flautist flea flier floozy florist flunky
  flutist flycatcher flyweight foal foe fogey fogy follower fool footballer footman fop forager
  forecaster forefather foreigner foreman forerunner forester forewoman forger fossil fowl fox
  foxhound framer fratricide freebooter freedman freeholder freelancer freeloader freeman
  freethinker frequenter fresher freshman friar friend frog frogman frontiersman fruitcake frump
  fucker fugitive fullback fuller fumbler fumigator functionary furrier gadabout gadfly gambler
  gamecock gamekeeper gamin gamine gander gangster gannet garbageman gardener garnishee gatecrasher
  gatherer gaucho gazelle gecko geek geezer geisha gendarme genealogist geneticist genie genius gent
  gentleman gentlewoman geographer geologist geometer gerbil ghostwriter ghoul giant giantess gibbon
  giggler gigolo giraffe girl girlfriend gladiator glazier globetrotter glowworm glutton gnat gnome
  gnu goalie goalkeeper goaltender goat goatherd gob gobbler goblin god godchild goddaughter goddess
  godfather godmother godparent godson gofer goldbrick goldfinch goldfish goldsmith golfer gondolier
  goner goon goose gopher gorilla gouger gourmand gourmet governess governor grabber grackle grader
  grammarian grandchild granddad grandee grandfather grandma grandmother grandpa grandparent
  grandson granny graphologist graybeard grebe greengrocer greenhorn gremlin grenadier greyhound
  griffin gringo grizzly grocer grosbeak grouch groundhog groupie groveler groveller grower grownup
  grumbler guarantor guard guardian guardsman guerrilla guesser guest guitarist gunman gunner
  gunrunner gunslinger gunsmith guppy guru guttersnipe guy guzzler gymnast gynecologist gypsy
  haberdasher hack hacker haemophiliac hag haggler hairdresser hairstylist halfback hammerhead
  hamster handicapper handler handyman hangman hardliner hare harlequin harlot harpist harpy
  harridan hart harvester hater hatter hauler hawk hawker hayseed headhunter headmaster headmistress
  headwaiter healer hearer heartthrob heathen heckler hedgehog hedonist heifer heir heiress hellion
  helmsman helot helper helpmate hematologist hemophiliac hen henchman herbalist herbivore herder
  herdsman heretic hermit hero heron heterosexual hewer hick highbrow highwayman hijacker hiker
  hillbilly hind hippie hippo hippopotamus hippy historian hitchhiker hitter hoarder hoaxer hob
  hobbit hobbyist hobgoblin hobo holdout holdover homebody homeboy homeless homemaker homeowner
  homesteader homosexual honcho honeybee honeymooner hood hoodlum hooker hookworm hooligan hornet
  horse horsefly horseman horsewoman host hostage hostess hostler hotelier hothead hotshot hound
  housefly householder househusband housekeeper housemaid housemother housewife hubby huckster hulk
  humankind humdinger hummingbird humorist hunk huntress huntsman hurdler hurler husband hussar
  hussy hustler hyena hygienist hypnotist hypocrite hysteric ibex ibis iconoclast idealist
  ideologist idiot idler idolater ignoramus iguana illustrator imam imbecile imitator immigrant imp
  impala imperialist impersonator importer impostor impresario inamorata incarnation incompetent
  incubus individual inductee infant infanticide infantryman infidel infielder infiltrator informant
  informer ingrate inhabitant inheritor initiator inmate innkeeper innovator inpatient inquirer
  inquisitor insect insectivore insider insolvent insomniac inspector instigator instructor
  insurgent intercessor interloper intermediary internee internist interpreter interrogator
  interviewee interviewer intruder invader invalid inventor invertebrate investigator investor
  islander itinerant jabberer jackal jackass jackdaw jackrabbit jaguar jailer janitor jay jaywalker
  jellyfish jester jeweler jeweller jingoist jinni jinx jobber jock jogger joiner journalist
  journeyman juggler junco junior junkie jurist juror kangaroo karakul katydid keeper kestrel khan
  kibitzer kicker kid kidnapper killdeer killer killjoy kin kingfisher kingpin kinsman kinswoman
  kisser kitten kleptomaniac klutz knacker knave knight knitter knockout knucklehead koala kook
  kookaburra laborer labourer lackey lad laddie lady ladybird ladybug laggard lama lamb lambkin
  lamprey lancer landholder landlady landlord landlubber landowner landscaper lapidary lark larva
  lass lassie latecomer laundress laundryman laureate lawbreaker lawgiver lawmaker lawyer layman
  layperson lazybones learner leaseholder leatherneck lecher lecturer leech leftist lefty legate
  legatee legionnaire legislator lemur lender leper leprechaun lesbian lessee lessor leveler
  leveller liar libeler liberal liberator libertarian libertine librarian librettist licensee
  licentiate liege lieutenant lifeguard lifer lightweight limper linebacker lineman linesman
  lingerer linguist linnet lion lioness liquidator listener lithographer litigant litterbug
  livestock lizard llama loader loafer loaner lobbyist locksmith locust lodger logger loggerhead
  logician loiterer loner longhorn longshoreman lookout loon loony looter lord loser loudmouth louse
  lout lovebird lover lowbrow loyalist lubber lumberjack lumberman luminary lummox lyricist macaroni
  macaw mace machinist macho madam madame madcap mademoiselle madman madwoman maestro maggot
  magician magistrate magnate magpie maharajah maharani mahatma maid maiden maidservant mailman
  mainstay maintainer majorette maker malcontent male malefactor malingerer mallard mama mamma
  mammal man manager manatee mandrill maniac manicurist manikin mankind mannequin manservant mantis
  mapper marabou marathoner marauder marcher marchioness mare mariner marketer marksman marlin
  marmoset marmot marquess marquis marquise marshal marsupial marten martin martinet martyr
  masochist mason masquerader masseur masseuse mastiff mastodon matador matchmaker mate materialist
  matriarch matricide matron maven maverick mayfly mayor meadowlark mechanic medalist medallist
  meddler mediator megalomaniac melancholic member mender mendicant menhaden mentor mercenary
  merchant merganser merino mermaid merman merrymaker messenger messiah mestizo metallurgist
  middlebrow middleman middleweight midge midget midshipman midwife migrant militarist militiaman
  milker milkmaid milkman milksop miller milliner millionaire millipede mime miner mineralogist
  miniaturist minimalist minion minister ministrant minnow minstrel minx misanthrope miscreant miser
  misfit misogynist missionary mistress mobster mocker mockingbird mod modernist molester moll
  mollusc mollusk mollycoddle mom mommy monarch monarchist moneymaker monger mongoose monk monkey
  monolingual monomaniac monopolist monotheist monster mooch moocher moonlighter moose moppet
  moralist moray moron mortgagee mortgagor mortician mosquito moth mother motherfucker motile
  motorcyclist motormouth mountaineer mountebank mourner mouse mouser mover muckraker mudslinger
  muezzin mufti mugger mulatto mule muleteer mumbler mummer mummy muralist murderer murderess
  musician musicologist musketeer mustang mutineer mutt myna mynah mythologist nabob namesake nanny
  narc narcissist nark narrator narwhal nationalist naturalist navigator naysayer necromancer
  negotiator neighbor neighbour nematode neocon neonate nephew nerd neurologist newbie newcomer
  newlywed newsboy newscaster newsman newspaperman newt nibbler niece nigga niggard nigger nighthawk
  nightingale nihilist nincompoop ninja ninny nipper nitpicker nitwit nobleman noblewoman nobody
  nomad nominee nonagenarian nonbeliever noncom nondrinker nonesuch nonmember nonpareil nonsmoker
  notary novelist novice nudist numismatist numskull nun nuncio nursemaid nurseryman nuthatch nutria
  nutritionist nymph nymphomaniac oaf oarsman objector oblate oboist observer obsessive obstetrician
  occupant ocelot octogenarian oculist oddball offender officeholder officer official ogre oligarch
  ombudsman omnivore onlooker opossum opponent opportunist oppressor optician optimist optometrist
  oracle orangutan orator organist originator oriole orphan orthodontist orthopaedist orthopedist
  osprey osteopath ostrich ouster outcast outfielder outfitter outpatient outrider outsider
  overachiever overlord overseer owl owlet owner oxen pachyderm pacifist packer padre pagan pal
  paleface pallbearer palmist palomino pamphleteer panda pander panderer panelist panellist
  panhandler pantheist panther papa paperboy paperhanger papoose parachutist parakeet paralegal
  paramedic paramedical paramour paraplegic paratrooper parent pariah parishioner parolee parricide
  parrot parson partaker participant partner pasha passenger passer passerby pastor pathologist
  patient patriarch patrician patricide patriot patrolman patron patsy pauper pawnbroker payee payer
  paymaster peacemaker peacock peafowl peahen peasant peccary pedagogue pedant peddler pederast
  pedestrian pediatrician pedlar peeper peewee pelican penguin penitent penologist pensioner peon
  perfecter performer perjurer perpetrator persecutor person personage pessimist pet petitioner
  petrel pettifogger pewee phantasm phantom pharmacist pheasant philanderer philatelist philologist
  philosopher phoebe phonetician phoney phonologist photographer physician physicist physiologist
  pianist picker picket pickpocket picnicker pig pigeon piggy piglet pilferer pilgrim pimp pinhead
  pinto piper pipit piranha pirate pitchman pixie placeholder placental plagiarist plaintiff planner
  plasterer platypus playboy player playgoer playmate playwright pleader plebeian plodder ploughman
  plover plowman plumber plunderer plutocrat podiatrist poet poetess pointillist poisoner pol
  polecat polemic policeman policewoman policyholder politician politico polliwog pollster polluter
  poltroon polygamist polyglot polymath polytheist pontiff pony poodle pope popinjay populist
  porcupine pornographer porpoise portraitist poser poseur possessor possum postgraduate postman
  postmaster postmistress potentate potter poultry powerhouse practitioner pragmatist prancer
  prankster preacher preceptor predator predecessor predictor prefect prelate preschooler presenter
  president pressman preteen pretender prevaricator prey priest priestess prig primate prince
  princess printer prioress prisoner privateer prizefighter probationer proctor procurator procurer
  prodigy producer prof professor profiteer profligate progenitor progeny programmer proletarian
  promoter pronghorn proofreader propagandist prophet prophetess proponent proposer proprietor
  proprietress prosecutor proselyte prospector prostitute protagonist protector protester provider
  provost prowler proxy prude psalmist psychiatrist psycho psychologist psychopath ptarmigan
  pterodactyl publican publicist puffin pug pugilist puke puller puma pundit punk punster punter pup
  pupa pupil puppeteer puppy purchaser purebred purist puritan purser pursuer purveyor pushover
  pussycat pygmy pyromaniac python quack quad quadriplegic quadruped qualifier quarry quarterback
  queen questioner quibbler quitter rabbi rabbit racehorse racist racketeer raconteur radiologist
  ragamuffin raider rainmaker rajah rambler rancher ranger ranker ranter rapist rapscallion rascal
  rasher rat rationalist rattler rattlesnake reactionary realist reaper rebel receptionist
  recidivist recipient recluse recreant recruiter rector redbreast redcap redcoat redeemer redhead
  redneck ref referee referral refiner refugee regent regicide registrant registrar reindeer
  renegade renovator renter rep repairman reporter reptile reptilian republican requester rescuer
  researcher reservist resident resister respondent restaurateur restorer retailer retiree retriever
  reveler reveller reverend reviewer revivalist rhea rhetorician rheumatic rhino rhinoceros ribald
  rifleman rightist ringer ringleader ringmaster rioter ripper riveter roadrunner roamer robber
  robin rodent roebuck rogue roisterer romanticist roofer rookie roomer roommate roomy rooster
  rooter roughneck roustabout rover rowdy rower royalist rubberneck rube ruffian ruminant rummy runt
  rustler saboteur sachem sacristan sadist sage sahib sailor saint salesclerk salesgirl salesman
  salesperson saleswoman salmon salter samurai sandman sandpiper sapsucker satirist satrap satyr
  savant saver savior saviour sawyer saxophonist scad scalawag scalper scammer scamp scapegoat
  scarab scatterbrain sceptic schemer schlemiel schlep schmuck schnauzer scholar schoolboy
  schoolchild schoolgirl schoolmarm schoolmaster schoolmate scientist scion scofflaw scorer scorpion
  scoundrel scoutmaster scrambler screenwriter screwball scribbler scriptwriter scrooge scrounger
  scullion sculptor seabird seafarer seaman seamstress searcher secessionist secretary securer
  seducer seer seismologist selectman selector seller semifinalist seminarian senator sender
  sentinel sentry separatist seraph serf sergeant serpent servant serviceman setter settler
  sexagenarian sexist sexpot sexton shaman sharecropper shareholder shark sharper sharpshooter
  shearer sheep sheepdog sheikh sheller shepherd shepherdess sheriff shill shipbuilder shipmate
  shipper shipwright shirker shocker shoemaker shogun shopaholic shopkeeper shoplifter shopper
  shorthorn shortstop showgirl showman shrew shrike shrimp shuffler shutterbug shyster sibyl
  sidekick sightseer signatory signer silkworm silverfish silversmith simian simpleton singer sinner
  sir siren sis sissy sister skateboarder skater skeptic skier skinflint skinhead skipper skivvy
  skunk skycap skydiver slacker slanderer slattern slaughterer slave slayer sleepwalker sleepyhead
  sleuth slider slob slouch sloven slowpoke sluggard slugger slut smith smoker smoothie smuggler
  snail snake sniper snob snooper snoot snorer snot socialite sociologist sociopath sodomite softy
  soldier solicitor soloist solver somebody someone somnambulist son songbird songster songwriter
  sonny soothsayer sophist sophisticate sophomore soprano sorcerer sorceress sorehead sorter sot
  sourpuss southpaw sower spaceman spammer spaniel sparer sparrow specialist specifier spectator
  spectre speculator spellbinder spelunker spender spendthrift sphinx spinster spiritualist spitfire
  spoilsport spokesman spokesperson spokeswoman sponger spook spoonbill sportscaster sportsman
  sportswoman spotter spouse sprinter sprite squatter squaw squealer squinter squire squirrel
  staffer stagehand stalker stallion stammerer starfish stargazer starlet statesman stationer
  statistician steed steeplejack stenographer stepbrother stepchild stepdaughter stepfather
  stepmother stepparent stepsister stepson stevedore steward stewardess stickleback stickler
  stingray stoat stockbroker stockholder stoner storekeeper stork storyteller stowaway straggler
  stranger strategist streetwalker striptease stroller strumpet student stumbler sturgeon stutterer
  stylist submitter subnormal subscriber subsidiary suburbanite subversive successor sufferer
  suffragan suffragette suffragist suggester suitor sultan sunbather superman supermodel superstar
  supervisor suppliant supplicant supplier supremacist surfer surgeon surrealist surrogate surveyor
  survivor swaggerer swain swami swashbuckler swearer sweetheart sweetie swellhead swimmer swindler
  swine swinger switcher swordsman sybarite sycophant sylph sylvan sympathiser sympathizer
  syphilitic tabby tackler taco tactician tadpole taker talker tamer tanager tapeworm tapir
  tarantula tarpon taskmaster taster tattler tattletale taxidermist taxpayer teacher teammate
  teamster technician technocrat technologist teenager teetotaler teetotaller telecaster teller temp
  tempter temptress tenant tenderfoot termagant terminator termite tern terrapin terrier terrorist
  testate thatcher theist theologian theoretician theorist therapist thespian thief thinker
  thoroughbred throwaway thrower thug tiger tightwad tigress timpanist tinsmith tipper tippler
  tipster titan titmouse toad toady toaster toastmaster tobacconist toddler toiler tom tomboy tomcat
  toreador tormentor torpedo tortoise torturer toucan tourist tout towhead townsman toxicologist
  tracker trader tradesman trafficker tragedian trailblazer trainee trainer traitor transgressor
  transient translator transmitter transsexual transvestite trapper traveler traveller trawler
  treasurer trespasser tribesman tribune triceratops trickster trifler troglodyte troll trollop
  trombonist trooper troubadour troublemaker trouper truant trumpeter trustee trusty tsar tuner
  turkey turncoat turnkey turtledove twerp twirler twit tycoon tyke typesetter typist typographer
  tyrannosaur tyrant tyro ump umpire unbeliever uncle underdog undergrad understudy undertaker
  underwriter ungulate unicorn upholsterer upstart urchin urologist user usherette usurer usurper
  vacationer vagrant valentine valet vampire vandal varlet varmint vassal vaulter vegan vegetarian
  vendor vermin vertebrate vet veteran veterinarian vicar viceroy victim victor vigilante villager
  villain villein vindicator vintner violator violinist violist viper virago vireo virgin virtuoso
  viscount viscountess visionary visitor vixen vizier vocalist vole voluptuary votary voter voyager
  voyeur vulture wacko wader wagoner waif waiter waitress wallaby walrus wanderer wannabe wapiti
  warbler ward warden warder warlock warlord warmonger warrior warthog washerwoman wasp waster
  wastrel watchdog watcher watchmaker watchman waterfowl wayfarer wearer weasel weatherman weaver
  webmaster weeper weevil weightlifter weirdo welder wench werewolf westerner wetback whale whaler
  wheeler wheelwright whelp whiner whippet whippoorwill whistler whittler wholesaler whore widow
  widower wife wigeon wiggler wight wildebeest wimp windbag winger winner wino wiseacre witch wiz
  wizard wolf wolfhound wolverine woman womaniser womanizer wombat woodchuck woodcock woodcutter
  woodman woodpecker woodsman woodworm wooer workaholic worker workingman workman worm worrier
  worrywart worshiper worshipper wrangler wrecker wren wrestler wretch wriggler wright writer
  wrongdoer wuss xylophonist yachtsman yahoo yeoman yeti yodeller yogi yokel youngster youth yuppie
  zany zealot zebra zebu zombie zoologist
wound: >
  abrasion contusion excoriation frostbite haemorrhage harm hemorrhage hernia injury laceration
  nosebleed shiner snakebite stigmata trauma wale weal welt wheal whiplash wound
body: >
  abdomen acumen adenoid afterbirth ankle antler anus aorta appendage arm armpit arse arsehole
  artery ass atrium auricle beak belly bicuspid bladder bobtail bone bowel brain breast breastbone
  bronchus brow bucktooth bunghole buttock canine carpal carpus cartilage cellulite cerebellum
  cerebrum cervix cheek cheekbone chest chin cilium cistern clavicle claw clit clitoris coccyx
  cochlea collarbone colon cornea cortex cranium craw cuspid cuticle dewlap duct dug duodenum ear
  eardrum earlobe elbow entrails epiglottis esophagus extremity eye eyeball eyelid eyetooth face
  facial fang fanny feeler femur fetlock fibula finger fingernail fist flab flesh follicle foot
  forearm forefinger forefoot forehead foreleg foreskin frill fuzz gallbladder ganglion genitalia
  girdle gizzard gland glottis gonad graft granulation gristle groin gullet gut hand hangnail haunch
  head hip hoof hooter horseback humerus hymen hypothalamus incisor innards instep interstice
  intestine jaw jawbone jowl jugular kidney knee kneecap knuckle labium lap larynx leaflet leg lid
  ligament limb lip liver lobe lung maidenhead mandible marrow maw maxilla maxillary metacarpal
  metacarpus metatarsal midriff mitt mouth muscle musculature neck nerve nipple noggin nose nostril
  nucleus oesophagus orb organ organelle orifice oviduct palm pancreas papilla pastern patella
  pathway paunch paw pecs pectoral pelvis penis pericardium peritoneum peter phalanx phallus pharynx
  physiognomy pinkie pituitary plexus pock potbelly proboscis prostate puss pussy pustule quadriceps
  receptor rectum retina ruff rump scalp scapula scrotum septum shin shinbone shoulder shunt sinew
  sinus skin skull snout socket sphincter spine spleen sternum sticker stomach suture tail talon
  teat tendon testicle testis thalamus thigh thighbone thorax throat thumb thumbnail thymus thyroid
  tibia ticker tissue tit toe toenail tongue tonsil tooth torso trachea triceps trotter tummy tunic
  tush tympanum udder ulna umbilical urethra uterus uvula vagina valve vein ventricle vertebra
  vesicle vessel visage viscera viscus vulva waist waistline wattle windpipe wishbone womb wrist
object remedy: >
  acoustic analgesic anodyne antidote antiviral aspirin barbiturate codeine curative decongestant
  depressant dose downer emetic expectorant ibuprofen interferon ipecac laxative liniment medication
  morphine nostrum ointment painkiller palliative panacea penicillin physic placebo preventative
  purgative quinine restorative salve sedative streptomycin styptic suppository tranquilizer unguent
object garment: >
  accessory alb anklet anorak apparel apron arctic ascot attire babushka bandoleer bangle bathrobe
  bead beret bikini biretta blazer blouse boa boater bodice bola bonnet boot bootee bra brassiere
  britches broach brogan brogue brooch burka burnoose burqa busby caftan camisole cap cardigan
  cassock chasuble chemise chino civvies clodhopper coat coronet corset costume coverall cravat
  crinoline culotte dashiki denim derby dhoti diadem diamond diaper domino doublet espadrille fedora
  fez finery flipper footwear frock gaberdine gaiter galosh garb garment getup gown gusset hairpiece
  hat headdress headgear homburg hose hosiery housecoat jackboot jacket jerkin jersey jewel
  jewellery jewelry jockstrap jodhpurs jumpsuit kaftan kerchief kilt kimono knickers knitwear
  laundry leotard lingerie livery loincloth mackinaw mantilla middy mini miniskirt mitten moccasin
  muff muumuu nappy neckerchief necklace necktie negligee nightclothes nightgown nightie nightshirt
  oilskin overcoat overshoe oxford pantie pantsuit pantyhose parka pearl periwig petticoat pillbox
  pinafore pinstripe polonaise poncho pullover raglan raiment raincoat robe ruby sackcloth sandal
  sari sarong scarf serape shawl shirt shirtwaist shoe skullcap sleepwear slicker slipper smock
  sneaker snowsuit sock solitaire sombrero spacesuit sparkler sportswear stickpin stole strapless
  suit sunbonnet surplice suspender swallowtail sweater sweatpants sweatshirt swimsuit tailcoat tam
  tiara toga topcoat topknot toque toupee trouser trousseau turban turtle turtleneck tutu tux tuxedo
  underclothes undergarment underpants undershirt underskirt underwear undies uniform vestment
  waistcoat wearable wig wimple windbreaker wraparound wrapper yarmulke
object food: >
  absinth agar albacore alcohol ale anchovy antipasto aperitif appetiser appetizer apple applejack
  applesauce aquavit aspartame aspic avocado bacon bagel barley bean beefburger beefsteak beer berry
  beverage birdseed biscuit bisque blackberry blancmange blintz blintze bologna bonbon bonito booze
  borscht bouillon bourbon brandy bread breakfast brisket broth brunch bun burger burrito butter
  buttermilk butterscotch cabbage candy capon cappuccino caramel carp casserole catfish caviar
  champagne cheddar cheese cheeseburger cheesecake chicken chili chilli chitterlings chocolate chow
  chowder chutney cider citron citrus clambake cockle cocktail cocoa coconut codfish coffee
  coffeecake cola coleslaw collation comestible commissariat compote concoction condiment confection
  cookie cookout copra cornbread cornmeal cracker crape crayfish croissant croquette cruller crumpet
  cud cupcake curd currant custard daiquiri damson decaf delicatessen demitasse dessert diet dinner
  dough drinkable duff edible eel eggnog eggplant enchilada escarole espresso farina filet fillet
  firewater fizz flan flapjack flatfish flour fondant fondue food forage frankfurter fricassee
  fritter fryer gazpacho gherkin giblet gimlet gin gingerbread gingersnap goody goulash granola
  grape gravy griddlecake grinder grist grog grouper grouse grub gruel guacamole gum gumdrop gyro
  haddock hake halibut ham hamburger hardtack hash hay herbal highball hindquarter hoagie hominy
  honey honeydew hooch hotcake hummus intoxicant jawbreaker jelly juice julep julienne junket kebab
  ketchup kipper knockwurst ladyfinger larder lasagna lasagne latte lemon lemonade lentil limeade
  limpet liqueur liquor liverwurst loaf lobster loin lollipop lox lozenge lunch luncheon macaroon
  mackerel margarine margarita marinade marmalade marshmallow martini marzipan matzo matzoh mayo
  mayonnaise mead meal meat meatball meatloaf melon milk mincemeat minestrone molasses mousse
  mozzarella muesli muffin mullet mulligatawny multivitamin muscatel muskellunge mussel mutton nacho
  niacin noodle nosh nougat nourishment nutrient nutriment oatmeal octopus offal oleo omelet
  omelette orange orangeade pancake parfait partridge pasta pastrami pastry pate patty pea pear
  pekoe peppercorn pepperoni perishable philter philtre piccalilli pickerel pickle pie pilaf
  pilchard pita pizza plaice poi pone popover pork porridge porterhouse potable potato potion
  potluck potpie pottage praline prawn pretzel provender puffer pullet pumpernickel puree quahog
  quesadilla quiche radish ragout raisin ration ravioli refreshment repast rhubarb riboflavin rice
  ricotta roe romaine roughage rum rusk rutabaga saccharin sailfish saki salad salami salsa saltine
  sandwich sardine sauce sauerkraut sausage scampi schnapps scone scrod seafood seltzer shad shank
  shellfish sherbet sherry shortbread shortcake sidecar silage sinker sirloin slaw smelt snack
  sorbet soup spaghetti spareribs sprat spud squab squid steak steamer stinger strawberry strudel
  succotash sugar sukiyaki sultana sundae sunfish supper sushi sustenance sweetbread sweetener
  sweetmeat swordfish syrup taffy takeout tamale tapioca tea teatime tempura tequila thiamine tidbit
  titbit toddy toffee tofu tomato torte tortilla treacle trifle tripe trout tunny turbot veal
  vegetable veggie venison vermicelli vermouth viand vichyssoise vinaigrette vinegar vintage vitamin
  vodka waffle weakfish whelk whiskey whisky whitefish wiener wildfowl windfall wine yogurt yolk
  zwieback
vehicle: >
  aeroplane aircraft airliner airplane airship ambulance amphibian ark auto automobile balloon barge
  battleship bicycle bike biplane blimp bloodmobile boat bobsled bomber bookmobile boxcar brig
  brigantine buckboard buggy bulldozer bus canoe car carriage cart catamaran catboat chariot
  cockleshell commuter convertible coupe cruiser destroyer dinghy dirigible dory dray dreadnought
  dredger eggbeater ferryboat flatbed flatboat flatcar forklift freighter frigate galleon galley gig
  glider gondola gunboat hackney handcar handcart hansom hardtop hatchback hearse helicopter
  houseboat hovercraft hydroplane icebreaker interceptor jalopy jeep jet jinrikisha jitney kamikaze
  kayak ketch lander lifeboat limo limousine locomotive longboat lorry merchantman minesweeper
  minibike minibus minivan motorbike motorboat motorcar motorcycle nautilus perambulator pickup
  plane pontoon powerboat pram pushcart rickshaw roadster rocket rowboat runabout sailboat sampan
  scooter scow seaplane sedan ship shipwreck showboat skateboard skiff sled sleigh sloop snowmobile
  snowplough snowplow spacecraft spaceship speedboat stagecoach steamboat steamship streetcar
  subcompact submarine sulky supertanker surrey tank tanker taxi taxicab toboggan tractor
  transporter tricycle trike trimaran troika trolley troopship truck tugboat tumbrel tumbril
  turbojet turboprop unicycle vehicle wagon warship wheelbarrow windjammer yacht yawl
furniture: >
  altar armchair bassinet bed bedstead bench bookcase booth cabinet chair chaise couch counter
  credenza crib davenport daybed desk divan dresser footrest footstool furniture hassock highboy
  highchair lectern ottoman pew platen recliner settee sickbed sofa stool throne wardrobe washstand
  wheelchair workbench
portal: >
  door gate portcullis tailgate tollgate turnpike turnstile
barrier: >
  balustrade banister barricade barrier breakwater dam fence fender groyne guardrail handrail hedge
  hedgerow jetty mudguard rail weir windbreak
water: >
  backwater bay bayou briny brook canal cove creek estuary firth fjord ford gulf inlet lagoon lake
  ocean pond rill river rivulet runnel sea strait stream watercourse waterfall waterway
place: >
  abattoir abbey airfield airline airport airstrip airway aisle alley alleyway antechamber anteroom
  anthill apartment apiary aqueduct aquifer arboretum arcade architecture archive archway arroyo
  ascent atoll aviary backstairs backyard bakery ballroom bank bar barbershop barn barrack barrel
  barroom basilica bathhouse bathroom battlefield battleground bazaar beach bedroom beltway berg
  berm bistro bivouac blowgun bluff boardroom boardwalk bodega bonanza bookshop bookstore bordello
  boudoir boulevard boutique brothel bungalow burrow butchery butte buttery byway cab cabaret cabin
  caboose cafeteria camp campground campsite campus canyon capillary capitol carport carriageway
  casino castle catacomb cathedral catheter cave cavity cemetery chalet chancellery chapel checkroom
  chimney chuckhole churchyard classroom cliff cloakroom clubhouse coast cockpit coffeehouse
  commissary companionway condo condominium conduit confessional consulate convent coop corridor
  cottage courthouse courtroom crag crater crematorium crematory crosswalk cubicle culvert dacha
  dale darkroom declivity deli dell delta depository depot detour detox dinette discotheque
  dispensary dive divot doghouse dollhouse doorway dorm dormitory drainpipe driveway drugstore dune
  eatery edifice embassy emplacement emporium encampment entrance entryway escarpment esplanade
  expressway facility fairground fairway farmhouse field firebreak firehouse fireplug firetrap floe
  flophouse flowerbed flume foothill footpath forecastle fort foyer freeway gangway garage garden
  garrison gateway gazebo glacier glade glen granary grassland graveyard greenhouse grill grocery
  grotto guardhouse guardroom gulch gully gutter gym gymnasium haberdashery hall hallway hammock
  harem hatchway headland heliport hermitage highland highway hill hillock hillside hogan homeroom
  hookah hospice hospital hostel hostelry hotel hothouse house hummock hypermarket iceberg icecap
  infield infirmary inn john junkyard kennel kiosk kitchen kitchenette knoll ladder lager lamasery
  landfall landfill lane latrine lavatory lawn ledge library littoral lobby locker lowland lunchroom
  madhouse mall manifold manor manse mart meadow meetinghouse mesa millinery millrace minefield
  minster molehill monastery morgue mosque motel motorway mountain mountainside museum newsstand
  nightclub nunnery nursery oasis observatory office orchard outfield outhouse outlet paddy pagoda
  palace pantry park parkway parlor parlour parsonage parterre passageway pasture pawnshop penthouse
  piazza pike pilothouse pipe pit pizzeria planetarium plateau playroom plaza portal postbox pothole
  prairie precipice priory privy promontory pub racecourse racetrack raceway rathskeller ravine
  rectory reef refectory repertory repository restaurant restroom ridge rink riverbed riverside road
  roadhouse roadway rookery room rotunda sacristy salon saloon sampler sanatorium sandbank sandbar
  sandlot sanitarium sauna savanna schoolhouse schoolroom schoolyard scullery seabed seaboard
  seacoast seashore seaside seaway seraglio sewer shoal shop shore shortcut shrine sidewalk silencer
  sinkhole siphon site skyscraper slope smokehouse smokestack solarium speakeasy speedway spillway
  staircase stairway stairwell stall stateroom station steakhouse steerage stent stepladder
  stockroom store storehouse storeroom stovepipe street subdivision substation summerhouse
  superhighway supermarket synagogue tabernacle tableland tailpipe taproom tavern tearoom tee temple
  tenement tepee terrain theater theatre thoroughfare throughway thruway toilet tollbooth towpath
  tract trough tube underpass vale valley veld vestibule vicarage villa wadi walkway wardroom
  warehouse warren washroom waterside whorehouse wigwam woodshed wormhole zoo
mechanism: >
  alternator amplifier aperture assembly backhoe binder broiler buzzer camcorder chainsaw circuitry
  computer cooler cutout diesel dishwasher doorbell dynamo engine equaliser equalizer faucet
  flatiron flywheel freezer fridge gramophone handset hydrant icebox jackhammer jigsaw jukebox
  laptop lathe machine machinery magneto mainframe minicomputer modem motor nickelodeon oscilloscope
  oven pestle phone phonograph polisher receiver refrigerator regulator retrorocket rotisserie
  sander sawmill simulator smoother stapler starter stereo stopcock stove tabulator telephone telex
  thermostat thrasher thresher throttle turbine typewriter website windmill workhorse workstation
  wringer
object document: >
  act adaptation addendum affidavit allegory almanac annals anthology appendix arraignment atlas
  autograph backdrop ballot bestiary bestseller bible bill billet bitmap blog book booklet breviary
  brochure bullfight capitulation catalog certificate chapter charter cheque chiaroscuro coda
  codicil collage compendium compilation concession constitution contract conveyance cookbook
  copyright coupon covenant credential critique cryptogram cue debenture decree deed diagram diary
  dictionary diorama diploma directory disquisition dissertation document doggerel doodle drama
  duplication edition effigy elegy encyclical encyclopedia epilogue epistle epitaph erasure
  escalator escrow essay estimation excerpt excision facsimile fiat fiction figurine finale
  flashback folder foreword forgery fountainhead franchise glossary guidebook haiku handbook header
  headline hexameter hologram holograph hymnal hypertext iambic idol impeachment indictment
  inscription inset invitation invoice journal judgement kite legend letter libretto license
  limerick literature lyric magazine mammogram mandate manual manuscript map marionette misquotation
  missal missive monograph montage myth novel novelette novella ode omnibus option outtake overdraft
  pact palimpsest pamphlet parable paragraph paraphrase patent paycheck pentameter periodical photo
  photocopy photograph picture plagiarism poem potboiler preamble preface primer probate prohibition
  prologue proscription psalm publication puppet quatrain recitation redraft replica reprint
  resolution rhapsody saga scarecrow scenario scenery schoolbook screenplay scrip script scripture
  section sham shirttail sketch snapshot snowman sonnet stanza statuette statute storybook strophe
  subhead supplement tab telephoto text textbook thesaurus thriller ticket title tome transcript
  treatise treaty triplicate typescript unabridged vocabulary whodunit workbook writ yearbook
object goods: >
  accelerator adze airbrush ampule aquarium argyle ashcan ashtray atomiser atomizer auger awl axe
  axle backpack backspace bag baggage bale ballpoint baptistery basin basket bath bathtub baton
  beaker beanbag bedpan bender besom bidet bier billfold billy bin birdbath blender bludgeon boiler
  bootstrap borer bottle bowl bowsprit box briefcase broom bucket bucksaw bumper bunk camshaft cane
  canteen capsule carafe carboy carryall casket cassette castor catchall cauldron censer cesspool
  chalice china chisel cleaver coffeepot coffin container cooker corkscrew crankshaft crate crayon
  creamer creel crossbar crowbar crucible cruet crutch cudgel cup cutlery deadbolt decanter demijohn
  dipper dish dishpan dispenser drawer dustbin earthenware envelope eraser ewer feedbag fishhook
  flagon flagstaff flask flowerpot flyswatter fob footlocker foremast gavel goblet gourd grapnel
  grater graver griddle gridiron grindstone gunnysack hacksaw hairbrush handbag handlebar harpoon
  haversack hod hoe hopper inhaler inkwell jackknife jigger joystick jug kettle kickstand kit
  kitchenware knapsack knife lever locket luggage magnum mailbox mainmast mallet manger mast
  matchbox matchstick mattock mizzen mizzenmast moneybag mower nailbrush nightstick nutcracker oar
  pail paintbrush pan pannier parcel pen pencil penknife percolator phial pickax pincer pitchfork
  pliers pocket pocketknife poker pole porcelain porringer portfolio pot pottery pouch purse pyx
  quill ramrod razor reamer receptacle rein ripsaw rod rucksack rummer runway sable sachet sack
  saddlebag saltcellar saltshaker salver samovar sandblaster sandbox sarcophagus satchel saucepan
  scalpel schooner scraper screwdriver scull scythe sharpener sheaf shillelagh shook shovel sickle
  skillet sledgehammer snifter snuffbox snuffer soapbox spanner spatula spittoon spoon sporran
  spreader squeegee squeezer steeper stein steriliser sterilizer stick stoneware straightedge strap
  strongbox suitcase sump swatter switchblade tamp tankard teakettle teapot thermos thong tool
  toolbox toothbrush toothpick topmast tote tray trigger trowel truncheon tub tun tureen urn utensil
  valise vase vat vial wallet wand washtub wastebasket wineglass wok
object: >
  abacus absinthe absorbent acacia acanthus accordion acetate acetone acetylene acid aconite acorn
  acrylic actuator adaptor adhesive adobe adornment adrenaline aerator aerie aerofoil aery afghan
  afterburner agate agave aileron airfoil alabaster album albumen albumin alcove alder alfalfa
  alkali alkaloid alligator allspice almond aloe alpaca altimeter alum amaranth amaryllis ambergris
  amethyst ammeter ammo ammunition amphitheater amphitheatre analyser analyzer andiron android
  anemometer anemone angiosperm anime anion anise anode antenna anther antibody antiknock
  antiparticle antitoxin anvil apparatus appliance applicator appurtenance apricot apse aquamarine
  arbor arborvitae arbour arbutus armament armature armhole armlet armor armrest arrowroot arsenal
  arsenic art artefact artichoke article artifact artillery asbestos asparagus aspen asphalt aster
  asteroid astrakhan asylum attar attic audiovisual auditorium axon azalea backboard backrest
  backstage bagpipe baize balalaika balcony baleen ball ballast ballpark balm balsa balsam baluster
  banana bandage bandanna bandstand banjo banner banyan baobab barbell barberry barf bark barnyard
  barometer barrette basalt baseboard basement basil bassoon bast batik batten battlement bauxite
  bayberry bazooka beard bearskin beaver bedclothes bedder bedrock bedroll bedspread beech beechnut
  beeper beeswax beet begonia belfry bell belladonna benzene beryl bib bilge billboard binary
  binnacle birch birdcage birdhouse bitumen blackboard blackjack blackthorn blacktop blade blanket
  blazon blinder blinker block blockbuster blockhouse bloomer blossom blotter blower blowtorch
  bluebell blueberry bluebottle bluegrass bobbin body bodywork bole boll bomb bongo bonsai bookend
  bookmark bookshelf borax bough boulder bouquet bower boxwood boysenberry bracelet bracken bract
  brad brainchild brake bramble bran brazier breadfruit breakable breastplate breastwork breech
  brewery briar brick bridge bridgework bridle brim brine briquette bristle broadcloth broadloom
  brocade broccoli bromide brooder brownstone brushwood buckeye buckler buckwheat bud buffer bugle
  builder bulb bulkhead bullhorn bullpen bulrush bulwark bunker bur burdock burlap burner burr bush
  butane buttercup butterfat butternut button buttonhole cabana cacao cache cactus cadaver caffeine
  cage caisson cake calabash calamine calcite calculus calfskin caliper calliope calypso cam cambium
  cambric camellia cameo camera campanile camphor candelabra candelabrum candle candlestick canister
  cannabis cannery cannon canopy cantaloupe cantilever canvas capacitor caparison capstan carapace
  caraway carbide carbohydrate carbonate carbuncle carburetor carburettor carcass card cardboard
  cargo carillon carnation carnelian carpel carpet carrel carrion carrot cartridge cartwheel
  caryatid casein casement cashew cashmere cassava cassia catafalque catalpa catchment catgut
  cathode cation catkin catnip cattail catwalk cauliflower caulk cayenne cedar celery celesta cellar
  cello cellophane cellulose cement cenotaph centerfold centrefold cereal chairlift chalk chalkboard
  chamber chambray chamois chamomile chancel chandelier chanter chaplet chassis chatterbox
  checkerboard cheesecloth chenille cheroot cherry chervil chess chessboard chessman chickpea
  chickweed chicle chicory chiffon chignon chime chinchilla chintz chitin chive chloride chloroform
  chlorophyll chock cholesterol chopstick chromosome chronometer chute cigar cigarette cigarillo
  cilantro cinchona cincture cinema cinnabar cinnamon circuit cirrus citadel clapboard clarinet
  clavichord clay cleaner cleanser cleat clematis clerestory climber clip clipboard clipper cloak
  cloche clock clockwork closet cloth clothesline clothespin clove clover cob cobblestone cobweb
  cockade cockscomb cocoon coffer cogwheel coif coiffure colander coliseum collar cologne colonnade
  columbine comb comet commode commodity compass compressor concertina concrete condenser condom
  cone confetti conformation conglomerate conifer connector consignment contaminant contraption
  contrivance converter copier copper cord cordite corduroy coriander cork corm corn cornet
  cornflower cornice cornstalk cornstarch corpse corpuscle corral corsage cortisone cosmos cosy cot
  cote cotton cottonseed cottonwood cotyledon counterpane countersink courtyard coverlet cowhide
  cowl cowlick cowslip cranberry crankcase crap creeper creosote crepe cress crockery crocus
  crossbeam crosspiece crossword crucifix crypt cucumber cuff cumin cummerbund cupboard cupola curb
  curler currycomb cursor curtain cyanide cyberspace cyclamen cyclotron cymbal cypress dado daffodil
  dahlia dais daisy damask damper dandelion dapple dartboard dashboard daub davit deadwood deathtrap
  debris decal deck decor decoration deerskin deflector defoliant defroster deicer delphinium
  dendrite dentifrice dentin dentine denture deodorant depilatory derrick detector detonator
  detritus device dewberry dextrose diaphragm diatom dice dickey digitalis dill dimer dimmer dimple
  diode dioxide dioxin dipstick dirt disc dishcloth dishrag dishtowel dishwater diskette distillery
  ditch dock docudrama documentary dodder dogwood doily doll dolly dolmen doorstep dormer douche
  dowel drapery drawbridge driftwood dropper dross drum dryer drywall dugout dulcimer dumbbell
  dumbwaiter dung dungaree dungeon duplicator dust duvet dyestuff dynamite earmuff earphone earplug
  earthwork earwax easel edelweiss editorial effluent eggshell eglantine eiderdown elderberry
  electrode electron electroplate elevator elm embankment emblem embryo emerald emery emollient
  enclosure endive enlarger entanglement entrant entrenchment enzyme epaulet epaulette epoxy
  equipage equipment equipoise ermine escutcheon ester eucalyptus evergreen excrement excreta exit
  exportation extinguisher extractor eyebrow eyeglass eyelash eyelet eyeliner eyepiece fabric facade
  factory faeces fallout fan farmyard fax feather feces feldspar fennel fern ferrule fertiliser
  fertilizer festoon fetter fiber fiberboard fiberglass fibre fibreboard fibreglass fiddle fieldwork
  fife filament filbert filigree filler film filth filtrate fir firebomb firecracker fireplace
  firework fishnet fixative fixture flag flagellum flagpole flagship flagstone flange flannel
  flannelette flashbulb flashgun flashlight flattop flatware flax fleece flint floodlight floor
  floorboard floppy floss flower flue fluff fluoride fluorite fluorocarbon fluoroscope flute flyleaf
  flyover flypaper flyspeck foil foliage foodstuff foolscap footage footbridge footlights forceps
  forelock foresail fork formaldehyde formulation forsythia fortress foundry fountain foxglove
  foxhole fraction frame frankincense freckle freight fresco freshwater fretwork frieze frond
  frontispiece fructose fruit fuchsia fulcrum fur furbelow furnace furze fuselage futon gabardine
  gable gad gadget gadgetry galena gallows gallstone galvanometer gangplank gantry garbage garbanzo
  gardenia gargoyle garlic garnet garnish garret garrote garter gasket gasohol gasoline gatepost
  gauze gazette gearbox gearshift gelatin gem generator gentian geranium germanium gewgaw gibbet
  gimcrack ginger gingham ginkgo ginseng girder gladiola gladiolus glassware glockenspiel glove
  glucose gluten glycogen glyph gneiss goalpost goatee goatskin goldenrod gong goober gooseberry
  gorse graffiti graffito grain granite granule grapefruit grass grate gravel gravestone grease
  greasepaint greenery grenade grille grit grommet grout guano guava guitar gulag gumbo gunnery
  gunny gunpoint gunpowder gunwale gurney gusher gymnosperm gypsum gyroscope hackle haemoglobin hair
  haircut hairdo hairnet hairpin hairstyle halon halter halyard hammer handball handcraft handcuff
  handicraft handiwork handkerchief handwork hangar hank hankie hanky hardback hardcover hardware
  hardwood harmonica harp harpsichord hasp haven haw hawser hawthorn hayloft hazelnut headband
  headboard headlight headphone headrest headset headstone hearth heater heath heather heliotrope
  hellebore helm helmet hemoglobin hemp hemstitch henna herb herbage herbicide herringbone hibiscus
  hickory highlighter hinge histamine hobnail holder holly hollyhock holster honeysuckle hookup hoop
  horn horsehair horsehide horseradish horseshoe horsetail horsewhip hourglass houseplant housetop
  hovel howdah howitzer hubcap huckleberry hull humanoid humus husk hut hutch hyacinth hydrangea
  hydrocarbon hydrofoil hydrometer hygrometer hypo hypodermic igloo impedimenta import impregnation
  impurity incense incinerator incubator indigo infotainment ingot inhalator injector innovation
  insecticide instrument insulator integrator integument intercom interleukin internet intranet ion
  iris ironware ironwork isinglass ivory ivy jabot jail jalousie jamb japan jasmine joist jonquil
  journalism jujube juniper junk jute kaolin kapok kazoo keratin kerb kernel kerosene kettledrum key
  keyboard keyhole kiln kitsch kiwi knickknack knob kohlrabi kudzu kumquat labyrinth lacquer lactate
  lactose lacuna lambskin lamination lamp lamppost lampshade lancet landline lanolin lantern lanyard
  lapel larboard larch lariat larkspur laser lasso latex lath latticework launcher laurel lava layer
  layette leaf leash leather lecithin leek legume lei lens leopard letterhead licorice lighthouse
  lignite lilac lily lime limestone linden linen linkup linoleum linseed lint lintel lipid lipstick
  liquorice lisle litchi lithograph litmus livelong load loam lockup locoweed lodestar lodestone
  loft log loganberry loge loofah lorgnette lotion lotus loudspeaker louver louvre lumber lupin
  lupine lute lye lyre macadam mackintosh macrocosm madder madras magma magnesia magnet magnifier
  magnolia mahogany maidenhair mainsail maize makeup mallow manacle mandarin mandolin mandrake mane
  mango mangrove manhole mansard mantel mantelpiece manure maple maraca marble marigold marijuana
  marimba marina marjoram marker marquee marquetry mascara masonry masterpiece mat matchbook
  material mattress mausoleum may mayflower maypole maze medic medium medulla megalith megaphone
  melanin membrane menorah menthol merchandise meringue mescal mesquite meteor meteorite meteoroid
  methane metronome mezzanine mica microchip microfiche microfilm microphone microscope mike
  milkweed mill millet mimeograph mimosa minaret mine mineral miniature mink mirror mitre moat mocha
  modernism mohair moire moleskin mongrel monochrome monocle monolith monoxide monument moonstone
  moraine morocco mortar mortarboard mosaic mote motif mound mousetrap moustache mouthpiece movie
  mucilage mud muffler mulberry mulch mullion multiplex multiplexer munition mural muscat mush
  muskmelon muskrat muslin mustache mustard muzzle myrrh myrtle nacre naiad napalm naphtha
  naphthalene napkin narcissus nasturtium nave nebula neckline nectarine needle needlepoint
  needlework neophyte neoprene nest neutrino neutron newel newspaper newsprint newsreel nicotine
  nightshade ninepin niter nitrate nitre noisemaker nonconductor noose nosegay notebook notepad
  notepaper nova nozzle nude nut nutmeg nutshell nylon oak oakum oarlock oat obelisk oboe obsidian
  obstruction ocarina ochre octane odometer offstage oil oilcloth okra oleander onion onionskin onyx
  opal openwork orchid ordnance ordure ore oregano organdie organdy ornamental oscillator osier
  otter outcrop output outrigger ovary overhang overpass overprint ovule oxide pad paddock padlock
  page pager paisley palisade palmetto pane panel pansy papaya paper paperback paperweight paprika
  papyrus parachute paraffin parapet parasol parchment parquet parquetry parsley parsnip particle
  partition passkey pasteboard pasturage patch patina patio pave pavement pavilion pawl pawpaw
  payload peach peanut peat pebble pecan pectin pedestal pediment pedometer pee peephole peg pendant
  pendent pendulum penlight pennon peony peppermint pepsin percale perforation perfumery periscope
  periwinkle perm persimmon pesticide petal petard petiole petrol petroleum petunia peyote
  philodendron phloem phlox phosphate phosphor photocopier photon piano pianoforte piccolo pier
  pigment pigpen pigskin pigsty pigtail pilaster pill pillion pillow pillowcase pimento pimiento
  pimpernel pincushion pine pineapple pinhole pinion pinnacle pinwheel pique pistachio pistil piston
  pitchblende pith piton placenta placket plaid plait planet plank plant plantain plaque plaster
  plasterboard plastique plate platform platter playhouse playpen plectrum plinth ploughshare
  plowshare plug plumage plywood pod podium poinsettia pollen pollutant polyester polyethylene
  polygraph polymer polystyrene polythene pomade pomegranate pompadour ponytail pool poop poorhouse
  popcorn popgun poplar poplin poppy porch porphyry porthole portico positron posy potash potholder
  pothook poultice precursor prefab preservative primrose prison privet product projector prong prop
  propeller proscenium prosthesis protein proton protractor prow ptomaine puck pullback pulley pulp
  pulpit pulsar pumice pumpkin purifier putty pylon pyrite quark quarterdeck quasar quay quicklime
  quilt quince quoit raccoon raceme rack racquetball radar radiator radio raffia raft rafter rag
  ragweed rainwater ramp rampart raspberry ratchet rattan rawhide rayon reactor recorder rectifier
  redoubt redwood reed reefer reel refinery reflector reformatory regalia relic rennet repellent
  resin resistor resonator respirator resuscitator retrenchment rheostat rheum rhinestone rhizome
  rhododendron rib ridgepole rind roach roadbed roadkill roan robot rock rood roof rook root rope
  rose rosebud rosebush rosemary rosette rosewood rosin rostrum rotor rouge rowel rubber rubbish
  rubble rudder rue rug rung russet rye saddle safflower saffron sagebrush sago saguaro sailcloth
  salt saltpeter saltpetre saltwater samba sand sandalwood sandpaper sandstone sang sarsaparilla
  sash sassafras sateen satellite satin satinwood sawdust sawhorse sax saxophone scabbard scaffold
  scallion schist schlock sconce scoreboard scourge scrapbook screen scrimshaw scuba sculpture
  sealant sealer sealskin seam searchlight seashell sedge seersucker seismograph semitrailer senna
  sensor sepal separator sepulcher sepulchre sequencer sequin sequoia serge serviette servo sesame
  setup sewage sewerage shack shackle shag shale shallot shampoo shamrock shantung shanty sharkskin
  sheath sheepfold sheepskin shelf shell shellac shelter shield shim shingle shipment shirtsleeve
  shit shoehorn shoelace shooter shower showroom shrapnel shredder shrub shutter shuttlecock
  sideboard sidelight sidesaddle sidetrack sidewall sieve sifter signboard signet silica silicate
  silicon silicone silk sill silo silt silverware sisal sitar skate skein skewer ski skirt skylight
  slab slat sleeve slingshot slipcover slipknot slit sloe smelter snapdragon snorkel snowball
  snowboard snowdrift snowdrop snowshoe soap soapstone soda softball softener softwood solenoid
  sonar sorghum sounder soundtrack soy soybean spade spandex spearmint speck spectroscope
  speedometer spelt spermicide spice spigot spinach spindle spinet spinnaker spiraea spire spirea
  spline spoke spore spray sprig springboard sprinkler spyglass stabiliser stabilizer stadium stair
  stamen stanchion standby staple star starboard starch stationery statue steeple stencil
  stereoscope steroid stethoscope stiffener stigma stile stilt stirrup stitch stockade stockyard
  stone stonework stopwatch storefront storey strainer strangler straw streetlight stretcher stripe
  stripper strobe stronghold structure strychnine stub stubble stucco stuff stump stylus submersible
  subsoil succulent sucrose suede suet sugarcane sulfate sulfide sulphate sulphide sumac sunblock
  sundial sunflower sunglasses sunlamp sunroof sunscreen sunspot supercharger supernova surface
  surfboard swastika swatch sweatshop sweetbrier sycamore syringe system tablecloth tablet tableware
  tabloid tachometer taffeta taillight talc tallow tamarind tambourine tampon tangelo tangerine
  tangle tannin tansy tape taproot tar tarmac taro tarot tarp tarpaulin tarragon tartan tartar
  tassel tatter teak teasel telegraph telegraphy telemeter telephony television tempera tenderiser
  tenderizer tendril tenon tenpin tent terrace terrarium terry textile thatch thermometer thickener
  thistle thrift throughput thumbscrew thumbtack thyme tightrope tile till tiller timber timepiece
  timer timpani tincture tine tinfoil tire tobacco toiletry tombstone toothpaste topaz topsail
  topside topsoil tor torch tore tourmaline tourniquet towel tower toy tracery tram trammel
  trampoline transducer transept transformer transistor transit transom transponder trap trapeze
  trash trawl treadmill tree trefoil trellis trench tress trestle tricolour triglyceride trinket
  tripod triptych trivet trombone trunk truss tuba tubeless tuber tulip tulle tumbleweed tuna turd
  turmeric turnip turntable turpentine turquoise turret tusk tweeter twill tyre ukulele ultramarine
  umbel umber umbrella undercoat undercut universe upholstery urea urinal urine valance vane vanilla
  vaporiser vaporizer varnish vault vellum velour velvet velveteen veneer vent ventilator veranda
  verbena verdigris verdure vetch viaduct vibraphone vibrator videodisc videotape viewfinder vine
  viol viola violet violin violoncello vise visor vitriol voicemail voile voltmeter wafer wainscot
  waistband wall wallboard wallflower wallpaper walnut ware warhead warhorse warmer washbasin
  washboard washbowl washcloth wastewater watchband watchtower water watercolor watercolour
  watercress watermelon wax waxwork weaponry weathercock webcam weft whalebone wharf wheat wheel
  whetstone whipcord whirligig wick wicker wickerwork wicket wildcat wildflower willow winch
  windlass window windowpane windowsill windscreen windshield winery wintergreen wire wireless
  wisteria wood woodbine woodcut woodwind woodwork woof woofer wool woolen woollen workhouse
  worksheet world wormwood wreath wristband wristwatch xylem xylophone yam yew yoke yucca zapper
  zinnia zipper zircon zither zucchini
time: >
  adolescence adulthood afterlife afternoon anniversary antiquity apogee autumn babyhood
  bicentennial birthday boyhood centennial century childhood culmination daylight daytime deathbed
  decade doomsday dotage downtime duration enlistment episcopate epoch era eventide festival
  forenoon fortnight girlhood heyday holiday ides incumbency infancy instant jiffy jubilee lactation
  leisure lifespan lifetime maidenhood maturity midwinter millennium month morn nap night nighttime
  novitiate octave overtime payday peacetime period phase picnic prehistory presidency probation
  puberty pubescence regency schooldays season semester senility springtime stage stint summer
  summertime tenure tercentenary tiebreaker triennial trimester turnaround vacation wartime week
  weekday weekend weeknight while widowhood winter wintertime workday workweek year
notion: >
  abandonment abatement abdication abduction abjuration ablution abnegation abolition abortion
  abracadabra abridgement abridgment abrogation abscess absenteeism abstraction absurdity
  acceleration accent accentuation acceptance access accident acclamation accolade accordance
  account accountancy accrual accusation achievement acquaintance acquirement acquisition acquittal
  acrostic action activism activity acuity acupuncture acuteness adage adagio adherence adieu
  adjournment adjudication adjuration adjustment admission admittance admonishment admonition ado
  adoption adulation adumbration advancement advent adventure advice advisement advisory advocacy
  aegis aerobatics aeronautics aetiology affectation affirmation affray affront aftercare aftertaste
  afterthought ageism agenda agnosticism agreement agribusiness agriculture agronomy ahem airdrop
  airlift airmail airsickness albatross alertness algebra algorithm alibi allegation allegiance
  alliteration allusion alms aloha alpha alphabet alteration altercation alternation alternative
  amalgamation amateurism ambiguity ambush amelioration amendment amortisation amortization
  ampersand amplitude anachronism anaemia analogy analysis anapest anarchism anatomy anecdote
  angioplasty animism annexation annihilation annotation announcement anointment anthem anthropology
  anticlimax apartheid aphorism apocalypse apologia apology apoplexy apostrophe appeal appeasement
  appendectomy appendicitis applause application appointment appraisal appreciation approval
  aptitude aquaculture arbitration archaeology archaism archery archetype argot argument aria
  arithmetic armband armory armoury aromatherapy arousal arpeggio arrangement arrival arrogance
  arrow arson articulation artifice artistry artwork ascension asceticism ascription aspect
  aspersion assault assay assembler assent assertion assessment assignation assignment assistance
  assize assonance assumption asterisk astringency astrology astronautics astronomy astrophysics
  astuteness atavism atheism atonality atrophy attainment attendance attention attenuation
  attestation attitude attribution auction audio audit augmentation augury aura auspice authorship
  autism automation autopsy avalanche avarice avenue avionics avocation avoidance avowal award
  awareness awkwardness axiom baa babel backache backbone backfire backgammon backlash backspin
  backstroke backwardness bacteriology badge badinage badminton bagatelle balderdash ballad ballet
  ballyhoo baloney banality banditry bandwagon bane bankbook banns banter baptism barb barbarism
  bargain barrage barter baseball bash basketball bathos battle bauble beacon beam bebop beck
  bedevilment bedtime behalf behavior behest belief bellyache benediction berth bestowal beta
  betrayal betrothal betterment bias bibliography bigotry billiards binge bingo biochemistry
  biofeedback biography biology biophysics biopsy bisection blacklist blah blandishment blarney
  blasphemy blastoff bleep blip blitz bloat blockade bloodbath bloodshed blooper blow blowout blowup
  blueprint blurb bobble boilerplate boldface bolero bombardment bombast boner bonfire bong bonus
  boogie boondoggle bosh botch bout braille brainstorm bravado bravura brawl breadth breakdown
  breakthrough breakup breaststroke brevity bribery brinkmanship broadside brouhaha buffoonery
  buildup bulletin bunion bunkum bunt burden burglary burial burlesque burp bursitis buss busywork
  buyout buzzword bye bylaw byplay byword cable cablegram cachet cacophony cadence cadenza caduceus
  cahoot cairn cajolery calamity calculation calendar calibration calligraphy callus calumny
  campaign campfire canard canasta cancan cancellation candidacy candor cannibalism cannonade canon
  canonisation canonization cant cantata canticle canto captaincy caption caravan cardiogram
  cardiology career caret carnage carnival carol carom carousal carouse carpentry cartography
  cartoon case casework castigation castration casuistry catalogue catarrh catastrophe catcall
  catchphrase catchword catechism caterwaul catharsis causation cavalcade caveat cavil cedilla
  celebration censorship censure census centerpiece centrepiece ceremonial ceremony cesarean
  cessation cession chairmanship changeover channel chantey chaplaincy charade chart chastisement
  chastity checkbook checklist checkmate checkout checkup cheep cheer chemistry chemotherapy
  chequebook chevron chicanery childcare chiller chimera chiropody chiropractic chirrup chitchat
  choice chopper choral chorale chore choreography chorus cicatrix cinch cipher circulation
  circumcision circumflex citation clairvoyance clampdown clangor clangour claptrap clash classicism
  clause cleanliness clef cleverness cliffhanger climax clincher clop closure cloture clout clue
  clumsiness clunk coalescence coarseness cockfight code codex codification coeducation coercion
  cogitation cognisance cognition cognizance cohabitation coincidence coldness colic colitis
  collision colloquy collusion colonialism colonisation colonization colonoscopy combat comeback
  comedown comedy comeuppance comma command commandment commendation comment commentary commerce
  committal communion communique commutation compaction comparison complement completion compliance
  complication compliment component composite compression compulsion computation con concept
  conception concert concerto conciseness conclusion concomitant concurrence concurrency concussion
  condemnation condensation conditioner condolence conferment confession confirmation confiscation
  conflict conga congestion conjecture conjuncture connivance connotation conquest conscience
  conscription consecration consent conservation conservatism consonance conspiracy constipation
  construction consultancy consultation consumerism consummation contact containment contention
  contest contingency continuance continuation contortion contour contraction contretemps
  contribution controversy contumely conundrum convergence conversation conversion conviction convoy
  convulsion cookery cooperation copy cornerstone cornucopia corollary coronary coronation
  correction cosmetology cosmogony cosmology cotillion countdown counterclaim countermand
  counteroffer counterpart counterpoint countersign coup course courtesy courtship crackdown craft
  craftiness cramp craze creation creationism creativeness creativity credence credit credo creed
  creepiness cremation cribbage crick crime criminology criticism crop crosier crossbones crosscheck
  crossfire crozier crucifixion cruelty crusade crux cryogenics cryptography cuisine cultivation
  cupid curacy curriculum cursive custom cutback cynosure cytology dactyl dalliance damage damnation
  database datum dawn daybreak death deathblow debacle debarkation debate debauch debauchery
  debilitation debit debugger debut decapitation decathlon decease deceleration deception decimation
  decision declamation declaration decryption deepness defacement defamation default defection
  defence defense deference deferment definition deformation defrayal degradation deism deliberation
  delineation deliverance delivery demagoguery demagogy demerit demo democracy demographic
  demography demolition demotion denial denigration denotation denouement denouncement denseness
  dentistry denunciation departure depiction depletion deployment deportation deprecation
  depreciation depredation derailment deregulation derision derivative dermatology derogation
  descent description desecration desertion destiny destruction detail detection determinant
  determiner determinism deterrence deterrent dethronement detonation detraction detriment
  devaluation development deviation devilment devilry deviltry diacritic diagnosis dialect dialectic
  dialog dialogue dialysis diarrhea diarrhoea diatribe dictation diction dictum dieresis
  differential difficulty digitisation digitization digraph digression dilation din dint diplomacy
  dipsomania directive directorship dirge disarmament disavowal disbarment discernment discharge
  discipline disclaimer disclosure disco discourtesy discovery discus discussion disillusion
  disincentive disinterest disinterment dislocation dismissal disobedience dispensation dispersal
  dispersion displacement disproof disputation disrespect disruption dissection dissension dissent
  disservice dissidence dissipation dissociation dissuasion distension distinction distortion
  distribution disturbance ditto ditty divergence diversion divination divorce dizziness doctorate
  doctrine dogfight dogma dogmatism dogtrot domination dominoes donkey dossier downfall downturn
  doxology drainage drawl dream dreamland dressage drivel drollery drool dropsy drudgery dualism
  duel dullness dumbness duplicity dusk duty dynamism dyspepsia earache earful earmark eclecticism
  ecotourism edema edict edification editorship education effort effusion egoism egress eigenvalue
  ejaculation ejection elaboration election element elevation elimination elitism elocution
  elopement eloquence elucidation elves email emancipation embargo embarkation embezzlement
  embroidery embryology emendation emergence emergency emigration emission empiricism empowerment
  enactment encephalitis encirclement encore encroachment encryption encumbrance endearment endeavor
  endeavour endorsement endowment enema enforcement engagement enhancement enhancer enlargement
  enquiry enrichment enrollment enrolment enterprise enthronement enticement entitlement entombment
  entomology entrapment entreaty entry enumeration enunciation envelopment epidemic epidemiology
  epigram episode epistemology epithet epitome epsilon equalisation equalization equation equivalent
  equivocation eradication erotica errand erratum error erudition eruption escalation escapade
  escapism eschatology espionage espousal essence eta ethic ethnology etiology etiquette etymology
  eugenics eulogy euphemism euphony euthanasia evacuation evaluation evangelism evasion event
  eventuality eviction evidence evil evisceration evocation exacerbation exaggeration exam
  examination example excavation exception excitability exclamation excursion excuse execution
  exegesis exemplar exercise exertion exhibition exhortation exhumation exodus exorcism expansion
  expatriation expectation expedition experience experiment explanation expletive explication
  exploitation exploration explosion exposition expulsion expurgation extenuation extirpation
  extradition extravaganza extremism extrication eyesight fable fabrication facet fact factor
  factorial faculty fad failure fairyland faith falconry fallacy falsehood familiarity fanaticism
  fanfare fantasy farce fare farewell fascism fatalism fatality fate fault favorite favoritism
  favouritism feat feature fecundity federalism felony feminism festivity fetishism feud fever
  fiasco fib fiesta fig figment figure fillip fingerboard fingerprint fire fireman firewall firmware
  fisticuffs flagellation flair flamenco flattery flimflam flirtation floater floodgate flow
  fluctuation fluency flunk fluoridation flurry flyer focus foghorn folklore font foolery football
  footfall footnote footprint footstep footwork foray foreclosure foreground forehand forestry
  foretaste forethought formalism formality formula founder fount foxtrot fracas fractal fragrance
  framework fraud fraudulence freestyle freshet frolic fulmination fumigation fun funeral funniness
  furor furore furtherance fusillade fusion fustian gab gaffe gag gala gambit gambol game gamma
  gantlet gastritis gastronomy gauntlet gavotte generality genesis genocide genre genuflection genus
  geography geology geometry geophysics geopolitics germ gerontology gerrymander gesture getaway
  ghost gibberish gist glimmer glimpse glissando gloss goal gobbledygook godsend golf goodbye gospel
  gossip governorship graduation grail grammar grapevine graph graphology grid gripe grounder
  groundwork guardianship guesstimate guesswork guff guffaw guidance guideline guile guillotine
  gumption gunfight gunfire gunshot gynaecology gynecology gyp gyration habit haematology
  haemorrhoid hairline hallelujah handbill handout handshake handstand happenstance harbinger
  hardball hassle haughtiness hauteur havoc headache headlock healthcare hearsay heart heartbeat
  heartburn hedonism heedlessness hello hematology hemorrhoid heraldry heresy heritage heroine
  heterodoxy heuristic hex hiatus hiccough hiccup hieroglyphic hike hindrance hindsight histogram
  hoax hobby hobbyhorse hockey hogwash hokum holdup holocaust holography homage homeopathy homepage
  homer homestretch homework homicide homily homophobia honorific hooey hooky hooliganism hoopla
  hooray hopscotch hornpipe horology horoscope horsemanship horseplay horticulture hosanna
  hospitality housework howdy howl howler hubbub hubris hula hullabaloo humanisation humanism
  humanization humbug humor hunch hurrah husbandry hustings hydra hydrology hydrophobia hydrotherapy
  hymn hype hyperbole hyperlink hyphen hyphenation hypnotism hypocrisy hypoglycemia hypothesis
  hysterectomy iamb icon idea idealisation idealism idealization identifier ideogram ideograph
  ideology idiocy idiom idleness idolatry idyll ignorance ilk illiteracy illusion illustration image
  imagery imagination imbecility imitation immersion immigration immolation immunisation
  immunization immunology impact impairment impalement impartiality impediment imperialism
  impertinence impingement implication implosion imponderable importation importunity imposition
  imposture imprecation impression imprimatur imprisonment impromptu improvement impudence impulse
  imputation inability inadvertence inattention inauguration incantation incapability incapacity
  incentive inception incident incineration incitement inclination incubation inculcation incursion
  indication indicator indigestion indignity indirection inducement induction inefficiency
  ineptitude ineptness inexperience inference infiltration inflammation infliction info infomercial
  information infraction infringement ingenuity ingress inheritance inhibition initiation injection
  injunction injustice innuendo inoculation input inquest inquiry inquisition inroad insemination
  insertion insight insignia insinuation insistence inspection inspiration installation instalment
  instance instigation instinct instruction insurgence insurgency insurrection intaglio integration
  intellect intelligence intention interaction interception intercession intercourse interdict
  interdiction interference interjection interment intermezzo intermission internship interplay
  interruption intersection intervention intimation intimidation intonation intrigue introduction
  intrusion intuition invalidation invasion invective invention inventory investiture investment
  invocation involvement irony irregularity irreverence irrigation irritant irruption ism
  isolationism issuance italic itchiness itemisation itemization jailbreak jamboree jape jargon
  jaundice jaunt javelin jazz jeremiad jest jibe jiggle jihad jingoism jitterbug job jocosity joke
  jolt jot jounce journalese journey joust joyride judgeship judgment judo jujitsu juncture
  kaleidoscope karaoke karate karma keenness ken keystone keystroke kickoff kind kink kismet
  kleptomania knack knavery knowledge kudos lacrosse lambda lamentation landslide language lapse
  larceny largeness laryngitis lattice laughter lawsuit layoff layout layover leadership leakage
  leaner leapfrog lecture ledger leftism legalese legalisation legalism legalization legation
  legerdemain leitmotif lemma lesson lexicography lexicon libel liberalism liberality liberation
  lieu lieutenancy lifework liftoff ligature limitation linchpin lineament liner lineup lingo
  liposuction liquidation list litany literacy lithography litigation liturgy liveliness lobotomy
  localisation localization lockout lockstep locution logarithm logbook logic logo logotype longhand
  loophole looseness lore lottery lotto lowercase luau lullaby lumbago lunchtime luridness
  machination macro macron maelstrom magic mainstream maintenance malapropism malarkey malediction
  malfeasance malfunction malpractice maltreatment mambo mammography management maneuver manhunt
  mania manifesto manipulation manoeuvre manslaughter mantle mantra marathon maraud march marginalia
  market marketplace marksmanship martyrdom mastectomy masterstroke masthead mastication math
  mathematics matins maxim maximisation maximization mayhem mayoralty mazurka mealtime measurement
  medal mediation medicine meditation medley melodrama melody meme memento memo memoir memorabilia
  memorandum memorial memorisation memorization memory mentality menu meow mercy merger mesmerism
  message metallurgy metaphor metaphysics meteorology method methodology metrication miaow
  microbiology microcode microcosm microscopy microsurgery midday midnight midwifery migraine
  migration milepost milestone militarism millstone mimicry mind mineralogy minimisation
  minimization ministration minuet minutia miracle misadventure misbehavior misbehaviour miscarriage
  mischief misconduct miscount miscue misdeal misdeed misdemeanor misdemeanour misdirection
  misfeasance misfortune mismatch misprint misrule misstatement misstep mistake mistreatment
  mistrial mitigation mnemonic mobilisation mobilization mockery model modification modulation
  module molestation monarchism monetarism monogram monologue monomania monopoly monotheism
  monstrance morphology motion motivation motivator motive motorcade motto movement mudslide
  multimedia mummery murder music musicianship musicology mutilation mutiny mysticism narration
  narrative nativity naturalism nausea navigation nay necromancy necrophilia negation negligence
  negotiation neigh nemesis nepotism neuralgia neuritis neurology neurosurgery neutrality newscast
  newsflash newsletter nightfall nightlife nihilism nimbleness nocturne noise nomination nonevent
  nonfiction nonpayment nonprofit nonsense nonviolence noon noonday notation notification notion
  nous nuance nudism nuisance numbness numeracy numeral numeration numerology oath obedience
  obeisance obit obituary objection objective oblation obligation obliteration observance
  observation obsession obstacle obtuseness obverse occasion occlusion occupancy occupation
  occurrence oceanography odour odyssey oedema offence offense oink oldie omega omen omission
  oncology onomatopoeia onrush onset onslaught onus opener opera operand operetta opinion opposition
  oppression optimisation optimization optometry opus oration oratorio oratory ordeal order
  ordinance orgasm orgy orientation origami originality origination ornateness ornithology
  orthodontia orthography ostentation osteopathy outbreak outburst outcome outcry outlay outlook
  outreach ovation overexposure oversight overtone overture overuse overview oxymoron pacemaker
  pacesetter pacification pacifism paean paganism pageant pageantry pain paleontology palliation
  palmistry palpation palpitation panegyric panorama pantheism pantomime pap paperwork parade
  paradox paragon parameter parenthesis parlance parley parochialism parody parole paroxysm parser
  partisanship pas passage passbook passport password pastiche pastime patchwork paternalism path
  pathology patois patronage patter pattern payroll peal peccadillo peculiarity pedagogy pedantry
  pedicure peekaboo penalty penetration penmanship pennant penology pentathlon percentile perception
  percussion perdition performance perfume periphrasis peritonitis perjury permission permutation
  peroration perpetration perpetuation persecution persiflage persona perspective perspicacity
  persuasion perusal petition pettiness pharmacology pharmacy philately philippic philology
  philosophy phlebitis phonology photography phrase phraseology phrenology physiology pictograph
  pidgin piecework pigeonhole pileup pilgrimage pillar pinball pinkeye pinochle pipeline piracy
  pirouette pitfall placation plaint platitude plaudit playback playbill playlist playoff plea
  pleasantry plebiscite plot ploy pockmark podiatry poesy poetry pogrom point pointer policy polka
  poll pollination polo polyphony polytheism pomp poppycock populism porn porno pornography portent
  portrait portraiture portrayal positivism possession possibility postcard postcode poster postlude
  postmark postmortem postscript potshot pout powwow practice pragmatism prank prate pratfall prayer
  precaution precedent precept preclusion precocity precognition predication prediction predilection
  preemption preferment prejudgement prejudgment prejudice prelude premiere premise prep preparation
  prepayment prerequisite prerogative prescience prescription presentation preservation presumption
  pretense pretext prevention preview principle printout prizefight procedure process procession
  proclamation proclivity procurement production profanation profanity profile profundity prognosis
  prognostic program programme progress projection prolixity prolongation prom promenade promotion
  promulgation proof propaganda propagation prophecy prophylaxis propitiation proposal proposition
  prose prosecution prosody prospectus prostitution protection protestation protocol prototype
  proverb providence provision proviso provocation prowess psyche psychiatry psychobabble psychology
  publicity puffiness pugilism pullout pulsation pulse pun punctuation pungency punishment puppetry
  purification purism purpose pursuance pursuit purulence putsch puzzler pyromania quackery
  quadratic quadrature quadrille quantum quarterfinal quaver queasiness quest question quickie
  quintet quiz quotation race racism racket radicalism radiogram radiology radiotherapy raffle
  ragtime raillery ramification rampage rant rapine rash rasp ratification rationale rationalism
  ravage razz readjustment readout realisation reality realization reappearance reappraisal
  rearmament reason reassessment reassurance rebellion rebroadcast rebus rebuttal recantation recap
  receipt reception recessional recidivism recipe recital recitative reclamation recollection record
  recourse recovery recreation recruitment recurrence recursion redefinition redemption redeployment
  rediscovery redness reduction redundancy reelection reenactment reentry reference referendum
  referent refit reflection reform refrain refusal refutation regatta reggae regimen regionalism
  registration registry regulation rehearsal reiteration rejection rejoinder relativity relegation
  religion relocation remarriage rematch remedy remembrance reminder reminiscence remission
  remonstrance removal renascence rendezvous rendition renege renewal renovation renunciation
  repartee repatriation repayment repetition replacement replication reportage repose repossession
  reprisal reproach reproof repudiation requiem requirement resale rescission research reshuffle
  residency resiliency resistance respect restatement restoration restraint restriction resumption
  resurgence resurrection retaliation retardation retention retraction retrial retrospect
  revaluation reveille revelation revelry revenge reverie reversal revilement revision revival
  revolt revolution revue reward rhetoric rho rhyme ribaldry rick riddance rigmarole riot riposte
  ripple rite ritual ritualism rivalry roadblock robbery rocketry rodeo roguery role rollback roller
  roominess roster rotation rote rotogravure roundelay roundness roundup routine rubdown rubric
  ruckus rudiment rugby rule rumba rumble rumination rumor rumour rumpus rundown rune runoff ruse
  sabotage sacrament sacrilege safari sagacity salaam sale salesmanship salinity sally saltiness
  salutation salvation salvo sample sapience sarcasm sass satire saunter scam scandal scansion scar
  scat scent scepticism schema scheme scherzo schism schmooze schoolwork sciatica science score
  scorecard scrimmage scrutiny scuffle scuttlebutt seamanship seasickness sectarianism sectionalism
  secularism sedition seduction seepage segue seismology seizure selection sellout semicolon
  semifinal semiotics semitone sensation sense sensitivity sentence sequel serenade sermon service
  session setback severance sexism sextet shaft shakedown shakeup sharpness shear shenanigan
  shibboleth shinny shootout shorthand shortlist shot showdown showmanship shrewdness shriek shrift
  shrinkage shuffleboard shutdown shutout sidebar sideline sideshow sidestroke sideswipe siege sight
  sigma signal signpost simile simper simulation simulcast sinusitis sitcom skeet skill skirmish
  skit skulduggery skyrocket slalom slander slapstick slickness slogan slowdown slowness slyness
  smacker smartness smooch smudge snare sneeze snobbery snobbishness soccer socialism sociology
  software sojourn solecism solicitation soliloquy solo somersault somnambulism sonata song sophism
  sophistry sorcery soreness sort sortie sourness spaceflight spadework spam spank spark spasm
  spatter spec specimen spectacle specter spectroscopy speculation speech speedup spike spiritualism
  splashdown splatter splurge splutter spoliation sponsorship spoof spoonerism sport sportscast
  spreadsheet spree spur spyware squabble squiggle stakeout staleness standoff standpoint startup
  statement statistic stave stead stealth steeplechase stench stenography step stereotype
  stewardship stickup stillbirth stimulant stimulation stimulus stipulation stomachache stopgap
  stoplight stopper storage story strain straitjacket strand stratagem strategy stress strikeout
  stroke struggle strut studentship study stuffiness stunt stupidity subject sublimation submergence
  submersion submission subornation subprogram subroutine subscript subsidence substitution
  subterfuge subtlety subtotal subtraction subversion success succinctness succor succour
  suffocation suffrage suggestion suicide suite summary summation sumo sundown sunrise sunset sunup
  superego superlative superscript superstition supervision supplication supposition surcease surf
  surgery surveillance suspicion swash swat swearword sweetness swordplay syllabus syllogism symbol
  symbolism sympathy symphony symptom syncopation syndication syndrome synopsis syntax tabulation
  tactic takeoff takeover tale talent tally tango target tartness task taste tattoo tautology
  taxidermy teamwork tearjerker technicality technique techno technology tectonics telecast telegram
  telekinesis telemetry telepathy template temptation tenancy tendency tendinitis tenet tennis tenor
  tensor terrorism terseness testament testimonial testimony theft theism theme theology theorem
  theory theosophy therapy thesis theta thievery thorn thought threnody throe thrombosis thunder
  thunderbolt thunderclap thwack tic tick tiddlywinks tide tiff tilde time timeline timetable tirade
  tocsin toggle toilette token tomfoolery tonality tone tonsillitis toot toothache topic topology
  torment tort touchdown tour tourism tournament tourney tow toxicology tracheotomy trade tradition
  tragedy tragicomedy transaction transference transfusion transition translation transmission
  transmittal transvestism travelogue travesty treason treatment trek tremor triage trial
  tribulation tribute trick trickery trig trigonometry trill trip tripos triteness triumph trochee
  trope trophy troth trouble truancy truism trumpery truth tryout tsunami tune turgidity turnabout
  turnoff turpitude tutelage tutorial twaddle twilight twitter twofer type typeface typo typography
  ultimatum umlaut unbelief unction undercurrent undertone unfairness unification unionisation
  unionization untruth upkeep uppercase uppercut upsurge upturn urinalysis urology usage usurpation
  utilisation utilization utterance vaccination vagary validation valuation value vandalism
  vaporization variance variant variate variation vasectomy vaudeville vaunt vector vendetta
  vengeance ventilation verbiage verbosity verdict verification vernacular verse version vertex
  vertigo vesper vestige veto vibration vibrato vicissitude victory video view viewpoint vigilance
  vigilantism vignette vilification vindication violation violence virgule virology virtuosity
  vision visitation vista vitiation viticulture vituperation viva vivisection vocalisation
  vocalization vocation vociferation vogue volition volley volleyball voodooism voyage vulgarism
  waddle wager waiver walkout waltz wanderlust war warfare warmth warranty watchfulness watchword
  watercraft wave waveform wavelet whammy whimsy whir whirlpool whist whitecap whitewash whoopee
  whopper wickedness wildfire wile wiliness will windsock windup wiretap wisdom wit witchcraft
  witchery withdrawal witticism wittiness wizardry wont woodcraft wordiness wordplay workflow
  workload workmanship workout worship wow wraith xerography yak yarn yea yes yip yodel yoga zed
  zeta zinger
