"""Moving about in a fight is a dodge, a guard or a dive for cover, unless it leads out."""

from itertools import pairwise

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.props import PROPS, prop_of, props_in
from solo.language.fights.reflexes import is_engaged
from solo.language.fights.war_cries import foes_in, foes_of
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase, phrases
from solo.language.phrasebook import phrasebook
from solo.language.scene import Scene, classes_of, ref

_THEY = ("he", "she", "it", "they", "him", "her", "them", "that")
_ATHLETIC = (Sense.JUMP, Sense.CLIMB, Sense.SWIM)
_HAULING = (Sense.TAKE, Sense.PULL, Sense.PUSH, Sense.HEAVE)
_FETCHING = (Action.GO, Action.EVADE, Action.EXERT, Action.USE, Action.SNEAK, Action.NONE)


def as_footwork(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """To circle, or to look for an opening, is to be ready for the next blow."""
    if not scene.scope.fighting or act.action in (*ATTACKS, Action.CAST, Action.TALK):
        return None
    typed, foes = {token.word for token in act.tokens}, foes_of(act)
    if act.verb in ("drive", "press", "herd") and said & {"back", "backward", "backwards"} and foes:
        return Reading(Action.MELEE, Sense.SHOVE, targets=foes)
    if act.sense is Sense.DODGE and (hazard := _in_his_path(act, scene)):
        return Reading(Action.MELEE, Sense.TRIP, targets=foes, tool=hazard)
    seeks = act.action in (Action.STUDY, Action.WAIT, Action.GO) and "opening" in typed
    seeks = seeks and act.clause.lead.mood is not Mood.REMARK
    circles = act.verb == "circle" and not prop_of(act) and act.action is Action.GO
    clears = act.sense in _ATHLETIC and not any(p.after("on", "onto", "at") for p in act.phrases)
    moves = act.sense in (Sense.GO, Sense.CREEP) or (act.verb == "get" and act.guessed)
    unplaced = moves and len(foes) == len(act.reading.targets)
    flanks = unplaced and said & fight_words().flanks and not act.names("place", "portal")
    flanks = flanks and is_engaged(scene)
    aimless = act.sense is Sense.GO and not (act.reading.targets or act.reading.missing_target)
    aimless = aimless and said.isdisjoint(fight_words().departures) and not act.phrases
    if aimless and "closer" in typed:
        return Reading(Action.GO, Sense.APPROACH)
    aimless = aimless or (act.action is Action.GO and _is_a_sidestep(act))
    if act.sense is Sense.COVER and foes and (props := props_in(act.tokens, scene)):
        return Reading(Action.EVADE, Sense.COVER, targets=(props[0],))
    if seeks or circles or flanks or aimless or (foes and (act.sense is Sense.COVER or clears)):
        return Reading(Action.EVADE, Sense.DODGE, targets=foes)
    wards = tuple(thing for thing in act.reading.targets if thing.kind is Kind.PERSON)
    hauled = act.sense in _HAULING and said & {"way", "clear", "aside", "back", "safety"}
    if (
        (act.sense is Sense.DODGE or hauled)
        and wards
        and not any(p.prepositions for p in act.phrases[:1])
    ):
        return Reading(Action.DEFEND, Sense.GUARD, targets=wards)  # "I pull Hob out of the way"
    if act.sense is Sense.WITHDRAW and "prone" in scene.tags(SELF):
        return Reading(Action.EVADE, Sense.DODGE)
    backed = act.sense is Sense.APPROACH and {"my", "back"} <= typed
    ready = said & fight_words().onsets or act.names("weapon", "garment")
    awaits = act.action is Action.WAIT and ready
    bars = act.action is Action.NONE and (said & {"bay", "length"} or {"shall", "pass"} <= typed)
    if backed or awaits or bars:
        return Reading(Action.DEFEND, Sense.GUARD)
    weakness = typed & {"weak", "weakness", "weaknesses", "vulnerable"}
    if act.action is Action.STUDY and (weakness or {"about", "to", "do"} <= typed):
        return Reading(Action.STUDY, Sense.ASSESS, targets=foes, topic=act.reading.topic)
    return _for_the_door(act, scene) or _about_the_room(act, typed, scene)


def _is_a_sidestep(act: Act) -> bool:
    return act.clause.words[-1].word in ("left", "right") and not act.grounded


def _in_his_path(act: Act, scene: Scene) -> Ref | None:
    """The boiler of "I sidestep, so that he goes into the boiler"."""
    tokens = [token for token in act.clause.line if token.start >= act.tokens[0].start]
    said = [token.word for token in tokens]
    into = next((at for at, word in enumerate(said) if word in ("into", "in", "over", "off")), 0)
    theirs = any(one in ("so", "let") and two in _THEY for one, two in pairwise(said[:into]))
    return next(iter(props_in(tokens[into:], scene)), None) if theirs else None


def _for_the_door(act: Act, scene: Scene) -> Reading | None:
    """A dive through the gate leaves, and backing toward it does not."""
    if act.verb in ("back", "edge", "inch") and any(p.after("toward") for p in act.phrases):
        return Reading(Action.GO, Sense.WITHDRAW)
    if act.sense is not Sense.DODGE:
        return None
    line = [token for token in act.tokens if not token.quoted]
    for phrase in phrases(line, set()):
        leads_out = phrase.after("through", "out", "down", "up") and not phrase.after("from")
        names = [phrase, *(Phrase([token]) for token in phrase.content)] if leads_out else []
        for way in (resolve(name, (Kind.EXIT,), scene) for name in names):
            if way.is_a(Kind.EXIT):
                return Reading(Action.FLEE, Sense.FLEE, targets=way.refs[:1])
    return None


def _about_the_room(act: Act, typed: set[str], scene: Scene) -> Reading | None:
    """Onto the furniture, behind it, or only somewhere else."""
    moves = act.action is Action.GO or act.sense in (*_ATHLETIC, Sense.HIDE, Sense.CREEP)
    shelter, target = prop_of(act), act.reading.target
    if shelter and act.sense is Sense.FLEE and "for" in typed:
        return Reading(Action.EVADE, Sense.COVER, targets=(shelter,))
    if not moves or act.sense is Sense.WITHDRAW or foes_of(act):
        return None
    for phrase in act.phrases:
        furniture = phrase.head.base in fight_words().furniture
        spot = shelter or (Ref(Kind.SCENERY, phrase.head.word) if furniture else None)
        if spot and phrase.after("behind", "under") and not (shelter and act.sense is Sense.HIDE):
            return Reading(Action.EVADE, Sense.COVER, targets=(spot,))
        if spot and furniture and phrase.after("on", "onto"):
            return Reading(Action.EXERT, Sense.CLIMB, targets=(spot,))
    stays = target == Ref(Kind.PLACE, scene.scope.here) or (target and target.kind in PROPS)
    if stays and act.action is Action.GO and "troubled" in scene.tags(SELF):
        spots = (prop for prop in props_in(act.tokens, scene) if not is_underfoot(prop))
        return Reading(Action.EVADE, Sense.DODGE, about=next(spots, None))
    return None


def is_underfoot(prop: Ref) -> bool:
    """The floor and the walls, which every room has."""
    return prop.kind in PROPS and prop.id.removesuffix("s") in phrasebook().ambient


def as_giving_way(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """In "I let him swing", the blow is the foe's."""
    if not scene.scope.fighting or act.verb != "let" or act.clause.lead.mood is not Mood.ACT:
        return None
    words, core = fight_words(), act.clause.core
    deeds = {token.word for token in core[2:5]} & (words.blows | words.blunders)
    foes = foes_in(core[1:4], scene)
    if not (deeds and foes) or said & {"my", "have"}:
        return None
    if hazard := _in_his_path(act, scene):
        return Reading(Action.MELEE, Sense.TRIP, targets=foes, tool=hazard)
    return Reading(Action.EVADE, Sense.DODGE, targets=foes)


def as_rearming(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """Any move toward a dropped weapon is made to get it back."""
    if "disarmed" not in scene.tags(SELF) or act.clause.asked or said & {"leave", "forget"}:
        return None
    lying = [noun for noun in scene.of_kind(Kind.ITEM) if "weapon" in classes_of(noun)]
    named = [n for token in act.tokens for n in scene.by_word.get(token.base, ()) if n in lying]
    grabs = act.action is Action.TAKE and not act.names("portable") and "it" in said
    meant = named or (lying if grabs or said & {"rearm", "weapon", "blade"} else [])
    if not meant or act.clause.lead.mood is not Mood.ACT or act.sense is Sense.CHATTER:
        return None
    if grabs or (act.action in _FETCHING and scene.scope.fighting):
        return Reading(Action.TAKE, Sense.TAKE, targets=(ref(meant[0]),))
    return None
