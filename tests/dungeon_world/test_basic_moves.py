"""Defend, Spout Lore, Discern Realities, Parley, and Aid or Interfere."""

import pytest

from tests.dungeon_world.sitting import Sitting

FULL = 25


def fighter(scene, **sheet):
    return Sitting("fighter", scene, **sheet)


@pytest.mark.parametrize(
    ("scene", "line", "move"),
    [
        ("duel", "I raise my shield and stand my ground", "defend"),
        ("duel", "I protect Hob", "defend"),
        ("duel", "I parry", "defy_danger"),
        ("duel", "have I heard anything about these brutes?", "spout_lore"),
        ("shrine", "I try to remember what I know of this shrine", "spout_lore"),
        ("duel", "I size up the brute", "discern_realities"),
        ("shrine", "I search for traps", "discern_realities"),
        ("shrine", "discern realities", "discern_realities"),
        ("shrine", "what is about to happen?", "discern_realities"),
        ("inn", "I threaten Mara", "parley"),
        ("inn", "I bribe Mara", "parley"),
        ("inn", "I try to convince Mara", "defy_danger"),
        ("inn", "I lie to Mara", "defy_danger"),
        ("duel", "I help Hob", "aid"),
        ("duel", "I interfere with the brute", "interfere"),
    ],
)
def test_an_ordinary_sentence_reaches_its_move(scene, line, move):
    assert fighter(scene, followers=("hob",)).play(f"{line} #5,5").rolls[0].move == move


@pytest.mark.parametrize("line", ["look around", "examine the urn", "search the room", "listen"])
def test_plain_looking_takes_no_roll(line):
    game = fighter("shrine").play(line)
    assert not game.refused
    assert not game.rolls


@pytest.mark.parametrize(("dice", "hold"), [("5,4", 3), ("3,3", 1), ("2,3,1", None)])
def test_defend_gives_hold(dice, hold):
    assert fighter("duel").play(f"stand my ground #{dice}").hero.hold.get("defend") == hold


def test_hold_halves_a_blow_and_strikes_back():
    game = fighter("duel", level=3).play("stand my ground #6,6")
    game.play("attack #3,3,2,6 ?halve,strike_back,take_it")
    assert (game.hero.health, game.foe().health, game.hero.hold) == (FULL - 3, 57, {"defend": 1})


def test_hold_takes_a_blow_for_a_follower():
    game = fighter("duel", followers=("hob",))
    game.play("defend Hob #3,3 | attack #3,3,2,6 ?yes")
    assert (game.hero.health, game.hero.followers[0].health) == (FULL - 6, 10)
    assert "protected" in game.hero.deeds


def test_hold_ends_with_the_fight():
    assert not fighter("duel").play("stand my ground #6,6 | @shrine").hero.hold


def test_spout_lore_is_interesting_on_a_7_and_useful_on_a_10():
    partial = fighter("duel").play("what do I know about the brute? #4,4")
    assert "gravel" in partial.last
    assert "60 HP" not in partial.last
    assert "60 HP, 2 armor" in fighter("duel").play("what do I know about the brute? #5,5").last


def test_lore_reaches_a_monster_that_is_not_here():
    assert "Expect 10 HP" in fighter("inn").play("what do I know about ankhegs? #6,6").last


def test_lore_once_recalled_is_free_and_once_missed_waits_for_sleep():
    ask = "what do I know about this place?"
    game = fighter("shrine").play(f"{ask} #1,1 | {ask} #6,6")
    assert game.refused
    assert "giants" in game.play(f"make camp | {ask} #6,6").last
    assert "giants" in game.play(ask).last
    assert not game.rolls


def test_a_bag_of_books_adds_one():
    game = fighter("shrine", gear=("bag_of_books",)).play("spout lore #3,3 ?yes")
    assert (game.rolls[0].total, game.hero.gear[0].uses) == (7, 4)


@pytest.mark.parametrize(
    ("scene", "question", "truth"),
    [
        ("shrine", "recent", "left by a brute"),
        ("ambush", "coming", "will notice nothing"),
        ("shrine", "danger", "Disturbing the urn would hurt"),
        ("inn", "useful", "grateful for a locket"),
        ("duel", "control", "The brute has the upper hand"),
        ("inn", "false", "Mara is keeping something back"),
        ("temple", "false", "cannot be hurt"),
        ("vault", "false", "Everything here is what it seems"),
    ],
)
def test_discern_realities_answers_from_the_scene(scene, question, truth):
    game = fighter(scene).play(f"discern realities #4,4 ?{question}")
    assert truth in game.last
    assert len(game.asked) == 1
    assert "old mill" not in game.last


def test_discern_realities_gives_three_questions_and_one_forward():
    game = fighter("shrine").play("discern realities #5,5")
    assert [len(options) for options in game.asked] == [6, 6, 5]
    assert [edge.amount for edge in game.hero.forward] == [1]
    assert ["enough" in options for options in game.asked] == [False, True, True]


def test_what_they_want_is_leverage():
    game = fighter("inn", gear=("locket",)).play("persuade Mara #6,6")
    assert game.rolls[0].move == "parley"
    assert "old mill" in game.last


def test_pipeleaf_helps_the_next_parley():
    game = fighter("inn", gear=("pipeleaf",)).play("use the pipeleaf | threaten Mara #5,4")
    assert (game.rolls[0].total, game.hero.gear[0].uses) == (10, 4)


def test_aid_rolls_bond_and_gives_the_follower_one_forward():
    game = fighter("duel", followers=("hob",)).play("help Hob #5,4,4,3,4")
    assert [(roll.total, roll.by) for roll in game.rolls] == [(10, None), (10, "Hob")]


def test_interference_takes_two_off_the_next_damage():
    game = fighter("duel").play("hinder the brute #6,6 | attack #3,3,2,6")
    assert game.hero.health == FULL - 4


def test_bend_bars_costs_what_is_not_chosen():
    game = fighter("shrine").play("force the gate #3,3 ?quiet,careful")
    assert game.world.passable("gate")
    assert game.state.minutes > 20


def test_a_weapon_on_the_floor_is_snatched_up_for_the_blow():
    game = Sitting("fighter", "duel").play("drop mace | I hit the brute with the mace #6,6,6,6")
    assert [roll.move for roll in game.rolls] == ["defy_danger", "hack_and_slash"]
    assert game.hero.wielding == "mace"
