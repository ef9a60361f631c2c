"""Dice expressions: `2d6+1`, `d8-d4`, `b[2d8]+2`, `w[2d6]`."""

import re
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

MOST_DICE = 100
MOST_SIDES = 1000

_TERM = re.compile(
    r"([+-]?)(?:([bw])\[(\d{0,9})d(\d{1,9})\]|(\d{0,9})d(\d{1,9})|(\d{1,6}))(?=[+-]|$)", re.ASCII
)

Roller = Callable[[int, int], list[int]]
Spread = dict[int, Fraction]


class Pool(Struct, frozen=True):
    """Like dice rolled together. `keep` is "b" for the best one, "w" for the worst, "" for all."""

    count: int
    sides: int
    keep: str = ""
    sign: int = 1

    def __str__(self) -> str:
        dice = f"{self.count if self.count > 1 else ''}d{self.sides}"
        return f"{self.keep}[{dice}]" if self.keep else dice

    def value(self, faces: list[int]) -> int:
        if self.keep:
            return self.sign * (max(faces) if self.keep == "b" else min(faces))
        return self.sign * sum(faces)

    def spread(self) -> Spread:
        faces = range(1, self.sides + 1)
        if not self.keep:
            return add_spreads(
                *[{self.sign * face: Fraction(1, self.sides) for face in faces}] * self.count
            )
        ranked = faces if self.keep == "b" else reversed(faces)
        return {
            self.sign * face: Fraction(
                rank**self.count - (rank - 1) ** self.count, self.sides**self.count
            )
            for rank, face in enumerate(ranked, 1)
        }


class Rolled(Struct, frozen=True):
    dice: "Dice"
    by_pool: tuple[list[int], ...]
    total: int

    @property
    def faces(self) -> list[int]:
        return [face for faces in self.by_pool for face in faces]

    def __str__(self) -> str:
        parts = [
            f"{'−' if pool.sign < 0 else '+'}{pool} {show_faces(faces)}"
            for pool, faces in zip(self.dice.pools, self.by_pool, strict=True)
        ]
        if self.dice.bonus or not parts:
            parts.append(signed(self.dice.bonus))
        return " ".join(parts).removeprefix("+")


class Dice(Struct, frozen=True):
    pools: tuple[Pool, ...] = ()
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        rest = re.sub(r"\s*([-+\[\]d])\s*", r"\1", re.sub("[−–]", "-", text.strip().lower()))
        pools, bonus, position = [], 0, 0
        while position < len(rest) or not rest:
            term = _TERM.match(rest, position)
            if term is None:
                raise ValueError(f"'{text}' is not dice; write it like d6, 2d6+1 or b[2d8]")
            sign = -1 if term[1] == "-" else 1
            if term[7]:
                bonus += sign * int(term[7])
            else:
                count, sides = int(term[3] or term[5] or 1), int(term[4] or term[6])
                pools.append(Pool(count, sides, term[2] or "", sign))
            position = term.end()
        if sum(pool.count for pool in pools) > MOST_DICE or not all(pool.count for pool in pools):
            raise ValueError(f"'{text}' must roll between 1 and {MOST_DICE} dice")
        if not all(2 <= pool.sides <= MOST_SIDES for pool in pools):
            raise ValueError(f"'{text}' needs dice with 2 to {MOST_SIDES} sides")
        return cls(tuple(pools), bonus)

    def __str__(self) -> str:
        parts = [f"{'-' if pool.sign < 0 else '+'}{pool}" for pool in self.pools]
        if self.bonus or not parts:
            parts.append(f"{self.bonus:+}")
        return "".join(parts).removeprefix("+")

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.pools + other.pools, self.bonus + other.bonus)

    @property
    def most(self) -> int:
        most = self.bonus
        for pool in self.pools:
            most += (pool.sides if pool.sign > 0 else -1) * (1 if pool.keep else pool.count)
        return most

    def roll(self, roller: Roller) -> Rolled:
        by_pool, total = [], self.bonus
        for pool in self.pools:
            by_pool.append(faces := roller(pool.count, pool.sides))
            total += pool.value(faces)
        return Rolled(self, tuple(by_pool), total)

    def spread(self) -> Spread:
        """The exact chance of each total."""
        return add_spreads({self.bonus: Fraction(1)}, *(pool.spread() for pool in self.pools))


def add_spreads(*spreads: Spread) -> Spread:
    totals: Spread = {0: Fraction(1)}
    for spread in spreads:
        summed: Spread = defaultdict(Fraction)
        for total, chance in totals.items():
            for value, share in spread.items():
                summed[total + value] += chance * share
        totals = dict(summed)
    return totals


def show_faces(faces: list[int]) -> str:
    return "".join(f"[{face}]" for face in faces)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


D4, D6, D8, D10 = (Dice((Pool(1, sides),)) for sides in (4, 6, 8, 10))
NO_DICE = Dice()
TWO_D6 = Dice((Pool(2, 6),))
