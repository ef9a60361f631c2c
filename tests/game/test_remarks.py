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
        ("I promise Corin will be safe.", ("at your word", "hold you to it")),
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
