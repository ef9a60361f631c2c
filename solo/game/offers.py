"""Lines that put a thing under someone's eyes without a verb of giving, or ask for one."""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored
from solo.acts.targets import refs, strangers
from solo.engine.reading import Action, Kind, Reading, Scope, Sense
from solo.engine.world import World

_HANDING = re.compile(
    r"\b(here(?:'s| is| are| you go| you are|,)|brought (?:you|back|this|your)"
    r"|belongs? to (?:you|your)|(?:is|are|it's) (?:yours|for you)"
    r"|(?:got|found|have) your|(?:take|have) this)",
    re.IGNORECASE,
)
_SHOWING = re.compile(
    r"\b(?:look at|recogni[sz]e|seen|make of|found|explain|know|what(?:'s| is)) th(?:is|ese)\b",
    re.IGNORECASE,
)
_ASKING_LEAVE = re.compile(
    r"\b(?:(?:(?:mind|right|okay|ok) if|may|might|can|could) (?:i|we) (?:just |please )?"
    r"(?:borrow|take|have|grab|pinch|keep)|lend (?:me|us)|you spare(?: me)?) (?P<what>[^?.!]+)",
    re.IGNORECASE,
)
_SPEECH = (Action.TALK, Action.PERSUADE)


def as_offer(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """The gift or showing in "here is your ring" and "I take out the ring", if it would matter."""
    if reading.sense is not Sense.EQUIP and not reading.topic:
        return None
    chat = authored.in_reach(world)[reading.authored].say[0] if reading.authored else "talk to"
    if not chat.lower().startswith("talk to") or not (strangers(world) or world.place.foes):
        return None
    if reading.sense is Sense.EQUIP:
        verb, ids = "show", [ref.id for ref in refs(reading, Kind.CARRIED)]
    elif reading.action in (Action.TALK, Action.PERSUADE) and _HANDING.search(reading.topic):
        verb, ids = "give", spoken_of(world, reading.topic)
    elif reading.action is Action.TALK and _SHOWING.search(reading.topic):
        verb, ids = "show", spoken_of(world, reading.topic)
    else:
        return None
    for id in ids[:1]:
        item = world.scenario.items[id]
        if reading.sense is Sense.EQUIP and (item.use or world.rules.arms(item)):
            return None
        offer, _ = language.read_first(f"{verb} my {item.name}", scope)
        wanted = any(id in world.scenario.people[who].wants for who in world.people)
        answered = reading.sense is Sense.EQUIP and any(offer.subjects.values())
        if offer.sure and offer.action is Action.GIVE and (offer.authored or wanted or answered):
            return replace(offer, words=reading.words, mended=reading.mended)
    return None


def as_borrowing(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """To ask leave to take what is lying here is to take it."""
    asked = _ASKING_LEAVE.search(reading.topic) if reading.action in _SPEECH else None
    if asked is None or not world.place.items or world.hostiles:
        return None
    taking, _ = language.read_first(f"take {asked['what']}", scope)
    lying = taking.sure and taking.targets and all(t.kind is Kind.ITEM for t in taking.targets)
    return (
        replace(taking, mended=reading.mended)
        if lying and asked.end() >= len(reading.topic.rstrip("?. "))
        else None
    )


def spoken_of(world: World, speech: str) -> list[str]:
    """The carried items that these words name."""
    return [
        gear.id
        for gear in world.hero.gear
        for item in [world.item(gear)]
        for name in (item.name, item.name.rpartition(" ")[2], *item.aliases)
        if re.search(rf"\b{re.escape(name)}\b", speech, re.IGNORECASE)
    ]
