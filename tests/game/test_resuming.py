"""Lines that a question interrupts, and answers that go on to something else."""

import pytest

from solo.engine.turn import Option, Question
from solo.language import hear
from tests.support import against, dungeon


@pytest.fixture
def loft(start):
    now, later = {"say": "Yes", "do": {"coins": 5}}, {"say": "No, leave it", "do": "It stays."}
    ask = {"question": "Light it?", "options": {"now": now, "later": later}}
    actions = [
        {"say": "ring the gong", "do": {"ask": ask}},
        {"say": "grease the wheel", "do": "It comes free."},
        {"say": "swing on the chain", "test": "dex", "success": "Over.", "failure": "You fall."},
    ]
    items = {"iron": {"name": "iron key"}, "brass": {"name": "brass key"}, "lamp": {}}
    things = {"gong": {"text": "Dented."}, "wheel": {}, "chain": {}}
    return start(dungeon({"items": list(items), "things": things}, items=items, actions=actions))


def test_the_line_goes_on_once_its_meaning_is_settled(loft):
    assert "Left undone" not in loft.say("take the key, then take the lamp and go south").text
    state = loft.say("the brass one").state
    assert (state.items[-2:], state.scene) == (["brass", "lamp"], "yard")


def test_each_question_of_a_line_keeps_its_own_answer(loft):
    replies = [loft.say(line) for line in ("ring the gong, take the key and leave", "yes", "iron")]
    assert "iron key" in replies[2].text
    assert "coins" not in replies[2].text
    state = replies[2].state
    assert (state.coins, state.items[-1], state.scene) == (5, "iron", "yard")
    state = loft.say("undo").state
    assert (state.coins, "iron" in state.items, state.scene) == (0, False, "here")


def test_another_line_in_place_of_an_answer_drops_the_rest(loft):
    state = loft.say("take the key and go south", "take the lamp").state
    assert (state.items[-1], state.scene) == ("lamp", "here")


@pytest.mark.parametrize(
    ("line", "more"),
    [
        ("No, not yet. Where can I go?", "Exits"),
        ("No, but what does the gong look like?", "Dented."),
        ("Leave it, then I take the lamp", "lamp"),
        ("No, better not. I pick up the lamp.", "lamp"),
        ("On second thoughts, no. What does the gong look like?", "Dented."),
        ("2. I examine the gong", "Dented."),
    ],
)
def test_an_answer_may_go_on_to_something_else(loft, line, more):
    reply = loft.say("ring the gong", line)
    assert (reply.text.startswith("It stays."), more in reply.text) == (True, True)


def test_a_deed_may_be_followed_by_a_question_to_the_gm(loft):
    reply = loft.say("I take the lamp. Where can I go from here?")
    assert ("lamp" in reply.state.items, "Exits: south" in reply.text) == (True, True)


@pytest.mark.parametrize("dice", [(1, 1), (6, 6)])
@pytest.mark.parametrize(
    "tail", ["and haul myself over", "and jump across", "then let go", "and stay very still"]
)
def test_words_that_only_describe_an_authors_action_are_not_a_second_act(loft, dice, tail):
    loft.script(*dice)
    reply = loft.say(f"I swing on the chain {tail}")
    assert reply.text.endswith("You fall." if dice == (1, 1) else "Over.")
    assert len(loft.rolls) == 1


def test_a_new_deed_after_an_authors_action_is_still_done(loft):
    reply = loft.say("I grease the wheel, work it loose and take the lamp")
    assert reply.text.splitlines()[0] == "It comes free."
    assert (len(reply.text.splitlines()), "lamp" in reply.state.items) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        '"You dropped this, sir." I ring the gong.',
        'I ring the gong. "Hear that? Now give up!"',
        '"Stand aside or else!" I ring the gong',
    ],
)
def test_words_flung_at_a_foe_do_not_take_the_place_of_the_deed(start, line):
    scenario = against() | {"actions": [{"say": "ring the gong", "do": {"coins": 5}}]}
    player = start(scenario)
    reply = player.say(line)
    assert (reply.state.coins, reply.turn, player.rolls) == (5, 1, [])
    assert "Left undone" not in reply.text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("I can stand a few bruises", "scrape"),
        ("no hurry", "time"),
        ("never mind the coins", "coins"),
        ("I hand over some spare cash", "coins"),
        ("better hurt than late", "scrape"),
        ("I can't afford another wound", None),
        ("I open the window", None),
    ],
)
def test_a_cost_may_be_named_in_other_words(line, answer):
    options = (
        Option("time", "Take your time"),
        Option("scrape", "Get hurt doing it (d4)"),
        Option("coins", "Part with 5 coins", ("pay",)),
    )
    assert hear(line, Question("What does it cost you?", options)).pick == answer
