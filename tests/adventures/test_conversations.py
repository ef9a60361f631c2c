"""The people of the bundled adventures answer what a curious player asks."""

import pytest

from tests.support import ADVENTURES, opened

READ_THE_ROLL = ["read the pension roll", "go to the union hall"]
WIN_WICK = ["I promise I won't tell a soul"]

# The scene, the lines typed there, and words of the reply to the last of them.
EXCHANGES = {
    "first-light": [
        ("kitchen", ["Have you tried looking for him yourself?"], "banged a pan"),
        ("kitchen", ["Has this ever happened before?"], "Tuesday for a week"),
        ("kitchen", ["I look through the cupboards"], "SPARE STRING"),
        ("stile", ["Shepherd, are those mushrooms poisonous?"], "I wrote that sign"),
        ("hilltop", ["Mrs Scree, what have you tried so far?"], "he squeaked"),
        ("hilltop", ["Can't you just break the stone?"], "with his head in it"),
    ],
    "drowned-bell": [
        ("green", ["Who keeps chalking that name back on?"], "daughter chalks"),
        ("inn", ["Dorrit, does Abel have any family still living?"], "his sister Marl"),
        ("green", ["Why do the houses all look the same?"], "one drawing"),
        ("inn", ["Dorrit, have you any children of your own?"], "We'd the inn"),
        ("cooperage", ["Three strokes and a rest. Mean anything to you?"], "three's up"),
        ("cooperage", [*WIN_WICK, "Who's Sull?"], "captain of the weirmen"),
        ("cooperage", [*WIN_WICK, "Wick, what is the barrel for?"], "diving bell"),
    ],
    "last-ferry": [
        ("diner", ["Did Anton say anything else? Man or woman?"], "he said they"),
        ("pay_office", ["I go through the desk drawers"], "pencils"),
        ("pay_office", [*READ_THE_ROLL, "What can you tell me about Aho?"], "Good men"),
        ("pay_office", [*READ_THE_ROLL, "Why did he put crosses on the roll?"], "They're dead"),
        ("surgery", ["Do you know a man called Sayer?"], "shirts off"),
        ("company_office", ["What happened to your paintings?"], "things cleaned"),
        ("surgery", ["Where has the pension money got to?"], "in the bank"),
        ("union_hall", ["fight Moose", "I give up"], "No shame in it"),
        ("surgery", ["look at his shoes", "How did you get flour on your shoe?"], "Plaster"),
    ],
    "clear-by-morning": [
        ("sawmill", ["Dacey, where will you pick us up?"], "middle of the lake"),
        ("sawmill", ["Mrs Pell, could it be someone else?"], "I have wondered"),
        ("inn", ["Who actually reads the instruments at night?"], "Miss Benes"),
        ("sawmill", ["Mrs Pell, what are my strengths?"], "Any two"),
        ("sawmill", ["Mrs Pell, what opposition can I expect?"], "thirty conscripts"),
        ("inn", ["What happened to her brother?"], "put him on a train"),
        ("boiler_room", ["What does the Colonel have in his safe?"], "one file"),
        ("inn", ["What have you got against the Colonel?"], "eleven days"),
        ("boiler_room", ["Do you know another way to the hut?"], "thousand feet of air"),
        ("hut", ["Is there anything you want to bring with you?"], "the geranium"),
    ],
}


@pytest.mark.parametrize(
    ("adventure", "scene", "lines", "words"),
    [(adventure, *each) for adventure, exchanges in EXCHANGES.items() for each in exchanges],
)
def test_a_natural_line_gets_its_own_answer(start, adventure, scene, lines, words):
    assert words in start(adventure, scene=scene).say(*lines).text


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_everybody_has_words_for_a_question_they_cannot_answer(adventure):
    people = opened(adventure).scenario.people
    assert [id for id, person in people.items() if not person.shrug] == []


@pytest.mark.parametrize("line", ["I toss it some of my rations", "I feed the dog"])
def test_the_starving_dog_is_won_with_food(start, line):
    player = start("drowned-bell", scene="gallery")
    assert "goes off duty" in player.say(line).text
    assert "leans" in player.say("I scratch the dog behind the ears").text


def test_nobody_suggests_the_butter_before_it_is_in_sight(start):
    player = start("first-light", scene="hilltop")
    assert "butter" not in player.say("talk to Mrs Scree").text


def test_the_flour_on_the_doctors_shoe_goes_in_the_journal(start):
    player = start("last-ferry", scene="surgery")
    player.say("I look at his shoes")
    assert "flour" in player.state.clues


def test_asking_about_moose_offers_the_bout(start):
    player = start("last-ferry", scene="union_hall")
    player.say("Who is Moose?", "yes")
    assert player.game.world.fighting


def test_wick_confirms_a_player_who_has_worked_it_out(start):
    player = start("drowned-bell", scene="cooperage")
    player.say(
        "examine the drawing", "read the chalk writing", "Wick, is it Nessa knocking down there?"
    )
    assert "diver" in player.state.clues


def test_the_eel_follows_thrown_rations(start):
    player = start("drowned-bell", hero="thief", scene="chamber")
    player.say("listen to the hose", "I am here to help", "wind the windlass")
    player.script(6, 6)
    player.say("I throw my rations at the Dean")
    assert player.state.defeated.get("dean")


def test_a_dead_companion_is_mourned_and_remembered_at_the_end(start):
    player = start("drowned-bell", scene="inn")
    player.say("hire Gudgeon", "west")
    assert "walk faster" not in player.say("I say a prayer over Gudgeon").text
    player.hero.followers[-1].dead = True
    assert "walk faster" in player.say("I say a prayer over Gudgeon").text
    player.game.author = True
    assert "Her spear goes up" in player.say("goto truth").text
