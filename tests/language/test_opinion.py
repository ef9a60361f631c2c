"""The linear model, and the limits on what it may change."""

import pytest

from solo.engine.reading import Action, Scope
from solo.language import opinion, principal, read
from solo.language.evidence import evidence
from solo.language.lexicon import lexicon
from solo.language.opinion import Weights, weights
from solo.language.reader import parse
from solo.language.scene import Scene
from tests.language.scenes import HOUSE, told
from tests.language.train import train

WEAK = "I hold the gizmo over the old canal"


def believe(monkeypatch, **scores):
    model = Weights({"bias": {Action(name): score for name, score in scores.items()}})
    monkeypatch.setattr(opinion, "weights", lambda: model)


def test_a_firm_opinion_replaces_a_weak_reading(monkeypatch):
    believe(monkeypatch, go=9)
    reading = principal(read(WEAK))
    assert (reading.action, reading.sure) == (Action.GO, True)


def test_a_split_opinion_asks(monkeypatch):
    believe(monkeypatch, go=9, sneak=8.9)
    reading = principal(read(WEAK))
    assert [rival.action for rival in reading.rivals] == [Action.USE, Action.GO]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I take the lamp from the old shelf", "take lamp"),
        ("take the gizmo", "take ?gizmo"),
        ("I put my hands up", "surrender"),
        ("I don't take the gizmo", "negation"),
    ],
)
def test_no_opinion_spoils_a_plain_line(monkeypatch, line, meant):
    believe(monkeypatch, rest=9)
    assert told(line, HOUSE) == meant


def test_a_firm_verb_is_only_ever_doubted(monkeypatch):
    believe(monkeypatch, go=9)
    reading = principal(read("I stab the big gizmo near the old canal"))
    assert (reading.action, reading.sure) == (Action.MELEE, False)


def test_the_weights_hold_only_the_lexicons_words():
    words = lexicon()
    known = words.vocabulary | words.patterned
    held = [name[3:] for name in weights().words if name.startswith(("in:", "by:"))]
    assert held
    assert [word for word in held if word[0] not in "@?" and word not in known] == []


def test_training_learns_what_the_grammar_lacks():
    things = ("cards", "tiles", "tokens", "shells", "beads", "coins", "pebbles", "seeds", "nuts")
    model = train([(f"I deal some {thing} around", {"give"}) for thing in things])
    (act,) = parse("I deal some buttons around", Scene(Scope()))
    odds = model.odds(evidence(act))
    assert act.action is not Action.GIVE
    assert max(odds, key=odds.get) is Action.GIVE
