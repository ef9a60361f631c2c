people:
  nora:
    name: Nora Lisko
    aliases: [Nora, Mrs Lisko, widow, wife]
    pronoun: she
    attitude: neutral
    resolve: 1
    text: Fifty, upright, dry-eyed. She has rope burns across both palms.
    greeting: >-
      "If that's a casserole, put it with the others."
    want: She wants to be told that it would have made no difference if she had been home.
    shrug: >-
      "Anton would have known."
    attacked: [The neighbours will be talking about this for years.]
    topics:
      victim:
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened]
        text: >-
          "Twenty-six years, and never a penny out. Then those letters came back and he stopped
          eating. He said he owed an old friend the chance to explain."
      alibi:
        say: &alibi [last night, alibi, whereabouts, where were you, where he was, where she was,
              Thursday, statement, shot, what he heard, what she heard, hear, what he saw, what she
              saw, see]
        text: >-
          {if knows nora_clear}"On the eleven o'clock boat. You know I was."{else}"Home. All night."
          She closes her hands.{end}
        do: [{if: not knows nora_clear, then: [clue: nora_story]}]
      truth:
        say: [her hands, truth, secret, lie, palms, rope burns, coat, toll booth, job, roster]
        text: >-
          "I was on the eleven o'clock. I've been training nights on the other side, to take tolls.
          I couldn't tell Anton I'd gone over to the bridge. And at twenty past eleven I was hauling
          a deer out of the Sound, and laughing."
        secret: true
        evasion: >-
          "I did it on the clothesline."
        do: [clue: nora_clear, clue: deer]
      ticket:
        say: [the ticket stub, stub, ticket]
        if: knows stub
        text: >-
          She looks at it a long time. "I've been training nights across the water, to take tolls.
          He'd never have forgiven it. When he died I was in the middle of the Sound, helping to net
          a deer."
        do: [clue: nora_clear, clue: deer]
      friend:
        say: [the old friend, friend]
        text: >-
          "He didn't say. He had four, if you count me. It was the one he minded most."
      insurance:
        say: [the insurance, policy, five thousand]
        text: >-
          "Five thousand. I got it out to see if it pays for the stone. I'd sooner have him, thank
          you."
        do: [clue: policy]
      letters:
        say: [the letters, invitations, dead men, dead pensioners, pensions, pensioners, money,
              graves]
        text: >-
          "He invited all the old hands to the last crossing. Eleven came back marked deceased. He'd
          been paying those men every month."
        do: [clue: dead_men]
      key:
        say: [his locker, key, cabin, papers, belongings]
        text: >-
          "Anything that mattered he kept in his locker on the boat." She takes a key off the
          dresser.
        do: [give: key]
      dutch:
        say: &dutch [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "He and Anton shouted every Tuesday for twenty years. It was like church."
        do: [clue: quarrel]
      crane:
        say: &crane [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "She sent a wreath. I know what it cost, and I know she hasn't got it."
      amory:
        say: &amory [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "Anton's oldest friend. They played chess. He called this morning to ask if Anton had left
          any papers he could help with."
      ink:
        say: [green ink, ink, signature, handwriting, chess]
        if: knows certified
        text: >-
          "Green? The chess scores are all in green. Anton used pencil, so that was the doctor."
        do: [clue: green_ink]
      teo:
        say: &teo [Teo, Vidal, brother, porter, boy, arrest, Rosa]
        text: >-
          "That child? He carries spiders outside."
      gun:
        say: &gun [the gun, revolver, pistol, weapon, murder weapon, .38, 38, bullet, report]
        text: >-
          "Anton wouldn't have one in the house."
      shell:
        say: &shell [the shell, brass shell, casing, cartridge, cartridges, .32, 32, automatic]
        if: knows casing
        text: >-
          "I wouldn't know one from a thimble."
      ferry:
        say: &ferry [the ferry, boat, Marguerite, last ferry, midnight, bridge, leaving, tonight]
        text: >-
          "He was going to punch the last ticket and keep the punch."
      deer:
        say: &deer [the deer, buck, animal, stop, delay, log, straw, hair]
        if: knows deer
        text: >-
          {if knows nora_clear}"Everybody aboard had a hand on that net. You couldn't have missed it
          if you were dead."{else}"It was only a young one," she says, and then, "So I heard."{end}
      suspects:
        say: &suspects [suspects, killer, murderer, enemies, who did it, who do you think, think,
              suspect, who killed him, motive, case]
        text: >-
          "Somebody he'd make coffee for. He didn't make it for everyone."
      engraved:
        say: &engraved [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She reads the slide twice. "He showed it to Anton at this table. I gave him seconds."
      satchel:
        say: &satchel [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "So that's what he was off his food about. Take it to the men. Anton would want a
          receipt."
      notebook:
        say: &notebook [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          She knows the pencil. "Green ink. Oh, Anton, you fool. The doctor kept the chess scores in
          it."
        do: [clue: green_ink]

  dutch:
    name: Dutch Kessler
    aliases: [Dutch, Kessler, union boss, union man]
    pronoun: he
    attitude: wary
    resolve: 2
    text: Built like a bollard. Both his cuffs are stained red.
    greeting: >-
      {if defeated moose}"You hit nice, for a detective."{else}"A detective. Anybody who wants my
      confidence can go a round with Moose for it."{end}
    want: >-
      {if defeated moose}He wants his men paid what they are owed.{else}He respects two things: a
      drink, and anyone who will fight Moose.{end}
    shrug: >-
      "Take it up with the committee."
    wants:
      rye: ['He drinks to Lisko, then to the boat. "All right. Ask."']
      satchel:
        - Dutch sets it on the card table and sits six stokers round it. Somebody starts to sing.
        - set: money_safe
    attacked: [Several ferrymen explain the rules of debate., damage: {dice: d6, tags: unarmed}]
    topics:
      victim:
        say: *victim
        text: >-
          "A company man to his socks, and the only honest one they had. Sure, I yelled at him
          Tuesday. Ask me nice and I might say why."
        do: [clue: quarrel]
      alibi:
        say: *alibi
        text: >-
          {if knows dutch_clear}"Up the bridge with a brush. It's going to say MEN."{else}"Playing
          cards, right here. Ask anybody." Thirty heads nod.{end}
        do: [{if: not knows dutch_clear, then: [clue: dutch_story]}]
      cuffs:
        say: [his cuffs, stains, blood, red stains, paint, truth, secret, lie, cards, graffiti,
              ladder, sleeves]
        text: >-
          "It's red lead, you dope. I was up the bridge from eleven till one, expressing the feeling
          of the meeting. The watchman saw me. That's ninety days, so keep it quiet."
        secret: true
        evasion: >-
          "Cut myself shaving."
        do: [clue: dutch_clear]
      quarrel:
        say: [the quarrel, argument, Tuesday, shouting match, why he yelled, dead men, dead
              pensioners, letters]
        text: >-
          "I asked why the pension fund was near empty. He said eleven of the men it pays are in the
          churchyard. He knew who had the money and wouldn't tell me till he'd talked to them. I
          said I'd wring it out of him. Last thing I ever said to him."
        secret: true
        evasion: >-
          "Union business."
        do: [clue: dead_men]
      pensions:
        say: &pensions [pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "It gets shared out when the line closes. It's all these men have got coming."
      moose:
        say: [Moose, fight, challenge, stoker]
        text: >-
          {if defeated moose}"He'll be telling it as a draw."{else}"Fight Moose and stay on your
          feet, and I'll tell you anything. Fists only."{end}
      nora:
        say: &nora [Nora, Nora Lisko, Mrs Lisko, widow, wife]
        text: >-
          "Too good for him, and he knew it. Out a lot, nights, lately."
      crane:
        say: *crane
        text: >-
          "A bloodsucker. Never missed a payroll, though. I can't work out how."
      amory:
        say: *amory
        text: >-
          "Set my arm for nothing. Looks after all the old fellows too, so we never have to visit."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "I use a brush."
      teo:
        say: *teo
        text: >-
          "Paid up and innocent."
      gun:
        say: *gun
        text: >-
          "If I wanted a man dead I'd put him on a committee."
      shell:
        say: *shell
        if: knows casing
        text: >-
          "That's off an officer's gun. We had rifles."
      ferry:
        say: *ferry
        text: >-
          "Sixty years, and they give us paper hats."
      cannery:
        say: &rest [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden]
        if: knows certified or knows launch or visited cannery
        text: >-
          "A seamen's home? I never met anyone who'd been inside."
      suspects:
        say: *suspects
        text: >-
          "Management. I don't need to know the facts."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "From the men he saved." Dutch sits on his hands. "Get that to Bloom before I get to the
          boat."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          He looks in, and takes off his cap. "That's thirty men's old age. Hand it to me or hand it
          to Bloom, but don't go walking by the water with it."
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          He reads it with a finger. "One chance to explain. I'd have given him one, off the end of
          the pier."
      stub:
        say: &stub [the ticket stub, stub]
        if: knows stub
        text: >-
          "Nora, on the night boat? Then she wasn't in the pay office. Leave her be."

  crane:
    name: Mrs Crane
    aliases: [Crane, Augusta, Augusta Crane, owner, old lady]
    pronoun: she
    attitude: wary
    resolve: 1
    text: >-
      Seventy, in a black dress that has been turned twice. There is a white band where a ring was.
    greeting: >-
      "I own this line for a few hours more. You may be brief."
    want: She wants to close the line owing nobody, and to have nobody know what it took.
    shrug: >-
      "I employed people to know that."
    wants:
      satchel:
        - She counts it, without hurry, and writes you a receipt. The pen is not quite steady.
        - set: money_safe
      tea_service:
        - >-
          She lifts the teapot's lid and puts it back. "I was at Mr Feld's back door with this when
          Lisko died. You had better know it, since you have paid for it."
        - clue: crane_clear
    attacked: [She has been looked at worse by bankers.]
    topics:
      victim:
        say: *victim
        text: >-
          "He asked on Monday for the pension files, and came out looking ill. I assumed that he had
          seen the balance."
      alibi:
        say: *alibi
        text: >-
          {if knows crane_clear}"At Mr Feld's back door, as you have evidently found out."{else}"In
          bed, with Trollope."{end}
        do: [{if: not knows crane_clear, then: [clue: crane_story]}]
      gun:
        say: *gun
        text: >-
          "The company revolver is not in its drawer. I have nothing to add." She has gone rather
          pink.
      truth:
        say: [her ring, truth, secret, lie, paintings, pawn tickets, pawnshop, silver, debts,
              holster, Feld, payroll, company broke, broke, bankrupt]
        text: >-
          "I pawned the revolver in August. Last night at twenty past eleven I was pawning my
          mother's teapot, to meet today's wages. I would have spoken before they hanged the boy. I
          think I would."
        secret: true
        evasion: >-
          "One has things cleaned."
        do: [clue: crane_clear]
      files:
        say: [the files, file room, records, key, door, books, permission]
        text: >-
          "Look all you like. I never could bear to." She hands over the key to the file room.
        do: [set: files_open]
      pensions:
        say: *pensions
        text: >-
          "Forty old men, and not one has died since the war. The sea air, I suppose. It has ruined
          us. It is all in the files."
        do: [clue: roll]
      dead_men:
        say: &dead [the dead pensioners, dead men, letters, invitations, graves,
              certificates, cheques, checks, fraud, Aho, Brisco, Quill]
        if: knows dead_men
        text: She sits down. "I sent them a ham every Christmas. Who has been eating the hams?"
      nora:
        say: *nora
        text: >-
          "A sensible woman. She asked me for a reference, and would not say for what."
      dutch:
        say: *dutch
        text: >-
          "He calls me a bloodsucker and holds the door. He threatened Lisko on Tuesday."
        do: [clue: quarrel]
      amory:
        say: *amory
        text: >-
          "Our medical officer for thirty years, at the same fee. He is retiring abroad. I cannot
          think how he saved it."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "I use black, and lately red."
      teo:
        say: *teo
        text: >-
          "I do not believe that he took the revolver." She seems very sure.
      shell:
        say: *shell
        if: knows casing
        text: >-
          "Ours was the kind that goes round."
      ferry:
        say: *ferry
        text: >-
          "The doctor and I are guests of honour. I shall stay on the other side, with a niece."
      cannery:
        say: *rest
        if: knows certified or knows launch or visited cannery
        text: >-
          "A charity of some kind. I have never been asked to subscribe, which is odd."
      suspects:
        say: *suspects
        text: >-
          "A tramp, I hope. It is so seldom a tramp."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          She puts on her glasses, and takes them off. "I have had that man to dinner every Easter.
          Fetch the sergeant."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "Those are our envelopes." She has to try the next part twice. "If you leave it with me,
          it will be paid out tonight."
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          "He wrote to me for twenty-six years and never used an adjective. If he says so, it is
          so."
      stub:
        say: *stub
        if: knows stub
        text: >-
          "Mrs Lisko paid her fare? She is entitled to a pass. She must have wished not to be
          noticed."

  amory:
    name: Doctor Amory
    aliases: [Amory, doctor, doc, Dr Amory, Lyle, Lyle Amory]
    pronoun: he
    attitude: neutral
    resolve: 2
    text: >-
      Silver hair, warm hands, and the kind of voice that you would like to get bad news from.
    greeting: >-
      "For Teo? Good. I delivered that boy. Anything at all that I can tell you."
    want: He wants to be helpful, and to know how far you have got.
    shrug: >-
      "Outside my field, I'm afraid."
    attacked: ['"You are overtired," he says, from behind the furniture.', set: tipped_off]
    actions:
      - say: [confront Amory with the shell, confront Amory with the report]
        if: knows casing
        do:
          - &confronted >-
            You stand the shell on top of his report, where it says .38 in green ink. "It might have
            lain there for years." You tell him to smell it. "Then a wound can deceive. The light
            was poor, and he was my friend." Four years in France, you say, and he can't tell a .32?
            He squares the paper with his fingertips. "Have you shown this to anyone else?" he asks,
            and looks at the telephone.
          - if: not knows amory_rattled
            then: &rattled [clue: report, clue: green_ink, clue: amory_rattled, set: tipped_off]
    topics:
      victim:
        say: [Anton, Lisko, victim, purser, dead man, murder, body, death, what happened, friend,
              chess, know him, time of death, die]
        text: >-
          "Chess every Sunday since 1925. I had to do the examination myself. It was instantaneous,
          if that helps anyone."
      alibi:
        say: [last night, alibi, whereabouts, where were you, where he was, Thursday, statement,
              crossing, trip, ticket, eleven o'clock boat]
        text: >-
          "I live across the water, so I took the eleven o'clock. Stood at the rail the whole way,
          saying my goodbyes. Flat calm, never slowed, in on the dot. The sergeant has my ticket."
        do: [clue: amory_story]
      gun:
        say: *gun
        if: not knows casing
        text: >-
          "A .38 revolver, at four feet. The bullet went out by the window, but one can tell from
          the wound." He shows you his notes, in green ink.
        do: [clue: report, clue: green_ink]
      shell:
        say: [his report and the shell, shell, brass shell, casing, cartridge, .32, 32, automatic,
              report, .38, 38, gun, revolver, bullet, wound, calibre, caliber, mistake]
        if: knows casing
        text: *confronted
        do: *rattled
      deer:
        say: *deer
        if: knows deer
        text: >-
          "The what?" He smiles, and waits for the rest of the joke. Then he stops smiling. "I may
          have dozed. Standing up."
        do: [clue: amory_story, set: tipped_off]
      pensions:
        say: *pensions
        text: >-
          "I listen to a few old chests for the company. A formality."
      dead_men:
        say: *dead
        if: knows dead_men
        text: >-
          "Some clerical muddle. One signs so many things." He glances at his watch. "You'll excuse
          me if I make a telephone call presently."
        do: [set: tipped_off]
      ink:
        say: [green ink, ink, pen, signature, handwriting]
        if: knows certified
        text: >-
          "An affectation. It's how the druggist knows that it's me." He puts the pen in the other
          pocket.
        do: [clue: green_ink, set: tipped_off]
      cannery:
        say: *rest
        if: knows certified or knows launch or visited cannery
        text: >-
          "A very quiet establishment. I shouldn't call after dark. The attendant is nervous."
        do: [set: tipped_off]
      trunk:
        say: [his trunk, luggage, retirement, Valparaiso, Chile, plans, packing, leaving,
              going somewhere, going away, retire, afford]
        text: >-
          "Retirement. Chile, for my lungs. I go on tonight's boat."
      photograph:
        say: [the photograph, photo, picture, war, France, velvet case, secret, truth]
        text: >-
          "The men clubbed together for a little .32 automatic. Engraved. I lost it years ago." He
          did not mean to say the calibre.
        secret: true
        evasion: >-
          "A keepsake from the men. It's packed."
        do: [clue: his_gun, set: tipped_off]
      nora:
        say: *nora
        text: >-
          "I don't like to say it, but there is insurance, and she has been going out at night."
        do: [clue: policy]
      dutch:
        say: *dutch
        text: >-
          "A violent man. He threatened Anton on Tuesday. Have you noticed his cuffs?"
        do: [clue: quarrel]
      crane:
        say: *crane
        text: >-
          "Poor Augusta. Desperate for money, and it was her revolver."
      teo:
        say: *teo
        text: >-
          "A jury will consider his youth. I have written a letter."
      ferry:
        say: *ferry
        text: >-
          "I shall miss her. One never had to think about the way."
      suspects:
        say: *suspects
        text: >-
          "I keep going over it. Nora, Kessler, Augusta. One hates to choose."
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          He does not need to read it. "I asked him to sink that." The warm voice goes on by itself
          for a moment. "Anton poured me a coffee, you know. He thought there would be an
          explanation." Then he looks at his watch. "I shall deny all this. Say it to the sergeant,
          if you can before midnight."
      satchel:
        say: *satchel
        if: knows money
        text: >-
          His hand starts toward it and ends up smoothing his tie. "Thirty years at the same fee,"
          he says. "I have never seen that bag before."
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          He reads as far as the green ink. "So that is where he kept it. Poor Anton. He was not
          himself, toward the end." He is slow to hand it back.
        do: [set: tipped_off]
      stub:
        say: *stub
        if: knows stub
        text: >-
          "Nora was aboard? I didn't see her." It is a small boat, you say. "I was looking at the
          water."
      telephone:
        say: [the telephone, phone, call]
        text: >-
          "Patients. They will go on being ill, right up to the last."
      carbolic:
        say: [the smell of carbolic, carbolic, pay office, two cups, cups]
        if: visited pay_office
        text: >-
          "I examined the body there, naturally." You had not mentioned the second cup, but he adds
          that he never touches coffee.
