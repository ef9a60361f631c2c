"""Talk as players type it: topics by meaning, follow-ups and small talk."""

import pytest

from solo.engine.turn import Option, Question
from solo.language import hear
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
    assert (reply.reading["action"], len(player.rolls)) == ("persuade", 1)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Ann, have you ever been to Paris?", "You ask Ann about Paris."),
        ("Ann, is that your rocking horse?", "about her rocking horse."),
        ("Ann, do the names Aho and Brisco mean anything?", "about Aho or Brisco."),
    ],
)
def test_not_knowing_names_what_was_asked(mill, line, said):
    assert said in mill().say(line).text


def test_a_new_question_on_an_old_topic_is_not_answered_with_the_same_speech(mill):
    text = mill().say("ask Ann about Corin", "Does Corin have a parrot?").text
    assert "a parrot" in text
    assert "My carter" not in text


def test_in_company_the_reply_says_who_speaks(mill):
    player = mill()
    assert player.say("what is the reward?").text.startswith("Ann says: ")
    assert player.say("Hello Bo. How are the eels?").text.startswith("Bo says:")


def test_a_greeting_is_not_put_before_the_answer_to_a_question(start):
    people = {"ann": PEOPLE["ann"] | {"greeting": '"We are shut."'}}
    scenario = dungeon({"people": ["ann"]}, people=people)
    assert "shut" not in start(scenario).say("What is the reward?").text
    assert "shut" in start(scenario).say("Good morning").text


@pytest.mark.parametrize(
    "line",
    [
        "I promise I won't tell a soul.",
        '"Nothing you tell me will get back to Corin. What do you owe?"',
        '"I can be discreet."',
        "That is your wheel, Ann. Help me out and tell me where you really were.",
        "I don't believe a word of it.",
        '"Stop lying, Ann. Tell me the truth!"',
    ],
)
def test_a_promise_or_a_doubt_after_an_evasion_is_persuasion(mill, line):
    player = mill()
    player.say("ask Ann about her debts")
    player.script(6, 6)
    assert "Forty" in player.say(line).text


def test_a_promise_that_asks_for_nothing_takes_no_roll(mill):
    player = mill()
    assert player.say("I promise Bo I'll be back by dark").reading["action"] == "talk"
    assert not player.rolls


@pytest.mark.parametrize(
    ("line", "paid"),
    [
        ('"Fine, ten."', 10),
        ("Fine, I pay her the ten", 10),
        ('"Would twelve coins change your mind?"', 12),
        ("I slide a ten across the counter.", 10),
        ("Here's twenty-five coins.", 25),
        ("I offer her five coins", 0),
        ('"Ten coins is not much."', 0),
    ],
)
def test_the_sum_offered_is_the_sum_paid(start, line, paid):
    people = {"ann": PEOPLE["ann"] | {"price": 10}}
    player = start(dungeon({"people": ["ann"]}, {"coins": 30}, people=people))
    reply = player.say("ask Ann about her debts", line)
    assert (reply.state.coins, "Forty" in reply.text) == (30 - paid, paid > 0)


def test_a_foe_is_paid_what_was_offered(start):
    player = start(against(hero={"coins": 30}), dice=[6, 6])
    assert player.say("Here's twenty coins. Take a walk.").state.coins == 10


@pytest.mark.parametrize(
    ("line", "daggers"),
    [
        ("Ann, two daggers please", 2),
        ('"And I will take a dagger."', 1),
        ("Ann, I'd like three daggers, if you have them.", 3),
        ("I don't want a dagger, thanks.", 0),
        ("I need a couple of daggers.", 2),
        ("Who bought a dagger last week?", 0),
        ("I need a dagger to cut the rope. Any ideas?", 0),
    ],
)
def test_only_an_order_buys(mill, line, daggers):
    assert mill(sells=["dagger"]).say(line).state.items.count("dagger") == daggers


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("I slept very badly.", "talk"),
        ("So he lied.", "talk"),
        ("Which way did he go?", "talk"),
        ("Those are very fine sacks.", "talk"),
        ("Stay out of sight until I come back.", "talk"),
        ("Does that mean anything?", "talk"),
        ("I'm sorry. I'll look for it if I get the chance.", "talk"),
        ("Is she lying?", "study"),
        ("Do I believe her?", "study"),
        ("I'll have a look around.", "study"),
        ("That is no help at all. I go south.", "go"),
    ],
)
def test_in_the_middle_of_a_talk_statements_are_said_and_deeds_are_done(mill, line, action):
    player = mill()
    reply = player.say("ask Ann about the reward", line)
    assert reply.reading["action"] == action or (action, reply.state.scene) == ("go", "yard")
    assert (reply.state.scene == "yard") == (action == "go")


@pytest.mark.parametrize(
    ("line", "parleys"),
    [
        ("There's a woman drowning out there, and I need to get past.", True),
        ("Let me through, I have business with your captain.", True),
        ("He is a good deal bigger than anyone said he would be!", False),
    ],
)
def test_a_plea_to_a_foe_is_a_parley_and_a_remark_about_one_is_not(start, line, parleys):
    player = start(against(), dice=[6, 6])
    player.say(line)
    assert bool(player.rolls) is parleys


@pytest.mark.parametrize(
    ("lines", "accused"),
    [
        (["ask Ann about Corin", '"Yes, I\'m accusing him."'], "Corin"),
        (["ask Ann about Corin", "He did it."], "Corin"),
        (['"Ann, you are wrong. Corin killed him, and I can prove it."'], "Corin"),
        (['"Arrest Corin. He did it."'], "Corin"),
        (['"I think you killed him, Bo."'], "Bo"),
        (['"If Corin killed him, where is the shovel?"'], None),
        (["ask Ann about Corin", "No, I'm not accusing anybody yet."], None),
    ],
)
def test_an_accusation_in_speech_names_the_right_suspect(start, lines, accused):
    mystery = {"suspects": ["bo", "corin"], "culprit": "corin", "proof": "visited yard"}
    mystery |= {"solved": ["Solved."], "wrong": ["Wrong."], "unproven": ["Unproven."]}
    player = start(dungeon({"people": ["ann", "bo"]}, people=PEOPLE, mystery=mystery))
    reply = player.say(*lines)
    assert f"Accuse {accused}" in reply.text if accused else not reply.options


def test_the_gm_says_who_has_not_been_talked_to(mill):
    text = mill().say("talk to Ann", "who haven't I talked to?").text
    assert ("Ann" in text, "Bo" in text, "Corin" in text) == (False, True, True)


def test_a_hostile_person_can_be_reasoned_with(start):
    people = {"ann": PEOPLE["ann"] | {"attitude": "hostile"}}
    player = start(dungeon({"people": ["ann"]}, people=people), dice=[6, 6])
    assert "will not talk" in player.say("What is the reward?").text
    player.say('"Ann, that wheel is jammed, and I mean to get it turning for you."')
    assert "Ten shillings" in player.say("What is the reward?").text


def test_giving_up_on_talk_is_no_parley(start):
    assert start(against()).say("Enough talk. I attack the brute.").reading["action"] == "melee"


@pytest.mark.parametrize(
    "line", ["I ask Ann about the reward and the dangers", '"What is the reward? Any dangers?"']
)
def test_two_questions_get_two_answers_in_order(mill, line):
    text = mill().say(line).text
    assert text.index("Ten shillings") < text.index("Rats")


def test_a_shop_says_what_it_has_when_asked_for_what_it_has_not(mill):
    text = mill(sells=["dagger"]).say("Ann, do you have any rope?").text
    assert "nothing of the kind" in text
    assert "a dagger for 2" in text


def test_a_veiled_threat_is_a_threat(mill):
    player = mill()
    player.script(6, 6)
    assert "goes pale" in player.say('"I could make trouble for you, Ann."').text


def test_a_deed_with_an_unknown_verb_is_not_said_to_the_company(mill):
    player = mill()
    assert player.say("hello", "I make the sacks").reading["action"] != "talk"


def test_a_promise_that_was_asked_for_takes_no_roll(start):
    debt = PEOPLE["ann"]["topics"]["debt"] | {"evasion": '"Not unless you promise to keep it."'}
    people = {"ann": PEOPLE["ann"] | {"topics": {"debt": debt}}}
    player = start(dungeon({"people": ["ann"]}, people=people))
    assert "Forty" in player.say("ask Ann about her debts", "I promise I won't tell.").text
    assert not player.rolls


def test_raised_hands_are_no_bribe(start):
    player = start(against(hero={"coins": 30}), dice=[6, 6])
    reply = player.say('I hold up my hands. "Wait! There is a living woman down there!"')
    assert (reply.state.coins, len(player.rolls)) == (30, 1)


def test_words_for_someone_who_is_away_are_not_answered_by_another(mill):
    text = mill().say('"Corin, what do you know about the wheel?"').text
    assert "Jammed" not in text


def test_that_is_the_thing_just_looked_at(mill):
    player = mill(things={"wheel": {"text": "Oak, and still."}})
    assert "Jammed since" in player.say("examine the wheel", '"Is that yours, Ann?"').text


def test_only_a_pointed_doubt_is_persuasion(mill):
    player = mill()
    player.say('"Do you really think so, Ann?"')
    assert not player.rolls
    player.say('"Where were you really?"')
    assert player.rolls


def test_with_no_case_to_solve_blaming_the_absent_is_only_talk(mill):
    reply = mill().say('"Corin stole it, Ann."')
    assert (reply.reading["action"], reply.text[:3]) == ("talk", "Ann")


def test_a_preamble_to_a_question_takes_hold_of_nothing(start):
    player = start("last-ferry", scene="company_office")
    player.say("I'll be quick. Where were you last night?")
    assert not player.state.flags.get("insisted")
    player.say("on my head be it")
    assert player.state.flags["insisted"]


def test_a_question_to_a_follower_is_no_order(start):
    player = start("drowned-bell", hero="wizard", scene="dam")
    [hob] = player.hero.followers
    player.say("Hob, do you know how to avoid the guards?")
    assert player.hero.followers[0].order == hob.order == "aid"
    player.say("Hob, guard me")
    assert player.hero.followers[0].order == "guard"
    player.say("Hob, stop guarding me")
    assert player.hero.followers[0].order == "aid"


def test_an_answer_may_be_followed_by_a_question():
    question = Question("Light it?", (Option("yes", "Yes, light it"), Option("no", "No, leave it")))
    answer = hear("No, not now. How long have we?", question)
    assert (answer.pick, answer.rest) == ("no", "How long have we?")
    assert hear("How long would it burn?", question).pick is None


def test_a_foe_answers_with_the_authors_retorts_in_turn(start):
    brute = {"hp": 9, "damage": "d2", "tags": ["fearless"], "retorts": ['"Ha."', '"Again?"']}
    player = start(dungeon({"enemies": ["brute"]}, enemies={"brute": brute}))
    assert '"Ha."' in player.say("I threaten the brute").text
    assert '"Again?"' in player.say("I threaten the brute").text


@pytest.mark.parametrize("line", ["Say that again?", "Could you repeat that?"])
def test_what_has_just_been_said_is_gone_over_again(mill, line):
    assert "Jammed since Friday" in mill().say("ask Ann about the wheel", line).text


def test_someone_shown_what_they_want_may_be_handed_it(start):
    people = {"bo": {"name": "Bo", "wants": {"ring": ['"Mine at last."']}}}
    here = {"people": ["bo"], "items": ["ring"]}
    player = start(dungeon(here, people=people, items={"ring": {"name": "ring"}}))
    assert "Mine at last" in player.say("take the ring", "show Bo the ring", "yes").text


@pytest.mark.parametrize("line", ["It's Corin who drives the cart.", "Before I accuse Corin, why?"])
def test_naming_someone_is_not_always_an_accusation(mill, line):
    assert mill().say("hello", line).reading["action"] != "persuade"


@pytest.mark.parametrize("line", ["Jammed how?", "What shovel?", "A shovel? Since when?"])
def test_a_word_of_the_last_answer_asks_for_the_rest_of_it(mill, line):
    assert "heard it scrape" in mill().say("ask Ann about the wheel", line).text


@pytest.mark.parametrize(
    "line", ["Can it be painted?", "Is there a ferry?", "Is the wheel insured?"]
)
def test_a_new_question_does_not_draw_the_rest_of_the_last_answer(mill, line):
    assert "heard it scrape" not in mill().say("ask Ann about the wheel", line).text


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("Sorry to ask, but is it dangerous?", ["Rats"]),
        ("What about the reward? And Corin?", ["Ten shillings", "My carter"]),
        ("I ask Ann whether I could have a word about the reward", ["Ten shillings"]),
        ("Let's get back to the reward for a minute.", ["Ten shillings"]),
        ("Tell me, will it be dangerous?", ["Rats"]),
        ("How much to loosen your tongue?", ["persuasion"]),
        ("Could I bribe Corin?", ["My carter"]),
    ],
)
def test_a_question_is_heard_through_what_is_wrapped_around_it(mill, line, answers):
    reply = mill().say("ask Ann about the wheel", line)
    assert [each for each in answers if each not in reply.text] == []


def test_thinking_aloud_on_the_way_out_raises_no_topic(mill):
    reply = mill().say("ask Ann about the wheel", "I want that reward. Go south.")
    assert "Ten shillings" not in reply.text
    assert reply.state.scene != "here"


@pytest.mark.parametrize("pause", ["Wait,", "Hang on.", "Hmm, let me think."])
def test_a_pause_does_not_hide_a_question_to_the_gm(mill, pause):
    assert "You are carrying" in mill().say(f"{pause} What am I carrying?").text


def test_asking_about_a_thing_is_not_asking_to_have_it_used(start):
    hall = {
        "people": ["ann"],
        "things": {"winch": {"text": "Iron."}},
        "actions": [{"say": ["ask Ann to turn the winch"], "do": ["The gate rises."]}],
    }
    player = start(dungeon(hall, people={"ann": PEOPLE["ann"]}))
    assert "gate rises" not in player.say("ask Ann what the winch does").text
    assert "gate rises" in player.say("I ask Ann to turn that winch for me").text


def test_her_own_cup_is_the_one_carried_and_not_those_on_the_shelf(start):
    hall = {"people": ["ann"], "items": ["cup"], "things": {"cups": {"text": "A row of them."}}}
    ann = PEOPLE["ann"] | {"wants": {"cup": ["She hugs it."]}}
    player = start(dungeon(hall, people={"ann": ann}, items={"cup": {"name": "tin cup"}}))
    assert "hugs it" in player.say("take the tin cup", "give Ann her cup").text
