# Things said in talk that ask for no particular fact, and what questions are about.
# What fits no pattern is left to the network in `gists.bin`.
# In a pattern `a|b` is a choice, `word?` may be left out, `*` is any words and `_` is one or more.

# Said to someone. A pattern must fit the whole of a remark, less names and fillers.
gists:
  hello: >
    hello|hi|hey|howdy|greetings|hiya|hullo|ahoy|yo there|everyone|all|folks|again?,
    good? morning|evening|afternoon to? you|all|everyone?, good day to? you?, well met, you two|both|all, hello|hi|evening|morning you two|both|all, how do you do,
    it? is? nice|pleased|good|glad|pleasure to meet|see you again?, excuse|pardon me, i am back, me again,
    it is me again?, sorry to bother|disturb|trouble|interrupt you?, may|can|could i have a word|moment|minute,
    have? you? got a minute|moment|second, do you have a minute|moment|second, can|may|could we talk,
    mind if i sit|join *, do you mind if i sit|join *,
    can|may|could i ask you? a|some few|couple? of? question|questions|things,
    can|may|could i ask you? something personal|else?, can you keep a secret, i have got? a|some few|couple? of? more? question|questions *,
    i would|need|have|want like? to ask you? a|some few|couple? of? question|questions, i? need|want a word *,
    one more|last thing|question
  farewell: >
    goodbye|bye|farewell|goodnight|cheerio|later|adieu for? now?, good bye|night, bye bye, so long,
    i? will? see|catch you later|around|soon|tomorrow?, i? will? see you at|in|on|when _, take care *, be seeing you, until next time,
    i|we will|must|should|better be going|off|leaving|back|along *, i|we had|would better go|be|get going|off|moving *, i|we had|would better go,
    i|we must|should|better go|leave|run|dash|get going|moving?, i|we have|need|got got? to go|run|leave, i will be in touch, i will let you know *, i will keep you posted,
    i am off, i will be on my way, that is all for? now?, that will be all *, wish me luck, good luck *,
    i will not take up * time, i will not keep you *, i will leave you to|in|alone *, i will let you get *, no more|further questions, have a good|nice day|night|evening|one,
    keep the|my _ hot|warm|on|burning for? me?, keep your chin up, to? call|ring|telephone|find me? if *, to? let me know if *, i? will? see myself out, stay safe, give my regards|love|best *, do not leave town, do not go anywhere, look after yourself, i will come back *
  thanks: >
    many? thanks *, thank you *, cheers, much obliged|appreciated, i? appreciate it|that|this|your|the *,
    you|he|she have|has|is|are been? very|most|so|a? great|big? helpful|kind|help, keep the change, that is very|most|really? helpful|kind|useful *,
    that helps *, i owe you one?, i am grateful *, bless you
  sorry: >
    i? am? so|very|really|truly|terribly? sorry *, my condolences|apologies|sympathies|mistake|bad *, i apologize|apologise *,
    forgive me *, no offense|offence *, i did not mean *, that is so|really? awful|terrible|sad|horrible|dreadful|rough|tragic|grim,
    that sounds awful|terrible|sad|rough|hard|grim|painful|lonely, that|it must be|have been? very|so|a? hard|awful|terrible|difficult|dreadful|lonely|shock|blow|rough|frightening *,
    that|it can not be|have been? easy *, how awful|terrible|sad|dreadful, you have been through *, my heart goes out *, i can not imagine *, you poor *, poor _, what a shame|pity|tragedy, that is a shame|pity
  comfort: >
    do not worry|cry|fret|panic *, not to worry|cry|fret|panic *, to cheer|calm up|down, do not be afraid|scared|frightened *, it is okay|ok|alright|fine|over now?, it is all right,
    it|everything|things will be okay|ok|alright|fine|all right?, it|everything is going to be *,
    you are safe *, you will be okay|ok|alright|fine|safe *, i will not hurt|harm|tell *, i am not going to hurt|harm|tell *,
    i|we am|are not here to hurt|harm|arrest|fight *, i|we mean you? no harm, i|we come in peace, i am a friend, i|we do not want any? trouble, i|we do not want to fight *,
    let us talk about? this|it?, i just|only? want to talk, we can talk about this, there is no need for _, easy now|there?,
    i am on your side, i am not accusing|blaming *, nobody is accusing|blaming *,
    i am here to help *, i just|only? want to help *, i believe|trust you, i promise|swear i|nobody|no _, your secret is safe *, there there, cheer|chin up, take your time, hang in there, sit tight, i will have|get you out *,
    i will do my best, i will do what|all|everything i can *, i will see what i can do|find|learn out?, i am going to find out *, nobody|no one? blames you, it is|was not your fault, leave it to|with me,
    i will look into it|this|that, i will get to the bottom *, i will not let you down, i will not let _ hurt|harm|touch|near|get *, nobody|no one? is going to hurt|harm|touch *, do not blame yourself *, you must|should|can not blame yourself *, i will find out *,
    i will sort|figure|work it|this out, i will be careful, i will keep an|my eye|eyes *, i will save|protect|help her|him|them
  praise: >
    nice|lovely|fine|great|cozy|cosy|beautiful|good|charming place|inn|shop|town|village|hat|work|job|coffee|pie|ale|view|boat|house|office *,
    nice|lovely|beautiful|charming _, well done, you are|were|have been? very|so|too|a? kind|brave|clever|wise|good|beautiful *, you did well|good|great|the right? thing?, you have? did|done a|the brave|good|right|fine|kind *,
    you look well|lovely|great|good|nice *, i like|love your|this _, this|that|it is|smells|tastes|looks delicious|excellent|lovely|wonderful|great|good,
    good|brave boy|girl|lad|man|dog|lass, congratulations, what a lovely|nice|fine|beautiful _, that|this is a lovely|nice|fine|beautiful|handsome|pretty _
  "yes": >
    yes|yeah|yep|aye|sure|certainly|absolutely|gladly|agreed|deal|done|definitely please|thing?, of course, very well, why not,
    i|we accept|agree *, i|we will do it|that, i am in, count me in, i|we will help you?, i|we will take the|your job|case|work|offer|mission,
    it is a deal|bargain, you have? got? yourself? a deal, sounds good|fair *, consider it done, you can count on me,
    do not mind if i do, i am your man|woman, i would be glad|happy to *, i am ready, ready when you are, i am interested, i promise,
    i|we will find|get|bring|fetch|rescue|stop him|her|them back|out|home? for? you?, you have my word
  "no": >
    no|nope|nah|never thanks|way|deal|chance?, no thank you, not just|quite|right? now|yet|today|really|interested|likely, in a minute|moment, i refuse|decline *,
    i am not interested, i? am? just|only looking|browsing *, i will not do it|that, count me out, i would rather not, i do not think so, maybe|perhaps later,
    i will think about it, let me think about? it?, i will pass, absolutely|certainly not
  noted: >
    ok|okay|alright|right|fine|good|great|hmm|hm|huh|ah|oh|wow|interesting|understood|noted|indeed|true|cool|ha|haha|odd|strange|curious|mm,
    all right, i see, i understand, got it, fair enough|point, that? makes sense, i suppose|guess that makes sense, i suppose|guess so, i hope so, i hope you are right, what a mess|night|business,
    forget i asked, good to know, if you say so, uh huh,
    that is interesting|odd|strange|curious|true|fair|good|weird|funny|suspicious|convenient|something, how odd|strange|interesting|convenient,
    i will keep|bear that|it in mind, i will remember that, i will look out? for it|him|her|them, i thought so, i thought as much, you are right, good point|idea, keep your secret|secrets, suit yourself, have it your own? way,
    i do not know, no idea, i am not sure, maybe|perhaps, me too|neither, you do not say, never mind, no problem|worries, you are welcome
  more: >
    can|could|will|would? you? tell me|us some|a|any? bit|little? more about? it|that|this|him|her|them?, more, say more, and, and then what?, then what,
    what happened next|then|after that?, what then|next, do go on, i am listening, keep talking, can|could? you? elaborate|explain that|yourself?,
    is that all|it|everything *, is there any? more to? it|that?, about what|whom|who, care to explain *, such as, does? that|it|this? ring a|any bell|bells, does? that|it|this? mean anything to you, like what|who, for example|instance, to go on, to continue|elaborate|explain,
    for? more details|information|info?, for? details, to tell me more, what else about? it|that|him|her?, what do you think|make|say of|about|to that, can|could? you? be more specific,
    does|will|would|might that|this|these help|jog|refresh|loosen *, anything|nothing else? at all, i would|want like? to hear|know more about? it|that|this|him|her?,
    try to remember, think back|hard|harder|carefully, help me understand, describe him|her|it|them, you were saying, give me a name
  why: >
    why, why is|was that, why so|not|ever, how come|so, really, seriously, are you sure|certain|serious about|of? that|it|this?, is that so|right|true|a fact?,
    what do|did you mean by? that|it?, meaning what?, what for, how do you know that|this?, why do|would you say|think that|so, what makes you say|think that|so,
    how, what, who, says who, any idea why, can|could you prove it|that|this, would|will|do you swear to? it|that|this *,
    why should|would i believe|trust you|that|it, is that your final|last answer|word, are you telling me the truth, honestly, what does that mean, what he|she|they mean|means, if he|she is sure, i do not understand|follow, how is that possible
  who: >
    who are|is you|this, who might you be, and you are, what is your name, your|his|her|their name, what do they call you, what should|do i call you,
    who he|she is, what his|her name|story|trade|job is, tell me a? bit|little? about yourself, himself|herself|yourself|themselves, what is your story|job|trade|role|business *,
    what do you do around? here|for? a? living?, what he|she does *, what are you doing out|down|up? here?, what he|she is doing *, who am i talking|speaking to|with,
    do you live|work here, how old are you, where are you from, where do you come from, are you from around? here, how long have you been|lived|worked *, are you the|a|an _, you must be _, what brings you here, why are you here
  how: >
    how are you doing|feeling|holding|keeping? up|today|tonight?, how he|she is doing|feeling|holding? up?, how is it going, how goes it, how are things, how is business|life|trade,
    how have you been, how do you feel, are? you okay|ok|alright|well|hurt|injured|scared|afraid|frightened, are? you all right, if he|she is okay|ok|alright|hurt|all right?,
    what is wrong|up with? you|him|her?, what is the matter *, is something|anything wrong|the matter?, is everything okay|ok|alright|all right?, what is troubling|bothering|eating you|him|her,
    why are you so? crying|sad|upset|nervous|scared|worried|afraid|shaking, why he|she is so? crying|sad|upset|nervous|scared,
    you look|sound like|as _, you do not look|seem|sound very|too|so? well|upset|sad|happy|worried|good, you look|seem|sound a? bit|little|very? nervous|worried|tired|upset|sad|scared|afraid|troubled|pale|terrible|frightened|anxious|exhausted, can you walk|stand
  want: >
    what do you want|need from|of? me?, what he|she wants|needs *, what do you want|need me to do, what would you have me do, what would you like me to do,
    how can|may i help you?, can|may i help you?, what can i do for|to you|help, do? you? need any|some|a? help|hand|anything *, if he|she needs *,
    is there anything i can do *, anything i can do *, what is the job|task|problem|trouble|mission|case|plan|deal|situation, what seems to be the *,
    do? you? have? got? any work|jobs *, i am looking for work, you wanted to see me, you sent for me, why am i here, what is this|it all? about,
    what is all this then?,
    what would it take, what do you want for it|that, what do you want in return|exchange
  news: >
    what is the? news|new|gossip|word *, any? news|gossip|rumors|rumours *, have? you? heard any|anything *, what is going|happening on? around? here?,
    what has been going|happening *, what happened here?, what do you know, what can you tell me|us, what else can you tell me|us, what else do you know,
    what he|she knows, tell me|us everything|something *, tell me what you know, is there anything|something you have|are not told|telling *, what are|have not you telling|told *, what are|have you not telling|told *,
    give me the short|long|whole version|story, tell me all about it, tell me what happened, start at|from the beginning, fill me in, talk to me,
    is? there? anything else *, is? there? anything i should|need|ought to? know *, what else should i know, what should i know, do you know anything else?,
    have|did? you? seen|see|noticed|notice anything strange|odd|unusual|suspicious|else *, anything strange|odd|unusual|suspicious *, if he|she has heard|seen anything|any *,
    if he|she knows anything, what do you think, what do you make of all? this|it, everything, any ideas|thoughts, i need|want some? information|answers
  advice: >
    do? you? have? got? any advice|tips|suggestions|leads *, for? some? advice|help, what do|would you suggest|advise|recommend|do *, where should|do i|we start|begin|look|go first|next|now?,
    what should|do|shall i|we do now|next|first?, who should|else|can should|can? i talk|speak|ask|see *, can|could|will|would you help me|us?, i need your|some? help|advice, i could use some help|advice, is there anyone|anybody|someone else? who *, help me,
    who|where|what do|would you think|suggest|say|reckon i|we should? talk|speak|see|ask|go|start|begin|look|try|do *,
    what to do *, where to start|begin|go, where would you start|begin|look|go *, in my shoes|place|position, if you were me, what now
  wares: >
    what do you sell|stock|serve *, what do you have for? sale|here|eat|drink?, what do you have to eat|drink|sell, what have you got for|to? sale|eat|drink?,
    what is for sale, what are you selling, what is good here|today|tonight?, what is on the menu, what can i buy *,
    can|may? i? see your|the wares|goods|menu|stock, show me your|the wares|goods|menu|stock, show me what you have *, do? you? have? got? anything for sale, do you sell _,
    what he|she sells|has for? sale?, how much for _, how much is|are _, how much does|do _ cost, what will|would|can you give|pay me? for _, what is _ worth,
    do|would|will you buy _, do? you? have? got? any _ for sale, what does|do _ cost, what is the price *, what do i owe you?, how much
  way: >
    where is|are _, where can|do|could|would|will|might i|we find _, how do|can|would|could i|we get to|into|in|out|up|down|across|over _, how do|can i|we get there,
    which way is|to _, how far is it? to? _, where does|do _ live|work|stay, do you know where _ is|are|lives, do you know the way to _,
    can|could you show|tell me the way *, can|could you point|direct me *, where _ is|are|lives, where to find _, how to get to _, for? directions *, for? the best|quickest|shortest|safest? way to _,
    i am looking for _, do you know where i can|could find _, can|could you tell me where _ is, what is the best|quickest? way to _, where i can find _
  here: >
    what is this place|town|village|room, what place is this, tell me about this|the place|town|village|area, this place|town|village, who else? lives here, what is it like here
  invite: >
    do|would|will|can|could? you? want|like|care? to? come|travel with|along me|us?, do|would|will|can|could? you? want|like|care? to? join me|us,
    do|would|will|can|could? you? want|like|care? to? come|tag along with me|us, why not come along|with *, are you coming *, to come with|along *, to join me|us, you are hired *, in that case you are hired, at that|this price|rate you are hired, for that you are hired, consider yourself hired, do? you? want|need|fancy a|some job|work, are you for hire, can i hire you, come along, follow me, you are coming with me, i could use you|your *,
    get|grab|fetch|bring|pack|take your|the _ and come with|along me|us?, do|would|will|can|could you come with|along me|us? and _,
    i need your spear|sword|axe|bow|arm, do? you? fancy|want|like|care to? earn|earning your|some|a *, i need you with me|us, i would be glad of your company|help,
    are you in|game, are you with me|us, can|could|may i|we count on you *, i|we could use|do with? some|a muscle|help|backup|hand *,
    you are with me|us, you are on|in, welcome aboard, come with me|us, come with me|us and|if|to _, get your hat|coat|things, i will take you along?, i will hire you

# These are talk only while someone is speaking.
mid_talk:
  more: please? go|carry on, please? continue, keep going, i? wait for him|her|them to *, i? let him|her|them talk|continue|finish|go *

# Asked of the GM, at any time.
queries:
  exits: >
    where else? can|could i|we go from? here|now|next?, what are the|my exits|ways out?, what|which exits|ways|paths|directions *, list|show? the? exits,
    are? there? any other? exits|ways|paths out?, is there a|another|any other? way out of? here?, where is|are the exit|exits, where is the way out,
    which way can|could i|we go, how do|can i|we get out of? here?, how do i leave, what places|locations *, where do the exits|paths|roads go|lead, where to, where next|now, now where
  stuck: >
    what should|do|shall|can|could i|we do now|next|here|first?, what now|next, now what, i am stuck|lost|confused|stumped|baffled, i am at a loss *, i am out of ideas, i do not know what to do *,
    can|could? i? have|get? a hint|clue|nudge, give me a hint|clue|nudge, i need a hint|clue|nudge, any hints|ideas|suggestions, what are my options,
    where should|do i|we go|start|begin now|next|first?, which way should i|we go, what am i missing, did|have i miss|missed anything|something
  goals: >
    what am|was i supposed|meant to be? do|doing *, what is|was|are my|our goal|goals|quest|quests|mission|objective|objectives|task|orders *, what am i doing here,
    what|where do|have|did|am|are i|we * so far, what do i|we know so far, what do i|we know, what have i|we learned|learnt|found|got so far, what have i|we learned|learnt, what is left|still to do|find *, what is left, what do i|we still need *, what is|am i? still? missing,
    what clues|evidence|leads do|have i|we *, remind me *,
    can|could? you? give me a|the quick|brief|short? rundown|recap|summary|reminder|overview *, can|could? you? recap|summarize|summarise *, can? you? sum it|things? up *,
    let us|me? recap|review|summarize|summarise *, let us|me? go|run over|through what|the|my|our clues|evidence|facts|case|i|we *, what have i|we got|found|learned|learnt out? so far|yet,
    what have i|we got against *, what do i|we have against *, where do i|we stand, what is the story so far, what was the job|plan|mission again, list|show me? my|the clues|goals|evidence|suspects, i? take stock *,
    bring|get me|us up to speed on what|where i|we *, recap, i? check|read|review|open|consult my|the journal|clues, i? check|read|review|consult my own? notes,
    what is in my notes|journal *, what do|does my notes|journal say *, what have i got in my notes|journal *, show me my notes|journal, let me see my notes|journal, * let me look|go at|over|through my notes|journal, i? go over what i know *,
    i? look|go at|over|through my journal|notes|clues, who have i met,
    who are the|my suspects, clues|goals|quests|objectives, let me think|recap, i? review|consider|weigh the case|evidence|facts, i? think it|things over|through
  time: >
    what time is it now?, what is the time, how late is it, i? check the time, i? check my watch, i? look|glance at my watch, what time of day is it,
    is it day|night|dark|late yet|out|outside?, how much time has passed
  company: >
    is|are? there? anyone|anybody|someone|people else? here|around|about|nearby|home, who else? is else? here|around|about|nearby|present, am i alone, are we alone,
    who can i talk|speak to|with, is there anyone|anybody else? to talk|speak to|with, do|can i see anyone|anybody else? here|around?, who is in here, who is in the room, who is with me|us, is _ still? with me|us
  unmet: >
    who else? have not i|we yet? talked|spoken|met|questioned|interviewed|seen|asked to|with? yet?,
    who else? have i|we not yet? talked|spoken|met|questioned|interviewed|seen|asked to|with? yet?,
    who else? is left|there to talk|speak|question|interview|see|ask to|with?, who do i|we still need to talk|speak|see|question to|with?,
    is? there? anyone|anybody else? i have not talked|spoken|met|questioned|seen to|with? yet?, who have i missed
  place: where am|are i|we now?
  map: where have i|we been so? far|already?
  regret: >
    can|could? i? take that|me|it all? back, can|could? i? take that|me|it all? back to before|when *, can|could? i? undo that|this|it|my *,
    can|could? i|we? go back to before *, i? did not mean to? do? that
  purse: how rich|flush|broke|poor am i, how much|many money|gold|coins|cash do|have i *, i? count|check my money|coins|gold|cash, how much money|gold|cash
  health: >
    how badly? hurt|wounded|injured am i, how badly? am i hurt|wounded|injured, how am i doing|feeling, am i hurt|wounded|injured|okay|ok|bleeding,
    how am i doing? for hit|hp|health *, how banged|beaten|cut up am i, show me my hit|hp|health *,
    how|what is my health|hp, how many|much hp|hit|health|life *
  sheet: >
    what is my level|class|name, who am i, i? check|see what|which spells|moves|skills i *,
    what|which spells|moves|skills|abilities|powers|stats *, what are my special|class|other? spells|moves|skills|abilities|powers|stats|talents|tricks *, what am i good at, remind me of|about|what|which my? spells|moves|skills|abilities|powers|stats *,
    what special|class|other spells|moves|skills|abilities|powers|talents|tricks *, what can i do as|that|besides *, what can my class|character do,
    do i have|know any special? spells|moves|skills|abilities|powers|talents|magic, tell me about my class|character|spells|moves|skills|abilities|powers, what can i cast,
    let me see my sheet|stats *, show me my sheet|stats|character *,
    how many|much spells|xp|experience *, i? check|show my stats|sheet|character|health|status *
  inventory: >
    what am i carrying|holding|wearing *, remind me what i am|have carrying|got, remind me of|about|what my gear|inventory|equipment *, how heavy is my pack|load|bag, let me check|see what i am|have carrying|got?, i? check|see what gear|equipment|weapons|else? i am|have carrying|got?,
    let me check|open my pack|bag|gear|inventory|pockets, let me look|go in|through my pack|bag|gear|pockets, what do|have i have|got in my pack|bag|backpack|pocket|pockets|inventory, what do i have on|with? me?, what have i got on|with? me?, what is in my pack|bag|backpack|pocket|pockets|inventory,
    how many|much ammo|arrows|bullets|shots|rations|food|potions|rounds do|have i *, what weapon|weapons|gear|equipment|items do|have|am i *, am i armed,
    i? check|show|open|search my? inventory|gear|equipment|belongings, i? empty my pockets|pack|bag, i? turn out my pockets, i? turn my pockets out, i? check|open|search my pack|bag|backpack|pockets|things|stuff|supplies,
    do i still have the|my _, do i still? have any|both|a|some _ left|with|on *, have i picked up a|an|any|the _, what have i actually|still? got left? on|with|in me|my *, i? want|need to check my pack|bag|pockets *,
    i? look|go|rummage|feel at|in|through my pack|bag|backpack|pockets|gear|inventory|things|stuff
  help: how do i play *, remind me what i can do|say|type, how does this game? work, what can i say|type, what are the commands|controls, instructions, help me|please

fillers: >
  so well and but oh ah um uh er hey now then please look listen okay ok right alright anyway also just
  actually say exactly though again honestly gm dm

# The only verbs with which a question to the GM may start.
consulting: >
  am are do did have had can could would will should need want wonder forget think know feel mean miss
  check look glance see consult review read count tally go run take flip rummage dig pat search open pull try ask
  is was has let show list tell give remind describe repeat say explain recap summarize summarise sum undo rewind help point map wait hold hang come pardon

# A question to the GM with one of these asks for more than a glance would show.
discerning: >
  safe dangerous danger trap traps trapped rigged ambush lookout bugged weak lying truth bluffing hiding honest
  sincere followed watched happened happen control charge useful valuable appears tell make

# Words that are not made from a shorter one, as "brother" is not from "broth".
unstemmed: >
  career brother mother father sister corner letter master number offer dinner poster summer shower flower hammer ladder
  matter manner butter copper sewer banner bitter litter silver timber tower ready keeper counter drawer cooper archer plane

# Words that say nothing of what a question is about.
idle: >
  know think tell say said ask talk speak mean suppose believe reckon guess wonder happen hear heard see saw seen
  get got go going gone went come came make made take took give put look like want need try keep let seem feel
  thing stuff anything something else more much many any ever never lot bit little kind sort way one other
  really sure exactly maybe please thank thanks hello hi sorry okay ok yes no well good great right true
  may might must can could should would been being doing done having opinion thought idea mind matter
  yours hers theirs long sound names people person man woman sir madam miss mister information detail question place time day
