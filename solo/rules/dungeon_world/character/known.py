"""The moves and spells that the hero has, and what was chosen for them."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from solo.engine.abilities import Ability, PlayerClass
from solo.engine.tags import Tags
from solo.engine.world import World

T = TypeVar("T")


def find(table: Mapping[str, T], id: str) -> T | None:
    """A hero from another adventure may know something that only its author defined."""
    try:
        return table[id]
    except KeyError:
        return None


def class_of(world: World) -> PlayerClass:
    return world.scenario.classes[world.hero.calling]


def moves(world: World) -> Iterator[tuple[str, Ability]]:
    for id in world.hero.moves:
        if move := find(world.scenario.moves, id):
            yield id, move


def ongoing_spells(world: World) -> Iterator[tuple[str, Ability]]:
    for id in list(world.hero.ongoing):
        if id not in world.hero.moves and (spell := find(world.scenario.spells, id)):
            yield id, spell


def in_force(world: World) -> Iterator[tuple[str, Ability]]:
    yield from moves(world)
    yield from ongoing_spells(world)


def with_rule(world: World, rule: str) -> list[tuple[str, Ability]]:
    return [(id, ability) for id, ability in in_force(world) if ability.rule == rule]


def rank(world: World, rule: str) -> int:
    """How strongly the hero bends this rule; 0 for not at all."""
    return max((ability.rank for _, ability in with_rule(world, rule)), default=0)


def picks(world: World, rule: str) -> list[str]:
    return [pick for id, _ in with_rule(world, rule) for pick in world.hero.picks.get(id, ())]


def picked(world: World, option: str) -> bool:
    return any(option in chosen for chosen in world.hero.picks.values())


def picked_tags(world: World, rule: str) -> Tags:
    """The tags of everything chosen for the moves under one rule, added together."""
    written: list[str] = []
    for id, move in with_rule(world, rule):
        options = move.options or getattr(find(world.scenario.moves, move.among), "options", {})
        for pick in world.hero.picks.get(id, ()):
            written += options[pick].tags.written if pick in options else (pick,)
    return Tags.of(written)


def note_deed(world: World, deed: str) -> None:
    if deed not in world.hero.deeds:
        world.hero.deeds.append(deed)
