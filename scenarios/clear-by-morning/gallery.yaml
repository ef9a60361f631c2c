# Lazar bars the way back. He talks for as long as the hero likes, and fights from the first blow.
scenes:
  gallery:
    title: The Gallery
    text: >-
      Sixty yards of plank tunnel along the crest, one person wide. Hydrogen cylinders {if rack_down}lie
      everywhere{else}stand in a rack{end}, under a limp weather balloon.
      {if not with_ilka}A pair of officer's boots has been left neatly beside a mat.
      {elif lazar_due or barred}A small man in his socks has stepped out from behind them, close enough to shake
      hands. "Miss Benes is on duty until seven," he says, and bows.{end}
    sound: The wind, trying each plank in turn.
    smell: Rubber and liniment.
    enter:
      - {if: with_ilka, then: [send: {ilka: gallery}]}
      - {if: with_hradek, then: [send: {hradek: gallery}]}
      - if: lazar_due
        then:
          - unset: lazar_due
          - set: barred
          - send: {captain: gallery}
          - >-
            "Captain Lazar," Ilka whispers. "Not a gun, he likes guns. {if has file}Show him the file.{else}The
            cylinders, or his left knee.{end}" He is waiting for you to begin.
          - clue: knee
    things:
      cylinders:
        name: hydrogen cylinders
        aliases: [cylinder, rack, hydrogen, tanks, gas, bottles, chain, pin]
        article: some
        tags: [heavy]
        text: >-
          The cylinders are a hundredweight each. {if rack_down}They are all over the
          floor.{else}One pin holds the rack, and the floor slopes.{end}
      knee: {name: left knee, aliases: [leg, left leg, bad knee, bad leg], if: barred or not clear, text: "He keeps his left knee a little behind him, like a shy child."}
      balloon: {name: weather balloon, tags: [loose], text: The balloon is eight feet of clammy
        rubber. It would go over a man's head like a bag.}
      boots:
        aliases: [socks, liniment]
        article: some
        text: >-
          The boots are small, and beautifully kept, with LAZAR inked inside. The left heel is built
          up. Their owner exercises here, and will be back.
      planks: {aliases: [tunnel, walls, wall, floor, plank, crest], article: the, tags: [fixed], text: "Through the cracks, on both sides, there is a great deal of nothing."}
      cracks: {aliases: [crack], text: "The cracks show two thousand feet on the left, and rather
        more on the right."}
      mat:
        aliases: [judo mat]
        text: The mat is woven rush, worn through in two places a shoulder's width apart.
    actions:
      - say: [loosen the pin, set a trap with the cylinders, rig the cylinders,
              loosen the cylinders]
        if: not with_ilka and not pin_loose
        do: [set: pin_loose, "You work the pin out until it holds by a whisker, in case you should come this way in a hurry."]
      - say: [steal the boots, take the boots]
        if: not with_ilka
        do: [They are three sizes too small. And he does his best work without them.]
      - say: [throw the balloon, use the balloon, pull down the balloon,
              pull the balloon over his head]
        if: barred or not clear
        do: [draw: first_blow]
        test: {stat: dex, skills: [throwing], level: 1, bonus: -2}
        success: ["For a moment he is a small man fighting a large ghost. Whatever you mean to do, do it now.", forward: 3]
        failure: [He steps out from under it as if it were rain.]
      - say: [reason with Lazar, persuade Lazar, say step aside, say let us pass,
              say let us through, say she is coming with me, say get out of the way, say let her go,
              say stand aside, get out of our way, get out of my way, say move, plead with Lazar]
        if: barred or not clear
        do:
          - >-
            "I should like to oblige. But I have my orders from the Colonel," he says, "and he has
            always been straight with me."
      - say: [bribe Lazar, offer Lazar money]
        if: barred or not clear
        do:
          - >-
            "I am an amateur," he says, shocked. "They would take away the medal."
      - say: [threaten Lazar, say I don't want to hurt you, say hands up, tell Lazar to surrender,
              raise my pistol]
        if: barred
        do:
          - >-
            "By all means try," he says, and looks with interest at your wrist.
          - draw: first_blow
      - say: [bluff Lazar, lie to Lazar, show Lazar the papers, say I am an inspector,
              say the Colonel sent me, say the Colonel ordered me, say I have orders,
              say she is under arrest, say her shift is over, say her shift ended]
        if: barred or not clear
        do:
          - >-
            He listens to the end, with his head on one side. "It is very good. But the Colonel said
            nobody, and he has always been straight with me."
      - say: [shake his hand, shake hands with Lazar, offer Lazar my hand]
        if: barred
        do:
          - >-
            His hand comes out so readily that you put yours in your pocket.
      - say: [open the valve, open the valve on a cylinder, threaten to light the hydrogen,
              threaten to blow us all up, light a match]
        if: barred or not clear
        do:
          - >-
            "With Miss Benes here? I think not," says Lazar, and he is right. It is the weight of
            those cylinders that is useful.
      - say: [surrender, give up, give myself up, put my hands up]
        if: barred or not clear
        do:
          - ask:
              question: He will lock you both up, and the plane will not wait. Give up?
              options:
                yield: {say: ["Yes, give up", "yes", surrender], do: [unset: barred, send: captain, draw: arrest]}
                stand: {say: ["No, stand your ground", "no", not yet], do: [He looks relieved.]}
      - say: [pull the mat, yank the mat out from under Lazar, throw the boots at Lazar,
              throw the mat at Lazar, throw snow in his eyes, distract Lazar]
        if: barred or not clear
        do: [draw: first_blow]
        again: He has seen that one.
        test: {stat: dex, skills: [throwing], level: 1, bonus: -2}
        success: [It is not in any of the books. For a moment he has all his weight on the left leg., forward: 3]
        failure: ['"No," he says kindly, from somewhere else.']
      - say: [slip past Lazar, run past Lazar, push past Lazar, dodge past Lazar, sneak past Lazar]
        if: barred
        do: ["The gallery is one person wide, and he is the person. He will have to be beaten, or shown a reason."]
      - say: [shoot the cylinders, ignite the hydrogen, set the charge, use the charge]
        do: ['That is hydrogen, in a wooden tube, with you in it. You think again.']
      - say: [kick the knee, attack the knee,
              go for the knee, stamp on the knee, sweep the leg,
              shoot the knee, kick Lazar in the knee, hit Lazar in the knee,
              shoot Lazar in the knee, sweep his left leg, go for the bad leg, kick his bad leg,
              slam my boot into his knee, drive my heel into his knee, tackle his left leg,
              sweep his bad leg, sweep his bad leg out from under him]
        if: barred or not clear
        do: [draw: first_blow]
        obvious: true
        once: false
        test: {stat: dex, skills: [martial_arts, brawling], level: 1, bonus: -3}
        success: [Something in the knee goes like a piano string. He turns grey., wound: {lazar: 2d6+3}, forward: 1]
        failure: [He has been expecting that since Tokyo. The knee is elsewhere.]
      - say: [pull the pin, pull the pin out of the rack, take the pin out, topple the cylinders,
              push the cylinders, release the cylinders, shoulder the cylinders,
              shoulder the cylinders over onto Lazar, roll the cylinders at Lazar,
              knock over the rack, use the cylinders, kick the rack, throw a cylinder at Lazar]
        if: (barred or not clear) and not rack_down
        else: &rack "{if rack_down}They are all over the floor already.{else}There is nobody to drop them on, and it would wake the barracks.{end}"
        obvious: true
        do: [draw: first_blow, {if: pin_loose, then: [The pin is as you left it., forward: 3]}]
        test: {stat: str, skills: [weightlifting], level: 1}
        success: [Half a ton of steel goes down the gallery. There is no throw for that., set: rack_down, wound: {lazar: 3d6+3}]
        failure: [The pin sticks. He waits politely until you have finished.]
      - say: [show Lazar the file, give Lazar the file, show the file, use the file,
              hold out the file, throw the file to Lazar, throw the file at his feet,
              drop the file at his feet, read this, read this first, hand over the file,
              tell Lazar he will be shot, tell Lazar about the file,
              tell Lazar the Colonel will have him shot, tell Lazar he is the scapegoat,
              tell Lazar the Colonel betrayed him, warn Lazar, read the file to Lazar,
              tell Lazar about Cuckoo, say read this, say have you shot, say set you up, say set up,
              say scapegoat, say Cuckoo, say the Colonel is using you, say the Colonel lied to you]
        if: knows scapegoat and (barred or not clear)
        else: "{if lazar_turned}He has it by heart.{elif clear and not barred}There is nobody here to tell.{else}He would want that in writing. It is in the Colonel's safe.{end}"
        obvious: true
        do: [draw: turn_lazar]
      - say: [tell Ilka to pull the pin, ask Ilka to pull the pin,
              tell Ilka to release the cylinders, Ilka pull the pin,
              tell Ilka to pull the pin on the rack, have Ilka pull the pin, say the pin]
        if: with_ilka and (barred or not clear) and not rack_down
        else: *rack
        do: [draw: first_blow, {if: pin_loose, then: [forward: 3]}]
        test: {stat: luck, level: 1}
        success:
          - >-
            Ilka has been looking at that pin since Christmas. Half a ton of steel goes down the
            gallery.
          - set: rack_down
          - wound: {lazar: 3d6+3}
        failure: ['Her chilblains slip on it. "Sorry," she says. "Keep him busy."']
      - say: [throw the boots off the mountain, throw the boots away, toss the boots over the edge]
        if: not with_ilka
        once: true
        again: They are still on their way down.
        do:
          - >-
            You post them through a gap in the planks, and do not hear them land. It is petty, and
            he fights in his socks.
      - say: [search Lazar, search Lazar's pockets, go through his pockets]
        if: defeated lazar
        do: ["A comb, a silver medal and a bottle of liniment. You leave him the medal."]
      - say: [knock on the hut door, tap on the hut door, knock on the door]
        if: not visited hut
        do:
          - >-
            "It is open," says a woman's voice. "Be quick about it."
      - say: [hide the boots, hide the boots behind the cylinders, move the boots]
        if: not with_ilka
        do:
          - >-
            You push them in behind the rack. It will vex him afterwards, but he does his best work
            without them.
      - say: [return the bow, return his bow]
        if: barred
        do:
          - >-
            You bow. He is touched; so few people do.
      - say: [take his medal, take the medal]
        if: defeated lazar
        do:
          - >-
            It is only silver, and it is all he has. You leave it.
      - say: [take a cylinder, carry a cylinder, fill the balloon, inflate the balloon]
        if: clear and not barred
        do:
          - >-
            A cylinder weighs as much as Ilka, and the balloon would lift about as much as her hat.
      - say: [let us pass, wait for Lazar to attack, wait for him to move, stall for time,
              stall Lazar, keep him talking]
        if: barred
        do:
          - >-
            He stays exactly where he is. "I have my orders, and I have until seven."
      - say: [offer Lazar a cigarette, offer Lazar a drink, offer Lazar the brandy]
        if: barred
        do:
          - >-
            "Thank you, I am in training."
      - say: [shake his hand, shake hands with Lazar, thank Lazar]
        if: lazar_turned
        do:
          - >-
            He takes your hand, and with a visible effort does nothing else with it.
      - say: [give Lazar the dressings, give Lazar the first aid kit]
        if: lazar_turned
        do:
          - >-
            "Keep it," he says. "You are going to the lake."
    hints:
      - if: barred or not clear
        text: >-
          {if knows scapegoat}Show Lazar the file.{else}Kick his knee, topple the cylinders, or throw
          the balloon.{end} Do not trade punches, or draw a gun within his reach.
    exits:
      hut:
        to: hut
        aliases: [instrument hut, on, forward, end]
        if: clear and not barred
        else: Lazar is somehow on that side of you too. There is no getting away from him in here.
        text: "A tarred door at the far end, with a line of lamplight down one side."
      yard: {to: yard, aliases: [out, outside], if: clear and not barred, else: "The gallery is one person wide, and he is the person."}

tables:
  first_blow:
    - - if: barred
        then: [unset: barred, send: captain, spawn: {enemy: lazar, range: 2}]
  turn_lazar:
    - - >-
        He hears it out, and asks for the exact words. "Negligence," he says. It seems to hurt more
        than the shooting. He steps aside, and begins putting on his boots. "I shall wait up for the
        Colonel," he says.
      - calm: lazar
      - unset: barred
      - set: lazar_turned
      - regard: {captain: 3}
