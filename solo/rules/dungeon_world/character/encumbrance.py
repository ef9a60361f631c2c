"""Encumbrance: up to 2 over load is −1, and past that something has to go."""

from solo.engine.events import Modifier
from solo.engine.turn import Turn
from solo.gm import changes
from solo.rules.dungeon_world.character import figures, gear
from solo.rules.dungeon_world.table import choose

SLACK = 2


def check(turn: Turn) -> list[Modifier] | None:
    """What the burden does to a roll, or None if the hero would sooner fail than drop it."""
    weight = gear.weight(turn)
    over = weight and weight - figures.load(turn)
    if over <= 0:
        return []
    if over > SLACK and not turn.forecasting and not _lighten(turn):
        turn.rule("You were more than 2 over your load and dropped nothing, so the move failed.")
        return None
    return [Modifier("encumbered", -1)]


def _lighten(turn: Turn) -> bool:
    weights = {each.id: gear.weight_of(turn, each) for each in turn.hero.gear}
    labels = {
        id: f"Drop {turn.name(turn.scenario.items[id]).the} ({weights[id]} weight)"
        for id in sorted(weights, key=lambda id: -weights[id])
        if weights[id] and id != turn.weapon
    }
    if turn.hero.coins >= gear.COINS_PER_WEIGHT:
        labels["spill_coins"] = f"Spill {gear.COINS_PER_WEIGHT} coins (1 weight)"
    labels["keep_all"] = "Keep it all, and fail"
    answer = choose(turn.ask, "You are carrying too much to do that. What gives?", labels)
    if answer == "spill_coins":
        changes.pay(turn, gear.COINS_PER_WEIGHT)
    elif dropped := turn.carried(answer):
        changes.let_fall(turn, dropped)
    return answer != "keep_all"
