"""How long a line takes to read: python -m tests.benchmarks.reading

The baseline splits the line into words and looks each one up in the verb table.

In an adventure a line is read only once, as in play. At a terminal the scene is indexed while the
player reads. From a pipe, a line pays for whichever phrases and topics it is the first to need.
"""

import gc
import re
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from msgspec.structs import replace

from solo.cli import OBJECTS_BETWEEN_COLLECTIONS
from solo.engine.reading import Kind, Scope
from solo.game.hunches import is_settled
from solo.game.scope import scope_of
from solo.language import MAX_LINE, first_preparations, hunches, preparations, read, read_first
from solo.language.lexicon import lexicon
from tests.language.scenes import FIGHT, HOUSE
from tests.language.score import labelled
from tests.support import ADVENTURES, Player

ROUNDS = 5


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def baseline(line, scope):
    verbs = lexicon().verbs
    return [word for word in re.findall(r"\w+", line.lower()) if word in verbs]


def timings(work, lines, scope):
    """Each line's median over the rounds, in order of speed."""
    rounds = [[milliseconds(work, line, scope) for line in lines] for _ in range(ROUNDS)]
    return sorted(map(statistics.median, zip(*rounds, strict=True)))


def visit(scope):
    """What a player might type in this scene."""
    some = {noun.kind: noun.name for noun in scope.nouns}
    for phrases in list(scope.phrases.values())[:1]:
        yield f"Okay, I'm going to try to {phrases[0]}, carefully"
    if Kind.PERSON in some:
        yield f"{some[Kind.PERSON]}, what can you tell me about last night?"
    if Kind.THING in some:
        yield f"I take a closer look at the {some[Kind.THING]}"
    if Kind.EXIT in some:
        yield f"Nothing more for me here. I head {some[Kind.EXIT]}"


def visits():
    """Lines for every scene of the bundled adventures, each with its scope."""
    for name in ADVENTURES:
        with tempfile.TemporaryDirectory() as folder:
            game = Player.start(name, Path(folder)).game
            for scene in game.world.scenario.scenes:
                game.world.state.scene = scene
                scope = scope_of(game.world)
                yield from ((line, scope) for line in visit(scope))
            game.close()


def read_in_play(line, scope):
    first, _ = read_first(line, scope)
    return first if is_settled(first) else hunches(line, first, scope)


def work_through(jobs):
    for job in jobs:
        job()


def tour(prepared):
    """For each line: the time spent getting ready, in reading it, and on the baseline."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    read("I yank the levr", HOUSE)
    work_through(first_preparations() if prepared else ())
    return [
        (
            milliseconds(work_through, preparations(scope) if prepared else ()),
            milliseconds(read_in_play, line, scope),
            milliseconds(baseline, line, scope),
        )
        for line, scope in visits()
    ]


def fresh_tour(prepared):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:  # no cache is filled there
        return zip(*pool.submit(tour, prepared).result(), strict=True)


def report(name, times, baselines):
    mean, slow = statistics.mean(times), sorted(times)[len(times) * 99 // 100]
    ratio = mean / statistics.mean(baselines)
    print(f"{name:<26}{statistics.median(times):>9.2f}{mean:>9.2f}{slow:>9.2f}{ratio:>12.0f}")


def main():
    print(f"loading the lexicon: {milliseconds(lexicon):.1f} ms")
    print(f"first line in a scene: {milliseconds(read, 'I yank the levr', HOUSE):.1f} ms")
    lines = [text for text, _ in labelled(Path(__file__).parents[1] / "language/practice.tsv")]
    nouns = {(noun.kind, noun.id): noun for noun in (*FIGHT.nouns, *HOUSE.nouns)}
    crowded = replace(HOUSE, nouns=tuple(nouns.values()), moves=FIGHT.moves)
    longest = [" ".join(lines[start:])[:MAX_LINE] for start in range(0, 400, 20)]
    print(f"{'':<26}{'median':>9}{'mean ms':>9}{'p99 ms':>9}{'x baseline':>12}")
    for name, sample, scope in (
        ("no scene", lines, Scope()),
        (f"{len(nouns)} nouns, {len(crowded.phrases)} actions", lines, crowded),
        (f"the same, {MAX_LINE} characters", longest, crowded),
    ):
        report(name, timings(read, sample, scope), timings(baseline, sample, scope))
    for name, prepared in (("adventures, from a pipe", False), ("adventures, at a terminal", True)):
        pauses, times, baselines = fresh_tour(prepared)
        report(name, times, baselines)
    print(f"the longest pause that indexing a scene needs: {max(pauses):.0f} ms")


if __name__ == "__main__":
    main()
