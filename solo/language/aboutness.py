"""Which of some described things a few words are about."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solo.language.lexicon import lexicon
from solo.language.phrasebook import root
from solo.language.relatedness import nearest, usage
from solo.language.talk.topics import words_in
from solo.language.tokens import bases

_AKIN = 0.25  # "smoke" is 0.4 from "ashtray", and "key" 0.15 from "door"


class Described(NamedTuple):
    names: tuple[str, ...]
    text: str


def called_in(line: str, things: Mapping[str, Described]) -> str | None:
    """The first thing that the line has a name of, after a word such as "the"."""
    said, definite = [word.lower() for word in line.split()], lexicon().sets["definite"]
    for at, word in enumerate(said):
        words = set(bases(" ".join(said[at + 1 : at + 4]))) if word in definite else set()
        for id, thing in things.items() if words else ():
            if any(words.intersection(bases(name)[-1:]) for name in thing.names):
                return id
    return None


def with_part(part: str, things: Mapping[str, Described]) -> str | None:
    """The one thing whose description has this noun."""
    head = "".join(bases(part)[-1:])
    if "being" in (lexicon().classes.get(head) or lexicon().everyday.get(head) or ()):
        return None
    wholes = [id for id, thing in things.items() if root(head) in map(root, bases(thing.text))]
    return wholes[0] if len(wholes) == 1 else None


def best_to_ask(question: str, things: Mapping[str, Described]) -> str | None:
    """The thing that has most of a question's words, or a name that is near one in meaning."""
    asked = words_in(question).content
    scores = {id: sum(_bearing(word, thing) for word in asked) for id, thing in things.items()}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] * 4 > len(asked) else None


def _bearing(word: str, thing: Described) -> float:
    names = bases(" ".join(thing.names))
    if root(word) in map(root, names):
        return 1
    return 0.75 if _is_akin(word, names) else 0.5 * (root(word) in map(root, bases(thing.text)))


def _is_akin(word: str, others: Iterable[str]) -> bool:
    known = tuple(other.signature for other in map(usage, others) if other)
    used = usage(word) if known else None
    return used is not None and nearest(used.signature, known) >= _AKIN
