"""How the sensible bot fares in delves: python -m tests.delve.win_rates [SEEDS] [LEVEL]"""

import sys
from collections import Counter

from solo.authoring.playthrough import Plan, play
from solo.delve import Delver, dungeon, tables
from solo.game import setup
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character.advancement import level_up


def outcome(state):
    if state.ending is None:
        return "stuck"
    return "doom" if state.ending == "lose" and state.hero.health > 0 else state.ending.value


def games(calling, seeds, runs=1, level=1):
    def train(move, turn):
        """At the opening, the bot chooses the moves of each level. It keeps its first gear."""
        while not move.line and turn.hero.level < level:
            turn.hero.xp = sheet.next_level(turn.hero)
            level_up(turn)

    for seed in seeds:
        loaded = setup.open_source(dungeon(seed, Delver(calling, level)))
        for run in range(runs):
            yield loaded, play(loaded, Plan(calling, seed * runs + run), train)


def main(seeds=100, level=1):
    places, reached = {}, Counter()
    for calling in tables.common().might:
        tally = Counter()
        for loaded, state in games(calling, range(seeds), level=level):
            scenario = loaded.scenario
            tally[outcome(state)] += 1
            place = f"{scenario.title}, {next(iter(scenario.enemies))}"
            places.setdefault(place, Counter())[outcome(state)] += 1
            for id in scenario.scenes:
                reached[loaded.source.name, id] += id in state.places and state.places[id].visited
        print(calling, f"{tally['win'] / tally.total():.0%}", dict(tally), flush=True)
    for place, tally in sorted(places.items()):
        print(place, f"{tally['win'] / tally.total():.0%}", dict(tally))
    print(f"Unvisited of {len(reached)} scenes:", [each for each in reached if not reached[each]])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
