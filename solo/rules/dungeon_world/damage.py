"""Damage dealt and taken, through armor and tags."""

from collections.abc import Sequence

from solo.engine.dice import Dice, Rolled
from solo.engine.events import Damage, cue
from solo.engine.ruleset import Attack
from solo.engine.state import Foe
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Hindrance, Plight, Stance
from solo.engine.turn import Turn
from solo.gm import blows, changes, foes
from solo.gm.nature import traits
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.last_breath import last_breath

# A forceful or messy blow has its full effect from this much damage.
TELLING_BLOW = 4


def through_armor(amount: int, working: str, armor: int, tags: Tags) -> tuple[int, str]:
    if armor and "ignores armor" in tags:
        armor, working = 0, f"{working}, ignores armor"
    elif armor:
        pierced = min(armor, tags["piercing"])
        working += f" −{armor} armor" + (f" +{pierced} piercing" if pierced else "")
        armor -= pierced
    return max(0, amount - armor), working


def deal_damage(turn: Turn, attack: Attack, extra: Dice | None = None) -> None:
    """One damage roll for all the targets, each behind its own armor."""
    item = turn.item(attack.weapon) if attack.weapon else None
    proper = item is not None and ("ranged" if attack.ranged else "melee") in turn.rules.arms(item)
    tags = item.tags if item and proper else NO_TAGS
    if "stun" in tags:
        for foe in attack.foes:
            turn.tell("stun_foe", foe=turn.name(foe))
            foes.hinder(turn, foe, Hindrance.STUNNED, 2 if extra and extra.most > 0 else 1)
        return
    die = item.damage if item and item.damage else sheet.damage_die(turn.hero.calling)
    rolled = turn.roll(die + Dice(bonus=tags["damage"]) + (extra or Dice()))
    amount, working = max(0, rolled.total), str(rolled)
    if not proper:
        turn.rule("Without a proper weapon, damage is halved.")
        amount, working = (amount + 1) // 2, f"half of {working}"
    for foe in attack.foes:
        armor = turn.enemy(foe).armor + foe.extra_armor + (foe.cover and attack.ranged)
        dealt, shown = through_armor(amount, working, armor, tags)
        blow = blows.portray(turn, attack, foe, dealt)
        turn.emit(Damage(foe.id, dealt, rolled.faces, shown, cue=blow))
        gentle = attack.nonlethal or (item is None and not attack.ranged)
        _wound(turn, foe, dealt, Stance.SUBDUED if gentle else Stance.DEAD)
        if foe.standing and dealt:
            _batter(turn, foe, dealt, tags)


def _wound(turn: Turn, foe: Foe, amount: int, fate: Stance) -> None:
    foe.health = max(0, foe.health - amount)
    if not foe.health:
        foes.take_out(turn, foe, fate)


def _batter(turn: Turn, foe: Foe, dealt: int, tags: Tags) -> None:
    if "forceful" in tags or dealt >= TELLING_BLOW:
        foes.release(turn, foe)
    if "forceful" in tags and dealt >= TELLING_BLOW and "huge" not in turn.enemy(foe).tags:
        turn.tell("forceful", foe=turn.name(foe))
        foes.hinder(turn, foe, Hindrance.PRONE)
    if "messy" in tags and dealt >= TELLING_BLOW and turn.enemy(foe).armor + foe.extra_armor > 0:
        foe.extra_armor -= 1
        turn.tell("messy", *sorted(traits(turn, foe)), foe=turn.name(foe))
        turn.changed("foe", foe.id, -1, f"{turn.name(foe).text}: −1 armor")


def hurt_foes(turn: Turn, victims: Sequence[Foe], dice: Dice) -> None:
    rolled = turn.roll(dice)
    amount = max(0, rolled.total)
    for foe in victims:
        fate = cue("harmed", blows.severity(foe, amount), foe=turn.name(foe))
        turn.emit(Damage(foe.id, amount, rolled.faces, str(rolled), cue=fate))
        _wound(turn, foe, amount, Stance.DEAD)


def foes_strike(turn: Turn, attackers: Sequence[Foe], dice: Dice | None) -> None:
    """The best damage die among them, and +1 for each further attacker."""
    leader = max(attackers, key=lambda foe: (turn.enemy(foe).damage or Dice()).most)
    enemy = turn.enemy(leader)
    tags = NO_TAGS if leader.disarmed else enemy.tags
    if "stun" in tags and dice is None:
        changes.afflict(turn, Plight.STUNNED, leader.id)
        return
    rolled = turn.roll(dice or enemy.damage or Dice())
    amount, working = rolled.total, str(rolled)
    for bonus, cause in ((len(attackers) - 1, "ganging up"), (2 * leader.enraged, "enraged")):
        if bonus:
            amount, working = amount + bonus, f"{working} +{bonus} {cause}"
    if leader.disarmed:
        amount, working = (amount + 1) // 2, f"half of {working}"
    sheltered = turn.hero.cover is not None and not foes.close(leader)
    taken = _take(turn, rolled, amount, working, tags, 2 * sheltered)
    if taken >= TELLING_BLOW and not turn.blacked_out and dice is None:
        _maul(turn, leader, tags)


def _maul(turn: Turn, foe: Foe, tags: Tags) -> None:
    hero = turn.hero
    if "forceful" in tags and hero.plights.keys().isdisjoint((Plight.PRONE, Plight.HELD)):
        turn.tell("forceful.hero")
        changes.afflict(turn, Plight.PRONE, foe.id)
    if "messy" in tags and (
        unmarked := [d for d in ("scarred", "weak") if d not in hero.debilities]
    ):
        turn.tell("messy.hero", unmarked[0])
        changes.debilitate(turn, unmarked[0])


def hurt_hero(turn: Turn, dice: Dice, tags: Tags) -> None:
    if "stun" in tags:
        changes.afflict(turn, Plight.STUNNED)
        return
    rolled = turn.roll(dice)
    _take(turn, rolled, rolled.total, str(rolled), tags)


def _take(turn: Turn, rolled: Rolled, amount: int, working: str, tags: Tags, cover: int = 0) -> int:
    hero = turn.hero
    taken, working = through_armor(amount, working, sheet.armor(turn) + cover, tags)
    hero.health = max(0, hero.health - taken)
    turn.emit(Damage("hero", taken, rolled.faces, working))
    turn.surprised = True
    if not taken:
        turn.tell("unharmed", "armor" if sheet.armor(turn) else "bare")
    elif not hero.health:
        last_breath(turn)
    return taken
