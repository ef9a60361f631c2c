"""Journeys made for the sake of something else: "check out the shed", "go and ask Dutch"."""

from dataclasses import replace

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.meaning import understand
from solo.language.grammar.mood import Mood
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.journeys.headings import set_out
from solo.language.journeys.places import NO_TOPIC, redirect
from solo.language.journeys.travel import is_this_room, way_of
from solo.language.journeys.ways import (
    WAYS,
    is_a_passage,
    says_go,
    seen_from_here,
    send,
    spoken_of,
    way_named,
)
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm
from solo.language.lines.habits import words_of
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene, names, ref
from solo.language.tokens import bases

_RANSACKING = ("search", "toss", "ransack", "comb", "scour", "rifle")
_ENTERING = (*_RANSACKING, "explore", "investigate")
_VISITS = (*_ENTERING, "check", "visit", "try", "inspect", "case")
_GLANCES = frozenset({"peek", "peer", "glance", "listen", "from", "through", "toward", "down"})
_PEEPING = ("peek", "peer", "peep", "glance", "squint", "spy")
_WITHIN = frozenset({"in", "inside", "into", "beyond"})
# What is done at a place, where other acts are aimed at it. Getting there does for the first few.
_IDLING = (Sense.COVER, Sense.GESTURE, Sense.USE, Sense.UNKNOWN, Sense.DODGE, Sense.TELL)
_SOJOURNS = (
    *_IDLING[:4],
    Sense.TAKE,
    Sense.BUY,
    Sense.SELL,
    Sense.CONSUME,
    Sense.REST,
    Sense.SLEEP,
)


def in_earnest(clause: Clause, line: str, scene: Scene) -> Act | None:
    """In a scene, "I should go to the inn" may be meant to happen."""
    lead = clause.lead
    if scene.empty or not clause.core[1:] or clause.asked:
        return None
    said = [token.word for token in clause.tokens[: lead.at + 2]]
    if lead.mood is Mood.UNREAL and not {"should", "ought"}.isdisjoint(said[1:]):
        earnest = lead._replace(mood=Mood.ACT, intent=True)
        act = understand(replace(clause, lead=earnest), line, scene)
        set_out(act, scene)
        redirect(act, scene)
        go_to_look(act, scene)
        stays = act.sense in _SOJOURNS and _venue(act, scene, ("at", "in"))
        return act if stays or (is_journey(act) and act.grounded) else None
    return None


def go_to_look(act: Act, scene: Scene) -> Act | None:
    """Going to look at a place goes there. The look itself is returned, for the new scene."""
    sees = act.action is Action.RECALL and act.verb == "see" and act.clause.lead.intent
    if not (sees or act.action is Action.STUDY) or act.sense in (Sense.LISTEN, Sense.SMELL):
        return None
    lead, target = act.clause.lead, act.reading.target
    said = [token.word for token in act.clause.words]
    if lead.mood is not Mood.ACT or scene.scope.fighting or act.reading.authored:
        return None
    if way := _looked_into(act, said, scene):
        send(act, way)
        return None
    if act.verb == "make" or not _GLANCES.isdisjoint(said) or (_scouts(act) and not says_go(act)):
        return None
    goes = not words_of("setting_out").isdisjoint(said[: lead.at + 1])
    if (
        not (
            goes
            or lead.intent
            or not {"let", "want", "time"}.isdisjoint(said)
            or act.verb in _VISITS
        )
        or act.clause.asked
    ):
        return None
    outside = said[-1] in ("outside", "outdoors") or (goes and said[-1] in ("look", "see"))
    if outside and not any(phrase.tangible for phrase in act.phrases):
        out = next((ref(way) for way in scene.of_kind(Kind.EXIT) if ("out",) in names(way)), None)
        if way := spoken_of(act, scene) if said[-1] in ("look", "see") else out:
            send(act, way)
        return None
    if target and target.kind not in WAYS:
        # A hut seen from here is a thing, and also somewhere to go.
        inside = goes or act.verb in _ENTERING
        target = (seen_from_here(act, scene) if inside else None) or _named_in_full(act, scene)
        if target is None and act.verb == "investigate":
            sounds = (p for p in act.phrases[:1] if lexicon().is_participle(p.head.word))
            target = next((way_named(p, scene, far=False) for p in sounds), None)
        if target is None:
            return None
    sought = phrases(act.clause.core[1:], set())[-1:] if goes and not act.phrases else []
    for phrase in [p for p in act.phrases if not p.idiom and not p.after("for")][:1] + sought:
        if is_this_room(phrase):
            return None
        passage = is_a_passage(phrase) and not seen_from_here(act, scene)
        way = None if passage else target or way_named(phrase, scene, far=True)
        if way and way != Ref(Kind.PLACE, scene.scope.here):
            return _leave_for(act, way, scene, phrase)
    # "The boathouse on Cannery Road" is at least that far.
    for phrase in act.phrases[1:] if not target else ():
        way = way_named(phrase, scene, far=True) if phrase.after("on", "at", "in", "by") else None
        if way and way != Ref(Kind.PLACE, scene.scope.here):
            return _leave_for(act, way, scene, phrase)
    return None


def _scouts(act: Act) -> bool:
    """One does not walk in to "check for guards in the hall"."""
    return any(p.after("for") and p.head.base in words_of("perils") for p in act.phrases[:1])


def _named_in_full(act: Act, scene: Scene) -> Ref | None:
    """The "telephone exchange" is not the telephone."""
    said = tuple(token.base for phrase in act.phrases[:1] for token in phrase.content)
    if not said[1:] or act.reading.target in [*map(ref, scene.by_word.get(said[-1], ()))]:
        return None
    places = (id for id, known in scene.scope.places.items() if said in map(bases, known))
    return next((Ref(Kind.PLACE, id) for id in places), None)


def _looked_into(act: Act, said: list[str], scene: Scene) -> Ref | None:
    """The way that "poke my head into the shed" or "open the door and see inside" looks past."""
    own = [token.word for token in main_part(act.clause.core)]
    target, within = act.reading.target, not _WITHIN.isdisjoint(own) and "through" not in own
    if act.clause.asked or "for" in said or act.verb in _PEEPING:
        return None
    core = [token.word for token in act.clause.core]
    if target and (("see" in core[1:] and "toward" in said) or core[:1] == ["open"]):
        return way_of(target, scene)
    if target and within and act.clause.words[0].word == "let":
        return way_of(target, scene)
    if target:
        way = target if target.kind in WAYS else seen_from_here(act, scene)
        return way if within and "handy" in scene.tags(way) else None
    other = not {"can", "he", "she", "they"}.isdisjoint(said)
    curious = within or (act.verb == "see" and "what" in said and not other)
    if not curious or any(phrase.tangible for phrase in act.phrases) or not scene.recent:
        return None
    return way_of(scene.recent[0], scene)


def _leave_for(act: Act, way: Ref, scene: Scene, sight: Phrase) -> Act | None:
    look = replace(act, tokens=act.clause.core, clause=replace(act.clause, link=Link.THEN))
    send(act, way)
    title = names(scene.nouns[way])[-2:] if way in scene.nouns else ()
    # Arriving shows the place itself, but not the henhouse that stands in it.
    itself = way.kind is Kind.PLACE or any(sight.head.base in name for name in title)
    seeks = any(phrase.after("for") for phrase in look.phrases) and not _scouts(look)
    if itself and (seeks or look.verb in _RANSACKING):
        act.sequel = "search"
    return None if itself or not look.clause.lead.at or look.verb not in lexicon().verbs else look


def go_to_fetch(act: Act, scene: Scene) -> Act | None:
    """To "go back for the umbrella" is to go where it was seen. The taking is returned."""
    lead, said = act.clause.lead, [token.word for token in act.clause.tokens]
    if lead.mood is not Mood.ACT or act.reading.authored or scene.scope.fighting:
        return None
    goes = act.verb == "fetch" or says_go(act)
    if act.action is Action.GO:
        errand = "back" in said or (is_journey(act) and act.grounded and act.phrases[1:])
        wanted = [phrase for phrase in act.phrases if phrase.after("for") and errand]
    else:
        wanted = act.phrases[:1] * (act.sense is Sense.TAKE and goes and not act.grounded)
    if not wanted or not (wanted[0].has("the", "my", "that") and wanted[0].tangible):
        return None
    thing = wanted[0]
    if thing.is_a("being", "place", "portal", "vehicle", "water", "notion"):
        return None
    at_hand = any(n.kind not in WAYS for n in scene.by_word.get(thing.head.base, ()))
    if at_hand or scene.empty:
        return None
    clause = replace(act.clause, link=Link.THEN)
    listed = [token for phrase in wanted for token in phrase.tokens]
    taking = Act(Reading(Action.TAKE, Sense.TAKE), clause, listed, "take", opening="I take ")
    if not (is_journey(act) and act.grounded):
        name = " ".join(token.word for token in thing.content)
        act.reading = Reading(Action.GO, Sense.GO, missing_target=name, topic=name)
        act.phrases, act.guessed = [], False
    return taking


def go_to_do(act: Act, scene: Scene) -> Act | None:
    """To "get a room at the inn" is to go there first. The rest is returned."""
    lead, said = act.clause.lead, [token.word for token in act.clause.tokens]
    if lead.mood is not Mood.ACT or act.reading.authored or "you" in said:
        return None
    goes = says_go(act)
    means_to = not {"will", "let", "going"}.isdisjoint(said[: lead.at]) and not act.clause.asked
    unled = act.sense is Sense.UNKNOWN and not (lead.at or act.verb in lexicon().verbs)
    if unled or said[lead.at : lead.at + 1] == ["be"]:
        return None  # "whoever did it will be at the inn"
    things = (*act.reading.targets, act.reading.tool)
    here = any(thing and thing.kind not in (*WAYS, Kind.SCENERY, Kind.SELF) for thing in things)
    here = here and not (act.sense is Sense.BUY and not scene.scope.wares)
    objects = bool(phrases(act.clause.core[1:], set())[1:])
    # One looks "at" a place, but looks into something else there.
    inquires = act.action is Action.STUDY and objects and (means_to or lead.intent)
    inquires = inquires and not act.clause.asked and _GLANCES.isdisjoint(said)
    inquires = inquires and not _scouts(act)
    if (here and act.sense is not Sense.GESTURE and not inquires) or (
        is_journey(act) and act.grounded
    ):
        return None
    if act.action in (Action.STUDY, Action.RANGED, Action.CAST) and not (goes or inquires):
        return None
    plain = act.sense in _SOJOURNS and _is_plain(act, scene)
    links = ("at", "in", "from", "to") if goes else ("at", "in")
    way = _venue(act, scene, links) if goes or means_to or inquires or plain else None
    if way is None:
        return None
    rest = replace(act, tokens=act.clause.core, clause=replace(act.clause, link=Link.THEN))
    idle = act.sense in _IDLING and not (objects and act.sense is Sense.UNKNOWN)
    idle = idle or (inquires and act.sense in (Sense.LISTEN, Sense.ASSESS))
    send(act, way)
    return None if idle else rest


def _venue(act: Act, scene: Scene, links: tuple[str, ...]) -> Ref | None:
    """The other place where the clause says that it happens."""
    for phrase in reversed(phrases(act.clause.core[1:], set())):
        within = phrase.after(*links) and ("to" in links or not is_a_passage(phrase))
        way = way_named(phrase, scene, far=True) if within else None
        if way and way != Ref(Kind.PLACE, scene.scope.here):
            return way
    return None


def _is_plain(act: Act, scene: Scene) -> bool:
    """Whether it is declared at leisure, and not asked or aimed: "I point at the inn"."""
    aimed = act.verb in words_of("aiming") or act.clause.core[0].word in words_of("aiming")
    said = bool(act.verb or act.clause.lead.subject)
    return said and is_calm(scene) and not (aimed or act.clause.asked)


def go_to_talk(act: Act, talk: Reading, scene: Scene) -> Act | None:
    """What is left of "go and ask Dutch about the fund" once the going is taken out."""
    # On a first visit, whoever is there speaks first.
    asks = talk.topic not in NO_TOPIC or act.reading.target in scene.nouns
    errand = talk.action is Action.GIVE or (talk.action is Action.TALK and asks)
    led_in = act.clause.lead.at or act.clause.link is Link.PURPOSE
    if not (errand and act.action is Action.GO and led_in):
        return None
    clause = replace(act.clause, link=Link.THEN)
    return replace(act, reading=talk, tokens=clause.core, clause=clause)
