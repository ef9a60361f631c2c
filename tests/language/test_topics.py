"""Which topic a question raises, when several have a claim on it."""

import pytest

from solo.engine.reading import Kind, Noun, Scope, Subject
from solo.language import read

ANN = Noun(Kind.PERSON, "ann", "Ann", pronoun="she")
CAST = (ANN, Noun(Kind.PERSON, "bloom", "Sergeant Bloom", ("sergeant", "policeman"), pronoun="he"))
SUBJECTS = (
    Subject("victim", ("Anton", "the murder"), "He came in for soup."),
    Subject("habits", ("his habits", "gamble"), "Chess, and peppermints."),
    Subject("alibi", ("last night", "where were you"), "Mopping."),
    Subject("guilt", ("did you shoot him",), "No."),
    Subject("suspects", ("the killer", "who shot him"), "A friend."),
    Subject("light", ("the light on the mere",), "A candle."),
    Subject("bloom", ("Bloom",), "Honest."),
    Subject("advice", ("advice", "help"), "Try the pier."),
    Subject("ferry", ("the boat",), "It leaves at twelve."),
)
SCOPE = Scope((ANN,), cast=CAST, topics={"ann": SUBJECTS}, listener="ann", subject="ferry")


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("Did Anton gamble?", "habits"),
        ("Who do you think shot him?", "suspects"),
        ("Did you shoot him?", "guilt"),
        ("Good evening, miss. I'm Brother Aldous of Tarn. What's that light?", "light"),
        ("What's that light?", "light"),
        ("Was the policeman there helping?", "bloom"),
        ("Who likes peppermints?", "habits"),
        ("I came on the boat. What do you know about Anton?", "victim"),
        ("Tell me about Anotn", "victim"),
        ("It's a cold night to be out asking questions.", ""),
        ("Have you ever been to Paris?", ""),
    ],
)
def test_the_topic_that_accounts_for_most_of_the_question_wins(line, topic):
    assert read(f'"{line}"', SCOPE)[0].subjects == {"ann": topic}
