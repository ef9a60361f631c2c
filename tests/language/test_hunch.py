"""The hunch that a line is one of the author's actions, though it has none of their words."""

from collections import Counter

import pytest

from solo.game.scope import scope_of
from solo.language import hunches, read_chief
from solo.language.tokens import bases
from tests.language.attempted import attempts
from tests.language.score_hunch import HELD_OUT, reached, verdict
from tests.support import dungeon


def test_no_held_out_line_was_trained_on():
    def keys(lines):
        return {(each.adventure, each.scene, bases(each.text)) for each in lines}

    assert keys(attempts()).isdisjoint(keys(attempts(HELD_OUT)))


def test_it_reaches_actions_that_the_phrases_miss_and_seizes_few_other_lines():
    tally = Counter(verdict(each, reached(each)[1]) for each in attempts(HELD_OUT))
    assert tally["right"] > 0.63 * (tally["right"] + tally["other"] + tally["missed"])
    assert tally["seized"] < 0.1 * (tally["seized"] + tally["left"])


@pytest.mark.parametrize("line", ["I push the zorp", "I give the zorp a tug"])
def test_there_is_no_hunch_about_actions_that_it_was_not_tuned_on(start, line):
    actions = [{"say": [f"{verb} the zorp"], "do": "Zorp."} for verb in ("pull", "oil", "kiss")]
    scope = scope_of(start(dungeon({"things": {"zorp": {}}, "actions": actions})).game.world)
    assert hunches(line, read_chief(line, scope), scope) == {}
