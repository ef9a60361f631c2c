people:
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
        say: [her father, the sexton, abel, the dive, what she found, the rope, the flood,
              the bones, what you found]
        text: >-
          "I found Da's bones at the foot of the tower with the bell rope wound round both wrists.
          He was ringing when the water closed over him. Drunk, they said."
        more: '"Stone sober, and pulling. I said so up the hose. That''s when the winding stopped."'
      crake:
        say: [Crake, the reeve, who did this to you, who left you, what happened, sull, the truth]
        text: >-
          "Crake called down the hose to ask what I'd found, and like a fool I told him: Da's bones,
          still holding the rope. He rang, so somebody saw to it that the bell couldn't. My word
          won't do, mind. We need his books from the dam, or the clapper, or someone who saw."
        more: '"He took the tongue out of the bell so that nobody would be left to claim. Forty-one people, for the roof money."'
      barrel:
        say: [the barrel, the diving bell, the air, how she is, hurt, alright, okay]
        text: >-
          "Two days, and not a drop came into that barrel. Put that on the sign. I'll be well when
          I've stopped counting to three."
      fish:
        say: [the wooden fish, the toy, sprat]
        if: has toy
        text: 'She turns it over and reads its belly. "Keep it till my hands work," she says, when she can.'
      pump:
        say: [the pump, the bellows, who was pumping, the tune, humming]
        text: >-
          "I thought it was Wick pumping. But Wick can't keep time, and whoever it was hummed. Da
          used to hum."
        more: '"The same four bars, for two days. I thought I was making it up."'
      cooper:
        say: [herself, yourself, your name, the mallet, boots, the coast, who are you]
        text: >-
          "Nessa Thole, cooper. I have never been to the coast in my life, and I want my boots."
      advice:
        say: [what now, advice, what should I do, the skiff, ashore, the village, the crowd, help,
              do about Crake]
        text: >-
          "{if in landing}Tell them. Out loud, now, while he's sweating.{else}Ashore, in my skiff. I
          want to be looked at.{end}"
      eel: {say: [the eel, the dean, the doctor, the candle, the knocker, what you named it, name it], text: '"All I saw was an eye at the window, for a day and a half. I named it Crake."'}
      aunt:
        say: [Marl, her aunt, Gudgeon]
        text: '"Oh, lord. Somebody will have to tell Auntie I was right."'
      thanks:
        say: [being rescued, you're safe, got you, glad you're alive, rest a moment,
              catch your breath, drink, blanket]
        text: >-
          "Thank you. I'll say it properly when I've some air to spare. Who are you, by the way? No,
          later."
      who_hired_you:
        say: [who hired you, hired me, paid me, sent me, knock out the pin, hundred coins]
        text: >-
          "A hundred? I'd have thought I was worth more dead than that." She looks at the pin.
          "Thank you for being bad at it."
      ghost:
        say: [seeing her father, he was here, he saved you, he kept you alive, he pumped,
              he loved you, his ghost, that was your father, it was Abel, your father was pumping,
              the ghost, the puddle]
        text: She is quiet for three breaths and a rest. "He always did stay up till I was in."
      survive:
        say: [how she lasted, survive, two days, keep going, eat, sleep, knocking]
        text: '"I lasted on six candles, half a loaf and temper. I slept in the rests."'
      why_she_went_down:
        say: [why she went down, go down, risk it, build it]
        text: >-
          "Twenty petitions, and Crake lined his parrot with them. I thought, I'll go and ask Da."
      believe:
        say: [being believed, believe us, believe you, enough proof, prove it]
        text: >-
          "{if has ledger or has clapper or rung or witness}With what you've got? They'll have
          to.{else}On my word? No. We need his books from the dam, or the clapper, or Dorrit to say
          what she saw.{end}"
      walk:
        say: [whether she can walk, stand, walk, get up, carry you, can you row, row, strong enough]
        text: >-
          "I can fall into a skiff. I'll do the standing when there's an audience."
      where_the_clapper_is:
        say: [where the clapper is, where to find the clapper, where Crake keeps the clapper]
        if: not has clapper
        text: >-
          "The clapper's not in the bell, I looked. Crake never threw a thing away in his life. Try
          his strongbox, in the counting room in the dam."
      evidence:
        say: [the evidence, the ledger, the clapper, proof, his books, strongbox, what proof,
              bring Crake down]
        text: >-
          {if has ledger or has clapper}She looks for a long time. "Twenty years I asked for an
          inquiry, and it was in a box. Bring it. I want him to see it coming."{elif rung or
          witness}"That'll do. That and me not being dead."{else}"We need his books from the
          counting room in the dam, or the clapper, or Dorrit to say what she saw. My word won't
          do."{end}
      wick:
        say: [Wick, the boy, apprentice, he ran, his mother]
        text: >-
          "Wick ran? Good. He's twelve. I'll shout at him a bit, so he knows I'm all right."
      silent:
        say: [why the bell did not sound, bell didn't sound, no sound, why no warning,
              who cut the strap, why Crake did it, nobody heard the bell, nobody heard, no one hear,
              if he was ringing, roof money]
        text: >-
          "Crake had the tongue out of it. No warning, no claimants, and he kept the roof money. Da
          pulled on a dumb bell till he drowned."
      what_it_was_like_down_there:
        say: [what it was like down there, like down there, frightened, dark, cold, give up]
        text: >-
          "It was small. Green by day. I could see the font. I got through all the hymns I know, and
          then I started on Crake."
      bones:
        say: [her father's burial, bring up his bones, bury him, funeral, grave, recover his body]
        text: >-
          "I'll fetch Da up in the spring, with a better hose. All forty-one. He'll not want to go
          first."
      sorry:
        say: [her loss, sorry about your father, he was a good man, proud of you, at peace, at rest]
        text: >-
          "He said I'd grown." She wipes her nose on the mallet hand. "Don't be kind yet. I've a
          reeve to do."
      church_bell:
        say: [the church bell, ring the church bell, hang the clapper]
        text: >-
          "{if rung}I heard it. I thought I'd died, and they'd let him be sexton there too.{else}If
          you've the clapper, do. They'd know that voice ashore, and know they'd been lied to.{end}"
      who_you_are:
        say: [who you are, my name is, call me, pleased to meet you]
        text: >-
          "I'll cut it on something," she says. "Large."
      message:
        say: [her father's message, good barrel, he said to tell you]
        text: She laughs, and it turns into the other thing.
      pledge:
        say: [the pledge, framed paper, never drank]
        if: has pledge
        text: '"Da signed the pledge every birthday, and let me blot it. Show them that."'
      future:
        say: [her plans, what will you do, afterwards, next, stay in Sallow]
        text: >-
          "What I want next is boots. Pie. Then I'm borrowing his chisel."
      dorrit:
        say: [Dorrit, the landlady, the witness]
        text: >-
          "{if witness}Dorrit'll speak? Then he's done.{else}Dorrit saw something, she always has.
          She'll not say while Garth's pot is down in that attic.{end}"
      sober:
        say: [whether her father drank, ever seen Abel drunk, was he drunk, drunk]
        text: >-
          "Ask any of them if they ever once saw Da drunk. They never did, they were only told."
      raving:
        say: [being called raving, raving, mad, three hundred, bribe, offered me]
        text: >-
          "Three hundred? He's never valued me so high. You'll do as you like, but I'm going to be
          loud."
      waiting_for_proof:
        say: [waiting for proof, get proof first, need proof, wait here, I'll be back, not yet]
        if: in landing
        text: >-
          "Go on, then. I'll stand here and drip at him."
      chisel:
        say: [the chisel, borrowing his chisel]
        text: >-
          "There's a name wants putting back on that stone, and I'm tired of chalk."
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          "Wonderfully," she reads. "Well, I was. Bring that, I'll do the voice."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "That's Wick's. They took his cap?" It seems to make her angrier than the rest.
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "He brought a cushion. I had a plank."
    actions:
      - say: [give the wooden fish to Nessa, give Nessa the toy, hand Nessa the wooden fish]
        if: has toy
        do:
          - >-
            She turns it over and reads its belly. The mallet drops out of her other hand at last,
            and she does not say anything at all.
          - take: toy

  # Nessa, from the time that the hose is first tried until she is up.
  voice:
    name: Nessa's voice
    aliases: [Nessa, voice]
    pronoun: she
    attitude: friendly
    text: It comes up the hose in small pieces, between strokes of the bellows.
    want: She wants to come up.
    shrug: '"Ask me on top," says the hose. "Talking uses air. Wind."'
    topics:
      how_she_is:
        say: [how she is, are you hurt, are you all right, can you breathe, how much air]
        text: '"Cold. Cross. Not hurt. One candle left, and it''s burning blue."'
      watcher:
        say: [what is looking in, looking in, at the window, the eye]
        text: >-
          "There's an eye. Size of a plate. It's wrapped round the chain, so have something to
          throw."
      stranger:
        say: [who has come, not Wick, my name is, Wick sent me, a friend]
        text: '"Whoever you are, you''re my favourite. Don''t touch the pin."'
      holding_on:
        say: [holding on, hang on, hold on, bringing you up, get you out, nearly there]
        text: '"Wasn''t going anywhere," says the hose. It knocks three times, for emphasis.'
      father:
        say: [her father being here, your father is here, your father is pumping]
        text: The hose is quiet for two strokes. "I knew the humming," it says. "Tell him I'm sorry I'm late."
      how_to_get_her_up:
        say: [how to get her up, how do I get you up, what do I do]
        text: >-
          "Windlass. Toward you. Hook the clock weight on first, it's what it's for."
