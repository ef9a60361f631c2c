"""The glance at a bundled adventure agrees with the whole of it."""

import json

import pytest

from solo.game import setup
from solo.scenario.source import bundled
from tests.support import run_solo


@pytest.fixture(scope="module")
def listed():
    return json.loads(run_solo("scenarios", "--json").stdout)


@pytest.mark.parametrize("name", bundled())
def test_the_list_says_what_the_adventure_does(listed, name):
    loaded = setup.open_scenario(name)
    about, heroes = loaded.scenario, setup.hero_ids(loaded)
    expected = {"name": name, "title": about.title, "rules": about.rules, "heroes": heroes}
    assert expected | {"blurb": about.blurb} in listed
    assert 0 < len(about.blurb) <= 120


def test_the_first_adventure_heads_the_list(listed):
    assert [each["name"] for each in listed[:3]] == ["first-light", "drowned-bell", "last-ferry"]
    assert "Start here" in run_solo("scenarios").stdout.splitlines()[0]
