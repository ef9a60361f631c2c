"""Roll 2d6 plus modifiers: 10+ succeeds, 7–9 is partial, and 6 or less marks XP."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from solo.engine.abilities import Figure
from solo.engine.dice import TWO_D6
from solo.engine.events import Modifier, Roll
from solo.engine.state import Foe, Gear
from solo.engine.terms import FAILURE, PARTIAL, SUCCESS, Outcome
from solo.engine.turn import Forecast, Turn
from solo.gm import changes
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import encumbrance, figures, known, mods
from solo.rules.dungeon_world.character.situations import Moment
from solo.rules.dungeon_world.table import agrees, title

# The moves that being held, prone or cornered hampers.
BODILY = ("hack_and_slash", "volley", "backstab", "called_shot", "bend_bars")
LESSONS_UNDER_FIRE = 3
STAT, ROLL = Figure.STAT, Figure.ROLL


def outcome_of(total: int) -> Outcome:
    return SUCCESS if total >= 10 else PARTIAL if total >= 7 else FAILURE


def roll_with(
    turn: Turn, move: str, modifiers: list[Modifier], name: str = "", by: str | None = None
) -> Outcome:
    """A bare roll, the hero's unless `by` names someone else."""
    bonus, name = 0, name or (title(move) if turn.narrated else move)
    for modifier in modifiers:
        bonus += modifier.amount
    own = by is None and move != "last_breath"
    if turn.forecasting and own:
        odds = dict.fromkeys(map(str, Outcome), Fraction(0))
        for total, chance in TWO_D6.spread().items():
            odds[outcome_of(total + bonus)] += chance
        raise Forecast(name, modifiers, odds)
    dice = turn.faces(2, 6)
    total = sum(dice) + bonus
    if own and total in (6, 9) and turn.hero.hold and _prepared(turn, total):
        modifiers, total = [*modifiers, Modifier("preparation", 1)], total + 1
    outcome = outcome_of(total)
    turn.emit(Roll(move, name, dice, modifiers, total, outcome, by=by))
    return outcome


def _prepared(turn: Turn, total: int) -> bool:
    """Bolster's preparation is only offered when its +1 would change the result."""
    left = turn.hero.hold.get("preparation", 0)
    prompt = f"That comes to {total}. Does your preparation pay off?"
    if left and agrees(turn, prompt, f"Spend 1 of {left} for +1", "Save it"):
        turn.hero.hold["preparation"] -= 1
        return True
    return False


def last_total(turn: Turn) -> int:
    for event in reversed(turn.events):
        if type(event) is Roll and event.by is None:
            return event.total
    return 0


def count_as(turn: Turn, outcome: Outcome) -> None:
    """Show the hero's last roll with the outcome that a rule has cut it to."""
    for at, event in reversed(list(enumerate(turn.events))):
        if type(event) is Roll and event.by is None:
            turn.events[at] = replace(event, outcome=outcome)
            return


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
        return FAILURE
    modifiers = _own_modifiers(turn, Moment(move, foe, weapon, stat=stat or ""))
    modifiers += burden
    modifiers += changes.circumstances(turn, foe, physical=move in BODILY)
    modifiers += extra
    outcome = roll_with(turn, move, modifiers, name)
    if outcome is FAILURE and (_instructive(turn, move) if teaches is None else teaches):
        changes.gain_xp(turn, 1)
        if turn.hero.xp == sheet.next_level(turn.hero) and turn.hero.level < sheet.TOP_LEVEL:
            turn.note('(That is enough to "level up", once you are somewhere quiet.)')
    return outcome


def _instructive(turn: Turn, move: str) -> bool:
    before = turn.count(f"lesson:{turn.state.scene}:{move}")
    return before < (LESSONS_UNDER_FIRE if turn.under_fire else 1)


def _own_modifiers(turn: Turn, now: Moment) -> list[Modifier]:
    hero, found = turn.hero, []
    mods_on = known.powers(turn).mods
    if stat := now.stat:
        for _, mod in mods.applying(turn, STAT, now) if STAT in mods_on else ():
            if mod.stat and sheet.modifier(hero.stats[mod.stat]) > sheet.modifier(hero.stats[stat]):
                stat = mod.stat
        found.append(Modifier(stat.upper(), sheet.modifier(hero.stats[stat])))
        if hero.debilities and (debility := sheet.debility_on(hero, stat)):
            found.append(Modifier(debility, -1))
        if stat in (crafted := hero.picks.get("crafted_form", [])):
            found.append(Modifier("Formcrafter", 1 if stat == crafted[0] else -1))
        if clumsy := figures.clumsiness(turn):
            found.append(Modifier("clumsy", -clumsy))
    for name, mod in mods_on.get(ROLL, ()):
        if mods.counts(turn, mod, now):
            found.append(Modifier(name, mod.by))
    return found
