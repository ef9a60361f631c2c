people:
  hobday:
    name: Widow Hobday
    aliases: [Hobday, Agnes, widow, woman, farmer, landlady, Mrs Hobday, old woman, lady]
    pronoun: she
    attitude: friendly
    text: Five feet tall in a nightcap and apron. She has been ready to start the day since four.
    want: She wants her cockerel back, and the sun up.
    shrug: >-
      She gives it honest thought. "No, that I don't know. I was in bed with the blanket over my
      head. {if knows slate or knows trail}Whoever's on top of Thimble Hill could tell you{else}The
      henhouse will tell you more than I can{end}."
    attacked: [She raps your knuckles with the spoon. "Save it for the thief."]
    topics:
      theft:
        say: [what happened, last night, the theft, going on, wrong, problem, trouble, stolen, hear,
              noise, last see the Alderman, last see him,
              where were you, news, hear anything, see anything, last night's noise,
              see who took him, squawk, the thump]
        text: >-
          "About four I heard a thump, and a squawk, and somebody very big saying sorry. I went out
          and his perch was empty. Have a look at the henhouse.{if not has lantern} Take the lantern.{end}"
        more: >-
          "That's all there was. Thump, squawk, sorry. And the ground shook a bit, going away."
      cockerel:
        say: [the cockerel, rooster, Alderman, bird, cock, chicken, look like, describe him,
              feather, recognise him, a name, bird's name, what he is called,
              know him when I see him, cockerel's name, his name]
        text: >-
          "{if has feather}That's off the Alderman, and he'll be livid.{else}He's called the
          Alderman.{end} Green tail, yellow eye, bites. He's a horrible bird, but he's never once
          been late."
        more: >-
          "Seven years old, and thinks he does it all himself. Well, he does."
      sun:
        say: [the sun, dark, darkness, dawn, morning, night, stars, crow, crowing, sunrise,
              sun come up, magic, serious, joking, sun rise, why it is dark, sun needs him,
              not crow, the moon, believe, really true, black outside, why is it dark]
        text: >-
          "No crow, no sun. It comes when it's called, same as anyone, and it only knows his voice.
          I don't say it's a good system. But there's hay to get in and a cow to milk."
        more: >-
          "Not a glimmer, till he calls it. It was the same with his father. Other valleys may have
          other arrangements."
      thief:
        say: [the thief, steal a rooster, steal a cockerel, who took him, who did it, who stole him,
              suspect, fox, culprit, steal, who would take him, anyone want him]
        text: >-
          "The thief was no fox. I heard it say sorry, and foxes don't apologise. There's trolls on
          Thimble Hill, but they've never been any bother."
        more: >-
          "Somebody big, with manners. You'll learn more from the henhouse than from me."
      trolls:
        say: [the trolls, Mrs Scree, Grit, sunlight, troll]
        text: >-
          "The trolls are a mother and a little one. They keep nights and I keep days, so we get on.
          One touch of sun and they're stone, poor things."
        do: [clue: sunlight]
        more: >-
          "They've a cave at the top of the hill. She sends down a nice bit of slate at midwinter."
      pay:
        say: [the pay, reward, payment, money, coins, fee, in it for me, how much, gold, price,
              worth to you, worth my while]
        text: '"Ten coins, and I''ll not charge you for the extra night. That''s my last word and it was also my first."'
        more: >-
          "Ten. It's a cockerel, not a princess."
      way:
        say: [where to start, what should I do, help, advice, job, way, directions, begin,
              Thimble Hill, hill, brook, orchard, where he went, which way, how far, where to look,
              map, thief go, which way the thief went, where to go, lead, first, thumping go,
              which direction]
        text: >-
          "Henhouse first, out in the yard. After that there's only the one way anybody could go: over
          the brook, through the orchard and up Thimble Hill."
        more: >-
          "Follow whatever you find in the mud. You can't get lost, there isn't room."
      henhouse:
        say: [the henhouse, coop, yard, perch, roof]
        text: >-
          "The henhouse is straight out the door. The hens are no use and the cow's not speaking to
          me."
        more: '"I latch it every night. It never crossed my mind to latch the roof."'
      lantern:
        say: [the lantern, lamp, light, supplies, equipment, anything useful, weapon,
              take the lantern, take anything, lend, torch, candle, rope, mind if I take,
              take with me, anything I should take, bring with me]
        text: >-
          "Take the lot. Lantern for the dark, umbrella for whatever comes out of the sky, and I never
          knew a trouble that butter made worse."
        more: >-
          "Pick them up, then. They won't jump."
      good_news:
        say: [what you have found, found him, I have found him, found the cockerel, he is safe,
              under a bucket, the trolls have him, the troll took him, he is on the hill]
        if: visited hilltop
        text: >-
          "Under a bucket! Well, he's had worse lodgings. Do what needs doing up there, and then
          let him out. I'll put the eggs on."
      dangers:
        say: [the dangers, dangerous, safe, monsters, careful, watch out, fight, armed,
              trouble on the way, anything else I should know, anything else, warn me,
              is it dangerous]
        text: '"There''s moths in the orchard that get above themselves. They go for a light. And don''t eat anything blue."'
        more: >-
          "Put your light out and a moth's got no conversation. Or hit it, if that's your way."
      herself:
        say: [herself, farm, husband, Mr Hobday, how are you, all right, live here, valley, village,
              this place, alone, children, family, widow, your name]
        text: >-
          "Me? Agnes Hobday. Forty years on this farm, nine without Mr Hobday, and never till now
          behind with the milking."
        more: >-
          "No children. Six hens, a cow and him. It's as much family as I can get round in a day."
      company:
        say: [coming along, come with me, come along, join me, why me, go yourself,
              why can't you go, why don't you go]
        text: '"With my knees? Somebody has to stay and stir the porridge."'
      breakfast:
        say: [breakfast, porridge, food, eat, hungry, tea, coffee, anything to eat, eat for the road,
              food for the journey, provisions]
        text: '"There''s porridge. I can''t call it breakfast till the sun''s up, but you can eat it."'
        more: >-
          "Eat it or don't, it'll still be here. That's the beauty of porridge."
      butter:
        say: [the butter, take the butter, butter dish]
        text: >-
          "The butter was churned yesterday. Take it along. I never knew a trouble that butter made
          worse."
        more: >-
          "Hinges, burns, rings that won't come off. Anything stuck."
      umbrella:
        say: [the umbrella, take the umbrella, brolly]
        text: >-
          "The umbrella was Mr Hobday's. He couldn't abide sun on his head, and it lets in not a
          speck. You're welcome to it."
      tried:
        say: [what she has tried, tried, looked for him, searched, gone after him, wake the sun,
              other way]
        text: >-
          "I've banged a pan, I've called it nicely and I've crowed myself. I got as far as the
          gate, and thought, that's what lodgers are for."
        more: '"The hens had a go as well. It was kindly meant."'
      deadline:
        say: [how long there is, how long, hurry, deadline, never comes up, don't find him, fail,
              stays dark, dead, eaten, killed]
        text: >-
          "If he's not found it stays dark, and the hay rots and the cow bursts. But he's alive.
          Nothing that had eaten him would be this quiet about it. Take your time and do it
          properly."
      neighbours:
        say: [the neighbours, villagers, anyone else, who else, others, shepherd, constable,
              witnesses, told anybody, told anyone]
        text: >-
          "The neighbours are all sat indoors with a candle, waiting for somebody to do something.
          There's old Col up at the stile, but he won't wake till it's light."
      mushrooms:
        say: [the mushrooms, blue, toadstools, eat anything blue, blue ears, why his ears are blue]
        text: >-
          "The blue mushrooms, by the stile. They go straight to your ears. Mr Hobday had one at our
          wedding, and you can see it in the portrait."
      room:
        say: [your bed, my room, my bill, refund, woken, wake me, slept, overslept, lodging]
        text: '"You asked to be woken at dawn, and you will be."'
      promise:
        say: [her worries, bring him back, find him, promise, leave it to me, count on me,
              be back soon]
        text: '"See that you do. Hold him by the legs, with the sharp end away from you."'
      spare:
        say: [another cockerel, get another rooster, other roosters, spare, replace him,
              different bird, another one, get another]
        text: >-
          "There's not another cockerel in the valley. He's seen to that."
      whether_it_has_happened_before:
        say: [whether it has happened before, happened before, ever been late, first time]
        text: >-
          "It happened once, in my gran's day, when the old bird had a sore throat. It was Tuesday
          for a week."
      motive:
        say: [what a troll wants with him, troll want with a rooster, want with a cockerel,
              why take him, why steal him]
        text: >-
          "What a troll wants with him beats me. They don't eat meat, and nobody ever wanted him for
          company."
      somebody_very_big:
        say: [somebody very big, anyone big, anyone large, giant, ogre, who is that big, big enough,
              strangers, anyone odd about, big and polite, anybody that big, that size]
        text: >-
          "There's nobody that size but the trolls, up Thimble Hill. I don't like to think it of
          them. They've always been so quiet."
        more: >-
          "A mother and a little one, in a cave at the top. Go by the henhouse first, and be sure."
      voice:
        say: [the voice, man or woman, recognise the voice, sound like, say sorry, saying sorry,
              apologise, polite thief, what they said]
        text: >-
          "The voice was deep, like a cart going over a bridge. A woman's, I thought, and she
          sounded as if she meant it. You don't say sorry unless you're desperate or well brought
          up."
      when_he_went_missing:
        say: [when he went missing, when it happened, what time it happened, last saw him,
              notice he was gone, find him gone, how long ago, how long has he been gone]
        text: >-
          "I shut him in at dusk, and he bit me as usual. By five past four there was only the
          perch."
      clock:
        say: [the time, what time is it, what time it is, the clock, clock right, clock wrong]
        text: >-
          "It's {time}, and the clock's right. It's the sky that's wrong."
      tracks:
        say: [the footprints, tracks, prints, any sign, any clues, leave anything, left behind,
              giant's footprints]
        text: >-
          {if knows trail}"A yard long? That's a troll, and there's only Mrs Scree takes that size.
          Whatever's got into her?"{else}"I couldn't see my own feet out there. It's all mud round
          the henhouse, so take the lantern and look."{end}
      slate:
        say: [the slate, note, message, borrowed, ransom]
        text: >-
          {if knows slate}"Borrowed! You borrow a cup of sugar. It's the trolls write on slate, up
          Thimble Hill."{else}"Nothing's come under the door. You might find something by the
          henhouse."{end}
      lair:
        say: [where the trolls live, trolls live, their cave, find the trolls]
        text: >-
          "The trolls live in a cave on top of Thimble Hill, by the standing stone. Over the brook,
          through the orchard and keep going up."
      temper:
        say: [whether trolls are dangerous, trolls dangerous, friendly trolls, trolls friendly,
              fight a troll, kill a troll, troll's weakness, deal with a troll, trolls hurt,
              trolls attack, trolls been trouble]
        text: >-
          "These trolls aren't dangerous. You'd only blunt something. Wipe your feet and speak
          civil, and remember that sunlight turns them to stone."
        do: [{clue: sunlight}]
      diet:
        say: [what trolls eat, trolls eat, eat people, eat chickens, eat him, eat me]
        text: >-
          "Trolls eat gravel. A bit of flint on a birthday. Whatever he's wanted for, it isn't
          dinner."
      handling:
        say: [catching him, catch him, carry him, handle him, does he bite, bite, peck, sack,
              basket, cage, come when called, call him, lure him, bait, is he friendly, tame]
        text: >-
          "You'll not need a sack. Once he's crowed he'll walk home by himself, to be thanked. Only
          keep your fingers away from the front."
      crowing:
        say: [making him crow, get him to crow, make him crow, have to be here, crow from anywhere,
              crow where he is, why he has not crowed, hasn't he crowed, bring him home first]
        text: >-
          "He can crow anywhere, so long as he can see the sky. You'll not have to ask him.
          Somebody's got him under something, or we'd have heard."
      prize:
        say: [what is special about him, special, valuable, worth anything, how old,
              how long you have had him, the rosettes, prizes, why Alderman, fond of him,
              magic bird]
        text: >-
          "Seven years I've had him, and he's been Loudest Bird for all seven. I named him for the
          chest and the opinions. He's worth nothing to anybody but everybody."
      corn:
        say: [his corn, the saucer, what he eats, he like to eat, his favourite food, feed him,
              three places, third place]
        text: >-
          "That's his saucer. Corn, at the table, after work. He won't be tempted with it, he thinks
          it's his by right."
      latch:
        say: [whether it was locked, lock the henhouse, locked, latched, break in, get in, forced]
        text: >-
          "The henhouse was latched, as it is every night, and latched it still was. Go and see what
          they did instead."
      animals:
        say: [the other animals, hens, other chickens, cow, Buttercup, milking,
              anything else missing, anything else taken, anything else stolen, dog]
        text: >-
          "Six hens and Buttercup, all present. Not so much as an egg gone. It was him they came
          for."
      hay:
        say: [the hay, harvest, crops]
        text: >-
          "The hay's cut and lying, and it won't dry by starlight."
      enemies:
        say: [her enemies, enemies, grudge, neighbours with a grudge, rival, quarrel, dislike him,
              complain, wish you harm, grudge against the bird, bear you a grudge,
              who would want it dark, want it to stay dark, likes the dark]
        text: >-
          "I've no enemies. The bird has everybody within two miles who likes a lie-in. But they've
          all got hay out too."
      oil:
        say: [the oil, enough oil, lantern last, how to light it, matches, tinder]
        text: >-
          "The lantern was filled last night, and the striker's on the string. It'll outlast your
          patience."
      coat:
        say: [a coat, borrow a coat, scarf, gloves, blanket, something warm, boots]
        text: '"Nothing of mine would go round you. Walk briskly, it''s all uphill."'
      alarm:
        say: [waking it some other way, alarm clock, a bell, trumpet, whistle, the bugle,
              what happened with the bugle]
        text: '"Mr Hobday tried it with a bugle, one Easter. It came up purple, and went back."'
      weather:
        say: [the weather, rain, going to rain, cold out]
        text: >-
          "It'll stay dry, by the stars. It'd be a lovely day if it was one."
      brook:
        say: [crossing the brook, the bridge, cross the brook, how deep, stepping stones,
              bridge broken]
        text: >-
          "{if visited ford}Trodden in half? That was a good plank. It'll have to be the stones,
          then.{else}There's a plank bridge, and stepping stones if you're showing off. It's only up
          to your waist.{end}"
      moths:
        say: [the moths, moth, giant moth, how big the moths are, get past the moths]
        text: >-
          "The moths are big as a door, after a night this long. It's only your lantern they want.
          Put it out and they've no conversation."
      what_you_found_on_the_hill:
        say: [what you found on the hill, Grit is stuck, boy is stuck, head stuck, found him,
              found the cockerel, troll has him, Mrs Scree has him]
        if: visited hilltop
        text: >-
          {if freed}"Out, is he? Then what are you doing in my kitchen? Take the umbrella and get
          that bucket up."{else}"In the stone? Oh, the poor woman. Why didn't she say? Take the
          butter, and the umbrella while you're at it."{end}
      why_me:
        say: [why she asks you, find things, look like a person, makes you think]
        text: >-
          "You've boots on, and you're the only one in the valley who's had their sleep."
      late_husband:
        say: [what happened to Mr Hobday, how your husband died]
        text: >-
          "Mr Hobday died in his sleep, nine years back. It was the only lie-in he ever had."
      sire:
        say: [the Alderman's father, his father]
        text: >-
          "His father was the Mayor. Same voice, worse temper. It goes down in the family."
    actions:
      - say: [thank Widow Hobday, thank you]
        do: ['"Thank me in daylight."']

  scree:
    name: Mrs Scree
    aliases: [Scree, big troll, large troll, mother, mam, mum, mom, troll mother, mother troll, troll]
    pronoun: she
    attitude: friendly
    text: Eleven feet of worried granite, with moss on her shoulders. Her fingers are as thick as your leg.
    want: "{if freed}She wants him indoors.{else}She wants her boy out of that stone before anybody crows.{end}"
    shrug: >-
      "I couldn't tell you, dear, my head's all gravel. {if freed}Just say where he's to be when the
      sun comes up, and lift the bucket.{else}All I know is it's his ears that are holding him, and
      I daren't pull.{end}"
    attacked: ['It is like hitting a quarry. "I dare say I deserve that," she says, "but it won''t get him out."']
    topics:
      stuck:
        say: [what happened, Grit, son, boy, child, stuck, head, going on, wrong, crying, how long,
              hole, how he got stuck, why he came up, found him, the matter, what is the matter,
              whatever is the matter, the trouble]
        text: >-
          {if freed}"He's out, and he's never going anywhere again."{else}"I found him at four, like
          that, with the east going grey. I ran down and did the only thing I could think of."{end}
        more: >-
          "No cockerel, no crow. No crow, no sun. I didn't think past that, dear. I just ran."
      help:
        say: [how to help, help, what should I do, what can I do, get him out, free him, pull, need,
              ears, plan, ideas, how can I help, anything I can do, get him loose]
        text: >-
          {if freed}"You've done it, dear. Lift the bucket when you're ready."{else}"I daren't pull,
          I'd have his head off. It wants somebody feeble, like you. Or little fingers, to fold his
          ears. Or something greasy."{end}
        more: >-
          "It's only the ears holding him. Grease them, fold them or pull, I don't mind which."
      cockerel:
        say: [the cockerel, rooster, bird, Alderman, bucket, give him back, chicken, crow,
              Alderman hurt, let him go, give him back after, breathe, bird all right,
              have him back, hand him over, keep the bucket down, keep him quiet,
              where is the cockerel]
        text: >-
          "The bird's not hurt. He bit me and broke a bit off. {if freed}Lift the bucket whenever
          you like{else}You can have him the minute my boy's loose{end}. I did leave a note."
        more: >-
          "I know he's not mine. If you lift that bucket I shan't stop you. I'll just ask you not
          to."
      sun:
        say: [the sun, sunlight, morning, dawn, sunrise, daylight, turn to stone, rock, dark, night,
              danger, safe, what happens at sunrise, if the sun touches him, how long until sunrise,
              turn back, cure, permanent, die]
        text: >-
          "One beam of sun and that's you, for ever. His father's holding up the corner of a barn.
          Shade's safe, if it's thick and you keep your toes in."
        more: >-
          "Nobody knows why. It doesn't hurt, they say, but then who'd tell you?"
      shade:
        say: [keeping him in the shade, shade, umbrella, cloak, cover, watch, let him see,
              let him watch, see the sun safely, safe way to watch, cover him up, blanket,
              block the sun, just once, keep him safe]
        text: >-
          "Shade would do, if he {if not freed}was loose and {end}kept still. He's never kept still
          yet. I'd sooner have him home."
        more: >-
          "He's wanted it since he could talk. I don't know. You decide, I'm too tired."
      butter:
        say: [the butter]
        text: >-
          {if buttered}"He'll smell of it for a week. I'll send some slate down for it."{elif
          freed}"No need now, dear. Have it on something."{else}"That butter might shift him. Put it
          on his ears, dear. I'd only squash it."{end}
        if: has butter or buttered
      herself:
        say: [herself, yourself, who are you, your name, trolls]
        text: '"Marl Scree. Three hundred years in that cave, and never so much as frightened a goat. We eat gravel, before you ask."'
        more: >-
          "There's not much more to me. It goes all the way through."
      father:
        say: [his father, husband, barn, Mr Scree, dad, his hat, went back for his hat]
        text: >-
          "His father went back for his hat, with the sky already grey. It was a good hat. We visit,
          Sundays."
      farm:
        say: [Widow Hobday, farm, farmer, village, Agnes, worried, Hobday sent me,
              the widow sent me, wants him back]
        text: >-
          "Is Widow Hobday very cross? Tell her he'll be back the minute he can be. I've never been
          so ashamed."
      comfort:
        say: [her worries, don't worry, calm down, promise, friend, no harm, trust me, okay,
              it will be all right, I'll help, get him out safe, not angry, not here to fight]
        text: She nods, and a tear the size of a plum lands on your boot.
      tried:
        say: [what she has tried, tried, tried so far, try pulling, pull him out yourself, strong]
        text: >-
          "I've pulled a bit, and he squeaked. I've pushed. I've told him it's his own fault. It
          wants smaller hands than mine, or something slippery."
        more: >-
          "I can't do gently, dear. I took your henhouse roof off trying to knock."
      breaking:
        say: [breaking the stone, break the stone, smash the stone, lift the stone, move the stone,
              crack, chisel, hammer, dig up the stone, dig the stone up, carry the stone]
        text: >-
          "Don't break the stone with his head in it! They're the same stuff. I'd not know where to
          stop."
      grease:
        say: [something greasy, grease, oil, slippery, lantern, soap, anything slippery]
        text: >-
          "{if freed}No need now, dear.{elif has butter}What's that in your pocket? It smells like
          just the thing.{else}We've nothing greasy, we eat gravel. There's oil in a lamp, isn't
          there?{end}"
      hurt:
        say: [whether he is hurt, hurt, in pain, is he all right, injured, how old]
        text: >-
          "Not a chip off him. He's only six, they bounce. It's the sun I'm frightened of."
      deal:
        say: [a bargain, deal, if I free him, if I help, if I get him out, in return, reward,
              your word]
        text: >-
          "Get him loose and the bird's yours, and I'll mend everything I trod on. A troll's word
          doesn't wear out."
      stone:
        say: [the standing stone, thimble, who built it]
        text: >-
          "My gran put that stone up, to see where not to stand. The first beam comes straight
          through that hole."
      why_she_took_him:
        say: [why she took him, why you took him, why take the cockerel, steal, stole, borrow,
              thief, was it you, did you take him, the slate, the note, your footprints]
        text: >-
          "It was me took the bird, dear. If he crows the sun comes up, and there's my Grit with his
          head in the very spot. I did leave a note."
        more: >-
          "I'd have taken the sun itself, if I could reach."
      asking:
        say: [asking for help, just ask, why not ask, knock, wake the widow, tell anyone,
              should have asked]
        text: >-
          "Knock, at four in the morning, looking like this? There wasn't time to be screamed at. He
          had his beak open."
      damage:
        say: [the damage, bridge, broke the bridge, henhouse, roof, mend, apologise]
        text: >-
          "The damage was me, I'm afraid. I forget what I weigh when I'm upset. I'll see to the roof
          and the bridge, both."
      valley:
        say: [the valley, everyone needs the sun, whole valley, can't stay dark, keep him for ever,
              the hay, the cow, sun has to come up]
        text: >-
          "I know the sun has to come. Everybody's day, and I've got it in a bucket. {if freed}You
          can let it out now.{else}Only get his head out first.{end}"
      cave:
        say: [the cave, home, where you live, go in the cave, get to the cave, get indoors in time,
              watch from the cave, cave mouth, what about you, will you be safe]
        text: >-
          "The cave's twenty steps, and I'll be in it before that bird's drawn breath. It faces
          north, so he'd see nothing from there. That's why we took it."
      feeling:
        say: [how she is, how are you, are you all right, tired, why are you crying, tears]
        text: >-
          "Five hours on one leg, dear, with the other on a bucket. I'll be right when he is."
      diet:
        say: [what trolls eat, eat people, eat me, eat the cockerel, eat him, hurt me]
        text: >-
          "We eat gravel, dear. I don't know who starts these stories."
      passers:
        say: [the shepherd, Col, moth, sheep]
        text: >-
          "I hope I didn't wake anybody. I went on tiptoe the whole way."
      beak:
        say: [keeping the cockerel quiet, hold his beak, tie his beak, gag him, stop him crowing,
              take him away quietly]
        text: >-
          "I tried holding his beak. That's where the bit of me went. The moment he sees sky, it's
          out."
      pushing_him_through:
        say: [pushing him through, forwards, the other way, all the way through, push him through]
        text: >-
          "His shoulders are wider than his ears, dear. It's backward or nothing."
      why_the_sun_needs_the_cockerel:
        say: [why the sun needs the cockerel, make the sun come up, sun come up by itself]
        text: >-
          "The sun's always waited for the bird, here. It's the only reason we've ever known when to
          go in."
      sundown:
        say: [why she wants it dark, sun to stay down, stop the sun, keep it dark,
              keep the sun down]
        text: >-
          "It has to stay dark because of him, dear. The first beam comes through that hole, and his
          head's in it."
      bite:
        say: [her bite, bit you, did he hurt you, broke a bit off]
        text: >-
          "The bird had only a corner, dear. It'll weather."
      slipping_out:
        say: [how he slipped out, how did he get out of the cave, weren't you watching him]
        text: >-
          "He left a boulder in his bed. I said goodnight to it twice."
      shown_feather:
        say: [the tail feather]
        if: has feather
        text: >-
          "Oh dear, did that come off? I thought he was shorter. Post it in to him, he might stop."
    actions:
      - say: [thank Mrs Scree, thank you]
        do:
          - >-
            "No, dear, it's me should be thanking you."

  grit:
    name: Grit
    aliases: [small troll, little troll, boy, child, kid, son, young troll, baby troll, little one, lad]
    pronoun: he
    attitude: friendly
    text: "About your height, and six years old. {if freed}His ears are creased.{else}From this side he is mostly trousers.{end}"
    want: He wants to see the morning, just once.
    shrug: He thinks so hard that you can hear it. "I don't know. I'm six. Mam might."
    attacked: ["Mrs Scree picks you up, looks at you, and puts you down a little further away."]
    topics:
      stuck:
        say: [how he got stuck, what happened, stuck, head, hole, stone, doing here,
              why you put your head in, how long, what were you thinking]
        text: '"The sun comes through this hole first. I thought if I just put my head in, only a bit of me would go rock."'
        more: >-
          "It seemed a better idea from the other side."
      morning:
        say: [the morning, sun, sunrise, dawn, day, daylight, watch, colours,
              why you want to see it, never seen]
        text: >-
          "A bat told me about morning. He says it goes pink. I don't know what pink is, but I'd
          like to."
        more: >-
          "Everybody else gets one every day. I only want the one."
      ears:
        say: [his ears, hurt, okay, all right, how are you, feel, scared, don't worry, help,
              get you out, move, breathe, does it hurt, pain, don't be scared, have you out, brave,
              ready, tickle, which bit is stuck, which part]
        text: "{if freed}\"They've gone all fizzy. Thank you for my head.\"{else}\"It's only my ears. They go flat one way. I'm not scared, Mam is.\"{end}"
        more: >-
          "You can pull if you like. I don't come apart."
      himself:
        say: [himself, yourself, who are you, your name, how old, age, trolls]
        text: '"Grit Scree, The Cave, The Hill, The Dark. I''m six."'
      mother:
        say: [his mother, mam, mum, Mrs Scree]
        text: '"Mam''s going to be so cross when she''s finished being nice."'
      cockerel:
        say: [the cockerel, rooster, bird, Alderman, bucket, feather, rude words, swearing,
              new words, what words]
        text: '"I''ve learned four new words off that bird."'
        more: >-
          He tells you one. "GRIT," says his mother.
      shade:
        say: [keeping in the shade, umbrella, cloak, shade]
        text: >-
          "Would shade work? I'd keep my toes in. I'd keep everything in."
      bat:
        say: [the bat]
        text: '"The bat stayed out late once. He''s not been the same."'
      butter:
        say: [the butter, grease, slippery, lantern, oil]
        if: has butter or buttered
        text: '"Is butter the slippery one? Day people have got such a lot of things."'
      warm:
        say: [being a day person, yes it is warm, it is warm, warm, day person, like a stove,
              lovely and warm, it's warm, the flask of tea]
        text: >-
          Grit works at it. "Like a stone that's been sat on," he says slowly, "but all over. I knew
          it."
      turning_to_stone:
        say: [turning to stone, dangerous, turn to stone, turn to rock, die, know what happens]
        text: >-
          "I know you go rock. Dad did. But he got to see it first, didn't he?"
      promise:
        say: [a promise, promise, show you the sunrise, stay in the shade, behave]
        text: '"Promise? I promise too. What am I promising?"'
      keeping_still:
        say: [keeping still, hold still, keep still, don't move, stop wriggling]
        text: >-
          "I'm good at still," says Grit, and his legs stop, one at a time.
      cave:
        say: [the cave, home, go home, watch from the cave, go inside]
        text: >-
          "You can't see anything from the cave. It points the wrong way. I've tried with a puddle."
      father:
        say: [his father, dad]
        text: >-
          "Dad's a corner of a barn. He's very good at it."
      what_he_likes:
        say: [what he likes, favourite, like to do, games, play, friends, hobby]
        text: >-
          "I like rolling down things. And bats. And I've got a beetle, but it doesn't know."
      meeting_you:
        say: [meeting you, my name is, nice to meet you, pleased to meet you, I'm here to help]
        text: >-
          "{if freed}You're smaller than you sounded{else}I'd shake hands, but I can't see where
          they are{end}," says Grit. "You're my first day person."
      sunrise:
        say: [what a sunrise is like, sunrise looks like, describe the sunrise,
              tell about the sunrise, gold, orange, red, beautiful, what pink is, pink]
        text: >-
          "The bat says grey, then pink, then gold all along the edge." Grit is quiet for a bit.
          "It's the middle one I can't picture."
      whether_he_wants_to_watch:
        say: [whether he wants to watch, like to see the sunrise, want to see the sunrise,
              want to watch, still want to]
        text: '"More than anything," says Grit. "More than flint."'
      wriggle:
        say: [getting himself out, pull yourself out, back out, wiggle your ears, turn your head,
              wriggle]
        text: >-
          {if freed}"I'm out. Look, I can do both sides."{else}There is a grinding noise. "That's
          all they do," says Grit. "Somebody'd have to fold them from your side."{end}
      bargain:
        say: [giving the bird back, give him back, if I free you, have the rooster back]
        text: >-
          "You can have the bird. He's horrible. Mam only wants him till I'm out."
      beetle:
        say: [his beetle, beetle's name]
        text: >-
          "My beetle's called Boulder. He lives under things. I'm going to tell him all about it."
      puddle:
        say: [the puddle, tried with a puddle]
        text: >-
          "I put a puddle outside the cave, to catch some morning in. It only caught a frog."
  shepherd:
    name: the shepherd
    aliases: [Col, man, sleeper, old man]
    pronoun: he
    attitude: friendly
    text: He gets up at dawn, and is a man of his word. He would not miss his tea.
    greeting: He opens one eye. "Is it light? No? Then you're a dream. Go on, though."
    want: He wants to be left until dawn.
    shrug: >-
      "I slept through that," he says. "Try up top. They've been awake all night."
    attacked: ['"Bad dream," he says, and turns over.']
    topics:
      troll:
        say: [what he saw, what happened, see anything, hear anything, troll, cockerel, rooster,
              bird, thief, bucket, footprints, come this way, anyone pass, seen a cockerel,
              anyone come past, anyone go by, which way, who came past, who went by,
              came by in the night, pass this way, seen anything]
        text: >-
          "Dreamt a troll went up with a bucket. The bucket was swearing. She said excuse me to
          every sheep."
        more: >-
          "And a little one before that, skipping. He's not come down."
      crying:
        say: [the crying, who is crying, top, hill, stone, up there, way, advice, danger]
        text: >-
          "That's Mrs Scree crying. No harm in her. It's two minutes up the path, and I'd be civil."
        more: >-
          "Her boy went up there at midnight and hasn't come down. That'd do it."
      mushrooms:
        say: [the mushrooms, sign, blue, poisonous, eat]
        text: '"I wrote that sign." He lifts his hat an inch, and his ears light up the wall.'
      tea:
        say: [his tea, flask, drink, take the tea]
        text: >-
          "Have the tea. It's good for cuts, and I'm asleep."
      sunlight:
        say: [trolls and sunlight, troll in the sun, what happens to a troll, sun does to trolls,
              turn to stone, whose uncle]
        text: >-
          "Sun turns a troll to stone. Half this wall is somebody's uncle."
      sun:
        say: [the sun, dark, dawn, morning, come with me]
        text: >-
          "I get up at dawn. If there's none, that's between you and the dawn."
      sheep:
        say: [the sheep, flock, moth, what happened to your sheep]
        text: >-
          "Forty sheep, and a moth's been at every one. They'll grow back."
      himself:
        say: [himself, your name, who are you, why you sleep here, live here]
        text: '"Col. Shepherd, dawn till dusk. At present, nothing."'
      little_one:
        say: [the little one, little troll, small troll, child, Grit, skipping, smaller footprints,
              which way was east, east]
        text: >-
          "The little one's Grit, her boy. Went up about midnight, asking me which way was east.
          He's not come down."
      temper:
        say: [whether trolls are dangerous, trolls friendly, trolls dangerous, deal with a troll,
              fight a troll, hurt me, Mrs Scree, weakness]
        text: >-
          "Mrs Scree? She carries my ewes out of the snow. Go up empty-handed and ask her what's the
          matter."
      when_she_passed:
        say: [when she passed, how long ago, when was that, what time was that]
        text: >-
          "She came by at four or so, and running. I don't look at the time when I'm asleep."
      why_she_took_him:
        say: [why she took him, why she is crying, why would a troll, want with a cockerel,
              sun to stay down, want it dark, keep the sun down, upset, upset about, sad, worried,
              what is the matter with her, what is wrong with her, crying about]
        text: >-
          "There's one thing a troll's afraid of, and that bird fetches it. I'd say somebody's
          caught out of doors."
      late:
        say: [its being morning, nine o'clock, already morning, it is morning, overslept, late]
        text: >-
          "So the clock says. I don't work for the clock."
      ears:
        say: [his ears, blue ears, what happens if you eat them, mushrooms do, safe to eat]
        text: >-
          "One nibble of those mushrooms, thirty years ago. No harm in them otherwise. I can read in
          bed."
      hobday:
        say: [Widow Hobday, the widow, Agnes, farm]
        text: >-
          "Agnes sent you? Then I'd not go back without him."
      dozing:
        say: [how long he has slept, how long have you been asleep, since when, been here all night]
        text: >-
          "I've been asleep since dusk. It's a good long one, this. I'm not asking questions."
      loan:
        say: [his crook, borrow your crook, lend me the crook]
        text: >-
          "The crook's holding me up."
      stopping_him:
        say: [stopping the little one, try to stop him, why didn't you stop him]
        text: >-
          "I pointed him the way. I've been sorry since, in my sleep."
      shown_feather:
        say: [the tail feather]
        if: has feather
        text: >-
          "That's the Alderman's feather. The rest of him went by in a bucket."
