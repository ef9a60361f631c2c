"""Fights are short, whoever the hero is."""

from statistics import mean

import pytest

from solo.delve import Delver, dungeon, monsters, tables
from solo.game import setup
from tests.delve.drafts import THEMES, draft_with
from tests.delve.win_rates import Fights, games

CLASSES = list(tables.common().prowess)


@pytest.mark.parametrize("calling", CLASSES)
def test_every_foe_falls_to_a_few_rolls_of_the_class_die(calling):
    for number, theme in enumerate(THEMES):
        delver = Delver(calling, (1, 4, 7)[number % 3])
        scenario = setup.open_source(dungeon(draft_with(theme.lair).seed, delver)).scenario
        die = scenario.classes[calling].damage.spread()
        # The wizard fights with Magic Missile, which is 2d4.
        faces = {5: 1} if calling == "wizard" else die
        for id, scene in scenario.scenes.items():
            blows = 0
            for placed in scene.enemies:
                foe = scenario.enemies[placed.enemy]
                through = sum(max(0, face - foe.armor) * chance for face, chance in faces.items())
                assert foe.armor <= max(faces) / 3 + 0.1
                blows += placed.count * foe.hp / through
                assert all(move.do not in monsters.STALLING_MOVES for move in foe.moves)
                assert all(move.once for move in foe.moves if move.do in monsters.HINDRANCES)
            assert blows <= (8 if scene.title == theme.lair.title else 3.5), (id, delver)


def test_the_sensible_bots_fights_are_short():
    fights = Fights()
    for number, calling in enumerate(CLASSES):
        list(games(calling, range(number, 24, 8), fights=fights))
    assert 2 <= mean(fights.turns["room"] + fights.turns["keeper"]) <= 4
    assert 5 <= mean(fights.turns["final"]) <= 8
