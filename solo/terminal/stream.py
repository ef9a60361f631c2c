"""The JSON stream: one reply for each line, for other programs."""

import sys
from collections.abc import Callable, Sequence

from solo.engine.reply import Line, Reply
from solo.store.storage import SaveError


class JsonScreen:
    def show(self, lines: Sequence[Line]) -> None:
        """Only replies belong on the stream."""

    def present(self, reply: Reply) -> None:
        print(reply.to_json(), flush=True)

    def read(self, words: Callable[[], list[str]] = list) -> str | None:
        return sys.stdin.readline() or None

    def remember(self, lines: Sequence[str]) -> None:
        """There is no history here."""

    def farewell(self, lines: Sequence[Line]) -> None:
        """The end of input gets no reply."""

    def failed(self, error: SaveError) -> None:
        raise error
