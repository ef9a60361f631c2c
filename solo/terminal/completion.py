"""Tab completion, from the names that the game says are present."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from solo.engine.text import harmless

LONGEST_NAME = 4  # words


def _commands() -> Counter[str]:
    from solo.game.commands import COMMANDS  # the title menu comes up before the game is loaded

    return Counter(["look", "again", *(command.names[0] for command in COMMANDS)])


def _folded(text: str) -> str:
    """Without case or accents, which few keyboards make easy."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class WordCompleter(Completer):
    """Completes the last few words typed to a name, from its start or from any word in it."""

    def __init__(self) -> None:
        self.words: Callable[[], list[str]] = list

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip().split(" ")
        # Counted, so that a table in the room outlasts the `table` command.
        offered = Counter(" ".join(harmless(name).split()) for name in self.words())
        for count in range(min(LONGEST_NAME, len(typed)), 0, -1):
            written = " ".join(typed[-count:])
            start = _folded(written)
            # A command is only ever the first word.
            names = offered if count == len(typed) else offered - _commands()
            found = [name for name in names if _folded(name).startswith(start)]
            found = found or [name for name in names if f" {start}" in _folded(name)]
            if found:
                yield from (Completion(name, -len(written)) for name in found)
                return
