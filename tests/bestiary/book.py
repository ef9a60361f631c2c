"""The rulebook's figures for each monster, and a scenario with a scene for each."""

import csv
import re
import unicodedata
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.acts import opening
from solo.engine.turn import NO_ACT, Turn
from solo.game import setup
from tests.support import dungeon, scenario_file


def plain(name):
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()


def _figures():
    lines = Path(__file__).with_name("figures.tsv").read_text("utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    return {re.sub(r"\W+", "_", plain(row["name"])): row for row in rows}


FIGURES = _figures()


def menagerie():
    """Each monster's scene holds two of it, with a sleeper next door to hear any noise."""
    scenes = {
        id: {"text": "Open ground.", "enemies": [id, id], "exits": {"south": "yard"}}
        for id in FIGURES
    }
    scenes["yard"] = {"enemies": [{"enemy": "goblin", "state": "unaware"}]}
    return dungeon(hero={"coins": 500}, scenes=scenes)


@cache
def loaded():
    with TemporaryDirectory() as folder:
        return setup.open_scenario(str(scenario_file(menagerie(), Path(folder))))


def monster(id):
    return loaded().scenario.enemies[id]


def turn_of(state, reading=NO_ACT, choice=0):
    """A turn that answers any question with the option at `choice`."""
    return Turn(
        loaded().scenario,
        loaded().rules,
        state,
        reading,
        answerer=lambda question: question.options[choice].id,
    )


def meeting(id, seed=1):
    state = setup.new_state(loaded(), scene=id, seed=seed)
    opening.begin(turn_of(state))
    return state
