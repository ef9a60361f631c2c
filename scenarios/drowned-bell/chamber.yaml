scenes:
  chamber:
    title: The Ringing Chamber
    aliases: [ringers' room, ringing room, windlass room]
    text: >-
      {if rescued}A huge copper-clad barrel hangs dripping from the windlass, over an open trapdoor.
      The hose lies slack beside the bellows, and Nessa's skiff is moored under the window, ready to
      take you ashore.{else}A new windlass stands over an open trapdoor, its chain running down into
      black water. One iron pin holds it. Beside the chain a leather hose goes down from a pair of
      smith's bellows, {if defeated sexton}which lie flat{else}which a drowned man is pumping{end}.
      {if tolling >= 3 and not drained}The chain barely shivers at each stroke.{else}The chain jumps at
      every stroke.{end}{end} {if rigged}The clock's counterweight hangs on the chain.{else}The church clock
      has left its counterweight here.{end} The door is south.
    sound: "{if rescued}Dripping.{else}Something besides air is coming up the hose. You could listen to it.{end}"
    smell: Tar, leather and river.
    people: [abel]
    first:
      - text: >-
          The drowned man is Abel Thole, the Sexton, twenty years dead, with a wet bell rope over
          his shoulder. He puts himself between you and the pin, and then waits, like a man who
          would rather be spoken to than fought.
    hints:
      - if: hauled and not defeated dean
        text: The eel is in the way. Feed it, fight it, or topple the counterweight on it.
      - if: not rescued and (trusted or defeated sexton)
        text: Wind the windlass. The counterweight, hooked to the chain, would take the strain.
      - if: not rescued and has clapper
        text: Talk to the Sexton. Show him the clapper, or tell him that you have come for Nessa.
      - if: not rescued and (knows diver or knows sprat or knows unpumped)
        text: Talk to the Sexton. Tell him that you have come to help his daughter.
      - if: not rescued
        text: Why would a ghost need bellows? Listen to the hose, then talk to the Sexton.
    things:
      windlass:
        aliases: [winch, crank, handle]
        text: >-
          The windlass is cooper's work, a week old.{if not rescued and not trusted} You could wind
          it up, or knock out the pin and let it run.{end}
        tags: [fixed]
      pin: {name: iron pin, aliases: [peg], text: "One tap would knock out the pin, and whatever is
        on the chain would go down for good.", tags: [fixed]}
      chain: {text: "The chain is bright and new. Nothing has hung from this for twenty years, or
        even twenty days.", tags: [fixed]}
      hose: {name: leather hose, aliases: [tube, pipe], text: "The hose is stitched and tarred, and
        as wide as an ear.", tags: [fixed]}
      bellows: {aliases: [pump], text: "The bellows push air down the hose. Bells do not, as a rule, need any.", tags: [fixed]}
      trapdoor: {aliases: [water, hole, nave, spark, candle, light], text: "The trapdoor opens on
        the flooded nave.{if not rescued} Far down there is a spark like a candle.{end}", tags: [deep]}
      counterweight:
        if: not rigged
        aliases: [weight, clock, lead, bracket]
        text: >-
          The counterweight is two hundredweight of lead with a hook on top. It would crush
          something, or lift something.
        tags: [heavy, loose]
      rig: {if: rigged, name: counterweight, aliases: [weight], text: "The counterweight hangs out
        of the window, pulling its share.", tags: [fixed]}
      rope: {if: not rescued, name: bell rope, text: "The bell rope is worn through to the heart,
        where two hands held it.", tags: [fixed]}
      bell: {if: not rescued, aliases: [drowned bell], text: "The bell is somewhere down the chain,
        out of sight.", tags: [fixed]}
      barrel: {if: rescued, aliases: [diving bell, bell], text: "The barrel is dented all round the
        inside, in threes. It has not leaked a drop. Beside the window she has scratched a list of
        improvements.", tags: [fixed]}
      window: {aliases: [sill, skiff, boat], text: "Nessa's skiff is moored below the window.{if not
        rescued} It is going nowhere without her.{end}", tags: [fixed]}
      wrists: {if: not rescued, name: rope burns, aliases: [burns], text: The rope burns go down to
        the bone. He tied himself on so that he could not stop ringing.}
      puddle: {if: rescued and trusted, aliases: [boards], text: The puddle is warmer than it should
        be.}
      mallet: {if: rescued, text: The mallet is worn to the shape of two days., tags: [fixed]}
    actions:
      - say: [ring the church bell, ring the bell, ring your father's bell, ring Abel's bell,
              toll the bell, ring the bell for Abel]
        if: rescued or ((hung or has clapper) and clear)
        do:
          - if: rung
            then: ["The church bell has been rung, and heard."]
            else:
              - if: hung or has clapper
                then: [{draw: ring_bell}]
                else: ["The church bell is up in the belfry, and will not speak without its clapper."]
      - say: [listen to the hose, put my ear to the hose, speak into the hose, shout down the hose,
              knock on the chain, tap the chain, call down the trapdoor, call to Nessa,
              tell Nessa to hold on, can anyone hear me, hold on Nessa, can you hear me Nessa,
              Nessa can you hear me, talk to Nessa, talk to Nessa through the hose,
              tell Nessa I am coming, Nessa are you there, Nessa are you all right]
        if: not rescued and not hailed
        obvious: true
        do:
          - text: >-
              {if knows diver}"Still here," says a very small voice in the hose. "Not hurt. Not much air.
              Something keeps looking in. Up, please."{else}The
              tolling stops. Then a voice comes up the hose, a living woman's, worn to a thread.
              "Wick? Is that you? Three means up, you little toad. Three means UP."{end}
          - clue: diver
          - set: hailed
          - send: {voice: chamber}
      - say: [listen to the hose, put my ear to the hose, speak into the hose, shout down the hose,
              knock on the chain, tap the chain]
        if: not rescued and hailed
        do: ['"Still here," says the hose. "Not hurt. Not much air. Something keeps looking in. Up, please."']

      - say: &plead [tell the sexton I am here to help, calm the sexton,
                     tell the sexton I have come for Nessa, tell the sexton I have come for his daughter,
                     tell the sexton I will bring her up, tell the sexton I will wind her up,
                     promise the sexton I will save Nessa, promise to save his daughter,
                     I have come for Nessa, I came for Nessa, I am here for Nessa, I came to rescue Nessa,
                     swear to save her, I swear it, I mean you no harm, I am here to help, offer to help]
        if: not trusted and not defeated sexton and attitude abel > -2 and (knows diver or knows sprat or knows unpumped)
        do: [{draw: promise}]
      - say: *plead
        if: not trusted and not defeated sexton and not knows diver and not knows sprat and not knows unpumped
        do:
          - text: >-
              "She's. Tired," he says, in time with the bellows. "Listen." He tips his head at the
              hose.
      # Once he has been provoked, the same words have to get past the rope.
      - say: *plead
        if: attitude abel == -2 and not defeated sexton and not rescued and (knows diver or knows sprat or knows unpumped)
        test: {stat: cha, bonus: 1}
        once: false
        success: [{draw: promise}]
        partial: &late
          - text: The rope has already lashed out by the time your words reach him.
          - damage: d4
          - draw: promise
      - say: [say Sprat, tell the sexton about Sprat, give the wooden fish to the sexton,
              show the wooden fish to the sexton]
        if: not trusted and not defeated sexton and knows sprat
        do: [{draw: promise}]
      - say: [talk to the sexton, persuade the sexton, reason with the sexton, parley with the sexton,
              plead with the sexton, I'm here for Nessa, I've come for your daughter]
        if: attitude abel == -2 and not defeated sexton and not rescued and (knows diver or knows sprat or knows unpumped)
        test: {stat: cha, bonus: 1}
        once: false
        success: [{draw: promise}]
        partial: *late
      - say: [show the clapper to the sexton, give the clapper to the sexton, hold up the clapper,
              show him the clapper, give him the clapper,
              offer the clapper to the sexton, use the clapper on the sexton,
              parley with the sexton using the clapper]
        if: has clapper and not defeated sexton and not rescued
        do:
          - text: >-
              He runs his thumb along the cut strap. "Cut," he says, and pushes it back into your
              hands. "Show. Them."
          - draw: absolve
      - say: [tell the sexton I know he tried to ring the bell, tell the sexton I know he rang,
              I know you tried to ring the bell, tell the sexton he is innocent,
              tell the sexton it was not his fault, tell the sexton Crake stole the clapper,
              show the ledger to the sexton, it wasn't your fault, it was not your fault,
              Crake cut the clapper out, Crake cut the clapper, you were not drunk,
              you did not fail them]
        if: >-
          (knows clapper or knows seen or knows dumb_bell) and not absolved and not defeated sexton
          and not rescued
        do: [{draw: absolve}]

      - say: &wind [wind the windlass, turn the crank, use the windlass, raise the bell,
                    pull up the chain, wind up the chain, haul on the chain, pull Nessa up,
                    haul her up, pull her up, wind her up, wind Nessa up, haul Nessa up,
                    bring Nessa up, haul Nessa to the surface, raise Nessa, get Nessa out,
                    get Nessa out of there, get her out, rescue Nessa, keep winding, wind,
                    heave on the crank, grab the crank, put my back into the windlass,
                    put our backs into the windlass, wind the windlass together,
                    haul her the rest of the way up, bring her the rest of the way, finish the job,
                    give one last heave]
        if: not trusted and not defeated sexton
        test: {stat: dex}
        once: false
        success: &shown
          - text: You have the handle turning before he can stop you. He raises the rope, and sees which way you are winding.
          - draw: win_trust
        partial: &lashed
          - text: The rope catches you across the back, but you hang on to the handle, and he sees which way you are winding.
          - damage: d6
          - draw: win_trust
        failure: [{draw: provoke}]
      - say: [sneak to the windlass, creep to the windlass, sneak past the sexton, run to the windlass]
        if: not trusted and not defeated sexton
        test: {stat: dex}
        once: false
        success: *shown
        partial: *lashed
        failure: [{draw: provoke}]
      - say: *wind
        if: (trusted or defeated sexton) and not hauled
        obvious: true
        do: [{draw: haul}]
      - say: *wind
        if: hauled and defeated dean and rigged and not rescued
        do: &eased [The lead goes down outside and the handle turns like a spoon in tea., {draw: rescue}]
      - say: [finish winding, let the counterweight do the lifting]
        if: hauled and defeated dean and rigged and not rescued
        obvious: true
        do: *eased
      - say: *wind
        if: hauled and defeated dean and not rigged and not rescued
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

      - say: [drop the counterweight on the Dean, topple the counterweight onto the Dean,
              push the counterweight onto the Dean, cut the counterweight loose,
              drop the counterweight on its head, crush the Dean with the counterweight]
        if: hauled and not defeated dean and not rigged
        test: {stat: str}
        success:
          - The lead goes over on to the Dean's collar, and rolls off against the windlass.
          - wound: {dean: d10}
        partial: [It catches the Dean a glancing blow and your foot another., wound: {dean: d6}, damage: d4]
        again: The Dean keeps well clear of it now.
      - say: [hook the counterweight to the chain, attach the counterweight to the chain,
              tie the counterweight to the chain, hook the counterweight to the windlass,
              hang the counterweight on the chain, use the counterweight on the windlass,
              use the counterweight on the chain, rig the counterweight]
        if: (trusted or defeated sexton) and not rigged and not rescued and clear
        else: >-
          {if rescued}She is up.{elif rigged}It is hooked on already. Wind.{elif hauled}Not with the
          Dean on the chain.{else}The Sexton bars the chain with his rope. He has yet to hear you say that you have come to bring her up.{end}
        do:
          - set: rigged
          - text: >-
              You hook the lead to the slack end of the chain and walk it over the window sill. The
              windlass creaks, and leans your way. Now a child could wind it.
          - time: 10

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
                    - {if: haggled, then: [{coins: 30}]}
                    - goto: paid
      - say: [pump the bellows, work the bellows, use the bellows, take over the bellows]
        if: not rescued
        do: ['{if defeated sexton}A few strokes send air down the hose.{else}He will not give up the bellows to anyone living.{end} It is the windlass that will end this.']
      - say: [dive into the water, swim down, jump down the trapdoor, climb down the chain]
        if: not rescued
        do: [You get one leg in. It is five fathoms of ice with something large in it. The windlass is the way.]
      - say: &pin [I'm not going to touch the pin, I won't touch the pin, I'm not here for the pin]
        if: not trusted and not defeated sexton and attitude abel > -2 and (knows diver or knows sprat or knows unpumped)
        do: [{draw: promise}]
      - say: *pin
        if: not trusted and not defeated sexton and clear and not knows diver and not knows sprat and not knows unpumped
        do: ['The rope sinks an inch. "Then. Why. Have you. Come?"']
      - say: [lower my sword, lower my weapon, show my empty hands, step away from the pin,
              put away my weapon]
        if: not trusted and not defeated sexton and clear
        do: ['The rope sinks an inch. "Then. Why. Have you. Come?"']
      - say: [take Nessa ashore, take Nessa home, let's get you home, row ashore, row Nessa ashore,
              row her back to the village, help Nessa into the skiff, go and face Crake,
              confront Crake, let's go, get in the skiff, row back, come on Nessa,
              tell Nessa to come ashore, get Nessa home]
        if: rescued
        do: [{time: 15}, {send: {nessa: landing}}, {goto: landing}]
      - say: [wrap Nessa in my cloak, give Nessa my cloak, help Nessa up, give Nessa some water]
        if: rescued
        do: ["She lets you, which shows what state she is in."]
      - say: [hang the clapper, put the clapper back, refit the clapper,
              put the clapper in the bell]
        if: has clapper and clear
        do:
          - You climb back past the stair to where it belongs.
          - goto: belfry
          - draw: hang_clapper
      - say: [drop the herring down the trapdoor, drop the pie down the trapdoor, feed the Long One,
              drop food down the trapdoor, bait the trapdoor]
        if: not hauled and (has eel_pie or has herring)
        do:
          - Nothing is looking up yet, and it would only sink. Keep it for when something does.
      - say: [feed the eel, throw food to the eel, throw the pie to the eel,
              throw the pie at the eel, throw the pie down the trapdoor,
              throw the pie out of the window, throw the pie into the water, lure the eel with the pie,
              throw the herring to the eel, give the eel some food]
        if: hauled and not defeated dean and (has eel_pie or has herring)
        do:
          - >-
            It follows the throw like a dog, and takes it on the way back into the mere. The Dean has
            dined.
          - if: has herring
            then: [{take: herring}]
            else: [{take: eel_pie}]
          - calm: dean
      - say: [feed the eel, throw food to the eel, throw my rations to the eel,
              throw my rations at the eel, throw my rations down the trapdoor,
              feed the rations to the eel, give the eel some food]
        if: >-
          hauled and not defeated dean and has dungeon_rations and not has eel_pie and not has
          herring
        once: false
        test: {stat: dex, bonus: 1}
        success:
          - >-
            Every ration you have goes down the trapdoor, and the Dean goes after them. It was
            hoping for pie.
          - take: dungeon_rations
          - calm: dean
        partial:
          - It takes the rations, and some of the hand, and goes below to think about them.
          - take: dungeon_rations
          - damage: d6
          - calm: dean
      - say: [say goodbye to Abel, thank the sexton, say farewell to the sexton, touch the puddle,
              say a prayer for Abel]
        if: rescued and trusted
        do:
          - The puddle shivers, though there is no wind, in four bars of something.
      - say: [give Nessa my rations, give Nessa some brandy, offer Nessa a drink]
        if: rescued
        do:
          - >-
            She takes a mouthful, and it goes down like a stranger. "Later," she says. "Crake
            first."
      - say: [take the mallet]
        if: rescued
        do:
          - >-
            It would mean taking Nessa too. Her fingers have not been told that it is over.
    exits:
      south: {to: stair, aliases: [door, out, stair]}
      up: {to: belfry, aliases: [belfry], if: rescued, hidden: true}
      ashore: {to: landing, aliases: [skiff, boat, window, shore, village, home, landing], if: rescued, hidden: true, minutes: 15}
    lore: >-
      Ringers stood here, when the nave below was air. Nothing in a church tower has ever needed a
      windlass or a hose.

tables:
  haul:
    - - set: hauled
      - text: >-
          The chain comes in, fathom by fathom, far heavier than it should be. Then you see why. The
          Dean, an eel as thick as a pillar, has wrapped itself round it, waiting for the shellfish
          to open. It pours up through the trapdoor, looking for anything at all to eat.
      - spawn: dean
      - if: snuffed
        then:
          - text: Pale hands come up after it and hang on to its tail. The drowned are paying what they owe.
          - wound: {dean: d4+2}
      - if: laid and trusted
        then: [The Sexton is too far gone to lift his rope. The rite has left him just the one foot.]
      - if: absolved and trusted and not laid
        then:
          - text: The Sexton stands straighter than he did. His rope comes down on the eel like a gate.
          - wound: {dean: d4+4}
        else:
          - if: trusted and not laid
            then:
              - text: The Sexton cannot leave the bellows, but his rope can reach.
              - wound: {dean: d4}
      # A bard has the least to fight it with.
      - if: is bard and trusted and not laid
        then:
          - text: A bard winds in time, and the Sexton has caught the beat. The rope falls again on the next bar.
          - wound: {dean: d4+6}
      - if: is cleric and trusted and not laid
        then:
          - text: There is an animal in the church, and clergy present. Thirty years of habit bring the rope down again.
          - wound: {dean: d4+6}
  rescue:
    - - set: rescued
      - text: >-
          It comes up streaming: a copper-clad barrel with one small window. A barefoot woman drops
          out of the bottom, holding a mallet, and lies on the boards and breathes.
      - clue: diver
      - if: trusted
        then:
          - text: >-
              The bellows stop. "You've. Grown," says the Sexton, who has nothing left to stay for.
              By the time she can lift her head there is only a puddle, and she lays her hand in it.
          - send: abel
      - send: voice
      - send: {nessa: chamber}
      - send: {crake: landing}
      - achieve: silence
      - achieve: rescue
      - text: '"Crake left me down there," she says. "My skiff''s under the window. Take me ashore."'
      - goal: justice
