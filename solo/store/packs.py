"""A whole save as one file: gzipped JSON. It holds no file names, so unpacking trusts none."""

import gzip
import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from solo.scenario.source import bundled
from solo.store import files, folders
from solo.store.records import Contents, Header
from solo.store.save import Save, add_save, head_fault
from solo.store.storage import SaveError, write_whole

SUFFIX = ".solo"
MOST_BYTES = 256_000_000


class _Version(Struct):
    format: int


class _AnyPack(Struct):
    header: _Version


def pack(save: Save, path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{path} already exists; name another file")
    entries = [save.entry(id) for id in range(1, save.count + 1)]
    content = msgspec.json.encode(Contents(_placeless(save.header), save.head, entries))
    if len(content) > MOST_BYTES:
        raise SaveError(f"a pack holds at most {MOST_BYTES:,} bytes; copy the save's folder")
    write_whole(path, gzip.compress(content, 6, mtime=0))


def unpack(path: Path, root: Path, name: str | None = None) -> Path:
    contents = _read(path)
    if name is None:
        with suppress(SaveError):  # the file's own name, if a save can have it
            name = folders.new_folder(root, path.stem, "").name
    return add_save(root, name, path.stem, replace(contents, header=_placeless(contents.header)))


def _placeless(header: Header) -> Header:
    """A path on one machine means nothing on another, and is nobody else's business."""
    origin = header.source.origin if header.source.origin in bundled() else ""
    return replace(header, source=replace(header.source, origin=origin, folder=""))


def _read(path: Path) -> Contents:
    try:
        with gzip.open(path) as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise ValueError(f"it unpacks to more than {MOST_BYTES:,} bytes")
        files.refuse_newer(msgspec.json.decode(content, type=_AnyPack).header.format, str(path))
        contents = msgspec.json.decode(content, type=Contents)
        if any(entry.parent > index for index, entry in enumerate(contents.entries)):
            raise ValueError("its plays are out of order")
        if fault := head_fault(contents.head, len(contents.entries)):
            raise ValueError(fault)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise SaveError(f"{path} is damaged, or is not a packed save ({error})") from error
    except OSError as error:
        raise SaveError(f"cannot read {path}: {error.strerror}") from error
    return contents
