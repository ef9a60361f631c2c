"""People: topics, secrets, wants, memory, trade and accusations."""

import pytest

from tests.support import dungeon

ANN = {
    "name": "Ann",
    "pronoun": "she",
    "greeting": "Morning.",
    "want": "She could do with a light.",
    "wants": {"torch": [{"coins": 3}]},
    "topics": {
        "weather": {"text": "Wet.", "say": ["the weather", "rain"]},
        "cellar": {"text": "He is under it.", "secret": True, "do": {"clue": "body"}},
    },
}


def village(start, *dice, scene=None, ann=None, **sections):
    scene = {"people": ["ann"]} | (scene or {})
    people = {"ann": ANN | (ann or {}), "bo": {"name": "Bo"}}
    hero = {"gear": ["torch", "warhammer"], "coins": 20}
    scenario = dungeon(scene, hero, people=people, clues={"body": "A body."}, **sections)
    return start(scenario, dice=list(dice))


def test_a_greeting_shows_wants_and_topics_but_no_secret(start):
    player = village(start)
    text = player.say("I say hello to Ann").text
    assert all(words in text for words in ("Morning.", "a light", "the weather"))
    assert "cellar" not in text + " ".join(player.game.completions())


def test_a_topic_is_reached_by_any_of_its_words(start):
    assert "Wet." in village(start).say("ask her about all this rain").text


@pytest.mark.parametrize(
    "leverage", ["persuade Ann", "threaten Ann", "bribe Ann", "give Ann the torch"]
)
def test_a_secret_is_kept_until_there_is_leverage(start, leverage):
    player = village(start, 6, 6)
    assert "under it" not in player.say("ask Ann about the cellar").text
    player.say(leverage)
    assert "under it" in player.say("ask Ann about the cellar").text
    assert "A body." in player.say("journal").text


@pytest.mark.parametrize(
    ("treatment", "memory"),
    [("threaten Ann", "threats"), ("give Ann the torch", "kindness"), ("punch Ann", "reach")],
)
def test_people_remember_how_they_were_treated(start, treatment, memory):
    assert memory in village(start, 6, 6).say(treatment, "yes", "south", "north", "greet Ann").text


def test_a_hostile_person_answers_nothing(start):
    player = village(start, ann={"attitude": "hostile"})
    assert "Wet." not in player.say("ask Ann about the weather").text


def test_an_unwanted_gift_is_kept(start):
    assert "warhammer" in village(start).say("give the warhammer to Ann").state.items


def test_a_bare_attack_never_picks_a_friend(start):
    player = village(start)
    assert player.say("attack").turn == 0
    assert player.game.world.acquaintance("ann").attitude == 0


def test_a_person_who_can_fight_becomes_a_foe(start):
    player = village(start, 1, 1, ann={"enemy": "shrew"}, enemies={"shrew": {"hp": 9}})
    assert player.say("attack Ann").state.foes == {"shrew": 9}
    assert player.game.world.people == []
    assert "Ann 9/9" in player.say("examine Ann").text


def market(start):
    items = {"lamp": {"price": 15}, "cheese": {"price": 2}, "torch": {"name": "torch"}}
    return village(start, scene={"sells": ["lamp", "cheese"]}, items=items)


def test_buying_and_selling(start):
    player = market(start)
    assert "lamp (15)" in player.reply.text
    assert player.say("I buy a lamp").state.coins == 5
    assert player.say("buy a lamp").turn == 1, "it cannot be afforded twice"
    assert player.say("sell the lamp").state.coins == 12
    assert "torch" in player.say("sell the torch").state.items, "what has no price is never sold"


def test_a_vague_purchase_lists_the_goods(start):
    assert market(start).say("buy something").options == ["lamp", "cheese"]


MYSTERY = {
    "culprit": "bo",
    "suspects": ["ann", "bo"],
    "proof": "knows body",
    "solved": {"end": "win"},
    "unproven": ["He walks.", {"end": "lose"}],
    "wrong": ["She hangs.", {"end": "lose"}],
}


@pytest.mark.parametrize(
    ("lines", "ending", "words"),
    [
        (["give Ann the torch", "ask Ann about the cellar", "I accuse Bo", "yes"], "win", "won"),
        (["accuse Bo", "yes"], "lose", "He walks."),
        (["accuse Ann", "yes"], "lose", "She hangs."),
        (["accuse Ann", "not yet"], None, "keep it"),
    ],
)
def test_an_accusation_solves_the_case_or_botches_it(start, lines, ending, words):
    reply = village(start, mystery=MYSTERY).say(*lines)
    assert reply.state.ending == ending
    assert words in reply.text


def test_goods_are_bought_by_the_number_and_sold_by_the_pack(start):
    items = {"lint": {"price": 4, "tags": ["3 uses"]}}
    player = village(start, scene={"sells": ["lint"]}, items=items)
    assert player.say("buy three lint").state.coins == 8
    assert player.say("sell the lint").state.coins == 10
    assert player.game.world.carried("lint").uses == 6


def test_an_absent_person_is_named_only_once_met(start):
    player = village(start, ann={"aliases": ["landlady"]})
    assert "Ann" not in player.say("south", "talk to the landlady").text
    reply = player.say("north", "greet Ann", "south", "talk to the landlady")
    assert reply.text == 'Ann is not here.\nYou could "go to Ann", at Here.'
    assert player.say("go to Ann").state.scene == "here"
