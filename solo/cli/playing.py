"""`solo`, `solo play` and `solo resume`."""

from argparse import Namespace

from solo.cli.screens import at_a_terminal, screen_for
from solo.engine.terms import Difficulty
from solo.game import setup
from solo.game.game import Game
from solo.terminal import menu as menus
from solo.terminal.screen import play as play_on


def menu(arguments: Namespace) -> None:
    def replay(name: str) -> None:
        from solo.cli import saves

        saves.watch(name, arguments)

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
    ) as game:
        play_on(game, screen)


def resume(arguments: Namespace) -> None:
    with Game.resume(arguments.save, update=arguments.update) as game:
        play_on(game, screen_for(arguments))
