"""Each limit holds at its stated figure, and refuses with a place and a cause past it."""

import pytest

from solo.scenario import nodes, source
from tests.scenario.files import assert_faults, loaded, problems_at, scene, written


def test_size(tmp_path):
    path = written(tmp_path, "")
    with path.open("wb") as file:
        file.truncate(source.MOST_BYTES + 1)
    (problem,) = problems_at(path)
    assert str(problem) == f"{path}:1:1: error: a scenario may hold at most 20,000,000 bytes"


def test_a_folders_files_share_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MOST_BYTES", 100)
    written(tmp_path, "#" * 60, "tale/a.yaml")
    second = written(tmp_path, "#" * 60, "tale/b.yaml")
    assert [problem.position.file for problem in problems_at(second.parent)] == [str(second)]


@pytest.mark.parametrize("opener", ["[", "{a: ", "- "])
def test_nesting(tmp_path, opener):
    (problem,) = problems_at(written(tmp_path, "title:\n " + opener * 100_000))
    assert (problem.position.line, problem.message) == (2, "values may nest at most 60 deep")


def test_effects_nested_to_the_limit_load(tmp_path):
    deepest = "{if: " + "(" * 20 + "clear" + ")" * 20 + "}"
    effects = "{if: clear, then: " * 55 + deepest + "}" * 55
    assert loaded(tmp_path, scene(f"first: {effects}")).scenes["a"].first


def test_nesting_through_aliases(tmp_path):
    chain = "".join(f"k{n}: &k{n} [*k{n - 1}]\n" for n in range(1, 100))
    assert_faults(tmp_path, f"k0: &k0 x\n{chain}", "60:12 values may nest at most 60 deep")


def test_alias_expansion(tmp_path):
    chain = "".join(f"k{n}: &k{n} [{f'*k{n - 1}, ' * 10}]\n" for n in range(1, 10))
    assert_faults(tmp_path, f"k0: &k0 x\n{chain}", "7:45 at most 1,000,000 values")


@pytest.mark.parametrize(
    ("body", "most", "fault"),
    [
        ("first: {damage: Nd6}", 100, "6:21 between 1 and 100 dice"),
        ("first: {damage: dN}", 1000, "6:21 2 to 1000 sides"),
        ("enemies: {enemy: brute, count: N}", 100, "6:36 from 1 to 100"),
        ("first: {spawn: {enemy: brute, count: N}}", 100, "6:42 from 1 to 100"),
    ],
)
def test_figures(tmp_path, body, most, fault):
    brute = "enemies: {brute: {hp: 1, damage: d6}}"
    assert loaded(tmp_path, scene(body.replace("N", str(most)), brute)).title == "T"
    assert_faults(tmp_path, scene(body.replace("N", str(most + 1)), brute), fault)


def test_a_number_too_long_to_convert(tmp_path):
    assert_faults(tmp_path, scene("first: {xp: " + "9" * 5000 + "}"), "6:17 whole number")


def test_reading_on_past_slips_of_syntax_is_bounded(tmp_path):
    body = "first:\n" + "  - text: a: b\n" * 500
    assert len(problems_at(written(tmp_path, scene(body)))) == nodes.MOST_SLIPS + 1


def test_an_endless_chain_of_effects_is_refused_in_play(start):
    tables = "tables: {again: [{draw: again}]}"
    player = start(scene("actions: {say: spin the wheel, do: {draw: again}}", tables))
    assert player.say("spin the wheel").turn == 0
    assert "effects" in player.reply.text
    assert player.say("wait").turn == 1


def test_foes_in_one_scene(tmp_path):
    hordes = "{enemy: goblin, count: 100}, {enemy: ogre, count: 100}"
    assert loaded(tmp_path, scene(f"enemies: [{hordes}]")).title == "T"
    assert_faults(tmp_path, scene(f"enemies: [{hordes}, ogre]"), "6:14 at most 200 foes, not 201")
