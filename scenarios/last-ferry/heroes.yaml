heroes:
  tarrant:
    name: June Tarrant
    text: Twelve years an insurance investigator. People tell her things, and regret it later.
    class: private_eye
    stats: {str: 10, luck: 14, int: 15, dex: 13, con: 13, cha: 14, speed: 12}
    skills: {observation: 2, diplomacy: 2, pistol: 2, stealth: 1, lockpicking: 1, confidence: 1,
             streetwise: 1, brawling: 1, research: 1}
    gear: [revolver_38, spare_ammunition, jacket, flashlight]
    coins: 25
  malone:
    name: Gus Malone
    text: A middleweight until his eyebrows gave out. Slow to a conclusion, and hard to move off it.
    class: private_eye
    stats: {str: 15, luck: 12, int: 12, dex: 13, con: 16, cha: 12, speed: 10}
    skills: {brawling: 2, intimidation: 2, pistol: 2, observation: 1, streetwise: 1, first_aid: 1}
    gear: [revolver_38, spare_ammunition, jacket, lighter]
    coins: 15
  sato:
    name: Irene Sato
    text: Did something for the government in the war. Has yet to meet a door that was really locked.
    class: spy
    stats: {str: 10, luck: 13, int: 14, dex: 14, con: 12, cha: 13, speed: 14}
    skills: {confidence: 2, stealth: 2, lockpicking: 2, martial_arts: 1, pistol: 1, observation: 1,
             diplomacy: 1}
    gear: [automatic_9mm, spare_ammunition, jacket, lighter]
    coins: 35
