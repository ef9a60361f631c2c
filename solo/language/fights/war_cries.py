"""Lines in a fight that have no verb of attack, and can only mean a blow or a ruse."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from solo.engine.reading import Action, Kind, Reading, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.fights.fight_words import fight_words
from solo.language.grammar.casting import FOES
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase, main_part, phrases
from solo.language.scene import Scene, names, ref
from solo.language.tokens import Token

_LOOSE = (Action.GO, Action.USE, Action.NONE, Action.WAIT)
LONGEST_CRY = 10  # words
MOST_IN_A_REPEAT = 6  # words and marks, as in "Again, and harder!"
_AIMLESS = (Sense.GO, Sense.FORCE, Sense.HEAVE, Sense.USE, Sense.TURN, Sense.PUT, Sense.PUSH)
_IDLE = (Sense.UNKNOWN, Sense.CHATTER, Sense.TELL, Sense.SHOUT, Sense.GIVE, Sense.SHOW)


def as_war_cry(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """Words that can only go with a blow: "Have at you!", "I show no mercy"."""
    if not scene.scope.fighting or act.clause.asked or _is_to_a_friend(act):
        return None
    if _is_a_speech(act):
        return None
    if act.action in (*ATTACKS, Action.CAST) or said & {"or", "unless", "surrender", "spare"}:
        return None
    named = [noun for token in act.tokens for noun in scene.by_word.get(token.base, ())]
    arms = [ref(noun) for noun in named if noun.kind is Kind.CARRIED and "melee" in noun.tags]
    blow = Reading(Action.MELEE, Sense.ATTACK, targets=foes_of(act), tool=next(iter(arms), None))
    others = any(noun.kind in (Kind.THING, Kind.ITEM) for noun in named)
    others = others or (act.action is Action.GIVE and bool(act.reading.tool) and act.fit > 0)
    cries = fight_words().cries.search([token.base for token in act.tokens])
    cried = cries or [token.word for token in act.clause.words] == ["die"]
    if cried and not others and (act.sense in _IDLE or not act.grounded or _has_a_foe(act)):
        return blow if act.clause.lead.mood is not Mood.NEGATED or "time" in said else None
    means = [phrase for phrase in phrases(act.tokens, set()) if phrase.after("with")]
    blows = fight_words().blows | fight_words().strokes | fight_words().punches
    armed = any(p.head.base in blows or (p.is_a("arm") and foes_of(act)) for p in means)
    if any(phrase.head.base in fight_words().punches for phrase in means) and not blow.tool:
        blow = replace(blow, sense=Sense.PUNCH)
    armed = armed or any(p.has("my") and p.head.word in ("point", "edge") for p in act.phrases)
    # To go "in with the sword", and to no place, is to use it.
    wades = act.sense is Sense.GO and not act.reading.targets and "in" in said
    armed = (armed or (wades and bool(blow.tool and means))) and not others
    chases = act.sense is Sense.APPROACH and act.verb == "go" and "after" in said
    line = [token.word for token in act.clause.line]
    again = "again" in said and len(line) <= MOST_IN_A_REPEAT
    again = again or (line[:2] == ["again", ","] and not act.clause.lead.subject)
    again = again and act.action is Action.NONE and act.sense is not Sense.NEGATION
    if chases or again or (armed and (act.action in _LOOSE or act.verb in ("meet", "greet"))):
        return blow
    return _violence(act, blow, scene) if says_little(act, scene) and not others else None


def as_ruse(act: Act, said: set[str], scene: Scene) -> Reading | None:
    """The old tricks: "Look out, behind you!", or shamming a wound."""
    if not scene.scope.fighting or act.action in ATTACKS or _is_to_a_friend(act):
        return None
    if fight_words().ruses.search([t.base for t in act.tokens]) and not _is_a_speech(act):
        return Reading(Action.PERSUADE, Sense.DISTRACT, targets=foes_of(act))
    return None


def _is_a_speech(act: Act) -> bool:
    """A stock phrase inside a long speech is only part of the argument."""
    return act.action in SPEECH and len(act.reading.topic.split()) > LONGEST_CRY


def says_little(act: Act, scene: Scene) -> bool:
    """Whether the grammar found no act, or one that has nothing here to work on."""
    if act.clause.lead.mood in (Mood.NEGATED, Mood.UNREAL) or act.sense is Sense.NEGATION:
        return False
    things = [thing for thing in (*act.reading.targets, act.reading.tool) if thing]
    if act.sense is Sense.EXAMINE:
        return bool(act.reading.tool and _is_own_blade(act.reading.tool, scene) and foes_of(act))
    if act.sense is Sense.TAKE:
        named = any(phrase.content for phrase in act.phrases)
        return named and bool(things) and all(_is_own_blade(thing, scene) for thing in things)
    if act.sense in (Sense.USE, Sense.GESTURE) and all(t.kind is Kind.FOE for t in things):
        return True
    return act.action is Action.NONE or (act.sense in _AIMLESS and not things)


def _is_own_blade(thing: Ref, scene: Scene) -> bool:
    return thing.kind is Kind.CARRIED and "melee" in scene.tags(thing)


def _violence(act: Act, blow: Reading, scene: Scene) -> Reading | None:
    """A line with no verb of attack may have its nouns: "big swing", "another arrow"."""
    words = [token for token in act.tokens if not token.quoted]
    named = [noun for token in words for noun in scene.by_word.get(token.base, ())]
    foes, said = blow.targets or foes_in(words, scene), {token.base for token in words}
    declared = act.sense is not Sense.CHATTER
    if {"off", "foot"} <= said and foes:
        return Reading(Action.MELEE, Sense.TRIP, targets=foes)
    if act.sense is Sense.GESTURE and said.isdisjoint(("shot", "sweep", "swing", "thrust")):
        return None
    more = said & {"another", "more", "shot", "last", "get"} or (declared and foes)
    spells = [noun for noun in named if noun.kind is Kind.SPELL]
    whole = [spell for spell in spells if any(n[1:] and said.issuperset(n) for n in names(spell))]
    if (spells and more) or (whole and said.isdisjoint(("is", "was", "were"))):
        return Reading(Action.CAST, Sense.CAST, targets=foes, tool=ref((whole or spells)[0]))
    if more and ("shot" in said or any("missile" in token.classes for token in words)):
        return Reading(Action.RANGED, Sense.SHOOT, targets=foes)
    struck = said & (fight_words().blows | fight_words().vitals)
    # A foe that is only picked out, as in "now the other one", is the next to be hit.
    picked = not act.clause.lead.subject and said & {"one", "next", "other", "last"}
    armed = blow.tool or any("arm" in token.classes for token in words)
    aimed = foes and (armed or picked or any(t.word == "at" for t in main_part(words)))
    flourished = blow.tool and said & fight_words().strokes
    meant = struck or aimed or flourished or (picked and "next" in said)
    return replace(blow, targets=foes) if meant and declared else None


def _has_a_foe(act: Act) -> bool:
    things = (act.reading.tool, *act.reading.targets)
    return any(thing and thing.kind is Kind.FOE for thing in things)


def _is_to_a_friend(act: Act) -> bool:
    return any(thing.kind is Kind.PERSON for thing in act.reading.targets)


def foes_of(act: Act) -> tuple[Ref, ...]:
    return tuple(thing for thing in act.reading.targets if thing.kind is Kind.FOE)


def foes_in(tokens: Sequence[Token], scene: Scene) -> tuple[Ref, ...]:
    """The first foes that the words name, whatever their part in the sentence."""
    # In "the orc's tusks" and "let the orc swing", the foe is not the head of its phrase.
    alone = (Phrase([t]) for t in tokens if "foe" in t.classes and t.base in scene.by_word)
    said = chain(phrases(tokens, set(tokens[:1])), alone)
    found = (resolve(phrase, FOES, scene) for phrase in said)
    return next((each.refs for each in found if each.is_a(Kind.FOE)), ())
