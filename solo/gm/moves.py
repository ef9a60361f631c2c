"""Making GM moves: warnings, counterattacks, answers to a miss, and threats that land."""

from solo.engine.dice import D6
from solo.engine.events import Cue, GmMove, Slot
from solo.engine.state import Foe
from solo.engine.tags import NO_TAGS
from solo.engine.terms import ALERT, DOWN, REACH, Deed, Difficulty
from solo.engine.turn import Turn
from solo.gm import changes, effects, foes, fronts, repertoire
from solo.gm.foe_gambits import FOE_GAMBITS
from solo.gm.gambit import FoeGambit, GmMoveKind, Occasion, Pace, Traits
from solo.gm.nature import holding
from solo.gm.repertoire import ROUND_WORK, Move

HARD_ON_A_MISS = {Difficulty.STORY: 0.4, Difficulty.STANDARD: 0.75, Difficulty.GRIM: 1.0}
REMEMBERED = 7
RUSHES = ("damage", "grab", "knock_down")  # a distant foe warns of these by charging


SOFT = Pace.SOFT


def _aggressive(id: str, gambit: Traits, now: Occasion) -> bool:
    return gambit.aggressive


def _blow(id: str, gambit: Traits, now: Occasion) -> bool:
    return id == "damage"


def _sudden(id: str, gambit: Traits, now: Occasion) -> bool:
    # Nobody in the next room arrives unheralded.
    mild = gambit.boon or id == "coming" or (now.fighting and gambit.pace is SOFT)
    return not mild and _can_land(now.rounds, id)


def _soft(id: str, gambit: Traits, now: Occasion) -> bool:
    return gambit.pace is not Pace.HARD and (id == "damage" or _can_land(now.rounds, id))


def _unkind(id: str, gambit: Traits, now: Occasion) -> bool:
    return _soft(id, gambit, now) and not gambit.boon


def _warning(id: str, gambit: Traits, now: Occasion) -> bool:
    return id == "offend" or _unkind(id, gambit, now)


def _threatening(id: str, gambit: Traits, now: Occasion) -> bool:
    return gambit.pace is Pace.THREAT and _unkind(id, gambit, now)


def _can_land(rounds: bool, id: str) -> bool:
    return not (rounds and id in ROUND_WORK)


def _plain_blow(foe: Foe) -> Move:
    return Move("damage", FOE_GAMBITS["damage"], foe)


def counterattack(turn: Turn, foe: Foe) -> None:
    """The foe's attack, which comes even if the same exchange felled it."""
    threat, move = turn.state.threat, None
    if threat and threat.foe == foe.id and (move := repertoire.recall(turn, threat, felled=True)):
        move = move if move.gambit.aggressive else None
    if move:
        turn.state.threat = None
    else:
        close_threat(turn)
        move = repertoire.draw(turn, foe, _aggressive, surroundings=False)
    if not turn.blacked_out:
        if move and move.authored and move.authored.text and not foe.standing:
            turn.tell("parting_blow")  # an author's words do not allow for it
        _land(turn, move or _plain_blow(foe), "you were open to its attack")


def press_advantage(turn: Turn, foe: Foe, manner: str) -> None:
    """Give words to a blow or shot that the rules' own round is about to land."""
    move = repertoire.draw(turn, foe, _blow, surroundings=False)
    move = move or _plain_blow(foe)
    _announce(turn, move, "land", hard=True, reason="its attack got through", manner=manner)
    if move.authored:
        effects.apply(turn, move.authored.then)


def follow_through(turn: Turn, foe: Foe) -> None:
    """A foe that has won an exchange may do more than hurt: grab, disarm, knock down."""
    if turn.blacked_out or _land_threat(turn, "it won the exchange"):
        return
    move = repertoire.draw(turn, foe, _aggressive, surroundings=False)
    if move and move.id not in ROUND_WORK:
        _land(turn, move, "it won the exchange")


def answer_miss(turn: Turn, foe: Foe | None = None) -> None:
    fronts.on_miss(turn)
    turn.surprised = turn.missed = True
    if _land_threat(turn, "you missed while it hung over you"):
        return
    mover = _mover(turn, foe)
    hard = turn.state.gm.chance(HARD_ON_A_MISS[turn.state.difficulty])
    if hard and (move := repertoire.draw(turn, mover, _sudden)):
        _land(turn, move, "you missed")
    elif move := repertoire.draw(turn, mover, _warning) or _approach(turn, mover):
        # Being noticed, or giving offence, is the miss itself, so it gets no warning.
        if move.id in ("spotted", "offend"):
            _land(turn, move, "you missed")
        else:
            _set_up(turn, move, "you missed, and the GM chose to warn you first")


def soft_move(turn: Turn, foe: Foe | None, reason: str, threatening: bool = False) -> None:
    for other in turn.place.foes:
        if other.stance in DOWN and not other.beaten:
            # A warning comes last, after what the fallen leave behind or set off.
            effects.settle(turn)
            if turn.arrived:
                return
            break
    if turn.state.threat:
        close_threat(turn)
    mover, move = _mover(turn, foe), None
    if threatening:
        move = repertoire.draw(turn, mover, _threatening)
        # A foe too far off to threaten anything else can always start a charge.
        move = move or (_plain_blow(mover) if mover and _approach(turn, mover) else None)
    # No foe loses heart, or leaves an opening, just as it has got the better of the hero.
    wanted = _unkind if turn.missed else _soft
    move = move or repertoire.draw(turn, mover, wanted) or _approach(turn, mover)
    if move:
        _set_up(turn, move, reason)


def _approach(turn: Turn, foe: Foe | None) -> Move | None:
    """For a foe none of whose listed moves can reach the hero yet."""
    gambit = FOE_GAMBITS["close_in"]
    able = foe and _can_land(turn.rules.rounds, "close_in") and gambit.possible(turn, foe)
    return Move("close_in", gambit, foe) if able else None


def close_threat(turn: Turn) -> None:
    """Deal with the threat that the turn began under: answered, it passes; ignored, it lands."""
    threat = turn.state.threat
    if threat is None or threat is not turn.standing_threat:
        return
    if threat.gambit == "dare":
        foe = turn.foe(threat.foe)
        turn.hero.forward = [edge for edge in turn.hero.forward if edge.label != changes.DARE]
        turn.state.threat = None
        if foe and foe.able and turn.engaged is foe and turn.attacked:
            _land(turn, Move("dare", FOE_GAMBITS["dare"], foe), "you took the offer at its price")
    elif turn.threat_answered:
        turn.state.threat = None
    else:
        _land_threat(turn, "you ignored the threat")


def _land_threat(turn: Turn, reason: str) -> bool:
    threat, turn.state.threat = turn.state.threat, None
    move = repertoire.recall(turn, threat) if threat else None
    if move is None or not _can_land(turn.rules.rounds, move.id):
        return False
    _land(turn, move, reason)
    return True


def _mover(turn: Turn, engaged: Foe | None) -> Foe | None:
    """Mostly the foe the hero is dealing with, so that a lone hero can answer what is coming."""
    able = []
    for foe in turn.place.foes:
        if foe.stance is ALERT and not foe.hindrances:
            able.append(foe)
    if len(able) < 2:
        return able[0] if able else None
    holders = [foe for foe in able if holding(turn, foe)]
    focus = (holders or [foe for foe in able if foe is engaged] or able)[0]
    others = [foe for foe in able if foe is not focus and turn.enemy(foe).improvises]
    if others and turn.state.gm.chance(0.2 * repertoire.HARM[turn.state.difficulty]):
        return turn.state.gm.pick(others)
    return focus if focus is engaged or holders else min(able, key=lambda foe: foe.yards)


def _set_up(turn: Turn, move: Move, reason: str) -> None:
    if move.gambit.pace is SOFT:
        _land(turn, move, reason)
        return
    _announce(turn, move, "warn", hard=False, reason=reason)
    turn.state.threat = move.threat
    if move.foe and move.id == "dare":
        changes.take_forward(turn, changes.DARE, 2, move.foe)
    elif move.foe and move.id in RUSHES and not turn.rules.rounds and _charges(turn, move.foe):
        foes.step_closer(move.foe)


def _charges(turn: Turn, foe: Foe) -> bool:
    return foe.yards > REACH and not turn.rules.can_shoot(turn, foe)


def _land(turn: Turn, move: Move, reason: str) -> None:
    gambit, authored = move.gambit, move.authored
    _announce(turn, move, "land", hard=gambit.pace is not SOFT, reason=reason)
    if authored and authored.once:
        turn.count(repertoire.tally_key(turn, move))
    if not isinstance(gambit, FoeGambit):
        gambit.land(turn)
        if authored:
            _land_danger(turn, move)
    elif move.foe:
        gambit.land(turn, move.foe, authored.damage if authored else None)
    if authored:
        effects.apply(turn, authored.then)


def _land_danger(turn: Turn, move: Move) -> None:
    assert move.authored
    deed, dice = move.authored.do, move.authored.damage
    if plight := repertoire.PLACE_PLIGHTS.get(deed):
        changes.afflict(turn, plight)
    elif deed is Deed.ALARM:
        foes.noise(turn, everywhere=True)
        foes.reinforce(turn)
    elif deed is Deed.SPOIL:
        changes.spend_use(turn, changes.best_supply(turn))
    if dice or deed is Deed.DAMAGE:
        turn.rules.hurt_hero(turn, dice or D6, NO_TAGS)


def _announce(
    turn: Turn, move: Move, stage: str, *, hard: bool, reason: str, manner: str = ""
) -> None:
    turn.gm_moves.append(hard)
    turn.surprised = True
    recent = turn.state.recent_gambits
    # A warning and its landing are one idea, so they count as one use.
    if stage == "warn" or not recent or recent[-1] != move.id:
        recent.append(move.id)
        del recent[:-REMEMBERED]
    if not turn.narrated:
        return
    if hard and move.foe:
        turn.assailant = move.foe
    kind = move.gambit.kind
    if stage == "warn" and kind is GmMoveKind.DEAL_DAMAGE:
        kind = GmMoveKind.APPROACHING_THREAT
    turn.emit(GmMove(kind, hard, move.id, cue=_cue(turn, move, stage, manner)))
    maker = f" with {turn.name(move.foe).the}" if move.foe else ""
    force = "hard" if hard else "soft"
    turn.rule(f"The GM made a {force} move{maker} ({kind.replace('_', ' ')}), because {reason}.")


def _cue(turn: Turn, move: Move, stage: str, manner: str) -> Cue:
    gambit, foe, authored = move.gambit, move.foe, move.authored
    tags: tuple[str, ...] = (turn.hero.calling, turn.reading.action, turn.reading.sense)
    slots: dict[str, Slot] = {}
    if not isinstance(gambit, FoeGambit):
        slots = gambit.slots(turn)
    elif foe:
        nature, slots = foes.portrait(turn, foe)
        slots |= gambit.slots(turn, foe)
        tags += (*nature, manner or _manner(turn, foe))
    words = (authored.text if stage == "land" else authored.warn).render(turn) if authored else ""
    tags += ("worded",) * bool(words) + ("covered",) * bool(turn.hero.cover)
    return Cue(f"{stage}.{move.id}", slots, tags, words)


def _manner(turn: Turn, foe: Foe) -> str:
    if not foe.standing:
        return "falling"
    if holding(turn, foe):
        return "holding"
    if turn.rules.can_shoot(turn, foe) and (turn.rules.rounds or not foes.close(foe)):
        return "shooting"
    return "swinging" if foes.close(foe) else "charging"
