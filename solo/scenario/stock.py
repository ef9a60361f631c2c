"""A ruleset's stock items, enemies, heroes, moves and the rest, each read only when first used."""

import re
from functools import cache
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

from msgspec.structs import replace

from solo import cache as disk
from solo.engine.abilities import Ability, PlayerClass
from solo.engine.definitions import Enemy, HeroSheet, Item, Person, Scenario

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
_TABLES = {section: GenericAlias(dict, (str, shape)) for section, shape in SHAPES.items()}
# Reaches a stock item whose id the scenario has taken for something of its own.
STOCK_PREFIX = "stock_"


@cache
def entries(folder: Path, section: str) -> dict[str, str]:
    """The unparsed YAML of each entry in SECTION.yaml, or in the files under SECTION/."""
    files = [*folder.glob(f"{section}.yaml"), *sorted(folder.glob(f"{section}/*.yaml"))]
    return {id: text for file in files for id, text in top_level(file.read_text("utf-8")).items()}


def top_level(text: str) -> dict[str, str]:
    """Each key that starts a line, with its unparsed YAML. Only for the project's own files."""
    chunks = re.split(r"\n(?=\w)", text)
    return {chunk.partition(":")[0]: chunk for chunk in chunks if re.match(r"\w", chunk)}


@cache
def entry(folder: Path, section: str, id: str) -> Any:
    key = ascii((str(folder), section, id)).encode()
    return disk.recall("stock", key, lambda: _read(entries(folder, section)[id], section, id))


def _read(text: str, section: str, id: str) -> Any:
    # Slow to import, and not needed when the cache answers.
    from solo.scenario.decode import Decoder
    from solo.scenario.nodes import parse
    from solo.scenario.problems import Problem, ScenarioError

    problems: list[Problem] = []
    node = parse(text, f"stock {section}: {id}", problems)
    table = Decoder(problems).decode(node, _TABLES[section])
    if problems:
        raise ScenarioError(problems)
    return with_name(table[id], id)


def with_name(definition: Any, id: str) -> Any:
    return definition if definition.name else replace(definition, name=id.replace("_", " "))


def stocked(scenario: Scenario, folder: Path) -> Scenario:
    taken = {*scenario.items, *scenario.people}
    sections: dict[str, Any] = {
        section: Stocked(getattr(scenario, section), folder, section, taken) for section in SHAPES
    }
    return replace(scenario, **sections)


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
