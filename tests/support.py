"""Helpers for playing games in tests."""

import subprocess
import sys
from pathlib import Path

import yaml

from solo.game import setup
from solo.game.game import Game

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
YARD = CASES / "yard.yaml"
PRECINCT = CASES / "precinct.yaml"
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


class Player:
    """Types lines into a game, and reads the last reply."""

    def __init__(self, game):
        self.game = game
        self.reply = game.opening

    @classmethod
    def start(cls, scenario, folder, seed=1, **options):
        loaded = setup.open_scenario(str(scenario_file(scenario, folder)))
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
