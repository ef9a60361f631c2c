"""Finding a scenario's files and reading them as text."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from solo.engine.errors import SoloError, did_you_mean
from solo.scenario.problems import Position, refusal

MOST_BYTES = 20_000_000
SUFFIXES = (".yaml", ".yml")
# The bundled adventures as menus list them. Any others follow, by name.
FIRST = "first-light"
ORDER = (FIRST, "drowned-bell", "last-ferry")

# How RTF, PDF, zip (so .docx and .odt) and .doc files begin.
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries inside the package what a checkout keeps beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


class Source(Struct, frozen=True):
    """A scenario's text, which a save keeps so that it never depends on the files again."""

    name: str
    # A bundled adventure's name, or else an absolute path.
    origin: str
    files: dict[str, str]
    # The folder as the user gave it, for messages.
    folder: str = ""


def bundled() -> dict[str, Path]:
    found = {
        path.stem: path
        for path in sorted((BUNDLE / "scenarios").iterdir())
        if not path.name.startswith(".") and (path.suffix in SUFFIXES or any(_yaml_in(path)))
    }
    return {name: found[name] for name in (*ORDER, *found) if name in found}


def find_bundled(name: str) -> Source:
    """Whatever the working folder may hold by that name."""
    return _read(bundled()[name], name)


def find(name: str) -> Source:
    """Read a file, a folder of files, or the bundled adventure of that name."""
    path, stock = Path(name), bundled()
    try:
        # A stray folder with a bundled adventure's name does not hide that adventure.
        if name in stock and not path.is_file() and not _files_in(path):
            return _read(stock[name], name)
        if name and path.exists():
            return _read(path, str(path.resolve()))
        beside = [str(file) for suffix in SUFFIXES for file in path.parent.glob(f"*{suffix}")]
    # Python 3.11 and 3.12 report a loop of links as a RuntimeError.
    except (OSError, ValueError, RuntimeError) as error:
        raise SoloError(f"cannot read '{name}': {getattr(error, 'strerror', error)}") from error
    advice = did_you_mean(name, beside)
    advice = advice if "did you mean" in advice else did_you_mean(name, stock)
    raise SoloError(f"no file, folder or bundled adventure '{name}'{advice}")


def _files_in(folder: Path) -> list[Path]:
    return sorted(_yaml_in(folder))


def _yaml_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in files:
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def _read(path: Path, origin: str) -> Source:
    folder, files = (path, _files_in(path)) if path.is_dir() else (path.parent, [path])
    if not files:
        raise SoloError(f"the folder '{path}' holds no .yaml files")
    texts, room, real = {}, MOST_BYTES, folder.resolve()
    for file in files:
        if path.is_dir() and file.is_symlink() and not file.resolve().is_relative_to(real):
            raise refusal(Position(str(file)), "this link leads out of the scenario's folder")
        if path.is_dir() and not file.is_file():
            raise refusal(Position(str(file)), "this is a broken link, or not an ordinary file")
        with file.open("rb") as stream:
            content = stream.read(room + 1)
        room -= len(content)
        if room < 0:
            raise refusal(Position(str(file)), f"a scenario may hold at most {MOST_BYTES:,} bytes")
        texts[_legible(file.relative_to(folder).as_posix())] = _decode(content, str(file))
    name = path.resolve().name if path.is_dir() else path.stem
    return Source(_legible(name), _legible(origin), texts, _legible(str(folder)))


def _legible(path: str) -> str:
    """A file's name may hold bytes that are not text, which a save could not keep."""
    return os.fsencode(path).decode("utf-8", "replace")


def _decode(content: bytes, file: str) -> str:
    if content.startswith(_DOCUMENTS):
        raise refusal(Position(file), "this is a document or an archive; save it as plain text")
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    else:
        encoding, content = "utf-8", content.removeprefix(codecs.BOM_UTF8)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = _unix_lines(content[: error.start].decode(encoding, "replace")).split("\n")
        raise refusal(
            Position(file, len(before), len(before[-1]) + 1),
            f"this is not {encoding.upper()} text; save the file again with the encoding UTF-8",
        ) from error
    return _unix_lines(text)


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
