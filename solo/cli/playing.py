"""`solo play` and `solo resume`."""

from argparse import Namespace
from contextlib import suppress

from solo.cli.head_start import head_start
from solo.cli.screens import at_a_terminal, full_screen, screen_for
from solo.engine.errors import SoloError
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.game.game import Game, fresh_seed
from solo.scenario.source import Source, find
from solo.store import files, folders, listing
from solo.store.storage import DamagedFile
from solo.terminal import heroes
from solo.terminal.picking import Left
from solo.terminal.screen import play as play_on


def play(arguments: Namespace) -> None:
    if arguments.author and arguments.ironman:
        arguments.misused("--author and --ironman cannot go together")
    source = find(arguments.scenario)
    with head_start(source if full_screen(arguments) else None, arguments.hero):
        screen = screen_for(arguments)
    loaded = setup.open_source(source)
    hero, seed = arguments.hero, fresh_seed() if arguments.seed is None else arguments.seed
    sheet = None
    try:
        if hero is None and not arguments.json and at_a_terminal():
            hero = heroes.pick_hero(screen, loaded, always=False)
        if heroes.wants_new(loaded, hero):
            if arguments.json:
                arguments.misused("--hero new asks questions before the game, so not with --json")
            hero, sheet = None, heroes.create_hero(screen, loaded, seed)
    except Left:
        return
    with Game.new(
        loaded,
        hero=hero,
        sheet=sheet,
        scene=arguments.scene,
        seed=seed,
        dice=arguments.dice,
        name=arguments.name,
        difficulty=Difficulty(arguments.difficulty),
        own_dice=arguments.own_dice,
        roll_stats=arguments.roll_stats,
        ironman=arguments.ironman,
        author=arguments.author,
    ) as game:
        play_on(game, screen)


def resume(arguments: Namespace) -> None:
    if arguments.scenario and not arguments.update:
        arguments.misused("--scenario goes with --update")
    if arguments.name is not None and arguments.at is None:
        arguments.misused("--name goes with --at; 'solo saves rename' renames a save")
    name = listing.newest(folders.saves_folder()) if arguments.save is None else arguments.save
    with head_start(_kept_source(name) if full_screen(arguments) else None):
        screen = screen_for(arguments)
    try:
        game = Game.resume(
            name,
            update=arguments.update,
            scenario=arguments.scenario,
            at=arguments.at,
            branch_name=arguments.name,
        )
    except DamagedFile as damage:
        if arguments.json or not at_a_terminal():
            raise
        from solo.terminal.starting import offer_recovery

        if not (recovered := offer_recovery(screen, damage)):
            raise
        game = recovered
    game.author = arguments.author and not game.save.header.ironman
    with game:
        play_on(game, screen)


def _kept_source(name: str) -> Source | None:
    with suppress(SoloError):  # opening the save will say what is wrong
        folder = folders.existing(folders.saves_folder(), name)
        return files.read_header(folder / files.HEADER).source
    return None
