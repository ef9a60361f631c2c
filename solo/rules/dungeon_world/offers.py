"""Lines that would use the hero's own moves and spells well just now, the best first."""

from collections.abc import Iterator

from solo.acts.targets import likeliest_foe
from solo.engine.abilities import Ability, Aim, Figure
from solo.engine.state import Foe
from solo.engine.terms import HOSTILE
from solo.engine.world import World
from solo.gm import foes
from solo.rules.dungeon_world.character import advancement
from solo.rules.dungeon_world.downtime import town, treasure
from solo.rules.dungeon_world.party import followers, hiring
from solo.rules.dungeon_world.powers import casting, making, shapes, spellbook
from solo.rules.dungeon_world.powers.use import Use, hindrance, suitable

LONG_FIGHT = 10  # a foe with this much HP is worth a turn spent on a blessing


def offers(world: World) -> list[str]:
    hero, foe = world.hero, likeliest_foe(world) if world.place.foes else None
    lines: list[str] = []
    hurt = hero.health * 2 <= hero.max_health or (not foe and hero.max_health - hero.health > 5)
    gifted = (hurt or foe) and (hero.prepared or making.callable_moves(world))
    if hurt and gifted:
        lines += _usable(world, None, healing=True)
    if foe and foe.stance in HOSTILE:
        if gifted:
            lines += _usable(world, foe, healing=False)
        if shapes.SHIFTING in hero.moves and not shapes.worn(world) and world.fighting:
            fierce = [form for form in shapes.open_to(world) if "fierce" in shapes.shape(form).tags]
            lines += [f"turn into a {form}" for form in fierce[:1]]
        if hero.followers:
            lines += _orders(world, foe)
    elif not world.state.threat:
        lines += _at_leisure(world)
    return lines


def _orders(world: World, foe: Foe) -> Iterator[str]:
    """A warrior does most good at the hero's side, unless there are foes to spare."""
    spare = len(world.alert_foes) > 2 and not foes.impervious(world, foe)
    for follower in followers.able(world) if spare else ():
        if follower.order == "aid" and follower.skills.get("warrior") and follower.health > 3:
            name = followers.person(world, follower).name
            yield f"order {name} to attack {world.name(foe).the}"


def _usable(world: World, foe: Foe | None, healing: bool) -> Iterator[str]:
    moves = making.callable_moves(world)
    spells = [] if casting.blocked_by(world) else spellbook.prepared(world)
    powers: list[tuple[str, Ability, str]] = [
        (id, spell := world.scenario.spells[id], f"cast {spell.name}") for id in spells
    ]
    powers += [(id, move, move.say[0]) for id, move in moves.items()]
    for id, ability, line in sorted(powers, key=lambda power: -power[1].level):
        if id in world.hero.ongoing or hindrance(world, Use(id, ability, [foe] if foe else [])):
            continue
        steps = (*ability.do, *(s for e in ability.do for p in e.options.values() for s in p.do))
        if healing and ability.target is Aim.ALLY and any(step.heal for step in steps):
            yield line
        elif foe and ability.level and _harms(ability) and foe in suitable(world, ability):
            yield _aimed(line, world.name(foe).the)
        elif foe and foe.health >= LONG_FIGHT and _strengthens(ability):
            yield line


def _aimed(line: str, foe: str) -> str:
    """A lone verb takes the foe as its object, and a whole phrase needs none."""
    if line.startswith("cast "):
        return f"{line} at {foe}"
    whole = any(word in ("a", "the", "my") for word in line.split())
    return line if whole else f"{line} {foe}"


def _strengthens(ability: Ability) -> bool:
    helps = any(mod.to is Figure.DAMAGE or "hack_and_slash" in mod.on for mod in ability.mods)
    return helps and ability.lasts is not None and ability.target is Aim.NONE


def _harms(ability: Ability) -> bool:
    aimed = ability.target in (Aim.FOE, Aim.FOES, Aim.ANYONE)
    return aimed and (making.hostile(ability) or any(step.fate for step in ability.do))


def _at_leisure(world: World) -> list[str]:
    hero, lines = world.hero, []
    if hero.xp > hero.level and advancement.can_level(world):
        lines.append("level up")
    if world.place.foes and treasure.unlooted(world):
        lines.append("loot the bodies")
    chosen = hero.picks.get(spellbook.CHOSEN)
    if chosen and (hero.hold.get(spellbook.STRAIN, 0) > 1 or set(chosen) - set(hero.prepared)):
        lines.append("prepare spells")
    if shapes.SHIFTING in hero.ongoing:
        lines.append("change back")
    if (world.scene.people or world.state.whereabouts) and not followers.hirelings(world):
        for id in hiring.for_hire(world):
            terms = (person := world.scenario.people[id]).hire
            if terms and terms.fee <= hero.coins and world.allows(terms.when):
                lines.append(f"hire {world.name(person).the}")
    if hero.coins >= town.PARTY and town.why_not_carouse(world) is None:
        lines.append("carouse")
    return lines
