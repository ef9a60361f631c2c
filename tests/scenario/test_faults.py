"""Each slip gets one problem, with its place and its cause."""

import pytest

from tests.scenario.files import HEAD, assert_faults, loaded, problems_at, scene, written

IN_A_SCENE = {
    "text: He said: hello": "6:18 a colon inside this text",
    "text: He said:\ntitle: x": "6:18 a colon inside this text",
    'text: "Stop," he said.': '6:19 goes on after its closing "',
    "text: 'It's dark'": "6:15 goes on after its closing '",
    "text: {hero} walks in.": "6:18 put it in quotes",
    "text: {hero}": "6:11 quote it",
    "text: *sigh* Again.": "6:16 meaning to *",
    "text: > Hello": "6:13 meaning to >",
    "text: !Bang": "6:11 starts with '!'",
    "text: Room #4 is here.": "6:11 a # cuts this text short",
    "title: #1 Fan": "6:11 a # cuts this text short",
    'text: "C:\\dir"': "6:11 backslash",
    'text: "Never closed\ntitle: x': "6:11 quote is never closed",
    'text: "\\e[2J"': "6:11 control character",
    "text: a\x1b[2J": "6:12 control character U+001B",
    "text:Hello": "6:5 space after the colon",
    "text:Hello\ntitle: x": "6:9 space after it",
    "text: a\n title: b": "7:11 indentation",
    "text: a\n\ttitle: b\n\tsound: c": "7:5 a tab indents this line and 1 more; use spaces",
    "text: a\u2028b\ntitel: c": "7:5 did you mean 'title'?",
    "text: a\n<<<<<<< HEAD\ntitle: b": "7:5 merge conflict",
    "text: a\ntext: b": "7:5 duplicate key 'text', first on line 6",
    "text: A {if true}b": "6:11 has no {end}",
    "text: A {lit}": "6:11 unknown flag 'lit'",
    "ending: victory": "6:13 expected lose or win",
    "exits: {north: a": "7:1 the bracket on line 6 is not closed",
    "exits: {north:a}": "6:13 space after the colon",
    "exits: {north: a, North: a}": "6:23 duplicate key 'North'",
    "exits: {north: A}": "6:20 unknown scene 'A'; did you mean 'a'?",
    "exits:\n  - north: a": "7:7 remove any -",
    "exits: {'': a}": "6:13 needs a name",
    "things: {lamp: {text: Old, rusty}}": "6:32 'rusty' was split off by a comma",
    "things: {lamp: A lamp}": "6:20 such as 'text: ...'",
    "enemies: {brute: 2}": "6:15 unknown key 'brute'",
    "first:\n  - Listen: a bell": "7:9 put the text in quotes",
    "first:\n  - end:win": "7:9 write 'end: win'",
    "first:\n  - set gate_open": "7:9 write 'set: gate_open'",
    "first:\n  - if: true\n  - then: Hi": "8:9 belongs under an 'if'",
    "first:\n  - damge: d6": "7:9 did you mean 'damage'?",
    "first:\n  - damage: 1d6+": "7:17 is not dice",
    "first:\n  - damage: {dise: d6}": "7:18 did you mean 'dice'?",
    "first:\n  - ask: {question: Well, options: {}}": "7:40 'options' is empty",
    "first: [It opens, and you go in.]": "6:23 'and you go in.' was split off by a comma",
    "first: [It opens, slowly, and stops]": "6:23 'slowly' was split off",
    "first: [Come in, Vera.]": "6:22 'Vera.' was split off",
    "first: [text: It opens, slowly]": "6:29 'slowly' was split off",
    "first: [give: dagger, staff]": "6:27 'staff' was split off",
    "first: [It opens, end win]": "6:23 write 'end: win'",
    "hints: [Look up, not down.]": "6:22 'not down.' was split off",
    "moves: [Spit venom]": "6:13 expected alarm, anything, corner, damage",
    "moves: [Spit fire]": "6:13 write {do: damage, text: Spit fire}",
    "things: {door: {text: Room #4}}": "6:32 this # starts a comment",
    "include: more.yaml": "6:5 put its files in one folder",
    "text: !include ../more.yaml": "6:11 a file cannot include another",
    "moves: [damge]": "6:13 did you mean 'damage'?",
    "actions:\n  - say: []": "7:14 'say' is empty",
    "actions:\n  - sya: jump": "7:9 did you mean 'say'?",
    "actions:\n  - do: Hi": "7:9 'say' is missing",
    "actions:\n  - say: x\n    if: clear && alarm": "8:13 write 'and' in place of '&&'",
    "actions:\n  - say: x\n    if: !clear": "8:13 write 'not'",
}


@pytest.mark.parametrize("body", IN_A_SCENE)
def test_a_slip_in_a_scene(tmp_path, body):
    assert_faults(tmp_path, scene(body), IN_A_SCENE[body])


IN_A_FILE = {
    "": "1:1 a scenario is a table",
    "- title: T": "1:1 a scenario is a table",
    f"```yaml\n{scene('')}```": "1:1 Markdown fence",
    scene("", "---\ntitle: U"): "8:1 a second document",
    scene("").replace("title: T\n", ""): "1:1 'title' is missing",
    scene("").replace("dungeon_world", "dungeon: world"): "2:15 a colon",
    scene("", "prose: {again: [Once more, it happens.]}"): "7:28 split off by a comma",
    scene("", "tables: {omens: [A crow lands, then two.]}"): "7:32 split off by a comma",
    scene("", "heroes: {h: {class: thief, stats: {dex: +2}}}"): "7:41 looks like a modifier",
    scene("", "heroes: {h: {class: thief, stats: {str: -1}}}"): "7:41 looks like a modifier",
    f"{HEAD}scenes: &all\n  a: *all": "5:6 no finished anchor",
}


@pytest.mark.parametrize("content", IN_A_FILE, ids=IN_A_FILE.values())
def test_a_slip_in_a_file(tmp_path, content):
    assert_faults(tmp_path, content, IN_A_FILE[content])


WITH_DEPENDANTS = {
    "enemies: {brute: {hp: lots, damage: d6}}": "7:23 whole number, not 'lots'",
    "enemies: {brute: {hp: 0, damage: d6}}": "7:23 must be from 1",
    "enemies: {brute: {hpp: 3, damage: d6}}": "7:19 did you mean 'hp'?",
    "enemies:\n  rat: {hp: 1}  brute:\n    hp: 3": "8:17 closing bracket",
    "enemies: {brute: 3}": "7:18 expected a table",
    "enemeis: {brute: {hp: 3, damage: d6}}": "7:1 did you mean 'enemies'?",
    "enemies: [{brute: {hp: 3, damage: d6}}]": "7:10 remove any -",
    "enemies: {brute: {hp: 3, damage: d6}}}": "7:38 closing bracket",
    "enemies: {brute: &b {hp: 3, damage: d6, txt: a}, twin: *b}": "7:41 unknown key 'txt'",
}


@pytest.mark.parametrize("section", WITH_DEPENDANTS)
def test_a_faulty_definition_does_not_fault_its_uses(tmp_path, section):
    assert_faults(tmp_path, scene("enemies: [brute, brute]", section), WITH_DEPENDANTS[section])


def test_one_pass_finds_every_kind_of_problem(tmp_path):
    body = """title: Note: a hall
text: "Halt," he says,
  and means it.
exits: {north: nowhere}
itmes: [zork]
first:
  - damage: d1"""
    assert_faults(
        tmp_path,
        scene(body, "flags: {lit: maybe}"),
        "6:16 a colon",
        "7:19 closing",
        "9:20 unknown scene 'nowhere'",
        "10:5 unknown key 'itmes'",
        "10:13 unknown item 'zork'",
        "12:17 sides",
        "13:14 not 'maybe'",
    )


def test_a_problem_cannot_command_the_terminal(tmp_path):
    (problem,) = problems_at(written(tmp_path, scene('"\\e]0;x\\a\\nzork": 1')))
    assert str(problem).isprintable()


@pytest.mark.parametrize(
    "effects",
    [
        "[It opens., You go in.]",
        "['It opens, slowly', You go in]",
        "[give: dagger, You take it.]",
        "[{text: It opens}, slowly]",
        "[It opens, give: dagger]",
        "\n  - It opens, slowly\n  - and stops.",
    ],
)
def test_commas_that_part_whole_effects(tmp_path, effects):
    assert len(loaded(tmp_path, scene(f"first: {effects}")).scenes["a"].first) == 2


def test_a_table_may_list_fragments(tmp_path):
    tables = loaded(tmp_path, scene("", "tables: {loot: [Gold, a dead rat, nothing]}")).tables
    assert len(tables["loot"]) == 3


@pytest.mark.parametrize(
    ("rules", "cause", "also"),
    [
        ("rules: dungeon wrld", "2:8 did you mean 'dungeon_world'?", ["7:21 unknown enemy"]),
        ("rules: gurps", "2:8 expected dungeon_world or mspe", []),
        ("", "1:1 'rules' is missing", []),
    ],
)
def test_unknown_rules_hide_no_other_fault(tmp_path, rules, cause, also):
    body = "exits: {up: nowhere}\nenemies: [ogre, thug]"
    content = scene(body, "starts_at: noon").replace("rules: dungeon_world", rules)
    content = content.replace("[ogre, thug]", "[ogre, thug]" if also else "[ogre]")
    assert_faults(tmp_path, content, cause, "6:17 unknown scene", *also, "8:12 not a time of day")
