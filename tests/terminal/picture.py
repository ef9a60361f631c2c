"""Play a few turns in a real terminal, and write the screen as the README's picture.

python -m tests.terminal.picture
"""

import tempfile
from html import escape
from itertools import groupby

from tests.support import ROOT
from tests.terminal.window import Window

GAME = ("play", "drowned-bell", "--hero", "fighter", "--scene", "gatehouse", "--seed", 9)
LINES = ("I wallop the closest weirman with my sword", "I kick the brazier over onto him")
COLUMNS, WIDE, TALL, MARGIN = 92, 8.4, 18, 14
PAPER, INK = "#16181d", "#d8dee9"
# The emulator's names for the colours that the game uses.
INKS = {
    "brown": "#e5c07b",
    "brightbrown": "#ffd866",
    "cyan": "#56b6c2",
    "green": "#98c379",
    "red": "#e06c75",
}


def look(cell):
    return cell.fg, cell.bold, cell.italics, cell.reverse


def row(cells, y):
    x, top = 0, MARGIN + y * TALL
    for (colour, bold, italic, reverse), run in groupby(cells, look):
        text = "".join(cell.data for cell in run)
        left, x = MARGIN + x * WIDE, x + len(text)
        if reverse:
            yield f'<rect x="{left:.1f}" y="{top}" width="{len(text) * WIDE:.1f}" height="{TALL}" fill="{INK}"/>'  # noqa: E501
        if text := text.rstrip():
            style = ' font-weight="bold"' * bold + ' font-style="italic"' * italic
            fill = PAPER if reverse else INKS.get(colour, INK)
            yield (
                f'<text x="{left:.1f}" y="{top + TALL - 5}" textLength="{len(text) * WIDE:.1f}"'
                f' fill="{fill}"{style} xml:space="preserve">{escape(text)}</text>'
            )


def picture(window, first):
    last = len(window.text.splitlines())
    shown = [y for y in range(first, last) if y <= window.screen.cursor.y or window.row(y)]
    width, height = COLUMNS * WIDE + 2 * MARGIN, len(shown) * TALL + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height}"'
        f' width="{width:.0f}" font-family="monospace" font-size="14">',
        f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>',
    ]
    for line, y in enumerate(shown):
        parts += row([window.screen.buffer[y][x] for x in range(COLUMNS)], line)
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as saves:
        window = Window(*GAME, columns=COLUMNS, rows=200, SOLO_SAVES=saves).ready()
        first = window.screen.cursor.y
        for line in LINES:
            window.say(line)
        window.until(lambda: "HP" in window.below)
        (ROOT / "docs" / "play.svg").write_text(picture(window, first), "utf-8")
        print("\n".join(filter(None, window.rows)))
        window.close()
