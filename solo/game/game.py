"""A game in progress: one line in, one saved reply out.

What only a typed line needs is imported where it is used, so that the opening is shown sooner.
"""

import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from types import TracebackType
from typing import Self

from solo import language
from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet
from solo.engine.errors import SoloError
from solo.engine.events import Noted
from solo.engine.reading import Action, Reading, Sense
from solo.engine.reply import Line, Reply, note
from solo.engine.terms import Difficulty, Ending
from solo.engine.text import harmless
from solo.engine.turn import Question
from solo.engine.world import World
from solo.game import backstage, careers, editions, openings, questions, replies, setup
from solo.game.plays import Result, Table
from solo.game.timeline import Timeline
from solo.narration.narrator import lay_out
from solo.scenario.load import Loaded
from solo.store import folders, listing
from solo.store.records import Exchange, Fork, Play
from solo.store.save import Save, add_save
from solo.store.storage import SaveError

REMEMBERED_LINES = 20
SECOND_CHANCE = (
    'You can "undo" that turn, or "rewind 3" to go further back. The dice will fall the same way,'
    " so it may take an earlier turn to change your luck."
)
LOOK = Reading(Action.STUDY, Sense.LOOK)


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
        self._guess: language.Answer | None = None  # what the last reply asked to have confirmed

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
        try:
            with self._distrusting():
                self.timeline.catch_up()
                line = harmless(line).replace("\n", " ").strip()
                reply = self._play(line, reading) if reading else self._answer(line)
                self.timeline.commit()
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

    def _answer(self, line: str) -> Reply:
        from solo.game import commands
        from solo.game.scope import scope_of

        question, guess, self._guess = self.question, self._guess, None
        if len(line) > language.MAX_LINE:
            limit = f"{len(line):,} characters, and the most I can read is {language.MAX_LINE}"
            return self._remark(note(f"That line is too long: it has {limit}."))
        if not line:
            return self._remark([] if question else note("What do you do?"))
        if question and guess and guess.pick and (agreed := language.agreement(line)) is not None:
            if not agreed:
                return self._remark([])
            return self._and_then(self._continue(line, [guess.pick]), guess.rest)
        if question and (answer := questions.exact_answer(question, line)):
            return self._continue(line, [answer])
        if self.author and not question and (reading := backstage.reading_of(line)):
            return self._play(line, reading)
        if found := commands.find(self, line):
            command, rest = found
            return self._remark(command.run(self, rest))
        scope = cache(lambda: scope_of(self.world))
        if line.lower().strip(".!") in commands.AGAIN or language.is_retry(line, scope):
            if question:
                return self._remark(note(questions.how_to_answer(question)))
            if not (line := self.timeline.head.last_line):
                return self._remark(note("There is nothing to repeat yet."))
        if question or self.world.state.ending:
            return self._answer_when_halted(line)
        if parts := commands.trailing_query(self, line):
            return self._and_then(self._answer(parts[0]), parts[1])
        return self._start(line, language.spelt_out(line, self.timeline.head.last_line, scope))

    def _answer_when_halted(self, line: str) -> Reply:
        """A question is open or the story is over, so the line cannot simply be played."""
        from solo.game.scope import read_line

        question, (reading, _) = self.question, read_line(self.world, line)
        if (reading.sense, reading.targets, reading.authored) == (Sense.LOOK, (), None):
            events = openings.surroundings(self.timeline)
            return replies.reply(self.world, events, (), question, replies.reading_json(LOOK))
        if not question:
            way_back = "" if self.save.header.ironman else "undo, or "
            return self._remark(note(f"The story is over. You can {way_back}quit."))
        if not question.dice:
            return self._answer_menu(line, question, reading)
        if faces := questions.dice_in(question, line):
            return self._continue(line, [faces])
        return self._remark(note(questions.how_to_answer(question)))

    def _answer_menu(self, line: str, question: Question, reading: Reading) -> Reply:
        answer = questions.unless_meant_otherwise(language.hear(line, question), reading, question)
        picks, rest = questions.picks_of(self.timeline, answer)
        if picks == [answer.pick] and (doubt := questions.doubt(self.timeline, answer)):
            self._guess = answer
            return self._remark(note(doubt))
        if picks:
            return self._and_then(self._continue(line, picks), rest)
        if question.optional and not answer.several:
            self._abandon()
            return self._start(line)
        later = language.putting_off(question)
        if later and questions.comes_first(reading, self._open_play()):
            return self._and_then(self._continue(line, [later], resume=False), line)
        return self._remark(note(questions.how_to_answer(question, bool(answer.several))))

    def _and_then(self, first: Reply, rest: str) -> Reply:
        """Add the answer to the rest of a line, which waits if a choice comes first."""
        from solo.game import commands

        if self.world.state.ending or not rest:
            return first
        if self.question and not commands.find(self, rest):
            self.timeline.put_off(rest)
            return first
        self.timeline.commit()  # a commit holds one play, and another may follow
        return replies.joined(first, self._answer(rest))

    def _play(self, line: str, reading: Reading) -> Reply:
        return self._conclude(line, self.table.rerun(self.timeline.state, Play([reading])), 0)

    def _start(self, line: str, meant: str | None = None) -> Reply:
        before = self.timeline.state
        result = self.table.start(before, meant or line)
        if (done := result.play.readings) or result.play.rivals:
            # After "go below and pick the lock", it is the lock that "again" means.
            moved = done[1:] and result.state.scene != before.scene
            self.timeline.head.last_line = done[-1].words if moved else meant or line
        return self._conclude(line, result, 0)

    def _continue(self, line: str, picks: Sequence[str], resume: bool = True) -> Reply:
        shown = self._open_play().shown
        if result := questions.outcome(self.timeline, picks, resume):
            return self._conclude(line, result, shown, questions.fork(self.timeline, result))
        self._abandon()
        return self._remark(note("Then what do you do?"))

    def _abandon(self) -> None:
        """Drop a question about what was meant, keeping any acts that came before it."""
        done = questions.abandoned(self._open_play())
        self.timeline.advance(self.table.rerun(self.timeline.state, done))
        if done.readings:
            self.timeline.commit()  # a commit holds one play, and another may follow

    def _open_play(self) -> Play:
        assert self.timeline.open
        return self.timeline.open

    def _conclude(self, line: str, result: Result, shown: int, fork: Fork | None = None) -> Reply:
        play, reading = result.play, None
        if result.reading:
            reading = replies.reading_json(result.reading, result.target, result.weapon)
        world = self.table.world(result.state)
        events = result.events[shown:]
        if result.state.ending is Ending.WIN and not self.timeline.state.ending and not self.author:
            events.append(Noted(text=careers.retire(self.save, world)))
        if result.state.ending is Ending.LOSE and not self.save.header.ironman:
            events.append(Noted(text=SECOND_CHANCE))
        reply = replies.reply(world, events, (), play.question, reading)
        play.exchanges.append(Exchange(line, reply, fork))
        self.timeline.advance(result)
        if not result.queries or result.state.ending:
            return reply
        from solo.game import commands

        return replies.joined(reply, self._remark(commands.facts(self, result.queries)))

    def _remark(self, lines: list[Line]) -> Reply:
        question = None if self.quitting else self.question
        reply = replies.reply(self.world, (), lines, question)
        reply.options = [option.id for option in self.question.options] if self.question else []
        return reply
