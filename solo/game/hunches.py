"""Acting on a hunch that a line is one of the author's actions, or that it is not after all."""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored
from solo.engine.reading import Action, Kind, Reading, Scope, Sense
from solo.engine.world import World
from solo.game import strays
from solo.language.act import SPEECH

# The odds needed to overrule the grammar, to tell something in place of a shrug, and to ask.
SURE, LIKELY, POSSIBLE = 0.8, 0.55, 0.4
DOUBTFUL = 0.12  # below this, the grammar's own choice of action is dropped
TERSE = 4  # words
_LOOK = re.compile(r"(I )?((have|take) a (\w+ )?)?(look|glance|squint|stare|eye|study|examine)\b")
_REGARDED = (Kind.THING, Kind.FOE)
_PLAIN = (
    *((action, kind) for action in (Action.GO, Action.SNEAK) for kind in (Kind.EXIT, Kind.PLACE)),
    *((action, Kind.FOE) for action in (Action.MELEE, Action.RANGED)),
    (Action.TAKE, Kind.ITEM),
)


def is_plain(reading: Reading) -> bool:
    """Whether the rules are sure to have an answer of their own."""
    kind = reading.target.kind if reading.target else None
    return any(reading.subjects.values()) or (reading.action, kind) in _PLAIN


def is_settled(reading: Reading) -> bool:
    spell = reading.action is Action.CAST and reading.tool
    meant = reading.sense in (Sense.NEGATION, Sense.ACCUSE, Sense.BUY)
    return bool(reading.move or spell or meant) or (is_plain(reading) and not reading.authored)


def _stands(text: str, reading: Reading, scope: Scope) -> bool:
    """A terse command is taken as it stands, and so are the author's very words."""
    phrases = scope.phrases.get(reading.authored or "", ())
    quoted = any(phrase in text.lower() for phrase in phrases if len(phrase.split()) >= TERSE)
    return quoted or (bool(phrases) and len(text.split()) <= TERSE)


def overruled(
    world: World, line: str, first: Reading, later: list[str], scope: Scope
) -> tuple[Reading, list[str]] | None:
    """Another reading of the line, if the hunch is sure of it."""
    text = first.words or line
    settled = is_settled(first) and not strays.is_in_doubt(first)
    if not scope.phrases or settled or _stands(text, first, scope):
        return None
    odds = language.hunches(text, first, scope)
    if key := _surest(world, odds, SURE):
        if key == first.authored:
            return None
        meant = as_scripted(first, key, scope)
        stray = _is_another_kind(world, first, meant) or _looks_elsewhere(first, meant)
        return None if stray else (meant, later)
    if first.authored:
        spoken = first.action in SPEECH  # a speech strays from its point
        doubted = odds.get(first.authored, 1) < DOUBTFUL and not spoken
        return language.read_first(line, without(first.authored, scope)) if doubted else None
    # "I take a run-up and throw myself at it" is one deed, though neither half says which.
    if not later or later[3:] or first.action is Action.GO:
        return None
    rest = (language.read_first(each, scope)[0] for each in later)
    if any(each.authored or is_settled(each) or _reads(each) for each in (first, *rest)):
        return None
    key = _surest(world, language.hunches(line, first, scope), SURE)
    return (as_scripted(replace(first, words=line), key, scope), []) if key else None


def _is_another_kind(world: World, said: Reading, meant: Reading) -> bool:
    """Acts that the grammar seldom mistakes are not turned into something else altogether."""
    kind = said.target.kind if said.target else None
    if said.sense is Sense.BRIBE or (said.action is Action.GIVE and not said.tool):
        return meant.action not in (*SPEECH, Action.GIVE)
    if said.sense is Sense.EXAMINE and kind is Kind.THING and _LOOK.match(said.words):
        return meant.action is not Action.STUDY
    if said.sense is Sense.AIM:
        return meant.action is Action.TAKE
    if said.sense in (Sense.TAKE, Sense.PUT) and kind in (Kind.CARRIED, Kind.SELF):
        return meant.sense is Sense.CONSUME or kind is Kind.SELF
    if said.action in SPEECH and said.sense is not Sense.SHOUT and world.fighting:
        return meant.target is not None and meant.target.kind is Kind.THING
    return said.sense in (Sense.TAKE, Sense.EQUIP) and meant.sense is Sense.TOPPLE


def _reads(reading: Reading) -> bool:
    return reading.sense is Sense.READ and bool(reading.targets)


def _looks_elsewhere(said: Reading, meant: Reading) -> bool:
    """A look at one thing is never a deed on another, nor is a deed moved to another person."""
    kinds = _REGARDED if said.action in (Action.STUDY, Action.TALK) else (Kind.PERSON,)
    one, two = (
        {ref for ref in (*each.targets, each.tool) if ref and ref.kind in kinds}
        for each in (said, meant)
    )
    return bool(one and two) and one.isdisjoint(two)


def without(key: str, scope: Scope) -> Scope:
    return replace(scope, phrases={k: say for k, say in scope.phrases.items() if k != key})


def rather_than_shrug(world: World, reading: Reading, scope: Scope) -> tuple[str, bool] | None:
    """The action that it may be, and whether to ask first: a wrong guess at a tale does no harm."""
    odds = {} if is_settled(reading) else language.hunches(reading.words, reading, scope)
    if key := _surest(world, odds, POSSIBLE):
        matters = authored.matters(authored.in_reach(world)[key])
        return (key, matters) if matters or odds[key] >= LIKELY else None
    return None


def _surest(world: World, odds: dict[str, float], least: float) -> str | None:
    key = max(odds, key=odds.__getitem__, default=None)
    if key is None or odds[key] < least:
        return None
    return key if authored.on_offer(world, key) else None


def as_scripted(reading: Reading, key: str, scope: Scope) -> Reading:
    """The action as its author words it, in place of this reading."""
    meant = language.read_first(scope.phrases[key][0], scope)[0]
    own = {"words": reading.words, "mended": reading.mended}
    listed = [ref for ref in reading.targets if ref.kind is Kind.THING]
    if listed[1:] and meant.target in listed:  # the others are still to be seen to
        meant = replace(meant, targets=reading.targets)
    return replace(meant, authored=key, sure=True, rivals=(), **own)
