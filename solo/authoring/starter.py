"""Writing a small adventure for an author to start from."""

import json
from pathlib import Path

from solo.engine.text import harmless
from solo.scenario.writing import path_for, write_new


def write_starter(name: str, rules: str) -> Path:
    path = path_for(name)
    title = harmless(path.stem.replace("_", " ").replace("-", " ").title())
    text = (Path(__file__).parent / "data" / f"{rules}.yaml").read_text("utf-8")
    text = text.replace("TITLE", json.dumps(title, ensure_ascii=False), 1)
    return write_new(path, text)
