"""Make the fixture for the current format: python -m tests.saves.make_fixture

Once a format has been released its fixture must never be remade: it stands for players' saves.
"""

import shutil
import tempfile
from pathlib import Path

from solo.game import setup
from solo.game.game import Game
from solo.scenario.source import Source
from solo.store.records import FORMAT
from tests.saves.games import ASK, ASKING, HEAVE, SACK

# An opening question, a roll, a note, a checkpoint on an undone line, and an open question.
LINES = ["night", SACK, "oracle", HEAVE, "note flour", "up", "checkpoint loft", "undo", ASK]


def main():
    loaded = setup.open_source(Source("mill", "", {"mill.yaml": ASKING}))
    folder = Path(__file__).parent / "formats" / f"format-{FORMAT}"
    with tempfile.TemporaryDirectory() as root:
        with Game.new(loaded, seed=1, saves=Path(root)) as game:
            for line in LINES:
                game.send(line)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(game.save.folder, folder, ignore=shutil.ignore_patterns(".*"))


if __name__ == "__main__":
    main()
