"""Followers who are hurt, and those who fall."""

from solo.engine.dice import Rolled
from solo.engine.events import Damage, Modifier
from solo.engine.state import Follower
from solo.engine.tags import Tags
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.combat.damage import through_armor
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting
from solo.rules.dungeon_world.rolls import roll_with


def hurt(
    turn: Turn, follower: Follower, rolled: Rolled, amount: int, working: str, tags: Tags
) -> None:
    animal = followers.is_animal(turn, follower)
    armor = followers.terms(turn, follower).armor + animal * followers.animal_figure(turn, "armor")
    taken, working = through_armor(amount, working, armor, tags)
    unhurt = follower.health == follower.max_health
    follower.health = max(0, follower.health - taken)
    name = followers.name(turn, follower)
    turn.emit(Damage(follower.id, taken, rolled.faces, working))
    summary = f"{name.the} {follower.health}/{follower.max_health}"
    turn.changed("follower", follower.id, -taken, summary)
    turn.surprised = True
    if follower.health:
        return
    if follower.spell:
        turn.tell("dw.follower.unmade", ally=name)
        if follower.spell in turn.hero.ongoing:
            lasting.end(turn, follower.spell)
        else:
            followers.part(turn, follower)
    elif animal or unhurt or _last_breath(turn, follower):
        # A ranger without the animal would be half a class, and nobody dies with no warning.
        follower.order = "aid"
        turn.tell("dw.follower.down", ally=name)
    else:
        follower.dead = True
        turn.tell("dw.follower.dies", ally=name)
        followers.keep_up(turn)


def _last_breath(turn: Turn, follower: Follower) -> bool:
    scales = [Modifier("Scales of Life and Death", 1)] * known.rank(turn, "scales")
    outcome = roll_with(turn, "last_breath", scales, by=followers.name(turn, follower).text)
    follower.loyalty -= outcome is Outcome.PARTIAL
    return outcome is not Outcome.FAILURE
