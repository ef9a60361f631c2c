"""The six stats, their modifiers and their debilities."""

from bisect import bisect_left
from pathlib import Path

from solo.engine.state import Hero

DATA = Path(__file__).parent / "data"
STATS = ("str", "dex", "con", "int", "wis", "cha")
DEBILITIES = dict(
    zip(("weak", "shaky", "sick", "stunned", "confused", "scarred"), STATS, strict=True)
)
# What a manner that belongs to the other game comes to here.
NEAREST_STAT = {"luck": "wis", "speed": "dex"}
BEST_SCORE = 18
TOP_LEVEL = 10


def modifier(score: int) -> int:
    return bisect_left((3, 5, 8, 12, 15, 17), score) - 3


def debility_on(hero: Hero, stat: str) -> str | None:
    return next((name for name in hero.debilities if DEBILITIES[name] == stat), None)


def next_level(hero: Hero) -> int:
    return hero.level + 7
