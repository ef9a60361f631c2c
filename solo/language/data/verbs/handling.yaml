take:
  take: >
    take|get|grab|snatch|collect|gather|pocket|fetch|retrieve|seize|scoop|pluck|snag|nab|bag,
    acquire|harvest|salvage|confiscate|accept|borrow|catch|extract|obtain|reclaim|pick|remove,
    pack|skin|receive|commandeer|impound|requisition|scrounge,
    pick|scoop|snap|sweep|snatch|gather|bundle up, pick _ up, help myself,
    pull|yank|pry|fish|draw|lift|take|tug|dig _ out of|from, pull|lift|yank _ from,
    take|grab|get hold, reach for, take|yank|snatch|grab _ back,
    put|slip|stuff|tuck|stick|shove|drop|stash|place|throw|toss|dump|sweep|scoop _ in|into my,
    recover|claim|keep|carry [@object], lift|want|need [@portable], bring _ with|along,
    take _ off [@being|@furniture|body|corpse|wall|floor|ground], take _ off of,
    tear|rip|cut out|off [page|piece|strip], take [sample],
    take|get|grab|pick|snatch|fetch|catch [@object|@thing], relieve [@being] of,
    strip [@object] off|from, strip _ off [body|corpse|@being], have that|those|this @object,
    have [@object] * thanks, hang|hold on to [@object], take possession|charge|custody,
    commandeer|requisition|impound|appropriate|scrounge|liberate|swipe [@object|@vehicle],
    get [hand] on, take _ along|with, bag and tag, unhook|unclip|pluck|peel|unpin _ from|off,
    pull|tear|rip [@document] off|from|down, take down [@object|painting|picture], fish out of,
    pick out [@object], load up on, fill my pocket, grab [it|that|this|one|some], add _ to my,
    tuck|stuff|slip|stash|stow _ inside|under|in of my, tuck|stuff|slip _ inside|under my,
    grab onto, go get my, get my @object,
    lift|take|pull|pry|strip [@object] off [body|corpse|@being], relieve _ of,
    hang|hold onto [@object], clean out, have the|those|that @object, rip|tear [page|@document] out,
    go|dive|lunge|reach|grab for [@object], get something to,
    put|slip|stuff|tuck|stick|shove|drop|place|toss it|them|that in|into|inside my,
    put|slip|stuff|tuck|stick|drop|place [@object] in|into|inside my, hold|hang on to it|them|that,
    take [couple|few|handful]
  loot: >
    loot|plunder|pillage, strip [body|corpse|@being], rob [body|corpse|grave]
  buy: >
    buy|purchase|rent|hire|shop, pay for, order [@goods|@weapon], stock up

drop:
  drop: >
    drop|discard|ditch|dump|abandon|jettison|dispose|release|flush,
    put|set|lay|throw|toss|place down, put|set|lay|throw|toss|place _ down|aside,
    set|put|lay _ back down, throw|toss|cast|chuck away|aside, throw|toss|chuck _ away, get rid,
    let go, let _ go|fall|drop, leave [@object|it], leave _ behind|here,
    put|set|lay|place|throw|toss _ on|to [ground|floor], lower [@weapon], drop off,
    lose|drop [@object],
    chuck|toss|throw|pitch|fling|sling|dump|kick [@object] off|overboard|away|out,
    chuck|toss|throw|pitch|fling|dump|drop [@object] in|into|down [@water|@gap|trash|bin|drain|sewer|gutter|bush|wastebasket],
    let _ fall|slip|drop|clatter,
    shed|unload|offload|scrap|bin|junk|trash [@garment|@goods|@document], deep six,
    lay down [@object], set _ on, check my @garment, part with, shrug off|out [@garment|pack],
    kick off [@garment], leave [@object] on|in|at|under|by|where,
    throw|toss|chuck|flick|fling [@object] away|aside,
    flick|toss [cigarette|butt|match|stub] in|into|away|onto|out,
    shrug|slip|shuck off [@goods|parachute|harness], leave it $, let [@object] fall|drop|go,
    get shot of, unload|park [@goods|stuff], kick [@weapon] away,
    chuck|toss|throw|pitch|fling it|them in|into|off [@water|@gap|bridge|trash|bin],
    throw|toss|chuck * away $,
    pitch|throw|toss|chuck|fling [@object] into [weed|bush|grass|ditch|corner|dark],
    release [@being] down
  put: >
    put|place|set|lay|deposit|hang|stick|stuff|tuck|prop|replace|store|shelve|pile|plant,
    put|place|set|lay|hang|stick|shove|slip|pile|position|lean [@object],
    drop|toss|slip|slide|shove|leave _ in|into|on|onto|under|inside|down [@container|@furniture|@gap|@goods|@thing|@water],
    put _ back, return _ to [@furniture|@container],
    put|place|stick|set [@object] in|into|on|onto|under|inside|behind|between,
    put|place it|them in|into|on|onto|under|inside

give:
  give: >
    give|hand|offer|pay|lend|loan|donate|tip|feed|deliver|present|gift|share|grant|bestow|serve,
    repay|distribute|trade|reward|entrust|bequeath|transfer|supply|provide|award|allocate,
    pass|toss|throw|slide|slip|flip|chuck|bring|send|buy|get|pour [@being] [@object|@number|@remedy|@missile|it|some],
    pass|toss|throw|slide|slip|return|bring|send|push|take|surrender|leave [@object|it] * to [@being],
    pass [@object|it|@being], pass|hand _ over $, hand|fork over|out,
    pass out|around [@goods|@food|@money], hold _ out to,
    hold|shell|give|hand|dole|mete|parcel|deal out, toss|throw|slide her|him|them *, return _ to,
    give|hand|offer|pay|lend [@being] [@object|@number|it|one|some],
    give|hand|offer|lend [@object|it],
    toss|throw|flip|flick|slide|pass|chuck|kick [@being] [@object|@number|one],
    buy|stand|get|pour|fix|order [@being] [drink|round|beer|coffee|another], settle [bill|tab|up],
    pay|cough|offer up, pick up [tab|check|bill], turn _ in|over to [@being],
    leave _ with|for [@being], leave [tip],
    press|put|place|drop|slip _ in|into his|her|their hand|palm|lap,
    let [@being] have|keep|take|borrow my|the|a, mail|post|forward [@document|@goods],
    split|divide * with, hand|give _ back,
    drape|wrap|put [@garment|blanket] over|around [@being|shoulder], deal [@being] in,
    make * gift|donation|offering, surrender my, give it|them|this|that back|to|over,
    throw|chip|kick|put|slap|plunk|lay in|down [@money], throw|chip|kick in [@number],
    give|hand|offer|lend you *, slip [@being] [@object],
    turn over [evidence|@document|@weapon|@money], leave [@being] [tip|@money],
    push|slide|shove _ toward|across|over [@being|table|desk|counter], give up my|the,
    cut [@being] in $, return [@object], pass around|round,
    press|push|put|place|slide _ into * hand|palm, let [@being] take|have|keep it|them,
    buy [@being] a|an @food, buy _ [beer|drink|round], chuck|throw|toss|flip|lob|pitch [@object] to,
    ~send
  show: >
    show|display|reveal|flash, hold up * for|to [@being], let [@being] see|read
  sell: >
    sell|pawn|fence|hock

use:
  use: >
    use|operate|activate|apply|employ|utilize|trigger|insert|photograph|film|record|copy|ring,
    dial|type|tune|wind|fill|refill|pour|empty|spill|splash|sprinkle|spread|smear|dip|mix|stir,
    soak|coat|scatter|repair|fix|mend|assemble|build|craft|cook|brew|sharpen|clean|wash|polish,
    wipe|oil|tinker|fiddle|adjust|connect|disconnect|unplug|install|detonate|wrap|fold|shake,
    rattle|jiggle|write|sign|scribble|jot|sketch|paint|mark|inscribe|etch|develop|untie|unfasten,
    unhook|unscrew|unbuckle|loosen|undo|cover|drape|thread|rewind|splice|calibrate|prime|program,
    weld|solder|sew|knit|print|encode|encrypt|shred|staple|stamp|dismantle|disassemble,
    reassemble|honk|toot|crumple|unroll|inflate|combine|arrange|tidy|heat|boil|bake|fry|dry|melt,
    drain|reset|restart|detach|tighten|manipulate|wiggle|rinse|scrub|shave|spray|pump|blow|click,
    sweep|zip|button|improvise|fashion|retie|refasten|reattach|reopen|rearm|rewire|relace,
    use|operate|activate|apply|employ|utilize|trigger|wield [@mechanism],
    work|start|run|try|answer|crank|stop|kill [@mechanism|@vehicle],
    try [key|combination|code|password], fire|start|boot|power|hook|whip up,
    switch|turn|power on|off, switch|turn|shut _ on|off $, shut down|off,
    insert|fit|slot|plug _ in|into, put|slide|stick [key|card] in|into,
    take|snap|get|shoot [picture|photo|photograph|snapshot],
    ring|sound|blow|play|toll|strum|beat [bell|horn|whistle|gong|drum|flute|lute|alarm|doorbell|buzzer|piano|tape|recording|music|song|instrument|harp|organ],
    enter|punch|key|input [code|combination|number|password],
    punch|key in [code|combination|number], draw [picture|map|circle|symbol|line|sketch],
    set [timer|clock|dial|watch], set up|off,
    lower|raise [@portal|bridge|drawbridge|flag|rope|bucket|anchor|ladder],
    free|untie|unbind|unchain|release|rescue|uncuff|wake|rouse|awaken [@being],
    cut|set|let [@being] free|loose|out, wake|whip|cook|brew|mix _ up, move [@object|@thing],
    charge [@goods|@mechanism],
    get [@mechanism|@vehicle|@thing|projector|it] running|going|working|started,
    hit|press|push play|record|rewind|send,
    thread|rewind|splice|calibrate|prime|program|wire|string|click|shuffle|knot|weld|solder|sew|knit|print|scan [@object|@mechanism|@thing|it],
    use [@object|@thing|@mechanism], take _ apart, put _ back together, put together,
    pick up [phone|receiver|telephone], hang up $, answer [door],
    drop|put|feed [coin|dime|nickel|quarter] in|into [slot|phone|machine|jukebox|meter],
    swipe my card|pass|badge|keycard, pop [trunk|hood|flare|smoke|cork], send up [flare],
    fire [flare], pull [cord|ripcord|plug|alarm|chain], turn [key|ignition], log in|on|into,
    arm [bomb|charge|device|alarm|detonator], roll|wind down|up [window],
    flash [light|headlight|flashlight], jot|write|take|note down, take [note],
    make [copy|note|call|cast|impression|rubbing|tea|coffee|sketch],
    put on [record|kettle|tape|music], run [tap|bath|tape|water],
    screw|fit|attach [silencer|suppressor|scope], screw on|in, put [key] in,
    tear|rip up [@document],
    give _ [shake|spin|turn|twist|stir|wipe|shuffle|squeeze|tug|try|whirl|polish],
    give it [shake|spin|turn|twist|stir|wipe|shuffle|squeeze|tug|whirl|polish|push|pull|rub|tap],
    make|craft|fashion|improvise|rig [@object|lasso|acid|trap|raft|fire|torch|bomb|noose],
    point|wave [@goods] at, double knot, wedge|slide out, turn [body|corpse] over,
    use * scroll|potion|wand|ring|amulet|boot|cloak|earring,
    combine|arrange|tidy|heat|warm|boil|bake|fry|dry|wet|melt|drain|flood|reset|restart|modify|alter|upgrade|edit|rewrite|erase|delete|detach|tighten|handle|manipulate|wiggle|swap|switch|sort|stack|pump|spray|swab|rinse|scrub|shave my|the|a|it|some|them,
    get [door|light|phone] $, dial [number], run [film|projector|tape],
    cut|kill [light|engine|motor|power], get [door] for, turn up|down [@mechanism|volume|heat|gas],
    put|slide|load|feed [@object] in|into [@mechanism], make * bolt|arrow|bullet|ammo|potion,
    snap|click|clip _ into [lock|slot|place|socket],
    ~raise|lower|clear|switch|swap|prepare|prep|pop|flatten|smooth,
    ~make [@goods|@food|@weapon|@missile|@light], ~work on, ~play with, ~activate $
  open: >
    open|unwrap|unseal|uncork|unzip|unlatch|unbar|unbolt|unfold|unroll|uncover|unpack|unfurl,
    try [@portal|handle|knob|doorknob|latch],
    push|pull|swing|throw|slide|ease|crack|flip|nudge|pop|fling _ open,
    push|pull|swing|throw|slide|ease|crack|flip|nudge|pop|fling open,
    lift|raise|pop [lid|hatch|trapdoor|latch], break [seal],
    pull|draw back|aside [curtain|sheet|cover|tapestry], crack [door|window], pull up|out [drawer]
  close: >
    close|shut|lock|seal|latch|relock, slam|bolt|chain|padlock [@portal],
    push|pull|slam|swing|kick _ shut|closed, draw [curtain|blind]
  unlock: >
    unlock
  pull: >
    pull|yank|tug|jerk, throw|flip|work [lever],
    haul|heave|tug|pull on [lever|rope|chain|cord|handle], wrench|haul [lever|handle],
    pull|yank|tug|jerk|haul [@mechanism] down|up|back|toward
  push: >
    push|press|shove|depress|nudge|flick,
    hit|punch|tap|flip|flick|throw|jab|mash|slap|thumb|trip [button|switch|buzzer|brake|light|panel|breaker|toggle|fuse],
    step|stand on [plate|pedal|tile|brake], lean on, slam on [brake]
  turn: >
    turn|rotate|twist|spin|crank|screw|flip, turn _ over, turn over
  read: >
    read|peruse|skim, read through|out|over, consult [@document]
  consume: >
    drink|eat|quaff|swallow|sip|gulp|chug|swig|consume|devour|munch|chew|nibble|taste|imbibe,
    guzzle|smoke|dine|lick|inject|snack|feast|wolf|scarf,
    down|pop|drain|finish|have|try|bite [@food|bottle|flask|glass|vial|cup],
    take|have [sip|swig|drink|bite|gulp|pill|drag|puff|swallow|taste|dose|medicine],
    knock|toss|throw back [@food], bite|tuck|dig into [@food],
    have|get|grab [bite|meal|breakfast|lunch|dinner|supper|smoke|nightcap],
    take [pill|slug|pull|belt|nip|snort|aspirin|painkiller] $,
    take [slug|pull|belt|nip|snort|hit] of|from|on, pour|fix|mix myself, knock|toss|throw one back,
    polish off [@food], wash _ down, bite down on [capsule|pill], drink|eat up, pop [pill],
    take a|an healing|health potion, take a|an potion|antidote|aspirin|painkiller,
    pop * pill|aspirin
  equip: >
    draw|wield|equip|unsheathe|ready|wear|don|brandish|unholster|unsling|produce|arm|dress,
    put|strap|buckle|clip on, put _ on $, put it|them on $,
    slip|throw|strap|pull|try|buckle on [@garment], slip|throw|strap|pull|try [@garment] on,
    take|pull|get|whip|bring|break|fish|dig|slip out, take|pull|get|whip|bring|fish out [@object],
    take|pull|get|whip|bring|fish [@object|it|tool|one] out $,
    pull|raise|grip|heft|hold|lift|clutch|prepare|prep|twirl [@weapon|@light|@goods|@carried],
    switch|swap|change to [@weapon], switch|swap|change [weapon], reach in|into my, reach|go for my,
    get dressed, change|get|slip|climb|struggle|squeeze into [@garment],
    take|pull|get|draw _ out of|from my, hold|suit|gear|kit|tool|button|zip up, hold _ up|out,
    pull up [hood], fasten [@garment], get|have [@weapon] ready|out, put _ on my @body,
    put|slip|pull _ back on $, put [@garment] on $, pull|slip|throw|shrug on|into [@garment],
    string [bow], palm|unpack my, thumb|flick|click off [safety], take [safety] off,
    flick|snap open [@arm], flick|snap [@arm] open, fix [bayonet], shoulder [@launcher|pack|bag],
    ease|slide|slip [@weapon] out, get my @object out, go for my @weapon,
    put _ on my [finger|head|wrist|neck|back], pull my @weapon,
    pull|tug|push [@garment] down|up|on|over, put [@garment] back on,
    bust|haul|dig out [@object|@name], take|pull out [@name], cock [hammer],
    put|pull [hood|collar] up $, ~hold
  stow: >
    sheathe|holster|stow|unequip|doff|unwield|undress, put away, put _ away,
    take|pull|slip|strip off [@garment|@carried], take|pull|slip [@garment|@carried|it] off $,
    remove [@garment|@carried], pack up|away, put [@weapon] back|up, take my @name off,
    take _ off $, take off my
  reload: >
    reload|load|rearm|chamber, change|swap|replace|put|slap|slam|pop|slide|insert [clip|magazine],
    put|slap|slam|pop|slide in * clip|magazine, lock and load, give _ [reload]
  unjam: >
    unjam, clear|fix [jam|@firearm|stoppage|chamber|misfire|weapon], work|rack|cycle [slide]
  burn: >
    light|ignite|burn|kindle|torch|relight|incinerate, set fire, set _ on fire,
    set _ alight|ablaze|aflame, set light, strike [match|flint|light],
    start|build|make|stoke [fire|campfire], light up, turn|switch|flick|click on [@light],
    turn|switch|flick|click [@light] on, put [torch|match|flame] to
  douse: >
    douse|extinguish|snuff|quench|dim, put|blow|stamp|stomp out [@light|it|@thing],
    put|blow [@light] out $, smother|kill [@light], turn|switch off|out [@light],
    turn|switch [@light] off|out
  knock: >
    knock|rap|bang, pound|hammer|tap|beat on|at
  tie: >
    tie|fasten|attach|secure|lash|knot|hook|tether|bind|strap|loop|anchor|hitch|clasp,
    clasp|clamp|clip|buckle|snap _ on|onto|around
  touch: >
    touch|stroke|rub|pat|tap|poke|prod|pet|caress|brush|scratch|scrape|squeeze|grasp|grip|tickle,
    massage|clutch, feel [@thing|@object|@barrier|@furniture|@portal|@body|floor|ground|it],
    reach in|into|inside|through, support [@body],
    ~put|place|lay|rest|run|press|stick [hand|finger|palm]
  gesture: >
    kneel|pray|dance|crouch|stretch|yawn|cough|spit|squat|stoop|genuflect|worship|perform|juggle,
    pose|breathe|blink|face|wake, swallow hard|nervously, spin|whirl|wheel around|round,
    bend down|over, drop|fall|get|go * to|on [knee], snap [finger], close|shut|open [eye],
    say|offer [prayer], cross [finger|arm|myself], fold [arm], turn [back|head],
    lift|hold|put|stretch|extend * hand $, wake up, stand tall|straight, square up|off,
    ~lean|reach|play, ~reach out|over|down|up|around, ~turn $,
    ~turn around|round|to|toward|away|back, ~take [breath|knee]

heal:
  heal: >
    heal|bandage|cure|treat|stabilize|revive|resuscitate|splint|stitch|suture|nurse|doctor,
    medicate|cauterize|staunch|stanch|disinfect|patch|tend|administer|triage,
    tend to [@being|@wound|@body], bind|dress|clean|wrap|mend|close|sew|wash|fix [@wound],
    bind|wrap|set [arm|leg|ankle|bone], bind|wrap|sew|fix up [@being|@wound], fix|sew [@being] up,
    stop|stem|slow [bleeding|blood], see to [@being|@wound],
    give|do|use|apply|administer|perform|render|try|make * aid|cpr|medicine|medical|healing $,
    give|do|use|apply|administer|perform|render|try * first aid, use * medical|healer|healing kit,
    apply|put|press|wrap|tie|use|rub|spread|administer|inject [@remedy],
    put|apply|keep [pressure] on|to [@wound|@body], bring [@being] round|around $,
    bring [@being] round|around with, bring [@being] back to life,
    pour|force|tip|feed|shove|put [potion|draught|elixir] down|into|in [throat|mouth],
    dig|take|get|remove|extract [bullet|slug] out, do|make|use|try * medicine, suck * poison|venom,
    tape|strap|wrap|sew|stitch|patch|bind|bandage up,
    tape|strap|ice|sew|close|pack|plug|swab|bathe|sterilize|cauterize|clamp|suture|lance|drain|irrigate [@wound|rib|ankle|hole|artery],
    jab|inject|dose|stick|shoot|hit [@being] with [@remedy|syringe|syrette|adrenaline|needle|sedative],
    give [@being] [morphine|antidote|medicine|stitch|transfusion|injection|painkiller|aspirin|oxygen|adrenaline],
    give * mouth to mouth, give * kiss of life,
    pour|splash|dab|rub|sprinkle|put _ on|over|into [@wound],
    press|hold|clamp|pack _ against|on|to|over|into [@wound], slow|staunch|control [bleeding],
    tie off, pop|put|set|reset * shoulder|bone|nose back, reset [shoulder|bone|nose],
    pump his|her chest|stomach, do * compression, start * heart|compression, get [@being] breathing,
    keep [@being] alive|breathing, keep [@being] from dying|bleeding, save * life,
    rig|make|fashion|improvise [sling|splint|tourniquet|bandage|stretcher], operate on,
    lick [wound], look after [@wound], take care of [@wound|wounded],
    dig|fish|take|pull out [bullet|slug|shrapnel], slap|get [@remedy] on, slap on [@remedy],
    break out * aid|medical, play doctor|medic, restore * health|hp,
    see|attend to * hole|wound|injury|leg|arm,
    hold|press|put [ice|steak|cloth|rag|compress] to|on|against * eye|wound|cut|head|bruise,
    slap|pump|push * healing, wrap|bind|bandage|tape|strap|splint|ice [@body],
    put|keep|apply [pressure] on|to it|that, do * for his|her|their @body|@wound,
    bring [@being] to $, put * dressing|bandage|tourniquet|splint on, see to * @wound|hole,
    give [@being] [potion] to wake|heal|revive
