"""The title menu: continue, new game, replay."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solo.engine.errors import SoloError
from solo.engine.reply import Line, Style
from solo.scenario import catalogue
from solo.scenario.source import FIRST, bundled
from solo.store import folders, listing
from solo.store.listing import Summary
from solo.terminal.picking import Left, pick
from solo.terminal.screen import Screen, play

if TYPE_CHECKING:
    from solo.game.game import Game

MOST_LISTED = 20


def title_menu(screen: Screen, replay: Callable[[str], "Game | None"]) -> None:
    """`replay` returns a game if the player took over from it."""
    screen.show([Line(Style.TITLE, "solo"), Line(Style.STORY, "Tabletop adventures for one.")])
    while True:
        saves = listing.newest_first(folders.saves_folder())
        going = (save for save in map(listing.summary, saves) if not (save.ending or save.error))
        unfinished = next(going, None)
        try:
            choice = pick(screen, "What would you like to do?", _options(unfinished, bool(saves)))
            if choice == "quit":
                return
            # This loads the game, which the menu itself does not need.
            from solo.terminal import starting

            if choice == "continue" and unfinished:
                game = starting.load(screen, unfinished.name)
            elif choice == "start":
                game = starting.first_game(screen)
            elif choice == "new":
                game = starting.new_game(screen)
            elif choice == "dungeon":
                game = starting.new_dungeon(screen)
            elif choice == "load":
                listed = [listing.summary(folder) for folder in saves[:MOST_LISTED]]
                game = starting.load(screen, _pick_save(screen, listed))
            else:
                game = replay(_pick_save(screen, _replayable(list(map(listing.summary, saves)))))
        except Left:
            return
        except SoloError as error:
            screen.show([Line(Style.FAILURE, str(error))])
            continue
        if game:
            with game:
                play(game, screen)
            return


def _options(unfinished: Summary | None, any_saves: bool) -> dict[str, str]:
    options = {"continue": f"Continue: {_label(unfinished)}"} if unfinished else {}
    if FIRST in bundled():
        options["start"] = f"Start here: {catalogue.cover(FIRST).title}, a ten-minute adventure"
    options |= {"new": "New game", "dungeon": "A new dungeon, different every time"}
    if any_saves:
        options["load"] = "Load another game" if unfinished else "Load a game"
    return options | {"replay": "Replay a game", "quit": "Quit"}


def _replayable(saves: list[Summary]) -> list[Summary]:
    readable = [save for save in saves if not save.error][:MOST_LISTED]
    hidden = any(save.name == folders.SAMPLE.name for save in saves)
    return readable if hidden else [*readable, listing.summary(folders.SAMPLE)]


def _label(save: Summary) -> str:
    if save.error:
        return "cannot be opened"
    return f"{save.hero} in {save.title} ({save.standing or save.scene}, turn {save.turn})"


def _pick_save(screen: Screen, saves: list[Summary]) -> str:
    if not saves:
        raise SoloError("There is no game to choose.")
    return pick(
        screen, "Which game?", {save.name: f"{save.name}: {_label(save)}" for save in saves}
    )
