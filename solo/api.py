"""The Python API that `solo` offers. Everything else in the package is internal."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import msgspec

from solo.authoring.check import problems
from solo.engine.errors import SoloError, did_you_mean
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.game.game import Game
from solo.scenario.problems import ScenarioError
from solo.scenario.source import find

StrPath = str | os.PathLike[str]


class Session:
    """A game being played. Get one from `play` or `resume`, and close it or use `with`.

    Replies are dictionaries with the fields of the JSON stream.
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def name(self) -> str:
        """The save's name."""
        return self._game.save.name

    @property
    def opening(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self._game.opening))

    def send(self, line: str) -> dict[str, Any]:
        """Play one line, and return the reply once it is saved."""
        return dict(msgspec.to_builtins(self._game.send(line)))

    def close(self) -> None:
        self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def play(
    scenario: StrPath,
    *,
    hero: str | None = None,
    scene: str | None = None,
    seed: int | None = None,
    dice: Sequence[int] = (),
    name: str | None = None,
    difficulty: str = "standard",
    saves: StrPath | None = None,
) -> Session:
    """Start a game, as `solo play` does. `saves` is the folder to keep it in."""
    if difficulty not in list(Difficulty):
        raise SoloError(f"no difficulty '{difficulty}'{did_you_mean(difficulty, list(Difficulty))}")
    game = Game.new(
        setup.open_scenario(os.fspath(scenario)),
        hero=hero,
        scene=scene,
        seed=seed,
        dice=dice,
        name=name,
        difficulty=Difficulty(difficulty),
        saves=None if saves is None else Path(saves),
    )
    return Session(game)


def resume(name: str | None = None, *, saves: StrPath | None = None) -> Session:
    """Continue a saved game; the newest by default."""
    return Session(Game.resume(name, saves=None if saves is None else Path(saves)))


def check(scenario: StrPath) -> list[str]:
    """Every problem in a scenario, as `solo check` prints them."""
    try:
        found = problems(find(os.fspath(scenario)))
    except ScenarioError as error:
        found = error.problems
    return [str(problem) for problem in found]
