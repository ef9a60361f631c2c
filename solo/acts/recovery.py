"""Remedies, rest and waiting."""

import re

from msgspec.structs import replace

from solo.acts.targets import carried_gear, named_foes, refs, require_tool
from solo.engine.reading import Kind
from solo.engine.state import Gear
from solo.engine.terms import DAY, HOUR, Plight
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import changes, fronts

WAIT_MINUTES, JUST_MISSED = 10, 120
EVERY_DOSE = re.compile(r"\b(rest of|all (of|the|my)|remaining|until)\b", re.IGNORECASE)
_SOME_OF_IT = re.compile(r"\b(some|it|a (little|bit|dab))\b")
_FOR_SOMEONE = re.compile(r"\b(he|she|they|him|them|someone|anyone)\b", re.IGNORECASE)
SHORTEST_REST = 30  # minutes; less is only a breather
SHORTEST_NIGHT = 8 * HOUR  # making camp would overshoot any nearer time of day
_ANOTHERS = re.compile(r"\b(his|her|their) (throat|mouth|lips|wounds?|arm|leg|side|head)\b")


def remedies(world: World) -> list[Gear]:
    """What would do the hero some good now: cures first, then the mildest healing."""
    hero = world.hero
    useful = [
        (not curing, item.heals.most if item.heals else 0, index)
        for index, item in enumerate(map(world.item, hero.gear))
        if (curing := any(plight in hero.plights for plight in item.cures))
        or (item.heals and hero.health < hero.max_health)
        if not (world.fighting and "slow" in item.tags)
    ]
    return [hero.gear[index] for *_, index in sorted(useful)]


def first_to_hand(turn: Turn, useful: list[Gear]) -> Gear | None:
    """To "bandage" a wound is to name the remedy."""
    said = turn.reading.words.lower()
    named = [gear for gear in useful if turn.item(gear).name.lower()[:6] in said]
    last = [ref.id for ref in turn.state.mentioned[:1] if _SOME_OF_IT.search(said)]
    return next(iter(named or [gear for gear in useful if gear.id in last] or useful), None)


def heal(turn: Turn) -> None:
    if named_foes(turn) or refs(turn.reading, Kind.PERSON) or _ANOTHERS.search(turn.reading.words):
        raise Refusal("no_patient")
    gear = carried_gear(turn)
    if gear is None:
        require_tool(turn)
        gear = first_to_hand(turn, remedies(turn))
    if gear and (turn.item(gear).heals or turn.item(gear).cures):
        treat(turn, gear)
    elif turn.hero.health >= turn.hero.max_health:
        raise Refusal("unhurt")
    else:
        raise Refusal("no_remedy", "fighting" if turn.fighting else "calm")


def treat(turn: Turn, gear: Gear) -> None:
    item = turn.item(gear)
    if turn.fighting and "slow" in item.tags:
        raise Refusal("too_slow", item=turn.name(gear))
    if gear not in remedies(turn):
        if Plight.POISONED in turn.hero.plights:
            raise Refusal("no_antidote", item=turn.name(gear))
        raise Refusal("unhurt")
    turn.tell("remedy", "slow" if "slow" in item.tags else "quick", item=turn.name(gear))
    dose(turn, gear)
    while not turn.fighting and EVERY_DOSE.search(turn.reading.words) and gear in remedies(turn):
        dose(turn, gear)


def dose(turn: Turn, gear: Gear) -> None:
    item = turn.item(gear)
    if item.heals and turn.hero.health < turn.hero.max_health:
        rolled = turn.roll(item.heals)
        changes.heal(turn, rolled.total, str(rolled) if item.heals.pools else "")
    for plight in item.cures:
        changes.relieve(turn, plight)
    changes.spend_use(turn, gear)
    if "slow" in item.tags:
        fronts.pass_time(turn, WAIT_MINUTES)


def rest(turn: Turn) -> None:
    if turn.hostiles or turn.state.threat:
        raise Refusal("no_rest")
    if appointed := _until_the_hour(turn):
        turn.reading = replace(turn.reading, minutes=appointed)
    if 0 < turn.reading.minutes < (SHORTEST_NIGHT if appointed else SHORTEST_REST):
        turn.tell("breather")
        fronts.pass_time(turn, turn.reading.minutes)
        return
    minutes = turn.rules.rest(turn)
    for plight in (Plight.POISONED, Plight.STUNNED, Plight.PRONE):
        changes.relieve(turn, plight)
    fronts.on_rest(turn)
    fronts.pass_time(turn, minutes)
    # A long halt is the GM's chance to bring in anything that is prowling nearby.
    turn.state.idle += 2 * ("safe" not in turn.scene.tags)


def _until_the_hour(turn: Turn) -> int:
    """Someone who has just missed ten o'clock does not mean tomorrow's."""
    times = turn.reading.until
    if any((turn.clock - time) % DAY < JUST_MISSED for time in times):
        raise Refusal("hour_gone", time=turn.time)
    turn.minutes *= not times  # or the hero would be a minute late
    return min(((time - turn.clock) % DAY for time in times), default=0)


def wait(turn: Turn) -> None:
    tense = turn.fighting or turn.state.threat
    appointed = 0 if tense else _until_the_hour(turn)
    turn.state.idle += not appointed  # or the GM might make the hero late
    if tense:
        turn.tell("wait", "tense")
        return
    expects = "alone" if _FOR_SOMEONE.search(turn.reading.words) and not turn.people else "calm"
    turn.tell("wait", "foes" if turn.hostiles else expects)
    fronts.pass_time(turn, appointed or turn.reading.minutes or WAIT_MINUTES)
