"""The word lists of `data/habits.yaml`, loaded on first use."""

from functools import cache

from solo.engine.datafile import parse_data
from solo.language.lexicon import DATA, Phrases


@cache
def _lists() -> dict[str, str]:
    return parse_data((DATA / "habits.yaml").read_bytes(), dict[str, str])


@cache
def words_of(kind: str) -> frozenset[str]:
    return frozenset(_lists()[kind].split())


def phrases_of(kind: str) -> list[str]:
    return _lists()[kind].split(",")


@cache
def stock(kind: str) -> Phrases[None]:
    return Phrases((phrase.split(), None) for phrase in phrases_of(kind))


@cache
def by_kind(kinds: tuple[str, ...]) -> Phrases[str]:
    """The phrases of several lists, each with the name of its own."""
    return Phrases((phrase.split(), kind) for kind in kinds for phrase in phrases_of(kind))
