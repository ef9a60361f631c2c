go:
  go: >
    go|head|walk|travel|proceed|move|enter|exit|leave|depart|ride|drive|march|stroll|wander|hike,
    journey|trek|sail|row|fly|run|hurry|jog|amble|saunter|stride|trudge|venture|descend|ascend|cross,
    board|disembark|visit|wade|stumble|stagger|limp|skip|mosey|traverse|gallop|float|glide|hover|explore [@place],
    stroll|amble|saunter|trudge|stumble|stagger|limp|mosey|float|glide|hover|wade|gallop|board|visit|cross,
    rush|dash|sprint|race|hustle|scurry|scamper|trot|strut|waltz|swoop|zip|beeline|navigate|steer|dart|jet,
    come, come back|in|out|along|with|down|up, make|find|work|pick|wend|feel [way], make for, make [beeline],
    take [@place|@vehicle|@direction|@portal|right|walk|stroll|ride|trip|shortcut|detour|lead], catch|hail|grab|hop [@vehicle],
    get|hop|jump|climb|pile in|into|on|onto|off|out|aboard [@vehicle], get out of [@vehicle], get in|inside|into|outside|through|there,
    get to [@place], get going|moving, press|push|carry|move|continue|forge on|onward|ahead|forward, continue,
    set off|out|sail, hit [road|trail|street], drop|stop|swing|pop by|in|round, step through|into|inside|outside|out|in|onto,
    pass through|by|into|under, pass, follow [@place|@water|sign|light|map|sound|voice], turn left|right|north|south|east|west,
    turn into|down|onto [@place], duck|pop|burst|barge|slip into|inside|out|in [@place|@here], burst out|in, keep going|on|straight,
    lead, lead [way], take [@being] to|back|for|downstairs|upstairs|outside|inside|home|around, bring [@being] to|back|along,
    use [@place|exit|movement], try [@place], mount|dismount, crawl|squeeze|slide|wriggle|shuffle, check into|in,
    leave by|through|for|via|with, leave [@place|@here], leave $, pull up|over $, park, pull into|up [@place], land,
    drop down, slide down, skip along|over|down|to|off, teleport home, report to [@place], speed, cut through|across [@place]
  back: >
    go|head|walk|get|turn|come|run|hurry|double|drive|ride|travel|fly back, return, backtrack,
    retrace, return to, make [way] back, go * way * came
  approach: >
    approach|advance|near|close in|on, approach|advance|near|join|follow|chase|pursue|flank|circle|accompany,
    go|walk|run|move|head|rush|hurry|come|get|step|wander|stroll|dash|sprint|fly|saunter|stride|edge|inch up|over to|toward|behind|next|beside,
    go|walk|run|move|head|rush|hurry|come|step|wander|fly|saunter up|over $, step, step forward|up|in $,
    get|move|step|come|go|edge|inch|draw|walk|run * closer|nearer|close, get near|next|beside|within|over|around|under|underneath|up to|next,
    get to, get near|beside|within|over|around|onto|on|off|down|across|past|away, close [distance|gap|range], move|step|walk|run forward|toward|in,
    take [step|pace], catch up, go|run|take off after, give chase, run|go|walk after, scoot|scootch|scooch|sidle|edge|inch,
    stand next|beside|by|behind|near|in|at|on, position|place myself, reposition, meet, meet up, get in|into [position|range],
    charge in|forward|across|up|down|through|toward|north|south|east|west, fall in, keep up, move [@measure|@number]
  withdraw: >
    back, back up|off|away|out, step|move|fall|edge|inch|scoot|pull|draw|hop|scramble|shuffle back|away|backward,
    walk backward|away, take [step|pace] back|backward|away, keep|put|get|gain|make|open * distance, give ground,
    withdraw $, withdraw from|to

flee:
  flee: >
    flee|escape|retreat|scram|skedaddle|bail|abscond|disengage|vamoose|scarper|evacuate|outrun, run $, bolt,
    run|sprint|dash|race|drive|speed|fly|get|hurry|ride|scurry away|off, run for [it|life|exit|hill|safety], run from, run like,
    get * out of here|there, get out $, get * hell|heck|fuck out|away, get out of [@here|@place], leg|book|beat|hoof|floor|gun|hightail it,
    turn tail, make [break|run|dash|escape|getaway|retreat], beat [retreat], take off $, take off running|down|toward|for|in,
    break off|away, lose|shake|ditch [them|tail|pursuer|him|cop|police], shake off [tail|pursuer], haul ass, clear out|off $,
    cut and run, take to [heel], peel out|off|away, step on [it|gas], give _ [slip], make myself scarce, split $, get clear,
    abandon [fight|ship]

exert:
  climb: >
    climb|scale|clamber|shin|shinny|shimmy|rappel|abseil, scramble|swarm|scurry up|over|onto|down,
    pull|haul|hoist|lift|lower myself, go|get up|over|down [@barrier|rope], swing across|over|from|on|down|onto|up,
    slide down [rope|@barrier|pole], balance, get on top, use|do|make|try * acrobatics|athletics, hang from|onto, cling
  jump: >
    jump|leap|vault|hop|hurdle|spring|bound|pounce|parkour, take|make|do [jump|leap|dive], clear [@gap|@barrier],
    dive off|from|through|out, flip over [@barrier|@gap|@being], drop from|off [@barrier], throw myself off|across|over
  swim: swim|paddle, dive|jump|plunge in|into [@water|water], dive in|down|underwater, tread water, ford
  force: >
    smash|break|force|pry|prise|prize|jimmy|shatter|wreck|destroy|demolish|bust|batter|ram|crush|bend|crack,
    snap|rip|tear|wrench|splinter|rend|lever|crowbar|dent|puncture|sunder|pound|hammer|beat,
    kick|bash|knock|batter|beat|shoulder|boot|blow|break in|down|open|through, kick|bash|knock|shoulder|boot|blow _ in|down|open,
    kick|bash|shoulder|barge|charge|hit|punch [@portal|@container|lock|padlock|wall], put|throw|drive [shoulder|weight|boot|foot] into|against|to|through,
    throw myself at|against, force|push|shove|muscle|bull|power|fight|shoulder|elbow|smash [way], burst|barge|crash|plow|barrel|bull|push through,
    break into, pull _ apart, rip|tear|yank|wrench _ off|out|open|down|free, blow up, blow _ up, bend bar, muscle
  heave: >
    lift|heave|haul|drag|hoist|carry|lug|shift|tow|heft|budge, push|shove|move|pull|roll|slide|raise [@furniture|@container|@vehicle|rock|stone|body|portcullis],
    pull|help|boost|haul|yank [@being] up|out|free|back|away|down|to|off, pick [@being] up, pick up [@being], pull [@being], boost,
    give _ [boost], hold up [@furniture|portcullis|ceiling], move [@thing], throw|sling [@being] over [shoulder], scoop [@being] up
  topple: >
    topple|overturn|upend|capsize, knock|kick|push|tip|shove|flip|turn|throw over [@furniture|@container|@light|@thing],
    knock|kick|push|tip|shove|flip|pull _ over, knock|kick|push|tip|shove over, flip [@furniture], pull|bring|knock down [@furniture|@thing|chandelier],
    kick|push|tip|knock|shove|roll|drop|send|pull|bring [@furniture|@container|@thing|chandelier] onto|on|at|into|down|toward [@being],
    kick|push|tip|knock|shove|pull|bring _ over|down onto|on [@being], kick|knock|tip _ onto|at|toward [@being]
  bar: >
    bar|barricade|wedge|blockade|spike, block|jam|brace|bolt|board|prop [@portal], hold|wedge|jam|nail [@portal] shut|closed,
    board|block up, push|shove|drag|pile|stack|wedge|jam _ against|under [@portal|handle|knob]
  struggle: >
    struggle|squirm|thrash|strain|writhe, break|wriggle|pull|wrench|twist|tear|work|get|rip|slip|fight|kick _ free|loose,
    break|wriggle|squirm out, free|untie myself, escape|slip|break [grip|grasp|grapple|bond|rope|hold|web|chain|handcuffs],
    get|slip out of [grip|grasp|grapple|bond|rope|hold|web|chain|handcuffs|net]
  dig: dig|burrow|tunnel|excavate|shovel|bury|exhume, clear [rubble|debris]
  cut: cut|chop|saw|sever|carve|snip|clip|fray|whittle, hack|slice|slash through [@barrier|rope|web|@portal], slice|slash [rope|tire|tyre|wire]

sneak:
  hide: >
    hide|lurk|conceal|camouflage|vanish|disappear, melt|fade|blend|slip|duck|step|sink|shrink * into|in [shadow|darkness|dark|crowd|background],
    blend, mingle, stay|keep|get|duck|drop out of [sight|view], lie|lay low, stay|keep|remain hidden|unseen, keep|stick|stay to|in [shadow],
    flatten|press myself, play dead, cover [track], lie in wait, crouch behind|in, stash, find * hiding, use|do|make|roll|go|try * stealth,
    keep [profile], lose myself
  creep: >
    sneak|creep|tiptoe|slink|skulk|stealth|prowl|infiltrate|sidle past|into,
    sneak|creep|tiptoe|slink|skulk|stealth|prowl|infiltrate, slip
    past|by|behind|through|away|out|in|into|inside|around|off|down|up, steal
    past|away|up|into|across|toward,
    move|walk|go|crawl|approach|head|step|advance|enter|leave|edge|get|proceed *
    quietly|silently|stealthily|unseen|unnoticed|undetected, go|be|get stealthy|sneaky, move|walk|go
    as quietly|silently|stealthily, get past|by * without, crawl past, avoid
    [guard|patrol|camera|detection|notice|being], move|walk|go * as quietly|silently|stealthily
  steal: >
    steal|pickpocket|pilfer|filch|swipe|nick|pinch|palm|rob|shoplift|burgle|purloin|smuggle, pick [pocket], cut [purse],
    lift [key|wallet|purse|pouch|watch|badge|pass], take|lift|grab|pocket|slip * without * noticing|seeing|knowing, sleight,
    plant [@document|@goods|@weapon|bug|tracker|microphone|transmitter], slip _ into * pocket|drink|glass, bug|wiretap,
    tap [phone|telephone|line], swap|switch [briefcase|bag|case|glass|@document], spike|drug|poison [@food|glass|cup], do|use|make|try * sleight
  pick_lock: >
    pick [lock|padlock|@portal|@container|handcuffs|cuffs], lockpick|hotwire, pick _ open, crack [safe|vault|lock|combination], pick it $,
    work on|at [lock|padlock|safe], work|jiggle|shim|force [tumbler], hot wire, hack [computer|terminal|system|network|keypad], hack into [@mechanism|system|network],
    use|try [@lockpick|pick], open|unlock * with [@lockpick|pick], use * thief tool, lock pick
  disable: >
    defuse|disable|deactivate|sabotage|bypass|tamper|rig|booby, disarm|dismantle|jam|neutralize|kill|cut [@hazard|alarm|camera], disarm [@thing|device|it],
    set|lay|plant [@hazard|ambush|charge]
  tail: >
    tail|shadow|stalk|trail, follow * distance|discreetly|quietly|secretly|unseen|stealthily|unnoticed, follow * without, follow|keep * from afar
  disguise: >
    disguise|impersonate|masquerade|forge|counterfeit, dress|pose|pass _ as, dress up, put on [disguise], wear|don [disguise], go undercover|incognito,
    pass myself off, make myself look

rest:
  rest: >
    rest|relax|recuperate|camp|meditate|recover|unwind|lounge, make|pitch|set|strike _ [camp|tent], set up [camp|tent],
    take|have|get|do|need [rest|break|breather|seat|five|bath], catch [breath|breather], sit, sit down|back, lie|lay down $, lie|lay down on|in|for|by|next|beside,
    put [foot] up, settle down|in, take it easy, lie on|in [@furniture|ground|floor|grass], stretch out, get [room]
  sleep: >
    sleep|nap|doze|slumber|snooze|retire, go|get|head|drift|return|crawl * to|into [sleep|bed],
    go|head back to [sleep|bed], fall asleep, fall back asleep, get|take|have|catch|grab
    [sleep|nap|wink|shuteye|snooze|kip], turn in $, turn in for, hit [hay|sack], bed down, curl up,
    pass out, crash $, crash for|on, call it [night|day], nod|drift off, spend [night], go|head to
    bed|sleep

wait:
  wait: >
    wait|pause|linger|loiter|stay|remain|idle|stall|delay|hesitate|freeze|halt, stop $, stop
    here|there|for|at|and, bide, hang back|around|out|tight, hold back $, hold
    still|on|position|steady|off $, hold [action|fire|position|turn|attack|shot|@spell], hold $, sit
    tight|still, stand still|by|there|here|back|ready|around, do nothing, kill|pass [time|hour], let
    [time] pass, give it [@time], ready [action], keep still|quiet|back|silent, be
    patient|quiet|still|ready, pass $, skip|pass [turn], stick around|with|close|by|here|there, take
    [moment|minute|second|time], let _ come|go first, see what happen, hold here|there, stake out,
    stake _ out, stand by for
