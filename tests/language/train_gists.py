"""Train the network that hears small talk and questions to the GM.

    python -m tests.language.train_gists [LESSONS.json]

It needs PyTorch and Transformers, which the game itself does not. A transformer is tuned on the
lines in `gists/`, and gives its odds on variations of them and on the parser's other sentences.
The network learns from both. The odds take ten minutes, so a file may be named to keep them in.
"""

import json
import random
import sys
from pathlib import Path

import msgspec

from solo.language.lexicon import lexicon
from solo.language.talk.inkling import LONGEST, WEIGHTS, evidence, words_of
from solo.language.tokens import tokenize
from tests.language import relate_words
from tests.language.score import labelled
from tests.language.score_gists import GISTS, lines_by_kind
from tests.language.train import TAUGHT, Example
from tests.language.variations import Variations

HERE = Path(__file__).parent
COMMONEST, DIMENSIONS = 9000, 160
DEEDS, VARIATIONS = 1200, 36_000
BODILY = {"melee", "ranged", "cast", "evade", "exert", "sneak", "go", "take", "drop", "use", "rest"}
OPENINGS = ("so", "ok", "okay", "well", "right", "hmm", "wait", "and", "actually", "now", "hey")


def words_in(text):
    return words_of(tokenize(text))


def vectors_for(texts):
    import torch

    used = {word for text in texts for word in evidence(words_in(text)).words}

    def choose(ranks):
        common = evidence(tuple(relate_words.vocabulary(ranks)[:COMMONEST])).words
        return sorted(w for w in {*common, *used} if len(w) < 3 or lexicon().is_english(w))

    words, vectors = relate_words.word_vectors(relate_words.MODEL, choose)
    vectors @= torch.linalg.svd(vectors, full_matrices=False).Vh[:DIMENSIONS].T
    return words, vectors / vectors.std()


def variations(rows, words, vectors):
    """Near words swapped in, and the start of one line joined to the end of another."""
    chance, texts = random.Random(0), [text for text, _ in rows]
    swaps = Variations(texts, [], words, vectors, 0)
    endings = {}
    for text, (kind,) in rows:
        said = text.split()
        for at in range(1, len(said) - 1):
            endings.setdefault(said[at], []).append((kind, said[at:]))
    for _ in range(VARIATIONS):
        text, (kind,) = chance.choice(rows)
        said = text.split()
        at = chance.randrange(len(said))
        if chance.random() < 0.6 and (found := endings.get(said[at])):
            alike = [each for each in found if each[0] == kind and chance.random() < 0.6]
            said = said[:at] + chance.choice(alike or found)[1]
        elif chance.random() < 0.3 and said[3:]:
            del said[at]
        opening = [chance.choice(OPENINGS)] * (chance.random() < 0.1)
        yield swaps.loosened(" ".join(opening + said), chance.choice((0, 0.15, 0.3)))


def plainly(text):
    """The teacher sees what the network will."""
    return " ".join(words_in(text))


def main(kept=None):
    from tests.language.fitting import Plan, fit
    from tests.language.teacher import tuned

    rows = [(plainly(text), {kind}) for kind, text in lines_by_kind(GISTS.glob("*.txt"))]
    others = [(plainly(t), a) for path in sorted(HERE.glob("*.tsv")) for t, a in labelled(path)]
    others = [(text, accept) for text, accept in others if 0 < len(text.split()) <= LONGEST]
    deeds = [(text, {"deed"}) for text, accept in others if accept <= BODILY]
    deeds = random.Random(0).sample(deeds, DEEDS)
    plan = Plan(sorted({kind for _, (kind,) in rows}), 48, 192, 7)
    words, vectors = vectors_for(text for text, _ in rows)
    if kept and Path(kept).exists():
        odds = json.loads(Path(kept).read_text("utf-8"))
    else:
        texts = {*variations(rows, words, vectors), *(text for text, _ in others)}
        odds = tuned(rows, deeds, 0, plan.outcomes).odds(sorted(texts))
        if kept:
            Path(kept).write_text(json.dumps(odds), "utf-8")
    examples = [Example(evidence(words_in(text)), kind, 1.5) for text, kind in rows + deeds]
    for text, each in odds.items():
        best = plan.outcomes[each.index(max(each))]
        examples.append(Example(evidence(words_in(text)), {best}, TAUGHT, each))
    WEIGHTS.write_bytes(msgspec.msgpack.encode(fit(words, vectors, examples, plan).weights()))
    print(f"{len(rows)} lines, {len(words)} words, {WEIGHTS.stat().st_size // 1000} KB")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:2])
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install torch transformers")
