"""A saved game as it was played. No rule is run: everything comes from the save."""

from solo.engine.reply import Line, Style
from solo.store.records import Exchange
from solo.store.save import Save
from solo.terminal.screen import Screen


def exchanges(save: Save) -> list[Exchange]:
    """The opening, then each line of the turns in force with its reply."""
    played = [exchange for entry in save.history() for exchange in entry.play.exchanges]
    return [Exchange("", save.header.opening), *played]


def print_transcript(save: Save, screen: Screen) -> None:
    for exchange in exchanges(save):
        typed = [Line(Style.STORY, ""), Line(Style.QUESTION, f"> {exchange.input}")]
        screen.show(typed * bool(exchange.input) + exchange.reply.lines)
