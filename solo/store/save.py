"""One saved game: a header file, and numbered files of a hundred plays each."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace
from tinydb.table import Document

from solo.store import files, folders, locks, patches
from solo.store.patches import Table, plain
from solo.store.records import Contents, Entry, Head, Header, Position
from solo.store.storage import DamagedFile, Database, SaveError, sync_folder


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def add_save(root: Path, name: str | None, stem: str, contents: Contents) -> Path:
    """Make a save under the name given, or else under the stem with a free number."""
    while True:
        folder = folders.new_folder(root, name, stem)
        with suppress(folders.NameTaken):  # by another process, a moment ago
            Save.create(folder, contents)
            return folder


class Save:
    """Opened with `write`, it holds the save's lock until it is closed."""

    head: Head
    count: int  # entries so far, the undone ones included
    _newest: Database

    def __init__(self, folder: Path, *, write: bool = False) -> None:
        self.folder = folder
        self._older: Database | None = None
        self._lock = locks.lock(folders.changeable(folder)) if write else None
        try:
            self.header = files.read_header(folder / files.HEADER)
            self._load_newest()
        except BaseException:
            self.close()
            raise
        if write:
            files.sweep(folder)

    @staticmethod
    def create(folder: Path, contents: Contents) -> None:
        """Built under another name and then renamed, so that a save is never half made."""
        folders.require_free(folder)
        draft = None
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            draft = folder.with_name(f".new-{os.urandom(8).hex()}")
            draft.mkdir(mode=0o700)
            _write(draft, contents)
            draft.rename(folder)
            sync_folder(folder.parent)
        except (OSError, SaveError) as error:
            folders.require_free(folder)
            cause = getattr(error.__cause__ or error, "strerror", error)
            raise SaveError(f"cannot write a new save in {folder.parent}: {cause}") from error
        finally:
            if draft:
                shutil.rmtree(draft, ignore_errors=True)

    @property
    def name(self) -> str:
        return self.folder.name

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def commit(self, head: Head, entry: Entry | None = None) -> None:
        """Write the head, with any new entry, in one rename. That entry's id is `count + 1`."""
        if self._lock is None:
            raise SaveError(f"the save '{self.name}' is closed")
        count = self.count + bool(entry)
        path = files.turns_file(self.folder, files.number_of(count))
        if path == self._newest.path:
            database = self._newest.draft()
            files.keep_previous(path)
        else:
            database = Database(path, {})
        if entry:
            database.table("turns").insert(Document(plain(entry), count))
        head = replace(head, saved=now())
        try:
            _commit(database, head)
        except BaseException:
            # The failure may have come just after the rename, so the disk has the last word.
            with suppress(SaveError):
                self._load_newest()
            raise
        self.head, self.count, self._newest = head, count, database

    def replace_header(self, header: Header) -> None:
        files.write_header(self.folder, header)
        self.header = header

    def entry(self, id: int) -> Entry:
        path = files.turns_file(self.folder, files.number_of(id))
        if path == self._newest.path:
            return _entry(self._newest, id)
        if self._older is None or self._older.path != path:
            self._older = Database(path)
        return _entry(self._older, id)

    def back_from(self, id: int) -> Iterator[tuple[int, Entry]]:
        """An entry and those that led to it, with their ids, newest first."""
        while id:
            entry = self.entry(id)
            yield id, entry
            id = entry.parent

    def history(self) -> dict[int, Entry]:
        """The plays in force by id, oldest first."""
        return dict(reversed(list(self.back_from(self.head.position.at))))

    def state_at(self, goal: Position, state: Table, here: Position) -> Table:
        """From the state at one position, the state at any other, even on an abandoned line."""
        leaving, reaching, onward = here.at, goal.at, []
        try:
            state = patches.backward(state, here.drift)
            # A parent's id is lower than its child's, so the two lines meet where they forked.
            while leaving != reaching:
                entry = self.entry(max(leaving, reaching))
                if leaving > reaching:
                    state, leaving = patches.backward(state, entry.patch, entry.drift), entry.parent
                else:
                    onward += [entry.patch, entry.drift]
                    reaching = entry.parent
            return patches.forward(state, *reversed(onward), goal.drift)
        except patches.Misfit as error:
            raise self.damaged(error, max(leaving, reaching)) from error

    def damaged(self, cause: object, id: int | None = None) -> DamagedFile:
        """The error for a fault in an entry, or else in the head."""
        number = files.number_of(self.count if id is None else id)
        return DamagedFile(files.turns_file(self.folder, number), cause)

    def hollow_files(self) -> list[str]:
        return files.hollow(self.folder, files.number_of(self.count))

    def _load_newest(self) -> None:
        number = max(files.turns_numbers(self.folder), default=0)
        database = Database(files.turns_file(self.folder, number))
        head = database.record("head", 1, Head)
        first, held = number * files.PER_FILE + 1, len(database.table("turns"))
        count = first + held - 1
        if files.number_of(count) != number:
            raise DamagedFile(database.path, f"it holds {held} plays")
        for id in range(first, count + 1):
            _entry(database, id)
        if fault := head_fault(head, count):
            raise DamagedFile(database.path, fault)
        self.head, self.count, self._newest = head, count, database


def head_fault(head: Head, count: int) -> str | None:
    marked = [checkpoint.position for checkpoint in head.checkpoints.values()]
    for position in filter(None, (head.position, head.redo, *marked)):
        if position.at > count:
            return f"it refers to play {position.at}, and holds only {count}"
        if position.open and not position.open.question:
            return "a play is waiting, but on no question"
    return None


def _entry(database: Database, id: int) -> Entry:
    entry = database.record("turns", id, Entry)
    if entry.parent >= id:
        raise DamagedFile(database.path, f"play {id} follows a play that is not before it")
    return entry


def _commit(database: Database, head: Head) -> None:
    database.drop_table("head")
    database.table("head").insert(plain(head))
    database.commit()


def _write(folder: Path, contents: Contents) -> None:
    files.write_header(folder, contents.header)
    last = files.number_of(len(contents.entries))
    for number in range(last + 1):
        database, first = Database(files.turns_file(folder, number), {}), number * files.PER_FILE
        batch = enumerate(contents.entries[first : first + files.PER_FILE], first + 1)
        database.table("turns").insert_multiple(Document(plain(entry), id) for id, entry in batch)
        if number < last:
            database.commit()
        else:
            _commit(database, replace(contents.head, saved=now()))
