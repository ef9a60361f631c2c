"""The difference between two states, in a form that runs both ways."""

from typing import Any

from msgspec import UNSET, Struct


class Change(Struct, frozen=True):
    """The value at a path of keys. An absent `old` or `new` means that there was no such key."""

    path: list[str]
    old: Any = UNSET
    new: Any = UNSET


Patch = list[Change]


def diff(old: dict[str, Any], new: dict[str, Any], path: tuple[str, ...] = ()) -> Patch:
    patch = []
    for key in old | new:
        before, after = old.get(key, UNSET), new.get(key, UNSET)
        if isinstance(before, dict) and isinstance(after, dict) and _same_order(before, after):
            patch += diff(before, after, (*path, key)) if before != after else []
        elif before != after or isinstance(before, dict):
            patch.append(Change([*path, key], before, after))
    return patch


def _same_order(before: dict[str, Any], after: dict[str, Any]) -> bool:
    # Order is part of the state, and a patch can only add or remove keys at the end.
    return all(first == second for first, second in zip(before, after, strict=False))


def forward(state: dict[str, Any], patch: Patch) -> dict[str, Any]:
    for change in patch:
        state = _with(state, change.path, change.new)
    return state


def backward(state: dict[str, Any], patch: Patch) -> dict[str, Any]:
    for change in patch:
        state = _with(state, change.path, change.old)
    return state


def _with(table: dict[str, Any], path: list[str], value: Any) -> dict[str, Any]:
    """A copy with one value changed, so that stored documents are never altered."""
    key, copy = path[0], dict(table)
    if path[1:]:
        copy[key] = _with(table[key], path[1:], value)
    elif value is UNSET:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy
