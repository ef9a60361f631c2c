people:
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
          {if has cap}"That's mine! You got it off them!" His hands have come up by themselves. "Can
          I have it?"{else}"The weirmen took my cap, up at the gatehouse. It's got my name in. They
          said that way they'd know whose door to come to."{end}
        more: '"It''s red. Mam knitted it. She thinks I''ve left it somewhere."'
        do: [{goal: cap}]
      drawing:
        say: [the drawing, the barrel, the copper, what she was building, making, the plans,
              the window, pickles, the hose, the doorway, the door, sawn wider, door sawn]
        text: >-
          {if knows unpumped or knows diver}"The drawing's a diving bell. You sit inside and the air
          stays in the top. Somebody has to pump."{else}"The barrel's for pickles," he says. "A lot
          of pickles. The window's so you can see them."{end}
        more: >-
          {if knows unpumped or knows diver}"She tried it in the horse pond. It worked
          lovely."{else}"Big pickles," he says, wretchedly. "That need to breathe."{end}
        do: [{clue: barrel}]
      bell:
        say: [the bell, the tolling, the noise]
        text: '{if rescued}"Three for up. I knew all along."{else}"It''s always three," he says, and starts to cry.{end}'
        more: '"It''s on the wall," he says, not looking at the wall.'
      nessa:
        say: [Nessa, the cooper, that night, the truth, where she is, your master, what happened,
              the pump, pumping, soaked, missing, hiding, secret, mistress]
        secret: true
        evasion: >-
          "Nessa's gone to the coast. That's what I'm to say." He looks at you sideways. "If I told
          anybody different, they'd have to promise."
        text: >-
          {if rescued}"You got her up," he says. "You actually did."{elif knows unpumped}"She's under
          the tower, in the barrel, on the end of the chain. She's been there since I ran."{else}"I
          rowed her to the tower. I was on the pump. Then the reeve came with Sull, and Sull said
          he'd drown my mam if I told, and I ran." He gulps. "Two days. Somebody must be pumping,
          mustn't they? Else it would have stopped."{end}
        more: '"She wanted to find her da, and prove it. The windlass is in the tower. You wind it toward you. Please."'
        do: [{clue: unpumped}]
      boots:
        say: [the boots, the coast, savings]
        text: >-
          {if knows unpumped}"She left her boots so they'd stay dry. She never went to any
          coast."{else}"She likes it barefoot," he says. "It's only forty miles."{end}
        do: [{clue: boots}]
      reeve:
        say: [the reeve, crake]
        text: >-
          {if knows unpumped}"The reeve stood there and held his hat on. He said it was a great
          pity, and then he said to Sull, do the boats."{else}"I never said anything about the
          reeve. You tell him I never." He looks ready to say a lot, to someone who would keep it
          quiet.{end}
        more: >-
          {if knows unpumped}"She'd told him what she found. Up the hose. He went all
          grey."{else}"If somebody was to promise," he tells the broom. "Properly promise."{end}
      sexton:
        say: [the sexton, her father, abel, the flood, the memorial, the stone, name on the stone]
        text: >-
          "The sexton was her da. It's her that chalks his name on the stone. I hold the chalk."
      apprentice:
        say: [himself, yourself, who you are, your name, wick, age, sweeping, the broom, work,
              the cooperage, what are you doing, how long have you worked, worked here]
        text: >-
          "Wick. Apprentice. I'm twelve. I do hoops, and sweeping, and what I'm told, mostly." His
          chin goes.
      advice: {say: [help, advice, what should I do, the pin, the windlass, the job, the way], text: "{if rescued}\"You did it already!\"{elif knows unpumped or knows diver}\"Get to the tower and wind the windlass, toward you. Don't touch the pin, whatever he's paying. She'd go to the bottom and stay there.\"{else}\"Don't touch the pin,\" he says, very fast. \"If there was a pin. Wind. If there was a thing to wind.\"{end}"}
      joining: {say: [coming along, come with me, join me], text: '{if rescued}"When I''ve done her
        boots."{elif knows unpumped}"I can''t come. They''d know me at the dam, and then it''s Mam.
        You go. Please. I''ll keep the kettle on."{else}"I can''t come. They''d see. I''ve got to
        keep it nice for her."{end}'}
      neighbours: {say: [Dorrit, Gudgeon, Tench, Marl, the aunt, the inn, food, hungry, have you eaten, have you had anything to eat, on your own, alone], text: '"Dorrit keeps leaving pies. Nessa''s only got her Aunt Marl, over the moor, and nobody''s told her."'}
      eel:
        say: [the eel, the dean, the mere]
        text: >-
          "The eel followed the boat. It wasn't even hurrying."
      air:
        say: [air, how long she has, how long can she last, how much air, time left, running out,
              water to drink, she have food, anything to eat down there]
        text: >-
          {if rescued}"She said an hour. She'll be ever so smug."{else}"She said an hour of air,
          with pumping.{if not knows unpumped} For the pickles.{end}" He wrings the broom. "It's
          been two days."{end}
      signals:
        say: [the chalk writing, three strokes, three, threes, the signals, the chalk, the writing,
              three for up, strokes and a rest, mean anything, who wrote, on the wall, up and down,
              down hold up]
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
          "Sull's captain of the weirmen, up at the dam. He's got a sword and a little moustache.{if
          knows unpumped} He does what the reeve pays for. He said it ever so politely, about
          Mam.{end}"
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
          "There wasn't anybody to pump. Only us, and them, and they left. But it was wet by the
          bellows when I ran, and I heard humming."
      what_she_was_looking_for:
        say: [what she was looking for, why she went down, what she found, looking for, prove,
              what did Nessa find, Nessa find]
        if: knows unpumped
        text: >-
          "She was looking for her da. She said if he was drunk he'd be in bed, and if he wasn't
          he'd be in the tower. She shouted up that she'd found him. That's when the reeve came."
      route:
        say: [getting to the tower, get to the tower, get there, boat, skiff, row, how you got back,
              the tower]
        if: knows unpumped and not rescued
        text: >-
          "The skiff's still out there. I ran back over the roofs and through the dam, and that's
          where they got my cap. It's the only way, bar the moor."
      blame:
        say: [not being to blame, not your fault, brave, did the right thing, coward, forgive,
              tell anyone sooner, nothing wrong, did nothing wrong]
        if: knows unpumped
        text: He has a long sniff. "Will you tell her that? Before she gets hold of me?"
      vow:
        say: [bringing her back, bring her back, get her up, save her, I'll get her,
              I'll bring her back]
        if: knows unpumped and not rescued
        text: >-
          "Toward you, you wind it. And don't stop for anything."
      need:
        say: [what you will need, need, anything I'll need, tools, bring, get her up,
              work the windlass, heavy to wind, raise her, haul her up, pull her up, winch her up,
              how do I get her up]
        if: (knows unpumped or knows diver) and not rescued
        text: >-
          "All you need's out there, with the windlass. Only it's ever so heavy to wind, so hook the
          clock weight on. And take a pie, for the eel."
      tears:
        say: [why he is crying, crying, what is wrong, tears, sad, upset, okay, afraid, scared,
              afraid of, threatened, who frightened you]
        text: >-
          {if rescued}"I'm not. It's just coming out."{elif knows unpumped}"Sull. And that she'll
          stop." He listens until the bell has gone again.{else}"It's sawdust." He looks toward the
          reeve's house, and the dam. "I can't say. They said if I said. Not unless you
          promised."{end}
      when_she_left:
        say: [when she left, when did she leave, when did she go, last see her, how long ago]
        text: >-
          "She went two nights ago, about eleven." He has just noticed that it is when the bell
          began, and that you have noticed too.
      guess:
        say: [your guess, is it Nessa, Nessa ringing, Nessa knocking, alive down there,
              in the barrel, she's alive, diving bell, Nessa signalling, she is signalling,
              Nessa ringing the bell, the bell is Nessa, get her up, bring her up]
        if: (knows barrel or knows signals or knows unpumped) and not knows diver
        text: >-
          {if knows unpumped}He nods so hard that it must hurt. "It's a diving bell, and that's her
          knocking.{else}The broom falls over. "It's her," he says. "It's been her all along. I was
          on the pump and Sull said he'd drown my mam and I ran.{end} It's the windlass in the
          tower. Oh, please."
        do: [{clue: unpumped}, {clue: diver}, {regard: {wick: 3}}]
      where_he_was_not:
        say: [where he was not, weren't where, wasn't there, weren't there, didn't ask]
        if: not knows unpumped and not rescued
        text: >-
          "Anywhere," says Wick. "I wasn't anywhere." He sweeps his own foot. "If somebody promised
          not to tell, I might have been."
      coached:
        say: [who told him to say it, told you to say, told to say, put you up to, rehearsed,
              who said]
        if: not knows unpumped and not rescued
        text: >-
          "Nobody. A man. Nobody." He looks toward the dam. "You'd have to promise it wouldn't get
          back."
      when_she_will_be_back:
        say: [when she will be back, coming back, be back, return, expect her]
        if: not knows unpumped and not rescued
        text: '"She said an hour." His face goes. "At the coast. An hour at the coast."'
      whether_she_is_in_danger:
        say: [whether she is in danger, in danger, in trouble, is she all right, is she hurt,
              still down there, is she alive, still alive]
        text: >-
          {if rescued}"Not now!"{elif knows unpumped or knows diver}"She's still knocking, so she's
          alive. But it's slower than it was."{else}He nods, and turns it into a sneeze. "I can't.
          Not unless you promise not to tell."{end}
      whose_side_you_are_on:
        say: [whose side you are on, not with the reeve, not working for, on your side, friend,
              here to help, want to help]
        if: not rescued
        text: >-
          {if knows unpumped}"I know. Go on, then. Please."{else}He looks at you properly for the
          first time. "Do you promise? You've got to say it."{end}
      mistress:
        say: [what Nessa is like, like to work for, good to you, kind to you, fond of her,
              tell me about her]
        text: >-
          "She shouts, but it's always about the barrel and never about you. She gave me a whole
          half day when I did my first hoop."
      why_the_reeve_left_her:
        say: [why the reeve left her, leave her there, want her dead, why would the reeve,
              what the reeve said, reeve say, what she told him]
        if: knows unpumped
        text: >-
          "She shouted up the hose that her da had the bell rope round his wrists, so he'd been
          ringing. The reeve went all grey. He said it was a great pity, and then he said to Sull,
          do the boats."
      who_else_knows:
        say: [who else knows, anyone else know, told anyone, get help, tell the village,
              who was there]
        if: knows unpumped
        text: >-
          "Only the reeve knows, and Sull, and four weirmen. I never told. I couldn't, they've got
          my cap."
      testify:
        say: [speaking up, testify, witness, tell everyone, tell the village what you saw,
              say so in public]
        if: knows unpumped
        text: >-
          "They'd not believe me, I'm twelve. It'd have to be his books, from the dam. Or Dorrit."
      depth:
        say: [how deep she is, how deep, how far down, where exactly]
        if: knows unpumped and not rescued
        text: >-
          "She's down five fathoms, in the church, right under the tower. You'll see the chain."
      sull_men:
        say: [Sull's men, how many men, how many weirmen, get past the weirmen, guards]
        text: >-
          "There's two in the gatehouse, playing dice, and Sull downstairs. And a dog, but he's only
          hungry."
      ghost:
        say: [seeing a ghost, see a ghost, ghost, humming, Abel's ghost]
        text: >-
          {if knows unpumped}"I never saw a ghost. But it was wet by the bellows, and somebody was
          humming. Her da used to hum."{else}"It's not a ghost," he says, and claps a hand over his
          mouth.{end}
      going_home:
        say: [going home, go home, stay with your mam, stay here, stay safe, lock the door, hide,
              wait here]
        text: >-
          "If anybody comes here, I'll be under the bench. Knock three."
      looking_round:
        say: [looking round, look around, mind if I look, have a look]
        text: '"You can look. I never said to, but I never said not to look at the wall."'
      forgiven:
        say: [whether she is angry, angry with you, forgives you, cross with you, not angry]
        if: rescued
        text: >-
          "She will be when she's warm," says Wick happily.
      going_to_her:
        say: [going to her, come and see her, come to the landing, bring her boots, take her boots]
        if: rescued
        text: >-
          "I'm doing her boots first. I've only done them four times."
      why_he_did_not_go_back:
        say: [why he did not go back, go back, didn't you go back, run away, why did you run]
        if: knows unpumped
        text: '"I tried to go back! I got as far as the dam, twice. They just held up my cap."'
      what_sull_did:
        say: [what Sull did, Sull do, Sull say, threaten you]
        if: knows unpumped
        text: >-
          "Sull took me off the pump by my ear, and asked if Mam could swim. Then he counted to
          three, and I ran."
      reeve_and_the_pin:
        say: [the reeve and the pin, try to drop her, try to sink her, reeve try, tried to kill her]
        if: knows unpumped
        text: >-
          "The reeve was looking at the pin when I ran. Then I heard a lot of shouting and
          splashing, and she's still knocking, so something stopped him."
      weight:
        say: [how heavy the barrel is, how heavy, weigh]
        if: knows unpumped
        text: >-
          "Four men to roll the barrel, or her and me and a lever. It's worse wet, so hook the clock
          weight on."
      capback:
        say: [getting his cap back, get your cap back, fetch your cap]
        if: not rescued
        text: >-
          "My cap's on their table, in the gatehouse. But her first."
        do: [{goal: cap}]
      hose:
        say: [talking to her, talk to her, speak to her, get a message to her, signal back]
        if: knows unpumped and not rescued
        text: >-
          "Shout down the hose. She can hear you, only she sounds like a wasp."
      stores:
        say: [what she has with her, food and water, anything to eat, a light, candles]
        if: knows unpumped and not rescued
        text: >-
          "She's got six candles, a mallet and a cheese. It was only meant to be an hour."
      what_the_pump_is_for:
        say: [what the pump is for, what pump, is she underwater, under the water]
        if: knows unpumped and not rescued
        text: >-
          "The pump sends air down the hose. She's under the mere, in the barrel, and it's all she
          gets to breathe."
        do: [{clue: diver}]
      them:
        say: [who they are, who are they]
        text: >-
          {if knows unpumped}"The reeve, and Sull, and four weirmen."{else}"Nobody. There isn't a
          they." He looks toward the dam. "You'd have to promise."{end}
      clock_weight:
        say: [the clock weight, what clock weight, counterweight]
        if: (knows unpumped or knows diver) and not rescued
        text: >-
          "The weight's off the old church clock. It's in the tower, by the windlass. You hook it on
          the chain and it does half the pulling."
      found_out:
        say: [how the reeve found out, how did the reeve know, why did the reeve come]
        if: knows unpumped
        text: >-
          "The reeve saw our lantern. He doesn't sleep, he sits up. I said we should've shaded it."
      holed:
        say: [doing the boats, do the boats, holed the boats]
        if: knows unpumped
        text: >-
          "They put holes in the boats. So nobody could row out and hear her."
      reeves_house:
        say: [the reeve's house, where the reeve lives]
        text: >-
          "The reeve's is across the green and down the lane. It's the big one. It talks."
      shown_fish:
        say: [the wooden fish]
        if: has toy
        text: >-
          "She's told me about that fish. She thought it had floated away." He wipes his hands
          before he touches it.
      shown_proof:
        say: [the iron clapper, the ledger]
        if: has clapper or has ledger
        text: >-
          "Is that proof? She said there'd be proof.{if not rescued} It's no good unless she's up to
          see it.{end}"
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          He spells out "lasting", and breathes. "That means alive, doesn't it? Lasting?"
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "He sat on that cushion the whole time," says Wick, and then, "I expect."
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
            {if knows unpumped}He nods so hard that it must hurt. "That's her knocking.{else}The
            broom falls over. "It's her," he says. "It's been her all along. I was on the pump and
            Sull said he'd drown my mam and I ran.{end} It's the windlass in the tower, you wind it
            toward you. Oh, please."
          - clue: unpumped
          - clue: diver
          - regard:
              wick: 3
      - say: [tell Wick to stay here, tell Wick to bolt the door, tell Wick to keep out of sight,
              stay here and bolt the door, wait here Wick]
        do:
          - >-
            He nods. "I'll be under the bench. Knock three."
    wants:
      cap:
        - text: He pulls it down to his eyebrows. "Ask me about Nessa. And have this, it was for her."
        - give: healing_potion
        - achieve: cap
