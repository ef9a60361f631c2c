# Verbs that tell of the player's mind, the dice or the rules, and declare no act.
none:
  chatter: >
    be|have|do|think|believe|feel|love|like|hate|hope|wish|want|need|wonder|guess|suppose|mean|bet,
    forget|miss|understand|agree|doubt|imagine|assume|realize|appreciate|trust|worry|fear|care|mind,
    prefer|enjoy|regret|deserve|owe|expect|swear|promise|figure|reckon|suspect|respect|adore|die|live,
    roll|reroll|add|subtract|fail|succeed|win|lose|crit|gain|become|seem|happen, tend to|toward,
    learn|plan|intend|consider|decide|choose|vote|second|defer|refuse|disagree, mess|screw up|it,
    suck|cry|panic|faint|fall|hurt|last|belong|own|lack|forgive|envy|dislike|level|spend|save|risk|matter,
    make|keep|let|try|start|finish|end|help|change|work|stop|quit|bring|rage|grow|act|deal|double|waste|ruin,
    feel like|bad|good|so|that|sorry|fine|great|better|terrible|sick,
    take|get|use|do|make|have|keep|give|add|lose|spend|burn|hit|heal|drop|mark|deal|put|go|take|check|change
    [@rules], take|get|hit|heal|do|make|go|keep|use [@number] $, take|get|give|heal _ [@rules], get
    plus|minus, take|get * damage, hit for, take it|that back $, get it|that|you $, get it now, get
    that|why|what|how, take that|this $, take it that|you, give up, go last|first|next $, go with
    that|it|this $, get to do|go|roll|add|use|make|be, look for [@rules], look
    like|good|great|forward, see $, see what you, see why, see that i|you|he|she|we|they|it|there,
    hear you|that $, say we|that|so $, say how, ask $, take care|offense|pride, get
    better|worse|smarter|tired|scared|confused|lucky|bored|excited|hit|drunk|nervous|angry, come
    from|up with, pass [@rules], run out of [@missile|time|@rules|@magic], call it|him|her|that
    [@name], kill|get|find|see|catch|meet|bring|take|leave|miss you, hang on $, hold on $, wait
    what, stand corrected, find it|that [funny|hard|odd|interesting], leave it|that to|at|up, make
    it|sense|sure $, follow suit, do it|that|this|so $, take it [@being] $, take it
    he|she|they|we|there, give _ [@time] before|until, give this|that|it [@number], hear
    more|details|it|about, know what you, know $,
    tell|talk|ask|join|challenge|owe|remind|promise|assure you, talk|speak|listen|come|get|look
    to|with|at you, join in, get to that|it|this $, stick with it|that|this $, go for it|that $, be
    back|right, call it $, admit|note|point that, commit|clarify|confirm|acknowledge|celebrate,
    commit|clarify|confirm|acknowledge, mark off|down, use it|that|this once|twice, work on it|that
    $, lean that|toward, pick where|what|which|who, speak
    [language|elvish|dwarvish|common|french|german|russian], make [@being] pay|proud, take [@rules]
    for|on, keep it|that $, keep it|that in mind, keep [track|secret], get
    [point|idea|picture|joke|feeling] $, see [point|problem|logic], have
    [feeling|idea|question|theory|plan], take [word|blame|credit|lesson|life|compliment|bet|answer],
    hold that|you thought|to, call [dibs|bullshit], go with [gut|plan|option|flow], pass on
    it|that|this, take [@number] $, look forward, run out $, come back to it|that, think about|of
    it|that $, say we, admire how, want [@being] to, remember it|that $, get around $, stay with
    [@rules], use [@number] more, get * wrong|right $, see how you, take all that $, give it
    [go|try|shot] $, get * killed|fired|caught|hurt, let you, mark _ down|off, hail from, take
    [second|first|third|latter|former] $, take time to do, know * rolled, look it|that up, look that
    up $, request that, practice|train|rehearse $, go with you, be back $, breathe * easier, say
    right|now, throw in $, throw in for, follow * logic|reasoning, see how much|many * @rules, get
    sneak|surprise|extra|bonus|advantage, find it is|was, save|keep [@spell|@magic],
    ignore|skip|disregard it|that|this, take [guess], play [@name], guess, settle for, be
    honest|sure|fine|okay|back|right|there|here|damned, take how,
    depend|rely|resemble|consist|involve|require|suffer|survive|cope|tolerate|dread|dream|desire|presume|deem|qualify|cost,
    exist|improve|behave|bother|concern|manage|oppose|prove|resent|marry|graduate|score|ignore|practice|rehearse|train|admit|attend|intend,
    take your point|word, call [shenanigans], hit on [@number], run * ship, shoot|fight|run|drive
    better|worse
