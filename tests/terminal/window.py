"""The real command in a pseudo-terminal, seen through a terminal emulator."""

import codecs
import os
import signal
import time

import pexpect
import pyte

from tests.support import SOLO

PATIENCE = 120  # seconds; only a failing test waits this long
UP, TAB, ENTER = "\x1b[A", "\t", "\r"
CTRL_C, CTRL_D, CTRL_U = "\x03", "\x04", "\x15"


def _heed_ctrl_c():
    """A test run that was started in the background would pass on its deafness to the signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Window:
    def __init__(self, *arguments, columns=80, rows=100, encoding="utf-8", **environment):
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS")}
        environment = inherited | {"TERM": "xterm", "PYTHONIOENCODING": encoding} | environment
        command = [*SOLO[1:], *map(str, arguments)]
        self.child = pexpect.spawn(
            SOLO[0], command, env=environment, dimensions=(rows, columns), preexec_fn=_heed_ctrl_c
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = self.child.delayafterclose = 0
        self.screen = pyte.Screen(columns, rows)
        # The prompt asks where the cursor is before it draws the status bar.
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)
        self.decoder = codecs.getincrementaldecoder(encoding)()
        self.received = ""

    @property
    def rows(self):
        return [self.row(y) for y in range(self.screen.lines)]

    def row(self, y):
        cells = self.screen.buffer[y]
        return "".join(cells[x].data for x in range(max(cells, default=-1) + 1)).rstrip()

    @property
    def text(self):
        return "\n".join(self.rows).rstrip()

    @property
    def typed(self):
        """The row that the cursor is on."""
        return self.row(self.screen.cursor.y)

    @property
    def below(self):
        """What is under the cursor: any completions, then the status bar."""
        return "\n".join(self.rows[self.screen.cursor.y + 1 :]).strip()

    def cell(self, words):
        """The first character of these words on the screen, with its colours."""
        y = next(y for y, row in enumerate(self.rows) if words in row)
        return self.screen.buffer[y][self.row(y).index(words)]

    def _receive(self, deadline):
        chunk = self.child.read_nonblocking(65536, max(0, deadline - time.monotonic()))
        text = self.decoder.decode(chunk)
        self.received += text
        self.stream.feed(text)

    def until(self, seen):
        deadline = time.monotonic() + PATIENCE
        while not seen():
            try:
                self._receive(deadline)
            except (pexpect.TIMEOUT, pexpect.EOF) as error:
                raise AssertionError(f"{type(error).__name__} at:\n{self.text}") from None
        return self

    def ready(self, after=-1):
        """Wait for an empty prompt below the given row."""
        return self.until(lambda: self.typed == ">" and self.screen.cursor.y > after)

    def press(self, *keys):
        for key in keys:
            self.child.send(key)
        return self

    def say(self, *keys):
        """Type a line, wait for the next prompt, and return the rows in between."""
        top = self.screen.cursor.y
        self.press(*keys, ENTER).ready(after=top)
        return "\n".join(self.rows[top : self.screen.cursor.y]).strip()

    def leave(self, *keys):
        """The exit status after these keys."""
        self.press(*keys)
        deadline = time.monotonic() + PATIENCE
        try:
            while True:
                self._receive(deadline)
        except pexpect.EOF:
            return self.child.wait()

    def close(self):
        if self.child.isalive():
            self.child.kill(9)
            self.child.wait()
        self.child.close()
