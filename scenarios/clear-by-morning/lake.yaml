# The foot of the mountain: the marksman, the half-track and the plane.
scenes:
  boathouse:
    title: The Boathouse
    tags: [safe]
    text: >-
      A shack at the edge of the lake, with a punt upside down on trestles and a tar barrel beside
      it. Somebody has been keeping a rifle in the rafters. Through a knothole you can see the shore
      {if with_ilka}and, a long way down it, something that glints{else}lying wide open{end}.
    sound: "{if pickup >= 2}An aero engine, going round and round.{else}The lake, creaking.{end}"
    smell: Tar and old pike.
    items: [stag_rifle]
    enter:
      - {if: with_ilka, then: [send: {ilka: boathouse}]}
      - {if: with_hradek, then: [send: {hradek: boathouse}]}
    things:
      punt:
        aliases: [boat, trestles, nets]
        text: The punt is no use until April.
      rafters:
        aliases: [roof, beams]
        article: the
        text: The rafters hold oilcloth and string. Zofia's husband did not trust the house.
      knothole:
        aliases: [hole, glint, window]
        text: >-
          {if with_ilka}A marksman is lying on the ice house roof, 200 yards off. You will want a
          telescopic sight, or else smoke.{else}Not a soul. They have even swept the ice.{end}
      tar: {name: tar barrel, aliases: [barrel, shack, matches], text: "The tar barrel is half full,
        with matches on the lid. It would make a wall of smoke, in ten minutes, and fetch everybody
        for miles."}
      far_marksman:
        name: marksman
        aliases: [sniper]
        text: >-
          {if with_ilka and not smoke and not defeated marksman}The marksman is 200 yards down the
          shore, and this hole is too small to shoot through.{else}There is no marksman to be
          seen.{end}
      cartridges:
        aliases: [ammunition, ammo, bullets, oilcloth]
        article: the
        tags: [fixed]
        text: Josef left the rifle loaded, with eight. He never needed a second.
      far_ice_house:
        name: ice house
        aliases: [icehouse]
        tags: [fixed]
        text: >-
          The ice house is a brick beehive, two hundred yards along the bank. Reeds run all the way
          to it.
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
              question: It will take ten minutes{if not rolling}, and bring the Colonel{end}. Light it?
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
    sound: "Dry reeds, and {if pickup >= 2}an engine{else}no engine yet{end}."
    smell: "{if smoke}Tar.{else}Morning, a long way off.{end}"
    enter:
      - {if: with_ilka, then: [send: {ilka: shore}]}
      - {if: with_hradek, then: [send: {hradek: shore}]}
    things:
      jetty: {name: stone jetty, aliases: [pier, wall, stones], tags: [cover], text: "The jetty is good cover, and a steady rest for a rifle."}
      reeds: {aliases: [bank, reed], article: some, text: The reeds would hide you from anything but
        a bullet.}
      ice_house: {name: ice house, aliases: [roof, icehouse], tags: [fixed], text: The ice house is a brick beehive with a view of the whole lake.}
      landing: {name: landing place, aliases: [smoke], text: The landing place is a quarter of a
        mile out. There is nothing on the way taller than a fish.}
      ice: {aliases: [lake, open ice], text: "The ice is a foot thick, and as bare as a plate."}
      trees:
        aliases: [pines, forest, woods, half-track, treeline]
        article: the
        tags: [fixed]
        text: >-
          {if not with_ilka}Pines, keeping very still.{elif rolling}Something heavy is moving
          among the pines, with its lamps off.{elif pickup >= 2}A blowlamp, and men stamping round a
          half-track.{else}Something square is parked among the pines, with its engine cold.{end}
      sky:
        aliases: [moon, cloud, clouds, stars]
        article: the
        tags: [fixed]
        text: >-
          {if hours < 7}Thin cloud, with the moon behind it.{else}Clear, as forecast.{end} {if pickup
          >= 2}Dacey is going round up there with his lights off.{else}There is no plane in it yet.{end}
    actions:
      - say: [crawl through the reeds, sneak through the reeds, stalk the marksman,
              circle round behind the ice house, flank the marksman, creep up on the marksman,
              work my way along the bank, get closer to the marksman]
        if: not clear
        test: {stat: dex, skills: [stealth], level: 2}
        success:
          - Two hundred yards on your elbows, and a quarter of an hour. He is still watching the boathouse when you pull the ladder away, and then his ankle.
          - time: 15
          - calm: marksman
        failure: ["Five minutes in, a duck goes up and shouts your position.", time: 5, noise: false]
      - say: [run for it, make a run for it, sprint across the ice, zigzag across the ice]
        if: not clear
        once: false
        test: {stat: speed, skills: [running], level: 2}
        success: [You run like a dropped necklace. Ice jumps up on both sides of you., time: 3, goto: ice]
        failure: [You keep yourself between Ilka and the glint. It works., damage: 3d6, time: 3, goto: ice]
      - say: [go out onto the ice, out onto the ice, run onto the ice, run for the plane,
              cross the ice]
        if: clear
        do:
          - You go out on the ice, bent double, with a quarter of a mile to cover.
          - draw: walk_out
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
          - The reeds are cased in ice. The tar in the boathouse would burn.
      - say: [wait for a cloud, wait for the moon to go in, wait for the plane, wait him out]
        if: not clear
        do:
          - >-
            He has all night, and moon enough. Dacey will not land until he sees you out on the ice.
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
      - say: [sabotage the half-track, sneak over to the half-track, steal the half-track]
        if: with_ilka
        do:
          - >-
            It is half a mile off through the pines, with three men round it. Dacey would be home
            and in bed.
      - say: [test the ice, stamp on the ice]
        do:
          - >-
            It would bear you, the plane and, by a small margin, nine tons of half-track.
    hints:
      - if: not clear
        text: Take cover behind the jetty. Aim with a scoped rifle, then shoot. Or go back and light the tar.
    exits:
      ice:
        to: ice
        aliases: [plane, lake, on, across, out, landing place]
        if: clear
        else: Not at a walk, with that rifle there. Shoot him, make smoke in the boathouse, or run for it.
        minutes: 1
        do: [draw: walk_out]
      boathouse: {to: boathouse, aliases: [shack, in]}

  ice:
    title: The Ice
    text: >-
      Dacey has seen you, and dropped out of the dark. The plane slews round in its own blizzard
      with the door open. {if with_ilka and rolling and not stopped}Behind you, two headlamps come
      down the bank. It is the Colonel's half-track, and its gun will be in range before the plane
      has speed. There is time for one thing: {if has charge}the charge, {end}a shot at it, or a
      dive for the door. Or somebody could stay and hold them off.{elif stopped}The half-track is
      out of it, and Dacey is waving you in.{elif with_ilka}Back in the pines they are still
      cranking the half-track. It could catch at any moment, so do not stand about.{else}Nothing
      moves on the bank.{end}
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
        text: >-
          {if with_ilka and rolling and not stopped}The half-track is nine tons, on a foot of ice,
          with two glass headlamps and a slit for the driver.{elif ice_blown}The half-track is going
          down.{elif stopped}The half-track is blind, and going the wrong way.{elif with_ilka}The
          half-track is still in the pines, with a blowlamp under it.{else}No sign of the
          Colonel.{end}
      geranium: {aliases: [plant], if: with_ilka, text: The geranium is looking out between two
        buttons of the cardigan.}
      propeller: {aliases: [engine, blizzard, skis, lake], text: The propeller is going round. It is
        all that you ask of it.}
      aircraft:
        aliases: [plane]
        text: "There is a new biscuit tin on the other wing. It is the loveliest thing that you have ever seen."
    actions:
      - say: &board [take off, tell Dacey to take off, fly home, say let's go, board the plane,
              dive into the plane, dive for the door, run for the plane, jump aboard, climb aboard,
              jump in, climb in, dive in, get in, scramble in, jump in after her, scramble in after her,
              climb in after her, dive in behind her, get in behind her, follow her in,
              follow Ilka, follow, shield Ilka, tell Dacey to go]
        if: not (with_ilka and rolling and not stopped)
        do: [draw: take_off]
      - say: *board
        if: with_ilka and rolling and not stopped
        obvious: true
        test: {stat: luck, level: 1, bonus: -2}
        success: ["You land on top of Ilka, and stay there. Stars appear in the fuselage in a neat row, an inch above you.", draw: away]
        failure: ["You land on top of Ilka, and stay there. The gun walks a neat row of holes along the fuselage, and you are in the row.", damage: 3d6, draw: away]
      - say: [put Ilka on the plane, help Ilka aboard, get Ilka on board,
              boost Ilka through the door, push Ilka aboard, shove Ilka toward the plane,
              push Ilka into the plane, bundle Ilka into the plane, tell Ilka to get in,
              Ilka get in]
        if: with_ilka and not aboard
        else: "{if aboard}She is in, and has found the seat belt.{else}She is on top of the mountain.{end}"
        do:
          - >-
            She goes in head first, with the geranium held out in front{if rolling and not stopped}. That leaves you,
            and the half-track{else}, and you go in after her{end}.
          - set: aboard
          - {if: stopped or not rolling, then: [draw: away]}
      - say: [throw the rifle away, lighten the plane, dump my gear]
        do:
          - >-
            "Never mind the weight!" yells Dacey. "I've burned it off in petrol! Get in!"
      - say: [tell Dacey to head for the thin ice, lure the half-track onto thin ice]
        if: with_ilka and rolling and not stopped
        do:
          - >-
            "It's all the same ice!" yells Dacey. "It wants a bang!"
      - say: [blow the ice, use the charge, plant the charge, blow up the half-track, throw the charge,
              put the charge on the ice]
        if: with_ilka and rolling and not stopped and has charge
        else: "{if has charge}There is nothing on the ice to blow up but Dacey.{elif ice_blown}Once was enough.{else}You have no charge.{end}"
        do:
          - take: charge
          - set: ice_blown
          - set: stopped
          - You leave it on the ice like a lost glove, and run. The lake opens its mouth. It only remains to get in.
      - say: [hold them off, stay behind]
        if: with_ilka and rolling and not stopped
        do:
          - ask:
              question: The plane will go without you. Stay?
              options:
                stay: {say: ["Yes, stay behind", "yes", hold them off], do: [achieve: fetch, goto: rearguard]}
                leave: {say: ["No, think again", "no", not yet], do: [The headlamps are a good deal bigger.]}
      - say: &shoot [shoot the half-track, shoot the headlamps, shoot the driver, shoot the Colonel,
              shoot the gunner, shoot out the headlamps, aim at the headlamps, aim at the half-track,
              fire at the half-track, shoot the tracks]
        if: with_ilka and rolling and not stopped and (has long_rifle or has stag_rifle or has marksmans_rifle)
        obvious: true
        test: {stat: dex, skills: [rifle, sniping], level: 1, bonus: -2}
        success: &blinded
          - >-
            One headlamp goes, then the other. The half-track wanders off into the dark, firing at
            the pines. It only remains to get in.
          - set: stopped
        failure: &answered
          - You hit nine tons of steel, which does not mind. Its gun answers.
          - damage: 2d6
      - say: *shoot
        if: with_ilka and rolling and not stopped and not (has long_rifle or has stag_rifle or has marksmans_rifle)
        test: {stat: dex, skills: [pistol, submachine_gun], level: 2}
        success: *blinded
        failure: *answered
      - say: [shoot the ice, shoot the ice in front of the half-track]
        if: with_ilka and rolling and not stopped
        do:
          - >-
            Bullets would only give it a rash. It takes explosive to open a foot of ice. The
            headlamps are glass, though.
      - say: [wave to the Colonel, salute the Colonel]
        do:
          - >-
            {if not with_ilka}Something in the pines waves back.{elif stopped}He has other things on
            his mind.{elif rolling}You wave at the half-track, and its machine gun waves
            back.{else}A small grey figure in the pines takes off his cap, and jumps on it.{end}
    hints:
      - if: with_ilka and rolling and not stopped
        text: "{if has charge}Put the charge on the ice{else}Shoot out the headlamps{end}, or board and trust to luck."
      - text: Board the plane.
    exits:
      plane:
        to: her_word
        aliases: [aboard, board, in, home, aircraft]
        do: [draw: take_off]

tables:
  # These minutes pass before Dacey lands, so they are not counted against his skis.
  walk_out:
    - - time: 3
      - if: with_hradek and pickup < 2
        then: ["There is no plane yet. The Professor fills twenty minutes with his prepared remarks.", time: 20]
  take_off:
    - - if: not with_ilka
        then: [goto: cuckoo]
        else:
          - if: rolling and not stopped
            then: ["The plane is moving before you are in it. The gun finds the door while you are still filling it.", damage: 2d6]
          - draw: away
  away:
    - - achieve: plane
      - achieve: fetch
      - {if: has file, then: [goto: clear_morning], else: [goto: her_word]}
