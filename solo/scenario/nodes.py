"""YAML text to a tree of positioned nodes, in which every scalar is still text."""

from typing import Any

import yaml
from msgspec import Struct

from solo.scenario import syntax
from solo.scenario.problems import NO_INCLUDES, Position, Problem, ScenarioError, refusal

MOST_DEPTH = 60
MOST_ALIASED_NODES = 1_000_000
# Each slip of syntax that is passed over costs another reading of the file.
MOST_CHARACTERS_REREAD = 2_000_000
MOST_SLIPS = 50

_TOO_DEEP = f"values may nest at most {MOST_DEPTH} deep"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node(Struct):
    at: Position


class Scalar(Node):
    text: str
    plain: bool = True
    # It stands for something unreadable, which has been reported.
    spoilt: bool = False
    # A comment follows that looks like more of the text: `Room #4`.
    cut_short: bool = False

    @property
    def empty(self) -> bool:
        return self.plain and not self.spoilt and self.text in ("", "~", "null")


class Sequence(Node):
    items: list[Node]
    flow: bool = False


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
    slips: list[Problem] = []
    text = syntax.cleaned(text, file, slips)
    rereads = min(MOST_SLIPS, MOST_CHARACTERS_REREAD // (len(text) + 1))
    while True:
        builder = _Builder(text, file)
        try:
            root = builder.document()
        except yaml.MarkedYAMLError as error:
            # libyaml looks ahead for the end of a bracket, and meets its own limit first.
            if error.problem_mark and "nesting depth" in (error.problem or ""):
                at = Position(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
                raise ScenarioError([*slips, Problem(at, _TOO_DEEP)]) from error
            slip, mended = syntax.diagnose(error, text, file)
            slips.append(slip)
            if mended is None or not rereads:
                raise ScenarioError(slips + builder.problems) from error
            text, rereads = mended, rereads - 1
        except ScenarioError as error:
            raise ScenarioError(slips + builder.problems + error.problems) from error
        else:
            problems += slips + builder.problems
            return root


class _Builder:
    """Builds from events, so that limits stop a hostile file before it has been read whole."""

    def __init__(self, text: str, file: str) -> None:
        self.next_event: Any = _LOADER(text).get_event
        self.file = file
        self.problems: list[Problem] = []
        self.hashes = syntax.doubtful_comments(text)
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
        mark = event.start_mark
        at = Position(self.file, mark.line + 1, mark.column + 1)
        # Most of a file is scalars with nothing special about them.
        if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag or self.hashes):
            if depth > self.deepest:
                self.reach(depth, at)
            self.size += 1
            return Scalar(at, event.value, not event.style)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", at, depth)
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.reach(depth, at)
        self.size += 1
        tagged = bool(event.tag) and event.tag != "tag:yaml.org,2002:str"
        if tagged and event.tag != syntax.PASSED_OVER:
            advice = "put text that starts with '!' in quotes; in a condition, write 'not'"
            if event.tag in ("!include", "!import"):
                advice = f"a file cannot include another; {NO_INCLUDES}"
            self.problems.append(Problem(at, advice))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            end: Any = event.end_mark
            plain = not event.style
            cut_short = plain and bool(self.hashes) and (end.line, end.column) in self.hashes
            node = Scalar(at, "" if tagged else event.value, plain, tagged, cut_short)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(at, self.children(depth), bool(event.flow_style))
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
            raise refusal(at, _TOO_DEEP)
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
        # A key overrides a merged one in any letter case.
        overridden = {keyword(key) for key in own} if merged else ()
        inherited = {key: pair for key, pair in merged.items() if keyword(key) not in overridden}
        return list((inherited | own).values())


def duplicate(key: Scalar, first: Scalar) -> Problem:
    elsewhere = "" if first.at.file == key.at.file else f" of {first.at.file}"
    return Problem(key.at, f"duplicate key '{key.text}', first on line {first.at.line}{elsewhere}")
