"""A story as Markdown."""

import re

from solo.engine.reply import Style
from solo.terminal.export import remarks
from solo.terminal.export.story import Beat, Story, Throw, Typed

# Whatever CommonMark or GitHub's dialect could take for markup, a list or a link.
# Brackets make a link only before "(", or with a definition, which has to begin a line.
_MARKUP = re.compile(
    r"[\\`*_#|~$@]|^[-+=\[]|\](?=\()|\[(?=[\[^!])|:(?=\S)|(?<=www)\.", re.IGNORECASE
)
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def escaped(text: str) -> str:
    """The text on one line, as it will be shown rather than obeyed."""
    text = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
    # Entities for these three, since some renderers ignore a backslash before a tag.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def markdown(story: Story) -> str:
    blocks = [f"# {escaped(story.header.title)}", f"*{escaped(story.byline)}. {story.verdict}.*"]
    blocks += [block for beat in story.prologue for block in _blocks(beat)]
    for number, chapter in enumerate(story.chapters, 1):
        blocks.append(f"## {number}. {escaped(chapter.title)}{', again' * chapter.again}")
        blocks += [block for beat in chapter.beats for block in _blocks(beat)]
    route = " → ".join(escaped(chapter.title) for chapter in story.chapters)
    sheet = (f"- {escaped(f'{heading}: {text}')}" for heading, text in story.sheet)
    blocks += ["## The reckoning", "### Route", route, "### Health"]
    blocks += [escaped(remarks.on_health(story)), "### Luck", escaped(remarks.on_luck(story))]
    if rows := remarks.outcomes(story.luck):
        table = [f"| {label} | {got} | {expected:.1f} |" for _, label, got, expected in rows]
        blocks.append("\n".join(["| | Rolled | Expected |", "|---|--:|--:|", *table]))
    blocks += map(escaped, remarks.luck_notes(story))
    blocks += [f"### {escaped(story.header.hero)}", "\n".join(sheet), "---", escaped(story.credits)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(beat: Beat) -> list[str]:
    if isinstance(beat, Typed):
        return [f"> {escaped(beat.text)}"]
    if isinstance(beat, Throw):
        return [f"*{escaped(beat.roll.text + f' ({beat.aside})' * bool(beat.aside))}*"]
    paragraphs = [escaped(part) for part in beat.text.split("\n") if part.strip()]
    if beat.style is Style.ENDING:
        paragraphs = [f"**{paragraph}**" for paragraph in paragraphs]
    if beat.aside:
        aside = escaped(f"({'; '.join(beat.aside.splitlines())})")
        paragraphs[-1:] = [" ".join([*paragraphs[-1:], f"*{aside}*"])]
    return paragraphs
