"""What the parser is told about the scene, and what is added to its readings."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from solo import language
from solo.acts import authored, talking
from solo.acts.targets import gear_of
from solo.engine.definitions import Named
from solo.engine.reading import Action, Kind, Noun, Reading, Scope, Sense
from solo.engine.state import Foe, Gear
from solo.engine.world import World
from solo.language.duration import minutes_in

FIRST_PERSON = re.compile(r"\b(i|we)\b", re.IGNORECASE)
# Taking a seat must not cost a night and a ration.
ONLY_SITTING = re.compile(r"^(?!.*\b(rest|camp|recover)).*\b(sit|seat|chair|lean)", re.IGNORECASE)
SOCIAL = (Action.TALK, Action.PERSUADE, Action.GIVE)


def read_line(world: World, line: str) -> tuple[Reading, list[str]]:
    """The line's first act, and the text of any that follow, to be read when their time comes."""
    scope = scope_of(world)
    first, *later = language.read(line, scope)
    texts = language.split(line, scope) if later else [line]
    return complete(world, first, texts[0]), texts[1:]


def complete(world: World, reading: Reading, text: str) -> Reading:
    """Add what only the game knows: topics, wares, suspects and lengths of time."""
    rivals = tuple(complete(world, rival, text) for rival in reading.rivals)
    reading = replace(reading, words=text, rivals=rivals)
    if reading.action in (Action.REST, Action.WAIT):
        minutes = minutes_in(text)
        if reading.sense is Sense.REST and not minutes and ONLY_SITTING.search(text):
            return replace(reading, action=Action.USE, sense=Sense.GESTURE, targets=(), tool=None)
        return replace(reading, minutes=minutes)
    if not reading.authored and (
        meant := _as_purchase(world, reading) or _as_remark(world, reading)
    ):
        return meant
    if reading.action in SOCIAL and reading.missing_target and not reading.targets:
        cast = {id: (who.name, *who.aliases) for id, who in world.scenario.people.items()}
        reading = replace(reading, named=language.best_match(reading.missing_target, cast))
    if reading.sense in (Sense.BUY, Sense.ACCUSE):
        reading = replace(reading, named=_named_in(world, reading, text))
    if reading.action not in SOCIAL:
        return reading
    shown = [gear for ref in (reading.tool, *reading.targets) if (gear := gear_of(world, ref))]
    about = reading.topic or " ".join(world.item(gear).name for gear in shown)
    return replace(reading, subjects=_subjects(world, about))


def _subjects(world: World, about: str) -> dict[str, str]:
    subjects = {}
    for person in world.people if about else ():
        topics = talking.open_topics(world, person).items()
        names = {id: (id.replace("_", " "), *topic.say) for id, topic in topics}
        if topic := language.best_match(about, names):
            subjects[person] = topic
    return subjects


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
    subjects = _subjects(world, said)
    if subjects or (asking and reading.missing_target):
        return Reading(Action.TALK, Sense.ASK, topic=said, subjects=subjects, words=said)
    return None


def _as_purchase(world: World, reading: Reading) -> Reading | None:
    """In a shop, "I'll take the vest" is an offer to pay for it."""
    lying = any(ref.kind is Kind.ITEM for ref in reading.targets)
    if reading.sense is not Sense.TAKE or lying or not world.scene.sells:
        return None
    buying = Reading(Action.TAKE, Sense.BUY, words=reading.words)
    ware = _named_in(world, buying, reading.words)
    return replace(buying, named=ware) if ware else None


def _named_in(world: World, reading: Reading, text: str) -> str | None:
    scenario = world.scenario
    known: dict[str, Named] = dict(scenario.people)
    if reading.sense is Sense.BUY:
        known = {id: scenario.items[id] for id in world.scene.sells}
    names = {id: (each.name, *each.aliases) for id, each in known.items()}
    # In "tell the sergeant that Mara did it", the one spoken to is not the one accused.
    absent = language.best_match(f"{reading.missing_target} {reading.topic}", names)
    present = (ref.id for ref in reading.targets if ref.kind is Kind.PERSON and ref.id in known)
    told = reading.topic and not reading.missing_target and " of " in text
    return (None if told else absent) or next(present, None) or language.best_match(text, names)


def scope_of(world: World) -> Scope:
    return Scope(
        tuple(_nouns(world)),
        world.scene.text.render(world),
        {key: action.say for key, action in authored.audible(world).items()},
        moves=dict(world.rules.named_moves(world)),
        skills=dict(world.rules.skill_cues()),
        vocabulary=world.scenario.vocabulary,
        recent=tuple(world.state.mentioned),
        fighting=world.fighting,
        known=tuple(n for who in world.scenario.people.values() for n in (who.name, *who.aliases)),
    )


def _nouns(world: World) -> Iterator[Noun]:
    scenario = world.scenario
    yield from (_foe(world, foe) for foe in world.place.foes)
    yield from (_named(world, Kind.PERSON, id, scenario.people[id]) for id in world.people)
    for kind, pile in ((Kind.CARRIED, world.hero.gear), (Kind.ITEM, world.place.items)):
        yield from (_gear(world, kind, gear) for gear in pile)
    yield from (_named(world, Kind.THING, id, thing) for id, thing in world.things.items())
    for word, exit in world.exits.items():
        yield Noun(Kind.EXIT, word, word, (*exit.aliases, scenario.scenes[exit.to].title))
    for id, place in world.state.places.items():
        if place.visited and id in scenario.scenes:
            yield Noun(Kind.PLACE, id, scenario.scenes[id].title, (id.replace("_", " "),))
    yield from world.rules.nouns(world)
    yield Noun(Kind.SELF, "self", world.hero.name)


def _named(world: World, kind: Kind, id: str, named: Named, *tags: str) -> Noun:
    pronoun = world.name(named).pronoun
    return Noun(kind, id, named.name, named.aliases, named.tags.words.union(tags), pronoun)


def _gear(world: World, kind: Kind, gear: Gear) -> Noun:
    item = world.item(gear)
    tags = [*world.rules.arms(item), *["healing"] * bool(item.heals or item.cures)]
    tags += ["wielded"] * (kind is Kind.CARRIED and gear.id == world.hero.wielding)
    return _named(world, kind, gear.id, item, *tags)


def _foe(world: World, foe: Foe) -> Noun:
    threat = world.state.threat
    tags = [foe.stance.value if foe.standing else "fallen"]
    tags += ["threat"] * bool(threat and threat.foe == foe.id)
    noun = _named(world, Kind.FOE, foe.id, world.enemy(foe), *tags)
    pronoun = world.species(foe).pronoun
    return replace(noun, pronoun=pronoun, yards=foe.yards, health=foe.health / foe.max_health)
