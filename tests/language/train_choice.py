"""Train the choice of topic on `questions/` and `paired/`: the drifts, then their weighing.

    python -m tests.language.train_choice

It needs PyTorch, which the game itself does not.
"""

import random

from msgspec.structs import replace

from solo.language.drift import Drifts, terms_of
from solo.language.scene import Scene
from solo.language.talk.bearing import SHORTLIST, bearings, topic_of
from solo.language.talk.choice import VECTORS, WEIGHTS
from solo.language.talk.inquiry import inquiry
from tests.language import taught
from tests.language.asked import NONE, questions
from tests.language.training import train

FOLDS, WEIGHED_FOLDS = 8, 3
FOREIGN = 700  # questions from each adventure, weighed as if another author had written it
# Other authors give fewer names and fewer topics, and foresee fewer questions.
SPARSE, UNFORESEEN = 0.6, 0.3  # the weights of such versions of a question


def versions(asked, dice):
    subjects, accept = asked.subjects, asked.accept
    yield subjects, 1
    few = dice.sample(subjects, min(len(subjects), dice.randint(2, 10)))
    few = [each for each in subjects if each in few or each.id in accept]
    yield [replace(each, say=each.say[: dice.randint(1, 4)]) for each in few], SPARSE
    if NONE not in accept:
        yield [each for each in subjects if each.id not in accept], UNFORESEEN


def weighed(asked, words, subjects, weight, drifts):
    """The signs for each likely topic, which of those or of none would do, and a weight."""
    found = bearings(words, subjects, asked.scope.cast, drifts)
    if len(found) == SHORTLIST:
        right = [match.topic in asked.accept for match, _ in found]
        yield (
            [signs for _, signs in found],
            [*right, NONE in asked.accept or not any(right)],
            weight,
        )


def lessons(examples, tuned):
    """Each question is weighed by drifts that were tuned without it."""
    dice = random.Random(0)
    for fold in range(WEIGHED_FOLDS):
        drifts = Drifts(tuned([each for at, each in enumerate(examples) if at % FOLDS != fold]))
        for asked, words in examples[fold::FOLDS]:
            yield from weighed(asked, words, asked.subjects, 1, drifts)
    for adventure in dict.fromkeys(asked.adventure for asked, _ in examples):
        drifts = Drifts(tuned([each for each in examples if each[0].adventure != adventure]))
        own = [each for each in examples if each[0].adventure == adventure]
        for at in sorted(dice.sample(range(len(own)), min(FOREIGN, len(own)))):
            for subjects, weight in versions(own[at][0], dice):
                yield from weighed(*own[at], subjects, weight, drifts)


def example(asked, words):
    fits = [each.id in asked.accept for each in asked.subjects]
    right = [*fits, NONE in asked.accept or not any(fits)]
    return tuple(map(topic_of, asked.subjects)), terms_of(words), right


def main():
    examples = [
        (asked, inquiry(asked.text, asked.scope.listener, Scene(asked.scope)).words)
        for asked in (*questions(), *taught.questions())
    ]
    train(examples, example, lessons, VECTORS, WEIGHTS)


if __name__ == "__main__":
    main()
