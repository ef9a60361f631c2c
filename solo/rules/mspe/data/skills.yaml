# The list is house. `iq` is the least Intelligence, and `cost` the price of the first level.
# The GM adds a skill to any improvised roll whose sense or action it lists under `for`;
# `cues` are words that bring it to bear.
brawling: {iq: 4, cost: 1, for: [grapple, shove, trip, struggle], cues: [brawl]}
climbing: {iq: 4, cost: 1, for: [climb]}
swimming: {iq: 4, cost: 1, for: [swim]}
running: {iq: 4, cost: 1, for: [flee, go], cues: [sprint]}
club: {iq: 4, cost: 1}
knife_fighting: {iq: 6, cost: 1}
axe: {iq: 6, cost: 1}
pistol: {iq: 6, cost: 1}
rifle: {iq: 6, cost: 1}
shotgun: {iq: 6, cost: 1}
throwing: {iq: 6, cost: 1, for: [throw, blind]}
intimidation: {iq: 6, cost: 1, for: [threaten]}
driving: {iq: 8, cost: 1, cues: [drive, swerve, steer]}
observation: {iq: 8, cost: 1, for: [study], cues: [notice, spot]}
stealth: {iq: 8, cost: 1, for: [hide, creep, tail], cues: [quietly, silently]}
streetwise: {iq: 8, cost: 1, for: [bribe]}
submachine_gun: {iq: 8, cost: 1}
acrobatics: {iq: 10, cost: 1, for: [dodge, jump, cover, stand], cues: [tumble, vault]}
first_aid: {iq: 10, cost: 1, for: [heal]}
lockpicking: {iq: 10, cost: 1, for: [pick_lock]}
pickpocket: {iq: 10, cost: 1, for: [steal]}
confidence: {iq: 11, cost: 1, for: [lie, distract], cues: [con, bluff]}
martial_arts: {iq: 11, cost: 2, for: [grapple, trip, disarm, parry, struggle], cues: [judo, karate]}
toughness: {iq: 11, cost: 2, for: [resist], protects: true}
diplomacy: {iq: 12, cost: 1, for: [convince, calm, surrender], cues: [charm]}
research: {iq: 12, cost: 1, for: [recall]}
forensics: {iq: 13, cost: 2, cues: [fingerprints, prints, dust]}
electronics: {iq: 14, cost: 2, for: [disable], cues: [rewire]}
medicine: {iq: 16, cost: 3, for: [heal]}
