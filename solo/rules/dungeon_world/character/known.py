"""The moves and spells that the hero has, and what was chosen for them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from solo.engine.abilities import Ability, PlayerClass
from solo.engine.definitions import Scenario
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


def moves(world: World) -> list[tuple[str, Ability]]:
    return _moves(world.scenario, tuple(world.hero.moves))


_LOOKED_UP: dict[tuple[str, ...], tuple[Scenario, list[tuple[str, Ability]]]] = {}


def _moves(scenario: Scenario, ids: tuple[str, ...]) -> list[tuple[str, Ability]]:
    """Every roll asks for these several times, so the last few answers are kept."""
    kept = _LOOKED_UP.get(ids)
    if kept is None or kept[0] is not scenario:
        if len(_LOOKED_UP) > 64:
            _LOOKED_UP.clear()
        found = [(id, move) for id in ids if (move := find(scenario.moves, id))]
        kept = _LOOKED_UP[ids] = scenario, found
    return kept[1]


def ongoing_spells(world: World) -> list[tuple[str, Ability]]:
    ids = [id for id in world.hero.ongoing if id not in world.hero.moves]
    return [(id, spell) for id in ids if (spell := find(world.scenario.spells, id))]


def in_force(world: World) -> list[tuple[str, Ability]]:
    return moves(world) + ongoing_spells(world) if world.hero.ongoing else moves(world)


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
    return _tags(tuple(written))


_tags = lru_cache(maxsize=256)(Tags.of)


def note_deed(world: World, deed: str) -> None:
    if deed not in world.hero.deeds:
        world.hero.deeds.append(deed)
