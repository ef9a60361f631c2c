"""Nodes to definitions, converting each value by the type that is expected there."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from types import NoneType
from typing import Annotated, Any, NamedTuple, Union

from msgspec import Struct

from solo.engine.conditions import Condition
from solo.engine.effects import EFFECTS, Brief, Effect, If, Say
from solo.engine.errors import did_you_mean
from solo.engine.ids import Between, Names, StatId
from solo.engine.names import listed
from solo.engine.tags import Tags
from solo.engine.terms import Deed
from solo.engine.text import Text, harmless
from solo.scenario import shorthand
from solo.scenario.nodes import Mapping, Node, Scalar, Sequence, duplicate, keyword
from solo.scenario.problems import NO_INCLUDES, Position, Problem
from solo.scenario.shapes import Field, fields_of, form_of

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
# An effect that has lost its colon, or the space after it, and would be shown as text.
_BARE_EFFECT = re.compile(r"([a-z]+)(?::(\S+)| (win|lose|[\w+-]*[\d_][\w+-]*))")
_MODIFIER = re.compile(r"[-+−] ?[0-9]|0")
_WORDS = tuple[str, ...]
_NOT_A_TABLE = "expected a table of 'name: value' lines here"
_ANY_NUMBER = Between(-1_000_000, 1_000_000)


class Mention(NamedTuple):
    """A use of an id, to be checked once everything has been declared."""

    kind: str
    id: str
    at: Position


class _Unusable(Exception):
    """A value could not be read. Its problem has been recorded."""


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
        if not _spoilt(node):
            self.problems.append(Problem(node.at, message))
        return _Unusable()

    def value(self, node: Node, shape: Any) -> Any:
        if shape is str or shape is Text:
            self.check_whole(node)
            return self.text(node) if shape is str else self.parsed(node, shape)
        form = form_of(shape)
        origin, arguments = form.origin, form.arguments
        if origin is Annotated:
            marker = arguments[1]
            return self.id(node, marker) if isinstance(marker, Names) else self.number(node, marker)
        if origin is Union:
            if NoneType in arguments:
                return self.value(node, arguments[0])
            truth = _TRUTH.get(self.text(node).lower())
            return self.number(node, _ANY_NUMBER, "true, false or ") if truth is None else truth
        if origin is tuple:
            if form.prose:
                self.check_commas(node, alternatives=form_of(arguments[0]).effects)
            if form.effects:
                return tuple(effect for item in _items(node) for effect in self.effects(item))
            if form_of(arguments[0]).word:
                node = shorthand.split_at_commas(node)
            values = [self.decode(item, arguments[0]) for item in _items(node)]
            return tuple(value for value in values if value not in (None, ""))
        if origin is dict:
            return self.table(node, *arguments)
        if shape is int:
            return self.number(node, _ANY_NUMBER)
        if shape is bool:
            if (word := self.text(node).lower()) not in _TRUTH:
                raise self.fault(node, f"expected true or false, not '{word}'")
            return _TRUTH[word]
        if shape is Tags:
            return Tags.of(self.value(node, _WORDS))
        if issubclass(shape, StrEnum):
            try:
                return shape(keyword(self.text(node)))
            except ValueError:
                raise self.fault(node, _not_among(self.text(node), shape)) from None
        return self.parsed(node, shape) if hasattr(shape, "parse") else self.struct(node, shape)

    def check_whole(self, node: Node) -> None:
        if isinstance(node, Scalar) and node.cut_short:
            self.fault(node, "a # cuts this text short; quote the text, or put a space after the #")

    def check_commas(self, node: Node, *, alternatives: bool) -> None:
        for rest in shorthand.split_prose(node, alternatives=alternatives):
            # An effect that lacks its colon is reported as that.
            if not _is_bare_effect(rest):
                fix = "put the whole text in quotes, or each entry on a line of its own after a -"
                self.fault(rest, f"'{rest.text}' was split off by a comma; {fix}")

    def text(self, node: Node) -> str:
        if not isinstance(node, Scalar):
            if isinstance(node, Mapping):
                raise self.fault(node, "expected text; quote it if it has a colon or starts with {")
            raise self.fault(node, "expected one value, not a list; quote text that starts with [")
        if node.spoilt:
            raise _Unusable
        text = node.text.replace("\t", " ").strip()
        if not text.isprintable() and harmless(text).count("\ufffd") > text.count("\ufffd"):
            raise self.fault(node, "this text holds a control character; delete it")
        return unicodedata.normalize("NFC", text)

    def number(self, node: Node, bounds: Between, others: str = "") -> int:
        """After a fault, a stand-in, so that later checks do not report the number as missing."""
        try:
            text = self.text(node)
        except _Unusable:
            return max(1, bounds.least)
        if re.fullmatch(r"[-+−]?([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})(\.0+)?", text):
            number = int(text.replace("−", "-").replace(",", "").partition(".")[0])
            if not bounds.least <= number <= bounds.most:
                self.fault(node, f"{text} must be from {bounds.least:,} to {bounds.most:,}")
        else:
            found = f", not '{text}'" if text else " here"
            self.fault(node, f"expected {others}a whole number{found}")
            number = 1
        return min(max(number, bounds.least), bounds.most)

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
            raise self.fault(node, _NOT_A_TABLE)
        table: dict[str, Any] = {}
        seen: dict[str, Scalar] = {}
        for written, content in node.pairs:
            if node.flow and _empty(content) and shorthand.lacks_a_space(written):
                self.fault(written, f"put a space after the colon in '{written.text}'")
                continue
            if (
                key_shape is StatId
                and isinstance(content, Scalar)
                and _MODIFIER.fullmatch(content.text)
            ):
                advice = "write the score itself, such as 16"
                self.fault(content, f"'{content.text}' looks like a modifier; {advice}")
                content = Scalar(content.at, "10")  # so that it is not also reported as missing
            key, value = self.decode(written, key_shape), self.decode(content, value_shape)
            if key == "":
                self.fault(written, "this entry needs a name")
            elif key is not None and seen.setdefault(key.casefold(), written) is not written:
                self.problems.append(duplicate(written, seen[key.casefold()]))
            elif key is not None and value is not None:
                table[key] = value
        return table

    def struct(self, node: Node, shape: type[Struct]) -> Struct:
        before = len(self.problems)
        given = self.given(node, shape)
        # Where no key was understood, what is missing has been said already.
        baffled = not given and len(self.problems) > before
        values, whole = {}, True
        for name, field in fields_of(shape).items():
            content, value = given.get(name), None
            if content is None and not field.required:
                continue
            if content is not None and not _empty(content):
                if name == "aliases":
                    content = shorthand.split_at_commas(content)
                before = len(self.problems)
                if field.prose_lines:
                    rows = [row for _, row in content.pairs] if isinstance(content, Mapping) else []
                    for lines in rows or [content]:
                        self.check_commas(lines, alternatives=True)
                value = self.decode(content, field.type)
                if field.required and value in ("", (), {}) and not field.form.effects:
                    if len(self.problems) == before:
                        self.fault(content, f"'{name}' is empty here")
                    value = None
            elif isinstance(content, Scalar) and content.cut_short and field.type in (str, Text):
                self.check_whole(content)
            elif field.required and not baffled:
                self.fault(content or node, f"'{name}' is {'empty' if content else 'missing'} here")
            if value is not None:
                values[field.name] = value
            whole &= value is not None or not field.required
        if not whole:
            raise _Unusable
        return shape(**values)

    def given(self, node: Node, shape: type[Struct]) -> dict[str, Node]:
        """The value under each of the shape's keys.

        A slip whose meaning is plain is reported and then mended in the tree, so that what lies
        under it is checked too and its ids are not reported as unknown.
        """
        known = fields_of(shape)
        first, *later = known
        if _empty(node):
            return {}
        if not isinstance(node, Mapping):
            if issubclass(shape, Brief):
                return {first: node}
            raise self.fault(node, _not_a_definition(node, known))
        if issubclass(shape, Effect) and later and len(node.pairs) == 1:
            key, value = node.pairs[0]
            # The short form, as in `add: {alarms: 2}`.
            if keyword(key.text) not in known and not self.misspelt(key, value, shape):
                counted = "count" in known and isinstance(value, Scalar) and value.text.isdigit()
                return {first: key, "count" if counted else later[0]: value}
        given: dict[str, Node] = {}
        keys: dict[str, Scalar] = {}
        for index, (key, value) in enumerate(node.pairs):
            name = _key_name(key)
            if name not in known and (meant := self.unknown_key(node, key, value, known)):
                key.text = name = meant
            if name in keys:
                self.problems.append(duplicate(key, keys[name]))
            elif name in known:
                if known[name].form.origin is dict and (table := shorthand.as_table(value)):
                    self.fault(value, f"{_NOT_A_TABLE}; remove any - or [ ]")
                    node.pairs[index] = key, (value := table)
                keys[name], given[name] = key, value
        return given

    def unknown_key(
        self, table: Mapping, key: Scalar, value: Node, known: dict[str, Field]
    ) -> str | None:
        """Report it, and return the key that was surely meant, if there is one."""
        if table.flow and _empty(value):
            if shorthand.lacks_a_space(key):
                self.fault(key, f"put a space after the colon in '{key.text}'")
            else:
                self.fault(key, f"'{key.text}' was split off by a comma; put the text in quotes")
            return None
        advice = did_you_mean(_key_name(key), known)
        if _key_name(key) in ("include", "includes", "import", "imports"):
            advice = f"; {NO_INCLUDES}"
        self.fault(key, f"unknown key '{key.text}'{advice}")
        near = next((name for name in known if f"mean '{name}'" in advice), None)
        if near is None or table.get(near):
            return None
        return near if known[near].required or self.fits(value, known[near].type) else None

    def misspelt(self, key: Scalar, value: Node, shape: type[Struct]) -> bool:
        """Whether what looks like an effect's short form is a slip in the name of its first key."""
        (name, first), (_, second), *_ = fields_of(shape).items()
        if self.fits(key, first.type) and self.fits(value, second.type):
            return False
        return "did you mean" in did_you_mean(key.text, [name])

    @staticmethod
    def fits(node: Node, shape: Any) -> bool:
        """Whether the node is the right sort of thing, whatever faults lie deeper in it."""
        if not isinstance(node, Scalar):
            return form_of(shape).several
        problems: list[Problem] = []
        Decoder(problems).decode(node, shape)
        return not problems

    def effects(self, node: Node) -> Iterator[Effect]:
        parts: list[tuple[Node, type[Effect]]] = []
        if bare := _is_bare_effect(node):
            meant = f"{bare[1]}: {bare[2] or bare[3]}"
            self.fault(node, f"write '{meant}' for the effect, or put text in quotes")
        elif not isinstance(node, Mapping):
            parts.append((node, Say))
        elif node.get("if"):
            parts.append((node, If))
        else:
            for key, value in node.pairs:
                if shape := EFFECTS.get(keyword(key.text)):
                    parts.append((value, shape))
                elif keyword(key.text) in ("then", "else"):
                    self.fault(key, f"'{key.text}' belongs under an 'if', without a - of its own")
                elif " " in key.text or key.text.istitle():
                    self.fault(key, "a colon or comma splits this text; put the text in quotes")
                else:
                    advice = did_you_mean(key.text, [*EFFECTS, "if"])
                    self.fault(key, f"unknown effect '{key.text}'{advice}")
        for value, shape in parts:
            # `give: [key, lamp]` is one effect for each.
            if next(iter(fields_of(shape).values())).form.word:
                value = shorthand.split_at_commas(value)
            for item in value.items if isinstance(value, Sequence) else [value]:
                if (effect := self.decode(item, shape)) is not None:
                    yield effect


def _is_bare_effect(node: Node) -> re.Match[str] | None:
    found = isinstance(node, Scalar) and node.plain and _BARE_EFFECT.fullmatch(node.text)
    return found if found and found[1] in EFFECTS else None


def _not_among(text: str, shape: type[StrEnum]) -> str:
    words = [member.value for member in shape]
    advice = did_you_mean(keyword(text), words)
    if "did you mean" not in advice:
        advice = f"; expected {listed(sorted(words), 'or')}"
        if shape is Deed:
            advice += f". For a move in your own words, write {{do: damage, text: {text}}}"
    return f"'{text}' is not known here{advice}"


def _key_name(key: Scalar) -> str:
    return _SYNONYMS.get(word := keyword(key.text), word)


def _not_a_definition(node: Node, known: dict[str, Field]) -> str:
    if shorthand.lacks_a_space(node):
        return "put a space after the colon"
    example = "text" if "text" in known else next(iter(known))
    return f"expected a table of keys, such as '{example}: ...'; check the indentation"


def _spoilt(node: Node) -> bool:
    return isinstance(node, Scalar) and node.spoilt


def _empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def _items(node: Node) -> list[Node]:
    """A single value will do where a list is expected."""
    items = node.items if isinstance(node, Sequence) else [node]
    return [item for item in items if not _empty(item)]
