"""YAML text to a tree of positioned nodes, in which every scalar is still text."""

import re
from typing import Any

import yaml
from msgspec import Struct

from solo.scenario.problems import Position, Problem, ScenarioError, refusal

MOST_DEPTH = 60
MOST_ALIASED_NODES = 1_000_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
)


class Node(Struct):
    at: Position


class Scalar(Node):
    text: str
    plain: bool = True

    @property
    def empty(self) -> bool:
        return self.plain and self.text in ("", "~", "null")


class Sequence(Node):
    items: list[Node]


class Mapping(Node):
    pairs: list[tuple[Scalar, Node]]
    flow: bool = False

    def get(self, key: str) -> Node | None:
        """The value under a key, in any letter case if there is no exact match."""
        exact = (value for name, value in self.pairs if name.text == key)
        loose = (value for name, value in self.pairs if keyword(name.text) == key)
        return next(exact, None) or next(loose, None)


def keyword(text: str) -> str:
    return text.strip().lower().replace(" ", "_").replace("-", "_")


def parse(text: str, file: str, problems: list[Problem]) -> Node:
    """Raises ScenarioError if there is no tree to be had, and adds lesser faults to `problems`."""
    if found := _UNPRINTABLE.search(text):
        lines = text[: found.start()].split("\n")
        message = f"control character U+{ord(found[0]):04X}; delete it"
        raise refusal(Position(file, len(lines), len(lines[-1]) + 1), message)
    loader = _LOADER(text)
    try:
        return _Builder(loader, file, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    finally:
        loader.dispose()


class _Builder:
    """Builds from events, so that limits stop a hostile file before it has been read whole."""

    def __init__(self, loader: Any, file: str, problems: list[Problem]) -> None:
        self.next_event = loader.get_event
        self.file = file
        self.problems = problems
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = self.aliased = self.deepest = 0

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 1)
                documents += [] if isinstance(node, Scalar) and node.empty else [node]
        if documents[1:]:
            raise refusal(documents[1].at, "a second document starts here; remove the '---' line")
        return documents[0] if documents else Scalar(Position(self.file), "")

    def node(self, event: Any, depth: int) -> Node:
        at = Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", at, depth)
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.reach(depth, at)
        self.size += 1
        if event.tag and not event.tag.endswith(":str"):
            self.problems.append(Problem(at, "text that starts with '!' must be put in quotes"))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(at, event.value, not event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(at, self.children(depth))
        else:
            node = Mapping(at, self.pairs(self.children(depth)), bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def children(self, depth: int) -> list[Node]:
        nodes = []
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            nodes.append(self.node(event, depth + 1))
        return nodes

    def alias(self, anchor: str, at: Position, depth: int) -> Node:
        if anchor not in self.anchors:
            raise refusal(
                at, f"no finished anchor '&{anchor}' above; quote text that starts with *"
            )
        node, size, height = self.anchors[anchor]
        self.reach(depth + height, at)
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_NODES:
            raise refusal(at, f"aliases may expand to at most {MOST_ALIASED_NODES:,} values")
        return node

    def reach(self, depth: int, at: Position) -> None:
        if depth > MOST_DEPTH:
            raise refusal(at, f"values may nest at most {MOST_DEPTH} deep")
        self.deepest = max(self.deepest, depth)

    def pairs(self, nodes: list[Node]) -> list[tuple[Scalar, Node]]:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.append(
                    Problem(key.at, "a key must be a word; quote text with { or [")
                )
            elif key.text == "<<" and key.plain:
                for base in reversed(value.items) if isinstance(value, Sequence) else [value]:
                    if isinstance(base, Mapping):
                        merged |= {pair[0].text: pair for pair in base.pairs}
                    else:
                        self.problems.append(Problem(key.at, "'<<' can only merge a table"))
            elif key.text in own:
                self.problems.append(duplicate(key, own[key.text][0]))
            else:
                own[key.text] = key, value
        return list((merged | own).values())


def duplicate(key: Scalar, first: Scalar) -> Problem:
    elsewhere = "" if first.at.file == key.at.file else f" of {first.at.file}"
    return Problem(key.at, f"duplicate key '{key.text}', first on line {first.at.line}{elsewhere}")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> ScenarioError:
    cause, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    if error.context_mark and ("quoted" in context or "simple key" in context):
        mark = error.context_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    lines = text.split("\n")
    line = min(line, len(lines) - 1)
    if "\t" in lines[line][: column + 1] or "tab" in cause.split():
        message = "a tab indents this line; use spaces"
    elif "mapping values" in cause and lines[line].count(": ") > 1:
        message = "a colon inside this text ends it early; put the text in quotes"
    elif "mapping values" in cause:
        message = "unexpected colon; check this line's indentation, or put the text in quotes"
    elif "quoted" in context:
        message = f"this quoted text is broken ({cause}); close the quote, and double any backslash"
    elif "simple key" in context:
        message = "expected 'key: value' here; add the colon and a space, or indent the line"
    elif "flow" in context and error.context_mark:
        opened = error.context_mark.line + 1
        message = f"the bracket on line {opened} is not closed here; quote text with , : [ or {{"
    elif "expected key" in cause or "expected '-'" in cause or "block end" in cause:
        message = "check the indentation; text that starts with a quote or { must be wholly quoted"
    else:
        message = f"{cause}; if this is text, put it in quotes"
    return refusal(Position(file, line + 1, column + 1), message)
