"""What is in the saves folder."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from solo.store import folders
from solo.store.save import Save
from solo.store.storage import SaveError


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


def summaries(root: Path) -> list[Summary]:
    """Newest first."""
    found = [summary(root / name) for name in folders.names(root)]
    return sorted(found, key=lambda each: each.saved, reverse=True)


def newest(root: Path) -> str:
    """Even if it is damaged: that should be said, rather than another game opened in silence."""
    if found := summaries(root):
        return found[0].name
    raise SaveError(f"there are no saves in {root}; start a game with 'solo play'")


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
