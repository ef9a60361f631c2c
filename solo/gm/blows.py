"""Classing the hero's blows, so that prose can fit the weapon and the harm done."""

import re

from solo.engine.events import Cue, Slot
from solo.engine.ruleset import Attack
from solo.engine.state import Foe
from solo.engine.turn import Turn
from solo.gm.nature import traits

_EDGED = re.compile(
    r"sword|axe|hatchet|blade|sab(er|re)|scimitar|cleaver|razor|halberd|machete|cutlass|sickle"
)
_POINTED = re.compile(r"spear|dagger|knife|rapier|pike|lance|dirk|stiletto|shiv|bayonet|hook")
_BLUNT = re.compile(r"hammer|mace|club|staff|flail|maul|cudgel|jack|sap|bat|wrench|bar\b|pipe")


def severity(foe: Foe, amount: int) -> str:
    if amount >= foe.health:
        return "felled"
    return "none" if not amount else "heavy" if amount >= min(6, foe.max_health / 3) else "light"


def portray(turn: Turn, attack: Attack, foe: Foe, amount: int) -> Cue:
    if not turn.narrated:
        return Cue("")
    slots: dict[str, Slot] = {"foe": turn.name(foe)}
    style = "fist" if not attack.ranged else "improvised"
    if attack.weapon:
        slots["item"] = name = turn.name(attack.weapon)
        uses = turn.rules.arms(turn.item(attack.weapon))
        shapes = {"pointed": _POINTED, "edged": _EDGED, "blunt": _BLUNT}
        style = next(
            (id for id, shape in shapes.items() if shape.search(name.text.lower())), "other"
        )
        if attack.nonlethal and not attack.ranged:
            style = "blunt"  # the pommel, or the flat
        if attack.ranged:
            shot = "ranged" in uses and "thrown" not in uses
            style = "bullet" if "firearm" in uses else "missile" if shot else "thrown"
    harm = severity(foe, amount)
    if harm == "felled" and (attack.nonlethal or style == "fist"):
        harm = "knocked_out"
    return Cue(f"hit.{harm}", slots, (style, *sorted(traits(turn, foe))))
