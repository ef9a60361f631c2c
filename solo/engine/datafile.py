"""Parsing for the project's own data files."""

from typing import Any, TypeVar

import msgspec

from solo import cache

T = TypeVar("T")


def parse_data(content: bytes, shape: type[T]) -> T:
    return msgspec.convert(parse_tree(content), shape, strict=False)


def parse_tree(content: bytes) -> Any:
    """Lists, dictionaries and text. Every scalar stays text, so that `no` and `on` are words."""

    def parse() -> Any:
        import yaml  # slow to import, and not needed when the cache answers

        return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    return cache.recall("data", content, parse)
