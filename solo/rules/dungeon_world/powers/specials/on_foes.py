"""Special steps that fall on foes."""

from solo.engine.dice import D4
from solo.engine.terms import Hindrance, Stance
from solo.engine.turn import Turn
from solo.gm import changes, effects, foes, moves
from solo.gm.nature import shaken
from solo.rules.dungeon_world.character.situations import nature
from solo.rules.dungeon_world.combat import damage, wounds
from solo.rules.dungeon_world.powers import answers
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import choose


def confess(turn: Turn, use: Use) -> None:
    if use.foe and not turn.count(f"confession:{use.foe.enemy}"):
        effects.apply(turn, turn.enemy(use.foe).confession)


def turncoat(turn: Turn, use: Use) -> None:
    """The target attacks its nearest ally, or with none is left reeling."""
    foe = use.foe
    if foe is None or not foe.standing:
        return
    allies = [f for f in turn.hostiles if f is not foe and not foes.impervious(turn, f)]
    if not allies:
        foes.hinder(turn, foe, Hindrance.DISTRACTED)
        return
    victim = min(allies, key=lambda other: abs(other.yards - foe.yards))
    turn.tell("dw.turncoat", foe=turn.name(foe), victim=turn.name(victim))
    rolled = wounds.foe_damage(turn, foe)
    damage.harm(turn, victim, rolled, rolled.total, str(rolled))


def splash(turn: Turn, use: Use) -> None:
    """Someone else is caught as well: another foe, or failing that the hero."""
    others = [f for f in turn.hostiles if f is not use.foe and not foes.impervious(turn, f)]
    dice = next((step.damage for step in use.ability.do if step.damage), D4)
    if others:
        rolled = turn.roll(dice)
        damage.harm(turn, others[0], rolled, rolled.total, str(rolled))
    else:
        turn.tell("dw.backlash")
        turn.rules.hurt_hero(turn, D4, damage.IGNORES_ARMOR)


def few(turn: Turn, use: Use) -> None:
    use.foes = use.foes[: turn.roll(D4).total * use.times]


def kin(turn: Turn, use: Use) -> None:
    use.foes = [foe for foe in turn.hostiles if use.foe and foe.enemy == use.foe.enemy]


def everyone(turn: Turn, use: Use) -> None:
    use.foes = turn.hostiles


def law(turn: Turn, use: Use) -> None:
    if use.person:
        turn.tell("persuaded", "convince", person=turn.name(turn.scenario.people[use.person]))
        turn.acquaintance(use.person).confiding = True
    elif foe := use.foe:
        kind = nature(turn, foe)
        if "fearless" in kind or foe.enraged or not (shaken(turn, foe) or foe.max_health <= 6):
            turn.tell("dw.law", "defies", foe=turn.name(foe))
            moves.soft_move(turn, foe, "it chose to defy your order", threatening=True)
        else:
            stance = Stance.FLED if "cowardly" in kind else Stance.SURRENDERED
            turn.tell("dw.law", stance, foe=turn.name(foe))
            foes.take_out(turn, foe, stance)


def dominate(turn: Turn, use: Use) -> None:
    orders = {"attack": "Turn on an ally", "yield": "Drop your weapon", "speak": "Tell the truth"}
    for _ in range(turn.roll(D4).total):
        if not (foe := use.foe) or not foe.standing:
            return
        match choose(turn.ask, f"What is {turn.name(foe).the} to do?", orders):
            case "attack":
                turncoat(turn, use)
            case "yield":
                foe.disarmed = True
                turn.changed("foe", foe.id, 1, f"{turn.name(foe).text} disarmed")
            case _:
                confess(turn, use)
                answers.reveal(turn, ("beyond", "hidden"), foe)


def dispel(turn: Turn, use: Use) -> None:
    for foe in turn.hostiles:
        if "magical" in nature(turn, foe) or "unnatural" in nature(turn, foe):
            foe.enraged, foe.extra_armor = False, min(0, foe.extra_armor)
            if not foes.impervious(turn, foe):
                foes.hinder(turn, foe, Hindrance.STUNNED, 2)


def consume(turn: Turn, use: Use) -> None:
    if foe := use.foe:
        left = foe.health
        foes.take_out(turn, foe, Stance.DEAD)
        changes.heal(turn, left)
