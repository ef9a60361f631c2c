"""Flourishes, nouns that only the prose has named, and menus answered in words."""

import pytest

from tests.support import against, dungeon

SCENE = {
    "people": ["ann"],
    "things": {"pond": {"text": "Green and still. A dragonfly hangs over the middle."}},
}
PEOPLE = {"ann": {"name": "Ann", "topics": {"loft": '"There is a crossbow in the loft."'}}}


@pytest.fixture
def player(start):
    return start(dungeon(SCENE, people=PEOPLE))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I tip my hat", "You tip your hat."),
        ("I light a cigarette", "You light a cigarette."),
        ("I'm pulling up my hood", "You pull up your hood."),
        ("I sit down by the pond", "You sit down by the pond."),
        ("I wink at Ann", "You wink at Ann.\nAnn "),
    ],
)
def test_a_flourish_is_told_back_and_takes_no_time(player, line, told):
    reply = player.say(line)
    assert reply.text.startswith(told)
    assert reply.turn == 0


@pytest.mark.parametrize("line", ["I pat the horse", "I take out my crossbow"])
def test_a_flourish_conjures_nothing_up(player, line):
    assert line.removeprefix("I ").split()[0] not in player.say(line).text.split()[:2]


def test_a_detail_can_be_looked_at_once_it_has_been_shown(player):
    assert "nothing like that" in player.say("look at the dragonfly").text
    assert "hangs over the middle" in player.say("x pond", "look at the dragonfly").text
    for line in ("take the dragonfly", "touch the dragonfly"):
        assert "the dragonfly" in player.say(line).text.lower()
    assert "nothing like that" in player.say("south", "north", "look at the dragonfly").text


def test_what_was_only_spoken_of_is_not_here(player):
    reply = player.say("ask Ann about the loft", "take the crossbow")
    assert "not here" in reply.text
    assert "crossbow in the loft" in reply.text


def test_a_question_about_a_thing_is_a_free_look(player):
    reply = player.say("is there anything in the pond?")
    assert ("Green and still" in reply.text, reply.turn) == (True, 0)


def test_a_new_question_does_not_answer_an_open_one(start):
    exits = {"south": "yard", "east": {"to": "yard", "aliases": ["pond"]}}
    player = start(dungeon(SCENE | {"exits": exits}, people=PEOPLE))
    assert player.say("leave").options == ["south", "east"]
    assert player.say("how deep is the pond?").state.scene == "here"


@pytest.mark.parametrize("line", ["1, 2 and 4", "1 2 4"])
def test_several_picks_in_one_line(start, line):
    player = start(dungeon(), dice=[6, 6])
    assert len(player.say("discern realities").options) > 3
    reply = player.say(line)
    assert (reply.options, reply.turn) == ([], 1)
    assert "What here is useful" in reply.text


def test_something_thrown_in_the_eyes_blinds(start):
    player = start(against(scene={"text": "Dice litter the table."}), dice=[6, 6])
    player.say("I fling the dice in his eyes")
    assert "blinded" in player.foe("brute").hindrances


def test_a_shot_brings_scenery_down_on_a_foe(start):
    lantern = {"lantern": {"tags": ["hot", "loose"]}}
    player = start(against(scene={"things": lantern}), dice=[6, 6, 4])
    assert player.say("I shoot the lantern down").state.foes["brute"] == 26


def test_blasting_again_casts_the_last_spell(start):
    wizard = {"class": "wizard", "spells": ["magic_missile"], "gear": []}
    player = start(against(hero=wizard), dice=[6, 6, 1, 1, 6, 6, 2, 2])
    assert player.say("cast magic missile", "I blast him again").state.foes["brute"] == 24


def test_a_spell_is_found_by_another_form_of_its_name(start):
    cleric = {"class": "cleric", "spells": ["bless", "cure_light_wounds"], "gear": []}
    player = start(against(hero=cleric), dice=[6, 6])
    assert "Cast Bless" in player.say("I call down a blessing on myself").text


@pytest.mark.parametrize("joint", ["and", "and then", ", then"])
def test_each_thing_in_a_list_is_looked_at(start, joint):
    things = {"plan": {}, "log": {"text": "Blank pages."}}
    actions = [{"say": ["examine the plan"], "do": ["A tall barrel."]}]
    player = start(dungeon({"things": things, "actions": actions}))
    assert player.say(f"I study the plan {joint} the log").text == "A tall barrel.\nBlank pages."


def test_petting_a_beast_that_is_not_fighting_does_it_no_harm(start):
    player = start(against(placed={"state": "helpless"}))
    reply = player.say("I scratch the brute behind the ears")
    assert (reply.state.foes["brute"], reply.turn) == (30, 0)


def test_getting_up_is_not_lost_in_the_blow_that_follows(start):
    player = start(against(scene={"first": [{"afflict": "prone"}]}), dice=[6, 6, 6, 6])
    assert "prone" not in player.say("I scramble up and hit him").state.conditions


def test_a_blow_is_not_an_authors_stunt_with_a_prop(start):
    actions = [{"say": ["hit the brute with a chair"], "do": ["SCRIPTED"]}]
    player = start(against(scene={"actions": actions}))
    assert "SCRIPTED" not in player.say("I punch him in the ribs").text


@pytest.mark.parametrize("line", ["take the cup and his hat", "I grab the cup and her hat and go"])
def test_a_belonging_in_a_list_is_answered_for(start, line):
    here = {"text": "His hat lies by the lid of a cup.", "items": ["cup"]}
    text = start(dungeon(here, items={"cup": {}})).say(line).text
    assert "+ cup" in text and "no call to carry" in text


def test_the_wrong_key_is_said_not_to_fit(start):
    door = {"to": "yard", "aliases": ["door"], "if": "false", "else": "It is locked."}
    game = start(dungeon({"exits": {"south": door}}, {"gear": ["key"]}, items={"key": {}}))
    assert "does not open it. It is locked." in game.say("unlock the door with the key").text


def test_a_treat_is_bought_and_handed_over(start):
    ann = {"name": "Ann", "wants": {"pie": ["She eats it."]}}
    shop, pie = {"people": ["ann"], "sells": ["pie"]}, {"price": 2}
    game = start(dungeon(shop, {"coins": 5}, people={"ann": ann}, items={"pie": pie}))
    text = game.say("I buy Ann a pie").text
    assert "−2" in text and "She eats it." in text


def test_a_remark_on_something_absent_is_no_look(start):
    assert "nothing like that" not in start(dungeon()).say("So that's his umbrella").text


def test_a_look_round_for_something_is_a_search(start):
    game = start(dungeon({"search": ["A penny."]}))
    assert "A penny." not in game.say("I have a look round for a moment").text
    assert "A penny." in game.say("I have a look round for coins").text


def test_a_weapon_is_compared_with_the_heros_own(start):
    game = start(dungeon({"items": ["spear"]}))
    text = game.say("Is the spear better than what I have?").text
    assert "warhammer" in text and "chainmail" not in text
