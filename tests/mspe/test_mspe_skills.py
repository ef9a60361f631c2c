"""Every skill and every tool changes some roll that a typed line can reach."""

import pytest

from solo.engine.reading import Action, Sense
from solo.rules.mspe import reference, sheet
from tests.mspe.cases import MAKE, MISS, at, case, modifiers, play

SKILLS, ITEMS = sheet.skills(), reference.stock_of("items")
GUN = {"gear": ["submachine_gun"]}
FIGHT, UNSEEN = case("mook"), case(at(1, state="unaware"), mook={"gear": ["lighter"]})
TALK = case(people={"clerk": {}}, scene={"people": ["clerk"]})
THINGS = case("mook", scene={"things": {"crate": {"tags": ["heavy", "cover", "climbable"]}}})
# For each occasion, a scene and the lines that bring it about.
OCCASIONS = {
    "grapple": (FIGHT, "grapple the mook"),
    "parry": (FIGHT, "parry"),
    "dodge": (FIGHT, "dodge"),
    "resist": (FIGHT, "grit my teeth and endure"),
    "struggle": (case("mook", scene={"first": [{"afflict": "held"}]}), "break free"),
    "flee": (FIGHT, "run away"),
    "withdraw": (FIGHT, "back away"),
    "blind": (FIGHT, "blind the mook"),
    "climb": (THINGS, "climb the crate"),
    "swim": (THINGS, "swim to the crate"),
    "topple": (THINGS, "topple the crate"),
    "unseen": (UNSEEN, "go north"),
    "steal": (UNSEEN, "steal from the mook"),
    "tail": (case(at(20, state="unaware")), "tail the mook"),
    "threaten": (TALK, "threaten the clerk"),
    "bribe": (TALK, "bribe the clerk"),
    "lie": (TALK, "lie to the clerk"),
    "convince": (TALK, "convince the clerk"),
    "disguise": (case(gear=["disguise_kit"]), "disguise myself"),
    "heal": (case(intro=[{"damage": "3"}]), "patch myself up"),
    "aimed": (case(at(90), **GUN), "aim at the mook", "shoot the mook"),
    "burst": (case(at(40), **GUN), "fire a burst at the mook"),
    "on_the_run": (case(at(40), **GUN), "shoot the mook on the run"),
    "explosive": (case(at(15), gear=["grenade"]), "throw the grenade at the mook"),
    "study": (case(at(40), skills={"tactics": 1}), "size up the mook"),
}
CUED = {"seduction": (TALK, "flirt with the clerk")}


def with_hero(scenario, skills=None, gear=()):
    hero = scenario["heroes"]["sam"]
    hero = hero | {"skills": hero["skills"] | (skills or {}), "gear": [*hero["gear"], *gear]}
    return scenario | {"heroes": {"sam": hero}}


def use_of(id):
    """A scene and lines in which this skill should count."""
    skill = SKILLS[id]
    if weapons := [name for name, item in ITEMS.items() if item.skill == id]:
        shooting = ITEMS[weapons[0]].shots
        return case(at(40 if shooting else 1), gear=weapons[:1]), "attack the mook"
    if occasions := sorted(skill.serves & OCCASIONS.keys()):
        return OCCASIONS[occasions[0]]
    if skill.field:
        scenario = case(scene={"things": {"exhibit": {"tags": [skill.field[0]]}}})
        return scenario, "what do I know about the exhibit"
    return CUED[id]


def heros_roll(player, *lines):
    player.say(*lines)
    return modifiers(next(roll for roll in player.rolls if "by" not in roll))


def test_there_are_fifty_skills_across_every_tier():
    assert len(SKILLS) >= 50
    assert {skill.iq for skill in SKILLS.values()} == {4, 6, 8, 10, 11, 12, 13, 14, 16}


def test_skills_name_only_real_occasions():
    known = {*Sense, *Action, "unseen", "aimed", "burst", "explosive", "on_the_run"}
    assert all(skill.serves | skill.helps <= known for skill in SKILLS.values())


@pytest.mark.parametrize("id", SKILLS)
def test_each_skill_adds_to_a_roll(start, id):
    scenario, *lines = use_of(id)
    assert heros_roll(start(with_hero(scenario, {id: 7})), *lines)[sheet.label(id)] == 7


TOOLS = [(i, s) for i, item in ITEMS.items() for s in SKILLS if item.tags[sheet.label(s)]]


@pytest.mark.parametrize(("item", "skill"), TOOLS)
def test_each_tool_adds_to_its_skills_rolls(start, item, skill):
    action = {"say": ["work the puzzle"], "test": {"stat": "int", "skills": [skill]}}
    player = start(case(gear=[item], scene={"actions": [action]}))
    bonus = ITEMS[item].tags[sheet.label(skill)]
    assert heros_roll(player, "work the puzzle") == {"INT": 10, ITEMS[item].name: bonus}


def test_naming_a_skill_helps_only_where_it_could(start):
    player = start(with_hero(FIGHT, {"medicine": 5, "driving": 2}))
    assert heros_roll(player, "dodge using medicine") == {"DEX": 10}
    player = start(with_hero(FIGHT, {"medicine": 5, "driving": 2}))
    assert heros_roll(player, "drive north") == {"SPEED": 10, "driving": 2}


def test_sneaking_past_takes_stealth_and_not_running(start):
    player = start(with_hero(UNSEEN, {"running": 2, "stealth": 1}))
    assert heros_roll(player, "go north") == {"DEX": 10, "stealth": 1}


def test_a_field_helps_with_its_own_people_only(start):
    player = start(with_hero(TALK, {"bureaucracy": 2, "law": 3}))
    assert heros_roll(player, "convince the clerk") == {"CHA": 10, "bureaucracy": 2}


def test_tactics_shows_a_foes_figures_once_and_costs_no_round(start):
    player = start(case(at(20), skills={"tactics": 1}, mook={"gear": ["rifle"]}))
    assert "CON 30" in play(player, "size up the mook", *MAKE).reply.text
    assert [(edge.label, edge.foe) for edge in player.hero.forward] == [("know-how", "mook")]
    assert not play(player, "size up the mook").rolls


@pytest.mark.parametrize(("dice", "shown"), [(MAKE, True), (MISS, False)])
def test_psychology_finds_the_secret_subject_and_the_price(start, dice, shown):
    clerk = {"price": 25, "topics": {"debts": {"text": "Thousands.", "secret": True}}}
    scenario = case(skills={"psychology": 1}, people={"clerk": clerk}, scene={"people": ["clerk"]})
    text = play(start(scenario), "size up the clerk", *dice).reply.text
    assert ("debts" in text, "25 dollars" in text, "Thousands" in text) == (shown, shown, False)


def test_forensics_says_whether_a_search_would_pay(start):
    things = {"body": {"search": [{"give": "razor"}]}, "stain": {}}
    player = start(case(skills={"forensics": 1}, scene={"things": things}))
    assert "search would find" in play(player, "use forensics on the body", *MAKE).reply.text
    assert "turn up nothing" in play(player, "use forensics on the stain", *MAKE).reply.text


def test_a_disguise_waits_for_a_roll_that_it_could_help(start):
    player = play(start(with_hero(TALK, gear=["disguise_kit"])), "disguise myself", *MAKE)
    assert "disguise" not in heros_roll(player, "make a luck saving roll")
    assert heros_roll(player, "lie to the clerk")["disguise"] == 4
