"""A fault in one line does not end a game at a terminal."""

import sys
from unittest.mock import Mock

import pytest

from solo.terminal.screen import converse


def table(monkeypatch, at_a_terminal):
    monkeypatch.setattr(sys, "stdin", Mock(isatty=lambda: at_a_terminal))
    game, screen = Mock(quitting=False, preparations=tuple), Mock()
    game.send.side_effect = [IndexError("no such thing"), "the second reply"]
    screen.read.side_effect = ["first", "second", None]
    return game, screen


def test_play_goes_on_at_a_terminal(monkeypatch):
    game, screen = table(monkeypatch, True)
    converse(lambda: game, screen)
    assert "IndexError: no such thing" in str(screen.show.call_args)
    screen.present.assert_called_once_with("the second reply")


def test_a_program_is_not_left_waiting_for_a_reply(monkeypatch):
    game, screen = table(monkeypatch, False)
    with pytest.raises(IndexError):
        converse(lambda: game, screen)
