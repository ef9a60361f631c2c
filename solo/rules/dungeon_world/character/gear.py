"""What the hero carries: its tags as they now stand, and its weight."""

from solo.engine.state import Gear
from solo.engine.tags import Tags
from solo.engine.world import World
from solo.rules.dungeon_world.character import known
from solo.scenario.stock import STOCK_PREFIX

COINS_PER_WEIGHT = 100


def tags_of(world: World, gear: Gear) -> Tags:
    tags = world.item(gear).tags
    if "signature" not in tags:
        return tags
    return Tags.of([*tags.written, *known.picked_tags(world, "signature").written])


def worn(world: World) -> list[Gear]:
    return [gear for gear in world.hero.gear if not gear.stowed]


def armor(world: World) -> int:
    held = world.carried(world.hero.wielding)
    both_hands = held is not None and "two handed" in world.item(held).tags
    best = extra = 0
    for gear in worn(world):
        tags = world.item(gear).tags
        best = max(best, tags["armor"] - gear.wear)
        if "+armor" in tags and not (both_hands and "shield" in tags):
            extra += tags["+armor"] - gear.wear
    return best + extra


def quivers(world: World) -> list[Gear]:
    return [gear for gear in world.carried_with("ammo") if gear.uses > 0]


def rations(world: World) -> list[Gear]:
    return [gear for gear in world.carried_with("ration") if usable(world, gear)]


def usable(world: World, gear: Gear) -> bool:
    """A tag such as `requires dwarf` names a race or a class."""
    needs = [tag[9:] for tag in world.item(gear).tags.written if tag.startswith("requires ")]
    return all(need in (world.hero.race, world.hero.calling) for need in needs)


def weight_of(world: World, gear: Gear) -> int:
    item = world.item(gear)
    bundles = -(-gear.uses // item.uses) if item.uses > 1 and gear.uses else 1
    enhanced = known.picked_tags(world, "signature")["weight"] if "signature" in item.tags else 0
    return item.weight * bundles + enhanced


def weight(world: World) -> int:
    carried = sum(weight_of(world, gear) for gear in world.hero.gear)
    return carried + world.hero.coins // COINS_PER_WEIGHT


def stock_id(world: World, id: str) -> str:
    """The stock item, even if the author has used its id for something the story needs."""
    return STOCK_PREFIX * (id in world.scenario.items) + id
