"""MSPE characters: attributes, skills, adds and the figures that the rules use."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from solo.engine.datafile import parse_data
from solo.engine.definitions import Scenario
from solo.engine.dice import Roller

DATA = Path(__file__).parent / "data"
ATTRIBUTES = ("str", "luck", "int", "dex", "con", "cha", "speed")
PROFESSIONS = ("private_eye", "spy", "mercenary")
NEAREST_ATTRIBUTE = {"wis": "int"}
HIGHEST = 30
AVERAGE = 10
NAMES = {
    "str": "Strength",
    "luck": "Luck",
    "int": "Intelligence",
    "dex": "Dexterity",
    "con": "Constitution",
    "cha": "Charisma",
    "speed": "Speed",
}


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    iq: int
    cost: int
    text: str
    serves: frozenset[str] = msgspec.field(name="for", default=frozenset())
    helps: frozenset[str] = frozenset()
    cues: tuple[str, ...] = ()
    field: tuple[str, ...] = ()
    # Its level comes off hand-to-hand damage.
    protects: bool = False


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    value: int
    range: tuple[int, int]
    basis: str
    text: str


@cache
def skills() -> dict[str, Skill]:
    return parse_data((DATA / "skills.yaml").read_bytes(), dict[str, Skill])


@cache
def figures() -> dict[str, Figure]:
    return parse_data((DATA / "figures.yaml").read_bytes(), dict[str, Figure])


def figure(scenario: Scenario, name: str) -> int:
    return scenario.house_rules.get(name, figures()[name].value)


def roll_attribute(roller: Roller) -> int:
    """3d6. A triple adds 2d6, once."""
    dice = roller(3, 6)
    if len(set(dice)) == 1:
        dice = dice + roller(2, 6)
    return min(sum(dice), HIGHEST)


def skill_cost(scenario: Scenario, skill: str, level: int) -> int:
    """The price of every level up to this one."""
    factor = figure(scenario, "skill_cost_factor")
    return sum(skills()[skill].cost * factor**step for step in range(level))


def points_left(scenario: Scenario, iq: int, known: Mapping[str, int]) -> int:
    return iq - sum(skill_cost(scenario, skill, level) for skill, level in known.items())


def affordable(scenario: Scenario, iq: int, known: Mapping[str, int]) -> dict[str, int]:
    """The skills of which one more level can be bought, each with the price of that level."""
    left, factor = points_left(scenario, iq, known), figure(scenario, "skill_cost_factor")
    prices = {
        id: skill.cost * factor ** known.get(id, 0)
        for id, skill in skills().items()
        if skill.iq <= iq
    }
    return {id: price for id, price in prices.items() if price <= left}


def adds(score: int) -> int:
    return score - 12 if score > 12 else min(0, score - 9)


def combat_adds(stats: Mapping[str, int]) -> int:
    return sum(adds(stats.get(name, AVERAGE)) for name in ("str", "dex", "luck"))


def missile_adds(stats: Mapping[str, int]) -> int:
    return adds(stats.get("luck", AVERAGE))


def label(id: str) -> str:
    return id.replace("_", " ")
