# What every theme shares. `{it}` and the like are filled in where they are used.

# For each class, at levels 1 and 7, as found by letting the sensible bot play: the damage that
# its blow is reckoned at, which is less for one who often misses, and how hard a foe may hit back.
prowess:
  bard: {blow: [2.2, 3], might: [0.7, 0.9]}
  cleric: {blow: [2.2, 2.6], might: [0.9, 1.2]}
  druid: {blow: [5.3, 5.5], might: [2.2, 2.4]}
  fighter: {blow: [6, 9], might: [1.8, 2.2]}
  paladin: {blow: [4.6, 5], might: [1.4, 1.8]}
  ranger: {blow: [5.5, 5.8], might: [1.8, 1.8]}
  thief: {blow: [4.2, 4.6], might: [1, 1.3]}
  wizard: {blow: [4.6, 4.6], might: [1.35, 1.4]}

ways: ["{way} leads {direction}", "{way} opens {direction}", "there is {way} to the {direction}"]
onward: ["on", onward, ahead, forward, deeper, far end, other side]
inward: [in, inside, down, entrance, dungeon]
outward: [outside, out of here, surface, home, daylight, town, village]
secret_ways: [secret door, secret passage, secret way, hidden door, hidden passage, hidden room,
              opening, gap]

reactions:
  drop: [Drop flat, duck, drop, get down, hit the floor, dive to the ground, crouch, lie down, roll
    under, bow, stoop, kneel, get low, stay low]
  back: [Jump back, leap back, step back, retreat, back off, dodge backwards, leap backwards,
    jump backwards, solid ground, pull back, throw
    myself backwards]
  run: [Dash ahead, run, sprint, dive forward, jump forward, leap across, keep going, rush through]

# `prowlers` and `guard` bring monsters, to the locked door and to the lair.
portents:
  alarm: [noise: true]
  shaky: [debility: shaky]
  sick: [debility: sick]
  confused: [debility: confused]
  spoil: [{if: has dungeon_rations, then: [take: dungeon_rations]}]

phrases:
  examine: ["examine {it}", "look at {it}"]
  check: [check for traps, search for traps, look for traps, is it trapped, find the trap,
          look closely, study the trap, how does the trap work, what triggers it,
          what sets it off, test the floor, probe the floor ahead, tap the floor ahead,
          feel my way forward, look for a safe way across, "what does {it} do",
          "look under {it}", "sweep {it} aside"]
  disarm: [disarm the trap, disarm it, disable the trap, jam the trap, "disarm {it}", "disable
    {it}", "jam {it}"]
  jam: ["disarm {it}", "disable {it}", "jam {it}", "wedge {it}"]
  spring: [set off the trap, trigger the trap from a distance, spring the trap, "trigger {it}",
           "throw something at {it}", "throw it onto {it}", "drop something on {it}",
           "throw a rock at {it}", "toss a stone onto {it}", "poke {it}",
           "prod {it}", throw a stone down the passage, throw a coin ahead, toss a rock ahead,
           throw something ahead to test it, roll something across the floor, "shoot {it}",
           set it off from a distance]
  avoid: ["avoid {it}", "step over {it}", "jump over {it}", "go around {it}", "edge past {it}",
          "sneak past {it}", avoid the trap, get past the trap, dodge the trap,
          cross carefully, hug the wall, keep to the wall, keep to the edge, walk along the edge,
          edge along the wall, shuffle along the wall, find a way round, tiptoe across, "climb over {it}",
          "edge round {it}", "walk round {it}", "skirt {it}", "keep clear of {it}"]
  # Taking the safe way that the trap's `found` points out.
  skirt: ["take {it}", "use {it}", "walk along {it}", "keep to {it}", "cross by {it}",
          "edge along {it}", "follow {it}"]
  brave: [walk through behind my shield, hold my shield up and walk through,
          cover my head and walk through, "step on {it}", "walk onto {it}", "stand on {it}"]
  # Doing on purpose what would have saved you, by the trap's `escape`.
  drop: [crawl across, crawl along the floor, crawl through, crawl, crawl on my belly, keep low,
         bow low, bow, "duck under {it}", crawl on hands and knees,
         "crawl along {it}", "bow along {it}", get on my belly, stay low, go through on all fours]
  beneath: ["crawl under {it}", "duck under {it}", "keep below {it}", "crawl beneath {it}",
            "crawl on my belly under {it}"]
  run: [run across, sprint through, dash through, "run past {it}"]
  back: ["tap {it} with my foot and jump back", "step on {it} and jump back"]
  unlock: ["unlock {it}", "use {key} on {it}", "use {key}", "put {key} in the lock", try the key,
           turn the key]
  knock: ["knock on {it}", knock, open up, shout open up, let me in, "call through {it}",
          "shout through {it}", is anyone in there]
  spy: [look through the keyhole, peek through the keyhole, "peek under {it}", "look under {it}",
        "look through {it}", put my eye to the keyhole]
  vet: ["check {it} for traps", "is {it} trapped", check the lock for traps,
        check the lock for a needle]
  unhinge: [take the hinges off, remove the hinges, knock out the hinge pins, examine the hinges]
  heft: ["carry {it} off", "take {it}", "pick up {it}", "take {it} with me", "shake {it}"]
  open: ["open {it}", "loot {it}", "search {it}"]
  pick: ["pick the lock of {it}", pick the lock]
  force: ["force {it}", "smash {it}", "break open {it}", "pry {it} open", break the lock]
  shift: ["move {it}", "push {it}", "pull {it}", "open {it}", "look behind {it}", "turn {it}",
          "lift {it}", "press {it}", "swing {it}", "slide {it}", "tilt {it}", "use {it}"]
  # Going through the secret way, by what hid it.
  behind: ["go through the gap behind {it}", "go behind {it}", "step through {it}",
           "go through {it}",
           "slip past {it}", "step in behind {it}", "squeeze through behind {it}",
           "take the passage behind {it}", "go into the room behind {it}",
           "see what is behind {it}", "duck into {way}"]
  # Leaving by the bolthole.
  board: ["use {it}", "get into {it}", "get onto {it}", "climb into {it}", "take {it} out",
          "help her onto {it}", "help him into {it}", "lead them to {it}", "escape by {it}"]
  # Whatever the final foe has asked, these answer it kindly.
  console: ["comfort {it}", "reassure {it}", "plead with {it}", "answer {it}", "persuade {it}",
            it is over, let it go, be at peace, I am sorry, I do not want to fight you,
            let them go, you can stop now, surrender to me]
  reach: ["reach into {it}", "put my hand in {it}", "empty {it}",
          "take what is in {it}"]
  rifle: ["dig through {it}", "pry open {it}", "cut open {it}", "force open {it}"]
  motive: ["what {it} wants", "why {it} is doing it"]
  overcome: ["kill {it}", "beat {it}", "stop {it}", "defeat {it}", "fight {it}",
             "gossip about {it}", "secret of {it}", "help against {it}", "use against {it}",
             "calm {it}", "calm {it} without killing", "spare {it}"]
  outwit: ["beat {it}", "weakness of {it}", "get past {it}", "talk my way past {it}", "killed {it}"]
  parley: ["reason with {it}", "{it} be reasoned with", "talk to {it}", "would {it} listen"]
  fears: ["weakness of {it}", "{it} afraid of", "beat {it}", "kill {it}", "{it} have a weakness"]
  whereabouts: ["where is {it}", "find {it}", "way to {it}", "get to {it}"]
  beyond: ["behind {it}", "inside {it}", "beyond {it}"]
  demand: ["ask {it} for the key", give me the key, demand the key]
  claim: ["give me {it}", "hand over {it}", "can I have {it}", "demand {it}", "ask {foe} for {it}",
          "give {it} back"]
  ransom: ["let {it} go", "release {it}", "tell {foe} to let {it} go", let her go, let him go,
           "hand {it} over", "give {it} back"]
  take: ["take {it}", "grab {it}", "steal {it}"]
  read: ["read {it}", "take {it}"]
  question: ["talk to {it}", "ask {it} why", why are you doing this, what do you want,
             "greet {it}", "reason with {it}", negotiate, can we talk]
  wield: ["use {it}", "use {it} on {foe}", "show {it} to {foe}", "throw {it} at {foe}",
          "give {it} to {foe}", "hold up {it}", "brandish {it}", "offer {it} to {foe}",
          "hold out {it}", "trade {it} to {foe}", "offer {it}", "put {it} in front of {foe}"]
  # Said aloud, by each of its names.
  tender: ["tell {foe} you can have {it}", "promise to trade {it}"]
  barter: ["offer {it} for {prize}", "trade {it} for {prize}", "give {it} in exchange for {prize}",
           "promise to trade {it} for {prize}"]
  free: ["free {it}", "rescue {it}", "untie {it}", "release {it}", "help {it}", "cut {it} loose",
         "get {it} out", "let {it} go", "break {it} out", "break {it} free",
         "let {it} out", "cut {bonds}", "break {bonds}", "open {bonds}", "remove {bonds}",
         free the prisoner]
  wreck: ["destroy {it}", "smash {it}", "break {it}", "wreck {it}", "attack {it}"]

# What players ask about. The first phrase of each is the one that the game suggests.
subjects:
  villain: [the master, the boss, who is in charge, the leader, what is going on, the enemy,
            who is behind it, who is doing this, behind the door]
  edge: [a weakness, weak spot, how to beat, how to kill, how to stop, defeat, fight, afraid of,
         calm, advice, tips, help against, what did you find, what you found, your discovery,
         gossip, trade secrets, bargaining position, holding back, spill, what you know]
  errand: [my errand, the job, the quest, what I am looking for]
  key: [the key, the locked door, the lock, the way in, which way, where to go, directions,
        what now, what next, go next, do first, where to start]
  keeper: [get the key off, take the key from, get past the keeper]
  bypass: [getting in without the key, another way in, another way past, pick the lock, break it down]
  motive: [why it is happening, motive, the cause, what started it]
  peril: [how long there is, how much time, deadline, take too long, if I fail, hurry, what will happen]
  kit: [anything useful, supplies, equipment, lend me, spare, give me anything, a weapon, for sale,
        anything I could use, where to search, where should I look]
  sent: [why you came, sent me, hired me, here to help, I'll stop it, put an end to it, my name is]
  rivals: [other visitors, anyone else come, anyone tried, others before me, adventurers, survivors,
           other prisoners, anyone else alive, anybody else been here, anybody been down]
  traps: [traps, danger, dangerous, hazards, watch out for, what lies ahead, safest way]
  secret: [treasure, gold, loot, valuables, secret doors, secrets, anything hidden, the chest]
  monsters: [monsters, creatures, guards, enemies, who else is here]
  rest: [resting here, rest, sleep, camp, safe, healing, wounds, keep watch, wake me,
         patch me up, leave you alone, attack you, come in here]
  self: [their story, yourself, himself, herself, who are you, your name, what happened,
         what are you doing here, how long have you been here, why are you here]
  place: [this place, history, the dungeon, where we are]
  leaving: [leaving, escape, come with me, join me, follow me, home, let's go, help me fight,
            fight beside me, why do you stay, you can leave now, you can go home, you are free,
            it is safe to go, it is all over]
  exit: [the way out, another way out, back way out, exit, how do I get out]
  trust: [trusting you, can I trust you, whose side are you on, work for them, one of them,
          are you lying, are you a ghost, are you real, are you dead, are you alive]
  parley: [talking it out, negotiate, peacefully, without a fight, make a deal, listen to reason,
           without bloodshed, without violence, talked to]
  sneak: [sneaking past, sneak, stealth, without being seen, disguise]
  needs: [what you need, do you need anything, can I help you, do for you, bring you anything,
          what do you want]
  afterwards: [afterwards, when it is over, after this, if I win, if I succeed, once it is done,
               what will you do]
  magic: [magic, spells, enchantment, curse]
  layout: [the layout, other rooms, how big is this place, how many rooms, a map,
           know your way around]
  pay: [a reward, pay me, in it for me, what do I get]
  health: [their health, are you all right, are you hurt, are you okay, can you walk, how are you,
           hungry, did they hurt you, frightened]

# What a foe is asked, where that differs from the above.
foe_subjects:
  key: [the key, the lock, who has the key, what the key opens]
  way: [the way on, the way in, which way, where to go, directions, the locked door]
  stop: [stopping, will you stop, call it off, give it up, leave them alone, what would it take,
         make a deal, end this, peace]
  motive: [why you are doing it, what you want, your plan, the point of it, what is going on,
           what you are planning]
  edge: [a weakness, weak spot, afraid of, how to beat, how to kill, what hurts]
  place: [this place, history, what happened here, how long has this been going on]
  self: [yourself, who are you, your name, your story, what happened to you, what are you,
         how long have you been here, your job]

lines:
  loot_trapped: To get at it you would have to pass {it}, and you do not like the look of that yet.
  loot_gone: You have had what there was to take.
  hazard_idle: You see just how it would go, and there is nobody here who deserves it.
  heard_fallen: Word has got round about $villain, and nobody is sorry.
  heard_key: Everyone here knows that $keeper keeps the key, and is generally in $keeper_room.
  heard_dropped: $keeper had the key, in $keeper_room, until you happened.
  heard_way: The way to $villain is {door}, in {room}, and it is kept locked.
  heard_errand: Whatever matters here, or whoever, is kept with $villain, behind {door}.
  heard_self: It is a short story, and comes down to working for $villain and not being thanked.
  heard_traps: Nobody who lives here goes through $trap_room without looking down.
  heard_secret: There is talk of something walled off in $secret_room, but the help is never told.
  heard_edge: $villain has had something put out of sight in $edge_room, and will not say why.
  seed: This is delve {seed}. To dig it again, run "solo delve --seed {seed}".
  way_back: It leads back to {room}.
  trap_question: Which way do you throw yourself?
  trap_slow: It is slow, sweating work.
  trap_sprung: You set it off from well back, and it spends itself loudly on nobody.
  trap_hint: Look hard at {it}. You could check for traps, disarm it, or edge past.
  knock: The sound goes a long way. Whoever is in there does not get up for callers.
  trap_braved: You go ahead, with your shoulders round your ears.
  spied: A slice of {room} shows through the gap{{if not defeated {foe}}}, and then $villain
    passes across it{{end}}.
  untrapped: You go over {it} by inches. There is no trap on it, only the lock.
  hinges: Whoever hung it had thought of that. The lock is the weak point, to a key, a pick or a
    shoulder.
  heft: Something slides about inside, but it is too much to carry. It will have to be opened here.
  secret_way: You have found a way {direction}.
  secret_open: There is {way} standing open to the {direction}.
  chest_empty: It stands open, and you have had everything that was in it.
  cache_empty: You have had all that was there.
  roused: The noise has gone ahead of you, and you are expected.
  humoured: That will not work twice.
  unlocked: It is unlocked already.
  edge_clue: $villain has reason to dread {it}. Search $edge_spot in $edge_room.
  edge_early: Keep it until you are face to face with $villain.
  edge_spent: That has had its moment, and $villain will not be moved by it again.
  edge_ready: You remember {it}. You could {say}.
  edge_asks: A good answer might end this without another blow.
  edge_torn: $villain is in two minds, and one of them is about to lash out.
  key_held: You show {key}.
  key_clue: $keeper carries {key}, in $keeper_room.
  last_portent: Whatever you mean to do, there is no time left to sleep on it.
  deadline: There is no set hour, but $villain is not idle, and every sleep and setback tells.
  prize_seen: $villain has {it}, and keeps it close.
  not_while_watched: That would take your whole attention, and you cannot spare it with an enemy so
    close.
  captive_ready: “Lead the way out. I'm right behind you.”
  captive_waits: “You shall hear all of it, outside. Get me loose first. Please.”
  captive_well: “Nothing's broken.”
  bonds_off: Empty now, and good riddance.
  leave: That is what you came for. When you are ready, {way} will take you out.
  leave_goal: Get out alive.
  not_done: You could go, but not with the job undone. {errand}
  hint_leave: The job is done. Go out, from the last room or the first.
  hint_errand: Remember why you came. {errand}
  hint_wield: Try "{say}".
  hint_edge: Before you face $villain, search $edge_spot in $edge_room.
  hint_door: Your key fits {door} in {room}.
  hint_dropped: $keeper left {key} in $keeper_room.
  hint_keeper: $keeper has the key, in $keeper_room. The lock could also be picked or forced.
  hint_explore: Try the ways you have not taken, and search as you go. Someone here will talk to
    you.
  hint_ask: Ask {who} about the key, and about a weakness. Food or a few coins would loosen that
    tongue.
