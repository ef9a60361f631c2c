"""The acts that a bot can choose, as readings. Each has the line that a player would type."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from solo.acts import authored, talking
from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.engine.world import World


class Step(Struct, frozen=True):
    line: str
    # None leaves the line to the parser, which is slower.
    reading: Reading | None = None


@cache
def plain(line: str, action: Action, sense: Sense) -> Step:
    return Step(line, Reading(action, sense))


@cache
def aimed(verb: str, name: str, action: Action, sense: Sense, kind: Kind, id: str) -> Step:
    return Step(f"{verb} {name}", Reading(action, sense, targets=(Ref(kind, id),)))


ATTACK = plain("attack", Action.MELEE, Sense.ATTACK)
DODGE = plain("dodge", Action.EVADE, Sense.DODGE)
FLEE = plain("run away", Action.FLEE, Sense.FLEE)
STAND = plain("get up", Action.EVADE, Sense.STAND)
STRUGGLE = plain("break free", Action.EXERT, Sense.STRUGGLE)
HEAL = plain("treat my wounds", Action.HEAL, Sense.HEAL)
RELOAD = plain("reload", Action.USE, Sense.RELOAD)
SEARCH = plain("search", Action.STUDY, Sense.SEARCH)
WAIT = plain("wait", Action.WAIT, Sense.WAIT)
REST = Step("sleep for the night", Reading(Action.REST, Sense.SLEEP, minutes=480))
BRAWL = (
    plain("punch", Action.MELEE, Sense.PUNCH),
    plain("shoot", Action.RANGED, Sense.SHOOT),
    plain("trip them", Action.MELEE, Sense.TRIP),
    plain("shove them", Action.MELEE, Sense.SHOVE),
    plain("disarm them", Action.MELEE, Sense.DISARM),
    plain("defend", Action.DEFEND, Sense.GUARD),
    plain("take cover", Action.EVADE, Sense.COVER),
    plain("back away", Action.GO, Sense.WITHDRAW),
    plain("hide", Action.SNEAK, Sense.HIDE),
    plain("threaten them", Action.PERSUADE, Sense.THREATEN),
)


@cache
def go(word: str) -> Step:
    return aimed("go", word, Action.GO, Sense.GO, Kind.EXIT, word)


def break_in(word: str, picking: bool) -> Step:
    if picking:
        return aimed("pick the lock", word, Action.SNEAK, Sense.PICK_LOCK, Kind.EXIT, word)
    return aimed("force the way", word, Action.EXERT, Sense.FORCE, Kind.EXIT, word)


def take(world: World, id: str) -> Step:
    return _take(world.scenario.items[id].name, id)


@cache
def _take(name: str, id: str) -> Step:
    return aimed("take the", name, Action.TAKE, Sense.TAKE, Kind.ITEM, id)


def use(world: World, id: str) -> Step:
    return aimed("use the", world.scenario.items[id].name, Action.USE, Sense.USE, Kind.CARRIED, id)


def buy(world: World, id: str) -> Step:
    return Step(f"buy {world.scenario.items[id].name}", Reading(Action.TAKE, Sense.BUY, named=id))


def accuse(world: World, id: str) -> Step:
    line = f"accuse {world.scenario.people[id].name}"
    return Step(line, Reading(Action.PERSUADE, Sense.ACCUSE, named=id))


def persuade(world: World, id: str) -> Step:
    name = world.scenario.people[id].name
    return aimed("persuade", name, Action.PERSUADE, Sense.CONVINCE, Kind.PERSON, id)


@cache
def deed(key: str, phrase: str) -> Step:
    return Step(phrase, Reading(Action.USE, Sense.USE, authored=key))


def deeds(world: World) -> Iterator[tuple[str, Step]]:
    for key, action in authored.in_reach(world).items():
        if authored.available(world, key, action):
            yield key, deed(key, action.say[0])


def conversation(world: World, id: str, small_talk: bool = True) -> Iterator[Step]:
    """A greeting, gifts that are wanted, and each topic not yet told."""
    person, known, to = world.scenario.people[id], world.acquaintance(id), (Ref(Kind.PERSON, id),)
    if not known.met:
        yield aimed("greet", person.name, Action.TALK, Sense.GREET, Kind.PERSON, id)
    for gear in world.hero.gear:
        if gear.id in person.wants:
            gift = Reading(Action.GIVE, Sense.GIVE, targets=to, tool=Ref(Kind.CARRIED, gear.id))
            yield Step(f"give the {world.item(gear).name} to {person.name}", gift)
    for topic, words in talking.plain_topics(world, id).items():
        if topic not in known.told and (small_talk or person.topics[topic].do):
            asking = Reading(Action.TALK, Sense.ASK, targets=to, topic=words, subjects={id: topic})
            yield Step(f"ask {person.name} about {words}", asking)
