"""What a scene and its things hide, and bringing it to light."""

import re

from solo.acts.mentions import whole_of
from solo.engine.definitions import Thing
from solo.engine.effects import Clue, Effects, Say
from solo.engine.reading import Kind, Ref, Sense
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import effects, fronts

SEARCH_MINUTES = 5
# Words by which an author has already said what becomes of a thing.
_FATE = re.compile(r"\byou (\w+ )?(take|keep|pocket|leave|put|copy|shut|drop)\b")
_CLUES = re.compile(
    r"\b(any\w+|something|hid|secret|conceal|clue|sign|trace|evidence|loot|treasure|valuable|key)",
    re.IGNORECASE,
)


def unsearched(world: World, named: tuple[str, Thing] | None) -> list[tuple[str, Effects]]:
    """What a search would turn up: in the thing named, or else anywhere in the scene."""
    scene = world.state.scene
    finds = [
        (f"search:{scene}:{id}", t.search) for id, t in ([named] if named else world.things.items())
    ]
    if not named:
        finds.insert(0, (f"search:{scene}", world.scene.search))
    return [(key, found) for key, found in finds if found and key not in world.state.tally]


def search_part(turn: Turn, part: Ref) -> bool:
    """Whatever a thing hides is found by way of any part that its description points out."""
    whole = None if turn.fighting else whole_of(turn, part.id)
    return whole is not None and turn_up(turn, unsearched(turn, whole))


def turn_up(turn: Turn, finds: list[tuple[str, Effects]]) -> bool:
    """Make one find. What changes something comes before what is only colour, and takes longer."""
    if not finds:
        return False
    key, found = min(finds, key=lambda find: _is_only_colour(find[1]))
    fronts.pass_time(turn, 1 if _is_only_colour(found) else SEARCH_MINUTES)
    turn.count(key)
    turn.surprised = True
    effects.apply(turn, found)
    return True


def _is_only_colour(found: Effects) -> bool:
    return all(isinstance(effect, Say) for effect in found)


def leave_be(turn: Turn, found: Effects) -> None:
    """Whoever meant to take a thing, and has only learnt from it, is told that it stays."""
    target = turn.reading.target
    thing = turn.things.get(target.id) if target and target.kind is Kind.THING else None
    learnt = all(isinstance(effect, Say | Clue) for effect in found) and not turn.arrived
    if thing and turn.reading.sense is Sense.TAKE and learnt and not _FATE.search(words_of(found)):
        turn.tell("left_be", thing=turn.name(thing))


def words_of(found: Effects) -> str:
    return " ".join(effect.text.source for effect in found if isinstance(effect, Say)).lower()


def bearing_on(turn: Turn, finds: list[tuple[str, Effects]]) -> list[tuple[str, Effects]]:
    """To ask whether there is a mirror here is not to ransack the room."""
    sought = re.findall(r"\w{3,}", (turn.reading.missing_target or turn.reading.topic).lower())
    if not sought or _CLUES.search(turn.reading.words):
        return finds
    return [(key, found) for key, found in finds if sought[-1].rstrip("s") in words_of(found)]


def found_in(turn: Turn, named: tuple[str, Thing] | None) -> list[tuple[str, Effects]]:
    """The scene's own search, if what that turns up is in the thing named."""
    key = f"search:{turn.state.scene}"
    if named is None or key in turn.state.tally:
        return []
    told = words_of(turn.scene.search)
    there = any(name.lower() in told for name in (named[1].name, *named[1].aliases))
    return [(key, turn.scene.search)] * there
