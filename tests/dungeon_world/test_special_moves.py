"""The special moves, but for Last Breath and Recruit, and the gear that they use."""

import pytest

from solo.engine.state import Edge
from solo.engine.terms import Stance
from solo.rules.dungeon_world.character import figures, gear
from tests.dungeon_world.sitting import Sitting

DAY = 24 * 60
VICTORY = "@hoard | kill the miser | @inn"


def fighter(scene, **sheet):
    return Sitting("fighter", scene, **sheet)


def uses(game, id):
    return sum(each.uses for each in game.hero.gear if each.id == id)


@pytest.mark.parametrize(("clubs", "total"), [(1, 12), (2, 11)])
def test_up_to_two_over_load_is_minus_one(clubs, total):
    game = fighter("duel", gear=("anvil", *["club"] * clubs))
    assert figures.load(game.world) == 14
    assert game.play("attack #5,5").rolls[0].total == total


def test_past_that_something_is_dropped_or_the_move_fails():
    heavy = {"gear": ("anvil", "club"), "coins": 300}
    dropped = fighter("duel", **heavy).play("attack #5,5 ?anvil")
    assert dropped.rolls[0].total == 11
    assert [each.id for each in dropped.world.place.items] == ["anvil"]
    kept = fighter("duel", **heavy).play("attack #6,6 ?keep_all")
    assert (kept.foe().health, kept.hero.xp) == (60, 0)


def test_a_horse_carries_load():
    assert figures.load(fighter("inn", gear=("horse",)).world) == 24


def test_make_camp_eats_a_ration_and_heals_half():
    game = fighter("cellar").play("health=2 | make camp")
    assert (game.hero.health, uses(game, "dungeon_rations")) == (15, 4)
    assert fighter("cellar", gear=()).play("health=2 | make camp").hero.health == 2


@pytest.mark.parametrize(("race", "health"), [("dwarf", 15), ("elf", 2)])
def test_hardtack_requires_a_dwarf(race, health):
    game = fighter("cellar", race=race, gear=("dwarven_hardtack",))
    assert game.play("health=2 | make camp").hero.health == health


@pytest.mark.parametrize(
    ("dice", "forward", "close"), [("5,5", [1], False), ("4,3", [], False), ("1,1,1", [], True)]
)
def test_take_watch(dice, forward, close):
    game = fighter("wood").play(f"health=9 | make camp #{dice}")
    assert game.rolls[0].move == "take_watch"
    assert [edge.amount for edge in game.hero.forward] == forward
    assert game.hero.health <= 9
    assert ("open on the brute" in game.last) == close


def test_recover_heals_in_a_day_and_lifts_a_debility_in_three():
    game = fighter("shrine")
    game.hero.debilities[:] = ["weak", "sick"]
    game.play("health=1 | rest for a day")
    assert (game.hero.health, game.hero.debilities) == (25, ["weak", "sick"])
    assert game.play("rest for three days ?sick").hero.debilities == ["weak"]


def test_a_healer_makes_it_two():
    game = fighter("shrine", followers=("wystan",))
    game.hero.debilities[:] = ["weak"]
    assert not game.play("rest up").hero.debilities
    assert game.state.minutes // DAY == 2


def test_a_healing_potion_may_lift_a_debility():
    game = fighter("inn", gear=("healing_potion",))
    game.hero.debilities[:] = ["weak"]
    game.play("health=9 | drink the potion ?weak")
    assert (game.hero.health, game.hero.debilities, game.hero.gear) == (9, [], [])


@pytest.mark.parametrize(("dice", "left"), [("6,6", 4), ("4,4", 3), ("1,1", 2)])
def test_the_quartermaster_decides_the_rations(dice, left):
    assert uses(fighter("inn").play(f"go road #{dice} ?quartermaster"), "dungeon_rations") == left


@pytest.mark.parametrize(("dice", "hours"), [("6,6", 36), ("4,4", 48), ("1,1", 72)])
def test_the_trailblazer_decides_the_time(dice, hours):
    assert fighter("inn").play(f"go road #{dice} ?trailblazer").state.minutes // 60 == hours


@pytest.mark.parametrize(
    ("dice", "stance", "yards"),
    [("6,6", Stance.UNAWARE, 15), ("4,4", Stance.ALERT, 15), ("1,1", Stance.ALERT, 1)],
)
def test_the_scout_decides_who_has_the_drop(dice, stance, yards):
    foe = fighter("inn").play(f"go road #{dice} ?scout").foe()
    assert (foe.stance, foe.yards) == (stance, yards)


def test_hirelings_take_the_other_jobs_and_a_tracker_knows_a_short_road():
    party = fighter("inn", followers=("hob", "nib")).play("go road")
    assert [roll.by for roll in party.rolls] == [None, "Hob", "Nib"]
    guided = fighter("inn", followers=("sedge",)).play("go road")
    assert (guided.rolls, guided.foe().stance) == ([], Stance.UNAWARE)


def test_level_up():
    game = fighter("shrine").play("xp=7 | level up")
    assert game.refused
    game.play("xp=9 | level up ?iron_hide,con")
    hero = game.hero
    assert (hero.level, hero.xp, hero.stats["con"], hero.max_health) == (2, 1, 16, 26)
    assert figures.armor(game.world) == 1
    assert "bloodthirsty" not in game.asked[0]


def test_a_move_that_replaces_needs_and_removes_the_old_one():
    game = fighter("shrine", level=5, moves=("merciless",)).play("xp=12 | level up ?bloodthirsty")
    assert "steel_hide" not in game.asked[0]
    assert "merciless" not in game.hero.moves
    assert "merciless" not in game.play("xp=13 | level up").asked[-2]


@pytest.mark.parametrize(
    "calling", ["bard", "cleric", "druid", "fighter", "paladin", "ranger", "thief", "wizard"]
)
def test_every_class_can_reach_level_ten_and_no_further(calling):
    game = Sitting(calling, "shrine").play("xp=200 | make camp")
    assert (game.hero.level, game.hero.xp) == (10, 200 - sum(range(8, 17)))
    assert max(game.hero.stats.values()) == 18
    assert len(game.hero.spells) == 12 * (calling == "wizard")


def test_end_of_session_asks_its_questions_once():
    game = fighter("shrine", alignment="evil", followers=("hob",))
    game.play("take the crown | spout lore #4,4 | @duel | attack #5,5,1 ?safe")
    game.play("@hoard | kill the miser | end the session")
    assert game.hero.xp == 4  # learning, treasure, alignment and a bond
    assert len(game.hero.followers[0].bonds) == 2
    assert game.play("end the session").refused


def test_winning_ends_the_session():
    assert fighter("shrine").play("take the crown | @ending").hero.xp == 1


def test_carouse_needs_a_triumph_and_a_hundred_coins():
    assert fighter("inn", coins=500).play("carouse").refused
    assert fighter("inn").play(f"{VICTORY} | carouse").refused
    game = fighter("inn", coins=250, gear=("keg_of_stout", "mace"))
    game.play(f"{VICTORY} | throw a party #4,4 ?spend_200,unscathed,friend,rumor")
    assert (game.rolls[0].total, game.hero.coins) == (10, 50)
    assert "sleeps on gold" in game.last
    assert game.state.people["mara"].mood == "friendly"


@pytest.mark.parametrize(("dice", "coins"), [("6,6", 30), ("4,4", 20), ("1,1", 50)])
def test_supply(dice, coins):
    game = fighter("inn").play(f"buy elven arrows #{dice}")
    assert (game.rolls[0].move, game.hero.coins) == ("supply", coins)
    assert bool(uses(game, "elven_arrows")) == (coins < 50)


def test_common_goods_need_no_roll_and_a_minstrel_lowers_the_price():
    game = fighter("inn", followers=("jory",)).play("buy bandages")
    assert (game.rolls, game.hero.coins) == ([], 47)


def test_outstanding_warrants_come_once_for_each_trouble():
    assert not fighter("inn").play("go north | go south").rolls
    game = fighter("inn").play("punch Mara | go north | go south #1,1")
    assert (game.rolls[0].move, game.hero.coins) == ("outstanding_warrants", 25)
    assert not game.play("go north | go south").rolls


def test_bolster_turns_a_nine_into_a_ten():
    assert fighter("cellar").play("train for a week").refused
    game = fighter("shrine").play("train for a month")
    assert (game.hero.hold, game.state.minutes // DAY) == ({"preparation": 3}, 30)
    game.play("@duel | attack #4,3 ?yes,safe")
    assert (game.rolls[0].total, game.hero.hold["preparation"]) == (10, 2)


@pytest.mark.parametrize(
    ("dice", "coins", "item"), [("1,1,8,7", 15, None), ("3,1,1,2,3,4", 10, None), ("4,2", 0, "gem")]
)
def test_treasure_is_rolled_once(dice, coins, item):
    game = fighter("hoard", coins=0, gear=("mace",))
    game.play(f"kill the miser | loot the body #{dice} | loot the body #{dice}")
    assert game.hero.coins == coins
    assert [each.id for each in game.hero.gear[1:]] == [item] * bool(item)


@pytest.mark.parametrize(
    ("poison", "stance"), [("oil of tagit", Stance.HELPLESS), ("goldenroot", Stance.CALM)]
)
def test_an_applied_poison_needs_a_foe_off_guard(poison, stance):
    kit, line = (poison.replace(" ", "_"),), f"use {poison} on the brute #6,6,6"
    assert fighter("duel", gear=kit).play(line).refused
    assert fighter("ambush", gear=kit).play(line).foe().stance is stance


def test_touch_poisons_work_from_a_blade():
    weed = fighter("duel", gear=("mace", "bloodweed"))
    assert "−d4 [4]" in weed.play("coat my mace with bloodweed #6 | attack #3,3,9,6,4").last
    tears = fighter("duel", gear=("mace", "serpents_tears"))
    tears.play("poison my mace #6 | attack #5,5,3 ?safe | attack #5,5,1,9 ?safe")
    assert tears.foe().health == 60 - 1 - 7


def test_poison_is_dangerous_to_all_but_its_master():
    line, kit = "coat my mace with bloodweed #1", ("mace", "bloodweed")
    assert "poisoned" in fighter("inn", gear=kit).play(line).hero.plights
    assert not Sitting("thief", "inn", gear=kit).play(line).hero.plights


def test_a_shield_needs_a_free_hand():
    game = fighter("duel", gear=("halberd", "shield"))
    assert gear.armor(game.world) == 1
    assert gear.armor(game.play("attack #5,5").world) == 0


def test_an_awkward_weapon_is_dropped_on_a_miss():
    assert not fighter("duel", gear=("maul",)).play("attack #1,1").hero.gear


def test_adventuring_gear_has_what_is_needed():
    game = fighter("inn", gear=("adventuring_gear",)).play("use my adventuring gear ?tool")
    assert ([edge.amount for edge in game.hero.forward], game.hero.gear[0].uses) == ([1], 4)


def test_multiclassing_offers_only_what_would_work_and_brings_its_parts():
    game = fighter("shrine", level=2).play("xp=9 | level up ?multiclass_dabbler,born_of_the_soil")
    assert {"arcane_art", "barkskin", "spellbook"} <= set(game.asked[1])
    assert not {"healing_song", "smite", "serenity", "shapeshifter"} & set(game.asked[1])
    assert game.play("turn into a bear #6,6").hero.ongoing == {"shapeshifter": "bear"}


def test_charisma_comes_off_a_haggled_price():
    world = fighter("inn").world
    assert world.rules.price(world, world.scenario.items["lodging"]) == 4


def test_breaking_a_vow_ends_the_quest():
    game = Sitting("paladin", "shrine").play("take up a quest")
    game.hero.picks["quest"][-1] = "truth"
    assert "quest" in game.play("go south | threaten Mara #6,6").hero.ongoing
    assert "quest" not in game.play("@barracks | lie to Ulf #6,6").hero.ongoing


def test_a_nights_sleep_ends_a_penalty_and_keeps_a_bonus():
    game = Sitting("fighter", "inn")
    game.hero.forward = [Edge("shaken", -1, None), Edge("insight", 1, None)]
    assert [edge.label for edge in game.play("make camp").hero.forward] == ["insight"]
