"""A line that disowns the one before takes it back, and plays what was meant."""

import pytest

from tests.support import against, dungeon


def shop(start, **options):
    here = {
        "people": ["ann"],
        "items": ["lamp", "rope"],
        "sells": ["pie"],
        "exits": {"south": "yard", "east": "barn"},
    }
    people = {"ann": {"name": "Ann", "topics": {"mayor": {"text": "Out fishing."}}}}
    items = {"lamp": {}, "rope": {}, "pie": {"price": 2}}
    scenes = {"barn": {"exits": {"west": "here"}}}
    scenario = dungeon(here, {"coins": 5}, people=people, items=items, scenes=scenes)
    return start(scenario, **options)


def carried(player):
    return {gear.id for gear in player.hero.gear}


@pytest.mark.parametrize(
    "line",
    [
        "No, I meant the rope",
        "I meant the rope.",
        "Wait, I meant to take the rope",
        "That's not what I meant. I pick up the rope.",
        "No, I didn't take the lamp, I meant I grabbed the rope!",
    ],
)
def test_what_was_meant_is_played_in_its_place(start, line):
    player = shop(start)
    reply = player.say("take the lamp", line)
    assert reply.text.startswith('Taken back: "take the lamp".')
    assert carried(player) & {"lamp", "rope"} == {"rope"}
    assert player.state.turn == 1


def test_a_wrong_turning_is_taken_again_from_where_it_began(start):
    player = shop(start)
    player.say("go south", "no, I meant east")
    assert (player.state.scene, player.state.turn) == ("barn", 1)


def test_a_denial_alone_undoes_the_deed_until_it_is_redone(start):
    player = shop(start)
    player.say("buy a pie", "I didn't want to buy a pie. Give me my money back.")
    assert (player.hero.coins, "pie" in carried(player)) == (5, False)
    player.say("redo")
    assert (player.hero.coins, "pie" in carried(player)) == (3, True)


@pytest.mark.parametrize(
    "line",
    [
        "I meant to ask about the mayor",
        "I didn't mean to frighten you",
        "I didn't mean to shout",
        "Sorry, I meant no harm",
        "No, I meant nothing by it",
    ],
)
def test_an_apology_or_an_afterthought_takes_nothing_back(start, line):
    player = shop(start)
    player.say("take the lamp", line)
    assert "lamp" in carried(player)


def test_only_the_very_last_line_is_taken_back(start):
    player = shop(start)
    player.say("take the lamp", "take the moon", "no, I meant to take the rope")
    assert "lamp" in carried(player)


def test_an_answer_is_not_taken_back(start):
    player = shop(start)
    player.say("ask Ann about the mayor", "no, I meant the lamp")
    assert player.state.people["ann"].told == ["mayor"]


def test_regret_for_a_blow_is_the_heros_own(start):
    player = start(against(hp=1), dice=[6, 6, 6])
    assert "Taken back" not in player.say("attack", "I didn't want to kill him.").text


def test_nothing_is_taken_back_in_an_ironman_game(start):
    player = shop(start, ironman=True)
    player.say("take the lamp", "no, I meant to take the rope")
    assert "lamp" in carried(player)


@pytest.mark.parametrize(
    "line", ["No! Not like that. Undo that.", "Wait, I only looked at the lamp, I didn't take it."]
)
def test_a_protest_takes_the_line_back(start, line):
    player = shop(start)
    assert player.say("take the lamp", line).text.startswith("Taken back")
    assert "lamp" not in carried(player)
