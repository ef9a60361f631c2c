# Dungeon World's own moves. A class move or spell has its words in its own entry.
dw.answer: "It is as you thought. {answer}"
dw.effect: ["It [takes hold|does its work], as it did before."]
dw.move.fails: ["[You reach for the gift, and it is not there|You do just what you always do, and nothing comes of it|You give it your whole mind, and nothing answers]."]
dw.cast.fails arcane: ["[A syllable turns in your mouth|The pattern slides out of your head|You lose the thread], and the spell [comes apart|goes out like a match]."]
dw.cast.fails divine: ["[You call, and nobody is listening|The prayer goes up and does not come down|Your god is looking elsewhere]."]
dw.cast.attention: ["[The magic rings like a dropped pan|Everything nearby felt that|You might as well have lit a beacon]."]
dw.dismiss: You let it go.
dw.unseen: ["{foe} ~looks [straight through you|right past you]."]
dw.ally_unseen: "{ally} ~fades from under your hand, and will stay unseen until {ally.they} ~strikes."
dw.comfort: "{person} ~has no wound to close, but the warmth goes in, and {person.they} ~breathes the easier for it."
dw.mirror_image: "{foe} ~strikes the wrong one of you, and it bursts like a bubble."
dw.intervention: ["[A gust from nowhere|A flash of light|A loose stone underfoot] [spoils the blow|turns it aside]."]
dw.brunt: You turn into it, and your {item.name} ~buckles instead of you.
dw.backlash: It rebounds off the walls and finds you too.
dw.turncoat: "{foe} ~rounds on {victim}."
dw.law defies: "{foe} ~hears the order, and ~answers it with a snarl."
dw.law fled: "{foe} ~backs away, then ~turns and ~runs."
dw.law surrendered: "{foe} ~does as {foe.they} ~is told, and ~stands down."
dw.vow_broken: "You have broken your vow of {vow}, and you feel the blessing go."
dw.ballad: There is a song about {foe.a}, and you know all the verses.
dw.shapeshift: ["[Your bones run like water|The spirits lend you a skin], and you are [all|nothing but] {shape}."]
dw.own_shape: ["You [shrug back|settle] into your own shape."]
dw.essence: You sit with it until you know what it is to be a {shape}.
dw.savage none: "You go at {foe} with all the fury of a {shape}, and get nowhere."
dw.savage light: ["You [catch|rake|worry at] {foe} [in passing|and spring clear]."]
dw.savage heavy: ["You [tear into|hurl yourself on] {foe} with the whole weight of a {shape}."]
dw.savage felled: ["You [bear {foe} down|get a grip on {foe}] and [make an end of it|do not let go]."]
dw.brew: You grind, steep and strain, with the window open.
dw.graft: "{item} ~goes into the fire, and what made {item.them} special comes out in your own weapon."
dw.no_way_out: There is nowhere for it to take you.

dw.poison.coat: You work {item} along your blade. The next wound will carry it.
dw.poison.slips: A drop finds a cut on your own hand.
dw.poison oil_of_tagit: "{foe} ~yawns, ~sags and ~is asleep."
dw.poison goldenroot: "{foe} ~blinks, and ~looks at you like an old friend."
dw.poison bloodweed: The bloodweed takes the strength out of {foe}.
dw.poison serpents_tears: The poison leaves {foe} raw to every touch.
dw.pipeleaf: You fill a pipe and pass it over, and the talk gets easier.

dw.defend !ward: ["You [plant your feet|set yourself|square up] and [wait for it|let them come]."]
dw.defend ward: ["You [put yourself|step] between {ally} and [the danger|what is coming]."]
dw.aid works: ["You [make an opening|clear the way] for {ally}."]
dw.aid fails: You only get in {ally's} way.
dw.interfere: ["You [get under the feet of|crowd|jostle] {foe} at just the wrong moment."]
dw.lore.fails: ["[You knew this once|It is on the tip of your tongue], and it [will not come|stays there]."]
dw.lore.hearsay: All you have is hearsay, in which one thing keeps coming up ({theme}). Make of it what you will.
dw.lore.creature person: "{foe} can be reasoned with, or frightened, like anyone else."
dw.lore.creature beast: "{foe} ~cares more for food and a whole skin than for you."
dw.lore.creature mindless: "{foe} ~feels nothing, and cannot be scared, fooled or talked round."
dw.lore.creature creature: "The tales of things like {foe} agree on little, except that they can be beaten."

dw.follower.joins: "{ally} ~falls in beside you."
dw.follower.paid: "{ally} ~counts it twice, and ~cheers up."
dw.follower.quits: "{ally} ~has had enough, and ~says so at length before walking off."
dw.follower.down: "{ally} ~goes down, still breathing."
dw.follower.dies: "{ally} ~falls, and ~does not move again."
dw.follower.unmade: "{ally} ~comes apart, and ~is gone."
dw.follower.stirs: "{ally} ~stirs, and ~gets up by stages."
dw.follower.rises: "{ally} ~draws a long breath, and ~asks what happened."
dw.follower.attacks success:
  - "{ally} [~lays into|~gets a clean blow in on] {foe}."
  - "{ally} ~waits until {foe} ~turns, and then the blow goes in from the side."
dw.follower.attacks partial:
  - "{ally} [~closes with|~trades blows with] {foe}."
  - "{ally} ~goes in too close to miss {foe}, or to be missed."
dw.follower.attacks failure: ["{ally} ~goes for {foe}, and [~misses|~is too slow]."]
dw.follower.struck: ["{foe} [~hits back at|~turns on] {ally}."]
dw.takes_the_brunt: ["But {ally} [~is there first|~shoves in between], and ~takes what was meant for you."]
dw.sentry: ["{ally} [~gets in the way of it|~turns some of it aside]."]
dw.tend: You see to {ally} with {item}.
dw.unanswered: "{foe} ~is in no state to make you pay for it."
dw.trifle: "A shimmer plays over {what}, and does as much of that as a small trick can."
dw.wildlife: You call softly in their own tongue, and something small comes near enough to gossip.
dw.plays_at: You strike up, and aim every note at {foe}.
dw.beast_escapes slip_away: You are too small and too quick to be stopped.
dw.beast_escapes take_wing: You beat your wings, and pass over their heads.
dw.order aid: "{ally} ~moves up to your side."
dw.order back: "{ally} ~drops back out of harm's way."
dw.order attack: ["{ally} [~goes in|~moves to the attack]."]
dw.order guard: "{ally} ~takes up a place in front of you."
dw.order scout: "{ally} ~slips off, and ~is soon back."
dw.order search: "{ally} ~goes over the place inch by inch."
dw.order heal: "{ally} ~stops the bleeding, none too gently."
dw.order dismiss: "{ally} ~goes without looking back."
dw.order refused: "{ally} ~looks at you, and will not go an inch further than you do."
dw.order grudging:
  - "{ally} ~does it, with a look that says it was never part of the bargain."
  - "{ally} ~obeys, but will not forget being asked."
  - "{ally} ~hangs back a moment first, so that you notice."
dw.recruit success: Word gets round, and within the hour there is a queue.
dw.recruit partial: Only one turns up, and not quite what you asked for.
dw.recruit failure: Nobody sensible is interested.
dw.recruit.nobody: There is nobody that you can afford.

dw.watch.begins: You settle down. Some hours in, something moves beyond the light.
dw.watch success: You see {foe} coming in good time, and are on your feet and ready.
dw.watch partial: By the time you are sure of {foe}, there is only time to snatch up a weapon.
dw.watch failure: Your eyes close for a moment, and open on {foe}.
dw.recover: You do nothing at all, in a real bed, and it works wonders.
dw.bolster: You work at it from dawn to dusk until it stops needing thought.
dw.level_up: You find that you are better at this than you were.
dw.session: You sit a while and take stock.
dw.treasure: You turn out what {foe} had put by.
dw.treasure.papers: There are papers, and they make interesting reading.

dw.journey: The road ahead is long, and not friendly.
dw.journey.scout success: Nothing on it sees you before you see it.
dw.journey.scout partial: You keep a decent lookout.
dw.journey.scout failure: Nobody is watching the way ahead as they should.
dw.journey.trailblazer success: A short cut saves a good part of the distance.
dw.journey.trailblazer partial: It takes about as long as you were told.
dw.journey.trailblazer failure: You lose the way, and a long time finding it.
dw.journey.quartermaster success: The food goes further than it should.
dw.journey.quartermaster partial: The food lasts as well as you reckoned.
dw.journey.quartermaster failure: Damp gets into the food.
dw.journey.hunger: You finish the journey on an empty stomach.

dw.supply success: You ask around, and find {item.a} at an honest price.
dw.supply partial: You run {item.a} to earth, and the owner can see how much you want it.
dw.supply failure: An hour of asking turns up nothing but shrugs.
dw.carouse: You put your money on the table, and the whole place becomes your friend.
dw.carouse.friend: Somewhere in the small hours, you and {person} swear eternal friendship.
dw.carouse.patron: An apothecary takes a liking to you, and presses something into your hand.
dw.carouse.tricked: You wake with a lighter purse than you can account for.
dw.carouse.riot: Nobody agrees on who started the fire, but your name keeps coming up.
dw.warrants success: Heads turn. They remember you here, and decide to let it lie.
dw.warrants partial: Heads turn. They remember you here.
dw.warrants failure: They have been waiting for you to show your face again.
dw.warrants.arrest: The constable has a paper with your name on it.
dw.warrants.bounty: Someone has put a price on you, and everybody is doing sums.
dw.warrants.friend: "{ally} ~is hauled off for questioning on your account, and ~comes back sore."
camp foraged: ["You settle down, and sleep as well as [the place allows|you can]."]
dw.performance: ["You play for {person}, who [~hears it out|~stops to listen], and ~is the easier for it."]
