"""An author's transcript tests: lines typed, and what should come of each."""

import json
import os
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from solo.engine.errors import SoloError, did_you_mean
from solo.engine.reply import Reply
from solo.engine.state import State
from solo.engine.terms import Difficulty
from solo.game import backstage, careers, editions, setup
from solo.game.game import Game
from solo.scenario.load import Loaded
from solo.scenario.source import bundled
from solo.store.save import Save

# What a test made from a save expects of each line.
RECORDED = ("scene", "turn", "health", "items", "foes", "options", "ending")


class Case(Struct, forbid_unknown_fields=True):
    name: str
    steps: list[dict[str, Any]]
    hero: str | None = None
    scene: str | None = None
    seed: int = 1
    dice: str = ""
    difficulty: Difficulty = Difficulty.STANDARD
    own_dice: bool = False


class Suite(Struct, forbid_unknown_fields=True):
    scenario: str
    case: list[Case]


def facts(reply: Reply) -> dict[str, Any]:
    rolls = [event for event in reply.events if event["type"] == "roll"]
    moves = [event for event in reply.events if event["type"] == "gm_move"]
    return dict(msgspec.to_builtins(reply.state)) | {
        "ending": reply.state.ending or "none",
        "turn": reply.turn,
        "options": reply.options,
        "rolls": len(rolls),
        "roll": rolls[-1] if rolls else {},
        "gm_moved": bool(moves),
        "gm_hard": any(move["hard"] for move in moves),
        "says": reply.text,
    }


def matches(wanted: object, got: object) -> bool:
    """A table matches when the keys that it lists do, and a list in any order."""
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(matches(v, got.get(k)) for k, v in wanted.items())
    if isinstance(wanted, list):
        return isinstance(got, list) and sorted(map(str, wanted)) == sorted(map(str, got))
    return wanted == got


def run(path: Path) -> Iterator[tuple[str, str | None]]:
    """Each case's name, with its first difference if it has one."""
    try:
        suite = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), Suite)
    except ValueError as error:
        raise SoloError(f"{path}: {error}") from error
    beside = path.parent / suite.scenario
    loaded = setup.open_scenario(str(beside) if beside.exists() else suite.scenario)
    for case in suite.case:
        try:
            yield case.name, difference(loaded, case)
        except SoloError as error:
            yield case.name, str(error)


def difference(loaded: Loaded, case: Case) -> str | None:
    faces = case.dice.replace(",", " ").split()
    if not all(face.isdecimal() and len(face) < 5 for face in faces):
        return f"'{case.dice}' is not a list of die faces such as 5,4,3"
    with (
        tempfile.TemporaryDirectory() as saves,
        Game.new(
            loaded,
            hero=case.hero,
            scene=case.scene,
            seed=case.seed,
            dice=[int(face) for face in faces],
            difficulty=case.difficulty,
            own_dice=case.own_dice,
            saves=Path(saves),
        ) as game,
    ):
        for number, step in enumerate(case.steps, 1):
            if not isinstance(line := step.get("type"), str):
                return f"step {number} needs 'type', the line to type"
            if fault := _check(step, got := facts(game.send(line))):
                reply = got["says"].replace("\n", "\n    ")
                return f"step {number}, after '{line}': {fault}\n    {reply}"
    return None


def _check(step: dict[str, Any], got: dict[str, Any]) -> str | None:
    for key, wanted in step.items():
        if key == "says":
            if str(wanted).casefold() not in got[key].casefold():
                return f"the reply does not say '{wanted}'"
        elif key != "type" and key not in got:
            return f"unknown key '{key}'{did_you_mean(key, got)}"
        elif key != "type" and not matches(wanted, got[key]):
            return f"{key} is {_toml(got[key])}, wanted {_toml(wanted)}"
    return None


def from_save(save: Save, folder: Path) -> str:
    """A test that plays the save's turns again. `folder` is where the test file will be."""
    header = save.header
    try:
        start = msgspec.convert(header.state, State)
    except msgspec.ValidationError as error:
        raise save.damaged(error) from error
    _require_repeatable(save, start)
    origin = header.source.origin or header.source.name
    settings = {
        "name": save.name,
        "hero": start.hero.id,
        "scene": header.scene,
        "seed": header.seed,
        "dice": ",".join(map(str, header.dice)),
        "difficulty": start.difficulty.value,
        "own_dice": start.own_dice,
    }
    steps = []
    for entry in save.history().values():
        for exchange in entry.exchanges:
            got = facts(exchange.reply)
            steps.append({"type": exchange.input} | {key: got[key] for key in RECORDED})
    scenario = origin if origin in bundled() else os.path.relpath(origin, folder)
    return "\n".join(
        [
            f"scenario = {_toml(scenario)}",
            "\n[[case]]",
            *(
                f"{key} = {_toml(value)}"
                for key, value in settings.items()
                if value or key == "seed"
            ),
            "steps = [",
            *(f"  {_toml(step)}," for step in steps),
            "]\n",
        ]
    )


def _require_repeatable(save: Save, start: State) -> None:
    """A test can only name a hero and type a player's lines."""
    loaded, hero = editions.open_kept(save.header, save.folder), start.hero
    named = hero.id in (*loaded.scenario.heroes, *setup.ready_made(loaded))
    fresh = setup.new_state(loaded, hero.id).hero if named else None
    veteran = any(key.startswith(careers.PREFIX) for key in start.tally)
    if veteran or not fresh or (fresh.name, fresh.stats) != (hero.name, hero.stats):
        raise SoloError("a test cannot repeat a game whose hero was made, rolled or on the roster")
    readings = (reading for entry in save.history().values() for reading in entry.readings)
    if any(reading.get("move") == backstage.MOVE for reading in readings):
        raise SoloError("a test cannot repeat 'goto' or 'set'; start the game with --scene instead")


def _toml(value: object) -> str:
    if isinstance(value, dict):
        bare = {
            key if key.isidentifier() and key.isascii() else _toml(key): v
            for key, v in value.items()
        }
        return "{" + ", ".join(f"{key} = {_toml(item)}" for key, item in bare.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")
