"""Lengths of time, as in "rest for two days" or "wait half an hour"."""

import re
from functools import cache

from solo.language.lexicon import lexicon

LONGEST = 365 * 24 * 60

_UNITS = {"min": 1, "minute": 1, "hour": 60, "night": 480, "day": 1440, "week": 10080}
_UNITS |= {"fortnight": 20160, "month": 43200}
_ROUGHLY = {"half": 0.5, "couple": 2, "few": 3}


@cache
def _duration() -> re.Pattern[str]:
    number = "|".join(lexicon().numbers)
    amount = rf"[0-9]{{1,6}}|(?:{number})(?:[ -](?:{number}))?|{'|'.join(_ROUGHLY)}"
    return re.compile(rf"\b(?:({amount})\s*(?:an? |of )?)?({'|'.join(_UNITS)})s?\b")


def _amount(said: str) -> float:
    """The words of "forty-five" add up."""
    worth = {**lexicon().numbers, **_ROUGHLY}
    return sum(worth.get(word) or int(word) for word in re.split("[ -]", said))


def minutes_in(line: str) -> int:
    """The time that a line names, or 0."""
    line = line.lower()
    if found := _duration().search(line):
        return min(LONGEST, round(_amount(found[1] or "1") * _UNITS[found[2]]))
    return _UNITS["night"] * bool(re.search(r"\b(overnight|morning|dawn)\b", line))
