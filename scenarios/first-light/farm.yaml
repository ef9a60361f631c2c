scenes:
  kitchen:
    title: Widow Hobday's Kitchen
    aliases: [farm, farmhouse, Hobday's Farm, Widow Hobday's]
    tags: [safe]
    text: >-
      A stove, a table laid for breakfast, and a clock that insists it is morning. The window is
      black. A door leads out to the yard.
    sound: The clock, and a cow who wants to know what is going on.
    smell: Porridge, on its third warming.
    lore: They say in this valley that the sun waits to be called. You had taken it for a figure of speech.
    people: [hobday]
    items: [lantern, butter, umbrella]
    first:
      - >-
        "Good morning, I don't think," says Widow Hobday. "Somebody's had my cockerel, and if he
        doesn't crow, the sun doesn't come up. You look like a person who finds things."
      - goal: cockerel
      - >-
        Tip: type what you say or do, in your own words, such as "ask her what happened" or "I pick
        up the lantern". If you are ever lost, type "hint". "inventory" lists what you carry.
    things:
      stove:
        aliases: [fire, oven, hearth, range, pot, kettle]
        tags: [fixed]
        text: The stove is black iron, and the only thing on the farm that is up and working.
        search: ["The stove holds embers, and a pair of stockings keeping warm. No cockerel."]
      table: {aliases: [chair, chairs, place], tags: [fixed], text: The table is laid for three. The
        third place is a saucer of corn.}
      breakfast: {aliases: [porridge, bowl, food, bread, oats], article: the, text: Breakfast is porridge. It has been kept warm so long that it has grown a lid.}
      saucer: {name: saucer of corn, aliases: [corn, saucer], text: "The saucer is the Alderman's.
        He has his breakfast indoors, after work."}
      clock:
        tags: [fixed]
        text: The clock says {time}, and looks embarrassed about it.
        search:
          - >-
            Inside the clock are weights, a pendulum and the egg money. It is in perfect order; the
            fault is outside.
      window: {aliases: [stars, sky, outside, dark, darkness], tags: [fixed], text: "The window shows stars, and your own face. In the east there is not so much as a grey thread."}
      apron: {aliases: [nightcap, spoon, boots], text: "The widow is in flannel, flannel and
        flannel. The spoon is for pointing with."}
      bed: {aliases: [stairs, bedroom], tags: [fixed], text: "Your bed is upstairs, and still warm.
        It would only encourage the night."}
      door:
        tags: [fixed]
        text: The door is on the latch. The dark starts right behind it.
      dresser:
        aliases: [cupboard, cupboards, drawer, drawers, shelf, shelves, pantry, larder]
        text: The dresser has blue plates, and eleven rosettes for Loudest Bird.
        tags: [fixed]
        search:
          - >-
            The dresser holds string, candle ends and a jar marked SPARE STRING. Everything useful
            is out on the table.
      rosettes:
        aliases: [rosette, plates]
        text: The rosettes are for Loudest Bird, seven years running, and four for Worst Conduct.
        tags: [fixed]
      portrait:
        aliases: [picture, painting, wedding portrait]
        text: >-
          The portrait shows the Hobdays on their wedding day. The painter has used a surprising
          amount of blue on the groom's ears.
        tags: [fixed]
    actions:
      - say: [eat breakfast, eat the porridge, have some breakfast, take the porridge, taste the porridge,
              sit down at the table, have breakfast]
        do: ['You get through the lid and some of the porridge. "Now you owe me a cockerel," says Widow Hobday.']
      - say: [take the corn, take the saucer]
        do: ['"Leave that. He won''t come for corn, he thinks it''s beneath him to be seen hurrying."']
      - say: [accept the job, agree to help, I'll do it, I accept, I'll find him for you,
              I'll go find your bird, promise to bring him back, promise to find the cockerel,
              promise her I'll bring him back, I'll bring him back]
        do: ['"Good. Take {if not has lantern}the lantern, and {end}anything else that''s useful, and start at the henhouse."']
      - say: [refuse the job, go back to bed, go to sleep, go upstairs]
        do: ['"You paid for one night," says Widow Hobday, "and I''m not having it last till Thursday."']
      - say: &crow [crow, crow like a rooster, crow like a cockerel, imitate a rooster, cock-a-doodle-doo,
              say cock-a-doodle-doo, try crowing]
        do: ['It is a fair crow. The sun ignores it. "I tried that," says Widow Hobday.']
      - say: [open the window, look out of the window]
        do: ["Cold air comes in, and a moo. It is night in every direction."]
      - say: [stir the porridge, warm my hands, sit by the stove]
        do: [It passes a minute. The clock makes a note of it.]
      - say: [wrap up some porridge, pack some food, take some porridge with me]
        do:
          - It will not leave the pot in one piece smaller than the pot. The butter travels better.
      - say: [pour some tea, have a cup of tea, drink some tea, make some coffee,
              ask for a cup of tea, put the kettle on]
        do:
          - It has been stewing since four. You are now thoroughly awake.
      - say: [wind the clock, put the clock back, change the clock]
        do:
          - >-
            "Leave it," says Widow Hobday. "It's the only one of us that's right."
    hints:
      - if: not has lantern and not visited yard
        text: Try "ask her what happened", then "take the lantern". The butter and the umbrella have their uses too.
      - if: not visited yard
        text: Try "go out to the yard".
    exits:
      yard:
        to: yard
        aliases: [out, outside, door, farmyard, henhouse, hen house, coop, scene of the crime]
        do:
          - if: not has lantern and not visited yard
            then: ['"You''ll want this," says Widow Hobday, and hangs the lantern on your hand.', take: lantern, give: lantern]
        text: The door is on the latch, and the dark starts right behind it.

  yard:
    title: The Yard
    aliases: [henhouse, scene of the crime, crime scene, farmyard]
    tags: [safe]
    text: >-
      {if lit}The henhouse has had its roof lifted off and set down beside it. Footprints cross the
      mud to the gate, watched by six hens and a cow.{else}It is as dark as the inside of a cow, and
      somewhere in it there is a cow. You can just make out the henhouse and a gate.{end} Beyond
      the gate, a lane runs down to the brook.
    sound: Muttering hens. A long way off and high up, somebody very large is saying "there, there".
    smell: Hens, and wet moss.
    lore: >-
      Whoever came lifted the roof off the henhouse, and only a troll would think of that. The trail
      goes out of the gate, toward the brook.
    first:
      - if: lit
        then: ['Tip: anything described can be looked at closely, or searched.']
        else: ['Tip: to use something you carry, just say so. Try "light the lantern", then look closely at anything described, or search it.']
      - if: is ranger
        then: [Your animal has its nose in the mud already. You could set it on the scent.]
    search: [draw: read_slate, draw: read_prints]
    things:
      henhouse:
        aliases: [hen house, coop, chicken coop, perch, straw, nest, nests]
        tags: [fixed]
        text: The top perch is empty.
        search: [draw: read_slate]
      roof: {aliases: [thatch, lid], tags: [fixed], text: "The roof took four men to put on.
        Somebody has taken it off like a hat, without cracking an egg."}
      slate: {aliases: [note, message, writing, letters], text: "The slate says BORROWED. SORRY.
        BACK SOON. It was written with a fingernail, a quarter of an inch deep."}
      footprints:
        aliases: [prints, tracks, footprint, trail, mud, ground, toes, moss]
        article: the
        text: The prints are of bare feet, a yard long, on tiptoe. They lead out of the gate.
        search: [draw: read_prints]
        lore: >-
          Only a troll has feet like that, and only a worried one goes on tiptoe. They lead out of
          the gate.
      hens: {aliases: [hen, chickens, chicken, birds], article: the, text: "Six hens, in a row. It
        is the best night's sleep they have ever had."}
      eggs: {aliases: [egg], article: the, text: The eggs are yesterday's. Nobody lays until it is
        today.}
      cow: {aliases: [buttercup], pronoun: she, tags: [fixed], text: "The cow is Buttercup. She will
        not be milked in the dark, on principle, and the principle is starting to hurt."}
      sky: {aliases: [stars, star, moon, dark, darkness, horizon, sun], article: the, tags: [fixed], text: "The stars have run out of places to go, and are bunching up in the west."}
      hill: {name: Thimble Hill, aliases: [hill], tags: [fixed], text: "Thimble Hill is a black hump
        against the stars, with a standing stone on top and something as big beside it."}
      gate:
        aliases: [lane, gatepost]
        tags: [fixed]
        text: >-
          The gate has five bars, and is shut behind the thief, who was well brought up. The lane
          beyond runs down to the brook.
      wall:
        aliases: [henhouse wall, latch]
        text: The henhouse is still latched. The thief did not like to use somebody else's door.
        tags: [fixed]
      farmhouse:
        aliases: [barn, hay, field, fields]
        text: >-
          One lit window, with a nightcap in it. Beyond it the hay lies waiting for a day to be got
          in on.
        tags: [fixed]
    actions:
      - say: [examine the henhouse, search the henhouse, look inside the henhouse, go into the henhouse,
              read the slate, examine the slate, open the henhouse]
        do: [draw: read_slate]
      - say: [examine the footprints, search the footprints, look for tracks, look for footprints,
              see where the footprints lead, see which way they go]
        do: [draw: read_prints]
      - say: [follow the footprints, follow the tracks, follow the trail, track the thief,
              follow them, go after the thief]
        do: [draw: set_out, goto: ford]
      - say: [have Ash get the scent, give Ash the scent, let Ash sniff the feather,
              let Ash sniff the footprints, hold out the feather to Ash, hold out the feather,
              set Ash on the scent, set my animal on the scent, let the wolf sniff the tracks]
        if: is ranger
        do:
          - >-
            Your animal takes one long sniff, sneezes out some moss, and goes to stand at the gate,
            pointing at Thimble Hill.
          - clue: trail
      - say: [take the slate]
        do: [It is as big as a doorstep. You leave it where Widow Hobday will find it.]
      - say: [take an egg, take the eggs, take a hen, pick up a chicken]
        do: [Six hens look at you. There has been enough of that sort of thing.]
      - say: [talk to the hens, ask the hens, ask the hens what happened, ask the hens what they saw, question the hens, pet the hens, feed the hens]
        do: ['{if is druid}"We saw nothing," say the hens. The cow is less discreet. "Big. Mossy.
          Said sorry. Went out the gate."{else}The hens saw nothing, and would like it to stay that
          way. The cow looks pointedly at the gate.{end}']
      - say: [pet the cow, talk to the cow, milk the cow, calm the cow, pat the cow, ask the cow what happened,
              ask the cow what she saw]
        do: ['{if is druid}"Big. Mossy. Said sorry," says Buttercup, who does not waste words before
          milking. "Went out the gate with him in a bucket."{else}Buttercup breathes on you, and
          looks pointedly at the east.{end}']
      - say: [put the roof back, replace the roof, fix the roof, lift the roof,
              put the roof back on the henhouse, mend the henhouse]
        do: [You get one corner an inch off the ground. Whoever did this is a great deal stronger than you.]
      - say: *crow
        do: ["Six hens look up in dread, and then relax. The sun is not fooled either."]
      - say: [call the cockerel, call for the Alderman, shout for the cockerel, shout Alderman,
              call the Alderman, shout his name]
        do: ["From the top of the hill comes a faint, furious noise, like a cockerel in a bucket."]
      - say: [open the gate]
        do: [draw: set_out, goto: ford]
      - say: [feed the cow, give the apple to the cow, scratch the cow]
        do: [Buttercup accepts the attention as a payment on account.]
      - say: [measure the footprints, put my foot in the footprint, stand in the footprint]
        do: ["Both your boots fit in the heel, with room for a hen.", {clue: trail}]
      - say: [look for blood, look for signs of a struggle]
        do:
          - >-
            No blood, and no struggle but what the Alderman put up. The footprints by the henhouse
            are the thing to look at.
      - say: [cast light, conjure a light, make a magical light]
        if: (is wizard or is cleric) and has lantern and not lit
        do:
          - You say the word. It looks about for somewhere to sit, and picks the lantern.
          - draw: light_up
    hints:
      - if: not lit
        text: Try "light the lantern".
      - if: not knows slate and not knows trail
        text: Try "look at the henhouse" or "examine the footprints".
      - if: not visited ford
        text: Try "follow the footprints".
    exits:
      gate: {to: ford, aliases: [lane, brook, stream, ford, bridge, down, onward, path, hill], do: [draw: set_out]}
      kitchen: {to: kitchen, aliases: [in, inside, door, house, farmhouse, farm], text: "One lit window, with a nightcap in it."}

tables:
  read_slate:
    - - {if: not lit and has lantern, then: [set: lit, You light the lantern to see.]}
      - >-
        The top perch is empty, and not a hen is hurt. Against the wall leans a slate: BORROWED.
        SORRY. BACK SOON.
      - if: not knows slate
        then: [clue: slate, One tail feather lies in the straw., give: feather]
  read_prints:
    - - {if: not lit and has lantern, then: [set: lit, You light the lantern to see.]}
      - >-
        The prints are of bare feet, a yard long, with moss between the toes. Whoever it was went on
        tiptoe, out of the gate and toward Thimble Hill. You could follow them.
      - clue: trail
  set_out:
    - - {if: not lit and has lantern, then: [set: lit, "You walk into something, and light the lantern."]}
