"""Parsed data, kept between runs in the user's cache folder so that a game starts quickly.

It is only ever a short cut: whatever is wrong with the folder or a file in it, the data is made
afresh. The command line turns it on, so a program that imports solo leaves no files here.
"""

import hashlib
import io
import os
import pickle
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

# How many files of each kind are kept. Past that, the older half go.
MOST_FILES = {"scenario": 64, "stock": 4000, "data": 200}

_PACKAGE = Path(__file__).parent
_in_use = False


@contextmanager
def in_use() -> Iterator[None]:
    global _in_use
    before, _in_use = _in_use, os.environ.get("SOLO_CACHE", "").lower() != "off"
    try:
        yield
    finally:
        _in_use = before


def recall(kind: str, content: bytes, make: Callable[[], T]) -> T:
    """What `make` returns, which must depend on nothing but the content and solo's own files."""
    if not _in_use:
        return make()
    try:
        path = _folder(os.environ.get("SOLO_CACHE")) / _name(kind, content)
        engine = _engine()
    except (OSError, RuntimeError):  # a user with no home has no cache folder
        return make()
    # Damaged bytes can make an unpickler raise almost anything.
    with suppress(Exception):
        found: T = _read(path, engine)
        return found
    made = make()
    with suppress(OSError, RecursionError, pickle.PicklingError, TypeError):
        _write(path, engine, made)
        _prune(path.parent, kind)
    return made


@cache
def _folder(chosen: str | None) -> Path:
    if chosen:
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("solo", appauthor=False)


def _name(kind: str, content: bytes) -> str:
    """Two installations share the folder, and must not keep overwriting each other's files."""
    return f"{kind}-{hashlib.sha256(os.fsencode(_PACKAGE) + content).hexdigest()[:32]}"


@cache
def _engine() -> bytes:
    """Changes when solo is upgraded or edited, which a version number alone would miss."""
    stamps = (sys.version, msgspec.__version__, sorted(_stamps(str(_PACKAGE))))
    return hashlib.sha256(ascii(stamps).encode()).digest()


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in list(os.scandir(folder)):
        if entry.name.endswith((".py", ".yaml")):
            status = entry.stat()
            yield entry.name, status.st_size, status.st_mtime_ns
        elif entry.name != "__pycache__" and entry.is_dir():
            yield from _stamps(entry.path)


def _seal(path: Path, engine: bytes, pickled: bytes) -> bytes:
    return engine + zlib.crc32(pickled, zlib.crc32(path.name.encode())).to_bytes(4)


def _read(path: Path, engine: bytes) -> Any:
    if not path.is_file():  # a pipe would never end
        raise FileNotFoundError(path)
    content, start = path.read_bytes(), len(engine) + 4
    if content[:start] != _seal(path, engine, content[start:]):
        raise ValueError("stale or damaged")
    return _Definitions(io.BytesIO(content[start:])).load()


class _ByKeyword(msgspec.Struct, kw_only=True):
    value: int = 0


# What msgspec unpickles a keyword-only struct with. Its name is private, and so may change.
_REBUILD: Any = _ByKeyword().__reduce__()[0]


class _Definitions(pickle.Unpickler):
    """Builds plain values and the engine's definitions, and can call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (_REBUILD.__module__, _REBUILD.__name__):
            return _REBUILD
        found = super().find_class(module, name) if module.startswith("solo.engine.") else None
        if isinstance(found, type) and issubclass(found, msgspec.Struct | Enum):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a definition")


def _write(path: Path, engine: bytes, value: object) -> None:
    """With no wait for the disk, since the seal exposes a file that a crash left half written."""
    pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with draft.open("xb") as file:
            file.write(_seal(path, engine, pickled) + pickled)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@cache
def _prune(folder: Path, kind: str) -> None:
    """Once a run. SOLO_CACHE may name any folder, so only files named like ours are touched."""
    ours = re.compile(rf"{kind}-[0-9a-f]{{32}}(\.[0-9]+)?").fullmatch
    files = [entry for entry in os.scandir(folder) if ours(entry.name)]
    if len(files) > MOST_FILES[kind]:
        files.sort(key=lambda entry: entry.stat().st_mtime_ns)
        for entry in files[: len(files) // 2]:
            Path(entry).unlink()
