"""Whether a saved state makes sense with a scenario, which may have been edited since."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from solo.engine.state import State
from solo.scenario.load import Loaded
from solo.scenario.stock import STOCK_PREFIX, entries
from solo.store.storage import SaveError


def restore(saved: dict[str, Any], loaded: Loaded, failure: str) -> State:
    """Raises SaveError, beginning with `failure`, if the state is unsound."""
    try:
        state = msgspec.convert(saved, State)
    except msgspec.ValidationError as error:
        raise SaveError(f"{failure}: {error}") from error
    if lacking := list(dict.fromkeys(_missing(state, loaded))):
        raise SaveError(f"{failure}: the scenario has no {', '.join(lacking)}")
    return state


def _missing(state: State, loaded: Loaded) -> Iterator[str]:
    scenario, hero = loaded.scenario, state.hero
    places = [place for id, place in state.places.items() if id in scenario.scenes]
    foes = [foe for place in places for foe in place.foes]
    gear = [*hero.gear, *(g for p in places for g in p.items), *(g for f in foes for g in f.gear)]
    needed: dict[str, tuple[list[str], Collection[str], str]] = {
        "scene": ([state.scene], scenario.scenes, ""),
        "item": ([each.id for each in gear], scenario.items, "items"),
        "enemy": ([foe.enemy for foe in foes], scenario.enemies, "enemies"),
        "person": ([id for id, scene in state.whereabouts.items() if scene], scenario.people, ""),
        "clue": (state.clues, scenario.clues, ""),
        "goal": (list(state.goals), scenario.goals, ""),
        "class": ([hero.calling] * bool(hero.calling), loaded.rules.words("class"), ""),
        "skill": (list(hero.skills), loaded.rules.words("skill"), ""),
        "debility": (hero.debilities, loaded.rules.words("debility"), ""),
    }
    for kind, (ids, known, stock) in needed.items():
        for id in ids:
            if id in known or (
                stock and id.removeprefix(STOCK_PREFIX) in entries(loaded.rules.stock, stock)
            ):
                continue
            yield f"{kind} '{id}'"
