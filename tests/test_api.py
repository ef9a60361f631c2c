"""The public Python API."""

import json

import pytest

import solo
from tests.support import YARD, run_solo


def test_every_public_name_exists_and_is_documented():
    assert all(getattr(solo, name).__doc__ for name in solo.__all__)
    assert not hasattr(solo, "Game")


def test_replies_are_those_of_the_json_stream():
    lines = ["hall", "hit the goblin", "safe", "inventory"]
    done = run_solo("play", YARD, "--json", "--seed", 7, "--dice", "5,4", lines=lines)
    with solo.play(YARD, seed=7, dice=[5, 4]) as game:
        replies = [game.opening, *map(game.send, lines)]
    assert json.loads(json.dumps(replies)) == [json.loads(row) for row in done.stdout.splitlines()]


def test_a_game_resumes_from_the_folder_it_was_given(tmp_path, saves):
    folder = tmp_path / "elsewhere"
    with solo.play(str(YARD), hero="cadeus", scene="gatehouse", saves=folder) as game:
        game.send("take the key")
    with solo.resume(game.name, saves=folder) as again:
        assert again.opening["state"]["items"] == ["sword", "dagger", "key"]
        assert again.send("east")["state"]["ending"] == "win"
    assert not saves.exists()


def test_a_save_has_one_player_at_a_time():
    with solo.play(YARD, name="mine"), pytest.raises(solo.SoloError, match="mine"):
        solo.resume("mine")
    with solo.resume() as game:
        assert game.name == "mine"


def test_changing_a_reply_does_not_change_the_game():
    with solo.play(YARD) as game:
        game.opening["state"]["items"].clear()
        game.send("north")["state"]["items"].clear()
        assert "hammer" in game.opening["state"]["items"]
        assert "hammer" in game.send("look")["state"]["items"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hero": "jral"}, "did you mean 'jarl'"),
        ({"scene": "brige"}, "did you mean 'bridge'"),
        ({"difficulty": "grin"}, "did you mean 'grim'"),
        ({"dice": [0]}, "dice"),
        ({"name": "../up"}, "name"),
    ],
)
def test_a_refusal_is_a_solo_error_and_leaves_no_save(saves, options, cause):
    with pytest.raises(solo.SoloError, match=cause):
        solo.play(YARD, **options)
    assert not list(saves.glob("*"))


def test_check(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("title: T\nrules: mspe\nstart: hal\nscenes: {hall: {}}\n")
    assert f"{path}:3:8: error: unknown scene 'hal'; did you mean 'hall'?" in solo.check(path)
    assert not [problem for problem in solo.check(YARD) if ": error: " in problem]
    with pytest.raises(solo.SoloError, match="no file"):
        solo.check(tmp_path / "gone.yaml")
