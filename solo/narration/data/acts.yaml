# The hero's everyday acts.
take: ["You [take|pick up] {items}.", "You help yourself to {items}."]
drop: ["You [put down|set down|leave] {items}."]
draw: You ready your {item.name}.
wear: You put on your {item.name}.
stow: You put away your {item.name}.
eat: You make a quick meal from your {item.name}.
alight: Your {item.name} will give you a flame or a light whenever you need one.
reload: ["You reload your {item.name}[, fast| by feel| without looking down|]."]
unjam: ["You work the action of your {item.name} until the bad round [drops clear|falls out|spins away]."]
remedy quick: ["You use your {item.name}, and [feel it take hold|the worst of it eases|feel steadier at once]."]
remedy slow: ["You take a few minutes over your hurts with your {item.name}."]
flourish: You {deed}.
flourish.met friendly: ["{person} ~smiles.", "{person} ~seems pleased."]
flourish.met neutral: ["{person} ~takes it in good part.", "{person} ~answers with a small nod."]
flourish.met wary: ["{person} ~watches you, not sure what to make of it."]
flourish.met hostile: ["{person} ~is unmoved."]
gesture alone: ["You do, with nobody to see it.", "You do. Nothing comes of it."]
gesture company: ["You do, and [nobody minds|it gets you a glance]."]
shout: ["Your voice [carries, and dies away|goes further than you expected]."]
already_there: You step over to {thing}.
way_open: "It opens, and {way} is clear."
bar: You wedge shut the way from {way} with what comes to hand. Nothing will get through it in a hurry.
lock_gives force: It gives way. You can go that way now ({exit}).
lock_gives pick: The lock turns over with a click. You can go that way now ({exit}).
idle_roll: Nothing hangs on it, so that is only for your own information.
wait calm: ["Time passes.", "You let a while go by.", "You wait, and nothing [obliges you|comes of it yet]."]
parting_blow: ["But not before you are answered.", "You do not get it for nothing.", "But a blow was already on its way."]
wait alone: ["You wait, but nobody comes.", "You give it a good while, and nobody appears."]
wait foes: ["You keep still and watch.", "You stay where you are and breathe slowly."]
wait tense:
  - You [hold your ground|stay your hand|stand fast] and [watch|let the moment pass|give nothing away].
  - You [hesitate|hang back|hold off] [for a heartbeat|for one breath|a moment longer].
camp fed: ["You eat, settle down, and sleep as well as [the place allows|you can]."]
camp hungry: You sleep on an empty stomach, and wake no better than you lay down.
rest short: You sit for a while and let your pulse slow.
rest night: You sleep, and wake with the same problems.
rest days: You lie up while the days go by.
first_aid.self saved: You clean the damage and bind it tight. It will hold.
first_aid.self lost: You make a poor job of it. It will have to mend by itself.
first_aid.other saved: You stop the bleeding. {foe} will live, and ~is in no state to argue.
first_aid.other lost: You do what you can for {foe}, and it is not enough.

# Looking.
plain: "{thing} ~is just what {thing.they} ~appears to be."
scenery: "{sentence} You look closer, but {thing} ~has nothing else to tell you."
scenery.ambient: "You take in {thing}, and find nothing there to trouble you."
cannot_tell: Nothing that you can see from here settles that.
worth_a_search: "{thing} might repay a proper search."
search thing: "You find nothing more about {thing}."
search glance: You see no sign of any such thing.
way_to here: This is {place}.
way_to near: "{place} is the next place along: {way}."
way_to far: "The way to {place} is: {way}."
wreckage: "{thing} ~is wrecked now."
yourself whole: You are {name}, and in one piece.
yourself hurt: You are {name}, and you have been better.
peer known: That way leads to {place}.
peer unknown: You would have to go that way to see more.
could_serve hot: Nobody would want to be knocked into {thing.them}.
could_serve deep: It would be a long way down for anyone who was pushed.
could_serve sharp: Anyone shoved against {thing.them} would know it.
could_serve flammable: "{thing.they} would burn well."
could_serve climbable: You could climb {thing.them}.
could_serve cover: You could shelter behind {thing.them}.
could_serve heavy: "{thing.they} would come down hard if {thing.they} went over."
could_serve loose: One good shove would send {thing.them} over.
could_serve fragile: "{thing.they} would not take much breaking."
size_up whole: "{foe} ~has not a mark on {foe.them}."
size_up hurt: "{foe} ~is hurt, but ~has plenty left."
size_up failing: "{foe} cannot take much more."
size_up dead: "{foe} will not be getting up."
size_up dying: "{foe} ~is dying. First aid in the next few minutes might change that."
size_up subdued: "{foe} will be no trouble for a long while."
size_up.shaken: "{foe.their} heart is no longer in this. A hard word might end it."
search items: You go over everything and find only what is in plain sight, {items}.
search nothing:
  - You search [with care|thoroughly], and turn up nothing more.
  - A few minutes' searching turns up nothing new.
hear one: From {way} comes the sound of something moving.
hear several: From {way} come the sounds of more than one thing moving.
hear one person: From {way} comes a cough, and a shifting of feet.
hear several person: There are low voices from {way}.
hear one beast: From {way} comes the sound of an animal.
sense_nothing listen: You hear nothing out of the ordinary.
sense_nothing smell: You smell nothing out of the ordinary.
sense_nothing listen fighting: You can hear little over your own breathing.
holding_back: "{person} ~is keeping something back."
worth_a_look: "Your eye goes to {things}."
recall.instinct: From what you have heard, {foe} ~lives to {instinct}.
recall.nothing: Nothing you have heard or read sheds any light on that.

# People.
mood friendly: "{person} ~seems glad of your company."
mood neutral: "{person} ~has not made up {person.their} mind about you."
mood wary: "{person} ~does not trust you."
mood hostile: "{person} would like to see the back of you."
greet friendly: ["{person} ~greets you warmly.", "{person} ~looks pleased to see you."]
greet neutral: ["{person} ~nods and ~waits to hear what you want.", "{person} ~gives you {person.their} attention."]
greet wary: ["{person} ~looks you up and down and ~says as little as possible."]
greet hostile: ["{person} ~gives you a look that would turn milk."]
remembers gift: "{person} ~has not forgotten your kindness."
remembers amends: "{person} ~seems willing to start again."
remembers won_over: "{person} ~speaks to you more freely now."
remembers bribed: "{person} ~glances at your pocket, in case there is more."
remembers threatened: "{person} ~flinches when you speak. {person.they} ~has not forgotten your threats."
remembers attacked: "{person} ~keeps well out of your reach."
remembers insulted: "{person} ~is still smarting from what you said."
remembers accused: "{person} ~has not forgiven the accusation."
remembers offended: "{person} ~remembers how your last attempt went, and ~is cool with you."
remembers pressed: "{person} ~resents how hard you pushed."
shrug: ["{person} ~has nothing to tell you about that.", "{person} ~shakes {person.their} head. That means nothing to {person.them}."]
stonewall: ["{person} will not talk to you. It would take persuasion, pressure or a peace offering."]
evade: ["{person} ~looks away and ~changes the subject.", "{person} ~starts to answer, and ~thinks better of it."]
said_already: "{person} ~has nothing to add."
nothing_hidden: "{person} ~is hiding nothing more from you."
insulted: ["{person's} face closes like a door."]
accused: ["{person} ~denies it hotly, and you have nothing that would make it stick."]
thanked: ["{person} ~acknowledges that with a nod.", "{person} ~waves that away.",
          "{person} ~looks pleased, briefly.", "{person} ~inclines {person.their} head."]
thanked sorry: ["{person} ~is quiet for a moment, and then ~nods."]
thanked mends: "{person} ~thaws a little."
persuaded: ["{person} ~weighs you up, and ~gives in."]
persuaded threaten: ["{person} ~goes pale and ~decides to be helpful."]
persuaded bribe: ["The money vanishes, and {person} ~finds {person.their} tongue."]
persuaded lie: ["{person} ~swallows it whole."]
gift.small_change: "{person} ~takes the small change, which you will not miss."
gift: "{person} ~takes {item} from you."
assault: "{person} ~scrambles out of your reach, shouting. You have made an enemy and gained nothing."
pick_pocket: You brush past {person} and come away a little richer.

# Trade.
buy several: You pay for {items}.
buy one: ["You [pay for|count out the price of] {item.a}."]
sell: ["You strike a bargain for your {item.name}."]
offer: You could get {price} for your {item.name}.
not_stocked: There is no {what} to be had here.

quietly: You go softly.
quietly.in_vain: It is no use being quiet, with the way in watched.
repeats: ["{person} ~goes over it again.", "{person} ~tells you as before."]
knock !heard: You knock, and nobody comes.
only_promises: A bribe would take {price}, so you have only promises to offer.

# Small talk, by its gist.
talk.farewell: ["{person} ~nods, and ~lets you go.", "{person} ~sees you off with a nod."]
talk.farewell friendly: ["{person} ~wishes you luck, and ~means it."]
talk.farewell wary: ["{person} ~looks relieved that you are going."]
talk.farewell hostile: ["{person} ~is glad to see the back of you."]
talk.comfort: ["{person} ~looks as if {person.they} would like to believe you."]
talk.comfort friendly: ["{person} ~takes some heart from that."]
talk.comfort hostile: ["{person} ~wants no comfort from you."]
talk.praise: ["{person} ~tries not to look pleased."]
talk.praise hostile: ["{person} ~is not to be flattered."]
talk.yes: ["{person} ~nods. That seems to be settled."]
talk.no: ["{person} ~lets it drop, for now."]
talk.noted: ["{person} ~waits to see whether you have anything else to ask."]
talk.who named: "You are talking to {person}."
talk.who unnamed: "{person} ~gives no name, so you go by what you can see."
talk.how: "{person} ~is bearing up, and would rather talk of something else."
talk.how wanting: "{person} ~makes light of it, but you can see how things stand."
talk.want: "{person} ~asks nothing of you just now."
talk.want wanting: "{person} ~does not take long to make it plain."
talk.news: "{person} ~has told you all that {person.they} ~is willing to."
talk.advice: "{person} ~has told you all that {person.they} can, and ~leaves the rest to you."
talk.wares: "{person} ~can sell you {goods} {money}."
talk.here: "{person} ~tells you what everyone here knows."
talk.invite: "{person} ~has reasons of {person.their} own to stay, and ~leaves the going to you."
talk.more: "{person} ~waits for you to say what you want to know."
talk.more again: ["{person} ~thinks, but that is the whole of it.", "That is as much as {person} can tell you about it."]
talk.why: "{person} ~waits for you to say what you want to know."
talk.why again: ["{person} ~stands by it, and ~leaves you to draw your own conclusions."]
talk.pressed: "{person} ~sticks to that story, and will not meet your eye."
talk.listens: ["{person} ~hears you out.", "{person} ~takes that in."]
talk.listens wary: ["{person} ~hears you out, and ~gives nothing away."]
talk.listens hostile: ["{person} ~makes a show of not listening."]
talk.way: "{person} ~tells you the way."
talk.points: "{person} ~nods at {thing}, and ~leaves you to see for yourself."
talk.points person: "{person} ~glances at {thing}, and ~leaves you to judge for yourself."
talk.points carried: "{person} ~looks at your {thing.name}, and can tell you no more than you know."
talk.ask_another here: "{person} ~looks as if {person.they} could tell you."
talk.ask_another away: "It might be one to put to {person}."
