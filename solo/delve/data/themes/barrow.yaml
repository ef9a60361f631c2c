title: The Wedding Under the Hill
site: [hill, barrow, wedding]
intro: There has been a wedding going on inside Harrow Hill for three hundred years, and it used to
  keep itself to itself. This week the music got out, and people are dancing in their sleep.
lore: The hill folk cannot lie, leave a party first, or abide cold iron. A wedding of theirs is not
  over until the last toast is drunk.
sound: A reel, always just about to end.
smell: Cut grass, spilt wine and cake.
fabric:
  walls, wall, earth, roots: The walls are earth and roots, if you look straight at them. From the
    corner of your eye, damask.
  floor, ground, confetti: The floor is confetti, in layers. The lowest has turned to peat.
  ceiling, roof: The roof is the underside of the turf, hung with glow-worms who have been on duty
    far too long.
shortcuts:
  badger run, run: The badger has moved out of its run, on account of the noise.
  lovers' alley, alley: The alley is narrow, dim, and carved all over with initials.

entrance:
  title: Harrow Hill
  way: turf door, door, hill, mound
  peer: The turf door stands ajar, and warm air comes out in waltz time.
  text: A thorn tree leans over a ring of toadstools. Worn-out shoes lie all round it in the grass,
    as far as a standing stone. A white ribbon is tied to the knocker.
  sound: Fiddles, coming up through your feet.
  smell: Dew.
  things:
    thorn tree, hawthorn, rags (sharp): The thorn is tied with rags, each a request that the noise
      be kept down.
    toadstools, ring, mushrooms (magical): The toadstools are nodding in time.
    shoes, shoe, grass: The shoes are danced through. You know the cobbler's own pair.
    standing stone, stone: The stone has sunk a foot, trying to get its ears below ground.
    white ribbon, knocker: The ribbon was tied for luck, and is grey at the edges with the strain.
  loot:
    - name: white ribbon
      say: untie the ribbon
      text: The ribbon was tied for luck, and is grey at the edges with the strain.
      taken: The ribbon comes undone with a sigh, and goes limp in your hand.
      changes:
        A white ribbon is tied to the knocker.: The knocker is bare.
  deeds:
    step into the ring, dance: Your left foot has a wonderful time. You get it back under control.
    eat a toadstool, pick a toadstool: It ducks.
    knock on the door, use the knocker: The music does not miss a note. It was ajar anyway.
    put on the shoes, try on a shoe, take a shoe: There is no sole to it, and it is still tapping.
    plug my ears, cover my ears, stuff my ears: It makes no difference. The tune comes in by the
      feet.
    turn my coat inside out, wear my cloak inside out: Your grandmother would approve. You feel a
      little less invited.
    tie a rag to the tree, take a rag: The tree has all the complaints that it can carry.

chambers:
  - title: The Gift Table
    way: ribboned arch, arch, archway
    peer: Beyond the arch, paper rustles.
    text: Presents are piled to the roof, still wrapped. One parcel is breathing. A clerk's list
      trails from the table.
    things:
      presents, present, gifts, pile (heavy loose): The presents are mostly toast racks. One near
        the bottom has come undone.
      parcel, box (magical): The parcel's label says “To the happy couple. Feed weekly.”
      list, clerk (magical):
        The list is of presents. “Item, the colour of a girl's hair. Item, next Tuesday. Item, toast
        rack.”
      table (cover): The table is a dolmen with a cloth on it.
    loot:
      - name: spare present
        say: take a present, take a toast rack, steal a gift
        text: The present is a toast rack. You can tell through the paper.
        taken: You slip a present off the top. Nobody is counting.
        item: {price: 6}
    cache: presents
    found: You draw one present out of the pile, and the rest settle with a sigh.
    deeds:
      open a present, unwrap a gift: It is a toast rack.
      open the parcel, unwrap the parcel, feed the parcel: You lift a corner. An eye looks out,
        hopefully. You are not the happy couple, and it shuts.
      shake the parcel, listen to the parcel, poke the parcel: It purrs, and then thinks better of
        it.
      leave a gift, add my name to the list: The list adds, by itself, “Item, one visitor.”
    gossip: “Nobody's opened one of those presents. There's something come undone near the bottom,
      if you're not proud.”
    rifle: pull out the undone present, take the undone present, open the undone present
  - title: The Cake
    way: sugared tunnel, tunnel
    peer: The tunnel's sides sparkle, and ants are going in with empty sacks.
    text: The wedding cake goes up nine tiers, with a ladder against it. Mice have mined the lowest.
      A silver knife waits on a cushion, tied down with ribbon.
    smell: Marzipan, like a blow.
    things:
      wedding cake, tiers, icing, lowest (heavy climbable magical):
        The sugar couple on top of the cake have moved to opposite edges.
      ladder (loose): The ladder is for the icer, who is said to be still up there.
      mouse mine, mice, mine, hole: The mine has pit props. The mice have been throwing out whatever
        is not cake.
      silver knife, cushion (sharp): The knife is tied down with a ribbon, until the speeches are
        over.
    cache: mouse mine
    found: You sift the spoil outside the mouse mine. All sorts of things get baked in, for luck.
    deeds:
      take the sugar couple, reach for the sugar couple: They are nine tiers up, and you would only
        get one. They are not speaking.
      climb the ladder, climb the cake: At the sixth tier you find a small cairn, and turn back.
      eat some cake, cut the cake, taste the icing, take a slice:
        test: {stat: wis}
        success: ["You take one crumb and stop, which nobody has ever done. It is a whole meal.",
          heal: 2d4]
        partial: [It is so good that you lose an hour., heal: d4, time: 60]
        failure: ["You come to with icing in your ears, unsure of your name.", debility: confused]
        again: You know better now.
      take the silver knife, untie the knife, cut the ribbon: The ribbon ties itself again, with a
        bigger bow. Not until after the speeches.
      talk to the mice, feed the mice: A mouse in a helmet looks out, and points to a very small
        sign that says KEEP CLEAR.
      call to the icer, shout up the ladder: After some time, a rosette of icing lands beside you.
    gossip: “Don't eat the cake. The mice have been throwing all sorts out of it, though.”
    rifle: reach into the hole, dig in the spoil
  - title: The Dancing Floor
    way: willow screen, screen
    peer: The music comes through the screen like wind.
    text: The dancers have worn a trench, and gone on somewhere else. On the stage, three fiddles
      play themselves above an upturned hat.
    sound: The same eight bars.
    things:
      trench, dancers (deep): The trench is shoulder deep, in a figure of eight.
      stage, fiddles, fiddle, band (magical): The fiddlers wore away some time ago.
      upturned hat: The hat holds three centuries of tips, mostly acorns.
    cache: upturned hat
    found: You stir the acorns in the hat. One guest was drunk enough to leave something real.
    deeds:
      dance, join the dance:
        test: {stat: dex}
        success: ["You go once round and step off on the beat, light as a cat.", forward: 1]
        partial: [It is some time before the tune lets go of you., time: 40]
        failure: [It throws you out at the far corner with your heels smoking., damage: d4]
        again: You sit this one out.
      stop the fiddles, take a fiddle, smash the fiddles: You grab one. Your arm plays eight bars
        before you can let go.
      tip the band, put a coin in the hat, request a tune: The fiddles bow, and play the same eight
        bars with more feeling.
      climb into the trench, follow the trench: It brings you back to where you started, twice.
      cut the strings, snap the bow: They grow back, a semitone sharp.
    gossip: “Go round the edge of the dancing. The band's hat has had something in it since the
      first night.”
    rifle: stir the acorns, take the acorns, tip out the hat
  - title: The Cloakroom
    way: mossy gap, gap
    peer: The gap smells of wet fur and mothballs.
    text: The guests have left their skins here, on antlers. There are seal, swan and hare, and one
      bank manager. A dish of tickets sits on the counter.
    things:
      skins, skin, guests, seal, swan, hare, coats, pockets (magical):
        The skins are still warm. Several have pockets.
      antlers, hooks (sharp): The stags that own the antlers are behind the wall, being patient.
      bank manager: The bank manager is neatly folded. His wife has never noticed.
      dish of tickets, dish, tickets, counter (cover): The tickets are oak leaves, all numbered
        seven.
    loot:
      - name: cloakroom ticket
        say: take a ticket
        text: The ticket is an oak leaf, numbered seven.
        taken: You take a ticket from the dish. It is number seven, and so is every peg.
    cache: skins
    found: You go through the pockets of the skins. The swan, of all people.
    deeds:
      put on a skin, wear the seal skin, try on the swan, take a skin:
        You get one arm in, and badly want a herring. You hang it back up.
      unfold the bank manager, put on the bank manager: You shake him out. He has a stoop built in,
        and you fold him up again.
      hang up my cloak, leave my coat: An antler reaches for it, and for the skin underneath. You
        keep both.
    gossip: “The Cloakroom's where the guests leave their skins. I'd not try one on, but they do
      have pockets.”
    rifle: pick the pockets, empty the pockets
  - title: The Kitchens
    way: smoky hatch, hatch
    peer: Somebody beyond the hatch dropped a tray long ago, and it is still rolling.
    text: An ox turns on a spit, carved to the bone and growing back. Dirty dishes stand in columns
      round a stone sink.
    smell: Gravy.
    things:
      ox, spit, bone, fire, meat (hot magical): The ox gives you the look of a fellow employee.
      dirty dishes, columns, plates (heavy loose fragile): The dishes are holding up the roof by
        now.
      stone sink, water (deep): The sink is grey and bottomless. Things slip off fingers in there.
    hazards:
      - name: dirty dishes
        say: topple the dishes, push over the dishes, knock the plates onto them
        stat: str
        works: Three centuries of washing up leans over, and arrives by courses.
        spent: The dishes will not need washing now.
        changes:
          Dirty dishes stand in columns: Broken dishes lie in drifts
    cache: stone sink
    found: You feel about in the sink, past things that feel back.
    deeds:
      wash the dishes, do the washing up:
        once: true
        do: ["You wash one plate. The whole hill feels it, and owes you a favour.", forward: 1]
        again: Do another and you will be staff.
      eat the ox, carve the ox, take some meat: The ox shakes its head very slightly. You take the
        advice.
      free the ox, talk to the ox, stop the spit: The ox looks at the clock, and goes on turning. It
        has two hours until its break.
    gossip: “Nobody's washed up since it began. I lost a thimble in that sink, and I'm not the only
      one.”
    rifle: feel about in the sink, pull the plug, drain the sink
  - title: The Sleeping Uncles
    way: root stair, stair, stairs
    peer: Snoring comes along the stair, in parts.
    text: Old men lie along a bench with their beards grown into the floor. They came in for one
      drink. A punch bowl stands at the end.
    sound: Snoring.
    things:
      old men, uncles, sleepers, grandfather, bench, drink (magical): The old men are mortals, in
        the clothes of six reigns.
      beards, beard: Things have been dropped in the beards, and things have nested.
      punch bowl, punch, end (fragile magical): There is a small moon floating in the punch.
    cache: beards
    found: You comb through the beards. A wren objects.
    deeds:
      wake the old men, shake an uncle: One opens an eye. “Just resting it,” he says,
        and asks if the old king is better.
      drink the punch, taste the punch: You look along the bench, and see that there is just room
        for one more. You put the ladle down.
      cut the beards, cut them free, shave the uncles: You saw through one. It has taken root again
        before you reach the next.
      ask the old men, question the old men, talk to the old men: “Ask the lass at Table Nineteen,”
        one mumbles, and is gone again for the century.
      take the moon, fish out the moon, touch the moon: It runs between your fingers, and is whole
        again in the bowl.
      tip over the punch, pour out the punch: The bowl is as full as ever. Two of the uncles
        whimper.
      sniff the punch, smell the punch: Apples, and the best afternoon that you ever had. You step
        back.
      search the old men, go through their pockets: Their pockets have rotted. Whatever fell out is
        in the beards.
    gossip: “The uncles are mortals, like us. They had the punch. You can't wake them, but things do
      get lost in their beards.”
    rifle: comb the beards, go through the beards, part the beards

traps:
  - title: The Receiving Line
    way: yew walk, walk
    peer: Tall figures stand along the walk, very still.
    text: A strip of red carpet runs between wooden footmen, each with an axe held level at his
      collar. A sign says ALL GUESTS WILL BOW.
    things:
      red carpet, strip, rug: There are roots under the carpet, running to the footmen's heels.
      wooden footmen, footman, axe, axes, collar (magical):
        The footmen turn at the waist. Nothing under four feet high has ever been troubled.
      sign: The sign is not a request so much as a forecast.
    deeds:
      talk to the footmen, greet the footmen, announce myself: They are oak from the wig down, and
        have only the one remark.
      burn the footmen, push over the footmen, chop down the footmen: They are green wood, and still
        rooted. It is the roots under the carpet that work them.
    skirt:
      bare earth, earth: The bare earth runs behind the footmen, and is printed with the feet of
        waiters.
    found: The carpet sets the footmen spinning, with their axes at neck height. There is bare earth
      behind them.
    past: You go round behind the footmen, like a caterer.
    springs: The carpet twitches. With one creak, all the footmen begin to turn.
    escape: drop
    escaped: You make the lowest bow of your life. The axes meet above it, and stick.
    hurts: You are received.
    disarm: cut the roots, roll up the carpet, take the axes
    disarmed: You roll back the carpet and cut the roots, and the footmen droop.
    spent: The footmen have greeted their last guest.
    after: The wooden footmen hang their heads along the red carpet. The sign may now be ignored.
    gossip: “Bow to the footmen. Right down. They're very particular, and they've got axes.”
  - title: The Bouquet Walk
    way: rose trellis, trellis
    peer: The roses along the trellis turn to watch you.
    text: A garland lies across the path. Over it hangs a bouquet the size of a haystack, all
      thorns. Dents pit the ground on this side only.
    things:
      garland, path, snare: The garland is a snare, prettily done. Its stem runs up to the bouquet.
      bouquet, size, haystack, thorns, roses: Whoever catches the bouquet is next.
      dents, side, pits: The dents show that it always lands here, on those who hang back. The far
        end is unmarked.
    deeds:
      catch the bouquet, pick a rose, take a flower: It hangs well out of reach, and weighs about as
        much as a cow.
    found: The garland lets fall the bouquet, which is thrown backward, as is traditional. You could
      step clean over.
    past: You step over the garland, and remain single.
    springs: A stem snaps. Overhead, the bouquet is tossed backward.
    escape: run
    escaped: You bolt, as many have at weddings. It lands behind you like a cartload of rakes.
    hurts: You catch the bouquet.
    disarm: cut the garland, tie off the stem, untie the garland
    disarmed: You tie the stem off to the trellis, in a true lover's knot.
    spent: The bouquet is going nowhere now.
    after: The garland lies limp across the path, and the bouquet has begun to wilt. Nothing will
      add to the dents.
    gossip: “The bouquet's thrown backward, same as any. So don't hang back.”

refuge:
  title: Table Nineteen
  way: draughty nook, nook
  peer: The nook is where you would seat someone you had to invite.
  text: One small table stands behind a pillar, with a horseshoe nailed to it. Coats have been
    heaped into a bed. You could sleep here.
  sound: The music hardly reaches.
  smell: Cold soup.
  things:
    small table, pillar, card: The place card says “Plus One”.
    horseshoe, iron: The horseshoe is cold iron. None of the family will come within ten yards.
    coats, bed: The coats belong to mortals, who will not be needing them.
  deeds:
    take the horseshoe, borrow the horseshoe, pull off the horseshoe: “Oh, please don't,” says
      Dilly. “It's all that keeps the aunts off.”
    help with the cards, add a card, build a house of cards: You add a porch. “We haven't got a
      porch,” says Dilly, but she leaves it.
gate:
  title: The Seating Plan
  way: lantern avenue, avenue
  peer: Each lantern in the avenue holds one sulking firefly.
  text: The seating plan covers a huge easel. Pins and red thread show who has cursed whom.
  things:
    seating plan, plan, easel (cover loose): You are on the plan. You have been crossed out.
    pins, red thread, thread (sharp): There is more thread than plan.
  gossip: “Everybody's on the plan, and who they've cursed. The holly gate's just there.”
  deeds:
    write my name on the plan, move my name, add my name, rearrange the plan: You move yourself up
      to the high table. The ink crosses you out again, harder.
    pull out a pin, cut the thread, take the thread: Somewhere in the hill, an aunt feels better and
      does not know why.
lair:
  title: The High Table
  way: holly gate, gate, door
  peer: The holly gate has grown shut, round a lock that would just take a wishbone.
  text: A long table stands under an oak that grows downward. A pyramid of glasses waits, filled for
    the last toast, beside a roaring fire pit.
  things:
    long table, chairs (cover heavy): The table is laid for two, a long way apart.
    oak, tree, branches (climbable): The oak's acorns fall up.
    pyramid of glasses, pyramid, glasses, toast (fragile sharp loose magical):
      The bubbles in the glasses have been rising since before your grandmother.
    fire pit, fire (hot magical): The fire is green, and burns last year's summer.
  hazards:
    - name: pyramid of glasses
      say: knock over the glasses, smash the glasses, topple the pyramid, shoot the pyramid, pull
        out a glass from the bottom
      stat: dex
      works: You take out one glass at the bottom. The rest come down like a peal of bells, with
        edges, and it is the first thing here that has ever finished.
      spent: The glasses are a drift of splinters, still fizzing.
      changes:
        A pyramid of glasses waits, filled for the last toast,: Broken glasses glitter
    - name: fire pit
      say: kick the fire at them, kick the embers at them, scatter the coals, throw burning logs at
        them
      stat: dex
      works: You kick the heart out of the fire. All last year's August goes across the room at
        once, wasps included.
      spent: The fire pit is down to about October.
      changes:
        a roaring fire pit: a sulking fire pit
  deeds:
    drink a glass, propose a toast, drink the toast, raise a glass: You raise a glass to absent
      friends. It tastes of being seventeen, and is gone.
    propose the last toast, toast the bride, toast the happy couple: You raise a glass and say it
      well. But a toast ends nothing while $villain is against it, and needs nobody's help once that
      is over.
bolthole:
  seen: A fox hole shows a spot of honest daylight.
  name: fox hole, hole, spot, daylight
  say: crawl out through the fox hole, wriggle up the hole, squeeze through the hole
  text: The fox hole is tight, smelly and entirely real.
vault:
  title: The Bottom Drawer
  way: little doorway, doorway
  peer: The doorway smells of lavender bags.
  text: A dowry chest stands on folded linen. Beside it is a cradle that has never been used.
  things:
    dowry chest, box: The dowry chest is rowan wood. Its lock is cupped to take an acorn key.
    folded linen, sheets (magical): The linen is woven from mist, and hemmed by somebody crying.
    cradle: There is a log in the cradle, ready to swap.
  deeds:
    take the log, rock the cradle: The log yawns. You tuck it in.
    take the linen, unfold the linen: It comes apart into a light drizzle.
secret:
  seen: A tapestry of a unicorn stirs, though there is no wind.
  name: tapestry, unicorn, cloth, wind, hanging
  text: The unicorn is pointing with its horn, and rolling its eyes at the edge of the cloth.
  say: draw the tapestry aside, tear down the tapestry, pull back the cloth
  opens: You draw the tapestry aside from a little doorway. The unicorn looks relieved.
door:
  key: wishbone key, bone key, wishbone
  key_text: The key is a wishbone with wards cut in it. It admits one through the holly gate, to the
    high table.
  shut: The holly gate is locked. An usher would have the key. It might be picked, or forced.
  opens: The wishbone turns, and the holly draws in its prickles.
chest:
  key: acorn key, small key
  key_text: The acorn key is green copper, and too small for a door. A thread of a label says DOWRY
    CHEST, BEHIND THE UNICORN.
  shut: The chest is locked. It wants an acorn key, or picking, or bad manners.
  forcing: [bad manners, use bad manners]
  opens: The lid lifts on things old, new, borrowed and blue.
treasures:
  moonstone brooch, brooch: The brooch is at the half just now. It would fetch most at the full.
  golden toast rack, toast rack, rack: The toast rack is solid gold, and they will never miss it.
  dewdrop necklace, necklace: The necklace is set in silver, and still wet. A jeweller would weep,
    and pay.
heirloom:
  name: thorn sword, thorn, sword
  text: The sword is one blackthorn spine, a yard long. It weighs no more than a remark.
  tags: [close, precise, +1 damage]
  price: 90

bands:
  sprite: {seen: "<A sprite in a bridesmaid's frock comes|Sprites in bridesmaids' frocks come> at
    you, overtired and full of sugar.",
    retorts: ["“Shan't! Not unless you give us something, or say something really horrid.”"]}
  satyr: {state: unaware, seen: "<A satyr is|Satyrs are> telling the wall a long story,
    with <his|their> back to you. <He gets|They get> nasty when interrupted.",
    retorts: ["“I hadn't finished. Where was I? You'll need a better story than mine.”"]}
  worg: {state: unaware, seen: "<A worg with a ribbon round its neck is|Worgs with ribbons round
    their necks are> busy with something that fell off a plate."}
  cockatrice: {seen: "The poultry course has got up again. <It is a cockatrice|They are
    cockatrices>, with paper frills on."}
  elvish_warrior: {seen: "“Bride or groom?” <asks an elvish warrior, drawing his sword|ask the
    elvish warriors, drawing their swords>. There is no right answer.",
    retorts: ["“That is not a side. Bride or groom? Convince us, or be carved.”"]}
  razor_boar: {seen: "<A razor boar spits out its apple|Razor boars spit out their apples>
    and <looks|look> round for someone to blame."}
hearsay:
  place: The wedding has run for three hundred years, and none of the hill folk may leave before the
    last toast.
  the groom, bridegroom, the bride, last toast, speeches: Nobody has seen the groom since the stag
    night. It is not done to mention it, and without him there can be no last toast.
  the music, noise, dancing, the village: The band plays until the high table says otherwise, and it
    never has.
keeper:
  name: the Usher, usher, elf
  monster: elvish_warrior
  pronoun: he
  attack: white wand
  text: Seven feet of cheekbone, with a wishbone key in his buttonhole.
  seen: The Usher glides up, with a key in his buttonhole, and runs a finger down his list. “No,” he
    says.
  spied: The Usher stands with a key in his buttonhole, reading his list for pleasure.
  says: “The high table is for family. You are, at the very most, catering.”
  humoured:
    ? say I am on the list, ask him to check the list again, give my name, show my invitation, say I
      am with the groom
    :
      He runs his finger down it again, to be crushing. It takes his eye off you.
  blow:
    warn: “This way, please,” says the Usher, and levels his white wand at your breastbone.
    text: You are shown the door, though there is not one there.
  taunt:
    warn: “One does not like to make a scene,” says the Usher, shooting his cuffs.
    text: The wand raps you exactly where it will not show.
  directions: “One reaches {room} by {ways}. One does not run.”
  confession: “It seems that you are on the list after all. $villain is through the holly gate, and
    would not care to see what is in $edge_room.”
  retorts:
    - “It is not on the list,” says the Usher, without looking at the list. “Nor are you.”
    - “The key is for family. One might be persuaded, or intimidated, but one has never been asked.”
  answers:
    key: “The key opens the holly gate, for family. It is also holding my buttonhole together.”
    villain: “$villain is at the high table, and is having a lovely time. Those are my
      instructions.”
    self: “I show people to their seats. In three hundred years I have not been asked to sit in
      one.”
    way: “The high table is through the holly gate. The way out is everywhere else.”
    errand: “Whatever has been fetched from the village is at the high table, with the other
      favours.”
    place: “It is a wedding. It ends at the last toast, and the last toast has been put back.”
    denizen: “The dairymaid came with a hare. She is down as and guest.”
    the groom, bridegroom, getting married: “The groom is not at present in the room.” He cannot
      lie, and has had that one polished.
    the list, guest list, invitation, invited: “The list was closed in the reign of Queen Maud.
      There is a waiting list, which is also closed.”
    the music, noise, dancing, the village, sleep: “If the neighbours can hear the music, they may
      consider themselves honoured.”
denizen:
  name: Dilly Marsh, dilly, marsh, girl, woman, dairymaid, guest
  pronoun: she
  text: A dairymaid of about twenty, in a dress that your great-great-grandmother would have thought
    old.
  seen: A young woman is building a house out of place cards. “Are they doing the speeches yet?” she
    asks.
  greeting: “Dilly Marsh. I came with a man who turned out to be a hare. I've only been here since
    teatime.”
  shrug: “I don't know, sorry, I'm only a plus one. I've noticed who has the key, though, and where
    not to tread.”
  want: She has had the sense to eat nothing, and would love some mortal food.
  fed: She eats it with her eyes shut. “Real bread. Here, have my sash, it's clean. What did you
    want to know?”
  evasion: “It's not my place to gossip. I might, for something to eat, or ten coins for the carrier
    home. Or if you talked me round.”
  directions: “Oh, {room}? That's {ways}. I went looking for the privy.”
  answers:
    key: “The Usher has the key in his buttonhole. He stands about in $keeper_room, being tall. It's
      for the holly gate.”
    traps: “Mind yourself in $trap_room. It's all manners with them, so look at what you're meant to
      do.”
    secret: “The unicorn in $secret_room keeps trying to tell me something. I think there's a room
      behind him.”
    monsters: “The guests? Her side are spiteful and his side are drunk. You can tiptoe past the
      drunk ones.”
    rest: “Use the coats. They won't come near my horseshoe. Only don't lie long, time's funny
      here.”
    self: “I've to be back for milking. Is it still Queen Maud? You've got a look as if it isn't.”
    place: “It's a lovely do. It just won't finish. Nobody can go until the last toast, and there's
      never a last toast.”
    leaving: “Oh, I couldn't leave, not before the couple. You sort it out, and I'll get my coat.”
    the wedding, bride, groom, speeches: “The groom stepped out for some air, just before the vows.
      That was a while ago now.”
    the horseshoe, iron: “I had the horseshoe in my pocket for luck. It's the only thing here that's
      what it looks like.”
    the hare, her date, who invited you, who brought you: “The hare had lovely eyes. A bit far round
      the sides, now I think.”
    the year, what year, three hundred years, Queen Maud, teatime: She puts her fingers in her ears.
      “Teatime,” she says loudly. “It's a bit after teatime.”
    the food, eat, drink, cake, wine, feast: “Don't eat anything. Not a crumb. My gran said, and
      everybody who had the soup is still dancing.”
    the music, dancing, dancers, band, tune: “The music gets in by the feet. I sit on mine.”
    the hill folk, fairies, elves, manners, rules: “The hill folk can't lie, they can't leave first
      and they can't bear iron. Be polite and say nothing you don't mean.”
    her family, family, mother, farm, cows, milking: “Mother'll be wild. I said I'd be in by ten.”
    keeper: “The Usher? He's all manners and a very hard stick. He's in $keeper_room. You could hit
      him, or have the key out of his buttonhole while he's looking down his nose.”
    bypass: “The gate's only holly. I should think you could pick it, or shove, if you didn't mind
      prickles.”
    kit: “I've a place card and half a napkin. But people put things down at parties. Have a good
      rummage, in every room.”
    sent: “Oh, good. I did think somebody would complain. $villain is the one to speak to, through
      the holly gate.”
    rivals: “Lots of people come in. They have one drink, to be polite, and then they're uncles.”
    the place cards, house of cards, what are you building: “The cards are the farm. That's the
      dairy. I've done it nine thousand times, and I can't get the pump right.”
    cold iron, iron hurt, steel, my sword: “The hill folk hate iron. It won't win you a fight by itself, but
      they'll know they've been hit.”
    the last toast, drink the toast, end the party, never ends, call it off: “The last toast's not
      for guests to call. $villain won't have it, and nobody dares go first.”
    going home, want to go home, miss home, homesick: “I want to go home ever so much. I've only
      been gone since teatime, but it's been a long teatime.”
    trust: “I'm not one of them, and I'm not dead. Pinch me. I could tell you a fib, to prove it,
      only I can't think of one.”
    parley: “You could try talking. They do love manners. But $villain won't hear it without
      something to look at.”
    sneak: “Go round the edges with a plate in your hand. Nobody ever looks at whoever's clearing.”
    needs: “I'd love some real food, if you've any. And get $villain to let it finish. My feet are
      killing me.”
    afterwards: “Everybody goes home, I suppose. I'll go straight to the cows. They'll be bursting.”
    magic: “It's all magic, even the chairs. I expect yours would work too. Nobody would think it
      rude.”
    layout: “The hill's ten or a dozen rooms, and it goes round, like the dancing. Tell me which you
      want and I'll say the way.”
    pay: “I've only a place card. But there's all those presents, and nobody's counting.”
    exit: “There's the turf door, to get out by. And a fox comes and goes by the high table, so he
      must have a hole.”
    health: “I'm a bit peckish, and I don't know anybody. Nobody's hurt me. Nobody's spoken to me.”
    getting her home, take you home, get you out, when it ends: “When the music stops I'll walk out
      with everybody else. You see to that, and I'll find my shawl.”
    the uncles, old men, sleepers: “The uncles came to complain about the noise, mostly. Don't let
      anybody top you up.”
  since:
    key: “Oh, you can get in! It's the holly gate next, then, and $villain. Do your hair.”
    keeper: “Did you really? He put me at this table. Make sure you've got his wishbone.”
    villain: “Is that it? Is it over? You finish up and go on ahead. I've just to find my coat.”
    edge: “That's it! Keep it behind your back till you're right in front of $villain.”
  more:
    rivals: “It's the one drink that does it. Say you're seeing to a horse.”
    kit: “Pockets, hats and beards. I found an earring in the trifle.”
    trust: “I can hold the horseshoe, look. None of them could.”
    parley: “Nobody here listens, they only wait for their turn. You'd need something to show.”
    self: “Don't tell me. If you tell me, it'll be true.”
    place: “I asked a bridesmaid what time it ends, and she had to be taken out and fanned.”
    monsters: “They've been three centuries in the same shoes. I'd bite people too.”
    leaving: “They turn you into something if you leave early. That's where the hatstand came from.”
  boss: who is at the high table

villains:
  - name: the Bride, bride, dryad, lady
    monster: dryad
    pronoun: she
    attack: thorns
    reason: The groom never came. The Bride will not have it said that she was left, so the party
      goes on, and she is sending out for more guests.
    text: Birch-white and very straight. Her veil has taken root.
    lore: He did write. Her family hid the letter, to spare her feelings, and she cannot stop
      waiting until she has heard it.
    instinct: To keep everyone here until he comes
    seen: The Bride looks up so quickly that leaves fall. Then she sees that it is only you.
    spied: The Bride is watching the gate for somebody, and has no eyes for anybody else.
    says: “He is delayed. It is a long way round the hill. Nobody is going home, because there is
      nothing to go home about.”
    gossip: “The Bride's through the holly gate, still in her veil. She looks up every time it
      opens. I wouldn't like to be the wrong person.”
    humoured:
      ? congratulations, congratulate the Bride, bow to the Bride, compliment her dress, apologise for not being the
        groom
      :
        She thanks you, from habit, and it puts her off her stroke.
    confession: “He is not coming, is he? I think that I have known since the soup.”
    retorts:
      - “Yes, yes,” says the Bride, looking past you at the gate. “He is only delayed. If he were
        not coming, he would have written.”
      - “You must tell him all this when he comes. I will believe nothing else, unless I have it in
        his own hand.”
    answers:
      key: “Leave the gate ajar. He will not have a key.”
      self: “I am the bride. I have been the bride for rather a long time.”
      stop: “Stop, and have him walk in on people stacking chairs? Play on.”
      place: “Mother did the flowers. They have come up three hundred times.”
      edge: “There has been no letter. I asked my family, and they all looked at the cake.”
      the groom, bridegroom, husband, jilted, left you, not coming, love him: “My groom has brown
        eyes, and no sense of direction. He said that he would just see to the horse.”
      the music, noise, dancing, the village, sleep, guests: “The floor must look full when he
        comes. They can sleep when I am married.”
      the last toast, toast, speeches: “The last toast is to the happy couple. You see the
        difficulty.”
    withholds:
      rescue: “The parson stays. He will be wanted at a moment's notice.”
      recover: “It is my guest list. I have only got as far as the Ms.”
    blow: {warn: Thorns slide out along the Bride's long gloves., text: She gives you her hand.}
    taunt:
      warn: “You are standing where he will stand,” says the Bride, and lifts a thorned arm.
      text: You are moved, a good way, by the face.
    power: {do: grab, warn: The Bride's train is creeping round your ankles., text: Nine yards of
      lace and bramble pull tight.}
    last_words: “If he comes,” says the Bride, “say that I waited.” Her leaves come down all
      together.
    fallen: The fiddles reach the end of the tune. The silence is like taking off tight shoes.
    edge:
      name: groom's letter, letter, note
      text: “I am not coming. It is nothing you did. Please keep the toast racks.” She has never
        been allowed to hear this letter.
      clue:
        seen: A napkin has been scribbled on and dropped.
        name: napkin, scribble
        text: The napkin is in eyebrow pencil. “He's WRITTEN. She mustn't see it, it would finish
          her. Have shoved it somewhere in $edge_room. Keep smiling. Mother.”
      told: “The groom sent a letter, and her mother hid it in $edge_room. Try $edge_spot. Somebody ought
        to just tell her.”
      say: read the letter to the Bride, read the letter, read the letter aloud, tell her he is not
        coming, deliver the letter
      works: You read it out. “I am not coming. It is nothing you did. Please keep the toast racks.”
        Autumn goes through the Bride from the top down, and for the first time she looks away from
        the gate.
      reply: “That is his spelling,” she says. “Three hundred years, and everybody knew. What am I
        to say to them all?”
      throes:
        warn: The Bride is tearing at her veil, and the brambles in it are lashing everywhere.
        text: A yard of briar catches you. She does not even see it.
      retort: “Not now,” says the Bride. “I have been left, in front of everybody. Tell me what one
        does.”
      plea:
        say: tell her she deserves better, you are well rid of him, it was not your fault, forget
          him, send the guests home, tell them to go home, raise a toast to the Bride, end the
          party, you deserved better, let everyone go home, let the guests leave, he was a fool
        wavers: “He did have a silly walk,” says the Bride slowly. One more kind word might do it.
        rebuffs: “Do not be kind to me!” says the Bride. But she has not looked at the gate again.
        persuades: “Toast racks,” she says. She takes off the veil, and laughs until the sap runs.
          “Oh, send them all home.”
    front: The Bride sends for more guests
    portents:
      prowlers: The reel quickens. More of the family have arrived, and are making for the seating
        plan.
      confused: You find that you have been dancing for some time. You cannot think whose side you
        are on.
      guard: Overhead, the whole village is shuffling up the hill in its nightshirts. The Bride
        calls for her attendants.
    doom: The turf door shuts behind the last child in the parish. Someone hands you a glass. It is
      a lovely do, and he is sure to be here soon.
    motive: “The Bride's waiting for him. If the party stops, she's been left, and she'd sooner have the
      whole parish dance itself to bits.”
    peril: “The Bride keeps sending for more guests. Another few nights and it'll be the children.”
  - name: the Best Man, best man, werewolf, wolf
    monster: werewolf
    pronoun: he
    attack: teeth
    reason: The Best Man ate the groom on the stag night. It is bound to come out in his speech, so
      he has kept the dancing going ever since, and he is running out of dancers.
    text: A wolf in a morning coat, sweating, with a sheaf of notes.
    lore: He had one other duty, which was to mind the ring. It is silver, and he has had to lose
      it.
    instinct: To put off the speeches
    seen: The Best Man is pacing behind the table, a good deal hairier than his collar. “Not yet!”
      he snarls. “One more dance!”
    spied: The Best Man is pacing behind the table, a good deal hairier than his collar, and
      muttering over his notes.
    says: “We'd all had a few. He said, I bet you couldn't. How do you put that in a speech?”
    gossip: “The Best Man's through the holly gate, going over his notes. Whenever someone taps a
      glass he eats them. I think he's nervous.”
    humoured:
      tap a glass, call for a speech, ask for the speech:
        He flinches all over, and eats a page.
    confession: “All right. I ate him. There. It's quite a short speech, really.”
    retorts:
      - “Lovely, yes, save it for the speeches,” says the Best Man. “Which are later. Much later.”
      - “Who told you that? Nobody can prove anything. And don't ask me for the ring.”
    answers:
      key: “I had that gate locked so that nobody could come in and say pray silence.”
      self: “I'm the groom's oldest friend. We were very close. We're closer now.”
      stop: “If the band stops, it's speeches. One more dance. Just the one.”
      place: “Lovely do, isn't it? Three hundred years, and nobody's counted the top table.”
      edge: “What ring? It's in my other waistcoat. It brings me out in a rash.”
      the groom, bridegroom, stag night, did you eat him: “The groom's around. He's nearer than
        you'd think.” He stifles a hiccup.
      the music, noise, dancing, the village, sleep, dancers: “Dancers wear out, that's the trouble.
        I only need enough to keep the floor full.”
      your speech, speeches, the last toast, the bride: “The speech has got as far as unaccustomed
        as I am. Then she looks at me.”
    withholds:
      rescue: “Parson's staying. I may want to tell him something, in confidence.”
      recover: “Can't spare it. That's where I get the dancers.”
    blow: {warn: The Best Man loosens his cravat., text: He goes for you like a buffet.}
    taunt:
      warn: “Ladies and gentlemen,” says the Best Man, and his eye falls on your throat. “No. Not
        yet.”
      text: He takes a bite to steady his nerves.
    power: {do: knock_down, warn: The Best Man drops to all fours and splits his coat., text:
      Fourteen stone of wolf and buttonhole hits you in the chest.}
    last_words: “To absent friends,” says the Best Man, and joins them.
    fallen: His notes flutter down. Somewhere a glass is tapped, and at long last the fiddles stop.
    edge:
      name: silver ring, ring, wedding ring
      text: A plain wedding ring, with scorched fur stuck to it. A werewolf could not bear to be
        handed this.
      clue:
        seen: A page of a speech lies crumpled underfoot.
        name: page, speech, notes
        text: The page is all crossings-out. “Unaccustomed as I am. (Do NOT mention eating him.) (If
          asked for ring, it BURNS, say lost. Is in $edge_room.)”
      told: “The Best Man's meant to hold the ring, only it's silver and he screams. He hid it in $edge_room.
        Try $edge_spot, then toss it to him.”
      say: toss him the ring, throw him the ring, hand him the ring, press the ring against him
      works: “The ring!” you call, and toss it. Three centuries of duty make the Best Man catch it.
        His paw closes, smokes, and will not open, and he goes up like a singed rug.
      reply: “I ate him!” he howls, and the whole hill hears. He looks round at you, horribly
        relieved. “Well. No sense stopping at one.”
      throes:
        warn: The Best Man comes over the table on three legs, trailing smoke.
        text: He has nothing left to hide, and uses every tooth.
      retort: “I've made my speech,” says the Best Man. “Now it's the dinner.”
    front: The Best Man keeps the dance going
    portents:
      alarm: A howl goes up, and turns into a call for everybody on the floor. The whole hill is
        awake.
      prowlers: The music doubles its pace. His friends from the stag night have been sent to mind
        the gate.
      shaky: Your feet have started without you, and will not altogether stop.
    doom: The tune gets into your spine. You are a great success, for about nine years, and then
      they put your shoes outside.
    motive: “The Best Man doesn't want to make his speech. I think he knows what happened to the groom. I
      think he's got some of it in his teeth.”
    peril: “The Best Man's wearing out dancers ever so fast. A few more nights and he'll have had the whole
      village.”

goals:
  - kind: slay
    hook: The village has not had a night's rest since Monday. You have been chosen to go round and
      speak to $villain about the noise.
    journal: Make $villain stop the music.
    won: You crawl out into a plain grey morning. Behind you the guests are leaving, as hares, as
      swans, as mist. The village is fast asleep, and it is two days before anyone thanks you.
  - kind: rescue
    hook: Last night they took the parson, out of his bath, in case he should be needed. $villain
      has him, and there is a christening on Sunday.
    journal: Free Parson Ambry.
    gossip: “The pink one in the towel? Through the holly gate. They've tied him up in daisies. It's
      stronger than it sounds.”
    captive:
      name: Parson Ambry, parson, ambry, priest, vicar, man
      pronoun: he
      text: Round, pink and wearing a towel with what authority he can.
      seen: A parson in a towel is bound with a daisy chain.
    bonds:
      daisy chain, daisies, chain, towel, flowers: The wearer cannot break the daisy chain. Anyone
        else could, given a quiet minute.
    greeting: “Dearly beloved. I beg your pardon, it's all they let me say. Do help.”
    story: “I was reaching for the soap. I have explained that there must be banns, and two people,
      but they don't listen.”
    say: snap the daisies, pull off the daisies
    freed: The daisies part like daisies. He thanks you, and takes a fresh grip on the towel.
    won: You push the parson out ahead of you, which you will not soon forget. With nobody to marry
      them the hill falls quiet. His sermon that Sunday is on locking the bathroom door.
    answers:
      who sent you, the village, christening, Sunday: “Is it Sunday yet? Thank heaven. I have not
        written a word.”
      his towel, clothes, cloak, cold: “I should be obliged if this did not reach the bishop.”
      what they want with him, marry them, wedding, groom, why they took you: “I am to be kept
        handy, in case of a groom. I have seen no sign of one.”
      getting him loose, daisy chain, break it yourself, hold still: “I have tried the daisies, and
        they are like iron. They say that anybody else could do it with one finger.”
      edge: “I am told that there is something hidden in $edge_room that $villain could not face. I
        have tried a homily.”
  - kind: recover
    hook: The tune has a hold because they have the parish register, with everybody's true name in
      it. $villain is using it as a guest list.
    journal: Bring back the parish register.
    name: parish register, register, book, guest list
    text: The register has every name in the village, with a little tick beside most of them.
    gossip: “The big church book? $villain has it, through the holly gate. I'm in it, near the
      front.”
    won: The sexton rubs out the ticks with a piece of bread, and all down the street feet fall
      still. Near the front, he finds a Dilly Marsh, and wonders who is knocking.
