"""What the replay viewer shows, as rows of styled text. None of it is read as markup."""

import re
from enum import Enum
from itertools import zip_longest

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.formatted_text.utils import fragment_list_width, split_lines

from solo.engine.reply import Line, Style
from solo.terminal.colours import fragments
from solo.terminal.output import cells, encodable
from solo.terminal.reel import Reel
from solo.terminal.status_bar import status_rows
from solo.terminal.transcript import lines_of

Row = StyleAndTextTuples
SHEET_WIDTH = 36
ROOM_FOR_BOTH = 100
HINTS = ("? keys", "q quit", "left/right step", "space play", "t take over", "g go to", "/ search")
KEYS = {
    "right, left": "a turn forward or back",
    "space": "play or pause; + and - change the speed",
    "], [": "the next or the previous scene",
    "home, end": "the beginning or the end",
    "g": "go to a turn's number or a scene's name",
    "s": "list the scenes",
    "/": "search; n and N find the next and the one before",
    "c": "the hero's sheet at this moment",
    "up, down": "scroll; so do page up and page down",
    "t": "take over from here, in a new save",
    "q": "leave",
}


class Pane(Enum):
    STORY = "story"
    SHEET = "sheet"
    SCENES = "scenes"
    HELP = "help"


class Panes:
    def __init__(self, reel: Reel) -> None:
        self.reel = reel
        self.showing = Pane.STORY
        self.height = 1
        self._more = False
        self._scrolled = 0
        self._scrolled_at = 0  # the moment that the scrolling belongs to

    def toggle(self, pane: Pane) -> None:
        self.showing, self._scrolled = Pane.STORY if self.showing is pane else pane, 0

    def leave_lists(self) -> None:
        if self.showing in (Pane.SCENES, Pane.HELP):
            self.toggle(self.showing)

    def scroll(self, rows: int) -> None:
        self._follow()
        self._scrolled += rows

    def draw(self, columns: int, rows: int) -> StyleAndTextTuples:
        self._follow()
        reel = self.reel
        status = [_bar(row, columns) for row in status_rows(reel.moment.last.status, columns)]
        self.height = max(rows - 2 - len(status), 1)
        body = self._body(columns)
        body += [[]] * (self.height - len(body))
        hints = ["more below: down"] * self._more + list(HINTS)
        while hints[1:] and cells(" · ".join(hints)) > columns - 2:
            hints.pop()
        foot: Row = [("class:note", status_rows([reel.remark or " · ".join(hints)], columns)[0])]
        screen = [self._heading(columns), *body, *status, foot]
        return [piece for row in screen for piece in (*row, ("", "\n"))][:-1]

    def _follow(self) -> None:
        if self._scrolled_at != self.reel.index:
            self._scrolled, self._scrolled_at = 0, self.reel.index

    def _heading(self, columns: int) -> Row:
        reel = self.reel
        where = f"Turn {reel.moment.turn} of {reel.chronicle.turns}"
        pace = f" · playing ×{reel.speed:g}" * reel.playing
        return _bar(status_rows([where + pace, reel.chronicle.header.title], columns)[0], columns)

    def _body(self, columns: int) -> list[Row]:
        if self.showing is Pane.STORY:
            return self._story(columns)
        if self.showing is Pane.SHEET and columns >= ROOM_FOR_BOTH:
            width = min(columns - SHEET_WIDTH, ROOM_FOR_BOTH)
            story, sheet = self._story(width), _rows(self._sheet(), SHEET_WIDTH - 2)
            return [
                [*left, ("", " " * (width - fragment_list_width(left)) + encodable("│ ")), *right]
                for left, right in zip_longest(story, sheet[: self.height], fillvalue=Row())
            ]
        lists = {Pane.SHEET: self._sheet, Pane.SCENES: self._scenes, Pane.HELP: _help}
        return self._window(_rows(lists[self.showing](), columns), 0)

    def _story(self, columns: int) -> list[Row]:
        """This moment, under as much of what came before as there is room for."""
        reel, index = self.reel, self.reel.index
        rows = [_marked(row, reel.sought) for row in _rows(lines_of(reel.moment), columns)]
        # The view ends with this moment, unless that would hide how it begins.
        above = max(self.height - len(rows), 0)
        earlier: list[Row] = []
        while index and len(earlier) < above - self._scrolled:
            index -= 1
            older = _rows(lines_of(reel.moments[index]), columns)
            earlier[:0] = [[(f"{style} dim", text) for style, text, *_ in row] for row in older]
        return self._window(earlier + rows, max(len(earlier) - above, 0))

    def _window(self, rows: list[Row], top: int) -> list[Row]:
        first = max(min(top + self._scrolled, len(rows) - self.height), 0)
        self._scrolled, self._more = first - top, first + self.height < len(rows)
        return rows[first : first + self.height]

    def _sheet(self) -> list[Line]:
        moment = self.reel.moment
        title = Line(Style.TITLE, f"{self.reel.chronicle.header.hero}, turn {moment.turn}")
        return [title, *(Line(Style.DETAIL, f"{name}: {text}") for name, text in moment.sheet)]

    def _scenes(self) -> list[Line]:
        arrivals = (self.reel.moments[index] for index in self.reel.arrivals)
        listed = [Line(Style.OPTION, f"Turn {each.turn}: {each.scene}") for each in arrivals]
        return [Line(Style.TITLE, "Scenes. Press g to go to one, or s to close."), *listed]


def _help() -> list[Line]:
    listed = [Line(Style.OPTION, f"{keys}: {job}") for keys, job in KEYS.items()]
    return [Line(Style.TITLE, "Keys. Press ? to close."), *listed]


def _rows(lines: list[Line], columns: int) -> list[Row]:
    pieces = [piece for line in lines for piece in fragments(line, columns)]
    return list(split_lines(pieces))[:-1]


def _bar(text: str, columns: int) -> Row:
    return [("reverse", text + " " * (columns - cells(text)))]


def _marked(row: Row, sought: str) -> Row:
    if not sought:
        return row
    return [
        (style + " reverse" * (number % 2), part)
        for style, text, *_ in row
        for number, part in enumerate(re.split(f"({re.escape(sought)})", text, flags=re.IGNORECASE))
    ]
