people:
  feld:
    name: Feld
    aliases: [pawnbroker, proprietor, Mr Feld, shopkeeper]
    pronoun: he
    attitude: wary
    resolve: 1
    price: 10
    text: He has already priced your coat.
    want: >-
      {if knows three_guns or knows crane_clear}He would like to be left out of it.{else}Ten dollars
      would loosen his elbow.{end}
    shrug: >-
      "That I don't know, and I'd sell it to you if I did. What I know is who bought what and who
      pawned what. It's all in the register."
    topics:
      cartridges:
        say: [the shell, brass shell, casing, cartridges, ".32", "32", .32 shells, automatic,
              register, ammunition, customers, doctor, Amory, fires these, takes these,
              sold any of these, fires this, bought a gun, kind of gun, .32 ammunition, owns a .32,
              shell on the counter, doctor pawn]
        text: >-
          "There are three .32 automatics in this town: Major Crane's, Dutch Kessler's and Doctor
          Amory's. And one box of cartridges sold all year, on Wednesday, charged to the pension
          trustees. Which is the same three, with Mrs Crane for the Major."
        secret: true
        evasion: >-
          "Guns, I've sold none. Who has a .32 is ten dollars." He pats the register.
        do: [clue: three_guns]
        more: >-
          "A boy fetched it, with a note. Find out which of the three will still fire."
      crane:
        say: [Mrs Crane, Crane, silver, tea service, teapot, revolver, .38, 38, pawn tickets, pawned
              a gun]
        text: >-
          "The tea service is Mrs Crane's silver. She was at my back door with it last night, from
          eleven till half past. And her .38 has been in my safe since August, so it shot nobody."
        secret: true
        evasion: '"A C on a teapot is a common initial. The rest of the name is ten dollars."'
        do: [clue: crane_clear]
        more: >-
          "Nine visits since spring. She has kept that boat running on spoons."
      guns:
        say: [guns, gun, pistol, weapon, sell guns, anybody pawn a gun]
        text: >-
          {if knows three_guns or knows crane_clear}"One .38 in my safe since August, and one box of
          .32 sold on Wednesday. That's the whole year's violence."{else}"Every gun goes in the
          register. The register is private, up to ten dollars."{end}
        more: >-
          {if knows three_guns or knows crane_clear}"Ask me about the cartridges, or the revolver.
          You've paid."{else}"Ten dollars. It's a round number, it's easy to remember."{end}
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news]
        text: >-
          "Last night I was here, with a customer. I'm open late for the proud."
        more: >-
          "Eleven till half past. Who, is in the register."
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened]
        text: >-
          "Lisko never pawned a thing. I hardly knew him."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Mrs Lisko bought a change-maker, the kind you wear on a belt."
        more: >-
          "For a job, I'd say, and not on a boat. She asked me to wrap it."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Kessler buys rye. Last month he asked what I'd give for a thirty-foot boat, and came back
          with a roll that I didn't give him."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest, Teo buy a gun, Teo buy]
        text: >-
          "The Vidal boy is paying off a guitar, and that's all he ever bought. Murderers don't keep
          up the payments."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "The boat stops tonight, and by Monday I'll have thirty pea coats."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          "That pistol is Doctor Amory's. So that's who my cartridges were for. I'd like you to
          forget the shop."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          He closes his eyes. "Please take that bag outside. I have a heart."
      stock:
        say: [what he sells, for sale, stock, goods, prices, vest, rye, accordion, sextant,
              lockpicks, flashlight, tools]
        text: >-
          "Rye for the tongue, a vest for the rest of you, ammunition. The accordion I would almost
          pay you. What you don't see, I haven't got."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "The old men used to bring me their watches by the twentieth. Some haven't been in for
          years."
      himself:
        say: [himself, his name, shop, business]
        text: >-
          "Feld. Thirty-one years the last friend of everybody in Port Sorrel."
      advice:
        say: [advice, help]
        text: >-
          {if knows three_guns}"Take what I told you to the sergeant, and leave out where you got
          it."{else}"For money I read you the register. For nothing I tell you that it's worth
          it."{end}
      customer:
        say: [his late customer, customer last night, back door, who was here]
        text: >-
          "Last night's customer was a lady, with something that clanked. The name is in the
          register."
      suspects:
        say: [the killer, suspects, murderer, who did it]
        text: >-
          "I don't guess at murderers. I write down what people buy, and let it look how it looks."
      bloom:
        say: [Sergeant Bloom, police, warrant]
        text: >-
          "Bloom has only to bring a warrant. It's a flight of stairs to the judge, so I feel safe."
      rosa:
        say: [Rosa]
        text: >-
          "Rosa brought in her medal this morning. I gave her nine dollars, and it's worth two."
        more: >-
          "For Anzio. It'll be here when she wants it."
      dead_men:
        say: [the dead pensioners, Quill, Aho, Brisco]
        if: knows dead_men
        text: >-
          "Dead, and still paid? I'm in the wrong line."
      cannery:
        say: [Cannery Road, Sayer, thin man, boathouse, gunman]
        if: knows certified or knows launch or visited bridge
        text: >-
          "A thin man from out there buys .45s by the carton. If you're calling on him, try on the
          vest."
      ink:
        say: [green ink, signature]
        if: knows certified
        text: >-
          "Green ink is the pension fund's. Mrs Crane, Kessler and the doctor all sign with it. It's
          free."
        do: [clue: green_ink]
      rings:
        say: [the wedding rings, rings]
        text: >-
          "Wedding rings come in by ones. I have never sold a pair."
      manner:
        say: [how the buyer seemed, how he seemed, nervous, say why, say anything, rats,
              swear to it, testify, what for, want them for, when did he buy, the boy, the note,
              who fetched it, who bought them, who signed]
        if: knows three_guns
        text: >-
          "The cartridges went on Wednesday. A boy brought a note in green ink, one box, for rats,
          and took the note away again. A dime had been spent on him, and he stayed bought."
        more: >-
          "Some boy. They all have the same cap."
      medal:
        say: [the nurse's medal, medal]
        text: >-
          "The medal is Rosa's. She needed the last nine dollars of somebody's fee."
      spending:
        say: [who has been spending, spending, big spender, come into money, flush, rich]
        text: >-
          "Big spenders, in this town? Kessler pays other men's rent, Mrs Crane meets a payroll out
          of thin air, and the doctor's going to Chile. I should have such hard times."
        more: >-
          "That much is free. It was in the street."
      pledge:
        say: [pawning something, pawn my watch, pawn this, loan, what will you give me, credit]
        text: >-
          "I have seen what you've got. Keep it, it's going to be a cold night."
      fired:
        say: [the pawned revolver, see the .38, been fired, show me the revolver, still in the safe,
              still have it, redeemed]
        if: knows crane_clear
        text: >-
          He opens the safe a hand's breadth. A .38, with August's tag on it and a cobweb in the
          barrel. "Not fired since Coolidge."
      page:
        say: [borrowing the register, take the page, take the register, copy, in writing, receipt]
        if: knows three_guns or knows crane_clear
        text: >-
          "The book stays. But the sergeant can read it any time that he cares to cross the square."
      need:
        say: [why Mrs Crane needs money, need money, need the money, why is she pawning, broke]
        if: knows crane_clear
        text: >-
          "Mrs Crane needs money for wages. Every Thursday night something silver, and every Friday
          thirty men get paid. She thinks that I haven't noticed."
      haggle:
        say: [his price, steep, too much, five, cheaper, discount, for free, haggle,
              let me have it for twenty, knock something off, come down, bring it back tomorrow,
              more than I have got]
        text: >-
          "The price is the price: ten dollars for the register, and the rest as marked. I came down
          once, in 1929, and look what happened."
      heel:
        say: [who wears good shoes, good shoes, narrow heel, footprints]
        if: knows heel or knows shoes
        text: >-
          "I've sold eleven pair of good shoes this week, for the send-off. They'll all be back on
          Monday."
      hours:
        say: [his hours, open so late, open late, close, closing time]
        text: >-
          "I open late. People who need me don't like to come by daylight."
      trustees:
        say: [the fund's trustees, trustees, trustee, who are the trustees]
        text: >-
          "The trustees are Mrs Crane, Kessler and the doctor. They have an account here, for the
          fund, and all sign in its green ink."
        do: [clue: green_ink]
      major:
        say: [Major Crane, the Major, Major's pistol, where are those guns now, which still fires]
        if: knows three_guns
        text: >-
          "The Major was Mrs Crane's husband. His pistol is the one thing she never brought me; ask
          Lovejoy why. Kessler's I last saw at a union meeting. The doctor's I never saw at all."
