"""Hiding, creeping and stealing."""

import re

from solo.acts import belongings, defending, handling, moving
from solo.acts.attempt import attempt, familiarity
from solo.acts.defending import require_footing, take_cover
from solo.acts.stunts import close_with
from solo.acts.targets import (
    chosen_person,
    likeliest_foe,
    named_foes,
    refs,
    strangers,
    thing_of,
    things_with,
)
from solo.engine.events import Modifier
from solo.engine.reading import Kind
from solo.engine.state import Foe
from solo.engine.terms import NEAR, Stance
from solo.engine.turn import Refusal, Turn
from solo.gm import changes, foes

_ELSEWHERE = ("past", "by", "out", "away", "off", "onward", "through")


def hide(turn: Turn) -> None:
    require_footing(turn)
    watchers = turn.alert_foes
    if not watchers:
        threat = turn.state.threat
        props = [] if threat or turn.hostiles else refs(turn.reading, Kind.THING, Kind.SCENERY)
        if props and handling.nature_of(handling.called(turn, props[0])) not in ("mark", "ground"):
            handling.answer(turn, props[0])
            return
        if threat and not attempt(turn, "dex", likeliest_foe(turn)):
            return
        turn.threat_answered = True
        turn.tell("lie_low", "foes" if turn.hostiles else "threat" if threat else "alone")
        turn.state.idle += not threat
        return
    shelter = (
        thing_of(turn)
        or refs(turn.reading, Kind.SCENERY)
        or things_with(turn, "cover")
        or turn.scene.tags.any("dark", "crowded")
    )
    staring = [foe for foe in watchers if foe.able and (foes.close(foe) or not shelter)]
    if staring and "dark" not in turn.scene.tags:
        if refs(turn.reading, Kind.THING, Kind.SCENERY):
            take_cover(turn)  # in plain sight, it is still something to be behind
            return
        raise Refusal("nowhere_to_hide", "close" if shelter else "bare", foe=turn.name(staring[0]))
    if attempt(turn, "dex", watchers[0], modifiers=familiarity(turn, "hide")):
        turn.state.threat = None
        turn.tell("hide", foe=foes.group_name(turn, watchers))
        for foe in watchers:
            foe.stance = Stance.UNAWARE
        turn.changed("condition", "hidden", 1, "Hidden")


_ON = frozenset({"through", "on", "ahead", "onward", "in", "inside"})


def creep(turn: Turn) -> None:
    reading = turn.reading
    said = set(re.findall(r"[a-z]+", reading.words.lower()))
    distant = [foe for foe in named_foes(turn) or turn.hostiles if not foes.close(foe)]
    returns = said & {"out", "way"} or not (turn.hostiles or reading.target)
    if refs(reading, Kind.EXIT, Kind.PLACE):
        moving.go(turn)
    elif "back" in said and returns and (way := moving.way_back(turn)):
        moving.leave(turn, way)
    elif turn.fighting and said.isdisjoint(("past", "by")):
        hide(turn)
    elif distant and said.isdisjoint(_ELSEWHERE):
        moving.approach(turn)
    elif mark := _stalked(turn, said):
        turn.free = True
        turn.tell("creep_up", foe=turn.name(mark))
    elif reading.target and not (turn.hostiles and (named_foes(turn) or said & {*_ELSEWHERE})):
        moving.step_over(turn, reading.target)
    elif onward := [word for word in turn.exits if word != moving.way_back(turn)]:
        meant = [word for word in moving.likely_exits(turn) if word in onward] if said & _ON else []
        moving.leave(turn, moving.choose_exit(turn, meant or onward))
    else:
        hide(turn)


def _stalked(turn: Turn, said: set[str]) -> Foe | None:
    """The foe that is crept up on, when there is no ground left to cover."""
    meant = named_foes(turn) or not said.isdisjoint(("closer", "nearer", "behind"))
    if not (meant and turn.hostiles and said.isdisjoint(_ELSEWHERE)):
        return None
    return next(iter(named_foes(turn)), None) or likeliest_foe(turn)


def steal(turn: Turn) -> None:
    if refs(turn.reading, Kind.ITEM):
        belongings.take(turn)
        return
    people = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    if not (people or turn.place.foes or turn.reading.targets or turn.reading.missing_target):
        people = [person] if strangers(turn) and (person := chosen_person(turn)) else []
    if people:
        _pick_pocket(turn, people[0])
        return
    marks = named_foes(turn) or [foe for foe in turn.place.foes if foe.standing and foe.gear]
    if not marks or not marks[0].gear:
        raise Refusal("nothing_to_steal")
    mark = marks[0]
    if not foes.close(mark) and not (mark.hostile and mark.yards <= NEAR):
        raise Refusal("out_of_reach", foe=turn.name(mark))
    if not (foes.close(mark) or close_with(turn, mark)):
        return
    defending.dodge_in_passing(turn)
    watched = (Modifier("watched", -2),) if mark.able else ()
    if attempt(turn, "dex", mark, modifiers=watched):
        wanted = [gear for gear in mark.gear if gear.id == turn.reading.named] or mark.gear
        loot = min(wanted, key=lambda gear: bool(turn.rules.arms(turn.item(gear))))
        changes.discard(mark.gear, loot)
        turn.tell("steal", foe=turn.name(mark), item=turn.name(loot))
        belongings.acquire(turn, loot)


def _pick_pocket(turn: Turn, person_id: str) -> None:
    key, name = f"robbed:{person_id}", turn.name(turn.scenario.people[person_id])
    if key in turn.state.tally:
        raise Refusal("nothing_to_steal")
    if attempt(turn, "dex", modifiers=familiarity(turn, key)):
        turn.count(key)
        turn.tell("pick_pocket", person=name)
        changes.pay(turn, -1 - turn.state.gm.below(6))
