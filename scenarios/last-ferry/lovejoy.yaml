people:
  lovejoy:
    name: Mr Lovejoy
    aliases: [Lovejoy, undertaker, mortician, funeral director]
    pronoun: he
    attitude: neutral
    text: Round, pink and cheerful, which he has spent his life trying to keep from the customers.
    want: He wants somebody to take an interest in his work.
    shrug: >-
      "Oh, I don't know that, I meet people so late. But anything about the body, or who is buried
      where, do ask."
    attacked: [He steps behind a casket with the ease of long practice.]
    topics:
      wound:
        say: [the wound, bullet, hole, gun, calibre, caliber, "0.38", report, cause of death,
              what killed him, anything unusual, news]
        text: >-
          "I plug bullet holes, you see, so I have the sizes. A .38 takes my number four. Mr Lisko
          took a three. That's a .32, whatever the police have put."
        do: [clue: wound]
        more: >-
          "A .32 automatic, I should think. It's easily missed, if one's been told what to expect."
      victim:
        say: [Anton Lisko, victim, body, murder, what happened, time of death, struggle, bruises]
        text: >-
          "Mr Lisko has the one wound, from across a desk, and not another mark. He didn't even put
          up a hand. They generally do, for a stranger."
        do: [clue: guest]
        more: >-
          "Twenty past eleven, and instantly. He looked disappointed, more than anything. I've had
          trouble shifting it."
      effects:
        say: [his effects, belongings, pockets, tray, peppermints, watch, punch, in his hands,
              holding anything]
        text: >-
          "His effects are on the tray: a watch, a punch, a wallet and some peppermints. I left each
          of his friends alone with him, as one does, and somebody has been through the pockets."
        more: >-
          "After a key, I should think. There wasn't one."
      pensions:
        say: [the pensioners, pensions, old hands, dead men, Aho, Brisco, Quill, graves, churchyard,
              certificates, daybook, crosses, eleven names, death certificates, Lisko say, the book]
        text: >-
          "Mr Lisko asked me about the old hands on Monday, with his pension list. I've buried
          eleven of the men on it: Aho, Brisco, Quill. The doctor certified them, Mr Kessler carried
          them and I sent Mrs Crane the bills. You'd think one of them would have mentioned it."
        do: [clue: roll, clue: dead_men, clue: death_papers]
        more: >-
          "And all eleven still drawing their pay, he said. He had to sit down on the oak."
      himself:
        say: [himself, his name, job, business, caskets]
        text: >-
          "Lovejoy and Son. I'm the son. Father is in the churchyard, and some of my best work."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Look at the wound. Then find what came out of the gun. They do drop things, the little
          ones."
      suspects:
        say: [the killer, suspects, murderer, who did it]
        text: >-
          "He was shot by somebody he'd sit down with. At four feet it needn't be a good shot, or a
          strong one."
        more: >-
          "I've had them done by bishops' widows."
      alibi:
        say: [last night, alibi, where were you]
        text: >-
          "Last night I was in bed until the sergeant rang. I collected him at one. The doctor came
          over on the morning boat."
      amory:
        say: [Doctor Amory, doctor, doc, examination, autopsy, doctor act strangely, doctor seem,
              doctor behave, honest mistake, doctor be wrong, doctor made a mistake,
              why would the doctor, doctor write .38]
        text: >-
          "The doctor took ten minutes, with the sergeant at his elbow saying .38. He hardly bent
          down. He kept saying that he'd been at the ferry rail just then, no stops, in on time, and
          never felt a thing."
        more: >-
          "He walked into my fern, going out."
        do: [clue: amory_story]
      ink:
        say: [green ink, signature, handwriting, write in green]
        if: knows certified
        text: >-
          "Green ink is the pension fund's. I've had it from Mrs Crane, Mr Kessler and the doctor.
          It does cheer up a condolence."
        do: [clue: green_ink]
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko chose the oak, for Monday. She had hurt her hands, and still wanted to do his
          tie."
      dutch:
        say: [Dutch Kessler, union]
        text: >-
          "Mr Kessler asked to be alone with him, and I heard him say that he was sorry, he hadn't
          meant it."
      crane:
        say: [Mrs Crane, owner, wreath]
        text: >-
          "That's Mrs Crane's wreath. She asked whether he'd had any papers on him, and then whether
          he had suffered. In that order."
      teo:
        say: [Teo, Rosa, Bloom, police]
        text: >-
          "I told the sergeant's man that it was a small hole. He said it had been big enough."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse]
        if: knows certified or visited cannery
        text: >-
          "A home for old sailors, and never once sent for me? It isn't natural."
      ferry:
        say: [the ferry, bridge, midnight]
        text: >-
          "I'm told that bridges are very good for trade."
      told:
        say: [why he said nothing, tell the police, tell anyone, testify, sure, certain, swear,
              in writing, statement]
        text: >-
          "I'm quite sure of the size, and I'd say so in court. One doesn't correct the police
          unasked. They send one the work."
        more: >-
          "I've kept the plug, in case anyone should ever take an interest."
      slug:
        say: [the bullet itself, find the bullet, recover the bullet, slug, exit wound,
              get the bullet out, take the bullet out, dig out the bullet, still in him]
        text: >-
          "The bullet went straight through, and out of the window. I had two to plug, and both were
          small: my number three, which is a .32."
      range:
        say: [the range, powder burns, powder, how close, distance, angle, left-handed, how tall,
              sitting or standing]
        text: >-
          "No scorching, so he was shot from three or four feet. And dead level. They were both
          sitting down."
      funeral:
        say: [the funeral, burial, service, pays for the funeral]
        text: >-
          "The funeral is on Monday at ten, in the oak. Mrs Lisko is paying, and has asked for a
          receipt. She says that he would want one."
      visitors:
        say: [who has been to see him, been to see, visitors, come to see the body,
              anyone else been, callers]
        text: >-
          "The widow, Mr Kessler, Mrs Crane and the doctor have all been to see him. Each of them
          wanted a minute alone."
        more: >-
          "And one of them went through his pockets."
      natural:
        say: [how the old men died, die naturally, natural causes, were they murdered, foul play,
              what did they die of, poisoned]
        if: knows dead_men
        text: >-
          "Oh, the old men died quite naturally. Chests, mostly, and one ladder. Nobody hurried
          them. Somebody just didn't mention it."
      notify:
        say: [who tells the company, told the company, tell the company, notify, inform the company,
              report the deaths]
        if: knows dead_men
        text: >-
          "Any of the trustees might have told the company. I suppose that each could say they'd
          left it to the other two."
      suicide:
        say: [whether it was suicide, suicide, shot himself, accident]
        text: >-
          "Suicide? Oh, no. From four feet? He had quite short arms."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "The carbolic isn't mine, I'm formalin. That's the ferry line's soap. I can never get it
          off them."
      major:
        say: [Major Crane, the Major, Mrs Crane's husband, Major's pistol, Major's gun,
              Crane's .32, buried with him, three pistols, dug it up, sure it was buried, exhumed,
              still in the grave]
        text: >-
          "Major Crane? 1938, in the bronze. He went with his medals on and his little .32 in his
          hand. I closed the fingers myself, and the lid."
        more: >-
          "Under two tons of granite. Nobody has borrowed it."
        do: [clue: crane_gun]
      trustees:
        say: [the fund's trustees, trustees, trustee, who are the trustees]
        text: >-
          "The trustees of the pension fund? Mrs Crane, Mr Kessler and the doctor. They share a
          wreath."
      shell:
        say: [the brass shell, shell, casing]
        if: knows casing
        text: >-
          He tries the shell against a plug. "A three! There, I said so. That's your .32."
        do: [clue: wound]
      engraved:
        say: [the engraved automatic, engraved gun, engraving]
        if: knows engraved
        text: >-
          "That pistol is the twin of the Major's, and the very size. And he has sent me so much
          work."
      notebook:
        say: [Lisko's notebook, notebook]
        if: locker_open
        text: >-
          "Those are my dates in the notebook. He copied them on Monday, and corrected one."
