"""`solo` with no command."""

from argparse import Namespace
from typing import TYPE_CHECKING

from solo.cli.screens import screen_for
from solo.terminal.menu import title_menu

if TYPE_CHECKING:
    from solo.game.game import Game


def menu(arguments: Namespace) -> None:
    def replay(name: str) -> "Game | None":
        from solo.cli import replaying

        return replaying.watch(name, arguments)

    title_menu(screen_for(arguments), replay)
