"""A story as one HTML page, which needs no other file and runs no script."""

from collections.abc import Iterator
from importlib.resources import files

from solo.engine.reply import Style
from solo.terminal.export import figures, remarks
from solo.terminal.export.story import Beat, Chapter, Story, Throw, Typed, plural
from solo.terminal.export.tags import Markup, joined, tag

HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    """ content="default-src 'none'; style-src 'unsafe-inline'">"""
)
# A raised capital needs a paragraph deep enough to sit in.
LONG_ENOUGH = 120


def page(story: Story) -> str:
    style = Markup(files(__package__).joinpath("page.css").read_text(encoding="utf-8"))
    title = tag("title", f"{story.header.title}: {story.header.hero}'s story")
    parts = [
        figures.die_faces(),
        _cover(story),
        tag(
            "main",
            [tag("section.prologue", _telling(story.prologue))] * bool(story.prologue),
            (_chapter(number, each) for number, each in enumerate(story.chapters, 1)),
        ),
        _reckoning(story),
        tag("footer", story.credits),
    ]
    document = tag(
        "html", tag("head", HEAD, title, tag("style", style)), tag("body", parts), lang="en"
    )
    return f"<!doctype html>\n{document}\n"


def _cover(story: Story) -> Markup:
    header, places = story.header, {chapter.title for chapter in story.chapters}
    rolls = len(story.luck.rolls) + story.luck.unweighed
    facts = [story.verdict, plural(len(places), "scene"), plural(rolls, "roll")]
    return tag(
        "header",
        tag("p.kicker", header.rules + " · Ironman" * header.ironman),
        tag("h1", header.title),
        [tag("p.blurb", header.blurb)] * bool(header.blurb),
        tag("p.byline", story.byline),
        tag(
            "p.facts",
            tag("a", " · ".join(fact.replace(" ", "\xa0") for fact in facts), href="#reckoning"),
        ),
    )


def _chapter(number: int, chapter: Chapter) -> Markup:
    heading = tag(
        "h2",
        tag("small", f"Chapter {number} "),
        chapter.title,
        [tag("em", ", again")] * chapter.again,
    )
    return tag("section", heading, _telling(chapter.beats), id=f"chapter-{number}")


def _telling(beats: list[Beat]) -> Iterator[str]:
    for index, beat in enumerate(beats):
        if isinstance(beat, Typed):
            yield tag("p.typed" + ".answer" * beat.answer, beat.text)
        elif isinstance(beat, Throw):
            yield figures.roll(beat)
        else:
            paragraphs = [part for part in beat.text.split("\n") if part.strip()]
            first = not index and beat.style is Style.STORY and len(beat.text) > LONG_ENOUGH
            told = [
                tag(f"p.{beat.style.value}" + ".first" * (first and not number), paragraph)
                for number, paragraph in enumerate(paragraphs)
            ]
            yield tag("div.glossed", tag("aside", beat.aside), told) if beat.aside else joined(told)
        yield "\n"


def _reckoning(story: Story) -> Markup:
    sheet = ([tag("dt", heading), tag("dd", text)] for heading, text in story.sheet)
    last = "at the end" if story.ending else "so far"
    return tag(
        "section.reckoning",
        tag("h2", tag("small", story.verdict + " "), "The reckoning"),
        tag("h3", "Health"),
        tag("p", remarks.on_health(story)),
        figures.health(story),
        tag("h3", "Luck against the true odds"),
        tag("p", remarks.on_luck(story)),
        figures.luck(story),
        tag("ul.notes", (tag("li", note) for note in remarks.luck_notes(story))),
        tag("h3", "The route taken"),
        figures.route(story),
        tag("h3", f"{story.header.hero}, {last}"),
        tag("dl", sheet),
        id="reckoning",
    )
