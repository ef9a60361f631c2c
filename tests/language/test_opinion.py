"""The limits on what the second opinion may change."""

from types import SimpleNamespace

import pytest

from solo.engine.reading import Action, Sense
from solo.language import opinion, read, read_chief
from solo.language.lexicon import lexicon
from tests.language.scenes import HOUSE, told

WEAK = "I hold the gizmo over the old canal"
FIRM = "I stab the big gizmo near the old canal"


def believe(monkeypatch, **shares):
    rest = (1 - sum(shares.values())) / (len(Action) - len(shares))
    odds = {action.value: shares.get(action.value, rest) for action in Action}
    monkeypatch.setattr(opinion, "network", lambda: SimpleNamespace(odds=lambda _: odds))


@pytest.mark.parametrize(
    ("line", "shares", "action", "sure"),
    [
        (WEAK, {"use": 0.7}, Action.USE, True),
        (WEAK, {"use": 0.4}, Action.USE, False),
        (WEAK, {"go": 0.7}, Action.GO, True),
        (FIRM, {"melee": 0.5}, Action.MELEE, True),
        (FIRM, {"go": 0.55}, Action.MELEE, False),
        (FIRM, {"melee": 0.3}, Action.MELEE, True),
        (FIRM, {"melee": 0.4, "go": 0.3}, Action.MELEE, False),
        (FIRM, {"go": 0.95}, Action.GO, True),
        ("what a lovely old canal that is", {"go": 0.3, "none": 0.4}, Action.NONE, True),
        ("what a lovely old canal that is", {"go": 0.4}, Action.GO, False),
        ("I like the old canal", {"go": 0.5}, Action.GO, False),
    ],
)
def test_a_reading_is_kept_doubted_or_replaced(monkeypatch, line, shares, action, sure):
    believe(monkeypatch, **shares)
    reading = read_chief(line)
    assert (reading.action, reading.sure) == (action, sure)


def test_a_doubt_offers_both_readings(monkeypatch):
    believe(monkeypatch, go=0.4, sneak=0.3)
    assert [rival.action for rival in read_chief(WEAK).rivals] == [Action.USE, Action.GO]


def test_speech_read_as_a_plea_keeps_its_words(monkeypatch):
    believe(monkeypatch, persuade=0.95)
    (reading,) = read('"My aunt is very ill, you see."')
    assert (reading.sense, reading.topic) == (Sense.CONVINCE, "My aunt is very ill, you see")


def test_odds_on_one_act_of_a_line_cast_no_doubt_on_another(monkeypatch):
    believe(monkeypatch, go=0.95)
    readings = read(f"{FIRM}, then I walk to the mill")
    assert [(each.action, each.sure) for each in readings] == [("melee", True), ("go", True)]
    assert read_chief(f"{FIRM}, then I walk to the mill").action is Action.GO


def test_the_chief_act_of_several_can_be_doubted(monkeypatch):
    believe(monkeypatch, use=0.4, exert=0.4)
    assert [each.sure for each in read(f"{FIRM}, then I walk to the mill")] == [False, True]


def test_a_gift_outranks_the_words_that_go_with_it():
    assert read_chief("I hand the clerk a coin and wish him luck").action is Action.GIVE


def test_odds_on_a_set_up_cast_no_doubt(monkeypatch):
    believe(monkeypatch, use=0.95)
    (reading,) = read(f"I draw my knife and {FIRM}")
    assert (reading.action, reading.sure) == (Action.MELEE, True)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I take the lamp from the old shelf", "take lamp"),
        ("take the gizmo", "take ?gizmo"),
        ("I put my hands up", "surrender"),
        ("I don't take the gizmo", "negation"),
        ("I could have taken the gizmo from the canal", "chatter"),
        ("fetching my charger, brb", "chatter"),
        ('I say "the night is long and very cold"', "tell 'the night is long and very cold'"),
    ],
)
def test_no_opinion_spoils_a_plain_line(monkeypatch, line, meant):
    believe(monkeypatch, rest=0.99)
    assert told(line, HOUSE) == meant


def test_the_network_holds_only_english_words_and_every_action():
    network = opinion.network()
    assert network.outcomes == list(Action)
    assert [word for word in network.words if not lexicon().is_english(word)] == []
