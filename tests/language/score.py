"""Score the parser on labelled sentences, with no scene.

    python tests/language/score.py FILE.tsv [FILE.tsv ...] [--misses]

A file has a header, then `text<TAB>accept`, where `accept` lists the right actions with commas.
"""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from solo.language import read_chief


class Score(NamedTuple):
    lines: int
    right: int  # and sure
    wrong: int  # and sure
    misses: list[str]


def labelled(path):
    rows = Path(path).read_text("utf-8").splitlines()[1:]
    for number, row in enumerate(rows, 2):
        text, tab, accept = row.rpartition("\t")
        if row and not tab:
            raise ValueError(f"{path}:{number}: no tab between the text and its labels")
        if row:
            yield text, {label.strip() for label in accept.split(",")}


def score(path):
    lines = right = wrong = 0
    misses = []
    for text, accept in labelled(path):
        reading = read_chief(text)
        lines += 1
        if reading.sure and reading.action in accept:
            right += 1
            continue
        wrong += reading.sure
        verdict = "wrong" if reading.sure else "unsure"
        misses.append(
            f"{verdict} {reading.action}/{reading.sense} [{','.join(sorted(accept))}] {text}"
        )
    return Score(lines, right, wrong, misses)


def main():
    parser = argparse.ArgumentParser(description="Score the parser on labelled sentences.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the lines not right and sure")
    args = parser.parse_args()
    for path in args.files:
        try:
            result = score(path)
        except (OSError, ValueError) as error:
            sys.exit(str(error))
        if args.misses:
            print(*result.misses, sep="\n")
        total = max(result.lines, 1)
        print(
            f"{path.name}: {result.lines} lines, {result.right / total:.1%} right and sure, "
            f"{result.wrong / total:.1%} sure and wrong"
        )


if __name__ == "__main__":
    main()
