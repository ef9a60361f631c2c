enemies:
  conscript:
    name: sentry
    aliases: [guard, soldier, conscript, boy, man]
    pronoun: he
    text: Nineteen, in a greatcoat cut for somebody who got enough to eat.
    tags: [person, guard, military, cowardly]
    instinct: to get back indoors
    retorts:
      - >-
        "Stand still," he says. "Please."
      - >-
        "Tell it to the Captain."
    stats: {str: 10, luck: 9, int: 9, dex: 9, con: 8, cha: 9, speed: 10}
    skills: {rifle: 1}
    gear: [carbine]
    confession:
      - >-
        "We had orders not to look too hard tonight, not near the Professor. It's the instrument hut
        that we're to watch. Don't ask me why. There's only Miss Benes in it."
  lookout:
    aliases: [guard, sentry, soldier, man, watchman, sniper, tower guard, man in the tower]
    pronoun: he
    text: A fur hat and the spark of a cigarette, just behind the searchlight. He has the whole yard under him.
    tags: [person, guard, military, stationary]
    instinct: to keep watch
    stats: {str: 10, luck: 9, int: 10, dex: 10, con: 7, cha: 9, speed: 10}
    skills: {rifle: 1}
    gear: [carbine]
    defeated: ["The searchlight stops, with nobody's hand on it. The tower will give no more trouble."]
  corporal:
    name: Corporal Dusan
    aliases: [Dusan, corporal, guard, soldier, man]
    pronoun: he
    text: He has put down his spoon, and is sorry about it.
    tags: [person, guard, military, cowardly]
    instinct: to reach his pension
    retorts:
      - >-
        "Two hundred days," he says, to nobody.
    stats: {str: 11, luck: 9, int: 9, dex: 9, con: 10, cha: 9, speed: 8}
    skills: {rifle: 1}
    gear: [carbine]
    defeated: [set: passed, The key to the cable car is on its nail. You help yourself.]
    confession: ['"Green button for up. Say that there were six of you, would you?"']
  dog:
    name: wolfhound
    aliases: [dog, hound, guard dog]
    text: The only member of the garrison who volunteered.
    tags: [beast, guard]
    attack: teeth
    damage: 2d6
    stats: {str: 11, luck: 9, int: 4, dex: 11, con: 7, cha: 6, speed: 12}
  lazar:
    name: Captain Lazar
    aliases: [Lazar, captain, dancing master, man, officer, martial artist]
    pronoun: he
    text: >-
      A small, tidy man in his socks. Within six feet he can take a gun away before it fires, and
      almost nobody beats him with fists. He stands with his weight a little to the right.
    lore: Silver in judo at Tokyo. The garrison calls him the Dancing Master, because he leads.
    tags: [person, guard, military, fearless]
    instinct: to close and throw
    retorts:
      - >-
        "Afterwards, by all means," he says, and moves one foot.
      - >-
        "One does not talk on the mat," he says. "If it is important, I should need it in writing."
      - >-
        "I have my orders from the Colonel," he says, "and he has always been straight with me."
    stats: {str: 14, luck: 13, int: 12, dex: 16, con: 14, cha: 11, speed: 12}
    skills: {martial_arts: 4}
    moves:
      - do: knock_down
        warn: Lazar takes a pinch of your sleeve, like a tailor.
        text: The roof goes by, and then the floor arrives.
      - do: disarm
        warn: Lazar has stopped watching your eyes and started watching your wrist.
        text: He turns your hand over as if to read it, and it opens.
      - do: damage
        damage: d6
        warn: Lazar slides one foot forward, and breathes out.
        text: You do not see it. You only hear about it, from your ribs.
    confession: ['"Go. I shall count to a thousand, and I was never quick at sums."']
    defeated: ['Ilka edges past him. "He always wiped his feet," she says. "I will say that."']
  marksman:
    aliases: [sniper, rifleman, shooter, man, guard, soldier, glint, gunman]
    pronoun: he
    text: >-
      A white hump on the roof of the ice house, with a glint at one end. A pistol would be an
      insult at this range. It wants a telescopic sight, and a round spent aiming.
    tags: [person, guard, military, stationary, fearless]
    instinct: to wait for the shot
    stats: {str: 10, luck: 10, int: 11, dex: 11, con: 9, cha: 9, speed: 10}
    skills: {rifle: 1}
    gear: [marksmans_rifle]
    defeated: ["It comes down the near side of the roof and skates all the way along the bank, to
      fetch up against the jetty. The ice is yours."]
    confession: ['"If it was the Professor I was to wave. If it was the woman, I was not."']
