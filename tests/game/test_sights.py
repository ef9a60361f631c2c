"""Whatever a line is curious about is described, and nothing else is."""

import pytest

from tests.support import dungeon

CLOCK, CHART, JARS = "It is slow.", "It shows two roads.", "They hold plums."


@pytest.fixture
def study(start):
    things = {
        "clock": {"text": CLOCK},
        "chart": {"text": CHART},
        "jars": {"text": JARS},
        "locker": {"text": "It is dented."},
        "hatch": {"text": "It is round."},
    }
    drop = {"say": ["examine the hatch"], "do": ["You fall through.", {"damage": 1}]}
    here = {"things": things, "people": ["ann"], "exits": {"south": "yard"}, "actions": [drop]}
    topics = {"road": {"say": ["the road"], "text": "Take the left."}}
    topics["jars"] = {"say": ["the jars", "who filled the jars"], "text": "My aunt did."}
    return start(dungeon(here, people={"ann": {"name": "Ann", "topics": topics}}))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('I bend over the chart. "What about the road?"', (CHART, "Take the left.")),
        ("I notice the clock and ask Ann about the road", (CLOCK, "Take the left.")),
        ("I can't help glancing at the jars", (JARS,)),
        ("Odd that the clock is still here. I have a look at it from where I stand.", (CLOCK,)),
        ("I check the clock, and see how full those jars are", (CLOCK, JARS)),
    ],
)
def test_what_is_eyed_in_passing_is_described(study, line, told):
    text = study.say(line).text
    assert [each for each in (CLOCK, CHART, JARS, "Take the left.") if each in text] == [*told]
    assert "Exits" not in text


def test_a_glance_comes_before_the_journey_that_follows_it(study):
    reply = study.say("I lean over the chart, then go south")
    assert reply.text.startswith(CHART)
    assert reply.state.scene == "yard"


@pytest.mark.parametrize(
    "line",
    [
        "Who filled those jars?",
        "I do not look at the jars. I go south.",
        '"Look at the jars, Ann."',
    ],
)
def test_nothing_is_described_that_was_only_spoken_of(study, line):
    assert JARS not in study.say(line).text


def test_no_look_is_added_that_the_author_has_made_dangerous(study):
    assert "You fall" not in study.say('I bend over the hatch. "What about the road?"').text


def test_each_of_a_list_gets_the_look_that_its_author_wrote(study):
    text = study.say("I look at the clock, the chart and the hatch").text
    assert all(each in text for each in (CLOCK, CHART, "You fall through."))


def test_to_size_up_a_thing_needs_no_roll(study):
    assert "It is dented." in study.say("I size up the locker").text
    assert not study.rolls
