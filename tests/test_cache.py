"""The cache changes how soon a game starts, and nothing else."""

import json
import os
import pickle
import random
import shutil
import subprocess
import sys

import pytest

from solo import cache
from solo.game import setup
from solo.scenario.source import bundled
from tests.support import PRECINCT, ROOT, YARD, run_solo


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CACHE", str(tmp_path / "cache"))
    with cache.in_use():
        yield tmp_path / "cache"


def recall(value, content=b"key"):
    return cache.recall("data", content, lambda: value)


@pytest.mark.parametrize("name", [YARD, PRECINCT, *bundled()], ids=str)
def test_a_scenario_comes_back_the_same_without_being_read(folder, monkeypatch, name):
    first = setup.open_scenario(str(name))
    monkeypatch.setattr(setup, "inspect_source", None)
    assert setup.open_scenario(str(name)) == first


def test_a_game_plays_the_same_cold_warm_and_without(folder):
    def play(**settings):
        arguments = ("play", YARD, "--json", "--seed", 3, "--scene", "mob")
        lines = ["look", "hit the goblin", "1", "search"]
        return run_solo(*arguments, lines=lines, env=os.environ | settings).stdout

    without = play(SOLO_CACHE="off")
    assert (len(without.splitlines()), folder.exists()) == (5, False)
    assert [play(), play()] == [without, without]


def test_a_warm_start_imports_no_parser(folder):
    code = f"""
import json, sys, solo.cli
solo.cli.main(["play", {str(YARD)!r}, "--json"])
print(json.dumps(list(sys.modules)))"""
    for _ in range(2):
        output = subprocess.check_output([sys.executable, "-c", code], input=b"", cwd=ROOT)
    slow = {"yaml", "filelock", "rapidfuzz", "solo.scenario.decode", "solo.language.reader"}
    slow |= {"solo.acts.dispatch", "solo.game.commands"}
    assert slow & set(json.loads(output.splitlines()[-1])) == set()


def test_an_edit_of_the_same_size_and_date_is_noticed(folder, tmp_path):
    path = tmp_path / "tale.yaml"
    for title in ("One", "Two"):
        path.write_text(f"title: {title}\nrules: mspe\nstart: a\nscenes: {{a: {{}}}}\n")
        os.utime(path, (1, 1))
        assert setup.open_scenario(str(path)).scenario.title == title


def test_a_change_to_the_engine_makes_it_stale(folder, tmp_path, monkeypatch):
    (package := tmp_path / "solo" / "rules").mkdir(parents=True)
    monkeypatch.setattr(cache, "_PACKAGE", package.parent)
    monkeypatch.setattr(cache, "_engine", cache._engine.__wrapped__)
    assert [recall("old"), recall("new")] == ["old", "old"]
    (package / "moves.yaml").write_text("a: b")
    assert [recall("new"), recall("newer")] == ["new", "new"]
    assert len(list(folder.iterdir())) == 1


def test_any_damage_is_made_good(folder):
    recall(["kept"] * 20)
    [path] = folder.iterdir()
    whole, dice = path.read_bytes(), random.Random(1)
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ dice.randint(1, 255)]) + whole[at + 1 :]
        for damaged in (whole[:at], flipped):
            path.write_bytes(damaged)
            assert [recall("fresh"), recall("later")] == ["fresh", "fresh"]


def test_a_file_in_the_cache_can_call_nothing(folder, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "called"),)

    recall("kept")
    [path] = folder.iterdir()
    pickled = pickle.dumps(Call())
    path.write_bytes(cache._seal(path, cache._engine(), pickled) + pickled)
    assert (recall("fresh"), (tmp_path / "called").exists()) == ("fresh", False)


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    recall("kept")
    [path] = folder.iterdir()
    path.unlink()
    path.mkdir()
    assert [recall(1), recall(2), list(folder.iterdir())] == [1, 2, [path]]
    shutil.rmtree(folder)
    folder.write_text("not a folder")
    assert [recall(3), recall(4)] == [3, 4]


def test_old_files_go_and_other_peoples_stay(folder, monkeypatch):
    monkeypatch.setitem(cache.MOST_FILES, "data", 4)
    monkeypatch.setattr(cache, "_prune", cache._prune.__wrapped__)
    folder.mkdir()
    (folder / "data-notes.txt").write_text("mine")
    for number in range(20):
        recall(number, bytes([number]))
    assert 2 < len(list(folder.iterdir())) <= 5
    assert (folder / "data-notes.txt").read_text() == "mine"


def test_a_program_that_imports_solo_keeps_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CACHE", str(tmp_path / "cache"))
    assert [recall(1), recall(2), (tmp_path / "cache").exists()] == [1, 2, False]
