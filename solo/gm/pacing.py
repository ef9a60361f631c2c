"""The world's side of a turn, once the hero has acted."""

from solo.engine.events import Damage, cue
from solo.engine.reading import Manner, Sense
from solo.engine.state import Foe
from solo.engine.terms import POISONED, Hindrance
from solo.engine.turn import Turn
from solo.gm import changes, effects, foes, fronts, moves

STALLING = 2  # idle turns in a row before the GM steps in


def close_turn(turn: Turn) -> None:
    state, scenario = turn.state, turn.scenario
    scripted = scenario.triggers or scenario.fronts
    if scripted or turn.place.contested:
        effects.settle(turn)
    if state.threat and not turn.arrived:
        moves.close_threat(turn)
    if not (turn.arrived or turn.foes_acted):
        turn.rules.end_round(turn)
    for foe in turn.place.foes:
        if foe.hindrances:
            _foes_recover(turn)
            break
    if POISONED in turn.hero.plights:
        _poison_works(turn)
    fronts.pass_time(turn, turn.minutes)
    if scripted or turn.place.contested:
        effects.settle(turn)
    if turn.menace:
        menace(turn, turn.menace)
    if turn.arrived or state.threat or False in turn.gm_moves:
        return
    if turn.evaded and turn.reading.sense is Sense.DODGE and Manner.MOVING in turn.reading.manner:
        return  # the dodge has bought the time for whatever the line does next
    if turn.under_fire:
        moves.soft_move(turn, turn.engaged, "the fight goes on")
    elif turn.fighting:
        hindered = turn.alert_foes
        turn.tell("reeling", *hindered[0].hindrances, foe=foes.group_name(turn, hindered))
    elif state.idle >= STALLING:
        state.idle = 0
        moves.soft_move(turn, None, "you were stalling")
    else:
        return
    effects.settle(turn)


def menace(turn: Turn, foe: Foe) -> None:
    """The warning that an author called for, if the foe is still here to give it."""
    if foe.hostile and turn.foe(foe.id) is foe and not (turn.state.threat or foe.hindrances):
        foes.notice(turn)
        moves.soft_move(turn, foe, "the adventure calls for it", threatening=True)


def _foes_recover(turn: Turn) -> None:
    recovered: dict[Hindrance, list[Foe]] = {}
    for foe in turn.place.foes:
        if foe.hindrances:
            last = next(iter(foe.hindrances))
            foe.hindrances = {kind: left - 1 for kind, left in foe.hindrances.items() if left > 1}
            if not foe.hindrances:
                recovered.setdefault(last, []).append(foe)
    for hindrance, group in recovered.items():
        turn.tell("recovers", hindrance, foe=foes.group_name(turn, group))


def _poison_works(turn: Turn) -> None:
    hero = turn.hero
    left = hero.poison_ends - turn.state.turn
    if left < changes.POISON_TURNS:
        # Poison weakens, but never takes the last point.
        if hero.health > 1:
            hero.health -= 1
            turn.emit(Damage("hero", 1, [], "poison", cue=cue("poison.burns")))
        if left <= 0:
            turn.tell("poison.fades")
            changes.relieve(turn, POISONED)
