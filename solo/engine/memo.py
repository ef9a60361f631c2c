"""Remembering what was worked out from a definition, which is frozen but cannot be hashed."""

from collections.abc import Callable
from typing import TypeVar

D = TypeVar("D")
R = TypeVar("R")

MOST_KEPT = 2048


def per_definition(work: Callable[[D], R]) -> Callable[[D], R]:
    # Each definition is kept with its result, so that nothing else can take over its id.
    kept: dict[int, tuple[D, R]] = {}

    def recall(definition: D) -> R:
        found = kept.get(id(definition))
        if found is None:
            if len(kept) >= MOST_KEPT:
                kept.clear()
            found = kept[id(definition)] = definition, work(definition)
        return found[1]

    return recall
