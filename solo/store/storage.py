"""A TinyDB file that is only ever replaced whole."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage

from solo.engine.errors import SoloError

Tables = dict[str, dict[str, Any]]


class SaveError(SoloError):
    """A save could not be read or written. What was on disk is as it was."""


class DamagedFile(SaveError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"the save file {path} is damaged ({cause}); it has been left as it is")
        self.path = path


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
        draft = self.path.with_name(f".{self.path.name}.tmp")
        try:
            # A shared save could hold a link by this name, which must not be written through.
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(msgspec.json.encode(self.tables))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
            sync_folder(self.path.parent)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise SaveError(f"cannot write {self.path}: {error.strerror}") from error


class Database(TinyDB):
    def __init__(self, path: Path, *, new: bool = False) -> None:
        super().__init__(path, {} if new else _read(path), storage=AtomicStorage)
        self.path = path

    def commit(self) -> None:
        assert isinstance(self.storage, AtomicStorage)
        self.storage.commit()


def _read(path: Path) -> Tables:
    try:
        content = path.read_bytes()
        if not content.strip():
            raise DamagedFile(path, "it is empty")
        return msgspec.json.decode(content, type=dict[str, dict[str, dict[str, Any]]])
    except OSError as error:
        raise SaveError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise DamagedFile(path, error) from error


def sync_folder(folder: Path) -> None:
    """Make a rename last. Windows cannot open a folder, and has no need to."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
