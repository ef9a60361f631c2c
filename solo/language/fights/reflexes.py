"""In a fight, a deed that is done to nothing but the hero's own body or kit is self-defence."""

from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.terms import REACH
from solo.language.act import Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.war_cries import foes_of
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene, ref
from solo.language.tokens import Tag

_SHIFTS = (Sense.JUMP, Sense.CLIMB, Sense.CREEP, Sense.APPROACH, Sense.WITHDRAW)
_HANDLING = (Sense.TAKE, Sense.EQUIP, Sense.GRAPPLE, Sense.USE, Sense.PULL, Sense.TOUCH)
_WRITHING = (Sense.DROP, Sense.PUSH, Sense.PULL, Sense.TURN, Sense.GIVE, Sense.USE)
_DODGE, _RESIST = Reading(Action.EVADE, Sense.DODGE), Reading(Action.EVADE, Sense.RESIST)
_BLOW = Reading(Action.MELEE, Sense.ATTACK)
_ONSETS = ("meet", "cut", "chase", "intercept", "charge", "rush", "run", "barrel", "plough", "plow")
_BRACING = ("set", "plant", "brace", "ground")


def as_reflex(act: Act, said: set[str], scene: Scene) -> Reading | None:
    if not scene.scope.fighting or act.clause.asked:
        return None
    if act.clause.lead.mood is Mood.NEGATED:
        steels = "troubled" in scene.tags(SELF) and said & fight_words().steelings
        return _RESIST if steels and "i" in said else _forbidding(said)
    if act.clause.lead.mood is not Mood.ACT:
        return None
    return _toward_a_foe(act, said, scene) or _for_oneself(act, said, scene)


def _forbidding(said: set[str]) -> Reading | None:
    """ "I won't let him" is something done, for all its "not"."""
    if {"let", "up"} <= said or {"hold", "back"} <= said or {"give", "chance"} <= said:
        return _BLOW if said.isdisjoint({"you", "me"}) else None
    if not {"i", "let"} <= said or said.isdisjoint({"him", "her", "it", "them"}):
        return None
    return _BLOW if said & fight_words().escapes else _DODGE


def _toward_a_foe(act: Act, said: set[str], scene: Scene) -> Reading | None:
    foes = foes_of(act)
    near = all(scene.nouns[foe].yards <= REACH for foe in foes)
    if act.sense is Sense.APPROACH and near and len(foes) == len(act.reading.targets):
        # There is no closer to get, so a step is for a better angle or for the blow.
        engaged = foes or is_engaged(scene)
        distant = [
            foe for foe in scene.of_kind(Kind.FOE) if "alert" in foe.tags and foe.yards > REACH
        ]
        if distant and act.verb == "close":
            return Reading(Action.GO, Sense.APPROACH, targets=(ref(distant[0]),))
        if foes and act.verb in ("lead", "draw"):
            return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes)
        if engaged and said & fight_words().flanks:
            return Reading(Action.EVADE, Sense.DODGE, targets=foes[:1])
        if act.verb == "meet" and any(token.base == "shield" for token in act.clause.line):
            return Reading(Action.DEFEND, Sense.GUARD)
        armed = any("weapon" in token.classes for token in act.tokens)
        if act.verb in _ONSETS or (engaged and armed):
            return Reading(Action.MELEE, Sense.ATTACK, targets=foes)
    if act.sense is Sense.TAKE and foes and said & fight_words().flanks:
        return Reading(Action.EVADE, Sense.DODGE, targets=foes[:1])
    if act.sense is Sense.SELL and act.verb != "sell":
        return Reading(Action.MELEE, Sense.ATTACK, targets=foes)  # "I fence with him"
    if act.sense is Sense.STEAL and foes and "melee" in scene.tags(act.reading.tool):
        return Reading(Action.MELEE, Sense.STRIKE, targets=foes, tool=act.reading.tool)
    own = act.reading.target if act.action is Action.DROP else None
    if act.verb in _BRACING and "melee" in scene.tags(own) and said.isdisjoint({"down", "aside"}):
        return Reading(Action.MELEE, Sense.STRIKE, tool=own)
    if act.sense is Sense.GESTURE and foes and {"bear", "hug"} <= said:
        return Reading(Action.MELEE, Sense.GRAPPLE, targets=foes)
    if act.sense is Sense.PUSH and foes and foes == act.reading.targets:
        return Reading(Action.MELEE, Sense.SHOVE, targets=foes, tool=act.reading.tool)
    if (act.verb in ("offer", "extend") and said & {"hand", "truce"}) or (
        act.verb == "help" and foes and said & {"up", "foot"}
    ):
        return Reading(Action.PERSUADE, Sense.CALM, targets=foes)
    if _breaks_a_hold(act, said, scene):
        return Reading(Action.EXERT, Sense.STRUGGLE)
    if foes and _is_barked(act):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=foes)
    offered = act.action is Action.GIVE and said & {
        "yield",
        "surrender",
        "mercy",
        "quarter",
        "chance",
    }
    if offered or (act.verb == "spare" and any("alert" in scene.tags(foe) for foe in foes)):
        return Reading(Action.PERSUADE, Sense.THREATEN, targets=foes)
    if act.sense is Sense.SHOW and act.reading.tool == SELF and "up" in said:
        return Reading(Action.PERSUADE, Sense.SURRENDER, sure=False)
    if act.sense is Sense.DROP and foes and act.verb == "let":
        return Reading(Action.WAIT, Sense.WAIT)
    if act.action is Action.DROP and "against" in said and said & {"charge", "rush"}:
        return Reading(Action.DEFEND, Sense.GUARD)
    if act.action in (Action.GIVE, Action.USE) and foes and said & {"momentum", "weight"}:
        return Reading(Action.MELEE, Sense.TRIP, targets=foes)
    return None


def is_engaged(scene: Scene) -> bool:
    return any("alert" in foe.tags and foe.yards <= REACH for foe in scene.of_kind(Kind.FOE))


def _breaks_a_hold(act: Act, said: set[str], scene: Scene) -> bool:
    """To throw him "off me" is a struggle, and nothing is thrown."""
    freeing = said & {"grip", "grasp", "free", "loose"} or {"off", "me"} <= said
    caught = scene.tags(SELF) & {"held", "cornered"}
    if caught and {"my", "way"} <= said and said & {"clear", "out"} and not is_journey(act):
        return True
    if caught and not foes_of(act) and act.sense in (Sense.STRIKE, Sense.CUT, Sense.FORCE):
        return act.names("hazard") or any(p.has("free", "loose", "way") for p in act.phrases)
    if caught and act.action is Action.GO and {"out", "of"} <= said and not act.names("here"):
        return True  # "burst out of the chains"
    if "held" in scene.tags(SELF) and act.sense is Sense.PUNCH:
        aims = {token.base for token in act.clause.tokens}
        return bool(aims & {"grip", "grasp", "free", "loose", "hold"})
    if "held" in scene.tags(SELF) and act.sense in _WRITHING and not act.names("object", "thing"):
        return not (act.reading.tool or act.reading.missing_tool or act.verb in ("give", "offer"))
    bodily = act.sense in (Sense.FORCE, Sense.THROW) and not act.names("weapon")
    return bodily and bool(freeing) and "troubled" in scene.tags(SELF)


def _is_barked(act: Act) -> bool:
    """ "Stay down, Moose" is said to him."""
    words = [token for token in act.clause.tokens if token.tag != Tag.STOP]
    hailed = words[2:] and words[-2].tag == Tag.COMMA and "foe" in words[-1].classes
    idle = act.action in (Action.WAIT, Action.GO, Action.FLEE, Action.EVADE, Action.REST)
    return bool(hailed) and idle and not act.clause.lead.subject


def _rises(said: set[str]) -> bool:
    return bool(said & {"foot", "upright"}) or {"myself", "up"} <= said


def _for_oneself(act: Act, said: set[str], scene: Scene) -> Reading | None:
    reading, words, plight = act.reading, fight_words(), scene.tags(SELF)
    things = [thing for thing in (*reading.targets, reading.tool) if thing]
    if any(thing.kind not in (Kind.SELF, Kind.CARRIED) for thing in things):
        slides = act.sense is Sense.APPROACH and said & {"along", "round", "around"}
        return _DODGE if slides and not foes_of(act) else None
    if "prone" in plight and act.action is not Action.MELEE and _rises(said):
        return Reading(Action.EVADE, Sense.STAND)
    if act.sense in _HANDLING and "my" in said and said & words.clutches:
        return _DODGE if reading.missing_target or "troubled" in plight or "hang" in said else None
    if [token.word for token in act.clause.core[:3]] == ["take", "it"] and "troubled" in plight:
        return Reading(Action.DEFEND, Sense.GUARD)
    if act.sense is Sense.COVER and reading.targets == (SELF,):
        return _RESIST
    if act.sense is Sense.JUMP and reading.missing_target:
        return _DODGE
    if "troubled" not in plight:
        return None
    if act.sense is Sense.GESTURE or (act.sense is Sense.LOOK and act.verb == "focus"):
        steels = said & words.steelings
        return _RESIST if steels else _DODGE if said & words.squirms else None
    if act.sense is Sense.GO:
        return _DODGE if act.verb in ("wriggle", "squirm", "thrash") else None
    stays = act.sense in _SHIFTS and said.isdisjoint({"past", "away", "back", "by"})
    return _DODGE if stays and (said & words.squirms or reading.targets == (SELF,)) else None


def as_plea_for_advice(act: Act, line: str, scene: Scene) -> Reading | None:
    """ "How do I get rid of this poison?" asks the GM, and so does "what can I throw?"."""
    said = {token.word for token in act.tokens}
    seeks = act.clause.asked and said & {"what", "anything", "something"} and "i" in said
    usable = said & {"use", "throw", "topple", "drop", "grab", "hit", "push"}
    if seeks and usable and scene.scope.fighting and said.isdisjoint({"spell", "spells", "if"}):
        return Reading(Action.EXERT, Sense.TOPPLE, gist=Gist.HELP)
    asks = act.clause.asked and said & {"how", "what"} and said & {"i", "me", "this"}
    ailing = asks and "troubled" in scene.tags(SELF) and said & fight_words().ailments
    if not ailing or any(thing.kind is Kind.PERSON for thing in act.reading.targets):
        return None
    return Reading(Action.EVADE, Sense.RESIST, gist=Gist.HELP)
