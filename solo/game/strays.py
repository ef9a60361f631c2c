"""A journey that was never meant is the costliest misreading, so a doubtful one is looked at twice.

"I take a good look at the gate" and "I leave a penny in its place" only sound like setting out.
"""

import re

from msgspec.structs import replace

from solo import language
from solo.acts import authored
from solo.engine.reading import Action, Kind, Manner, Reading, Scope, Sense
from solo.engine.world import World
from solo.game.chains import is_journey, words_in
from solo.game.worth import LOOKS, is_a_blow
from solo.language.act import SPEECH

_WAYS = (Kind.EXIT, Kind.PLACE)
_GOING = frozenset(
    {"go", "going", "head", "heading", "walk", "run", "return", "enter", "visit", "follow"}
    | {"hurry", "stroll", "march", "climb", "descend", "drive", "ride", "off", "on", "back"}
)
_GIVING_GROUND = re.compile(
    r"\b(back(s|ing)? (up|off|away)|retreat|fall back|step back|give ground)\b", re.IGNORECASE
)
_SHIFTING = re.compile(r"\b(step|get|come|move|walk|go) (up|down|over|forward|round|around)\b")
_TO_A_DOOR = re.compile(r"\b(?:up|over) to (the (?:\w+ )?(?:door|gate|hatch))$")
_OUTSIDE = re.compile(r"(?:I )?(listen|knock)\b")
_ALONGSIDE = re.compile(r"\b(to|behind|beside) (him|her|them|(his|her|their) (level|side|chair))$")


def is_in_doubt(reading: Reading) -> bool:
    """Whether it goes somewhere with no verb of going near its start."""
    opening = reading.words.lower().replace(",", " ").split()[:4]
    moves = is_journey(reading) and reading.action is not Action.FLEE
    return moves and not reading.authored and len(opening) > 3 and _GOING.isdisjoint(opening)


def less_the_ways(world: World, reading: Reading, line: str, scope: Scope) -> Scope | None:
    """The scene with nowhere to go, if the words then look at something or do an author's deed."""
    if not is_in_doubt(reading):
        return None
    nouns = tuple(noun for noun in scope.nouns if noun.kind not in _WAYS)
    home = replace(scope, nouns=nouns, places={})
    other = language.read_first(line, home)[0]
    if other.authored:
        stays = other.action not in (Action.GO, Action.SNEAK)
        return home if stays and authored.on_offer(world, other.authored) else None
    seen = other.target is not None and other.target.kind is Kind.THING
    plainly = not words_in(other.words).isdisjoint({"look", "glance", "peer", "study", "examine"})
    return home if other.sense in LOOKS and seen and plainly else None


def as_one_creep(
    world: World, reading: Reading, later: list[str], scope: Scope
) -> tuple[Reading, list[str]] | None:
    """Whoever creeps behind the barrels and slips downstairs is not creeping up on anyone."""
    cover = reading.target is not None and reading.target.kind is Kind.THING
    away = "away" in words_in(reading.words)
    if not (reading.sense is Sense.CREEP and (cover or away) and later and world.hostiles):
        return None
    if reading.authored and not away:
        return None
    onward = language.read_first(later[0], scope)[0]
    if not (is_journey(onward) and onward.targets and onward.sure) or onward.authored:
        return None
    return replace(reading, targets=onward.targets, authored=None), later[1:]


def buying_time(world: World, reading: Reading, later: list[str], scope: Scope) -> Reading:
    """A dodge on the way to a potion or an author's deed is not met by a fresh threat."""
    if reading.sense is not Sense.DODGE or reading.authored or not (later and world.fighting):
        return reading
    deeds = (language.read_first(text, scope)[0] for text in later[:2])
    if any(deed.authored or deed.sense in (Sense.CONSUME, Sense.HEAL) for deed in deeds):
        return replace(reading, manner=(*reading.manner, Manner.MOVING))
    return reading


def stops_at_a_door(words: str) -> bool:
    return bool(_TO_A_DOOR.search(words))


def at_the_door(
    reading: Reading, later: list[str], scope: Scope
) -> tuple[Reading, list[str]] | None:
    """Whoever goes up to a door and listens has not gone through it."""
    door = _TO_A_DOOR.search(reading.words) if later and is_journey(reading) else None
    verb = _OUTSIDE.match(later[0]) if door else None
    if not (door and verb):
        return None
    return language.read_first(f"{verb[1]} at {door[1]}", scope)[0], later[1:]


def may_be_footwork(reading: Reading) -> bool:
    return bool(_GIVING_GROUND.search(reading.words) or _SHIFTING.search(reading.words))


def is_only_footwork(world: World, reading: Reading, following: Reading) -> bool:
    """Whether a step is only taken so as to do the next deed, which has to be done here."""
    if not following.sure:
        return False
    if _GIVING_GROUND.search(reading.words):
        return is_a_blow(world, following) and following.action is not Action.MELEE
    if reading.sense is Sense.APPROACH and any(ref.kind is Kind.FOE for ref in reading.targets):
        return following.action in SPEECH  # nobody steals up on a foe so as to hail him
    here = any(ref.kind in (Kind.PERSON, Kind.THING) for ref in following.targets)
    here = here or any(following.subjects.values()) or bool(following.authored)
    unaimed = reading.sense is Sense.APPROACH and not reading.targets
    unaimed = unaimed or bool(_ALONGSIDE.search(reading.words))
    return unaimed and here and (following.action in SPEECH or not is_journey(following))
