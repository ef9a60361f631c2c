"""Plain text through pipes, and streams that are closed, full or in another encoding."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.support import SOLO, YARD, dungeon, run_solo, scenario_file

PLAY = shlex.join([*SOLO, "play", str(YARD)])


def shell(command, typed=b"", **environment):
    return subprocess.run(
        command, shell=True, input=typed, capture_output=True, env=os.environ | environment
    )


def imported(*arguments):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = run_solo(*arguments, lines=["look"], env=environment)
    assert done.returncode == 0
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_pipes_do_without_prompt_toolkit(flags):
    modules = imported("play", YARD, *flags)
    assert "tinydb" in modules
    assert "prompt_toolkit" not in modules


def test_plain_at_a_terminal_does_without_prompt_toolkit(window):
    game = window("play", YARD, "--hero", "jarl", "--plain", PYTHONPROFILEIMPORTTIME="1")
    assert "tinydb" in game.received
    assert "prompt_toolkit" not in game.received


def test_interpret_alone_loads_no_game():
    modules = imported("interpret")
    assert "solo.language.lexicon" in modules
    assert not modules & {"solo.scenario.load", "solo.rules", "tinydb", "prompt_toolkit"}


def test_a_transcript_survives_any_bytes():
    typed = b"\xef\xbb\xbfnorth\r\n\xff\x00\x1b[2J\r\nnote caf\xc3\xa9\r\njournal\r\nnorth"
    done = shell(PLAY, typed, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    shown = done.stdout.decode("ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "> north\nThe Gatehouse\n" in shown
    assert "cafe" in shown.partition("> journal")[2]
    assert "The portcullis is down." in shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["latin-1", "cp437"])
def test_a_legacy_terminal(tmp_path, encoding):
    path = scenario_file(dungeon({"text": "Zoë’s café — 龍."}), tmp_path)
    done = shell(shlex.join([*SOLO, "play", str(path)]), PYTHONIOENCODING=encoding)
    assert "Zoë's café -- ??." in done.stdout.decode(encoding)


def test_closed_input_is_the_end_of_input():
    done = shell(f"{PLAY} <&- 2>&-")
    assert done.returncode == 0
    assert b"solo resume" in done.stdout


def test_closed_output_is_refused(saves):
    done = shell(f"{PLAY} >&-")
    assert done.returncode == 1
    assert done.stderr.startswith(b"solo: standard output is closed")
    assert not saves.exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk():
    done = shell(f"{PLAY} >/dev/full", LC_ALL="C")
    assert done.returncode == 1
    assert done.stderr == b"solo: input or output failed: No space left on device\n"


def test_a_reader_that_leaves_early():
    done = shell(f"{PLAY} | head -1", b"look\n" * 5000)
    assert (done.stdout, done.stderr) == (b"Practice Yard\n", b"")
