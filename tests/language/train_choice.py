"""Train the choice of topic on the model-labelled questions in `questions/`.

    python -m tests.language.train_choice

It needs NumPy, which the game itself does not. A line of `ADVENTURE.tsv` is the person asked,
the question, and the topics that would do for an answer, with "-" for none.
"""

import random
import re
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from solo.engine.reading import Kind, Noun, Scope, Subject
from solo.game import setup
from solo.language.scene import Scene
from solo.language.talk.bearing import SHORTLIST, bearings
from solo.language.talk.choice import WEIGHTS, Weights
from solo.language.talk.inquiry import inquiry

QUESTIONS = Path(__file__).with_name("questions")
NONE = "-"
HIDDEN, STEPS, DECAY = 8, 300, 0.005
# Other authors give fewer names and fewer topics, and foresee fewer questions.
SPARSE, UNFORESEEN = 0.4, 0.15  # the weights of such versions of a question


def scopes(adventure):
    """Each person alone with the hero, and with every topic open."""
    people = setup.open_scenario(adventure).scenario.people
    cast = tuple(Noun(Kind.PERSON, id, who.name, who.aliases) for id, who in people.items())

    def subject(id, topic):
        said = (re.sub(r"\{[^}]*\}", " ", each.source) for each in (topic.text, topic.more))
        answer, sequel = ("", "") if topic.secret else said
        return Subject(id, topic.say, answer, secret=topic.secret, sequel=sequel)

    return {
        who.id: Scope(
            (who,),
            cast=cast,
            topics={who.id: tuple(subject(*each) for each in people[who.id].topics.items())},
            listener=who.id,
        )
        for who in cast
    }


def questions(folder=QUESTIONS):
    for path in sorted(folder.glob("*.tsv")):
        known = scopes(path.stem)
        for line in path.read_text("utf-8").splitlines():
            who, text, accept = line.split("\t")
            if who in known:
                yield known[who], text, set(accept.split(","))


def versions(subjects, accept, dice):
    yield subjects, 1
    few = dice.sample(subjects, min(len(subjects), dice.randint(2, 10)))
    few = [each for each in subjects if each in few or each.id in accept]
    yield [replace(each, say=each.say[: dice.randint(1, 4)]) for each in few], SPARSE
    if NONE not in accept:
        yield [each for each in subjects if each.id not in accept], UNFORESEEN


def examples():
    """The signs for each likely topic, which of those or of none would do, and a weight."""
    dice = random.Random(0)
    for scope, text, accept in questions():
        asked = inquiry(text, scope.listener, Scene(scope)).words
        for subjects, weight in versions(scope.topics[scope.listener], accept, dice):
            found = bearings(asked, subjects, scope.cast)
            if len(found) == SHORTLIST:
                right = [match.topic in accept for match, _ in found]
                none = NONE in accept or not any(right)
                yield [signs for _, signs in found], [*right, none], weight


def fit(signs, right, weight):
    """Adam, on the chance of choosing any of the answers that would do."""
    import numpy as np

    signs, right, weight = np.array(signs, float), np.array(right), np.array(weight) / sum(weight)
    mean, spread = signs.mean((0, 1)), signs.std((0, 1)) + 0.1

    def biased(rows):
        return np.column_stack([rows, np.ones(len(rows))])

    given = biased(((signs - mean) / spread).reshape(-1, len(mean)))
    dice = np.random.default_rng(0)
    layers = hidden, output = (
        dice.normal(0, 0.1, (len(mean) + 1, HIDDEN)),
        dice.normal(0, 0.2, HIDDEN + 1),
    )
    drifts, sizes = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(1, STEPS + 1):
        active = biased(np.maximum(given @ hidden, 0))
        pulls = biased(np.exp(active @ output).reshape(-1, SHORTLIST))
        chosen, wanted = (each / each.sum(1, keepdims=True) for each in (pulls, pulls * right))
        error = ((chosen - wanted) * weight[:, None])[:, :-1].ravel()
        slopes = given.T @ (np.outer(error, output) * (active > 0))[:, :-1], active.T @ error
        for layer, slope, drift, size in zip(layers, slopes, drifts, sizes, strict=True):
            slope += DECAY * layer
            drift += 0.1 * (slope - drift)
            size += 0.001 * (slope**2 - size)
            layer -= 0.02 * drift / (1 - 0.9**step) / (np.sqrt(size / (1 - 0.999**step)) + 1e-8)
    scaled = hidden[:-1].T / spread
    rows = np.column_stack([scaled, hidden[-1] - scaled @ mean])
    return Weights(rows.round(4).tolist(), output.round(4).tolist())


def main():
    found = list(examples())
    try:
        weights = fit(*zip(*found, strict=True))
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install numpy")
    WEIGHTS.write_bytes(msgspec.json.encode(weights) + b"\n")
    print(f"{len(found)} examples")


if __name__ == "__main__":
    main()
