"""Later words of a line that only say again how the hero got here."""

import re
from collections.abc import Callable

from solo.acts.targets import strangers
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.world import World
from solo.game.chains import is_journey, words_in
from solo.language.lexicon import lexicon

_FINDING = re.compile(r"(I |we )?(find|look for)\b")
_WONDERING = re.compile(r"(I |we |let me )?(see|find out) (wh(at|ere|o|y|ether)|if)\b")
_FURTHER = frozenset({"on", "further", "farther", "back", "again", "out"})
_RIDING = frozenset({"ride", "drive", "fly", "sail", "row", "take", "set", "off"})
THROUGH = re.compile(r"(I |we (both |all )?)?\w+ (on )?(through|in|inside|aboard)\b(?! the)")
_TRYING = re.compile(r"(I |we )?try the door\b")
_INWARD = frozenset({"in", "inside", "indoors", "enter", "through", "aboard"})


def restates_arrival(world: World, reading: Reading, last: Reading, before: State) -> bool:
    """After "go to the shed", neither "go in" nor "look around" has anything left to do."""
    if reading.sense in (Sense.OPEN, Sense.UNLOCK) and "it" in words_in(reading.words):
        return _came_through_it(world, last)
    if reading.sense in (Sense.OPEN, Sense.UNLOCK) and _opens_the_way_in(world, reading, before):
        return True
    moves = reading.action is Action.GO or reading.sense in (Sense.JUMP, Sense.CLIMB)
    if moves and _names_this_place(world, reading, last):
        return True
    if reading.sense is Sense.KNOCK and not (reading.targets or reading.missing_target):
        return last.sense is Sense.GO and not _has_a_door_ahead(world)
    sought = reading.action is Action.STUDY and _FINDING.match(reading.words)
    anyone = reading.topic in ("someone", "somebody", "anyone") and bool(strangers(world))
    if sought and (anyone or (reading.target and reading.target.kind in (Kind.PERSON, Kind.FOE))):
        return True
    if reading.authored or reading.move:
        # Nor is "and walk through" the next scene's own way onward.
        bare = all(ref.kind is Kind.PERSON for ref in reading.targets) and not reading.missing_tool
        return moves and bare and bool(THROUGH.match(reading.words))
    target = reading.target
    if target and target.kind is Kind.PLACE:
        return target.id == world.state.scene and reading.sense is not Sense.SEARCH
    at_the_door = reading.action is Action.STUDY or reading.sense in (Sense.KNOCK, Sense.OPEN)
    at_the_door = at_the_door or bool(_TRYING.match(reading.words))
    if at_the_door and target and target.kind is Kind.EXIT:
        return _turns_back(world, reading, before)
    if reading.action is Action.STUDY and not target:
        ways = world.scenario.scenes[before.scene].exits.items()
        taken = [(word, *way.aliases) for word, way in ways if way.to == world.state.scene]
        named = any(reading.missing_target.lower() in known for known in taken)
        glances = reading.sense in (Sense.LOOK, Sense.EXAMINE) and not reading.gist
        wonders = _WONDERING.match(reading.words) and not reading.gist
        return named or bool(wonders) or (glances and not reading.missing_target)
    if not (is_journey(reading) or reading.sense is Sense.CREEP):
        return False
    if _WONDERING.match(reading.words):
        return True  # "go through and see what is north"
    if last.authored and not target:
        return True  # the author's text has told the rest of the way
    inward = not words_in(reading.words).isdisjoint(_INWARD)
    if target:
        return inward and target.kind is Kind.EXIT and _turns_back(world, reading, before)
    said = words_in(reading.words)
    if not said.isdisjoint({"back", "other", "another"}):
        return False
    # "Get in and ride it to the top" is the one ride.
    named = reading.missing_target not in ("", "up", "down")
    aboard = "it" in said or not (named or said & _FURTHER)
    return (inward and reading.missing_target in ("", "in")) or bool(aboard and said & _RIDING)


def _has_a_door_ahead(world: World) -> bool:
    return any(way.to != world.state.previous for way in world.exits.values())


def _opens_the_way_in(world: World, reading: Reading, before: State) -> bool:
    """Whether it names the door that the hero has just passed, and none that leads on."""
    said = reading.words.lower()

    def doors(scene: str, to: Callable[[str], bool]) -> bool:
        ways = (way for way in world.scenario.scenes[scene].exits.values() if to(way.to))
        return any(f"the {alias.lower()}" in said for way in ways for alias in way.aliases)

    here = world.state.scene
    onward = doors(here, before.scene.__ne__) or reading.authored
    things = any(ref.kind in (Kind.ITEM, Kind.CARRIED) for ref in reading.targets)
    return doors(before.scene, here.__eq__) and not (onward or things)


def _came_through_it(world: World, journey: Reading) -> bool:
    """Whether a journey to a door has passed it, and has not just stopped before it."""
    doors = {w for w in words_in(journey.words) if "portal" in lexicon().classes.get(w, ())}
    ahead = (way for way in world.exits.values() if way.to != world.state.previous)
    return bool(doors) and all(doors.isdisjoint(words_in(" ".join(way.aliases))) for way in ahead)


def _names_this_place(world: World, reading: Reading, last: Reading) -> bool:
    """If the path leads to the stile, "up the path and over the stile" may be just the one step."""
    name = world.scene.title.lower().split()[-1:]
    said = re.findall(r"[a-z]+", reading.words.lower())
    leaving = not {*_FURTHER, "leave", "from", "past", "then"}.isdisjoint(said)
    return (
        said[-1:] == name and not said[3:] and not leaving and words_in(last.words).isdisjoint(name)
    )


def _turns_back(world: World, reading: Reading, before: State) -> bool:
    """The door of "and in through the door" is the one that the hero came by."""
    way = world.scene.exits[reading.targets[0].id]
    return way.to == before.scene and words_in(reading.words).isdisjoint({"back", "again", "out"})
