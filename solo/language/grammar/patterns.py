"""The lexicon's pattern notation, matched against the words after a verb.

    up|down      one of these words; articles and adverbs before it are passed over
    [door|@box]  a noun phrase headed by this word, or by a word of this class
    _            any one noun phrase, or none
    *            any words or none, short of a subordinate clause
    $            the end of the clause

The more a pattern pins down, the higher it scores.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from solo.language.grammar.phrases import head, main_part, phrase_end
from solo.language.lexicon import Entries, Entry, lexicon
from solo.language.tokens import BREAKS, Tag, Token

_GENERAL = {"object", "portable", "carried", "thing"}


class Element(NamedTuple):
    kind: str  # "word", "[", "_", "*" or "$"
    words: frozenset[str]
    classes: frozenset[str]
    lenient: bool = False  # an unknown noun will do


class Match(NamedTuple):
    score: float
    idiom: tuple[Token, ...]  # the words that the pattern spells out


class Frame(NamedTuple):
    entry: Entry
    match: Match


@cache
def compile_pattern(pattern: str) -> tuple[Element, ...]:
    elements = []
    for part in pattern.split():
        kind = part[0] if part[0] in "[_*$" else "word"
        choices = part.strip("[]").split("|")
        words = frozenset(lexicon().singular(word) for word in choices if word[0] != "@")
        classes = frozenset(word[1:] for word in choices if word[0] == "@")
        elements.append(Element(kind, words, classes))
    # Where the other words make the idiom plain, a stranger can fill the slot of a being.
    spelt = [e.words for e in elements if e.kind not in "_*$" and not e.classes]
    if any(words.isdisjoint(lexicon().tags) for words in spelt):
        return tuple(e._replace(lenient=e.kind == "[" and "being" in e.classes) for e in elements)
    return tuple(elements)


def _needs(pattern: str) -> list[frozenset[str]]:
    """For each element, the words and classes of which one must be present. Rarest first."""
    needed = [e for e in compile_pattern(pattern) if e.kind not in "_*$" and not e.lenient]
    needed.sort(key=lambda element: (bool(element.classes), element.kind == "word"))
    return [element.words | element.classes for element in needed]


@cache
def _index(entries: Entries) -> dict[str, list[tuple[int, list[frozenset[str]]]]]:
    """Each entry's place and further needs, under the words that could meet its first."""
    index: dict[str, list[tuple[int, list[frozenset[str]]]]] = {}
    for place, entry in enumerate(entries):
        first, *rest = _needs(entry.pattern) or [frozenset({""})]
        for word in first:
            index.setdefault(word, []).append((place, rest))
    return index


def ranked(entries: Entries, tokens: Sequence[Token]) -> list[Frame]:
    """The entries that fit, best first."""
    present = {"", *(token.base for token in tokens)}.union(*(token.classes for token in tokens))
    index = _index(entries)
    places = {
        place
        for word in present
        for place, needs in index.get(word, ())
        if not any(map(present.isdisjoint, needs))
    }
    frames = []
    for entry in map(entries.entries.__getitem__, sorted(places)):
        if match := _match(compile_pattern(entry.pattern), tokens, 0):
            frames.append(Frame(entry, match))
    return sorted(frames, key=lambda frame: (-frame.match.score, frame.entry.guess))


def _match(elements: Sequence[Element], tokens: Sequence[Token], at: int) -> Match | None:
    if not elements:
        return Match(0, ())
    best: Match | None = None
    for score, idiom, end in _steps(elements[0], tokens, at, len(elements) > 1):
        rest = _match(elements[1:], tokens, end)
        if rest and elements[0].kind == "_" and len(elements) == 2 and _governs(rest, tokens):
            score -= 3
        if rest and (best is None or score + rest.score > best.score):
            best = Match(score + rest.score, idiom + rest.idiom)
            if elements[0].kind == "*":
                break
    return best


def _governs(match: Match, tokens: Sequence[Token]) -> bool:
    """Whether a particle has an object after all: "kick it in", but "kick him in the shin"."""
    if len(match.idiom) != 1 or match.idiom[0].word not in ("in", "on", "down", "up", "over"):
        return False
    after = tokens.index(match.idiom[0]) + 1
    return phrase_end(tokens, after) > after


def _steps(
    element: Element, tokens: Sequence[Token], at: int, followed: bool
) -> Iterable[tuple[float, tuple[Token, ...], int]]:
    """Each way the element can match from `at`: its score, its own words and its end."""
    if element.kind == "*":
        for end in range(at, at + len(main_part(tokens[at:])) + 1):
            yield -1, (), end
        return
    if element.kind == "word":
        for index in range(at, len(tokens)):
            token = tokens[index]
            if token.base in element.words and not _is_modifier(tokens, index):
                yield 3, (token,), index + 1
            elif token.classes & element.classes:
                yield 2, (), index + 1
            if token.tag not in (Tag.ADVERB, Tag.DETERMINER):
                break
        return
    start = at
    while at < len(tokens) and tokens[at].tag == Tag.ADVERB:
        at += 1
    end = phrase_end(tokens, at)
    if element.kind == "$":
        if at == len(tokens) or tokens[at].tag in (*BREAKS, Tag.SUBORDINATOR):
            yield 1, (), at
    elif element.kind == "_":
        yield -0.1, (), start
        for stop in range(end, at, -1):
            yield -0.1, (), stop
    else:
        for stop in range(end, at, -1):
            # A shorter phrase leaves a verb or a second object: "let the man | go".
            cut = stop < end and not (followed and tokens[stop].word == "of")
            if cut and not _may_end(tokens[at:stop], tokens[end - 1], followed):
                continue
            word = head(tokens[at:stop])
            if word.base in element.words and "foe" not in word.classes and (followed or not cut):
                yield 3.5 - cut, (word,) if word.tag == Tag.WORD else (), stop
            elif kinds := word.classes & element.classes:
                yield (1.5 if kinds <= _GENERAL else 2) - cut, (), stop
            elif element.lenient and not cut and word.tag == Tag.WORD and not word.classes:
                yield 0.5, (), stop


def _is_modifier(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word only leads to its noun: "the back stairs", "the rest of the gold"."""
    token = tokens[at]
    if token.base == "rest" and [after.word for after in tokens[at + 1 : at + 2]] == ["of"]:
        return True
    if token.tag != Tag.WORD or token.word not in lexicon().tags or at + 1 == len(tokens):
        return False
    after = tokens[at + 1]
    return at > 0 and tokens[at - 1].tag == Tag.DETERMINER and bool(after.classes)


def _may_end(words: Sequence[Token], last: Token, followed: bool) -> bool:
    word = words[-1]
    if words[0].word in ("my", "a", "an") and "object" in last.classes:
        return False
    if word.owner or not (followed or "being" in word.classes):
        return False
    return followed or word.word != "her" or bool(last.classes & {"money", "number"})
