"""The command line. Each subcommand names its function as `module:function` in this package."""

import argparse
from collections.abc import Sequence
from typing import Any

SCENARIO = "a bundled adventure's name, a YAML file, or a folder of them"


def faces(text: str) -> list[int]:
    parts = text.replace(",", " ").split()
    if not all(part.isascii() and part.isdigit() and 0 < int(part[:9]) <= 1000 for part in parts):
        raise argparse.ArgumentTypeError(f"'{text}' is not a list of die faces such as 5,4,3")
    return [int(part) for part in parts]


def seed(text: str) -> int:
    if abs(number := int(text)) >= 2**63:
        raise argparse.ArgumentTypeError("a seed may have at most 18 digits")
    return number


def turn(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"'{text}' is not a turn's number")
    return int(text)


def count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text[:12]) <= 10**8):
        raise argparse.ArgumentTypeError(f"'{text}' is not a number from 1 to 100,000,000")
    return int(text)


def command(
    commands: Any, name: str, run: str, summary: str, *flags: str
) -> argparse.ArgumentParser:
    sub: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    sub.set_defaults(run=run)
    if "json" in flags:
        sub.add_argument("--json", action="store_true", help="print JSON, for other programs")
    if "plain" in flags:
        _plain(sub, default=argparse.SUPPRESS)
    return sub


def _plain(parser: argparse.ArgumentParser, default: object) -> None:
    summary = "no colour, status bar or redrawing, for screen readers"
    parser.add_argument("--plain", action="store_true", default=default, help=summary)


def _difficulty(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty",
        choices=("story", "standard", "grim"),
        default="standard",
        help="how hard the GM presses; the dice are the same",
    )


def _new_game(sub: argparse.ArgumentParser, heroes: str, repeats: str) -> None:
    heroes += ", one from your roster, or 'new' to make one"
    sub.add_argument("--hero", metavar="ID", help=heroes)
    sub.add_argument("--scene", metavar="ID", help="start in this scene")
    sub.add_argument("--seed", metavar="N", type=seed, help=f"the same seed gives {repeats}")
    sub.add_argument(
        "--dice", metavar="5,4,3", type=faces, default=[], help="script the first dice"
    )
    sub.add_argument("--name", metavar="SAVE", help="what to call the save")
    _difficulty(sub)
    sub.add_argument("--own-dice", action="store_true", help="roll real dice and type them in")
    sub.add_argument("--roll-stats", action="store_true", help="roll the hero's stats afresh")
    sub.add_argument("--ironman", action="store_true", help="no undo, checkpoints or branches")


def parser(argv: Sequence[str] | None = None) -> argparse.ArgumentParser:
    """Given the arguments of a command that starts a game, it saves time by omitting the rest."""
    top = argparse.ArgumentParser(
        prog="solo",
        description="Play tabletop adventures alone. With no command, opens the title menu.",
    )
    top.set_defaults(run="title:menu", json=False)
    _plain(top, default=False)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")
    _playing(commands)
    if not argv or argv[0] not in ("play", "delve", "resume"):
        _saves(commands)
        _scenarios(commands)
        _workbench(commands)
    return top


def _playing(commands: Any) -> None:
    play = command(commands, "play", "playing:play", "start a new game", "json", "plain")
    play.add_argument("scenario", metavar="SCENARIO", help=SCENARIO)
    _new_game(play, "one of its heroes, a class or profession", "the same game")

    summary = "start a game in a new Dungeon World dungeon"
    delve = command(commands, "delve", "delving:delve", summary, "json", "plain")
    _new_game(delve, "a class", "the same dungeon and dice")
    delve.add_argument("--write", metavar="FILE", help="write it as a scenario instead of playing")

    resume = command(commands, "resume", "playing:resume", "continue a game", "json", "plain")
    resume.add_argument("save", metavar="SAVE", nargs="?", help="the newest by default")
    resume.add_argument("--update", action="store_true", help="adopt the edited scenario")
    resume.add_argument("--scenario", metavar="PATH", help="with --update: where it is now")
    resume.add_argument("--at", metavar="TURN", type=turn, help="branch there, into a new save")
    resume.add_argument("--name", metavar="SAVE", help="with --at: what to call the new save")
    for each in (play, delve, resume):
        each.add_argument("--author", action="store_true", help="add reload, goto, set and state")
        each.set_defaults(misused=each.error)

    command(commands, "heroes", "heroes:heroes", "list the heroes on your roster", "json")
    rules = command(
        commands, "rules", "heroes:rules", "look up a move, spell, monster, skill or tag"
    )
    rules.add_argument("name", metavar="NAME", nargs="+")


def _saves(commands: Any) -> None:
    saves = command(commands, "saves", "saves:saves", "list and look after saved games", "json")
    actions = saves.add_subparsers(title="actions", metavar="ACTION")

    def action(name: str, summary: str, subject: str = "save") -> argparse.ArgumentParser:
        sub = command(actions, name, f"saves:{name}", summary)
        sub.add_argument(subject, metavar=subject.upper())
        return sub

    action("rename", "give a save another name").add_argument("name", metavar="NAME")
    delete = action("delete", "delete a save, after asking")
    delete.add_argument("-y", "--yes", action="store_true", help="do not ask")
    pack = action("pack", "write a save as one file, to share or keep")
    pack.add_argument("file", metavar="FILE", nargs="?", help="SAVE.solo by default")
    unpack = action("unpack", "add a packed save to yours", "file")
    recover = action("recover", "copy a damaged save up to its last good turn")
    for making in (unpack, recover):
        making.add_argument("--name", metavar="SAVE", help="what to call the new save")

    replay = command(commands, "replay", "replaying:replay", "watch a game again", "json", "plain")
    replay.add_argument("save", metavar="SAVE", help="one of your saves, or 'sample'")
    replay.add_argument("--export", metavar="FILE", help="write it as a .md or .html file")


def _scenarios(commands: Any) -> None:
    command(commands, "scenarios", "scenarios:scenarios", "list the bundled adventures", "json")
    check = command(commands, "check", "workbench:check", "list every problem in a scenario")
    check.add_argument("scenario", metavar="SCENARIO", help=SCENARIO)

    summary = "print how each line of input is read, as JSON"
    interpret = command(commands, "interpret", "interpret:interpret", summary)
    interpret.add_argument("scenario", metavar="SCENARIO", nargs="?", help=SCENARIO)
    interpret.add_argument("--scene", metavar="ID", help="read the lines in this scene")
    interpret.add_argument("--hero", metavar="ID", help="with this hero's gear")


def _workbench(commands: Any) -> None:
    new = command(commands, "new", "workbench:new", "write a small adventure to start from")
    new.add_argument("name", metavar="FILE", nargs="?", default="adventure")
    new.add_argument("--rules", choices=("dungeon_world", "mspe"), default="dungeon_world")
    command(commands, "schema", "workbench:schema", "print a JSON Schema for scenario files")

    map_ = command(commands, "map", "workbench:map_", "draw a scenario's scenes and locks")
    map_.add_argument("scenario", metavar="SCENARIO", help=SCENARIO)
    map_.add_argument("--format", choices=("mermaid", "dot", "svg"), help="mermaid by default")
    map_.add_argument("-o", "--output", metavar="FILE", help="its ending can choose the format")

    simulate = command(commands, "simulate", "simulating:simulate", "let a bot playtest", "json")
    simulate.add_argument("scenario", metavar="SCENARIO", help=SCENARIO)
    simulate.add_argument("--hero", metavar="ID", help="one hero, or 'all' for every class too")
    simulate.add_argument("--runs", metavar="N", type=count, default=1000, help="1000 by default")
    simulate.add_argument("--seed", metavar="N", type=seed, default=1)
    simulate.add_argument("--jobs", metavar="N", type=count, help="one for each core by default")
    simulate.add_argument("--bot", choices=("sensible", "random"), default="sensible")
    _difficulty(simulate)
    simulate.add_argument("--keep", metavar="RUN", type=count, help="save that game, to replay")
    simulate.add_argument("--name", metavar="SAVE", help="with --keep: what to call the save")

    test = command(commands, "test", "workbench:test", "run transcript tests, or make one")
    test.add_argument("files", metavar="FILE", nargs="*", help="TOML files, or folders of them")
    test.add_argument("--from-save", dest="save", metavar="SAVE", help="write a test to FILE")
    test.set_defaults(misused=test.error)
