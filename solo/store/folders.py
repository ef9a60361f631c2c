"""Where saves live, what they may be called, and renaming and deleting them."""

import os
import re
import shutil
from pathlib import Path

from solo.engine.errors import did_you_mean
from solo.scenario.source import BUNDLE
from solo.store import files, locks
from solo.store.storage import SaveError, sync_folder

SAMPLE = BUNDLE / "saves" / "sample"
_NAME = re.compile(r"\w([\w .()+'-]{0,58}[\w)])?")


class NameTaken(SaveError):
    """Something in the saves folder already has that name."""


def saves_folder() -> Path:
    if chosen := os.environ.get("SOLO_SAVES"):
        return Path(chosen)
    if (BUNDLE / "pyproject.toml").is_file():
        return BUNDLE / "saves"
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False) / "saves"


def folder_for(root: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise SaveError(
            f"'{name}' cannot be a save's name; use up to 60 letters, digits, spaces and hyphens"
        )
    return root / name


def new_folder(root: Path, name: str | None, stem: str) -> Path:
    """Where a new save goes: under the name given, or else the stem with a free number."""
    if name is not None:
        return require_free(folder_for(root, name))
    stem = re.sub(r"\W+", "-", stem).strip("-")[:45].strip("-") or "game"
    number = 1
    while os.path.lexists(root / f"{stem}-{number}"):
        number += 1
    return root / f"{stem}-{number}"


def require_free(folder: Path) -> Path:
    if os.path.lexists(folder):
        raise NameTaken(f"there is already a save named '{folder.name}'; choose another name")
    return folder


def names(root: Path) -> list[str]:
    """The player's own saves."""
    try:
        paths = sorted(root.iterdir()) if root.exists() else []
    except OSError as error:
        raise SaveError(f"cannot read the saves folder {root}: {error.strerror}") from error
    return [p.name for p in paths if _NAME.fullmatch(p.name) and _is_save(p) and not is_sample(p)]


def _is_save(path: Path) -> bool:
    try:
        return os.path.isdir(path) and (  # noqa: PTH112 - never raises
            os.path.lexists(path / files.HEADER) or bool(files.turns_numbers(path))
        )
    except SaveError:
        return True  # opening it will say what is wrong


def is_sample(folder: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(SAMPLE)


def existing(root: Path, name: str) -> Path:
    """The player's save of that name, or failing that the shipped sample."""
    folder = folder_for(root, name)
    if _is_save(folder):
        return folder
    if name == SAMPLE.name:
        return SAMPLE
    raise SaveError(f"no save named '{name}' in {root}{did_you_mean(name, names(root))}")


def changeable(folder: Path) -> Path:
    if is_sample(folder):
        raise SaveError("the sample game cannot be changed; 'solo resume sample' plays a copy")
    return folder


def rename(folder: Path, name: str) -> None:
    _move(folder, require_free(folder_for(folder.parent, name)))


def delete(folder: Path) -> None:
    # Out of sight first, so that a delete cut short does not leave half a save.
    doomed = folder.with_name(f".deleted-{os.urandom(4).hex()}")
    _move(folder, doomed)
    try:
        if doomed.is_symlink():
            doomed.unlink()
        else:
            shutil.rmtree(doomed)
    except OSError as error:
        raise SaveError(f"cannot remove all of {doomed}: {error.strerror}") from error


def _move(folder: Path, to: Path) -> None:
    lock = locks.lock(changeable(folder))
    try:
        if os.name != "posix":
            lock.release()  # Windows will not rename a folder that holds an open file
        folder.rename(to)
        sync_folder(to.parent)
    except OSError as error:
        raise SaveError(f"cannot move {folder}: {error.strerror}") from error
    finally:
        lock.release()
