"""Turning a bot's game into an ordinary save."""

from solo.authoring.playthrough import Move, Plan, play
from solo.game.game import Game
from solo.scenario.load import Loaded


def keep(loaded: Loaded, plan: Plan, name: str | None = None) -> Game:
    """Play the bot's game again, narrated and saved. The game is returned closed."""
    moves: list[Move] = []
    play(loaded, plan, lambda move, turn: moves.append(move))
    with Game.new(
        loaded, hero=plan.hero, seed=plan.seed, difficulty=plan.difficulty, name=name
    ) as game:
        for move in moves:
            if move.line:
                game.send(move.line, move.reading)
            for answer in move.answers:
                game.send(answer)
    return game
