"""The words that count for each option of a menu, from its own text and `data/menus.yaml`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solo.engine.datafile import parse_data
from solo.engine.turn import Option
from solo.language.lexicon import DATA, Phrases, lexicon
from solo.language.matching import counts
from solo.language.tokens import PUNCTUATION, Token, tokenize
from solo.language.words import stem

# How much a cue tells: several words together, one word, a word of an alias, a word like "take".
PHRASE, WORD, HINT, SLIGHT = 2.0, 1.0, 0.5, 0.2

_MINUS = re.compile(r"(?<!\w)[-−](?=\d)")
_PERSONS = dict.fromkeys(("he", "she", "they", "him", "her", "them"), "it") | {"us": "me"}

Roots = tuple[str, ...]


class Cue(NamedTuple):
    option: str
    weight: float  # below zero if it tells against the option


def signed(text: str) -> str:
    """With "-1" in words, since it is not the first option."""
    return _MINUS.sub("minus ", text)


def root(token: Token) -> str:
    words, word = lexicon(), token.word
    if word in words.numbers and word != "one":
        return str(words.numbers[word])
    return _PERSONS.get(word) or stem(words.past.get(word) or token.base)


def spoken(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.word not in lexicon().sets["articles"]]


def roots(text: str) -> Roots:
    return tuple(root(t) for t in spoken(tokenize(signed(text))) if t.tag not in PUNCTUATION)


@cache
def _data() -> dict[str, dict[str, str]]:
    return parse_data((DATA / "menus.yaml").read_bytes(), dict[str, dict[str, str]])


def _listed(kind: str) -> list[Roots]:
    return [roots(text) for text in _data()["phrases"][kind].split(",")]


@cache
def phrases(*kinds: str) -> Phrases[str]:
    return Phrases((words, kind) for kind in kinds for words in _listed(kind))


@cache
def singles(kind: str) -> frozenset[str]:
    return frozenset(word for words in _listed(kind) for word in words)


@cache
def _keys() -> Phrases[str]:
    table = _data()["options"]
    return Phrases((roots(each), key) for key in table for each in key.split("|"))


@cache
def yes_and_no() -> Phrases[str]:
    """What agrees or declines, when it is all that a clause says."""
    table = parse_data((DATA / "cues.yaml").read_bytes(), dict[str, object])["answers"]
    assert isinstance(table, dict)
    plain = [(roots(each), key) for key, text in table.items() for each in text.split(",")]
    more = (("confirming", "yes"), ("denying", "no"))
    return Phrases([*plain, *((words, side) for kind, side in more for words in _listed(kind))])


def stand_ins(option: Option) -> Iterator[str]:
    """The other words for an option, each with its sign."""
    plain = (tuple(w for w in roots(t) if w.isalpha()) for t in (option.label, *option.words))
    for key in dict.fromkeys(key for words in plain for key in _keys().search(words)):
        yield from ("~" * (key[0] == "~") + t.strip() for t in _data()["options"][key].split(","))


def _says(option: Option, kind: str) -> bool:
    """Whether the label or an alias opens with a phrase of this kind."""
    return any(phrases(kind).match(roots(text), 0) for text in (option.label, *option.words))


class Menu:
    def __init__(self, options: tuple[Option, ...]) -> None:
        self.options = options
        self.ids = [option.id for option in options]
        self.losses = {o.id for o in options if phrases("losses").search(roots(o.label))}
        self.put_off = next((o.id for o in options if _says(o, "putting_off")), None)
        self.closing = next((o.id for o in options if _says(o, "closing")), None)
        self.sides = self._sides()
        # Whether it was put as a yes or a no, and does not merely allow one.
        self.polar = any(_side(o.label) for o in options) or bool(self.put_off)
        self.asks = any("?" in option.label for option in options)
        named = [names for option in options if (names := _names(option.label))]
        # To mention Mara is not to "Accuse Mara", though it would pick her from a list.
        self.names = named[0] if len(named) == 1 else frozenset()
        weights: dict[tuple[Roots, str], float] = {}
        for option in options:
            for words, weight in self._cues(option):
                if abs(weight) > abs(weights.get((words, option.id), 0)):
                    weights[words, option.id] = weight
        self.cues = Phrases((words, Cue(id, weight)) for (words, id), weight in weights.items())

    def _sides(self) -> dict[str, str]:
        """The options that "yes" and "no" pick."""
        sides: dict[str, str] = {}
        for option in self.options:
            texts = (option.label, *option.words, option.id)
            side = "no" if option.id == self.put_off else next(filter(None, map(_side, texts)), "")
            if side:
                sides.setdefault(side, option.id)
        others = [id for id in self.ids if id not in sides.values()]
        if len(sides) == len(others) == 1:
            sides["no" if "yes" in sides else "yes"] = others[0]
        return sides

    def _cues(self, option: Option) -> Iterator[tuple[Roots, float]]:
        for text in (option.label, option.id.replace("_", " "), *option.words):
            words = roots(text)
            if not _side(text) or text is option.label:
                yield words, _weight(words, text)
                yield from _each_word(text, WORD if text is option.label else HINT)
        name, colon, _ = option.label.partition(":")
        if colon:
            yield roots(name), PHRASE
        elif (verb := roots(name)[:1]) and _weight(verb, name) == WORD and not _opens_idly(name):
            yield verb, WORD + 2 * SLIGHT  # a label leads with what sets it apart
        for text in stand_ins(option):
            words = roots(text)
            weight = HINT if text[0] == "~" else PHRASE if words[1:] else WORD
            yield words, -weight if text[0] == "-" else weight
        for side, kind in (("yes", "assenting"), ("no", "declining")):
            if self.sides.get(side) == option.id:
                yield from ((words, PHRASE if self.polar else WORD) for words in _listed(kind))


menu_of = lru_cache(maxsize=32)(Menu)


def _opens_idly(label: str) -> bool:
    """Whether it opens with a yes, a no or a small word, and not with its own verb or name."""
    first = spoken(tokenize(signed(label)))[0].word
    return not counts(first) or first in ("yes", "minus")


def _weight(words: Roots, text: str) -> float:
    if words[1:]:
        return PHRASE
    return SLIGHT if not singles("slight").isdisjoint(words) else WORD if text[1:] else HINT


def _each_word(text: str, weight: float) -> Iterator[tuple[Roots, float]]:
    tokens = spoken(tokenize(signed(text)))
    words, sign, at = [root(token) for token in tokens], 1, 0
    while at < len(tokens):
        turn = phrases("refusing", "accepting").match(words, at)
        if turn or tokens[at].tag in PUNCTUATION or words[at] in ("and", "but"):
            sign = -1 if turn and turn[0] == "refusing" else 1
        elif counts(tokens[at].word) and words[at] != "yes":
            slight = words[at] in singles("slight") or words[at] == "1"
            yield (words[at],), sign * (SLIGHT if slight else weight)
        at = turn[1] if turn else at + 1


def _side(text: str) -> str:
    """Yes or no, if that is all that the text says before any comma."""
    words = roots(text.partition(",")[0])
    found = lexicon().answers.match(text.partition(",")[0].lower().split(), 0)
    return found[0] if found and found[1] >= len(words) and found[0] != "unsure" else ""


def _names(label: str) -> frozenset[str]:
    return frozenset(each for word in label.split()[1:] if word.istitle() for each in roots(word))
