import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.engine.conditions import Condition
from solo.engine.text import Text, harmless


class Facts:
    def fact(self, query, name):
        known = {"lit": 1, "alarms": 2, "side-door": 1, "has key": 1, "health": 7, "mood": -1}
        return known.get(f"{query} {name}".strip(), 0)

    def shown(self, name):
        return "Jarl" if name == "hero" else str(self.fact("", name))


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("lit", True),
        ("not not dark", False),
        ("lit or dark and dark", True),
        ("(lit or dark) and dark", False),
        ("not dark and dark", False),
        ("not alarms == 3", True),
        ("alarms>=2 and alarms<3 and alarms != 1 and alarms = 2", True),
        ("mood > -1", False),
        ("HAS key AND NOT has lamp AND Health <= 7", True),
        ("has key > 1", False),
        ("side-door", True),
    ],
)
def test_conditions(source, holds):
    assert Condition.parse(source).holds(Facts()) is holds


def test_a_condition_names_what_it_reads():
    found = Condition.parse("lit and not (has key or visited crypt > 0)").mentions()
    assert set(found) == {("value", "lit"), ("item", "key"), ("scene", "crypt")}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "ends where a name"),
        ("lit and", "ends where a name"),
        ("has iron key", "expected 'and' or 'or' before 'key'"),
        ("(lit", "never closed"),
        ("lit)", "never opened"),
        ("lit || dark", "write 'or'"),
        ("alarms => 2", "write '>='"),
        ("1 < alarms < 3", "before '<'"),
        ("(" * 199, "nest at most 20"),
        ("lit or " * 100 + "lit", "at most 200 words"),
    ],
)
def test_faulty_conditions(source, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Condition.parse(source)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("{Hero} hears {alarms} bells at { HEALTH }.", "Jarl hears 2 bells at 7."),
        ("{if dark}a{elif lit}b{else}c{end}", "b"),
        ("{IF dark}a{else if lit}b{endif}", "b"),
        ("{if(lit)}a{if dark}b{else}c{end if}d{/if}", "acd"),
        ("A {if dark}dark{end} hall.", "A hall."),
        ("{{hero}} {side-door} {iffy}", "{hero} 1 0"),
    ],
)
def test_text(source, shown):
    assert Text.parse(source).render(Facts()) == shown


def test_text_names_what_every_branch_reads():
    found = Text.parse("{hero} {time} {if has key}{alarms}{else}{bells}{end}").mentions()
    assert set(found) == {("item", "key"), ("value", "alarms"), ("value", "bells")}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{if lit}a", "has no {end}"),
        ("a{end}", "has no {if"),
        ("{if lit}a{else}b{elif dark}c{end}", "comes after {else}"),
        ("{if lit a{end}", "never closed"),
        ("{hero.name}", "is not a flag"),
        ("{if lit}" * 21 + "{end}" * 21, "nest at most 20"),
    ],
)
def test_faulty_text(source, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Text.parse(source)


def test_harmless_keeps_words_and_line_breaks():
    assert harmless("Zoë\n\x1b[2J\x9b\u202e\ud800\t龍\r") == "Zoë\n\ufffd[2J\ufffd\ufffd\ufffd 龍 "


@given(st.text())
def test_harmless_text_holds_no_control_character(text):
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", harmless(text))
