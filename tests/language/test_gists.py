"""The network behind the patterns for small talk and for questions to the GM."""

from collections import Counter

import pytest

from solo.engine.reading import Gist
from solo.language import is_an_aside, query, read
from tests.language.score_gists import COMPANY, verdicts


def test_most_scoring_lines_are_heard_and_few_others_are_taken_for_them():
    tally = Counter(verdict for verdict, *_ in verdicts())
    assert tally["right"] >= 5 * (tally["wrong"] + tally["missed"])
    assert tally["left"] >= 15 * tally["taken"]


@pytest.mark.parametrize(
    "line",
    [
        "what time did the miller leave?",
        "I go through his pockets",
        "who else was here last night?",
        "I rub ointment on my wounds",
        '"Where can I get to from here?"',
    ],
)
def test_a_near_miss_is_no_question_for_the_gm(line):
    assert query(line) is None


def test_a_report_of_speech_is_not_said_word_for_word():
    assert read("reassure Mara", COMPANY)[0].topic == ""


def test_a_report_of_speech_has_a_gist():
    assert read("I ask her to tell me the whole story", COMPANY)[0].gist is Gist.NEWS


def test_an_aside_is_told_from_a_deed():
    lines = ["So much for the bridge", "I cross the bridge", "n", '"So much for the bridge"']
    assert list(map(is_an_aside, lines)) == [True, False, False, False]
