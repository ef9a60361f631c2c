"""Menus answered in the player's own words."""

import pytest

from solo.engine.turn import Option, Question
from solo.gm.bargains import BACK_OFF
from solo.language import Fit, hear
from solo.rules.dungeon_world.combat.attacks import AMMO, DANGER, SAFE_OR_PRESS, WEAK
from solo.rules.dungeon_world.powers.answers import QUESTIONS
from solo.rules.dungeon_world.powers.casting import ATTENTION, FORGET, STRAIN
from tests.support import dungeon


def menu(*options):
    return Question("Which?", tuple(o if isinstance(o, Option) else Option(*o) for o in options))


VOLLEY, SPELL = menu(DANGER, WEAK, AMMO), menu(ATTENTION, STRAIN, FORGET)
DISCERN = menu(*QUESTIONS.items())
GRIP = ("grip", "Lose your grip on your mace", ("drop",))
MELEE = menu(("blow", "Take a glancing blow from the ogre (d6)", ("hit",)), GRIP, BACK_OFF)
FALL = menu(("prone", "End up on the ground", ("prone", "floor")), ("food", "Lose your rations"))
CLIMB = menu(("time", "Take your time"), ("hurt", "Get hurt doing it (d4)"), BACK_OFF)


@pytest.mark.parametrize(
    ("question", "line", "pick"),
    [
        (SAFE_OR_PRESS, "ordinary damage, thank you", "safe"),
        (SAFE_OR_PRESS, "I won't push my luck", "safe"),
        (SAFE_OR_PRESS, "I don't care if she hits me", "press"),
        (SAFE_OR_PRESS, "I drink my potion", None),
        (VOLLEY, "I break cover for the shot", "danger"),
        (VOLLEY, "I'm not moving and I'm not wasting arrows", "weak"),
        (SPELL, "the -1", "strain"),
        (SPELL, "I'd rather be seen than lose it", "attention"),
        (MELEE, "I'm not letting go of my mace", "blow"),
        (MELEE, "better the mace than my skull", "grip"),
        (MELEE, "actually, let's not", "back_off"),
        (MELEE, "I stab the ogre", None),
        (MELEE, "I pick up my mace", None),
        (FALL, "I don't mind landing on the floor", "prone"),
        (FALL, "I need the food", "prone"),
        (FALL, "who needs lunch", "food"),
        (FALL, "End him.", None),
        (FALL, "I eat my rations", None),
        (CLIMB, "I'm in no hurry", "time"),
        (CLIMB, "we're in a hurry", "hurt"),
        (DISCERN, "who is pulling the strings?", "control"),
        (DISCERN, "is anything not as it seems?", "false"),
    ],
)
def test_the_rules_menus_take_other_words(question, line, pick):
    assert hear(line, question).pick == pick


def test_a_word_of_two_options_is_no_clear_choice():
    moves = menu(("hide", "Iron Hide: +1 armor."), ("mastery", "Armor Mastery: Negate a blow."))
    assert hear("armour", moves).fit is not Fit.CLEAR
    assert hear("some extra armour sounds good", moves).pick == "hide"


@pytest.fixture
def court(start):
    options = {
        "swear": {"say": ["Swear the oath"], "do": {"coins": 5}},
        "sell": {"say": ["Take the purse and say nothing", "bribe"], "do": {"end": "lose"}},
        "wait": {"say": ["Not yet"], "do": "They wait."},
    }
    action = {"say": "ring the gong", "do": {"ask": {"question": "Well?", "options": options}}}
    here = {"items": ["lamp", "bell"], "things": {"gong": {"text": "Dented."}}}
    player = start(dungeon(here, items={"lamp": {}, "bell": {}}, actions=[action]))
    player.say("ring the gong")
    return player


@pytest.mark.parametrize(
    "line",
    ["Before I say a word, I want to go south", "Hang on. I go south", "I take the south door"],
)
def test_a_deed_first_puts_the_choice_off(court, line):
    state = court.say(line).state
    assert (state.ending, state.scene) == (None, "yard")


def test_a_loose_answer_ends_the_game_only_once_confirmed(court):
    line = "I fling the purse at the judge's head"
    assert 'Do you mean "Take the purse' in court.say(line).text
    assert court.say("no").options == ["swear", "sell", "wait"]
    assert court.say(line, "yes").state.ending == "lose"


def test_undo_returns_to_a_choice_of_the_story(court):
    assert court.say("I take the purse").state.ending == "lose"
    reply = court.say("undo")
    assert ('your answer "I take the purse"' in reply.text, reply.state.ending) == (True, None)
    assert court.say("redo").state.ending == "lose"
    assert court.say("undo", "I swear").state.coins == 5
    assert court.say("undo", "undo").options == []


def test_both_is_taken_only_where_both_can_be_had(court):
    assert "cannot have them all" in court.say("both").text
    assert court.say("not yet", "take", "both of them").state.items[-2:] == ["lamp", "bell"]


def test_undo_takes_back_a_blow_with_its_answer_and_says_so(start):
    player = start(dungeon({"enemies": ["rat"]}, enemies={"rat": {"hp": 20, "damage": "d4"}}))
    player.script(6, 6)
    assert "Hack and Slash" not in player.say("stab the rat", "just the damage").text
    reply = player.say("undo")
    assert '"stab the rat", and your answer "just the damage"' in reply.text
    assert (reply.turn, reply.options, reply.state.foes) == (0, [], {"rat": 20})
