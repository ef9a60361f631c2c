scenes:
  hilltop:
    title: The Top of Thimble Hill
    aliases: [hilltop, Thimble Hill, standing stone, troll's cave]
    tags: [safe]
    text: >-
      A standing stone faces east, with a hole through the middle. {if freed}A small troll sits under
      it, rubbing his ears, beside a very large one.{else}A small troll has his head stuck in the
      hole, and a very large one is holding his hand.{end} Her foot rests on an upturned bucket,
      which is swearing. Their cave is just below, in the bracken.
    sound: Sniffing, and the Alderman telling the inside of a bucket who he is.
    smell: Moss, and angry poultry.
    lore: Sunlight turns a troll to stone. Half the boulders in this valley stayed out too late.
    people: [scree, grit]
    first:
      - >-
        "I only borrowed him," says the big troll. "I'm Mrs Scree, and this is my Grit. He came up to
        see what morning looks like, and he's stuck. If that bird crows, my boy's a rock."
      - '"Hello," says Grit, from the far side of the stone. "Are you a day person? Is it true it''s warm?"'
      - clue: sunlight
      - goal: grit
      - >-
        Tip: there is no one right answer, so do what seems good to you. And take your time: the game
        saves itself after every line, and "quit" loses nothing.
    things:
      stone:
        name: standing stone
        aliases: [hole, rock, thimble, boulder]
        tags: [fixed]
        text: >-
          The stone is twelve feet of granite. {if freed}The hole has been polished by recent
          events.{else}The hole is entirely full of Grit, whose ears folded going in, and will not
          fold coming out. You could grease him, pull him, or tuck the ears back through.{end}
        lore: >-
          The first beam of every morning comes through that hole. It is the worst place
          in the valley for a troll's head.
      ears: {name: "Grit's ears", aliases: [ear, head, neck], text: "Grit's ears are like two
        cabbage leaves. {if freed}They are slowly coming back into shape.{else}Small fingers could
        fold them flat.{end}"}
      bucket:
        aliases: [pail]
        text: She has punched air holes in the bucket. A yellow eye is going from one to the next.
      cockerel:
        name: the Alderman
        aliases: [cockerel, rooster, bird, cock, chicken, eye]
        pronoun: he
        text: >-
          The Alderman is unhurt, and holding in a crow the size of the valley. It will come out the
          moment the bucket is lifted.
      cave: {aliases: [bracken, home, mouth, doormat], tags: [fixed], text: "The cave is twenty
        steps away, deep and dark, with a doormat."}
      sky: {aliases: [east, horizon, stars, sun, valley, view, moon], article: the, tags: [fixed], text: "There is a tight, bulging look about the east, as of something leaning on a door."}
      trousers:
        name: Grit's trousers
        aliases: [legs, knees, feet, foot, toes, ankles]
        tags: [fixed]
        text: Grit's trousers are sacking, patched at the knee with slate.
      hand:
        name: Mrs Scree's hand
        aliases: [hands, fingers, moss, tears]
        text: >-
          Mrs Scree's hand would go round a barrel. She is holding his between one finger and thumb.
        tags: [fixed]
      face:
        name: Grit's face
        aliases: [nose, eyes]
        text: >-
          {if freed}Grit's face is round, grey and hopeful{else}You go round to the east side. It is
          round and grey, with an ear spread out on either side like the handles of a pot{end}.
          "Hello," he says.
        tags: [fixed]
      mud:
        article: the
        aliases: [grass, ground, dew, earth]
        text: The ground is thin turf, and more grit than grease.
        tags: [fixed]
    actions:
      - say: [butter Grit's ears, use the butter on Grit, rub butter on his ears,
              put butter on his head, grease Grit, grease the hole, use the butter on the stone,
              smear the butter on Grit, give the butter to Grit, give the butter to Mrs Scree,
              butter his head, butter the troll, grease his head with the butter,
              spread butter around the hole, free Grit with the butter, try the butter,
              I have some butter]
        if: has butter and not freed
        else: "{if freed}He is out already.{else}The butter is back in the kitchen. Lamp oil might do, or a good pull.{end}"
        obvious: true
        do: [draw: butter_grit]
      - say: [use the lamp oil on Grit, pour oil on his ears, oil his ears, rub oil on his head,
              grease Grit with oil from the lantern]
        if: has lantern and not freed
        do:
          - unset: lit
          - You tip the lamp oil behind his ears. He slides out backward, smelling like a lighthouse.
          - draw: set_free
      - say: [pull Grit out, free Grit, help Grit, pull Grit, push Grit, pull his legs,
              grab his legs, grab his legs and pull, get Grit out, yank Grit free,
              pull him out of the stone, rescue Grit, push his head, help Mrs Scree pull,
              get him unstuck, widen the hole, chip away the stone, heave on his legs,
              tug him loose, pull him by the waist, pull Grit together with Mrs Scree,
              tell Mrs Scree to pull while I push, push from the other side, take him by the ankles,
              take hold of his waist, haul him out]
        if: not freed
        else: He is out, and means to stay out.
        obvious: true
        test: {stat: str, bonus: 1}
        success: [You set your feet and give it everything. There is a crack and a pop and a small troll in the grass., draw: set_free]
        partial:
          - Something gives, all at once, and he lands on you. He weighs as much as a stove.
          - damage: {dice: 1, tags: ignores armor}
          - draw: set_free
        failure: ['"Ow," says Grit, no less stuck. You could try again, or fold his ears, or grease him.']
      - say: [fold his ears, tuck his ears back, fold Grit's ears flat, push his ears through,
              ease Grit out, squeeze his ears through, wiggle him free,
              tell Grit to flatten his ears, tell Grit to breathe out, twist him sideways,
              turn his head, twist him loose, ease him out, work his head free, flatten his ears,
              press his ears flat, guide his head out]
        if: not freed
        test: {stat: dex, bonus: 1}
        success: ["Left ear, right ear, like posting two letters. The rest of him follows.", draw: set_free]
        partial:
          - One ear goes through nicely. The other springs back and boxes yours, but he is out.
          - damage: {dice: 1, tags: ignores armor}
          - draw: set_free
        failure: ["It tickles, and when he laughs his head gets wider. You could try again, or pull him, or grease him."]
      - say: [lift the bucket, take the cockerel, free the cockerel, take the bucket, kick the bucket, move the bucket,
              let the cockerel out, make the cockerel crow, release the cockerel, let the cockerel crow,
              look under the bucket, open the bucket, tip over the bucket, steal the cockerel, grab the cockerel, grab the rooster, decide]
        obvious: true
        do:
          - if: freed
            then: [draw: decide]
            else:
              - ask:
                  question: >-
                    Mrs Scree takes her foot off the bucket. "He's yours, I know that. But I'll not
                    leave my boy." If the Alderman crows now, they will both be stone.
                  options:
                    wait:
                      say: [Leave the bucket and help Grit first, "no", wait, stop, help, not yet, never mind]
                      do: ["She breathes out, and the bracken bends."]
                    crow:
                      say: [Lift it anyway, "yes", lift, crow, do it]
                      do: [goto: stone]
      - say: [shade Grit with the umbrella, open the umbrella, give the umbrella to Grit,
              give the umbrella to Mrs Scree, hold the umbrella over Grit,
              cover Grit with the umbrella, cover Grit with my cloak, drape my cloak over his head,
              block the sun with my shield, hold my shield up to block the sun, put up the umbrella,
              let Grit watch the sunrise, let him watch, let him stay, I'll look after him,
              I'll keep him in the shade]
        do:
          - if: freed
            then: [goto: shade]
            else: ['"Shade would do it," says Mrs Scree, "but not with his head out one side and the rest out the other. Get him loose first."']
      - say: [send Grit home, send the trolls home, tell them to go home,
              tell the trolls to hide in the cave, send them to the cave, get in the cave,
              you two get in the cave, take him inside, take Grit home, get him indoors]
        if: freed
        else: '"Not without his head," says Mrs Scree.'
        do: [goto: home]
      - say: [give me back the rooster, give me the cockerel, demand the cockerel]
        do: ['"Lift the bucket and he''s yours," says Mrs Scree{if not freed}. "Only I wish you''d see to my boy first."{else}.{end}']
      - say: [knock on the bucket, hush the cockerel]
        do: ["The bucket goes quiet, and then says something unforgivable."]
      - say: [go into the cave, enter the cave]
        do: ['"Not just now," says Mrs Scree. "I haven''t done the floor."']
      - say: [break the stone, smash the stone, hit the stone, push the stone over]
        if: not freed
        do:
          - >-
            "Not with his head in it!" says Mrs Scree. It would be kinder to pull him, fold his ears
            or grease them.
      - say: [pat Grit, hold Grit's hand, hug Grit, ruffle his hair]
        do:
          - It is like patting a warm wall. "Ooh," says Grit. "You're all soft."
      - say: [hug Mrs Scree, pat Mrs Scree, give Mrs Scree a handkerchief, dry her tears,
              wipe her eyes, hold her hand]
        do: [You can reach about as far as her knee. She seems to appreciate it.]
      - say: [introduce Ash to Grit, let Grit pet Ash, let Ash lick Grit, show Grit my wolf]
        if: is ranger
        do:
          - >-
            Your animal washes Grit's face for him. "It's warm!" says Grit. "Is this morning?"
      - say: [let Grit feel the flask, hold the flask against his hand, let Grit feel the tea]
        if: has tea
        do:
          - >-
            Grit holds the flask as if it might hatch. "That's warm? And it comes out of the sky?"
      - say: [give the apple to Grit, offer Grit the apple]
        if: has apple
        do:
          - He has a bite, to be polite. "It's a bit wet," he says. "Has it got a stone in?"
      - say: [give the tea to Mrs Scree, offer Mrs Scree some tea]
        if: has tea
        do:
          - >-
            "That's kind, dear, but it goes straight through. I'm porous."
      - say: [give the feather to the cockerel, return the feather to the cockerel]
        if: has feather
        do: [You post it through an air hole. It is snatched., {take: feather}]
      - say: [examine Grit's head, examine Grit's neck]
        if: not freed
        do:
          - >-
            His ears folded going in, and will not fold coming out. You could grease him, pull him,
            or tuck the ears back through.
      - say: [walk round the stone, go round to the other side, go round to his face]
        if: not freed
        do:
          - >-
            On the east side is a round grey face, with an ear spread out on either hand. "Hello,"
            it says. "You're the rest of the voice."
      - say: [pour the tea over his ears, use the tea on Grit, pour water on his ears, wet his ears,
              rub mud on his ears, use mud on Grit, spit on his ears]
        if: not freed
        do:
          - >-
            It soaks straight in. "We're porous," says Mrs Scree. "It wants grease, dear. Butter, or
            a drop of lamp oil."
      - say: [let Grit watch in a mirror, show Grit the sunrise in a mirror, use a reflection,
              could he watch the sunrise in a mirror, watch it in a puddle]
        do:
          - >-
            "It's the same sun, dear, only backward," says Mrs Scree. "Good thick shade is the only
            thing."
      - say: [tickle Grit, tickle his feet, tell Grit a joke, make Grit laugh]
        do:
          - He laughs like a drain full of pebbles.{if not freed} It makes his head wider.{end}
      - say: [plug the hole, cover the hole, block the hole, hang my cloak over the hole]
        do:
          - >-
            {if freed}The sun would only come round the sides. It is Grit that wants
            covering.{else}The hole is full of Grit. Shade would do, says Mrs Scree, once he is out
            and all in one place.{end}
      - say: [talk to the cockerel, reassure the cockerel, tell the cockerel to hang on,
              greet the Alderman]
        do:
          - A yellow eye comes to an air hole and takes your name.
      - say: [sing to Grit, sing Grit a song, sing about the sunrise, play a tune for Grit,
              hum a lullaby]
        do:
          - His feet keep time. "Is that what it sounds like?" he says.
      - say: [sing to Mrs Scree, play Mrs Scree a tune, play a tune for Mrs Scree, hum to Mrs Scree,
              calm Mrs Scree with a song]
        do:
          - >-
            Her shoulders come down a foot or so. "That's nice, dear. His father used to rumble
            that." Grit's feet keep time.
      - say: [ask Mrs Scree to pull, tell Mrs Scree to pull, tell Mrs Scree to lift him,
              tell Mrs Scree to take his legs]
        if: not freed
        do:
          - >-
            "I daren't, dear, I'd have his head off. You pull, and I'll catch."
      - say: [climb the stone, climb on top of the stone]
        do:
          - >-
            {if freed}From the top you can see the whole valley, waiting.{else}The only foothold is
            Grit. "I don't mind," he says, but his mother does.{end}
    hints:
      - if: not freed and has butter
        text: Try "butter his ears". Or pull him out, or just lift the bucket and let the sun do what it does.
      - if: not freed
        text: Try "pull Grit out" or "fold his ears". The butter in the kitchen would do it without a roll.
      - text: Say "lift the bucket", and choose where Grit will be when the sun comes up.
    exits:
      stile: {to: stile, aliases: [down, path, downhill]}

  shade:
    title: First Light
    ending: win
    text: >-
      Mrs Scree backs into the cave with her hands over her eyes. Grit keeps ever so still under {if
      has umbrella}the umbrella{else}your{if wet} wet{end} cloak{end}. "Promise," he says. "Toes and
      all." That leaves only the bucket, and you tip it with your foot. The Alderman crows, and five
      hours of morning arrive at once. "Oh," says Grit. "It's got colours{if blue}, like your
      ears{end}." {if has umbrella}He walks home inside his own small night, backward, so as not to
      miss any.{else}One toe was sticking out, and is granite for life. He shows it to everyone.{end}{if is ranger} Your animal
      sees him to the door.{end} Widow Hobday pays up, and next day her bridge has been mended, in stone.
    enter: &farewell
      - draw: farewell
  home:
    title: Safe Indoors
    ending: win
    text: >-
      Grit drags his feet for all twenty steps. When the cave is quiet you lift the bucket, the
      Alderman crows, and the sun comes up like a cork. You stand outside and describe it, loudly,
      colour by colour. "What's pink?" calls Grit, and you do your best. Widow Hobday pays
      up{if buttered}, less the butter{end}{if blue}, and says nothing about your ears{end}. Next
      day her bridge has been mended, in stone.
    enter: *farewell
  stone:
    title: Two More Stones
    ending: win
    text: >-
      The Alderman crows, and it is a beautiful morning. Mrs Scree has just time to put her arm
      round him. Grit is facing east, so he does see it. Widow Hobday pays you in full and asks who
      the thief was, and then looks up at the hill, and goes in. People picnic there now. They say
      the little one looks pleased.
    enter: *farewell

tables:
  butter_grit:
    - - set: buttered
      - You butter both ears, front and back. He shoots out like a pip and lands in his mother.
      - take: butter
      - draw: set_free
  set_free:
    - - set: freed
      - achieve: grit
      - draw: decide
  decide:
    - - ask:
          question: >-
            "Home," says Mrs Scree. "But I haven't seen it yet," says Grit. "I could stand in
            something's shade. I'd keep ever so still." They both look at you.
          options:
            shade:
              say: [Shade him and let him watch, watch, stay, see, umbrella, cloak, sunrise, shade, cover,
                    hold the umbrella over him]
              do: [goto: shade]
            home:
              say: [Send him safe home first, home, cave, inside, safe, mother, dangerous, hide, bed,
                    listen to your mother, she is right]
              do: [goto: home]
            wait:
              say: [Think about it, wait, not yet, later, talk]
              do: ["There is no hurry: the sun will keep until you say where Grit is to be."]
            fetch:
              say: [Run back for the umbrella first, run back, go back, fetch, get the umbrella, farm,
                    kitchen, hold on]
              if: not has umbrella
              do: ['"We''ll not stir," says Mrs Scree. The umbrella is in the kitchen, at the bottom of the hill.']
  farewell:
    - - achieve: cockerel
      - coins: 10
      - >-
        That is the whole game: say what you do, and see what comes of it. Run "solo" again for
        more. The Drowned Bell is a long fantasy that this same hero can take on, The Last Ferry
        is a murder to solve, and Clear by Morning is a night's work for a spy. Or run
        "solo delve" for a dungeon that nobody has seen before.
