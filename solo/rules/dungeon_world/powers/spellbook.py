"""Which spells a caster knows, and preparing them."""

from msgspec import Struct

from solo.engine.abilities import PlayerClass
from solo.engine.turn import Turn
from solo.engine.world import World
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.table import Ask, choose, title

CHOSEN = "spells_chosen"  # the last full preparation, whatever has been lost since
STRAIN = "strain"  # −1 ongoing for each 7–9 that was paid for that way


class Caster(Struct, frozen=True):
    school: PlayerClass
    level: int


def caster(world: World) -> Caster | None:
    """One who came to magic late counts levels from the move that brought it."""
    if (casting := known.powers(world).casting) is None:
        return None
    id, school = casting
    return Caster(world.scenario.classes[school], world.hero.level - world.hero.moves[id] + 1)


def level_of(world: World, id: str) -> int:
    if id in known.picks(world, "rote"):
        return 0
    return max(0, world.scenario.spells[id].level - (id in known.picks(world, "favored_spell")))


def repertoire(world: World) -> list[str]:
    """Every spell that the hero could prepare at this level."""
    who = caster(world)
    if who is None:
        return []
    extra = [*world.hero.spells, *known.picks(world, "rote"), *known.picks(world, "borrowed_spell")]
    listed = [
        id
        for id in who.school.spells
        if not who.school.spellbook or world.scenario.spells[id].level == 0
    ]
    spells = [id for id in dict.fromkeys(extra + listed) if known.find(world.scenario.spells, id)]
    levels = world.scenario.spells
    return [
        id for id in spells if levels[id].level <= who.level or level_of(world, id) <= who.level
    ]


def prepared(world: World) -> list[str]:
    """Less any spell that only another adventure, or an earlier edition of this one, defined."""
    return [id for id in world.hero.prepared if known.find(world.scenario.spells, id) is not None]


def label(world: World, id: str) -> str:
    spell = world.scenario.spells[id]
    return f"{title(spell.name)} (level {spell.level}): {spell.text}"


def choose_spells(world: World, ask: Ask) -> list[str]:
    """Spells whose levels total no more than the caster's level + 1."""
    who, spells = caster(world), repertoire(world)
    chosen: list[str] = []
    room = who.level + 1 if who else 0
    while fitting := [id for id in spells if id not in chosen and 0 < level_of(world, id) <= room]:
        if sum(level_of(world, id) for id in fitting) <= room:
            return chosen + fitting
        labels = {id: label(world, id) for id in fitting}
        chosen.append(choose(ask, f"Which spell do you prepare? ({room} levels left)", labels))
        room -= level_of(world, chosen[-1])
    return chosen


def ready(world: World, chosen: list[str]) -> None:
    hero, spells = world.hero, repertoire(world)
    hero.picks[CHOSEN] = [id for id in chosen if id in spells and level_of(world, id)]
    hero.prepared = hero.picks[CHOSEN] + [id for id in spells if not level_of(world, id)]
    hero.hold.pop(STRAIN, None)
    if favor := known.rank(world, "intervention"):
        hero.hold["intervention"] = favor


def names(world: World, ids: list[str]) -> str:
    return ", ".join(title(world.scenario.spells[id].name) for id in ids)


def prepare(turn: Turn, afresh: bool = True) -> None:
    last = [id for id in turn.hero.picks.get(CHOSEN, []) if known.find(turn.scenario.spells, id)]
    if afresh and last and len([id for id in repertoire(turn) if level_of(turn, id)]) > len(last):
        labels = {"same": f"The same as before: {names(turn, last)}", "change": "Choose afresh"}
        afresh = choose(turn.ask, "Which spells do you prepare?", labels) == "change"
    ready(turn, choose_spells(turn, turn.ask) if afresh or not last else last)
    turn.changed("spell", "prepared", 1, f"prepared: {names(turn, turn.hero.picks[CHOSEN])}")
