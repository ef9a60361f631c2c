"""The bundled adventures at a glance, from the few keys that a menu shows."""

from typing import Any

from msgspec import Struct

from solo.engine.datafile import parse_tree
from solo.scenario.source import find_bundled
from solo.scenario.stock import top_level


class Cover(Struct, frozen=True):
    name: str
    title: str
    blurb: str
    rules: str


def cover(name: str) -> Cover:
    title, blurb, rules = (
        " ".join(text.split()) for text in _values(name, "title", "blurb", "rules")
    )
    return Cover(name, title, blurb, rules)


def own_heroes(name: str) -> list[str]:
    return list(_values(name, "heroes")[0])


def _values(name: str, *keys: str) -> list[Any]:
    """A section that is spread over several files is joined. A missing key gives no text."""
    found: dict[str, Any] = {}
    for text in find_bundled(name).files.values():
        wanted = "\n".join(chunk for key, chunk in top_level(text).items() if key in keys)
        for key, value in parse_tree(wanted.encode()).items() if wanted else ():
            found[key] = found.get(key, {}) | value if isinstance(value, dict) else value
    return [found.get(key, "") for key in keys]
