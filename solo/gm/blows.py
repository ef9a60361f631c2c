"""Classing the hero's blows, so that prose can fit the weapon and the harm done."""

import re

from solo.engine.events import Cue, Slot
from solo.engine.reading import Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe
from solo.engine.turn import Turn
from solo.gm.nature import traits

_EDGED = re.compile(
    r"sword|axe|hatchet|blade|sab(er|re)|scimitar|cleaver|razor|halberd|machete|cutlass|sickle"
)
_POINTED = re.compile(r"spear|dagger|knife|rapier|pike|lance|dirk|stiletto|shiv|bayonet|hook")
_BLUNT = re.compile(r"hammer|mace|club|staff|flail|maul|cudgel|jack|sap|bat|wrench|bar\b|pipe")
_CLUBBING = re.compile(r"\b(over the head|pommel|hilt|butt|flat of|club|cosh|bludgeon)\b")
LEAST_HEAVY = 3  # however frail the foe, less than this does not stagger it


def severity(foe: Foe, amount: int) -> str:
    if amount >= foe.health:
        return "felled"
    telling = max(LEAST_HEAVY, min(6, foe.max_health / 3))
    return "none" if not amount else "heavy" if amount >= telling else "light"


def portray(turn: Turn, attack: Attack, foe: Foe, amount: int) -> Cue:
    if not turn.narrated:
        return Cue("")
    slots: dict[str, Slot] = {"foe": turn.name(foe)}
    propped = turn.reading.tool or turn.reading.missing_tool
    style = (
        "improvised"
        if attack.ranged or (propped and turn.reading.sense is not Sense.PUNCH)
        else "fist"
    )
    if attack.weapon:
        slots["item"] = name = turn.name(attack.weapon)
        uses = turn.rules.arms(turn.item(attack.weapon))
        shapes = {"pointed": _POINTED, "edged": _EDGED, "blunt": _BLUNT}
        style = next(
            (id for id, shape in shapes.items() if shape.search(name.text.lower())), "other"
        )
        if attack.nonlethal or _CLUBBING.search(turn.reading.words):
            style = "blunt"  # the pommel, or the flat
        if attack.ranged:
            shot = "ranged" in uses and "thrown" not in uses
            style = "bullet" if "firearm" in uses else "missile" if shot else "thrown"
    harm = severity(foe, amount)
    if harm == "felled" and (attack.nonlethal or not (attack.weapon or attack.ranged)):
        harm = "knocked_out"
    return Cue(f"hit.{harm}", slots, (style, *sorted(traits(turn, foe))))
