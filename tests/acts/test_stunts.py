"""Improvised acts get a ruling with a real result."""

import pytest

from solo.engine.terms import Plight
from tests.support import against, dungeon

THINGS = {
    "brazier": {"tags": ["hot", "loose"]},
    "pit": {"tags": ["deep"]},
    "straw": {"tags": ["flammable"]},
    "idol": {"tags": ["heavy", "fixed"]},
    "buttress": {"tags": ["cover", "climbable"]},
}
SCENE = {"things": THINGS, "text": "A bookcase leans by the door."}


def brawl(start, *dice, placed=None, **enemy):
    hero = {"gear": ["warhammer", "torch"], "coins": 50}
    enemy = {"tags": ["person"]} | enemy
    return start(against(scene=SCENE, hero=hero, placed=placed, **enemy), dice=list(dice))


@pytest.mark.parametrize(
    ("line", "stat", "hindrance"),
    [
        ("I throw sand in the brute's face", "DEX", "blinded"),
        ("I trip the brute", "DEX", "prone"),
        ("I shove the brute", "STR", "prone"),
        ("I grapple the brute", "STR", "pinned"),
        ("I distract the brute", "INT", "distracted"),
    ],
)
def test_a_trick_hinders_a_foe(start, line, stat, hindrance):
    player = brawl(start, 6, 6)
    player.say(line)
    assert player.rolls[0]["modifiers"][0]["label"] == stat
    assert hindrance in player.foe("brute").hindrances


def test_a_hindered_foe_is_easier_to_hit_and_cannot_answer(start):
    player = brawl(start, 6, 6, 2, 2, 3)
    state = player.say("trip the brute", "hit the brute").state
    assert (player.rolls[0]["total"], state.health, state.foes) == (7, 25, {"brute": 27})


def test_a_shove_opens_the_range(start):
    player = brawl(start, 6, 6)
    player.say("shove the brute")
    assert player.foe("brute").yards == 15


@pytest.mark.parametrize(
    ("line", "die"),
    [
        ("I kick over the brazier", "d6"),
        ("I shove the brute into the pit", "d10"),
        ("I set fire to the straw", "d6"),
        ("I topple the bookcase onto the brute", "d8"),
    ],
)
def test_scenery_does_damage_by_severity(start, line, die):
    player = brawl(start, 6, 6, 5, armor=3)
    assert player.say(line).state.foes == {"brute": 25}
    assert player.events("damage")[0]["working"].startswith(die)


def test_scenery_is_wrecked_only_once_and_never_if_fixed(start):
    player = brawl(start, 6, 6, 5)
    assert player.say("kick over the brazier", "kick over the brazier", "topple the idol").turn == 1


def test_a_disarmed_foe_does_half_damage(start):
    player = brawl(start, 6, 6, 3, 3, 1, 6)
    assert player.say("disarm the brute", "hit the brute").state.health == 22


def test_cover_is_armor_against_shots(start):
    player = brawl(start, 6, 6, 5, placed={"range": "far"}, tags=["far"])
    assert player.say("take cover behind the buttress", "wait").state.health == 22


def test_climbing_gains_distance_and_an_edge(start):
    player = brawl(start, 6, 6, tags=["stationary"])
    player.say("climb the buttress")
    assert (player.foe("brute").yards, player.hero.forward[0].label) == (15, "high ground")


def test_hiding_needs_distance_and_sets_up_an_ambush(start):
    assert brawl(start).say("hide").turn == 0
    player = brawl(start, 6, 6, 6, 6, 7, placed={"range": "near"})
    player.say("hide behind the buttress", "sneak up on the brute")
    assert player.say("hit the brute").state.foes == {"brute": 23}
    assert player.rolls == []


def test_the_same_trick_gets_harder_and_teaches_nothing_new(start):
    player = brawl(start, damage="1")
    totals = []
    for _ in range(4):
        player.script(1, 1)
        player.say("trip the brute")
        totals.append(player.rolls[0]["total"])
    assert totals == [3, 2, 1, 0]
    assert player.reply.state.xp == 1


def test_a_roll_with_nothing_at_stake_earns_nothing(start):
    assert start(dungeon(), dice=[1, 1]).say("defy danger with dex").state.xp == 0


def test_an_unshaken_foe_takes_two_successes_to_talk_down(start):
    player = brawl(start, 6, 6, 6, 6)
    player.say("I threaten the brute")
    assert player.game.world.fighting
    player.say("I threaten the brute")
    assert player.foe("brute").stance == "surrendered"


def test_a_bribe_takes_one_and_the_money(start):
    player = brawl(start, 6, 6)
    assert player.say("bribe the brute").state.coins == 40
    assert player.foe("brute").stance == "calm"


@pytest.mark.parametrize("tag", ["mindless", "fearless"])
def test_some_foes_cannot_be_talked_to(start, tag):
    assert brawl(start, tags=[tag]).say("I threaten the brute").turn == 0


def test_a_beaten_foe_confesses_and_leaves_its_gear(start):
    player = brawl(start, 6, 6, 6, 6, confession="It was the cook.", gear=["shield"])
    player.say("threaten the brute", "threaten the brute")
    assert "It was the cook." in player.say("question the brute").text
    assert "shield" in player.say("take the shield").state.items


def locked(**exit):
    door = {"to": "yard", "if": "has shield", "else": "The oak door is locked."} | exit
    return dungeon({"exits": {"south": door}}, {"gear": ["warhammer", "torch"]})


@pytest.mark.parametrize(
    "line",
    [
        "kick down the door",
        "pick the lock",
        "smash the door with my hammer",
        "burn the door",
        "climb over the door",
        "sneak south",
        "run south",
    ],
)
def test_improvising_never_opens_an_authors_lock(start, line):
    reply = start(locked(), dice=[6] * 8).say(line, "south")
    assert (reply.state.scene, reply.turn) == ("here", 0)


@pytest.mark.parametrize(
    ("key", "line"), [("force", "kick down the door"), ("pick", "pick the lock")]
)
def test_unless_the_author_allows_it(start, key, line):
    assert start(locked(**{key: "dex"}), dice=[6, 6]).say(line, "south").state.scene == "yard"


def test_any_scenery_can_be_turned_against_a_foe(start):
    player = start(against(scene={"things": {"net": {}}}), dice=[6, 6])
    player.say("I cut the net down")
    assert "distracted" in player.foe("brute").hindrances


def test_a_trick_from_one_stride_off_is_played_that_turn(start):
    player = brawl(start, 6, 6, 5, placed={"range": "near"})
    player.say("I kick the brute into the pit")
    assert player.foe("brute").health == 25


def test_scenery_that_falls_short_says_so(start):
    player = brawl(start, 6, 6, placed={"range": "far"})
    assert "too far off" in player.say("I topple the bookcase onto the brute").text
    assert player.foe("brute").health == 30


def test_a_stone_can_be_snatched_up_anywhere(start):
    player = brawl(start, 6, 6, 8)
    assert "stone" in player.say("I grab a stone and throw it at the brute").text
    assert player.foe("brute").health == 26


def test_a_sleeper_hold_on_an_unaware_foe_is_a_blow(start):
    player = brawl(start, 10, placed={"state": "unaware"}, hp=4)
    player.say("I put the brute in a sleeper hold")
    assert player.foe("brute").stance == "subdued"


def test_asking_how_to_end_a_condition_takes_no_turn(start):
    player = brawl(start)
    player.hero.plights[Plight.POISONED] = ""
    turn = player.state.turn
    assert "wears off" in player.say("How do I get rid of this poison?").text
    assert player.state.turn == turn
