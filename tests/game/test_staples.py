"""Oracle, tables, dice, journal, hints, odds, why and real dice."""

from collections import Counter

import pytest

from solo.engine.chance import Stream
from solo.gm import oracle
from tests.support import PRECINCT, YARD, against, dungeon


@pytest.mark.parametrize(
    ("question", "odds"),
    [
        ("likely is it trapped?", 70),
        ("very unlikely gold?", 15),
        ("is it dark", 50),
        ("20% rain", 20),
    ],
)
def test_the_oracle_says_yes_as_often_as_the_odds_say(question, odds):
    stream = Stream.seeded(1, "test")
    answers = [oracle.consult(stream, oracle.odds_in(question)) for _ in range(3000)]
    yeses = Counter(answer.verdict.startswith("Yes") for answer in answers)[True]
    assert yeses / 30 == pytest.approx(odds, abs=3)
    assert sum(answer.twist is not None for answer in answers) / 30 == pytest.approx(9, abs=2)


def test_the_staples_take_no_turn_and_leave_the_rules_dice_alone(start):
    fidget = ["oracle likely is the door trapped?", "oracle", "roll 2d6+1", "table name", "hint"]
    fidget += ["note beware", "journal", "why", "odds hit the goblin", "help", "sheet", "save"]
    plain, fussy = start(YARD, scene="mob"), start(YARD, scene="mob")
    assert fussy.say(*fidget).turn == 0
    assert fussy.say("hit the goblin").text == plain.say("hit the goblin").text


def test_roll_shows_its_working_and_explains_bad_dice(start):
    player = start(YARD)
    working, total = player.say("roll 2d6+1").text.split(" = ")
    assert int(total) == sum(int(part[0]) for part in working.split("[")[1:]) + 1
    assert "between 1 and 100 dice" in player.say("roll 9999d6").text


def test_a_player_may_draw_only_from_tables_of_text(start):
    player = start(dungeon(tables={"rumours": ["The well is dry."], "loot": [{"coins": 9}]}))
    assert "The well is dry." in player.say("table rumours").text
    assert player.say("table loot").state.coins == 0


def test_odds_are_exact(start):
    text = start(YARD, scene="mob").say("odds hit the goblin").text
    assert "success 41.7%, partial 41.7%, failure 16.7%" in text
    assert "success 37.6%" in start(PRECINCT).say("odds search the carpet").text
    assert "no roll" in start(YARD, scene="ambush").say("odds hit the orc").text


def test_odds_do_not_give_away_what_an_act_would_do(start):
    assert "portcullis" not in start(YARD, scene="gatehouse").say("odds pull the lever").text


def test_why_gives_the_ruling_and_the_gms_reason(start):
    text = start(YARD, scene="ambush", dice=[6]).say("hit the orc", "why").text
    assert "No roll" in text
    assert "soft move" in text
    assert "ignored the threat" in start(against()).say("wait", "wait", "why").text


def test_hints_come_from_the_author_or_else_the_map(start):
    hints = [{"if": "visited yard", "text": "Too late."}, "Try the yard."]
    assert start(dungeon(hints=hints)).say("hint").text == "Try the yard."
    assert "south" in start(dungeon()).say("hint").text


def test_real_dice_are_asked_for_and_checked(start):
    player = start(YARD, scene="mob", own_dice=True)
    assert "2d6" in player.say("hit the goblin").text
    assert "from 1 to 6" in player.say("7 2").text
    assert "d10" in player.say("3 and 2").text
    reply = player.say("3", "I rolled a 5")
    assert (reply.turn, reply.state.foes["goblin"], reply.state.health) == (1, 1, 21)
