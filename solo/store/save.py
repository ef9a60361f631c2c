"""One saved game: a header file, and numbered files of about a hundred plays each."""

import os
import re
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout
from tinydb.table import Document

from solo.store.folders import HEADER_FILE
from solo.store.records import FORMAT, Entry, Head, Header
from solo.store.storage import DamagedFile, Database, SaveError, sync_folder

T = TypeVar("T")
PER_FILE = 100


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


class Save:
    """Opened with `write`, it holds the save's lock until it is closed."""

    head: Head
    _number: int
    _newest: Database

    def __init__(self, folder: Path, *, write: bool = False) -> None:
        self.folder = folder
        self._lock = _acquire(folder) if write else None
        try:
            self.header = _read_header(folder / HEADER_FILE)
            self._load_newest()
        except SaveError:
            self.close()
            raise
        self._older: Database | None = None

    @classmethod
    def create(cls, folder: Path, header: Header, head: Head) -> "Save":
        """Built under another name and then renamed, so that a save is never half made."""
        in_use = SaveError(f"there is already a save named '{folder.name}'; resume it or rename")
        if os.path.lexists(folder):
            raise in_use
        draft = None
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(prefix=".new-", dir=folder.parent))
            _write_header(draft, header)
            _commit(Database(_turns_file(draft, 0), new=True), head)
            draft.rename(folder)
            sync_folder(folder.parent)
        except OSError as error:
            if os.path.lexists(folder):
                raise in_use from error
            raise SaveError(f"cannot make a save in {folder.parent}: {error.strerror}") from error
        finally:
            if draft:
                shutil.rmtree(draft, ignore_errors=True)
        return cls(folder, write=True)

    @property
    def name(self) -> str:
        return self.folder.name

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def commit(self, head: Head, entry: Entry | None = None) -> None:
        """Write the head, with any new entry, in one rename. On failure nothing has changed."""
        if self._lock is None:
            raise SaveError(f"the save '{self.name}' is closed")
        number, database = self._number, self._newest
        if entry:
            head.at = number * PER_FILE + len(database.table("turns")) + 1
            if len(database.table("turns")) == PER_FILE:
                number += 1
                database = Database(_turns_file(self.folder, number), new=True)
            database.table("turns").insert(Document(msgspec.to_builtins(entry), head.at))
        try:
            _commit(database, head)
        except SaveError:
            if entry:
                database.table("turns").remove(doc_ids=[head.at])
            raise
        self.head, self._number, self._newest = head, number, database

    def replace_header(self, header: Header) -> None:
        _write_header(self.folder, header)
        self.header = header

    def entry(self, id: int) -> Entry:
        path = _turns_file(self.folder, (id - 1) // PER_FILE)
        database = self._newest
        if path != database.path:
            if self._older is None or self._older.path != path:
                self._older = Database(path)
            database = self._older
        entry = _document(database, "turns", id, Entry)
        if not 0 <= entry.parent < id:
            raise DamagedFile(path, f"play {id} follows a play that is not before it")
        return entry

    def history(self) -> list[Entry]:
        """The plays in force, oldest first."""
        entries, id = [], self.head.at
        while id:
            entries.append(self.entry(id))
            id = entries[-1].parent
        return entries[::-1]

    def _load_newest(self) -> None:
        found = (re.fullmatch(r"turns-([0-9]{6})\.json", name) for name in _listing(self.folder))
        self._number = max((int(match[1]) for match in found if match), default=0)
        self._newest = Database(_turns_file(self.folder, self._number))
        self.head = _document(self._newest, "head", 1, Head)


def _listing(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - building a Path for each file slows long games
    except OSError as error:
        raise SaveError(f"cannot read {folder}: {error.strerror}") from error


def _turns_file(folder: Path, number: int) -> Path:
    return folder / f"turns-{number:06}.json"


def _acquire(folder: Path) -> FileLock:
    lock = FileLock(folder / ".lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise SaveError(f"the save '{folder.name}' is open in another process") from error
    except OSError as error:
        raise SaveError(f"cannot write to {folder}: {error.strerror}") from error
    return lock


def _commit(database: Database, head: Head) -> None:
    head.saved = now()
    database.drop_table("head")
    database.table("head").insert(msgspec.to_builtins(head))
    database.commit()


def _write_header(folder: Path, header: Header) -> None:
    database = Database(folder / HEADER_FILE, new=True)
    database.table("game").insert(msgspec.to_builtins(header))
    database.commit()


def _read_header(path: Path) -> Header:
    database = Database(path)
    version = _document(database, "game", 1, dict[str, object]).get("format")
    if isinstance(version, int) and version > FORMAT:
        raise SaveError(
            f"the save '{path.parent.name}' is in format {version}, and this version of solo"
            f" reads up to format {FORMAT}; upgrade solo to open it"
        )
    return _document(database, "game", 1, Header)


def _document(database: Database, table: str, id: int, shape: type[T]) -> T:
    try:
        document = database.table(table).get(doc_id=id)
        if document is None:
            raise DamagedFile(database.path, f"its '{table}' table has no record {id}")
        return msgspec.convert(document, shape)
    except ValueError as error:
        raise DamagedFile(database.path, error) from error
