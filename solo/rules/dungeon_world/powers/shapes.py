"""The shapes that a druid can take, and the one being worn."""

from functools import cache

from msgspec import Struct

from solo.engine.datafile import parse_data
from solo.engine.world import World
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.sheet import DATA

SHIFTING = "shapeshifter"
STUDIED = "studied_essence"


class Shape(Struct, frozen=True):
    moves: tuple[str, ...]
    lands: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


# Any beast whose essence was studied, if it is not among the usual ones.
_ANY_BEAST = Shape(("maul", "scent"), tags=("fierce",))


@cache
def every() -> dict[str, Shape]:
    return parse_data((DATA / "shapes.yaml").read_bytes(), dict[str, Shape])


def shape(name: str) -> Shape:
    return every().get(name, _ANY_BEAST)


def open_to(world: World) -> list[str]:
    lands = known.picks(world, "land")
    native = [name for name, each in every().items() if any(land in each.lands for land in lands)]
    return list(dict.fromkeys([*native, *world.hero.picks.get(STUDIED, ())]))


def worn(world: World) -> list[str]:
    """One name, or a chimera's several; none in the hero's own form."""
    form = world.hero.ongoing.get(SHIFTING)
    return form.split("+") if form else []


def has(world: World, tag: str) -> bool:
    return any(tag in shape(name).tags for name in worn(world))


def moves(world: World) -> list[str]:
    return list(dict.fromkeys(move for name in worn(world) for move in shape(name).moves))
