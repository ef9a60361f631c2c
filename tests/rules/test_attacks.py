"""Hack and Slash, Volley and weapon tags, beyond the worked examples."""

import pytest

from tests.support import against


def armed(*tags, **options):
    scenario = against(hero={"gear": ["tool", "chainmail", "arrows"]}, **options)
    return scenario | {"items": {"tool": {"name": "widget", "tags": list(tags)}}}


@pytest.mark.parametrize(
    ("tags", "left"),
    [
        (["close"], 27),
        (["close", "+1 damage"], 26),
        (["close", "2 piercing"], 25),
        (["close", "9 piercing"], 24),
        (["close", "ignores armor"], 24),
    ],
)
def test_damage_tags_against_three_armor(start, tags, left):
    player = start(armed(*tags, armor=3), dice=[6, 6, 6])
    assert player.say("hit the brute", "safe").state.foes == {"brute": left}


@pytest.mark.parametrize(("damage", "health"), [("b[2d8]", 19), ("w[2d8]", 24), ("2d8+1", 16)])
def test_best_and_worst_of_two(start, damage, health):
    player = start(against(damage=damage), dice=[3, 3, 1, 2, 7])
    assert player.say("hit the brute").state.health == health


def test_a_foe_that_ignores_armor(start):
    player = start(against(tags=["ignores armor"]), dice=[3, 3, 1, 4])
    assert player.say("hit the brute").state.health == 21


def test_only_the_best_armor_counts_but_a_shield_stacks(start):
    hero = {"gear": ["warhammer", "chainmail", "scale_mail", "shield"]}
    player = start(against(hero=hero), dice=[3, 3, 1, 6])
    assert player.say("hit the brute").state.health == 25 - (6 - 3)


def test_a_stun_weapon_staggers_and_takes_no_hp(start):
    player = start(armed("close", "stun"), dice=[6, 6])
    assert player.say("hit the brute", "safe").state.foes == {"brute": 30}
    assert "stunned" in player.foe("brute").hindrances
    player.script(3, 2, 4)
    assert player.say("hit the brute").state.health == 25, "a stunned foe cannot strike back"


def test_a_forceful_blow_knocks_a_foe_down(start):
    player = start(armed("close", "forceful"), dice=[6, 6, 8])
    player.say("hit the brute", "safe")
    assert "prone" in player.foe("brute").hindrances


def test_a_messy_blow_tears_armor_away(start):
    player = start(armed("close", "messy", armor=2), dice=[6, 6, 8, 6, 6, 3])
    assert player.say("hit the brute", "safe").state.foes == {"brute": 24}
    assert player.say("hit the brute", "safe").state.foes == {"brute": 22}


@pytest.mark.parametrize(
    ("tag", "condition", "health"),
    [("forceful", "prone", 20), ("messy", "scarred", 20), ("stun", "stunned", 25)],
)
def test_a_foes_attack_tags(start, tag, condition, health):
    state = start(against(tags=[tag]), dice=[3, 3, 1, 6]).say("hit the brute").state
    assert condition in state.conditions
    assert state.health == health


def test_reload_takes_a_turn_between_shots(start):
    player = start(armed("near", "reload", placed={"range": "near"}), dice=[6, 6, 2])
    assert player.say("shoot the brute").turn == 1
    assert player.say("shoot the brute").turn == 1
    assert player.say("reload").turn == 2
    player.say("shoot the brute")
    assert player.rolls[0]["move"] == "volley"


def test_no_ammo_no_shot(start):
    player = start(against(hero={"gear": ["fine_bow"]}))
    assert player.say("shoot the brute").turn == 0
    assert "nothing left to load" in player.reply.text


def test_a_near_weapon_cannot_reach_a_far_foe(start):
    player = start(armed("near", placed={"range": "far"}))
    assert player.say("shoot the brute").turn == 0
    assert "too far" in player.reply.text


def test_a_blow_at_a_distant_foe_only_closes_in(start):
    player = start(against(placed={"range": "far"}))
    player.say("hit the brute with my hammer")
    assert (player.rolls, player.reply.turn, player.reply.state.foes) == ([], 1, {"brute": 30})


def test_a_charge_reaches_a_near_foe_and_strikes(start):
    player = start(against(placed={"range": "near"}))
    player.say("I charge the brute with my hammer")
    assert player.rolls[0]["move"] == "hack_and_slash"


def test_a_thrown_weapon_lies_there_until_picked_up(start):
    player = start(against(hero={"gear": ["throwing_dagger"]}, hp=2), dice=[6, 6, 5])
    assert player.say("throw my dagger at the brute").state.items == []
    assert player.say("pick up the dagger").state.items == ["throwing_dagger"]


@pytest.mark.parametrize("seed", range(8))
def test_volleys_danger_is_a_threat_even_from_far_off(start, seed):
    player = start(against("anything", placed={"range": "far"}), dice=[3, 3, 1], seed=seed)
    player.say("shoot the brute", "danger")
    assert player.state.threat
    assert player.reply.state.health == 25


def test_bare_hands_do_half_and_knock_out(start):
    player = start(against(hp=4), dice=[6, 6, 7])
    player.say("punch the brute", "safe")
    assert player.foe("brute").stance == "subdued"


def test_a_helpless_foe_is_subdued_if_the_player_says_so(start):
    player = start(against(placed={"state": "helpless"}))
    player.say("knock the brute out")
    assert (player.rolls, player.foe("brute").stance) == ([], "subdued")


def test_an_impervious_foe_gets_a_reason_and_a_hint(start):
    scenario = against(impervious_unless="open", aliases=["belly"]) | {"flags": {"open": False}}
    player = start(scenario)
    assert "belly" in player.say("hit the brute").text
    assert player.rolls == []


def test_last_breath_on_a_miss_is_death_and_marks_no_xp(start):
    player = start(against(damage="d6+40"), dice=[3, 3, 1, 1, 3, 3])
    state = player.say("hit the brute").state
    assert (state.ending, state.xp) == ("lose", 0)


def test_deaths_bargain_has_a_lasting_cost(start):
    player = start(against(damage="d6+40"), dice=[3, 3, 1, 1, 4, 4])
    before = sum(player.hero.stats.values())
    state = player.say("hit the brute", "accept").state
    assert (state.ending, state.health) == (None, 1)
    assert sum(player.hero.stats.values()) == before - 2


def test_cheating_death_leaves_the_hero_in_a_bad_spot(start):
    state = start(against(damage="d6+40"), dice=[3, 3, 1, 1, 6, 6]).say("hit the brute").state
    assert (state.health, "warhammer" in state.items) == (1, False)


def test_a_scripted_face_that_does_not_fit_is_reported(start):
    assert "9 does not fit a d6" in start(against(), dice=[9, 6]).say("hit the brute").text


@pytest.mark.parametrize("seed", range(5))
def test_danger_still_costs_something_when_the_shot_ends_the_fight(start, seed):
    player = start(against(hp=1), dice=[3, 3, 5], seed=seed)
    player.say("shoot the brute", "danger")
    assert [(move["gambit"], move["hard"]) for move in player.gm_moves] == [("wild_shot", False)]


def held_with(start, tag):
    player = start(against("grab", hero={"gear": ["tool"]}) | {"items": {"tool": {"tags": [tag]}}})
    assert "held" in player.say("wait", "wait").state.conditions
    player.say("hit the brute with my tool")
    return player


def test_a_weapons_length_matters_in_a_clinch(start):
    penalty = {"label": "held", "amount": -1}
    assert penalty not in held_with(start, "hand").rolls[0]["modifiers"]
    assert penalty in held_with(start, "close").rolls[0]["modifiers"]
    assert held_with(start, "reach").rolls == []
