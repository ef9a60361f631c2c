# What is said to a follower. Any other order is known by what its verb would do.

# How each order begins. The longest phrase wins.
orders:
  dismiss: >
    go home, leave us, leave me, you are fired, you are dismissed, dismissed, get lost, part ways,
    you are free to go
  back: >
    back, get back, stay back, keep back, stand back, hang back, fall back, hold back, pull back,
    back off, get behind me, stay behind, keep behind, behind me, get down, stay down, keep out,
    stay out, get out of the way, get clear, wait, stay here, stay put, stay there, stay where,
    keep your head down, retreat, run, save yourself, sit tight, hide, take cover, get to safety
  ease: >
    stop, hold, halt, stand down, at ease, stand easy, easy, relax, enough, that is enough, leave it,
    leave him, leave her, leave them, let him go, let her go, let go, hold your fire, hold fire, off,
    down, sit, lower your, put that away, put your weapon, put your spear away,
    put your sword away, put up your, break off, steady
  heal: heal, tend, bandage, staunch, patch, first aid, see to my, look at my
  guard: >
    guard, protect, defend, cover, shield, watch my back, watch our back, get my back, have my back,
    keep them off, keep him off, keep her off, keep it off, hold them, hold him off, hold her off,
    hold it off, hold the line, get between, stand between, get in the way, get in front, stand in front, stay in front, keep me safe, buy me, buy us, look after me
  attack: >
    attack, sic, get him, get her, get them, get em, get it, get that, at them, at him, at em, flank,
    go for, go get, take him, take her, take them, take down, take out, take on, deal with, handle,
    stop him, stop her, stop them, stop it, stop that, stop the, after him, after her, after them,
    keep him busy, keep her busy, keep them busy, keep it busy, distract, finish, now, go, do it,
    bring him, bring her, bring it, bring them, bring down, pin, hold him, hold her, do your,
    in, go in, go left, go right, go round, take the left, take the right, circle,
    do not let him, do not let her, do not let it, do not let them, get in there, do not just stand, do not stand there, do something, do the fighting, do the work, again, your turn, take the lead, take over, you are up
  menace: cover him, cover her, cover them, keep him covered, keep her covered, keep them covered, growl, snarl
  watch: >
    keep watch, stand watch, keep a lookout, keep lookout, keep a look out, keep an eye, keep your eye,
    keep an ear, keep your ear, watch, stand guard, stand by, be on guard, be ready, get ready,
    stay ready, ready yourself, wait for my, stay alert, stay sharp, look after, mind
  scout: scout, ahead, go ahead, go on ahead, go first, take the front, take point, explore, see what is, find a way
  track: >
    track, sniff, smell, scent, seek, find her, find him, find them, go find, follow the, follow her,
    follow his, follow that, follow their, pick up the, pick up her, pick up his, get the scent,
    have a sniff, have a good sniff, take a sniff, get a whiff, get a sniff
  search: search, look around, look about, have a look around, check for, look for
  aid: >
    help, aid, lend a hand, lend me a hand, give me a hand, follow, with me, you are with me, back to back, to me, come, heel, stay close, stay with, stay by, stay near, stay,
    stick with, stick close, keep close, keep up, back me up, get over here, get back here, here, on me

# What may come before the order itself.
asking: >
  can you, could you, would you, will you, why do not you, would you mind, do you mind, mind if you,
  think you can, do you think you can, do you think you could, see if you can
urging: >
  please, just, quick, quickly, now, you, you can, you could, you should, you had better, you must,
  i need you to, i want you to, i would like you to, go and, try to, try and, to, and, then, right,
  okay, ok, all right, alright, well, so, come on, go on, hey, oi, both, good, here, be a dear and, kindly
ceasing: do not, stop, quit, no more, never, not to, not, no need to, do not need to, do not have to

# The verbs of "I tell Hob to ...". Those after `implied` need say no more than the name.
bidding: >
  tell order command ask have get let send signal motion gesture whistle call shout yell urge want
  need wave nod beckon instruct direct sic set loose unleash dismiss
implied: {sic: attack, set: attack, loose: attack, unleash: attack, dismiss: dismiss, send: scout}
summoning: whistle call wave nod beckon signal
everyone: everyone, everybody, both of you, you two, all of you, lads, team
pets: boy girl dog
# Those words for everyone that take in the hero.
ourselves: everyone everybody lads team
# What may be done to a foe out of kindness.
tending: carry lift comfort soothe escort
