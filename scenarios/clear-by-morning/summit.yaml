# Each scene's `enter` brings along whoever is being rescued.
scenes:
  winch_room:
    title: The Winch Room
    aliases: [winch, top station, upper station]
    known: &inside visited yard or visited hall or visited boiler_room or visited winch_room
    text: >-
      An iron wheel twice your height {if heat >= 3 and not hot_wired}stands still{else}turns
      overhead{end}. The cable car waits at the edge of the drop, beside a control panel. The
      winchman's stool is empty. A door gives on the yard.
    sound: "{if heat >= 3 and not hot_wired}Metal, cooling.{else}Cogs, chewing.{end}"
    smell: Hot grease.
    enter:
      - {if: with_ilka, then: [send: {ilka: winch_room}]}
      - {if: with_hradek, then: [send: {hradek: winch_room}]}
    things:
      wheel: {aliases: [winch, iron wheel, cable, cogs, machinery], tags: [fixed], text: The wheel has turned since 1911 for four governments.}
      panel:
        name: control panel
        aliases: [controls, label, button, lever, lamp]
        text: &panel >-
          The panel has one green button, and a label: IN LOCKDOWN, POWER IS CUT BY THE RED RELAY
          (BOILER ROOM). DO NOT WEDGE THE RELAY.
        search: [*panel, clue: interlock]
      stool:
        aliases: [winchman, note, seat]
        text: >-
          A note on the stool says "Given the night off, by order of the Colonel." It is dated
          Monday, a day before Barometer asked to be fetched.
      drop: {aliases: [edge, valley, view], tags: [deep], text: "The drop is three thousand feet,
        with the lake at the bottom like a dropped plate."}
      cable_car: {name: cable car, aliases: [car], text: "The cable car is empty, with its door
        hooked back and its one bulb lit."}
      lake: {text: The lake looks about the size of something that you could miss.}
      tools:
        aliases: [toolbox, spanner, wrench, telephone, phone]
        article: the
        tags: [fixed]
        text: >-
          A spanner as long as your leg, chained to the wall. The telephone has been left off its
          hook, on purpose.
    actions:
      - say: [examine the panel, read the label]
        once: true
        again: You have the gist, which is that somebody should wedge the red relay in the boiler room.
        do: [*panel, clue: interlock]
      - say: [press the green button, start the cable car, use the controls, use the panel,
              start the winch, throw the lever,
              pull the lever, put Ilka in the car, get in the car, ride down,
              bundle Ilka into the car, push Ilka into the car, help Ilka into the car]
        if: (with_ilka or with_hradek) and (heat < 3 or hot_wired)
        else: &no_ride >-
          {if with_ilka or with_hradek}The power is off. Wedge the red relay in the boiler room, or
          take the glacier from the shed.{else}Not without Barometer.{end}
        do: [goto: cable_car]
      - say: [rig the control panel, sabotage the control panel, rewire the panel,
              fix the panel so it can't be stopped]
        do:
          - >-
            The panel cannot be rigged from here. A lockdown cuts the power at the red relay in the
            boiler room, and that could be wedged.
          - clue: interlock
      - say: [peek into the yard, peek through the door, look out at the yard]
        do:
          - >-
            Through the crack of the door: {if heat >= 1}lamps all lit, and a sentry's shadow on the
            snow{else}trodden snow, a snowplough and nobody{end}.
      - say: [sabotage the winch, jam the wheel, cut the cable, wreck the machinery]
        do:
          - >-
            It is your quickest way home. You leave it turning.
      - say: [send the car down empty, send the cable car down as a decoy]
        if: clear
        do:
          - >-
            It would fool them for ten minutes, and leave you up here for twenty. You keep it where
            it is.
      - say: [cut the telephone, cut the telephone wire, rip out the telephone]
        do:
          - >-
            It is off its hook already. Somebody did not want to be told about you.
      - say: [hang up the telephone, put the telephone back, use the telephone]
        do:
          - >-
            It would only ring. Somebody took it off so that nobody could report you, and you leave
            it as he wished.
    exits:
      yard:
        to: yard
        aliases: [out, outside, door]
        text: "A plank door, with the wind leaning on it. The yard is on the other side."
      cable car: {to: cable_car, aliases: [down, car, aboard, board], if: (with_ilka or with_hradek) and (heat < 3 or hot_wired), else: *no_ride}

  boiler_room:
    title: The Boiler Room
    known: *inside
    tags: [safe]
    text: >-
      Heat, at last. A boiler and a generator fill the cellar, and an old stoker fits in between. On
      the switchboard is a red relay{if hot_wired}, with a wedge in it{end}. Stairs go up to the
      hall, and a coal chute to the yard.
    sound: "The generator, saying the same word over and over."
    smell: Coal and drying socks.
    people: [matis]
    items: [dressings]
    enter:
      - {if: with_ilka, then: [send: {ilka: boiler_room}]}
      - {if: with_hradek, then: [send: {hradek: boiler_room}]}
    things:
      boiler: {aliases: [furnace, pipes, socks, fire], tags: [fixed], text: "The boiler heats the
        house, and the stoker's socks. No pipe goes to the instrument hut."}
      generator: {aliases: [engine, dynamo], tags: [fixed], text: "The generator runs the lamps, the
        klaxon and the cable car. You may want the last of those."}
      relay:
        name: red relay
        aliases: [switchboard, switch, switches, wedge, fuses, fuse box]
        text: >-
          The relay is marked CABLE CAR, LOCKDOWN. {if hot_wired}It can click all it likes
          now.{else}Wedge it, and no alarm could stop the car.{end}
      coal:
        aliases: [shovel, heap]
        article: the
        text: The coal is brown, and about one third mountain.
      drain: {aliases: [grating, icefall], text: The drain lets out on the icefall. Nobody could be
        got down that way.}
      chute: {aliases: [coal chute], text: "The chute is steep and filthy, with a rope for a
        banister. It has no lock."}
    actions:
      - say: [wedge the relay, jam the relay, sabotage the relay, disable the relay,
              bypass the relay, use the relay, rig the switchboard, sabotage the switchboard,
              block the relay, put a wedge in the relay, hotwire the relay,
              ask Matis to wedge the relay, jam coal into the relay, wedge the relay with coal,
              jam a lump of coal into the relay, stick something in the relay, wedge it,
              wedge it for me]
        if: not hot_wired
        else: It is wedged already.
        obvious: true
        do: [set: hot_wired, time: 5, "Five minutes and a sliver of coal do it. Whatever happens now, the cable car will run."]
      - say: [sabotage the generator, cut the power, turn off the generator, blow up the generator, kill the lights,
          disable the alarm, cut the alarm wires]
        do: ['"Stop that and you stop the cable car," says Matis, "and they all come down here. It''s the relay you want."']
      - say: [shovel some coal, take the shovel, stoke the boiler, help Matis shovel]
        do:
          - >-
            Matis watches two shovelfuls, and takes it back. "You've not had the education."
      - say: [listen at the pipes, listen to the pipes, put my ear to the pipe]
        do:
          - >-
            {if heat >= 2}The klaxon, in every room at once.{elif unmasked}Schubert, and a wardrobe
            being kicked.{else}Schubert from the study, and nothing at all from the Colonel's
            office.{end}
      - say: [black my face with coal, rub coal on my face]
        do:
          - >-
            "It's snow out there," says Matis. "You'd look like a full stop."
    exits:
      hall:
        to: hall
        aliases: [up, stairs, upstairs, house]
        text: "Stone steps, with Schubert at the top."
      yard: {to: yard, aliases: [chute, coal chute, out, outside]}
    first:
      - >-
        The stoker looks you over, and goes on shovelling. "Matis. I'm deaf," he says, "and I see
        very badly. What do you need?"

  yard:
    title: The Yard
    known: *inside
    tags: [dark]
    text: >-
      Trodden snow, with a snowplough parked in the middle.
      {if heat >= 3}Red lamps flash on every wall, and the loudspeaker is breathing.
      {elif heat == 2}The klaxon is going. The front door is bolted, which leaves the coal chute.
      {elif heat == 1}The lamps are all lit, and the shadows have got small.
      {else}One lamp burns, and nobody is under it.{end}
      Around you are the house, the winch room and a shed. A covered gallery runs out along the
      crest to the instrument hut.
    sound: "{if heat >= 2}The klaxon, and boots.{else}Snoring from the barracks, and wind in the mast.{end}"
    smell: Diesel and cabbage.
    first:
      - if: visited gate and not defeated lookout and not covered and heat == 0
        then: [The tower looks straight down on you. The lookout leans out and calls a name that is not yours., add: heat]
    enter:
      - {if: with_ilka, then: [send: {ilka: yard}]}
      - {if: with_hradek, then: [send: {hradek: yard}]}
    things:
      snowplough:
        aliases: [plough, plow, snowplow, vehicle, truck, cab, sandwich]
        tags: [cover, fixed]
        text: >-
          The snowplough is up on bricks, waiting for a part from the next five-year plan. The cab
          holds a frozen sandwich.
      snow:
        aliases: [tracks, footprints, trodden snow, ground]
        article: the
        text: Army boots go everywhere. One pair of small galoshes has worn a trench to the gallery.
      lamps: {aliases: [lamp, lights, light, shadows, klaxon, loudspeaker], article: the, text: "Lamps, klaxon and loudspeaker share a pole, well out of reach."}
      barracks: {aliases: [guardroom, barracks door], article: the, tags: [fixed], text: The barracks is thirty men behind one thin wall. Let them lie.}
      tower: {aliases: [searchlight, gate, fence, watchtower], tags: [fixed], text: "{if defeated lookout}Nobody is at home in the tower.{else}The lookout in the tower can see the gate, and the glacier too.{end} The road is no way home."}
      mast: {aliases: [aerial, antenna, crest], tags: [fixed], text: "The mast is a hundred feet of
        ice and wire, over one lit window."}
      house:
        aliases: [front door, building]
        text: >-
          The house is two storeys of wet stone. One window has firelight in it, and one has a pair
          of field glasses.
      shed: {text: The shed is a lean-to at the head of the glacier. Something in it is scratching.}
      gallery:
        aliases: [instrument hut, hut]
        text: >-
          The gallery is a plank tunnel, roped to the rock. At its far end is the only person on the
          mountain who is working.
      winch_room:
        name: winch room
        aliases: [winch]
        text: >-
          The winch room is a concrete box on the lip of the cliff, with the cable going in at one
          side.
      window:
        aliases: [house window, windows, study window]
        tags: [fixed]
        text: >-
          One window shows firelight, and a silver beard in an overcoat, sitting by a suitcase. The
          other window is dark.
      sentries:
        aliases: [guards, patrol]
        article: the
        if: clear and heat == 0
        tags: [fixed]
        text: >-
          There is nobody on foot in the yard. They will post a man if they are given a reason.
    actions:
      - say: [show the papers, show the sentry my papers, say I am an inspector, bluff the sentry, say I have a delivery,
          say Ministry inspection, stroll past the sentry, say I am taking her to the dentist,
          say the Colonel sent for her]
        if: (covered or has papers) and not clear and heat < 3
        obvious: true
        test: &cover_test {stat: cha, skills: [confidence], level: 1, bonus: -1}
        success: &waved_on [You ask for his name and number. He remembers something that needs guarding elsewhere., remove: conscript]
        failure: &doubted ['"Nobody told me," he says, and the carbine comes up.', noise: false]
      - say: [barricade the barracks door]
        do:
          - >-
            It opens inward, and they have windows. You would only be knocking.
      - say: [cut the wire to the klaxon, disable the klaxon, sabotage the alarm,
              shoot out the lamp, cut the lights]
        do:
          - >-
            It is all twenty feet up a pole, and a dead lamp is as good as a shout. The telephone in
            the hall is the way to calm them.
      - say: [start the snowplough, drive the snowplough, hotwire the snowplough]
        do:
          - >-
            It has no wheels, and has had none since the last Party congress.
      - say: [climb the tower]
        do:
          - >-
            {if defeated lookout}There is nothing up there now but the view.{else}The ladder creaks,
            and he is at the top of it. He is looking outward; leave him so.{end}
      - say: [cut the telephone line, cut the wires, cut the phone line]
        if: clear
        do:
          - >-
            The wires are twenty feet up a pole, and a dead line would bring a man to mend it.
      - say: [let the air out of the tyres, sabotage the snowplough, disable the snowplough]
        if: clear
        do:
          - >-
            The state has got there first. It has no wheels.
      - say: [cover my tracks, brush out my footprints]
        if: clear
        do:
          - >-
            Thirty men have been over this snow since supper. Yours will not be noticed.
      - say: [follow the galoshes, follow the galosh tracks, follow the footprints]
        if: clear
        do:
          - >-
            They go to the gallery and come back, nine years deep.
      - say: [climb the mast]
        do:
          - >-
            A hundred feet of iced ladder, with nothing at the top but a better view of your
            difficulties.
      - say: [eat the sandwich, take the sandwich]
        do:
          - >-
            It rings when you tap it. You leave it for the next five-year plan.
      - say: [look in the barracks window, peek into the barracks]
        if: clear
        do:
          - >-
            {if hours < 6}Thirty bunks, and half of them empty.{else}Thirty bunks, and the men from
            leave falling over the boots.{end}{if heat >= 2} Everybody is looking for his
            trousers.{end}
    exits:
      house:
        to: hall
        aliases: [hall, front door, door, in, inside, main building, observatory]
        if: heat < 2
        else: The front door was bolted when the klaxon went. The coal chute was not.
      gallery: {to: gallery, aliases: [covered gallery, tunnel]}
      winch room: {to: winch_room, aliases: [cable car, winch]}
      shed: {to: shed, aliases: [glacier, sledge]}
      coal chute:
        to: boiler_room
        aliases: [chute, cellar, boiler room, down]
        text: >-
          An iron flap at the foot of the wall, with warm air coming out. It goes to the boiler
          room.

  hall:
    title: The Hall
    known: *inside
    text: >-
      Brown linoleum, a duty roster, and a telephone on the wall. A practice dummy stands in the
      corner with its neck broken. Light and Schubert come from under the door of the study. The
      Colonel's office is dark.
    sound: "{if heat >= 2}The klaxon, with Schubert underneath.{else}The Trout, on a gramophone.{end}"
    smell: Floor polish and a good cigar.
    enter:
      - {if: with_ilka, then: [send: {ilka: hall}]}
      - {if: with_hradek, then: [send: {hradek: hall}]}
    things:
      roster:
        name: duty roster
        aliases: [rota, board, schedule, notice, night duty, Benes]
        text: &roster >-
          The roster reads like this. Director: Prof. Hradek, 10 to 4, not to be woken. Security:
          Capt. Lazar. Night observer: I. Benes, and then ditto marks to the bottom of the page.
        search: &read_roster [*roster, clue: sleeper]
      telephone: {aliases: [phone, receiver], text: "The telephone is a line to the guardroom. A
        confident voice might report a false alarm, once."}
      dummy:
        name: practice dummy
        aliases: [neck, mannequin, label]
        tags: [heavy, cover]
        text: >-
          The dummy is oak and horsehair, property of Capt. Lazar. The neck was four inches thick.
          Do not let him get close.
      keyhole: {text: "The keyhole shows {if unmasked or with_hradek}a fire, and an empty
        chair.{else}a silver beard, nodding in time.{end} The office has no light to see by."}
      linoleum: {aliases: [floor, lino], article: the, text: The linoleum is polished daily by men
        who hate it.}
      light: {aliases: [music, schubert], text: "Firelight, and the Trout Quintet. Somebody in the study is waiting up."}
    actions:
      - {say: [read the roster, examine the roster], do: *read_roster}
      - say: [use the telephone, report a false alarm, call the guardroom, pick up the phone,
              cancel the alarm, phone the guardroom, say it is a false alarm, call off the alarm,
              tell the guardroom it was a fox]
        if: heat >= 1 and clear and not phoned
        else: "{if phoned}They will not swallow it twice.{elif clear}All is quiet. Save it until there is an alarm to call false.{else}Not with him listening.{end}"
        do: [set: phoned]
        once: false
        test: {stat: cha, skills: [confidence], level: 2, bonus: 2}
        success: ["A fox, you say, and ask who is responsible. The garrison stands down by one degree.", add: {heat: -1}]
        failure: ['"Who is this?" says the guardroom. You hang up.', {if: heat < 3, then: [add: heat]}]
      - say: [show the papers, show the sentry my papers, say I am an inspector, bluff the sentry]
        if: (covered or has papers) and not clear and heat < 3
        obvious: true
        test: *cover_test
        success: *waved_on
        failure: *doubted
      - say: [knock on the study door, knock on the door, knock]
        if: clear and not visited study
        do: ['"Come in, come in," calls somebody, delighted.', goto: study]
      - say: [cut the telephone wire, cut the phone line, rip out the telephone]
        do:
          - >-
            A dead line would bring a man to mend it. And a live one might call off an alarm, if you
            sounded sure.
      - say: [go upstairs, climb to the bedrooms]
        do:
          - >-
            Upstairs is bedrooms, and somebody snoring. What you want is on this floor.
      - say: [listen at the study door, listen at the door]
        if: not visited study
        do:
          - >-
            Schubert, and over it a man practising. "Not on this side. Not on THIS side."
    exits:
      study:
        to: study
        aliases: [professor, study door]
        text: "Not locked. Firelight comes from under the door, and there is a keyhole."
      office:
        to: office
        aliases: [colonel's office, office door, colonel's door]
        text: "COL. STROYAN, and no light behind it. He has not troubled to lock it."
      yard: {to: yard, aliases: [out, outside, front door]}
      cellar: {to: boiler_room, aliases: [down, stairs, boiler room, downstairs]}

  study:
    title: The Director's Study
    known: *inside
    tags: [safe]
    text: >-
      A fire, a gramophone, and a desk with nothing on it but framed snapshots.
      {if unmasked}The wardrobe is breathing.{elif not with_hradek}A suitcase stands ready by the
      wardrobe. The Professor is sitting up in his overcoat, like a man waiting for a taxi.{end}
    sound: "Schubert, with a scratch in him."
    smell: Havana.
    people: [hradek]
    enter:
      - {if: with_ilka, then: [send: {ilka: study}]}
      - {if: with_hradek, then: [send: {hradek: study}]}
      - if: with_ilka and not unmasked
        then: ['The Professor looks at Ilka, and then at the door. "Ah," he says.', draw: unmask]
    things:
      snapshots:
        aliases: [photos, photographs, pictures, photo, frames]
        article: some
        text: &snaps >-
          The snapshots show the Professor on a beach, in a series of hats. They are dated: August
          1961, August 1962, and so on, with no gaps. The sea is four hundred miles from the three
          o'clock readings.
        search: &see_snaps [*snaps, clue: seaside]
      suitcase:
        aliases: [case, luggage, bag]
        text: "The suitcase was packed by a soldier: everything is rolled."
        search: ["The suitcase holds shirts, a dinner jacket, and a street guide to London with an
          army library stamp."]
      gramophone: {aliases: [record, music, schubert], text: The gramophone is a Western make. They
        are not given to people under suspicion.}
      fire: {aliases: [fireplace, hearth, grate, cigar], text: A spy about to run would have been
        burning papers. This fire has burned only logs.}
      wardrobe:
        aliases: [closet, cupboard]
        text: >-
          {if unmasked}The wardrobe is occupied.{else}The wardrobe has summer suits and thin shoes.
          No snow boots. It would hold a man, and it locks.{end}
      overcoat: {aliases: [coat, hands, beard], text: The overcoat is camel hair. The hands that
        come out of it have never had a chilblain.}
      desk:
        aliases: [drawer, drawers]
        text: Nothing on the desk but the snapshots, and no sign that anything ever has been.
        tags: [fixed]
        search: ["The desk holds menus, a bridge scorer, and a typed sheet headed THINGS BAROMETER
          WOULD SAY."]
      window:
        aliases: [curtains]
        tags: [fixed]
        text: >-
          The curtains are velvet, and drawn. The Director of the observatory has the only room with
          no view of the sky.
    actions:
      - {say: [examine the snapshots], do: *see_snaps}
      - say: [turn off the gramophone, stop the record, lift the needle, turn up the gramophone]
        do:
          - >-
            You see to the Schubert. The house is so quiet behind it that it seems to be holding its
            breath.
      - say: [take a cigar, light a cigar]
        do:
          - >-
            The band says Havana, and the box says Officers' Mess.
      - say: [take a snapshot, pocket a photograph]
        do:
          - >-
            You help yourself to August 1964. Barometer did not miss a night that month, and here is
            the Professor, four hundred miles away in a paper hat.
          - clue: seaside
      - say: [open the curtains, draw the curtains]
        do:
          - >-
            They bring down nine years of dust. Across the yard, one small window is lit, where
            somebody is working.
    hints:
      - {if: unmasked or knows cuckoo, text: "The woman you want is in the instrument hut, beyond the gallery."}
      - text: He has the password. Still, look at his snapshots, and ask him about the readings, before you tell him to come.
    exits:
      hall: {to: hall, aliases: [out, door]}
    first:
      - if: not with_ilka
        then:
          - >-
            "My dear friend! At last. I believe that you have something to ask me about the
            weather?"

  office:
    title: The Colonel's Office
    known: *inside
    text: >-
      A steel desk, a portrait of the President, and a green safe{if safe_open}, standing open{end}.
      On the windowsill are field glasses and an ashtray. The Colonel has gone out, and left his
      chair facing the window.
    sound: A clock that has been told to keep its voice down.
    smell: Peppermints.
    enter:
      - {if: with_ilka, then: [send: {ilka: office}]}
      - {if: with_hradek, then: [send: {hradek: office}]}
    things:
      desk:
        aliases: [drawer, drawers, blotter]
        text: >-
          On the desk are a diary and a tin of peppermints, squared to the edge. The drawer is not
          locked.
        search: ["In the drawer is a medical report: Captain Lazar's left knee is mostly wire.", clue: knee]
      portrait:
        aliases: [president, picture, painting]
        text: The portrait hangs crooked, from being looked behind so often.
        search: &behind ["On the back of the President, in pencil: 1-9-1-7.", clue: combination]
      safe:
        aliases: [green safe, dial, lock, combination]
        tags: [fixed]
        text: >-
          {if safe_open}The safe has nothing more to hide.{else}The safe wants four numbers. You
          could crack it, blow it, or find where a forgetful man would write them.{end}
      diary: {text: 'Today''s page of the diary says "Cuckoo flies. Lake, with half-track. 7.00, B."
        {if knows cuckoo or knows initials}B is Benes, and seven is when they come for
        her.{else}Somebody beginning with B has an appointment at seven, and may not know it.{end}'}
      peppermints: {aliases: [peppermint, tin, mints], article: some, text: The Colonel has counted
        his peppermints.}
      glasses:
        name: field glasses
        article: some
        aliases: [binoculars, window, windowsill, chair, sill]
        text: The chair and the glasses are both trained on the instrument hut. He has not been watching the Professor at all.
      ashtray: {aliases: [ash, butts, clock], text: The ashtray holds weeks of night work.}
      wastebasket:
        aliases: [bin, waste basket, trash, filing cabinet, cabinet, papers, files]
        tags: [fixed]
        text: >-
          The Colonel files everything in the safe or the stove. One scrap has missed: a column of
          decimals, with the letters P, L, E, A, S, E counted out beside it.
        search:
          - >-
            The Colonel files everything in the safe or the stove. One scrap has missed: a column of
            decimals, with the letters P, L, E, A, S, E counted out beside it.
      telephone:
        aliases: [phone]
        tags: [fixed]
        text: >-
          The telephone is black, with no dial. It goes to one person in the capital, and you do not
          want him.
    actions:
      - {say: [look behind the portrait, move the portrait,
               take down the portrait, look for the combination], do: *behind}
      - say: [open the safe, unlock the safe, dial the combination, enter the combination, enter the code, use the combination, try the combination]
        if: knows combination and not safe_open
        else: "{if safe_open}It is open.{else}You need four numbers. Or you could crack it, or blow it.{end}"
        obvious: true
        do: &opened [set: safe_open, The door swings. There is one file inside., give: file, draw: read_file]
      - say: [dial 1917, enter 1917, try 1917, "1917", punch in 1917, dial 1-9-1-7, enter 1-9-1-7, set the dial to 1-9-1-7,
          set the dial to 1917]
        if: not safe_open
        do: *opened
      - say: [crack the safe, pick the safe, pick the lock, force the safe, use the lockpicks,
              crack it, crack it open, work the dial]
        if: not safe_open
        test: {stat: int, skills: [safecracking, lockpicking], level: 2}
        success: *opened
        failure: [Ten minutes go by. The safe enjoys them more than you do., time: 10]
      - say: [blow the safe, blow up the safe, use the charge, put the charge on the safe, plant the charge]
        if: has charge and not safe_open
        do:
          - take: charge
          - The President leaves by the window. One file lies smoking in the wreck.
          - set: safe_open
          - give: file
          - draw: read_file
          - {if: alarm, then: [add: heat], else: [noise: true]}
      - say: [look through the field glasses, use the field glasses]
        do:
          - >-
            You put them to your eyes without moving them. A lit window, and a woman in two
            cardigans, ruling a line.
      - say: [straighten the portrait, put the portrait back, hang the portrait straight]
        do:
          - if: knows combination
            then: [You set the President level. It is the first time that he has been.]
            else: [The President will not hang straight. Somebody keeps looking behind him.]
      - say: [take a peppermint, eat a peppermint]
        do:
          - >-
            You take one. It will trouble him more than the safe.
      - say: [sit in the chair, sit in the Colonel's chair]
        do:
          - >-
            It puts the instrument hut exactly in the middle of the window. The cushion has had
            weeks of this.
      - say: [take the diary, photograph the diary]
        do:
          - >-
            You get the page by heart: "Cuckoo flies. Lake, with half-track. 7.00, B." London will
            want what is in the safe.
      - say: [leave a note for the Colonel, write a note, write in the diary]
        do:
          - >-
            You put "Gone fishing" in his diary, under seven o'clock.
      - say: [shut the safe, close the safe, lock the safe, leave everything as I found it]
        do:
          - >-
            {if safe_open}You push the door to. It will look well enough until he wants something to
            laugh at.{else}It is as shut as he left it.{end}
      - say: [put my ear to the safe, listen to the tumblers]
        if: not safe_open
        once: true
        again: You have heard all that it has to say.
        do:
          - >-
            The tumblers are as loud as a man with a cough. It could be cracked.
          - forward: 1
      - say: [pick up the telephone, use the telephone]
        do:
          - >-
            "Is it done, Stroyan?" says a voice in the capital. You put it back very gently.
    hints: [{if: not safe_open, text: "Look behind the portrait, then open the safe."}]
    exits:
      hall: {to: hall, aliases: [out, door]}

  hut:
    title: The Instrument Hut
    known: *inside
    tags: [safe]
    text: >-
      It is as cold in here as out. Dials tick along one wall, by a microphone and a shelf of
      logbooks. There is a camp bed, and a geranium wrapped in a sock.
      {if not with_ilka}A woman in two cardigans is ruling a line.{end}
    sound: "Pens scratching on drums, and the wind being measured."
    smell: Ink and paraffin.
    people: [ilka]
    enter:
      - {if: ilka_waits, then: [Ilka is on her feet before the door has shut., draw: rejoin]}
      - {if: with_ilka, then: [send: {ilka: hut}]}
      - {if: with_hradek, then: [send: {hradek: hut}]}
    things:
      logbooks:
        aliases: [log, logs, logbook, books, book, shelf, readings, records, ledger, line, initials,
                  page, pages, Tuesday's page]
        article: some
        text: &log >-
          The logbooks hold nine years of three o'clock readings, in one small hand, initialled I.B.
          The last decimals are pressed a little harder than the rest. Only Tuesday's is in another
          writing.
        search: &read_log [*log, clue: initials]
      dials: {aliases: [instruments, dial, gauges, pens, drums, thermometer], article: some, text: "The dials say wind north-west, pressure rising. Each has been mended with something from a sewing box."}
      microphone: {aliases: [radio, mike, mic, transmitter, telephone, phone], text: Half of Europe has fallen asleep to this microphone. The guardroom rings the telephone beside it every quarter of an hour.}
      bed:
        name: camp bed
        aliases: [cot]
        text: >-
          Nothing is packed; nobody here is expecting to go anywhere. Under the camp bed is a
          railway timetable, with every eastbound train ticked.
      geranium: {aliases: [plant, flower, sock, pot], text: "{if with_ilka}The geranium is
        travelling inside a cardigan.{else}The geranium is alive, at nine thousand feet, out of
        spite.{end}"}
      cardigans: {aliases: [cardigan, hands, fingers, chilblains, galoshes], article: some, text: The cardigans are darned on the darns. Her fingers are purple with chilblains.}
      sewing_box:
        name: sewing box
        text: The sewing box holds needles, fuse wire, and a photograph of a boy in a railway cap.
    actions:
      - {say: [read the logbooks, examine the logbooks, turn to Tuesday's page, leaf through the logbooks], do: *read_log}
      - say: [knock on the door, knock politely]
        if: not with_ilka
        do: ['"Yes, I heard you," says the woman. "You are in."']
      - say: [take the geranium]
        do:
          - >-
            {if with_ilka}"It is better off in my cardigan," says Ilka.{else}"Please do not," she says.
            "It is at a delicate stage."{end}
      - say: [smash the radio, destroy the microphone, sabotage the transmitter,
              cut the telephone wire, rip out the telephone]
        do:
          - >-
            "Please do not. If the line goes dead they send a man at once. If nobody answers, they
            wait a quarter of an hour."
      - say: [burn the logbooks, destroy the logbooks]
        do:
          - >-
            "They know what is in them already," she says. "And the temperatures are of some
            scientific value."
      - say: [take the logbooks, pack the logbooks]
        do:
          - >-
            {if admitted}"Leave them," says Ilka. "I have them by heart."{else}"They are in order,"
            she says, "and I should like them to stay in it." She does not quite stop you
            looking.{end}
      - say: [speak into the microphone, use the microphone, broadcast a message]
        do:
          - >-
            "It is switched on from the capital, at three," she says. "At present you are addressing
            a piece of Bakelite."
      - say: [water the geranium]
        if: not with_ilka
        do:
          - >-
            "Not at this temperature," she says. "It has a teaspoon on Sundays." But she looks at
            you a little differently.
      - say: [tell Ilka to wait here, tell Ilka to wait, tell Ilka to stay here, ask Ilka to wait here,
              tell her to stay here while I fetch the file,
              leave Ilka here]
        if: with_ilka and not called
        do:
          - unset: with_ilka
          - unset: lazar_due
          - set: ilka_waits
          - >-
            She sits down again, with the geranium still inside her cardigan. "I am here until seven.
            Do not be interesting in the corridors."
      - say: [tell Ilka to stay close, tell Ilka to stay behind me, tell Ilka to stay with me,
              tell Ilka to stay low, tell Ilka to stay quiet, tell Ilka to stay down,
              stay behind me, keep behind me]
        if: with_ilka
        do: ['"I shall be just at your heels, being as flat as I can," says Ilka.']
      - say: [shut the door, close the door]
        do:
          - >-
            The thermometer recovers a tenth of a degree, and she writes that down.
    hints:
      - {if: with_ilka, text: Go back along the gallery.}
      - {if: admitted, text: Ask Ilka to come with you.}
      - text: Read the logbooks, then ask Ilka about Barometer.
    exits:
      gallery:
        to: gallery
        aliases: [out, door, yard, outside]
        do:
          - if: admitted and not with_ilka and not ilka_waits
            then:
              - ask:
                  question: Ilka is watching the door. Take her with you, and signal the plane?
                  options:
                    now: {say: ["Yes, take her", "yes", come], do: [draw: take_her]}
                    later: {say: ["No, come back for her", "no", not yet, later], do: ['"I am here until seven," she says.']}
          - {if: with_ilka, then: [draw: signal]}
    first:
      - >-
        "That door, please. It affects the thermometer." She finishes the line before she looks up.
        "You are not from here."

  cell:
    title: The Potato Store
    tags: [safe]
    text: >-
      The observatory has no cells, so you are in with the potatoes, and so is Ilka. Lazar has not
      troubled to go through your pockets. The door is {if cell_open}open{else}old, with
      its hinges on the inside{end}. A pipe runs through the wall.
    sound: "A shovel, on the other side of the pipe."
    smell: Earth.
    enter: [send: {ilka: cell}]
    things:
      potatoes:
        aliases: [potato, sacks, sack]
        article: some
        text: The potatoes have been here longer than you and have made more progress.
      hinges: {aliases: [hinge, pins, lock], article: the, text: The hinges are two pins and a lot
        of rust. It was built to keep people out.}
      pipe: {aliases: [wall], text: The pipe is warm. It must come from the boiler room. Somebody
        might hear a knock.}
      door: {aliases: [bolt], text: "The door is bolted outside, hinged inside. A strong back would
        do it."}
    actions:
      - say: [knock on the pipe, bang on the pipe, tap the pipe, call for Matis, shout for help,
              call the guard]
        if: not cell_open
        obvious: true
        do: [time: 5, set: cell_open, 'Five long minutes later the bolt slides. "I came for a potato," says Matis, and goes off without one.']
      - say: [pull the hinge pins, remove the hinges, break down the door, force the door, kick the door, pick the lock,
          use the hinges, open the door, break out, tap the pins out, knock the pins out, lift the door off]
        if: not cell_open
        obvious: true
        test: {stat: str, skills: [weightlifting, lockpicking], level: 1}
        success: [set: cell_open, The door comes off in your arms like a tired dancer.]
        failure: [time: 3, "Three minutes of that, and the rust holds. So far."]
      - say: [pretend to be ill, fake a fit, groan for the guard]
        if: not cell_open
        do:
          - >-
            You groan beautifully, but they have not left a guard. Only the pipe leads to anybody.
    hints: [{text: "Force the door, or knock on the pipe. The plane is not waiting."}]
    exits:
      door: {to: yard, aliases: [out, yard, outside], if: cell_open, else: "Bolted. Try the hinges, or the pipe."}

tables:
  read_file:
    - - >-
        You read it standing up. Tuesday's message was the Colonel's own. Hradek is a plant, packed
        and waiting for you to carry him to London. The real Barometer is the night observer, Ilka
        Benes, and they will come for her at seven. To make the escape look well, Captain Lazar is
        to be shot for it. At the back are the London addresses of four earlier plants.
      - clue: cuckoo
      - clue: scapegoat
      - {if: with_hradek, then: [The Professor has been reading over your shoulder., draw: unmask]}
  unmask:
    # Once on the way down, there is no going back for Ilka.
    - - if: visited cable_car or visited glacier
        then:
          - >-
            Then he looks up at the summit, a long way off now, and the face comes back. "I have the
            password, my dear friend, and you have nobody else. Whom will London believe?"
          - set: doubted
        else:
          - >-
            "They said that I should have a flat in Kensington," he says. "It is the Benes woman, of
            course, out in the hut. They take her at seven.{if not safe_open} It is all in the
            Colonel's safe, one nine one seven.{end}" You gag him with his own scarf and lock him in
            the {if in study}wardrobe{else}nearest cupboard{end}.
          - set: unmasked
          - unset: with_hradek
          - send: hradek
          - clue: cuckoo
          - {if: not safe_open, then: [clue: combination]}
