"""How the sensible bot finds its way, by exits that it has seen open."""

from collections.abc import Container

from msgspec import Struct

from solo.authoring import steps
from solo.authoring.steps import Step
from solo.engine.conditions import Condition
from solo.engine.definitions import Scenario
from solo.engine.memo import per_definition
from solo.engine.terms import Ending
from solo.engine.world import World
from solo.gm import foes


class Way(Struct, frozen=True):
    word: str
    to: str
    when: Condition | None
    step: Step
    # It ends the story, and there is some other way to go.
    final: bool
    # It wins, and had to be opened.
    earned: bool


@per_definition
def ways(scenario: Scenario) -> dict[str, list[Way]]:
    return {
        id: [
            Way(
                word,
                exit.to,
                exit.when,
                steps.go(word),
                bool(scenario.scenes[exit.to].ending) and len(scene.exits) > 1,
                bool(exit.when) and scenario.scenes[exit.to].ending is Ending.WIN,
            )
            for word, exit in scene.exits.items()
        ]
        for id, scene in scenario.scenes.items()
    }


def first_step(
    world: World,
    whim: int,
    done: Container[str],
    barred: Container[str],
    *,
    earned: bool = False,
    any_ending: bool = False,
) -> Step | None:
    """Toward the nearest scene that is not `done`. An `earned` ending is a win behind a condition.

    `whim` is any number, and chooses between ways that are equally near.
    """
    every, here = ways(world.scenario), world.state.scene
    first: dict[str, Step | None] = {here: None}
    frontier = [here]
    for scene in frontier:
        onward = every[scene]
        if len(onward) > 1:
            turn = whim % len(onward)
            onward = onward[turn:] + onward[:turn]
        for way in onward:
            if way.to in first or (way.when and not world.passable(way.word, scene)):
                continue
            step = first[scene] or way.step
            if step.line in barred or (way.final and not (any_ending or (earned and way.earned))):
                continue
            if way.to not in done:
                return step
            first[way.to] = step
            if world.visited(way.to) and not _forbidding(world, way.to):
                frontier.append(way.to)
    return None


def _forbidding(world: World, scene: str) -> bool:
    present = world.foes_in(scene)
    return bool(present) and any(foe.hostile and foes.impervious(world, foe) for foe in present)
