"""The copy of its scenario that a save keeps, and adopting an edited one."""

import os
from pathlib import Path

from msgspec.structs import replace

from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.game import integrity, setup
from solo.game.plays import BEGIN
from solo.scenario.load import Loaded
from solo.scenario.source import Source, bundled, find
from solo.store import files
from solo.store.records import Header, Position
from solo.store.save import Save
from solo.store.storage import DamagedFile, SaveError

# A veteran's own gear is defined in one more file of the scenario, which only the save has.
GEAR_FILE = ".veteran.yaml"


def _as_it_stands(name: str, old: Source) -> Source:
    source = find(name)
    gear = {file: text for file, text in old.files.items() if file == GEAR_FILE}
    return replace(source, files=source.files | gear)


def kept(source: Source) -> Source:
    """The source as a save holds it. File names need not be valid text, and JSON must be."""
    texts = {harmless(name): text for name, text in source.files.items()}
    return Source(harmless(source.name), harmless(source.origin), texts)


def open_kept(header: Header, folder: Path) -> Loaded:
    try:
        if not header.source.files:
            raise SoloError("it has no files")
        return setup.open_source(header.source)
    except SoloError as error:
        first = str(error).partition("\n")[0]
        raise DamagedFile(folder / files.HEADER, f"its scenario does not load: {first}") from error


def has_changed(source: Source) -> bool:
    try:
        return (
            _findable(source) and kept(_as_it_stands(source.origin, source)).files != source.files
        )
    except SoloError:
        return False


def _findable(source: Source) -> bool:
    """A shared save can name any path, so nothing is read that does not look like its scenario."""
    if source.origin in bundled():
        return True
    origin = Path(source.origin)
    inside = (origin / name for name in source.files if ".." not in name and name[:1] != "/")
    return origin.is_absolute() and any(map(os.path.isfile, (origin, *inside)))


def update(save: Save, old: Loaded, scenario: str | None) -> Loaded:
    """Adopt the scenario as it now stands, or the one named. Returns `old` if it is the same."""
    source, head = save.header.source, save.head
    if scenario is None and not _findable(source):
        where = f"is no longer at {source.origin}" if source.origin else "came from elsewhere"
        raise SaveError(f"cannot update: the scenario {where}; name it with --scenario")
    new = setup.open_source(_as_it_stands(scenario or source.origin, source))
    if kept(new.source) == source:
        return old
    if new.rules.id != old.rules.id:
        raise SaveError(f"cannot update: the scenario now uses the rules '{new.rules.id}'")
    if head.position.open:
        raise SaveError("cannot update in the middle of a question; resume and answer it first")
    try:
        integrity.restore(head.state, new)
    except integrity.Unsound as error:
        raise SaveError(f"cannot update: {error}") from error
    marks = {n: replace(m, position=_closed(m.position)) for n, m in head.checkpoints.items()}
    save.commit(replace(head, redo=head.redo and _closed(head.redo), checkpoints=marks))
    about = new.scenario
    save.replace_header(
        replace(
            save.header,
            source=kept(new.source),
            title=about.title,
            author=about.author,
            blurb=about.blurb,
        )
    )
    return new


def _closed(position: Position) -> Position:
    """A half-played turn belongs to the old scenario; only the opening cannot be done without."""
    in_opening = position.open and not position.at and position.open.readings[:1] == [BEGIN]
    return position if in_opening else Position(position.at, position.drift)
