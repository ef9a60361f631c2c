"""Kills, failed writes and locks. SOLO_KILLS=200 makes the kill test a long one."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from solo.game.game import Game
from solo.store import files
from solo.store.save import Save
from solo.store.storage import SaveError
from tests.saves.games import ASK, HEAVE, SACK, bytes_in, reopened, whole_state
from tests.support import ROOT, SOLO, run_solo

KILLS = int(os.environ.get("SOLO_KILLS", "5"))
# The command, with three plays to a file as under the `small_files` fixture.
SMALL_FILES = "import solo.store.files as f, solo.cli as c; f.PER_FILE = 3; c.main()"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "cwd": ROOT}


def test_a_turn_that_was_shown_survives_a_kill(mill, small_files, saves):
    """The twin is sent the same lines and never killed, so it says what the save must hold."""
    dice, twin = random.Random(KILLS), mill
    Game.resume("mill", at=0, branch_name="victim").close()
    landed = {"shown": 0, "unshown": 0, "mid-write": 0}
    for _ in range(KILLS):
        lines = dice.choices([SACK, HEAVE, "undo", "redo", "rewind 2"], [4, 4, 3, 1, 1], k=400)
        command = [sys.executable, "-c", SMALL_FILES, "resume", "victim", "--json"]
        with subprocess.Popen(command, **PIPES) as process:
            process.stdin.write("".join(f"{line}\n" for line in lines))
            process.stdin.flush()
            output = [process.stdout.readline() for _ in range(dice.randint(3, 10))]
            time.sleep(dice.uniform(0, 0.01))
            process.kill()
            output += process.stdout.readlines()
        shown = [json.loads(line) for line in output[1:] if line.endswith("\n")]
        landed["mid-write"] += any((saves / "victim").glob("*.tmp"))
        for line, reply in zip(lines, shown, strict=False):
            assert twin.say(line).text == reply["text"]
        with Game.resume("victim") as victim:
            saved = victim.save
            assert not list(saved.folder.glob("*.tmp"))
            if ahead := progress(saved) != progress(twin.game.save):
                twin.say(lines[len(shown)])  # saved, but killed before it could be shown
            assert progress(saved) == progress(twin.game.save)
            assert saved.history() == twin.game.save.history()
        landed["unshown" if ahead else "shown"] += 1
    print(
        f"{KILLS} kills, {saved.count} plays in {files.number_of(saved.count) + 1} files:", landed
    )
    assert saved.count > files.PER_FILE


def progress(save):
    return save.count, save.head.state, save.head.position, save.head.redo


class Crash(BaseException):
    pass


@pytest.mark.parametrize("line", [SACK, "undo"])
@pytest.mark.parametrize("plays", [2, 3])
@pytest.mark.parametrize(("call", "nth"), [("link", 1), ("fsync", 1), ("replace", 1), ("fsync", 2)])
def test_an_interruption_at_each_step_of_a_write_leaves_a_game_that_goes_on(
    mill, small_files, monkeypatch, line, plays, call, nth
):
    mill.say(*[SACK] * plays)
    real, calls = getattr(os, call), []

    def interrupted(*arguments, **options):
        calls.append(call)
        if len(calls) == nth:
            raise Crash
        return real(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, call, interrupted)
        try:
            mill.say(line)
        except Crash:
            renamed = (call, nth) == ("fsync", 2)
        else:
            renamed = True  # a new file has no previous one to link
    turn = plays + renamed * (1 if line == SACK else -1)
    assert Save(mill.game.save.folder).head.turn == mill.state.turn == turn
    assert f"Sacks: {turn + 1}" in mill.say(SACK).text
    assert reopened(mill).reply.turn == turn + 1


@pytest.mark.parametrize("line", [HEAVE, ASK, "undo", "note hello", "checkpoint a", "oracle"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_says_so_and_plays_nothing(mill, small_files, monkeypatch, line, code):
    mill.say(SACK, SACK, SACK)
    state, head = whole_state(mill), mill.game.save.head

    def refuse(*arguments, **options):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(*((os, "fsync") if code == errno.ENOSPC else (Path, "unlink")), refuse)
        with pytest.raises(SaveError, match=f"cannot write .*{os.strerror(code)}"):
            mill.say(line)
    assert (whole_state(mill), mill.game.question, mill.game.notes) == (state, None, [])
    assert Save(mill.game.save.folder).head == head
    assert mill.say(SACK).turn == reopened(mill).reply.turn == 4


def test_a_full_disk_ends_a_piped_game_without_a_reply(mill, saves):
    resource = pytest.importorskip("resource")
    mill.say(SACK)
    mill.game.close()
    room = (saves / "mill" / "turns-000000.json").stat().st_size + 3000
    done = run_solo(
        "resume", "mill", "--json", lines=[SACK] * 9,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )  # fmt: skip
    last = json.loads(done.stdout.splitlines()[-1])["turn"]
    assert (done.returncode, last < 10) == (1, True)
    assert done.stderr.startswith("solo: cannot write")
    assert not list((saves / "mill").glob("*.tmp"))
    assert reopened(mill).reply.turn == last


def test_a_read_only_folder_is_named_and_can_still_be_replayed(mill, solo, monkeypatch):
    mill.say(SACK)
    mill.game.close()
    real = os.open

    def read_only(path, flags, *arguments, **options):
        if flags & (os.O_RDWR | os.O_WRONLY):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return real(path, flags, *arguments, **options)

    monkeypatch.setattr(os, "open", read_only)
    refused = solo("resume", "mill", lines=[SACK])
    assert (refused.status, refused.out) == (1, "")
    assert "Read-only" in refused.err
    assert "Sacks: 1" in solo("replay", "mill").out


def test_a_save_in_use_is_refused_and_a_kill_leaves_no_lock(mill, solo, saves):
    mill.game.close()
    with subprocess.Popen([*SOLO, "resume", "mill", "--json"], **PIPES) as holder:
        assert holder.stdout.readline()
        before = bytes_in(saves / "mill")
        for command in ("resume mill", "saves rename mill other", "saves delete mill --yes"):
            refused = solo(*command.split(), lines=[SACK])
            assert (refused.status, "another process" in refused.err) == (1, True)
        assert solo("replay", "mill").status == 0
        assert bytes_in(saves / "mill") == before
        holder.kill()
    assert "Sacks: 1" in solo("resume", "mill", lines=[SACK]).out
