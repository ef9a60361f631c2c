"""A verb's pattern that its objects belie, such as a gift to nobody."""

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import Act
from solo.language.grammar.casting import FIXED
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook
from solo.language.scene import BEINGS, Scene

# Verbs of travel that also move a thing: "slide the beads along", "pass a hand through it".
_SHIFTING = ("slide", "slip", "pass", "move", "run", "roll", "wheel", "swing", "drag", "bring")
_DOMESTIC = (
    Sense.GESTURE,
    Sense.CLOSE,
    Sense.OPEN,
    Sense.TOUCH,
    Sense.KNOCK,
    Sense.GIVE,
    Sense.DROP,
    Sense.PUT,
)
_SPILLING = ("tip", "dump", "drop", "pour", "shove", "push", "slide", "toss")
_POSING = ("plant", "lean", "prop", "lay", "tuck", "stand", "stick")
_SCRAPS = frozenset(
    {"sock", "rag", "cloth", "paper", "string", "stick", "twig", "pebble", "crumb", "pin", "pack"}
)


def refit(act: Act, scene: Scene) -> None:
    if scene.empty or act.reading.move or act.clause.lead.mood is not Mood.ACT:
        return
    if scene.standing:
        _as_a_blow(act, scene)
    elif _is_a_pose(act, scene):
        act.update(action=Action.USE, sense=Sense.GESTURE, targets=(), tool=None, missing_target="")
    elif _lacks_only_a_trifle(act):
        act.update(missing_tool="")
    elif any(test(act, scene) for test in _MISFITS):
        _as_handling(act, scene)


def _as_a_blow(act: Act, scene: Scene) -> None:
    """In a fight, "shut him up with my fist" and "tip a chair into his path" are no housework."""
    if not (scene.scope.fighting and act.sense in _DOMESTIC and act.phrases[1:]):
        return
    first, last = act.phrases[0], act.phrases[-1]
    foes = tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)
    armed = last.is_a("arm", "body") and (last.after("with") or act.verb == "feed")
    prop = resolve(first, FIXED, scene)
    foes = foes or prop.refs * prop.is_a(Kind.FOE)
    if foes and armed and act.verb not in ("touch", "pat", "stroke"):
        sense = Sense.PUNCH if last.is_a("body") else Sense.STRIKE
        act.update(action=Action.MELEE, sense=sense, targets=foes, missing_tool="", topic="")
    elif prop.is_a(Kind.THING) and act.verb in _SPILLING and (last.owned or last.is_a("foe")):
        act.update(action=Action.EXERT, sense=Sense.TOPPLE, targets=foes, tool=prop.refs[0])
        act.update(missing_target="", missing_tool="")


def _is_a_pose(act: Act, scene: Scene) -> bool:
    """A sword that is planted, leant or laid across the knees is neither swung nor left behind."""
    if act.sense is Sense.APPROACH and act.verb in ("wade", "paddle", "step", "go", "walk"):
        return any(p.after("to") and p.has("my") and p.is_a("body") for p in act.phrases)
    if act.verb not in _POSING or not act.phrases[1:] or act.action is Action.GIVE:
        return False
    own, place = act.phrases[0].has("my") and act.phrases[0].is_a("weapon"), act.phrases[1]
    posed = place.has("my") or (
        act.verb != "lay" and place.head.base in ("ground", "floor", "wall")
    )
    return own and (posed or act.verb in ("lean", "prop"))


def _as_handling(act: Act, scene: Scene) -> None:
    owners = [Phrase([token]) for phrase in act.phrases for token in phrase.content[:-1]]
    found = [resolve(p, FIXED, scene) for p in (*act.phrases, *owners) if not p.has("my")]
    things = [each.refs[0] for each in found if each.is_a(Kind.THING)]
    if things and not any(each.is_a(*BEINGS) for each in found):
        blow = act.action is Action.MELEE
        action, sense = (Action.EXERT, Sense.FORCE) if blow else (Action.USE, Sense.USE)
        act.update(action=action, sense=sense, targets=(things[0],), tool=None)
        act.update(missing_target="", missing_tool="")
        act.other_targets, act.other_tools, act.guessed = (), (), False


def _is_a_gift_to_nobody(act: Act, scene: Scene) -> bool:
    """As in "tip the bucket toward me" and "hold out a finger for the wren"."""
    target, tool = act.reading.target, act.reading.tool
    strangers = bool(scene.strangers())
    unreceived = target.kind is Kind.SELF if target else not strangers
    held = tool is not None and tool.kind is not Kind.THING
    return act.sense is Sense.GIVE and unreceived and not held


def _is_a_charge_against_nobody(act: Act, scene: Scene) -> bool:
    """As in "finger the sleeve of the coat" and "grease the hinge"."""
    target = act.reading.target
    lifeless = target is not None and target.kind is Kind.THING and not act.names("being")
    return act.sense in (Sense.ACCUSE, Sense.BRIBE) and lifeless


def _is_a_blow_at_nobody(act: Act, scene: Scene) -> bool:
    """As in "slit the stuffed bear's belly"."""
    return act.action is Action.MELEE and not act.reading.targets and act.names("body")


def _moves_a_thing(act: Act, scene: Scene) -> bool:
    if act.sense is Sense.APPROACH and act.reading.target == SELF and act.phrases[1:]:
        return True  # "hover my thumb over the button"
    if act.action is not Action.GO or act.verb not in _SHIFTING or not act.phrases[1:]:
        return False
    first = act.phrases[0]
    if act.sense is not Sense.APPROACH and (act.reading.targets or first.is_a("place", "portal")):
        return False
    return not (first.prepositions or first.idiom or first.has("myself", "way"))


def _is_thrown_at_nobody(act: Act, scene: Scene) -> bool:
    """As in "throw some coal on"."""
    tool, aimless = act.reading.tool, not (act.reading.targets or act.reading.missing_target)
    scenery = tool is not None and tool.kind is Kind.THING and any(p.content for p in act.phrases)
    return act.sense is Sense.THROW and aimless and scenery


def _lacks_only_a_trifle(act: Act) -> bool:
    """Any hero has a hat to hang up and a rag to dip, whatever the sheet says."""
    trifle = lexicon().singular(act.reading.missing_tool.lower().rpartition(" ")[2])
    fixed = act.reading.target is not None and act.reading.target.kind is Kind.THING
    if not (trifle and fixed and act.sense in (Sense.PUT, Sense.USE)):
        return False
    # "My height" and "my initials" are no objects to lack.
    notional = any(
        p.has("my") and p.head.base == trifle and not p.head.classes for p in act.phrases
    )
    return notional or trifle in phrasebook().belongings | _SCRAPS


_MISFITS = (
    _is_a_gift_to_nobody,
    _is_a_charge_against_nobody,
    _is_a_blow_at_nobody,
    _moves_a_thing,
    _is_thrown_at_nobody,
)
