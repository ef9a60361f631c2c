"""Text that YAML cut short, by taking an unquoted # for the start of a comment."""

import re
from collections.abc import Iterator

from solo.scenario.nodes import Mapping, Node, Scalar, Sequence, parse
from solo.scenario.problems import Position, Problem, ScenarioError

_WORDY = {"text", "title", "name", "else", "say", "warn", "greeting", "blurb", "lore", "again"}
_SENTENCE = re.compile(r"[A-Z][a-z']* \w+ \w")
_INLINE = re.compile(r"\S[ \t]+#")


def cut_short(text: str, file: str) -> Iterator[Problem]:
    if not _INLINE.search(text):
        return
    try:
        pending: list[tuple[str, Node]] = [("", parse(text, file, []))]
    except ScenarioError:
        return
    lines = text.split("\n")
    while pending:
        key, node = pending.pop()
        if isinstance(node, Mapping):
            pending += [(name.text.lower(), value) for name, value in node.pairs]
        elif isinstance(node, Sequence):
            pending += [(key, item) for item in node.items]
        elif (
            isinstance(node, Scalar)
            and node.plain
            and (key in _WORDY or _SENTENCE.match(node.text))
        ):
            yield from _cut(node, lines)


def _cut(node: Scalar, lines: list[str]) -> Iterator[Problem]:
    # Plain text may run over several lines, and a comment can only follow the last.
    left, number, start = len(node.text.split()), node.at.line, node.at.column - 1
    while number <= len(lines):
        kept, *comment = re.split(r"(?<=\s)#", lines[number - 1][start:], maxsplit=1)
        left -= len(kept.split())
        if left <= 0 or comment:
            break
        number, start = number + 1, 0
    else:
        return
    # The loader refuses "Room #4". With a space, a real comment follows finished text or a gap.
    unfinished = not re.search(r"([.!?\"']\s|\s\s)$", kept) and " " in node.text
    if comment and not left and comment[0][:1].isspace() and unfinished:
        at = Position(node.at.file, number, start + len(kept) + 1)
        yield Problem(
            at, "this # starts a comment and cuts the text short; quote the text", "warning"
        )
