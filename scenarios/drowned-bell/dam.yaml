scenes:
  dam:
    title: The Top of the Dam
    text: >-
      A wall of black stone, with the mere on one hand and a long drop on the other. Far below
      {if drained}a brown lake lies where the barley was{else}stands the village's barley, a week
      from harvest{end}. A notice is nailed to the gatehouse, north. Steps go down to the spillway,
      and the road runs south.
    sound: "{if rescued}Wind and water.{else}The tolling comes up through your boots.{end}"
    lore: The dam is hollow. A water gate on its inner face gives onto the roofs of the old town.
    known: true
    aliases: [dam]
    smell: Cold stone.
    things:
      notice: {aliases: [sign], text: "The notice reads: CLOSED BY ORDER OF CAPT. SULL. IF CRAKE
        SENT YOU, IT IS NOW FIVE HUNDRED."}
      barley:
        aliases: [fields, field, crop, drop, edge]
        text: >-
          {if drained}A few ears of barley show above the flood.{else}The barley is a whole winter's
          bread, right under the sluices.{end}
      mere: {aliases: [water, lake, rooftops, roofs, tower, reservoir], text: A line of rooftops leads out toward the tower like stepping stones.}
      wall: {aliases: [stone, dam, parapet, stones], text: "The dam is very well made. It has never
        let anything out, until this week."}
      gatehouse: {aliases: [door, window, windows], text: "The gatehouse is a stone box with a
        chimney. Through the window you see two men, with their backs to you, bent over a table."}
      steps: {aliases: [spillway], text: "The steps are green and steep. At the bottom, behind the
        falling water, is a grating."}
      bubbles:
        article: the
        if: not rescued
        text: The bubbles come up beside the tower, a gust at a time.
        tags: [fixed]
      chimney:
        aliases: [smoke, gatehouse roof]
        text: The chimney is a foot across, and smoking of onions.
        tags: [fixed]
    actions:
      - say: [knock on the door, knock at the gatehouse, call out to the guards,
              shout that Crake sent me, call out that Crake sent me, hail the gatehouse,
              hello in there, is anyone there, shout hello, demand to speak to Captain Sull,
              call for Captain Sull]
        do: [Nobody hears. Through the window you can see wool sticking out of their ears.]
      - say: [tear down the notice, take the notice]
        do: [There is another under it that says FOUR HUNDRED.]
      - say: [swim to the tower, dive into the mere, jump into the water]
        do: [It is cold enough to stop a heart and something long is making a wake. The way is through the dam.]
      - say: [is there another way in]
        do: ["The steps go down to the spillway, and there is a grating behind the water. Or there is the moor, south of the village."]
      - say: [listen at the door, eavesdrop at the gatehouse]
        do: ['Dice. "FIVE HUNDRED," one man shouts, "AND ALL WE DO IS NOT GO AND LOOK."']
      - say: [climb onto the gatehouse roof, block the chimney, smoke them out]
        do:
          - >-
            The slates are sheer and streaming. The door, on the other hand, is not locked, and
            neither man is facing it.
      - say: [climb down the inner face, climb down to the water, lower a rope down the wall]
        do:
          - >-
            The wall leans out over the mere, and it is a long cold swim to the first roof. The
            water gate is the way, from inside.
      - say: [fly to the tower, fly across the mere, fly over the dam, fly down to the roofs]
        if: is druid
        do:
          - >-
            From this height it is one long glide, with the wind behind. You come down among the
            chimneys, and are yourself again.
          - {goto: roofs}
      - say: [drop a stone over the edge, spit over the edge, throw a stone off the dam]
        do:
          - >-
            You have counted four before it gets there. Everything behind this wall would take about
            the same.
      - say: [walk along the dam, walk along the parapet]
        do:
          - >-
            Two hundred paces, with the mere nearly level with your boots. Both ends stop at cliff.
            The ways in are the gatehouse and the spillway steps.
    exits:
      north: {to: gatehouse, aliases: [gatehouse, in, inside]}
      down: {to: spillway, aliases: [steps, spillway], text: "Green steps, and at the bottom, behind the falling water, a grating."}
      south: {to: green, aliases: [road, village], minutes: 15}

  gatehouse:
    title: The Gatehouse
    known: true
    aliases: [guardroom, guard room, guardhouse]
    text: >-
      A guardroom with a brazier, a stack of barrels and a table laid for dice. A speaking tube
      sticks out of the wall above a locker. Stairs lead down into the dam; the door is south.
    smell: Wet wool and onions.
    sound: "{if clear}The brazier ticks.{else}Dice, and two men shouting small talk.{end}"
    enemies:
      - {enemy: weirman, state: unaware, count: 2}
    items: [cap]
    first:
      - text: Two weirmen in oilskins are dicing for a boy's red cap, with their boathooks across their knees.
      - if: not alarm
        then: [They have stuffed their ears with wool against the bell. You could walk right up behind them.]
    things:
      brazier: {aliases: [coals], text: The brazier is an iron basket of coals on three bad legs., tags: [hot, loose]}
      barrels:
        aliases: [barrel, stack, oil, lamp oil]
        text: The barrels are lamp oil, stacked by an optimist.
        tags: [heavy, cover, flammable]
        search:
          - >-
            The barrels hold lamp oil, all the way down. One has been tapped, and somebody has been
            frying onions in it.
      table:
        aliases: [dice]
        text: At this table they have been playing for shares of five hundred coins.
        tags: [heavy, cover]
        search: ["On the table are dice, an onion and an auger with boat paint on it."]
      tube: {name: speaking tube, aliases: [pipe], text: The tube runs down to the captain., tags: [fragile]}
      locker:
        aliases: [cupboard]
        text: The locker is a tin cupboard marked FOR ACCIDENTS.
        search: [The weirmen were expecting small accidents., {give: bandages}]
      wool: {aliases: [ears, earplugs, oilskins, onions], text: "The wool is raw fleece, well rammed
        home. They would not hear a cart."}
      boathooks:
        if: not defeated weirman
        text: The boathooks are six feet of ash apiece, with a spike and a hook.
        tags: [fixed]
    actions:
      - say: [talk to the weirmen, greet the weirmen, who are you, ask the weirmen about the bell,
              what are you doing here, tap a weirman on the shoulder, clear my throat,
              who holed the boats, ask the weirmen about the boats, ask the weirmen about Nessa,
              I need to see the captain, take me to Sull]
        if: not defeated weirman
        do:
          - text: '"Nobody goes down," one shouts, "unless they''ve brought the money from Crake."'
          - noise: false
      - say: [say I have brought the money, I have brought the money,
              the reeve sent me with your money, pretend to have the money, I'm here with your pay,
              Crake sent me with your pay, I have the five hundred]
        if: not clear and not defeated weirman
        test: {stat: cha, bonus: 1}
        once: false
        success:
          - text: '"Crake''s paying? About time." They wave you toward the stairs and start spending it.'
          - calm: weirman
          - set: bluffed
      - say: [join the game, play dice, gamble for the cap, ask to join the game, room for one more,
              deal me in, can I join you, sit down at the table, play for the cap]
        if: not clear and not defeated weirman
        test: {stat: wis, bonus: 1}
        success:
          - text: You lose a little, win the cap, and listen to their troubles. By the third throw you are one of the lads.
          - give: cap
          - calm: weirman
          - set: bluffed
      - say: [speak into the tube, use the speaking tube, say all quiet into the tube,
              talk into the tube, call the captain, shout down the tube, listen to the tube,
              say false alarm into the tube, tell the captain it was a false alarm,
              put on a gruff voice]
        if: clear
        do:
          - text: >-
              {if defeated sull}Only the cogs answer.{elif alarm}"You are not one of mine," says the
              tube. "Mine breathe through the mouth. Do come down."{else}"Unless it is five hundred
              coins," says the tube, "I am writing a letter." A pen scratches.{end}
      - say: [tell the weirmen to go home, Sull isn't paying you enough, it isn't worth dying for,
              tell the weirman to run]
        if: not clear and defeated weirman
        once: false
        test: {stat: cha, bonus: 2}
        success:
          - He looks at his mate, and does the sum. "I only came for the dice," he says.
          - calm: weirman
      - say: [stuff the speaking tube, block the speaking tube, stuff the cap into the tube,
              plug the tube, stuff wool into the tube]
        if: not stuffed and not clear
        test: {stat: dex, bonus: 1}
        success:
          - You ram it home. Whatever they tell the captain now, it will go no further than the bend.
          - set: stuffed
      - say: [make ghost noises, pretend to be the ghost, moan like a ghost, imitate the sexton,
              knock three times]
        if: not clear and not defeated weirman
        test: {stat: cha}
        success:
          - >-
            Wool is no use against that. They have been waiting two days for this, and they leave by
            the same door at the same time.
          - {remove: weirman}
      - say: [persuade the weirmen, bluff the weirmen, lie to the weirmen, the reeve sent me,
              Crake sent me, say the reeve sent me, tell the weirmen that Crake sent me,
              pretend to be a Company inspector, say the Company sent me,
              I have a message for the captain, say I am their relief, let me through]
        if: not clear and not defeated weirman
        once: false
        test: {stat: cha, bonus: 1}
        success:
          - >-
            One takes out his wool and has you say it all again. "That's captain's business," he
            decides, with relief, and they lift their boathooks out of your way.
          - calm: weirman
          - set: bluffed
      - say: [tell the weirmen that a woman is drowning, a woman is drowning out there,
              tell the weirmen that Nessa is alive, it's Nessa the cooper,
              appeal to their conscience, plead with the weirmen, do you want to hang for murder,
              tell the weirmen the truth, somebody is dying]
        if: not clear and not defeated weirman
        once: false
        test: {stat: cha, bonus: 1}
        success:
          - >-
            It gets through the wool. "We was told it was a ghost," says one, and cannot look at the
            other. They lay their boathooks on the table.
          - calm: weirman
          - set: bluffed
      - say: [pull the wool out of his ears, take the wool]
        if: not clear and not defeated weirman
        do:
          - >-
            It comes out like a cork. He hears three strokes, says a short word, and sees you.
          - noise: false
      - say: [warm my hands at the brazier, dry off by the brazier]
        if: clear
        do:
          - >-
            You get one side dry. It will smell of onions for a week.
    exits:
      down: {to: wheel_hall, aliases: [stairs], text: "Stone stairs, with lamplight and the noise of cogs at the bottom."}
      south: {to: dam, aliases: [door, out, outside]}

  wheel_hall:
    title: The Wheel Hall
    aliases: [wheel room, Sull's office]
    text: >-
      Cogs the size of millstones turn in a pit, under a hoist and {if lantern_out}an empty
      hook{else}a lantern{end}. Somebody has been living at a desk in the corner. The counting room
      door is east. Stairs go up to the gatehouse, and a ladder down.
    sound: Iron teeth, chewing.
    smell: Grease and hair oil.
    enemies:
      - {enemy: sull, state: unaware}
    first:
      - if: alarm
        then: ['A lean man with a brass key at his hip is waiting. "Captain Sull," he says, saluting with a sabre. "And you are Crake''s new broom."']
        else: ['Captain Sull sits writing with his back to you, a sabre on one hip and a brass key on the other.']
      - if: is fighter
        then: [You know the type. He could no more refuse a challenge to a duel than a mirror.]
    things:
      cogs: {aliases: [cog, gears, wheels, wheel, pit, machinery], text: The cogs would not notice a
        man., tags: [deep, sharp]}
      lantern: {if: not lantern_out, aliases: [lamp, light], text: The lantern is full of hot oil., tags: [hot, loose]}
      hoist: {aliases: [rope], text: "The hoist is a beam and a rope, for lifting cogs.", tags: [climbable, heavy]}
      draft:
        name: half-written letter
        aliases: [letter]
        if: not has letter
        text: >-
          "Dear Crake, she is lasting wonderfully. I doubt the village will go on believing in ghosts
          past market day."
      desk:
        aliases: [corner, pen, ink, papers, paper, blanket]
        text: >-
          {if has letter}The desk has ink, and a clean patch where the letter was.{else}A letter
          lies half written on the desk. "Dear Crake, she is lasting wonderfully. I doubt the
          village will go on believing in ghosts past market day."{end}
        tags: [heavy, cover]
        search: [In the drawer is something for the captain's nerves., {give: healing_potion}]
      door: {name: counting room door, aliases: [lock, keyhole], text: "The door is oak, with a
        brass lock. COMPANY OFFICERS ONLY.", tags: [fixed]}
      hook: {if: lantern_out, name: empty hook, text: The hook is still swinging.}
    moves:
      - do: damage
        damage: d4
        if: not clear
        warn: The cogs pluck at the hem of your clothes.
        text: An iron tooth takes a pinch of you round with it.
    actions:
      - say: [talk to Sull, greet Sull, who are you, what do you want,
              ask Sull about the key, Captain Sull I presume, are you Captain Sull,
              good evening Captain, clear my throat, tap Sull on the shoulder, what would it take,
              what is your price, let me pass, ask Sull to let me pass]
        if: not defeated sull
        do:
          - text: '"I am a man of business," says Sull. "Offer me a deal, or defend yourself."'
          - noise: false
      - say: [ask Sull about Nessa, ask Sull about the bell, what happened to Nessa, who is she,
              ask Sull about the letter, ask Sull about the five hundred,
              what is the five hundred for, where is Nessa, ask Sull about the boats,
              what are you hiding]
        if: not defeated sull
        do:
          - text: '"That is stock in trade," says Sull. "Crake owes me five hundred. See me paid and I shall be a fountain."'
          - noise: false
      - say: [tell Sull that Crake will never pay, offer Sull a deal, make a deal with Sull,
              bargain with Sull, negotiate with Sull, tell Sull that the reeve sent me,
              I'm not Crake's man, I don't work for Crake, we both want Crake ruined,
              help me bring Crake down, he'll never pay you, we are on the same side,
              Crake has betrayed you, Crake hired me instead, a woman is dying out there,
              appeal to Sull's conscience]
        if: not defeated sull
        test: {stat: cha}
        once: false
        success:
          - text: >-
              Sull hears you out, and does a sum. "Crake is never going to pay me, is he?" He puts
              up his sabre. "Then ruin him, with my compliments. Ask me anything."
          - calm: sull
          - set: parleyed
      - say: [offer Sull his wages, promise Sull his wages, promise Sull his money, pay Sull his wages,
              tell Sull I will get him his money, tell Sull I will see him paid,
              promise that Crake will pay him, I'll see that Crake pays you, I'll get you your wages,
              I'll make Crake pay you]
        if: not defeated sull
        test: {stat: cha, bonus: 1}
        once: false
        success:
          - text: >-
              "Paid," says Sull, tasting it. The sabre sinks. "It had better come out of Crake. His
              books are through that door{if not has key}, and I shall leave the key lying
              about{end}. Ask me anything."
          - calm: sull
          - set: parleyed
          - set: wages_sworn
      - say: [give me the key, hand over the key]
        if: not defeated sull
        test: {stat: cha, bonus: 1}
        once: false
        success:
          - text: >-
              "I am not being paid to keep it." The sabre sinks. "Crake's books are through that
              door{if not has key}, and I shall leave the key lying about{end}. Ask me anything."
          - calm: sull
          - set: parleyed
      - say: [challenge Sull, offer Sull a duel, I challenge you, en garde, face me, fight me,
              one on one, man to man, single combat, just you and me,
              fight you for the key, a fair fight, say I challenge you to a duel]
        if: is fighter and not defeated sull
        test: {stat: str, bonus: 1}
        success: &bested
          - text: >-
              He salutes, and begins something beautiful. You hit the sabre as if it were a nail. It goes
              into the cogs, and he listens to it being eaten. "Not in any manual," he says. "I yield."
          - calm: sull
          - set: parleyed
          - xp: 1
        partial:
          - text: He has pinked you twice before you have finished accepting.
          - damage: d4
          - {if: "true", then: *bested}
      - say: [offer Sull a duel, en garde, say I challenge you to a duel]
        if: not is fighter and not defeated sull
        do: ['"Delighted," says Sull. He is all wrist. Disarm him, and there would be very little left.', {noise: false}]
      - say: [shoot the lantern, shoot the lantern down, shoot out the light, put out the lantern,
              douse the lantern, cut down the lantern]
        if: not lantern_out
        else: The lantern is already in the cogs.
        test: {stat: dex}
        success:
          - set: lantern_out
          - text: The lantern drops into the cogs, which eat it. Only a little grey comes down the stairs.
          - if: not defeated sull
            then:
              - text: You had your eyes ready for the dark. Sull is fencing with a coat on a nail.
              - forward: 2
      - say: [show Sull the note, hold up the note, tell Sull I know about the blackmail,
              tell Sull I know Nessa is alive, I know you're blackmailing Crake,
              threaten to expose Sull, I'll see Crake hangs instead of you]
        if: not defeated sull and (knows hush or knows diver or knows unpumped)
        once: false
        test: {stat: cha, bonus: 2}
        success:
          - >-
            "You know about the cooper. I can see it, and I cannot sell what is known." He puts up
            his sabre. "Let it
            be Crake who hangs, by all means.{if not has key} I shall leave the counting room key
            lying about.{end} Ask me anything."
          - calm: sull
          - set: parleyed
      - say: [read over his shoulder, read the letter over his shoulder]
        if: not defeated sull and not alarm
        do:
          - >-
            "Dear Crake, she is lasting wonderfully. I doubt the village will go on believing in
            ghosts past market day." He is wondering how to spell inconvenience.
      - say: [take the letter, keep the letter, pocket the letter, take the letter as evidence]
        if: clear and not has letter
        else: "{if has letter}You have it already.{else}Not with Sull sitting over it.{end}"
        do: [You blot it for him., give: letter]
      - say: [jam the cogs, stop the wheels, throw something into the cogs]
        if: clear
        do:
          - The cogs eat whatever they are given, and do not mention it.
      - say: [ride the hoist, ride the hoist down, lower myself on the hoist]
        if: clear
        do:
          - >-
            It goes down into the cogs and nowhere else. The ladder is the way.
    exits:
      up: {to: gatehouse, aliases: [stairs, gatehouse]}
      east:
        to: counting_room
        aliases: [door, counting room]
        if: has key or has spare_key or door_open
        else: The counting room door is locked. It would yield to its key, a lockpick or a shoulder.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: door_open}]
      down: {to: gallery, aliases: [ladder], text: "An iron ladder into the dark. Something down there is pushing an empty bowl about."}

  counting_room:
    title: The Counting Room
    aliases: [strongroom, counting house, reeve's office]
    tags: [safe]
    text: >-
      The only dry room in the dam, with a couch fit to sleep on{if rescued or drained}.{elif knows
      diver}, if Nessa had a night's air to spare.{elif knows tiring}, if the bell were not
      failing.{else}.{end} A portrait of the reeve hangs over a long strongbox, whose lock Sull has
      already broken. The door is west, and a hatch leads down.
    sound: The cogs next door.
    smell: Ink and mothballs.
    things:
      strongbox:
        aliases: [box, chest, lock, lid]
        text: The strongbox is an odd shape for money.{if not knows clapper} The lid is loose.{end}
        search: &evidence
          - if: knows clapper
            then: [Only the sack is left in the strongbox.]
            else:
              - text: >-
                  You lift the lid of the strongbox. Inside, wrapped in a rotten sack, is the
                  clapper of a church bell, with twenty years of rust on it. Under it is a ledger:
                  what the Company owed each drowned household, all carried to Crake's own page the
                  day before the flood. You take both.
              - give: clapper
              - give: ledger
              - clue: clapper
              - clue: ledger
      portrait:
        aliases: [painting, picture]
        text: The portrait is of Crake, pointing at some water.
        tags: [flammable]
        search:
          - >-
            Behind the portrait is a paler portrait-shaped piece of wall. He keeps his secrets in
            the strongbox.
      couch:
        aliases: [sofa]
        text: The couch is hardly used. He does not seem to be a good sleeper.
        search: ["The couch gives up a button, and a nightcap with wool sewn over the ears."]
      sack: {aliases: [rust], text: "A flour sack, stencilled CRAKE. He has never been able to throw anything away."}
      shelves:
        aliases: [shelf, books, papers, desk, files]
        text: >-
          The shelves hold twenty years of water, measured daily. Anything worth hiding is in the
          strongbox.
        search:
          - >-
            The shelves are rainfall, mostly. The volume for the year of the flood has had one page
            cut out with a ruler.
      hatch: {aliases: [trapdoor, latch], text: The hatch is latched on this side. Rungs go down to
        the sluices., tags: [fixed]}
      strap:
        aliases: [cut strap]
        if: knows clapper
        text: >-
          A hand's length of the strap is still on the clapper. It was cut clean, with a sharp
          knife, by somebody in no hurry.
        tags: [fixed]
    actions:
      - say: [open the strongbox, look in the strongbox, lift the lid, empty the strongbox,
              what is in the strongbox, see what is in the strongbox]
        do: *evidence
      - say: [look for the missing page]
        do:
          - >-
            It was cut out with a ruler, and is not here. Anything that he could not bear to burn
            will be in the strongbox.
      - say: [slash the portrait, tear the portrait, deface the portrait]
        do:
          - >-
            The canvas parts from ear to ear. It is the first frank smile that he has had.
      - say: [take the clapper, take the ledger, read the ledger, examine the clapper,
              take everything from the strongbox, take the evidence]
        if: not knows clapper
        do: *evidence
      - say: [sit on the couch, sit down]
        do:
          - >-
            It is the first dry thing that you have sat on in Sallow. The portrait watches you do
            it.
      - say: [take the sack]
        if: knows clapper
        do:
          - >-
            It comes away in threads, all but the piece that says CRAKE.
    hints:
      - {if: not knows clapper, text: Open the strongbox.}
    exits:
      west: {to: wheel_hall, aliases: [door, out], do: [{set: door_open}]}
      down: {to: sluices, aliases: [hatch, trapdoor], do: [{set: hatch_open}]}

  spillway:
    title: The Spillway
    aliases: [ledge]
    tags: [high]
    text: >-
      A ledge green with slime, behind a curtain of falling water. Driftwood has piled against the
      grating of a culvert, which runs north into the dam. The steps go back up.
    sound: Only the water.
    things:
      ledge: {aliases: [slime, edge], text: "The ledge is two feet wide, and sloping the wrong way.", tags: [deep]}
      waterfall: {aliases: [water, curtain], text: The waterfall would hide any amount of noise.}
      driftwood:
        aliases: [wood, pile, boats]
        text: The driftwood is what is left of the village's boats. Something is tangled in it.
        tags: [loose]
        search: ["Tangled in the driftwood is a fisherman's kit, washed down with his boat.", {give: antitoxin}]
      grating: {aliases: [grate, bars, padlock, lock, culvert], text: "{if grating_open}The grating
        hangs open.{else}The grating has rusty bars and a cheap padlock. You could pick it or force
        it.{end} Some way up the tunnel, a pair of boots is pointing the wrong way.", tags: [fixed]}
    moves:
      - do: damage
        damage: d4
        warn: Your heel begins to travel on the slime.
        text: You go down the spillway as far as the next thing that sticks out.
    actions:
      - say: [put my hand in the waterfall, drink from the waterfall, wash in the waterfall]
        do:
          - >-
            It nearly takes your arm with it. This is only what the mere can spare.
    exits:
      north:
        to: culvert
        aliases: [grating, grate, culvert, bars, padlock, in]
        if: grating_open
        else: The grating is padlocked, but the padlock is cheap and the bars are rusty. Pick it or force it.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: grating_open}]
      up: {to: dam, aliases: [steps]}

  culvert:
    title: The Culvert
    aliases: [drain]
    tags: [dark]
    text: >-
      A brick throat, thigh deep in water. Iron spikes comb the current for rubbish, and have caught
      a body. The tunnel climbs north; the grating is south.
    smell: Mud, and worse.
    enemies:
      - {enemy: leech, state: unaware}
    first: [What you took for the body's third leg is a sluice leech. It is blind and has not felt you yet.]
    things:
      spikes: {name: iron spikes, text: The spikes are a row of rusty teeth., tags: [sharp]}
      water: {aliases: [current, rubbish], text: The water is cold enough to ache.}
      bricks: {aliases: [brick, throat, walls, tunnel], text: Several bricks are loose., tags: [loose]}
      body:
        aliases: [corpse, dead man, pockets, pocket, weirman, wound]
        text: >-
          The body is a weirman, two days dead, with the print of a wet rope round his chest. His
          pockets are buttoned.
        search:
          - text: 'In the dead man''s pocket is a charm against ghosts: WHAT HE LEFT UNRUNG, RING. He also had a potion, and no time to drink it.'
          - set: picked_over
          - clue: unrung
          - give: healing_potion
      charm: {if: picked_over, text: "The charm is a slip of lead, scratched WHAT HE LEFT UNRUNG,
        RING. It did not help him."}
    actions:
      - say: [pray for the dead man, say a prayer, close his eyes, pay my respects]
        if: clear
        do: [The culvert says it back to you. He looks as though he could have used it on Tuesday.]
      - say: [take the charm]
        if: picked_over
        do:
          - >-
            It is lead, and he has a better claim. The words are easy enough to carry: WHAT HE LEFT
            UNRUNG, RING.
    moves:
      - do: knock_down
        warn: There is a gulp from up the tunnel, and the water starts to rise.
        text: The surge takes your legs from under you.
    exits:
      north: {to: gallery, aliases: [tunnel, up], text: "It climbs out of the water, toward a dripping passage."}
      south: {to: spillway, aliases: [grating, out], do: [{set: grating_open}]}

  gallery:
    title: The Weeping Gallery
    aliases: [passage]
    tags: [dark]
    text: >-
      A passage through the heart of the dam, held open by timber props. The walls
      {if drained}have stopped dripping{else}drip{end}{if rescued}.{elif tolling >= 3}, and the bell is
      no more than a pulse in them.{else}, and carry every stroke of the bell.{end} A ladder goes up,
      the sluices are east, the culvert south, and a grey light shows to the north.
    sound: "{if rescued}Dripping.{else}With your ear to the stone you could swear that, between strokes, the bell coughs.{end}"
    enemies:
      - {enemy: mastiff, range: near}
    first: [A mastiff gets up from beside an empty bowl marked BAILIFF. You can count its ribs from here.,
            {if: is ranger, then: [That is not a savage dog but a sacked one. You could call it to heel.]}]
    things:
      props: {name: timber props, aliases: [prop, timber, timbers], text: One prop is holding up
        nothing and could be pushed over., tags: [heavy, cover]}
      walls: {aliases: [wall, stone, passage], text: The whole mere is leaning on the other side of
        these walls.}
      bowl:
        name: empty bowl
        aliases: [dish, collar, chain, name]
        text: BAILIFF, says the bowl. It has been licked until the glaze came off.
      daylight: {aliases: [arch], text: "The grey light is what Sallow has instead of sun, and comes
        in at the water gate."}
    actions:
      - say: [call the dog to heel, tame the dog, whistle to the dog, befriend the dog,
              calm the dog, pet the dog, heel, good dog, easy boy, hold out my hand to the dog,
              let the dog sniff my hand, here boy, call Bailiff, here Bailiff,
              talk softly to the dog, who's a hungry boy, who's a good boy, crouch down to the dog]
        if: is ranger and not defeated mastiff
        do:
          - text: The mastiff knows a ranger when he smells one. The growl runs down, and he leans on you like a wardrobe.
          - calm: mastiff
          - set: tamed
          - xp: 1
      - say: [call the dog to heel, tame the dog, whistle to the dog, befriend the dog,
              calm the dog, pet the dog, heel, good dog, easy boy, hold out my hand to the dog,
              let the dog sniff my hand, here boy, call Bailiff, here Bailiff,
              talk softly to the dog, who's a hungry boy, who's a good boy, crouch down to the dog]
        if: not is ranger and not defeated mastiff
        test: {stat: wis}
        success: [The mastiff smells you all over in case there is a pie in you. Then he lies down., {calm: mastiff}, {set: fed}]
      - say: [throw the pie to the dog, give the dog the pie, put the pie in the bowl]
        if: not defeated mastiff and has eel_pie
        do:
          - text: >-
              It is a big pie, and a corner of it is enough. None of that is chewed. The mastiff
              thinks it over, and goes off duty.
          - calm: mastiff
          - set: fed
      - say: [feed the dog, fill the bowl, put food in the bowl, throw the dog some food,
              throw my rations to the dog, give the dog some rations, toss the dog some rations,
              offer the dog some food, fill the bowl with rations, fill the bowl from my rations]
        if: not defeated mastiff and (has eel_pie or has dungeon_rations or has herring)
        do:
          - text: >-
              The ends and crusts of what you carry are enough, and are gone in two gulps. The
              mastiff thinks it over, and goes off duty.
          - calm: mastiff
          - set: fed
      - say: [fill the bowl with water, give the dog some water]
        do:
          - >-
            Water is the one thing that he has had plenty of.
    exits:
      north: {to: water_gate, aliases: [grey light, light, water gate], text: "Grey daylight, and a smell of open water."}
      east: {to: sluices, aliases: [sluices], text: "A chamber with a red lever in it, and a sound of oak under strain."}
      south: {to: culvert, aliases: [culvert]}
      up: {to: wheel_hall, aliases: [ladder], text: "An iron ladder, going up toward the noise of cogs."}

  sluices:
    title: The Sluices
    aliases: [sluice room, lever room, sluice gates]
    text: >-
      {if drained}The sluice gates stand open, and the mere thunders out beneath your feet.{else}Three
      sluice gates hold back the mere.{end} One red lever works them all, with a brass plate beside
      it. Rungs lead up to a hatch, an iron door is south, and the gallery is west.
    first:
      - text: "The plate reads: LOWERS THE MERE TWO FATHOMS. FLOODS THE LOW FIELDS. CANNOT BE UNDONE."
    sound: "{if drained}You cannot hear yourself regret it.{else}Oak, creaking under a mile of water.{end}"
    things:
      lever: {name: red lever, aliases: [handle], text: "{if drained}The lever is down, for
        good.{else}A child could pull the lever, and so lower the mere two fathoms and drown the
        barley.{end}", tags: [fixed]}
      gates: {name: sluice gates, aliases: [sluice, sluices, gate, mere, barley, water], text: The sluice gates are oak and iron. They open on the barley., tags: [fixed]}
      plate: {name: brass plate, aliases: [plaque, sign], text: "The brass plate says: LOWERS THE
        MERE TWO FATHOMS. FLOODS THE LOW FIELDS. CANNOT BE UNDONE."}
      hatch: {aliases: [rungs, latch], text: "{if hatch_open}The hatch stands open on the counting
        room.{else}The hatch is latched from above. You could pick it or force it.{end}", tags: [fixed]}
      door: {name: iron door, aliases: [drain, lock], text: "The iron door leads to the old lead
        mine. It is marked MINE, and Sull has underlined it.", tags: [fixed]}
    hints:
      - if: not drained and not rescued
        text: Pulling the lever stops the bell from fading and opens a second way to the tower. It also drowns the harvest.
    actions:
      - say: [what does the lever do, what is the lever for,
              what would happen if I pulled the lever, what happens if I pull the lever]
        if: not drained
        do:
          - text: >-
              It would let two fathoms of the mere out over the barley, for good. The old street
              would be dry enough to walk{if rescued}.{elif knows diver}, and with less water over her,
              Nessa's air would last.{else}, and whatever is tolling would be that much nearer the air.{end}
      - say: [jam the lever, wedge the lever, break the lever, tie the lever down, disable the lever]
        if: not drained
        do: [Nobody has pulled it in twenty years. You are the only danger that it is in.]
      - say: [open one gate, open a gate a little, pull the lever halfway, let out a little water]
        if: not drained
        do: ["It has two positions, and works all three gates. It is the whole two fathoms or nothing."]
      - say: [pull the lever, use the lever, push the lever, open the sluices, open the sluice gates, drain the mere, lower the water]
        if: not drained
        else: The sluices are as open as they will ever be.
        obvious: true
        do:
          - ask:
              question: >-
                This will lower the mere{if knows diver and not rescued}, and with less water over
                her Nessa's air will last{else} and uncover the old street{end}. It will also drown
                the village's barley. Pull it?
              options:
                pull:
                  say: [Pull the lever, "yes", pull]
                  do:
                    - set: drained
                    - text: >-
                        The dam clears its throat. It takes an hour, and a year's bread.{if not rescued}
                        When you can hear the bell again it is steadier, like someone who has got
                        their breath.{end}
                    - time: 60
                leave:
                  say: [Leave it, "no", leave]
                  do: [You take your hand off the lever.]
      - say: [knock on the iron door, listen at the iron door]
        do:
          - >-
            A long way off in the rock, somebody knocks back, and corrects your rhythm.
    exits:
      west: {to: gallery, aliases: [gallery, out]}
      up:
        to: counting_room
        aliases: [hatch, rungs, trapdoor]
        if: hatch_open
        else: The hatch is latched from above. You could pick it or force it.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: hatch_open}]
      south:
        to: stope
        aliases: [iron door, door, mine, drain, lock]
        if: drain_open
        else: The iron door to the mine is locked. You could pick it or force it.
        force: {stat: str}
        pick: {stat: dex}
        do: [{set: drain_open}]
        minutes: 15
