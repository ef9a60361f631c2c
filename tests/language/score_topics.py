"""How often a question that the choice of topic was not trained on gets the right answer.

    python -m tests.language.score_topics [--misses]

The questions and their labels are model-written. A topic added since then counts as wrong.
"""

import sys
from collections import Counter

from solo.language import read
from tests.language.train_choice import NONE, QUESTIONS, questions


def main():
    tally = Counter()
    for scope, text, accept in questions(QUESTIONS / "held-out"):
        reading = read(text, scope)[-1]
        topic = reading.subjects.get(scope.listener) or NONE
        right = topic in accept or any(each in accept for each in reading.earlier_subjects)
        tally["right" if right else "unanswered" if topic == NONE else "wrong"] += 1
        if not right and "--misses" in sys.argv:
            print(f"{scope.listener}\t{text}\t{topic}")
    shares = (f"{count / tally.total():.0%} {verdict}" for verdict, count in tally.most_common())
    print(f"{tally.total()} questions: {', '.join(shares)}")


if __name__ == "__main__":
    main()
