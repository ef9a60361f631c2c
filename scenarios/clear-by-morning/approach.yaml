# The briefing, and the three ways up.
tables:
  ring_up:
    - - {if: wire_cut, then: ["\"Hello?\" he tells it. \"Hello?\""], else: [add: heat]}
  errand:
    - - '"You are my cousin from the plains, and a bit slow. Show it to Dusan." She loads you up.'
      - give: brandy
  groceries:
    - - He counts six bottles, takes one, and counts five. "All correct. Leave them in the car."
      - take: brandy
      - set: passed
      - set: covered
  lighten:
    - - if: >-
          (has long_rifle and has papers and (has climbing_kit or has charge)) or
          (has climbing_kit and has charge and (has long_rifle or has papers))
        then:
          - ask:
              question: '"Two, I said," says Dacey. "She has to get off the ground." What stays behind?'
              options:
                rifle: {say: [The silenced rifle, rifle], if: has long_rifle, do: [take: long_rifle]}
                papers: {say: [The inspector's papers, papers], if: has papers, do: [take: papers]}
                kit: {say: [The climbing kit, rope], if: has climbing_kit, do: [take: climbing_kit]}
                charge: {say: [The demolition charge, explosive], if: has charge, do: [take: charge]}

scenes:
  sawmill:
    title: The Sawmill
    tags: [safe]
    text: >-
      A stove, a map, and a photograph of the Professor. Four pieces of kit are laid out on the saw
      bench, and the plane will lift any two. It waits outside on its skis. Ask what you like, take
      your pick, and board.
    sound: The stove ticks. Dacey is humming something from a funeral.
    smell: Resin and aviation spirit.
    people: [pell, dacey]
    items: [long_rifle, papers, climbing_kit, charge]
    things:
      map:
        aliases: [chart, vrana, mountain, observatory, routes, plan, border, lake]
        text: >-
          Three pencil lines climb the Vrana: the cable car from the village, for a liar; the
          icefall, for a climber; the ridge and the gate, for a fight. Two come down to the lake:
          the cable car, and the glacier.
      photograph:
        aliases: [photo, picture, professor, hradek]
        text: >-
          The photograph is of Professor Hradek, from a journal. A silver beard, and a remarkably
          good tan for a man who works nights.
      bench:
        name: saw bench
        aliases: [table, kit, equipment, pieces of kit, saw]
        text: >-
          The rifle is for long, quiet shots. The papers are for the cable car, the climbing kit is
          for the icefall, and the charge is for anything in the way. Take two.
        search: ["Sawdust, and the four pieces of kit: rifle, papers, climbing kit and charge."]
      stove: {aliases: [fire, kettle, tea], text: The stove is the last warm thing that you will see
        tonight.}
      aircraft:
        aliases: [skis, aeroplane, airplane, plane, patch, wing]
        text: >-
          The plane is a Pilatus with no markings, and a patch on the wing that was recently a
          biscuit tin.
      knitting:
        aliases: [pearls, tweed]
        text: The knitting is grey, and by now about nine feet long. She has never said what it is.
    hints:
      - text: >-
          Take two things, then board the plane. The rifle and climbing kit suit Solheim, the papers
          suit Adair, and the charge suits Tavake.
    actions:
      - say: [say I am ready, say ready, say let's go, say let's fly, start the mission, tell Dacey to take off]
        if: &equipped has long_rifle or has papers or has climbing_kit or has charge
        else: &empty_handed '"Empty-handed?" says Mrs Pell. "Take the rifle, the papers, the climbing kit or the charge. Any two."'
        do:
          - draw: lighten
          - draw: lighten
          - &flight >-
            Dacey flies the border with his lights off, below the level of some of the trees. Half
            an hour later he slows down on the lake just enough for you to get out.
          - time: 30
          - goto: shrine
    exits:
      plane:
        to: shrine
        aliases: [out, outside, board, aboard, door, aircraft]
        if: *equipped
        else: *empty_handed
        minutes: 30
        do: [draw: lighten, draw: lighten, *flight]

  shrine:
    title: The Wayside Shrine
    tags: [safe]
    text: >-
      A wooden saint stands where three paths part. The village lights are below, with the inn and
      the cable car. A gorge leads to the icefall, and a road winds up to the ridge. Over it all, on
      the summit, the observatory swings its searchlight.
    sound: The plane, going away. Then your own blood.
    smell: Snow coming.
    things:
      saint:
        aliases: [shrine, statue, candle, wooden saint]
        text: >-
          The saint is Medard, who sees to the weather. He has been abolished, but somebody has left
          him a candle.
      paths:
        aliases: [path, tracks, footprints, snow, signpost, trees, forest, fox tracks, tyre tracks]
        article: the
        text: >-
          Boots go to the village, ten minutes off. Tyres go up the road, which is twenty-five. Only
          a fox has gone up the gorge, in twenty or so.
      observatory:
        aliases: [summit, mountain, vrana, searchlight, house, mast]
        text: >-
          The observatory is a stone house, a tower and a fence. Off by itself, at the foot of the
          mast, one small window is lit.
      lights:
        name: village lights
        aliases: [cable]
        article: the
        text: >-
          The village is a dozen roofs, an inn, and the cable going up into the dark like a pencil
          line.
      lake: {aliases: [ice, plane], text: The lake is a mile of flat white behind you. You will see
        it again when you have Barometer.}
      gorge:
        aliases: [icefall]
        text: >-
          The gorge is a black slot, with something pale hanging at the far end. Nobody watches it.
      road: {aliases: [ridge], text: "The road is ploughed, and eleven bends long. It ends under the
        searchlight."}
      window:
        aliases: [lit window]
        text: >-
          The lit window is a long way from the house, and from any stove. Somebody is working late.
    actions:
      - say: [light the candle, pray, pray to the saint, say a prayer]
        once: true
        again: He heard you the first time.
        do: [You ask Saint Medard for cloud until five and clear skies after. He has heard worse.]
      - say: [leave a coin for the saint, leave an offering, give the saint a coin]
        do:
          - >-
            You leave him something in a hard currency. He does not say where he will spend it.
      - say: [blow out the candle, take the candle]
        do:
          - >-
            It is the only thing on this side of the border that is on your side. You leave it
            burning.
      - say: [hide my gear, cache my gear, leave my gear here]
        do:
          - >-
            You are not coming back this way, and the saint has been searched before. You keep it on
            you.
    hints:
      - text: Go to the village to talk your way up, the icefall to climb in unseen, or the ridge to shoot your way in.
    exits:
      village:
        to: inn
        aliases: [inn, down, town, lights]
        minutes: 10
        text: "A dozen roofs, ten minutes down. Only the inn and the cable car station are lit."
      icefall: {to: icefall, aliases: [gorge, waterfall], minutes: 20}
      ridge: {to: ridge, aliases: [road, up, gate], minutes: 25}

  inn:
    title: The Chamois
    known: visited shrine
    aliases: [pub, tavern]
    tags: [safe]
    text: >-
      The only door in the village with a light under it. The chairs are up on the tables, and the
      landlady is counting bottles by the stove. A stag's head hangs over the bar, beside a
      newspaper cutting. The cable car station is across the street.
    sound: A clock, and a radio turned down low, waiting for the weather.
    smell: Plums and wet wool.
    people: [zofia]
    things:
      stag:
        name: stag's head
        aliases: [head, antlers, trophy]
        text: >-
          The stag has fourteen points. The brass plate says that it died of natural causes, at
          three hundred yards.
      cutting:
        name: newspaper cutting
        aliases: [newspaper, clipping, article, paper]
        text: &cutting >-
          The cutting on the wall is headed OUR CAPTAIN LAZAR TAKES SILVER IN TOKYO. He is being
          carried off the judo mat, holding his left knee and bowing.
        search: &read_cutting [*cutting, clue: knee]
      bottles:
        aliases: [bar, bottle, counter, shelf]
        article: some
        text: >-
          The bottles are plum, plum, and plum. Six are crated for the Colonel, and the boy who
          takes them up has mumps.
        search:
          - >-
            "I have counted them," says Zofia. "So has the Colonel." Six are crated and waiting for
            somebody to carry them.
      stove: {aliases: [fire], text: "The stove is green tiles, with a cat on top."}
      cat: {text: The cat has informed on nobody.}
      chairs: {aliases: [tables, chair, table, furniture], article: some, text: "The chairs have their legs in the air, like the rest of the country."}
      radio: {aliases: [wireless, clock], text: The clock is set by the radio. The radio is set to the Vrana.}
      brass_plate:
        name: brass plate
        aliases: [plate]
        text: The plate says TAKEN BY JOSEF K., NATURAL CAUSES. It is polished every day.
    actions:
      - {say: [read the cutting, examine the cutting], do: *read_cutting}
      - say: [order a drink, buy a drink, have a drink, ask for a drink, order a beer, order food,
              order a glass of brandy]
        do: [She pours a plum brandy and waves your money away. It goes down like a lit fuse.]
      - say: [tip Zofia, leave a tip, leave some money on the bar, leave something on the bar]
        do:
          - >-
            Zofia slides the money back. "If they find dollars here, I shall have to have seen you."
      - say: [ask for geranium food, take some geranium food]
        do:
          - >-
            "The geranium food went up on Monday," says Zofia. "It is the one thing up there that is
            properly looked after."
      - say: [pet the cat, stroke the cat]
        do: [It permits this.]
      - say: [take the crate, offer to deliver the brandy, deliver the brandy,
              offer to take the crate, offer to carry the crate, pick up the crate,
              carry the brandy]
        if: not has brandy and not passed
        do: [draw: errand]
      - say: [poison the brandy, drug the brandy, spike the brandy]
        do:
          - >-
            "I have thought of it every week," says Zofia. "He makes the boy taste it."
      - say: [turn up the radio, listen to the radio, tune the radio]
        do:
          - >-
            {if hours == 5}A small, exact voice, a woman's, is reading out decimals.{else}An
            accordion, and then a talk on beet. The weather is at three.{end}
      - say: [take down the stag's head, look behind the stag's head]
        do:
          - >-
            "They looked there," says Zofia. "It is not where he kept the rifle. You might ask me."
    hints: [{text: "Ask Zofia about the brandy, the Captain and the Professor. Then cross to the station."}]
    exits:
      station:
        to: valley_station
        aliases: [cable car, street, across, cable car station, out, outside]
        text: "Across the street: one bulb, one red car and one corporal."
      shrine: {to: shrine, aliases: [path, paths], minutes: 10}
    first:
      - >-
        "We are shut," says the landlady, and looks at your boots. "I am Zofia, and I heard no
        aeroplane. What do you want to not ask me?"

  valley_station:
    title: The Valley Station
    aliases: [cable car station, cable car]
    known: visited shrine
    text: >-
      A red cable car hangs in its dock behind a barrier.
      {if defeated corporal}The corporal's soup is going cold by the telephone.{else}A corporal sits
      between the telephone and a can of soup, under a notice.{end}
      {if passed}The way up is open.{end}
    sound: The cable, humming one low note.
    smell: Grease and cabbage.
    people: [dusan]
    things:
      car: {name: red car, aliases: [cable, dock, cabin], text: "The car has six seats, one bulb,
        and a maker's plate from an empire that has gone."}
      barrier: {aliases: [pole, key, nail], tags: [fixed], text: The barrier is a striped pole. The
        key to the car hangs on a nail behind the corporal.}
      notice: {aliases: [sign, poster], text: "The notice says NO ASCENT, EXCEPT STAFF, INSPECTORS
        AND THE COLONEL'S GROCERIES."}
      telephone: {aliases: [phone, wire], text: The telephone rings in the guardroom at the top.}
      soup: {aliases: [can, spoon, cabbage], tags: [hot], text: The soup is cabbage. He has been
        making it last since nine.}
      makers_plate:
        name: maker's plate
        aliases: [plate, bulb, seats]
        text: >-
          The maker's plate says: by appointment to the Emperor, 1911. Last inspected in the same
          reign.
      window: {aliases: [carbine, gun], text: His carbine is holding the window open. There is a
        cobweb across the trigger.}
      desk:
        aliases: [table, drawer, logbook, book]
        text: A plank desk, with a book for writing down who goes up. The last entry is a recipe.
        tags: [fixed]
        search: ["The desk holds a calendar, with two hundred days left to cross off."]
    actions:
      - say: [show the papers, show Dusan the papers, give Dusan the papers, hand over my papers,
              present my papers, use the papers, flash my papers, say I am an inspector,
              say I am Inspector Novak, say I am from the Ministry, pose as an inspector,
              say I am here for the inspection, say I am here to inspect the cable car,
              hand over the papers, hand them over, hand Dusan my papers,
              slap my papers on the desk, put my papers on the desk, wave my papers,
              produce my papers, say papers, say Ministry of Cableways, say this is an inspection,
              say Novak]
        if: has papers and not passed
        else: "{if passed}You are cleared already. Board the car.{else}You left the papers on the saw bench. You could still bluff.{end}"
        obvious: true
        test: {stat: cha, skills: [confidence, bureaucracy], level: 1, bonus: 2}
        success:
          - You run a finger along the cable and show it to him. He has the barrier up before you can write anything down.
          - set: passed
          - set: covered
        failure:
          - He salutes, and lifts the barrier. But as you turn away you hear him pick up the telephone.
          - set: passed
          - set: covered
          - draw: ring_up
      - say: [show the brandy, show Dusan the brandy, give Dusan the brandy, deliver the brandy,
              use the brandy, say I have a delivery, say I have brandy for the Colonel,
              say Zofia sent me, say I am her cousin, say groceries, say I have got the brandy,
              say I am the cousin, offer Dusan a bottle]
        if: has brandy and not passed
        obvious: true
        do: [draw: groceries]
      - say: [bluff Dusan, lie to Dusan, point my gun at Dusan, bluff my way past, talk my way past,
              persuade Dusan, threaten Dusan, order Dusan to let me through,
              say the Colonel sent me, say the Colonel is expecting me, pretend to be an officer,
              order Dusan to open the barrier, tell Dusan to open the barrier, open the barrier]
        if: not passed
        obvious: true
        test: {stat: cha, skills: [confidence, intimidation], level: 2, bonus: 2}
        success:
          - You mention the Colonel, and the salt mines, in the same breath. He finds that he was expecting you.
          - set: passed
        failure:
          - '"Of course," he says, too quickly, and lifts the barrier. He is dialling before you reach the car.'
          - set: passed
          - draw: ring_up
      - say: [bribe Dusan, offer Dusan money, slip Dusan some cash, pay Dusan off]
        if: not passed and coins >= 20
        do: [coins: -20, He studies his soup while the barrier goes up by itself., set: passed]
      - say: [sneak past Dusan, distract Dusan, grab the key, sneak into the cable car, steal the key, sneak aboard, duck under the barrier]
        if: not passed
        test: {stat: dex, skills: [stealth], level: 2, bonus: 2}
        success: [He tips the can up for the last of the soup. When it comes down the key has gone., set: passed]
        failure: ["You get the key, and he gets a look at you. He dives under the desk with the telephone.", set: passed, draw: ring_up]
      - say: [press the green button, start the cable car]
        if: passed and heat < 3
        else: &grounded >-
          {if heat >= 3}The cable has stopped. That leaves the icefall, or the ridge.{else}"Staff,
          inspectors and groceries," says the corporal. "Which are you?"{end}
        do: [&ascent "The village shrinks to a handful of sparks. For twelve minutes you are a lit window in the sky.", time: 12, goto: winch_room]
      - say: [cut the telephone wire, cut the wire, disable the telephone, rip out the telephone]
        if: not wire_cut
        else: It is as dead as it will get.
        do: [set: wire_cut, "You lean on the wall with one hand behind you. Whatever he thinks of you, he will have to keep it to himself."]
      - say: [sign the book, sign in]
        do:
          - >-
            You sign under the recipe, as somebody else.
      - say: [use the telephone, pick up the telephone, ring the top]
        do:
          - >-
            {if wire_cut}It is as dead as you left it.{elif defeated corporal}It would only tell
            them where you are.{else}The corporal puts his hand over it. "That's the guardroom. You
            don't want them, nobody does."{end}
      - say: [take the carbine, grab his carbine]
        if: not defeated corporal
        do:
          - >-
            The window starts to come down. There are no bullets in the thing anyway, and you put it
            back.
    hints:
      - {if: passed, text: Board the cable car.}
      - text: Show the papers, or Zofia's brandy. Failing that, bluff him, bribe him or sneak past.
    exits:
      cable car:
        to: winch_room
        aliases: [up, car, aboard, board, summit, observatory, red car]
        if: passed and heat < 3
        else: *grounded
        minutes: 12
        do: [*ascent]
      inn: {to: inn, aliases: [village, street, chamois]}
    first: ['"Halt," says the corporal, with his mouth full. "Papers, or groceries?"']

  icefall:
    title: The Icefall
    tags: [high]
    text: >-
      Two hundred feet of frozen waterfall, which begins as the observatory's bath water. Old pitons
      go up the left side. At the top, steam drifts from a drain with
      {if grating_open}its grating hanging open{else}a grating over it{end}.
    sound: "Water, still running somewhere inside the ice."
    smell: "Very faintly, soap."
    search: ["The left side is best, by the pitons. It is the only side that anybody has nearly survived.", forward: 1]
    things:
      ice:
        aliases: [waterfall, icefall, wall, cliff, frozen waterfall, gorge, water]
        tags: [fixed]
        text: >-
          The ice is sound enough. With a climbing kit it is hard work; without, it is a bet. A slip
          would hurt, not kill.
      pitons: {aliases: [piton, pegs, spikes, Englishman, left side], article: some, text: "The pitons are pre-war, English, and sound. They stop two thirds of the way up. So, presumably, did their owner."}
      drain: {aliases: [grating, grate, steam, pipe, culvert, bars, top], text: The drain is wide enough for shoulders. The steam has rusted the grating to lace.}
    actions:
      - say: [climb the icefall, climb the ice, climb up, climb, scale the waterfall,
              use the climbing kit, use the pitons, climb to the drain, go up, climb the pitons,
              start climbing, enter the drain, open the grating, try again,
              try the climb again, have another go, throw the rope up]
        if: not grating_open
        obvious: true
        test: {stat: dex, skills: [climbing], level: 2, bonus: 2}
        success:
          - Kick, kick, reach. After a year or so there is warm air on your face, and the grating comes away like pie crust.
          - set: grating_open
          - time: 25
          - goto: boiler_room
        failure:
          - A plate of ice the size of a door comes away, with you on it. That is ten minutes wasted, but you can try again.
          - damage: {dice: d3, tags: [unarmed, ignores armor]}
          - time: 10
          - if: heat == 0
            then: [The noise goes up the gorge like a dropped tray., add: heat]
      - say: [hammer in a piton, drive in a piton, cut steps]
        if: not grating_open
        once: true
        again: The rest is climbing.
        do:
          - >-
            You put in what help you can, as high as you can reach. The rest is climbing.
          - forward: 1
      - say: [rope up, put on the crampons, put on the smock]
        do:
          - >-
            {if has climbing_kit}Crampons, rope and smock. You are dressed for it now, and it only
            remains to climb.{else}The climbing kit is on the saw bench, in another country. You
            tighten your laces.{end}
      - say: [test the pitons, pull on a piton]
        do:
          - >-
            The lowest takes your whole weight without remark. Whatever failed the Englishman, it
            was not Sheffield.
    hints: [{text: "Climb the icefall. Without the climbing kit, the village may be kinder."}]
    exits:
      shrine: {to: shrine, aliases: [down, path], minutes: 20}

  ridge:
    title: The Ridge
    text: >-
      The road comes out among boulders. Across 140 yards of bare snow stand the fence, the gate and
      a wooden tower.
      {if defeated lookout}The searchlight hangs its head.{else}The lookout up there is working the
      searchlight. You could aim and drop him from here, or slip across behind the beam.{end}
    sound: "Wind, from the left, steady. Allow a hand's breadth."
    smell: Cold stone.
    enemies: [{enemy: lookout, state: unaware, range: 140}]
    things:
      boulders: {aliases: [rocks, rock, boulder], article: some, tags: [cover], text: One boulder has a notch in it that might have been cut for a rifle.}
      tower: {aliases: [watchtower, wooden tower, ladder], tags: [fixed], text: "The tower is four legs and a lid. It overlooks the yard, and the glacier beyond."}
      searchlight: {aliases: [beam, light, spotlight, pattern, sweep], tags: [fixed], text: "{if defeated lookout}The searchlight lights one circle of snow.{else}The searchlight takes forty seconds out, forty back. You could slip across behind it.{end}"}
      fence: {aliases: [wire, observatory], tags: [fixed], text: The fence is ten feet of wire. Two
        sentries are huddled at the gate with their backs to the wind.}
      snow: {aliases: [snowfield, ground], article: the, text: "The snow is flat, bright, and
        without so much as a thistle."}
      wind: {article: the, text: "The wind is from the left, and steady. Allow a hand's breadth."}
      notch: {text: "The notch lines up exactly with the tower. Aim from here, and then shoot."}
      gate:
        aliases: [sentries]
        text: >-
          The gate is shut. The two sentries are on this side of it, and could not hear a silenced
          shot.
    actions:
      - say: [slip across the snow, slip across, run across, crawl across the snow, sneak across,
              dodge the searchlight, cross the snow, sprint across, dash across,
              make a run for the gate, run for the gate, slip across behind the beam]
        if: not defeated lookout
        once: false
        test: {stat: dex, skills: [stealth], level: 1, bonus: -2}
        success: ["Run for thirty, lie down for ten. The beam goes over you like a hand over a tablecloth.", goto: gate]
        failure: ["The beam passes, stops, and comes back. You are under the tower before he is sure.", add: heat, goto: gate]
      - say: [time the beam, wait for the beam to pass, time the searchlight]
        if: not defeated lookout
        once: true
        again: "Forty out, forty back. You have it."
        do: ["Forty seconds out, forty back. You count until you could dance to it.", forward: 1]
      - say: [shoot the searchlight, shoot out the light]
        if: not defeated lookout
        do: [They have spare bulbs. They have only one lookout.]
      - say: [count the guards]
        do:
          - >-
            {if defeated lookout}Two{else}One in the tower, and two{end} at the gate with their
            backs to the wind. The rest are indoors.
      - say: [look for a way around, go around, circle round, flank the tower]
        do:
          - >-
            Cliff on the left, and cliff on the right. It is across the snow, or back to the shrine.
      - say: [distract the lookout, throw a rock]
        if: not defeated lookout
        do:
          - >-
            At 140 yards? Nobody has that arm. The beam is regular, though, and could be timed.
    hints:
      - if: not defeated lookout
        text: Aim at the lookout, then shoot. Only an aimed shot uses the scope. With no rifle, slip across.
      - text: Go on to the gate.
    exits:
      gate: {to: gate, aliases: [on, across, forward, fence, up], minutes: 6}
      shrine:
        to: shrine
        aliases: [down, road]
        minutes: 25
        text: "The road goes back down in eleven bends."

  gate:
    title: The Gate
    known: visited shrine
    text: >-
      A steel gate in ten feet of wire, with a sentry box, a brazier and a stack of fuel drums. The
      plough has left a snowbank along the fence. Beyond is the yard.
    sound: "{if clear}The wire, singing.{else}An argument about football.{end}"
    smell: Coke fumes and diesel.
    enemies: [{enemy: conscript, state: unaware, range: 15, count: 2}]
    things:
      fence: {aliases: [wire, steel gate], tags: [fixed], text: "The fence is barbed, not electric.
        The snowbank comes within a yard of the top."}
      box: {name: sentry box, aliases: [booth, lever], tags: [cover], text: "The sentry box has room
        for one, so they take turns. The lever for the gate is inside."}
      brazier: {aliases: [fire, coals], tags: [hot, loose], text: The brazier is a bucket of coke.
        Anybody who stares into it is blind for a minute after.}
      drums: {name: fuel drums, aliases: [barrels, drum, fuel, diesel, stack], article: some, tags: [heavy, flammable], text: The drums were stacked three high by somebody who wanted his supper.}
      snowbank: {aliases: [bank, drift, snow, plough], tags: [cover], text: "The snowbank is hard as
        a kerb, and it runs right up to the wire."}
    actions:
      - say: [blow the gate, blow up the gate, blow it, use the charge, plant the charge,
              set the charge, put the charge on the gate, blow up the drums, throw the charge,
              detonate the charge, rig the gate with the charge]
        if: has charge and not clear
        else: "{if has charge}Save it. There is nobody left to stop you pulling the lever.{else}You have no charge.{end}"
        obvious: true
        do:
          - take: charge
          - set: fence_down
          - The gate goes over the house. The drums go after it, one at a time, and the sentries go down the road.
          - remove: conscript
          - noise: true
      - say: [climb the fence, climb over the wire, climb the snowbank, cut the wire,
              cut through the wire, cut the fence, sneak past the sentries, jump the fence,
              sneak along the snowbank, dig under the wire, crawl under the fence,
              sneak into the sentry box]
        if: not clear and not alarm
        else: "{if clear}No need. The lever is in the sentry box.{else}Not with the klaxon going and both of them looking.{end}"
        once: false
        test: {stat: dex, skills: [stealth, climbing], level: 2, bonus: 1}
        success: ["Up the snowbank, a coat over the barbs, and down. They are still on the offside rule.", goto: yard]
        failure: [The wire twangs from end to end. Both heads come round., noise: false]
      - say: [show the papers, show the sentries my papers, say I am an inspector,
              bluff the sentries, bluff my way in, say my car broke down,
              walk up to the sentries with my papers]
        if: has papers and not clear and not alarm
        test: {stat: cha, skills: [confidence, bureaucracy], level: 2, bonus: 2}
        success: ["Your car is in a ditch, you say, and somebody will pay for it. They run to open up.", set: covered, goto: yard]
        failure: ['"Cableways?" says one. "On foot?" He unslings his carbine.', noise: false]
      - say: [say hands up, hold up the sentries, tell the sentries to surrender, say drop your guns]
        if: not clear
        test: {stat: cha, skills: [intimidation], level: 2, bonus: 3}
        success: ["They look at you, and at each other. Neither is paid enough to be the brave one.", calm: conscript]
        failure: [One puts his hands up. The other has not understood., noise: false]
      - say: [shoot the drums, set fire to the drums, kick the brazier into the drums,
              put a round into the drums, put a bullet in the drums, fire into the drums]
        if: not clear and not fence_down
        test: {stat: dex, skills: [demolitions], level: 1}
        success: [The night turns orange. The gate sags on one hinge., set: fence_down, wound: {conscript: 2d6}, noise: true]
        failure: ["Diesel glugs out on the snow, and declines to burn.", noise: false]
      - say: [pull the lever, open the gate]
        if: clear
        do: [The gate rolls back., goto: yard]
      - say: [listen to the sentries, eavesdrop on the sentries, listen to their conversation]
        if: not clear and not alarm
        do:
          - >-
            Between goals, one asks why half the guard has leave tonight. The other says that it is
            the same reason that they are not to look at the Professor.
      - say: [take a uniform, take a greatcoat, put on a uniform, disguise myself as a sentry]
        if: defeated conscript and clear
        else: >-
          There is somebody in it.
        once: true
        again: >-
          You are wearing it.
        do:
          - >-
            It is too short in the arms, like everybody's. It will pass, across a dark yard.
          - set: covered
      - say: [whistle, lure a sentry away, draw one away, distract the sentries, throw a snowball, make a noise]
        if: unseen
        once: true
        again: They have decided that it is a fox.
        do:
          - >-
            Something goes plop in the dark, along the wire. They both turn to look, and begin
            arguing about who should go.
          - forward: 2
      - say: [wait for the guard to change, wait for the relief]
        if: unseen
        do:
          - >-
            They change at seven, which is when you are due to be caught.
    hints: [{text: "Fight the sentries, blow the gate, or climb the fence. Any gun without a silencer starts the klaxon."}]
    exits:
      yard:
        to: yard
        aliases: [in, inside, through, gate, observatory]
        if: clear or fence_down
        else: The gate is shut, and the sentries have the lever. Deal with them, or climb the fence.
      ridge: {to: ridge, aliases: [road, down], minutes: 6}
