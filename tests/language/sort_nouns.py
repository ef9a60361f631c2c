"""Sort everyday English nouns into the lexicon's kinds, by their commonest sense in WordNet.

    python -m tests.language.sort_nouns WORDNET_FOLDER

The folder holds WordNet 3.0's `data.noun`, `index.*` and `cntlist.rev`.
"""

import argparse
import sys
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from solo.language.lexicon import DATA

# The first of these among a sense's ancestors gives its kinds. A number picks the ancestor's sense.
ROOTS = {
    "object weapon launcher firearm": "gun",
    "object weapon": "weapon",
    "being": "person animal imaginary_being spiritual_being",
    "wound": "injury",
    "body": "body_part",
    "object remedy": "medicine.2",
    "object garment": "clothing footwear.2 jewelry body_armor",
    "object food": "food food.2 beverage",
    "vehicle": "vehicle public_transport",
    "furniture": "furniture",
    "portal": "movable_barrier",
    "barrier": "barrier",
    "water": "body_of_water",
    "place": "building room housing way.6 geological_formation place_of_business tract facility",
    "mechanism": "machine electronic_equipment home_appliance control.9",
    "object document": "document publication writing.2 representation.2",
    "object goods": "container implement",
    "object": "artifact plant.2 natural_object material",
    "time": "time_period",
    "notion": "psychological_feature attribute communication.2",
}
HEADER = """\
# Kinds for nouns that nouns.yaml lacks, from WordNet 3.0 (see wordnet.LICENSE).
# Written by tests/language/sort_nouns.py.

"""


def rows(path):
    return (line.split() for line in path.read_text("utf-8").splitlines() if line[0] != " ")


def senses(path):
    return {row[0]: row[-int(row[2]) :] for row in rows(path)}


def sort_nouns(folder):
    nouns = senses(folder / "index.noun")
    others = [senses(folder / f"index.{part}") for part in ("verb", "adj", "adv")]
    parents, lemmas = {}, {}
    for row in rows(folder / "data.noun"):
        row = row[: row.index("|")]
        parents[row[0]] = [row[at + 1] for at, mark in enumerate(row) if mark == "@"]
        lemmas[row[0]] = row[4 : 4 + 2 * int(row[3], 16) : 2]
    lead = Counter()  # how much oftener a word is a noun than not
    for key, _, count in rows(folder / "cntlist.rev"):
        word, _, part = key.partition("%")
        lead[word] += int(count) if part[0] == "1" else -int(count)
    roots = {kinds: {_root(name, nouns) for name in text.split()} for kinds, text in ROOTS.items()}

    def ancestors(sense):
        return {sense}.union(*map(ancestors, parents[sense]))

    def kinds_of(sense):
        above = ancestors(sense)
        return next((kinds for kinds, tops in roots.items() if tops & above), "")

    found = defaultdict(list)
    for word in (DATA / "english.txt").read_text("utf-8").split():
        common = [sense for sense in nouns.get(word, ()) if word in lemmas[sense]]
        if len(word) < 3 or not common or word.endswith("ing"):
            continue
        if (lead[word] or len(common) - sum(len(part.get(word, ())) for part in others)) < 0:
            continue
        first, *rest = map(kinds_of, common)
        # A scanner or a runner may as well be a thing.
        doubtful = first == "being" and word.endswith("er") and any("object" in k for k in rest)
        if first and not doubtful:
            found[first].append(word)
    return found


def _root(name, nouns):
    word, _, number = name.partition(".")
    return nouns[word][int(number or 1) - 1]


def main():
    parser = argparse.ArgumentParser(description="Write data/everyday.yaml from WordNet.")
    parser.add_argument("folder", type=Path)
    try:
        found = sort_nouns(parser.parse_args().folder)
    except OSError as error:
        sys.exit(f"Not a WordNet folder: {error}")
    blocks = (
        f"{kinds}: >\n{textwrap.indent(textwrap.fill(' '.join(found[kinds]), 98), '  ')}\n"
        for kinds in ROOTS
    )
    (DATA / "everyday.yaml").write_text(HEADER + "".join(blocks), "utf-8")


if __name__ == "__main__":
    main()
