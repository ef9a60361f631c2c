"""What the GM can make of the place, the hero's gear and the act that went wrong."""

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

CLUMSY = (Action.EXERT, Action.SNEAK)  # acts that gear or a noise can spoil


def _overreach(turn: Turn) -> None:
    changes.afflict(turn, Plight.PRONE)


def _tumble(turn: Turn) -> None:
    turn.rules.hurt_hero(turn, D8 if "high" in turn.scene.tags else D4, BRUISING)


def _burden(turn: Turn) -> Gear | None:
    worn = [gear for gear in turn.carried_with("armor", "clumsy", "awkward") if not gear.stowed]
    return worn[0] if worn else None


def _burden_slot(turn: Turn) -> dict[str, Slot]:
    return {"item": turn.name(gear)} if (gear := _burden(turn)) else {}


def listener(turn: Turn) -> str | None:
    target = turn.reading.target
    return target.id if target and target.kind is Kind.PERSON else None


def _offend(turn: Turn) -> None:
    if person := listener(turn):
        changes.regard(turn, person, -1, "offended")


def _person_slot(turn: Turn) -> dict[str, Slot]:
    person = listener(turn)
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


WORLD_GAMBITS = {
    "overreach": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.HARD, weight=1.5, land=_overreach,
        suits=lambda now: now.action is Action.MELEE,
        possible=lambda turn: turn.attacked and not turn.hero.plights,
    ),
    "wild_shot": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.SOFT, weight=2,
        suits=lambda now: now.action is Action.RANGED,
        possible=lambda turn: turn.attacked and (turn.missed or not turn.hostiles),
        land=lambda turn: changes.take_forward(turn, "exposed", -1),
    ),
    "snag": WorldGambit(
        kind=K.DOWNSIDE, pace=P.SOFT, weight=0.5, slots=_burden_slot,
        suits=lambda now: now.fighting or now.action in CLUMSY,
        possible=lambda turn: _burden(turn) is not None
        and not turn.hero.forward
        and bool(turn.missed or turn.state.recent_gambits),
        land=lambda turn: changes.take_forward(turn, "hampered", -1),
    ),
    "tumble": WorldGambit(
        kind=K.DEAL_DAMAGE, pace=P.HARD, weight=3,
        suits=lambda now: now.action is Action.EXERT and not now.fighting,
        land=_tumble,
    ),
    "fumble": WorldGambit(
        kind=K.USE_UP_RESOURCES, pace=P.HARD,
        suits=lambda now: now.action in (Action.EXERT, Action.EVADE, Action.FLEE),
        possible=lambda turn: bool(changes.supplies(turn)),
        land=lambda turn: changes.spend_use(turn, changes.best_supply(turn)),
        slots=lambda turn: {"item": turn.name(changes.best_supply(turn))},
    ),
    "offend": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.HARD, weight=8, land=_offend, slots=_person_slot,
        suits=lambda now: now.addressing,
    ),
    "spotted": WorldGambit(
        kind=K.TURN_MOVE_BACK, pace=P.THREAT, weight=20, land=_spotted,
        suits=lambda now: now.watched, possible=lambda turn: bool(_unaware(turn)),
        slots=lambda turn: {"foe": foes.group_name(turn, _unaware(turn))},
    ),
    "heard": WorldGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, land=foes.noise,
        suits=lambda now: not now.watched and (now.fighting or now.action in CLUMSY),
        possible=lambda turn: bool(foes.listeners(turn)),
    ),
    "coming": WorldGambit(
        kind=K.APPROACHING_THREAT, pace=P.THREAT, weight=2, dodgeable=False, slots=_coming_slot,
        suits=lambda now: now.peaceful,
        possible=lambda turn: not turn.hostiles
        and bool(foes.reinforcements(turn, roused_only=True)),
        land=lambda turn: foes.reinforce(turn, roused_only=True),
    ),
    "omen": WorldGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.5, land=_hasten,
        suits=lambda now: now.peaceful, possible=lambda turn: bool(_ominous(turn)),
    ),
    "delay": WorldGambit(
        kind=K.USE_UP_RESOURCES, pace=P.SOFT,
        suits=lambda now: now.peaceful and now.action is not Action.REST,
        possible=lambda turn: not turn.attacked,
        land=fronts.lose_time,
    ),
    "rattled": WorldGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.SOFT, weight=0.3,
        suits=lambda now: not now.fighting, possible=lambda turn: turn.missed,
        land=lambda turn: changes.take_forward(turn, "rattled", -1),
    ),
}  # fmt: skip
