"""Lengths of time, as in "wait half an hour", and times of day, as in "wait until ten"."""

import re
from functools import cache

from solo.engine.terms import DAY
from solo.language.lexicon import lexicon

LONGEST = 365 * DAY

_UNITS = {"min": 1, "minute": 1, "hour": 60, "night": 480, "day": 1440, "week": 10080}
_UNITS |= {"fortnight": 20160, "month": 43200}
_ROUGHLY = {"half": 0.5, "couple": 2, "few": 3}
_NOON = 12 * 60
_NAMED_HOURS = {"midnight": 0, "noon": _NOON, "midday": _NOON}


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


@cache
def _time_of_day() -> re.Pattern[str]:
    word = "|".join(lexicon().numbers)
    number = rf"(?:[0-9]{{1,2}}|(?:{word})\b)"
    minutes = rf"(?:[0-9]{{1,2}}|(?:{word})(?:[ -](?:{word}))?\b)"
    return re.compile(
        r"\b(?:until|till?|(?P<loosely>for)) (?:about |around |it['’]s |it is )?"
        rf"(?:(?:a )?(?P<offset>half|quarter|{minutes})(?: minutes)? (?P<way>past|after|to) )?"
        rf"(?P<hour>{'|'.join(_NAMED_HOURS)}|{number})(?:[:. -]?(?P<minute>{minutes}))?"
        r" ?(?P<mark>o['’]? ?clock)? ?"
        r"(?P<half>[ap]\.?m\b|in the (?:morning|afternoon|evening)|at night|tonight)?"
        # "Until one of them leaves" names no hour.
        r"(?= ?(?:$|[,.!;]|(?:and|then|or|sharp|here|to|before|for|in|at)\b))"
    )


def times_in(line: str) -> tuple[int, ...]:
    """The minutes after midnight that a line waits for. "Ten" may be either of two."""
    found = _time_of_day().search(line.lower())
    if not found:
        return ()
    said, half, offset = found["hour"], found["half"] or "", found["offset"] or "0"
    if said in _NAMED_HOURS:
        times = [_NAMED_HOURS[said]]
    else:
        hour, minute = int(_amount(said)), int(_amount(found["minute"] or "0"))
        # "Wait for ten" is more likely minutes.
        if hour > 24 or minute > 59 or (found["loosely"] and not (half or found["mark"])):
            return ()
        early = hour % 12 * 60 + minute
        if hour > 12 or said.startswith("0"):
            times = [hour * 60 + minute]
        elif half.startswith(("am", "a.m", "in the morning")):
            times = [early]
        elif half.startswith(("pm", "p.m", "in the afternoon", "in the evening")):
            times = [early + _NOON]
        else:
            times = [early, early + _NOON]
    shift = {"half": 30, "quarter": 15}.get(offset) or int(_amount(offset))
    return tuple((time + (-shift if found["way"] == "to" else shift)) % DAY for time in times)
