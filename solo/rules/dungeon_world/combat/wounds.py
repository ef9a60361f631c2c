"""Damage that the hero takes, and who may stand in its way."""

from collections.abc import Sequence

from solo.engine.abilities import Figure, Span
from solo.engine.dice import Dice, Pool, Rolled
from solo.engine.events import Damage
from solo.engine.state import Foe, Follower
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Plight
from solo.engine.turn import Turn
from solo.gm import changes, foes
from solo.rules.dungeon_world.character import figures, known, mods
from solo.rules.dungeon_world.combat import reactions
from solo.rules.dungeon_world.combat.damage import TELLING_BLOW, through_armor
from solo.rules.dungeon_world.combat.last_breath import last_breath
from solo.rules.dungeon_world.party import casualties, followers
from solo.rules.dungeon_world.powers import lasting
from solo.rules.dungeon_world.table import agrees

MINUS_D4 = Dice((Pool(1, 4, sign=-1),))


def foe_damage(turn: Turn, foe: Foe, dice: Dice | None = None) -> Rolled:
    dice = dice or turn.enemy(foe).damage or Dice()
    if "bloodweed" in foe.marks or "diseased" in foe.marks:
        dice += MINUS_D4
    if "thrown_off" in foe.marks:
        foe.marks.remove("thrown_off")
        dice += Dice(bonus=-2)
    return turn.roll(dice)


def foes_strike(turn: Turn, attackers: Sequence[Foe], dice: Dice | None) -> None:
    """The best damage die among them, and +1 for each further attacker."""
    leader = attackers[0]
    if len(attackers) > 1:
        leader = max(attackers, key=lambda foe: (turn.enemy(foe).damage or Dice()).most)
    tags = NO_TAGS if leader.disarmed else turn.enemy(leader).tags
    if _strikes_the_image(turn, leader):
        return
    if "stun" in tags.words and dice is None:
        changes.afflict(turn, Plight.STUNNED, leader.id)
        return
    rolled = foe_damage(turn, leader, dice)
    amount, working = rolled.total, turn.working(rolled)
    for bonus, cause in ((len(attackers) - 1, "ganging up"), (2 * leader.enraged, "enraged")):
        if bonus:
            amount, working = amount + bonus, f"{working} +{bonus} {cause}"
    if leader.disarmed:
        amount, working = (amount + 1) // 2, f"half of {working}"
    accompanied = turn.hero.followers
    if accompanied and (guard := _in_the_way(turn)) and not shields(turn, guard):
        turn.tell("dw.takes_the_brunt", ally=followers.name(turn, guard))
        casualties.hurt(turn, guard, rolled, amount, working, tags)
        return
    sheltered = turn.hero.cover is not None and not foes.close(leader)
    cover = 2 * sheltered + (_sentry(turn) if accompanied else 0)
    taken = take(turn, rolled, amount, working, tags, cover, leader)
    if taken >= TELLING_BLOW and not turn.blacked_out and dice is None:
        _maul(turn, leader, tags)


def _strikes_the_image(turn: Turn, foe: Foe) -> bool:
    for id, _ in known.with_rule(turn, "mirror_image"):
        if turn.faces(1, 6)[0] >= 4:
            turn.tell("dw.mirror_image", foe=turn.name(foe))
            lasting.end(turn, id)
            return True
    return False


def _in_the_way(turn: Turn) -> Follower | None:
    """A warrior takes what the hero's attack provokes, and a bodyguard takes anything."""
    for follower in followers.helping(turn):
        warrior = turn.attacked and follower.order == "aid" and follower.skills.get("warrior")
        if warrior or (follower.order == "guard" and not follower.skills.get("protector")):
            return follower
    return None


def shields(turn: Turn, follower: Follower) -> bool:
    """Whether the hero spends Defend's hold to take a follower's blow."""
    name = followers.name(turn, follower).the
    prompt = f"The blow is going to land on {name}. Do you step in?"
    if turn.hero.hold.get("defend") and agrees(turn, prompt, "Take it (1 hold)", "Let it land"):
        lasting.spend_hold(turn, "defend")
        known.note_deed(turn, "protected")
        return True
    return False


def _sentry(turn: Turn) -> int:
    protector = followers.best(turn, "protector")
    if protector is None or protector.worn >= protector.skills["protector"]:
        return 0
    turn.tell("dw.sentry", ally=followers.name(turn, protector))
    protector.worn += 1
    return protector.skills["protector"] - protector.worn + 1


def _maul(turn: Turn, foe: Foe, tags: Tags) -> None:
    hero = turn.hero
    if "forceful" in tags and hero.plights.keys().isdisjoint((Plight.PRONE, Plight.HELD)):
        turn.tell("forceful.hero")
        changes.afflict(turn, Plight.PRONE, foe.id)
    unmarked = [debility for debility in ("scarred", "weak") if debility not in hero.debilities]
    if "messy" in tags and unmarked:
        turn.tell("messy.hero", unmarked[0])
        changes.debilitate(turn, unmarked[0])


def hurt_hero(turn: Turn, dice: Dice, tags: Tags) -> None:
    if "stun" in tags:
        changes.afflict(turn, Plight.STUNNED)
        return
    rolled = turn.roll(dice)
    # A burglar goes first, and finds a trap almost in time.
    warned = followers.skill(turn, "burglar") if not turn.fighting else 0
    take(turn, rolled, rolled.total, str(rolled), tags, warned)


def take(
    turn: Turn,
    rolled: Rolled,
    amount: int,
    working: str,
    tags: Tags,
    cover: int = 0,
    foe: Foe | None = None,
) -> int:
    hero = turn.hero
    armor = figures.armor(turn)
    if hero.boons:
        armor += turn.roll(mods.spend(turn, Figure.ARMOR)).total
    taken, working = through_armor(amount, working, armor + cover, tags)
    blow = reactions.Blow(taken, working, foe, rolled)
    if taken:
        reactions.react(turn, blow)
    if blow.amount and known.rank(turn, "cloudkill"):
        fumes = turn.faces(1, 6)[0]
        blow.change(blow.amount + fumes, f"+{fumes} Cloudkill")
    hero.health = max(0, hero.health - blow.amount)
    turn.emit(Damage("hero", blow.amount, rolled.faces, blow.working))
    turn.surprised = True
    if not taken:
        turn.tell("unharmed", "armor" if armor else "bare")
    elif blow.amount:
        if hero.ongoing:
            lasting.expire(turn, Span.WOUND)
        if not hero.health:
            last_breath(turn)
    return blow.amount
