import icepool
import pytest

from solo.rules.mspe import sheet
from tests.mspe.cases import MAKE, MISS, at, case, modifiers, play

KNIFE = {"gear": ["hunting_knife"]}
GUNMAN = {"gear": ["revolver_38"]}


@pytest.mark.parametrize(("score", "adds"), [(3, -6), (8, -1), (9, 0), (12, 0), (13, 1), (30, 18)])
def test_adds(score, adds):
    stats = dict.fromkeys(sheet.ATTRIBUTES, score)
    assert (sheet.combat_adds(stats), sheet.missile_adds(stats)) == (3 * adds, adds)


def test_total_is_dice_weapon_skill_and_adds_and_doubles_do_not_roll_on(start):
    stats = {"str": 15, "dex": 8, "luck": 13}
    player = start(case("mook", stats=stats, skills={"knife_fighting": 2}, **KNIFE))
    (roll,) = play(player, "stab the mook", 4, 4, 3).rolls
    assert modifiers(roll) == {"weapon": 2, "knife fighting": 2, "adds": 3}
    assert (roll["total"], roll["target"], player.foe("mook").health) == (15, 3, 18)


@pytest.mark.parametrize(
    ("skills", "dice", "total"),
    [
        ({}, 1, 2),
        ({"brawling": 1}, 2, 5),
        ({"martial_arts": 1, "brawling": 1}, 3, 7),
        ({"martial_arts": 1, "brawling": 6}, 2, 10),
    ],
)
def test_unarmed_dice_are_the_best_style_known(start, skills, dice, total):
    player = start(case("mook", skills=skills))
    assert play(player, "punch the mook", *[2] * dice, 1).rolls[0]["total"] == total


def test_a_tie_hurts_nobody(start):
    player = play(start(case("mook")), "punch the mook", 3, 3)
    assert (player.hero.health, player.foe("mook").health) == (30, 30)


@pytest.mark.parametrize(
    ("gear", "skills", "lost"),
    [
        ([], {}, 13),
        (["jacket"], {}, 12),
        (["jacket", "light_vest"], {}, 9),
        (["heavy_vest", "helmet"], {}, 5),
        (["jacket"], {"toughness": 3}, 10),
        (["light_vest"], {"toughness": 3}, 9),
    ],
)
def test_armor_or_a_protective_skill_comes_off(start, gear, skills, lost):
    player = start(case("mook", gear=gear, skills=skills, mook=KNIFE))
    assert play(player, "punch the mook", 1, 6, 6).hero.health == 30 - lost


def test_a_protective_skill_does_not_stop_bullets(start):
    player = start(case(at(20), skills={"toughness": 3}, mook=GUNMAN))
    assert play(player, "wait", *MAKE, 2, 2, 2).hero.health == 24


def test_losing_foes_share_the_difference(start):
    player = start(case(at(1, count=3), **KNIFE))
    play(player, "stab the second mook", 6, 6, 1, 1, 2)
    assert player.reply.state.foes == {"mook": 27, "mook_2": 26, "mook_3": 27}


def test_a_group_adds_its_totals_against_the_hero(start):
    player = start(case(at(1, count=3)))
    assert play(player, "punch the first mook", 2, 4, 5, 6).hero.health == 17


def test_an_ally_adds_a_total_and_shares_a_loss_until_down(start):
    pal = {"tags": ["ally"], "attitude": "friendly", "stats": {"str": 14, "con": 4}}
    player = start(case("mook", mook=KNIFE, people={"pal": pal}, scene={"people": ["pal"]}))
    play(player, "punch the mook", 1, 2, 6, 6)
    assert {hurt["to"]: hurt["amount"] for hurt in player.events("damage")} == {"hero": 5, "pal": 4}
    assert play(player, "punch the mook", 6, 1, 1).rolls[0]["total"] == 6


def test_an_unaware_foe_has_no_roll(start):
    player = play(start(case(at(1, state="unaware"), **KNIFE)), "stab the mook", 2, 3)
    assert (player.rolls[0]["target"], player.foe("mook").health) == (0, 23)


def test_fending_off_hurts_nobody(start):
    player = play(start(case("mook")), "wait", 6, 1)
    assert (player.hero.health, player.foe("mook").health) == (30, 30)


def test_the_round_runs_first_strike_shot_hand_to_hand(start):
    player = start(case(at(2), skills={"martial_arts": 1}, mook=GUNMAN))
    play(player, "kick the mook", *MISS, *MISS, 1, 1, 1)
    assert [roll["move"] for roll in player.rolls] == ["first_strike", "ranged", "hand_to_hand"]
    assert player.rolls[-1]["target"] == 0


def test_a_forestalled_shooter_fights_unarmed_and_keeps_his_rounds(start):
    mook = {"gear": ["revolver_38", "hatchet"]}
    player = start(case(at(2), skills={"martial_arts": 1}, mook=mook))
    play(player, "kick the mook", *MAKE, 1, 1, 1, 6)
    assert (player.foe("mook").gear[0].uses, player.hero.bruises) == (6, 2)


@pytest.mark.parametrize("yards", [3, 9])
def test_no_first_strike_from_beyond_six_feet(start, yards):
    player = start(case(at(yards), skills={"martial_arts": 1}, mook=GUNMAN))
    play(player, "kick the mook", *MISS, 1, 1, 1)
    assert [roll["move"] for roll in player.rolls] == ["ranged", "hand_to_hand"]


def test_a_foe_strikes_first_against_the_heros_gun(start):
    player = start(case(at(2), mook={"skills": {"martial_arts": 1}}, **GUNMAN))
    play(player, "shoot the mook", *MAKE, 2, 1, 1, 1)
    assert [roll["move"] for roll in player.rolls] == ["first_strike", "hand_to_hand"]
    assert (player.reply.state.ammo, player.hero.health) == (6, 28)


def test_a_hero_reached_in_the_round_he_fires_has_no_roll(start):
    player = play(start(case(at(12), mook=KNIFE, **GUNMAN)), "shoot the mook", *MISS, 3, 4)
    assert (player.rolls[-1]["total"], player.hero.health) == (0, 21)


def test_everyone_moves_by_their_speed(start):
    player = start(case(at(60), stats={"speed": 14}, mook={"stats": {"speed": 9}}))
    assert play(player, "approach the mook").foe("mook").yards == 60 - 14 - 9
    assert play(player, "back away").foe("mook").yards == 37 + 14 - 9


def test_odds_match_icepool_whatever_the_foes_would_shoot(start):
    enemies = {"gunman": {"stats": {"con": 9, "dex": 30}, "gear": ["assault_rifle"]}}
    scenario = case("mook", at(20, "gunman"), stats={"con": 1}, enemies=enemies, mook=KNIFE)
    scenario["heroes"]["sam"]["gear"] = ["hatchet"]
    win = (2 @ icepool.d6 + 5 > 2 @ icepool.d6 + 2).probability(True)
    assert f"win {float(win):.1%}" in start(scenario).say("odds hit the mook").text


@pytest.mark.parametrize("line", ["grapple the mook", "trip the mook", "shove the mook"])
@pytest.mark.parametrize(("state", "penalty"), [("alert", -3), ("unaware", None)])
def test_a_martial_artist_counters_holds_that_he_sees_coming(start, line, state, penalty):
    player = start(case(at(1, state=state), mook={"skills": {"martial_arts": 3}}))
    player.say(line)
    assert modifiers(player.rolls[0]).get("foe's martial arts") == penalty
