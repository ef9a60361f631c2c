"""Starting or loading a game from the title menu."""

from solo.engine.reply import Line, Style
from solo.game import branching, setup
from solo.game.game import Game, fresh_seed
from solo.scenario.source import bundled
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


def new_game(screen: Screen) -> Game:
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
