"""`solo play` and `solo resume`. The game is imported late, since a head start does without it."""

from argparse import Namespace
from typing import TYPE_CHECKING

from solo.cli.head_start import Begun, HeadStart
from solo.cli.screens import at_a_terminal, full_screen, screen_for
from solo.scenario.source import Source, find
from solo.store.storage import DamagedFile
from solo.terminal.picking import Left, Menu, pick
from solo.terminal.screen import Screen
from solo.terminal.screen import play as play_on

if TYPE_CHECKING:
    from solo.engine.definitions import HeroSheet
    from solo.game.game import Game
    from solo.scenario.load import Loaded


def play(arguments: Namespace) -> None:
    if arguments.author and arguments.ironman:
        arguments.misused("--author and --ironman cannot go together")
    source = find(arguments.scenario)
    with HeadStart(
        (lambda: _unasked(arguments, source)) if full_screen(arguments) else None
    ) as ahead:
        screen = screen_for(arguments)
        if isinstance(outcome := ahead.outcome(), Begun):
            ahead.play(outcome, screen)
            return
    try:
        hero = pick(screen, outcome.prompt, outcome.options) if outcome else arguments.hero
        game = _asking(arguments, source, screen, hero)
    except Left:
        return
    with game:
        play_on(game, screen)


def _unasked(arguments: Namespace, source: Source) -> "Game | Menu | None":
    """As far as a new game gets before the player has to answer anything."""
    from solo.game import setup
    from solo.terminal import heroes

    loaded = setup.open_source(source)
    if arguments.hero is None and not heroes.has_one_hero(loaded):
        return heroes.menu(loaded)
    if heroes.wants_new(loaded, arguments.hero):
        return None
    return new_game(arguments, loaded, arguments.hero, arguments.seed)


def _asking(arguments: Namespace, source: Source, screen: Screen, hero: str | None) -> "Game":
    from solo.game import setup
    from solo.game.game import fresh_seed
    from solo.terminal import heroes

    loaded = setup.open_source(source)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    if hero is None and not arguments.json and at_a_terminal():
        hero = heroes.pick_hero(screen, loaded, always=False)
    if not heroes.wants_new(loaded, hero):
        return new_game(arguments, loaded, hero, seed)
    if arguments.json:
        arguments.misused("--hero new asks questions before the game, so not with --json")
    return new_game(arguments, loaded, None, seed, heroes.create_hero(screen, loaded, seed))


def new_game(
    arguments: Namespace,
    loaded: "Loaded",
    hero: str | None,
    seed: int | None,
    sheet: "HeroSheet | None" = None,
) -> "Game":
    from solo.engine.terms import Difficulty
    from solo.game.game import Game

    return Game.new(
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
    )


def resume(arguments: Namespace) -> None:
    if arguments.scenario and not arguments.update:
        arguments.misused("--scenario goes with --update")
    if arguments.name is not None and arguments.at is None:
        arguments.misused("--name goes with --at; 'solo saves rename' renames a save")
    with HeadStart((lambda: _resumed(arguments)) if full_screen(arguments) else None) as ahead:
        screen = screen_for(arguments)
        if isinstance(outcome := ahead.outcome(), Begun):
            ahead.play(outcome, screen)
            return
    try:
        game = _resumed(arguments)
    except DamagedFile as damage:
        from solo.terminal.starting import offer_recovery

        if arguments.json or not at_a_terminal():
            raise
        if not (recovered := offer_recovery(screen, damage)):
            raise
        game = _for_author(recovered, arguments)
    with game:
        play_on(game, screen)


def _resumed(arguments: Namespace) -> "Game":
    from solo.game.game import Game

    game = Game.resume(
        arguments.save,
        update=arguments.update,
        scenario=arguments.scenario,
        at=arguments.at,
        branch_name=arguments.name,
    )
    return _for_author(game, arguments)


def _for_author(game: "Game", arguments: Namespace) -> "Game":
    game.author = arguments.author and not game.save.header.ironman
    return game
