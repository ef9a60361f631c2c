"""Going to places that are not next door, and going on without saying where."""

import pytest

from tests.support import dungeon


@pytest.fixture
def town(start):
    def town(**changed):
        scenes = {
            "yard": {"exits": {"north": "here", "lane": "lane"}},
            "lane": {"exits": {"yard": "yard", "east": "office", "west": "den"}},
            "office": {"title": "The Harbour Office", "known": True, "people": ["pim"]},
            "den": {"title": "The Den", "aliases": ["hideout"], "known": "tipped"},
            "booth": {"title": "The Ticket Office", "exits": {"out": "here"}},
        }
        for id, more in changed.items():
            scenes[id] = scenes[id] | more
        exits = {"south": "yard", "booth": {"to": "booth", "aliases": ["office"]}}
        return start(
            dungeon(
                {"exits": exits},
                scenes=scenes,
                flags={"tipped": False},
                people={"pim": {"name": "Pim", "aliases": ["clerk"]}},
                actions=[{"say": ["xyzzy"], "do": {"set": "tipped"}}],
            )
        )

    return town


@pytest.mark.parametrize(
    "line",
    [
        "go to the harbour office",
        "I'll go see the clerk",
        "let's go and talk to Pim",
        "Time to see Pim",
        "Now the clerk",
        "see the clerk",
        "Then the harbour office",
        "The harbour office, and quickly",
        "I want to talk to Pim",
        "I should probably look in at the harbour office",
        "High time I paid the old clerk a call",
        "It's time we had a word with Pim",
        "Let's hear what the clerk knows",
        "Let's see who's at the harbour office",
        "Sorry, I meant the harbour office",
        "Guess I'll try the harbour office",
        "Pim might know. I'll head over there.",
        "I go up the hill to see Pim",
    ],
)
def test_a_known_place_is_reached_before_it_is_visited(town, line):
    assert town().say(line).state.scene == "office"


def test_a_plain_alias_is_still_the_exit(town):
    assert town().say("go to the office").state.scene == "booth"


def test_a_place_is_unknown_until_its_condition_holds(town):
    player = town()
    assert player.say("head for the hideout").turn == 0
    assert player.say("xyzzy", "head for the hideout").state.scene == "den"


def test_a_place_seen_down_an_exit_can_be_gone_to_from_elsewhere(town):
    assert town().say("south", "go to the ticket office").state.scene == "booth"


def test_the_walk_stops_at_a_foe(town):
    reply = town(lane={"enemies": ["goblin"]}).say("go to the harbour office")
    assert reply.state.scene == "lane"
    assert "no further" in reply.text


def test_the_walk_stops_at_a_shut_exit_and_says_why(town):
    gate = {"to": "office", "if": "tipped", "else": "The gate is chained."}
    reply = town(lane={"exits": {"east": gate, "west": "den"}}).say("go to the harbour office")
    assert (reply.state.scene, reply.text.splitlines()[-1]) == ("lane", "The gate is chained.")


@pytest.mark.parametrize("line", ["I head on", "keep going", "go inside"])
def test_going_on_takes_the_only_new_way(town, line):
    assert town().say("south", line).state.scene == "lane"


def test_going_on_asks_among_the_new_ways_only(town):
    assert town().say("south", "lane", "press on").options == ["east", "west"]


def test_asking_the_way_takes_no_turn(town):
    player = town()
    assert "south, then lane, then east" in player.say("where is the harbour office?").text
    assert "The Harbour Office" in player.say("where can I go?").text
    assert ("Den" in player.reply.text, player.reply.turn) == (False, 0)


@pytest.mark.parametrize(
    "line",
    [
        "I walk over to the booth and go in",
        "I go to the booth and have a look around",
        "I open the booth door and look inside",
        "I poke my head into the booth",
        "I check out the booth",
        "I pop back into the booth",
        "The booth next.",
        "Into the booth we go.",
        "I skip the yard and go to the booth",
        "I leave them to it and go to the booth",
    ],
)
def test_one_journey_goes_no_further_than_it_said(town, line):
    player = town()
    reply = player.say(line)
    assert (reply.state.scene, reply.turn, len(player.events("scene"))) == ("booth", 1, 1)
    assert reply.text.startswith("The Ticket Office")


@pytest.mark.parametrize(
    "line",
    [
        "I go south and on to the lane",
        "I go to the yard, then the lane",
        "I go south and duck into the lane",
    ],
)
def test_a_second_leg_needs_no_verb_of_going(town, line):
    assert town().say(line).state.scene == "lane"


def test_a_peek_through_a_way_is_no_journey(town):
    assert town().say("I peek through the booth to see if anyone is in").state.scene == "here"


def test_going_in_never_leads_out(town):
    assert town().say("booth", "go inside").state.scene == "booth"


def test_a_question_is_taken_to_whoever_it_is_for(town):
    reply = town().say("I go and ask Pim about the tides")
    assert (reply.state.scene, reply.turn) == ("office", 2)


def test_a_wish_that_may_be_a_request_is_confirmed(start):
    player = start("last-ferry", scene="pawnshop")
    assert player.say("hello", "I need to talk to the doctor").state.scene == "pawnshop"
    assert player.say("yes").state.scene == "surgery"


def test_a_place_may_be_named_with_its_owner(start):
    player = start("drowned-bell", scene="inn")
    assert player.say("let's go and look at Nessa's cooperage").state.scene == "cooperage"


@pytest.fixture
def farm(start):
    player = start("first-light", hero="thief")
    player.say("go outside")
    return player


@pytest.mark.parametrize("line", ["I nip back for the butter", "I'll go and fetch the butter"])
def test_a_thing_left_behind_is_fetched(farm, line):
    state = farm.say(line).state
    assert (state.scene, "butter" in state.items) == ("kitchen", True)


def test_a_journey_by_one_exit_goes_on_to_where_it_was_bound(town):
    assert town().say("I take the way south to the harbour office").state.scene == "office"


def test_a_thing_seen_elsewhere_is_somewhere_to_go(town):
    player = town(lane={"things": {"pump": {"name": "parish pump"}}})
    assert player.say("south", "lane", "yard", "I walk to the parish pump").state.scene == "lane"


def test_a_boat_seen_elsewhere_is_taken_when_it_is_named(town):
    boat = {"to": "office", "aliases": ["skiff"], "minutes": 90}
    player = town(booth={"exits": {"out": "here", "water": boat}})
    player.say("booth", "out", "We take the skiff to the harbour office")
    assert (player.state.scene, player.state.previous) == ("office", "booth")


@pytest.mark.parametrize(
    "line",
    [
        "I go south and see the clerk",
        "I track down the clerk",
        "I want a word with Pim, so I set off for the harbour office",
        "How about the harbour office?",
        "I'll head to the harbour office alone",
        "To the yard and straight on to the harbour office",
    ],
)
def test_no_part_of_the_way_is_left_out(town, line):
    assert town().say(line).state.scene == "office"


def test_a_journey_keeps_the_question_that_it_was_made_for(town):
    reply = town().say("I'm walking over to talk to Pim about the tides")
    assert (reply.state.scene, reply.turn) == ("office", 2)
