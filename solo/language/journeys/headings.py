"""Journeys that a clause implies without a verb of going: "off to the inn", "the shed next"."""

import re

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.journeys.idioms import sort_out
from solo.language.journeys.places import place_in
from solo.language.journeys.travel import way_of
from solo.language.journeys.ways import (
    INTO,
    SIGHTS,
    exit_called,
    is_a_passage,
    remarked_on,
    seen_from_here,
    send,
    spoken_of,
    way_named,
)
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm
from solo.language.lines.habits import stock, words_of
from solo.language.lines.steps import is_a_leg
from solo.language.scene import Scene, names, ref
from solo.language.tokens import PUNCTUATION, Tag, bases
from solo.language.words import stem

_GENERIC = frozenset({"here", "portal", "place", "abstract", "being"})
_BRINGING = ("carry", "lug", "bring", "lead", "escort", "haul", "drag", "march", "hustle", "bundle")
# With no object of their own, these move the hero: "drop through the hatch".
_BODILY = (Sense.PUT, Sense.DROP, Sense.PUSH, Sense.TOUCH, Sense.GESTURE, Sense.STRUGGLE)
_IN_TURN = frozenset({"next", "first", "last", "stop", "is", "time", "go", "quickly", "fast"})
_CHOOSING = ("choose", "pick", "prefer")
_SLIGHT = (Tag.DETERMINER, *PUNCTUATION)


def set_out(act: Act, scene: Scene) -> None:
    """Make a journey of a clause whose only point is somewhere else."""
    if not (act.clause.core and scene.of_kind(Kind.EXIT)) or act.reading.move:
        return
    sort_out(act, scene)
    if act.clause.lead.mood is not Mood.ACT and not is_a_leg(act):
        return
    way = _pointed_at(act, scene) or _past_its_sight(act, scene) or _hinted(act, scene)
    if way := way or _described(act, scene) or _ridden(act, scene):
        send(act, way)
    leads = act.verb == "lead" and any(t.kind is Kind.PERSON for t in act.reading.targets)
    if act.action in (Action.GO, Action.FLEE) and not leads:
        return
    if way := _pushed_through(act, scene):
        send(act, way)
        return
    tried = act.verb == "try" and not any(_tries_the_handle(act, p) for p in act.phrases)
    tried_ways = (way_named(phrase, scene, far=True) for phrase in act.phrases[:1] if tried)
    way = (seen_from_here(act, scene) if tried else None) or next(tried_ways, None)
    if way := way or _by_preposition(act, scene) or _by_name(act, scene):
        send(act, way)
        # A far place's bare name may be only a thought.
        bare = all(t.word == "the" or "place" in t.classes for t in act.clause.words)
        led = act.clause.line[0].word in words_of("in_turn")
        act.doubted |= bare and not led and act.clause.words[0].tag != Tag.PREPOSITION
    elif act.sense is Sense.UNKNOWN and act.clause.core[0].word in ("on", "back", "off", "over"):
        # "On to the holly gate" may be a landmark in some other scene.
        for phrase in phrases(act.clause.core, set())[:1]:
            if phrase.after("to") and phrase.is_a("portal", "place") and not act.clause.asked:
                name = " ".join(token.word for token in phrase.content)
                act.reading = Reading(Action.GO, Sense.GO, missing_target=name)


def _tries_the_handle(act: Act, phrase: Phrase) -> bool:
    """To "try the door" is to see if it opens, but "let's try the north door" picks a way."""
    picks = act.clause.words[0].word == "let" or (act.clause.lead.intent and phrase.content[1:])
    return is_a_passage(phrase) and not (picks or phrase.head.base in words_of("openings"))


def _pushed_through(act: Act, scene: Scene) -> Ref | None:
    """With no danger about, to "push through it" is only to take the way just spoken of."""
    said = [token.word for token in act.clause.core]
    if scene.scope.fighting or said[1:2] != ["through"] or act.action is Action.SNEAK:
        return None
    if act.verb not in ("push", "shove", "press", "squeeze", "shoulder", "duck", "wriggle"):
        return None
    if said[2:] in ([], ["it"]):
        return way_of(scene.recent[0], scene) if scene.recent else None
    return next(
        (way_named(phrase, scene, False) for phrase in phrases(act.clause.core[1:], set())), None
    )


def _pointed_at(act: Act, scene: Scene) -> Ref | None:
    """The place just spoken of, in "I'll head there" and "let's go and find him"."""
    said = [token.word for token in act.clause.core]
    aimless = act.action is Action.GO and not act.reading.targets
    if act.action is Action.GO and stock("that_way").ends(said) and not act.phrases[1:]:
        meant = way_of(act.reading.target, scene) if act.reading.target else None
        if way := remarked_on(act, scene) if aimless else meant:
            return way
    thither = aimless and "there" in said
    seeks = act.verb in ("find", "visit", "see") and said[1:2] in (["him"], ["her"])
    seeks = seeks and (act.clause.lead.intent or act.clause.lead.at > 1)
    seeks = seeks or (act.action is Action.GO and said[1:] in (["see", "him"], ["see", "her"]))
    seeks = seeks or (said[1:] in (["to", "him"], ["to", "her"]) and not act.grounded)
    seeks = seeks or (
        said[:1] == ["pay"] and said[1:] in (["him", "a", "visit"], ["her", "a", "visit"])
    )
    return spoken_of(act, scene) if thither or seeks else None


def _past_its_sight(act: Act, scene: Scene) -> Ref | None:
    """To walk "up to the top" is to take the exit of that name, and not to eye the path."""
    target = act.reading.target
    if act.action is not Action.GO or not target or target.kind not in SIGHTS:
        return None
    for phrase in act.phrases:
        way = exit_called(phrase, scene) if phrase.content else way_of(target, scene)
        way = way or next(filter(None, (_seen_ahead(t, scene) for t in act.reading.targets)), None)
        entered = phrase.after("through", "into", "aboard", "inside", "back", "in")
        way = way or (way_of(target, scene) if entered else None)
        # One may well stop at a door or a boat.
        kinds = lexicon().classes.get(phrase.head.base, set())
        stops = not phrase.content or not kinds.isdisjoint({"portal", "vehicle"})
        stops = stops or act.verb in ("approach", "step")
        if way and (entered or not (stops or scene.scope.fighting)):
            return way
    return None


def _seen_ahead(sight: Ref, scene: Scene) -> Ref | None:
    """The exit that a view is named after: "the orchard beyond"."""
    name = bases(scene.nouns[sight].name) if sight in scene.nouns else ()
    ways = (way for way in scene.of_kind(Kind.EXIT) if name[:1] == (way.id,))
    return next(map(ref, ways), None) if name[1:] and name[-1] in lexicon().tags else None


def _hinted(act: Act, scene: Scene) -> Ref | None:
    """The one exit that the words bring to mind: to "row back" is to take the boat."""
    if act.action is not Action.GO or act.reading.targets or scene.scope.fighting:
        return None
    if any(phrase.after("from", "out", "off", "past") for phrase in act.phrases):
        return None
    telling = [t for t in act.clause.core if t.tag == Tag.WORD and t.classes.isdisjoint(_GENERIC)]
    said = {stem(token.base) for token in telling if token.word not in lexicon().directions}
    said |= {"boat", "skiff"} if act.verb in ("row", "paddle", "sail") else set()
    ways = [
        way
        for way in scene.of_kind(Kind.EXIT)
        if not said.isdisjoint(stem(word) for name in names(way) for word in name)
    ]
    return ref(ways[0]) if len(ways) == 1 and act.verb != "leave" else None


def _described(act: Act, scene: Scene) -> Ref | None:
    """The way to something that the description puts beyond one exit: "toward the singing"."""
    lost = act.action is Action.GO or (act.action is Action.NONE and is_a_leg(act))
    unknown = act.reading.missing_target.startswith("whoever")
    lost = lost or (act.action is Action.TALK and unknown)
    if not lost or act.grounded or scene.scope.fighting or act.verb == "leave":
        return None
    words = [token.word for token in act.clause.core]
    at = next((at for at, word in enumerate(words) if word in ("to", "toward", "follow")), None)
    sought = [t for t in act.clause.core[at + 1 :] if t.tag == Tag.WORD] if at is not None else []
    if place := place_in(sought, scene):
        return Ref(Kind.PLACE, place) if "whoever" in words else None
    if not sought:
        return None
    wanted = stem(sought[-1].base)
    told = (bases(each) for each in re.split(r"[.!?]", scene.scope.description))
    near = {word for sentence in told if wanted in map(stem, sentence) for word in sentence}
    ways = [way for way in scene.of_kind(Kind.EXIT) if way.id in near - {"in", *INTO}]
    return ref(ways[0]) if len(ways) == 1 else None


def _ridden(act: Act, scene: Scene) -> Ref | None:
    """A way out is neither endured nor picked up: "ride the chute out", "take the steps down"."""
    target = act.reading.target
    idle = act.sense in (Sense.RESIST, Sense.DODGE) and is_calm(scene)
    onward = any(phrase.after("to", "down", "up") for phrase in act.phrases[1:])
    onward = onward or any(p.head.base in words_of("footways") for p in act.phrases[:1])
    onward = onward or (act.clause.words[0].word == "let" and remarked_on(act, scene) is not None)
    taken = act.sense is Sense.TAKE and act.verb == "take" and onward
    way = way_of(target, scene) if target else None
    # To "take the hatch down" is no more to dismantle it.
    taken = taken or bool(act.verb == "take" and way and way.id == act.clause.words[-1].word)
    return way if idle or taken else None


def _by_preposition(act: Act, scene: Scene) -> Ref | None:
    """Any verb or none, and a way to go: "pop back into the kitchen", "out onto the ice"."""
    core, unknown = act.clause.core, act.sense is Sense.UNKNOWN
    verbless = unknown and core[0].tag == Tag.PREPOSITION
    ducks = act.action is Action.EVADE and not scene.scope.fighting
    afar = words_of("from_afar")
    loose = (unknown or (act.sense is Sense.USE and act.fit <= 0)) and act.verb not in afar
    if act.sense in _BODILY and act.verb not in (*afar, "reach", "feel", "lean", "nod"):
        loose = any(p.after(*INTO, "past") for p in act.phrases[:1])
    escorts = act.sense is Sense.TAKE and any(t.kind is Kind.PERSON for t in act.reading.targets)
    brings = act.verb in _BRINGING and act.action is not Action.MELEE
    if brings or escorts or core[0].word in ("help", "steer", "usher") or ducks:
        found = phrases(core, set())[::-1]
        ways = (
            way_named(p, scene, p.after("to") and not ducks)
            for p in found
            if p.after("to", *INTO) or p.prepositions == ("in", "at")
        )
        return next((way for way in ways if way and way != Ref(Kind.PLACE, scene.scope.here)), None)
    if not (verbless or loose) or (act.clause.asked and not act.clause.lead.intent):
        return None
    found = phrases(main_part(core if verbless else core[1:]), set())
    if not (found and found[0].prepositions and found[0].content):
        return None
    bound = [p for p in reversed(found) if p.after("to")] + [
        p for p in found if p.after(*INTO, "past") or p.prepositions == ("in", "at")
    ]
    return next(filter(None, (way_named(p, scene, p.after("to", "into")) for p in bound)), None)


def _by_name(act: Act, scene: Scene) -> Ref | None:
    """A place and its turn: "the shed next", "I choose the village"."""
    clause = act.clause
    chosen = clause.core[0].word in _CHOOSING
    ranked = len(clause.words) == 2 and clause.words[1].word in ("first", "next")
    if not (act.action is Action.NONE or ranked) or clause.asked:
        return None
    if clause.lead.subject and not chosen:
        return None
    words = [t for t in (clause.core[1:] if chosen else clause.words) if t.tag not in _SLIGHT]
    name = [t for t in words if t.word not in _IN_TURN and t.tag == Tag.WORD]
    alone = len(clause.tokens) >= len(clause.line) - 1 and not scene.scope.subject
    marked = chosen or alone or not _IN_TURN.isdisjoint(token.word for token in words)
    if not name or not marked or len(words) > 5:
        return None
    if any(token.tag == Tag.PREPOSITION and token.word != "next" for token in words):
        return None
    placed = bool(name[-1].classes & {"place", "exit"})
    # In the middle of a talk, "now the doctor" changes the subject.
    in_turn = not words_of("in_turn").isdisjoint(token.word for token in clause.line)
    someone = name[-1].base in scene.absent or "being" in name[-1].classes
    placed = placed or (in_turn and someone and not scene.scope.listener)
    return way_named(Phrase(name), scene, far=True) if placed else None
