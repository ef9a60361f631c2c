"""Threats, conditions, bargains, noise, pursuit and stalling."""

import pytest

from tests.support import against, dungeon


def threatened(start, *moves, **options):
    player = start(against(*moves, **options))
    player.say("wait")
    assert [move["hard"] for move in player.gm_moves] == [False]
    return player


def test_entering_a_scene_only_describes_it(start):
    player = start(against(), scene="yard")
    player.say("north")
    assert player.gm_moves == []


def test_an_ignored_threat_lands_hard(start):
    player = threatened(start, {"do": "grab", "warn": "It reaches.", "text": "It has you."})
    assert player.gm_moves[0]["text"] == "It reaches."
    assert "held" in player.say("wait").state.conditions
    assert (player.gm_moves[0]["hard"], player.gm_moves[0]["text"]) == (True, "It has you.")


@pytest.mark.parametrize("answer", [["dodge"], ["parry"], ["hit the brute", "safe"]])
def test_an_answered_threat_does_not(start, answer):
    player = threatened(start)
    player.script(6, 6, 1)
    assert player.say(*answer).state.health == 25
    assert not any(move["hard"] for move in player.gm_moves)


def test_attacking_somebody_else_is_ignoring_it(start):
    player = threatened(start, placed={"count": 2})
    assert player.state.threat.foe == "brute"
    player.script(6, 6, 1, 5)
    assert player.say("hit the second brute", "safe").state.health == 21


def test_dodging_does_not_stop_a_call_for_help(start):
    player = threatened(start, "alarm")
    player.script(6, 6)
    player.say("dodge")
    assert player.state.alarm


def test_a_look_or_a_refusal_does_not_bring_it_down(start):
    player = threatened(start)
    reply = player.say("look", "examine the brute", "go west", "flibber", "inventory")
    assert (reply.turn, reply.state.health) == (1, 25)


@pytest.mark.parametrize(
    ("move", "condition", "way_out"),
    [
        ("grab", "held", "break free"),
        ("knock_down", "prone", "get up"),
        ("corner", "cornered", "break free"),
    ],
)
def test_a_condition_stops_the_hero_leaving_until_it_is_dealt_with(start, move, condition, way_out):
    player = threatened(start, move)
    assert condition in player.say("wait").state.conditions
    assert player.say("south").turn == 2
    player.script(6, 6)
    assert condition not in player.say(way_out).state.conditions


def test_a_condition_hampers_attacks(start):
    player = threatened(start, "knock_down")
    player.say("wait", "hit the brute")
    assert {"label": "prone", "amount": -1} in player.rolls[0]["modifiers"]


def test_a_stunned_hero_rolls_to_do_anything(start):
    player = threatened(start, "stun")
    player.say("wait")
    player.script(1, 1)
    player.say("hit the brute")
    assert [roll["move"] for roll in player.rolls] == ["defy_danger"]
    player.script(6, 6, 6, 6)
    player.say("hit the brute")
    assert [roll["move"] for roll in player.rolls] == ["defy_danger", "hack_and_slash"]


def test_a_disarmed_hero_can_snatch_the_weapon_back(start):
    player = start(against("disarm"), dice=[3, 3, 1, 6, 6])
    assert "disarmed" in player.say("hit the brute").state.conditions
    state = player.say("pick up my hammer").state
    assert ("warhammer" in state.items, state.conditions) == (True, [])


def test_poison_burns_for_a_while_and_antitoxin_ends_it(start):
    sting = {"say": "touch the thorn", "do": {"afflict": "poisoned"}}
    scenario = dungeon({"actions": [sting]}, {"gear": ["antitoxin"]})
    player = start(scenario)
    assert player.say("touch the thorn", *["wait"] * 6).state.health == 21
    assert "poisoned" not in player.reply.state.conditions
    assert start(scenario).say("touch the thorn", "drink the antitoxin", "wait").state.health == 25


def test_a_partial_success_offers_costs_drawn_from_the_situation(start):
    offered = set()
    for seed in range(20):
        player = start(against(hero={"gear": []}), dice=[3, 3], seed=seed)
        offered |= set(player.say("dodge").options)
        assert player.reply.turn == 0
    assert offered == {"blow", "prone"}, "an empty-handed hero has no weapon or supplies to lose"


def test_the_cost_is_paid_and_then_the_act_succeeds(start):
    leap = {"say": "leap the gap", "test": "dex", "success": {"give": "torch"}}
    player = start(dungeon({"actions": [leap]}), dice=[3, 3])
    state = player.say("leap the gap", "supply").state
    assert (state.ammo, "torch" in state.items) == (2, True)


def test_backing_off_costs_nothing_and_gains_nothing(start):
    leap = {"say": "leap the gap", "test": "dex", "success": {"give": "torch"}}
    state = start(dungeon({"actions": [leap]}), dice=[3, 3]).say("leap the gap", "back_off").state
    assert (state.ammo, state.health, "torch" in state.items) == (3, 25, False)


def test_fleeing_takes_a_roll_and_a_foe_may_give_chase(start):
    assert start(against(), dice=[1, 1]).say("run away").state.scene == "here"
    assert start(against(), dice=[6, 6]).say("run away").state.foes == {}
    state = start(against(), dice=[3, 3]).say("run away", "chase").state
    assert (state.scene, state.foes) == ("yard", {"brute": 30})


def next_door(**enemy):
    yard = {"enemies": [{"enemy": "orc", "state": "unaware"}], "exits": {"north": "here"}}
    return dungeon(enemies={"orc": {"hp": 5, "damage": "d6"} | enemy}, scenes={"yard": yard})


def test_noise_carries_next_door(start):
    player = start(next_door())
    player.say("shout", "south")
    assert player.foe("orc").stance == "alert"


def test_stalling_invites_a_move(start):
    player = start(dungeon())
    player.say("wait")
    assert player.gm_moves == []
    player.say("wait")
    assert len(player.gm_moves) == 1


def wait_for_footsteps(player):
    for _ in range(20):
        if player.say("wait") and player.state.threat:
            return
    pytest.fail("nothing came")


def test_a_prowler_is_heard_before_it_arrives(start):
    player = start(next_door(tags=["roams"]))
    wait_for_footsteps(player)
    assert player.say("wait").state.foes == {"orc": 5}


def test_a_barred_way_keeps_it_out(start):
    player = start(next_door(tags=["roams"]))
    wait_for_footsteps(player)
    assert player.say("bar the door", *["wait"] * 8).state.foes == {}


def test_a_place_makes_its_own_moves(start):
    rocks = {"do": "damage", "damage": 5, "warn": "Dust falls.", "text": "Rocks.", "weight": 100}
    player = start(dungeon({"moves": [rocks]}))
    assert "Dust falls." in player.say("wait", "wait").text
    assert player.say("wait").state.health == 21


def test_an_author_can_open_a_scene_on_a_threat(start):
    assert start(against("grab")).state.threat is None
    player = start(against("grab", scene={"first": {"threaten": "brute"}}))
    assert (player.state.threat.gambit, player.state.threat.foe) == ("grab", "brute")
