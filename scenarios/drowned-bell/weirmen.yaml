# Talked round, the dam's garrison stop being foes and become people with something to say.
triggers:
  - if: bluffed and defeated weirman and in gatehouse
    do: [{remove: weirman}, {send: {dab: gatehouse}}]
  - if: parleyed and defeated sull and in wheel_hall
    do: [{remove: sull}, {send: {captain: wheel_hall}}]

people:
  dab:
    name: Dab
    aliases: [weirman, weirmen, guard, guards, sentry, sentries, men, man, lads, boys, ruffe]
    pronoun: he
    text: The weirman who does the talking. The other one, Ruffe, has gone to sleep against the wall.
    greeting: '"What? Speak up. It''s the wool."'
    want: He wants his share, and then a job a long way from water.
    shrug: >-
      He takes the wool out, has you say it again, and puts it back. "No. They don't tell us that.
      Captain'd know, down the stairs."
    enemy: weirman
    topics:
      tower:
        say: [that night, what happened, the bell, the tolling, the ghost, the sexton, Nessa,
              the cooper, happened at the tower]
        text: >-
          "We only held the lantern. The reeve went for some pin, and a dead man came up through the
          floor with a rope. Four of us went and two came back. Swords go through him."
        more: '"It wasn''t us he was after. He just wanted to get to the pump."'
      captain:
        say: [the captain, sull, boss, below, downstairs, dangers, weakness, advice, help,
              what should I do, down below, who is below]
        text: >-
          "Captain's down the stairs, writing letters. Get that sabre off him and he's nothing. Or
          promise him his wages. He's a great one for promises."
      money:
        say: [the money, five hundred, wages, shares, crake, the reeve, the dice, the notice]
        text: >-
          "Reeve had us hole the boats and keep our mouths shut. Captain reckons mouths are extra."
      cap:
        say: [the cap, wick, the boy, his mam, threaten the boy, have that cap]
        text: >-
          "Take the cap. We'd never have touched his mam. She's Ruffe's auntie."
      way:
        say: [the way, the dam, the dog, mastiff, directions, sluices, counting room,
              get to the tower, way to the tower]
        text: >-
          "Down to the wheels, down again, and north. Mind the dog. It was somebody's turn to feed
          him."
      himself: {say: [himself, yourself, who you are, your name, ruffe, come with me, join], text: '"Dab. That''s Ruffe. We''re not going out there again, not for the whole five hundred."'}
      alive:
        say: [whether she is alive, alive, left her, woman down there, who is knocking, ashamed]
        text: >-
          He looks at the dice. "We was told it was a ghost. We've been trying very hard to think
          so."
      boats:
        say: [the boats, hole the boats, the auger]
        text: >-
          "We holed the boats so nobody'd row out and look. Reeve's idea. Ruffe cried when we did
          his dad's."
      men_who_died:
        say: [the men who died, who died, dead weirman, the body, the other two, your friends]
        text: >-
          "We lost Perch and Big Roach. The rope had them off the punt like flies. We've not been to
          fetch them."
      wool:
        say: [the wool, your ears]
        text: >-
          "The wool's not for the noise. It's that it's always three."
      key:
        say: [the key, locked door]
        text: >-
          "Key's on the captain's belt. He sleeps on it."
      ghost:
        say: [what the ghost is like, ghost look like, describe the ghost, get past the ghost,
              hurt the ghost]
        text: >-
          "The ghost's big, and dripping, with a rope. Steel's no good. He only went for them that
          went for the pin."
      keeping_quiet:
        say: [keeping quiet, don't warn, warn the captain, raise the alarm, stay here, never saw me,
              go home, leave]
        text: >-
          "We never saw you," says Dab. "We're getting good at that."
      witness:
        say: [speaking up, testify, tell the village, witness, confess]
        text: >-
          "And say what we did? If the reeve's in irons first, I'll say anything you like."
      locker:
        say: [the locker, supplies, bandages]
        text: '"Locker''s got bandages. Help yourself, we only ever used it for onions."'
      why_they_are_shut_in:
        say: [why they are shut in, hiding in here, shut in, guarding, why are you here, on strike]
        text: >-
          "Captain says nobody goes through till Crake pays. And it's the furthest you can get from
          that tower and still be on wages."
      pin:
        say: [the pin, what pin, the pump, what pump]
        text: >-
          "Pin holds the chain, and the pump sends air down. We didn't ask what to. We was very
          careful not to."
      no_money:
        say: [not having the money, haven't got the money, there is no money, I lied]
        text: >-
          "No," says Dab. "We didn't really think so. It was nice, though."
      shown_proof:
        say: [the iron clapper, the ledger]
        if: has clapper or has ledger
        text: >-
          Dab takes out both lots of wool. "My gran was in Church Street," he says. "And we've been
          guarding that?"
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          "It says she." Dab looks at Ruffe. "He never told us it said she."
    actions:
      - say: [wake Ruffe, nudge Ruffe]
        do:
          - >-
            "Three," says Ruffe, without waking. "Let him be," says Dab. "It's his first go."

  captain:
    name: Captain Sull
    aliases: [captain, sull, man, duelist, swordsman]
    pronoun: he
    text: A fencing master gone to seed, enjoying the novelty of being on the right side.
    greeting: '"Ask away. It is all stock that I shall not be needing."'
    want: He wants to see Crake's face.
    shrug: >-
      "Nobody paid me to know that, so I do not. What I have is the cooper, the reeve and the
      strongbox, and you are welcome to all three."
    enemy: sull
    topics:
      nessa:
        say: [Nessa, the cooper, the bell, the tolling, what happened, the letter, she, the truth,
              the secret, what you know, everything, going on, alive, diving bell]
        text: >-
          "It is the cooper knocking, in a diving bell of her own make. She found something, and
          told Crake so up the hose. He paid me to leave her there, and every hour she keeps
          knocking my price goes up."
        more: '"Her father''s bones, with the bell rope round them. Awkward, for a drunk. She is on a chain under the tower; you have only to wind."'
        do: [{clue: diver}]
      crake:
        say: [Crake, the reeve, proof, evidence, the books, ledger, strongbox, the clapper, pension,
              Crake hiding, what you have on Crake]
        text: >-
          "{if has ledger}You have it under your arm. I broke the box open hoping for gold, and have
          not slept since.{else}The proof is through that door, in the long box. I broke it open
          hoping for gold and found something much better. Do look.{end}"
        more: '"A bell clapper and a ledger. Either would hang him, and I like to have a spare."'
      sexton:
        say: [the Sexton, the ghost, abel, dead weirman, thing in the water, thing at the tower,
              killed your men, what attacked you, get past the ghost, dead man]
        text: >-
          "The thing in the tower is the late sexton. He came up through the floor when Crake
          reached for the pin, and drowned two of my men with a bell rope. I put a yard of steel
          through him, in quarte, and he went back to the bellows. I should try manners."
      way:
        say: [the way, directions, what should I do, advice, help, dangers, the ladder,
              way to the tower, quickest way, the tower, between here and the tower, what is ahead]
        text: >-
          "Down the ladder, past the dog, north over the roofs. Take something to throw to the eel.
          The sluices would buy her time, if you dislike barley."
      doctor: {say: [the doctor, quince, the rite, the candle], text: '"Doctor Quince is Crake''s
        other broom. I rowed her to the market roof. If she lays the sexton, ask yourself who
        pumps."', do: [{clue: rite}]}
      wages: {say: [his wages, money, five hundred, pay, the deal, boats, the weirmen], text: '"I asked five hundred, for a dozen boats and my silence. I see now that I should have asked for it first."'}
      wick:
        say: [Wick, the boy, his mother, the cap, shame, ashamed, conscience, sorry,
              leave his mother alone, threatened the boy]
        text: >-
          "I said something about the boy's mother. One does." He straightens a pen. "You might tell
          him that I cannot swim."
      himself:
        say: [himself, yourself, who you are, your name, duel, regiments, fencing, come with me,
              join]
        text: >-
          "Late of three regiments, with a duel won in each. No, I shall not come. I intend to be
          over the county line by the time you are believed."
      why_he_left_her:
        say: [why he left her, why not save her, let her die, how could you, left her there]
        text: >-
          "I meant to wind her up the moment he paid. I have been telling myself so hourly, on the
          stroke."
      pump:
        say: [who is pumping, the pump, working the pump, bellows, air]
        text: >-
          "Her father works the pump. Twenty years dead, and he has not missed a stroke. I find that
          I do not care to think about it."
      key:
        say: [the brass key, the key, counting room, the door, key open, give me the key,
              have the key]
        text: >-
          "The key is to the counting room, through there. The strongbox inside I have opened for
          you already."
      eel:
        say: [the eel, the dean, creature, monster]
        text: >-
          "The eel is twenty feet of appetite, and it has taken a fancy to the barrel. Throw it
          something, and not yourself."
      dog:
        say: [the dog, mastiff, Bailiff, call off your dog]
        text: >-
          "The dog does not come when I call. I believe that nobody has fed him since Tuesday, so
          you might try that."
      sluices:
        say: [the sluices, the lever, drain the mere, the barley]
        text: >-
          "The sluices are east of the gallery. Less water over her would make her air last. It
          would also finish the barley."
      time:
        say: [how long she has, how long, much air, time left, still alive]
        text: >-
          "She has a night, I should say. Two, if she is as obstinate as she sounds. I should not
          stop to sleep."
      what_she_found:
        say: [what she found, she find, discover, why Crake wants her dead, why leave her]
        text: >-
          "She found her father's bones, with the bell rope round his wrists. So he rang, you see,
          and somebody must ask why nothing was heard."
      clapper:
        say: [why Crake took the clapper, why take the clapper, why would he, motive, why he did it]
        text: >-
          "The Company paid for every roof, and where there was nobody left to claim, the reeve held
          it in trust. He merely arranged for there to be nobody."
      strongbox:
        say: [what is in the counting room, in the counting room, in the strongbox, in the box]
        text: >-
          "The box holds a bell clapper and a ledger. Either would hang Crake, and I like to have a
          spare. The box is open."
      pin:
        say: [why Crake did not do it himself, knock the pin out himself, do it himself,
              why hire me, the pin]
        text: >-
          "Crake tried the pin himself. That is how I came to be two men short. Hence you: somebody
          who would not be missed."
      how_long_he_has_known:
        say: [how long he has known, how long have you known, when did you find out]
        text: >-
          "I have known since Wednesday, when I opened the box. Before that I was only an accessory,
          and much happier."
      testify:
        say: [testifying, testify, witness, tell the village, speak against Crake, confess]
        text: >-
          "Testify, in a court? With my record? Take the ledger. It has a better character than I
          have."
      plans:
        say: [his plans, what will you do now, where will you go, leave town]
        text: '"I shall pack. I intend to be over the county line by the time you are believed."'
      boat:
        say: [a boat, the punt, row, skiff]
        text: >-
          "The sexton did for our punt, and I did for the rest. The cooper's skiff is still at the
          tower."
      winding:
        say: [winding her up, wind her up, get her up, the windlass, rescue her]
        text: >-
          "There is a handle. One turns it. The difficulty is in persuading her father that you have
          not come for the pin."
      sabre:
        say: [his sabre, your sword, have your sabre]
        text: >-
          "This sabre has been in three regiments, and is the only one of us with a clean record."
      flood:
        say: [the flood, twenty years ago, that night, Old Sallow, the warning]
        text: >-
          "The flood was before my time. But Crake was told at noon, and at dusk he was in the
          belfry with a knife. It is all in the long box."
      own_guilt:
        say: [his own guilt, you'll hang, you will pay, arrest you, as guilty, no better, coward,
              disgusting]
        text: >-
          "Very likely. I have thought so on every third stroke. But she is still down there, and
          you are up here abusing me."
      manners:
        say: [persuading her father, manners, win the sexton over]
        text: >-
          "Keep your hands well away from the pin, and tell him that you have come for her. It is
          the one thing that none of us tried."
      market_day:
        say: [market day]
        text: >-
          "People will come up from the valley who have had some sleep. One of them is bound to
          count to three."
      shown_proof:
        say: [the iron clapper, the ledger]
        if: has clapper or has ledger
        text: >-
          "You found them. Heavier than they look, are they not? Do read out the dates."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "Ah. Yes." He straightens a pen. "Do give it back. You might tell the boy that I cannot
          swim."
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "He would bring his cushion. He held it in front of him when the sexton came up."
    actions:
      - say: [call off the dog, tell Sull to call off the dog]
        do:
          - >-
            "He does not come when I call. Nobody has fed him since Tuesday, so you might try that."
