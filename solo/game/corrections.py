"""Taking back a line that was misread, when the next one says so."""

from typing import NamedTuple

from msgspec import json

from solo import language
from solo.engine.reading import Action, Reading
from solo.engine.reply import Line, note
from solo.engine.world import World
from solo.game import time_travel
from solo.game.scope import read_line, scope_of
from solo.game.timeline import Timeline

# To take one of these back would only lose what it told.
_HARMLESS = (Action.TALK, Action.STUDY, Action.RECALL)


class TakenBack(NamedTuple):
    told: list[Line]
    meant: str  # what to play instead


def take_back(timeline: Timeline, line: str) -> TakenBack | None:
    """Undo the last line, if this one disowns it."""
    if timeline.save.header.ironman or not language.may_correct(line):
        return None
    here = timeline.head.position
    last = here.open or timeline.save.entry(here.at)
    done = json.decode(json.encode(last.readings), type=list[Reading])
    if all(each.action in _HARMLESS and not each.authored for each in done):
        return None
    typed, before = last.exchanges[0].input, time_travel.before_last_line(timeline)
    world = timeline.table.world(timeline.state_at(before))
    found = language.correction(line, typed, scope_of(world))
    if found is None or (found.denied and not _was_done(world, found.denied, done)):
        return None
    if world.fighting and not found.firm:
        return None  # "I didn't want to kill him" may be the hero's own regret
    time_travel.go_back(timeline, before)
    # The rest of a complaint, such as "give me my money back", needs no answer now.
    meant = read_line(world, found.meant)[0] if found.meant else None
    sound = meant and meant.action is not Action.NONE and not meant.missing_target
    deed = sound and (found.meant.startswith(("I ", "We ")) or not found.denied)
    told = f'Taken back: "{typed.rstrip(".")}".'
    if deed:
        return TakenBack(note(told), found.meant)
    return TakenBack(note(f'{told} What do you do instead? To keep it, type "redo".'), "")


def _was_done(world: World, words: str, done: list[Reading]) -> bool:
    """ "I didn't mean to wake her" is only an apology, unless waking her was the last line."""
    denied = read_line(world, words)[0]
    named = {*denied.targets, denied.tool} - {None}
    return any(
        each.action is denied.action or not named.isdisjoint((*each.targets, each.tool))
        for each in done
    )
