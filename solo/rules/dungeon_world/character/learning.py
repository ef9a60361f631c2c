"""Gaining a move, with whatever it asks the hero to choose."""

from collections.abc import Mapping, Sequence

from solo.engine.abilities import Ability
from solo.engine.definitions import HeroSheet
from solo.engine.world import World
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import gear, known
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import spellbook
from solo.rules.dungeon_world.table import Ask, choose, first_option, title
from solo.scenario.stock import entries

FIRST_SPELLS = 3
_FOR_CASTERS = (
    "augmentation", "borrowed_spell", "counterspell", "empower", "favored_spell", "intervention",
    "penitent", "rote", "serenity",
)  # fmt: skip
Picks = Mapping[str, Sequence[str]]


def class_ids(world: World) -> list[str]:
    return list(dict.fromkeys([*world.scenario.classes, *entries(sheet.DATA, "classes")]))


def label(world: World, id: str) -> str:
    move = world.scenario.moves[id]
    return f"{title(move.name)}: {move.text}"


def open_moves(world: World, ids: Sequence[str], level: int) -> list[str]:
    """Those of these moves that the hero could take at this level."""
    hero, moves = world.hero, world.scenario.moves
    outgrown = [move.replaces for _, move in known.moves(world)]
    casts = spellbook.caster(world) is not None

    def is_open(id: str, move: Ability) -> bool:
        needed = move.replaces or move.requires
        late = move.rule == "first_advance" and hero.level > 2
        idle = (move.casts is not None) if casts else move.rule in _FOR_CASTERS
        met = needed is None or needed in hero.moves
        return met and move.level <= level and not (late or idle)

    fresh = [id for id in ids if id not in hero.moves and id not in outgrown]
    return [id for id in fresh if is_open(id, moves[id])]


def _options(world: World, move: Ability) -> dict[str, str]:
    """What can be chosen for a move: its own options, or those that `among` points to."""
    source, _, kind = move.among.partition(" ")
    if not kind:
        options = world.scenario.moves[source].options if source else move.options
        return {id: pick.text for id, pick in options.items()}
    own = known.class_of(world)
    if kind == "races":
        return {id: label(world, id) for id in own.races.values() if id not in world.hero.moves}
    others = [id for id in class_ids(world) if id != world.hero.calling]
    named = {"any": others, "own": [world.hero.calling]}.get(source, [source])
    classes = [world.scenario.classes[id] for id in named]
    if kind == "moves":
        # A move that borrows moves cannot itself be borrowed.
        ids = [id for each in classes for id in (*each.moves, *each.advanced)]
        ids = [id for id in ids if not world.scenario.moves[id].among.endswith(("moves", "races"))]

        level = max(1, world.hero.level - 1)
        return {id: label(world, id) for id in open_moves(world, ids, level)}
    if source == "own" and (who := spellbook.caster(world)):
        own = who.school
        classes = [own]
    spells = [id for each in classes for id in each.spells]
    highest = world.hero.level + (source == "own")
    spells = [id for id in spells if 0 < world.scenario.spells[id].level <= highest]
    if source == "own" and own.spellbook:
        spells = [id for id in spells if id in world.hero.spells]
    return {id: spellbook.label(world, id) for id in spells}


def learn(world: World, id: str, ask: Ask, settled: Picks | None = None) -> list[str]:
    """Returns the ids of any gear that comes with the move."""
    hero, move = world.hero, world.scenario.moves[id]
    hero.moves[id] = hero.level
    if move.replaces:
        hero.moves.pop(move.replaces, None)
    taken = known.picks(world, move.rule) if move.rule else []
    options = {pick: text for pick, text in _options(world, move).items() if pick not in taken}
    chosen = list((settled or {}).get(id, ()))
    count = move.choose or (followers.animal_figure(world, "cunning") * (move.rule == "animal"))
    while len(chosen) < count and (left := {k: v for k, v in options.items() if k not in chosen}):
        chosen.append(choose(ask, f"{title(move.name)}: which?", left))
    if chosen:
        hero.picks[id] = chosen
    given = [item for pick in chosen if pick in move.options for item in move.options[pick].gear]
    if id not in world.scenario.moves:
        given = [gear.stock_id(world, item) for item in given]
    if move.among.endswith(("moves", "races")):
        for pick in chosen:
            given += learn_with_parts(world, pick, ask, settled)
    if move.rule == "companion" and chosen:
        followers.join(world, f"pet_{chosen[0]}")
    return given


def learn_with_parts(world: World, id: str, ask: Ask, settled: Picks | None = None) -> list[str]:
    """A starting move from another class brings the starting moves that depend on it."""
    given = learn(world, id, ask, settled)
    for class_id in class_ids(world):
        starting = world.scenario.classes[class_id].moves
        for part in starting if id in starting else ():
            if world.scenario.moves[part].requires == id and part not in world.hero.moves:
                given += learn(world, part, ask, settled)
    return given


def add_spell(world: World, ask: Ask) -> None:
    who = spellbook.caster(world)
    if who is None or not who.school.spellbook:
        return
    spells = world.scenario.spells
    ids = [id for id in who.school.spells if id not in spellbook.repertoire(world)]
    ids = [id for id in ids if 0 < spells[id].level <= who.level]
    if ids := sorted(ids, key=lambda id: -spells[id].level):
        labels = {id: spellbook.label(world, id) for id in ids}
        words = {id: world.scenario.spells[id].say for id in ids}
        prompt = "Which spell goes in your spellbook?"
        world.hero.spells.append(choose(ask, prompt, labels, words=words))


def start(world: World, hero_sheet: HeroSheet, ask: Ask = first_option) -> list[str]:
    """Give a new hero their moves and spells. Whatever the sheet leaves open is asked."""
    hero, own = world.hero, known.class_of(world)
    hero.max_health = hero.health = own.hp + hero.stats["con"]
    hero.alignment, hero.spells = hero_sheet.alignment, list(hero_sheet.spells)
    given = []
    racial = [own.races[hero.race]] if hero.race in own.races else []
    for id in (*racial, *own.moves):
        given += learn(world, id, ask, hero_sheet.picks)
    hero.level = hero_sheet.level
    for _ in range(FIRST_SPELLS + hero.level - 1 - len(hero.spells)):
        add_spell(world, ask)
    for id in hero_sheet.moves:
        learn_with_parts(world, id, ask, hero_sheet.picks)
    if spellbook.caster(world):
        spellbook.ready(world, spellbook.choose_spells(world, first_option))
    for id in hero_sheet.followers:
        followers.join(world, id)
    followers.keep_up(world)
    return given
