"""`solo new`, `schema`, `map` and `test`, author mode, and the tutorial's examples."""

import json
import re
import shutil
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from solo.authoring import maps
from solo.authoring.schema import scenario_schema
from solo.game import setup
from solo.scenario.source import bundled
from tests.support import CASES, PRECINCT, ROOT, YARD, dungeon, run_solo, scenario_file

TUTORIAL = (ROOT / "docs" / "authoring.md").read_text("utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", TUTORIAL, re.S)[1]


def test_the_tutorials_adventure_checks_clean_and_passes_its_tests(tmp_path):
    (tmp_path / "cellar.yaml").write_text(block("yaml"))
    (tmp_path / "cellar.toml").write_text(block("toml"))
    assert "no problems" in run_solo("check", tmp_path / "cellar.yaml").stdout
    assert run_solo("test", tmp_path).stdout == "2 passed, 0 failed\n"


def test_the_tutorials_lost_key_is_explained_as_it_says(tmp_path):
    text = block("yaml").replace("    items: [key]\n", "").replace("ending:", "items: key, ending:")
    quoted = " ".join(re.search(r"error: (.*?), \.\.\.", TUTORIAL, re.S)[1].split())
    assert quoted in run_solo("check", scenario_file(text, tmp_path)).stdout


@pytest.mark.parametrize("rules", ["dungeon_world", "mspe"])
def test_a_new_adventure_is_clean_and_winnable_and_never_overwritten(tmp_path, rules):
    path = tmp_path / "my: first.yaml"
    assert run_solo("new", path, "--rules", rules).returncode == 0
    assert "no problems" in run_solo("check", path).stdout
    found = json.loads(run_solo("simulate", path, "--runs", 16, "--jobs", 1, "--json").stdout)
    assert (found["endings"]["win"] > 0, found["endings"]["stuck"]) == (True, 0)
    assert "already exists" in run_solo("new", path).stderr


def merged(source):
    whole = {}
    for text in source.files.values():
        for key, part in yaml.safe_load(text).items():
            whole[key] = (
                (whole[key] | part if isinstance(part, dict) else whole[key] + part)
                if key in whole
                else part
            )
    return whole


@pytest.mark.parametrize("scenario", [YARD, PRECINCT, *bundled()], ids=str)
def test_the_schema_accepts_sound_scenarios(scenario):
    jsonschema.validate(merged(setup.open_scenario(str(scenario)).source), scenario_schema())


@pytest.mark.parametrize(
    "scene", [{"txet": "x"}, {"ending": "draw"}, {"first": [{"giv": "key"}]}, {"exits": {"n": {}}}]
)
def test_the_schema_rejects_mistakes(scene):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(dungeon(scene), scenario_schema())


def test_a_map_shows_scenes_locks_foes_and_endings():
    for kind in ("mermaid", "dot"):
        drawn = run_solo("map", YARD, "--format", kind).stdout
        assert all(part in drawn for part in ("The Vault", "if has key", "goblin", "ending: win"))


def test_an_authors_text_stays_text_in_a_map(tmp_path):
    title = 'A "]<script>\\" --> end'
    scenario = setup.open_scenario(str(scenario_file(dungeon({"title": title}), tmp_path))).scenario
    assert '"A #34;#93;#60;script#62;#92;#34; --#62; end<br>start"' in maps.mermaid(scenario)
    assert r'"A \"]<script>\\\" --> end\nstart"' in maps.dot(scenario)
    if shutil.which("dot"):
        assert title in ElementTree.fromstring(maps.svg(scenario)).itertext()


def test_svg_without_graphviz_says_what_is_missing():
    done = run_solo("map", YARD, "--format", "svg", env={"PATH": ""})
    assert (done.returncode, "Graphviz" in done.stderr) == (1, True)


def test_the_map_in_play_shows_only_what_has_been_explored(start):
    text = start(YARD).say("north", "map").text
    assert "The Gatehouse (you are here): south to The Yard, north (shut)" in text
    assert "Vault" not in text


def test_the_worked_examples_are_transcript_tests():
    assert run_solo("test", CASES).stdout == "30 passed, 0 failed\n"


def test_a_failing_transcript_names_the_step_and_the_difference(tmp_path):
    steps = '[{type = "north"}, {type = "north", scene = "road"}]'
    (path := tmp_path / "t.toml").write_text(
        f"scenario = '{YARD}'\n[[case]]\nname='n'\nsteps={steps}"
    )
    done = run_solo("test", path)
    assert 'step 2, after \'north\': scene is "gatehouse", wanted "road"' in done.stdout
    assert done.returncode == 1


def test_a_test_can_be_made_from_a_save(tmp_path):
    lines = ["hit the goblin", "1", "hit it again", "1", "run away", "1"]
    run_solo("play", YARD, "--scene", "mob", "--dice", "6,6", "--name", "game", lines=lines)
    assert run_solo("test", "--from-save", "game", tmp_path / "made.toml").returncode == 0
    assert "hit it again" in (tmp_path / "made.toml").read_text()
    assert run_solo("test", tmp_path / "made.toml").stdout == "1 passed, 0 failed\n"


def test_author_mode_jumps_sets_and_shows(start):
    player = start(YARD, author=True)
    assert "did you mean 'gatehouse'" in player.say("goto gatehose").text
    assert "gate_open = true" in player.say("goto gatehouse", "set gate_open", "state").text
    assert "gate_open = false" in player.say("undo", "state").text
    assert player.say("set gate_open true", "north").state.ending == "win"


def test_players_do_not_get_those_commands(start):
    assert start(YARD).say("goto vault", "set gate_open").state.scene == "yard"


def test_reload_keeps_the_place_and_survives_a_broken_edit(start, tmp_path):
    path = scenario_file(dungeon(scenes={"yard": {"text": "Mud."}}), tmp_path)
    player, text = start(path, author=True), path.read_text()
    player.say("south")
    path.write_text(text.replace("Mud.", "Snow.").replace("start: here", "start: hear"))
    assert "did you mean 'here'" in player.say("reload").text
    path.write_text(text.replace("Mud.", "Snow."))
    assert ("Snow." in player.say("reload").text, player.reply.turn) == (True, 1)


@pytest.mark.parametrize(("option", "line"), [("--roll-stats", "north"), ("--author", "goto mob")])
def test_a_game_that_no_test_could_repeat_is_refused(option, line):
    run_solo("play", YARD, option, "--name", "game", "--seed", 1, lines=[line])
    assert "cannot repeat" in run_solo("test", "--from-save", "game").stderr
