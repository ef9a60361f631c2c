"""The page's pictures: dice, the health chart, the route and the luck bars."""

from solo.engine.dice import signed
from solo.engine.terms import Outcome
from solo.terminal.export import remarks
from solo.terminal.export.story import Story, Throw
from solo.terminal.export.tags import Markup, tag

MOST_DICE_DRAWN = 24
MOST_CHAPTERS_MARKED = 60
# Where the pips of each face lie on a grid of three by three.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
OPPOSED = {Outcome.SUCCESS: "won", Outcome.PARTIAL: "tied", Outcome.FAILURE: "lost"}


def die_faces() -> Markup:
    """Each face is drawn once, and used by reference."""

    def face(number: int) -> Markup:
        spots = (divmod(int(spot), 3) for spot in PIPS[number])
        pips = (tag("circle", cx=6.5 + 5.5 * x, cy=6.5 + 5.5 * y, r=2.1) for y, x in spots)
        return tag("symbol", pips, id=f"face-{number}", viewBox="0 0 24 24")

    return tag("svg.faces", map(face, PIPS), aria_hidden="true")


def _die(face: int) -> Markup:
    if face not in PIPS:
        return tag("span.die", str(face))
    return tag("svg.die", tag("use", href=f"#face-{face}"), role="img", aria_label=face)


def roll(throw: Throw) -> Markup:
    event = throw.roll
    added = [tag("span", f"{signed(each.amount)} {each.label}") for each in event.modifiers]
    against = "against" if event.against is not None else "needing"
    verdict = OPPOSED[event.outcome] if event.against is not None else event.outcome.value
    return tag(
        f"aside.roll.{event.outcome.value}",
        tag("span.move", event.title + f" ({event.by})" * bool(event.by), tag("b", verdict)),
        tag(
            "span.sum",
            map(_die, event.dice[:MOST_DICE_DRAWN]),
            [tag("span", "…")] * (len(event.dice) > MOST_DICE_DRAWN),
            added,
            tag("span", "= ", tag("strong", str(event.total))),
            [tag("span", f"{against} {event.target}")] * (event.target is not None),
            [tag("span", f"· {throw.aside}")] * bool(throw.aside),
        ),
    )


def health(story: Story) -> Markup:
    top, span = max(pulse.max_health for pulse in story.pulses), max(story.turns, 1)

    def x(turn: int) -> str:
        return f"{100 * min(turn, span) / span:.2f}"

    def y(value: int) -> str:
        return f"{100 - 100 * value / top:.2f}"

    level = story.pulses[0].health
    line = f"M0 {y(level)}"
    for before, pulse in zip(story.pulses, story.pulses[1:], strict=False):
        if pulse.health != level:
            line += f"H{x(before.turn)}L{x(pulse.turn)} {y(pulse.health)}"
            level = pulse.health
    line += "H100"
    marked = story.chapters[1:] if len(story.chapters) <= MOST_CHAPTERS_MARKED else []
    lowest, hurt = story.lowest, story.lowest.health < story.lowest.max_health
    drawing = tag(
        "svg",
        tag("path.scenes", d="".join(f"M{x(chapter.turn)} 0V100" for chapter in marked)),
        tag("path.area", d=f"{line}V100H0Z"),
        tag("path.line", d=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"Health by turn. {remarks.on_health(story)}",
    )
    low = tag("span.low", style=f"left:{x(lowest.turn)}%;top:{y(lowest.health)}%")
    return tag(
        "figure.health",
        tag("div.scale", tag("span", str(top)), tag("span", "0")),
        tag("div.plot", drawing, [low] * hurt),
        tag("div.turns", tag("span", "turn 0"), tag("span", f"turn {story.turns}")),
    )


def route(story: Story) -> Markup:
    stops = (
        tag(
            "li" + ".again" * chapter.again + ".hurt" * bool(chapter.harm),
            tag("a", chapter.title, href=f"#chapter-{number}"),
            tag("small", f"turn {chapter.turn}" + f" · {chapter.harm} harm" * bool(chapter.harm)),
        )
        for number, chapter in enumerate(story.chapters, 1)
    )
    return tag("ol.route", stops)


def luck(story: Story) -> Markup:
    rows = remarks.outcomes(story.luck)
    scale = max((max(got, expected) for *_, got, expected in rows), default=1) / 96
    bars = (
        tag(
            f"div.bar.{outcome.value}",
            tag("span", label),
            tag(
                "span.track",
                tag("i", style=f"width:{got / scale:.1f}%"),
                tag("u", style=f"left:{expected / scale:.1f}%"),
            ),
            tag("span", tag("strong", str(got)), f" · {expected:.1f} expected"),
        )
        for outcome, label, got, expected in rows
    )
    return tag("figure.luck", bars)
