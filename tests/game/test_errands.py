"""Telling a journey from talk of one, finishing its errand, and naming where it goes."""

import pytest

from tests.support import dungeon

VILLAGE = dungeon(
    {
        "text": "A low kitchen.",
        "exits": {"south": {"to": "yard", "aliases": ["out"]}},
        "items": ["ring"],
        "people": ["ann"],
    },
    scenes={
        "yard": {
            "title": "The Yard",
            "text": "Hoofprints run east. An ox dozes by the trough.",
            "exits": {"north": "here", "east": "mill", "west": "barn"},
        },
        "mill": {"title": "The Mill", "known": True, "people": ["pim"], "exits": {"west": "yard"}},
        "barn": {"title": "The Barn", "items": ["rake", "pail"], "exits": {"east": "yard"}},
    },
    items={id: {"text": f"A plain {id}."} for id in ("ring", "rake", "pail")},
    people={
        "ann": {"name": "Ann", "pronoun": "she"},
        "pim": {"name": "Pim", "aliases": ["miller"], "wants": {"ring": ["Pim weeps."]}},
    },
)


@pytest.fixture
def village(start):
    return start(VILLAGE)


@pytest.mark.parametrize(
    "line",
    [
        "I tell her I'll write and go get warm at the mill",
        "I say farewell to Ann, walk to the mill and sit down",
        "Stay put, Ann, I'm going over to the mill",
        "Ann, take me to the mill",
        "Ann, could you show me the way to the mill?",
        "If you'll excuse me, I'd best be getting along to the mill",
        "I ask her to wait while I nip down to the mill",
        "I need flour, so off to the mill",
        "I'll be at the mill if you need me",
        "Thanks. Now the mill.",
        "I tell her she has been kind, and go see the miller",
        "The miller has some explaining to do. Let's go.",
    ],
)
def test_a_journey_is_made_whatever_is_said_with_it(village, line):
    assert village.say(line).state.scene == "mill"


@pytest.mark.parametrize(
    "line",
    [
        "Come on, Ann, the miller's going to starve",
        "Talk to me, or we take a walk to the mill",
        "Ann, I'll go to the mill if you pay me",
        "We'll get to the mill in a minute",
        "Let's come back to Pim. Did he know?",
        "Ann, go to the mill and lie down",
        "Ann, I went to the mill, then back to the yard",
        "I'll ask Pim about that later",
        "Let's get back to Pim. Was he sober?",
        "I'll make sure Pim hears of this",
        "I return to the question of Pim",
        "I report that Pim is ill",
        "Let's write a note to Pim",
        "Let's phone Pim",
        "I'll show this to Pim when we get back",
        "Get me the key to the mill",
        "I'm here on behalf of Pim",
        "I leave the door open",
        "I'll leave Pim out of it",
        "I look at the ring and leave it there",
        "Whoever grinds the corn will be in the mill",
    ],
)
def test_talk_of_a_journey_is_none(village, line):
    assert village.say(line).state.scene == "here"


@pytest.mark.parametrize(
    "line",
    [
        "take the ring back to Pim",
        "I bring the miller the ring",
        "I deliver the ring to the mill",
        "Let's get this ring to Pim",
        "I go and give Pim the ring",
        "Pim should have it. I carry the ring over to him.",
    ],
)
def test_what_is_carried_to_someone_is_handed_over(village, line):
    assert "Pim weeps." in village.say("take ring", line).text


def test_what_is_to_be_carried_is_picked_up_first(village):
    assert "Pim weeps." in village.say("I carry the ring over to Pim").text


def test_a_message_is_taken_as_far_as_its_hearer(village):
    assert village.say("I go out and tell Pim the news").state.scene == "mill"


def test_what_is_carried_to_a_place_is_kept(village):
    state = village.say("take ring", "I take the ring to the mill").state
    assert (state.scene, "ring" in state.items) == ("mill", True)


def test_everything_gone_back_for_is_fetched(village):
    state = village.say("south", "west", "east", "go back to the barn for the rake and pail").state
    assert state.items[-2:] == ["rake", "pail"]


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("Back to the place with the ox", "yard"),
        ("I go back to where I saw the rake", "barn"),
        ("Take me back to the trough", "yard"),
        ("Go all the way back to the start", "here"),
        ("I creep back the way I came", "yard"),
        ("Back to the last room", "yard"),
        ("I feel about for the trough", "mill"),
    ],
)
def test_a_place_is_known_by_what_is_there(village, line, scene):
    assert village.say("south", "west", "east", "east", line).state.scene == scene


def test_a_way_is_known_by_what_was_said_of_it(village):
    assert village.say("south", "I go where the prints lead").state.scene == "mill"


def test_a_plan_and_its_first_step_are_one_journey(village):
    assert village.say("Let's try the mill first. I walk out to the yard.").state.scene == "mill"


def test_leaving_a_corner_is_not_leaving_the_room(village):
    assert village.say("I step out of the shadows and take the ring").state.scene == "here"


def test_a_way_that_is_avoided_is_not_taken(village):
    assert village.say("south", "I avoid the barn and go east").state.scene == "mill"


def test_a_first_stop_is_not_skipped(village):
    state = village.say("south", "Mill first, for flour. Then the barn.").state
    assert state.scene == "barn"
    assert "The Mill" in village.reply.text


def test_what_is_in_hand_is_no_destination(village):
    assert village.say("take ring", "I go out, ring in hand").state.scene == "yard"
