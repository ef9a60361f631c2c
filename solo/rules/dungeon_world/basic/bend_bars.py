"""Bend Bars, Lift Gates: the fighter's way through an exit that its author lets force open."""

from solo.acts import locks
from solo.acts.defending import require_footing
from solo.engine.abilities import Pick
from solo.engine.events import Modifier
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.gm import changes, foes, fronts, moves
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.powers.steps import pick_several
from solo.rules.dungeon_world.rolls import roll

_CHOICES = {
    "quick": Pick("It is soon done", ("quickly", "fast")),
    "quiet": Pick("It makes little noise", ("quietly",)),
    "careful": Pick("Nothing of value gets broken", ("carefully",)),
    "mendable": Pick("You can shut it again behind you"),
}


def bend_bars(turn: Turn) -> bool:
    word = locks.named_exit(turn)
    test = turn.scene.exits[word].force if word and not turn.passable(word) else None
    if word is None or test is None or test.stat != "str":
        return False
    require_footing(turn)
    bonus = [Modifier("circumstances", test.bonus)] * bool(test.bonus)
    outcome = roll(turn, "bend_bars", "str", None, bonus, name="Bend Bars, Lift Gates")
    if outcome is Outcome.FAILURE:
        turn.tell("fails", "exert")
        moves.answer_miss(turn)
        return True
    count = 3 if outcome is Outcome.SUCCESS else 2
    chosen = pick_several(turn, "It gives. What goes well?", _CHOICES, count)
    turn.place.opened.append(word)
    turn.tell("lock_gives", "force", exit=word)
    known.note_deed(turn, "wrecked")
    if "quick" not in chosen:
        fronts.lose_time(turn)
    if "careful" not in chosen and changes.supplies(turn):
        changes.spend_use(turn, changes.best_supply(turn))
    if "quiet" not in chosen:
        foes.noise(turn)
    if "mendable" in chosen:
        turn.place.barred.append(word)
    return True
