"""A replay as plain lines, for pipes and screen readers."""

from solo.engine.reply import Line, Style
from solo.game.chronicle import Chronicle, Moment
from solo.terminal.screen import Screen


def lines_of(moment: Moment) -> list[Line]:
    lines = []
    for exchange in moment.exchanges:
        if exchange.input:
            lines += [Line(Style.STORY, ""), Line(Style.QUESTION, f"> {exchange.input}")]
        lines += exchange.reply.lines
    return lines


def print_transcript(chronicle: Chronicle, screen: Screen) -> None:
    for moment in chronicle.moments:
        screen.show(lines_of(moment))
