"""Lines of several parts: what is done, what is only colour, and what stops the rest."""

import pytest

from solo.engine.terms import Stance
from tests.support import against, dungeon


@pytest.fixture
def house(start):
    def house(**changed):
        here = {
            "text": "A kitchen with a clock.",
            "exits": {"south": {"to": "yard", "aliases": ["out", "yard"]}},
            "things": {"clock": {"text": "It is slow."}, "mat": {"search": {"give": "key"}}},
            "items": ["lamp", "jug"],
            "people": ["ann"],
        }
        scenes = {
            "yard": {"exits": {"north": "here", "shed": "shed"}, "items": ["rake"]},
            "shed": {"title": "The Shed", "exits": {"out": "yard"}},
        }
        items = {id: {"text": f"A plain {id}."} for id in ("lamp", "jug", "rake", "key")}
        people = {"ann": {"name": "Ann", "pronoun": "she"}}
        return start(dungeon(here | changed, scenes=scenes, items=items, people=people))

    return house


@pytest.mark.parametrize(
    "line",
    [
        "I take the lamp, you never know, and go south",
        "I grab the lamp before heading out",
        "I grab the lamp on my way out",
        "After grabbing the lamp, I go south",
        "I stamp the snow off, take the lamp and go out to get out of the rain",
        "I finish my tea, write down the time, take the lamp and walk to the yard, whistling",
        "I squeeze her hand, take the lamp and go south",
        "Right. I crack my knuckles, glance over my shoulder, take the lamp and go south",
        "It can't hurt to take the lamp. I leave her be, go south and see what happens",
        "I put everything back, take the lamp and leave",
    ],
)
def test_the_deeds_are_done_and_the_colour_is_at_most_told_back(house, line):
    player = house()
    gear = player.reply.state.items
    reply = player.say(line)
    assert (reply.state.scene, reply.state.items) == ("yard", [*gear, "lamp"])
    deeds = reply.text.partition("\nYard\n")[0].splitlines()
    assert all(deed.startswith("You ") for deed in deeds)
    assert reply.text.splitlines()[-1].startswith("Exits")


@pytest.mark.parametrize(
    "line",
    [
        '"Keep close." We go south.',
        "I promise her I'll be careful, and head outside",
        "I say good evening and go back to the yard",
        "I wish her good day and take the way south",
        "I thank her and step back out into the yard",
        "I say goodbye to Ann and walk to the yard",
        "I bundle Ann out of the door and we go south",
        "Ann, I'm going to the yard",
    ],
)
def test_the_hero_leaves_after_speaking(house, line):
    assert house().say(line).state.scene == "yard"


@pytest.mark.parametrize("line", ["carry on, don't mind me", "I tell her to get up and go outside"])
def test_going_that_is_asked_of_another_moves_nobody(house, line):
    assert house().say(line).state.scene == "here"


@pytest.mark.parametrize("line", ["Ann, take the jug", "Ann, help! Take the jug!"])
def test_an_order_to_a_companion_is_not_carried_out_by_the_hero(house, line):
    reply = house().say(line)
    assert "jug" not in reply.state.items
    assert "leaves that to you" in reply.text


@pytest.mark.parametrize("joint", [". No wait,", ", actually no,"])
def test_a_correction_takes_back_what_came_before(house, joint):
    reply = house().say(f"I go south{joint} I take the lamp")
    assert (reply.state.scene, "lamp" in reply.state.items) == ("here", True)


def test_a_deed_not_understood_is_owned_up_to(house):
    reply = house().say("I zorch the clock and take the lamp")
    assert "lamp" in reply.state.items
    assert 'did not follow "zorch the clock"' in reply.text


def test_nothing_follows_a_journey_that_did_not_arrive(house):
    reply = house().say("I go west and take the lamp")
    assert "lamp" not in reply.state.items
    assert reply.text.endswith("(Left undone: take the lamp. You did not get there.)")


def test_a_find_that_opens_a_way_holds_the_hero_back_and_says_so(start):
    hatch = {"to": "yard", "hidden": True, "if": "found"}
    here = {
        "things": {"mat": {"search": {"set": "found"}}},
        "exits": {"south": "yard", "down": hatch},
    }
    reply = start(dungeon(here, flags={"found": False})).say("I search the mat and go south")
    assert reply.state.scene == "here"
    assert "what you have found" in reply.text


def test_it_is_what_was_just_found(house):
    assert "A plain key." in house().say("search the mat", "examine it").text


def test_it_does_not_fall_back_on_an_older_thing(house):
    reply = house().say("take the lamp", "take the crown and drop it")
    assert "lamp" in reply.state.items


def test_colour_is_not_reported_as_undone(start):
    scenes = {"yard": {"exits": {"north": "here"}, "enemies": ["goblin"]}}
    player = start(dungeon(scenes=scenes))
    reply = player.say("I go south, nod, and ready my bow")
    assert "Left undone" not in reply.text
    assert player.hero.wielding == "fine_bow"


@pytest.mark.parametrize(
    "line",
    [
        "So much for diplomacy. I swing my hammer at it.",
        "I roar and charge",
        "I draw my hammer and go for the nearest one",
        "I duck under the club and hit him",
        "I hit him with the end of my warhammer",
    ],
)
def test_a_blow_with_trimmings_is_one_blow(start, line):
    player = start(against(), dice=[6, 6, 1])
    reply = player.say(line)
    assert [roll["move"] for roll in player.rolls] == ["hack_and_slash"]
    assert (reply.reading["item"], "Left undone" in reply.text) == ("warhammer", False)


def test_the_last_one_is_still_standing(start):
    player = start(against(placed={"count": 2}), dice=[6, 6, 1])
    player.foe("brute_2").health = 0
    player.foe("brute_2").stance = Stance.DEAD
    assert player.say("hit the last one").reading["target"] == "brute"


@pytest.mark.parametrize(
    ("first", "line"),
    [
        ("take the lamp", "and the jug too"),
        ("I pick the lamp up", "the jug as well"),
        ("take the lamp", "I do the same with the jug"),
    ],
)
def test_an_act_is_carried_over_to_the_next_thing_named(house, first, line):
    assert "jug" in house().say(first, line).state.items


@pytest.mark.parametrize(
    "line", ["again!", "Damn. Let me try that again.", "I sigh and try again, more carefully"]
)
def test_a_retry_repeats_the_last_act(start, line):
    assert start(dungeon()).say("wait", line).turn == 2


def test_a_lost_game_points_to_undo(start):
    scenes = {"yard": {"ending": "lose"}}
    assert '"undo"' in start(dungeon(scenes=scenes)).say("south").text


def test_a_question_may_come_before_a_choice_that_can_wait(house):
    now, later = {"say": "Yes", "do": {"coins": 5}}, {"say": "Not yet", "do": "She waits."}
    ask = {"question": "Go now?", "options": {"now": now, "later": later}}
    player = house(actions=[{"say": "xyzzy", "do": {"ask": ask}}])
    assert len(player.say("xyzzy").options) == 2
    reply = player.say("examine the clock")
    assert (reply.options, reply.state.coins, reply.text) == ([], 0, "She waits.\nIt is slow.")


def test_an_errand_before_answering_is_no_answer(house):
    sell, later = {"say": "Say that she lied", "do": {"coins": 5}}, {"say": "Nothing yet"}
    ask = {"question": "What do you say?", "options": {"sell": sell, "later": later}}
    player = house(actions=[{"say": "xyzzy", "do": {"ask": ask}}])
    reply = player.say("xyzzy", "Before I say anything, I want to go south")
    assert (reply.state.coins, reply.state.scene) == (0, "yard")


def test_a_wish_to_take_it_back_points_to_undo(house):
    reply = house().say("south", "Take me back to before I went out")
    assert (reply.state.scene, '"undo"' in reply.text) == ("yard", True)


@pytest.mark.parametrize(
    "line",
    [
        "I go south, grabbing the lamp",
        "I head out to the yard after taking the lamp",
        "Having taken the lamp, I go south",
        "I take the lamp and leave, heading for the yard",
        "I scratch my chin while I pocket the old lamp, and off to the yard I go",
        "Stay close. We take the lamp and go south.",
    ],
)
def test_a_deed_tucked_into_a_journey_is_done_first(house, line):
    state = house().say(line).state
    assert (state.scene, state.items[-1]) == ("yard", "lamp")


def test_a_thing_is_still_it_once_it_is_taken(house):
    assert "A plain jug." in house().say("examine the lamp", "I take the jug and examine it").text


def test_what_follows_a_journey_is_judged_where_it_happens(start):
    wake = {"say": "shake the sleeper awake", "do": {"coins": 5}}
    scenes = {"yard": {"exits": {"down": "here"}, "things": {"sleeper": {}}, "actions": [wake]}}
    player = start(dungeon({"exits": {"up": {"to": "yard", "aliases": ["wall"]}}}, scenes=scenes))
    assert player.say("I climb the wall, shake the sleeper awake and listen").state.coins == 5
