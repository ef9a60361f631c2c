"""How often small talk and questions to the GM are known for what they are.

    python -m tests.language.score_gists [--misses]

The lines are model-written and model-labelled. Writers repeat each other, so any line that is also
among the training lines is left out. Each is read by the patterns alone, and then with the network.
"""

import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from solo.engine.reading import Gist, Kind, Noun, Scope
from solo.language import query, read
from solo.language.talk.inkling import words_of
from solo.language.tokens import tokenize

GISTS = Path(__file__).parent / "gists"
HELD_OUT = GISTS / "held-out" / "lines.txt"
COMPANY = Scope(
    (Noun(Kind.PERSON, "mara", "Mara", pronoun="she"),),
    topics={"mara": ()},
    listener="mara",
    wares=(Noun(Kind.ITEM, "rope", "rope"),),
)
# The game answers these alike.
ALIKE = {"advice": "stuck"}


def lines_by_kind(paths):
    for path in sorted(paths):
        kind = None
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("## "):
                kind = line[3:].strip()
            elif line.strip():
                yield kind, line.strip()


def verdicts():
    for kind, text in lines_by_kind([HELD_OUT]):
        gist = query(text) or read(text, COMPANY)[-1].gist
        heard, meant = (ALIKE.get(each, each) for each in (gist, kind))
        if kind in set(Gist):
            yield "right" if heard == meant else "wrong" if heard else "missed", kind, text, gist
        else:
            yield "taken" if heard else "left", kind, text, gist


def unseen():
    trained = {words_of(tokenize(text)) for _, text in lines_by_kind(GISTS.glob("*.txt"))}
    return [row for row in verdicts() if words_of(tokenize(row[2])) not in trained]


def shares(found):
    tally = Counter(verdict for verdict, *_ in found)
    others = tally["taken"] + tally["left"]
    stock = tally.total() - others
    heard = ", ".join(f"{tally[name] / stock:.1%} {name}" for name in ("right", "wrong", "missed"))
    taken = tally["taken"] / others
    return f"{stock} with a gist: {heard}; {others} without: {taken:.1%} given one"


def main():
    with patch("solo.language.talk.inkling._odds", return_value={"deed": 1}):
        print("Patterns alone:", shares(unseen()))
    found = unseen()
    print("With the network:", shares(found))
    for row in found if "--misses" in sys.argv else ():
        if row[0] not in ("right", "left"):
            print(*row, sep="\t")


if __name__ == "__main__":
    main()
