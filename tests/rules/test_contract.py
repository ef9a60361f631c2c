"""What the engine and the GM rely on from any ruleset."""

import pytest

from solo.engine.chance import Stream
from solo.engine.dice import Dice
from solo.engine.reading import Action, Reading, Sense
from solo.engine.ruleset import Risk
from solo.engine.tags import NO_TAGS
from solo.engine.terms import Outcome
from solo.engine.turn import Forecast
from solo.game import setup
from tests.support import PRECINCT, YARD

FIGHTS = {"dungeon_world": (YARD, "bridge"), "mspe": (PRECINCT, "woods")}


@pytest.fixture(params=FIGHTS)
def player(request, start):
    scenario, scene = FIGHTS[request.param]
    return start(scenario, scene=scene)


@pytest.fixture
def turn(player):
    return player.game.table.turn(player.state, Reading(Action.EXERT, Sense.HEAVE))


@pytest.mark.parametrize("stat", ["str", "dex", "con", "int", "wis", "cha", "luck", "speed"])
def test_any_manner_can_be_tested_with_one_roll_whose_working_adds_up(turn, stat):
    turn.state.scripted = [6, 5]
    assert turn.rules.test(turn, Risk(stat)) is not Outcome.FAILURE
    [roll] = [event for event in turn.events if hasattr(event, "modifiers")]
    assert roll.total == 11 + sum(modifier.amount for modifier in roll.modifiers)


def test_a_forecast_rolls_nothing_and_sums_to_one(turn):
    turn.forecasting, before = True, turn.state.dice.position
    with pytest.raises(Forecast) as forecast:
        turn.rules.test(turn, Risk("dex"))
    assert (sum(forecast.value.odds.values()), turn.state.dice.position) == (1, before)


def test_harm_to_the_hero_is_reported_as_dealt(turn):
    turn.rules.hurt_hero(turn, Dice(bonus=4), NO_TAGS)
    assert 0 < turn.events[0].amount == turn.hero.max_health - turn.hero.health


def test_enough_harm_fells_a_foe_and_never_leaves_it_below_zero(turn):
    [foe] = turn.place.foes
    turn.rules.hurt_foes(turn, [foe], Dice(bonus=99))
    assert (foe.health, foe.standing, turn.fighting) == (0, False, False)


def test_a_stride_changes_the_range_the_right_way(turn):
    assert (
        turn.rules.stride(turn, 15, closing=True) < 15 < turn.rules.stride(turn, 15, closing=False)
    )


def test_every_ready_made_hero_starts_armed_whole_and_unasked(player, start):
    loaded = player.game.table.loaded
    for hero in setup.ready_made(loaded):
        made = start(loaded.source.origin, hero=hero)
        world = made.game.world
        assert (made.reply.options, world.hero.health) == ([], world.hero.max_health)
        assert any(world.rules.arms(world.item(gear)) for gear in world.hero.gear)


def test_a_rolled_hero_has_every_stat_in_range(player):
    loaded = player.game.table.loaded
    model = setup.hero_sheet(loaded, setup.ready_made(loaded)[0])
    rolled = loaded.rules.roll_hero(loaded.scenario, model, Stream.seeded(1, "hero")).stats
    assert rolled.keys() == set(loaded.rules.words("stat"))
    assert rolled != model.stats
    assert all(3 <= score <= 30 for score in rolled.values())
