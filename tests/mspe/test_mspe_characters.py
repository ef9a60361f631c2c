import itertools
import random
from collections import Counter

import icepool
import pytest

from solo.engine.chance import Stream
from solo.game import setup
from solo.rules.mspe import reference, sheet
from tests.support import PRECINCT

LOADED = setup.open_scenario(str(PRECINCT))
SCENARIO, RULES = LOADED.scenario, LOADED.rules
MODELS = reference.stock_of("heroes")


def legal(hero):
    iq = hero.stats["int"]
    allowed = all(sheet.skills()[id].iq <= iq for id in hero.skills)
    return allowed and sheet.points_left(SCENARIO, iq, hero.skills) >= 0


def worth(hero):
    return hero.coins + sum(SCENARIO.items[id].price for id in hero.gear)


def create(answer, seed=1):
    questions = []

    def ask(question):
        questions.append(question)
        return answer(question)

    return RULES.create_hero(SCENARIO, ask, Stream.seeded(seed, "hero")), questions


def scripted(*answers):
    left = list(answers)
    return lambda question: left.pop(0) if left else "rest"


def test_a_triple_adds_two_dice_once_as_icepool_reckons():
    def attribute(faces):
        left = list(faces)
        return sheet.roll_attribute(lambda count, _: [left.pop(0) for _ in range(count)])

    found = Counter(map(attribute, itertools.product(range(1, 7), repeat=5)))
    d6 = icepool.d6
    die = icepool.map(lambda a, b, c: a + b + c + (2 @ d6 if a == b == c else 0), d6, d6, d6)
    assert {n: count / 6**5 for n, count in found.items()} == pytest.approx(
        {n: float(die.probability(n)) for n in die.outcomes()}
    )
    assert attribute([6] * 5) == max(found) == 30


def test_each_level_of_a_skill_costs_double():
    costs = [sheet.skill_cost(SCENARIO, "martial_arts", level) for level in range(4)]
    assert costs == [0, 2, 6, 14]
    assert sheet.affordable(SCENARIO, 11, {"martial_arts": 1})["martial_arts"] == 4
    assert "martial_arts" not in sheet.affordable(SCENARIO, 11, {"martial_arts": 2})


def test_intelligence_opens_skills():
    assert not sheet.affordable(SCENARIO, 3, {})
    assert "medicine" not in sheet.affordable(SCENARIO, 15, {})
    assert sheet.affordable(SCENARIO, 16, {}).keys() == sheet.skills().keys()


@pytest.mark.parametrize("id", sheet.PROFESSIONS)
def test_ready_made_and_rolled_heroes_are_legal(id):
    rolled = [RULES.roll_hero(SCENARIO, MODELS[id], Stream.seeded(n, "hero")) for n in range(30)]
    assert all(map(legal, [MODELS[id], *rolled]))


def test_first_answers_and_handing_over_make_the_same_hero():
    by_default, questions = create(lambda question: question.options[0].id)
    assert create(scripted())[0] == by_default
    assert reference.attribute_line(by_default.stats) in questions[1].prompt
    assert f"left: {by_default.stats['int']}." in questions[2].prompt
    assert all(question.options[-1].id == "rest" for question in questions)


def test_a_player_picks_profession_skills_and_gear():
    answers = ["spy", "usual", "learning", "medicine", *["stealth"] * 3, "martial_arts"]
    hero, _ = create(scripted(*answers, "martial_arts", "shop", "guns", "derringer", "done"))
    assert (hero.calling, hero.gear) == ("spy", ("derringer",))
    assert hero.skills == {"medicine": 1, "stealth": 3, "martial_arts": 2}
    assert worth(hero) == worth(MODELS["spy"])


def test_rerolls_run_out():
    _, questions = create(scripted("spy", "again", "again"))
    assert len({question.prompt for question in questions}) == 4
    assert "again" not in [option.id for option in questions[-1].options]


def test_any_answers_make_a_legal_hero():
    for seed in range(60):
        choose = random.Random(seed).choice
        hero, questions = create(lambda question, choose=choose: choose(question.options).id, seed)
        assert legal(hero)
        assert hero.coins >= 0
        assert worth(hero) == worth(MODELS[hero.calling])
        assert all(len({o.id for o in q.options}) == len(q.options) for q in questions)
