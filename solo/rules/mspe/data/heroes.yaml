private_eye:
  name: Dell Harrigan
  text: Sees what is there and asks about what is not.
  class: private_eye
  stats: {str: 12, luck: 13, int: 15, dex: 13, con: 14, cha: 13, speed: 11}
  skills: {observation: 2, pistol: 2, brawling: 2, streetwise: 1, confidence: 1, stealth: 1, lockpicking: 1, first_aid: 1, diplomacy: 1}
  gear: [revolver_38, spare_ammunition, jacket, lighter]
  coins: 40
spy:
  name: Vesna Korda
  text: Gets in unseen, and is dangerous at arm's length.
  class: spy
  stats: {str: 10, luck: 13, int: 16, dex: 14, con: 12, cha: 14, speed: 14}
  skills: {martial_arts: 2, stealth: 2, confidence: 2, pistol: 1, lockpicking: 1, observation: 1, acrobatics: 1}
  gear: [automatic_9mm, spare_ammunition, jacket, lighter]
  coins: 60
mercenary:
  name: Tom Okoro
  text: Comes dressed for the worst and is seldom let down.
  class: mercenary
  stats: {str: 15, luck: 11, int: 12, dex: 14, con: 16, cha: 10, speed: 12}
  skills: {pistol: 2, knife_fighting: 2, rifle: 1, brawling: 1, intimidation: 1, first_aid: 1, climbing: 1, observation: 1}
  gear: [automatic_45, hunting_knife, spare_ammunition, light_vest, first_aid_kit]
  coins: 25
