"""What sort of creature a foe is, so that the GM only has it do what it could."""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from solo.engine.datafile import parse_data
from solo.engine.definitions import Enemy
from solo.engine.memo import per_definition
from solo.engine.state import Foe
from solo.engine.terms import HELD
from solo.engine.world import World
from solo.gm.gambit import Sort

FRESH_LOSS_MINUTES = 4


class _Signs(Struct):
    tags: frozenset[str]
    names: frozenset[str]


class _Lore(Struct):
    natures: dict[str, _Signs]
    traits: dict[str, _Signs]
    instincts: dict[str, frozenset[str]]


@cache
def _lore() -> _Lore:
    return parse_data((Path(__file__).parent / "data/creatures.yaml").read_bytes(), _Lore)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


@cache
def _traits(name: str, tags: frozenset[str], has_stats: bool) -> frozenset[str]:
    # The last word names the creature: a giant rat is a rat, and a rat catcher is not.
    head = _words(name.partition(" of ")[0])[-1:]
    names = {*head, *(word.removesuffix("s") for word in head)}
    lore = _lore()
    natures = [nature for nature, signs in lore.natures.items() if tags & signs.tags]
    natures += [nature for nature, signs in lore.natures.items() if names & signs.names]
    natures += [
        nature for nature, signs in lore.natures.items() if signs.names.intersection(_words(name))
    ]
    found = {natures[0] if natures else "person" if has_stats else "creature"}
    found |= {trait for trait, signs in lore.traits.items() if tags & signs.tags}
    by_name = {trait for trait, signs in lore.traits.items() if names & signs.names}
    for opposites in ({"large", "small"}, {"cowardly", "fearless"}):
        if found & opposites:
            by_name -= opposites
    return frozenset(found | by_name | ({"fearless"} if "mindless" in found else set()))


@per_definition
def sort_of(enemy: Enemy) -> Sort:
    tags, listed = enemy.tags.words, tuple((move.do, move.weight) for move in enemy.moves)
    found = _traits(enemy.name, tags, bool(enemy.stats))
    return Sort(found, tags, enemy.instinct, enemy.armor > 0, listed)


def traits(world: World, foe: Foe) -> frozenset[str]:
    """One of person, beast, mindless or creature, then any traits such as large or venomous."""
    return sort_of(world.enemy(foe)).traits


@cache
def leanings(instinct: str) -> frozenset[str]:
    words = _words(instinct)
    return frozenset(move for move, signs in _lore().instincts.items() if signs.intersection(words))


def shaken(world: World, foe: Foe, nature: frozenset[str] | None = None) -> bool:
    """Badly hurt, or has seen half its side go down."""
    nature = nature or traits(world, foe)
    if "fearless" in nature:
        return False
    limit = 2 if "cowardly" in nature else 3
    if foe.health * limit <= foe.max_health:
        return True
    if len(world.place.foes) < 2:
        return False
    # Old losses do not count, and nor do any while the hero looks about to drop.
    now = world.state.minutes
    # It takes a moment to sink in, so a foe does not break in the instant that its friend falls.
    lost = sum(
        f.beaten and now - FRESH_LOSS_MINUTES <= f.fell_at < now - 1 for f in world.place.foes
    )
    return lost >= max(1, len(world.hostiles)) and world.hero.health * 4 > world.hero.max_health


def holding(world: World, foe: Foe) -> bool:
    return world.hero.plights.get(HELD) == foe.id
