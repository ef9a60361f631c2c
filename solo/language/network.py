"""A small convolutional network, run in whole numbers with no library.

Each word becomes a vector. One layer reads every run of three words, beside the verb and the
grammar's reading. A second scores the actions from the strongest response in the line and the
response at the verb.
"""

import math
import struct
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

import msgspec

# What 1.0 is stored as: in a vector, and in a layer's weights.
UNIT, WEIGHT = 16, 256
SMALL_WORD = 5  # letters. Such words are most of any line, so their products are kept


class Evidence(NamedTuple):
    words: list[str]
    traits: list[list[str]]  # of each word
    verb: int  # its place among the words
    reading: list[str]  # what the grammar made of the line


class Weights(msgspec.Struct):
    """Tables are rows of little-endian numbers: one byte each for words, two for the rest."""

    outcomes: list[str]
    words: str  # with spaces between
    word_vectors: bytes
    traits: list[str]
    trait_vectors: bytes
    readings: list[str]
    reading_vectors: bytes
    window: bytes  # for the word before, the word, the word after and the verb; then the bias
    output: bytes  # for the strongest responses and the verb's; then the bias


class Matrix:
    """Each row is one long integer, so Python multiplies a whole row in a single step."""

    def __init__(self, table: bytes, width: int) -> None:
        self._lanes = struct.Struct(f"<{width}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * width, "little")
        rows = (self._lanes.pack(*row) for row in struct.iter_unpack(f"<{width}h", table))
        self.rows = [(int.from_bytes(row, "little") ^ self._signs) - self._signs for row in rows]

    def times(self, vector: Iterable[int], first_row: int = 0) -> int:
        """The product, still packed, so that it can be added to others."""
        total: int = sum(map(mul, vector, self.rows[first_row:]))
        return total

    def unpack(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self._signs) ^ self._signs
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        self.outcomes = weights.outcomes
        self.words = _numbered(weights.words.split())
        self._traits, self._readings = _numbered(weights.traits), _numbered(weights.readings)
        self._size = len(weights.word_vectors) // len(self.words)
        width = len(weights.reading_vectors) // 2 // len(self._readings)
        self._word_vectors = memoryview(weights.word_vectors).cast("b")
        self._trait_vectors = list(struct.iter_unpack(f"<{self._size}h", weights.trait_vectors))
        self._reading_vectors = Matrix(weights.reading_vectors, width).rows
        self._window = Matrix(weights.window, width)
        self._output = Matrix(weights.output, len(self.outcomes))
        self._remembered = lru_cache(maxsize=1024)(self._products)

    def odds(self, evidence: Evidence) -> dict[str, float]:
        window, size = self._window, self._size
        words = list(zip(evidence.words, map(tuple, evidence.traits), strict=True))
        known = (self._readings[name] for name in evidence.reading if name in self._readings)
        shared = window.times([*self._vector(*words[evidence.verb]), UNIT], 3 * size)
        shared += UNIT * sum(self._reading_vectors[row] for row in known)
        products = [
            (self._remembered if len(word) <= SMALL_WORD else self._products)(word, traits)
            for word, traits in words
        ]
        padded = [[0, 0, 0], *products, [0, 0, 0]]
        responses = [
            window.unpack(shared + padded[at][0] + own[1] + padded[at + 2][2])
            for at, own in enumerate(products)
        ]
        pooled = (*map(max, zip(*responses, strict=True)), *responses[evidence.verb])
        active = [(value + WEIGHT // 2) // WEIGHT if value > 0 else 0 for value in pooled]
        scores = self._output.unpack(self._output.times([*active, UNIT]))
        top = max(scores)
        powers = [math.exp((score - top) / (UNIT * WEIGHT)) for score in scores]
        total = sum(powers)
        return {name: power / total for name, power in zip(self.outcomes, powers, strict=True)}

    def _products(self, word: str, traits: tuple[str, ...]) -> list[int]:
        """What a word adds to the window as the word before, the word itself and the word after."""
        vector = self._vector(word, traits)
        return [self._window.times(vector, place * self._size) for place in range(3)]

    def _vector(self, word: str, traits: tuple[str, ...]) -> list[int]:
        parts: list[Sequence[int]] = [(0,) * self._size]
        parts += [self._trait_vectors[self._traits[t]] for t in traits if t in self._traits]
        if (row := self.words.get(word)) is not None:
            parts.append(self._word_vectors[row * self._size : (row + 1) * self._size])
        return list(map(sum, zip(*parts, strict=True)))


@cache
def load(path: Path) -> Network:
    return Network(msgspec.msgpack.decode(path.read_bytes(), type=Weights))


def _numbered(names: list[str]) -> dict[str, int]:
    return dict(zip(names, range(len(names)), strict=True))
