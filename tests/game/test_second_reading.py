"""What a stretch of a line would get done alone, it gets done among the others."""

import pytest

from solo.language.lines.stretches import Voice, stretches
from tests.language.paired import pairs
from tests.language.score_paired import faults
from tests.support import against, dungeon

DEED, SPEECH, QUESTION, REMARK = Voice.DEED, Voice.SPEECH, Voice.QUESTION, Voice.REMARK


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("I take the lamp and go south", [("I take the lamp", DEED), ("I go south", DEED)]),
        ("I take the lamp and the jug", [("I take the lamp and the jug", DEED)]),
        ("Who is he? I read the note.", [("Who is he?", QUESTION), ("I read the note", DEED)]),
        ('"Stay here." I go out.', [('"Stay here."', SPEECH), ("I go out", DEED)]),
        ("I will not open it and let him in", [("I will not open it and let him in", DEED)]),
        ("If he talks, I leave", [("If he talks, I leave", REMARK)]),
        (
            "I look at the door, then up at the roof",
            [("I look at the door", DEED), ("I look up at the roof", DEED)],
        ),
    ],
)
def test_a_line_is_cut_where_a_new_deed_or_voice_begins(line, parts):
    assert [(each.text, each.voice) for each in stretches(line)] == parts


@pytest.fixture
def shop(start):
    here = {
        "things": {"clock": {"text": "It is slow."}},
        "items": ["lamp"],
        "people": ["ann"],
        "sells": ["pie", "rope"],
        "exits": {"south": "yard"},
    }
    people = {"ann": {"name": "Ann", "topics": {"mayor": {"text": "Out fishing."}}}}
    items = {"lamp": {}, "pie": {"price": 2}, "rope": {"price": 1}}
    return start(dungeon(here, {"coins": 5}, people=people, items=items))


@pytest.mark.parametrize(
    "line",
    [
        '"What about the mayor?" I ask, and pocket the lamp.',
        "I ask about the mayor, rubbing my hands, and take the lamp",
        'You never know. I take the lamp. "And the mayor?"',
    ],
)
def test_no_deed_is_lost_beside_a_question(shop, line):
    reply = shop.say(line)
    assert "Out fishing." in reply.text
    assert "lamp" in reply.state.items


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("That was rougher than I'd like. How am I doing for hit points?", "You are at"),
        ("How hurt am I? I want to know before I pick a fight.", "You are at"),
        ("Remind me what I've found out so far, and then I'll examine the clock", "It is slow."),
        ("What does all this add up to? Show me my notes.", "Your journal"),
        ("What am I carrying? I take the lamp.", "You are carrying"),
    ],
)
def test_a_question_to_the_gm_is_answered_whatever_comes_with_it(shop, line, told):
    assert told in shop.say(line).text
    assert not shop.rolls


@pytest.mark.parametrize(
    ("line", "bought"),
    [
        ("I order a pie", {"pie"}),
        ('"That rope will do nicely." I put my money on the counter.', {"rope"}),
        ("Sound advice. Pie and rope for me, then.", {"pie", "rope"}),
        ('"Pie, please, and what about the mayor?"', {"pie"}),
        ('"Is the pie for me?"', set()),
    ],
)
def test_an_order_may_be_put_in_many_ways(shop, line, bought):
    assert {"pie", "rope"}.intersection(shop.say(line).state.items) == bought
    assert not shop.rolls


def test_a_proverb_is_not_the_rules_command(shop):
    assert "lamp" in shop.say("Rules are rules. I take the lamp.").state.items


@pytest.mark.parametrize("quip", ['"You look tired."', '"Is that all?"', "I grin."])
def test_a_quip_does_not_cost_the_blow_that_follows_it(start, quip):
    player = start(against(hp=30))
    player.script(6, 6)
    player.say(f"{quip} I hit him.")
    assert [roll["move"] for roll in player.rolls] == ["hack_and_slash"]


def test_a_sample_of_the_paired_lines_is_still_mostly_sound_and_mostly_right():
    found = [faults(pair) for pair in pairs() if pair.adventure == "first-light" and pair.held_out]
    sound = [each for each in found if each is not None]
    assert len(sound) > 0.9 * len(found)
    assert sum(map(bool, sound)) < 0.3 * len(sound)
