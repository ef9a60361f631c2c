"""The words of `data/fights.yaml`."""

from functools import cache
from typing import NamedTuple

from solo.engine.datafile import parse_tree
from solo.language.lexicon import DATA, Phrases
from solo.language.tokens import tokenize


class FightWords(NamedTuple):
    cries: Phrases[bool]
    ruses: Phrases[bool]
    holdings_off: Phrases[bool]
    diversions: Phrases[bool]
    shoves: frozenset[str]
    blows: frozenset[str]
    vitals: frozenset[str]
    strokes: frozenset[str]
    epithets: frozenset[str]
    falls: frozenset[str]
    lures: frozenset[str]
    trips: frozenset[str]
    pins: frozenset[str]
    takedowns: frozenset[str]
    ways: frozenset[str]
    ailments: frozenset[str]
    gunfire: frozenset[str]
    escapes: frozenset[str]
    clutches: frozenset[str]
    squirms: frozenset[str]
    steelings: frozenset[str]
    punches: frozenset[str]
    blunders: frozenset[str]
    furniture: frozenset[str]
    pockets: frozenset[str]
    sendings: frozenset[str]
    peltings: frozenset[str]
    onsets: frozenset[str]
    flanks: frozenset[str]
    swings: frozenset[str]
    departures: frozenset[str]
    wardings: frozenset[str]
    dodges: frozenset[str]
    rendings: frozenset[str]
    besides: frozenset[str]


@cache
def fight_words() -> FightWords:
    table = parse_tree((DATA / "fights.yaml").read_bytes())
    phrases = (_phrases(table.pop(key)) for key in FightWords._fields[:4])
    cries, ruses, holdings_off, diversions = phrases
    lists = {key: frozenset(text.split()) for key, text in table.items()}
    return FightWords(cries, ruses, holdings_off, diversions, **lists)


def _phrases(text: str) -> Phrases[bool]:
    return Phrases(([t.base for t in tokenize(each.strip())], True) for each in text.split(","))
