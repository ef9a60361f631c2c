"""Reading a scenario into the cache on a second core, while this one imports the prompt."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from solo.engine.errors import SoloError
from solo.game import setup
from solo.rules import ruleset
from solo.scenario.load import worth_caching
from solo.scenario.source import Source


@contextmanager
def head_start(source: Source | None, hero: str | None = None) -> Iterator[None]:
    """Nothing depends on the child: if it fails, the scenario is read as usual, faults and all."""
    child = _fork() if source and worth_caching(source) else None
    if not source or child is None:
        yield
        return
    if child == 0:
        try:
            _rehearse(source, hero)
        finally:
            os._exit(0)
    try:
        yield
        _import_rules(source)
    finally:
        with suppress(ChildProcessError):  # reaped already, where SIGCHLD is ignored
            os.waitpid(child, 0)


def _fork() -> int | None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if not hasattr(os, "fork") or (cores or 1) < 2:
        return None
    try:
        return os.fork()
    except OSError:
        return None


def _rehearse(source: Source, hero: str | None) -> None:
    """Play the opening and throw it away, so that the stock and prose it needs are cached too."""
    from solo.game import openings
    from solo.game.plays import Table

    loaded = setup.open_source(source)
    for id in () if hero else setup.hero_ids(loaded):
        setup.hero_sheet(loaded, id)
    openings.new_game(Table(loaded), setup.new_state(loaded, hero), 0, ironman=False)


def _import_rules(source: Source) -> None:
    """A glance at the text will do, since a wrong guess costs only time."""
    for text in source.files.values():
        if named := re.search(r"^rules: *(\w+)", text, re.MULTILINE):
            with suppress(SoloError):
                ruleset(named[1])
