"""Finding seeds that draw a given part of the tables."""

from functools import cache

from solo.delve import Delver, tables
from solo.delve.draft import Draft

THEMES = [tables.theme(id) for id in tables.theme_ids()]


@cache
def drafts():
    return [Draft(seed, Delver()) for seed in range(400)]


def draft_with(part):
    """The first draft that holds this room, villain or goal."""
    return next(
        draft
        for draft in drafts()
        if any(part is each for each in (draft.villain, draft.goal, *draft.rooms.values()))
    )


def covering(theme):
    """A few drafts that between them hold everything in a theme."""
    parts = (*theme.chambers, *theme.traps, *theme.villains, *theme.goals)
    return list({draft.seed: draft for draft in map(draft_with, parts)}.values())
