take:
  take: >
    take|get|grab|snatch|collect|gather|pocket|fetch|retrieve|seize|scoop|pluck|snag|nab|bag|acquire,
    harvest|salvage|confiscate|accept|borrow|catch|extract|obtain|reclaim|pick|remove|pack, pick up, pick _ up, help myself,
    pull|yank|pry|fish|draw|lift|take|tug|dig _ out of|from, pull|lift|yank _ from, take|grab|get hold, reach for, take _ back,
    put|slip|stuff|tuck|stick|shove|drop|stash|place _ in|into my, recover|claim|keep|carry [@portable|@weapon|@goods|@document|@money|@missile],
    lift [@portable], bring _ with|along, take _ off [@being|@furniture|body|corpse|wall|floor|ground], take _ off of, tear|rip|cut out|off [page|piece|strip], skin, take [sample]
  loot: loot|plunder|pillage, strip [body|corpse|@being], rob [body|corpse|grave]
  buy: buy|purchase|rent|hire|shop, pay for, order [@goods|@weapon], stock up

drop:
  drop: >
    drop|discard|ditch|dump|abandon|jettison, put|set|lay|throw|toss|place down, put|set|lay|throw|toss|place _ down|aside, set|put|lay _ back down,
    throw|toss|cast|chuck away|aside, throw|toss|chuck _ away, get rid, let go, let _ go|fall|drop, dispose, release,
    leave [@goods|@weapon|@document|@garment|@light|@food|@money|@portable|it], leave _ behind|here, put|set|lay|place|throw|toss _ on|to [ground|floor], lower [@weapon], drop off
  put: >
    put|place|set|lay|deposit|hang|stick|stuff|tuck|prop|shove|slip|plant|pile|position|lean [@weapon|@goods], put|place|set|lay|deposit|hang|stick|stuff|tuck|prop,
    drop|toss|slip|slide|shove|leave _ in|into|on|onto|under|inside|down [@container|@furniture|@gap|@goods|@thing|@water], put _ back, replace, return _ to [@furniture|@container]

give:
  give: >
    give|hand|offer|pay|lend|loan|donate|tip|feed|deliver|present|gift|share|grant|bestow|serve|repay|distribute|trade|reward,
    pass|toss|throw|slide|slip|flip|chuck|bring|send|buy|get|pour [@being] [@goods|@weapon|@document|@garment|@light|@food|@money|@portable|@number|@remedy|@missile|it|some],
    pass|toss|throw|slide|slip|return|bring|send|push|take|surrender|leave [@goods|@weapon|@document|@garment|@light|@food|@money|@portable|it] * to [@being],
    pass [@goods|@weapon|@document|@garment|@light|@food|@money|@portable|it|@being], pass|hand|turn _ over $, hand|fork over|out, pass out|around [@goods|@food|@money], hold _ out to, hold out,
    toss|throw|slide her|him|them *, return _ to
  show: show|display|reveal|flash, hold up * for|to [@being], let [@being] see|read
  sell: sell|pawn|fence|hock

use:
  use: >
    use|operate|activate|apply|employ|utilize|trigger|wield [@mechanism], use|operate|activate|apply|employ|utilize|trigger,
    work|start|run|try|answer|crank|stop|kill [@mechanism|@vehicle], try [key|combination|code|password], fire|start|boot|power up, switch|turn|power on|off, switch|turn|shut _ on|off $, shut down|off,
    insert|fit|slot|plug _ in|into, insert, put|slide|stick [key|card] in|into, take|snap|get|shoot [picture|photo|photograph|snapshot], photograph|film|record|copy,
    ring|sound|blow|play|toll|strum|beat [bell|horn|whistle|gong|drum|flute|lute|alarm|doorbell|buzzer|piano|tape|recording|music|song|instrument|harp|organ], ring, dial|type|tune|wind,
    enter|punch|key|input [code|combination|number|password], punch|key in [code|combination|number], fill|refill|pour|empty|spill|splash|sprinkle|spread|smear|dip|mix|stir|soak|coat|scatter,
    repair|fix|mend|assemble|build|craft|cook|brew|sharpen|clean|wash|polish|wipe|oil|tinker|fiddle|adjust|connect|disconnect|unplug|install|detonate|wrap|fold|shake|rattle|jiggle,
    write|sign|scribble|jot|sketch|paint|mark|inscribe|etch, draw [picture|map|circle|symbol|line|sketch], set [timer|clock|dial|watch], set up|off, develop, lower|raise [@portal|bridge|drawbridge|flag|rope|bucket|anchor|ladder],
    free|untie|unbind|unchain|release|rescue|uncuff [@being], untie|unfasten|unhook|unscrew|unbuckle|loosen|undo, cut|set|let [@being] free|loose|out, wake|rouse|awaken [@being], wake _ up, cover|drape, move,
    ~make [@goods|@food|@weapon|@missile|@light], hook up, charge [@goods|@mechanism], ~work on, ~play with, ~activate $
  open: >
    open|unwrap|unseal|uncork|unzip|unlatch|unbar|unbolt|unfold|unroll|uncover|unpack|unfurl, try [@portal|handle|knob|doorknob|latch], push|pull|swing|throw|slide|ease|crack|flip|nudge|pop|fling _ open,
    push|pull|swing|throw|slide|ease|crack|flip|nudge|pop|fling open, lift|raise|pop [lid|hatch|trapdoor|latch], break [seal], pull|draw back|aside [curtain|sheet|cover|tapestry], crack [door|window], pull up|out [drawer]
  close: close|shut|lock|seal|latch|relock, slam [@portal], push|pull|slam|swing|kick _ shut|closed, draw [curtain|blind]
  unlock: unlock
  pull: pull|yank|tug|jerk, throw|flip|work [lever], haul|heave|tug|pull on [lever|rope|chain|cord|handle], wrench|haul [lever|handle]
  push: push|press|shove|depress|nudge, hit|punch|tap|flip|flick|throw|jab|mash|slap|thumb [button|switch|buzzer|brake|light|key|panel], step|stand on [plate|pedal|tile|brake], lean on, slam on [brake], flick
  turn: turn|rotate|twist|spin|crank|screw, flip, turn _ over, turn over
  read: read|peruse|skim, read through|out|over, consult [@document]
  consume: >
    drink|eat|quaff|swallow|sip|gulp|chug|swig|consume|devour|munch|chew|nibble|taste|imbibe|guzzle|smoke|dine|lick|inject|snack|feast, down|pop|drain|finish|have|try|bite [@food|bottle|flask|glass|vial|cup],
    take|have [sip|swig|drink|bite|gulp|pill|drag|puff|swallow|taste|dose|medicine], knock|toss|throw back [@food], wolf|scarf, bite into [@food]
  equip: >
    draw|wield|equip|unsheathe|ready|wear|don|brandish|unholster|unsling|produce|arm, put on, put _ on $, slip|throw|strap|pull|try|buckle on [@garment], slip|throw|strap|pull|try [@garment] on,
    take|pull|get|whip|bring|break|fish|dig|slip out, take|pull|get|whip|bring|fish [@goods|@weapon|@document|@garment|@light|@food|@money|@portable|it|tool|one] out $,
    pull|raise|grip|heft|hold|lift|clutch|prepare|prep|twirl [@weapon|@light|@goods|@carried], switch|swap|change to [@weapon], switch|swap|change [weapon], reach in|into my, reach|go for my, get dressed, change into [@garment],
    take|pull|get|draw _ out of|from my, hold up, hold _ up|out, pull up [hood], fasten [@garment], get|have [@weapon] ready|out, put _ on my @body, dress, get|slip into [@garment], ~hold
  stow: >
    sheathe|holster|stow|unequip|doff|unwield|undress, put away, put _ away, take|pull|slip|strip off [@garment|@carried], take|pull|slip [@garment|@carried|it] off $, remove [@garment|@carried], pack up|away, put [@weapon] back|up
  reload: reload|load|rearm|chamber, change|swap|replace [clip|magazine], put|slap|slam|pop|slide in * clip|magazine, put|slap|slam|pop|slide|insert [clip|magazine], lock and load, give _ [reload]
  unjam: unjam, clear|fix [jam|@firearm|stoppage|chamber|misfire|weapon], work|rack|cycle [slide]
  burn: >
    light|ignite|burn|kindle|torch|relight|incinerate, set fire, set _ on fire, set _ alight|ablaze|aflame, set light, strike [match|flint|light], start|build|make|stoke [fire|campfire], light up,
    turn|switch|flick|click on [@light], turn|switch|flick|click [@light] on, put [torch|match|flame] to
  douse: douse|extinguish|snuff|quench, put|blow|stamp|stomp out [@light|it|@thing], put|blow [@light] out, smother|kill [@light], turn|switch off|out [@light], turn|switch [@light] off|out, dim
  knock: knock|rap|bang, pound|hammer|tap|beat on|at
  tie: tie|fasten|attach|secure|lash|knot|hook|tether|bind|strap|loop|anchor|hitch
  touch: >
    touch|feel|stroke|rub|pat|tap|poke|prod|pet|caress|brush|scratch|scrape|squeeze|grasp|grip|tickle|massage, put|place|lay|rest|run|press|stick [hand|finger|palm], reach in|into|inside|through
  gesture: >
    kneel|pray|dance|crouch|stretch|yawn|cough|spit|squat|stoop|genuflect|worship|perform|juggle|pose|breathe|blink|swallow hard|nervously,
    lean, reach, reach out|over|down|up|around, turn $, turn around|round|to|toward|away|back|and, spin|whirl|wheel around|round, face, bend down|over, take [breath|knee], drop|fall|get|go * to|on [knee],
    snap [finger], close|shut|open [eye], say|offer [prayer], cross [finger|arm|myself], fold [arm], turn [back|head], lift|hold|put|stretch|extend * hand $, wake, wake up, stand tall|straight, ~play, square up|off

heal:
  heal: >
    heal|bandage|cure|treat|stabilize|revive|resuscitate|splint|stitch|suture|nurse|doctor|medicate|cauterize|staunch|stanch|disinfect, patch, tend, tend to [@being|@wound|@body],
    bind|dress|clean|wrap|mend|close|sew|wash|fix [@wound], bind|wrap|set [arm|leg|ankle|bone], bind|wrap|sew|fix up [@being|@wound], fix|sew [@being] up, stop|stem|slow [bleeding|blood], see to [@being|@wound],
    give|do|use|apply|administer|perform|render|try|make * aid|cpr|medicine|medical|healing $, give|do|use|apply|administer|perform|render|try * first aid, use * medical|healer|healing kit,
    apply|put|press|wrap|tie|use|rub|spread|administer|inject [@remedy], put|apply|keep [pressure] on|to [@wound|@body], bring [@being] round|around $, bring [@being] round|around with, bring [@being] back to life,
    pour|force|tip|feed|shove|put [potion|draught|elixir] down|into|in [throat|mouth], dig|take|get|remove|extract [bullet|slug] out, do|make|use|try * medicine, administer, suck * poison|venom
