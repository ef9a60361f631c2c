"""Which topic a question raises, when several have a claim on it."""

import pytest

from solo.engine.reading import Action, Kind, Noun, Scope, Sense, Subject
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
MET = Scope((ANN,), cast=CAST, topics={"ann": SUBJECTS}, listener="ann")


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("Did Anton gamble?", "habits"),
        ("Who do you think shot him?", "suspects"),
        ("Did you shoot him?", "guilt"),
        ("Good evening, miss. I'm Brother Aldous of Tarn. What's that light?", "light"),
        ("What's that light?", "light"),
        ("What do you make of the policeman?", "bloom"),
        ("Was the policeman there helping?", ""),
        ("Who likes peppermints?", "habits"),
        ("I came on the boat. What do you know about Anton?", "victim"),
        ("Tell me about Anotn", "victim"),
        ("It's a cold night to be out asking questions.", ""),
        ("Have you ever been to Paris?", ""),
    ],
)
def test_the_topic_that_accounts_for_most_of_the_question_wins(line, topic):
    assert read(f'"{line}"', SCOPE)[0].subjects == {"ann": topic}


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("When does the vessel depart?", "ferry"),
        ("Was he fond of gambling?", "habits"),
        ("Bloom says you were out last night.", "alibi"),
        ("Where were you when Anton was shot?", "alibi"),
        ("Is there a dentist in town?", ""),
        ("What is the boat?", "ferry"),
        ("Forget the boat. Who shot him?", "suspects"),
    ],
)
def test_meaning_counts_as_well_as_wording(line, topic):
    assert read(f'"{line}"', SCOPE)[0].subjects == {"ann": topic}


def test_two_questions_in_one_sentence_both_get_their_topic():
    reading = read('"When does the boat leave, and where were you last night?"', MET)[0]
    assert (reading.earlier_subjects, reading.subjects) == (("ferry",), {"ann": "alibi"})


def test_a_question_with_no_topic_is_not_dropped_beside_one_that_has():
    reading = read('"Is there a dentist here? And where were you last night?"', MET)[0]
    assert (reading.matter, reading.subjects) == ("a dentist", {"ann": "alibi"})


@pytest.mark.parametrize(
    "line",
    [
        "Go home and get some sleep, Ann.",
        "Come down to the pier with me and say it.",
        "Calm yourself. Where were you?",
        "I only want to get the boy out of jail.",
        "I don't take money from widows.",
        "We need to leave. Get your coat.",
        "I have come for the boy.",
        "Got anything for a cough?",
        "Do you play dice?",
        "Describe the stranger.",
    ],
)
def test_words_shaped_like_a_deed_are_said_to_whoever_is_listening(line):
    assert [reading.action for reading in read(line, MET)] == [Action.TALK]


@pytest.mark.parametrize("line", ["I'll search the room.", "go north", "I want to sleep"])
def test_a_deed_in_the_middle_of_a_talk_is_still_a_deed(line):
    assert read(line, MET)[0].action not in (Action.TALK, Action.NONE)


def test_an_accusation_put_off_is_none():
    assert Sense.ACCUSE not in [r.sense for r in read("Before I accuse Bloom I want a word", MET)]


def test_a_third_question_gets_its_topic_too():
    line = '"When does the boat leave, who shot him, and where were you last night?"'
    assert read(line, MET)[0].earlier_subjects == ("ferry", "suspects")
