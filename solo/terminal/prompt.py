"""The interactive prompt: history, completion, colour and the status bar."""

import re
from collections import deque
from collections.abc import Callable, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.shortcuts import CompleteStyle

from solo.engine.reply import Line, Reply, Style
from solo.engine.text import harmless
from solo.store.storage import SaveError
from solo.terminal.colours import PALETTE, colour_depth, fragments
from solo.terminal.completion import WordCompleter
from solo.terminal.plain import HOW_TO_LEAVE, unsaved
from solo.terminal.status_bar import status_rows
from solo.terminal.warming import Warming, loading


class PromptScreen:
    def __init__(self) -> None:
        self._status: list[str] = []
        # What is left of a paste: whole lines to play, then an unfinished one to edit.
        self._pasted: deque[str] = deque()
        self._completer = WordCompleter()
        keys = KeyBindings()
        keys.add(Keys.Tab)(self._complete)
        keys.add(Keys.BracketedPaste)(self._paste)
        self._session: PromptSession[str] = PromptSession(
            FormattedText([("class:prompt", "> ")]),
            history=InMemoryHistory(),
            completer=self._completer,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            key_bindings=keys,
            style=PALETTE,
            include_default_pygments_style=False,
            color_depth=colour_depth(),
        )
        self._warming = Warming(loading())
        self._session.app.after_render += lambda _: self._warming.begin()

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
        # The renderer's own function, since the shortcut first builds styles that we never use.
        text = FormattedText([*pieces, ("", "\n")])
        print_formatted_text(self._session.output, text, PALETTE, color_depth=colour_depth())

    def present(self, reply: Reply) -> None:
        self._status = reply.status
        self.show(reply.lines)

    def read(self, words: Callable[[], list[str]] = list) -> str | None:
        self._completer.words = words
        self._session.bottom_toolbar = self._status_bar if self._status else None
        while True:
            pasted = self._pasted.popleft() if self._pasted else ""
            try:
                return self._session.prompt(default=pasted, accept_default=bool(self._pasted))
            except KeyboardInterrupt:
                self._pasted.clear()
                if not self._session.default_buffer.text:
                    self.show([HOW_TO_LEAVE])
            except EOFError:
                return None
            finally:
                self._warming.finish()

    def farewell(self, lines: Sequence[Line]) -> None:
        self.show(lines)

    def failed(self, error: SaveError) -> None:
        self._pasted.clear()
        self.show([unsaved(error)])

    def _status_bar(self) -> FormattedText:
        return FormattedText([("", "\n".join(status_rows(self._status, self._columns)))])

    def _complete(self, event: KeyPressEvent) -> None:
        self._warming.finish()
        buffer = event.current_buffer
        if buffer.complete_state:
            buffer.complete_next()
            return
        found = list(self._completer.get_completions(buffer.document, CompleteEvent()))
        # The stock binding completes in the background, where a quick Enter overtakes it.
        if len(found) == 1:
            buffer.apply_completion(found[0])
        elif found:
            buffer.start_completion(insert_common_part=True)

    def _paste(self, event: KeyPressEvent) -> None:
        first, *rest = map(harmless, re.split(r"\r\n?|\n", event.data))
        event.current_buffer.insert_text(first)
        if rest:
            self._pasted.extend([*filter(str.strip, rest[:-1]), rest[-1]])
            event.current_buffer.validate_and_handle()
