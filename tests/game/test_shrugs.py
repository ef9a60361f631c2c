"""A line that would come to nothing is given its likeliest meaning."""

import pytest

from solo.game import setup
from solo.game.plays import BEGIN, Table
from solo.store.records import Play
from tests.support import dungeon, scenario_file

MILL = {
    "text": "A mill, all dust.",
    "people": ["ann"],
    "items": ["spoon", "whistle"],
    "things": {
        "gong": {"text": "Green bronze."},
        "sluice": {"text": "Slimy oak."},
        "hoist": {"aliases": ["winch"], "text": "Iron teeth."},
        "sampler": {"aliases": ["dog picture"], "text": "A spaniel in wool."},
        "strongbox": {"aliases": ["box"], "text": "Rusty.", "search": ["A moth flies out."]},
    },
    "actions": [
        {"say": ["ring the gong", "wobble the gong"], "do": ["It booms.", {"coins": 1}]},
        {"say": ["raise the sluice"], "do": ["Water runs.", {"coins": 1}]},
        {"say": ["force the strongbox"], "do": ["It bursts.", {"coins": 1}]},
        {"say": ["take the sampler"], "do": ["It comes off its nail."]},
    ],
    "exits": {"east": "cell"},
}
CELL = {"things": {"crate": {"text": "Pine.", "search": ["Only straw."]}}}
ANN = {
    "name": "Ann",
    "pronoun": "she",
    "wants": {"whistle": ["She blows it."]},
    "topics": {"locket": {"say": ["the locket"], "text": "Not mine."}},
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    items = {name: {"text": "Small."} for name in ("locket", "spoon", "whistle", "light_vest")}
    gear = ["locket", "long_sword", "light_vest", "arrows"]
    story = dungeon(MILL, {"gear": gear}, scenes={"cell": CELL}, people={"ann": ANN}, items=items)
    table = Table(setup.open_scenario(str(scenario_file(story, tmp_path_factory.mktemp("mill")))))
    opening = table.rerun(setup.new_state(table.loaded, seed=1), Play([BEGIN])).state

    def play(*lines):
        state = opening
        for line in lines:
            result = table.start(state, line)
            state = result.state
        return result

    return play


def told(result):
    return " ".join(event.text for event in result.events)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("I jemmy the sluice up", "raise the sluice"),
        ("I run my sword under the sluice", "raise the sluice"),
        ("I set the gong wobbling", "ring the gong"),
        ("I manhandle the sluice", "raise the sluice"),
        ("I set the gong clanging", "ring the gong"),
    ],
)
def test_a_near_miss_is_offered_and_not_done(play, line, offered):
    result = play(line)
    assert result.play.question.options[0].label.lower() == offered
    assert not result.play.readings


@pytest.mark.parametrize(
    "line",
    [
        "I polish the gong",
        "I grease the sluice",
        "I smash the gong",
        "I sit by the sluice",
        "I sniff the gong",
        "I lower the sluice",
    ],
)
def test_another_deed_on_the_same_thing_is_no_near_miss(play, line):
    result = play(line)
    assert not result.play.question
    assert not any(reading.authored for reading in result.play.readings)


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["east", "open"], "Only straw."),
        (["look at the hoist", "pull"], "You pull the hoist"),
        (["I walk up to the gong"], "You step over to the gong. Green bronze."),
        (["look at the strongbox", "look at the hoist", "I smash it"], "It bursts."),
        (["A good hard blow it is"], "It bursts."),
        (["I give the box a good hard blow"], "It bursts."),
        (["I tear off the sampler"], "It comes off its nail."),
        (["I chalk my initials on the hoist"], "You chalk your initials"),
        (["I put the locket up"], "You put the locket up."),
        (["close"], "It could be the gong"),
        (["I borrow the strongbox"], "A moth flies out. You leave the strongbox where it is."),
        (["I study the contraption"], "Iron teeth."),
        (["See what's in the long box"], "A moth flies out."),
        (["I take down the dog picture"], "It comes off its nail."),
        (["I keep the sampler"], "It comes off its nail."),
        (["I gather up my arrows"], "lost or broken"),
        (["I take a ladle"], "You look about for a ladle"),
        (["I give Ann the whistle"], "She blows it."),
        (["I give Ann the locket"], "Ann hands the locket back."),
        (["I give Ann the gong"], "leaves it where it is"),
        (["I give Ann my sword to hold"], "leaves it with you"),
    ],
)
def test_the_line_gets_a_fitting_answer(play, lines, answer):
    assert answer in told(play(*lines))


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("Is it all right to take the spoon?", {"spoon"}),
        ("I'll borrow your spoon if you don't mind", {"spoon"}),
        ("Could you lend me the whistle, Ann? It is a long road.", {"whistle"}),
        ("May I have the spoon? And the whistle, why not.", {"spoon", "whistle"}),
        ("Can I take these?", {"spoon", "whistle"}),
        ("The whistle is coming with me", {"whistle"}),
        ("Can I have a look at the spoon?", set()),
    ],
)
def test_asking_leave_takes_the_thing(play, line, taken):
    assert {gear.id for gear in play(line).state.hero.gear} & {"spoon", "whistle"} == taken
