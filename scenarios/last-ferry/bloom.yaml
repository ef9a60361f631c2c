people:
  bloom:
    name: Sergeant Bloom
    aliases: [Bloom, sergeant, police, cop, policeman, officer]
    pronoun: he
    attitude: neutral
    resolve: 1
    stats: {int: 11}
    skills: {first_aid: 1}
    text: A large, tired man who is not stupid, only finished for the day.
    want: He wants a motive, a gun and a broken alibi, all belonging to the same person.
    shrug: >-
      He turns a page of the file, and turns it back. "I don't know. Nobody asked that, me included.
      Find out and I'll write it down. Or ask me about proof, and I'll say what you're short."
    wants:
      savage:
        - &gun_shown >-
          Bloom tilts the .32 under the lamp and reads the slide, moving his lips. Then he takes his
          feet off the desk. "I said .38, and he let me. {if case_made}That'll hold. All I need now
          is the form of words: I accuse, and the name.{else}Now give me why, or put him ashore at
          11:20, and he's mine.{end}"
        - He ties a tag to the trigger guard and locks it in the safe.
      satchel:
        - &money_shown >-
          Bloom undoes the straps, and the slow clock has the room to itself. He takes out an
          envelope marked QUILL in Lisko's pencil. "I carried a corner of Quill's coffin." He shouts
          down the corridor to give the boy his bootlaces. "{if case_made}Now accuse somebody, and
          I'll get my hat.{else}That's what it was for. Now show me who.{end}"
        - It goes into the safe, to be paid out on the boat.
        - set: money_safe
      shell: ['He seals it in an envelope. "That''s no .38. Feld keeps a register of who buys these."']
      notebook:
        - >-
          He reads the notebook through, and clips it to the file. "The trustees are Mrs Crane,
          Kessler and the doc, and they all sign in green. {if knows his_gun}Well, we know
          which.{else}I can't arrest a committee.{end}"
        - clue: green_ink
    actions:
      # "The gun" would otherwise be the hero's own.
      - say: [show Bloom the gun, show Bloom his gun, hand Bloom the gun, give Bloom the gun,
          here's his gun, here's the gun]
        if: has savage
        do: [*gun_shown]
      - say: [put the satchel on the desk, put the money on the desk, put the satchel down]
        if: has satchel
        do: [take: satchel, *money_shown, set: money_safe]
      - say: [raid the place, raid it]
        if: (knows certified or visited cannery) and not defeated sayer
        else: '"Raid what? Bring me an address."'
        do: [{draw: police_raid}]
      - say: [ask to see the body]
        do: ['"The boy found him and Lovejoy has him, across the square. Say I said you could look."']
      - say: [ask to see Teo, can I talk to the kid, can I talk to Teo, can I see Teo]
        do: ['"Down the corridor," says Bloom. "Last cell. Only cell with anybody in it."']
      - say: [let the kid go, release Teo, let Teo go, set Teo free]
        do:
          - >-
            "Give me somebody to put in his place. The county attorney wants a name by midnight, and
            he doesn't care whose."
      - say: [get a warrant, ask for a warrant]
        do:
          - >-
            "The judge is at the party. Accuse somebody and I won't need one."
    attacked: [Two patrolmen sit on you for an hour., time: 60]
    topics:
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened, what kind of man, what was he like, describe Anton]
        text: >-
          "Lisko took one shot, 11:20, sitting down with somebody he knew. Nothing taken. I figure
          the boy lost his nerve."
        do: [clue: shot, clue: guest]
        more: >-
          "Across the desk, four feet, through the heart and out the window. The boy rang it in
          himself, I'll give him that."
      suspects:
        say: [the suspects, who else, question, interview, statements, alibis, alibi, last night, killer, case, file, who did it]
        text: >-
          "The widow was home. Kessler was playing cards. Mrs Crane was in bed with a book. The doc
          has a punched ticket for the eleven o'clock. That leaves the boy."
        do: [clue: nora_story, clue: dutch_story, clue: crane_story, clue: amory_ticket]
        more: >-
          "They're the four he saw this week, and they all have tickets for tonight. It's in the
          file. I didn't check any of it."
      proof:
        say: [proof, evidence, warrant, motive, charge, what he needs, need, missing, enough,
              lay it all out, what I have, my case, enough to hold him, enough to arrest,
              everything I have found, what I have found, everything I know, my findings]
        text: >-
          He counts on his fingers. "Why: {if motive_shown}you have that{elif knows dead_men}dead
          men's pensions, but show me who swore they were alive or where the money went{else}I don't know
          what Lisko found out{end}. What with: {if gun_traced}you have that{else}I need a gun
          with an owner{end}. Where they really were: {if alibi_broken}you have that{else}all four
          alibis are standing{end}. {if case_made}What you have will do. Accuse somebody, and I'll get my
          hat.{else}It won't stick yet.{end}"
        more: >-
          "Why, what with, and where they really were. All three about the same person."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest, who found the body,
              why you arrested him, evidence against him, who reported the murder]
        text: >-
          "Teo was standing over the body, and he sweeps the office where the gun was kept. I don't
          like it either."
        more: >-
          "He was there, he had blood on him, and he could get at the gun. I've hanged nobody on
          less, but I've held them."
      gun:
        say: [the gun, revolver, pistol, weapon, ".38", "38", bullet, medical report,
              how you know it's a .38, missing revolver, report]
        text: >-
          "The gun was a .38, I figure, since the company's is missing. We never found the slug."
        do: [clue: report]
        more: >-
          "I put it to the doc and he didn't argue. It's my theory, if you're looking for who to
          blame."
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic,
              found this, under the radiator, radiator]
        if: knows casing
        text: >-
          {if has shell}He turns the shell over. {end}"That shell's no .38, and there goes my
          theory. Find me who owns a .32. Feld keeps a register."
      nora:
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "The widow, up the hill from the square. Home all night, she says. Five thousand in
          insurance, but she's had twenty years to think of it."
        more: >-
          "She had her coat on when I called at one. I put it down to grief."
        do: [clue: policy]
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Kessler, at the union hall. Two arrests, both for speeches. He was playing cards, with
          thirty witnesses, word for word. I've heard worse choirs."
        more: >-
          "They all said pinochle, and then they all looked at Dutch."
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Mrs Crane owns the line, and the missing .38. In bed with a book, she says. You don't
          lean on a Crane."
        more: >-
          "I asked where the revolver was and she asked after my mother."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "Doc Amory's across the square. Does our examinations for free, and he has a punched
          ticket for the eleven o'clock. I didn't ask him for a travelogue."{if knows his_gun or
          alibi_broken} He lifts his pen. If that is an accusation, you will have to say so.{end}
        do: [clue: amory_ticket]
        more: >-
          "Thirty years in this town and never a parking ticket. You'd need to be very sure."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses, milking, pension fraud,
              stealing the pensions, pension fund, swindle]
        if: knows dead_men
        text: >-
          "Dead men drawing pensions is a motive, if you can show me who swore they were alive."
        more: >-
          "It'll be on paper, in the company's files. Somebody signed."
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair]
        if: knows deer
        text: >-
          "A deer. That's not in anybody's statement. But then I only asked them where, not how it
          was."
      ink:
        say: [green ink, ink, signature, handwriting, where have you seen it, trustees]
        if: knows certified
        text: >-
          "I've seen that green ink on three statements. Mrs Crane, Kessler and the doc all signed
          in it. It's the pension fund's, and they're the trustees."
        do: [clue: green_ink]
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "Once the ferry's over the line I'm just a man in a hat."
      raid:
        say: [a raid, raid the boathouse, raid Cannery Road, raid the Seamen's Rest, arrest Sayer,
              send men, get your men, backup, help, come with me, come and help]
        if: (motive_shown or visited cannery) and not defeated sayer
        do: [{draw: police_raid}]
      seamens_rest:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman]
        if: (knows certified or visited cannery) and not defeated sayer
        text: >-
          {if raided}"We've raided Cannery Road. Sayer's in a cell and the money's in my
          safe."{else}"The Seamen's Rest is an old folks' home with no old folks. I could take some
          men out there. It would cost you an hour, and they're not quiet men."{end}
        do:
          - if: not raided
            then:
              - ask:
                  question: Have him raid it?
                  options:
                    raid: {say: ["Yes, raid it", "yes", go ahead, do it, get your men], do: [{draw: police_raid}]}
                    wait: {say: [Not yet, "no", later], do: ['"Ask me for a raid when you want one."']}
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: *gun_shown
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: *money_shown
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          He reads the notebook's last line twice. "He made an appointment for it. The trustees are
          Mrs Crane, Kessler and the doc, and they all sign in green. {if knows his_gun}Well, we
          know which.{else}I can't arrest a committee.{end}"
        do: [clue: green_ink]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "So the widow lied, and lied herself out of a good alibi. People."
      himself:
        say: [himself, his name, his job, tired, clock]
        text: >-
          "Twenty-two years, two murders. The other one confessed before I had my coat on."
      advice:
        say: [advice, where to start, what to do, lead, next]
        text: >-
          "{if not visited pay_office}I can't tell you to look at the pay office. It's sealed. With
          spit.{elif not alibi_broken}I took four statements and checked none. You could be the
          first.{elif knows three_guns and not gun_traced}Three pistols. Go and see where each
          one's got to.{elif not gun_traced}Feld keeps a register. I'd need a warrant. You'd need
          ten dollars.{else}Ask me about proof, and I'll tell you what you're short.{end}"
      visit:
        say: [seeing Teo, visit Teo, talk to Teo, see the prisoner, cells]
        text: >-
          "Teo's down the corridor. Don't give him anything with a file in it."
      release:
        say: [letting Teo go, release, bail, innocent, free him, let him go, let the kid go,
              let Teo go]
        text: >-
          "Give me somebody to put in his place. The county attorney wants a name by midnight, and
          he doesn't care whose."
      body:
        say: [the autopsy, see the body, where the body is, coroner, morgue, undertaker, Lovejoy,
              who examined the body, examined, examination, post-mortem]
        text: >-
          "Doctor Amory looked him over and wrote it down. He always does, we don't run to a
          coroner. The body's at Lovejoy's, across the square."
        more: >-
          "Lovejoy said something about the hole. He always says something."
      scene:
        say: [the crime scene, pay office, fingerprints, prints, witnesses, seal, search]
        text: >-
          "We had a look at the pay office. Two cups, both wiped. No gun, no slug, no witnesses but
          the boy. I didn't go crawling under things."
        more: >-
          "One had been drunk from and one hadn't. The seal's not hard, I'm told."
      rosa:
        say: [Rosa, client]
        text: >-
          "Rosa's barred me. I've been eating my wife's cooking since breakfast."
      pensions:
        say: [the pensions, pension roll, pensioners, robbery, cash box, stolen, anything taken]
        text: >-
          "Two hundred and twelve dollars in the box and not a nickel gone. Pensions I know nothing
          about, except I want one."
      crew:
        say: [the crew, Ole, captain, passengers, ticket]
        text: >-
          "I didn't trouble the crew. They were out on the water, what would they know?"
        more: >-
          "They're aboard now, if you think I missed something. You look as if you do."
      feld:
        say: [Feld, pawnshop, register]
        text: >-
          "Feld's across the square. Honest, at a price."
        more: >-
          "He writes down every gun in town. I'd need a warrant. You'd need ten dollars."
      hold:
        say: [holding the ferry, stop the boat, more time, deadline, stop the ferry, hold the ferry,
              delay the ferry, delay the sailing, keep them off the ferry, stop them leaving,
              keep them here]
        text: '"Stop the ferry? On what paper? Two governments have sent a band."'
        more: >-
          "Bring me a name with something behind it, and I'll take him off the gangway myself."
      cannery:
        say: [Cannery Road, boathouse, Seamen's Rest, launch, backup]
        if: not (knows certified or visited cannery) and (visited bridge or knows calls or knows
          launch or knows pier_call)
        text: >-
          "Cannery Road is sheds and gulls, so far as I know, and I can't raid a hunch. Go and look,
          from outside, and if it smells I'll bring some men."
      shooting:
        say: [the grey coupe, shot at me, attack]
        if: tipped_off
        text: >-
          "If somebody's shooting at you, you've asked somebody the right thing. In this town it
          would be all round by now."
      call:
        say: [the telephone call, operator, Mabel, exchange]
        if: knows pier_call
        text: >-
          "A call from the pier, two minutes after? Mabel hears everything. Get her to tell you what
          was said."
      small:
        say: [the small wound, calibre, hole]
        if: knows wound
        text: >-
          "Lovejoy says it's a small hole? Then I've been dragging the harbour for the wrong gun."
      snapshot:
        say: [the snapshot, photograph, picture]
        if: knows snapshot
        text: >-
          He goes across the snapshot with a pencil. "That's the widow, so she's out of it. {if
          knows amory_story}And where did the doc tell you he was standing?{else}Who else ought to
          be in this?{end}"
      checked:
        say: [whether he checked the alibis, check the alibis, checked, verify, confirm,
              believe them, sloppy, anyone see the doctor, corroborate]
        text: >-
          "I checked no alibis. They're four people I've known all my life, and I had one in the
          cells already. If one of them's lying, bring me how."
        more: >-
          "Get it from them direct. I only took down the headings."
      no_gun:
        say: [the gun Teo is meant to have used, gun on him, find the gun, powder, paraffin test,
              where is the gun, test his hands, residue, Teo's hands, murder weapon,
              find the murder weapon]
        text: >-
          "No gun on Teo and no powder. The theory is he threw it in the harbour and washed. I
          didn't say it was my theory."
      crosses:
        say: [the crosses on the roll, crosses, eleven names, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: >-
          "I took those crosses for who'd had their hams. Quill, though. I'd have sworn I went to
          Quill's funeral. Ask Lovejoy."
      flour:
        say: [the footprints in the shed, footprints, flour, heel, shoes, shed, freight gate]
        if: knows heel or knows shoes or knows gate
        text: >-
          "A narrow heel. The boy wears rubber boots." He writes it down. "It's not a gun or a
          motive, but I'd like to meet the shoe."
      owner:
        say: [who owns the .32, bought cartridges, owns a .32, Feld's register, doctor owns]
        if: gun_traced and not knows engraved
        text: >-
          {if knows his_gun}"So the .32 is the doc's."{else}"Three .32s in town, and you've been
          round them. You tell me whose that leaves."{end} He takes his feet off the desk. "{if
          case_made}Make it formal, I accuse and the name, and I'll get my hat.{else}That's the gun.
          Ask me about proof for the rest.{end}"
      deduction:
        say: [whose gun that leaves, Amory's gun, doctor's gun, Amory's .32, doctor's .32,
              leaves Amory, leaves the doctor, little gun, Sayer's diary]
        if: gun_traced and not knows engraved
        text: >-
          Bloom goes through the three pistols on his fingers, and is left holding the doctor's.
          "I wanted that to come out different. {if case_made}It'll hold. Make it formal, I accuse
          and the name.{else}That's the gun. Ask me about proof for the rest.{end}"
        do: [clue: his_gun]
      voice:
        say: [the voice on the telephone, voice, recognised, heard the doctor, whisper,
              what the caller said]
        if: knows voice
        text: >-
          "Home when the police ring? I called on the rest in person. The only one I rang was the
          doc, across the water, at midnight." He stops. "He picked right up."
        do: [clue: home_early]
      carbolic:
        say: [the smell of carbolic, carbolic]
        if: visited pay_office
        text: >-
          "Carbolic's the line's soap. That narrows it to everybody."
      entry:
        say: [how the killer got in, door forced, forced, break in, keys, who had keys, locked]
        text: >-
          "Nothing at the pay office was forced. Lisko and Mrs Crane had keys, and the boy for
          sweeping. But he opened up himself and made coffee."
      why_teo:
        say: [Teo's motive, why would Teo, Teo kill him, his reason, motive for Teo, why would he]
        text: >-
          "Teo was after the cash box, I wrote down. Then he lost his nerve and left it. It reads
          better than it sounds."
      wrong:
        say: [the mistake in the report, report is wrong, not a .38, wrong calibre]
        if: knows casing or knows wound
        text: >-
          "A .32? The .38 was my idea, and the doc went along. Find me who owns a .32."
      joining:
        say: [coming along, come with me, backup, lend me a man, come and help]
        if: not (knows certified or visited cannery)
        text: >-
          "I'm the night shift, all of it but two. Find me a door worth kicking and I'll bring
          them."
      belief:
        say: [whether he believes it, really think, believe Teo did it, think Teo did it,
              think the kid did it, convinced, your gut, hunch]
        text: >-
          "Do I think Teo did it? No. I think he's what I've got, and the county attorney can count
          to one."
      charging:
        say: [when Teo will be charged, charged, charges, trial, how long have I got,
              what happens to Teo, hang, sentence]
        text: >-
          "Teo's charged at midnight, with murder, unless I have somebody better. He's nineteen, so
          they might not hang him."
      one_try:
        say: [naming the wrong person, wrong name, wrong person, if I am wrong, only once, one try,
              second chance]
        text: >-
          "Name the wrong party and I arrest them, it falls over by morning, and the boat's gone. So
          you get one. I'll tell you first if you're short."
      coffee:
        say: [the two cups, coffee, cups, knew his killer, visitor, guest, expecting somebody]
        text: >-
          "Two cups, and the good one for the guest. No, he wouldn't do that for the porter. I
          noticed it, and then I tried to stop."
        do: [{clue: guest}]
      access:
        say: [who could get at the company gun, access, company gun, company revolver,
              reported missing, gun kept, holster]
        text: >-
          "The company's .38 lived in Mrs Crane's desk, unlocked. Her, Lisko, and the boy when he
          swept. We went to look and found a holster. She didn't seem surprised."
        do: [{clue: report}]
      heard:
        say: [who heard the shot, heard the shot, hear the shot, time of death, what time]
        text: >-
          "Rosa and the boy heard the shot, and they both make it 11:20. He rang us at 11:25.
          Everybody else on the waterfront is deaf by trade."
        do: [{clue: shot}]
      complaint:
        say: [whether Lisko came to him, come to you, came to you, complaint, Lisko report anything,
              Lisko in trouble, threats, enemies]
        text: >-
          "Lisko came in Wednesday, stood where you are, and asked what you get for fraud. Then he
          said it could wait until Friday."
        more: >-
          "He didn't say whose fraud. It's Friday now."
      loan:
        say: [the loan of something, use your phone, phone, lend me, borrow, patrol car, badge]
        text: >-
          "The phone's for crimes and the car's at the bridge, being polished. You can have the
          file, to read."
      stranger:
        say: [strangers in town, Sayer, thin man, stranger, outsider, known criminals]
        if: not (knows certified or visited cannery)
        text: >-
          "There's a thin party called Sayer, out past the bridge, who shoots gulls. It's not
          against anything."
        more: >-
          "Rents a boathouse on Cannery Road. Pays cash."
      effects:
        say: [Lisko's effects, effects, pockets, belongings]
        text: >-
          "Lisko's effects went with him, to Lovejoy's. A watch, a punch and some peppermints."
      not_aboard:
        say: [the hole in the doctor's alibi, never on that boat, not on the boat, never sailed,
              doctor lied, alibi is false, got off the boat, broken alibi]
        if: alibi_broken
        text: >-
          "So the doc wasn't on the boat." He unclips the ticket and looks at both sides of it.
          "That's the hole I wanted. {if case_made}It'll hold. Make it formal, I accuse and the
          name, and I'll get my hat.{else}Ask me about proof for the rest.{end}"
      warrant:
        say: [a search warrant, search his trunk, search the surgery, bring him in, for questioning,
              pick him up, put a man on him, tail]
        text: >-
          "The judge is at the party, and I don't pull people in to see how they look. Accuse
          somebody and I'll go. Once."
      money:
        say: [where the money went, the money, get the money back, recover the money,
              forty thousand]
        if: knows dead_men and not knows money
        text: >-
          "If the dead men were vouched for from some address, that's where I'd look for it. It'll
          be in the company's files. Show me that, or go and see the place, and I'll raid it."
      report:
        say: [who called it in, called it in, who reported it, who rang you, when you got there,
              your men get there]
        text: >-
          "The boy rang it in himself, at 11:25. We were there in ten minutes, and he was holding
          the door for us."
      confession:
        say: [whether Teo has confessed, Teo confessed, confession, sign a statement, admit it]
        text: >-
          "Teo's confessed to nothing. He keeps saying he's sorry about the floor."
      certificate:
        say: [the death certificate, who signed the certificate]
        text: >-
          "Doc Amory signed the certificate. He does them all. Lovejoy has the body, if you want a
          second opinion from the deceased."
      rang:
        say: [who he rang that night, who did you ring, who did you call, who did you phone,
              who did you notify, ring the doctor]
        text: >-
          "I walked round to the widow, Kessler and Mrs Crane, about one. The doc I rang at
          midnight, across the water, to come and see the body. He said he'd take the first boat."
        do: [clue: home_early]
      pistols:
        say: [the town's three pistols, three pistols, three .32s, three guns, Major Crane,
              Kessler's gun]
        if: knows three_guns and not gun_traced
        text: >-
          "Three pistols? Then find me two that couldn't have. Kessler's is round the hall
          somewhere, and Lovejoy handled the Major's affairs."
      silver:
        say: [the silver tea service, tea service, teapot]
        if: has tea_service
        text: >-
          He reads the teapot's tag. "Pawned last night. So that's what she was reading in bed."
      searched:
        say: [whether he searched their homes, search their houses, search their homes]
        text: >-
          "I searched the harbour, and nobody's house. A harbour can't complain to the mayor."
      prisoner:
        say: [his new prisoner, Sayer, talk to Sayer, question Sayer, thin man]
        if: raided
        text: >-
          "Sayer says lawyer. I've tried it with and without a sandwich. You might look round his
          loft, we didn't go up."
      grounds:
        say: [grounds for a raid, raid, raid the boathouse, raid Cannery Road, send men, backup,
              come with me, come and help]
        if: knows certified and not (motive_shown or visited cannery)
        text: >-
          "A raid, on what grounds? Show me that those men are dead, or go and look at the place."
tables:
  police_raid:
    - - if: raided
        then: ['"We''ve raided Cannery Road. Sayer''s in a cell and the money''s in my safe."']
        else:
          - if: not (motive_shown or visited cannery)
            then:
              - >-
                "A raid, on what grounds? Show me that those men are dead, or go and look at the
                place."
            else:
              - >-
                You tell him {if motive_shown}about the dead men and their Warden{else}what is at
                the bottom of Cannery Road{end}, and he takes it down. "That's grounds. Give me an
                hour."
              - >-
                He is back in an hour, wet to the knees, with a thin man in handcuffs and forty-one
                thousand dollars in a satchel. "The Seamen's Rest is a boathouse. He heard us coming
                and threw a little gun in the Sound, and all he'll say is lawyer. That's the
                pension money. The name you'll have to get yourself."
              - set: raided
              - set: money_safe
              - remove: {enemy: sayer, scene: boathouse}
              - clue: money
              - time: 60
