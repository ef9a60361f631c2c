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
_PASSING = ("past", "by", "over", "beyond")


def as_a_beast(turn: Turn) -> bool:
    """Make the shape's own move, if the line describes one."""
    reading = turn.reading
    if reading.action is Action.RANGED or reading.sense in (Sense.EQUIP, Sense.PICK_LOCK):
        raise refuse('That takes hands. You could "change back".')
    own = shapes.moves(turn) if turn.hero.hold.get(shapes.SHIFTING) and turn.hostiles else []
    escape = next((id for id in own if id in _ESCAPES), None)
    moves = reading.action in (Action.GO, Action.FLEE, Action.SNEAK, Action.EXERT, Action.EVADE)
    if escape and moves and gets_past(turn, escape):
        return True
    caught = moves and not turn.hero.plights.keys().isdisjoint((HELD, CORNERED))
    if escape and (
        caught or (reading.sense in _SLIPPING and (turn.fighting or escape == _ESCAPES[0]))
    ):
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


def gets_past(turn: Turn, escape: str) -> bool:
    """Wings, or a very small body, are past any foe for one hold. Says whether they were used."""
    if escape not in _ESCAPES or not (turn.hostiles and turn.hero.hold.get(shapes.SHIFTING)):
        return False
    ways = [ref.id for ref in refs(turn.reading, Kind.EXIT)][:1]
    if not ways and said(turn, *_PASSING):
        onward = [word for word in turn.exits if word != moving.way_back(turn)]
        ways = [word for word in onward if said(turn, *turn.exits[word].aliases)]
        ways = ways or ([] if refs(turn.reading, Kind.THING, Kind.ITEM) else onward)
    if not ways:
        return False
    way = moving.choose_exit(turn, ways)
    moving.require_open(turn, way)
    turn.tell("dw.beast_escapes", escape)
    lasting.spend_hold(turn, shapes.SHIFTING)
    for plight in (HELD, CORNERED, PRONE):
        changes.relieve(turn, plight)
    turn.evaded = True
    moving.leave(turn, way)
    return True
