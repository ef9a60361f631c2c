enemies:
  moose:
    name: Moose
    aliases: [stoker, bruiser, big man]
    pronoun: he
    text: Twenty years of shovelling coal, and nothing to shovel after tonight.
    tags: [person, guard]
    instinct: to bully
    retorts:
      - >-
        "After," says Moose.
      - >-
        Moose looks at Dutch to see whether that was a punch.
    attack: fists
    stats: {str: 14, luck: 9, int: 8, dex: 9, con: 9, cha: 8, speed: 9}
    skills: {brawling: 1}
    moves:
      - do: damage
        warn: Moose draws his right hand back so far that you could mail it a letter.
        text: The right hand arrives.
      - do: knock_down
        warn: Moose lowers his head and paws the boards.
        text: He goes through you like a swing door.
    defeated:
      - >-
        Dutch looks at Moose, then at you, and kicks a chair your way. "Sit, when you're able. Then
        ask."
      - regard: {dutch: 3}
      - draw: hardware_back
    confession:
      - '"Dutch wasn''t at no card game," Moose says. "He was up the bridge. I held the ladder."'
      - clue: dutch_clear
  sayer:
    name: Sayer
    aliases: [gunman, man, thin man, boatman, guard]
    pronoun: he
    text: A thin man in a good raincoat, with a big pistol. He is paid by the week and it is Friday.
    tags: [person, guard]
    instinct: to survive
    retorts:
      - >-
        "I'm paid to listen to one man," says Sayer, "and you're not him."
      - >-
        "Keep talking. It helps me aim."
    attack: pistol
    stats: {str: 10, luck: 10, int: 10, dex: 13, con: 13, cha: 9, speed: 11}
    skills: {pistol: 2}
    gear: [automatic_45, savage, satchel]
    confession:
      - >-
        "I only drive the boat. The doc came down here at half past eleven, white as lard, and I
        ran him across. He told me to sink the little gun. I thought it might keep better dry."
      - clue: sayer_talked
      - clue: launch
      - clue: his_gun
      - set: sayer_caught
