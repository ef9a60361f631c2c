"""The combat round: first strikes, then shots, then hand-to-hand."""

from solo.engine.events import Roll
from solo.engine.reading import Action
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import CLOSE, Outcome
from solo.engine.turn import Turn
from solo.gm import foes
from solo.rules.mspe import growth, guns, hand_to_hand, marksmen, saving_rolls, shots
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure

FIRST_STRIKE_YARDS = 2  # six feet


def attack(turn: Turn, attack: Attack) -> None:
    weapon, foe = attack.weapon, attack.foes[0]
    if attack.ranged and (obstacle := shots.why_not_shoot(turn, weapon, foe)):
        raise obstacle
    fight_round(turn, attack)
    silenced = attack.ranged and weapon and "silenced" in turn.item(weapon).tags
    if not turn.blacked_out and not (silenced and not foe.standing):
        foes.notice(turn)


def fight_round(turn: Turn, attack: Attack | None = None) -> None:
    """Foes who were unaware when the round began take no part in it."""
    if turn.blacked_out:
        return
    turn.foes_acted = True
    scene = turn.state.scene
    actors = [foe for foe in turn.place.foes if foe.able]
    shooters = {foe.id: gun for foe in actors if (gun := _shoots_with(turn, foe))}
    attack, forestalled = _first_strikes(turn, attack, actors, shooters)
    fired = attack is not None and attack.ranged
    loud = False
    if attack and fired:
        shots.hero_shoots(turn, attack)
        loud = _loud(turn, attack.weapon)
    # A forecast is of the hero's own roll, so it must not depend on how the foes' dice fall.
    for foe in actors if not turn.forecasting else ():
        if not (foe.able and (gun := shooters.get(foe.id))) or foe.disarmed:
            continue
        if not guns.usable(turn, gun):
            guns.foe_readies(turn, foe, gun)
        elif not marksmen.takes_aim(turn, foe, gun):
            shots.foe_shoots(turn, foe, gun)
            loud |= _loud(turn, gun)
        # An author's move may have carried the hero off.
        if turn.blacked_out or turn.state.scene != scene:
            return
    if loud:
        foes.noise(turn, everywhere=bool(figure(turn.scenario, "gunfire_alarm")))
    brawlers = [foe for foe in actors if foe.able and foe.id not in shooters]
    _close_in(turn, brawlers)
    # A shooter reached in the round he fires has no hand-to-hand roll.
    opponents = {
        foe.id: None if foe is forestalled else Fighter.of(turn, foe).best("melee")
        for foe in brawlers
        if foes.close(foe)
    }
    blow = None if fired else attack
    shooting = fired and attack is not None and guns.is_gun(turn, attack.weapon)
    if blow or (opponents and not (turn.evaded or _has_struck(turn))):
        if not attack and turn.narrated:
            pressing = [foe for foe in brawlers if foe.id in opponents]
            turn.tell("melee.pressed", foe=foes.group_name(turn, pressing))
        hand_to_hand.exchange(turn, blow, opponents, guard_down=shooting)


def _has_struck(turn: Turn) -> bool:
    """An author's blow that came off was the hero's hand-to-hand for this round."""
    if not (turn.reading.authored and turn.reading.action is Action.MELEE):
        return False
    rolls = [event for event in turn.events if type(event) is Roll and not event.by]
    return bool(rolls) and rolls[0].outcome is Outcome.SUCCESS


def _shoots_with(turn: Turn, foe: Foe) -> Gear | None:
    """Nobody stops to reload or clear a jam with the hero at arm's length."""
    gun = guns.foe_gun(turn, foe)
    return gun if gun and (guns.usable(turn, gun) or not foes.close(foe)) else None


def _loud(turn: Turn, weapon: Gear | None) -> bool:
    if weapon is None:
        return False
    tags = turn.item(weapon).tags
    return "explosive" in tags or (guns.is_gun(turn, weapon) and "silenced" not in tags)


def _first_strikes(
    turn: Turn, attack: Attack | None, actors: list[Foe], shooters: dict[str, Gear]
) -> tuple[Attack | None, Foe | None]:
    """The hero's attack as it now stands, and any foe who loses a shot."""
    if attack is None:
        return None, None
    if attack.ranged:
        for foe in actors if guns.is_gun(turn, attack.weapon) and not turn.forecasting else ():
            if foe.id not in shooters and _strikes_first(turn, Fighter.of(turn, foe), foe):
                turn.tell("first_strike.foe", foe=turn.name(foe))
                return Attack([foe], None, ranged=False), None
        return attack, None
    shooter = next((foe for foe in attack.foes if foe.id in shooters), None)
    if shooter and not _charged(turn) and _strikes_first(turn, Fighter.hero(turn), shooter):
        turn.tell("first_strike.hero", foe=turn.name(shooter))
        del shooters[shooter.id]
        return attack, shooter
    return attack, None


def _charged(turn: Turn) -> bool:
    """Whether the hero had ground to cross this turn, and so did not begin within six feet."""
    return any(event.cue and event.cue.rule == "advance" for event in turn.events)


def _strikes_first(turn: Turn, artist: Fighter, foe: Foe) -> bool:
    skill = artist.skill("martial_arts")
    if not skill or foe.yards > FIRST_STRIKE_YARDS:
        return False
    level = figure(turn.scenario, "first_strike_level")
    by = turn.name(foe).the if artist.foe else None
    rolled = saving_rolls.roll(turn, "first_strike", [artist.stat("speed"), *skill], level, by)
    if not artist.foe:
        growth.learn(turn, f"{turn.state.scene}:first_strike:{foe.id}", rolled, level)
    return rolled.outcome is Outcome.SUCCESS


def _close_in(turn: Turn, brawlers: list[Foe]) -> None:
    movers = [foe for foe in brawlers if not foes.close(foe) and foes.mobile(turn, foe)]
    for foe in movers:
        foe.yards = max(CLOSE, foe.yards - Fighter.of(turn, foe).stat("speed").amount)
        foe.cover = False
    if arrived := [foe for foe in movers if foes.close(foe)]:
        turn.tell("foe_advances", "reached", foe=foes.group_name(turn, arrived))
    if coming := [foe for foe in movers if not foes.close(foe)]:
        distance = turn.rules.distance(min(foe.yards for foe in coming))
        turn.tell("foe_advances", "short", foe=foes.group_name(turn, coming), distance=distance)
