"""A game in progress: one line in, one saved reply out."""

import secrets
import shlex
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from solo import language
from solo.engine.chance import Stream
from solo.engine.errors import SoloError
from solo.engine.reading import Action, Reading, Sense
from solo.engine.reply import Line, Reply, Style
from solo.engine.state import State
from solo.engine.terms import Difficulty
from solo.engine.text import harmless
from solo.engine.turn import Question
from solo.engine.world import World
from solo.game import advice, commands, integrity, replies, setup
from solo.game.commands import note
from solo.game.plays import BEGIN, Result, Table
from solo.game.scope import read_line
from solo.scenario.load import Loaded
from solo.scenario.source import find
from solo.store import folders, listing, patches
from solo.store.records import FORMAT, Entry, Exchange, Head, Header, Play
from solo.store.save import Save, now
from solo.store.storage import SaveError

REMEMBERED_LINES = 20
LOOK = Reading(Action.STUDY, Sense.LOOK)


class Game:
    """Make one with `Game.new` or `Game.resume`. It holds its save's lock until it is closed."""

    _head: Head
    _state: State
    _view: State | None

    def __init__(self, table: Table, save: Save) -> None:
        self.table = table
        self.save = save
        self.opening = save.header.opening
        self.quitting = False
        self._reload()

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
        saves: Path | None = None,
    ) -> Self:
        root, source = saves or folders.saves_folder(), loaded.source
        seed = secrets.randbelow(10**9) if seed is None else seed
        state = setup.new_state(
            loaded, hero, scene, seed, dice, difficulty, own_dice=own_dice, roll_stats=roll_stats
        )
        table = Table(loaded)
        result = table.rerun(state, Play([BEGIN]))
        world, question = table.world(result.state), result.play.question
        banner = [Line(Style.TITLE, loaded.scenario.title)]
        opening = replies.reply(world, result.events, banner, question)
        header = Header(
            FORMAT, source, loaded.scenario.title, state.hero.name, seed, now(), opening
        )
        head = Head(
            msgspec.to_builtins(state if question else result.state),
            world.scene.title,
            open=result.play if question else None,
        )
        chosen = folders.free_name(root, source.name) if name is None else name
        return cls(table, Save.create(folders.folder_for(root, chosen), header, head))

    @classmethod
    def resume(
        cls, name: str | None = None, *, update: bool = False, saves: Path | None = None
    ) -> Self:
        root = saves or folders.saves_folder()
        save = Save(
            folders.existing(root, listing.newest(root) if name is None else name), write=True
        )
        try:
            remarks = _update(save) if update else _changes(save)
            game = cls(Table(setup.open_source(save.header.source)), save)
        except SoloError:
            save.close()
            raise
        game.opening = game._welcome_back(remarks)
        return game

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
        return self._head.open.question if self._head.open else None

    @property
    def world(self) -> World:
        """The game as the player sees it, which in the middle of a play is ahead of the save."""
        if self._view is None:
            play = self._head.open
            self._view = self.table.rerun(self._state, play).state if play else self._state
        return self.table.world(self._view)

    @property
    def notes(self) -> list[str]:
        return self._head.notes

    def send(self, line: str) -> Reply:
        """Answer one line. The reply is returned only once it is saved; otherwise SaveError."""
        self._entry: Entry | None = None
        try:
            reply = self._answer(harmless(line).replace("\n", " ").strip())
            self._commit()
        except BaseException:
            self._reload()
            raise
        return reply

    def completions(self) -> list[str]:
        if self.question and self.question.options:
            return [
                option.label if self.question.optional else option.id
                for option in self.question.options
            ]
        return [
            *advice.nouns(self.world),
            "look",
            "again",
            *(c.names[0] for c in commands.COMMANDS),
        ]

    def recent_lines(self) -> list[str]:
        """What was typed in the last few plays, oldest first."""
        lines: list[str] = []
        id = self._head.at
        while id and len(lines) < REMEMBERED_LINES:
            entry = self.save.entry(id)
            lines[:0] = [exchange.input for exchange in entry.play.exchanges[:1]]
            id = entry.parent
        return lines

    def oracle_stream(self) -> Stream:
        return self._state.oracle

    def saved_note(self) -> list[Line]:
        return note(f"Saved as '{self.save.name}', in {self.save.folder.parent}.")

    def quit(self) -> list[Line]:
        self.quitting = True
        return note(f"Saved. Carry on with: solo resume {shlex.quote(self.save.name)}")

    def undo(self) -> list[Line]:
        head = self._head
        if head.open and head.open.readings != [BEGIN]:
            head.open, self._view = None, None
            return note("Undone. What do you do instead?")
        if not head.at:
            return note("There is nothing to undo.")
        entry = self.save.entry(head.at)
        try:
            earlier = patches.backward(patches.backward(head.state, head.drift), entry.patch)
        except (LookupError, TypeError, ValueError) as error:
            raise SaveError(f"the save '{self.save.name}' is damaged at play {head.at}") from error
        try:
            self._state = integrity.restore(earlier, self.table.loaded, "That cannot be undone")
        except SaveError as error:
            return note(f"{error}.")
        head.state, head.at, head.drift, self._view = earlier, entry.parent, entry.drift, None
        if entry.play.readings == [BEGIN]:
            head.open = self.table.rerun(self._state, Play([BEGIN])).play
        undone = entry.play.exchanges[0].input if entry.play.exchanges else ""
        where = f"turn {self._state.turn}, in {self.world.scene.title}"
        return note(f'Undone: "{undone}". You are back at {where}.')

    def _reload(self) -> None:
        saved = self.save.head
        self._head = replace(saved, notes=list(saved.notes))
        failure = f"the save '{self.save.name}' is damaged"
        self._state = integrity.restore(saved.state, self.table.loaded, failure)
        self._view = None

    def _answer(self, line: str) -> Reply:
        if len(line) > language.MAX_LINE:
            limit = f"{len(line):,} characters, and the most I can read is {language.MAX_LINE}"
            return self._remark(note(f"That line is too long: it has {limit}."))
        if (question := self.question) and (answer := self._exact_answer(question, line)):
            return self._continue(line, answer)
        if found := commands.find(line):
            command, rest = found
            return self._remark(command.run(self, rest))
        if not line:
            return self._remark([] if question else note("What do you do?"))
        if line.lower().strip(".!") in commands.AGAIN:
            if not self._head.last_line:
                return self._remark(note("There is nothing to repeat yet."))
            line = self._head.last_line
        if question or self._state.ending:
            reading, _ = read_line(self.world, line)
            if (reading.sense, reading.targets, reading.authored) == (Sense.LOOK, (), None):
                return self._look([])
            if not question:
                return self._remark(note("The story is over. You can undo, or quit."))
            if answer := self._worded_answer(question, line):
                return self._continue(line, answer)
            if not question.optional:
                return self._remark(note(_how_to_answer(question)))
            self._abandon()
        result = self.table.start(self._state, line)
        if result.play.readings:
            self._head.last_line = line
        return self._conclude(line, result, 0)

    @staticmethod
    def _exact_answer(question: Question, line: str) -> str | None:
        if faces := question.faces(line) if not line[:1].isalpha() else None:
            return " ".join(map(str, faces))
        return next((option.id for option in question.options if option.id == line), None)

    @staticmethod
    def _worded_answer(question: Question, line: str) -> str | None:
        if question.dice:
            return " ".join(map(str, question.faces(line) or ())) or None
        return language.choose(line, {o.id: (o.label, *o.words) for o in question.options})

    def _continue(self, line: str, answer: str) -> Reply:
        play = self._head.open
        assert play
        assert play.question
        if not play.rivals:
            resumed = replace(play, answers=[*play.answers, answer])
        else:
            index = [option.id for option in play.question.options].index(answer)
            if index >= len(play.rivals):
                self._abandon()
                return self._remark(note("Then what do you do?"))
            resumed = replace(play, readings=[*play.readings, play.rivals[index]], answers=[])
        return self._conclude(line, self.table.rerun(self._state, resumed), play.shown)

    def _abandon(self) -> None:
        """Drop a question about what was meant, keeping any acts that came before it."""
        play = self._head.open
        assert play
        done = play.readings if play.rivals else play.readings[:-1]
        self._settle(self.table.rerun(self._state, replace(play, readings=done, answers=[])))
        self._commit()

    def _conclude(self, line: str, result: Result, shown: int) -> Reply:
        play, reading = result.play, None
        if result.reading:
            reading = replies.reading_json(result.reading, result.target, result.weapon)
        world = self.table.world(result.state)
        reply = replies.reply(world, result.events[shown:], (), play.question, reading)
        play.exchanges.append(Exchange(line, reply))
        self._settle(result)
        return reply

    def _settle(self, result: Result) -> None:
        head, play, self._view = self._head, result.play, result.state
        head.open = play if play.question else None
        if play.question:
            return
        if result.state.turn > self._state.turn or play.readings == [BEGIN]:
            after: dict[str, Any] = msgspec.to_builtins(result.state)
            patch = patches.diff(head.state, after)
            self._entry = Entry(
                head.at, result.state.turn, replace(play, shown=0), head.drift, patch
            )
            head.state, head.drift = after, []
        self._state = result.state

    def _commit(self) -> None:
        head = self._head
        if not self._entry and (state := msgspec.to_builtins(self._state)) != head.state:
            head.drift = patches.diff(patches.backward(head.state, head.drift), state)
            head.state = state
        head.scene = self.world.scene.title
        if self._entry or head != self.save.head:
            self.save.commit(head, self._entry)
            self._head, self._entry = replace(head, notes=list(head.notes)), None

    def _remark(self, lines: list[Line]) -> Reply:
        question = None if self.quitting else self.question
        reply = replies.reply(self.world, (), lines, question)
        reply.options = [option.id for option in self.question.options] if self.question else []
        return reply

    def _look(self, lines: list[Line]) -> Reply:
        state = self.world.state.copy()
        state.ending = None
        events = self.table.rerun(state, Play([LOOK])).events
        return replies.reply(self.world, events, lines, self.question, replies.reading_json(LOOK))

    def _welcome_back(self, remarks: list[Line]) -> Reply:
        header, state = self.save.header, self._state
        lines = [
            Line(Style.TITLE, header.title),
            *note(f"{header.hero}, turn {state.turn}."),
            *remarks,
        ]
        play = self._head.open or (self.save.entry(self._head.at).play if self._head.at else Play())
        recap: list[Line] = []
        if play.exchanges and (self.question or state.threat or state.ending):
            last = play.exchanges[-1]
            asked = replies.question_lines(self.question)
            recap = [
                *note(f"> {last.input}"),
                *last.reply.lines[: len(last.reply.lines) - len(asked)],
            ]
        scene = self._look(lines)
        shown = scene.lines[: len(scene.lines) - len(replies.question_lines(self.question))]
        return replies.reply(self.world, (), [*shown, *recap], self.question)


def _how_to_answer(question: Question) -> str:
    if question.dice:
        count, sides = question.dice
        return f"Type {count} number{'s' * (count > 1)} from 1 to {sides}."
    return "There is a choice to make first. Answer with its number, or in your own words."


def _changes(save: Save) -> list[Line]:
    kept = save.header.source
    try:
        changed = find(kept.origin).files != kept.files
    except SoloError:
        return []
    way_on = "This game keeps the version it began with; 'solo resume --update' adopts the new one."
    return note(f"The scenario has changed. {way_on}") * changed


def _update(save: Save) -> list[Line]:
    old = setup.open_source(save.header.source)
    new = setup.open_scenario(old.source.origin)
    if new.source.files == old.source.files:
        return note("The scenario has not changed.")
    if new.rules is not old.rules:
        raise SaveError(f"cannot update: the scenario now uses the rules '{new.rules.id}'")
    if save.head.open:
        raise SaveError("cannot update in the middle of a question; resume and answer it first")
    integrity.restore(save.head.state, new, "cannot update")
    save.replace_header(replace(save.header, source=new.source, title=new.scenario.title))
    return note("This game now follows the edited scenario.")
