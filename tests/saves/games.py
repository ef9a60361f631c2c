"""A scenario whose every turn is the author's, so that no test waits on the GM's choices."""

import json

import msgspec

from solo.game.game import Game
from tests.support import Player, run_solo

MILL = """
title: The Mill
rules: dungeon_world
start: mill
flags: {sacks: 0}
heroes:
  jarl:
    name: Jarl
    class: fighter
    stats: {str: 16, dex: 13, con: 15, int: 8, wis: 12, cha: 9}
    gear: [warhammer]
items:
  lamp: {name: brass lamp}
scenes:
  mill:
    title: The Mill Floor
    tags: [safe]
    text: Flour hangs in the air.
    items: [lamp]
    exits: {up: loft, out: road}
    actions:
      - say: [fill a sack]
        once: false
        do: [{add: {sacks: 1}}, {text: "Sacks: {sacks}."}]
      - say: [heave the millstone]
        once: false
        test: {stat: str}
        success: [It turns.]
        partial: [It shifts.]
        failure: [It stays.]
      - say: [grab the belt]
        once: false
        do: [{damage: d4}]
      - say: [jump in the race]
        do: [The water takes you., {end: lose}]
      - say: [ring the handbell]
        once: false
        do:
          - ask:
              question: How many strokes?
              options:
                one: {say: [A single stroke], do: [One note., {add: {sacks: 10}}]}
                peal: {say: [A whole peal], do: [A din., {add: {sacks: 100}}]}
  loft: {title: The Loft, tags: [safe], text: Pigeons mutter., exits: {down: mill}}
  road: {title: The Road, text: You walk home., ending: win}
"""
ASKING = (
    MILL
    + """
intro:
  - text: The miller looks you over.
  - ask:
      question: Day work or night work?
      options:
        day: {say: [By day], do: [{coins: 1}]}
        night: {say: [By night], do: [{coins: 2}]}
"""
)
SACK, HEAVE, BELT = "fill a sack", "heave the millstone", "grab the belt"
DIE, ASK = "jump in the race", "ring the handbell"


def whole_state(player):
    """As text, so that the order of keys counts too."""
    return msgspec.json.encode(player.state)


def reopened(player, **options):
    player.game.close()
    player.game = Game.resume(player.game.save.name, **options)
    player.reply = player.game.opening
    return player


def resumed(name, **options):
    return Player(Game.resume(name, **options))


def bytes_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def edit(path, change):
    tables = json.loads(path.read_text(encoding="utf-8"))
    change(tables)
    path.write_text(json.dumps(tables), encoding="utf-8")


def replies(*arguments, lines=()):
    done = run_solo(*arguments, "--json", lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
