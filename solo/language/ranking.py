"""The one act that speaks for a line of several."""

from solo.engine.reading import Action, Kind, Reading, Sense

# Handling things is mostly a means; a blow, a spell or a word is mostly the point.
_WEIGHTS = {
    Action.CAST: 6,
    **dict.fromkeys((Action.MELEE, Action.RANGED, Action.HEAL), 5),
    **dict.fromkeys((Action.GO, Action.STUDY, Action.WAIT, Action.EXERT, Action.EVADE), 3),
    **dict.fromkeys((Action.TAKE, Action.DROP, Action.USE), 2),
    Action.GIVE: 4.5,
}
_USUAL = 4
_BY_SENSE = {
    **dict.fromkeys((Sense.GESTURE, Sense.EQUIP, Sense.STOW, Sense.STAND, Sense.TOUCH), 1),
    **dict.fromkeys((Sense.APPROACH, Sense.WITHDRAW, Sense.PUT), 1.5),
    Sense.GREET: 2,
}


def principal(readings: list[Reading]) -> Reading:
    """The first act if the scene has its object, or else the last of the weightiest."""
    first = readings[0]
    if first.authored or (first.target and first.target.kind is not Kind.SELF):
        return first
    return max(reversed(readings), key=_weight)


def _weight(reading: Reading) -> tuple[bool, bool, float]:
    size = _BY_SENSE.get(reading.sense) or _WEIGHTS.get(reading.action, _USUAL)
    return reading.action is not Action.NONE, reading.sure, size
