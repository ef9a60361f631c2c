"""The opening of a game, kept apart so that it can be shown before the other acts load."""

from contextlib import suppress

from solo.engine.turn import Over, Turn
from solo.gm import effects


def begin(turn: Turn) -> None:
    """The author's introduction, then the first scene."""
    with suppress(Over):
        effects.apply(turn, turn.scenario.intro)
        if not turn.arrived:
            effects.enter(turn, turn.state.scene)
        effects.settle(turn)
        if turn.menace:
            from solo.gm import pacing

            pacing.menace(turn, turn.menace)
