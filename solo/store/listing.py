"""What is in the saves folder."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct, json

from solo.store import files, folders
from solo.store.save import Save
from solo.store.storage import SaveError, read_whole


class Summary(Struct, frozen=True):
    """A save at a glance. One that cannot be opened has only a name, a date and an error."""

    name: str
    scenario: str = ""
    turn: int = 0
    title: str = ""
    hero: str = ""
    scene: str = ""
    saved: str = ""
    ending: str | None = None
    ironman: bool = False
    error: str | None = None

    @property
    def standing(self) -> str:
        return {"win": "won", "lose": "lost"}.get(self.ending or "", "")

    @property
    def date(self) -> str:
        """In local time."""
        try:
            return f"{datetime.fromisoformat(self.saved).astimezone():%Y-%m-%d %H:%M}"
        except (ValueError, OverflowError, OSError):
            return "undated"


class _Dated(Struct):
    saved: str


class _Turns(Struct):
    head: dict[str, _Dated]


def newest_first(root: Path) -> list[Path]:
    """Only the dates are decoded, so that a folder of many saves does not slow the start."""
    return sorted((root / name for name in folders.names(root)), key=_saved, reverse=True)


def summaries(root: Path) -> list[Summary]:
    return [summary(folder) for folder in newest_first(root)]


def newest(root: Path) -> str:
    """Even if it is damaged: that should be said, rather than another game opened in silence."""
    if found := newest_first(root):
        return found[0].name
    raise SaveError(f"there are no saves in {root}; start a game with 'solo play'")


def _saved(folder: Path) -> str:
    try:
        path = files.turns_file(folder, max(files.turns_numbers(folder), default=0))
        return json.decode(read_whole(path), type=_Turns).head["1"].saved
    except (SaveError, ValueError, KeyError, RecursionError):
        return _last_written(folder)


def summary(folder: Path) -> Summary:
    try:
        save = Save(folder)
    except SaveError as error:
        return Summary(folder.name, saved=_last_written(folder), error=str(error))
    header, head = save.header, save.head
    return Summary(
        folder.name,
        header.source.name,
        head.turn,
        header.title,
        header.hero,
        head.scene,
        head.saved,
        head.ending,
        header.ironman,
    )


def _last_written(folder: Path) -> str:
    try:
        latest = max(path.stat().st_mtime for path in folder.glob("*.json"))
        return datetime.fromtimestamp(latest, UTC).isoformat(timespec="microseconds")
    except (OSError, ValueError, OverflowError):
        return ""
