# Irregular shapes of words. Each item is a word, then what it stands for.

contractions: >
  can't can not, cant can not, cannot can not, won't will not, wont will not, shan't shall not,
  ain't am not, dont do not, doesnt does not, didnt did not, isnt is not, wouldnt would not,
  couldnt could not, shouldnt should not, havent have not, wasnt was not, im i am, ive i have,
  ill i will, id i would, let's let us, lets let us, lemme let me, gimme give me, gonna going to,
  gunna going to, wanna want to, gotta got to, tryna trying to, imma i will, i'ma i will,
  i'mma i will, ima i will, kinda kind of, sorta sort of, outta out of, whats what is,
  thats that is, whos who is, wheres where is, theres there is, em them, cause because,
  cuz because, til until, till until, thru through, pls please, plz please,
  y'all you, ya you, dunno do not know, nevermind never mind, armour armor, towards toward,
  backwards backward, forwards forward, upon on, amongst among, whilst while, grey gray,
  recognise recognize, stabilise stabilize, apologise apologize, analyse analyze,
  scrutinise scrutinize, defence defense, manoeuvre maneuver, neutralise neutralize

past: >
  ate eat, began begin, bent bend, bit bite, blew blow, bought buy, bound bind, broke break,
  broken break, brought bring, built build, burnt burn, came come, caught catch, chose choose,
  clung cling, crept creep, dealt deal, did do, done do, dove dive, drank drink, drew draw,
  drawn draw, drove drive, dug dig, fell fall, fed feed, felt feel, fled flee, flew fly,
  flung fling, forgot forget, forgotten forget, fought fight, found find, froze freeze, gave give,
  given give, gone go, got get, gotten get, grew grow, had have, heard hear, held hold, hid hide,
  hidden hide, hung hang, kept keep, knelt kneel, knew know, known know, laid lay, leapt leap,
  led lead, left leave, lent lend, lit light, lost lose, made make, meant mean, met meet,
  paid pay, ran run, rang ring, rode ride, rose rise, said say, sang sing, sank sink, sat sit,
  saw see, seen see, sent send, shook shake, shot shoot, slept sleep, slew slay, slid slide,
  snuck sneak, sold sell, sought seek, spat spit, spent spend, spoke speak, spoken speak,
  sprang spring, spun spin, stole steal, stolen steal, stood stand, struck strike, stuck stick,
  swam swim, swept sweep, swore swear, swung swing, taken take, taught teach, thought think,
  threw throw, thrown throw, told tell, took take, tore tear, understood understand, was be,
  were be, been be, went go, woke wake, won win, wore wear, worn wear, wrote write, written write,
  became become, died die, slain slay

plurals: >
  men man, women woman, children child, feet foot, teeth tooth, mice mouse, lice louse,
  geese goose, oxen ox, knives knife, wolves wolf, elves elf, dwarves dwarf, thieves thief,
  shelves shelf, leaves leaf, loaves loaf, lives life, wives wife, halves half, hooves hoof,
  staves staff, scarves scarf, calves calf, werewolves werewolf, gunmen gunman, guardsmen guardsman,
  henchmen henchman, policemen policeman, watchmen watchman, lizardmen lizardman, bowmen bowman,
  swordsmen swordsman, spearmen spearman, horsemen horseman, woodsmen woodsman, axes axe,
  battleaxes battleaxe, pickaxes pickaxe, zombies zombie, cookies cookie, pixies pixie,
  bookies bookie, cabbies cabbie, heroes hero, fungi fungus, news news, lens lens, canvas canvas,
  compass compass, always always, perhaps perhaps, does does, goes goes, upstairs upstairs,
  downstairs downstairs, sideways sideways, ones one, series series, caches cache, niches niche

# Real words that can only be a slip where a verb belongs.
sound_alikes: >
  brake break, garb grab, tale take, peak peek, steel steal, doge dodge, weight wait, waist wait, flea flee, heel heal,
  pear peer, pier peer, poor pour, sheath sheathe, breath breathe,
  serge search, chute shoot, lite light

directions: >
  n north, s south, e east, w west, ne northeast, nw northwest, se southeast, sw southwest, u up,
  d down, north north, south south, east east, west west, northeast northeast, northwest northwest,
  southeast southeast, southwest southwest, northward north, southward south, eastward east,
  westward west, northwards north, southwards south, eastwards east, westwards west,
  northern north, southern south, eastern east, western west, up up, down down, upward up,
  downward down, upwards up, downwards down, upstairs up, downstairs down, in in, out out,
  inside in, outside out, indoors in, outdoors out, left left, right right, ascend up,
  descend down, enter in, exit out, leave out

ordinals: >
  first 1, second 2, third 3, fourth 4, fifth 5, sixth 6, seventh 7, eighth 8, ninth 9, tenth 10,
  1st 1, 2nd 2, 3rd 3, 4th 4, 5th 5, 6th 6, 7th 7, 8th 8, 9th 9, last -1, former 1, latter -1

numbers: >
  one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11,
  twelve 12, thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18,
  nineteen 19, twenty 20, thirty 30, forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90
