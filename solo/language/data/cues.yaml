# Words that say how an act is done.

# A stat named outright beats any other cue.
stat_names:
  str: str, strength, st
  dex: dex, dexterity, agility
  con: con save, con saving, con roll, con check, with con, on con, using con, plus con, constitution
  int: int, intelligence, iq
  wis: wis, wisdom
  cha: cha, chr, charisma
  luck: luck, lk
  speed: spd, speed save, speed saving, speed roll, on speed, with speed, using speed

stats:
  str: >
    power through, power my way, power past, brute force, by force, sheer force, muscle, muscles,
    all my might, might and main, forcefully, powerfully, barrel through, barrel past, bull through,
    bull my way, force my way, smash through, push through, shove past, shove my way, plow through,
    plough through, barge, overpower, heave, wrench, bash through, burst through, break through,
    shoulder through, shoulder my way, charge through, brawn, batter, break free
  dex: >
    dodge, duck, sidestep, dive, tumble, weave, nimbly, deftly, nimble, agile, acrobatically,
    acrobatics, reflexes, roll away, roll aside, roll clear, roll under, roll out, leap aside,
    jump aside, jump clear, leap clear, out of the way, slip past, twist away, balance, somersault,
    quickly, swiftly, act fast, dart, wriggle, squirm, gracefully
  con: >
    endure, tough it out, tough out, grit my teeth, gritting my teeth, hold my breath, withstand,
    take the hit, take the blow, take the pain, through the pain, stomach, stamina, endurance,
    fortitude, toughness, bear the pain, shrug off, shrug it off, soak, ride it out, weather, outlast
  int: >
    think fast, think quickly, quick thinking, quick wits, my wits, outwit, outsmart, outthink,
    cleverly, clever, calculate, logic, logically, work out, figure out, deduce, reason it,
    think my way, my brain, my brains, ingenuity, cunning
  wis: >
    willpower, force of will, my will, mental fortitude, steel my mind, steel myself, clear my mind,
    clear my head, focus my mind, concentrate, keep my nerve, hold my nerve, keep my cool, stay calm,
    my faith, my instincts, my instinct, intuition, my gut, center myself, centre myself, my resolve,
    disbelieve, shake off, meditate
  cha: >
    talk my way, talk our way, charm my way, bluff, sweet talk, fast talk, smooth talk, with charm,
    my charm, the charm, charmingly, winning smile, best smile, flatter, flirt, silver tongue,
    social grace, force of personality, schmooze, blag, lie my way
  luck: >
    lucky, hope for the best, cross my fingers, trust to fate, trust to chance, take a chance,
    take my chances, at random, blindly, chance it, wing it
  speed: outrun, outpace, sprint, race, as fast as, full speed, top speed, flat out

manner:
  quiet: >
    silence, quietly, silently, stealthily, softly, sneakily, noiselessly, secretly, discreetly, covertly,
    surreptitiously, unseen, unnoticed, without a sound, without being seen, without making a sound,
    in silence, on tiptoe, from the shadows, undetected, without being heard, without being noticed,
    on cat feet, quiet as, nice and quiet
  careful: >
    carefully, cautiously, slowly, gingerly, warily, gently, thoroughly, methodically, with care,
    take my time, careful, delicately, closely, meticulously, take aim, line up, line him up,
    line her up, scope, crosshair, crosshairs, bead, steady
  moving: >
    charge, on the run, on the move, while run, as i run, while move, rush, run at, run and, run up,
    full tilt, sprint
  nonlethal: >
    nonlethal, nonlethally, non lethal, non lethally, unconscious, flat of, with the flat, pommel, alive,
    without kill, not to kill, to subdue, to stun, pull my punch, pull my punches, senseless
  burst: >
    burst, full auto, automatic fire, spray, empty the, empty my, whole clip, whole magazine,
    rapid fire, strafe, hose

answers:
  "yes": >
    yes, y, yeah, yep, yup, aye, sure, ok, okay, fine, alright, all right, very well, of course,
    absolutely, certainly, definitely, agreed, agree, accept, deal, do it, go ahead, go on,
    why not, so be it, please do, gladly, correct, confirm, it is a deal, will take it
  "no": >
    no, n, nope, nah, nay, never, no way, no thanks, no deal, not a chance, absolutely not,
    certainly not, of course not, refuse, decline, reject, forget it, never mind, cancel, neither,
    none, do not, will not, would rather not, hell no, pass
  unsure: do not know, do not understand, do not care, do not mind, not sure, no idea, do not get
