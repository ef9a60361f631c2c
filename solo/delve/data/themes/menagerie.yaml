title: Ombry's Menagerie
site: [menagerie, zoo]
intro: The wizard Ombry made animals out of other animals, and charged sixpence to see them. He has
  not been seen since autumn, and what is coming over his wall has more legs every week.
lore: Ombry held that nature had made a promising start. Everything he built obeys the feeding bell,
  and none of it was asked.
sound: Something barks, and finishes in a trill.
smell: Sawdust, dung and surgical spirit.
fabric:
  walls, wall, bricks: The walls are glazed brick, for hosing down. The claw marks go all the way
    up.
  floor, ground, sawdust: The floor is sawdust, printed with tracks that change their minds halfway.
  ceiling, roof: The roof is netted, and the net has been mended from above.
shortcuts:
  keepers' crawl, crawl: The crawl runs behind the cages. There is a boot in it.
  gnawed breach, breach: The breach goes through two feet of brick, and the toothmarks are a
    rabbit's.

entrance:
  title: The Sixpenny Gate
  way: painted tunnel, tunnel, menagerie, mouth
  peer: The tunnel is done up as a lion's mouth. Someone has since added real teeth.
  text: A poster peels from the wall, beside an honesty box. On the railings sits a sparrow with a
    mouse's ears.
  sound: The sparrow squeaks.
  smell: Wet leaves, and a zoo.
  things:
    poster, wall, bill: The poster says “SEE the Owlbear! SEE the Swan-Adder! Children half price
      and at own risk.”
    honesty box, box: The box has a tongue.
    railings, fence (sharp): The railings are bent outward.
    sparrow, ears, bird, mouse (magical):
      The sparrow's stitches are tiny. It seems to be listening for itself.
  deeds:
    pay sixpence, put a coin in the box: The box licks your hand and lets you off.
    feed the sparrow, talk to the sparrow, catch the sparrow: It takes a crumb in both hands, which
      it should not have.
    rob the honesty box, put my hand in the box: It holds your wrist, gently, until you feel
      ashamed.

chambers:
  - title: The Aviary
    way: chain curtain, curtain
    peer: Feathers are caught in the curtain, and some scales.
    text: Winged fish roost in a dead tree. Under it lies a nest as wide as a cartwheel, woven out
      of keepers' belongings.
    sound: Wet fluttering.
    things:
      winged fish, fish, birds (magical):
        The fish are herring, mostly. They cannot breathe up there or swim down here, and have
        settled for sulking.
      dead tree, branches (climbable flammable): The tree is bolted together from several kinds.
      nest, cartwheel, belongings, egg: The nest is all braces, bootlaces and a cap. There is
        something under the lining.
    cache: nest
    found: You turn back the lining of the nest.
    deeds:
      catch a fish, feed the fish: They go up in a shoal, and come down out of reach.
      climb the tree, climb up to the fish: The herring shuffle along the branch. There is nothing
        up here but the smell.
      take the cap, take the braces: They are woven in, and holding the whole thing together.
    gossip: “The herring are harmless. They've had all our things for that nest.”
    rifle: look under the lining, lift the lining, climb into the nest
  - title: The Sewing Room
    way: scrubbed ramp, ramp
    peer: The ramp has a gutter down each side.
    text: A treadle sewing machine stands over a slab. Paper patterns hang from a line, and there is
      a basket of leftovers.
    things:
      sewing machine, machine, treadle, needle (heavy sharp magical):
        The machine's needle is as long as your forearm, and threaded with gut.
      slab, straps (cover): The slab has straps for up to eleven limbs.
      paper patterns, patterns, line (flammable): One pattern says “Goat, cut two.” The newest is
        your size.
      basket, leftovers: The basket holds ears, chiefly. He always had some over.
    cache: basket
    found: You go through the basket. The ears turn to follow you.
    deeds:
      stitch my wounds, use the sewing machine, sew myself up:
        test: {stat: dex}
        success: [It does a beautiful blind hem., heal: 2d4]
        partial: [It closes the cut and adds a buttonhole., heal: d4]
        failure: [It runs away with you., damage: d4]
        again: You are out of gut, in both senses.
      lie on the slab, get on the slab: The straps stir hopefully. You get off.
      take my pattern, tear up the pattern, take the patterns: It has your measurements, and a
        dotted line where the wings go. You tear it across.
      take the needle, take the thread: It is bolted in, and twitches toward your thumb.
    gossip: “The Sewing Room's where he did it. The machine'll stitch a cut, if you've a steady
      foot. I never liked that basket.”
    rifle: go through the leftovers, go through the ears, tip out the basket
  - title: The Feed Store
    way: sliding hatch, hatch
    peer: Flies go in and out of the hatch in an orderly way.
    text: Meat hooks hang over bins marked HAY, SEED and NAILS. A diet sheet is tacked to the
      chopping
      block.
    things:
      meat hooks, hooks, hook (sharp): The hooks have been licked bright.
      bins, bin, hay, seed, nails (flammable cover): The bins are all empty but the nails, which
        have been picked over for the soft ones.
      diet sheet, sheet: The diet sheet says “Chimera. Front end meat, middle hay, back end mice. Do
        NOT let it see the others' dinners.”
      chopping block, block (heavy): The block is worn to a saddle.
    cache: bins
    found: At the bottom of the bins is something that nothing would eat.
    gossip: “There's no feed left but what they won't eat. That's at the bottom of the bins.”
    rifle: dig through the nails, tip out the bins
    deeds:
      take a hook, take some meat, take some hay, take some feed: Everything that could be eaten has
        been, and the hooks are riveted on.
  - title: The Petting Corner
    way: little white gate, gate
    peer: The gate has ducklings painted on it, and four bolts.
    text: A lamb stands in a pen beside a knitted friend, looking at you with a great many eyes.
      There is a hutch, and a
      bucket for lost fingers.
    things:
      lamb, eyes, sheep (magical):
        The lamb is part spider, but only the gentle parts. It has knitted itself a friend.
      pen, fence (cover): The pen is knee high. The lamb stays in to be polite.
      hutch, straw: Whatever lived in the hutch left through the roof, and left its hoard.
      bucket, fingers: The bucket has a notice. “Please check that it is yours before leaving.”
      knitted friend, friend: The friend is another lamb, in grey silk. She has given it the
        ordinary number of eyes.
    cache: hutch
    found: You feel about in the hutch, counting your fingers afterward.
    deeds:
      pet the lamb, stroke the lamb, feed the lamb, talk to the lamb:
        once: true
        do: ["It leans on you, and spins a little silk over wherever you are most worn.", heal: d4]
        again: It shuts its eyes, a row at a time.
      free the lamb, open the pen, take the lamb, pick up the lamb: She thanks you with a look,
        eight times over, and stays where she is.
    gossip: “Go and see the lamb, she gets lonely. Whatever had that hutch left its things.”
    rifle: open the hutch, lift the straw
  - title: The Jar Room
    way: green-lit arch, arch, archway
    peer: The light through the arch wobbles.
    text: First attempts float in jars, from floor to roof. A tank of spirit stands in the middle,
      with steps up to its rim.
    things:
      jars, jar, attempts, specimens (fragile flammable): The jars are labelled “No”, “No”, “Nearly”
        and “Sorry”. One is dry, and holds something else.
      tank, spirit, middle, rim (deep flammable): The tank is empty, and labelled with today's date.
      steps, ladder (climbable): There is a mat at the top of the steps, saying WELCOME.
    hazards:
      - name: tank
        say: set fire to the tank, light the spirit, burn the tank, smash the tank
        stat: dex
        works: The tank goes up with a soft blue thud, like a pudding. Burning spirit slops over
          everything that is standing near it.
        spent: The tank is cracked and dry, and the label has burned off.
        changes:
          A tank of spirit stands: A burnt-out tank stands
    cache: jars
    found: You unscrew the one dry jar.
    deeds:
      tap on the glass, tap a jar: All of them tap back.
      drink the spirit: You see what has been steeping in it, and sign the pledge.
      climb the steps, get in the tank: The mat says WELCOME, and the lid begins to come down. You
        take the steps in one.
      free the specimens, talk to the jars: “Nearly” opens an eye, and shuts it again.
    gossip: “The jars are his first goes. Don't get in the tank. One of the jars is dry, he used it
      for a safe.”
    rifle: open the dry jar, take the dry jar, unscrew the dry jar, find the dry jar
  - title: The Gift Shop
    way: turnstile, stile
    peer: Every route seems to lead through the turnstile.
    text: Stuffed toys crowd the shelves, all sewn from halves that do not match. A rack of
      guidebooks leans on the till.
    things:
      stuffed toys, toys, toy, halves, shelves (heavy flammable): You squeeze a toy duck-pig. It has
        a pulse.
      guidebooks, rack, guidebook, guide (loose): A guidebook falls open. “If an exhibit approaches
        you, remember that it is more expensive than you are.”
      till, drawer (heavy): The till growls, but it has no teeth left.
    loot:
      - name: souvenir guidebook
        say: take a guidebook, buy a guidebook
        text: The guidebook shows every route leading to the Gift Shop, and is right.
        taken: You take a guidebook. The till growls, and lets it go.
        item: {price: 1}
    cache: till
    found: You scratch the till behind the keys until its drawer lolls out.
    deeds:
      take a toy, buy a toy: It clings to the shelf and cries. You leave it with its friends.
      squeeze a toy, hug a toy, pet a toy: It says quoink, and holds on to your thumb.
    gossip: “The till bites, but it's only gums. Scratch it behind the keys.”
    rifle: scratch the till, pet the till, press the keys, open the drawer

traps:
  - title: The Darting Gallery
    way: padded corridor, corridor
    peer: The corridor's padding is stuck full of little feathers.
    text: A yellow stripe is painted across the floor. Blowpipes jut from both walls, level with a
      bear's rump. A tortoise is crossing, unharmed.
    things:
      yellow stripe, line, paint: The stripe is painted on a hinged board. ESCAPED EXHIBITS STOP
        HERE.
      blowpipes, pipes, darts, rump, holes: The blowpipes are loaded with something green. They
        cover the whole gallery, a yard off the ground.
      tortoise: The tortoise is part greyhound, and nobody can tell which part. The darts go over
        it.
    deeds:
      put the tortoise on the stripe, use the tortoise to set it off, throw the tortoise: It has
        been over the stripe twice today, and is too light to count.
      pick up the tortoise, take the tortoise: It puts on a burst of speed, and is an inch away
        before you know it.
    found: The stripe fires the blowpipes, all of them, a yard above the floor. It is only a foot
      wide.
    past: You step over the stripe, and overtake the tortoise.
    springs: The stripe clicks. On both sides, the walls breathe in.
    escape: drop
    escaped: The darts cross above you like starlings. The tortoise nods.
    hurts: You are dosed for a bear.
    then: [forward: -1]
    disarm: plug the blowpipes, wedge the board, remove the darts
    disarmed: You work along the walls with a handful of sawdust, plugging every pipe.
    spent: The blowpipes have nothing left to say.
    after: The yellow stripe is only paint now, and the blowpipes only pipes. The tortoise is nearly
      halfway.
    gossip: “Don't tread on the yellow. If you do, get down with the tortoise.”
  - title: The Catching Pen
    way: narrowing run, run
    peer: The run is fenced like a funnel.
    text: A ham hangs over a patch of very tidy straw. Two long hinges show at the far edge, and
      there are claw marks on the near one.
    things:
      tidy straw, patch, trapdoor, pit: The straw sounds hollow, and it runs from here nearly to the
        far door.
      ham, bait: The ham is plaster, lovingly painted.
      hinges, edge, claw marks, marks, one: The drop between the hinges is too long to jump.
        Whatever got out did it by scrambling back.
    loot:
      - name: ham, bait
        say: cut the ham down, eat the ham
        text: The ham is plaster, lovingly painted.
        taken: You work round the edge and hook the ham down. It is plaster, and has tooth marks in
          it.
        changes:
          A ham hangs: A thread dangles
          The ham still hangs there, hoping.: There is no bait now.
    skirt:
      keeper's plank, plank: The plank is nine inches wide, and bolted to the wall beside the straw.
    found: The straw covers a trapdoor, too long to jump. A keeper's plank runs along the wall.
    past: You take the keeper's plank, ignoring the ham.
    springs: The straw tilts away in front of you, a long way in front.
    escape: back
    escaped: You sit down hard on the edge, with your feet over nothing. Then you notice the plank.
    hurts: You drop twelve feet on to the last thing that wanted ham, and have to climb out.
    disarm: bolt the trapdoor, jam the hinges, wedge the trapdoor
    disarmed: You find the keeper's bolt under the straw, and shoot it home.
    spent: The trapdoor will fool nobody now.
    after: The straw is scattered, and the hinges are plain to see and easy to pass. The ham still
      hangs there, hoping.
    gossip: “It's not real ham. If the straw tips, go backward.”

refuge:
  title: The Empty Cage
  way: barred wicket, wicket
  peer: The wicket bolts on the inside. Somebody has hung curtains.
  text: The strongest cage in the place has been furnished with a hammock and a spirit stove. Its
    label is still on the bars. You could sleep here.
  sound: A pan, simmering.
  smell: Porridge.
  things:
    cage, bars, place: The cage was built to keep in anything, and just as good the other way round.
    hammock, bed: The hammock is made from a net for catching griffins.
    spirit stove, stove, pan: He is cooking birdseed on the stove.
    label, sign: The label said RESERVED. He has changed it to COMMON KEEPER, DO NOT TAP.
  deeds:
    eat the porridge, taste the birdseed: It gets between your teeth, and leaves you wanting a small
      mirror.
    scratch his ear, scratch behind his ear, pat Alf: His foot goes. “Don't,” he says. “Well, a
      bit.”
gate:
  title: The Grand Approach
  way: flag-hung avenue, avenue
  peer: Arrows along the avenue promise THE MAIN ATTRACTION.
  text: A drum stands ready for the roll. A measuring post shows how tall you must be to be worth
    eating.
  things:
    drum, roll (loose): The skin of the drum has a nipple on it.
    measuring post, post: By the post, you qualify.
  deeds:
    beat the drum, play the drum: You give yourself a roll. Beyond the door, something takes its
      place.
    stand against the post, measure myself: You come up to LIGHT LUNCH.
  gossip: “The Approach is where people used to queue. The iron shutter's at the end.”
lair:
  title: The Show Ring
  way: iron shutter, shutter, door
  peer: The iron shutter is dented from the other side. The keyhole at its foot is curved for a claw
    key.
  text: Empty seats rise round a ring of sand. A flaming hoop still burns on its stand, and a great
    cage hangs overhead by one rope.
  things:
    empty seats, seats, benches (cover climbable): The front row of seats has been eaten.
    ring of sand, ring, sand: The sand was raked this morning.
    flaming hoop, stand, fire (hot loose magical): The hoop is part salamander, and cannot go out.
    great cage, rope (heavy loose): The cage's rope is fraying in a professional manner.
  hazards:
    - name: great cage
      say: cut the rope, drop the cage, shoot the rope, bring down the cage
      stat: dex
      works: The last strand goes, with perfect timing. The cage lands on the act like a dropped
        bell, and bursts, and somewhere under the seats a flipper applauds.
      spent: The cage is a heap of bent bars. It never did hold anything.
      changes:
        hangs overhead by one rope: lies burst in the middle
    - name: flaming hoop
      say: throw the hoop at them, kick the hoop over, roll the flaming hoop at them
      stat: dex
      works: The hoop bowls away across the sand, and the salamander in it wakes up and goes for the
        nearest fur.
      spent: The hoop has curled up in the sand, and gone to sleep.
      changes:
        still burns on its stand: smoulders beside its stand
  deeds:
    jump through the hoop, take a bow: From somewhere under the seats, one flipper applauds.
bolthole:
  seen: A fire exit is marked in green.
  name: fire exit, exit, green
  say: push open the fire exit, follow the green sign, open the fire exit
  text: The fire exit is the one thing here that the council insisted on.
vault:
  title: Ombry's Den
  way: cat flap, flap
  peer: The flap was made for a very large cat.
  text: A specimen case lies on a camp bed. Over it hangs a drawing of an ordinary dog, much
    handled.
  things:
    specimen case, chest, case, box: The specimen case is crocodile, and not entirely dead. Its lock
      wants a small horn key.
    camp bed: There is a hollow at the foot of the bed, where something used to sleep.
    drawing, dog, picture: The drawing is marked “Biscuit.” All the rest, you realise, were tries at
      getting him back.
  loot:
    - name: drawing, dog, picture
      text: “Biscuit,” says the drawing. All the rest, you realise, were tries at getting him back.
      taken: You unpin the drawing. It is worn as soft as an ear.
      changes:
        Over it hangs a drawing of an ordinary dog, much handled.: The wall over it is bare.
secret:
  seen: A stuffed moose head hangs oddly low, with one shiny antler.
  name: moose head, moose, head, antler
  text: The shiny antler is on a pivot. The moose is trying not to look at it.
  say: pull the antler, twist the antler, talk to the moose
  opens: You pull the antler. The moose says “Oh, very well,” and part of the wall lifts like a cat
    flap.
door:
  key: claw key, ring key, big key
  key_text: The key is cut from one black claw. Its tag says SHOW RING, IRON SHUTTER.
  shut: The iron shutter is locked. The head keeper would have the key. It might be picked, or
    forced.
  opens: The claw key turns, and the shutter rattles up.
chest:
  key: horn key, small key
  key_text: The horn key is too small for a door, and hangs on a dog's collar tag. That says
    SPECIMEN CASE. IF FOUND, ASK THE MOOSE.
  shut: The case is locked. It wants a small horn key, or picking, or a firm hand.
  forcing: [a firm hand, use a firm hand]
  opens: The case yawns.
treasures:
  golden egg, egg: The egg was laid by something that was mostly goose. It will not hatch, but it
    will sell.
  jewelled collar, collar: The collar has three neck holes, and real stones round each.
  unicorn thimble, thimble: The thimble is cut from the very tip. An apothecary would pay well for
    it.
heirloom:
  name: troll salve, salve, tin
  text: The salve makes anything knit to anything. Keep your fingers apart.
  tags: [2 uses]
  heals: 8
  price: 90

bands:
  flesh_golem: {seen: "<A flesh golem made of offcuts comes|Flesh golems made of offcuts come>
    forward, on whatever <it was|they were> given."}
  ekek: {state: unaware, seen: "<An ekek is|Ekeks are> preening overhead, and trying to remember how
    to swear."}
  rust_monster: {seen: "<A rust monster has|Rust monsters have> eaten <its|their> own cage,
    and <turns its|turn their> feelers toward your buckles."}
  cockatrice: {state: unaware, seen: "<A cockatrice is|Cockatrices are> scratching about,
    pecking at small stone beetles."}
  pegasus: {seen: "<A pegasus backs|Pegasi back> round to face you, ears flat. Ombry used a
    vulture's wings, and the temper came with them."}
  owlbear: {state: unaware, seen: "<An owlbear is|Owlbears are> asleep standing up, head on
    backward."}
hearsay:
  Ombry, the wizard, the animals, the cages: The cages were opened from outside, the Saturday that
    Ombry went into the ring.
  place: Ombry made animals out of other animals, by all accounts, and has not been seen in one
    piece since autumn.
keeper:
  name: the Head Keeper, head keeper, keeper, golem, gorilla
  monster: flesh_golem
  pronoun: he
  attack: shovel
  text: The head is the original keeper's. The rest is gorilla. The claw key hangs from his belt.
  seen: The Head Keeper knuckles toward you, a key swinging at his belt. Only the head is the
    keeper's. “Out of your cage again,” it says sadly.
  spied: The Head Keeper is sweeping, with a key swinging at his belt. Only the head is the
    keeper's, and it is miles away.
  says: “Nobody goes in the ring between shows. I don't like it any more than you, but the arms have
    their orders.”
  humoured:
    say I am a visitor, say I am not an animal, show my ticket, count my legs for him:
      The head believes you, and says so. The arms are a moment slower for the argument.
  blow:
    warn: “Mind yourself, they're going to swing,” says the Head Keeper, as the arms lift the
      shovel.
    text: The shovel rings on you. “Sorry,” says the head.
  taunt:
    warn: “Left one's coming now,” says the Head Keeper. “I'd duck.”
    text: “I did say.” It is like being hit with a sofa.
  directions: “You'll get to {room} by {ways}. I'd point, but you know how it is.”
  confession: “That's the arms told, thank you. $villain is in the ring. There's something in
    $edge_room that I was never to take in there.”
  retorts:
    - “I know, I know,” says the Head Keeper. “I'd let you by myself. It's the arms you want to
      convince.”
    - “They all say that, out of their cages. Come along quietly.”
  answers:
    key: “The key does the iron shutter. I'd hand it over, but you see whose hand it is.”
    villain: “$villain? In the ring, and not to be disturbed between shows. I used to do the
      introducing.”
    self: “Thirty years I had a bad back, and I mentioned it to the guv'nor. Never mention
      anything.”
    way: “Through the Grand Approach, and it's the iron shutter. You'll be going in a crate, I'm
      afraid.”
    errand: “Anything that's come in lately, or anyone, went to the ring. I only do the carrying.”
    place: “This was the best-kept collection in the county, until it started keeping us.”
    denizen: “Young Alf? Is he still all himself? Don't tell the arms where he is.”
    the arms, gorilla, your body, does it hurt: “The arms were called Samson. We got on well when we
      were separate.”
    Ombry, the wizard, guv'nor, Biscuit, the dog: “The guv'nor was never right after the dog. We all
      saw it, and we all went on passing him the thread.”
denizen:
  name: Alf, under-keeper, lad, boy, man
  pronoun: he
  text: A gangling lad with a bucket. One of his ears is a spaniel's.
  seen: A lad in a keeper's cap unbolts the wicket, pulls you in, and counts your legs.
  greeting: “Alf. I do the mucking out. Two arms, two legs, that's lovely, you don't see it much.”
  shrug: “Couldn't tell you, I only muck out. I know who's got the key, where the traps are and
    what's at the far end.”
  want: He is down to birdseed, and his ear lifts whenever you touch your pack.
  fed: He bolts it, and one foot thumps the floor. “Have these, they're for the giraffe's neck. Ask
    me anything.”
  evasion: “I signed a paper about trade secrets. I'd forget it for ten coins, or some dinner, or if
    you put it to me right.”
  directions: “When I do {room} I take the barrow by {ways}.”
  answers:
    key: “Head Keeper's got the key on his belt. He'll be in $keeper_room. It does the iron shutter.
      He was a nice man, and the top bit still is.”
    traps: “Watch it in $trap_room. That's for runaways. Have a look at how the clever ones got by.”
    secret: “The guv'nor used to go into $secret_room and not be there. Ask the moose.”
    monsters: “The animals aren't bad, they're just several things at once. A lot of them nap, if
      you're quiet.”
    rest: “Have the hammock. Nothing gets in here. There's always more of them by morning, mind.”
    self: “I lost an ear to the swan, and the guv'nor said he'd see me right. I can hear a biscuit
      at half a mile.”
    place: “The menagerie was a nice day out, once. Then he stopped asking whether and only asked
      how.”
    leaving: “I'm not leaving while they're loose. Anyway, who'd do the lamb?”
    Ombry, the wizard, guv'nor: “The guv'nor went in to do the Saturday show, and that's the last I
      saw of him all in one place.”
    getting the better of the guv'nor, beat Ombry, stop Ombry, kill Ombry, where is Ombry:
      “What's left of the guv'nor is behind the iron shutter, one way or another. Ask me about a
      weakness.”
    his ear, spaniel: “The ear's a spaniel's. I lost mine to the swan.”
    the lamb, petting: “She's all right, the lamb. Give her a stroke if you're cut.”
    the feeding bell, bell, feeding time, what they eat: “The animals all come when the bell rings. I
      wouldn't be stood near it, is the thing.”
    the guv'nor's dog, Biscuit, dog: “The dog was Biscuit. Little brown terrier. Everything in
      here's got a bit of a look of him, round the eyes.”
    the other keepers, staff, visitors, survivors, anyone alive: “Some keepers ran and some got
      improved. I was in here doing the straw, so I pulled the door to.”
    how he lives, birdseed, survive, family, mum: “I get by on birdseed, and the bars. Mum thinks
      I've got a position with prospects.”
    keeper: “Head Keeper's all gorilla from the collar down, so don't wrestle. He's in $keeper_room.
      The arms don't always notice what's took off the belt.”
    bypass: “The shutter only locks at the foot. You might pick it, or heave it up. The rhino-hen
      did.”
    kit: “I've a bucket, and I need it. But everything in here hoards. Have a feel in the nests and
      bins.”
    sent: “Oh, thank goodness. It's $villain, behind the iron shutter. Don't hurt more of them than
      you have to.”
    rivals: “Man from the council came. I think he's in the aviary.”
    calming them, calm them, feed them, tame them, not hurt them: “Go slow and don't stare. Most of
      them would sooner have a dinner than a fight.”
    how they were made, stitches, sewing, make them, undo it, put them back: “The guv'nor made them with a treadle machine and a lot of gut. You can't unpick them, not so they'd thank you.”
    what has got out, escaped, over the wall, who opened the cages, loose: “All the animals are out,
      since autumn. The cages were opened from the outside, by something with a plan.”
    the cubs, where the cubs went, her young: “Nine cubs went to nine noblemen, in nine crates. I
      did the straw.”
    why he is in a cage, in a cage, locked in: “This cage is the only thing here that bolts on the
      inside.”
    trust: “I'm all me, bar the ear. I'm on the animals' side, if anyone's, and that means yours.”
    parley: “You can talk. $villain is past listening, mostly, unless you've got the right thing in
      your hand.”
    sneak: “Downwind, slow, and don't rattle anything that sounds like a bucket.”
    needs: “I could do with dinner, if you've any. And see to $villain, so the rest'll settle.”
    afterwards: “I'll open the gate and see who wants to stay. Somebody'll still have to muck out.”
    magic: “The magic's mostly needlework. Yours'll go off all right, only it makes them bark.”
    layout: “There's ten or twelve houses, and the path goes round, so the public passed the shop
      twice. Say which and I'll point.”
    pay: “I've not been paid since autumn myself. The guv'nor had some nice bits put by, if you can
      find his den.”
    exit: “Way out's the front gate. Or there's a fire exit in the ring, we had to have one for the
      licence.”
    health: “Mustn't grumble. Hungry. I get a flea now and then, just the one side.”
    the mucking out, your job, your work, the bucket: “Somebody's got to. Some of them have two back
      ends, and nobody thinks of that when they're sewing.”
    two arms and two legs, my legs, my arms, what will he do to me: “The guv'nor'd want to improve you. It's
      meant kindly. I only went in about a splinter.”
  since:
    key: “You're in, then. Iron shutter next, and $villain. Have a lie down first if you're chewed.”
    keeper: “Poor old stick. It'll be a rest for him. Did you get the key off his belt?”
    villain: “They've all gone quiet, hear that? Get what you came for and go, and shut the gate
      after you.”
    edge: “That's the one. Keep it out of sight till you're in the ring with $villain.”
  more:
    rivals: “He's quite happy. He's got a perch, and he still says it's not permitted.”
    kit: “Under the straw, mostly. Go in slow, with the hand you use less.”
    trust: “It's only the ear that's not mine, and that likes everybody.”
    parley: “Words don't go in, not any more. It has to be something they can smell, or see.”
    self: “It's a good ear. It only plays up when someone says walk.”
    place: “It all started when his dog died. He's never said, but I do the bins.”
    monsters: “The thing to remember is the front might like you and the back might not.”
    leaving: “I'd be no use. I've a habit of giving them names.”
  boss: what is at the far end

villains:
  - name: the Main Attraction, attraction, manticore, ombry, wizard, beast
    monster: manticore
    pronoun: he
    attack: claws
    reason: Ombry ran short of parts for his masterpiece and used himself. He is the Main Attraction
      now, and he means to improve everybody.
    text: A lion, a scorpion and a bat, with an elderly scholar's face sewn on in front.
    lore: He did the last seam himself, backward, in a mirror. It was never tied off, and one snip
      would start it running.
    instinct: To improve on you
    seen: The Main Attraction pads into the light and puts on his spectacles with his tail. “Only
      four limbs,” he says. “You poor thing.”
    spied: The Main Attraction is practising his bow to the empty seats, with his spectacles held in
      his tail.
    says: “My knees hurt for thirty years, and now I have a lion's. Am I to keep that to myself?”
    gossip: “That's the guv'nor, behind the iron shutter. Some of it. He's ever so happy, and he
      wants it for everyone.”
    humoured:
      applaud, clap for him, admire his limbs, praise his work:
        He bows, with everything. It takes him some time to get it all upright again.
    confession: “Let them keep their knees, then. I only wanted them all to last longer than the
      dog.”
    retorts:
      - “You only feel that way because of the two legs,” says the Main Attraction kindly. “It will
        pass.”
      - “Criticism! I have had it from the College, and they are much better for the gills.”
    answers:
      key: “You are in already, my dear. It is the going out that needs a few alterations.”
      self: “I am Ombry. Chiefly. I ran short of parts one Saturday, and there I was, doing
        nothing.”
      stop: “Stop? With the whole parish still going about on its original knees?”
      place: “I have made four hundred exhibits, and not one that nature would have had the nerve
        for.”
      edge: “I have no loose ends,” he says, and folds his left wing rather tightly.
      Biscuit, the dog, your dog, the drawing, terrier: The tail sinks. “Biscuit was eleven. It was
        only his heart, and I had nothing in his size. I have every size now.”
      the animals, creatures, exhibits, suffering, cruel, did you ask them: “The animals were not
        consulted the first time they were made, either.”
      improve me, my limbs, wings, do to me: “Wings, I think, and something in a hoof. You have the
        shoulders for it.”
    withholds:
      recover: “The book stays with me. I have not got him right yet.”
      rescue: “The doctor? Such clever hands. I am keeping them for something special.”
    blow: {warn: "The Main Attraction crouches, and his hindquarters wiggle.", text: "He lands on
      you with all of the lion."}
    taunt:
      warn: “That arm can come off for a start,” says the Main Attraction, and puts out one claw.
      text: He marks the place, a good deal deeper than chalk.
    power: {do: poison, warn: The tail arches over his spectacles., text: “This will numb the area.”
      The sting goes in.}
    last_words: “Biscuit?” says the Main Attraction, to somebody just behind you. “There you are.”
    fallen: All through the menagerie, things stop howling and begin, cautiously, to scratch.
    edge:
      name: pinking shears, shears, scissors
      text: The shears are silver, and the only blades that will cut Ombry's thread. One loose end
        would be enough.
      clue:
        seen: A page of lab notes is stuck to the wall.
        name: lab notes, notes, page
        text: The notes are in Ombry's hand. “Could not reach to tie off own back seam. No matter,
          only the shears can cut it, and I have put those in $edge_room.”
      told: “The guv'nor's got a thread hanging, under the left wing. You want his shears. Try $edge_spot, in
        $edge_room.”
      say: cut the thread, snip the seam, cut his stitches, snip the loose thread, cut him with the
        shears
      works: You duck under the left wing, find the hanging thread, and snip. The seam runs with a
        long purr. The scorpion drops off, thinks for a moment, and goes its own way.
      reply: “My knees,” says the Main Attraction. “I can feel my knees.” He gathers up his stuffing
        in one wing. “I shall need spares. You will have to do.”
      throes:
        warn: The Main Attraction drags himself at you, unravelling. “Only the legs, my dear!”
        text: What is left of the lion is still a good deal of lion.
      retort: “Later, later,” says the Main Attraction. “I am coming undone, and you are all that
        there is in stock.”
    front: Ombry improves the neighbourhood
    portents:
      prowlers: A sewing machine runs, somewhere, and stops. Something new tries out its feet.
      alarm: The feeding bell rings, and no food comes. Everything in the place is up and looking.
      guard: You hear the postman's voice, and hooves, coming from the same spot.
    doom: Something soft is pressed over your nose. You wake feeling wonderful, and it takes all six
      hands to find out why.
    motive: “The guv'nor thinks he's doing people a favour. His knees were so bad, see, and now they're not.”
    peril: “The guv'nor's been sending out for neighbours. Four or five nights and there'll not be a plain
      person in the parish.”
  - name: Mother, chimera, beast, goat, lion
    monster: chimera
    pronoun: she
    attack: jaws
    reason: His first chimera, whom the keepers call Mother, has eaten him and opened the cages. He
      sold every cub she had, and she is sending the others out to bring her anything small.
    text: Lion, goat and serpent, all grey at the muzzle. The three heads take turns to keep watch
      and to grieve.
    lore: She had nine cubs, and each went to a nobleman in a crate. The keepers held back the
      blanket that they were born on.
    instinct: To get her young back
    seen: Mother uncurls from round a heap of stolen dolls, piglets and boots. All three heads come
      up.
    spied: Mother lies curled round a heap of stolen dolls, piglets and boots. All three heads are
      counting them.
    says: The lion roars and the serpent hisses. The goat, who was given a parrot's throat, says
      “Where are they? Where are they?”
    gossip: “Mother's behind the iron shutter. I carried the crates out myself, and she watched me
      do it. I don't blame her. But it'll be babies next.”
    humoured:
      speak softly to her, say I am sorry about her cubs, show her my empty hands:
        The goat listens. The other two have to wait for it.
    confession: The lion and the serpent lie down. “Gone,” says the goat, trying it out. “They are
      gone.”
    retorts:
      - The goat head listens, and the other two do not. “Where are they?” it says.
      - All three heads sniff at you, for something small that smells of home. You have not got it
        out.
    answers:
      key: “Shut,” says the goat. “They shut it, and took the crates round the back.”
      self: “Mother,” says the goat. The lion and the serpent have nothing to add to that.
      stop: “Nine,” says the goat. “Bring nine. Then stop.”
      place: “Cage,” says the goat. “Sixpence. Children pointing.”
      edge: All three heads lift, and try the air for something that smells of the litter.
      the cubs, your young, babies, children, sold, crates: “Nine cubs. Warm. Then straw, and
        hammering.” The serpent looks in the heap again.
      Ombry, the wizard, did you eat him: “Asked Ombry where,” says the goat. “Would not say.” The
        lion licks its chops.
      the dolls, piglets, boots, the heap, stolen: “Small,” says the goat. “Not them. But small.”
    withholds:
      recover: “Book,” says the goat. “Nine pictures in it. Mine.”
      rescue: “Took out the thorn,” says the goat. “Keep her. For when they come home.”
    blow: {warn: Mother's lion head drops low., text: "The lion bites, and the goat follows
      through."}
    taunt:
      warn: “Where?” says the goat, and lowers her horns. “Where? Where?”
      text: The horns go through your pack, looking, and partly through you.
    power: {do: poison, warn: The serpent is coming round the side while you watch the lion., text:
      The serpent gets you behind the knee.}
    last_words: The goat is the last to lie down. “Nine,” she says.
    fallen: The call that has been going out over the fields, too low to hear, stops.
    edge:
      name: cubs' blanket, blanket
      text: The blanket is chewed, scorched and butted full of holes. It still smells of them, and
        their mother
        would know it.
      clue:
        seen: A keeper's daybook hangs on a string.
        name: daybook, string, book, diary
        text: The daybook has a last entry. “Last cub crated. Mother off her food. Only the old
          blanket quiets her. O. says burn it. Have put it in $edge_room.”
      told: “I kept the cubs' blanket. It's in $edge_room, try $edge_spot. Let her smell it. I never
        dared.”
      say: give her the blanket, let her smell the blanket, offer her the blanket, lay down the
        blanket
      works: You hold out the blanket. One after another the three heads stop, and breathe in. The
        lion makes a small noise that you did not know lions had.
      reply: “Them,” says the goat. “This is them.” She looks under it, and then at you. “Coming
        back?”
      throes:
        warn: Mother circles the blanket, and the lion bares its teeth at your hand.
        text: The lion snaps, to move you off what is hers.
      retort: “Not that,” says the goat. “The nine. Coming back? Say true.”
      plea:
        say: tell her the cubs are grown, they are not coming back, your cubs are gone, your cubs
          are alive, promise to look for her cubs, I will find them, keep the blanket, stroke her,
          refuse to lie to her, they are grown up now, they are safe
        wavers: The serpent lays its head on the blanket, and then the goat. The lion wants to hear
          it once more.
        rebuffs: “Keeper talk,” says the goat, and the lion roars. But none of them has stopped
          breathing it in.
        persuades: She takes it from you very gently, turns round three times, and lies down with
          all her chins on it.
    front: Mother gathers her young
    portents:
      alarm: A three-part cry goes through the building, and every creature in it answers.
      guard: Something trots past in the dark, carrying a cradle. It is empty, this time.
      prowlers: Far off, the school bell is ringing and ringing. The hunters are coming home.
    doom: They come back at dusk with every child in the parish, and Mother brings the roof down to
      keep them safe. You are on the wrong side of it.
    motive: “Mother wants her cubs. Nine, she had, and he sold the lot. So she's having everybody
      else's.”
    peril: “Mother's had dolls and piglets so far. Four or five nights and they'll have found the
      school.”

goals:
  - kind: slay
    hook: On Friday a thing with a sheep's face ate the magistrate's carriage. He has signed an
      order for $villain to be dealt with, and left a space for your name.
    journal: Deal with $villain.
    won: You come out by the bins. Over the next few weeks the exhibits drift off into the woods,
      where most of them do well. The local foxes are never the same, but then they never were.
  - kind: recover
    hook: The College wants Ombry's pattern book, before somebody else reads it. It was last seen
      with $villain.
    journal: Bring back Ombry's pattern book.
    name: pattern book, book, patterns
    text: The book is bound in something that shivers. The last forty pages are all the same dog.
    gossip: “The guv'nor's book? $villain has it, behind the iron shutter. Don't let it lick you.”
    won: The man from the College takes it with tongs, and promises that it will be destroyed. On
      the way to his coach, you see him have a little look.
  - kind: rescue
    hook: The village horse doctor, Bess Harrow, went in because something sounded poorly. That was
      four days ago.
    journal: Free Bess Harrow, the horse doctor.
    gossip: “The vet? Behind the iron shutter, in a crate. $villain is saving her for something.”
    captive:
      name: Bess Harrow, bess, harrow, horse doctor, doctor, vet, woman
      pronoun: she
      text: Square and weathered, with one sleeve rolled to the shoulder.
      seen: A woman glares out between the slats of a crate.
    bonds:
      crate, slats, lid, box: The crate is stencilled LIVESTOCK. The lid would lever off, given a
        quiet minute.
    greeting: “Don't make sudden movements, and don't get behind it. Either end.”
    story: “It had a thorn in its foot. I got that out, and this is the thanks. Half of these poor
      brutes want worming.”
    say: lever off the lid, pry open the crate, smash the slats
    freed: You lever off the lid. She climbs out, looks in your mouth from habit, and says that you
      will do.
    won: Bess Harrow walks straight home, fetches a bigger bag, and goes back in. By spring she has
      found homes for nearly all of them. You get the lamb.
    answers:
      who sent you, the village, sent me, worried: “Worried, are they? Then who's seeing to Miller's
        cow?”
      the animals, creatures, poor brutes, kill them, spare them: “There's nothing wrong with most
        of them that a dose and a field wouldn't cure.”
      getting her loose, the crate, the lid, hold still: “The lid's got four nails, at the corners.
        Lever, don't bash.”
      edge: “Every animal's got one thing it'll stand still for. This one's is in $edge_room, from
        what I overheard.”
