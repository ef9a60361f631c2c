"""Starting a game on a second core, while this one imports the prompt.

A child process makes or opens the save, sends back what to show, and holds the save's lock until
the first line needs the game here. If it fails it says nothing, and the caller takes the ordinary
way, which reports the fault.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import DecodeError, Struct, msgpack

from solo.cli.machine import cores
from solo.engine.reply import Reply
from solo.terminal.picking import Menu
from solo.terminal.screen import Screen, converse

if TYPE_CHECKING:
    from solo.game.game import Game

Start = Callable[[], "Game | Menu | None"]


class Begun(Struct, tag=True):
    """A game that is safely saved, and what is needed to show its opening."""

    folder: bytes
    opening: Reply
    recent: list[str]
    author: bool
    resumed: bool


class HeadStart:
    """`start` gives the game, or else a question that has to be asked first."""

    def __init__(self, start: Start | None) -> None:
        self._child: int | None = None
        self._game: Game | None = None
        self._pipes: list[int] = []
        if start and hasattr(os, "fork") and cores() > 1:
            with suppress(OSError):
                self._fork(start)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()
        if self._game:
            self._game.close()

    def outcome(self) -> Begun | Menu | None:
        if self._child is None:
            return None
        with os.fdopen(self._pipes[0], "rb", closefd=False) as report, suppress(DecodeError):
            found: Begun | Menu = msgpack.decode(report.read(), type=Begun | Menu)
            return found
        self._dismiss()
        return None

    def play(self, begun: Begun, screen: Screen) -> None:
        screen.remember(begun.recent)
        screen.present(begun.opening)
        converse(lambda: self._take_over(begun), screen)

    def _take_over(self, begun: Begun) -> "Game":
        from solo.game.game import Game

        if self._game is None:
            self._dismiss()
            self._game = Game.reopen(Path(os.fsdecode(begun.folder)), resumed=begun.resumed)
            self._game.author = begun.author
        return self._game

    def _fork(self, start: Start) -> None:
        self._pipes += os.pipe()
        self._pipes += os.pipe()
        hear, report, tether, hold = self._pipes
        self._child = os.fork()
        self._pipes = [hear, hold] if self._child else []
        for descriptor in (report, tether) if self._child else (hear, hold):
            os.close(descriptor)
        if not self._child:
            try:
                _serve(start, report, tether)
            finally:
                os._exit(0)

    def _dismiss(self) -> None:
        while self._pipes:
            os.close(self._pipes.pop())
        child, self._child = self._child, None
        if child:
            with suppress(ChildProcessError):  # reaped already, where SIGCHLD is ignored
                os.waitpid(child, 0)


def _serve(start: Start, report: int, tether: int) -> None:
    with os.fdopen(report, "wb") as parent:
        game = start()
        if game is None or isinstance(game, Menu):
            parent.write(msgpack.encode(game))
            return
        folder, recent = os.fsencode(game.save.folder), game.recent_lines()
        parent.write(msgpack.encode(Begun(folder, game.opening, recent, game.author, game.resumed)))
    # Returns when the parent closes its end or dies, so the lock cannot outlive it.
    os.read(tether, 1)
