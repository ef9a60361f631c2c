import pytest

from solo.rules.mspe import growth
from tests.mspe.cases import MAKE, MISS, at, case, modifiers, play

PUZZLE = {
    "say": ["work the puzzle"],
    "test": {"stat": "int", "skills": ["law"], "level": 2},
    "failure": ["No."],
    "once": False,
}


def test_a_roll_earns_dice_times_level_and_a_success_earns_practice_once(start):
    player = start(case(stats={"int": 14}, skills={"law": 1}, scene={"actions": [PUZZLE]}))
    play(player, "work the puzzle", *MISS)
    assert (player.hero.xp, player.hero.practice) == (10, {})
    for _ in range(2):
        play(player, "work the puzzle", *MAKE)
        assert (player.hero.xp, player.hero.practice) == (10, {"law": 50})


def test_a_foe_earns_strength_intelligence_and_constitution(start):
    player = start(case("mook", mook={"stats": {"str": 11, "int": 7, "con": 4}}))
    assert play(player, "punch the mook", 6, 1).hero.xp == 22


def test_a_skill_rises_with_use(start):
    player = start(case(at(50), skills={"pistol": 2}, gear=["revolver_38"]))
    player.hero.practice["pistol"] = 900
    assert play(player, "shoot the mook", *MAKE, 1, 1, 1).hero.skills == {"pistol": 2}
    play(player, "shoot the mook", *MAKE, 1, 1, 1)
    assert (player.hero.skills, player.hero.practice) == ({"pistol": 3}, {"pistol": 0})
    assert modifiers(play(player, "shoot the mook", *MISS).rolls[0])["pistol"] == 3


def test_the_level_table(start):
    player, table = start(case()), []
    for player.hero.level in range(1, 8):
        table.append(growth.next_level_at(player.game.world))
    assert table == [1_000, 3_000, 7_000, 15_000, 25_000, 45_000, None]


@pytest.mark.parametrize("line", ["level up", "rest for an hour"])
def test_a_level_gives_two_attribute_points_at_a_calm_moment(start, line):
    player = start(case(stats={"con": 12, "str": 30}))
    player.hero.xp = 1000
    assert "str" not in player.say(line).options
    player.say("constitution", "dexterity")
    hero = player.hero
    assert (hero.level, hero.stats["dex"], hero.max_health, hero.health) == (2, 11, 13, 13)
    assert "3000" in player.say("level up").text


def test_no_level_is_taken_in_a_fight(start):
    player = start(case("mook", mook={"stats": {"con": 4}}, house_rules={"level_2_points": 5}))
    player.hero.xp = 5
    assert not player.say("level up").options
    assert not play(player, "punch the mook", 6, 1).reply.options
    assert player.say("level up").options
