refuse.not_at_your_orders: '{person} ~leaves that to you. To do it yourself, say "{deed}".'
dw.order ease: "{ally} ~stands easy, and ~falls in beside you."
dw.order watch hireling: "{ally} ~nods, and ~keeps a sharp eye out."
dw.order watch beast: "{ally} ~goes still and watchful."
dw.order lend hireling: ["{ally} [~lends a hand|~pitches in], and you see to it between you."]
dw.order lend beast: "That is beyond {ally}, so you see to it yourself."
dw.order track: "{ally} ~goes over {thing} closely, ~casts about, and ~looks back at you."
dw.beast_listens ask: ["{ally} [~tilts {ally.their} head|~looks up at you], and ~keeps {ally.their} own counsel."]
dw.beast_listens !ask: ["{ally} [~knows the tone, if not the words|~presses close at the sound of your voice]."]
dw.follower.listens ask: ["{ally} [~knows no more than you do|~shrugs], and ~leaves the thinking to you."]
dw.follower.listens tell:
  - "{ally} [~nods|~grunts], and ~waits on your lead."
  - "{ally} ~takes that in, and ~has nothing to say against it."
  - "That seems to suit {ally}."
dw.follower.advises: "{ally} ~thinks it over."
dw.follower.fares well: ['"[Still in one piece|No complaints. Well, some]," {ally} ~says.']
dw.follower.fares hurt: ['"[I have been better|It only hurts when I move]," {ally} ~says.']
dw.follower.pleased: ["{ally} [~ducks {ally.their} head|~waves it away], and ~looks pleased."]
dw.follower.looks: "{ally} ~looks at {thing} with you, and ~sees what you see."
dw.fed beast: "It is gone in two bites, and {ally} ~checks your hand for more."
dw.fed hireling: "{ally} ~eats without being asked twice."
dw.startled: "{foe} ~flinches from it, and ~loses track of the fight."
dw.follower.state well: "{ally} ~has not a scratch."
dw.follower.state hurt: "{ally} ~is hurt, but can go on ({health})."
dw.follower.state down: "{ally} ~is breathing, and no more than that."
dw.order menace: "{ally} ~stands over {foe}, ready to strike at a word from you."
dw.scent foe: "{ally} ~stiffens. The scent of {foe} comes from {way}."
dw.scent fresh: "The freshest scent comes from {way}, and {ally} ~is keen to follow it."
dw.scent cold: "{ally} ~finds nothing fresher than your own tracks."
