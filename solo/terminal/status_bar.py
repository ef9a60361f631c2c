"""Fitting the status bar to the window."""

import re
from collections.abc import Sequence

from solo.engine.text import harmless
from solo.terminal.output import cells, encodable

MOST_ROWS = 4


def status_rows(sections: Sequence[str], columns: int) -> list[str]:
    """As few rows as will hold it, broken between sections if possible and else between figures."""
    room = max(columns - 2, 8)
    rows: list[str] = []
    for section in (" ".join(harmless(section).split()) for section in sections):
        parts = [section] if _fits(section, room) else re.split("( · |, )", section)
        for joint, part in zip([" │ ", *parts[1::2]], parts[::2], strict=True):
            fresh = joint == " │ " and len(parts) > 1
            if rows and not fresh and _fits(rows[-1] + joint + part, room):
                rows[-1] += joint + part
            else:
                rows.append(part)
    if rows[MOST_ROWS:]:
        rows[MOST_ROWS - 1 :] = [f"{rows[MOST_ROWS - 1]} …"]
    return [f" {_clipped(row, room)}" for row in rows]


def _fits(text: str, room: int) -> bool:
    return cells(encodable(text)) <= room


def _clipped(row: str, room: int) -> str:
    if not _fits(row, room):
        row = row[:room]
        while not _fits(f"{row}…", room):
            row = row[:-1]
        row += "…"
    return encodable(row)
