"""How each style of line looks. Colour only ever repeats what the words already say."""

import os

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style as Palette

from solo.engine.reply import Line
from solo.engine.text import harmless
from solo.terminal.output import encodable, wrap

PALETTE = Palette.from_dict(
    {
        "title": "bold ansibrightyellow",
        "threat": "ansiyellow",
        "detail": "ansicyan",
        "success": "ansigreen",
        "partial": "ansiyellow",
        "failure": "ansired",
        "note": "italic",
        "question": "bold",
        "ending": "bold ansibrightmagenta",
        "aside": "ansicyan",
        "prompt": "bold",
        # The stock menu is grey on grey, which many colour schemes make hard to read.
        "completion-menu": "bg:default fg:ansicyan",
        "completion-menu.completion.current": "bg:default fg:ansicyan reverse",
    }
)


def colour_depth() -> ColorDepth | None:
    return ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None


def fragments(line: Line, columns: int) -> StyleAndTextTuples:
    """The wrapped line as styled pieces. They are never read as markup."""
    text = wrap(line, columns)
    # Wrapping only changes white space, so the aside starts after this many other characters.
    ahead, cut = len("".join(encodable(harmless(line.text)).split())), 0
    while ahead:
        ahead -= not text[cut].isspace()
        cut += 1
    return [(f"class:{line.style}", text[:cut]), ("class:aside", text[cut:]), ("", "\n")]
