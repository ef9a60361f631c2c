title: The Baths at Sulle
site: [baths, spa]
intro: The quality used to come to Sulle for the waters, until the marsh came for them too. Now
  steam is rising from the ruin again, and every well for five miles has turned warm.
lore: The spring was a goddess before it was a business. The proprietors built over her shrine, and
  put in a turnstile.
sound: Dripping, and pipes knocking somewhere like a patient guest.
smell: Sulphur, mud and very old soap.
fabric:
  walls, wall, tiles, tile: The walls have sea-green tiles, each with a small frog in the grout.
  floor, ground, puddles: The floor is warm, and slick as a tongue.
  ceiling, roof: The ceiling has painted nymphs, coming off in damp strips.
shortcuts:
  overflow drain, drain: The drain is big enough to stoop through. Things have, lately.
  servants' corridor, corridor: The corridor is unpainted, since nobody who mattered would see it.

entrance:
  title: The Sunken Portico
  way: revolving gate, gate, turnstile, baths
  peer: The gate still turns. Steam comes out with each quarter.
  text: Marble columns wade out of the reeds. A tariff is cut beside the entrance, and a heron
    stands on the ticket booth.
  sound: Frogs, who stop when you listen.
  smell: Marsh.
  things:
    marble columns, column, pillars (climbable): Each column has a tidemark, and the newest is the
      highest.
    reeds, marsh, water: The reeds are flattened in a broad path, by something with a tail.
    tariff, sign, entrance, prices: The tariff is short. “Hot, 2d. Cold, 1d. Miracles by
      arrangement. No dogs, lepers or singing.”
    heron, bird: The heron has seen what lives here, and is fishing elsewhere in its mind.
    ticket booth, booth: The booth's shutter is down. Somebody has lately paid in snails.
    snails, snail: There are three snails, in a neat pile. One is trying to get a refund.
  loot:
    - name: spare snail
      say: take a snail, pocket a snail
      text: The snail is legal tender here, and is withdrawing.
      taken: You take the snail that wanted a refund.
  deeds:
    pay for a ticket, buy a ticket: You find a snail, and leave it with the others.
    shoo the heron, talk to the heron, feed the heron: It moves one foot, to show that it could.
    knock on the shutter, open the shutter, ring for service: Something inside says that it is at
      lunch, and goes on chewing.
    sing, sing a song: The frogs stop, and one of them points at the tariff.

chambers:
  - title: The Changing Room
    way: bead curtain, curtain, beads
    peer: Half of the beads are snails.
    text: Clothes still hang on the hooks, left by bathers who never came back for them. There is a
      row of lockers, and a mirror blind with mould.
    things:
      clothes, hooks, bathers, coats, wig: The clothes are forty years out of fashion. A wig has had
        chicks.
      lockers, locker, row, locker twelve, number twelve, twelve (heavy cover): All the lockers hang
        open but number twelve.
      mirror, mould (fragile sharp): You rub a patch of the mirror clear. Something has been
        practising faces in it, low down.
    cache: lockers
    found: You put your shoulder to locker twelve, and it gives.
    deeds:
      try on the clothes, take the clothes, wear the wig: The sleeve comes off in your hand, and
        swims away.
      wipe the mirror, clean the mirror, rub the mirror: You look tired. Low down, somebody else's
        breath is on the glass.
      take the mirror, pull the mirror off the wall: It is six feet high, screwed on, and too far
        gone to show anybody anything.
      undress, get changed, hang up my cloak: You look at how the others got on, and keep your
        things.
      search the clothes, go through the pockets: Tram tickets and lozenges. Anything of value went
        in the lockers.
    gossip: “Locker number twelve has never been claimed. It wants a shoulder.”
    rifle: force locker twelve, open locker twelve, open number twelve, pick the lock, open the shut
      locker
  - title: The Hot Room
    way: leather flap, flap
    peer: Steam leaks round the flap, hot enough to make you blink.
    text: Steam hides all but the nearest benches. A copper boiler shudders in the corner, with a
      red valve on its flank.
    things:
      steam, corner (cover): You could lose an arm in the steam, and find somebody else's.
      benches, bench, towel: The benches are cedar, in tiers. A folded towel is keeping someone's
        place.
      copper boiler, flank (hot): Nobody has stoked the boiler for years. The heat is coming from
        below.
      red valve, wheel (hot): The valve is marked GENTLE, BRACING and MEDICAL.
    hazards:
      - name: red valve
        say: turn the valve on them, blast them with steam, scald them with the valve, burst the
          boiler
        stat: dex
        works: You spin the valve past MEDICAL, and duck. A white bar of steam crosses the room, and
          whatever it meets turns pink.
        spent: The valve spins loose. The boiler has said all that it had to say.
        changes:
          boiler shudders: boiler ticks
    cache: benches
    found: You lift the towel off the bench. It was keeping more than a place.
    deeds:
      turn the valve, open the valve, spin the valve, crank the valve: You try BRACING. When you can
        see again, you turn it back.
      turn the valve to medical, crank it to medical: It will not go past BRACING without a
        doctor's note.
      sit in the steam, sit on the bench:
        once: true
        do: [Knots that you have had since childhood come undone., heal: d4, time: 20]
        again: Any more and you would be soup.
      turn off the boiler, close the valve, turn the valve to gentle: You try GENTLE. It makes the
        same steam, more apologetically.
    gossip: “Twenty minutes in the Hot Room is very beneficial. A gentleman left something under his
      towel.”
    rifle: lift the towel, look under the towel, take the towel, unfold the towel
  - title: The Pump Room
    way: glazed arcade, arcade
    peer: The arcade is genteel, and full of duckweed.
    text: A bronze dolphin dribbles into a basin. Gilt chairs face a bandstand, where a harp is
      growing cress.
    things:
      bronze dolphin, fountain, mouth, throat, spout (heavy): The dolphin looks as though it has
        tasted the water. Something is blocking its throat.
      basin, water, cup: The water is cloudy, warm, and good for gout, grief and the vapours.
      gilt chairs, chair (loose): The chairs are set just too far apart for conversation.
      bandstand, harp: The drips play the harp, a note a minute.
      cress: The cress has come up through the strings, and is doing well on the water.
    cache: bronze dolphin
    found: You reach down the dolphin's throat. It coughs up a gallon, and something else.
    deeds:
      drink the water, take the waters, drink from the fountain, sip from the basin:
        test: {stat: con}
        success: [It tastes of warm flatirons. Annoyingly it works., heal: 2d4]
        partial: [You keep down about half., heal: d4]
        failure: [You are cured of wanting to drink it., debility: sick]
        again: The dose is one glass.
      sit on a chair: You feel a strong wish to describe your symptoms.
      play the harp, pluck the harp: It sounds like salad.
      fill my waterskin, fill a flask: Away from the basin it goes flat at once, and is only warm.
      eat the cress: Peppery, and in the key of F.
    gossip: “The Pump Room is only where one drinks the water. The dolphin has had something in its
      throat for years.”
    rifle: reach down its throat, clear the throat, unblock the dolphin, pull out the blockage
  - title: The Mud Parlour
    way: tiled chute, chute
    peer: Brown handprints go along the chute, in both directions.
    text: Four tubs of grey mud plop to themselves. A skeleton lies in the nearest, with a slice of
      cucumber over each eye. A trolley stands within its reach.
    things:
      tubs, tub, mud (deep): The mud is deeper than the tubs are.
      skeleton, slice, cucumber, eye, bones, reach: The skeleton was told twenty minutes, and that
        someone would come.
      trolley, jars, drawer (loose): The trolley has jars, scrapers, and a drawer for the client's
        valuables.
    cache: trolley
    found: The trolley's drawer sticks, and then gives up the client's valuables.
    deeds:
      get in the mud, take a mud bath, smear mud on myself: You try an arm. Something in there
        shakes your hand.
      take the cucumber, lift the cucumber, eat the cucumber: Underneath, he looks ten years
        younger. You put it back.
      talk to the skeleton, tell him his time is up, pull the skeleton out: He slides an inch lower,
        with every sign of contentment.
    gossip: “I keep meaning to tell that gentleman that his time is up. His valuables are in the
      trolley.”
    rifle: open the drawer, look in the drawer, pull out the drawer
  - title: The Hall of Cures
    way: wheelchair ramp, ramp
    peer: The ramp is worn into two ruts, both going in.
    text: Crutches cover the walls, hung up by the cured. Little lead tablets lie heaped in a
      wishing pool, under a goddess with a broken nose.
    things:
      crutches, crutch, cured (loose flammable): The crutches are all the same size, and from the
        same maker.
      lead tablets, tablet, curses: The tablets are curses. “May whoever took my sandals never be
        dry again.” It seems to have gone wide.
      wishing pool, water, coins (magical): The pool is knee deep. Something glints under the lead.
      goddess, statue, nose, sulle (heavy magical): The goddess is older than the building, and not
        dressed for it.
    loot:
      - name: stout crutch
        say: take a crutch
        text: The crutch is ash, with a brass foot. It would put somebody in need of one.
        taken: You lift a crutch down, and resist the urge to limp.
        item: {tags: [close], weight: 1}
    cache: wishing pool
    found: You roll up a sleeve and rake through the pool, for whatever it was that glinted.
    deeds:
      read a tablet, take a tablet, fish out a tablet: “May whoever took my sandals never be dry
        again.” It seems to have gone wide.
      make a wish, pray to the goddess, throw a coin in the pool:
        once: true
        do: [A ripple goes out from nothing. You have been put on a list., forward: 1]
        again: She heard you the first time.
      write a curse, scratch a tablet: You cannot think of anyone who deserves to be as wet as this.
      mend her nose, touch the statue: The stone is warm, and for a moment you feel looked at.
    gossip: “The old goddess is in the Hall of Cures. She does still listen, and people throw the
      most valuable things in her pool.”
    rifle: rake through the pool, take the glinting thing, fish out the glint, fish it out, wade
      into the pool, dig under the tablets
  - title: The Cold Plunge
    way: blue arch, arch, archway
    peer: Your breath smokes as you near the arch.
    text: A diving board juts over green water. Far down, a mosaic octopus seems to move. A lifebelt
      hangs on the rail.
    things:
      diving board, board, plank (climbable): There is a bite out of the end of the board.
      green water, pool, plunge (deep): The water is cold enough to ring.
      mosaic octopus, mosaic (magical): The octopus has eight arms in tile, and one that is not.
      lifebelt, rail, ring: The lifebelt is cork, and oddly heavy. It has been slit and sewn up.
      stitches, seam: The stitches are large, recent, and not a sailor's.
    cache: lifebelt
    found: You unpick the lifebelt. It would have drowned anyone it was thrown to.
    deeds:
      dive in, swim in the pool, jump in the water: You are in and out in one movement, and in a
        higher key.
      walk out on the diving board, bounce on the board: You go as far as the bite. Below you, the
        ninth arm gets ready.
      dip a toe in, test the water, touch the water: You get the toe back, and it is some time
        before it speaks to you.
      poke the octopus, throw something at the octopus: The arm that is not tile catches it, and
        puts it somewhere.
    gossip: “I should not go in the Plunge. And I should not rely on the lifebelt, which somebody
      has been using as a purse.”
    rifle: unpick the stitches, cut the stitches, slit the lifebelt, rip open the lifebelt

traps:
  - title: The Needle Shower
    way: steaming alley, alley
    peer: Pipes run along the alley, ticking with heat.
    text: A rubber mat lies across the way. Brass nozzles point in from both sides at chest height
      and above, and a boiled newt is stuck to the wall.
    things:
      rubber mat, way, plate: There is a plate under the mat, plumbed to the nozzles.
      brass nozzles, nozzle, pipes, sides, chest height, jets: The nozzles run the whole length of
        the room. None is lower than your belt.
      boiled newt: The newt was climbing. Its friends on the floor are fine.
    deeds:
      take the newt, eat the newt: It is done, but it is on the wrong side of the mat.
    found: The mat turns on the nozzles, which would scald anything over a yard high. There is room
      to go round.
    past: You go round the mat on your toes.
    springs: The mat sinks. All along the room, the pipes clear their throats.
    escape: drop
    escaped: Steam screams across above you. You leave on your elbows, lightly poached.
    hurts: A hundred jets of steam find you at once.
    disarm: turn off the water, shut off the steam, plug the nozzles, lift the mat
    disarmed: You find the stopcock under the mat, and lean on it until the ticking stops.
    spent: The nozzles drip, lukewarm.
    after: The brass nozzles drip on the rubber mat. It has all come too late for the boiled newt.
    gossip: “Avoid the mat. Failing that, the lower one is, the better.”
  - title: The Footbath
    way: wet gallery, gallery
    peer: A sign along the gallery says ALL PATRONS MUST.
    text: A duckboard bridges a shallow trough. The far half of it is suspiciously clean, and small
      bright fish wait underneath, all facing up.
    things:
      duckboard, board, bridge, half, plank: The duckboard is pinned in the middle like a seesaw.
        The near end is on solid stone.
      shallow trough, water, footbath: The trough is shallow at the edges. In the middle it has no
        bottom that you can see.
      bright fish, eels: The fish used to nibble corns. They have been promoted.
    deeds:
      feed the fish, distract the fish, catch a fish: You flick in a crumb. The water boils, and
        they all face up again.
      wade through the trough, swim across, wash my feet: You try it with a bootlace, and get back
        the tag.
    skirt:
      rim: The rim is four inches of dry marble, all the way round the trough.
    found: The duckboard tips once you pass its middle. The rim of the trough would take you round.
    past: You walk the rim of the trough, followed closely by the fish.
    springs: The board begins to tip, and its far end slides under the water.
    escape: back
    escaped: You land on the stone you came from. The board jams upright, and you go round by the
      rim.
    hurts: You go in to the waist. The fish are extremely thorough.
    disarm: wedge the board, nail down the duckboard
    disarmed: You kick a tile under the pivot, and the board lies steady.
    spent: The duckboard is jammed for good. The fish look let down.
    after: The duckboard is jammed fast across the shallow trough. The bright fish have stopped
      looking up.
    gossip: “The board tips. Patrons who stepped back have generally been the more satisfied.”

refuge:
  title: The Linen Room
  way: dry staircase, staircase, stairs
  peer: The staircase goes five steps up, and the first dry thing that you have seen.
  text: Clean towels rise in stacks to the ceiling, round a warm pipe. A hamper has been made up as
    a bed. You could sleep here.
  sound: Nothing drips. It is wonderful.
  smell: Starch.
  things:
    towels, towel, stacks, linen: He washes the towels every week, in case.
    warm pipe: Socks are drying on the pipe, in order of size.
    hamper, bed, basket: The hamper is the best bed in the county.
  deeds:
    take the socks, borrow some socks: “Those are spoken for,” says Mr Pomfret. “One lives in hope.”
    take a towel, dry myself: You are dry for the first time since the portico. He takes it back and
      folds it.
gate:
  title: The Private Lobby
  way: carpeted passage, passage
  peer: The passage carpet squelches, but it is a very good carpet.
  text: A velvet rope hangs between two potted palms. The appointment book lies open on a stand.
  things:
    velvet rope: The rope has kept out better people than you.
    potted palms, palm, pots (heavy cover): The palms have burst their pots and are making for the
      door.
    appointment book, stand: The book has one name, in every slot, for ever.
  deeds:
    sign the book, make an appointment: The ink swims off the page.
    step over the rope, unhook the rope, duck under the rope: Nothing happens, but you feel common.
  gossip: “The pearl door is in the lobby. One waits behind the rope.”
lair:
  title: The Source
  way: pearl door, door
  peer: The door is mother-of-pearl, with a keyhole shaped for a scallop key.
  text: The spring boils up in a round pool, older than the marble about it. A cracked pillar holds
    up the dome, and a couch stands at the brink.
  things:
    spring, round pool, water, brink, source (hot deep magical):
      The spring comes up from so far down that it has never heard of you.
    cracked pillar, column, marble (heavy loose): The pillar is one good shove from retirement.
    dome: The dome has gold stars, dripping.
    couch, sofa (cover): The couch is long, and worn in a long way.
  hazards:
    - name: cracked pillar
      say: topple the pillar, push the pillar over, shove the pillar, smash the pillar, bring down
        the dome
      stat: str
      works: The pillar retires. It goes in three drums, bounding, and a good part of the night sky
        follows it down in plaster.
      spent: The pillar lies in pieces. The dome is staying up out of habit.
      changes:
        A cracked pillar holds up: A fallen pillar lies under
  deeds:
    bathe in the spring, drink from the spring, get in the pool:
      once: true
      do: ["It is exactly the right temperature, and it knows where it hurts.", heal: 2d4]
      again: It has done what it can for you.
bolthole:
  seen: A sluice runs off toward daylight.
  name: sluice, channel, daylight, slide
  say: slide down the sluice, ride the sluice, swim down the channel
  text: The sluice is a warm, fast slide to the marsh. It would not be dignified.
vault:
  title: Lost Property
  way: dark doorway, doorway
  peer: The doorway smells of other people's coats.
  text: A steamer trunk stands among umbrellas. One shelf is all false teeth.
  things:
    steamer trunk, chest, box: The trunk is labelled HER GRACE, TO BE CALLED FOR. Its lock wants a
      small tin key.
    umbrellas, umbrella: People brought umbrellas to a bath.
    shelf, false teeth, teeth: The teeth are arranged by expression.
  loot:
    - name: silk umbrella
      say: take an umbrella, open an umbrella
      text: The umbrella has an ivory handle, and smells of newt.
      taken: The first opens on a small family of newts. You apologise, and take the second.
      item: {price: 8}
  deeds:
    take the teeth, try on the teeth: They try you first.
secret:
  seen: A weighing machine stands against the wall, beside a curved scrape.
  name: weighing machine, machine, scrape, scales
  text: The machine says that you weigh PRIVATE. The scrape shows which way it swings.
  say: step on the weighing machine, weigh myself, drag the machine aside
  opens: You haul on the weighing machine, and with a ping it swings out from a dark doorway.
door:
  key: scallop key, shell key, big key
  key_text: The scallop key is silver gilt, on a wristband. It is for the pearl door of the private
    bath.
  shut: The pearl door is locked. An attendant would have the key. It might be picked, or forced.
  opens: The scallop key turns with a discreet cough.
chest:
  key: tin key, small key, luggage key
  key_text: The tin key is off a trunk, and has a coronet on its label. Someone has added LOST
    PROPERTY, BEHIND THE WEIGHING MACHINE.
  shut: The trunk is locked. It wants a little tin key, or picking, or a porter's touch.
  forcing: [a porter's touch, give it a porter's touch]
  opens: The trunk opens in a gust of camphor.
treasures:
  pearl earring, earring: The earring would sell, even alone. The other is presumably in a fish.
  gold strigil, strigil, scraper: The strigil is for scraping dukes, and is gold right through.
  crystal scent bottle, bottle: The bottle is worth a good deal. One drop is left, and it is still
    too much.
heirloom:
  name: first water, vial, phial
  text: The vial was filled at the spring before anyone charged for it.
  tags: [2 uses]
  heals: 8
  price: 90

bands:
  frogman: {state: unaware, seen: "<A frogman in a bathing cap is|Frogmen in bathing caps are> doing
    slow exercises, facing the other way."}
  lizardman: {seen: "<A lizardman rises|Lizardmen rise> from the wet, with <a towel over one arm and
    a spear|towels over one arm and spears> in the other.",
    retorts: ["“No talking in the baths. A gratuity is not talking.”"]}
  maggot_squid: {seen: "<A sponge uncurls. It is a maggot-squid|Some sponges uncurl. They are
    maggot-squid>, and <it wants|they want> to do your back."}
  sahuagin: {seen: "<A sahuagin has|Sahuagin have> come up the drains from the sea, and
    <does|do> not care for the company."}
  crocodilian: {state: unaware, seen: "<A crocodilian lies|Crocodilians lie> basking in the
    warm, eyes shut, like <a retired colonel|retired colonels>."}
  chuul: {seen: "<A chuul clatters|Chuul clatter> out of the steam, boiled scarlet and in
    no mood."}
hearsay:
  the water, steam, wells, flood, the valley: It all comes from the Source, on the orders of
    $villain, and it is still rising.
  place: The spring was a goddess until somebody put a turnstile on her, by all accounts, and the
    marsh came in soon after.
keeper:
  name: the Masseur, masseur, lizardman, lizard, attendant
  monster: lizardman
  pronoun: he
  attack: knuckles
  text: A lizardman with a white jacket and enormous thumbs. The scallop key is on his wrist.
  seen: The Masseur, a lizardman with a key on his wrist, looks at the way you stand and cracks his
    knuckles one by one.
  spied: The Masseur, a lizardman with a key on his wrist, is keeping his hand in on a sack of
    gravel.
  says: “The private bath is engaged. You carry much tension in the neck. I will remove the neck.”
  humoured:
    ask for a massage, ask the price of a massage, book a treatment, complain of my back:
      “It is the neck,” he says, moved, and turns away to warm the oil.
  blow:
    warn: “Breathe out,” says the Masseur, and reaches for your neck with both thumbs.
    text: Something that has been in place all your life is put elsewhere.
  taunt:
    warn: “Now the other side,” says the Masseur, oiling his knuckles.
    text: “You see? Tension.” It is the only thing holding you up.
  directions: “For {room}, take {ways}. Walk from the hips.”
  confession: “The treatment is over. $villain is through the pearl door, and has one sore spot.
    What presses it is in $edge_room.”
  retorts:
    - “The client will not talk during the treatment,” says the Masseur.
    - “The key is for the private bath. You are not private. Make it worth my while, or lie down.”
  answers:
    key: “The key is for the pearl door. It stays on the wrist, and the wrist stays on me.”
    villain: “$villain is in the private bath. Very stiff. I have done what thumbs can do.”
    self: “I came in with the marsh. There was a jacket on a hook, and it fitted.”
    way: “The Source is through the pearl door. First, the table.”
    errand: “All of that is in the private bath. I do only backs.”
    place: “Once, dukes. Now, frogs. It is the same knots.”
    denizen: “Mr Pomfret does towels. He holds it all in the shoulders. One day I will catch him.”
    the water, spring, goddess, steam, wells, flood: “The water is angry. It was built on, and it
      never stretched.”
    my neck, tension, the treatment: “It is the neck that joins the worry to the body. So.”
denizen:
  name: Mr Pomfret, pomfret, attendant, man, old man, towel man
  pronoun: he
  text: Eighty, wrinkled as a fingertip, in a spotless apron.
  seen: A very old man in an apron looks at your boots, and suffers.
  greeting: “Pomfret, towels. Nobody has told me that we are closed. Is it the full treatment, or
    just the violence?”
  shrug: “I regret that I do not know. I can advise on the key, the hazards and who is in the big
    bath.”
  want: He has eaten nothing but cress for years, and would be moved by a ration.
  fed: “A biscuit. Oh, my word.” He presses some rolled linen on you. “Anything you wish to know.”
  evasion: “One does not discuss the guests. Not without a gratuity of ten coins, or a bite to eat,
    or a very good reason.”
  directions: “Patrons for {room} are asked to take {ways}.”
  answers:
    key: “The Masseur has the key on his wrist. You will find him in $keeper_room. It admits one
      through the pearl door. Do not lie down.”
    traps: “We have had complaints about $trap_room. I should look carefully at what has survived
      there.”
    secret: “Lost Property is behind the weighing machine, in $secret_room. It has all been there
      over thirty days.”
    monsters: “The creatures are a wetter class of patron than we are used to. They doze a good
      deal, if not splashed.”
    rest: “The hamper is aired. They never come up here, it dries them out. But the water does rise
      overnight.”
    self: “I came as a boy. The manager said to wait here with the towels, and went to see about the
      noise.”
    place: “Three kings have been sick in our Pump Room. Then we raised the prices, and the spring
      took it personally.”
    leaving: “Most kind, but I could not leave. Suppose someone wanted a towel?”
    the waters, spring, goddess, treatment: “The waters do work, you know. It was a great surprise
      to the management.”
    the towels, linen, laundry: “Eleven hundred towels, and all aired. Nobody has asked for one
      since the manager went.”
    the manager, management, proprietors, owners, staff, wages: “The manager went to see about the
      noise, and the rest of the staff went to see about him. I am owed a certain amount.”
    the steam, wells, warm, boilers, flood, rising: “Somebody has turned all the water on,
      downstairs. It is coming up about a stair a day.”
    how he lives, cress, survive, eat, family, lonely: “One lives on cress. It grows on the
      flannels. One is never lonely, with so much to fold.”
    keeper: “The Masseur is extremely strong, and not open to argument. He is in $keeper_room. The
      wristband is loose, should one be light of finger.”
    bypass: “I could not recommend picking the lock, or forcing it. I can only say that both have
      been done.”
    kit: “I can offer a towel. But patrons are always leaving things, and one has not been round
      lately.”
    sent: “A complaint. I have been expecting one. It should be addressed to $villain, through the
      pearl door.”
    rivals: “We had a plumber, in the spring. He sucked his teeth and went down a drain. We have not
      had his estimate.”
    the full treatment, just the violence, a massage, a bath: “Very good. The violence is through
      the pearl door, and there is no charge.”
    being closed, you are closed, shut down, ruin, retire: “I should need any closure in writing,
      from the manager.”
    your boots, my boots, mud, wipe my feet, sorry about the floor: “The mud is nothing. It is only
      that I had just done that bit.”
    a towel, have a towel, borrow a towel: “A towel? With pleasure.” He hands you one, watches you
      use it, and has it back and folded before it touches anything.
    trust: “I am alive, to the best of my knowledge, and I have never taken so much as a soap. I
      work for the Baths, not for the guests.”
    parley: “One may always try talking. $villain has not been contradicted for some time, and I
      should bring something to support the point.”
    sneak: “Keep to the dry patches and behind the patrons. Staff have always been invisible here.”
    needs: “A biscuit would be an event. And if $villain could be asked to vacate, I might get the
      floor dry.”
    afterwards: “The water will go down, and I shall mop. I have been looking forward to it.”
    magic: “The spring is divine, which we never liked to advertise. Patrons may use their own
      spells.”
    layout: “The Baths have some dozen apartments, arranged as a circuit. If you will name one, I
      shall direct you.”
    pay: “Gratuities generally travel the other way. But nobody has claimed anything from Lost
      Property in years.”
    exit: “One leaves by the portico. There is also a sluice beyond the pearl door, which is quick
      but not dignified.”
    health: “I am a little damp, thank you. Nobody has asked since the manager.”
    lost property, things left behind, claim something: “Lost Property is behind the wall somewhere.
      The management felt that if patrons could find it, they would only want things back.”
    the bathers, patrons, customers, guests, what happened to them: “Some bathers left, and some
      stayed in too long. One sees them about. One does not always know which end to hand the towel
      to.”
  since:
    key: “Then you are a private patron. The pearl door next, and $villain. I should take any rest
      beforehand.”
    keeper: “I shall cancel his appointments. You will want the key from his wrist, if you have not
      got it.”
    villain: “I thought the pipes sounded easier. Do conclude your business, and I hope that you
      will come again.”
    edge: “The very article. Produce it in front of $villain, and not before.”
  more:
    rivals: “His bag came back up. One has put it by for him.”
    kit: “Lockers, drawers, and under the towels. Patrons will not use the safe.”
    trust: “Forty years, and never a sponge unaccounted for.”
    parley: “One does not argue with the private bath. One brings something in on a tray, and lets
      it speak.”
    self: “That was forty years ago. He did say that he might be a while.”
    place: “It came up through the Cold Plunge during a concert. We offered partial refunds.”
    monsters: “They do not tip, and they have eaten the suggestions box.”
    leaving: “I have never actually been outside, as an adult. One hears that it is draughty.”
  boss: who is in the big bath, the private bath

villains:
  - name: the Dowager, dowager, naga, duchess, Her Grace, Your Grace, snake, serpent
    monster: naga
    pronoun: she
    attack: coils
    reason: The Dowager came for a fortnight's cure and has stayed in the water ever since, getting
      longer. She finds the bath a little small now, and is having the valley filled.
    text: Thirty feet of duchess, in a bathing cap and pearls.
    lore: She believes that the cure has made her nineteen again. Every glass near her has been
      taken down, and her power rests on never finding out.
    instinct: To be made comfortable
    seen: Coil after coil slides out of the pool, and at the end of them is a lorgnette. “I did not
      ring,” says the Dowager.
    spied: The Dowager lies in the pool, coil upon coil, with her lorgnette on the brink and her
      eyes shut.
    says: “I was told to stay in until I felt quite well. I have been ill-used for ninety years, and
      I shall need a great deal more water.”
    gossip: “Her Grace has the private bath, through the pearl door. She has been with us forty
      years and has altered somewhat. We do not mention it.”
    humoured:
      bow to the Dowager, apologise for intruding, compliment the Dowager, say I am the attendant:
        “Manners,” she says. “How unusual.” She lowers the lorgnette, without which she is nearly
        blind.
    confession: “Very well, pull the plug. I never felt that it was doing me any good.”
    retorts:
      - “We have not been introduced,” says the Dowager. “You may run some more hot.”
      - “I am nineteen, and I will not be spoken to like that. Anyone with eyes can see it.”
    answers:
      key: “That door was locked. One does not expect to be walked in on.”
      self: “I am the Duchess, and I am here for a fortnight.”
      stop: “I shall get out when I feel quite well, and not before.”
      place: “This place has gone down. There used to be a quartet, and fewer newts.”
      edge: “I have no need of a glass. I remember perfectly what I look like.”
      the valley, farmers, flood, wells, drown, the water: “I am told that there are people in the
        valley. They may have the shallow end.”
      your age, how old, nineteen, your tail, scales, ninety years: “I am nineteen. I have always
        been tall.”
      the goddess, spring, shrine: “The goddess was some local person. I believe she was given
        notice.”
    withholds:
      wreck: “That is my hot tap. You will leave it running.”
      recover: “It is my tooth glass, and my teeth are in it.”
    blow: {warn: The Dowager draws back her head and looks down her nose., text: "She strikes,
      pearls rattling."}
    taunt:
      warn: “You are dripping on my water,” says the Dowager, and the end of her tail comes up.
      text: The tail dismisses you, against the marble.
    power: {do: grab, warn: A loop of the Dowager is sliding round behind your knees., text: “Come
      and sit by me.” The coils close.}
    last_words: “I shall write to the management,” says the Dowager, and with a long, rude gurgle
      goes under.
    fallen: The taps cough, all over the building, and a great deal of bath is vacant.
    edge:
      name: hand mirror, mirror, looking glass
      text: The mirror is silver-backed, and the last clear glass in the building. It would show
        anyone just as
        they are.
      clue:
        seen: A memorandum to the staff is pinned up, curling.
        name: memorandum, memo, staff, notice, note
        text: “Her Grace is NINETEEN and is not to see a mirror. Her own has been put away in
          $edge_room.”
      told: “Her Grace has not seen herself since the change. I hid her hand mirror in $edge_room. Try
        $edge_spot. It would be a great unkindness.”
      say: show her the mirror, show her her reflection, make her look in the mirror, point the
        mirror at her, see for yourself
      works: You hold up the mirror, and the Dowager looks, from habit. She tries the other profile.
        Then ninety years arrive together, and the coils go slack and grey.
      reply: “There is an old snake in this glass,” she says, very quietly. “Nobody here tells me
        anything. You. Who is it?”
      throes:
        warn: The Dowager gropes for the mirror, with her coils slopping over the brink.
        text: A loose length of duchess rolls over you.
      retort: “Do not change the subject,” says the Dowager. “I asked you who that is in the glass.
        Tell me the truth.”
      plea:
        say: tell her the truth, it is you, that is you in the mirror, you are not nineteen, you
          have grown old, tell her that age suits her, it is time to get out of the bath, that old
          snake is you, you look distinguished
        wavers: “She has my pearls,” the Dowager admits. She looks again, and waits for you to go
          on.
        rebuffs: “Impertinence! It is the damp on the glass.” But the Dowager keeps looking.
        persuades: “That is my mother,” she says at last. “I should like to get out now. Somebody
          fetch a towel.”
    front: The Dowager fills the valley
    portents:
      spoil: Warm water slops over your knees and into your pack, and does not go down.
      guard: A little bell tinkles, far off. Something hurries wetly to answer it.
      sick: The water is at your ribs, and you have swallowed some. Your neck itches, in three
        lines.
    doom: The water closes over the portico, and then the steeple at Sulle. It is really very
      pleasant, once you stop breathing.
    motive: “Her Grace finds the bath a little snug, and has asked for the valley. One has never
      known how to refuse her.”
    peril: “At a stair a day, I should say four nights. Five, before the steeple.”
  - name: Doctor Vesper, doctor, vesper, medusa, physician
    monster: medusa
    pronoun: she
    attack: lancet
    reason: Doctor Vesper has reopened the clinic. She has found the one sure cure for every
      ailment, which is to be made of stone, and she is putting it in the water.
    text: A white coat and smoked spectacles. Her hair is taking notes.
    lore: She lost a patient once, and has not lost one since. Her snakes do her seeing, and snakes
      go torpid at a sniff of camphor.
    instinct: To make sure that nobody ever gets worse
    seen: “Next,” says Doctor Vesper, and her hair turns round to look at you. “Oh dear. Flesh. How
      long have you had it?”
    spied: Doctor Vesper is taking a statue's pulse. Her hair is asleep.
    says: “Four hundred patients, and not one has got any worse. Show me another physician who can
      say so.”
    gossip: “The Doctor consults behind the pearl door. Her patients never complain. We have been
      using some of them to hold up the roof.”
    humoured:
      describe my symptoms, say I feel fine, ask for a second opinion, ask for a diagnosis:
        She cannot resist writing it down, and all her hair leans over to read.
    confession: “They may get up, then. They will only catch something.”
    retorts:
      - “Agitation,” says Doctor Vesper, and her hair writes it down. “It is very common in the
        soft.”
      - “You may have a second opinion. You will be very comfortable as granite.”
    answers:
      key: “The door is for the patients' own good. They used to wander.”
      self: “I am Vesper, physician in residence. The hair is a side effect.”
      stop: “One never stops a course halfway. That is how people end up with one stone leg.”
      place: “The Baths sold warm water and hope. I have at least introduced results.”
      edge: “I allow no camphor on the ward. It makes my colleagues drowsy.” Her hair nods.
      the patients, statues, stone, the cure, turn them back: “My patients have no pain, no fever,
        no decline. A little moss.”
      the patient you lost, who died, lost a patient: “The one I lost was six. It was only a cough.”
        Every snake looks somewhere else.
      the valley, farmers, wells, the water, goddess, spring: “The cure goes in the wells on Friday.
        Prevention is so much better than house calls.”
    withholds:
      wreck: “The pump is how the dose goes out. Do not touch the apparatus.”
      recover: “It holds exactly one dose. I cannot spare it for religion.”
    blow: {warn: Doctor Vesper selects a lancet., text: “Small scratch.” It is not.}
    taunt:
      warn: “Tell me if this hurts,” says Doctor Vesper, and her hair draws back to strike.
      text: It does, in eleven places. She makes a note.
    power: {do: stun, warn: Doctor Vesper begins to lower her spectacles., text: "You catch the edge
      of her look, and your joints fill with sand."}
    last_words: Doctor Vesper finds her own pulse. “Worse,” she says, with interest.
    fallen: All through the building, statues begin to cough and ask the time.
    edge:
      name: jar of camphor, jar, camphor, salts, stopper
      text: Even stoppered, the camphor makes your eyes run. No snake could stay awake near it.
      clue:
        seen: A stone patient holds out a prescription.
        name: prescription, stone patient, patient, statue, note
        text: The patient has scrawled on the back of the prescription. “Her snakes faint at
          camphor. Have hidden some in $edge_room. Will try it after my appoin”
      told: “The Doctor's hair cannot abide camphor. We kept a jar in $edge_room. Try $edge_spot.”
      say: open the jar, pull the stopper, unstopper the camphor, throw the camphor at her, smash
        the
        jar, wave the camphor at the snakes
      works: You pull the stopper, and the reek fills the room. One after another the snakes yawn
        and drop, until they hang round Doctor Vesper's face like wet string. She walks hard into
        the couch.
      reply: “Nurse? Who has put out the lamps?” She finds a longer lancet by touch. “No matter. I
        have operated in the dark before. Keep breathing, so that I know where you are.”
      throes:
        warn: Doctor Vesper turns toward the sound of your breath, with the lancet held low.
        text: “There you are.” She has not forgotten her anatomy.
      retort: “That's right, keep talking,” says Doctor Vesper, and corrects her aim.
    front: Doctor Vesper treats the water
    portents:
      prowlers: A gong sounds for the morning round. Orderlies slap away toward the lobby.
      alarm: The drips have begun to click as they land. A voice in the pipes announces that a
        patient is out of bed.
      shaky: Your fingers have gone grey to the second joint. They do not hurt at all.
    doom: The cure reaches the wells by morning. You are in the act of taking a step, and you keep
      very well.
    motive: “The Doctor cannot bear to lose a patient, and has found that stone ones keep.”
    peril: “The cure will be in the wells in four nights, or five. After that nobody will be ill again.”

goals:
  - kind: slay
    hook: The farmers have had a meeting, standing on a table. They would like $villain stopped
      before the hay is in.
    journal: Stop $villain.
    won: You arrive in the marsh on your back, at speed, beside the heron. By evening the wells run
      cold. The farmers offer you a hot bath, and cannot think what they have said.
  - kind: wreck
    hook: It all goes out through the Great Pump, says the old plumber who drew you a map on his
      hand. Break that, and the valley is safe. He has kept the map.
    journal: Wreck the Great Pump.
    gossip: “The Great Pump is through the pearl door. There is a pin in the beam that one must on
      no account pull out.”
    target:
      seen: The Great Pump nods over it all like an iron horse.
      name: Great Pump, pump, iron horse, beam, pin, engine
      text: The Pump weighs forty tons, and the whole of it turns on one greasy pin.
    say: pull out the pin, remove the pin, stop the pump, jam the pump, sabotage the pump, turn off
      the pump
    wrecked: The pin comes out like a tooth. The beam nods twice more, thoughtfully, and goes
      through the wall.
    remains: The Great Pump lies on its knees.
    won: The marsh is already a foot lower, and full of surprised fish. The old plumber asks to hear
      about the pin again, slowly, with his eyes shut.
  - kind: recover
    hook: The spring had a goddess once, and behaved itself while her cup stood in the village
      shrine. $villain has it now, for a tooth glass.
    journal: Bring back the goddess's cup.
    name: goddess's cup, cup, goblet, tooth glass
    text: The cup is brown clay, older than writing. It is always just full.
    gossip: “A common little clay thing? $villain never puts it down. Through the pearl door.”
    won: You carry it to the shrine without spilling a drop, though you fall over twice. That night
      every well in the valley gives one cold hiccup, and is itself again.
