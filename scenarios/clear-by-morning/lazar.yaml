# Lazar will talk before the first blow, and again once he has read his own sentence.
triggers:
  - if: lazar_turned and defeated lazar
    do: [remove: {enemy: lazar, scene: gallery}, send: {captain: gallery}]

people:
  captain:
    name: Captain Lazar
    aliases: [Lazar, captain, dancing master, man, officer]
    pronoun: he
    enemy: lazar
    text: >-
      {if barred}A small, tidy man in his socks. Within six feet he can take a gun away before it
      fires, and almost nobody beats him with fists. He stands with his weight a little to the
      right.{else}A small, tidy man, lacing a boot as if it had insulted him.{end}
    lore: Silver in judo at Tokyo. The garrison calls him the Dancing Master, because he leads.
    want: "{if barred}He wants Miss Benes back in her hut, and would not mind a bout first.{else}He wants a word with the Colonel, at about arm's length.{end}"
    greeting: "{if barred}He bows again, a little lower, without taking his eyes off your feet.{else}He bows from the waist, sitting down.{end}"
    shrug: >-
      {if barred}"That is not my department. My department is this gallery, until the
      Colonel tells me otherwise. In writing."{else}"I was not told. It seems that I was told very
      little. Go, I am counting to a thousand."{end}
    attacked: [unset: barred]
    topics:
      lake:
        say: [the lake, lake guarded, Colonel, where is the Colonel, marksman, ambush, waiting,
              half-track, advice, way out, way down, help]
        if: lazar_turned
        text: >-
          "There is a marksman on the ice house, and the Colonel is in the trees with the
          half-track. He will come out for a lockdown, or for an aeroplane, once he has thawed his
          engine. So go quietly, and do not stand here talking to me."
      plans:
        say: [what he will do, what will you do, come with us, join us, defect, plane, himself,
              be shot, room on the plane, firing squad, stay here, what about you]
        if: lazar_turned
        text: >-
          "I shall stay. I never left the country except to lose. I shall wait up for the Colonel. I
          should like to show him what negligence feels like."
      guards:
        say: [the guards, call off the guards, sentries, alarm, dog, stop us, raise the alarm]
        if: lazar_turned
        text: >-
          "I shall see nothing, and that is all. If I gave an order they would wonder, and they are
          not used to it."
      sorry:
        say: [his own part, thank you, sorry, did you know, Cuckoo, file, Professor, Miss Benes]
        if: lazar_turned
        text: >-
          "I was told that she was to be kept safe." He pulls a lace tight. "Good night, Miss Benes.
          Your forecasts were always correct."
      knee:
        say: [his knee, leg, limp, injury, does it hurt]
        text: >-
          {if barred}"My knee is perfectly well, thank you." He moves it a little farther behind
          him.{else}"The knee is wire. So everybody knew. It is a night for finding that out."{end}
      tokyo:
        say: [Tokyo, judo, medal, silver, Olympics, champion, robbed, dancing master]
        text: >-
          "Silver, in Tokyo. The Dutchman fell on me, and they called it a throw." He is pleased
          that you have heard.
        more: >-
          "I think about it only in the evenings."
      socks:
        say: [his socks, boots, feet, barefoot, mat]
        text: >-
          "Boots mark the mat. And people."
      himself:
        say: [himself, who are you, your name, what do you want, what are you doing here, I presume,
              are you Lazar]
        if: barred
        text: >-
          "Lazar, captain, security. I see that Miss Benes stays in her hut. Until tonight it has
          been a quiet post."
      orders:
        say: [his orders, the Colonel, Stroyan, trust the Colonel, loyal, duty, why, who told you,
              pay you, straight with you, why are you doing this]
        if: barred
        text: >-
          "Anybody may go in, and she may not come out. The Colonel gave me that himself, and shook
          my hand. He has promised that I shall be mentioned in the file."
        more: >-
          "It is in his safe. I have not seen it, naturally."
      ilka:
        say: [Miss Benes, Ilka, done nothing wrong, innocent, arrest her, at seven, happen to her,
              kill her, conscience, mercy]
        if: barred
        text: >-
          "Miss Benes is being kept safe. The Colonel has assured me of it." He does not look at
          her. "If he had lied to me it would be different, but I should need to see that."
      hradek:
        say: [the Professor, Hradek, escaping, getting away, Professor is a fake]
        if: barred
        text: >-
          "If it were the Professor with you, I should be looking at the wall. Those are also my
          orders. I do not ask."
      defecting:
        say: [coming with you, come with us, join us, defect, plane, West, asylum]
        if: barred
        text: >-
          "Thank you, no. I have been abroad, and came second."
      alarm:
        say: [the alarm, guards, call for help, alone, backup, your gun, unarmed]
        if: barred
        text: >-
          "Call the guard? For one person?" He is hurt. "And I never carry a gun. Somebody always
          brings one."
      way:
        say: [the way past, let us go, look the other way, what would it take, deal, in writing,
              proof, change your mind, talk about this, be reasonable]
        if: barred
        text: >-
          "Put me on my back, or show me that the Colonel has played me false. Nobody has managed
          either."
      order:
        say: [the order to shoot him, Colonel will have you shot, betrayed, scapegoat, using you,
              negligence]
        if: barred and knows scapegoat
        text: >-
          "That is a serious thing to say of a colonel."
        do: [draw: turn_lazar]
      bout:
        say: [a fair match, challenge you, duel, fair fight, if I win, fight you, wager]
        if: barred
        text: >-
          "One fall, and the winner has Miss Benes? Delighted. Begin when you like." Ilka is shaking
          her head at you, and pointing at the cylinders.
      the_file:
        say: [the file, have you read the file, seen the file, what is in the file]
        if: barred
        text: >-
          "The file is in the Colonel's safe, and I am mentioned in it. I have not read it. I should
          like to, very much."
      alone:
        say: [leaving without her, go alone, leave her here, just me]
        if: barred
        text: >-
          "That was the arrangement, until you came out with her. Now I am afraid that it is both of
          you."
      whereabouts:
        say: [where the Colonel is, where is the Colonel]
        if: barred
        text: >-
          "The Colonel is at the lake, on a matter of which I have not been told. He tells me
          everything else."
      call_off:
        say: [calling off the Colonel, call off the Colonel, call off the marksman, radio the lake,
              borrow your uniform]
        if: lazar_turned
        text: >-
          "He takes no calls from the condemned. And my uniform would not go round you. The most
          that I can do is to be slow with these boots."
