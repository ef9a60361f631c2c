"""What an act comes to with a foe about: a falling prop, a lure, a takedown."""

from itertools import dropwhile

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Manner, Reading, Sense
from solo.engine.terms import HOSTILE
from solo.language.act import ATTACKS, Act
from solo.language.fights.defaults import as_last_resort
from solo.language.fights.duties import MOVE
from solo.language.fights.fight_words import fight_words
from solo.language.fights.footwork import as_footwork, as_giving_way, as_rearming
from solo.language.fights.props import PROPS, prop_of, props_in, snatched
from solo.language.fights.reflexes import as_reflex
from solo.language.fights.war_cries import as_ruse, as_war_cry, foes_in, foes_of
from solo.language.grammar.casting import FOES
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import phrases
from solo.language.lines.steps import is_journey
from solo.language.scene import Scene, names
from solo.language.tokens import lemma

_LOOSENING = (Action.EXERT, Action.USE, Action.DROP, *ATTACKS)
_WORKED = (Sense.USE, Sense.OPEN, Sense.TURN, Sense.PULL, Sense.PUSH, Sense.TOUCH, Sense.FORCE)
_DRAPING = ("throw", "fling", "toss", "jam", "drop", "pull", "shove", "ram", "slip", "drape")
_TOSSING = ("throw", "toss", "fling", "chuck", "lob", "flick")
_PURPOSES = ("draw", "make", "get", "lure", "catch", "pull", "turn", "cause", "create")
_FLUNG = (Sense.THROW, Sense.DROP, Sense.PUT, Sense.KNOCK)


def as_gambit(act: Act, line: str, scene: Scene) -> Reading | None:
    standing = scene.standing
    if not standing or act.reading.move or (act.reading.authored and not act.doubted):
        return None
    said = {lemma(token) for token in act.tokens}
    for gambit in _GAMBITS:
        if reading := gambit(act, said, scene):
            return reading
    return None


def _falling(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """As in "I cut the chain so that the chandelier falls on them"."""
    loosens = act.action in _LOOSENING or (act.verb == "let" and act.action is Action.WAIT)
    if not loosens or said.isdisjoint(fight_words().falls):
        return None
    onto = ("on", "onto", "over", "upon", *["into"] * bool(said & {"roll", "run", "crash"}))
    every = phrases([token for token in act.tokens if not token.quoted], set())
    under = next((p for p in reversed(every) if p.after(*onto)), None)
    caught = resolve(under, FOES, scene) if under else None
    if not (under and caught and caught.is_a(Kind.FOE)):
        return None
    hauled = act.verb == "bring" and "heavy" in scene.tags(act.reading.tool)
    # "I charge the pillar to bring the roof down on him"
    hauled = hauled or ("bring" in said and act.verb != "bring" and _is_aimed_at_a_prop(act, scene))
    if act.sense in (Sense.STRIKE, Sense.PUNCH) and not hauled:
        return None
    if under.head.base in ("arm", "shoulder", "leg"):
        return None  # it is put there by hand
    props = props_in([t for t in act.tokens if t.start < under.tokens[0].start], scene)
    weighty = [prop for prop in props if scene.tags(prop) & {"heavy", "hot", "loose"}]
    if not props or (act.action is Action.MELEE and foes_of(act) and not hauled):
        return None
    prop, stat = (weighty or props)[-1], "dex" if act.action is Action.RANGED else None
    return Reading(Action.EXERT, Sense.TOPPLE, targets=caught.refs, tool=prop, stat=stat)


def _is_aimed_at_a_prop(act: Act, scene: Scene) -> bool:
    return bool(act.phrases and props_in(act.phrases[0].tokens, scene))


def _blasting(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A spell sent "at the pillar" goes there, whoever is standing under it."""
    aimed = next((phrase for phrase in act.phrases if phrase.after("at")), None)
    if act.action is not Action.CAST or not foes_of(act):
        return None
    props = props_in(act.tokens, scene) if said & fight_words().falls - {"down", "run"} else []
    if props:  # "blast the rope to drop the cage on him"
        return replace(act.reading, targets=(props[-1], *foes_of(act)))
    if aimed is None:
        return None
    mark = resolve(aimed, FOES, scene)
    return replace(act.reading, targets=(*mark.refs, *foes_of(act))) if mark.is_a(*PROPS) else None


def _unleashing(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """Scenery that is worked "to scald him" is turned against him."""
    prop = next((thing for thing in act.reading.targets if thing.kind in PROPS), prop_of(act))
    seat = act.sense is Sense.TOPPLE and not act.phrases[1:] and act.names("furniture")
    if seat and act.phrases[0].has("his", "her"):
        return Reading(Action.MELEE, Sense.TRIP)
    if not prop or act.action not in (Action.USE, Action.EXERT) or act.sense not in _WORKED:
        return None
    own = (
        {word for name in names(scene.nouns[prop]) for word in name} if prop in scene.nouns else ()
    )
    if said & {"between", "behind", "before", "while", "past", "from", "without"}:
        return None
    foes = foes_in([t for t in act.tokens if t.word != "it" and t.base not in own], scene)
    return Reading(Action.EXERT, Sense.FORCE, targets=foes, tool=prop) if foes else None


def _wrong_footing(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A dodge "so that he runs into the wall" is a trip."""
    purpose = list(dropwhile(lambda token: token.word != "so", act.tokens))
    place = list(dropwhile(lambda token: token.word not in ("into", "over", "against"), purpose))
    props = props_in(place, scene) if act.sense is Sense.DODGE else []
    return Reading(Action.MELEE, Sense.TRIP, targets=foes_of(act), tool=props[0]) if props else None


def _lure(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A coin tossed into a corner, to draw him off."""
    elsewhere = not foes_of(act) and any(p.after("into", "across", "down") for p in act.phrases)
    unseen = not scene.scope.fighting and elsewhere and act.sense is Sense.THROW
    harmless = bool(act.phrases) and not act.names("weapon", "missile", "being")
    draws_off = "draw" in said and said & {"off", "away", "over"}
    meant = (said & fight_words().lures or draws_off) and not act.names("weapon")
    # In "I toss a stone to make him turn", nothing is handed to a "make".
    purposed = any(p.after("to") and p.tokens[0].word in _PURPOSES for p in act.phrases[1:])
    if purposed and act.action is Action.GIVE and act.verb in _TOSSING:
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes_of(act))
    flung = (thing for thing in (*act.reading.targets, act.reading.tool) if act.sense in _FLUNG)
    food = next((thing for thing in flung if "ration" in scene.tags(thing)), None)
    bait = food and (any(phrase.after("for") for phrase in act.phrases) or said & {"chase", "eat"})
    if bait and (eaters := foes_in([t for t in act.tokens if t.word != "it"], scene)):
        return Reading(Action.GIVE, Sense.GIVE, targets=eaters[:1], tool=food)
    if act.sense in _FLUNG and (meant or (unseen and harmless)):
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes_of(act))
    return None


def _diversion(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """Anything at all that is done "so that he looks the other way"."""
    own = [token.base for token in act.tokens if not token.quoted]
    hostile = any(foe.tags & HOSTILE for foe in scene.standing)
    if not (hostile and fight_words().diversions.search(own)) or said & {
        "while",
        "when",
        "until",
        "before",
    }:
        return None
    food = any("ration" in scene.tags(thing) for thing in (*act.reading.targets, act.reading.tool))
    blow = act.action in ATTACKS and act.names("weapon", "missile") and foes_of(act)
    if (
        food
        or blow
        or is_journey(act)
        or act.action is Action.CAST
        or act.clause.asked
        or "not" in own
    ):
        return None
    return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes_of(act)[:1])


def _entangling(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """What is put "between his legs" or "over his head" is a trick, whatever the verb."""
    words, legs = fight_words(), {"leg", "ankle", "foot", "knee"}
    if act.action not in _LOOSENING and act.sense is not Sense.UNKNOWN:
        return None
    if act.names("weapon", "missile") or act.sense in (Sense.SUBDUE, Sense.BLIND):
        return None
    flung = act.sense in (Sense.THROW, Sense.PUT) or act.verb in _DRAPING
    over = flung and any(p.after("over") and not p.has("my") for p in act.phrases)
    if said & words.trips or (said & legs and said & {"round", "around", "between", "under"}):
        action, sense = Action.MELEE, Sense.TRIP
    elif said & words.pins - scene.by_word.keys() or (over and "arm" in said):
        action, sense = Action.MELEE, Sense.GRAPPLE
    elif over:
        action, sense = Action.RANGED, Sense.BLIND
    else:
        return None
    foes = foes_of(act) or foes_in([token for token in act.tokens if token.word != "it"], scene)
    prop = prop_of(act) or next(iter(props_in(act.tokens, scene)), None)
    tricked = act.sense not in (Sense.TRIP, Sense.SHOVE, Sense.TOPPLE) or not act.reading.tool
    if not (foes and tricked and (prop or (flung and act.reading.tool))):
        return None
    return Reading(action, sense, targets=foes, about=prop)


def _makeshift(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A chair picked up in a fight is presumably to be swung."""
    loose = snatched(act, scene) if act.sense is Sense.TAKE and scene.scope.fighting else None
    if loose and loose.kind is Kind.SCENERY and not act.reading.targets[1:]:
        return Reading(Action.MELEE, Sense.STRIKE, sure=False, tool=loose)
    return None


def _pelting(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """What is poured or splashed over a foe is meant for the eyes."""
    tool, foes = act.reading.tool, foes_of(act)
    if act.action not in (Action.USE, Action.DROP) or not scene.scope.fighting:
        return None
    flung = foes and tool and tool.kind in PROPS and act.verb in fight_words().peltings
    return Reading(Action.RANGED, Sense.BLIND, targets=foes, tool=tool) if flung else None


def _takedown(act: Act, said: set[str], scene: Scene) -> Reading | None:
    if act.sense is not Sense.GRAPPLE or said.isdisjoint(fight_words().takedowns):
        return None
    if scene.scope.fighting or not any("unaware" in f.tags for f in scene.of_kind(Kind.FOE)):
        return None
    manner = (Manner.NONLETHAL, Manner.QUIET)
    return Reading(Action.MELEE, Sense.PUNCH, targets=foes_of(act), manner=manner)


def _running_fire(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """As in "I sprint for the truck, firing as I go"."""
    moves = act.action in (Action.GO, Action.FLEE, Action.EVADE)
    if not moves or fight_words().gunfire.isdisjoint(token.word for token in act.tokens):
        return None
    if any(thing.kind in (Kind.EXIT, Kind.PLACE) for thing in act.reading.targets):
        return None
    manner = (Manner.MOVING,)
    return Reading(
        Action.RANGED, Sense.SHOOT, targets=foes_of(act), about=prop_of(act), manner=manner
    )


def _sheltering(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """To get behind a follower is to be guarded by them, and to cast from there is not at them."""
    friends = tuple(thing for thing in act.reading.targets if "follower" in scene.tags(thing))
    if not friends or "behind" not in said:
        return None
    if act.action is Action.CAST:
        return replace(act.reading, targets=foes_of(act))
    if (
        act.sense in (Sense.HIDE, Sense.COVER, Sense.APPROACH, Sense.WAIT)
        and MOVE in scene.scope.moves
    ):
        last = act.tokens[-1].end >= act.clause.line[-2].end
        sense = Sense.TELL if last else Sense.SHOUT
        return Reading(Action.TALK, sense, targets=friends, move=MOVE, bidden="guard")
    return None


def _holding_off(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A spear that is thrust out "to keep it off" is a guard."""
    words = [token.base for token in act.tokens if not token.quoted]
    if act.action is not Action.MELEE or said & {"stab", "slash", "cut"}:
        return None
    return Reading(Action.DEFEND, Sense.GUARD) if fight_words().holdings_off.search(words) else None


_GAMBITS = (
    _holding_off,
    _falling,
    _blasting,
    _wrong_footing,
    _lure,
    _diversion,
    _entangling,
    _pelting,
    _unleashing,
    _makeshift,
    _takedown,
    _running_fire,
    _sheltering,
    as_rearming,
    as_giving_way,
    as_footwork,
    as_ruse,
    as_war_cry,
    as_reflex,
    as_last_resort,
)
