"""How near two words are in meaning.

Each word has a signature of bits, and words that are used alike differ in few of them.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from solo.language.lexicon import DATA, lexicon
from solo.language.words import roots

SIGNATURES = DATA / "relatedness.bin"
BITS = 384
# Two unrelated words differ in half of their bits, and by chance in somewhat fewer.
CHANCE = 0.15
NEARNESS = [
    max(0.0, (math.cos(math.pi * apart / BITS) - CHANCE) / (1 - CHANCE))
    for apart in range(BITS + 1)
]


class Signatures(msgspec.Struct):
    words: str  # commonest first, with spaces between
    bits: bytes


class Usage(NamedTuple):
    signature: int
    rarity: float  # from 0 for the commonest word to 1 for the rarest


@cache
def _table() -> tuple[dict[str, int], bytes]:
    table = msgspec.msgpack.decode(SIGNATURES.read_bytes(), type=Signatures)
    words = table.words.split()
    return dict(zip(words, range(len(words)), strict=True)), table.bits


@lru_cache(maxsize=8192)
def usage(word: str) -> Usage | None:
    rows, bits = _table()
    forms = (word, lexicon().past.get(word, word), *(form for form, _ in roots(word)))
    row = next((rows[form] for form in forms if form in rows), None)
    if row is None:
        return None
    signature = int.from_bytes(bits[row * BITS // 8 : (row + 1) * BITS // 8])
    return Usage(signature, math.log1p(row / 50) / math.log1p(len(rows) / 50))


def nearest(signature: int | None, others: Iterable[int]) -> float:
    """To the nearest of the others, from 0 for no relation to 1 for the same word."""
    if signature is None:
        return 0
    return NEARNESS[min(map(int.bit_count, map(signature.__xor__, others)), default=BITS)]
