"""The real prompt, driven as a player drives it."""

import re
import time

import pytest

import solo
from solo.scenario.source import bundled
from tests.support import PRECINCT, YARD, dungeon, scenario_file
from tests.terminal.window import CTRL_C, CTRL_D, CTRL_U, ENTER, TAB, UP

JARL = ("play", YARD, "--hero", "jarl", "--seed", 1)
STYLING = re.compile(r"\x1b\[([\d;]*)m")


def test_a_fight_a_quit_in_mid_question_and_a_resume(window):
    first = window(
        *JARL, "--scene", "bridge", "--name", "duel", "--dice", "5,4,10,3,4,10,1,1,6,6,3"
    )
    first.until(lambda: re.search(r"Jarl · HP 25/25 .* │ The Bridge │ troll 20/20", first.below))
    reply = first.say("I wallop the troll with my hammer")
    assert "[5][4] +2 STR = 11" in reply
    assert re.search(r"\n  1\. .*\n(.*\n)*  2\. ", reply)
    assert first.cell("[5][4]").fg == "green"
    assert first.leave("quit", ENTER) == 0
    assert "solo resume duel" in first.text

    second = window("resume")
    assert "[5][4] +2 STR = 11" in second.text
    second.press("sa", TAB).until(lambda: second.typed == "> safe")
    assert "[10]" in second.say()
    second.until(lambda: "troll 11/20" in second.below)
    assert "[3][4] +2 STR = 9" in second.say("hit it")
    # The troll's best of [1][1], +2, with its piercing against 1 armor.
    second.until(lambda: "HP 22/25" in second.below and "troll 2/20" in second.below)
    second.say("again")
    second.say("1")
    second.until(lambda: second.below.endswith("│ The Bridge"))
    assert second.leave(CTRL_D) == 0

    third = window("resume", "duel")
    third.press(UP, UP).until(lambda: third.typed == "> hit it")
    assert third.leave(CTRL_U, "quit", ENTER) == 0
    with solo.resume("duel") as game:
        assert (game.opening["turn"], game.opening["state"]["foes"]) == (3, {"troll": 0})


def test_completion_offers_what_is_present_and_nothing_else(window):
    game = window(*JARL)
    # Enter comes hard on the heels of Tab.
    assert game.say("go ha" + TAB).startswith("> go hall\nThe Hall")
    assert game.say("look at the GOB" + TAB).startswith("> look at the goblin\n")
    assert game.say("x arr" + TAB).startswith("> x bundle of arrows\n")
    assert game.say("inv" + TAB).startswith("> inventory\n")
    game.press("x ", TAB).until(lambda: "chainmail" in game.below and "Jarl" in game.below)
    menu = game.below.partition("Jarl")[0]
    assert {"back", "goblin", "warhammer"} <= set(menu.split())
    assert not re.search("troll|key|lever|north|undo", menu)
    game.press(TAB).until(lambda: game.typed == "> x back")


def test_history_ctrl_c_and_pasting(window):
    game = window(*JARL)
    game.say("north")
    top = game.screen.cursor.y
    game.press("take key").until(lambda: game.typed == "> take key")
    game.press(CTRL_C).ready(after=top)
    top = game.screen.cursor.y
    game.press(CTRL_C).ready(after=top)
    assert "To leave, type quit" in game.text
    game.press(UP).until(lambda: game.typed == "> north")
    game.press(CTRL_U).ready()

    game.press("\x1b[200~pull the lever\r\n\r\nsouth\nnor\x1b[201~")
    game.until(lambda: game.typed == "> nor")
    assert re.search(r"(?s)> pull the lever\n.*portcullis grinds.*> south\nThe Yard", game.text)
    assert "The Gatehouse" in game.say("th")
    game.say(b"note \xff\xfe\x00!")
    assert game.leave(CTRL_D) == 0
    with solo.resume() as saved:
        assert saved.opening["turn"] == 4
        assert "key" not in saved.opening["state"]["items"]


def test_a_narrow_window_without_colour(window):
    game = window("play", PRECINCT, "--hero", "detective", columns=40, NO_COLOR="1")
    assert "A chalk outline, and a carpet that\ncould hide anything." in game.text
    game.say("north")
    game.until(lambda: "woodsman 11/11" in game.below)
    assert all(words in game.below for words in ("The Detective", "CON 12/12", "Shots 7"))
    codes = {code for style in STYLING.findall(game.received) for code in style.split(";")}
    assert codes <= {"", "0", "1", "3", "7"}


def test_names_are_never_markup_or_commands(window, tmp_path):
    name = "<b>[red]Zoë%s&amp;"
    scenario = dungeon({"title": "<i>Café</i>", "text": "Dark — “cold”."}, {"name": name})
    game = window("play", scenario_file(scenario, tmp_path), encoding="ascii")
    game.until(lambda: "<b>[red]Zoe%s&amp; - HP" in game.below and "| <i>Cafe</i>" in game.below)
    assert '<i>Cafe</i>\nDark -- "cold".' in game.text
    game.say("\x1b[200~note \x1b]0;owned\x07\x1b[201~")
    game.say("note naïve".encode())
    assert re.search(r"(?s)]0;owned.*naive", game.say("journal"))
    assert "\x1b]0;" not in game.received


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_plain_at_a_terminal(window, flags, term):
    game = window("play", YARD, *flags, columns=40, TERM=term)
    assert "Status: Cadeus, HP" in game.say("2")
    top = game.screen.cursor.y
    time.sleep(0.3)  # Python misses a signal that falls between printing the prompt and reading
    game.press(CTRL_C).ready(after=top)
    assert "beside a\nportcullis" in game.say("north")
    assert game.leave(CTRL_D) == 0
    assert "solo resume" in game.text
    assert not re.search("[\x1b│·]", game.received)


def test_the_title_menu_starts_a_game_and_continues_it(window):
    first = window()
    assert "Continue" not in first.text
    assert "Type a number" in first.say("99")
    assert "Which adventure?" in first.say("new game")
    if "Who are you?" in first.say("1"):
        first.say("1")
    first.until(lambda: "│" in first.below or "·" in first.below)
    assert first.leave(CTRL_D) == 0
    assert f"solo resume {next(iter(bundled()))}-1" in first.text

    second = window()
    assert "1. Continue" in second.text
    assert "turn 0" in second.say("")
    assert second.leave("quit", ENTER) == 0
