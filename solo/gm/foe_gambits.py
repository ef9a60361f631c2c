"""What the GM can have a creature do."""

from collections.abc import Callable

from solo.engine.dice import D4, Dice
from solo.engine.events import Slot
from solo.engine.state import Foe, Gear
from solo.engine.tags import BRUISING
from solo.engine.terms import (
    CLOSE,
    CORNERED,
    HELD,
    NEAR,
    NEAR_LIMIT,
    POISONED,
    PRONE,
    REACH,
    STUNNED,
    Plight,
    Stance,
)
from solo.engine.turn import Turn
from solo.gm import changes, foes
from solo.gm.foes import close
from solo.gm.gambit import FoeGambit, Occasion
from solo.gm.gambit import GmMoveKind as K
from solo.gm.gambit import Pace as P
from solo.gm.nature import holding, shaken, traits


def _is(*wanted: str) -> Callable[[Occasion], bool]:
    return lambda now: not now.sort.traits.isdisjoint(wanted)


def _can_rush(plight: Plight) -> Callable[[Turn, Foe], bool]:
    """For a move that can come at the end of a charge."""

    def possible(turn: Turn, foe: Foe) -> bool:
        reaches = foe.yards <= REACH or (
            not (turn.rules.rounds or turn.rules.can_shoot(turn, foe)) and _can_strike(turn, foe)
        )
        # A big enough body can knock the hero down just by falling.
        bodily = foe.standing or (plight is PRONE and "large" in traits(turn, foe))
        return reaches and bodily and plight not in turn.hero.plights

    return possible


_can_floor = _can_rush(PRONE)


def _afflicts(plight: Plight) -> Callable[[Turn, Foe, Dice | None], None]:
    def land(turn: Turn, foe: Foe, dice: Dice | None) -> None:
        if plight in (HELD, PRONE):
            foe.yards = min(foe.yards, CLOSE)
        changes.afflict(turn, plight, foe.id)
        if dice:
            turn.rules.foes_strike(turn, [foe], dice)

    return land


def _can_strike(turn: Turn, foe: Foe) -> bool:
    if foe.yards <= REACH or turn.rules.can_shoot(turn, foe):
        return True
    return foe.yards <= NEAR_LIMIT and foes.mobile(turn, foe)


def _strike(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    if foe.yards > CLOSE and not turn.rules.can_shoot(turn, foe):
        foe.yards = CLOSE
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


def _sociable(now: Occasion) -> bool:
    social = "person" in now.sort.traits or not now.sort.tags.isdisjoint(("group", "horde"))
    return social and "mindless" not in now.sort.traits


def _help_is_near(turn: Turn, foe: Foe) -> bool:
    for _, _, other in foes.reinforcements(turn):
        if other.enemy == foe.enemy or "person" in traits(turn, other) & traits(turn, foe):
            return True
    return False


def _raise_alarm(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    turn.count(f"alarm:{turn.state.scene}")
    foes.noise(turn, everywhere="beast" not in traits(turn, foe))
    foes.reinforce(turn)


def _hurl(turn: Turn, foe: Foe, dice: Dice | None) -> None:
    foes.release(turn, foe)
    changes.relieve(turn, CORNERED)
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


def _may_break(now: Occasion) -> bool:
    return now.shaken and "stationary" not in now.sort.traits


def _edge(label: str, amount: int) -> Callable[[Turn, Foe, Dice | None], None]:
    return lambda turn, foe, dice: changes.take_forward(turn, label, amount, foe)


def _no_edge(turn: Turn, foe: Foe) -> bool:
    return not (turn.hero.forward or turn.hero.plights or foes.impervious(turn, foe))


FOE_GAMBITS = {
    "damage": FoeGambit(
        kind=K.DEAL_DAMAGE, pace=P.THREAT, weight=3, aggressive=True,
        possible=_can_strike, land=_strike,
    ),
    "gang_up": FoeGambit(
        kind=K.DEAL_DAMAGE, pace=P.THREAT, weight=1.5, aggressive=True,
        suits=lambda now: now.close and now.company,
        possible=lambda turn, foe: foe.able and close(foe) and len(_gang(turn, foe)) > 1,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, _gang(turn, foe), dice),
        slots=lambda turn, foe: {"foe": foes.group_name(turn, _gang(turn, foe))},
    ),
    "poison": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, weight=3, aggressive=True,
        possible=lambda turn, foe: POISONED not in turn.hero.plights
        and (close(foe) or turn.rules.can_shoot(turn, foe)),
        suits=_is("venomous"), land=_afflicts(POISONED),
    ),
    "grab": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, aggressive=True,
        possible=_can_rush(HELD), land=_afflicts(HELD),
        suits=lambda now: now.sort.brawls and "small" not in now.sort.traits,
        fitting=lambda turn, foe: not foes.held_off(turn, foe),
    ),
    "stun": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, weight=0.5, aggressive=True,
        possible=lambda turn, foe: STUNNED not in turn.hero.plights,
        suits=_is("large"), fitting=lambda turn, foe: foe.standing and close(foe),
        land=_afflicts(STUNNED),
    ),
    "knock_down": FoeGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.THREAT, aggressive=True,
        possible=lambda turn, foe: _can_floor(turn, foe) and not holding(turn, foe),
        suits=lambda now: now.sort.brawls, land=_afflicts(PRONE),
    ),
    "corner": FoeGambit(
        kind=K.PUT_IN_A_SPOT, pace=P.THREAT, weight=0.7,
        possible=lambda turn, foe: close(foe) and CORNERED not in turn.hero.plights,
        land=_afflicts(CORNERED),
        suits=lambda now: now.close and now.sort.brawls and "stationary" not in now.sort.traits,
        fitting=lambda turn, foe: not turn.hero.plights,
    ),
    "disarm": FoeGambit(
        kind=K.USE_UP_RESOURCES, pace=P.THREAT, weight=0.8, aggressive=True,
        possible=lambda turn, foe: close(foe) and _weapon(turn) is not None,
        suits=_is("person", "large"), fitting=lambda turn, foe: foe.standing,
        land=_disarm, slots=_weapon_slot,
    ),
    "spoil": FoeGambit(
        kind=K.USE_UP_RESOURCES, pace=P.THREAT, weight=0.5,
        possible=lambda turn, foe: bool(changes.supplies(turn)),
        suits=lambda now: now.close and now.sort.brawls,
        land=lambda turn, foe, dice: changes.spend_use(turn, changes.best_supply(turn)),
        slots=lambda turn, foe: {"item": turn.name(changes.best_supply(turn))},
    ),
    "hurl": FoeGambit(
        kind=K.SEPARATE, pace=P.THREAT, aggressive=True,
        possible=lambda turn, foe: foe.standing and close(foe), suits=_is("large"), land=_hurl,
    ),
    "alarm": FoeGambit(
        kind=K.APPROACHING_THREAT, pace=P.THREAT, weight=1.5, aggressive=True, dodgeable=False,
        possible=lambda turn, foe: (
            foe.standing
            and not holding(turn, foe)
            and f"alarm:{turn.state.scene}" not in turn.state.tally
        ),
        suits=_sociable, land=_raise_alarm,
        fitting=_help_is_near,
    ),
    "close_in": FoeGambit(
        kind=K.APPROACHING_THREAT, pace=P.SOFT, weight=3,
        possible=lambda turn, foe: not close(foe) and foes.mobile(turn, foe),
        suits=lambda now: not (now.close or now.shoots), land=_close_in,
        slots=lambda turn, foe: {"foe": foes.group_name(turn, _chargers(turn, foe))},
    ),
    "fall_back": FoeGambit(
        kind=K.SEPARATE, pace=P.SOFT, weight=1.5,
        possible=lambda turn, foe: close(foe) and foes.mobile(turn, foe),
        suits=lambda now: now.shoots, land=_fall_back,
    ),
    "take_cover": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.SOFT,
        possible=lambda turn, foe: not close(foe) and not foe.cover,
        suits=lambda now: now.shoots, land=_take_cover,
    ),
    "enrage": FoeGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.7,
        possible=lambda turn, foe: not foe.enraged,
        suits=lambda now: now.hurt and now.sort.traits.isdisjoint(("mindless", "cowardly")),
        land=_enrage,
    ),
    "tough": FoeGambit(
        kind=K.UNWELCOME_TRUTH, pace=P.SOFT, weight=0.5,
        possible=lambda turn, foe: not foe.extra_armor and foe.health < foe.max_health,
        suits=lambda now: now.close
        and now.sort.armored
        and now.sort.traits.isdisjoint(("small", "mindless")),
        land=_toughen,
    ),
    "mend": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, dodgeable=False,
        possible=lambda turn, foe: foe.standing and foe.health < foe.max_health,
        suits=lambda now: "regenerates" in now.sort.tags, land=_mend,
    ),
    "flee": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.SOFT, weight=2, boon=True,
        possible=lambda turn, foe: foe.health < foe.max_health or shaken(turn, foe),
        suits=_may_break, fitting=lambda turn, foe: not foe.enraged, land=_flee,
    ),
    "surrender": FoeGambit(
        kind=K.OPPORTUNITY, pace=P.SOFT, weight=1.5, boon=True,
        possible=lambda turn, foe: foe.health < foe.max_health or shaken(turn, foe),
        suits=lambda now: _may_break(now) and "person" in now.sort.traits,
        fitting=lambda turn, foe: not foe.enraged and len(turn.alert_foes) == 1,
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
        possible=lambda turn, foe: foe.yards <= REACH, fitting=_no_edge,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, [foe], D4),
    ),
    "effects": FoeGambit(
        kind=K.MONSTER_MOVE, pace=P.THREAT, aggressive=True, suits=lambda now: False,
        land=lambda turn, foe, dice: turn.rules.foes_strike(turn, [foe], dice) if dice else None,
    ),
}  # fmt: skip
