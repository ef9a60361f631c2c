"""What a hand on a thing, or a thing held out, comes to."""

import pytest

from solo.engine.reading import Kind, Noun, Scope, Sense
from solo.game import setup
from solo.game.plays import BEGIN, Table
from solo.language import read
from solo.store.records import Play
from tests.support import dungeon, scenario_file

SCENE = {
    "text": "A back room, with a counter. A tunnel drips.",
    "people": ["ann"],
    "items": ["spoon"],
    "things": {
        "cushion": {"text": "Plump.", "search": ["A thimble falls out."]},
        "shrine": {"text": "There is a niche in its side.", "search": ["Out rolls a bead."]},
        "ledger": {"text": "Long columns."},
        "mangle": {"text": "Iron rollers."},
        "stool": {"text": "Three legs."},
        "hatch": {"text": "Padlocked."},
    },
    "actions": [
        {"say": ["read the ledger"], "do": ["The sums are cooked."]},
        {"say": ["use the mangle"], "do": ["It rumbles."]},
        {"say": ["accept the soup"], "do": ["She ladles it out."]},
    ],
    "exits": {
        "down": {
            "to": "yard",
            "aliases": ["hatch"],
            "if": "has spoon",
            "else": "The hatch is padlocked.",
            "pick": {"stat": "dex"},
        },
        "north": {"to": "yard", "aliases": ["arch"], "text": "Ivy hangs across it."},
        "east": {"to": "garden", "aliases": ["tunnel"]},
    },
}
GARDEN = {
    "text": "A walled garden, with a wire across it.",
    "things": {
        "barrow": {"text": "One wheel, and a tray.", "search": ["You find a trowel."]},
        "safe": {"text": "Cobwebs."},
        "ashtray": {"text": "Full."},
    },
    "actions": [{"say": ["crawl across"], "do": ["You go under the wire.", {"goto": "yard"}]}],
    "exits": {"west": "here", "north": "yard"},
}
STORY = {
    "scenes": {"garden": GARDEN},
    "people": {
        "ann": {
            "name": "Ann",
            "pronoun": "she",
            "wants": {"locket": ["She weeps."]},
            "topics": {"sewing": {"say": ["the mangle"], "text": "It was my aunt's."}},
        }
    },
    "items": {name: {"text": "Small."} for name in ("locket", "spoon")},
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    scenario = dungeon(SCENE, {"gear": ["locket", "warhammer"]}, **STORY)
    path = scenario_file(scenario, tmp_path_factory.mktemp("meant"))
    table = Table(setup.open_scenario(str(path)))
    opening = table.rerun(setup.new_state(table.loaded, seed=1), Play([BEGIN])).state

    def play(*lines):
        state = opening
        for line in lines:
            result = table.start(state, line)
            state = result.state
        return " ".join(event.text for event in result.events if event.text)

    return play


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I cut open the cushion", "thimble"),
        ("I slit open the seams on that cushion", "thimble"),
        ("I shake the cushion", "thimble"),
        ("I pick up the cushion", "thimble"),
        ("I shake the cushions one by one", "thimble"),
        ("I put down the locket, then check it over", "Small."),
        ("I have a close look at the cushion", "thimble"),
        ("I glance at the cushion", "might repay"),
        ("I try the stool", "this way and that"),
        ("what's under the cushion?", "thimble"),
        ("I drop a coin into the shrine", "You drop a coin"),
        ("I give Ann my warhammer and the locket", "She weeps"),
        ("I put the locket in my pack", "You put away"),
        ("I tuck the spoon away for Ann", "the spoon."),
        ("I fold the spoon into my coat", "the spoon."),
        ("I kick the cushion and look underneath", "thimble"),
        ("I toss a pebble in the corner", "You toss a pebble"),
        ("See what's behind the cushion.", "thimble"),
        ("I pick through the worn-out cushion", "thimble"),
        ("I hand Ann what's left of the locket", "She weeps"),
        ("I look at the arch", "Ivy hangs"),
        ("I look at the tunnel", "A tunnel drips."),
        ("I check the stool's legs", "Three legs"),
        ("I take the thimble from the cushion", "A thimble falls out"),
        ("I leave the stool where it is", "No time passes"),
        ("I dig out the ledger", "cooked"),
        ("I open the ledger", "cooked"),
        ("I pull the ledger on Ann", "cooked"),
        ("I look at the name on the stool", "Three legs"),
        ("I get the hatch open with my lockpicks", "DEX"),
        ("I try to get the hatch undone", "padlocked"),
        ("I take the spoon and the stool", "too much to carry"),
        ("I take the spoon and the crown", "crown"),
        ("I grab the stool and throw it", "take hold of the stool"),
        ("I lay the locket on the counter", "She weeps"),
        ("I put the locket down in front of her", "She weeps"),
        ("I drop the locket at Ann's feet", "She weeps"),
        ("Here is your locket.", "She weeps"),
        ("Thanks, I'd love some soup.", "ladles"),
    ],
)
def test_a_deed_comes_to_what_was_meant(play, line, told):
    assert told in play(line)


@pytest.mark.parametrize(
    ("line", "untold"),
    [
        ("I put the locket down", "weeps"),
        ("Is this locket worth anything?", "weeps"),
        ("I touch the cushion", "thimble"),
        ("I oil the mangle", "rumbles"),
        ("I toss the stool through the tunnel", "garden"),
        ("I hover my thumb over the mangle", "yourself"),
        ("I'd love to know who made that soup.", "ladles"),
    ],
)
def test_a_lesser_deed_sets_nothing_off(play, line, untold):
    assert untold not in play(line)


@pytest.mark.parametrize("line", ["I search the niche", "I look in the niche"])
def test_a_part_that_a_description_points_out_leads_to_the_find(play, line):
    assert "bead" in play("look at the shrine", line)


def reaches(line, phrase):
    nouns = (Noun(Kind.PERSON, "ann", "Ann", pronoun="she"), Noun(Kind.THING, "gong", "gong"))
    return any(each.authored for each in read(line, Scope(nouns, phrases={"it": (phrase,)})))


@pytest.mark.parametrize(
    ("phrase", "line", "reached"),
    [
        ("ask for a drink", "Ann, is there any chance of a drink?", True),
        ("ask for a drink", "Could you get me a drink, Ann?", True),
        ("ask for a drink", "Does the miller come in for a drink?", False),
        ("ask for a drink", "The carters must drink a lot.", False),
        ("ask for a drink", "I ask whether the miller likes a drink", False),
        ("strike the gong", "No need to strike the gong.", False),
        ("strike the gong", "I think about whether to strike the gong", False),
        ("strike the gong", "I wonder who would strike the gong", False),
        ("listen to the tumblers", "listen", False),
        ("search the engine room", "I search the room", False),
        ("climb up", "leave", False),
        ("climb", "I head to the lobby", False),
        ("get her out", "I get comfortable", False),
        ("say on my head be it", "Ann, keep your head down", False),
        ("hold Ann at gunpoint", "I hold out my hat to Ann", False),
        ("climb", "I climb down", False),
        ("accept", "I pick it up", False),
        ("sneak across", "I hide", False),
        ("knock three times", "I rap on the gong three times", True),
        ("knock three times", "I knock twice", False),
        ("cover the gong", "I lay my cloak over the gong", True),
        ("sneak past the gong", "I sneak up on the gong", False),
        ("sneak past the gong", "I creep past the gong", True),
        ("climb the gong", "I walk around the gong", False),
        ("use the gong", "I sketch the gong", False),
        ("turn the gong", "I turn my back on the gong", False),
        ("burnish the gong", "I burnish the gong again, just in case", True),
        ("burnish the gong", "I take a deep breath and burnish the gong", True),
    ],
)
def test_talk_of_a_deed_is_not_the_deed(phrase, line, reached):
    assert reaches(line, phrase) is reached


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("That ring is coming with me", Sense.TAKE),
        ("Perhaps there's a key under the gong", Sense.SEARCH),
        ("Tell me more about the gong", Sense.EXAMINE),
        ("Out come the lockpicks.", Sense.PICK_LOCK),
    ],
)
def test_with_nobody_to_hear_it_a_remark_may_call_for_an_act(line, sense):
    nouns = (Noun(Kind.ITEM, "ring", "ring"), Noun(Kind.THING, "gong", "gong"))
    assert read(line, Scope(nouns))[0].sense is sense


@pytest.mark.parametrize("line", ["I throw my weight on the gong", "We put our weight on the gong"])
def test_the_weight_put_into_a_heave_is_no_thing_in_the_scene(line):
    nouns = tuple(Noun(Kind.THING, name, name) for name in ("weight", "gong"))
    assert read(line, Scope(nouns))[0].target.id == "gong"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I roll up the cushion", "You roll up the cushion"),
        ("I steady the stool", "You steady the stool"),
        ("I give the stool three shakes", "Three legs"),
        ("I push on the shrine", "bead"),
        ("I break a splinter off the stool", "You take a splinter"),
        ("I tip the stool toward me", "Three legs"),
        ("I slide a bead along the ledger", "Long columns"),
        ("I hang my hat on the stool", "You hang your hat"),
        ("I ease the spoon off the counter", "the spoon."),
        ("I unpin the ledger and read it", "cooked"),
        ("I leave the locket on the stool for her", "She weeps"),
        ("I stash the locket under the stool", "You stash the locket"),
        ("I set the locket on the shrine, then pick it back up", "the locket."),
        ("I lay my warhammer across my knees", "across your knees"),
        ("I plant my warhammer in the ground", "You plant your warhammer"),
        ("Thanks, I will have some.", "ladles"),
        ("I crank the mangle", "rumbles"),
        ("I slip a hand under the cushion", "thimble"),
        ("I put the spoon somewhere safe", "the spoon."),
        ("I fan myself with the locket", "You fan yourself"),
        ("Would you mind if I borrow the spoon?", "the spoon."),
        ("I unhook the spoon", "the spoon."),
        ("I take the lot", "the spoon."),
        ("I copy the shrine into my notebook", "niche"),
        ("I slit the cushion's belly", "thimble"),
        ("I lean my warhammer against the stool", "You lean your warhammer"),
        ("I feel inside the niche", "bead"),
        ("I swap the locket for the spoon", "the spoon. You leave the locket"),
        ("I swap the locket for the stool", "too much to carry"),
    ],
)
def test_any_deed_on_a_thing_is_answered_for_that_thing(play, line, told):
    assert told in play(line)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("That barrow looks promising.", "One wheel"),
        ("Anything worth having in the barrow?", "a trowel"),
        ("what's left in the safe?", "Cobwebs"),
        ("What does the gardener smoke?", "You look the ashtray over. Full"),
        ("I look at the tray", "One wheel"),
        ("Is there a sundial?", "no sign"),
        ("I look at the ashtray. Is it warm?", "no more than that"),
        ("Down on my elbows, and across", "under the wire"),
        ("I crawl north", "under the wire"),
        ("I get down on my belly and go across", "under the wire"),
    ],
)
def test_a_remark_or_question_in_an_empty_place_is_answered(play, line, told):
    assert told in play("east", line)


@pytest.mark.parametrize("line", ["press on", "I walk across", "I crawl west"])
def test_only_a_crawl_the_right_way_is_crawling_across(play, line):
    assert "under the wire" not in play("east", line)


def test_it_is_the_thing_just_asked_about(play):
    assert "Iron rollers" in play("x stool", "ask Ann about the mangle", "I examine it")


def test_a_part_is_looked_for_in_what_was_last_handled(play):
    assert "bead" in play("x shrine", "I check for a false bottom")


@pytest.mark.parametrize(
    "line", ["I slide ten coins across the bar", "I lay a coin on the counter"]
)
def test_money_on_the_counter_is_offered(line):
    nouns = (Noun(Kind.PERSON, "ann", "Ann"), Noun(Kind.THING, "counter", "counter", ("bar",)))
    assert read(line, Scope(nouns))[0].sense in (Sense.GIVE, Sense.BRIBE)
