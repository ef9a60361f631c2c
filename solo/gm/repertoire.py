"""Which moves follow from the present state, and how much the GM favours each."""

import struct
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from solo.engine.definitions import AuthoredMove, Scenario
from solo.engine.names import listed
from solo.engine.ruleset import Flaw
from solo.engine.state import Foe, Threat
from solo.engine.terms import ALERT, REACH, UNAWARE, Deed, Difficulty, Plight
from solo.engine.turn import Turn
from solo.gm import changes, fronts
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.gambit import FoeGambit, GmMoveKind, Occasion, Pace, Traits, WorldGambit
from solo.gm.nature import leanings, shaken, sort_of
from solo.gm.world_gambits import WORLD_GAMBITS, listener

# What a move is wanted for. It is part of a menu's key, so it must be a plain function.
Wanted = Callable[[str, Traits, Occasion], bool]

AUTHORED_WEIGHT = 3
QUICK_ROUNDS = 4
FOUR_POINTS = struct.Struct(">4H")
HARMFUL, GRIM = GmMoveKind.DEAL_DAMAGE, Difficulty.GRIM
REELING = 3  # at a third of their health, the hero is near death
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

_DANGER = WorldGambit(kind=GmMoveKind.MONSTER_MOVE, pace=Pace.THREAT, land=lambda _: None)


class Move(Struct, frozen=True):
    """A gambit with its maker, and the author's version of it if there is one."""

    id: str
    gambit: FoeGambit | WorldGambit
    foe: Foe | None = None
    authored: AuthoredMove | None = None

    @property
    def threat(self) -> Threat:
        key = _key(self.authored) if self.authored else None
        return Threat(self.id, self.foe.id if self.foe else None, key)


def _key(move: AuthoredMove | None) -> str | None:
    return (move.text.source or move.warn.source or move.do)[:80] if move else None


def tally_key(turn: Turn, move: Move) -> str:
    maker = f"{turn.state.scene}:{move.foe.enemy}" if move.foe else ""
    return f"move:{maker}:{_key(move.authored)}"


def _on_offer(turn: Turn, move: Move, authored: AuthoredMove) -> bool:
    spent = authored.once and tally_key(turn, move) in turn.state.tally
    return not spent and turn.allows(authored.when)


class Entry(Struct, frozen=True):
    """A move that a sort of creature might make, and its weight before circumstances."""

    id: str
    gambit: FoeGambit | WorldGambit
    listed: int | None  # its place among the author's moves
    weight: float


def _anything(id: str, gambit: Traits, now: Occasion) -> bool:
    return True


def occasion(turn: Turn, foe: Foe | None) -> Occasion:
    foes, fighting, watched = turn.place.foes, False, False
    for other in foes:
        fighting |= other.stance is ALERT
        watched |= other.stance is UNAWARE
    addressing = bool(turn.reading.targets and listener(turn))
    action, difficulty, rounds = turn.reading.action, turn.state.difficulty, turn.rules.rounds
    if foe is None:
        return Occasion(action, difficulty, rounds, fighting, watched, addressing)
    sort = sort_of(turn.enemy(foe))
    return Occasion(
        action,
        difficulty,
        rounds,
        fighting,
        watched,
        addressing,
        sort,
        foe.yards <= REACH,
        foe.health < foe.max_health,
        shaken(turn, foe, sort.traits),
        len(foes) > 1,
        turn.rules.can_shoot(turn, foe),
    )


@lru_cache(maxsize=8192)
def menu(
    now: Occasion, wanted: Wanted = _anything, surroundings: bool = False
) -> tuple[list[Entry], list[float]]:
    """The entries and their running weights."""
    listed = now.sort.listed
    deeds = [deed for deed, _ in listed or ()]
    entries = [
        Entry(deed.value, FOE_GAMBITS[deed], index, AUTHORED_WEIGHT * weight)
        for index, (deed, weight) in enumerate(listed or ())
        if deed is not Deed.ANYTHING
    ]
    if not deeds or Deed.ANYTHING in deeds:
        gambits: dict[str, FoeGambit | WorldGambit] = {}
        gambits |= FOE_GAMBITS if listed is not None else {}
        gambits |= WORLD_GAMBITS if surroundings else {}
        entries += [
            Entry(id, gambit, None, gambit.weight)
            for id, gambit in gambits.items()
            if id not in deeds and gambit.suits(now)
        ]
    entries = [
        replace(entry, weight=_favour(entry, now))
        for entry in entries
        if wanted(entry.id, entry.gambit, now)
    ]
    return entries, list(accumulate(entry.weight for entry in entries))


def _favour(entry: Entry, now: Occasion) -> float:
    harm = HARM[now.difficulty]
    weight = entry.weight * (harm if entry.gambit.kind is HARMFUL else 1)
    weight /= harm if entry.gambit.boon else 1
    weight *= 3 if entry.id in leanings(now.sort.instinct) else 1
    return weight * (
        2 if "cowardly" in now.sort.traits and entry.id in ("flee", "surrender") else 1
    )


def _if_it_follows(turn: Turn, foe: Foe | None, entry: Entry) -> Move | None:
    gambit = entry.gambit
    if not isinstance(gambit, FoeGambit):
        return Move(entry.id, gambit) if gambit.possible(turn) else None
    assert foe
    if entry.listed is None:
        fits = gambit.possible(turn, foe) and (not gambit.fitting or gambit.fitting(turn, foe))
        return Move(entry.id, gambit, foe) if fits else None
    move = Move(entry.id, gambit, foe, authored := turn.enemy(foe).moves[entry.listed])
    return move if gambit.possible(turn, foe) and _on_offer(turn, move, authored) else None


def foe_moves(turn: Turn, foe: Foe) -> Iterator[Move]:
    entries, _ = menu(occasion(turn, foe))
    return (move for entry in entries if (move := _if_it_follows(turn, foe, entry)))


def draw(turn: Turn, foe: Foe | None, wanted: Wanted, *, surroundings: bool = True) -> Move | None:
    """A weighted choice among the moves that follow and are `wanted`.

    Testing whether a move follows costs more than drawing one, so this draws first and tests
    after, and goes through the whole list only if that keeps failing. The odds are the same.
    """
    now = occasion(turn, foe)
    entries, running = menu(now, wanted, surroundings)
    stream, scale = turn.state.gm, running[-1] / (1 << 16) if running else 0
    options: list[tuple[Move, float]] = []
    if (
        surroundings
        and (turn.scene.moves or turn.scenario.fronts)
        and wanted("danger", _DANGER, now)
    ):
        options = [
            (m, AUTHORED_WEIGHT * m.authored.weight) for m in danger_moves(turn) if m.authored
        ]
    ruled_out, recent, hero = [], turn.state.recent_gambits, turn.hero
    troubled = hero.plights or hero.health * REELING <= hero.max_health
    for _ in range(QUICK_ROUNDS if entries and not options else 0):
        # A random number costs as much as a test, so each is cut into four points.
        for point in FOUR_POINTS.unpack(stream.below(1 << 64).to_bytes(8)):
            point = (point + 0.5) * scale
            if (index := bisect_right(running, point)) in ruled_out:
                continue
            entry = entries[index]
            if entry.id in recent or (
                troubled and (entry.gambit.aggressive or entry.gambit.kind is HARMFUL)
            ):
                # How far the point fell into the entry's share serves as a second random number.
                keen = entry.weight * appeal(turn, entry.id, entry.gambit)
                if running[index] - point > keen:
                    continue
            if move := _if_it_follows(turn, foe, entry):
                return move
            ruled_out.append(index)
    for index, entry in enumerate(entries):
        if index not in ruled_out and (move := _if_it_follows(turn, foe, entry)):
            options.append((move, entry.weight))
    weights = [weight * appeal(turn, move.id, move.gambit) for move, weight in options]
    return stream.weighted(options, weights)[0] if options else None


def danger_moves(turn: Turn) -> Iterator[Move]:
    """The author's moves for this place and for the fronts now running."""
    dangers = [turn.scene.moves, *(front.moves for _, front, _ in fronts.running(turn))]
    for moves in filter(None, dangers):
        for authored in moves:
            move = Move("danger", _DANGER, None, authored)
            if authored.do is Deed.SPOIL and not changes.supplies(turn):
                continue
            plight = PLACE_PLIGHTS.get(authored.do)
            if plight not in turn.hero.plights and _on_offer(turn, move, authored):
                yield move


def recall(turn: Turn, threat: Threat, felled: bool = False) -> Move | None:
    """The move behind a threat, if it can still happen; with `felled`, even as its maker drops."""
    if threat.foe is None and threat.authored:
        return next((move for move in danger_moves(turn) if move.threat == threat), None)
    if threat.foe is None:
        turn_of_events = WORLD_GAMBITS.get(threat.gambit)
        still = turn_of_events and turn_of_events.possible(turn)
        return Move(threat.gambit, turn_of_events) if turn_of_events and still else None
    foe = turn.foe(threat.foe)
    if foe is None or not (foe.able or felled):
        return None
    gambit = FOE_GAMBITS.get(threat.gambit)
    if threat.authored is None:
        if gambit is None or not gambit.possible(turn, foe):
            return None
        follows = foe.able or not gambit.fitting or gambit.fitting(turn, foe)
        return Move(threat.gambit, gambit, foe) if follows else None
    return next((move for move in foe_moves(turn, foe) if move.threat == threat), None)


def appeal(turn: Turn, id: str, gambit: Traits) -> float:
    """How much of its weight a move keeps, as things stand: from 1 down."""
    hero, recent = turn.hero, turn.state.recent_gambits
    # Each recent use halves a move's appeal, and the very last one counts double.
    share = 1 / (1 << (recent.count(id) + (recent[-1] == id))) if id in recent else 1.0
    if gambit.kind is HARMFUL:
        # A lone hero near death gets more trouble and fewer blows, unless the game is grim.
        reeling = hero.health * REELING <= hero.max_health and turn.state.difficulty is not GRIM
        return share / 2 if reeling else share
    return share / (1 + len(hero.plights)) if gambit.aggressive else share


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    """Moves that a place or a front has no body to make."""
    for section, dangers in (("scenes", scenario.scenes), ("fronts", scenario.fronts)):
        for id, danger in dangers.items():
            for index, move in enumerate(danger.moves):
                if move.do not in PLACE_DEEDS:
                    cause = f"only a creature can '{move.do}'; use {listed(PLACE_DEEDS, 'or')}"
                    yield (section, id, "moves", str(index), "do"), cause
