"""Files as people save and type them mean the same as clean ones."""

import codecs
import os
import unicodedata

import pytest

from solo.engine.dice import Dice
from solo.engine.effects import Give, Say
from solo.engine.errors import SoloError
from solo.engine.terms import Awareness, Ending
from solo.game import setup
from solo.scenario.source import find
from tests.scenario.files import HEAD, assert_faults, loaded, problems_at, scene, written
from tests.support import PRECINCT, YARD

SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "two boms": lambda text: codecs.BOM_UTF8 * 2 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le, no bom": lambda text: text.encode("utf-16-le"),
    "utf-16-be, no bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace(":", "\u200b:"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last line break": str.rstrip,
    "document markers": lambda text: f"---\n{text}...\n",
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("case", [YARD, PRECINCT], ids=lambda path: path.stem)
def test_however_it_is_saved(tmp_path, case, save):
    text = case.read_text("utf-8").replace("Practice", "Café Ørsted’s")
    scenario = loaded(tmp_path, save(text))
    assert scenario.title.startswith("Café Ørsted’s ")
    assert scenario == loaded(tmp_path, text)


def test_a_legacy_encoding_is_refused_with_the_fix(tmp_path):
    content = scene("text: A café.").replace("\n", "\r").encode("cp1252")
    assert_faults(tmp_path, content, "6:16 save the file again with the encoding UTF-8")


@pytest.mark.parametrize("start", [b"{\\rtf1\\ansi title: T}", b"PK\x03\x04\xff", b"%PDF-1.7"])
def test_a_word_processors_file(tmp_path, start):
    assert_faults(tmp_path, start, "1:1 save it as plain text")


def test_spaces_and_accents_in_the_path(tmp_path, start):
    path = written(tmp_path, scene("text: Here."), "My Games/château fort.YAML")
    assert "Here." in start(path).reply.text


def test_a_name_that_is_not_text_can_still_be_played_and_saved(tmp_path, start):
    try:
        path = written(tmp_path, scene("text: Here."), os.fsdecode(b"caf\xe9.yaml"))
    except (OSError, UnicodeError):
        pytest.skip("this file system allows only UTF-8 names")
    assert start(path).say("wait").turn == 1


def test_keywords_in_any_case(tmp_path):
    scenario = loaded(
        tmp_path,
        """
Title: T
RULES: Dungeon World
Start: a
Flags: {lit: YES}
Enemies: {brute: {HP: 3, Armour: 1, Damage: 1D6 + 2, Tags: [Magical]}}
Scenes:
  a:
    Enemies: [{Enemy: brute, State: UNAWARE, Range: Near}]
    Exits: {North: {To: a, IF: NOT lit AND Clear}}
    Actions: [{Say: jump, Test: {Stat: Dexterity}, Success: [{END: Win}]}]
""",
    )
    brute, here = scenario.enemies["brute"], scenario.scenes["a"]
    assert (scenario.rules, scenario.flags) == ("dungeon_world", {"lit": True})
    assert (brute.hp, brute.armor, brute.damage) == (3, 1, Dice.parse("d6+2"))
    assert "magical" in brute.tags
    assert (here.enemies[0].state, list(here.exits)) == (Awareness.UNAWARE, ["north"])
    assert here.actions[0].test.stat == "dex"
    assert here.actions[0].success[0].ending is Ending.WIN


@pytest.mark.parametrize("word", ["no", "0451", "1:30", "on", "1e3", "0x1F", "2024-01-02", "1.50"])
def test_what_yaml_would_convert_stays_text(tmp_path, word):
    body = f"title: {word}\nexits:\n  {word}: a\nactions:\n  - say: {word}"
    here = loaded(tmp_path, scene(body)).scenes["a"]
    assert (here.title, here.actions[0].say, list(here.exits)) == (word, (word,), [word.lower()])


@pytest.mark.parametrize(("typed", "number"), [("010", 10), ("1,000", 1000), ("+3", 3), ("3.0", 3)])
def test_numbers(tmp_path, typed, number):
    assert loaded(tmp_path, scene("", f"flags:\n  n: {typed}")).flags == {"n": number}


def test_a_single_value_for_a_list(tmp_path):
    body = "items: key\nfirst: A bell rings.\nactions: {say: 'Yes, please', do: {give: key}}"
    here = loaded(tmp_path, scene(body, "items: {key: {}}")).scenes["a"]
    assert here.items == ("key",)
    assert [(type(e), e.text.source) for e in here.first] == [(Say, "A bell rings.")]
    assert (here.actions[0].say, here.actions[0].do) == (("Yes, please",), (Give("key"),))


def test_ids_and_aliases_listed_without_brackets(tmp_path):
    items = "items:\n  key:\n    aliases: latchkey, iron thing\n  lamp:"
    scenario = loaded(tmp_path, scene("items: key, lamp\nfirst:\n  - give: key, lamp", items))
    assert scenario.items["key"].aliases == ("latchkey", "iron thing")
    assert scenario.scenes["a"].items == ("key", "lamp")
    assert scenario.scenes["a"].first == (Give("key"), Give("lamp"))


def test_anchors_and_merges(tmp_path):
    enemies = """enemies:
  grunt: &grunt {hp: 3, armor: 1, damage: &blade d6}
  big: &big {hp: 9, attack: club}
  twin: *grunt
  boss: {<<: *grunt, HP: 12}
  both: {<<: [*big, *grunt], damage: *blade}
"""
    found = loaded(tmp_path, scene("", enemies)).enemies
    figures = {id: (enemy.hp, enemy.armor, str(enemy.damage)) for id, enemy in found.items()}
    assert figures["twin"] == figures["grunt"] == (3, 1, "d6")
    assert (figures["boss"], figures["both"]) == ((12, 1, "d6"), (9, 1, "d6"))


def test_real_comments_and_quoted_hashes(tmp_path):
    body = "title: Hall # a note\ntext: 'Room #4' #todo\nsound: Drips.  #todo\nending: win #todo"
    here = loaded(tmp_path, scene(body)).scenes["a"]
    assert (here.title, here.text.source, here.sound.source) == ("Hall", "Room #4", "Drips.")


def test_a_folder_is_read_as_one_file(tmp_path):
    folder = tmp_path / "my tale"
    written(folder, scene("exits: {north: b}"), "main.yaml")
    written(folder, "Scenes: {b: {items: key}}\nitems: {key: {}}", "old.yaml/more.yml")
    written(folder, "# Nothing yet.\n", "empty.yaml")
    written(folder, b"\x00\x05\x16", "._main.yaml")
    written(folder, "{", "notes.txt")
    scenario = setup.open_scenario(str(folder)).scenario
    assert (set(scenario.scenes), scenario.scenes["b"].items) == ({"a", "b"}, ("key",))


def test_a_folders_problems_name_their_files(tmp_path):
    first = written(tmp_path, scene("txet: Hm."), "tale/1.yaml")
    second = written(tmp_path, "scenes:\n  a: {}\n", "tale/2.yaml")
    typo, twice = problems_at(first.parent)
    assert str(typo).startswith(f"{first}:6:5: error: unknown key 'txet'")
    assert str(twice) == f"{second}:2:3: error: duplicate key 'a', first on line 5 of {first}"


@pytest.mark.parametrize(
    ("target", "cause"), [("../outside.yaml", "leads out"), ("gone.yaml", "broken link")]
)
def test_links_in_a_folder(tmp_path, target, cause):
    written(tmp_path, "blurb: Private.", "outside.yaml")
    folder = written(tmp_path, f"{HEAD}scenes: {{a: {{}}}}", "tale/main.yaml").parent
    (folder / "link.yaml").symlink_to(target)
    (problem,) = problems_at(folder)
    assert problem.position.file.endswith("link.yaml")
    assert cause in problem.message


def test_nothing_to_read(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path, scene(""), "lighthouse.yaml").parent)
    (tmp_path / "bare").mkdir()
    with pytest.raises(SoloError, match=r"did you mean 'lighthouse\.yaml'"):
        find("lighthouse")
    with pytest.raises(SoloError, match=r"holds no \.yaml files"):
        find("bare")
    with pytest.raises(SoloError, match="no file, folder or bundled adventure ''"):
        find("")


@pytest.mark.parametrize(("value", "expected"), [("3", (3, "alert")), ("unaware", (1, "unaware"))])
def test_the_short_form_of_spawn(tmp_path, value, expected):
    [spawn] = loaded(tmp_path, scene(f"first: {{spawn: {{goblin: {value}}}}}")).scenes["a"].first
    assert (spawn.count, spawn.state) == expected
