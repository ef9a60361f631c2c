"""Handing things over, so that the player always sees what became of them."""

from msgspec.structs import replace

from solo.acts import belongings, handling, talking
from solo.acts.targets import carried_gear
from solo.engine.reading import Kind, Ref, Sense
from solo.engine.state import Foe
from solo.engine.turn import Refusal, Turn


def hold_out(turn: Turn, foe: Foe) -> None:
    """A foe is shown the gift. One who has stopped fighting has no need of it."""
    gear = carried_gear(turn) if turn.reading.sense is Sense.GIVE else None
    if gear is None or not foe.standing:
        return
    if foe.hostile:
        turn.tell("gift.held_out", item=turn.name(gear))
    elif not turn.reading.subjects.get(foe.id):
        raise Refusal("unwanted", person=turn.name(foe), item=turn.name(gear))


def give(turn: Turn, person_id: str) -> None:
    """What lies here is picked up to be given, and what is only talked about is handed back."""
    reading, person = turn.reading, turn.scenario.people[person_id]
    subject = reading.subjects.get(person_id)
    if reading.tool and reading.tool.kind in (Kind.THING, Kind.SCENERY):
        if subject:
            talking.talk(turn, person_id)
            return
        thing, who = handling.called(turn, reading.tool), turn.name(person)
        raise Refusal("not_yours", person=who, thing=thing)
    if reading.tool and reading.tool.kind is Kind.ITEM:
        held = Ref(Kind.CARRIED, belongings.in_hand(turn).id)
        turn.reading = replace(reading, tool=held)
    talking.give(turn, person_id)
    gear = carried_gear(turn) if reading.sense is Sense.GIVE else None
    if gear and gear.id not in person.wants:
        turn.tell("gift.returned", person=turn.name(person), item=turn.name(gear))
