"""A saved game as a story to keep or share: Markdown, or one HTML page."""

from pathlib import Path

from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.game.chronicle import Chronicle
from solo.store.storage import write_whole
from solo.terminal.export.markdown import markdown
from solo.terminal.export.page import page
from solo.terminal.export.story import story_of

WRITERS = {".md": markdown, ".markdown": markdown, ".html": page, ".htm": page}


def export(chronicle: Chronicle, path: Path) -> None:
    writer = WRITERS.get(path.suffix.lower())
    if writer is None:
        raise SoloError(f"cannot export to '{path}': the name must end in .md or .html")
    write_whole(path, harmless(writer(story_of(chronicle))).encode())
