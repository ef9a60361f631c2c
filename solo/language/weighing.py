"""A very small network that turns the signs for an option into odds on it."""

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

import msgspec


class Weights(msgspec.Struct):
    """Each row ends with its bias."""

    hidden: list[list[float]]
    output: list[float]

    def pull(self, signs: Sequence[float]) -> float:
        """The odds on an option, where those on none at all are 1."""
        given = (*signs, 1)
        active = [max(0, sum(map(mul, row, given))) for row in self.hidden]
        return exp(min(30, sum(map(mul, self.output, (*active, 1)))))


@cache
def weights(path: Path) -> Weights:
    return msgspec.json.decode(path.read_bytes(), type=Weights)
