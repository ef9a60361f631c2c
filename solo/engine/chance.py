"""Seeded random streams small enough to live in the game's state."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1
_SHA256 = hashlib.sha256()


class Stream(Struct):
    """A SplitMix64 generator. One integer is all its state, so a save carries it whole."""

    position: int

    @classmethod
    def seeded(cls, seed: int, purpose: str) -> "Stream":
        hasher = _SHA256.copy()  # which is quicker than asking OpenSSL for a new one
        hasher.update(f"{seed}/{purpose}".encode())
        return cls(int.from_bytes(hasher.digest()[:8]))

    def below(self, bound: int) -> int:
        self.position = mixed = (self.position + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * bound) >> 64

    def faces(self, count: int, sides: int) -> list[int]:
        faces = []
        while count > 0:
            faces.append(self.below(sides) + 1)
            count -= 1
        return faces

    def chance(self, probability: float) -> bool:
        return self.below(1 << 32) < probability * (1 << 32)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        point = self.below(1 << 32) / (1 << 32) * sum(weights)
        for option, weight in zip(options, weights, strict=True):
            point -= weight
            if point < 0:
                return option
        return options[-1]
