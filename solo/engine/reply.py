"""What the game answers to one line. It is stored as it stands, and is the JSON stream's shape."""

import json
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct


class Style(StrEnum):
    TITLE = "title"
    STORY = "story"
    THREAT = "threat"
    DETAIL = "detail"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    NOTE = "note"
    QUESTION = "question"
    OPTION = "option"
    ENDING = "ending"


ROLL_STYLES = (Style.SUCCESS, Style.PARTIAL, Style.FAILURE)


class Line(Struct, omit_defaults=True):
    """A paragraph, and any figures set beside it."""

    style: Style
    text: str
    aside: str = ""

    def __str__(self) -> str:
        indent = "  " * (self.style in (*ROLL_STYLES, Style.OPTION))
        return indent + "  ".join(filter(None, (self.text, self.aside and f"({self.aside})")))


def note(text: str) -> list[Line]:
    """A word from the game, as the whole of a command's answer."""
    return [Line(Style.NOTE, text)]


class Snapshot(Struct):
    scene: str
    health: int
    max_health: int
    xp: int
    ammo: int
    items: list[str]
    foes: dict[str, int]
    ending: str | None
    conditions: list[str] = []
    coins: int = 0


class Reply(Struct):
    turn: int
    text: str
    reading: dict[str, Any] | None
    events: list[dict[str, Any]]
    options: list[str]
    state: Snapshot
    lines: list[Line] = []
    # The status bar's sections: the hero, the scene, and any foes.
    status: list[str] = []

    def to_json(self) -> str:
        """One line of ASCII, so that no encoding or line separator can split or spoil it."""
        return json.dumps(msgspec.to_builtins(self))
