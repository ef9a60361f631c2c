"""How often a line in a player's own words does all that its terse commands do, and no more.

    python -m tests.language.score_paired [--held-out] [--misses]

A pair is left out if the commands themselves are refused or not understood.
"""

import re
import sys
from collections import Counter

from tests.language.paired import pairs, played, stage


def faults(pair):
    """Each thing dropped, done unasked or shrugged off. None if the commands are unsound."""
    game, state = stage(pair.adventure, pair.scene, pair.setup)
    needed = played(game, state, [each for each in pair.commands if each[0] != "?"])
    if needed.shrugs:
        return None
    allowed = needed
    if any(each[0] == "?" for each in pair.commands):
        allowed = played(game, state, [each.lstrip("? ") for each in pair.commands])
    got = played(game, state, [pair.line])
    # A closer look at something that the line names does no harm.
    said = pair.line.lower()
    named = {m for m in got.marks if m.startswith("saw ") and re.split("[ _]", m)[-1] in said}
    dropped = needed.marks & allowed.marks - got.marks - got.studied
    unasked = (
        got.marks - needed.marks - allowed.marks - allowed.studied - named - {"spoke to a foe"}
    )
    if any(each.startswith("got ") for each in needed.marks & got.marks):
        # Several actions may turn up the same find.
        dropped, unasked = ({m for m in each if m[:3] != "did"} for each in (dropped, unasked))
    if needed.marks & {"rolled", "melee", "ranged"} and game.table.world(state).hostiles:
        unasked -= {"rolled", "hurt a foe"}  # a stunt may do more than a bare shove
        dropped -= (
            {"rolled", "hurt a foe", "spoke to a foe"}
            if got.marks & {"melee", "ranged", "rolled"}
            else set()
        )
    return [
        *(f"dropped: {each}" for each in sorted(dropped)),
        *(f"unasked: {each}" for each in sorted(unasked)),
        *(f"shrug: {each}" for each in sorted(got.shrugs - allowed.shrugs)),
    ]


def main():
    tally, kinds = Counter(), Counter()
    for pair in pairs():
        if pair.held_out != ("--held-out" in sys.argv) or (found := faults(pair)) is None:
            continue
        tally[pair.adventure, bool(found)] += 1
        kinds.update({each.partition(":")[0] for each in found})
        if found and "--misses" in sys.argv:
            print(pair.adventure, pair.scene, pair.line, "; ".join(found), sep="\t")
    for name in dict.fromkeys(name for name, _ in tally):
        print(f"{name}: {tally[name, True]} of {tally[name, True] + tally[name, False]} faulty")
    faulty = sum(count for (_, bad), count in tally.items() if bad)
    print(f"all: {faulty} of {tally.total()}, {faulty / tally.total():.1%}; {dict(kinds)}")


if __name__ == "__main__":
    main()
