"""No move or spell gets past an author's lock, earns XP without end, or breaks the game."""

import random

import pytest

from solo.rules.dungeon_world import sheet
from solo.scenario.stock import entries
from tests.dungeon_world.sitting import Sitting, table

SCENARIO = table().loaded.scenario
CLASSES = list(entries(sheet.DATA, "classes"))
PLAIN_LINES = (
    "attack", "shoot", "stand my ground", "dodge", "run away", "make camp", "discern realities",
    "spout lore", "Hob, attack", "Hob, guard me", "help Hob", "loot the bodies", "recruit",
    "dismiss", "heal myself", "level up", "go up", "go down", "go south", "go road", "get up",
)  # fmt: skip


def master(calling, scene, seed=1):
    """A hero with every move of the class, and every spell prepared."""
    own = SCENARIO.classes[calling]
    game = Sitting(calling, scene, seed=seed, level=10, moves=own.advanced, followers=("hob",))
    if own.spells:
        game.hero.spells[:] = game.hero.prepared[:] = own.spells
    return game


def lines_of(game):
    moves = [SCENARIO.moves[id] for id in game.hero.moves]
    spells = [f"cast {SCENARIO.spells[id].name}" for id in game.hero.prepared]
    return [move.say[0] for move in moves if move.say] + spells


@pytest.mark.parametrize("calling", CLASSES)
def test_nothing_touches_an_impervious_foe(calling):
    game = master(calling, "temple")
    start = game.state
    for line in lines_of(game):
        game.state = start
        idol = game.play(f"{line} #6,6").world.place_of("temple").foes[0]
        assert (idol.health, idol.hostile) == (9, True), line


@pytest.mark.parametrize("calling", CLASSES)
def test_nothing_passes_a_locked_exit(calling):
    game = master(calling, "vault").play("go out")
    start = game.state
    for line in lines_of(game):
        game.state = start
        game.play(f"{line} #6,6 ?vault")
        assert game.state.scene == "shrine", line
        assert not game.world.passable("portal"), line


@pytest.mark.parametrize(
    ("calling", "line"),
    [
        ("wizard", "prepare spells | cast light #1,1"),
        ("bard", "sing #1,1"),
        ("druid", "turn into a bear #1,1"),
        ("paladin", "lay hands on myself #1,1"),
        ("fighter", "discern realities #1,1"),
        ("fighter", "make camp | what do I know about dragons? #1,1"),
        ("fighter", "help Hob #1,1"),
        ("fighter", "recruit #1,1 ?purpose,nobody"),
    ],
)
def test_missing_on_purpose_earns_one_xp(calling, line):
    game = Sitting(calling, "inn", followers=("hob",))
    assert game.play(" | ".join([line] * 5)).hero.xp == 1


def test_a_treasure_is_memorable_once():
    game = Sitting("fighter", "shrine").play("take the crown | @inn | @cellar | end the session")
    game.play("drop the crown | take the crown | @vault | @yard | @wood | end the session")
    assert game.hero.xp == 1


@pytest.mark.parametrize("calling", CLASSES)
@pytest.mark.parametrize("seed", [1, 2])
def test_any_run_of_moves_leaves_a_sound_game(calling, seed):
    chance = random.Random(seed)
    game = master(calling, "inn", seed)
    lines = [*lines_of(game), *PLAIN_LINES]
    scenes = [id for id in SCENARIO.scenes if id != "ending"]
    for step in range(120):
        if step % 8 == 0:
            game.play(f"health={game.hero.max_health} | @{chance.choice(scenes)}")
        offered = list(game.world.rules.offers(game.world))
        line = chance.choice(offered if offered and step % 3 == 0 else lines)
        game.play(line)
        assert game.last, line
        assert not (game.refused and line in offered), (line, game.last)
        assert 0 <= game.hero.health <= game.hero.max_health
        assert all(count >= 0 for count in game.hero.hold.values())
        if game.state.ending:
            break
