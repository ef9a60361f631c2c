scenes:
  stair:
    title: The Tower Stair
    text: >-
      A spiral stair winds round a deep well, past a stone saint. Behind a low door to
      the north {if rescued or defeated sexton}all is still{else}something wheezes, slow and
      regular{end}, and the steps go on up to the belfry. A broken window gives south onto the roofs.
    enemies:
      - {enemy: mourner, range: near}
    things:
      well: {aliases: [stairwell, shaft, water], text: It goes down to the nave. Something long turns over at the bottom., tags: [deep]}
      saint: {name: stone saint, aliases: [statue, niche], text: The patron of dry weather. One push would have him over., tags: [heavy, loose]}
    exits:
      north: {to: chamber, aliases: [door, low door, in]}
      up: {to: belfry, aliases: [steps, stairs, belfry]}
      south: {to: roofs, aliases: [window, roofs], minutes: 10}
      down: {to: street, aliases: [street], if: drained, hidden: true, minutes: 10}

  belfry:
    title: The Belfry
    tags: [high, safe]
    text: >-
      The church bell hangs from its beam, bone dry, with a jackdaw's nest on its shoulder.
      {if hung}It has its clapper back.{else}It has no clapper, only a cut strap.{end} The stair
      goes down.
    first:
      - if: not rescued
        then:
          - text: As you stand looking at it, the tolling comes again, from far beneath your feet.
          - clue: dumb_bell
    things:
      bell:
        name: church bell
        text: "Cast round the rim: I WAKE THE LIVING AND I REST THE DEAD."
        lore: A sexton who died with his bell unrung will not be mortal again until it sounds.
        tags: [fixed]
      strap: {name: cut strap, text: "Cut with a knife, twenty years ago. He could have pulled all night."}
      nest: {aliases: [jackdaw], text: Many generations deep.}
      beam: {text: The groove of the rope is scorched into it. Somebody once rang this bell very hard., tags: [fixed]}
    actions:
      - say: [hang the clapper, put the clapper in the bell, attach the clapper, fix the bell,
              replace the clapper, tie the clapper to the strap, use the clapper on the bell]
        if: has clapper
        do: [{draw: hang_clapper}]
      - say: [ring the bell, ring it, toll the bell, strike the bell, swing the bell, push the bell,
              pull the rope]
        if: (hung or has clapper) and not rung
        else: >-
          {if rung}It has said what it had to say.{else}It gives a dead clank. It will speak only
          with its own clapper, and whoever cut that out took it away toward the dam.{end}
        obvious: true
        do:
          - if: not hung
            then: [{take: clapper}, {set: hung}, You buckle the clapper back into place.]
          - set: rung
          - text: >-
              The note is so big that you see it cross the water. In New Sallow, doors open: they
              know that voice, and know that it is not the one they have been hearing.
          - if: not defeated sexton and not rescued
            then: [Below you a man sobs once. He sounds like flesh and blood now.]
    exits:
      down: {to: stair, aliases: [stair, stairs, steps]}

  chamber:
    title: The Ringing Chamber
    text: >-
      {if rescued}A huge copper-clad barrel hangs dripping from the windlass, over an open trapdoor.
      The hose lies slack beside the bellows, and Nessa's skiff is moored under the window, ready to
      take you ashore.{else}A new windlass stands over an open trapdoor, its chain running down into
      black water. One iron pin holds it. Beside the chain a leather hose goes down from a pair of
      smith's bellows, {if defeated sexton}which lie flat{else}which a drowned man is pumping{end}.
      {if tolling >= 3 and not drained}The chain barely shivers at each stroke.{else}The chain jumps at
      every stroke.{end}{end} The church clock has left its counterweight here. The door is south.
    sound: "{if rescued}Dripping.{else}Something besides air is coming up the hose. You could listen to it.{end}"
    enemies:
      - {enemy: sexton, state: unaware, range: near}
    first:
      - text: >-
          The Sexton has eyes only for the hose. You might speak to him, sneak to the windlass, or
          try your steel.
    things:
      windlass:
        aliases: [winch, crank, handle]
        text: "Cooper's work, a week old.{if not rescued} You could wind it up, or knock out the pin and let it run.{end}"
        tags: [fixed]
      pin: {name: iron pin, aliases: [peg], text: "One tap would do it, and whatever is on the chain would go down for good.", tags: [fixed]}
      chain: {text: "Bright and new. Nothing has hung from this for twenty years, or even twenty days.", tags: [fixed]}
      hose: {name: leather hose, aliases: [tube, pipe], text: "Stitched and tarred, and as wide as an ear.", tags: [fixed]}
      bellows: {aliases: [pump], text: "They push air down the hose. Bells do not, as a rule, need any.", tags: [fixed]}
      trapdoor: {aliases: [water, hole], text: "It opens on the flooded nave.{if not rescued} Far down there is a spark like a candle.{end}", tags: [deep]}
      counterweight: {aliases: [weight, clock], text: Two hundredweight of lead on a rotten bracket., tags: [heavy, loose]}
      bell: {if: not rescued, aliases: [drowned bell], text: "It is somewhere down the chain, out of sight.", tags: [fixed]}
      barrel: {if: rescued, aliases: [diving bell, bell], text: "Dented all round the inside, in threes. It has not leaked a drop.", tags: [fixed]}
    actions:
      - say: [listen to the hose, put my ear to the hose, speak into the hose, shout down the hose,
              knock on the chain, tap the chain, call down the trapdoor, call to Nessa]
        if: not rescued
        obvious: true
        do:
          - text: >-
              {if knows diver}"Still here," says a very small voice in the hose. "Up, please."{else}The
              tolling stops. Then a voice comes up the hose, a living woman's, worn to a thread.
              "Wick? Is that you? Three means up, you little toad. Three means UP."{end}
          - clue: diver

      - say: &plead [talk to the sexton, persuade the sexton, calm the sexton, reason with the sexton,
                     tell the sexton I am here to help, tell the sexton I have come for Nessa,
                     I mean you no harm, I am here to help,
                     offer to help, ask the sexton about Nessa, ask the sexton about the bell]
        if: not trusted and not defeated sexton and not knows diver and not knows sprat
        do:
          - text: >-
              "She's. Tired," he says, in time with the bellows. "Listen." He tips his head at the
              hose.
      - say: *plead
        if: not trusted and not defeated sexton and knows diver and not knows sprat
        test: {stat: cha}
        once: false
        success:
          - text: You tell him that you have come to bring her up. It takes a while to sink so deep.
          - draw: win_trust
        partial:
          - text: The rope has already lashed out by the time your words reach him.
          - damage: d6
          - draw: win_trust
      - say: *plead
        if: not trusted and not defeated sexton and knows sprat
        do: &sprat
          - text: >-
              You say the name from the doorpost. "Sprat," he agrees, and looks down the chain. "Went
              down. To find me. In a barrel."
          - clue: diver
          - draw: win_trust
      - say: [say Sprat, tell the sexton about Sprat, give the wooden fish to the sexton, show the wooden fish to the sexton]
        if: not trusted and not defeated sexton and knows sprat
        do: *sprat

      - say: [sneak to the windlass, creep to the windlass, sneak past the sexton, run to the windlass,
              wind the windlass, turn the crank, use the windlass, raise the bell, pull up the chain,
              wind up the chain, pull Nessa up, haul her up, pull her up, rescue Nessa]
        if: not trusted and not defeated sexton
        test: {stat: dex}
        once: false
        success:
          - text: You have the handle turning before he can stop you. He raises the rope, and sees which way you are winding.
          - draw: win_trust
        partial:
          - text: The rope catches you across the back, but you hang on to the handle, and he sees which way you are winding.
          - damage: d8
          - draw: win_trust
      - say: &wind [wind the windlass, turn the crank, use the windlass, raise the bell, pull up the chain,
                    wind up the chain, haul on the chain, pull Nessa up, haul her up, pull her up,
                    rescue Nessa, keep winding, wind]
        if: (trusted or defeated sexton) and not hauled
        obvious: true
        do:
          - set: hauled
          - text: >-
              The chain comes in, fathom by fathom, far heavier than it should be. Then you see why.
              An eel as thick as a pillar has wrapped itself round it, waiting for the shellfish to
              open, and it pours up through the trapdoor.
          - spawn: dean
          - if: trusted
            then:
              - text: The Sexton cannot leave the bellows, but his rope can reach.
              - wound: {dean: d4}
      - say: *wind
        if: hauled and defeated dean and not rescued
        else: "{if rescued}She is up.{elif hauled}Not with the Dean on the chain. Fight it, or feed it.{else}The Sexton is in the way.{end}"
        obvious: true
        test: {stat: str, bonus: 1}
        once: false
        success: [{draw: rescue}]
        partial:
          - text: The handle kicks you in the ribs, but you hold it.
          - damage: d4
          - draw: rescue
        failure:
          - text: The handle tears loose and a fathom of chain runs out before the pin catches. You will have to wind again.
          - damage: d4

      - say: [knock out the pin, pull the pin, remove the pin, take the pin, hit the pin,
              release the chain, drop the bell, sink the bell, cut the chain, cut the hose]
        if: not rescued
        do:
          - ask:
              question: >-
                {if knows diver}Nessa is on the end of that chain.{else}The strokes come faster, as
                if it had heard you.{end} Send the bell to the bottom?
              options:
                stay:
                  say: [Stay your hand, "no", stop, wait]
                  do: [You leave the pin where it is.]
                sink:
                  say: [Knock out the pin, "yes", sink]
                  do:
                    - if: not defeated sexton
                      then: [The Sexton lunges too late and goes down the trapdoor with both hands on the chain.]
                    - achieve: silence
                    - coins: 100
                    - goto: paid
      - say: [pump the bellows, work the bellows, use the bellows]
        if: not rescued
        do: [A few strokes send air down the hose. It is the windlass that will end this.]
    exits:
      south: {to: stair, aliases: [door, out, stair]}
      ashore: {to: landing, aliases: [skiff, boat, window, shore, village, home], if: rescued, hidden: true, minutes: 15}

tables:
  win_trust:
    - - set: trusted
      - remove: sexton
      - send: {abel: chamber}
      - text: The Sexton lets his rope fall and bends to the bellows again. "Wind," he says.
      - xp: 1
  rescue:
    - - set: rescued
      - text: >-
          It comes up streaming: a copper-clad barrel with one small window. A barefoot woman drops
          out of the bottom, holding a mallet, and lies on the boards and breathes.
      - clue: diver
      - if: trusted
        then:
          - text: >-
              The bellows stop. "You've. Grown," says the Sexton. By the time she can lift her head
              there is only a puddle, and she lays her hand in it.
          - send: abel
      - send: {nessa: chamber}
      - send: {crake: landing}
      - achieve: silence
      - achieve: rescue
      - text: '"Crake left me down there," she says. "My skiff''s under the window. Take me ashore."'
      - goal: justice
