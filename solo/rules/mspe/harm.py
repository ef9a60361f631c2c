"""Lost Constitution: knock-outs, death, and being saved from it."""

from collections.abc import Sequence

from solo.engine.definitions import Person
from solo.engine.dice import Dice
from solo.engine.events import Damage, Modifier, cue
from solo.engine.reading import Action, Sense
from solo.engine.state import Foe
from solo.engine.tags import BRUISING, NO_TAGS, Tags
from solo.engine.terms import DAY, NEAR, Attitude, Ending, Outcome, Stance
from solo.engine.turn import Turn
from solo.gm import blows, changes, foes, fronts
from solo.rules.mspe import marksmen, relevance, saving_rolls
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure

BAREHANDED = (Sense.PUNCH, Sense.SHOVE, Sense.TRIP, Sense.GRAPPLE)


def less_armor(amount: int, working: str, armor: int, attack: Tags = NO_TAGS) -> tuple[int, str]:
    armor = 0 if "ignores armor" in attack else max(0, armor - attack["piercing"])
    return max(0, amount - armor), f"{working} −{armor} armor" if armor else working


def wound_foe(turn: Turn, foe: Foe, damage: Damage, *, bruising: bool) -> None:
    turn.emit(damage)
    foe.health = max(0, foe.health - damage.amount)
    if not foe.health:
        foes.take_out(turn, foe, Stance.SUBDUED if bruising else Stance.DYING)
    elif damage.amount:
        foes.release(turn, foe)
        marksmen.end_aim(turn, foe)


def hurt_foes(turn: Turn, victims: Sequence[Foe], dice: Dice) -> None:
    rolled = turn.roll(dice)
    amount = max(0, rolled.total)
    for foe in victims:
        fate = cue("harmed", blows.severity(foe, amount), foe=turn.name(foe))
        damage = Damage(foe.id, amount, rolled.faces, str(rolled), cue=fate)
        wound_foe(turn, foe, damage, bruising=turn.reading.sense in BAREHANDED)


def wound_hero(turn: Turn, amount: int, dice: list[int], working: str, *, bruising: bool) -> None:
    hero = turn.hero
    turn.emit(Damage("hero", amount, dice, working))
    turn.surprised = True
    lost = min(amount, hero.health)
    hero.health -= lost
    hero.bruises += lost * bruising
    hero.treated &= not lost
    if not amount:
        turn.tell("unharmed", "armor" if "armor" in working else "bare")
    elif not hero.health:
        (_knocked_out if bruising else _dying)(turn)
    elif any(edge.label == saving_rolls.AIM for edge in hero.forward):
        hero.forward = [edge for edge in hero.forward if edge.label != saving_rolls.AIM]
        turn.tell("aim.spoiled")


def hurt_hero(turn: Turn, dice: Dice, tags: Tags) -> None:
    rolled, armor = turn.roll(dice), Fighter.hero(turn).armor(hand_to_hand=False)
    amount, working = less_armor(rolled.total, str(rolled), armor, tags)
    wound_hero(turn, amount, rolled.faces, working, bruising=tags.any("stun", "unarmed"))


def foes_strike(turn: Turn, attackers: Sequence[Foe], dice: Dice | None) -> None:
    """A blow outside the round's opposed roll: the price of a bargain, or part of a move."""
    fighter = Fighter.of(turn, attackers[0])
    weapon, gun = fighter.best("melee"), fighter.best("firearm")
    if gun and not foes.close(attackers[0]):
        item = turn.item(gun)
        hurt_hero(turn, dice or item.damage or Dice(), item.tags)
    else:
        tags = BRUISING if fighter.unarmed_with(weapon) else NO_TAGS
        hurt_hero(turn, dice or fighter.style(weapon)[0], tags)


def _knocked_out(turn: Turn) -> None:
    hero = turn.hero
    turn.rule("Unarmed damage only knocks out.")
    turn.tell("knocked_out")
    fronts.pass_time(turn, figure(turn.scenario, "knockout_minutes"))
    changes.left_for_dead(turn)
    hero.bruises = min(hero.bruises, hero.max_health - hero.health)


def _dying(turn: Turn) -> None:
    turn.rule("At Constitution 0 you die, unless someone else treats you within minutes.")
    turn.tell("dying")
    willing = [id for id in turn.people if turn.acquaintance(id).mood is not Attitude.HOSTILE]
    medics = {id: _bedside_manner(turn, turn.scenario.people[id]) for id in willing}
    if not medics:
        turn.tell("death")
        raise changes.end(turn, Ending.LOSE)
    if turn.fighting:
        turn.tell("left_to_bleed", foe=foes.group_name(turn, turn.alert_foes))
    best = max(medics, key=lambda id: sum(modifier.amount for modifier in medics[id]))
    level, name = figure(turn.scenario, "treatment_level"), turn.name(turn.scenario.people[best])
    turn.tell("treatment", person=name)
    treatment = saving_rolls.roll(turn, "saving_roll", medics[best], level, by=name.the)
    if treatment.outcome is not Outcome.SUCCESS:
        turn.tell("treatment.fails", person=name)
        raise changes.end(turn, Ending.LOSE)
    _convalesce(turn)


def _bedside_manner(turn: Turn, person: Person) -> list[Modifier]:
    medic = Fighter(turn, person.stats, person.skills, [])
    return [medic.stat("int"), *medic.skill(*relevance.serving([Action.HEAL]))]


def _convalesce(turn: Turn) -> None:
    """The hero returns to the same scene, since any other might be cut off from the story."""
    hero, days = turn.hero, figure(turn.scenario, "convalescence_days")
    hero.health, hero.cover, hero.forward, turn.state.threat = 1, None, [], None
    hero.bruises = min(hero.bruises, hero.max_health - 1)
    hero.plights.clear()
    turn.blacked_out = True
    turn.tell("hospital", days=days)
    fronts.pass_time(turn, days * DAY)
    for foe in turn.hostiles:
        foe.stance, foe.yards, foe.enraged = Stance.UNAWARE, max(foe.yards, NEAR), False
        foe.hindrances.clear()
        mended = days * figure(turn.scenario, "wounds_per_week") // 7
        foe.health = min(foe.max_health, foe.health + mended)
    if turn.hostiles:
        turn.tell("hospital.return", "foes", foe=foes.group_name(turn, turn.hostiles))
    else:
        turn.tell("hospital.return", "alone")
