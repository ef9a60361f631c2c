"""Who has been fighting whom, so that a line can point at "the one that hit me"."""

from solo.engine.reading import ASSAILANT, QUARRY, foe_of
from solo.engine.state import Foe
from solo.engine.turn import Turn
from solo.engine.world import World


def keep(turn: Turn) -> None:
    if turn.arrived:
        return
    quarry = turn.engaged if turn.attacked else None
    for part, foe in ((ASSAILANT, turn.assailant), (QUARRY, quarry)):
        if foe:
            turn.place.quarrels[part] = foe.id


def parts_of(world: World, foe: Foe) -> list[str]:
    """The tags for what this foe has lately had to do with the hero's side."""
    hero = world.hero
    if not foe.standing:
        return []
    parts = [part for part, id in world.place.quarrels.items() if id == foe.id]
    parts += [ASSAILANT] * (foe.id in hero.plights.values())
    return parts + [foe_of(each.id) for each in hero.followers if each.foe == foe.id]
