"""The model-written, model-labelled lines in `deeds/`, each with the scene that it is typed in.

A line of `ADVENTURE.tsv` is the scene, the line, and the first phrase of each scripted action that
it may be, with "-" for none. A scene of `delve.tsv` has its seed before it.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from solo.acts import authored
from solo.delve import open_delve
from solo.engine.reading import Kind, Scope
from solo.engine.world import World
from solo.game import setup
from solo.game.scope import scope_of
from tests.language.asked import NONE

DEEDS = Path(__file__).with_name("deeds")
_AFTERWARD = re.compile(r"(?<!not )\b(clear|defeated)\b")


class Attempt(NamedTuple):
    adventure: str
    scene: str
    scope: Scope
    text: str
    accept: set[str]


@cache
def _loaded(adventure, seed):
    return open_delve(int(seed), "fighter") if seed else setup.open_scenario(adventure)


@cache
def _scopes(adventure, scene):
    """The scene with every action on offer: as found, and with no foes. Also which need that."""
    seed, _, scene = scene.rpartition("/")
    loaded = _loaded(adventure, seed)
    if scene not in loaded.scenario.scenes:
        return None
    world = World(loaded.scenario, loaded.rules, setup.new_state(loaded, scene=scene))
    phrases, peaceful = {}, set()
    for key, action in authored.in_reach(world).items():
        if key.startswith(("scene:", "person:")):
            label = action.say[0]
            phrases[label] = tuple(dict.fromkeys((*phrases.get(label, ()), *action.say)))
            if action.when and _AFTERWARD.search(action.when.source):
                peaceful.add(label)
    found = replace(scope_of(world), phrases=phrases)
    nouns = tuple(noun for noun in found.nouns if noun.kind is not Kind.FOE)
    return found, replace(found, nouns=nouns, fighting=False), peaceful


def attempt(adventure, scene, text, accept):
    """The line as an attempt, unless its scene or its actions are gone."""
    if known := _scopes(adventure, scene):
        found, cleared, peaceful = known
        if found.phrases and accept & {NONE, *found.phrases}:
            yield Attempt(adventure, scene, cleared if accept & peaceful else found, text, accept)


def attempts(folder=DEEDS):
    for path in sorted(folder.glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            scene, text, labels = line.split("\t")
            yield from attempt(path.stem, scene, text, set(labels.split(";")))
