"""The replay viewer and the offer of recovery, in a pseudo-terminal."""

import os
import time
from contextlib import suppress

import pyte
import pytest

from solo.store import folders
from solo.store.save import Save
from tests.saves.games import BELT, MILL, SACK, bytes_in, edit
from tests.support import ROOT, SOLO

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
RIGHT, LEFT, UP, HOME = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[H"
PATIENCE = 60


class Terminal:
    def __init__(self, arguments, rows, columns):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(
            SOLO[0], [*SOLO[1:], *arguments], dimensions=(rows, columns), env=env, cwd=ROOT
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def press(self, keys, *expected, gone=None):
        """Send keys, and wait until the screen shows all of these, and not what is `gone`."""
        self.child.send(keys)
        deadline = time.monotonic() + PATIENCE
        while not all(words in self.text for words in expected) or (gone and gone in self.text):
            assert time.monotonic() < deadline, self.text
            with suppress(pexpect.TIMEOUT):
                self.raw += (output := self.child.read_nonblocking(65536, 0.1))
                self.stream.feed(output)

    def leave(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF, PATIENCE)
        self.child.close()
        return self.child.exitstatus


@pytest.fixture
def terminal():
    opened = []

    def terminal(*arguments, rows=24, columns=80):
        opened.append(Terminal(arguments, rows, columns))
        return opened[-1]

    yield terminal
    for each in opened:
        each.child.close(force=True)


@pytest.fixture
def played(mill):
    mill.script(3)
    mill.say(SACK, "take lamp", BELT, SACK, "up", "down", SACK)
    mill.game.close()


def test_stepping_jumping_searching_and_the_sheet(played, terminal):
    viewer = terminal("replay", "mill")
    viewer.press("", "Turn 0 of 7", "Flour hangs")
    assert "Sacks" not in viewer.text
    viewer.press(RIGHT * 3, "Turn 3 of 7", f"> {BELT}", "HP 22/25")
    viewer.press(LEFT, "Turn 2 of 7", "HP 25/25")
    viewer.press("c", "Jarl, turn 2", "brass lamp")
    viewer.press(LEFT, "Jarl, turn 1", "Carrying", gone="lamp")
    viewer.press("cg4\r", "Turn 4 of 7", "Sacks: 2")
    viewer.press(HOME + "gloft\r", "Turn 5 of 7", "Pigeons")
    viewer.press("[", "Turn 0 of 7")
    viewer.press("]]", "Turn 6 of 7")
    viewer.press("/sacks:\r", "Turn 7 of 7", "3 of 3")
    viewer.press("n", "Turn 1 of 7", "1 of 3")
    viewer.press("/dragon\r", "'dragon' is not in this game", "Turn 1 of 7")
    viewer.press("s", "Turn 5: The Loft")
    viewer.press("?", "take over from here")
    assert viewer.leave("q") == 0


def test_autoplay_runs_to_the_end_in_a_tiny_window(played, terminal):
    viewer = terminal("replay", "mill", rows=8, columns=30)
    viewer.press("", "Turn 0 of 7")
    viewer.press("++++", "speed ×16")
    viewer.press(" ", "Turn 7 of 7", "Sacks: 3")
    viewer.press(UP * 4, "Flour hangs")
    assert viewer.leave("\x03") == 0


def test_taking_over_plays_on_in_a_new_save(played, terminal, saves):
    before = bytes_in(saves / "mill")
    viewer = terminal("replay", "mill")
    viewer.press("", "Turn 0 of 7")
    viewer.press(RIGHT + "t", "This is a new save", "Jarl, turn 1")
    viewer.press(f"{SACK}\r", "Sacks: 2")
    assert viewer.leave("quit\r") == 0
    [branch] = set(folders.names(saves)) - {"mill"}
    assert Save(saves / branch).head.turn == 2
    assert bytes_in(saves / "mill") == before


def test_an_ironman_game_is_not_taken_over_and_its_text_is_not_obeyed(start, terminal, saves):
    start(MILL, ironman=True, name="iron").game.close()
    title = "<b>Mill</b>\x1b]0;owned\x07"
    edit(saves / "iron" / "game.json", lambda tables: tables["game"]["1"].update(title=title))
    viewer = terminal("replay", "iron")
    viewer.press("", "<b>Mill</b>")
    viewer.press("t", "cannot be branched")
    assert b"\x1b]0;owned" not in viewer.raw


def test_resuming_a_damaged_save_offers_a_copy(played, terminal, saves):
    (saves / "mill" / "turns-000000.json").write_text("")
    game = terminal("resume", "mill", columns=200)
    game.press("", "is damaged", "1. Yes")
    game.press("yes\r", "Recovered to turn 6", "Jarl, turn 6")
    assert game.leave("quit\r") == 0
    assert (saves / "mill" / "turns-000000.json").read_text() == ""
