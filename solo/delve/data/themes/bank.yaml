title: Grieve and Daughters
site: [bank]
intro: Grieve and Daughters was the soundest bank in the city until it borrowed from Below. It shut
  its doors nine years ago. On Monday everyone in town received a statement, warm to the touch.
lore: Hell cannot take what is not signed for, and must honour its own small print. Old Grieve
  pledged the depositors as security, in a clause that he had printed on the edge of the paper.
sound: Coins being counted, and never the same total.
smell: Ink, brass polish and struck matches.
fabric:
  walls, wall, panelling: The walls are mahogany, blistered from behind.
  floor, ground, marble: The floor is black and white marble. The black squares are warm.
  ceiling, roof: The ceiling has Thrift and Prudence in plaster, with their eyes put out.
shortcuts:
  messengers' run, run: The run is scuffed at the corners by boys who were paid by the errand.
  burnt hole, hole: The hole is where something left a meeting by the shortest way.

entrance:
  title: Threadneedle Steps
  way: brass portal, portal, door, doors, bank
  peer: A card in the portal says OPEN, and under that, ALWAYS.
  text: Two stone lions guard the steps, where the snow will not lie. A brass plate shines beside a
    dead pigeon.
  sound: The city, keeping to the other side of the street.
  smell: Snow and sulphur.
  things:
    stone lions, lion, statues (heavy): Each lion has a repossession tag on its ear.
    steps, snow: The steps are warm as a loaf.
    brass plate, sign, plaque: The plate says GRIEVE AND DAUGHTERS. Someone has struck out DAUGHTERS
      and put PAID.
    dead pigeon, bird: The pigeon took a crumb from the step, and there was interest.
    repossession tag, tag, tags: The tags say LOT 1 and LOT 2.
  deeds:
    knock on the door, ring the bell: A voice says that you are already a valued customer.
    pat the lion, pull off the tag: The lion gives you the look of something that has seen the
      auction catalogue.
    take the pigeon, poke the pigeon, bury the pigeon: It weighs nothing. They took the insides as
      well.

chambers:
  - title: The Banking Hall
    way: roped lane, lane
    peer: The lane doubles back on itself six times, to cover four yards.
    text: A queue of shadows waits at the counter, without their owners. Every window says POSITION
      CLOSED. A pen lies on its chain.
    things:
      queue, shadows, owners, shadow (magical):
        The shadows were left as deposits. The one in front keeps looking at its wrist.
      counter, window, windows, till (cover): One till at the counter has been left a little open.
      pen, chain: The pen does not work. That part is not Hell's doing.
    cache: counter
    found: You reach over the counter and hook open the till.
    deeds:
      join the queue, wait in line: Your shadow is keen to. You lead it away.
      take the pen, use the pen: The chain is exactly one inch too short for anything.
      talk to the shadows: They shuffle up, in case you are pushing in.
      ring for service, knock on the window, call for a clerk: A blind comes down behind the blind.
      free the shadows, shine a light on the shadows, touch a shadow: It flinches, and keeps its
        place. It has been here too long to give up now.
      push to the front, jump the queue: Forty shadows tut, without a sound.
    gossip: “Don't join the queue. One of the tills never did shut properly.”
    rifle: open the till, reach over the counter, rob the till, climb over the counter
  - title: The Counting Room
    way: baize door, door
    peer: The baize door is green and padded. Beads click behind it.
    text: An abacus fills one wall, strung with teeth. High stools stand round a heap of coins that
      glows like a grate.
    things:
      abacus, teeth, beads (heavy loose): The abacus is working something out, and has just carried
        you.
      high stools, stool, cushion (loose): One stool has a cushion, against regulations. The cushion
        has corners.
      heap of coins, heap, coins, grate, gold, money (hot magical):
        The coins are red hot. Each has the same face on it, screaming in profile.
    hazards:
      - name: heap of coins
        say: kick the coins at them, throw the hot coins at them, shovel the coins at them
        stat: dex
        works: You put your boot through the heap. Red-hot money sprays across the room, screaming,
          and sticks where it lands.
        spent: The coins lie all over the floor, no cooler for it.
        changes:
          a heap of coins that glows: a scatter of coins that glows
    cache: high stools
    found: You slit the cushion on the stool. A clerk was putting something by.
    deeds:
      take the coins, take a coin, grab some gold: You get your hand within a foot, and smell cuff.
      move the beads, slide a bead, use the abacus, stop the abacus: You flick one tooth across. It
        is flicked back, and one of your own aches.
      pour water on the coins, cool the coins: They scream a little louder, in steam.
      sit on a stool: You feel forty years go by, with a week off for your wedding.
    gossip: “Leave the coins, they're red hot. Mr Finch kept his savings in his cushion.”
    rifle: slit the cushion, look under the cushion, take the cushion, open the cushion
  - title: The Pledge Room
    way: wire wicket, wicket
    peer: Shelves go back from the wicket, hung with tickets.
    text: Ticketed jars line the shelves, holding what people borrowed against. A stuffed bear
      stands among the unredeemed umbrellas.
    sound: Very faintly, from a jar, somebody's laugh.
    things:
      jars, jar, tickets (fragile magical):
        Each jar has its ticket. “Singing voice.” “Good name.” “Tuesday afternoons with Father.”
      shelves, shelf (heavy loose): The shelves go back farther than the building does.
      stuffed bear, mouth (heavy cover): The bear's mouth has been used as a hiding place, by
        someone with a stepladder.
      umbrellas, umbrella: The umbrellas were pledged on sunny days.
    cache: stuffed bear
    found: You put your arm down the bear.
    deeds:
      take a jar, pocket a jar: It will not come off the shelf until the account is closed. The lid
        might loosen, though.
      open a jar, smash the jars, free the voices:
        once: true
        do: ["You loosen a lid. Somebody's nerve gets out, and some of it sticks to you.", forward:
          1]
        again: The other lids have tightened themselves.
      take an umbrella, open an umbrella: It is raining under it. You put it back.
      listen to a jar, hold a jar to my ear: Somebody's father is explaining how to fly a kite.
    gossip: “People borrowed against the oddest things. The porter used to hide his in the bear.”
    rifle: reach into the mouth, open the mouth
  - title: The Boardroom
    way: mahogany arch, arch, archway
    peer: Cigar smoke hangs in the arch, nine years old.
    text: Seven directors sit round a table, turned to salt with their hands raised. The minutes lie
      before the chairman, next to a decanter.
    things:
      directors, director, hands, salt (heavy loose magical): The directors carried the motion.
      table (cover): You could skate on the table.
      minutes, papers: The minutes are brief. “Resolved, that it will probably be fine.”
      chairman, grieve, waistcoat: The chairman is Old Grieve himself. His waistcoat is still cloth,
        and bulges.
      decanter, port (fragile flammable): The port has been passed to the left for so long that it
        has worn a groove.
    cache: chairman
    found: You go through the chairman's waistcoat. An ear drops off.
    deeds:
      smell the decanter, sniff the port: A fine old tawny, with a note of brimstone.
      drink the port, drink from the decanter:
        once: true
        do: [It is the only sound investment that they made., heal: d4]
        again: It has moved on to the left.
      talk to the chairman, talk to the directors: They have nothing to add to the minutes.
      lower their hands, vote against, raise my hand: Your objection is noted, nine years late.
      lick a director, taste the salt, take some salt: Salt, with a trace of cigar.
    gossip: “That's Father, at the head of the Boardroom table. He always kept something in his
      waistcoat. Mind his ears.”
    rifle: go through the waistcoat, check the pockets, reach into the waistcoat
  - title: The Post Room
    way: parcel chute, chute
    peer: Envelopes skitter along the chute like leaves.
    text: Brass tubes cough final demands into a sack. A pot of red sealing wax bubbles under the
      pigeonholes.
    things:
      brass tubes, tube, pipes: The tubes all come up from below. One is breathing.
      final demands, demands, sack, letters (flammable): There is a final demand for you. It just
        says “Soon.”
      pot of wax, pot, sealing wax, wax (hot): The pot is full of what you hope is wax.
      pigeonholes, pigeonhole (heavy): The pigeonhole marked GONE AWAY is stuffed full.
    cache: pigeonholes
    found: At the back of the pigeonholes is a packet that nobody signed for.
    deeds:
      shout down the tube, speak into the tube: A voice says that your soul is important to them,
        and plays some music.
      burn the letters, burn the demands: They are used to it.
      open my letter, take my letter, take a letter: Inside it says “Sooner, now.”
      send a letter, post a letter, put a letter in the tube, block the tube: The tube swallows, and
        sends up an acknowledgement with a fee on it.
      dip a finger in the wax, take some wax, stir the pot: It is exactly as warm as you are.
    gossip: “The post all comes up by tube. Anything undelivered is stuffed in GONE AWAY.”
    rifle: pull out the letters from the pigeonhole, empty the pigeonhole, open the pigeonhole
  - title: The Complaints Office
    way: very low doorway, doorway
    peer: The doorway is built so that you arrive bowing.
    text: A chair with short front legs faces an empty desk. The complaints box is mounted directly
      over a furnace.
    things:
      chair, legs (loose): You would slide off the chair in about the time allowed.
      empty desk, card, drawer (cover): A card on the desk says BACK IN FIVE, and does not say five
        what. There is one drawer.
      complaints box, box, slot: The complaints box has no bottom.
      furnace, fire (hot deep): The furnace heats the whole building.
    cache: empty desk
    found: The desk drawer holds what was confiscated from the last complainant.
    deeds:
      make a complaint, write a complaint: The room gets very slightly warmer.
      sit in the chair, sit down, wait for the clerk: You get as far as “I wish to”, and are on the
        floor.
      ring the bell, call for service: There is no bell. There is a small plaque where one was
        complained about.
    gossip: “Nobody has ever come back to that desk. Whatever they confiscated is in the drawer.”
    rifle: open the drawer, pull out the drawer, look in the drawer

traps:
  - title: The Dotted Line
    way: paper-lined passage, passage
    peer: The passage is printed all over, smaller as it goes.
    text: A dotted line crosses the floor, marked with a cross. Beyond it the marble is stamped
      VOID, again and again, under an iron stamp as big as a cart.
    things:
      dotted line, line, cross, dots (magical):
        To tread on the line is to sign. Nothing has ever been stamped on this side.
      iron stamp, cart, piston: The stamp is inked and ready. It covers everything past the line,
        except a narrow margin.
      void marks, void, marks, marble: One of the VOID marks has a hat in it.
    deeds:
      sign my name, sign on the dotted line, sign a false name: It takes only feet, and it does not
        care whose name they are in.
      take the hat: It is a sixteenth of an inch thick, and part of the floor.
    skirt:
      margin: The margin is a foot of clean marble down one side, where the stamp does not reach.
    found: The line brings down the stamp on whatever lies ahead. There is a margin, as there always
      is.
    past: You keep to the margin, and sign nothing.
    springs: The line glows under your foot. Ahead of you, something heavy is released.
    escape: back
    escaped: You withdraw within the cooling-off period. The stamp slams down on nobody, and sticks.
    hurts: You are stamped.
    disarm: rub out the line, erase the line, cross out the line, jam the stamp
    disarmed: You scuff out the dots one at a time, and initial the change.
    spent: The line is cancelled, and the stamp is out of ink.
    after: The dotted line is scuffed and dull. The iron stamp has run dry over the marble.
    gossip: “Never tread on the line. If you do, step back. There's a cooling-off period.”
  - title: The Night Safe
    way: steel throat, throat
    peer: The steel throat has been polished by things sliding along it.
    text: A brass sill lies across the way, with a row of spikes poised above it. Half a burglar
      lies on the near side. His loot has rolled safely on.
    things:
      brass sill, way, step, plate: The sill gives under a fingertip. There is a tick before
        anything happens.
      spikes, row, portcullis, grille: The spikes fall here and a good way back, to catch those who
        think better of it.
      burglar, side, body, half: The burglar heard the tick, and retreated.
    loot:
      - name: burglar's loot, loot, bag, swag
        say: open the bag, scoop up the loot, search the loot
        text: The bag is marked SWAG, and has rolled clear of everything.
        taken: You hook the bag toward you. Most of it is a note saying that the funds have not yet
          cleared, but some of them have.
        coins: 12
        changes:
          His loot has rolled safely on.: You have finished the job for him.
    deeds:
      rob the burglar, empty his pockets: His pockets were in the other half.
    found: The sill drops the spikes on anyone who stops or turns back. It is not hard to stride
      over.
    past: You stride over the sill like someone with an appointment.
    springs: The sill sinks. Above and behind you, something ticks.
    escape: run
    escaped: You deposit yourself. The spikes crash down behind, and break.
    hurts: The spikes take their percentage.
    disarm: wedge the sill, jam the spikes, block the spikes
    disarmed: You slide a penny under the sill. It is the first deposit in years, and it holds.
    spent: The night safe is out of service.
    after: The brass sill no longer gives, and the spikes have jammed with room to pass. Half a
      burglar lies where he was.
    gossip: “The Night Safe punishes second thoughts. If the sill ticks, keep going.”

refuge:
  title: The Tea Cupboard
  way: unmarked gap, gap
  peer: The gap is not on the plans. You can hear a spoon.
  text: An urn simmers among mops. Someone has made a bed of cancelled cheques. You could sleep
    here.
  sound: The urn.
  smell: Stewed tea.
  things:
    urn, tea: The urn is the only thing in the building that is hot for a good reason.
    mops, mop, bucket: The mops were never entered as assets, like the room.
    bed, cancelled cheques, cheques: The bed of cheques bounces a little.
    contract, stair carpet (magical): The contract has eleven thousand clauses. The print gets
      smaller as you watch.
  deeds:
    have some tea, drink the tea, pour a cup: It is free. You had forgotten that things could be.
    take a sugar lump, eat a sugar lump: She enters it in a little book, as a gift.
gate:
  title: The Waiting Room
  way: long carpet, carpet, corridor
  peer: The carpet gets deeper as it goes, and so does the hush.
  text: A clock with no hands hangs over a hard sofa. The fern has died of waiting.
  things:
    clock, hands: The clock has no hands, but it ticks.
    hard sofa, couch (cover): The sofa is stuffed with applications.
    fern, plant, pot (loose): The fern only came in about a small loan.
  gossip: “The vault door's in the Waiting Room. Don't sit down, people don't get up.”
  deeds:
    sit on the sofa, sit down and wait: You feel your prospects dwindling, and get up while you can.
    water the fern: One frond stirs, and asks whether there is any news.
lair:
  title: The Strongroom
  way: vault door, vault, round door
  peer: The vault door is round, and a yard thick. Its keyhole would take a key a foot long.
  text: Deed boxes rise on every side. The floor has been cut away round a red pit, and a great pair
    of scales hangs over it.
  things:
    deed boxes, boxes, side (heavy loose): The deed boxes are one to each house in town. They are
      whispering.
    red pit, hole (deep hot magical): The pit goes down to head office.
    scales, pair, pans (heavy climbable): One pan of the scales holds the town. The other has a
      thumb on it.
  hazards:
    - name: scales
      say: shoot the chain, cut the chain, swing the scales at them, bring down the scales, drop the
        scales
      stat: dex
      works: A link lets go. The great scales swing across the room with the whole town in one pan,
        and for once the balance is in your favour.
      spent: The scales hang by one hook, and weigh nothing but the air.
      changes:
        hangs over it: dangles crookedly over it
    - name: deed boxes
      say: topple the deed boxes, pull down the boxes, push the boxes over
      stat: str
      works: The stack leans, whispering, and then a whole street of freeholds comes down at once.
      spent: The boxes lie where they fell, complaining of subsidence.
      changes:
        Deed boxes rise: Deed boxes lie tumbled
  deeds:
    open a deed box, open the boxes: It holds a very small house, with the lights on. You close it
      gently.
    take the thumb off the scales, lift the thumb, push the thumb: It goes all the way down to head
      office, and it is not moving.
bolthole:
  seen: A bullion hoist goes up to the street.
  name: bullion hoist, hoist, street, lift
  say: ride the hoist up to the street, ride the hoist, pull the hoist rope
  text: The hoist is rated for half a ton, or one person with a clear conscience.
vault:
  title: The Second Books
  way: narrow recess, recess
  peer: There is a green lamp burning at the back of the recess.
  text: A cash box sits under a green lamp, on top of the true accounts. A packed bag stands ready.
  things:
    cash box, chest, box: The cash box is marked SUNDRIES. Its lock wants a small steel key.
    green lamp: The lamp is turned low, out of habit.
    true accounts, books, top: The true accounts are very short.
    packed bag, beard, beard, shirt: The bag holds one shirt and a false beard. He left it a day too
      late.
  loot:
    - name: false beard
      say: wear the beard, put on the beard
      text: The beard hooks over the ears, and would deceive nobody who was looking.
      taken: You shake the moths out of the beard, and have it.
      item: {price: 1}
  deeds:
    take the accounts, take the books: There is one entry. It says “Oh dear.”
secret:
  seen: A bookcase holds the banking laws, and only one volume is worn.
  name: bookcase, banking laws, laws, volume, ethics, book
  text: The worn volume is Ethics, which is suspicious. It is hinged at the foot.
  say: pull the worn book, take the worn volume, pull Ethics, tilt the book
  opens: You tilt Ethics, and the whole bookcase swings aside from a narrow recess.
door:
  key: vault key, long key, big key
  key_text: The vault key is a foot of blued iron, too hot to hold for long. It is cut for the round
    door of the Strongroom.
  shut: The vault door is locked. The chief cashier would have the key. It might be picked, or
    forced.
  opens: The key goes round eleven times, and the door sighs open.
chest:
  key: steel key, small key, petty cash key
  key_text: The steel key is far too small for any door. Its tag says CASH BOX, and then, in a
    guilty hand, BEHIND ETHICS, IN THE BOOKCASE.
  shut: The cash box is locked. It wants a small steel key, or picking, or an unauthorised
    withdrawal.
  forcing: [an unauthorised withdrawal, make an unauthorised withdrawal]
  opens: The cash box springs open. The sundries have done well.
treasures:
  bearer bond, bond: The bond is drawn on a bank that still exists, and any trader would take it.
  diamond tiepin, tiepin, pin: The tiepin was awarded for fifty years without a smile. The diamond
    is real.
  gold pen nib, nib: The nib has only ever written “no”. A goldsmith would say yes.
heirloom:
  name: letter opener, opener, blade
  text: The opener is two feet long, and made for correspondence from Below. It opens anything.
  tags: [close, precise, 2 piercing]
  price: 80

bands:
  imp: {state: unaware, seen: "<An imp in sleeve garters is|Imps in sleeve garters are>
    adding up a column, tongue out, and <has|have> not looked up.",
    retorts: ["“Don't talk, I'm carrying a seven. If it's a bribe or a threat, say which.”"]}
  quasit: {seen: "<A quasit scuttles|Quasits scuttle> over to value you. <It starts|They start> with
    the teeth."}
  larvae: {state: unaware, seen: "<A defaulter, now one of the larvae, is|Defaulters, now larvae,
    are> licking envelopes, face to the wall."}
  bandit: {seen: "<A bandit who broke in last year has|Bandits who broke in last year have> been
    taken on in Collections, and <is|are> behind on <his|their> target.",
    retorts: ["“Nothing personal, I've a target to meet. Unless you can make it worth missing.”"]}
  hell_hound: {seen: "<A hell hound gets|Hell hounds get> up, smoking. <It|They> can smell
    an overdraft."}
  gargoyle: {seen: "<A gargoyle unfolds|Gargoyles unfold> from the cornice, wearing <a doorman's
    cap|doormen's caps>."}
hearsay:
  the contract, loan, debt, statements, the town: The whole town was pledged, in a clause along the
    edge of the paper, and it has fallen due.
  place: The bank borrowed from Below, by all accounts, and put up its depositors as security.
keeper:
  name: the Chief Cashier, cashier, chief cashier, devil
  monster: quasit
  pronoun: she
  attack: paper spike
  text: A devil in half-moon spectacles, with the vault key on a chain of office.
  seen: The Chief Cashier looks at you over her spectacles, and the key on her chain swings. “Have
    you an account with us?”
  spied: The Chief Cashier is initialling things, with a key swinging on her chain. She does not
    look up.
  says: “The vault is by appointment. Appointments are made in the vault.”
  humoured:
    ? open an account, say I have an account, ask for an appointment, make a withdrawal, make a
      deposit
    :
      She reaches for a form before she can stop herself. It leaves her with one hand full.
  blow:
    warn: “I shall have to file you,” says the Chief Cashier, and picks up her paper spike.
    text: You are spiked, with the rest of Tuesday's business.
  taunt:
    warn: “There is a charge for this,” says the Chief Cashier, coming round your side.
    text: “And that is the charge.” It goes in an inch.
  directions: “Enquiries for {room} go by {ways}.”
  confession: “Without prejudice, then. $villain is in the vault, and has had something misfiled in
    $edge_room. You did not have it from this window.”
  retorts:
    - “That is a matter for another department,” says the Chief Cashier. “There is no other
      department.”
    - “The key does not leave my person. You may make me an offer, or a threat, on the proper form.”
  answers:
    key: “The key is the property of the bank, and opens the vault door. I am also the property of
      the bank.”
    villain: “$villain is in the vault, on the bank's business, and is not seeing the public.”
    self: “I am Chief Cashier, on secondment from Below. I was in Wrath, but there was no pension.”
    way: “The vault door is at the back. Customers may look at it.”
    errand: “All securities, paper or living, are held in the vault. I can give you a leaflet.”
    place: “Grieve and Daughters borrowed from us, and pledged its depositors. It is all quite
      regular.”
    denizen: “Miss Grieve is reading the contract. We expect her to finish in four hundred years.”
    my account, my balance, my soul, do I owe, the statements: She runs a claw down a column. “Not
      yet. But you are accruing.”
    the contract, loan, debt, small print, loophole, the town: “The terms were on display, along the
      edge of the paper.”
denizen:
  name: Miss Grieve, miss, grieve, prudence, daughter, woman
  pronoun: she
  text: The youngest of the Daughters, inky to the elbows, with nine years of reading behind her
    eyes.
  seen: A thin young woman looks up from a contract as long as a stair carpet, keeping her place
    with a finger.
  greeting: “Prudence Grieve. I was making the tea when Father signed, so I was left off the
    schedule. Don't agree to anything.”
  shrug: “That isn't in the contract, so I don't know. I do know about the key, the traps, and who's
    in the vault.”
  want: She has lived on sugar lumps for nine years. A ration would be a kindness.
  fed: “Received with thanks.” She gives you a roll of bandage, so as not to owe you. “Ask away.”
  evasion: “I've found something, but nothing here can be given for nothing. Ten coins, or some
    food, or make me a case.”
  directions: “For {room}, the proper channel is {ways}.”
  answers:
    key: “The Chief Cashier wears the vault key. She's in $keeper_room at this hour. It's always
      this hour. It opens the vault door.”
    traps: “Be careful in $trap_room. They have to disclose the risk, so it's all there if you
      look.”
    secret: “Father kept a second set of books. There's a bookcase in $secret_room. Try the one he'd
      never have read.”
    monsters: “The creatures are junior staff. They aren't allowed to look up from their work, which
      you might use.”
    rest: “This room isn't on the inventory, so they can't see it. Do sleep. But interest is charged
      nightly.”
    self: “There were three of us daughters. Charity and Hope were collateral.”
    place: “The bank was never once late with a payment. Father just wanted a bigger portico.”
    leaving: “I can't leave. If I cross the step I'm an asset. I'll go when the account is closed.”
    the contract, loan, debt: “The contract has eleven thousand clauses, and they have to keep every
      one. It's the only thing I like about them.”
    her reading, reading, that paper, page, clause: “I'm reading the contract. I'm on my fourth time
      through. There's always a way out of these things, and it's always near the back.”
    Charity and Hope, charity, hope, sisters, family: “My sisters were taken Below on the first
      missed payment. I'd like them back, but I'd settle for the town.”
    a cup of tea, tea, a cup, something to drink: “Tea, of course. It's been stewing since the
      foreclosure.” It is strong enough to stand a pen in.
    how she lives, sugar lumps, survive, eat, drink: “I live on sugar lumps, and the urn. It was a
      very large order. I'm down to the last crate.”
    the statements, town, depositors, deadline, how much time: “Everyone who ever banked here is
      pledged, and the statements mean it's falling due. Days, I should think. Not many.”
    the shadows, queue, jars, pledges: “The shadows and the jars are things people left as security.
      They'll all go home when the account is closed, if they remember where it is.”
    keeper: “The Chief Cashier is small, and quick with that spike. She's in $keeper_room. She won't
      hand it over, but she never looks below her spectacles.”
    bypass: “The vault door's a yard thick, but Father economised on the lock. It could be picked.
      It could even be forced, by somebody absurd.”
    kit: “I can't give you anything, it would create an obligation. But the staff all kept something
      hidden. Try the furniture.”
    sent: “Then you're the town's authorised agent, which may help. It's $villain you want, in the
      vault. Don't sign for anything.”
    rivals: “Before you there were two solicitors and a burglar. You'll meet half of the burglar.”
    a loophole, way out of the contract, small print, escape clause: “Devils have to honour their
      own paperwork. Find the right piece of paper and they're helpless.”
    agreeing, agree to anything, signing, sign anything, bargain: “A nod counts as agreeing. So does
      'all right'. If one of them asks how you are, don't commit yourself.”
    Old Grieve, your father, why he borrowed, borrow from Hell, happened to your father:
      “Father wanted a bigger portico, and their rates were very good. He's in the Boardroom still.
      He's salt.”
    the devils, Below, Hell, kill a devil, devils be killed: “Devils can be killed. It's only a
      transfer to another branch, but it gets them out of the building.”
    your own account, my name, my soul, am I in it: She runs a finger down. “You're not in it yet.
      There's a space.”
    trust: “I am alive, and I have never signed anything. You should still check what I tell you. I
      would.”
    parley: “Talk won't do it, not on the merits. $villain will listen to a document, and to very
      little else.”
    sneak: “Walk as if you were carrying a file, and keep behind the staff. Looking up is docked
      from their pay.”
    needs: “I need something to eat that isn't a cube. Beyond that, only $villain stopped and the
      account closed.”
    afterwards: “Everything pledged goes back to its owner. I shall go out on the steps, and read
      something short.”
    magic: “The magic is only law, with the heat turned up. There is no clause against your own
      spells. I checked.”
    layout: “The bank has ten or twelve departments, in a circle, so that a customer can be passed
      right round. Name one and I'll direct you.”
    pay: “I can't offer anything, it would be a contract. Whatever you find lying about has been
      written off.”
    exit: “The way out is the front steps. Or the bullion hoist, inside the vault, which comes up in
      the street.”
    health: “My eyes hurt, and I have had nine years of sugar. But I belong to myself, which is rare
      here.”
    what the town owes, how much is owed, the amount, the sum, settle the debt, pay it off:
      “The town owes everybody in it, at four per cent. It can't be paid, that's the beauty of it.
      It can only be found to be wrong.”
    the schedule, left off the schedule, why were you spared: “The schedule is the list of what
      Father put up as security. Two daughters, it says. He'd forgotten there was a third.”
  since:
    key: “Then you have access. The vault door next, and $villain behind it. Don't say how do you
      do.”
    keeper: “Her position is closed, then. Do make sure that you have her key.”
    villain: “The ink has begun to fade. Look, whole clauses. Finish your business and go, before
      anyone appeals.”
    edge: “That's it. That's the original. Present it to $villain in person, and don't let go of
      it.”
  more:
    rivals: “The solicitors were offered partnerships. I have always thought better of the burglar.”
    kit: “Drawers, cushions and waistcoats. Nobody who worked here trusted a bank.”
    trust: “I'm not on the books, so I've nothing to gain. It's the only reference worth having
      here.”
    parley: “They never give way to a plea. They give way to paperwork, and they can't help it.”
    self: “They write, sometimes. They say that the work is steady.”
    place: “It is a very good portico. People used to come and look at it.”
    monsters: “They're on commission. If you're too much trouble, you aren't worth it to them.”
    leaving: “Clause nine thousand and six. I've looked for a comma to get out by, but they were
      careful.”
  boss: who is in the vault

villains:
  - name: the Auditor, auditor, corrupter, devil
    monster: corrupter
    pronoun: he
    attack: red pen
    reason: The Auditor has come up to close the account. He is one soul short of a promotion, and
      has found a way to round the whole town down.
    text: A small grey man with a beautiful voice. His pen drips.
    lore: He has never made a mistake, and is held together by that. There is a receipt somewhere
      that he failed to carry over.
    instinct: To make it balance
    seen: The Auditor blots a line and looks up pleasantly. “Ah,” he says. “A discrepancy.”
    spied: The Auditor runs his pen down a column, humming. He has not come to you yet.
    says: “Six thousand years in the same grade. I bear the town no malice. It is simply the right
      size.”
    gossip: “The Auditor's in the vault. He's very nice. He was very nice to my sisters.”
    humoured:
      say I am no discrepancy, ask to see the books, query his figures, dispute the account:
        “Which line?” he says sharply, and cannot help glancing down.
    confession: “The account is closed. I shall put it down as goodwill, whatever that is.”
    retorts:
      - “How interesting,” says the Auditor warmly, and writes it in the other column. “But it does
        not alter the total.”
      - “If you can show me an error, I shall be glad to see it. Nobody ever has.”
    answers:
      key: “You have found your own way in, which saves a stamp.”
      self: “I am the Auditor, second grade. I have been second grade since before your mountains.”
      stop: “I cannot stop a sum halfway. Only an error could do that, and there are none.”
      place: “This was a sound little bank. It only ever made the one decision.”
      edge: “A mistake? Every receipt has been carried over.” He pats a pocket, and then another.
      the town, depositors, souls, rounding down, innocent: “The town is four thousand and six,
        which to the nearest ten thousand is nobody. I keep the remainder.”
      your promotion, grade, one soul short: “First grade has a window. It looks on the same thing,
        but it is a window.”
      the contract, loan, debt, Old Grieve, small print, loophole: “Mr Grieve signed in three
        places. He asked if he might keep the pen.”
    withholds:
      wreck: “The Mortgage is the only copy, so I must ask you not to breathe on it.”
      rescue: “Mrs Tibb is held against fourpence. She has queried it eleven times, and I am
        beginning to dread her.”
    blow: {warn: The Auditor uncaps his red pen., text: "He strikes you out, and the line opens
      across your chest."}
    taunt:
      warn: “Let us see what you come to,” says the Auditor, and rules a line toward your feet.
      text: “Less depreciation.” The red pen goes in under your arm.
    power: {do: stun, warn: The Auditor turns to your page and draws breath., text: "He reads out
      everything you have ever cost anyone."}
    last_words: “Carry the,” says the Auditor, and comes out even.
    fallen: All round the walls, the deed boxes spring open, and something like a sigh goes up to
      the street.
    edge:
      name: penny receipt, receipt, slip
      text: The receipt is for one penny, paid in and never entered. It puts every sum that the
        Auditor has done
        since out by a penny.
      clue:
        seen: A clerk has scratched something into the skirting.
        name: scratches, clerk, skirting, something, writing
        text: “HE IS A PENNY OUT. I have the receipt. Daren't tell him. Hid it in $edge_room.”
      told: “His books are a penny out, and he doesn't know. The receipt's in $edge_room. Try
        $edge_spot, and then show him.”
      say: show him the receipt, read the receipt aloud, tell him he is a penny out, present the
        receipt, point out his mistake
      works: You hold up the receipt. The Auditor reads it twice, turns back nine years of pages,
        and stops with his finger on a line. A crack runs up him from the shoes, ruled perfectly
        straight.
      reply: “One penny.” The beautiful voice has a hair in it. “Nobody else has seen this. It could
        be rounded. Could it not be rounded?”
      throes:
        warn: The Auditor edges toward the receipt, with the pen shaking in his hand.
        text: He scribbles at you, wildly, and for once goes outside the lines.
      retort: “Never mind that,” says the Auditor. “The penny. Must it be put right? Tell me to my
        face.”
      plea:
        say: tell him it must balance, insist on the penny, refuse to round it, it cannot be
          rounded, tell him to start again, demand a recount, your books are wrong, a penny is a
          penny, it must be put right
        wavers: “It would mean every page,” says the Auditor faintly. He has begun to turn them
          back. Press him.
        rebuffs: “Immaterial!” cries the Auditor, who has never used the word before. He does not
          believe it yet.
        persuades: “I shall have to start again,” he whispers, “from the Fall.” He turns to page
          one, and has no more time for anybody.
    front: The Auditor closes the books
    portents:
      spoil: A slip flutters down. Your provisions have been taken on account.
      prowlers: A bell pings. Additional staff are called to the waiting room.
      confused: Your middle name has been repossessed. You keep feeling for it.
    doom: Somewhere, two lines are ruled under a total. The town balances, and so do you.
    motive: “Promotion. He's one soul short, and if he rounds the town down he can keep the
      remainder.”
    peril: “When he rules off the last page, the town's paid in. Four nights, or five. He doesn't
      stop for lunch.”
  - name: the Bailiff, bailiff, chain devil, devil
    monster: chain_devil
    pronoun: it
    attack: chains
    reason: The Bailiff has been sent to collect. It may not go home until it has taken goods to the
      value, and it has started running chains under the streets to take the lot.
    text: A bowler hat, on top of a great many chains.
    lore: It has no strength of its own, only the warrant's. Any paper stamped PAID binds it like a
      law of nature.
    instinct: To take goods to the value
    seen: The chains on the floor draw together, stand up, and put on a bowler hat. “You the
      householder?” says the Bailiff.
    spied: A heap of chains in a bowler hat is going through the inventory, moving its lips. This is
      the Bailiff.
    says: “Nine years I've been on this call. I've a wife and forty thousand links at home. I don't
      make the rules.”
    gossip: “The Bailiff's in the vault, paying out chain. When it has a loop round every house,
      it's going to pull.”
    humoured:
      say I am not the householder, say I am the householder, ask to see his warrant:
        It pats itself all over for the paperwork, with a noise like a shipyard.
    confession: “I'll say there was nobody in. It's what I generally put.”
    retorts:
      - “Heard it,” says the Bailiff. “Heard them all. Is it marked paid? Then it's goods.”
      - “Take it up with head office. I only stop for the stamp.”
    answers:
      key: “Door's not my department. I came up through the floor.”
      self: “I'm the Bailiff. I knock, I list it, I take it away. It was meant to be an afternoon.”
      stop: “Soon as I've goods to the value, or a paper that says paid. Believe me, I'd love to.”
      place: “Fixtures and fittings, eleven hundred. I've had the portico valued twice.”
      edge: “Only thing that stops me is the stamp, and that's been put somewhere safe.”
      your wife, home, family, go home: “The wife's keeping my dinner hot. Well, it's all hot,
        there.”
      the chains, streets, the town, depositors, goods: “There's a chain under every street. Then I
        give a pull, and we can all knock off.”
      the warrant, contract, loan, debt, how much is owed: “Warrant says everything, and then
        there's my costs.”
    withholds:
      wreck: “That's my authority, that is. Hands off.”
      rescue: “Old lady's item ninety. I'd let her go, only she's listed.”
    blow: {warn: The Bailiff pays out a yard of chain and starts it swinging., text: The chain is
      served on you personally.}
    taunt:
      warn: “One adventurer, worn,” says the Bailiff, and reaches for you with a hook.
      text: “Damaged in transit.” The hook makes it so.
    power: {do: grab, warn: A chain with a ticket on it is nosing round your ankle., text: "You are
      seized, as goods."}
    last_words: The bowler hat rolls a little way. “Knocking off, then,” it says.
    fallen: Under all the streets of the city, chains go slack.
    edge:
      name: rubber stamp, stamp, paid stamp
      text: The stamp says PAID, backward, and is still wet. Whatever it touches is beyond any
        bailiff.
      clue:
        seen: A circular in red ink is pasted up.
        name: circular, red ink, ink, notice
        text: “The PAID stamp dissolves Collections staff and is NOT a toy. It has been removed to
          $edge_room.”
      told: “The Bailiff can't touch anything marked paid, itself included. Our old stamp is in $edge_room.
        Try $edge_spot.”
      say: stamp the Bailiff, stamp it paid, stamp the chains, stamp the warrant, hit it with the
        stamp
      works: You duck in among the chains and bring the stamp down. PAID spreads from link to link,
        and each one that it reaches lets go of the next. Yards of Bailiff slide into the pit.
      reply: What is left picks up its hat. “That's the principal,” it says. “There's still my
        costs.”
      throes:
        warn: The Bailiff wraps its last good chain round its fist. “This bit's personal.”
        text: Nine years of overtime catch you in the ribs.
      retort: “Stamp's had its go,” says the Bailiff. “You're costs. You'll
        have to put me out.”
    front: The Bailiff chains the town
    portents:
      alarm: Three knocks shake the building. All staff are advised that collection has begun.
      guard: Chain rattles out through the walls, mile after mile. The Bailiff sends for a mate to
        help lift.
      shaky: The whole street drops a foot. There is a ticket on your wrist, with a lot number.
    doom: The chains draw tight, and the town goes down like a tablecloth through a ring. You fetch
      less than you would have hoped.
    motive: “The Bailiff just wants to go home, and it can't until it has goods to the value. The value is
      everything.”
    peril: “The Bailiff has a chain round most of the houses already. Four nights, or five, and then it
      pulls.”

goals:
  - kind: slay
    hook: The aldermen have taken legal advice, and the advice was to find somebody with a weapon.
      You are to see $villain and close the account.
    journal: Close the town's account with $villain.
    won: You step out into the street, and snow settles on the steps for the first time in nine
      years. The aldermen offer you a cheque. You ask for cash.
  - kind: wreck
    hook: All of it hangs on one document, the Great Mortgage. No copy was ever made. The town's
      notary observes, looking out of the window, that paper is very fragile.
    journal: Destroy the Great Mortgage.
    gossip: “The Mortgage is in the vault. It won't burn, naturally. But there's nothing in it about
      tearing. I checked.”
    target:
      seen: The Great Mortgage hangs from a hook, as long as a sail.
      name: Great Mortgage, mortgage, hook, sail, document, contract, paper
      text: The Mortgage has every name in town, in a brown ink that was red. There is a small nick
        in one edge.
    say: tear up the mortgage, rip it in half, rip the contract, cut the mortgage, shred the
      document
    wrecked: You take hold at the nick and walk backward. It makes a noise like nine years.
    remains: The Great Mortgage lies in two halves, binding on nobody.
    won: All over town, statements turn to soot on the mantelpiece. The notary says that he cannot
      condone it, and that his daughter would like to name the baby after you.
  - kind: rescue
    hook: Old Mrs Tibb went in on Tuesday to query a charge of fourpence. She has been retained as
      security, and her cat is being difficult.
    journal: Free Mrs Tibb.
    gossip: “The old lady with the umbrella? In the vault, in red tape. I believe they're a little
      afraid of her.”
    captive:
      name: Mrs Tibb, tibb, old woman, old lady, woman
      pronoun: she
      text: Five feet tall, with her hat on straight and her passbook in her fist.
      seen: An old woman sits bolt upright, wound in red tape.
    bonds:
      red tape, tape: There are miles of the tape. It would cut, given a quiet minute.
    greeting: “Are you the manager? I have been waiting since Tuesday.”
    story: “Fourpence, for a letter telling me that I'd been charged fourpence. I said, I shall sit
      here until it's put right.”
    say: unwind the tape, tear the tape
    freed: You cut through the red tape. She stands, takes fourpence from the scales, and nods.
    won: Mrs Tibb rides up with her bag on her knees. With one entry reversed, the whole account has
      to be reopened, which will take them centuries. She gives you a peppermint.
    answers:
      her cat, the cat, sent me, neighbours: “Has the cat been fed? He'll say that he hasn't.”
      the fourpence, the charge, her passbook, money: “It isn't the fourpence. Well, it is the
        fourpence.”
      the manager, not the manager: “Then I don't know why they've sent you. Still, you look as if
        you could cut tape.”
      getting her loose, red tape, hold still: “Don't waste it, it's good tape. Oh, go on, then.”
      edge: “Paperwork, that's all they're frightened of. I heard one say there's something in
        $edge_room.”
