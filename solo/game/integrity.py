"""Whether a saved state makes sense with a scenario. Either may have been edited since."""

from collections.abc import Collection, Iterator, Mapping

import msgspec

from solo.engine.state import State
from solo.scenario.load import Loaded
from solo.store import patches


class Unsound(Exception):
    """The state cannot be played. The message says why, to follow a colon."""


def restore(saved: patches.Table, loaded: Loaded, *changes: patches.Patch) -> State:
    try:
        encoded = msgspec.json.encode(patches.forward(saved, *changes))
        state = msgspec.json.decode(encoded, type=State)
    except (ValueError, RecursionError) as error:
        raise Unsound(str(error)) from error
    if lacking := list(dict.fromkeys(_missing(state, loaded))):
        raise Unsound(f"the scenario has no {', '.join(lacking)}")
    if fault := next(_impossible(state, loaded), None):
        raise Unsound(fault)
    return state


def _missing(state: State, loaded: Loaded) -> Iterator[str]:
    scenario, hero = loaded.scenario, state.hero
    places = [place for id, place in state.places.items() if id in scenario.scenes]
    foes = [foe for place in places for foe in place.foes]
    gear = [*hero.gear, *(g for p in places for g in p.items), *(g for f in foes for g in f.gear)]
    people = [id for id, scene in state.whereabouts.items() if scene]
    needed: dict[str, tuple[list[str], Collection[str]]] = {
        "scene": ([state.scene], scenario.scenes),
        "item": ([each.id for each in gear], scenario.items),
        "enemy": ([foe.enemy for foe in foes], scenario.enemies),
        "person": (people + [follower.id for follower in hero.followers], scenario.people),
        "clue": (state.clues, scenario.clues),
        "goal": (list(state.goals), scenario.goals),
        "class": (
            [hero.calling] * bool(hero.calling),
            [*loaded.rules.words("class"), *scenario.classes],
        ),
        "skill": (list(hero.skills), loaded.rules.words("skill")),
        "debility": (hero.debilities, loaded.rules.words("debility")),
    }
    for kind, (ids, known) in needed.items():
        yield from (f"{kind} '{id}'" for id in ids if not _among(id, known))


def _among(id: str, known: Collection[str]) -> bool:
    if not isinstance(known, Mapping):
        return id in known
    try:
        known[id]  # a scenario's tables fetch the rulebook's entries only when asked
    except KeyError:
        return False
    return True


def _impossible(state: State, loaded: Loaded) -> Iterator[str]:
    """Values of the right type that no game reaches."""
    for stat in loaded.rules.words("stat"):
        if stat not in state.hero.stats:
            yield f"the hero has no score for {stat}"
    if not 0 <= state.turn < 10**7:
        yield f"the turn is {state.turn}"
    if any(face < 1 for face in state.scripted):
        yield "a scripted die is below 1"
