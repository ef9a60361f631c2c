# A small adventure to change and grow.
#   solo play THIS-FILE --author    play it, with reload, goto, set and state
#   solo check THIS-FILE            find mistakes
#   solo simulate THIS-FILE         see how deadly it is
title: TITLE
rules: dungeon_world
start: lane
blurb: Something has moved into the old mill.

# Flags and counters, with their first values.
flags:
  sluice_open: false

goals:
  flour: Get the miller's strongbox out of the mill.

intro:
  - goal: flour

# With no heroes here, the player picks any ready-made class.

items:
  key: {name: brass key, text: It is white with flour.}

enemies:
  # With no moves listed, the GM uses its whole repertoire. Rulebook monsters need no definition.
  squatter: {name: goblin squatter, hp: 4, armor: 1, damage: d6, attack: flour scoop, gear: key}

people:
  miller:
    name: the miller
    pronoun: she
    greeting: '"A goblin," she says. "In my mill. Wearing my apron."'
    topics:
      goblin:
        say: [the goblin, the trouble, the mill, the key, news]  # the first is suggested to the player
        text: '"It has my key, and it hates getting wet."'

scenes:
  lane:
    title: Mill Lane
    tags: safe
    # Text can change with state.
    text: The mill stands north of you. Its wheel {if sluice_open}thunders round{else}is still, behind a shut sluice{end}.
    people: miller
    things:
      sluice: {text: A stiff wooden gate holds back the stream.}
    actions:
      # Phrases match by meaning, so "I heave the sluice open" works too.
      - say: [open the sluice, lift the sluice]
        obvious: true
        test: {stat: str}
        # With no partial or failure, the GM supplies them.
        success:
          - set: sluice_open
          - text: Water roars through. The din should cover your footsteps.
          - forward: 1
    exits:
      north: mill
  mill:
    title: The Mill
    text: Flour hangs in the air. A stack of sacks leans beside the loft ladder.
    enemies:
      - {enemy: squatter, range: near}
    things:
      # Tags tell the GM what the player can improvise with.
      sacks: {name: stack of sacks, text: It is badly stacked., tags: [heavy, cover]}
    exits:
      south: lane
      up: {to: loft, aliases: ladder, if: has key, else: The loft hatch is locked.}
  loft:
    title: The Loft
    text: The strongbox is where she said it would be. You eat free bread for a year.
    first:
      - achieve: flour
    ending: win
