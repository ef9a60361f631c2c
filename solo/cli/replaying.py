"""`solo replay`."""

from argparse import Namespace
from pathlib import Path

from solo.cli.screens import full_screen, screen_for
from solo.engine.text import harmless
from solo.game.chronicle import Chronicle
from solo.game.game import Game
from solo.store import folders
from solo.store.save import Save
from solo.terminal import transcript
from solo.terminal.screen import play


def replay(arguments: Namespace) -> None:
    if arguments.export is not None:
        from solo.terminal.export import export

        export(_chronicle(arguments.save), Path(arguments.export))
        if not arguments.json:
            print(harmless(f"Wrote {arguments.export}."))
    elif game := watch(arguments.save, arguments):
        with game:
            play(game, screen_for(arguments))


def watch(name: str, arguments: Namespace) -> Game | None:
    """Show a game. If the player takes over from it, return the new branch."""
    chronicle = _chronicle(name)
    if full_screen(arguments):
        from solo.terminal.viewer import view

        turn = view(chronicle)
        return None if turn is None else Game.resume(name, at=turn)
    screen = screen_for(arguments)
    if arguments.json:
        for exchange in chronicle.exchanges():
            screen.present(exchange.reply)
    else:
        transcript.print_transcript(chronicle, screen)
    return None


def _chronicle(name: str) -> Chronicle:
    return Chronicle.of(Save(folders.existing(folders.saves_folder(), name)))
