"""Helpers for playing games in tests."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import yaml

from solo.game import setup
from solo.game.game import Game

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
YARD = CASES / "yard.yaml"
PRECINCT = CASES / "precinct.yaml"
ADVENTURES = ("first-light", "drowned-bell", "last-ferry", "clear-by-morning")
SOLO = [sys.executable, "-m", "solo"]


def run_solo(*arguments, lines=(), **options):
    """Run the command with these lines as its input."""
    typed = "".join(f"{line}\n" for line in lines)
    command = [*SOLO, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def scenario_file(scenario, folder):
    if isinstance(scenario, dict):
        scenario = yaml.safe_dump(scenario, sort_keys=False)
    if isinstance(scenario, str) and "\n" in scenario:
        path = folder / f"scenario-{len(list(folder.glob('scenario-*')))}.yaml"
        path.write_text(scenario, encoding="utf-8")
        return path
    return scenario


def opened(name):
    """A bundled adventure is loaded once, since it is large and nothing changes it."""
    return _adventure(name) if name in ADVENTURES else setup.open_scenario(name)


@cache
def _adventure(name):
    return setup.open_scenario(name)


class Player:
    """Types lines into a game, and reads the last reply."""

    def __init__(self, game):
        self.game = game
        self.reply = game.opening

    @classmethod
    def start(cls, scenario, folder, seed=1, **options):
        loaded = opened(str(scenario_file(scenario, folder)))
        return cls(Game.new(loaded, seed=seed, **options))

    def say(self, *lines):
        for line in lines:
            self.reply = self.game.send(line)
        return self.reply

    @property
    def state(self):
        """The game's live state, which a test may alter to set a situation up."""
        return self.game.world.state

    @property
    def hero(self):
        return self.state.hero

    def script(self, *faces):
        self.state.scripted[:] = faces

    def foe(self, id):
        return self.game.world.foe(id)

    def events(self, type):
        return [event for event in self.reply.events if event["type"] == type]

    @property
    def rolls(self):
        return self.events("roll")

    @property
    def gm_moves(self):
        return self.events("gm_move")


def dungeon(scene=None, hero=None, **sections):
    """A small Dungeon World scenario. Its hero has +2 STR, +1 DEX and CON, and 1 armor."""
    stats = {"str": 16, "dex": 13, "con": 15, "int": 8, "wis": 12, "cha": 9}
    gear = ["warhammer", "chainmail", "fine_bow", "arrows"]
    here = {"text": "A bare room.", "exits": {"south": "yard"}} | (scene or {})
    return {
        "title": "Test",
        "rules": "dungeon_world",
        "start": "here",
        "heroes": {"jarl": {"class": "fighter", "stats": stats, "gear": gear} | (hero or {})},
        **sections,
        "scenes": {"here": here, "yard": {"exits": {"north": "here"}}} | sections.get("scenes", {}),
    }


def against(*moves, scene=None, hero=None, placed=None, **enemy):
    """A scenario with one brute that makes only these moves; plain damage by default."""
    brute = {"hp": 30, "damage": "d6", "moves": list(moves or ["damage"])} | enemy
    foes = {"enemies": [{"enemy": "brute"} | (placed or {})]}
    return dungeon(foes | (scene or {}), hero, enemies={"brute": brute})


def fight_on(player, attack="attack", choice=0):
    """One sensible line: answer, get out of trouble, or attack."""
    conditions = player.reply.state.conditions
    if player.reply.options:
        return player.say(player.reply.options[choice % len(player.reply.options)])
    return player.say("stand up" if "prone" in conditions else attack)
