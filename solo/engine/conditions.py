"""Authors' conditions: `gate_open and not (has key or alarms >= 2)`."""

import operator
import re
from collections.abc import Callable, Iterator
from typing import Protocol

from msgspec import Struct

MOST_WORDS = 200
MOST_BRACKETS = 20  # one inside another

# Each of these words asks about the id that follows it, which is of the kind given.
QUERIES = {
    "has": "item",
    "visited": "scene",
    "in": "scene",
    "defeated": "enemy",
    "knows": "clue",
    "met": "person",
    "mourns": "person",
    "attitude": "person",
    "is": "hero",
}
BUILT_IN = ("health", "coins", "level", "clear", "unseen", "hours", "alarm", "true", "false")
KEYWORDS = frozenset({*QUERIES, "and", "or", "not"})

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# What authors bring from other languages.
_MEANT = {"&": "and", "&&": "and", ",": "and", "|": "or", "||": "or", "!": "not"}
_MEANT |= {"=>": ">=", "=<": "<=", "<>": "!=", "≥": ">=", "≤": "<=", "≠": "!="}
_TOKEN = re.compile(r"[<>!=]=|=[<>]|<>|&&|\|\||-?\w[\w-]*|\S")


class Facts(Protocol):
    def fact(self, query: str, name: str) -> int:
        """The answer to one of QUERIES, or the value of a flag when `query` is empty."""


class Fact(Struct, frozen=True):
    query: str
    name: str


class Operation(Struct, frozen=True):
    operator: str
    operands: tuple["Term", ...]


Term = int | Fact | Operation


class Condition(Struct, frozen=True):
    source: str
    term: Term

    @classmethod
    def parse(cls, source: str) -> "Condition":
        return cls(source, _Parser(source).whole())

    def holds(self, facts: Facts) -> bool:
        return bool(_value(self.term, facts))

    def mentions(self) -> Iterator[tuple[str, str]]:
        """The kind and id of everything the condition reads."""
        pending = [self.term]
        while pending:
            term = pending.pop()
            if isinstance(term, Operation):
                pending.extend(term.operands)
            elif isinstance(term, Fact):
                yield QUERIES.get(term.query, "value"), term.name


def _value(term: Term, facts: Facts) -> int:
    if type(term) is Fact:
        return facts.fact(term.query, term.name)
    if not isinstance(term, Operation):
        assert isinstance(term, int)
        return term
    word, operands = term.operator, term.operands
    if word == "not":
        return not _value(operands[0], facts)
    if word in _COMPARISONS:
        return _COMPARISONS[word](_value(operands[0], facts), _value(operands[1], facts))
    decisive = word == "or"  # the value that settles it
    for operand in operands:
        if bool(_value(operand, facts)) is decisive:
            return decisive
    return not decisive


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        self.tokens = _TOKEN.findall(source)[::-1]
        if len(self.tokens) > MOST_WORDS:
            raise ValueError(f"a condition may have at most {MOST_WORDS} words and signs")
        if foreign := next((token for token in self.tokens if token in _MEANT), None):
            raise self.fault(f"write '{_MEANT[foreign]}' in place of '{foreign}'")
        self.brackets = 0

    def whole(self) -> Term:
        term = self.either()
        if self.accept(")"):
            raise self.fault("a bracket is closed that was never opened")
        if self.tokens:
            raise self.fault(f"expected 'and' or 'or' before '{self.tokens[-1]}'")
        return term

    def either(self) -> Term:
        terms = [self.both()]
        while self.accept("or"):
            terms.append(self.both())
        return Operation("or", tuple(terms)) if terms[1:] else terms[0]

    def both(self) -> Term:
        terms = [self.comparison()]
        while self.accept("and"):
            terms.append(self.comparison())
        return Operation("and", tuple(terms)) if terms[1:] else terms[0]

    def comparison(self) -> Term:
        if self.accept("not"):
            return Operation("not", (self.comparison(),))
        left = self.atom()
        if self.tokens and self.tokens[-1] in _COMPARISONS:
            return Operation(self.tokens.pop(), (left, self.atom()))
        return left

    def atom(self) -> Term:
        if self.accept("("):
            self.brackets += 1
            if self.brackets > MOST_BRACKETS:
                raise ValueError(f"a condition's brackets may nest at most {MOST_BRACKETS} deep")
            term = self.either()
            self.brackets -= 1
            if not self.accept(")"):
                raise self.fault("a bracket is never closed")
            return term
        word = self.word()
        if re.fullmatch(r"-?[0-9]{1,9}", word):
            return int(word)
        if word.lower() in QUERIES:
            return Fact(word.lower(), self.word())
        return Fact("", word.lower() if word.lower() in BUILT_IN else word)

    def word(self) -> str:
        if not self.tokens:
            raise self.fault("it ends where a name or number should follow")
        word: str = self.tokens.pop()
        if not re.match(r"-?\w", word) or word.lower() in ("and", "or"):
            raise self.fault(f"expected a name or number, not '{word}'")
        return word

    def accept(self, word: str) -> bool:
        found = bool(self.tokens) and self.tokens[-1].lower() == word
        if found:
            self.tokens.pop()
        return found

    def fault(self, cause: str) -> ValueError:
        return ValueError(f"cannot read the condition '{self.source}': {cause}")
