"""Whatever is done to a file, it either loads or is refused with places inside it."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from solo.game import setup
from solo.scenario.problems import ScenarioError
from solo.scenario.source import Source
from tests.support import PRECINCT, YARD

PIECES = [re.findall(r"\w+|\s+|.", path.read_text("utf-8")) for path in (YARD, PRECINCT)]
STRAYS = [
    *"{}[]:,-#&*!|>'\"%@`?\t\n\\\x00\xa0\u2028é",
    *("", "", ": ", "\n  ", "- ", "[]", "{}", "~", "<<", "&a ", "*a", "\n---\n", "-1", "9" * 30),
    *("if", "text", "moves", "enemies", "goblin", "{if ", "{end}", "d0", "!!int ", "? "),
]
EDITS = st.tuples(st.integers(0, 10**6), st.integers(0, 4), st.sampled_from(STRAYS))


@settings(max_examples=250)
@given(st.sampled_from(PIECES), st.lists(EDITS, min_size=1, max_size=3))
def test_a_mutated_file_never_crashes(original, edits):
    pieces = list(original)
    for place, length, stray in edits:
        place %= len(pieces)
        pieces[place : place + length] = [stray]
    text = "".join(pieces)
    try:
        scenario = setup.open_source(Source("test", "test", {"test.yaml": text})).scenario
    except ScenarioError as refusal:
        assert refusal.problems
        for problem in refusal.problems:
            assert problem.position.file == "test.yaml"
            assert 1 <= problem.position.line <= text.count("\n") + 2
            assert str(problem).isprintable()
    else:
        assert scenario.start in scenario.scenes
