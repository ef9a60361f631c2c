"""Authors' actions, effects and triggers."""

import pytest

from solo.engine.conditions import Condition
from tests.support import dungeon

SECTIONS = {
    "flags": {"lit": False, "count": 2},
    "items": {"key": {}},
    "enemies": {"rat": {"hp": 4}},
    "people": {"ann": {}},
    "clues": {"mud": "Mud."},
    "goals": {"out": "Get out."},
    "tables": {"finds": [{"give": "key"}]},
}


def after(start, effects, **scene):
    actions = [{"say": "ring the bell", "do": effects}]
    player = start(dungeon({"actions": actions} | scene, **SECTIONS), dice=[3])
    player.say("ring the bell")
    return player


@pytest.mark.parametrize(
    ("effects", "holds"),
    [
        ({"set": "lit"}, "lit"),
        ([{"set": "lit"}, {"unset": "lit"}], "not lit"),
        ({"add": {"count": -5}}, "count == -3"),
        ({"set": {"count": 9}}, "count == 9"),
        ([{"give": "key"}, {"give": "key"}], "has key == 1"),
        ({"take": "warhammer"}, "not has warhammer"),
        ({"coins": 7}, "coins == 7"),
        ({"damage": "d6"}, "health == 23"),
        ({"damage": {"dice": 5, "tags": "ignores armor"}}, "health == 20"),
        ([{"damage": 11}, {"heal": "d6"}], "health == 18"),
        ({"goto": "yard"}, "in yard and visited here"),
        ({"spawn": {"enemy": "rat", "count": 2}}, "not clear"),
        ([{"spawn": "rat"}, {"remove": "rat"}], "clear and not defeated rat"),
        ([{"spawn": "rat"}, {"wound": {"rat": 4}}], "defeated rat"),
        ([{"spawn": "rat"}, {"calm": "rat"}], "clear"),
        ({"noise": True}, "alarm"),
        ({"regard": {"ann": -1}}, "attitude ann < 0"),
        ({"clue": "mud"}, "knows mud"),
        ({"time": 120}, "hours == 2"),
        ({"draw": "finds"}, "has key"),
        (
            {"if": "count > 2", "then": {"set": "lit"}, "else": {"give": "key"}},
            "has key and not lit",
        ),
    ],
)
def test_effects(start, effects, holds):
    assert Condition.parse(holds).holds(after(start, effects).game.world)


def test_an_authors_choice(start):
    options = {"up": {"say": "Pull it up", "do": {"end": "win"}}, "down": {"say": "Let it drop"}}
    player = after(start, {"ask": {"question": "Well?", "options": options}})
    assert (player.reply.options, player.reply.turn) == (["up", "down"], 0)
    assert player.say("1").state.ending == "win"


def test_goals_appear_in_the_journal(start):
    assert (
        "Get out. (done)" in after(start, [{"goal": "out"}, {"achieve": "out"}]).say("journal").text
    )


def test_effects_that_never_end_are_refused_and_change_nothing(start):
    loop = {"yard": {"enter": {"goto": "cell"}}, "cell": {"enter": {"goto": "yard"}}}
    reply = start(dungeon(scenes=loop)).say("south")
    assert (reply.turn, reply.state.scene) == (0, "here")
    assert "without end" in reply.text


def test_a_passed_test_is_not_rolled_again_and_a_failed_one_teaches_once(start):
    dig = {"say": "dig in the sand", "test": "str", "success": {"coins": 5}, "failure": "No."}
    player = start(dungeon({"actions": [dig]}), dice=[1, 1, 1, 1, 6, 6])
    reply = player.say(*["dig in the sand"] * 4)
    assert (reply.turn, reply.state.xp, reply.state.coins) == (3, 1, 5)


def test_a_condition_refuses_in_the_authors_words(start):
    action = {"say": "read the wall", "if": "lit", "else": "Too dark.", "do": "Beware."}
    reply = start(dungeon({"actions": [action]}, **SECTIONS)).say("read the wall")
    assert (reply.text, reply.turn) == ("Too dark.", 0)


def test_a_trigger_runs_once(start):
    player = start(dungeon(triggers=[{"if": "in yard", "do": {"coins": 1}}]))
    assert player.say("south", "north", "south").state.coins == 1


def test_a_search_finds_what_is_hidden_once(start):
    player = start(dungeon({"things": {"desk": {"search": {"place": "key"}}}}, **SECTIONS))
    assert "key" not in player.say("examine the desk", "take the key").state.items
    state = player.say("search the desk", "search the desk", "take all").state
    assert state.items.count("key") == 1


def test_a_hidden_exit_shows_only_once_it_is_open(start):
    exits = {"hatch": {"to": "yard", "if": "lit", "hidden": True}}
    player = after(start, {"set": "lit"}, exits=exits)
    assert "hatch" not in player.game.opening.text
    assert player.say("hatch").state.scene == "yard"
