"""The files inside a save's folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from solo.store.patches import plain
from solo.store.records import FORMAT, Header
from solo.store.storage import Database, SaveError

HEADER = "game.json"
# These two are read only by recovery.
SPARE_HEADER = ".game.spare"
PREVIOUS = ".turns.previous"
PER_FILE = 100

_TURNS_NAME = "turns-{:06}.json"
_TURNS = re.compile(r"turns-([0-9]{6})\.json")


def turns_file(folder: Path, number: int) -> Path:
    return folder / _TURNS_NAME.format(number)


def number_of(entry_id: int) -> int:
    """Which file an entry belongs in."""
    return max(entry_id - 1, 0) // PER_FILE


def turns_numbers(folder: Path) -> list[int]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a Path for each file slows long games
    except OSError as error:
        raise SaveError(f"cannot read {folder}: {error.strerror}") from error
    return sorted(int(found[1]) for name in names if (found := _TURNS.fullmatch(name)))


def hollow(folder: Path, newest: int) -> list[str]:
    """Older files that are missing or empty: all that can be told without reading them."""
    found = []
    for name in map(_TURNS_NAME.format, range(newest)):
        try:
            size = os.stat(f"{folder}/{name}").st_size  # noqa: PTH116 - as in `turns_numbers`
        except OSError:
            size = 0
        found += [name] * (not size)
    return found


def sweep(folder: Path) -> None:
    """Remove the drafts that a killed process left half written."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            draft.unlink()


def keep_previous(path: Path) -> None:
    """Give a second name to a file that is about to be replaced, where the drive allows it."""
    with suppress(OSError):
        (path.parent / PREVIOUS).unlink(missing_ok=True)
        os.link(path, path.parent / PREVIOUS)


def write_header(folder: Path, header: Header) -> None:
    database = Database(folder / SPARE_HEADER, {})
    database.table("game").insert(plain(header))
    database.commit()
    Database(folder / HEADER, database.contents).commit()


def read_header(path: Path) -> Header:
    database = Database(path)
    version = database.record("game", 1, dict[str, object]).get("format")
    refuse_newer(version, f"the save '{path.parent.name}'")
    return database.record("game", 1, Header)


def refuse_newer(version: object, what: str) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise SaveError(
            f"{what} is in format {version}, which is newer than this version of solo can read"
            f" (format {FORMAT}); upgrade solo to open it"
        )
