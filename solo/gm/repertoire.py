"""Which moves follow from the present state, and how much the GM favours each."""

from collections.abc import Iterator

from msgspec import Struct

from solo.engine.definitions import AuthoredMove, Scenario
from solo.engine.names import listed
from solo.engine.ruleset import Flaw
from solo.engine.state import Foe, Threat
from solo.engine.terms import Deed, Difficulty, Plight
from solo.engine.turn import Turn
from solo.gm import changes, fronts
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.gambit import FoeGambit, GmMoveKind, Pace, WorldGambit
from solo.gm.nature import holding, leanings, traits
from solo.gm.world_gambits import WORLD_GAMBITS

AUTHORED_WEIGHT = 3
HARM = {Difficulty.STORY: 0.5, Difficulty.STANDARD: 1.0, Difficulty.GRIM: 2.0}
# The moves that MSPE's combat round makes by itself.
ROUND_WORK = ("damage", "gang_up", "close_in", "dare")
PLACE_PLIGHTS = {
    Deed.POISON: Plight.POISONED,
    Deed.GRAB: Plight.HELD,
    Deed.KNOCK_DOWN: Plight.PRONE,
    Deed.STUN: Plight.STUNNED,
    Deed.CORNER: Plight.CORNERED,
}
PLACE_DEEDS = (Deed.EFFECTS, Deed.DAMAGE, Deed.ALARM, Deed.SPOIL, *PLACE_PLIGHTS)

_DANGER = WorldGambit(
    kind=GmMoveKind.MONSTER_MOVE, pace=Pace.THREAT, possible=lambda _: True, land=lambda _: None
)


class Move(Struct, frozen=True):
    """A gambit with its maker, and the author's version of it if there is one."""

    id: str
    gambit: FoeGambit | WorldGambit
    foe: Foe | None = None
    authored: AuthoredMove | None = None

    @property
    def threat(self) -> Threat:
        return Threat(self.id, self.foe.id if self.foe else None, _key(self.authored))


def _key(move: AuthoredMove | None) -> str | None:
    return (move.text.source or move.warn.source or move.do)[:80] if move else None


def tally_key(turn: Turn, move: Move) -> str:
    return f"move:{move.foe.enemy if move.foe else ''}:{_key(move.authored)}"


def _on_offer(turn: Turn, move: Move, authored: AuthoredMove) -> bool:
    spent = authored.once and tally_key(turn, move) in turn.state.tally
    return not spent and turn.allows(authored.when)


def foe_moves(turn: Turn, foe: Foe) -> Iterator[Move]:
    enemy = turn.enemy(foe)
    for authored in enemy.moves:
        if authored.do is not Deed.ANYTHING:
            move = Move(authored.do.value, gambit := FOE_GAMBITS[authored.do], foe, authored)
            if _on_offer(turn, move, authored) and gambit.possible(turn, foe):
                yield move
    if enemy.improvises:
        own = [authored.do for authored in enemy.moves]
        for id, gambit in FOE_GAMBITS.items():
            if id not in own and gambit.possible(turn, foe) and gambit.fitting(turn, foe):
                yield Move(id, gambit, foe)


def danger_moves(turn: Turn) -> Iterator[Move]:
    """The author's moves for this place and for the fronts now running."""
    dangers = [turn.scene.moves, *(front.moves for _, front, _ in fronts.running(turn))]
    for moves in dangers:
        for authored in moves:
            move = Move("danger", _DANGER, None, authored)
            if authored.do is Deed.SPOIL and not changes.supplies(turn):
                continue
            plight = PLACE_PLIGHTS.get(authored.do)
            if plight not in turn.hero.plights and _on_offer(turn, move, authored):
                yield move


def world_moves(turn: Turn) -> Iterator[Move]:
    return (Move(id, gambit) for id, gambit in WORLD_GAMBITS.items() if gambit.possible(turn))


def recall(turn: Turn, threat: Threat) -> Move | None:
    """The move behind a threat, if it can still happen."""
    if threat.foe is None:
        moves = danger_moves(turn) if threat.authored else world_moves(turn)
        return next((move for move in moves if move.threat == threat), None)
    foe = turn.foe(threat.foe)
    if foe is None or not foe.able:
        return None
    gambit = FOE_GAMBITS.get(threat.gambit)
    if threat.authored is None:
        return Move(threat.gambit, gambit, foe) if gambit and gambit.possible(turn, foe) else None
    return next((move for move in foe_moves(turn, foe) if move.threat == threat), None)


def weight(turn: Turn, move: Move) -> float:
    gambit, hero, state = move.gambit, turn.hero, turn.state
    favour: float = AUTHORED_WEIGHT * move.authored.weight if move.authored else gambit.weight
    # Each recent use halves a move's appeal, and the very last one counts double.
    recent = state.recent_gambits
    favour /= 1 << (recent.count(move.id) + (recent[-1:] == [move.id]))
    harm = HARM[state.difficulty]
    if gambit.kind is GmMoveKind.DEAL_DAMAGE:
        # A lone hero near death gets more trouble and fewer blows, unless the game is grim.
        reeling = hero.health * 3 <= hero.max_health and state.difficulty is not Difficulty.GRIM
        favour *= harm * (0.5 if reeling else 1)
    elif gambit.boon:
        favour /= harm
    elif hero.plights and gambit.aggressive:
        favour /= 1 + len(hero.plights)
    if foe := move.foe:
        favour *= 3 if move.id in leanings(turn.enemy(foe).instinct) else 1
        favour *= 2 if move.id in ("damage", "hurl") and holding(turn, foe) else 1
        favour *= 2 if move.id in ("flee", "surrender") and "cowardly" in traits(turn, foe) else 1
    return favour


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    """Moves that a place or a front has no body to make."""
    for section, dangers in (("scenes", scenario.scenes), ("fronts", scenario.fronts)):
        for id, danger in dangers.items():
            for index, move in enumerate(danger.moves):
                if move.do not in PLACE_DEEDS:
                    cause = f"only a creature can '{move.do}'; use {listed(PLACE_DEEDS, 'or')}"
                    yield (section, id, "moves", str(index), "do"), cause
