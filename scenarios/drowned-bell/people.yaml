people:
  crake:
    name: Reeve Crake
    aliases: [reeve, crake, man]
    pronoun: he
    attitude: neutral
    text: A soft, tidy man in the only good coat in town. He flinches just before each third stroke.
    greeting: >-
      {if rescued}"Whatever she has told you, she has been a long time without air."{else}"A
      professional! Thank heaven. It is really a very small job."{end}
    want: "{if rescued}He wants you to take the purse.{else}He wants the bell stopped, and soon.{end}"
    shrug: '"I really could not say. It was all a long time ago."'
    attacked:
      - text: Half the village steps between you. He is the man who built them new houses.
    topics:
      job:
        say: [the job, work, the bell, the tolling, the reward, the purse, money, the tower, the pin]
        if: not rescued
        text: >-
          "Go through the dam and over the roofs to the church tower. You will find a windlass, with
          the bell hanging off it on a chain. Knock out the pin and let it sink in the mud. Do not
          wind it up. One does not want a cursed thing brought into the air."
        do: [{clue: pin}]
      sexton:
        say: [the sexton, the ghost, the flood, old sallow, abel]
        text: >-
          "Abel Thole. Dead drunk, the one night he was needed. Now he rings, twenty years late. I
          try to forgive him."
      weirmen:
        say: [the weirmen, the dam, sull, the captain, boats]
        text: >-
          "My own men, until this week. Captain Sull has holed every boat and shut himself in the
          dam over a matter of wages. You need not be gentle, and you need not listen to him."
      nessa:
        say: [Nessa, the cooper, the daughter]
        if: not rescued
        text: '"The sexton''s girl? Gone to the coast, I believe. She was always an unsettled person."'
        do: [{clue: left}]
      windlass:
        say: [the windlass, the chain]
        if: knows pin and not rescued
        secret: true
        evasion: '"How do I know what is in the tower? It is a reeve''s business to know."'
        text: >-
          "I went out there, that is all. Two nights ago. Before it started." He hears himself. "Just
          after, I mean."
      proof:
        say: [the ledger, the clapper, the diving bell]
        if: (knows ledger or knows clapper or knows diver) and not rescued
        text: >-
          He lowers his voice. "Who will they believe, with the dead still ringing in their ears?
          The offer stands. It is only a pin."

  dorrit:
    name: Dorrit
    aliases: [innkeeper, landlady, barkeep, woman]
    pronoun: she
    attitude: neutral
    text: Sixty, broad, and polishing a clean mug. There is one empty hook over her head.
    greeting: '"Bed''s free, since nobody can sleep in it. Everything else costs."'
    want: She keeps glancing at the empty hook.
    shrug: '"I pour. I don''t ponder."'
    topics:
      hook:
        say: [the empty hook, her husband, hob, the tankard, the old inn, the best]
        text: >-
          {if witness}"He's home," she says, and goes on polishing.{else}"For Hob's tankard. We kept
          the Best, down there, and he went back to bed for an hour. It'll be in the attic still.
          Bring it me and I'll owe you more than a drink."{end}
        do: [{goal: tankard}]
      bell:
        say: [the bell, the tolling, the ghost]
        text: >-
          "I was married under that bell. It had a voice like a cow in a cathedral. This one sounds
          like somebody hitting a kettle."
      nessa:
        say: [Nessa, the cooper]
        text: >-
          {if rescued}"She can have the good bed for life."{else}"Cooper. Sexton's daughter. Never
          would have it that he was drunk, and said she'd go and look if she had to. The reeve says
          she's left for the coast."{end}
        do: [{clue: left}]
      mere:
        say: [the mere, the water, dangers, the eel, the dean, the dam, the sluices]
        text: >-
          "There's an eel in the church as long as this room. We call it the Dean, for it never
          refuses a meal. And leave the sluices be. Our barley's right under them."
      flood:
        say: [the flood, the reeve, crake, that night, the sexton]
        secret: true
        evasion: '"The reeve holds my lease," she says, "so I saw nothing that night."'
        text: >-
          "I saw Crake come out of the church at dusk with something long in a sack. And when the
          water came I saw the bell swinging. Swinging like mad, and not a sound."
        do: [{clue: seen}]
    wants:
      tankard:
        - text: >-
            She hangs it on its hook and stands a while with her back to you. "I saw Crake carry a
            sack out of the church that night. Lease or no lease, I'll say so when you ask."
        - set: witness
        - clue: seen
        - give: healing_potion
        - achieve: tankard

  wick:
    name: Wick
    aliases: [boy, apprentice, lad, child]
    pronoun: he
    attitude: wary
    text: About twelve. Both his palms are blistered, as if from a pump handle.
    greeting: '{if rescued}"You got her up! You got her up!"{else}"We''re shut. She''s away. I wasn''t there."{end}'
    want: He keeps feeling his head for a cap that is not on it.
    shrug: '"Dunno. I only sweep."'
    topics:
      cap:
        say: [his cap, the hat, the weirmen]
        text: >-
          "The weirmen took it, up at the gatehouse. It's got my name in. They said that way they'd
          know whose door to come to."
        do: [{goal: cap}]
      drawing:
        say: [the drawing, the barrel, the copper]
        text: '"It''s for pickles," he says. "A lot of pickles. The window''s so you can see them."'
        do: [{clue: barrel}]
      bell:
        say: [the bell, the tolling, the chalk, the signals]
        text: '{if rescued}"Three for up. I knew all along."{else}"It''s always three," he says, and starts to cry.{end}'
      nessa:
        say: [Nessa, the cooper, his blisters, his hands, that night, the truth]
        secret: true
        evasion: '"Gone to the coast. That''s what I''m to say."'
        text: >-
          "I rowed her to the tower. I was on the pump. Then the reeve came with Sull, and Sull said
          he'd drown my mam if I told, and I ran." He gulps. "Two days. Somebody must be pumping,
          mustn't they? Else it would have stopped."
        do: [{clue: unpumped}]
    wants:
      cap:
        - text: He pulls it down to his eyebrows. "Ask me about Nessa. And have this, it was for her."
        - give: healing_potion
        - achieve: cap

  abel:
    name: the Sexton
    aliases: [abel, thole, ghost, father, dead man]
    pronoun: he
    attitude: friendly
    text: Twenty years drowned. He has not missed a stroke of the bellows in two days.
    greeting: '"Wind," he says. Water comes out with the word.'
    shrug: '"Wind."'
    topics:
      nessa:
        say: [Nessa, sprat, his daughter, the bellows]
        text: '"Can''t pump. And wind. Both."'
      flood:
        say: [the flood, the bell, crake, that night]
        text: '"I rang," he says. "I rang. And rang."'

  nessa:
    name: Nessa
    aliases: [cooper, diver, sprat, daughter]
    pronoun: she
    attitude: friendly
    text: Barefoot, blue-lipped and furious. Her fingers will not let go of the mallet.
    greeting: '"Three," she croaks, "means UP."'
    want: She wants a word with the reeve, in front of everybody.
    shrug: '"Ask me when I can feel my feet."'
    topics:
      father:
        say: [her father, the sexton, abel, the dive, what she found]
        text: >-
          "I found his bones at the foot of the tower with the bell rope wound round both wrists. He
          was ringing when the water closed over him. Drunk, they said."
      crake:
        say: [Crake, the reeve, proof, the ledger, the clapper]
        text: >-
          "He called down the hose to ask what I'd found, and like a fool I told him. My word won't
          do, mind. We need his books from the dam, or the clapper, or someone who saw."
