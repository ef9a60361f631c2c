"""Getting ready for the first line while the player is still reading."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from threading import Thread


class Warming:
    """Runs once, in the background. Call `finish` before touching anything that it may touch."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._work = work
        self._thread = Thread(target=self._run, name="warming", daemon=True)

    def begin(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def finish(self) -> None:
        if self._thread.ident is not None:
            self._thread.join()

    def _run(self) -> None:
        # Any fault will come up again where the work is needed, and be reported there.
        with suppress(Exception):
            self._work()


def load_game() -> None:
    """Whatever the first line will need and the first prompt did not."""
    from solo import language
    from solo.engine.reading import Scope
    from solo.rules import RULESETS, ruleset

    for module in ("game.game", "game.commands", "acts.dispatch"):
        import_module(f"solo.{module}")
    for id in RULESETS:
        ruleset(id)
    language.read("I opne the door and look inside", Scope())  # the typo loads the spelling list
