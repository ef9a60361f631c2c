"""Text to readings: what a player would say at a table, understood offline."""

from solo.language.answers import best_match, choose
from solo.language.principal import principal
from solo.language.reader import read, split
from solo.language.tokens import MAX_LINE, LineTooLong

__all__ = ["MAX_LINE", "LineTooLong", "best_match", "choose", "principal", "read", "split"]
