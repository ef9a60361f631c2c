scenes:
  diner:
    title: Rosa's Lunch
    known: true
    aliases: [diner, Rosa's]
    tags: [safe]
    text: >-
      Nine stools, a counter, a coffee urn and half a pie. An army nurse's photograph is tucked
      behind the till. The door gives on Front Street.
    smell: Onions, and coffee that has been on since Truman.
    people: [rosa]
    things:
      counter:
        aliases: [stools, stool, end stool]
        tags: [cover, fixed]
        text: Nobody has sat on the end stool today. It was Lisko's.
      urn:
        name: coffee urn
        aliases: [coffee]
        tags: [hot]
        text: The urn ticks like something that ought to be defused.
      pie: {text: The pie is apple. The only thing in town with nothing to hide.}
      photograph:
        aliases: [photo, picture, nurse]
        text: >-
          The photograph is of Rosa at Anzio, sleeves rolled. She can still patch you up, if you
          ask.
      till:
        aliases: [cash register, register]
        tags: [fixed]
        text: The till is open, and empty down to the paper clips. You are carrying what was in it.
      apron:
        name: Rosa's apron
        aliases: [apron, rag, cloth]
        tags: [fixed]
        text: Rosa's apron is yesterday's. She has not been to bed.
      window:
        aliases: [menu, sign]
        tags: [fixed]
        text: >-
          The window says SOUP, PIE, COFFEE, backward. Through it you can see the Marguerite's
          lights.
      money:
        name: thirty dollars
        aliases: [money, dollars, cash, bills]
        tags: [fixed]
        text: >-
          The thirty dollars are mostly ones, and they smell of onions. They are in your pocket
          already.
    actions:
      - say: [finish the coffee, finish my coffee, drain the cup]
        do: [You drink it down to the grounds.]
      - say: [eat the pie, order pie, order coffee, drink coffee, have some pie, buy coffee,
              buy pie, take the pie, have a slice of pie, have a cup of coffee, have a coffee,
              pour me a cup, pour me a coffee]
        do: [Rosa serves you without looking. It is the best thing that will happen tonight.]
      - say: [take the money, pocket the money, count the money]
        do: [The thirty dollars make a thin wad. It is all that Rosa had.]
      - say: [refuse the money, give back the money]
        if: not has satchel
        do: ['"Keep it," says Rosa. "I want to be able to complain."']
      - say: [I accept, accept the case, "I'm on it"]
        do: ['"Then start at the pay office, on the pier," says Rosa, and takes your cup away.']
      - say: [sit on the end stool, sit on Anton's stool, sit at the counter, take a stool,
              sit down]
        do:
          - >-
            You take the stool next to his. Rosa notices which, and pours.
    exits:
      street:
        to: front_street
        aliases: [out, outside, door, front street]
        minutes: 1
        text: "Wet cobbles, and the pier beyond them."

  front_street:
    title: Front Street
    known: true
    aliases: [waterfront]
    text: >-
      Wet cobbles, and bunting for a bridge that nobody down here asked for. Rosa's diner and the
      union hall face the ferry pier. Beside it are the stairs to the company office. A streetcar
      runs uptown, and the shore road goes out to the bridge.
    sound: Gulls, and the Marguerite rubbing against her pilings.
    smell: Creosote and low tide.
    first:
      - >-
        Six hours. Sergeant Bloom will want three things before he trades one prisoner for another: a
        reason, a gun, and an alibi with a hole in it. On the back of a check Rosa has written the
        four people Lisko trusted: his wife Nora, Dutch Kessler, Mrs Crane and Doctor Amory.
      - goal: motive
      - goal: weapon
      - goal: alibis
    things:
      bunting:
        aliases: [flags]
        tags: [flammable]
        text: The bunting says TWO NATIONS ONE ROAD. Somebody has been using it to wipe his hands.
      cobbles:
        aliases: [cobblestones]
        article: some
        text: The cobbles came here as ballast and never got the fare home.
      gulls:
        name: the gulls
        aliases: [gull, birds]
        tags: [fixed]
        text: The gulls have heard nothing about any bridge.
      fog:
        name: the fog
        aliases: [sky, weather, mist]
        tags: [fixed]
        text: The fog is waiting out on the Sound, like everybody else, for midnight.
      newspaper:
        aliases: [newsboy, paper, late edition, headline]
        tags: [fixed]
        text: The paper has PORTER HELD IN PURSER SLAYING, under a larger piece about the ribbon.
      pilings:
        name: the pilings
        aliases: [piles, water]
        tags: [fixed]
        text: The pilings are black to the tide line, and worn to the shape of one boat.
      brick:
        name: brick wall
        aliases: [bullet hole, brick dust, bullet, wall]
        if: tipped_off
        tags: [fixed]
        text: >-
          The wall has a hole you could put your thumb in, level with your ear. A .45, and he meant
          to miss.
      streetcar:
        aliases: [tram]
        tags: [fixed]
        text: >-
          The streetcar is green and cream, with the conductor asleep in it. It takes eight minutes
          to the square.
      view:
        name: new bridge
        aliases: [bridge]
        tags: [fixed]
        text: The bridge is floodlit from end to end, like something that knows it has won.
      ferry:
        aliases: [Marguerite, boat]
        tags: [fixed]
        text: The ferry is all lit up at the end of the pier, with a thread of smoke from her stack.
      list:
        name: Rosa's list
        aliases: [Rosa's list, check, names, list of suspects]
        tags: [fixed]
        text: >-
          Rosa's list reads: Nora Lisko, at the house uptown. Dutch Kessler, union hall. Mrs Crane,
          company office. Doctor Amory, on the square. On the other side it says pie, 15 cents.
    exits:
      diner:
        to: diner
        aliases: [rosa's, rosa, cafe, lunch counter]
        minutes: 1
        text: "One lit window, with Rosa in it, wiping."
      pier:
        to: pier
        aliases: [ferry pier, dock]
        minutes: 1
        text: "A hundred yards of planks, with the Marguerite at the end."
      union hall:
        to: union_hall
        aliases: [hall, union, dutch]
        minutes: 1
        text: "Clapboard, with LOCAL 9 over the door and a good deal of shouting behind it."
      company office:
        to: company_office
        aliases: [stairs, upstairs, office, company, mrs crane]
        minutes: 1
        text: "The stairs climb to a door marked CRANE LINE. The carpet has been sold."
      uptown: {to: square, aliases: [streetcar, tram, square, town], minutes: 8}
      bridge:
        to: bridge
        aliases: [shore road, road]
        minutes: 8
        text: "The shore road runs out along the water, unlit, to the bridge and Cannery Road."
    actions:
      - say: [buy a newspaper, read the newspaper]
        do:
          - PORTER HELD IN PURSER SLAYING. It has the time right, 11:20, and spells Vidal two ways.
      - say: [ask around, question a passer-by, ask a passer-by about last night,
              look for witnesses]
        do:
          - >-
            Everybody heard nothing, and everybody is sorry about the boy. Three of them tell you to
            ask Mabel at the exchange.
      - say: [hail a cab, call a taxi, find a taxi]
        do:
          - >-
            The taxi is being decorated for tomorrow. There is the streetcar, for uptown.
      - say: [find a phone booth, look for a telephone, find a bar]
        do:
          - >-
            The only telephone down here is in the freight shed, and the only bar closed in
            sympathy. Feld sells rye, uptown.

  pier:
    title: The Ferry Pier
    known: true
    aliases: [dock, docks, wharf]
    text: >-
      The Marguerite lies at the end of her gangway, strung with light bulbs like an aunt at a
      wedding. A timetable hangs by the turnstile. Behind a stack of crates are the freight gate,
      the porter's shed and the pay office{if not seal_off}, its police seal already peeling{end}.
    sound: Water slapping under the planks.
    things:
      ship:
        name: the Marguerite
        aliases: [hull]
        tags: [fixed]
        text: The Marguerite is two hundred feet of rivets and white paint, the same at both ends.
      timetable:
        aliases: [schedule]
        text: >-
          The timetable promises a boat on the hour, forty minutes over. Tonight there is only the
          one boat, at midnight.
      turnstile:
        tags: [fixed]
        text: >-
          Teo sees passengers through the turnstile, and the deckhand punches them on the ramp.
          Nobody counts who comes off at the other side.
      gate:
        name: freight gate
        aliases: [latch]
        tags: [fixed]
        text: >-
          The freight gate leads from the car ramp straight to the pay office, out of sight of the
          turnstile. The latch is on the boat's side.
        search:
          - >-
            The latch lifts only from the boat's side. Anybody who had been punched aboard could
            walk off this way, unseen.
          - clue: gate
      crates:
        aliases: [stack, crate]
        article: some
        tags: [heavy, cover, climbable]
        text: The crates hold paper hats for four hundred.
        search:
          - >-
            The crates hold paper hats, all the way down. Behind the stack is room for a man to
            stand and not be seen from the turnstile.
      seal:
        name: police seal
        if: not seal_off
        text: The seal is gummed paper. The damp has done your housebreaking for you.
      bulbs:
        name: light bulbs
        aliases: [lights]
        article: some
        tags: [fragile]
        text: Every third bulb works.
      water:
        aliases: [sound, harbour, harbor]
        article: the
        tags: [deep]
        text: The police dragged the harbour all morning for a .38 and got a bicycle.
      planks:
        name: the planks
        aliases: [ground, boards, ramp, car ramp]
        tags: [fixed]
        text: >-
          The planks have been scrubbed for the ceremony. Whatever they knew has gone through the
          cracks.
      hats:
        name: paper hats
        aliases: [hat]
        tags: [fixed]
        text: The hats say I CROSSED LAST. There is no size that looks right.
      band:
        aliases: [musicians, guests]
        if: hours >= 5
        tags: [fixed]
        text: The band is seven firemen and a tuba, playing something with a brave face on it.
      gangway:
        tags: [fixed]
        text: The gangway is roped with crepe paper. Nobody is stopping anybody from going aboard.
    actions:
      - say: [peel off the seal, peel the seal, break the seal, remove the seal, tear off the seal,
          pull off the seal, take the seal, cut the seal]
        if: not seal_off
        else: The seal is already off.
        do: [set: seal_off, It comes away in one piece. The pay office is yours.]
      - say: [examine the freight gate, try the freight gate, open the freight gate]
        do:
          - >-
            The freight gate leads from the car ramp straight to the pay office, out of sight of the
            turnstile, and the latch lifts only from the boat's side.
          - clue: gate
      - say: [ask around, look for witnesses, question the dockers, ask around for witnesses]
        do:
          - >-
            Two men are stringing bulbs, and both were home in bed. The night shift on this pier is
            Teo Vidal. The crew are aboard.
      - say: [buy a ticket]
        do:
          - >-
            The window opens at eleven. You can walk aboard for nothing until then.
      - say: [take a paper hat, put on a paper hat]
        do:
          - >-
            You try one. It is hard to detect anything in it, and you put it back.
      - say: [time the walk from the shed, pace out the distance,
              measure the distance to the pay office, reconstruct the crime]
        do:
          - >-
            Forty yards from the shed to the pay office, and the crates hide one from the other.
            Half a minute would be time enough to go round the far side.
    exits:
      pay office:
        to: pay_office
        text: >-
          A plank hut behind the crates, with one small hole in its window.
        aliases: [office, in, inside, crime scene, scene of the crime]
        minutes: 1
      ferry:
        to: car_deck
        aliases: [gangway, aboard, boat, marguerite, ship]
        minutes: 1
        text: "The gangway is roped with crepe paper. Nobody is stopping anybody from going aboard."
      shed:
        to: shed
        aliases: [freight shed, porter's shed]
        minutes: 1
        text: >-
          Corrugated iron, forty yards from the pay office. Something white has been tracked out of
          it.
      street: {to: front_street, aliases: [front street, out], minutes: 1}

  shed:
    title: The Freight Shed
    known: true
    aliases: [Teo's shed, porter's shed, porter shed]
    text: >-
      Teo's kingdom: a hand truck, a stool with a guitar book on it, and a long ladder. There is a
      telephone on the wall. A sack of flour has split, and nobody has swept the floor since.
    smell: Flour, tar, and a thread of carbolic.
    things:
      floor:
        aliases: [flour, sack, footprints, prints, tracks, heel, ground]
        tags: [fixed]
        text: &heel_text >-
          Teo's boots go out through the flour at a run. On top of them a narrow leather heel comes
          in, stands at the telephone, and leaves toward the shore road. It has skidded too much to
          show a size, or a sex.
        search: &heel [*heel_text, clue: heel]
      telephone:
        aliases: [phone, receiver, wall, operator]
        tags: [fixed]
        text: The receiver has been wiped, which is a first for it. The operator would answer.
      ladder:
        aliases: [paint, red paint, rungs]
        tags: [heavy]
        text: >-
          The ladder is forty feet, put back in a hurry. The top rungs are sticky with red paint.
      book:
        name: guitar book
        aliases: [stool, guitar]
        text: >-
          The guitar book is Play in a Day. It lies face down at lesson two, where he was when he
          heard the shot.
        search: [A pressed ticket marks the place. He has been practising on a broom.]
      truck: {name: hand truck, aliases: [trolley], text: Teo has painted a racing stripe on the
        hand truck.}
    actions:
      - say: [examine the floor, examine the footprints, follow the footprints]
        do: *heel
      - say: [use the telephone, pick up the telephone, call the operator, ask the operator,
              ask the operator who rang, ask the operator about last night, ring the exchange,
              ring the operator]
        do:
          - >-
            "Not the boathouse again?" says the operator. "That's who this phone wanted at 11:22 last
            night. I can't discuss it on the line. I'm at the exchange, on the square."
          - clue: pier_call
      - say: [sniff the receiver, smell the telephone]
        do:
          - >-
            Carbolic, where somebody held it with a handkerchief.
          - clue: carbolic
      - say: [take a sample of the flour, sketch the footprint]
        do:
          - >-
            You draw the heel on the back of Rosa's check, life size. It would fit half the good
            shoes in town.
          - clue: heel
    exits:
      pier: {to: pier, aliases: [out, outside, door], minutes: 1}

  pay_office:
    title: The Pay Office
    known: true
    aliases: [crime scene, scene of the crime, murder scene, Lisko's office]
    text: >-
      A chalk outline sits, more than lies, behind the desk. There are two cups on the blotter, a
      cash box, a pension roll on a nail, and a cold radiator under the window.
    smell: Stale coffee, and the line's carbolic soap.
    things:
      radiator:
        tags: [fixed]
        aliases: [gap, heater]
        text: The radiator is cast iron, with a dark gap beneath it.
        search: &radiator
          - if: knows casing
            then: [Nothing more under the radiator but fluff.]
            else:
              - You get down where a policeman's knees won't go. Something rolls out from under the radiator.
              - give: shell
              - clue: casing
      desk:
        tags: [heavy, cover]
        text: &desk_text >-
          Nothing on the desk has been disturbed, and nothing is under it. Lisko sat down here with
          his caller, and poured.
        search: &desk [*desk_text, clue: guest]
      roll:
        name: pension roll
        aliases: [list, nail, names, crosses, cross]
        text: &roll_text >-
          The pension roll lists forty old hands, paid monthly. Lisko has pencilled a small cross
          beside eleven of them: Aho, Brisco, Quill and eight more.
        search: &roll [*roll_text, clue: roll]
      outline:
        name: chalk outline
        aliases: [chalk, body, blood, bloodstains, bloodstain, stain, stains, blood stains]
        text: >-
          The outline is of a man shot once, from across the desk. There is a little blood, all in
          one place. He never got up, and nothing was knocked over.
      window:
        aliases: [glass, hole, bullet hole, bullet]
        tags: [fragile]
        text: The window has one neat hole, on the small side. The bullet is somewhere in the Sound.
      lock:
        name: door lock
        aliases: [keyhole, door, office door, forced entry, latch]
        tags: [fixed]
        text: The lock has not a scratch on it. Lisko opened the door himself.
      pot:
        name: coffee pot
        aliases: [coffee, percolator, hot plate]
        tags: [fixed]
        text: The pot was made for two, with the good coffee.
      cups:
        aliases: [cup, two cups, chip, coffee cups]
        text: &cups_text >-
          Two cups, both poured. The visitor got the one without the chip, did not drink, and left a
          trace of carbolic on the handle. Lisko knew his caller.
        article: the
        tags: [fixed]
        search: &cups [*cups_text, clue: guest, clue: carbolic]
      cash_box:
        name: cash box
        aliases: [box, cash, safe, strongbox]
        text: >-
          The cash box is unlocked, with $212 in it and a slip that says $212. This was no robbery.
        tags: [fixed]
      drawers:
        aliases: [drawer, desk drawers, desk drawer]
        text: Three drawers, all shut, and none of them forced.
        article: the
        tags: [fixed]
        search:
          - >-
            The drawers hold pencils in order of length, pay envelopes, peppermints. On top is a
            streetcar transfer from Monday, punched for St Brendan's. Nobody has been through them
            but you.
      files:
        name: ledgers
        aliases: [cabinet, papers, ledger, ledgers, books]
        text: >-
          The ledgers are twenty-six years of ticket counts, all correct. The pension papers are
          kept at the company office.
        article: the
        tags: [fixed]
      wastebasket:
        aliases: [bin, waste basket, trash, wastepaper basket, trash can, garbage, note, notes,
              ashtray]
        text: >-
          The wastebasket holds peppermint papers, and three false starts at a note that begins "Old
          friend".
        tags: [fixed]
      chair:
        aliases: [visitor's chair, chairs, shooter, angle, struggle]
        text: >-
          The visitor's chair is drawn up square to the desk, and in line with the hole in the
          window. There was no struggle. The shot was fired sitting down.
        tags: [fixed]
      blotter:
        aliases: [pad, impressions, desk pad]
        tags: [fixed]
        text: >-
          The blotter is fresh this week, and pressed with one sum, done three times: eleven men, by
          seven years. It comes to about forty-one thousand.
      calendar:
        aliases: [appointment book, diary, datebook, appointments]
        tags: [fixed]
        text: >-
          Yesterday is ringed on the calendar, and says "after the 11". He did not write down who.
          His real notes would be in his cabin, on the boat.
      telephone:
        aliases: [phone, receiver]
        tags: [fixed]
        text: >-
          The telephone has one brown thumbprint on it. Teo rang the police from here, which is not
          what murderers do.
    actions:
      - say: [look under the radiator, examine the radiator, search the floor, examine the floor,
          examine the gap, reach under the radiator]
        do: *radiator
      - say: [examine the desk, toss the desk, look under the desk]
        do: *desk
      - say: [take the money, take the cash, steal the cash box]
        do: [One person is in jail over this room already. You leave it.]
      - say: [read the pension roll, examine the pension roll]
        do: *roll
      - say: [dust for fingerprints, check for fingerprints, look for prints]
        do: [The police have left grey powder on everything. The visitor's cup was wiped first.]
      - say: [examine the cups, smell the cups, sniff the cups, taste the coffee]
        do: *cups
      - say: [take the pension roll, pocket the pension roll, copy the names]
        do:
          - >-
            You copy out the eleven names with crosses, Aho, Brisco and Quill at the top, and leave
            the roll on its nail.
          - clue: roll
      - say: [count the money, is there any money missing, is anything missing from the cash box,
              check the cash box]
        do:
          - >-
            Two hundred and twelve dollars, and a slip in Lisko's pencil that agrees. Nothing is
            missing.
      - say: [rub a pencil over the blotter, check the blotter for impressions, shade the blotter]
        do:
          - >-
            One sum comes up, done three times: eleven men, by seven years. It makes about forty-one
            thousand.
      - say: [reconstruct the shooting, trace the line of fire]
        do:
          - >-
            There was no struggle. The visitor sat square to the desk, four feet off, and fired once
            from the chair. An automatic would have thrown its shell to the right, toward the
            radiator.
          - clue: guest
      - say: [look for footprints, look for tracks]
        do:
          - >-
            Four policemen have walked over everything. The freight shed, across the pier, may have
            been luckier.
      - say: [what do the crosses mean, think about the crosses]
        do:
          - >-
            {if knows dead_men}They mean what crosses generally mean. All eleven are dead, and still
            being paid.{else}He did not leave a key. Aho, Brisco, Quill: his widow might know the
            names, or the union, or the undertaker.{end}
      - say: [take the cup, bag the cup, take the cup as evidence]
        do:
          - >-
            The cup has been wiped, so it would prove nothing in court. You keep the smell:
            carbolic, on the handle of the good one.
          - clue: carbolic
    exits:
      pier: {to: pier, aliases: [out, outside, door], minutes: 1}

  company_office:
    title: The Company Office
    known: true
    aliases: [Mrs Crane's office, ferry company]
    text: >-
      Pale squares on the wallpaper show where the paintings were. What remains is a rolltop desk, a
      model of the Marguerite and a corded trunk. A door is lettered FILE ROOM, and stairs go down
      to the street.
    smell: Carbolic soap, and plate polish.
    people: [crane]
    things:
      desk:
        name: rolltop desk
        aliases: [drawer, rolltop]
        tags: [heavy, cover]
        text: One drawer of the desk hangs open on an empty holster.
        search: &pawn_tickets
          - Under the empty holster are nine pawn tickets from Feld's on the square.
          - clue: pawned
      model:
        aliases: [model ship]
        tags: [fragile, loose]
        text: The model is better maintained than the original.
        search: [The deckhouse lifts off. It is where she keeps the tea bag.]
      wallpaper:
        aliases: [squares, paintings, walls]
        text: The wallpaper shows five paintings gone, one at a time, to judge by the fading.
      ring:
        name: Mrs Crane's ring finger
        aliases: [ring, finger, band, hand, dress]
        if: hours < 5
        tags: [fixed]
        text: >-
          The mark of her ring is forty years deep and about a month old. Her cuffs have been inked
          where they fray.
      inkwell:
        aliases: [ink, pen]
        tags: [fixed]
        text: Two inkwells, red for the line and green for the pension fund. The green nib is wet.
      door:
        name: file room door
        aliases: [lock]
        tags: [fixed]
        text: >-
          {if files_open}The file room is unlocked.{else}The file room door has pebbled glass and an
          elderly lock. Mrs Crane has the key, and might be asked.{end}
      holster:
        aliases: [empty holster]
        text: >-
          The holster was made for a .38, and has dust in it. It lies on a wad of something.
        tags: [fixed]
      tickets:
        name: pawn tickets
        if: knows pawned
        aliases: [tickets, pawn ticket]
        text: >-
          Nine pawn tickets, from Feld's. Five paintings, a ring, spoons, one revolver in August,
          and a tea service dated last night.
        article: the
        tags: [fixed]
      shoes:
        aliases: [boots, feet, heels, Mrs Crane's shoes]
        article: the
        if: hours < 5
        tags: [fixed]
        text: >-
          Mrs Crane wears buttoned boots with a narrow leather heel. There is white powder round the
          buttons.
      trunk:
        aliases: [luggage, label, corded trunk]
        tags: [heavy, fixed]
        text: >-
          The trunk is labelled for the other side, NOT WANTED BACK. It weighs very little, for
          seventy years.
    actions:
      - say: [ask for the file room key, ask to see the files, ask permission,
              ask Mrs Crane to unlock the door, ask to see the pension records]
        if: not files_open and hours < 5
        do:
          - >-
            {if attitude crane < -1}Mrs Crane drops the key on the floor between you. "Since it will
            take you out of my sight."{else}"Look all you like," says Mrs Crane, and unlocks the file
            room.{end}
          - set: files_open
      - say: [lift the holster, look under the holster, examine the wad, read the wad]
        if: not knows pawned
        do: *pawn_tickets
      - say: [confront Mrs Crane with the pawn tickets, show Mrs Crane the pawn tickets,
              hold up the pawn tickets, take the pawn tickets, care to explain these]
        if: knows pawned and hours < 5 and not knows crane_clear
        do:
          - >-
            She looks at the tickets, and gives up. "I pawned the revolver in August. Last night at
            twenty past eleven I was pawning my mother's teapot, to meet today's wages. Put those
            back, please."
          - clue: crane_clear
      - say: [promise Mrs Crane discretion, reassure Mrs Crane, I can be discreet,
              it will go no further, your secret is safe with me]
        if: >-
          hours < 5 and not knows crane_clear and (knows pawned or knows crane_story or knows
          holster)
        do:
          - >-
            She studies you for some time. "I have been selling things, yes. The revolver went in
            August. Last night at twenty past eleven I was at Mr Feld's back door with my mother's
            teapot, to meet today's wages."
          - clue: crane_clear
    exits:
      file room:
        to: file_room
        aliases: [files, door, records]
        minutes: 1
        if: files_open
        else: The file room door is locked. Mrs Crane might be asked about it, or the lock picked or
            forced.
        pick: {stat: dex, skills: [lockpicking], level: 1}
        force: {stat: str, level: 1}
      street: {to: front_street, aliases: [stairs, down, downstairs, out, front street], minutes: 1}
    first:
      - if: hours < 5
        then: ['"I own this line for a few hours more," says Mrs Crane. "You may be brief."']

  file_room:
    title: The File Room
    text: Sixty years of paper under one bulb. The dust is thick on every cabinet but the one marked
        PENSIONS.
    things:
      cabinet:
        name: pension cabinet
        aliases: [cabinets, files, pension files, pensions, paper, papers, records, certificates,
              drawer, Aho, Brisco, Quill, pensioners, file, folders, signature]
        tags: [heavy]
        text: &files_text >-
          A pensioner must be certified alive every spring. Most get a note from a priest or a
          landlady. Eleven, among them Aho, Brisco and Quill, are bedridden at the Seamen's Rest,
          Cannery Road, whose Warden kindly collects their cheques. The signature is a scrawl, in
          green ink.
        search: &files [*files_text, clue: roll, clue: certified]
      bulb: {aliases: [light], tags: [fragile], text: The bulb is twenty-five watts. The company is
        economising.}
      dust: {article: the, text: The dust has one set of thumb marks. Lisko was here this week.}
    actions:
      - say: [read the pension files, examine the cabinet, open the cabinet, pull the pension files,
              pull the papers, look up Aho, look up the pensioners, dig out the records,
              take the files]
        do: *files
    exits:
      office: {to: company_office, aliases: [out, door], minutes: 1}

  union_hall:
    title: The Union Hall
    known: true
    tags: [crowded]
    text: >-
      Thirty men who will be out of work tomorrow sit round a stove. The chairs have been pushed
      back from the card table to leave a square of bare floor. A banner sags over the door. By the
      president's chair are his gavel and a packed seabag.
    smell: Wet wool, turpentine and carbolic soap.
    people: [dutch]
    things:
      stove: {tags: [hot], text: They are burning the bridge company's pamphlets in the stove.}
      chairs:
        aliases: [chair]
        article: some
        tags: [loose]
        text: "Folding chairs, several of them folded the wrong way."
      table:
        name: card table
        aliases: [cards, deck]
        tags: [heavy, cover]
        text: The deck on the card table is still in its cellophane.
        search:
          - >-
            The deck has never been opened, and the score pad is blank. Nobody played cards here
            last night.
      banner: {tags: [flammable, loose], text: The banner says FERRYMEN'S LOCAL 9. WE CARRY YOU.}
      men:
        aliases: [crowd, crew, ferrymen]
        article: the
        text: The men let Dutch do the talking. It is what they pay dues for.
      stoker:
        name: Moose
        pronoun: he
        if: not challenged
        tags: [fixed]
        text: Moose is the one using two chairs. Say the word and he will fight you.
      floor:
        aliases: [boxing ring, square, square of bare floor, bare floor]
        text: The bare floor is where the local settles points of order.
      cuffs:
        aliases: [stains, stain, sleeves]
        article: the
        text: Dutch's cuffs are stiff with something red, and he has been scrubbing at it.
      gavel:
        aliases: [hammer, Dutch's pistol, Dutch's gun, Dutch's .32]
        tags: [fixed]
        text: &gavel_text >-
          The gavel is a .32 automatic, engraved to Sgt Kessler and held by the wrong end. The
          barrel was poured full of lead years ago, to give it authority.
        search: &gavel [*gavel_text, clue: dutch_gun]
      seabag:
        aliases: [sea bag, duffel, luggage]
        tags: [fixed]
        text: >-
          The seabag holds everything he owns, with a one-way ticket under the cord and a label in
          green ink.
      pamphlets:
        name: the pamphlets
        aliases: [pamphlet]
        tags: [fixed]
        text: >-
          The pamphlets are called YOUR FUTURE IN TOLL COLLECTION. They burn with a slight smell of
          glue.
      turpentine:
        name: can of turpentine
        aliases: [turpentine, rag, brush]
        tags: [fixed]
        text: >-
          The can is behind the stove, with a four-inch brush in it. The turpentine has gone red.
      boots:
        aliases: [shoes, feet, heels, Dutch's shoes, Dutch's boots]
        article: the
        tags: [fixed]
        text: >-
          Dutch is in his speech-making shoes, with a narrow leather heel. There is flour in the
          laces.
      hands:
        name: Dutch's hands
        aliases: [fists, knuckles, Dutch's hands]
        tags: [fixed]
        text: Dutch's hands are red in every crease, and scrubbed raw with carbolic soap.
    actions:
      - say: [fight Moose, accept the challenge, challenge Moose, box with Moose, punch Moose,
              take on Moose, go a round with Moose, step into the ring, accept,
              challenge Moose to a fight, bring on Moose, bring him on, I'll go a round with him,
              go a round, go a round with him, I'll fight him, I'll fight Moose,
              step into the square, put my fists up, put up my fists, raise my fists,
              square up to Moose, I'll go a round with Moose, I'll take on Moose,
              I'm ready to fight, dance with Moose, take off my coat, say Moose let's go,
              roll up my sleeves]
        if: not challenged
        obvious: true
        do: [draw: bout]
      - say: [pull down the banner, tear down the banner, throw the banner over Moose,
          pull the banner down on Moose, pull the banner down over Moose, pull the banner,
          drop the banner on Moose, take the banner]
        if: not clear
        else: Thirty men watch you reach for their banner. You straighten it.
        again: The banner has done its bit for the union.
        test: {stat: dex, level: 1}
        success: [WE CARRY YOU comes down over Moose's head. He swings at where you were., forward: 2]
        failure: [The banner stays up. Moose has noticed where your hands are.]
      - say: [hit Moose with a chair, swing a chair at Moose, throw a chair at Moose, grab a chair,
          take a chair, break a chair over Moose]
        if: not clear
        else: You take a chair. Somebody moves his feet to let you.
        again: '"One chair a bout," says Dutch. It will have to be fists.'
        test: {stat: str, skills: [brawling], level: 1}
        success:
          - The chair folds round Moose the wrong way. "Furniture ain't hardware," Dutch rules.
          - wound: {moose: d6}
        failure: [Moose takes the chair away from you and sets it down in its row.]
      - say: [help Moose up, shake hands with Moose, buy Moose a drink]
        if: defeated moose
        do: ['Moose takes your hand and nearly keeps it. "You lead with your chin," he says kindly.']
      - say: [buy a round, buy a round of drinks]
        do: ['"Dry hall," says Dutch. "Bylaws. Now if a man was to be handed a pint of rye, personally."']
      - say: [give up, I give up, throw in the towel, concede, I yield, enough]
        if: challenged and not clear
        do:
          - >-
            "That's a bout," says Dutch, and Moose sits down again to applause. "No shame in it. No
            answers, either. There's always rye."
          - remove: moose
          - unset: challenged
          - draw: hardware_back
      - say: [talk to the men, question the ferrymen]
        if: clear
        do:
          - >-
            "Playing cards," say thirty men, like a hymn. One of them adds, "All night, on the
            ground."
      - say: [talk to Moose, question Moose]
        if: not challenged
        do: ['Moose looks at Dutch for the answer. "Cards," he says. "Want to fight?"']
      - say: [examine the gavel, pick up the gavel]
        do: *gavel
      - say: [shake hands with Dutch, shake Dutch's hand]
        if: clear
        do: ['It is like being docked. "Get whoever it was," he says.']
    hints:
      - if: not clear
        text: Punch Moose, or trip him. Fists only knock you out, and you can always walk away.
    exits:
      street:
        to: front_street
        aliases: [out, outside, door, front street]
        minutes: 1
        # Walking out calls the bout off, so that nobody comes back to it armed.
        do:
          - draw: hardware_back
          - if: challenged and not defeated moose
            then: [Moose sits down again to applause., remove: moose, unset: challenged]
          - if: defeated moose
            then: [{remove: moose}]
    first:
      - >-
        "A detective," says Dutch Kessler. "Anybody who wants my confidence can go a round with
        Moose for it."

tables:
  # Each has one entry, so that several actions can share its effects.
  bout:
    - - set: challenged
      - A stoker called Moose gets up, and goes on getting up. "Fists," says Dutch. "No hardware."
      - {if: has revolver_38, then: [take: revolver_38, set: checked_38]}
      - {if: has automatic_9mm, then: [take: automatic_9mm, set: checked_9mm]}
      - {if: has automatic_45, then: [take: automatic_45, set: checked_45]}
      - {if: has hunting_knife, then: [take: hunting_knife, set: checked_knife]}
      - spawn: {enemy: moose, range: close}
  hardware_back:
    - - {if: checked_38, then: [give: revolver_38, unset: checked_38]}
      - {if: checked_9mm, then: [give: automatic_9mm, unset: checked_9mm]}
      - {if: checked_45, then: [give: automatic_45, unset: checked_45]}
      - {if: checked_knife, then: [give: hunting_knife, unset: checked_knife]}
