"""Commands: lines addressed to the game rather than the story. None takes a turn."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from solo.engine.dice import Dice, signed
from solo.engine.reply import Line, Style
from solo.game import advice, staples
from solo.gm.description import gear_label

if TYPE_CHECKING:
    from solo.game.game import Game


class Command(Struct, frozen=True):
    names: tuple[str, ...]
    summary: str
    run: Callable[["Game", str], list[Line]]
    usage: str = ""
    # Whether the rest of the line belongs to the command: "roll 2d6", but not "roll aside".
    takes: Callable[[str], bool] = lambda rest: not rest


def note(text: str) -> list[Line]:
    return [Line(Style.NOTE, text)]


def rows(pairs: list[tuple[str, str]]) -> list[Line]:
    return [Line(Style.DETAIL, f"{heading}: {text}") for heading, text in pairs if text]


def inventory(game: "Game", rest: str) -> list[Line]:
    world = game.world
    labels = [gear_label(world, gear) for gear in world.hero.gear]
    carried = [label + f" ×{labels.count(label)}" * (labels.count(label) > 1) for label in labels]
    carried += [f"{world.hero.coins} {world.rules.money}"] * bool(world.hero.coins)
    if not carried:
        return note("You are carrying nothing.")
    return [*note("You are carrying:"), *(Line(Style.OPTION, x) for x in dict.fromkeys(carried))]


def sheet(game: "Game", rest: str) -> list[Line]:
    world = game.world
    worth = world.rules.edge(world)
    edges = [f"{signed(edge.amount * worth)} {edge.label}" for edge in world.hero.forward]
    extras = [("Conditions", ", ".join(world.hero.plights)), ("Forward", ", ".join(edges))]
    return rows([*world.rules.sheet(world), *extras])


def help_(game: "Game", rest: str) -> list[Line]:
    return [
        *note(
            "Say what you do, as you would at a table: fight, talk, search, sneak, run, or try"
            f" something clever. Right now you could try {advice.examples(game.world)}."
        ),
        *note("Short forms work too: n, x lamp, get all, go back. Answer a choice by its number."),
        *note("These take no time:"),
        Line(Style.OPTION, "look: describe this place again"),
        *(Line(Style.OPTION, f"{c.names[0]}{c.usage}: {c.summary}") for c in COMMANDS),
    ]


def _anything(rest: str) -> bool:
    return True


def _dice(rest: str) -> bool:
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
    Command(("note",), "add to the journal", staples.add_note, " TEXT", _anything),
    Command(("hint", "hints"), "a nudge", lambda game, rest: note(advice.hint(game.world))),
    Command(("odds",), "your exact chances, before you commit", staples.odds, " ACTION", _anything),
    Command(("why",), "the last ruling, and the GM's reasons", staples.why),
    Command(
        ("oracle",), "a yes or no, or with no question an idea", staples.oracle,
        " [likely|unlikely] QUESTION", _anything,
    ),
    Command(
        ("table", "tables"), "draw from a random table", staples.table, " NAME",
        lambda rest: " " not in rest,
    ),
    Command(("roll",), "roll any dice", roll, " 2d6+1", _dice),
    Command(("undo",), "take back the last turn", lambda game, rest: game.undo()),
    Command(("save",), "say where the game is kept", lambda game, rest: game.saved_note()),
    Command(("quit", "q"), "leave; the game is saved", lambda game, rest: game.quit()),
    Command(("help", "?", "commands"), "this list", help_),
)  # fmt: skip
AGAIN = ("again", "g")
_BY_NAME = {name: command for command in COMMANDS for name in command.names}


def find(line: str) -> tuple[Command, str] | None:
    word, _, rest = line.strip().partition(" ")
    word = word.lower()
    command = _BY_NAME.get(word) or _BY_NAME.get(word.strip("/.!?:,"))
    return (command, rest.strip()) if command and command.takes(rest.strip()) else None
