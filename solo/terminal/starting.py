"""Starting or loading a game from the title menu."""

from collections.abc import Callable

from solo.engine.reply import Line, Style
from solo.game import branching, setup
from solo.game.game import Game, fresh_seed
from solo.rules import ruleset
from solo.scenario import catalogue
from solo.scenario.load import Loaded
from solo.scenario.source import FIRST, bundled, find_bundled
from solo.store import folders
from solo.store.storage import DamagedFile
from solo.terminal import heroes
from solo.terminal.picking import Left, pick
from solo.terminal.screen import Screen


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


def load(screen: Screen, name: str) -> Game | None:
    try:
        return Game.resume(name)
    except DamagedFile as damage:
        return offer_recovery(screen, damage)


def first_game(screen: Screen) -> Game:
    """A newcomer is asked no more than the adventure needs."""
    return _begin(screen, setup.open_source(find_bundled(FIRST)), fresh_seed(), ask=False)


def new_game(screen: Screen) -> Game:
    labels = {
        cover.name: f"{cover.title} ({ruleset(cover.rules).title}). {cover.blurb}".strip()
        for cover in map(catalogue.cover, bundled())
    }
    name = pick(screen, "Which adventure?", labels)
    return _begin(screen, setup.open_source(find_bundled(name)), fresh_seed())


def new_dungeon(screen: Screen, dungeon: Callable[[int], Loaded]) -> Game:
    seed = fresh_seed()
    return _begin(screen, dungeon(seed), seed)


def _begin(screen: Screen, loaded: Loaded, seed: int, *, ask: bool = True) -> Game:
    hero = heroes.pick_hero(screen, loaded, always=ask)
    if heroes.wants_new(loaded, hero):
        return Game.new(loaded, sheet=heroes.create_hero(screen, loaded, seed), seed=seed)
    return Game.new(loaded, hero=hero, seed=seed)
