"""Special steps that fall on followers."""

from solo.engine.abilities import Pick
from solo.engine.dice import D4, D6, D8
from solo.engine.events import Healed
from solo.engine.turn import Turn
from solo.gm import changes
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import steps
from solo.rules.dungeon_world.powers.use import Use
from solo.rules.dungeon_world.table import refuse

RESURRECTION_FEE = 100


def transfer(turn: Turn, use: Use) -> None:
    """The wound that was just healed becomes the hero's. It never takes the last point."""
    for event in reversed(turn.events):
        if isinstance(event, Healed) or getattr(event, "what", "") == "follower":
            amount = min(getattr(event, "amount", 0), turn.hero.health - 1)
            if use.ally is None:
                amount //= 2
            turn.hero.health -= amount
            turn.changed("health", "hero", -amount, f"you take {amount} of it on yourself")
            return


def rally(turn: Turn, use: Use) -> None:
    for follower in followers.helping(turn):
        follower.forward = 1
        turn.changed(
            "follower", follower.id, 1, f"{followers.name(turn, follower).the}: +1 forward"
        )


def traits(turn: Turn, use: Use) -> None:
    creature = next((each for each in turn.hero.followers if each.spell == use.id), None)
    if creature is None:
        return
    options = {
        "durable": Pick(f"Durable: +{2 * turn.hero.level} HP"),
        "talented": Pick("Talented: +1 to its rolls"),
        "savage": Pick("Savage: +2 damage"),
        "watchful": Pick("Watchful: it shields you as a protector"),
    }
    count = turn.roll(D6 if use.ability.level >= 5 else D4).total
    for trait in steps.pick_several(turn, "What is it like?", options, count):
        if trait == "durable":
            creature.health = creature.max_health = creature.max_health + 2 * turn.hero.level
        elif trait == "talented":
            creature.loyalty += 1
        else:
            skill = "warrior" if trait == "savage" else "protector"
            creature.skills[skill] = creature.skills.get(skill, 0) + 2


def resurrect(turn: Turn, use: Use) -> None:
    if turn.hero.coins < RESURRECTION_FEE:
        raise refuse(f"The rite takes {RESURRECTION_FEE} coins in offerings.")
    fallen = next((each for each in reversed(turn.hero.followers) if each.dead), None)
    if fallen is None:
        raise refuse("None of your followers has died.")
    changes.pay(turn, RESURRECTION_FEE)
    fallen.dead, fallen.order = False, "aid"
    followers.keep_up(turn)
    turn.tell("dw.follower.rises", ally=followers.name(turn, fallen))
    followers.heal(turn, fallen, turn.roll(D8).total)
