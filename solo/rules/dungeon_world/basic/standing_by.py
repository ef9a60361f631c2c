"""Defend, and Aid or Interfere."""

from solo.acts.attempt import answer_threat
from solo.acts.defending import slip_threat
from solo.acts.targets import likeliest_foe, named_foes
from solo.engine.abilities import Figure
from solo.engine.events import Modifier
from solo.engine.state import Follower
from solo.engine.terms import Outcome, Plight
from solo.engine.turn import Turn
from solo.gm import changes, moves
from solo.rules.dungeon_world.character import known, mods
from solo.rules.dungeon_world.character.situations import Moment
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting, making
from solo.rules.dungeon_world.rolls import last_total, roll
from solo.rules.dungeon_world.table import refuse

HOLD = {Outcome.SUCCESS: 3, Outcome.PARTIAL: 1, Outcome.FAILURE: 0}
MOST_BOND = 3


def defend(turn: Turn) -> bool:
    if not turn.fighting or not turn.hero.plights.keys().isdisjoint((Plight.HELD, Plight.CORNERED)):
        return False
    foe, ward = likeliest_foe(turn), followers.named(turn)
    turn.engaged = foe
    outcome = roll(turn, "defend", "con", foe)
    total = last_total(turn)
    if outcome is Outcome.FAILURE:
        turn.tell("fails", "defend")
    else:
        slip_threat(turn)
        turn.tell(
            "dw.defend", *["ward"] * bool(ward), ally=followers.name(turn, ward) if ward else ""
        )
    held = HOLD[outcome] + mods.number(turn, Figure.HOLD, Moment("defend"))
    lasting.gain_hold(turn, "defend", max(held, turn.hero.hold.get("defend", 0)) * bool(held))
    if outcome is Outcome.FAILURE:
        moves.answer_miss(turn, foe)
        return True
    if ward or turn.people:
        known.note_deed(turn, "protected")
    making.follow(turn, "defend", foe, total)
    return True


def aid(turn: Turn, follower: Follower) -> None:
    """The follower's next roll takes +1, and in a fight they make it at once."""
    name, foe = followers.name(turn, follower), likeliest_foe(turn)
    if not follower.health:
        raise refuse(f"{name.the} needs healing more than help.")
    bond = min(MOST_BOND, len(follower.bonds) + followers.is_animal(turn, follower))
    outcome = roll(turn, "aid", None, foe, [Modifier("bond", bond)], name="Aid or Interfere")
    total = last_total(turn)
    if outcome is Outcome.FAILURE:
        turn.tell("dw.aid", "fails", ally=name)
        moves.answer_miss(turn, foe)
        return
    follower.forward = 1
    turn.tell("dw.aid", "works", ally=name)
    turn.changed("follower", follower.id, 1, f"{name.the}: +1 forward")
    known.note_deed(turn, "aided")
    if foe and turn.fighting:
        follower.order, follower.foe = "attack", foe.id
        answer_threat(turn, foe)
    making.follow(turn, "aid", foe, total)
    if outcome is Outcome.PARTIAL:
        _exposed(turn)


def interfere(turn: Turn) -> None:
    """Foes roll no moves, so the −2 comes off the next damage that this one deals."""
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    if foe is None or not foe.hostile:
        raise refuse("There is nobody here to hinder.")
    turn.engaged = foe
    outcome = roll(turn, "interfere", None, foe, [Modifier("bond", 0)], name="Aid or Interfere")
    if outcome is Outcome.FAILURE:
        turn.tell("fails")
        moves.answer_miss(turn, foe)
        return
    answer_threat(turn, foe)
    foe.marks += ["thrown_off"] * ("thrown_off" not in foe.marks)
    turn.tell("dw.interfere", foe=turn.name(foe))
    turn.changed("foe", foe.id, -2, f"{turn.name(foe).text}: −2 to its next damage")
    if outcome is Outcome.PARTIAL:
        _exposed(turn)


def _exposed(turn: Turn) -> None:
    if turn.fighting:
        moves.soft_move(turn, turn.engaged, "you exposed yourself to danger", threatening=True)
    else:
        changes.take_forward(turn, "stretched", -1)
