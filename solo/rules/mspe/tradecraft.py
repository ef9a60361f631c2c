"""What a trained eye makes of things, and passing as someone else."""

from solo.acts import looking, talking
from solo.acts.targets import gear_of, name_for, thing_of
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.engine.ruleset import Risk
from solo.engine.terms import Outcome
from solo.engine.turn import Refusal, Turn
from solo.gm import changes, fronts
from solo.rules.mspe import guns, reference, relevance, saving_rolls, sheet
from solo.rules.mspe.saving_rolls import DISGUISE
from solo.rules.mspe.sheet import figure

DISGUISE_MINUTES = 10
# What an untrained look says, which the roll may be about to contradict.
BLANKS = ("recall.nothing", "plain", "scenery")
READABLE = (Kind.FOE, Kind.PERSON, Kind.THING, Kind.ITEM, Kind.CARRIED, Kind.SCENERY)


def know_how(turn: Turn) -> bool:
    """Roll to read the line's subject, if it lies in one of the hero's fields and is fresh."""
    reading, subject = turn.reading, turn.reading.target
    studying = reading.action is Action.RECALL or reading.sense is Sense.ASSESS
    invoked = reading.skills and reading.sense in (Sense.USE, Sense.EXAMINE)
    if subject is None or subject.kind not in READABLE or not (studying or invoked):
        return False
    skills = [id for id in relevance.covering(turn, subject) if turn.hero.skills.get(id)]
    foe = turn.foe(subject.id) if subject.kind is Kind.FOE else None
    fixed = subject.kind in (Kind.THING, Kind.SCENERY)
    key = f"know_how:{turn.state.scene * fixed}:{subject.kind}:{foe.enemy if foe else subject.id}"
    if not skills or key in turn.state.tally or (foe and not foe.hostile):
        return False
    if not (studying or set(skills) & set(reading.skills)):
        return False
    turn.count(key)
    (looking.recall if reading.action is Action.RECALL else looking.assess)(turn)
    turn.events[:] = [e for e in turn.events if not (e.cue and e.cue.rule in BLANKS)]
    # It is a roll, so it counts as a turn; but it is only a look, so nobody gets a round for it.
    turn.free = False
    guns.spare_the_round(turn)
    general = relevance.serving(
        [Action.RECALL if reading.action is Action.RECALL else Action.STUDY]
    )
    level = figure(turn.scenario, "know_how_level")
    risk = Risk("int", (*skills, *general), level, improvised=False, lesson=key)
    edges, turn.hero.forward = turn.hero.forward, []
    made = saving_rolls.saving_roll(turn, risk) is Outcome.SUCCESS
    turn.hero.forward = edges
    name, skill = name_for(turn, subject), sheet.label(skills[0])
    turn.tell("know_how" if made else "know_how.nothing", skill=skill, subject=name)
    if made:
        changes.take_forward(turn, "know-how", figure(turn.scenario, "know_how_edge"), foe)
        _reveal(turn, subject)
    return True


def _reveal(turn: Turn, subject: Ref) -> None:
    name = name_for(turn, subject)
    if subject.kind is Kind.FOE and (foe := turn.foe(subject.id)):
        turn.note(reference.enemy_figures(turn.enemy(foe)))
    elif subject.kind is Kind.PERSON:
        known, person = turn.acquaintance(subject.id), turn.scenario.people[subject.id]
        topics = talking.open_topics(turn, subject.id)
        if kept := [id for id, topic in topics.items() if topic.secret and id not in known.told]:
            # Counting it as evaded makes it a suggestion, and what persuasion brings out next.
            known.evaded = [*(id for id in known.evaded if id != kept[0]), kept[0]]
            topic = next(iter(topics[kept[0]].say), kept[0].replace("_", " "))
            turn.tell("know_how.secret", subject=name, topic=topic)
            if person.price is not None:
                turn.tell("know_how.price", subject=name, price=turn.money(person.price))
        else:
            turn.tell("know_how.open", subject=name)
    elif gear := gear_of(turn, subject):
        if price := turn.item(gear).price:
            turn.tell("know_how.worth", subject=name, price=turn.money(price))
    elif thing := thing_of(turn):
        hidden = looking.unsearched(turn, thing)
        turn.tell("know_how.hidden" if hidden else "know_how.bare", subject=name)


def disguise(turn: Turn) -> None:
    kit = next(iter(turn.carried_with("disguise")), None)
    if kit is None:
        raise Refusal("no_disguise")
    if turn.fighting:
        raise Refusal("no_time_to_disguise")
    if any(edge.label == DISGUISE for edge in turn.hero.forward):
        raise Refusal("disguised_already")
    level, lesson = figure(turn.scenario, "disguise_level"), f"{turn.state.scene}:disguise"
    risk = Risk("cha", ("disguise",), level, improvised=False, lesson=lesson)
    made = saving_rolls.saving_roll(turn, risk) is Outcome.SUCCESS
    turn.tell("disguise", "good" if made else "poor")
    if made:
        changes.take_forward(turn, DISGUISE, figure(turn.scenario, "disguise_edge"))
    if turn.item(kit).uses:
        changes.spend_use(turn, kit)
    fronts.pass_time(turn, DISGUISE_MINUTES)
