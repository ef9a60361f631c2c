people:
  nora:
    name: Nora Lisko
    aliases: [Nora, Mrs Lisko, widow, wife]
    pronoun: she
    attitude: neutral
    resolve: 1
    text: Fifty, upright, dry-eyed. She has rope burns across both palms.
    want: She wants to be told that it would have made no difference if she had been home.
    shrug: >-
      "I don't know. Anton would have, and he'd have written it down." She looks at the table.
      "There are his letters, and his locker on the boat."
    attacked: [The neighbours will be talking about this for years.]
    topics:
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened]
        text: >-
          "Anton was purser twenty-six years, and never a penny out. Then those letters came back
          and he stopped eating. He said he owed an old friend the chance to explain."
        more: >-
          "He wouldn't say who. He said if he was wrong he didn't want me to have thought it."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, your evening, your movements, when he was shot]
        text: >-
          {if knows nora_clear}"Last night I was on the eleven o'clock boat. You know I
          was."{else}"Last night I was home. All night." She closes her hands.{end}
        do: [{if: not knows nora_clear, then: [clue: nora_story]}]
        more: >-
          {if knows nora_clear}"Ask Ole. Ask the nuns."{else}"I listened to the radio." You ask what
          was on. "Music," she says, to her hands.{end}
      truth:
        say: [her hands, truth, secret, lie, palms, rope burns, what happened to your hands, really,
              not home, lying, weren't home, not at home, you were on the ferry,
              on the boat last night, you were aboard]
        text: >-
          "I was on the eleven o'clock. I've been training nights on the other side, to take tolls.
          I couldn't tell Anton I'd gone over to the bridge. And at twenty past eleven I was hauling
          a deer out of the Sound, and laughing."
        secret: true
        evasion: >-
          "I did my hands on the clothesline."
        do: [clue: nora_clear, clue: deer]
        more: >-
          "We stopped twenty-five minutes for it. I'd have been home by one and he'd never have
          known."
      ticket:
        say: [the ticket stub, stub, ticket]
        if: knows stub
        text: >-
          She looks at the stub a long time. "I've been training nights across the water, to take
          tolls. He'd never have forgiven it. When he died I was in the middle of the Sound, helping
          to net a deer."
        more: >-
          "Twenty-five minutes we were stopped. Ask anyone who was really there."
        do: [clue: nora_clear, clue: deer]
      friend:
        say: [the old friend, friend, who was he close to, close to, who did he trust]
        text: >-
          "Anton had four friends: Dutch, Mrs Crane, the doctor, and me if you count me. He wouldn't
          say which it was. It was the one he minded most."
        more: >-
          "Dutch, Mrs Crane, the doctor and me. He wasn't a man who collected people."
      insurance:
        say: [the insurance, policy, five thousand, who benefits from his death, inherit, will]
        text: >-
          "The insurance is five thousand. I got it out to see if it pays for the stone. I'd sooner
          have him, thank you."
        more: >-
          "He took it out in 1931, from a man he felt sorry for."
        do: [clue: policy]
      letters:
        say: [the letters, invitations, dead men, dead pensioners, pensions, pensioners, money,
              graves, pension fund, pension roll, mention the pensions]
        text: >-
          "Anton invited all the old hands to the last crossing. Eleven came back marked deceased.
          He'd been paying those men every month."
        do: [clue: dead_men]
        more: >-
          "Somebody was cashing their cheques. He said it had to be someone the office would never
          question."
      key:
        say: [his locker, key, cabin, papers, belongings, diary, notes, study, desk,
              write anything down, keep notes]
        text: >-
          "Anything that mattered he kept in his locker on the boat." She takes a key off the
          dresser.
        more: >-
          "The purser's cabin, off the car deck. It's the narrow door."
        do: [give: key]
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union, bolt the door, why did he bolt the door]
        text: >-
          "Dutch and Anton shouted every Tuesday for twenty years. This Tuesday was different. Anton
          came home and bolted the door."
        more: >-
          "Overtime, generally. This week it was the pension fund, and Anton didn't shout back."
        do: [clue: quarrel]
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company, her books, find in her books]
        text: >-
          "Mrs Crane gave Anton his start, and he'd have gone to prison for her. On Monday he said
          he'd found something in her books that he wished he hadn't."
        more: >-
          "He said the line should have gone under years ago, and he'd finally seen why it hadn't."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, trust the doctor, doctor visit,
              doctor come often, doctor come round, wrong with the doctor,
              knocking the pieces over]
        text: >-
          "Anton and the doctor played chess here every Sunday. This last month he's been knocking
          the pieces over, and Anton pretended not to see."
        more: >-
          "He came this morning to ask about Anton's papers. So did Dutch, and so did Mrs Crane."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "Green ink is the pension fund's. We get three Christmas cards in it, from the trustees:
          Dutch, Mrs Crane and the doctor."
        do: [clue: green_ink]
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "Teo? That child? He carries spiders outside."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet]
        text: >-
          "Anton wouldn't have a gun in the house."
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic]
        if: knows casing
        text: >-
          "I wouldn't know a cartridge from a thimble."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "Anton was going to punch the last ticket and keep the punch."
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair, boat stopped,
              how long was the boat stopped]
        if: knows deer
        text: >-
          {if knows nora_clear}"We stopped twenty-five minutes for that deer, from a quarter past.
          Everybody on deck had a hand on that net."{else}"It was only a young deer," she says, and
          then, "So I heard."{end}
      suspects:
        say: [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead,
              motive]
        text: >-
          "It was somebody he'd make coffee for. He didn't make it for everyone."
        more: >-
          "Dutch, Mrs Crane or the doctor. I've been round and round, and I can't make it any of
          them."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She reads the slide twice. "He showed it to Anton at this table. I gave him seconds."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "So that's what he was off his food about. Take it to the men. Anton would want a
          receipt."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          She opens the notebook, and knows the pencil. "A trustee. That's Dutch, Mrs Crane or the
          doctor, and they all get the green ink. Oh, Anton, you fool. You might have put which."
        do: [clue: green_ink]
      guilt:
        say: [whether she did it, did you kill him, did you kill your husband, did you do it,
              shoot your husband]
        text: >-
          "I ironed his shirt for tonight. It's on the door there. Ask me something else."
      herself:
        say: [herself, her name, marriage, children, holding up, happy, love]
        text: >-
          "We had twenty-six years, no children, and we never ran out of things to not say. I'm all
          right as long as I keep finding dishes for things."
      sorry:
        say: [her loss, sorry for your loss, sorry, condolences, sympathy, not your fault, no difference]
        text: >-
          She nods for some time. "That's the first one today that didn't come with noodles."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Read those letters. Then ask me for the key to his locker. He wrote everything down, it
          was how he lost his temper."
      lately:
        say: [how he was lately, acting strange, worried, last saw him, this week, behaviour,
              last see your husband, bothering him, troubling him, on his mind, upset, Monday,
              churchyard, sleeping, eating, Thursday morning, that morning,
              say anything before he left, breakfast]
        text: >-
          "Monday Anton went to the churchyard and came home grey. Last night he took the good cup
          to work. That's the last I saw of him, holding a cup."
        more: >-
          "He'd been reading gravestones, he said. And last night he told me not to wait up. I was
          glad. I had somewhere to be."
      nights:
        say: [her nights out, going out, affair, another man, lover, scarf, go out at night,
              out at night, go at night, where do you go, evenings, who were you meeting,
              were you seeing someone]
        text: >-
          {if knows nora_clear}"I go to night school. Making change, and how to say good evening in
          French."{else}"Out at night, at my age? I go for walks." Her hands have gone under the
          table.{end}
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "The sergeant stayed four minutes. Rosa sent soup, with her own brother in jail."
      cannery:
        say: [Cannery Road, Seamen's Rest, Warden, boathouse]
        if: knows certified or visited cannery
        text: >-
          "Anton went out to Cannery Road on Wednesday with a bag of oranges. He brought them home
          again."
        more: >-
          "He said there was nobody there to give them to."
      casseroles:
        say: [the casseroles, neighbours, funeral, stay with you, on your own]
        text: >-
          "The neighbours are in and out. The funeral's Monday. Take a casserole. Take two."
      snapshot:
        say: [the snapshot, photograph, picture]
        if: knows snapshot
        text: >-
          "Look at me laughing. That's twenty past eleven." She turns it face down. "I was crossing
          to learn the tolls. I couldn't tell him."
      aboard:
        say: [who else was aboard, passengers, doctor on the boat, doctor aboard, Amory aboard,
              Doctor Amory aboard, Amory on the boat,
              who else was on the boat, who was on the boat, doctor on board, see the doctor,
              anyone else on board, somewhere else on board]
        if: knows nora_clear
        text: >-
          "Two nuns and a salesman were with me on deck. The doctor was behind me at the turnstile,
          so I kept out of the saloon. {if knows amory_story}At the rail? No. I was at the
          rail.{else}I didn't want to be seen.{end}"
        more: >-
          "I had my scarf up and my head down, until the deer."
        do: [{if: knows amory_story, then: [clue: unseen]}]
      caller:
        say: [your visit, come in, detective, hired me, a few questions, working for Rosa,
              Rosa sent me, no casserole]
        text: >-
          "You're in already. Sit anywhere that hasn't got a dish on it."
      tonight:
        say: [her ticket for tonight, ticket for the boat, sailing tonight,
              going on the boat tonight, going tonight, sailing, leaving town,
              leaving on the ferry, ferry tonight, boat tonight, last boat, are you coming back]
        text: >-
          "They sent me Anton's ticket for tonight. I thought somebody should use it. I'll be back
          for Monday."
      coat:
        say: [her coat, damp, wet coat, hairs, brown hairs, dog]
        text: >-
          {if knows nora_clear}"That's deer on my coat. It doesn't brush out."{else}"The hairs are
          from the neighbour's dog." The neighbour, you noticed coming in, has a canary.{end}
        more: >-
          "It's only a coat," she says, and moves between you and its pockets.
      tolls:
        say: [the toll booth, roster, lane two, bridge job, night school, change-maker]
        if: visited bridge or knows nora_clear
        text: >-
          She sits down. "I start on the bridge at nine. I've been training nights across the water,
          and I couldn't tell him. I was on the eleven o'clock, and at twenty past I was hauling a
          deer out of the Sound."
        do: [{clue: nora_clear}, {clue: deer}]
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names]
        text: >-
          "The names with crosses are the ones whose letters came back. Deceased, all eleven, and
          he'd been paying them every month."
        do: [{clue: dead_men}]
      visitor:
        say: [who he was meeting, meeting, expecting, appointment, the good cup, visitor]
        text: >-
          "Anton didn't say who he was meeting. But he took the good cup, so it was somebody he was
          sorry for."
        more: >-
          "Dutch, Mrs Crane or the doctor. He was sorry for all three, this year."
      debts:
        say: [their money, debts, savings, money troubles, need the money, gamble]
        text: >-
          "The house is paid for, and there's nine hundred in the bank. He could have told you the
          cents."
      vow:
        say: [finding who did it, I'll find, get whoever, promise, justice]
        text: >-
          "Find who did it. And then come and tell me yourself. I don't want it from a casserole."
      chess:
        say: [the chess game, chess, chessboard, scores]
        text: >-
          "Anton played chess on Sundays, with the doctor. That's last week's. Dutch came Saturdays
          for cribbage, and Mrs Crane at Easter."
        more: >-
          "Anton was winning, for once. It worried him."
      callers:
        say: [her callers, been to see you, visitors, anyone called, came by]
        text: >-
          "I've had eleven casseroles and the sergeant. And Dutch, Mrs Crane and the doctor, one
          after another, all asking if Anton had left any papers."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "There's carbolic on my hands now, for the burns. And it's the line's soap. They all smell
          of it. Anton wouldn't use it."
      cashing:
        say: [who was cashing the cheques, cashing, cheques, who took the money, tell anyone else,
              who else knew, show these to anyone, show anyone]
        if: knows dead_men
        text: >-
          "Anton wouldn't say who had the cheques, to me or anyone. Someone the office would never
          question, he said, and that he'd give them the chance to explain."
      afraid:
        say: [whether he was afraid, afraid of anyone, frightened, threatened, in danger]
        text: >-
          "Anton wasn't afraid at all. That's what I can't bear. He was only sorry for them."
      phone:
        say: [his telephone calls, phone calls, telephone, phone, ring anyone, call anyone]
        text: >-
          "We haven't a telephone. He used the one at work. Mabel at the exchange would know who he
          rang; she knows what he said."
      told:
        say: [how she heard, who told you, when did you hear, find out, broke the news,
              report him missing, wait up, get home, got home, come home]
        text: >-
          {if knows nora_clear}"I got in at one, with my shoes in my hand, and the sergeant was on
          the step. I told him I'd been in the garden."{else}"The sergeant came at one. I wasn't
          expecting Anton before then." She had her coat on when she opened the door, and does not
          say why.{end}
      future:
        say: [what she will do, what will you do, manage, future, plans, get by]
        text: >-
          "I'll bury him on Monday. Give back the dishes." {if knows nora_clear}She almost smiles.
          "And take tolls."{else}She seems to have something else arranged, and not to be proud of
          it.{end}
      doctors_gun:
        say: [the doctor's gun, doctor own a gun, doctor have a gun, friends own a gun,
              who owns a gun, know anyone with a gun, souvenir]
        if: not knows engraved
        text: >-
          "The town gave out three little .32s after the first war: the doctor, Dutch and Major
          Crane. It's on the statue."
        do: [clue: three_guns]
      papers:
        say: [give the doctor any papers, what papers, the papers that the doctor wanted,
              who asked for his papers, what did you tell them]
        text: >-
          "Dutch, Mrs Crane and the doctor all asked for his papers. I told them it was in the
          locker on the boat, and not one of them stayed for tea."
        more: >-
          "I thought it was kind, at the time."
      lied:
        say: [why she lied, lie to the police, tell the police, tell Bloom, tell the sergeant,
              swear to it, testify, Anton know about the job, did he know, never told him, ashamed]
        if: knows nora_clear
        text: >-
          "Anton never knew about the tolls, and I couldn't have the town know first. That's all it
          was. If it gets that boy out I'll tell the sergeant myself, deer and all."
      character:
        say: [the kind of man he was, what was he like, kind of man, honest, habits, drink]
        text: >-
          "Anton was exact. He once walked back two miles because he'd been given a nickel too much.
          It was our honeymoon."
      means:
        say: [the doctor's means, doctor short of money, doctor rich, doctor need money,
              doctor afford]
        text: >-
          "None of his friends has a cent, to hear them. But the doctor's off to Chile, Dutch is
          paying people's rent, and she's never missed a payroll."
      heel:
        say: [who wears good shoes, good shoes, narrow heel, footprints]
        if: knows heel or knows shoes
        text: >-
          "Good shoes? Anybody who's been to pay their respects. Look at my linoleum."
      work:
        say: [his work at home, bring work home, his papers, his books, his notes]
        text: >-
          "Anton never brought work home, till this month. Then it was those letters, every night.
          The rest he kept in his locker on the boat."
      help:
        say: [what you can do for her, anything I can do, can I help, need anything]
        text: >-
          "Find out who. And take a casserole."
      love:
        say: [her marriage to Anton, love him, love your husband, happy together, get along]
        text: >-
          "He warmed my side of the bed with an iron, and never mentioned it. Yes, I loved him. It
          wasn't a thing we said."
      trustees:
        say: [the fund's trustees, trustees, trustee, who are the trustees]
        text: >-
          "The trustees are Dutch, Mrs Crane and the doctor. They sign for the pension fund, and
          Anton did the work."
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "Somebody has to be here to take in the dishes. If the sergeant wants me, he knows the
          hill."
    actions:
      - say: [ask to look round the house, say may I look round, say mind if I look around]
        do:
          - >-
            "Look where you like. It's all where he left it, under the casseroles."
