"""Text to readings: what a player would say at a table, understood offline."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "MAX_LINE",
    "LineTooLong",
    "best_match",
    "choose",
    "choose_several",
    "is_retry",
    "query",
    "read",
    "read_chief",
    "read_first",
    "says_more",
    "spelt_out",
]

# No submodule may share a name with an export: importing it would replace the export.
_HOMES = {
    "MAX_LINE": "tokens",
    "LineTooLong": "tokens",
    "best_match": "matching",
    "choose_several": "answers",
    "query": "talk.gists",
    "says_more": "answers",
    "choose": "answers",
    "is_retry": "lines.ellipsis",
    "spelt_out": "lines.ellipsis",
    "read": "reader",
    "read_chief": "reader",
    "read_first": "reader",
}

if TYPE_CHECKING:
    from solo.language.answers import choose, choose_several, says_more
    from solo.language.lines.ellipsis import is_retry, spelt_out
    from solo.language.matching import best_match
    from solo.language.reader import read, read_chief, read_first
    from solo.language.talk.gists import query
    from solo.language.tokens import MAX_LINE, LineTooLong
else:
    # Hidden from the type checker, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value
