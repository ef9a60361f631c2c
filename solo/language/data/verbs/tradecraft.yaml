# The talk of detectives, spies and soldiers of fortune, where the literal reading misleads.

melee:
  attack: >
    take [@being] apart, go to work on [@foe], put [@being] in [hospital|ground|morgue],
    give [@being] [working] over, take [@being] out with my hand|bare, jump [@being],
    settle * with my fist, take [sentry|guard] from behind, close|go in for [kill], jump * one $,
    jump * one bare|with|from, jump * nearest|closest
  strike: >
    pistol|rifle whip|butt [@being], part his|her hair with, buffalo [@being] with,
    hit|club|crack|clip|sap|rap|smack|catch [@being] * with [butt|barrel|stock] of,
    swing|drive|ram|bring|slam|smash [butt|stock], let [@being] have it with [@arm|bottle|chair],
    open his|her throat|face|cheek, introduce his|her [@body] to, slam [@portal] on|into [@body],
    lay [sap|blackjack|cosh|pipe] behind|alongside|on|against, slip [@being] [@arm] between,
    swing _ at his|her|their|its,
    smash|grind|shove|jab|ram|break|slam|jam [@goods|@weapon|@furniture] in|into|against his|her|their
  punch: >
    feed|give|serve|hand [@being] * knuckle|fist, throw [hand|combination|combo],
    ring his|her bell, loosen|rattle [tooth], flatten|break|bloody|bust his|her nose|lip|jaw,
    blacken [eye], give [@being] * black eye, put his|her light out,
    paste|slug|sock|belt|clock|pop [@being] one,
    let [@being] have one|it in|on [jaw|chin|nose|kisser|mouth], go upside, trade [punch|blow],
    put up my dukes and, tee off on, uncork|unload|unleash [haymaker|hook|uppercut|right|left],
    give [@being] * backhand|kicking|drubbing|knuckle, sock it to, plant one in|on,
    hang [right|left] on, hang [haymaker|hook|uppercut|shiner] on,
    bury|sink|dig [fist|knee|elbow] in|into, take|knock|drive [wind|fight|air] out of,
    give [@being] * lesson|lump|licking|shellacking, bounce [fist|knuckle] off,
    let [@being] eat|taste my, make [@being] eat,
    put|plant|drive|sink my knee|boot|fist|elbow where,
    nut|chin|lamp|twat|deck|thump|batter|glass|bottle [@being],
    stick|put|sink [boot|nut] in $, stick [nut] on, fill [@being] in with,
    give [@being] * kicking|thumping|pasting
  grapple: >
    get|put|lock|take|catch|wrap [@being] in * choke|chokehold|headlock|nelson|hug|sleeper|armbar|wristlock,
    frog march, frogmarch, pin|slam|throw|put [@being] up against,
    bring [@being] down with [tackle], make|try [tackle], wrestle|fight|grapple [@being] for,
    go to [mat], twist his|her arm behind,
    bundle|wrestle|bear|haul|force|ride|hustle|muscle [@being] to|onto [floor|ground|deck],
    bundle|hustle|manhandle [@being] into|against|out,
    hold|force|push|shove|keep|duck his|her|their head under|underwater|down|in
  trip: >
    take his|her leg out, pull [rug] from|out, put|dump [@being] on his|her back|face|ass
  disarm: >
    take|twist|wrench|pry|chop|slap|kick|knock [@weapon] away|out from|of his|her,
    make [grab|play] for his|her
  subdue: >
    slap|snap|clap|put|throw|click [cuffs|handcuffs|bracelet|irons] on|around|onto,
    slap|snap|clap on [cuffs|handcuffs|bracelet|irons], zip tie, ziptie|flexcuff,
    collar|nab|bust|book [@being] $, run|haul [@being] in $, make [collar|pinch|bust],
    send [@being] to [dreamland], put [@being] to sleep with, cuff [@being] to,
    clamp|press|hold|clap|put|slap * chloroform|ether,
    clamp|press|hold|clap [pad|rag|cloth|handkerchief] over|to his|her mouth|face|nose

ranged:
  shoot: >
    lay|put down * fire|burst|barrage|lead, walk [fire|round|burst|tracer],
    dump|burn|empty [mag|belt|drum], go loud|hot, go weapon free,
    let [@launcher] bark|sing|rip|roar|chatter|loose, make [@launcher] talk|sing|bark,
    give [@being] * lead poisoning, give [@being] * third eye,
    pump|fill [@being] full of lead|hole|bullet,
    put [@number|one|couple|pill] in|into|through his|her|their|the, drop [hammer] on,
    squeeze|crank|pop|snap|rip|touch|let|get [one|@number|few|couple] off,
    squeeze|crank|pop|snap|rip|touch off * one|@number|few|couple,
    hose [@being|@place|@vehicle] down, hose|spray down [@being|@place|@vehicle],
    stitch|rake|chew * with * burst|fire|@launcher, stitch [burst|line] across|along,
    light up [@vehicle|@place|@foe|position|nest|treeline],
    light [@vehicle|@place|position|nest] up, engage * at @number, engage * with [@launcher],
    send * downrange, trade [shot|lead] with, take out [tire|tyre|lamp|bulb|searchlight] with,
    let [@being] have it with [@launcher|barrel], cut [@being] down with [burst], mag dump,
    keep [@being] pinned with|down, give [@being] [bellyful|faceful], open up at, spray and pray,
    shoot|blow|blast [lock|padlock|hinge] off with [@launcher],
    put [@being] down with [@launcher|shot|round|bullet],
    drill|plug|wing|nail|tag|drop|pick [@being] * at [@number|yard|meter|range],
    pour [fire|lead] into|on|at,
    put [burst|volley|clip|magazine|rocket] in|into|through|over|across, draw and fire,
    keep their|his head down,
    drill|plug|wing|cap|blast|ventilate|pot|drop [one] on|in|with|by|at|behind|near,
    put|send|lob|slam|pump|loose|drop [rpg|rocket|missile|shell|mortar|tracer|burst] in|into|through|on|onto|at,
    give [@being] * rest of [belt|clip|magazine|mag|drum],
    give [@being] * whole|full belt|clip|magazine|mag|drum,
    engage|hit|work|hammer|pound|rake|open * with [fifty], get|jump|go on [fifty|gun] and,
    open up with, take out [@vehicle|tower|nest|bunker] with [@launcher|rocket],
    give them|him|her * rest of belt|clip|magazine|mag|drum,
    slot|zap|grease|waste|smoke|drop [sentry|gunner|sniper|tango|hostile] $, slot [@being],
    brass up, brass _ up
  throw: >
    cook off [grenade|frag],
    bank|skip|underhand|send|put [grenade|frag|flashbang|molotov] in|into|through|down|off,
    frag|flashbang [@here|@place]
  aim: >
    get|have|put|hold|keep [@being] in my sight|crosshair|scope with, put [dot|laser|reticle] on,
    dope [scope], lead [target], take|lay [bead], zero [@launcher|scope], line|lay up [shot],
    get * in [crosshair]

defend:
  guard: >
    take|provide|hold|keep|stay|go|be|pull * overwatch,
    pull|provide|run|work [security|protection], run [interference],
    play [bodyguard|shield|babysitter|nursemaid], hold [perimeter|corner|rear|exit|choke],
    cover [withdrawal|extraction|exit|approach|advance|team|back], fight * rearguard,
    play|act|stay * rearguard, keep [@being] out of [harm|danger], keep [@being] out of harm,
    take * for [team], put my body|back between, make myself * shield|wall,
    step in to protect|shield, stand in for [shield], shield|cover [@being] with my body,
    stand|keep|mount [guard], guard|watch|take|cover|have [six], keep [@being] behind my,
    get in front of [@being], circle [wagon], buy [@being] [time],
    get|hold|put|bring|throw|raise|grab|use * to fend|ward|hold off,
    stick|stay|keep * as * bodyguard|escort|guard|shield,
    act|serve|work as * bodyguard|escort|guard|shield,
    take|find|get * position|spot covering|overlooking|guarding, take up * position
  parry: >
    take * on my forearm|arm|guard, catch|stop|trap|check his|her wrist|punch|swing|fist,
    knock|slap|bat|push his|her arm|hand|fist|wrist aside|away,
    catch|take|stop|turn|meet|trap [@arm|blow|swing] on|with|against my,
    catch|take|stop|turn|meet [@arm] on [barrel|stock|@weapon]

evade:
  dodge: >
    kiss|eat|bite|hug|taste [pavement|floor|dirt|asphalt|concrete|carpet|deck|sidewalk|gravel|mud|ground],
    hit [tile|asphalt|concrete|gravel|floorboard|snow|grass],
    get out of [crossfire|firing|spotlight], get|move|dive|roll off [x|line], go to [floor|deck],
    make myself flat, bob and weave, throw|put [@vehicle] into [skid|swerve|spin],
    stand on [brake] to, serpentine, ride [punch|blow], slip|duck|ride * hook|jab|haymaker|swing,
    let [punch|blow|swing|fist] go|sail|whistle|pass,
    jump|leap|dive|bail|roll from|out * before it,
    throw|haul|whip|crank|swing|twist|slam [wheel] hard|left|right|over|to,
    jerk|flinch|lurch|snap|rear|sway|twist|shy|spring back|away from,
    snatch|jerk|pull|yank|whip|snap my @body back|away|clear|out, get my @body out|clear
  cover: >
    put [@vehicle|@furniture|@barrier|engine|block|corner|pillar] between,
    get|go behind * hard|solid, get|move to * hard cover, hug [cover],
    pull|tuck|snap|duck back behind, make myself thin|skinny|flat|small behind|against,
    dive|jump|drop|roll|tumble|pile in|into [ditch|foxhole|trench|crater|bunker|culvert|gully|dugout|shellhole]
  resist: >
    give * name * rank, refuse to break|crack|talk, stay frosty|cool|conscious, keep my head $,
    keep [face|expression|voice|hand|pulse] blank|steady|still|neutral|even|straight,
    hold my liquor|drink, keep [trap|lip] shut|sealed|buttoned, button|zip [lip],
    take it on [chin], take it like, grin and bear, swallow [fear|pain|panic|scream|anger],
    shake [cobweb], shake|clear off|out [cobweb], walk it off,
    fight [chloroform|gas|sedative|serum|blackness|dark|nausea|panic|dizziness|mickey|fog],
    beat [polygraph|detector], stand [pain|heat|gaff], bite back|down [scream|pain|cry], stonewall

exert:
  force: >
    put [shoulder|boot|heel|foot] in|on [@portal], give [@portal] [shoulder|boot|kick],
    take [@portal] off, take [@portal] down, make my own door,
    pop [@portal|@container] with [crowbar|iron|bar], put [@vehicle] through,
    drive|ram|crash|smash|plow [@vehicle] through, lean on [crowbar|bar|iron],
    take [iron|bar|cutter|sledge|jimmy|torch|wrench] to [@portal|@container|lock|padlock|chain|fence],
    blow [hole], kick|punch|knock|smash [hole], throw my weight against|into|at
  climb: >
    go over [top|side|wire], take [drainpipe|rope|ladder] up|down, fast rope, zip line, zipline,
    go up|down [side|face|outside] of, go|crawl|climb out on|onto [ledge], edge|inch along [ledge],
    go|get|escape|cross|run across|over [rooftop|roof], take to [rooftop|roof]
  heave: >
    fireman carry, get|put|take [@being] in * carry,
    put|get|wrestle|stuff|dump [body|corpse] in|into [trunk], push start,
    get [@furniture|@vehicle] off [@being],
    shove|push|rock|haul|drag|winch|dig|pull|heave|manhandle|get _ out of [mud|ditch|sand|rut|bog|snow]
  struggle: >
    slip|shuck|shed [cuffs|handcuffs|tie], work|pick|saw at [knot|bond]
  swim: >
    wade|ford|breast|fight|battle [rapid|current|torrent|surf|flood|river]
  cut: >
    cut|saw|file|hack through [@portal|lock|padlock|bar|chain|fence|wire], unpick|unstitch,
    cut down [@thing],
    slit|slice|slash|cut _ open, slit|slice|slash|cut open,
    hack|chop|slash|cut|machete through [jungle|brush|undergrowth|bush|scrub|thicket|bamboo],
    hack|chop|slash|cut my way through [jungle|brush|undergrowth]

sneak:
  hide: >
    make myself part, become part|one,
    fade|melt|blend in|into|with [woodwork|wallpaper|scenery|night|fog|wall|doorway|tree],
    go|drop|stay|keep|get|fly off|under|below [grid|radar|map], go to ground in|at|for|until,
    keep my head down until, get lost in|among, lose myself in|among,
    duck|get|hide|stay behind [newspaper|paper|menu|curtain|drape], bury my nose|face in|behind,
    slide|slump|scrunch|sink|slouch down|low in [seat], cover my trail,
    sanitize|sterilize [@here|@place], get rid of [print|fingerprint], play possum,
    keep * low profile, use [crowd|fog|darkness|dark|smoke|noise] as|for,
    stay|keep out of [frame|shot], hug [wall],
    tuck|slip|stuff|stick|slide|tape|sew|shove _ in|into|inside|under my sock|shoe|boot|bra|hatband|lining|heel|garter|stocking,
    fade|melt|shrink|sink|dissolve|ease|draw back into|behind, fade into|behind,
    squeeze|climb|get|crawl|fold|wedge|cram|jump * in|into|inside [closet|wardrobe|cupboard|locker|dumpster|hamper],
    put|hold|get|raise|open up [newspaper|paper|menu] so|to|and,
    stash|hide|conceal|secrete|bury _ in|inside|under my sock|shoe|boot|hat|coat|lining|waistband,
    flatten|press|squeeze|tuck|wedge myself behind|into [curtain|drape|door|arras|screen|alcove|doorway],
    lie|stay|sit|wait|crouch|lay|remain hidden|concealed|unseen|doggo, lie|wait in [ambush],
    cover|drape|screen|mask _ with [branch|brush|net|netting|leaf|foliage|camouflage|frond|bush],
    throw|pull|drape [net|netting|branch] over [@vehicle],
    sew|stitch|tape|hide _ in|into|inside my|the coat|lining|hem|collar|jacket
  creep: >
    case * unseen, time [patrol|guard|camera] and, slip|get|go|duck under [wire|tape|beam|laser],
    get|go|move|work|slip past|around|by [camera|sentry|patrol|watchman|sensor|laser|dog],
    keep|stay|stick to|in * blind spot, go in soft|dark|cold, move|go|walk like a ghost|cat|shadow,
    let myself in * back|quietly|window, tailgate|piggyback|gumshoe|gatecrash,
    crash [party|gala|reception], do|pull|run * bag job, take|make * french leave,
    walk|move|go * in my sock|stocking, go|move|walk|come|get * on cat|rubber|soft|silent,
    dodge|duck|skirt|slip [camera|patrol|sentry|searchlight|checkpoint],
    crawl|move|run|dash|dart|cross|go|edge|inch|scurry * between * sweep|patrol|searchlight,
    crawl|move|run|dash|cross|go|edge|inch * avoiding|dodging,
    paddle|row|swim|drift|float|wade|coast|glide * quiet|quietly|silently|unseen,
    nip|dart|scoot|duck|scurry|edge past|by * while|when, keep|stick|stay to|on * blind|dark side,
    nip|dart past|by while|when
  steal: >
    clone|skim|lift|dupe [keycard|badge|phone|sim],
    put|run|get|set|place|install [tap|bug|tracker] on|in, wire [@here|@place|phone] for,
    tap into [line|feed|phone|network], plant * bug|tracker|beacon|microphone|evidence,
    stick|slap|clip|fix|tuck|slip|drop|hide|tape|attach [bug|tracker|beacon|transmitter|mic|microphone] *,
    service|load|clear|make|fill|use|empty * dead drop, make|do|pull * brush pass|contact,
    help myself * look|looking, take|give|use * finger discount, make [@object] disappear into|up,
    walk off|away with his|her|their, pull [switch|switcheroo|heist],
    knock over [bank|store|joint|shop], doctor|dope|lace|salt [@food|glass|cup],
    slip|drop|tip|put [pill|powder|sedative|poison|drop|something] in|into [drink|glass|coffee|tea|wine|cup],
    switch|swap|trade|exchange _ for * fake|copy|decoy|dummy|duplicate|replica,
    deal from|off [bottom], bump * lift, borrow * without, boost [@goods|@mechanism],
    roll [drunk|mark], wear [wire], leave|make * chalk mark|signal, lighten his|her|their,
    dip|slip|slide|sneak [hand|finger] in|into his|her|their pocket|coat|bag|purse,
    make [lift|dip|grab|snatch] $, plant|slip|drop _ in|into his|her|their pocket|bag|coat|purse,
    dip|lift|nick|pinch|boost|hook his|her|their [wallet|watch|purse|key|billfold|pocket],
    switch|swap|substitute [@object] for|with * paste|fake|phony|copy|replica|counterfeit,
    switch|swap * on the sly, take|make|get|press * wax|soap|clay impression,
    tip|pour|empty|stir|drop|shake|sprinkle|put|slip [powder|poison|sedative|pill|drug|vial|sachet|drop] in|into his|her|their,
    skim|shave|cream [@money|stone|diamond|gem|few|some|take] off|from
  pick_lock: >
    go|get|set to work on [lock|padlock|safe|tumbler|@portal],
    tickle|massage|tease|finesse|beat|defeat|coax|persuade|card [lock|padlock|safe|tumbler|deadbolt],
    sweet talk [lock|safe], slip|slide|work|run * card|celluloid|shim * latch|lock|jamb,
    pop [latch|@portal] with [card|shim|pick],
    crack|break|beat|hack|bypass [password|firewall|encryption|keypad|login],
    hack into|in [phone|laptop|server|database|account|camera|mainframe|email],
    hack [phone|laptop|server|database|account|camera|mainframe|email],
    break|get into [computer|laptop|server|network|system|mainframe], brute force, peel [safe],
    slim jim, use [celluloid|shim|pin|paperclip] on,
    attack|tackle|work|try|open|do|hit|take [lock|padlock|safe] with [@lockpick|pick|pin|paperclip|wire|wrench],
    put my pick|picks to, make short work of [lock|padlock], take [@lockpick|pick|pin] to,
    have|take [go|crack|stab|try|run] at [combination|tumbler|vault|padlock|lock|safe],
    rake|bump|set|feel|work|lift|scrub [pin|tumbler|ward]
  disable: >
    kill|cut|spoof|blind|fool|beat|defeat|loop|jam|scramble|spray|fry [camera|sensor|alarm|feed|signal|comms|radar|cctv],
    take|knock out [camera|sensor|alarm], cut [phone|telephone|brake] line,
    cut * phone|telephone|brake line|wire, wire|rig * to blow|explode, booby trap,
    string [tripwire], set|place|plant|lay [claymore|mine], pull [distributor|rotor],
    put|pour [sugar|sand] in|into [tank],
    disarm|neutralize|lift|clear [claymore|mine|charge|ied|grenade|explosive|minefield]
  tail: >
    pick up his|her tail, stay|sit|get|keep|stick on his|her|their tail|bumper,
    stick to [@being] like, fall|drop|slot|pull in|out * behind [@vehicle],
    hang|stay|keep|drop back * follow, give [@being] * lead|start and,
    dog his|her|their step|heel|footstep, play [shadow|tail], bird dog,
    keep|stay * car between|back|behind, become|be his|her|their shadow, follow * light off,
    follow * from across|behind, follow * on * other|far|opposite side, run [tail],
    tag along behind
  disguise: >
    go in as a|an|the, get|dress|make myself up as|like,
    assume|adopt|take|use * identity|alias|persona, pass for, black|blacken|darken my face,
    swap|switch|change [plate], put on * greasepaint|camouflage

study:
  examine: >
    give _ [eye|eyeball|gander|look] $, give _ * fish|hairy eye|eyeball,
    put|get|keep|lay [eye|eyeball|peeper] on,
    take|get|have [dekko|butcher|slant|peep|looksee|gander] at|through|in, have|take * look see,
    get * make on, keep [tab],
    run [tag|license|serial|number|name|face|photo|ballistics|registration|sample|bullet|slug|partial|dna|trace|diagnostic],
    run * through|past|by [system|database|computer|lab|dmv|record|interpol|ballistics|forensics],
    run * background|ballistics|check, do * background|autopsy|postmortem|surveillance,
    run|conduct|keep|maintain|mount|set|start * surveillance,
    pull|bring|call|punch up [file|record|footage|feed|map|photo|sheet|video|log|image|history],
    go|run|scrub|roll|play|wind through|over|back [footage|video|feed|log],
    blow up [photo|picture|image|negative|frame],
    enhance|magnify|enlarge [photo|picture|image|footage|frame],
    take [reading|measurement|bearing|temperature],
    get|catch|take|note|clock [license|number|make], get|catch|note|clock * license|number plate,
    clock [@being] $, drink in, count [head|gun|noses], walk [scene|grid|perimeter], work [scene],
    process [scene|@here], feel|check for [pulse], look [@being] up and,
    hold _ under|to [lamp|light|magnifier], send|put|fly [drone] up|over,
    take * closer|hard|long|good look, put * under [glass|microscope], swab * for,
    read [scene|ground|track],
    @figurative [glance|peek|gander|squint|glimpse|look] at|over|through|into|in|behind|around|down|up|toward|inside|under|out|across|back,
    @figurative a|another [glance|peek|gander|glimpse] $,
    @figurative [eye] over|across|down|along|around,
    put|press [nose|face] to|against [glass|window], run [number|figure|math], crunch [number],
    make [tail|shadow] in|behind, take|have [gander|peek|squint] through|at|in,
    go|comb|pick over [scene|alibi|timeline], work|go over [ground],
    crack|break|work|attack|tackle [code|cipher|message], hold _ to [light],
    give _ * scrutiny|study|attention, turn _ over in my hand, turn my attention,
    keep|have * eye on, check|consult|glance my watch, bone up on, brush up on,
    @figurative [glance|look|peek] over my shoulder,
    put|hold|slide|place|pass _ under [lamp|light|lens|magnifier|scope|ultraviolet],
    touch|feel|tap|press|poke|prod|lift|heft|shake * to see|check|test,
    want|need|like * look|gander|peek|glance|squint at|in|inside|through|around|under|behind,
    rub|shade|run * pencil over|across, see if|whether * has|have a|an|any,
    bring|raise up [writing|print|impression], follow|trace|track * with my eye, lip read, lipread,
    have|take|get [shufti|shufty|recce|nosey|dekko|snoop] round|around|at|in|through|inside,
    time [guard|patrol|sentry|sweep|round]
  search: >
    give _ * toss|frisk|shakedown|pat down, give _ [toss|frisk|shakedown|patdown],
    shake [@here|@place] down, go over|through * comb, turn _ inside out, turn _ upside down for,
    beat [bush], pound [pavement], do * sweep|canvass|walkthrough|recce|reconnaissance, recce,
    run [sweep|trace|search], wear out * leather, sweep _ for, dust _ for,
    lift|pull|get * print|fingerprint|partial off|from,
    chase down|up [lead|tip|alibi|name|address], chase|run|work [lead|angle|tip],
    check|run down [alibi|story], follow * paper|money trail,
    pull * record|file|jacket|sheet on|for, pull his|her|their record|file|jacket|sheet|phone,
    get [dirt|dope|goods|lowdown|skinny|line] on,
    go|dig|root|pick|sift through [garbage|trash|bin|wastebasket|dumpster|laptop|phone|email|log|wreckage|ash|effect|wallet],
    go dumpster diving,
    scroll|click|swipe|page|wade|plow through [phone|message|email|text|log|photo|contact|file|record],
    hit [stack|morgue|record] for, clear [@here|house|building|corner|floor],
    scare|turn|dredge up [lead|clue|witness|address], check my six|mirror|tail,
    turn his|her|their pocket, google, nose|poke|pry into, go on * expedition|hunt,
    dive|dig|delve|burrow|plunge|wade|tear|dip|plow|bury into|in|through [file|record|archive|ledger|book|paperwork|papers|data|case|history|background|account],
    bury myself in, go fishing in|for|through,
    fish|dig|root|poke|feel|grope|rummage|hunt in|inside|through [@garment|@container|pocket|bag|purse|handbag|desk],
    drag|dredge [river|lake|harbor|canal|pond], dig for [dirt|information|answer|clue|record],
    rifle|toss|tumble|shake [@garment|pocket|luggage|suitcase|glovebox] for,
    roll [body|corpse|stiff] over, tear|rip|pull|take _ apart looking|for, leave nothing,
    retrace his|her|their, work|run|follow [case|clue], get to [bottom] of,
    smoke|sniff|ferret _ out, scope _ out,
    glass|sweep|scan|quarter [ridge|horizon|treeline|street|crowd|rooftop],
    comb|sweep|scour|dust|brush|rake|work|mine|trawl|drag|shake|sift|skim [@document|@place|@here|@furniture|@vehicle|@garment|@container] for,
    comb [@document]
  listen: >
    keep|put|have [ear] to|on, listen|tune in on|to, monitor|scan [frequency|channel|band|radio],
    put|hold|press [glass|stethoscope|tumbler] to|against [wall|door],
    catch [conversation|word|snatch], pick up [extension], earwig, get [earful]
  assess: >
    put two and two, connect [dot], do [math|arithmetic], add it|thing|everything up,
    put [piece] together, take his|her|their measure|temperature, get his|her|their number,
    look|watch for [tell], weigh [odds|option|story|word], figure|work|play [angle|odds],
    get [fix|handle|bead] on his|her|their, see through, read [table|crowd|mood],
    pick|take|pull [story|alibi|statement] apart, look|probe|listen for [hole|crack|lie],
    weigh|sum|add [@being] up, get|take * reading|read on, try [story|alibi] on
  smell: >
    catch|draw|steal [whiff|scent|sniff], put my nose to|in, follow my nose

recall:
  recall: >
    place where, run|go|flip|thumb|leaf|sort|dig|riffle|check * mental|memory,
    run * through my head|mental, play|run|go * back|over * in my head|mind,
    replay * in my head|mind, replay [conversation|night|evening|scene],
    dredge|call|summon|dig|bring|pull up what|everything|anything,
    dredge|call|summon|dig up * know|memory|remember,
    rattle|cudgel|pick|ransack|scour|search|rake|trawl|probe|tax my brain|memory|head,
    fall back on * training|experience|year, see * ring a|any bell,
    match|put * face to|with * name, put * name to|with, think * heard|seen|read,
    go back over|through what, turn _ over in my mind|head,
    call on|upon * training|experience|year|knowledge,
    run|go|flip|thumb|leaf|sort|dig|riffle|search|page through my mental|memory,
    place that|this|his|her|the perfume|scent|voice|smell|tune|tattoo|accent|face|name|handwriting|cologne|logo|insignia|symbol|laugh,
    serve|work|fight|train|soldier * before $, serve|work|soldier|train with * before

talk:
  greet: >
    make contact, rendezvous with, chew [rag], pay my respect, press [flesh], work [room|crowd],
    make [round] of, get acquainted|chummy|friendly, have|get * sit down with, bend [ear] of,
    bend his|her|their ear, talk shop|turkey, carry|keep on [conversation|chat],
    carry|keep up [conversation|chatter|patter], fall|get|slide|ease into [conversation|talk],
    grab|snag|draw|attract his|her|their attention|eye,
    mix|circulate with|among [guest|crowd|local|regular], circulate,
    trade|swap|exchange [pleasantry|joke|gossip], shoot [bull|shit], chat|talk with
  ask: >
    take|get|take down his|her|their statement|story|version|account|alibi, take down [statement],
    walk|take [@being] through [story|night|evening|statement|alibi|event|timeline],
    go over [story|statement|alibi|timeline] with [@being],
    have [@being] walk|run|tell|describe|repeat,
    put|throw|fire|toss|lob|shoot|run * question to|at|by|past, hit [@being] with * question,
    put out [feeler], put [feeler] out,
    fish|angle|press|pump|tap|milk|hit * for [information|detail|name|gossip|answer|news|dirt|lead],
    draw [@being] out,
    get [lowdown|dope|skinny|scoop|story|word|detail|description|address|name] from,
    try [name|question] on, run [name|photo|picture|description] by|past,
    work my source|contact|informant, tap [source|contact|informant], knock on * door|doors and,
    go door to door, call|radio|ask for [sitrep|update|status], get [sitrep],
    @figurative [question|query] at|to|on|by|past|in, @figurative [@being] [question|query],
    pop|spring [question],
    pepper|bombard|hammer|ply|hit|badger|hound|shower [@being] with * question|query,
    work|pump|squeeze|tap|mine|milk|push|press|prod|probe|nudge [@being] for * name|information|gossip|detail|answer|address|lead|dirt|news,
    push|press|dig|probe|fish|angle for [name|detail|answer|information|more],
    push|press|prod|probe|pin|tackle [@being] about,
    push|press|prod [@being] on where|what|why|who|how|when,
    push|press|prod [@being] on [alibi|story|detail|point|subject|timeline],
    pin [@being] down on|about, hit|work [phone], knock on * door asking,
    canvass|work [neighborhood|block],
    steer|turn|bring|swing|work|nudge [conversation|talk|subject],
    bum|mooch|cadge [cigarette|smoke|light|ride],
    show|flash|pass [photo|picture|photograph] around, get his|her|their take|opinion,
    take it up with, ask how|what|where|who|why|when|which|whether
  tell: >
    put out * apb|bolo|bulletin|alert|word|call|description, put [word|apb|bolo] out,
    spread [word], get [word] out, call|phone|radio it|this|that in, key [mic|radio|mike|handset],
    raise [base|control|headquarters|hq|command], get on|onto [comms|net|air|blower|horn] to|with,
    check in by|over|on, send|give|file|make|deliver * sitrep|report,
    send|tap|fire|shoot|dash|bang|get * text|email|message|wire|cable|telegram to,
    shoot|send|drop [@being] [text|email|message|wire|cable|telegram|line],
    give [@being] * buzz|jingle|tinkle|earful|scoop|rundown|lowdown $, drop [dime] on,
    blow [whistle] on, put|lay [card] on, lay my card, put [@being] wise, wise [@being] up,
    give it to [@being] straight, read [@being] in $, loop [@being] in, keep [@being] posted,
    sing like, spill it|everything|what, rat|squeal|snitch|inform on, rat [@being] out,
    give|use|speak|offer|exchange|trade * recognition|code phrase|signal|word, break [silence],
    break it to, break radio silence,
    call|radio|send|whistle for [backup|help|extraction|evac|medevac|support|ambulance|reinforcement],
    call in [backup|extraction|evac|medevac|cavalry|chopper|reinforcement],
    patch me|myself through, own up, fess up,
    ring|phone|call|dial [station|precinct|office|desk|headquarters|hq|lab|operator|embassy],
    @figurative [idea|suggestion|hint|name|remark|comment|theory|proposal|warning|message] to|at|by|past|of|about|into|off,
    @figurative [@being] [hint|warning|message|signal|tip],
    give|flash|throw|pass [@being] * sign|signal|ahead|clear|okay $,
    put [bug|word|flea] in his|her|their ear, drop|lower my voice, drop|cut [act|pretense|charade],
    cut to [chase], get to [point], get down to [business|tack],
    jump|hop|get|go|come on [radio|phone|horn|comms|net|air|blower],
    tap|bang|flash|blink|rap|beat out [message|signal|code|sos|warning],
    signal|flash|tap|send * morse, get my|our story straight, set [@being] straight,
    set [record] straight, change [subject], open up to, open my mouth, speak my mind, tip my hand,
    show my hand|card, let it slip|drop, let slip|drop that, give my word|regard|condolence,
    put it to [@being], lay it on [line], give|read|hand [@being] [news|verdict|truth],
    break * news, check in $, report to [@being], hit [@being] with [truth|news|fact],
    make|give|deliver [report|statement|pitch] to, reach [@being] on|by,
    put in [call|word|request|report] to|for|with, put through [call],
    pass on|along [news|information|warning|tip|intelligence|name|order|detail],
    pass [news|information|warning|tip|intelligence] on|along,
    lay|spell|set|map|sketch out [plan|route|job|mission|order] for|to, go over [plan] with,
    walk|talk|take [@being] through [plan],
    get through to [@being|@name|london|control|base|headquarters], ring|phone|call round|around,
    raise|get|reach|contact|hail _ on|over [vhf|wireless|set|walkie|net|intercom|comms|shortwave|radio]
  insult: >
    crack wise, give [@being] [lip|raspberry|hell], give [@being] * piece of my mind, mouth off,
    get under * skin, tell [@being] where to
  gesture: >
    @figurative [@being] [look|glance|wink|smile|grin|glare|nod|salute|smirk],
    @figurative [wink|smile|grin|glare|nod|salute|smirk] at|to,
    hit|favor [@being] with * smile|grin|wink|look, crack [smile|grin], touch my hat|brim|cap,
    exchange|trade|swap [look|glance|nod]

persuade:
  convince: >
    play on|upon|to his|her|their, work|use|try my magic|charm on,
    pour|lay|ladle on [charm|flattery|sympathy], give [@being] * sob|pitch|spiel,
    make my pitch|case, cut [@being] [deal|break], offer [@being] * deal|out|immunity|asylum,
    dangle _ in front|before, dangle [immunity|deal|asylum|carrot|pardon],
    call in * favor|marker|debt|chit, cash in [favor|marker|chit], remind [@being] * owe,
    flip [witness|suspect|informant|asset|courier|agent], turn [asset|agent|courier|clerk] into,
    reel [@being] in, bring [@being] on board|side, stroke|massage|feed [ego|vanity],
    tug|pull|play * heartstring, put [move|make] on, come on to, hit on [@being], vamp, soft soap,
    play nice, ask|hold|push|press * double,
    talk|jack|bump|drive|push|knock [price|fee|rate] up|down, up|double|raise my fee|price|rate,
    throw myself on [mercy], wear [@being] down, use|try [sugar|honey] on,
    go to work on him|her with, poke|punch|pick|shoot [hole] in his|her|their story|alibi,
    hit|confront|face|surprise [@being] with [photo|photograph|picture|evidence|letter|proof|receipt|lie],
    ply [@being] with, work [@being] $, work my angle|wile, sell [@being] [idea|plan],
    push|press|angle|bargain|dicker for * money|pay|deal|price|bonus,
    strike|hammer|work|thrash out [deal|term|price|arrangement], play my ace|trump|card,
    play * card $, go for [sympathy|pity], make it plain, meet [@being] halfway,
    talk my way, trade|offer * for his|her|their testimony|help|cooperation,
    pile|turn|pour on [charm|flattery|tear|waterworks], tell * go easier|easy,
    tell [@being] * only chance|hope,
    press|push|pressure|prod|lobby|badger|pester|nag|urge [@being|control|london|headquarters|@name] to,
    bark|snap|shout|yell|growl|snarl|roar at * to hand|open|stand|move|let|give|drop|get|step,
    shame|guilt|needle|goad|badger|nag|bully|charm|sweet|coax|jolly|pester|hound|pressure|tempt _ into,
    shame|guilt [@being], rally|rouse|fire|whip|stir up [@being] $, whip|stir|fire [@being] up $,
    give * speech to rally
  threaten: >
    put|turn|tighten|apply [screw|thumbscrew] *, tighten [screw], lean * hard|harder on,
    come down hard, play hardball|rough|heavy, rattle his|her|their cage,
    give [@being] [works|treatment|business], give [@being] * hard|cold|dead stare|look|eye,
    let [@being] see|glimpse|notice * gun|holster|piece|iron|butt|knife|pistol|revolver,
    let [coat|jacket] fall|hang|swing open,
    flash|show|pat|tap my gun|piece|holster|pistol|revolver|heater,
    open|pull * coat|jacket * show|reveal * @weapon|holster|piece, make [@being] sweat|squirm|sing,
    put [fear] of, throw [scare|book] into|at, put [scare] into, hold * over his|her|their head,
    hang|dangle|hold [@being] out|over|off [window|edge|roof|ledge|balcony|railing],
    hold his|her|their foot to, make [@being] an offer * refuse, spell out what,
    paint [@being] [picture], squeeze [witness|informant|suspect|snitch|bookie|clerk|fence],
    mention|hint|suggest|remark|say * shame if, promise [@being] * cell|chair|year|bullet|beating,
    muscle [@being], get heavy,
    sweat|beat|shake|scare|squeeze|wring [truth|name|confession|answer|it] out, put [lean] on,
    lay down [law], shake down [@being], pile|turn|pour|put|keep on [pressure|heat],
    apply|use [pressure|leverage|muscle] to|on [@being], turn [heat] up on,
    give [@being] * choice|chance to, give [@being] until|till,
    give [@being] * second|minute to talk, pull [@firearm|knife] on,
    stick|shove|put [@firearm] in his|her|their mouth|ear, count to * before,
    loom|stand over [suspect], crowd [@being], throw my weight around|about, put [@being] on notice,
    get|go nose to, make [noise] about
  bribe: >
    grease|oil|line|cross his|her|their palm|pocket|hand, line [pocket],
    slip|slide|pass|palm [@being] * fin|sawbuck, slip [@being] a little something,
    slip|slide|pass|hand|offer|give|drop|leave|put|lay|show * for his|her|their silence|cooperation|discretion|memory,
    refresh|jog|help|improve|loosen his|her|their memory|tongue with, let [@money] talk|do|speak,
    spread [@money] around, make * donation|contribution to * fund,
    take care of [doorman|clerk|porter|bellhop] with,
    offer [@being] [cut|share|percentage|piece|taste], cut [@being] in on|for, buy his|her|their,
    buy my way, pay [@being] for * information|name|silence|tip,
    fold|tuck|slip|put|hide [@money|@number] in|into|inside|under [passport|license|papers],
    let [@being] see * @money,
    offer|promise|slip|give|pay [@being] * to take|let|look|forget|open|carry|get|keep|lose|wave,
    offer * no question
  lie: >
    feed|give|hand|sell|pass|slip|spin [@being] * disinformation|baloney|bull|malarkey|lie|fairy|bum|cock|fake|false|phony|bogus,
    flash|show|wave|present|use|hand|give * fake|forged|false|phony|bogus|stolen|expired,
    pass myself off, make out|like i, let on i|that, put on * act|show|front|airs,
    run [con|game|bluff|scam] on, stay|keep|remain in [character],
    keep up [act|pretense|front|cover|charade], maintain|keep|use|work my cover|legend,
    trot|roll|wheel out * story|cover|legend|excuse, go into my * act|routine,
    play * dumb|innocent|lost|confused|drunk|grieving|harmless, blow smoke,
    take [@being] for [ride|sucker|fool], pull his|her|their leg, pull * fast one,
    lead [@being] up|down * garden, bluff|brazen|bluster|con|lie my way, lie through,
    plant [rumor|story|idea|seed], start|spread|float [rumor],
    sell [@being] * bill|story|idea that, give [@being] [snow],
    introduce|present|announce myself as * inspector|reporter|salesman|buyer,
    tell [@being] * already confessed|talked|sang|cracked, go through [motion],
    play * sick|hurt|ignorant|coy|stupid|stranger|waiter|reporter|salesman|husband|wife|buyer,
    act * sick|hurt|ignorant|bored|tipsy|official, put on my best,
    fake|feign|stage * attack|faint|limp|illness|seizure, give [@being] [runaround|brushoff],
    cover for [@being] by, hand|spin|give [@being] some story|line|tale,
    come up with [story|excuse|lie|alibi|cover], throw out * name|story, bluff it,
    flash my buzzer|shield|tin|star|ticket, swear up and, swear i|we was|were, swear to [@being],
    insist|maintain i|we was|were, pass us|them|him|her|it off, make out that|i|we|it|he|she,
    let on that, wave|flash|brandish my * card|pass|credentials|warrant,
    walk|stroll|breeze|march|stride in like|as, tell [@being] i am expected
  calm: >
    talk [@being] down, smooth * over $, smooth [feather], pour oil on troubled,
    cool [@being] down|off, take [edge|heat] out of
  distract: >
    kick up [fuss|row|ruckus], make|raise|start|cause [fuss|ruckus|racket|stink],
    draw|pull|lead [@being] off|away $, keep [@being] looking|distracted|entertained
  accuse: >
    hang|lay|put [murder|killing|rap|blame] on, put [finger] on,
    call [@being] [liar|murderer|traitor]

go:
  go: >
    head|go|drive|run|swing|drop|shoot|nip|pop|zip|buzz|tool|roll|motor over|down|up|out|back|across to [@place],
    take [spin|drive|run|cab|hike] to|out|over|down|up|around, pay [visit|call] to|on, beat [path],
    wear|drag|haul|take myself to|over|down|up|home,
    grab|catch|take|hop|get|board|book * flight|train|bus|ferry|plane|boat|cab|taxi|sleeper|express|shuttle|redeye|uber to|out|back|home|for,
    grab|catch|take|hop|board * red eye, get|call|whistle|flag [cab|taxi|hack|uber] to|down,
    shove|push off for|to, saddle|mount up, move|ship|roll out for, put [@vehicle] in gear|drive,
    point [@vehicle] at|for, make my way, set [course], make [rendezvous|meet|border|crossing],
    hump|yomp|tab|ruck|slog it|over|up|to|across|through,
    hit [bar|club|dock|casino|town|joint|morgue|station|precinct] $, darken [door], show up at,
    turn up at, report in|back at, call at, blow into|in, ankle|leg over|down|up|to,
    go in [front|back], insert|infil by|at|via,
    take [freeway|turnpike|interstate|el|tube|underground|escalator|lift|stair], break [cover] $,
    break [cover] and|for|to, pick|step up [pace], quicken|lengthen [pace|step|stride],
    @boarding in|into|aboard|out [@vehicle|backseat], @boarding in|into [seat] of,
    @boarding in|into * back|front|passenger|driver seat,
    jump|hop|snag|nab|score a|an|the [cab|taxi|bus|tram|streetcar|plane|flight],
    grab|get|catch some air, step out for, stretch my leg, cut over|down|up|back|left|right,
    make [turn|left|right|uturn|stop|trip|call] at|onto, pull [uturn|uey], pay _ * visit,
    take [scenic|long|back] way|route, follow up at, beat|hoof|leg it to, head back, work my way,
    ease|nose|swing|back|pull [@vehicle] out|in|up|onto|off|down|around, keep [@vehicle] moving,
    bring [@vehicle] in|down|alongside, set|put [plane|chopper|helicopter|bird] down,
    take [@vehicle] up|out|down, put in at, cast off $, weigh [anchor], stop [@place] $,
    swing|cruise|roll|drop past|by|over [@place], swing past|by [hall|bureau|department],
    let [@being] lead|show|take|drive|walk|escort|steer me|us, cross to|over,
    get|go|come|climb|step|hop aboard|ashore|inland|upriver|downriver|upstream|downstream,
    swing|loop|hook|cut|go|circle wide|left|right, swing|hook|work * flank,
    move|head|push|set|strike inland|upriver|downriver,
    nip|pop|toddle|trot|bimble|tootle|scoot|slope round|over|down|up|out|across|along|back|in|into|off to,
    nip in|into|out|upstairs|downstairs|inside|outside|home
  approach: >
    squeeze|brush past|by|between|round|around,
    belly|sidle|bellies up, stack up, move up on, close [net], take up [chase|pursuit],
    run [@being] to ground|earth,
    take|get|grab|slide|slip * stool|seat|booth|chair next|beside|across|opposite,
    pull|draw alongside|level|even, link|hook|join|marry|team|form|group up with|at,
    rally at|on|to

flee:
  flee: >
    take * powder|runout, do [runner|bunk|fade|flit], pull [fade|vanishing|disappearing],
    pull|do * vanishing|disappearing act, get out of [dodge],
    blow this|the [joint|town|scene|stand|dump|burg], breeze|bounce $,
    make like * leave|split|tree, hit [silk], pop smoke and,
    pull [plug] on [mission|operation|op|job], scrub|abort [mission|op|operation],
    shake|lose|ditch|dump|slip|drop|burn|throw|duck [tail|shadow|pursuer|pursuit|heat|surveillance|follower|watcher],
    shake|lose|ditch [@vehicle|@being] in [traffic|crowd|alley|street|market],
    give [@being|@vehicle] [slip|shake], leave [@being] in [dust], put [hammer|pedal|foot] down,
    punch|gun|floor|hightail|leg|beat it out|away, stand on [gas|accelerator], lay [rubber],
    beat [feet|it] out, get * while * good|can, cut my loss,
    break off [fight|engagement|contact|attack], head|make|run|break|go for [exfil|extraction|lz],
    get|haul my ass|butt|tail out, run for * worth, take [air], split|flee|quit [scene],
    skip|clear|light|cut|bug out of|before|on, make myself scarce,
    show [@being] my heel|back|taillight, put * mile|block|road between, get [lead] out,
    make * quick|hasty|fast|hurried exit|departure,
    put * daylight|space|pavement|ground|water between, make myself vanish|disappear,
    get [hell] gone, take my leave * hurry, leave in [hurry], leave rubber, light * shuck,
    go out [window] before, get away clean, outdrive|outfly,
    put [daylight|pavement|mile] between us|me,
    pull [team|squad|man|everyone|everybody|us] out|back $,
    gun|floor|open|hit [outboard|throttle|motor|@vehicle] to get|escape|lose|outrun,
    gun [outboard|throttle|motor|@vehicle]

take:
  take: >
    bag [@object|it|them], bag|tag _ as|for [evidence], take|log|enter|book _ into|as [evidence],
    secure [@document|evidence], put|drop|slip|seal|tweeze _ in|into * evidence bag|envelope,
    glom|glom onto, glom|tweeze|snaffle [@object], latch onto [@object],
    collect|draw|pick [fee|pay|payment|retainer|advance], sign out|for [@object|@vehicle],
    check out [@firearm] from, relieve [body|corpse] of, lay claim, lay [hand] on [@object],
    make [@object] mine, get my mitt|paw|hand on, give [@object] * home,
    take [photo|picture|photograph] with me, take [photo|picture|photograph] off|down|from|out,
    police up, police [brass|casing], have [@object] off [@being]
  buy: >
    spring for, shell out for, score [@goods|@weapon|@food|ticket],
    buy a|an|another [@food|round] $, buy myself

drop:
  drop: >
    lose|ditch|dump|bin|toss|chuck|sink|trash [burner|phone|piece|gun|wig|disguise|evidence|wire|earpiece|tracker] $,
    ditch|dump|abandon [@vehicle], feed [@object] to [fish|river], give [@object] to [river|sea],
    send [@object] to [bottom], shed|shuck|drop [pack|ruck|gear|kit|chute|parachute|webbing],
    ground [@weapon|pack], cut [chute|parachute|pack] loose|away,
    put|lay|set [@weapon] on [floor|ground] *, let [@object] slide|tumble|sink,
    chuck|toss|throw|pitch|fling|dump|drop|stuff|shove|kick [@object|it] down|in|into [chute|incinerator|furnace|shaft|toilet|dumpster|garbage|can|ashcan|grate|manhole|disposal]

give:
  give: >
    cough|pony|ante|stump up, fork|hand|turn [@object|it|them] over, settle up, square up with,
    square [tab|bill|debt], spot|stake|front|advance|float|wire [@being] [@money|@number],
    foot [bill], leave|slip|hand|pass [@being] my card|number, set [@being] up with,
    fix [@being] up with [@object], shake out [cigarette|smoke] for, shake [cigarette|smoke] * for,
    light his|her cigarette, stand [round], make [handoff|handover|delivery], hand|pass _ off to,
    wire [@money] to, toss|throw|flip|flick|slide|pass|chuck|slip [it] [@object],
    pay off [hack|waiter|bill|loan|marker], pay [hack|cab|taxi|cabbie|driver] off,
    count out [@money|@number], count _ out to|into|for,
    bung|sling|spare|shout [@being] [@object|@number|packet|pack|few]
  show: >
    lay|spread|fan|set|deal out [photo|photograph|picture|evidence|@document] for|before|in,
    put|stick|shove|wave|hold [@document] under his|her|their nose

use:
  use: >
    snap|shoot|take|grab|get|click|fire * picture|photo|photograph|snapshot|frame|pic,
    shoot|burn|run [roll] of,
    download|upload|reboot|decant|scan|xerox|photocopy|microfilm|fax [file|data|@document|drive|computer|content],
    download|upload|reboot|xerox|photocopy|fax,
    copy|dump|pull|back|burn|transfer * onto|to [drive|stick|disk|flash],
    pop|slide|stick|slip|put|jam|drop|feed|slot [drive|disk|tape|cassette|chip|sim|cd|card] in|into [laptop|computer|player|deck|reader|port|slot|terminal|recorder|machine],
    swipe|run|tap|wave|scan|badge [keycard|card|badge|pass|fob] through|at|on|against|over|across [reader|scanner|lock|panel|pad|slot|sensor],
    punch|tap|key|type|thumb in [pin|password|passcode|sequence|digit|coordinate],
    fire|crank|warm|spin|boot up [@mechanism|@vehicle|laptop|drone|rotor],
    turn [engine|motor] over, turn over [engine|motor], kick [@vehicle|engine] into|to life,
    hit [siren|horn|wiper|ignition|starter|light|lights], lean on [horn|bell|buzzer|doorbell],
    crack|snap|pop|break [glowstick|chemlight|flare], pop smoke,
    blow|fire|trigger|touch|set [charge] off, blow [charge], field strip, strip [@firearm] down,
    strip|break down [@firearm], gas|fuel|tank up, top off|up,
    change [tire|tyre|battery|film|bulb], roll [tape|film], roll|build [cigarette|smoke],
    pull [shade|blind], throw [deadbolt], feed [meter|slot|jukebox|machine|shredder|payphone],
    feed _ to|into|through [shredder|machine|scanner|fax], hold [elevator|lift],
    call|summon [elevator|lift], work [radio|dial|control|pedal|clutch|crank|shutter],
    cut|kill|douse|hit [ignition|headlight|radio|music|juice],
    throw|put|slam|drop|shift|jam [@vehicle|it] in|into [gear|park|neutral|drive], run off [copy],
    make * duplicate|photocopy|print|impression $, take * impression|rubbing,
    rig up [@mechanism|antenna], bang|hammer|pound|peck * typewriter|keyboard,
    punch|hit|press|key [floor] on, chalk|stencil|crayon|pencil,
    flash|blink|wink|dip [torch|lamp|lantern|flashlight|light|headlamp|headlight], put [kettle] on,
    flash|blink [torch|lamp|lantern|flashlight] * time|twice|once|toward,
    top up|off [tank|@vehicle|canteen|radiator], key|squelch [transmitter|set|walkie],
    get|put [brew] on, brew up,
    change|swap|switch|replace [barrel|battery|frequency|channel|reel|lens|plug|wheel|fuse|filter]
  consume: >
    kill|hit|murder|dent [bottle|flask|pint|fifth] $, bend [elbow], drown [sorrow], tie one on,
    hoist|sink|down|have one|another $,
    knock|throw|toss [drink|shot|whiskey|scotch|bourbon|rye|double|couple|few] back,
    put away [@food], wrap myself around,
    take * pull|slug|belt|nip|hit from|of|on|off [flask|bottle|canteen|cigarette|@food],
    get|put * in my stomach|belly, dry swallow, grab [coffee|bite|sandwich|burger] at, pour myself,
    fix|build|make|mix myself [@food],
    slug|belt|toss|throw|knock|choke|wolf|put|suck|gulp|bolt|scarf|pound|force|get down [@food],
    slug|belt|choke|wolf|suck|bolt|scarf [@food] down|back,
    tear|dig|lay|rip|wade|dive|tuck into [@food],
    attack|demolish|kill|murder|inhale|destroy|hit|work [@food] $, work on [@food],
    help myself to a|some [drink|whiskey|scotch|brandy|bourbon], bite [capsule|pill],
    drag|pull|draw|puff on [cigarette|cigar|pipe|smoke|flask|bottle], pack|fill my pipe
  equip: >
    skin|clear|slap [leather], fill my hand,
    pull|draw|haul|get|fish|drag|unlimber my piece|iron|rod|heater|roscoe|gat|hardware, unlimber,
    strap|tool|gun|arm|glove|mask|kit up, flip|pull|drop|snap down [goggles|visor],
    snap|pull|tug|work on [glove], pack [heat|iron|piece],
    thumb|flick|click|snap|slip|ease|flip [safety] off, thumb|ease|pull back [hammer],
    thumb [hammer] back, slip|pull|put|slide on [knuckle|knuckleduster],
    slip|pull|put|slide [knuckle|knuckleduster] on
  reload: >
    slap|slam|ram|jam|pop|shove|snap|feed|thumb|slot|seat|drop|put|rock * fresh|new|full|spare clip|mag|magazine|belt|shell|round|drum|cartridge,
    swap|change|switch [mag],
    jack|rack|pump|lever|work [round|shell|cartridge] in|into [chamber|breech],
    top off|up [@launcher|magazine|mag], feed [@launcher], rack [@launcher|bolt], work [bolt|pump]
  burn: >
    fire|spark|light up [cigarette|cigar|smoke|pipe|lucky|camel], put [lighter|light] to,
    touch [match|lighter|flame] to

heal:
  heal: >
    plug|pack|stuff|seal|close|glue|staple [hole|leak|wound] in my|his|her, stop [leak],
    stop [@being] leaking|bleeding, play [nurse|sawbones|surgeon],
    dig|fish|pull|cut|pry|get|take|work [bullet|slug|lead|shrapnel|fragment|pellet] out of|from my|his|her,
    dig|fish|cut|pry [bullet|slug|lead|shrapnel|fragment] out of [@body],
    put [@being] back together, put myself back together,
    hit|stick|jab|pop|shoot|dose [@being] * with * morphine|adrenaline|epipen|atropine|syrette|narcan|antidote,
    jab|stick|slam|push|pop|jam|give|hit [@remedy|epipen|adrenaline|atropine|autoinjector] in|into,
    get|start|run|put [line|iv|drip] in|into|going,
    cinch|crank|tighten|throw|get|twist|rig|knot [tourniquet],
    use|cinch|tie|wrap _ as [tourniquet|bandage|sling|splint|dressing],
    tear|rip|cut * into|for [bandage|dressing], put|hold|slap|get|press [ice|steak|beefsteak] on,
    work on [@wound|casualty], keep|put|hold [pressure] on, wave|hold|break|crack * salt under,
    slap|bring|shake [@being] back to, shock [@being] with [paddle|defibrillator],
    defibrillate|intubate, clean [@being] up, clean myself up,
    pump|press|push|force|squeeze [water] out|from,
    tie|wrap|knot|bind|cinch|press|stuff|pack|wad|jam _ round|around|over|on|against|into|in [hole|@wound] in|on,
    tie|wrap|knot|bind|cinch _ round|around|above [@wound], tie|wrap|knot|bind|cinch * bleeding,
    shove|stuff|pack|jam|stick|push|put _ in|into * bullet|knife|exit|entry hole|wound,
    sort|fix|patch|square out his|her|their|my @body|@wound, sort [@wound|@body] out

rest:
  rest: >
    take [breather|load|blow], take * weight off, get off my dog, rest my dog|bone, park myself|it,
    park my carcass|bone, recharge [battery], get|take|grab * downtime, go off [duty|clock|shift],
    clock|punch off, stand down for, lie|lay up for|in|until, soak in [tub|bath], hit [shower],
    take|grab [shower], grab|find|pull [seat|chair|pew|bench] $, grab [breather|rest|break|five],
    take [pew], cool off $, sit this|it|that one out
  sleep: >
    catch|get|grab|log|bag|cop|steal|snatch * wink|z|zs|zee|shuteye|kip|nap|sleep|doss,
    get|put my head down for, rack|sack|crash|flake|zonk out,
    grab|catch|get|log|steal|snatch * hour on|in [couch|cot|sofa|bed|bunk], pound [ear|pillow],
    go out like, count [sheep], kip|doss, fall into [sack|rack], hit [feather|sheet|cot],
    be dead to, crash at|in|until

wait:
  wait: >
    sit on [@place|@vehicle|@portal|address|@being] until|till|for|all, sit|park|wait * until|till,
    hold|keep|maintain [position|station|vigil], run|wait out [clock],
    burn|kill|waste|eat * hour|minute|time|afternoon,
    let [@being] sweat|stew|cook|simmer|dangle|wonder|squirm,
    let [silence|quiet] hang|stretch|do|work|sit|grow|build|drag,
    let [dust|smoke|heat|thing] settle|clear|die|cool|blow, keep [powder] dry, play it by ear|slow,
    play * long game, settle in for * wait|night|stakeout|haul, keep [engine|motor|meter] running,
    hurry up and wait, count [minute|second|hour|tile|crack],
    watch [minute|hour|time] go|tick|crawl, warm [bench|chair|seat|stool], sit [stakeout],
    let [@vehicle|patrol] go by|past, let [@vehicle] pass|roll, stand to $, mark [time],
    leave [ball] in, hold|play|keep my card close, sit back and|until, hold [pattern],
    hold up|off until|till, stay in [@vehicle], lay back|off $, take my time $, hang on until|till,
    sit * out $, wait [@being] out, outwait,
    let _ come|get|draw|roll|walk|drive closer|close|nearer|near|up,
    let _ come|get|walk|drive|roll in|into|within [range|zone],
    hang|hold on for [signal|word|@being|backup|order|call|dark]

none:
  chatter: >
    have [hunch], smell [setup|trouble|trap] $, get [creep|willies|drift|message|gist] $,
    buy [story|alibi|excuse] $, take [rain] check, draw [line] at, work alone, carry [torch] for,
    hit [wall|end] $, get paid, give off, snake eye, grab|get [soda|pizza] real,
    remind|tell me how * work, remind|tell me * rule, explain * rule, cock [die|dice],
    put [kettle] on everyone, pass [crisp|chip|pretzel|snack|popcorn|dice] $,
    need [loo|bathroom|toilet|restroom], give me [sec|second|minute|moment|mo|tick],
    pick up my kid|daughter|son from|soon|at
