"""Who is with the hero, and their coming and going."""

from solo.acts.targets import refs
from solo.engine.abilities import Hire
from solo.engine.definitions import Person
from solo.engine.names import Name
from solo.engine.reading import Kind
from solo.engine.state import Follower
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.rules.dungeon_world.character import known

SKILLS = ("adept", "burglar", "minstrel", "priest", "protector", "tracker", "warrior")
_UNSKILLED = Hire()


def living(world: World) -> list[Follower]:
    if not world.hero.followers:
        return []
    alive = [follower for follower in world.hero.followers if not follower.dead]
    return [each for each in alive if known.find(world.scenario.people, each.id) is not None]


def able(world: World) -> list[Follower]:
    return [follower for follower in living(world) if follower.health]


def helping(world: World) -> list[Follower]:
    if not world.hero.followers:
        return []
    return [f for f in able(world) if f.order != "back" and not spell_on(world, f)]


def spell_on(world: World, follower: Follower) -> str | None:
    """The spell that hides this follower, who then keeps out of a fight until sent in."""
    mark = known.ON_ALLY + follower.id
    return next((id for id, target in world.hero.ongoing.items() if target == mark), None)


def person(world: World, follower: Follower) -> Person:
    return world.scenario.people[follower.id]


def terms(world: World, follower: Follower) -> Hire:
    return person(world, follower).hire or _UNSKILLED


def name(world: World, follower: Follower) -> Name:
    return world.name(person(world, follower))


def is_animal(world: World, follower: Follower) -> bool:
    return "animal companion" in person(world, follower).tags


def hirelings(world: World) -> list[Follower]:
    """Those with a will of their own: neither bonded animals nor conjured things."""
    if not world.hero.followers:
        return []
    return [f for f in living(world) if not f.spell and not is_animal(world, f)]


def named(turn: Turn) -> Follower | None:
    if not turn.hero.followers:
        return None
    ids = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    return next((follower for follower in living(turn) if follower.id in ids), None)


def best(world: World, skill: str) -> Follower | None:
    if not world.hero.followers:
        return None
    skilled = [follower for follower in helping(world) if follower.skills.get(skill)]
    return max(skilled, key=lambda follower: follower.skills[skill], default=None)


def skill(world: World, skill: str) -> int:
    follower = best(world, skill)
    return follower.skills[skill] if follower else 0


def animal(world: World, *trainings: str) -> Follower | None:
    """The ranger's animal, if it is at hand and has one of these trainings."""
    if not world.hero.followers:
        return None
    found = next((f for f in helping(world) if is_animal(world, f)), None)
    if found and trainings and not known.picked_tags(world, "animal").any(*trainings):
        return None
    return found


def animal_figure(world: World, figure: str) -> int:
    return known.picked_tags(world, "animal")[figure]


def join(world: World, id: str, spell: str | None = None) -> Follower:
    hire = world.scenario.people[id].hire or _UNSKILLED
    follower = Follower(id, hire.hp, hire.hp, hire.loyalty, dict(hire.skills), spell=spell)
    world.hero.followers = [*(f for f in world.hero.followers if f.id != id), follower]
    if not (spell or "animal" in world.scenario.people[id].tags):
        write_bond(world, follower)
    return follower


def write_bond(world: World, follower: Follower) -> str | None:
    """The class's next bond with this follower, while there is one left to write."""
    bonds = [
        bond.replace("{name}", name(world, follower).the) for bond in known.class_of(world).bonds
    ]
    fresh = [bond for bond in bonds if bond not in follower.bonds]
    if not fresh or is_animal(world, follower):
        return None
    # Each follower starts at a different line, so that two do not read alike.
    follower.bonds.append(fresh[(len(hirelings(world)) - 1) % len(fresh)])
    return follower.bonds[-1]


def part(turn: Turn, follower: Follower) -> None:
    turn.hero.ongoing.pop(spell_on(turn, follower) or "", None)
    turn.hero.followers = [other for other in turn.hero.followers if other is not follower]
    turn.changed("follower", follower.id, -1, f"{name(turn, follower).the} is gone")


def heal(turn: Turn, follower: Follower, amount: int, working: str = "") -> None:
    amount = max(0, min(amount, follower.max_health - follower.health))
    follower.health += amount
    follower.worn = 0
    summary = f"{working}: " * bool(working) + f"{name(turn, follower).the} heals {amount}"
    turn.changed("follower", follower.id, amount, summary)


def keep_up(world: World) -> None:
    """The author's people go where the hero goes, with their topics and actions."""
    for follower in world.hero.followers:
        if follower.id in world.scenario.people or follower.id in world.state.whereabouts:
            world.state.whereabouts[follower.id] = None if follower.dead else world.state.scene
