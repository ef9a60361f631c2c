"""A lock that the operating system holds, so that it ends with the process however that ends."""

import errno
import os
import sys
from pathlib import Path
from typing import Protocol

from solo.store.storage import SaveError


class Lock(Protocol):
    def release(self) -> None: ...


def lock(folder: Path) -> Lock:
    path = folder / ".lock"
    try:
        return _flock(path) or _file_lock(path)
    except (BlockingIOError, TimeoutError) as error:
        raise SaveError(f"the save '{folder.name}' is open in another process") from error
    except OSError as error:
        raise SaveError(f"cannot write to {folder}: {error.strerror or error}") from error


class _Descriptor:
    def __init__(self, number: int) -> None:
        self._number: int | None = number

    def release(self) -> None:
        number, self._number = self._number, None
        if number is not None:
            os.close(number)

    __del__ = release


def _flock(path: Path) -> Lock | None:
    """What filelock does on POSIX, without an import that takes a tenth of start-up."""
    if sys.platform == "win32":
        return None
    import fcntl

    # A shared save could hold a link by this name, which must not be followed.
    number = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644)
    try:
        fcntl.flock(number, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(number)
        if error.errno == errno.ENOSYS:
            return None
        raise
    return _Descriptor(number)


def _file_lock(path: Path) -> Lock:
    from filelock import FileLock

    held = FileLock(path, timeout=0, thread_local=False)
    held.acquire()
    return held
