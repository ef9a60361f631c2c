"""Which of some described things a few words are about."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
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
    return next((id for id, _ in all_called_in(line, things)), None)


def all_called_in(line: str, things: Mapping[str, Described]) -> Iterator[tuple[str, str]]:
    """Each thing named, with the word before its article. The fuller of two names wins."""
    said, definite = [word.lower() for word in line.split()], lexicon().sets["definite"]
    definite |= {"those", "these", "that", "this"}
    for at, word in enumerate(said):
        phrase = takewhile(lambda each: each not in definite, said[at + 1 : at + 4])
        words = set(bases(" ".join(phrase))) if word in definite else set()
        fits = {
            id: max(len(words.intersection(name)) for name in named)
            for id, thing in (things.items() if words else ())
            if (named := [n for n in map(bases, thing.names) if words.intersection(n[-1:])])
        }
        if fits:
            yield max(fits, key=fits.__getitem__), said[at - 1] if at else ""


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
