"""Commands: lines addressed to the game rather than the story. None takes a turn."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from solo.acts import talking
from solo.engine.dice import Dice
from solo.engine.reply import Line, Style, note
from solo.game import advice, backstage, portrait, queries, staples, time_travel
from solo.game.scope import read_line

if TYPE_CHECKING:
    from solo.game.game import Game


class Command(Struct, frozen=True):
    names: tuple[str, ...]
    summary: str
    run: Callable[["Game", str], list[Line]]
    usage: str = ""
    # Whether the rest of the line belongs to the command: "roll 2d6", but not "roll aside".
    takes: Callable[["Game", str], bool] = lambda game, rest: not rest
    travels: bool = False  # an ironman game forbids it
    backstage: bool = False  # only under --author


def inventory(game: "Game", rest: str) -> list[Line]:
    carried = [Line(Style.OPTION, label) for label in portrait.carried(game.world)]
    return [*note("You are carrying:"), *carried] if carried else note("You are carrying nothing.")


def sheet(game: "Game", rest: str) -> list[Line]:
    return [Line(Style.DETAIL, f"{name}: {text}") for name, text in portrait.sheet(game.world)]


def help_(game: "Game", rest: str) -> list[Line]:
    return [
        *note(
            "Say what you do, as you would at a table: fight, talk, search, sneak, run, or try"
            f" something clever. Right now you could try {advice.examples(game.world)}."
        ),
        *note("Short forms work too: n, x lamp, get all, go back. Answer a choice by its number."),
        *note("These take no time:"),
        Line(Style.OPTION, "look: describe this place again"),
        *(Line(Style.OPTION, f"{c.names[0]}{c.usage}: {c.summary}") for c in offered(game)),
    ]


def _anything(game: "Game", rest: str) -> bool:
    return True


def _a_term(game: "Game", rest: str) -> bool:
    """Not "Rules are rules", nor "rule him out"."""
    return rest.lower().partition(" ")[0] not in ("are", "is", "be", "him", "her", "them", "out")


def _not_in_talk(game: "Game", rest: str) -> bool:
    """A "why?" is for whoever just spoke, unless the dice were rolled since."""
    rolled = any(ruling.startswith("You rolled") for ruling in game.world.state.rulings)
    return not rest and (rolled or not talking.floor(game.world)[1])


def _a_count(game: "Game", rest: str) -> bool:
    return time_travel.count_in(rest) is not None


def _a_checkpoint(game: "Game", rest: str) -> bool:
    """Not "restore the painting", nor an author's "restore power"."""
    marks = game.timeline.head.checkpoints
    if not rest or time_travel.checkpoint_name(rest) in marks:
        return True
    return " " not in rest and not read_line(game.world, f"restore {rest}")[0].authored


def _a_time(game: "Game", rest: str) -> bool:
    """Not "rewind the tape"."""
    named = time_travel.checkpoint_name(rest) in game.timeline.head.checkpoints
    return named or _a_count(game, rest) or rest.lower().startswith("to ")


def _travelling(
    names: tuple[str, ...],
    summary: str,
    travel: time_travel.Travel,
    usage: str,
    takes: Callable[["Game", str], bool],
) -> Command:
    return Command(
        names, summary, lambda game, rest: travel(game.timeline, rest), usage, takes, travels=True
    )


def _dice(game: "Game", rest: str) -> bool:
    return not rest or bool(
        re.match(r"(an? )?([bw]\[)?[0-9]*\s*d\s*[0-9]|on\b.*\btable$", rest.lower())
    )


def roll(game: "Game", rest: str) -> list[Line]:
    if table := re.fullmatch(r"on (?:the )?(.*?) ?table", rest.lower()):
        return staples.table(game, table[1])
    try:
        dice = Dice.parse(re.sub(r"^an? ", "", rest.lower()) or "2d6")
    except ValueError as error:
        return note(f"{str(error)[:1].upper()}{str(error)[1:]}.")
    stream = game.oracle_stream()
    rolled = dice.roll(lambda count, sides: [stream.below(sides) + 1 for _ in range(count)])
    return [Line(Style.DETAIL, f"{rolled} = {rolled.total}")]


COMMANDS = (
    Command(("inventory", "i", "inv"), "what you carry", inventory),
    Command(("sheet", "stats", "status", "character"), "your character sheet", sheet),
    Command(("journal", "notes", "j"), "goals, clues, people met and your notes", staples.journal),
    Command(("map",), "the places you have explored", staples.explored),
    Command(("exits",), "where you can go", lambda game, rest: queries.exits(game.world)),
    Command(
        ("time",), "the time of day, and any deadline", lambda game, rest: queries.time(game.world)
    ),
    Command(("rules", "rule"), "look up a rule, move or term", staples.rules, " NAME", _a_term),
    Command(("note",), "add to the journal", staples.add_note, " TEXT", _anything),
    Command(("hint", "hints"), "a nudge", lambda game, rest: note(advice.hint(game.world))),
    Command(("odds",), "your exact chances, before you commit", staples.odds, " ACTION", _anything),
    Command(("why",), "the last ruling, and the GM's reasons", staples.why, "", _not_in_talk),
    Command(
        ("oracle",), "a yes or no, or with no question an idea", staples.oracle,
        " [likely|unlikely] QUESTION", _anything,
    ),
    Command(
        ("table", "tables"), "draw from a random table", staples.table, " NAME",
        lambda game, rest: " " not in rest,
    ),
    Command(("roll",), "roll any dice", roll, " 2d6+1", _dice),
    _travelling(("undo",), "take back the last turn", time_travel.undo, "", _a_count),
    _travelling(("redo",), "put back what you undid", time_travel.redo, "", _a_count),
    _travelling(("rewind",), "go back N turns", time_travel.rewind, " N", _a_time),
    _travelling(("checkpoint",), "name this moment", time_travel.checkpoint, " NAME", _anything),
    _travelling(
        ("restore", "checkpoints"), "return to a checkpoint, or list them", time_travel.restore,
        " [NAME]", _a_checkpoint,
    ),
    Command(
        ("reload",), "adopt your edits, keeping your place", lambda game, rest: game.reload(),
        backstage=True,
    ),
    Command(
        ("state",), "what a player cannot see; change it with goto SCENE and set FLAG [VALUE]",
        lambda game, rest: backstage.hidden_state(game.world), backstage=True,
    ),
    Command(("save",), "say where the game is kept", lambda game, rest: game.saved_note()),
    Command(("quit", "q"), "leave; the game is saved", lambda game, rest: game.quit()),
    Command(("help", "?", "commands"), "this list", help_),
)  # fmt: skip
AGAIN = ("again", "g")
BY_NAME = {name: command for command in COMMANDS for name in command.names}


def offered(game: "Game") -> list[Command]:
    allowed = [command for command in COMMANDS if game.author or not command.backstage]
    return [command for command in allowed if not (command.travels and game.save.header.ironman)]


def find(game: "Game", line: str) -> tuple[Command, str] | None:
    word, _, rest = line.strip().partition(" ")
    word = word.lower()
    command = BY_NAME.get(word) or BY_NAME.get(word.strip("/.!?:,"))
    if command is None or (command.backstage and not game.author):
        return None
    return (command, rest.strip()) if command.takes(game, rest.strip()) else None
