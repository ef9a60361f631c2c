"""Adjectives that tell one thing from another of its name."""

from collections.abc import Set

_SCALES = tuple(
    frozenset(scale.split())
    for scale in (
        "red blue green yellow black white gray brown purple orange gold golden silver",
        "gold golden silver iron brass bronze copper steel wooden stone glass bone crystal",
        "old new",
        "left right",
        "upper lower",
        "front rear back",
        "north south east west",
    )
)
_BIG, _SMALL = frozenset({"big", "large"}), frozenset({"small", "little"})


def clash(said: Set[str], own: Set[str]) -> bool:
    """A brass key is not the iron one, but a little fish may well be the wooden one."""
    if (said & _BIG and own & _SMALL) or (said & _SMALL and own & _BIG):
        return not said & own & (_BIG | _SMALL)
    return any(said & scale and own & scale and not said & own & scale for scale in _SCALES)
