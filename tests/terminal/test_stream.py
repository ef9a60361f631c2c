"""The JSON stream and the exit statuses, which other programs rely on."""

import json
import subprocess
import threading
from contextlib import contextmanager

import pytest

import solo
from solo.cli import main
from tests.support import SOLO, YARD, run_solo
from tests.terminal.window import PATIENCE

FIELDS = {"turn", "text", "reading", "events", "options", "state"}


@contextmanager
def conversation(*arguments):
    """Gives a function that sends a line, if there is one, and waits for one line of JSON."""
    pipe = subprocess.PIPE
    with subprocess.Popen([*SOLO, *map(str, arguments)], stdin=pipe, stdout=pipe) as child:

        def ask(line=None):
            if line is not None:
                child.stdin.write(line + b"\n")
                child.stdin.flush()
            return json.loads(child.stdout.readline().decode("ascii"))

        watchdog = threading.Timer(PATIENCE, child.kill)
        watchdog.start()
        try:
            yield ask
        finally:
            watchdog.cancel()
            child.kill()


def test_each_line_is_answered_and_saved_before_the_next_is_sent():
    start = ("--scene", "mob", "--dice", "5,4,6", "--name", "brawl")
    with conversation("play", YARD, "--json", *start) as ask:
        opening = ask()
        assert set(opening) >= FIELDS
        assert opening["state"]["foes"] == {"goblin": 3, "goblin_2": 3, "goblin_3": 3}
        assert opening["state"]["items"] == ["hammer", "chainmail", "bow", "arrows"]
        asked = ask(b"hit the first goblin with my hammer")
        assert (asked["turn"], asked["options"]) == (0, ["safe", "press"])
        reading = {"action": "melee", "sure": True, "target": "goblin", "item": "hammer"}
        assert asked["reading"].items() >= reading.items()
        (roll,) = (event for event in asked["events"] if event["type"] == "roll")
        rolled = {"move": "hack_and_slash", "dice": [5, 4], "total": 11, "outcome": "success"}
        assert roll.items() >= rolled.items()
    # It was killed, with no chance to save on the way out.
    with conversation("resume", "brawl", "--json") as ask:
        assert ask()["options"] == ["safe", "press"]
        answered = ask(b"1")
        assert (answered["turn"], answered["options"]) == (1, [])
        assert answered["state"]["foes"]["goblin"] == 0


ODD_LINES = [b"", b"  \r", b"\xff\x00\x1b[2J", b"a\rb\x0bc\xe2\x80\xa8d", b"x" * 100_000]


def test_lines_that_are_not_turns_get_one_reply_each():
    lines = [*ODD_LINES, b"look", b"help", b"undo", b"save", b"go up"]
    command = [*SOLO, "play", YARD, "--json"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True)
    replies = [json.loads(line) for line in done.stdout.decode("ascii").splitlines()]
    assert (done.returncode, done.stderr, len(replies)) == (0, b"", 1 + len(lines))
    assert all(set(reply) >= FIELDS and reply["turn"] == 0 for reply in replies)


def test_an_ending_can_be_undone_and_replay_leaves_it_out(capsys):
    lines = ["north", "take key", "east", "look", "undo", "south"]
    done = run_solo("play", YARD, "--json", "--name", "heist", lines=lines)
    printed = done.stdout.splitlines()
    endings = [json.loads(line)["state"]["ending"] for line in printed]
    assert (done.returncode, endings) == (0, [None, None, None, "win", "win", None, None])
    assert main(["replay", "heist", "--json"]) == 0
    assert capsys.readouterr().out.splitlines() == [printed[n] for n in (0, 1, 2, 6)]
    assert main(["saves", "--json"]) == 0
    (save,) = json.loads(capsys.readouterr().out)
    assert (save["name"], save["scenario"], save["turn"]) == ("heist", "yard", 3)


def test_death_is_not_an_error():
    start = ("--scene", "hill", "--dice", "3,3,1,1,1,1")
    done = run_solo("play", YARD, "--json", *start, lines=["hit the giant"])
    assert done.returncode == 0
    assert json.loads(done.stdout.splitlines()[-1])["state"]["ending"] == "lose"


def test_interpret_answers_each_line_at_once():
    with conversation("interpret") as ask:
        assert ask(b"I stab the orc, then run away")["action"] == "melee"
        assert [ask(line)["action"] for line in ODD_LINES[:3]] == ["none"] * 3
        assert "action" in ask(ODD_LINES[3])
        assert "error" in ask(ODD_LINES[4])
        assert ask(b"go north\r")["action"] == "go"


def test_interpret_in_a_scene():
    done = run_solo("interpret", YARD, "--scene", "bridge", lines=["shoot the troll"])
    reading = json.loads(done.stdout)
    assert (reading["action"], reading["target"]) == ("ranged", "troll")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "no-such-tale", "--json"], "no file, folder or bundled adventure"),
        (["play", str(YARD), "--json", "--hero", "jral"], "did you mean 'jarl'?"),
        (["play", str(YARD), "--json", "--scene", "brige"], "did you mean 'bridge'?"),
        (["play", str(YARD), "--json", "--name", "taken"], "taken"),
        (["resume", "takne", "--json"], "did you mean 'taken'?"),
        (["resume", "\x1b[2J"], "save"),
        (["interpret", "--scene", "yard"], "need a scenario"),
    ],
)
def test_a_refusal_is_status_1_with_the_cause_off_the_stream(capsys, arguments, cause):
    solo.play(YARD, name="taken").close()
    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert (out, err[:6]) == ("", "solo: ")
    assert cause in err
    assert err.strip().isprintable()


@pytest.mark.parametrize(
    "arguments", [["dance"], ["play"], ["play", "x", "--dice", "0"], ["play", "x", "--seed", "y"]]
)
def test_wrong_usage_is_status_2(capsys, arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert "usage: solo" in capsys.readouterr().err


def test_check_prints_located_problems(capsys, tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("title: T\nrules: mspe\nstart: hal\nscenes: {hall: {}}\n")
    assert main(["check", str(path)]) == 1
    assert f"{path}:3:8: error: unknown scene 'hal'" in capsys.readouterr().out
    assert main(["check", str(YARD)]) == 0
