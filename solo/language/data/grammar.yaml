# The closed classes of English, and the phrases that lead up to a verb.

tags:
  determiner: >
    the a an my your his her its our their this that these those some any each every another
    both all either no several
  pronoun: >
    i me we us you he him she it they them myself ourselves yourself himself herself itself
    themselves everyone everybody someone somebody anyone anybody nobody something anything
    nothing everything mine
  preposition: >
    at to toward into onto on in inside outside within with without using from off out up down
    over under underneath beneath below above behind beside between among around round about
    across through throughout along past by near next against for after back away aside apart
    forward backward ahead upstairs downstairs via except regarding concerning atop beyond
    alongside during together
  adverb: >
    unseen unnoticed unobserved unheard
    just also now again too first still already even only really very quite somewhat maybe perhaps
    here there instead please almost always ever soon later today tonight anyway somehow once twice
    straight hard fast well right enough more further farther closer nearer sideways anymore
    overboard aloud rather far else home somewhere anywhere everywhere yet
  subordinator: >
    if whether because since while when whenever until before as so although though unless which
    who whom whose what where wherever whatever whoever why how like than
  conjunction: and or but then nor

# What may stand between the start of a clause and its verb.
leads:
  filler: >
    okay, ok, alright, all right, right, well, so, yeah, yes, yep, yup, no, nope, nah, naw, meh, oh, ah, um, uh,
    hmm, hm, er, like, you know, fine, sure, anyway, actually, next, after that, in that case,
    for now, at this point, first of all, of course, kind of, sort of, a little, once again,
    in the meantime, meanwhile, screw it, you know what, time to, it is time to, how about,
    what about, quick, for my action, for my turn, as my action, as an action, as a bonus action,
    for my bonus action, with my bonus action, bonus action, bonus, free action, as a reaction,
    on my turn, real quick, really quick, as well, at least, all, both, please, straight up,
    full on, second, sorry, hey, great, god, man, screw this, fuck it, to hell with it,
    what the hell, here we go, here goes, tell you what, in which case, if that is the case,
    if i can, if possible, at that point, at the same time, with that, as a free action,
    for my movement, with my movement, with my action, for my first attack, for my second attack,
    for my next attack, for my last attack, as my bonus action, as my reaction, with my reaction,
    for a bonus action, action surge, this time, one more time, in response, on second thought,
    for starters, last thing, oh my god, oh god, oh no, oh boy, shit, damn, wow,
    ooh, aw, yo, guys, for the record, just in case, soon as i can, pretty much, more or less,
    on the way up, on the way down, in the same breath, in the same movement, in the same motion,
    in one movement, in one motion, without warning
  opinion: >
    i am afraid, i dare say, i daresay, i expect, i fancy, i rather think,
    i am not sure, i do not know, i mean, i guess, i suppose, i think, i reckon, i figure, i feel like, i believe,
    i am thinking, guess, reckon, looks like, i am guessing, i have decided
  prefix: re, ritual
  thought: think, guess, suppose, reckon
  interjection: >
    wait, look, listen, hold on, hang on, see, come on, can i ask, can i just ask, can i just say,
    quick question, question, one sec, one second
  subject: i, we, let us, let me, myself
  request: >
    can i, can we, could i, could we, may i, may we, might i, shall we, shall i, would i be able to,
    am i able to, are we able to, is it possible to, would it be possible to, is it okay if i,
    is there a way to, is there any way to, is there any way i can, is there a way i can,
    why do not i, why do not we, how about i, how about we, do you mind if i, any chance i can,
    any chance i could, mind if i, am i allowed to, can not i, is there any chance i can,
    is there any chance i could, is there any way i could, is there a way i could,
    is there any way for me to, is there a way for me to, is it possible for me to,
    would it be possible for me to, is it all right if i, is it alright if i, would you mind if i,
    do i have time to, do i have enough time to, do we have time to,
    is there time to, is there room to, i wonder if i can,
    i wonder if i could, i was wondering if i could, i was hoping to, i was hoping i could,
    i was kind of hoping to, i was sort of hoping to, i was rather hoping to,
    what say we, suppose we just, any way i can, any way i could, any way we can, maybe i can,
    maybe we can, perhaps i can, might as well, may as well, i might as well, i may as well,
    we might as well, we may as well, do you think i can, do you think i could,
    think i can, think i could
  query: did not i, have not i, do not i, do i, do we, would my character, does my character, would i, would we, have i, have we, did i, did we, am i, are we, will i, had i
  supposing: >
    what if i, what if we, if i, if we, should i, should we, suppose i, supposing i, could i have,
    can i not, i wish, would i have to, do i have to, do i need to, say i, say we, let us say,
    supposing we, imagine i, imagine if i, hypothetically, what happens if i, what would happen if i
  future: going to, am going to, are going to
  hedge: >
    would kind of like to, would sort of like to, would quite like to,
    should like to, should love to, have a mind to, am minded to, propose to, venture to,
    will, shall, would like to, would love to, would want to, want to, wish to, need to, have to,
    have got to, got to, try to, try and, trying to, attempt to, attempting to, attempt and,
    go ahead and, go ahead, go on and, go and, come and, start to, begin to, proceed to,
    continue to, starting to, decide to, choose to, intend to, plan to, planning to, about to,
    prepare to, get ready to, do my best to, try my best to, see if i can, see if we can,
    make an attempt to, take a moment to, take a second to, take a minute to, take the time to,
    take some time to, take the opportunity to, would rather, had better, would better, better,
    be able to, dare to, endeavor to, aim to, seek to, opt to, elect to, hope to, hoping to,
    make sure to, be sure to, do not hesitate and, do not hesitate to, hurry to, hurry and, help to,
    manage to, like to, wanting to, set about, try hard to, take a chance and, take a moment and,
    take a second and, take a minute and, take this opportunity to, take this time to,
    use this time to, use the time to, make an effort to, do what i can to, do everything i can to,
    have another go at, have one more go at, have another try at, have one more try at,
    have another crack at, take a crack at, take another crack at, have a go at, have a try at, have a crack at, try my hand at,
    see about, demand to, insist on, try again to, continue on to, go on to, fixing to, looking to, am ready to,
    feel the need to, waste no time and, be the one to, be the first to, go right ahead and,
    see if i can not, would really like to, would just like to, would also like to, would prefer to
  allowed: get to
  auxiliary: am, are, must
  emphatic: do
  polite: would
  aspect: >
    be, come up, come out, come in, go in, wade in, start, begin, keep, continue, try, starting, keep on, carry on, finish, resume, get,
    spend the round, spend a round, spend this round, spend my turn, spend the turn, spend a turn,
    spend a moment, spend a minute, spend a while, spend some time, take my time
  serial: go, come, going, run
  unreal: could, might, may, should, would, can, ought to, used to, would have, happen to
  past: was, were, had, did, tried to, wanted to, meant to, already, almost, was going to
  perfect: have
  negation: >
    no sense, so much for, enough of, that is enough of, i have had enough of,
    not, never, do not, no longer, refuse to, decide not to, choose not to, decide against,
    no way, in no way, refrain from, avoid ever, stop myself from, resist the urge to, decline to,
    no time to, no need to, no point, no point in, no sense in, no reason to, no use,
    i am not sure i should, there is no time to, there is no need to

# Verbs whose "to ..." is the real act: "use the key to open the door".
purposive: >
  use, spend, take, go, come, run, walk, move, rush, hurry, head, step, turn to, turn around, reach,
  lean, kneel, bend, crouch, stoop, stop, pause, draw, pull out, get out, whip out, bring out,
  burn a, burn my, bring my, do anything, do something, put my, work, focus, concentrate, raise my, hold my, lift my, need, roll to, make a, make an, do a, fly, wander

# Words that put a clause at some other time than now.
habits: >
  sometimes, always, usually, often, normally, generally, afterwards, afterward, later, eventually,
  someday, tomorrow, next time, next game, next week, next session, all the time, every time,
  any time, once a day, per day, real life, one day, some day, at some point

retractions: never mind, scratch that, forget it, forget that, just kidding, cancel that, belay that

# What turns the thought before it into an act.
resolves: i do, i will do that, i do that, i do it, i will do it, let us do that, let us do it, yeah do that, yes do that

postmodifiers: >
  that is, who is, which is, that is the, who is the, that is most, that looks, who looks, on the,
  on my, to the, to my

# What names a culprit, before or after the name.
charges:
  before: >
    it was, it is, it must be, it must have been, it has to be, it had to be, it has got to be,
    the killer is, the killer was, the murderer is, the murderer was, the culprit is,
    the culprit was, the thief is, the thief was, the mole is, the traitor is, the spy is,
    our killer is, our man is, the guilty one is, the guilty party is, my money is on,
    your man is, your killer is, the man you want is, the woman you want is, the one you want is
  after: >
    did it, did this, done it, is guilty, was guilty, are guilty, is the killer, was the killer,
    are the killer, is the murderer, was the murderer, are the murderer, is the culprit,
    was the culprit, is the thief, was the thief, is the mole, are the mole, is the traitor,
    are the traitor, is the spy, is our man, is our killer, is behind it, is behind this,
    is behind the, is responsible, is to blame, is the one who, killed, murdered, poisoned,
    strangled, stabbed, stole, shot him, shot her, shot the, committed the, pulled the trigger,
    is under arrest, are under arrest, must have done it, must be the killer

# Whole sentences that need only someone to hear them.
retorts:
  convince: >
    you are lying, you lie, you are a liar, liar, that is a lie, i do not believe you, stop lying,
    do not lie to me, you are hiding something, you are not telling me everything, out with it,
    tell me the truth, tell the truth, you know more than that, i do not buy it, spit it out,
    i think you are lying, i know you are lying, come clean, start talking, level with me
  tell: >
    i will do it, we will do it, i accept, i agree, agreed, deal, it is a deal, you have a deal,
    count me in, i am in, i will help, i will help you, i will take the job, you can count on me,
    i promise, i refuse, no deal, i will not do it, count me out, you have got a deal,
    you have got yourself a deal, you got a deal, you got yourself a deal, sounds good,
    it is a bargain

# What brings up a topic, and what calls on a foe to yield.
raisers: >
  what about, how about, what is this about, what was that about, what is all this about,
  i want to know about, i would like to know about, i need to know about, i am here about,
  i came about
demands: >
  give it up, give up, drop it, drop the, drop your, surrender, freeze, hands up, do not move,
  stand down, back off, or else, or the next, or i will, or i shoot, or you die, on your knees,
  put the gun down, put the knife down, put the sword down, put the weapon down,
  put it down, hold it right there, yield, to run, to scram, to get lost, to clear off, to beat it

# What asks for better terms, where # is a number, and what names them.
haggles: >
  make it #, make it a #, make that #, money up front, half up front, pay up front, paid up front,
  in advance, more money, double it, double that, too steep, too dear, my price is, not a penny more,
  not a penny less, a better price, a discount, my final offer, meet me halfway,
  stretch to, can go to #, could go to #, go as high as, # would be fairer, # is not enough, # is not much,
  is worth more, # is a bit low, pay more, pay me more, of that up front, of it up front, sweeten the
terms: >
  only if, in exchange, in return, on condition, on one condition, provided that, in it for,
  in it if, worth your while, worth his while, worth her while, name your price, help me and,
  you owe me, he owes me, she owes me, for old times, do yourself a favor, go easy on, go easier,
  never saw me, never saw us, let us through, let me through, let us pass, let me pass, i beg you,
  keep her safe, keep him safe, keep you safe, look the other way, testifies, cooperates, cooperate,
  i can protect, i can get you, i can make it, yours if, you can trust me, trust me, be a pal,
  be reasonable, nobody has to, no one has to, nobody needs to, no one needs to

# What makes a threat of any speech.
threats: >
  or we, gets it, hands up, hands in the air, nobody move, nobody moves, drop your, drop it or,
  unless you, unless he, unless she, or these, or this goes, or your, or it goes, or the police,
  or else, or i, or we will, or you will, or you die, or the next, or so help me, or he will,
  you do not want to, you would not want, be a shame, last chance, last warning, one more step,
  one more move, one wrong move, i will kill, i will break, i will shoot, you are dead, the hard way,
  if you know what, if he knows what, if you want to live, if he wants to live, you will regret,
  you will be sorry, do not make me, might like to, might be interested, nobody gets hurt,
  no one gets hurt, not ask again, not ask twice, start talking, hands where, drop the gun

# What owns up to a lie.
pretences: >
  buys it, buy it, falls for it, fall for it, swallows it, which is a lie, which is not true,
  it is a lie, which i am not, which i was not, which i do not, which i did not, which it is not,
  a straight face, lying through, bluffing, as a bluff, though i am not, though it is not, which it was not,
  which they did not, which they are not, which he did not, which she did not

# What says that an act is meant to go unseen: one of these, or a denial and then a verb of noticing.
stealth: >
  on the sly, on the quiet, back is turned, back turned, backs are turned, out of sight, out of view,
  dead quiet, walks right by, walk right by, walks past me, looks the other way, stay hidden,
  unseen, unnoticed, undetected, unobserved, is distracted, are distracted, looks away,
  none the wiser, under his nose, under her nose, under their noses

selectors:
  leftmost: left leftmost
  rightmost: right rightmost
  other: other another different next others remaining
  all: all both everything every each everyone everybody
  wounded: wounded injured hurt bleeding bloodied weaker weakest weakened damaged limping
  unhurt: unhurt uninjured unwounded healthy healthier healthiest stronger fresher fresh strongest unharmed
  nearest: nearest closest nearer closer nearby
  farthest: farthest furthest distant rearmost
  fallen: dead fallen slain downed
  unaware: unaware sleeping distracted unsuspecting
  helpless: helpless bound kneeling
  threat: attacking charging threatening attacker

sets:
  arrests: arrest apprehend book detain handcuff cuff
  claims: think know believe reckon say bet sure certain that suspect
  stalling: wait hang hold on let me think see just one a moment minute second sec hm hmm
  bearing: holding carrying wielding wearing waving brandishing clutching riding blowing
  before_name: about accuse arrest named called
  calls_power: use using activate invoke
  calls_spell: cast casting use using do try throw pop drop put with maintain dispel prepare
  plain_spells: >
    hex bane haste slow blur shatter bless command suggestion silence sleep fly shield darkness
    web grease fear confusion enlarge reduce identify message sending seeming mending friends
    heroism compulsion contagion blindness enthrall tongues levitate blink knock alarm aid harm
    regenerate teleport commune clairvoyance dream mislead maze whirlwind tsunami resistance
    shillelagh frighten smite dominate
  personal: alibi whereabouts story statement motive movement past job
  common_endings: ing ed ly ous ful less ive able ish est ness ment ity tion sion
  modals: can could will would going want like need have try start am do just let
  # Verbs that move a thing, whose act lies in what goes where.
  moving: >
    put place set lay stick slip slide run drive send bring bury sink plant jam ram shove push press
    thrust work dig drag draw pull rake sweep swing whip drop land get feed force plunge poke jab
    smash slam crash stuff wedge lodge hook twist flick pass deliver hand give snap punch pump rip
  # Verbs whose object, if it is a glance or a question, says more than they do.
  figurative: >
    shoot fire throw toss fling lob flick flash cast dart drop float spring pop slip slide sneak
    steal grab catch snatch pitch hurl send run put lay plant risk chance spare try hazard venture
    pass aim direct swing bounce trade swap exchange work squeeze cop
  # Verbs that only get the hero into or onto something.
  boarding: jump hop climb pile slide dive duck scramble bundle squeeze slip swing leap fold tumble
  spotting: >
    see sees seeing seen spot spots spotting spotted notice notices noticing noticed look looking
    watching hear hears hearing heard recognize recognizes recognized find finds waking
  unwitnessed: not nobody no without never
  # A question that opens with one of the first, and has none of the others, is about the scene.
  factual: is are was were does do did has have how what which where
  first_person: i we my our me us
  of_the_game: >
    you your skill skills count counts cost costs work works allowed invented spell mean means rules
    should would could will can supposed if page ordered name again adventure player players played
  away: brb afk irl ooc gtg
  furtive: secretly discreetly surreptitiously sneakily stealthily covertly slyly furtively subtly
  pet_names: >
    kid pops pal buddy mister sir madam miss friend doc chief mac sister sweetheart darling son lad
    lass boy girl lady stranger officer boss chum fella bud
  timing: when once as while if after before
  # Verbs whose "to ..." is not their purpose.
  governs: be have get let try help start finish make
  articles: the a an my your his its our their
  also_adjectives: poor steel
  also_plain: bound
  # Verbs that mean little until their object is known.
  light: >
    take get give go put make do have use keep let bring set hold turn work come pull throw drop
    try place lay stick move send run swing spend start finish help be play catch break toss slip
    pay feed snap flip pass fire call hit cover leave pick grab push burn spin tear beat stand
  tenseless: put hit cut set cast shut let read hurt split slit beat
  states: wear speak carry own
  also_body: chest back side mug trunk
  definite: the my this that it him her them
  supports: give take have do make
  saves: save saving sr roll check
  owning: also still actually only really
  titles: mr mrs ms dr st prof lt sgt capt
  takes_is: it he she that there here what who where how when why this
  not_adverbs: >
    ugly holy unholy belly jelly family lovely lonely elderly friendly ghostly silly smelly burly
    deadly grisly scaly costly assembly monopoly anomaly sickly underbelly
  before_verb: i we to and then will us me just please
  clause_starts: >
    i we he she it they you is was are were has had have will would can could just there
  embeds: >
    that think guess suppose know hope sure thing everything anything all way time moment case one
    say tell him her them believe mean place something
  remarks: >
    he she it they you that this these those there is are was were does did has have had will would
    could can should what who where when why how which whose if unless because since while as
    although though before until once everyone everybody nobody someone somebody something nothing
    his her its their your our do am whatever
  asks: what who where when why how which whose is are was were do does did have has can will would
  wonders: if whether what who where why how which
  self: me myself self ourselves
  partitives: >
    slice helping
    some one all both each any couple pair few bit piece handful rest most lot bunch half none
    number group either another more kind sort
  placeholders: one ones thing things stuff other others bit way lot rest same best
  qualities: >
    red blue green yellow black white gray brown purple orange gold golden silver iron brass bronze
    copper steel wooden stone glass bone crystal big large small little old new left right upper
    lower front rear north south east west
  any_foe: >
    enemy foe monster opponent attacker assailant creature beast brute bastard villain target fiend
    adversary baddie hostile
  any_man: man guy fellow bloke gentleman dude chap person stranger figure
  any_woman: woman lady girl gal
  any_body: body corpse carcass remain
  any_exit: door doorway exit gate opening passage entrance archway
  compass: north south east west northeast northwest southeast southwest
  directed: ascend descend enter exit leave
  speech: >
    say yell shout whisper scream call cry bellow thunder boom intone mutter murmur reply answer respond announce
    declare exclaim holler roar hiss growl mumble mouth speak utter ask tell warn explain inform
    promise remind suggest demand insist order command convince persuade threaten beg plead snarl
    claim pretend lie accuse inquire
  says: >
    say yell shout whisper scream cry bellow thunder boom intone mutter murmur reply answer respond announce declare
    exclaim holler roar hiss mumble mouth utter go be like snarl chant recite
  reports: to that if whether what who where why how when i we he she they you
  noticing: >
    smell taste feel find spot sense detect tell recall read make catch pick get observe discern
    perceive be have aware gather familiar run come meet encounter deal learn place study identify figure
  stative: see hear know notice remember recognize sense understand spot
  bygone: already once earlier ago before yesterday last time ever previously
  seeks: find seek locate spot hunt
  calls_move: use do make roll try attempt perform invoke take
  # Done to someone peaceful, these are no blow; and only plain violence needs no second asking.
  jogs: poke prod nudge jostle jog shake tap pinch flick
  playfully: playfully jokingly affectionately fondly gently lightly friendly playful companionably
  violence: >
    attack kill stab shoot slay murder punch kick fight slash behead strangle hit strike execute hack
    skewer impale club bash
  barehanded: choke throttle strangle thump slap wring smother
  sunders: cut chop hack break snap sunder split
  # What a kick may stand for in an author's phrase.
  blunt: kick hit strike smash break force knock bash shoulder ram topple tip overturn attack burst
  helpings: sip swig gulp drink bite pull slug nip taste dose swallow
  thrusts: shove thrust jab stick push ram jam press
  general_verbs: use operate activate work apply try employ utilize trigger
  asides: >
    lol ok okay haha ha hmm hm um uh wow oops ugh yes yeah yep no nope sure fine cool nice great
    damn huh what whoa yay brb wtf omg right well oh so sorry good really please
  empty: of is are was were be am do does did have has had will would shall can could not let
  choosing: >
    option number choice choose pick take go going want like select prefer answer please think
    guess okay ok yeah say rather
  denials: not no never without nor neither
