enemies:
  weirman:
    aliases: [sentry, sentries, guard, weirmen, men, lads, boys]
    pronoun: he
    text: Oilskins, a boathook, and two nights without sleep.
    retorts:
      - >-
        "What? Can't hear you. Nobody goes down," he shouts, "unless they've brought the money from
        Crake."
      - >-
        "We don't know nothing about it. Ask the captain. Only you can't, without the five hundred."
    topics:
      nessa:
        say: [Nessa, the cooper, the bell, the tolling, the ghost, the tower, what happened, that night]
        secret: true
        text: >-
          "We only held the lantern. The reeve went for some pin, and a dead man came up through the
          floor. We was told that the knocking's a ghost."
      captain:
        say: [the captain, Sull, your boss, who is in charge, downstairs, who is below, the key]
        text: >-
          "Captain's down the stairs, writing letters. He's got the only key, and a sabre to go with
          it."
      money:
        say: [the money, five hundred, Crake, the reeve, who pays you, wages]
        text: '"Reeve paid for the boats. Captain reckons that keeping quiet is extra."'
      cap:
        say: [the cap, Wick, the boy, his mam]
        text: '"The boy''s cap came off while he was running. We''d never have touched his mam."'
      way:
        say: [the way on, way to the tower, get to the tower, the dog, dangers, what is ahead]
        secret: true
        text: '"Down to the wheels, down again, and north. Mind the dog, he''s not been fed."'
    tags: [person, cowardly]
    instinct: To keep watch and get paid
    hp: 5
    damage: d8
    gear: [boathook]
    moves:
      - do: alarm
        if: not stuffed
        once: true
        warn: A weirman edges toward the speaking tube, filling his lungs.
        text: '"Captain! Company!" The pipes carry it all through the dam.'
      - do: knock_down
        warn: A boathook slides low across the floor, feeling for your ankle.
        text: The hook finds your heel, and the floor finds the rest of you.
      - do: anything
    confession:
      - text: >-
          "We only held the lantern! Four of us went to that tower, and something came up out of the
          water and two came back. Swords go through it. Captain's down the stairs, with the key to
          the reeve's secrets. Get his sabre off him or promise him his wages. Then there's the dog."

  sull:
    name: Captain Sull
    aliases: [captain, sull]
    pronoun: he
    text: A fencing master gone to seed. Without the sabre he would be a tired man in a wet hat.
    lore: Thrown out of three regiments, each time for winning a duel. He is no use with his fists.
    retorts:
      - >-
        "All that is stock in trade," says Sull. "Crake owes me five hundred. Offer me a deal, or
        defend yourself."
      - >-
        "You are very conversational, for a broom. Tell me how I am to be paid, and I shall be a
        fountain."
    topics:
      nessa:
        say: [Nessa, the cooper, the bell, the tolling, the ghost, the letter, what happened,
              is she alive, who is she]
        secret: true
        text: >-
          "The cooper is in a diving bell, knocking to be let up. Crake paid me to leave her there,
          and I have been charging him by the hour."
        do: [clue: diver]
      crake:
        say: [Crake, the reeve, five hundred, who pays you, your price, blackmail]
        text: >-
          "Crake is my employer, in the sense that he owes me five hundred. I know what he keeps in
          a box."
      key:
        say: [the key, counting room, the strongbox, proof, evidence, the ledger, the clapper]
        secret: true
        text: '"The brass key, and the door to the east. Look in the long box. He never could throw a thing away."'
      way:
        say: [the way on, way to the tower, get to the tower, the dog, dangers, what is ahead]
        secret: true
        text: '"Down the ladder, north past the dog, and over the roofs. I should not draw on the sexton."'
      boy:
        say: [Wick, the boy, his mother, his mam]
        text: '"I mentioned the boy''s mother. One has only to mention them."'
      himself:
        say: [himself, your story, your regiment, the sabre, fencing]
        text: '"Late of three regiments. I won a duel in each, and they took it personally."'
    tags: [person, guard, 1 piercing]
    instinct: To humiliate, and to profit by it
    hp: 12
    armor: 1
    damage: d8
    gear: [sabre, key]
    moves:
      - do: disarm
        warn: Sull's point draws small circles round your guard, a little tighter each time.
        text: A turn of his wrist, and your hand is empty. "Do pick it up," he says.
      - do: damage
        weight: 2
        warn: Sull tucks one hand behind his back and measures the distance.
        text: He lunges, and it is like being stitched.
      - do: anything
    confession:
      - >-
        "Ghost? That's the cooper, in a diving bell, and her dead father working the pump. Crake
        paid me to leave her down there, and every hour she keeps knocking my price goes up. I
        suppose you came cheaper."
      - clue: diver

  mastiff:
    aliases: [dog, hound, Bailiff]
    text: The weirmen's dog. Nobody has fed it since the tolling began.
    retorts:
      - >-
        His ears go up at a kind voice, and his eyes go to your pack. He is not listening to
        anything but food.
    tags: [beast, roams]
    instinct: To hunt for its dinner
    hp: 6
    damage: d6
    attack: jaws
    moves:
      - do: grab
        warn: The mastiff drops its head and looks hard at your forearm.
        text: It takes your sleeve, with you in it, and sits down.
      - do: anything

  moor_hound:
    name: moor hound
    aliases: [hound, dog, wolf, beast]
    text: Twenty years of abandoned Company dogs, boiled down to one.
    lore: It hunts sheep because they are there. It would sooner have a pie.
    tags: [beast, guard]
    instinct: To run down whatever is on the road
    hp: 7
    damage: d6
    attack: teeth
    moves:
      - do: knock_down
        warn: The hound drops out of sight in the heather, and the heather starts toward you.
        text: It arrives at chest height.
      - do: anything

  bats:
    name: swarm of bats
    aliases: [bats, bat, swarm]
    text: A thousand small bad tempers with one opinion.
    lore: They sleep through anything but noise.
    tags: [beast, small, cowardly, guard]
    instinct: To get everything out of the stope
    hp: 5
    damage: d4
    attack: tiny teeth

  knocker:
    name: the Knocker
    aliases: [miner, little man]
    pronoun: he
    text: He has spat on both hands.
    retorts:
      - >-
        "Too late for talk! Three knocks, that's all it would have took."
    tags: [person, small, guard, 1 piercing]
    instinct: To keep the rules of the pit
    hp: 8
    armor: 1
    damage: d6
    attack: pick
    moves:
      - do: damage
        warn: The Knocker raps the wall twice, and looks at the roof above your head.
        text: It comes down exactly where he said.
      - do: anything
    defeated:
      - text: He steps backward into solid rock, promising to report this. The cord runs out and the ladder comes down.
      - remove: knocker

  verger:
    aliases: [guard, bodyguard, sentry, man, obb]
    pronoun: he
    text: A wardrobe in a cassock, with an iron-shod staff.
    retorts:
      - >-
        "Shh," says the verger. "The Doctor is laying the dead, and is not to be disturbed without a
        very good reason."
      - >-
        "I only carry the bag," he whispers. "Have you a message for her, or not?"
    topics:
      doctor:
        say: [the Doctor, Quince, the woman, the rite, the chanting, the names, what she is doing]
        text: '"Doctor Quince," he whispers. "Laying the drowned, one name at a time. The sexton''s last."'
      pay:
        say: [who is paying, who hired you, who sent you, Crake, the reeve]
        text: '"The reeve''s paying," he whispers. "In advance, which we thought was odd."'
      candle:
        say: [the candle, stop the rite]
        secret: true
        text: '"If the candle goes out, it all stops. She''s only brought the one."'
      himself:
        say: [himself, your name, who are you]
        text: '"Obb. I carry the bag. Shh."'
    tags: [person, guard]
    instinct: To keep the Doctor from being disturbed
    hp: 7
    damage: d6
    attack: staff
    moves:
      - do: knock_down
        warn: The verger puts a finger to his lips and lowers the staff to knee height.
        text: The staff takes your legs away. "Shh," he says, as you land.
      - do: anything
    confession:
      - text: '"I only carry the bag. The reeve is paying, and it all stops if the candle goes out. She''ll listen, if you give her a reason."'

  exorcist:
    name: Doctor Quince
    pronoun: she
    text: She holds the candlestick like someone who has met difficult families before.
    retorts:
      - >-
        "I do not discuss cases with people who hit me. Put that down, and give me a reason."
    tags: [person, cowardly, guard]
    instinct: To finish and be paid
    hp: 5
    damage: d4
    attack: candlestick
    confession:
      - text: '"The reeve hired me! He wanted the sexton gone above all. I did not ask what the sexton was doing."'

  leech:
    name: sluice leech
    aliases: [worm]
    text: As long as a leg, and much the same shape once it has fed.
    lore: The bite is numbing and mildly poisonous. They are blind, and go by ripples.
    tags: [beast, venomous, guard]
    instinct: To feed
    hp: 5
    damage: d6
    attack: mouth
    moves:
      - do: poison
        warn: The leech rears, and its three jaws open like a flower.
        text: You hardly feel the bite. Then you hardly feel the leg.
      - do: anything

  mourner:
    name: drowned mourner
    aliases: [dead woman, corpse, woman, nightgown]
    pronoun: she
    text: She is still in her nightgown, and still trying to get upstairs.
    lore: The drowned of Sallow bear no grudge. They climb whatever is nearest, and hold on.
    retorts:
      - >-
        {if defeated mourner}She pats the step beneath her. "Dry," she says. It is all that she ever
        wanted.{else}"Upstairs," she says. "Must get. Upstairs." She holds up her arms to be
        helped.{end}
      - >-
        {if defeated mourner}She nods, a long way off.{else}She does not seem to hear. She is
        looking past you at the next dry step, and cannot reach it.{end}
    tags: [undead, mindless, guard]
    instinct: To drag herself out of the water
    hp: 7
    damage: d6
    attack: cold hands
    moves:
      - do: grab
        warn: The mourner drags herself toward you, like a child wanting to be carried.
        text: She climbs you as if you were the stairs.
      - do: damage
        warn: The mourner's fingers grope toward your face.
        text: Her hands close, and river water wells up in your throat.
    defeated:
      - text: The mourner's face smooths over, like a sleeper's.

  sexton:
    name: the Sexton
    aliases: [abel, thole, abel thole, ghost, dead man, drowned man, father]
    pronoun: he
    text: >-
      A big man made mostly of river, with rope burns round both wrists. Even when he fights he
      keeps one foot working the bellows.
    lore: The dead who leave a duty undone cannot be harmed until it is done. His was to ring the church bell.
    retorts:
      - >-
        "Not. Her. Too," says the Sexton, and looks down the chain. He wants to hear who you have
        come for.
    tags: [person, fearless, guard]
    instinct: To protect the chain
    hp: 12
    armor: 1
    damage: d8
    attack: wet rope
    impervious_unless: rung
    impervious: >-
      The blow goes through him as through a pond, and he closes behind it. "Not. Till it's. Rung,"
      he says, with a look at the belfry overhead. He might listen, though.
    moves:
      - do: damage
        warn: The Sexton gathers a length of wet rope.
        text: The rope comes round like a falling tree.
      - do: grab
        warn: A loop of rope slides across the boards toward your feet.
        text: The loop snaps tight. "Not. Her. Too."
      - do: knock_down
        warn: The Sexton swells like a wave about to break.
        text: A wall of cold water throws you away from the pin.
    defeated:
      - text: >-
          He runs away between the boards, reaching for the bellows as he goes. They sigh flat.
          Below you the tolling turns frantic.
      - remove: sexton
      - advance: tolling

  dean:
    name: the Dean
    aliases: [eel, great eel, giant eel]
    pronoun: it
    text: An eel as thick as a pillar, with a white ring at its throat like a collar.
    lore: It has never been known to refuse food, or to stay once it has eaten.
    retorts:
      - >-
        The Dean hears you out with its mouth open. It has only ever been persuaded by food.
    tags: [beast, large, guard, 2 piercing]
    instinct: To devour
    hp: 22
    damage: d10+2
    attack: teeth
    moves:
      - do: grab
        damage: d4
        warn: A coil slides over the lip of the trapdoor and round behind your knees.
        text: The coil closes, and starts walking you toward the water.
      - do: damage
        weight: 2
        warn: The Dean draws back its head, as if to begin a sermon.
        text: It strikes, and spins to tear the mouthful loose.
      - do: anything
    defeated:
      - text: >-
          That is the last of the Dean. Yard after yard of it slides off the chain and down into the
          nave. The windlass is free to wind.
      - remove: dean
