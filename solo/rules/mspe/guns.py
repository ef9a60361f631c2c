"""Handling a gun between shots: aiming, reloading and clearing a jam."""

import re

from msgspec.structs import replace

from solo.acts import defending
from solo.acts.fighting import best_weapon
from solo.acts.targets import carried_gear, chosen_foes, likeliest_foe, named_foes
from solo.engine.reading import Kind, Manner, Ref, Sense
from solo.engine.ruleset import Risk
from solo.engine.state import Foe, Gear
from solo.engine.terms import Outcome, Stance
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import changes
from solo.rules.mspe import marksmen, saving_rolls
from solo.rules.mspe.fighter import Fighter, arms
from solo.rules.mspe.saving_rolls import AIM
from solo.rules.mspe.sheet import figure

AIMING = re.compile(r"\b(aim|scope|crosshairs|bead|line (\w+ )?up)", re.IGNORECASE)


def is_gun(world: World, weapon: Gear | None) -> bool:
    return weapon is not None and "firearm" in arms(world.item(weapon))


def loaded(world: World, gun: Gear) -> bool:
    # A gun whose author gave it no count of shots never runs dry.
    return gun.uses > 0 or not world.item(gun).shots


def usable(world: World, gun: Gear) -> bool:
    return loaded(world, gun) and not gun.jammed


def spares(world: World, gear: list[Gear]) -> list[Gear]:
    return [g for g in gear if "ammo" in world.item(g).tags and g.uses and not is_gun(world, g)]


def hero_gun(world: World) -> Gear | None:
    guns = [gear for gear in world.hero.gear if is_gun(world, gear)]
    return max(guns, key=lambda gear: gear.id == world.hero.wielding, default=None)


def foe_gun(world: World, foe: Foe) -> Gear | None:
    """The best gun that the foe can fire, or else one that it could put right."""
    fighter = Fighter.of(world, foe)
    ready = [gear for gear in foe.gear if usable(world, gear)]
    fed = [gear for gear in foe.gear if loaded(world, gear) or spares(world, foe.gear)]
    return replace(fighter, gear=ready).best("firearm") or replace(fighter, gear=fed).best(
        "firearm"
    )


def gun_for(world: World, foe: Foe) -> Gear | None:
    """A gun that suits this shot: scoped if it is long, and silenced if it is unexpected."""

    def merit(gear: Gear) -> tuple[bool, bool]:
        tags = world.item(gear).tags
        far = marksmen.long_range(world, foe)
        return far and "scope" in tags, foe.stance is Stance.UNAWARE and "silenced" in tags

    ready = [gear for gear in world.hero.gear if is_gun(world, gear) and usable(world, gear)]
    suited = [gear for gear in ready if any(merit(gear))]
    return max(suited, key=lambda g: (merit(g), g.id == world.hero.wielding), default=None)


def takes_a_long_shot(turn: Turn) -> bool:
    """Whether a bare "attack" is at someone so far off that the choice of gun matters."""
    if turn.reading.sense is not Sense.ATTACK:
        return False
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    return foe is not None and marksmen.long_range(turn, foe)


def choose_gun(turn: Turn) -> None:
    """For "shoot" with no weapon named: the gun for the job, and never a grenade instead."""
    reading = turn.reading
    if carried_gear(turn) or reading.tool or reading.missing_tool:
        return
    ready = [gear for gear in turn.hero.gear if is_gun(turn, gear) and usable(turn, gear)]
    automatics = [gear for gear in ready if "automatic" in turn.item(gear).tags]
    gun = None if ready else hero_gun(turn)
    if Manner.BURST in reading.manner and automatics:
        gun = max(automatics, key=lambda gear: gear.id == turn.hero.wielding)
    elif ready and (foe := next(iter(named_foes(turn)), None) or likeliest_foe(turn)):
        # An aim already taken belongs to the gun in hand.
        gun = None if aimed_at(turn, foe) else gun_for(turn, foe)
    if gun:
        turn.reading = replace(reading, tool=Ref(Kind.CARRIED, gun.id))
        if ready[1:]:
            turn.note(f"(with your {turn.name(gun).text})")


def aim_at_leisure(turn: Turn) -> None:
    """With nobody shooting back, the round that aiming takes comes free with the shot."""
    foe = next(iter(named_foes(turn)), None) or likeliest_foe(turn)
    if foe is None or aimed_at(turn, foe):
        return
    if foe.stance is not Stance.UNAWARE or turn.fighting:
        if AIMING.search(turn.reading.words):
            turn.note('(A snap shot. In a fight, "aim" takes a round of its own.)')
        return
    gun = carried_gear(turn) or hero_gun(turn)
    if gun and is_gun(turn, gun) and usable(turn, gun) and not turn.reading.missing_target:
        aim(turn)


def aimed_at(world: World, foe: Foe) -> bool:
    return any(edge.label == AIM and edge.foe == foe.id for edge in world.hero.forward)


def aim(turn: Turn) -> None:
    foe, named = chosen_foes(turn)[0], carried_gear(turn)
    weapon = named if is_gun(turn, named) else gun_for(turn, foe) or best_weapon(turn, "ranged")
    if weapon is None:
        raise Refusal("nothing_to_shoot")
    if is_gun(turn, weapon) and not usable(turn, weapon):
        raise Refusal("jammed" if weapon.jammed else "unloaded", item=turn.name(weapon))
    if aimed_at(turn, foe):
        raise Refusal("aimed_already", foe=turn.name(foe))
    changes.wield(turn, weapon)
    turn.engaged, turn.weapon = foe, weapon.id
    turn.tell("aim", foe=turn.name(foe))
    changes.take_forward(turn, AIM, figure(turn.scenario, "aim_edge"), foe)


def spare_the_round(turn: Turn) -> None:
    """As on arriving in a scene, neither the foes nor the GM answer this turn."""
    turn.arrived = True


def _meant(turn: Turn, guns: list[Gear]) -> Gear | None:
    named = carried_gear(turn)
    return max(guns, key=lambda g: (g is named, g.id == turn.hero.wielding), default=None)


def unjam(turn: Turn) -> None:
    gun = _meant(turn, [gear for gear in turn.hero.gear if gear.jammed])
    if gun is None:
        raise Refusal("not_jammed")
    defending.shelter_in_passing(turn)
    gun.jammed = False
    if turn.fighting and turn.hero.skills.get("gunsmithing"):
        level, lesson = figure(turn.scenario, "unjam_level"), f"{turn.state.scene}:unjam"
        risk = Risk("dex", ("gunsmithing",), level, improvised=False, lesson=lesson)
        if saving_rolls.saving_roll(turn, risk) is Outcome.SUCCESS:
            turn.tell("unjam.quick", item=turn.name(gun))
            spare_the_round(turn)
            return
    turn.tell("unjam", item=turn.name(gun))


def reload(turn: Turn) -> None:
    wanting = [gear for gear in turn.hero.gear if gear.uses < turn.item(gear).shots or gear.jammed]
    gun = _meant(turn, wanting)
    if gun is None:
        raise Refusal("nothing_to_reload")
    if gun.jammed:
        unjam(turn)
        return
    if not (ammunition := spares(turn, turn.hero.gear)):
        raise Refusal("no_ammo", item=turn.name(gun))
    defending.shelter_in_passing(turn)
    gun.uses = turn.item(gun).shots
    turn.tell("reload", item=turn.name(gun))
    changes.spend_use(turn, ammunition[0])


def foe_readies(turn: Turn, foe: Foe, gun: Gear) -> None:
    """The foe spends its round clearing a jam or reloading."""
    turn.tell("foe_unjams" if gun.jammed else "foe_reloads", foe=turn.name(foe))
    if gun.jammed:
        gun.jammed = False
        return
    gun.uses, spare = turn.item(gun).shots, spares(turn, foe.gear)[0]
    spare.uses -= 1
    if not spare.uses:
        changes.discard(foe.gear, spare)
