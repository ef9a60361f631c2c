"""Words of going that are no journey, and words of other things that are one."""

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Link
from solo.language.grammar.mood import Mood
from solo.language.journeys.travel import way_of
from solo.language.journeys.ways import (
    INTO,
    WAYS,
    send,
    way_named,
)
from solo.language.lexicon import lexicon
from solo.language.lines.flourishes import is_calm
from solo.language.lines.habits import stock, words_of
from solo.language.lines.steps import ATHLETIC, is_journey
from solo.language.scene import Scene
from solo.language.tokens import PUNCTUATION, Tag

_STEPS = (Sense.WITHDRAW, Sense.USE, Sense.UNKNOWN)
_OUT_AND_IN = dict.fromkeys(("out", "outside", "outdoors"), "out")
_OUT_AND_IN |= dict.fromkeys(("in", "inside", "indoors"), "in")
_SHUNNING = ("skip", "bypass", "skirt", "avoid")


def sort_out(act: Act, scene: Scene) -> None:
    target, said = act.reading.target, {token.word for token in act.clause.core}
    before = [token.word for token in act.clause.tokens[: act.clause.lead.at]]
    if _retraces(act, scene):
        act.reading, act.guessed, act.phrases = Reading(Action.GO, Sense.BACK), False, []
    elif act.sense is Sense.BACK and scene.scope.fighting and act.clause.words[-1].word == "in":
        act.update(sense=Sense.APPROACH)  # into the fight, and not out of the room
    elif is_journey(act) and act.clause.asked and act.clause.lead.mood is Mood.PAST:
        act.reading = Reading(Action.NONE, Sense.CHATTER)  # "Gone?"
    elif act.verb == "get" and "have" in before and target and target.kind is Kind.CARRIED:
        act.reading, act.doubted = Reading(Action.NONE, Sense.CHATTER), False  # "I've got the key"
    elif act.verb == "take" and "over" in said and not act.grounded and "will" in before:
        act.reading = Reading(Action.NONE, Sense.CHATTER)  # "I'll take a leech over a garrison"
    elif act.verb == "like" and not act.clause.lead.subject and act.clause.link is Link.AND:
        act.reading = Reading(Action.NONE, Sense.CHATTER)  # "warm, like a stone"
    elif act.action is Action.GO and not target and _goes_in_with(act):
        act.update(sense=Sense.GO, missing_target="in")
    elif act.verb == "go" and target and target.kind is Kind.FOE and "for" in said:
        act.update(action=Action.MELEE, sense=Sense.ATTACK)
    elif act.verb == "leave" and _lets_be(act, said):
        act.reading = Reading(Action.NONE, Sense.NEGATION)
    elif act.sense is Sense.WITHDRAW and target and target.kind in WAYS:
        onward = is_calm(scene) or any(p.after("to", *INTO) for p in act.phrases)
        if onward and not (scene.scope.fighting or "from" in said):
            send(act, target)
    elif act.sense is Sense.WITHDRAW and act.verb == "back" and _turns_back(act, scene):
        act.update(sense=Sense.GO if act.reading.missing_target else Sense.BACK)
    elif act.sense in _STEPS and not act.grounded and (door := _steps_out(act, scene)):
        act.reading, act.guessed = Reading(Action.GO, Sense.GO, missing_target=door), False
    elif act.verb in ("seek", "find", "locate") and target and target.kind in WAYS:
        send(act, target)
    elif act.verb == "follow" and (way := _further_on(act, scene)) and is_calm(scene):
        send(act, way)
    elif act.sense in (Sense.HIDE, Sense.COVER) and (way := _further_on(act, scene)):
        send(act, way)
        act.update(action=Action.SNEAK, sense=Sense.CREEP)
    elif _clambers_on(act, scene):
        act.update(action=Action.GO, sense=Sense.GO)
    elif way := _through_it(act, scene):
        act.update(targets=(way,))
    elif is_journey(act) and _only_emerges(act):
        act.reading = Reading(Action.NONE, Sense.CHATTER)
    elif act.action is Action.GO and target == Ref(Kind.PLACE, scene.scope.here) and "out" in said:
        act.update(targets=(), missing_target="out")  # "get out of this room"
    elif _rummages(act, scene):
        act.update(action=Action.STUDY, sense=Sense.SEARCH)
    elif act.verb == "ignore" and act.sense is Sense.USE:
        act.reading = Reading(Action.NONE, Sense.CHATTER)
    elif _wants_new_ground(act, scene) or _gives_chase(act, scene) or _barges(act, scene):
        act.reading, act.guessed = Reading(Action.GO, Sense.GO), False
        act.other_targets, act.other_acts, act.phrases = (), [], []
    elif _shuns(act, scene):
        act.reading = Reading(Action.NONE, Sense.NEGATION)


def _steps_out(act: Act, scene: Scene) -> str:
    """With nothing to back away from, to "step back outside" is to go out."""
    said = [token.word for token in act.clause.core if token.tag not in PUNCTUATION]
    way = _OUT_AND_IN.get(said[-1], "") if said[1:] in ([said[-1]], ["back", said[-1]]) else ""
    brisk = act.sense is Sense.WITHDRAW or said[-1].endswith(("side", "doors"))
    return way if brisk and act.clause.lead.subject and is_calm(scene) else ""


def _shuns(act: Act, scene: Scene) -> bool:
    if act.verb not in _SHUNNING or not act.phrases or act.phrases[0].prepositions:
        return False
    target = act.reading.target
    return is_journey(act) or bool(target and is_calm(scene) and way_of(target, scene))


def _lets_be(act: Act, said: set[str]) -> bool:
    """To "leave the door open" is no more to go than to "leave her alone"."""
    doors = (p.is_a("portal") or p.has("door") for p in act.phrases[:1] if not p.prepositions)
    alone = not said.isdisjoint({"be", "alone", "peace"})
    words = [token.word for token in act.clause.core]
    untaken = words[1:2] in (["it"], ["them"]) and "to" not in said and is_journey(act)
    alone = alone or untaken or (words[1:2] != ["out"] and words[-3:-1] == ["out", "of"])
    return bool(act.phrases) and (alone or (is_journey(act) and any(doors)))


def _clambers_on(act: Act, scene: Scene) -> bool:
    """With nothing named to climb, to "climb through" is to go through."""
    said = [token.word for token in act.clause.core if token.tag not in (Tag.ADVERB, *PUNCTUATION)]
    inward = said[1:] in (["through"], ["on", "through"], ["inside"])
    return inward and act.sense in ATHLETIC and not act.grounded and is_calm(scene)


def _through_it(act: Act, scene: Scene) -> Ref | None:
    """The way behind the hatch of "open the hatch and tiptoe through it"."""
    target, passes = act.reading.target, any(p.after("through", "into") for p in act.phrases[:1])
    gait = act.sense in (Sense.CREEP, Sense.CLIMB, Sense.JUMP)
    return way_of(target, scene) if gait and passes and target and not is_journey(act) else None


def _only_emerges(act: Act) -> bool:
    """To "step out of the shadows" is to stay in the room."""
    said = [token.base for token in act.clause.core]
    return said[1:3] == ["out", "of"] and said[-1] in words_of("nooks") and len(said) < 7


def _retraces(act: Act, scene: Scene) -> bool:
    """Whether it goes "the way we came", or "to the last room"."""
    said = [token.word for token in act.clause.core]
    moves = act.action is Action.GO or (act.sense is Sense.UNKNOWN and said[1:2] == ["back"])
    if not moves or act.clause.asked or scene.scope.fighting:
        return False
    named = act.reading.target is not None and act.reading.target.kind is Kind.EXIT
    return not named and bool(stock("retracing").search(said))


def _turns_back(act: Act, scene: Scene) -> bool:
    """With nothing to back away from, "back to the well" and "back indoors" are journeys."""
    after = [token.word for token in act.clause.core[1:2]]
    bound = after == ["to"] or any(word in lexicon().directions for word in after)
    return bound and after != ["up"] and is_calm(scene) and not act.grounded


def _further_on(act: Act, scene: Scene) -> Ref | None:
    """The cart of "creep behind the cart to the barn" is only on the way."""
    ways = ("to", "toward", *("through", "into") * (act.verb == "follow"))
    onward = (phrase for phrase in act.phrases[1:] if phrase.after(*ways))
    return next(filter(None, (way_named(phrase, scene, far=True) for phrase in onward)), None)


def _rummages(act: Act, scene: Scene) -> bool:
    """To "go through the drawers, hunting for a key" is to search them."""
    target = act.reading.target
    if act.verb != "go" or not target or target.kind is not Kind.THING or way_of(target, scene):
        return False
    said = [token.word for token in act.clause.core]
    kinds = scene.classes(target) | act.phrases[0].head.classes if act.phrases else frozenset()
    passable = not kinds.isdisjoint(("portal", "place", "barrier", "water", "gap", "hazard"))
    return said[1:2] == ["through"] and ("for" in said or (is_calm(scene) and not passable))


def _wants_new_ground(act: Act, scene: Scene) -> bool:
    """Whether it asks for any way not yet taken, which only the rules can know."""
    said = [token.base for token in act.clause.core]
    asked = (
        lexicon().sets["compass"].isdisjoint(said)
        and stock("unexplored").search(said)
        and not (scene.scope.fighting or act.clause.asked)
    )
    moves = act.action is Action.GO or act.verb in ("try", "take", "choose", "explore")
    return bool(asked) and moves and bool(scene.of_kind(Kind.EXIT)[1:])


def _barges(act: Act, scene: Scene) -> bool:
    """With nobody to charge at, to "charge on through" is to go."""
    onward = act.clause.words[-1].word in ("through", "in", "on", "ahead", "inside")
    return act.action is Action.MELEE and act.verb == "charge" and onward and is_calm(scene)


def _gives_chase(act: Act, scene: Scene) -> bool:
    said = [token.word for token in act.clause.words]
    cry = said[0] == "after" and said[1:] in (["him"], ["her"], ["them"], ["it"])
    return cry and act.sense is Sense.UNKNOWN and is_calm(scene)


def _goes_in_with(act: Act) -> bool:
    """Nothing in "go in with my sword behind my back" says where."""
    said = [token.word for token in act.clause.core[1:3]]
    bearing = said[:1] == ["in"] and lexicon().is_participle(said[-1])
    return bearing or any(phrase.prepositions == ("in", "with") for phrase in act.phrases[:1])
