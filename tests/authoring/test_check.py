"""`solo check`: every problem in one pass, and wins that cannot be reached."""

import re

import pytest

from solo.authoring import check
from solo.scenario.source import bundled, find
from tests.support import PRECINCT, YARD, run_solo, scenario_file

HEAD = "title: T\nrules: dungeon_world\nstart: a\n"


@pytest.fixture
def found(tmp_path):
    def found(text):
        problems = check.problems(find(str(scenario_file(HEAD + text, tmp_path))))
        return [(p.position.line - 3, p.severity, p.message) for p in problems]

    return found


@pytest.mark.parametrize("scenario", [YARD, PRECINCT, *bundled()], ids=str)
def test_sound_scenarios_have_no_problems(scenario):
    assert check.problems(find(str(scenario))) == []


def test_everything_is_reported_in_one_pass_with_the_line_quoted(tmp_path):
    text = """flags: {lit: false, idle: false}
enemies: {rat: {hp: 2, damage: 2x6}}
scenes:
  a:
    txet: Hello.
    exits: {north: {to: celar, if: lit}, east: pit}
    actions: [{say: ring the bell}, {say: Ring bell}]
  cellar: {exits: {up: a}}
  pit: {text: Deep.}
"""
    done = run_solo("check", path := scenario_file(HEAD + text, tmp_path))
    problems = re.findall(rf"^{re.escape(str(path))}:(\d+):\d+: (\w+): (.*)", done.stdout, re.M)
    expected = [
        ("4", "warning", "'lit' is never set"),
        ("4", "warning", "'idle' is never set and never read"),
        ("5", "error", "'2x6' is not dice"),
        ("8", "error", "did you mean 'text'"),
        ("9", "error", "did you mean 'cellar'"),
        ("10", "warning", "clashes"),
        ("11", "warning", "unreachable"),
        ("12", "warning", "dead end"),
    ]
    assert [problem[:2] for problem in problems] == [each[:2] for each in expected]
    assert all(words in got[2] for got, (*_, words) in zip(problems, expected, strict=True))
    assert "        txet: Hello.\n        ^\n" in done.stdout
    assert done.returncode == 1


def test_warnings_alone_do_not_fail(tmp_path):
    done = run_solo("check", scenario_file(HEAD + "scenes: {a: {text: Stuck.}}\n", tmp_path))
    assert (done.returncode, "warning" in done.stdout) == (0, True)


def test_a_key_behind_its_own_door(found):
    text = """items: {key: {}}
scenes:
  a: {exits: {east: {to: vault, if: has key}, west: b}}
  b: {exits: {east: a}}
  vault: {items: key, exits: {up: out}}
  out: {ending: win}
"""
    [(line, message)] = [
        (line, text) for line, severity, text in found(text) if severity == "error"
    ]
    assert line == 6
    assert "the exit 'east' of the scene 'a' needs 'has key'" in message
    assert "the item 'key' comes only from the scene 'vault'" in message


@pytest.mark.parametrize(
    ("lock", "action", "winnable"),
    [
        ("n >= 3", "{say: x, do: {add: n}}", True),
        ("n >= 3", "{say: x, do: {set: {n: 2}}}", False),
        ("n < 0", "{say: x, do: {add: n}}", False),
        ("n", "{say: x, if: n, do: {set: n}}", False),
        ("n", "{say: x, test: str, failure: {set: n}}", True),
        ("n", "{say: x, do: {if: visited out, then: {set: n}}}", False),
        ("n", "{say: x, do: {if: visited out, else: {set: n}}}", True),
        ("not n", "{say: x, do: {set: n}}", True),
        ("n and has key", "{say: x, do: {set: n}}", False),
        ("n or has key", "{say: x, do: {set: n}}", True),
        ("has key", "{say: x, do: {spawn: rat}}", True),
        ("defeated rat", "{say: x, do: {set: n}}", False),
    ],
)
def test_what_can_and_cannot_open_a_lock(found, lock, action, winnable):
    text = f"""flags: {{n: 0}}
items: {{key: {{}}}}
enemies: {{rat: {{hp: 1, gear: key}}}}
scenes:
  a: {{actions: [{action}], exits: {{up: {{to: out, if: {lock}}}}}}}
  out: {{ending: win}}
"""
    assert all(severity != "error" for _, severity, _ in found(text)) == winnable


def test_a_lock_that_can_be_forced_is_no_bar(found):
    text = "scenes:\n  a: {exits: {up: {to: b, if: 'false', force: str}}}\n  b: {ending: win}\n"
    assert found(text) == []


def test_a_misspelt_exit_is_one_error(found):
    problems = found("scenes:\n  a: {exits: {up: rooff}}\n  roof: {ending: win}\n")
    assert [message for *_, message in problems] == ["unknown scene 'rooff'; did you mean 'roof'?"]


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("The door of room #4 is open.", True),
        ("The door of room # 4 is open.", True),
        ("The door is open.  # a real comment", False),
        ("'The door of room #4 is open.'", False),
        ("|\n      The door of room #4 is open.", False),
    ],
)
def test_text_cut_short_by_a_hash(found, text, flagged):
    assert len(found(f"scenes:\n  a:\n    ending: win\n    text: {text}\n")) == flagged


def test_slips_that_would_otherwise_do_nothing(found):
    text = """items: {axe: {tags: [close, +1 damge, rusty]}}
scenes:
  a: {tags: saef, sells: axe, exits: {up: b}}
  b: {ending: win}
"""
    messages = " ".join(message for *_, message in found(text))
    assert all(words in messages for words in ("mean 'damage'", "mean 'safe'", "has no price"))
    assert "rusty" not in messages


def test_an_item_named_as_a_flag(found):
    [(*_, message)] = found(
        "items: {key: {}}\nscenes: {a: {ending: win, text: '{if key}x{end}'}}\n"
    )
    assert "write 'has key'" in message


@pytest.mark.parametrize(
    ("stats", "count"), [("str: 2, dex: 15", 1), ("str: 3, dex: 1", 2), ("str: 3, dex: 15", 0)]
)
def test_modifiers_written_as_scores(found, stats, count):
    hero = f"heroes: {{h: {{class: thief, stats: {{{stats}}}}}}}\n"
    problems = found(hero + "scenes: {a: {ending: win}}\n")
    assert [("modifier" in text, kind) for _, kind, text in problems] == [(True, "warning")] * count


@pytest.mark.parametrize(
    ("enter", "table", "lines"),
    [
        ("{goto: b}", "x", [3, 4]),
        ("{draw: t}", "{goto: b}", [1, 3, 4]),
        ("x", "{draw: t}, [x., {draw: t}]", [1]),
        ("{draw: t}", "{goto: b}, x", []),
        ("{if: clear, then: {goto: b}}", "x", []),
        ("[{if: clear, then: {end: win}}, {goto: b}]", "x", []),
    ],
)
def test_effects_that_never_stop(found, enter, table, lines):
    text = f"""tables: {{t: [{table}]}}
scenes:
  a: {{enter: {enter}}}
  b: {{enter: {{goto: a}}}}
"""
    assert [line for line, kind, _ in found(text) if kind == "error"] == lines


@pytest.mark.parametrize(
    ("body", "rest", "words"),
    [
        ("actions: {say: jump, success: Up.}", "", "without a 'test'"),
        ("actions: {say: jump, do: Up., else: No.}", "", "without an 'if'"),
        ("exits: {up: {to: a, else: No.}}", "", "without an 'if'"),
        ("", "heroes: {h: {class: thief, race: Hafling}}", "did you mean 'halfling'?"),
        ("", "people: {p: {topics: {a: {say: the key}, b: {say: Key}}}}", "an earlier topic"),
        ("first:\n      - Go to room # 4 at once", "", "cuts the text short"),
    ],
)
def test_what_would_pass_in_silence(found, body, rest, words):
    [(_, kind, message)] = found(f"scenes:\n  a:\n    ending: win\n    {body}\n{rest}\n")
    assert (kind, words in message) == ("warning", True)
