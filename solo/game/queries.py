"""Questions to the GM about the surroundings, such as "where can I go?"."""

from solo.acts import routes
from solo.engine.names import listed
from solo.engine.reply import Line, Style, note
from solo.engine.world import World
from solo.gm.description import foes_summary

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
    foes = foes_summary(world, [foe for foe in world.place.foes if foe.standing])
    lines = [Line(Style.DETAIL, f"People: {people}.")] * bool(people)
    lines += [Line(Style.DETAIL, f"Foes: {foes}.")] * bool(foes)
    return lines or [Line(Style.STORY, "You can see nobody about.")]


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
