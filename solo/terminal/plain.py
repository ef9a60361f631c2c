"""Plain lines, for pipes and screen readers: no colour, boxes or redrawing."""

import shutil
import sys
from collections.abc import Callable, Sequence

from solo.engine.reply import Line, Reply, Style
from solo.engine.text import harmless
from solo.store.storage import SaveError
from solo.terminal.output import wrap

HOW_TO_LEAVE = Line(Style.NOTE, "To leave, type quit or press Ctrl-D.")


class PlainScreen:
    def __init__(self) -> None:
        self._status: list[str] = []

    def show(self, lines: Sequence[Line]) -> None:
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        for line in lines:
            spoken = Line(line.style, line.text.replace(" · ", ", "), line.aside)
            print(wrap(spoken, columns))
        sys.stdout.flush()

    def present(self, reply: Reply) -> None:
        # The status is spoken only when it changes, and never between a question and its answer.
        figures = reply.status[:1] + reply.status[2:]
        if reply.options or figures == self._status:
            self.show(reply.lines)
        else:
            self._status = figures
            self.show([*reply.lines, Line(Style.NOTE, f"Status: {'. Foes: '.join(figures)}.")])

    def read(self, words: Callable[[], list[str]] = list) -> str | None:
        while True:
            try:
                print("\n> ", end="", flush=True)
                line = sys.stdin.readline()
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                self.show([Line(Style.NOTE, ""), HOW_TO_LEAVE])
                continue
            # A terminal has echoed the line already, but not into a pipe.
            if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
                print(harmless(line.strip()))
            return line or None

    def remember(self, lines: Sequence[str]) -> None:
        """There is no history here."""

    def farewell(self, lines: Sequence[Line]) -> None:
        self.show(lines)

    def failed(self, error: SaveError) -> None:
        if not sys.stdin.isatty():
            raise error
        self.show([unsaved(error)])


def unsaved(error: SaveError) -> Line:
    return Line(Style.FAILURE, f"That line was not played: {error}")
