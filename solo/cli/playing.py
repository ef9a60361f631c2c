"""`solo play` and `solo resume`."""

from argparse import Namespace

from solo.cli.screens import at_a_terminal, screen_for
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.game.game import Game, fresh_seed
from solo.store.storage import DamagedFile
from solo.terminal import heroes, starting
from solo.terminal.picking import Left
from solo.terminal.screen import play as play_on


def play(arguments: Namespace) -> None:
    if arguments.author and arguments.ironman:
        arguments.misused("--author and --ironman cannot go together")
    loaded, screen = setup.open_scenario(arguments.scenario), screen_for(arguments)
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
    screen = screen_for(arguments)
    try:
        game = Game.resume(
            arguments.save,
            update=arguments.update,
            scenario=arguments.scenario,
            at=arguments.at,
            branch_name=arguments.name,
        )
    except DamagedFile as damage:
        if arguments.json or not at_a_terminal():
            raise
        if not (recovered := starting.offer_recovery(screen, damage)):
            raise
        game = recovered
    game.author = arguments.author and not game.save.header.ironman
    with game:
        play_on(game, screen)
