"""What an act would get done that the player would miss, if it were left out."""

from solo.acts import authored
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.world import World
from solo.game.chains import is_journey
from solo.language.act import ATTACKS, SPEECH

BLOW, PLEA, GOING = "a blow", "a plea", "go to"
LOOKS = (Sense.EXAMINE, Sense.SEARCH, Sense.READ)
_SIGHTS = (Kind.THING, Kind.ITEM, Kind.CARRIED)


def results(world: World, reading: Reading) -> set[str]:
    """Labels that are the same for any two readings with the same result."""
    if reading.action is Action.NONE or reading.rivals[1:]:
        return set()
    seen = {f"see {ref.id}" for ref in reading.targets if ref.kind in _SIGHTS}
    if reading.authored:
        return {reading.authored, *seen} if authored.on_offer(world, reading.authored) else set()
    if not reading.sure:
        return set()
    if reading.sense in LOOKS:
        return seen
    if reading.action in SPEECH:
        topics = (*reading.subjects.values(), *reading.earlier_subjects)
        asked = {f"topic {id}" for id in topics if id and reading.sense in (Sense.ASK, Sense.BRIBE)}
        return asked | ({PLEA} if reading.action is Action.PERSUADE else set())
    if is_a_blow(world, reading):
        return {BLOW}
    if is_journey(reading) and reading.target:
        way = world.exits.get(reading.target.id) if reading.target.kind is Kind.EXIT else None
        return {f"{GOING} {way.to if way else reading.target.id}"}
    return {f"{reading.action} {id}" for id in _goods(reading)}


def is_a_blow(world: World, reading: Reading) -> bool:
    """An attack or a spell, with a foe here to take it."""
    violent = reading.action in ATTACKS and reading.sense is not Sense.AIM
    violent = violent or (reading.action is Action.CAST and reading.tool is not None)
    aimed = any(ref.kind is Kind.FOE for ref in reading.targets)
    unaimed = not (reading.targets or reading.missing_target)
    return violent and bool(world.hostiles) and (aimed or unaimed)


def _goods(reading: Reading) -> list[str]:
    if reading.sense is Sense.BUY:
        return [*reading.order] or [*filter(None, [reading.named])]
    if reading.sense is Sense.TAKE:
        return [ref.id for ref in reading.targets if ref.kind is Kind.ITEM]
    given = [reading.tool] if reading.action is Action.GIVE else []
    swaps = reading.sense is Sense.EQUIP and ("swap" in reading.words or "switch" in reading.words)
    used = reading.targets if swaps or reading.sense in (Sense.CONSUME, Sense.DROP) else ()
    return [ref.id for ref in (*given, *used) if ref and ref.kind is Kind.CARRIED]
