"""List the words that a question may use in place of an author's, for `data/related.txt`.

    python -m tests.language.relate_words WORDNET_FOLDER

Two words are related if their vectors are very close, or fairly close and WordNet links them.
It needs spaCy, its `en_core_web_lg` model and WordNet 3.0's `data.*`, `index.*` and `cntlist.rev`.
"""

import argparse
import sys
from collections import defaultdict
from pathlib import Path

from solo.language.lexicon import DATA, lexicon
from solo.language.phrasebook import root

MOST, SENSES = 8, 3
CLOSE, LINKED = 0.7, 0.45
PARTS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
# A derived form, a broader word, a similar adjective and the noun that an adjective is of.
LINKS, OPPOSITE = ("+", "@", "&", "\\"), "!"


def rows(path):
    return (line.split() for line in path.read_text("utf-8").splitlines() if line[0] != " ")


def wordnet(folder):
    """The pairs of words that are linked, and those that are opposites."""
    synsets, usual = {}, defaultdict(list)
    for part in set(PARTS.values()):
        for row in rows(folder / f"index.{part}"):
            for offset in row[-int(row[2]) :][:SENSES]:
                usual[part, offset].append(row[0])
        for row in rows(folder / f"data.{part}"):
            at = 4 + 2 * int(row[3], 16)
            synsets[part, row[0]] = [row[at + 1 + 4 * n :][:3] for n in range(int(row[at]))]
    linked, opposed = set(), set()
    for key, pointers in synsets.items():
        linked.update(frozenset((a, b)) for a in usual[key] for b in usual[key])
        for kind, offset, part in pointers:
            pairs = (frozenset((a, b)) for a in usual[key] for b in usual[PARTS[part], offset])
            if kind in (*LINKS, OPPOSITE):
                (opposed if kind == OPPOSITE else linked).update(pairs)
    return linked, opposed


def vectors(model, folder):
    import numpy
    import spacy

    table, known = spacy.load(model, enable=["ner"]).vocab.vectors, lexicon()
    english = {row[0].partition("%")[0] for row in rows(folder / "cntlist.rev")} | {*known.everyday}
    closed = {*known.tags, *known.numbers, *known.ordinals, *known.sets["empty"]}
    words = sorted(
        word
        for word in (english | known.vocabulary) - closed
        if word.isalpha() and word[2:] and known.is_english(word) and table.find(key=word) >= 0
    )
    found = table.data[[table.find(key=word) for word in words]]
    return words, found / numpy.linalg.norm(found, axis=1, keepdims=True)


def relate(words, table, linked, opposed):
    related = defaultdict(dict)
    for word, vector in zip(words, table, strict=True):
        closeness = table @ vector
        for at in (closeness >= LINKED).nonzero()[0]:
            pair, one, other = frozenset((word, words[at])), root(word), root(words[at])
            if one != other and pair not in opposed and (pair in linked or closeness[at] >= CLOSE):
                score = closeness[at] + 0.2 * (pair in linked)
                related[one][other] = max(score, related[one].get(other, 0))
    return {word: sorted(near, key=near.get, reverse=True)[:MOST] for word, near in related.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("--vectors", default="en_core_web_lg")
    args = parser.parse_args()
    try:
        related = relate(*vectors(args.vectors, args.wordnet), *wordnet(args.wordnet))
    except ModuleNotFoundError as error:
        sys.exit(f"This needs {error.name}: pip install spacy")
    except OSError as error:
        sys.exit(str(error))
    lines = "".join(f"{word} {' '.join(related[word])}\n" for word in sorted(related))
    (DATA / "related.txt").write_text(lines, "utf-8")
    print(f"{len(related)} words, {len(lines) // 1000} KB")


if __name__ == "__main__":
    main()
