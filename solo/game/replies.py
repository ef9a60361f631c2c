"""Putting a reply together."""

from collections.abc import Sequence
from typing import Any

import msgspec

from solo.engine.events import Event
from solo.engine.reading import Kind, Reading
from solo.engine.reply import Line, Reply, Snapshot, Style
from solo.engine.text import harmless
from solo.engine.turn import NO_ACT, Question
from solo.engine.world import World
from solo.gm.description import bearing
from solo.narration.narrator import lay_out


def reply(
    world: World,
    events: Sequence[Event] = (),
    lines: Sequence[Line] = (),
    question: Question | None = None,
    reading: dict[str, Any] | None = None,
) -> Reply:
    """The reply shows `lines`, then the events, then any question."""
    shown = [
        Line(line.style, harmless(line.text), harmless(line.aside))
        for line in (*lines, *lay_out(events), *question_lines(question))
    ]
    return Reply(
        world.state.turn,
        "\n".join(map(str, shown)),
        reading or reading_json(NO_ACT),
        [msgspec.to_builtins(event) for event in events],
        [option.id for option in question.options] if question else [],
        snapshot(world),
        shown,
        status(world),
    )


def joined(first: Reply, second: Reply) -> Reply:
    """One reply to a line that was answered in two parts."""
    asking = (Style.QUESTION, Style.OPTION) if first.options else ()
    lines = [line for line in first.lines if line.style not in asking] + second.lines
    text, events = "\n".join(map(str, lines)), first.events + second.events
    return msgspec.structs.replace(
        second, text=text, reading=first.reading, events=events, lines=lines
    )


def question_lines(question: Question | None) -> list[Line]:
    if question is None:
        return []
    options = enumerate(question.options, 1)
    return [
        Line(Style.QUESTION, question.prompt),
        *(Line(Style.OPTION, f"{n}. {o.label[:1].upper()}{o.label[1:]}") for n, o in options),
    ]


def reading_json(
    reading: Reading, target: str | None = None, weapon: str | None = None
) -> dict[str, Any]:
    """`target` and `weapon` are what the rules chose, for a line that named neither."""
    handled = (ref.id for ref in reading.targets if ref.kind in (Kind.ITEM, Kind.CARRIED))
    return {
        "action": reading.action.value,
        "sure": reading.sure,
        "target": reading.target.id if reading.target else target,
        "item": reading.tool.id if reading.tool else next(handled, weapon),
        "targets": [ref.id for ref in reading.targets],
        "stat": reading.stat,
    }


def snapshot(world: World) -> Snapshot:
    hero, state = world.hero, world.state
    return Snapshot(
        state.scene,
        hero.health,
        hero.max_health,
        hero.xp,
        world.rules.ammo(world),
        [gear.id for gear in hero.gear],
        {foe.id: foe.health for foe in world.place.foes},
        state.ending.value if state.ending else None,
        [*(plight.value for plight in hero.plights), *hero.debilities],
        hero.coins,
    )


def status(world: World) -> list[str]:
    hero = world.hero
    conditions = [plight.capitalize() for plight in hero.plights] + ["In cover"] * bool(hero.cover)
    foes = [
        " ".join(
            [
                f"{world.species(foe).text} {foe.health}/{foe.max_health}",
                *(note for note in bearing(world, foe) if note not in ("close", "1 yard")),
            ]
        )
        for foe in world.place.foes
        if foe.standing
    ]
    sections = [" · ".join([hero.name, *world.rules.vitals(world), *conditions]), world.scene.title]
    return [harmless(section) for section in (*sections, ", ".join(foes)) if section]
