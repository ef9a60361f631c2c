"""The fantasy adventures answer the questions and deeds that their own prose invites."""

import pytest

from solo.engine.reading import Kind, Ref
from solo.engine.world import World
from solo.game import setup
from solo.game.scope import read_line
from tests.support import opened

HAIL = "listen to the hose"


def world_at(adventure, scene):
    loaded = opened(adventure)
    return World(loaded.scenario, loaded.rules, setup.new_state(loaded, scene=scene))


# The scene, and for each question the person and topic that it should reach.
QUESTIONS = {
    ("first-light", "kitchen"): {
        "Is anybody round here that big?": ("hobday", "somebody_very_big"),
        "Was the henhouse locked?": ("hobday", "latch"),
        "Are these trolls dangerous?": ("hobday", "temper"),
        "How do I make him crow?": ("hobday", "crowing"),
    },
    ("first-light", "stile"): {"Who was the little one?": ("shepherd", "little_one")},
    ("first-light", "hilltop"): {"Mrs Scree, who broke the bridge?": ("scree", "damage")},
    ("drowned-bell", "green"): {
        "Why is there weed on your boot?": ("crake", "boots"),
        "What was it you were carrying?": ("crake", "carrying"),
        "Who put the windlass there?": ("crake", "rigging"),
        "How much is the pay?": ("crake", "pay"),
    },
    ("drowned-bell", "inn"): {
        "Dorrit, has anyone gone missing?": ("dorrit", "nessa"),
        "Dorrit, what was she building?": ("dorrit", "building"),
        "Gudgeon, is there a back way?": ("gudgeon", "culvert"),
    },
    ("drowned-bell", "cooperage"): {"Who told you to say that?": ("wick", "coached")},
    ("drowned-bell", "cupola"): {"Could you skip his name?": ("quince", "leaving_him_out")},
}


@pytest.mark.parametrize("place", QUESTIONS, ids="/".join)
def test_a_question_reaches_its_own_topic(place):
    world = world_at(*place)
    for line, (person, topic) in QUESTIONS[place].items():
        assert read_line(world, line)[0].subjects.get(person) == topic, line


@pytest.mark.parametrize("adventure", ["first-light", "drowned-bell"])
def test_no_action_takes_the_place_of_an_open_exit_or_a_look_around(adventure):
    stolen = []
    for scene in opened(adventure).scenario.scenes:
        world = world_at(adventure, scene)
        if read_line(world, "look around")[0].authored:
            stolen.append((scene, "look around"))
        for word, exit in world.exits.items():
            reading, _ = read_line(world, f"go {word}")
            if not exit.when and (reading.authored or reading.target != Ref(Kind.EXIT, word)):
                stolen.append((scene, word))
    assert stolen == []


@pytest.mark.parametrize("line", ["lay the plank between the stones", "vault across the brook"])
@pytest.mark.parametrize("dice", [(6, 6), (1, 1)])
def test_every_way_over_the_brook_gets_across(start, line, dice):
    player = start("first-light", scene="ford")
    player.script(*dice)
    player.say(line)
    assert player.state.flags["crossed"]


def test_nessa_can_be_talked_to_through_the_hose_until_she_is_up(start):
    player = start("drowned-bell", scene="chamber")
    assert "Not hurt" in player.say(HAIL, "Nessa, are you hurt?").text
    player.say("I tell the sexton I have come for his daughter")
    player.state.flags.update(hauled=1, rigged=1)
    player.state.defeated["dean"] = 1
    player.say("wind Nessa up")
    assert list(player.game.world.people) == ["nessa"]


def test_the_doctor_once_convinced_calls_off_her_verger(start):
    player = start("drowned-bell", scene="cupola")
    player.script(6, 6)
    player.say("tell the doctor to stop", "west")
    assert player.state.scene == "market_roof"
    assert not player.game.world.hostiles


def test_the_drowned_honour_their_debt(start):
    player = start("drowned-bell", scene="stair")
    player.state.flags["snuffed"] = 1
    player.say("tell the mourner I put out the candle")
    assert not player.game.world.hostiles


def test_the_pledge_can_be_carried_off(start):
    player = start("drowned-bell", scene="cottage")
    assert "hangs from a nail" not in player.say("take the pledge", "look").text
