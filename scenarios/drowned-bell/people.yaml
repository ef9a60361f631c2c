people:
  crake:
    name: Reeve Crake
    aliases: [reeve, crake, man, mayor]
    pronoun: he
    attitude: neutral
    text: A soft, tidy man in the only good coat in town. He flinches just before each third stroke.
    want: "{if rescued}He wants you to take the purse.{else}He wants the bell stopped, and soon.{end}"
    shrug: >-
      "I really could not say." He looks as if he is sorry not to have a story ready. "{if
      rescued}Do think about the three hundred.{else}Dorrit at the inn knows everybody's business.
      Mine is only the bell, and the pin.{end}"
    attacked:
      - text: Half the village steps between you. He is the man who built them new houses.
    topics:
      job:
        say: [the job, work, the task, what needs to be done, what you need, the pin, the details,
              what should I do, advice, how to stop it, the mission, the problem, the trouble]
        if: not rescued
        text: >-
          "Go through the dam and over the roofs to the church tower. You will find a windlass, with
          the bell hanging off it on a chain. Knock out the pin and let it sink in the mud. Do not
          wind it up. One does not want a cursed thing brought into the air."
        more: '"The pin is iron, and about so long. One tap. You need not look down, or listen to anything."'
        do: [{clue: pin}]
      pay:
        say: [the pay, the reward, the purse, money, the fee, coins, payment]
        if: not rescued
        text: '"{if haggled}A hundred and fifty, less your twenty,{else}A hundred,{end} the moment it stops. From my own pocket. One feels responsible."'
        more: '"It is more than the Company would give. I have not troubled the Company."'
      # His first secret, so that any plain attempt to talk him round is a haggle.
      raise:
        say: [a raise, an advance, more, half up front, up front, in advance, deposit]
        if: not haggled and not rescued
        secret: true
        evasion: '"A hundred is the figure," he says, without conviction.'
        do: [{draw: better_terms}]
      tolling:
        say: [the tolling, the bell, the noise, when it started, begin]
        if: not rescued
        text: '"Two nights ago, toward midnight. Always in threes. It means nothing, of course. The dead are not clever."'
        more: '"I was in bed at the time. All night. Anyone will tell you so, if I speak to them first."'
      ringer:
        say: [who rang it, who rang the bell last]
        text: >-
          "Thole's ghost. Who else? He was the last to touch it, for evensong, the day before the
          water." He wipes his hand on his coat. "The last living."
      flood:
        say: [the flood, old sallow, that night, the drowned, the dead, the warning,
              twenty years ago, what happened, old town]
        text: >-
          "The Company shut the gates a day early. I sent word to the sexton, naturally. I happened
          to be up the hill myself, with my furniture."
        more: '"Forty-one. It was very quick, I am told. I have always been told that it was very quick."'
      nerves:
        say: [his nerves, nervous, afraid, worried, flinch, sleep, hiding]
        text: '"Lack of sleep. We are all the same." The third stroke comes, and he is not the same.'
      others:
        say: [who else has tried, anyone else, others, why me, go yourself, gone to look,
              anyone gone, been to look, investigate, anyone tried]
        if: not rescued
        text: '"Nobody local will go. And a stranger moves on afterwards, which is restful."'
      company:
        say: [the Company, compensation, the houses, the village]
        text: '"The Water Company paid for every roof, and I saw to the sharing out. It was a great deal of arithmetic."'
      dangers:
        say: [the dangers, the risk, anything else, what I should know]
        if: not rescued
        text: '"Some damp. An eel, they say. The inn is just east, and has liniment and a woman with a spear. The shop is down the lane."'
      sexton:
        say: [the sexton, the ghost, abel, thole, drunk, who is ringing it, who is ringing the bell,
              ringing it now]
        text: >-
          "Abel Thole. Dead drunk, the one night he was needed. Now he rings, twenty years late. I
          try to forgive him."
        more: '"Nobody saw him drink, which shows how sly he was about it."'
      weirmen:
        say: [the weirmen, the dam, sull, the captain]
        text: >-
          "Captain Sull commands the weirmen, who keep the dam. My own men, until this week. He has
          holed every boat and shut himself in over a matter of wages. You need not be gentle, and
          you need not listen to him."
        more: '"Two on the gate, the captain below, and a dog. He will say wild things about me. It is a bargaining position."'
      nessa:
        say: [Nessa, the cooper, the daughter, the cooperage, the coast, where she went,
              where did she go, gone]
        if: not rescued
        text: '"The sexton''s girl? Gone to the coast, I believe. She was always an unsettled person."'
        more: '"She left no word. They don''t, that sort. I have been meaning to have the cooperage cleared."'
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
        say: [the ledger, the clapper, diving bell]
        if: (knows ledger or knows clapper or knows diver) and not rescued
        text: >-
          He lowers his voice. "Who will they believe, with the dead still ringing in their ears?
          The offer stands. It is only a pin."
      doctor:
        say: [the light on the mere, the doctor, quince, the rite, the candle, exorcist, the receipt, priest]
        text: '"A specialist. Belt and braces. You need not disturb her; in fact I would rather you did not."'
        more: '"She is on the old market roof, doing something with a candle. It is all quite orthodox."'
      furniture:
        say: [his furniture, the hill, his house, the parrot, his coat, lucky]
        text: '"It was being aired. One is allowed to be fortunate."'
      reeve:
        say: [himself, yourself, who you are, your name]
        text: >-
          "Reeve these twenty-six years, of both Sallows. I have given my life to this place. Well.
          My time."
      why:
        say: [why not wind it up, winding, raise it, the curse, sink it, cursed]
        if: not rescued
        text: >-
          "Because it is cursed. It may cry out, or seem to. It may say anything. That is how you
          will know."
      wick: {say: [Wick, the boy, the apprentice], text: '"A fanciful child. I should not upset him with questions."'}
      neighbours:
        say: [Dorrit, the landlady, Gudgeon, Tench, Yan, Marl, the lease, the villagers,
              Gudgeon trustworthy]
        text: >-
          "Salt of the earth, all of them, and terrible gossips. The shop is down the lane. I should
          buy what you need and not chat."
      moor: {say: [the moor, the mine, another way, the sluices, the barley, the mere, swim], text: '"There is an old mine, if you have all night. And do leave the sluices alone. The barley is insured, but not by me."'}
      hurry: {say: [how long, deadline, hurry, time, market day], if: not rescued, text: '"Tonight, for choice. It may stop by itself, of course. But one would like to be sure."'}
      note: {say: [the note, she is still knocking, five hundred, blackmail], if: knows hush or visited dam, text: '"The captain has a peculiar sense of humour," says Crake, who has gone the colour of lard.'}
      joining: {say: [coming along, come with me, join me], text: '"With my chest? I shall be with you in spirit." He wishes he had put it differently.'}
      raving:
        say: [Nessa, raving, the purse, three hundred]
        if: rescued
        text: >-
          "Poor girl. Bad air does such things to the mind. Three hundred, and everybody sleeps."
      visit: {say: [going out there, been there, have you been, the punt, the cushion, how you know], if: not rescued, text: '"Out there? I? One hears things." There is green weed in the welt of his boot.'}
      trust:
        say: [trust, lying, liar, suspicious, the catch, honest, why you want it stopped,
              not telling me, aren't you telling me, holding back, keeping from me]
        text: >-
          "I want the village to sleep. Is that so strange? You need not like me. The coins are
          perfectly sincere."
      stone:
        say: [the memorial, the stone, chiselled name, forty-first name, chiselled off,
              missing name, scratched out, who chiselled]
        text: >-
          "Forty victims and one culprit. The families felt that he should not be among them. I lent
          the chisel."
        more: '"It was a very expensive stone. It seemed a pity to have him on it."'
      chalk:
        say: [the chalk, chalking, chalks, who keeps chalking, writing it back]
        text: >-
          "The daughter, every time it rains. One has tried to be patient. {if rescued}I suppose
          that it will start again.{else}It ought to wash off for good, now that she has gone.{end}"
        more: '"Nessa, the cooper. She never would accept it about her father."'
      threes:
        say: [three strokes, threes, pattern, rhythm, signal, message, mean anything]
        if: not rescued
        text: >-
          "It is not a signal. Who has been saying that it is a signal? It is simply a number."
      sure:
        say: [whether it is a ghost, sure, certain, really a ghost, someone alive, alive,
              living person, trapped, someone down there, sure it's a ghost, sure it is a ghost,
              know it's a ghost]
        if: not rescued
        text: >-
          "Alive? Under thirty feet of water?" He laughs, and it goes on a little too long. "It is
          marsh gas and a dead drunkard. Knock out the pin."
      boats:
        say: [the boats, boat, borrow a boat, row, holed]
        text: >-
          "Holed, every one, by Sull's men. So wanton. It does mean that nobody can go out there and
          be upset."
      help:
        say: [finding help, hire someone, guide, companion, men, supplies, equipment, the inn,
              the shop, buy, somewhere to sleep, anyone who could come, someone to come with me,
              anyone to help]
        if: not rescued
        text: >-
          "The inn is just east, and has a bed, liniment and a woman with a spear. Tench keeps the
          shop, down the lane. At your own expense, I am afraid."
      eel:
        say: [the eel, the dean, monsters, creatures]
        text: >-
          "They call it the Dean. It is said to be twenty feet long, but they say that of
          everything. Dorrit has some theory about pies."
      kin:
        say: [his family, wife, married, children, lose anyone, lost anyone]
        text: >-
          "I never married. I was fortunate enough to lose nobody at all." It does not sound as well
          aloud as he expected.
      wages:
        say: [the weirmen's wages, wages, pay them, owe, owed, just pay]
        text: >-
          "They were paid what was agreed. Then the captain thought of a larger number. One cannot
          encourage that."
      warning:
        say: [who was told, send word, messenger, who you told, ring it yourself,
              warn them yourself, why not warn, who did you send, warn the sexton, tell the sexton]
        text: >-
          "I told Thole myself, at the church, at dusk. I was there only a moment. I was not
          carrying anything."
      church:
        say: [the church bell, belfry, above the water, underneath, under water, how can it ring,
              ring under water, bell under water, toll under water]
        if: not rescued
        text: >-
          "It fell, I suppose. Or there are two. I am not a campanologist, I only want it stopped."
      threat:
        say: [the threat to Wick, threatened, drown his mother, left her there, left her to die,
              murder, you were there, saw you]
        if: (knows unpumped or knows seen or knows diver) and not rescued
        text: >-
          The purse has stopped jingling. "People say all kinds of things when they have not slept.
          I should want to see it in writing, and I keep the writing."
      route:
        say: [the way to the tower, the tower, the way, directions, get to the tower, get there,
              how far]
        if: not rescued
        text: >-
          "North up the road to the dam, down through it, and out by the water gate. From there it
          is planks and rooftops all the way. Under an hour, if nobody detains you."
      now:
        say: [why it has begun now, why now, after twenty years, after so long]
        if: not rescued
        text: >-
          "Who can say? An anniversary, perhaps. Nobody has been out there disturbing anything, if
          that is what you mean."
      where:
        say: [where he was that night, where were you, how you survived, escape the flood]
        text: >-
          "Up the hill, as it happened, seeing to my furniture. I have often reproached myself with
          my luck."
      gates:
        say: [why the gates shut early, gates early, shut the gates, a day early, whose fault]
        text: >-
          "The Company had a bonus riding on the date. They told me at noon, and I naturally passed
          it on."
      fight:
        say: [fighting the ghost, ghost attacks, attacks me, fight it, kill a ghost, hurt it]
        if: not rescued
        text: >-
          "I should not stay to fight. Steel is said to go through him. Just get to the pin, and be
          quick."
      bubbles:
        say: [the bubbles, bubbling]
        if: not rescued
        text: '"Marsh gas," he says, before you have finished pointing.'
      hear:
        say: [what you might hear, listen, hear down there, what would I hear, voices, cry out,
              look down]
        if: not rescued
        text: >-
          "Nothing! Nothing at all. Only the dead are said to imitate voices. Women's, sometimes.
          Asking for things. One must be firm."
      survivors:
        say: [the survivors, survive, anyone survive, who lived]
        text: >-
          "A hundred and six of us, who were up the hill or light sleepers. You see them all round
          you, being grateful."
      cornered:
        say: [the clapper, the ledger, confess, the truth, why did you do it, how could you]
        if: rescued
        text: >-
          "I never touched the water," he says, very low, still smiling at the crowd. "It was only a
          strap. Three hundred. Four."

  dorrit:
    name: Dorrit
    aliases: [innkeeper, landlady, barkeep, woman]
    pronoun: she
    attitude: neutral
    text: Sixty, broad, and polishing a clean mug. There is one empty hook over her head.
    want: She keeps glancing at the empty hook.
    shrug: >-
      She thinks, and shakes her head. "That's not come over my bar. {if rescued}Ask Nessa, she's
      the one who went and looked.{elif knows unpumped or knows diver}I'd not stand here asking,
      with that bell how it is.{else}Young Wick at the cooperage knows more than he's telling. Try
      him.{end}"
    topics:
      hook:
        say: [the empty hook, her husband, garth, the tankard, the attic, tankards, loss, widow,
              condolences, whose hook, missing tankard]
        text: >-
          {if witness}"He's home," she says, and goes on polishing.{else}"That's for Garth's
          tankard. My husband. We kept the Best, down there, and he went back to bed for an hour.
          It'll be in the attic still. Bring it me and I'll owe you more than a drink."{end}
        more: '"Pewter, with his name on. Through the dam, over the roofs, and look for our sign. Don''t tell me how he looked."'
        do: [{goal: tankard}]
      bell:
        say: [the bell, the tolling, the ghost, the noise, kettle, what is going on, married, wedding]
        text: >-
          "I was married under that bell. It had a voice like a cow in a cathedral. This one sounds
          like somebody hitting a kettle."
        more: '"It''s too small and it''s too low down. And it gets tired toward morning, same as I do."'
      nessa:
        say: [Nessa, the cooper, his daughter, sexton's daughter, where she went, last saw her,
              why she left]
        text: >-
          {if rescued}"She can have the good bed for life."{else}"Cooper. Sexton's daughter. Never
          would have it that he was drunk, and said she'd go and look if she had to. The reeve says
          she's left for the coast."{end}
        more: '"All month she was hammering at something with the shutters up. Ask the boy, and ask him kindly."'
        do: [{clue: left}]
      mere:
        say: [the mere, the water, dangers, the eel, the dean, the church]
        text: >-
          "There's an eel in the church as long as this room. We call it the Dean, for it never
          refuses a meal. Carry a pie, is my advice."
        more: '"It''s had dogs, sheep and a tax man. But it''s never been known to stay once it''s fed."'
      flood:
        say: [that night, what she saw, saw Crake, see anything, what you saw, hiding, the truth]
        secret: true
        evasion: >-
          "The reeve holds my lease," she says, "so I saw nothing that night. Not unless I had
          somebody's promise that it went no further."
        text: >-
          "I saw Crake come out of the church at dusk with something long in a sack. And when the
          water came I saw the bell swinging. Swinging like mad, and not a sound."
        more: '"He went toward the dam with it. I''ve had twenty years to think what''s long and heavy and lives in a church."'
        do: [{clue: seen}]
      ringer:
        say: [the sexton, abel, thole, who rang the bell last, who is ringing the bell, drunk]
        text: '"Abel rang it last, and every day before that. Drunk, they say. I kept the only inn, and I never sold him a drop."'
        more: '"It was the reeve said drunk. He said it before the water had stopped moving."'
      weirmen:
        say: [the weirmen, sull, the captain, the dam, the boats, the way in, the culvert, the spillway, guards, the gate, another way]
        text: >-
          "Two on the gate, and Sull below. It's money they want, so talk money. Or there's a culvert
          under the spillway, if you don't value your stockings."
        more: '"Sull''s a fencer, and nothing without his sword. The other two would believe anything with a number in it."'
      sluices:
        say: [the sluices, the barley, the lever, the harvest]
        text: '"Open those and the mere drops two fathoms, all of it on our barley. I''d want a good reason."'
      wick:
        say: [Wick, the boy, the apprentice, news, gossip, rumours, rumors, anything strange]
        text: '"The cooper''s lad came home soaked the night it started, and he''s not eaten since. Be gentle with him."'
      inn:
        say: [the inn, the name, food, a room, Gudgeon, second best, pie, prices, for sale, drink, bed]
        text: '"Pie''s two, liniment''s six. Gudgeon''s free, and I wish you''d take her. She''s wearing out my whetstone."'
      landlady: {say: [herself, yourself, who you are, your name, how are you, sleep], text: '"Dorrit. Thirty-eight years behind a bar, eighteen of them with a husband. I''ve been better and I''ve been wetter."'}
      advice: {say: [advice, what should I do, help, the job, the pin, where to start, directions, the way], text: '"Look in at the cooperage before you do a thing the reeve says. Take Gudgeon, take a pie. And if you''re told not to wind something up, I''d wonder why."'}
      sack: {say: [the sack, something long, the clapper, the ledger, proof, witness, testify], if: knows seen or knows clapper, text: '"Long as your arm, and heavy. He took it toward the dam.{if witness} I''ll say so to anyone.{else} Bring me Garth''s tankard and I might find the nerve to say so out loud.{end}"'}
      shop:
        say: [the shop, Tench, supplies, weapons, potions, Yan, the moor, the mine, Marl]
        text: >-
          "Tench has the shop, down the lane. Past him is old Yan, who'll guide you over the moor to
          the mine if you can't face the dam."
      doctor: {say: [strangers, the doctor, quince, the rite, the candle, exorcist], text: '"Thin woman in black, came yesterday on the reeve''s bill. Had a boiled egg and asked how we spelled the dead."'}
      village:
        say: [the village, the company, the houses, the coast]
        text: >-
          "The Company built it and the reeve shared out the money. It went less far than you'd
          think. He went further."
      joining: {say: [coming along, come with me, join me], text: '"I''ve been down there once."'}
      liniment: {say: [the liniment, salve, healing, medicine], text: '"Rub it on when the fighting''s over. Three goes to the bottle, six coins. The horse swore by it."'}
      deluge:
        say: [the flood, what happened, old sallow, twenty years ago, old town, the drowned,
              survive, how many died, warning]
        text: >-
          "The gates shut a day early, in the night, and no bell rang. Forty-one. I was up and
          dressed, for the bread, and that's the only reason." She looks at the door. "There's a bit
          more to that night, for someone who could keep it close."
      reeve:
        say: [the reeve, crake, trust the reeve, honest, good man, lying]
        text: >-
          "He holds my lease, so he's a fine man. He got all his furniture out, and that shows
          foresight." She lowers her voice. "Promise it goes no further, and I'd tell you what I saw
          that night."
      kin:
        say: [Abel's family, family, any family, relatives, kin, children, still living]
        text: >-
          "His wife died having Nessa. So there's Nessa, the cooper, and his sister Marl, who lives
          over the moor and doesn't speak to us."
        more: >-
          "She was seven, and up at Marl's with a cough. It's why she's alive."
      chalk:
        say: [the chalk, chalking, chiselled name, forty-first name, who keeps chalking,
              the memorial, name on the stone]
        text: >-
          "The reeve had it chiselled off, and Nessa chalks it back. Twenty years. It's the longest
          conversation they've had."
      threes:
        say: [three strokes, threes, pattern, signal, mean anything, rhythm]
        text: >-
          "Abel never rang in threes. It's more how you'd knock at a door. There's something about
          threes chalked up in the cooperage."
      best:
        say: [the old inn, the best, where the attic is, find the tankard]
        text: >-
          "Through the dam and out over the roofs. It's on your right going to the tower, with the
          sign still up. The attic window never did lock."
      fetch:
        say: [fetching the tankard, I'll bring it, bring it back, get it for you, keep an eye out,
              look for it]
        text: >-
          "Don't go drowning for it." She has stopped polishing. "But if you're passing."
        do: [{goal: tankard}]
      hands:
        say: [hired help, hirelings, anyone for hire, hire, mercenaries, companion]
        text: >-
          "Gudgeon there comes free. Put the word about and one or two more might come out from
          under their pillows."
      alive:
        say: [Nessa being alive, alive, diving bell, trapped, down there, barrel]
        if: knows diver or knows barrel
        text: >-
          {if rescued}"I heard. I've put the good sheets on."{elif knows diver}The mug goes down.
          "Two days? And us with pillows on our heads. Take a pie and run."{else}"With no bottom?
          That's no barrel, then. It's for keeping something out, or somebody in."{end}
      lease:
        say: [her lease, lease, afraid of him, rent, evict]
        text: >-
          "He holds every lease in Sallow. It's wonderful how it keeps the peace."
      garth:
        say: [how Garth died, husband die, Garth die, what happened to Garth,
              happened to your husband]
        text: >-
          "He went back to bed for an hour, and I went up the hill for the bread. There was no bell,
          so he slept on. That's all there is to it."
      coast:
        say: [why Nessa would leave, leave so suddenly, why would she leave, believe she left,
              say goodbye]
        if: not rescued
        text: >-
          "She wouldn't. Not without a word, and not owing me for a pie. It's only the reeve who
          says she did."
    actions:
      - say: [promise Dorrit discretion, promise to keep her secret,
              promise Dorrit that the reeve will never hear it, tell Dorrit her secret is safe,
              promise to protect Dorrit, reassure Dorrit, your secret is safe with me,
              I won't tell anyone, I promise, I won't tell a soul, I won't breathe a word,
              this stays between us, it goes no further, I promise it goes no further,
              it will go no further, you have my word, I swear,
              nothing you tell me will get back to Crake, Crake will never know, I won't tell Crake,
              I can keep a secret, you can trust me]
        if: not knows seen
        do:
          - text: >-
              She looks at the door, then polishes her way down the bar to you. "Crake came out of the
              church that dusk with something long in a sack. And when the water came I saw the bell
              swinging like mad, and not a sound. You never had it from me."
          - clue: seen
          - regard: {dorrit: 1}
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
    want: He keeps feeling his head for a cap that is not on it.
    shrug: >-
      {if rescued}"Dunno. Ask Nessa. You can now!"{elif knows unpumped}"I don't know that bit. I
      ran. It's the tower, and you wind, and please hurry."{else}"Dunno," he says, and that one is
      true. There is something else that he does know, and he might tell somebody who promised to
      keep it quiet.{end}
    topics:
      cap:
        say: [his cap, the hat, the weirmen, gatehouse, the dam]
        text: >-
          "The weirmen took it, up at the gatehouse. It's got my name in. They said that way they'd
          know whose door to come to."
        more: '"It''s red. Mam knitted it. She thinks I''ve left it somewhere."'
        do: [{goal: cap}]
      drawing:
        say: [the drawing, the barrel, the copper, what she was building, making, the plans,
              the window, pickles, the hose, the doorway, the door, sawn wider, door sawn]
        text: >-
          {if knows unpumped or knows diver}"It's a diving bell. You sit inside and the air stays in
          the top. Somebody has to pump."{else}"It's for pickles," he says. "A lot of pickles. The
          window's so you can see them."{end}
        more: >-
          {if knows unpumped or knows diver}"She tried it in the horse pond. It worked
          lovely."{else}"Big pickles," he says, wretchedly. "That need to breathe."{end}
        do: [{clue: barrel}]
      bell:
        say: [the bell, the tolling, the noise, the ghost]
        text: '{if rescued}"Three for up. I knew all along."{else}"It''s always three," he says, and starts to cry.{end}'
        more: '"It''s on the wall," he says, not looking at the wall.'
      nessa:
        say: [Nessa, the cooper, that night, the truth, where she is, your master, what happened,
              the pump, pumping, soaked, missing, hiding, secret, mistress]
        secret: true
        evasion: >-
          "Gone to the coast. That's what I'm to say." He looks at you sideways. "If I told anybody
          different, they'd have to promise."
        text: >-
          "I rowed her to the tower. I was on the pump. Then the reeve came with Sull, and Sull said
          he'd drown my mam if I told, and I ran." He gulps. "Two days. Somebody must be pumping,
          mustn't they? Else it would have stopped."
        more: '"She wanted to find her da, and prove it. The windlass is in the tower. You wind it toward you. Please."'
        do: [{clue: unpumped}]
      boots:
        say: [the boots, the coast, savings]
        text: >-
          {if knows unpumped}"She left them so they'd stay dry. She never went to any
          coast."{else}"She likes it barefoot," he says. "It's only forty miles."{end}
        do: [{clue: boots}]
      reeve:
        say: [the reeve, crake]
        text: >-
          {if knows unpumped}"He stood there and held his hat on. He said it was a great pity, and
          then he said to Sull, do the boats."{else}"I never said anything about him. You tell him I
          never." He looks ready to say a lot, to someone who would keep it quiet.{end}
        more: >-
          {if knows unpumped}"She'd told him what she found. Up the hose. He went all
          grey."{else}"If somebody was to promise," he tells the broom. "Properly promise."{end}
      sexton:
        say: [the sexton, her father, abel, the flood, chalking, the memorial, the stone]
        text: '"Her da. It''s her that chalks his name on the stone. I hold the chalk."'
      apprentice: {say: [himself, yourself, who you are, your name, wick, age, sweeping, the broom, work, the cooperage, what are you doing], text: '"Wick. Apprentice. I''m twelve. I do hoops, and sweeping, and what I''m told, mostly." His chin goes.'}
      advice: {say: [help, advice, what should I do, the pin, the windlass, the job, the way], text: '{if rescued}"You did it already!"{else}"Don''t touch the pin," he says, very fast. "If there was a pin. Wind. If there was a thing to wind."{end}'}
      joining: {say: [coming along, come with me, join me], text: '"I can''t. They''d see. I''ve got to keep it nice for her."'}
      neighbours: {say: [Dorrit, Gudgeon, Tench, Marl, the aunt, the inn, food, hungry], text: '"Dorrit keeps leaving pies. Nessa''s only got her Aunt Marl, over the moor, and nobody''s told her."'}
      eel: {say: [the eel, the dean, dangers, the mere], text: '"It followed the boat. It wasn''t even hurrying."'}
      air:
        say: [how long, last, air, time, alive]
        text: >-
          {if rescued}"She said an hour. She'll be ever so smug."{else}"She said an hour, with
          pumping.{if not knows unpumped} For the pickles.{end}" He wrings the broom. "It's been two
          days."{end}
      signals:
        say: [the chalk writing, three strokes, three, threes, the signals, the chalk, the writing,
              three for up, strokes and a rest, mean anything]
        text: >-
          {if rescued}"Three for up. I learned it."{else}He flinches as if you had hit him. "One's
          down, two's hold, three's up. She made me learn it." The bell goes again, three times, and
          he shuts his eyes.{end}
        more: >-
          "It's what you knock when you want pulling up."
        do: [{clue: signals}]
      blisters:
        say: [his blisters, his hands, palms, hurt your hands]
        text: >-
          {if knows unpumped}"The pump. Three hours I did, before they came. I'd have gone
          on."{else}He puts them behind him. "Sweeping." Nobody ever got those from a broom, and he
          knows that you know.{end}
      sull:
        say: [Sull, Captain Sull, the captain, who is Sull]
        text: >-
          "Captain of the weirmen, up at the dam. He's got a sword and a little moustache.{if knows
          unpumped} He does what the reeve pays for. He said it ever so politely, about Mam.{end}"
        more: >-
          "He's inside the dam, down the stairs. He's nothing without the sword, Gudgeon says."
      mam:
        say: [his mam, mother, parents, family, father, home]
        text: >-
          "There's just me and Mam, at the end of the lane.{if knows unpumped} She can't swim. He
          asked me that first.{else} She's not to be brought into it.{end}"
      pumper:
        say: [who is pumping, somebody pumping, still pumping, pumping now, bellows]
        if: knows unpumped and not rescued
        text: >-
          "There wasn't anybody. Only us, and them, and they left. But it was wet by the bellows
          when I ran, and I heard humming."
      found:
        say: [what she was looking for, why she went down, what she found, looking for, prove]
        if: knows unpumped
        text: >-
          "Her da. She said if he was drunk he'd be in bed, and if he wasn't he'd be in the tower.
          She shouted up that she'd found him. That's when the reeve came."
      route:
        say: [getting to the tower, get to the tower, get there, boat, skiff, row, how you got back,
              the tower]
        if: knows unpumped and not rescued
        text: >-
          "The skiff's still out there. I ran back over the roofs and through the dam, and that's
          where they got my cap. It's the only way, bar the moor."
      blame:
        say: [not being to blame, not your fault, brave, did the right thing, coward, forgive,
              tell anyone sooner]
        if: knows unpumped
        text: He has a long sniff. "Will you tell her that? Before she gets hold of me?"
      vow:
        say: [bringing her back, bring her back, get her up, save her, I'll get her,
              get your cap back]
        if: knows unpumped and not rescued
        text: >-
          "Toward you, you wind it. And don't stop for anything."
      need:
        say: [what you will need, need, anything I'll need, tools, bring, get her up]
        if: knows unpumped and not rescued
        text: >-
          "It's all out there. Only it's ever so heavy to wind, so hook the clock weight on. And
          take a pie, for the eel."
      tears:
        say: [why he is crying, crying, what is wrong, tears, sad, upset, okay, afraid, scared,
              afraid of, threatened, who frightened you]
        text: >-
          {if rescued}"I'm not. It's just coming out."{elif knows unpumped}"Sull. And that she'll
          stop." He listens until the bell has gone again.{else}"It's sawdust." He looks toward the
          reeve's house, and the dam. "I can't say. They said if I said. Not unless you
          promised."{end}
      when:
        say: [when she left, when did she leave, when did she go, last see her, how long ago]
        text: >-
          "Two nights ago, about eleven." He has just noticed that it is when the bell began, and
          that you have noticed too.
      guess:
        say: [your guess, is it Nessa, Nessa ringing, Nessa knocking, alive down there,
              in the barrel, she's alive, diving bell, Nessa signalling, she is signalling]
        if: (knows barrel or knows signals) and not knows diver
        text: >-
          The broom falls over. "It's her," he says. "It's been her all along. I was on the pump and
          Sull said he'd drown my mam and I ran. It's the windlass in the tower. Oh, please."
        do: [{clue: unpumped}, {clue: diver}, {regard: {wick: 3}}]
    actions:
      - say: [promise Wick discretion, promise to keep his secret, promise to protect Wick,
              promise Wick that his mother will be safe, reassure Wick, comfort Wick,
              tell Wick that Nessa is alive, tell Wick I can save Nessa,
              promise Wick I will save her, I'll keep you safe, keep Wick safe, protect Wick,
              your secret is safe with me, I won't tell anyone, tell Wick it will be alright,
              it's going to be alright, no harm will come to you, you can trust me, I promise,
              I promise I won't tell a soul, I won't tell a soul, I won't breathe a word,
              I swear I won't tell, this stays between us, nobody will know,
              I won't let them hurt you, I won't let Sull hurt your mother, you have my word,
              it will go no further, tell Wick I can save her, I can save her, I can help her,
              put a hand on his shoulder, she's running out of air, tell me the truth]
        if: not knows unpumped and not rescued
        do:
          - text: >-
              It comes out all in one breath. "I rowed her to the tower and I was on the pump and the
              reeve came and Sull said he'd drown my mam and I ran. Two days. Somebody must be
              pumping, mustn't they? You won't stop to sleep, will you?"
          - clue: unpumped
          - regard: {wick: 2}
      - say: [give Wick a pie, offer Wick the pie]
        if: not rescued and has eel_pie
        do:
          - >-
            He holds it a while and gives it back. "She's not had anything," he says, and then, "At
            the coast, I mean." But he has stopped backing away.
          - regard:
              wick: 1
      - say: [bandage Wick's hands, treat his blisters, put liniment on his hands]
        once: true
        again: They are as comfortable as they will get.
        do:
          - He lets you. It is the first thing that anybody has done for him since it started.
          - regard:
              wick: 1
      - say: [tell Wick that Nessa is ringing the bell, Nessa is in the barrel,
              that's Nessa ringing, she's alive down there, I mean to get her out,
              three strokes means up, I know where Nessa is]
        if: knows barrel and knows signals and not knows diver and not rescued
        do:
          - >-
            The broom falls over. "It's her," he says. "It's been her all along. I was on the pump
            and Sull said he'd drown my mam and I ran. It's the windlass in the tower, you wind it
            toward you. Oh, please."
          - clue: unpumped
          - clue: diver
          - regard:
              wick: 3
    wants:
      cap:
        - text: He pulls it down to his eyebrows. "Ask me about Nessa. And have this, it was for her."
        - give: healing_potion
        - achieve: cap

  gudgeon:
    name: Gudgeon
    aliases: [eel catcher, fisher, fisherwoman, hireling, long woman]
    pronoun: she
    attitude: friendly
    text: Six feet of oilskin and grievance, with a five-tined spear. Eels, when she has a boat.
    want: She wants a word with whoever holed her boat, and would come along for nothing to have it.
    shrug: >-
      "Don't know," says Gudgeon. "{if rescued}Don't need to. Ashore, and shout at the reeve.{elif
      in chamber}Ask him. He's been here longer.{elif in inn}I know eels, boats and the inside of
      that dam. Try me on those.{else}It'll be plainer at the tower. Things generally are, close
      up.{end}"
    hire: {skills: {warrior: 1, protector: 1}, loyalty: 2, cost: victory, fee: 0, hp: 8, armor: 1}
    topics:
      boat:
        say: [her boat, the weirmen, sull, who holed it, the captain, boats]
        text: '"Every boat in Sallow, the same night the bell began. That''s not about wages. That''s so nobody goes and looks."'
        more: '"Auger holes, from the inside. Sull''s men did it, and Sull does nothing unpaid."'
      dean:
        say: [the eel, the dean, dangers, the mere]
        text: >-
          "The Dean's had three of my spears," says Gudgeon. "Throw it food and it goes home. Pie
          for choice. I've never had the humility."
        more: '"Twenty feet, white collar, lives in the nave. One pie would do it."'
      bell:
        say: [the bell, the tolling, the sexton, make of all this, bubbles, the noise,
              what happened]
        text: >-
          {if rescued}"Knew it wasn't a ghost. Well. Not only."{elif knows diver}"Two days in a barrel.
          Walk faster."{else}"There's bubbles by that tower. I never knew the dead to need to breathe out."{end}
        more: '"Same spot, day and night. I''d have rowed out to look, and there you are."'
      nessa:
        say: [Nessa, the cooper, Wick, eelskins, the hose, the coast, the barrel]
        text: '"Bought all my eelskins last month, to patch a hose. You don''t take a hose to the coast."'
        more: '"Forty yards of it, airtight. She asked me how deep the nave was."'
      crake:
        say: [Crake, the reeve, the flood, the job, the pin, trust]
        text: '"He counts his change twice and his neighbours once."'
      catcher: {say: [herself, yourself, who you are, your name, the spear, fight, skills, eels], text: '"Gudgeon. I stand in the wet and stab things. It carries over to most work."'}
      terms:
        say: [her price, wages, cost, help]
        text: >-
          "Nothing, and I pick the first weirman. Hire me and I'll get my hat."
      advice:
        say: [advice, what should I do, the plan, the way, where next, ideas, directions]
        text: >-
          {if rescued}"Ashore, and say it loud."{elif in chamber}"Talk to him. Then wind, and have a
          pie ready."{elif visited roofs and not snuffed and not laid}"I'd put that candle out. Then
          the tower."{elif visited gallery}"North, over the roofs. And I'd like a look at the
          reeve's books."{else}"Through the dam. Gatehouse if you want a fight, culvert if you want
          a cold."{end}
      places: {say: [the culvert, the sluices, the barley, the lever, the moor, the mine, the knocker], text: '"Culvert has leeches. Mine has a Knocker. Sluices have the whole village''s bread under them. It''s a lovely district."'}
      doctor: {say: [the doctor, quince, the rite, the candle, the verger], text: '"If the reeve''s paying for it, I''m against it."'}
      dead:
        say: [the mourner, the drowned, the dead, garth, old sallow]
        text: >-
          "I knew them all," says Gudgeon. "I don't fish over the houses."
      neighbours:
        say: [Dorrit, the inn, Tench, Yan, Marl, the village]
        text: '"No harm in them," says Gudgeon. "Not much of anything, this week."'
      dog:
        say: [the dog, mastiff, Bailiff]
        text: >-
          "Sull's. He's not wicked, he's empty. Throw him something," says Gudgeon.
      inside:
        say: [the dam, the inside of the dam, layout, inside, how many, sentries, way through,
              guards]
        text: >-
          "Two on the gate, Sull under them, a dog under him. Counting room's off the wheel hall.
          North from the bottom and you're on the roofs."
      kin:
        say: [her family, family, lose anyone, married, where you were]
        text: >-
          "Two brothers and a mother, in Church Street. I was out after eels. I've not forgiven the
          eels."
      ready:
        say: [whether she is ready, ready, all right, hurt, scared, with me, watch my back,
              good work]
        text: >-
          "I'm wet and I've a spear," says Gudgeon. "It's all I ever am. Lead on."
      alive:
        say: [Nessa being alive, alive, diving bell, trapped, down there]
        if: knows diver or knows unpumped
        text: >-
          "{if rescued}Tough as eel, that one.{else}Then that's her bubbles, and I sat and watched
          them. Walk faster.{end}"
      ghosts:
        say: [ghosts, believe in ghosts, haunted, superstitious]
        text: >-
          "I've seen them, on the roofs, of a wet night. They don't ring things. They just stand."
    actions:
      - say: [wind the windlass with Gudgeon, Gudgeon and I wind the windlass,
              tell Gudgeon to help me wind, tell Gudgeon to wind the windlass,
              ask Gudgeon to help with the windlass, Gudgeon and I put our backs into the windlass,
              "Gudgeon, help me wind", tell Gudgeon to grab the other handle,
              tell Gudgeon to take the handle, grab the other handle, together we haul her up]
        if: in chamber and (trusted or defeated sexton) and clear and not rescued
        do:
          - text: Gudgeon spits on her hands and takes the other end of the handle.
          - {if: hauled, then: [{draw: rescue}], else: [{draw: haul}]}

  nessa:
    name: Nessa
    aliases: [cooper, diver, sprat, daughter]
    pronoun: she
    attitude: friendly
    text: Barefoot, blue-lipped and furious. Her fingers will not let go of the mallet.
    greeting: '"Three," she croaks, "means UP."'
    want: She wants a word with the reeve, in front of everybody.
    shrug: >-
      "I don't know. I've been in a barrel." She coughs. "Get me in front of Crake, and ask him."
    topics:
      father:
        say: [her father, the sexton, abel, the dive, what she found, the ghost, the rope, drunk, the flood, the bones, what you found, down there]
        text: >-
          "I found his bones at the foot of the tower with the bell rope wound round both wrists. He
          was ringing when the water closed over him. Drunk, they said."
        more: '"Stone sober, and pulling. I said so up the hose. That''s when the winding stopped."'
      crake:
        say: [Crake, the reeve, proof, the ledger, the clapper, who did this to you, who left you,
              what happened, sull, evidence, the truth]
        text: >-
          "He called down the hose to ask what I'd found, and like a fool I told him. My word won't
          do, mind. We need his books from the dam, or the clapper, or someone who saw."
        more: '"He took the tongue out of the bell so that nobody would be left to claim. Forty-one people, for the roof money."'
      barrel:
        say: [the barrel, the diving bell, the air, how she is, hurt, alright, okay]
        text: '"Two days, and not a drop came in. Put that on the sign. I''ll be well when I''ve stopped counting to three."'
      fish:
        say: [the wooden fish, the toy, sprat]
        if: has toy
        text: 'She turns it over and reads its belly. "Keep it till my hands work," she says, when she can.'
      pump:
        say: [the pump, Wick, the bellows, who was pumping]
        text: '"I thought it was Wick. But Wick can''t keep time, and whoever it was hummed. Da used to hum."'
        more: '"The same four bars, for two days. I thought I was making it up."'
      cooper: {say: [herself, yourself, who you are, your name, the mallet, boots, the coast], text: '"Nessa Thole, cooper. I have never been to the coast in my life, and I want my boots."'}
      advice:
        say: [what now, advice, what should I do, the skiff, ashore, the village, the crowd, help,
              do about Crake]
        text: >-
          "{if in landing}Tell them. Out loud, now, while he's sweating.{else}Ashore, in my skiff. I
          want to be looked at.{end}"
      eel: {say: [the eel, the dean, the doctor, the candle, the knocker], text: '"All I saw was an eye at the window, for a day and a half. I named it."'}
      aunt: {say: [Marl, her aunt, Dorrit, Gudgeon], text: '"Oh, lord. Somebody will have to tell Auntie I was right."'}
      thanks:
        say: [being rescued, you're safe, got you, glad you're alive, rest a moment,
              catch your breath, drink, blanket]
        text: >-
          "Thank you. I'll say it properly when I've some air to spare. Who are you, by the way? No,
          later."
      hired:
        say: [who hired you, hired me, paid me, sent me, knock out the pin, hundred coins]
        text: >-
          "A hundred? I'd have thought I was worth more dead than that." She looks at the pin.
          "Thank you for being bad at it."
      ghost:
        say: [seeing her father, he was here, he saved you, he kept you alive, he pumped,
              he loved you, his ghost]
        text: She is quiet for three breaths and a rest. "He always did stay up till I was in."
      survive:
        say: [how she lasted, survive, two days, keep going, eat, sleep, knocking]
        text: '"Six candles, half a loaf and temper. I slept in the rests."'
      why:
        say: [why she went down, why, go down, risk it, build it]
        text: >-
          "Twenty petitions, and he lined his parrot with them. I thought, I'll go and ask Da."
      believe:
        say: [being believed, believe us, believe you, enough proof, prove it]
        text: >-
          "{if has ledger or has clapper or rung or witness}With what you've got? They'll have
          to.{else}On my word? No. We need his books from the dam, or the clapper, or Dorrit to say
          what she saw.{end}"
      walk:
        say: [whether she can walk, stand, walk, get up, carry you]
        text: >-
          "I can fall into a skiff. I'll do the standing when there's an audience."

  bailiff:
    name: Bailiff
    aliases: [dog, mastiff, hound]
    pronoun: he
    attitude: friendly
    text: Ten stone of ribs and devotion.
    greeting: He thumps his tail.
    shrug: He tips his head on one side, and agrees with you entirely.
    hire: {skills: {protector: 1}, loyalty: 2, hp: 6, joins: tamed}
    actions:
      - say: [pet the dog, scratch the dog behind the ears, stroke the dog, pat the dog, good dog,
              good boy]
        do: [He shuts his eyes and leans. It has been a long time since anybody did that.]
      - say: [feed the dog, give the dog some food, offer the dog the pie]
        do: ["He takes a corner very gently, now that he knows there will be more."]
