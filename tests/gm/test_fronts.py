"""Fronts advance on misses, rest and time; their portents show and their doom changes things."""

from tests.support import dungeon

TEST = {"say": "juggle", "test": "dex", "failure": "You drop them."}


def flood(**front):
    steps = {"portents": ["Damp walls.", "Wet feet."], "doom": [{"set": "drowned"}, "It is over."]}
    silent = {"pace": 1, "miss": 0, "rest": 0, "every": 0}
    scene = {
        "text": "{if drowned}Water.{elif flood >= 1}Puddles.{else}Dry.{end}",
        "actions": [TEST],
    }
    flags = {"drowned": False, "begun": False}
    return dungeon(scene, flags=flags, fronts={"flood": steps | silent | front})


def test_a_miss_brings_a_portent_that_shows_in_the_story(start):
    player = start(flood(miss=1), dice=[1, 1])
    assert "Damp walls." in player.say("juggle").text
    assert "Puddles." in player.say("look").text


def test_a_success_does_not(start):
    assert "Damp" not in start(flood(miss=1), dice=[6, 6]).say("juggle").text


def test_rest_advances_it(start):
    text = start(flood(rest=2)).say("make camp").text
    assert "Damp walls." in text
    assert "Wet feet." in text


def test_time_brings_the_doom_once(start):
    player = start(flood(every=60))
    assert player.say("wait five hours").text.count("It is over.") == 1
    assert "Water." in player.say("look").text
    assert "It is over." not in player.say("wait five hours").text


def test_a_front_waits_on_its_condition(start):
    assert "Damp" not in start(flood(every=60, **{"if": "begun"})).say("wait five hours").text


def test_a_journey_brings_one_step_at_most(start):
    scenario = flood(every=60)
    scenario["scenes"]["here"]["exits"] = {"south": {"to": "yard", "journey": 2}}
    player = start(scenario, dice=[6] * 8)
    text = player.say("south").text
    while player.reply.options:
        text += player.say("1").text
    assert ("Damp walls." in text, "Wet feet." in text) == (True, False)
