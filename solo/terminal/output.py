"""Writing text that any terminal can show."""

import codecs
import io
import sys
import textwrap
import unicodedata

from solo.engine.reply import ROLL_STYLES, Line, Style
from solo.engine.text import harmless

WIDEST = 100
_STAND_INS = {"−": "-", "–": "-", "—": "--", "·": "-", "│": "|", "×": "x", "…": "..."}
_STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"')


def nearest_ascii(text: str) -> str:
    def stand_in(char: str) -> str:
        bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        return _STAND_INS.get(char) or bare or "?"

    return "".join(map(stand_in, text))


def _on_unencodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return nearest_ascii(error.object[error.start : error.end]), error.end


def make_streams_safe() -> None:
    """No character in or out may stop the game."""
    codecs.register_error("solo.nearest", _on_unencodable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="solo.nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # A program feeding a pipe writes UTF-8, whatever the locale says.
        encoding = sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def encodable(text: str) -> str:
    """The text as standard output can carry it, for a writer that does its own encoding."""
    encoding = sys.stdout.encoding or "ascii"
    codecs.register_error("solo.nearest", _on_unencodable)
    return text.encode(encoding, "solo.nearest").decode(encoding)


def wrap(line: Line, columns: int | None) -> str:
    """The line broken to fit the window, or left whole if there is none."""
    text = harmless(str(line))
    if columns is None:
        return text
    hang = "     " if line.style in (*ROLL_STYLES, Style.OPTION) else ""
    width = max(20, min(columns - 1, WIDEST))
    return "\n".join(
        textwrap.fill(paragraph, width, subsequent_indent=hang, break_on_hyphens=False)
        for paragraph in text.split("\n")
    )
