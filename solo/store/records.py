"""The documents in a save. docs/saves.md describes them; a new field needs a default."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from solo.engine.reading import Reading
from solo.engine.reply import Reply
from solo.engine.turn import Question
from solo.scenario.source import Source
from solo.store.patches import Patch, Table

FORMAT = 1

Count = Annotated[int, Meta(ge=0, lt=10**8)]
# The character sheet as the player was shown it, by heading.
Sheet = list[tuple[str, str]]


class Fork(Struct, frozen=True):
    """How far a play had got when it put a choice: its acts, its answers and what was to come."""

    readings: Count
    answers: Count
    pending: list[str]


class Exchange(Struct, omit_defaults=True):
    input: str
    reply: Reply
    fork: Fork | None = None  # the choice that this line made, if `undo` should return to it


class Play(Struct, omit_defaults=True):
    """One line's acts, with the answers and replies that they have drawn."""

    readings: list[Reading] = []
    # In the order asked, whichever act asked.
    answers: list[str] = []
    exchanges: list[Exchange] = []
    # Set while the game asks which of these the line meant.
    rivals: list[Reading] = []
    # While the play is open: what it waits on, and how many of its events have been shown.
    question: Question | None = None
    shown: int = 0
    # The rest of the line, which is read once the question is answered.
    pending: list[str] = []


class Entry(Struct, frozen=True):
    """A play that was completed. Entries are never changed, and undone ones stay in the file."""

    parent: Count  # the entry before it, or 0 for the opening
    turn: Count
    exchanges: Annotated[list[Exchange], Meta(min_length=1)]
    # Untyped, so that a later parser with other senses can still open them.
    readings: list[dict[str, Any]]
    answers: list[str]
    sheet: Sheet
    # From the end of the parent to the start of this play, through whatever took no turn.
    drift: Patch
    patch: Patch


class Position(Struct, frozen=True, omit_defaults=True):
    """A point in the game's history."""

    at: Count = 0  # the latest entry in force
    drift: Patch = []  # from the end of that entry to the state here
    open: Play | None = None
    ahead: Patch = []  # from the state here to the one that the open play has shown


START = Position()


class Checkpoint(Struct, frozen=True):
    position: Position
    turn: Count
    scene: str


class Head(Struct):
    """Where the game stands. The copy in the newest file is the one that counts."""

    state: Table
    position: Position
    # For lists of saves.
    turn: Count
    scene: str
    ending: str | None = None
    saved: str = ""
    redo: Position | None = None  # as far as `redo` can go
    checkpoints: dict[str, Checkpoint] = {}
    last_line: str = ""
    notes: list[str] = []


class Header(Struct, frozen=True, kw_only=True):
    """What is fixed when a game begins."""

    format: Annotated[int, Meta(ge=1)]
    title: str
    author: str = ""
    blurb: str = ""
    rules: str
    hero: str
    calling: str = ""
    seed: int
    scene: str = ""  # where it began
    dice: list[int] = []  # the scripted ones
    ironman: bool = False
    created: str
    opening: Reply
    sheet: Sheet
    # Every later state follows from this one by patches.
    state: Table
    start: Position = START  # it has an open play if the introduction asks a question
    source: Source


class Contents(Struct, frozen=True):
    """A whole save. An entry's id is its place in the list, counted from 1."""

    header: Header
    head: Head
    entries: list[Entry] = []
