"""`solo`, `solo play` and `solo resume`."""

from argparse import Namespace

from solo.cli.screens import at_a_terminal, screen_for
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.game.game import Game
from solo.store.storage import DamagedFile
from solo.terminal import menu as menus
from solo.terminal.screen import play as play_on


def menu(arguments: Namespace) -> None:
    def replay(name: str) -> Game | None:
        from solo.cli import replaying

        return replaying.watch(name, arguments)

    menus.title_menu(screen_for(arguments), replay)


def play(arguments: Namespace) -> None:
    loaded, screen, hero = (
        setup.open_scenario(arguments.scenario),
        screen_for(arguments),
        arguments.hero,
    )
    if hero is None and not arguments.json and at_a_terminal():
        try:
            hero = menus.pick_hero(screen, loaded)
        except menus.Left:
            return
    with Game.new(
        loaded,
        hero=hero,
        scene=arguments.scene,
        seed=arguments.seed,
        dice=arguments.dice,
        name=arguments.name,
        difficulty=Difficulty(arguments.difficulty),
        own_dice=arguments.own_dice,
        roll_stats=arguments.roll_stats,
        ironman=arguments.ironman,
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
        if not (recovered := menus.offer_recovery(screen, damage)):
            raise
        game = recovered
    with game:
        play_on(game, screen)
