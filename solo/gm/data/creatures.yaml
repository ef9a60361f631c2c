# What the GM assumes about a creature from its name and tags. Tags always win over the name.
natures:
  # The first to match wins: an owlbear is a `construct` but a `beast`, and an aboleth is
  # `intelligent` but no person.
  creature:
    tags: [creature]
    names: []
  beast:
    tags: [beast, animal]
    names: [wolf, wolves, dog, hound, mastiff, doberman, rat, bat, bear, boar, spider, snake, serpent,
            viper, cobra, adder, scorpion, centipede, beetle, wasp, crocodile, alligator, shark, eel,
            lion, tiger, panther, cat, hyena, ape, worg, warg, crab, leech, toad, lizard, worm, hawk,
            eagle, crow, raven, bull, horse, owlbear, wyvern, swarm, jackal, fox, pike]
  mindless:
    tags: [mindless, construct, amorphous]
    names: [skeleton, zombie, golem, ooze, slime, automaton, statue, corpse, husk, mummy, robot,
            cube, pudding, fungus, vine]
  person:
    tags: [person, intelligent, human]
    names: [goblin, hobgoblin, kobold, orc, gnoll, ogre, troll, giant, knight, bandit, brigand, thug,
            guard, guardsman, sentry, soldier, cultist, priest, acolyte, wizard, witch, warrior,
            archer, man, woman, elf, dwarf, halfling, thief, pirate, captain, chief, mercenary,
            assassin, duelist, raider, smuggler, shaman, sorcerer, necromancer]
traits:
  large:
    tags: [large, huge]
    names: [ogre, troll, giant, dragon, bear, golem, bull, owlbear, wyvern, minotaur]
  small:
    tags: [small, tiny]
    names: [goblin, kobold, rat, bat, imp, halfling, wasp, crow, raven, leech, cat]
  venomous:
    tags: [venomous, poison, poisonous]
    names: [spider, viper, cobra, adder, scorpion, centipede, wasp]
  cowardly:
    tags: [cowardly, cautious]
    names: [goblin, kobold, rat, jackal]
  fearless:
    tags: [fearless, terrifying]
    names: [dragon, demon, ghost, wight, wraith]
  stationary:
    tags: [stationary, immobile]
    names: [fungus, vine]

# Words in an instinct, and the moves that a creature with that instinct leans toward.
instincts:
  damage: [kill, slay, devour, eat, feed, destroy, hunt, slaughter, fight, consume, rend, murder]
  grab: [capture, drag, enslave, catch, devour, snare, hold, strangle, feed, arrest, trap]
  knock_down: [crush, smash, trample, dominate, bully, charge, undermine]
  hurl: [smash, crush, drive, rampage]
  corner: [guard, trap, hunt, herd, protect, defend, arrest, ambush]
  alarm: [warn, guard, watch, serve, obey, multiply, swarm]
  disarm: [duel, humiliate, steal, best, prove, arrest]
  spoil: [steal, hoard, plunder, rob, spoil, take, loot, raid]
  enrage: [rage, avenge, rampage, hate]
  flee: [survive, hide, escape, live, flee]
  surrender: [survive, live, serve, profit]
