"""The lesser parts of a line must not cost the hero its chief deed."""

import pytest

from tests.support import against, dungeon

PIT = {"things": {"pit": {"text": "Deep."}}}


@pytest.mark.parametrize(
    "line",
    [
        "I tug my sleeve clear of the crate and swing at the brute",
        "I rip out my warhammer and go for the brute",
        "I hammer at the coil around me with my warhammer",
    ],
)
def test_byplay_does_not_cost_the_blow(start, line):
    player = start(against(scene={"text": "A crate stands here."}), dice=[3, 3, 5])
    player.say(line)
    assert player.foe("brute").health < 30


def test_a_stopper_pulled_is_part_of_the_drink(start):
    player = start(against(hero={"gear": ["healing_potion"]}))
    player.hero.health = 3
    player.say("I yank the cork out and drink my potion")
    assert not player.hero.gear


def test_a_tackle_that_drives_a_foe_somewhere_is_one_roll(start):
    player = start(against(scene=PIT), dice=[6, 6, 1, 6, 6, 1])
    reply = player.say("I tackle the brute and drive him into the pit")
    assert reply.turn == 1
    assert "undone" not in reply.text


def test_what_a_friend_is_doing_meanwhile_is_no_act(start):
    scene = {"people": ["ann"], "items": ["torch"]}
    player = start(dungeon(scene, people={"ann": {"name": "Ann"}}))
    assert "torch" in player.say("With Ann keeping watch, I take the torch").state.items


def test_going_back_out_comes_before_the_deed_done_there(start):
    scenario = dungeon()
    scenario["scenes"]["yard"]["items"] = ["torch"]
    reply = start(scenario).say("south", "north", "I go back out to the yard and take the torch")
    assert "torch" in reply.state.items


def test_to_leave_someone_a_thing_is_to_give_it(start):
    player = start(dungeon({"people": ["ann"]}, {"gear": ["torch"]}, people={"ann": {}}))
    assert player.say("I leave Ann a torch").reading["action"] == "give"


def test_a_hero_who_boosts_someone_aboard_is_answered(start):
    player = start("clear-by-morning", scene="ice", author=True)
    assert player.say("I boost her in, geranium and all, and scramble up behind. Home, Dacey!").text


def test_of_several_ways_chosen_at_once_the_first_is_taken(start):
    exits = {way: {"to": "yard", "aliases": ["door"]} for way in ("east", "west")}
    player = start(dungeon({"exits": exits}))
    assert len(player.say("I go through the door").options) == 2
    assert player.say("both").state.scene == "yard"


@pytest.mark.parametrize(
    "line",
    [
        "I walk east through the gate",
        "With the torch hidden in my coat, I go east",
        "I look about, and being a bold sort I go east",
        "East I go, keeping my eyes peeled.",
        "I shoulder the sack and go east",
    ],
)
def test_a_journey_is_made_whatever_comes_with_it(start, line):
    exits = {
        "east": {"to": "yard", "aliases": ["gate"]},
        "west": {"to": "pit", "aliases": ["gate"]},
    }
    gear = {"gear": ["torch", "sack"]}
    scenario = dungeon({"exits": exits}, gear, scenes={"pit": {}}, items={"sack": {}})
    assert start(scenario).say(line).state.scene == "yard"


def test_a_journey_that_waits_on_an_event_is_not_made_yet(start):
    player = start(dungeon({"people": ["ann"]}, people={"ann": {}}))
    assert player.say("Then we'll leave right after the next patrol.").state.scene == "here"


def test_talk_of_an_item_is_not_its_untimely_use(start):
    use = {"say": ["give her the shawl", "show the shawl"], "if": "in yard", "else": "Not yet."}
    items = {"shawl": {"actions": [use | {"do": "She weeps."}]}}
    people = {"ann": {"topics": {"shawl": "It was her mother's."}}}
    player = start(dungeon({"people": ["ann"]}, {"gear": ["shawl"]}, people=people, items=items))
    assert "her mother's" in player.say('"I found this shawl. Will it be any use?"').text


def test_a_plural_is_the_foes_and_not_a_friend_of_the_same_trade(start):
    foes = {"enemies": [{"enemy": "guard", "count": 2, "state": "unaware"}], "people": ["ann"]}
    people, enemies = {"ann": {"aliases": ["guard"]}}, {"guard": {"hp": 6, "tags": ["person"]}}
    player = start(dungeon(foes, people=people, enemies=enemies))
    assert "Ann" not in player.say("I ask the guards about the weather").text
