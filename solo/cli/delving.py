"""`solo delve`."""

from argparse import Namespace
from pathlib import Path

from solo.cli.playing import new_game
from solo.cli.screens import at_a_terminal, screen_for
from solo.delve import open_delve
from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.game.game import fresh_seed
from solo.scenario.writing import path_for, write_new
from solo.terminal import heroes
from solo.terminal.picking import Left
from solo.terminal.screen import play


def delve(arguments: Namespace) -> None:
    if arguments.author and arguments.ironman:
        arguments.misused("--author and --ironman cannot go together")
    if arguments.hero == heroes.NEW and (arguments.json or arguments.write is not None):
        arguments.misused("--hero new asks questions before a game, so not with --json or --write")
    if arguments.json and arguments.write is not None:
        arguments.misused("--write plays no game, so not with --json")
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    if arguments.write is None:
        _play(arguments, seed)
    else:
        loaded = open_delve(seed, arguments.hero)
        path = _write(arguments.write, *loaded.source.files.values())
        print(harmless(f"Wrote {loaded.scenario.title}, from seed {seed}, to {path}."))


def _play(arguments: Namespace, seed: int) -> None:
    screen, hero, sheet = screen_for(arguments), arguments.hero, None
    try:
        if hero is None and not arguments.json and at_a_terminal():
            hero = heroes.pick_hero(screen, open_delve(seed), always=True)
        if hero == heroes.NEW:
            hero, sheet = None, heroes.create_hero(screen, open_delve(seed), seed)
    except Left:
        return
    with new_game(arguments, open_delve(seed, hero, sheet), hero, seed, sheet) as game:
        play(game, screen)


def _write(name: str, text: str) -> Path:
    if not Path(name).name:
        raise SoloError(f"--write needs a file's name, which '{name}' is not")
    return write_new(path_for(name), text)
