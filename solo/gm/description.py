"""Describing the scene as it now stands."""

from solo.engine.definitions import Thing
from solo.engine.events import Entered, Listed
from solo.engine.names import counted, listed
from solo.engine.state import Foe, Gear
from solo.engine.terms import Stance
from solo.engine.turn import Turn
from solo.engine.world import World


def describe(turn: Turn) -> None:
    scene = turn.scene
    turn.emit(Entered(turn.state.scene, scene.title))
    if not turn.narrated:
        return
    turn.say(scene.text)
    if scene.ending:
        return
    people = [turn.name(turn.scenario.people[person]) for person in turn.people]
    wreckage = [scene.things.get(id) or Thing(name=id) for id in turn.place.wrecked]
    goods = [f"{turn.scenario.items[id].name} ({price})" for id, price in wares(turn).items()]
    _list(turn, "Foes", foes_summary(turn, [foe for foe in turn.place.foes if foe.standing]))
    _list(turn, "Fallen", counted([turn.species(f) for f in turn.place.foes if not f.standing]))
    _list(turn, "People", listed([name.a for name in people]))
    _list(turn, f"For sale, in {turn.rules.money}", ", ".join(goods))
    _list(turn, "Wrecked", listed([turn.name(thing).the for thing in wreckage]))
    what_next(turn)


def what_next(turn: Turn) -> None:
    if not turn.narrated:
        return
    _list(turn, "You see", counted([turn.name(gear) for gear in turn.place.items]))
    _list(turn, "Exits", ", ".join(exit_label(turn, word) for word in turn.exits))


def _list(turn: Turn, heading: str, text: str) -> None:
    if text:
        turn.emit(Listed(heading, text=text))


def wares(world: World) -> dict[str, int]:
    """What is for sale here, with its price."""
    prices = {id: world.rules.price(world, world.scenario.items[id]) for id in world.scene.sells}
    return {id: price for id, price in prices.items() if price is not None}


def exit_label(world: World, word: str) -> str:
    to = world.scene.exits[word].to
    title = world.scenario.scenes[to].title
    notes = [title] * (world.visited(to) and word.replace("_", " ") not in title.lower())
    notes += ["barred"] * (word in world.place.barred)
    return f"{word} ({', '.join(notes)})" if notes else word


def bearing(world: World, foe: Foe) -> list[str]:
    """How a foe stands, in a few words."""
    notes = [foe.stance.value] * (foe.stance is not Stance.ALERT)
    notes += [*foe.hindrances, *["disarmed"] * foe.disarmed, *["in cover"] * foe.cover]
    return [world.rules.distance(foe.yards), *notes] if foe.hostile else notes


def foes_summary(world: World, foes: list[Foe]) -> str:
    groups: dict[str, list[Foe]] = {}
    for foe in foes:
        groups.setdefault(", ".join(bearing(world, foe)), []).append(foe)
    return "; ".join(
        f"{counted([world.species(foe) for foe in group])} ({notes})"
        for notes, group in groups.items()
    )


def gear_label(world: World, gear: Gear) -> str:
    item = world.item(gear)
    notes = [str(item.damage)] if item.damage else []
    notes += [tag for tag in item.tags.written if not tag.endswith(("ammo", "uses", "use"))]
    if item.uses:
        unit = "shots" if item.shots else "ammo" if "ammo" in item.tags else "uses"
        notes.append(f"{gear.uses} {unit.removesuffix('s' * (gear.uses == 1))}")
    states = {
        f"heals {item.heals}": item.heals is not None,
        "in hand": gear.id == world.hero.wielding,
        "unloaded": gear.unloaded,
        "jammed": gear.jammed,
        "taken off": gear.stowed,
    }
    notes += [state for state, holds in states.items() if holds]
    return world.name(gear).text + (f" ({', '.join(notes)})" if notes else "")
