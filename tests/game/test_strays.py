"""Lines that sound like a journey or a step, and are something else."""

import pytest

from tests.support import against, dungeon


def test_a_look_at_a_way_out_does_not_take_it(start):
    here = {"things": {"gate": {"text": "It is barred."}}, "exits": {"gate": "yard"}}
    reply = start(dungeon(here)).say("I take a good look at the gate")
    assert (reply.state.scene, reply.text) == ("here", "It is barred.")


def test_a_step_towards_someone_is_not_a_flight_of_stairs(start):
    people = {"ann": {"name": "Ann", "topics": {"tears": {"text": "Onions."}}}}
    player = start(dungeon({"people": ["ann"], "exits": {"down": "yard"}}, people=people))
    reply = player.say('I get down to her level. "Why the tears?"')
    assert (reply.state.scene, "Onions." in reply.text) == ("here", True)


def archer(start):
    hero = {"gear": ["fine_bow", "arrows", "warhammer"]}
    player = start(against(scene={"exits": {"gate": "yard"}}, hero=hero, hp=30))
    player.script(6, 6)
    return player


def test_ground_given_for_a_shot_is_not_a_retreat(start):
    player = archer(start)
    assert player.say("I back up to the gate and send an arrow into him").state.scene == "here"
    assert player.rolls[0]["move"] == "volley"


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("No room for the bow. I draw steel and meet him head on.", "hack_and_slash"),
        ('"Your turn!" I round on him with a backhand cut.', "hack_and_slash"),
        (
            "All breakages must be paid for! I swing again, never mind the shelves.",
            "hack_and_slash",
        ),
        ("He is up now, so that's where the next arrow goes.", "volley"),
    ],
)
def test_a_blow_is_known_by_its_look(start, line, move):
    player = archer(start)
    player.say(line)
    assert player.rolls[0]["move"] == move


@pytest.mark.parametrize("line", ['"Draw steel, coward."', "I would never meet him head on"])
def test_talk_of_a_blow_is_not_one(start, line):
    player = archer(start)
    player.say(line)
    assert "hack_and_slash" not in [roll["move"] for roll in player.rolls]
