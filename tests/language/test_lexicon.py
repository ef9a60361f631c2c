"""The data files, and the practice sentences."""

from pathlib import Path

import pytest
import yaml

from solo.engine.reading import Sense
from solo.language.grammar.patterns import compile_pattern
from solo.language.lexicon import DATA, lexicon
from tests.language.score import score

SCENE_CLASSES = {"foe", "portable", "carried", "thing", "exit", "spell", "name"}


def entries():
    words = lexicon()
    by_verb = {entry for found in words.verbs.values() for entry in found}
    return by_verb | {*words.questions, *words.fragments, *words.clues}


def test_patterns_are_well_formed_and_name_real_classes():
    known = SCENE_CLASSES.union(*lexicon().classes.values(), *lexicon().everyday.values())
    for entry in entries():
        for element in compile_pattern(entry.pattern):
            assert element.classes <= known, entry
            assert element.kind in "_*$" or all(map(str.isalnum, element.words)), entry


def test_every_sense_can_be_said():
    assert {entry.sense for entry in entries()} == set(Sense) - {Sense.NEGATION, Sense.UNKNOWN}


@pytest.mark.parametrize(
    ("name", "share"),
    [("practice", 0.98), ("table", 0.96), ("noir", 0.94), ("spy", 0.87), ("spoken", 0.78)],
)
def test_the_practice_sentences_stay_understood(name, share):
    result = score(Path(__file__).with_name(f"{name}.tsv"))
    assert result.right >= share * result.lines, result.misses


def test_the_scorer_counts_right_wrong_and_unsure(tmp_path):
    path = tmp_path / "lines.tsv"
    path.write_text("text\taccept\nhit orc\tmelee,go\nhit orc\tgo\nI will zorch\tgo\n")
    assert score(path)[:3] == (3, 1, 1)


def test_the_scorer_names_a_bad_line(tmp_path):
    path = tmp_path / "lines.tsv"
    path.write_text("text\taccept\nhit orc\n")
    with pytest.raises(ValueError, match=r"lines\.tsv:2"):
        score(path)


def test_no_list_of_habits_hides_another():
    files = (DATA / "habits.yaml", DATA / "journeys.yaml")
    habits, journeys = (yaml.safe_load(file.read_text("utf-8")) for file in files)
    assert not habits.keys() & journeys.keys()
