"""The GM's ruling on a risky act that no author scripted: roll, then bargain or make a move."""

from solo.engine.events import Modifier
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.gm import bargains, moves


def attempt(
    turn: Turn,
    stat: str,
    foe: Foe | None = None,
    *,
    level: int = 1,
    modifiers: tuple[Modifier, ...] = (),
    may_back_off: bool = True,
    extra_cost: bargains.Cost | None = None,
) -> bool:
    """Whether the act comes off. The player's stated manner may choose another stat."""
    reading = turn.reading
    turn.engaged = foe or turn.engaged
    turn.rule(f"This was a risk, so the GM called for a roll on {(reading.stat or stat).upper()}.")
    lesson = f"{turn.state.scene}:{reading.action}"
    risk = Risk(reading.stat or stat, reading.skills, level, modifiers, foe, lesson=lesson)
    outcome = turn.rules.test(turn, risk)
    if outcome is Outcome.FAILURE:
        turn.tell("fails", reading.action, reading.sense)
        moves.answer_miss(turn, foe)
        return False
    if outcome is Outcome.PARTIAL:
        paid = bargains.bargain(turn, foe, may_back_off=may_back_off, extra=extra_cost)
        return paid and not turn.blacked_out
    return True


def familiarity(turn: Turn, key: str) -> tuple[Modifier, ...]:
    """A trick works less well each time that the same audience sees it."""
    seen = turn.count(f"trick:{turn.state.scene}:{key}")
    return (Modifier("tried before", -min(seen, 3)),) if seen else ()


def answer_threat(turn: Turn, *sources: Foe) -> None:
    """Going for the source of a threat answers it."""
    if threat := turn.state.threat:
        for foe in sources:
            turn.threat_answered |= foe.id == threat.foe or threat.gambit in ("gang_up", "spotted")
