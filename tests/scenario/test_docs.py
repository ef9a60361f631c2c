"""The whole scenarios that the documentation shows can be played."""

import re

import pytest

from tests.support import ROOT

EXAMPLES = {
    f"{page.name}-{number}": block
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    for number, block in enumerate(
        re.findall(r"(?ms)^```ya?ml\n(.*?)^```", page.read_text("utf-8"))
    )
    if all(re.search(f"(?m)^{key}:", block) for key in ("title", "rules", "start", "scenes"))
}


def test_the_reference_has_an_example():
    assert any(name.startswith("scenarios.md") for name in EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_starts(start, name):
    player = start(EXAMPLES[name])
    assert player.game.world.scenario.title in player.reply.text
