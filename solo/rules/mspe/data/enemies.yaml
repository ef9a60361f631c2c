punk:
  text: Young, loud and not yet sure that he means it.
  pronoun: he
  tags: [criminal, cowardly]
  stats: {str: 10, luck: 9, int: 8, dex: 11, con: 8, cha: 8, speed: 12}
  gear: [razor]
  instinct: to steal and get away
thug:
  text: Paid by the evening to hurt people with his hands.
  pronoun: he
  tags: [criminal]
  stats: {str: 13, luck: 9, int: 8, dex: 10, con: 11, cha: 7, speed: 10}
  skills: {brawling: 1}
  instinct: to bully
bruiser:
  text: A former heavyweight who still likes the work.
  pronoun: he
  tags: [criminal, large]
  stats: {str: 17, luck: 9, int: 11, dex: 9, con: 17, cha: 7, speed: 8}
  skills: {brawling: 1, toughness: 1}
  instinct: to crush
knifeman:
  text: He holds the blade low and watches your belt.
  tags: [criminal]
  stats: {str: 11, luck: 10, int: 9, dex: 13, con: 10, cha: 8, speed: 13}
  skills: {knife_fighting: 2}
  gear: [switchblade]
  instinct: to ambush
gunman:
  text: A cheap suit, cut loose under the left arm.
  tags: [criminal]
  stats: {str: 10, luck: 10, int: 9, dex: 10, con: 10, cha: 9, speed: 10}
  skills: {pistol: 1}
  gear: [revolver_38]
  instinct: to obey whoever pays
triggerman:
  text: He carries a submachine gun and no doubts.
  tags: [criminal, trigger happy]
  stats: {str: 12, luck: 9, int: 8, dex: 10, con: 12, cha: 7, speed: 10}
  skills: {submachine_gun: 1}
  gear: [submachine_gun]
  instinct: to slaughter
bodyguard:
  text: Stands a step ahead of somebody richer.
  pronoun: he
  tags: [guard]
  stats: {str: 14, luck: 10, int: 10, dex: 11, con: 14, cha: 9, speed: 11}
  skills: {pistol: 1, brawling: 2}
  gear: [automatic_9mm, light_vest]
  instinct: to protect the client
crime_boss:
  text: Soft hands, a small gun and a long memory.
  pronoun: he
  tags: [criminal, cautious]
  stats: {str: 10, luck: 14, int: 14, dex: 10, con: 12, cha: 15, speed: 8}
  skills: {pistol: 2}
  gear: [derringer]
  instinct: to profit and survive
night_watchman:
  text: A year from his pension, and hoping for a quiet shift.
  tags: [guard, cautious]
  stats: {str: 10, luck: 10, int: 9, dex: 9, con: 9, cha: 10, speed: 8}
  skills: {club: 1}
  gear: [nightstick, flashlight]
  instinct: to watch and warn
patrolman:
  aliases: [cop, policeman, officer]
  text: Walks this beat every night and knows who does not belong.
  tags: [police]
  stats: {str: 12, luck: 10, int: 10, dex: 10, con: 12, cha: 10, speed: 11}
  skills: {pistol: 1, club: 2}
  gear: [revolver_38, nightstick, spare_ammunition]
  instinct: to arrest
sentry:
  text: A conscript with a rifle, cold and bored.
  pronoun: he
  tags: [military, guard]
  stats: {str: 11, luck: 9, int: 9, dex: 9, con: 10, cha: 9, speed: 10}
  skills: {rifle: 1}
  gear: [rifle]
  instinct: to guard and warn
soldier:
  text: Trained, fed and told that you were coming.
  pronoun: he
  tags: [military]
  stats: {str: 12, luck: 10, int: 10, dex: 10, con: 13, cha: 9, speed: 11}
  skills: {rifle: 1, brawling: 1}
  gear: [assault_rifle, spare_ammunition, helmet]
  instinct: to obey
commando:
  text: Never where he was a second ago.
  pronoun: he
  tags: [military, fearless, dodging]
  stats: {str: 14, luck: 11, int: 12, dex: 13, con: 15, cha: 9, speed: 13}
  skills: {submachine_gun: 1, knife_fighting: 2, toughness: 1}
  gear: [submachine_gun, hunting_knife, spare_ammunition, light_vest]
  instinct: to hunt
sniper:
  text: A glint of glass, a long way off.
  pronoun: she
  tags: [military, stationary]
  stats: {str: 10, luck: 11, int: 12, dex: 13, con: 9, cha: 9, speed: 10}
  skills: {rifle: 2}
  gear: [sniper_rifle, spare_ammunition]
  instinct: to kill from hiding
enemy_agent:
  text: A face that you will not be able to describe afterwards.
  pronoun: she
  tags: [foreign]
  stats: {str: 10, luck: 12, int: 14, dex: 12, con: 11, cha: 13, speed: 12}
  skills: {pistol: 1, martial_arts: 1}
  gear: [silenced_pistol, false_papers]
  instinct: to escape with what she knows
martial_artist:
  text: Empty hands, and no interest in your gun.
  pronoun: he
  tags: [fearless]
  stats: {str: 11, luck: 10, int: 12, dex: 13, con: 12, cha: 10, speed: 14}
  skills: {martial_arts: 2}
  instinct: to prove himself
guard_dog:
  text: It has stopped barking, which is worse.
  tags: [beast]
  stats: {str: 11, luck: 9, int: 3, dex: 12, con: 8, cha: 5, speed: 20}
  damage: 2d6
  attack: teeth
  instinct: to catch and hold
cobra:
  text: It sways, and the hood spreads.
  tags: [beast, tiny, venomous]
  stats: {str: 6, luck: 10, int: 1, dex: 16, con: 3, cha: 3, speed: 6}
  damage: 1d6
  attack: fangs
  instinct: to defend its corner
