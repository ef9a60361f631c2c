"""Questions to the GM in words that no pattern has, and asides beside a deed."""

import pytest

from tests.support import dungeon

GOALS = {"mill": "Stop the mill."}
ROOM = {
    "text": "A floury room.",
    "first": [{"goal": "mill"}],
    "people": ["ann"],
    "things": {"chest": {"text": "Oak."}, "hat": {"name": "knitted hat", "text": "It leaks."}},
}
ANN = {"name": "Ann", "pronoun": "she", "topics": {"shot": {"say": ["the time"], "text": "Ten."}}}
TIDE = {"deadline": "The tide turns at noon.", "portents": [[]], "pace": 1, "every": 45}
BY_THE_CLOCK = TIDE | {"miss": 0, "rest": 0}


@pytest.fixture
def mill(start):
    def mill(room=None, **sections):
        hero = {"coins": 12}
        return start(
            dungeon(ROOM | (room or {}), hero, people={"ann": ANN}, goals=GOALS, **sections)
        )

    return mill


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("which ways are open to me from this spot?", "Exits: south"),
        ("what have I learned up to now?", "Stop the mill"),
        ("is there anybody about that I could speak with?", "People: Ann"),
        ("let's have a look at what is in my bags", "warhammer"),
        ("how much cash is left in my purse?", "You have 12 coins."),
        ("am I in bad shape?", "You are at 25 of 25."),
        ("describe my surroundings once more", "A floury room."),
        ("remind me how much money I have", "You have 12 coins."),
        ("are any enemies still standing?", "no foe on their feet"),
        ("oops, can I take back my last move?", 'type "undo"'),
    ],
)
def test_the_gm_answers_in_the_middle_of_a_talk_and_no_time_passes(mill, line, answer):
    player = mill()
    turn = player.say("talk to Ann").turn
    assert answer in player.say(line).text
    assert player.reply.turn == turn


def test_a_deed_is_not_taken_for_a_question_about_the_same_thing(mill):
    player = mill({"items": ["bandages"]})
    player.hero.health = 10
    player.say("take the bandages", "I wrap some bandages round my wounds")
    assert player.hero.health > 10


def test_a_deadline_that_only_the_clock_moves_is_counted_down(mill):
    player = mill(fronts={"tide": BY_THE_CLOCK})
    told = "The tide turns at noon. You have 1 hour and 30 minutes at most."
    assert player.say("how long have I got left?").text.endswith(told)
    assert "You have 59 minutes" in player.say("wait half an hour", "time").text


def test_a_deadline_that_misses_hasten_is_not_counted(mill):
    assert mill(fronts={"tide": TIDE}).say("time").text.endswith("The tide turns at noon.")


def test_a_front_with_no_deadline_stays_secret(mill):
    text = mill(fronts={"tide": BY_THE_CLOCK | {"deadline": ""}}).say("when is my deadline?").text
    assert "no deadline" in text
    assert "Stop the mill." in text


@pytest.mark.parametrize("verb", ["wait", "rest"])
@pytest.mark.parametrize("now", ["09:40", "07:00"])
def test_an_hour_is_kept_to_the_minute(start, verb, now):
    player = start(dungeon(starts_at=now))
    player.say(f"{verb} until ten")
    assert player.game.world.time == "10:00"


@pytest.mark.parametrize(
    "aside",
    [
        "Forget the chest.",
        "No time for soup.",
        "I'd like to meet this miller.",
        "So much for that.",
    ],
)
def test_an_aside_neither_stops_a_line_nor_gets_an_answer(mill, aside):
    plain = mill({"people": []}).say("I go south.").text
    assert mill({"people": []}).say(f"{aside} I go south.").text == plain


def test_a_deed_that_fails_still_stops_a_line(mill):
    player = mill({"people": []})
    assert "Left undone" in player.say("I take the crown. I go south.").text
    assert player.state.scene == "here"


def test_a_remark_on_foes_is_not_made_to_them(start):
    guard = {"enemies": [{"enemy": "goblin", "state": "unaware", "count": 2}]}
    player = start(dungeon(guard))
    player.script(6, 6)
    player.say("They can't hear a thing. We tiptoe past them and go south.")
    assert "CHA" not in player.reply.text
    assert player.state.scene == "yard"


def test_a_name_said_back_is_a_look_at_the_thing(mill):
    assert mill({"people": []}).say("Knitted hat?").text == "It leaks."


def test_each_thing_in_a_question_is_answered_for(mill):
    text = mill({"items": ["dagger"]}).say("Do I have my warhammer and the dagger?").text
    assert "You have: warhammer" in text
    assert 'No, but you could "take the dagger"' in text


def test_coins_that_are_in_the_purse_already_do_not_stop_a_line(mill):
    player = mill({"people": []})
    assert "already in your pocket" in player.say("I pocket the coins").text
    player.say("I pocket the coins and go south")
    assert player.state.scene == "yard"


def test_a_journey_goes_on_to_a_place_that_is_only_seen_on_the_way(start):
    scenes = {"yard": {"exits": {"north": "here", "barn": "barn"}}, "barn": {}}
    player = start(dungeon({"exits": {"yard": "yard"}}, scenes=scenes))
    player.say("I keep going, slowly, across the yard to the barn")
    assert player.state.scene == "barn"


def test_an_arrow_can_be_nocked_with_no_foe_in_sight(mill):
    player = mill({"people": []})
    assert "fight" not in player.say("I nock an arrow and go south").text
    assert player.state.scene == "yard"


@pytest.mark.parametrize("joint", [". ", ", and "])
@pytest.mark.parametrize("question", ["what time is it?", "how much cash is left?"])
@pytest.mark.parametrize("deed", ["Go south", "Take the dagger", "Drop my bow"])
def test_a_question_does_not_swallow_the_deed_before_it(mill, deed, joint, question):
    alone, asked = (mill({"items": ["dagger"]}) for _ in range(2))
    assert asked.say(deed + joint + question).state == alone.say(deed).state


@pytest.mark.parametrize("deed", ["Drop the warhammer.", "I rest.", "s"])
def test_nor_the_deed_after_it(mill, deed):
    assert mill().say(f"What time is it? {deed}").turn == mill().say(deed).turn
