"""The character sheet and the status bar."""

from solo.engine.dice import signed
from solo.engine.state import Follower
from solo.engine.world import World
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import advancement, figures, gear, known
from solo.rules.dungeon_world.combat.poisons import COATING
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting, shapes, spellbook
from solo.rules.dungeon_world.table import title

_BOOKKEEPING = ("staunched", "share", spellbook.STRAIN)


def _holds(world: World) -> list[str]:
    held = world.hero.hold.items()
    return [f"{title(id)} {count}" for id, count in held if count and id not in _BOOKKEEPING]


def _ongoing(world: World) -> list[str]:
    party = followers.living(world)
    veiled = {followers.spell_on(world, f): f" on {followers.name(world, f).the}" for f in party}
    return [
        title(" and ".join(shapes.worn(world)) if id == shapes.SHIFTING else ability.name)
        + veiled.get(id, "")
        for id in world.hero.ongoing
        if (ability := lasting.ability_of(world, id))
    ]


def vitals(world: World) -> list[str]:
    hero, party = world.hero, followers.living(world)
    missiles = [world.item(each).tags for each in world.carried_with("ammo", "near", "far")]
    return [
        f"HP {hero.health}/{hero.max_health}",
        f"Armor {figures.armor(world)}",
        *[f"Ammo {world.rules.ammo(world)}"] * any("thrown" not in tags for tags in missiles),
        f"XP {hero.xp}/{sheet.next_level(hero)}",
        *(debility.capitalize() for debility in hero.debilities),
        *["Encumbered"] * (gear.weight(world) > figures.load(world)),
        *_ongoing(world),
        *_holds(world),
        *(f"{followers.name(world, f).text} {f.health}/{f.max_health}" for f in party),
    ]


def _move(world: World, id: str) -> str:
    move = world.scenario.moves[id]
    picks = [pick.replace("_", " ") for pick in world.hero.picks.get(id, ())]
    return title(move.name) + f" ({', '.join(picks)})" * bool(picks)


def _follower(world: World, follower: Follower) -> str:
    notes = [f"{follower.health}/{follower.max_health} HP"]
    notes += [f"{skill} {rank}" for skill, rank in follower.skills.items()]
    if followers.is_animal(world, follower):
        numbers = known.picked_tags(world, "animal").numbers
        notes += [f"{figure} {number}" for figure, number in numbers.items()]
    elif not follower.spell:
        notes.append(f"loyalty {follower.loyalty}")
        notes += [f"wants {followers.terms(world, follower).cost}"] * follower.unpaid
    return f"{followers.name(world, follower).text} ({', '.join(notes)})"


def rows(world: World) -> list[tuple[str, str]]:
    hero, party = world.hero, followers.living(world)
    calling = f"{hero.race} {hero.calling}" if hero.race else hero.calling
    stats = [
        f"{stat.upper()} {hero.stats[stat]} ({signed(sheet.modifier(hero.stats[stat]))})"
        for stat in sheet.STATS
    ]
    creed = known.class_of(world).alignments.get(hero.alignment or "")
    unprepared = [id for id in spellbook.repertoire(world) if id not in hero.prepared]
    boons = [f"+{boon.dice} {boon.to}" for boon in hero.boons]
    boons += [poison.replace("_", " ") for poison in hero.picks.get(COATING, ())]
    strain = hero.hold.get(spellbook.STRAIN, 0)
    ready = '; you can "level up"' * advancement.can_level(world)
    return [
        (hero.name, f"level {hero.level} {calling}"),
        ("Stats", ", ".join(stats)),
        ("HP", f"{hero.health} of {hero.max_health}"),
        ("Armor", str(figures.armor(world))),
        ("Damage", str(figures.damage_die(world))),
        ("Load", f"{gear.weight(world)} of {figures.load(world)}"),
        ("XP", f"{hero.xp} of {sheet.next_level(hero)}{ready}"),
        ("Debilities", ", ".join(map(world.rules.debility, hero.debilities))),
        ("Alignment", f"{hero.alignment}. {creed.text}" if creed else ""),
        ("Moves", ", ".join(_move(world, id) for id, _ in known.moves(world))),
        (
            "Prepared",
            spellbook.names(world, spellbook.prepared(world))
            + f" (−{strain} to cast)" * bool(strain),
        ),
        ("Other spells", spellbook.names(world, unprepared)),
        ("Shapes", ", ".join(shapes.open_to(world)) if shapes.SHIFTING in hero.moves else ""),
        ("Ongoing", ", ".join(_ongoing(world))),
        ("Hold", ", ".join(_holds(world))),
        ("Next blow", ", ".join(boons)),
        ("Followers", "; ".join(_follower(world, follower) for follower in party)),
        ("Bonds", " ".join(follower.bonds[-1] for follower in party if follower.bonds)),
    ]
