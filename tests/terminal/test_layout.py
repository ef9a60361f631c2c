"""Wrapping, the status bar and completion, without a terminal."""

import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from solo.engine.reply import Line, Style
from solo.terminal.colours import fragments
from solo.terminal.completion import WordCompleter
from solo.terminal.output import cells, encodable, wrap
from solo.terminal.status_bar import status_rows
from tests.support import dungeon

STATUS = ["Jarl · HP 25/25 · Armor 1 · Ammo 3 · XP 0/8", "The Hall", "goblin 3/3, goblin 1/3"]


def write_in(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))


@pytest.mark.parametrize(("columns", "widest"), [(40, 39), (80, 79), (160, 99)])
def test_prose_fills_the_window_up_to_a_readable_width(columns, widest):
    rows = wrap(Line(Style.STORY, "word " * 99), columns).split("\n")
    assert max(map(len, rows)) == widest


def test_wide_characters_count_double():
    rows = wrap(Line(Style.STORY, "龍の巣 " * 20), 40).split("\n")
    assert rows == [" ".join(["龍の巣"] * 5)] * 4


@pytest.mark.parametrize("columns", range(24, 50, 5))
def test_a_modifier_stays_with_its_label(columns):
    roll = Line(Style.SUCCESS, "Shot · [1][5] +2 weapon +2 pistol −4 range = 6 · hit")
    wrapped = wrap(roll, columns)
    assert all(part in wrapped for part in ("+2 weapon", "+2 pistol", "−4 range = 6"))


@given(st.sampled_from(Style), st.text(), st.text(), st.integers(1, 60))
def test_any_line_can_be_coloured(style, text, aside, columns):
    line = Line(style, text, aside)
    assert "".join(piece for _, piece in fragments(line, columns)) == wrap(line, columns) + "\n"


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("utf-8", "Zoë Øst · −1 │ “ß” 龍"),
        ("ascii", 'Zoe Ost - -1 | "ss" ??'),
        ("latin-1", 'Zoë Øst · -1 | "ß" ??'),
        ("cp437", 'Zoë Ost · -1 │ "ß" ??'),
    ],
)
def test_each_encoding_gets_the_nearest_it_can_show(monkeypatch, encoding, shown):
    write_in(monkeypatch, encoding)
    assert encodable("Zoë Øst · −1 │ “ß” 龍") == shown


def test_the_status_bar_breaks_between_sections_and_then_between_figures():
    hero, scene, foes = STATUS
    assert status_rows(STATUS, 160) == [f" {hero} │ {scene} │ {foes}"]
    assert status_rows(STATUS, 70) == [f" {hero} │ {scene}", f" {foes}"]
    narrow = [" Jarl · HP 25/25 · Armor 1 · Ammo 3", f" XP 0/8 │ {scene}", f" {foes}"]
    assert status_rows(STATUS, 40) == narrow


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_status_bar_never_floods_the_window(monkeypatch, encoding):
    write_in(monkeypatch, encoding)
    rows = status_rows(["龍" * 50, "A\nhall\x1b", ", ".join(["rat 1/1"] * 200)], 40)
    assert len(rows) == 4
    assert all(cells(row) < 40 and row.isprintable() for row in rows)
    assert rows[-1].endswith(encodable("…"))


def completed(typed, names):
    completer = WordCompleter()
    completer.words = lambda: names
    found = completer.get_completions(Document(typed), CompleteEvent())
    return [typed[: len(typed) + each.start_position] + each.text for each in found]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("take iron k", ["take iron key"]),
        ("take ir", ["take iron key", "take iron door"]),
        ("take ke", ["take iron key"]),
        ("ask ELO", ["ask Éloise"]),
        ("sa", ["save"]),
        ("x sa", []),
        ("x ta", ["x table"]),
    ],
)
def test_completion(typed, lines):
    assert completed(typed, ["iron key", "iron door", "Éloise", "table", "table", "save"]) == lines


def test_completion_gives_no_secret_away(start):
    here = {
        "exits": {"south": "yard", "trapdoor": {"to": "yard", "if": "found", "hidden": True}},
        "things": {"tapestry": {}, "tomb": {"if": "found"}},
        "search": [{"give": "talisman"}],
    }
    player = start(dungeon(here, flags={"found": False}, items={"talisman": {}}))
    assert completed("x t", player.game.completions()) == ["x tapestry"]
