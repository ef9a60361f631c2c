# The GM's moves. `warn` sets a threat up and `land` makes it real. None may name its move.
# Tags: the foe's nature (person, beast, mindless, creature), size, and how it comes at the hero
# (swinging, charging, shooting, holding, falling).
warn.damage swinging:
  - "{foe} [~gathers {foe.themselves}|~shifts {foe.their} weight|~draws back] [to strike|for a blow that will hurt]."
  - "{foe} [~circles|~edges|~sidles] [to your left|to your right|toward your blind side], [about to strike|looking for the way in]."
  - "{foe} [~comes straight at you|~surges forward|~presses in], [fast|meaning to finish it]."
  - "{foe} ~goes very still. The next move will be a quick one, and at you."
  - "{foe} ~feints once to see which way you flinch, and ~comes in on that side."
warn.damage swinging armed:
  - "{foe's} {attack.name} [~comes round toward your ribs|~is coming for your head|~is about to find you]."
warn.damage swinging beast: ["{foe} [~goes low|~bunches up], [ready to spring|about to go for your throat|about to go for your legs]."]
warn.damage swinging large: ["{foe} [~rears up over you|~looms above you], and [the next blow will have all that weight behind it|the shadow of the blow is already falling]."]
warn.damage swinging mindless: ["{foe} [~lurches|~grinds|~jerks] toward you, [reaching|without the least hesitation]."]
warn.damage charging:
  - "{foe} [~breaks into a charge|~comes at you at a run|~rushes you], [and will hit at full tilt|closing fast|and ~is not going to stop]."
  - "{foe} [~eats up the ground between you|~bears down on you], [ready to strike|meaning harm]."
warn.damage shooting:
  - "{foe} [~takes aim at you|~lines up another shot|~has you marked], [slowly|with care|in no hurry]."
  - "{foe} [~steadies|~settles|~sets {foe.themselves}] [for a shot at you|to shoot]."
warn.damage shooting modern: ["The muzzle of {foe's} gun [finds you|follows you|comes up], [looking big enough to walk into|and steadies]."]
warn.damage swinging person modern: ["{foe} [~rolls {foe.their} shoulders|~spits] and ~wades in."]
warn.damage holding:
  - "{foe} [~shifts {foe.their} hold|~finds a better grip], [ready to do real damage|meaning to finish this]."
  - "[You strain against it|You cannot shift the grip], and {foe} [~is not tiring|~has hardly begun]."
  - "{foe} [~tightens {foe.their} grip|~drags you closer|~bears down], and [something is going to break|you cannot get your breath|your ribs creak]."
land.damage swinging:
  - "{foe} [~gets through your guard|~catches you|~hits you] [low|high on the shoulder|across the ribs|on the thigh]."
  - "{foe} ~shows you one side and ~hits you from the other."
  - "You guard the wrong place, and {foe} ~finds the right one."
  - "You see the blow in plenty of time to know that you are late, and {foe} ~lands it."
  - "{foe} ~strikes as your weight is on the wrong foot, and you take it standing."
land.damage swinging armed: ["{foe's} {attack.name} [~finds your side|~catches your arm|~gets past your guard]."]
land.damage swinging beast: ["{foe} [~darts in at|~goes low and ~catches|~gets past your guard to] your [leg|arm|shoulder]."]
land.damage swinging large: ["{foe} [~hits|~slams into] you like [a falling tree|a runaway cart|a collapsing wall]."]
land.damage charging: ["{foe} [~covers the ground|~closes the gap|~is on you] [in a rush|before you are ready|all at once] and ~hits you [hard|at full tilt]."]
land.damage shooting covered: ["{foe's} shot [finds the one bit of you that is showing|comes through a gap in your cover]."]
land.damage shooting: ["{foe's} shot [takes you in|catches you in|finds] the [shoulder|side|thigh|arm]."]
land.damage holding: ["{foe} [~crushes|~wrenches|~batters] you [at close quarters|while you hang there|without letting go]."]
land.damage falling:
  - "[Even as {foe.they} ~falls|With the last of {foe.their} strength|On the way down], {foe} [~gets one blow home|~lashes out and ~catches you]."
  - "{foe's} own blow was already on its way, and [it lands|there is no stopping it]."
  - "You were not quite quick enough: {foe} ~has struck in the same moment."
warn.gang_up: ["{foe} [~spreads out around you|~fans out|~closes in from both sides], [about to come all at once|waiting for the same moment]."]
land.gang_up: ["{foe} [~comes at you together|~falls on you from every side], and [you cannot stop them all|you have only two hands]."]
warn.poison: ["{foe} [~feints and ~darts|~edges in], and [something wet glistens where the blow will land|you catch a bitter, poisonous smell]."]
land.poison: ["{foe} barely ~breaks the skin, but [your arm goes cold|a sick heat spreads from the place|your tongue goes numb]."]
warn.grab charging: ["{foe} ~comes for you [fast|in a rush], [meaning to seize you|ready to catch hold]."]
land.grab charging: ["{foe} ~crosses the gap before you can move, and ~has hold of you."]
warn.grab !charging:
  - "{foe} [~reaches for you|~lunges at you|~crowds in close], [meaning to get a hold and keep it|trying to catch hold]."
warn.grab beast !charging: ["{foe} [~goes for|~snaps at] your [leg|arm|ankle], meaning to hang on."]
land.grab !charging: ["{foe} [~gets hold of you|~seizes you|~catches you] and [~does not let go|~hangs on|~drags you in]."]
warn.stun: ["{foe} [~aims high|~measures the distance to your head|~winds up], [for a blow that would scramble your wits|meaning to knock you senseless]."]
land.stun falling: ["{foe's} last blow catches you across the head, and the world rings."]
land.stun !falling: ["{foe} [~catches you across the head|~connects with your skull], and [the world rings like a bell|everything goes white|your thoughts scatter]."]
warn.knock_down charging: ["{foe} ~charges, [meaning to run you over|straight for your legs]."]
warn.knock_down !charging: ["{foe} [~drops low|~lowers {foe.their} weight|~gathers speed] [to take your legs from under you|to bowl you over|to put you on the ground]."]
land.knock_down falling: ["{foe} ~topples [toward you|the wrong way], and you go down under the weight."]
land.knock_down charging: ["{foe} [~arrives|~crosses the gap] at a dead run and [~bowls you over|~goes straight through you]."]
land.knock_down !falling !charging: ["{foe} [~barrels into you|~takes your legs away|~crashes against you], and you [land flat on your back|go sprawling|hit the ground]."]
warn.corner: ["{foe} ~is [herding|driving|working] you [backward|sideways], [and you are running out of room|toward a place with no way out]."]
land.corner: ["[Your back meets something solid|You run out of ground], and {foe} [~fills the only way out|~has you boxed in]."]
warn.disarm: ["{foe} [~is watching|~makes a play for|~goes after] your {item.name}, [meaning to knock {item.them} away|not you]."]
land.disarm falling: ["Going down, {foe} ~drags your {item.name} out of your grip."]
land.disarm !falling: ["{foe} [~smashes|~knocks|~twists] your {item.name} out of your [hand|grip], and {item.they} [~skids away|~lands out of easy reach]."]
warn.spoil: ["{foe} [~snatches at|~goes for|~tears at] your [belt|kit], [right where you keep|and nearly ~has] your {item.name}."]
land.spoil: ["{foe} [~rips into|~gets at] your {item.name}, and [what spills is trampled|some of that is past saving]."]
warn.hurl: ["{foe} [~stoops|~swings round|~wades in], [about to fling you aside like a sack|meaning to swat you clean out of the way]."]
land.hurl: ["{foe} [~flings|~swats|~pitches] you through the air, and you come down [hard, a long way off|in a heap, well away]."]
warn.alarm: ["{foe} [~backs off a step|~turns away] and ~makes ready to [call for help|raise the alarm]."]
warn.alarm person fantasy: ["{foe} ~is fumbling for a horn."]
warn.alarm person modern: ["{foe} ~is filling {foe.their} lungs to yell for the others."]
warn.alarm beast: ["{foe} ~lifts {foe.their} head to call the others."]
land.alarm falling: ["{foe} ~goes down with a cry that carries a long way."]
land.alarm !beast !falling: ["{foe} [~raises the alarm|~gets out a cry for help], and it carries a long way."]
land.alarm beast !falling: ["{foe's} call goes out, and it carries a long way."]
land.close_in: ["{foe} [~comes on|~closes in|~moves up], [quickly|wasting no time|eating up the distance]."]
land.fall_back: ["{foe} [~skips back out of reach|~gives ground|~breaks away], [making room for a shot|and ~keeps {foe.their} distance]."]
land.take_cover: ["{foe} [~ducks behind cover|~gets behind something solid], leaving you [less to aim at|half a target]."]
land.enrage: ["[{foe} ~has had enough of you|Something in {foe} snaps]. [The next blows will come harder|{foe.they} ~is holding nothing back now]."]
land.tough: ["{foe} ~has [learned from that hit, and ~keeps {foe.their} best-protected side to you|the measure of you now, and ~covers the weak spots]."]
warn.mend: ["[Before your eyes|As you watch], the damage you did to {foe} [is starting to close|begins to knit]."]
land.mend: ["{foe} ~is [less hurt than a moment ago|mending as fast as you can watch]."]
land.flee: ["{foe} [~has had enough|~loses {foe.their} nerve], and [~bolts|~is gone as fast as {foe.they} can go]."]
land.surrender: ["{foe} [~backs away with open hands|~drops to {foe.their} knees] and ~begs for mercy. {foe.they} might talk, if you asked."]
land.opening:
  - "{foe} [~overreaches|~lurches|~turns the wrong way], and for [a moment|one breath] [there is a clear opening|{foe.they} ~is wide open]."
land.knack: ["You have [seen this before|the rhythm of it now], and can see where {foe} ~leaves a gap."]
land.knack fighter: ["A lifetime of fights tells you [that {foe} ~favours one side|where {foe} will be a second from now]."]
land.knack thief: ["{foe} ~has a blind side, and [finding those is your trade|you of all people know what to do with one]."]
land.knack ranger: ["You have hunted things that move like {foe}, and you know which way {foe.they} will break."]
land.knack wizard: ["You recall a diagram from your studies, and exactly where {foe} ~is weakest."]
land.knack cleric: ["A calm that is not your own settles on you, and {foe} ~seems to slow."]
land.knack paladin: ["{foe} ~meets your eye and ~falters at what {foe.they} ~finds there."]
land.knack bard: ["{foe} ~fights to a beat, and you have just caught it."]
land.knack druid: ["The ground tells you where {foe's} weight is going before {foe.they} ~moves."]
warn.dare: ["{foe} ~leaves you a clean [line|chance], but [only from inside {foe.their} reach|you would have to stand in harm's way]. Attack now and you will [be hurt doing it|pay for it in skin]."]
land.dare: ["You knew the price. {foe} [~clips you|~catches you] [as you pull back|on your way out]."]
warn.effects !worded: ["{foe} ~is [about to try something|working up to something], [and you will not like it|and there is just time to stop it]."]
land.effects !worded: ["{foe} [~does it again|~works the same trick|~tries it once more], and [you cannot prevent it|it takes hold]."]
warn.danger !worded: ["[Something here is about to go badly wrong|The same danger is building again], and you have [a moment to get clear|only a second to act]."]
land.danger !worded: ["[It catches you|The danger finds you] [before you can get clear|all over again]."]

land.overreach: ["You put [everything|far too much] into the blow, and [its own weight drags you off your feet|it carries you past and down]."]
land.wild_shot: ["You [leaned out|stepped out|stood too long] to make that shot, and now you are [badly placed for whatever comes next|out in the open]."]
land.snag !talk !persuade: ["[A strap on your {item.name} has slipped|The weight of your {item.name} is telling], and [it drags at every move|you are slower than you should be]."]
land.snag talk: ["You gesture too widely, and shake your {item.name} out of place. It will drag at your next move."]
land.snag persuade: ["While you stand talking, your {item.name} ~settles badly, and will drag at your next move."]
land.tumble: ["[Your grip goes|Something gives that should have held], and you [come down hard|wrench yourself badly]."]
land.fumble: ["In the scramble, [something from|part of] your {item.name} [is lost|goes beyond recovering]."]
land.offend: ["{person} [~stiffens|~draws back|~goes cold]. [That has done you harm|You have lost ground]."]
warn.spotted: ["{foe} [~stops and ~listens|~starts to turn your way]. In a moment you will be seen."]
land.spotted: ["{foe} [~looks straight at you|~turns, and ~sees you]."]
land.heard: ["All this is making [far too much noise|a racket]."]
warn.coming: ["Something is coming from {way}, [and getting closer|and not slowly]. You could hide, leave or bar the way."]
land.coming: ["[You have stayed too long|Your time is up]."]
land.omen: ["While you are busy here, matters are moving elsewhere."]
land.delay: ["[It all takes|Everything here takes] longer than [you meant it to|you can afford]."]
land.delay wait: ["[The minutes slide by|More time slips away], and nothing here is going to happen by itself."]
land.rattled: ["[It leaves you rattled|It shakes your confidence], and [your next try at anything will show it|your hands are not quite steady]."]

bargain: ["[You can do it|It can be done|You are nearly there], but [not cleanly|not for nothing|something has to give]."]
cost.back_off: You think better of it.
cost.blow: ["{foe} [~gets in a blow|~clips you] [as you go|on the way]."]
cost.scrape: ["It [takes some skin off you|hurts more than you expected]."]
cost.prone: ["You [lose your feet|go down] [doing it|in the process]."]
cost.weapon: ["You let your {item} [go|fall]."]
cost.supply: ["Something from your {item} is [lost|gone] for good."]
cost.noise: ["You [make no attempt to be quiet|give up on silence]."]
cost.time: ["You take it slowly."]
cost.goodwill: ["{person} will remember how you went about it."]
cost.coins: ["Money changes hands."]
cost.shaken: ["It [takes more nerve than you expected|is a near thing], and leaves you shaken."]
cost.chase: ["You do not look back."]

# For a line that has run out of other wordings in this fight.
again: ["[Again|Once more|Yet again|As before|Not for the first time|Just as before|And once again], {line}"]
