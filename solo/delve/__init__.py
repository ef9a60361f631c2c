"""A new Dungeon World dungeon for each seed, written as an ordinary scenario."""

from solo.delve.dungeon import dungeon, open_delve
from solo.delve.scaling import Delver

__all__ = ["Delver", "dungeon", "open_delve"]
