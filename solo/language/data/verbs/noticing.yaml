study:
  look: >
    look $, l $, look|glance|peer|gaze|see around|about|round $, have|take|get [look|glance|peek|gander] around|about|round, get [bearing],
    take in [@here|view|sight], survey, take stock, describe $
  examine: >
    look|l|x|examine|inspect|study|peer|peek|glance|gaze|stare|squint|view|observe|watch|scrutinize,
    check|analyze|appraise|eye|eyeball|regard|behold|see|describe|review|identify|compare|measure|count|test|admire,
    have|take|get|sneak|steal|give|cast|risk _ [look|glance|peek|gander|glimpse|view], check out,
    check _ out, look|check _ over, make out, keep [eye|watch|tab] on, poke|stick|pop|put [head]
    in|out|into|around|through|over|up, shine * on|at|into|in|down|around, hold _ up to [light],
    focus|concentrate on, pay attention, turn|shift [attention], spy, monitor, zoom, read
    [@being|@here|face|expression|lip], flip|leaf|thumb|page|skim|flick through, pore,
    decipher|decode|translate|decrypt, crack|break [code|cipher], run [plate|print|test|check], use
    [binoculars|spyglass|telescope|sense|eye|microscope], lean * look, diagnose|autopsy, note, take
    [pulse|note], figure|work out, figure|work _ out, give _ * once over, give _
    [inspection|going|scan|glance], go over
    [@document|@object|@here|@vehicle|@furniture|body|fact|figure|account|record], run [eye]
    over|down|along, cast [eye] over, take [squint|dekko|butcher], get [load|eyeful] of,
    clock|glass|scope [@here|@place|@vehicle], lay eyes, have [visual|eye|sight|view] of|on, get
    [visual|eye] on, keep * under surveillance|observation, surveil, train|turn|put|focus|raise
    [binoculars|telescope|scope|spyglass|flashlight|light|lens] on|to|at, play|sweep|run
    [flashlight|beam|light|torch] over|across|around|along, put _ under [microscope|glass|lamp],
    look at|over|in|into|inside|out|up|down|through, check on|in, study|check|examine
    [@wound|@body], take [@being] in $, take in, cross check|reference, match _ against|to|with, run
    _ through|against [database|file|record|computer], concentrate, focus,
    peep|ogle|glimpse|verify|audit, see that|this|it|them $, reread|witness|sample|weigh|visualize,
    give * going over, put _ under surveillance|observation, read between, make [note] of, go over
    [@document] *, see what is|are
  search: >
    search|investigate|explore|scan|scout|rummage|ransack|comb|frisk|forage|find|seek|locate|hunt|track|trace|probe|snoop,
    rifle|sweep [@here|@place|@container|@furniture],
    sift|scour|browse|research|reconnoiter|recon|canvass|scavenge|spot|notice|detect|perceive|sense,
    look|check|feel|hunt|fish|dig|watch|sweep|dust|test * for, cast about,
    look|check|feel|peek|reach under|beneath|behind|underneath, look through|into
    [@document|@container|@goods|matter], go|rifle|root|dig|sort|paw|pick|rake through
    [pocket|@container|@document|@goods|@garment|belongings|thing|stuff|@furniture|trash|record|content|mail|pile],
    poke|nose|root|feel|dig|fish|sniff|snoop|rummage around|about, pat _ down, pat down, turn out
    [pocket], toss [@here|@place], dust [@goods|@furniture|@weapon|@mechanism], keep
    [eye|lookout|ear|sense|watch] out|open|peeled|for, keep * aware|alert, stay alert|vigilant, be
    on [lookout], case, scope, look up [@being|@document|number|address|name], look _ up in, follow
    [track|footprint|print|trail|blood|scent], lift|take [print|fingerprint], make sure,
    perception|investigation|survival check, perception|investigate, make|do|roll|use|try|take *
    perception|investigation|survival|tracking|investigating|searching|search|sweep|research, roll
    perception, pick up [trail|scent|track], fingerprint, run [finger|hand]
    along|over|under|around|across, tap|knock|sound * for|hollow, turn [@here|@place|@furniture]
    over|upside|inside, turn over [@here|@place], tear|take [@here|@place] apart, shake down
    [@here|@place], go through his|her|their, dig up|into
    [dirt|record|file|past|background|information|history], do *
    digging|legwork|homework|snooping|looking|exploring|scouting|recon, hit
    [book|library|archive|file], pull [file|record], look into, track _ down, fan out, have
    [rummage|poke|nose|root|snoop|search], get [lay] of, map|chart|patrol, sweep for, check for,
    keep my eyes, empty [pocket|drawer], grope|fumble for|around|along|about, see
    anything|anyone|something|someone|any, pick up on, pick|make out, follow up, follow
    [lead|money|clue], make|do|roll [check] for, discover|uncover|glean|unearth
    what|who|where|if|whether|how|anything, discover|glean, gather
    [information|intelligence|clue|evidence], access|query [file|record|database]
  listen: listen|eavesdrop|hear|overhear, put|press|cup|hold|place [ear], strain [ear], have|take [listen], give _ [listen]
  smell: smell|sniff, take|have|get|give _ [sniff|whiff], taste anything|something, taste [air]
  assess: >
    assess|gauge|evaluate|judge|discern|deduce|determine|estimate|ascertain|intuit, size _ up, size
    up, tell if|whether|what|how|where|who|which|anything|from, get
    [read|sense|feel|feeling|reading|impression|vibe], insight, make|do|roll|use|try * insight,
    weigh up, sense [motive], feel anything|something|any, take [measure], see
    if|whether|what|how|where|who, feel _ out, tell $, work|figure out
    if|whether|what|how|where|who|why, put * together $, piece * together,
    reconstruct|calculate|reckon how|the, get [measure|idea|gauge] of|on, take [temperature] of,
    study|watch|read * reaction|tell|language, solve|puzzle|calculate|interpret|predict|reconstruct,
    gather anything|if|whether|what, gather [energy|sense|vibe]

recall:
  recall: >
    recall|remember|recollect|know|recognize|reminisce|ponder|place [face|accent|name],
    recall|remember|recollect|know|recognize|ponder, think back, rack|wrack|search|jog|consult|comb
    [brain|memory|mind|knowledge], cast [mind] back, hear of|about, hear * before, see * before,
    hear anything|something|story|stories|rumor|tale of|about, familiar, be familiar,
    make|do|roll|use|try * history|arcana|religion|nature|lore|knowledge,
    history|arcana|religion|nature check, draw on, dredge, call to mind, read|learn * about|of
    before, think about what, think of anything|any, have any|an knowledge|idea|memory|recollection,
    understand [language|rune|writing|script], think hard, run|come into|across * before,
    meet|encounter|read|deal|study * before, know if|whether|about|of|what|who|where|how|anything,
    think where|who|whether|if, think of|about * know, go through|over * memory|head|mind, run
    through * know|memory, have any * about|of|on, hear * name, draw from, use *
    knowledge|training|experience|memory, make [connection], put [name] to, identify * from memory,
    know * from|about, be * familiar, reminisce|reflect, go over what, aware, be aware
