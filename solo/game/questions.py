"""Carrying a play on from the answer to its open question."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo import language
from solo.engine.reading import Action, Kind, Reading, Sense
from solo.engine.reply import Line, Reply, Style
from solo.engine.state import State
from solo.engine.turn import Question
from solo.game.chains import words_in
from solo.game.plays import BEGIN, Result
from solo.game.timeline import Timeline
from solo.store.records import Fork, Play

# One of these can be done to each option in turn.
_REPEATABLE = (Sense.TAKE, Sense.DROP, Sense.BUY)
_ASKS_FIRST = re.compile(r"(first|wait|but|before)\b[^.!]*\?", re.IGNORECASE)
_NO = re.compile(r"(no|nope|nah)(,? no)*[.!]+ +(?=\S)", re.IGNORECASE)
_PLACED = (Kind.THING, Kind.EXIT, Kind.PLACE)


def exact_answer(question: Question, line: str) -> str | None:
    """An answer so plain that it comes before any command of the same name."""
    if question.dice:
        return None if line[:1].isalpha() else dice_in(question, line)
    if any("?" in option.label for option in question.options) and line[:1].isalpha():
        # These are put as questions, which the GM would otherwise take up.
        answer = language.hear(line, question)
        if answer.fit is language.Fit.CLEAR and " " in line and not (answer.several or answer.rest):
            return answer.pick
    said = line.casefold()
    return next(
        (o.id for o in question.options if line == o.id or said == o.label.casefold()), None
    )


def dice_in(question: Question, line: str) -> str | None:
    return " ".join(map(str, question.faces(line) or ())) or None


def unless_meant_otherwise(
    answer: "language.Answer", reading: Reading, question: Question
) -> "language.Answer":
    """A loose fit to a rule's menu is chance, if the line deals with something in the scene."""
    if question.authored and _asks_first(reading):
        return language.Answer()
    placed = reading.authored or any(ref.kind in _PLACED for ref in reading.targets)
    placed = placed and reading.action is not Action.DEFEND  # "but I hold my ground"
    loose = answer.fit is not language.Fit.CLEAR and not (question.authored or question.optional)
    return language.Answer() if placed and loose and not answer.several else answer


def unless_torn(answer: "language.Answer", line: str, question: Question) -> "language.Answer":
    """A line with two words of another option is not a clear enough answer to end the story on."""
    if not question.authored or answer.fit is not language.Fit.CLEAR or answer.rest:
        return answer
    said = words_in(line)
    others = (option for option in question.options if option.id != answer.pick)
    torn = any(len(said.intersection(option.words)) > 1 for option in others)
    return answer._replace(fit=language.Fit.FAIR) if torn else answer


def _asks_first(reading: Reading) -> bool:
    """ "First, do you want to come?" is no yes, though it has the words of one."""
    return reading.sense is Sense.ASK and bool(_ASKS_FIRST.match(reading.words))


def picks_of(timeline: Timeline, answer: "language.Answer") -> tuple[list[str], str]:
    """As many of an answer's picks as the menu allows, and the rest of its line."""
    play, several = timeline.open, list(answer.several)
    assert play and play.question
    if play.rivals and len(play.rivals) >= len(several) > 1:
        # Once one of them has left the scene, the others are of things that are not there.
        ends = (n for n in range(1, len(several)) if _leaves(timeline, several[:n]))
        return several[: next(ends, None)], ""
    if several and play.question.optional and not play.rivals:
        if (sense := play.readings[-1].sense) in _REPEATABLE:
            names = [label_of(play.question, id).partition(",")[0] for id in several[1:]]
            return several[:1], ", then ".join(f"I {sense.value} {name}" for name in names)
    elif several and not play.rivals:
        picks = several[:1]
        while several[len(picks) :] and _offers(outcome(timeline, picks), several[len(picks)]):
            picks = several[: len(picks) + 1]
        # "All of them" does not say which, if only some can be had.
        if picks[1:] and (picks == several or len(several) < len(play.question.options)):
            return picks, ""
    return [answer.pick] if answer.pick else [], answer.rest


def _leaves(timeline: Timeline, picks: Sequence[str]) -> bool:
    result = outcome(timeline, picks)
    return result is not None and result.state.scene != timeline.world.state.scene


def _offers(result: Result | None, id: str) -> bool:
    question = result.play.question if result else None
    return question is not None and any(option.id == id for option in question.options)


def outcome(timeline: Timeline, picks: Sequence[str], resume: bool = False) -> Result | None:
    """What these answers lead to; None if the player meant none of the readings offered."""
    play = timeline.open
    assert play and play.question
    ids = [option.id for option in play.question.options]
    play = play if resume else replace(play, pending=[])
    if play.rivals:
        places = [ids.index(id) for id in picks]
        if max(places) >= len(play.rivals):
            return None
        play = replace(play, readings=[*play.readings, *(play.rivals[at] for at in places)])
    else:
        play = replace(play, answers=[*play.answers, *picks])
    return timeline.table.rerun(timeline.state, play)


def doubt(timeline: Timeline, answer: "language.Answer") -> str:
    """What to ask before acting on a loose answer, if anything."""
    if not (answer.pick and timeline.question) or answer.fit is language.Fit.CLEAR:
        return ""
    asking = f'Do you mean "{label_of(timeline.question, answer.pick).rstrip(".")}"?'
    result = outcome(timeline, [answer.pick])
    if result and _is_for_good(timeline.world.state, result.state):
        return f'{asking} That is for good, so say "yes" to go ahead, or choose again.'
    return f'{asking} Say "yes", or choose again.' * (answer.fit is language.Fit.FAINT)


def _is_for_good(before: State, after: State) -> bool:
    """Whether a choice ends the story or shapes the hero. What the dice do is not foreseen."""
    old, new = before.hero, after.hero
    if after.ending:
        return (after.dice, after.scripted) == (before.dice, before.scripted)
    return (old.moves, old.stats, old.spells) != (new.moves, new.stats, new.spells)


def fork(timeline: Timeline, result: Result) -> Fork | None:
    """The open menu, if its answer is a decision of its own for `undo` to take back."""
    play = timeline.open
    if not (play and play.question) or play.readings == [BEGIN]:
        return None
    before = timeline.world.state
    # A blow or a last breath is part of the turn that brought it.
    decisive = _is_for_good(before, result.state) and before.hero.health > 0
    if not (play.question.authored or decisive):
        return None
    return Fork(len(play.readings), len(play.answers), play.pending)


def comes_first(reading: Reading, play: Play) -> bool:
    """Whether a line that answers nothing is something to do before a choice that can wait."""
    if reading.action in (Action.TALK, Action.STUDY):
        return True
    again = reading.authored and reading.authored == play.readings[-1].authored
    return reading.sure and not again and bool(reading.authored or reading.targets)


def less_its_no(line: str) -> str:
    """The "No!" that turns a question down is not said to anyone in the story."""
    found = _NO.match(line)
    return line[found.end() :] if found else line


def instead(question: Question, line: str) -> str | None:
    """The option that "No, the second one" names in place of a wrong guess."""
    rest = less_its_no(line.replace(",", ".", 1))
    answer = language.hear(rest, question) if len(rest) < len(line) else language.Answer()
    return answer.pick if answer.fit is language.Fit.CLEAR and not answer.rest else None


def strikes(reading: Reading) -> bool:
    """A blow is as good as a no."""
    violent = reading.action in (Action.MELEE, Action.RANGED)
    return violent and reading.sure and any(ref.kind is Kind.FOE for ref in reading.targets)


def label_of(question: Question, id: str) -> str:
    return next(option.label for option in question.options if option.id == id)


def how_to_answer(question: Question, several: bool = False) -> str:
    if question.dice:
        count, sides = question.dice
        return f"Type {count} number{'s' * (count > 1)} from 1 to {sides}."
    if several:
        return "You cannot have them all. Which will it be?"
    return "There is a choice to make first. Answer with its number, or in your own words."


def abandoned(play: Play) -> Play:
    """The acts that came before a question about what was meant."""
    return replace(play, readings=play.readings if play.rivals else play.readings[:-1], pending=[])


def without_question(reply: Reply) -> list[Line]:
    styles = [line.style for line in reply.lines]
    return reply.lines[: styles.index(Style.QUESTION)] if Style.QUESTION in styles else reply.lines
