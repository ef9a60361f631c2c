import gc

import pytest
from hypothesis import settings

from solo.cli import OBJECTS_BETWEEN_COLLECTIONS
from tests.support import Player

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets a saves folder of its own."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("SOLO_SAVES", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def cache_folder(tmp_path_factory):
    """The user's own cache is left alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLO_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def start(tmp_path):
    """Start a game from a path, a bundled name, YAML text or a dictionary."""
    players = []

    def start(scenario, **options):
        players.append(Player.start(scenario, tmp_path, **options))
        return players[-1]

    yield start
    for player in players:
        player.game.close()
