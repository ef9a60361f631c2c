"""Words with foes, and goods ordered in the middle of a talk."""

import pytest

from solo.engine.reading import Action, Kind, Noun, Scope, Subject
from solo.language import read
from tests.support import dungeon

GUARD = Noun(Kind.FOE, "guard", "guard", tags=frozenset({"alert"}), pronoun="he")
GATE = Scope((GUARD,), fighting=True)
SHOP = Scope(
    (Noun(Kind.PERSON, "ann", "Ann"),),
    wares=(Noun(Kind.ITEM, "rope", "rope"),),
    topics={"ann": (Subject("mayor", ("the mayor",), "A crook."),)},
    listener="ann",
)


@pytest.mark.parametrize(
    "line",
    [
        "Check again, we're on the duke's staff.",
        "The cook sent us.",
        "I'm the new gardener",
        "The baron is my uncle.",
        "We come in peace.",
    ],
)
def test_a_claim_made_to_a_foe_is_a_try_at_talking_them_round(line):
    assert [each.action for each in read(line, GATE)] == [Action.PERSUADE]


@pytest.mark.parametrize("line", ["I'm badly hurt", "I'm a fool", "I'm a soldier. I stab him."])
def test_a_remark_to_the_table_is_no_claim(line):
    assert Action.PERSUADE not in [each.action for each in read(line, GATE)]


def test_someone_turned_foe_is_asked_about_their_topics():
    scope = Scope((GUARD,), fighting=True, topics={"guard": SHOP.topics["ann"]})
    assert read("What do you know about the mayor?", scope)[0].subjects == {"guard": "mayor"}


@pytest.mark.parametrize(
    "line",
    [
        "Give me a rope, and who is the mayor?",
        "I'll have a rope, do you know the mayor?",
        "Who's the mayor? Oh, and a rope, please.",
        "Sell me a rope and tell me about the mayor",
    ],
)
def test_an_order_and_a_question_are_both_heard(line):
    readings = read(line, SHOP)
    assert readings[0].order == {"rope": 1}
    assert readings[-1].subjects == {"ann": "mayor"}


def test_goods_ordered_beside_a_question_are_paid_for(start):
    people = {"ann": {"name": "Ann", "topics": {"mayor": '"A crook."'}}}
    here = {"people": ["ann"], "sells": ["lamp"]}
    player = start(
        dungeon(here, {"coins": 10}, people=people, items={"lamp": {"name": "lamp", "price": 3}})
    )
    assert "A crook" in player.say("Can I get a lamp, and who is the mayor?").text
    assert player.hero.coins == 7


def test_picking_up_a_ware_is_not_buying_it():
    lines = ["I pick up a rope", "Can I have a look at that rope?", "I take down the rope"]
    assert [line for line in lines if read(line, SHOP)[0].order] == []


def test_someone_turned_foe_still_answers_a_plain_question(start):
    people = {"bo": {"name": "Bo", "enemy": "brute", "topics": {"mayor": '"A crook."'}}}
    enemies = {"brute": {"hp": 90, "damage": "d2", "moves": ["damage"]}}
    player = start(dungeon({"people": ["bo"]}, people=people, enemies=enemies))
    player.say("I punch Bo")
    while player.reply.options:
        player.say(player.reply.options[0])
    assert "A crook" in player.say("What do you know about the mayor?").text


@pytest.mark.parametrize(
    "line",
    [
        "There's a pie in the yard, guard. Go and eat that instead of me.",
        "That's far enough, guard.",
        "Don't hit me.",
    ],
)
def test_what_is_said_to_a_foe_by_name_is_no_deed(line):
    assert [each.action in (Action.TALK, Action.PERSUADE) for each in read(line, GATE)] == [True]


@pytest.mark.parametrize(
    "line", ["Step aside or I swing", "Drop the whistle and go, guard, or I end this."]
)
def test_an_ultimatum_strikes_no_blow(line):
    assert [each.action for each in read(line, GATE)] == [Action.PERSUADE]


def test_a_hireling_does_not_keep_a_question_from_a_beaten_foe():
    captive = Noun(Kind.FOE, "guard", "guard", tags=frozenset({"calm"}))
    hob = Noun(Kind.PERSON, "hob", "Hob", tags=frozenset({"follower"}))
    topics = {"guard": (Subject("key", ("the key",), "On a nail."),), "hob": ()}
    reading = read("Who has the key?", Scope((captive, hob), topics=topics))[0]
    assert reading.subjects == {"guard": "key"}


def test_a_foe_who_is_spared_for_an_answer_gives_it(start):
    brute = {"hp": 9, "damage": "d2", "confession": "It was the cook."}
    player = start(dungeon({"enemies": ["brute"]}, enemies={"brute": brute}), dice=[6] * 4)
    line = "I offer him mercy if he tells me who sent him"
    assert "the cook" not in player.say(line).text
    assert "the cook" in player.say(line).text


def test_a_request_that_leads_up_to_an_order_is_not_answered_as_a_question(start):
    game = start(dungeon({"things": {"crate": {}}}, {"followers": ["hob"]}))
    text = game.say("Hob, would you do the honours? Smash that crate open.").text
    assert "between you" in text.splitlines()[0]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("You are beaten, brute. Hand over the key and you can walk out of here.", "Ha."),
        ("I am sorry to say it. Your own mother has hidden the key from you.", "It is mine."),
    ],
)
def test_a_fearless_foe_scorns_terms_but_answers_news(start, line, reply):
    brute = {"hp": 9, "damage": "d2", "tags": ["fearless"], "retorts": ['"Ha."']}
    brute["topics"] = {"key": '"It is mine."'}
    player = start(dungeon({"enemies": ["brute"]}, enemies={"brute": brute}))
    assert reply in player.say(f'"{line}"').text
