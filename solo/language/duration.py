"""Lengths of time, as in "rest for two days" or "wait half an hour"."""

import re

LONGEST = 365 * 24 * 60

_UNITS = {"min": 1, "minute": 1, "hour": 60, "night": 480, "day": 1440, "week": 10080}
_UNITS |= {"fortnight": 20160, "month": 43200}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_AMOUNTS = {word: float(number) for number, word in enumerate(_NUMBERS, 1)}
_AMOUNTS |= {"fifteen": 15, "twenty": 20, "thirty": 30, "half": 0.5, "couple": 2, "few": 3}
_DURATION = re.compile(
    rf"\b(?:([0-9]{{1,6}}|{'|'.join(_AMOUNTS)})\s*(?:an? |of )?)?({'|'.join(_UNITS)})s?\b"
)


def minutes_in(line: str) -> int:
    """The time that a line names, or 0."""
    line = line.lower()
    if found := _DURATION.search(line):
        amount = _AMOUNTS.get(found[1]) or float(found[1] or 1)
        return min(LONGEST, round(amount * _UNITS[found[2]]))
    return _UNITS["night"] * bool(re.search(r"\b(overnight|morning|dawn)\b", line))
