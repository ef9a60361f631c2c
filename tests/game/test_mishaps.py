"""Misreadings that would cost the player something: gear, a turn, a vow or a truce."""

import pytest

from tests.support import against, dungeon

HOB = {"name": "Hob", "pronoun": "he", "hire": {"skills": {"warrior": 2}, "joins": "true"}}


@pytest.mark.parametrize(
    "line",
    [
        "I tuck the bow out of sight under my coat",
        "I put the bow over my shoulder",
        "I look at the bow, sling it, and go south",
    ],
)
def test_what_is_put_about_the_person_is_kept(start, line):
    assert "fine_bow" in start(dungeon()).say(line).state.items


@pytest.mark.parametrize("line", ["I drop the bow at my feet", "I put the bow on the floor"])
def test_what_is_put_down_is_not(start, line):
    assert "fine_bow" not in start(dungeon()).say(line).state.items


def test_a_thing_is_not_used_by_being_picked_up_twice(start):
    lamp = {"actions": [{"say": ["light the lamp", "use the lamp"], "do": ["It glows."]}]}
    player = start(dungeon({"items": ["lamp"]}, items={"lamp": lamp}))
    assert "It glows." not in player.say("take the lamp", "I pick up the lamp").text


def with_hob(start):
    scenario = against(scene={"people": ["hob"]}, placed={"count": 2})
    player = start(scenario | {"people": {"hob": HOB}})
    player.script(6, 6, 6, 6)
    return player


@pytest.mark.parametrize(
    "line",
    [
        '"Lads, I am about to put your boss out of business. Stand aside."',
        '"Hob, hold! Sorry about him. Go now, and nobody will follow you."',
    ],
)
def test_words_to_the_foe_do_not_send_a_follower_in(start, line):
    player = with_hob(start)
    assert player.hero.followers
    player.say(line)
    assert [foe.health for foe in player.game.world.place.foes] == [30, 30]


def test_a_step_behind_a_spear_does_not_cost_the_shot(start):
    player = with_hob(start)
    player.say("I step behind Hob's spear and shoot the first brute")
    assert [roll["move"] for roll in player.rolls] == ["volley"]


def test_a_creep_behind_cover_to_the_stairs_is_a_creep_to_the_stairs(start):
    here = {"things": {"barrels": {"text": "Oak."}}, "exits": {"down": "yard"}}
    player = start(against(scene=here, placed={"state": "unaware"}))
    player.script(6, 6)
    reply = player.say("I creep along behind the barrels and slip down the stairs")
    assert (reply.state.scene, len(player.rolls)) == ("yard", 1)


def sworn(start, scenario):
    player = start(scenario)
    player.script(6, 6)
    hero = player.game.timeline.state.hero
    hero.picks["quest"], hero.ongoing["quest"] = ["honor"], ""
    return player


def test_honor_forbids_creeping_past_a_foe_but_not_disarming_a_trap(start):
    hero = {"class": "paladin"}
    wire = {"say": ["disarm the wire"], "test": {"stat": "dex"}, "success": ["Snip."]}
    trapped = dungeon({"things": {"wire": {"text": "Taut."}}, "actions": [wire]}, hero)
    assert "vow" not in sworn(start, trapped).say("I disarm the wire").text
    guarded = against(hero=hero, placed={"state": "unaware"})
    assert "vow of honor" in sworn(start, guarded).say("I sneak south").text


def keeper(start):
    secret = {"say": ["the gun"], "secret": True, "text": "Pawned.", "evasion": "Cleaned."}
    people = {"ann": {"name": "Ann", "topics": {"gun": secret}}}
    player = start(dungeon({"people": ["ann"]}, people=people))
    player.script(6, 6)
    return player


def test_a_reason_to_tell_a_secret_is_a_plea_and_a_question_is_not(start):
    plea = '"A boy will hang for this. If you sold the gun, there is no shame. Just tell me."'
    assert "Pawned." in keeper(start).say(plea).text
    assert "Cleaned." in keeper(start).say('"Where is the gun?"').text


def test_a_gesture_in_the_middle_of_a_line_draws_no_stock_reply(start):
    player = start(
        dungeon(
            {"people": ["ann"], "items": ["lamp"]},
            items={"lamp": {}},
            people={"ann": {"name": "Ann"}},
        )
    )
    lines = player.say("I take Ann's hand, and pick up the lamp").text.splitlines()
    assert [line.startswith("You ") for line in lines] == [True, True]


def test_a_boast_of_having_got_them_is_no_attack(start):
    player = start(against(placed={"state": "unaware"}))
    player.script(6, 6)
    assert player.say("Got them. We slip back south.").state.scene == "yard"
    assert player.state.places["here"].foes[0].health == 30


def test_a_potion_for_someone_who_is_not_there_is_not_drunk(start):
    player = start(dungeon(hero={"gear": ["healing_potion"]}))
    player.game.timeline.state.hero.health -= 5
    assert "healing_potion" in player.say("I pour a potion down her throat").state.items


def test_what_is_thrown_at_someones_feet_is_no_attack(start):
    people = {"ann": {"name": "Ann", "pronoun": "she"}}
    player = start(dungeon({"people": ["ann"]}, people=people))
    assert not player.say("I throw my chainmail at her feet").options


def test_a_cry_does_not_swallow_the_blow_after_it(start):
    player = start(against())
    player.script(6, 6)
    player.say("I roar my father's name and stab the brute again and again")
    assert player.rolls[0]["move"] == "hack_and_slash"


def test_to_go_up_to_a_door_and_listen_is_not_to_go_through_it(start):
    here = {"exits": {"hut": {"to": "yard", "aliases": ["hut door", "door"]}}}
    assert start(dungeon(here)).say("I go up to the hut door and listen").state.scene == "here"


def test_an_ending_is_confirmed_if_the_line_could_mean_either(start):
    options = {
        "shade": {"say": ["Shade him", "umbrella", "watch"], "do": [{"goto": "yard"}]},
        "home": {"say": ["Send him home", "cave", "inside", "safe"], "do": [{"goto": "cave"}]},
    }
    here = {"first": [{"ask": {"question": "Well?", "options": options}}]}
    ends = {id: {"text": "The end.", "ending": "win"} for id in ("yard", "cave")}
    player = start(dungeon(here, scenes=ends))
    reply = player.say("I open the umbrella, and tell her to watch, safe inside the cave")
    assert reply.text.startswith("Do you mean")
    assert player.state.ending is None


def test_a_dodge_buys_the_time_for_the_drink_that_follows_it(start):
    player = start(against(hero={"gear": ["healing_potion"]}))
    player.script(1, 1, 3)
    player.say("attack")
    hurt = player.hero.health
    player.script(6, 6)
    reply = player.say("I dive aside and gulp down my potion")
    assert ("Left undone" in reply.text, reply.state.items) == (False, [])
    assert player.hero.health > hurt


def test_a_spell_named_in_full_is_not_one_named_by_a_word_of_it(start):
    player = start(dungeon(hero={"class": "cleric"}))
    player.game.timeline.state.hero.health -= 5
    player.script(6, 6)
    assert "Cast Cure Light" in player.say("I say a prayer to cast cure light wounds").text


@pytest.mark.parametrize(
    "line", ["I shoot it out of the air", "I put a second round into the brute's shoulder"]
)
def test_a_shot_is_neither_a_warning_nor_a_putting_down(start, line):
    player = start(against())
    player.script(6, 6)
    player.say(line)
    assert player.rolls[0]["move"] == "volley"


def test_a_place_that_shares_a_spells_name_is_not_cast(start):
    assert start(dungeon()).say("go to daylight").reading["action"] == "go"
