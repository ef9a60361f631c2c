"""Yes-or-no answers and prompts for the imagination. They never change the adventure."""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from solo.engine.chance import Stream
from solo.engine.datafile import parse_data


class OracleData(Struct):
    odds: dict[str, int]
    twists: list[str]
    tables: dict[str, list[str]]


class Answer(Struct, frozen=True):
    odds: int
    roll: int
    verdict: str
    twist: str | None


@cache
def data() -> OracleData:
    return parse_data((Path(__file__).parent / "data/oracle.yaml").read_bytes(), OracleData)


def odds_in(question: str) -> int:
    """The odds that a question opens with, as a word or a percentage; even if it gives none."""
    opening = question.lower().strip()
    if percent := re.match(r"([0-9]{1,2})\s*%", opening):
        return int(percent[1])
    named = (odds for word, odds in data().odds.items() if re.match(rf"{word}\b", opening))
    return next(named, 50)


def consult(stream: Stream, odds: int) -> Answer:
    """A d100 at or under the odds is a yes. The far ends add "and", and a near thing "but"."""
    roll = stream.below(100) + 1
    yes = roll <= odds
    depth = (odds - roll + 1) / odds if yes else (roll - odds) / (100 - odds)
    rider = ", and more so than you thought" if depth > 0.85 else ""
    if depth <= 0.2:
        theme = stream.pick(data().tables["theme"])
        rider = f", but {'there is a catch' if yes else 'it is not hopeless'}. Think of {theme}"
    twist = stream.pick(data().twists) if roll % 11 == 0 else None
    return Answer(odds, roll, f"{'Yes' if yes else 'No'}{rider}.", twist)
