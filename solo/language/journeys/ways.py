"""The exit or place that some words stand for, and sending an act there."""

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Link
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase
from solo.language.journeys.places import place_in, place_named, places_in
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Tag, bases

WAYS = (Kind.EXIT, Kind.PLACE)
SIGHTS = (Kind.THING, Kind.SCENERY)
INTO = ("into", "onto", "through", "toward", "aboard", "across", "along", "down", "up", "out")


def spoken_of(act: Act, scene: Scene) -> Ref | None:
    scope = scene.scope
    earlier = [token for token in act.clause.line if token.end <= act.clause.tokens[0].start]
    if place := place_in(earlier, scene):
        return Ref(Kind.PLACE, place)
    told = [
        each.answer for each in scope.topics.get(scope.listener, ()) if each.id == scope.subject
    ]
    named = places_in(bases("".join(told)), scene)
    act.doubted |= bool(named[1:])
    return Ref(Kind.PLACE, named[0]) if named else None


def remarked_on(act: Act, scene: Scene) -> Ref | None:
    """The one exit that the line has named so far: "The arch looks safe. We go that way"."""
    earlier = (t for t in act.clause.line if t.end <= act.clause.tokens[0].start)
    said = {(token.base,) for token in earlier if token.tag == Tag.WORD}
    ways = [way for way in scene.of_kind(Kind.EXIT) if not said.isdisjoint(names(way))]
    return ref(ways[0]) if len(ways) == 1 else None


def exit_called(phrase: Phrase, scene: Scene) -> Ref | None:
    """The exit that goes by these very words, whatever else here does."""
    said = tuple(token.base for token in phrase.content)
    ways = [way for way in scene.of_kind(Kind.EXIT) if said in names(way)]
    ways = ways or [way for way in scene.of_kind(Kind.EXIT) if said[-1:] in names(way)]
    ways = ways or [way for way in scene.of_kind(Kind.EXIT) if said[:1] in names(way)]
    return ref(ways[0]) if len(ways) == 1 else None


def says_go(act: Act) -> bool:
    """Whether a word of going leads up to its verb: "go and ask", "I go to fetch"."""
    clause = act.clause
    before = clause.tokens[: clause.lead.at]
    if clause.link is Link.PURPOSE:
        before = [token for token in clause.line if token.end <= clause.tokens[0].start][-2:]
    return any(token.word in words_of("setting_out") for token in before)


def send(act: Act, way: Ref) -> None:
    act.reading = Reading(Action.GO, Sense.GO, targets=(way,))
    act.other_targets, act.other_tools, act.other_acts, act.guessed = (), (), [], False


def way_named(phrase: Phrase, scene: Scene, far: bool) -> Ref | None:
    found = resolve(phrase, WAYS, scene)
    words = [token.base for token in phrase.content]
    known = scene.scope.places.items()
    exact = [id for id, called in known if tuple(words) in map(bases, called)]
    # Cannery Road is not Front Street, for all that a road is a street.
    if far and found.is_a(Kind.PLACE) and exact and found.refs[0].id not in exact:
        return Ref(Kind.PLACE, exact[0])
    if found.is_a(*WAYS):
        return found.refs[0]
    if found.is_a(*SIGHTS) and (way := exit_called(phrase, scene)):
        return way
    sighted = found.is_a(*SIGHTS) and bool(exact)
    if not far or (found.refs and not sighted):
        return None
    unowned = [token.base for token in phrase.content if not token.owner]
    place = place_named(words, scene) or place_named(unowned, scene)
    return Ref(Kind.PLACE, place) if place else None


def is_a_passage(phrase: Phrase) -> bool:
    kinds = lexicon().classes.get(phrase.head.base, set())
    return not phrase.content or not kinds.isdisjoint({"portal", "direction"})


def seen_from_here(act: Act, scene: Scene) -> Ref | None:
    """The exit into the act's object, which is a building or in the title of the scene there."""
    for phrase in [p for p in act.phrases if p.content and not p.idiom][:1]:
        said = {token.base for token in phrase.content}
        for way in scene.of_kind(Kind.EXIT):
            named = any(said.issuperset(name) for name in names(way))
            titled = said.issubset(bases(way.aliases[-1] if way.aliases else ""))
            if named and (titled or phrase.head.base in words_of("buildings")):
                return ref(way)
    return None
