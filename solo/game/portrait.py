"""The hero on paper: the character sheet, and what is carried."""

from collections import Counter

from solo.engine.dice import signed
from solo.engine.world import World
from solo.gm.description import gear_label
from solo.store.records import Sheet


def carried(world: World) -> list[str]:
    counts = Counter(gear_label(world, gear) for gear in world.hero.gear)
    labels = [label + f" ×{count}" * (count > 1) for label, count in counts.items()]
    return labels + [world.money(world.hero.coins)] * bool(world.hero.coins)


def sheet(world: World) -> Sheet:
    worth = world.rules.edge(world)
    edges = [f"{signed(edge.amount * worth)} {edge.label}" for edge in world.hero.forward]
    extras = [("Conditions", ", ".join(world.hero.plights)), ("Forward", ", ".join(edges))]
    return [(heading, text) for heading, text in (*world.rules.sheet(world), *extras) if text]


def in_full(world: World) -> Sheet:
    """What a save keeps for each play, so that a replay can show it without the rules."""
    return [*sheet(world), ("Carrying", ", ".join(carried(world)) or "nothing")]
