# Ordinary people.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

acolyte:
  name: acolyte
  pronoun: they
  aliases: [novice, cultist]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d4
  attack: candlestick
  tags: [close, person]
  instinct: to serve without asking why
  text: A shaven-headed novice with wax on both sleeves and a look of sleepless devotion.
  lore: Acolytes do all a temple's chores, and so hold all its keys. An order given in a priestly
    voice will often be obeyed.
  moves:
    - do: damage
      weight: 2
      warn: The acolyte raises a candlestick in shaking hands.
      text: The acolyte's candlestick clips your head.
    - do: alarm
      weight: 2
      warn: The acolyte recalls the rule about intruders and draws a deep breath.
      text: The acolyte shrieks the prescribed words, very loudly.
    - do: effects
      if: not clear and coins >= 5
      once: true
      weight: 2
      warn: The acolyte starts to plead for the good of your soul.
      text: The acolyte promises you paradise for a small offering.
      then:
        - ask:
            question: Give 5 coins to the temple?
            options:
              accept:
                say: Make the offering
                do:
                  - text: The acolyte keeps to the bargain, and lets you be.
                  - coins: -5
                  - calm: acolyte
              refuse:
                say: Refuse
                do:
                  - text: The acolyte takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

adventurer:
  name: adventurer
  pronoun: they
  aliases: [treasure hunter]
  hp: 3
  armor: 1
  damage: d6
  attack: sword
  tags: [horde, intelligent, close, person, enthusiastic]
  instinct: to get rich or get a song written
  text: Mismatched armor, too much rope and a bright, unteachable grin.
  lore: Most adventurers are one tavern rumor away from their last. Mention treasure somewhere else
    and they will probably go.
  moves:
    - do: damage
      weight: 2
      warn: The adventurer shouts a battle cry and swings.
      text: The adventurer's sword catches you, to the surprise of you both.
    - do: fall_back
      text: The adventurer spots something shiny and clatters off to see, making a fearful din.
      then: [noise: false]
    - do: knock_down
      weight: 2
      warn: The adventurer has had an idea, and is taking a run-up.
      text: The adventurer tackles you with no plan for what comes next.
    - do: effects
      if: not clear
      weight: 2
      warn: The adventurer says that this is just like that time with the ogre.
      text: The adventurer launches into an old exploit, and your attention wanders.
      then: [forward: -1, time: 10]
    - anything

bandit:
  name: bandit
  pronoun: they
  aliases: [robber, brigand, outlaw]
  hp: 3
  armor: 1
  damage: d6
  attack: dirk
  tags: [horde, intelligent, organized, close, person]
  instinct: to rob whoever comes along
  text: A lean, unwashed figure with a scarf for a mask and somebody else's boots.
  lore: Most bandits were farmers until one bad harvest. They want your money without a wound, and
    will settle for part of it.
  moves:
    - do: damage
      weight: 2
      warn: The bandit comes in crouching, dirk first.
      text: The bandit's dirk slices your forearm.
    - do: effects
      if: coins > 0
      weight: 2
      warn: The bandit's eyes have found where you keep your money.
      text: The bandit snatches, and your coins go flying.
      then: [coins: -10]
    - do: effects
      if: not clear and coins >= 10
      once: true
      weight: 2
      warn: The bandit holds out a palm and mentions a toll.
      text: The bandit names the price of being left alone.
      then:
        - ask:
            question: Pay 10 coins?
            options:
              accept:
                say: Pay the toll
                do:
                  - text: The bandit keeps to the bargain, and lets you be.
                  - coins: -10
                  - calm: bandit
              refuse:
                say: Refuse
                do:
                  - text: The bandit takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

bandit_king:
  name: bandit king
  pronoun: he
  aliases: [king, chief, bandit]
  hp: 12
  armor: 1
  damage: b[2d10]
  attack: knife
  tags: [solitary, intelligent, organized, close, person]
  instinct: to rule those whom no one else would have
  text: A stolen fur, a ring on every finger, and one plain knife that has seen a great deal of use.
  lore: A bandit king reigns only until the first lost fight. Being shamed before the band is worse
    to him than a wound.
  moves:
    - do: damage
      weight: 2
      warn: The bandit king tosses the knife from hand to hand, closing in.
      text: The bandit king's knife is in and out before you see it.
    - do: disarm
      weight: 2
      warn: The bandit king tells you to drop your weapon, and will not ask twice.
      text: The bandit king twists the weapon out of your grip.
    - do: effects
      if: not clear and coins >= 30
      once: true
      weight: 2
      warn: The bandit king remarks on how dangerous these parts can be.
      text: The bandit king offers protection, chiefly from himself.
      then:
        - ask:
            question: Pay 30 coins?
            options:
              accept:
                say: Pay for protection
                do:
                  - text: The bandit king keeps to the bargain, and lets you be.
                  - coins: -30
                  - calm: bandit_king
              refuse:
                say: Refuse
                do:
                  - text: The bandit king takes that badly, and the talk has put you off your
                      stride.
                  - forward: -2
    - do: knock_down
      weight: 2
      warn: The bandit king says that he has pulled down better than you, and hooks a foot out.
      text: The bandit king's boot puts you in the dirt.
    - anything

fool:
  name: fool
  pronoun: they
  aliases: [jester, clown]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d4
  attack: bauble
  tags: [close, person]
  instinct: to humiliate the self-important
  text: Bells, motley and a painted grin. The eyes above it miss nothing.
  lore: A fool hears every secret at court, since nobody lowers their voice for one. Laugh at
    yourself and you have an ally.
  moves:
    - do: damage
      weight: 2
      warn: The fool winds up with a stick and bladder.
      text: The fool's bauble turns out to be weighted.
    - do: effects
      if: not clear
      weight: 2
      warn: The fool begins a rhyme about the worst thing you ever did.
      text: The fool's rhyme about you is accurate, and it stings.
      then: [forward: -1]
    - do: knock_down
      weight: 2
      warn: The fool points behind you with a look of horror.
      text: The fool hooks a foot behind yours, and down you go.
    - anything

guardsman:
  name: guardsman
  pronoun: they
  aliases: [guard, watchman, sentry]
  hp: 6
  armor: 1
  damage: d8
  attack: spear
  tags: [group, intelligent, organized, close, reach, person]
  instinct: to arrest trouble and get home to supper
  text: A dented helmet, a tabard in the local colors and sore feet.
  lore: A guardsman's pay is usually months behind. A confident manner or a few coins will do more
    than a blade.
  moves:
    - do: damage
      weight: 2
      warn: The guardsman lowers the spear and tells you to halt.
      text: The guardsman's spear jabs into your hip.
    - do: grab
      weight: 2
      warn: The guardsman declares you under arrest and reaches for your arm.
      text: The guardsman bends your arm up behind your back.
    - do: effects
      if: not clear and coins >= 10
      once: true
      weight: 2
      warn: The guardsman wonders aloud whether there might be a fine for this.
      text: The guardsman is prepared to forget your face.
      then:
        - ask:
            question: Pay 10 coins?
            options:
              accept:
                say: Pay the fine
                do:
                  - text: The guardsman keeps to the bargain, and lets you be.
                  - coins: -10
                  - calm: guardsman
              refuse:
                say: Refuse
                do:
                  - text: The guardsman takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

halfling_thief:
  name: halfling thief
  pronoun: they
  aliases: [halfling, thief]
  hp: 12
  armor: 1
  damage: w[2d8]
  attack: dagger
  tags: [solitary, small, intelligent, stealthy, devious, close, person]
  instinct: to steal a comfortable living
  text: A plump little person in an excellent waistcoat, with the most honest face you ever saw.
  lore: Halfling thieves retire early, and often several times. Count your money after any
    handshake.
  moves:
    - do: damage
      weight: 2
      warn: The halfling thief ducks under your guard with a small, bright dagger.
      text: The halfling thief's dagger stings the back of your leg.
    - do: effects
      if: coins > 0
      weight: 2
      warn: The halfling thief stumbles toward you, all apologies.
      text: The halfling thief's fingers have been among your coins.
      then: [coins: -15]
    - do: effects
      if: not clear
      weight: 2
      warn: The halfling thief smiles, shows empty hands and calls it all a misunderstanding.
      text: You half believe the halfling thief, and your guard drops.
      then: [forward: -2]
    - anything

hedge_wizard:
  name: hedge wizard
  pronoun: they
  aliases: [wizard, mage]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 6
  armor: 0
  damage: d6
  attack: sparks
  tags: [magical, close, near, person]
  instinct: to learn one more trick
  text: A singed hat, a coat of many pockets and a faint smell of goat.
  lore: Hedge wizards learn from single pages of many different books. Their cures mostly work, and
    any scrap of real lore will buy their help.
  moves:
    - do: damage
      weight: 2
      warn: The hedge wizard rubs two fingers together until they spit.
      text: The hedge wizard's sparks scorch you.
    - do: effects
      if: not clear and coins >= 10
      once: true
      weight: 2
      warn: The hedge wizard offers to see to your hurts, and is already rolling up a sleeve.
      text: The hedge wizard has a healing charm, meant for cattle.
      then:
        - ask:
            question: Pay 10 coins for the charm?
            options:
              accept:
                say: Buy the charm
                do:
                  - text: The hedge wizard delivers, though the quarrel still stands.
                  - coins: -10
                  - heal: d6
                  - forward: -1
              refuse:
                say: Refuse
                do:
                  - text: The hedge wizard takes that badly, and the talk has put you off your
                      stride.
                  - forward: -1
    - do: effects
      once: true
      weight: 2
      warn: The hedge wizard starts promising something unwise to the empty air.
      text: Something accepts a rash offer from the hedge wizard, and arrives in a puff of sulphur.
      then: [spawn: {enemy: imp, range: near}]
    - anything

high_priest:
  name: high priest
  pronoun: they
  aliases: [priest, abbess, abbot]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 6
  armor: 0
  damage: d6
  attack: crozier
  tags: [close, person]
  instinct: to guide the faithful with a firm hand
  text: Stiff gold vestments with a small, tired, formidable person inside.
  lore: A high priest hears from the god less often than the flock supposes. A service to the temple
    will buy almost any pardon.
  moves:
    - do: damage
      weight: 2
      warn: The high priest lifts the crozier like a drover's stick.
      text: The high priest's crozier cracks across your collarbone.
    - do: effects
      weight: 2
      warn: The high priest commands you to kneel, and something vast leans in behind the words.
      text: Your knees obey the high priest without consulting you.
      then: [afflict: prone]
    - do: stun
      weight: 2
      warn: The high priest begins to pronounce a hidden name of the god.
      text: A holy name leaves the high priest's lips, and your mind goes white.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The high priest says that the god may have a use for you.
      text: The high priest offers pardon in return for a long vigil, kept here and now.
      then:
        - ask:
            question: Keep the vigil?
            options:
              accept:
                say: Keep the vigil
                do:
                  - text: The high priest keeps to the bargain, and lets you be.
                  - time: 120
                  - calm: high_priest
              refuse:
                say: Refuse
                do:
                  - text: The high priest takes that badly, and the talk has put you off your
                      stride.
                  - forward: -2
    - anything

hunter:
  name: hunter
  pronoun: they
  aliases: [trapper, archer]
  hp: 6
  armor: 1
  damage: d6
  attack: ragged bow
  tags: [group, intelligent, near, far, person]
  instinct: to survive one more winter
  text: Weathered, silent and dressed in things that used to be animals.
  lore: Hunters know of every war and monster a week before the towns do. The bow is little use to
    them at arm's length.
  moves:
    - do: damage
      weight: 2
      warn: The hunter draws, and breathes out.
      text: The hunter's arrow thumps into you.
    - do: fall_back
      text: The hunter lopes away, hallooing news of you to anyone in earshot.
      then: [noise: false]
    - do: effects
      weight: 2
      warn: The hunter aims low, as for bringing down a stag.
      text: The hunter's shot takes your leg from under you.
      damage: d4
      then: [afflict: prone]
    - anything

knight:
  name: knight
  pronoun: they
  aliases: [sir, champion]
  hp: 12
  armor: 4
  damage: b[2d10]
  attack: sword
  tags: [solitary, intelligent, organized, cautious, close, person, fearless]
  instinct: to prove worthy of an oath
  text: Polished plate from crown to heel, and a faded favor tied at the elbow.
  lore: A knight's vows run to several pages, and all of them are meant. Little gets through that
    armor, but an appeal to honor does.
  moves:
    - do: damage
      weight: 2
      warn: The knight salutes, and the sword comes round.
      text: The knight's sword lands with schooled precision.
    - do: corner
      weight: 2
      warn: The knight declares that you shall go no further.
      text: The knight stands across your path and will not be moved.
    - do: alarm
      once: true
      weight: 2
      warn: The knight raises the sword to signal the advance.
      text: A soldier comes running to the knight's call.
      then: [spawn: {enemy: soldier, range: near}]
    - anything

merchant:
  name: merchant
  pronoun: they
  aliases: [trader, shopkeeper]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d4
  attack: yardstick
  tags: [close, person, cowardly]
  instinct: to profit from every meeting
  text: Good cloth, inky fingers and a glance that has already priced you.
  lore: Merchants carry news farther and faster than heralds. Anything can be settled with one, so
    long as it is called a bargain.
  moves:
    - do: damage
      weight: 2
      warn: The merchant flails about with a yardstick.
      text: The merchant's yardstick raps your knuckles.
    - do: effects
      if: not clear and coins >= 10
      once: true
      weight: 2
      warn: The merchant cries that there is money to be made here for you both.
      text: The merchant offers peace and a share in a cargo of provisions.
      then:
        - ask:
            question: Invest 10 coins?
            options:
              accept:
                say: Invest
                do:
                  - text: The merchant keeps to the bargain, and lets you be.
                  - coins: -10
                  - give: dungeon_rations
                  - calm: merchant
              refuse:
                say: Refuse
                do:
                  - text: The merchant takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - do: effects
      if: not clear and coins >= 15
      once: true
      weight: 2
      warn: The merchant is unpacking something, just for you, just today.
      text: The merchant offers bandages at three times their worth.
      then:
        - ask:
            question: Pay 15 coins for bandages?
            options:
              accept:
                say: Buy the bandages
                do:
                  - text: The merchant delivers, though the quarrel still stands.
                  - coins: -15
                  - give: bandages
              refuse:
                say: Refuse
                do:
                  - text: The merchant takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

noble:
  name: noble
  pronoun: they
  aliases: [lord, lady, aristocrat]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d6
  attack: dress sword
  tags: [close, person]
  instinct: to be obeyed
  text: A year of a village's labor, worn as a coat. The chin is carried very high.
  lore: Nobles are mostly in debt, and mostly to each other. They fear a scandal far more than a
    sword.
  moves:
    - do: damage
      weight: 2
      warn: The noble draws a slim sword and takes a dancing master's stance.
      text: The noble's point pinks your arm.
    - do: alarm
      once: true
      weight: 2
      warn: The noble looks round for somebody to deal with you.
      text: The noble snaps an order, and a guardsman hurries up.
      then: [spawn: {enemy: guardsman, range: near}]
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The noble supposes that someone like you has a price.
      text: The noble offers money for an end to this.
      then:
        - ask:
            question: Take 20 coins and leave it there?
            options:
              accept:
                say: Take the money
                do:
                  - text: The noble keeps to the bargain, and lets you be.
                  - coins: 20
                  - calm: noble
              refuse:
                say: Refuse
                do:
                  - text: The noble takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

peasant:
  name: peasant
  pronoun: they
  aliases: [farmer, villager]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d4
  attack: pitchfork
  tags: [close, reach, person, cowardly]
  instinct: to survive until harvest
  text: Bent, sunburnt and muddy to the thighs.
  lore: Peasants know every path, ford and hiding place for five miles, and nothing beyond. A little
    kindness is remembered for generations.
  moves:
    - do: damage
      weight: 2
      warn: The peasant pokes a pitchfork your way, eyes shut.
      text: The peasant's pitchfork gouges your shin.
    - do: alarm
      weight: 2
      warn: The peasant is about to scream for help.
      text: The peasant howls for help from anyone at all.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The peasant fumbles with a knotted cloth, begging you to wait.
      text: The peasant holds out a few days' food, with thanks in advance for your mercy.
      then:
        - ask:
            question: Accept it and make peace?
            options:
              accept:
                say: Accept the food
                do:
                  - text: The peasant keeps to the bargain, and lets you be.
                  - give: dungeon_rations
                  - calm: peasant
              refuse:
                say: Refuse
                do:
                  - text: The peasant takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

rebel:
  name: rebel
  pronoun: they
  aliases: [insurgent, partisan]
  hp: 3
  armor: 1
  damage: d6
  attack: axe
  tags: [horde, intelligent, organized, close, person, fearless]
  instinct: to fight until the mighty are down
  text: A woodcutter's axe, a colored armband and the shining eyes of someone who has read one
    pamphlet.
  lore: Every rebel can name the day and the wrong that started it. Curse the right ruler and you
    are a comrade.
  moves:
    - do: damage
      weight: 2
      warn: The rebel shouts a slogan and swings.
      text: The rebel's axe chops into your arm.
    - do: knock_down
      weight: 2
      warn: The rebel throws caution away and runs straight at you.
      text: The rebel crashes into you, careless of the cost.
      damage: d4
    - do: alarm
      once: true
      weight: 2
      warn: The rebel starts on the first line of a forbidden song.
      text: Another voice takes up the rebel's song, coming closer.
      then: [spawn: {enemy: rebel, range: near}]
    - anything

soldier:
  name: soldier
  pronoun: they
  aliases: [spearman, trooper]
  hp: 3
  armor: 1
  damage: d6
  attack: spear
  tags: [horde, intelligent, organized, close, reach, person]
  instinct: to fight as drilled
  text: A padded coat, an issued spear and a face that has stopped having opinions.
  lore: Soldiers spend a hundred days walking for each one fighting. Split them from the line and
    they are only tired people.
  moves:
    - do: damage
      weight: 2
      warn: The soldier steps and thrusts, by the numbers.
      text: The soldier's spear drives into your side.
    - do: corner
      weight: 2
      warn: The soldier advances in measured step, spear level.
      text: The soldier marches you backward until you run out of room.
    - do: gang_up
      weight: 2
      warn: The soldier calls the count, and every weapon near you draws back together.
      text: On the soldier's word, the blows all come at once.
    - anything

spy:
  name: spy
  pronoun: they
  aliases: [agent, informer]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 6
  armor: 0
  damage: d6
  attack: stiletto
  tags: [close, person, stealthy]
  instinct: to hide in plain sight
  text: Someone of middling height and no particular age. You have already forgotten the face.
  lore: A good spy draws wages from at least two sides. Threaten the disguise rather than the life.
  moves:
    - do: damage
      weight: 2
      warn: Something thin slides out of the spy's sleeve.
      text: The spy's stiletto finds a gap.
    - do: alarm
      weight: 2
      warn: The spy has noted everything about you, and is about to pass it on.
      text: The spy's signal goes out, and now they all know of you.
    - do: damage
      weight: 2
      warn: The spy whispers that you are both on the same side, and beckons.
      text: The spy feigns friendship just long enough to use the stiletto.
      damage: d4
      then: [forward: -1]
    - anything

tinkerer:
  name: tinkerer
  pronoun: they
  aliases: [tinker, peddler]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 3
  armor: 0
  damage: d4
  attack: mallet
  tags: [close, person]
  instinct: to make something nobody asked for
  text: A walking heap of pans, springs and spectacles. Part of the hat is revolving.
  lore: Tinkerers go everywhere, and it is thought unlucky to stop one. Admire the inventions and
    you will hear all about the road ahead.
  moves:
    - do: damage
      weight: 2
      warn: The tinkerer unhooks a mallet from among the pans.
      text: The tinkerer's mallet bounces off your elbow.
    - do: effects
      if: not clear and coins >= 12
      once: true
      weight: 2
      warn: The tinkerer begs you to look at just one remarkable item.
      text: The tinkerer produces a murky bottle, good against any venom.
      then:
        - ask:
            question: Pay 12 coins for antitoxin?
            options:
              accept:
                say: Buy the bottle
                do:
                  - text: The tinkerer delivers, though the quarrel still stands.
                  - coins: -12
                  - give: antitoxin
              refuse:
                say: Refuse
                do:
                  - text: The tinkerer takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - do: effects
      if: not clear
      weight: 2
      warn: The tinkerer asks whether you have heard of the city with the golden roofs.
      text: The tinkerer's tale runs on, and you catch yourself daydreaming.
      then: [forward: -1, time: 10]
    - anything
