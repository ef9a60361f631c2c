"""What a long game costs: python -m tests.benchmarks.saves

Two games play the same loop of lines, one to turn 100 and one to turn 10,000. Each round then
takes fresh copies and times the same work on both, alternating, so that other load on the machine
falls on both alike. A hundred turns fill one file, so both sides write files of the same sizes.
"""

import shutil
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

from solo.game import setup
from solo.game.game import Game
from solo.scenario.source import Source

SHORT, LONG, ROUNDS, RESUMES = 100, 10_000, 3, 40
TREADMILL = """
title: The Treadmill
rules: dungeon_world
start: hall
flags: {laps: 0}
heroes:
  jarl: {class: fighter, gear: [long_sword, chainmail]}
scenes:
  hall:
    tags: [safe]
    text: A long hall, with a great wheel at one end. You have run {laps} laps.
    exits: {north: yard}
    actions:
      - say: [heave the wheel]
        once: false
        test: {stat: str}
        success: [It spins., {add: {laps: 1}}]
        partial: [It creaks round., {damage: d4}, {heal: 9}]
        failure: [It throws you off., {damage: d6}, {heal: 9}]
  yard: {tags: [safe], text: Rain falls on the cobbles., exits: {south: hall}}
"""
LOOP = ["heave the wheel", "go north", "go south", "heave the wheel"]


def milliseconds(work, *arguments, **options):
    start = time.perf_counter()
    result = work(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def size(folder):
    return sum(path.stat().st_size for path in folder.glob("turns-*.json"))


def grow(root):
    loaded = setup.open_source(Source("treadmill", "", {"treadmill.yaml": TREADMILL}))
    with Game.new(loaded, seed=1, name=str(LONG), saves=root) as game:
        for turn, line in zip(range(1, LONG + 1), cycle(LOOP)):
            assert game.send(line).turn == turn
            if turn == SHORT:
                shutil.copytree(game.save.folder, root / str(SHORT))
            if turn in (SHORT, 1_000, LONG):
                used = size(game.save.folder)
                print(f"disk at turn {turn:>6,}: {used:>11,} bytes, {used / turn:,.0f} a turn")


def resume(root, turns):
    """As far as the first prompt."""
    game = Game.resume(str(turns), saves=root)
    game.recent_lines()
    return game


def report(what, times):
    short, long = (statistics.median(times[turns]) for turns in (SHORT, LONG))
    print(f"{what}: {short:.2f} ms at {SHORT}, {long:.2f} ms at {LONG:,}, ratio {long / short:.2f}")


def main():
    turns, resumes = ({SHORT: [], LONG: []} for _ in range(2))
    with tempfile.TemporaryDirectory() as temporary:
        grown = Path(temporary, "grown")
        grow(grown)
        for round in range(ROUNDS):
            root = shutil.copytree(grown, Path(temporary, str(round)))
            order = (SHORT, LONG)[:: -1 if round % 2 else 1]
            for side in order * RESUMES:
                taken, game = milliseconds(resume, root, side)
                resumes[side].append(taken)
                game.close()
            games = {side: resume(root, side) for side in order}
            for _, line in zip(range(100), cycle(LOOP)):
                for side, game in games.items():
                    turns[side].append(milliseconds(game.send, line)[0])
            for game in games.values():
                game.close()
    report("a saved turn", turns)
    report("resuming", resumes)


if __name__ == "__main__":
    main()
