"""Second thoughts about a reading, from what only the game knows: who is here, and what for."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from solo import language
from solo.acts import authored, talking
from solo.acts.targets import gear_of
from solo.engine.definitions import Named
from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.engine.world import World
from solo.language.duration import minutes_in

SOCIAL = (Action.TALK, Action.PERSUADE, Action.GIVE)
QUESTION = re.compile(r"(who|what|where|when|why|how|which|whose)\b", re.IGNORECASE)
OPENERS = ("ask", "talk", "speak", "question", "call", "greet")
FIRST_PERSON = re.compile(r"\b(i|we)\b", re.IGNORECASE)
# Taking a seat must not cost a night and a ration.
ONLY_SITTING = re.compile(
    r"^(?!.*\b(rest|camp|recover)).*\b(sit|seat|chair|stool|bench|perch|lean)", re.IGNORECASE
)


def complete(world: World, reading: Reading, text: str) -> Reading:
    rivals = tuple(complete(world, rival, text) for rival in reading.rivals)
    targets = tuple(ref for ref in reading.targets if not _incidental(world, reading, ref))
    reading = replace(reading, words=text, rivals=rivals, targets=targets)
    if reading.authored and _only_resembles(world, reading):
        reading = replace(reading, authored=None)
    for rethink in () if reading.authored else RETHINKS:
        reading = rethink(world, reading) or reading
    if reading.action in (Action.REST, Action.WAIT):
        return replace(reading, minutes=minutes_in(text))
    if reading.action in SOCIAL and reading.missing_target and not reading.targets:
        reading = replace(reading, named=_match(reading.missing_target, world.scenario.people))
    if reading.sense in (Sense.BUY, Sense.ACCUSE):
        reading = replace(reading, named=_named_in(world, reading))
    if reading.action not in SOCIAL:
        return reading
    shown = [gear for ref in (reading.tool, *reading.targets) if (gear := gear_of(world, ref))]
    about = reading.topic or " ".join(world.item(gear).name for gear in shown)
    return replace(reading, subjects=_subjects(world, about))


def _incidental(world: World, reading: Reading, ref: Ref) -> bool:
    """The room in "search the room", and the hero's own shoulder put to a door."""
    if ref.kind is Kind.PLACE:
        return ref.id == world.state.scene and reading.action is not Action.GO
    return ref.kind is Kind.SELF and reading.action is Action.EXERT


def _only_resembles(world: World, reading: Reading) -> bool:
    """Sitting down is not the author's "sleep", and asking a question is not their "haggle"."""
    phrases = authored.in_reach(world)[reading.authored or ""].say
    if reading.sense is Sense.REST and ONLY_SITTING.search(reading.words):
        return not any(map(ONLY_SITTING.search, phrases))
    if reading.action is Action.GO and (reading.sense is Sense.BACK or _exit_names(world, reading)):
        return _leads_elsewhere(world, reading, phrases)
    if reading.action in (Action.MELEE, Action.RANGED) and _is_a_plain_attack(reading):
        return all(" with " in p or _match(p, world.things) for p in phrases)
    asking = reading.action is Action.TALK and QUESTION.match(reading.words)
    return bool(asking) and not any(
        QUESTION.match(p) or p.lower().startswith(OPENERS) for p in phrases
    )


def _exit_names(world: World, reading: Reading) -> list[str]:
    words = [ref.id for ref in reading.targets if ref.kind is Kind.EXIT]
    return [name for word in words for name in (word, *world.scene.exits[word].aliases)]


def _leads_elsewhere(world: World, reading: Reading, phrases: tuple[str, ...]) -> bool:
    """A line that plainly takes an exit is not a phrase about going somewhere else."""
    said = re.findall(r"\w+", reading.words.lower())
    said += [name.lower().split()[-1] for name in _exit_names(world, reading) if name]
    return not any(phrase.lower().split()[-1] in said for phrase in phrases if phrase)


def _is_a_plain_attack(reading: Reading) -> bool:
    """A jab at a foe is not the author's "hit him with a chair"."""
    bare = not reading.tool and not reading.missing_tool and " with " not in reading.words
    return bare and bool(reading.targets) and all(ref.kind is Kind.FOE for ref in reading.targets)


def _match(words: str, known: Mapping[str, Named]) -> str | None:
    return language.best_match(words, {id: (it.name, *it.aliases) for id, it in known.items()})


def _subjects(world: World, about: str) -> dict[str, str]:
    subjects = {}
    for person in world.people if about else ():
        topics = talking.open_topics(world, person).items()
        names = {id: (id.replace("_", " "), *topic.say) for id, topic in topics}
        if topic := language.best_match(about, names):
            subjects[person] = topic
    return subjects


def _named_in(world: World, reading: Reading) -> str | None:
    """The ware or suspect that the line names."""
    known: Mapping[str, Named] = world.scenario.people
    if reading.sense is Sense.BUY:
        known = {id: world.scenario.items[id] for id in world.scene.sells}
    # In "tell the sergeant that Mara did it", the one spoken to is not the one accused; in
    # "accuse Mara of killing Lisko", neither is the one in the topic.
    charged = reading.topic and not reading.missing_target and " of " in reading.words
    absent = None if charged else _match(f"{reading.missing_target} {reading.topic}", known)
    present = (ref.id for ref in reading.targets if ref.kind is Kind.PERSON and ref.id in known)
    return absent or next(present, None) or _match(reading.words, known)


def _as_remark(world: World, reading: Reading) -> Reading | None:
    """In company, a question or a line that is no act may have been said to them."""
    said = reading.words
    idle = reading.action is Action.NONE and reading.sense is not Sense.NEGATION
    # "Do I see a ring?" is for the GM, where "See anything last night?" is for a witness.
    asking = (
        reading.action is Action.STUDY
        and "?" in said
        and not FIRST_PERSON.search(said)
        and all(ref.kind is Kind.PERSON for ref in reading.targets)
    )
    if not (idle or asking) or world.fighting or not world.people:
        return None
    if _subjects(world, said) or (asking and reading.missing_target):
        return Reading(Action.TALK, Sense.ASK, topic=said, words=said)
    return None


def _as_purchase(world: World, reading: Reading) -> Reading | None:
    """In a shop, "I'll take the vest" is an offer to pay for it."""
    lying = any(ref.kind is Kind.ITEM for ref in reading.targets)
    if reading.sense is not Sense.TAKE or lying or not world.scene.sells:
        return None
    buying = Reading(Action.TAKE, Sense.BUY, words=reading.words)
    return buying if _named_in(world, buying) else None


def _as_theft(world: World, reading: Reading) -> Reading | None:
    """Taking what a foe still carries."""
    if reading.sense is not Sense.TAKE or not reading.missing_target:
        return None
    for foe in world.hostiles:
        if item := _match(reading.missing_target, {gear.id: world.item(gear) for gear in foe.gear}):
            mark = (Ref(Kind.FOE, foe.id),)
            return Reading(Action.SNEAK, Sense.STEAL, targets=mark, named=item, words=reading.words)
    return None


def _as_demand(world: World, reading: Reading) -> Reading | None:
    """In a fight, "Drop it!" and "Yield, Captain" are what the hero says, not what they do."""
    foes = tuple(ref for ref in reading.targets if ref.kind is Kind.FOE)
    shouted = foes or len(reading.words.split()) > 3
    ordered = reading.sense is Sense.SURRENDER and shouted and " to " not in reading.words
    if not world.fighting or FIRST_PERSON.match(reading.words):
        return None
    if ordered or (reading.sense is Sense.DROP and foes):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=foes, words=reading.words)
    return None


def _as_taking_a_seat(world: World, reading: Reading) -> Reading | None:
    if reading.sense is Sense.REST and ONLY_SITTING.search(said := reading.words):
        return None if minutes_in(said) else Reading(Action.USE, Sense.GESTURE, words=said)
    return None


RETHINKS = (_as_remark, _as_purchase, _as_theft, _as_demand, _as_taking_a_seat)
