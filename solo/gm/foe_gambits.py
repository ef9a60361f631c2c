"""What the GM can have a creature do."""

from collections.abc import Callable

from solo.engine.dice import D4, Dice
from solo.engine.events import Slot
from solo.engine.state import Foe, Gear
from solo.engine.tags import BRUISING
from solo.engine.terms import CLOSE, NEAR, NEAR_LIMIT, Plight, Stance
from solo.engine.turn import Turn
from solo.gm import changes, foes
from solo.gm.foes import close
from solo.gm.gambit import FoeGambit
from solo.gm.gambit import GmMoveKind as K
from solo.gm.gambit import Pace as P
from solo.gm.nature import holding, shaken, traits


def _is(*wanted: str) -> Callable[[Turn, Foe], bool]:
    return lambda turn, foe: not traits(turn, foe).isdisjoint(wanted)


def _brawls(turn: Turn, foe: Foe) -> bool:
    """Whether it has a body, and fights with it."""
    tags = turn.enemy(foe).tags
    aloof = tags.any("near", "far") and not tags.any("hand", "close", "reach")
    return not (aloof or tags.any("insubstantial", "incorporeal"))


def _can_rush(plight: Plight) -> Callable[[Turn, Foe], bool]:
    """For a move that can come at the end of a charge."""

    def possible(turn: Turn, foe: Foe) -> bool:
        rushing = not turn.rules.rounds and not turn.rules.can_shoot(turn, foe)
        reaches = close(foe) or (rushing and _can_strike(turn, foe))
        # A big enough body can knock the hero down just by falling.
        bodily = foe.standing or (plight is Plight.PRONE and "large" in traits(turn, foe))
        return reaches and bodily and plight not in turn.hero.plights

    return possible


def _afflicts(plight: Plight) -> Callable[[Turn, Foe, Dice | None], None]:
    def land(turn: Turn, foe: Foe, dice: Dice | None) -> None:
        if plight in (Plight.HELD, Plight.PRONE):
            foe.yards = min(foe.yards, CLOSE)
        changes.afflict(turn, plight, foe.id)
        if dice:
            turn.rules.foes_strike(turn, [foe], dice)

    return land


def _can_strike(turn: Turn, foe: Foe) -> bool:
    charging = foe.yards <= NEAR_LIMIT and foes.mobile(turn, foe)
    return close(foe) or charging or turn.rules.can_shoot(turn, foe)


def _strike(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    if not turn.rules.can_shoot(turn, foe):
        foe.yards = min(foe.yards, CLOSE)
    turn.rules.foes_strike(turn, [foe], dice)


def _gang(turn: Turn, foe: Foe) -> list[Foe]:
    return [other for other in turn.place.foes if other.able and close(other)]


def _weapon(turn: Turn) -> Gear | None:
    return turn.carried(turn.hero.wielding)


def _weapon_slot(turn: Turn, foe: Foe | None = None) -> dict[str, Slot]:
    return {"item": turn.name(weapon)} if (weapon := _weapon(turn)) else {}


def _disarm(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    if weapon := _weapon(turn):
        changes.disarm(turn, weapon)


def _help_is_near(turn: Turn, foe: Foe) -> bool:
    social = "person" in traits(turn, foe) or turn.enemy(foe).tags.any("group", "horde")
    called = f"alarm:{turn.state.scene}" in turn.state.tally
    kin = [
        other
        for *_, other in foes.reinforcements(turn)
        if other.enemy == foe.enemy or "person" in traits(turn, other) & traits(turn, foe)
    ]
    return social and not called and bool(kin) and "mindless" not in traits(turn, foe)


def _raise_alarm(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    turn.count(f"alarm:{turn.state.scene}")
    foes.noise(turn, everywhere="beast" not in traits(turn, foe))
    foes.reinforce(turn)


def _hurl(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foes.release(turn, foe)
    changes.relieve(turn, Plight.CORNERED)
    turn.hero.cover = None
    for other in turn.hostiles:
        other.yards = max(other.yards, NEAR)
    turn.rules.hurt_hero(turn, dice or D4, BRUISING)


def _enrage(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foe.enraged = True
    turn.changed("foe", foe.id, 2, f"{turn.name(foe).text}: +2 damage")


def _toughen(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foe.extra_armor += 1
    turn.changed("foe", foe.id, 1, f"{turn.name(foe).text}: +1 armor")


def _mend(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    amount = min(turn.roll(dice or D4).total, foe.max_health - foe.health)
    foe.health += amount
    turn.changed("foe", foe.id, amount, f"{turn.name(foe).text} heals {amount}")


def _chargers(turn: Turn, foe: Foe) -> list[Foe]:
    return [
        other
        for other in turn.place.foes
        if other.able
        and other.yards == foe.yards
        and foes.mobile(turn, other)
        and (other is foe or not turn.rules.can_shoot(turn, other))
    ]


def _close_in(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    for charger in _chargers(turn, foe):
        foes.step_closer(charger)


def _fall_back(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foes.release(turn, foe)
    foe.yards = NEAR


def _take_cover(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foe.cover = True
    turn.changed("foe", foe.id, 1, f"{turn.name(foe).text} in cover")


def _flee(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foes.take_out(turn, foe, Stance.FLED)
    for _, scene in turn.neighbours():
        foes.alert(turn, turn.place_of(scene))


def _losing_heart(turn: Turn, foe: Foe) -> bool:
    return shaken(turn, foe) and not foe.enraged and foes.mobile(turn, foe)


def _edge(label: str, amount: int) -> Callable[[Turn, Foe, Dice | None], None]:
    return lambda turn, foe, dice: changes.take_forward(turn, label, amount, foe)


def _no_edge(turn: Turn, foe: Foe) -> bool:
    return not turn.hero.forward and not turn.hero.plights and not foes.impervious(turn, foe)


FOE_GAMBITS = {
    "damage": FoeGambit(
        kind=K.DEAL_DAMAGE, pace=P.THREAT, weight=3, aggressive=True,
        possible=_can_strike, land=_strike,
    ),
    "gang_up": FoeGambit(
        kind=K.DEAL_DAMAGE, pace=P.THREAT, weight=1.5, aggressive=True,
        possible=lambda turn, foe: foe.able and close(foe) and len(_gang(turn, foe)) > 1,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, _gang(turn, foe), dice),
        slots=lambda turn, foe: {"foe": foes.group_name(turn, _gang(turn, foe))},
    ),
    "poison": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, weight=3, aggressive=True,
        possible=lambda turn, foe: Plight.POISONED not in turn.hero.plights
        and (close(foe) or turn.rules.can_shoot(turn, foe)),
        fitting=_is("venomous"), land=_afflicts(Plight.POISONED),
    ),
    "grab": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, aggressive=True,
        possible=_can_rush(Plight.HELD), land=_afflicts(Plight.HELD),
        fitting=lambda turn, foe: "small" not in traits(turn, foe)
        and _brawls(turn, foe)
        and not foes.held_off(turn, foe),
    ),
    "stun": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, weight=0.5, aggressive=True,
        possible=lambda turn, foe: Plight.STUNNED not in turn.hero.plights,
        fitting=lambda turn, foe: foe.standing and close(foe) and "large" in traits(turn, foe),
        land=_afflicts(Plight.STUNNED),
    ),
    "knock_down": FoeGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.THREAT, aggressive=True,
        possible=lambda turn, foe: _can_rush(Plight.PRONE)(turn, foe) and not holding(turn, foe),
        fitting=_brawls, land=_afflicts(Plight.PRONE),
    ),
    "corner": FoeGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.THREAT, weight=0.7,
        possible=lambda turn, foe: close(foe) and Plight.CORNERED not in turn.hero.plights,
        land=_afflicts(Plight.CORNERED),
        fitting=lambda turn, foe: not turn.hero.plights
        and foes.mobile(turn, foe)
        and _brawls(turn, foe),
    ),
    "disarm": FoeGambit(
        kind=K.USE_UP_RESOURCES, pace=P.THREAT, weight=0.8, aggressive=True,
        possible=lambda turn, foe: close(foe) and _weapon(turn) is not None,
        fitting=lambda turn, foe: foe.standing and _is("person", "large")(turn, foe),
        land=_disarm, slots=_weapon_slot,
    ),
    "spoil": FoeGambit(
        kind=K.USE_UP_RESOURCES, pace=P.THREAT, weight=0.5,
        possible=lambda turn, foe: bool(changes.supplies(turn)),
        fitting=lambda turn, foe: close(foe) and _brawls(turn, foe),
        land=lambda turn, foe, dice: changes.spend_use(turn, changes.best_supply(turn)),
        slots=lambda turn, foe: {"item": turn.name(changes.best_supply(turn))},
    ),
    "hurl": FoeGambit(
        kind=K.SEPARATE, pace=P.THREAT, aggressive=True,
        possible=lambda turn, foe: foe.standing and close(foe), fitting=_is("large"), land=_hurl,
    ),
    "alarm": FoeGambit(
        kind=K.APPROACHING_THREAT, pace=P.THREAT, weight=1.5, aggressive=True, dodgeable=False,
        possible=lambda turn, foe: f"alarm:{turn.state.scene}" not in turn.state.tally,
        fitting=lambda turn, foe: foe.standing and _help_is_near(turn, foe), land=_raise_alarm,
    ),
    "close_in": FoeGambit(
        kind=K.APPROACHING_THREAT, pace=P.SOFT, weight=3,
        possible=lambda turn, foe: not close(foe) and foes.mobile(turn, foe),
        fitting=lambda turn, foe: not turn.rules.can_shoot(turn, foe), land=_close_in,
        slots=lambda turn, foe: {"foe": foes.group_name(turn, _chargers(turn, foe))},
    ),
    "fall_back": FoeGambit(
        kind=K.SEPARATE, pace=P.SOFT, weight=1.5,
        possible=lambda turn, foe: close(foe) and foes.mobile(turn, foe),
        fitting=lambda turn, foe: turn.rules.can_shoot(turn, foe), land=_fall_back,
    ),
    "take_cover": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.SOFT,
        possible=lambda turn, foe: not close(foe) and not foe.cover,
        fitting=lambda turn, foe: turn.rules.can_shoot(turn, foe), land=_take_cover,
    ),
    "enrage": FoeGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.7,
        possible=lambda turn, foe: not foe.enraged,
        fitting=lambda turn, foe: foe.health < foe.max_health
        and traits(turn, foe).isdisjoint(("mindless", "cowardly")),
        land=_enrage,
    ),
    "tough": FoeGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.5,
        possible=lambda turn, foe: not foe.extra_armor and foe.health < foe.max_health,
        fitting=lambda turn, foe: close(foe)
        and turn.enemy(foe).armor > 0
        and traits(turn, foe).isdisjoint(("small", "mindless")),
        land=_toughen,
    ),
    "mend": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, dodgeable=False,
        possible=lambda turn, foe: foe.standing and foe.health < foe.max_health,
        fitting=lambda turn, foe: "regenerates" in turn.enemy(foe).tags, land=_mend,
    ),
    "flee": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.SOFT, weight=2, boon=True,
        possible=lambda turn, foe: foe.health < foe.max_health or shaken(turn, foe),
        fitting=_losing_heart, land=_flee,
    ),
    "surrender": FoeGambit(
        kind=K.OPPORTUNITY, pace=P.SOFT, weight=1.5, boon=True,
        possible=lambda turn, foe: foe.health < foe.max_health or shaken(turn, foe),
        fitting=lambda turn, foe: _losing_heart(turn, foe)
        and "person" in traits(turn, foe)
        and len(turn.alert_foes) == 1,
        land=lambda turn, foe, dice: foes.take_out(turn, foe, Stance.SURRENDERED),
    ),
    "opening": FoeGambit(
        kind=K.OPPORTUNITY, pace=P.SOFT, weight=0.8, boon=True,
        possible=_no_edge, land=_edge("opening", 1),
    ),
    "knack": FoeGambit(
        kind=K.CLASS_OPPORTUNITY, pace=P.SOFT, weight=0.7, boon=True,
        possible=_no_edge, land=_edge("know-how", 1),
    ),
    # An offer with its price named: the edge is the hero's, and taking it lands the threat.
    "dare": FoeGambit(
        kind=K.TELL_CONSEQUENCES, pace=P.THREAT, weight=0.7, boon=True,
        possible=lambda turn, foe: close(foe), fitting=_no_edge,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, [foe], D4),
    ),
    "effects": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, aggressive=True, fitting=lambda turn, foe: False,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, [foe], dice) if dice else None,
    ),
}  # fmt: skip
