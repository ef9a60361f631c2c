"""Adding up what the hero's moves and ongoing spells do to a figure."""

import re
from collections.abc import Sequence

from solo.engine.abilities import Figure, Mod
from solo.engine.dice import NO_DICE, Dice
from solo.engine.state import Boon, Foe
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.situations import Moment, holds

ANY_TIME = Moment()


def applying(world: World, figure: Figure, now: Moment = ANY_TIME) -> Sequence[tuple[str, Mod]]:
    """Each modifier that counts now, with the name of its source."""
    if (mods := known.powers(world).mods.get(figure)) is None:
        return ()
    return [(name, mod) for name, mod in mods if counts(world, mod, now)]


def counts(world: World, mod: Mod, now: Moment) -> bool:
    if mod.on and now.move not in mod.on:
        return False
    return all(holds(world, word, now) for word in mod.during)


def number(world: World, figure: Figure, now: Moment = ANY_TIME) -> int:
    total = 0
    for _, mod in applying(world, figure, now):
        total += mod.by
    return total


def dice_of(mod: Mod) -> Dice:
    return (mod.dice or Dice()) + Dice(bonus=mod.by)


def dice(world: World, figure: Figure, now: Moment = ANY_TIME) -> Dice:
    total = NO_DICE
    for _, mod in applying(world, figure, now):
        total += dice_of(mod)
    return total


def grant(turn: Turn, label: str, figure: Figure, amount: Dice, foe: Foe | None = None) -> None:
    # A second boon from the same cause replaces the first, so that they cannot be piled up.
    kept = [boon for boon in turn.hero.boons if (boon.label, boon.to) != (label, figure)]
    turn.hero.boons = [*kept, Boon(label, figure, str(amount), foe.id if foe else None)]
    turn.changed("forward", label, amount.most, f"+{amount} {figure} forward")


def spend(world: World, figure: Figure, foe: Foe | None = None) -> Dice:
    hero = world.hero
    if not hero.boons:
        return NO_DICE
    spent = [b for b in hero.boons if b.to == figure and b.foe in (None, foe and foe.id)]
    hero.boons = [boon for boon in hero.boons if boon not in spent]
    # Term by term, since a doubled boon may hold more dice than one expression can.
    terms = [term for boon in spent for term in re.findall(r"[+-]?[^+-]+", boon.dice)]
    return sum(map(Dice.parse, terms), Dice())
