"""Flourishes, which take no time and change nothing."""

from solo.acts.targets import refs
from solo.engine.reading import Kind
from solo.engine.turn import Turn


def gesture(turn: Turn) -> None:
    """It is told back, and whoever it was meant for responds."""
    turn.free = True
    named = [ref.id for ref in refs(turn.reading, Kind.PERSON) if ref.id in turn.people]
    if turn.reading.retold:
        turn.tell("flourish", deed=turn.reading.retold)
    elif not named:
        turn.tell("gesture", "company" if turn.people or turn.fighting else "alone")
    for id in named[:1]:
        person = turn.name(turn.scenario.people[id])
        turn.tell("flourish.met", turn.acquaintance(id).mood, person=person)
