"""A druid in another shape: what its body cannot do, and what it does with no roll."""

from msgspec.structs import replace

from solo.acts import moving
from solo.acts.targets import refs
from solo.engine.reading import Action, Kind, Sense
from solo.engine.terms import CORNERED, HELD, PRONE
from solo.engine.turn import Turn
from solo.gm import changes
from solo.rules.dungeon_world.powers import lasting, making, shapes
from solo.rules.dungeon_world.table import refuse, said

_ESCAPES = ("slip_away", "take_wing")
_SLIPPING = (Sense.STRUGGLE, Sense.HIDE, Sense.FLEE, Sense.CREEP)


def as_a_beast(turn: Turn) -> bool:
    """Make the shape's own move, if the line describes one."""
    reading = turn.reading
    if reading.action is Action.RANGED or reading.sense in (Sense.EQUIP, Sense.PICK_LOCK):
        raise refuse('That takes hands. You could "change back".')
    own = shapes.moves(turn) if turn.hero.hold.get(shapes.SHIFTING) and turn.hostiles else []
    escape = next((id for id in own if id in _ESCAPES), None)
    moves = reading.action in (Action.GO, Action.FLEE, Action.SNEAK, Action.EXERT, Action.EVADE)
    if escape and moves and (exits := refs(reading, Kind.EXIT)):
        _get_away(turn, escape, exits[0].id)
        return True
    caught = moves and not turn.hero.plights.keys().isdisjoint((HELD, CORNERED))
    if escape and (caught or (reading.sense in _SLIPPING and turn.fighting)):
        making.make(turn, escape)
        return True
    if reading.action is Action.MELEE and (blow := next((m for m in own if _names(turn, m)), None)):
        making.make(turn, blow)
        return True
    if reading.sense in (Sense.ATTACK, Sense.STRIKE):
        turn.reading = replace(reading, sense=Sense.PUNCH, tool=None, missing_tool="")
    return False


def _names(turn: Turn, id: str) -> bool:
    """Whether the line has the move's name anywhere, as "another mauling" has."""
    move = turn.scenario.moves[id]
    forms = [form for verb in move.say for form in (verb, f"{verb.removesuffix('e')}ing")]
    return making.hostile(move) and said(turn, *forms)


def _get_away(turn: Turn, escape: str, way: str) -> None:
    """Wings, or a very small body, are past any foe for one hold."""
    moving.require_open(turn, way)
    turn.tell("dw.beast_escapes", escape)
    lasting.spend_hold(turn, shapes.SHIFTING)
    for plight in (HELD, CORNERED, PRONE):
        changes.relieve(turn, plight)
    turn.evaded = True
    moving.leave(turn, way)
