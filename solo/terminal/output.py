"""Writing text that any terminal can show."""

import codecs
import io
import os
import re
import sys
import textwrap
import unicodedata

from solo.engine.reply import ROLL_STYLES, Line, Style
from solo.engine.text import harmless

WIDEST = 100
_STAND_INS = {"−": "-", "–": "-", "—": "--", "·": "-", "│": "|", "×": "x", "…": "..."}
_STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”«»", '"')
_STAND_INS |= {"→": "->", "•": "*", "ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"}
_STAND_INS |= dict(zip("øØłŁđĐ", "oOlLdD", strict=True))
# Marks for `wrap`, which harmless text never holds: a wide character's second cell, and a space
# that must not end a row.
_FILLER, _GLUE = "\0", "\1"
_INSIDE_A_FIGURE = re.compile(r"(?<=[+−-]\d) (?=\w)|(?<==) | (?=[·=] )")


def nearest_ascii(text: str) -> str:
    def stand_in(char: str) -> str:
        bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        return _STAND_INS.get(char) or bare or "?" * cells(char)

    return "".join(map(stand_in, text))


def _on_unencodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return nearest_ascii(error.object[error.start : error.end]), error.end


def make_streams_safe() -> None:
    """No character in or out may stop the game."""
    codecs.register_error("solo.nearest", _on_unencodable)
    # Python gives None for a stream that was closed before it started.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="solo.nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Pipes carry UTF-8 whatever the locale says, and so do keyboards where it says ASCII.
        trusted = sys.stdin.isatty() and codecs.lookup(sys.stdin.encoding).name != "ascii"
        encoding = sys.stdin.encoding if trusted else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def discard_output() -> None:
    """Drop what could not be written, or Python complains of it as it shuts down."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def encodable(text: str) -> str:
    """The text as standard output can carry it, for a writer that does its own encoding."""
    encoding = sys.stdout.encoding or "ascii"
    codecs.register_error("solo.nearest", _on_unencodable)
    return text.encode(encoding, "solo.nearest").decode(encoding)


def cells(text: str) -> int:
    """How many columns of a terminal the text fills."""
    return sum(1 + _wide(char) for char in text if not unicodedata.combining(char))


def _wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) in ("W", "F")


def wrap(line: Line, columns: int | None) -> str:
    """The line broken to fit the window, or left whole if there is none."""
    text = harmless(str(line))
    if columns is None:
        return text
    if line.style in ROLL_STYLES:
        text = _INSIDE_A_FIGURE.sub(_GLUE, text)
    # textwrap counts characters, not columns.
    if not (text := encodable(text)).isascii():
        text = "".join(char + _FILLER * _wide(char) for char in text)
    hang = "     " if line.style in (*ROLL_STYLES, Style.OPTION) else ""
    width = max(20, min(columns - 1, WIDEST))
    wrapped = "\n".join(
        textwrap.fill(paragraph, width, subsequent_indent=hang, break_on_hyphens=False)
        for paragraph in text.split("\n")
    )
    return wrapped.replace(_FILLER, "").replace(_GLUE, " ")
