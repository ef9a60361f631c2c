"""How the sensible bot fares in delves: python -m tests.delve.win_rates [SEEDS] [LEVEL]"""

import sys
from collections import Counter, defaultdict
from statistics import mean, quantiles

from solo.authoring.playthrough import Plan, play
from solo.delve import Delver, dungeon, tables
from solo.game import setup
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character.advancement import level_up

FIGHTS = ("room", "keeper", "final")


class Fights:
    """The lengths of fights, by kind: the turns that begin with a hostile foe in the room."""

    def __init__(self):
        self.turns = defaultdict(list)
        self.scene = None

    def watch(self, move, turn):
        if move.line and self.scene and not turn.free:
            self.turns[self.kind][-1] += 1
        scene = turn.state.scene if turn.hostiles else None
        if scene and (scene != self.scene or not move.line):
            final, keeper = (id for id, enemy in turn.scenario.enemies.items() if enemy.topics)
            here = {foe.enemy for foe in turn.hostiles}
            self.kind = "final" if final in here else "keeper" if keeper in here else "room"
            self.turns[self.kind].append(0)
        self.scene = scene

    def __str__(self):
        return ", ".join(
            f"{kind} {mean(turns):.1f} ({quantiles(turns, n=10)[-1]:.0f})"
            for kind in FIGHTS
            if len(turns := self.turns[kind]) > 1
        )


def outcome(state):
    if state.ending is None:
        return "stuck"
    return "doom" if state.ending == "lose" and state.hero.health > 0 else state.ending.value


def games(calling, seeds, runs=1, level=1, fights=None):
    def train(move, turn):
        """At the opening, the bot chooses the moves of each level. It keeps its first gear."""
        while not move.line and turn.hero.level < level:
            turn.hero.xp = sheet.next_level(turn.hero)
            level_up(turn)
        if fights:
            fights.watch(move, turn)

    for seed in seeds:
        loaded = setup.open_source(dungeon(seed, Delver(calling, level)))
        for run in range(runs):
            yield loaded, play(loaded, Plan(calling, seed * runs + run), train)


def main(seeds=100, level=1):
    places, reached = {}, Counter()
    print("Wins, then the mean turns of a fight (and the ninth decile)")
    for calling in tables.common().prowess:
        tally, fights = Counter(), Fights()
        for loaded, state in games(calling, range(seeds), level=level, fights=fights):
            scenario = loaded.scenario
            tally[outcome(state)] += 1
            place = f"{scenario.title}, {next(iter(scenario.enemies))}"
            places.setdefault(place, Counter())[outcome(state)] += 1
            for id in scenario.scenes:
                reached[loaded.source.name, id] += id in state.places and state.places[id].visited
        print(calling, f"{tally['win'] / tally.total():.0%}", dict(tally), fights, flush=True)
    for place, tally in sorted(places.items()):
        print(place, f"{tally['win'] / tally.total():.0%}", dict(tally))
    print(f"Unvisited of {len(reached)} scenes:", [each for each in reached if not reached[each]])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
