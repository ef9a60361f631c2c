"""A TinyDB file that is only ever replaced whole."""

import errno
import os
import shlex
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage

from solo.engine.errors import SoloError

T = TypeVar("T")
Tables = dict[str, dict[str, dict[str, Any]]]


class SaveError(SoloError):
    """A save could not be read or written. What was on disk is as it was."""


class DamagedFile(SaveError):
    def __init__(self, path: Path, cause: object) -> None:
        self.path = path
        self.fault = f"the save file {path} is damaged ({cause})"
        super().__init__(
            f"{self.fault}. It has been left as it is; to copy the game up to its last good turn,"
            f" run: solo saves recover {shlex.quote(path.parent.name)}"
        )


class AtomicStorage(Storage):
    """Holds writes in memory until `commit`, so that several changes land in one rename."""

    def __init__(self, path: Path, tables: Tables) -> None:
        self.path = path
        self.tables = tables

    def read(self) -> Tables:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data

    def commit(self) -> None:
        write_whole(self.path, msgspec.json.encode(self.tables))


class Database(TinyDB):
    def __init__(self, path: Path, tables: Tables | None = None) -> None:
        """Reads the file unless given its tables. A missing or empty file is never a new one."""
        self.path = path
        self.contents = _decode(path) if tables is None else tables
        super().__init__(path, self.contents, storage=AtomicStorage)

    def draft(self) -> Self:
        """A copy to change, so that a failed write leaves this one matching the disk."""
        return type(self)(self.path, dict(self.contents))

    def commit(self) -> None:
        assert isinstance(self.storage, AtomicStorage)
        self.storage.commit()

    def record(self, table: str, id: int, shape: type[T]) -> T:
        try:
            document = self.table(table).get(doc_id=id)
            if document is None:
                raise DamagedFile(self.path, f"its '{table}' table has no record {id}")
            return msgspec.convert(document, shape, str_keys=True)
        except (ValueError, RecursionError) as error:
            raise DamagedFile(self.path, error) from error


def read_whole(path: Path) -> bytes:
    try:
        # A shared save could hold a link to a device or a pipe, which would never end.
        if not stat.S_ISREG(path.stat().st_mode):
            raise DamagedFile(path, "it is not an ordinary file")
        return path.read_bytes()
    except FileNotFoundError as error:
        raise DamagedFile(path, "it is missing") from error
    except OSError as error:
        raise SaveError(f"cannot read {path}: {error.strerror}") from error


def _decode(path: Path) -> Tables:
    content = read_whole(path)
    if not content or content.isspace():
        raise DamagedFile(path, "it is empty")
    try:
        return msgspec.json.decode(content, type=Tables)
    except (ValueError, RecursionError) as error:
        raise DamagedFile(path, error) from error


def write_whole(path: Path, content: bytes) -> None:
    """Whatever happens, the file holds either what it held before or all of this."""
    draft = path.parent / f".{path.name}.tmp"
    try:
        # A shared save could hold a link by this name, which must not be written through.
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(f"cannot write {path}: {error.strerror or error}") from error


def sync_folder(folder: Path) -> None:
    """Make a rename last. Windows and some network drives cannot, and have no need to."""
    if os.name != "posix":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)
