"""What authors write in place of YAML's lists and tables."""

import re

from solo.scenario.nodes import Mapping, Node, Scalar, Sequence
from solo.scenario.problems import Position


def split_at_commas(node: Node) -> Node:
    """`rope, lamp` as the list that it would be in brackets."""
    if not isinstance(node, Scalar) or not node.plain or node.spoilt or "," not in node.text:
        return node
    at = node.at
    words = re.finditer(r"[^,\s][^,]*", node.text)
    return Sequence(
        at,
        [Scalar(Position(at.file, at.line, at.column + word.start()), word[0]) for word in words],
    )


def as_table(node: Node) -> Mapping | None:
    """The table that a list of names, or of `- name: value` lines, was meant to be."""
    if not isinstance(node, Sequence) or not node.items:
        return None
    pairs: list[tuple[Scalar, Node]] = []
    for item in node.items:
        if isinstance(item, Scalar):
            pairs.append((item, Scalar(item.at, "", spoilt=True)))
        elif isinstance(item, Mapping) and len(item.pairs) == 1:
            pairs += item.pairs
        else:
            return None
    return Mapping(node.at, pairs)


def lacks_a_space(node: Node) -> bool:
    """Whether this is `key:value`, which YAML reads as one word."""
    return isinstance(node, Scalar) and node.plain and bool(re.match(r"[^\W\d]\w*:\S", node.text))
