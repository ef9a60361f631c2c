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
      pay_office}The pay office might, on the pier.{elif not (knows amory_ticket or knows
      amory_story)}Bloom has everybody's statement, uptown.{elif not alibi_broken}Try the crew,
      aboard the boat. They see everybody.{else}Try Mabel at the exchange. She hears what I only get
      told.{end}"
    actions:
      - say: [ask Rosa for first aid, ask Rosa to patch me up, ask Rosa to treat my wounds,
              patch me up, get patched up, ask Rosa to bandage me, ask Rosa to heal me,
              ask Rosa to stitch me up, stitch me up, ask Rosa to stitch my leg,
              ask Rosa to look at my wound]
        do:
          - She looks you over in the pantry, with iodine. "I've seen worse walk to Rome."
          - heal: 2d6
          - time: 20
    topics:
      victim:
        say: [Anton, Lisko, Anton Lisko, victim, purser, dead man, husband, murder, killing, body,
              death, what happened, what kind of man, what was he like, describe Anton]
        text: >-
          "Anton was sixty, tidy, honest as a plank. Purser twenty-six years, and soup here at six
          every night. This week he just stirred it. They found him in the pay office, on the pier."
        more: >-
          "Something had been eating him since Monday. He kept getting out a list and putting it
          away again."
      suspects:
        say: [the killer, suspects, murderer, enemies, who did it, who killed him, want him dead,
              had it in for him, motive, the four, want Anton dead, been seeing,
              where can I find them, those four]
        text: >-
          "There's four people he'd trust. His wife, up the hill from the square. Dutch at the union
          hall. Mrs Crane, in the company office. Doctor Amory, on the square. All four have tickets
          for tonight. Bloom took their statements and went back to sleep."
        do: [goal: alibis]
        more: >-
          "I like all four, that's what's the matter. Get their stories and see which one leaks."
      alibi:
        say: [last night, alibi, whereabouts, where were you, Thursday, statement, hear the shot,
              hear anything, see anything, news, what time, time of death, what time was he killed,
              were you here, when it happened, twenty past eleven, sure of the time]
        text: >-
          "I was here last night, mopping. The shot was at twenty past eleven by that clock, and the
          boat long gone. Small and flat, like a book dropping. I didn't see a thing."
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
        say: [Nora, Mrs Lisko, widow, wife]
        text: >-
          "Nora, his wife. They're up the hill from the square, twenty-six years and never a raised
          voice. She's had somewhere to go at night, lately. I don't know where."
        more: >-
          "Three nights a week, with a scarf on. Ask her. She's a bad liar, she's had no practice."
      dutch:
        say: [Dutch, Kessler, Dutch Kessler, union]
        text: >-
          "Dutch Kessler runs the union, in the hall next door. On Tuesday he had a row with Anton
          about the pension fund, and said he'd wring his neck. Today he's got red on his cuffs.
          He'll talk for a pint of rye."
        do: [clue: quarrel]
        more: >-
          "And he's been paying six men's rent since September. On what?"
      crane:
        say: [Mrs Crane, Crane, Augusta, owner, company]
        text: >-
          "Mrs Crane owns the line, from an office up the stairs across the street. It hasn't taken
          a fare worth counting in years, and every Friday she finds the wages somewhere. Anton kept
          her books."
        more: >-
          "He came down those stairs on Monday like he'd been hit."
      amory:
        say: [the doctor, Amory, Doctor Amory, doc, doctor a friend]
        text: >-
          "Doctor Amory, uptown on the square. He played chess with Anton every Sunday. He's
          retiring all of a sudden, and won't say what's the hurry."
        more: >-
          "He walked past me in the street last week. Looked right at me, too."
      gun:
        say: [the gun, revolver, pistol, weapon, murder weapon, ".38", "38", bullet, report,
              find a gun, find the gun, police find]
        text: >-
          "They never found the gun. Bloom says a .38, because the company's is missing. I heard
          plenty of those in Italy, and they were louder."
        more: >-
          "A .38 barks. This coughed. Something smaller, I'd have said."
      shell:
        say: [the shell, brass shell, casing, cartridge, cartridges, ".32", "32", automatic]
        if: knows casing
        text: >-
          "A .32 is more like what I heard. Feld knows who has what, on the square."
      pensions:
        say: [the pensions, pension fund, pension roll, pensioners, money, fund]
        text: >-
          "Anton made up the pension envelopes. He was proud of how long his old men lasted."
        more: >-
          "Forty of them, and he said none had died in years. Then on Monday he stopped saying it."
      dead_men:
        say: [the dead pensioners, dead men, letters, invitations, graves, certificates, cheques,
              checks, fraud, Aho, Brisco, Quill, crosses]
        if: knows dead_men
        text: >-
          "Quill? I did the sandwiches for Quill."
      ferry:
        say: [the ferry, boat, Marguerite, last ferry, midnight, leaving, tonight]
        text: >-
          "The boat sails at midnight. Twenty minutes out she's over the line, and no warrant can
          touch anyone aboard."
        more: >-
          "The border. It runs down the middle of the Sound."
      cannery:
        say: [Cannery Road, Seamen's Rest, boathouse, launch, Sayer, gunman, coupe, Warden,
              heard of the Seamen's Rest]
        if: knows certified or knows launch or knows calls or knows pier_call or visited bridge
        text: >-
          "Cannery Road's out past the bridge. There's nothing there but rats. Don't get shot, it's
          a long way to carry you."
      proof:
        say: [proof, evidence, what Bloom needs]
        text: >-
          "Bloom will want three things: why, what with, and a hole in the alibi. When you have
          them, accuse whoever it is. He'll tell you if you're short. Start at the pay office."
      engraved:
        say: [the engraved automatic, engraved gun, engraving, doctor's gun, Amory's gun,
              little gun]
        if: knows engraved
        text: >-
          She reads the slide and lays a napkin over it. "He delivered Teo. Take it to Bloom. Run."
      satchel:
        say: [the satchel, bag, forty-one thousand, stolen money]
        if: knows money
        text: >-
          "Not that bag, not on my counter." She looks anyway. "That goes to Bloom, or Dutch, or Mrs
          Crane. It doesn't go in a diner."
      notebook:
        say: [Lisko's notebook, notebook, notes]
        if: locker_open
        text: >-
          "One chance to explain. That's Anton. The trustees are Mrs Crane, Dutch and the doctor,
          and he'd have given it to any of them."
        do: [clue: green_ink]
      stub:
        say: [the ticket stub, stub]
        if: knows stub
        text: >-
          "So that's where Nora goes. Ask her to her face, and be nice."
      photograph:
        say: [her photograph, photograph, nurse, war, army, Anzio, Italy, is that you,
              behind the till, your picture, your photo]
        text: >-
          "The photograph's me, at Anzio. Four months in a tent, sewing. I came home to cut pie and
          never hear another gun. If you get a hole in you, ask me to patch you up."
        more: >-
          "Mostly I remember the mud. And what each size of gun sounds like."
      fee:
        say: [the fee, fee, pay, expenses, thirty dollars, put your money away, keep your money]
        text: >-
          "Thirty is what was in the till. The rest is pie."
      friend:
        say: [the friend, who he trusted, Anton's friends, close friends, closest friends,
              known that long, half his life, known for years, who was he close to,
              who was Anton close to, Anton close to]
        text: >-
          "Anton wouldn't give the name. He said it twice, a friend, like he was trying to get the
          taste back. He only had four: his wife, Dutch Kessler, Mrs Crane and the doctor."
        more: >-
          "Somebody he'd known for years. He didn't have a fifth."
      advice:
        say: [where to start, advice, what to do, next, lead, stuck]
        text: >-
          "{if not visited pay_office}The pay office, on the pier. Bloom's boys don't bend down
          much.{elif not (knows amory_ticket or knows amory_story)}Go uptown and read what they all
          told Bloom. Then find out which of it is true.{elif not alibi_broken}Get each story from
          the horse's mouth. Then try it on somebody who was there: the crew, the watchman,
          Feld.{elif not motive_shown}Find out what put Anton off his soup. Nora will have his
          letters, and Mrs Crane has the files.{elif not gun_traced}Feld knows who has what gun.
          Then go and see where each one's got to.{else}You've got the look of somebody who knows.
          Go and say it to Bloom.{end}"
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
          "Teo's never held a gun. He faints when I bone a chicken. They took him because he was
          there with blood on his sleeves, and it saved walking."
        more: >-
          "From trying to sit Anton up. That's the kind of killer he is."
      promise:
        say: [her worries, don't worry, promise, take the case, do my best, get him out,
              count on me, I'll find who did it, find the killer, I'll find out, leave it to me]
        text: >-
          "Don't promise. Just be quick."
      yesterday:
        say: [what Anton said, yesterday, stool, last saw him, exact words, after six,
              see Anton again]
        text: >-
          "Anton came at six yesterday, end stool. He said, Rosa, you can know a person half your
          life. Then he paid for soup he hadn't eaten."
        more: >-
          "I asked who. He said they'd be on the last boat and not coming back, and that he owed
          them a hearing first."
      office:
        say: [the pay office, crime scene, where he died, where he was found, where was Anton shot,
              where did it happen, where he was shot]
        text: >-
          "The pay office is across the street and down the pier, behind the crates. There's a seal
          on the door, if you're the kind that minds."
        more: >-
          "The seal's only paper. Look low down, they won't have."
      bloom:
        say: [Sergeant Bloom, police, cops, station, in charge of the case, who is investigating,
              who has the case, who's got the case, handling the case]
        text: >-
          "Sergeant Bloom. He's the police, after six, and he's the one who locked Teo up. Uptown,
          on the square; take the streetcar. He's honest, he's just sitting down."
        more: >-
          "He'll do the right thing if you carry it in and put it on his desk."
      crew:
        say: [the crew, Ole, deckhand, Captain Halvorsen, passengers]
        text: >-
          "The crew came in for breakfast grinning like cats and wouldn't say why. Ole had a mark on
          his face."
        more: >-
          "Like a little hoof. They're aboard now. Go and ask, he's bursting."
      feld:
        say: [Feld, pawnshop, pawnbroker, rye]
        text: >-
          "Feld's on the square. He sells rye, and he writes everything down."
        more: >-
          "Every gun in town, and whose it is. He'll want paying."
      bridge:
        say: [the bridge, town, Port Sorrel, business, trade]
        text: >-
          "Tomorrow the cars go over our heads at forty miles an hour. Nobody ever stopped for pie
          at forty."
      pie:
        say: [the pie, coffee, menu, food]
        text: >-
          "There's apple pie, and coffee. It's on the case."
      ink:
        say: [green ink, signature, handwriting, who writes in green]
        if: knows certified
        text: >-
          "That's the pension fund's ink. The trustees get a bottle at Christmas, instead of pay:
          Mrs Crane, Dutch and the doctor."
        do: [clue: green_ink]
      deer:
        say: [the deer, delay]
        if: knows deer
        text: >-
          "So that's what the crew were grinning at. And me with venison off the menu."
      habits:
        say: [his habits, gamble, drink, debts, money troubles, vices]
        text: >-
          "Anton? Three peppermints a day and chess on Sundays. He was the wildest man in no
          direction."
        more: >-
          "With the doctor. Twenty-six years, and I don't think he ever won."
      late:
        say: [why Teo was there, what he was doing there, brother doing at the pay office,
              there that late, so late, working late, his shift, Teo doing there,
              brother doing there, what was Teo doing there, Teo doing]
        text: >-
          "Teo was working. He's on from eight till four, and his shed's forty yards from the pay
          office. He heard a bang and he ran to help. That's the whole crime."
        more: >-
          "He sweeps, he carries bags, he sees to the gate. Since June."
      else:
        say: [whether Anton said more, say anything else, anything else, man or woman, he or she,
              give a name, any hint, Anton say anything else, Anton give a name]
        text: >-
          "Anton said no more than I told you. I've been over it all day. He said somebody, and he
          said they. He was being careful, even of them."
        more: >-
          "Only that he'd known them half his life, and that he'd hear them out first."
      why_leave:
        say: [why the friend is leaving, never coming back, why leave, running away, for good,
              skipping town, friend leaving, say why]
        text: >-
          "Anton didn't say why they were leaving. But you don't leave Port Sorrel for good on what
          Port Sorrel pays."
      purser:
        say: [what a purser does, purser's job, his job, why he was working late, why he was there,
              working on, Anton working late, Anton do for the ferry, Anton do for a living,
              Anton work]
        text: >-
          "A purser does tickets, wages, pensions. He always sailed with the boat. Last night he
          stayed ashore, and I never knew him do that."
        more: >-
          "He said he had the books to do. But he'd done the books, he always had."
      told:
        say: [what she told the police, tell the police, told Bloom, why me, why hire me, lawyer]
        text: >-
          "I told Bloom what Anton said. He wrote down soup. A lawyer wanted fifty, so I got you."
      street:
        say: [who was on the street, see anyone, anybody running, window, customers]
        text: >-
          "I saw nobody. I had the blind down and my back to it. No car started, I'd have heard
          that. Whoever it was walked."
      record:
        say: [whether Teo has a record, been in trouble, record, get along with Anton, owe money,
              temper, violent]
        text: >-
          "Teo had a library book out too long once, and cried. That's his record and his temper
          both. Anton was teaching him fractions."
      message:
        say: [a message for Teo, tell Teo, anything for Teo, he's eating, he is all right, pack,
              bring him, food for Teo]
        text: >-
          "Tell Teo to sit up straight and sign nothing. Tell him there's pie."
      crosses:
        say: [the crosses on the roll, crosses, eleven names, Aho, Brisco, Quill]
        if: knows roll and not knows dead_men
        text: >-
          "Aho, Brisco, Quill? Those are old names. I haven't had one of them in for years. Try St
          Brendan's, or Lovejoy."
      enemies:
        say: [Anton's enemies, any enemies, Anton have enemies, grudge, threatened]
        text: >-
          "Anton hadn't an enemy. That's what's so rotten. It's his friends you want: Nora, Dutch,
          Mrs Crane and the doctor."
        more: >-
          "They're the only four he'd have stayed late for."
        do: [{goal: alibis}]
      robbery:
        say: [whether it was robbery, stolen, robbery, anything taken, robbed]
        text: '"Not a dime was taken, Bloom says. Whoever it was came for Anton."'
        more: >-
          "Two hundred dollars in an open box, and they walked past it."
      tickets:
        say: [who has tickets for tonight, ticket, tickets, who is sailing, who is on the last boat,
              who is leaving]
        text: >-
          "Half the town has tickets, for the ride. But of Anton's friends, all four: Nora, Dutch,
          Mrs Crane and the doctor."
        more: >-
          "And three of them bought singles. Only Nora's coming back."
      knew:
        say: [how well she knew Anton, how well, know Anton well, how long have you known,
              you and Anton, regular, were you close]
        text: >-
          "I knew Anton for five years of soup. You get to know the top of a man's head. He got Teo
          the job."
      carbolic:
        say: [the smell of carbolic, carbolic, disinfectant]
        if: knows carbolic
        text: >-
          "Carbolic's the line's soap. Mrs Crane bought a ton of it in the war. Anybody who ever
          worked for her smells like that, me included."
      fraud:
        say: [the pension fraud, fraud, swindle, stealing the pensions, Anton found out]
        if: knows dead_men
        text: >-
          "So that's what Anton was stirring his soup about. He made up those envelopes himself.
          Find who was collecting them."
      could:
        say: [whether the doctor could have, doctor have done it, suspect the doctor,
              doctor capable]
        if: knows his_gun or alibi_broken
        text: >-
          "The doctor delivered Teo." She wipes the counter for a while. "He'd know where the heart
          was. Don't say it to Bloom until you can prove it."
      mood:
        say: [how Anton seemed, acting strange, worried, scared, afraid, nervous, upset, his mood,
              lately, on his mind, bothering him, out of character, what list, the list]
        text: >-
          "Anton was not scared. Sick, like somebody who has to put down a dog. It started Monday.
          He kept getting out a list of names and putting it away again."
        more: >-
          "I didn't get to read it. It'll be in the pay office."
      home:
        say: [where Anton lived, married, Anton married, his family, Anton have family, children,
              his house, address, Anton live, next of kin]
        text: >-
          "Anton had just Nora, his wife. No children. It's the little house up the hill from the
          square; follow the casseroles."
      held:
        say: [where Teo is held, held, cells, jail, locked up, visit, see him, see Teo, talk to Teo,
              visiting hours, get me in, in to see Teo]
        text: >-
          "Teo's in the cells, back of the police station. Take the streetcar uptown, it stops on
          the square. Bloom will let you through, it's less trouble than not."
      uptown:
        say: [getting uptown, uptown, streetcar, square, get around, taxi]
        text: >-
          "For uptown there's the streetcar, right outside. Eight minutes. The police, the doctor,
          Feld and the undertaker are all on the square."
      witness:
        say: [what Teo saw, Teo see, Teo see anyone, Teo hear, Teo say, Teo tell you, his side,
              witness, witnesses, kid's story, Teo's story, his story]
        text: >-
          "They gave me two minutes with Teo. He heard somebody walking away, and Bloom didn't write
          it down. Go and ask him, he's in the cells uptown."
        more: >-
          "Good shoes, he said. And something that tinkled."
      overheard:
        say: [who overheard, overhear, anyone else hear, anybody else in the diner,
              who else was here, listening, who else knew]
        text: >-
          "Only me and the urn heard Anton. He waited till the place was empty, and I've told nobody
          but Bloom."
      left:
        say: [what Anton left, leave anything, left anything, give you anything, a note, papers,
              write it down, diary]
        text: >-
          "Anton left a dime, under the saucer. He wrote everything down, but he'd keep that at
          home, or in his locker on the boat."
      keys:
        say: [who has keys, keys, key, locked, let in, forced]
        text: >-
          "Anton had keys, and Mrs Crane, and Teo for the sweeping. But Bloom says nothing was
          forced. Anton let them in himself."
      suicide:
        say: [whether it was suicide, suicide, accident, shot himself, killed himself]
        text: >-
          "Shot himself, and then went out and hid the gun? No. Besides, he hadn't finished the
          month's books."
      closing:
        say: [why the ferry is closing, closing, ferry closing, shutting down, last crossing,
              send-off, party]
        text: >-
          "The bridge is what's closing the ferry. It opens at nine and the boat's scrap by ten. So
          there's one last trip, with a band, and thirty men out of work."
      border:
        say: [the border, other side, over the line, across the water, extradition, why midnight,
              deadline, after midnight]
        text: >-
          "Over the line is another country, and it doesn't send people back. The boat leaves at
          midnight, and that's when they charge Teo. After that nobody will be looking."
      phone:
        say: [a telephone, phone, use your phone]
        text: >-
          "Never had a telephone. I shout. If it's who rang who, that's Mabel, at the exchange on
          the square."
      hunch:
        say: [her own guess, hunch, gut, guess, do you suspect, your money on, most likely]
        text: >-
          "I've been round all four suspects all day, and I like them all. Find out who isn't where
          they said they were."
        more: >-
          "Don't make me pick. I have to serve the other three."
        do: [{goal: alibis}]
      armed:
        say: [whether Anton was armed, Anton carry a gun, Anton own a gun, Anton armed]
        text: >-
          "Anton carried a ticket punch. The company kept a revolver, up in Mrs Crane's desk."
      likeness:
        say: [what Anton looked like, photo of Anton, picture of Anton, Anton look like]
        text: >-
          "Anton was small, neat, like a folded umbrella. I've no picture. You can see him at
          Lovejoy's, on the square, if you must."
      body:
        say: [whether she saw the body, see the body, saw the body, look at the wound, examine him]
        text: >-
          "They wouldn't let me see the body. He's at Lovejoy's, on the square. Look at the hole for
          me."
      hurt:
        say: [your wounds, I've been shot, I'm hurt, I'm bleeding, got shot, wounded, stitches]
        if: health < 12
        text: >-
          She has the iodine out before you have finished. "Say the word and I'll patch you up.
          It'll take twenty minutes and you won't enjoy any of them."
      shoes:
        say: [who wears good shoes, shoes, narrow heel, footprints]
        if: knows heel or knows shoes
        text: >-
          "This week everybody's breaking in their good shoes for the send-off. Even Dutch."
      women:
        say: [another woman, girlfriend, mistress, affair, cheating, lover]
        text: >-
          "Anton? He raised his hat to the figurehead. There was only ever Nora."
      future:
        say: [what she will do, what will you do, when the ferry stops, close the diner, your plans]
        text: >-
          "When the boat's gone I'll sell pie to gulls. Ask me when Teo's out."
      trustees:
        say: [the fund's trustees, trustees, trustee, who are the trustees,
              who runs the pension fund]
        text: >-
          "Mrs Crane, Dutch and the doctor look after the pension fund. They get a bottle of its
          green ink at Christmas, instead of pay."
        do: [clue: green_ink]
      coming:
        say: [coming along, come with me, come and help, come to the station]
        text: >-
          "If I leave this counter I'll go up there and hit a policeman. Bring me anything that
          needs stitching."
      pistols:
        say: [who else has a gun, who owns a .32, any of them own a gun, who has a gun,
              three pistols, Major Crane]
        text: >-
          "The town handed out some pistols after the first war. It's on the statue in the square,
          under the gull. Or Feld would know."
      loan:
        say: [the loan of something, borrow, lend me, your car]
        text: >-
          "You've had the till. There's a streetcar, and a bread knife I need."
      snapshot:
        say: [the snapshot, snapshot of the deer]
        if: knows snapshot
        text: >-
          "That's Nora, laughing. Then she's out of it, thank God. Who else told you they were on
          that deck?"
