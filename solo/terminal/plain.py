"""Plain lines, for pipes and screen readers: no colour, boxes or redrawing."""

import shutil
import sys
from collections.abc import Callable, Sequence

from solo.engine.reply import Line, Reply, Style
from solo.engine.text import harmless
from solo.store.storage import SaveError
from solo.terminal.output import wrap


class PlainScreen:
    def __init__(self) -> None:
        self._status: list[str] = []

    def show(self, lines: Sequence[Line]) -> None:
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        for line in lines:
            print(wrap(line, columns).replace(" · ", ", "))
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
            print("\n> ", end="", flush=True)
            try:
                line = sys.stdin.readline()
            except KeyboardInterrupt:
                if sys.stdin.isatty():
                    continue
                raise
            if not (line and sys.stdin.isatty()):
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
    return Line(Style.FAILURE, f"That line was not played, because it could not be saved: {error}")
