"""How the game takes a line: chains, questions, refusals and habits."""

import pytest

from tests.support import YARD, against, dungeon


def test_two_acts_in_one_line(start):
    reply = start(YARD, scene="gatehouse").say("Take the key, then go east")
    assert (reply.turn, reply.state.ending) == (2, "win")


def test_a_later_act_is_read_in_the_scene_it_happens_in(start):
    assert "key" in start(YARD).say("go north and take the key").state.items


def test_a_chain_stops_at_the_first_surprise(start):
    reply = start(YARD).say("go to the hall, then go back")
    assert (reply.turn, reply.state.scene) == (1, "mob")
    assert "Left undone" in reply.text


def test_a_chain_stops_at_a_refusal(start):
    reply = start(YARD, scene="gatehouse").say("go north, then take the key")
    assert (reply.turn, "key" in reply.state.items) == (0, False)


def test_drawing_and_charging_is_one_attack(start):
    player = start(YARD, hero="cadeus", scene="lists", dice=[1, 1])
    assert player.say("I draw my sword and charge the knight").turn == 1
    assert player.reply.reading["item"] == "sword"


def test_the_sensible_weapon_is_used_and_named(start):
    player = start(YARD, scene="field")
    assert "with your bow" in player.say("attack").text
    assert (player.reply.reading["item"], player.reply.reading["target"]) == ("bow", "ogre")


def test_him_and_the_other_one(start):
    player = start(against(placed={"count": 2}), dice=[6, 6, 1, 6, 6, 2, 6, 6, 4])
    player.say("hit the second brute", "safe", "hit him again", "safe", "hit the other one", "safe")
    assert player.reply.state.foes == {"brute": 26, "brute_2": 27}


def test_a_mended_typo_is_shown(start):
    assert '"atack" as "attack"' in start(YARD, scene="mob").say("atack the goblin").text


def test_real_ambiguity_gets_a_question_that_another_line_may_replace(start):
    items = {"iron": {"name": "iron key"}, "brass": {"name": "brass key"}}
    scenario = dungeon({"items": ["iron", "brass"]}, items=items)
    player = start(scenario)
    assert len(player.say("take the key").options) == 2
    assert "brass" in player.say("the brass one").state.items
    assert start(scenario).say("take the key", "south").state.scene == "yard"


def test_a_line_not_understood_costs_no_dice_and_suggests_what_would_work(start):
    player = start(YARD, scene="mob")
    before = player.state.copy()
    suggested = player.say("flibber the wozzle").text.split('"')[1::2]
    assert player.state == before
    assert 2 <= len(suggested) <= 3
    for line in suggested:
        reply = start(YARD, scene="mob").say(line)
        assert reply.turn or reply.options or line in ("look", "inventory")


def test_a_rule_question_must_be_answered(start):
    player = start(YARD, scene="mob", dice=[6, 6, 1])
    player.say("hit the goblin")
    for line in ("run away", "inventory", "look", "", "7"):
        assert player.say(line).options == ["safe", "press"]
    assert player.say("I play it safe").turn == 1


def test_again_repeats_the_last_act(start):
    assert start(dungeon()).say("wait", "inventory", "g").turn == 2


def test_go_back_and_go_to_a_known_place(start):
    player = start(YARD, scene="gatehouse")
    assert player.say("south", "go back").state.scene == "gatehouse"
    scenes = {
        "yard": {"exits": {"north": "here", "down": "cellar"}},
        "cellar": {"exits": {"up": "yard"}},
    }
    player = start(dungeon(scenes=scenes))
    assert player.say("go to the cellar").state.scene == "here", "it has not been found yet"
    assert player.say("s", "d", "u", "n", "go to the cellar").state.scene == "cellar"


def test_a_noun_in_the_description_gets_a_sensible_answer(start):
    reply = start(YARD).say("examine the walls")
    assert "Doors line the walls." in reply.text
    assert reply.turn == 0


def test_an_author_can_add_vocabulary(start):
    player = start(against() | {"vocabulary": {"zorch": "hit"}})
    player.say("I zorch the brute")
    assert player.rolls[0]["move"] == "hack_and_slash"


def test_the_manner_picks_the_stat(start):
    player = start(against())
    player.say("defy danger with con")
    assert player.rolls[0]["modifiers"][0]["label"] == "CON"


def test_a_line_past_the_limit_is_refused_clearly(start):
    reply = start(YARD).say("go north " * 100)
    assert (reply.turn, "500" in reply.text) == (0, True)


def test_what_a_player_types_stays_text(start):
    text = start(YARD).say("note \x1b[31m{hero} [a|b]", "journal").text
    assert "{hero} [a|b]" in text
    assert "\x1b" not in text


def shop(start):
    people = {"ann": {"topics": {"pensions": "Stolen, every cent."}}}
    scene, items = {"people": ["ann"], "sells": ["vest"]}, {"vest": {"price": 4}}
    return start(dungeon(scene, {"coins": 9}, people=people, items=items))


@pytest.mark.parametrize(
    "line",
    [
        "what's all this about pensions?",
        "Those pensions never added up.",
        "I take off my hat, then ask Ann about the pensions",
    ],
)
def test_a_remark_in_company_is_conversation(start, line):
    assert "every cent" in shop(start).say(line).text


def test_taking_something_in_a_shop_is_buying_it(start):
    state = shop(start).say("I'll take the vest").state
    assert (state.coins, "vest" in state.items) == (5, True)


def test_attacking_a_bystander_is_confirmed_first(start):
    player = shop(start)
    assert player.say("punch Ann").options == ["yes", "no"]
    assert player.say("no").turn == 0


def test_a_wrong_act_on_a_useful_thing_does_not_put_the_player_off(start):
    assert "another way" in start(YARD, scene="gatehouse").say("push the lever").text


def test_taking_a_seat_is_not_making_camp(start):
    player = start(dungeon())
    player.say("I sit down for a moment")
    assert player.state.minutes < 10


@pytest.mark.parametrize(
    "line",
    [
        "I wrap my cloak tighter and go south",
        "I duck my head and go south",
        "I stand up, dust off my hat and go south",
    ],
)
def test_colour_around_an_act_takes_no_turn(start, line):
    reply = start(dungeon()).say(line)
    assert (reply.state.scene, reply.turn) == ("yard", 1)
    assert reply.text.endswith("Yard\nExits: north (Here).")


def test_a_missing_remedy_stops_the_chain(start):
    assert start(against()).say("I drink my potion, then hit the brute").turn == 0


@pytest.mark.parametrize("line", ["Yield, brute, and you will live", "Drop it, brute!"])
def test_a_demand_is_not_the_heros_own_act(start, line):
    player = start(against(tags=["person"]), dice=[6, 6])
    player.say(line)
    assert player.reply.reading["action"] == "persuade"
    assert player.foe("brute").hindrances


def test_what_a_foe_carries_can_be_snatched(start):
    player = start(against(gear=["torch", "shield"]), dice=[6, 6])
    assert "shield" in player.say("I snatch the shield").state.items


@pytest.mark.parametrize(
    ("line", "words"),
    [("How badly am I hurt?", "25 of 25"), ("how many arrows do I have left?", "3 ammo")],
)
def test_a_question_about_the_hero_is_answered(start, line, words):
    assert words in start(YARD, scene="mob").say(line).text


@pytest.mark.parametrize("line", ["I sit down", "who rang the bell last?"])
def test_a_different_act_does_not_reach_an_authors_phrase(start, line):
    actions = [{"say": phrase, "do": {"coins": 5}} for phrase in ("sleep", "haggle with Ann")]
    scenario = dungeon({"actions": actions, "people": ["ann"]}, people={"ann": {"name": "Ann"}})
    assert start(scenario).say(line).state.coins == 0


def test_a_stranger_is_addressed_before_a_follower(start):
    people = {"ann": {"greeting": "Morning."}}
    player = start(dungeon({"people": ["ann"]}, {"followers": ["hob"]}, people=people))
    assert "Morning." in player.say("hello").text


@pytest.mark.parametrize("line", ["head for the pier", "go back"])
def test_taking_an_exit_is_not_a_phrase_about_another_place(start, line):
    actions = [{"say": ["go to the ferry", "go to the pay"], "do": {"coins": 5}}]
    scenes = {"yard": {"title": "The Ferry Pier", "exits": {"north": "here"}}}
    player = start(
        dungeon({"exits": {"pier": "yard"}}, actions=actions, scenes=scenes), scene="yard"
    )
    state = player.say("north", line).state
    assert (state.scene, state.coins) == ("yard", 0)


@pytest.mark.parametrize("line", ["I jab at his nose", "finish him with an uppercut"])
def test_a_plain_blow_needs_no_prop(start, line):
    actions = [
        {"say": ["hit the brute with a chair", "swing a chair at the brute"], "do": "Crash."}
    ]
    player = start(against(scene={"things": {"chair": {}}, "actions": actions}))
    player.say(line)
    assert player.rolls[0]["move"] == "hack_and_slash"
