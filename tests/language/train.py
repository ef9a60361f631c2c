"""Train the parser's second opinion on labelled sentences.

    python -m tests.language.train FILE.tsv [FILE.tsv ...]

The lexicon was written with these sentences in view, so it fits them too well. A sentence that
alone uses some pattern is therefore also read without it, as an unseen sentence would be.
"""

import argparse
import math
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec

from solo.engine.reading import Action, Scope
from solo.language.evidence import Evidence, evidence
from solo.language.lexicon import Entries, lexicon
from solo.language.opinion import WEIGHTS, Weights, is_sentence
from solo.language.reader import parse
from solo.language.scene import Scene
from tests.language.score import labelled

EPOCHS = 8
RATE = 0.15
DECAY = 0.02
RAREST = 8  # a feature of fewer sentences would only remember them
UNSEEN = 0.5  # the share of a sentence's weight that goes to its reading without its pattern
IDLE = 0.6  # the weight of table talk, which transcripts have more of than play does


class Example(NamedTuple):
    text: str
    evidence: Evidence
    accept: set[str]
    weight: float


def open_act(text):
    act, *others = parse(text, Scene(Scope()))
    return act if not others and is_sentence(act) else None


def without_pattern(text, act):
    verbs = lexicon().verbs
    whole = verbs[act.verb]
    verbs[act.verb] = Entries(entry for entry in whole if entry != act.entry)
    try:
        return open_act(text)
    finally:
        verbs[act.verb] = whole


def examples(rows):
    acts = [(text, accept, act) for text, accept in rows if (act := open_act(text))]
    uses = Counter((act.verb, act.entry) for _, _, act in acts)
    for text, accept, act in acts:
        weight = IDLE if accept == {"none"} else 1
        lone = uses[act.verb, act.entry] == 1 and act.entry in lexicon().verbs.get(act.verb, ())
        if lone and (unseen := without_pattern(text, act)):
            yield Example(text, evidence(unseen), accept, weight * UNSEEN)
            weight *= 1 - UNSEEN
        yield Example(text, evidence(act), accept, weight)


def train(rows):
    """Softmax regression by AdaGrad. Any accepted action counts as right."""
    found = list(examples(rows))
    texts = defaultdict(set)
    for example in found:
        for name in example.evidence.words.union(*example.evidence.ties.values()):
            texts[name].add(example.text)
    common = {name for name, seen in texts.items() if len(seen) >= RAREST}
    model, squares, order = Weights({}, {}), defaultdict(float), random.Random(0)

    def step(table, key, slot, gradient):
        gradient -= DECAY * abs(gradient) * table.get(key, 0)
        squares[slot] += gradient**2
        table[key] = table.get(key, 0) + RATE * gradient / math.sqrt(squares[slot] + 0.3)

    for _ in range(EPOCHS):
        order.shuffle(found)
        for _, seen, accept, weight in found:
            odds = model.odds(seen)
            right = sum(share for action, share in odds.items() if action in accept)
            for action, share in odds.items():
                gradient = weight * ((action in accept) * share / right - share)
                if abs(gradient) < 0.005:
                    continue
                for word in seen.words & common:
                    step(model.words.setdefault(word, {}), action, (word, action), gradient)
                for tie in common.intersection(seen.ties.get(action, ())):
                    step(model.ties, tie, tie, gradient)
    words = {word: _rounded(table) for word, table in sorted(model.words.items())}
    return Weights({word: table for word, table in words.items() if table}, _rounded(model.ties))


def _rounded(table):
    return {key: round(weight, 2) for key, weight in sorted(table.items()) if abs(weight) >= 0.06}


def main():
    parser = argparse.ArgumentParser(description="Write data/opinion.json.")
    parser.add_argument("files", nargs="+", type=Path)
    try:
        rows = [row for path in parser.parse_args().files for row in labelled(path)]
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    if strange := {label for _, accept in rows for label in accept} - set(Action):
        sys.exit(f"Not an action: {', '.join(sorted(strange))}")
    WEIGHTS.write_bytes(msgspec.json.encode(train(rows)).replace(b"},", b"},\n") + b"\n")
    print(f"{len(rows)} sentences, {WEIGHTS.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
