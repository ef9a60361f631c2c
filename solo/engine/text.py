"""Authors' text that changes with state: `{if lit}Bright{else}Dark{end}, {hero}. {alarms}`."""

import re
from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from solo.engine.conditions import BUILT_IN, Condition, Facts

MOST_NESTING = 20

_MARK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|\{")
_BRANCH = re.compile(r"(if|elif|else ?if)(?![\w-])(.*)", re.IGNORECASE)
_ENDS = ("end", "endif", "end if", "/if")
_OWN_SLOTS = ("hero", "time")
# Control characters, direction overrides and lone surrogates; a line feed is left alone.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey rather than show."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


class Values(Facts, Protocol):
    def shown(self, name: str) -> str: ...


class Slot(Struct, frozen=True):
    name: str


class Branches(Struct, frozen=True):
    branches: list[tuple[Condition | None, list["Part"]]]


Part = str | Slot | Branches


class Text(Struct, frozen=True):
    source: str = ""
    parts: list[Part] = []

    @classmethod
    def parse(cls, source: str) -> "Text":
        whole: list[Part] = []
        parts, position = whole, 0
        open_ifs: list[tuple[Branches, list[Part]]] = []
        for mark in _MARK.finditer(source):
            parts.append(source[position : mark.start()])
            position = mark.end()
            if mark[0] in ("{{", "}}"):
                parts.append(mark[0][0])
                continue
            word, rest = _read_mark(mark)
            if word == "if":
                open_ifs.append((Branches([]), parts))
                parts.append(open_ifs[-1][0])
                if len(open_ifs) > MOST_NESTING:
                    raise ValueError(f"{{if}} may nest at most {MOST_NESTING} deep")
            if word in ("elif", "else", "end") and not open_ifs:
                raise ValueError(f"{{{word}}} has no {{if ...}} before it")
            if word in ("if", "elif", "else"):
                parts, branches = [], open_ifs[-1][0].branches
                if branches and branches[-1][0] is None:
                    raise ValueError(f"{{{word}}} comes after {{else}}; is an {{end}} missing?")
                branches.append((None if word == "else" else Condition.parse(rest), parts))
            elif word == "end":
                parts = open_ifs.pop()[1]
            else:
                parts.append(Slot(rest))
        if open_ifs:
            raise ValueError("an {if ...} in this text has no {end}")
        parts.append(source[position:])
        return cls(source, whole)

    def __bool__(self) -> bool:
        return bool(self.source)

    def render(self, values: Values) -> str:
        return re.sub(" {2,}", " ", "".join(_pieces(self.parts, values))).strip()

    def mentions(self) -> Iterator[tuple[str, str]]:
        pending = list(self.parts)
        while pending:
            part = pending.pop()
            if isinstance(part, Slot) and part.name not in _OWN_SLOTS:
                yield "value", part.name
            elif isinstance(part, Branches):
                for condition, parts in part.branches:
                    yield from condition.mentions() if condition else ()
                    pending.extend(parts)


def _read_mark(mark: re.Match[str]) -> tuple[str, str]:
    """The keyword between a pair of braces, if there is one, and the condition or name."""
    if mark[1] is None:
        raise ValueError("a { in this text is never closed; write {{ for a brace")
    inside = " ".join(mark[1].split())
    word = inside.lower()
    if branch := _BRANCH.fullmatch(inside):
        return "if" if branch[1].lower() == "if" else "elif", branch[2].strip()
    if word == "else" or word in _ENDS:
        return "else" if word == "else" else "end", ""
    if not re.fullmatch(r"\w[\w-]*", inside):
        raise ValueError(f"{mark[0]} is not a flag, {{hero}} or {{if ...}}; write {{{{ for a brace")
    return "", word if word in (*_OWN_SLOTS, *BUILT_IN) else inside


def _pieces(parts: list[Part], values: Values) -> Iterator[str]:
    for part in parts:
        if isinstance(part, str):
            yield part
        elif isinstance(part, Slot):
            yield values.shown(part.name)
        else:
            for condition, inner in part.branches:
                if condition is None or condition.holds(values):
                    yield from _pieces(inner, values)
                    break


NO_TEXT = Text()
