"""Starting or loading a game from the title menu."""

from solo.engine.definitions import HeroSheet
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
    return _begin(screen, FIRST, always_ask=False)


def new_game(screen: Screen) -> Game:
    labels = {
        cover.name: f"{cover.title} ({ruleset(cover.rules).title}). {cover.blurb}".strip()
        for cover in map(catalogue.cover, bundled())
    }
    return _begin(screen, pick(screen, "Which adventure?", labels), always_ask=True)


def new_dungeon(screen: Screen) -> Game:
    from solo.delve import open_delve

    seed = fresh_seed()
    hero, sheet = _choose(screen, open_delve(seed), seed)
    # It is made again, because a dungeon is scaled to its hero.
    return Game.new(open_delve(seed, hero, sheet), hero=hero, sheet=sheet, seed=seed)


def _begin(screen: Screen, name: str, *, always_ask: bool) -> Game:
    loaded, seed = setup.open_source(find_bundled(name)), fresh_seed()
    hero, sheet = _choose(screen, loaded, seed, always_ask=always_ask)
    return Game.new(loaded, hero=hero, sheet=sheet, seed=seed)


def _choose(
    screen: Screen, loaded: Loaded, seed: int, *, always_ask: bool = True
) -> tuple[str | None, HeroSheet | None]:
    hero = heroes.pick_hero(screen, loaded, always=always_ask)
    if heroes.wants_new(loaded, hero):
        return None, heroes.create_hero(screen, loaded, seed)
    return hero, None
