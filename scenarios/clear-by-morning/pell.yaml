people:
  pell:
    name: Mrs Pell
    aliases: [Pell, control, handler, boss, ma'am, chief]
    pronoun: she
    attitude: friendly
    text: Tweed, pearls, and a piece of knitting that has been to eleven frontiers.
    want: She wants Barometer, and you too if it is convenient.
    shrug: >-
      "I don't know, and I dislike not knowing. Nobody of ours has ever been up there. Ask in the
      village; the landlady at the inn sees everyone who goes by."
    topics:
      mission:
        say: [the mission, job, plan, orders, objective, briefing, target, assignment,
              what happened]
        text: >-
          "Go up the mountain. Find Barometer. Press the bleeper, and be on the lake within the
          hour. If you have not found him by seven, the day shift will find you. And London likes
          paper, so do not walk past the Colonel's safe."
        more: >-
          "That is all there is. It is only the doing that takes time."
      barometer:
        say: [Barometer, agent, source, spy, defector, asset, code, decimals, broadcast, readings,
              messages, what does he send]
        text: >-
          "Barometer sends troop trains, mostly, as seen from above. Three letters a night, in the
          decimals. Never a wasted word, never a night off, and never a penny asked. I am rather in
          love with him."
        more: >-
          "He began by correcting one of our own forecasts. It took us a year to notice."
      hradek:
        say: [the Professor, Hradek, director, photograph, his looks, what he looks like,
              recognise him, identify him, describe him]
        text: >-
          "Hradek is the director. Sixty, silver beard, dines out; that is his photograph. His study
          is in the main house, and he has the password. I had imagined somebody thinner."
        more: >-
          "He has published nothing since 1950, which we took for discretion."
      tuesday:
        say: [Tuesday, last message, trap, doubts, trust, catch, suspicious, smell wrong, why now,
              say please, set up, know we're coming, expecting us, blown, compromised, ask for out,
              asked to be fetched]
        text: >-
          "Tuesday's message gave the name and the password, and it said please. He has never said
          please. London thinks that he is frightened. I think that you should keep your eyes open,
          and bring me Barometer, whatever he looks like. And anything that the Colonel has put in
          writing."
        do: [clue: tuesday]
        more: >-
          "Nine years of three letters a night, and then forty words at once, with a comma. People do
          change."
      password:
        say: [the password, phrase, recognition, clear by morning, countersign, answer]
        text: >-
          "Will it be clear by morning? Not on this side. It came in Tuesday's message. We did not
          choose it."
        more: >-
          "I like to choose them myself. It is one of the things that I do not care for."
      routes:
        say: [the way in, routes, get in, get inside, approach, observatory, Vrana, mountain, map,
              best way, safest, easiest, quietest]
        text: >-
          "Go up by the cable car, if you can lie. The icefall, if you can climb; it comes out in
          the cellar. Or along the ridge to the gate, if you must be a soldier about it."
        more: >-
          "They all end in the same yard. Choose the one that you would least mind dying on."
      kit:
        say: [the kit, equipment, gear, what to take, recommend, bench, weapons, what should I take,
              which two, take three, what am I good at, my strengths, my skills, suits me,
              best for me]
        text: >-
          "{if is adair}You lie, Mr Adair, so take the papers, and something for when they fail{elif is
          tavake}You break things, Sergeant, so take the charge, and perhaps the rifle for the
          lookout{else}You climb and you shoot, Miss Solheim, so take the rifle and the climbing
          kit{end}. Any two. Do not try to charm Dacey into three."
      rifle:
        say: [the rifle, scope, silencer, lookout, tower, ridge, sniper, still bluff,
              hide the rifle]
        text: >-
          "There is a lookout in a tower, 140 yards from the ridge. Aim first. Nobody will hear. It
          goes under a coat, if you walk stiffly."
      papers:
        say: [the papers, cover story, inspector, Novak, ministry, papers hold up, forgery,
              how good are the papers]
        text: >-
          "Inspector Novak's papers will stand a corporal or a sentry, and would not stand daylight.
          Show them at the bottom, and look disappointed."
        more: >-
          "He may telephone the top, if he doubts you. Do not let him doubt you."
      climbing:
        say: [the icefall, climbing kit, rope, smock, climb, cellar]
        text: >-
          "The icefall is two hundred feet, and then a drain. Nobody guards it, because nobody
          would."
        more: >-
          "It comes out in the boiler room. Take the kit, or do not go that way."
      charge:
        say: [the charge, explosive, gate, bomb, fence]
        text: >-
          "Put the charge against what is in the way, and go away. It will do a gate, or a safe. It
          will also do for any hope of a quiet evening."
        more: >-
          "It would do for ice, too, if anything heavy were on it."
      guards:
        say: [the guards, garrison, soldiers, security, opposition, alarm, klaxon, lockdown,
              resistance, how many, spotted, seen, raise the alarm, what to expect,
              opposition to expect, up against, defences, guarded, trouble]
        text: >-
          "There are thirty conscripts, mostly asleep, and I would rather they woke up tomorrow.
          Worry them and they post a sentry. Fire a gun that they can hear, and it is the klaxon. Go
          on from there and they stop the cable car."
        more: >-
          "One calm telephone call can undo a good deal of alarm. There is an instrument in the hall."
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo]
        text: >-
          "Lazar is head of security. He does not carry a gun; he uses yours. We have had two men
          back from him, and they are both shorter. Do not fight him fairly. If he has a weakness,
          they will know it in the village."
        more: >-
          "Everybody has something wrong with them."
      colonel:
        say: [the Colonel, Stroyan, commander, who is in charge]
        text: >-
          "The Colonel is Stroyan, of counter-intelligence. He went up there at Christmas, for his
          chest. He has nothing wrong with his chest."
        more: >-
          "He is patient, and he likes a joke. I should be happier if he were cruel and stupid."
      extraction:
        say: [the way out, how do I get out, extraction, get out, escape, glacier, get down,
              get down the glacier]
        text: >-
          "Down by the cable car if it is running, or by sledge down the glacier if it is not. The bleeper gives
          you an hour, and the way down takes more than half of it. Do your sightseeing first."
        more: >-
          "If you are being chased, keep something that goes bang. Ice is only so thick."
      bleeper:
        say: [the bleeper, beacon, signal, radio]
        text: >-
          "The bleeper has one button, and Dacey has the other end. One hour from the bleep. You
          will press it when you have your passenger."
      why_you:
        say: [why me, why choose me, my record]
        text: '"You were free, and you have no dependants. I also said that you were good, but that was not what decided it."'
      dogs:
        say: [dogs, dog, patrols, mines]
        text: '"One dog, kept for special occasions. No mines; the mountain is thought sufficient."'
      pilot:
        say: [Dacey, pilot, plane, who is flying]
        text: '"Dacey has never lost a passenger. He has had to go back for one or two."'
      refusal:
        say: [if he refuses, won't come, unwilling, force him, persuade him]
        text: >-
          "If he will not come, find out why. A man who asks to be fetched and will not come is
          interesting. So is one who is too keen."
      staff:
        say: [the staff, who else works at the observatory, works there, anyone on the inside,
              civilians, scientists, contact, village, inn, who else lives there, lives up there,
              who is up there, landlady, assistant]
        text: >-
          "The staff is a stoker, and some sort of assistant. We have no one in the village, though
          the landlady at the inn has no reason to love the Colonel."
        more: >-
          "A woman, I think. The landlady would know. The Colonel had her husband in, and he did not
          thrive."
      killing:
        say: [killing, kill, shoot, rules of engagement, casualties, lethal force]
        text: >-
          "Shoot if you must. They are boys, and each has a mother who will write to somebody."
      agreed:
        say: [good luck, understood, bring him back, wish me luck, consider it done]
        text: >-
          "Yes, I expect so," she says, counting stitches. "Wrap up warm."
      capture:
        say: [getting caught, captured, backup, support, failure, goes wrong, cyanide, pill,
              tortured]
        text: >-
          "There is no support, and no pill; we found that people took them for headaches. If you
          are caught I shall be very sorry, and have never heard of you."
      herself:
        say: [herself, London, knitting, service, where will you be]
        text: >-
          "I am with the Wool Marketing Board, and this is a sample. I shall be here, by the stove,
          until you are back or it is clear that you are not."
      doubt:
        say: [whether it is really the Professor, someone else, somebody else, really him,
              sure it's him, never missed a night, dines out, wrong man, impostor, how do you know,
              verify, message really came, came from Hradek, genuine, how do we know,
              nobody has met him, really Hradek, sure it's Hradek, break cover, after nine years,
              tan, suntan, tan bother you]
        text: >-
          The needles stop. "I have wondered. A man who dines out, and never a night missed. But we
          have only the one name. Ask him something that Barometer would know, and do look about you
          first."
        more: >-
          "If it should be somebody else, bring me the somebody else. I shall square London."
      pickup:
        say: [the pickup, lake, pick us up, rendezvous, where do we meet, if I'm late,
              miss the plane, how far, distance]
        text: >-
          "You will be picked up in the middle of the lake, at the foot of the mountain, where Dacey
          puts you down. It is thirty-five minutes from the top, if nothing goes wrong. He leaves an
          hour after the bleep, and he does not come twice."
      deadline:
        say: [the deadline, time, seven, how long, why seven, why tonight, dawn]
        text: >-
          "Seven is when the day shift comes up, with dogs. It is half an hour to the lake, and
          about an hour from there to the top. Be done by four if you can; barracks begin to stir at
          four. It is the hour after the bleep that will pinch."
      fee:
        say: [your fee, pay, money, paid, expenses, get out of it]
        text: '"You will be paid in Zurich, as usual. Keep your receipts."'
      wrong:
        say: [a wrong answer, wrong password, doesn't know the password, gets it wrong, no answer]
        text: >-
          "If he gets the password wrong, then either he is not Barometer, or the message was not. I
          should want very much to know which."
      family:
        say: [his family, wife, children, anyone else to bring, passengers, room for]
        text: >-
          "He has no family that we know of. The plane takes you and one other, so do not collect
          people."
      station:
        say: [the cable car, valley station, corporal]
        text: >-
          "The cable car goes up from the village, and there is one corporal on it. He wants to see
          papers. He is not thought to read them."
      motive:
        say: [why he does it, his motive, why he spies, why defect, why he wants out, in it for him,
              in it for Barometer, what does he get]
        text: >-
          "He has never said why he does it, and never asked for anything. It is generally a person,
          with that kind. Somebody they lost."
      advice:
        say: [her advice, advice, tips, last words, anything else I should know, watch out for]
        text: >-
          "Look at everything before you take anybody. It is the ones who are ready packed that I
          worry about. And wear the vest."
      layout:
        say: [the layout, floor plan, buildings, blueprints, inside, where will he be,
              where to find him, which room]
        text: >-
          "The observatory is a house, a yard, and an instrument hut out by the mast. The
          Professor's study is in the house, and so is the Colonel's office. That is from a
          postcard."
      walking:
        say: [why he cannot walk out, walk out, leave by himself, on foot, can he walk,
              can he climb, his health, fit, how old, can he ski]
        text: >-
          "He is sixty, and there is a minefield. Assume that he can be put in a cable car or on a
          sledge, and nothing more athletic."
      language:
        say: [the language, speak, accent, pass for a local]
        text: >-
          "Your accent is quite adequate. You sound like a man from the capital, or a woman from the
          Ministry, and nobody listens to either."
      secrecy:
        say: [who else knows, anyone else know, who knows about this, leak, mole, traitor]
        text: >-
          "You, me, Dacey and four people in London know of this. I should be happier if it were
          three. Things have been going wrong lately, for no reason."
      documents:
        say: [what else to bring back, documents, files, papers from the safe, intelligence,
              brought back, anything else you want, safe, secondary objective]
        text: >-
          "Bring me anything out of the Colonel's safe. London will believe a file long before it
          believes a person."
        more: >-
          "I have no idea what is in it. That is rather the point."
      sidearm:
        say: [your own weapons, a gun, pistol, sidearm, ammunition, armed]
        text: >-
          "You have your own gun, and a vest. Anything more comes off the bench, and counts as one
          of your two."
      forecast:
        say: [tonight's weather, weather, forecast, moon, snow, how cold, temperature]
        text: >-
          "It will be twenty below on top. Cloud until five, and then clear. We have it from the
          Vrana, so it is right."
      voice:
        say: [the voice on the air, voice, who reads the broadcast, announcer, reads it out,
              heard him, who reads out the weather, man or woman]
        text: >-
          "Some woman reads the broadcast out. We have always taken her for the announcer." The
          needles slow for a stitch or two.
        more: >-
          "A small, exact voice. Every night for nine years, now that I think."
      contacts:
        say: [friends over there, anyone I can trust, local help, ally, our people]
        text: >-
          "There is nobody of ours over there. The woman at the inn has no reason to love the
          Colonel, which is often better."
      forewarned:
        say: [whether he knows that it is tonight, does he know I'm coming, know it is tonight, waiting for me]
        text: >-
          "We cannot answer him; he only sends. He asked to be fetched this week, so I suppose that
          he is sitting up."
      expenses:
        say: [money for bribes, bribe money, local currency, cash]
        text: >-
          "You have what is in your pocket. Dollars are understood up there, and twenty is thought a
          great many."
      before:
        say: [earlier attempts, tried this before, anyone been before, sent anyone, first attempt]
        text: >-
          "We have never sent anybody to the observatory. We did not care to draw attention to it.
          You will be the first, so do take notes."
      limit:
        say: [why only two, why two, three things, weight, take everything]
        text: >-
          "The plane has to get over some trees. Dacey has done the sum, and it comes to two."
      assassination:
        say: [killing the Colonel, kill the Colonel, shoot the Colonel, kill Stroyan]
        text: >-
          "Do not kill the Colonel on purpose. They would only send a younger one, and I have just
          learned this one's habits."
      christian_name:
        say: [the Professor's first name, first name, full name, call him]
        text: >-
          "His name is Otakar. I do not suppose that it will come to that."
      test_question:
        say: [a question to test him, only Barometer would know, real Barometer know, test him,
              catch him out]
        text: >-
          "Ask him how he takes the three o'clock readings, and what he does about holidays. Nine
          years should have left a mark."
      opening:
        say: [opening the safe, open the safe, combination, where is the safe, crack the safe]
        text: >-
          "The safe is in the Colonel's office, in the house. Crack it, or use the charge. But
          colonels write the number down, generally within arm's reach."
      watched:
        say: [whether the lake is watched, lake is watched, ambush, followed to the lake, vehicles,
              half-track, pursuit]
        text: >-
          "They have one half-track, which takes a quarter of an hour to start in this cold. They
          will hear Dacey when he is overhead, so do not keep him circling."
      telephoning:
        say: [the telephone call, telephone, say on the telephone, false alarm, call off the alarm]
        text: >-
          "Ring the guardroom from the hall, say that it was a fox, and ask who is responsible. It
          works once."
      flight:
        say: [the flight, how long is the flight]
        text: >-
          "The flight is half an hour, each way. You will not enjoy it."
      fuse:
        say: [the fuse, how long is the fuse, timer]
        text: >-
          "The fuse is ten seconds. It is for things that are in front of you now, or just behind."
    actions:
      - say: [have a cup of tea, ask for tea, drink the tea, pour some tea]
        do:
          - >-
            She pours it without looking. It has been on the stove since the Korean war.
