"""How often a question that the choice of topic was not trained on gets the right answer.

    python -m tests.language.score_topics [--misses]

The questions and their labels are model-written. A topic added since then counts as wrong.
"""

import sys
from collections import Counter

from solo.language import read
from tests.language.asked import NONE, QUESTIONS, questions

# What players would mostly ask; wordings for every topic, however obscure; remarks and padding.
HELD_OUT = ("likely", "searching", "chatty")


def answer(asked):
    """The topic that it gets, with "right", "wrong" or "unanswered"."""
    reading = read(asked.text, asked.scope)[-1]
    topic = reading.subjects.get(asked.scope.listener) or NONE
    right = not asked.accept.isdisjoint((topic, *reading.earlier_subjects))
    return topic, "right" if right else "unanswered" if topic == NONE else "wrong"


def main():
    for folder in HELD_OUT:
        tally = Counter()
        for asked in questions(QUESTIONS / folder):
            topic, verdict = answer(asked)
            tally[verdict] += 1
            if verdict != "right" and "--misses" in sys.argv:
                print(f"{asked.scope.listener}\t{asked.text}\t{topic}")
        shares = (f"{count / tally.total():.0%} {each}" for each, count in tally.most_common())
        print(f"{folder}: {tally.total()} questions, {', '.join(shares)}")


if __name__ == "__main__":
    main()
