"""At a terminal, a game is begun in a child process and taken over at its first line."""

import json
import shutil
import time

import pytest

from solo.store import locks
from solo.store.storage import SaveError
from tests.support import YARD, run_solo
from tests.terminal.window import CTRL_D, ENTER, PATIENCE, Window

BEGIN = ("play", YARD, "--hero", "fighter", "--seed", 1, "--name", "mine")


def locked(folder):
    try:
        locks.lock(folder).release()
    except SaveError:
        return True
    return False


@pytest.mark.parametrize("cache", ["kept", "off"])
def test_it_is_the_same_game_as_through_a_pipe(window, saves, cache):
    game = window(*BEGIN, **{"SOLO_CACHE": cache} if cache == "off" else {})
    assert locked(saves / "mine")
    game.say("north")
    assert locked(saves / "mine")
    assert game.leave(CTRL_D) == 0
    assert [path.name for path in saves.iterdir()] == ["mine"]
    piped = run_solo(*BEGIN[:-1], "twin", "--json", lines=["north"]).stdout.splitlines()
    replayed = run_solo("replay", "mine", "--json").stdout.splitlines()
    assert list(map(json.loads, replayed)) == list(map(json.loads, piped))


def test_a_kill_at_the_first_prompt_leaves_the_opening_saved_and_no_lock(window, saves):
    window(*BEGIN).close()
    deadline = time.monotonic() + PATIENCE
    while locked(saves / "mine") and time.monotonic() < deadline:
        time.sleep(0.01)
    assert run_solo("resume", "mine").returncode == 0


def test_a_branch_is_made_once_and_keeps_the_authors_commands(window, saves):
    run_solo(*BEGIN, lines=["north"])
    game = window("resume", "mine", "--at", 0, "--name", "other", "--author")
    assert "The Bridge" in game.say("goto bridge")
    assert sorted(path.name for path in saves.iterdir()) == ["mine", "other"]


def test_a_fault_is_reported_once(saves):
    game = Window("play", YARD, "--scene", "nowhere", "--hero", "fighter")
    assert (game.leave(), game.text.count("no scene 'nowhere'"), saves.exists()) == (1, 1, False)


def test_a_save_that_vanishes_before_the_first_line_is_named(window, saves):
    game = window(*BEGIN)
    shutil.rmtree(saves / "mine")
    assert game.leave("lo\t", ENTER) == 1
    assert "solo: cannot write to" in game.text
    assert "Traceback" not in game.text
