"""Questions to the GM about the rules and the hero's state."""

import pytest

from solo.game import table_talk
from tests.support import dungeon


@pytest.fixture
def ask(start):
    game = start(dungeon({"things": {"fire": {"text": "It smokes."}}})).game
    return lambda line: " ".join(each.text for each in table_talk.answer(game, line) or ())


def test_a_question_about_the_rules_or_the_hero_gets_the_fact(ask):
    facts = {
        "So how do I get rid of this poison?": "wears off",
        "Am I stunned?": "You are not stunned",
        "What does volley do?": "Shoot and roll+DEX",
        "what does +1 forward mean": "lasts for one roll",
        "How can I get my health back?": "You are at 25 of 25",
        "What's my armour?": "Armor: 1",
        "Have I got any arrows left?": "3 ammo",
        "Do I have a harp?": "No.",
        "Do I have the warhammer?": "You have",
        "What does distracted mean?": "makes no move against you",
    }
    assert {line: ask(line) for line, fact in facts.items() if fact not in ask(line)} == {}


def test_a_question_about_the_story_is_left_to_the_story(ask):
    lines = ["What is the fire?", "What do you do?", "Ann, what is armor?", "How do I get in?"]
    assert [line for line in lines if ask(line)] == []
