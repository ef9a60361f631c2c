"""What the GM can make of the place, the hero's gear and the act that went wrong."""

from collections.abc import Callable

from solo.engine.dice import D4, D8
from solo.engine.events import Slot
from solo.engine.reading import Action, Kind
from solo.engine.state import Foe, Gear
from solo.engine.tags import BRUISING
from solo.engine.terms import Plight, Stance
from solo.engine.turn import Turn
from solo.gm import changes, foes, fronts
from solo.gm.gambit import GmMoveKind as K
from solo.gm.gambit import Pace as P
from solo.gm.gambit import WorldGambit


def _doing(*actions: Action) -> Callable[[Turn], bool]:
    return lambda turn: turn.reading.action in actions


def _overreach(turn: Turn) -> None:
    changes.afflict(turn, Plight.PRONE)


def _tumble(turn: Turn) -> None:
    turn.rules.hurt_hero(turn, D8 if "high" in turn.scene.tags else D4, BRUISING)


def _burden(turn: Turn) -> Gear | None:
    worn = [gear for gear in turn.carried_with("armor", "clumsy", "awkward") if not gear.stowed]
    return worn[0] if worn else None


def _burden_slot(turn: Turn) -> dict[str, Slot]:
    return {"item": turn.name(gear)} if (gear := _burden(turn)) else {}


def _listener(turn: Turn) -> str | None:
    target = turn.reading.target
    return target.id if target and target.kind is Kind.PERSON else None


def _offend(turn: Turn) -> None:
    if person := _listener(turn):
        changes.regard(turn, person, -1, "offended")


def _person_slot(turn: Turn) -> dict[str, Slot]:
    person = _listener(turn)
    return {"person": turn.name(turn.scenario.people[person])} if person else {}


def _unaware(turn: Turn) -> list[Foe]:
    return [foe for foe in turn.place.foes if foe.stance is Stance.UNAWARE]


def _spotted(turn: Turn) -> None:
    foes.alert(turn, turn.place)


def _coming_slot(turn: Turn) -> dict[str, Slot]:
    return {"way": foes.way(turn, foes.reinforcements(turn, roused_only=True)[0][0])}


def _hasten(turn: Turn) -> None:
    fronts.hasten(turn, turn.state.gm.pick(_ominous(turn)))


def _ominous(turn: Turn) -> list[str]:
    # The GM may bring on a portent, but only the clock itself brings the doom.
    return [
        id
        for id, front, clock in fronts.running(turn)
        if front.miss and clock.portents + clock.ticks // front.pace < len(front.portents) - 1
    ]


def _at_peace(turn: Turn) -> bool:
    return not turn.hostiles


WORLD_GAMBITS = {
    "overreach": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.HARD, weight=1.5, land=_overreach,
        possible=lambda turn: turn.reading.action is Action.MELEE
        and turn.attacked
        and not turn.hero.plights,
    ),
    "wild_shot": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.SOFT, weight=2,
        possible=lambda turn: turn.reading.action is Action.RANGED
        and turn.attacked
        and (turn.missed or _at_peace(turn)),
        land=lambda turn: changes.take_forward(turn, "exposed", -1),
    ),
    "snag": WorldGambit(
        kind=K.DOWNSIDE, pace=P.SOFT, weight=0.5, slots=_burden_slot,
        possible=lambda turn: _burden(turn) is not None
        and not turn.hero.forward
        and (turn.fighting or _doing(Action.EXERT, Action.SNEAK)(turn))
        and bool(turn.missed or turn.state.recent_gambits),
        land=lambda turn: changes.take_forward(turn, "hampered", -1),
    ),
    "tumble": WorldGambit(
        kind=K.DEAL_DAMAGE, pace=P.HARD, weight=3,
        possible=lambda turn: turn.reading.action is Action.EXERT and not turn.fighting,
        land=_tumble,
    ),
    "fumble": WorldGambit(
        kind=K.USE_UP_RESOURCES, pace=P.HARD,
        possible=lambda turn: bool(changes.supplies(turn))
        and _doing(Action.EXERT, Action.EVADE, Action.FLEE)(turn),
        land=lambda turn: changes.spend_use(turn, changes.best_supply(turn)),
        slots=lambda turn: {"item": turn.name(changes.best_supply(turn))},
    ),
    "offend": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.HARD, weight=8, land=_offend, slots=_person_slot,
        possible=lambda turn: _listener(turn) is not None,
    ),
    "spotted": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.THREAT, weight=20, land=_spotted,
        possible=lambda turn: bool(_unaware(turn)),
        slots=lambda turn: {"foe": foes.group_name(turn, _unaware(turn))},
    ),
    "heard": WorldGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, land=foes.noise,
        possible=lambda turn: bool(foes.listeners(turn))
        and not _unaware(turn)
        and (turn.fighting or _doing(Action.EXERT, Action.SNEAK)(turn)),
    ),
    "coming": WorldGambit(
        kind=K.APPROACHING_THREAT, pace=P.THREAT, weight=2, dodgeable=False, slots=_coming_slot,
        possible=lambda turn: _at_peace(turn) and bool(foes.reinforcements(turn, roused_only=True)),
        land=lambda turn: foes.reinforce(turn, roused_only=True),
    ),
    "omen": WorldGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.5, land=_hasten,
        possible=lambda turn: _at_peace(turn) and bool(_ominous(turn)),
    ),
    "delay": WorldGambit(
        kind=K.USE_UP_RESOURCES, pace=P.SOFT,
        possible=lambda turn: _at_peace(turn)
        and not turn.attacked
        and turn.reading.action is not Action.REST,
        land=fronts.lose_time,
    ),
    "rattled": WorldGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.SOFT, weight=0.3,
        possible=lambda turn: turn.missed and not turn.fighting,
        land=lambda turn: changes.take_forward(turn, "rattled", -1),
    ),
}  # fmt: skip
