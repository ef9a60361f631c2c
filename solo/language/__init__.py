"""Text to readings: what a player would say at a table, understood offline."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "MAX_LINE",
    "Answer",
    "Fit",
    "LineTooLong",
    "agreement",
    "best_match",
    "choose",
    "correction",
    "cut_between",
    "declining",
    "first_preparations",
    "hear",
    "hear_ahead",
    "hunches",
    "invites",
    "is_an_aside",
    "is_retry",
    "may_correct",
    "possible_query",
    "preparations",
    "putting_off",
    "queries",
    "query",
    "read",
    "read_chief",
    "read_first",
    "spelt_out",
    "takes_back",
]

# No submodule may share a name with an export: importing it would replace the export.
_HOMES = {
    "MAX_LINE": "tokens",
    "LineTooLong": "tokens",
    "best_match": "matching",
    "hunches": "deeds.hunch",
    "is_an_aside": "talk.inkling",
    "possible_query": "talk.for_the_gm",
    "queries": "talk.for_the_gm",
    "query": "talk.for_the_gm",
    "Answer": "menus.answers",
    "Fit": "menus.answers",
    "agreement": "menus.answers",
    "choose": "menus.answers",
    "hear": "menus.answers",
    "hear_ahead": "menus.answers",
    "declining": "menus.answers",
    "putting_off": "menus.answers",
    "cut_between": "lines.sentences",
    "takes_back": "lines.sentences",
    "invites": "lines.sentences",
    "correction": "lines.corrections",
    "may_correct": "lines.corrections",
    "is_retry": "lines.ellipsis",
    "spelt_out": "lines.ellipsis",
    "first_preparations": "readiness",
    "preparations": "readiness",
    "read": "reader",
    "read_chief": "reader",
    "read_first": "reader",
}

if TYPE_CHECKING:
    from solo.language.deeds.hunch import hunches
    from solo.language.lines.corrections import correction, may_correct
    from solo.language.lines.ellipsis import is_retry, spelt_out
    from solo.language.lines.sentences import cut_between, invites, takes_back
    from solo.language.matching import best_match
    from solo.language.menus.answers import (
        Answer,
        Fit,
        agreement,
        choose,
        declining,
        hear,
        hear_ahead,
        putting_off,
    )
    from solo.language.reader import read, read_chief, read_first
    from solo.language.readiness import first_preparations, preparations
    from solo.language.talk.for_the_gm import possible_query, queries, query
    from solo.language.talk.inkling import is_an_aside
    from solo.language.tokens import MAX_LINE, LineTooLong
else:
    # Hidden from the type checker, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value
