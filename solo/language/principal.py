"""The one act that speaks for a line of several."""

from solo.engine.reading import Action, Kind, Reading, Sense

# Handling things is mostly a means; a blow, a spell or a word is mostly the point.
_WEIGHTS = {
    **dict.fromkeys((Action.MELEE, Action.RANGED, Action.CAST, Action.HEAL), 5),
    **dict.fromkeys((Action.GO, Action.STUDY, Action.WAIT, Action.EXERT, Action.EVADE), 3),
    **dict.fromkeys((Action.TAKE, Action.DROP, Action.USE, Action.GIVE), 2),
}
_USUAL = 4
_SLIGHT = (Sense.GESTURE, Sense.EQUIP, Sense.STOW, Sense.STAND, Sense.TOUCH)


def principal(readings: list[Reading]) -> Reading:
    """The first act if the scene has its object, or else the last of the weightiest."""
    first = readings[0]
    if first.authored or (first.target and first.target.kind is not Kind.SELF):
        return first
    return max(reversed(readings), key=_weight)


def _weight(reading: Reading) -> tuple[bool, bool, int]:
    size = 1 if reading.sense in _SLIGHT else _WEIGHTS.get(reading.action, _USUAL)
    return reading.action is not Action.NONE, reading.sure, size
