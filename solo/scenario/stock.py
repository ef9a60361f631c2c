"""A ruleset's stock items, enemies, heroes, moves and the rest, each read only when first used."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from solo.engine.abilities import Ability, PlayerClass
from solo.engine.definitions import Enemy, HeroSheet, Item, Person
from solo.scenario.decode import Decoder
from solo.scenario.nodes import parse
from solo.scenario.problems import Problem, ScenarioError

T = TypeVar("T")

SHAPES = {
    "items": Item,
    "enemies": Enemy,
    "heroes": HeroSheet,
    "people": Person,
    "classes": PlayerClass,
    "moves": Ability,
    "spells": Ability,
}
# Reaches a stock item whose id the scenario has taken for something of its own.
STOCK_PREFIX = "stock_"


@cache
def entries(folder: Path, section: str) -> dict[str, str]:
    """The unparsed YAML of each entry in SECTION.yaml, or in the files under SECTION/."""
    files = [*folder.glob(f"{section}.yaml"), *sorted(folder.glob(f"{section}/*.yaml"))]
    chunks = [chunk for file in files for chunk in re.split(r"\n(?=\w)", file.read_text("utf-8"))]
    return {chunk.partition(":")[0]: chunk for chunk in chunks if re.match(r"\w", chunk)}


@cache
def entry(folder: Path, section: str, id: str) -> Any:
    problems: list[Problem] = []
    node = parse(entries(folder, section)[id], f"stock {section}: {id}", problems)
    shape: Any = SHAPES[section]
    table = Decoder(problems).decode(node, dict[str, shape])
    if problems:
        raise ScenarioError(problems)
    return with_name(table[id], id)


def with_name(definition: Any, id: str) -> Any:
    return definition if definition.name else replace(definition, name=id.replace("_", " "))


class Stocked(dict[str, T]):
    """A scenario's own definitions. Looking up any other id falls back on the stock."""

    def __init__(self, own: dict[str, T], folder: Path, section: str, taken: set[str]) -> None:
        super().__init__(own)
        self._folder, self._section, self._taken = folder, section, taken
        self._fetched: dict[str, T] = {}

    def __missing__(self, id: str) -> T:
        if id not in self._fetched:
            found = entry(self._folder, self._section, id.removeprefix(STOCK_PREFIX))
            for key in ("gear", "followers"):
                if ids := getattr(found, key, None):
                    ids = tuple(STOCK_PREFIX * (each in self._taken) + each for each in ids)
                    found = replace(found, **{key: ids})
            self._fetched[id] = found
        return self._fetched[id]
