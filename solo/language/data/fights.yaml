# Words that mean more with a foe about.

# After these verbs, "it" is the foe and not the door.
blows: >
  kick bash smash hit strike whack slam hack chop stab punch ram charge attack shoot slash crush
  batter hammer club beat kill shove tackle rush headbutt clobber wallop blast smack swing lunge
  thrust slice jab uppercut blow sweep stroke
# A blow "with" one of these names no weapon.
strokes: >
  sweep stroke swing blow thrust slash lunge stab chop flourish vengeance arc roar yell cut swipe
  backhand backswing riposte flurry feint peck bite tooth teeth claw fang talon tusk
punches: uppercut jab cross haymaker punch kick headbutt left right hook boot heel shoe roundhouse
# What a foe is let do by someone who is no longer there.
blunders: miss overreach overbalance stumble blunder flail sail past
vitals: heart belly gut throat rib skull neck kidney jugular
# What a foe is called in anger.
epithets: >
  wretch freak devil demon swine pig cur scum rat runt vermin filth horror abomination lout oaf
  goon thug mug punk creep rascal rogue scoundrel blighter bugger beggar sod git sucker fool idiot
  coward traitor thief robber brute bully lug ape gorilla lump critter varmint leader ringleader boss chief archer
  bowman swordsman spearman gunman rifleman shooter sniper
# Each of these is a blow, though it has no verb of attack.
cries: >
  have at you, have at thee, take that, take this, eat steel, eat this, eat lead, no mercy, no quarter,
  end this, finish this, finish the job, point first, everything i have got, all i have got,
  taste my, taste of steel, taste steel, en garde, to the death, time to die, die you,
  on the offensive, stay on him, stay on her, stay on it, stay on them, what i started, him pay,
  her pay, it pay, them pay, return the favour, return the favor, as good as i get, time to recover,
  same trick, same again, pay for that, for whoever, keep up the pressure, keep the pressure,
  pay him back, pay her back, pay it back, settle this, my turn, no let up,
  wade in, pile in, get in first,
  risk it, go for it, back at him, back at her, back at them, stop him, stop her,
  that one next, my opening, my chance, take the chance, take the opening, take the opportunity,
  seize the chance, seize the opening, seize the moment, use the opening, go high, go low, same thing, regret that, his maker, her maker, its maker, their maker, cold steel,
  off with his, off with her, off with its, off with their, wrath on, wrath upon, all out, once more, this is for, that is for, avenge, keep going, keep at it, asked for it,
  him to rest, her to rest, it to rest, them to rest
# With one of these, a weapon is only a bar to the foe.
holdings_off: >
  to hold it off, to hold him off, to hold her off, to hold them off, to keep it off, to keep him off,
  to keep her off, to keep them off, to fend, to ward, at bay, to block, to parry
# Each of these is meant to make a foe look away.
ruses: >
  behind you, what is that, look over there, over here, pretend to be hurt, pretend to be wounded,
  pretend to stumble, pretend to trip, feign weakness, feign injury, fake a stumble, spit in his,
  spit in her, spit in its, play dead, your shoelace, your bootlace, there he is, there she is,
  here he comes, here she comes, here they come
# What a thing does on its way to a foe's head.
falls: fall drop crash collapse tumble topple down land roll run
# What a throw may be for.
lures: distract lure attention diversion decoy noise investigate
trips: trip tangle entangle snare
pins: pin bind truss
# Holds that put out someone who never saw them coming.
takedowns: choke strangle throttle garrote smother sleeper chokehold chloroform mouth headlock
gunfire: firing shooting blazing
# How a blow falls, where its target would be.
ways: >
  high low wide blind hard fast deep true wild left right overhead overhand sideways upward downward
  first twice home straight clean short long dead
# What a foe may not be let do, and is struck to prevent.
escapes: away escape flee run shout call yell recover reach
# Keeping hold of one's own things, getting clear, and keeping one's wits.
clutches: hang tight tighten clutch grip keep away back
squirms: wriggle squirm thrash twist limp slip side turn lean flinch jerk
steelings: look gaze eye ear breath focus blink concentrate tooth jaw nerve
ailments: poison poisoned venom stunned stun dazed held free loose prone cornered disarmed
# What joins "the one" to the follower that it is fighting.
besides: on at by near beside after over facing
# What any room may have to stand on or get behind.
furniture: table bench chair desk counter bar crate barrel altar rock boulder ledge bed
pockets: pocket purse wallet pouch billfold moneybag
sendings: put send plant place sink stick bury
peltings: pour splash slosh spray squirt empty dump scatter sprinkle dash spill douse blow
# What is waited for on guard, and where a step is taken for a better angle.
onsets: come attack ground charge rush dive lunge swing strike pounce spring ready
flanks: behind round around flank side between under close inside corner
# What is done with "it", when that is the thing in hand.
swings: swing break smash bring crack ram jam shove thrust drive slam bash whip jab
# A hero who only "moves" stays in the fight, unless one of these is said.
departures: >
  leave out flee run escape back exit door on onward past through away retreat ahead forward home
  outside inside in up down north south east west continue bolt sprint dash go head
# What is done with a weapon, a shield or a cloak to get it in the way.
wardings: raise lift bring wrap wind brace angle hold turn interpose tuck
# An author's phrase that starts with one of these may be reached by any dodge.
dodges: dodge duck dive jump leap roll sidestep avoid evade slip step run
# These open a thing, and wound a foe.
rendings: tear rip rend crack split claw
# Whatever is done for one of these is a distraction.
diversions: >
  the other way, the wrong way, look away, looks away, look round, look around, turn round, turn around,
  turn his head, turn her head, turn its head, turn their heads, make him look, make her look,
  make it look, make them look, make him turn, make her turn, make it turn, make them turn,
  draw him away, draw her away, draw it away, draw them away, draw him off, draw her off, draw it off,
  draw them off, draw him from, draw her from, draw it from, draw them from, draw his eye, draw her eye,
  send him over there, send her over there, send them over there, put him off, put her off, put it off,
  go chasing, chasing after, has to stop, lose count, something to think about, squabble over, fight over, to chase, to fetch, after the echo,
  point past, point behind, pointing past, pointing behind, look past him, look past her
# With a foe for its object and somewhere for him to go, each of these is a shove.
shoves: drive tip bundle steer force back herd crowd send heave hustle push boot
