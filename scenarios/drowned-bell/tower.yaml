scenes:
  stair:
    title: The Tower Stair
    aliases: [tower, church tower, church]
    text: >-
      A spiral stair winds round a deep well, past {if toppled}an empty niche{else}a stone saint{end}.
      Behind a low door to
      the north {if rescued or defeated sexton}all is still{else}something wheezes, slow and
      regular{end}, and the steps go on up to the belfry. A broken window gives south onto the roofs.
    sound: "{if rescued or defeated sexton}Drips.{else}Bellows, behind the low door. And somebody humming.{end}"
    smell: Wet hymn books.
    enemies:
      - {enemy: mourner, range: near}
    first:
      - text: >-
          One of the forty-one is on the steps: a drowned mourner in a nightgown, climbing on her
          hands and knees. She turns toward the warmth of you.
      - if: is cleric
        then: [Nobody ever gave her the last rites. You have them by heart.]
    things:
      well: {aliases: [stairwell, shaft, water], text: The well goes down to the nave. Something
        long turns over at the bottom., tags: [deep]}
      saint: {if: not toppled, name: stone saint, aliases: [statue, niche], text: The saint is the patron of dry weather. One push would have him over., tags: [heavy, loose]}
      door: {name: low door, text: "The low door says RINGERS ONLY. Water runs out from under it, in
        time with the wheezing.", tags: [fixed]}
      window: {name: broken window, aliases: [glass], text: "The window showed the Ark, and was
        broken from outside."}
      staircase: {aliases: [scratches, tidemark], text: "The stair is wet to a certain height, and
        scratched by fingernails a little below that."}
    actions:
      - say: [help the mourner upstairs, help the mourner, carry the mourner, lift the mourner,
              take the mourner by the hand, lead the mourner upstairs, lead her up,
              help the woman up the stairs, carry the mourner up the stairs,
              give the mourner my hand, offer the mourner my arm, pick up the mourner,
              let me help you, take my hand, up you come]
        if: not defeated mourner
        test: {stat: con, bonus: 1}
        success:
          - text: >-
              She weighs what a wet sheet weighs, and is as cold. You carry her up to the belfry,
              prop her where she can see the sky, and come down again.
          - calm: mourner
          - set: carried
      - say: [comfort the mourner, let the mourner pass, tell the mourner she is safe, you're safe,
              easy now, offer the mourner my cloak, warm the mourner, wrap the mourner in my cloak,
              it's all right, the water's gone, the flood is over, you can rest now, you can rest,
              step aside for the mourner, let her climb, stand aside and let her pass,
              I won't hurt you, rest now, be at peace]
        if: not defeated mourner
        test: {stat: con, bonus: 1}
        success:
          - >-
            She takes hold of you as she would a banister, and the cold goes in to the bone. It gets
            her as far as the first dry step, and she stays there.
          - calm: mourner
      - say: [give the mourner the last rites, perform the last rites, pray for the mourner, bless the mourner,
              lay the mourner to rest, say a prayer, rest now, say the last rites,
              say the last rites over the mourner, recite the rites, read the rites over the mourner,
              speak the rites for the dead, pray over the mourner, commend her soul]
        if: is cleric and not defeated mourner
        do:
          - text: >-
              At the second line she stops climbing. At the last she says, "Oh, is it morning?" and lies
              down on the step. What was keeping her going has to go somewhere, and it goes to you.
          - calm: mourner
          - heal: 2d6
          - forward: 1
          - xp: 1
      - say: [talk to the mourner, who are you, ask the mourner what happened, what do you want,
              pray for the mourner, what's your name, what's her name, who is she, can you hear me,
              ask the mourner her name,
              where are you going, hello]
        if: not defeated mourner
        do: ['"Upstairs," says the mourner. "Must get. Upstairs." She holds up her arms to be
          helped.']
      - say: [open the low door, open the door, look behind the low door, peek behind the low door]
        do: [{goto: chamber}]
        if: clear
        else: >-
          The mourner is on the steps between you and the door. Deal with her first, or make a dash
          north.
      - say: [show the clapper to the mourner, hold up the clapper, tell the mourner that Abel rang,
              tell the mourner that Crake stole the clapper,
              promise the mourner that Crake will answer, show her the clapper]
        if: (knows clapper or knows seen) and not defeated mourner
        do:
          - >-
            She stops climbing. "So he did ring," she says. "I thought I had slept through it." She
            sits down on the step, and moves her feet to let you by.
          - calm: mourner
      - say: [push the saint at the mourner, push the saint down the stairs,
              topple the saint onto the mourner]
        if: not defeated mourner
        test: {stat: str}
        success:
          - The patron of dry weather goes down the steps like a barrel, and does not step round her.
          - set: toppled
          - wound: {mourner: d8}
        again: He is at the bottom of the well by now.
      - say: [drop a stone down the well, throw something down the well, drop a coin down the well]
        if: clear
        do:
          - There is no splash. There is a gulp.
      - say: [tell the mourner I put out the candle, you owe me, you owe me one, call in the favour,
              I stopped the rite, remind the mourner of the candle]
        if: snuffed and not defeated mourner
        do:
          - >-
            She stops, and looks toward the market roof. "Was that. You." She draws in her
            nightgown, and leaves you half the stair.
          - calm: mourner
      - say: [take the skiff, row ashore, take Nessa ashore, row back to the village]
        if: rescued and not visited landing and clear
        do:
          - You collect Nessa from the ringing chamber, and hand her down into the skiff.
          - time: 15
          - send: {nessa: landing}
          - goto: landing
      - say: [ring the rehung bell, ring the church bell, ring the bell, ring Abel's bell, toll the bell,
              ring the bell for Abel]
        if: (hung or has clapper) and not rung and clear
        do: [{draw: ring_bell}]
      - say: [lift her in my arms, carry the mourner, carry the mourner to the belfry,
              lift the mourner, pick up the mourner]
        if: defeated mourner and not carried
        do:
          - She weighs what a wet sheet weighs. You carry her up until there are no more stairs.
          - set: carried
          - remove: mourner
          - goto: belfry
      - say: [pray to the saint]
        if: not toppled
        do:
          - >-
            He is the patron of dry weather, and has the grace to look away.
      - say: [knock on the low door]
        if: not rescued and not defeated sexton
        do:
          - >-
            The humming stops. The wheezing does not.
    hints:
      - {if: not defeated mourner, text: "The mourner only wants to get above the water. Fight her, or help her upstairs."}
    exits:
      north: {to: chamber, aliases: [door, low door, in, ringers' room]}
      up: {to: belfry, aliases: [steps, stairs, belfry], text: "The steps go round twice more, dry at last, to the belfry."}
      south: {to: roofs, aliases: [window, roofs], minutes: 10}
      down: {to: street, aliases: [street], if: drained, hidden: true, minutes: 10}

  belfry:
    title: The Belfry
    aliases: [top of the tower, bell loft]
    tags: [high, safe]
    text: >-
      The church bell hangs from its beam, bone dry, with a jackdaw's nest on its shoulder.
      {if hung}It has its clapper back.{else}It has no clapper, only a cut strap.{end}{if carried} The mourner sits against the louvres, upstairs at last.{end} The stair
      goes down.
    first:
      - if: not rescued
        then:
          - text: As you stand looking at it, the tolling comes again, from far beneath your feet.
          - clue: dumb_bell
    sound: "{if rescued}Wind in the louvres.{else}The tolling, from far below. This bell is not moving.{end}"
    smell: Jackdaw.
    things:
      bell:
        aliases: [rim, inscription]
        name: church bell
        text: "Cast round the rim of the bell: I WAKE THE LIVING AND I REST THE DEAD."
        lore: No weapon can touch a sexton who died with his bell unrung, until it sounds.
        search: ["{if hung}The clapper hangs true.{else}Inside are cobwebs. The lip is polished in two places, by something that is not there.{end}"]
        tags: [fixed]
      strap: {name: cut strap, text: "The strap was cut with a knife, twenty years ago. He could
        have pulled all night."}
      rope: {aliases: [wheel], name: bell rope, text: The rope ends a yard below the wheel. He took
        the rest with him., tags: [fixed]}
      nest:
        aliases: [jackdaw]
        text: The nest is many generations deep.
        search:
          - >-
            The nest holds twigs, a teaspoon and somebody's spectacles. Nothing has shaken it in
            twenty years.
      beam: {aliases: [groove], text: The groove of the rope is scorched into the beam. Somebody
        once rang this bell very hard., tags: [fixed]}
      view: {aliases: [mere, water, village, louvres, window, bubbles, lake, dam, moor], text: "You can see New Sallow, the dam and the moor.{if not rescued} Straight down, a chain goes into the water, with bubbles round it.{end}"}
      sleeper:
        name: the mourner
        aliases: [woman, drowned woman, nightgown]
        pronoun: she
        if: carried
        text: The mourner has her eyes shut and her feet tucked up. Her nightgown has begun to dry.
        tags: [fixed]
      gap: {if: not hung and not has clapper, name: missing clapper, aliases: [clapper, tongue], text: "The clapper is gone. Whoever cut it out would have wanted it somewhere dry, with a lock: the dam, perhaps."}
    actions:
      - say: [hang the clapper, put the clapper in the bell, attach the clapper, fix the bell,
              replace the clapper, tie the clapper to the strap, use the clapper on the bell,
              put the clapper back, refit the clapper, return the clapper to the bell]
        if: has clapper
        do: [{draw: hang_clapper}]
      - say: [ring the bell, ring it, toll the bell, strike the bell, swing the bell, push the bell,
              pull the rope]
        if: (hung or has clapper) and not rung
        else: >-
          {if rung}It has said what it had to say.{else}The bell gives a dead clank. It will speak
          only with its own clapper, and whoever cut that out took it away toward the dam.{end}
        obvious: true
        do:
          - draw: ring_bell
      - say: [shout down to the water, call to Nessa, shout down to the bubbles]
        if: not rescued
        do:
          - >-
            Thirty feet of water is a good wall. The chain goes in below the ringing chamber, and a
            hose with it.
      - say: [look for the clapper, search for the clapper, where is the clapper]
        if: not hung and not has clapper
        do:
          - >-
            It is not up here. Whoever cut it out would have wanted it somewhere dry, with a lock:
            the dam, perhaps.
      - say: [take the spectacles, take the teaspoon, take the nest]
        do: [The jackdaw comes in through the louvres and takes an inventory. You put it back.]
      - say: [take the strap]
        do:
          - >-
            It is riveted to the bell. {if has clapper}The other half is on the clapper, and the
            cuts match.{else}The clapper would be better proof.{end}
      - say: [take the skiff, row ashore, take Nessa ashore, row back to the village]
        if: rescued and not visited landing
        do:
          - You collect Nessa from the ringing chamber, and hand her down into the skiff.
          - time: 15
          - send: {nessa: landing}
          - goto: landing
      - say: [knock on the bell, tap the bell]
        do:
          - >-
            It hums under your knuckles, deep as a cow. {if not rescued}That is not the note that
            has been keeping Sallow awake.{else}It would like to do more.{end}
    exits:
      down: {to: stair, aliases: [stair, stairs, steps]}

tables:
  ring_bell:
    - - if: not in belfry
        then: [You climb to the belfry.]
      - if: not hung
        then: [{take: clapper}, {set: hung}, You buckle the clapper back into place.]
      - set: rung
      - text: >-
          The note is so big that you see it cross the water. In New Sallow, doors open: they
          know that voice, and know that it is not the one they have been hearing.
      - if: not defeated sexton and not rescued
        then: [Below you a man sobs once. He sounds like flesh and blood now.]
      - if: not in belfry
        then: [You come down again with your ears singing.]

triggers:
  - if: carried and defeated mourner and in stair
    do: [{remove: mourner}]
