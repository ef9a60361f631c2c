"""Roll 2d6 plus modifiers: 10+ succeeds, 7–9 is partial, and 6 or less marks XP."""

from collections.abc import Sequence
from fractions import Fraction

from solo.engine.dice import TWO_D6
from solo.engine.events import Modifier, Roll
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import changes
from solo.rules.dungeon_world import sheet


def outcome_of(total: int) -> Outcome:
    return Outcome.SUCCESS if total >= 10 else Outcome.PARTIAL if total >= 7 else Outcome.FAILURE


def title_of(move: str) -> str:
    return move.replace("_", " ").title().replace(" And ", " and ")


def roll_with(turn: Turn, move: str, modifiers: list[Modifier]) -> Outcome:
    bonus = sum(modifier.amount for modifier in modifiers)
    if turn.forecasting and move != "last_breath":
        odds = dict.fromkeys(map(str, Outcome), Fraction(0))
        for total, chance in TWO_D6.spread().items():
            odds[outcome_of(total + bonus)] += chance
        raise Forecast(title_of(move), modifiers, odds)
    dice = turn.faces(2, 6)
    outcome = outcome_of(total := sum(dice) + bonus)
    turn.emit(Roll(move, title_of(move), dice, modifiers, total, outcome))
    return outcome


def roll(
    turn: Turn,
    move: str,
    stat: str,
    foe: Foe | None = None,
    extra: Sequence[Modifier] = (),
    *,
    teaches: bool = True,
) -> Outcome:
    modifiers = [Modifier(stat.upper(), sheet.modifier(turn.hero.stats[stat]))]
    if debility := sheet.debility_on(turn.hero, stat):
        modifiers.append(Modifier(debility, -1))
    if clumsy := sheet.clumsiness(turn):
        modifiers.append(Modifier("clumsy", -clumsy))
    modifiers += [*changes.circumstances(turn, foe, physical=move != "defy_danger"), *extra]
    outcome = roll_with(turn, move, modifiers)
    if outcome is Outcome.FAILURE and teaches:
        changes.gain_xp(turn, 1)
    return outcome


def defy_danger(turn: Turn, risk: Risk) -> Outcome:
    stat = sheet.NEAREST_STAT.get(risk.stat, risk.stat)
    lesson = f"lesson:{risk.lesson}"
    fresh = risk.lesson is not None and lesson not in turn.state.tally
    outcome = roll(turn, "defy_danger", stat, risk.foe, risk.modifiers, teaches=fresh)
    if outcome is Outcome.FAILURE and fresh:
        turn.count(lesson)
    return outcome
