# How players answer a menu. Articles, tenses and which third person is named do not matter.

phrases:
  closing: nothing more
  # What follows is turned down.
  refusing: >
    not, no, never, without, nor, neither, than, instead of, anything but, avoid, do not need to,
    no need to, no need for, no way, hate to, too hurt to, too weak to, not want to,
    refuse, reject, decline, turn down
  # These only sound like refusals.
  accepting: >
    do not mind, will not mind, never mind the, do not care, not bothered, not worried, not afraid,
    not scared, no longer, no great loss, no big deal, will not kill, never killed,
    never hurt, why not, no matter, not a problem, no problem, can keep, let him keep, can spare,
    to spare, not much of, nothing but, no choice but
  # And these accept a loss.
  needless: do not need, will not need, will not miss, live without, do without, go without, manage without
  # What follows is kept, if the option would lose it.
  sparing: >
    keep, hang on to, hold on to, hold onto, save, i need, we need, cling to, protect, conserve,
    short of, short on, low on
  # What went before is turned down.
  ruling_out: >
    too precious, too valuable, too dear, too useful, too important, too much, out of the question,
    not an option, stays with me, is the last thing, would be bad, would be fatal, would kill me, alone
  # Deeds, though their verbs might only be choosing.
  doing: pick up, pick it up, go to, go and, go back, take out
  # An option with one of these gives something up.
  losses: lose, part with, spill, ammo, spend
  # An option with one of these puts the choice off.
  putting_off: not yet, nothing yet, nobody yet, no one yet
  # These put it off whatever follows, if they open the line.
  pausing: >
    hold on, hang on, wait, one moment, one second, one minute, just a moment, just a second,
    just a minute, give me a, give me one, before i, before we, before that, before anything,
    first i, first we, first let, first things first, not so fast
  everything: >
    both, all, each, both of them, all of them, each of them, them both, them all, all three,
    everything, the lot, all of those, both of those, all of the above
  # Alone these agree, but before a sentence they only clear the throat.
  fillers: ok, okay, fine, right, alright, all right, very well
  assenting: >
    no problem, no trouble, no bother, no doubt, no question, without a doubt, beyond doubt,
    without question, never been surer, never surer, never been more, never more, could not be surer,
    do not see why not, can not hurt, do not mind if i do, not a problem, you bet, damn right,
    too right, happy to, glad to, love to, with pleasure, my pleasure, by all means, stake my,
    count me in, positive, would not miss, would not leave, would not go without,
    go for it, worth it, risk it, chance it, let him come, of course, naturally, obviously,
    hundred percent, no time like, right now, right away, at once, let us do, let us go, do it,
    here goes, sounds good, good idea, might as well, may as well, i suppose so, i guess so,
    i think so, go ahead, anyway, so be it, get on with it, i am ready, we are ready, dead sure,
    quite sure, as sure, sure as, i am sure, certain, you heard me, i mean it, count on me, leave it to me,
    fair enough, only fair, that is fair, seems fair, sounds fair, reasonable, suits me, fine by me,
    fine with me, works for me, good plan, if i must, if you insist, here you go, there you go,
    here you are
  # A yes, when it is all that a clause says.
  confirming: >
    that is right, right, that is it, that, that one, that is the one, exactly, precisely, indeed,
    what i meant, what i said, that is what i meant, that is what i said, i do, i did, i am, i will,
    it is, please, uh huh, spot on, bingo, that is correct, you got it, quite, now
  declining: >
    better not, rather not, maybe not, perhaps not, second thoughts, second thought, think not, do not think so,
    change my mind, too risky, not worth, bad idea, back out, pull out, doubt, take it back,
    call it off, abort, bail, skip it, not that, not what i meant, not what i said, wrong,
    not really, can not do, can not bring myself, not today, not this time, another time,
    forget it, no thanks, no way, not on your life, not a chance, too expensive, can not afford,
    robbery, extortion, outrageous, rip off, must be joking, must be kidding, dream on, get lost
  # A no, when it is all that a clause says.
  denying: leave it, leave it be, leave it alone, let it be, not at all, not quite, let us not, i will not
  # Words in a label that say little about which option it is.
  slight: >
    take, get, make, end, come, go, think, deal, part, draw, say, let, put, give, use, run, send,
    happen, matter, will, next, good, really, little, hold, plus, lose, tell, left, better
  # Words in an answer that say nothing.
  idle: >
    thanks, thank, hmm, um, er, oh, ah, god, sorry, fine, sure, one, sound, seem, suppose, reckon,
    time, course, bit, few, thing, accept, settle, play, obviously, definitely, actually, need, raise, bump, boost, increase, improve, learn, modifier, try, alright, yes, no, way, better, best
  # What may stand beside the number of an option.
  pointing: again, i, we, me, us, with, for, it, just, then, thanks, fine, well, oh, hmm, give, make, obviously
  # A question that opens so is an answer all the same.
  polite: can i, could i, may i, can we, could we, shall we, why not, how about, what about

# Other words for whichever option has the key in its label, id or aliases. A phrase after a minus
# sign tells against the option. One after a ~, or under a key with a ~, counts for little.
options:
  # A paladin's boons
  invulnerability: immunity, immune, proof against, protection, resistance
  # Hack and Slash
  stay clear: >
    safe, safely, back off, back away, out of reach, out of range, step back, step away, cautious,
    unhurt, unscathed, distance, dance back, dance away, jump back, pull back, duck, get out,
    get away, out of the way, that will do, enough, plenty, withdraw, retreat, disengage, guard up,
    just the damage, just damage, just hit, only the damage, normal, regular, ordinary, plain, basic,
    usual, standard, simple, clean, nothing fancy, quit while, too hurt, hit and run, just deal, sure thing, happy, content, shield up, -cocky, damage only, will do, fingers, skin, behind my shield,
    defensive, untouched, in one piece
  press on: >
    go all out, all out, go for it, risk it, finish, more damage, extra damage, keep going, push,
    reckless, let him have it, keep at, bigger, bury, double down, pressure, commit, damn, wound, bitten, counterattack, bold, brave, everything, all i have, all i got, whatever it costs, trade, take a hit, take the blow, take the attack,
    ~take it, get hit, hit me, hit back, kill, dead, end him, deeper, drive it home, twist, no mercy,
    pile on, pour it on, let it bite, let him hit, let him swing, lean into, as hard as, go big,
    bonus, no holding back, not hold back, whole weight, full force, heroics, greedy, luck, gamble,
    advantage, to hell with safety, to hell with caution, caution to the wind, go for broke, maximum,
    make it count, make it hurt, berserk, aggressive, bring it on, -hold back
  stay clear|press on: hit, strike, stab, swing, slash, cut, smash, blow, bash, attack
  # Volley
  clear shot: >
    angle, step, reposition, position, closer, shift, break cover, leave cover, come out, step out, into the open, line,
    vantage, sidestep, circle, advance, lean out, edge, better shot, clean shot, get close, flank, view, harm, round the side,
    -stay put, -where i am, -stay in cover, -stand my ground
  take what you can get: >
    weak, weaker, feeble, clip, less damage, reduced, lower, lesser, wing, nick, glancing, scratch, as it is,
    minus, penalty, whatever i can get, what i can get, softer, lighter, bad shot, poor shot, half,
    anyway, make do, good enough, minus 1d6, d6, what i can, take the minus
  ammo: >
    arrow, bolt, quiver, ammunition, another shot, keep shooting, keep firing, spend, few more,
    again and again, loose more, fire more, extra shot, couple, nock, pepper, few, handful, flurry, rapid, until one, till one,
    multiple, shoot again, fire again, second shot
  # What a partial success costs
  glancing blow|get hurt: >
    knock, bruise, scratch, singe, burnt, burn, wound, injury, injure, bleed, blood, lump, harm, cut,
    graze, scrape, hp, hit points, health, armor, armour, tank, soak, on the chin, ~take it, had worse,
    splinter, suffer, skinned, knuckle, stub, sting, ouch, tough, pain, clip, nick, tag, whack, smack,
    swing, swipe, bite, punch, strike, thump, bump, blister, take one, grit my teeth, eat the hit,
    eat the damage, free shot, one in, catch me, get me, land, shin, ache, battered, banged up, flesh
  take your time: >
    slow, patience, delay, no hurry, no rush, longer, minutes, hour, clock, careful, properly, steady,
    as long as, all day, all night, plenty of time, take a while, late, easy does it, dawdle, leisure,
    lose time, lose some time, time, gently, easy, thorough, painstaking, -speed, -every minute, -every second, methodical, -hurry, -rush, -no time, -quick, -fast, -haste,
    -no time to lose, -time matters, -time is short, -time short, -clock is ticking, -can not spare the time
  shaken: >
    shaky, shake, nerves, nervous, rattle, jitters, winded, breathless, wobbly, unsettled, unnerved,
    minus, minus one, fluster, tremble, scare, fright, composure, dazed, off balance, spooked, on edge, creeps, jumpy,
    queasy, shock, next roll
  pay: >
    coin, cash, gold, dollar, bribe, purse, tip, silver, buy, spend, cough up, fork out, palm, cheap,
    price, penny, what he wants, wallet, open my purse, sweeten, compensate, earn, deserve, owe, wage,
    his due, settle up
  make a noise: >
    noisy, din, clatter, hear, crash, bang, ring out, echo, wake, commotion, ruckus, row, clang, sound,
    alert, let them know, give up on stealth, -quiet, -stealth, -silent, -silence
  prone: >
    tumble, sprawl, trip, dirt, mud, knock over, knock me down, knock down, on my back, on my face,
    on my knees, on my arse, on my ass, backside, flat, stumble, topple, keel over, go down, dive,
    lie down, footing, hit the deck, hit the floor, hit the ground, hit the dirt, hit the sand, sand, heap, bite the dust, get back up, get up,
    -on my feet, -upright, -stay standing, -stay up
  lose your grip: >
    weapon, blade, fly, slip, disarm, empty handed, unarmed, bare hands, fumble, fall, clatter,
    pick it up later, let it go
  ~lose|part with: >
    give up, give it up, let it go, can go, can have, welcome to, sacrifice, lose it, ditch, drop,
    toss, dump, abandon, leave behind, there goes, goodbye, so long, part with it, smash, break, spill
  ration: >
    food, lunch, dinner, supper, breakfast, meal, snack, sandwich, bread, biscuit, supplies,
    provisions, grub, hungry, starve, diet
  potion|antitoxin: bottle, vial, flask, phial, draught
  bandage|poultice: dressing, first aid, gauze, supplies
  arrow: ammo, ammunition, quiver, shaft
  adventuring gear: kit, equipment, supplies, stuff
  resents: >
    cross, angry, annoy, upset, offend, hate, dislike, sulk, grudge, lean on, get over it, mad, rude,
    feelings, thinks of me, enemy, bully, pressure, insist, stew, grumble, sore, goodwill, -keep him sweet, -like me
  at your heels: >
    chase, outrun, come after, after me, behind me, on my tail, keep up, catch me, just run,
    keep running, let him come, run for it, give chase
  think better: >
    back down, stand down, not worth it, not bother, do not do it, will not do it, try something else, another way,
    walk away, idea, plan, too steep, too high, reconsider, hold off, none of
  # A spell's price
  unwelcome attention: >
    see, seen, let them come, let them look, let them know, look, eyes, stare, watch, hear, on the spot,
    target, attract, draw them, spotlight, know, heat, spectacle, come and get, company, trouble, heads turn, come for me
  minus to cast: >
    minus one, worse, weaker, weaken, harder, suffer, strain, casting, shaky, drain, tired, hit to,
    rusty, handicap, wobbly, fatigue
  lose the spell: >
    forget, forget it, memory, mind,  forgotten, burn it, use it up, spend it, fade, slip, need it again,
    not need it, will not need it, do not need it, only need it once, casting it again, live without it, do without it, gone,
    take it back, one use, one off, wipe, relearn, prepare it again
  # A blow on its way
  halve: half, soften, reduce, block, blunt, lessen, shield, parry, deflect, absorb, brace, cushion,
    half damage, on the shield
  strike back: >
    hit him back, hit back, strike him back, counter, counterattack, retaliate, riposte, as good as i get,
    return the favor, return the favour, pay him back, hurt him, make him pay, fight back, lash out
  open the attacker up: opening, expose, off balance, set him up, bonus, advantage, plus one, gap
  take it: >
    let it land, let it hit, take the hit, take the blow, take the damage, do nothing, save my hold,
    keep my hold, on the chin, suck it up, wear it, -spend, bear it, nothing, full
  # Backstab, and Bend Bars, Lift Gates
  just deal your damage: simple, normal, plain, regular, just hit, just stab, sure thing, safe
  backstab: in the back, from behind, sneak attack, stab, gamble, shoulder blades, kidney
  damage plus: extra damage, more damage, hurt, harder, deep, twist
  plus damage: extra damage, more damage, hit harder, hurt, harder, deadlier
  out of melee: distance, slip away, get away, back off, out of reach, stay clear, keep clear, vanish, safe
  plus forward: bonus, advantage, set up, edge, plus one, next roll, next move, opening, forward
  armor: armour
  cut away: wreck, strap, strip, ruin, shred
  plus armor: extra armor, more armor, extra armour, more armour, tougher, harder to hurt, harder to hit, thicker skin, protection
  soon done: quick, fast, speed, swift, hurry, no time
  little noise: quiet, silent, silence, no noise, not make a noise, without a sound, softly, stealth
  nothing of value: nothing broken, no damage, not break, without breaking, intact, in one piece, undamaged
  shut it again: close, fix, repair, mend, put it back
  # Discern Realities
  happened here recently: >
    went on, going on, took place, lately, earlier, been here, was here, what happened, before us,
    history, story, past, came through, come through, through here, come this way, pass this way,
    did they, did he, did she, did anyone, tracks
  about to happen: >
    going to happen, will happen, what happens next, happen next, should i expect, coming, about to, brewing, plan, in store, expect, soon, imminent
  lookout: >
    watch out, look out, watch for, beware, careful, wary, worry, dangerous, threat, trap, safe,
    hazard, ambush, risk, hurt me, kill me, eye out, afraid
  valuable: worth, treasure, loot, value, use, handy, help, steal, anything good, could i take, can i take, take with, advantage
  in control: >
    in charge, boss, leader, in command, runs, calls the shots, orders, pulling the strings,
    behind this, behind all, master, rules
  what it appears: >
    fake, hidden, hiding, disguise, illusion, out of place, it seems, it looks, amiss, odd, wrong,
    secret, suspicious, belong, not right, off, strange, trick, fishy
  nothing more: that is all, no more, i am done, finished, nothing else, that will do, no thanks
  # Growing
  str|strength: strength, strong, muscle, brawn, hit harder, might, power
  dex|dexterity: dexterity, agility, agile, nimble, quick, reflexes, aim, fast
  con|constitution: constitution, toughness, tough, stamina, health, hardier, endurance, hit points, hp
  int|intelligence: intelligence, smart, brain, intellect, clever, iq, knowledge
  wis|wisdom: wisdom, wise, perception, perceptive, senses, insight, awareness
  cha|charisma: charisma, charm, personality, people, persuasive, likeable, looks, silver tongue
  same as before: usual, keep, before, as they are, no change, unchanged, stick with, as last time
  afresh: different, new, swap, others, change, pick again, choose again, switch
  heal: bleeding, cuts, injuries, bruises, gash, health, hit points, hp, patch, mend, cure
  # Last Breath
  live and lose: >
    not ready, send me back, price, bargain, alive, life, survive, not done, not finished, work to do, go back,
    unfinished, take my, not today, terms
  refuse and die: >
    i am ready to go, i am ready to die, keep your bargain, keep your deal, no deal, no bargain, rest, peace,
    my time, take me, let me go, gates, let it end, go quietly
  # A story's choices
  accuse: arrest, book him, cuff him, charge him, it is him, it was him, did it, guilty, name him, killer,
    our man, our woman
  not yet|nothing yet: >
    moment, minute, first, not just yet, not now, for now, in a bit, in a while, later, let me think, not sure,
    not certain, not ready, more evidence, more proof, more time, more questions, be back, come back,
    sit tight, sleep on it, one more thing, look around, stay here, stay put, wait here, hold my tongue, say nothing, i keep quiet, stay silent
  come: with me, with us, follow me, we are leaving, we leave, coat, things, pack, time to go, come on
  light it: burn, torch, ignite, set fire, alight, ablaze, flames, up it goes
  quietly: ease, tiptoe, creep, gently, silent, slowly, careful, slip
  kick: boot, smash, bang, burst, barge, shoulder, break
