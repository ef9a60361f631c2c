"""What the hero carries: its tags as they now stand, and its weight."""

from solo.engine.state import Gear
from solo.engine.tags import Tags
from solo.engine.world import World
from solo.rules.dungeon_world.character import known
from solo.scenario.stock import STOCK_PREFIX

COINS_PER_WEIGHT = 100


def tags_of(world: World, gear: Gear) -> Tags:
    tags = world.scenario.items[gear.id].tags
    if "signature" not in tags.words:
        return tags
    return Tags.of([*tags.written, *known.picked_tags(world, "signature").written])


def worn(world: World) -> list[Gear]:
    return [gear for gear in world.hero.gear if not gear.stowed]


def armor(world: World) -> int:
    best = extra = 0
    for gear in world.hero.gear:
        tags = world.scenario.items[gear.id].tags
        if gear.stowed or not tags.numbers:
            continue
        best = max(best, tags["armor"] - gear.wear)
        if "+armor" in tags.words and not ("shield" in tags and _hands_full(world)):
            extra += tags["+armor"] - gear.wear
    return best + extra


def _hands_full(world: World) -> bool:
    held = world.carried(world.hero.wielding)
    return held is not None and "two handed" in world.item(held).tags


def quivers(world: World) -> list[Gear]:
    return [gear for gear in world.carried_with("ammo") if gear.uses > 0]


def rations(world: World) -> list[Gear]:
    return [gear for gear in world.carried_with("ration") if usable(world, gear)]


def usable(world: World, gear: Gear) -> bool:
    """A tag such as `requires dwarf` names a race or a class."""
    for tag in world.item(gear).tags.written:
        if tag.startswith("requires ") and tag[9:] not in (world.hero.race, world.hero.calling):
            return False
    return True


def weight_of(world: World, gear: Gear) -> int:
    item = world.scenario.items[gear.id]
    signature = "signature" in item.tags.words
    bundles = -(-gear.uses // item.uses) if item.uses > 1 and gear.uses else 1
    enhanced = known.picked_tags(world, "signature")["weight"] if signature else 0
    return item.weight * bundles + enhanced


def weight(world: World) -> int:
    total = world.hero.coins // COINS_PER_WEIGHT
    items = world.scenario.items
    for gear in world.hero.gear:
        if (item := items[gear.id]).weight or "signature" in item.tags.words:
            total += weight_of(world, gear)
    return total


def stock_id(world: World, id: str) -> str:
    """The stock item, even if the author has used its id for something the story needs."""
    return STOCK_PREFIX * (id in world.scenario.items) + id
