people:
  crake:
    name: Reeve Crake
    aliases: [reeve, crake, man, mayor]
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
        say: [the job, work, the task, what needs to be done, what you need, the tower, the pin, the way, directions, the details, what should I do, advice, how to stop it, the mission, the problem, the trouble]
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
        say: [a raise, an advance, more]
        if: not haggled and not rescued
        secret: true
        evasion: '"A hundred is the figure," he says, without conviction.'
        do: [{draw: better_terms}]
      tolling:
        say: [the tolling, the bell, the noise, three strokes, when it started, begin]
        if: not rescued
        text: '"Two nights ago, toward midnight. Always in threes. It means nothing, of course. The dead are not clever."'
        more: '"I was in bed at the time. All night. Anyone will tell you so, if I speak to them first."'
      ringer:
        say: [who rang it, who rang the bell last, who is ringing the bell, the ringer]
        text: >-
          "Last? Thole, for evensong, the day before the water. Nobody has touched it since." He
          wipes his hand on his coat. "Nobody living."
      flood:
        say: [the flood, old sallow, that night, the drowned, the dead, the warning, the memorial, twenty years ago, what happened, old town, the gates, a day early]
        text: >-
          "The Company shut the gates a day early. I sent word to the sexton, naturally. I happened
          to be up the hill myself, with my furniture."
        more: '"Forty-one. It was very quick, I am told. I have always been told that it was very quick."'
      nerves:
        say: [his nerves, nervous, afraid, worried, flinch, sleep, hiding]
        text: '"Lack of sleep. We are all the same." The third stroke comes, and he is not the same.'
      others:
        say: [who else has tried, anyone else, others, why me, go yourself]
        if: not rescued
        text: '"Nobody local will go. And a stranger moves on afterwards, which is restful."'
      company:
        say: [the Company, compensation, the houses, the village]
        text: '"The Water Company paid for every roof, and I saw to the sharing out. It was a great deal of arithmetic."'
      dangers:
        say: [the dangers, the risk, help, a guide, supplies, the eel, the inn, anything else, what I should know, buy, the shop]
        if: not rescued
        text: '"Some damp. An eel, they say. The inn is just east, and has liniment and a woman with a spear. The shop is down the lane."'
      sexton:
        say: [the sexton, the ghost, abel, thole, the stone, the chiselled name, forty-first name, chalk, drunk]
        text: >-
          "Abel Thole. Dead drunk, the one night he was needed. Now he rings, twenty years late. I
          try to forgive him."
        more: '"Nobody saw him drink, which shows how sly he was about it."'
      weirmen:
        say: [the weirmen, the dam, sull, the captain, boats]
        text: >-
          "My own men, until this week. Captain Sull has holed every boat and shut himself in the
          dam over a matter of wages. You need not be gentle, and you need not listen to him."
        more: '"Two on the gate, the captain below, and a dog. He will say wild things about me. It is a bargaining position."'
      nessa:
        say: [Nessa, the cooper, the daughter, the cooperage, the coast]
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
        say: [the ledger, the clapper, the diving bell]
        if: (knows ledger or knows clapper or knows diver) and not rescued
        text: >-
          He lowers his voice. "Who will they believe, with the dead still ringing in their ears?
          The offer stands. It is only a pin."
      doctor:
        say: [the light on the mere, the doctor, quince, the rite, the candle, exorcist, the receipt, priest]
        text: '"A specialist. Belt and braces. You need not disturb her; in fact I would rather you did not."'
        more: '"She is on the old market roof, doing something with a candle. It is all quite orthodox."'
      furniture: {say: [his furniture, the hill, his house, the parrot, his coat, lucky, survive], text: '"It was being aired. One is allowed to be fortunate."'}
      reeve: {say: [himself, yourself, who you are, your name, family], text: '"Reeve these twenty-six years, of both Sallows. I have given my life to this place. Well. My time."'}
      why: {say: [why not wind it up, winding, raise it, cursed, the curse, sink it], if: not rescued, text: '"Because it is cursed. It may cry out, or seem to. It may say anything. That is how you will know."'}
      wick: {say: [Wick, the boy, the apprentice], text: '"A fanciful child. I should not upset him with questions."'}
      neighbours: {say: [Dorrit, the landlady, Gudgeon, Tench, Yan, Marl, the lease, the villagers], text: '"Salt of the earth, all of them, and terrible gossips. The shop is down the lane. I should buy what you need and not chat."'}
      moor: {say: [the moor, the mine, another way, the sluices, the barley, the mere, swim], text: '"There is an old mine, if you have all night. And do leave the sluices alone. The barley is insured, but not by me."'}
      hurry: {say: [how long, deadline, hurry, time, market day], if: not rescued, text: '"Tonight, for choice. It may stop by itself, of course. But one would like to be sure."'}
      note: {say: [the note, she is still knocking, five hundred, blackmail], if: knows hush or visited dam, text: '"The captain has a peculiar sense of humour," says Crake, who has gone the colour of lard.'}
      joining: {say: [coming along, come with me, join me], text: '"With my chest? I shall be with you in spirit." He wishes he had put it differently.'}
      raving: {say: [Nessa, raving, the purse, three hundred, confess, the truth, the ledger, the clapper], if: rescued, text: '"Poor girl. Bad air does such things to the mind. Three hundred, and everybody sleeps."'}
      visit: {say: [going out there, been there, have you been, the punt, the cushion, how you know], if: not rescued, text: '"Out there? I? One hears things." There is green weed in the welt of his boot.'}
      trust: {say: [trust, lying, liar, suspicious, the catch, honest, why you want it stopped], text: '"I want the village to sleep. Is that so strange? You need not like me. The coins are perfectly sincere."'}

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
        say: [the empty hook, her husband, garth, the tankard, the old inn, the best, the attic, tankards, loss, widow, condolences]
        text: >-
          {if witness}"He's home," she says, and goes on polishing.{else}"For Garth's tankard. We kept
          the Best, down there, and he went back to bed for an hour. It'll be in the attic still.
          Bring it me and I'll owe you more than a drink."{end}
        more: '"Pewter, with his name on. Through the dam, over the roofs, and look for our sign. Don''t tell me how he looked."'
        do: [{goal: tankard}]
      bell:
        say: [the bell, the tolling, the ghost, the noise, kettle, what is going on, married, wedding]
        text: >-
          "I was married under that bell. It had a voice like a cow in a cathedral. This one sounds
          like somebody hitting a kettle."
        more: '"It''s too small and it''s too low down. And it gets tired toward morning, same as I do."'
      nessa:
        say: [Nessa, the cooper]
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
        say: [the flood, the reeve, crake, that night, what she saw, her lease, what happened, old sallow, twenty years ago]
        secret: true
        evasion: '"The reeve holds my lease," she says, "so I saw nothing that night."'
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
      shop: {say: [the shop, Tench, supplies, weapons, potions, hirelings, Yan, the moor, the mine, Marl], text: '"Tench has the shop, down the lane. Past him is old Yan, who''ll guide you over the moor to the mine if you can''t face the dam."'}
      doctor: {say: [strangers, the doctor, quince, the rite, the candle, exorcist], text: '"Thin woman in black, came yesterday on the reeve''s bill. Had a boiled egg and asked how we spelled the dead."'}
      village: {say: [the village, the company, the houses, the memorial, the stone, the coast], text: '"The Company built it and the reeve shared out the money. It went less far than you''d think. He went further."'}
      joining: {say: [coming along, come with me, join me], text: '"I''ve been down there once."'}
      liniment: {say: [the liniment, salve, healing, medicine], text: '"Rub it on when the fighting''s over. Three goes to the bottle, six coins. The horse swore by it."'}
    actions:
      - say: [promise Dorrit discretion, promise to keep her secret,
              promise Dorrit that the reeve will never hear it, tell Dorrit her secret is safe,
              promise to protect Dorrit, reassure Dorrit, your secret is safe with me, I won't tell anyone]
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
    greeting: '{if rescued}"You got her up! You got her up!"{else}"We''re shut. She''s away. I wasn''t there."{end}'
    want: He keeps feeling his head for a cap that is not on it.
    shrug: '"Dunno. I only sweep."'
    topics:
      cap:
        say: [his cap, the hat, the weirmen, gatehouse, the dam]
        text: >-
          "The weirmen took it, up at the gatehouse. It's got my name in. They said that way they'd
          know whose door to come to."
        more: '"It''s red. Mam knitted it. She thinks I''ve left it somewhere."'
        do: [{goal: cap}]
      drawing:
        say: [the drawing, the barrel, the copper, what she was building, making, the plans, the window, pickles, the hose, the doorway, diving bell]
        text: '"It''s for pickles," he says. "A lot of pickles. The window''s so you can see them."'
        more: '"Big pickles," he says, wretchedly. "That need to breathe."'
        do: [{clue: barrel}]
      bell:
        say: [the bell, the tolling, the chalk, the signals, three, three strokes, the noise, the writing, up, down, hold, the ghost, the tower]
        text: '{if rescued}"Three for up. I knew all along."{else}"It''s always three," he says, and starts to cry.{end}'
        more: '"It''s on the wall," he says, not looking at the wall.'
      nessa:
        say: [Nessa, the cooper, his blisters, his hands, that night, the truth, where she is, your master, what happened, the pump, pumping, soaked, missing, hiding, secret, mistress]
        secret: true
        evasion: '"Gone to the coast. That''s what I''m to say."'
        text: >-
          "I rowed her to the tower. I was on the pump. Then the reeve came with Sull, and Sull said
          he'd drown my mam if I told, and I ran." He gulps. "Two days. Somebody must be pumping,
          mustn't they? Else it would have stopped."
        more: '"She wanted to find her da, and prove it. The windlass is in the tower. You wind it toward you. Please."'
        do: [{clue: unpumped}]
      boots:
        say: [the boots, her savings, the coast]
        text: '"She likes it barefoot," he says. "It''s only forty miles."'
        do: [{clue: boots}]
      reeve:
        say: [the reeve, crake, sull, his mam, mother, afraid, scared, crying, what is wrong, tears, threatened, sad, upset, okay]
        text: '"I never said anything about him. You tell him I never." He looks ready to say a lot, to someone who would keep it quiet.'
        more: '"If somebody was to promise," he tells the broom. "Properly promise."'
      sexton:
        say: [the sexton, her father, abel, the flood]
        text: '"Her da. It''s her that chalks his name on the stone. I hold the chalk."'
      apprentice: {say: [himself, yourself, who you are, your name, wick, age, sweeping, the broom, work, the cooperage, what are you doing], text: '"Wick. Apprentice. I''m twelve. I do hoops, and sweeping, and what I''m told, mostly." His chin goes.'}
      advice: {say: [help, advice, what should I do, the pin, the windlass, the job, the way], text: '{if rescued}"You did it already!"{else}"Don''t touch the pin," he says, very fast. "If there was a pin. Wind. If there was a thing to wind."{end}'}
      joining: {say: [coming along, come with me, join me], text: '"I can''t. They''d see. I''ve got to keep it nice for her."'}
      neighbours: {say: [Dorrit, Gudgeon, Tench, Marl, the aunt, the inn, food, hungry], text: '"Dorrit keeps leaving pies. Nessa''s only got her Aunt Marl, over the moor, and nobody''s told her."'}
      eel: {say: [the eel, the dean, dangers, the mere], text: '"It followed the boat. It wasn''t even hurrying."'}
      air: {say: [how long, last, air, time, alive], text: '{if rescued}"She said an hour. She''ll be ever so smug."{else}"She said an hour, with pumping. For the pickles." He wrings the broom. "It''s been two days."{end}'}
    actions:
      - say: [promise Wick discretion, promise to keep his secret,
              promise to protect Wick, promise Wick that his mother will be safe, reassure Wick,
              comfort Wick, tell Wick that Nessa is alive, tell Wick I can save Nessa,
              promise Wick I will save her, I'll keep you safe, keep Wick safe, protect Wick,
              your secret is safe with me, I won't tell anyone, tell Wick it will be alright,
              it's going to be alright, no harm will come to you, you can trust me]
        if: not knows unpumped and not rescued
        do:
          - text: >-
              It comes out all in one breath. "I rowed her to the tower and I was on the pump and the
              reeve came and Sull said he'd drown my mam and I ran. Two days. Somebody must be
              pumping, mustn't they? You won't stop to sleep, will you?"
          - clue: unpumped
          - regard: {wick: 2}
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
    text: Six feet of oilskin and grievance, with a five-tined spear.
    greeting: '"Gudgeon. Eels, when I have a boat."'
    want: She wants a word with whoever holed her boat, and would come along for nothing to have it.
    shrug: '"If it hasn''t got gills I''ve no opinion."'
    hire: {skills: {warrior: 1, protector: 1}, loyalty: 2, cost: victory, fee: 0, hp: 8, armor: 1}
    topics:
      boat:
        say: [her boat, the weirmen, sull, the dam, who holed it, the captain, boats, guards]
        text: '"Every boat in Sallow, the same night the bell began. That''s not about wages. That''s so nobody goes and looks."'
        more: '"Auger holes, from the inside. Sull''s men did it, and Sull does nothing unpaid."'
      dean:
        say: [the eel, the dean, dangers, the mere]
        text: '"The Dean''s had three of my spears. Throw it food and it goes home. I''ve never had the humility."'
        more: '"Twenty feet, white collar, lives in the nave. One pie would do it."'
      bell:
        say: [the bell, the tolling, the ghost, the sexton, her opinion, what she thinks, make of all this, bubbles, the noise, what happened]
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
      terms: {say: [her price, wages, cost, free, hire, come with me, join, help], text: '"Nothing, and I pick the first weirman. Say hire Gudgeon and I''ll get my hat."'}
      advice:
        say: [advice, what should I do, the plan, the way, where next, ideas, directions]
        text: >-
          {if rescued}"Ashore, and say it loud."{elif in chamber}"Talk to him. Then wind, and have a pie
          ready."{elif visited roofs and not snuffed and not laid}"I'd put that candle out. Then the tower."{elif visited gallery}"North, over the roofs. And I'd like a look at
          the reeve's books."{else}"Through the dam. Gatehouse if you want a fight, culvert if you want a cold."{end}
      places: {say: [the culvert, the sluices, the barley, the lever, the moor, the mine, the knocker], text: '"Culvert has leeches. Mine has a Knocker. Sluices have the whole village''s bread under them. It''s a lovely district."'}
      doctor: {say: [the doctor, quince, the rite, the candle, the verger], text: '"If the reeve''s paying for it, I''m against it."'}
      dead: {say: [the mourner, the drowned, the dead, garth, old sallow], text: '"I knew them all. I don''t fish over the houses."'}
      neighbours: {say: [Dorrit, the inn, Tench, Yan, Marl, the village, the dog], text: '"No harm in them. Not much of anything, this week."'}
    actions:
      - say: [wind the windlass with Gudgeon, Gudgeon and I wind the windlass, tell Gudgeon to help me wind,
              tell Gudgeon to wind the windlass, ask Gudgeon to help with the windlass,
              Gudgeon and I put our backs into the windlass, 'Gudgeon, help me wind']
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
    shrug: '"Ask me when I can feel my feet."'
    topics:
      father:
        say: [her father, the sexton, abel, the dive, what she found, the ghost, the rope, drunk, the flood, the bones, what you found, down there]
        text: >-
          "I found his bones at the foot of the tower with the bell rope wound round both wrists. He
          was ringing when the water closed over him. Drunk, they said."
        more: '"Stone sober, and pulling. I said so up the hose. That''s when the winding stopped."'
      crake:
        say: [Crake, the reeve, proof, the ledger, the clapper, who did this to you, who left you, what happened, sull, the pin, evidence, the truth]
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
      advice: {say: [what now, advice, what should I do, the skiff, ashore, walk, the village, the crowd, help], text: '"{if in landing}Tell them. Out loud, now, while he''s sweating.{else}Ashore, in my skiff. I want to be looked at.{end}"'}
      eel: {say: [the eel, the dean, the doctor, the candle, the knocker], text: '"All I saw was an eye at the window, for a day and a half. I named it."'}
      aunt: {say: [Marl, her aunt, Dorrit, Gudgeon], text: '"Oh, lord. Somebody will have to tell Auntie I was right."'}

  bailiff:
    name: Bailiff
    aliases: [dog, mastiff, hound]
    pronoun: he
    attitude: friendly
    text: Ten stone of ribs and devotion.
    greeting: He thumps his tail.
    shrug: He tips his head on one side, and agrees with you entirely.
    hire: {skills: {protector: 1}, loyalty: 2, hp: 6, joins: tamed}
