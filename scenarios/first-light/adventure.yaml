title: First Light
blurb: Start here. Ten minutes to learn the game, find a stolen cockerel and get the sun up.
rules: dungeon_world
start: kitchen
starts_at: "09:00"

intro:
  - >-
    You, {hero}, paid for a bed at Hobday's Farm and asked to be woken at dawn. It is now nine in the
    morning, and the stars are still out.

flags:
  lit: false         # the lantern is burning
  crossed: false     # the hero knows the way over the brook
  wet: false
  blue: false        # the hero ate a mushroom
  freed: false       # Grit's head is out of the stone
  buttered: false

goals:
  cockerel: Find the Alderman, Widow Hobday's cockerel, so that he can crow the sun up.
  grit: Get Grit's head out of the stone before the sun rises.

clues:
  trail: Huge bare footprints lead from the henhouse over the brook, toward Thimble Hill.
  slate: The thief left a slate that says BORROWED. SORRY. BACK SOON.
  sunlight: Sunlight turns a troll to stone, for good. Shade is safe.

items:
  lantern:
    aliases: [lamp, light, wick, flame, oil, lamp oil, striker]
    text: >-
      The lantern is tin and horn, with a striker on a string. It is {if lit}burning nicely{else}not
      lit{end}.
    use: [draw: light_up]
    actions:
      - say: [light the lantern, turn on the lantern, relight the lantern, strike a light,
              hold up the lantern, raise the lantern, shine the lantern around]
        do: [draw: light_up]
      - say: [put out the lantern, blow out the lantern, douse the lantern, snuff the lantern,
              turn off the lantern, extinguish the lantern, shutter the lantern, dim the lantern, put the lantern out, kill the light]
        if: lit and clear
        else: It is out already.
        do: [unset: lit, You pinch out the wick. The stars come a step closer.]
      - say: [cover the lantern, hide the lantern]
        if: lit and clear
        do: ["You shield the lantern. It goes on burning, in private."]
  butter:
    name: pat of butter
    aliases: [butter, butter dish, dish, grease]
    text: Half a pound of butter, stamped with a cow. It would make anything slippery.
    use:
      - if: in hilltop and not freed
        then: [draw: butter_grit]
        else: [You try a corner. It is good butter. You keep the rest for something that needs greasing.]
    actions:
      - say: [wrap up the butter, wrap the butter in a napkin]
        if: has butter
        do:
          - You do it up in a dock leaf. It will keep until something needs greasing.
  umbrella:
    aliases: [brolly, parasol]
    text: >-
      The umbrella is black oilcloth, wide enough for a family. Not a pinprick of light gets through
      it.
    use:
      - if: in hilltop and freed
        then: [goto: shade]
        else: ["It opens with a thump and makes a small, darker night of its own. You fold it again."]
    actions:
      - say: [open the umbrella, put up the umbrella]
        if: clear and not in hilltop
        do: ["It opens with a thump and makes a small, darker night of its own. You fold it again."]
  feather:
    name: tail feather
    aliases: [feather, feathers]
    text: The feather is green, bronze, and as long as your arm. He will be wanting it back.
  apple:
    aliases: [windfall, windfalls]
    text: The apple is bruised on one side and perfect on the other.
    tags: [ration]
    heals: 2
  tea:
    name: flask of tea
    aliases: [tea, flask]
    text: The tea is still warm, and strong enough to close a cut.
    heals: 10

enemies:
  moth:
    name: great moth
    aliases: [moth, insect, bug, creature, monster, beast, wings]
    pronoun: it
    text: As wide as a barn door, and furred like a slipper. It has eyes only for your lantern.
    lore: Great moths eat wool and love a flame. With no light to chase, they lose interest in everything.
    retorts: ['It has no ears, and one idea. The idea is your lantern.']
    tags: [beast, guard, cowardly]
    instinct: To get at the light
    attack: wings
    hp: 9
    damage: d4
    moves:
      - do: damage
        weight: 3
        warn: The moth climbs, tips over, and comes down at you like a thrown mattress.
        text: It is a great deal harder in the middle than at the edges.
      - do: damage
        warn: The moth draws back both wings, with your head between them.
        text: The wings clap shut, and you taste dust.

hints:
  - if: freed
    text: Go back to the top of Thimble Hill. Grit and the Alderman are waiting for you.
  - if: visited hilltop
    text: Grit is still stuck on the hilltop. Butter from the kitchen would help, but so would a good pull.
  - text: The cockerel went over the brook, through the orchard and up Thimble Hill. Follow him.

triggers:
  - if: has lantern and in kitchen
    do: ['"Take what you like, so long as it comes back," says Widow Hobday.']

tables:
  light_up:
    - - if: not has lantern
        then: [take: lantern, give: lantern]
      - if: lit
        then: ["You let the lantern shine about.{if in yard} The footprints run from the henhouse to the gate.{end}"]
        else:
          - set: lit
          - The wick catches, and a few yards of the world turn yellow.
          - if: in yard and not knows slate
            then:
              - There are footprints in the mud, and something is propped against the henhouse.
              
