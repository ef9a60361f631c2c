"""The replay viewer's screen and keys."""

import asyncio
from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput

from solo.game.chronicle import Chronicle
from solo.terminal.colours import PALETTE, colour_depth
from solo.terminal.reel import Reel
from solo.terminal.viewer_panes import Pane, Panes


def view(chronicle: Chronicle) -> int | None:
    """Show the game, and return the turn at which the player takes over, if they do."""
    return Viewer(chronicle).application.run()


class Viewer:
    def __init__(self, chronicle: Chronicle) -> None:
        self.reel = Reel(chronicle)
        self.panes = Panes(self.reel)
        self._autoplay: asyncio.Task[None] | None = None
        self._asking: tuple[str, Callable[[str], None]] | None = None
        self._typed = Buffer(multiline=False, accept_handler=self._accept)
        asking = Condition(lambda: self._asking is not None)
        label = BeforeInput(lambda: self._asking[0] if self._asking else "", "class:prompt")
        self._body = Window(FormattedTextControl(self._draw, focusable=True, show_cursor=False))
        field = Window(BufferControl(self._typed, input_processors=[label]), height=1)
        self.application: Application[int | None] = Application(
            Layout(HSplit([self._body, ConditionalContainer(field, asking)]), self._body),
            key_bindings=self._keys(asking),
            style=PALETTE,
            color_depth=colour_depth(),
            full_screen=True,
        )
        self.application.ttimeoutlen = 0.05  # or Escape would seem to lag

    def _draw(self) -> StyleAndTextTuples:
        size = self.application.output.get_size()
        return self.panes.draw(size.columns, size.rows - bool(self._asking))

    def _keys(self, asking: Condition) -> KeyBindings:
        reel, panes, keys = self.reel, self.panes, KeyBindings()
        moves: dict[tuple[str, ...], Callable[[], object]] = {
            ("right", "enter", "l"): lambda: reel.step(1),
            ("left", "backspace", "h"): lambda: reel.step(-1),
            ("]",): lambda: reel.next_scene(1),
            ("[",): lambda: reel.next_scene(-1),
            ("home",): lambda: reel.go(0),
            ("end",): lambda: reel.go(reel.last),
            ("n",): lambda: reel.search(reel.sought, 1),
            ("N",): lambda: reel.search(reel.sought, -1),
            ("up", "k"): lambda: panes.scroll(-1),
            ("down", "j"): lambda: panes.scroll(1),
            ("pageup",): lambda: panes.scroll(-panes.height),
            ("pagedown",): lambda: panes.scroll(panes.height),
            ("g",): lambda: self._ask("Go to turn or scene: ", reel.jump),
            ("/",): lambda: self._ask("Search: ", reel.search),
            ("s",): lambda: panes.toggle(Pane.SCENES),
            ("?",): lambda: panes.toggle(Pane.HELP),
            ("escape",): lambda: panes.toggle(panes.showing),
            ("t",): self._take_over,
        }
        # These leave autoplay running.
        settings: dict[tuple[str, ...], Callable[[], object]] = {
            ("space", "p"): self._play_or_pause,
            ("+", "="): lambda: reel.change_speed(1),
            ("-",): lambda: reel.change_speed(-1),
            ("c", "tab"): lambda: panes.toggle(Pane.SHEET),
            ("q", "c-c", "c-d"): self._leave,
        }
        for names, action in (moves | settings).items():
            for name in names:
                keys.add(name, filter=~asking)(self._handler(action, pauses=names in moves))
        for name in ("escape", "c-c"):
            keys.add(name, filter=asking, eager=True)(lambda event: self._stop_asking())
        return keys

    def _handler(
        self, action: Callable[[], object], *, pauses: bool
    ) -> Callable[[KeyPressEvent], None]:
        def handle(event: KeyPressEvent) -> None:
            self.reel.remark = ""
            if pauses:
                self._pause()
            action()

        return handle

    def _leave(self, turn: int | None = None) -> None:
        if not self.application.is_done:
            self.application.exit(result=turn)

    def _take_over(self) -> None:
        if self.reel.chronicle.header.ironman:
            self.reel.remark = "This is an ironman game, so it cannot be branched."
        else:
            self._leave(self.reel.moment.turn)

    def _ask(self, label: str, then: Callable[[str], None]) -> None:
        self._asking = (label, then)
        self.application.layout.focus(self._typed)

    def _accept(self, typed: Buffer) -> bool:
        assert self._asking
        then, text = self._asking[1], typed.text.strip()
        self._stop_asking()
        if text:
            self.panes.leave_lists()
            then(text)
        return False

    def _stop_asking(self) -> None:
        self._asking = None
        self._typed.reset()
        self.application.layout.focus(self._body)

    def _play_or_pause(self) -> None:
        if self.reel.playing:
            self._pause()
            return
        self.panes.leave_lists()
        self.reel.go(0 if self.reel.index == self.reel.last else self.reel.index + 1)
        self.reel.playing = True
        self._autoplay = self.application.create_background_task(self._play())

    def _pause(self) -> None:
        self.reel.playing = False
        if self._autoplay:
            self._autoplay.cancel()

    async def _play(self) -> None:
        reel, read = self.reel, 0.0
        while reel.index < reel.last:
            # Short naps, so that a change of speed is felt at once.
            await asyncio.sleep(nap := 0.05)
            read += nap * reel.speed
            if read >= reel.seconds_to_read:
                read = 0.0
                reel.step(1)
                self.application.invalidate()
        reel.playing = False
        self.application.invalidate()
