"""Where saves live, and what they may be called."""

import os
import re
from pathlib import Path

from solo.engine.errors import did_you_mean
from solo.scenario.source import BUNDLE
from solo.store.storage import SaveError

HEADER_FILE = "game.json"
_NAME = re.compile(r"\w([\w .()+'-]{0,58}[\w)])?")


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


def names(root: Path) -> list[str]:
    try:
        folders = sorted(root.iterdir()) if root.exists() else []
        return [path.name for path in folders if _NAME.fullmatch(path.name) and _is_save(path)]
    except OSError as error:
        raise SaveError(f"cannot read the saves folder {root}: {error.strerror}") from error


def _is_save(path: Path) -> bool:
    return path.is_dir() and ((path / HEADER_FILE).exists() or any(path.glob("turns-*.json")))


def existing(root: Path, name: str) -> Path:
    folder = folder_for(root, name)
    if not _is_save(folder):
        raise SaveError(f"no save named '{name}' in {root}{did_you_mean(name, names(root))}")
    return folder


def free_name(root: Path, stem: str) -> str:
    stem = re.sub(r"\W+", "-", stem).strip("-")[:40].strip("-") or "game"
    number = 1
    while os.path.lexists(root / f"{stem}-{number}"):
        number += 1
    return f"{stem}-{number}"
