"""In a fight, a declared deed that fits no move falls back on the nearest one."""

from solo.engine.reading import Action, Kind, Reading, Sense
from solo.language.act import ATTACKS, Act
from solo.language.fights.fight_words import fight_words
from solo.language.fights.props import props_in
from solo.language.fights.war_cries import foes_in, foes_of, says_little
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import SELF
from solo.language.lexicon import lexicon
from solo.language.scene import Scene

_DODGE = Reading(Action.EVADE, Sense.DODGE)
_HANDLING = (Action.EXERT, Action.USE, Action.DROP)
_FIDDLING = (
    *(Sense.EQUIP, Sense.USE, Sense.PUT, Sense.PULL, Sense.PUSH, Sense.TURN, Sense.TOUCH),
    *(Sense.HEAVE, Sense.FORCE, Sense.CUT),
)
_IN_EARNEST = ("remedy", "food", "mechanism", "portal", "weapon")


def as_last_resort(act: Act, said: set[str], scene: Scene) -> Reading | None:
    if not scene.scope.fighting or act.clause.asked or act.clause.lead.mood is not Mood.ACT:
        return None
    return _with_gear(act, said, scene) or _with_a_prop(act, scene) or _either(act, said, scene)


def _with_gear(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """The hero's own weapon on a foe's body is a blow, and own gear under threat is a guard."""
    reading = act.reading
    things = [thing for thing in (*reading.targets, reading.tool) if thing]
    own = [thing for thing in things if thing.kind not in (Kind.FOE, Kind.SELF)]
    if act.action not in _HANDLING or any(thing.kind is not Kind.CARRIED for thing in own):
        return None
    in_hand = [thing for thing in own if {"melee", "wielded"} <= scene.tags(thing)]
    theirs = any(p.is_a("body") and p.has("his", "her", "its", "their") for p in act.phrases)
    if theirs and reading.tool in in_hand:
        return Reading(Action.MELEE, Sense.STRIKE, targets=foes_of(act), tool=reading.tool)
    later = {token.base for token in act.clause.line}
    if in_hand and act.sense is Sense.EQUIP and {"let", "come"} <= later:
        return Reading(Action.DEFEND, Sense.GUARD)
    worn = in_hand or any("garment" in scene.classes(thing) for thing in own)
    held_out = act.sense in _FIDDLING and act.verb in fight_words().wardings
    if worn and held_out and "troubled" in scene.tags(SELF) and "on" not in said:
        return Reading(Action.DEFEND, Sense.PARRY)
    return None


def _with_a_prop(act: Act, scene: Scene) -> Reading | None:
    """A trick with a hat or a sleeve needs no line on the sheet, nor one with scenery a verb."""
    reading, told = act.reading, act.clause.lead.subject
    foes = foes_in([token for token in act.tokens if token.word != "it"], scene)
    if act.sense is Sense.UNKNOWN and told and (props := props_in(act.tokens, scene)):
        return Reading(Action.EXERT, Sense.FORCE, targets=foes, tool=props[-1])
    if foes and act.sense is Sense.KNOCK:
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes)
    if _tugs_at_a_foe(act):
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes)
    unlisted = reading.missing_target or reading.missing_tool or reading.targets == (SELF,)
    fiddles = act.sense in _FIDDLING and act.verb != "use" and told
    if not (unlisted and fiddles) or foes or act.grounded or act.names(*_IN_EARNEST):
        return None
    return _DODGE if "troubled" in scene.tags(SELF) else Reading(Action.PERSUADE, Sense.DISTRACT)


def _tugs_at_a_foe(act: Act) -> bool:
    """The helmet of "I pull his helmet off" is not looked for in the hero's pack."""
    target = act.reading.target
    mistaken = act.reading.missing_target or (target and target.kind is Kind.CARRIED)
    theirs = any(p.has("his", "her", "its") and not p.prepositions[1:] for p in act.phrases[:1])
    return bool(mistaken) and theirs and act.sense in (Sense.STOW, Sense.PULL, Sense.FORCE)


def _either(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """What comes to nothing else is a blow or a dodge, and the hero is asked which."""
    plight, targets = scene.tags(SELF), act.reading.targets
    handles_a_foe = act.action is Action.DROP and targets and targets == foes_of(act)
    lost = says_little(act, scene) or (act.guessed and not act.grounded) or handles_a_foe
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


def _is_a_deed_after_all(act: Act, scene: Scene) -> bool:
    """A verb of table talk means something else when it is done to a foe."""
    sets = lexicon().sets
    musing = act.verb in sets["stative"] | sets["speech"] or act.names("rules")
    return bool(act.entry and not musing and foes_in(act.clause.core[1:3], scene))
