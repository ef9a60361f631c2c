"""The difference between two states, in a form that runs both ways."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, json

Table = dict[str, Any]


class Change(Struct, frozen=True):
    """The value at a path of keys. An absent `old` or `new` means that there was no such key."""

    path: Annotated[list[str], Meta(min_length=1, max_length=50)]
    old: Any = UNSET
    new: Any = UNSET


Patch = list[Change]


class Misfit(ValueError):
    """The patch was not made from this state."""


def plain(value: Struct) -> Table:
    """The value exactly as it will read back from a file: no tuples, and only text for keys."""
    table: Table = json.decode(json.encode(value))
    return table


def diff(old: Table, new: Table, path: tuple[str, ...] = ()) -> Patch:
    patch = []
    for key in old | new:
        before, after = old.get(key, UNSET), new.get(key, UNSET)
        if _identical(before, after):
            continue
        if isinstance(before, dict) and isinstance(after, dict) and _same_order(before, after):
            patch += diff(before, after, (*path, key))
        else:
            patch.append(Change([*path, key], before, after))
    return patch


def _identical(before: Any, after: Any) -> bool:
    # Equality alone overlooks the order of keys, which is part of the state.
    return bool(before == after) and json.encode(before) == json.encode(after)


def _same_order(before: Table, after: Table) -> bool:
    # A patch can only add or remove keys at the end.
    return all(first == second for first, second in zip(before, after, strict=False))


def forward(state: Table, *patches: Patch) -> Table:
    for patch in patches:
        for change in patch:
            state = _with(state, change.path, change.new)
    return state


def backward(state: Table, *patches: Patch) -> Table:
    for patch in patches:
        for change in patch:
            state = _with(state, change.path, change.old)
    return state


def _with(table: Table, path: list[str], value: Any) -> Table:
    """A copy with one value changed, so that stored documents are never altered."""
    key, copy = path[0], dict(table)
    if path[1:]:
        if not isinstance(inner := table.get(key), dict):
            raise Misfit(f"a recorded change to '{key}' does not fit the game")
        copy[key] = _with(inner, path[1:], value)
    elif value is UNSET:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy
