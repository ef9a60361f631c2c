"""Whole kinds of wording: case, descriptions, breaking free, spells and rolls."""

from pathlib import Path

import pytest

from solo.engine.reading import Scope, Sense
from solo.language import read
from tests.language.scenes import FIGHT, HOUSE, changed, one, told
from tests.language.score import labelled

BAND = changed(FIGHT, "goblin", aliases=("torchbearer",))
BAND = changed(BAND, "goblin_3", tags=frozenset({"horn"}))
BAND = changed(BAND, "orc", tags=frozenset({"threat"}))


@pytest.mark.parametrize("scope", [Scope(), HOUSE])
def test_case_never_matters(scope):
    for text, _ in labelled(Path(__file__).with_name("table.tsv")):
        assert told(text.upper(), scope).lower() == told(text, scope).lower(), text


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("i grab ilsabet", "grapple"),
        ("I stab the accountant", "strike"),
        ("I put the squeeze on the gonif", "threaten"),
        ("I take the back stairs", "go"),
        ("I take the rest of the gold", "take"),
        ("I secretly pocket the gem", "steal"),
        ("I unstopper the vial", "use"),
        ("I go see the dentist", "go"),
        ("I want to hit him, but I won't", "negation"),
    ],
)
def test_with_no_scene(line, meant):
    reading = one(line, Scope())
    assert (reading.sense, reading.sure) == (meant, True)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("hit the one holding the torch", "strike goblin"),
        ("shoot the one with the horn", "shoot goblin_3"),
        ("stab the goblin with the horn with my sword", "strike goblin_3 +sword"),
        ("hit the one wearing a crown", "strike orc"),
        ("shoot the one that bit me", "shoot orc"),
        ("hit the orc with the hammer", "strike orc +hammer"),
    ],
)
def test_a_description_picks_a_foe_or_else_the_threat(line, meant):
    assert told(line, BAND) == meant


@pytest.mark.parametrize(
    "line",
    [
        "I wrench free",
        "I wrench myself free",
        "I yank my arm free",
        "I twist out of his grip",
        "I tear myself loose",
        "I squirm from its jaws",
        "I struggle to get free",
        "I strain against the ropes",
    ],
)
@pytest.mark.parametrize("scope", [Scope(), FIGHT])
def test_breaking_free(line, scope):
    reading = one(line, scope)
    assert (reading.sense, reading.sure, reading.missing_target) == (Sense.STRUGGLE, True, "")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I hurl a magic missile at the orc", "cast orc +magic_missile"),
        ("I grab a rope and swing at the orc", "strike orc +rope"),
        ("aim at the orc and fire", "shoot orc"),
        ("aim at the orc, then shoot", "aim orc; shoot"),
        ("I put up my fists and punch the orc", "punch orc"),
        ("I wait for him to lunge, then sidestep", "dodge"),
        ("I slip my sword between his ribs", "strike orc +sword"),
        ("I get back on my feet", "stand"),
        ("I hop over the whip", "dodge"),
        ("I put my shoulder to the brazier and topple it", "topple brazier"),
        ("I get up and grab the brazier", "stand; take brazier"),
        ("Mara and I push the brazier", "heave brazier"),
        ("I give up", "surrender"),
        ("send Mara to scout", "tell mara 'to scout'"),
    ],
)
def test_in_a_fight(line, meant):
    assert told(line, FIGHT) == meant


def test_sneaking_up_takes_no_stairs():
    assert told("sneak up and steal the lamp", HOUSE) == "steal lamp"


def test_a_move_said_twice_is_made_once():
    assert len(read("I turn undead and turn the undead", FIGHT)) == 1


@pytest.mark.parametrize("line", ["make an observation roll", "roll observation"])
def test_a_roll_by_its_skill(line):
    reading = one(line, HOUSE)
    assert (reading.sense, reading.skills) == (Sense.DEFY, ("observation",))
