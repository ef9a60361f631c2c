"""Small scenario files, and what the reader makes of them."""

import textwrap

import pytest

from solo.game import setup
from solo.scenario.problems import ScenarioError

HEAD = "title: T\nrules: dungeon_world\nstart: a\n"


def scene(body, rest=""):
    """A scenario whose one scene has this body, which starts at line 6, column 5."""
    return f"{HEAD}scenes:\n  a:\n{textwrap.indent(body, '    ')}\n{rest}"


def written(folder, content, name="test.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def loaded(folder, content):
    return setup.open_scenario(str(written(folder, content))).scenario


def problems_at(path):
    with pytest.raises(ScenarioError) as refusal:
        setup.open_scenario(str(path))
    return refusal.value.problems


def assert_faults(folder, content, *expected):
    """Exactly these problems, each given as `LINE:COLUMN part of the message`."""
    path = written(folder, content)
    found = [str(problem).removeprefix(f"{path}:") for problem in problems_at(path)]
    assert len(found) == len(expected), found
    for problem, wanted in zip(found, expected, strict=True):
        place, _, cause = wanted.partition(" ")
        assert problem.startswith(f"{place}: error: "), found
        assert cause in problem, found
