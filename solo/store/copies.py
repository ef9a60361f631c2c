"""A new save's contents, made from the first plays of another."""

from collections.abc import Mapping

from msgspec.structs import replace

from solo.store import patches
from solo.store.records import Contents, Entry, Head, Header, Position


def first_plays(
    header: Header, line: Mapping[int, Entry], count: int, old: Head | None
) -> Contents:
    """The game after `count` plays of a line, with the old head's notes and earlier checkpoints.

    Raises patches.Misfit if the plays do not follow from the opening.
    """
    ids, plays = list(line)[:count], list(line.values())
    entries = [replace(entry, parent=parent) for parent, entry in enumerate(plays[:count])]
    if not entries and header.start.open:
        position = header.start
    else:
        position = Position(count, plays[count].drift if count < len(plays) else [])
    steps = (patch for entry in entries for patch in (entry.drift, entry.patch))
    reply = entries[-1].exchanges[-1].reply if entries else header.opening
    head = Head(
        patches.forward(header.state, *steps, position.drift),
        position,
        entries[-1].turn if entries else 0,
        reply.status[1] if reply.status[1:] else reply.state.scene,
        reply.state.ending,
        last_line=entries[-1].exchanges[0].input if entries else "",
    )
    if old:
        renumbered = {id: number for number, id in enumerate([0, *ids])}
        head.notes = list(old.notes)
        head.checkpoints = {
            name: replace(mark, position=replace(mark.position, at=renumbered[mark.position.at]))
            for name, mark in old.checkpoints.items()
            if mark.position.at in renumbered
        }
    return Contents(header, head, entries)
