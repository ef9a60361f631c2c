"""The roster, guided creation and looking up the rules."""

import json

import pytest

import solo
from solo.store import roster
from tests.support import PRECINCT, YARD, against, dungeon, run_solo


def win_the_yard(start):
    player = start(YARD, scene="gatehouse")
    player.hero.health, player.hero.level = 11, 2
    assert "roster" in player.say("take the key", "east").text
    return player


def test_a_survivor_carries_level_gear_and_wounds_onward(start):
    win_the_yard(start)
    [listed] = json.loads(run_solo("heroes", "--json").stdout)
    assert (listed["id"], listed["level"], listed["health"]) == ("jarl", 2, 11)
    player = start(against() | {"heroes": {}}, hero="jarl", dice=[3, 3, 4, 3])
    assert (player.hero.level, player.reply.state.health, player.reply.state.ammo) == (2, 11, 3)
    assert "key" not in player.reply.state.items, "a story's key stays in its story"
    state = player.say("hit the brute with my hammer").state
    assert (state.foes, state.health) == ({"brute": 26}, 9)


def test_a_veterans_game_resumes_without_the_roster(start, saves):
    win_the_yard(start)
    start(dungeon(), hero="roster:jarl", name="next").game.close()
    (saves / roster.FILE).unlink()
    with solo.resume("next") as game:
        assert "changed" not in game.opening["text"]
        assert "warhammer" in game.send("inventory")["text"]


def test_old_gear_never_stands_in_for_the_new_adventures_items(start):
    win_the_yard(start)
    scene = {"exits": {"south": {"to": "yard", "if": "has hammer"}}}
    player = start(dungeon(scene, items={"hammer": {"name": "sacred hammer"}}), hero="roster:jarl")
    assert player.say("south").state.scene == "here"


def test_winning_again_updates_the_hero_and_undo_makes_no_twin(start, saves):
    win_the_yard(start).say("undo", "east")
    start(YARD, hero="roster:jarl", scene="gatehouse").say("take the key", "east")
    [veteran] = roster.veterans(saves)
    assert veteran.adventures == ["Practice Yard"] * 2


def test_the_dead_do_not_join(start, saves):
    start(YARD, scene="hill", dice=[3, 3, 1, 1, 1, 1]).say("attack the giant")
    assert roster.veterans(saves) == []


def test_a_hero_cannot_cross_to_the_other_game(start):
    win_the_yard(start)
    with pytest.raises(solo.SoloError, match="other rules"):
        start(PRECINCT, hero="jarl")


def test_a_damaged_roster_is_named_and_kept_and_the_win_stands(start, saves):
    player = start(YARD, scene="gatehouse")
    (saves / roster.FILE).write_text("{oops")
    reply = player.say("take the key", "east")
    assert (reply.state.ending, "damaged" in reply.text) == ("win", True)
    assert (saves / roster.FILE).read_text() == "{oops"
    assert run_solo("heroes").returncode == 1


@pytest.mark.parametrize("scenario", [YARD, PRECINCT], ids=lambda path: path.stem)
def test_guided_creation_with_every_default(scenario):
    done = run_solo("play", scenario, "--hero", "new", lines=["Call me Wren.", *[""] * 60, "sheet"])
    assert done.returncode == 0, done.stderr
    assert "Wren: level 1" in done.stdout


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hack and slash", "Dungeon World"),
        ("Magic Missile", "2d4"),
        ("ankheg", "10 HP, 3 armor"),
        ("will-o-wisp", "HP"),
        ("observation", "Private Eyes"),
        ("precise", "DEX"),
    ],
)
def test_looking_up_the_rules(name, words):
    assert words in run_solo("rules", *name.split()).stdout


def test_an_unknown_entry_gets_a_suggestion(start):
    done = run_solo("rules", "ankeg")
    assert (done.returncode, "did you mean 'ankheg'" in done.stderr) == (1, True)
    assert "10 HP" in start(YARD).say("rules ankheg").text
