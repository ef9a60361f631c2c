"""Choosing a front end."""

import os
import sys
from argparse import Namespace

from solo.terminal.screen import Screen


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def full_screen(arguments: Namespace) -> bool:
    """Whether prompt_toolkit may draw."""
    capable = at_a_terminal() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    return capable and not (arguments.plain or arguments.json)


def screen_for(arguments: Namespace) -> Screen:
    if arguments.json:
        from solo.terminal.stream import JsonScreen

        return JsonScreen()
    if full_screen(arguments):
        from solo.terminal.prompt import PromptScreen

        return PromptScreen()
    from solo.terminal.plain import PlainScreen

    return PlainScreen()
