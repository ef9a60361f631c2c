"""Visiting every part of a scenario's definitions, with the path of keys that leads to it."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from solo.engine.conditions import Condition
from solo.engine.dice import Dice
from solo.engine.tags import Tags
from solo.engine.terms import Range
from solo.engine.text import Text

Path = tuple[str, ...]
_LEAVES = (Condition, Text, Dice, Tags, Range)


@cache
def _keys(shape: type[Struct]) -> tuple[tuple[str, str], ...]:
    return tuple((field.name, field.encode_name) for field in fields(shape))


def children(value: Any) -> Iterator[tuple[str, Any]]:
    """The parts of a definition that were given, by their keys in the file."""
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, tuple):
        yield from ((str(index), part) for index, part in enumerate(value))
    elif isinstance(value, Struct) and not isinstance(value, _LEAVES):
        for name, key in _keys(type(value)):
            if part := getattr(value, name):
                yield key, part


def walk(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    pending = [(path, value)]
    while pending:
        path, value = pending.pop()
        yield path, value
        parts = [
            ((*path, key), part) for key, part in children(value) if not isinstance(part, str | int)
        ]
        pending += reversed(parts)
