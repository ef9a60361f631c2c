"""Make Camp: a ration and a night's sleep heal half the hero's maximum HP."""

from solo.engine.turn import Turn
from solo.gm import changes

NIGHT = 8 * 60


def make_camp(turn: Turn) -> int:
    hero = turn.hero
    rations = turn.carried_with("ration")
    provided = "safe" in turn.scene.tags
    turn.tell("camp", "fed" if rations or provided else "hungry")
    if rations and not provided:
        changes.spend_use(turn, rations[0])
    if (rations or provided) and hero.health < hero.max_health:
        changes.heal(turn, (hero.max_health + 1) // 2)
    if provided and hero.debilities:
        debility = hero.debilities.pop(0)
        turn.changed("debility", debility, -1, f"no longer {debility}")
    return NIGHT
