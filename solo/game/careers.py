"""Carrying a hero, with level, gear and wounds, from one adventure into the next."""

import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from solo.engine.definitions import Item
from solo.engine.errors import SoloError
from solo.engine.state import Hero, State
from solo.engine.world import World
from solo.game import integrity, setup
from solo.game.editions import GEAR_FILE
from solo.scenario.load import Loaded
from solo.scenario.stock import STOCK_PREFIX, entries
from solo.store import roster
from solo.store.roster import Veteran
from solo.store.save import Save
from solo.store.storage import SaveError

PREFIX = "roster:"


def retire(save: Save, world: World) -> str:
    """Put the winner on the roster, and say so. A roster that cannot be written spoils no win."""
    try:
        veteran = _enlist(save.folder.parent, world, save.header.created)
    except SaveError as error:
        return f"{world.hero.name} could not join the roster: {error}."
    return f"{veteran.name} joins your roster, and can be chosen for another adventure."


def _enlist(root: Path, world: World, game: str) -> Veteran:
    """What belongs to this adventure stays in it: story items, its people, passing troubles."""
    hero, own = world.state.copy().hero, world.scenario.items
    hero.gear = [gear for gear in hero.gear if gear.id not in own or _useful(world, own[gear.id])]
    items = {gear.id: _portable(world, own[gear.id]) for gear in hero.gear if gear.id in own}
    hero.followers = [
        f for f in hero.followers if f.id not in world.scenario.people and not f.spell
    ]
    hero.wielding, hero.cover, hero.forward, hero.boons = None, None, [], []
    hero.plights.clear()
    hero.ongoing.clear()
    hero.hold.clear()
    id = next((key.removeprefix(PREFIX) for key in world.state.tally if key.startswith(PREFIX)), "")
    earlier = next((each for each in roster.veterans(root) if each.id == id), None)
    past = earlier.adventures[: -1 if earlier.game == game else None] if earlier else []
    saved = msgspec.to_builtins(hero)
    adventures = [*past, world.scenario.title]
    return roster.enlist(
        root, Veteran(id, hero.name, world.rules.id, saved, items, adventures, game)
    )


def _useful(world: World, item: Item) -> bool:
    return bool(
        world.rules.arms(item) or item.heals or item.cures or item.price or item.tags.numbers
    )


def _portable(world: World, item: Item) -> dict[str, Any]:
    """An item without its effects and actions, which speak of the adventure it came from."""
    text = item.text.render(world).replace("{", "{{").replace("}", "}}")
    plain = ("name", "aliases", "article", "weight", "price", "skill", "shots", "cures")
    written = {name: getattr(item, name) for name in plain}
    written |= {"text": text, "tags": item.tags.written}
    written |= {
        name: dice and str(dice) for name, dice in (("damage", item.damage), ("heals", item.heals))
    }
    return dict(msgspec.to_builtins({name: value for name, value in written.items() if value}))


def available(root: Path, loaded: Loaded) -> list[Veteran]:
    return [each for each in roster.veterans(root) if each.rules == loaded.rules.id]


def find(root: Path, loaded: Loaded, name: str | None) -> Veteran | None:
    """The roster's hero of that name, unless the scenario or the stock has one too."""
    if name is None or {name, name.lower()} & {*loaded.scenario.heroes, *setup.ready_made(loaded)}:
        return None
    wanted = name.removeprefix(PREFIX).lower()
    found = [each for each in roster.veterans(root) if wanted in (each.id, each.name.lower())]
    own_names = [hero.name.lower() for hero in loaded.scenario.heroes.values()]
    if not found or name.lower() in own_names:
        return None
    suited = [each for each in found if each.rules == loaded.rules.id]
    if not suited:
        raise SoloError(f"{found[0].name} plays by other rules than {loaded.rules.title}")
    return suited[-1]


def welcome(loaded: Loaded, veteran: Veteran, state: State) -> tuple[Loaded, State]:
    """The scenario with the veteran's gear added, and a new game's state with the veteran in it."""
    failure = f"{veteran.name} cannot join this adventure"
    try:
        hero = msgspec.convert(veteran.hero, Hero)
    except msgspec.ValidationError as error:
        raise SoloError(f"{failure}, since the roster is damaged: {error}") from error
    own, stock = loaded.scenario.items, entries(loaded.rules.stock, "items")
    items: dict[str, dict[str, Any]] = {}
    for gear in hero.gear:
        definition = veteran.items.get(gear.id)
        if definition is None:
            bare = gear.id.removeprefix(STOCK_PREFIX)
            gear.id = STOCK_PREFIX * (bare in own) + bare
            continue
        same = (
            gear.id in own
            and _portable(World(loaded.scenario, loaded.rules, state), own[gear.id]) == definition
        )
        while not same and (gear.id in own or gear.id in stock):
            gear.id = f"old_{gear.id}"
        items |= {} if same else {gear.id: definition}
    if items:
        files = loaded.source.files | {GEAR_FILE: json.dumps({"items": items}, ensure_ascii=False)}
        loaded = setup.open_source(replace(loaded.source, files=files))
    state.hero = hero
    state.tally[PREFIX + veteran.id] = 1
    try:
        return loaded, integrity.restore(msgspec.to_builtins(state), loaded)
    except integrity.Unsound as error:
        raise SoloError(f"{failure}: {error}") from error
