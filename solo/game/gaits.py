"""Any way of going low, or fast, where an author has "crawl across" or "run across"."""

import re

from msgspec.structs import replace

from solo.acts import authored
from solo.engine.effects import Goto
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.world import World

_GAITS = {
    "crawl across": re.compile(
        r"\b(crawl|slither|squirm|wriggl|all fours|hands and knees|bent double"
        r"|on (my|our) (belly|bellies|stomachs?|elbows))",
        re.IGNORECASE,
    ),
    "run across": re.compile(r"\b(run|sprint|dash|race|leg it|full (tilt|pelt))\b", re.IGNORECASE),
}
_RETREAT = re.compile(r"\b(back|away|out|not|never)\b|n't|\?", re.IGNORECASE)
_ACROSS = re.compile(r"\b(across|through|under|over|for it)\b", re.IGNORECASE)
_MOVING = (Action.GO, Action.FLEE, Action.SNEAK, Action.EVADE)


def at_a_gait(world: World, reading: Reading, line: str) -> Reading:
    """To "crawl east" is to "crawl across", if that is where crawling across leads."""
    said = reading.words or line
    idle = reading.action is Action.NONE and reading.sense is not Sense.NEGATION
    idle = idle or (reading.sense is Sense.GESTURE and not reading.authored)
    moving = reading.action in _MOVING or (idle and _ACROSS.search(said))
    if not moving or _RETREAT.search(said) or world.hostiles:
        return reading
    for phrase in (phrase for phrase, gait in _GAITS.items() if gait.search(said)):
        for key, action in authored.audible(world).items():
            beyond = [effect.scene for effect in action.do if isinstance(effect, Goto)]
            if phrase in action.say and beyond and _is_bound_for(world, reading, beyond[0]):
                crossing = Reading(Action.GO, Sense.GO, authored=key, words=said)
                return replace(crossing, mended=reading.mended)
    return reading


def _is_bound_for(world: World, reading: Reading, scene: str) -> bool:
    target = reading.target
    if target and target.kind is Kind.EXIT:
        return world.scene.exits[target.id].to == scene
    return target is None or target.kind is not Kind.PLACE or target.id == scene
