"""Questions to the GM about how things stand, such as "where can I go?"."""

from solo.acts import recovery, routes
from solo.engine.names import listed
from solo.engine.reply import Line, Style, note
from solo.engine.world import World
from solo.gm import fronts
from solo.gm.description import bearing, foes_summary

MOST_PLACES = 12


def exits(world: World) -> list[Line]:
    if not world.exits:
        return note("You can see no way out of here.")
    ways = [
        routes.way_label(world, word) + ", shut" * (not world.passable(word))
        for word in world.exits
    ]
    near = {world.state.scene, *(exit.to for exit in world.exits.values())}
    farther = [
        world.scenario.scenes[id].title
        for id in routes.findable(world)
        if id not in near and (world.visited(id) or routes.heard_of(world, id))
    ]
    lines = [Line(Style.DETAIL, f"Exits: {'; '.join(ways)}.")]
    return lines + note(f"You also know the way to {listed(farther[:MOST_PLACES])}.") * bool(
        farther
    )


def company(world: World) -> list[Line]:
    people = listed([world.name(world.scenario.people[id]).a for id in world.people])
    facing = foes_summary(world, [foe for foe in world.place.foes if foe.standing])
    lines = [Line(Style.DETAIL, f"People: {people}.")] * bool(people)
    lines += [Line(Style.DETAIL, f"Foes: {facing}.")] * bool(facing)
    return lines or [Line(Style.STORY, "You can see nobody about.")]


def foes(world: World) -> list[Line]:
    lines = []
    for foe in world.place.foes:
        if foe.standing:
            state = ", ".join([f"{foe.health} of {foe.max_health}", *bearing(world, foe)])
            lines.append(Line(Style.DETAIL, f"Facing you: {world.name(foe).the} ({state})."))
    return lines or [Line(Style.STORY, "You can see no foe on their feet here.")]


def health(world: World) -> list[Line]:
    hero = world.hero
    troubles = [*hero.plights, *hero.debilities]
    state = f"You are at {hero.health} of {hero.max_health}"
    state += f", and {listed(troubles)}." if troubles else "."
    return note(state + remedy_tip(world) * (hero.health < hero.max_health))


def remedy_tip(world: World) -> str:
    remedies = recovery.remedies(world)
    return f' You could "use {world.name(remedies[0]).the}".' if remedies else ""


def purse(world: World) -> list[Line]:
    coins = world.hero.coins
    return note(f"You have {world.money(coins) if coins else f'no {world.rules.money}'}.")


def last_words(world: World) -> list[Line]:
    return [Line(Style.STORY, "".join(world.state.shown[-1:]) or world.scene.text.render(world))]


def time(world: World) -> list[Line]:
    return note(" ".join([f"It is {world.time}.", *_deadlines(world)]))


def deadline(world: World) -> list[Line]:
    if _deadlines(world):
        return time(world)
    goals = (world.scenario.goals[id] for id, done in world.state.goals.items() if not done)
    told = note(f"It is {world.time}. You know of no deadline, beyond any in your goals.")
    return told + [Line(Style.OPTION, goal.render(world)) for goal in goals]


def _deadlines(world: World) -> list[str]:
    """A front with no `deadline` is the author's secret."""
    told = []
    for _, front, clock in fronts.running(world):
        if text := front.deadline.render(world):
            hours, minutes = divmod(max(1, fronts.minutes_left(front, clock)), 60)
            parts = [(hours, "hour"), (minutes, "minute")]
            left = listed([f"{count} {unit}{'s' * (count > 1)}" for count, unit in parts if count])
            exact = front.every and not (front.miss or front.rest)
            told.append(f"{text} You have {left} at most." if exact else text)
    return told


def unmet(world: World) -> list[Line]:
    """Who has yet to be spoken to, in the places that the hero knows of."""
    scenario, met = world.scenario, {id for id, known in world.state.people.items() if known.met}
    waiting = [
        f"{world.name(person).the} ({scenario.scenes[scene].title})"
        for id, person in scenario.people.items()
        if id not in met and (scene := routes.whereabouts(world, id))
        if world.visited(scene) or routes.heard_of(world, scene)
    ]
    if waiting:
        return note(f"You have not yet talked to {listed(waiting, 'or')}.")
    return note("You have talked to everyone that you know where to find.")
