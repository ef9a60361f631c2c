"""Undo, redo, rewind and checkpoints. They follow stored patches, so the dice stay the same."""

from collections.abc import Callable
from functools import wraps

from msgspec import ValidationError, json
from msgspec.structs import replace

from solo.engine.errors import did_you_mean
from solo.engine.names import listed
from solo.engine.reading import Reading
from solo.engine.reply import Line, Style, note
from solo.game.integrity import Unsound
from solo.game.plays import BEGIN
from solo.game.questions import without_question
from solo.game.timeline import Timeline
from solo.store.records import Checkpoint, Entry, Play, Position

LONGEST_NAME = 40
LEFT_BEHIND = "left behind"

Travel = Callable[[Timeline, str], list[Line]]


def _travel(command: Travel) -> Travel:
    @wraps(command)
    def checked(timeline: Timeline, rest: str) -> list[Line]:
        if timeline.save.header.ironman:
            return note("This is an ironman game: what is done is done.")
        try:
            return command(timeline, rest)
        except Unsound as error:
            return note(f"The game cannot return there: {error}.")

    return checked


def count_in(rest: str) -> int | None:
    """The number in "3" or "3 turns"; 1 if nothing is said."""
    number, _, unit = (rest or "1").lower().removeprefix("-").partition(" ")
    fits = number.isascii() and number.isdigit() and unit in ("", "turn", "turns")
    return int(number) if fits else None


def checkpoint_name(rest: str) -> str:
    return " ".join(rest.lower().strip("\"' ").split())


@_travel
def undo(timeline: Timeline, rest: str) -> list[Line]:
    if rest:
        return rewind(timeline, rest)
    here, start = timeline.head.position, timeline.save.header.start
    if told := _choose_again(timeline):
        return told
    if here.open and here.open.readings != [BEGIN]:
        go_back(timeline, Position(here.at, here.drift))
        line = _quoted(here.open.exchanges[0].input) if here.open.exchanges else "that line"
        return note(f"Undone: {line}, and the choice that it led to. What do you do instead?")
    if here.open and here.open.exchanges:
        go_back(timeline, start)
        return note("Undone. You are back at the beginning.")
    if not here.at:
        return note("There is nothing to undo.")
    entry = timeline.save.entry(here.at)
    go_back(timeline, _before(timeline, entry))
    line, *answers = (_quoted(exchange.input) for exchange in entry.exchanges)
    also = f", and your answer{'s' * (len(answers) > 1)} {listed(answers)}" if answers else ""
    return note(f"Undone: {line}{also}. You are back at {_where(timeline)}.")


def _choose_again(timeline: Timeline) -> list[Line]:
    """Take back only the last answer, where that was a decision of its own."""
    here = timeline.head.position
    last = here.open or (timeline.save.entry(here.at) if here.at else None)
    if not (last and last.exchanges and (fork := last.exchanges[-1].fork)):
        return []
    try:
        acts = json.decode(json.encode(last.readings[: fork.readings]), type=list[Reading])
    except ValidationError:
        return []  # an older parser's
    play = Play(acts, last.answers[: fork.answers], last.exchanges[:-1], pending=fork.pending)
    goal = _before(timeline, last) if isinstance(last, Entry) else Position(here.at, here.drift)
    go_back(timeline, goal)
    tip, result = timeline.head.redo, timeline.table.rerun(timeline.state, play)
    if not result.play.question:  # the scenario has been edited since
        return note(f"Undone. You are back at {_where(timeline)}.")
    timeline.advance(result)
    timeline.head.redo = tip
    return note(f"Undone: your answer {_quoted(last.exchanges[-1].input)}. Choose again.")


def _quoted(line: str) -> str:
    return f'"{line.rstrip(".")}"'


@_travel
def rewind(timeline: Timeline, rest: str) -> list[Line]:
    """Go back that many turns. A line that took several goes back whole."""
    now, wanted = timeline.world.state.turn, rest.lower().removeprefix("to ").strip()
    if count_in(rest) is None and checkpoint_name(rest) in timeline.head.checkpoints:
        return restore(timeline, rest)
    turns = count_in(wanted.removeprefix("turn "))
    if turns is None:
        return restore(timeline, wanted)
    turn = max(now - turns, 0) if wanted == rest.lower() else turns
    if turn >= now:
        return note(f"There is nothing to rewind: this is turn {now}.")
    goal = here = timeline.head.position
    if here.open:
        goal = Position(here.at, here.drift)
    for _, entry in timeline.save.back_from(here.at):
        if entry.turn <= turn:
            break
        goal = _before(timeline, entry)
    go_back(timeline, goal)
    return note(f"Rewound. You are back at {_where(timeline)}.")


@_travel
def redo(timeline: Timeline, rest: str) -> list[Line]:
    tip, at = timeline.head.redo, timeline.head.position.at
    if tip is None:
        return note("There is nothing to redo.")
    goal = timeline.head.position
    for _ in range(max(count_in(rest) or 1, 1)):
        following = timeline.toward(tip.at, at)
        if following is None or (following == tip.at and not tip.open):
            goal = tip
            break
        at, after = following, timeline.toward(tip.at, following)
        goal = Position(at, timeline.save.entry(after).drift if after else tip.drift)
    timeline.travel(goal)
    if goal is tip:
        timeline.head.redo = None
    if goal.open or not goal.at:
        exchanges = goal.open.exchanges if goal.open else []
    else:
        exchanges = timeline.save.entry(goal.at).exchanges
    typed = f': "{exchanges[0].input}"' if exchanges else ""
    told = [line for exchange in exchanges for line in without_question(exchange.reply)]
    return [*note(f"Redone{typed}. You are at {_where(timeline)}."), *told]


@_travel
def checkpoint(timeline: Timeline, rest: str) -> list[Line]:
    name = checkpoint_name(rest) or f"turn {timeline.world.state.turn}"
    if len(name) > LONGEST_NAME:
        return note(f"A checkpoint's name may have up to {LONGEST_NAME} characters.")
    moved = name in timeline.head.checkpoints
    timeline.head.checkpoints[name] = _mark(timeline)
    return note(
        f"Checkpoint '{name}' {'moved to' if moved else 'set at'} {_where(timeline)}."
        f" Return to it with: restore {name}"
    )


@_travel
def checkpoints(timeline: Timeline, rest: str) -> list[Line]:
    marks = timeline.head.checkpoints
    if not marks:
        return note("There are no checkpoints. Set one with: checkpoint NAME")
    rows = [Line(Style.OPTION, f"{name}: turn {m.turn}, {m.scene}") for name, m in marks.items()]
    return [*note("Checkpoints, for restore NAME:"), *rows]


@_travel
def restore(timeline: Timeline, rest: str) -> list[Line]:
    head, name = timeline.head, checkpoint_name(rest)
    if not name or not head.checkpoints:
        return checkpoints(timeline, "")
    if name not in head.checkpoints:
        return note(f"There is no checkpoint '{name}'{did_you_mean(name, head.checkpoints)}")
    goal, left, tip = head.checkpoints[name].position, _mark(timeline), head.redo or head.position
    on_the_way = goal.at == tip.at or timeline.toward(tip.at, goal.at) is not None
    timeline.travel(goal)
    head.redo = tip if on_the_way and (goal.at, goal.open) != (tip.at, tip.open) else None
    said = f"Restored '{name}'. You are at {_where(timeline)}."
    if on_the_way:
        return note(said)
    # Redo cannot reach a line that forks away, so it gets a checkpoint rather than being lost.
    head.checkpoints[LEFT_BEHIND] = left
    return note(f"{said} Where you were is now the checkpoint '{LEFT_BEHIND}'.")


def before_last_line(timeline: Timeline) -> Position:
    """Where the game stood before the last line, and any answers to what that asked."""
    here = timeline.head.position
    if here.open:
        return Position(here.at, here.drift)
    return _before(timeline, timeline.save.entry(here.at))


def _before(timeline: Timeline, entry: Entry) -> Position:
    start = timeline.save.header.start
    return start if start.open and not entry.parent else Position(entry.parent, entry.drift)


def go_back(timeline: Timeline, goal: Position) -> None:
    head, tip = timeline.head, timeline.head.position
    if tip.open and tip.open.rivals and not tip.open.readings:
        tip = replace(tip, open=None, ahead=[])  # it had only asked what a line meant
    timeline.travel(goal)
    head.redo = head.redo or (None if tip == goal else tip)


def _mark(timeline: Timeline) -> Checkpoint:
    world = timeline.world
    return Checkpoint(timeline.head.position, world.state.turn, world.scene.title)


def _where(timeline: Timeline) -> str:
    return f"turn {timeline.world.state.turn}, in {timeline.world.scene.title}"
