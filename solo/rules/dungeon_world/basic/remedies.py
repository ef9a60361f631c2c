"""Healing and the gear that these rules give a use: potions, poisons and pipeleaf."""

from msgspec.structs import replace

from solo.acts import recovery
from solo.acts.targets import carried_gear, name_for, refs
from solo.engine.reading import Kind, Ref, Sense
from solo.engine.turn import Turn
from solo.gm import changes
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.combat import attacks, poisons
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import casting, making, spellbook, steps
from solo.rules.dungeon_world.table import choose, refuse, said

_DRESSING = ("bandage", "bind", "dress", "wrap", "stitch", "patch", "first aid")


def heal(turn: Turn) -> bool:
    """Where several are meant, it is the worst hurt who is seen to."""
    named = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    wounds = {
        Ref(Kind.PERSON, follower.id): follower.max_health - follower.health
        for follower in followers.living(turn)
        if follower.id in named
    }
    if wounds and said(turn, "us", "our", "myself", "everyone", "everybody"):
        wounds[Ref(Kind.SELF, "self")] = turn.hero.max_health - turn.hero.health
    if len(wounds) > 1:
        turn.reading = replace(turn.reading, targets=(max(wounds, key=wounds.__getitem__),))
        if sum(map(bool, wounds.values())) > 1:
            turn.note("(One at a time, and the worst hurt first.)")
    return _heal_one(turn)


def _heal_one(turn: Turn) -> bool:
    """With no remedy named, a healer's own gifts come before the potions."""
    hero, patient, remedy = turn.hero, followers.named(turn), carried_gear(turn)
    hurt = patient.health < patient.max_health if patient else hero.health < hero.max_health
    means = turn.reading.tool
    if hurt and means and means.kind in (Kind.THING, Kind.SCENERY):
        what = name_for(turn, means).the
        raise refuse(f"{what} would heal nothing. That takes a proper remedy, a spell or a camp.")
    if hurt and remedy is None and said(turn, *_DRESSING):
        _require_dressings(turn)
    elif hurt and remedy is None and not said(turn, "potion"):
        for id in reversed(spellbook.prepared(turn)) if not casting.blocked_by(turn) else ():
            if any(step.heal for step in turn.scenario.spells[id].do):
                casting.cast(turn, id)
                return True
        for id in ("lay_on_hands", "arcane_art"):
            if id in hero.moves:
                making.make(turn, id)
                return True
    return _tend(turn) or _restore(turn)


def _require_dressings(turn: Turn) -> None:
    """To bind a wound is never to spend a potion on it."""
    remedies = [gear for gear in turn.hero.gear if turn.item(gear).heals]
    dressing = recovery.first_to_hand(turn, [g for g in remedies if "slow" in turn.item(g).tags])
    if dressing is None:
        other = f" You do have {turn.name(remedies[0]).a}." if remedies else ""
        raise refuse(f"You have no bandages or poultices.{other}")
    turn.reading = replace(turn.reading, tool=Ref(Kind.CARRIED, dressing.id))


def _tend(turn: Turn) -> bool:
    if (patient := followers.named(turn)) is None:
        return False
    remedies = [gear for gear in turn.hero.gear if turn.item(gear).heals]
    remedies = [g for g in remedies if not (turn.fighting and "slow" in turn.item(g).tags)]
    remedy, name = carried_gear(turn) or next(iter(remedies), None), followers.name(turn, patient)
    if patient.health == patient.max_health:
        raise refuse(f"{name.the} is not hurt.")
    if remedy not in remedies or remedy is None or not (dice := turn.item(remedy).heals):
        raise refuse(f"You have nothing that would help {name.the} just now.")
    turn.tell("dw.tend", ally=name, item=turn.name(remedy))
    followers.heal(turn, patient, turn.roll(dice).total)
    changes.spend_use(turn, remedy)
    known.note_deed(turn, "healed")
    return True


def _restore(turn: Turn) -> bool:
    """A healing potion may lift a debility instead."""
    hero, potion = turn.hero, carried_gear(turn)
    if not (potion and hero.debilities and "restorative" in turn.item(potion).tags):
        return False
    labels = {"heal": "Heal your wounds"} if hero.health < hero.max_health else {}
    labels |= {name: f"No longer {name}" for name in hero.debilities}
    answer = choose(turn.ask, "What is it to mend?", labels)
    if answer == "heal":
        return False
    turn.tell("remedy", "quick", item=turn.name(potion))
    steps.cure(turn, answer)
    changes.spend_use(turn, potion)
    return True


def use(turn: Turn) -> bool:
    reading, item = turn.reading, carried_gear(turn)
    if reading.sense is Sense.RELOAD:
        attacks.reload(turn)
    elif reading.sense in (Sense.USE, Sense.TOUCH, Sense.PUT) and (dose := poisons.named(turn)):
        poisons.use(turn, dose)
    elif item and "pipeleaf" in turn.item(item).tags:
        _share_a_pipe(turn)
    elif item and "ration" in turn.item(item).tags and (fed := followers.named(turn)):
        beast = "beast" if followers.is_animal(turn, fed) else "hireling"
        turn.tell("dw.fed", beast, ally=followers.name(turn, fed))
        changes.spend_use(turn, item)
    elif item and turn.item(item).heals:
        return _tend(turn) or (reading.sense is not Sense.READ and _restore(turn))
    else:
        return False
    return True


def _share_a_pipe(turn: Turn) -> None:
    leaf = turn.carried_with("pipeleaf")[0]
    if turn.fighting or not turn.people:
        raise refuse("Pipeleaf is for sharing, and there is nobody here to sit down with.")
    turn.tell("dw.pipeleaf")
    turn.hero.hold["pipeleaf"] = 1
    leaf.uses -= leaf.uses > 1
    changes.spend_use(turn, leaf)
