# The two ways down, and the lake.
scenes:
  shed:
    title: The Shed
    known: visited yard or visited hall or visited boiler_room or visited winch_room
    text: >-
      A rescue sledge points at a pair of doors, and the doors open on the glacier. There is a chart
      on the wall, over a row of broken skis and {if heat >= 3}an open{else}a bolted{end} kennel.
    sound: "{if heat < 3}Something large, dreaming in the kennel.{else}The doors, banging.{end}"
    smell: Ski wax and dog.
    enter:
      - {if: with_ilka, then: [send: {ilka: shed}]}
      - {if: with_hradek, then: [send: {hradek: shed}]}
    things:
      sledge: {name: rescue sledge, aliases: [brake, runners], tags: [cover, fixed], text: "Room for two. It is twenty-odd minutes to the lake, and the brake is a matter of opinion."}
      chart: {aliases: [map, wall], text: "The glacier, with one great crevasse. A snow bridge crosses it. Marker poles go the long way round."}
      skis: {aliases: [ski, wax], article: some, text: "Eleven, and no two alike."}
      kennel:
        aliases: [cage, Comrade]
        tags: [fixed]
        text: >-
          The name over it is COMRADE. {if heat < 3}They let him out for lockdowns.{else}The bolt
          works from the guardroom.{end}
      glacier: {aliases: [doors], text: "It goes down like a staircase with the carpet rucked, and the moon on it."}
      sleeper:
        name: sleeping dog
        aliases: [dog, hound, wolfhound]
        if: heat < 3
        tags: [fixed]
        text: >-
          About eight feet of him, asleep, and running after somebody.
    actions:
      - say: [ride the sledge, take the sledge, get on the sledge, jump on the sledge, push off,
              push the sledge, launch the sledge, sledge down the glacier, ski down, shove off,
              put Ilka on the sledge, settle Ilka on the sledge, load Ilka onto the sledge]
        if: (with_ilka or with_hradek) and clear
        else: "{if not clear}Not with that dog on you.{else}It only goes one way. Not without Barometer.{end}"
        do: [&push_off "You run, shove, and fall aboard. The observatory goes up behind you like a lift.", time: 10, goto: glacier]
      - say: [let the dog out, open the kennel, feed the dog, pet the dog]
        if: heat < 3
        do:
          - >-
            A hundredweight of Alsatian, and the only volunteer in the garrison. One lip lifts in his
            sleep as you touch the bolt, and you think better of it.
      - say: [jam the kennel shut, wedge the kennel, block the kennel, jam the kennel bolt]
        if: heat < 3
        do:
          - >-
            The bolt is worked from the guardroom, and he has eaten better wedges than that. Better
            to see that there is no lockdown.
      - say: [bar the door, barricade the door, lock the door behind us, block the yard door]
        do:
          - >-
            You put a ski through the handle of the yard door. It would hold anybody who did not
            push.
      - say: [wax the runners, wax the sledge, grease the runners]
        do:
          - >-
            The runners are good for one more descent. The brake comes off in your hand, and you put
            it back.
      - say: [take the skis, put on the skis, take a pair of skis]
        do:
          - >-
            There is no pair among them. It is the sledge or nothing.
      - say: [tie Ilka to the sledge, strap Ilka to the sledge, strap Ilka in]
        if: with_ilka and clear
        do:
          - >-
            She does up the stretcher straps herself, and then one round the geranium. It only wants
            a push.
    exits:
      yard: {to: yard, aliases: [out, outside]}
      glacier:
        to: glacier
        aliases: [down, doors, lake]
        if: with_ilka or with_hradek
        else: It only goes one way. Not without Barometer.
        minutes: 10
        do: [*push_off]

  glacier:
    title: The Glacier
    tags: [high]
    text: >-
      You drag the sledge to a stop, a length short of a crevasse. A snow bridge crosses it, about as
      wide as a door. You could rush it, and be at the lake in five minutes. The marker poles go
      round, which is fifteen.
    sound: "The ice, shifting in its sleep."
    smell: Nothing has ever smelled of less.
    enter:
      - {if: with_ilka, then: [send: {ilka: glacier}]}
      - {if: with_hradek, then: [send: {hradek: glacier}]}
    first:
      - draw: signal
      - if: with_ilka and heat >= 2 and not defeated lookout
        then:
          - The searchlight finds you from the tower, and a spent bullet comes down the beam.
          - damage: d6+1
    things:
      crevasse: {aliases: [crack, gap, chasm, ice, glacier], tags: [deep], text: "Blue, then navy, then nothing."}
      bridge: {name: snow bridge, aliases: [snow], tags: [fixed], text: "It would bear something quick. A rope would help."}
      poles: {name: marker poles, aliases: [markers, pole], article: some, text: "Red and white, and in no hurry."}
      sledge: {aliases: [brake], tags: [fixed], text: Most of it is still here.}
      lake: {text: "Close enough to count the pines round it."}
      observatory:
        aliases: [summit, searchlight, tower, mountain, pursuit]
        tags: [fixed]
        text: >-
          A long way up already{if heat >= 1}, with every lamp lit{end}. Nobody is following. They
          had only the one sledge.
    actions:
      - say: [rush the bridge, cross the bridge, cross the crevasse, jump the crevasse,
              ride the sledge across, take the bridge, go over the bridge, rush it, use the rope,
              risk the bridge, go for it, full speed ahead, go over, rope together and cross,
              cross on foot, say hold tight, let go of the brake, release the brake]
        obvious: true
        test: {stat: luck, skills: [climbing, driving], level: 1}
        success: [The bridge falls in behind you with a sigh. Somebody is whooping. It is not you., time: 5, goto: boathouse]
        failure:
          - The bridge goes, and the sledge with it. You land on the far lip, on your ribs, with a fistful of somebody's collar. You walk the rest.
          - damage: {dice: d3, tags: [unarmed, ignores armor]}
          - time: 20
          - goto: boathouse
      - say: [follow the poles, follow the markers, take the long way, go round the crevasse, go around, play it safe]
        do: [&long_way "It is safe, and it takes for ever.", time: 15, goto: boathouse]
      - say: [test the bridge, probe the bridge, test the bridge with a pole, prod the snow]
        do:
          - >-
            A marker pole goes in two feet, and then there is no more bridge. It would bear
            something quick.
      - say: [send the sledge over empty, push the sledge across empty]
        do:
          - >-
            The bridge has one crossing in it. It would be a pity to spend that on the sledge.
    hints: [{text: "Check your watch. Rush the bridge if time is short, or follow the poles."}]
    exits:
      long way: {to: boathouse, aliases: [round, around, poles, down, lake], minutes: 15, do: [*long_way]}

  cable_car:
    title: The Cable Car
    tags: [high]
    text: >-
      {if braked}The car hangs at the last pylon.{else}The summit slides away.{end} Below, {if heat >= 1}torches are gathering at the valley
      station{else}the valley station is a mile from where you need to be{end}. But at the last
      pylon the car passes ten feet over a snowdrift, just above the lake. There is a hatch in the
      floor, and a brake handle.
    sound: "The wheels, counting pylons."
    smell: Other people's cigarettes.
    first:
      - draw: signal
      - >-
        {if with_ilka}Ilka has her nose against the glass. "So that is where the cloud goes," she
        says.{else}The Professor waves to somebody on the platform, and then pretends that he was
        stretching.{end}
    enter:
      - {if: with_ilka, then: [send: {ilka: cable_car}]}
      - {if: with_hradek, then: [send: {hradek: cable_car}]}
    things:
      hatch: {aliases: [trapdoor, floor], text: "For emergencies. It does not say whose."}
      brake: {name: brake handle, aliases: [handle, lever, emergency brake], text: "{if braked}Hard on.{else}It would stop the car at the pylon.{end} Climbing down is slower than jumping but kinder."}
      pylon: {aliases: [ladder, tower, cable], tags: [fixed], text: "Iron, with a ladder down one leg."}
      snowdrift: {aliases: [drift, snow, lake], text: "Deep, and probably all snow."}
      torches: {aliases: [station, valley station, valley, window, summit], article: the, text: "{if heat >= 1}A dozen torches wait at the valley station, in a half circle, where the door will open.{else}The valley station is all quiet, and the wrong side of the village.{end}"}
      bulb:
        aliases: [light, light bulb, lamp]
        tags: [fixed]
        text: >-
          It makes you the best-lit thing in the valley.
      roof:
        aliases: [ceiling, seats]
        tags: [fixed]
        text: >-
          Six seats, and a roof with an inch of ice on it. The hatch is in the floor.
    actions:
      - say: [jump, jump out, jump into the snowdrift, drop through the hatch,
              jump through the hatch, drop into the drift, drop, drop down, let go]
        obvious: true
        test: {stat: luck, skills: [acrobatics], level: 1}
        success: ["It is all snow. {if not braked}The car goes on down to meet its public.{else}The car hangs above you with its light on.{end}", time: 5, goto: boathouse]
        failure: [It is nearly all snow., damage: {dice: d3, tags: [unarmed, ignores armor]}, time: 12, goto: boathouse]
      - say: [pull the brake, use the brake, stop the car, brake the car, haul on the brake, pull the handle]
        if: not braked
        else: It is as stopped as it will get.
        do:
          - >-
            The car shrieks to a stop at the last pylon, and swings. There is the ladder, {if has
            climbing_kit}your rope, {end}or the drop.
          - set: braked
      - say: [climb down the pylon, climb down the rungs, climb down the ladder, climb down,
              take the ladder, climb out]
        obvious: true
        do: [&rungs "{if not braked}You haul on the brake, and the car shrieks to a stop at the pylon. {end}The ladder has forty iced rungs, and you take them one at a time.", time: 12, goto: boathouse]
      - say: [ride to the bottom, stay in the car, ride to the station]
        do: [The station is no good to you. It is the hatch or the brake.]
      - say: [lower a rope through the hatch, climb down the rope, use the rope, rope down, abseil,
              lower Ilka on the rope, lower Ilka down, lower us on the rope, lower us into the drift]
        if: has climbing_kit
        else: The rope is on the saw bench. It is the ladder, or the drop.
        do:
          - >-
            You make the rope fast to a seat and go down it through the hatch, with your passenger
            on your shoulders. It is all snow.
          - time: 5
          - goto: boathouse
      - say: [smash the bulb, unscrew the bulb, turn off the light, duck below the windows]
        do:
          - >-
            Now it is an empty car going down in the dark. The pylon is coming up.
      - say: [open the hatch, lift the hatch, unbolt the hatch]
        do:
          - >-
            It drops open on a great deal of cold air. The drift is {if braked}ten feet below{else}coming
            up{end}.
      - say: [wait for the last pylon, wait for the pylon, wait for the drift]
        if: not braked
        do:
          - >-
            Eleven pylons go by, and here comes the twelfth.
      - say: [climb onto the roof, get on the roof]
        do:
          - >-
            It has an inch of ice on it, and is farther from the ground. The hatch is in the floor.
      - say: [tie the rope round Ilka, tie the rope round her waist, tie the rope to a seat,
              tie off the rope]
        if: has climbing_kit
        do:
          - >-
            You make it fast, and lean on the knot. It will do to go down by.
    hints: [{text: "Jump, which is quick, or climb down the pylon, which is safe."}]
    exits:
      pylon: {to: boathouse, aliases: [down, ladder, out, lake], minutes: 12, do: [*rungs]}

  boathouse:
    title: The Boathouse
    tags: [safe]
    text: >-
      A shack at the edge of the lake, with a punt upside down on trestles and a tar barrel beside
      it. Somebody has been keeping a rifle in the rafters. Through a knothole you can see the shore
      {if with_ilka}and, a long way down it, something that glints{else}lying wide open{end}.
    sound: "{if pickup >= 4}An aero engine.{else}The lake, creaking.{end}"
    smell: Tar and old pike.
    items: [stag_rifle]
    enter:
      - {if: with_ilka, then: [send: {ilka: boathouse}]}
      - {if: with_hradek, then: [send: {hradek: boathouse}]}
    things:
      punt:
        aliases: [boat, trestles, nets]
        text: No use until April.
      rafters:
        aliases: [roof, beams]
        article: the
        text: Oilcloth and string. Zofia's husband did not trust the house.
      knothole:
        aliases: [hole, glint, window]
        text: >-
          {if with_ilka}A marksman is lying on the ice house roof, 200 yards off. You will want a
          telescopic sight, or else smoke.{else}Not a soul. They have even swept the ice.{end}
      tar: {name: tar barrel, aliases: [barrel, shack, matches], text: "Half full, with matches on the lid. It would make a wall of smoke, in ten minutes, and fetch everybody for miles."}
      far_marksman:
        name: marksman
        aliases: [sniper]
        text: "{if with_ilka and not smoke and not defeated marksman}He is 200 yards down the shore, and this hole is too small to shoot through.{else}There is none to be seen.{end}"
      cartridges:
        aliases: [ammunition, ammo, bullets, oilcloth]
        article: the
        tags: [fixed]
        text: >-
          Josef left it loaded, with eight. He never needed a second.
      far_ice_house:
        name: ice house
        aliases: [icehouse]
        tags: [fixed]
        text: >-
          A brick beehive, two hundred yards along the bank. Reeds run all the way to it.
    actions:
      - say: [light the tar, set the tar alight, burn the tar, set fire to the tar, make smoke,
              burn the boathouse, make a smoke screen, use the tar, set the shack alight,
              set fire to the shack, set it alight, start a fire, splash the brandy over the shack,
              pour the brandy on the tar, make a smokescreen, set the punt alight,
              set fire to the punt, burn the punt, splash the brandy over the punt, light a match]
        if: with_ilka and not smoke and not defeated marksman
        else: "{if smoke}It is burning nicely.{else}There is nobody to hide from.{end}"
        do:
          - ask:
              question: It will take ten minutes, and bring the Colonel. Light it?
              options:
                light:
                  say: ["Yes, light it", "yes", burn it, let it burn, strike a match]
                  do:
                    - set: smoke
                    - time: 10
                    - remove: {enemy: marksman, scene: shore}
                    - It sulks, then catches. Black smoke leans out across the lake, and the glint is lost in it.
                    - {if: heat < 3, then: [set: {heat: 3}]}
                leave: {say: ["No, leave it", "no", not yet, better not, second thoughts], do: [You put the matches back.]}
      - say: [look through the telescope, look through the scope,
              look at the glint through the scope]
        if: has stag_rifle or has long_rifle
        do:
          - >-
            You put the rifle's telescopic sight to the knothole.
            {if with_ilka and not smoke and not defeated marksman}The glint becomes a marksman,
            lying on the ice house roof 200 yards off. The knothole is too small to shoot through;
            it will have to be from the shore.{else}The shore comes very close, and has nobody on
            it.{end}
      - say: [shoot the marksman, shoot through the knothole, aim at the marksman,
              rest the rifle in the knothole, pick off the marksman, shoot the glint]
        if: with_ilka and not smoke and not defeated marksman
        do:
          - >-
            The knothole will take the barrel or the sight, but not both. It will have to be from
            the shore, where the jetty gives cover.
      - say: [push the punt out, use the punt as a shield, hide under the punt,
              drag the punt onto the ice]
        do:
          - >-
            Half an inch of rotten elm. It would only show him where to aim.
      - say: [widen the knothole, enlarge the hole, kick out a plank, pry off a plank,
              make a firing slit, cut a loophole]
        if: with_ilka and not smoke and not defeated marksman
        do:
          - >-
            He has been staring at this wall since nine, and would notice a new window. The jetty
            outside is better cover, and a steadier rest.
      - say: [climb into the rafters, climb onto the roof, shoot from the roof,
              shoot from the rafters]
        if: with_ilka and not smoke and not defeated marksman
        do:
          - >-
            The roof is tarred felt, and would show you off against the snow like a weathercock. The
            jetty is the place to shoot from.
      - say: [check the rifle is loaded, check the stag rifle, clean the rifle]
        if: not defeated marksman
        do:
          - >-
            Josef left it oiled, loaded, and with its telescopic sight set for two
            hundred yards.
      - say: [roll the barrel out, roll the barrel to the door, push the barrel outside,
              tip over the barrel]
        do:
          - >-
            You walk it to the doorway, where the draught is.{if not smoke} It only wants a
            match.{end}
      - say: [smear tar on my face, black my face with tar]
        do:
          - >-
            Everything out there is white. You think better of it.
      - say: [take the matches]
        if: not smoke
        do:
          - >-
            You rattle the box. There are three, and the tar would need only one.
      - say: [signal Dacey, warn Dacey, radio Dacey, tell Dacey to land somewhere else,
              call the plane]
        do:
          - >-
            The bleeper has one thing to say, and has said it. Dacey is coming to the middle of the
            lake.
      - say: [look for another way round, circle round to the ice house,
              sneak round behind the marksman]
        if: with_ilka and not smoke and not defeated marksman
        do:
          - >-
            The reeds run all the way to the ice house. From the shore you could crawl through them,
            in a quarter of an hour.
      - say: [wait him out, wait for him to leave]
        if: with_ilka and not smoke and not defeated marksman
        do:
          - >-
            He has all night, and you have until the plane.
    hints:
      - if: with_ilka and not smoke and not defeated marksman
        text: A marksman covers the shore. Take the stag rifle, or light the tar for smoke.
    exits:
      shore:
        to: shore
        aliases: [out, outside, lake, door, plane, ice]
        text: >-
          Reeds and a stone jetty{if with_ilka and not smoke and not defeated marksman}, and far
          along the bank, the glint{end}.

  shore:
    title: The Shore
    text: >-
      Reeds, a stone jetty, and then the open ice, with Dacey's landing place in the middle of it.
      {if smoke}Smoke rolls over everything.{elif not clear}Two hundred yards along the bank, a
      marksman lies on the roof of the ice house. Nobody will cross while he does.{else}The ice
      house along the bank is quiet.{end}
    sound: "Dry reeds, and {if pickup >= 4}an engine{else}no engine yet{end}."
    smell: "{if smoke}Tar.{else}Morning, a long way off.{end}"
    enter:
      - {if: with_ilka, then: [send: {ilka: shore}]}
      - {if: with_hradek, then: [send: {hradek: shore}]}
    things:
      jetty: {name: stone jetty, aliases: [pier, wall, stones], tags: [cover], text: "Good cover, and a steady rest for a rifle."}
      reeds: {aliases: [bank, reed], article: some, text: They would hide you from anything but a bullet.}
      ice_house: {name: ice house, aliases: [roof, icehouse], tags: [fixed], text: A brick beehive with a view of the whole lake.}
      landing: {name: landing place, aliases: [smoke], text: A quarter of a mile out. There is nothing on the way taller than a fish.}
      ice: {aliases: [lake, open ice], text: "A foot thick, and as bare as a plate."}
      trees:
        aliases: [pines, forest, woods, half-track, treeline]
        article: the
        tags: [fixed]
        text: >-
          {if not with_ilka}Pines, keeping very still.{elif heat >= 3}Something heavy is moving
          among the pines, with its lamps off.{else}Something square is parked among the pines, with
          its engine cold. It is waiting for a lockdown.{end}
      sky:
        aliases: [moon, cloud, clouds, stars]
        article: the
        tags: [fixed]
        text: >-
          The cloud is going, as forecast. {if pickup >= 4}One of the stars is getting
          louder.{else}There is no plane in it yet.{end}
    actions:
      - say: [crawl through the reeds, sneak through the reeds, stalk the marksman,
              circle round behind the ice house, flank the marksman, creep up on the marksman,
              work my way along the bank, get closer to the marksman]
        if: not clear
        test: {stat: dex, skills: [stealth], level: 2}
        success:
          - Two hundred yards on your elbows. He is still watching the boathouse when you pull the ladder away, and then his ankle.
          - time: 15
          - calm: marksman
        failure: [A duck goes up and shouts your position., time: 5, noise: false]
      - say: [run for it, make a run for it, sprint across the ice, zigzag across the ice]
        if: not clear
        once: false
        test: {stat: speed, skills: [running], level: 2}
        success: [You run like a dropped necklace. Ice jumps up on both sides of you., goto: ice]
        failure: [You keep yourself between Ilka and the glint. It works., damage: 3d6, goto: ice]
      - say: [go out onto the ice, out onto the ice, run onto the ice, run for the plane,
              cross the ice]
        if: clear
        do:
          - You go out on the ice, bent double, with a quarter of a mile to cover.
          - time: 4
          - goto: ice
      - say: [draw his fire, put my hat on a stick, distract the marksman, make a decoy]
        if: not clear
        once: true
        again: >-
          He will not look twice.
        do:
          - >-
            It makes a stir in the reeds, ten yards off. The glint swings over to study it, and for
            a moment is not studying you.
          - forward: 1
      - say: [set fire to the reeds, burn the reeds]
        do:
          - >-
            They are cased in ice. The tar in the boathouse would burn.
      - say: [wait for a cloud, wait for the moon to go in, wait for the plane, wait him out]
        if: not clear
        do:
          - >-
            The cloud is thinning, as forecast, and he has all night. If the plane comes in while he
            is there, he will have that too.
      - say: [signal Dacey, flash a light, wave to the plane, light a flare]
        do:
          - >-
            {if clear}He is looking for two specks in the middle of the lake. Go and be
            them.{else}The marksman would see it first.{end}
      - say: [crawl across the ice, creep across the ice]
        if: not clear
        do:
          - >-
            A quarter of a mile on your stomach, under a telescope? Running would be quicker, and
            the reeds would be safer.
    hints:
      - if: not clear
        text: Take cover behind the jetty. Aim with a scoped rifle, then shoot. Or go back and light the tar.
    exits:
      ice:
        to: ice
        aliases: [plane, lake, on, across, out, landing place]
        if: clear
        else: Not at a walk, with that rifle there. Shoot him, make smoke in the boathouse, or run for it.
        minutes: 4
      boathouse: {to: boathouse, aliases: [shack, in]}

  ice:
    title: The Ice
    text: >-
      {if pickup < 5}Dacey is early, for the first time in his life. {end}The plane slews round in
      its own blizzard with the door open.
      {if with_ilka and heat >= 3}Behind you, two headlamps come down the bank. It is the Colonel's
      half-track, and it will be here before the plane has speed.{elif with_ilka and heat == 2}Back in
      the trees somebody has heard the noise, and is cranking a frozen engine. He will be too
      late.{else}Nothing moves on the bank.{end}
    sound: The engine, and Dacey shouting over it.
    smell: Aviation spirit. It is like roses.
    enter:
      - send: {dacey: ice}
      - {if: with_ilka, then: [send: {ilka: ice}]}
      - {if: with_hradek, then: [send: {hradek: ice}]}
    things:
      half_track:
        name: half-track
        aliases: [halftrack, headlamps, headlights, colonel, truck, bank, lights]
        text: "{if with_ilka and heat >= 3}Nine tons, on a foot of ice. Board the plane, and you will have to settle it.{else}No sign of the Colonel.{end}"
      propeller: {aliases: [engine, blizzard, skis, lake], text: Going round. It is all that you ask of it.}
      aircraft:
        aliases: [plane]
        text: "There is a new biscuit tin on the other wing. It is the loveliest thing that you have ever seen."
    actions:
      - say: [take off, tell Dacey to take off, fly home, say let's go, dive into the plane,
              jump aboard, climb aboard, jump in, climb in, dive in, scramble in, jump in after her, scramble in after her, climb in after her,
              follow her in]
        do: [draw: take_off]
      - say: [put Ilka on the plane, help Ilka aboard, get Ilka on board,
              boost Ilka through the door, push Ilka aboard, shove Ilka toward the plane,
              push Ilka into the plane, bundle Ilka into the plane, tell Ilka to get in,
              Ilka get in]
        if: with_ilka and not aboard
        else: "{if aboard}She is in, and has found the seat belt.{else}She is on top of the mountain.{end}"
        do:
          - >-
            She goes in head first, with the geranium held out in front. That leaves you.
          - set: aboard
      - say: [throw the rifle away, lighten the plane, dump my gear]
        do:
          - >-
            "Never mind the weight!" yells Dacey. "I've burned it off in petrol! Get in!"
      - say: [tell Dacey to head for the thin ice, lure the half-track onto thin ice]
        if: with_ilka and heat >= 3
        do:
          - >-
            "It's all the same ice!" yells Dacey. "It wants a bang!"
      - say: [blow the ice, use the charge, plant the charge, blow up the half-track, throw the charge,
              put the charge on the ice]
        if: with_ilka and heat >= 3 and has charge
        else: "{if has charge}There is nothing to blow up but Dacey.{else}You have no charge.{end}"
        do: [draw: blow_ice]
      - say: [hold them off, stay behind]
        if: with_ilka and heat >= 3
        do: [draw: take_off]
      - say: [shoot the half-track, shoot the headlamps, shoot the driver, shoot the Colonel,
              shoot out the headlamps, aim at the headlamps, aim at the half-track,
              fire at the half-track, shoot the tracks]
        if: with_ilka and heat >= 3
        test: {stat: dex, skills: [rifle, pistol, submachine_gun], level: 1}
        success:
          - >-
            One headlamp goes, then the other. The half-track wanders off into the dark, and you
            throw yourself aboard.
          - draw: away
        failure:
          - You hit nine tons of steel, which does not mind. Its gun answers as you scramble aboard.
          - damage: d6
          - draw: away
      - say: [shoot the ice, shoot the ice in front of the half-track]
        if: with_ilka and heat >= 3
        do:
          - >-
            Bullets would only give it a rash. It takes explosive to open a foot of ice. The
            headlamps are glass, though.
    hints: [{text: Board the plane.}]
    exits:
      plane: {to: her_word, aliases: [aboard, board, in, home, aircraft], do: [draw: take_off]}

tables:
  take_off:
    - - if: not with_ilka
        then: [goto: cuckoo]
        else:
          - if: heat < 3
            then: [draw: away]
            else:
              - ask:
                  question: The half-track will reach the plane before it lifts. What do you do?
                  options:
                    blow: {say: [Drop the charge on the ice, charge, blow], if: has charge, do: [draw: blow_ice]}
                    shoot:
                      say: [Put a scoped round through the driver's slit, driver, shoot, rifle]
                      if: has long_rifle or has stag_rifle or has marksmans_rifle
                      do: ["You kneel, breathe out, and squeeze. The half-track wanders off to the left, thinking of other things.", draw: away]
                    lamps:
                      say: [Shoot out the headlamps from the doorway, headlamps, headlights, lights]
                      do: ["It takes all that you have loaded, and their gun finds you before the second lamp goes.", damage: d6+2, draw: away]
                    shield:
                      say: ["Board, and put yourself between Ilka and the guns", board, shield]
                      do: [Daylight appears in the fuselage in a neat row., damage: 2d6, draw: away]
                    stay: {say: [Stay behind and hold them off, stay], do: [achieve: fetch, goto: rearguard]}
  blow_ice:
    - [take: charge, set: ice_blown, "You leave it on the ice like a lost glove, and run. The lake opens its mouth.", draw: away]
  away:
    - - achieve: plane
      - achieve: fetch
      - {if: has file, then: [goto: clear_morning], else: [goto: her_word]}
