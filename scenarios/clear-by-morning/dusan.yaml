people:
  dusan:
    name: Corporal Dusan
    aliases: [Dusan, corporal, guard, soldier, man, sentry]
    pronoun: he
    enemy: corporal
    text: Fifty, with a carbine that he uses to prop the window.
    want: He wants two hundred more days in which nothing happens.
    shrug: >-
      "I don't know, and that's not me being discreet. I do the barrier. {if passed}They'll know at
      the top.{else}Staff, inspectors and groceries.{end}"
    topics:
      car:
        say: [the cable car, go up, barrier, pass, papers, let me through, notice, advice, help,
              open the barrier, raise the barrier]
        text: '"{if passed}Get in, and press the green button.{else}Staff, inspectors and groceries. Show me something, anything, and up you go.{end}"'
      inspection:
        say: [the inspection, inspector, Novak, ministry, cableways, inspect, soup on duty,
              last inspected]
        if: not passed
        text: >-
          "An inspector? At this hour?" He holds out his hand, and waits to be shown the papers.
      groceries:
        say: [groceries, delivery, brandy, crate, delivery for the Colonel, Colonel's brandy]
        if: not passed
        text: >-
          {if has brandy}"Ah. Let's see it, then."{else}"I don't see any. Zofia at the inn has the
          Colonel's order."{end}
        do: [{if: has brandy, then: [draw: groceries]}]
      top:
        say: [the observatory, guards, garrison, security, top, news, tonight, who is up there,
              up there tonight, gone up tonight, anyone else gone up]
        text: >-
          "Nobody's gone up since supper. There's the Professor, the Captain and half the lads; even
          the winchman's been let off. If anything worries me I ring up, and they put a man in the
          yard."
        more: >-
          "Second scare, it's the klaxon. Third, they stop my car and I can go home."
      hradek:
        say: [the Professor, Hradek, director]
        text: >-
          "The Professor's in the house, first door. He had a new suitcase sent up on Monday."
      lazar:
        say: [Captain Lazar, Lazar, captain, dancing master, judo]
        text: He rubs his shoulder. "The Captain gives us lessons."
      colonel:
        say: [the Colonel, Stroyan, commander, who is in charge]
        text: >-
          "Colonel Stroyan's in charge, only he's out. Came down at nine and went off toward the
          lake, with three men and the half-track. Back at seven, he said. He was humming. I didn't
          like it."
      staff:
        say: [the staff, Ilka, Benes, Matis, night observer, Barometer, weather, readings,
              three o'clock, who reads the instruments, why can't she come down, let her down,
              weather woman]
        text: '"There''s the stoker. And the weather woman, what''s-her-name. She''s not to be let down the mountain; I don''t know why."'
        more: >-
          "Since Christmas. It came in writing."
      discretion:
        say: [keeping quiet, tell anyone, don't tell, secret, carry on, not telephone, ring ahead,
              call ahead, surprise inspection, announce me]
        text: >-
          "I shan't ring anybody unless I'm frightened. It only leads to forms, and I have two
          hundred days to go."
      himself:
        say: [himself, soup, pension, Zofia, cold, cold night, cigarette, soup on duty]
        text: >-
          "Dusan, corporal, two hundred days to my pension{if covered}, sir{end}. The soup is Zofia's. It
          was hot at nine."
      return:
        say: [getting down again, come back down, running all night, last car, way down, how long,
              ride take, be here, your shift, on duty all night]
        text: >-
          "The ride's twelve minutes each way, and she runs all night unless there's a lockdown. So
          do I. Green button at either end."
      waiting:
        say: [who is at the top, meet me, expecting me, anyone up there, winchman, guard at the top]
        text: >-
          "Nobody's at the top. Winchman's off, by order. You step out into the winch room, and the
          yard's through the door."
      tuesday:
        say: [Tuesday, dentist]
        text: >-
          "On Tuesday I took the weather woman down at six and brought her up at nine next morning,
          less a tooth. The Colonel signed for her both ways."
      report:
        say: [your report, report you, on report, your name and number, disgrace, your buttons,
              slovenly, stand up straight]
        text: He goes grey. "Two hundred days, sir. Couldn't you put that the soup was evidence?"
      lockdown:
        say: [a lockdown, alarm, klaxon, telephone, emergency]
        text: >-
          "If anything worries me I ring up, and they put a man in the yard. Second scare, it's the
          klaxon. Third, a relay drops in the boiler room, my car stops, and I can go home."
        do: [{clue: interlock}]
      traffic:
        say: [who goes up, goes up at night, passengers, visitors, who uses]
        text: >-
          "Who goes up at night? The Colonel, and the Colonel's groceries. The day shift goes up at
          seven, with the dogs."
      carbine:
        say: [his carbine, gun, rifle, window, loaded]
        text: >-
          "The carbine's for the window. The sash cord's gone. I've put in for one. I've put in for
          bullets, too."
      upkeep:
        say: [the state of the cable, last inspected, maintenance, last serviced, brakes, safety,
              safe, records]
        if: passed
        text: >-
          "The cable's greased every spring, sir. Inspected, not as such. The brake works; there's a
          handle in the car, and a hatch."
      relief:
        say: [his relief, relieved, shift end, off duty, change of guard]
        text: >-
          "I'm relieved at seven. Nobody comes before that, unless I ring, and I never ring."
      retirement:
        say: [his retirement, retire, after the army, two hundred days]
        text: >-
          "I'm retiring to bees. They go up and down all day, and nobody has to see their papers."
      key:
        say: [the key, who has the key, key to the car]
        text: >-
          "The key's on its nail, behind me.{if passed} You won't need it, the car's open.{end}"
      other_way:
        say: [another way up, other way up, road, icefall, on foot]
        text: >-
          "There's the road, with a tower at the end of it. Or the icefall, if you're English. I'd
          take the car."
      stopping:
        say: [stopping the car, car stop on the way, stop halfway, get off early, last pylon, hatch]
        text: >-
          "There's a brake handle, and a hatch. The lads use it at the last pylon, for the lake.
          It's ten feet into a drift, and strictly forbidden."
      dog:
        say: [the dog, guard dog, wolfhound]
        text: >-
          "The dog's Comrade. Only let out for a lockdown. He outranks me."
      suitcase:
        say: [the Professor's suitcase, suitcase, luggage]
        text: >-
          "That suitcase was empty going up, and on the Colonel's account. I thought that was nice
          of him."
    actions:
      - say: [offer Dusan a cigarette, give Dusan a cigarette]
        do:
          - >-
            He puts it behind his ear, for his retirement. "It's not papers," he says, "but it's
            appreciated."
      - say: [have some soup, taste the soup, eat the soup, ask for some soup]
        do:
          - >-
            He watches the spoon all the way to your mouth. It is hot water with a memory of
            cabbage, and not hot.
