talk:
  greet: >
    greet|hail|welcome|talk|chat|speak|converse|address|salute|introduce|gossip|bid|buttonhole,
    communicate|confer|consult, say hello|hi|goodbye|bye|farewell, strike up,
    start|have|make|begin|open [conversation|chat|talk|word|contact], like|want|need [word],
    make small talk, wave at|to, engage _ in [conversation], shake [hand], get|catch [attention],
    flag _ down, catch up with [@being], check in with, pull|take [@being] aside, shoot [breeze],
    chew [fat], pass [time] of day, make [acquaintance|introduction|conversation],
    seek|request [audience], get in touch, touch base, reach out to, compare [note],
    sound [@being] out, break [ice], make nice, catch up on, say [piece], mingle with,
    exchange [pleasantry|word|greeting], talk|speak to|with
  ask: >
    ask|question|inquire|enquire|query|quiz|interview|request|interrogate|grill,
    press|pump|sound|probe [@being] about|for|on|out, pose|put [question], find out from,
    order [@food|round], see if [@being] know|has|have|will|want,
    pump|grill|quiz|debrief|canvass [@being], pick * brain, get * story|statement|name|side,
    take [statement], put it to, bring up [subject|name|matter|murder|topic],
    raise [subject|matter|question], see what [@being] know|has|say, hit [@being] up,
    ask around|about|for|if, make [inquiry|enquiry], want to know, check with [@being],
    run it|this|that by|past [@being], get [@being] talking
  tell: >
    say|tell|whisper|reply|answer|respond|explain|mutter|murmur|mumble|announce|declare|mention,
    state|inform|warn|report|remind|suggest|propose|utter|mouth|recite|relay|confess|discuss,
    brief|instruct|advise|radio|phone|telephone|text|contact|notify|alert|signal|invite|recount,
    remark|exclaim|teach|command|order|beckon|wire|cable|telegraph|transmit|broadcast|page|email,
    comment|quip|joke|blurt|stammer|intone|bark|convey|repeat|relate|quote|lecture|preach|rant,
    complain|object|protest|hint|indicate|outline|summarize|express|assert|elaborate|narrate,
    rephrase|ramble|babble|gripe|moan|groan|interrupt|confide, message|promise [@being], let _ know,
    fill|phone|call|radio _ in, be like, like $, ring|call|dial [@being|@place|number],
    ring|call|speak up, make|place [call],
    give _ [call|name|speech|warning|order|news|rundown|answer|signal|password|phrase|countersign|statement|description|report|instruction|direction|alias|buzz|word|update|shout|story|version|lowdown],
    give [@being] a ring, share [news|story|plan|information], speak [word|password|name],
    point out, pass on [message|word], send [word|telegram|signal], describe * to,
    motion|gesture|beckon to|for|at, use * to speak|talk,
    get on [radio|phone|horn|line|blower|wire],
    get|raise [@being|@place|base|control] on [radio|phone|horn|line|blower],
    call|radio in|for|back, report in|back, drop [dime|hint|name|line] $, tip [@being] off, tip off,
    break [news], spill [bean|gut], come clean, level with, lay it|everything out,
    bring [@being] up to, clue [@being] in, put [@being] in [picture], leave [message|word],
    pass|send [word] along|on|to, do|give|make [signal|speech|announcement|toast],
    admit * to [@being], chime|pipe|butt in|up, crack|tell [joke], read [@being] his|her right,
    make|crack [joke|comment|remark], give * message|instruction|description, leave * message,
    drop [@being] [line|note|hint], get _ on [phone|line|horn|radio|wire], pass [word|message],
    swap|trade|exchange [story|news|gossip|notes], give [@being] [message],
    give [idea|opinion|thought|advice]
  shout: >
    shout|yell|scream|call|holler|bellow|roar|whistle|shriek|howl|cheer, cry out|for, cry [help],
    call out|for|over|to, raise [alarm|voice], let out [cry|yell|scream|roar|shout],
    call down|up|into|through [@place|@portal|@gap]
  thank: >
    thank|apologize|praise|compliment|congratulate|toast|commend, say sorry|thanks|thank,
    offer|give|make|express [thanks|apology|condolence|gratitude]
  insult: >
    insult|taunt|mock|jeer|goad|provoke|ridicule|heckle|tease|scold|berate|challenge|dare|sneer,
    annoy|offend|curse|irritate|belittle|humiliate|needle, curse|swear|spit at|on, make fun,
    flip [@being] off, give _ [finger]
  gesture: >
    nod|wink|shrug|smile|grin|laugh|wave|bow|curtsy|curtsey|frown|glare|sigh|chuckle|smirk|scowl,
    grunt|growl|snarl|gesture|motion|point|hug|embrace|kiss|applaud|clap|sing|hum|chant|snuggle,
    cuddle, shake [head], roll [eye], raise [eyebrow|hand|glass], tip [hat],
    give _ [hug|kiss|nod|wink|smile|wave|look|thumb|pat|squeeze|five], high five,
    put|place|lay|rest [hand|arm] on|around [@being|shoulder], pat|tap|nudge [@being|shoulder|head],
    take|hold|squeeze his|her hand, clear [throat], rest|lean my chin|head on,
    throw|wrap|put [arm] around [@being], make [wave|gesture|bow|face|curtsy], give * high five

persuade:
  convince: >
    convince|persuade|negotiate|bargain|haggle|barter|plead|beg|implore|urge|coax|cajole|entreat,
    beseech|charm|flatter|seduce|flirt|woo|wheedle|schmooze|reason|appeal|argue|insist|demand,
    encourage|recruit|befriend|dissuade|sway|rally|finagle|wangle|cadge|ingratiate|romance,
    sweeten|counteroffer|lobby|tempt|impress|motivate|inveigle|enlist|induce|prompt|compel,
    dicker|wrangle|palaver|chaffer, talk _ into|out|down|round|around, talk|charm [way],
    sweet|fast|smooth talk, win _ over, win over, butter|chat _ up, butter|chat up,
    turn on|use [charm], make|strike|cut|offer|propose _ [deal|bargain|offer|case|truce|trade],
    get [@being] to talk|help|tell|agree|let|give|open|leave|confess|listen|admit,
    ask|beg for [mercy], pull rank, make|do|roll|use|try * persuasion|diplomacy, offer|appeal to,
    hold out for, talk [price] down, beat [@being] down to, drive [bargain], name [price],
    sell [@being] on, pitch [@being|idea|plan], work on [@being], lay it on, turn on * smile,
    bat [eyelash|eye], make [eye|pass] at, call in [favor|marker], pull [string], get _ on my side,
    bring [@being] around to, twist [arm] a|into, lean on * friendship,
    play on|to [sympathy|vanity|fear|greed|pride], soften [@being] up, cozy|cosy|suck up to,
    ask * nicely|sweetly, talk sense, talk [@being] to,
    offer * immunity|protection|deal|exchange|return, promise * if|exchange|return, play good cop,
    convince|persuade [@being], turn [@being] to our|my, fast|sweet|smooth talk [@being],
    give * best|winning|charming smile, tell * in his|her|their interest, turn [@being] $,
    lay on [charm], get [@being] to lower|drop|put|come|stop|back|leave|hand|show|take|sign,
    offer * way out, work my charm, get on * good side, ask for [discount|favor|raise],
    press|push|pressure [@being] harder, promise [@being] [protection|immunity|safety|@money]
  threaten: >
    threaten|intimidate|menace|scare|frighten|bully|coerce|blackmail|browbeat|terrify|cow|extort,
    torture|loom|pressure|glower, lean on [@being], stare _ down, stare down, tell|warn * or else,
    tell|order|command|warn [@being] to surrender|drop|back|stand|leave|freeze|yield|stop,
    look * scary|menacing|threatening|intimidating, crack [knuckle],
    put [pressure|screw|squeeze|fear] on|in|into [@being], rough _ up, strong arm, make [threat],
    make [@being] talk, hold|put|press [@weapon] to|against|at [@body],
    hold _ at [gunpoint|knifepoint|swordpoint], make|do|roll|use|try * intimidation,
    shake [@being] down, brandish * at,
    stick|jam|shove|poke|dig|press|put|wave [@weapon] in|into|against|under|to his|her rib|back|face|nose|chin|temple|side|gut,
    let [@being] see * @weapon, show [@being] my @weapon, tell * or, make it clear, get in * face,
    get tough|rough, play bad cop, give _ * third degree, sweat|squeeze [@being] for|until,
    put [heat|frightener|arm] on, turn up [heat], throw [weight] around, read * riot act,
    scare|frighten _ off|into, warn [@being] off, tower over, hold [@being] up $, stick [@being] up,
    tell * start talking|singing, promise * pain|hurt|kill, tell [@being] to talk|spill|sing,
    tell|warn * unless, remind|tell|show [@being] what happen
  bribe: >
    bribe|grease, pay _ off, pay|buy|peel off, slip [@being] [@money|@number],
    offer [@being] [@money], offer [@money],
    offer|slip|pay|give * to look|forget|let|keep|talk|tell, buy [silence], make it worth,
    slide|fold|tuck|press|wave|flash|peel|lay|put [@money|@number] * for|if|to [information|trouble|silence|memory|answer|name],
    cross * palm, put _ on [payroll], sweeten [deal|pot], wave|flash [@money|@number],
    slip [@being] a|an @number
  lie: >
    lie|bluff|deceive|trick|fool|con|pretend|feign|fib|mislead|dupe|hoodwink|claim|fake|deny,
    blag|bamboozle|brazen|bluster|bullshit|snow|kid|invent|concoct|fabricate,
    make up [story|excuse|name|lie], spin|tell|feed|invent _ [lie|yarn|story|tale|excuse] about,
    tell|feed|spin|invent _ [lie|yarn|excuse], play dumb|innocent|along|drunk,
    act like|as|casual|natural|innocent|drunk|lost, flash [badge|credentials|id], give _ false|fake,
    make|do|roll|use|try * deception, talk [way] past,
    feed|give|hand|sell|spin|shoot [@being] [line|story|yarn|tale|excuse|runaround],
    give|use * cover story, stick to [story|cover], string [@being] along, lead [@being] on,
    pull [wool|fast], put on [act|accent|voice], make like|believe,
    play [part|role|fool|tourist|drunk|innocent],
    act surprised|offended|confused|dumb|scared|important, cook up, pose as, pass myself off as,
    make|let _ think|believe, swear * never, pull|try|run|use * routine|act|con|scam|dodge|trick $,
    say i am with|from|a|an|here
  calm: >
    calm|soothe|reassure|pacify|placate|comfort|console|appease|tame|assure|mollify,
    settle [@being], defuse [situation|tension], de escalate, gain|earn|win [trust]
  distract: >
    distract|lure|divert|bait|entice,
    create|cause|make|stage [distraction|diversion|scene|commotion], draw [attention|fire],
    keep [@being] busy|talking|occupied, stall [@being]
  accuse: >
    accuse|confront|denounce|blame|expose|unmask, call [bluff], call [@being] out, name _ as,
    point [finger] at, charge [@being] with [murder|crime|theft]
  surrender: >
    surrender|yield|submit|capitulate, give myself up, give in, turn myself in,
    put|raise|throw my hand up $, put|throw up my hand, raise my hand in, come quietly,
    lay down my arm
