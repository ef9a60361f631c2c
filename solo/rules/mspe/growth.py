"""Adventure points, levels, and skills that grow with use."""

from collections.abc import Iterable

from solo.engine.events import Roll
from solo.engine.state import Foe
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.mspe import sheet
from solo.rules.mspe.sheet import figure


def next_level_at(world: World) -> int | None:
    name = f"level_{world.hero.level + 1}_points"
    return figure(world.scenario, name) if name in sheet.figures() else None


def level_due(world: World) -> bool:
    needed = next_level_at(world)
    return needed is not None and world.hero.xp >= needed


def _award(turn: Turn, points: int) -> None:
    was_due = level_due(turn)
    changes.gain_xp(turn, points, "AP")
    if level_due(turn) and not was_due:
        turn.changed("level", "level", 0, 'a level is due: rest, or say "level up"')


def learn(turn: Turn, lesson: str, rolled: Roll, level: int) -> None:
    """A saving roll's points, once for each problem so that trying again cannot farm them."""
    if not turn.count(f"lesson:{lesson}"):
        _award(turn, sum(rolled.dice) * level)


def overcome(turn: Turn, foe: Foe) -> None:
    stats = turn.enemy(foe).stats
    _award(turn, foe.max_health + sum(stats.get(name, sheet.AVERAGE) for name in ("str", "int")))


def practice_needed(world: World, skill: str) -> int:
    return figure(world.scenario, "practice_per_level") * world.hero.skills[skill]


def practise(turn: Turn, skills: Iterable[str | None]) -> None:
    """Credit a successful use to whichever of these skills the hero has."""
    hero = turn.hero
    for id in dict.fromkeys(skills):
        if id is None or not 0 < hero.skills.get(id, 0) < sheet.HIGHEST:
            continue
        hero.practice[id] = hero.practice.get(id, 0) + figure(turn.scenario, "practice_points")
        if hero.practice[id] >= practice_needed(turn, id):
            hero.practice[id] -= practice_needed(turn, id)
            hero.skills[id] += 1
            turn.changed("skill", id, 1, f"{sheet.label(id)} rises to {hero.skills[id]}")


def level_up(turn: Turn) -> None:
    """The player asks for it."""
    if not level_due(turn):
        needed = next_level_at(turn)
        tags = ["top"] * (needed is None)
        raise Refusal("no_level_due", *tags, points=turn.hero.xp, needed=needed or 0)
    if turn.hostiles or turn.state.threat:
        raise Refusal("no_time_to_train")
    take_levels(turn)


def take_levels(turn: Turn) -> None:
    hero = turn.hero
    while level_due(turn):
        hero.level += 1
        turn.tell("level_up")
        turn.changed("level", "level", 1, f"level {hero.level}")
        for left in range(figure(turn.scenario, "attribute_points"), 0, -1):
            _raise_attribute(turn, left)


def _raise_attribute(turn: Turn, left: int) -> None:
    hero = turn.hero
    options = tuple(
        Option(id, f"{name}, to {hero.stats[id] + 1}", (name,))
        for id, name in sheet.NAMES.items()
        if hero.stats[id] < sheet.HIGHEST
    )
    if not options:
        return
    id = turn.ask(Question(f"Raise which attribute? ({left} to spend)", options))
    hero.stats[id] += 1
    if id == "con":
        hero.max_health += 1
        hero.health += 1
    turn.changed("stat", id, 1, f"{id.upper()} {hero.stats[id]}")
