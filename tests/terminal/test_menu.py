"""The title menu, through a pipe."""

import json

from solo.scenario import catalogue
from solo.scenario.source import FIRST
from tests.support import YARD, run_solo


def saved():
    return json.loads(run_solo("saves", "--json").stdout)


def test_a_newcomer_who_only_presses_enter_plays_the_first_adventure():
    done = run_solo(lines=["", "", "quit"])
    assert f"1. Start here: {catalogue.cover(FIRST).title}, a ten-minute" in done.stdout
    assert [save["scenario"] for save in saved()] == [FIRST]


def test_a_new_dungeon_starts_and_can_be_continued():
    done = run_solo(lines=["a new dungeon", "thief", "quit"])
    [save] = saved()
    assert (done.returncode, save["title"] in done.stdout) == (0, True)
    assert f"1. Continue: {save['hero']} in {save['title']}" in run_solo().stdout


def test_continue_offers_the_newest_game_that_can_go_on(saves):
    for name, scene in (("old", "mob"), ("going", "yard"), ("broken", "mob")):
        run_solo("play", YARD, "--name", name, "--scene", scene)
    (saves / "broken" / "game.json").write_text("{")
    assert [save["name"] for save in saved()] == ["broken", "going", "old"]
    assert "solo resume going" in run_solo(lines=["continue", "quit"]).stdout
