"""Lost Constitution: knock-outs, death, treatment and the two rates of healing."""

from collections.abc import Sequence

from solo.engine.dice import Dice
from solo.engine.events import Damage, cue
from solo.engine.reading import Kind
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.tags import BRUISING, NO_TAGS, Tags
from solo.engine.terms import Ending, Outcome, Plight, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.gm import blows, changes, foes, fronts
from solo.rules.mspe import saving_rolls
from solo.rules.mspe.fighter import Fighter
from solo.rules.mspe.sheet import figure

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60
MEDICAL = ("first_aid", "medicine")
RESTS = {"hour": HOUR, "night": 8 * HOUR, "week": WEEK}


def less_armor(amount: int, working: str, armor: int) -> tuple[int, str]:
    return max(0, amount - armor), f"{working} −{armor} armor" if armor else working


def wound_foe(turn: Turn, foe: Foe, damage: Damage, *, bruising: bool) -> None:
    turn.emit(damage)
    foe.health = max(0, foe.health - damage.amount)
    if not foe.health:
        foes.take_out(turn, foe, Stance.SUBDUED if bruising else Stance.DYING)
    elif damage.amount:
        foes.release(turn, foe)


def hurt_foes(turn: Turn, victims: Sequence[Foe], dice: Dice) -> None:
    rolled = turn.roll(dice)
    amount = max(0, rolled.total)
    for foe in victims:
        fate = cue("harmed", blows.severity(foe, amount), foe=turn.name(foe))
        damage = Damage(foe.id, amount, rolled.faces, str(rolled), cue=fate)
        wound_foe(turn, foe, damage, bruising=False)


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
    elif not hero.health and bruising:
        turn.rule("Unarmed damage only knocks out.")
        turn.tell("knocked_out")
        fronts.pass_time(turn, HOUR)
        changes.left_for_dead(turn)
    elif not hero.health:
        _dying(turn)


def hurt_hero(turn: Turn, dice: Dice, tags: Tags) -> None:
    rolled = turn.roll(dice)
    armor = Fighter.hero(turn).armor(hand_to_hand=False) * ("ignores armor" not in tags)
    amount, working = less_armor(rolled.total, str(rolled), max(0, armor - tags["piercing"]))
    wound_hero(turn, amount, rolled.faces, working, bruising=tags.any("stun", "unarmed"))


def foes_strike(turn: Turn, attackers: Sequence[Foe], dice: Dice | None) -> None:
    """A blow outside the round's opposed roll: the price of a bargain, or part of a move."""
    fighter = Fighter.of(turn, attackers[0])
    weapon = fighter.best("melee")
    tags = BRUISING if fighter.unarmed_with(weapon) else NO_TAGS
    hurt_hero(turn, dice or fighter.hand_to_hand(weapon)[0], tags)


def _dying(turn: Turn) -> None:
    turn.rule("At Constitution 0 you die, unless someone else treats you within minutes.")
    turn.tell("dying")
    helpers = [
        turn.scenario.people[id] for id in turn.people if turn.acquaintance(id).attitude > -2
    ]
    if helpers:
        medic = max(helpers, key=lambda person: sum(person.skills.get(id, 0) for id in MEDICAL))
        fighter = Fighter(turn, medic.stats, medic.skills, [])
        modifiers = [fighter.stat("int"), *(m for id in MEDICAL for m in fighter.skill(id))]
        level, name = figure(turn.scenario, "treatment_level"), turn.name(medic)
        turn.tell("treatment", person=name)
        treatment = saving_rolls.roll(turn, "saving_roll", modifiers, level, by=name.the)
        if treatment.outcome is Outcome.SUCCESS:
            _convalesce(turn)
            return
    turn.tell("death")
    raise changes.end(turn, Ending.LOSE)


def _convalesce(turn: Turn) -> None:
    days = figure(turn.scenario, "convalescence_days")
    turn.hero.health, turn.blacked_out = 1, True
    changes.beneath_notice(turn)
    turn.tell("convalesce", days=days)
    fronts.pass_time(turn, days * DAY)


def time_passes(turn: Turn, minutes: int) -> None:
    hero, now = turn.hero, turn.state.minutes
    for foe in turn.place.foes:
        if foe.stance is Stance.DYING and now - foe.fell_at > figure(
            turn.scenario, "treatment_minutes"
        ):
            foe.stance = Stance.DEAD
    wounds = hero.max_health - hero.health - hero.bruises
    hours = now // HOUR - (now - minutes) // HOUR
    eased = min(hero.bruises, hours * figure(turn.scenario, "bruises_per_hour"))
    progress = hero.mending + minutes * figure(turn.scenario, "wounds_per_week")
    knit, hero.mending = divmod(progress, WEEK) if wounds > 0 else (0, 0)
    hero.bruises -= eased
    if healed := eased + min(knit, wounds):
        changes.heal(turn, healed, "with time")


def rest(turn: Turn) -> int:
    minutes = turn.reading.minutes
    if not minutes:
        options = (
            Option("hour", "An hour: eases a point of bruising", ("short", "nap", "breather")),
            Option("night", "A night", ("sleep", "morning", "overnight")),
            Option("week", "A week: wounds start to knit", ("long", "days")),
        )
        minutes = RESTS[turn.ask(Question("For how long?", options, optional=True))]
    turn.tell("rest", "days" if minutes > DAY else "night" if minutes >= 6 * HOUR else "short")
    return minutes


def first_aid(turn: Turn) -> None:
    """Save a dying foe, or dress the hero's own wounds, once for each injury."""
    hero, level = turn.hero, figure(turn.scenario, "treatment_level")
    named = [ref.id for ref in turn.reading.targets if ref.kind is Kind.FOE]
    patient = turn.foe(named[0]) if named else None
    if patient and patient.stance is not Stance.DYING:
        raise Refusal("past_help" if patient.stance is Stance.DEAD else "no_patient")
    if not patient and hero.health >= hero.max_health:
        raise Refusal("unhurt")
    if not patient and (hero.treated or turn.fighting):
        raise Refusal("no_remedy", "fighting" if turn.fighting else "treated")
    lesson = f"{turn.state.scene}:first_aid"
    made = (
        saving_rolls.saving_roll(turn, Risk("int", level=level, lesson=lesson)) is Outcome.SUCCESS
    )
    if patient:
        turn.tell("first_aid.other", "saved" if made else "lost", foe=turn.name(patient))
        patient.stance, patient.health = (Stance.SURRENDERED, 1) if made else (Stance.DEAD, 0)
        return
    hero.treated = True
    turn.tell("first_aid.self", "saved" if made else "lost")
    if made:
        changes.heal(turn, figure(turn.scenario, "first_aid_heals"))
        changes.relieve(turn, Plight.POISONED)
