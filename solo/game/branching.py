"""New saves made from old ones: a branch at some turn, or what survives of a damaged save."""

from contextlib import suppress
from pathlib import Path

from solo.game import editions, integrity
from solo.scenario.load import Loaded
from solo.store import files, salvage
from solo.store.copies import first_plays
from solo.store.patches import Misfit
from solo.store.records import Contents, Header
from solo.store.save import Save, add_save, head_fault
from solo.store.storage import DamagedFile, SaveError


def branch(save: Save, turn: int, root: Path, name: str | None = None) -> Path:
    """Copy the game up to a turn, or up to the start of the line that took it past that turn."""
    if save.header.ironman:
        raise SaveError(f"'{save.name}' is an ironman game, so it cannot be branched")
    if not 0 <= turn <= save.head.turn:
        raise SaveError(f"'{save.name}' has no turn {turn}; it runs from 0 to {save.head.turn}")
    line, loaded = save.history(), editions.open_kept(save.header, save.folder)
    count = sum(entry.turn <= turn for entry in line.values())
    try:
        contents = first_plays(save.header, line, count, save.head)
        integrity.restore(contents.head.state, loaded)
    except Misfit as error:
        raise save.damaged(error) from error
    except integrity.Unsound as error:
        raise SaveError(f"cannot return to turn {turn}: {error}") from error
    return add_save(root, name, f"{save.name[:35]}-at-{contents.head.turn}", contents)


def recover(damaged: Path, root: Path, name: str | None = None) -> Save:
    """Copy a save up to its last good turn. The original is only read."""
    for header in salvage.headers(damaged):
        with suppress(DamagedFile):
            loaded = editions.open_kept(header, damaged)
            if contents := _last_good(header, loaded, salvage.remains(damaged)):
                return Save(add_save(root, name, f"{damaged.name[:35]}-recovered", contents))
    raise SaveError(
        f"cannot recover '{damaged.name}': {damaged / files.HEADER} and its spare are both"
        " damaged, and they hold the scenario and the start of the game"
    )


def _last_good(header: Header, loaded: Loaded, remains: salvage.Remains) -> Contents | None:
    def sound(count: int) -> Contents | None:
        with suppress(Misfit, integrity.Unsound):
            contents = first_plays(header, remains.line, count, remains.head)
            integrity.restore(contents.head.state, loaded, contents.head.position.ahead)
            return None if head_fault(contents.head, count) else contents
        return None

    low, high = 0, len(remains.line)
    if whole := sound(high):
        return whole
    # A bad patch spoils the states after it, so the last good one is found by halving.
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if sound(middle) else (low, middle)
    return sound(low)
