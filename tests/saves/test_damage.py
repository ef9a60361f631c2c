"""Damaged, hand-edited and hostile saves."""

import copy
import json
import os
import random
import re
import shutil

import pytest

from solo.game.game import Game
from tests.saves.games import ASK, BELT, HEAVE, SACK, bytes_in, edit, reopened, whole_state

CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
SPOILERS = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "not text": lambda content: b"\xff\xfe" * 50,
    "no tables": lambda content: b"{}",
    "a list": lambda content: b"[1]",
    "deep": lambda content: b'{"turns":{"1":{"a":' + b"[" * 100_000,
}


@pytest.fixture
def states(mill, small_files):
    """A closed game of eight turns in three files, and its state at each turn."""
    states = [whole_state(mill)]
    for line in [SACK, HEAVE] * 4:
        mill.say(line)
        states.append(whole_state(mill))
    mill.game.close()
    return states


def recovered(solo, mill):
    done = solo("saves", "recover", "mill", "--name", "copy")
    assert done.status == 0, done.err
    mill.game = Game.resume("copy")
    return mill


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
@pytest.mark.parametrize(("file", "good"), [("turns-000002.json", 7), ("game.json", 8)])
def test_a_damaged_file_is_named_left_alone_and_recovered_from(
    mill, states, solo, saves, spoil, file, good
):
    path = saves / "mill" / file
    path.write_bytes(spoil(path.read_bytes()))
    before = bytes_in(path.parent)
    for command in (["resume"], ["resume", "mill"], ["replay", "mill"]):
        done = solo(*command, lines=[SACK])
        assert done.status == 1
        assert file in done.err
        assert "solo saves recover mill" in done.err
    assert recovered(solo, mill).state.turn >= good
    assert whole_state(mill) == states[mill.state.turn]
    assert bytes_in(path.parent) == before


def test_whole_turns_are_read_out_of_a_file_that_was_cut_short(mill, states, solo, saves):
    (saves / "mill" / ".turns.previous").unlink()
    path = saves / "mill" / "turns-000002.json"
    content = path.read_bytes()
    path.write_bytes(content[: content.index(b'"8":{"parent"') + 40])
    assert whole_state(recovered(solo, mill)) == states[7]
    assert mill.say("rewind 6").turn == 1


def test_recovery_does_not_bring_back_undone_turns(mill, states, solo, saves):
    reopened(mill).say("rewind 3", "note kept", "note lost")
    mill.game.close()
    (saves / "mill" / "turns-000002.json").write_text("")
    assert whole_state(recovered(solo, mill)) == states[5]
    assert mill.game.notes == ["kept"]


def test_a_gap_in_the_past_does_not_stop_play(mill, states, solo, saves):
    (saves / "mill" / "turns-000001.json").write_text("")
    done = solo("resume", "mill", lines=[SACK])
    assert (done.status, "turns-000001.json" in done.out, "Sacks: 5" in done.out) == (0, True, True)
    assert "turns-000001.json" in solo("resume", "mill", lines=["rewind 5"]).err
    assert (saves / "mill" / "turns-000001.json").read_text() == ""
    assert whole_state(recovered(solo, mill)) == states[3]


def test_an_edited_state_is_rebuilt_from_the_turns(mill, states, solo, saves):
    path = saves / "mill" / "turns-000002.json"
    edit(path, lambda tables: tables["head"]["1"]["state"].update(scene="moon"))
    assert re.search("turns-000002.json.*no scene 'moon'", solo("resume", "mill").err)
    assert whole_state(recovered(solo, mill)) == states[8]


def test_recovery_stops_before_a_bad_patch(mill, states, solo, saves):
    bad = [{"path": ["no", "such"], "new": 1}]
    edit(saves / "mill" / "turns-000001.json", lambda t: t["turns"]["5"].update(patch=bad))
    assert whole_state(recovered(solo, mill)) == states[4]


def test_one_bad_save_does_not_spoil_the_list(mill, solo, saves):
    (saves / "bad").mkdir()
    (saves / "bad" / "game.json").write_text("")
    (saves / "stray.txt").write_text("not a save")
    listed = {save["name"]: save for save in json.loads(solo("saves", "--json").out)}
    assert (sorted(listed), listed["mill"]["error"]) == (["bad", "mill"], None)
    assert "game.json is damaged (it is empty)" in solo("saves").out
    assert "cannot recover" in solo("saves", "recover", "bad").err


@pytest.mark.parametrize("command", ["resume", "replay", "saves recover", "saves pack"])
def test_a_newer_format_is_refused(mill, solo, saves, command):
    mill.game.close()
    edit(saves / "mill" / "game.json", lambda tables: tables.update(game={"1": {"format": 99}}))
    done = solo(*command.split(), "mill")
    assert done.status == 1
    assert re.search("format 99.*upgrade", done.err)


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_pipes_in_a_shared_save_are_not_followed(mill, solo, saves, tmp_path):
    mill.game.close()
    folder, outside, pipe = saves / "mill", tmp_path / "outside", tmp_path / "pipe"
    outside.write_text("mine")
    os.mkfifo(pipe)
    for name in (".turns-000000.json.tmp", ".turns.previous"):
        (folder / name).symlink_to(outside)
    edit(folder / "game.json", lambda t: t["game"]["1"]["source"].update(origin=str(pipe)))
    assert solo("resume", "mill", lines=[SACK]).status == 0
    assert outside.read_text() == "mine"
    (folder / "turns-000001.json").symlink_to(pipe)
    assert "not an ordinary file" in solo("resume", "mill").err


def every_command(solo, tmp_path):
    """Run each command that reads a save. None may raise, or print a control character."""
    lines = ["look", "i", "sheet", "journal", "1", HEAVE, "undo", "redo", "restore a", "rewind 9"]
    exports = [tmp_path / "out.md", tmp_path / "out.html"]
    commands = [
        ["saves"], ["replay", "edited"], ["replay", "edited", "--json"],
        *(["replay", "edited", "--export", path] for path in exports),
        ["saves", "pack", "edited", tmp_path / "out.solo"], ["saves", "recover", "edited"],
        ["resume", "edited", "--at", "1"], ["resume", "edited"], ["saves", "delete", "edited"],
    ]  # fmt: skip
    (tmp_path / "out.solo").unlink(missing_ok=True)
    shown = ""
    for command in commands:
        done = solo(*command, lines=lines)
        assert done.status == 0 or done.err.startswith("solo: "), command
        shown += done.out + done.err
    shown += "".join(path.read_text(encoding="utf-8") for path in exports if path.exists())
    assert not CONTROL.search(shown)
    return shown


@pytest.fixture
def documents(mill, saves):
    mill.say(HEAVE, "note hello", "checkpoint a", BELT, ASK, "one", "up", "undo", ASK)
    mill.game.close()
    found = {path.name: json.loads(path.read_bytes()) for path in (saves / "mill").glob("*.json")}
    return dict(sorted(found.items()))


def install(documents, saves):
    shutil.rmtree(saves)
    (saves / "edited").mkdir(parents=True)
    for name, tables in documents.items():
        (saves / "edited" / name).write_text(json.dumps(tables))


def test_control_sequences_in_a_save_never_reach_the_terminal(documents, solo, saves, tmp_path):
    text = json.dumps(documents)
    for word in ("Jarl", "The Mill Floor", "hello", "strokes", "stroke", "millstone", "Defy"):
        source = json.dumps(documents["game.json"]["game"]["1"]["source"])
        parts = text.split(source)
        text = source.join(p.replace(word, rf"{word}\u001b[2J\u009b\u0007\u202e") for p in parts)
    install(json.loads(text), saves)
    assert "Jarl\ufffd[2J" in every_command(solo, tmp_path)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def test_no_edit_by_hand_gives_a_traceback(documents, solo, saves, tmp_path):
    """SOLO_EDITS=2000 makes this a long search."""
    dice = random.Random(1)
    alike = {int: [0, -1, 7, 10**18, -(10**30)], str: ["", "\x1b[2J", "loft"], list: [[], [[]]]}
    for _ in range(int(os.environ.get("SOLO_EDITS", "12"))):
        edited = copy.deepcopy(documents)
        for holder, key in dice.sample(list(slots(edited)), 3):
            same_type = alike.get(type(holder[key]), [{}, True])
            holder[key] = dice.choice([*same_type * 4, None, 1.5])
        install(edited, saves)
        every_command(solo, tmp_path)
