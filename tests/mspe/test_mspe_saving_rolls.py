import csv
import math
from fractions import Fraction

import icepool
import pytest

from solo.engine.errors import SoloError
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.rules.mspe import saving_rolls, sheet
from tests.mspe.cases import MAKE, case, modifiers, play
from tests.support import CASES

with (CASES / "mspe-odds.tsv").open(encoding="utf-8") as table:
    ODDS = {int(r["need"]): float(r["probability"]) for r in csv.DictReader(table, delimiter="\t")}


def with_test(test, **options):
    action = {"say": ["work the puzzle"], "test": test, "failure": ["No."], "once": False}
    return case(scene={"actions": [action]}, **options)


def test_exact_chances_match_the_table():
    assert {need: round(float(saving_rolls.chance(need)), 6) for need in ODDS} == ODDS
    assert saving_rolls.chance(9) == Fraction(4391, 11664)
    assert saving_rolls.chance(-20) == saving_rolls.chance(5) == Fraction(8, 9)


def test_exact_chances_match_icepool():
    # Fifteen doubles reach 30 at the least, so cutting off there loses nothing.
    die = icepool.Die([0])
    for _ in range(16):
        pairs = [(a, b) for a in range(1, 7) for b in range(1, 7)]
        die = icepool.Die([die + a + b if a == b else a + b for a, b in pairs]).clip(None, 30)
    for need in ODDS:
        assert saving_rolls.chance(need) == die.probability(">=", need)


def test_rolled_frequencies_match_the_table(start):
    world, count = start(case()).game.world, 30_000
    turn = Turn(world.scenario, world.rules, world.state.copy())
    rolls = [saving_rolls.roll(turn, "saving_roll", [], 1) for _ in range(count)]
    for need, chance in ODDS.items():
        made = sum(roll.total >= need for roll in rolls) / count
        assert abs(made - chance) < 4 * math.sqrt(chance * (1 - chance) / count)
    assert all((roll.outcome is Outcome.SUCCESS) == (roll.total >= 20) for roll in rolls)


@pytest.mark.parametrize(
    ("iq", "level", "dice", "total", "target", "outcome"),
    [
        (14, 2, (2, 2, 3, 3, 1, 2), 27, 25, "success"),
        (14, 1, (2, 4), 20, 20, "success"),
        (14, 1, (2, 3), 19, 20, "failure"),
        (10, 3, (6, 6, 6, 6, 1, 2), 37, 30, "success"),
        (30, 1, (1, 2), 33, 20, "failure"),
        (30, 1, (3, 1), 34, 20, "failure"),
        (30, 1, (1, 4), 35, 20, "success"),
        (30, 1, (1, 1, 1, 2), 35, 20, "success"),
    ],
)
def test_doubles_targets_and_the_floor(start, iq, level, dice, total, target, outcome):
    player = start(with_test({"stat": "int", "level": level}, stats={"int": iq}))
    (roll,) = play(player, "work the puzzle", *dice).rolls
    assert (roll["total"], roll["target"], roll["outcome"]) == (total, target, outcome)


def test_every_listed_skill_and_the_best_tool_add(start):
    test = {"stat": "int", "skills": ["observation", "law", "art"]}
    skills = {"observation": 2, "law": 1, "pistol": 3}
    player = start(with_test(test, skills=skills, gear=["flashlight", "magnifying_glass"]))
    (roll,) = play(player, "work the puzzle", *MAKE).rolls
    assert modifiers(roll) == {"INT": 10, "observation": 2, "law": 1, "magnifying glass": 2}


def test_house_rules_override_a_figure(start):
    rules = {"save_base": 10, "save_step": 2}
    player = start(with_test({"stat": "int", "level": 3}, house_rules=rules))
    assert play(player, "work the puzzle", *MAKE).rolls[0]["target"] == 16


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"fists_dice": 0}, "'fists_dice' must be from 1 to 20"),
        ({"burst_margin": 0}, "'burst_margin' must be from 1 to 100"),
        ({"save_bass": 3}, "did you mean 'save_base'"),
    ],
)
def test_bad_house_rules_are_refused(start, rules, message):
    with pytest.raises(SoloError, match=message):
        start(case(house_rules=rules))


def test_every_figure_is_within_its_range_and_marked():
    for figure in sheet.figures().values():
        assert figure.range[0] <= figure.value <= figure.range[1]
        assert figure.basis in ("kin", "house")
