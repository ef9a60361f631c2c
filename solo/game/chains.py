"""How the acts of one line bear on each other: which go unsaid, and what stops the rest."""

import re
from collections.abc import Sequence

from solo.engine.events import Event, Noted, Told
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.world import World

# Why the rest of a line was left undone.
DANGER = "There is danger to face first."
ASTRAY = "You did not get there."
CHOICE = "You have a choice to make first."
FIND = "You stop over what you have found."
SETBACK = "That did not go to plan."
AMISS = "An earlier step did not work."
TOO_LONG = "That is as much as one line can do."

# An act refused in one of these ways did no harm, so the rest of its line goes ahead.
HARMLESS = (
    "no_effect",
    "fixed",
    "ready_already",
    "on_your_feet",
    "no_danger",
    "not_held",
    "already_here",
    "done_already",
    "have_already",
    "take_person",
    "within_reach",
    "nobody_here",
    "no_answer",
    "nothing_to_loot",
    "only_told",
)
# Beside another act, these say only that it has been seen to.
IMPLIED = (
    "already_here",
    "needs_an_object",
    "no_danger",
    "on_your_feet",
    "within_reach",
    "nothing_to_take",
    "have_already",
)
# The words that go with an offer are answered by its refusal.
FINAL = ("holds_out",)
# These are worth hearing even of a step that an author's action might have covered.
OBSTACLES = ("way_shut", "no_such_way")
_IDLE = ("handle.", "described", "another_way", "already_there", "flourish", "gesture")
# What someone says to a remark that they have no answer to.
_STOCK = ("talk.listens", "talk.aloud", "talk.noted", "talk.plan", "talk.report", "talk.self")
_HANDIWORK = (Action.EXERT, Action.USE, Action.DROP, Action.GO, Action.SNEAK, Action.NONE)
_OWN_ENDS = (Sense.CONSUME, Sense.READ, Sense.EQUIP, Sense.STEAL, Sense.HIDE, Sense.BACK)
_PASSING = ("way_open", "already_there")
_ATHLETIC = (Sense.CLIMB, Sense.JUMP, Sense.SWIM)
_WEIGHTY = (Action.MELEE, Action.RANGED, Action.CAST, Action.REST)
_WONDERING = re.compile(r"(I )?(see|find out) wh(at|ere)")
_FURTHER = frozenset({"on", "further", "farther", "back", "again", "out"})
_RIDING = frozenset({"ride", "drive", "fly", "sail", "row", "take", "set", "off"})
_THROUGH = re.compile(r"(I |we )?\w+ (on )?(through|in|inside)\b(?! the)")
_INWARD = frozenset({"in", "inside", "indoors", "enter", "through", "aboard"})


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def is_journey(reading: Reading) -> bool:
    target = reading.target
    moves = reading.action in (Action.GO, Action.FLEE)
    if target is None:
        return moves and reading.sense not in (Sense.APPROACH, Sense.WITHDRAW)
    moves = moves or reading.sense in (Sense.CREEP, *_ATHLETIC)
    return moves and target.kind in (Kind.EXIT, Kind.PLACE)


def may_be_needed(reading: Reading) -> bool:
    """Whether a step that failed is one that the player would not have gone on without."""
    if reading.action is Action.STUDY:
        return False
    slight = reading.action in (Action.TALK, Action.GIVE, Action.USE, Action.DROP)
    real = any(ref.kind not in (Kind.SCENERY, Kind.SELF, Kind.PERSON) for ref in reading.targets)
    return real or not slight or bool(reading.authored or reading.tool)


def can_wait(reading: Reading) -> bool:
    """Whether it should not go ahead past a find or a failure that the player has yet to see."""
    return is_journey(reading) or reading.action in _WEIGHTY


def goes_without_saying(world: World, reading: Reading, halted: str) -> bool:
    """Whether a surprise need not stop it: it is only colour, a cry, or drawing a weapon."""
    if reading.authored or reading.move or not reading.sure:
        return False
    if halted == ASTRAY:
        # Here it may mean nothing, but it was not meant for here.
        return reading.sense is Sense.GESTURE
    if reading.action is Action.TALK and reading.sense is not Sense.ASK:
        return not any(reading.subjects.values()) and not reading.bidden
    gear = world.carried(reading.target.id) if reading.target else None
    if reading.sense is Sense.EQUIP:
        return gear is not None and bool(world.rules.arms(world.item(gear)))
    idle = reading.sense is Sense.STRUGGLE and not world.hero.plights
    return idle or reading.action is Action.NONE or reading.sense in (Sense.GESTURE, Sense.GUARD)


def leans_on(reading: Reading, text: str) -> bool:
    """Whether a later act points back at something that turned out not to be there."""
    return bool(reading.missing_target) and not _words(text).isdisjoint({"it", "them"})


def _rules(events: Sequence[Event]) -> list[str]:
    return [event.cue.rule if isinstance(event, Told) and event.cue else "" for event in events]


def is_passing(events: Sequence[Event], last: bool) -> bool:
    """Whether an act did no more than lead up to the next, or dress it up."""
    rules = _rules(events)
    if "handle.use" in rules:
        return "another_way" not in rules
    if rules and rules[0] in _STOCK:
        return True
    return not last and all(rule in _PASSING for rule in rules)


def is_idle(events: Sequence[Event]) -> bool:
    return all(rule.startswith(_IDLE) for rule in _rules(events))


def dwells_on(world: World, reading: Reading, last: Reading, moved: bool) -> bool:
    """Whether it may only say how an author's action goes: "grease it and ease it out"."""
    if not last.authored or reading.move:
        return False
    if reading.authored:
        from solo.acts import authored  # late, so that the opening is shown sooner

        return authored.spent(world, reading.authored, authored.in_reach(world)[reading.authored])
    if _shifts_it(reading):
        return True
    if reading.action not in _HANDIWORK or reading.sense in _OWN_ENDS:
        return False
    fresh = {ref.kind for ref in reading.targets if ref not in (*last.targets, last.tool)}
    if moved:
        return fresh.isdisjoint({Kind.EXIT, Kind.PLACE, Kind.FOE, Kind.ITEM, Kind.THING})
    ways = any(ref.kind in (Kind.EXIT, Kind.PLACE, Kind.FOE) for ref in reading.targets)
    return not ways and fresh <= {Kind.PERSON, Kind.SELF, Kind.SCENERY}


def _shifts_it(reading: Reading) -> bool:
    """Whether it moves the thing just dealt with: "and tip it over the edge"."""
    beings = any(ref.kind in (Kind.FOE, Kind.PERSON) for ref in reading.targets)
    return (
        reading.sense in (Sense.SHOVE, Sense.TOPPLE)
        and "it" in _words(reading.words)
        and not beings
    )


def searches_again(reading: Reading, last: Reading) -> bool:
    """To "reach in and feel about for it" is to search once."""
    if reading.sense is not Sense.SEARCH or not (last.authored or last.sense is Sense.SEARCH):
        return False
    said = _words(reading.words)
    fresh = [ref for ref in reading.targets if ref not in last.targets]
    if reading.authored or any(ref.kind is not Kind.CARRIED for ref in fresh) or "room" in said:
        return False
    return not reading.missing_target and not said.isdisjoint({"feel", "grope", "inside", "it"})


def was_meant_there(there: Reading, here: Reading) -> bool:
    """Whether words fitted the scene that an author's action has left, better than this one."""
    fitted = there.authored or any(ref.kind is Kind.THING for ref in there.targets)
    return bool(fitted) and not here.authored and here.action in _HANDIWORK


def is_effort(reading: Reading) -> bool:
    """Heaving and swinging would roll the dice a second time for the one deed."""
    return _shifts_it(reading) or (
        reading.action is Action.EXERT and reading.sense is not Sense.STRUGGLE
    )


def restates_arrival(world: World, reading: Reading, last: Reading, before: State) -> bool:
    """After "go to the shed", neither "go in" nor "look around" has anything left to do."""
    if reading.authored or reading.move:
        # Nor is "and walk through" the next scene's own way onward.
        bare = reading.action is Action.GO and not (reading.targets or reading.missing_tool)
        return bare and bool(_THROUGH.match(reading.words))
    target = reading.target
    if target and target.kind is Kind.PLACE:
        return target.id == world.state.scene
    at_the_door = reading.action is Action.STUDY or reading.sense in (Sense.KNOCK, Sense.OPEN)
    if at_the_door and target and target.kind is Kind.EXIT:
        return _turns_back(world, reading, before)
    if reading.action is Action.STUDY and not target:
        ways = world.scenario.scenes[before.scene].exits.items()
        taken = [(word, *way.aliases) for word, way in ways if way.to == world.state.scene]
        named = any(reading.missing_target.lower() in known for known in taken)
        glances = reading.sense in (Sense.LOOK, Sense.EXAMINE) and not reading.gist
        return named or (glances and not reading.missing_target)
    if not (is_journey(reading) or reading.sense is Sense.CREEP):
        return False
    if _WONDERING.match(reading.words):
        return True  # "go through and see what is north"
    if last.authored and not target:
        return True  # the author's text has told the rest of the way
    inward = not _words(reading.words).isdisjoint(_INWARD)
    if target:
        return inward and target.kind is Kind.EXIT and _turns_back(world, reading, before)
    said = _words(reading.words)
    # "Get in and ride it to the top" is the one ride.
    aboard = "it" in said or not (reading.missing_target or said & _FURTHER)
    return (inward and reading.missing_target in ("", "in")) or bool(aboard and said & _RIDING)


def _turns_back(world: World, reading: Reading, before: State) -> bool:
    """The door of "and in through the door" is the one that the hero came by."""
    way = world.scene.exits[reading.targets[0].id]
    return way.to == before.scene and _words(reading.words).isdisjoint({"back", "again", "out"})


def undone(pending: Sequence[str], why: str) -> Event:
    steps = "; ".join(text.removeprefix("I ").rstrip(".?!") for text in pending)
    stop = "" if steps.endswith(('."', '?"', '!"')) else "."
    return Noted(text=f"(Left undone: {steps}{stop} {why})")


def not_followed(reading: Reading) -> Event:
    return Noted(text=f'(I did not follow "{reading.words.removeprefix("I ").rstrip(".?!")}".)')
