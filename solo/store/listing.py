"""What is in the saves folder."""

from pathlib import Path

from msgspec import Struct

from solo.store import folders
from solo.store.save import Save
from solo.store.storage import SaveError


class Summary(Struct, frozen=True):
    """A save at a glance. One that cannot be opened has only a name and an error."""

    name: str
    scenario: str = ""
    turn: int = 0
    title: str = ""
    hero: str = ""
    scene: str = ""
    saved: str = ""
    ending: str | None = None
    error: str | None = None


def summaries(root: Path) -> list[Summary]:
    """Newest first."""
    found = [_summary(root / name) for name in folders.names(root)]
    return sorted(found, key=lambda summary: summary.saved, reverse=True)


def newest(root: Path) -> str:
    readable = [summary.name for summary in summaries(root) if not summary.error]
    names = readable or folders.names(root)
    if not names:
        raise SaveError(f"there are no saves in {root}; start a game with 'solo play'")
    return names[0]


def _summary(folder: Path) -> Summary:
    try:
        save = Save(folder)
    except SaveError as error:
        return Summary(folder.name, error=str(error))
    header, head = save.header, save.head
    turn, ending = head.state.get("turn"), head.state.get("ending")
    return Summary(
        folder.name,
        header.source.name,
        turn if isinstance(turn, int) else 0,
        header.title,
        header.hero,
        head.scene,
        head.saved,
        ending if isinstance(ending, str) else None,
    )
