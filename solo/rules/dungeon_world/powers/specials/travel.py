"""Special steps that move the hero. Each needs a way that is already open."""

from solo.acts import moving
from solo.acts.targets import refs
from solo.engine.reading import Kind
from solo.engine.terms import Hindrance, Plight
from solo.engine.turn import Turn
from solo.gm import changes, effects
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import choose, said


def escape(turn: Turn, use: Use) -> None:
    ways = [word for word in turn.exits if turn.passable(word)]
    named = [ref.id for ref in refs(turn.reading, Kind.EXIT) if ref.id in ways]
    word = next((w for w in (*named, moving.way_back(turn), *ways) if w in ways), None)
    if word is None:
        turn.tell("dw.no_way_out")
        return
    for plight in (Plight.HELD, Plight.CORNERED, Plight.PRONE):
        changes.relieve(turn, plight)
    for foe in turn.alert_foes:
        foe.hindrances[Hindrance.DISTRACTED] = 1
    moving.leave(turn, word)


def leave_something(turn: Turn, use: Use) -> None:
    if changes.supplies(turn):
        changes.spend_use(turn, changes.best_supply(turn))
    else:
        changes.pay(turn, 10)


def walk(turn: Turn, use: Use) -> None:
    """Step to a place already seen. The way there must be open, so no lock is passed."""
    seen = [id for id in turn.state.places if id != turn.state.scene and turn.visited(id)]
    if use.ability.rule == "recall":
        seen = [id for id in seen if "safe" in turn.scenario.scenes[id].tags] or seen[:1]
    reachable = [id for id in seen if moving.known_route(turn, id)]
    named = [id for id in reachable if said(turn, turn.scenario.scenes[id].title)]
    labels = {id: turn.scenario.scenes[id].title for id in named or reachable}
    if labels:
        effects.enter(turn, choose(turn.ask, "Where to?", labels))
    else:
        turn.tell("dw.no_way_out")
