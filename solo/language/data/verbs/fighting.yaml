# Each item is a verb (or several, with |) and the pattern of what follows it: see patterns.py.
# A leading ~ marks a guess, which the game confirms unless the scene bears it out.

melee:
  attack: >
    attack|fight|kill|slay|assault|engage|murder|dispatch|battle|assail|ambush|execute|assassinate,
    counterattack|retaliate|multiattack|duel|vanquish|massacre|slaughter|butcher, k, finish
    [@being], finish _ off, finish off, take [@being] out|down|on, take down|on|out [@being], go
    for|after|at [@foe], go at, go for [@being|@body], have at, lay into, tear|rip|lace|wade|light
    into [@being], set on [@being], turn on [@being], deal with [@foe], let [@being] have it,
    make|do|take|use|launch|try|get|press [attack|multiattack|assault],
    destroy|hurt|harm|injure|wound|damage|end|waste|maim|eliminate|neutralize|defeat [@being],
    fight|strike|hit back, put [@being] down, bring [@being] down, bring down [@being], get [@foe],
    rush|storm [@being], run|come|fly at [@being], go in for [kill], unleash * on [@being], do *
    attack, use * attack, put _ out of * misery, work|do [@being] over|in, go to town on, let|cut
    loose on, mix it up, square off with|against, pile into|on [@being], sail|pitch|plow into
    [@being], bump|polish [@being] off $, rub [@being] out,
    ice|whack|liquidate|silence|neutralize|terminate|eliminate|floor|flatten|level [@being], drop [@being] $, drop [@being] with,
    take care of [@being], get stuck in, press [advantage], keep [attack] up, turn [@arm] on, go in
    swinging, come out swinging, go toe to toe, go hand to hand, have [go] at, teach _ [lesson],
    ~get [@being] $,
    eliminate|terminate|defeat|invade|raid|overcome|punish|exterminate|annihilate|obliterate
  strike: >
    hit|strike|stab|slash|slice|hack|swing|lunge|thrust|smite|cleave|clout|wallop|whack|bash|bludgeon,
    club|clobber|thwack|thump|skewer|impale|spear|gut|behead|decapitate|lop|disembowel|eviscerate,
    backstab|shank|shiv|knife|stick [@being|@body], backstab|shank|shiv|knife|maul|gore|brain|cosh,
    charge $, charge [@being], charge at|into|with, ~charge,
    smash|crush|batter|beat|pound|hammer|slam|crack|pummel|bonk [@being|@body],
    cut|chop|carve|slit|sever|pierce|split|break|snap|shatter|cleave [@being|@body],
    cut|chop|carve|smash|slam at|into|down|off [@being|@body], cut|chop|strike [@being] down, run
    [@being] through, run * through with, pistol whip, whip|lash|flog|mace|axe|lance|bayonet
    [@being], take|make|have|get|do|try|land|deal|deliver|aim
    [swing|stab|slash|swipe|strike|slice|whack|lunge|thrust|chop|blow|hit|jab|crack|smite], bring
    [@arm] down|around|across|up, bring down [@arm], swipe|lash|jab|poke|flail at|out,
    bury|sink|drive|plunge|ram|jam|stick|shove|put|run|slam|smash|jab|slide|dig [@arm]
    in|into|through|between|down|across, crack|smash|break|bring _ over|across [@body],
    smash|slam|ram|drive _ into [@being|@body], slit, riposte, feint, sneak attack, beat up, beat _
    up, leap|jump|pounce|spring at|on [@being], swing * at [@being], cut * throat, sweep [@arm],
    ~poke|prod [@being], take * head off, flurry, take [poke|cut|hack] at, take [run] at [@being],
    conk|bop|bean|blackjack|sandbag|crown|paste|lamp|biff|cudgel|truncheon|hew|sting|nail|tag|thump|rap|wrap
    [@being], conk|bop|biff|hew|stab|bayonet, bounce|bang|ram|slam|smash|drive|grind|crack
    his|her|their|its head|face|skull, smash|slam|bang|knock [head] together, open
    [throat|belly|vein], draw [@arm] across, lay [@arm] across|into, give [@being]
    [butt|edge|point|blade|slash|stab|whack|taste] of, give [@being]
    [whack|stab|slash|swipe|poke|crack], rifle butt, butt stroke, whip|bring [@arm] at|into|across,
    use [@arm] to [@body], break|crack|smash|bust [bottle|chair|stool|cue|glass|vase|lamp]
    over|across|on, hit|strike|swing [@being], swing [@arm], slash|slice|cut|hack|stab
    [@being|@body], stick [@being] with, chop at, snap|break|wring * neck, split * skull,
    gouge|poke|jab|thumb|claw * eye, carve|slice|cut [@being] up|open|apart, run at [@being] with,
    slash|stab|hack at|into, take * slash|slice|swing|stab|swipe|strike|whack, give
    [slap|smack|punch|kick], stick|bury|sink|plunge|drive|slip|slide|ram|jam|put it
    in|into|through|between [@body], smash|slam|crash|bash|crack|cut|slice into * @body, rearrange *
    face|dental|teeth|nose, make mincemeat, do * strike|blow|flurry, knock [@being] senseless|silly,
    whip|flog|lash|pierce|maim|wound|injure|harm|hack|mangle|rend|pulverize|hamstring
    [@being|@body|it], whip, give [@being] [taste] of, bring|slam|smash|swing|break _ down on|over
    [@being|@body], slam * on his|her arm|hand|head|leg|finger, clip|catch|tag|nail|rap|pop [@being]
    behind|on|in|across|under [@body], wade|charge|go in with
  punch: >
    punch|kick|slap|smack|sock|deck|slug|headbutt|elbow|knee|uppercut|jab|stomp|bite|claw|pummel,
    backhand|roundhouse|clock|belt|thrash|dropkick|punt|trample|clothesline|cuff [@being|@body],
    backhand|roundhouse|dropkick|trample|brawl, head butt, sucker|gut punch, karate|judo, drop kick,
    throw|land|give|do|deliver|swing|aim _
    [punch|kick|uppercut|haymaker|jab|hook|elbow|slap|headbutt|roundhouse], give [@being]
    [knee|smack|beating|thrashing|wallop], box [@being|@body], scratch|rake [@being],
    drive|put|plant|slam|ram|bring [fist|knee|elbow|boot] in|into|to|through|up [@being|@body],
    stamp on [@being|@body], give [@being] * one two, give [@being]
    [sandwich|hiding|pasting|right|left|slap|shiner|lip|nose|fist|boot], knock|punch|kick *
    tooth|teeth|lights|block, bust|pop|belt|clip|plug|sock [@being] in|on [@body], bust
    [@being|@body], clean * clock, cold cock, coldcock|kneecap|manhandle|swat [@being],
    hang|land|plant one on, lay [@being] out, lay one on, put the boot in, let fly with
    [fist|right|left], throw [right|left|cross|fist|knee], tweak|pinch|flick|twist his|her nose|ear,
    rabbit punch, lead with [left|right|jab], kick|punch|hit|slap|smack [@being|@body], bite down on
    [@being|@body], sink [tooth] into, beat * out of [@being], slap|smack|knock [@being] around,
    kick out at, let [@being] have * hook|fist|right|left|jab|uppercut, put [@being] on
    [canvas|floor|ground|back|ass], drive|bring|jerk [knee] up, ring his bell, dust [@being] up,
    hit|catch|drop [@being] with [hook|right|left|cross|jab|uppercut]
  grapple: >
    grapple|wrestle|tackle|throttle|strangle|choke|restrain|pin|constrict|garrote|smother|suplex,
    grab|seize|grip|clutch|catch|snatch|collar|hold|squeeze [@being], grab|seize|grip|twist [@body],
    grab|take|get hold of [@being], get|put|catch|lock _ in|into
    [headlock|chokehold|armlock|hold|lock|nelson], hold [@being] down, bear hug, jump [@being],
    grab|take [@being] by, pull|drag|wrestle [@being] to [ground|floor],
    loop|wrap|slip|throw|get|hook [wire|garrote|cord|arm|rope|belt|scarf] around|round|over
    his|her|their throat|neck|head, clamp|clap|put [hand] over * mouth, get [hand] around|round,
    wrench|bend|pin|force his|her arm|wrist, bring|take [@being] to [ground|floor], rugby tackle,
    dive at|for his|her leg|knee, grab|seize|catch [@being] from behind, pin [@being|@body], clinch,
    grab|seize [collar|lapel|tie], throw myself on|at|onto [@being], sit on [@being],
    jump|leap|climb on|onto his|her|its back, put|get
    [sleeper|chokehold|headlock|armlock|hammerlock] on, choke|strangle [@being], drown [@being],
    stop [@being] from, grab it by [@body], tighten [grip|hold], put [hand] * over his|her mouth,
    wring|wrest
  trip: >
    trip [@being], trip _ up, sweep [@body|@being], kick|knock|take|sweep [@body] out from,
    knock|throw|take [@being] down|over|prone, knock down|over [@being], knock [@being] off [foot],
    throw|flip|slam [@being] to|on|onto [ground|floor], flip [@being] $, flip [@being] over,
    hamstring, stick out [foot|leg], stick [foot|leg] out, hook his|her ankle|leg, hip|judo
    throw|toss, take|sweep|kick [@body] out $, throw|flip|toss [@being] over my shoulder|hip
  shove: >
    shove|push|ram|barge|shoulder|bump|bowl [@being], bull rush, bullrush, body slam|check,
    shove|push|kick|knock|throw|hurl|slam|force|fling [@being] into|off|against|through|onto|back|over|down, shove|push|throw|toss|kick [@being] out,
    barge|barrel|slam|crash|ram|plow into [@being], shoulder check|charge [@being]
  disarm: >
    disarm [@being], disarm, knock|kick|strike|slap|twist|wrench|wrest|wrestle|rip [@weapon] from|out,
    kick|knock|wrestle his|her|their @weapon away, grab|go for his|her|their @weapon, grab|snatch his|her @weapon
  subdue: >
    subdue|stun|incapacitate|overpower|handcuff|arrest|capture|apprehend|hogtie|gag|chloroform|sap,
    knock [@being] out|unconscious|senseless|cold, knock out, tie|bind|truss|chain|shackle|cuff
    [@being], tie up [@being], take [@being] alive|prisoner|captive, choke [@being] out, spare
    [@being], put|slap|snap [handcuffs|cuffs|manacles] on, tie|bind [hand|wrist], knock _ out $,
    knock _ cold|unconscious, put [@being] out|under $,
    kidnap|abduct|detain|imprison|immobilize|shackle|truss, drug|tranquilize [@being]

ranged:
  shoot: >
    shoot|fire|snipe|plug|blast|strafe, loose, let fly|loose, open|return fire, gun _ down, gun
    down, take|fire|get|make|try|squeeze|pop|do|use|line _ [shot|potshot|headshot],
    squeeze|get|pop|let off [shot|round],
    put|send|sink|pump|launch|release|plant|lodge|land|loose|fire|use [@missile|round], unload $,
    unload on|into|at, empty [clip|magazine|@launcher|cylinder], pull|squeeze [trigger], pick
    [@being] off, pick off, spray|riddle|pepper|rake [@being|@here|@place|@vehicle|@portal], blow
    [@being|@body] away|off|out, lay down * fire, give * covering|cover fire, provide * fire, double
    tap, cap|drill [@being], fill * lead, discharge, let _ fly, fan [hammer], blaze away, hit _ with
    [@missile|shot], take * shot at, spray * with [@missile|@launcher|fire|gunfire],
    snap|crack|rip|rattle|loose|send|fire off [shot|round|burst|@number|few],
    spray|hose|rake|sweep|riddle|pepper * with [@launcher|@missile|fire|lead], give _ [shot] at,
    spray [@launcher], wing|perforate|ventilate|smoke|zap [@being], blow * away $, blow * brain|head
    off|out, open up $, open up on|with, light [@being] up, mow _ down, mow down, put|pump
    [@number|one|lead|hole|couple] in|into|through|between [@being|@body], give _
    [barrel|burst|volley|blast|broadside], let [@launcher] talk|speak|do,
    throw|sling|spit|pour|trade|exchange [lead|fire|shot], shoot out|back|at, shoot [@being|@body],
    suppress, keep * head down with, pin _ down with, let go with [@launcher|burst|barrel], cut
    loose with, let rip, unleash [@missile|volley], quick draw, draw on [@being], get [shot] off, go
    full auto, take [@being] out with [@launcher], empty * into|at [@being|@body], fire
    [@launcher|@missile], drop [@being] with [@launcher|shot|@missile], pot|snipe, shoot from [hip],
    work [bolt] and, call in [artillery|airstrike|strike|mortar], crank|pop|peel|bang|blast off
    [shot|round|burst|@number], put|plant|sink|bury [@missile|dart|round] in|into|through|between
    [@being|@body], put [@number] in|into|through [chest], dart [@being], spray * @launcher,
    do|make|take * attack with [@missile|@launcher], want [@missile] through|in|into,
    squeeze|fire|let|get|crank|pop off, shoot|take|blow out [tire|tyre|light|engine|spotlight], pop
    [@being] $, hose, hit [@being] with [burst|volley|barrel|slug], go for [headshot|shot], send
    [@missile]
  throw: >
    throw|hurl|fling|lob|chuck|pitch|sling|launch|toss|huck|pelt|yeet,
    throw|toss|hurl|flick|heave|whip _ at, roll|bowl [grenade], send [@arm|@thrown]
    flying|at|spinning, throw|hurl|toss|lob|chuck|fling|pitch [@thrown], pull [pin], frag,
    bean|pelt|peg _ with, skim|spin|wing [@object] at, wing|bung|zing|shy|sling|heave|fire|bounce _
    at [@being|@body], sling|hurl|throw|lob|toss * at
  aim: >
    aim, take _ aim, nock|notch, draw [bead], line up, sight, point|level|train|raise|steady
    [@launcher], draw back [@launcher|@missile|string|bowstring], cock, get _ in * sight, target,
    draw|get [bead] on, cover [@being] with [@launcher], put [crosshair|sight] on, zero in, line _
    up, keep [@launcher] on|trained|pointed|leveled, sight in|down|along
  blind: >
    blind|dazzle, throw|toss|fling|kick|blow|flick|hurl|chuck [@grit] in|into|at,
    throw|toss|fling|splash|dash [@food|@garment|blanket|sack] in|into|over [face|eye|head],
    pull|yank [@garment|sack|bag] over|down his|her|its|their eye|head|face, shine * in|into [eye|face]

cast:
  cast: >
    cast|conjure|summon|dispel|enchant|hex|teleport|scry|banish|bless|levitate|polymorph|invoke,
    transmute|shapeshift|transform|resurrect|exorcise|bewitch|counterspell|channel|commune|attune,
    recast|evoke|ensorcell|zap|electrocute|enlarge|shrink, curse [@being],
    use|do|try|make|work|weave|throw|send|fire|shoot|hurl|launch|release|unleash|put|place|lay|begin|start|perform|mutter|chant|recite|speak|say|call|drop|pop|create|bring|activate|prep|prepare|blast|give|set
    [@magic|@spell], throw|put|bring|call|set up|down|out|forth [@magic|@spell],
    hit|blast|attack|give|strike _ with [@spell|@magic], call on|upon
    [god|goddess|deity|power|spirit|magic|patron], call down|forth, lay hand, lay on hand, turn
    [undead], turn _ invisible, go|become invisible, turn|change|shift|morph _ into
    [@being|mist|form], shape shift, drop|change|take|assume [form], send [message] to, pray for *
    spell, detect magic|evil, inspire, create, manifest, ~animate, use * spell|cantrip|magic, do *
    spell|cantrip|ritual, cast _ on|at|for, cast [@spell|@magic|@name],
    turn|change|shift|morph|transform into a|an, turn|change|go into [form], go * form|elemental,
    burn|spend|expend|drop|have|hold|maintain|end|dismiss * @spell, do|try|pop|drop|throw [@name]
    on|at, ~do [@name], ~use [@name], put [@being] to sleep $, read * mind|thought|aura|future|palm,
    chant|intone|recite|speak|read * incantation|spell|ritual|rite, chant [word],
    hold|conduct|perform|begin|start [seance|rite|exorcism], reach out with * mind,
    hypnotize|mesmerize|divine|dowse|bamf|blink [@being], hypnotize|mesmerize|dowse|bamf, use *
    power|psychic|esp|clairvoyance|telepathy|telekinesis, draw|trace [sigil|pentagram|ward|glyph],
    go into [trance], contact [spirit|dead], raise [dead], grow [vine|flower|wing|gill|moss|plant],
    control|command [elemental|water|weather|wind], focus [magic|power|energy], send [@being]
    [message], smite with, point|wave|flick|empty [wand], do|make|use * @spell, give [@being]
    [inspiration|@spell], turn|change|polymorph|transform [@being] * into a|an, turn * back into,
    send|throw|launch|fire|hurl|shoot|create|make|put * @spell, fire|let|set off * @spell,
    grow|sprout [flower|vine|plant|tree|moss|thorn|grass|root], send * globe|globule|orb|mote,
    amplify|manifest|dismiss, use * @spell, make *
    turn|disappear|appear|grow|glow|flare|float|vanish|fly, counter|answer|respond with [@spell],
    breathe|blow|spit [fire|flame|acid|lightning], bring back my familiar, send my familiar,
    pop|poof|bamf [@being] out|in|back|into

defend:
  guard: >
    defend|guard|protect|shield|safeguard|escort, cover [@being], cover for, stand
    guard|over|between|firm, stand|get|step|move|jump|leap|dive in front of [@being],
    get|step|move|jump|leap|stand|come between, put|throw|place|position|plant myself in|between,
    interpose, get|step|stand in [way], hold [line|ground|@portal|@place], stand [ground],
    hold|keep|fend|ward _ off, hold off [@being], fend|ward off, hold|keep [@being] back|away, keep
    _ at bay, keep _ safe, watch|cover|have|get his|her|their|your back, watch|cover [@being] back,
    take|adopt|assume|get|drop|go * defensive|defense|stance, brace, raise|ready|lift
    [shield|guard], put|keep|get|bring|hold [shield|guard|fist] up|high, put|bring|hold up
    [shield|guard|fist], plant [foot], take|keep|stand [watch|lookout], cover
    [retreat|escape|@portal], fight defensively, body block, use [shield], hide|get behind my
    shield, take [hit|blow|bullet] for, do|use * defense, put|keep|get [fist|guard] up $, dig in $,
    dig in and|at|behind|on, cover up $, cover up like, stay|stick|keep close to
    [client|witness|charge], look after [@being], keep [@being] covered, bring|put|throw|get|keep
    [arm|forearm|hand|dukes] up $, put up [dukes], man [@portal|wall|barricade|gun|post], secure
    [@here|@place|@portal], stand [post|sentry], take up [position|post], set up [perimeter], form
    [wall|circle|line|perimeter], hold [@being] at bay, bring up [rear], take [rear], watch *
    six|flank|rear, get|pull|push|keep|put [@being] behind me, throw myself over|on
    [@being|grenade], throw myself on top, get ready for, ready myself, go on [defensive], be on
    [guard], stay on guard, bodyguard, block [way|path|@portal|@being], bar [way], stand in
    [doorway|way], cover [@place|@portal], hold [fort|position] against, back [@being] up, have
    [six|back], get his|her|your six, get [@being] six, watch|cover * six, hold up * to
    catch|block|stop|deflect, take [bullet|arrow|hit|blow] for, stick|stay close to * protect,
    take|stand|keep|do|pull * watch|sentry|picket, watch|mind|cover [@portal] while, use _ as
    [shield], shove|push|pull|keep|put|get _ behind me, babysit|chaperone, ride shotgun, mind
    [@portal], keep [@being] from getting|reaching
  parry: >
    parry|block|deflect|counter|intercept, knock|turn|bat|swat|beat [@weapon|blow|attack] aside,
    catch [blow|blade|sword|attack|strike], bring|throw|get|raise * to block|parry|deflect,
    catch|grab|trap his|her wrist|fist|arm before, turn [blow|blade|thrust], take * on my shield,
    swat|bat|slap|knock _ away|aside, ward off [blow]

evade:
  dodge: >
    dodge|duck|sidestep|evade|avoid|swerve|weave|tumble|somersault|flinch|juke|backflip|dive,
    get|jump|leap|dive|roll|step|move|spring|throw|scramble|spin|twist|duck|hop|dart * out of
    [way|reach|range|path], jump|leap|dive|roll|spring|twist|spin|lean|dart|step|hop|jerk
    aside|clear, roll|twist|spin|leap|spring|jerk away, roll
    under|behind|left|right|sideways|past|between, roll|dive|leap|jump to [side|left|right], roll
    with [blow|punch], throw|fling myself, hit [deck|dirt|floor|ground], drop to
    [floor|ground|stomach|belly], drop|go|fall|lie prone|flat, get down $, get|keep|stay low, get my
    head down, barrel roll, use|do|take [dodge|evasion], keep [head] down, jump|leap back $,
    jerk|pull|snap|whip|yank|duck [head|hand] back|away|aside|down, bob, zigzag|zig|jink|shy, slip
    [punch|blow], lean back|away from, roll out|off, jump|leap|spring|dive away|back from, jump|leap
    away, get|move|step out of [line|cone|blast|path|range|light], hug [ground|floor|dirt], eat
    dirt, go to ground, flatten myself on, bail out of, dive to|for [floor|ground|deck], duck
    down|low, drop low, yank|wrench|spin|jerk|cut [wheel], take evasive, tuck and roll, get clear
    of, step|move to [side] $, crouch down|low, duck [@body|punch|blow], throw myself
    aside|flat|down|sideways|clear|backward, tuck $, tuck down|into, make myself small behind
  cover: >
    take|find|seek|get|use _ [cover|shelter], dive|duck|get|jump|roll|crouch|drop|leap|scramble
    behind, dive|run|duck|head|go|look|scramble|dash for [cover], get|dive|duck|move into|to|under
    [cover], shelter, hunker, dive|duck|get under [@furniture], cover my
    head|ear|eye|face|mouth|nose, shield [eye|face], cower, get|keep|stay|put|drop|hunker * behind
    [cover], put * between me|us, shelter behind|under|in, flatten|press myself behind, stay|keep
    in|behind|under [cover], jump|dive|roll|drop into [ditch|foxhole|trench|crater], get something
    solid, get down behind, crouch down behind, duck down behind, get low behind
  resist: >
    resist|endure|withstand|disbelieve, shake|shrug|fight|throw off
    [@magic|it|effect|poison|fear|pain|drug|dizziness], shake|shrug _ off, shake|shrug off, grit
    [tooth], hold [breath|nerve], keep [nerve|cool|balance|footing|head], tough * out,
    steel|steady|brace|center|centre|compose myself, steel [mind|nerve], clear|focus [head|mind],
    fight [urge|poison|fear|pain|sleep|drug|@magic], power|push|fight through [pain|it], power
    through, stay calm|awake|conscious, snap out, hang|hold on tight, hang on to, catch myself,
    think fast|quickly, trust to|in [luck|fate|chance], trust [luck], hope for [best], avert, bear
    [pain], outwit|outsmart, ride it out, fight off|against|back
    [@magic|effect|poison|fear|pain|drug|serum|urge|sleep|panic|nausea|gas|sedative|dizziness], hold
    out against|under, hold up under, hold firm|fast|strong|together, hold|keep|pull it|myself
    together, keep [mouth] shut, keep * straight|poker face, clench [tooth|jaw], bite
    [tongue|lip|bullet], ride|stick|sweat|tough _ out, stay on [foot], keep
    [wit|composure|temper|grip|lunch], will|force myself, ignore [pain|wound|fear], block out, take
    [pain|beating|punch] $, stand up to, brave|weather|stomach, clam up, suck it up,
    steel|nerve|gird myself, fight off, keep from crack|breaking|talking|screaming|panicking, hold
    [tongue] under, try not, hold out $, hold out as|until
  stand: >
    get|stand back up, get|scramble|climb|jump|rise|struggle|leap to|on [foot], pick myself up
  defy: save $, save with|using, make|roll|try|attempt [save]
