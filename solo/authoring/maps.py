"""A scenario's scenes, locks, foes and endings as a diagram."""

import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solo.authoring.walk import walk
from solo.engine import effects as fx
from solo.engine.definitions import Scenario
from solo.engine.errors import SoloError
from solo.engine.text import harmless

FILLS = {
    "win": "#c8e6c9",
    "lose": "#ffcdd2",
    "foes": "#ffe0b2",
    "start": "#bbdefb",
    "plain": "#f5f5f5",
}


class Box(NamedTuple):
    id: str
    lines: list[str]
    kind: str


class Arrow(NamedTuple):
    origin: str
    to: str
    lines: list[str]
    locked: bool


def _layout(scenario: Scenario) -> tuple[list[Box], list[Arrow]]:
    # Diagram ids are ours, since an author's could be a keyword or hold any character.
    ids = {id: f"s{number}" for number, id in enumerate(scenario.scenes)}
    boxes, arrows = [], []
    for id, scene in scenario.scenes.items():
        foes: Counter[str] = Counter()
        for placed in scene.enemies:
            foes[scenario.enemies[placed.enemy].name] += placed.count
        notes = [f"foes: {name}" + f" ×{count}" * (count > 1) for name, count in foes.items()]
        notes += [f"ending: {scene.ending}"] * bool(scene.ending) + ["start"] * (
            id == scenario.start
        )
        kind = scene.ending or ("start" if id == scenario.start else "foes" if foes else "plain")
        boxes.append(Box(ids[id], [scene.title, *notes], kind))
        for word, exit in scene.exits.items():
            lock = [f"if {exit.when.source}"] if exit.when else []
            arrows.append(Arrow(ids[id], ids[exit.to], [word, *lock], bool(lock)))
    homes = {("people", who): id for id, scene in scenario.scenes.items() for who in scene.people}
    homes |= {("enemies", p.enemy): id for id, s in scenario.scenes.items() for p in s.enemies}
    for path, effect in walk(scenario):
        if isinstance(effect, fx.Goto | fx.End):
            home = path[1] if path[0] == "scenes" else homes.get((path[0], path[1]))
            to = ids[effect.scene] if isinstance(effect, fx.Goto) else effect.ending.value
            arrows.append(Arrow(ids[home] if home else "anywhere", to, ["effect"], True))
    ends = {end for arrow in arrows for end in (arrow.origin, arrow.to)}
    extras = {"win": "ending: win", "lose": "ending: lose", "anywhere": "anywhere"}
    boxes += [
        Box(id, [label], id if id in FILLS else "plain")
        for id, label in extras.items()
        if id in ends
    ]
    return boxes, list({repr(arrow): arrow for arrow in arrows}.values())


def mermaid(scenario: Scenario) -> str:
    def label(lines: list[str]) -> str:
        escaped = (
            re.sub(r"[^\w ,.'!?:=()-]", lambda c: f"#{ord(c[0])};", harmless(x)) for x in lines
        )
        return f'"{"<br>".join(escaped)}"'

    def statements() -> Iterator[str]:
        boxes, arrows = _layout(scenario)
        yield from (f"{box.id}[{label(box.lines)}]:::{box.kind}" for box in boxes)
        for arrow in arrows:
            shaft = "-.->" if arrow.locked else "-->"
            yield f"{arrow.origin} {shaft}|{label(arrow.lines)}| {arrow.to}"
        yield from (f"classDef {kind} fill:{fill},color:#000" for kind, fill in FILLS.items())

    return "flowchart TD\n" + "".join(f"    {statement}\n" for statement in statements())


def dot(scenario: Scenario) -> str:
    def label(lines: list[str]) -> str:
        flat = (" ".join(harmless(line).split()).replace("&", "&amp;") for line in lines)
        return '"' + "\\n".join(re.sub(r'["\\]', r"\\\g<0>", line) for line in flat) + '"'

    boxes, arrows = _layout(scenario)
    statements = ['node [shape=box, style="rounded,filled", fontname=Helvetica]']
    statements.append("edge [fontname=Helvetica, fontsize=10]")
    statements += [f'{b.id} [label={label(b.lines)}, fillcolor="{FILLS[b.kind]}"]' for b in boxes]
    statements += [
        f"{a.origin} -> {a.to} [label={label(a.lines)}{', style=dashed' * a.locked}]"
        for a in arrows
    ]
    return (
        "digraph scenario {\n" + "".join(f"    {statement};\n" for statement in statements) + "}\n"
    )


def svg(scenario: Scenario) -> str:
    program = shutil.which("dot")
    if program is None:
        raise SoloError("SVG needs Graphviz's 'dot' program; install it, or use mermaid or dot")
    done = subprocess.run(
        [program, "-Tsvg"], input=dot(scenario), capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise SoloError(f"Graphviz failed: {done.stderr.strip()}")
    return done.stdout


FORMATS = {"mermaid": mermaid, "dot": dot, "svg": svg}
