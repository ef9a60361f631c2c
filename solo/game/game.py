"""A game in progress: one line in, one saved reply out.

What only a typed line needs is imported where it is used, so that the opening is shown sooner.
"""

import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from types import TracebackType
from typing import Self

from solo import language
from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet
from solo.engine.errors import SoloError
from solo.engine.reading import Reading
from solo.engine.reply import Line, Reply, note
from solo.engine.terms import Difficulty
from solo.engine.text import harmless
from solo.engine.turn import Question
from solo.engine.world import World
from solo.game import careers, editions, openings, setup
from solo.game.plays import Table
from solo.game.timeline import Timeline
from solo.narration.narrator import lay_out
from solo.scenario.load import Loaded
from solo.store import folders, listing
from solo.store.save import Save, add_save
from solo.store.storage import SaveError

REMEMBERED_LINES = 20


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % 10**9


class Game:
    """Make one with `Game.new` or `Game.resume`. It holds its save's lock until it is closed."""

    def __init__(self, table: Table, save: Save, *, resumed: bool = False) -> None:
        self.table = table
        self.save = save
        self.timeline = Timeline(table, save)
        self.opening = save.header.opening
        self.quitting = False
        self.author = False  # whether the backstage commands are on
        self.resumed = resumed
        # The loose answer that the last reply asked to have confirmed.
        self.guess: language.Answer | None = None
        self.just_played = False  # whether the last line was a play, which the next may correct
        self.directions = ""  # the last reply, if it was brief enough to point somewhere

    @classmethod
    def new(
        cls,
        loaded: Loaded,
        *,
        hero: str | None = None,
        scene: str | None = None,
        seed: int | None = None,
        dice: Sequence[int] = (),
        name: str | None = None,
        difficulty: Difficulty = Difficulty.STANDARD,
        own_dice: bool = False,
        roll_stats: bool = False,
        ironman: bool = False,
        author: bool = False,
        sheet: HeroSheet | None = None,
        saves: Path | None = None,
    ) -> Self:
        root, seed = saves or folders.saves_folder(), fresh_seed() if seed is None else seed
        veteran = careers.find(root, loaded, hero)
        state = setup.new_state(
            loaded,
            None if veteran else hero,
            scene,
            seed,
            dice,
            difficulty,
            own_dice=own_dice,
            roll_stats=roll_stats,
            sheet=sheet,
        )
        if veteran:
            loaded, state = careers.welcome(loaded, veteran, state)
        table = Table(loaded)
        contents = openings.new_game(table, state, seed, ironman=ironman)
        game = cls(table, Save(add_save(root, name, loaded.source.name, contents), write=True))
        game.author = author
        return game

    @classmethod
    def resume(
        cls,
        name: str | None = None,
        *,
        update: bool = False,
        scenario: str | None = None,
        at: int | None = None,
        branch_name: str | None = None,
        saves: Path | None = None,
    ) -> Self:
        """With `at`, and always for the sample, the game goes on in a new save."""
        root, remarks = saves or folders.saves_folder(), []
        folder = folders.existing(root, listing.newest(root) if name is None else name)
        branched = at is not None or folders.is_sample(folder)
        if branched:
            from solo.game import branching

            trunk = Save(folder)
            folder = branching.branch(
                trunk, trunk.head.turn if at is None else at, root, branch_name
            )
            remarks.append(f"This is a new save, '{folder.name}'; '{trunk.name}' is untouched.")
        save = Save(folder, write=True)
        try:
            if at is not None and save.head.turn < at:
                remarks.append(f"Turn {at} was part of a longer line, so it starts before that.")
            game = cls(Table(editions.open_kept(save.header, folder)), save, resumed=True)
            with game._distrusting():
                remarks += game._update(scenario) if update else game._changes()
                game.opening = openings.welcome_back(game.timeline, remarks)
        except BaseException:
            save.close()
            if branched:
                folders.delete(folder)
            raise
        return game

    @classmethod
    def reopen(cls, folder: Path, *, resumed: bool) -> Self:
        """Take over a game whose opening has been shown already."""
        save = Save(folder, write=True)
        try:
            return cls(Table(editions.open_kept(save.header, folder)), save, resumed=resumed)
        except BaseException:
            save.close()
            raise

    def close(self) -> None:
        self.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    @property
    def question(self) -> Question | None:
        return self.timeline.question

    @property
    def world(self) -> World:
        """The game as the player sees it, which in the middle of a play is ahead of the save."""
        return self.timeline.world

    @property
    def notes(self) -> list[str]:
        return self.timeline.head.notes

    def send(self, line: str, reading: Reading | None = None) -> Reply:
        """Answer one line. The reply is returned only once it is saved; otherwise SaveError.

        A bot, which knows what it meant, gives the `reading` too.
        """
        from solo.game.response import Response

        try:
            with self._distrusting():
                self.timeline.catch_up()
                line = harmless(line).replace("\n", " ").strip()
                response = Response(self)
                reply = response.play(line, reading) if reading else response.answer(line)
                self.timeline.commit()
                self.just_played = response.played
                self.directions = reply.text * (len(reply.lines) == 1)
        except BaseException:
            self.quitting = False
            self.timeline.reload()
            raise
        return reply

    def completions(self) -> list[str]:
        from solo.game import advice, commands

        if self.question and self.question.options:
            return [
                option.label if self.question.optional or self.question.authored else option.id
                for option in self.question.options
            ]
        words = ["look", "again", *(command.names[0] for command in commands.offered(self))]
        words += [f"restore {name}" for name in self.timeline.head.checkpoints]
        with suppress(SaveError), self._distrusting():
            words[:0] = advice.nouns(self.world)
        return words

    def preparations(self) -> Iterator[Callable[[], object]]:
        """Jobs that make the next line quicker to read. They do not touch the game."""
        from solo.game.scope import scope_of

        with suppress(SaveError), self._distrusting():
            return language.preparations(scope_of(self.world))
        return iter(())

    def recent_lines(self) -> list[str]:
        """What was typed in the last few plays, oldest first."""
        lines: list[str] = []
        plays = self.save.back_from(self.timeline.head.position.at)
        with suppress(SaveError):  # a damaged older file need not stop play
            for _, entry in islice(plays, REMEMBERED_LINES):
                lines.insert(0, entry.exchanges[0].input)
        return lines

    def oracle_stream(self) -> Stream:
        return self.timeline.state.oracle

    def reload(self) -> list[Line]:
        try:
            remarks = self._update(None)
        except SoloError as error:
            return note(f"Not reloaded: {error}")
        return [*note(remarks[0]), *lay_out(openings.surroundings(self.timeline))]

    def saved_note(self) -> list[Line]:
        return note(f"Saved as '{self.save.name}', in {self.save.folder.parent}.")

    def quit(self) -> list[Line]:
        self.quitting, name = True, shlex.quote(self.save.name)
        if self.world.state.ending:
            return note(f"Saved. Watch it again with: solo replay {name}")
        return note(f"Saved. Carry on with: solo resume {name}")

    @contextmanager
    def _distrusting(self) -> Iterator[None]:
        """A state read from disk may have been edited in ways that no check foresees."""
        try:
            yield
        except Exception as error:
            if isinstance(error, SoloError) or not self.resumed:
                raise
            raise SaveError(
                f"the game in '{self.save.name}' cannot go on from here"
                f" ({type(error).__name__}: {error}). If the save has been edited,"
                " 'solo saves recover' rebuilds a copy from its turns"
            ) from error

    def _changes(self) -> list[str]:
        way_on = f"'solo resume {shlex.quote(self.save.name)} --update' adopts the new one"
        remark = f"The scenario has changed. This game keeps its own version; {way_on}."
        return [remark] * editions.has_changed(self.save.header.source)

    def _update(self, scenario: str | None) -> list[str]:
        loaded = editions.update(self.save, self.table.loaded, scenario)
        if loaded is self.table.loaded:
            return ["The scenario has not changed."]
        self.table = Table(loaded)
        self.timeline = Timeline(self.table, self.save)
        return ["This game now follows the edited scenario."]
