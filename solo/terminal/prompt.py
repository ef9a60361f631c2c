"""The interactive prompt: history, completion, colour and the status bar."""

from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory

from solo.engine.reply import Line, Reply, Style
from solo.engine.text import harmless
from solo.store.storage import SaveError
from solo.terminal.colours import PALETTE, colour_depth, fragments
from solo.terminal.output import encodable
from solo.terminal.plain import unsaved


class WordCompleter(Completer):
    """Completes the last few words typed to a name, or the last one to any word of a name."""

    def __init__(self) -> None:
        self.words: Callable[[], list[str]] = list

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lower().split(" ")
        names = [harmless(name) for name in self.words()]
        for count in range(min(4, len(typed)), 0, -1):
            start = " ".join(typed[-count:])
            found = [name for name in names if name.lower().startswith(start)]
            found = found or [name for name in names if f" {start}" in name.lower() and start]
            if found:
                yield from (Completion(name, -len(start)) for name in found)
                return


class PromptScreen:
    def __init__(self) -> None:
        self._status: list[str] = []
        self._completer = WordCompleter()
        self._session: PromptSession[str] = PromptSession(
            FormattedText([("class:prompt", "> ")]),
            history=InMemoryHistory(),
            completer=self._completer,
            complete_while_typing=False,
            reserve_space_for_menu=4,
            style=PALETTE,
            color_depth=colour_depth(),
        )

    def remember(self, lines: Sequence[str]) -> None:
        for line in lines:
            self._session.history.append_string(harmless(line))

    @property
    def _columns(self) -> int:
        return self._session.output.get_size().columns

    def show(self, lines: Sequence[Line]) -> None:
        pieces = []
        for index, line in enumerate(lines):
            pieces += [("", "\n")] * bool(index and line.style in (Style.TITLE, Style.ENDING))
            pieces += [(style, text) for style, text, *_ in fragments(line, self._columns)]
        print_formatted_text(
            FormattedText(pieces), style=PALETTE, color_depth=colour_depth(), flush=True
        )

    def present(self, reply: Reply) -> None:
        self._status = reply.status
        self.show(reply.lines)

    def read(self, words: Callable[[], list[str]] = list) -> str | None:
        self._completer.words = words
        self._session.bottom_toolbar = self._status_bar if self._status else None
        while True:
            try:
                return self._session.prompt()
            except KeyboardInterrupt:
                continue
            except EOFError:
                return None

    def farewell(self, lines: Sequence[Line]) -> None:
        self.show(lines)

    def failed(self, error: SaveError) -> None:
        self.show([unsaved(error)])

    def _status_bar(self) -> FormattedText:
        sections = [encodable(harmless(section)).replace("\n", " ") for section in self._status]
        bar = encodable(" │ ").join(sections)
        if len(bar) >= self._columns - 1:
            bar = f"{sections[0]}\n {encodable(' │ ').join(sections[1:])}"
        return FormattedText([("", f" {bar}")])
