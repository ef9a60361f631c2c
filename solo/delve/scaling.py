"""Fitting the bestiary's monsters to one hero.

The hero's blow sets a foe's hit points and armor, and so how long it lasts. The hero's might sets
how hard it hits.
"""

from functools import cache

from msgspec import Struct

from solo.delve.tables import Band, Prowess, Yaml, common
from solo.engine.definitions import Enemy
from solo.engine.dice import Dice
from solo.rules import ruleset
from solo.scenario.stock import entry

RULES = "dungeon_world"
# The harm that a room's monsters, as the bestiary has them, should threaten to a hero of might 1.
SKIRMISH = 6.5
WORST_FIT = 2.2
# Each foe takes at least one exchange to put down, so more than a pair makes a long fight.
MOST = 2
# A typical hero's blow and armor, for comparing monsters.
BLOW, ARMOR = 5.5, 1
DAMAGE = (
    *("d4", "d6", "d8", "d10"),
    *(f"d10+{more}" for more in range(1, 5)),
    *(f"d12+{more}" for more in range(4, 9)),
)
# A class from somebody's own scenario counts as middling.
MIDDLING = Prowess(blow=(4.5, 7.0), might=(1.0, 1.7))
VETERAN = 7


class Role(Struct, frozen=True):
    """The blows that fell a foe, and the harm of each of its own to a hero of might 1."""

    blows: float
    bite: float = 0


ONE_OF_A_PAIR, LONER, KEEPER, FINAL = Role(0.6), Role(1.3), Role(1.5, 2.5), Role(3.4, 5)


class Delver(Struct, frozen=True):
    """The hero that a dungeon is scaled to."""

    calling: str = "fighter"
    level: int = 1

    @property
    def blow(self) -> float:
        return self._at_level(common().prowess.get(self.calling, MIDDLING).blow)

    @property
    def might(self) -> float:
        return self._at_level(common().prowess.get(self.calling, MIDDLING).might)

    @property
    def trap_damage(self) -> str:
        return DAMAGE[min(self.level // 3 + 2, len(DAMAGE) - 1)]

    def _at_level(self, figures: tuple[float, float]) -> float:
        novice, veteran = figures
        return novice + (veteran - novice) * (self.level - 1) / (VETERAN - 1)


def monster(id: str) -> Enemy:
    found: Enemy = entry(ruleset(RULES).stock, "enemies", id)
    return found


def _bite(damage: Dice | None, enemy: Enemy) -> float:
    through = "ignores armor" in enemy.tags.written
    mean = sum(total * chance for total, chance in damage.spread().items()) if damage else 0
    return max(1.0, float(mean) - (0 if through else ARMOR))


@cache
def danger(id: str, count: int = 1) -> float:
    """Roughly the harm they do before they fall, untrimmed. A pair also gangs up."""
    enemy = monster(id)
    exchanges = (enemy.hp or 1) / max(2.0, BLOW - enemy.armor) + 0.5
    return exchanges * _bite(enemy.damage, enemy) * count * (1 + 0.1 * (count - 1))


def muster(bands: dict[str, Band], budget: float, most: int = MOST) -> list[tuple[str, int]]:
    """The monsters that suit the budget, each in its best number, the best suited first."""

    def misfit(band: tuple[str, int]) -> float:
        ratio = danger(*band) / budget
        # Too strong is worse than too weak.
        return max(ratio**2, 1 / ratio)

    best = [min(((id, count) for count in range(1, most + 1)), key=misfit) for id in bands]
    first, second, *others = sorted(best, key=misfit)
    return [first, second, *(band for band in others if misfit(band) < WORST_FIT)]


def toughness(id: str, role: Role, delver: Delver) -> Yaml:
    """Armor that stops a third of the hero's blow at most, and hit points for the role's blows."""
    armor = min(monster(id).armor, int(delver.blow / 3))
    return {"hp": max(2, round(role.blows * (delver.blow - armor))), "armor": armor}


def damage(id: str, role: Role, delver: Delver) -> str:
    wanted = role.bite * delver.might
    return min(DAMAGE, key=lambda dice: abs(_bite(Dice.parse(dice), monster(id)) - wanted))
