"""What an act comes to with a foe about: a falling prop, a lure, a takedown, a war cry."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Manner, Reading, Ref, Sense
from solo.language.act import ATTACKS, Act
from solo.language.casting import FIXED, FOES
from solo.language.fight_words import fight_words
from solo.language.lexicon import lexicon
from solo.language.mood import Mood
from solo.language.nouns import resolve
from solo.language.orders import MOVE
from solo.language.phrases import Phrase, phrases
from solo.language.scene import Scene, ref
from solo.language.tokens import Token

PROPS = (Kind.THING, Kind.SCENERY)
_LOOSENING = (Action.EXERT, Action.USE, Action.DROP, *ATTACKS)
_LOOSE = (Action.GO, Action.USE, Action.NONE, Action.WAIT)
_FLUNG = (Sense.THROW, Sense.DROP, Sense.PUT, Sense.KNOCK)
_IDLE = (Sense.UNKNOWN, Sense.CHATTER, Sense.TELL, Sense.SHOUT, Sense.GIVE, Sense.SHOW)


def as_gambit(act: Act, line: str, scene: Scene) -> Reading | None:
    standing = [foe for foe in scene.of_kind(Kind.FOE) if "fallen" not in foe.tags]
    if not standing or act.reading.move or act.reading.authored:
        return None
    said = {_lemma(token) for token in act.tokens}
    for gambit in _GAMBITS:
        if reading := gambit(act, said, scene):
            return reading
    return None


def _lemma(token: Token) -> str:
    return (lexicon().verb(token.word) or (token.base,))[0]


def _foes(act: Act) -> tuple[Ref, ...]:
    return tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)


def _prop(act: Act) -> Ref | None:
    things = (act.reading.tool, act.reading.about, *act.reading.targets)
    return next((thing for thing in things if thing and thing.kind in PROPS), None)


def _falling(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """As in "I cut the chain so that the chandelier falls on them"."""
    if act.action not in _LOOSENING or said.isdisjoint(fight_words().falls):
        return None
    every = phrases([token for token in act.tokens if not token.quoted], set())
    under = next((p for p in reversed(every) if p.after("on", "onto", "over", "upon")), None)
    caught = resolve(under, FOES, scene) if under else None
    if not (under and caught and caught.is_a(Kind.FOE)) or act.sense in (Sense.STRIKE, Sense.PUNCH):
        return None
    props = props_in([t for t in act.tokens if t.start < under.tokens[0].start], scene)
    weighty = [prop for prop in props if scene.tags(prop) & {"heavy", "hot", "loose"}]
    if not props or (act.action is Action.MELEE and _foes(act)):
        return None
    return Reading(Action.EXERT, Sense.TOPPLE, targets=caught.refs, tool=(weighty or props)[-1])


def props_in(tokens: Sequence[Token], scene: Scene) -> list[Ref]:
    """The scenery named. "The chandelier falls" is one run of words, so each word is tried."""
    every = phrases(tokens, set())
    words = (t for p in every if not p.has("my") for t in p.content if _is_a_noun(t, scene))
    found = (resolve(Phrase([token]), FIXED, scene) for token in words)
    return [each.refs[0] for each in found if each.is_a(*PROPS)]


def _is_a_noun(token: Token, scene: Scene) -> bool:
    named = token.base in scene.by_word or bool(token.classes)
    return named and _lemma(token) not in fight_words().falls


def _lure(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """A coin tossed into a corner, to draw him off."""
    elsewhere = not _foes(act) and any(p.after("into", "across", "down") for p in act.phrases)
    unseen = not scene.scope.fighting and elsewhere and act.verb in ("toss", "throw", "flick")
    littered = any(phrase.head.base in fight_words().litter for phrase in act.phrases[:1])
    draws_off = "draw" in said and said & {"off", "away", "over"}
    meant = (said & fight_words().lures or draws_off) and not act.names("weapon")
    if act.sense in _FLUNG and (meant or (unseen and littered)):
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=_foes(act))
    return None


def _entangling(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """What is flung "to trip him" or "over his head" does no damage, and is no less a trick."""
    flung = act.sense in (Sense.THROW, Sense.PUT) or act.verb in ("throw", "fling", "toss")
    if not (flung and _foes(act) and (act.reading.tool or act.reading.about)) or act.names(
        "weapon"
    ):
        return None
    words, legs = fight_words(), {"leg", "ankle", "foot", "knee"}
    if said & words.trips or (said & legs and said & {"round", "around", "between", "under"}):
        return Reading(Action.MELEE, Sense.TRIP, targets=_foes(act), about=_prop(act))
    if said & words.pins:
        return Reading(Action.MELEE, Sense.GRAPPLE, targets=_foes(act), about=_prop(act))
    if any(phrase.after("over") and not phrase.has("my") for phrase in act.phrases):
        return Reading(Action.RANGED, Sense.BLIND, targets=_foes(act), about=_prop(act))
    return None


def _makeshift(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """The chair of "I grab a chair and break it over his head", once the grab is folded in."""
    reading = act.reading
    loose = reading.target and reading.target.kind is Kind.SCENERY and not reading.targets[1:]
    if act.sense is Sense.TAKE and loose and scene.scope.fighting:
        return Reading(Action.MELEE, Sense.STRIKE, sure=False, tool=reading.target)
    before = [token for token in act.tokens if token.start < act.clause.tokens[0].start]
    wielded = act.phrases and act.phrases[0].has("it") and act.phrases[1:]
    if act.sense not in (Sense.STRIKE, Sense.PUNCH) or reading.tool or not wielded:
        return None
    props = props_in(before, scene) if Action.TAKE in act.folded else []
    return replace(reading, sense=Sense.STRIKE, tool=props[0]) if props else None


def _takedown(act: Act, said: set[str], scene: Scene) -> Reading | None:
    if act.sense is not Sense.GRAPPLE or said.isdisjoint(fight_words().takedowns):
        return None
    if scene.scope.fighting or not any("unaware" in f.tags for f in scene.of_kind(Kind.FOE)):
        return None
    manner = (Manner.NONLETHAL, Manner.QUIET)
    return Reading(Action.MELEE, Sense.PUNCH, targets=_foes(act), manner=manner)


def _running_fire(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """As in "I sprint for the truck, firing as I go"."""
    moves = act.action in (Action.GO, Action.FLEE, Action.EVADE)
    if not moves or fight_words().gunfire.isdisjoint(token.word for token in act.tokens):
        return None
    if any(thing.kind in (Kind.EXIT, Kind.PLACE) for thing in act.reading.targets):
        return None
    manner = (Manner.MOVING,)
    return Reading(Action.RANGED, Sense.SHOOT, targets=_foes(act), about=_prop(act), manner=manner)


def _footwork(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """To circle, or to look for an opening, is to be ready for the next blow."""
    if not scene.scope.fighting or act.action in (*ATTACKS, Action.CAST, Action.TALK):
        return None
    typed = {token.word for token in act.tokens}
    seeks = act.action in (Action.STUDY, Action.WAIT, Action.GO) and "opening" in typed
    if seeks or (act.sense is Sense.COVER and _foes(act)):
        return Reading(Action.EVADE, Sense.DODGE, targets=_foes(act))
    backed = act.sense is Sense.APPROACH and {"my", "back"} <= typed
    if backed or (act.action is Action.WAIT and said & {"come", "attack", "ground"}):
        return Reading(Action.DEFEND, Sense.GUARD)
    shelter = _prop(act)
    if act.sense is Sense.FLEE and shelter and "for" in typed:
        return Reading(Action.EVADE, Sense.COVER, targets=(shelter,))
    weakness = typed & {"weak", "weakness", "weaknesses", "vulnerable"}
    if act.action is Action.STUDY and (weakness or {"about", "to", "do"} <= typed):
        return Reading(Action.STUDY, Sense.ASSESS, targets=_foes(act), topic=act.reading.topic)
    return None


def _feint(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """The old tricks: "Look out, behind you!", or shamming a wound."""
    if not scene.scope.fighting or act.action in ATTACKS or _is_to_a_friend(act):
        return None
    if fight_words().ruses.search([token.base for token in act.tokens]):
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=_foes(act))
    return None


def _is_to_a_friend(act: Act) -> bool:
    return any(thing.kind is Kind.PERSON for thing in act.reading.targets)


def _war_cry(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """Words that can only go with a blow: "Have at you!", "I show no mercy"."""
    if not scene.scope.fighting or act.clause.asked or _is_to_a_friend(act):
        return None
    if act.action in (*ATTACKS, Action.CAST) or said & {"or", "unless", "surrender", "spare"}:
        return None
    named = [noun for token in act.tokens for noun in scene.by_word.get(token.base, ())]
    arms = [ref(noun) for noun in named if noun.kind is Kind.CARRIED and "melee" in noun.tags]
    blow = Reading(Action.MELEE, Sense.ATTACK, targets=_foes(act), tool=next(iter(arms), None))
    others = any(noun.kind in (Kind.THING, Kind.ITEM) for noun in named)
    cried = fight_words().cries.search([token.base for token in act.tokens])
    cried = cried or [token.word for token in act.clause.words] == ["die"]
    if cried and not others and (act.sense in _IDLE or not act.grounded or _foes(act)):
        return blow if act.clause.lead.mood is not Mood.NEGATED or "time" in said else None
    means = [phrase for phrase in phrases(act.tokens, set()) if phrase.after("with")]
    armed = any(p.head.base in fight_words().blows or (p.is_a("arm") and _foes(act)) for p in means)
    armed = armed and not others
    chases = act.sense is Sense.APPROACH and act.verb == "go" and "after" in said
    again = act.action is Action.NONE and act.sense is not Sense.NEGATION and "again" in said
    if chases or again or (armed and (act.action in _LOOSE or act.verb in ("meet", "greet"))):
        return blow
    if _says_little(act) and not others and (violent := _violence(act, blow, scene)):
        return violent
    # Whatever else the hero does to a foe, with words that are not understood, is likely a blow.
    lead, aimed = act.clause.lead, said & {"him", "her", "them"} or arms
    puzzling = act.sense is Sense.UNKNOWN and lead.subject and lead.mood is Mood.ACT
    return replace(blow, sure=False) if puzzling and aimed else None


def _says_little(act: Act) -> bool:
    """Whether the grammar found no act, or one that has nothing here to work on."""
    if act.clause.lead.mood in (Mood.NEGATED, Mood.UNREAL) or act.sense is Sense.NEGATION:
        return False
    astray = act.action is Action.GO and act.sense is Sense.GO and not act.reading.targets
    return astray or act.action is Action.NONE


def _violence(act: Act, blow: Reading, scene: Scene) -> Reading | None:
    """A line with no verb of attack may have its nouns: "big swing", "another arrow"."""
    words = [token for token in act.tokens if not token.quoted]
    named = [noun for token in words for noun in scene.by_word.get(token.base, ())]
    found = (resolve(phrase, FOES, scene) for phrase in phrases(words, set()))
    foes = blow.targets or next((each.refs for each in found if each.is_a(Kind.FOE)), ())
    if not {"another", "more"}.isdisjoint(token.word for token in words):
        if spells := [noun for noun in named if noun.kind is Kind.SPELL]:
            return Reading(Action.CAST, Sense.CAST, targets=foes, tool=ref(spells[0]))
        if any("missile" in token.classes or token.base == "shot" for token in words):
            return Reading(Action.RANGED, Sense.SHOOT, targets=foes)
    nouns = fight_words().blows | fight_words().vitals
    struck = any(token.base in nouns for token in words)
    return replace(blow, targets=foes) if struck and act.sense is not Sense.CHATTER else None


def _sheltering(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """To get behind a follower is to be guarded by them, and to cast from there is not at them."""
    friends = tuple(thing for thing in act.reading.targets if "follower" in scene.tags(thing))
    if not friends or "behind" not in said:
        return None
    if act.action is Action.CAST:
        return replace(act.reading, targets=_foes(act))
    if (
        act.sense in (Sense.HIDE, Sense.COVER, Sense.APPROACH, Sense.WAIT)
        and MOVE in scene.scope.moves
    ):
        return Reading(Action.TALK, Sense.TELL, targets=friends, move=MOVE, bidden="guard")
    return None


_GAMBITS = (
    _falling,
    _lure,
    _entangling,
    _makeshift,
    _takedown,
    _running_fire,
    _sheltering,
    _footwork,
    _feint,
    _war_cry,
)
