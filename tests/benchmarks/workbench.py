"""Speed of the bots, of start-up and of the checker, each as a ratio from one run.

    python -m tests.benchmarks.workbench [bots] [workers] [start] [check]

`bots` compares with ink's runtime, which needs `pip install bink`.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pexpect

from tests.support import SOLO

HERE = Path(__file__).parent
CRYPT = HERE / "crypt.yaml"
EMPTY_LOOP = """
import sys
from prompt_toolkit import PromptSession
from tinydb import TinyDB
table, session = TinyDB(sys.argv[1]), PromptSession()
while True:
    table.insert({"line": session.prompt("> ")})
"""


def ratio(name, ours, theirs, rounds, unit):
    """The two sides take turns, so that a busy machine slows both alike."""
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    mine, other = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(f"{name}: {mine:,.0f} against {other:,.0f} {unit} = {mine / other:.2f}x", flush=True)


def turns_a_second(jobs, runs, bot="sensible"):
    options = ["--json", "--runs", str(runs), "--jobs", str(jobs), "--bot", bot]
    found = json.loads(subprocess.check_output([*SOLO, "simulate", str(CRYPT), *options]))
    return found["turns"] / found["seconds"]


def ink_choices_a_second():
    from bink.story import Story

    story, chance = Story((HERE / "crypt.json").read_text("utf-8")), random.Random(1)
    choices, started = 0, time.perf_counter()
    while time.perf_counter() - started < 2:
        story.reset_state()
        story.continue_maximally()
        while offered := len(story.choices):
            story.choose_choice_index(chance.randrange(offered))
            story.continue_maximally()
            choices += 1
    return choices / (time.perf_counter() - started)


def bots(folder):
    for bot in ("sensible", "random"):
        ours = lambda bot=bot: turns_a_second(1, 3000, bot)  # noqa: E731
        ratio(f"The {bot} bot against ink", ours, ink_choices_a_second, 5, "a second")


def workers(folder):
    two, one = (lambda jobs=jobs: turns_a_second(jobs, 8000) for jobs in (2, 1))
    ratio("Two workers against one", two, one, 3, "turns a second")


def time_to_prompt(command, saves, cache):
    folders = {"SOLO_SAVES": str(saves), "SOLO_CACHE": str(cache)}
    environment = os.environ | folders | {"TERM": "xterm"}
    started = time.perf_counter()
    child = pexpect.spawn(command[0], command[1:], env=environment)
    child.expect_exact(b"\x1b[?2004h")  # prompt_toolkit turns bracketed paste on as it draws
    taken = time.perf_counter() - started
    child.close(force=True)
    return taken * 1000


def start(folder):
    """Cold is the first run on a scenario's text, with an empty cache; warm is every later one."""
    empty = [sys.executable, "-c", EMPTY_LOOP, str(folder / "empty.json")]
    saves, kept = folder / "saves", folder / "cache"
    cases = {"crypt.yaml": ["play", str(CRYPT)]}
    for adventure in json.loads(subprocess.check_output([*SOLO, "scenarios", "--json"])):
        name, hero = adventure["name"], adventure["heroes"][0]
        cases[name] = ["play", name, "--hero", hero]
    # These two come last, to meet a folder full of the saves that the others have made.
    cases |= {"resume": ["resume", "drowned-bell-1"], "the title menu": []}
    for name, arguments in cases.items():
        ours = partial(time_to_prompt, [*SOLO, *arguments], saves)
        ours(kept)
        theirs = partial(time_to_prompt, empty, saves, kept)
        cold = lambda ours=ours: ours(tempfile.mkdtemp(dir=folder))  # noqa: E731
        ratio(f"First prompt of {name}, warm", partial(ours, kept), theirs, 9, "ms")
        ratio(f"First prompt of {name}, cold", cold, theirs, 9, "ms")


def corridor(scenes, folder):
    """Each scene has an action, a flag, an item and a locked way on."""
    lines = ["title: Corridor", "rules: dungeon_world", "start: s0", "flags:"]
    lines += [f"  f{n}: false" for n in range(scenes)]
    lines += ["items:", *(f"  k{n}: {{name: key {n}}}" for n in range(scenes)), "scenes:"]
    for n in range(scenes):
        lines += [
            f"  s{n}:\n    text: Room {n} is much like the last.\n    items: [k{n}]",
            f"    actions: [{{say: pull the lever, do: {{set: f{n}}}}}]",
            f"    exits: {{on: {{to: s{n + 1}, if: f{n} and has k{n}}}, back: s{max(0, n - 1)}}}",
        ]
    path = folder / f"corridor-{scenes}.yaml"
    path.write_text("\n".join([*lines, f"  s{scenes}: {{ending: win}}\n"]))
    return path


def check(folder):
    def cost(path):
        child = subprocess.Popen([*SOLO, "check", str(path)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0
        return (usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024

    big, small = corridor(10_000, folder), corridor(1_000, folder)
    for index, unit, rounds in ((0, "ms", 3), (1, "MB", 1)):
        sides = (lambda path=path, index=index: cost(path)[index] for path in (big, small))
        ratio("Checking 10,000 scenes against 1,000", *sides, rounds, unit)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (bots, workers, start, check)}
    with tempfile.TemporaryDirectory() as scratch:
        for chosen in sys.argv[1:] or measures:
            measures[chosen](Path(scratch))
