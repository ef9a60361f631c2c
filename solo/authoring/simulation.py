"""Many bot games, over all cores. The results depend only on the seed."""

import gc
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

from msgspec import Struct, field

from solo.authoring.playthrough import Plan, play, warm_up
from solo.engine.chance import Stream
from solo.engine.state import State
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.scenario.load import Loaded
from solo.scenario.source import Source

OUTCOMES = ("win", "lose", "stuck")
MOST_IN_A_BATCH = 200
MOST_JOBS = 61  # all that Windows allows


class Trial(Struct, frozen=True):
    heroes: tuple[str, ...]
    runs: int
    seed: int
    bot: str = "sensible"
    difficulty: Difficulty = Difficulty.STANDARD

    def plan(self, run: int) -> Plan:
        """Runs are numbered from 1, and the heroes take turns."""
        hero = self.heroes[(run - 1) % len(self.heroes)]
        return Plan(hero, Stream((self.seed << 32) + run).below(1 << 48), self.bot, self.difficulty)


class Tally(Struct):
    """Counts that can be added in any order."""

    # By hero and outcome. "death" is counted as well as "lose".
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    first_run: dict[tuple[str, str], int] = {}
    lengths: Counter[int] = field(default_factory=Counter)
    # By kind and id: the games that saw each thing, and that died or stuck in each scene.
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)

    def record(self, run: int, hero: str, state: State) -> None:
        outcome = state.ending.value if state.ending else "stuck"
        fates = (outcome, "death") if outcome == "lose" and state.hero.health <= 0 else (outcome,)
        for fate in fates:
            self.outcomes[hero, fate] += 1
            self.first_run.setdefault((hero, fate), run)
        self.lengths[state.turn] += 1
        seen = {(fates[-1], state.scene)}
        for gear in state.hero.gear:
            seen.add(("item", gear.id))
        for id, place in state.places.items():
            if place.visited:
                seen.add(("scene", id))
                for gear in place.items:
                    seen.add(("item", gear.id))
                for foe in place.foes:
                    seen.add(("enemy", foe.enemy))
        for kind, ids in (("enemy", state.defeated), ("clue", state.clues), ("tally", state.tally)):
            for id in ids:
                seen.add((kind, id))
        for id, known in state.people.items():
            seen.update(
                [("person", id)] * known.met + [("topic", f"{id}: {t}") for t in known.told]
            )
        self.seen.update(seen)

    def add(self, other: "Tally") -> None:
        self.outcomes.update(other.outcomes)
        self.lengths.update(other.lengths)
        self.seen.update(other.seen)
        for key, run in other.first_run.items():
            self.first_run[key] = min(run, self.first_run.get(key, run))


def simulate(
    loaded: Loaded, trial: Trial, jobs: int, progress: Callable[[int], None] = lambda runs: None
) -> tuple[Tally, float]:
    """The tally, and the seconds spent playing. `progress` is told of each batch of runs."""
    size = max(1, min(MOST_IN_A_BATCH, trial.runs // (32 * jobs)))
    batches = [range(n, min(n + size, trial.runs + 1)) for n in range(1, trial.runs + 1, size)]
    jobs, total = min(jobs, len(batches), MOST_JOBS), Tally()
    warm_up(loaded, trial.plan(1))  # forked workers inherit what this loads
    with ExitStack() as stack:
        tallies: Iterator[Tally] = (_play_batch(trial, batch, loaded) for batch in batches)
        if jobs > 1:
            pool = ProcessPoolExecutor(
                jobs, initializer=_start_worker, initargs=(loaded.source, trial)
            )
            stack.callback(pool.shutdown, cancel_futures=True)
            list(pool.map(_play_batch, [trial] * jobs, [range(1, 2)] * jobs))
        started = time.perf_counter()
        if jobs > 1:
            tallies = pool.map(_play_batch, [trial] * len(batches), batches)
        for batch, tally in zip(batches, tallies, strict=True):
            total.add(tally)
            progress(len(batch))
        return total, time.perf_counter() - started


_in_worker: list[Loaded] = []


def _start_worker(source: Source, trial: Trial) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _in_worker.append(setup.open_source(source))
    warm_up(_in_worker[0], trial.plan(1))


def _play_batch(trial: Trial, runs: range, loaded: Loaded | None = None) -> Tally:
    tally = Tally()
    # Games leave almost no cycles behind, so the collector can wait for the end of the batch.
    collecting = gc.isenabled()
    gc.disable()
    try:
        for run in runs:
            plan = trial.plan(run)
            tally.record(run, plan.hero, play(loaded or _in_worker[0], plan))
    finally:
        if collecting:
            gc.enable()
    return tally
