"""A game's live state and its place in the save's history, kept in step."""

from msgspec.structs import replace

from solo.engine.state import State
from solo.engine.turn import Question
from solo.engine.world import World
from solo.game import integrity, portrait
from solo.game.plays import BEGIN, Result, Table
from solo.store import patches
from solo.store.patches import plain
from solo.store.records import Entry, Head, Play, Position
from solo.store.save import Save


class Timeline:
    """Changes are made to a working head, and reach the save together at `commit`."""

    head: Head
    state: State  # what the next play, or the open one, starts from
    _shown: State  # the same object, unless an open play has run ahead of it
    _entry: Entry | None

    def __init__(self, table: Table, save: Save) -> None:
        self.table = table
        self.save = save
        self._children: dict[int, int] = {}
        self._walked = (0, 0)
        self.reload()

    @property
    def open(self) -> Play | None:
        return self.head.position.open

    @property
    def question(self) -> Question | None:
        return self.open.question if self.open else None

    @property
    def world(self) -> World:
        return self.table.world(self._shown)

    def reload(self) -> None:
        """Forget whatever has not been committed."""
        self.head, self._entry = _working_copy(self.save.head), None
        try:
            self._stand(self.head.position, self.head.state)
        except integrity.Unsound as error:
            raise self.save.damaged(error) from error

    def catch_up(self) -> None:
        """Note any change to the live state that no play made, such as a draw on the oracle."""
        head, state = self.head, plain(self.state)
        if patches.diff(head.state, state):
            settled = patches.backward(head.state, head.position.drift)
            head.position = replace(head.position, drift=patches.diff(settled, state))
            head.state = state

    def advance(self, result: Result) -> None:
        """Take in a play, whether it is complete or waiting on a question."""
        self.catch_up()
        head, play, here = self.head, result.play, self.head.position
        if play.question:
            ahead = patches.diff(head.state, plain(result.state))
            head.position = Position(here.at, here.drift, play, ahead)
            head.redo = head.redo if play.question.optional else None
            self._shown = result.state.copy() if result.state is self.state else result.state
            return
        head.position = Position(here.at, here.drift)
        if self._worth_an_entry(result):
            after = plain(result.state)
            self._entry = Entry(
                here.at,
                result.state.turn,
                play.exchanges,
                [plain(reading) for reading in play.readings],
                play.answers,
                portrait.in_full(self.table.world(result.state)),
                here.drift,
                patches.diff(head.state, after),
            )
            head.state, head.position, head.redo = after, Position(self.save.count + 1), None
        self.state = self._shown = result.state

    def put_off(self, text: str) -> None:
        """Keep more of a line until the open play's question has been answered."""
        assert self.open
        play = replace(self.open, pending=[*self.open.pending, text])
        self.head.position = replace(self.head.position, open=play)

    def commit(self) -> None:
        head, world = self.head, self.world
        self.catch_up()
        head.turn, head.scene, head.ending = world.state.turn, world.scene.title, world.state.ending
        if self._entry or head != self.save.head:
            self.save.commit(head, self._entry)
            self.head, self._entry = _working_copy(self.save.head), None

    def travel(self, goal: Position) -> None:
        """Raises Unsound, changing nothing, if that point needs what an update has removed."""
        self._stand(goal, self.save.state_at(goal, self.head.state, self.head.position))

    def state_at(self, goal: Position) -> State:
        """A look at another point, without going there."""
        saved = self.save.state_at(goal, self.head.state, self.head.position)
        return integrity.restore(saved, self.table.loaded)

    def toward(self, tip: int, id: int) -> int | None:
        """The entry after this one on the way to `tip`, if it lies on that way."""
        # Entries name only their parents, so the way back is walked once and remembered.
        if self._walked[0] != tip:
            self._children, self._walked = {}, (tip, tip)
        while (child := self._walked[1]) > id:
            parent = self.save.entry(child).parent
            self._children[parent], self._walked = child, (tip, parent)
        return self._children.get(id)

    def _stand(self, position: Position, saved: patches.Table) -> None:
        state = shown = integrity.restore(saved, self.table.loaded)
        if position.open:
            shown = integrity.restore(saved, self.table.loaded, position.ahead)
        self.head.position, self.head.state = position, saved
        self.state, self._shown = state, shown

    def _worth_an_entry(self, result: Result) -> bool:
        """Besides turns: anything that `undo` should take back and a replay should show."""
        before, after = self.state, result.state
        moved_on = (after.turn, after.scene, after.ending) != (
            before.turn,
            before.scene,
            before.ending,
        )
        return moved_on or after.dice != before.dice or result.play.readings == [BEGIN]


def _working_copy(head: Head) -> Head:
    return replace(head, notes=list(head.notes), checkpoints=dict(head.checkpoints))
