"""The template grammar and the prose made from it."""

import ast
from collections import Counter

import pytest

import solo
from solo.engine.names import name_of
from solo.gm.gambit import GmMoveKind
from solo.narration import templates
from solo.narration.grammar import stock_rules
from tests.support import ROOT, against, fight_on, scenario_file

WOLF, RATS = name_of("wolf"), name_of("rats")
VEX, SAM = name_of("Vex", pronoun="she"), name_of("Sam", pronoun="they")


@pytest.mark.parametrize(
    ("template", "foe", "sentence"),
    [
        ("{foe} ~rushes you and ~is on you.", WOLF, "The wolf rushes you and is on you."),
        ("{foe} ~rushes you and ~is on you.", RATS, "The rats rush you and are on you."),
        ("{foe} ~tries. {foe.they} ~dies.", SAM, "Sam tries. They die."),
        ("You hit {foe.them} in {foe.their} side.", VEX, "You hit her in her side."),
        ("{foe's} teeth.", RATS, "The rats' teeth."),
        ("Here is {foe.a}.", name_of("ogre"), "Here is an ogre."),
        ("Here is {foe.a}.", VEX, "Here is Vex."),
        ("No {foe}.", "{foe} ~is [a|b]", "No {foe} ~is [a|b]."),
    ],
)
def test_articles_plurals_and_pronouns(template, foe, sentence):
    assert templates.fill(template, {"foe": foe}) == sentence


def test_every_rule_that_the_code_asks_for_exists():
    wanted = set()
    for path in (ROOT / "solo").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                called = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if called in ("tell", "cue", "Refusal", "_refuse"):
                    wanted.add("refuse." * (called in ("Refusal", "_refuse")) + node.args[0].value)
    assert len(wanted) > 150
    assert wanted - stock_rules().keys() == set()


def test_every_template_is_well_formed_and_names_no_move():
    names = [kind.replace("_", " ") for kind in GmMoveKind] + ["soft move", "hard move"]
    for rule, found in stock_rules().items():
        for template in found:
            assert template.text.count("[") == template.text.count("]"), rule
            assert all(form in templates.FORMS for _, form in templates.SLOT.findall(template.text))
            if rule.startswith(("warn.", "land.")):
                assert not any(name in template.text.lower() for name in names), rule


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("moves", [["anything"], [{"do": "damage", "text": "Thud."}]], ids=str)
def test_no_line_is_repeated_within_a_fight(start, moves, seed):
    player = start(against(*moves, hp=90, damage="d2", tags=["person", "fearless"]), seed=seed)
    said = Counter()
    for _ in range(30):
        if not player.game.world.fighting:
            break
        fight_on(player, "hit the brute", choice=1)
        told = player.events("story") + player.events("damage") + player.gm_moves
        said.update(event["text"] for event in told if event.get("text"))
    assert said.total() > 10
    assert said.most_common(1)[0][1] == 1, said.most_common(1)


def blow(start, **sections):
    return start(against() | sections, dice=[6, 6, 1]).say("hit the brute", "safe").text


def test_an_author_can_replace_a_rule_and_call_rules_of_their_own(start):
    prose = {"hit.light blunt": "{#noise} goes your {item.name} on {foe}.", "noise": "Bonk"}
    assert blow(start, replace_prose=prose).startswith("Bonk goes your warhammer on the brute.")


def test_an_author_can_add_to_a_rule(start):
    scenario = against() | {"prose": {"hit.light blunt": "Bonk."}}
    openings = {
        start(scenario, dice=[6, 6, 1], seed=seed).say("hit the brute", "safe").text[:5]
        for seed in range(15)
    }
    assert "Bonk." in openings
    assert len(openings) > 1


@pytest.mark.parametrize(
    ("prose", "advice"),
    [({"hit.lite": "x"}, "'hit.light'"), ({"hit.light": "{fo} reels"}, "'foe'")],
)
def test_faults_in_an_authors_prose_are_reported(tmp_path, prose, advice):
    [problem] = solo.check(scenario_file(against() | {"prose": prose}, tmp_path))
    assert f"did you mean {advice}" in problem
