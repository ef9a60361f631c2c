"""Whatever can still be read from a damaged save. Nothing here writes."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from solo.store import files
from solo.store.records import Entry, Head, Header
from solo.store.storage import DamagedFile, read_whole

T = TypeVar("T")
# Inside a JSON string every quote is escaped, so nothing that a player typed can match.
_RECORD = re.compile(r'"([0-9]{1,8})"\s*:\s*(?=\{)')


class Remains(Struct, frozen=True):
    line: dict[int, Entry]  # the longest unbroken run of plays from the opening, by id
    head: Head | None


def headers(folder: Path) -> Iterator[Header]:
    """The header, then its spare, skipping any that is damaged."""
    for name in (files.HEADER, files.SPARE_HEADER):
        with suppress(DamagedFile):
            yield files.read_header(folder / name)


def remains(folder: Path) -> Remains:
    paths = [files.turns_file(folder, number) for number in files.turns_numbers(folder)]
    previous = _text(folder / files.PREVIOUS)
    newest = _text(paths[-1]) if paths else ""
    earlier = _records(previous, Entry)
    for path in paths[:-1]:
        earlier |= _records(_text(path), Entry)
    entries = earlier | _records(newest, Entry)

    head = _records(newest, Head).get(1)
    last = head.position.at if head else max(entries, default=0)
    if not head:
        head = _records(previous, Head).get(1)
        if head and last <= max(_records(previous, Entry), default=0):
            last = head.position.at  # it knows which of these plays had been undone

    reachable = {0}
    for id in sorted(entries):
        if id and entries[id].parent in reachable:
            reachable.add(id)
    id, line = max(id for id in reachable if id <= last), []
    while id:
        line.append(id)
        id = entries[id].parent
    return Remains({id: entries[id] for id in reversed(line)}, head)


def _text(path: Path) -> str:
    try:
        return read_whole(path).decode("utf-8", "replace")
    except DamagedFile:
        return ""


def _records(text: str, shape: type[T]) -> dict[int, T]:
    """Every whole record of this shape, however broken the JSON around it."""
    found, decoder = {}, json.JSONDecoder()
    for start in _RECORD.finditer(text):
        with suppress(ValueError, RecursionError):
            _, end = decoder.raw_decode(text, start.end())
            found[int(start[1])] = msgspec.json.decode(text[start.end() : end], type=shape)
    return found
