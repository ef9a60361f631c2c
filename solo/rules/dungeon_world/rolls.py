"""Roll 2d6 plus modifiers: 10+ succeeds, 7–9 is partial, and 6 or less marks XP."""

from collections.abc import Sequence
from fractions import Fraction

from solo.engine.abilities import Figure
from solo.engine.dice import TWO_D6
from solo.engine.events import Modifier, Roll
from solo.engine.state import Foe, Gear
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import changes
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import encumbrance, figures, mods
from solo.rules.dungeon_world.character.situations import Moment
from solo.rules.dungeon_world.table import agrees, title

# The moves that being held, prone or cornered hampers.
BODILY = ("hack_and_slash", "volley", "backstab", "called_shot", "bend_bars")
LESSONS_UNDER_FIRE = 3


def outcome_of(total: int) -> Outcome:
    return Outcome.SUCCESS if total >= 10 else Outcome.PARTIAL if total >= 7 else Outcome.FAILURE


def roll_with(
    turn: Turn, move: str, modifiers: list[Modifier], name: str = "", by: str | None = None
) -> Outcome:
    """A bare roll, the hero's unless `by` names someone else."""
    bonus, name = sum(modifier.amount for modifier in modifiers), name or title(move)
    own = by is None and move != "last_breath"
    if turn.forecasting and own:
        odds = dict.fromkeys(map(str, Outcome), Fraction(0))
        for total, chance in TWO_D6.spread().items():
            odds[outcome_of(total + bonus)] += chance
        raise Forecast(name, modifiers, odds)
    dice = turn.faces(2, 6)
    total = sum(dice) + bonus
    if own and total in (6, 9) and _prepared(turn, total):
        modifiers, total = [*modifiers, Modifier("preparation", 1)], total + 1
    turn.emit(Roll(move, name, dice, modifiers, total, outcome_of(total), by=by))
    return outcome_of(total)


def _prepared(turn: Turn, total: int) -> bool:
    """Bolster's preparation is only offered when its +1 would change the result."""
    left = turn.hero.hold.get("preparation", 0)
    prompt = f"That comes to {total}. Does your preparation pay off?"
    if left and agrees(turn, prompt, f"Spend 1 of {left} for +1", "Save it"):
        turn.hero.hold["preparation"] -= 1
        return True
    return False


def last_total(turn: Turn) -> int:
    rolls = (e for e in reversed(turn.events) if isinstance(e, Roll) and e.by is None)
    return next((roll.total for roll in rolls), 0)


def roll(
    turn: Turn,
    move: str,
    stat: str | None,
    foe: Foe | None = None,
    extra: Sequence[Modifier] = (),
    *,
    teaches: bool | None = None,
    weapon: Gear | None = None,
    name: str = "",
) -> Outcome:
    """Unless `teaches` says otherwise, a move's misses give only so much XP in one scene."""
    burden = encumbrance.check(turn)
    if burden is None:
        return Outcome.FAILURE
    modifiers = _own_modifiers(turn, Moment(move, foe, weapon, stat=stat or ""))
    modifiers += [*burden, *changes.circumstances(turn, foe, physical=move in BODILY), *extra]
    outcome = roll_with(turn, move, modifiers, name)
    if outcome is Outcome.FAILURE and (_instructive(turn, move) if teaches is None else teaches):
        changes.gain_xp(turn, 1)
    return outcome


def _instructive(turn: Turn, move: str) -> bool:
    under_fire = any(foe.able for foe in turn.place.foes)
    before = turn.count(f"lesson:{turn.state.scene}:{move}")
    return before < (LESSONS_UNDER_FIRE if under_fire else 1)


def _own_modifiers(turn: Turn, now: Moment) -> list[Modifier]:
    hero, found = turn.hero, []
    if now.stat:
        others = [mod.stat for _, mod in mods.applying(turn, Figure.STAT, now) if mod.stat]
        stat = max([now.stat, *others], key=lambda stat: sheet.modifier(hero.stats[stat]))
        found.append(Modifier(stat.upper(), sheet.modifier(hero.stats[stat])))
        if debility := sheet.debility_on(hero, stat):
            found.append(Modifier(debility, -1))
        if stat in (crafted := hero.picks.get("crafted_form", [])):
            found.append(Modifier("Formcrafter", 1 if stat == crafted[0] else -1))
        if clumsy := figures.clumsiness(turn):
            found.append(Modifier("clumsy", -clumsy))
    return found + [Modifier(name, mod.by) for name, mod in mods.applying(turn, Figure.ROLL, now)]
