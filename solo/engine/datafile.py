"""Parsing for the project's own data files."""

from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")

# Every scalar stays text, so that `no` and `on` are words; msgspec converts by the wanted type.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_data(content: bytes, shape: type[T]) -> T:
    return msgspec.convert(yaml.load(content, _LOADER), shape, strict=False)
