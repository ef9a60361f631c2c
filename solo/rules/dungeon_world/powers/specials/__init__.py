"""The few steps that need a procedure of their own, by the names that `special` takes."""

from collections.abc import Callable

from solo.engine.turn import Turn
from solo.rules.dungeon_world.powers.specials import crafts, on_allies, on_foes, shifting, travel
from solo.rules.dungeon_world.powers.use import Use

SPECIALS: dict[str, Callable[[Turn, Use], None]] = {
    "prepare": crafts.prepare,
    "questions": crafts.questions,
    "confess": on_foes.confess,
    "turncoat": on_foes.turncoat,
    "splash": on_foes.splash,
    "few": on_foes.few,
    "kin": on_foes.kin,
    "everyone": on_foes.everyone,
    "transfer": on_allies.transfer,
    "law": on_foes.law,
    "vow": crafts.vow,
    "rally": on_allies.rally,
    "expertise": crafts.expertise,
    "shapeshift": shifting.shapeshift,
    "study": shifting.study,
    "channel": shifting.channel,
    "brew": crafts.brew,
    "graft": crafts.graft,
    "escape": travel.escape,
    "leave_something": travel.leave_something,
    "walk": travel.walk,
    "traits": on_allies.traits,
    "dominate": on_foes.dominate,
    "dispel": on_foes.dispel,
    "contingency": crafts.contingency,
    "consume": on_foes.consume,
    "resurrect": on_allies.resurrect,
    "place_of_power": crafts.empower_place,
    "connections": crafts.connections,
}
