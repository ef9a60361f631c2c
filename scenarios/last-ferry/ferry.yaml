scenes:
  car_deck:
    title: The Car Deck
    known: true
    aliases: [ferry, boat, Marguerite]
    text: >-
      An iron barn, open at both ends and hung with streamers. A heap of wet straw and a blanket
      lie against the rail. A ladder climbs to the wheelhouse, stairs lead to the passenger saloon,
      and a narrow door is marked PURSER.
    smell: Coal smoke, and something like wet dog, but wilder.
    people: [ole]
    things:
      straw:
        aliases: [heap, blanket, hair, prints, hoofprints]
        article: the
        text: >-
          There is coarse brown hair on the straw and the blanket, and all round are small cloven
          prints. Some passenger did not pay.
        search: ["Under the straw are tufts of brown hair, and a small tine of antler. Ole would
          love to be asked."]
      rail:
        aliases: [railing]
        tags: [cover, fixed]
        text: The rail is freshly scored, as if by a hat rack in a temper.
      streamers: {article: some, tags: [flammable], text: "The streamers are crepe paper, already
        running."}
      bruise:
        name: Ole's bruise
        aliases: [bruise, cheek, hoof]
        tags: [fixed]
        text: Ole's bruise is in two neat halves, like a coffee bean. No fist did that.
      mop:
        aliases: [bucket]
        tags: [fixed]
        text: Ole has been over the same patch all day, and it still smells of the woods.
      net:
        name: cargo net
        aliases: [rope]
        tags: [fixed]
        text: >-
          The net is wet through, with a tuft of brown hair in the mesh. It would take the skin off
          your palms.
      door:
        name: narrow door
        tags: [fixed]
        text: The door says PURSER, in brass. Somebody has hung a black armband on the knob.
      ladder:
        tags: [fixed]
        text: The ladder is eleven iron rungs, worn bright by one pair of boots.
      boats:
        name: lifeboats
        aliases: [lifeboats, lifeboat, life belts, engine room, engines, hatch]
        article: the
        tags: [fixed]
        text: >-
          Two lifeboats, painted to their chocks, and a hatch to the engine room with a stoker on
          it. Nobody got off or hid that way.
      water:
        aliases: [side, sea, Sound, waves]
        article: the
        tags: [fixed]
        text: The water is black, and about forty degrees. It would take a deer to swim it.
      boots:
        aliases: [shoes, feet, Ole's boots]
        article: the
        tags: [fixed]
        text: Ole wears sea boots, full of straw.
    exits:
      wheelhouse:
        to: wheelhouse
        aliases: [ladder, up]
        minutes: 1
        text: "A glass box at the top of the ladder, with the captain in it."
      cabin: {to: cabin, aliases: [door, narrow door, purser's cabin, purser], minutes: 1}
      saloon:
        to: saloon
        aliases: [stairs, passenger saloon, lounge]
        minutes: 1
        text: "Lit windows at the head of the stairs, and a smell of ham."
      pier: {to: pier, aliases: [gangway, ashore, out, off], minutes: 1}
    first: ['"A detective, is it?" says Ole the deckhand. "Mind the wet."']

  saloon:
    title: The Passenger Saloon
    known: true
    text: >-
      Slatted benches, and a long table laid for the farewell supper, with place cards. Among the
      notices by the tea hatch somebody has pinned a snapshot.
    smell: Varnish and ham.
    things:
      picture:
        name: snapshot
        if: not has snapshot
        aliases: [photo, photograph]
        text: The snapshot is a flash picture of some wet people and a net.
        search: [draw: snapshot]
      cards:
        name: place cards
        aliases: [card, table, supper, ham, places]
        article: the
        text: >-
          The place cards put Mrs Crane at the head, then Doctor Amory, Mr Kessler and Mrs Lisko.
          The first three are marked "one way". Nobody has had the heart to take up the purser's.
      benches:
        aliases: [bench, seats]
        article: the
        tags: [cover, fixed]
        text: The benches were designed to make forty minutes seem enough.
        search: ["Under the benches are life belts, as promised, and one rosary."]
      notices:
        aliases: [notice, board, noticeboard]
        article: the
        text: The notices say NO SPITTING. LIFE BELTS UNDER SEATS. And, in fresh pencil, NO DEER.
      hatch: {name: tea hatch, aliases: [tea, urn], tags: [fixed], text: The tea hatch is shuttered.
        The urn has been promised to a museum.}
    actions:
      - say: [examine the snapshot, take the snapshot, examine the photograph]
        if: not has snapshot
        do: [draw: snapshot]
    exits:
      deck: {to: car_deck, aliases: [stairs, down, out], minutes: 1}

  wheelhouse:
    title: The Wheelhouse
    known: true
    aliases: [pilot house]
    text: >-
      Every inch of brass has been polished for the scrapyard. The log lies open beside the wheel,
      and the windows are full of the new bridge.
    people: [captain]
    things:
      log:
        aliases: [logbook, book, ship's log]
        text: &log_text >-
          The log reads, "Thursday. Dep. 11.00, five passengers. 11.15, stopped engines, buck deer
          swimming in channel. Got him aboard with cargo net, all hands and passengers assisting.
          11.40, under way. Arr. 12.05. Deer went ashore without thanks."
        search: &log [*log_text, clue: deer]
      wheel: {aliases: [brass, helm], tags: [fixed], text: The wheel is worn pale at ten and two.}
      windows:
        aliases: [window, bridge]
        article: the
        tags: [fragile]
        text: Through the windows you can see red lettering on the bridge's near tower.
      whistle:
        name: whistle cord
        aliases: [cord, compass, searchlight]
        tags: [fixed]
        text: The whistle cord is within the captain's reach, and nobody else's.
    actions:
      - say: [read the log, examine the log, check the logbook, take the log]
        do: *log
      - say: [blow the whistle, pull the whistle cord, take the wheel, turn the wheel,
              steer the boat]
        do:
          - >-
            "No," says Captain Halvorsen, in a voice that has stopped trucks.
    exits:
      deck: {to: car_deck, aliases: [ladder, down, out], minutes: 1}
    first: ['"I sail at midnight, whoever has been shot," says Captain Halvorsen. "What is it?"']

  cabin:
    title: The Purser's Cabin
    known: true
    aliases: [Lisko's cabin, Lisko's locker]
    text: >-
      A bunk made tight enough to bounce a dime on, a calendar, and a steel locker,
      {if locker_open}standing open{else}shut, with fresh scratches round the lock{end}.
    things:
      locker:
        aliases: [lock, scratches, steel locker]
        tags: [fixed]
        text: >-
          {if locker_open}The locker holds a spare collar and a tin of peppermints.{else}Somebody
          has tried the locker with a penknife, and given up. It wants its key, a lockpick or a
          shoulder.{end}
      bunk:
        aliases: [bed, mattress]
        text: Lisko never slept in the bunk. It was a matter of having the option.
        search:
          - >-
            Nothing under the mattress but the creases of his other trousers. Whatever he had is in
            the locker.
      calendar:
        text: >-
          On the calendar, two weeks ago: "Post invitations, all pensioners." On Monday: "St
          Brendan's," underlined twice.
      peppermints:
        name: tin of peppermints
        aliases: [tin, collar, mints]
        if: locker_open
        tags: [fixed]
        text: >-
          He allowed himself three peppermints a day. There were enough to last until the line
          closed.
      porthole:
        aliases: [window]
        tags: [fixed]
        text: The porthole is shut, and painted so. It looks on the pay office.
    actions:
      - say: [open the locker, unlock the locker, use the key on the locker, use the key, search the
          locker]
        if: has key and not locker_open
        else: "{if locker_open}It is open, and you have had the best of it.{else}The locker is
            locked. You could pick it, force it, or find the key.{end}"
        do: [draw: locker]
      - say: [pick the lock, pick the locker, jimmy the locker, work the lock with a hairpin,
              open the locker with a hairpin, use a hairpin, use a paper clip]
        if: not locker_open
        test: {stat: dex, skills: [lockpicking], level: 1}
        success: [draw: locker]
        failure: [Ten minutes of it gets you a sore thumb. You could try again., time: 10]
      - say: [force the locker, break open the locker, pry open the locker, kick the locker,
              smash the locker, shoulder the locker, force the lock, break the lock,
              put my shoulder into the locker, put my shoulder to the locker, ram the locker,
              wrench the locker open]
        if: not locker_open
        else: It is open already.
        test: {stat: str, level: 1}
        success: [draw: locker]
        failure: [Ten minutes of it bends one corner. You could try again., time: 10]
      - say: [pry open the locker with the spade, use the spade on the locker]
        if: has spade and not locker_open
        do: [The sexton's spade finds the seam., draw: locker]
      - say: [shoot the lock, shoot the locker, shoot the lock off, shoot open the locker]
        if: not locker_open and (has revolver_38 or has automatic_9mm or has automatic_45)
        else: "{if locker_open}It has already given up.{else}You have nothing to shoot it with.{end}"
        do:
          - >-
            In a steel cabin it is like being inside a bell. The lock goes, and you spend a quarter
            of an hour explaining to the captain.
          - draw: locker
          - time: 15
      - say: [smell the lock, sniff the scratches]
        do:
          - >-
            Brass polish, and over it carbolic.
          - clue: carbolic
    exits:
      deck: {to: car_deck, aliases: [out, door], minutes: 1}

tables:
  snapshot:
    - - >-
        "Thursday, 11:20," says the margin. Ole, two nuns and a salesman are hauling a
        deer over the rail, and Nora Lisko has it by the antlers. You unpin it.
      - give: snapshot
      - clue: snapshot
      - clue: deer
      - clue: nora_clear
  locker:
    - - set: locker_open
      - >-
        The locker opens on a notebook. Lisko lists eleven pensioners, each with the date of his
        funeral, each vouched for by the "Warden" of the Seamen's Rest, Cannery Road. The last line
        reads, "Green ink, so one of our own trustees. Thursday, after the 11. One chance to
        explain."
      - give: notebook
      - clue: dead_men
      - clue: certified
