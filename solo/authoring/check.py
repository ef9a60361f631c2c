"""Every problem in a scenario, in one pass."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from solo.authoring import comments, lints, loops
from solo.authoring.reach import Reach
from solo.engine.definitions import Scenario
from solo.engine.ruleset import Flaw
from solo.engine.text import harmless
from solo.game import setup
from solo.rules import ruleset
from solo.scenario.problems import Problem, ScenarioError
from solo.scenario.source import Source
from solo.scenario.stock import entries

# Each costs a search of the map, and after a few they all have the same cause.
MOST_LOST_WINS = 20
WIDEST_QUOTE = 120


def problems(source: Source) -> list[Problem]:
    warnings: set[str] = set()
    gaps: set[str] = set()

    def inspect(scenario: Scenario) -> Iterator[Flaw]:
        stock = entries(ruleset(scenario.rules).stock, "items")
        reach = Reach(scenario, [("item", id) for id in stock if id not in scenario.items])
        adrift = [
            *lints.unreachable(reach),
            *lints.dead_ends(reach),
            *lints.loose_ends(reach),
            *lints.tags(scenario),
            *lints.scores(scenario),
            *lints.races(scenario),
            *lints.idle_keys(scenario),
        ]
        for path, message in (*adrift, *lints.flags(scenario), *lints.clashes(scenario)):
            warnings.add(message)
            yield path, message
        yield from loops.endless(scenario)
        wins = [cause for cause in reach.causes if cause.gives[0] == "win"]
        for win in [win for win in wins if win.gives not in reach.reached][:MOST_LOST_WINS]:
            why, locked = reach.why_not(win.gives)
            message = f"this win cannot be reached: {why}"
            gaps.update([] if locked else [message])
            yield win.path, message

    found: list[Problem] = []
    with _without_collections():
        try:
            setup.inspect_source(source, inspect)
        except ScenarioError as error:
            found = [
                replace(p, severity="warning") if p.message in warnings else p
                for p in error.problems
            ]
        for name, text in source.files.items():
            found += comments.cut_short(text, str(Path(source.folder, name)))
    # A misspelt id leaves a gap in the map, and only the misspelling needs mending.
    if any(p.severity == "error" and not p.message.startswith("this win") for p in found):
        found = [problem for problem in found if problem.message not in gaps]
    return sorted(found)


@contextmanager
def _without_collections() -> Iterator[None]:
    """Checking builds many objects and drops none, so collecting would only make it quadratic."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def report(found: list[Problem], source: Source) -> Iterator[str]:
    """Each problem, then its line with a mark under the place."""
    files = {
        str(Path(source.folder, name)): text.split("\n") for name, text in source.files.items()
    }
    for problem in found:
        yield str(problem)
        at = problem.position
        for line in files.get(at.file, [])[at.line - 1 : at.line]:
            start = max(0, at.column - WIDEST_QUOTE // 2)
            if quoted := harmless(line[start : start + WIDEST_QUOTE]).rstrip():
                yield f"    {quoted}\n    {' ' * (at.column - 1 - start)}^"
