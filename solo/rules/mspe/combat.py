"""The combat round: first strikes, then shots, then hand-to-hand."""

from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import CLOSE, Outcome
from solo.engine.turn import Turn
from solo.gm import foes
from solo.rules.mspe import hand_to_hand, saving_rolls, shots
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure

FIRST_STRIKE_YARDS = 2  # six feet


def attack(turn: Turn, attack: Attack) -> None:
    if attack.ranged and (obstacle := shots.why_not_shoot(turn, attack.weapon, attack.foes[0])):
        raise obstacle
    fight_round(turn, attack)
    foes.notice(turn)


def fight_round(turn: Turn, attack: Attack | None = None) -> None:
    """Foes who were unaware when the round began take no part in it."""
    turn.foes_acted = True
    actors = [foe for foe in turn.place.foes if foe.able]
    guns = {foe.id: gun for foe in actors if (gun := Fighter.of(turn, foe).best("firearm"))}
    attack, forestalled = _first_strikes(turn, attack, actors, guns)
    fired = attack is not None and attack.ranged
    if attack and fired:
        shots.hero_shoots(turn, attack)
    for foe in actors:
        if foe.able and foe.id in guns:
            shots.foe_shoots(turn, foe, guns[foe.id])
    _close_in(turn, [foe for foe in actors if foe.able and foe.id not in guns])
    # A shooter reached in the round he fires has no hand-to-hand roll.
    opponents = {
        foe.id: None if foe.id in forestalled else Fighter.of(turn, foe).best("melee")
        for foe in actors
        if foe.able and foes.close(foe) and foe.id not in guns
    }
    blow = None if fired else attack
    if not turn.blacked_out and (blow or (opponents and not turn.evaded)):
        hand_to_hand.exchange(turn, blow, opponents, guard_down=fired)


def _first_strikes(
    turn: Turn, attack: Attack | None, actors: list[Foe], guns: dict[str, Gear]
) -> tuple[Attack | None, list[str]]:
    """The hero's attack as it now stands, and the foes who lose their shot."""
    if attack is None:
        return None, []
    if attack.ranged:
        for foe in actors if shots.is_gun(turn, attack.weapon) else ():
            if foe.id not in guns and _strikes_first(turn, Fighter.of(turn, foe), foe):
                turn.tell("first_strike.foe", foe=turn.name(foe))
                return Attack([foe], None, ranged=False), []
        return attack, []
    shooters = [foe for foe in attack.foes if foe.id in guns][:1]
    if shooters and _strikes_first(turn, Fighter.hero(turn), shooters[0]):
        turn.tell("first_strike.hero", foe=turn.name(shooters[0]))
        del guns[shooters[0].id]
        return attack, [shooters[0].id]
    return attack, []


def _strikes_first(turn: Turn, artist: Fighter, foe: Foe) -> bool:
    skill = artist.skill("martial_arts")
    if not skill or foe.yards > FIRST_STRIKE_YARDS:
        return False
    level = figure(turn.scenario, "first_strike_level")
    by = turn.name(foe).the if artist.foe else None
    rolled = saving_rolls.roll(turn, "first_strike", [artist.stat("speed"), *skill], level, by)
    return rolled.outcome is Outcome.SUCCESS


def _close_in(turn: Turn, brawlers: list[Foe]) -> None:
    movers = [foe for foe in brawlers if not foes.close(foe) and foes.mobile(turn, foe)]
    for foe in movers:
        foe.yards = max(CLOSE, foe.yards - Fighter.of(turn, foe).stat("speed").amount)
        foe.cover = False
    if movers:
        nearest = min(movers, key=lambda foe: foe.yards)
        reached = "reached" if foes.close(nearest) else "short"
        distance = turn.rules.distance(nearest.yards)
        turn.tell("foe_advances", reached, foe=foes.group_name(turn, movers), distance=distance)
