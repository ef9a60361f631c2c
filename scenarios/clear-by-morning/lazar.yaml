# Once Lazar has read his own sentence he stops being a foe, and will talk.
triggers:
  - if: lazar_turned and defeated lazar
    do: [remove: {enemy: lazar, scene: gallery}, send: {captain: gallery}]

people:
  captain:
    name: Captain Lazar
    aliases: [Lazar, captain, dancing master, man, officer]
    pronoun: he
    attitude: friendly
    text: A small, tidy man, lacing a boot as if it had insulted him.
    want: He wants a word with the Colonel, at about arm's length.
    greeting: He bows from the waist, sitting down.
    shrug: '"I was not told. It seems that I was told very little. Go, I am counting to a thousand."'
    attacked: [He puts your hand back where it came from. "I have finished for the night."]
    topics:
      lake:
        say: [the lake, lake guarded, Colonel, where is the Colonel, marksman, ambush, waiting,
              half-track, advice, way out, way down, help]
        text: >-
          "There is a marksman on the ice house, and the Colonel is in the trees with the half-track.
          He will come out for a lockdown, and not before. So go quietly."
      plans:
        say: [what he will do, what will you do, come with us, join us, defect, plane, himself,
              be shot]
        text: >-
          "No, I have never left the country except to lose. I shall wait up for the Colonel. I should
          like to show him what negligence feels like."
      guards:
        say: [the guards, call off the guards, sentries, alarm, dog, stop us, raise the alarm]
        text: >-
          "I shall see nothing, and that is all. If I gave an order they would wonder, and they are
          not used to it."
      knee:
        say: [his knee, Tokyo, judo, medal, socks, boots]
        text: '"Wire. So everybody knew. It is a night for finding that out."'
      sorry:
        say: [his own part, thank you, sorry, did you know, Cuckoo, file, Professor, Miss Benes]
        text: >-
          "I was told that she was to be kept safe." He pulls a lace tight. "Good night, Miss Benes.
          Your forecasts were always correct."
