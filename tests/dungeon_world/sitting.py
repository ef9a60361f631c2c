"""A game played in memory on the proving ground, from short scripts.

A script is steps joined by `|`. A step is a line, with any dice after `#` and any answers after
`?`, as in `attack #4,4,3 ?halve`. Other questions get their first option. A step such as
`health=5` sets the hero's figure, `graze` hurts a follower, and `@duel` walks into that scene.
"""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from solo.acts.dispatch import take_turn
from solo.acts.opening import begin
from solo.engine.definitions import HeroSheet
from solo.engine.events import Roll
from solo.engine.turn import Over, Refusal, Turn
from solo.game import setup
from solo.game.plays import Table
from solo.game.scope import read_line
from solo.gm import effects
from solo.narration import narrator

GROUND = Path(__file__).parent / "proving_ground.yaml"
# +2 STR, +1 DEX and CON, and nothing for the rest.
STATS = {"str": 16, "dex": 13, "con": 15, "int": 10, "wis": 10, "cha": 10}
KIT = ("mace", "fine_bow", "arrows", "dungeon_rations")


def table(path=GROUND):
    return _table(path)


@cache
def _table(path):
    return Table(setup.open_scenario(str(path)))


class Sitting:
    def __init__(self, calling, scene, *, seed=1, path=GROUND, **sheet):
        self.table = table(path)
        sheet = {"name": "Ada", "stats": STATS, "gear": KIT, "coins": 50} | sheet
        hero = HeroSheet(calling=calling, **sheet)
        self.state = setup.new_state(self.table.loaded, scene=scene, seed=seed, sheet=hero)
        self.text, self.last, self.rolls, self.asked = "", "", [], []
        self._run(begin)

    @property
    def hero(self):
        return self.state.hero

    @property
    def world(self):
        return self.table.world(self.state)

    def foe(self, id="brute"):
        return self.world.foe(id)

    def play(self, script):
        for step in filter(None, map(str.strip, script.split("|"))):
            self._step(step)
        return self

    def _step(self, step):
        if figure := re.fullmatch(r"(\w+)=(\d+)", step):
            setattr(self.hero, figure[1], int(figure[2]))
            return
        if step == "graze":
            self.hero.followers[0].health -= 1
            return
        line, dice, answers = re.fullmatch(r"(.*?)(?: #([\d,]+))?(?: \?([\w,]+))?", step).groups()
        self.state.scripted[:] = map(int, dice.split(",")) if dice else ()
        wanted = answers.split(",") if answers else []
        if line.startswith("@"):
            self._run(lambda turn: effects.enter(turn, line[1:]), wanted)
        else:
            self._run(take_turn, wanted, read_line(self.world, line)[0])

    def _run(self, act, wanted=(), *reading):
        wanted, shown = list(wanted), []

        def answer(question):
            ids = [option.id for option in question.options]
            self.asked.append(ids)
            shown.extend([question.prompt, *(option.label for option in question.options)])
            return wanted.pop(0) if wanted and wanted[0] in ids else ids[0]

        loaded = self.table.loaded
        turn = Turn(loaded.scenario, loaded.rules, self.state.copy(), *reading, answerer=answer)
        try:
            with suppress(Over):
                act(turn)
        except Refusal as refusal:
            self.refused, self.last = True, self.table.refusal(self.state, refusal).text
        else:
            narrator.word(turn.events, self.table.grammar, turn.state, glance=turn.free)
            # A copy is decoded as a save is, so a value of the wrong type fails here.
            self.refused, self.state = False, turn.state.copy()
            self.rolls = [event for event in turn.events if isinstance(event, Roll)]
            self.last = "\n".join([*shown, *map(str, narrator.lay_out(turn.events))])
        self.state.scripted.clear()
        self.text += f"{self.last}\n"

    @property
    def sheet(self):
        return dict(self.world.rules.sheet(self.world))

    @property
    def everything(self):
        """All that has been shown, then the figures on the sheet as they now stand."""
        rows = (f"{key}: {value}" for key, value in self.sheet.items() if key != "Moves")
        return self.text + "\n".join(rows)
