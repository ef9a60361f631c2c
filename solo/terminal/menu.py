"""The title menu: continue, new game, replay. Numbered lists suit every kind of terminal."""

from collections.abc import Callable

from solo import language
from solo.engine.errors import SoloError
from solo.engine.reply import Line, Style
from solo.game import setup
from solo.game.game import Game
from solo.scenario.load import Loaded
from solo.scenario.source import bundled
from solo.store import folders, listing
from solo.store.listing import Summary
from solo.terminal.screen import Screen, play


class Left(Exception):
    """The player ended the input, or asked to quit, at a menu."""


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


def title_menu(screen: Screen, replay: Callable[[str], None]) -> None:
    screen.show([Line(Style.TITLE, "solo"), Line(Style.STORY, "Tabletop adventures for one.")])
    while True:
        saves = [save for save in listing.summaries(folders.saves_folder()) if not save.error]
        unfinished = [save for save in saves if not save.ending]
        options = {"continue": f"Continue: {_label(unfinished[0])}"} if unfinished else {}
        options["new"] = "New game"
        if saves:
            options |= {"load": "Load another game", "replay": "Replay a game"}
        options["quit"] = "Quit"
        try:
            choice = pick(screen, "What would you like to do?", options)
            if choice == "quit":
                return
            if choice == "replay":
                replay(_pick_save(screen, saves))
                continue
            if choice == "new":
                game = _new_game(screen)
            else:
                game = Game.resume(
                    _pick_save(screen, saves) if choice == "load" else unfinished[0].name
                )
        except Left:
            return
        except SoloError as error:
            screen.show([Line(Style.FAILURE, str(error))])
            continue
        with game:
            play(game, screen)
        return


def _label(save: Summary) -> str:
    where = {"win": "won", "lose": "lost"}.get(save.ending or "", save.scene)
    return f"{save.hero} in {save.title} ({where}, turn {save.turn})"


def _pick_save(screen: Screen, saves: list[Summary]) -> str:
    return pick(screen, "Which game?", {s.name: f"{s.name}: {_label(s)}" for s in saves[:20]})


def _new_game(screen: Screen) -> Game:
    adventures = {name: setup.open_scenario(name) for name in bundled()}
    labels = {
        name: f"{each.scenario.title} ({each.rules.title}). {each.scenario.blurb}".strip()
        for name, each in adventures.items()
    }
    loaded = adventures[pick(screen, "Which adventure?", labels)]
    return Game.new(loaded, hero=pick_hero(screen, loaded))


def pick_hero(screen: Screen, loaded: Loaded) -> str:
    labels = {}
    for id in setup.hero_ids(loaded):
        sheet = setup.hero_sheet(loaded, id)
        calling = f", {sheet.calling.replace('_', ' ')}" if sheet.calling else ""
        labels[id] = f"{sheet.name}{calling}. {sheet.text}".strip()
    return pick(screen, "Who are you?", labels) if len(labels) > 1 else next(iter(labels))
