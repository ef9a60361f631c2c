"""The bots, the report, and keeping a bot's game."""

import json

import pytest

from solo.authoring import report
from solo.authoring.keeping import keep
from solo.authoring.playthrough import Plan, play
from solo.game import setup
from solo.scenario.source import bundled
from tests.support import ROOT, against, dungeon, opened, run_solo, scenario_file

CRYPT = ROOT / "tests" / "benchmarks" / "crypt.yaml"
ADVENTURES = {name: opened(name) for name in bundled()}
EVERY_HERO = [
    (name, hero)
    for name, loaded in ADVENTURES.items()
    for hero in dict.fromkeys([*setup.hero_ids(loaded), *setup.ready_made(loaded)])
]


def simulated(scenario, *options):
    done = run_solo("simulate", scenario, "--json", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_results_depend_on_the_seed_and_not_on_the_jobs():
    one, two, other = (
        simulated(CRYPT, "--runs", 80, "--seed", seed, "--jobs", jobs) | {"seconds": 0}
        for seed, jobs in ((4, 1), (4, 2), (5, 1))
    )
    assert one == two
    assert one["turns"] != other["turns"]
    assert sum(one["endings"].values()) == one["runs"] == 80
    assert (one["endings"]["stuck"], one["unvisited"]) == (0, [])


def test_a_trap_that_the_checker_misses_shows_as_stuck_games(tmp_path):
    scenes = {
        "yard": {"first": {"take": "key"}, "exits": {"out": {"to": "free", "if": "has key"}}},
        "free": {"ending": "win", "items": ["crown"]},
    }
    scenario = dungeon({"items": ["key"]}, scenes=scenes, items={"key": {}, "crown": {}})
    found = simulated(scenario_file(scenario, tmp_path), "--runs", 5)
    assert found["endings"] == {"win": 0, "lose": 0, "stuck": 5}
    assert (found["unvisited"], found["never_seen"]["items"]) == (["free"], ["crown"])
    assert found["stuck_in"][0]["scene"] == "yard"


def test_the_report_names_the_deadliest_scene_and_draws_bars(tmp_path):
    scenario = against(hp=900, damage="d6+40", scene={"exits": {}})
    done = run_solo("simulate", scenario_file(scenario, tmp_path), "--runs", 20)
    assert "Deadliest scenes\n  here  ██" in done.stdout
    assert "such as run" in done.stdout


def test_wilsons_interval():
    assert report.interval(8, 10) == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert report.interval(0, 20) == pytest.approx([0, 0.1611], abs=1e-4)


@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize("name", ADVENTURES)
def test_a_kept_game_is_the_same_game(name, bot):
    loaded = ADVENTURES[name]
    plan = Plan(setup.hero_ids(loaded)[0], 3, bot)
    played, kept = play(loaded, plan), keep(loaded, plan).world.state
    assert played.turn > 0
    for field in ("turn", "scene", "ending", "dice", "gm", "flags"):
        assert getattr(kept, field) == getattr(played, field), field
    assert kept.hero.health == played.hero.health


def test_a_reported_game_can_be_replayed():
    hero = simulated(CRYPT, "--runs", 5)["heroes"]["hero"]
    name = simulated(CRYPT, "--keep", hero["examples"]["win"])["save"]
    last = run_solo("replay", name, "--json").stdout.splitlines()[-1]
    assert json.loads(last)["state"]["ending"] == "win"


@pytest.mark.parametrize(("name", "hero"), EVERY_HERO)
def test_random_play_reaches_no_impossible_state(name, hero):
    def watch(move, turn):
        me, foes = turn.hero, turn.place.foes
        assert 0 <= me.health <= me.max_health, move
        assert me.health or turn.state.ending, move
        assert min([me.coins, me.xp, *(gear.uses for gear in me.gear)]) >= 0, move
        assert all(0 <= foe.health <= foe.max_health for foe in foes), move
        assert all(foe.health or not foe.standing for foe in foes), move
        assert len({foe.id for foe in foes}) == len(foes), move

    assert sum(play(ADVENTURES[name], Plan(hero, s, "random"), watch).turn for s in (1, 2)) > 2


@pytest.mark.parametrize("name", ADVENTURES)
def test_the_sensible_bot_can_win_and_does_not_stick(name):
    loaded = ADVENTURES[name]
    endings = [play(loaded, Plan(setup.hero_ids(loaded)[0], seed)).ending for seed in range(12)]
    assert "win" in endings
    assert None not in endings


def test_the_sensible_bot_uses_its_spells_and_names_its_target():
    lines = []
    play(
        setup.open_scenario(str(CRYPT)), Plan("wizard", 1), lambda move, _: lines.append(move.line)
    )
    assert "cast magic missile at the goblin" in map(str.lower, lines)


def test_the_sensible_bot_tries_an_idle_act_only_once(tmp_path):
    whistle = [{"say": ["whistle a tune"], "do": ["Nothing answers."]}]
    scenario = scenario_file(dungeon(actions=whistle), tmp_path)
    lines = []
    play(setup.open_scenario(str(scenario)), Plan("jarl", 1), lambda m, _: lines.append(m.line))
    assert "go south" in lines
    assert lines.count("whistle a tune") == 1
