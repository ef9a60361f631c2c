"""Writing a new scenario file for an author, never over an old one."""

from pathlib import Path

from solo.engine.errors import SoloError
from solo.scenario.source import SUFFIXES


def path_for(name: str) -> Path:
    return Path(name) if Path(name).suffix.lower() in SUFFIXES else Path(f"{name}.yaml")


def write_new(path: Path, text: str) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise SoloError(f"'{error.filename}' already exists; choose another name") from error
    except (OSError, ValueError) as error:
        raise SoloError(f"cannot write '{path}': {getattr(error, 'strerror', error)}") from error
    return path
