"""Parts of a line that are easily taken for something else."""

import pytest

from solo.engine.reading import Sense
from solo.engine.terms import Plight
from solo.game.scope import read_line
from tests.support import against, dungeon

SHOP = {"people": ["ann"], "sells": ["dagger"]}
ANN = {
    "name": "Ann",
    "pronoun": "she",
    "topics": {"will": {"secret": True, "text": "I forged it."}},
}


def party(start, *foes, hero=None):
    enemies = [{"enemy": foe} for foe in foes]
    return start(dungeon({"enemies": enemies}, {"followers": ["hob"]} | (hero or {})))


def test_a_second_sentence_does_not_call_off_an_order(start):
    player = party(start, "goblin")
    player.script(6, 6, 6, 6)
    assert "stands easy" not in player.say("Hob, get him! Don't let him reach the door!").text


def test_a_name_in_the_middle_of_an_order_does_not_end_it(start):
    text = party(start).say("Stay here, Hob, and come if I call.").text
    assert text == party(start).say("Hob, stay here").text


def test_whoever_whistles_for_a_follower_and_goes_does_the_going(start):
    player = party(start)
    player.say("I whistle for Hob and go have a look at the yard")
    assert player.state.scene == "yard"


@pytest.mark.parametrize(
    "line",
    ["I throw a left hook to put him down", "I grit my teeth and punch the brute"],
)
def test_a_blow_is_one_roll_whatever_is_said_of_it(start, line):
    player = start(against())
    player.script(6, 6)
    assert player.say(line).reading["action"] == "melee"
    assert len(player.rolls) == 1


def test_gritted_teeth_cost_no_turn_before_standing(start):
    player = start(against())
    player.hero.plights[Plight.PRONE] = ""
    player.script(6, 6)
    assert "prone" not in player.say("I grit my teeth and get up").state.conditions


def test_where_a_spell_is_cast_from_is_not_its_target(start):
    room = {"things": {"floor": {"text": "Flags."}}}
    wizard = {"class": "wizard", "gear": ["staff"]}
    player = start(against(scene=room, hero=wizard))
    player.script(6, 6, 4, 4)
    player.say("I fire a magic missile from the floor")
    assert player.foe("brute").health < 30
    hurt = player.foe("brute").health
    player.script(6, 6, 4, 4)
    assert "Magic Missile" in player.say("I give the brute the same treatment").text
    assert player.foe("brute").health < hurt


def test_what_is_tucked_away_is_kept(start):
    player = start(dungeon())
    assert "warhammer" in player.say("I tuck the warhammer away safely").state.items


def test_haggling_buys_no_secret(start):
    player = start(dungeon(SHOP, {"coins": 30}, people={"ann": ANN}))
    player.script(6, 6)
    assert player.say("I try to haggle her down").text == "Ann will not come down."


def test_two_things_asked_after_at_once_are_both_shown(start):
    text = start(dungeon()).say("Hm. What skills and equipment do I have?").text
    assert "You are carrying" in text
    assert "Stats:" in text


def test_a_call_to_set_off_asks_nothing(start):
    ann = {"name": "Ann", "topics": {"bo": {"say": ["Bo"], "text": "Bo is a fool."}}}
    player = start(dungeon({"people": ["ann", "bo"]}, people={"ann": ann, "bo": {"name": "Bo"}}))
    assert "fool" not in player.say("Let's go, Bo. I head south.").text
    assert player.state.scene == "yard"


def test_a_follower_who_is_called_off_leaves_the_next_blow_to_the_hero(start):
    room = {"enemies": [{"enemy": "goblin"}], "things": {"statue": {"tags": ["heavy", "loose"]}}}
    player = start(dungeon(room, {"followers": ["hob"]}))
    player.script(6, 6, 1)
    text = player.say("I call Hob off, then topple the statue onto the goblin").text
    assert "stands easy" in text
    assert player.rolls


@pytest.mark.parametrize(
    "line",
    [
        "Tired or not, I go south.",
        "I say goodbye to Ann, go to the yard.",
        "I wish Ann luck with the shop and go south",
        "Serves me right. I go south.",
    ],
)
def test_a_journey_is_made_whatever_leads_up_to_it(start, line):
    player = start(dungeon(SHOP, people={"ann": ANN}))
    player.say(line)
    assert player.state.scene == "yard"


def test_a_remark_on_somebodys_leaving_is_no_journey(start):
    player = start(dungeon(SHOP | {"exits": {"out": "yard"}}, people={"ann": ANN}))
    player.say("Odd, leaving for the coast without her coat. What are you hiding?")
    assert player.state.scene == "here"


def test_the_reasons_for_a_charge_do_not_turn_it_on_whoever_hears_them(start):
    player = start("last-ferry", scene="station")
    line = "It was Kessler, Sergeant. He was robbing the union, Lisko found out, and he shot him."
    reading = read_line(player.game.world, line)[0]
    assert (reading.sense, reading.named) == (Sense.ACCUSE, "dutch")


def test_a_greeting_accepts_no_job(start):
    assert "Splendid" not in start("drowned-bell").say("I greet the reeve").text


def test_healing_with_a_named_spell_casts_it(start):
    player = start(dungeon(hero={"class": "cleric", "gear": ["bandages", "holy_symbol"]}))
    player.hero.health = 5
    assert "Cast Cure" in player.say("I patch myself up with Cure Light Wounds").text


def test_an_answer_to_a_menu_is_not_lost_before_a_question(start):
    options = {
        "tea": {"say": ["The tea"], "do": ["It is stewed."]},
        "ale": {"say": ["The ale"], "do": ["It is flat."]},
    }
    player = start(dungeon({"first": [{"ask": {"question": "Which?", "options": options}}]}))
    text = player.say("The ale. How much money do I have?").text
    assert "It is flat." in text
    assert "coins" in text


def test_a_thing_is_fetched_from_the_place_that_is_named(start):
    scenes = {
        "yard": {"exits": {"north": "here", "east": "attic"}},
        "attic": {"title": "The Attic", "items": ["dagger"], "exits": {"west": "yard"}},
    }
    player = start(dungeon(scenes=scenes))
    assert player.say("I go south and get the dagger from the attic").state.scene == "attic"


def test_a_shot_at_a_thing_beside_a_foe_is_not_at_the_foe(start):
    room = {"enemies": [{"enemy": "goblin", "range": "near"}], "things": {"drums": {}}}
    reply = start(dungeon(room)).say("I shoot at the drums next to them")
    assert reply.reading["targets"] == ["drums"]
