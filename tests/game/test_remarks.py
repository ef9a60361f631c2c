"""Speech that asks for no facts, and the deeds that stand in for an argument."""

import pytest

from tests.support import dungeon

CLERK = {
    "name": "Ann",
    "pronoun": "she",
    "price": 10,
    "topics": {
        "wheel": {"say": ["the wheel"], "text": '"Jammed since Friday."'},
        "stayed": {"say": ["why she stayed", "staying on"], "text": '"Habit."'},
        "waiting": {"say": ["wait here"], "text": '"I am going nowhere."'},
        "boy": {"say": ["the boy"], "text": '"My nephew."'},
        "debt": {"say": ["her debts"], "secret": True, "text": '"Forty crowns."'},
        "buyer": {"say": ["the buyer"], "secret": True, "text": '"A tall stranger."'},
    },
}
CASE = {"suspects": ["ann", "corin"], "culprit": "corin", "proof": "visited here"}
CASE |= {"solved": ["Solved."], "wrong": ["Wrong."], "unproven": ["Unproven."]}


@pytest.fixture
def mill(start):
    here = {"people": ["ann"], "things": {"counter": {"text": "Scrubbed pine."}}}
    people = {"ann": CLERK, "corin": {"name": "Corin", "pronoun": "he"}}
    return start(dungeon(here, {"coins": 30}, people=people, mystery=CASE))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("tell Ann to stay low", ("does as you ask", "makes the effort")),
        ("Ann, oil the axle", ("in her own time",)),
        ("Don't go near the wheel.", ("in mind", "to heart")),
        ("I'll mend your wheel, Ann.", ("at your word", "hold you to it")),
        ("Don't do anything rash.", ("in mind", "to heart")),
        ("I promise Corin will be safe.", ("at your word", "hold you to it", "believe you")),
        ("Would you like an apple?", ("for the offer",)),
        ("Thanks, boy.", ("with a nod", "waves it away")),
        ("You should have sold the wheel.", ("no excuse",)),
        ("Wait here, Ann, and mind the boy.", ("going nowhere",)),
        ("Keep calm, Ann. Who is the boy?", ("My nephew",)),
        ("Not a word, I promise. Who is the boy?", ("My nephew",)),
        ("Do you like honey?", ("about honey", "About honey")),
    ],
)
def test_a_remark_gets_a_reply_of_its_own_kind(mill, line, reply):
    text = mill.say("hello Ann", line).text
    assert any(words in text for words in reply), text
    assert "Jammed" not in text and "Habit" not in text


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        (["I slide a ten across the counter"], "tall stranger"),
        (["I lay some cash on the counter"], "tall stranger"),
        (["What would it cost to find out?", "Here you go."], "tall stranger"),
        (["pay her ten coins for the story of her debts"], "Forty crowns"),
    ],
)
def test_money_buys_what_was_last_kept_back_unless_another_thing_is_named(mill, lines, secret):
    text = mill.say("ask Ann about her debts", "ask Ann about the buyer", *lines).text
    assert secret in text and "−10" in text


@pytest.mark.parametrize("line", ["I think Corin did it", "Maybe Corin killed him"])
def test_a_suspicion_is_no_accusation(mill, line):
    reply = mill.say("hello Ann", line)
    assert "only a suspicion" in reply.text and not reply.options


def test_a_clipped_question_before_another_is_answered_too(mill):
    text = mill.say("Staying on, Ann? And who is the boy?").text
    assert "Habit" in text and "My nephew" in text


def test_a_question_about_that_thing_is_not_drowned_by_its_preamble(mill):
    text = mill.say("hello Ann", "The boy is crying. Who broke that wheel?").text
    assert "Jammed" in text


def test_a_vow_that_asks_for_nothing_is_no_persuasion(mill):
    reply = mill.say("hello Ann", "I swear Corin is well")
    assert "Defy Danger" not in reply.text and "crowns" not in reply.text


@pytest.mark.parametrize(
    "line", ["I'd like half of it up front", "I point out that you could stretch to forty"]
)
def test_a_polite_demand_for_better_terms_is_persuasion(mill, line):
    assert "Defy Danger" in mill.say("hello Ann", line).text


def test_what_is_pointed_out_is_said_whole(mill):
    assert "Jammed" in mill.say("I point out that a miller needs the wheel").text


def test_a_conjuring_trick_is_no_lie(mill):
    assert "You do a coin trick" in mill.say("I do a coin trick for Ann").text


def test_a_hint_is_given_once_in_a_reply(mill):
    text = mill.say("ask Ann about her debts, then ask Ann about the buyer").text
    assert text.count("It would take persuasion") == 1


@pytest.mark.parametrize(
    "line", ["Leaving, friend.", "I'm leaving it", "Just passing through", "Neither, just passing"]
)
def test_an_answer_to_a_question_is_no_deed(start, line):
    ann = CLERK | {"greeting": '"Are you bringing grain, or leaving it?"'}
    text = start(dungeon({"people": ["ann"]}, people={"ann": ann})).say("hello Ann", line).text
    assert "Exits" not in text and ("Ann" in text or '"' in text)


def test_to_find_what_is_in_plain_sight_ransacks_nothing(start):
    here = {"items": ["cup"], "search": ["A dead mouse."]}
    game = start(dungeon(here, items={"cup": {"text": "Chipped."}}))
    assert "Chipped" in game.say("find the cup").text
    assert "dead mouse" in game.say("look for another cup").text


@pytest.mark.parametrize(("thing", "asked"), [("reward", True), ("rope", False), ("trap", False)])
def test_someone_is_asked_whether_there_is_what_cannot_be_seen(mill, thing, asked):
    assert (mill.say(f"Is there a {thing}?").reading["action"] == "talk") == asked


def test_paying_and_asking_for_the_answer_gets_it_once(mill):
    text = mill.say("ask Ann about the buyer", "I pay her ten coins and ask for the details").text
    assert text.endswith('"A tall stranger."')


def test_a_remark_before_a_question_needs_no_reply_of_its_own(mill):
    text = mill.say("I nod and say gently, nobody's blaming you, Ann. Who is the boy?").text
    assert "My nephew" in text and "You could ask" not in text


@pytest.mark.parametrize(
    "line", ["I'm not buying anything, I just want a name", "We didn't come to buy flour"]
)
def test_what_a_visit_is_not_for_is_said_aloud(mill, line):
    assert mill.say(line).reading["action"] == "talk"
