# Things called by name.

# The basic moves, as a player may ask for them.
moves:
  hack_and_slash: {action: melee, sense: strike, say: "hack and slash, hack n slash, hack slash"}
  volley: {action: ranged, sense: shoot, say: volley}
  defy_danger:
    action: evade
    sense: defy
    say: defy danger, defy, saving roll, saving throw, save against, save vs, save on, sr
  spout_lore: {action: recall, sense: recall, say: spout lore}
  discern_realities: {action: study, sense: assess, say: "discern reality, discern realities"}
  parley: {action: persuade, sense: convince, say: parley}
  backstab: {action: melee, sense: strike, say: use backstab}
  bend_bars: {action: exert, sense: force, say: bend bar lift gate}
  tricks_of_the_trade: {action: use, sense: pick_lock, say: trick of trade}

# Phrases that stay whole though they hold "and" or a preposition.
compounds: >
  fast talk, hand over hand, once over, going over, fire escape, hack and slash, back and forth, front and back,
 
  up and down, bow and arrow, bow and arrows, flint and steel, hands and knees, bread and butter,
  over and over, gin and tonic, hit and run, first aid, in and out, life and death,
  cloak and dagger, left and right, lock and load, song and dance, nice and quiet, nice and slow,
  nice and easy

# Spells that fantasy games have in common, known even when the hero has none of them.
spells: >
  magic missile, magic missiles, fireball, firebolt, fire bolt, lightning bolt, chain lightning,
  call lightning, cure wounds, cure light wounds, cure moderate wounds, cure critical wounds,
  mass cure wounds, healing word, mass healing word, prayer of healing, lay on hands, detect magic,
  detect alignment, detect thoughts, detect evil, dispel magic, counterspell, invisibility,
  greater invisibility, charm person, hold person, hold monster, dominate person, dominate monster,
  polymorph, true polymorph, shapechange, wild shape, beast shape, telekinesis, telepathy,
  prestidigitation, thaumaturgy, druidcraft, mage hand, mage armor, unseen servant, minor illusion,
  major image, silent image, mirror image, disguise self, alter self, misty step, dimension door,
  thunder step, thunderwave, thunder wave, eldritch blast, sacred flame, guiding bolt, witch bolt,
  spiritual weapon, spirit guardians, magic weapon, divine smite, divine sense, turn undead,
  speak with dead, speak with animals, speak with plants, animate dead, raise dead, revivify,
  resurrection, lesser restoration, greater restoration, remove curse, spare the dying,
  inflict wounds, toll the dead, chill touch, shocking grasp, burning hands, scorching ray,
  ray of frost, cone of cold, ice storm, sleet storm, wall of fire, wall of stone, wall of force,
  wind wall, stone shape, stoneskin, barkskin, thorn whip, hail of thorns, grasping vine, entangle,
  faerie fire, fog cloud, gust of wind, control water, water breathing, feather fall, levitation,
  dancing lights, sunbeam, moonbeam, blight, disintegrate, banishment, plane shift,
  hunter mark, hellish rebuke, vicious mockery, cutting words, zone of truth, calm emotions,
  comprehend languages, locate object, locate creature, find familiar, true seeing, scrying,
  pass without trace, pass without a trace, enhance ability, freedom of movement, death ward,
  shield of faith, sanctuary, guidance, cause fear, contact spirits, cloudkill, acid splash,
  poison spray, chromatic orb, flame strike, modify memory, phantasmal force, goodberry, tidal wave,
  earthquake, fire storm, heat metal, plant growth, conjure barrage, arcane eye, lightning arrow,
  conjure animals, conjure elemental, wall of thorns, firewall, flaming sphere, flame blade,
  produce flame, ice knife, magic circle, mind blank, mass suggestion, tiny hut, arcane lock,
  arcane gate, blade barrier, guardian of faith, beacon of hope, holy aura, sunburst, meteor swarm,
  finger of death, power word, time stop, reverse gravity, wind walk, water walk, tree stride,
  transport via plants, animal shapes, animal messenger, beastshape, wildshape, see invisibility,
  darkvision, spider climb, expeditious retreat, hideous laughter, hypnotic pattern, enlarge reduce,
  crown of madness, vampiric touch, bestow curse, foresight, feeblemind, augury, divination,
  legend lore, control weather, control flames, shape water, mold earth, thunderclap, frostbite,
  bardic inspiration, channel divinity, sacred weapon, eldritch bolt, arcane missile, arcane hand,
  acid arrow, aura of life, aura of vitality, aura of purity, animal friendship, animate objects,
  antilife shell, anti life shell, antimagic field, armor of agathys, arms of hadar,
  astral projection, beast sense, blinding smite, branding smite, searing smite, thunderous smite,
  wrathful smite, staggering smite, booming blade, green flame blade, blade ward, circle of death,
  circle of power, cloud of daggers, color spray, compelled duel, conjure woodland beings,
  continual flame, create food and water, create water, create bonfire, delayed blast fireball,
  destructive wave, detect poison, dissonant whispers, divine favor, divine intervention,
  divine word, dominate beast, earth tremor, erupting earth, ensnaring strike, etherealness,
  eyebite, false life, feign death, find steed, find traps, find the path, fire shield,
  flesh to stone, floating disk, forcecage, gaseous form, geas, gentle repose, giant insect,
  globe of invulnerability, glyph of warding, hallucinatory terrain, heroes feast, hunger of hadar,
  illusory script, incendiary cloud, insect plague, invoke duplicity, irresistible dance,
  longstrider, magic mouth, magic stone, magnificent mansion, mass heal, meld into stone,
  mind spike, mind sliver, move earth, nondetection, passwall, phantasmal killer, phantom steed,
  planar ally, planar binding, prismatic spray, project image, protection from evil,
  protection from energy, protection from poison, purify food, ray of sickness, ray of enfeeblement,
  resilient sphere, rope trick, shadow step, shadow blade, spike growth, stinking cloud,
  storm of vengeance, storm sphere, synaptic static, telepathic bond, teleportation circle,
  true strike, true resurrection, wall of ice, wall of water, warding bond, watery sphere,
  word of recall, word of radiance, zephyr strike, absorb elements, healing spirit, healing hands,
  mantle of inspiration, song of rest, countercharm, preserve life, destroy undead, vow of enmity,
  primeval awareness, elemental form, speak with spirits, visions through time, hold undead,
  soul gem, cause light wounds
