"""An author's `say` phrases."""

import pytest
from msgspec.structs import replace

from solo.engine.reading import Action, Scope
from tests.language.scenes import FIGHT, HOUSE, after, one


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("pull lever", "lever"),
        ("I yank the lever", "lever"),
        ("Okay, I'm going to tug on that rusty lever as hard as I can", "lever"),
        ("I walk over to the lever and pull it", "lever"),
        ("use the lever", "lever"),
        ("I give the lever a good yank", "lever"),
        ("I grab the lever and pull", "lever"),
        ("I grab the lever and yank it down", "lever"),
        ("I kneel down and pray", "prayer"),
        ("pul the levr", "lever"),
        ("I search for the bullet casing", "casing"),
        ("look for a casing", "casing"),
        ("search carpet", "casing"),
        ("I examine the carpet", "casing"),
        ("I look under the rug", "casing"),
        ("use iron key on door", "door"),
        ("unlock the door", "door"),
        ("open the door with the iron key", "door"),
        ("say mellon", "password"),
        ('I whisper "Mellon" to the door', "password"),
        ("mellon", "password"),
        ("I ask the widow about the will", "rumour"),
        ("I accuse the butler of the murder", "accuse"),
        ("xyzzy", "magic"),
        ("I try to frotz the lantern", "magic"),
        ("I kneel and pray", "prayer"),
        ("peek behind the tapestry", "peek"),
    ],
)
def test_reached(line, key):
    reading = one(line, HOUSE)
    assert (reading.authored, reading.sure) == (key, True)
    assert reading.action is not Action.NONE


@pytest.mark.parametrize(
    "line",
    [
        "I don't pull the lever",
        "what if I pull the lever?",
        "push the lever",
        "examine the lever",
        "break the lever",
        "pull the tapestry",
        "burn the carpet",
        "search the desk",
        "search",
        "unlock the door with the brass key",
        "lock the door",
        "say friend",
        "say hello",
        "ask the widow about the ring",
        "accuse the widow",
        "talk to the butler",
        "I won't say mellon",
        "frotz the desk",
        "look at the tapestry",
        "dance",
        "use ring",
    ],
)
def test_not_reached(line):
    assert one(line, HOUSE).authored is None


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("I try to crawl under the dragon", "crawl"),
        ("I slide beneath the dragon", "crawl"),
        ("I dive under its belly", "crawl"),
        ("approach the dragon", None),
        ("I crawl away from the dragon", None),
        ("stab the dragon", None),
        ("look under the dragon", None),
    ],
)
def test_where_matters(line, key):
    assert one(line, FIGHT).authored == key


def test_a_pronoun_reaches_a_phrase():
    assert one("pull it", after(HOUSE, "lever")).authored == "lever"


def test_an_unknown_verb_typed_verbatim_is_a_use():
    assert one("xyzzy", HOUSE).action is Action.USE


def test_a_phrase_that_is_itself_a_negation():
    assert one("Don't blink!", Scope(phrases={"stare": ("don't blink",)})).authored == "stare"


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("inspect the desk", "examine"),
        ("rummage through the desk", "search"),
        ("push the red button", "red"),
        ("hit the blue button", "blue"),
        ("push the green button", None),
        ("switch the radio off", "off"),
        ("turn on the radio", "on"),
    ],
)
def test_the_closer_action_wins(line, key):
    phrases = {
        "search": ("search the desk",),
        "examine": ("examine the desk",),
        "red": ("press the red button",),
        "blue": ("press the blue button",),
        "on": ("switch on the radio",),
        "off": ("turn off the radio",),
    }
    assert one(line, replace(HOUSE, phrases=phrases)).authored == key
