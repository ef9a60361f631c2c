"""The later part of a line: done if it asks for something new, and passed over if it does not."""

import pytest

from tests.support import against, dungeon

THINGS = {
    "things": {
        "crow": {"name": "dead crow", "text": "Its neck is broken."},
        "map": {"text": "Three islands."},
        "ledger": {"name": "green ledger", "text": "Dusty."},
        "capstan": {"text": "Oak."},
        "barrels": {"name": "powder barrels", "tags": ["flammable"]},
    },
    "actions": [
        {"say": ["pull the ledger"], "do": "A panel slides back."},
        {"say": ["turn the capstan"], "do": "The chain comes up."},
    ],
}
TOPICS = {
    "pass": {"say": ["the pass"], "text": "You are a tax clerk."},
    "tea": {"say": ["tea"], "text": "It is stewed."},
    "mayor": {"say": ["the mayor", "where is the mayor"], "text": "Out fishing."},
    "letter": {"say": ["the letter"], "text": "That is his hand."},
    "will": {"say": ["the will"], "secret": True, "text": "I forged it."},
    "miller": {"say": ["the miller"], "text": "A fine man."},
}


def with_ann(start):
    ann = {"name": "Ann", "pronoun": "she", "topics": TOPICS, "wants": {"letter": "Thanks."}}
    return start(
        dungeon(
            {"people": ["ann"]},
            {"gear": ["letter"]},
            people={"ann": ann, "bo": {"name": "Sergeant Bo"}},
            items={"letter": {"text": "Dear Sir."}},
            scenes={"yard": {"title": "The Mayor's Yard", "exits": {"north": "here"}}},
        )
    )


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I look at the map. That green ledger looks odd; I pull it.", "A panel slides back."),
        ("I kneel by the crow and try to work out what killed it", "Its neck is broken."),
        ("I read the map, then see about that crow", "Its neck is broken."),
    ],
)
def test_it_is_not_lost(start, line, told):
    assert told in start(dungeon(THINGS)).say(line).text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I study the map and memorise the route", "Three islands."),
        ("I set my shoulder to the capstan and turn it", "The chain comes up."),
    ],
)
def test_it_adds_nothing_to_the_one_deed(start, line, told):
    assert start(dungeon(THINGS)).say(line).text == told


def test_a_means_that_the_scene_lacks_does_not_stop_its_purpose(start):
    player = start(against(scene=THINGS, hero={"gear": ["warhammer", "torch"]}))
    player.script(6, 6)
    player.say("I strike a spark with my hammer to set off the barrels")
    assert player.game.world.place.wrecked == ["barrels"]


@pytest.mark.parametrize("line", ["I climb through", "I climb through and look around"])
def test_to_climb_through_is_to_go(start, line):
    player = start(dungeon())
    player.say(line)
    assert player.state.scene == "yard"


def test_a_door_passed_is_not_left_to_unlock(start):
    door = {"to": "yard", "aliases": ["iron door"]}
    yard = {"enemies": ["goblin"], "exits": {"north": "here"}}
    player = start(dungeon({"exits": {"south": door}}, scenes={"yard": yard}))
    assert "undone" not in player.say("I go south and unlock the iron door").text


def test_a_question_in_other_words_gets_no_shrug(start):
    text = with_ann(start).say("Tell me about the pass. Who would I be?").text
    assert text == "You are a tax clerk."


def test_words_that_go_with_a_gift_raise_no_topic(start):
    text = with_ann(start).say('I hand her the letter. "Nothing but tea all day? Here."').text
    assert "Thanks." in text
    assert "stewed" not in text


def test_where_someone_is_is_not_the_way_to_what_is_theirs(start):
    player = with_ann(start)
    assert player.say("s", "n", "Where is the mayor?").text == "Out fishing."


def test_read_this_is_said_while_showing_it(start):
    assert with_ann(start).say("Here, read this letter").text == "That is his hand."
    assert with_ann(start).say("I read this letter").text == "Dear Sir."


def test_a_plea_after_an_evasion_is_not_answered_by_a_name_in_it(start):
    player = with_ann(start)
    player.say("ask Ann about the will")
    player.script(6, 6)
    assert "I forged it." in player.say("The miller is going to hang for this. Please.").text


def test_to_demand_to_speak_to_someone_asks_for_them(start):
    assert "Sergeant Bo is not here" in with_ann(start).say("I demand to speak to Sergeant Bo").text


@pytest.mark.parametrize(
    ("hero", "line", "told"),
    [
        ({"class": "thief", "gear": ["dagger"]}, "I backstab the brute", "Backstab needs a foe"),
        ({"class": "paladin"}, "I lay hands on her", "reaches only you"),
    ],
)
def test_a_move_that_cannot_apply_says_why(start, hero, line, told):
    player = start(against(hero=hero, pronoun="he"))
    player.hero.health -= 3
    assert told in player.say(line).text


def test_the_verb_of_a_question_is_no_part_of_what_it_asks_about(start):
    text = with_ann(start).say("Does that tractor run?").text
    assert "about that tractor." in text


def test_each_of_a_list_of_things_is_checked(start):
    line = "I check the ledger, the map and the capstan for whatever he was working on."
    text = start(dungeon(THINGS)).say(line).text
    assert all(told in text for told in ("Dusty.", "Three islands.", "Oak."))


def test_a_look_is_not_followed_by_a_shrug_at_what_it_showed(start):
    text = start(dungeon(THINGS)).say("I look at the map. How many are there?").text
    assert text == "Three islands."
