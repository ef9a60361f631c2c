"""A wheel works away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from solo.scenario.source import bundled
from tests.support import ROOT


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The folder that a freshly built wheel is unpacked in."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-q", "-w", folder, ROOT]
    done = subprocess.run(build, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(next(folder.glob("solo-*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def python(site, tmp_path):
    """Run Python with the wheel ahead of the checkout, for a user with an empty home."""
    environment = {k: v for k, v in os.environ.items() if k != "SOLO_SAVES"} | {
        "PYTHONPATH": str(site),
        "HOME": str(tmp_path / "home"),
        "XDG_DATA_HOME": str(tmp_path / "home" / "data"),
    }

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments],
            input="",
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=environment,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return python


def test_the_wheel_holds_the_command_and_every_data_file(site, python):
    assert Path(python("-c", "import solo; print(solo.__file__)").strip()).is_relative_to(site)
    assert "solo = solo.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
    data = [path for path in (ROOT / "solo").glob("**/data/**/*") if path.is_file()]
    assert data
    assert [path for path in data if not (site / path.relative_to(ROOT)).is_file()] == []


def test_every_bundled_adventure_starts_and_saves_to_the_users_folder(site, python, tmp_path):
    listed = json.loads(python("-m", "solo", "scenarios", "--json"))
    assert listed
    assert [adventure["name"] for adventure in listed] == list(bundled())
    for adventure in listed:
        name, hero = adventure["name"], adventure["heroes"][0]
        opening = json.loads(python("-m", "solo", "play", name, "--hero", hero, "--json"))
        assert adventure["title"] in opening["text"]
    saves = json.loads(python("-m", "solo", "saves", "--json"))
    assert sorted(save["scenario"] for save in saves) == sorted(bundled())
    for save in saves:
        assert list((tmp_path / "home").glob(f"**/solo/saves/{save['name']}/*.json"))
    assert [path.name for path in site.glob("**/saves/*")] == ["sample"]
