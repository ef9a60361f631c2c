"""Which places the hero could find, and the way to each."""

from collections import deque
from collections.abc import Callable, Iterator

from solo.acts.targets import DIRECTIONS
from solo.engine.definitions import Exit
from solo.engine.world import World


def heard_of(world: World, scene_id: str) -> bool:
    """Whether the author says that the hero knows the way there without having been."""
    known = world.scenario.scenes[scene_id].known
    return known is not None and known.holds(world)


def seen_exits(world: World, scene_id: str) -> Iterator[tuple[str, Exit]]:
    for word, exit in world.scenario.scenes[scene_id].exits.items():
        if not exit.hidden or world.passable(word, scene_id):
            yield word, exit


def findable(world: World) -> dict[str, list[str]]:
    """Each scene visited, heard of or seen down an exit, with the words of those exits."""
    scenes = world.scenario.scenes
    found: dict[str, list[str]] = {
        id: [] for id in scenes if world.visited(id) or heard_of(world, id)
    }
    for id in [id for id in found if world.visited(id)]:
        for word, exit in seen_exits(world, id):
            found.setdefault(exit.to, []).extend((word, *exit.aliases))
    return found


def way_label(world: World, word: str) -> str:
    """An exit, with as much as the hero knows of where it leads."""
    exit = world.scene.exits[word]
    title = world.scenario.scenes[exit.to].title
    if world.visited(exit.to) or heard_of(world, exit.to):
        return word if word.lower() in title.lower() else f"{word} ({title})"
    described = world.scene.text.render(world).lower()
    named = [a for a in exit.aliases if a not in DIRECTIONS and a.lower() in described]
    return f"{word} (the {named[0]})" if named and word in DIRECTIONS else word


def whereabouts(world: World, person_id: str) -> str | None:
    if person_id in world.state.whereabouts:
        return world.state.whereabouts[person_id]
    scenes = world.scenario.scenes.items()
    return next((id for id, scene in scenes if person_id in scene.people), None)


def last_seen(world: World, words: str) -> str | None:
    """The visited scene where an item that these words name is lying."""
    head = words.rpartition(" ")[2]
    for id, place in world.state.places.items():
        items = map(world.item, place.items if place.visited else ())
        if any(head in " ".join((item.name, *item.aliases)).lower().split() for item in items):
            return id
    return None


def known_route(world: World, goal: str) -> list[str] | None:
    """The exits to take, all open, by way of scenes already visited."""
    return _route(world, goal, world.visited, shut=False)


def best_route(world: World, goal: str) -> list[str] | None:
    """A familiar way if there is one. Failing any open way, one that will be found shut."""

    def on_the_way(id: str) -> bool:
        fresh = heard_of(world, id) or heard_of(world, goal)
        return world.visited(id) or (fresh and not world.scenario.scenes[id].ending)

    route = known_route(world, goal) or _route(world, goal, on_the_way, shut=False)
    return route or (None if world.visited(goal) else _route(world, goal, on_the_way, shut=True))


def route_by(world: World, goal: str, word: str) -> list[str]:
    """The way that starts by one exit, as far as it is known."""
    if goal == world.state.scene:
        return [word]
    return _onward(world, goal, world.state.scene, [word]) or best_route(world, goal) or [word]


def route_aboard(world: World, goal: str, vehicle: str) -> list[str] | None:
    """The way by a boat or the like that the hero has seen in some other scene."""
    for id in filter(world.visited, world.scenario.scenes):
        for word, exit in seen_exits(world, id):
            named = vehicle in (word, *exit.aliases) and world.passable(word, id)
            if named and (there := known_route(world, id)) is not None:
                return _onward(world, goal, id, [*there, word])
    return None


def _onward(world: World, goal: str, scene: str, steps: list[str]) -> list[str] | None:
    """These steps, the last of which leaves `scene`, and on without coming back through it."""

    def known(id: str) -> bool:
        return id != scene and (world.visited(id) or heard_of(world, id))

    beyond = world.scenario.scenes[scene].exits[steps[-1]].to
    rest = _route(world, goal, known, shut=False, start=beyond)
    return None if rest is None else steps + rest


def _route(
    world: World, goal: str, by: Callable[[str], bool], shut: bool, start: str | None = None
) -> list[str] | None:
    routes: dict[str, list[str]] = {start or world.state.scene: []}
    frontier = deque(routes)
    while frontier and goal not in routes:
        scene = frontier.popleft()
        for word, exit in seen_exits(world, scene):
            wanted = exit.to not in routes and (exit.to == goal or by(exit.to))
            if wanted and (shut or world.passable(word, scene)):
                routes[exit.to] = [*routes[scene], word]
                frontier.append(exit.to)
    return routes.get(goal)
