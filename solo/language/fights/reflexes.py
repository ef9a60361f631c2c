"""In a fight, a deed that is done to nothing but the hero's own body or kit is self-defence."""

from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.language.act import ATTACKS, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.props import props_in
from solo.language.fights.war_cries import foes_in, foes_of, says_little
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Tag

REACH = 3  # yards
_SHIFTS = (Sense.JUMP, Sense.CLIMB, Sense.CREEP, Sense.APPROACH, Sense.WITHDRAW)
_HANDLING = (Sense.TAKE, Sense.EQUIP, Sense.GRAPPLE, Sense.USE, Sense.PULL, Sense.TOUCH)
_FIDDLING = (
    Sense.EQUIP,
    Sense.USE,
    Sense.PUT,
    Sense.PULL,
    Sense.PUSH,
    Sense.TURN,
    Sense.TOUCH,
    Sense.HEAVE,
)
_WRITHING = (Sense.DROP, Sense.PUSH, Sense.PULL, Sense.TURN, Sense.GIVE, Sense.USE)
_IN_EARNEST = ("remedy", "food", "mechanism", "portal", "weapon")
_DODGE, _RESIST = Reading(Action.EVADE, Sense.DODGE), Reading(Action.EVADE, Sense.RESIST)
_BLOW = Reading(Action.MELEE, Sense.ATTACK)
_ONSETS = ("meet", "cut", "chase", "intercept", "charge", "rush", "run", "barrel", "plough", "plow")
_BRACING = ("set", "plant", "brace", "ground")


def as_reflex(act: Act, said: set[str], scene: Scene) -> Reading | None:
    if not scene.scope.fighting or act.clause.asked:
        return None
    if act.clause.lead.mood is Mood.NEGATED:
        return _forbidding(said)
    if act.clause.lead.mood is not Mood.ACT:
        return None
    return _toward_a_foe(act, said, scene) or _for_oneself(act, said, scene)


def as_last_resort(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """What comes to nothing else in a fight is a blow or a dodge, and the hero is asked which."""
    lead, plight = act.clause.lead, scene.tags(SELF)
    if not scene.scope.fighting or act.clause.asked or lead.mood is not Mood.ACT:
        return None
    if _works_a_blade(act, scene):
        return Reading(Action.MELEE, Sense.STRIKE, targets=foes_of(act), tool=act.reading.tool)
    if _is_make_believe(act) and not foes_in(act.tokens, scene):
        return _DODGE if "troubled" in plight else Reading(Action.PERSUADE, Sense.DISTRACT)
    if act.sense is Sense.UNKNOWN and lead.subject and (props := props_in(act.tokens, scene)):
        foes = foes_in([token for token in act.tokens if token.word != "it"], scene)
        return Reading(Action.EXERT, Sense.FORCE, targets=foes, tool=props[-1])
    lost = says_little(act, scene) or (act.guessed and not act.grounded)
    if not lost or act.sense in (Sense.GESTURE, Sense.TAKE) or act.action in ATTACKS:
        return None
    if act.sense is Sense.CHATTER and not _is_a_deed_after_all(act, scene):
        return None
    if "prone" in plight and act.action is Action.GO:
        return Reading(Action.EVADE, Sense.STAND)
    foes = foes_in(act.tokens, scene)
    if "troubled" in plight and said & fight_words().squirms and not foes:
        return _DODGE
    leaving = act.action in (Action.GO, Action.FLEE) and not foes
    if leaving or act.reading.missing_target or not (foes or lexicon().is_english(act.verb)):
        return None
    if "troubled" in plight and "my" in said and not (act.grounded or act.names("weapon", "foe")):
        return _DODGE
    return Reading(Action.MELEE, Sense.ATTACK, targets=foes, rivals=(_DODGE,))


def _works_a_blade(act: Act, scene: Scene) -> bool:
    """Whatever is done with the hero's weapon to some part of a foe is a blow."""
    theirs = any(p.is_a("body") and p.has("his", "her", "its", "their") for p in act.phrases)
    handled = act.action in (Action.EXERT, Action.USE, Action.DROP)
    armed = {"melee", "wielded"} <= scene.tags(act.reading.tool)
    return theirs and handled and armed and len(foes_of(act)) == len(act.reading.targets)


def _is_make_believe(act: Act) -> bool:
    """A trick with a hat or a sleeve needs no line on the sheet."""
    reading = act.reading
    unlisted = (reading.missing_target or reading.missing_tool) and not act.grounded
    fiddles = act.sense in _FIDDLING and act.verb != "use" and act.clause.lead.subject
    return bool(unlisted and fiddles) and not act.names(*_IN_EARNEST)


def _is_a_deed_after_all(act: Act, scene: Scene) -> bool:
    """A verb of table talk means something else when it is done to a foe."""
    sets = lexicon().sets
    musing = act.verb in sets["stative"] | sets["speech"] or act.names("rules")
    return bool(act.entry and not musing and foes_in(act.clause.core[1:3], scene))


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
        if engaged and said & fight_words().flanks:
            return Reading(Action.EVADE, Sense.DODGE, targets=foes[:1])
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
    if act.sense is Sense.DROP and foes and act.verb == "let":
        return Reading(Action.WAIT, Sense.WAIT)
    if act.action is Action.DROP and "against" in said and said & {"charge", "rush"}:
        return Reading(Action.DEFEND, Sense.GUARD)
    if act.action is Action.GIVE and foes and said & {"momentum", "weight"}:
        return Reading(Action.MELEE, Sense.TRIP, targets=foes)
    return None


def is_engaged(scene: Scene) -> bool:
    return any("alert" in foe.tags and foe.yards <= REACH for foe in scene.of_kind(Kind.FOE))


def _breaks_a_hold(act: Act, said: set[str], scene: Scene) -> bool:
    """To throw him "off me" is a struggle, and nothing is thrown."""
    freeing = said & {"grip", "grasp", "free", "loose"} or {"off", "me"} <= said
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


def _for_oneself(act: Act, said: set[str], scene: Scene) -> Reading | None:
    reading, words, plight = act.reading, fight_words(), scene.tags(SELF)
    things = [thing for thing in (*reading.targets, reading.tool) if thing]
    if any(thing.kind not in (Kind.SELF, Kind.CARRIED) for thing in things):
        slides = act.sense is Sense.APPROACH and said & {"along", "round", "around"}
        return _DODGE if slides and not foes_of(act) else None
    if "prone" in plight and act.action is not Action.MELEE and said & {"foot", "upright"}:
        return Reading(Action.EVADE, Sense.STAND)
    if act.sense in _HANDLING and "my" in said and said & words.clutches:
        return _DODGE if reading.missing_target or "troubled" in plight or "hang" in said else None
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
