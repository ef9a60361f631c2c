"""Special steps of the druid's: shapes, and balance."""

import re

from solo.engine.dice import Dice, Pool
from solo.engine.turn import Turn
from solo.gm import fronts
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.powers import shapes, steps
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import choose, refuse, said

_BECOMING = re.compile(r"\b(into|become) an? ", re.IGNORECASE)
_SORTS = {
    **dict.fromkeys(("bird", "wings", "winged", "flying"), "take_wing"),
    **dict.fromkeys(("small", "tiny", "little"), "slip_away"),
}


def wanted_shapes(turn: Turn) -> list[str]:
    """The shapes that the line names. Raises Refusal for one that the hero cannot take."""
    forms, words = shapes.open_to(turn), turn.reading.words
    named = [form for form in forms if said(turn, form)]
    unknown = turn.reading.missing_target or said(turn, *shapes.every()) or _BECOMING.search(words)
    if not named and unknown and not said(turn, *_SORTS, "animal", "beast", "creature"):
        raise refuse(f"That shape is not in you. You can become: {', '.join(forms)}.")
    return named


def _of_the_sort(turn: Turn) -> list[str]:
    """The shapes that would do for "a bird" or "something small"."""
    forms = shapes.open_to(turn)
    wanted = {move for word, move in _SORTS.items() if said(turn, word)}
    return [form for form in forms if wanted.intersection(shapes.shape(form).moves)] or forms


def shapeshift(turn: Turn, use: Use) -> None:
    hero, named = turn.hero, wanted_shapes(turn)
    labels = {
        form: f"{form}: {', '.join(turn.scenario.moves[m].name for m in shapes.shape(form).moves)}"
        for form in _of_the_sort(turn)
    }
    forms = named[: 3 if known.rank(turn, "chimera") else 1]
    hero.ongoing[shapes.SHIFTING] = "+".join(forms or [choose(turn.ask, "What shape?", labels)])
    turn.tell("dw.shapeshift", shape=" and ".join(shapes.worn(turn)))
    if crafting := known.rank(turn, "formcrafter"):
        best = sorted(sheet.STATS, key=lambda stat: -hero.stats[stat])
        raised = choose(turn.ask, "Which stat takes +1?", {stat: stat.upper() for stat in best})
        lowered = turn.state.gm.pick([stat for stat in best if stat != raised])
        hero.picks["crafted_form"] = [raised, lowered]
        turn.changed("stat", raised, 1, f"+1 {raised.upper()}, −1 {lowered.upper()}")
    if crafting > 1:
        gifts = {"thick_hide": "+1 armor", "long_claws": "+1d4 damage"}
        hero.picks["shaped_form"] = [choose(turn.ask, "What else does it have?", gifts)]
    phrases = [f'"{turn.scenario.moves[move].say[0]}"' for move in shapes.moves(turn)]
    turn.note(f'For 1 hold each, with no roll: {", ".join(phrases)}. Or "change back".')


def study(turn: Turn, use: Use) -> None:
    beasts = [foe for foe in turn.place.foes if "beast" in nature(turn, foe)]
    fresh = [name for foe in beasts if (name := turn.enemy(foe).name) not in shapes.open_to(turn)]
    if not fresh:
        raise refuse("There is no beast here whose shape you lack.")
    turn.hero.picks.setdefault(shapes.STUDIED, []).append(fresh[0].replace("+", " "))
    fronts.pass_time(turn, 60)
    turn.tell("dw.essence", shape=fresh[0])


def channel(turn: Turn, use: Use) -> None:
    if not (balance := turn.hero.hold.pop("balance", 0)):
        raise refuse("You have no balance to spend. Dealing damage earns it.")
    steps.heal(turn, use, Dice((Pool(balance, 4),)))
