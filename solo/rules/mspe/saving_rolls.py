"""Saving rolls: attribute + skills + 2d6, where doubles add and roll again."""

from fractions import Fraction
from functools import cache

from solo.engine.events import Modifier, Roll
from solo.engine.reading import Action, Sense
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import changes
from solo.rules.mspe import growth, relevance, sheet
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure

FLOOR = 5  # dice that total less than this fail, whatever the attribute
TITLES = {"saving_roll": "Saving roll", "ranged": "Shot", "first_strike": "First strike"}
AIM, DISGUISE = "aim", "disguise"
DISGUISE_HELPS = (Action.PERSUADE, Action.SNEAK, Action.GO)
THROWS = (Sense.GRAPPLE, Sense.TRIP, Sense.SHOVE, Sense.DISARM)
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


def edges(turn: Turn, foe: Foe | None, *, physical: bool, shot: bool = False) -> list[Modifier]:
    """Spend the hero's advantages on a roll. Any roll but a shot loses an aim."""
    hero, worth = turn.hero, figure(turn.scenario, "edge")
    unsuited = physical or turn.reading.action not in DISGUISE_HELPS
    kept = [edge for edge in hero.forward if edge.label == DISGUISE and unsuited]
    hero.forward = [e for e in hero.forward if e not in kept and (shot or e.label != AIM)]
    found = changes.circumstances(turn, foe, physical=physical)
    hero.forward = [edge for edge in hero.forward if edge.label != AIM] + kept
    return [Modifier(each.label, each.amount * worth) for each in found]


def _countered(turn: Turn, risk: Risk) -> list[Modifier]:
    """A martial artist who sees a hold or a trip coming sets their skill against it."""
    if not (risk.improvised and risk.foe and risk.foe.able and turn.reading.sense in THROWS):
        return []
    skill = Fighter.of(turn, risk.foe).skill("martial_arts")
    return [Modifier(f"foe's {each.label}", -each.amount) for each in skill]


def saving_roll(turn: Turn, risk: Risk) -> Outcome:
    hero = Fighter.hero(turn)
    skills = relevance.bearing_on(turn, risk)
    worth = figure(turn.scenario, "edge") if risk.improvised else 1
    modifiers = [
        hero.stat(sheet.NEAREST_ATTRIBUTE.get(risk.stat, risk.stat)),
        *hero.skill(*skills),
        *relevance.best_tool(turn, skills),
        *edges(turn, risk.foe, physical=False),
        *_countered(turn, risk),
        *(Modifier(each.label, each.amount * worth) for each in risk.modifiers),
    ]
    rolled = roll(turn, "saving_roll", modifiers, risk.level)
    if risk.lesson:
        growth.learn(turn, risk.lesson, rolled, risk.level)
        if rolled.outcome is Outcome.SUCCESS and not turn.count(f"practised:{risk.lesson}"):
            growth.practise(turn, skills)
    return rolled.outcome
