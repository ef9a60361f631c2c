"""The figures on a Dungeon World character sheet."""

from bisect import bisect_left
from functools import cache
from pathlib import Path

from msgspec import Struct

from solo.engine.datafile import parse_data
from solo.engine.dice import Dice
from solo.engine.state import Gear, Hero
from solo.engine.world import World

DATA = Path(__file__).parent / "data"
STATS = ("str", "dex", "con", "int", "wis", "cha")
DEBILITIES = dict(
    zip(("weak", "shaky", "sick", "stunned", "confused", "scarred"), STATS, strict=True)
)
# What a manner that belongs to the other game comes to here.
NEAREST_STAT = {"luck": "wis", "speed": "dex"}


class PlayerClass(Struct, frozen=True):
    hp: int
    damage: str
    armored: bool = False


@cache
def classes() -> dict[str, PlayerClass]:
    return parse_data((DATA / "classes.yaml").read_bytes(), dict[str, PlayerClass])


@cache
def damage_die(calling: str) -> Dice:
    return Dice.parse(classes()[calling].damage)


def modifier(score: int) -> int:
    return bisect_left((3, 5, 8, 12, 15, 17), score) - 3


def debility_on(hero: Hero, stat: str) -> str | None:
    return next((name for name in hero.debilities if DEBILITIES[name] == stat), None)


def worn(world: World) -> list[Gear]:
    return [gear for gear in world.hero.gear if not gear.stowed]


def armor(world: World) -> int:
    tags = [world.item(gear).tags for gear in worn(world)]
    return max((each["armor"] for each in tags), default=0) + sum(each["+armor"] for each in tags)


def clumsiness(world: World) -> int:
    if classes()[world.hero.calling].armored:
        return 0
    return sum("clumsy" in world.item(gear).tags for gear in worn(world))


def quivers(world: World) -> list[Gear]:
    return [gear for gear in world.carried_with("ammo") if gear.uses > 0]


def next_level(hero: Hero) -> int:
    return hero.level + 7
