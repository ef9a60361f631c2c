"""The gist of a sentence that fits no pattern, as a small network judges it."""

from collections.abc import Sequence
from functools import lru_cache

from solo.engine.reading import Gist
from solo.language.lexicon import DATA, lexicon
from solo.language.network import Evidence, Network, load
from solo.language.tokens import PUNCTUATION, Token, tokenize

WEIGHTS = DATA / "gists.bin"
SURE, POSSIBLE = 0.65, 0.4
DEED = 0.65  # the odds from which words beside a deed are another deed
LONGEST = 22  # words. Whoever says more is saying something in particular
_GISTS = {gist.value: gist for gist in Gist}


def network() -> Network:
    return load(WEIGHTS)


def inkling(tokens: Sequence[Token], least: float = SURE) -> Gist | None:
    """None for a deed, or for talk of some particular matter, or if it is in doubt."""
    words = words_of(tokens)
    if not 0 < len(words) <= LONGEST:
        return None
    odds = _odds(words)
    best = max(odds, key=odds.__getitem__)
    return _GISTS.get(best) if odds[best] >= least else None


def is_an_aside(text: str) -> bool:
    """Whether the words are only thinking aloud: "forget the chest", "no time for that"."""
    tokens = tokenize(text)
    words = words_of(tokens)
    if not 0 < len(words) <= LONGEST or any(token.quoted for token in tokens):
        return False
    odds = _odds(words)
    asks = "?" in text and odds["scene"] + odds["topic"] + odds["rule"] > 1 - DEED
    return bool(words[1:]) and odds["deed"] < DEED and not asks


@lru_cache(maxsize=256)
def _odds(words: tuple[str, ...]) -> dict[str, float]:
    return network().odds(evidence(words))


def words_of(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Less the punctuation, which many players leave out."""
    return tuple(token.word for token in tokens if token.tag not in PUNCTUATION)


def evidence(words: tuple[str, ...]) -> Evidence:
    traits = [list(_traits(word)) for word in words]
    traits[-1].append("last")
    whole = [f"length:{min(len(words), 12)}", f"opens:{' '.join(words[:2])}"]
    return Evidence([_plain(word) for word in words], traits, 0, whole)


def _plain(word: str) -> str:
    """Small words keep their tense: "who is here" is not "who was here"."""
    known = lexicon()
    return word if len(word) < 5 else (known.verb(word) or (known.singular(word),))[0]


@lru_cache(maxsize=4096)
def _traits(word: str) -> tuple[str, ...]:
    known = lexicon()
    base, verb = known.singular(word), known.verb(word)
    kinds = known.classes.get(base) or known.everyday.get(base) or ()
    sort = "number" if word.isdecimal() else "word" if known.is_english(word) else "name"
    forms = [verb[1].name] if verb else ["plural"] * (base != word)
    return (sort, *forms, *(f"@{kind}" for kind in sorted(kinds)))
