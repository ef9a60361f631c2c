"""Getting ready for the next line while the player is still reading."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from threading import Event, Thread

Job = Callable[[], object]


class Warming:
    """Runs jobs once, in the background. Call `finish` before touching anything that they may."""

    def __init__(self, jobs: Iterable[Job], pause: float = 0) -> None:
        self._jobs, self._pause = jobs, pause
        self._enough = Event()
        self._thread = Thread(target=self._run, name="warming", daemon=True)

    def begin(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def finish(self) -> None:
        """Waits for the job in hand, and drops the rest."""
        self._enough.set()
        if self._thread.ident is not None:
            self._thread.join()

    def _run(self) -> None:
        if self._enough.wait(self._pause):
            return
        # Any fault will come up again where the work is needed, and be reported there.
        with suppress(Exception):
            for job in self._jobs:
                if self._enough.is_set():
                    return
                job()


def loading() -> Iterator[Job]:
    """Whatever the first line will need and the first prompt did not."""
    from solo import language
    from solo.engine.reading import Scope
    from solo.rules import RULESETS, ruleset

    for module in ("game.game", "game.commands", "acts.dispatch"):
        yield partial(import_module, f"solo.{module}")
    yield from (partial(ruleset, id) for id in RULESETS)
    # The typo loads the spelling list.
    yield partial(language.read, "I opne the door and look inside", Scope())
    yield from language.first_preparations()
