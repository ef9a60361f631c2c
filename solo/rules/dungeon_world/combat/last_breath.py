"""Last Breath: at 0 HP, roll with no modifier."""

from solo.engine.terms import Ending, Outcome
from solo.engine.turn import Option, Question, Turn
from solo.gm import changes
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.rolls import roll_with

TITHE = 2  # points of a stat that Death keeps


def last_breath(turn: Turn) -> None:
    turn.tell("last_breath.gates")
    outcome = roll_with(turn, "last_breath", [])
    turn.rule("At 0 HP you took your Last Breath, a roll that nothing modifies.")
    if outcome is Outcome.SUCCESS:
        turn.tell("last_breath.spared")
    elif outcome is Outcome.FAILURE or not _bargain(turn):
        turn.tell("last_breath.taken")
        raise changes.end(turn, Ending.LOSE)
    changes.left_for_dead(turn)


def _bargain(turn: Turn) -> bool:
    hero = turn.hero
    stat = turn.state.gm.pick(sorted(sheet.STATS, key=lambda stat: -hero.stats[stat])[:3])
    turn.tell("last_breath.bargain", stat)
    terms = f"Live, and lose {TITHE} {stat.upper()} for good"
    accept = Option("accept", terms, ("yes", "deal", "agree", "take it", "live"))
    refuse = Option("refuse", "Refuse, and die", ("no", "never", "decline", "die"))
    if turn.ask(Question("Do you take Death's bargain?", (accept, refuse))) == "refuse":
        return False
    lost = min(TITHE, hero.stats[stat] - 1)
    hero.stats[stat] -= lost
    hero.max_health -= lost * (stat == "con")
    turn.tell("last_breath.sealed")
    turn.changed("stat", stat, -lost, f"−{lost} {stat.upper()}")
    return True
