people:
  rosa:
    name: Rosa Vidal
    aliases: [Rosa, client, waitress, cook]
    pronoun: she
    attitude: friendly
    stats: {int: 14}
    skills: {first_aid: 3}
    text: She has wiped the same foot of counter since you came in.
    want: She wants her brother home.
    shrug: >-
      She gives it real thought. "I don't know. I'd tell you if I did. {if not visited
      pay_office}The pay office might, on the pier.{elif not knows amory_story}Bloom has everybody's
      statement, uptown.{elif not alibi_broken}Try the crew, aboard the boat. They see
      everybody.{else}Try Mabel at the exchange. She hears what I only get told.{end}"
    actions:
      - say: [ask Rosa for first aid, ask Rosa to patch me up, ask Rosa to treat my wounds, patch me
          up, get patched up, ask Rosa to bandage me, ask Rosa to heal me]
        do:
          - She looks you over in the pantry, with iodine. "I've seen worse walk to Rome."
          - heal: 2d6
          - time: 20
    topics:
      victim:
        say: &victim [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing,
              body, death, what happened, what kind of man, what was he like, describe Anton]
        text: >-
          "Sixty, tidy, honest as a plank. Purser twenty-six years, and soup here at six every
          night. This week he just stirred it. They found him in the pay office, on the pier."
        more: >-
          "Something had been eating him since Monday. He kept getting out a list and putting it
          away again."
      suspects:
        say: &suspects [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead, had it in for him, motive, the four, want Anton dead]
        text: >-
          "Four people he'd trust. His wife, up the hill. Dutch at the union hall. Mrs Crane, who
          owns the line. Doctor Amory, on the square. All four have tickets for tonight. Bloom took
          their statements and went back to sleep."
        do: [goal: alibis]
        more: >-
          "I like all four, that's what's the matter. Get their stories and see which one leaks."
      alibi:
        say: &alibi [last night, alibi, whereabouts, where were you, Thursday, statement, hear the
              shot, hear anything, see anything, news, what time, time of death, what time was he killed]
        text: >-
          "I was mopping. The eleven o'clock had been gone twenty minutes when I heard it. Small and
          flat, like a book dropping."
        do: [clue: shot]
        more: >-
          "One shot. I thought it was a crate falling, and I finished the floor. I keep thinking
          about that."
      teo:
        say: [Teo, brother, porter, boy, arrest, who found the body, found him, your brother,
              how old]
        text: >-
          "Teo's my kid brother. Nineteen, night porter on the pier. He was at work, he heard the
          shot and he ran toward it, the idiot. So he found the body, and now he's in the cells
          uptown."
        more: >-
          "They found him with blood on his sleeves and looked no further. Go and see him. He
          notices things."
      nora:
        say: &nora [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Nora, his wife. They're up the hill from the square, twenty-six years and never a raised
          voice. She's had somewhere to go at night, lately. I don't know where."
        more: >-
          "Three nights a week, with a scarf on. Ask her. She's a bad liar, she's had no practice."
      dutch:
        say: &dutch [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Dutch Kessler runs the union, in the hall next door. All mouth. He had a row with Anton
          on Tuesday, about the pension fund. He'll talk for a pint of rye."
        do: [clue: quarrel]
        more: >-
          "You could hear it in here with the urn going. But they had one every Tuesday."
      crane:
        say: &crane [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "She owns the line, from an office up the stairs across the street. She orders hot water
          and brings her own tea bag. The same one."
        more: >-
          "She's broke, and she'd die before she said so."
      amory:
        say: &amory [the doctor, Amory, Doctor Amory, doc]
        text: >-
          "Doctor Amory, uptown on the square. He played chess with Anton every Sunday. Everybody
          loves the doctor. He's started tipping."
        more: >-
          "Thirty years he counted his change. Since the war it's a quarter under the saucer."
      gun:
        say: &gun [the gun, revolver, pistol, weapon, murder weapon, .38, 38, bullet, report]
        text: >-
          "Bloom says a .38. I heard plenty of those in Italy, and they were louder."
        more: >-
          "A .38 barks. This coughed. Something smaller, I'd have said."
      shell:
        say: &shell [the shell, brass shell, casing, cartridge, cartridges, .32, 32, automatic]
        if: knows casing
        text: >-
          "That's more like what I heard. Feld sells them, on the square."
      pensions:
        say: &pensions [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "Anton made up the envelopes. He was proud of how long his old men lasted."
      dead_men:
        say: &dead [the dead pensioners, dead men, letters, invitations, graves, certificates,
              cheques, checks, fraud, Aho, Brisco, Quill, crosses]
        if: knows dead_men
        text: >-
          "Quill? I did the sandwiches for Quill."
      ferry:
        say: &ferry [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "Midnight. Twenty minutes out she's over the line, and no warrant can touch anyone
          aboard."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden,
              heard of the Seamen's Rest]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "Out past the bridge. There's nothing there but rats. Don't get shot, it's a long way to
          carry you."
      proof:
        say: [proof, evidence, what Bloom needs]
        text: >-
          "Bloom will want three things: why, what with, and a hole in the alibi. When you have
          them, accuse whoever it is. He'll tell you if you're short. Start at the pay office."
      engraved:
        say: &engraved [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She reads the slide and lays a napkin over it. "He delivered Teo. Take it to Bloom. Run."
      satchel:
        say: &satchel [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Not on my counter." She looks anyway. "That goes to Bloom, or Dutch, or Mrs Crane. It
          doesn't go in a diner."
      notebook:
        say: &notebook [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "One chance to explain. That's Anton. Who in this town writes in green?"
      stub:
        say: &stub [the ticket stub, stub]
        if: knows stub
        text: >-
          "So that's where she goes. Ask her to her face, and be nice."
      photograph:
        say: [her photograph, photograph, nurse, war, army, Anzio, Italy, is that you,
              behind the till, your picture, your photo]
        text: >-
          "Anzio. Four months in a tent, sewing. I came home to cut pie and never hear another gun.
          If you get a hole in you, ask me to patch you up."
      fee:
        say: [the fee, fee, pay, expenses, thirty dollars]
        text: >-
          "Thirty is what was in the till. The rest is pie."
      friend:
        say: [the friend, who he trusted, Anton's friends, close friends, closest friends]
        text: >-
          "He wouldn't give the name. He said it twice, a friend, like he was trying to get the
          taste back. He only had four: his wife, Dutch Kessler, Mrs Crane and the doctor."
        more: >-
          "Somebody he'd known for years. He didn't have a fifth."
      advice:
        say: [where to start, advice, what to do, next, lead, stuck]
        text: >-
          "{if not visited pay_office}The pay office, on the pier. Bloom's boys don't bend down
          much.{elif not knows amory_story}Go uptown and read what they all told Bloom. Then find
          out which of it is true.{elif not alibi_broken}Somebody says they were on the eleven
          o'clock. The crew is aboard now, and they like to talk.{elif not motive_shown}Find out
          what put Anton off his soup. Nora will have his letters, and Mrs Crane has the files.{elif
          not knows his_gun}Nobody buys a cartridge in this town without Feld writing it
          down.{else}You've got the look of somebody who knows. Go and say it to Bloom.{end}"
      herself:
        say: [herself, her name, the diner, holding up, family, parents]
        text: >-
          "Rosa Vidal. I've had this place five years and Teo since he was six. I'll fall apart
          tomorrow, I've got it pencilled in."
      innocent:
        say: [whether Teo did it, innocent, guilty, why they arrested Teo, sure, Teo own a gun,
              Teo have a reason, police think Teo did it, why do they think, suspect Teo, blame Teo,
              evidence against Teo, case against him, police think, your brother did it,
              could Teo have]
        text: >-
          "He's never held a gun. He faints when I bone a chicken. They took him because he was
          there with blood on his sleeves, and it saved walking."
      promise:
        say: [her worries, don't worry, promise, take the case, do my best, get him out,
              count on me, I'll find who did it, find the killer, I'll find out, leave it to me]
        text: >-
          "Don't promise. Just be quick."
      yesterday:
        say: [what Anton said, yesterday, stool, last saw him, exact words]
        text: >-
          "Six o'clock, end stool. He said, Rosa, you can know a person half your life. Then he paid
          for soup he hadn't eaten."
        more: >-
          "I asked who. He said they'd be on the last boat and not coming back, and that he owed
          them a hearing first."
      office:
        say: [the pay office, crime scene, where he died, where he was found]
        text: >-
          "Across the street and down the pier, behind the crates. There's a seal on the door, if
          you're the kind that minds."
      bloom:
        say: [Sergeant Bloom, police, cops, station, in charge of the case, who is investigating]
        text: >-
          "Sergeant Bloom. He's the police, after six, and he's the one who locked Teo up. Uptown,
          on the square; take the streetcar. He's honest, he's just sitting down."
      crew:
        say: [the crew, Ole, deckhand, Captain Halvorsen, passengers]
        text: >-
          "They came in for breakfast grinning like cats and wouldn't say why. Ole had a mark on his
          face."
      feld:
        say: [Feld, pawnshop, pawnbroker, rye]
        text: >-
          "On the square. He sells rye, and he writes everything down."
      bridge:
        say: [the bridge, town, Port Sorrel, business, trade]
        text: >-
          "Tomorrow the cars go over our heads at forty miles an hour. Nobody ever stopped for pie
          at forty."
      pie:
        say: [the pie, coffee, menu, food]
        text: >-
          "Apple, and coffee. It's on the case."
      ink:
        say: [green ink, signature, handwriting]
        if: knows certified
        text: >-
          "I only ever see their money. Look at who's got a pen on their desk."
      deer:
        say: [the deer, delay]
        if: knows deer
        text: >-
          "So that's what they were grinning at. Then anybody who was on that boat would be full of
          it, wouldn't they?"
      habits:
        say: [his habits, gamble, drink, debts, money troubles, vices, affair, mistress]
        text: >-
          "Anton? Three peppermints a day and chess on Sundays. He was the wildest man in no
          direction."
      late:
        say: [why Teo was there, what he was doing there, brother doing at the pay office,
              there that late, so late, working late, his shift, Teo doing there,
              brother doing there]
        text: >-
          "Working. He's on from eight till four, and his shed's forty yards from the pay office. He
          heard a bang and he ran to help. That's the whole crime."
      else:
        say: [whether Anton said more, say anything else, anything else, man or woman, he or she,
              give a name, any hint, Anton say anything else, Anton give a name]
        text: >-
          "No. I've been over it all day. He said somebody, and he said they. He was being careful,
          even of them."
        more: >-
          "Only that he'd known them half his life, and that he'd hear them out first."
      why_leave:
        say: [why the friend is leaving, never coming back, why leave, running away, for good]
        text: >-
          "He didn't say why. But you don't leave Port Sorrel for good on what Port Sorrel pays."
      purser:
        say: [what a purser does, purser's job, his job, why he was working late, why he was there,
              working on, Anton working late]
        text: >-
          "Tickets, wages, pensions. He always sailed with the boat. Last night he stayed ashore,
          and I never knew him do that."
      told:
        say: [what she told the police, tell the police, told Bloom, why me, why hire me, lawyer]
        text: >-
          "I told Bloom what Anton said. He wrote down soup. A lawyer wanted fifty, so I got you."
      street:
        say: [who was on the street, see anyone, anybody running, window, customers]
        text: >-
          "I had the blind down and my back to it. No car started, I'd have heard that. Whoever it
          was walked."
      record:
        say: [whether Teo has a record, been in trouble, record, get along with Anton, owe money]
        text: >-
          "He had a library book out too long once, and cried. Anton was teaching him fractions."
      message:
        say: [a message for Teo, tell Teo, anything for Teo, he's eating, he is all right, pack,
              bring him, food for Teo]
        text: >-
          "Tell him to sit up straight and sign nothing. Tell him there's pie."
      crosses:
        say: [the crosses on the roll, crosses, eleven names, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco, Quill? Those are old names. I haven't had one of them in for years. Try St
          Brendan's, or Lovejoy."
      enemies:
        say: [Anton's enemies, any enemies, Anton have enemies, grudge, threatened]
        text: >-
          "Not one. That's what's so rotten. It's his friends you want: Nora, Dutch, Mrs Crane and
          the doctor."
        do: [{goal: alibis}]
      robbery:
        say: [whether it was robbery, stolen, robbery, anything taken, robbed]
        text: '"Not a dime, Bloom says. Whoever it was came for Anton."'
      tickets:
        say: [who has tickets for tonight, ticket, tickets, who is sailing, passenger list]
        text: >-
          "Half the town, for the ride. But of Anton's friends, all four: Nora, Dutch, Mrs Crane and
          the doctor."
      knew:
        say: [how well she knew Anton, how well, know Anton well, how long have you known, close,
              close to Anton, you and Anton, regular]
        text: >-
          "Five years of soup. You get to know the top of a man's head. He got Teo the job."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "Nobody's used that since the first war, except old doctors. It never comes out of the
          hands."
      fraud:
        say: [the pension fraud, fraud, swindle, stealing the pensions, Anton found out]
        if: knows dead_men
        text: >-
          "So that's what he was stirring his soup about. He made up those envelopes himself. Find
          who was collecting them."
      could:
        say: [whether the doctor could have, doctor have done it, suspect the doctor,
              doctor capable]
        if: knows his_gun or knows deer or knows green_ink or knows casing
        text: >-
          "He delivered Teo." She wipes the counter for a while. "He'd know where the heart was.
          Don't say it to Bloom until you can prove it."
      mood:
        say: [how Anton seemed, acting strange, worried, scared, afraid, nervous, upset, his mood,
              lately, on his mind, bothering him, out of character]
        text: >-
          "Not scared. Sick, like somebody who has to put down a dog. It started Monday. He kept
          getting out a list and putting it away again."
        more: >-
          "Names, it looked like. It'll be in the pay office."
      home:
        say: [where Anton lived, married, Anton married, his family, Anton have family, children,
              his house, address, Anton live, next of kin]
        text: >-
          "Just Nora, his wife. No children. It's the little house up the hill from the square;
          follow the casseroles."
      held:
        say: [where Teo is held, held, cells, jail, locked up, visit, see him, see Teo, talk to Teo,
              visiting hours]
        text: >-
          "In the cells, back of the police station. Take the streetcar uptown, it stops on the
          square. Bloom will let you through, it's less trouble than not."
      uptown:
        say: [getting uptown, uptown, streetcar, square, get around, taxi]
        text: >-
          "Streetcar, right outside. Eight minutes. The police, the doctor, Feld and the undertaker
          are all on the square."
      witness:
        say: [what Teo saw, Teo see, Teo see anyone, Teo hear, Teo say, Teo tell you, his side,
              witness, witnesses]
        text: >-
          "They gave me two minutes with him. He heard somebody walking away, and Bloom didn't write
          it down. Go and ask him, he's in the cells uptown."
      overheard:
        say: [who overheard, overhear, anyone else hear, anybody else in the diner,
              who else was here, listening, who else knew]
        text: >-
          "Just me and the urn. He waited till the place was empty, and I've told nobody but Bloom."
      left:
        say: [what Anton left, leave anything, left anything, give you anything, a note, papers,
              write it down, diary]
        text: >-
          "A dime, under the saucer. He wrote everything down, but he'd keep that at home, or in his
          locker on the boat."
      keys:
        say: [who has keys, keys, key, locked, let in, forced]
        text: >-
          "Anton, Mrs Crane, and Teo for the sweeping. But Bloom says nothing was forced. Anton let
          them in himself."
      suicide:
        say: [whether it was suicide, suicide, accident, shot himself, killed himself]
        text: >-
          "And then went out and hid the gun? No. Besides, he hadn't finished the month's books."
      closing:
        say: [why the ferry is closing, closing, ferry closing, shutting down, last crossing,
              send-off, party]
        text: >-
          "The bridge. It opens at nine and the boat's scrap by ten. So there's one last trip, with
          a band, and thirty men out of work."
      border:
        say: [the border, other side, over the line, across the water, extradition, why midnight,
              deadline, after midnight]
        text: >-
          "Another country, and it doesn't send people back. The boat leaves at midnight, and that's
          when they charge Teo. After that nobody will be looking."
      phone:
        say: [a telephone, phone, use your phone]
        text: >-
          "Never had one. I shout. If it's who rang who, that's Mabel, at the exchange on the
          square."
      hunch:
        say: [her own guess, hunch, gut, guess, do you suspect, your money on, most likely]
        text: >-
          "I've been round all four of them all day, and I like them all. Find out who isn't where
          they said they were."
        do: [{goal: alibis}]
      armed:
        say: [whether Anton was armed, Anton carry a gun, Anton own a gun, Anton armed]
        text: >-
          "He carried a ticket punch. The company kept a revolver, up in Mrs Crane's desk."
      likeness:
        say: [what Anton looked like, photo of Anton, picture of Anton, Anton look like]
        text: >-
          "Small, neat, like a folded umbrella. I've no picture. You can see him at Lovejoy's, on
          the square, if you must."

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
          Bloom tilts the .32 under the lamp and reads the slide, moving his lips. He opens the file
          at the doctor's report, and reads that. Then he takes his feet off the desk. "He wrote .38
          and I thanked him for it. {if case_made}Accuse him, out loud, so I can write it
          down.{else}Now give me why, or put him ashore at 11:20, and he's mine.{end}"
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
      notebook: ['He reads it through, and clips it to the file. "Green ink. I''ve seen that lately."']
    actions:
      # "The gun" would otherwise be the hero's own.
      - say: [show Bloom the gun, show Bloom his gun, hand Bloom the gun, give Bloom the gun,
          here's his gun, here's the gun]
        if: has savage
        do: [*gun_shown]
      - say: [ask to see the body]
        do: ['"The boy found him and Lovejoy has him, across the square. Say I said you could look."']
      - say: [ask to see Teo, can I talk to the kid, can I talk to Teo, can I see Teo]
        do: ['"Down the corridor," says Bloom. "Last cell. Only cell with anybody in it."']
    attacked: [Two patrolmen sit on you for an hour., time: 60]
    topics:
      victim:
        say: *victim
        text: >-
          "One shot, 11:20, sitting down. Nothing taken. I figure the boy lost his nerve."
        do: [clue: shot, clue: guest]
        more: >-
          "Across the desk, four feet, through the heart and out the window. The boy rang it in
          himself, I'll give him that."
      suspects:
        say: [the suspects, who else, question, interview, statements, alibis, alibi, last night, killer, case, file, who did it]
        text: >-
          "The widow was home. Kessler was playing cards. Mrs Crane was in bed. The doc was on the
          eleven o'clock, at the rail, no stops, in on time. That leaves the boy."
        do: [clue: nora_story, clue: dutch_story, clue: crane_story, clue: amory_story]
        more: >-
          "They're the four he saw this week, and they all have tickets for tonight. It's in the
          file. I didn't check any of it."
      proof:
        say: [proof, evidence, warrant, motive, charge, what he needs, need, missing, enough,
              lay it all out, what I have, my case]
        text: >-
          He counts on his fingers. "Why: {if motive_shown}you have that{elif knows dead_men}dead
          men's pensions, but show me who swore they were alive or where the money went{else}I don't know
          what Lisko found out{end}. What with: {if knows his_gun}you have that{else}I need a gun
          with an owner{end}. Where they really were: {if alibi_broken}you have that{else}all four
          alibis are standing{end}. {if case_made}What you have will do. Accuse somebody, and I'll get my
          hat.{else}It won't stick yet.{end}"
        more: >-
          "Why, what with, and where they really were. All three about the same person."
      teo:
        say: [Teo, Teo Vidal, brother, porter, boy, arrest, who found the body, who called it in,
              why you arrested him, evidence against him, who reported the murder]
        text: >-
          "Standing over the body, and he sweeps the office where the gun was kept. I don't like it
          either."
        more: >-
          "He was there, he had blood on him, and he could get at the gun. I've hanged nobody on
          less, but I've held them."
      gun:
        say: [the gun, revolver, pistol, weapon, ".38", "38", bullet, medical report,
              how you know it's a .38, missing revolver, report]
        text: >-
          "A .38, the doc says, and the company's is missing. We never found the slug."
        do: [clue: report]
        more: >-
          "We dragged the harbour. I've only the doc's word on the size, but whose else would I
          want?"
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic,
              found this, under the radiator, radiator]
        if: knows casing
        text: >-
          He turns it over. "That's no .38. Find me who owns one of these. Feld keeps a register."
      nora:
        say: *nora
        text: >-
          "The widow, up the hill from the square. Home all night, she says. Five thousand in
          insurance, but she's had twenty years to think of it."
        do: [clue: policy]
      dutch:
        say: *dutch
        text: >-
          "Kessler, at the union hall. Two arrests, both for speeches. He was playing cards, with
          thirty witnesses, word for word. I've heard worse choirs."
      crane:
        say: *crane
        text: >-
          "She owns the line, and the missing .38. In bed with a book, she says. You don't lean on a
          Crane."
      amory:
        say: *amory
        text: >-
          "Across the square. Does our examinations for free. And he has a punched ticket: at the
          rail all the way, no stops, in on time."{if knows his_gun or alibi_broken} He lifts his
          pen. If that is an accusation, you will have to say so.{end}
        do: [clue: amory_story]
        more: >-
          "Thirty years in this town and never a parking ticket. You'd need to be very sure."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses]
        if: knows dead_men
        text: >-
          "That's a motive, if you can show me who swore they were alive."
      deer:
        say: [the deer, buck, animal, stop, delay, log, straw, hair]
        if: knows deer
        text: >-
          "A deer." He looks at the file, and then for some time at the wall. "If you're accusing
          somebody, say so."
      ink:
        say: [green ink, ink, signature, handwriting]
        if: knows certified
        text: >-
          "There's some in that file, if you care to read it."
      ferry:
        say: *ferry
        text: >-
          "Once she's over the line I'm just a man in a hat."
      raid:
        say: [a raid, Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, backup, help]
        if: (knows certified or visited cannery) and not defeated sayer
        text: >-
          {if raided}"We've been. It's all in my safe."{else}"An old folks' home with no old folks.
          Wait here." He is back in an hour with a thin man in handcuffs, a satchel of pension
          envelopes, and a .32 engraved to Doctor Amory. "Says he found them. Give me the rest of it
          and make your accusation."{end}
        do: [set: raided, set: money_safe, remove: {enemy: sayer, scene: boathouse}, clue: engraved,
             clue: his_gun, clue: money, time: 60]
      engraved:
        say: *engraved
        if: knows engraved
        text: *gun_shown
      satchel:
        say: *satchel
        if: knows money
        text: *money_shown
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          He reads the last line twice. "Thursday, after the 11. He made an appointment for it. And
          there's green ink in my own file."
      stub:
        say: *stub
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
          first.{elif not knows his_gun}Feld keeps a register. I'd need a warrant. You'd need ten
          dollars.{else}Ask me about proof, and I'll tell you what you're short.{end}"
      visit:
        say: [seeing Teo, visit Teo, talk to Teo, see the prisoner, cells]
        text: >-
          "Down the corridor. Don't give him anything with a file in it."
      release:
        say: [letting Teo go, release, bail, innocent, free him, let him go, let the kid go]
        text: >-
          "Give me somebody to put in his place. The county attorney wants a name by midnight, and
          he doesn't care whose."
      body:
        say: [the autopsy, see the body, where the body is, coroner, morgue, undertaker, Lovejoy,
              who examined the body, examined, examination, post-mortem]
        text: >-
          "Doctor Amory looked him over and wrote it down. He always does, we don't run to a
          coroner. The body's at Lovejoy's, across the square."
      scene:
        say: [the crime scene, pay office, fingerprints, prints, witnesses, seal, search]
        text: >-
          "We had a look. Two cups, both wiped. No gun, no slug, no witnesses but the boy. I didn't
          go crawling under things."
      rosa:
        say: [Rosa, client]
        text: >-
          "She's barred me. I've been eating my wife's cooking since breakfast."
      pensions:
        say: [the pensions, pension roll, pensioners, money, robbery, cash box, stolen, anything
              taken]
        text: >-
          "Two hundred and twelve dollars in the box and not a nickel gone. Pensions I know nothing
          about, except I want one."
      crew:
        say: [the crew, Ole, captain, passengers, ticket]
        text: >-
          "I didn't trouble the crew. They were out on the water, what would they know?"
      feld:
        say: [Feld, pawnshop, register]
        text: >-
          "Across the square. Honest, at a price."
      hold:
        say: [holding the ferry, stop the boat, more time, deadline, stop the ferry, hold the ferry,
              delay the ferry, delay the sailing, keep them off the ferry, detain,
              stop them leaving, keep them here]
        text: '"Stop her? On what paper? Two governments have sent a band."'
      cannery:
        say: [Cannery Road, boathouse, Seamen's Rest, launch, backup]
        if: not (knows certified or visited cannery) and (visited bridge or knows calls or knows
          launch or knows pier_call)
        text: >-
          "Sheds and gulls. Go and look, from outside, and if it smells I'll bring some men."
      shooting:
        say: [the grey coupe, shot at me, attack]
        if: tipped_off
        text: >-
          "If somebody's shooting at you, you've asked the right person the right thing. Who did you
          see last?"
      call:
        say: [the telephone call, operator, Mabel, exchange]
        if: knows pier_call
        text: >-
          "A call from the pier, two minutes after? Mabel knows every voice in town. Get her to say
          which."
      small:
        say: [the small wound, calibre, hole]
        if: knows wound
        text: >-
          "Lovejoy says that? Then either the doc's eyes are going or something else is."
      snapshot:
        say: [the snapshot, photograph, picture]
        if: knows snapshot
        text: >-
          He counts the faces with a pencil, and then counts them again. "I make that one doctor
          short."
      checked:
        say: [whether he checked the alibis, check the alibis, checked, verify, confirm,
              believe them, sloppy, anyone see the doctor, corroborate]
        text: >-
          "No. They're four people I've known all my life, and I had one in the cells already. If
          one of them's lying, bring me how."
      no_gun:
        say: [the gun Teo is meant to have used, gun on him, find the gun, powder, paraffin test,
              where is the gun, test his hands, residue, Teo's hands, murder weapon,
              find the murder weapon]
        text: >-
          "No gun on him and no powder. The theory is he threw it in the harbour and washed. I
          didn't say it was my theory."
      crosses:
        say: [the crosses on the roll, crosses, eleven names, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: >-
          "I took it for who'd had their hams. Quill, though. I'd have sworn I went to Quill's
          funeral. Ask Lovejoy."
      flour:
        say: [the footprints in the shed, footprints, flour, heel, shoes, shed, freight gate]
        if: knows heel or knows shoes or knows gate
        text: >-
          "A narrow heel. The boy wears rubber boots." He writes it down. "It's not a gun or a
          motive, but I'd like to meet the shoe."
      owner:
        say: [who owns the .32, bought cartridges, owns a .32, Feld's register, doctor owns]
        if: knows his_gun and not knows engraved
        text: >-
          "The doc? And wrote .38 in his own report?" He takes his feet off the desk. "{if
          case_made}Accuse him, out loud, and I'll get my hat.{else}That's the gun. Ask me about
          proof for the rest.{end}"
      voice:
        say: [the voice on the telephone, voice, recognised, heard the doctor]
        if: knows voice
        text: >-
          "Mabel will swear to it? Then he was on the pier at 11:22, and that ticket's a piece of
          cardboard."
      carbolic:
        say: [the smell of carbolic, carbolic]
        if: visited pay_office
        text: >-
          "The doc examined the body there. Though that was at Lovejoy's, now I think of it."
      entry:
        say: [how the killer got in, door forced, forced, break in, keys, who had keys, locked]
        text: >-
          "Nothing forced. Lisko and Mrs Crane had keys, and the boy for sweeping. But he opened up
          himself and made coffee."
      why_teo:
        say: [Teo's motive, why would Teo, Teo kill him, his reason, motive for Teo, why would he]
        text: >-
          "The cash box, I wrote down. Then he lost his nerve and left it. It reads better than it
          sounds."
      wrong:
        say: [the mistake in the report, report is wrong, not a .38, wrong calibre, doctor lied]
        if: knows casing or knows wound
        text: >-
          "A .32, and the doc wrote .38? He's seen more holes than I have. That's either a mistake
          or it isn't. Find me who owns a .32."
      joining:
        say: [coming along, come with me, backup, lend me a man]
        if: not (knows certified or visited cannery)
        text: >-
          "I'm the night shift, all of it but two. Find me a door worth kicking and I'll bring
          them."
      belief:
        say: [whether he believes it, really think, believe Teo did it, think Teo did it,
              think the kid did it, convinced, your gut, hunch]
        text: >-
          "Do I think he did it? No. I think he's what I've got, and the county attorney can count
          to one."
      charging:
        say: [when Teo will be charged, charged, charges, trial, how long have I got,
              what happens to Teo, hang, sentence]
        text: >-
          "Midnight, for murder, unless I have somebody better. He's nineteen, so they might not
          hang him."
      one_try:
        say: [naming the wrong person, wrong name, wrong person, if I am wrong, only once, one try,
              second chance]
        text: >-
          "Then I arrest them, it falls over by morning, and the boat's gone. So you get one. I'll
          tell you first if you're short."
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
          "It lived in Mrs Crane's desk, unlocked. Her, Lisko, and the boy when he swept. We went to
          look and found a holster. She didn't seem surprised."
        do: [{clue: report}]
      heard:
        say: [who heard the shot, heard the shot, hear the shot, time of death, what time]
        text: >-
          "Rosa and the boy, and they both make it 11:20. He rang us at 11:25. Everybody else on the
          waterfront is deaf by trade."
        do: [{clue: shot}]
      complaint:
        say: [whether Lisko came to him, come to you, came to you, complaint, Lisko report anything,
              Lisko in trouble, threats, enemies]
        text: >-
          "He came in Wednesday, stood where you are, and asked what you get for fraud. Then he said
          it could wait until Friday."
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
      effects:
        say: [Lisko's effects, effects, pockets, belongings]
        text: >-
          "Went with him, to Lovejoy's. A watch, a punch and some peppermints."

  teo:
    name: Teo Vidal
    aliases: [Teo, kid, boy, porter, prisoner, brother]
    pronoun: he
    attitude: friendly
    text: Nineteen, holding his trousers up with one hand.
    want: He wants to work the last boat.
    shrug: >-
      He screws up his face. "I don't know. I'm sorry. I was in the shed till the bang. I only know
      what I heard, and who went through the turnstile."
    topics:
      alibi:
        say: *alibi
        text: >-
          "I was in the shed. Twenty past eleven, one bang, and then a little tinkle, like a dime
          rolling. When I got there he was sitting there dead, and somebody was walking off toward
          the shore road. Not running. Good shoes."
        do: [clue: shot, clue: shoes]
        more: >-
          "I ran, and it's maybe forty yards. The door was open. Whoever it was had gone round
          behind the crates."
      victim:
        say: [Anton, Lisko, victim, purser, dead man, murder, body, Mr Lisko]
        text: >-
          "He was good to me. Last night he had me wash the good cup. He said a friend was stopping
          by after the boat left."
        do: [clue: guest]
        more: >-
          "He didn't say who. He'd put on a clean collar, and he didn't look as if he was looking
          forward to it."
      gun:
        say: *gun
        text: >-
          "That holster's been empty since summer. I dust it."
        do: [clue: holster]
        more: >-
          "So how could I have taken it? I told them. They wrote down that I knew where it was
          kept."
      tinkle:
        say: [the tinkle, dime, noise, sound, radiator]
        text: >-
          "Over by the radiator, I think. I told the sergeant."
        do: [clue: tinkle]
        more: >-
          "Metal, and little. It rolled and then it stopped. It's probably still there."
      gate:
        say: [the freight gate, gate, shed, pier, turnstile, get off the boat, came off the boat,
              leave the boat]
        text: >-
          "The freight gate was swinging, and I'd latched it. It only opens from the boat side."
        do: [clue: gate]
        more: >-
          "So somebody came off the boat that way, before she sailed. It's the only way it could be
          open."
      suspects:
        say: *suspects
        text: >-
          "I only heard the shoes. Leather, not boots."
        do: [clue: shoes]
      nora:
        say: *nora
        text: >-
          "She had a scarf over her face, but I thought I saw her at the turnstile."
      dutch:
        say: *dutch
        text: >-
          "He borrowed our long ladder about ten."
      crane:
        say: *crane
        text: >-
          "She went up the street with a pillowcase that clanked."
      amory:
        say: *amory
        text: >-
          "He went through for the eleven o'clock. He said good night to me twice, and asked me the
          time."
        do: [clue: good_night]
        more: >-
          "He's got a watch. That's what I thought was funny."
      pensions:
        say: *pensions
        text: >-
          "Mr Lisko went to the churchyard Monday, with the list."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight]
        text: >-
          "I was going to throw off the bow line."
      rosa:
        say: [Rosa, sister]
        text: >-
          "Tell her I'm eating."
      shoes:
        say: [the shoes, footsteps, man or woman, walking, who it was, look like, describe him,
              which way, which direction, where did he go, woman, good shoes, who wears]
        text: >-
          "A man, I think, going off toward the shore road. Long steps, leather soles. He walked
          like people generally wait for him."
        do: [clue: shoes]
        more: >-
          "That's all I got. Click, click, not hurrying. Nobody who works here has heels like that."
      himself:
        say: [himself, did you do it, did you kill him, did you shoot him, guilty, holding up,
              innocent]
        text: >-
          "I never touched him. I'm all right. They say it's not so bad once you know people."
      shell:
        say: *shell
        if: knows casing
        text: >-
          "That's the tinkle! I told them there was a tinkle."
        do: [clue: tinkle]
      engraved:
        say: *engraved
        if: knows engraved
        text: >-
          "The doctor's? But he took out my tonsils." He sits down on the cot.
      satchel:
        say: *satchel
        if: knows money
        text: >-
          "I licked those envelopes. Does this mean I get my belt back?"
      notebook:
        say: *notebook
        if: locker_open
        text: >-
          "He had that with him in the churchyard. He kept blowing his nose."
      advice:
        say: [advice, what to do, help, lead]
        text: >-
          "Look by the radiator. And nobody's been in my shed."
      found:
        say: [finding the body, touch anything, blood, why they arrested him, police, Bloom,
              sergeant, take anything, move anything, touch the body]
        text: >-
          "I tried to sit him up. That's how I got it on my shirt. Then I rang the police, and they
          came and arrested who rang."
      job:
        say: [his job, porter, work, who are you, broom]
        text: >-
          "Teo Vidal, night porter. I carry bags, sweep the offices and see to the gate. Since
          June."
      supper:
        say: [his supper, beans, tray, belt, do you need anything, hungry, pie, eating]
        text: >-
          "I'm not hungry. Could you tell Rosa I was?"
      dead_men:
        say: [the dead pensioners, churchyard, graves, list, Quill]
        if: knows dead_men
        text: >-
          "So that's why he took his hat off eleven times."
      ink:
        say: [green ink, signature]
        if: knows certified
        text: >-
          "My sick note was green. When I had the mumps."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, shore road, Sayer]
        if: knows shoes or knows certified
        text: >-
          "The shore road only goes to the bridge and Cannery Road. Nobody lives out there."
      deer:
        say: [the deer]
        if: knows deer
        text: >-
          "A deer? And I missed it?"
      crew:
        say: [the crew, Ole, captain, passengers, who got on the boat, eleven o'clock boat,
              who boarded, who went through]
        text: >-
          "Five went through for the eleven o'clock. Two nuns, a salesman, a lady in a scarf and the
          doctor."
      call:
        say: [the shed telephone, phone, call]
        if: knows pier_call
        text: >-
          "That wasn't me. I rang from the pay office, after. I did hear the shed door go."
      late:
        say: [why he was there, what were you doing, there so late, working, shift]
        text: >-
          "I'm on till four. I was in the shed with my guitar book. There's nothing to carry after
          the eleven o'clock."
      seen:
        say: [whether he saw the killer, see anyone, see who, see his face, get a look, chase,
              follow him, see who did it, see the killer, run after him, go after him, catch him,
              see anybody, see the man]
        text: >-
          "No. I heard him, that's all. I should have gone round the crates, but Mr Lisko was
          sitting there."
        do: [{clue: shoes}]
      words:
        say: [whether Lisko spoke, last words, say anything, still alive, voices, argument,
              shouting, before he died, was he dead]
        text: >-
          "He was gone already. And there wasn't any shouting, before. I'd have heard shouting. It
          was just like two people having coffee."
      liked:
        say: [how he got on with Lisko, get along, like him, quarrel, reason to kill]
        text: >-
          "He was teaching me fractions. He said I could be a purser, if there was going to be a
          boat."
      flour:
        say: [the flour, sack, footprints, heel]
        if: visited shed
        text: >-
          "It split about ten, and I meant to sweep it. Nobody was in there but me. Not before the
          bang."
      ladder:
        say: [the ladder, red paint]
        if: visited shed
        text: '"Mr Kessler borrowed it about ten. He said it was for democracy."'
      crosses:
        say: [the crosses on the roll, crosses, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: '"He put those on Monday, when he got back from the churchyard."'
      mad:
        say: [whether Rosa is angry, not mad, Rosa sent me, she sent me, she's worried]
        text: >-
          He lets go a breath, and nearly his trousers. "She'll be mad later, then. That's all
          right."
      story:
        say: [what happened, exactly what happened, your story, from the beginning, your side,
              what you saw, what did you see, walk me through]
        text: >-
          "I was in the shed. Twenty past eleven, one bang, and a little tinkle. I ran over and he
          was dead in his chair, and somebody in good shoes was walking off toward the shore road. I
          tried to sit him up. Then I rang the police."
        do: [{clue: shot}, {clue: shoes}]
      cheer:
        say: [getting him out, get you out, hang in there, chin up, don't worry, believe you]
        text: >-
          "By midnight? Only I'm down for the bow line." He tries a smile, and it mostly works.
      treated:
        say: [how they treat him, treating you, hurt you, hit you]
        text: >-
          "All right. The sergeant gave me half his sandwich. They say it's not so bad once you know
          people."
      visitor:
        say: [Lisko's visitor, visitor, friend, expecting, meeting, good cup, cups, coffee,
              who was coming, say who, visited]
        text: >-
          "He had me wash the good cup. A friend was stopping by after the boat left, he said, and I
          was to stay in the shed. He didn't say who."
        do: [{clue: guest}]
      last_seen:
        say: [when he last saw Lisko, last see, last saw, see Lisko alive, nervous, worried, upset,
              how he seemed, acting strange, mood]
        text: >-
          "Five past eleven, when I brought the cup back. He had a clean collar on. He wasn't
          scared, more like he had a tooth coming out."
      running:
        say: [how long it took him, how long did it take, how far, how soon, how quickly,
              straight away]
        text: >-
          "Half a minute? It's forty yards, and I fell over the flour. He was just going round the
          crates."
      room:
        say: [how he found the room, door open, door, light on, lights, window,
              anything out of place, what did you find, disturbed]
        text: >-
          "Door open, light on, two cups. Nothing knocked over. It looked like he'd only stopped to
          think."
      smell:
        say: [what he smelled, smell, carbolic, perfume]
        text: >-
          "Gunpowder, and something clean. Like when I had my tonsils out."
        do: [{clue: carbolic}]
      car:
        say: [whether he heard a car, hear a car, car, engine, drive off, getaway]
        text: >-
          "No car. Just the shoes, going off toward the shore road."
        do: [{clue: shoes}]
      shots:
        say: [how many shots, one shot, loud, gunshot, bang]
        text: >-
          "Just the one, and not very loud. Then a little tinkle, over by the radiator."
        do: [{clue: shot}, {clue: tinkle}]
      no_gun:
        say: [whether he saw a gun, see a gun, gun on the floor, find a gun, pick up a gun,
              fired a gun, own a gun]
        text: >-
          "There wasn't any gun. He must have taken it with him. I've never even held one."
      lawyer:
        say: [a lawyer, sign anything, signed, confession, tell the police, told the sergeant,
              questioned you]
        text: >-
          "I told them all of it, and they wrote down the part where I was there. I haven't signed
          anything. Rosa says lawyers are fifty dollars."
      little_bag:
        say: [what the doctor had with him, doctor carrying, doctor wearing, little bag, hat,
              doctor dressed]
        text: >-
          "His good hat and his little bag, same as always. He clicks when he walks." Teo stops.
          "Lots of people click."
      boarded:
        say: [whether the doctor sailed, doctor on board, doctor aboard, doctor get on the boat,
              see him board, doctor get off, doctor on the boat]
        text: >-
          "I saw him go through the turnstile and down the ramp. You can't see the boat from there.
          He said good night to me twice."
        do: [{clue: good_night}]
      alone:
        say: [who else works nights, who else works, anyone else on the pier, anybody around, alone,
              vouch for you, anyone with you]
        text: >-
          "After the eleven o'clock it's just me. That's what the sergeant liked about it."
      keys:
        say: [who has keys, keys, locked]
        text: >-
          "Mr Lisko, Mrs Crane and me. But it wasn't locked. He was expecting somebody."
