# Small doings that need nothing from the scene, by their verbs and what they are done to.

recording: write note jot copy sketch scribble memorize memorise record transcribe pencil log
finishing: finish drain down nurse sip swirl
tidying: stamp stomp shake brush wipe knock kick scrape wring blow dust rub beat flick pick
wiping: wipe clean polish dry
perils: trap trouble danger ambush anything anyone guard enemy threat movement tripwire sentry
grime: snow rain mud dust water dirt blood sweat cold ash soot crumb cobweb sleep grime wet frost
clasping: take hold squeeze grab shake clasp grip press kiss
clasped: hand arm elbow shoulder wrist
assuming: put lower raise soften drop adopt assume affect fake clear take draw
airs: voice accent tone smile throat breath
aiming: >
  point wave nod gesture smile grin frown scowl glare stare gaze wink sneer laugh spit shake jerk
  shine flash pause stop stand kneel crouch hesitate marvel pull tug poke prod pick work
undertaking: promise agree offer swear vow volunteer
requesting: to would will could can should might , they
pocketing: stuff pocket bag stow stash pack tuck steal pinch
anywhere: anywhere anything anyone further farther
accounts: story alibi claim theory hunch account tale rumour rumor lead suspicion fact thing
errands: look glance peek search rummage word chat
findings: safe clear quiet fine okay locked unlocked empty none nothing so fails works
keeping_still: stay keep wait hide lie remain sit hush
standing_by: >
  watch guard cover listen look hold be do not say make shout yell call bark howl warn whistle
  pump work stand mind let leave run come get
oaths: curse oath expletive obscenity

# Padding, in the words that the tokenizer leaves: what leads into a deed, and what trails after.
openers: >
  it can not hurt to, can not hurt to, it would not hurt to, it will not hurt to, no harm in,
  nothing for it but to, i take a chance and, enough talk, enough talking,
  time to get to work, back to work, down to business, i have seen enough,
  we will chance it, i will chance it, we will risk it, i will risk it, suit yourself, so be it, noted, duly noted, rest easy, rest in peace, why not ?
courtesies: >
  if you do not mind, if i may, if that is all right, if that is alright, if that is okay,
  if it is all the same to you, if you please
tails: >
  see what happens, see what it does, see what that does, you never know, hope for the best,
  hope it works, all, anything, any luck, here goes, here goes nothing, wish me luck, step back,
  stand back, why not, because why not, what the hell, what could go wrong, fingers crossed,
  get back in the fight, get back into the fight, get back to it, brace myself, wait and see
# How a thing is held while something else is done: "spear in hand, I go on".
# Inside a clause, these neither go anywhere nor name anything.
by_the_way: >
  with a nod to, with a bow to, with a wink to, with a smile to, with a wave to, with a word to,
  with apologies to, with an apology to, with thanks to, with a word of thanks to, with a salute to,
  with a nod of respect to, with a nod of thanks to, by my god,
  by my goddess, by all the gods, by the gods, by all that is holy, on my honour,
  on my honor, upon my honour, upon my honor
watchful: >
  keeping my eyes peeled, keeping our eyes peeled, keeping my eyes open, keeping our eyes open,
  keeping my wits about me, keeping our wits about us
poised: >
  in hand, in my hand, in one hand, in both hands, in my fist, at the ready, ready, out, first, up,
  down, low, high, held high, held low, held out, held ready, raised, lowered, levelled, leveled,
  drawn, forward, aloft, in front, in front of me, before me, ahead of me,
  over my shoulder, at my side, on my, on the

# Roundabout ways to declare a deed.
overdue: >
  time i, time we, it is time i, it is time we, high time i, high time we, about time i,
  about time we, it is high time i, it is high time we, it is about time i, it is about time we
starting: >
  start with, start at, begin with, begin at, start by talking to, begin by talking to, now for,
  start by visiting, start by seeing, start by checking, start by going to,
  next up, next up is, off to see, off to find, off to visit, over to see
seeking: looking for, look for, hunting for, in search of, to find, searching for
weighing: >
  i could try, we could try, i might try, we might try, i could always try, i might start with,
  my first stop is, my next stop is, first stop is, next stop is, first stop, next stop
meant: i meant, i actually meant, i really meant
tracing: see where, find out where, discover where, check where, learn where
sounding: see what, hear what, find out what, learn what, check what, see who, find out who, see if, see whether
viewing: let me see, let us see
unexplored: >
  other way, other exit, other passage, other path, other route, other tunnel, another way,
  another exit, different way, new way, unexplored, have not been, have not tried, have not explored
contents: through what is in, through what was in, through whatever is in
dismissing: never mind that, never mind, forget that, forget it, no matter
swaggering: >
  like i own the place, like we own the place, as if i own the place, as if i owned the place,
  like i belong here, like i belong, as if i belong here, as if i belong, as if i belonged
locating: is there a, is there an
proposing: how about, what about
going: off i go, off we go, away i go, away we go, then i am off, then we are off, we are off
leaving: see myself out, show myself out, let myself out, see ourselves out, take my leave

# What leans on the sentence before, what makes one a question, and what takes one back.
pointing_back: it they them their he him his she her there
inquiring: tell me, tell us, i ask, i want to know, i would like to know
rethinking: no wait, wait no, actually no, no actually, on second, i mean, i meant, instead, or maybe

# What names one more thing to deal with, in the same way or in no particular one.
likewise: >
  same, likewise, too, as well, also, including, ditto, not forget, not forgetting, especially,
  along with, while i am at it
turning_to: >
  start on, start with, begin on, begin with, see about, see to, it is the, on to, get to, do the,
  deal with, tackle, attend to, turn to, try, finish with, end with, come to

# What brings in a second deed, by when it is done.
sooner: after, once, as soon as, but first, though first, but not before, having first, having
later: before
adding: as well as, plus, same with, same for, the same with, likewise, followed by
correcting: no wait, or rather, i mean, sorry i mean, no i mean, make that, no sorry, no make that
setting: back at, back in, back on, over at, down at, up at, at
arriving: where, whereupon
meanwhile: while, whilst, as
instead: now that, instead of, rather than, no need to, there is no need to, no sense in, no point in
stopping: >
  stopping at, stopping by, stopping in, stopping in at, stopping off at, stopping first at,
  calling at, calling in at, calling on, looking in at, looking in on, dropping by, dropping in on,
  swinging by, popping into, with a stop at, by way of, via, stop at, stop by, stop off at
pausing: stopping to, pausing to, stopping only to, pausing only to, stopping first to
passing: on my way, on our way, on the way
en_route: on the way, on my way, on our way, along the way, en route, first
stalling: >
  hang on, hold on, wait, wait here, wait there, wait a, hang on a, hold on a, give me a, give me one,
  excuse me, pardon me, bear with me, one moment, one second, just a, a moment

# Lines that lean on the last: the same again, or the same to something or someone else.
same_question: >
  same question, the same question, same question to you, same question for you, i ask the same,
  i ask the same question, i ask the same thing, that question was for you, i was asking you
once_more: again another more retry keep harder
trying: try trying retry go shot attempt time do once same
retry_padding: >
  i we will let me us it that give have at one just want to can okay ok make am going the thing
and_now: >
  and, also, now, then, plus, next, what about, how about, likewise, same for, same with,
  the same for, the same with, ditto, okay, ok, no, sorry, i meant, i mean, do the same to,
  do the same with, do the same for, i do the same to, i do the same with, i do the same for,
  i will do the same to, i will do the same with, i will do the same for
as_well: too as well also next now then please

# For cutting a line into stretches: what only says when, and what makes a deed unreal.
in_due_course: after that, afterwards, while i am at it, while i am there, for good measure, in any case
sooner_or_later: once after when before
unreal: not never would could might should wish
# Whatever is named after one of these is something that the hero wants to see.
eyeing: >
  look at, look over, look up, look down, look in, look into, look back, look out, looking at, looking over,
  a look, closer look, good look, sidelong look, a peek, glance, glancing, notice, noticing, study, studying,
  examine, examining, inspect, inspecting, peer, peering, squint, stare, gaze, skim, browse, admire, eye the,
  check, checking, see what, see how, see where, see whether, see if, watch whether, watch how, watch which,
  bend over, lean over, crouch over, stoop over, pore over, picking over, size up, crane my neck
# With a foe about, each of these is a blow or a shot, whatever verb it comes with.
onslaughts: >
  i charge, draw steel, head on, backhand, round on, sword first, blade first, axe first, overhead blow,
  swing again, same spot, now the other one, now for the other one, now the second one, run him through,
  run it through, run her through
volleys: next arrow, another arrow, second arrow, i nock again, one round, another round, next bullet
