# Creatures from other planes.
# Names, figures and tags are from Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).

angel:
  name: angel
  aliases: [seraph]
  hp: 18
  armor: 4
  damage: b[2d10]+4
  attack: sword of flames
  tags: [solitary, terrifying, divine, intelligent, organized, ignores armor, close, forceful,
    creature, wings]
  instinct: to carry out the will of heaven
  text: Wings, light, and a face too just to look at. The sword burns without smoke.
  lore: An angel is a message, and ends when it has been delivered. Ask what it came to say before
    you try anything else.
  moves:
    - do: damage
      weight: 2
      warn: The angel lifts the burning sword, with sorrow.
      text: The angel's sword passes through you like judgment.
    - do: stun
      weight: 2
      warn: The angel uncovers its face.
      text: In the angel's face you see what is to come, all at once.
    - do: effects
      if: not clear and coins >= 25
      once: true
      weight: 2
      warn: The angel calls you by your true name and bids you listen.
      text: The angel will put up the sword, if you give to the poor.
      then:
        - ask:
            question: Give up 25 coins as alms?
            options:
              accept:
                say: Give the alms
                do:
                  - text: The angel keeps to the bargain, and lets you be.
                  - coins: -25
                  - calm: angel
              refuse:
                say: Refuse
                do:
                  - text: The angel takes that badly, and the talk has put you off your stride.
                  - forward: -2
    - do: effects
      if: not clear
      weight: 2
      warn: The angel begins to list your wrongs, in order.
      text: The angel names every wrong you ever did, and the shame takes your legs away.
      then: [afflict: prone, forward: -1]
    - anything

barbed_devil:
  name: barbed devil
  aliases: [devil, fiend]
  hp: 16
  armor: 3
  damage: d10+3
  attack: spines
  tags: [solitary, large, planar, terrifying, 3 piercing, close, reach, messy, creature, spines]
  instinct: to rend whatever bleeds
  text: A tall, scuttling thing made almost wholly of thorns. Rags of earlier acquaintances hang
    from them.
  lore: Barbed devils are the jailers of hell, and consider this a holiday. The spines go through
    armor, so never let it close its arms.
  moves:
    - do: damage
      weight: 2
      warn: The barbed devil bristles and swings a spiked arm.
      text: The barbed devil's spines rip through you.
    - do: grab
      weight: 2
      warn: The barbed devil opens its arms as if to an old friend.
      text: The barbed devil embraces you, and you hang on its spines.
      damage: d6
    - do: effects
      weight: 2
      warn: The barbed devil hunches, and every quill stands out.
      text: The barbed devil's quills fly in all directions, into everything.
      damage: d6
      then: [noise: false]
    - anything

chain_devil:
  name: chain devil
  aliases: [devil, fiend]
  hp: 12
  armor: 3
  damage: d10
  attack: chains
  tags: [solitary, planar, ignores armor, close, reach, creature, fearless]
  instinct: to capture those who are owed to hell
  text: A figure wrapped head to foot in chains, which move by themselves. There may be nothing
    under them.
  lore: Each link is a promise that somebody broke. It comes for one named soul, and has no claim on
    any other.
  moves:
    - do: damage
      weight: 2
      warn: The chain devil's chains rise like snakes.
      text: The chain devil's chains whip round you and crush.
    - do: grab
      weight: 2
      warn: A manacle on the chain devil's chain snaps open and creeps toward you.
      text: The chain devil's manacle locks on your wrist.
    - do: fall_back
      text: The chain devil reels itself back toward the pit, and a trailing chain takes your feet.
      then: [afflict: prone]
    - do: damage
      weight: 2
      warn: The chain devil selects a very small hook, humming.
      text: The chain devil does something brief and expert, and you cannot stop shaking.
      damage: d4
      then: [debility: shaky]
    - anything

concept_elemental:
  name: concept elemental
  aliases: [elemental, concept]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 15
  armor: 1
  damage: d8
  attack: touch
  tags: [solitary, devious, planar, amorphous, close, creature, fearless, ideal form]
  instinct: to make everything an example of itself
  text: One idea, with nothing else mixed in, standing in front of you. You recognize it at once and
    cannot say how.
  lore: There is an elemental for every notion, including some not yet thought of. It cannot act
    against its own meaning, so work out what that is.
  moves:
    - do: damage
      weight: 2
      warn: The concept elemental leans toward you, meaning it.
      text: The concept elemental touches you, and whatever in you disagrees is burned away.
    - do: stun
      weight: 2
      warn: The concept elemental is growing simpler and brighter.
      text: The concept elemental shows you its idea entire, and leaves no room for yours.
      then: [debility: confused]
    - anything

corrupter:
  name: corrupter
  pronoun: they
  aliases: [devil, tempter]
  hp: 12
  armor: 0
  damage: w[2d8]
  attack: secret dagger
  tags: [solitary, devious, planar, hoarder, close, person]
  instinct: to buy souls cheaply
  text: A pleasant person in a good coat, with a pen ready. The shadow belongs to someone else.
  lore: A corrupter has never told a lie, and has never needed to. The contract binds both sides, so
    read every word.
  moves:
    - do: damage
      weight: 2
      warn: The corrupter sighs, and a knife appears from among the papers.
      text: The corrupter's dagger goes in like a signature.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The corrupter unrolls a contract with your name already in it.
      text: The corrupter offers gold and peace, for a little health that you will hardly miss.
      then:
        - ask:
            question: Sign?
            options:
              accept:
                say: Sign
                do:
                  - text: The corrupter keeps to the bargain, and lets you be.
                  - coins: 100
                  - debility: sick
                  - debility: weak
                  - calm: corrupter
              refuse:
                say: Refuse
                do:
                  - text: The corrupter takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - do: effects
      if: not clear
      weight: 2
      warn: The corrupter reaches shoulder-deep into a small pocket.
      text: The corrupter shows you the one thing you most want back, and you cannot look away.
      then: [forward: -2]
    - do: effects
      weight: 2
      warn: The corrupter stops smiling, and the ground grows hot.
      text: For an instant the corrupter is its true size, and you are on your knees.
      then: [afflict: prone]
    - anything

djinn:
  name: djinn
  aliases: [genie]
  hp: 14
  armor: 4
  damage: d8+1
  attack: flame
  tags: [group, large, magical, ignores armor, close, reach, creature, fearless, fiery]
  instinct: to burn forever and bow to none
  text: A towering figure of smokeless fire, wearing brass bangles as wide as cartwheels.
  lore: The djinn remember every lamp and ring that they were ever shut in. They honor a bargain
    exactly, and an order never.
  moves:
    - do: damage
      weight: 2
      warn: The djinn opens a hand full of white fire.
      text: The djinn's flame wraps around you.
    - do: effects
      if: not clear
      once: true
      weight: 2
      warn: The djinn folds its arms and asks what you would give to be whole.
      text: The djinn offers to fill you with fire, which will leave a mark.
      then:
        - ask:
            question: Accept the fire?
            options:
              accept:
                say: Accept the fire
                do:
                  - text: The djinn delivers, though the quarrel still stands.
                  - heal: 2d8
                  - debility: scarred
              refuse:
                say: Refuse
                do:
                  - text: The djinn takes that badly, and the talk has put you off your stride.
                  - forward: -1
    - do: effects
      once: true
      weight: 2
      warn: The djinn strikes its bangles together, and a brazen gate begins to form.
      text: A soldier of the djinn's city slides through the gate.
      then: [spawn: {enemy: salamander, range: far}]
    - anything

hell_hound:
  name: hell hound
  aliases: [hound, dog]
  hp: 10
  armor: 1
  damage: d8
  attack: fiery bite
  tags: [group, planar, organized, close, beast, fearless, shadowy]
  instinct: to hunt one quarry to the end
  text: A dog made of soot, as high as your chest, with a coal fire behind its ribs.
  lore: A hell hound is given one scent in its life. Running only postpones it, so choose your
    ground and turn.
  moves:
    - do: damage
      weight: 2
      warn: The hell hound lowers its head, drooling sparks.
      text: The hell hound's jaws sear as they close.
    - do: corner
      weight: 2
      warn: The hell hound passes through an obstacle as smoke would, to get behind you.
      text: The hell hound is there ahead of you, whichever way you go.
    - do: effects
      weight: 2
      warn: The hell hound's ribs glow brighter with each breath.
      text: The hell hound barks, and the bark is fire.
      then: [damage: {dice: d4, tags: ignores armor}, forward: -1]
    - do: alarm
      once: true
      weight: 2
      warn: The hell hound points its muzzle at the ground and starts to bay.
      text: Something below hears the hell hound baying, and comes up to see.
      then: [spawn: {enemy: imp, range: far}]
    - anything

imp:
  name: imp
  aliases: [devil]
  hp: 7
  armor: 1
  damage: d6
  attack: flame gout
  tags: [horde, planar, intelligent, organized, ignores armor, close, near, far, creature, small,
    cowardly, wings]
  instinct: to spoil everyone's day
  text: A red, pot-bellied nuisance the height of a cat, with a notebook.
  lore: Imps are paid by the tale, and pad their reports. Any of them will betray its master for a
    better title.
  moves:
    - do: damage
      weight: 2
      warn: The imp puffs out its cheeks.
      text: The imp spits a gout of flame over you.
    - do: alarm
      weight: 2
      warn: The imp scribbles down your description and holds a flame to the page.
      text: The imp's report goes up in smoke, and has been received.
    - do: spoil
      weight: 2
      warn: The imp is eyeing your supplies and sniggering.
      text: The imp has done something unspeakable to part of your supplies.
    - anything

inevitable:
  name: inevitable
  aliases: [arbiter]
  hp: 21
  armor: 5
  damage: d10+1
  attack: hammer
  tags: [group, large, magical, cautious, amorphous, planar, close, reach, creature, fearless,
    made of order]
  instinct: to set right what has been bent
  text: A giant of dark glass and slow-turning stars. Each step takes exactly as long as the last.
  lore: An inevitable is sent when someone cheats fate, and has never been known to hurry. Undo the
    offense and it simply stops.
  moves:
    - do: damage
      weight: 2
      warn: The inevitable raises its hammer, as it was always going to.
      text: The inevitable's hammer arrives on time.
    - do: effects
      weight: 2
      warn: The inevitable holds up a palm, and every charm and lucky chance begins to fade.
      text: The inevitable cancels whatever was working in your favor.
      then: [forward: -2]
    - do: effects
      weight: 2
      warn: The inevitable observes that heavy things fall.
      text: The inevitable applies the law of weight to you, strictly.
      damage: d4
      then: [afflict: prone]
    - do: stun
      weight: 2
      warn: The stars inside the inevitable are lining up into a picture.
      text: In the inevitable you see your own last moment.
    - anything

larvae:
  name: larva
  aliases: [larvae, maggot, worm]
  hp: 10
  armor: 0
  damage: w[2d4]
  attack: slime
  tags: [horde, devious, planar, intelligent, close, creature, cowardly]
  instinct: to make others share its misery
  text: A yellow maggot as long as a man, with a man's weeping face.
  lore: Each larva was once somebody wicked, and fiends use them as small change. It can barely hurt
    you, but its noise brings things that can.
  moves:
    - do: damage
      weight: 2
      warn: The larva heaves itself toward your feet, sobbing.
      text: The larva's slime blisters your skin.
    - do: effects
      if: not clear
      weight: 2
      warn: The larva starts to tell you how it came to this, and how like you it was.
      text: The larva's tale of its own fall makes all effort seem pointless.
      then: [forward: -2]
    - do: surrender
      text: The larva rolls over and blubbers for pity.
    - do: alarm
      once: true
      weight: 2
      warn: The larva's sobbing is rising to a wail.
      text: Something that owns the larva has heard, and is coming.
      then: [spawn: {enemy: imp, range: far}]
    - anything

nightmare:
  name: nightmare
  aliases: [horse, steed]
  hp: 7
  armor: 4
  damage: d6+1
  attack: hooves
  tags: [horde, large, magical, terrifying, planar, close, reach, beast, fiery, shadowy]
  instinct: to trample the world under it
  text: A black horse with a mane of fire. Its hoofprints go on burning.
  lore: Nightmares were ordinary horses until their riders made a bad bargain. One will carry
    whoever stays on until dawn.
  moves:
    - do: damage
      weight: 2
      warn: The nightmare rears, scattering embers.
      text: The nightmare's hooves stamp down on you.
    - do: enrage
      text: Hellfire sheets over the nightmare's back and saddle, and it screams for joy.
    - do: hurl
      weight: 2
      warn: The nightmare wheels and bears down on you, trailing smoke.
      text: The nightmare's shoulder sends you tumbling far out of its road.
    - anything

quasit:
  name: quasit
  aliases: [demon]
  hp: 7
  armor: 2
  damage: d6
  attack: hooked blade
  tags: [horde, planar, close, creature, shifting]
  instinct: to obey whoever holds its leash
  text: A wiry, warty demon that seems to have been issued its horns and claws from a common store.
  lore: Quasits grow whatever part the job requires. They obey the letter of a binding, and love to
    be shown a loophole.
  moves:
    - do: damage
      weight: 2
      warn: The quasit capers in, waving a hooked blade.
      text: The quasit's blade hooks into you.
    - do: knock_down
      weight: 2
      warn: The quasit flings itself at your face, all limbs at once.
      text: The quasit lands on you, and you go over backward.
    - do: damage
      weight: 2
      warn: The quasit grows a long, thin claw and looks for somewhere tender.
      text: The quasit twists a long claw in you until your eyes stream.
      damage: d4
      then: [forward: -1]
    - anything

the_tarrasque:
  name: the tarrasque
  aliases: [tarrasque]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 30
  armor: 5
  damage: b[2d12]+5
  attack: jaws
  tags: [solitary, huge, planar, reach, beast, fearless, impervious]
  instinct: to devour countries
  text: You took it for a mountain until it blinked.
  lore: Whole cities are said to survive inside it, and to have their own calendars. No weapon has
    ever harmed it, so get out of its way.
  impervious_unless: "false"
  impervious: Nothing leaves a mark on the tarrasque. It can only be outrun, or led somewhere else.
  moves:
    - do: damage
      weight: 2
      warn: The tarrasque's head comes down like nightfall.
      text: The edge of one of the tarrasque's teeth catches you.
    - do: grab
      weight: 2
      warn: The tarrasque opens its mouth around you and a good deal of the scenery.
      text: The tarrasque takes you in along with the ground you stood on.
      damage: d10
    - do: effects
      once: true
      weight: 2
      warn: The tarrasque heaves, and something is coming back up.
      text: The tarrasque coughs out a street of some lost town, with one citizen still walking.
      then: [afflict: prone, spawn: {enemy: skeleton, range: near}]
    - anything

word_demon:
  name: word demon
  aliases: [demon]
  # The book gives no HP, armor, damage or range; these are ours.
  hp: 12
  armor: 0
  damage: d8
  attack: voice
  tags: [solitary, planar, magical, close, near, creature, fearless]
  instinct: to make its one word true of everything
  text: A crawling knot of script in the rough shape of a person. It is all the same word.
  lore: A word demon is born when something is said once too often. It can do nothing that its word
    does not cover, and its opposite pains it.
  moves:
    - do: damage
      weight: 2
      warn: The word demon shapes its mouth for the first syllable.
      text: The word demon says its word, and the word happens to you.
    - do: stun
      weight: 2
      warn: The word demon is spelling itself out in the air, letter by letter.
      text: The word demon's spell closes, and you can think of only the one word.
    - do: corner
      weight: 2
      warn: The word demon's word is starting to appear on everything around you.
      text: The word demon's word is everywhere now, heaped too thick to push through.
      then: [forward: -1]
    - anything
