"""Time, and the clocks of the fronts that advance with it."""

from collections.abc import Iterator

from solo.engine.definitions import Front
from solo.engine.effects import Effects
from solo.engine.events import Portent
from solo.engine.state import Clock
from solo.engine.turn import Turn
from solo.engine.world import World

LOST_MINUTES = 20


def running(world: World) -> Iterator[tuple[str, Front, Clock]]:
    for id, front in world.scenario.fronts.items():
        clock = world.state.clocks.get(id) or world.state.clocks.setdefault(id, Clock())
        if clock.portents <= len(front.portents) and world.allows(front.when):
            yield id, front, clock


def minutes_left(front: Front, clock: Clock) -> int:
    """Until its doom, if nothing but time moves it."""
    ticks = (len(front.portents) + 1 - clock.portents) * front.pace - clock.ticks
    return ticks * front.every - clock.minutes


def pass_time(turn: Turn, minutes: int) -> None:
    turn.state.minutes += minutes
    turn.rules.time_passes(turn, minutes)
    for _, front, clock in running(turn) if turn.scenario.fronts else ():
        if front.every:
            ticks, clock.minutes = divmod(clock.minutes + minutes, front.every)
            clock.ticks += ticks


def lose_time(turn: Turn) -> None:
    turn.changed("time", "time", LOST_MINUTES, f"{LOST_MINUTES} minutes pass")
    pass_time(turn, LOST_MINUTES)


def on_miss(turn: Turn) -> None:
    for _, front, clock in running(turn):
        clock.ticks += front.miss


def on_rest(turn: Turn) -> None:
    for _, front, clock in running(turn):
        clock.ticks += front.rest


def one_step_at_most(turn: Turn) -> None:
    """Days on the road must not run a whole front before the hero can answer any of it."""
    for _, front, clock in running(turn):
        clock.ticks = min(clock.ticks, front.pace)


def hasten(turn: Turn, front_id: str) -> None:
    """Bring on the front's next portent."""
    for id, front, clock in running(turn):
        if id == front_id:
            clock.ticks += front.pace


def next_due(turn: Turn) -> Effects | None:
    """Move on the first clock that is full, and return the portent or doom that comes of it."""
    for id, front, clock in running(turn):
        if clock.ticks >= front.pace:
            steps = [*front.portents, front.doom]
            clock.ticks -= front.pace
            clock.portents += 1
            turn.surprised = True
            turn.rule(f"The front '{front.name or id}' advanced, on misses, rest and time.")
            turn.emit(Portent(id, clock.portents, doom=clock.portents == len(steps)))
            return steps[clock.portents - 1]
    return None
