"""Naming, listing, renaming, deleting and packing saves; the shipped ones; and patches."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tinydb import TinyDB

from solo.store import folders, packs, patches
from solo.store.records import FORMAT
from solo.store.save import Save
from tests.saves.games import ASK, HEAVE, SACK, bytes_in, resumed
from tests.support import ROOT, YARD

FORMATS = Path(__file__).parent / "formats"
BAD_NAMES = ["../out", "/abs", "a/b", "a\\b", "..", ".", "", ".hidden", "a\x1bb", "a\n", "x" * 99]


@pytest.mark.parametrize("name", BAD_NAMES)
def test_a_name_cannot_leave_the_folder(mill, solo, tmp_path, name):
    mill.game.close()
    solo("saves", "pack", "mill", tmp_path / "mill.solo")
    before = sorted(tmp_path.rglob("*.json"))
    for command in (
        ["play", YARD, "--name"], ["resume"], ["replay"], ["saves", "rename", "mill"],
        ["saves", "delete", "--yes"], ["resume", "mill", "--at", "0", "--name"],
        ["saves", "unpack", tmp_path / "mill.solo", "--name"],
        ["saves", "recover", "mill", "--name"],
    ):  # fmt: skip
        done = solo(*command, name)
        assert (done.status, "cannot be a save's name" in done.err) == (1, True), command
    assert sorted(tmp_path.rglob("*.json")) == before


def test_the_list_gives_hero_scene_turn_and_date(mill, solo):
    mill.say(SACK, "up")
    assert re.fullmatch(r"mill: Jarl in The Mill, The Loft, turn 2, \d{4}-.*\n", solo("saves").out)


def test_a_save_is_ordinary_tinydb(mill, saves):
    mill.say(SACK, HEAVE)
    with TinyDB(saves / "mill" / "turns-000000.json", encoding="utf-8", access_mode="r") as stock:
        assert [each["exchanges"][0]["input"] for each in stock.table("turns")] == [SACK, HEAVE]


def test_two_games_that_start_at_once_get_different_names(start, saves, monkeypatch):
    first = start(YARD).game.save.folder
    choices, choose = [first], folders.new_folder
    monkeypatch.setattr(folders, "new_folder", lambda *a: choices.pop() if choices else choose(*a))
    start(YARD)
    assert folders.names(saves) == ["yard-1", "yard-2"]


def test_rename_never_replaces_a_save(mill, solo, saves):
    mill.game.close()
    solo("play", YARD, "--name", "yard")
    assert "already" in solo("saves", "rename", "mill", "yard").err
    assert solo("saves", "rename", "mill", "Old Mill").status == 0
    assert folders.names(saves) == ["Old Mill", "yard"]
    assert solo("resume", "Old Mill").status == 0


@pytest.mark.parametrize(("answer", "left"), [([], 1), ([""], 1), (["no"], 1), (["y"], 0)])
def test_delete_asks_first(mill, solo, saves, answer, left):
    mill.game.close()
    assert solo("saves", "delete", "mill", lines=answer).status == left
    assert len(list(saves.iterdir())) == left


def test_a_pack_carries_the_whole_game_and_no_path(mill, small_files, solo, saves, tmp_path):
    mill.say(SACK, "checkpoint a", *[HEAVE] * 5, "undo", ASK)
    pack = tmp_path / "gift.solo"
    assert solo("saves", "pack", "mill", pack).status == 0
    assert str(tmp_path).encode() not in gzip.decompress(pack.read_bytes())
    assert "already exists" in solo("saves", "pack", "mill", pack).err
    assert [solo("saves", "unpack", pack).status for _ in range(2)] == [0, 0]
    assert folders.names(saves) == ["gift", "gift-1", "mill"]
    gift = resumed("gift")
    for line in ("peal", HEAVE, "rewind 3", "redo", "restore a"):
        assert gift.say(line) == mill.say(line)
    gift.game.close()


def test_a_bad_pack_adds_nothing(mill, solo, saves, tmp_path, monkeypatch):
    mill.say(SACK)
    pack = tmp_path / "gift.solo"
    solo("saves", "pack", "mill", pack)
    good = pack.read_bytes()
    plain = gzip.decompress(good)
    monkeypatch.setattr(packs, "MOST_BYTES", len(plain) + 10)
    for content, why in [
        (b"", "not a packed save"),
        (b"hello", "not a packed save"),
        (good[:-20], "damaged"),
        (gzip.compress(plain + b" " * 99), "more than"),
        (gzip.compress(plain.replace(b'"parent":0', b'"parent":1')), "out of order"),
        (gzip.compress(plain.replace(b'"at":1', b'"at":5')), "play 5"),
        (gzip.compress(b'{"header": {"format": 99}}'), "upgrade"),
    ]:
        pack.write_bytes(content)
        assert why in solo("saves", "unpack", pack).err
    assert folders.names(saves) == ["mill"]


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_save_in_each_format_opens(solo, saves, version):
    shutil.copytree(FORMATS / f"format-{version}", saves / "old")
    assert Save(saves / "old").header.format == version
    assert "Sacks: 1" in solo("replay", "old").out
    old = resumed("old")
    assert (old.reply.turn, old.reply.options, old.game.notes) == (2, ["one", "peal"], ["flour"])
    assert "Sacks: 12" in old.say("one", SACK).text
    assert old.say("restore loft").state.scene == "loft"
    assert old.say("rewind 3").turn == 0
    old.game.close()


def test_the_sample_is_a_won_game_that_is_nobodys_save(solo, monkeypatch):
    assert json.loads(solo("saves", "--json").out) == []
    assert "no saves" in solo("resume").err
    last = json.loads(solo("replay", "sample", "--json").out.splitlines()[-1])
    assert last["state"]["ending"] == "win"
    assert "You have won" in solo(lines=["replay", "1"]).out
    assert not any(str(ROOT).encode() in content for content in bytes_in(folders.SAMPLE).values())
    assert "sample" not in folders.names(folders.SAMPLE.parent)


def test_the_sample_is_branched_from_and_never_written(solo, saves):
    before = sorted(folders.SAMPLE.iterdir()), bytes_in(folders.SAMPLE)
    assert solo("resume", "sample", lines=["undo"]).status == 0
    assert solo("resume", "sample", "--at", 5, "--name", "mine", lines=["wait"]).status == 0
    assert Save(saves / "mine").head.turn == 6
    for command in ("saves delete sample --yes", "saves rename sample other"):
        assert "cannot be changed" in solo(*command.split()).err
    assert (sorted(folders.SAMPLE.iterdir()), bytes_in(folders.SAMPLE)) == before


KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 1),
    lambda inner: st.dictionaries(KEYS, inner) | st.lists(inner, max_size=2),
    max_leaves=8,
)


@given(VALUES, VALUES)
def test_a_patch_runs_both_ways_and_keeps_the_order_of_keys(first, second):
    old, new = {"state": first}, {"state": second}
    patch = patches.diff(old, new)
    assert json.dumps(patches.forward(old, patch)) == json.dumps(new)
    assert json.dumps(patches.backward(new, patch)) == json.dumps(old)
