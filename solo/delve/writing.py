"""A finished draft as YAML that an author would be content to edit."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from solo.delve.tables import Yaml

WIDTH = 96
_DUMPER: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"
# A name that opens a sentence takes a capital.
_NAME = re.compile(r"(^|[.!?] |“|[.!?]” |\}(?=\$))?\$([a-z_]+)")
_SCENE_KEYS = ("title", "tags", "text", "sound", "smell", "lore", "people", "enemies", "first")


def _fill(text: str, names: Mapping[str, str]) -> str:
    def name(found: re.Match[str]) -> str:
        before, value = found[1], names[found[2]]
        return value if before is None else f"{before}{value[0].upper()}{value[1:]}"

    return _NAME.sub(name, text) if "$" in text else text


def _node(value: object, names: Mapping[str, str], column: int) -> tuple[yaml.Node, int]:
    """The node, and its length if it were written on one line."""
    if isinstance(value, dict):
        pairs, length = [], 0
        for key, each in value.items():
            if each != [] and each != {}:
                node, size = _node(each, names, column + 2)
                pairs.append((yaml.ScalarNode(f"{_TAG}str", key), node))
                length += len(key) + size + 4
        short = len(pairs) > 1 and column > 2 and column + length < WIDTH - 20
        return yaml.MappingNode(f"{_TAG}map", pairs, flow_style=short), length
    if isinstance(value, list):
        items = [_node(each, names, column) for each in value]
        words = all(isinstance(each, str) and each[-1] not in ".!?”}" for each in value)
        nodes, length = [node for node, _ in items], sum(size + 2 for _, size in items)
        return yaml.SequenceNode(f"{_TAG}seq", nodes, flow_style=words), length
    if isinstance(value, str):
        text = _fill(value, names)
        style = ">" if column + len(text) > WIDTH - 10 else None
        return yaml.ScalarNode(f"{_TAG}str", text, style=style), len(text)
    kind = "bool" if isinstance(value, bool) else "int"
    return yaml.ScalarNode(_TAG + kind, str(value).lower()), 5


def in_order(scene: Yaml) -> Yaml:
    """A scene's keys as a player meets them, with the exits last."""
    rest = sorted(scene, key=lambda key: key == "exits")
    return {key: scene[key] for key in (*_SCENE_KEYS, *rest) if key in scene}


def as_yaml(scenario: Yaml, names: Mapping[str, str], heading: str) -> str:
    root, _ = _node(scenario, names, 0)
    text: str = yaml.serialize(root, Dumper=_DUMPER, width=WIDTH, allow_unicode=True)
    # A blank line goes before each section, and between the longer definitions.
    text = re.sub(r"(?<!:)\n(?=\w+:\n|  \w+:\n    \w)", "\n\n", text)
    return f"# {heading}\n{text}"
