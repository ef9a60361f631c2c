"""Ready-made heroes, guided creation, and the look-up."""

import random

import pytest

from solo.engine.chance import Stream
from solo.game import setup
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import figures, gear
from solo.scenario import stock
from tests.dungeon_world.sitting import GROUND, table
from tests.support import against

LOADED = table().loaded
CLASSES = list(stock.entries(sheet.DATA, "classes"))


def create(answer):
    made = LOADED.rules.create_hero(LOADED.scenario, answer, Stream.seeded(1, "hero"))
    return table().world(setup.new_state(LOADED, sheet=made))


def choosing(*wanted):
    def answer(question):
        ids = [option.id for option in question.options]
        assert ids[-1] == "rest"
        return next((id for id in wanted if id in ids), ids[0])

    return answer


@pytest.mark.parametrize("calling", CLASSES)
def test_a_ready_made_hero_starts_unasked_and_unburdened(start, calling):
    player = start(GROUND, hero=calling)
    world, own = player.game.world, LOADED.scenario.classes[calling]
    assert not player.reply.options
    assert set(player.hero.moves) == {*own.moves, own.races[player.hero.race]}
    assert player.hero.alignment in own.alignments
    assert gear.weight(world) <= figures.load(world)


def test_an_authors_hero_has_only_the_gear_and_race_given(start):
    player = start(against(), dice=[3, 3, 4, 5])
    assert [each.id for each in player.hero.gear] == [
        "warhammer",
        "chainmail",
        "fine_bow",
        "arrows",
    ]
    assert not [id for id in player.hero.moves if id.startswith("fighter_")]
    reply = player.say("attack")
    assert (reply.options, reply.state.foes, reply.state.health) == ([], {"brute": 26}, 21)


def test_a_fighter_reads_no_spells(start, monkeypatch):
    read, entry = [], stock.entry
    monkeypatch.setattr(stock, "entry", lambda *key: read.append(key[1:]) or entry(*key))
    start(against()).say("attack", "1", "sheet")
    assert {id for section, id in read if section in ("spells", "classes")} == {"fighter"}
    assert len([id for section, id in read if section == "moves"]) == 4


def test_the_rest_can_be_left_at_once():
    asked = []
    hero = create(lambda question: asked.append(question) or "rest").hero
    assert (len(asked), hero.calling, hero.max_health) == (1, "fighter", 25)


@pytest.mark.parametrize("calling", CLASSES)
def test_the_first_options_make_a_sound_hero(calling):
    world = create(choosing(calling))
    assert world.hero.stats[LOADED.scenario.classes[calling].stats[0]] == 16
    assert any(world.rules.arms(world.item(each)) for each in world.hero.gear)
    assert gear.weight(world) <= figures.load(world)


def test_choices_reach_the_hero():
    world = create(choosing("fighter", "elf", "axe", "weighted", "huge", "chain", "coins"))
    axe = world.carried("signature_axe")
    assert gear.tags_of(world, axe).words >= {"precise", "messy", "forceful"}
    assert (world.hero.race, world.hero.coins, figures.armor(world)) == ("elf", 22, 1)

    hero = create(choosing("wizard", "elf", "telepathy", "alarm")).hero
    assert sorted(hero.spells) == ["alarm", "magic_missile", "telepathy"]
    assert hero.prepared[:2] == ["telepathy", "alarm"]
    assert [follower.id for follower in hero.followers] == ["hob"]


@pytest.mark.parametrize("seed", range(24))
def test_any_answers_make_a_hero(seed):
    chance = random.Random(seed)
    world = create(lambda question: chance.choice(question.options[:-1]).id)
    assert sorted(world.hero.stats) == sorted(sheet.STATS)
    assert dict(world.rules.sheet(world))["Moves"]


def test_the_reference_covers_everything():
    found = LOADED.rules.reference(LOADED.scenario)
    for section in ("moves", "spells", "classes", "items"):
        for id in stock.entries(sheet.DATA, section):
            assert getattr(LOADED.scenario, section)[f"stock_{id}"].name.lower() in found
    assert found["fireball"].startswith("Level 3 wizard spell. 2d6")
    assert found["divine protection"].count("\n") == 1
    assert {"carouse", "defend", "precise"} <= found.keys()
    assert "flame blade" not in found
