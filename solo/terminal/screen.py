"""What a front end must do, and the loop that plays a game on one."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from solo.engine.errors import SoloError
from solo.engine.reply import Line, Reply, note
from solo.store.storage import SaveError
from solo.terminal.warming import Job, Warming

if TYPE_CHECKING:
    from solo.game.game import Game


PROGRAMS_PAUSE = 0.05  # seconds. A program that sends its next line sooner leaves no time to use
MISHAP = (
    "solo has a fault that this line ran into ({fault}). The game is as it was, so try other words."
)


class Screen(Protocol):
    def show(self, lines: Sequence[Line]) -> None: ...

    def present(self, reply: Reply) -> None: ...

    def read(self, words: Callable[[], list[str]] = list) -> str | None:
        """The next line, or None at the end of input. `words` gives the completions."""

    def remember(self, lines: Sequence[str]) -> None:
        """Add to the history of lines typed."""

    def farewell(self, lines: Sequence[Line]) -> None: ...

    def failed(self, error: SaveError) -> None:
        """Report a line that could not be saved, or raise if there is nobody to try again."""


def play(game: "Game", screen: Screen) -> None:
    screen.remember(game.recent_lines())
    screen.present(game.opening)
    converse(lambda: game, screen)


def converse(game: Callable[[], "Game"], screen: Screen) -> None:
    """The game is first asked for when a line or a completion needs it."""

    def words() -> list[str]:
        with suppress(SoloError):  # the next line will say why it cannot be opened
            return game().completions()
        return []

    warming = Warming(())
    while (line := screen.read(words)) is not None:
        warming.finish()
        playing = game()
        try:
            screen.present(playing.send(line))
        except SaveError as error:
            screen.failed(error)
        except Exception as error:
            if isinstance(error, SoloError | OSError) or not sys.stdin.isatty():
                raise
            screen.show(note(MISHAP.format(fault=f"{type(error).__name__}: {error}")))
        if playing.quitting:
            return
        if sys.stdin.isatty():  # completions may read the game while the jobs run
            warming = Warming(playing.preparations())
        else:
            warming = Warming(_once_paused(playing), PROGRAMS_PAUSE)
        warming.begin()
    warming.finish()
    screen.farewell(game().quit())


def _once_paused(game: "Game") -> Iterator[Job]:
    """The jobs are not even listed for a program that leaves no pause."""
    yield from game.preparations()
