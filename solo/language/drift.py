"""The drift of a line, and of a topic or an author's action, as the sum of its words' vectors.

The vectors are tuned so that a line lies near whatever it is meant for. A word that the tuning
never met has its signature for a vector.
"""

import math
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import pairwise
from operator import mul
from pathlib import Path

import msgspec

from solo.language.network import Matrix
from solo.language.relatedness import usage
from solo.language.talk.topics import Words, called, words_in

SIZE = 192
UNIT = 20  # what each part of a rare word's vector is before tuning, in a byte
ANSWER = 0.4  # how much a topic's answer counts, beside its names
KEENNESS = 10  # how strongly a line favours the topic that is most like it
UNLIKE = 0.38  # the likeness at which a topic is as likely as none
_FINE = 1024  # steps in a weight, and in a vector of length 1
_LANES = struct.Struct(f"<{SIZE}i")
_SIGNS = int.from_bytes(b"\0\0\0\x80" * SIZE, "little")
_MIDDLE = int.from_bytes(b"\x80\0\0\0" * SIZE, "little")
_BITS = bytes.maketrans(b"01", b"\0\1")

Terms = dict[
    tuple[str, str], float
]  # a root or two, and the word it is of if that is a telling one
Topic = tuple[str, tuple[str, ...], str]  # its id, its names and its answer


class Table(msgspec.Struct):
    terms: list[str]
    vectors: bytes  # a row for each, in which 128 is nought
    topics: frozenset[str] = frozenset()  # the ids of those that it was tuned on


def terms_of(asked: Words) -> Terms:
    stress = asked.stress
    terms = {(word, asked.forms.get(word, "")): stress[word] for word in asked.run}
    pairs = pairwise(("^", *asked.run))
    return terms | {(f"{a} {b}", ""): min(stress.get(a, 1), stress[b]) for a, b in pairs}


def topic_terms(topic: Topic) -> tuple[Terms, Terms]:
    """Those of its names, and those of its answer."""
    named = Counter[tuple[str, str]]()
    for name in called(*topic[:2]).names:
        terms = (term for term in terms_of(name) if not term[0].startswith("^"))
        named.update(dict.fromkeys(terms, len(name.run) ** -0.5))
    answer = words_in(topic[2])
    told = {(word, answer.forms.get(word, "")): 1.0 for word in answer.run}
    return {term: math.sqrt(count) for term, count in named.items()}, told


def untuned(term: str, word: str) -> bytes:
    """A name has a vector all its own, and a small word or a pair has little weight."""
    known = None if " " in term else usage(word or term)
    signature = known.signature if known else int.from_bytes(blake2b(term.encode()).digest())
    weight = (0.4 + known.rarity if known else 1) if word else 0.15
    step = round(UNIT * weight)
    bits = format(signature % (1 << SIZE), f"0{SIZE}b").encode().translate(_BITS)
    return bits.translate(bytes((128 - step, 128 + step)).ljust(256))


class Drifts:
    def __init__(self, table: Table) -> None:
        self._rows = {term: row * SIZE for row, term in enumerate(table.terms)}
        self._vectors, self.knows = table.vectors, table.topics.__contains__
        self._packed = lru_cache(maxsize=4096)(self._pack)
        self._topic = lru_cache(maxsize=2048)(self._of_topic)
        self._topics = lru_cache(maxsize=64)(self._of_topics)

    def likeness(self, terms: Terms, topics: tuple[Topic, ...]) -> list[float]:
        """The cosine between a line and each topic."""
        matrix = self._topics(topics)
        line = [round(_FINE * part) for part in self._sum(terms)]
        return [each / _FINE**2 for each in matrix.unpack(matrix.times(line))]

    def _of_topics(self, topics: tuple[Topic, ...]) -> Matrix:
        parts = [part for row in zip(*map(self._topic, topics), strict=True) for part in row]
        return Matrix(struct.pack(f"<{len(parts)}h", *parts), len(topics))

    def _of_topic(self, topic: Topic) -> list[int]:
        names, answer = map(self._sum, topic_terms(topic))
        whole = _normal([a + ANSWER * b for a, b in zip(names, answer, strict=True)])
        return [round(_FINE * part) for part in whole]

    def _sum(self, terms: Mapping[tuple[str, str], float]) -> list[float]:
        total = sum([round(_FINE * weight) * self._packed(*term) for term, weight in terms.items()])
        return _normal(_LANES.unpack(((total + _SIGNS) ^ _SIGNS).to_bytes(_LANES.size, "little")))

    def _pack(self, term: str, word: str) -> int:
        """One long integer, so that Python adds a whole vector in a single step."""
        row = self._rows.get(term)
        if row is None and " " in term:
            return 0
        lanes = bytearray(_LANES.size)
        lanes[::4] = untuned(term, word) if row is None else self._vectors[row : row + SIZE]
        return int.from_bytes(lanes, "little") - _MIDDLE


def _normal(vector: Sequence[float]) -> list[float]:
    length = math.sqrt(sum(map(mul, vector, vector))) or 1
    return [part / length for part in vector]


def shares(alike: Sequence[float]) -> list[float]:
    """The chance of each topic by its likeness alone."""
    keen = [math.exp(KEENNESS * each) for each in alike]
    total = sum(keen) + math.exp(KEENNESS * UNLIKE)
    return [each / total for each in keen]


@cache
def drifts(path: Path) -> Drifts:
    return Drifts(msgspec.msgpack.decode(path.read_bytes(), type=Table))
