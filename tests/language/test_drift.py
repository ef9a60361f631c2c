"""The drift of a question, and the held-out scores of the choice of topic that it serves."""

from collections import Counter

import pytest

from solo.language.drift import SIZE, Drifts, Table, drifts, terms_of
from solo.language.talk.choice import VECTORS
from solo.language.talk.topics import words_in
from solo.language.tokens import bases
from tests.language.asked import QUESTIONS, questions
from tests.language.score_topics import HELD_OUT, answer

TOPICS = (
    ("doctor", ("the doctor",), "He is out on a call."),
    ("zorp", ("Zorp",), ""),
    ("harvest", ("the harvest", "barley"), "It was a wet year."),
)


def likest(known, text):
    alike = known.likeness(terms_of(words_in(text)), TOPICS)
    return TOPICS[alike.index(max(alike))][0]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("where is the physician", "doctor"),
        ("how was the wheat crop", "harvest"),
        ("who is Zorp", "zorp"),
    ],
)
def test_a_question_is_likest_to_its_topic_tuned_or_not(text, topic):
    assert likest(drifts(VECTORS), text) == likest(Drifts(Table([], b"")), text) == topic


def test_likeness_is_a_cosine():
    up, across = bytes([255] + [128] * (SIZE - 1)), bytes([128, 255] + [128] * (SIZE - 2))
    down = bytes([1]) + up[1:]
    known = Drifts(Table(["cat", "dog", "fox", "hen"], up + up + across + down))
    topics = tuple((word, (word,), "") for word in ("dog", "fox", "hen"))
    assert known.likeness(terms_of(words_in("cat")), topics) == [1, 0, -1]
    assert known.likeness({}, topics) == [0, 0, 0]


def test_no_held_out_question_was_trained_on():
    def keys(*folders):
        asked = (each for folder in folders for each in questions(folder))
        return {(q.adventure, q.scope.listener, bases(q.text)) for q in asked}

    assert keys(QUESTIONS).isdisjoint(keys(*(QUESTIONS / folder for folder in HELD_OUT)))


def test_likely_questions_get_their_topics():
    tally = Counter(answer(asked)[1] for asked in questions(QUESTIONS / "likely"))
    assert tally["right"] > 0.84 * tally.total()
