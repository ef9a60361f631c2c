"""Making a class move: on the player's word, or in the wake of something else."""

from collections.abc import Mapping

from solo.acts.attempt import answer_threat
from solo.acts.defending import dodge_in_passing
from solo.engine.abilities import Ability, Aim, Fate, Span, Step
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Follower
from solo.engine.terms import Outcome, Stance
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import foes, fronts, moves
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import assistance, followers
from solo.rules.dungeon_world.powers import lasting, shapes, steps
from solo.rules.dungeon_world.powers.use import Use, aim, hindrance, once_key, suitable
from solo.rules.dungeon_world.rolls import last_total, roll


def callable_moves(world: World) -> Mapping[str, Ability]:
    own = known.powers(world).callable
    if shapes.SHIFTING not in world.hero.ongoing:
        return own
    return own | {id: world.scenario.moves[id] for id in shapes.moves(world)}


def make(turn: Turn, id: str) -> None:
    move = turn.scenario.moves[id]
    carry_out(turn, aim(turn, id, move))
    # A question that is simply answered takes no time.
    asks = all(step == Step(reveal=step.reveal) for step in move.do)
    turn.free = asks and not (move.roll or move.minutes or move.once or move.spend)


def hostile(ability: Ability) -> bool:
    """Whether using it is an attack, which gives the hero away."""
    return any(
        step.damage or step.strike is not None or step.hinder
        for step in (*ability.do, *ability.success, *ability.partial)
    )


def carry_out(turn: Turn, use: Use, prompted: bool = False) -> None:
    """A `prompted` move came unasked, so a miss costs only what the move itself says."""
    ability, outcome = use.ability, None
    if not prompted:
        engage(turn, use)
    if ability.roll:
        helped = assistance.bonuses(turn, use.id)
        weapon = use.attack.weapon if use.attack else None
        outcome = roll(turn, use.id, ability.roll, use.foe, helped, name=use.name, weapon=weapon)
    if ability.once:
        turn.count(once_key(turn, use.id))
    if outcome is Outcome.FAILURE:
        if not ability.failure:
            turn.tell("dw.move.fails")
        steps.run(turn, use, ability.failure)
        if not prompted:
            moves.answer_miss(turn, use.foe)
    else:
        take_effect(turn, use, outcome)
        total = last_total(turn) if outcome else 0
        follow(turn, use.id, use.foe, total, use.person)
    if ability.spend and turn.hero.hold.get(ability.spend):
        lasting.spend_hold(turn, ability.spend)


def engage(turn: Turn, use: Use) -> None:
    if use.foe and use.foe.standing:
        turn.engaged = use.foe
        answer_threat(turn, *use.foes)
    dodge_in_passing(turn)
    if hostile(use.ability):
        turn.attacked = True
        lasting.expire(turn, Span.ATTACK)


def take_effect(turn: Turn, use: Use, outcome: Outcome | None) -> None:
    ability = use.ability
    if ability.minutes:
        fronts.pass_time(turn, ability.minutes)
    if ability.lasts and use.id != shapes.SHIFTING:
        if use.id in turn.hero.ongoing:
            lasting.end(turn, use.id)
        if ability.rule == "unseen" and use.ally:
            _hide(turn, use, use.ally)
            return
        single = use.foe and ability.target in (Aim.FOE, Aim.ANYONE) and ability.rule != "unseen"
        target = f"foe:{use.foe.id}" if use.foe and single else ""
        turn.hero.ongoing[use.id] = f"person:{use.person}" if use.person else target
    steps.run(turn, use, ability.do)
    if ability.lasts and use.id in turn.hero.ongoing and use.id != shapes.SHIFTING:
        turn.changed("ongoing", use.id, 1, f"{use.name} is ongoing")
    if ability.rule == "unseen":
        vanish(turn)
    steps.run(turn, use, ability.partial if outcome is Outcome.PARTIAL else ability.success)
    if hostile(ability) and not any(step.fate is Fate.UNAWARE for step in ability.do):
        foes.notice(turn)


def _hide(turn: Turn, use: Use, ally: Follower) -> None:
    name = followers.name(turn, ally)
    turn.hero.ongoing[use.id] = known.ON_ALLY + ally.id
    ally.order, ally.foe = "aid", None
    turn.tell("dw.ally_unseen", ally=name)
    turn.changed("ongoing", use.id, 1, f"{use.name} is ongoing on {name.the}")


def vanish(turn: Turn) -> None:
    """Foes lose track of a hero who is invisible or disguised."""
    if watchers := turn.alert_foes:
        turn.tell("dw.unseen", foe=foes.group_name(turn, watchers))
        for foe in watchers:
            foes.release(turn, foe)
            foe.stance = Stance.UNAWARE
        turn.state.threat = None


def follow(
    turn: Turn,
    event: str,
    foe: Foe | None = None,
    total: int = 0,
    person: str | None = None,
    attack: Attack | None = None,
) -> None:
    """Make every move that comes `after` this move or event."""
    for id, move in known.powers(turn).after.get(event, ()):
        if total >= move.least and not _in_a_ring(turn, event, id):
            use = Use(id, move, [foe] if foe else [], person, attack=attack)
            if move.target is not Aim.NONE and not person:
                fitting = [each for each in suitable(turn, move) if each.hostile]
                use.foes = [each for each in fitting if foe is None or each is foe]
                use.foes = use.foes if move.target is Aim.FOES else use.foes[:1]
                if not use.foes:
                    continue
            if hindrance(turn, use) is None:
                carry_out(turn, use, prompted=True)


def _in_a_ring(turn: Turn, event: str, id: str) -> bool:
    """Authors' moves may set one another off, so each follows another only once in a turn."""
    if event not in turn.hero.moves:
        return False
    key, now = f"followed:{id}", turn.state.turn + 1
    repeated = turn.state.tally.get(key) == now
    turn.state.tally[key] = now
    return repeated
