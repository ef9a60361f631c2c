"""A game arranged for reading: chapters by scene, without the lists that only serve play."""

from msgspec import Struct

from solo.engine.events import Listed, Roll
from solo.engine.reply import ROLL_STYLES, Line, Reply, Style
from solo.game.chronicle import Chronicle, events_in
from solo.game.luck import Luck, luck_in
from solo.store.records import Header, Sheet

MOST_HEALTH = 10**6
# Play gives each event a line. Lines this short read better run together, up to a paragraph.
SHORT_LINE, FULL_PARAGRAPH = 130, 330


class Typed(Struct, frozen=True):
    """What the player typed, or the label of the option that they picked by number."""

    text: str
    answer: bool


class Throw(Struct, frozen=True):
    roll: Roll
    aside: str


Beat = Typed | Throw | Line


class Chapter(Struct):
    title: str
    turn: int
    again: bool = False
    beats: list[Beat] = []
    harm: int = 0


class Pulse(Struct, frozen=True):
    turn: int
    health: int
    max_health: int
    scene: str


class Story(Struct, frozen=True):
    header: Header
    prologue: list[Beat]
    chapters: list[Chapter]
    pulses: list[Pulse]
    luck: Luck
    sheet: Sheet
    turns: int
    ending: str | None

    @property
    def verdict(self) -> str:
        verb = {"win": "Won in", "lose": "Lost in"}.get(self.ending or "", "Unfinished after")
        return f"{verb} {plural(self.turns, 'turn')}"

    @property
    def byline(self) -> str:
        header = self.header
        return f"As played by {header.hero}" + f", {header.calling}" * bool(header.calling)

    @property
    def credits(self) -> str:
        header = self.header
        author = f" by {header.author}" * bool(header.author)
        ironman = ", ironman" * header.ironman
        return f"{header.title}{author}. Played with solo, under {header.rules} rules{ironman}."

    @property
    def lowest(self) -> Pulse:
        return min(self.pulses, key=lambda pulse: pulse.health)


def story_of(chronicle: Chronicle) -> Story:
    prologue = Chapter("", 0)
    chapters, pulses, seen = [prologue], [], set()
    asked: Reply | None = None
    health = chronicle.header.opening.state.health
    for moment in chronicle.moments:
        for exchange in moment.exchanges:
            reply = exchange.reply
            if typed := _typed(exchange.input, asked):
                chapters[-1].beats.append(typed)
            chapters[-1].harm += max(health - reply.state.health, 0)
            for beat in _beats(reply, banner=reply is chronicle.header.opening):
                if not (isinstance(beat, Line) and beat.style is Style.TITLE):
                    chapters[-1].beats.append(beat)
                elif beat.text != chapters[-1].title:
                    chapters.append(Chapter(beat.text, moment.turn, beat.text in seen))
                    seen.add(beat.text)
            asked, health = reply if _asks(reply) else None, reply.state.health
        most = max(1, min(moment.last.state.max_health, MOST_HEALTH))
        pulses.append(Pulse(moment.turn, max(0, min(health, most)), most, moment.scene))
        asked = None
    return Story(
        chronicle.header,
        prologue.beats,
        chapters[1:],
        pulses,
        luck_in(chronicle),
        chronicle.moments[-1].sheet,
        chronicle.turns,
        chronicle.ending,
    )


def _asks(reply: Reply) -> bool:
    return any(line.style is Style.QUESTION for line in reply.lines)


def _typed(line: str, asked: Reply | None) -> Typed | None:
    if asked is None:
        return Typed(line, answer=False) if line else None
    if not asked.options:
        return None  # the player's own dice, which the margin shows
    labels = [x.text.partition(". ")[2] for x in asked.lines if x.style is Style.OPTION]
    for number, (id, label) in enumerate(zip(asked.options, labels, strict=False), 1):
        if line in (id, str(number)):
            return Typed(label, answer=True)
    return Typed(line, answer=True)


def _beats(reply: Reply, *, banner: bool) -> list[Beat]:
    rolls = {roll.text: roll for roll in events_in(reply, Roll)}
    lists = tuple(f"{listed.heading}: " for listed in events_in(reply, Listed))
    beats: list[Beat] = []
    for line in reply.lines[banner:]:
        for_play_only = {
            Style.OPTION: True,
            Style.NOTE: line.text.startswith("("),
            Style.DETAIL: line.text.startswith(lists),
            Style.QUESTION: not reply.options,
        }
        if line.style in ROLL_STYLES and line.text in rolls:
            beats.append(Throw(rolls[line.text], line.aside))
        elif beats and isinstance(last := beats[-1], Line) and _runs_on(last, line):
            asides = "\n".join(filter(None, (last.aside, line.aside)))
            beats[-1] = Line(Style.STORY, f"{last.text} {line.text}".strip(), asides)
        elif not for_play_only.get(line.style):
            beats.append(line)
    return beats


def _runs_on(last: Line, line: Line) -> bool:
    if not {last.style, line.style} <= {Style.STORY, Style.THREAT}:
        return False
    speech = last.text.endswith(tuple('"”')) or line.text.startswith(tuple('"“'))
    fits = len(line.text) <= SHORT_LINE and len(last.text) + len(line.text) <= FULL_PARAGRAPH
    return fits and not speech and "\n" not in last.text + line.text


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
