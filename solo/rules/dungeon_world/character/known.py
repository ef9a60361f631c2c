"""The moves and spells that the hero has, and what was chosen for them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from solo.engine.abilities import Ability, Figure, Mod, PlayerClass
from solo.engine.tags import Tags
from solo.engine.world import World
from solo.rules.dungeon_world.table import title

T = TypeVar("T")
ON_ALLY = "ally:"  # before a follower's id, as the target of an ongoing spell


def find(table: Mapping[str, T], id: str) -> T | None:
    """A hero from another adventure may know something that only its author defined."""
    try:
        return table[id]
    except KeyError:
        return None


def class_of(world: World) -> PlayerClass:
    return world.scenario.classes[world.hero.calling]


class Powers:
    """The hero's moves and ongoing spells, sorted for the questions that every roll asks."""

    def __init__(self, world: World) -> None:
        scenario, hero = world.scenario, world.hero
        self.scenario, self.learned, self.ongoing = scenario, dict(hero.moves), dict(hero.ongoing)
        self.moves = [(id, move) for id in hero.moves if (move := find(scenario.moves, id))]
        self.callable = {id: move for id, move in self.moves if move.say}
        self.casting = next(((id, move.casts) for id, move in self.moves if move.casts), None)
        self.after: dict[str, list[tuple[str, Ability]]] = {}
        self.by_rule: dict[str | None, list[tuple[str, Ability]]] = {}
        self.mods: dict[Figure, list[tuple[str, Mod]]] = {}
        for id, move in self.moves:
            for event in dict.fromkeys(move.after):
                self.after.setdefault(event, []).append((id, move))
        own = [each for each in ongoing_spells(world) if not is_on_an_ally(world, each[0])]
        for id, ability in self.moves + own:
            self.by_rule.setdefault(ability.rule, []).append((id, ability))
            for mod in ability.mods:
                self.mods.setdefault(mod.to, []).append((title(ability.name), mod))
        self.ranks = {rule: max(a.rank for _, a in found) for rule, found in self.by_rule.items()}


_sorted: list[Powers] = []  # the most recently used first
MOST_KEPT = 16


def powers(world: World) -> Powers:
    hero = world.hero
    for kept in _sorted:
        same = kept.learned == hero.moves and kept.ongoing == hero.ongoing
        if same and kept.scenario is world.scenario:
            if kept is not _sorted[0]:
                _sorted.remove(kept)
                _sorted.insert(0, kept)
            return kept
    _sorted[:] = [Powers(world), *_sorted[: MOST_KEPT - 1]]
    return _sorted[0]


def moves(world: World) -> list[tuple[str, Ability]]:
    return powers(world).moves


def ongoing_spells(world: World) -> list[tuple[str, Ability]]:
    ids = [id for id in world.hero.ongoing if id not in world.hero.moves]
    return [(id, spell) for id in ids if (spell := find(world.scenario.spells, id))]


def is_on_an_ally(world: World, id: str) -> bool:
    return world.hero.ongoing.get(id, "").startswith(ON_ALLY)


def with_rule(world: World, rule: str) -> Sequence[tuple[str, Ability]]:
    return powers(world).by_rule.get(rule, ())


def rank(world: World, rule: str) -> int:
    """How strongly the hero bends this rule; 0 for not at all."""
    return powers(world).ranks.get(rule, 0)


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
