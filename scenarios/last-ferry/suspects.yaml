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
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened]
        text: >-
          "Twenty-six years, and never a penny out. Then those letters came back and he stopped
          eating. He said he owed an old friend the chance to explain."
        more: >-
          "He wouldn't say who. He said if he was wrong he didn't want me to have thought it."
      alibi:
        say: &alibi [last night, alibi, whereabouts, where were you, Thursday, statement,
              hear the shot, hear anything, see anything, news, your evening, your movements,
              when he was shot]
        text: >-
          {if knows nora_clear}"On the eleven o'clock boat. You know I was."{else}"Home. All night."
          She closes her hands.{end}
        do: [{if: not knows nora_clear, then: [clue: nora_story]}]
        more: >-
          {if knows nora_clear}"Ask Ole. Ask the nuns."{else}"I listened to the radio." You ask what
          was on. "Music," she says, to her hands.{end}
      truth:
        say: [her hands, truth, secret, lie, palms, rope burns, what happened to your hands, really,
              not home, lying, weren't home, not at home]
        text: >-
          "I was on the eleven o'clock. I've been training nights on the other side, to take tolls.
          I couldn't tell Anton I'd gone over to the bridge. And at twenty past eleven I was hauling
          a deer out of the Sound, and laughing."
        secret: true
        evasion: >-
          "I did it on the clothesline."
        do: [clue: nora_clear, clue: deer]
        more: >-
          "We stopped twenty-five minutes for it. I'd have been home by one and he'd never have
          known."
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
          "He had four friends: Dutch, Mrs Crane, the doctor, and me if you count me. He wouldn't
          say which it was. It was the one he minded most."
        more: >-
          "Dutch, Mrs Crane, the doctor and me. He wasn't a man who collected people."
      insurance:
        say: [the insurance, policy, five thousand, who benefits from his death, inherit, will]
        text: >-
          "Five thousand. I got it out to see if it pays for the stone. I'd sooner have him, thank
          you."
        do: [clue: policy]
      letters:
        say: [the letters, invitations, dead men, dead pensioners, pensions, pensioners, money,
              graves, pension fund, pension roll, mention the pensions]
        text: >-
          "He invited all the old hands to the last crossing. Eleven came back marked deceased. He'd
          been paying those men every month."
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
        more: >-
          "Every Sunday for twenty-six years. He's never asked after Anton's papers before."
      ink:
        say: [green ink, ink, signature, handwriting, chess]
        if: knows certified
        text: >-
          "Green? The chess scores are all in green. Anton used pencil, so that was the doctor."
        do: [clue: green_ink]
      teo:
        say: &teo [Teo, Teo Vidal, brother, porter, boy, arrest]
        text: >-
          "That child? He carries spiders outside."
      gun:
        say: &gun [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet]
        text: >-
          "Anton wouldn't have one in the house."
      shell:
        say: &shell [the shell, brass shell, casing, cartridge, cartridges, .32, 32, automatic]
        if: knows casing
        text: >-
          "I wouldn't know one from a thimble."
      ferry:
        say: &ferry [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "He was going to punch the last ticket and keep the punch."
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair, boat stopped,
              how long was the boat stopped]
        if: knows deer
        text: >-
          {if knows nora_clear}"Twenty-five minutes, from a quarter past. Everybody aboard had a
          hand on that net. You couldn't have missed it if you were dead."{else}"It was only a young
          one," she says, and then, "So I heard."{end}
      suspects:
        say: &suspects [the killer, suspects, murderer, enemies, who did it, who killed him, want
              him dead, motive]
        text: >-
          "Somebody he'd make coffee for. He didn't make it for everyone."
        more: >-
          "Dutch, Mrs Crane or the doctor. I've been round and round, and I can't make it any of
          them."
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
      guilt:
        say: [whether she did it, did you kill him, did you kill your husband, did you shoot him,
              did you do it]
        text: >-
          "I ironed his shirt for tonight. It's on the door there. Ask me something else."
      herself:
        say: [herself, her name, marriage, children, holding up, happy, love]
        text: >-
          "Twenty-six years, no children, and we never ran out of things to not say. I'm all right
          as long as I keep finding dishes for things."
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
              churchyard]
        text: >-
          "Monday he went to the churchyard and came home grey. Last night he took the good cup to
          work. That's the last I saw of him, holding a cup."
        more: >-
          "He said he'd be late, and not to wait up. I was glad. I had somewhere to be."
      nights:
        say: [her nights out, going out, affair, another man, lover, scarf, go out at night,
              out at night, go at night, where do you go, evenings]
        text: >-
          {if knows nora_clear}"Night school. Making change, and how to say good evening in
          French."{else}"At my age? I go for walks." Her hands have gone under the table.{end}
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "The sergeant stayed four minutes. Rosa sent soup, with her own brother in jail."
      cannery:
        say: [Cannery Road, Seamen's Rest, Warden, boathouse]
        if: knows certified or visited cannery
        text: >-
          "He went out there Wednesday with a bag of oranges. He brought them home again."
      casseroles:
        say: [the casseroles, neighbours, funeral]
        text: >-
          "The funeral's Monday. Take a casserole. Take two."
      snapshot:
        say: [the snapshot, photograph, picture]
        if: knows snapshot
        text: >-
          "Look at me laughing. That's twenty past eleven." She turns it face down. "No, the doctor
          wasn't there. We called for him, for Ole's face."
        do: [clue: unseen]
      aboard:
        say: [who else was aboard, passengers, doctor on the boat, doctor aboard,
              who else was on the boat, who was on the boat, doctor on board, see the doctor,
              anyone else on board, somewhere else on board]
        if: knows nora_clear
        text: >-
          "Two nuns and a salesman. I hid from the doctor at the turnstile, and then I never had to
          hide again. I thought that was luck."
        do: [clue: unseen]
      caller:
        say: [your visit, come in, detective, hired me, a few questions]
        text: >-
          "You're in already. Sit anywhere that hasn't got a dish on it."
      tonight:
        say: [her ticket for tonight, ticket for the boat, sailing tonight,
              going on the boat tonight, going tonight, sailing, leaving town, leaving on the ferry,
              ferry tonight, boat tonight, last boat]
        text: >-
          "They sent me his. I thought somebody should use it."
      coat:
        say: [her coat, damp, wet coat, hairs, brown hairs, dog]
        text: >-
          {if knows nora_clear}"Deer. It doesn't brush out."{else}"The neighbour's dog." The
          neighbour, you noticed coming in, has a canary.{end}
      tolls:
        say: [the toll booth, roster, lane two, bridge job, night school, change-maker]
        if: visited bridge or knows nora_clear
        text: >-
          She sits down. "I start at nine. I've been training nights across the water, and I
          couldn't tell him. I was on the eleven o'clock, and at twenty past I was hauling a deer
          out of the Sound."
        do: [{clue: nora_clear}, {clue: deer}]
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names]
        text: >-
          "Those are the ones whose letters came back. Deceased, all eleven, and he'd been paying
          them every month."
        do: [{clue: dead_men}]
      visitor:
        say: [who he was meeting, meeting, expecting, appointment, the good cup, visitor]
        text: >-
          "He didn't say. But he took the good cup, and he'd not have done that for Dutch."
      debts:
        say: [their money, debts, savings, money troubles, need the money, gamble]
        text: >-
          "The house is paid for, and there's nine hundred in the bank. He could have told you the
          cents."
      vow:
        say: [finding who did it, I'll find, get whoever, promise, justice]
        text: >-
          "Do. And then come and tell me yourself. I don't want it from a casserole."
      chess:
        say: [the chess game, chess, chessboard, scores]
        if: not knows certified
        text: >-
          "Sundays, with the doctor. That's last week's. The doctor keeps the score, in that green
          ink of his."
        do: [{clue: green_ink}]
      callers:
        say: [her callers, been to see you, visitors, anyone called, came by]
        text: >-
          "Eleven casseroles and the sergeant. And the doctor, first thing, to ask if Anton had left
          any papers."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "I scrub with soda. The only place that I ever smell carbolic is the surgery." She hears
          it, and goes quiet.
      cashing:
        say: [who was cashing the cheques, cashing, cheques, who took the money, tell anyone else,
              who else knew]
        if: knows dead_men
        text: >-
          "He wouldn't say, to me or anyone. Someone the office would never question, he said, and
          that he'd give them the chance to explain."
      afraid:
        say: [whether he was afraid, afraid of anyone, frightened, threatened, in danger]
        text: >-
          "No. That's what I can't bear. He wasn't afraid at all, only sorry for them."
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
          "Bury him on Monday. Give back the dishes." {if knows nora_clear}She almost smiles. "And
          take tolls."{else}She seems to have something else arranged, and not to be proud of
          it.{end}
      doctors_gun:
        say: [the doctor's gun, doctor own a gun, doctor have a gun, friends own a gun,
              who owns a gun, know anyone with a gun, souvenir]
        if: not knows engraved
        text: >-
          "The doctor brought something home from France, in a velvet case. He showed Anton once. I
          was doing the potatoes."
      papers:
        say: [what the doctor wanted, give the doctor any papers, doctor want, what papers,
              doctor ask, tell the doctor]
        text: >-
          "Anton's papers. He said he'd spare me the sorting. I told him it was all in the locker on
          the boat, and he didn't stay for tea."
      lied:
        say: [why she lied, lie to the police, tell the police, tell Bloom, tell the sergeant,
              swear to it, testify, Anton know about the job, did he know, never told him, ashamed]
        if: knows nora_clear
        text: >-
          "Anton never knew, and I couldn't have the town know first. That's all it was. If it gets
          that boy out I'll tell the sergeant myself, deer and all."
      character:
        say: [the kind of man he was, what was he like, kind of man, honest, habits, drink]
        text: >-
          "Exact. He once walked back two miles because he'd been given a nickel too much. It was
          our honeymoon."

  dutch:
    name: Dutch Kessler
    aliases: [Dutch, Kessler, union boss, union man]
    pronoun: he
    attitude: wary
    resolve: 2
    text: Built like a bollard. Both his cuffs are stained red.
    want: >-
      {if defeated moose}He wants his men paid what they are owed.{else}He respects two things: a
      drink, and anyone who will fight Moose.{end}
    shrug: >-
      "Search me, and that's the truth, not union business." {if attitude dutch > 0}He tops up your
      glass. "Ask me about Tuesday, or my cuffs. Those I know."{else}He folds his red cuffs under
      his arms. "What I do know costs a pint of rye, or a round with Moose."{end}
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
        more: >-
          "Twenty years I called him a bootlicker, and he remembered my birthday."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, your evening, your movements, when he was shot]
        text: >-
          {if knows dutch_clear}"Up the bridge with a brush. It's going to say MEN."{elif attitude
          dutch > 0}"All right, there was no card game. I was up the bridge from eleven till one
          with a can of red lead. The watchman saw me. That's ninety days, so keep it
          quiet."{else}"Playing cards, right here. Ask anybody." Thirty heads nod.{end}
        do:
          - if: attitude dutch > 0
            then: [{clue: dutch_clear}]
          - if: not knows dutch_clear
            then: [{clue: dutch_story}]
        more: >-
          {if knows dutch_clear}"Eleven till one. I'd have finished, with more
          paint."{else}"Pinochle." Somebody says poker. "Both," says Dutch, and pulls down his
          cuffs.{end}
      cuffs:
        say: [his cuffs, stains, blood, red stains, paint, truth, secret, lie, cards, graffiti,
              ladder, sleeves, where were you really, really, real story, lying,
              where you really were, borrowed a ladder, red lead]
        text: >-
          "It's red lead, you dope. I was up the bridge from eleven till one, expressing the feeling
          of the meeting. The watchman saw me. That's ninety days, so keep it quiet."
        secret: true
        evasion: >-
          "Cut myself shaving." He dares you to say otherwise. "You want better, it's a pint of rye
          or a round with Moose."
        do: [clue: dutch_clear]
        more: >-
          "Go and look. It's the best thing I ever wrote."
      quarrel:
        say: [the quarrel, argument, argue with Lisko, argue, row, Tuesday, shouting match,
              why he yelled, letters, fight with Lisko, fight with Anton]
        text: >-
          "I asked why the pension fund was near empty. He said eleven of the men it pays are in the
          churchyard. He knew who had the money and wouldn't tell me till he'd talked to them. I
          said I'd wring it out of him. Last thing I ever said to him."
        secret: true
        evasion: >-
          "That's union business, and I don't know you. Bring a pint of rye or go a round with
          Moose, and I will."
        do: [clue: dead_men]
        more: >-
          "Eleven men, seven years. Work it out. It comes to about everything."
      pensions:
        say: &pensions [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "It gets shared out when the line closes, and it's all these men have got coming. There
          ought to be forty thousand in it, and I hear there's about enough for the hats. If
          somebody's had a hand in it, it'll show in Mrs Crane's files."
        more: >-
          "Anton made up the envelopes. He knew something, and on Tuesday I tried to yell it out of
          him."
      moose:
        say: [Moose, fight, challenge, stoker]
        text: >-
          {if defeated moose}"He'll be telling it as a draw."{else}"Put Moose
          down, and I'll tell you anything. Fists only."{end}
        do:
          - if: not challenged
            then:
              - ask:
                  question: Go a round with Moose now?
                  options:
                    fight:
                      say: ["Yes, fight him", "yes", fight, bring him on]
                      do: [{draw: bout}]
                    wait:
                      say: [Not yet, "no", later]
                      do: ['"He keeps," says Dutch.']
      nora:
        say: &nora [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Too good for him, and he knew it. Out a lot, nights, lately."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner]
        text: >-
          "A bloodsucker. Never missed a payroll, though. I can't work out how."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, company doctor]
        text: >-
          "Set my arm for nothing. Looks after all the old fellows too, so we never have to visit."
        more: >-
          "Signs them fit every spring. Saves us all the walk."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "I use a brush."
      teo:
        say: *teo
        text: >-
          "The kid? Paid up and innocent. He couldn't shoot dice."
      gun:
        say: *gun
        text: >-
          "Haven't touched one since 1918. If I wanted a man dead I'd put him on a committee."
      shell:
        say: *shell
        if: knows casing
        text: >-
          "That's off an officer's gun. We had rifles."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "Sixty years, and they give us paper hats."
      cannery:
        say: &rest [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "Cannery Road? There's supposed to be a seamen's home down there. I never met anyone who'd
          been inside, and all I ever saw was a boathouse."
      suspects:
        say: [the killer, suspects, murderer, who did it, who killed him, want him dead, motive]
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
      guilt:
        say: [whether he did it, did you kill him, did you shoot him, did you do it, threatened him]
        text: >-
          "I said I'd wring his neck, same as every Tuesday. But kill him? Who would I yell at?" It
          comes out quieter than he meant.
      himself:
        say: [himself, his name, local, jobs, tomorrow]
        text: >-
          "Kessler, president of Local 9. At midnight that's president of a stove. Four of these men
          have jobs on the bridge, and the rest have the pension."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Follow the pension money. It's what I'd do, if they let me in the office."
      drink:
        say: [a drink, rye, whiskey, another way, earn your trust, your confidence,
              without fighting, not want to fight, what would it take]
        text: >-
          "There's two ways into my confidence, and the one that isn't Moose is a pint of rye. Feld
          sells it, uptown. I'm told I get chatty."
      bridge:
        say: [the bridge, painting, watchman]
        text: >-
          "It eats men. Somebody ought to write that on it."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "We passed the hat for Rosa. Bloom got thirty statements off us, all good ones."
      deer:
        say: [the deer, crew, Ole, captain]
        if: knows deer
        text: >-
          "Twenty-five minutes' overtime, and nobody put in for it."
      turpentine:
        say: [the turpentine, smell]
        text: >-
          "We're fond of it."
      game:
        say: [the card game, who won, deck, cellophane, playing with, who was playing, what game,
              pinochle, poker, unopened]
        text: >-
          "I won. Ask anybody." You look at the deck, which has never been opened. "We're very clean
          players."
      old_hands:
        say: [the old hands, Aho, Brisco, Quill, those names, old members, dead men,
              dead pensioners, eleven men]
        text: >-
          "Aho, Brisco, Quill? Good men. I carried all three to St Brendan's." He stops. {if knows
          dead_men}"And drawing pay ever since. That's what Anton and I had words about."{elif knows
          roll}"What do you mean, they're on this month's roll?"{else}"Why?"{end}
        more: >-
          "Eleven of them, since the war. Lovejoy has the dates. And somebody's been signing for
          their money."
        do: [{if: knows roll, then: [{clue: dead_men}]}]
      crosses:
        say: [the crosses on the roll, crosses, put crosses, marked, pencilled,
              crosses on the pension roll, Anton put crosses, crosses next to eleven men]
        if: knows roll
        text: >-
          He has you say the names. "A cross is about right. They're dead, all eleven, and the
          line's still paying them. He found that out, and it's what got him shot."
        more: >-
          "Ask who signs to say they're alive. It's in the company's files, where I'm not let."
        do: [{clue: dead_men}]
      thief:
        say: [who has the pension money, who took the money, stealing, embezzling, skimming,
              cheques, who handles, who runs the fund, who manages, robbing, robbed,
              robbing the pension fund, swindle, fraud, who vouches, signs off, still alive]
        text: >-
          The room has gone quiet. "If I knew who, you'd be investigating that. Somebody signs every
          spring to say the old men are alive, somebody the office takes on trust. It's in Mrs
          Crane's files."
      rules:
        say: [the rules of the bout, rules, if I lose, if I win, what do I get]
        if: not challenged
        text: >-
          "Fists, and whatever's not nailed down. Put him on the floor and I talk. Walk out when you
          like, and we'll only laugh."
      officer:
        say: [who was an officer, officer, officer's gun, army, the war, served]
        if: knows casing
        text: >-
          "Round here? The rest of us dug. There's only the doc. Captain, Medical Corps, and he's
          got the photograph to prove it."
      tonight:
        say: [his ticket for tonight, ticket, leaving, sailing tonight, ferry tonight, boat tonight,
              leaving town, coming back]
        text: >-
          "I'm going over to make a speech, and coming back on the bus to see how it went down.
          Who'd leave all this?"
      last_seen:
        say: [when he last saw Lisko, last see, last saw, last speak, last spoke, acting strange,
              worried]
        text: >-
          "Tuesday, when I yelled at him. He didn't yell back. Twenty years, and he picks that day
          to just stand there."
        do: [{clue: quarrel}]
      enemies:
        say: [Lisko's enemies, enemies, grudge, your men do it, one of your men, hated him]
        text: >-
          "In here? He found Moose four dollars of back pay from 1938. There's not a man in this
          room wouldn't have carried him home."
      shoes:
        say: [who wears good shoes, shoes, fancy shoes, heel, footprints]
        text: >-
          Thirty men lift a boot. "Leather heels, in this town? The bank, the undertaker and the
          doc."
      muscle:
        say: [the loan of some men, lend me, some men, muscle, backup, come with me, stop the ferry,
              strike, picket, hold the boat]
        text: >-
          "We don't do the law's lifting, and we don't stop the boat. It's the last shift these men
          will get paid for. Try Bloom."
      caught:
        say: [what the watchman saw, watchman saw you, you were on the bridge, painted the bridge,
              your paint can, ninety days, I know where you were]
        if: knows dutch_clear and attitude dutch < 1
        text: >-
          He looks round at thirty men who have sworn to pinochle. "All right, it was me. Ninety
          days, if you tell Bloom." You do not reach for a telephone. "Sit down," says Dutch. "Ask."
        do: [{regard: {dutch: 3}}]
      certificates:
        say: [who signed the death certificates, death certificates, pronounced them dead,
              who buried them, undertaker]
        if: knows roll or knows dead_men
        text: >-
          "The doc, I suppose. He sees everybody out. Lovejoy keeps the book, up on the square."

  crane:
    name: Mrs Crane
    aliases: [Crane, Augusta, Augusta Crane, owner, old lady]
    pronoun: she
    attitude: wary
    resolve: 1
    text: >-
      Seventy, in a black dress that has been turned twice. There is a white band where a ring was.
    want: She wants to close the line owing nobody, and to have nobody know what it took.
    shrug: >-
      "I do not know. I employed Lisko to know things." She considers. "What he knew is in the file
      room, and you may ask me for the key."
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
        more: >-
          "He asked who certified the pensioners. I said that I had always left it to others. He
          said yes, that was the trouble."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, yesterday evening, spend the evening, evening,
              your evening, your movements, when he was shot]
        text: >-
          {if knows crane_clear}"At Mr Feld's back door, as you have evidently found out."{else}"In
          bed, with Trollope."{end}
        do: [{if: not knows crane_clear, then: [clue: crane_story]}]
        more: >-
          {if knows crane_clear}"I prefer not to enlarge on it."{else}"Alone, naturally." Her thumb
          has gone to where the ring was.{end}
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet, own a gun]
        text: >-
          "The company revolver is not in its drawer. I have nothing to add." She has gone rather
          pink.
        more: >-
          "I have said that I have nothing to add. You might notice that the paintings are not here
          either."
      truth:
        say: [her ring, truth, secret, lie, paintings, pawn tickets, pawnshop, silver, debts,
              holster, Feld, payroll, company broke, broke, bankrupt, really, lying,
              where were you really, pillowcase, holster empty, empty since summer,
              tell the police about the gun, hiding]
        text: >-
          "I pawned the revolver in August. Last night at twenty past eleven I was pawning my
          mother's teapot, to meet today's wages. I would have spoken before they hanged the boy. I
          think I would."
        secret: true
        evasion: >-
          "One has things cleaned." It is a lie, and she dislikes telling it. She might be persuaded
          to stop.
        do: [clue: crane_clear]
        more: >-
          "Mr Feld will confirm it. He has been a gentleman, at forty per cent."
      files:
        say: [the files, file room, records, key, door, books, permission, see the books, accounts,
              ledgers]
        text: >-
          "Look all you like. I never could bear to." She hands over the key to the file room.
        do: [set: files_open]
      pensions:
        say: *pensions
        text: >-
          "Forty old men, and not one has died since the war. The sea air, I suppose. It has ruined
          us. It is all in the files."
        do: [clue: roll]
        more: >-
          "Eleven of them are in some home on Cannery Road. Ask me for the files, if you have the
          stomach."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses, paying dead men, eleven dead men,
              they are dead, pensioners are dead]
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
        say: [the doctor, Amory, Doctor Amory, doc, trust the doctor]
        text: >-
          "Our medical officer for thirty years, at the same fee. He passes the crew fit, and looks
          in on the pensioners. He is retiring abroad. I cannot think how he saved it."
        more: >-
          "Chile, I believe. First class. I am going to a niece."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "I use black, and lately red." She frowns. "I have seen that green on a bill. One does not
          look closely at bills."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest, innocent boy, hang]
        text: >-
          "I do not believe that he took the revolver." She seems very sure, and not at all happy
          about it.
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic,
              own a .32]
        if: knows casing
        text: >-
          "I have never owned an automatic. Ours was the kind that goes round."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, sailing tonight, are you sailing,
              ticket]
        text: >-
          "The doctor and I are guests of honour. I shall stay on the other side, with a niece."
      cannery:
        say: *rest
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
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
      guilt:
        say: [whether she did it, did you kill him, did you shoot him, did you do it, did you steal]
        text: >-
          "I could not have afforded to replace him."
      herself:
        say: [herself, her name, the line, family, niece, Mr Crane, plans]
        text: >-
          "Augusta Crane. My father built the line and my husband drank at it. I have merely kept it
          afloat, in both senses."
      advice:
        say: [advice, help, what to do]
        text: >-
          "Lisko found something in the pension files. You might ask me for them, and see whether
          you look ill too."
      bridge:
        say: [the bridge, closing]
        text: >-
          "I am told that it is very fine. I have not happened to look that way."
      crew:
        say: [the crew, captain, Ole, wages]
        text: >-
          "Thirty-one of them, and each paid to tonight. I should like that on my stone."
      rosa:
        say: [Rosa, Bloom, police]
        text: >-
          "Miss Vidal is very good about hot water. The sergeant did not like to ask me anything."
      deer:
        say: [the deer, delay]
        if: knows deer
        text: >-
          "Nobody tells the owner. Did it have a ticket?"
      model:
        say: [the model, model ship]
        text: >-
          "My father's. Mr Feld has seen it, and was kind."
      trollope:
        say: [Trollope, what she was reading, novel, which book]
        text: >-
          "The Way We Live Now. It is about a swindler." She could not tell you what page.
      access:
        say: [who had the revolver, access to the gun, drawer, who had keys, access]
        text: >-
          "Anyone might have opened the drawer. It would not have done them any good."
      duties:
        say: [the purser's job, his duties, what he did, honest, how long Lisko worked,
              work for you, employee, trust Lisko]
        text: >-
          "Twenty-six years. He sold the tickets, kept the books and made up the pay. I trusted him
          as one trusts the floor."
      certify:
        say: [who certifies the pensioners, medical officer, checks they are alive, money missing,
              sign cheques, who signs, pensions paid out, how are the pensions paid,
              manages the fund, runs the fund, in charge of the fund]
        text: >-
          "Lisko made up the envelopes and I signed the cheques. Somebody signs a paper each spring
          to say that the men are living. The fund has been emptied perfectly legally. It is in the
          files."
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill, eleven names]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco and Quill? Bedridden, poor things, in a home on Cannery Road. I cannot think
          why he should mark them. Their papers are in the files."
      warden:
        say: [the Warden, who is the Warden, met the Warden, who collects,
              recommended the Seamen's Rest, who recommended]
        if: knows certified
        text: >-
          "I have never met him. The doctor recommended the place, and one did not ask for
          references."
      late:
        say: [why Lisko stayed ashore, working late, stayed ashore, meeting, appointment, expecting,
              who knew he would be there, knew he'd be in the pay office]
        text: >-
          "He asked for the evening off the boat, for the first time in his life. He said that he
          had an account to settle."
      gain:
        say: [who gains by the closing, gain, benefit, fund tomorrow, audit, shared out]
        text: >-
          "There has been no audit since my father. The fund is to be counted and shared out
          tomorrow, and I dread it. I suppose that somebody else may dread it more."
      trouble:
        say: [the state of the company, company in trouble, losing money, finances, insured,
              insurance, afford]
        text: >-
          "The line closes at midnight owing nobody. How that has been managed is my own affair."
          Her thumb goes to where the ring was.
      loss:
        say: [how much has gone, how much lost, how much has been lost, total, amount]
        if: knows dead_men
        text: >-
          She does it on the blotter. "Eleven men, for seven years. About forty thousand dollars.
          That is the fund, and my paintings."
      last_seen:
        say: [when she last saw Lisko, last see, last saw, last speak, acting strange, worried]
        text: >-
          "Yesterday at five. He asked for the evening off the boat, and said that he had an account
          to settle. I thought that he meant the coal."
      keys:
        say: [who has keys to the pay office, keys to the pay office, pay office, spare key]
        text: >-
          "Lisko, myself, and the boy who sweeps. But I am told that nothing was forced, and that
          there was coffee."
      hold:
        say: [holding the ferry, delay the sailing, stop the ferry, hold the ferry, postpone,
              cancel]
        text: >-
          "It is in the treaty. And Captain Halvorsen has not taken an order from me since 1934."
      guests:
        say: [the passenger list, passenger list, guests, who is sailing, who has tickets, one way,
              not coming back]
        text: >-
          "Four hundred, nearly all returns. The doctor and I have singles. Mr Kessler and Mrs Lisko
          are at my table."
      doctors_gun:
        say: [the doctor's gun, doctor own a gun, doctor have a gun, who else owns a gun,
              know anyone with a gun]
        if: not knows engraved
        text: >-
          "He was given something in France. He brings it up at Easter, after the second glass."
      pens:
        say: [who writes in green, green ink, ink]
        if: not knows certified
        text: >-
          "I use black, and lately red. The doctor's bills are green, but one does not look closely
          at bills."
        do: [{clue: green_ink}]
