"""The worked examples in cases/, played through the JSON stream's replies."""

import tomllib

import pytest

from solo.authoring.transcripts import facts
from tests.support import CASES

SUITES = [tomllib.loads(path.read_text("utf-8")) for path in sorted(CASES.glob("*.toml"))]
ALL = [(suite["scenario"], case) for suite in SUITES for case in suite["case"]]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(("scenario", "case"), ALL, ids=[case["name"] for _, case in ALL])
def test_worked_example(start, scenario, case, seed):
    dice = [int(face) for face in case.get("dice", "").split(",") if face]
    options = {"hero": case.get("hero"), "scene": case.get("scene")}
    player = start(CASES / scenario, dice=dice, seed=seed, **options)
    for step in case["steps"]:
        player.say(step["type"])
        got = facts(player.reply)
        for key in step.keys() - {"type"}:
            wanted = step[key]
            if isinstance(wanted, dict):
                assert {name: got[key].get(name) for name in wanted} == wanted, step
            elif isinstance(wanted, list):
                assert sorted(got[key]) == sorted(wanted), step
            else:
                assert got[key] == wanted, step
