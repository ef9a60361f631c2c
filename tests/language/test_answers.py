"""Answers to a question, and topics."""

import pytest

from solo.engine.turn import Option, Question
from solo.language import best_match, choose, hear

BLOW = {
    "safe": ("Deal your damage and avoid its attack", "careful", "back off"),
    "press": ("Press the attack for +1d6 damage and take a hit", "extra", "all out"),
}
VOLLEY = {
    "danger": ("Move into danger to get the shot",),
    "weak": ("Take what you can get: less damage",),
    "ammo": ("Take several shots and spend ammo", "arrows"),
}
BARGAIN = {"accept": ("Accept the bargain",), "refuse": ("Refuse and die",)}
KEYS = {"1": ("take the iron key",), "2": ("take the brass key",)}
CONFIRM = {"yes": ("Yes",), "no": ("No",)}


@pytest.mark.parametrize(
    ("options", "line", "key"),
    [
        (BLOW, "press", "press"),
        (BLOW, "1", "safe"),
        (BLOW, "2.", "press"),
        (BLOW, "the second one", "press"),
        (BLOW, "number two again", "press"),
        (BLOW, "I'll take option two", "press"),
        (BLOW, "I'll play it safe", "safe"),
        (BLOW, "I press the attack!", "press"),
        (BLOW, "go all out", "press"),
        (BLOW, "prses", "press"),
        (BLOW, "I don't press", "safe"),
        (BLOW, "3", None),
        (BLOW, "0", None),
        (BLOW, "", None),
        (BLOW, "go north", None),
        (BLOW, "press the red button", None),
        (BLOW, "open the safe", None),
        (BLOW, "attack the second goblin", None),
        (VOLLEY, "I use up some arrows", "ammo"),
        (VOLLEY, "less damage", "weak"),
        (VOLLEY, "the last", "ammo"),
        (VOLLEY, "I step into danger", "danger"),
        (VOLLEY, "not ammo", None),
        (VOLLEY, "pick up the arrows", None),
        (VOLLEY, "take the lamp", None),
        (BARGAIN, "I accept", "accept"),
        (BARGAIN, "yes", "accept"),
        (BARGAIN, "it's a deal", "accept"),
        (BARGAIN, "I don't accept", "refuse"),
        (BARGAIN, "no way", "refuse"),
        (BARGAIN, "never!", "refuse"),
        (BARGAIN, "I won't take your bargain", "refuse"),
        (BARGAIN, "I don't know", None),
        (KEYS, "the brass one", "2"),
        (KEYS, "iron", "1"),
        (KEYS, "not the iron one", "2"),
        (KEYS, "key", None),
        (KEYS, "drop the iron key", None),
        (CONFIRM, "y", "yes"),
        (CONFIRM, "sure, why not", "yes"),
        (CONFIRM, "nope", "no"),
        (CONFIRM, "no, hit the orc instead", None),
    ],
)
def test_choose(options, line, key):
    assert choose(line, options) == key


TOPICS = {
    "brother": ("Tomas",),
    "ring": ("signet ring",),
    "murder": ("the killing",),
    "mill": ("the old mill",),
    "alibi": ("last night", "whereabouts"),
}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("her missing brother", "brother"),
        ("TOMAS", "brother"),
        ("her brohter", "brother"),
        ("the rings", "ring"),
        ("her brother's signet ring", "ring"),
        ("who murdered him", "murder"),
        ("Where were you last night", "alibi"),
        ("the old man", None),
        ("the king", None),
        ("the weather", None),
        ("", None),
    ],
)
def test_best_match(text, key):
    assert best_match(text, TOPICS) == key


COST = (
    Option("coins", "Part with 5 coins"),
    Option("goodwill", "Push until Ann resents it"),
    Option("back", "Think better of it"),
)
LOSS = (
    Option("supply", "Lose some of your dungeon rations"),
    Option("grip", "Lose your grip on your old sword", ("drop", "let go")),
)
DISCERN = (
    Option("danger", "What should I be on the lookout for?"),
    Option("control", "Who's really in control here?"),
)
SURE = (Option("accuse", "Accuse Corin", ("yes",)), Option("wait", "Not yet", ("no",)))
WATCH = (
    Option("shade", "Shade him and let him watch", ("umbrella",)),
    Option("home", "Send him safe home first"),
    Option("wait", "Think about it", ("not yet",)),
)
FETCH = (Option("go", "Yes, take her"), Option("wait", "Not yet"))


@pytest.mark.parametrize(
    ("options", "line", "key"),
    [
        (COST, "Fine, I'll give him the five coins.", "coins"),
        (LOSS, "The rations can go.", "supply"),
        (COST, "not worth it", "back"),
        (COST, "I push the door open", None),
        (COST, "I think she is lying", None),
        (DISCERN, "Is there anything I should watch out for?", "danger"),
        (DISCERN, "who's in charge?", "control"),
        (SURE, "I go and see Corin", None),
        (SURE, "Actually no, let me check something first.", "wait"),
        (FETCH, "Yes. Get your coat, we're leaving.", "go"),
        (FETCH, "Not just yet, I have more questions.", "wait"),
        (WATCH, "Hold on, I'll run back to the farm for the umbrella so he can watch.", "wait"),
        (WATCH, "I run back to the farm for the umbrella", None),
        (WATCH, "Let him watch under the umbrella", "shade"),
        (FETCH, "Okay, I read the logbook", None),
        (FETCH, "I take her hand", None),
        (FETCH, "Is there anything you want to take?", None),
        (FETCH, "Wait. First, who sent the message, if not you?", "wait"),
    ],
)
def test_a_menu_takes_an_answer_in_other_words_and_nothing_else(options, line, key):
    assert hear(line, Question("?", options)).pick == key


def menu(*options):
    return Question("Which?", tuple(Option(*option) for option in options))


NAMING = menu(("go", "Name the cook", ("yes",)), ("wait", "Not yet", ("no",)))
LOSSES = menu(("weapon", "Lose your grip on your axe"), ("supply", "Lose your lantern"))
SONGS = menu(("heal", "Heal 1d8"), ("damage", "+1d4 damage"), ("clear", "Clear the mind"))


@pytest.mark.parametrize(
    ("question", "line", "key"),
    [
        (NAMING, "Never been more certain", "go"),
        (NAMING, "no doubt at all", "go"),
        (NAMING, "I don't see why not", "go"),
        (NAMING, "No, glad to wait", "wait"),
        (LOSSES, "I'm hanging on to my axe", "supply"),
        (LOSSES, "anything but the lantern", "weapon"),
        (LOSSES, "they can keep the lantern", "supply"),
        (SONGS, "the healing one", "heal"),
        (SONGS, "I open the door", None),
    ],
)
def test_an_answer_is_taken_for_what_it_means(question, line, key):
    assert hear(line, question).pick == key


WAGES = menu(("pay", "Pay"), ("refuse", "Refuse"))


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("That seems fair", "pay"),
        ("she deserves it", "pay"),
        ("she hasn't earned it", "refuse"),
        ("Five coins is extortion", "refuse"),
    ],
)
def test_a_verdict_on_a_demand_answers_it(line, key):
    assert hear(line, WAGES).pick == key


def test_an_order_to_wait_does_not_hide_the_answer():
    question = menu(("go", "Cross now"), ("wait", "Not yet"), ("rope", "Fetch the rope"))
    assert hear("Wait here, I'll fetch the rope", question).pick == "rope"
    assert hear("Wait, do I need the rope?", question).pick == "wait"
