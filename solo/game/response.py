"""What a game does with one line: a command, the answer to a question, or acts to play."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from solo import language
from solo.engine.events import Noted
from solo.engine.reading import Action, Reading, Sense
from solo.engine.reply import Line, Reply, note
from solo.engine.terms import Ending
from solo.engine.turn import Question
from solo.engine.world import World
from solo.game import (
    asking,
    backstage,
    bearings,
    careers,
    commands,
    corrections,
    openings,
    questions,
    replies,
)
from solo.game.plays import BEGIN, Result
from solo.game.scope import read_line, scope_of
from solo.game.timeline import Timeline
from solo.store.records import Exchange, Fork, Play

if TYPE_CHECKING:
    from solo.game.game import Game

SECOND_CHANCE = (
    'You can "undo" that turn, or "rewind 3" to go further back. The dice will fall the same way,'
    " so it may take an earlier turn to change your luck."
)
LOOK = Reading(Action.STUDY, Sense.LOOK)


class Response:
    """It works on the game's timeline, and leaves the last commit to the game."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.beside = False  # whether the line has answered a menu
        self.played = False  # whether it has made a play that can be taken back

    @property
    def timeline(self) -> Timeline:
        return self.game.timeline  # a "reload" replaces it

    @property
    def question(self) -> Question | None:
        return self.timeline.question

    @property
    def world(self) -> World:
        return self.timeline.world

    def answer(self, line: str) -> Reply:
        question, guess, self.game.guess = self.question, self.game.guess, None
        if len(line) > language.MAX_LINE:
            limit = f"{len(line):,} characters, and the most I can read is {language.MAX_LINE}"
            return self._remark(note(f"That line is too long: it has {limit}."))
        if not line:
            return self._remark([] if question else note("What do you do?"))
        correctable, self.game.just_played = self.game.just_played, False
        if correctable and (taken := corrections.take_back(self.timeline, line)):
            return self._and_then(self._remark(taken.told), taken.meant)
        if question and guess and (other := questions.instead(question, line)):
            return self._continue(line, [other])
        if question and guess and guess.pick and (agreed := language.agreement(line)) is not None:
            if agreed:
                return self._and_then(self._continue(line, [guess.pick]), guess.rest)
            if language.hear(line, question).fit is not language.Fit.CLEAR or " " not in line:
                return self._remark([])
        if question and (answer := questions.exact_answer(question, line)):
            return self._continue(line, [answer])
        if self.game.author and not question and (reading := backstage.reading_of(line)):
            return self.play(line, reading)
        if found := commands.find(self.game, line):
            command, rest = found
            return self._remark(command.run(self.game, rest))
        scope = cache(lambda: scope_of(self.world))
        if line.lower().strip(".!") in commands.AGAIN or language.is_retry(line, scope):
            if question:
                return self._remark(note(questions.how_to_answer(question)))
            if not (line := self.timeline.head.last_line):
                return self._remark(note("There is nothing to repeat yet."))
        elif told := asking.answer(self.game, line):
            return self._remark(told)
        if question or self.world.state.ending:
            return self._answer_when_halted(line)
        if parts := asking.trailing_query(self.game, line):
            return self._and_then(self.answer(parts[0]), parts[1])
        meant = bearings.thither(self.world, line, self.game.directions)
        meant = meant or language.spelt_out(line, self.timeline.head.last_line, scope)
        return self._start(line, meant)

    def _answer_when_halted(self, line: str) -> Reply:
        """A question is open or the story is over, so the line cannot simply be played."""
        question, (reading, _) = self.question, read_line(self.world, line)
        if (reading.sense, reading.targets, reading.authored) == (Sense.LOOK, (), None):
            events = openings.surroundings(self.timeline)
            return replies.reply(self.world, events, (), question, replies.reading_json(LOOK))
        if not question:
            way_back = "" if self.game.save.header.ironman else "undo, or "
            return self._remark(note(f"The story is over. You can {way_back}quit."))
        if not question.dice:
            return self._answer_menu(line, question, reading)
        if faces := questions.dice_in(question, line):
            return self._continue(line, [faces])
        return self._remark(note(questions.how_to_answer(question)))

    def _answer_menu(self, line: str, question: Question, reading: Reading) -> Reply:
        answer = questions.unless_meant_otherwise(language.hear(line, question), reading, question)
        answer = questions.unless_torn(answer, line, question)
        picks, rest = questions.picks_of(self.timeline, answer)
        if picks == [answer.pick] and (doubt := questions.doubt(self.timeline, answer)):
            self.game.guess = answer
            return self._remark(note(doubt))
        later = language.putting_off(question)
        if picks == [later] and reading.action is Action.GIVE:
            rest = line  # "first I give her the cup" is more than a "not yet"
        if picks:
            # Whoever says no, and something else instead, has dropped the old plan.
            resume = not (rest and picks == [language.declining(question)])
            return self._and_then(self._continue(line, picks, resume), rest)
        if question.optional and not answer.several:
            self._abandon()
            return self._start(line, questions.less_its_no(line))
        if (
            question.authored
            and questions.strikes(reading)
            and (no := language.declining(question))
        ):
            return self._and_then(self._continue(line, [no], resume=False), line)
        if later and questions.comes_first(reading, self._open_play()):
            return self._and_then(self._continue(line, [later], resume=False), line)
        return self._remark(note(questions.how_to_answer(question, bool(answer.several))))

    def _and_then(self, first: Reply, rest: str) -> Reply:
        """Add the answer to the rest of a line, which waits if a choice comes first."""
        if self.world.state.ending or not rest:
            return first
        if self.question and not (commands.find(self.game, rest) or asking.answer(self.game, rest)):
            self.timeline.put_off(rest)
            return first
        self.timeline.commit()  # a commit holds one play, and another may follow
        return replies.joined(first, self.answer(rest))

    def play(self, line: str, reading: Reading) -> Reply:
        return self._conclude(
            line, self.timeline.table.rerun(self.timeline.state, Play([reading])), 0
        )

    def _start(self, line: str, meant: str | None = None) -> Reply:
        before = self.timeline.state
        result = self.timeline.table.start(before, meant or line, self.beside)
        if (done := result.play.readings) or result.play.rivals:
            # After "go below and pick the lock", it is the lock that "again" means.
            moved = done[1:] and result.state.scene != before.scene
            self.timeline.head.last_line = done[-1].words if moved else meant or line
        return self._conclude(line, result, 0)

    def _continue(self, line: str, picks: Sequence[str], resume: bool = True) -> Reply:
        shown, self.beside = self._open_play().shown, True
        if result := questions.outcome(self.timeline, picks, resume):
            return self._conclude(line, result, shown, questions.fork(self.timeline, result))
        self._abandon()
        return self._remark(note("Then what do you do?"))

    def _abandon(self) -> None:
        """Drop a question about what was meant, keeping any acts that came before it."""
        done = questions.abandoned(self._open_play())
        self.timeline.advance(self.timeline.table.rerun(self.timeline.state, done))
        if done.readings:
            self.timeline.commit()  # a commit holds one play, and another may follow

    def _open_play(self) -> Play:
        assert self.timeline.open
        return self.timeline.open

    def _conclude(self, line: str, result: Result, shown: int, fork: Fork | None = None) -> Reply:
        play, reading = result.play, None
        if result.reading:
            reading = replies.reading_json(result.reading, result.target, result.weapon)
        world = self.timeline.table.world(result.state)
        events = result.events[shown:]
        if (
            result.state.ending is Ending.WIN
            and not self.timeline.state.ending
            and not self.game.author
        ):
            events.append(Noted(text=careers.retire(self.game.save, world)))
        if result.state.ending is Ending.LOSE and not self.game.save.header.ironman:
            events.append(Noted(text=SECOND_CHANCE))
        reply = replies.reply(world, events, (), play.question, reading)
        play.exchanges.append(Exchange(line, reply, fork))
        was = self.timeline.head.position.at
        self.timeline.advance(result)
        moved_on = self.timeline.head.position.at != was
        self.played = (moved_on or bool(play.question)) and BEGIN not in play.readings
        if not result.queries or result.state.ending:
            return reply
        return replies.joined(reply, self._remark(asking.facts(self.game, result.queries)))

    def _remark(self, lines: list[Line]) -> Reply:
        question = None if self.game.quitting else self.question
        reply = replies.reply(self.world, (), lines, question)
        reply.options = [option.id for option in self.question.options] if self.question else []
        return reply
