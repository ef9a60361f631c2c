"""From a reading's references to the things themselves, filling in what the line left unsaid."""

from solo.engine.definitions import Named, Thing
from solo.engine.names import Name, listed, name_of
from solo.engine.reading import Kind, Reading, Ref
from solo.engine.state import Foe, Gear
from solo.engine.terms import HOSTILE, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import scenery


def refs(reading: Reading, *kinds: Kind) -> list[Ref]:
    """The targets, then the tool, that are of these kinds."""
    found = []
    for ref in reading.targets:
        if ref.kind in kinds:
            found.append(ref)
    if reading.tool and reading.tool.kind in kinds:
        found.append(reading.tool)
    return found


def named_foes(turn: Turn) -> list[Foe]:
    if not (turn.reading.targets and turn.place.foes):
        return []
    targets = turn.reading.targets
    return [foe for ref in targets if ref.kind is Kind.FOE and (foe := turn.foe(ref.id))]


def likeliest_foe(world: World) -> Foe | None:
    """Whoever threatens, else whoever was last meant, else the nearest. Never a friend."""
    present = world.place.foes
    if not present or (len(present) == 1 and present[0].stance in HOSTILE):
        return present[0] if present else None
    threat = world.state.threat
    meant = [ref.id for ref in world.state.mentioned if ref.kind is Kind.FOE][:1]
    foes = world.hostiles or [foe for foe in world.place.foes if foe.stance is Stance.HELPLESS]
    return min(
        foes,
        key=lambda foe: (not (threat and threat.foe == foe.id), foe.id not in meant, foe.yards),
        default=None,
    )


def chosen_foes(turn: Turn) -> list[Foe]:
    if named := named_foes(turn):
        if standing := [foe for foe in named if foe.standing]:
            return standing
        raise Refusal("already_down", foe=turn.name(named[0]))
    if not likeliest_foe(turn):
        _require_here(turn)
    require_present(turn)
    if foe := likeliest_foe(turn):
        return [foe]
    raise Refusal("no_foe")


def _require_here(turn: Turn) -> None:
    """A foe that was seen or heard from here has to be fought where it stands."""
    told = " ".join([turn.scene.text.render(turn), *turn.state.shown, turn.reading.words]).lower()
    for word, scene in turn.neighbours():
        for foe in turn.foes_in(scene):
            name = turn.species(foe)
            met = turn.visited(scene) and not turn.reading.missing_target
            if foe.hostile and (met or name.text.lower().rpartition(" ")[2] in told):
                place = turn.scenario.scenes[scene].title
                raise Refusal("foe_elsewhere", foe=name, place=place, way=word)


def require_present(turn: Turn) -> None:
    reading = turn.reading
    if reading.missing_target and not reading.targets:
        raise Refusal("absent", what=reading.missing_target)


def require_tool(turn: Turn) -> None:
    if turn.reading.missing_tool and not turn.reading.tool:
        raise Refusal("not_carried", what=turn.reading.missing_tool)


def gear_of(world: World, ref: Ref | None) -> Gear | None:
    if ref is None or ref.kind not in (Kind.CARRIED, Kind.ITEM):
        return None
    pile = world.hero.gear if ref.kind is Kind.CARRIED else world.place.items
    return next((gear for gear in pile if gear.id == ref.id), None)


def carried_gear(turn: Turn) -> Gear | None:
    return next((gear_of(turn, ref) for ref in refs(turn.reading, Kind.CARRIED)), None)


def thing_of(turn: Turn) -> tuple[str, Thing] | None:
    """The scenery that the line names, as target or tool."""
    for ref in refs(turn.reading, Kind.THING):
        if ref.id in turn.things:
            return ref.id, scenery.with_uses(turn.things[ref.id])
    return None


def prop_of(turn: Turn) -> tuple[str, Thing] | None:
    """Like `thing_of`, but something that only the description mentions will do."""
    mentioned = (scenery.mentioned(ref.id) for ref in refs(turn.reading, Kind.SCENERY))
    return thing_of(turn) or next((prop for prop in mentioned if prop[1].tags.words), None)


def makeshift(turn: Turn) -> Name | None:
    """What the hero snatches up to fight with: scenery, or what a fallen follower carried."""
    tool, wanted = turn.reading.tool, turn.reading.missing_tool
    if tool:
        return name_for(turn, tool) if tool.kind in (Kind.THING, Kind.SCENERY) else None
    fallen = [turn.scenario.people[each.id].name for each in turn.hero.followers if not each.health]
    if wanted and any(wanted.startswith(name) for name in fallen):
        return name_of(wanted.partition(" ")[2] or "weapon")
    return None


def any_prop(turn: Turn) -> tuple[str, Thing] | None:
    """Against a foe, even scenery that is good for nothing else will bruise."""
    mentioned = (scenery.mentioned(ref.id) for ref in refs(turn.reading, Kind.SCENERY))
    return prop_of(turn) or next(mentioned, None)


def things_with(world: World, *tags: str) -> list[tuple[str, Thing]]:
    return [
        (id, thing)
        for id, thing in scenery.props(world).items()
        if thing.tags.any(*tags) and id not in world.place.wrecked
    ]


def definition_of(world: World, ref: Ref) -> Named | None:
    if gear := gear_of(world, ref):
        return world.item(gear)
    if ref.kind is Kind.FOE and (foe := world.foe(ref.id)):
        return world.enemy(foe)
    if ref.kind is Kind.PERSON:
        return world.scenario.people[ref.id]
    return world.things.get(ref.id) if ref.kind is Kind.THING else None


def name_for(world: World, ref: Ref) -> Name:
    if ref.kind is Kind.FOE and (foe := world.foe(ref.id)):
        return world.name(foe)
    if definition := definition_of(world, ref):
        return world.name(definition)
    if ref.kind is Kind.SELF:
        return Name("yourself", "")
    if ref.kind is Kind.SPELL:
        return Name(world.scenario.spells[ref.id].name.title(), "")
    if ref.kind is Kind.PLACE:
        return Name(world.scenario.scenes[ref.id].title, "")
    if ref.kind is Kind.EXIT:
        return Name(f"way {ref.id}" if ref.id in DIRECTIONS else f"way to the {ref.id}")
    return name_of(ref.id)


def strangers(world: World) -> list[str]:
    """The people here who are not the hero's own followers, and so are likelier to be meant."""
    party = [follower.id for follower in world.hero.followers]
    return [id for id in world.people if id not in party]


def chosen_person(turn: Turn) -> str | None:
    """The person named, else the one last spoken with, else the only one, else ask."""
    people = turn.people
    if named := refs(turn.reading, Kind.PERSON):
        return named[0].id
    people = [id for id in people if id in turn.reading.subjects] or strangers(turn) or people
    meant = [ref.id for ref in turn.state.mentioned if ref.kind is Kind.PERSON and ref.id in people]
    if meant or len(people) < 2:
        return next(iter(meant or people), None)
    cast = {id: turn.scenario.people[id] for id in people}
    options = [Option(id, turn.name(who).the, (who.name, *who.aliases)) for id, who in cast.items()]
    return turn.ask(Question("To whom?", tuple(options), optional=True))


def ways_out(world: World) -> str:
    return listed(list(world.exits), "or")


DIRECTIONS = frozenset(
    {"up", "down", "in", "out", "back", "on", "left", "right", "ahead", "forward", "east", "west"}
    | {first + second for first in ("north", "south") for second in ("", "east", "west")}
    | {"across", "through", "onward", "deeper", "over", "under", "away", "aboard", "ashore"}
    | {"uptown", "downtown", "inside", "outside", "upstairs", "downstairs", "home"}
)
