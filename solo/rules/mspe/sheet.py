"""MSPE characters: attributes, skills, adds and the figures that the rules use."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, field

from solo.engine.datafile import parse_data
from solo.engine.definitions import Scenario
from solo.engine.dice import Roller

DATA = Path(__file__).parent / "data"
ATTRIBUTES = ("str", "luck", "int", "dex", "con", "cha", "speed")
PROFESSIONS = ("private_eye", "spy", "mercenary")
NEAREST_ATTRIBUTE = {"wis": "int"}
HIGHEST = 30
AVERAGE = 10
LEVELS = (1_000, 3_000, 7_000, 15_000, 25_000, 45_000)


class Skill(Struct, frozen=True):
    iq: int
    cost: int
    serves: tuple[str, ...] = field(name="for", default=())
    cues: tuple[str, ...] = ()
    # Its level comes off hand-to-hand damage.
    protects: bool = False


@cache
def skills() -> dict[str, Skill]:
    return parse_data((DATA / "skills.yaml").read_bytes(), dict[str, Skill])


@cache
def figures() -> dict[str, int]:
    return parse_data((DATA / "figures.yaml").read_bytes(), dict[str, int])


def figure(scenario: Scenario, name: str) -> int:
    return scenario.house_rules.get(name, figures()[name])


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


def affordable(scenario: Scenario, iq: int, known: Mapping[str, int]) -> Iterator[str]:
    """The skills of which one more level can be bought, with points equal to Intelligence."""
    left = iq - sum(skill_cost(scenario, skill, level) for skill, level in known.items())
    for id, skill in skills().items():
        level = known.get(id, 0)
        price = skill_cost(scenario, id, level + 1) - skill_cost(scenario, id, level)
        if skill.iq <= iq and price <= left:
            yield id


def adds(score: int) -> int:
    return score - 12 if score > 12 else min(0, score - 9)


def combat_adds(stats: Mapping[str, int]) -> int:
    return sum(adds(stats.get(name, AVERAGE)) for name in ("str", "dex", "luck"))


def missile_adds(stats: Mapping[str, int]) -> int:
    return adds(stats.get("luck", AVERAGE))


def label(id: str) -> str:
    return id.replace("_", " ")
