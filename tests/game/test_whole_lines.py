"""No part of a line that deals with something here goes unanswered."""

import pytest

from tests.support import dungeon

INN = {"to": "inn", "aliases": ["inn"]}
SQUARE = {
    "things": {
        "clock": {"name": "clock", "text": "Ten past never."},
        "statue": {"name": "statue", "text": "A forgotten mayor."},
    },
    "people": ["pim"],
    "exits": {"east": INN, "north": {"to": "mill", "aliases": ["mill"]}, "west": "feast"},
}
SCENES = {
    "inn": {"title": "The Inn", "text": "Low beams.", "exits": {"west": "here"}},
    "mill": {"title": "The Mill", "exits": {"south": "here"}},
    "feast": {"title": "The High Table", "exits": {"east": "here"}},
}


@pytest.fixture
def square(start):
    return start(dungeon(SQUARE, scenes=SCENES, people={"pim": {"name": "Pim"}}))


@pytest.mark.parametrize(
    "line",
    [
        "I head for the inn after checking the clock",
        "Once I've looked at the clock I go to the inn",
        "I go to the inn, but first I examine the clock",
        "I study the clock while walking to the inn",
        "I make for the inn, pausing to look at the clock",
        "I walk to the inn, looking at the clock as I go",
        "I glance at the clock on my way to the inn",
        "On my way to the inn I glance at the clock",
        "I look at the clock before I go to the inn",
        "I look at the clock, then shelter in the inn",
        "I look at the clock and dry off at the inn",
        "Look at the clock, and on to the inn",
    ],
)
def test_both_deeds_are_done_in_their_order(square, line):
    reply = square.say(line)
    assert (reply.text.count("Ten past never"), reply.state.scene) == (1, "inn")


@pytest.mark.parametrize(
    "line",
    [
        "I go to the mill, stopping at the inn on the way",
        "Off to the mill by way of the inn",
        "I call in at the inn on my way to the mill",
    ],
)
def test_a_halt_comes_before_the_end_of_the_journey(square, line):
    reply = square.say(line)
    assert ("Low beams" in reply.text, reply.state.scene) == (True, "mill")


@pytest.mark.parametrize(
    "line",
    [
        "Hang on while I look at the clock",
        "Instead of going to the inn I examine the clock",
        "Before I go to the inn, I look at the clock",
        "Let me see the clock",
        "Would the clock be right?",
    ],
)
def test_only_the_deed_that_is_declared_is_done(square, line):
    reply = square.say(line)
    assert ("Ten past never" in reply.text, reply.state.scene) == (True, "here")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I bow to the statue and look at the clock", "You bow to the statue."),
        ("I wink at Pim and look at the clock", "You wink at Pim."),
        ("I touch the statue for luck and look at the clock", "You touch the statue"),
        ("I examine the clock as well as the statue", "A forgotten mayor."),
        ("I look at the clock. How about the statue?", "A forgotten mayor."),
        ("I look at the clock, glancing at the statue too", "A forgotten mayor."),
    ],
)
def test_the_lesser_part_of_a_line_is_answered_too(square, line, told):
    text = square.say(line).text
    assert (told in text, "Ten past never" in text) == (True, True)


def test_going_back_never_leads_somewhere_new(square):
    assert square.say("we go back to Dot's table").state.scene == "here"


@pytest.mark.parametrize(
    "line",
    [
        '"It is getting late," I say, and head for the inn',
        "I promise to help and walk over to the inn",
        "It is cold so I go to the inn",
        "Inn first, then we shall see",
        "I go to the mill and from there to the inn",
        "At the inn I look around",
    ],
)
def test_a_journey_is_made_whatever_leads_up_to_it(square, line):
    assert square.say(line).state.scene == "inn"


def test_a_verb_serves_each_item_of_a_list(square):
    text = square.say("I look at the clock to see if it goes, and the statue too").text
    assert ("Ten past never" in text, "A forgotten mayor" in text) == (True, True)


def test_back_here_is_where_the_line_began(square):
    reply = square.say("I go to the inn, then the mill, then come back here")
    assert (reply.turn, reply.state.scene) == (3, "here")


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("I go east, no wait, north", "mill"),
        ("I head for the inn, or rather the mill", "mill"),
        ("Inn, then mill", "mill"),
        ("I visit the inn and the mill", "mill"),
        ("Slowly, one step at a time, north", "mill"),
        ("I'll see if the inn has a bed", "inn"),
    ],
)
def test_a_round_of_places_ends_at_the_last_one_meant(square, line, scene):
    assert square.say(line).state.scene == scene


def test_to_see_whether_someone_is_somewhere_is_to_go_there(square):
    assert square.say("I'll see whether Dot, Tom and Nan are at the mill").state.scene == "mill"


def test_all_of_a_cry_is_speech(start):
    player = start(dungeon(SQUARE, scenes=SCENES, people={"pim": {"name": "Pim"}}))
    assert player.say("I shout: Fire! Run to the inn!").state.scene == "here"


def test_both_answers_which_do_you_mean(start):
    keys = {"iron": {"name": "iron key"}, "brass": {"name": "brass key"}}
    player = start(dungeon({"items": list(keys)}, items=keys))
    assert {"iron", "brass"} <= set(player.say("take the key", "both").state.items)


@pytest.fixture
def taproom(start):
    ann = {"name": "Ann", "topics": {"mill": "It burned.", "ferry": "It sank.", "wolf": "It left."}}
    bob = {"name": "Bob", "topics": {"harvest": "It was thin."}}
    here = {"people": ["ann", "bob"], "things": {"map": {"text": "All coast."}}, "items": ["crate"]}
    show = {"say": ["show the crate", "say groceries"], "if": "has crate", "do": {"take": "crate"}}
    people = {"ann": ann, "bob": bob}
    return start(dungeon(here, people=people, items={"crate": {}}, actions=[show]))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Ann, what of the mill? Where is the ferry? Any sign of the wolf?", "burned sank left"),
        ("Ann, what happened to the mill? Bob, how was the harvest?", "burned thin"),
        ("Study the map. Ann, where is the ferry?", "coast sank"),
    ],
)
def test_each_sentence_gets_what_it_would_get_alone(taproom, line, told):
    text = taproom.say(line).text
    assert [text.count(word) for word in told.split()] == [1] * len(told.split())


def test_a_deed_and_its_words_are_one_act(taproom):
    before = taproom.say("take the crate").turn
    reply = taproom.say('"Groceries," I say, and show her the crate. "From the mill."')
    assert (reply.turn - before, "no crate" in reply.text, "burned" in reply.text) == (1, 0, 0)


@pytest.mark.parametrize(
    ("deed", "rolls"), [("stab the rat", True), ("creep past the rat", True), ("rest", False)]
)
def test_foes_stop_a_line_unless_it_goes_on_to_deal_with_them(start, deed, rolls):
    scenes = {"yard": {"enemies": ["rat"], "exits": {"north": "here", "east": "here"}}}
    player = start(dungeon(scenes=scenes, enemies={"rat": {"hp": 9, "damage": "d4"}}))
    reply = player.say(f"I go south and {deed}")
    assert (bool(player.rolls), "Left undone" in reply.text) == (rolls, not rolls)


@pytest.mark.parametrize(
    "line",
    [
        "I examine the clock and do the same with the statue",
        "I examine the clock, not forgetting the statue",
        "I examine the clock. The statue too.",
        "I examine the clock, then it's the statue",
        "I examine the clock and, if I have time, look at the statue",
        "First the clock. Then the statue.",
        "I examine the clock and the statue, and see if the statue is hollow",
    ],
)
def test_a_thing_turned_to_in_few_words_is_dealt_with_once(square, line):
    text = square.say(line).text
    assert (text.count("Ten past never"), text.count("A forgotten mayor")) == (1, 1)


def test_a_question_to_the_gm_is_answered_from_the_middle_of_a_line(square):
    reply = square.say("I look at the clock, check what I'm carrying and go east")
    assert ("You are carrying" in reply.text, reply.state.scene) == (True, "inn")


@pytest.mark.parametrize(
    "lead", ["No sense waiting.", "So much for the clock.", "I pocket my wallet,", "I say nothing,"]
)
def test_an_aside_takes_no_turn_and_stops_nothing(square, lead):
    reply = square.say(f"{lead} I go east")
    assert (reply.turn, reply.state.scene, "follow" in reply.text) == (1, "inn", False)


@pytest.mark.parametrize(
    ("line", "looks"),
    [
        ("I ask about the mill, thank her, and study the map", True),
        ("I ask what became of the mill and look at the map", True),
        ("I ask about the mill, and if she would come and look at the map", False),
    ],
)
def test_a_deed_after_a_reported_question_is_the_heros(taproom, line, looks):
    text = taproom.say(line).text
    assert ("It burned" in text, "All coast" in text) == (True, looks)


@pytest.mark.parametrize("asking", ["Come with me.", "Pim, come along with us, we need you."])
def test_an_invitation_after_scripted_news_is_answered(start, asking):
    pim = {
        "name": "Pim",
        "topics": {"joining": {"say": ["come with me", "come along"], "text": "Not I."}},
        "actions": [{"say": ["tell Pim that the mill is burning"], "do": "Pim goes white."}],
    }
    player = start(dungeon({"people": ["pim"]}, people={"pim": pim}))
    text = player.say(f"Pim, the mill is burning! {asking}").text
    assert (text.count("Pim goes white"), text.count("Not I")) == (1, 1)


def test_a_plain_question_beside_a_bribe_is_answered(start):
    topics = {
        "mill": {"say": ["mill"], "text": "It grinds."},
        "thief": {"say": ["thief"], "text": "My aunt.", "secret": True},
    }
    pim = {"name": "Pim", "price": 1, "topics": topics}
    here = {"people": ["pim"], "actions": [{"say": "xyzzy", "do": {"coins": 5}}]}
    player = start(dungeon(here, people={"pim": pim}))
    text = player.say("xyzzy", "Here's two coins. Who is the thief, and what is the mill?").text
    assert ("It grinds" in text, "My aunt" in text) == (True, True)
