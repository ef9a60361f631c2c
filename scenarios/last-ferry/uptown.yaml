scenes:
  square:
    title: Courthouse Square
    text: >-
      A bronze fisherman points at the police station. Across from him are Feld's pawnshop and the
      doctor's surgery. Lisko's house is up the hill, the churchyard is behind St Brendan's, and
      the streetcar runs down to the waterfront.
    things:
      statue:
        name: bronze fisherman
        aliases: [fisherman, statue]
        tags: [cover, climbable, fixed]
        text: TO THOSE WHO DID NOT COME BACK. A gull has the post for life.
    exits:
      police station: {to: station, aliases: [police, station, cops, bloom, sergeant], minutes: 1}
      pawnshop: {to: pawnshop, aliases: [feld's, feld, shop, pawn shop, pawnbroker], minutes: 1}
      surgery: {to: surgery, aliases: [doctor's, doctor's office, doctor, doc, amory, clinic], minutes: 1}
      house: {to: house, aliases: [hill, up, lisko's house, home, nora, widow], minutes: 6}
      churchyard: {to: churchyard, aliases: [church, cemetery, graveyard, st brendan's], minutes: 2}
      waterfront: {to: front_street, aliases: [streetcar, tram, down, downtown, front street, street], minutes: 15}

  station:
    title: The Police Station
    tags: [safe]
    text: >-
      A high desk, a slow clock, and the Lisko case file lying where any taxpayer could read it. A
      corridor leads to the cells.
    people: [bloom]
    things:
      file:
        name: case file
        aliases: [statements, statement, report, medical report, folder]
        text: &file_text >-
          Shot heard at 11:20. Doctor Amory's report, in green ink, finds a .38 revolver wound, and the company's
          .38 is missing. Four people had Lisko's ear this week, and gave statements. The widow:
          home all night. Kessler of the union: playing cards. Mrs Crane, the owner: in bed with a
          book. The doctor: on the eleven o'clock boat, at the rail all the way, no stops, in on
          time, punched ticket attached.
        search: &file
          - *file_text
          - clue: shot
          - clue: report
          - clue: nora_story
          - clue: dutch_story
          - clue: crane_story
          - clue: amory_story
      desk: {tags: [cover, fixed], text: Built so that everybody has to look up to the law.}
      clock: {text: "It is really {time}. The clock is still making inquiries."}
    actions:
      - say: [read the case file, examine the case file, open the case file, take the case file]
        do: *file
    exits:
      cells: {to: cells, aliases: [corridor, cell, jail, teo], minutes: 1}
      square: {to: square, aliases: [out, outside, door], minutes: 1}

  cells:
    title: The Cells
    tags: [safe]
    text: Three cells and one customer. Behind the bars are a cot, and a supper tray that has not
        been touched.
    people: [teo]
    things:
      bars:
        aliases: [lock, cell]
        article: the
        tags: [fixed]
        text: The only way through them is with another name.
      cot: {aliases: [bed], text: They have taken his belt and his bootlaces.}
      tray: {name: supper tray, aliases: [supper, food], text: Beans. He is used to better.}
    exits:
      station: {to: station, aliases: [out, corridor, desk], minutes: 1}

  surgery:
    title: The Doctor's Surgery
    text: >-
      Half the town was born on that couch. The shelves are bare, {if hours < 4}a steamer trunk
      stands strapped by the door, {end}a pen lies by the telephone, and one photograph is still on
      the wall.
    smell: Carbolic.
    people: [amory]
    things:
      trunk:
        name: steamer trunk
        if: hours < 4
        aliases: [luggage, labels, label]
        tags: [heavy, cover]
        text: New, and expensive for a man who gets paid in salmon. The label says Valparaiso.
        search:
          - The straps let you get one hand in. Linen suits, a chess set, and a small velvet case, empty.
      photograph:
        aliases: [photo, picture]
        text: France, 1918. Grinning men in bandages present a young captain with something small in
            a velvet case.
      pen:
        aliases: [blotter, ink, fountain pen]
        text: &pen_text A fat gold fountain pen. The blotter is freckled with green.
        search: &pen [*pen_text, clue: green_ink]
      telephone:
        aliases: [phone, receiver]
        tags: [fixed]
        text: The only thing not packed. Its dial is polished by one short number.
      couch: {tags: [heavy, cover], text: Horsehair and oilcloth.}
      shelves: {aliases: [shelf], article: the, text: Only rings in the dust.}
    actions:
      - say: [examine the pen, examine the blotter, take the pen]
        do: *pen
      - say: [call the police, call Bloom, telephone Bloom, phone the police,
          use the phone to call the police]
        do: ['"I can see you from my window," says Bloom. "Accuse somebody or get off the line."']
      - say: [use the telephone, pick up the telephone, call the operator, ask the operator,
          make a call, dial the telephone, check the telephone, ring the operator]
        do:
          - >-
            "Cannery Road again, Doctor?" says the operator, before you can speak. "I'll try the
            boathouse." You hang up gently.
          - clue: calls
      - say: [open the trunk, tell Amory to open the trunk, make Amory open the trunk]
        if: hours < 4
        do:
          - >-
            "By all means." He undoes the straps himself. Linen suits, a chess set, and a small
            velvet case, shaped for a pistol and empty.
    exits:
      square: {to: square, aliases: [out, outside, door], minutes: 1}

  pawnshop:
    title: Feld's Pawnshop
    text: >-
      Sextants, accordions, and {if has tea_service}a gap{else}a silver tea service too good for the
      company it keeps{end}. The register lies on the counter, under the proprietor's elbow.
    people: [feld]
    sells: [rye, vest, spare_ammunition, tea_service, accordion, sextant]
    things:
      register:
        aliases: [book, ledger]
        text: Every pledge and every cartridge, as the law requires. Feld would have to be talked
            round, or paid, or looking elsewhere.
      silver:
        name: silver tea service
        if: not has tea_service
        aliases: [tea service, teapot, silver]
        text: Every piece has a C on it. The tag is dated last night.
      sextants:
        aliases: [accordions, accordion, sextant]
        article: some
        tags: [loose]
        text: What a port sells first and what it sells last.
      counter: {tags: [cover, fixed], text: Glass over a hundred wedding rings.}
    actions:
      - say: [read the register, sneak a look at the register, peek at the register, steal the
          register, search the register, distract Feld]
        test: {stat: int, skills: [observation, stealth], level: 1}
        again: Mrs Crane's silver at 11:20 last night, her .38 in August, and Doctor Amory's .32
            cartridges on Wednesday.
        success:
          - >-
            You admire an accordion and read upside down. Last night, 11:20, Mrs Crane, one tea
            service. August, Mrs Crane, one .38 revolver, unredeemed. Wednesday, Doctor Amory, one
            box of cartridges for his .32 automatic.
          - clue: crane_clear
          - clue: his_gun
        failure:
          - The elbow slides across the page. It is ten minutes before he looks away again.
          - time: 10
    exits:
      square: {to: square, aliases: [out, outside, door], minutes: 1}

  house:
    title: Lisko's House
    text: >-
      A scrubbed kitchen, filling up with the neighbours' casseroles. A bundle of letters and an
      insurance policy lie on the table. A woman's coat hangs by the stove.
    people: [nora]
    things:
      letters:
        aliases: [bundle, invitations, envelopes, mail, letter]
        article: the
        text: &letters_text >-
          Lisko wrote to every pensioner's old home, inviting him to the last crossing. Eleven
          letters came back marked DECEASED: Aho, Brisco, Quill. On the top one he has written,
          "Paid him Friday."
        search: &letters [*letters_text, clue: dead_men]
      coat:
        aliases: [pocket, pockets]
        text: Still damp, with coarse brown hairs down the front. It has pockets.
        search:
          - The coat is damp, and has coarse brown hairs down the front. In the pocket is a ferry ticket.
          - give: stub
          - clue: stub
      policy:
        name: insurance policy
        aliases: [insurance]
        text: &policy_text The policy is for five thousand dollars, payable to the widow. It was
            taken out in 1931.
        search: &policy [*policy_text, clue: policy]
      casseroles: {aliases: [casserole, food], article: the, text: "Tuna, tuna and tuna."}
      table: {tags: [heavy], text: Laid for two. She did it without thinking.}
      stove: {tags: [hot], text: The kettle has boiled dry.}
    actions:
      - say: [read the letters, examine the letters, take the letters, open the letters]
        do: *letters
      - say: [read the insurance policy, examine the insurance policy]
        do: *policy
    exits:
      square: {to: square, aliases: [out, outside, door, down, hill], minutes: 6}

  churchyard:
    title: St Brendan's Churchyard
    tags: [dark]
    text: >-
      The ferrymen's graves are along the wall, where they can see the water. The grass in front of
      them has been trodden flat. There is one new hole.
    items: [spade]
    things:
      graves:
        aliases: [grave, headstones, stones, gravestones, tombstones, names]
        article: the
        text: &graves_text >-
          Aho, 1944. Brisco, 1946. Quill, 1947. Somebody has rubbed the moss off eleven stones.
          {if knows roll}All eleven are on this month's pension roll.{else}The names mean nothing to
          you yet.{end}
        search: &graves
          - *graves_text
          - {if: knows roll, then: [clue: dead_men]}
      grass:
        aliases: [footprints, tracks]
        article: the
        text: "One man, small feet, going from stone to stone. He dropped a peppermint."
      hole: {tags: [deep], text: For Monday. Lisko will be next to Quill.}
      wall: {tags: [cover, climbable], text: Beach stones and mortar.}
    actions:
      - say: [read the headstones, examine the graves]
        do: *graves
    exits:
      square: {to: square, aliases: [out, gate], minutes: 2}
