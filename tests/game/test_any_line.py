"""Whatever is typed, the reply is whole prose and the state stays possible."""

import random
import re

import pytest

from solo.game import advice
from solo.game.scope import read_line
from tests.support import CASES, PRECINCT, YARD

VERBS = """attack, shoot, throw, kick over, shove, trip, grab, disarm, burn, climb, hide behind,
search, examine, take, drop, use, open, close, push, talk to, threaten, bribe, give, show, tie up,
steal from, loot, heal, read, eat, wear, go to, sneak past, unlock, bar, buy, accuse, size up,
aim at, smash"""
BARE = """wait, rest, dodge, run away, go back, get up, break free, hide, surrender, undo,
again, listen, reload, take all, drop all, shout, take cover, back away, attack, attack, shoot,
hint, odds attack"""


def any_line(player, chance):
    if player.reply.options:
        return chance.choice(player.reply.options)
    if chance.random() < 0.4:
        return chance.choice(BARE.split(","))
    nouns = [*advice.nouns(player.game.world), "it", "myself"]
    tool = f" with {chance.choice(nouns)}" * (chance.random() < 0.2)
    return f"{chance.choice(VERBS.split(','))} {chance.choice(nouns)}{tool}"


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("scenario", [YARD, PRECINCT, CASES / "arena.yaml"], ids=lambda p: p.stem)
def test_random_lines(start, scenario, seed):
    chance = random.Random(seed)
    scenes = start(scenario).game.world.scenario.scenes
    scene = chance.choice([id for id, scene in scenes.items() if scene.enemies])
    player = start(scenario, scene=scene, seed=seed)
    for _ in range(40):
        line = any_line(player, chance)
        reply = player.say(line)
        assert reply.text, line
        assert not re.search(r"[{}~|]|\bthe the\b|\ba [aeio]", reply.text), line
        assert all(event.get("text") for event in player.events("story") + player.gm_moves), line
        assert 0 <= reply.state.health <= reply.state.max_health
        assert min(reply.state.foes.values(), default=0) >= 0


LONG_LINES = [
    "I hold up the lamp and tell Dorrit that the reeve lied and head out to the green",
    "Dorrit, two pies please, and tell me who rang the bell, or I will ask him myself",
    'I say "good night" and then go to the shop to buy a rope and a couple of torches',
    "Before we go I want to sit by the fire, no wait, I ask her what she means by that",
]


@pytest.mark.parametrize("line", LONG_LINES)
def test_a_line_cut_short_anywhere_is_still_read(start, line):
    world, words = start("drowned-bell", scene="inn").game.world, line.split()
    for first in range(len(words)):
        for last in range(first, len(words)):
            assert read_line(world, " ".join(words[first : last + 1]))[0].action
