"""Shots and throws: a Dexterity saving roll, at a level set by range, movement and size."""

from solo.engine.dice import D6, Dice
from solo.engine.events import Damage, Modifier
from solo.engine.reading import Action, Manner, Sense
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Gear
from solo.engine.terms import Outcome
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import blows, changes, foes, moves
from solo.rules.mspe import harm, saving_rolls, sheet
from solo.rules.mspe.fighter import Fighter, arms
from solo.rules.mspe.sheet import figure


def level(world: World, yards: int, factors: dict[str, bool]) -> int:
    """`factors` says which of the figures for movement and size apply."""
    scenario = world.scenario
    base = (
        1
        + (yards > figure(scenario, "level_1_yards"))
        + (yards > figure(scenario, "level_2_yards"))
    )
    return max(1, base + sum(figure(scenario, name) for name, holds in factors.items() if holds))


def is_gun(world: World, weapon: Gear | None) -> bool:
    return weapon is not None and "firearm" in arms(world.item(weapon))


def loaded(world: World, gun: Gear) -> bool:
    # A gun whose author gave it no count of shots never runs dry.
    return gun.uses > 0 or not world.item(gun).shots


def why_not_shoot(world: World, weapon: Gear | None, foe: Foe) -> Refusal | None:
    if weapon is None or not is_gun(world, weapon):
        too_far = foe.yards > figure(world.scenario, "throw_yards")
        return Refusal("out_of_range", foe=world.name(foe)) if too_far else None
    if weapon.jammed:
        return Refusal("jammed", item=world.name(weapon))
    return None if loaded(world, weapon) else Refusal("unloaded", item=world.name(weapon))


def _fire(
    turn: Turn, shooter: Fighter, weapon: Gear | None, level: int, edges: list[Modifier]
) -> bool:
    gun = weapon if is_gun(turn, weapon) else None
    skill = shooter.skill(turn.item(gun).skill if gun else "throwing")
    by = turn.name(shooter.foe).the if shooter.foe else None
    shot = saving_rolls.roll(turn, "ranged", [shooter.stat("dex"), *skill, *edges], level, by)
    if gun:
        gun.uses = max(0, gun.uses - 1)
        gun.jammed = sum(shot.dice) < saving_rolls.FLOOR
    return shot.outcome is Outcome.SUCCESS


def _damage(
    turn: Turn, shooter: Fighter, weapon: Gear | None, target: Fighter
) -> tuple[int, list[int], str]:
    dice = (turn.item(weapon).damage if weapon else None) or D6
    rolled = turn.roll(dice + Dice(bonus=sheet.missile_adds(shooter.stats)))
    amount, working = harm.less_armor(rolled.total, str(rolled), target.armor(hand_to_hand=False))
    return amount, rolled.faces, working


def hero_shoots(turn: Turn, attack: Attack) -> None:
    foe, weapon, hero = attack.foes[0], attack.weapon, Fighter.hero(turn)
    tags = turn.enemy(foe).tags
    factors = {
        "shooter_moving": Manner.MOVING in turn.reading.manner,
        "target_moving": foe.moving,
        "target_dodging": "dodging" in tags and foe.able,
        "target_small": "small" in tags or foe.cover,
        "target_tiny": "tiny" in tags,
        "target_huge": "huge" in tags,
    }
    edges = saving_rolls.edges(turn, foe, physical=True)
    gun = is_gun(turn, weapon)
    if _fire(turn, hero, weapon, level(turn, foe.yards, factors), edges):
        amount, dice, working = _damage(turn, hero, weapon, Fighter.of(turn, foe))
        damage = Damage(foe.id, amount, dice, working, cue=blows.portray(turn, attack, foe, amount))
        harm.wound_foe(turn, foe, damage, bruising=not (weapon and turn.item(weapon).damage))
    elif weapon and weapon.jammed:
        turn.tell("jam", item=turn.name(weapon))
        turn.changed("item", weapon.id, 0, f"{turn.name(weapon).text} jammed")
    else:
        turn.tell("miss.ranged", "shot" if gun else "thrown", foe=turn.name(foe))
    if weapon and not gun:
        changes.let_fall(turn, weapon)
    elif weapon and "silenced" not in turn.item(weapon).tags:
        foes.noise(turn)


def foe_shoots(turn: Turn, foe: Foe, gun: Gear) -> None:
    shooter, reading = Fighter.of(turn, foe), turn.reading
    if gun.jammed or not loaded(turn, gun):
        turn.tell("foe_unjams" if gun.jammed else "foe_reloads", foe=turn.name(foe))
        gun.jammed, gun.uses = False, gun.uses or turn.item(gun).shots
        return
    factors = {
        "shooter_moving": foe.moving,
        "target_moving": reading.action in (Action.GO, Action.FLEE),
        "target_dodging": turn.evaded or reading.sense is Sense.DODGE,
        "target_small": turn.hero.cover is not None,
    }
    if _fire(turn, shooter, gun, level(turn, foe.yards, factors), []):
        moves.press_advantage(turn, foe, "shooting")
        harm.wound_hero(turn, *_damage(turn, shooter, gun, Fighter.hero(turn)), bruising=False)
    else:
        turn.tell("foe_jams" if gun.jammed else "foe_misses", foe=turn.name(foe))
    if "silenced" not in turn.item(gun).tags:
        foes.noise(turn)


def hero_gun(world: World) -> Gear | None:
    guns = [gear for gear in world.hero.gear if is_gun(world, gear)]
    return max(guns, key=lambda gear: gear.id == world.hero.wielding, default=None)


def unjam(turn: Turn) -> None:
    gun = next((gear for gear in turn.hero.gear if gear.jammed), None)
    if gun is None:
        raise Refusal("not_jammed")
    gun.jammed = False
    turn.tell("unjam", item=turn.name(gun))


def reload(turn: Turn) -> None:
    named = [ref.id for ref in (turn.reading.target, turn.reading.tool) if ref]
    guns = [gear for gear in turn.hero.gear if gear.uses < turn.item(gear).shots or gear.jammed]
    gun = max(guns, key=lambda g: (g.id in named, g.id == turn.hero.wielding), default=None)
    if gun is None:
        raise Refusal("nothing_to_reload")
    if gun.jammed:
        unjam(turn)
        return
    spares = [gear for gear in turn.carried_with("ammo") if not is_gun(turn, gear)]
    if not spares:
        raise Refusal("no_ammo", item=turn.name(gun))
    gun.uses = turn.item(gun).shots
    turn.tell("reload", item=turn.name(gun))
    changes.spend_use(turn, spares[0])
