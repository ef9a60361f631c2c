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
_BARTER = re.compile(r"(?:I |we )?(?:offer|trade|swap) (?P<offered>.+?) for \w", re.IGNORECASE)
_WEARING = re.compile(r"\b(on|wear|don|equip|wield|sling)\b", re.IGNORECASE)
_TAKING = r"(?:just |please )?(?:borrow|take|have|grab|pinch|keep)"
_ASKING_LEAVE = re.compile(
    rf"\b(?:(?:(?:mind|right|okay|ok) if|may|might|can|could) (?:i|we) {_TAKING}"
    rf"|(?:(?:right|okay|ok|fine) to|(?:i|we)(?:['’]ll| will| shall|['’]d like to)) {_TAKING}"
    r"|(?:lend|loan) (?:me|us)|you spare(?: me)?|(?:i|we) could (?:do with|use)|won['’]t miss)"
    r" (?P<what>[^?.!]+?)(?= if\b|,? (?:will|would) you|[?.!]|$)"
    r"|^(?P<kept>(?:the|that|this) [\w ]+?)(?:['’]s| is| are)? (?:coming|comes?) with (?:me|us)",
    re.IGNORECASE,
)
_AS_WELL = re.compile(r"^(?:oh,? )?and (?P<what>(?:the|that|your) [^?.!,]+)", re.IGNORECASE)
_ALL_OF_IT = re.compile(r"(?:all )?(?:of )?(?:these|those|the lot)(?: things)?$", re.IGNORECASE)
_SPEECH = (Action.TALK, Action.PERSUADE)


def as_offer(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """The gift or showing in "here is your ring" and "I take out the ring", if it would matter."""
    if reading.sense is not Sense.EQUIP and not reading.topic:
        return None
    chat = authored.in_reach(world)[reading.authored].say[0] if reading.authored else "talk to"
    if not chat.lower().startswith("talk to") or not (strangers(world) or world.place.foes):
        return None
    if reading.sense is Sense.EQUIP:
        if _WEARING.search(reading.words):
            return None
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
            if any(reading.subjects.values()) and is_untimely(world, offer):
                return None
            return replace(offer, words=reading.words, mended=reading.mended)
    return None


def as_barter(world: World, reading: Reading, scope: Scope) -> Reading | None:
    """What is offered matters more than what is asked in return, if the author has a use for it."""
    terms = _BARTER.match(reading.words)
    if not terms or (reading.authored or "").startswith("item:"):
        return None
    for id in spoken_of(world, terms["offered"])[:1]:
        offer, _ = language.read_first(
            f"promise to trade my {world.scenario.items[id].name}", scope
        )
        key = offer.authored or ""
        if key.startswith(f"item:{id}:") and authored.on_offer(world, key):
            return replace(offer, words=reading.words, mended=reading.mended)
    return None


def is_untimely(world: World, reading: Reading) -> bool:
    """Whether it reaches an item's own action, and that cannot be done here."""
    key = reading.authored or ""
    return key.startswith("item:") and not authored.on_offer(world, key)


def as_borrowing(world: World, reading: Reading, scope: Scope) -> tuple[Reading, list[str]] | None:
    """To ask leave to take what is lying here is to take it. A further question is still put."""
    target, words = reading.target, reading.words
    of_people = reading.action is Action.TAKE and target and target.kind is Kind.PERSON
    if not (world.place.items and (reading.action in _SPEECH or of_people)) or world.hostiles:
        return None
    just_took = any(ref.kind is Kind.CARRIED for ref in world.state.mentioned[:1])
    asked = _ASKING_LEAVE.search(words) or (_AS_WELL.match(words) if just_took else None)
    if asked is None or "?" in words[: asked.start()]:
        return None
    what = _ALL_OF_IT.sub("everything", asked["what"] or asked["kept"])
    what = re.sub(r"\byour\b", "the", what)
    if reading.authored and what.lower().startswith(("it", "that", "this", "one")):
        return None  # "I'll take it" may be said of a job
    rest = re.split(r"(?<=[?.!])\s+", words[asked.end() :], maxsplit=1)[1:]
    for things in dict.fromkeys((what, what.rpartition(",")[0] or what)):
        taking, _ = language.read_first(f"take {things}", scope)
        lying = taking.targets and all(ref.kind is Kind.ITEM for ref in taking.targets)
        if lying and taking.sure and taking.action is Action.TAKE:
            more = [text for text in rest if "?" in text or _AS_WELL.match(text)]
            return replace(taking, mended=reading.mended), more
    return None


def spoken_of(world: World, speech: str) -> list[str]:
    """The carried items that these words name."""
    return [
        gear.id
        for gear in world.hero.gear
        for item in [world.item(gear)]
        for name in (item.name, item.name.rpartition(" ")[2], *item.aliases)
        if re.search(rf"\b{re.escape(name)}\b", speech, re.IGNORECASE)
    ]
