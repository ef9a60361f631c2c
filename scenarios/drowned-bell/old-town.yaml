scenes:
  water_gate:
    title: The Water Gate
    aliases: [arch]
    known: visited gallery
    text: >-
      An arch on the inner face of the dam. Planks lead north from it onto the roofs of Old Sallow.
      Steps go down {if drained}to a street that has not seen the sky in twenty years{else}into
      the water{end}, past a sunken punt. The gallery is south.
    sound: "{if rescued}Lapping water.{elif tolling >= 3}You wait a long time for the next stroke.{else}Three strokes and a rest, close now.{end}"
    items: [cushion]
    first:
      - A cushion in the punt has Crake's initials on it. He has been out to the tower.
      - if: tolling == 0
        then: [{advance: tolling}]
    things:
      punt:
        name: sunken punt
        aliases: [boat, seat, oar]
        text: >-
          The punt is crushed, as if by a rope.{if not has cushion} A cushion with the reeve's
          initials is wedged under the seat.{end}
        search:
          - >-
            The punt holds mud and a snapped oar. Whoever came back from the tower did the last of
            it on foot.
      arch: {aliases: [gate, scratches, writing, message, words], text: "Scratched on the arch with
        a boathook: STEEL NO GOOD. HE WANTS IT RUNG."}
      water: {aliases: [mere, doorsteps, street, steps], text: "{if drained}The water has drawn back
        to the gutters.{else}You can see doorsteps down there, and a milk jug on one.{end}"}
      planks: {aliases: [plank, roofs], text: "The planks are laid from roof to roof, and new this
        week.", tags: [fixed]}
      jug: {name: milk jug, text: The jug was put out for the morning., tags: [fixed]}
      tower:
        aliases: [church, belfry, roofs of the town]
        text: >-
          The tower stands at the far end of the roofs, up to its waist.{if not rescued} The water
          beside it is bubbling.{end}
        tags: [fixed]
    actions:
      - say: [bail out the punt, mend the punt, use the punt, row the punt, swim to the tower]
        do: ['The punt is past mending, and something long is making a wake out there. The planks are the way.']
      - say: [call to Nessa, shout for Nessa, shout Nessa's name]
        do:
          - >-
            {if rescued}It comes back off the tower.{else}The tolling does not falter. Nothing could
            hear you from here, under all that water.{end}
      - say: [test the planks, try my weight on the planks]
        do:
          - They bend, and hold. Four weirmen and a reeve have been over them this week.
      - say: [take the milk jug, reach for the milk jug]
        do:
          - >-
            {if drained}It is full of mere, and somebody is still expecting it.{else}It is two
            fathoms further down than it looks.{end} You leave it on its step.
    exits:
      north: {to: roofs, aliases: [planks, roofs, rooftops, tower, church, old village, old town], minutes: 10}
      down:
        to: street
        aliases: [steps, stairs, street]
        if: drained
        else: The street is two fathoms under. The sluices would have to be opened.
        minutes: 10
      south: {to: gallery, aliases: [gallery]}

  roofs:
    title: The Roofs of Old Sallow
    aliases: [old sallow, old village, drowned village, old town, roofs, rooftops]
    tags: [high]
    text: >-
      The ridges run from chimney to chimney, with slates like wet soap. An inn sign marks an
      attic window to the east, and a cottage stands open to the west. The last ridge runs north to
      the tower{if rescued}.{elif tolling >= 3}, where a few bubbles still rise.{else}, where the
      water is boiling with bubbles.{end} {if snuffed or laid or rescued}The market roof is
      northeast{else}Northeast, on the market roof, a tall candle burns and somebody is
      chanting{end}. The planks lead back south.
    sound: "{if snuffed or laid or rescued}Cormorants, clearing their throats.{else}The bell, and from the northeast a woman's voice reading names.{end}"
    smell: Cormorant.
    first:
      - if: not snuffed and not laid and not rescued
        then:
          - text: The chanting is a rite for laying the dead, with forty-one names to get through. The sexton's will be the last.
      - if: is druid
        then: [The cormorants have been diving here all week. You could ask them what they saw.]
    things:
      cormorants: {article: the, aliases: [cormorant, birds, bird], text: "The cormorants are black,
        wet and well informed. They dive by the tower, and come up looking thoughtful."}
      chimney: {aliases: [chimneys], text: "Each chimney has a cormorant on it, like an undertaker
        waiting to be asked in. Far down each flue is a disc of water.", tags: [cover, climbable]}
      slates: {aliases: [slate, ridges, ridge, roof], text: Some slates were pushed out from
        underneath., tags: [loose]}
      sign: {name: inn sign, aliases: [old inn], text: The sign says THE BEST. No further claim is
        made. Its attic window is to the east.}
      bubbles: {if: not rescued, text: "The bubbles come in gusts, about as often as you breathe."}
      candle: {aliases: [light, flame, market, chanting, woman, figure, rite, ritual], text: "{if snuffed or laid or rescued}The market roof is dark.{else}A figure in black with a book, and one flame. It is out of range from here; the market roof is northeast.{end}", tags: [fixed]}
      tower: {aliases: [church, belfry], text: A broken window opens on the tower stair at just the
        height of the last ridge.}
      cottage: {aliases: [thatch], text: The cottage has the only thatch among the slates. The
        sexton lived there.}
      window: {name: attic window, aliases: [attic], text: "The attic window is small, and somebody
        has tried hard to make it bigger from inside."}
      water:
        article: the
        aliases: [mere, lake, street, houses]
        text: >-
          {if drained}The water has gone, and Church Street lies below in its mud.{else}The water is
          brown, and clear enough for doorsteps. Something long goes down Church Street, keeping to
          the left.{end}
        tags: [fixed]
    moves:
      - do: damage
        damage: d6
        warn: The slates under you start to slide, all together.
        text: You go through the roof to the armpits.
    actions:
      - say: [ask the cormorants what they saw, talk to the cormorants, speak with the birds,
              ask the birds about the bell, turn into a cormorant, cormorants what have you seen,
              ask the cormorants about the tower, ask the cormorants what is under the water,
              ask the cormorants about Nessa, greet the cormorants, what did you see down there]
        if: is druid and not rescued
        once: true
        again: They have told you all that they noticed, and the rest is fish.
        do:
          - text: >-
              "Big egg on a string," says the eldest. "Woman in it. Not hatching. The Long One's wrapped round
              it, waiting." It coughs up a herring for you. "Give him that and he'll go home."
          - clue: diver
          - give: herring
          - xp: 1
      - say: [ask the cormorants what they saw, talk to the cormorants, shoo the birds]
        if: not is druid
        do: [They look at you as though taking measurements.]
      - say: [shoot the candle, shoot the woman]
        if: not snuffed and not laid and not rescued
        do: [It is too far from here. Go northeast to the market roof.]
      - say: [call out to the woman, shout at the woman, shout to the chanting woman,
              tell the woman to stop]
        if: not snuffed and not laid and not rescued
        do:
          - >-
            The wind brings her voice to you, and takes yours the other way. The market roof is
            northeast.
      - say: [listen to the names, listen to the chanting]
        if: not snuffed and not laid and not rescued
        do:
          - >-
            "Ann Loach, go hence. Peter Loach, go hence." They are the names from the memorial, in
            order, and the sexton's will be the last.
      - say: [rope myself to a chimney, tie a rope to the chimney, tie myself on]
        once: true
        again: You are as safe as a roof allows.
        do:
          - >-
            You take a turn round the nearest stack, and feel a good deal better about the slates.
          - {forward: 1}
      - say: [throw a slate at the candle, throw something at the candle]
        if: not snuffed and not laid and not rescued
        do:
          - >-
            It is two streets off, and under a roof. You would have to get onto the market roof
            first.
      - say: [call out to the tower, shout Nessa's name, hail the tower]
        if: not rescued and clear
        do:
          - >-
            The cormorants look round. From the tower comes a slow wheeze, which does not miss a
            beat.
      - say: [dive into the water, swim to the tower, swim down to the houses]
        do:
          - >-
            {if drained}There is only mud to dive into.{else}Something long has stopped in Church
            Street, and is waiting to see if you will.{end} The last ridge goes to the tower, north.
    exits:
      north: {to: stair, aliases: [tower, ridge, church], minutes: 10}
      east: {to: attic, aliases: [attic, window, attic window, inn, old inn]}
      west: {to: cottage, aliases: [cottage, sexton's house, abel's house]}
      south: {to: water_gate, aliases: [planks, dam], minutes: 10}
      northeast: {to: market_roof, aliases: [market roof, market, candle, light, chanting], minutes: 6}

  attic:
    title: The Attic of the Best
    aliases: [old inn, the Best, Garth's attic]
    tags: [safe]
    text: >-
      Dry, by a few inches. A big man got this far, and his bones are sitting on a mattress beside a
      crate. You could rest
      here, if you do not mind company{if rescued or drained}.{elif knows diver}, and if Nessa can spare the
      air.{else}, though the bell is weakening by the hour.{end} The window is west.
    items: [tankard]
    sound: Water, just under the boards.
    smell: Plums.
    things:
      bones:
        aliases: [garth, man, skeleton, body, remains, big man, skull]
        text: >-
          The bones are Garth's. He could not fit through the window, so he seems to have had a
          drink.
        search:
          - >-
            In Garth's apron are a corkscrew, and a note that says SORRY DORRIT, BACK IN AN HOUR.
            You keep that for her.
          - give: garths_note
      mattress:
        aliases: [bed]
        text: The mattress is straw, and only slightly alive.
        tags: [flammable]
        search: ["The mattress holds straw, and things that live in straw."]
      crate:
        aliases: [box]
        text: The crate is stencilled FOR WEDDINGS.
        search: [Garth left one bottle in the crate., {give: brandy}]
      window: {aliases: [frame], text: "The window is fourteen inches. He has taken the frame out,
        and it was still fourteen inches."}
      bottles: {name: empty bottles, aliases: [empties, corks], text: "Eleven empties, stood in a
        neat row. He kept a tidy house."}
      ring:
        aliases: [wedding ring]
        text: His ring has slipped to the second knuckle, and he has made a fist to keep it.
        tags: [fixed]
    actions:
      - say: [pray for the dead man, say a prayer]
        do: [You say what you can remember. He takes it well.]
      - say: [apologise to Garth, say sorry to Garth, talk to Garth, toast Garth,
              tell Garth that Dorrit sent me, Dorrit sent me, drink to Garth,
              raise the tankard to Garth, pay my respects, promise Garth I will take it to Dorrit,
              rest easy Garth]
        do: [Garth raises no objection. He always did let Dorrit have her way.]
      - say: [take the ring, take his wedding ring, take the ring for Dorrit]
        do: [He has held on to it for twenty years. It was the tankard that he could spare.]
      - say: [cover the bones, cover Garth, lay Garth out, bury the bones, bury Garth]
        do: [You do what can be done with half a mattress. He looks more comfortable.]
    exits:
      west: {to: roofs, aliases: [window, out, roofs]}

  cottage:
    title: The Sexton's Loft
    aliases: [sexton's cottage, sexton's house, Abel's cottage, Abel's house, cottage]
    text: >-
      A child's room under the thatch, with a small bed and notches on the doorpost. {if not has pledge}A
      framed paper hangs from a nail. {end}The roofs are east, and a ladder goes down{if not drained} into the water{end}.
    items: [toy, pledge]
    first:
      - text: "The top notch is labelled SPRAT, AGED 7. The paper is a pledge never to touch drink, signed Abel Thole."
      - clue: sprat
    sound: Something knocks gently against the ceiling below. It is a chair.
    things:
      bed:
        name: small bed
        text: The bed is still made. He had sent her up the hill to an aunt that night.
        search: [Under the pillow is a milk tooth. He had not got round to the penny.]
      notches: {aliases: [notch, doorpost, post, sprat, name, label], text: "The notches go SPRAT,
        AGED 3, and so on up to 7. He left plenty of room above."}
      nail: {text: "The nail was hammered in at a child's height, so that she could check.", tags: [fixed]}
      kettle: {aliases: [chair], text: The kettle has been going round the kitchen for twenty years., tags: [fixed]}
      thatch: {text: The thatch is more moss than straw.}
      ladder: {aliases: [water, downstairs], text: "{if drained}The ladder goes down to a kitchen
        full of mud.{else}The ladder has three rungs, then mere. A kettle floats at the
        bottom.{end}", tags: [fixed]}
      pillow: {aliases: [tooth, milk tooth], text: There is a milk tooth under the pillow. He had
        not got round to the penny., tags: [fixed]}
    actions:
      - say: [leave a penny under the pillow, put a coin under the pillow, swap the tooth for a coin,
              pay for the tooth]
        once: true
        again: The account is settled.
        do: [You find a penny in a seam. It is twenty years late and you smooth the pillow over it.]
      - say: [take the tooth]
        do: [It has not been paid for. You put it back under the pillow.]
      - say: [measure myself against the notches, stand against the doorpost]
        do:
          - >-
            You have to kneel to fit under the thatch. It makes you about nine.
      - say: [take the kettle, fish out the kettle]
        do:
          - >-
            It bobs out of reach, and goes on with its round.
      - say: [sit on the bed, lie on the bed]
        do:
          - >-
            It is four feet long, and tucked in so tightly that you could not get into it if it were
            six.
    exits:
      east: {to: roofs, aliases: [roofs, out]}
      down: {to: street, aliases: [ladder, street], if: drained, else: The downstairs is full of mere.}

  street:
    title: Church Street
    aliases: [old street]
    text: >-
      Knee-deep mud, and weed hanging from every latch. A carrier's cart stands loaded for a move
      that was to be made in the morning. The tower door is north, the sexton's cottage west, and
      the steps to the dam go up behind you.
    smell: Twenty years of low tide at once.
    enemies:
      - {enemy: leech, state: unaware, range: near}
    first: [A sluice leech as long as your leg lies stranded in the gutter. It has not felt your step yet.]
    things:
      mud: {aliases: [weed, gutter], text: The mud wants your boots., tags: [loose]}
      latches:
        aliases: [latch, houses, doors]
        text: The houses are all shut for the night. Nobody here had any warning.
        search: ["You lift one. The door opens an inch, on mud to the lintel, and you let it be."]
      cart:
        aliases: [load, wagon, goods, labels]
        text: The cart carries a household's goods, roped and labelled.
        tags: [heavy, cover, climbable]
        search: [One stoppered bottle has kept the river out., {give: healing_potion}]
    moves:
      - do: knock_down
        warn: The mud has hold of your left foot.
        text: You leave, and your foot stays.
    actions:
      - say: [climb on the cart]
        if: clear
        do:
          - >-
            From the top of somebody's wardrobe you can see the tower door, north, standing open.
    exits:
      north: {to: stair, aliases: [tower, tower door, church], minutes: 10}
      west: {to: cottage, aliases: [cottage]}
      up: {to: water_gate, aliases: [steps, dam], minutes: 10}
