"""The title menu: continue, new game, replay."""

from collections.abc import Callable

from solo.engine.errors import SoloError
from solo.engine.reply import Line, Style
from solo.game import branching, setup
from solo.game.game import Game, fresh_seed
from solo.scenario.source import bundled
from solo.store import folders, listing
from solo.store.listing import Summary
from solo.store.storage import DamagedFile
from solo.terminal import heroes
from solo.terminal.picking import Left, pick
from solo.terminal.screen import Screen, play

MOST_LISTED = 20


def title_menu(screen: Screen, replay: Callable[[str], Game | None]) -> None:
    """`replay` returns a game if the player took over from it."""
    screen.show([Line(Style.TITLE, "solo"), Line(Style.STORY, "Tabletop adventures for one.")])
    while True:
        saves = listing.summaries(folders.saves_folder())
        unfinished = [save for save in saves if not (save.ending or save.error)]
        options = {"continue": f"Continue: {_label(unfinished[0])}"} if unfinished else {}
        options["new"] = "New game"
        if saves:
            options["load"] = "Load another game" if unfinished else "Load a game"
        options |= {"replay": "Replay a game", "quit": "Quit"}
        try:
            choice = pick(screen, "What would you like to do?", options)
            if choice == "quit":
                return
            if choice == "replay":
                game = replay(_pick_save(screen, _replayable(saves)))
            elif choice == "new":
                game = _new_game(screen)
            elif choice == "load":
                game = _load(screen, _pick_save(screen, saves[:MOST_LISTED]))
            else:
                game = _load(screen, unfinished[0].name)
        except Left:
            return
        except SoloError as error:
            screen.show([Line(Style.FAILURE, str(error))])
            continue
        if game:
            with game:
                play(game, screen)
            return


def offer_recovery(screen: Screen, damage: DamagedFile) -> Game | None:
    screen.show([Line(Style.FAILURE, f"{damage.fault[:1].upper()}{damage.fault[1:]}.")])
    prompt = "Recover the game up to its last good turn? The damaged save is left as it is."
    try:
        if pick(screen, prompt, {"yes": "Yes, into a copy", "no": "No"}) == "no":
            return None
    except Left:
        return None
    copy = branching.recover(damage.path.parent, folders.saves_folder())
    screen.show([Line(Style.NOTE, f"Recovered to turn {copy.head.turn}, as '{copy.name}'.")])
    return Game.resume(copy.name)


def _load(screen: Screen, name: str) -> Game | None:
    try:
        return Game.resume(name)
    except DamagedFile as damage:
        return offer_recovery(screen, damage)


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


def _new_game(screen: Screen) -> Game:
    adventures = {name: setup.open_scenario(name) for name in bundled()}
    labels = {
        name: f"{each.scenario.title} ({each.rules.title}). {each.scenario.blurb}".strip()
        for name, each in adventures.items()
    }
    loaded = adventures[pick(screen, "Which adventure?", labels)]
    hero, seed = heroes.pick_hero(screen, loaded, always=True), fresh_seed()
    if heroes.wants_new(loaded, hero):
        return Game.new(loaded, sheet=heroes.create_hero(screen, loaded, seed), seed=seed)
    return Game.new(loaded, hero=hero, seed=seed)
