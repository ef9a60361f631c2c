# The list is house. `iq` is the least Intelligence, and `cost` the price of the first level.
# A skill always counts on the occasions under `for`: senses, actions, `unseen` (the foe is
# unaware), or a shot that is `aimed`, a `burst`, `explosive` or `on_the_run`.
# It counts on those under `helps` only if the line says one of its `cues`, or the subject's name
# or tags are in its `field`. A field can also be read, by recalling or sizing up what is in it.

brawling: {kind: fighting, iq: 4, cost: 1, for: [grapple, shove, trip, struggle], cues: [brawl], text: Fighting with fists and boots.}
club: {kind: fighting, iq: 4, cost: 1, text: "Saps, sticks and iron bars."}
knife_fighting: {kind: fighting, iq: 6, cost: 1, text: Knives and razors.}
axe: {kind: fighting, iq: 6, cost: 1, text: Anything that chops.}
pistol: {kind: fighting, iq: 6, cost: 1, text: Revolvers and automatics.}
rifle: {kind: fighting, iq: 6, cost: 1, text: Long guns.}
shotgun: {kind: fighting, iq: 6, cost: 1, text: Guns that fire shot.}
throwing: {kind: fighting, iq: 6, cost: 1, for: [throw, blind], text: Anything thrown.}
submachine_gun: {kind: fighting, iq: 8, cost: 1, text: Light automatic weapons.}
fencing: {kind: fighting, iq: 10, cost: 1, for: [parry], text: Swords.}
machine_gun: {kind: fighting, iq: 10, cost: 2, text: Belt-fed weapons.}
martial_arts: {kind: fighting, iq: 11, cost: 2, for: [grapple, trip, disarm, parry, struggle], cues: [judo, karate], text: "Schooled unarmed combat, with a first strike against a gun."}
toughness: {kind: fighting, iq: 11, cost: 2, for: [resist, guard], protects: true, text: Riding a blow.}
combat_shooting: {kind: fighting, iq: 11, cost: 1, for: [on_the_run], text: Firing on the move.}
fire_control: {kind: fighting, iq: 12, cost: 1, for: [burst], text: Holding a burst on target.}
sniping: {kind: fighting, iq: 12, cost: 2, for: [aimed], text: The patient shot.}
tactics: {kind: fighting, iq: 13, cost: 2, for: [cover, withdraw], field: [foe], text: Reading an opponent and the ground.}

climbing: {kind: physical, iq: 4, cost: 1, for: [climb], text: "Walls, ropes and drainpipes."}
swimming: {kind: physical, iq: 4, cost: 1, for: [swim], text: Staying alive in water.}
running: {kind: physical, iq: 4, cost: 1, for: [flee, go], cues: [sprint], text: Getting away.}
weightlifting: {kind: physical, iq: 4, cost: 1, for: [force, heave, topple], text: Shifting and breaking heavy things.}
riding: {kind: physical, iq: 6, cost: 1, helps: [flee, go, calm], cues: [gallop], field: [horse, pony, mule, camel, saddle, stable], text: Horses.}
driving: {kind: physical, iq: 8, cost: 1, helps: [flee, go, dodge], cues: [drive, swerve, steer], field: [car, truck, van, jeep, sedan, cab, taxi, motorcycle], text: Anything on wheels.}
stealth: {kind: physical, iq: 8, cost: 1, for: [hide, creep, tail, unseen], helps: [take, steal], cues: [quietly, silently], text: Going unseen and unheard.}
boating: {kind: physical, iq: 8, cost: 1, helps: [flee, go, persuade], cues: [sail, paddle], field: [boat, ship, launch, yacht, barge, freighter, sailor, skipper], text: Small craft and those who work them.}
survival: {kind: physical, iq: 8, cost: 1, for: [resist], field: [camp, campfire, jungle, desert, swamp, forest, stream], text: Lasting out in bad country.}
acrobatics: {kind: physical, iq: 10, cost: 1, for: [dodge, jump, cover, stand], cues: [tumble, vault], text: Falling well and being elsewhere.}
escape_artist: {kind: physical, iq: 11, cost: 1, for: [struggle], text: Slipping holds and ropes.}
piloting: {kind: physical, iq: 13, cost: 2, helps: [flee, go], cues: [fly], field: [plane, aircraft, airplane, helicopter, cockpit], text: Aircraft.}

intimidation: {kind: social, iq: 6, cost: 1, for: [threaten], text: Frightening people.}
animal_handling: {kind: social, iq: 6, cost: 1, helps: [persuade, give], field: [beast], text: Calming and cowing animals.}
streetwise: {kind: social, iq: 8, cost: 1, for: [bribe], helps: [persuade], field: [criminal, thug, hood, fence, informer, barman, bartender, bouncer], text: Who runs what and what they cost.}
gambling: {kind: social, iq: 8, cost: 1, helps: [persuade], cues: [wager, bet], field: [gambler, bookie, croupier, cards, chips, roulette, marker], text: Odds and tells.}
seduction: {kind: social, iq: 10, cost: 1, helps: [convince, distract, lie], cues: [seduce, flirt], text: Getting by on allure.}
confidence: {kind: social, iq: 11, cost: 1, for: [lie, distract], helps: [persuade], cues: [con, bluff], text: Being believed.}
disguise: {kind: social, iq: 11, cost: 1, for: [disguise], text: Passing as someone else.}
leadership: {kind: social, iq: 11, cost: 1, helps: [persuade], cues: [command, order], field: [military, soldier, sentry, guard, sergeant, corporal], text: The voice that people in uniform obey.}
diplomacy: {kind: social, iq: 12, cost: 1, for: [convince, calm, surrender], helps: [persuade], cues: [charm], text: Finding terms.}
bureaucracy: {kind: social, iq: 12, cost: 1, helps: [persuade], field: [clerk, official, secretary, registrar, permit, form, file, records], text: Offices and their paper.}
languages: {kind: social, iq: 13, cost: 1, helps: [persuade], cues: [translate], field: [foreign, foreigner, interpreter, consul, passport, inscription], text: Other people's tongues.}
psychology: {kind: social, iq: 14, cost: 2, for: [calm], field: [witness], text: Reading anyone who will talk.}

observation: {kind: trade, iq: 8, cost: 1, for: [study], cues: [notice, spot], text: Seeing what is there.}
tracking: {kind: trade, iq: 8, cost: 1, for: [tail], field: [tracks, footprints, footprint, trail, mud], text: Following a trail.}
first_aid: {kind: trade, iq: 10, cost: 1, for: [heal], text: Keeping the hurt alive.}
lockpicking: {kind: trade, iq: 10, cost: 1, for: [pick_lock], field: [lock, padlock], text: Opening locks without the key.}
pickpocket: {kind: trade, iq: 10, cost: 1, for: [steal], text: Light fingers.}
mechanics: {kind: trade, iq: 10, cost: 1, field: [engine, motor, generator, machine, pump, winch, crane, car, truck], text: Engines and machinery.}
photography: {kind: trade, iq: 10, cost: 1, field: [photograph, photo, picture, negative, negatives, film, camera], text: Taking pictures and reading them.}
gunsmithing: {kind: trade, iq: 11, cost: 1, for: [unjam], field: [firearm], text: "Firearms, and clearing a jam without losing the round."}
demolitions: {kind: trade, iq: 12, cost: 2, for: [explosive], field: [explosive, bomb, dynamite, detonator, fuse], text: Things that go off.}
safecracking: {kind: trade, iq: 13, cost: 2, field: [safe, vault, strongbox], text: Safes and vaults.}
forgery: {kind: trade, iq: 13, cost: 2, helps: [lie], cues: [forge, papers, badge], field: [passport, signature, cheque, will, banknote, banknotes, contract], text: Making and spotting false papers.}
electronics: {kind: trade, iq: 14, cost: 2, for: [disable], cues: [rewire], field: [alarm, radio, transmitter, bug, wiring, telephone, recorder], text: "Alarms, bugs and radios."}
computers: {kind: trade, iq: 14, cost: 2, field: [computer, terminal, mainframe, disk, printout], text: Getting answers from a machine.}

research: {kind: learning, iq: 12, cost: 1, for: [recall], field: [book, books, newspaper, clipping, archive, diary, directory], text: Knowing where to look it up.}
accounting: {kind: learning, iq: 12, cost: 1, helps: [persuade], field: [ledger, accounts, invoice, receipt, payroll, banker, bookkeeper, accountant], text: Following the money.}
history: {kind: learning, iq: 12, cost: 1, field: [antique, relic, ruin, ruins, tomb, monument, medal, map], text: Old things and old quarrels.}
forensics: {kind: learning, iq: 13, cost: 2, cues: [fingerprints, prints, dust], field: [body, corpse, blood, bloodstain, stain, fingerprints, outline], text: What a scene says happened.}
ballistics: {kind: learning, iq: 13, cost: 1, field: [bullet, casing, cartridge, slug, shell, firearm], text: Matching a bullet to its gun.}
art: {kind: learning, iq: 13, cost: 1, helps: [persuade], field: [painting, portrait, statue, statuette, necklace, jewel, jewels, vase, collector, curator], text: What is genuine and what it is worth.}
law: {kind: learning, iq: 14, cost: 2, helps: [persuade], cues: [warrant, rights], field: [police, policeman, cop, patrolman, detective, lawyer, attorney, judge, will, contract], text: What the police and the courts may do.}
chemistry: {kind: learning, iq: 14, cost: 2, field: [chemical, chemicals, powder, acid, residue, vial, laboratory], text: What a substance is.}
cryptography: {kind: learning, iq: 16, cost: 2, cues: [decode, decipher], field: [code, cipher, codebook, telegram, microfilm], text: Codes and ciphers.}
toxicology: {kind: learning, iq: 16, cost: 2, field: [poison, venomous, pills, syringe, drug, drugs, vial], text: Poisons and drugs.}
medicine: {kind: learning, iq: 16, cost: 3, for: [heal], field: [body, corpse, wound, pills, doctor, nurse], text: A doctor's training.}
