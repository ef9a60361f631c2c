"""Foes with telescopic sights, who spend a round on a long shot as the hero may."""

from solo.engine.state import Foe, Gear
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.rules.mspe.sheet import figure


def _key(world: World, foe: Foe) -> str:
    return f"sighted:{world.state.scene}:{foe.id}"


def long_range(world: World, foe: Foe) -> bool:
    return foe.yards > figure(world.scenario, "level_1_yards")


def has_aimed(world: World, foe: Foe) -> bool:
    return _key(world, foe) in world.state.tally


def takes_aim(turn: Turn, foe: Foe, gun: Gear) -> bool:
    """Whether the foe spends this round aiming, which it does when the sight would help."""
    if "scope" not in turn.item(gun).tags or not long_range(turn, foe) or has_aimed(turn, foe):
        return False
    turn.count(_key(turn, foe))
    turn.tell("foe_aims", foe=turn.name(foe))
    return True


def end_aim(turn: Turn, foe: Foe) -> bool:
    """Spend or spoil the foe's aim, and say whether it had one."""
    return turn.state.tally.pop(_key(turn, foe), None) is not None
