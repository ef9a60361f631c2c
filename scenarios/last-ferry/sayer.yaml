# Once Sayer gives up he stops being a foe, and can be questioned like anybody else.
triggers:
  - if: sayer_caught and defeated sayer
    do: [remove: {enemy: sayer, scene: boathouse}, send: {prisoner: boathouse}]

tables:
  sayer_caught: [[calm: sayer, set: sayer_caught]]

people:
  prisoner:
    name: Sayer
    aliases: [gunman, thin man, man, boatman, prisoner]
    pronoun: he
    attitude: friendly
    text: Without the .45 he is mostly raincoat.
    want: He wants it remembered that he was helpful.
    greeting: '"Ask," says Sayer. "I''m not paid past Friday."'
    shrug: >-
      "He never told me, and I never asked. I know the boat, the bag and the little gun, and who I
      ran across last night."
    attacked: ['"I gave up," Sayer points out, from the floor.']
    actions:
      - say: [tie up Sayer, tie Sayer up with the net, tie Sayer to the chair, bind his hands,
              handcuff Sayer, gag Sayer]
        once: true
        again: Any more and he would count as a catch.
        do: [You do it with net cord. He holds his wrists out at a convenient height.]
      - say: [search Sayer, frisk Sayer, go through his pockets]
        do: ["Sixty dollars, a nail file and a rotor arm. Everything that matters was at his feet."]
      - say: [take Sayer to the police station, march Sayer to the station, take Sayer to Bloom]
        if: knows sayer_talked
        else: Get his story first, while he is in the mood.
        do:
          - >-
            You walk him up the shore road with his hands on his hat. A patrolman takes him at the
            station door. "So that's the Seamen's Rest," says Bloom, as he goes by. "I'll want the name from
            your own mouth."
          - time: 30
          - send: prisoner
          - goto: station
      - say: [arrest Sayer, turn Sayer in, hand Sayer over to the police, call Bloom,
              call the police, use the telephone]
        if: knows sayer_talked
        else: Get his story first, while he is in the mood.
        do:
          - >-
            You ring the station from the telephone on the wall. Two patrolmen come for him in ten
            minutes, and leave the rest to you. Bloom will want to hear the name from your own mouth.
          - time: 10
          - send: prisoner
      - say: [let Sayer go, tell Sayer to get lost, release Sayer]
        do: ['"Go where? With him loose?" He stays where he is.']
    topics:
      story:
        say: [last night, who he works for, work for, boss, who pays you, hired you, doctor, Amory,
              what happened, talk, everything, ran across, passenger, news]
        text: >-
          "I work for Doc Amory, and I only drive the boat. He came down here at half past eleven,
          white as lard, and I ran him across. He told me to sink the little gun. I thought it might
          keep better dry."
        more: '"He rang first, from the pier. Whispering, like it was a sickroom."'
        do: [clue: sayer_talked, clue: launch, clue: his_gun]
      killing:
        say: [who shot Lisko, Lisko, Anton, purser, murder, killer, did you kill him,
              did you shoot him, who did it]
        text: >-
          "I didn't shoot Lisko. I was here, and I'd have used a gun. It was the doc. He said Anton
          had made coffee, and he kept on saying it all the way across."
        do: [clue: sayer_talked]
      gun:
        say: [the little gun, gun, engraved automatic, engraving, ".32", murder weapon, sink it,
              why keep it]
        text: >-
          "The little gun's the doc's. He said to sink it. But a man who'll shoot his best friend
          might economise on staff, so I kept it."
        do: [clue: his_gun]
      money:
        say: [the money, satchel, bag, envelopes, pensions, pensioners, dead men, cheques, how much,
              how long, scheme]
        text: >-
          "The bag holds forty-one thousand, seven years' worth. The envelopes come, he slits them,
          I mind the bag. I get sixty a week."
        do: [clue: money]
      warden:
        say: [the Warden, Seamen's Rest, signature, green ink, seamen]
        text: '"The doc''s the Warden. I''m the eleven bedridden seamen."'
      tonight:
        say: [the plan for tonight, tonight, midnight, plan, launch, meet him, getaway,
              where is the doctor]
        text: >-
          "The doc goes on the ferry, waving. I bring the bag across behind the point. Then it's
          Chile for him, and he was vague about me."
      testify:
        say: [testifying, testify, swear, tell the police, tell Bloom, statement, court, deal]
        text: >-
          "I'll swear to anybody you like, with gestures. Just get him before that boat goes."
      shot:
        say: [the shot on Front Street, shot at me, shoot at me, coupe, try to kill me]
        if: tipped_off
        text: >-
          "The doc rang and said to discourage you. If I'd been trying, you wouldn't be asking."
      himself:
        say: [himself, his name, gulls, diary]
        text: '"Sayer. I ran rum till they made it legal. I shoot gulls and I keep a diary."'
      others:
        say: [who else was in it, anyone else, accomplice, partner, Nora, Dutch, Mrs Crane, Teo]
        text: >-
          "It was just the doc and me. He was sorry about the kid. He mentioned it twice, like the
          weather."
