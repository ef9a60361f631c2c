"""Reading a line again with less in view, when something in the scene has led it astray."""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored
from solo.engine.reading import Action, Kind, Purport, Reading, Ref, Scope, Sense
from solo.engine.world import World
from solo.game import glances, hunches, offers, strays
from solo.gm.nature import traits
from solo.language.act import SPEECH

_PICKING_UP = re.compile(r"(I )?(pick up|take|grab) the \w+( and the \w+)?\.?")


def rescoped(world: World, first: Reading, line: str, scope: Scope) -> Scope | None:
    """The scope to read it in instead, if any."""
    other = glances.with_its_part(world, first, scope) or _less_a_guess(world, first, scope)
    other = other or strays.less_the_ways(world, first, line, scope)
    other = other or _less_ones_own(first, scope)
    other = other or _less_a_chore(world, first, line, scope)
    other = other or _less_an_untimely_use(world, first, scope)
    other = other or _less_what_is_not_for_the_foe(world, first, scope)
    return other or _less_small_talk(world, first, scope)


def _less_a_guess(world: World, reading: Reading, scope: Scope) -> Scope | None:
    """An action that only tells something is not worth a question about a strange verb."""
    key = reading.authored
    if reading.sure or reading.sense is not Sense.USE or not key:
        return None
    return None if authored.matters(authored.in_reach(world)[key]) else hunches.without(key, scope)


def _less_ones_own(reading: Reading, scope: Scope) -> Scope | None:
    """Nobody walks over to a thing that they carry, so "go to Sull" is not to Sull's key."""
    target = reading.target
    if not target or target.kind is not Kind.CARRIED:
        return None
    if reading.move and " hand on my " in reading.words:
        return replace(scope, moves={})
    if _PICKING_UP.fullmatch(reading.words):
        # Nor is a lantern lit by being picked up a second time.
        others_only = {k: say for k, say in scope.phrases.items() if not k.startswith("item:")}
        return replace(scope, phrases=others_only)
    if reading.action is not Action.GO:
        return None
    others = (noun for noun in scope.nouns if Ref(noun.kind, noun.id) != target)
    return None if reading.authored else replace(scope, nouns=tuple(others))


def _less_a_chore(world: World, reading: Reading, line: str, scope: Scope) -> Scope | None:
    """What cannot be done with a foe about is not what a trick against that foe means."""
    key = reading.authored
    if not (key and world.hostiles and reading.action in (Action.EXERT, Action.MELEE)):
        return None
    if authored.on_offer(world, key):
        return None
    less = hunches.without(key, scope)
    trick = language.read_first(line, less)[0]
    armed = trick.action is Action.MELEE and trick.tool and trick.tool.id not in key
    return less if armed or any(ref.kind is Kind.FOE for ref in trick.targets) else None


def _less_an_untimely_use(world: World, reading: Reading, scope: Scope) -> Scope | None:
    """Talk of an item gets its answer, and not the reason why it cannot be used here."""
    idle = any(reading.subjects.values()) and offers.is_untimely(world, reading)
    key, leaves = reading.authored or "", reading.target and reading.target.kind is Kind.EXIT
    if key.startswith("person:") and leaves and reading.action is Action.GO:
        idle = not authored.on_offer(world, key)  # nor does a companion's remark stop a journey
    return hunches.without(reading.authored, scope) if idle and reading.authored else None


def _less_what_is_not_for_the_foe(world: World, reading: Reading, scope: Scope) -> Scope | None:
    """Words to a foe get the foe's answer, and not the reason why some deed cannot be done."""
    key = reading.authored
    quoted = any(mark in reading.words for mark in '"“')
    if not (key and quoted and reading.action in SPEECH and world.alert_foes):
        return None
    if authored.on_offer(world, key):
        return None
    live = {each: say for each, say in scope.phrases.items() if authored.on_offer(world, each)}
    return replace(scope, phrases=live)


def _less_small_talk(world: World, reading: Reading, scope: Scope) -> Scope | None:
    """A plea or a thanks is not answered by what the author wrote for passing the time of day."""
    thanks = reading.sense is Sense.THANK
    pleads = reading.sense is Sense.CONVINCE and "?" not in reading.words
    pleads = pleads or {Purport.ORDER, Purport.ARGUMENT} <= set(reading.purports)
    if not (reading.authored and (thanks or (pleads and world.hostiles))):
        return None
    at_a_foe = any(ref.kind is Kind.FOE for ref in reading.targets)
    at_a_foe = at_a_foe or (not reading.targets and bool(world.alert_foes))
    openings = ("talk to ", "ask ", *["shout "] * at_a_foe)
    chat = {
        key
        for key, action in authored.in_reach(world).items()
        if action.test is None and action.say[0].lower().startswith(openings)
    }
    others = {key: say for key, say in scope.phrases.items() if key not in chat}
    persuadable = thanks or any("fearless" not in traits(world, foe) for foe in world.hostiles)
    return replace(scope, phrases=others) if reading.authored in chat and persuadable else None
