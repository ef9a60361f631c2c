# Each item is a verb (or several, with |) and the pattern of what follows it: see patterns.py.
# A leading ~ marks a guess, which the game confirms unless the scene bears it out.

melee:
  attack: >
    attack|fight|kill|slay|assault|engage|murder|dispatch|battle|assail|ambush|execute|assassinate,
    counterattack|retaliate|multiattack|duel|vanquish|massacre|slaughter|butcher, k,
    finish [@being], finish _ off, finish off, take _ out [@being], take [@being] out|down|on,
    take down|on [@being], go for|after|at [@foe], go at, go for [@being|@body], have at, lay into,
    tear|rip|lace|wade|light into [@being], set on [@being], turn on [@being], deal with [@foe],
    let [@being] have it, make|do|take|use|launch|try|get|press [attack|multiattack|assault],
    destroy|hurt|harm|injure|wound|damage|end|waste|maim|eliminate|neutralize|defeat [@being],
    fight|strike|hit back, put [@being] down, bring [@being] down, bring down [@being], get [@foe], rush|storm [@being], run|come|fly at [@being],
    go in for [kill], unleash * on [@being], do * attack, use * attack, put _ out of * misery
  strike: >
    hit|strike|stab|slash|slice|hack|swing|lunge|thrust|smite|cleave|clout|wallop|whack|bash|bludgeon,
    club|clobber|thwack|thump|skewer|impale|spear|gut|behead|decapitate|lop|disembowel|eviscerate,
    backstab|shank|shiv|knife|stick [@being|@body], backstab|shank|shiv|knife|maul|gore|brain|cosh,
    charge, charge at|into, smash|crush|batter|beat|pound|hammer|slam|crack|pummel|bonk [@being|@body],
    cut|chop|carve|slit|sever|pierce|split|break|snap|shatter|cleave [@being|@body],
    cut|chop|carve|smash|slam at|into|down|off [@being|@body], cut|chop|strike [@being] down,
    run [@being] through, run * through with, pistol whip, whip|lash|flog|mace|axe|lance|bayonet [@being],
    take|make|have|get|do|try|land|deal|deliver|aim [swing|stab|slash|swipe|strike|slice|whack|lunge|thrust|chop|blow|hit|jab|crack|smite],
    bring [@arm] down|around|across|up, bring down [@arm], swipe|lash|jab|poke|flail at|out,
    bury|sink|drive|plunge|ram|jam|stick|shove|put|run|slam|smash|jab|slide|dig [@arm] in|into|through|between|down|across,
    crack|smash|break|bring _ over|across [@body], smash|slam|ram|drive _ into [@being|@body],
    slit, riposte, feint, sneak attack, beat up, beat _ up, leap|jump|pounce|spring at|on [@being],
    swing * at [@being], cut * throat, sweep [@arm], ~poke|prod [@being], take * head off, flurry
  punch: >
    punch|kick|slap|smack|sock|deck|slug|headbutt|elbow|knee|uppercut|jab|stomp|bite|claw|pummel,
    backhand|roundhouse|clock|belt|thrash|dropkick|punt|trample|clothesline|cuff [@being|@body],
    backhand|roundhouse|dropkick|trample|brawl, head butt, sucker|gut punch, karate|judo, drop kick,
    throw|land|give|do|deliver|swing|aim _ [punch|kick|uppercut|haymaker|jab|hook|elbow|slap|headbutt|roundhouse],
    give [@being] [knee|smack|beating|thrashing|wallop], box [@being|@body], scratch|rake [@being],
    drive|put|plant|slam|ram|bring [fist|knee|elbow|boot] in|into|to|through|up, stamp on [@being|@body]
  grapple: >
    grapple|wrestle|tackle|throttle|strangle|choke|restrain|pin|constrict|garrote|smother|suplex,
    grab|seize|grip|clutch|catch|snatch|collar|hold|squeeze [@being], grab|seize|grip|twist [@body],
    grab|take|get hold of [@being], get|put|catch|lock _ in|into [headlock|chokehold|armlock|hold|lock|nelson],
    hold [@being] down, bear hug, jump [@being], grab|take [@being] by, pull|drag|wrestle [@being] to [ground|floor]
  trip: >
    trip [@being], trip _ up, sweep [@body|@being], kick|knock|take|sweep [@body] out from,
    knock|throw|take [@being] down|over|prone, knock down|over [@being], knock [@being] off [foot],
    throw|flip|slam [@being] to|on|onto [ground|floor], flip [@being], hamstring
  shove: >
    shove|push|ram|barge|shoulder|bump|bowl [@being], bull rush, bullrush, body slam|check,
    kick|knock|throw|hurl|toss|slam|force|fling [@being] into|off|against|through|out|onto|back,
    barge|barrel|slam|crash|ram|plow into [@being], shoulder check|charge [@being]
  disarm: >
    disarm [@being], disarm, knock|kick|strike|slap|twist|wrench|wrest|wrestle|rip [@weapon] from|out,
    kick|knock|wrestle [@weapon] away, grab|go for his|her|their @weapon, grab|snatch his|her @weapon
  subdue: >
    subdue|stun|incapacitate|overpower|handcuff|arrest|capture|apprehend|hogtie|gag|chloroform|sap,
    knock [@being] out|unconscious|senseless|cold, knock out, tie|bind|truss|chain|shackle|cuff [@being],
    tie up [@being], take [@being] alive|prisoner|captive, choke [@being] out, spare [@being],
    put|slap|snap [handcuffs|cuffs|manacles] on, tie|bind [hand|wrist]

ranged:
  shoot: >
    shoot|fire|snipe|plug|blast|strafe, loose, let fly|loose, open|return fire, gun _ down, gun down,
    take|fire|get|make|try|squeeze|pop|do|use|line _ [shot|potshot|headshot], squeeze|get|pop|let off [shot|round],
    put|send|sink|pump|launch|release|plant|lodge|land|loose|fire|use [@missile|round], unload,
    unload on|into|at, empty [clip|magazine|@launcher|cylinder], pull|squeeze [trigger], pick [@being] off,
    pick off, spray|riddle|pepper|rake [@being|@here|@place|@vehicle|@portal], blow [@being|@body] away|off|out,
    lay down * fire, give * covering|cover fire, provide * fire, double tap, cap|drill [@being],
    fill * lead, discharge, let _ fly, fan [hammer], blaze away, hit _ with [@missile|shot],
    take * shot at, spray * with [@missile|@launcher|fire|gunfire]
  throw: >
    throw|hurl|fling|lob|chuck|pitch|sling|launch|toss|huck|pelt|yeet, throw|toss|hurl|flick|heave|whip _ at,
    roll|bowl [grenade], send [@arm|@thrown] flying|at|spinning
  aim: >
    aim, take _ aim, nock|notch, draw [bead], line up, sight, point|level|train|raise|steady [@launcher],
    draw back [@launcher|@missile|string|bowstring], cock, get _ in * sight, target
  blind: >
    blind|dazzle, throw|toss|fling|kick|blow|flick|hurl|chuck [@grit] in|into|at,
    throw|toss|fling|splash|dash [@food|@garment|blanket|sack] in|into|over [face|eye|head],
    pull|yank [@garment|sack|bag] over|down his|her|its|their eye|head|face, shine * in|into [eye|face]

cast:
  cast: >
    cast|conjure|summon|dispel|enchant|hex|teleport|scry|banish|bless|levitate|polymorph|invoke,
    transmute|shapeshift|transform|resurrect|exorcise|bewitch|counterspell|channel|commune|attune,
    recast|evoke|ensorcell|zap|electrocute|enlarge|shrink, curse [@being],
    use|do|try|make|work|weave|throw|send|fire|shoot|hurl|launch|release|unleash|put|place|lay|begin|start|perform|mutter|chant|recite|speak|say|call|drop|pop|create|bring|activate|prep|prepare|blast|give|set [@magic|@spell],
    throw|put|bring|call|set up|down|out|forth [@magic|@spell], hit|blast|attack|give|strike _ with [@spell|@magic],
    call on|upon [god|goddess|deity|power|spirit|magic|patron], call down|forth, lay hand, lay on hand,
    turn [undead], turn _ invisible, go|become invisible, turn|change|shift|morph _ into [@being|mist|form],
    shape shift, drop|change|take|assume [form], send [message] to, pray for * spell, detect magic|evil,
    ~inspire, ~create, ~animate, use * spell|cantrip|magic, do * spell|cantrip|ritual

defend:
  guard: >
    defend|guard|protect|shield|safeguard|escort, cover [@being], cover for, stand
    guard|over|between|firm, stand|get|step|move|jump|leap|dive in front of [@being],
    get|step|move|jump|leap|stand|come between, put|throw|place|position|plant myself in|between,
    interpose, get|step|stand in [way], hold [line|ground|@portal|@place], stand [ground],
    hold|keep|fend|ward _ off, hold off, fend|ward off, hold|keep [@being] back|away, keep _ at bay,
    keep _ safe, watch|cover|have|get * back $, take|adopt|assume|get|drop|go *
    defensive|defense|stance, brace, raise|ready|lift [shield|guard], put|keep|get|bring|hold
    [shield|guard|fist] up|high, put|bring|hold up [shield|guard|fist], plant [foot],
    take|keep|stand [watch|lookout], cover [retreat|escape|@portal], fight defensively, body block,
    use [shield], hide|get behind my shield, take [hit|blow|bullet] for, do|use * defense,
    put|keep|get [fist|guard] up $
  parry: >
    parry|block|deflect|counter|intercept, knock|turn|bat|swat|beat [@weapon|blow|attack] aside,
    catch [blow|blade|sword|attack|strike]

evade:
  dodge: >
    dodge|duck|sidestep|evade|avoid|swerve|weave|tumble|somersault|flinch|juke|backflip|dive,
    get|jump|leap|dive|roll|step|move|spring|throw|scramble|spin|twist|duck|hop|dart * out of [way|reach|range|path],
    jump|leap|dive|roll|spring|twist|spin|lean|dart|step|hop|jerk aside|clear, roll|twist|spin|leap|spring|jerk away,
    roll under|behind|left|right|sideways|past|between, roll|dive|leap|jump to [side|left|right], roll with [blow|punch],
    throw|fling myself, hit [deck|dirt|floor|ground], drop to [floor|ground|stomach|belly], drop|go|fall|lie prone|flat,
    get down $, get|keep|stay low, barrel roll, use|do|take [dodge|evasion], keep [head] down, jump|leap back $
  cover: >
    take|find|seek|get|use _ [cover|shelter], dive|duck|get|jump|roll|crouch|drop|leap|scramble behind,
    dive|run|duck|head|go|look|scramble|dash for [cover], get|dive|duck|move into|to|under [cover], shelter,
    hunker, dive|duck|get under [@furniture], cover [head|ear|eye|face|mouth|nose], shield [eye|face], cower
  resist: >
    resist|endure|withstand|disbelieve, shake|shrug|fight|throw off [@magic|it|effect|poison|fear|pain|drug|dizziness],
    shake|shrug _ off, shake|shrug off, grit [tooth], hold [breath|nerve], keep [nerve|cool|balance|footing|head],
    tough * out, steel|steady|brace|center|centre|compose myself, steel [mind|nerve], clear|focus [head|mind],
    fight [urge|poison|fear|pain|sleep|drug|@magic], power|push|fight through [pain|it], power through,
    stay calm|awake|conscious, snap out, hang|hold on tight, hang on to, catch myself, think fast|quickly,
    trust to|in [luck|fate|chance], trust [luck], hope for [best], avert, bear [pain], outwit|outsmart, ride it out
  stand: >
    stand $, stand|get up, get|stand back up, get|scramble|climb|jump|rise|struggle|leap to|on [foot],
    pick myself up, rise, sit up
  defy: save $, save with|using, make|roll|try|attempt [save]
