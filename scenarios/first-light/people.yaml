people:
  pell:
    name: Widow Pell
    aliases: [Pell, widow, woman, farmer, landlady, Mrs Pell, old woman, lady]
    pronoun: she
    attitude: friendly
    text: Five feet tall in a nightcap and apron. She has been ready to start the day since four.
    greeting: '"Good morning, I don''t think."'
    want: She wants her cockerel back, and the sun up.
    shrug: '"I couldn''t tell you. I know hens, butter and what time it ought to be."'
    attacked: [She raps your knuckles with the spoon. "Save it for the thief."]
    topics:
      theft:
        say: [what happened, last night, the theft, going on, wrong, problem, trouble, stolen, missing, hear,
              noise, where were you, last saw, news, thump]
        text: >-
          "About four I heard a thump, and a squawk, and somebody very big saying sorry. I went out
          and his perch was empty. Have a look at the henhouse. Take the lantern."
        more: >-
          "That's all there was. Thump, squawk, sorry. And the ground shook a bit, going away."
      cockerel:
        say: [the cockerel, rooster, Alderman, bird, cock, chicken, look like, describe him, feather]
        text: >-
          "The Alderman. Green tail, yellow eye, bites. He's a horrible bird, but he's never once been
          late."
        more: >-
          "Seven years old, and thinks he does it all himself. Well, he does."
      sun:
        say: [the sun, dark, darkness, dawn, morning, night, stars, crow, crowing, sunrise, sun come
              up, time, clock, magic, serious, joking, sun rise, another cockerel, get another
              rooster, other roosters, what time is it]
        text: >-
          "It comes when it's called, same as anyone, and it only knows his voice. I don't say it's a
          good system. But there's hay to get in and a cow to milk."
        more: >-
          "It was the same with his father. Other valleys may have other arrangements."
      thief:
        say: [the thief, steal a rooster, steal a cockerel, who took him, who did it, who stole him, suspect, enemies, fox, somebody big, culprit, neighbours, steal, idea, sorry]
        text: >-
          "Not a fox. Foxes don't apologise. There's trolls on Thimble Hill, but they've never been
          any bother."
        more: >-
          "Somebody big, with manners. You'll learn more from the henhouse than from me."
      trolls:
        say: [the trolls, Mrs Scree, Grit, footprints, tracks, slate, note, sunlight]
        text: >-
          "A mother and a little one. They keep nights and I keep days, so we get on. One touch of sun
          and they're stone, poor things."
        do: [clue: sunlight]
        more: >-
          "They've a cave at the top of the hill. She sends down a nice bit of slate at midwinter."
      pay:
        say: [the pay, reward, payment, money, coins, fee, in it for me, how much, gold, price]
        text: '"Ten coins, and I''ll not charge you for the extra night. That''s my last word and it was also my first."'
        more: >-
          "Ten. It's a cockerel, not a princess."
      way:
        say: [where to start, what should I do, help, advice, job, way, directions, begin,
              Thimble Hill, hill, brook, orchard, bridge]
        text: >-
          "Henhouse first, out in the yard. After that there's only the one way anybody could go: over
          the brook, through the orchard and up Thimble Hill."
        more: >-
          "Follow whatever you find in the mud. You can't get lost, there isn't room."
      henhouse:
        say: [the henhouse, coop, yard, hens, perch, roof, cow, Buttercup, hay]
        text: '"Straight out the door. The hens are no use and the cow''s not speaking to me."'
      things:
        say: [the lantern, lamp, light, butter, umbrella, borrow, take, supplies, equipment, anything useful, weapon]
        text: >-
          "Take the lot. Lantern for the dark, umbrella for whatever comes out of the sky, and I never
          knew a trouble that butter made worse."
        more: >-
          "Pick them up, then. They won't jump."
      dangers:
        say: [the dangers, dangerous, safe, moth, moths, monsters, careful, watch out, mushrooms, shepherd]
        text: '"There''s moths in the orchard that get above themselves. They go for a light. And don''t eat anything blue."'
        more: >-
          "Put your light out and a moth's got no conversation. Or hit it, if that's your way."
      herself:
        say: [herself, farm, husband, Mr Pell, how are you, all right, live here, valley, village, this place]
        text: '"Agnes Pell. Forty years on this farm, nine without Mr Pell, and never till now behind with the milking."'
      company:
        say: [coming along, come with me, come along, join me, why me, go yourself]
        text: '"With my knees? Somebody has to stay and stir the porridge."'
      breakfast:
        say: [breakfast, porridge, food, eat, hungry, tea, coffee, corn, saucer]
        text: '"There''s porridge. I can''t call it breakfast till the sun''s up, but you can eat it."'

  scree:
    name: Mrs Scree
    aliases: [Scree, big troll, large troll, mother, mam, mum, mom, troll mother, mother troll, troll]
    pronoun: she
    attitude: friendly
    text: Eleven feet of worried granite, with moss on her shoulders. Her fingers are as thick as your leg.
    greeting: '"Mind where you step, dear. I''ve been crying and it''s slippy."'
    want: "{if freed}She wants him indoors.{else}She wants her boy out of that stone before anybody crows.{end}"
    shrug: '"I wouldn''t know, dear. We don''t get out much, days."'
    attacked: ['It is like hitting a quarry. "I dare say I deserve that," she says, "but it won''t get him out."']
    topics:
      stuck:
        say: [what happened, Grit, son, boy, child, stuck, head, going on, wrong, crying, how long, hole, stone, hurt]
        text: >-
          {if freed}"He's out, and he's never going anywhere again."{else}"I found him at four, like
          that, with the east going grey. I ran down and did the only thing I could think of."{end}
        more: >-
          "No cockerel, no crow. No crow, no sun. I didn't think past that, dear. I just ran."
      help:
        say: [how to help, help, what should I do, what can I do, get him out, free him, tried, pull, break the stone, idea, need, ears, plan]
        text: >-
          {if freed}"You've done it, dear. Lift the bucket when you're ready."{else}"I daren't pull,
          I'd have his head off. It wants somebody feeble, like you. Or little fingers, to fold his
          ears. Or something greasy."{end}
        more: >-
          "It's only the ears holding him. Grease them, fold them or pull, I don't mind which."
      cockerel:
        say: [the cockerel, rooster, bird, Alderman, bucket, give him back, steal, take, took, borrow, thief, chicken, crow, slate, feather]
        text: >-
          "He's not hurt. He bit me and broke a bit off. {if freed}Lift the bucket whenever you
          like{else}You can have him the minute my boy's loose{end}. I did leave a note."
        more: >-
          "I know he's not mine. If you lift that bucket I shan't stop you. I'll just ask you not
          to."
      sun:
        say: [the sun, sunlight, morning, dawn, sunrise, daylight, turn to stone, rock, dark, night, danger, safe]
        text: '"One beam and that''s you, for ever. His father''s holding up the corner of a barn. Shade''s safe, if it''s thick and you keep your toes in."'
        more: >-
          "Nobody knows why. It doesn't hurt, they say, but then who'd tell you?"
      shade:
        say: [shade, umbrella, cloak, cover, watch]
        text: '"It would do, if he was loose and kept still. He''s never kept still yet. I''d sooner have him home."'
        more: >-
          "He's wanted it since he could talk. I don't know. You decide, I'm too tired."
      butter:
        say: [butter, grease, greasy, oil, slippery, lantern]
        text: "{if freed}\"He'll smell of it for a week, whatever it was.\"{else}\"That might shift him. Put it on his ears, dear. I'd only squash it.\"{end}"
      herself:
        say: [herself, yourself, who are you, your name, trolls, cave, home, live, eat people, how are you, all right]
        text: '"Marl Scree. Three hundred years in that cave, and never so much as frightened a goat. We eat gravel, before you ask."'
        more: >-
          "There's not much more to me. It goes all the way through."
      father:
        say: [his father, husband, barn, Mr Scree, dad]
        text: '"He went back for his hat. We visit, Sundays."'
      farm:
        say: [Widow Pell, farm, farmer, village, valley, bridge, henhouse, roof, damage, sorry, apologise, shepherd, moth]
        text: '"Tell her I''ll see to the roof, and the bridge. I''ve never been so ashamed. Everybody''s day, and I''ve got it in a bucket."'
      comfort:
        say: [her worries, "don't worry", calm down, promise, friend, no harm, trust me, okay]
        text: She nods, and a tear the size of a plum lands on your boot.

  grit:
    name: Grit
    aliases: [small troll, little troll, boy, child, kid, son, young troll, baby troll, little one, lad]
    pronoun: he
    attitude: friendly
    text: "About your height, and six years old. {if freed}His ears are creased.{else}From this side he is mostly trousers.{end}"
    greeting: '"Hello. Are you a day person? Is it true it''s warm?"'
    want: He wants to see the morning, just once.
    shrug: '"I don''t know. I''m six."'
    attacked: ["Mrs Scree picks you up, looks at you, and puts you down a little further away."]
    topics:
      stuck:
        say: [how he got stuck, what happened, stuck, head, hole, stone, doing here]
        text: '"The sun comes through this hole first. I thought if I just put my head in, only a bit of me would go rock."'
        more: >-
          "It seemed a better idea from the other side."
      morning:
        say: [the morning, sun, sunrise, dawn, day, daylight, warm, want, see, watch, colours]
        text: '"A bat told me about it. He says it goes pink. I don''t know what pink is, but I''d like to."'
        more: >-
          "Everybody else gets one every day. I only want the one."
      ears:
        say: [his ears, hurt, okay, all right, how are you, feel, scared, hold still, "don't worry", help, get you out, move, breathe]
        text: "{if freed}\"They've gone all fizzy. Thank you for my head.\"{else}\"It's only my ears. They go flat one way. I'm not scared, Mam is.\"{end}"
        more: >-
          "You can pull if you like. I don't come apart."
      himself:
        say: [himself, yourself, who are you, your name, how old, age, trolls]
        text: '"Grit Scree, The Cave, The Hill, The Dark. I''m six."'
      mother:
        say: [his mother, mam, mum, Mrs Scree, home, cave, father, dad]
        text: '"She''s going to be so cross when she''s finished being nice."'
      cockerel:
        say: [the cockerel, rooster, bird, Alderman, bucket, feather]
        text: '"I''ve learned four new words off him."'
        more: >-
          He tells you one. "GRIT," says his mother.
      shade:
        say: [shade, umbrella, cloak, butter, lantern]
        text: '"Is that for me? Day people have got such a lot of things."'
      bat:
        say: [the bat, pink]
        text: '"He stayed out late once. He''s not been the same."'
