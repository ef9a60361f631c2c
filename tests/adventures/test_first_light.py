"""First Light teaches each lesson, and every class can finish it whatever the dice do."""

import pytest

from tests.support import fight_on

STORY = "first-light"
CLASSES = ["bard", "cleric", "druid", "fighter", "paladin", "ranger", "thief", "wizard"]
TO_THE_BROOK = [
    "ask her what happened",
    "I pick up the lantern",
    "take the butter and the umbrella",
    "go out to the yard",
    "light the lantern",
    "look at the henhouse",
    "follow the footprints",
]
TO_THE_MOTH = [*TO_THE_BROOK, "hop across the stones", "go into the orchard"]
UP_THE_HILL = ["go up the path", "go to the top"]
TO_THE_TROLLS = [*TO_THE_MOTH, "put out the lantern", *UP_THE_HILL]
MOST_ROUNDS = 30


def ending(player):
    return player.state.scene, player.state.ending


@pytest.mark.parametrize("hero", CLASSES)
def test_every_class_can_win_without_a_blow(start, hero):
    player = start(STORY, hero=hero)
    reply = player.say(*TO_THE_TROLLS, "rub the butter on his ears", "let him watch")
    assert ending(player) == ("shade", "win")
    for onward in ("The Drowned Bell", "The Last Ferry", "Clear by Morning", "solo delve"):
        assert onward in reply.text


@pytest.mark.parametrize("hero", CLASSES)
def test_every_class_can_beat_the_moth(start, hero):
    player = start(STORY, hero=hero)
    player.say(*TO_THE_MOTH)
    for _ in range(MOST_ROUNDS):
        if player.game.world.fighting or player.reply.options:
            fight_on(player, "hit the moth")
    assert player.state.defeated == {"moth": 1}
    assert player.state.ending is None


def test_the_shortest_road_still_meets_every_lesson(start):
    player = start(STORY)
    lines = ["out", "light the lantern", "gate", "wade", "orchard", "douse the lantern", "up", "up"]
    read = " ".join([player.reply.text, *(player.say(line).text for line in lines)])
    assert player.state.scene == "hilltop"
    lessons = [
        "own words",
        '"hint"',
        "closely",
        "7-9",
        "warned",
        '"sheet"',
        '"undo"',
        "saves itself",
    ]
    assert [lesson for lesson in lessons if lesson not in read] == []


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ((6, 6), "10 or more, like this"),
        ((4, 3), "7-9, like this"),
        ((1, 1), "6 or less, like this"),
    ],
)
def test_the_first_roll_is_explained_and_always_gets_across(start, dice, words):
    player = start(STORY, hero="fighter", scene="ford")
    player.script(*dice)
    assert words in player.say("I jump from stone to stone").text
    player.say("go to the orchard")
    assert player.state.scene == "orchard"


def test_the_mushroom_can_be_undone(start):
    player = start(STORY, scene="stile")
    player.say("I eat one of the mushrooms")
    assert player.state.flags.get("blue")
    player.say("undo")
    assert not player.state.flags.get("blue")


def test_grit_can_be_freed_with_empty_hands_after_a_miss(start):
    player = start(STORY, hero="wizard", scene="hilltop")
    player.script(1, 1)
    player.say("pull Grit out")
    assert not player.state.flags.get("freed")
    player.script(6, 6)
    assert "granite for life" in player.say("fold his ears", "let him watch").text


@pytest.mark.parametrize(
    ("lines", "scene"),
    [
        (["butter his ears", "send him home"], "home"),
        (["butter his ears", "not yet", "open the umbrella"], "shade"),
        (["lift the bucket", "yes"], "stone"),
        (["lift the bucket", "no", "butter his ears", "2"], "home"),
    ],
)
def test_each_ending_is_chosen(start, lines, scene):
    player = start(STORY)
    player.say(*TO_THE_TROLLS, *lines)
    assert ending(player) == (scene, "win")


def test_the_moth_gives_a_warning_for_the_player_to_answer(start):
    player = start(STORY)
    player.say(*TO_THE_MOTH)
    assert player.state.threat is not None


def test_going_back_for_the_umbrella_does_not_end_the_story(start):
    player = start(STORY, scene="hilltop")
    player.script(6, 6)
    player.say("pull Grit out", "Hold on, I'll run back to the farm for the umbrella")
    assert player.state.flags.get("freed")
    assert player.state.ending is None


def test_seeing_where_the_footprints_go_is_not_following_them(start):
    player = start(STORY, scene="yard")
    assert "bare feet" in player.say("I see which way the footprints go").text
    assert player.state.scene == "yard"


@pytest.mark.parametrize(
    ("hero", "line", "words"),
    [
        ("fighter", "I fend the moth off with the umbrella", "The umbrella opens"),
        ("wizard", "I cast Light on an apple tree", "only a spark"),
    ],
)
def test_the_moth_yields_to_the_trick_that_was_tried(start, hero, line, words):
    player = start(STORY, hero=hero)
    player.say(*TO_THE_MOTH)
    player.script(6, 6)
    assert words in player.say(line).text
    assert not player.game.world.hostiles


def test_mrs_scree_says_what_the_matter_is(start):
    assert "found him" in start(STORY, scene="hilltop").say("Whatever is the matter?").text


def test_the_rangers_animal_takes_the_scent_and_sees_off_the_moth(start):
    player = start("first-light", scene="yard", hero="ranger")
    player.say("I hold out the feather so Ash can get the scent")
    assert "trail" in player.state.clues
    player = start("first-light", scene="orchard", hero="ranger")
    assert "discovers the moon" in player.say("Ash, howl!").text
    assert not player.game.world.hostiles
