"""Acts on things that no author scripted."""

import pytest

from tests.support import against, dungeon

THINGS = {
    "chest": {"text": "Oak, with a split lid."},
    "stove": {"text": "Black iron.", "aliases": ["kettle"]},
    "bowl": {"text": "Licked clean."},
    "rope": {"text": "It hangs from a beam."},
    "table": {"text": "Scrubbed white, with some matches on it."},
    "safe": {"text": "Green enamel."},
    "cow": {"text": "She chews."},
}
ACTIONS = [{"say": ["crack the safe"], "do": [{"goto": "yard"}]}]
GEAR = ["warhammer", "dungeon_rations", "healing_potion"]


@pytest.fixture
def player(start):
    return start(dungeon({"things": THINGS, "actions": ACTIONS}, {"gear": GEAR}))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I open the chest", "Oak, with a split lid"),
        ("I go through the chest", "holds nothing else of note"),
        ("I stoke the stove", "burns a little brighter"),
        ("I pick up the kettle", "You lift the kettle"),
        ("I swing on the rope", "It bears your weight"),
        ("I move the table", "nothing behind or beneath"),
        ("I jump on the table", "get down again"),
        ("I hide in the chest", "as a hiding place"),
        ("I push the cow", "stays put"),
        ("I put the bowl back", "as you found it"),
        ("I fill the bowl with food", "You fill the bowl with food"),
        ("I shake the healing potion", "You shake the healing potion"),
        ("I search for matches", "You look the table over. Scrubbed white"),
    ],
)
def test_a_harmless_act_gets_its_own_answer_and_costs_nothing(player, line, told):
    before = [(gear.id, gear.uses) for gear in player.hero.gear]
    reply = player.say(line)
    assert told in reply.text
    assert reply.turn == 0
    assert [(gear.id, gear.uses) for gear in player.hero.gear] == before


def test_a_description_is_labelled_and_given_once(player):
    assert "You look the stove over. Black iron." in player.say("I kick the stove").text
    assert "Black iron" not in player.say("I touch the stove").text


def test_several_descriptions_are_each_labelled(player):
    text = player.say("look at the bowl and the rope").text
    assert "bowl over. Licked clean.\nYou look the rope over. It hangs" in text


def test_a_thing_with_a_real_use_is_never_called_empty(player):
    text = player.say("I open the safe").text
    assert "holds nothing" not in text
    assert "Crack the safe" in text


def test_a_plain_meal_comes_from_the_pack(player):
    assert "dungeon rations" in player.say("I eat something").text


def test_one_paragraph_is_not_printed_twice(start):
    text = "A long grey heron stands on one leg in the far corner."
    player = start(dungeon({"things": {"heron": {"text": text}}}))
    assert player.say("x heron. examine the heron").text.count(text) == 1


def test_a_look_through_a_door_just_opened_shows_who_is_there(start):
    scene = {"exits": {"south": {"to": "yard", "aliases": ["door"]}}}
    yard = {"yard": {"exits": {"north": "here"}, "enemies": ["goblin"]}}
    player = start(dungeon(scene, scenes=yard))
    assert "can make out a goblin" in player.say("open the door", "I look inside").text
    assert player.state.scene == "here"


def test_a_strong_hero_who_names_no_weapon_leaves_the_precise_one_sheathed(start):
    items = {"pin": {"tags": ["close", "precise", "+2 damage"]}}
    scenario = against(hero={"gear": ["pin", "warhammer"]}) | {"items": items}
    player = start(scenario)
    player.hero.wielding = None
    assert "(with your warhammer)" in player.say("hit the brute").text
