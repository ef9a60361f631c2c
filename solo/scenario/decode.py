"""Nodes to definitions, converting each value by the type that is expected there."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from solo.engine.conditions import Condition
from solo.engine.effects import EFFECTS, Brief, Effect, Effects, If, Say
from solo.engine.errors import did_you_mean
from solo.engine.ids import Between, Names
from solo.engine.tags import Tags
from solo.engine.text import Text, harmless
from solo.scenario.nodes import Mapping, Node, Scalar, Sequence, duplicate, keyword
from solo.scenario.problems import Position, Problem

RULESET_KINDS = ("stat", "skill", "class", "debility", "figure")

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SYNONYMS = {
    "armour": "armor",
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "intelligence": "int",
    "iq": "int",
    "wisdom": "wis",
    "charisma": "cha",
}
_ANY_NUMBER = Between(-1_000_000, 1_000_000)


class Mention(NamedTuple):
    """A use of an id, to be checked once everything has been declared."""

    kind: str
    id: str
    at: Position


class _Unusable(Exception):
    """A value could not be read. Its problem has been recorded."""


@cache
def fields_of(shape: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in fields(shape)}


class Decoder:
    """Carries on past each fault, so that one pass finds them all."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.mentions: list[Mention] = []

    def decode(self, node: Node, shape: Any) -> Any:
        """The value, or None if it is unusable."""
        try:
            return self.value(node, shape)
        except _Unusable:
            return None

    def fault(self, node: Node, message: str) -> _Unusable:
        self.problems.append(Problem(node.at, message))
        return _Unusable()

    def value(self, node: Node, shape: Any) -> Any:
        if shape is str:
            return self.text(node)
        origin, arguments = get_origin(shape), get_args(shape)
        if origin is Annotated:
            marker = arguments[1]
            return self.id(node, marker) if isinstance(marker, Names) else self.number(node, marker)
        if origin in (Union, UnionType):
            if NoneType in arguments:
                return self.value(node, arguments[0])
            truth = _TRUTH.get(self.text(node).lower())
            return self.number(node, _ANY_NUMBER, "true, false or ") if truth is None else truth
        if origin is tuple:
            if shape == Effects:
                return tuple(effect for item in _items(node) for effect in self.effects(item))
            values = [self.decode(item, arguments[0]) for item in _items(node)]
            return tuple(value for value in values if value is not None)
        if origin is dict:
            return self.table(node, *arguments)
        if shape is int:
            return self.number(node, _ANY_NUMBER)
        if shape is bool:
            if (word := self.text(node).lower()) not in _TRUTH:
                raise self.fault(node, f"expected true or false, not '{word}'")
            return _TRUTH[word]
        if shape is Tags:
            return Tags.of(self.value(node, tuple[str, ...]))
        if issubclass(shape, StrEnum):
            words = [member.value for member in shape]
            if (word := keyword(self.text(node))) not in words:
                raise self.fault(node, f"'{word}' is not known here{did_you_mean(word, words)}")
            return shape(word)
        return self.parsed(node, shape) if hasattr(shape, "parse") else self.struct(node, shape)

    def text(self, node: Node) -> str:
        if isinstance(node, Mapping):
            raise self.fault(node, "expected text; quote it if it has a colon or starts with {")
        if not isinstance(node, Scalar):
            raise self.fault(node, "expected one value, not a list; quote text that starts with [")
        text = node.text.replace("\t", " ").strip()
        if not text.isprintable() and harmless(text).count("\ufffd") > text.count("\ufffd"):
            raise self.fault(node, "this text holds a control character; delete it")
        return unicodedata.normalize("NFC", text)

    def number(self, node: Node, bounds: Between, others: str = "") -> int:
        text = self.text(node).replace("−", "-")
        if not re.fullmatch(r"[+-]?([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.0+)?", text):
            raise self.fault(node, f"expected {others}a whole number, not '{text}'")
        number = int(text.replace(",", "").partition(".")[0])
        if not bounds.least <= number <= bounds.most:
            raise self.fault(node, f"{text} must be from {bounds.least:,} to {bounds.most:,}")
        return number

    def id(self, node: Node, marker: Names) -> str:
        text = self.text(node)
        if marker.kind in RULESET_KINDS:
            text = _SYNONYMS.get(keyword(text), keyword(text))
        self.mentions.append(Mention(marker.kind, text, node.at))
        return text

    def parsed(self, node: Node, shape: Any) -> Any:
        try:
            value = shape.parse(self.text(node))
        except ValueError as error:
            raise self.fault(node, str(error)) from error
        if isinstance(value, Condition | Text):
            self.mentions += [Mention(kind, id, node.at) for kind, id in value.mentions()]
        return value

    def table(self, node: Node, key_shape: Any, value_shape: Any) -> dict[str, Any]:
        if _empty(node):
            return {}
        if not isinstance(node, Mapping):
            raise self.fault(node, "expected a table of 'name: value' lines here")
        pairs = [(self.decode(k, key_shape), self.decode(v, value_shape)) for k, v in node.pairs]
        return {key: value for key, value in pairs if key is not None and value is not None}

    def struct(self, node: Node, shape: type[Struct]) -> Struct:
        known = fields_of(shape)
        given = self.given(node, shape)
        values, whole = {}, True
        for name, field in known.items():
            if name in given and not _empty(given[name]):
                value = self.decode(given[name], field.type)
                if value is not None:
                    values[field.name] = value
                whole &= value is not None or not field.required
            elif field.required:
                whole = False
                # A misspelling of this key has been reported already.
                if f"?{name}" not in given:
                    self.fault(given.get(name, node), f"'{name}' is missing here")
        if not whole:
            raise _Unusable
        return shape(**values)

    def given(self, node: Node, shape: type[Struct]) -> dict[str, Node]:
        known = list(fields_of(shape))
        if _empty(node):
            return {}
        if not isinstance(node, Mapping):
            if issubclass(shape, Brief):
                return {known[0]: node}
            raise self.fault(node, f"expected a table with keys such as '{known[0]}' here")
        if issubclass(shape, Effect) and known[1:] and len(node.pairs) == 1:
            key, value = node.pairs[0]
            if keyword(key.text) not in known:  # the short form, as in `add: {alarms: 2}`
                return {known[0]: key, known[1]: value}
        given: dict[str, Node] = {}
        keys: dict[str, Scalar] = {}
        for key, value in node.pairs:
            name = _SYNONYMS.get(keyword(key.text), keyword(key.text))
            if name in keys:
                self.problems.append(duplicate(key, keys[name]))
            elif name in known:
                keys[name], given[name] = key, value
            elif node.flow and _empty(value):
                self.fault(key, f"'{key.text}' was split off by a comma; put the text in quotes")
            else:
                advice = did_you_mean(name, known)
                self.fault(key, f"unknown key '{key.text}'{advice}")
                given |= {f"?{near}": value for near in known if f"'{near}'" in advice}
        return given

    def effects(self, node: Node) -> Iterator[Effect]:
        parts: list[tuple[Node, type[Effect]]] = []
        if not isinstance(node, Mapping):
            parts.append((node, Say))
        elif node.get("if"):
            parts.append((node, If))
        else:
            for key, value in node.pairs:
                if shape := EFFECTS.get(keyword(key.text)):
                    parts.append((value, shape))
                elif " " in key.text:
                    self.fault(key, "a colon or comma splits this text; put the text in quotes")
                else:
                    advice = did_you_mean(key.text, [*EFFECTS, "if"])
                    self.fault(key, f"unknown effect '{key.text}'{advice}")
        for value, shape in parts:
            # `give: [key, lamp]` is one effect for each.
            for item in value.items if isinstance(value, Sequence) else [value]:
                if (effect := self.decode(item, shape)) is not None:
                    yield effect


def _empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def _items(node: Node) -> list[Node]:
    """A single value will do where a list is expected."""
    items = node.items if isinstance(node, Sequence) else [node]
    return [item for item in items if not _empty(item)]
