"""Which skills and tools bear on a roll."""

import re
from collections.abc import Collection

from solo.acts.targets import definition_of, gear_of, name_for
from solo.engine.events import Modifier
from solo.engine.reading import Action, Kind, Ref, Sense
from solo.engine.ruleset import Risk
from solo.engine.terms import Plight, Stance
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.gm.nature import traits
from solo.rules.mspe import sheet

# Words that put every foe, or every person, in a field.
WHOLE_KINDS = {Kind.FOE: "foe", Kind.PERSON: "witness"}
GUN_SKILLS = frozenset({"pistol", "rifle", "shotgun", "submachine_gun", "machine_gun"})


def serving(occasions: Collection[str]) -> list[str]:
    return [id for id, skill in sheet.skills().items() if not skill.serves.isdisjoint(occasions)]


def covering(world: World, subject: Ref) -> list[str]:
    """The skills in whose field something lies, by its name and tags."""
    definition = definition_of(world, subject)
    names = [name_for(world, subject).text, *(definition.aliases if definition else ())]
    words = {*re.findall(r"\w+", " ".join(names).lower()), WHOLE_KINDS.get(subject.kind, "")}
    words |= definition.tags.words if definition else set()
    if subject.kind is Kind.FOE and (foe := world.foe(subject.id)):
        words |= traits(world, foe)
    return [id for id, skill in sheet.skills().items() if words.intersection(skill.field)]


def bearing_on(turn: Turn, risk: Risk) -> list[str]:
    """Every skill that counts, whether or not the hero has it. An author's list is final."""
    reading = turn.reading
    if not risk.improvised:
        return _with_one_gun(turn, risk.skills)
    occasions: set[str] = {reading.sense, reading.action}
    if risk.stat == "con" and Plight.STUNNED in turn.hero.plights:
        occasions = {Sense.RESIST}  # the roll to act at all, whatever the act
    elif risk.foe and risk.foe.stance is Stance.UNAWARE and reading.action is not Action.PERSUADE:
        occasions = occasions - {Action.GO, Action.FLEE} | {"unseen"}
    subjects = [*reading.targets, *([Ref(Kind.FOE, risk.foe.id)] if risk.foe else [])]
    called = [*risk.skills, *(id for subject in subjects for id in covering(turn, subject))]
    # Naming a skill does not make it useful, except in a roll that is asked for by name.
    apt = [id for id in called if occasions & sheet.skills()[id].helps]
    named = risk.skills if reading.sense is Sense.DEFY else ()
    return list(dict.fromkeys([*named, *serving(occasions), *apt]))


def _with_one_gun(turn: Turn, skills: Collection[str]) -> list[str]:
    """An author lists every gun that would do, and only the one that is fired counts."""
    guns = [id for id in skills if id in GUN_SKILLS]
    named = gear_of(turn, turn.reading.tool)
    fired = turn.item(named).skill if named else None
    best = max(guns, key=lambda id: (id == fired, turn.hero.skills.get(id, 0)), default=None)
    return [id for id in skills if id not in guns or id == best]


def best_tool(world: World, skills: Collection[str]) -> list[Modifier]:
    tools = [
        Modifier(world.name(gear).text, bonus)
        for gear in world.hero.gear
        for id in skills
        if (bonus := world.item(gear).tags[sheet.label(id)]) > 0 and not gear.stowed
    ]
    return sorted(tools, key=lambda tool: -tool.amount)[:1]
