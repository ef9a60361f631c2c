"""Improvisation: rulings on the tricks and feats that no author scripted."""

from msgspec.structs import replace

from solo.acts import handling, locks, looking, moving
from solo.acts.attempt import answer_threat, attempt, familiarity
from solo.acts.defending import dodge, require_footing, rise_in_passing, slip_threat, struggle
from solo.acts.targets import (
    any_prop,
    chosen_foes,
    gear_of,
    likeliest_foe,
    name_for,
    named_foes,
    prop_of,
    refs,
    require_present,
    require_tool,
    thing_of,
    things_with,
)
from solo.engine.definitions import Thing
from solo.engine.dice import D4, D6, D8, D10, Dice
from solo.engine.events import Modifier
from solo.engine.names import listed
from solo.engine.reading import Action, Gist, Kind, Sense
from solo.engine.state import Foe, Gear
from solo.engine.terms import NEAR, Hindrance, Plight, Stance
from solo.engine.turn import Refusal, Turn
from solo.gm import changes, foes
from solo.gm.nature import traits
from solo.gm.scenery import GUESSED

# Damage by severity: bruises, blood, broken bones, enough to kill a common person.
SEVERITY = {"deep": D10, "heavy": D8, "hot": D6, "sharp": D6, "flammable": D6}
TRICKS = {
    Sense.TRIP: ("dex", Hindrance.PRONE),
    Sense.SHOVE: ("str", Hindrance.PRONE),
    Sense.GRAPPLE: ("str", Hindrance.PINNED),
    Sense.BLIND: ("dex", Hindrance.BLINDED),
    Sense.DISTRACT: ("int", Hindrance.DISTRACTED),
}
TRICK_TURNS = 2
MOST_PROPS = 3
TOPPLING = ("heavy", "hot", "loose")


def severity(thing: Thing) -> Dice:
    return next((dice for tag, dice in SEVERITY.items() if tag in thing.tags), D4)


def close_with(turn: Turn, foe: Foe) -> bool:
    """Whoever declares a blow from one stride off runs in with it."""
    if unseen := foe.stance is Stance.UNAWARE:
        turn.tell("stalk", foe=turn.name(foe))
    return moving.charge(turn, foe) or (not unseen and foes.close(foe))


def _try_on(turn: Turn, foe: Foe, stat: str, *, bodily: bool) -> bool:
    modifiers = familiarity(turn, f"{turn.reading.sense}:{foe.id}")
    if bodily and "large" in traits(turn, foe):
        modifiers += (Modifier("its size", -1),)
    if foe.stance is Stance.UNAWARE:
        modifiers += (Modifier("surprise", 1),)
    answer_threat(turn, foe)
    worked = attempt(turn, stat, foe, modifiers=modifiers)
    turn.evaded |= worked
    return worked


def _opponent(turn: Turn, *, bodily: bool, may_close: bool = False) -> Foe:
    foe = chosen_foes(turn)[0]
    if not foe.hostile:
        raise Refusal("not_fighting", foe=turn.name(foe))
    if not (foes.close(foe) or may_close) and (bodily or foe.yards > NEAR):
        raise Refusal("out_of_reach", foe=turn.name(foe))
    if bodily and (foes.impervious(turn, foe) or "huge" in turn.enemy(foe).tags):
        raise Refusal("too_mighty", foe=turn.name(foe))
    return foe


def trick(turn: Turn) -> None:
    """Trip, shove, grapple, blind or distract."""
    sense = turn.reading.sense
    bodily = sense in (Sense.TRIP, Sense.SHOVE, Sense.GRAPPLE)
    caught = not turn.hero.plights.keys().isdisjoint((Plight.HELD, Plight.CORNERED))
    if sense is Sense.SHOVE and caught and not refs(turn.reading, Kind.THING):
        struggle(turn)
        return
    if sense is Sense.DISTRACT and turn.hostiles:
        turn.reading = replace(turn.reading, missing_target="")  # a jibe may name anyone
    foe = _opponent(turn, bodily=bodily, may_close=bodily or sense is Sense.DISTRACT)
    stat, hindrance = TRICKS[sense]
    if bodily and named_foes(turn)[1:]:
        turn.tell("several", "trick", foe=turn.name(foe))
    if sense in (Sense.BLIND, Sense.DISTRACT) and "mindless" in traits(turn, foe):
        raise Refusal("mindless", foe=turn.name(foe))
    hazard = any_prop(turn) if sense in (Sense.SHOVE, Sense.TRIP) else None
    rise_in_passing(turn)
    if bodily and not foes.close(foe) and not close_with(turn, foe):
        return
    if not _try_on(turn, foe, stat, bodily=bodily):
        return
    if hazard:
        turn.tell("shove_into", foe=turn.name(foe), thing=turn.name(hazard[1]))
        foes.release(turn, foe)
        turn.rules.hurt_foes(turn, [foe], severity(hazard[1]))
    elif (means := turn.reading.about) and sense in (Sense.TRIP, Sense.GRAPPLE, Sense.BLIND):
        turn.tell("entangle", sense, foe=turn.name(foe), thing=name_for(turn, means))
    else:
        turn.tell(f"trick.{sense}", *sorted(traits(turn, foe)), foe=turn.name(foe))
    if foe.standing:
        foes.hinder(turn, foe, hindrance, TRICK_TURNS)
        if sense is Sense.SHOVE and not hazard:
            foe.yards = turn.rules.stride(turn, foe.yards, closing=False)
    if sense is not Sense.DISTRACT:
        foes.notice(turn)


def disarm(turn: Turn) -> None:
    foe = _opponent(turn, bodily=True, may_close=True)
    require_armed(turn, foe)
    if (foes.close(foe) or close_with(turn, foe)) and _try_on(turn, foe, "dex", bodily=True):
        knock_away(turn, foe, "trick.disarm")
        foes.notice(turn)


def _arms(turn: Turn, foe: Foe) -> list[Gear]:
    return [gear for gear in foe.gear if turn.rules.arms(turn.item(gear))]


def require_armed(turn: Turn, foe: Foe) -> None:
    unarmed = not _arms(turn, foe) and (turn.rules.rounds or "person" not in traits(turn, foe))
    if foe.disarmed or unarmed:
        raise Refusal("no_weapon_to_take", foe=turn.name(foe))


def knock_away(turn: Turn, foe: Foe, rule: str) -> None:
    arms = _arms(turn, foe)
    turn.tell(rule, foe=turn.name(foe), item=foes.attack_name(turn, foe) or "weapon")
    foe.disarmed = True
    foe.gear = [gear for gear in foe.gear if gear not in arms]
    turn.place.items += arms
    turn.changed("foe", foe.id, 1, f"{turn.name(foe).text} disarmed")


def _victims(turn: Turn) -> list[Foe]:
    """Those named, or else whoever is close enough to be caught."""
    caught = [foe for foe in named_foes(turn) if foe.standing and foe.yards <= NEAR]
    caught = caught or [foe for foe in turn.hostiles if foes.close(foe)]
    caught = caught or [foe for foe in turn.alert_foes if foe.yards <= NEAR]
    return [foe for foe in caught if not foes.impervious(turn, foe)][:3]


def _wreck(turn: Turn, id: str, thing: Thing, rule: str, stat: str) -> None:
    """Use up a piece of scenery, on any foes that are in its way."""
    victims, meant = _victims(turn), named_foes(turn)
    if meant and not victims and all(foe.yards > NEAR for foe in meant):
        raise Refusal("too_far_to_catch", foe=foes.group_name(turn, meant))
    if turn.hostiles:
        answer_threat(turn, *victims)
        stat = "dex" if turn.reading.action is Action.RANGED else stat
        if not attempt(turn, stat, victims[0] if victims else likeliest_foe(turn)):
            return
    crash(turn, id, thing, rule)


def crash(turn: Turn, id: str, thing: Thing, rule: str = "topple") -> None:
    turn.place.wrecked.append(id)
    if victims := _victims(turn):
        turn.evaded = True
        fiery = ["hot"] * ("hot" in thing.tags)
        if rule == "topple" and not _falls(turn, thing):
            rule = "unleash"
        turn.tell(rule, "onto", *fiery, thing=turn.name(thing), foe=foes.group_name(turn, victims))
        turn.rules.hurt_foes(turn, victims, severity(thing))
        for foe in victims:
            if foe.standing:
                foes.hinder(turn, foe, Hindrance.DISTRACTED if fiery else Hindrance.PRONE)
    else:
        turn.tell(rule, "alone", thing=turn.name(thing))
        if spared := named_foes(turn) or turn.alert_foes:
            proof = all(foes.impervious(turn, foe) for foe in spared)
            turn.tell("unscathed", "proof" if proof else "far", foe=foes.group_name(turn, spared))
    foes.noise(turn)


def _falls(turn: Turn, thing: Thing) -> bool:
    """A brazier goes over, where a steam valve is only turned on someone."""
    return turn.reading.sense is Sense.TOPPLE or thing.tags.any("heavy", "loose")


def _wreckable(turn: Turn, thing: Thing, *tags: str) -> bool:
    pointless = GUESSED in thing.tags and not turn.hostiles
    return thing.tags.any(*tags) and "fixed" not in thing.tags and not pointless


def _try_to_wreck(turn: Turn, tags: tuple[str, ...], rule: str, stat: str) -> None:
    """Wreck the thing named if it has one of these tags, or else say what comes of trying."""
    named = prop_of(turn)
    if named and named[0] in turn.place.wrecked:
        raise Refusal("wrecked_already", thing=turn.name(named[1]))
    # To move a table in peace is not to overturn it.
    shifting = turn.reading.sense is Sense.HEAVE and not turn.hostiles
    props = refs(turn.reading, Kind.THING, Kind.SCENERY, Kind.ITEM, Kind.CARRIED, Kind.EXIT)
    if (
        not turn.hostiles
        and thing_of(turn)
        and rule != "burn"
        and looking.unsearched(turn, thing_of(turn))
    ):
        looking.search(turn)
    elif named and _wreckable(turn, named[1], *tags) and not shifting:
        _wreck(turn, *named, rule, stat)
    elif props:
        handling.answer(turn, props[0])
    else:
        require_present(turn)
        raise Refusal("needs_an_object")


def _list_props(turn: Turn) -> None:
    turn.free = True
    for use, tags in (("topple", TOPPLING), ("hazard", ("deep", "sharp")), ("cover", ("cover",))):
        if found := things_with(turn, *tags):
            names = [turn.name(thing).the for _, thing in found[:MOST_PROPS]]
            turn.tell("props", use, things=listed(names, "or"))
    turn.tell("props", "any")


def topple(turn: Turn) -> None:
    if turn.reading.gist is Gist.HELP:
        _list_props(turn)
        return
    rise_in_passing(turn)
    prop = any_prop(turn) if named_foes(turn) else None
    if named_foes(turn) and not prop:
        require_tool(turn)
        turn.reading = replace(turn.reading, sense=Sense.TRIP)
        trick(turn)
    elif prop and is_loose(turn, *prop):
        _wreck(turn, *prop, "topple", "str")
    else:
        _knock_over(turn)


def is_loose(turn: Turn, id: str, thing: Thing) -> bool:
    """Whether it can be brought down on a foe: what the author says so of, or never listed."""
    falls = thing.tags.any(*TOPPLING) or id not in turn.things
    return falls and id not in turn.place.wrecked and not thing.tags.any("fixed", "deep")


def _knock_over(turn: Turn) -> None:
    named = prop_of(turn)
    fixed = named is not None and (named[0] in turn.place.wrecked or "fixed" in named[1].tags)
    if fixed or (named and _wreckable(turn, named[1], *TOPPLING)) or not divert(turn):
        _try_to_wreck(turn, TOPPLING, "topple", "str")


def divert(turn: Turn) -> bool:
    """In a fight, any scenery at all can be turned against a foe, if only to distract it."""
    props = refs(turn.reading, Kind.THING, Kind.SCENERY)
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    if not (props and foe and foe.stance is Stance.ALERT and foe.yards <= NEAR):
        return False
    if _try_on(turn, foe, "dex", bodily=False):
        turn.tell("diversion", thing=name_for(turn, props[0]), foe=turn.name(foe))
        foes.hinder(turn, foe, Hindrance.DISTRACTED, TRICK_TURNS)
    return True


def strike_object(turn: Turn) -> None:
    """Force, break or cut something that does not fight back."""
    named = prop_of(turn)
    if named and _wreckable(turn, named[1], "fragile") and named[0] not in turn.place.wrecked:
        _wreck(turn, *named, "smash", "str")
    elif word := locks.named_exit(turn):
        locks.break_through(turn, word)
    else:
        _knock_over(turn)


def burn(turn: Turn) -> None:
    target = turn.reading.target
    if (gear := gear_of(turn, target)) and turn.item(gear).tags.any("fire", "light"):
        turn.free = True
        turn.tell("alight", item=turn.name(gear))
        return
    if target and handling.nature_of(handling.called(turn, target)) in ("fire", "light"):
        handling.answer(turn, target)
        return
    if turn.reading.missing_target and not target:
        own = " my " in turn.reading.words or " a " in turn.reading.words
        raise Refusal("not_carried" if own else "absent", what=turn.reading.missing_target)
    flame = turn.carried_with("fire") or things_with(turn, "hot", "fire")
    if not flame:
        raise Refusal("no_fire")
    if named_foes(turn) and not (prop_of(turn) and things_with(turn, "flammable")):
        foe = _opponent(turn, bodily=True, may_close=True)
        if not (foes.close(foe) or close_with(turn, foe)):
            return
        if _try_on(turn, foe, "dex", bodily=False):
            turn.tell("scorch", foe=turn.name(foe))
            turn.rules.hurt_foes(turn, [foe], D8 if "flammable" in turn.enemy(foe).tags else D4)
            foes.notice(turn)
    else:
        _try_to_wreck(turn, ("flammable",), "burn", "dex")


def climb(turn: Turn) -> None:
    """Climb, jump or swim: by an exit if one is meant, else for position."""
    reading = turn.reading
    if refs(reading, Kind.EXIT, Kind.PLACE):
        moving.go(turn)
        return
    named = prop_of(turn)
    perch = named if reading.target else next(iter(things_with(turn, "climbable")), None)
    # In a fight, any furniture is high ground.
    low = perch and turn.fighting and handling.nature_of(turn.name(perch[1])) == "furniture"
    if not (perch and (low or "climbable" in perch[1].tags)):
        vertical = [word for word in turn.exits if word in ("up", "down")]
        if word := locks.named_exit(turn) if reading.target else None:
            moving.leave(turn, word)
        elif named_foes(turn):
            turn.reading = replace(reading, action=Action.MELEE, sense=Sense.GRAPPLE)
            trick(turn)
        elif vertical and reading.sense is Sense.CLIMB and not named:
            moving.leave(turn, moving.choose_exit(turn, vertical))
        elif turn.fighting:
            turn.reading = replace(reading, action=Action.EVADE, sense=Sense.DODGE)
            dodge(turn)
        elif props := refs(reading, Kind.THING, Kind.SCENERY):
            handling.answer(turn, props[0])
        else:
            require_present(turn)
            raise Refusal("nowhere_to", reading.sense)
        return
    require_footing(turn)
    if not turn.hostiles and reading.target and not reading.retold.startswith("climb"):
        handling.answer(turn, reading.target)
    elif not turn.hostiles:
        turn.tell("climb", "alone", thing=turn.name(perch[1]))
    elif attempt(turn, "str", likeliest_foe(turn), modifiers=familiarity(turn, perch[0])):
        slip_threat(turn)
        turn.tell("climb", "foes", thing=turn.name(perch[1]))
        for foe in turn.hostiles:
            foe.yards = max(foe.yards, NEAR)
        changes.take_forward(turn, "high ground", 1)


def exert(turn: Turn) -> None:
    if Plight.HELD in turn.hero.plights:
        struggle(turn)
    elif turn.reading.retold and any(not foe.hostile for foe in named_foes(turn)):
        turn.free = True
        turn.tell("deed", deed=turn.reading.retold)
    elif named_foes(turn) and not prop_of(turn):
        turn.reading = replace(turn.reading, sense=Sense.SHOVE)
        trick(turn)
    elif turn.reading.sense is Sense.DIG and not prop_of(turn):
        raise Refusal("nothing_to_dig")
    else:
        strike_object(turn)
