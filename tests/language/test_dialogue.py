"""Talk without quotation marks, and naming a culprit."""

import pytest
from msgspec.structs import replace

from solo.engine.reading import Action, Scope, Sense
from solo.language import best_match, read
from tests.language.scenes import FIGHT, HOUSE, one, told

CASE = replace(HOUSE, phrases={}, known=("Inspector Teo Sull", "Teo", "Mrs Crane"))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("the butler did it", "accuse butler"),
        ("it was Mara", "accuse mara"),
        ("the widow poisoned him", "accuse mara"),
        ("arrest the butler", "accuse butler"),
        ("she did it", "accuse mara"),
        ("Mara, you killed him", "accuse mara"),
        ("the murderer is Mrs Crane", "accuse ?Mrs Crane"),
        ("tell the butler that Teo killed the judge", "accuse ?Teo"),
        ("arrest teo", "accuse ?teo"),
        ("I accuse the butler of forging the will", "accuse butler 'forging the will'"),
    ],
)
def test_accusations(line, meant):
    assert told(line, CASE) == meant


@pytest.mark.parametrize(
    "line", ["did the butler do it?", "it wasn't Mara", "it was the lamp", "it was raining"]
)
def test_what_is_no_accusation(line):
    assert one(line, CASE).sense is not Sense.ACCUSE


def test_a_foe_is_arrested_by_force():
    assert told("arrest the orc", FIGHT) == "subdue orc"


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("it was Teo", "teo"),
        ("it was the butler", None),
        ("grab Teo", None),
        ("tell the butler about the fire", "news"),
        ("ask the butler about the fire", None),
        ("I give the bell a good ring", "bell"),
    ],
)
def test_an_authors_phrase_needs_the_same_act_and_suspect(line, key):
    phrases = {
        "teo": ("arrest Teo", "Teo killed the butler"),
        "news": ("tell the butler about the fire",),
        "bell": ("ring the bell",),
    }
    assert one(line, replace(CASE, phrases=phrases)).authored == key


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("what about the garden?", "ask 'the garden'"),
        ("what's this about a debt?", "ask 'a debt'"),
        ("tell me about the .38", "ask 'the .38'"),
        ("Cheer up, kid.", "tell 'Cheer up, kid'"),
        ("Leaving town, Mara?", "ask mara 'Leaving town, Mara'"),
        ("Bought any poison lately?", "ask 'Bought any poison lately'"),
        ("You were seen. Care to explain?", "ask 'You were seen. Care to explain'"),
        ("I'm a reporter", "tell 'I'm a reporter'"),
        ("I'll do it", "tell 'I'll do it'"),
        ("Mara, you're lying", "convince mara"),
        ("I draw my pistol and tell the butler to sit", "threaten butler +pistol 'to sit'"),
        ("I thank the butler and leave", "thank butler; go"),
        ("I'll have a brandy", "buy ?brandy"),
        ("talk to teo", "greet ?teo"),
        ("make it sixty", "convince 'make it sixty'"),
        ("I promise Mara a boat if she helps", "convince mara 'a boat if she helps'"),
        ("I crouch down and ask Mara about the cat", "ask mara 'the cat'"),
        ("Give me the key and I'll go", "convince 'Give me the key and I'll go'"),
        ("take the lamp and I'll go north", "take lamp; go north"),
        ("buy a drink", "buy ?drink"),
        ("buy Mara a drink", "gesture mara"),
        ("go north?", "go north"),
        ("what are my odds?", "chatter"),
    ],
)
def test_with_someone_to_hear(line, meant):
    assert told(line, CASE) == meant


@pytest.mark.parametrize("line", ["I'll do it", "you're lying", "I'm a reporter"])
def test_with_nobody_to_hear(line):
    assert one(line, Scope(description="An empty yard.")).action is Action.NONE


@pytest.mark.parametrize(
    "line",
    [
        "Give it up, orc, or else!",
        'I yell "Drop it!"',
        "Yield, orc, and you'll live",
        "Leave or I'll gut you",
    ],
)
def test_a_demand_is_a_threat(line):
    assert one(line, FIGHT).sense is Sense.THREATEN


def test_an_absent_persons_name_is_no_typo():
    assert read("I look for sull", CASE)[0].mended == ()


def test_someones_alibi_is_about_them():
    topics = {"alibi": ("whereabouts",), "mara": ("widow",), "gun": ("pistol",)}
    assert best_match("Mara's alibi", topics) == "mara"
    assert best_match("your alibi", topics) == "alibi"
    assert best_match("Mara's gun", topics) == "gun"
