"""Hirelings and companions."""

import pytest

from solo.engine.terms import Stance
from tests.dungeon_world.lone_wizard import measure
from tests.dungeon_world.sitting import Sitting

TRADE = "attack #3,3,3,6"
SESSION = "@cellar | @vault | @yard | make camp"


def party(scene, *followers, **sheet):
    return Sitting("fighter", scene, followers=followers, **sheet)


def ids(game):
    return [follower.id for follower in game.hero.followers]


def test_recruit_gives_a_pick_a_makeshift_or_a_fool():
    picked = party("inn").play("recruit #5,4 ?purpose,brenna")
    assert (ids(picked), picked.hero.coins, len(picked.asked[1])) == (["brenna"], 45, 8)
    assert len(party("inn").play("recruit #3,3").asked[1]) == 2
    assert ids(party("inn").play("recruit #1,1")) == ["pip"]
    assert party("cellar").play("recruit").refused


def test_a_better_offer_helps_and_turning_people_away_hurts():
    game = party("inn").play("recruit #3,3 ?share,nobody")
    assert game.rolls[0].total == 9
    assert game.play("recruit #3,3 ?purpose").rolls[0].total == 6


@pytest.mark.parametrize("line", ["hire Ulf", "ask Ulf to come with me"])
def test_an_authors_hireling_follows_and_keeps_his_topics(line):
    game = party("barracks").play(f"{line} | go east | go north | ask Ulf about the weather")
    assert (ids(game), game.hero.coins) == (["ulf"], 46)
    assert "It will rain" in game.last


def test_a_companion_joins_when_the_author_says():
    assert ids(party("cell")) == ["captive"]


def test_a_warrior_adds_damage_and_takes_the_brunt():
    game = party("duel", "hob").play(TRADE)
    assert (game.foe().health, game.hero.health, game.hero.followers[0].health) == (57, 25, 5)


def test_one_who_keeps_back_does_neither():
    game = party("shrine", "hob").play(f"tell Hob to stay back | @duel | {TRADE}")
    assert (game.foe().health, game.hero.health) == (59, 19)


def test_a_protector_wears_down():
    game = party("duel", "brenna")
    assert [25 - game.play(f"health=25 | {TRADE}").hero.health for _ in range(4)] == [3, 4, 5, 6]


def test_a_priest_staunches_each_wound_once_and_helps_in_camp():
    game = party("shrine", "wystan").play("health=1 | Wystan, heal me")
    assert (game.hero.health, [edge.amount for edge in game.hero.forward]) == (7, [-1])
    assert game.play("Wystan, heal me").refused
    assert game.play("make camp").hero.health == 7 + 13 + 3


def test_an_adept_strengthens_a_lesser_spell():
    game = Sitting("wizard", "duel", followers=("corvina",)).play("cast magic missile #5,4,4,4")
    assert (game.rolls[0].total, game.foe().health) == (10, 52)


def test_a_burglar_and_a_tracker_look_about():
    assert "urn would hurt" in party("shrine", "nib").play("have Nib search the room").last
    assert "meet a brute" in party("shrine", "sedge").play("send Sedge to scout ahead").last


@pytest.mark.parametrize(
    "line", ["Hob, attack the brute", "tell Hob to attack the brute", "I order Hob to kill it"]
)
def test_an_order_to_attack_rolls_loyalty_and_stands(line):
    game = party("duel", "hob").play(f"{line} #5,4,6,6,4")
    assert [(roll.move, roll.by) for roll in game.rolls] == [
        ("order_hirelings", None),
        ("hack_and_slash", "Hob"),
    ]
    assert game.play("dodge #6,6,6,6,4").foe().health == 52


def test_a_miss_is_a_refusal():
    assert party("duel", "hob").play("Hob, attack #1,1").hero.followers[0].order == "aid"


@pytest.mark.parametrize(("answer", "coins", "left"), [("yes", 45, ["hob"]), ("no", 50, [])])
def test_a_partial_brings_demands_at_camp(answer, coins, left):
    game = party("duel", "hob").play(f"Hob, attack #3,3,6,6 | @shrine | make camp ?{answer}")
    assert (game.hero.coins, ids(game)) == (coins, left)


def test_wages_fall_due_each_session():
    game = party("inn", "hob").play(SESSION)
    assert game.hero.followers[0].unpaid
    game.play("pay Hob")
    assert (game.hero.coins, game.hero.followers[0].unpaid) == (45, False)
    assert game.play("give Hob 5 coins | @duel | Hob, attack #4,4").rolls[0].total == 10


@pytest.mark.parametrize(("dice", "dead"), [("5,5", False), ("1,1", True)])
def test_a_fallen_follower_takes_a_last_breath(dice, dead):
    pip = party("duel", "pip").play(f"graze | {TRADE},{dice} | @shrine").hero.followers[0]
    assert (pip.dead, pip.health) == (dead, int(not dead))


def test_one_blow_only_knocks_out_an_unhurt_follower():
    pip = party("duel", "pip").play(f"{TRADE},1,1").hero.followers[0]
    assert (pip.dead, pip.health) == (False, 0)


def test_a_refused_order_does_not_cost_the_hero_their_own_blow():
    game = party("duel", "hob").play("I hit the brute while Hob attacks him #1,1")
    assert "will not go an inch further" in game.last
    before = party("duel", "hob").state
    assert (game.state.turn, game.state.threat) == (before.turn, before.threat)


def test_binding_a_wound_never_spends_a_potion():
    game = party("shrine", "hob", gear=("healing_potion",)).play("health=3 | I bind my wounds")
    assert (game.hero.health, len(game.hero.gear)) == (3, 1)


def test_a_follower_can_be_bandaged_and_dismissed():
    game = party("duel", "hob", gear=("mace", "bandages")).play(f"{TRADE} | @shrine | bandage Hob")
    assert game.hero.followers[0].health == 9
    assert not ids(game.play("dismiss Hob"))


def test_a_protector_on_guard_intervenes():
    game = party("shrine", "brenna").play("Brenna, guard me | @duel | dodge #6,6")
    assert game.rolls[0].total == 14
    assert "What does it cost you?" in game.last


def test_a_follower_is_not_a_target():
    assert party("shrine", "hob").play("attack Hob").refused


def test_a_hireling_spares_a_wizard_most_of_the_harm():
    alone, helped = (measure(followers, "killers", 40) for followers in ((), ("hob",)))
    assert helped.health_lost < alone.health_lost / 2
    assert helped.felled <= alone.felled


def test_a_companion_is_introduced_when_the_game_opens(start):
    assert "Ash is with you." in start("drowned-bell", hero="ranger").reply.text


def test_a_follower_sent_at_an_unaware_foe_needs_no_roll():
    game = Sitting("ranger", "duel")
    game.foe().stance = Stance.UNAWARE
    game.play("Ash, attack the brute #4")
    assert (game.rolls, game.foe().stance) == ([], Stance.ALERT)
    assert game.foe().health < game.foe().max_health


def test_the_worst_hurt_is_bandaged_first():
    game = party("shrine", "hob", gear=("bandages",)).play("graze | health=3 | I patch us all up")
    hob = game.hero.followers[0]
    assert (game.hero.health, hob.max_health - hob.health) == (7, 1)


def test_a_hireling_who_lends_a_hand_adds_one_to_that_roll_alone():
    game = party("shrine", "hob").play("Hob, force the gate | I force the gate #1,1")
    helped = game.rolls[0].total
    assert game.play("I force the gate #1,1").rolls[0].total == helped - 1
