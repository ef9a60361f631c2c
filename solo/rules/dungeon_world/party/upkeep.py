"""What followers want in return, and what they do when they go without."""

from solo.engine.abilities import Cost
from solo.engine.state import Follower
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.table import agrees, refuse

USUAL_FEE = 5
LEAST_LOYALTY, MOST_LOYALTY = -2, 3


def fee(world: World, follower: Follower) -> int:
    return followers.terms(world, follower).fee or USUAL_FEE


def satisfy(world: World, *costs: Cost) -> None:
    for follower in followers.hirelings(world):
        if followers.terms(world, follower).cost in costs:
            follower.unpaid = False


def pay(turn: Turn, follower: Follower) -> None:
    """Meet demands and wages, or else give a bonus."""
    wages = follower.unpaid and followers.terms(turn, follower).cost is Cost.MONEY
    owed = follower.demands + fee(turn, follower) * wages
    price = owed or fee(turn, follower)
    if turn.hero.coins < price:
        raise refuse(f"It would take {price} coins, which is more than you have.")
    turn.tell("dw.follower.paid", ally=followers.name(turn, follower))
    changes.pay(turn, price)
    follower.unpaid &= not wages
    follower.demands, follower.forward = 0, max(follower.forward, int(not owed))


def reckon(turn: Turn) -> None:
    """At camp, demands are met or the hireling walks."""
    for follower in followers.hirelings(turn):
        name, owed = followers.name(turn, follower), follower.demands
        prompt = f"{name.the} wants {owed} coins for the risks you have ordered."
        if owed and turn.hero.coins >= owed and agrees(turn, prompt, "Pay", "Refuse"):
            changes.pay(turn, owed)
            follower.demands = 0
        elif owed or follower.loyalty <= LEAST_LOYALTY:
            turn.tell("dw.follower.quits", ally=name)
            followers.part(turn, follower)
            turn.state.whereabouts.pop(follower.id, None)


def fall_due(turn: Turn) -> None:
    """Each session, every hireling's cost has to be met again."""
    for follower in followers.hirelings(turn):
        cost, name = followers.terms(turn, follower).cost, followers.name(turn, follower)
        follower.loyalty -= follower.unpaid
        follower.unpaid = cost is not Cost.NONE
        if cost is Cost.MONEY and not (turn.state.ending or turn.scene.ending):
            wages = fee(turn, follower)
            turn.note(f'({name.the} is owed {wages} coins in wages. You can "pay {name.the}".)')
