"""What authors write in place of YAML's lists and tables."""

import re
from collections.abc import Iterator

from solo.scenario.nodes import Mapping, Node, Scalar, Sequence
from solo.scenario.problems import Position

_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]*$""")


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


def split_prose(node: Node, *, alternatives: bool) -> Iterator[Scalar]:
    """In `[It opens, and you go in.]`, the text that a comma has made into an entry of its own.

    `alternatives` may well be fragments, as in `[Gold, a dead rat]`, so need more evidence.
    """
    if not isinstance(node, Sequence) or not node.flow or len(node.items) < 2:
        return
    run: list[Scalar] = []
    keyed = False
    for item in [*node.items, None]:
        if is_bare_text := isinstance(item, Scalar) and item.plain and bool(item.text):
            assert isinstance(item, Scalar)
            run.append(item)
        if is_bare_text and not _SENTENCE_END.search(run[-1].text):
            continue
        if run[1:]:
            goes_on = run[1].text[0].islower()
            if keyed and " " not in run[0].text:  # `[give: rope, You take it.]` is two effects
                split = goes_on
            else:
                opens = keyed or (run[0].text[0].isupper() and not alternatives)
                split = is_bare_text or (opens and goes_on)
            yield from run[1:2] * split
        run, keyed = [], False
        # `[text: It opens, slowly]`, with no braces to end the value.
        if isinstance(item, Mapping) and item.pairs and item.at == item.pairs[0][0].at:
            last = item.pairs[-1][1]
            if isinstance(last, Scalar) and last.plain and last.text:
                keyed = not _SENTENCE_END.search(last.text)
                run = [last] * keyed
