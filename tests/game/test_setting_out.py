"""What is said around a journey neither stops it nor starts another."""

import pytest

from tests.support import dungeon

HALL = {
    "text": "A mossy arch leads north, and a red door east.",
    "things": {
        "duck": {"name": "stuffed duck", "text": "Moth-eaten."},
        "tracks": {"name": "tracks", "text": "They run north."},
    },
    "items": ["key"],
    "exits": {
        "north": {"to": "garden", "aliases": ["arch"]},
        "east": {"to": "study", "aliases": ["red door", "door", "study"], "if": "has key"},
    },
}
SCENES = {
    "garden": {
        "title": "The Garden",
        "exits": {"south": "here", "north": {"to": "bakery", "aliases": ["bakery"]}},
    },
    "bakery": {"title": "The Bakery", "exits": {"south": "garden"}},
    "study": {
        "title": "The Study",
        "exits": {"west": "here"},
        "actions": [{"say": ["jump"], "do": {"goto": "garden"}}],
    },
}


@pytest.fixture
def hall(start):
    return start(dungeon(HALL, scenes=SCENES, items={"key": {"name": "iron key"}}))


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("Club at the ready, I walk north", "garden"),
        ("Head low, I go north", "garden"),
        ("Hand on my belt, I take the arch", "garden"),
        ("Dripping, I slosh on toward the arch", "garden"),
        ("Through the arch and across the garden", "garden"),
        ("Start with the scene. I walk north.", "garden"),
        ("I keep following the tracks", "garden"),
        ("I unlock the door with the key and step inside", "study"),
        ("I take the key. I take my sword to the door.", "here"),
        ("Right then. Off north we go.", "garden"),
        ("Off we go. I walk through the arch.", "garden"),
        ("Back to the matter in hand. I go north.", "garden"),
        ("Never mind that, the arch then.", "garden"),
        ("I look at the duck and if all is quiet go north", "garden"),
        ("I stroll north like I own the place", "garden"),
        ("Grab the key and out through the arch", "garden"),
        ("I ransack the garden", "garden"),
        ("I try the arch", "garden"),
        ("The arch looks inviting. We go that way.", "garden"),
        ("I go north to the garden and duck into the bakery", "bakery"),
        ("First the ladder, then the arch", "here"),
        ("I take the key and try the door", "here"),
        ("I take the key, unlock the study and look about", "study"),
    ],
)
def test_the_hero_ends_up_where_the_line_says(hall, line, scene):
    reply = hall.say(line)
    assert (reply.state.scene, "nobody here" in reply.text) == (scene, False)


@pytest.mark.parametrize("rest", ["jump in", "unlock it with the key"])
def test_the_way_in_is_not_taken_again_on_arrival(hall, rest):
    reply = hall.say("take the key", f"I go through the red door and {rest}")
    assert (reply.state.scene, reply.text.splitlines()[-1][:6]) == ("study", "Exits:")


def test_the_door_that_is_named_is_the_one_that_opens(start):
    exits = {
        "west": {"to": "study", "aliases": ["oak door", "door"]},
        "east": {"to": "garden", "aliases": ["green door", "door"]},
    }
    here = {"things": {"green": {"name": "green door", "text": "Flaking."}}, "exits": exits}
    assert "way east" in start(dungeon(here, scenes=SCENES)).say("open the green door").text


@pytest.mark.parametrize("gait", ["tiptoe", "climb"])
def test_any_gait_goes_through_a_door_just_seen(start, gait):
    things = {"hatch": {"name": "hatch", "text": "Rusty."}}
    here = {"things": things, "exits": {"east": {"to": "study", "aliases": ["hatch"]}}}
    player = start(dungeon(here, scenes=SCENES))
    assert player.say("examine the hatch", f"{gait} through it").state.scene == "study"


def test_a_door_that_is_gone_back_to_is_still_to_be_opened(hall):
    reply = hall.say("take the key", "north", "Return to the red door, unlock it and go in")
    assert reply.state.scene == "study"


@pytest.mark.parametrize(
    "lines", [["slip up behind it and stab it"], ["south", "creep back in and stab the rat"]]
)
def test_a_foe_is_stalked_where_it_is(start, lines):
    rat = {"hp": 30, "damage": "d4"}
    scenes = SCENES | {
        "garden": SCENES["garden"] | {"enemies": [{"enemy": "rat", "state": "unaware"}]}
    }
    player = start(
        dungeon(HALL, scenes=scenes, items={"key": {"name": "key"}}, enemies={"rat": rat})
    )
    player.say("go through the arch")
    player.script(*[6] * 8)
    state = player.say(*lines).state
    assert (state.scene, state.foes["rat"] < 30) == ("garden", True)


def test_a_tradesman_is_sought_at_his_trade(hall):
    assert hall.say("north", "south", "go and see the baker").state.scene == "bakery"
