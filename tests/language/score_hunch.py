"""How often a line that the hunch was not trained on reaches the author's action that it means.

    python -m tests.language.score_hunch [--misses]

The lines and their labels are model-written. An action that the game would ask about is left out.
"""

import sys
from collections import Counter

from solo.game.hunches import SURE, is_settled
from solo.language import hunches, read_chief
from tests.language.asked import NONE
from tests.language.attempted import DEEDS, attempts

HELD_OUT = DEEDS / "held-out"


def reached(attempt):
    """The action by the author's phrases alone, and with the hunch."""
    reading = read_chief(attempt.text, attempt.scope)
    odds = {} if is_settled(reading) else hunches(attempt.text, reading, attempt.scope)
    sure = (key for key, each in odds.items() if each >= SURE)
    return reading.authored or NONE, next(sure, reading.authored or NONE)


def verdict(attempt, key):
    """For a line that means an action: right, other or missed. For any other: left or seized."""
    if attempt.accept == {NONE}:
        return "left" if key == NONE else "seized"
    return "right" if key in attempt.accept else "missed" if key == NONE else "other"


def main():
    tallies = {"phrases alone": Counter(), "with the hunch": Counter()}
    for attempt in attempts(HELD_OUT):
        for tally, key in zip(tallies.values(), reached(attempt), strict=True):
            tally[verdict(attempt, key)] += 1
        if "--misses" in sys.argv and verdict(attempt, key) not in ("right", "left"):
            print(f"{attempt.scene}\t{attempt.text}\t{key}")
    for name, tally in tallies.items():
        for kinds in (("right", "other", "missed"), ("left", "seized")):
            total = sum(tally[each] for each in kinds)
            shares = ", ".join(f"{tally[each] / total:.1%} {each}" for each in kinds)
            print(f"{name}: {total} lines, {shares}")


if __name__ == "__main__":
    main()
