"""What holds for every seed."""

from collections import Counter

import pytest

from solo.authoring.check import problems
from solo.delve import Delver, dungeon, open_delve, scaling, tables
from solo.delve.draft import key
from solo.delve.floorplan import STEPS
from solo.game import setup
from tests.delve.drafts import THEMES, drafts
from tests.delve.win_rates import games, outcome

CLASSES = list(tables.common().prowess)


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_two_hundred_seeds_in_a_row_pass_the_checker(first):
    for seed in range(first, first + 50):
        source = dungeon(seed, Delver(CLASSES[seed % 8], 1 + seed % 10))
        assert [str(problem) for problem in problems(source)] == []
        assert not {"$", "<one", "|"} & set(*source.files.values())


def test_every_class_has_its_prowess():
    assert sorted(CLASSES) == sorted(setup.ready_made(open_delve(1)))


def test_seeds_differ_and_use_all_of_the_tables():
    assert len({tuple(draft.links) for draft in drafts()}) == len(drafts())
    assert len(THEMES) >= 6
    drawn = {id(part) for d in drafts() for part in (d.villain, d.goal, *d.rooms.values())}
    for theme in THEMES:
        parts = (*theme.chambers, *theme.traps, *theme.villains, *theme.goals)
        assert all(id(part) in drawn for part in parts)
    assert len({type(draft.goal) for draft in drafts()}) == 4


def test_a_map_has_a_loop_and_can_be_drawn_on_squared_paper():
    for draft in drafts():
        assert len(draft.links) >= len(draft.rooms)
        cells = {key(draft.theme.entrance): (0, 0)}
        for link in draft.links:
            (x, y), (dx, dy) = cells[link.near], STEPS[link.direction]
            assert cells.setdefault(link.far, (x + dx, y + dy)) == (x + dx, y + dy)
        assert len(set(cells.values())) == len(draft.rooms)


def test_there_is_no_way_round_a_trap_or_a_lock():
    for draft in drafts():
        ways = Counter(room for link in draft.links for room in (link.near, link.far))
        assert {ways[key(trap)] for trap in draft.traps} == {2}
        assert {ways[key(room)] for room in (draft.theme.lair, draft.theme.vault)} == {1}


def test_the_hero_changes_the_foes_and_not_the_place():
    def final_foe(scenario):
        foe = next(iter(scenario.enemies.values()))
        return foe.hp * foe.damage.most

    for seed in range(4):
        delvers = Delver("bard"), Delver("fighter"), Delver("fighter", 8)
        scenarios = [setup.open_source(dungeon(seed, each)).scenario for each in delvers]
        weak, strong, veteran = map(final_foe, scenarios)
        assert weak < strong < veteran
        texts = [[scene.text.source for scene in each.scenes.values()] for each in scenarios]
        assert texts[0] == texts[1] == texts[2]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_a_theme_has_monsters_for_every_hero(theme):
    for delver in (Delver(calling, level) for calling in CLASSES for level in (1, 5, 10)):
        budget = scaling.SKIRMISH * delver.might
        assert 0.5 < scaling.danger(*scaling.muster(theme.bands, budget)[0]) / budget < 2


def test_the_sensible_bot_finishes_and_can_win_and_lose():
    played = [game for n, each in enumerate(CLASSES) for game in games(each, range(n, 32, 8))]
    outcomes = Counter(outcome(state) for _, state in played)
    assert outcomes["stuck"] == 0
    assert 0.3 <= outcomes["win"] / len(played) <= 0.95


def test_the_sensible_bot_reaches_every_scene():
    played = list(games("fighter", [3], runs=8))
    seen = {id for _, state in played for id, place in state.places.items() if place.visited}
    assert seen == set(played[0][0].scenario.scenes)
