# Creatures of the deepest places.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

aboleth:
  name: aboleth
  aliases: [fish]
  hp: 18
  armor: 0
  damage: d10+3
  attack: tentacle
  tags: [group, huge, intelligent, reach, creature, telepathic, aquatic]
  instinct: to enslave lesser minds
  text: A vast, slick, three-eyed fish, trailing tentacles and mucus. You feel it reading you like a
    page.
  lore: Every aboleth remembers all that its ancestors saw, back to before there was land. It is
    soft and unarmored, which is why it keeps servants.
  moves:
    - do: damage
      weight: 2
      warn: The aboleth raises a tentacle as thick as a mast.
      text: The aboleth's tentacle flattens you in a gout of slime.
    - do: stun
      weight: 2
      warn: The aboleth's three eyes line up on yours, and a cold thought not your own begins.
      text: The aboleth pushes into your mind and moves things about.
      then: [debility: confused]
    - do: effects
      once: true
      weight: 2
      warn: The aboleth hums, and something nearby stirs to obey.
      text: A blank-eyed thrall shuffles up at the aboleth's command.
      then: [spawn: {enemy: frogman, range: near}]
    - do: corner
      weight: 2
      warn: The aboleth is letting you advance a little too easily.
      text: You are standing exactly where the aboleth planned, with the way out cut off.
      then: [forward: -1]
    - anything

apocalypse_dragon:
  name: apocalypse dragon
  aliases: [dragon, wyrm]
  hp: 26
  armor: 5
  damage: b[2d12]+9
  attack: jaws
  tags: [solitary, huge, magical, divine, 4 piercing, reach, forceful, messy, creature, fearless,
    wings, metal hide, all-knowing]
  instinct: to destroy all that was ever made
  text: Its scales are slabs of black iron, and its wings put out the light. It looks at you as
    though it has already seen how you end.
  lore: Every faith has a last chapter, and this is in all of them. It foresees any plan, so only
    running or sheer accident has ever saved anyone.
  moves:
    - do: damage
      weight: 2
      warn: The apocalypse dragon's jaws open like the gates of a city.
      text: The apocalypse dragon's teeth close on you, and nothing slows them.
    - do: effects
      weight: 2
      warn: The apocalypse dragon speaks one word, and cracks start across the ground.
      text: The earthquake that the apocalypse dragon called throws you down, and is a long time
        ending.
      then: [afflict: prone, noise: false, time: 30]
    - do: effects
      weight: 2
      warn: The apocalypse dragon inhales, and frost, flame and lightning gather in its throat.
      text: The apocalypse dragon's breath breaks over you like every storm at once.
      then: [damage: {dice: d10, tags: ignores armor}, debility: scarred]
    - do: effects
      if: not clear
      weight: 2
      warn: The apocalypse dragon is already watching the place you meant to step.
      text: The apocalypse dragon has answered your next move before you make it.
      then: [forward: -2]
    - anything

chaos_spawn:
  name: chaos spawn
  aliases: [spawn]
  hp: 19
  armor: 1
  damage: d10
  attack: touch
  tags: [solitary, amorphous, close, reach, creature, fearless, shifting]
  instinct: to undermine every rule there is
  text: It has too many limbs, then too few, then is briefly a chair. Looking at it makes your teeth
    itch.
  lore: A chaos spawn is what leaks in where the world has worn thin. Nothing it alters stays
    altered for long, so distrust your eyes and keep swinging.
  moves:
    - do: damage
      weight: 2
      warn: The chaos spawn grows something new and reaches for you with it.
      text: Where the chaos spawn touches you, your flesh forgets its shape.
    - do: effects
      weight: 2
      warn: Straight lines are starting to bend around the chaos spawn.
      text: The chaos spawn changes which way the ground lies, and you fall along it.
      then: [afflict: prone, forward: -1]
    - do: effects
      weight: 2
      warn: The chaos spawn's skin stretches thin over something bright and boiling.
      text: The chaos spawn splits, and raw unreason washes through your head.
      damage: d4
      then: [debility: confused]
    - anything

chuul:
  name: chuul
  aliases: [crayfish, lobster]
  hp: 10
  armor: 4
  damage: d8+1
  attack: claws
  tags: [group, large, cautious, 3 piercing, close, reach, messy, beast, amphibious]
  instinct: to rend things into halves
  text: A crayfish taller than a horse, standing nearly upright. Each claw could shear a gatepost.
  lore: Chuul sort the halves of their victims into two tidy heaps. The shell turns most blades, but
    it will back off once it is properly hurt.
  moves:
    - do: damage
      weight: 2
      warn: The chuul sidles in with one claw gaping.
      text: The chuul's claw shears into you.
    - do: grab
      weight: 2
      warn: The chuul brings both claws round to meet at your middle.
      text: The chuul has you in its pincers and begins to pull them apart.
      damage: d6
    - do: fall_back
      text: The chuul scuttles backward behind its claws, feeling for water.
    - anything

deep_elf_assassin:
  name: deep elf assassin
  pronoun: they
  aliases: [assassin, elf]
  hp: 6
  armor: 1
  damage: d8
  attack: poisoned blade
  tags: [group, intelligent, organized, 1 piercing, close, person, venomous]
  instinct: to kill those who were allowed to keep the sun
  text: A slight, ash-pale elf in soundless grey. The blade is dull with something sticky.
  lore: Deep elf assassins sip their own venoms from childhood. They rely on the first cut and
    dislike a long, fair fight.
  moves:
    - do: damage
      weight: 2
      warn: The deep elf assassin glides in with the blade held low.
      text: The deep elf assassin's blade slips between your ribs.
    - do: poison
      weight: 2
      warn: The deep elf assassin wets the blade from a tiny flask and looks for bare skin.
      text: The deep elf assassin gives you the merest nick, and cold spreads from it.
    - do: stun
      weight: 2
      warn: The deep elf assassin starts whispering a charm older than the sun.
      text: The deep elf assassin's charm pours blackness in behind your eyes.
    - do: alarm
      once: true
      weight: 2
      warn: The deep elf assassin lifts a small bone whistle.
      text: You never hear the deep elf assassin's whistle, but someone else does.
      then: [spawn: {enemy: deep_elf_assassin, range: far}]
    - anything

deep_elf_swordmaster:
  name: deep elf swordmaster
  pronoun: they
  aliases: [swordmaster, elf]
  hp: 6
  armor: 2
  damage: b[2d8]+2
  attack: barbed blade
  tags: [group, intelligent, organized, 1 piercing, close, person]
  instinct: to humiliate and punish the faithless
  text: A tall, scarred elf, perfectly still, holding a sword with barbs along its back.
  lore: A swordmaster earns each barb by a duel fought in total blackness. Bright light spoils their
    timing, and they cannot stand much punishment.
  moves:
    - do: damage
      weight: 2
      warn: The deep elf swordmaster salutes you and flows into a lunge.
      text: The deep elf swordmaster's blade goes in smoothly and comes out otherwise.
    - do: damage
      weight: 2
      warn: The deep elf swordmaster turns the barbs outward and picks a nerve.
      text: The deep elf swordmaster's barbs drag through you, and the pain leaves your hands
        trembling.
      damage: d4
      then: [debility: shaky]
    - do: effects
      if: not clear
      weight: 2
      warn: The deep elf swordmaster scatters a black dust that drinks the light.
      text: The deep elf swordmaster is somewhere in the murk, and can see you perfectly well.
      then: [forward: -1]
    - anything

deep_elf_priest:
  name: deep elf priest
  pronoun: they
  aliases: [priest, elf]
  hp: 14
  armor: 0
  damage: d10+2
  attack: curse
  tags: [solitary, divine, intelligent, organized, close, reach, person, fearless]
  instinct: to avenge an insulted god
  text: An elf in vestments of black silk, with eyes sewn shut. Something else does the seeing.
  lore: Their liturgy is a list of grievances, and takes nine days to recite. The priest wears no
    armor and trusts the faithful to stand in the way.
  moves:
    - do: damage
      weight: 2
      warn: The deep elf priest raises a hand wrapped in black fire.
      text: The deep elf priest's god strikes you through that thin hand.
    - do: effects
      once: true
      weight: 2
      warn: The deep elf priest begins a litany of loathing, with your name in it.
      text: The deep elf priest's hatred settles into your limbs like lead.
      then: [debility: weak]
    - do: alarm
      once: true
      weight: 2
      warn: The deep elf priest lifts both arms to summon the faithful.
      text: The deep elf priest's call is answered by a soft, quick tread.
      then: [spawn: {enemy: deep_elf_assassin, range: far}]
    - do: stun
      weight: 2
      warn: The deep elf priest leans toward you to share what the god has said.
      text: The deep elf priest whispers one of the god's secrets, and your mind cannot put it down.
    - anything

dragon:
  name: dragon
  aliases: [wyrm, drake]
  hp: 16
  armor: 5
  damage: b[2d12]+5
  attack: jaws
  tags: [solitary, huge, terrifying, cautious, hoarder, 4 piercing, reach, messy, creature, wings,
    elemental blood]
  instinct: to dominate all that it can see
  text: Scales like shields, a furnace glow behind the teeth, and an expression of mild, ancient
    contempt.
  lore: A dragon knows its hoard to the last coin, and the history of each. Ordinary blows skid off
    it, but flattery and tribute both go straight in.
  moves:
    - do: damage
      weight: 2
      warn: The dragon's neck draws back into a curve.
      text: The dragon's teeth go through you like nails through bread.
    - do: effects
      weight: 2
      warn: The air shimmers, and flames gather out of nothing at the dragon's glance.
      text: Fire coils around you at the dragon's bidding.
      then: [damage: {dice: d6, tags: ignores armor}, forward: -1]
    - do: effects
      if: not clear and coins >= 100
      once: true
      weight: 2
      warn: The dragon inquires what you have brought it, and seems to expect an answer.
      text: The dragon names the price of your continued life.
      then:
        - ask:
            question: Pay 100 coins in tribute?
            options:
              accept:
                say: Pay the tribute
                do:
                  - text: The dragon keeps to the bargain, and lets you be.
                  - coins: -100
                  - calm: dragon
              refuse:
                say: Refuse
                do:
                  - text: The dragon takes that badly, and the talk has put you off your stride.
                  - forward: -2
    - do: hurl
      weight: 2
      warn: The dragon yawns and lifts a claw to flick you aside.
      text: The dragon brushes you away without troubling to look.
    - anything

gray_render:
  name: gray render
  aliases: [render]
  hp: 16
  armor: 1
  damage: d10+3
  attack: rending claws
  tags: [solitary, large, 3 piercing, close, reach, forceful, beast, fearless]
  instinct: to protect the one it has chosen
  text: A hunched grey mass of muscle with six small eyes and claws like ploughshares. It has the
    manner of a devoted dog.
  lore: A gray render adopts some creature at random and brings it carcasses for life. Find out whom
    it loves, and you need not fight it.
  moves:
    - do: damage
      weight: 2
      warn: The gray render rises up with its claws spread.
      text: The gray render's claws open you from shoulder to hip.
    - do: grab
      weight: 2
      warn: The gray render reaches for your arm with one hand and your leg with the other.
      text: The gray render takes hold and pulls in two directions.
      damage: d6
    - anything

magmin:
  name: magmin
  pronoun: it
  aliases: [smith]
  hp: 7
  armor: 4
  damage: d6+2
  attack: flaming hammer
  tags: [horde, intelligent, organized, hoarder, close, reach, person, fiery blood]
  instinct: to profit by its craft
  text: A stocky smith with skin like cooling slag. Light shows in the cracks whenever it moves.
  lore: Magmin quench their finest work in their own blood. They would nearly always rather sell you
    something than fight.
  moves:
    - do: damage
      weight: 2
      warn: The magmin swings the glowing hammer back.
      text: The magmin's hammer brands you as it lands.
    - do: effects
      if: not clear and coins >= 20
      once: true
      weight: 2
      warn: The magmin lowers the hammer a little and eyes you like a customer.
      text: The magmin proposes settling this as a matter of trade.
      then:
        - ask:
            question: Pay 20 coins for peace?
            options:
              accept:
                say: Pay
                do:
                  - text: The magmin keeps to the bargain, and lets you be.
                  - coins: -20
                  - calm: magmin
              refuse:
                say: Refuse
                do:
                  - text: The magmin takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - do: effects
      weight: 2
      warn: The magmin scrapes a rune along the hammer, and sparks begin to swarm.
      text: The magmin's sparks fly at you like hornets.
      then: [damage: {dice: d4, tags: ignores armor}, forward: -1]
    - do: effects
      if: not clear and coins >= 60
      once: true
      weight: 2
      warn: The magmin looks you over and starts rummaging in an apron.
      text: The magmin holds up a red flask, at a shameless price.
      then:
        - ask:
            question: Buy a healing potion for 60 coins?
            options:
              accept:
                say: Buy the potion
                do:
                  - text: The magmin delivers, though the quarrel still stands.
                  - coins: -60
                  - give: healing_potion
              refuse:
                say: Refuse
                do:
                  - text: The magmin takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

minotaur:
  name: minotaur
  aliases: [bull]
  hp: 16
  armor: 1
  damage: d10+1
  attack: axe
  tags: [solitary, large, close, reach, creature]
  instinct: to trap trespassers for good
  text: A bull's head on shoulders as wide as a doorway. Its axe is notched from marking corners.
  lore: A minotaur has never once been lost, and finds the idea funny. Mark your path, because it
    fights by taking your bearings away.
  moves:
    - do: damage
      weight: 2
      warn: The minotaur snorts and hefts the axe.
      text: The minotaur's axe hews into you.
    - do: stun
      weight: 2
      warn: The minotaur fills its chest for a bellow.
      text: The minotaur's bellow comes from every side, and you cannot tell where anything is.
    - do: corner
      weight: 2
      warn: The minotaur drives you left, then right, then left again.
      text: The minotaur has turned you round so often that you cannot find the way you came.
      then: [time: 10]
    - anything

naga:
  name: naga
  aliases: [serpent, snake]
  hp: 12
  armor: 2
  damage: d10
  attack: fangs
  tags: [solitary, intelligent, organized, hoarder, magical, close, reach, creature]
  instinct: to dominate a flock of worshippers
  text: A great jeweled serpent with a calm human face. It is used to being knelt to.
  lore: A naga's cult usually begins with one cured child and ends with the whole valley. It spends
    followers freely but will bargain for its own skin.
  moves:
    - do: damage
      weight: 2
      warn: The naga sways, and its jaw unhinges.
      text: The naga's fangs stab into your shoulder.
    - do: effects
      once: true
      weight: 2
      warn: The naga asks, softly, who is willing to die for it.
      text: A rapt worshipper rushes in at the naga's word.
      then: [spawn: {enemy: acolyte, range: close}]
    - do: stun
      weight: 2
      warn: The naga traces a sign with its tail that hurts to follow.
      text: The naga's old spell winds round your thoughts and tightens.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The naga suggests that there may be a place for you in its service.
      text: The naga offers peace, if you will take its mark on your brow.
      then:
        - ask:
            question: Take the mark?
            options:
              accept:
                say: Take the mark
                do:
                  - text: The naga keeps to the bargain, and lets you be.
                  - debility: scarred
                  - calm: naga
              refuse:
                say: Refuse
                do:
                  - text: The naga takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - anything

salamander:
  name: salamander
  aliases: [fire serpent]
  hp: 7
  armor: 3
  damage: b[2d6]+3
  attack: flaming spear
  tags: [horde, large, intelligent, organized, planar, close, reach, near, creature, burrowing,
    fiery]
  instinct: to consume the world in fire
  text: From the waist up a red-hot warrior, from the waist down a snake. The ground glazes where it
    has passed.
  lore: Salamanders think of our world as a bitterly cold frontier. No trick or disguise survives
    their heat, so deal plainly or keep away.
  moves:
    - do: damage
      weight: 2
      warn: The salamander levels its burning spear.
      text: The salamander's spear sears its way in.
    - do: corner
      weight: 2
      warn: The salamander draws a line on the ground, and the line starts to smoke.
      text: A fence of the salamander's white fire roars up behind you.
      damage: d4
    - do: effects
      if: not clear
      weight: 2
      warn: The salamander fixes you with a stare like an open kiln.
      text: Every feint you had in mind runs like wax under the salamander's stare.
      then: [forward: -2]
    - anything
