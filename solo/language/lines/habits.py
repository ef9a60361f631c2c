"""The word lists of `data/habits.yaml` and `data/journeys.yaml`, loaded on first use."""

from functools import cache

from solo.engine.datafile import parse_data
from solo.language.lexicon import DATA, Phrases


@cache
def _lists() -> dict[str, str]:
    files = (DATA / "habits.yaml", DATA / "journeys.yaml")
    tables = (parse_data(file.read_bytes(), dict[str, str]) for file in files)
    return {kind: words for table in tables for kind, words in table.items()}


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
