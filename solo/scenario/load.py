"""A scenario ready to play, from the cache if this very text has been found sound before."""

from collections.abc import Callable

from msgspec import Struct, msgpack

from solo import cache
from solo.engine.definitions import Scenario
from solo.engine.ruleset import Ruleset
from solo.scenario.source import Source
from solo.scenario.stock import stocked


class Loaded(Struct, frozen=True):
    source: Source
    scenario: Scenario
    rules: Ruleset


def load(
    source: Source, ruleset: Callable[[str], Ruleset], build: Callable[[Source], Scenario]
) -> Loaded:
    scenario = cache.recall("scenario", _content(source), lambda: build(source))
    rules = ruleset(scenario.rules)
    return Loaded(source, stocked(scenario, rules.stock), rules)


def _content(source: Source) -> bytes:
    """File names only appear in messages, so a scenario that has moved is still the same one."""
    return msgpack.encode([text.encode(errors="surrogatepass") for text in source.files.values()])
