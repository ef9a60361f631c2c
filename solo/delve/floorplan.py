"""Laying rooms on a grid: a ring to walk round, and branches that lead off it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec import Struct

from solo.engine.chance import Stream

T = TypeVar("T")
Cell = tuple[int, int]
STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
RINGS: dict[int, list[Cell]] = {
    4: [(0, 0), (1, 0), (1, 1), (0, 1)],
    6: [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)],
}


class Link(Struct, frozen=True):
    """A way from one room to another. A shortcut is one that closes a loop."""

    near: str
    far: str
    direction: str
    shortcut: bool = False


class Branch(Struct, frozen=True):
    rooms: list[str]
    # The rooms that it may lead off.
    roots: list[str]


def shuffled(stream: Stream, options: Sequence[T]) -> list[T]:
    left = list(options)
    return [left.pop(stream.below(len(left))) for _ in options]


def route(links: list[Link], start: str, goal: str) -> list[str]:
    """The directions of a shortest walk."""
    routes: dict[str, list[str]] = {start: []}
    while goal not in routes:
        known = dict(routes)
        for link in links:
            if link.near in known:
                routes.setdefault(link.far, [*known[link.near], link.direction])
            if link.far in known:
                routes.setdefault(link.near, [*known[link.far], OPPOSITE[link.direction]])
    return routes[goal]


def lay_out(stream: Stream, entrance: str, ring: list[str], branches: list[Branch]) -> list[Link]:
    """The entrance leads to the ring's first room. Links come in order from the entrance."""
    while True:
        # Branches can box each other in, and it is simplest to begin again.
        if links := _attempt(stream, entrance, ring, branches):
            return links


def _attempt(stream: Stream, entrance: str, ring: list[str], branches: list[Branch]) -> list[Link]:
    shape, turn = RINGS[len(ring)], stream.below(len(ring))
    if stream.chance(0.5):
        shape = [(y, x) for x, y in shape]
    cells = dict(zip(ring, shape[turn:] + shape[:turn], strict=True))

    def link(near: str, far: str, shortcut: bool = False) -> Link:
        step = cells[far][0] - cells[near][0], cells[far][1] - cells[near][1]
        return Link(near, far, next(word for word in STEPS if STEPS[word] == step), shortcut)

    def place(room: str, beside: str) -> bool:
        x, y = cells[beside]
        around = [(x + dx, y + dy) for dx, dy in STEPS.values()]
        if free := [cell for cell in around if cell not in cells.values()]:
            cells[room] = stream.pick(free)
        return bool(free)

    place(entrance, ring[0])
    half = len(ring) // 2
    one_way, other_way = ring[: half + 1], [ring[0], *ring[:half:-1]]
    links = [link(entrance, ring[0])]
    links += [link(*pair) for way in (one_way, other_way) for pair in pairwise(way)]
    links.append(link(other_way[-1], one_way[-1], shortcut=True))
    if len(ring) == 6 and stream.chance(0.4):
        links.append(link(ring[(1 - turn) % 6], ring[(4 - turn) % 6], shortcut=True))
    for branch in branches:
        for near, far in pairwise([stream.pick(branch.roots), *branch.rooms]):
            if not place(far, near):
                return []
            links.append(link(near, far))
    return links
