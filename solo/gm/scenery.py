"""What the scenery can be used for: by its author's tags, or else by what it is called."""

import re
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from solo.engine.datafile import parse_data
from solo.engine.definitions import Thing
from solo.engine.tags import Tags
from solo.engine.world import World

# The GM's own guess, which it will not act on just to let the hero vandalise an empty room.
GUESSED = "guessed"


@cache
def _uses() -> dict[str, frozenset[str]]:
    content = (Path(__file__).parent / "data/scenery.yaml").read_bytes()
    return parse_data(content, dict[str, frozenset[str]])


@cache
def _guess(name: str) -> Tags:
    head = name.lower().partition(" of ")[0].split()[-1:]
    tags = [tag for tag, names in _uses().items() if names.intersection(head)]
    return Tags.of([*tags, GUESSED] if tags else [])


def with_uses(thing: Thing) -> Thing:
    return thing if thing.tags.words else replace(thing, tags=_guess(thing.name))


def mentioned(words: str) -> tuple[str, Thing]:
    """Something that only the description speaks of, as an id and a thing."""
    return (words.lower().split() or [""])[-1], with_uses(Thing(name=words))


def props(world: World) -> dict[str, Thing]:
    """The scene's things, then anything useful that its description mentions."""
    found = {id: with_uses(thing) for id, thing in world.things.items()}
    called = " ".join(
        f"{t.name} {' '.join(t.aliases)}" for t in world.scene.things.values()
    ).lower()
    for word in re.findall(r"[a-z]+", world.scene.text.render(world).lower()):
        if word not in called and _guess(word).words:
            found.setdefault(*mentioned(word))
    return found
