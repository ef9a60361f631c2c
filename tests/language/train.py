"""Train the parser's second opinion on labelled sentences.

    python -m tests.language.train FILE.tsv ... [--real FILE.tsv ...] [--lessons FILE.json ...]

It needs PyTorch, Transformers, spaCy and spaCy's `en_core_web_lg`, which the game itself does not.

A transformer is tuned on the sentences, and gives its odds on many variations of them. Those
lessons take half an hour, so `--lessons` keeps them: one file for each teacher, since several
teach better than one. The network learns from labels and lessons.

The lexicon was written with these sentences in view, so it fits them too well. A sentence that
alone uses some pattern is therefore also read without it, as an unseen sentence would be.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import msgspec

from solo.engine.reading import Action, Scope
from solo.language.evidence import evidence
from solo.language.lexicon import DATA, Entries, lexicon
from solo.language.network import Evidence
from solo.language.opinion import WEIGHTS, chief
from solo.language.reader import parse
from solo.language.scene import Scene
from tests.language.score import labelled
from tests.language.variations import Variations

UNSEEN = 0.5  # the share of a sentence's weight that goes to its reading without its pattern
REAL = 2  # the weight of a real player's sentence
TAUGHT = 0.6  # the weight of a sentence that only a teacher has labelled
COMMONEST = 100_000  # words rarer than this in the vectors' corpus are left out
DIMENSIONS = 160
LESSONS = 40_000


class Example(NamedTuple):
    evidence: Evidence
    accept: set[str]
    weight: float
    odds: tuple[float, ...] = ()  # the teacher's, for a sentence with no label


def reading(text):
    act = chief(parse(text, Scene(Scope())))
    return act if act.tokens else None


def without_pattern(text, act):
    verbs = lexicon().verbs
    whole = verbs[act.verb]
    verbs[act.verb] = Entries(entry for entry in whole if entry != act.entry)
    try:
        return reading(text)
    finally:
        verbs[act.verb] = whole


def examples(rows, real):
    found = [(text, accept, act) for text, accept in rows if (act := reading(text))]
    uses = Counter((act.verb, act.entry) for _, _, act in found)
    for text, accept, act in found:
        weight = REAL if text in real else 1
        lone = uses[act.verb, act.entry] == 1 and act.entry in lexicon().verbs.get(act.verb, ())
        if lone and (unseen := without_pattern(text, act)):
            yield Example(evidence(unseen), accept, weight * UNSEEN)
            weight *= 1 - UNSEEN
        yield Example(evidence(act), accept, weight)


def lessons(path, seed, real, written, words, vectors):
    if path and path.exists():
        return json.loads(path.read_text("utf-8"))
    from tests.language.teacher import tuned

    spoken, others = ([text for text, _ in rows] for rows in (real or written, written))
    variations = Variations(spoken, others, words, vectors, seed).many(LESSONS)
    odds = tuned(real, written, seed).odds(variations)
    if path:
        path.write_text(json.dumps(odds), "utf-8")
    return odds


def taught(odds):
    for text in odds:
        if act := reading(text):
            yield Example(evidence(act), set() if act.guessed else {act.action}, TAUGHT, odds[text])


def word_vectors(name):
    """The lexicon's words and other common ones, along their main axes of meaning."""
    import spacy
    import torch

    table = spacy.load(name, enable=["ner"]).vocab.vectors
    words = lexicon()
    own = words.vocabulary | words.patterned
    english = {*(DATA / "english.txt").read_text("utf-8").split(), *words.everyday}
    roots = {(words.verb(word) or (words.singular(word),))[0] for word in own | english}
    rows = {word: table.find(key=word) for word in sorted(roots) if words.is_english(word)}
    kept = [word for word, row in rows.items() if row >= 0 and (word in own or row < COMMONEST)]
    vectors = torch.nn.functional.normalize(torch.tensor(table.data[[rows[w] for w in kept]]))
    playable = torch.tensor([word in own for word in kept])
    vectors -= vectors[playable].mean(0)
    vectors @= torch.linalg.svd(vectors[playable], full_matrices=False).Vh[:DIMENSIONS].T
    return kept, vectors / vectors.std()


def main():
    parser = argparse.ArgumentParser(description=f"Write data/{WEIGHTS.name}.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--real", nargs="+", type=Path, default=[], help="real players' lines")
    parser.add_argument("--vectors", default="en_core_web_lg", help="a spaCy model")
    parser.add_argument("--lessons", nargs="+", type=Path, help="where to keep teachers' odds")
    args = parser.parse_args()
    try:
        real = [row for path in args.real for row in labelled(path)]
        rows = real + [row for path in args.files for row in labelled(path)]
        if strange := {label for _, accept in rows for label in accept} - set(Action):
            sys.exit(f"Not an action: {', '.join(sorted(strange))}")
        from tests.language.fitting import fit

        words, vectors = word_vectors(args.vectors)
        odds = {}
        for seed, path in enumerate(args.lessons or [None]):
            odds |= lessons(path, seed, real, rows[len(real) :], words, vectors)
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install torch transformers spacy")
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    model = fit(words, vectors, [*examples(rows, {text for text, _ in real}), *taught(odds)])
    WEIGHTS.write_bytes(msgspec.msgpack.encode(model.weights()))
    print(f"{len(rows)} sentences, {len(words)} words, {WEIGHTS.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
