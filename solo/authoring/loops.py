"""Chains of effects that are certain never to stop. Play refuses the ones that only might not."""

from collections import defaultdict
from collections.abc import Iterator

from solo.engine import effects as fx
from solo.engine.definitions import Scenario
from solo.engine.ruleset import Flaw

# A section and an id in it.
Link = tuple[str, str]


def endless(scenario: Scenario) -> Iterator[Flaw]:
    onward: dict[Link, set[Link | None]] = {}
    for id, scene in scenario.scenes.items():
        onward["scenes", id] = {_next(scene.enter), _next(scene.first + scene.enter)}
    for id, rows in scenario.tables.items():
        onward["tables", id] = set(map(_next, rows))
    leading_to: dict[Link | None, list[Link]] = defaultdict(list)
    for link, targets in onward.items():
        for target in targets or {None}:
            leading_to[target if target in onward else None].append(link)
    # Whatever can lead to a stop is struck off, and what is left goes round for ever.
    stopping = list(leading_to[None])
    while stopping:
        if onward.pop(link := stopping.pop(), None) is not None:
            stopping += leading_to[link]
    for section, id in onward:
        if any(link in onward for link in leading_to[section, id]):
            fix = "these effects set each other off for ever; put one of them under an 'if'"
            yield ("scenes", id, "enter") if section == "scenes" else (section, id), fix


def _next(effects: fx.Effects) -> Link | None:
    for effect in effects:
        match effect:
            case fx.Goto(scene):
                return "scenes", scene
            case fx.Draw(table):
                return "tables", table
            case fx.If() | fx.Ask() | fx.End():
                break
    return None
