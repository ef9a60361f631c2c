# The hero's blows. Tags give the weapon's kind and the foe's nature.
hit.none:
  - "[You connect|You strike home|It lands], but {foe} [~shrugs it off|~takes no harm|~is none the worse]."
  - "Your {item.name} [~finds|~reaches] {foe} and [~does no harm|~leaves no mark]."
  - "The aim is good and the angle is bad. It slides off {foe}."
  - "You hit {foe} just where it matters least."
hit.none missile: ["The shot [skips|glances|rattles] off {foe}."]
hit.light:
  - "You [catch|clip] {foe} [a glancing blow|high on one side|low down|in passing]."
  - "You get half of what you aimed at, and {foe} ~gives an inch."
  - "{foe} ~turns in time to take it on the slant."
  - "It lands short of its full weight, but it lands, and {foe} ~is the worse for it."
  - "You feint high and catch {foe} low. It is not deep, but it counts."
hit.light edged:
  - "Your {item.name} [~opens a shallow line across|~nicks|~scores] {foe}."
  - "The last inch of your {item.name} catches {foe} on the backswing."
  - "You draw the edge across {foe}, long and shallow."
hit.light pointed:
  - "The point of your {item.name} [pricks|jabs|goes an inch into] {foe}."
  - "You are in and out before {foe} can turn, and leave one small hole."
hit.light blunt:
  - "Your {item.name} [~cracks against|~thumps into|~raps] {foe}."
  - "There is no room for a full swing, so you give {foe} half of one."
hit.light fist:
  - "You [get in a short, hard blow at|land one on] {foe}."
  - "You jab at {foe}, and it costs your knuckles nearly as much."
hit.light missile:
  - "Your shot [grazes|nicks|scrapes along] {foe}."
  - "Your shot clips {foe} and clatters away behind."
hit.light bullet: ["The bullet [creases|grazes|tugs at] {foe}."]
hit.light thrown: ["Your {item.name} [~clips|~glances off] {foe} and ~drops to the ground."]
hit.heavy:
  - "You hit {foe} [hard|squarely|cleanly], and {foe.they} [~reels|~lurches sideways]."
  - "You wait half a beat, and {foe} ~moves straight into it."
  - "{foe} ~sees it coming, and that is all {foe.they} can do about it."
  - "It lands dead centre, and {foe} ~loses a yard of ground."
  - "You find the place that {foe} ~was trying to keep from you."
hit.heavy edged:
  - "Your {item.name} [~bites deep into|~cuts hard into] {foe}."
  - "You turn from the hips, and the whole edge goes across {foe}."
hit.heavy edged !insubstantial: ["Your {item.name} ~goes into {foe} far enough to need a tug."]
hit.heavy pointed:
  - "You [drive|sink] your {item.name} [deep|a hand's length] into {foe}."
  - "You set the point, and let {foe} do the rest."
hit.heavy blunt !insubstantial:
  - "Your {item.name} [~slams|~crashes] into {foe}, and something [gives|crunches]."
  - "Your {item.name} ~meets {foe} at the fastest part of the swing, and your fingers buzz."
hit.heavy insubstantial: ["It goes clean through {foe}, and the hole is slow to close."]
hit.heavy fist: ["You put your whole weight into it, and {foe} [~folds around the blow|~rocks back]."]
hit.heavy missile:
  - "Your shot [thuds into|buries itself in|punches into] {foe}."
  - "You hear the shot arrive, and {foe} ~slews half round with it."
hit.heavy bullet: ["The bullet [spins {foe} half around|hits {foe} like a thrown brick|knocks {foe} back a step]."]
hit.heavy thrown: ["Your {item.name} ~turns once in the air and ~strikes {foe} [hard|squarely]."]
hit.felled !insubstantial:
  - "{foe} [~goes down|~drops|~crumples] and [~stays down|~does not rise|~lies still]."
  - "{foe} ~starts one more move, and ~is down before the end of it."
  - "{foe} ~hangs there a moment, and then ~goes over all of a piece."
hit.felled insubstantial: ["{foe} [~thins|~frays|~comes undone] like breath on a cold day, and ~is gone."]
hit.felled edged !insubstantial:
  - "Your {item.name} [~cuts {foe} down|~shears through, and {foe} ~falls]."
  - "One [clean|long|backhand] stroke, and {foe} [~is down for good|~drops at your feet]."
hit.felled pointed !insubstantial:
  - "You run {foe} through, and {foe.they} [~slides off the point|~sags to the ground]."
  - "Your {item.name} ~finds [the gap|the place that matters], and {foe} [~goes slack|~stops all at once]."
hit.felled blunt !insubstantial:
  - "Your {item.name} [~flattens|~fells] {foe} [at a stroke|with a sound you will remember]."
  - "You bring your {item.name} round [with both shoulders|in a short, ugly arc], and {foe} [~drops like a sack|~goes over and ~stays there]."
  - "The shock runs up your arm to the elbow, and {foe} [~folds|~is finished]."
hit.felled missile !insubstantial: ["Your shot takes {foe} [dead centre|on the turn], and {foe.they} [~topples|~drops]."]
hit.felled bullet person: ["{foe} [~jerks, ~looks surprised, and ~falls|~sits down hard and ~slides over]."]
hit.felled mindless !insubstantial: ["{foe} [~comes apart|~collapses] and ~stops moving."]
hit.knocked_out:
  - "{foe} [~goes down|~folds up|~drops], [out cold|senseless|breathing but done]."
hit.knocked_out mindless: ["{foe} ~falls in a heap and ~stays there."]
harmed none: "{foe} ~comes through it unhurt."
harmed light: ["{foe} [~catches the edge of it|~is caught a glancing blow|~is hurt, though not badly]."]
harmed heavy:
  - "{foe} ~takes [the worst of it|the brunt|the full force of it]."
  - "{foe} ~is badly hurt by it."
harmed felled:
  - "{foe} ~drops, and ~does not get up again."
  - "{foe} ~sways for a moment, and ~goes down for good."
stun_foe: ["Your blow leaves {foe} [blinking and slack|swaying|staggering in a circle]."]
forceful: ["The sheer force of it [throws|knocks|sweeps] {foe} [flat|to the ground|over]."]
messy: ["The blow [tears away|rips through|ruins] part of what protected {foe}."]
forceful.hero: ["The force of it [takes you off your feet|puts you on your back|throws you flat]."]
messy.hero scarred: It tears as it goes. That will leave a mark.
messy.hero weak: Something rips in your shoulder, and the strength runs out of that arm.
unharmed armor:
  - "It feels worse than it is. Your armor has [taken the harm out of it|had the worst of it]."
  - "You check, and [you are whole|there is no real harm done]. Your armor has earned its keep."
  - "Thanks to your armor, it comes to no more than a fright."
unharmed bare: ["It feels worse than it is, and [does you no harm|you come out of it whole]."]
miss.melee:
  - "You [go for|lunge at|rush] {foe} and [find only air|misjudge the distance|are a beat too slow]."
  - "{foe} [~is not where you thought|~is ready for it|~slips the blow], and you are [wide open|off balance|caught flat-footed]."
  - "Your foot skids as you commit, and the blow passes {foe} by a hand's breadth."
  - "You show {foe} the blow too early, and it is wasted before it starts."
miss.ranged:
  - "It goes [wide of|high over|just past] {foe}[ by a hand's breadth| by a yard|]."
  - "You [hurry it|snatch at it|misjudge it], and {foe} ~is [untouched|none the worse]."
jam: ["Your {item.name} [~gives a dead click|~coughs and ~locks solid]. Jammed."]
aim: ["You [steady your breathing|take your time|settle] and [line up on|draw a bead on|sight on] {foe}."]
execute: ["{foe} cannot stop you. It is [quickly done|over in a moment]."]
subdue: ["You make sure that {foe} will [trouble nobody for a good while|be staying put]."]
impervious: ["Your attack [skids off|does nothing at all to|cannot get through to] {foe}. [{foe.they} cannot be hurt that way|You could keep that up all day for nothing]."]
impervious.hint !spot: ["[You need to find a weakness, or make one|There must be some other way to get at {foe.them}]."]
impervious.hint spot: ["[If you could only get at|It might be different if you could reach] {foe.their} {spot}."]
first_strike.hero: ["You are inside {foe's} gun arm before {foe.they} can fire."]
first_strike.foe: ["{foe} ~knocks your gun aside before you can fire. It is bare hands now."]
fend_off: ["You [keep|hold] {foe} off[ for now| a little longer|, barely]."]
stalemate: ["You and {foe} [strain against each other|circle and feint|trade blocks], and nothing [gives|lands]."]
foe_misses:
  - "{foe} ~fires, and the bullet [snaps past your ear|goes wide|smacks into something behind you|whines off to your left]."
foe_jams: ["{foe's} gun [clicks|locks up], and {foe.they} [~swears|~stares at it]."]
foe_unjams: ["{foe} [~claws at|~wrestles with] the jammed gun and ~gets it clear."]
foe_reloads: ["{foe} ~stops to reload[, fumbling| with quick fingers|]."]
foe_advances short: ["{foe} [~comes on|~runs at you|~keeps coming]: {distance} now."]
foe_advances reached: ["{foe} [~closes the last of the gap|~is on you|~reaches you]."]

# Footwork and tricks.
fails go: ["You [make for the way out|try to slip by|start to move], and [are not quick enough|do not get far]."]
fails take: ["You [grab for it|reach for it], and [come up empty|your fingers close on air]."]
fails talk: ["[The words come out wrong|You can hear it falling flat as you say it|It is not what anyone here wanted to hear]."]
fails give: ["[It is not enough|The offer is ignored]."]
fails !go !take !study !persuade !talk !give !flee: ["[It does not work|It goes wrong from the start|It nearly works, and then it does not|You pick the wrong moment for it]."]
fails evade !stand: ["You [move too late|go the wrong way|are a fraction slow]."]
fails defend: ["Your guard [is in the wrong place|comes up late|buckles]."]
fails sneak steal: ["Your fingers [slip|close on nothing], and you come away without it."]
fails sneak pick_lock: ["[Something slips inside the lock|The last pin will not lift], and it stays shut."]
fails sneak !pick_lock: ["You are [not as quiet as you hoped|clumsy at just the wrong moment]."]
fails persuade threaten: ["[It frightens nobody|It sounds less fierce than you had hoped]."]
fails persuade distract: ["[Nobody is taken in|It fools nobody]."]
fails persuade !threaten !distract: ["[The words come out wrong|You can hear it falling flat as you say it]."]
fails exert: ["You [strain, and it beats you|give it everything, and it is not enough]."]
fails study: ["You look in all the wrong places."]
fails flee: ["You [turn to run, and|break away, but] [the way is cut off|you are not quick enough]."]
dodge foe !defend: ["You [twist|duck|throw yourself] [aside|clear|out of line], and {foe} [~finds nothing there|~is left wrong-footed|~overreaches]."]
dodge defend foe: ["You [set yourself|meet it squarely|keep your guard tight], and {foe} [~gets nowhere|~breaks against it|~has to think again]."]
dodge poised: ["You [keep moving|stay light on your feet|bide your time behind a tight guard] and give {foe} [nothing to aim at|no way in]."]
dodge danger: ["You [get clear|are out of the way|come through it] [just in time|with nothing to spare]."]
shake_off stunned: ["You [shake your head|breathe hard|bite your tongue] until the world holds still."]
shake_off poisoned: ["You [sweat, shake and outlast|retch, and fight down] the poison."]
stand: ["You [get|scramble|roll] back [to your feet|upright]."]
break_free held: ["You [wrench|twist|tear] yourself [loose|free]."]
break_free cornered: ["You [force|shoulder|fight] your way back into the open."]
daze success: ["[Your head clears|The ringing fades|Things swim back into focus]."]
daze partial: ["You [push through the fog|make your limbs obey], [slowly|after a fashion]."]
daze failure: ["[Your legs belong to somebody else|The ground tilts|Everything doubles], and [the moment is gone|you do nothing at all]."]
take_cover: ["You [get|duck|drop] behind {thing}."]
surrender: "{foe} ~goes through your pockets, ~kicks your weapon aside and ~loses interest in you, for now."
escape: ["You [break away from|get clear of|tear yourself away from] {foe} and run."]
dart_past: ["You pick your moment, and are past {foe} before {foe.they} can stop you."]
slip_past: ["You [slip|steal|ease] past {foe}, unseen."]
advance reached: ["You [close with|cross the ground to|come to grips with] {foe}."]
advance short: ["You [push|run|press] toward {foe}, but {foe.they} ~is still out of reach ({distance})."]
stalk: "First you have to get within reach of {foe} unseen."
creep_up: ["You [creep|steal|ease] up on {foe}, near enough to touch."]
withdraw: ["You [give ground|back away|fall back] and [open the distance to|put some room between you and] {foe}."]
hide: ["You [drop out of sight|melt away], and {foe} [~casts about for you in vain|~loses track of you]."]
lie_low alone: You tuck yourself out of sight. Nobody is looking for you.
lie_low foes: You keep low and stay unseen.
lie_low threat: You keep out of sight until the danger has gone by.
steal: You have {item} away from {foe} before {foe.they} can do anything about it.
trick.trip: ["You [hook|sweep|kick] {foe} off balance, and {foe.they} [~goes down hard|~lands in a heap]."]
trick.shove:
  - "You [put your shoulder into|ram|heave at] {foe} and send {foe.them} sprawling."
  - "You get in low and drive, and {foe} ~goes over backward."
trick.grapple: ["You [get a grip on|wrap up|lock up] {foe} and [hold on|bear down]."]
trick.blind: ["It catches {foe} full in the eyes, and {foe.they} [~flails blindly|~reels away, blinded]."]
trick.distract: ["{foe} [~falls for it|~takes the bait], and for a moment {foe.their} attention is elsewhere."]
trick.disarm: ["One [sharp twist|well-timed knock], and {foe} ~is left empty-handed."]
shove_into: You drive {foe} back into {thing}.
scorch: ["You thrust the flame at {foe}[, and it catches|]."]
topple alone: "{thing} ~goes over with a crash."
topple onto: You send {thing} crashing down on {foe}.
topple onto hot: "{thing} ~goes over, and fire spills across {foe}."
unleash onto: You turn {thing} on {foe}.
smash alone: "{thing} ~shatters."
smash onto: "{thing} ~shatters all over {foe}."
burn alone: "{thing} ~catches, ~flares and ~burns down to nothing."
burn onto: "{thing} ~goes up with a roar, and the flames reach {foe}."
climb alone: You climb {thing}, see the same place from higher up, and come down again.
climb foes: You swarm up {thing}, out of reach for the moment.

# Words with foes.
foe_replies: ["{foe} [~is not interested in talk|~gives no sign of caring]. [It will take a threat, an offer or a trick|You would have to be more persuasive than that]."]
foe_replies ask person: ["{foe} ~is not here to answer questions, and ~wants a reason not to fight: a threat, an offer or a good story."]
hesitates: ["{foe} [~hesitates|~checks], [not yet convinced|half listening]. One more push might end this."]
hesitates beast: ["{foe} [~stops short|~hangs back], unsure of you. One more push might end this."]
talked_down calm: ["{foe} [~backs off and ~lets you be|~decides that you are not worth the trouble]."]
talked_down surrendered: ["{foe} [~gives up|~has had enough, and ~yields]."]
talked_down fled: ["{foe} ~turns tail and ~is gone."]
informs: "{foe} ~tells you what to expect from {way}: {band}."
knows_nothing: ["{foe} ~has nothing more to tell you."]

# How foes come and go.
notice: ["{foe} [~takes notice|~knows you are here now|~has seen you]."]
noise_carries: ["The noise carries. Something stirs in answer, from {way}."]
arrives: ["{foe.a} ~comes in from {way}, [looking for you|in a hurry]."]
pursues: ["{foe} ~comes after you."]
spoils: ["{foe} ~leaves {items} behind."]
spoils yielded: "{foe} ~puts down {items}."
fight_over peaceful: ["[The danger passes|The tension goes out of the air|Nobody is fighting any more]."]
fight_over !peaceful: ["[The fight is over|It is finished|Nothing else comes at you]. [You have room to breathe|You can hear your own pulse|Your hands take a moment to believe it]."]
reeling distracted: ["For [the moment|a breath or two|now], {foe} ~is [not pressing you|off {foe.their} guard]."]
reeling !distracted: ["{foe} ~is [still in no state to fight back|wide open|struggling to recover]. [Now is your chance|It will not last|Make it count]."]
recovers distracted: ["{foe} [~remembers you|~turns back to you|~is watching you again]."]
recovers !distracted: ["{foe} [~recovers|~is back in the fight|~gathers {foe.themselves}]."]
recovers prone: ["{foe} [~gets back up|~scrambles upright]."]
recovers blinded: ["{foe} can see again."]
recovers pinned: ["{foe} [~tears|~squirms] out of your grip."]
poison.burns: ["The poison [burns|crawls|aches|spreads] [in your veins|under your skin|toward your heart]."]
poison.fades: The poison has run its course.

# At death's door.
last_breath.gates:
  - Everything goes quiet. You stand on a grey road, and ahead of you are the Black Gates, ajar.
  - The noise falls away. The Black Gates are closer than you ever imagined, and somebody is waiting.
last_breath.spared: ["Death [runs a finger down a list, and does not find you|looks you over and waves you off]. Not today."]
last_breath.taken: The Gates open, and you walk through.
last_breath.sealed: Death shakes your hand. The cold of it never quite leaves.
last_breath.bargain: Death offers you the road back, and names a toll.
last_breath.bargain str: '"Go back if you like," says Death. "But leave me some of that strength."'
last_breath.bargain dex: '"Go back if you like," says Death. "But I will keep the steadiness of your hands."'
last_breath.bargain con: '"Go back if you like," says Death. "But a share of every breath is mine."'
last_breath.bargain int: '"Go back if you like," says Death. "But I will have some of what you know."'
last_breath.bargain wis: '"Go back if you like," says Death. "But one eye stays here with me."'
last_breath.bargain cha: '"Go back if you like," says Death. "But the living will smell me on you."'
come_to foes: You come to on the ground, barely alive. You have been left for dead, and nobody is watching you.
come_to alone: You come to on the ground, alone and barely alive.
knocked_out: ["The lights go out."]
dying: Your legs go, and the ground comes up. You are losing blood fast.
treatment: "{person} ~drops down beside you and ~tries to stop it."
death: Nobody can help you in time. It does not hurt for long.

diversion: ["You make what use you can of {thing}, and {foe} ~is distracted for a moment."]
pick_up: ["You [pick yourself up|get your breath back]."]
makeshift swung: ["You [snatch up|seize] {thing} and [swing|lay about you]."]
makeshift thrown: ["You [snatch up|seize] {thing} and let fly at {foe}."]
makeshift raised: ["You [snatch up|seize] {thing} and get it in the way."]
footwork: ["You [slip aside|shift your ground|twist away], and [make your move|answer in the same breath]."]
dodge_to: "You make for {thing}."
several all: "You take on {foe} at once."
several some: "From here you can reach only {count} of them."
several shot: "It is one target to a shot, so {foe} ~comes first."
several trick: "That works on one at a time, so {foe} ~comes first."
entangle trip: "{thing} ~fouls {foe's} legs, and {foe.they} ~goes down hard."
entangle grapple: "You get {thing} round {foe}, and {foe.they} ~is held fast."
unscathed far: "{foe} ~is too far off to be caught."
unscathed proof: "{foe} ~takes no harm from it, and cannot be hurt that way."
entangle blind: "{thing} ~drops over {foe's} head, and {foe.they} ~flails blindly."
melee.pressed: ["{foe} [~comes at you|~sets about you|~gives you no time], and you have to [defend yourself|fight {foe.them} off]."]
breather: ["You [get your breath back|take the weight off your feet], which is not long enough to heal anything. That takes a remedy, or a proper sleep."]
trick_shot: "The bullet knocks the weapon spinning, and {foe} ~is left empty-handed."

# What ends a condition, for a player who asks.
way_out poisoned: The poison wears off within four turns, and will not kill you. A cure or a rest ends it sooner, or you can try to "shake it off".
way_out stunned: You can "shake it off", or wait a turn. Anything else takes a roll first.
way_out held: You can "break free", or hurt or hinder whatever holds you.
way_out cornered: You can "break free", shove your way out, or hurt whoever has you cornered.
way_out prone: You can "get up".
way_out disarmed: You can pick your weapon up, or use another.
way_out none: Nothing ails you yet.
refuse.too_far_to_catch: "{foe} ~is too far off to be caught by that, so you leave it standing."
refuse.no_antidote: '{item} would do nothing for poison, which soon wears off. You could try to "shake it off".'
props topple: "You could send {things} down on someone."
props hazard: "A foe could be shoved into {things}."
props cover: "There is cover behind {things}."
props any: "Anything loose can be swung, thrown or put underfoot."
