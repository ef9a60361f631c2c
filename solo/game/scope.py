"""What the parser is told about the scene."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from solo import language
from solo.acts import authored, mentions, routes, talking
from solo.acts.targets import DIRECTIONS, gear_of
from solo.engine.definitions import Named, Topic
from solo.engine.reading import Kind, Noun, Reading, Ref, Scope, Subject
from solo.engine.state import Foe, Gear
from solo.engine.world import World
from solo.game import (
    bearings,
    gaits,
    glances,
    hunches,
    narrowing,
    objects,
    offers,
    onslaughts,
    quarrels,
    strays,
)

# An exit called by one of these says how to leave, not where that leads.
PASSAGES = frozenset(
    {"door", "doorway", "gate", "stairs", "steps", "ladder", "path", "road", "passage", "corridor"}
    | {"hatch", "window", "arch", "tunnel", "track", "trail", "hole", "gap", "rope", "off", "way"}
)
# The cooper is to be found at the cooperage, and the smith at the smithy.
_WORKPLACE = re.compile(r"\b(cooper|baker|brewer|tanner|grocer|chandler|potter|smith)(?:age|y)\b")


def read_line(world: World, line: str) -> tuple[Reading, list[str]]:
    """The line's first act, and the text of any that follow, to be read when their time comes."""
    scope = scope_of(world)
    first, later = language.read_first(line, scope)
    first, later = bearings.by_landmark(world, line, first, scope) or (first, later)
    if other := narrowing.rescoped(world, first, line, scope):
        first, later = language.read_first(line, scope := other)
    first, later = hunches.overruled(world, line, first, later, scope) or (first, later)
    if not later:
        first = onslaughts.as_a_blow(world, first, scope) or glances.as_a_glance(world, first, line)
    first = glances.with_its_prop(world, first, last=not later)
    first, later = strays.as_one_creep(world, first, later, scope) or (first, later)
    first, later = strays.at_the_door(first, later, scope) or (first, later)
    first, more = offers.as_borrowing(world, first, scope) or (first, [])
    first, more = objects.key_first(world, first, scope) or (first, more)
    first, more = objects.scripted_apart(world, first, scope) or (first, more)
    later = later or bearings.along_the_trail(world, first) or bearings.errand_of(first)
    later = [*more, *bearings.next_leg(world, first), *later]
    first = offers.as_barter(world, first, scope) or first
    first = offers.as_offer(world, first, scope) or objects.in_hand(world, first, later, scope)
    first = objects.at_their_feet(world, objects.with_its_weapon(world, first), scope)
    first = strays.buying_time(world, objects.with_its_spell(first, scope), later, scope)
    first = objects.as_a_shot(world, first, scope)
    first = objects.on_the_way(world, first, later, scope)
    first = gaits.at_a_gait(world, objects.just_found(world, first), line)
    return first, [*objects.left_over(world, first), *later]


def scope_of(world: World) -> Scope:
    people, items = world.scenario.people, world.scenario.items
    listener, subject = talking.floor(world)
    met = [id for id, known in world.state.people.items() if known.met and id in people]
    speakers = (*world.people, *met) if world.people else ()
    topics = {id: _subjects(world, id, talking.open_topics(world, id)) for id in speakers}
    for foe in world.place.foes:
        if foe.standing and (heard := world.foe_topics(foe)):
            topics[foe.id] = _subjects(world, foe.person or "", heard)
    return Scope(
        tuple(_nouns(world)),
        world.scene.text.render(world),
        {key: action.say for key, action in authored.audible(world).items()},
        moves=dict(world.rules.named_moves(world)),
        skills=dict(world.rules.skill_cues()),
        vocabulary=world.scenario.vocabulary,
        recent=_recent(world),
        fighting=world.fighting,
        known=tuple(n for who in world.scenario.people.values() for n in (who.name, *who.aliases)),
        places=_places(world),
        here=world.state.scene,
        shown=mentions.seen(world),
        cast=tuple(_named(world, Kind.PERSON, id, who) for id, who in people.items()),
        wares=tuple(_named(world, Kind.ITEM, id, items[id]) for id in world.scene.sells),
        held={f.id: tuple(_gear(world, Kind.ITEM, g) for g in f.gear) for f in world.hostiles},
        topics=topics,
        listener=listener,
        subject=subject,
        question=mentions.last_question(world),
        mystery=world.scenario.mystery is not None,
    )


def _recent(world: World) -> tuple[Ref, ...]:
    """What the player has named, and then any gear that the last words asked about."""
    talk = world.state.talk
    last = " ".join([*world.state.shown[-1:], talk[1] if talk else ""]).lower().strip()
    named = [
        Ref(kind, gear.id)
        for kind, pile in ((Kind.CARRIED, world.hero.gear), (Kind.ITEM, world.place.items))
        for gear in pile
        if last and world.item(gear).name.lower().rpartition(" ")[2] in last
    ]
    meant = [_where_it_is(world, ref) for ref in world.state.mentioned]
    return tuple(dict.fromkeys([*_asked_about(world), *meant, *named])) or _focus(world)


def _asked_about(world: World) -> list[Ref]:
    """Straight after an answer about the trunk, "it" is the trunk."""
    who, subject = world.state.talk or ("", "")
    person = world.scenario.people.get(who)
    topic = person.topics.get(subject) if person else None
    last = "".join(world.state.shown[-1:])
    if topic is None or not last or last not in topic.text.render(world):
        return []
    called = topic.say[0].lower().rpartition(" ")[2] if topic.say else subject
    things = world.things.items()
    return [Ref(Kind.THING, id) for id, t in things if called in (id, t.name, *t.aliases)][:1]


def _where_it_is(world: World, ref: Ref) -> Ref:
    """A thing is still "it" once it has been picked up or put down."""
    if ref.kind not in (Kind.ITEM, Kind.CARRIED) or gear_of(world, ref):
        return ref
    return Ref(Kind.ITEM if ref.kind is Kind.CARRIED else Kind.CARRIED, ref.id)


def _focus(world: World) -> tuple[Ref, ...]:
    """In a room with nothing in it but a trap or a chest, that is what "it" means."""
    if world.people or world.place.items or world.hostiles:
        return ()
    live = (a for a in world.scene.actions if authored.matters(a) and world.allows(a.when))
    said = " ".join(phrase for action in live for phrase in action.say).lower()
    things = [id for id, thing in world.things.items() if thing.name.lower() in said]
    return (Ref(Kind.THING, things[0]),) if len(things) == 1 else ()


def _subjects(world: World, person: str, topics: dict[str, Topic]) -> tuple[Subject, ...]:
    known = world.state.people.get(person)
    return tuple(
        Subject(
            id,
            topic.say,
            topic.text.render(world) if told or not topic.secret else "",
            told,
            topic.secret,
            bool(topic.more) and topic.more.render(world) not in world.state.shown,
            evaded=bool(known and id in known.evaded and not told),
            sequel=topic.more.render(world) if told or not topic.secret else "",
        )
        for id, topic in topics.items()
        for told in [bool(known and id in known.told)]
    )


def _places(world: World) -> dict[str, tuple[str, ...]]:
    scenario, places = world.scenario, {}
    for id, ways in routes.findable(world).items():
        scene = scenario.scenes[id]
        moved = world.state.whereabouts
        there = [who for who in scene.people if who not in moved]
        there += [who for who, where in moved.items() if where == id]
        familiar = world.visited(id) or routes.heard_of(world, id)
        people: list[Named] = [scenario.people[who] for who in there if familiar]
        foes = world.state.places[id].foes if world.visited(id) else []
        people += [world.enemy(foe) for foe in foes if foe.standing and not foe.hostile]
        places[id] = (
            scene.title,
            *scene.aliases,
            id.replace("_", " "),
            *_WORKPLACE.findall(scene.title.lower()),
            *(
                way
                for way in ways
                if way not in DIRECTIONS and way.rpartition(" ")[2] not in PASSAGES
            ),
            *(name for who in people for name in (who.name, *who.aliases)),
        )
    return places


def _nouns(world: World) -> Iterator[Noun]:
    scenario = world.scenario
    yield from (_foe(world, foe) for foe in world.place.foes)
    party = [follower.id for follower in world.hero.followers]
    for id in world.people:
        tags = ["follower"] if id in party else ["for_hire"] * bool(scenario.people[id].hire)
        yield _named(world, Kind.PERSON, id, scenario.people[id], *tags)
    for kind, pile in ((Kind.CARRIED, world.hero.gear), (Kind.ITEM, world.place.items)):
        yield from (_gear(world, kind, gear) for gear in pile)
    yield from (_named(world, Kind.THING, id, thing) for id, thing in world.things.items())
    for word, exit in world.exits.items():
        beyond = scenario.scenes[exit.to]
        handy = exit.minutes <= 2 and not (beyond.ending or beyond.enemies)
        yield Noun(
            Kind.EXIT, word, word, (*exit.aliases, beyond.title), frozenset(["handy"] * handy)
        )
    for id, place in world.state.places.items():
        if place.visited and id in scenario.scenes:
            yield Noun(Kind.PLACE, id, scenario.scenes[id].title, (id.replace("_", " "),))
    for noun in world.rules.nouns(world):
        yield replace(noun, tags=noun.tags | {"follower"}) if noun.kind is Kind.PERSON else noun
    troubled = ["troubled"] * bool(world.state.threat or world.hero.plights)
    troubled += map(str, world.hero.plights)
    yield Noun(Kind.SELF, "self", world.hero.name, tags=frozenset(troubled))


def _named(world: World, kind: Kind, id: str, named: Named, *tags: str) -> Noun:
    pronoun = world.name(named).pronoun
    return Noun(kind, id, named.name, named.aliases, named.tags.words.union(tags), pronoun)


def _gear(world: World, kind: Kind, gear: Gear) -> Noun:
    item = world.item(gear)
    tags = [*world.rules.arms(item), *["healing"] * bool(item.heals or item.cures)]
    tags += ["wielded"] * (kind is Kind.CARRIED and gear.id == world.hero.wielding)
    sheet = world.scenario.heroes.get(world.hero.id)
    tags += ["own"] * (kind is Kind.ITEM and gear.id in ((sheet and sheet.gear) or ()))
    return _named(world, kind, gear.id, item, *tags)


def _foe(world: World, foe: Foe) -> Noun:
    threat = world.state.threat
    tags = [foe.stance.value if foe.standing else "fallen"]
    tags += [str(hindrance) for hindrance in foe.hindrances]
    tags += ["threat"] * bool(threat and threat.foe == foe.id)
    tags += quarrels.parts_of(world, foe)
    noun = _named(world, Kind.FOE, foe.id, world.enemy(foe), *tags)
    pronoun = world.species(foe).pronoun
    return replace(noun, pronoun=pronoun, yards=foe.yards, health=foe.health / foe.max_health)
