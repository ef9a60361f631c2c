"""Getting Constitution back: the two rates of healing, rest and first aid."""

from solo.acts import recovery
from solo.acts.targets import carried_gear, named_foes, refs
from solo.engine.reading import Kind, Sense
from solo.engine.ruleset import Risk
from solo.engine.state import Foe
from solo.engine.terms import DAY, HOUR, Outcome, Plight, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.mspe import growth, saving_rolls
from solo.rules.mspe.sheet import figure

WEEK = 7 * DAY
RESTS = {"hour": HOUR, "night": 8 * HOUR, "week": WEEK}
EASING = "bruises_easing"  # the tally of minutes toward the next point of fast healing


def wounds(world: World) -> int:
    """The part of lost Constitution that heals slowly."""
    return max(0, world.hero.max_health - world.hero.health - world.hero.bruises)


def time_passes(turn: Turn, minutes: int) -> None:
    hero, scenario, tally = turn.hero, turn.scenario, turn.state.tally
    last_chance = turn.state.minutes - figure(scenario, "treatment_minutes")
    for foe in turn.place.foes:
        if foe.stance is Stance.DYING and foe.fell_at < last_chance:
            foe.stance = Stance.DEAD
    progress = hero.mending + minutes * figure(scenario, "wounds_per_week")
    knit, hero.mending = divmod(progress, WEEK)
    if knit >= wounds(turn):
        knit, hero.mending = wounds(turn), 0
    progress = tally.pop(EASING, 0) + minutes * figure(scenario, "bruises_per_hour")
    eased = min(hero.bruises, progress // HOUR)
    hero.bruises -= eased
    if hero.bruises:
        tally[EASING] = progress % HOUR
    if eased + knit:
        changes.heal(turn, eased + knit, "with time")


def _time_to_mend(world: World) -> int:
    """Minutes until the hero is whole, leaving out any harm that never heals."""
    hero, scenario = world.hero, world.scenario
    debts = (
        (hero.bruises * HOUR - world.state.tally.get(EASING, 0), "bruises_per_hour"),
        (wounds(world) * WEEK - hero.mending, "wounds_per_week"),
    )
    return max([0, *(-(-debt // rate) for debt, name in debts if (rate := figure(scenario, name)))])


def rest(turn: Turn) -> int:
    minutes = turn.reading.minutes or RESTS["night"] * (turn.reading.sense is Sense.SLEEP)
    if not minutes:
        lengths = RESTS | {"mended": _time_to_mend(turn)}
        unit, size = ("day", DAY) if lengths["mended"] > DAY else ("hour", HOUR)
        count = -(-lengths["mended"] // size)
        options = [
            Option("hour", "An hour, which eases bruises", ("short", "nap", "breather")),
            Option("night", "A night", ("sleep", "morning", "overnight")),
            Option("week", "A week, in which wounds start to knit", ("long", "days")),
        ]
        if count:
            label = f"Until you are healed: {count} {unit}{'s' * (count > 1)}"
            options.append(Option("mended", label, ("healed", "whole", "better")))
        minutes = lengths[turn.ask(Question("For how long?", tuple(options), optional=True))]
    turn.tell("rest", "days" if minutes > DAY else "night" if minutes >= 6 * HOUR else "short")
    growth.take_levels(turn)
    return minutes


def takes_a_roll(turn: Turn) -> bool:
    """Whether a line about healing means first aid, rather than a dose of something carried."""
    if _patient(turn):
        return True
    gear = carried_gear(turn)
    dose = gear and (turn.item(gear).heals or turn.item(gear).cures)
    return not (dose or recovery.remedies(turn) or refs(turn.reading, Kind.PERSON))


def _patient(turn: Turn) -> Foe | None:
    """Of several alike, the dying one is meant; and so is he, if the hero has no need."""
    dying = [foe for foe in turn.place.foes if foe.stance is Stance.DYING]
    if named := named_foes(turn):
        alike = [foe for foe in dying if foe.enemy == named[0].enemy]
        return named[0] if named[0] in alike or not alike else alike[0]
    unhurt = turn.hero.health >= turn.hero.max_health
    return dying[0] if dying and unhurt and not refs(turn.reading, Kind.PERSON, Kind.SELF) else None


def _treat(turn: Turn) -> bool:
    level, lesson = figure(turn.scenario, "treatment_level"), f"{turn.state.scene}:first_aid"
    return (
        saving_rolls.saving_roll(turn, Risk("int", level=level, lesson=lesson)) is Outcome.SUCCESS
    )


def first_aid(turn: Turn) -> None:
    """Save a dying foe, or dress the hero's own wounds, once for each injury."""
    hero = turn.hero
    if patient := _patient(turn):
        if patient.stance is not Stance.DYING:
            raise Refusal("past_help" if patient.stance is Stance.DEAD else "no_patient")
        made = _treat(turn)
        turn.tell("first_aid.other", "saved" if made else "lost", foe=turn.name(patient))
        patient.stance, patient.health = (Stance.SURRENDERED, 1) if made else (Stance.DEAD, 0)
        return
    if hero.health >= hero.max_health:
        raise Refusal("unhurt")
    if hero.treated or turn.fighting:
        raise Refusal("no_remedy", "fighting" if turn.fighting else "treated")
    made, hero.treated = _treat(turn), True
    turn.tell("first_aid.self", "saved" if made else "lost")
    if made:
        changes.heal(turn, figure(turn.scenario, "first_aid_heals"))
        changes.relieve(turn, Plight.POISONED)
