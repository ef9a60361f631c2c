"""Every move and spell on offer does something in play."""

import pytest
from msgspec.structs import replace

from solo.rules.dungeon_world import checks, sheet
from solo.rules.dungeon_world.powers import shapes
from solo.scenario.stock import entries
from tests.dungeon_world.move_examples import EXAMPLES, SHAPE_MOVES, SPELLS
from tests.dungeon_world.sitting import Sitting, table

SCENARIO = table().loaded.scenario
MOVES = [
    (calling, id, example)
    for calling, examples in EXAMPLES.items()
    for id, example in examples.items()
    if example
]


def test_every_move_and_spell_has_an_example():
    shown = [id for examples in EXAMPLES.values() for id in examples]
    assert sorted([*shown, *SHAPE_MOVES]) == sorted(entries(sheet.DATA, "moves"))
    assert sorted(SPELLS) == sorted(entries(sheet.DATA, "spells"))
    assert {move for shape in shapes.every().values() for move in shape.moves} == set(SHAPE_MOVES)


@pytest.mark.parametrize("section", ["moves", "spells"])
def test_the_stock_passes_the_checks_that_authors_face(section):
    for id in entries(sheet.DATA, section):
        ability = getattr(SCENARIO, section)[id]
        assert not list(checks.ability_flaws(SCENARIO, (section, id), ability))
        assert ability.text


@pytest.mark.parametrize(("calling", "id", "example"), MOVES, ids=[id for _, id, _ in MOVES])
def test_a_move_makes_its_difference(monkeypatch, calling, id, example):
    scene, script, sign, more = (*example, {})[:4]
    own = SCENARIO.classes[calling]
    race = next((race for race, move in own.races.items() if move == id), None)
    having = {"race": race} if race else {} if id in own.moves else {"moves": (id,)}
    assert sign in Sitting(calling, scene, **more | having).play(script).everything

    without = replace(own, moves=tuple(move for move in own.moves if move != id))
    monkeypatch.setitem(SCENARIO.classes._fetched, calling, without)
    assert sign not in Sitting(calling, scene, **more).play(script).everything


@pytest.mark.parametrize("id", SHAPE_MOVES)
def test_a_shape_move_costs_one_hold_and_no_roll(id):
    shape, scene, script, sign = SHAPE_MOVES[id]
    land = shapes.shape(shape).lands[0]
    druid = Sitting("druid", scene, picks={"born_of_the_soil": (land,)})
    druid.play(f"turn into a {shape} #6,6")
    druid.text = ""
    assert sign in druid.play(script).text
    assert druid.hero.hold == {"shapeshifter": 2}
    assert not druid.rolls


@pytest.mark.parametrize("id", SPELLS)
def test_a_spell_has_its_effect(id):
    scene, script, sign = SPELLS[id]
    calling = "wizard" if id in SCENARIO.classes["wizard"].spells else "cleric"
    party = ("pip",) * (id == "resurrection")
    caster = Sitting(calling, scene, level=10, spells=(id, "magic_missile"), followers=party)
    caster.text = ""
    caster.play(script.replace("CAST", f"cast {SCENARIO.spells[id].name} #6,6"))
    assert sign in caster.everything
