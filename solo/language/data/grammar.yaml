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
    just also now again too first still already even only really very quite somewhat maybe perhaps
    here there instead please almost always ever soon later today tonight anyway somehow once twice
    straight hard fast well right enough more further farther closer nearer sideways anymore
    rather far else home somewhere anywhere everywhere yet
  subordinator: >
    if whether because since while when whenever until before as so although though unless which
    who whom whose what where wherever whatever whoever why how like than
  conjunction: and or but then nor

# What may stand between the start of a clause and its verb.
leads:
  filler: >
    okay, ok, alright, all right, right, well, so, yeah, yes, yep, yup, no, nope, oh, ah, um, uh,
    hmm, hm, er, like, you know, fine, sure,
    anyway, actually, next, after that, in that case, for now, at this point, first of all,
    of course, kind of, sort of, a little, once again, in the meantime, meanwhile, screw it,
    you know what, time to, it is time to, how about, what about, quick, for my action, for my turn,
    as my action, as an action, as a bonus action, for my bonus action, with my bonus action,
    bonus action, bonus, free action, as a reaction, on my turn, real quick, really quick, as well,
    at least, all, both, please, straight up, full on, second, sorry, hey, great, god, man
  opinion: i am not sure, i do not know, i mean, i guess, i suppose, i think, i reckon, i figure, i feel like, i believe
  prefix: re, ritual
  thought: think, guess, suppose, reckon
  interjection: wait, look, listen, hold on, hang on, see, come on
  subject: i, we, let us, let me, myself
  request: >
    can i, can we, could i, could we, may i, may we, might i, shall we, shall i, would i be able to,
    am i able to, are we able to, is it possible to, would it be possible to, is it okay if i,
    is there a way to, is there any way to, is there any way i can, is there a way i can,
    why do not i, why do not we, how about i, how about we, do you mind if i,
    any chance i can, any chance i could, mind if i, am i allowed to, can not i
  query: did not i, have not i, do not i, do i, do we, would i, would we, have i, have we, did i, did we, am i, are we, will i, had i
  supposing: >
    what if i, what if we, if i, if we, should i, should we, suppose i, supposing i, could i have,
    can i not, i wish, would i have to, do i have to, do i need to
  future: going to, am going to, are going to
  hedge: >
    will, shall, would like to, would love to, would want to, want to, wish to, need to, have to,
    have got to, got to, try to, try and, trying to, attempt to, attempting to, attempt and,
    go ahead and, go ahead, go on and, go and, come and, start to, begin to, proceed to, continue to,
    starting to, decide to, choose to, intend to, plan to, planning to, about to, prepare to,
    get ready to, do my best to, try my best to, see if i can, see if we can, make an attempt to,
    take a moment to, take a second to, take a minute to, take the time to, take some time to,
    take the opportunity to, would rather, had better, would better, better, be able to, dare to,
    endeavor to, aim to, seek to, opt to, elect to, hope to, hoping to, make sure to, be sure to,
    do not hesitate and, do not hesitate to, hurry to, hurry and, help to, manage to, like to, wanting to, set about, try hard to
  allowed: get to
  auxiliary: am, are, must
  emphatic: do
  polite: would
  aspect: be, come up, come out, come in, go in, wade in, start, begin, keep, continue, try, starting, keep on, carry on, finish, resume, get
  serial: go, come, going, run
  unreal: could, might, may, should, would, can, ought to, used to, would have, happen to
  past: was, were, had, did, tried to, wanted to, meant to, already, almost, was going to
  perfect: have
  negation: >
    not, never, do not, no longer, refuse to, decide not to, choose not to, decide against,
    no way, in no way, refrain from, avoid ever, stop myself from, resist the urge to, decline to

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

postmodifiers: >
  that is, who is, which is, that is the, who is the, that is most, that looks, who looks, on the,
  on my, to the, to my

selectors:
  leftmost: left leftmost
  rightmost: right rightmost
  other: other another different next others remaining
  all: all both everything every each everyone everybody
  wounded: wounded injured hurt bleeding bloodied weakest weakened damaged limping
  unhurt: unhurt uninjured unwounded healthy healthiest fresh strongest unharmed
  nearest: nearest closest nearer closer nearby
  farthest: farthest furthest distant rearmost
  fallen: dead fallen slain downed
  unaware: unaware sleeping distracted unsuspecting
  helpless: helpless bound kneeling
  threat: attacking charging threatening attacker

sets:
  articles: the a an my your his its our their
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
    say yell shout whisper scream call cry bellow mutter murmur reply answer respond announce
    declare exclaim holler roar hiss growl mumble mouth speak utter ask tell warn explain inform
    promise remind suggest demand insist order command convince persuade threaten beg plead snarl
    claim pretend lie accuse inquire
  says: >
    say yell shout whisper scream cry bellow mutter murmur reply answer respond announce declare
    exclaim holler roar hiss mumble mouth utter go be like snarl chant recite
  reports: to that if whether what who where why how when i we he she they you
  noticing: >
    smell taste feel find spot sense detect tell recall read make catch pick get observe discern
    perceive be have aware gather familiar run come meet encounter deal learn place study identify figure
  stative: see hear know notice remember recognize sense understand spot
  bygone: already once earlier ago before yesterday last time ever previously
  seeks: find seek locate spot hunt
  calls_move: use do make roll try attempt perform invoke take
  general_verbs: use operate activate work apply try employ utilize trigger
  asides: >
    lol ok okay haha ha hmm hm um uh wow oops ugh yes yeah yep no nope sure fine cool nice great
    damn huh what whoa yay brb wtf omg right well oh so sorry good really please
  empty: of is are was were be am do does did have has had will would shall can could not let
  choosing: >
    option number choice choose pick take go going want like select prefer answer please think
    guess okay ok yeah say rather
  denials: not no never without nor neither
