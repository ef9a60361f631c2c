"""How the sensible bot fares in delves: python -m tests.delve.win_rates [SEEDS]"""

import sys
from collections import Counter

from solo.authoring.playthrough import Plan, play
from solo.delve import Delver, dungeon, tables
from solo.game import setup


def outcome(state):
    if state.ending is None:
        return "stuck"
    return "doom" if state.ending == "lose" and state.hero.health > 0 else state.ending.value


def games(calling, seeds, runs=1):
    for seed in seeds:
        loaded = setup.open_source(dungeon(seed, Delver(calling)))
        for run in range(runs):
            yield loaded, play(loaded, Plan(calling, seed * runs + run))


if __name__ == "__main__":
    seeds, places = range(int(sys.argv[1]) if sys.argv[1:] else 100), {}
    for calling in tables.common().might:
        tally = Counter()
        for loaded, state in games(calling, seeds, runs=2):
            tally[outcome(state)] += 1
            place = f"{loaded.scenario.title}: {next(iter(loaded.scenario.enemies))}"
            places.setdefault(place, Counter())[outcome(state)] += 1
        print(calling, f"{tally['win'] / tally.total():.0%}", dict(tally))
    for place, tally in sorted(places.items()):
        print(place, f"{tally['win'] / tally.total():.0%}", dict(tally))
