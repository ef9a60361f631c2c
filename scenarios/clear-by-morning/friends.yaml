# The people at the sawmill and in the village.
people:
  pell:
    name: Mrs Pell
    aliases: [Pell, control, handler, boss, ma'am, woman, chief]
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
          "Go up the mountain. Find Barometer. Press the bleeper, and be on the lake within ninety
          minutes. If you have not found him by seven, the day shift will find you. And London likes
          paper, so do not walk past the Colonel's safe."
        more: >-
          "That is all there is. It is only the doing that takes time."
      barometer:
        say: [Barometer, agent, source, spy, defector, asset, code, decimals, broadcast, readings,
              messages, what does he send]
        text: >-
          "Troop trains, mostly, as seen from above. Three letters a night, in the decimals. Never a
          wasted word, never a night off, and never a penny asked. I am rather in love with him."
        more: >-
          "He began by correcting one of our own forecasts. It took us a year to notice."
      hradek:
        say: [the Professor, Hradek, director, photograph, his looks, what he looks like, tan,
              recognise him, identify him, describe him]
        text: >-
          "The director. Sixty, silver beard, dines out; that is his photograph. His study is in the
          main house, and he has the password. I had imagined somebody thinner."
        more: >-
          "He has published nothing since 1950, which we took for discretion."
      tuesday:
        say: [Tuesday, last message, trap, doubts, trust, catch, suspicious, smell wrong, why now,
              say please, set up, know we're coming, expecting us, blown, compromised]
        text: >-
          "It gave the name and the password, and it said please. He has never said please. London
          thinks that he is frightened. I think that you should keep your eyes open, and bring me
          Barometer, whatever he looks like. And anything that the Colonel has put in writing."
        do: [clue: tuesday]
        more: >-
          "Nine years of three letters a night, and then forty words at once, with a comma. People do
          change."
      password:
        say: [the password, phrase, recognition, clear by morning, countersign, answer]
        text: >-
          "Will it be clear by morning? Not on this side. It came in Tuesday's message. We did not
          choose it."
      routes:
        say: [the way in, routes, get in, get inside, approach, observatory, Vrana, mountain, map,
              best way, safest, easiest, quietest]
        text: >-
          "The cable car, if you can lie. The icefall, if you can climb; it comes out in the cellar.
          Or along the ridge to the gate, if you must be a soldier about it."
        more: >-
          "They all end in the same yard. Choose the one that you would least mind dying on."
      kit:
        say: [the kit, equipment, gear, what to take, recommend, bench, weapons, what should I take,
              which two, take three]
        text: >-
          "Any two. For you, {if is adair}the papers, naturally, and something for when they
          fail{elif is tavake}the charge, and perhaps the rifle for the lookout{else}the rifle and the
          climbing kit{end}. Do not try to charm Dacey into three."
      rifle:
        say: [the rifle, scope, silencer, lookout, tower, ridge, sniper]
        text: '"There is a lookout in a tower, 140 yards from the ridge. Aim first. Nobody will hear."'
      papers:
        say: [the papers, cover story, inspector, Novak, ministry]
        text: '"You are Inspector Novak, of Cableways. Show them to the corporal at the bottom, and look disappointed."'
      climbing:
        say: [the icefall, climbing kit, rope, smock, climb, cellar]
        text: '"Two hundred feet, and then a drain. Nobody guards it, because nobody would."'
      charge:
        say: [the charge, explosive, gate, bomb, fence]
        text: >-
          "Put it against the thing and go away. It will do a gate, or a safe. It will also do for
          any hope of a quiet evening."
      guards:
        say: [the guards, garrison, soldiers, security, opposition, alarm, klaxon, lockdown,
              resistance, how many, spotted, seen, raise the alarm]
        text: >-
          "Thirty conscripts, mostly asleep, and I would rather they woke up tomorrow. Worry them and
          they post a sentry. Fire a gun that they can hear, and it is the klaxon. Go on from there
          and they stop the cable car."
        more: >-
          "One calm telephone call can undo a good deal of alarm. There is an instrument in the hall."
      lazar:
        say: &lazar [Captain Lazar, Lazar, captain, dancing master, judo]
        text: >-
          "Head of security. He does not carry a gun; he uses yours. We have had two men back from
          him, and they are both shorter. Do not try to fight him fairly."
        more: >-
          "Everybody has something wrong with them. Ask in the village."
      colonel:
        say: &colonel [the Colonel, Stroyan, commander, who is in charge]
        text: '"Stroyan, of counter-intelligence. He went up there at Christmas, for his chest. He has nothing wrong with his chest."'
        more: >-
          "He is patient, and he likes a joke. I should be happier if he were cruel and stupid."
      extraction:
        say: [the way out, how do I get out, extraction, get out, escape, glacier]
        text: >-
          "Down by the cable car if it is running, or by the glacier if it is not. The bleeper gives
          you ninety minutes. It does not give you ninety-five."
        more: >-
          "If you are being chased, keep something that goes bang. Ice is only so thick."
      bleeper:
        say: [the bleeper, beacon, signal, radio]
        text: '"It has one button, and Dacey has the other end. Ninety minutes from the bleep. You will press it when you have your passenger."'
      why_you:
        say: [why me, why choose me, my record]
        text: '"You were free, and you have no dependants. I also said that you were good, but that was not what decided it."'
      dogs:
        say: [dogs, dog, patrols, mines]
        text: '"One dog, kept for special occasions. No mines; the mountain is thought sufficient."'
      pilot:
        say: [Dacey, pilot, plane]
        text: '"Dacey has never lost a passenger. He has had to go back for one or two."'
      refusal:
        say: [if he refuses, won't come, unwilling, force him, persuade him]
        text: >-
          "Then find out why. A man who asks to be fetched and will not come is interesting. So is one
          who is too keen."
      staff:
        say: [the staff, who else works at the observatory, works there, anyone on the inside,
              civilians, scientists, contact, village, inn, who else lives there, lives up there,
              who is up there]
        text: >-
          "A stoker, and some sort of assistant. We have no one in the village, though the landlady at
          the inn has no reason to love the Colonel."
      killing:
        say: [killing, kill, shoot, rules of engagement, casualties, lethal force]
        text: >-
          "If you must. They are boys, and each has a mother who will write to somebody."
      agreed:
        say: [good luck, understood, bring him back, wish me luck, consider it done]
        text: >-
          "Yes, I expect so," she says, counting stitches. "Wrap up warm."
      capture:
        say: [getting caught, captured, backup, support, failure, goes wrong]
        text: '"Your fee is in Zurich. There is no support. If you are caught I shall be very sorry, and have never heard of you."'
      herself:
        say: [herself, London, knitting, service, where will you be]
        text: >-
          "I am with the Wool Marketing Board, and this is a sample. I shall be here, by the stove,
          until you are back or it is clear that you are not."
      doubt:
        say: [whether it is really the Professor, someone else, somebody else, really him,
              sure it's him, never missed a night, dines out, wrong man, impostor, how do you know,
              verify, message really came, came from Hradek, genuine, how do we know,
              nobody has met him, really Hradek, sure it's Hradek, break cover, after nine years]
        text: >-
          The needles stop. "I have wondered. A man who dines out, and never a night missed. But we
          have only the one name. Ask him something that Barometer would know, and do look about you
          first."
        more: '"If it should be somebody else, bring me the somebody else. I shall square London."'
      pickup:
        say: [the pickup, lake, pick us up, rendezvous, where do we meet, if I'm late,
              miss the plane, how far, distance]
        text: >-
          "The middle of the lake, at the foot of the mountain, where Dacey puts you down. It is
          half an hour from the top. Press the bleeper and he is there in ninety minutes. He does
          not wait, and he does not come twice."
      deadline:
        say: [the deadline, time, seven, how long, why seven, why tonight, dawn]
        text: >-
          "Seven is when the day shift comes up, with dogs. It is ten now, and an hour to the lake.
          That is ample, if you do not sightsee."
      fee:
        say: [your fee, pay, money, paid, expenses]
        text: '"In Zurich, as usual. Keep your receipts."'
      wrong:
        say: [a wrong answer, wrong password, doesn't know the password, gets it wrong, no answer]
        text: >-
          "Then either he is not Barometer, or the message was not. I should want very much to know
          which."
      family:
        say: [his family, wife, children, anyone else to bring, passengers, room for]
        text: '"None that we know of. The plane takes you and one other, so do not collect people."'
      station:
        say: [the cable car, valley station, corporal]
        text: >-
          "It goes up from the village, and there is one corporal on it. He wants to see papers. He
          is not thought to read them."
      motive:
        say: [why he does it, his motive, why he spies, why defect, why he wants out]
        text: >-
          "He has never said, and never asked for anything. It is generally a person, with that
          kind. Somebody they lost."
      advice:
        say: [her advice, advice, tips, last words, anything else I should know, watch out for]
        text: >-
          "Look at everything before you take anybody. It is the ones who are ready packed that I
          worry about. And wear the vest."
      layout:
        say: [the layout, floor plan, buildings, blueprints, inside, where will he be,
              where to find him, which room]
        text: >-
          "A house, a yard, and an instrument hut out by the mast. The Professor's study is in the
          house, and so is the Colonel's office. That is from a postcard."
      walking:
        say: [why he cannot walk out, walk out, leave by himself, on foot, can he walk,
              can he climb, his health, fit, how old]
        text: >-
          "He is sixty, and there is a minefield. Assume that he can be put in a cable car or on a
          sledge, and nothing more athletic."
      language:
        say: [the language, speak, accent, pass for a local]
        text: >-
          "Yours is quite adequate. You sound like a man from the capital, or a woman from the
          Ministry, and nobody listens to either."
      secrecy:
        say: [who else knows, anyone else know, who knows about this, leak, mole, traitor]
        text: >-
          "You, me, Dacey and four people in London. I should be happier if it were three. Things
          have been going wrong lately, for no reason."
      documents:
        say: [what else to bring back, documents, files, papers from the safe, intelligence,
              brought back, anything else you want, safe, secondary objective]
        text: >-
          "Anything out of the Colonel's safe. London will believe a file long before it believes a
          person."
      sidearm:
        say: [your own weapons, a gun, pistol, sidearm, ammunition, armed]
        text: >-
          "You have your own, and a vest. Anything more comes off the bench, and counts as one of
          your two."
      forecast:
        say: [tonight's weather, weather, forecast, moon, snow]
        text: >-
          "Cloud until five, and then clear. We have it from the Vrana, so it is right."
  dacey:
    name: Dacey
    aliases: [pilot]
    pronoun: he
    attitude: friendly
    text: A long, sad Australian who has walked away from five landings. He is guessing your weight.
    want: He wants to be airborne.
    shrug: >-
      "{if in ice}Tell me upstairs! Get in!{else}Couldn't tell you, mate, they don't brief me in
      case I land somewhere. I know the plane and the lake. The rest's Mrs Pell.{end}"
    topics:
      pickup:
        say: [the pickup, extraction, lake, bleeper, late, wait, time, landing, ice, ninety minutes,
              advice, plan, pick us up, pick me up, where will you be, meet you, rendezvous,
              signal you, signal, call you, how long, come back]
        text: >-
          {if in ice}"This is it!" yells Dacey. "This is the pickup!"{else}"Middle of the lake,
          where I drop you," says Dacey. "Press the bleeper, and I'm there in ninety minutes. I
          don't wait, because if I stop the skis freeze on."{end}
        more: >-
          "If I can see you running I might do a lap. Don't tell her."
      plane:
        say: [his aeroplane, weight, patch, flight, three things, extra, carry more, seats,
              passengers, safe, airworthy, will it fly]
        text: '"{if in ice}She''ll go if you get in!{else}She''ll lift you and two bits of kit. Three, and we go through the trees instead of over.{end}"'
      himself:
        say: [himself, landings, crash, Australia]
        text: '"Dacey. Crop dusting, mostly. It''s the same work, only the crops shoot."'
      take_off:
        say: [taking off, take off, go go go, go, fly, hurry, get us out]
        if: in ice
        text: He is already opening the throttle.
        do: [draw: take_off]
      passenger:
        say: [the passenger, Ilka, Professor]
        if: in ice
        text: '"{if with_ilka}They told me a beard! Never mind, she''s lighter!{else}That the parcel? Stow him!{end}"'
      weather:
        say: [the weather, fly in this, fog, snow, dark, shot at, radar]
        text: >-
          "{if in ice}Lovely! Get in!{else}Cloud till five, then clear. They can't see me under it
          and I can't see them. It's fair all round.{end}"
      opinion:
        say: [the job, what do you think, chances, odds, Mrs Pell, done this before]
        if: not in ice
        text: >-
          "Eleven trips for her, and I've brought back nine. She gave me a scarf after each of the
          others."
      summit:
        say: [landing at the top, fly to the top, land on the mountain, drop me closer, parachute,
              land closer, fly straight]
        if: not in ice
        text: >-
          "I could land on the top, mate. Once. It's the lake or nothing."
  zofia:
    name: Zofia
    aliases: [landlady, innkeeper, woman, barkeep, bartender, widow, owner]
    pronoun: she
    attitude: friendly
    text: Sixty, square, and not surprised by anything since 1944.
    want: She wants somebody to take the Colonel's brandy up, and she would like the Colonel to choke on it.
    shrug: >-
      She thinks, wiping a bottle. "That I don't know. I only know what goes up in the cable car,
      and who comes down to drink. Old Matis at the boiler would know. Tell him that I sent you."
    topics:
      observatory:
        say: [the observatory, news, mountain, Vrana, summit, gossip, rumours, strange, tonight, what happened]
        text: >-
          "Since Christmas it is all soldiers. And tonight, half of them given leave, and the
          Colonel gone off to the lake with his half-track. To fish, he says. In the dark."
        more: >-
          "It is like a house where they are expecting a guest, and have put the dog out."
      brandy:
        say: [the brandy, crate, delivery, bottles, boy, mumps, take it up, I could carry it]
        text: >-
          "Nobody goes up without a pass, but that crate is the Colonel's, and it goes up without
          one. My boy has mumps. Somebody must carry it."
        do:
          - if: not has brandy and not passed
            then:
              - '"You are my cousin from the plains, and a bit slow. Show it to Dusan." She loads you up.'
              - give: brandy
      hradek:
        say: [the Professor, Hradek, director]
        text: >-
          "A lovely man. He comes down on Saturdays, and has never paid for a drink. In bed by ten,
          and all August at the seaside with his wife. I don't think he knows where they keep the
          thermometer."
        do: [clue: seaside, clue: sleeper]
        more: >-
          "Last week he asked me how one addresses a duke."
      lazar:
        say: [Captain Lazar, Lazar, captain, judo, newspaper, cutting, knee, Tokyo]
        text: >-
          "That is him in the newspaper. He threw my stove, once, to settle a bet. But he takes the
          cellar steps one at a time. The left knee is all wire."
        do: [clue: knee]
        more: >-
          "He is not cruel. He is just very interested in how people come apart."
      colonel:
        say: *colonel
        text: >-
          "Small, grey, smells of peppermints, and he counts the bottles. He had my husband
          questioned about a stag. It took eleven days."
      husband:
        say: [her husband, stag, rifle, hunting, poacher, need a gun, any weapons]
        text: >-
          "My husband Josef shot that stag. The Colonel had him in for it, and he came home, but he
          did not last. They never found his rifle, because it is in the boathouse on the lake. It
          has a telescope. Somebody should get the good of it."
        do: [clue: rifle]
        more: >-
          "It pulls a hair to the left. So did he."
      staff:
        say: [the staff, who works there, Matis, stoker, anyone I can trust, ally, friend up there,
              contact]
        text: >-
          "Old Matis does the boiler, and hates them all. The Professor, the Captain, the Colonel
          and thirty boys. Oh, and Miss Benes. I forget her, everybody does."
        more: '"She reads the weather. Nine years, and she has not been down for one dance."'
      dusan:
        say: [the corporal, Dusan, station, pass, bribe, bribed]
        text: >-
          "Dusan has two hundred days to his pension. Give him any reason at all and he will be
          grateful for it. Twenty dollars is a reason."
      soldiers:
        say: [the soldiers, guards, garrison, how many, security, alarm, guards change, shift,
              patrols, soldiers in the village]
        text: >-
          "Thirty, by the bread order, and half of them on leave tonight. Children. They change at
          seven. Down here there is only Dusan."
      reasons:
        say: [why she helps, helping me, why help, betray, report me, trust you]
        text: >-
          "Ask me about my husband, and then ask me that again."
      lodging:
        say: [a room, bed, traveller, lodging, food, uniform, clothes, disguise, borrow]
        text: >-
          "No rooms, no supper, and nothing of Josef's would fit you. If you want to look as if you
          belong, carry the Colonel's brandy."
      drink:
        say: [a drink, plum brandy, beer, glass, owe you, how much, pay for the drink]
        text: >-
          She pours a plum brandy and waves your money away. It goes down like a lit fuse.
      cold:
        say: [the cold]
        text: '"It is February. Stand by the stove, and do not drip on the cat."'
      forecast:
        say: [the forecast, clear by morning, morning, password]
        text: >-
          "How should I know? Listen at three, like everybody else."
      ways:
        say: [the icefall, ridge, gate, glacier, another way, road, another way up, other way up,
              without being seen, unseen, back door, back way, sneak in, map]
        text: >-
          "Nobody watches the icefall, because it killed an Englishman. It comes out in the cellar.
          The road has a tower at the end of it, and the glacier is only for coming down."
      herself:
        say: [herself, inn, village, cat, aeroplane, phone, telephone, still up, open late]
        text: >-
          "Zofia. I have no rooms, no opinions and no telephone, and I do not sleep. You were never
          here, and you left the door open."
      readings:
        say: [the night readings, readings, three o'clock, who reads the instruments, instruments,
              at night, who takes the readings, broadcast, radio, weather, night observer]
        text: >-
          "Not the Professor, he is snoring by ten. It is Miss Benes, out in the hut. Every night at
          three, that little voice. I set the clock by her."
        more: '"Except on Tuesday. On Tuesday it was a man, with a cold."'
        do: [{clue: sleeper}]
      ilka:
        say: [Miss Benes, Ilka, Benes, the woman, her voice, never comes down, never leaves,
              anyone up there who never]
        text: >-
          "Miss Benes is thin, with two cardigans, and she never comes down. She had a brother who
          was taken east. Nine years in the instrument hut, out past the yard, and all she sends for
          is geranium food."
        more: >-
          "Since Christmas they don't let her come down at all. I don't think that she has noticed."
      barometer:
        say: [Barometer, spy, agent, defector, messages]
        text: >-
          "I have one in the passage. It says Change, and it has said so since the war." She really
          does not know.
      tuesday:
        say: [Tuesday, last Tuesday, dentist]
        text: >-
          "Tuesday they brought Miss Benes down to the dentist, with two soldiers. For one tooth.
          And a man read the weather."
      vow:
        say: [her share in this, thank you, repay, be careful, get in trouble, come with us,
              how can I repay]
        text: '"If they ask, you stole the crate. Do the Colonel some harm, and we are even."'
      whereabouts:
        say: [where the Colonel is, Colonel tonight, where is the Colonel, half-track, fishing]
        text: '"Gone to the lake at nine, with the half-track. To fish, he says. He took no rod."'
      border:
        say: [the way over the border, border, over the border, lake is watched, lake,
              another way out, on foot]
        text: >-
          "On foot, no. Mines, and then the river. It is the lake or nothing, and if the lake is
          watched, ask me about my husband's rifle."
      trap:
        say: [whether it is a trap, trap, ambush, expecting me, set up]
        text: >-
          "The guard sent on leave, and the Colonel fishing with no rod? I only keep an inn. But I
          would not take the first thing that I was offered up there."
      going_up:
        say: [the way up, get in, get up, get up the mountain, cable car, last cable car, advice,
              can you help, help me get up]
        text: >-
          {if has brandy or passed}"The cable car, across the street. It runs all night, and you
          have all that Dusan needs."{else}"The cable car runs all night, but nobody goes up without
          a pass. Except the Colonel's brandy, and my boy who takes it has mumps." She looks at the
          crate, and at your arms.{end}
      change:
        say: [any change in the Professor, Professor lately, Professor been like, acting strange,
              seemed worried, nervous]
        text: >-
          "Happy as a dog with two tails. He has had a new suitcase, and last week he asked me how
          one addresses a duke."
      strangers:
        say: [strangers, visitors, newcomers, anyone asking, foreigners]
        text: >-
          "Since the Colonel, only you. And I have not seen you."
      candle:
        say: [the candle at the shrine, candle, shrine, saint]
        text: >-
          "That is for Josef. The saint is abolished, so it cannot be against the law."
      storage:
        say: [leaving things with her, leave my gear, hide my things, look after this,
              leave this here]
        text: >-
          "They search here every Friday, for the drink. What you brought, you carry."
  dusan:
    name: Corporal Dusan
    aliases: [Dusan, corporal, guard, soldier, man, sentry]
    pronoun: he
    enemy: corporal
    text: Fifty, with a carbine that he uses to prop the window.
    want: He wants two hundred more days in which nothing happens.
    shrug: >-
      "I don't know, and that's not me being discreet. I do the barrier. {if passed}They'll know at
      the top.{else}Staff, inspectors and groceries.{end}"
    topics:
      car:
        say: [the cable car, go up, barrier, pass, papers, let me through, key, notice, advice,
              help, open the barrier, raise the barrier]
        text: '"{if passed}Get in, and press the green button.{else}Staff, inspectors and groceries. Show me something, anything, and up you go.{end}"'
      inspection:
        say: [the inspection, inspector, Novak, ministry, cableways, inspect, soup on duty,
              last inspected]
        if: not passed
        text: >-
          "An inspector? At this hour?" He holds out his hand, and waits to be shown the papers.
      groceries:
        say: [groceries, delivery, brandy, crate, delivery for the Colonel, Colonel's brandy]
        if: not passed
        text: >-
          {if has brandy}"Ah. Let's see it, then."{else}"I don't see any. Zofia at the inn has the
          Colonel's order."{end}
        do: [{if: has brandy, then: [draw: groceries]}]
      top:
        say: [the observatory, guards, garrison, security, top, news, tonight, who is up there,
              up there tonight, gone up tonight, anyone else gone up]
        text: >-
          "Nobody's gone up since supper. There's the Professor, the Captain and half the lads; even
          the winchman's been let off. If anything worries me I ring up, and they put a man in the
          yard."
        more: >-
          "Second scare, it's the klaxon. Third, they stop my car and I can go home."
      hradek:
        say: [the Professor, Hradek, director]
        text: '"In the house, first door. He had a new suitcase sent up on Monday."'
      lazar:
        say: *lazar
        text: He rubs his shoulder. "He gives us lessons."
      colonel:
        say: *colonel
        text: '"Came down at nine and went off toward the lake. He was humming. I didn''t like it."'
      staff:
        say: [the staff, Ilka, Benes, Matis, night observer, Barometer, weather, readings,
              three o'clock, who reads the instruments]
        text: '"There''s the stoker. And the weather woman, what''s-her-name. She''s not to be let down the mountain; I don''t know why."'
        more: >-
          "Since Christmas. It came in writing."
      discretion:
        say: [keeping quiet, tell anyone, don't tell, secret, carry on, not telephone, ring ahead,
              call ahead, surprise inspection, announce me]
        text: >-
          "I never saw you, and I shan't ring anybody unless I'm frightened. I have been not seeing
          people for thirty years."
      himself:
        say: [himself, soup, pension, Zofia, cold, cold night, cigarette]
        text: >-
          "Dusan, corporal, two hundred days to go{if covered}, sir{end}. The soup is Zofia's. It
          was hot at nine."
      return:
        say: [getting down again, come back down, running all night, last car, way down, how long,
              ride take, be here, your shift, on duty all night]
        text: >-
          "Twelve minutes each way, and she runs all night unless there's a lockdown. So do I. Green
          button at either end."
      waiting:
        say: [who is at the top, meet me, expecting me, anyone up there, winchman]
        text: >-
          "Nobody. Winchman's off, by order. You step out into the winch room, and the yard's
          through the door."
      tuesday:
        say: [Tuesday, dentist]
        text: >-
          "Took the weather woman down at six and brought her up at nine next morning, less a tooth.
          The Colonel signed for her both ways."
      report:
        say: [your report, report you, on report, your name and number, disgrace]
        text: He goes grey. "Two hundred days, sir. Couldn't you put that the soup was evidence?"
      lockdown:
        say: [a lockdown, alarm, klaxon, telephone, emergency]
        text: >-
          "If anything worries me I ring up, and they put a man in the yard. Second scare, it's the
          klaxon. Third, a relay drops in the boiler room, my car stops, and I can go home."
        do: [{clue: interlock}]
      traffic:
        say: [who goes up, goes up at night, passengers, visitors, who uses]
        text: >-
          "At night? The Colonel, and the Colonel's groceries. The day shift goes up at seven, with
          the dogs."
      carbine:
        say: [his carbine, gun, rifle, window, loaded]
        text: >-
          "It's the sash cord, it's gone. I've put in for one. I've put in for bullets, too."
      upkeep:
        say: [the state of the cable, last inspected, maintenance, last serviced, brakes, safety,
              safe, records]
        if: passed
        text: >-
          "Greased every spring, sir. Inspected, not as such. The brake works; there's a handle in
          the car, and a hatch."
    actions:
      - say: [offer Dusan a cigarette, give Dusan a cigarette]
        do:
          - >-
            He puts it behind his ear, for his retirement. "It's not papers," he says, "but it's
            appreciated."
