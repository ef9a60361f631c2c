"""`solo simulate`."""

import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo.authoring import report, simulation
from solo.cli.machine import cores
from solo.engine.terms import Difficulty
from solo.engine.text import harmless
from solo.game import setup

BAR = 30


def simulate(arguments: Namespace) -> None:
    loaded = setup.open_scenario(arguments.scenario)
    heroes = setup.hero_ids(loaded)
    if arguments.hero == "all" and "all" not in heroes:
        heroes = list(dict.fromkeys([*heroes, *setup.ready_made(loaded)]))
    elif arguments.hero:
        heroes = [setup.find_hero(loaded, arguments.hero)]
    difficulty = Difficulty(arguments.difficulty)
    trial = simulation.Trial(
        tuple(heroes), arguments.runs, arguments.seed, arguments.bot, difficulty
    )
    if arguments.keep:
        from solo.authoring.keeping import keep

        name = keep(loaded, trial.plan(arguments.keep), arguments.name).save.name
        told = f"Run {arguments.keep} is saved. Watch it with: solo replay {shlex.quote(name)}"
        print(json.dumps({"save": name}) if arguments.json else harmless(told))
        return
    with _progress_bar(trial.runs) as progress:
        tally, seconds = simulation.simulate(loaded, trial, arguments.jobs or cores(), progress)
    found = report.findings(loaded.scenario, trial, tally, seconds)
    print(json.dumps(found) if arguments.json else report.text(loaded.scenario.title, found))


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    # prompt_toolkit's bar runs a thread, which is not safe to have while workers are forked.
    shown, done = bool(sys.stderr and sys.stderr.isatty()), 0

    def advance(runs: int) -> None:
        nonlocal done
        done += runs
        if shown:
            bar = f"[{'#' * (BAR * done // total):-<{BAR}}] {done:,} of {total:,} games"
            print(f"\r{bar}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if shown:
            print(f"\r{' ' * (BAR + 40)}\r", end="", file=sys.stderr, flush=True)
