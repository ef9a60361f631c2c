# What the words of a question or a plea signify.

# Words that turn up in talk of anything, and so are a weak sign of the topic.
common: >
  night evening morning tonight today week year hour minute last first next old new big small young
  help work job use find look keep leave stay run stop start turn bring send call show hold carry move
  live believe feel hope care worry afraid bad hard fine nice wrong real whole own same different late
  early house home room door road side end top line hand head face name word men fellow lady friend
  business chance reason point problem part case fact life world trouble need want pass come wait
  happy close open cold warm hot water two three four five few couple half possible actually
  bet understand remember notice mention rest set read write wrote

# What only leads up to the real question.
frames: >
  do you think, do you know, do you suppose, do you reckon, do you believe, do you remember, do you happen to know,
  can you tell me, could you tell me, can you think of, tell me, happens if, would happen if, i wonder, i was wondering,
  would you say, what do you make of, what do you think of, what did you think of, what do you know about,
  what can you tell me about, what do we know about, any idea, any chance, i think, i hear, i understand, i suppose,
  suppose i told you, what if i told you, what would you say if, would it surprise you, i do not suppose, word is, they say,
  let us go back to, let us get back to, let us talk about, going back to, coming back to, getting back to,
  brief me on, fill me in on, walk me through, talk me through, take me through, i want to know about, i just want to know about

# What follows the name of a witness, and leads up to what they said.
testimony: >
  says, said, tells me, told me, has told me, swears, swore, claims, thinks, reckons, mentioned, saw, heard, remembers, seems to think

# What opens a question that has dropped its "do you" or "have you".
clipped: >
  got, know, seen, heard, mind if, mind telling, ever, want, need, care to, care for, fancy, remember, been, noticed, happen to,
  feeling, recognise, recognize, think, sold, lost, had

# What opens a caller's account of their errand, or a request for a briefing.
visits: >
  i have come for, i have come to, i have come about, i came for, i came here, i came to, i came about, we have come for,
  we have come to, we came for, we came to, we came here, i am here for, i am here about, we are here for,
  i am here to see, we are here to see, i am here to speak, i am here to talk, how much to, how much would it,
  walk me through, talk me through, brief me, fill me in, i just want to know, i only want to know

# What asks someone's leave.
permissions: >
  am i allowed, are we allowed, could i borrow, can i borrow, may i borrow, might i borrow, do i have to, do i need, will i need,
  can i have, could i have, may i have, can i get something, could i get something, can i stay, could i stay, may i stay,
  am i supposed, am i meant, is it all right if, is it okay if, would it be all right

# What opens a command that only a hearer could obey.
biddings: >
  calm down, slow down, speak up, settle down, cheer up, take it easy, hold still, keep still, stay calm, keep calm, stay here and,
  stay behind me, keep behind me, get behind me, stay close, stay low, keep close, keep this, keep it between, keep that to, keep quiet about, explain, describe, account for,
  start from, start at, start talking, stop crying, stop lying, stop stalling, stop playing, cut the act, cut it out, call off,
  pack a, pack up, come down to, come down with, come up with me, come back with, answer the, answer my, go back to sleep, think hard,
  look after, take care of, put down that, put that down, be brave, be good, stay out of, keep out of trouble, get some rest, get some sleep, look the other way, look away, turn your back, shut your eyes, close your eyes

# What it is an insult to be called.
insults: >
  fool idiot moron imbecile coward pig swine rat worm dolt oaf halfwit cretin bastard scum disgrace fraud crook bully snake
  weasel toad stupid useless pathetic ugly incompetent

# What names something only to leave it out.
asides: forget, never mind, enough about, apart from, aside from, other than, besides, leaving aside, except for, so much for

# What takes a talk back to an earlier subject.
returns: back to, going back to, coming back to, getting back to, let us go back to, let us get back to, let us come back to, let us return to

# What orders the goods that follow it.
purchases: >
  give me, sell me, get me, bring me, i would like, i want, i need, i will take, i will have, i will buy, i will get,
  we will take, we will have, can i get, can i have, could i get, could i have, may i have, can i buy, could i buy,
  let me have, let me get, i would love, make it, make that, throw in, add, wrap up, also, and

# What says that an accusation is being made.
indictments: >
  i accuse, i am accusing, i do accuse, i mean to accuse, i want to accuse, i want to make an accusation,
  i would like to make an accusation, i am ready to make an accusation, i am ready to accuse, i am ready to name,
  i know who did it, i know who killed, i know who the killer is, i know who the murderer is, i have solved

# What opens a question for the GM, even in the middle of a talk.
appraisals: >
  is he lying, is she lying, is he telling the truth, is she telling the truth, is he being, is she being,
  is he hiding, is she hiding, is he holding, is she holding, does he seem, does she seem, does he look, does she look,
  do i believe, do i trust, do i think, do i get the, do i notice, do i see, can i tell if, can i tell whether,
  is there anything on, is there anything under, is there anything behind,
  what is written on, what is written in, what is carved on, what is inscribed on, what is engraved on,
  what is painted on, what is printed on

# What opens a question for whoever is being talked to, though it speaks only of the hero.
consultations: >
  what do i say, what should i say, what shall i say, what do i tell, what should i tell, how will i, how would i,
  what will i need, what should i take, what should i bring, what should i expect, what am i up against,
  what do i do if, what do i do when, what if i, what happens if, who should i, who do i, when do i, why should i

# What opens a question for whoever lives here.
local_knowledge: >
  is there anywhere i can buy, is there anywhere i can get, is there anywhere to buy, is there anywhere to get,
  is there somewhere i can buy, is there somewhere i can get, is there somewhere to buy, is there a shop, is there a store,
  is there anyone who, is there anybody who, is there someone who, does anyone, does anybody, has anyone, has anybody

# What gives up on talking.
dismissals: enough talk, enough talking, enough chat, enough of this, no more talk, no more talking, so much for

# Said in disbelief of an answer.
doubts: >
  do not believe, do not buy it, do not buy that, not buying it, not buying that, not buying this, hard to believe, you are lying, you lie, liar, a lie,
  stop lying, you are hiding, not telling me, you know more, holding back, holding out, the truth, nonsense, rubbish,
  come off it, pull the other, likely story, expect me to believe, does not add up, be straight,
  level with me, come clean, out with it, spit it out, nice try, you can do better, i know what you did,
  how do you explain, play games, playing games, play dumb, playing dumb, do not give me that, stop stalling, cut the act,
  confess, admit it, i know everything, own up, game is up

# Doubts so pointed that they count whatever else is asked.
challenges: were you really, you really were, you really know, really happened, you really saw, you really see

# Threats that name no blow.
menaces: >
  make trouble for you, make things hard, make things difficult, make life hard, make life difficult, go hard with you,
  go badly for you, hate to have to, would hate for, have you arrested, run you in, shut you down, close you down,
  i could tell the, i will have to tell the, tell the police, you will hang, beat it out of you

# What gives the hero's word, on any matter.
vows: i promise, i swear, my word

# Said to make someone feel safe in talking.
assurances: >
  hear it from me, hear of it from me, hear a word from me, know it came from you, know you told me,
  not tell, never tell, not breathe a word, not say a word, not a word, not a soul,
  nobody will know, no one will know, nobody has to know, no one has to know, nobody need know, no one need know,
  between us, between you and me, between ourselves, off the record, goes no further, go no further, lips are sealed,
  keep it quiet, keep quiet, keep it to myself, keep your secret, keep a secret, keep your name, keep you out of,
  keep you safe, protect you, secret is safe, you can tell me, you can trust me, trust me, in confidence,
  not in trouble, not in any trouble, not get you in, not get you into, no harm will, not let anyone, not let him,
  not let them, on your side, cross my heart, not the police, not a cop, do not care about, do not care what,
  discreet, discretion, get back to, nothing you tell me, nothing you say, stays with me, stays here, not repeat, not pass it on,
  keep it under my hat, came from you, heard it from you, your name out

# Openings that can only be addressed to someone.
overtures: >
  i am here to, i am here about, i am here for, i have come to, i have come for, i came to, we are here to,
  i am looking into, i am investigating, i am working for, i work for, i was sent, i was hired, i was told, i hear,
  i want to know, i need to know, i would like to know, i was wondering,
  i have an idea, i have a plan, i have a question, i have a theory, i heard, i am with, i am from, my name is, call me, here is, here are, stay here, wait here, come with, come on

# What can only be said to a foe.
orders: >
  get out of my way, out of my way, stand aside, get lost, leave me alone,
  put those down, put that down, put them down, put those away, put that away, lower your,
  stay where you are, do not move, freeze, hands up, stand down, go home, go away, clear off, be off, begone, run along, run while, walk away while,
  let me pass, let us pass, let me by, let us by, let me through, let us through, leave now, leave while, beat it, scram

# What turns a remark after an evasion into an attempt to persuade.
pleas: >
  come on, need to know, if he tells, if she tells, if you tell, running out of, going to die, will die, will hang, going to hang, will drown, going to drown, help me out, do it for,
  could die, i can save, can not help, i can help, just tell me, have to know, at stake, life depends, it is important,
  help me, i beg, for her sake, for his sake, be honest, the truth

# What tells a foe that the hero has a right to be here.
claims: >
  i am with, we are with, i am from, we are from, i am on the, we are on the, i am here, we are here, i am expected, we are expected,
  my name is, i work for, we work for, i work here, we work here, i live here, i am invited, we are invited, was invited, were invited,
  i was sent, we were sent, i was told, we were told, i was asked, we were asked, i was hired, we were hired, sent me, sent us,
  sent for me, sent for us, invited me, invited us, hired me, hired us, asked me, asked us, told me, told us, expecting me, expecting us,
  an invitation, my invitation, an appointment, a permit, a warrant, a pass, have orders, have permission, a message, bring word,
  a delivery, been a mistake, making a mistake, some mistake, misunderstanding, wrong man, wrong woman, wrong person, same side, passing through,
  i am not a, i am not an, here is my, here are my

# What makes an offer of a sum of money.
offers: >
  here is, here are, here, for you, for your, give you, pay you, i will pay, i can pay, i offer, help, jog, refresh,
  loosen, change your mind, yours, how about, what about, take it, take this, take these, call it, make it, will do,
  would do, enough, buy you, worth

# What reports a thought of the speaker's, so that the rest is about something else.
reports: >
  think hear heard understand suppose bet believe gather guess take know need want wonder wondering found saw
  noticed see looking here like told mean have

# Words and phrases that come to the same question. Those named for a gist also answer it.
themes:
  who: himself, herself, yourself, themselves, who are you, your name, your story, background
  how: >
    how he is, how she is, nerves, nervous, afraid, scared, frightened, worried, anxious, fear, upset, crying, tears,
    sad, alright, wrong with, health
  want: job, task, quest, mission, errand, assignment, orders, briefing, objective, favour, favor, work, problem, trouble, plan
  news: >
    news, gossip, rumour, rumor, anything strange, unusual, strange, odd, weird, suspicious, lately, recently, going on,
    what happened, situation
  advice: advice, advise, tip, suggestion, suggest, recommend, where to start, lead, hint, help, guidance
  wares: wares, goods, stock, sell, for sale, buy, shop, supplies, menu, price
  here: this place, village, town, the area, locals, villagers, neighbours, neighbors
  pay: >
    pay, paid, payment, fee, you charge, you offering, reward, wage, money, coin, gold, silver, cash, purse, bounty, price, cost, compensation,
    how much, in it for me, what do i get, expenses, salary
  danger: >
    danger, dangerous, risk, risky, safe, threat, peril, hazard, trap, watch out, look out, careful, beware, up against, afraid of, worry about, wary of,
    expect, monster, creature, beast, the catch
  guards: guard, sentry, patrol, watchman, soldier, security, garrison, defence, defense, lookout, how many men
  weakness: weakness, weak, vulnerable, defeat, beat, slay, destroy, stop it, kill it, hurt it, fight it, harm
  entry: way in, get in, get inside, get into, entrance, back door, back way, another way, any other way, some other way, secret way, get past, get through, route, shortcut
  escape: way out, get out, get off, get home, way down, get down, escape, extraction, getaway, exit, pickup, rendezvous, get away
  alibi: >
    alibi, whereabouts, where were you, where he was, where she was, last night, that night, that evening, yesterday evening, yesterday night, your evening, the evening, account for, all evening, all night, movements,
    what were you doing, what did you see, what did you hear, see anything, hear anything, see anyone, what he saw,
    what she saw, witness, vouch, see you, saw you, back that up, corroborate, confirm, at the time, what time
  culprit: >
    killer, murderer, culprit, suspect, who did it, who did this, who killed, who shot, who would, enemy, grudge, motive, responsible,
    behind this, behind it, to blame, want him dead, want her dead, want to hurt, want to harm, want to kill, hate, guilty, who could have
  death: >
    murder, killing, death, die, died, dead, killed, victim, deceased, body, corpse, crime, shooting, homicide
  guilt: did you kill, did you do it, did you shoot, did you murder, was it you, innocent, confess
  proof: proof, prove, evidence, clue
  weapon: weapon, gun, gunshot, gunfire, pistol, revolver, firearm, rifle, armed, caliber, calibre
  deadline: deadline, how long do, how long have i, how long have we, how long until, how long before, how much time, time limit, hurry, urgent, midnight, dawn, too late, how soon
  beginning: when it started, start, begin, began, since when, how long has, first time, origin, when did
  cause: cause, causing, reason, explanation, source, theory
  past: history, past, legend, story, tale, lore, old days, long ago, years ago, used to
  family: >
    family, relative, kin, child, children, son, daughter, father, mother, parent, brother, sister
  boy: boy, kid, lad, youngster, youth
  girl: girl, lass, young woman
  prisoner: prisoner, captive, arrest, accused, hostage
  marriage: husband, wife, spouse, married, marriage, widow, widower
  affair: affair, lover, mistress, boyfriend, girlfriend, seeing someone, seeing anyone, cheating, romance, unfaithful
  quarrel: quarrel, argument, argue, row, dispute, fall out, fell out, falling out, feud, had words, shouting, get along, get on with, disagreement
  debts: debt, owe, broke, loan, gambling, finances, bankrupt, money trouble
  missing: missing, disappear, disappearance, vanish, lost, kidnap, taken, last seen, last see, last saw
  ghost: ghost, spirit, haunt, phantom, spectre, specter, undead, curse, supernatural
  magic: magic, spell, sorcery, enchantment, witchcraft, ritual, rite, ceremony
  noise: noise, sound, ringing, tolling, racket, din
  treasure: treasure, loot, hoard, riches, valuables
  lodging: room, bed, lodging, sleep, stay the night, place to stay, rest
  food: food, eat, meal, eaten, supper, dinner, breakfast, hungry, drink, ale, beer, thirsty
  healing: heal, healer, medicine, cure, remedy, wound, injury, first aid, patch
  law: police, cop, law, sheriff, constable, authorities
  leader: who is running, leader, boss, chief, in charge, commander, master, who runs, work for, employer
  others: others, tried before, why me
  secret: secret, hiding, truth, lying, not telling, holding back
  key: key, lock, locked, unlock, combination
  password: password, watchword, code word
  weather: weather, rain, storm, snow, fog, wind, cold
