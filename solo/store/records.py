"""The documents in a save. docs/saves.md describes them; a new field needs a default."""

from typing import Any

from msgspec import Struct

from solo.engine.reading import Reading
from solo.engine.reply import Reply
from solo.engine.turn import Question
from solo.scenario.source import Source
from solo.store.patches import Patch

FORMAT = 1


class Header(Struct):
    """What is fixed when a game begins."""

    format: int
    source: Source
    title: str
    hero: str
    seed: int
    created: str
    opening: Reply


class Exchange(Struct):
    input: str
    reply: Reply


class Play(Struct, omit_defaults=True):
    """One line's acts, with the answers and replies that they have drawn."""

    readings: list[Reading] = []
    # Only the last act can have any, since a question ends a chain of acts.
    answers: list[str] = []
    exchanges: list[Exchange] = []
    # Set while the game asks which of these the line meant.
    rivals: list[Reading] = []
    # While the play is open: what it waits on, and how many of its events have been shown.
    question: Question | None = None
    shown: int = 0


class Entry(Struct):
    """A play that was completed. Entries are never changed, and undone ones stay in the file."""

    parent: int  # the entry before it, or 0 for the opening
    turn: int
    play: Play
    # From the end of the parent to the start of this play, through whatever took no turn.
    drift: Patch
    patch: Patch


class Head(Struct):
    """Where the game stands. The copy in the newest file is the one that counts."""

    state: dict[str, Any]
    scene: str
    saved: str = ""
    at: int = 0  # the latest entry in force
    drift: Patch = []  # from the end of that entry to `state`
    open: Play | None = None
    last_line: str = ""
    notes: list[str] = []
