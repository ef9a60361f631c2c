"""Exits written in two ways."""

import solo
from tests.support import dungeon, scenario_file


def test_a_letter_and_its_direction_are_one_exit(tmp_path):
    scenario = dungeon({"exits": {"s": "here", "south": "yard"}})
    [problem] = solo.check(scenario_file(scenario, tmp_path))
    assert "'s' and 'south' are the same exit" in problem
