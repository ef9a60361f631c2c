import pytest

from solo.delve import open_delve
from solo.game.game import Game
from tests.support import Player


@pytest.fixture
def delve():
    """Start a game in the dungeon of a seed."""
    players = []

    def delve(seed, hero="fighter", **options):
        game = Game.new(open_delve(seed, hero), hero=hero, seed=seed, **options)
        players.append(Player(game))
        return players[-1]

    yield delve
    for player in players:
        player.game.close()
