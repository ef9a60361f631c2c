go:
  go: >
    go|head|walk|travel|proceed|move|enter|exit|leave|depart|ride|drive|march|stroll|wander|hike,
    journey|trek|sail|row|fly|run|hurry|jog|amble|saunter|stride|trudge|venture|descend|ascend|cross,
    disembark|traverse, explore [@place],
    stroll|amble|saunter|trudge|stumble|stagger|limp|mosey|float|glide|hover|wade|gallop|board|visit|cross,
    rush|dash|sprint|race|hustle|scurry|scamper|trot|strut|waltz|swoop|zip|beeline|navigate|steer|dart|jet,
    come, come back|in|out|along|with|down|up, make|find|work|pick|wend|feel [way], make for, make
    [beeline], take
    [@place|@vehicle|@direction|@portal|right|walk|stroll|ride|trip|shortcut|detour|lead],
    catch|hail|grab|hop [@vehicle], get|hop|jump|climb|pile in|into|on|onto|off|out|aboard
    [@vehicle], get out of [@vehicle], get in|inside|into|outside|through|there, get to [@place],
    get going|moving, press|push|carry|move|continue|forge on|onward|ahead|forward, continue, set
    off|out|sail, hit [road|trail|street], drop|stop|swing|pop by|in|round, step
    through|into|inside|outside|out|in|onto, pass through|by|into|under, pass, follow
    [@place|@water|sign|light|map|sound|voice], turn left|right|north|south|east|west, turn
    into|down|onto [@place], duck|pop|burst|barge|slip into|inside|out|in [@place|@here], burst
    out|in, keep going|on|straight, lead, lead [way], take [@being]
    to|back|for|downstairs|upstairs|outside|inside|home|around, bring [@being] back|along, bring
    [@being] to [@place|@being], use [@place|exit|movement], try [@place], mount|dismount,
    crawl|slide|wriggle|shuffle, squeeze through|into|under|between|in, check into|in, leave
    by|through|for|via|with, leave [@place|@here], leave $, pull up|over $, park, pull into|up
    [@place], land, drop down, slide down, skip along|over|down|to|off, teleport home, report to
    [@place], speed, cut through|across [@place], goto, move|push|head|roll|ship out $,
    move|push|head|roll out to|toward|for, move out of|into|to|through, pay _ [visit|call], call
    on|at [@being|@place], look [@being] up at, drop in on, go see [@being], take [@being]
    in|up|down|over|out to, take us, take off on, take myself, hop|jump|get|climb|pile|slide
    in|into|on|onto|aboard|behind [@vehicle|wheel|horse], hop on|in|off|out $, flag|wave down
    [@vehicle], hitch [ride|lift], hitchhike|commute|motor|cruise|taxi|pedal|parachute|paddle
    to|over|out|down|into|across,
    hitchhike|commute|motor|cruise|pedal|parachute|roam|tramp|traipse|plod|lope|canter|slog|file|meander,
    hoof|leg it to|over|back|down|across, beat it over|back|to, hit [@place], make it to, make
    tracks for|to, work my way, show myself|up, show [@being] to|out|in, let myself in|out, see
    myself out, strike out for|toward|across, push off|deeper|further, take point $, take my leave,
    drift|wander over|into|toward|off, swing around|over to|by, swing around [@direction|corner], go
    around|round, round [corner], pull away|off, move on|along, get back to|in|into|on, get on
    [@vehicle|road|way|broom|horse], get home, book [passage|flight], go wherever|where, go
    outside|inside|in|out|home|with, step off|down|over|across|around|on, fly|float|ride
    up|down|over|around, be on my way, roll into|up to, keep to [@place|left|right], bear|veer
    left|right|north|south|east|west, hang [left|right], double time, bring [@vehicle] around, take
    [wheel], ease [@vehicle], turn into a|an|the @place, go see [@being], scoot over, get out $, get
    out of [@vehicle|@water|bed], pop|hop|step|climb out of [@vehicle|cart|wagon],
    pace|shift|buzz|zoom|flit|skirt|swerve around|over|back|to|toward, pace|shift, book $, take
    [run|jog], take up [back|front], follow [lead], follow you, keep [running|moving|going|walking],
    stop at|by [@place|@name], go [@measure|@number|foot], go get [table|seat], start [way], lift up
    in|into, lift off, slide over|across|along|down, ease down|along|through|into [@place],
    wade|splash across|through, get moving|going, fly [way], get on|off [horse|@vehicle], trail
    after|behind, fall|drop down to|into|through, take off to|toward|for|after|down,
    squeeze|push|shoulder by|past [@being], be within|near|next, stand with|against, get within, set
    off|out $, take off running for|toward|to|after, book|hustle through|down|up|over|to|toward,
    skirt|veer|shuffle|roam|migrate|emerge|arrive|slip over|up|down|across,
    emerge|veer|skirt|barge|barrel|drift|burst|storm, show [@being] around, take [@measure|foot],
    stand [@measure|foot], hit [brick|pavement], hop [flight|plane|freight], push|elbow|shoulder
    through [crowd], pull up outside|at|to|by|in, get myself over|to|down, take * way|route $, go
    see|visit [@being]
  stand: >
    stand $, stand|sit up $, stand up from|and, rise, get up from, get up $
  back: >
    go|head|walk|get|turn|come|run|hurry|double|drive|ride|travel|fly back, return, backtrack,
    retrace, return to, make [way] back, go * way * came
  approach: >
    approach|advance|near|close in|on,
    approach|advance|near|join|follow|chase|pursue|flank|circle|accompany,
    go|walk|run|move|head|rush|hurry|come|get|step|wander|stroll|dash|sprint|fly|saunter|stride|edge|inch
    up|over to|toward|behind|next|beside,
    go|walk|run|move|head|rush|hurry|come|step|wander|fly|saunter up|over $, step, step
    forward|up|in $, get|move|step|come|go|edge|inch|draw|walk|run * closer|nearer|close, get
    near|next|beside|within|over|around|under|underneath|up to|next, get to, get
    near|beside|within|over|around|onto|on|off|down|across|past|away, close [distance|gap|range],
    move|step|walk|run forward|toward|in, take [step|pace], catch up, go|run|take off after, give
    chase, run|go|walk after, scoot|scootch|scooch|sidle|edge|inch, stand
    next|beside|by|behind|near|in|at|on, position|place myself, reposition, meet, meet up, get
    in|into [position|range], charge in|forward|across|up|down|through|toward|north|south|east|west,
    fall in, keep up, move [@measure|@number], move to|behind|beside|next|around|past|as, get
    between [@furniture|@barrier], get|go|move|step|run|walk behind [@being], get right|all
    up|next|in, get * range|position|view|line, reach [@being|@portal] $, tag along, go|come
    with|along, stay|keep on [tail|heel], bear down, run down [@being], run [@being] down, cut
    [@being] off, head [@being] off, intercept [@being], close with, use * movement to, make my way
    over, stand by [@being|@portal|@furniture], get|put my back to|against, pull|lead|take [@being]
    by [hand], run|rush|dash|sprint past|by, tear|light|race|dash|sprint|charge|set after
  withdraw: >
    back, back up|off|away|out, step|move|fall|edge|inch|scoot|pull|draw|hop|scramble|shuffle
    back|away|backward, walk backward|away, take [step|pace] back|backward|away,
    keep|put|get|gain|make|open * distance, give ground, withdraw $, withdraw from|to, move|get|walk
    away from [@being|@thing|@furniture|@gap|it], give _ [space|room|berth], keep back|away from,
    withdraw|recoil

flee:
  flee: >
    flee|escape|retreat|scram|skedaddle|bail|abscond|disengage|vamoose|scarper|evacuate|outrun, run
    $, bolt, run|sprint|dash|race|drive|speed|fly|get|hurry|ride|scurry away|off, run for
    [it|life|exit|hill|safety], run from, run like, get * out of here|there, get out
    while|now|fast|quick, get * hell|heck|fuck out|away, get out of [@here|@place],
    leg|book|beat|hoof|floor|gun|hightail it, turn tail, make
    [break|run|dash|escape|getaway|retreat], beat [retreat], ~take off $, take off running $, break
    off|away, lose|shake|ditch [them|tail|pursuer|him|cop|police], shake off [tail|pursuer], haul
    ass, clear out|off $, cut and run, take to [heel], peel out|off|away, step on [it|gas], give _
    [slip], make myself scarce, split $, get clear, abandon [fight|ship],
    bug|cut|clear|light|duck|skip|peel|bail|punch|check out $, bug|light out, take it on [lam], take
    [powder|flight], go on [lam|run], cheese it, skip|leave|blow [town|country], blow [joint|place],
    fly [coop], get out while|before, be out of here|there, be gone, call|order|sound|signal
    [retreat|withdrawal], fall back to, pull back|out to, abort|exfiltrate|exfil|extract $, abort,
    get away $, get away through|by|in|before|on|down|up|with, make off, tear off|out|away, speed
    off|away, burn rubber, put [pedal|foot] to|down, stomp|stamp on [gas|accelerator], hit
    [gas|accelerator], floor|gun [accelerator|engine|gas|pedal], head for [hill], run * opposite,
    run * life, throw off [pursuit|pursuer|tail], get lost $, break contact, dash|sprint|bolt|race
    for [exit|door|@vehicle], put * distance between, take off [running], save my skin|neck|hide,
    elude, evade [capture|pursuit|pursuer|police|cop], hotfoot|hightail, get [@being] out of
    here|there, get myself out, slip [tail|net|cordon], get gone, show * heel, make tracks $, make *
    escape|getaway, get while, pull out $, vanish|disappear before, put [distance] between

exert:
  climb: >
    climb|scale|clamber|shin|shinny|shimmy|rappel|abseil, scramble|swarm|scurry up|over|onto|down,
    pull|haul|hoist|lift|lower myself, go|get up|over|down [@barrier|rope], swing
    across|over|from|on|down|onto|up, slide down [rope|@barrier|pole], balance, get on top,
    use|do|make|try * acrobatics|athletics, hang from|off, hang onto [@barrier|rope], cling, get|go
    up [it|@barrier], get up|over it|there, haul|pull|drag myself up|over|onto|out, work|inch|edge
    my way up|down, go hand over hand, chin myself, mantle|perch|dangle, rope down, lower myself,
    scramble, squeeze|wriggle|worm through [window|gap|vent|bar|hole|duct|grate], swing my way,
    swing * rope|chandelier|vine, cling on, walk * tightrope|ledge|beam|plank, go|move|swing|cross *
    hand over
  jump: >
    jump|leap|vault|hop|hurdle|spring|bound|pounce|parkour, take|make|do [jump|leap|dive], clear [@gap|@barrier],
    dive off|from|through|out, flip over [@barrier|@gap|@being], drop from|off [@barrier], throw myself off|across|over
  swim: >
    swim|paddle, dive|jump|plunge in|into [@water|water], dive in|down|underwater, tread water,
    ford, doggy|dog paddle, stroke for|toward, strike out for [shore|bank]
  force: >
    smash|break|force|pry|prise|prize|jimmy|shatter|wreck|destroy|demolish|bust|batter|ram|crush|bend|crack,
    snap|rip|tear|wrench|splinter|rend|lever|crowbar|dent|puncture|sunder|pound|hammer|beat,
    kick|bash|knock|batter|beat|shoulder|boot|blow|break in|down|open|through,
    kick|bash|knock|shoulder|boot|blow _ in|down|open, kick|bash|shoulder|barge|charge|hit|punch
    [@portal|@container|lock|padlock|wall], put|throw|drive [shoulder|weight|boot|foot]
    into|against|to|through, throw myself at|against,
    force|push|shove|muscle|bull|power|fight|shoulder|elbow|smash [way],
    burst|barge|crash|plow|barrel|bull|push through, break into, pull _ apart, rip|tear|yank|wrench
    _ off|out|open|down|free, blow up, blow _ up, bend bar, muscle,
    boot|kick|knock|tear|rip|take|blow * off * hinge, put|drive|ram
    [elbow|fist|foot|boot|chair|brick|rock] through [@portal|glass|wall|pane|panel],
    boot|shoulder|ram [@portal], breach|jemmy|dynamite|bulldoze|mangle|trash|smash,
    pry|prise|lever|rip|tear|pull up [floorboard|board|plank|carpet|tile|grate|flagstone], take
    [crowbar|axe|sledgehammer|hammer] to, blow [@portal|safe|lock|bridge|hinge], stave|cave in,
    bust|break out of [@place|cell|cage|jail], crash [@portal|barrier|roadblock], run [roadblock],
    arm wrestle, wedge|work|pry _ out of, wrestle [@furniture|@container|@portal|wheel], throw
    [@furniture|brick|rock] through, explode|flatten|dislodge|dismantle
    [@portal|@barrier|@container], split|plow|grind|mash|squash|pierce|drill|bore|collapse|gouge,
    bust|burst [@portal|@container|lock], kick|punch|knock|smash out [@portal|glass|pane],
    get|wrestle|work [grate|lid|cover|bar|panel|board] off|loose|open, wrestle * cover|lid|grate
  heave: >
    lift|heave|haul|drag|hoist|carry|lug|tow|heft|budge, shift
    [@furniture|@container|@thing|it|rock|stone], push|shove|move|pull|roll|slide|raise
    [@furniture|@container|@vehicle|rock|stone|body|portcullis], pull|help|boost|haul|yank [@being]
    up|out|free|back|away|down|to|off, pick [@being] up, pick up [@being], pull [@being], boost,
    give _ [boost], hold up [@furniture|portcullis|ceiling], move [@thing], throw|sling [@being]
    over [shoulder], scoop [@being] up, manhandle|wheel|trundle|roll
    [@furniture|@container|body|corpse], throw|heave|sling|hoist|put|load _ over|onto|on my
    shoulder|back, put [back] into, drag|haul|pull|carry [body|corpse], load
    [body|corpse|@container] into|onto|in, reel|winch, row hard, bail water, hold [@portal] open|up,
    help [@being] pull|push|lift|carry|drag, move * rock|boulder|rubble|debris, support|raise
    [@furniture|weight]
  topple: >
    topple|overturn|upend|capsize, knock|kick|push|tip|shove|flip|turn|throw over [@furniture|@container|@light|@thing],
    knock|kick|push|tip|shove|flip|pull _ over, knock|kick|push|tip|shove over, flip [@furniture], pull|bring|knock down [@furniture|@thing|chandelier],
    kick|push|tip|knock|shove|roll|drop|send|pull|bring [@furniture|@container|@thing|chandelier] onto|on|at|into|down|toward [@being],
    kick|push|tip|knock|shove|pull _ over|down onto|on [@being], kick|knock|tip _ onto|at|toward [@being]
  bar: >
    bar|barricade|wedge|blockade|spike, block|jam|brace|board|prop [@portal], hold|wedge|jam|nail [@portal] shut|closed,
    board|block up, push|shove|drag|pile|stack|wedge|jam _ against|under [@portal|handle|knob]
  struggle: >
    struggle|squirm|thrash|strain|writhe,
    break|wriggle|pull|wrench|twist|tear|work|get|rip|slip|fight|kick _ free|loose,
    break|wriggle|squirm out, free|untie myself, escape|slip|break
    [grip|grasp|grapple|bond|rope|hold|web|chain|handcuffs], get|slip out of
    [grip|grasp|grapple|bond|rope|hold|web|chain|handcuffs|net], get|break|wriggle out of
    it|this|that, break out of [chain|rope|web|grip|bond|net], bust|get|break|wriggle|work out of
    [rope|bond|chain|cuffs|handcuffs|grip|net]
  dig: dig|burrow|tunnel|excavate|shovel|bury|exhume, clear [rubble|debris]
  cut: saw through|off|at, cut|chop|sever|carve|snip|clip|fray|whittle, hack|slice|slash through [@barrier|rope|web|@portal], slice|slash [rope|tire|tyre|wire]

sneak:
  hide: >
    hide|lurk|conceal|camouflage|vanish|disappear, melt|fade|blend|slip|duck|step|sink|shrink *
    into|in [shadow|darkness|dark|crowd|background], blend, mingle, stay|keep|get|duck|drop out of
    [sight|view], lie|lay low, stay|keep|remain hidden|unseen, keep|stick|stay to|in [shadow],
    flatten|press myself, play dead, cover [track], lie in wait, crouch behind|in, stash, find *
    hiding, use|do|make|roll|go|try * stealth, keep [profile], lose myself, stow away, hole up, go
    to earth, keep my head down in, make myself small|inconspicuous, get out of sight, take to
    [shadow], stay|keep|hug|use [shadow], bury|hide [face] in|behind, pull [hat|hood|cap|collar]
    down|up|low|over, pull [hat|hood|cap] * down, turn up [collar], look
    unsuspecting|innocent|casual|inconspicuous|busy|natural, duck|slip|step into
    [closet|alcove|doorway|wardrobe|niche], wipe [print|fingerprint], wipe * for|of
    print|fingerprint, wipe _ down, wipe down, erase|brush|cover * track|trace|footprint,
    stay|lurk|wait|stand|keep * in [shadow], secrete, go dark|underground|covert,
    crawl|get|slide|roll under [bed], clear|hide|obscure|conceal|sweep [track|trail|evidence],
    stay|remain invisible, tuck|hunker|squat down behind|in, keep|stay out of [light]
  creep: >
    sneak|creep|tiptoe|slink|skulk|stealth|prowl|infiltrate|sidle past|into,
    sneak|creep|tiptoe|slink|skulk|stealth|prowl|infiltrate, slip
    past|by|behind|through|away|out|in|into|inside|around|off|down|up, steal
    past|away|up|into|across|toward,
    move|walk|go|crawl|approach|head|step|advance|enter|leave|edge|get|proceed *
    quietly|silently|stealthily|unseen|unnoticed|undetected, go|be|get stealthy|sneaky, move|walk|go
    as quietly|silently|stealthily, get past|by * without, crawl past, avoid
    [guard|patrol|camera|detection|notice|being], move|walk|go * as quietly|silently|stealthily,
    belly|low|leopard|commando crawl, ghost|pussyfoot|pad|worm, ease|edge|inch|steal|ghost past|by,
    ease|edge along [wall], keep|stay low and, get [drop|jump] on, come up behind, circle|work
    around behind, tread lightly|softly|carefully|quietly, sneak [@object|@being], slip
    [@place|@portal], break in|into [@place], break and enter, get in|inside *
    without|unseen|unnoticed, catfoot, go in quiet, keep * noise, slip out|in|through|away
    [@direction|@portal|back], slip out [@body], ease|nudge|inch [@portal] open quietly|silently,
    move on cat
  steal: >
    steal|pickpocket|pilfer|filch|swipe|nick|pinch|palm|rob|shoplift|burgle|purloin|smuggle, pick
    [pocket], cut [purse], lift [key|wallet|purse|pouch|watch|badge|pass],
    take|lift|grab|pocket|slip * without * noticing|seeing|knowing, sleight, plant
    [@document|@goods|@weapon|bug|tracker|microphone|transmitter] $, slip _ into *
    pocket|drink|glass, bug|wiretap, tap [phone|telephone|line], swap|switch
    [briefcase|bag|case|glass|@document], spike|drug|poison [@food|glass|cup], do|use|make|try *
    sleight, relieve|lighten * without, boost|jack|heist|lift [@vehicle], dip [pocket], dip into
    his|her pocket|bag|purse, make off with, slip [@object] up|into|in my sleeve, plant _ on|under,
    slip [mickey], slip * mickey, put|stick|place|hide|attach [bug|tracker|tap|wiretap|microphone],
    do|make [switch|swap|drop|pass] $, brush pass, cheat, stack [deck], steam _ open, steam open,
    sneak _ out of, slip|ease|lift|slide _ out of|from his|her pocket|coat|jacket|bag|purse,
    put|hide|stick|slip|tape [bug|tracker|microphone] in|on|under|behind|inside,
    pocket|take|grab|swap _ when|while * look|looking|back
  pick_lock: >
    pick [lock|padlock|@portal|@container|handcuffs|cuffs], lockpick|hotwire, pick _ open, crack
    [safe|vault|lock|combination], pick it $, work on|at [lock|padlock|safe], work|jiggle|shim|force
    [tumbler], hot wire, hack [computer|terminal|system|network|keypad], hack into
    [@mechanism|system|network], use|try [@lockpick|pick], open|unlock * with [@lockpick|pick], use
    * thief tool, lock pick, loid|shim|finesse|tickle|rake|spring|slip|bump
    [lock|latch|padlock|catch], work|spin|try [dial] on * safe, listen * tumblers, get
    [lock|padlock] open, use [@lockpick|pick] on, work * with [@lockpick|pick], open * safe *
    stethoscope, hack in, let myself in with, give [lock] [try], use * skeleton key, try * with my
    pick
  disable: >
    defuse|disable|deactivate|sabotage|bypass|tamper|rig|booby,
    disarm|dismantle|jam|neutralize|kill|cut [@hazard|alarm|camera], disarm [@thing|device|it],
    set|lay|plant [@hazard|ambush|charge], snip|cut|clip [wire] on|to, loop [camera|feed], spike
    [gun|cannon], short|jam [signal|circuit|radio|alarm], short out, make _ safe, sugar [tank]
  tail: >
    tail|shadow|stalk|trail, follow *
    distance|discreetly|quietly|secretly|unseen|stealthily|unnoticed, follow * without, follow|keep
    * from afar, follow|stay|keep|hang * car|length|block|pace back|behind, put [tail] on, keep
    [@being] in sight, dog [@being], follow * careful|discreet|safe, follow * keeping|staying
  disguise: >
    disguise|impersonate|masquerade|forge|counterfeit, dress|pose|pass _ as, dress up, put on
    [disguise], wear|don [disguise], go undercover|incognito, pass myself off, make myself look,
    put|stick|glue on * false|fake|wig|mustache|moustache|beard, make like a

rest:
  rest: >
    rest|relax|recuperate|camp|meditate|recover|unwind|lounge, make|pitch|set|strike _ [camp|tent],
    set up [camp|tent], take|have|get|do|need [rest|break|breather|seat|bath], take five $, catch
    [breath|breather], sit, sit down|back, lie|lay down $, lie|lay down on|in|for|by|next|beside,
    put [foot] up, settle down|in, take it easy, lie on|in [@furniture|ground|floor|grass], stretch
    out, get [room], bivouac|convalesce|recharge|chill|laze|bathe|sprawl|flop|slump, take [load]
    off, kick back, take ten, rest up, get off [foot], spend *
    recuperating|resting|recovering|healing, lie up, lay up, get * wind|breath|strength back,
    get|have|take * rest, call [halt], break for [lunch|night|day|dinner], stop for [night], check
    into [hotel|motel|inn], collapse|sink|flop|drop on|onto|into [@furniture], pull up
    [chair|stool], put my feet, have [lie], take [@time] off, take * to
    rest|recover|compose|breathe, long|short rest, take [bed|couch], do [rest], hole up for,
    grab|get|catch [hour], close|shut|rest [eye] for
  sleep: >
    sleep|nap|doze|slumber|snooze|retire, go|get|head|drift|return|crawl * to|into [sleep|bed],
    go|head back to [sleep|bed], fall asleep, fall back asleep, get|take|have|catch|grab
    [sleep|nap|wink|shuteye|snooze|kip], turn in $, turn in for, hit [hay|sack], bed down, curl up,
    pass out, crash $, crash for|on, call it [night|day], nod|drift off, spend [night], go|head to
    bed|sleep, sack|conk|flake|zonk out, get|grab|catch * shut eye, get|grab|catch *
    sleep|z|zs|winks, bunk, sleep _ off, hit [pillow|bed|bunk|mattress], rest
    [eye], saw [log|wood], catnap, climb|fall|crawl|get|tumble into [bed|bunk|bedroll|cot], roll out
    [bedroll], tuck myself, drop off to sleep, be asleep

wait:
  wait: >
    wait|pause|linger|loiter|stay|remain|idle|stall|delay|hesitate|freeze|halt, stop $, stop
    here|there|for|at|and, bide, hang back|around|out|tight, hold back $, hold
    still|on|position|steady|off $, hold off for|on|until, hold
    [action|fire|position|turn|attack|shot|@spell], hold $, sit tight|still, stand
    still|by|there|here|back|ready|around, do nothing, kill|pass [time|hour], let [time] pass, give
    it [@time], ready [action], keep still|quiet|back|silent, be patient|quiet|still|ready, pass $,
    skip|pass [turn], stick around|with|close|by|here|there, take a|my|some
    moment|minute|second|time, let _ come|go first, see what happen, hold here|there, stake out,
    stake _ out, stand by for, stand by $, cool [heel], nurse [@food|cup|glass], let [@being]
    make|talk|speak|finish|stew|sweat|pass, let _ make * move, let it|things
    play|ride|happen|unfold, sit and wait, sit _ out, wait _ out, mark time, twiddle, play for time,
    play * waiting, stand pat|fast|down, hold in place, hold [@rules|dash|horse|peace|tongue], hang
    at|by|in|near|here, stay put|here|there|where|back, stick where, keep [seat|position|place],
    take no action, count to, watch [clock], while away, settle in to|for wait, give _ [@time], give
    _ [@time] to, see how * play|go|unfold, leave it|him|her|them be|alone, get ready $,
    ready|prepare|prep [attack|shot|action|@spell], end [turn], say nothing, sit in [@vehicle], sit
    there|quietly, dawdle|tarry|await, let [@being] come|approach, let [clock|time] run|tick, give
    [@being] * minute|second|moment|hour, stay there|here, keep waiting, see if [@being]
    come|move|leave|show, hold my move|strike, take a beat, queue, hold tight, postpone, sit on it
    $, sit back and, give * more minute|second, let [clock|time] run down|out
