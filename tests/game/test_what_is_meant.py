"""Which of the things, people or wares at hand a line means."""

import pytest

from solo.engine.terms import Stance
from tests.support import against, dungeon

ANN = {"name": "Ann", "pronoun": "she", "topics": {"rain": "Wet.", "hammers": "Not for loan."}}


def inn(start, **scene):
    items = {"pie": {"price": 1}}
    here = {"people": ["ann"], "sells": ["pie"]} | scene
    return start(dungeon(here, {"coins": 5}, people={"ann": ANN}, items=items))


def test_one_more_after_a_price_is_that_ware(start):
    player = inn(start, actions=[{"say": ["order a drink", "have a drink"], "do": "Ale."}])
    player.say("how much is a pie?", "I'll have one")
    assert "pie" in [gear.id for gear in player.hero.gear]


def test_one_coin_is_singular(start):
    assert "for 1 coin\n" in inn(start, sells=["pie", "dagger"]).say("buy").text


def test_to_borrow_a_thing_is_not_to_take_ones_own(start):
    assert "already" not in inn(start).say("Can I borrow a warhammer?").text


def test_a_shot_at_what_is_next_to_a_foe_is_not_at_the_foe(start):
    scene = {"things": {"drums": {}}, "actions": [{"say": ["shoot the drums"], "do": "Boom."}]}
    player = start(against(scene=scene))
    assert "Boom." in player.say("I put a round into the drums next to them").text


def test_a_bare_attack_is_at_a_helpless_foe_here_and_not_one_next_door(start):
    scenario = against()
    scenario["scenes"]["yard"]["enemies"] = ["goblin"]
    scenario["scenes"]["here"]["text"] = "You can hear a goblin in the yard."
    player = start(scenario)
    player.foe("brute").stance = Stance.HELPLESS
    player.say("attack")
    assert player.foe("brute").health < 30


def test_a_remark_on_someone_is_not_a_demand_that_names_them(start):
    actions = [{"say": ["let Hester Quill go"], "do": "He lets her go."}]
    player = start(against(scene={"actions": actions}))
    assert "lets her go" not in player.say('"Hester Quill is tall."').text
    assert "lets her go" in player.say("Let Hester Quill go!").text


@pytest.mark.parametrize(
    "line",
    [
        "Would you be a dear and tell me about the rain?",
        "How was the rain last night? Anything out of the ordinary?",
        "What about the rain, and did it clear up?",
    ],
)
def test_words_that_only_press_a_question_are_not_a_second_one(start, line):
    text = inn(start).say(line).text
    assert "Wet." in text
    assert "nothing to add" not in text


def test_a_deed_promised_for_the_meantime_is_done(start):
    player = inn(start, things={"ledger": {"text": "Columns of debts."}})
    text = player.say("What about the rain? I'll read the ledger while you think.").text
    assert "Wet." in text
    assert "debts" in text


def test_sentences_to_two_people_reach_each(start):
    people = {"ann": ANN, "bo": {"name": "Bo", "topics": {"eels": "Slippery."}}}
    player = start(dungeon({"people": ["ann", "bo"]}, people=people))
    text = player.say("Ann, what about the rain? Bo, what about eels?").text
    assert "Wet." in text
    assert "Slippery." in text


def test_to_whistle_someone_out_with_you_is_to_go(start):
    assert inn(start).say("I whistle Ann out to the yard with me").state.scene == "yard"


def test_a_string_pulled_out_is_no_favour_called_in(start):
    assert inn(start).say("I pull a spare string out").reading["action"] != "persuade"


def test_a_hat_put_on_someones_head_is_given(start):
    scenario = dungeon(
        {"people": ["ann"]}, {"gear": ["hat"]}, people={"ann": ANN}, items={"hat": {}}
    )
    assert start(scenario).say("I put the hat back on her head").reading["action"] == "give"


def test_settling_on_a_thing_that_is_no_deed_does_nothing(start):
    assert start(dungeon()).say("A hand mirror it is.").turn == 0


def test_a_line_may_break_off_at_a_not(start):
    assert inn(start).say("Freeze! Not").state.scene == "here"
