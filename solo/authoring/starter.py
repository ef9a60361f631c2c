"""Writing a small adventure for an author to start from."""

import json
from pathlib import Path

from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.scenario.source import SUFFIXES


def write_starter(name: str, rules: str) -> Path:
    path = Path(name) if Path(name).suffix.lower() in SUFFIXES else Path(f"{name}.yaml")
    title = harmless(path.stem.replace("_", " ").replace("-", " ").title())
    text = (Path(__file__).parent / "data" / f"{rules}.yaml").read_text("utf-8")
    text = text.replace("TITLE", json.dumps(title, ensure_ascii=False), 1)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise SoloError(f"'{error.filename}' already exists; choose another name") from error
    except (OSError, ValueError) as error:
        raise SoloError(f"cannot write '{path}': {getattr(error, 'strerror', error)}") from error
    return path
