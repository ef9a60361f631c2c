"""Fitting the bestiary's monsters to one hero."""

from functools import cache

from msgspec import Struct

from solo.delve.tables import Band, Yaml, common
from solo.engine.definitions import Enemy
from solo.engine.dice import Dice
from solo.rules import ruleset
from solo.scenario.stock import entry

RULES = "dungeon_world"
# Each is the harm that a fight should threaten to a first-level hero of might 1.
SKIRMISH, KEEPER, FINAL = 8.0, 10.0, 24.0
WORST_FIT = 2.2
GAIN_A_LEVEL = 0.11
# A typical hero's blow and armor, for comparing monsters.
BLOW, ARMOR = 5.5, 1
DAMAGE = ("d6", "d8", "d10", "d10+1", "d10+2", "d10+3", "d10+4")


class Delver(Struct, frozen=True):
    """The hero that a dungeon is scaled to."""

    calling: str = "fighter"
    level: int = 1

    @property
    def might(self) -> float:
        # A class from somebody's own scenario counts as middling.
        return common().might.get(self.calling, 1.0) * (1 + GAIN_A_LEVEL * (self.level - 1))

    @property
    def trap_damage(self) -> str:
        return DAMAGE[min(self.level // 3 + 1, len(DAMAGE) - 1)]


def monster(id: str) -> Enemy:
    found: Enemy = entry(ruleset(RULES).stock, "enemies", id)
    return found


def _bite(damage: Dice | None, enemy: Enemy) -> float:
    through = "ignores armor" in enemy.tags.written
    mean = sum(total * chance for total, chance in damage.spread().items()) if damage else 0
    return max(1.0, float(mean) - (0 if through else ARMOR))


def _blow(armor: int) -> float:
    return max(2.0, BLOW - armor)


@cache
def danger(id: str, count: int = 1) -> float:
    """Roughly the harm they do before they fall. A crowd also gangs up."""
    enemy = monster(id)
    exchanges = (enemy.hp or 1) / _blow(enemy.armor) + 0.5
    return exchanges * _bite(enemy.damage, enemy) * count * (1 + 0.1 * (count - 1))


def muster(bands: dict[str, Band], budget: float) -> list[tuple[str, int]]:
    """The monsters that suit the budget, each in its best number, the best suited first."""

    def misfit(band: tuple[str, int]) -> float:
        ratio = danger(*band) / budget
        # Too strong is worse than too weak.
        return max(ratio**2, 1 / ratio)

    best = [
        min(((id, count) for count in range(1, band.most + 1)), key=misfit)
        for id, band in bands.items()
    ]
    first, *others = sorted(best, key=misfit)
    return [first, *(band for band in others if misfit(band) < WORST_FIT)]


def figures(id: str, budget: float, level: int) -> Yaml:
    """A monster's figures, brought up or down to the budget."""
    enemy = monster(id)
    armor = min(enemy.armor, 1 + level // 3)
    damage = DAMAGE[min(int(budget // 9), len(DAMAGE) - 1)]
    exchanges = budget / _bite(Dice.parse(damage), enemy) - 0.5
    return {"hp": max(4, round(exchanges * _blow(armor))), "armor": armor, "damage": damage}
