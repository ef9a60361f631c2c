"""A numbered list to choose from, which suits every kind of terminal."""

from msgspec import Struct

from solo import language
from solo.engine.reply import Line, Style
from solo.terminal.screen import Screen


class Left(Exception):
    """The player ended the input, or asked to quit, at a menu."""


class Menu(Struct, tag=True):
    prompt: str
    options: dict[str, str]


def pick(screen: Screen, prompt: str, options: dict[str, str]) -> str:
    """The id of the option chosen. An empty line takes the first."""
    listed = [Line(Style.OPTION, f"{n}. {label}") for n, label in enumerate(options.values(), 1)]
    screen.show([Line(Style.QUESTION, prompt), *listed])
    while (line := screen.read(lambda: list(options))) is not None:
        line = line.strip()[: language.MAX_LINE]
        if line.lower() in ("quit", "q", "exit"):
            break
        answer = language.choose(line or "1", {id: (label,) for id, label in options.items()})
        if answer:
            return answer
        screen.show([Line(Style.NOTE, f"Type a number from 1 to {len(options)}, or quit.")])
    raise Left
