"""How long a line takes to read: python -m tests.benchmarks.reading

The baseline splits the line into words and looks each one up in the verb table.
"""

import re
import statistics
import time
from pathlib import Path

from msgspec.structs import replace

from solo.engine.reading import Scope
from solo.language import MAX_LINE, read
from solo.language.lexicon import lexicon
from tests.language.scenes import FIGHT, HOUSE
from tests.language.score import labelled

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


def main():
    print(f"loading the lexicon: {milliseconds(lexicon):.1f} ms")
    print(f"first line in a scene: {milliseconds(read, 'I yank the levr', HOUSE):.1f} ms")
    lines = [text for text, _ in labelled(Path(__file__).parents[1] / "language/practice.tsv")]
    nouns = {(noun.kind, noun.id): noun for noun in (*FIGHT.nouns, *HOUSE.nouns)}
    crowded = replace(HOUSE, nouns=tuple(nouns.values()), moves=FIGHT.moves)
    longest = [" ".join(lines[start:])[:MAX_LINE] for start in range(0, 400, 20)]
    print(f"{'':<26}{'mean ms':>9}{'p99 ms':>9}{'x baseline':>12}")
    for name, sample, scope in (
        ("no scene", lines, Scope()),
        (f"{len(nouns)} nouns, {len(crowded.phrases)} actions", lines, crowded),
        (f"the same, {MAX_LINE} characters", longest, crowded),
    ):
        times = timings(read, sample, scope)
        mean = statistics.mean(times)
        ratio = mean / statistics.mean(timings(baseline, sample, scope))
        print(f"{name:<26}{mean:>9.2f}{times[len(times) * 99 // 100]:>9.2f}{ratio:>12.0f}")


if __name__ == "__main__":
    main()
