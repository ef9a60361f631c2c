"""Talk as players type it: topics by meaning, follow-ups and small talk."""

import pytest

from tests.support import against, dungeon

PEOPLE = {
    "ann": {
        "name": "Ann",
        "aliases": ["miller"],
        "pronoun": "she",
        "text": "Flour to the elbows.",
        "want": "She wants her wheel turning.",
        "shrug": "Search me.",
        "topics": {
            "wheel": {
                "say": ["the wheel"],
                "text": '"Jammed since Friday. Corin swears there was a shovel in it."',
                "more": '"He heard it scrape."',
            },
            "wage": {"say": ["the reward"], "text": '"Ten shillings."'},
            "perils": {"say": ["the dangers"], "text": '"Rats, and a rotten stair."'},
            "corin": {"say": ["Corin"], "text": '"My carter. Honest enough."'},
            "culprit": {"say": ["who did it"], "text": '"The baker, I expect."'},
            "debt": {"say": ["her debts"], "secret": True, "text": '"Forty crowns."'},
        },
    },
    "bo": {"name": "Bo", "pronoun": "he", "topics": {"eels": '"Fat this year."'}},
    "corin": {"name": "Corin", "aliases": ["carter"], "pronoun": "he"},
}


@pytest.fixture
def mill(start):
    def mill(**scene):
        things = {"sacks": {"text": "Stamped with a heron."}}
        here = {"people": ["ann", "bo"], "things": things} | scene
        scenes = {"yard": {"exits": {"north": "here"}, "people": ["corin"], "known": True}}
        return start(dungeon(here, {"coins": 30}, people=PEOPLE, scenes=scenes))

    return mill


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Ann, what jammed?", "Jammed since"),
        ("what's in it for me?", "Ten shillings"),
        ("how much are you paying?", "Ten shillings"),
        ("is it dangerous?", "Rats"),
        ("what about the carter?", "My carter"),
        ("so who do you think did it, Ann?", "The baker"),
        ("Morning, Ann. Is the stair safe?", "Rats"),
        ("Nice wheel. Tell me about Corin.", "My carter"),
        ("any news?", "Jammed since"),
        ("how are the eels?", "Fat this year"),
        ("who are you?", "Flour to the elbows"),
        ("how can I help?", "wants her wheel"),
        ("ask Ann about the sacks", "heron"),
        ("Ann, what about the eels?", "Bo looks as if he could tell you"),
        ("Ann, what about the moon?", "You could ask about the wheel"),
    ],
)
def test_a_question_finds_its_answer_without_asking_to_whom(mill, line, answer):
    reply = mill().say(line)
    assert answer in reply.text
    assert not reply.options


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["why?"], "heard it scrape"),
        (["go on"], "heard it scrape"),
        (["where's that?"], "heard it scrape"),
        (["tell me more", "tell me more"], "My carter"),
        (["who's he?"], "My carter"),
        (["where can I find him?"], "south"),
    ],
)
def test_a_follow_up_refers_to_the_last_answer(mill, lines, answer):
    reply = mill().say("ask Ann about the wheel", *lines)
    assert answer in reply.text
    assert reply.state.scene == "here"


def test_whoever_spoke_last_answers_next(mill):
    assert "talking to Bo" in mill().say("how are the eels?", "what's your name?").text


@pytest.mark.parametrize(
    "line", ["I see.", "thanks, I'll be going", "don't worry, I'll get it going", "that's a pity"]
)
def test_small_talk_is_answered_and_costs_nothing(mill, line):
    player = mill()
    turn = player.say("talk to Ann").turn
    reply = player.say(line)
    assert reply.text.startswith("Ann ")
    assert (reply.turn, reply.state.scene, player.rolls) == (turn, "here", [])


def test_a_plea_after_an_evasion_is_persuasion(mill):
    player = mill()
    player.script(6, 6)
    assert "Forty" not in player.say("ask Ann about her debts", "really?").text
    assert "Forty" in player.say("Come on, I need to know").text


@pytest.mark.parametrize("line", ["Get your coat, we're leaving", "follow me", "can I sleep here?"])
def test_words_for_a_listener_are_not_the_heros_own_act(mill, line):
    player = mill()
    assert player.say(line).reading["action"] == "talk"
    assert (player.state.scene, player.state.minutes < 10) == ("here", True)


def test_speech_in_quotes_does_not_swallow_the_next_act(mill):
    assert mill().say('"Goodbye." I go south.').state.scene == "yard"


def test_a_shop_quotes_a_price_and_sells_what_was_quoted(mill):
    player = mill(sells=["dagger", "bandages"])
    assert "a dagger for 2 coins" in player.say("how much is the dagger?").text
    assert player.say("I'll take it").state.coins == 28
    assert player.say("two daggers please").state.items.count("dagger") == 3
    assert "5 coins" in player.say("what would you give me for my chainmail?").text
    assert "chainmail" in player.reply.state.items


@pytest.mark.parametrize(
    ("phrase", "line", "reached"),
    [
        ("I accept", "Alright, I'll do it", True),
        ("accept the job", "sure", True),
        ("ask Ann to come with me", "Will you come with me?", True),
        ("swing from the sacks", "I grab the sacks and swing over", True),
        ("say no", "Good morning! Who are you?", False),
        ("I'll find him", "look", False),
        ("ask for some broth", "tell me about your brother", False),
        ("ask to see the ledger", "who wrote the ledger?", False),
        ("abandon the mission", "let's get out of here", False),
        ("slit the sacks", "what do the sacks do?", False),
        ("reassure Ann", "I don't believe you", False),
    ],
)
def test_what_reaches_an_authors_phrase(mill, phrase, line, reached):
    player = mill(actions=[{"say": [phrase], "do": ["SCRIPTED"]}])
    assert ("SCRIPTED" in player.say(line).text) is reached


@pytest.mark.parametrize("line", ["what are they carrying?", "have they noticed me?"])
def test_a_question_about_foes_does_not_alert_them(start, line):
    player = start(against(placed={"state": "unaware", "count": 2}))
    assert "unaware" in player.say(line).text
    assert (player.reply.turn, player.game.world.fighting) == (0, False)


@pytest.mark.parametrize("line", ["Freeze! Drop the hammer", "Drop your weapons!"])
def test_an_order_to_a_foe_drops_nothing_of_the_heros(start, line):
    reply = start(against(), dice=[6, 6]).say(line)
    assert reply.reading["action"] == "persuade"
    assert "warhammer" in reply.state.items


@pytest.mark.parametrize(
    "line",
    [
        "I buy some bandages and two daggers",
        "Give me two daggers and the bandages.",
        "I'll have bandages and 2 daggers, please",
    ],
)
def test_one_line_buys_several_things(mill, line):
    state = mill(sells=["dagger", "bandages"]).say(line).state
    assert (state.items.count("dagger"), state.items.count("bandages"), state.coins) == (2, 1, 21)


def test_a_question_that_only_an_absent_person_could_answer_is_passed_on(start):
    scenes = {"yard": {"exits": {"north": "here"}, "people": ["bo"]}}
    player = start(dungeon({"people": ["ann"]}, people=PEOPLE, scenes=scenes), scene="yard")
    assert "put to Bo" in player.say("hello", "north", "hello", "how are the eels?").text


def test_a_speech_to_a_foe_is_one_try_at_talking_them_down(start):
    player = start(against(), dice=[6, 6])
    reply = player.say("Go home, man. Nobody is paying you enough to die.")
    assert (reply.reading["action"], len(player.rolls)) == ("talk", 1)
