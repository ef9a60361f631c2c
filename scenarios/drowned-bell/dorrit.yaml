people:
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
        say: [the empty hook, her husband, garth, the tankard, the attic, tankards, widow,
              whose hook, missing tankard]
        text: >-
          {if witness}"Garth's home," she says, and goes on polishing.{elif has tankard}The
          polishing stops. "That's his. That's the dent from our wedding." She holds out both hands
          for it.{else}"That hook's for Garth's tankard. My husband. We kept the Best, down there,
          and he went back to bed for an hour. It'll be in the attic still. Bring it me and I'll owe
          you more than a drink."{end}
        more: '"Pewter, with his name on. Through the dam, over the roofs, and look for our sign. Don''t tell me how he looked."'
        do: [{goal: tankard}]
      bell:
        say: [the bell, the tolling, the ghost, the noise, kettle, what is going on, married, wedding,
              why nobody can sleep, why can't anyone sleep]
        text: >-
          "I was married under that bell. It had a voice like a cow in a cathedral. This one sounds
          like somebody hitting a kettle."
        more: '"It''s too small and it''s too low down. And it gets tired toward morning, same as I do."'
      nessa:
        say: [Nessa, the cooper, his daughter, sexton's daughter, where she went, last saw her,
              why she left, Thole's daughter, Abel's daughter, anyone missing, gone missing,
              woman missing, disappeared, anyone left town]
        text: >-
          {if rescued}"Nessa can have the good bed for life."{else}"Nessa's the cooper. Sexton's
          daughter. Never would have it that he was drunk, and said she'd go and look if she had to.
          The reeve says she's left for the coast."{end}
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
        text: >-
          "Abel rang that bell last, and every day before that. Drunk, they say. I kept the only
          inn, and I never sold him a drop."
        more: '"It was the reeve said drunk. He said it before the water had stopped moving."'
      weirmen:
        say: [the weirmen, the dam, the way in, the culvert, the spillway, guards, the gate,
              another way]
        text: >-
          "Two weirmen on the gate, and Sull below. It's money they want, so talk money. Or there's
          a culvert under the spillway, if you don't value your stockings."
        more: '"Sull''s a fencer, and nothing without his sword. The other two would believe anything with a number in it."'
      sluices:
        say: [the sluices, the barley, the lever, the harvest]
        text: >-
          "Open the sluices and the mere drops two fathoms, all of it on our barley. I'd want a good
          reason."
      wick:
        say: [Wick, the boy, the apprentice, news, gossip, rumours, rumors, anything strange,
              the cooper's apprentice, Nessa's apprentice, cooper's lad]
        text: '"The cooper''s lad came home soaked the night it started, and he''s not eaten since. Be gentle with him."'
      inn:
        say: [food, prices, for sale, drink, menu, hot, supper]
        text: >-
          "Pie's two, liniment's six, and the beer's not worth charging for. The bed's free."
      landlady: {say: [herself, yourself, who you are, your name, how are you], text: '"Dorrit. Thirty-eight years behind a bar, eighteen of them with a husband. I''ve been better and I''ve been wetter."'}
      advice:
        say: [advice, what should I do, help, the job, where to start, directions, the way]
        text: >-
          "Look in at the cooperage before you do a thing the reeve says. Take Gudgeon, take a pie.
          And if you're told not to wind something up, I'd wonder why."
      sack:
        say: [the sack, something long, the clapper, the ledger, proof]
        if: knows seen or knows clapper
        text: >-
          "{if has clapper or has ledger}So that's what he had up at the dam. I've been carrying it
          twenty years myself.{else}That sack was long as your arm, and heavy. He took it toward the
          dam.{end}{if witness} I'll say so to anyone.{else} Bring me Garth's tankard and I might
          find the nerve to say so out loud.{end}"
      shop:
        say: [the shop, Tench, supplies, weapons, potions, Yan, the moor, the mine, Marl]
        text: >-
          "Tench has the shop, down the lane. Past him is old Yan, who'll guide you over the moor to
          the mine if you can't face the dam."
      doctor: {say: [strangers, the doctor, quince, the rite, the candle, exorcist], text: '"There''s a thin woman in black came yesterday on the reeve''s bill. Had a boiled egg and asked how we spelled the dead."'}
      village:
        say: [the village, the company, the houses]
        text: >-
          "The Company built this village and the reeve shared out the money. It went less far than
          you'd think. He went further."
      joining: {say: [coming along, come with me, join me], text: '{if rescued and witness}"To the
        landing? Try and stop me."{elif rescued}"I''d only stand there with my mouth shut. Not
        without Garth''s pot on that hook."{else}"I''ll not come with you. I''ve been down there
        once."{end}'}
      liniment: {say: [the liniment, salve, healing, medicine], text: '"Rub the liniment on when the
        fighting''s over. Three goes to the bottle, six coins. The horse swore by it."'}
      deluge:
        say: [the flood, what happened, old sallow, twenty years ago, old town, the drowned,
              survive, how many died, warning, why the gates shut early]
        text: >-
          "The gates shut a day early, in the night, and no bell rang. Forty-one. I was up and
          dressed, for the bread, and that's the only reason." She looks at the door. "There's a bit
          more to that night, for someone who could keep it close."
      reeve:
        say: [the reeve, crake, trust the reeve, honest, good man, lying, trust Crake,
              make of Crake]
        text: >-
          "The reeve holds my lease, so he's a fine man. He got all his furniture out, and that
          shows foresight." She lowers her voice. "Promise it goes no further, and I'd tell you what
          I saw that night."
      kin:
        say: [Abel's family, family, any family, relatives, kin, still living, Abel's children]
        text: >-
          "Abel's wife died having Nessa. So there's Nessa, the cooper, and his sister Marl, who
          lives over the moor and doesn't speak to us."
        more: >-
          "She was seven, and up at Marl's with a cough. It's why she's alive."
      chalk:
        say: [the chalk, chalking, chiselled name, forty-first name, who keeps chalking,
              the memorial, name on the stone]
        text: >-
          "The reeve had Abel's name chiselled off, and Nessa chalks it back. Twenty years. It's the
          longest conversation they've had."
      threes:
        say: [three strokes, threes, pattern, signal, mean anything, rhythm]
        text: >-
          "Abel never rang in threes. It's more how you'd knock at a door. There's something about
          threes chalked up in the cooperage."
      best:
        say: [the old inn, the best, where the attic is, find the tankard]
        text: >-
          "For Garth's tankard you want our old inn, through the dam and out over the roofs. It's on
          your right going to the tower, with the sign still up. The attic window never did lock."
      fetching_the_tankard:
        say: [fetching the tankard, I'll bring it, bring it back, get it for you, keep an eye out,
              look for it]
        text: >-
          "Don't go drowning for it." She has stopped polishing. "But if you're passing."
        do: [{goal: tankard}]
      hired_help:
        say: [hired help, hirelings, anyone for hire, hire, mercenaries, companion, lend a hand,
              anyone who will help]
        text: >-
          "Gudgeon there comes free. Put the word about and one or two more might come out from
          under their pillows."
      alive:
        say: [Nessa being alive, alive, diving bell, trapped, down there, barrel, Nessa's alive,
              she is safe, got her up, rescued her]
        if: knows diver or knows barrel or rescued
        text: >-
          {if rescued}"I heard. I've put the good sheets on."{elif knows diver}The mug goes down.
          "Two days? And us with pillows on our heads. Take a pie and run."{else}"A barrel with no
          bottom? That's no barrel, then. It's for keeping something out, or somebody in."{end}
      lease:
        say: [her lease, lease, afraid of him, rent, evict]
        text: >-
          "The reeve holds every lease in Sallow. It's wonderful how it keeps the peace."
      garth:
        say: [how Garth died, husband die, Garth die, what happened to Garth,
              happened to your husband]
        text: >-
          "Garth went back to bed for an hour, and I went up the hill for the bread. There was no
          bell, so he slept on. That's all there is to it."
      coast:
        say: [why Nessa would leave, leave so suddenly, why would she leave, believe she left,
              say goodbye, went to the coast, the coast, believe that]
        if: not rescued
        text: >-
          "Nessa wouldn't leave. Not without a word, and not owing me for a pie. It's only the reeve
          who says she did."
      inn_name:
        say: [the inn's name, second best, called the Second Best, the inn, this place]
        text: >-
          "We kept the Best, Garth and I. It's still there, and it's still better. I'll not lie on a
          signboard."
      pie:
        say: [the pie, in the pie, why a pie, need a pie, eel pie, pie for]
        text: >-
          "The pie's eel, and two coins. It's not for you. Throw it to the Dean when it comes up at
          you, and it'll go home. It's not particular about relations."
      bed:
        say: [the bed, a room, stay the night, lodging]
        text: >-
          "The bed's free, and you're welcome.{if not rescued} Only that bell's weaker than it was
          last night, and I'd not lie in.{end}"
      gudgeon:
        say: [Gudgeon, woman with the spear, any good, trust Gudgeon, reliable, good in a fight,
              the long woman, woman in the corner]
        text: >-
          "Gudgeon's the best eeler on the mere, and she's put two weirmen in it before now. Take
          her, do. She's wearing out my whetstone."
      building:
        say: [what Nessa was building, building, making, hammering, working on, up to]
        text: >-
          "Nessa had the shutters up all month and wouldn't say. Copper, by the sound. Whatever it
          was, she had to saw the door to get it out. Ask the boy, and ask him kindly."
      began:
        say: [when the tolling began, when did it start, ringing start, two nights ago,
              night it started, how long has it been, anything odd]
        if: not rescued
        text: >-
          "The bell began two nights back, near midnight. Same night the cooper left, the boats were
          holed, and her lad came home soaked. I only mention it."
        do: [{clue: left}]
      motive:
        say: [why the reeve wants it sunk, want it sunk, wind it up, not to wind, the pin,
              knock out the pin, windlass, hundred coins, why he is paying, hired me]
        text: >-
          "The reeve's never paid a hundred for anything. If he wants it sunk and not looked at, I'd
          look at it. And I'd ask who put a windlass there, for Abel never had one."
      rich:
        say: [the reeve's money, so rich, wealth, big house, good coat, compensation, roof money]
        text: >-
          "The Company paid for every roof, if there was anybody left to claim it. The reeve did the
          sharing out. I've never been good at sums, I've made a point of it."
      cooperage:
        say: [the cooperage, where is the cooperage, find Wick, where Nessa lives]
        text: >-
          "The cooperage is straight across the green, on the west side. You'll hear the broom."
      what_garth_was_like:
        say: [what Garth was like, Garth like, tell me about Garth, miss him, how you met,
              recognise him]
        text: >-
          "Garth was big. Slow. Laughed at the end of a joke and again the next morning. You'll know
          him, he'll be near the brandy."
      sorry:
        say: [her loss, sorry about your husband, sorry for your loss, condolences, must be hard,
              that's awful]
        text: >-
          "It's twenty years." She polishes the mug. "Thank you. People have stopped saying it."
      abel:
        say: [what Abel was like, Abel like, know Abel, know the sexton, sort of man, drinker,
              was Abel drunk, really drunk]
        text: >-
          "Abel was big, quiet and never late. Hummed. He came in every Friday for a glass of milk,
          and took the teasing. If that man was drunk, I'm a bishop."
      bodies:
        say: [the bodies, Abel's body, find his body, recovered, buried, graves]
        text: >-
          "None of the drowned was ever fetched up. The reeve said to let them lie, and the Company
          wouldn't pay for a diver. Nessa's asked every year."
      boats:
        say: [the boats, a boat, borrow a boat, holed the boats, row, swim]
        text: >-
          "The boats were all holed, the night it began. Sull's men. You'll have to go through the
          dam and walk the roofs."
      sull:
        say: [Captain Sull, the captain, what Sull wants, five hundred, fallen out, wages]
        text: >-
          "Sull did the reeve's dirty work until this week, and now he's shut in the dam wanting
          five hundred. That's not wages, that's a price. He's a fencer, and nothing without his
          sword."
      where_everybody_is:
        say: [where everybody is, everybody, so quiet, customers, regulars, business]
        text: >-
          "Everybody's at home, with pillows on their heads. They can't abide the tankards humming."
      silence:
        say: [why she kept quiet, tell anyone, kept quiet, speak up, say nothing, never told,
              all these years]
        if: knows seen
        text: >-
          "Who'd I tell about Crake? He's the reeve. I'd no husband and no roof, and he was handing
          out roofs." She looks at the hook. "I'm not proud."
      dumb:
        say: [why the bell was silent, no sound, make no sound, swinging, silent,
              what was in the sack, what he took]
        if: knows seen
        text: >-
          "There's one thing stops a swinging bell from sounding, and it's about as long as that
          sack. He took it toward the dam."
      ghost:
        say: [whether it is a ghost, really a ghost, believe in ghosts, haunted,
              what do you think it is, your theory]
        if: not rescued
        text: >-
          "Ghosts don't get tired, and that bell does. I don't know what it is, but it's not the
          church bell and it's not Abel."
      key:
        say: [the counting room, his books, records, accounts, evidence, where he keeps]
        text: >-
          "The reeve has a counting room in the dam, that nobody's let into. If he's kept anything,
          and he keeps everything, it's there."
      light_on_the_mere:
        say: [the light on the mere, light on the water, bubbles]
        text: >-
          "Bubbles by the tower since Tuesday, and since yesterday a candle on the market roof.
          That's the reeve's doctor. It's never been so busy out there."
      speaking_out:
        say: [speaking out, speak against Crake, testify, come to the landing, come down with me,
              stand up, tell them what you saw, say it out loud, be my witness,
              say that in front of the village, say it in public]
        if: knows seen or rescued
        text: >-
          {if witness}"I said I would speak." She takes off her apron. "You get him in front of
          them, and I'll be there."{else}Her mouth opens and shuts. "I can't say it out loud, he's
          got my lease. If I had Garth's pot on that hook, I think I could. I'd feel there were two
          of us."{end}
      finding_garth:
        say: [finding Garth, I found Garth, found him, saw Garth, his bones, did he suffer,
              how he looked, how did he die]
        if: visited attic
        text: >-
          "Don't," she says, and then, "Was he in the attic? Had he got at the wedding brandy?" She
          reads your face. "Good."
      what_crake_did:
        say: [what Crake did, it was Crake, Crake cut, stole the clapper, took the clapper,
              kept the money, Abel was innocent, Abel rang]
        if: knows clapper
        text: >-
          She sets the mug down very carefully. "Then Garth would have heard it. He always woke for
          the bell."
      unrung:
        say: [why he did not ring, why didn't he ring, never rang, no warning, nobody woke,
              why did nobody wake]
        text: >-
          {if knows seen}"Abel did ring. I saw it swing. Ask yourself what was in the
          sack."{else}"Who says Abel didn't ring?" She looks at the door. "There's a bit more to
          that night, for someone who'd promise to keep it close."{end}
      outing:
        say: [the reeve's outing, reeve been out, out on the water, reeve's boots,
              weed on his boots]
        text: >-
          "The reeve came by my window at two in the morning, the night it began, wet to the waist
          and with no hat. I expect he'd been looking at the barley."
      bereaved:
        say: [who else was lost, who else lost, other families, lost people, who died]
        text: >-
          "Everybody lost somebody. Gudgeon's mother and both brothers. All five Loaches. Everybody
          but the reeve."
      feud:
        say: [the reeve and Nessa, hate Nessa, against Nessa, petitions, quarrel]
        text: >-
          "Nessa's asked the reeve for an inquiry every year since she could write. He's a man who
          likes a thing to stay shut."
      own_children:
        say: [her own children, do you have children, your family, your children]
        text: >-
          "We'd no children. We'd the inn. People said it was a pity, until that night."
      sweetheart:
        say: [Nessa's sweetheart, sweetheart, courting, lover, young man]
        text: >-
          "Nessa? She's walked out with nothing but that barrel since spring."
      slate:
        say: [what you owe, how much do I owe, the bill, settle up, my tab]
        text: >-
          "You've had nothing yet that I'd have the face to charge for. Pies are two and liniment's
          six."
      marl:
        say: [Marl's quarrel, why Marl doesn't speak, Abel's sister]
        text: >-
          "We let Marl's brother be called a drunk, and took the houses. I'd not speak to us
          either."
      reeves_house:
        say: [the reeve's house, where the reeve lives]
        text: >-
          "The reeve lives south, in the lane, with the shutters closed. He's out on the green all
          day, and I never told you that."
      getting_in:
        say: [getting into the counting room, key to the counting room]
        text: >-
          "Sull has the counting room key on his belt. And the reeve never had one of anything, so
          there'll be another at his house."
      tune:
        say: [Abel's humming, what Abel hummed, the tune]
        text: >-
          "Abel hummed four bars of a cradle song. He never learned the rest, for she was always
          asleep by then."
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          "Lasting," Dorrit reads. "She. They've been writing each other letters about it." She has
          bent the handle of the mug.
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "He brings that cushion to church. If it's been in a punt, so has he."
      shown_pledge:
        say: [the framed pledge]
        if: has pledge
        text: >-
          "I witnessed the first pledge, on this side of a glass of milk. And I stood here and let
          them say drunk."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "That's young Wick's cap. Take it across to him, he's been going about like a boiled egg."
      shown_fish:
        say: [the wooden fish]
        if: has toy
        text: >-
          "Abel cut that fish at my fireside, and swept up after. It's Nessa's. He'd know it
          anywhere."
      shown_brandy:
        say: [the plum brandy]
        if: has brandy
        text: >-
          "That's our wedding stock. You keep it. It was laid down for an occasion, and I think
          you're one."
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
              Dorrit looks at the door, then polishes her way down the bar to you. "Crake came out
              of the church that dusk with something long in a sack. And when the water came I saw
              the bell swinging like mad, and not a sound. You never had it from me."
          - clue: seen
          - regard: {dorrit: 1}
      - say: [promise to look for the tankard, promise to look for it, promise to find it,
              promise to bring it back]
        if: not witness and not has tankard
        do:
          - >-
            "Don't go drowning for it." She has stopped polishing. "But if you're passing."
          - goal: tankard
    wants:
      garths_note:
        - text: >-
            She reads it twice, and puts it down the front of her apron. "He never could tell the
            time," she says.
      tankard:
        - text: >-
            She hangs it on its hook and stands a while with her back to you. "I saw Crake carry a
            sack out of the church that night. Lease or no lease, I'll say so when you ask."
        - set: witness
        - clue: seen
        - give: healing_potion
        - achieve: tankard
