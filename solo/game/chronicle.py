"""A saved game as it was played. No rule is run: everything comes from the save."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Self, TypeVar

import msgspec
from msgspec import Struct

from solo.engine.events import Event
from solo.engine.reply import Reply
from solo.store.records import Exchange, Header, Sheet
from solo.store.save import Save

E = TypeVar("E", bound=Event)


class Moment(Struct, frozen=True):
    """The opening, or one line with any questions that it led to."""

    turn: int
    exchanges: list[Exchange]
    sheet: Sheet

    @property
    def last(self) -> Reply:
        return self.exchanges[-1].reply

    @property
    def scene(self) -> str:
        """The title of the scene in which it ends."""
        return self.last.status[1] if self.last.status[1:] else self.last.state.scene

    def text(self) -> str:
        told = ([exchange.input, *map(str, exchange.reply.lines)] for exchange in self.exchanges)
        return "\n".join(line for lines in told for line in lines)


class Chronicle(Struct, frozen=True):
    header: Header
    moments: list[Moment]
    saved: str

    @classmethod
    def of(cls, save: Save) -> Self:
        header = save.header
        moments = [Moment(0, [Exchange("", header.opening)], header.sheet)]
        for entry in save.history().values():
            if header.start.open and not entry.parent:
                # The answers to the introduction's questions are part of the opening.
                moments[0] = Moment(0, [*moments[0].exchanges, *entry.exchanges], entry.sheet)
            else:
                moments.append(Moment(entry.turn, entry.exchanges, entry.sheet))
        return cls(header, moments, save.head.saved)

    @property
    def turns(self) -> int:
        return self.moments[-1].turn

    @property
    def ending(self) -> str | None:
        return self.moments[-1].last.state.ending

    def exchanges(self) -> Iterator[Exchange]:
        return (exchange for moment in self.moments for exchange in moment.exchanges)

    def arrivals(self) -> list[int]:
        """The moments that begin the game or end in a new scene, by index."""
        scenes = [moment.last.state.scene for moment in self.moments]
        return [n for n, scene in enumerate(scenes) if not n or scene != scenes[n - 1]]


def events_in(reply: Reply, shape: type[E]) -> list[E]:
    """The stored events of one kind. One that this version cannot read is passed over."""
    found = []
    for event in reply.events:
        if event.get("type") == shape.__struct_config__.tag:
            with suppress(msgspec.ValidationError):
                found.append(msgspec.convert(event, shape))
    return found
