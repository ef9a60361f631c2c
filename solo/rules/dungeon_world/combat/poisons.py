"""The four poisons: on a blade, on the skin, or slipped to someone off guard."""

import re

from solo.acts.attempt import attempt
from solo.acts.targets import gear_of, likeliest_foe, named_foes, refs
from solo.engine.reading import Action, Kind
from solo.engine.state import Foe, Gear
from solo.engine.terms import Plight, Stance
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes, foes
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.table import refuse, said

POISONS = ("oil_of_tagit", "bloodweed", "goldenroot", "serpents_tears")
COATING, HANDLED = "coating", "poisons_used"
_FARE = ("food", "drink", "beer", "ale", "wine", "stew", "soup", "mug", "cup", "pot", "water")
_DOSING = (Action.USE, Action.DROP, Action.SNEAK)
_DOSE = re.compile(
    r"^(I )?(poison|envenom) |\b(put|smear|rub|slip|pour|apply|coat|dip)\b.*\b(poison|bloodweed)\b",
    re.IGNORECASE,
)


def kind_of(world: World, gear: Gear) -> str | None:
    """An item works as one of the poisons by having its name as a tag."""
    tags = world.item(gear).tags
    return next((kind for kind in POISONS if kind.replace("_", " ") in tags), None)


def carried(world: World) -> list[Gear]:
    return [gear for gear in world.hero.gear if kind_of(world, gear)]


def named(turn: Turn) -> Gear | None:
    found = (gear_of(turn, ref) for ref in refs(turn.reading, Kind.CARRIED))
    return next((gear for gear in found if gear and kind_of(turn, gear)), None)


def require_some(turn: Turn) -> None:
    """Raises Refusal for a line that uses a poison, from a hero who has none."""
    reading = turn.reading
    if reading.action not in _DOSING or not _DOSE.search(reading.words) or carried(turn):
        return
    brewing = ' In a safe place you could "brew" some.' * bool(known.rank(turn, "poisoner"))
    raise refuse(f"You have no poison.{brewing}")


def mastered(world: World, kind: str) -> bool:
    practised = known.rank(world, "poison_master") and kind in world.hero.picks.get(HANDLED, ())
    return bool(practised) or kind in known.picks(world, "poisoner")


def use(turn: Turn, dose: Gear) -> None:
    kind, item = kind_of(turn, dose) or "", turn.item(dose)
    on_blade = "touch" in item.tags or (known.rank(turn, "envenom") and mastered(turn, kind))
    foe = next(iter(named_foes(turn)), None) if on_blade else _victim(turn)
    if on_blade and not foe and said(turn, *_FARE):
        raise refuse(
            f"{turn.name(item).the} works on a blade or on skin, and not in food or drink."
        )
    if foe and not _susceptible(turn, foe):
        raise refuse(f"Poison would do nothing to {turn.name(foe).the}.")
    if foe and not foes.close(foe):
        raise refuse(f"You would have to get within reach of {turn.name(foe).the} first.")
    if foe and foe.hostile and not attempt(turn, "dex", foe):
        return
    if "dangerous" in item.tags and not mastered(turn, kind) and turn.faces(1, 6) == [1]:
        turn.tell("dw.poison.slips")
        changes.afflict(turn, Plight.POISONED)
    changes.spend_use(turn, dose)
    if kind not in turn.hero.picks.setdefault(HANDLED, []):
        turn.hero.picks[HANDLED].append(kind)
    if foe:
        _afflict(turn, foe, kind)
    else:
        turn.hero.picks[COATING] = [kind]
        turn.tell("dw.poison.coat", item=turn.name(item))


def _victim(turn: Turn) -> Foe:
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    if foe is None or foe.able or not foe.standing:
        raise refuse("That poison has to be slipped to a foe who is off guard or helpless.")
    return foe


def _susceptible(world: World, foe: Foe) -> bool:
    bloodless = not nature(world, foe).isdisjoint(("undead", "construct"))
    return foe.standing and not bloodless and not foes.impervious(world, foe)


def from_blade(turn: Turn, weapon: Gear | None, foe: Foe) -> None:
    if weapon and COATING in turn.hero.picks and _susceptible(turn, foe):
        _afflict(turn, foe, turn.hero.picks.pop(COATING)[0])


def _afflict(turn: Turn, foe: Foe, kind: str) -> None:
    turn.tell("dw.poison", kind, foe=turn.name(foe))
    if kind == "oil_of_tagit":
        foe.marks.append("asleep")
        foes.take_out(turn, foe, Stance.HELPLESS)
    elif kind == "goldenroot":
        foes.take_out(turn, foe, Stance.CALM)
    elif kind not in foe.marks:
        foe.marks.append(kind)
