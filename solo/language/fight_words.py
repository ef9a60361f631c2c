"""The words of `data/fights.yaml`."""

from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.language.lexicon import DATA, Phrases
from solo.language.tokens import tokenize


class FightWords(NamedTuple):
    cries: Phrases[bool]
    blows: frozenset[str]
    epithets: frozenset[str]
    litter: frozenset[str]
    falls: frozenset[str]
    lures: frozenset[str]
    trips: frozenset[str]
    pins: frozenset[str]
    takedowns: frozenset[str]
    ways: frozenset[str]
    gunfire: frozenset[str]


@cache
def fight_words() -> FightWords:
    table = parse_tree((DATA / "fights.yaml").read_bytes())
    cries = Phrases(
        ([t.base for t in tokenize(cry.strip())], True) for cry in table.pop("cries").split(",")
    )
    return FightWords(cries, **{name: frozenset(text.split()) for name, text in table.items()})
