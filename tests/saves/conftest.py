import io
from types import SimpleNamespace

import pytest

from solo.cli import main
from solo.store import files
from tests.saves.games import MILL


@pytest.fixture
def mill(start):
    player = start(MILL, name="mill")
    yield player
    player.game.close()


@pytest.fixture
def small_files(monkeypatch):
    """Three plays to a file, so that a short game crosses many boundaries."""
    monkeypatch.setattr(files, "PER_FILE", 3)


@pytest.fixture
def solo(capsys, monkeypatch):
    """Run the command in this process, where a traceback fails the test."""

    def solo(*arguments, lines=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return solo
