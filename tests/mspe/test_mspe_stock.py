import random
from contextlib import suppress

import pytest

from solo.acts.dispatch import take_turn
from solo.engine.turn import Refusal, Turn
from solo.game.scope import read_line
from solo.narration import narrator
from solo.rules.mspe import reference, sheet
from tests.mspe.cases import at, case
from tests.support import ROOT

ITEMS, ENEMIES = reference.stock_of("items"), reference.stock_of("enemies")
LINES = ["attack"] * 4 + ["shoot", "fire a burst", "aim", "reload", "dodge", "back away", "punch"]
LINES += ["throw the grenade", "get up", "break free", "wait", "approach"]


def test_the_figures_that_the_rules_give():
    damage = {
        "hunting_knife": "2d6+2",
        "hatchet": "2d6+5",
        "razor": "d6+3",
        "automatic_9mm": "3d6",
        "automatic_45": "4d6",
        "submachine_gun": "4d6",
        "rifle": "5d6",
        "assault_rifle": "6d6",
    }
    assert {id: str(ITEMS[id].damage) for id in damage} == damage
    assert [ITEMS[id].tags["armor"] for id in ("jacket", "light_vest", "heavy_vest")] == [1, 4, 7]


def test_every_item_has_a_price_and_a_use():
    useful = ["armor", "+armor", "ammo", "fire", *map(sheet.label, sheet.skills())]
    for item in ITEMS.values():
        assert item.price
        assert item.damage or item.heals or item.cures or item.tags.any(*useful)
        assert item.skill is None or item.skill in sheet.skills()


def test_opponents_have_legal_skills():
    assert len(ENEMIES) >= 12
    for enemy in ENEMIES.values():
        assert all(sheet.skills()[id].iq <= enemy.stats["int"] for id in enemy.skills)


@pytest.mark.parametrize("id", ENEMIES)
def test_random_fights_with_each_opponent_end_and_are_all_put_in_words(start, id):
    gear = ["submachine_gun", "hunting_knife", "spare_ammunition", "grenade", "light_vest"]
    player = start(case(at(12, id, count=2), stats={"dex": 13, "con": 20}, gear=gear))
    world, chance = player.game.world, random.Random(id)
    for _ in range(80):
        turn = Turn(world.scenario, world.rules, world.state.copy())
        turn.reading, _ = read_line(turn, chance.choice(LINES))
        with suppress(Refusal):
            take_turn(turn)
            cued = [event for event in turn.events if event.cue]
            narrator.word(turn.events, player.game.table.grammar, turn.state, glance=False)
            assert all(event.text for event in cued)
            world = turn
        assert 0 <= world.hero.bruises <= world.hero.max_health - world.hero.health
        if world.state.ending or not world.hostiles:
            break
    assert world.state.ending or not world.hostiles


def test_the_reference_covers_everything_with_the_scenarios_figures(start):
    world = start(case(house_rules={"save_base": 12})).game.world
    entries = world.rules.reference(world.scenario)
    assert {*map(sheet.label, [*sheet.skills(), *ITEMS, *ENEMIES])} <= entries.keys()
    assert all(name == name.lower() and "{" not in text for name, text in entries.items())
    assert "reach 12 + 5" in entries["saving roll"]
    assert "(skill;" in entries["rifle"] and "5d6" in entries["rifle"]


def test_the_manual_lists_every_figure_and_stock_id():
    manual = (ROOT / "docs" / "mspe.md").read_text("utf-8")
    for name, figure in sheet.figures().items():
        assert f"| `{name}` | {figure.value} |" in manual
    assert all(f"`{id}`" in manual for id in [*sheet.skills(), *ITEMS, *ENEMIES])
