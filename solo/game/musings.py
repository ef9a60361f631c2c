"""Thinking aloud beside a real act, which is worth neither a shrug, a question nor a turn."""

import re
from collections.abc import Sequence

from solo import language
from solo.acts import authored
from solo.acts.dispatch import take_turn
from solo.engine.events import Event
from solo.engine.reading import Action, Gist, Kind, Reading, Sense
from solo.engine.state import State
from solo.engine.turn import Asked, Refusal
from solo.engine.world import World
from solo.game import scope
from solo.game.chains import is_journey, rules_of, words_in
from solo.game.plays import Table
from solo.language.act import SPEECH
from solo.language.lexicon import lexicon

# These are worth hearing even of a step that an author's action might have covered.
_OBSTACLES = ("way_shut", "no_such_way")
_IDLE = ("handle.", "described", "another_way", "already_there", "flourish", "gesture")
_COURTEOUS = (Gist.FAREWELL, Gist.THANKS, Gist.SORRY, Gist.COMFORT, Gist.INVITE, Gist.HELLO)
_RALLY = re.compile(
    r"(let['’]s go, \w+( \w+)?|I (call|wave|beckon) \w+ (over|along|on))\W*", re.IGNORECASE
)
_VAGUE = (Sense.USE, Sense.UNKNOWN, Sense.CHATTER, Sense.WAIT)


def is_idle(table: Table, state: State, reading: Reading, later: list[str]) -> bool:
    """Whether a part of a longer line is an aside, and would do no good as an act."""
    if later and _rallies(reading) and is_journey(scope.read_line(table.world(state), later[0])[0]):
        return True
    if reading.move or any(reading.subjects.values()) or _is_a_command(reading):
        return False
    if later and _wonders_at_a_foe(table.world(state), reading):
        return True
    if not language.is_an_aside(reading.words) or language.query(reading.words):
        return False
    world = table.world(state)
    following = scope.read_line(world, later[0])[0] if later else None
    deed_follows = following is not None and following.action not in (*SPEECH, Action.NONE)
    if is_journey(reading) and reading.targets:
        # "Time to see Mara" gives the reason for the journey that follows.
        bound = following and is_journey(following) and following.target
        return bool(bound and bound.kind is Kind.PLACE)
    if reading.authored:
        action = authored.in_reach(world)[reading.authored]
        return bool(later) and not authored.available(world, reading.authored, action)
    if reading.action in SPEECH:
        return _is_for_nobody(reading) and deed_follows
    aimless = reading.action in (Action.GO, Action.WAIT) or reading.sense is Sense.LOOK
    if aimless and not (reading.until or reading.minutes):
        return following.action is not Action.NONE if following else reading.sense is Sense.APPROACH
    return comes_to_nothing(table, state, reading)


def _rallies(reading: Reading) -> bool:
    """As "Let's go, Ann" and "I call Ann over" do, which ask nothing of her or about her."""
    told = reading.sense is Sense.TELL and not (reading.authored or reading.move)
    return told and bool(_RALLY.fullmatch(reading.words))


def _wonders_at_a_foe(world: World, reading: Reading) -> bool:
    """A question about them, and not to them, must not give the hero away."""
    unseen = world.hostiles and not world.alert_foes
    asks = reading.sense is Sense.ASK and not (reading.targets or reading.authored)
    return bool(unseen and asks) and reading.words.lower().startswith(
        ("they ", "he ", "she ", "it ")
    )


def _is_for_nobody(reading: Reading) -> bool:
    """A stock reply to it would be noise, and foes would hear it."""
    said = words_in(reading.words)
    if reading.targets or reading.order or "?" in reading.words or said & {"you", "your"}:
        return False
    bare = reading.action is Action.TALK or not (reading.topic or len(said) > 1)
    return bare and reading.gist not in _COURTEOUS


def _is_a_command(reading: Reading) -> bool:
    """As "open the bag" is, and "forget the bag" is not."""
    said = reading.words.lower()
    looks = reading.action is Action.STUDY and any(t.kind is Kind.THING for t in reading.targets)
    first = (said.removeprefix("i ") if looks else said).partition(" ")[0]
    handles = reading.sense not in _VAGUE and reading.action is not Action.TALK
    return handles and first in lexicon().verbs and first not in ("let", "time")


def comes_to_nothing(table: Table, state: State, reading: Reading) -> bool:
    if reading.action is Action.NONE or reading.rivals:
        meant = {ref.kind for rival in reading.rivals for ref in rival.targets}
        return meant <= {Kind.SCENERY, Kind.SELF, Kind.THING}
    turn = table.turn(state, reading)
    try:
        take_turn(turn)
    except Asked as asked:
        return asked.question.optional and not is_journey(reading)
    except Refusal as refusal:
        return refusal.cue.rule not in _OBSTACLES
    return turn.free and _tells_nothing(turn.events)


def _tells_nothing(events: Sequence[Event]) -> bool:
    return all(rule.startswith(_IDLE) for rule in rules_of(events))
