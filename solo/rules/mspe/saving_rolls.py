"""Saving rolls: attribute + skills + 2d6, where doubles add and roll again."""

from fractions import Fraction
from functools import cache

from solo.engine.events import Modifier, Roll
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import changes
from solo.rules.mspe import sheet
from solo.rules.mspe.sheet import figure

FLOOR = 5  # dice that total less than this fail, whatever the attribute
TITLES = {"saving_roll": "Saving roll", "ranged": "Shot", "first_strike": "First strike"}
PAIRS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def chance(need: int) -> Fraction:
    """The exact chance that the dice reach this total, and the floor."""
    need = max(need, FLOOR)
    for smaller in range(need):  # fill the cache from below, so that no recursion runs deep
        _reach(smaller)
    return _reach(need)


@cache
def _reach(need: int) -> Fraction:
    if need <= 3:
        return Fraction(1)
    ways = [_reach(need - a - b) if a == b else Fraction(a + b >= need) for a, b in PAIRS]
    return sum(ways, Fraction(0)) / 36


def roll(
    turn: Turn, move: str, modifiers: list[Modifier], level: int, by: str | None = None
) -> Roll:
    """Roll for the hero, or for whoever `by` names."""
    target = figure(turn.scenario, "save_base") + figure(turn.scenario, "save_step") * level
    bonus = sum(modifier.amount for modifier in modifiers)
    title = f"{TITLES[move]}, level {level}"
    if turn.forecasting and by is None:
        odds = chance(min(target - bonus, 300))
        raise Forecast(title, modifiers, {Outcome.SUCCESS: odds, Outcome.FAILURE: 1 - odds})
    dice = turn.faces(2, 6)
    while dice[-1] == dice[-2]:
        dice = dice + turn.faces(2, 6)
    made = sum(dice) >= FLOOR and sum(dice) + bonus >= target
    outcome = Outcome.SUCCESS if made else Outcome.FAILURE
    event = Roll(move, title, dice, modifiers, sum(dice) + bonus, outcome, target, by=by)
    turn.emit(event)
    if sum(dice) < FLOOR:
        turn.rule("Dice that total under 5 fail, whatever is added to them.")
    return event


def edges(turn: Turn, foe: Foe | None, *, physical: bool) -> list[Modifier]:
    worth = figure(turn.scenario, "edge")
    found = changes.circumstances(turn, foe, physical=physical)
    return [Modifier(each.label, each.amount * worth) for each in found]


def saving_roll(turn: Turn, risk: Risk) -> Outcome:
    hero, reading = turn.hero, turn.reading
    attribute = sheet.NEAREST_ATTRIBUTE.get(risk.stat, risk.stat)
    skills = list(risk.skills)
    if risk.improvised:
        skills += [
            id
            for id in hero.skills
            if reading.sense in sheet.skills()[id].serves
            or reading.action in sheet.skills()[id].serves
        ]
    worth = figure(turn.scenario, "edge") if risk.improvised else 1
    modifiers = [
        Modifier(attribute.upper(), hero.stats[attribute]),
        *(
            Modifier(sheet.label(id), hero.skills[id])
            for id in dict.fromkeys(skills)
            if id in hero.skills
        ),
        *edges(turn, risk.foe, physical=False),
        *(Modifier(each.label, each.amount * worth) for each in risk.modifiers),
    ]
    rolled = roll(turn, "saving_roll", modifiers, risk.level)
    if risk.lesson and not turn.count(f"lesson:{risk.lesson}"):
        changes.gain_xp(turn, sum(rolled.dice) * risk.level, "AP")
    return rolled.outcome
