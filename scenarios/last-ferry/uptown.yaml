scenes:
  square:
    title: Courthouse Square
    known: true
    aliases: [uptown]
    text: >-
      A bronze fisherman points at the police station. Across from him are Feld's pawnshop, the
      doctor's surgery, the telephone exchange and Lovejoy's funeral parlour.
      Lisko's house is up the hill, the churchyard is behind St Brendan's, and
      the streetcar runs down to the waterfront.
    things:
      statue:
        name: bronze fisherman
        aliases: [fisherman, statue, plaque, memorial]
        tags: [cover, climbable, fixed]
        text: &plaque_text >-
          The statue is inscribed TO THOSE WHO DID NOT COME BACK. A plaque adds that in 1919 the
          town gave a .32 automatic to each of the three who did: Major Crane, Captain Amory and
          Sergeant Kessler.
        search: &plaque [*plaque_text, clue: three_guns]
      church:
        name: St Brendan's clock
        aliases: [clock, tower, steeple]
        tags: [fixed]
        text: St Brendan's clock says {time}, and it is the one that the captain goes by.
      gull:
        aliases: [bird]
        tags: [fixed]
        text: The gull has the look of a witness who has been got at.
      courthouse:
        aliases: [bank]
        tags: [fixed]
        text: The courthouse is dark until Monday, when it expects Teo Vidal.
      streetcar:
        aliases: [tram]
        tags: [fixed]
        text: The streetcar is in no hurry, and takes eight minutes to the waterfront.
    actions:
      - say: [examine the statue, read the plaque]
        do: *plaque
    exits:
      police station:
        to: station
        aliases: [police, station, cops, bloom, sergeant]
        minutes: 1
        text: "Brick, with a blue lamp. One window is lit, and has a pair of feet in it."
      pawnshop:
        to: pawnshop
        aliases: [feld's, feld, shop, pawn shop, pawnbroker]
        minutes: 1
        text: "Three brass balls, and a window full of other people's plans."
      surgery:
        to: surgery
        aliases: [doctor's, doctor's office, doctor, doc, amory, clinic]
        minutes: 1
        text: "A good front door, with four screw holes where the doctor's plate used to be."
      exchange:
        to: exchange
        aliases: [telephone exchange, operator, switchboard]
        minutes: 1
        text: "One lit window over the bank, with every wire in town going in at it."
      funeral parlour:
        to: parlour
        aliases: [undertaker, "lovejoy's", parlor, funeral home, morgue]
        minutes: 1
        text: "Lovejoy and Son. One urn, one fern, and the best paint on the square."
      house:
        to: house
        aliases: [hill, up, lisko's house, home, nora, widow]
        minutes: 4
        text: >-
          A small house at the top of the hill. A neighbour is coming away from it without a dish.
      churchyard:
        to: churchyard
        aliases: [church, cemetery, graveyard, st brendan's]
        minutes: 2
        text: "A wall, a yew, and a gate that somebody has lately oiled."
      waterfront: {to: front_street, aliases: [streetcar, tram, down, downtown, front street, street], minutes: 8}

  station:
    title: The Police Station
    known: true
    aliases: [precinct]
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
          The file has the shot heard at 11:20. The company's .38 is missing from Mrs Crane's desk,
          so the wound is put down to a .38. Four people had Lisko's ear this week. The widow, who
          gets $5,000: home all night, alone. Kessler of the union, who threatened him on Tuesday:
          playing cards. Mrs Crane, the owner: in bed with a book. Doctor Amory: on the eleven
          o'clock boat, punched ticket attached.
        search: &file
          - *file_text
          - clue: shot
          - clue: report
          - clue: nora_story
          - clue: dutch_story
          - clue: crane_story
          - clue: amory_ticket
          - clue: policy
          - clue: quarrel
      desk:
        tags: [cover, fixed]
        text: The desk was built so that everybody has to look up to the law.
        search:
          - >-
            Bloom moves his feet so that you can see there is nothing under them. Everything he has
            is in the case file.
      clock: {text: "It is really {time}. The clock is still making inquiries."}
      safe:
        tags: [fixed]
        text: >-
          The safe is green, with a landscape on the door. {if raided or money_safe}For once there
          is something in it.{else}It holds the sergeant's lunch.{end}
        search: ['"No," says Bloom, as you eye the safe.']
      ticket:
        name: the doctor's ticket
        aliases: [punched ticket]
        tags: [fixed]
        text: >-
          The doctor's ticket is clipped to the file. Thursday, 11 p.m., one foot passenger,
          punched.
      shoes:
        aliases: [boots, feet, heels, Bloom's shoes]
        article: the
        tags: [fixed]
        text: Bloom's shoes are police issue, and easy to study, being on the desk.
      pen:
        aliases: [ink, inkwell, pencil, typewriter]
        tags: [fixed]
        text: The station's ink is county issue, and blue-black.
    actions:
      - say: [read the case file, examine the case file, open the case file, take the case file]
        do: *file
    exits:
      cells:
        to: cells
        aliases: [corridor, cell, jail, teo]
        minutes: 1
        text: "Green paint to shoulder height. Somebody at the far end is humming lesson two."
      square: {to: square, aliases: [out, outside, door], minutes: 1}
    first:
      - >-
        "Rosa's detective," says Sergeant Bloom. "The file's there, the boy's in back. Bring me a
        better name and I'll listen. Once."

  cells:
    title: The Cells
    known: true
    aliases: [jail]
    tags: [safe]
    text: Three cells and one customer. Behind the bars are a cot, and a supper tray that has not
        been touched.
    people: [teo]
    things:
      bars:
        aliases: [lock, cell]
        article: the
        tags: [fixed]
        text: The only way through the bars is with another name.
      cot: {aliases: [bed], text: The cot is a plank. They have taken Teo's belt and his bootlaces.}
      tray: {name: supper tray, aliases: [supper, food], text: The tray holds beans. Teo is used to
        better.}
      shirt:
        name: Teo's shirt
        aliases: [blood, trousers, boots, hands, shoes, feet, sleeves]
        tags: [fixed]
        text: >-
          Teo has blood on both sleeves, from lifting. His boots are rubber, with flour in the
          treads.
    exits:
      station: {to: station, aliases: [out, corridor, desk], minutes: 1}
    first: ['Teo is on his feet at once. "Did Rosa send you? Is she mad?"']

  surgery:
    title: The Doctor's Surgery
    known: true
    aliases: [doctor's office]
    text: >-
      Half the town was born on that couch. The shelves are bare, {if hours < 5}a steamer trunk
      stands strapped by the door, {end}a pen lies by the telephone, and one photograph is still on
      the wall.
    smell: Carbolic.
    people: [amory]
    things:
      trunk:
        name: steamer trunk
        if: hours < 5
        aliases: [luggage, labels, label, straps, suits]
        tags: [heavy, cover]
        text: The trunk has been to one war already. The label says Valparaiso.
        search:
          - &trunk_text >-
            "By all means," says the doctor, and sees to the straps himself. Linen suits, a chess
            set, and a primer for learning Braille.
      photograph:
        aliases: [photo, picture]
        text: >-
          The photograph shows the square, 1919. A major, a captain and a sergeant are each being
          handed something small in a velvet case.
      pen:
        aliases: [blotter, ink, fountain pen]
        text: &pen_text >-
          A fountain pen, and the pension fund's green ink. The label says that it is for trustees
          only: Crane, Kessler, Amory.
        search: &pen [*pen_text, clue: green_ink]
      telephone:
        aliases: [phone, receiver, dial]
        tags: [fixed]
        text: The telephone is the only thing not packed. People will go on being ill.
      couch:
        tags: [heavy, cover]
        text: The couch is horsehair and oilcloth.
        search: [The couch yields thirty years of hairpins.]
      shelves: {aliases: [shelf], article: the, text: The shelves have only rings in the dust.}
      bag:
        name: doctor's bag
        aliases: [little bag, black bag, instruments, scalpel]
        if: hours < 5
        tags: [fixed]
        text: The doctor's bag is small and black, and as old as the practice.
        search:
          - >-
            The bag holds a stethoscope, morphine, a scalpel with its point turned, and a very
            strong reading glass.
      shoes:
        name: the doctor's shoes
        aliases: [shoes, hat, heels, feet]
        if: hours < 5
        tags: [fixed]
        text: >-
          The doctor's shoes are handmade, with a narrow heel, and polished today. There is a line
          of white in one welt, like flour.
        search:
          - >-
            The doctor's shoes are handmade, with a narrow heel, and polished today. There is a line
            of white in one welt, like flour.
          - clue: flour
      case:
        name: velvet case
        aliases: [velvet, chess set]
        tags: [fixed]
        text: There are three velvet cases in the photograph, and what is in each has a trigger.
      notes:
        name: the doctor's notes
        aliases: [report, papers, prescription pad]
        tags: [fixed]
        text: >-
          A copy of his report on Lisko: one wound, very likely the missing .38.
      hands:
        name: the doctor's hands
        aliases: [hands, hair, fingers]
        if: hours < 5
        tags: [fixed]
        text: The doctor's hands are clean and dry. They find things by patting the desk.
      wall:
        aliases: [walls]
        tags: [fixed]
        text: >-
          The wall has nail holes, where the diplomas were. He has left the photograph until last.
      desk:
        aliases: [drawer, drawers]
        tags: [fixed]
        text: >-
          The desk is cleared down to the pen, the telephone and his notes. The drawers are already
          empty.
        search:
          - >-
            The drawers run out light and empty, but for a steamship folder: Valparaiso, first
            class, one way.
    actions:
      - say: [examine the pen, examine the blotter, take the pen, borrow the pen,
              write with the pen, scribble with the pen, try the pen, check the colour of the ink]
        do: *pen
      - say: [call the police, call Bloom, telephone Bloom, phone the police,
          use the phone to call the police]
        do: ['"I can see you from my window," says Bloom. "Accuse somebody or get off the line."']
      - say: [use the telephone, pick up the telephone, call the operator, ask the operator,
              dial the telephone, ring the operator]
        do:
          - >-
            "If that's the detective, I can't gossip on the line," says the operator. "Come up to
            the exchange."
      - say: [open the trunk, tell Amory to open the trunk, make Amory open the trunk]
        if: hours < 5
        do: [*trunk_text]
      - say: [examine the doctor's shoes, look at his shoes, check his shoes for flour]
        if: hours < 5
        do:
          - >-
            The doctor's shoes are handmade, with a narrow heel, and polished today. There is a line
            of white in one welt, like flour.
          - clue: flour
      - say: [read the doctor's notes, examine the doctor's notes]
        do:
          - "A copy of his report on Lisko: one wound, very likely the missing .38."
          - clue: report
      - say: [cut the telephone cord, rip out the telephone, unplug the telephone,
              disable the telephone]
        do:
          - >-
            {if hours < 5}"There is another in the hall," says Doctor Amory gently, "and that one
            belongs to the company."{else}He has made all the calls that he is going to.{end}
    exits:
      square: {to: square, aliases: [out, outside, door], minutes: 1}
    first:
      - if: hours < 5
        then:
          - >-
            "You're here for Teo? Good," says Doctor Amory. "I delivered that boy. Anything at all
            that I can tell you."

  pawnshop:
    title: Feld's Pawnshop
    known: true
    text: >-
      Sextants, accordions, and {if has tea_service}a gap{else}a silver tea service too good for the
      company it keeps{end}. The register lies on the counter, under the proprietor's elbow.
    people: [feld]
    sells: [rye, vest, spare_ammunition, tea_service, accordion, sextant]
    things:
      register:
        aliases: [book, ledger]
        text: >-
          The register has every pledge and every cartridge, as the law requires. Feld would have to
          be talked round, or paid, or looking elsewhere.
      silver:
        name: silver tea service
        if: not has tea_service
        aliases: [tea service, teapot, silver]
        text: Every piece of the tea service has a C on it. The tag is dated last night.
      sextants:
        aliases: [accordions, accordion, sextant]
        article: some
        tags: [loose]
        text: "Sextants and accordions: what a port sells first and what it sells last."
      counter: {tags: [cover, fixed], text: The counter is glass over a hundred wedding rings.}
      rings:
        name: wedding rings
        aliases: [ring, glass]
        tags: [fixed]
        text: The rings are sorted by size. The newest is thin, old and good, and has a C inside.
      safe:
        aliases: [back door]
        tags: [fixed]
        text: >-
          The safe is for firearms, and the back door is for people who would rather die than use
          the front.
        search: ['"The safe," says Feld, "is the one thing in the shop that is not for looking at."']
      medal:
        tags: [fixed]
        text: The medal is an army nurse's, with this morning's date on the tag.
      slippers:
        aliases: [shoes, feet, heels, Feld's shoes]
        article: the
        tags: [fixed]
        text: Feld wears carpet slippers. He has not been further than the back door since Easter.
    actions:
      - say: [read the register, sneak a look at the register, peek at the register, steal the
          register, search the register, distract Feld]
        test: {stat: int, skills: [observation, stealth], level: 1}
        again: Mrs Crane's silver at 11:20 last night, her .38 in August, and the town's three
            .32s.
        success:
          - >-
            You admire an accordion and read upside down. Last night, 11:20, Mrs Crane, one tea
            service. August, Mrs Crane, one .38 revolver, unredeemed. And on the flyleaf, the town's
            .32 automatics: Major Crane, D. Kessler, Dr Amory.
          - clue: crane_clear
          - clue: three_guns
          - '"Since you have read it," says Feld, "we may as well be friends."'
          - regard: {feld: 2}
        failure:
          - The elbow slides across the page. It is ten minutes before he looks away again.
          - time: 10
      - say: [put the shell on the counter, lay the shell on the counter]
        if: has shell and not knows three_guns
        do:
          - >-
            Feld looks at it without touching, and knows it. His elbow settles on the register.
    exits:
      square: {to: square, aliases: [out, outside, door], minutes: 1}
    first: ['"Buying, selling or asking?" says Feld. "Asking is dearest."']

  exchange:
    title: The Telephone Exchange
    known: true
    tags: [safe]
    text: >-
      One room over the bank, with a switchboard, a spike of call tickets and a cat. Every secret in
      Port Sorrel goes through here on a piece of string.
    sound: Small clicks, like knitting.
    people: [mabel]
    things:
      tickets:
        name: call tickets
        aliases: [spike, ticket, records, call log, log, slips]
        article: the
        text: &tickets_text >-
          The call tickets show Thursday, 11:22, freight shed to Cannery Road boathouse, one minute.
          Thursday, 11:25, pay office to police. The tickets give no names. Mabel might.
        search: &tickets [*tickets_text, clue: pier_call]
      switchboard:
        aliases: [board, plugs, plug, cords, string, headset]
        tags: [fixed]
        text: >-
          The switchboard is two hundred holes, and a little key for listening. The key is worn to
          the brass.
      cat: {pronoun: he, tags: [fixed], text: "The cat is asleep on the long-distance lines, where
        it is warm."}
    actions:
      - say: [read the call tickets, examine the call tickets]
        do: *tickets
      - say: [take the call tickets, borrow the call tickets]
        do:
          - >-
            "They're counted, dear. Copy it." You do: 11:22, freight shed to Cannery Road boathouse.
          - clue: pier_call
      - say: [pet the cat, stroke the cat, scratch the cat, scratch the cat behind the ears,
              tickle the cat]
        do: ['"That''s Trunks," says Mabel, and thinks better of you.', regard: {mabel: 1}]
        once: true
        again: Trunks has had all he wants of you.
    exits:
      square: {to: square, aliases: [out, outside, door, down], minutes: 1}
    first:
      - >-
        "Number, please. Oh, it's a person," says Mabel. "You're Rosa's detective, she rang round."

  parlour:
    title: Lovejoy's Funeral Parlour
    known: true
    aliases: [morgue, mortuary, undertaker's, funeral home, body]
    tags: [safe]
    text: >-
      Past the caskets and one large wreath, Anton Lisko's body lies under a sheet. His effects are
      on a tray, next to the undertaker's daybook.
    smell: Lilies, losing to formalin.
    people: [lovejoy]
    things:
      body:
        name: "Lisko's body"
        aliases: [body, corpse, Lisko, Anton, sheet, wound, hole, chest, face, hands]
        tags: [fixed]
        text: &body_text >-
          Lisko is a small, neat man who looks as if he is waiting for an answer. There is one hole,
          over the heart, and a pencil would be tight in it. "A .32," Mr Lovejoy murmurs. "I don't
          like to contradict the police."
        search: &body [*body_text, clue: wound]
      effects:
        aliases: [tray, belongings, pockets, watch, punch, peppermints, wallet, clothes]
        article: the
        text: >-
          On the tray are a ticket punch, a watch, peppermints and a wallet with nine dollars in it.
          His key ring is short of a locker key. He kept that at home.
        search:
          - >-
            The nine dollars are still in his wallet, but the pockets have been turned out
            once already, and not by the police.
      daybook:
        aliases: [book, ledger, records, certificates]
        text: &daybook_text >-
          Lisko has been through the daybook before you, and left a peppermint paper as a bookmark.
          Eleven of the line's pensioners are down as buried, Aho, Brisco and Quill among them. Each
          time Doctor Amory certified, Kessler carried and Mrs Crane was sent the bill. In the
          margin, in pencil: "Still on my roll."
        search: &daybook [*daybook_text, clue: dead_men, clue: death_papers]
      caskets:
        aliases: [casket, coffins, coffin, oak]
        article: the
        tags: [cover, heavy]
        text: The caskets come in pine, oak, and one in bronze that is only there to sell the oak.
        search: ['"Do try one," says Mr Lovejoy. They are all vacant.']
      wreath: {aliases: [lilies, flowers, card], text: 'The card on the wreath reads, "From the
        Line, for twenty-six years without an error. A. Crane."'}
      shoes:
        aliases: [heels, feet, Lovejoy's shoes]
        article: the
        tags: [fixed]
        text: Mr Lovejoy wears crepe soles. He likes to arrive without being heard.
    actions:
      - say: [examine the body, lift the sheet, examine the wound, pull back the sheet]
        do: *body
      - say: [read the daybook, examine the daybook]
        do: *daybook
      - say: [pay my respects, take off my hat, say a prayer]
        do:
          - >-
            You stand a moment with your hat off. He looks as though he has noticed, and entered it.
    exits:
      square: {to: square, aliases: [out, outside, door], minutes: 1}
    first:
      - >-
        "Family? No? Oh, good," says Mr Lovejoy. "Then do come and look, he's coming along
        beautifully."

  house:
    title: Lisko's House
    known: true
    aliases: [Nora's house, widow's house]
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
        aliases: [pocket, pockets, hairs, hair]
        text: The coat is still damp, with coarse brown hairs down the front. It has pockets.
        search: [{draw: coat}]
      policy:
        name: insurance policy
        aliases: [insurance]
        text: &policy_text The policy is for five thousand dollars, payable to the widow. It was
            taken out in 1931.
        search: &policy [*policy_text, clue: policy]
      casseroles: {aliases: [casserole, food], article: the, text: "The casseroles are tuna, tuna
        and tuna."}
      table: {tags: [heavy], text: The table is laid for two. She did it without thinking.}
      stove: {tags: [hot], text: The kettle on the stove has boiled dry.}
      hands:
        name: Nora's hands
        aliases: [hands, palms, burns, rope burns]
        tags: [fixed]
        text: >-
          Nora's hands are raw across both palms, a day old. That was a thick wet rope. She has put
          carbolic salve on them.
      dresser:
        aliases: [cups, shelf, chessboard, chess set, scores]
        tags: [fixed]
        text: One cup is gone from the good set on the dresser. A chess game stands half played.
        search:
          - >-
            The dresser holds string, candles and twenty-six years of receipts in order. On top are
            three Christmas cards, from Dutch, Mrs Crane and the doctor, all signed in green.
      shirt:
        tags: [fixed]
        text: The shirt is ironed for the last crossing, with the purser's tabs already on.
      kettle:
        tags: [fixed]
        text: She keeps putting the kettle on, for something to wait for.
      bedroom:
        aliases: [upstairs, other rooms, study, parlour, bed, wardrobe]
        tags: [fixed]
        text: >-
          Upstairs are two beds, two pairs of slippers, and no papers at all. He kept those in his
          locker on the boat, and Nora has the key.
        search:
          - >-
            Upstairs are two beds, two pairs of slippers, and no papers at all. He kept those in his
            locker on the boat, and Nora has the key.
      shoes:
        aliases: [boots, feet, heels, galoshes, Nora's shoes]
        article: the
        tags: [fixed]
        text: >-
          Nora's shoes are her good pair, with a leather heel, and white round the edges. It tastes
          of salt.
      pen:
        aliases: [ink, pencil, pencils]
        tags: [fixed]
        text: There are only pencils, in a jam jar. He did not hold with ink.
    actions:
      - say: [read the letters, examine the letters, take the letters, open the letters]
        do: *letters
      - say: [read the insurance policy, examine the insurance policy]
        do: *policy
      - say: [look through the coat pockets, check the pockets, look in the pockets,
              go through her coat]
        do: [{draw: coat}]
      - say: [make tea, make Nora a cup of tea, fill the kettle, put the kettle on,
              take the kettle off the stove]
        once: true
        again: >-
          She has not touched the first cup.
        do:
          - >-
            You fill the kettle and find the pot. It is the first thing anybody has done for her
            that she will not have to wash.
          - regard: {nora: 1}
      - say: [take a casserole, eat a casserole, taste the casserole]
        do:
          - >-
            "Please," says Nora. It is tuna.
      - say: [comfort Nora, hold Nora's hand, put a hand on Nora's shoulder,
              give Nora my handkerchief]
        do:
          - >-
            She allows it for about as long as it takes to boil an egg.
    exits:
      square: {to: square, aliases: [out, outside, door, down, hill], minutes: 4}
    first:
      - >-
        "If that's a casserole," says Nora Lisko, "put it with the others."

  churchyard:
    title: St Brendan's Churchyard
    known: true
    aliases: [cemetery, graveyard]
    tags: [dark]
    text: >-
      The ferrymen's graves are along the wall, where they can see the water. The grass in front of
      them has been trodden flat. There is one granite tomb, and one new hole.
    items: [spade]
    things:
      graves:
        aliases: [grave, moss, headstones, stones, gravestones, tombstones, names, dates,
              inscriptions, flowers, Aho, Brisco, Quill]
        article: the
        text: &graves_text >-
          The headstones read Aho, 1944. Brisco, 1946. Quill, 1947. Somebody has rubbed the moss off
          eleven stones. {if knows roll}All eleven are on this month's pension roll.{else}The names
          mean nothing to you yet.{end}
        search: &graves
          - *graves_text
          - {if: knows roll, then: [clue: dead_men]}
      grass:
        aliases: [footprints, tracks, peppermint, ground]
        article: the
        text: >-
          The grass shows where one man with small feet went from stone to stone. He dropped a
          peppermint.
      tomb:
        name: Major Crane's tomb
        aliases: [tomb, monument, granite, Major, Major's grave]
        tags: [fixed]
        text: &tomb_text >-
          The tomb reads MAJOR H. CRANE, 1938. HE LIES WITH THE PISTOL HIS TOWN GAVE HIM. The moss
          on the slab has not been broken since.
        search: &tomb [*tomb_text, clue: crane_gun]
      hole: {tags: [deep], text: The new hole is for Monday. Lisko will be next to Quill.}
      wall: {tags: [cover, climbable], text: The wall is beach stones and mortar.}
      church:
        aliases: [St Brendan's, tower, priest, vicar, sexton, parish register]
        tags: [fixed]
        text: >-
          The church is locked. The vicar is blessing the ferry tonight and the bridge tomorrow.
          Lovejoy, on the square, keeps a list of who is out here.
      water:
        aliases: [sound, view]
        text: >-
          The Sound is grey, with the Marguerite's lights on it. They have the best seats for
          tonight.
        article: the
        tags: [fixed]
    actions:
      - say: [read the headstones, examine the graves, look for Aho,
              look for the names on the headstones]
        do: *graves
      - say: [examine the tomb, read the tomb]
        do: *tomb
      - say: [go into the church, enter the church, try the church door, look for the priest,
              look for the gravedigger, find the sexton]
        do:
          - >-
            St Brendan's is locked. Everybody who belongs to it is down at the bridge, rehearsing
            the blessing.
      - say: [look for footprints, examine the tracks]
        do:
          - >-
            One pair of small, neat shoes has gone along the wall more than once, stopping at eleven
            stones.
    exits:
      square: {to: square, aliases: [out, gate], minutes: 2}

tables:
  coat:
    - - if: knows stub
        then: [The pockets have nothing more in them but hairs.]
        else:
          - The coat is damp, and has coarse brown hairs down the front. In the pocket is a ferry ticket.
          - give: stub
          - clue: stub
