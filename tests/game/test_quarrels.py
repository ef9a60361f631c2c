"""A fight as it has gone so far, and foes that are out of reach."""

from tests.support import against, dungeon


def test_the_foe_that_struck_is_the_one_struck_back(start):
    player = start(against(placed={"count": 3}))
    player.script(3, 3, 1, 1)
    player.say("I hit the third brute", "I look at the first brute")
    player.script(6, 6, 5)
    player.say("I swing at the one who hurt me", "1")
    assert player.events("damage")[0]["to"] == "brute_3"


def test_a_foe_in_the_next_scene_is_pointed_out(start):
    here = {"text": "Through the slit you can see a lookout."}
    yard = {"title": "The Yard", "exits": {"north": "here"}, "enemies": ["lookout"]}
    enemies = {"lookout": {"hp": 3, "damage": "d6"}}
    player = start(dungeon(here, scenes={"yard": yard}, enemies=enemies))
    text = player.say("I shoot him").text
    assert "the lookout" in text
    assert '"go south"' in text


def test_a_shot_at_several_says_which_it_takes(start):
    player = start(against(placed={"count": 2}))
    assert "one target to a shot" in player.say("I shoot both brutes").text


def test_a_beast_scents_what_is_next_door_and_tells_no_history(start):
    here = {"lore": "A king was crowned here."}
    yard = {"exits": {"north": "here"}, "enemies": ["lookout"]}
    enemies = {"lookout": {"hp": 3, "damage": "d6"}}
    scenario = dungeon(here, scenes={"yard": yard}, enemies=enemies)
    scenario["heroes"] = {"wren": {"class": "ranger"}}
    player = start(scenario)
    while player.reply.options:
        player.say("1")
    beast = player.game.world.scenario.people[player.hero.followers[0].id].name
    text = player.say(f"{beast}, pick up the scent").text
    assert "a lookout comes from the south" in text
    assert "crowned" not in text
