"""`solo delve` itself."""

import json
import os
import re

import pytest

from solo.delve import Delver, dungeon, open_delve
from solo.game import careers
from tests.support import run_solo


def replies(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_tells_the_seed_which_gives_the_same_game_again():
    lines = ["go in", "search", "attack"]
    first = replies(run_solo("delve", "--json", "--hero", "thief", lines=lines))
    seed = re.search(r"--seed (\d+)", first[0]["text"])[1]
    other_hashes = os.environ | {"PYTHONHASHSEED": "7"}
    again = run_solo(
        "delve", "--json", "--hero", "thief", "--seed", seed, lines=lines, env=other_hashes
    )
    assert replies(again) == first


def test_a_delve_can_be_resumed_and_replayed():
    played = replies(run_solo("delve", "--json", "--seed", 5, "--name", "pit", lines=["go in"]))
    assert played[1]["state"]["scene"] != played[0]["state"]["scene"]
    assert replies(run_solo("resume", "pit", "--json"))[0]["state"] == played[1]["state"]
    assert replies(run_solo("replay", "pit", "--json")) == played


def test_write_gives_the_same_scenario_and_overwrites_nothing(tmp_path, saves):
    file = tmp_path / "pit.yaml"
    assert run_solo("delve", "--seed", 5, "--hero", "bard", "--write", file).returncode == 0
    assert [file.read_text("utf-8")] == list(dungeon(5, Delver("bard")).files.values())
    assert "no problems" in run_solo("check", file).stdout
    assert not saves.exists()
    file.write_text("mine")
    refused = run_solo("delve", "--write", file)
    assert (refused.returncode, file.read_text()) == (1, "mine")
    assert "already exists" in refused.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--hero", "theif"], 1, "did you mean 'thief'"),
        (["--write", ""], 1, "needs a file's name"),
        (["--write", "x", "--json"], 2, "--write plays no game"),
        (["--hero", "new", "--json"], 2, "asks questions"),
    ],
)
def test_bad_input_is_named(arguments, status, message):
    done = run_solo("delve", *arguments)
    assert done.returncode == status
    assert message in done.stderr


def test_a_hero_from_the_roster_gets_a_dungeon_for_their_level(delve):
    player = delve(1, "thief")
    player.hero.level = 6
    careers.retire(player.game.save, player.game.world)
    assert open_delve(2, "pell").source.files == dungeon(2, Delver("thief", 6)).files
    assert delve(2, "pell").hero.level == 6
