"""Train the hunch on the lines in `deeds/` and `paired/`: the drifts, then their weighing.

    python -m tests.language.train_hunch

It needs PyTorch, which the game itself does not.
"""

from msgspec.structs import replace

from solo.language import read_chief
from solo.language.deeds.hunch import SHORTLIST, VECTORS, WEIGHTS, line_terms, signs, topics_of
from solo.language.drift import Drifts
from tests.language import taught
from tests.language.asked import NONE
from tests.language.attempted import attempts
from tests.language.training import train

FOLDS = 6
UNFORESEEN = 0.3  # the weight of a line whose own action is not on offer
ORDINARY = 2  # and of one that is no scripted action, as most lines in play are not


def example(attempt, reading):
    fits = [key in attempt.accept for key in attempt.scope.phrases]
    terms = line_terms(attempt.text, reading, attempt.scope)
    return topics_of(attempt.scope.phrases), terms, [*fits, NONE in attempt.accept]


def weighed(attempt, reading, drifts):
    """The signs for each likely action, which of those or of none would do, and a weight."""
    scope, accept = attempt.scope, attempt.accept
    versions = [(scope, reading, ORDINARY if NONE in accept else 1)]
    if NONE not in accept and reading.authored not in accept:
        others = {key: say for key, say in scope.phrases.items() if key not in accept}
        versions.append((replace(scope, phrases=others), reading, UNFORESEEN))
    for offered, read, weight in versions:
        found = signs(attempt.text, read, offered, drifts)
        if len(found) == SHORTLIST:
            right = [key in accept for key in found]
            yield list(found.values()), [*right, NONE in accept or not any(right)], weight


def lessons(lines, tuned):
    """Each line is weighed by drifts that were tuned without it."""
    for fold in range(FOLDS):
        drifts = Drifts(tuned([each for at, each in enumerate(lines) if at % FOLDS != fold]))
        for each in lines[fold::FOLDS]:
            yield from weighed(*each, drifts)


def main():
    every = (*attempts(), *taught.attempts())
    lines = [(attempt, read_chief(attempt.text, attempt.scope)) for attempt in every]
    train(lines, example, lessons, VECTORS, WEIGHTS)


if __name__ == "__main__":
    main()
