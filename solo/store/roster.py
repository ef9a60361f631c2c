"""The roster of heroes who have come through an adventure: one TinyDB file beside the saves."""

import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from solo.store.storage import DamagedFile, Database, SaveError

FILE = "heroes.json"
FORMAT = 1
LOCK_SECONDS = 5


class Veteran(Struct, frozen=True):
    id: str
    name: str
    rules: str
    # The hero's part of the state, as a save holds it.
    hero: dict[str, Any]
    # Scenario-format definitions of any gear that is not stock.
    items: dict[str, dict[str, Any]]
    adventures: list[str]
    # The game that this came from, so that winning it again does not add a twin.
    game: str
    format: int = FORMAT


def veterans(root: Path) -> list[Veteran]:
    path = root / FILE
    if not path.exists():
        return []
    try:
        documents = Database(path).table("heroes").all()
        if any(document.get("format", FORMAT) > FORMAT for document in documents):
            raise SaveError(f"the roster {path} is from a newer solo; upgrade solo to open it")
        return msgspec.convert(documents, list[Veteran])
    except (DamagedFile, ValueError, TypeError) as error:
        raise SaveError(f"the roster {path} is damaged; it has been left as it is") from error


def enlist(root: Path, veteran: Veteran) -> Veteran:
    """Add a hero, or bring one up to date. One with no id is given a free one."""
    from filelock import FileLock, Timeout  # slow to import, and needed only after a win

    try:
        with FileLock(root / f".{FILE}.lock", timeout=LOCK_SECONDS):
            known = {each.id: each for each in veterans(root)}
            twins = (id for id, each in known.items() if each.game == veteran.game)
            id = veteran.id or next(twins, None) or _free_id(veteran.name, known)
            known[id] = msgspec.structs.replace(veteran, id=id)
            database = Database(root / FILE, {})
            database.table("heroes").insert_multiple(msgspec.to_builtins(list(known.values())))
            database.commit()
            return known[id]
    except (Timeout, OSError) as error:
        raise SaveError(f"cannot write the roster in {root}: {error}") from error


def _free_id(name: str, taken: dict[str, Veteran]) -> str:
    stem = re.sub(r"\W+", "_", name.lower()).strip("_") or "hero"
    return next(
        id for n in range(1, len(taken) + 2) if (id := stem + f"_{n}" * (n > 1)) not in taken
    )
